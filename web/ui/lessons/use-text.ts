import { textIn } from '../../lessons/marking.ts';
import type { Text } from '../../lessons/schema.ts';
import { makeVisible } from '../../wording/visible.ts';
import { useLanguage } from '../settings/language.tsx';

/** Gives a lesson's texts in the reader's language. Anyone may have written them. */
export function useText(): (text: Text) => string {
  const language = useLanguage();
  return (text) => makeVisible(textIn(text, language));
}
