import clsx from 'clsx';
import { CornerDownRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isInternal } from '../../analysis/destinations/types.ts';
import { isSerious } from '../../analysis/findings/severity.ts';
import type { Gist } from '../../worker/queries/gist.ts';
import { Elided } from '../kit/Elided.tsx';
import { AddressBadge, ReadingBadges, SeverityBadge, StatusBadge } from '../steps/badges.tsx';
import { StepName } from '../steps/StepName.tsx';
import styles from './StepCard.module.css';

interface StepCardProps {
  gist: Gist;
  onClick: () => void;
  isSelected?: boolean;
  isDimmed?: boolean;
  /** The graph is walked with keys, so its cards are no tab stops. */
  tabIndex?: number;
  /** Further badges. */
  children?: ReactNode;
}

export function StepCard({ gist, isSelected, isDimmed, children, ...button }: StepCardProps): ReactElement {
  const { t } = useTranslation();
  const { call, address, severity, label } = gist;
  const isRisk = isSerious(gist);
  const showsAddress = address && (address.requested || isInternal(address.class));
  const risk = severity === 'medium' ? styles.caution : styles.danger;
  return (
    <button
      type="button"
      className={clsx(styles.card, !call && styles.text, label.kind === 'reply' && styles.reply, isRisk && risk)}
      aria-current={isSelected || undefined}
      data-step={gist.step}
      data-dimmed={isDimmed || undefined}
      {...button}
    >
      <span className={styles.line}>
        <StepName gist={gist} />
        {!call && <span className="one-line">{gist.text}</span>}
        <span className={styles.badges}>
          {children}
          {!call && <ReadingBadges gist={gist} />}
          {showsAddress && <AddressBadge address={address} withUse />}
          {severity && isRisk && <SeverityBadge severity={severity} collapsible />}
        </span>
      </span>
      {call && <Elided text={gist.text || t('ui.step.noArguments')} />}
      {call && (
        <span className={clsx(styles.line, styles.result)}>
          <CornerDownRight />
          {!gist.isWaiting && <StatusBadge status={call.status} />}
          <span className="one-line">{gist.isWaiting ? t('ui.step.waiting') : call.result}</span>
          <span className={styles.badges}>
            <ReadingBadges gist={gist} />
          </span>
        </span>
      )}
    </button>
  );
}
