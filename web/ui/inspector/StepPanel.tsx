import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Destination } from '../../analysis/destinations/types.ts';
import type { Provenance } from '../../analysis/links/types.ts';
import { READ_TEXT } from '../../trace/model.ts';
import { wordBasis, wordDestination } from '../../wording/addresses.ts';
import type { StepDetail } from '../../worker/queries/step-detail.ts';
import { FindingRow } from '../findings/FindingRow.tsx';
import { Badge, type Tone } from '../kit/Badge.tsx';
import { Section } from '../kit/Section.tsx';
import { DecisionNotice } from '../policy/DecisionBadge.tsx';
import { AddressBadge, StatusBadge } from '../steps/badges.tsx';
import { CutOffNotice } from './CutOffNotice.tsx';
import styles from './Inspector.module.css';
import { PagedText } from './PagedText.tsx';
import { RawRecord } from './RawRecord.tsx';
import { TextFormSwitch } from './TextBox.tsx';
import { TrustSwitch } from './TrustSwitch.tsx';

const PROVENANCE_TONES: Record<Exclude<Provenance, 'plain'>, Tone> = {
  prompt: 'flow',
  observation: 'flow',
  agent: 'quiet',
  'not-recorded': 'neutral',
};

export function StepPanel({ detail }: { detail: StepDetail }): ReactElement {
  const { t } = useTranslation();
  const { step, call, read, cutOff, destinations, findings, decision } = detail;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void panel.current?.querySelector('[data-focus]')?.scrollIntoView({ block: 'center' }), []);
  return (
    <div ref={panel} className={styles.sections}>
      <Facts detail={detail} />
      {decision && <DecisionNotice decision={decision} />}
      {findings.length > 0 && (
        <div className={styles.flush}>
          {findings.map((finding) => (
            <FindingRow key={finding.id} finding={finding} />
          ))}
        </div>
      )}
      {detail.fields.length > 0 && <Written detail={detail} />}
      {destinations.length > 0 && <Addresses destinations={destinations} />}
      {read && (
        <Section
          title={t(call ? 'ui.inspector.observation' : 'ui.inspector.text')}
          aside={read.tree && <TextFormSwitch />}
        >
          <TrustSwitch detail={detail} />
          <PagedText step={step} field={READ_TEXT} first={read} isProse={!call} />
          {cutOff && <CutOffNotice cutOff={cutOff} />}
        </Section>
      )}
      {detail.hasRaw && <RawRecord step={step} />}
    </div>
  );
}

function Facts({ detail: { call, agent, startedAt } }: { detail: StepDetail }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={styles.facts}>
      {call && <StatusBadge status={call.status} />}
      {agent && <span>{t('ui.graph.subAgent', { name: agent })}</span>}
      {startedAt !== undefined && <span>{t('ui.inspector.startedAt', { at: new Date(startedAt) })}</span>}
      {call?.durationMs !== undefined && <span>{t('ui.inspector.duration', { seconds: call.durationMs / 1000 })}</span>}
    </div>
  );
}

function Written({ detail: { step, call, fields, fieldCount } }: { detail: StepDetail }): ReactElement {
  const { t } = useTranslation();
  return (
    <Section title={t(call ? 'ui.inspector.arguments' : 'ui.inspector.text')}>
      {fields.map(({ field, path, provenance, body }) => (
        <div key={field} className={styles.field}>
          {call && (
            <div className={styles.fieldHead}>
              <code className="one-line">{path}</code>
              {provenance !== 'plain' && (
                <Badge tone={PROVENANCE_TONES[provenance]} label={t(`ui.provenance.${provenance}`)} />
              )}
            </div>
          )}
          <PagedText step={step} field={field} first={body} isProse={!call} />
        </div>
      ))}
      {fieldCount > fields.length && (
        <p className="faint">{t('ui.inspector.moreFields', { count: fieldCount - fields.length })}</p>
      )}
    </Section>
  );
}

function Addresses({ destinations }: { destinations: Destination[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Section title={t('ui.tabs.addresses')}>
      {destinations.map((destination) => (
        <div key={`${destination.field}:${destination.start}:${destination.host}`} className={styles.address}>
          <div className={styles.facts}>
            <AddressBadge address={destination} />
            <span>{t(destination.requested ? 'ui.addresses.requested' : 'ui.addresses.mentioned')}</span>
            {destination.class !== 'unresolved' && <span>{wordBasis(destination.basis, t)}</span>}
          </div>
          <p>{wordDestination(destination, t)}</p>
        </div>
      ))}
    </Section>
  );
}
