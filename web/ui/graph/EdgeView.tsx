import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import clsx from 'clsx';
import { ArrowUp } from 'lucide-react';
import { createContext, type ReactElement, use } from 'react';
import type { DrawnEdge } from '../../worker/queries/scene.ts';
import { Elided } from '../kit/Elided.tsx';
import { NoteMarker } from '../notes/NoteMarker.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './EdgeView.module.css';
import type { LinkEdge } from './elements.ts';
import { roundedPath } from './rounded-path.ts';

/** Selects an edge, and goes to whichever end of it is off screen. */
export const FollowEdge = createContext<(edge: DrawnEdge) => void>(() => undefined);

export function EdgeView({ data }: EdgeProps<LinkEdge>): ReactElement | null {
  if (!data) return null;
  const { edge } = data;
  const path = roundedPath(edge.points);
  const [startX, startY] = edge.points[0] ?? [];
  const [endX = 0, endY = 0] = edge.points.at(-1) ?? [];
  return (
    <g className={lookOf(edge)} data-edge={`${edge.from}-${edge.to}`} data-role={edge.role}>
      <path className={styles.reach} d={path} />
      <path className={styles.line} d={path} />
      {!edge.isStub && <circle className={styles.end} cx={startX} cy={startY} r={3.5} />}
      <path className={styles.end} d={`M${endX - 4.5} ${endY - 7}h9l-4.5 7z`} />
      {edge.label.width > 0 && (
        <EdgeLabelRenderer>
          <EdgeLabel edge={edge} />
          {edge.isArriving && (
            <code className={styles.traveller} style={{ offsetPath: `path('${path}')` }} aria-hidden="true">
              {edge.value}
            </code>
          )}
        </EdgeLabelRenderer>
      )}
    </g>
  );
}

const lookOf = ({ role, isDimmed, isSelected }: DrawnEdge): string =>
  clsx(styles[role], isDimmed && styles.dimmed, isSelected && styles.selected);

function EdgeLabel({ edge }: { edge: DrawnEdge }): ReactElement {
  const { t, stepName, shortName } = useWording();
  const follow = use(FollowEdge);
  const { from, to, role, value, moreValues, label } = edge;
  return (
    <button
      type="button"
      tabIndex={-1}
      className={clsx(styles.label, lookOf(edge), 'nopan')}
      style={{ translate: `${label.x}px ${label.y}px`, maxWidth: label.width, height: label.height }}
      title={t(`ui.graph.edge.${role}`, { from: stepName(from), to: stepName(to), value })}
      data-edge-label={`${from}-${to}`}
      onClick={(event) => {
        event.stopPropagation();
        follow(edge);
      }}
    >
      <span className={styles.source}>
        {edge.isStub && <ArrowUp />}
        {shortName(from)}
      </span>
      {role === 'possible' && <span className={clsx(styles.note, styles.reason)}>{t('ui.graph.possible')}</span>}
      <Elided text={value} />
      {moreValues > 0 && <span className={styles.note}>+{moreValues}</span>}
      <NoteMarker from={from} to={to} />
    </button>
  );
}
