import { useEffect } from 'react';
import { useView } from '../../state/view.ts';
import { ACTIONS } from './actions.ts';
import { isTyping, keyOf } from './keys.ts';

const MOVES_WITHIN = /^(Arrow|Home$|End$)/;

/** Arrow keys are left to whatever scrolls or has its own use for them; letters work everywhere. */
function belongsToTarget({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, [role=menu]')) return true;
  return MOVES_WITHIN.test(key) && target.closest('[data-keeps-arrows], input, [role=separator]') !== null;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || isTyping(event) || belongsToTarget(event)) return;
  const action = Object.values(ACTIONS).find(({ keys }) => keys?.includes(keyOf(event)));
  if (!action || action.isAvailable?.(useView.getState()) === false) return;
  event.preventDefault();
  action.run();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
