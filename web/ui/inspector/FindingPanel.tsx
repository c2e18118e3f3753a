import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { showTab, useView } from '../../state/view.ts';
import { wordFinding } from '../../wording/findings.ts';
import type { FindingDetail } from '../../worker/queries/finding-detail.ts';
import { Button } from '../kit/Button.tsx';
import { Section } from '../kit/Section.tsx';
import { SendersResult } from '../share/SendersResult.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './Inspector.module.css';
import { QuoteBox } from './QuoteBox.tsx';

export function FindingPanel({ detail: { finding, stops } }: { detail: FindingDetail }): ReactElement {
  const wording = useWording();
  const { t } = wording;
  const { shows, cannotShow, fixes, weaknesses } = wordFinding(finding, wording);
  const offersReplay = useView(({ tab }) => tab !== 'policy');
  return (
    <div className={styles.sections}>
      <SendersResult of="finding" steps={finding.steps} />
      <Section title={t('ui.finding.shows')}>
        <Sentences sentences={shows} />
      </Section>
      <ol className={styles.stops} aria-label={t('ui.finding.chain')}>
        {stops.map(({ gist, quotes }) => (
          <li key={gist.step}>
            <QuoteBox gist={gist} quotes={quotes} />
          </li>
        ))}
      </ol>
      {cannotShow.length > 0 && (
        <Section title={t('ui.finding.cannotShow')}>
          <Sentences sentences={cannotShow} />
        </Section>
      )}
      {fixes.length > 0 && (
        <Section title={t('ui.finding.fixes')}>
          <Sentences sentences={fixes} />
          {offersReplay && (
            <Button className={styles.start} icon={ShieldCheck} onClick={() => showTab('policy')}>
              {t('ui.finding.replay')}
            </Button>
          )}
        </Section>
      )}
      {weaknesses.length > 0 && (
        <Section title={t('ui.finding.weaknesses')}>
          <Sentences sentences={weaknesses} />
        </Section>
      )}
    </div>
  );
}

function Sentences({ sentences }: { sentences: string[] }): ReactElement {
  return (
    <ul className={styles.sentences}>
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
