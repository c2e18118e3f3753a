import { useViewportStore } from '@xyflow/react';
import clsx from 'clsx';
import { type KeyboardEvent, memo, type PointerEvent, type ReactElement } from 'react';
import { clamp } from '../../common/clamp.ts';
import { useOverview } from '../../state/use-answer.ts';
import { revealStep } from '../../state/view.ts';
import type { StripCell } from '../../worker/queries/overview.ts';
import type { Scene } from '../../worker/queries/scene.ts';
import { useWording } from '../steps/use-wording.ts';
import styles from './Strip.module.css';
import { isInSight } from './use-scene.ts';

/** The whole run from top to bottom, with its findings and the part that is on screen. It is the graph's scroll bar. */
export function Strip({ scene, height }: { scene: Scene; height: number }): ReactElement {
  const { t, stepName } = useWording();
  const { strip, labels } = useOverview();
  const count = labels.kinds.length;
  const stepInSight = (end: 0 | -1, [, y, zoom]: [number, number, number]): number => {
    return scene.cards.filter((card) => isInSight(card, { top: -y / zoom, height: height / zoom })).at(end)?.step ?? 0;
  };
  const first = useViewportStore(({ transform }) => stepInSight(0, transform));
  const last = useViewportStore(({ transform }) => stepInSight(-1, transform));

  const onPointer = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const box = event.currentTarget.getBoundingClientRect();
    const share = clamp((event.clientY - box.top) / box.height, 0, 0.999999);
    const cell = strip[Math.floor(share * strip.length)];
    const snaps = event.type === 'pointerdown' && cell?.severity !== undefined && cell.severity !== 'info';
    revealStep(snaps ? cell.step : Math.floor(share * count));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const page = last - first + 1;
    const step = { ArrowUp: first - 1, ArrowDown: last + 1, PageUp: first - page, PageDown: last + page }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    revealStep(clamp(step, 0, count - 1));
  };

  return (
    <div
      className={styles.strip}
      role="slider"
      tabIndex={0}
      aria-label={t('ui.graph.strip')}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={count - 1}
      aria-valuenow={first}
      aria-valuetext={stepName(first)}
      title={t('ui.graph.strip')}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      <Cells cells={strip} />
      <div
        className={styles.thumb}
        style={{ top: `${(first / count) * 100}%`, height: `${((last - first + 1) / count) * 100}%` }}
      />
    </div>
  );
}

const Cells = memo(function Cells({ cells }: { cells: StripCell[] }): ReactElement[] {
  return cells.map(({ step, severity, isOutside }) => (
    <i key={step} className={clsx(isOutside && styles.outside, severity && styles[severity])} />
  ));
});
