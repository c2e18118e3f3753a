import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../../state/view.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { ACTIONS, type ActionName } from './actions.ts';
import styles from './ShortcutsDialog.module.css';

const KEY_CAPS = new Map([
  ['ArrowDown', '↓'],
  ['ArrowUp', '↑'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
]);

const capOf = (key: string): string => KEY_CAPS.get(key) ?? (/^[A-Z]$/.test(key) ? `⇧ ${key.toLowerCase()}` : key);

export function ShortcutsDialog(): ReactElement {
  const { t } = useTranslation();
  const names = (Object.keys(ACTIONS) as ActionName[]).filter((name) => ACTIONS[name].keys);
  return (
    <Dialog title={t('ui.actions.shortcuts')} onClose={closeDialog} wide>
      <dl className={styles.sheet}>
        {names.map((name) => (
          <div key={name}>
            <dt>{t(`ui.actions.${name}`)}</dt>
            <dd>
              {ACTIONS[name].keys?.map((key) => (
                <kbd key={key}>{capOf(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
