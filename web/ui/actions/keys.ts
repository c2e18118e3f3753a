const MOD = 'Mod+';

const KEY_CAPS = new Map([
  ['ArrowDown', '↓'],
  ['ArrowUp', '↑'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
]);

/** A key press as `Action.keys` spells it. With ⌘ held, `key` does not show Shift, so its case is set here. */
export function keyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key;
  return MOD + (shiftKey ? key.toUpperCase() : key.toLowerCase());
}

/** A key as it is printed on a keyboard. */
export function capOf(key: string): string {
  if (key.startsWith(MOD))
    return `${navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'} ${capOf(key.slice(MOD.length))}`;
  return KEY_CAPS.get(key) ?? (/^[A-Z]$/.test(key) ? `⇧ ${key.toLowerCase()}` : key);
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=file])');
