import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useView } from '../../state/view.ts';
import { Button } from '../kit/Button.tsx';
import { MenuItem } from '../kit/Menu.tsx';
import type { Action } from './action.ts';
import { ACTIONS, type ActionName, wordAction } from './actions.ts';

function useAction(
  name: ActionName,
): Omit<Action, 'label'> & { label: string; disabled: boolean; on: boolean | undefined } {
  const { t } = useTranslation();
  const action = ACTIONS[name];
  const disabled = useView((view) => action.isAvailable?.(view) === false);
  const on = useView((view) => action.isOn?.(view));
  return { ...action, label: wordAction(name, t), disabled, on };
}

export function ActionButton({ name, ...rest }: { name: ActionName } & ComponentProps<typeof Button>): ReactElement {
  const { label, icon, keys, disabled, on, run } = useAction(name);
  const title = keys && `${label} (${keys[0]})`;
  return (
    <Button icon={icon} title={title} disabled={disabled} aria-pressed={on} onClick={run} {...rest}>
      {label}
    </Button>
  );
}

export function ActionItem({ name }: { name: ActionName }): ReactElement {
  const { label, icon, keys, disabled, on, run } = useAction(name);
  return <MenuItem label={label} icon={icon} shortcut={keys?.[0]} disabled={disabled} checked={on} onSelect={run} />;
}
