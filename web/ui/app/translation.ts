import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { TRANSLATION_OPTIONS } from '../../wording/english.ts';

void i18next.use(initReactI18next).init(TRANSLATION_OPTIONS);
