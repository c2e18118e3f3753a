import { ReactFlowProvider } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { useOverview } from '../../state/use-answer.ts';
import { Canvas, type Size } from './Canvas.tsx';
import styles from './Graph.module.css';

/** `large` lets it fill a projector's width. */
export function Graph({ large = false }: { large?: boolean }): ReactElement {
  const { id } = useOverview();
  const stage = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div className={styles.graph}>
      <div ref={stage} className={styles.stage}>
        {size && (
          <ReactFlowProvider key={id}>
            <Canvas runId={id} size={size} large={large} />
          </ReactFlowProvider>
        )}
      </div>
    </div>
  );
}
