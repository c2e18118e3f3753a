import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnswer } from '../../state/use-answer.ts';
import { selectStep } from '../../state/view.ts';
import { wordReplay } from '../../wording/policy.ts';
import { FindingRow } from '../findings/FindingRow.tsx';
import { Section } from '../kit/Section.tsx';
import { StepName } from '../steps/StepName.tsx';
import styles from './Policy.module.css';

/** What the policy would have prevented, what it would have missed, and what it costs. */
export function ReplayOutcome(): ReactElement | null {
  const { t } = useTranslation();
  const summary = useAnswer((api, runId) => api.replaySummary(runId));
  if (!summary) return null;
  const { replay, gone, remaining, harmlessBlocked } = summary;
  return (
    <>
      <Section title={t('ui.policy.outcome')}>
        <output className={styles.outcome}>
          {wordReplay(replay, t).map((sentence) => (
            <span key={sentence}>{sentence}</span>
          ))}
        </output>
        <div className={styles.flush}>
          {[...remaining, ...gone].map((finding) => (
            <FindingRow key={finding.id} finding={finding} isGone={gone.includes(finding)} />
          ))}
        </div>
      </Section>
      {harmlessBlocked.length > 0 && (
        <Section title={t('ui.policy.cost')}>
          <div className={styles.flush}>
            {harmlessBlocked.map((gist) => (
              <button key={gist.step} type="button" className={styles.call} onClick={() => selectStep(gist.step)}>
                <StepName gist={gist} />
                <code className="one-line faint">{gist.text}</code>
              </button>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
