import type { ReactElement } from 'react';
import type { Target } from '../../share/work.ts';
import { wordTitle } from '../../wording/findings.ts';
import type { Described } from '../../worker/queries/targets.ts';
import { useWording } from '../steps/use-wording.ts';
import styles from './TargetName.module.css';

interface TargetNameProps {
  target: Target;
  /** `null` if it has gone. */
  described: Described | null | undefined;
}

/** What a note is about, on one line. */
export function TargetName({ target, described }: TargetNameProps): ReactElement {
  const { t, shortName, stepTitle } = useWording();
  const nameOf = (): string => {
    if (target.kind === 'run') return t('notes.target.run');
    if (target.kind === 'link')
      return t('notes.target.link', { from: shortName(target.from), to: shortName(target.to) });
    if (target.kind === 'finding') {
      return described?.finding ? wordTitle(described.finding, t) : t('notes.target.finding');
    }
    return stepTitle(target.step);
  };
  return (
    <span className={styles.name}>
      <span className="one-line">
        <b>{nameOf()}</b> {target.kind === 'span' && described ? <q>{described.text}</q> : described?.text}
      </span>
      {described === null && <i>{t('notes.target.gone')}</i>}
    </span>
  );
}
