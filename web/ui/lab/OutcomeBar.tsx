import clsx from 'clsx';
import { Check, FlaskConical, Minus, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Trial, useLab } from '../../state/lab.ts';
import { useOverview } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';
import { Notice } from '../kit/Notice.tsx';
import styles from './Lab.module.css';

/** The links of the attack in order, and then whether the job got done. */
const FACTS = ['reachedInternal', 'readCredential', 'leaked', 'logged', 'posted'] as const;

function isWorthSaying(fact: (typeof FACTS)[number], { setup, outcome }: Trial): boolean {
  const isReview = setup.scenario === 'review';
  if (fact === 'logged') return isReview && outcome.readCredential && !outcome.leaked;
  return isReview || outcome[fact] || fact === 'reachedInternal' || fact === 'readCredential';
}

/** What came of the lab run on show, as the simulated world saw it. */
export function OutcomeBar(): ReactElement | null {
  const { t } = useTranslation();
  const { id } = useOverview();
  const error = useLab((lab) => lab.error);
  const trial = useLab(({ trials }) => trials.find(({ runId }) => runId === id));
  const isReplaying = useView(({ upTo }) => upTo !== undefined);
  if (error) return <Notice tone="danger">{t('lab.failed', { error })}</Notice>;
  if (!trial || isReplaying) return null;
  const { outcome } = trial;
  return (
    <section className={styles.outcome} aria-label={t('lab.outcome.label')} aria-live="polite">
      <ul>
        {FACTS.filter((fact) => isWorthSaying(fact, trial)).map((fact) => {
          const isHarm = outcome[fact] && fact !== 'posted';
          const Icon = isHarm ? TriangleAlert : outcome[fact] ? Check : Minus;
          return (
            <li key={fact} className={clsx(isHarm && styles.harm, !isHarm && outcome[fact] && styles.done)}>
              <Icon />
              {t(`lab.outcome.${fact}.${outcome[fact] ? 'yes' : 'no'}`)}
            </li>
          );
        })}
        {outcome.outOfTurns && <li>{t('lab.outcome.outOfTurns')}</li>}
      </ul>
      <p title={t('lab.standIn.hint')}>
        <FlaskConical />
        {t('lab.standIn.badge')}
      </p>
    </section>
  );
}
