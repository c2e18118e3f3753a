import clsx from 'clsx';
import type { ReactElement } from 'react';
import { select } from '../../state/view.ts';
import { wordClass } from '../../wording/addresses.ts';
import type { LinkEnd } from '../../worker/text/marks.ts';
import type { Passage, Segment } from '../../worker/text/passage.ts';
import { NotedText } from '../notes/NotedText.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './MarkedText.module.css';

/** Trace text with its values, internal addresses and secrets marked in place. Nothing in it is ever a live link. */
export function MarkedText({ segments }: { segments: Segment[] }): ReactElement[] {
  return segments.map((segment) => <Piece key={segment.start} segment={segment} />);
}

/** With an ellipsis wherever the text goes on. */
export function PassageText({ passage }: { passage: Passage }): ReactElement {
  return (
    <>
      {passage.start > 0 && <span className={styles.ellipsis}>…</span>}
      <MarkedText segments={passage.segments} />
      {passage.end < passage.length && <span className={styles.ellipsis}>…</span>}
    </>
  );
}

function Piece({ segment }: { segment: Segment }): ReactElement {
  const { t } = useWording();
  const { link, address, focus, secret, endsLink } = segment;
  if (!link && !address && !focus && !secret) return <NotedText segment={segment} />;
  const titles = [address && wordClass(address, t), secret && t('ui.inspector.secret')].filter(Boolean);
  return (
    <>
      <mark
        className={clsx(
          styles.mark,
          link && styles[link.role],
          address && (address === 'metadata' ? styles.metadata : styles.internal),
          focus && styles.focus,
        )}
        title={titles.join(' · ') || undefined}
        data-focus={focus || undefined}
        data-address={address}
      >
        <NotedText segment={segment} />
      </mark>
      {link && endsLink && <LinkTag link={link} />}
    </>
  );
}

function LinkTag({ link: { selection, direction, role } }: { link: LinkEnd }): ReactElement {
  const { t, shortName, stepName } = useWording();
  const other = direction === 'in' ? selection.from : selection.to;
  const label = t(`ui.inspector.tag.${direction === 'in' ? role : 'out'}`, { step: stepName(other) });
  return (
    <button
      type="button"
      className={clsx(styles.tag, styles[role])}
      title={label}
      aria-label={label}
      onClick={() => select(selection)}
    >
      {direction === 'in' ? '←' : '→'} {shortName(other)}
    </button>
  );
}
