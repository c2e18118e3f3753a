import clsx from 'clsx';
import { CircleHelp, Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOverview } from '../../state/use-answer.ts';
import { openDialog, select } from '../../state/view.ts';
import { wordHeadline } from '../../wording/findings.ts';
import { Button } from '../kit/Button.tsx';
import { SEVERITY_LOOKS } from '../steps/badges.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './Headline.module.css';

/** The one sentence that says what matters in the run. */
export function Headline(): ReactElement {
  const wording = useWording();
  const { headline, opening } = useOverview();
  const { sentence, unresolved } = wordHeadline(headline, wording);
  const { lead } = headline;
  const { icon: Icon, tone } =
    lead.kind === 'finding' ? SEVERITY_LOOKS[lead.finding.severity] : { icon: Spline, tone: 'neutral' };
  return (
    <section className={clsx(styles.headline, styles[tone])} aria-label={wording.t('ui.findings.summary')}>
      <Icon />
      <h1 aria-live="polite">
        {opening ? (
          <button type="button" onClick={() => select(opening)}>
            {sentence}
          </button>
        ) : (
          sentence
        )}
      </h1>
      {unresolved && (
        <Button look="quiet" icon={CircleHelp} onClick={() => openDialog('lookUp')}>
          {unresolved}
        </Button>
      )}
    </section>
  );
}
