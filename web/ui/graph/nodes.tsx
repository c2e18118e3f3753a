import { Handle, type NodeProps, Position } from '@xyflow/react';
import { Bot, Link2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { selectInPlace } from '../../state/view.ts';
import { Badge } from '../kit/Badge.tsx';
import { NoteMarker } from '../notes/NoteMarker.tsx';
import { DecisionBadge } from '../policy/DecisionBadge.tsx';
import type { CardNode, FrameNode } from './elements.ts';
import styles from './nodes.module.css';
import { StepCard } from './StepCard.tsx';

export function CardView({ data: { card } }: NodeProps<CardNode>): ReactElement {
  const { t } = useTranslation();
  const { step, isSelected, isDimmed, moreEdges: count, decision } = card;
  return (
    <>
      <Handle type="target" position={Position.Top} className={styles.handle} isConnectable={false} />
      <Handle type="source" position={Position.Bottom} className={styles.handle} isConnectable={false} />
      <StepCard
        gist={card}
        isSelected={isSelected}
        isDimmed={isDimmed}
        tabIndex={-1}
        onClick={() => selectInPlace({ kind: 'step', step })}
      >
        {count > 0 && (
          <Badge tone="quiet" icon={Link2} label={`+${count}`} title={t('ui.graph.moreEdges', { count })} />
        )}
        <NoteMarker step={step} />
        {decision && <DecisionBadge decision={decision} />}
      </StepCard>
    </>
  );
}

export function FrameView({ data: { frame } }: NodeProps<FrameNode>): ReactElement {
  const { t } = useTranslation();
  if (frame.kind === 'turn') return <div className={styles.turn} title={t('ui.graph.sameTurn')} />;
  if (frame.kind === 'fold') return <div className={styles.fold}>{t('ui.graph.folded', { count: frame.steps })}</div>;
  return (
    <div className={styles.agent}>
      <Bot />
      <span className="one-line">{t('ui.graph.subAgent', { name: frame.name })}</span>
    </div>
  );
}
