import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOverview } from '../../state/use-answer.ts';
import { setStepTrust, setToolTrust, useWork } from '../../state/work.ts';
import type { StepDetail } from '../../worker/queries/step-detail.ts';
import { Button } from '../kit/Button.tsx';
import { Checkbox } from '../kit/Field.tsx';
import styles from './Inspector.module.css';

/** Flips whether a step is outside content, and then offers the same for every call of its tool. */
export function TrustSwitch({ detail: { step, toolKey, call, isOutside } }: { detail: StepDetail }): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const { trust } = useWork(id);
  const ofStep = trust.steps.find(([other]) => other === step)?.[1];
  const ofTool = trust.tools.find(([other]) => other === toolKey)?.[1];
  const moveToTool = (value: typeof ofStep): void => {
    if (toolKey !== undefined) setToolTrust(id, toolKey, value);
    setStepTrust(id, step, undefined);
  };
  const chosen = ofStep ?? ofTool;
  const hint = ofStep ? 'ofStep' : ofTool ? 'ofTool' : 'automatic';
  return (
    <div className={styles.trust}>
      <Checkbox
        label={t('ui.trust.label')}
        hint={t(`ui.trust.${hint}`, { tool: call?.tool })}
        checked={chosen ? chosen === 'outside' : isOutside}
        onChange={(checked) => setStepTrust(id, step, checked ? 'outside' : 'trusted')}
      />
      {chosen && (
        <div className={styles.trustActions}>
          {ofStep && call && (
            <Button look="link" onClick={() => moveToTool(ofStep)}>
              {t('ui.trust.applyToTool', { tool: call.tool })}
            </Button>
          )}
          <Button look="link" onClick={() => (ofStep ? setStepTrust(id, step, undefined) : moveToTool(undefined))}>
            {t('ui.trust.reset')}
          </Button>
        </div>
      )}
    </div>
  );
}
