import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../../state/view.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { ACTIONS, type ActionName, wordAction } from './actions.ts';
import { capOf } from './keys.ts';
import styles from './ShortcutsDialog.module.css';

export function ShortcutsDialog(): ReactElement {
  const { t } = useTranslation();
  const names = (Object.keys(ACTIONS) as ActionName[]).filter((name) => ACTIONS[name].keys);
  return (
    <Dialog title={t('ui.actions.shortcuts')} onClose={closeDialog} wide>
      <dl className={styles.sheet}>
        {names.map((name) => (
          <div key={name}>
            <dt>{wordAction(name, t)}</dt>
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
