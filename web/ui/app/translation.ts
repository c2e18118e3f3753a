import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { type Language, languageFor } from '../../locales/languages.ts';
import { usePreferences } from '../../state/preferences.ts';
import { TRANSLATION_OPTIONS } from '../../wording/english.ts';
import { formatList } from '../../wording/lists.ts';
import './languages.css';

/** English comes with the page, and stands in for whatever another language lacks. */
const MESSAGES: Partial<Record<Language, () => Promise<{ messages: object }>>> = {
  'zh-TW': () => import('../../locales/zh-TW/index.ts'),
  'zh-CN': () => import('../../locales/zh-CN/index.ts'),
};

const wanted = (): Language => usePreferences.getState().language ?? languageFor(navigator.languages);

async function speak(): Promise<void> {
  const language = wanted();
  const loaded = await MESSAGES[language]?.();
  if (loaded) i18next.addResourceBundle(language, 'translation', loaded.messages);
  if (language !== wanted()) return;
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}

/** The first number or list that a page formats has the browser load its tables, which takes over 10 ms. */
export function prepareFormats(): void {
  i18next.t('ui.about.calls', { count: 2 });
  formatList([], i18next.language);
}

/** Resolves once the reader's language is ready. One that cannot be loaded leaves the page as it was. */
export function startTranslation(): Promise<void> {
  void i18next.use(initReactI18next).init(TRANSLATION_OPTIONS);
  i18next.services.formatter?.add('list', formatList);
  const update = (): Promise<void> => speak().catch(console.error);
  usePreferences.subscribe(({ language }, before) => language !== before.language && update());
  addEventListener('languagechange', update);
  return update();
}
