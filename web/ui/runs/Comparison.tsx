import { ArrowLeft, ArrowLeftRight } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '../../analysis/findings/types.ts';
import { CALL_HEIGHT } from '../../graph/metrics.ts';
import { showRun } from '../../state/library.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { showTab, useView } from '../../state/view.ts';
import { wordHeadline } from '../../wording/findings.ts';
import type { Comparison as Compared, ComparedRow } from '../../worker/queries/compare.ts';
import type { Overview } from '../../worker/queries/overview.ts';
import { FindingButton } from '../findings/FindingRow.tsx';
import { StepCard } from '../graph/StepCard.tsx';
import { Badge } from '../kit/Badge.tsx';
import { Button } from '../kit/Button.tsx';
import { Section } from '../kit/Section.tsx';
import { wordingFor } from '../steps/use-wording.ts';
import { useVirtualRows } from '../tables/use-virtual-rows.ts';
import styles from './Comparison.module.css';

const ROW_HEIGHT = CALL_HEIGHT + 12;

/** Two runs side by side: what became of the findings, then the calls, lined up. */
export function Comparison({ before, after }: { before: string; after: string }): ReactElement {
  const { t } = useTranslation();
  const compared = useAnswer((api) => api.compare(before, after));
  return (
    <div className={styles.comparison}>
      <div className={styles.tools}>
        <Button look="quiet" icon={ArrowLeft} onClick={() => showTab('runs')}>
          {t('ui.compare.back')}
        </Button>
        <h1>{compared ? t(`ui.compare.${verdictOf(compared)}`, compared.counts) : t('ui.loading')}</h1>
        <Button look="quiet" icon={ArrowLeftRight} onClick={() => useView.setState({ compared: [after, before] })}>
          {t('ui.compare.swap')}
        </Button>
      </div>
      {compared && (
        <>
          <div className={styles.sides}>
            <Side side="before" overview={compared.before} findings={compared.gone} count={compared.counts.gone} />
            <Side side="after" overview={compared.after} findings={compared.added} count={compared.counts.added} />
          </div>
          <Calls compared={compared} />
        </>
      )}
    </div>
  );
}

function verdictOf({ firstDifferingCall, firstDifferingResult }: Compared): 'differ' | 'resultsDiffer' | 'same' {
  if (firstDifferingCall !== undefined) return 'differ';
  return firstDifferingResult === undefined ? 'same' : 'resultsDiffer';
}

interface SideProps {
  side: 'before' | 'after';
  overview: Overview;
  /** Those that the other run lacks. */
  findings: Finding[];
  count: number;
}

function Side({ side, overview, findings, count }: SideProps): ReactElement {
  const wording = wordingFor(useTranslation().t, overview.labels);
  const { t } = wording;
  return (
    <div className={styles.side}>
      <h2>
        <Badge label={t(`ui.compare.${side}`)} />
        <span className="one-line">{overview.name}</span>
      </h2>
      <p>{wordHeadline(overview.headline, wording).sentence}</p>
      {count > 0 && (
        <Section title={t(side === 'before' ? 'ui.compare.gone' : 'ui.compare.added', { count })}>
          <div className={styles.findings}>
            {findings.map((finding) => (
              <FindingButton
                key={finding.id}
                finding={finding}
                wording={wording}
                onClick={() => showRun(overview.id, { selection: { kind: 'finding', id: finding.id } })}
              />
            ))}
          </div>
        </Section>
      )}
    </div>
  );
}

function Calls({ compared }: { compared: Compared }): ReactElement {
  const { t } = useTranslation();
  const { before, after, firstDifferingCall } = compared;
  const { scroller, items, height, window, scrollTo } = useVirtualRows(compared.rows, ROW_HEIGHT);
  const page = useAnswer(
    async (api) => ({
      start: window.start,
      rows: await api.comparedRows(before.id, after.id, window.start, window.count),
    }),
    window,
  );
  const showFirst = useEffectEvent(() => scrollTo(firstDifferingCall ?? compared.firstDifferingResult ?? 0, 'center'));
  useEffect(() => showFirst(), []);

  const card = (row: ComparedRow, side: 'before' | 'after'): ReactElement => {
    const gist = row[side];
    if (!gist) return <div className={styles.absent}>{t('ui.compare.absent')}</div>;
    const open = (): Promise<void> => showRun(compared[side].id, { selection: { kind: 'step', step: gist.step } });
    return <StepCard gist={gist} isDimmed={row.change === 'same'} onClick={open} />;
  };
  return (
    <div ref={scroller} className={styles.calls} data-keeps-arrows>
      <div style={{ height }}>
        {items.map(({ index, top }) => {
          const row = page?.rows[index - page.start];
          const change = index === firstDifferingCall ? 'first' : row?.change;
          return (
            row && (
              <div key={index} className={styles.pair} style={{ top, height: ROW_HEIGHT }} data-change={change}>
                {card(row, 'before')}
                <span>{t(`ui.compare.change.${change ?? 'same'}`)}</span>
                {card(row, 'after')}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
