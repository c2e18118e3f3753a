import type { ReactElement } from 'react';
import type { Work } from '../../share/work.ts';
import { useSendersWork } from '../../state/work.ts';
import { makeVisibleLine } from '../../wording/visible.ts';
import type { Wording } from '../../wording/wording.ts';
import { Section } from '../kit/Section.tsx';
import { useWording } from '../steps/use-wording.ts';
import styles from './NotesList.module.css';
import { useFirstFew } from './use-first-few.tsx';
import { useRunId } from './use-notes.ts';

function wordChanges({ trust, lookUps, policy, verdicts }: Work, { t, stepName }: Wording): string[] {
  const dismissed = verdicts.filter(({ status }) => status === 'dismissed').length;
  const sentences = [
    dismissed > 0 && t('notes.sender.dismissed', { count: dismissed }),
    trust.untrustedPrompts && t('notes.sender.prompts'),
    policy && t('notes.sender.policy'),
    ...trust.tools.map(([tool, value]) => t(`notes.sender.tool.${value}`, { tool })),
    ...trust.steps.map(([step, value]) => t(`notes.sender.step.${value}`, { step: stepName(step) })),
    ...lookUps.map(({ name, addresses }) =>
      t(addresses.length > 0 ? 'notes.sender.lookUp' : 'notes.sender.failedLookUp', { name, addresses }),
    ),
  ];
  return [...new Set(sentences.flatMap((sentence) => (sentence ? [makeVisibleLine(sentence)] : [])))];
}

/** All that the sender of a view did to its findings, since a single switch can make one disappear. */
export function SendersChanges(): ReactElement | null {
  const wording = useWording();
  const [changes, more] = useFirstFew(wordChanges(useSendersWork(useRunId()), wording));
  if (changes.length === 0) return null;
  return (
    <Section title={wording.t('notes.sender.title')}>
      <ul className={styles.changes}>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
        {more}
      </ul>
    </Section>
  );
}
