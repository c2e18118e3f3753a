import { createInstance, type InitOptions, type TFunction } from 'i18next';
import { en } from '../locales/en/index.ts';

export const TRANSLATION_OPTIONS: InitOptions = {
  resources: { en: { translation: en } },
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  // Output is always text, never markup, and a value from a trace is never read as a template.
  interpolation: { escapeValue: false, skipOnVariables: true },
};

/** For the command and for tests; the app has its own instance, which follows the browser. */
export function english(): TFunction {
  const instance = createInstance();
  void instance.init(TRANSLATION_OPTIONS);
  return instance.t;
}
