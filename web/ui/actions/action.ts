import type { ParseKeys } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import type { View } from '../../state/view.ts';

/** Menus, buttons, keys and the help sheet all derive from these. */
export interface Action {
  /** Without it, the label is `ui.actions.<name>`. */
  label?: ParseKeys;
  /** Values of `KeyboardEvent.key`, after `Mod+` for Ctrl or ⌘. The first is shown in menus. */
  keys?: string[];
  icon?: LucideIcon;
  isAvailable?: (view: View) => boolean;
  /** Makes it a switch. */
  isOn?: (view: View) => boolean;
  run: () => void;
}
