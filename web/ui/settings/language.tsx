import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES, LANGUAGES, type Language, languageFor } from '../../locales/languages.ts';
import { usePreferences } from '../../state/preferences.ts';
import { Button } from '../kit/Button.tsx';
import { Menu, MenuChoice } from '../kit/Menu.tsx';

/** The language on screen. */
export const useLanguage = (): Language => languageFor([useTranslation().i18n.language]);

export function LanguageChoice(): ReactElement {
  const { t } = useTranslation();
  const chosen = usePreferences(({ language }) => language);
  return (
    <MenuChoice
      label={t('present.language.title')}
      value={chosen ?? 'browser'}
      options={[
        { value: 'browser', label: t('present.language.browser') },
        ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
      ]}
      onChange={(value) => usePreferences.setState({ language: value === 'browser' ? undefined : value })}
    />
  );
}

export function LanguageMenu(): ReactElement {
  const { t } = useTranslation();
  const name = LANGUAGE_NAMES[useLanguage()];
  const trigger = (
    <Button look="quiet" icon={Languages} title={t('present.language.title')}>
      {name}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <LanguageChoice />
    </Menu>
  );
}
