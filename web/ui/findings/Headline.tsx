import clsx from 'clsx';
import { CircleHelp, CircleSlash, Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOverview } from '../../state/use-answer.ts';
import { openDialog, select } from '../../state/view.ts';
import { wordHeadline } from '../../wording/findings.ts';
import { Badge } from '../kit/Badge.tsx';
import { Button } from '../kit/Button.tsx';
import { useDismissedCount, useVerdicts } from '../notes/use-notes.ts';
import { VerdictBadge } from '../notes/VerdictCard.tsx';
import { SEVERITY_LOOKS } from '../steps/badges.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './Headline.module.css';

/** The one sentence that says what matters in the run. */
export function Headline(): ReactElement {
  const wording = useWording();
  const { t } = wording;
  const { headline, opening, findings } = useOverview();
  const { lead } = headline;
  const dismissed = useDismissedCount();
  const isAllDismissed = findings > 0 && dismissed === findings;
  const { sentence: worded, unresolved } = wordHeadline(headline, wording);
  const sentence = isAllDismissed ? t('notes.verdict.allDismissed') : worded;
  const { own, senders } = useVerdicts(lead.kind === 'finding' ? lead.finding.id : undefined);
  const { icon: Icon, tone } =
    lead.kind === 'finding' ? SEVERITY_LOOKS[lead.finding.severity] : { icon: Spline, tone: 'neutral' };
  return (
    <section className={clsx(styles.headline, styles[tone])} aria-label={t('ui.findings.summary')}>
      <Icon />
      <h1 aria-live="polite">
        {opening && !isAllDismissed ? (
          <button type="button" onClick={() => select(opening)}>
            {sentence}
          </button>
        ) : (
          sentence
        )}
      </h1>
      {senders && <VerdictBadge verdict={senders} whose="senders" />}
      {own && <VerdictBadge verdict={own} whose="own" />}
      {dismissed > 0 && !isAllDismissed && (
        <Badge icon={CircleSlash} label={t('notes.verdict.dismissed', { count: dismissed })} />
      )}
      {unresolved && (
        <Button look="quiet" icon={CircleHelp} onClick={() => openDialog('lookUp')}>
          {unresolved}
        </Button>
      )}
    </section>
  );
}
