import { useEffect, useEffectEvent } from 'react';
import { isTyping } from '../actions/keys.ts';

export type Turn = 'next' | 'previous' | 'leave';

/** A clicker sends PageDown and PageUp, or the arrows. */
const TURNS = new Map<string, Turn>([
  ['ArrowRight', 'next'],
  ['ArrowDown', 'next'],
  ['PageDown', 'next'],
  [' ', 'next'],
  ['ArrowLeft', 'previous'],
  ['ArrowUp', 'previous'],
  ['PageUp', 'previous'],
  ['Escape', 'leave'],
]);

function belongsToTarget(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, [role=menu]')) return true;
  if (key.startsWith('Page')) return false;
  if (isTyping(event)) return true;
  // A card keeps the focus after a click, and the space bar should still go on.
  if (key === ' ') return target.matches('button:not([data-step], [data-edge-label]), input, summary');
  return key !== 'Escape' && target.matches('input[type=radio], [role=separator], [role=slider]');
}

/** Takes the keys of a slide show ahead of the workspace's shortcuts. A turn without a handler is left to those. */
export function useSlideKeys(handlers: Partial<Record<Turn, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const turn = event.key === ' ' && event.shiftKey ? 'previous' : TURNS.get(event.key);
    const handler = turn && handlers[turn];
    if (!handler || event.metaKey || event.ctrlKey || event.altKey || belongsToTarget(event)) return;
    event.preventDefault();
    event.stopPropagation();
    handler();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
