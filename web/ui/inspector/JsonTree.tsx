import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { TreeLine } from '../../worker/text/tree.ts';
import styles from './JsonTree.module.css';
import { MarkedText } from './MarkedText.tsx';

const DEEPEST_INDENT = 10;

function unfolded(lines: TreeLine[], folded: Set<number>): TreeLine[] {
  let hiddenBelow = Number.POSITIVE_INFINITY;
  return lines.filter(({ depth, start }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = folded.has(start) ? depth : Number.POSITIVE_INFINITY;
    return true;
  });
}

export function JsonTree({ lines }: { lines: TreeLine[] }): ReactElement[] {
  const [folded, setFolded] = useState(new Set<number>());
  const base = lines.reduce((least, { depth }) => Math.min(least, depth), Number.POSITIVE_INFINITY);
  const toggle = (start: number): void => {
    const next = new Set(folded);
    if (!next.delete(start)) next.add(start);
    setFolded(next);
  };
  return unfolded(lines, folded).map(({ start, depth, key, kind, segments, isClipped }) => (
    <div
      key={start}
      className={styles.line}
      style={{ marginLeft: `${Math.min(depth - base, DEEPEST_INDENT) * 1.1}em` }}
    >
      {kind === 'object' || kind === 'array' ? (
        <button type="button" className={styles.key} aria-expanded={!folded.has(start)} onClick={() => toggle(start)}>
          {folded.has(start) ? <ChevronRight /> : <ChevronDown />}
          {key} {kind === 'object' ? '{}' : '[]'}
        </button>
      ) : (
        <>
          <span className={styles.key}>{key}: </span>
          <MarkedText segments={segments} />
          {isClipped && <span className={styles.key}>…</span>}
        </>
      )}
    </div>
  ));
}
