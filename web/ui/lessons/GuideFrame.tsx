import { PanelRight, Presentation, RotateCcw, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { startPresenting, stopPresenting } from '../../state/presenting.ts';
import { stopReplay } from '../../state/replay.ts';
import { leaveGuide, toggleInspector, useTeaching } from '../../state/teaching.ts';
import { IconButton } from '../kit/Button.tsx';
import styles from './Guide.module.css';

interface GuideFrameProps {
  title: string;
  isBusy: boolean;
  onReset: () => void;
  footer: ReactNode;
  children: ReactNode;
}

function leave(): void {
  stopReplay();
  leaveGuide();
}

/** The panel that a lesson or the lab fills. */
export function GuideFrame({ title, isBusy, onReset, footer, children }: GuideFrameProps): ReactElement {
  const { t } = useTranslation();
  const { isPresenting, showsInspector } = useTeaching();
  return (
    <aside className={styles.guide} aria-label={title} aria-busy={isBusy}>
      <div className={styles.head}>
        <span className="one-line" title={title}>
          {title}
        </span>
        <IconButton icon={RotateCcw} label={t('lessons.reset')} onClick={onReset} />
        <IconButton
          className={styles.wideOnly}
          icon={PanelRight}
          label={t('present.inspector')}
          aria-pressed={showsInspector}
          onClick={toggleInspector}
        />
        {!isPresenting && <IconButton icon={Presentation} label={t('present.present')} onClick={startPresenting} />}
        <IconButton
          icon={X}
          label={t(isPresenting ? 'present.stop' : 'lessons.leave')}
          onClick={isPresenting ? stopPresenting : leave}
        />
      </div>
      {children}
      <div className={styles.foot}>{footer}</div>
    </aside>
  );
}
