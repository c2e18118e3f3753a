import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Finding } from '../../analysis/findings/types.ts';
import { select, useView } from '../../state/view.ts';
import { wordSeverity, wordTitle } from '../../wording/findings.ts';
import { NoteMarker } from '../notes/NoteMarker.tsx';
import { useVerdicts } from '../notes/use-notes.ts';
import { VerdictBadge } from '../notes/VerdictCard.tsx';
import { SEVERITY_LOOKS } from '../steps/badges.tsx';
import { type RunWording, useWording } from '../steps/use-wording.ts';
import styles from './Findings.module.css';

interface FindingRowProps {
  finding: Finding;
  /** The policy under replay would have prevented it. */
  isGone?: boolean;
}

export function FindingRow({ finding, isGone }: FindingRowProps): ReactElement {
  const wording = useWording();
  const isSelected = useView(({ selection }) => selection?.kind === 'finding' && selection.id === finding.id);
  const { own, senders } = useVerdicts(finding.id);
  return (
    <FindingButton
      {...{ finding, isGone, isSelected, wording }}
      marker={<NoteMarker finding={finding.id} />}
      isDismissed={own?.status === 'dismissed'}
      onClick={() => select({ kind: 'finding', id: finding.id })}
    >
      <span className={styles.verdicts}>
        {senders && <VerdictBadge verdict={senders} whose="senders" />}
        {own && <VerdictBadge verdict={own} whose="own" />}
      </span>
    </FindingButton>
  );
}

interface FindingButtonProps extends FindingRowProps {
  wording: RunWording;
  isSelected?: boolean;
  isDismissed?: boolean;
  /** Stands beside the title; the children stand below. */
  marker?: ReactNode;
  children?: ReactNode;
  onClick: () => void;
}

export function FindingButton(props: FindingButtonProps): ReactElement {
  const { finding, isGone, isDismissed, isSelected, wording, onClick, marker, children } = props;
  const { t, shortName } = wording;
  const { icon: Icon, tone } = SEVERITY_LOOKS[finding.severity];
  return (
    <button
      type="button"
      className={clsx(styles.row, isGone ? styles.gone : styles[isDismissed ? 'dismissed' : tone])}
      aria-current={isSelected || undefined}
      data-finding={finding.kind}
      onClick={onClick}
    >
      <Icon />
      <span className={styles.title}>
        {wordTitle(finding, t)}
        {marker}
      </span>
      <span className={styles.detail}>
        <span className={styles.severity}>{isGone ? t('ui.findings.gone') : wordSeverity(finding.severity, t)}</span>
        <span className={styles.steps}>{finding.steps.map(shortName).join(' → ')}</span>
        <span className="one-line">{finding.exit?.host ?? finding.host}</span>
      </span>
      {children}
    </button>
  );
}
