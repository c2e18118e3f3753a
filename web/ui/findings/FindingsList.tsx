import { ChevronDown, ChevronRight, CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOverview } from '../../state/use-answer.ts';
import type { GroupSummary } from '../../worker/queries/overview.ts';
import { Empty } from '../kit/Notice.tsx';
import { Section } from '../kit/Section.tsx';
import { FindingRow } from './FindingRow.tsx';
import styles from './Findings.module.css';

/** A chain this short shows its findings without being asked. */
const OPEN_CHAIN_LENGTH = 4;

export function FindingsList(): ReactElement {
  const { t } = useTranslation();
  const { id, groups, groupCount, findings } = useOverview();
  return (
    <Section title={t('ui.findings.title')} aside={findings > 0 && <span>{t('ui.count', { count: findings })}</span>}>
      {groups.length === 0 && <Empty icon={CircleCheck}>{t('ui.findings.none')}</Empty>}
      <ul className={styles.groups}>
        {groups.map((group) => (
          <Group key={`${id} ${group.findings[0]?.id}`} group={group} />
        ))}
      </ul>
      {groupCount > groups.length && (
        <p className="faint">{t('ui.findings.more', { count: groupCount - groups.length })}</p>
      )}
    </Section>
  );
}

function Group({ group: { kind, count, findings } }: { group: GroupSummary }): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(kind === 'chain' && count <= OPEN_CHAIN_LENGTH);
  const [first, ...rest] = findings.map((finding) => (
    <FindingRow key={finding.id} finding={finding} isGone={finding.isGone} />
  ));
  return (
    <li data-group={kind}>
      {first}
      {count > 1 && (
        <div className={styles.members}>
          <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? <ChevronDown /> : <ChevronRight />}
            {t(`ui.findings.${kind}`, { count: count - 1 })}
          </button>
          {isOpen && rest}
          {isOpen && count > findings.length && (
            <p className={styles.fold}>{t('ui.findings.more', { count: count - findings.length })}</p>
          )}
        </div>
      )}
    </li>
  );
}
