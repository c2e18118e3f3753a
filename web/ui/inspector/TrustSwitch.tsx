import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Trust } from '../../analysis/findings/types.ts';
import type { Work } from '../../share/work.ts';
import { useIsSealed } from '../../state/received.ts';
import { useOverview } from '../../state/use-answer.ts';
import { setStepTrust, setToolTrust, useOwnWork, useWork } from '../../state/work.ts';
import type { StepDetail } from '../../worker/queries/step-detail.ts';
import { Button } from '../kit/Button.tsx';
import { Checkbox } from '../kit/Field.tsx';
import styles from './Inspector.module.css';

/** Flips whether a step is outside content, and then offers the same for every call of its tool. */
export function TrustSwitch({ detail: { step, toolKey, call, isOutside } }: { detail: StepDetail }): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const isSealed = useIsSealed();
  const switchesIn = ({ trust }: Work): { ofStep?: Trust; ofTool?: Trust } => ({
    ofStep: trust.steps.find(([other]) => other === step)?.[1],
    ofTool: trust.tools.find(([other]) => other === toolKey)?.[1],
  });
  const inForce = switchesIn(useWork(id));
  const { ofStep, ofTool } = switchesIn(useOwnWork(id));
  const moveToTool = (value: Trust | undefined): void => {
    if (toolKey !== undefined) setToolTrust(id, toolKey, step, value);
  };
  const chosen = inForce.ofStep ?? inForce.ofTool;
  const isOwn = (inForce.ofStep ? ofStep : ofTool) !== undefined;
  const hint = (): string => {
    if (chosen && !isOwn) return t('notes.sender.trust');
    if (isSealed) return t('share.received.fixedTrust');
    return t(`ui.trust.${ofStep ? 'ofStep' : ofTool ? 'ofTool' : 'automatic'}`, { tool: call?.tool });
  };
  return (
    <div className={styles.trust}>
      <Checkbox
        label={t('ui.trust.label')}
        hint={hint()}
        checked={chosen ? chosen === 'outside' : isOutside}
        disabled={isSealed}
        onChange={(checked) => setStepTrust(id, step, checked ? 'outside' : 'trusted')}
      />
      {isOwn && !isSealed && (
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
