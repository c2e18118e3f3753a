import { isAt } from '../analysis/text/search.ts';

// Controls other than tab and line feed, line separators, and all that Unicode draws as nothing: direction
// overrides, zero-width characters, variation selectors and the tag characters that can spell hidden text.
const HIDDEN = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/gu;
const CONTROL_PICTURES = 0x2400;
const PICTOGRAPH_BEFORE = /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}#*\d]\uFE0F?)/uy;
const PICTOGRAPH_AFTER = /\p{Extended_Pictographic}/uy;

/** A carriage return before a line feed, and the single selector or joiner inside an emoji, hide nothing. */
function isHarmless(character: string, index: number, text: string): boolean {
  if (character === '\r') return text[index + 1] === '\n';
  if (character === '\uFE0F') return text[index - 1] !== character && isAt(PICTOGRAPH_BEFORE, text, index);
  if (character !== '\u200D') return false;
  return isAt(PICTOGRAPH_BEFORE, text, index) && isAt(PICTOGRAPH_AFTER, text, index + 1);
}

function markOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x20) return String.fromCharCode(CONTROL_PICTURES + code);
  return `⟨U+${code.toString(16).toUpperCase().padStart(4, '0')}⟩`;
}

/** Shows each character that would hide text, reorder it or drive a terminal as a visible mark. */
export function makeVisible(text: string): string {
  return text.replace(HIDDEN, (character, index: number) =>
    isHarmless(character, index, text) ? character : markOf(character),
  );
}

/** As `makeVisible`, and line breaks too, so that the text cannot pass for another line of a report. */
export const makeVisibleLine = (text: string): string => makeVisible(text).replace(/[\t\n\r]/g, markOf);
