import type { ReactElement } from 'react';
import type { LinkSelection } from '../../graph/selection.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { select, selectInPlace } from '../../state/view.ts';
import type { LinkDetail } from '../../worker/queries/link-detail.ts';
import { Button } from '../kit/Button.tsx';
import { Section } from '../kit/Section.tsx';
import { SendersResult } from '../share/SendersResult.tsx';
import { useWording } from '../steps/use-wording.ts';
import { CutOffNotice } from './CutOffNotice.tsx';
import styles from './Inspector.module.css';
import { QuoteBox } from './QuoteBox.tsx';
import { TextFormSwitch } from './TextBox.tsx';

const LISTED_SIGHTINGS = 200;

export function LinkPanel({ detail: { link, source, target, cutOff, values } }: { detail: LinkDetail }): ReactElement {
  const { t, stepName } = useWording();
  const { role, match, reason, selection } = link;
  const steps = { from: stepName(selection.from), to: stepName(selection.to) };
  return (
    <div className={styles.sections}>
      <SendersResult of="link" steps={[selection.from, selection.to]} />
      <div className={styles.summary}>
        <p>
          {role === 'possible' ? t(`ui.link.possible.${reason ?? 'shares-part'}`, steps) : t(`ui.link.${role}`, steps)}
        </p>
        {role !== 'possible' && <p className="faint">{t(`ui.link.match.${match}`)}</p>}
        {link.ambient && <p className="faint">{t('ui.graph.ambientHint')}</p>}
      </div>
      <Section title={t(`ui.link.source.${role}`)} aside={(source.tree ?? target.tree) && <TextFormSwitch />}>
        <QuoteBox gist={source.gist} quotes={[source]} />
        {role === 'possible' && cutOff && <CutOffNotice cutOff={cutOff} />}
      </Section>
      <Section title={t('ui.link.target')}>
        <QuoteBox gist={target.gist} quotes={[target]} />
      </Section>
      {values.length > 1 && (
        <Section title={t('ui.link.values')}>
          <div className={styles.values}>
            {values.map((value) => (
              <button
                key={JSON.stringify(value.selection)}
                type="button"
                aria-current={value.value === link.value || undefined}
                onClick={() => selectInPlace(value.selection)}
              >
                <code className="one-line">{value.value}</code>
                <span>{t(`ui.link.role.${value.role}`)}</span>
              </button>
            ))}
          </div>
        </Section>
      )}
      <Sightings selection={selection} />
    </div>
  );
}

function Sightings({ selection }: { selection: LinkSelection }): ReactElement | null {
  const { t, stepName } = useWording();
  const sightings = useAnswer((api, runId) => api.furtherSightings(runId, selection, LISTED_SIGHTINGS), selection);
  if (!sightings?.length) return null;
  const firstInStep = sightings.filter(({ step }, index) => step !== sightings[index - 1]?.step);
  return (
    <Section title={t('ui.link.sightings')}>
      <div className={styles.sightings}>
        {firstInStep.map(({ step, ...mark }) => (
          <Button key={step} onClick={() => select({ kind: 'step', step, mark })}>
            {stepName(step)}
          </Button>
        ))}
      </div>
      {sightings.length === LISTED_SIGHTINGS && <p className="faint">{t('ui.link.moreSightings')}</p>}
    </Section>
  );
}
