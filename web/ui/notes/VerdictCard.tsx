import { BadgeCheck, CircleSlash, Ellipsis, Pencil, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../../share/work.ts';
import { editReason, judge, useWriting, withdrawVerdict } from '../../state/notes.ts';
import { Badge } from '../kit/Badge.tsx';
import { IconButton } from '../kit/Button.tsx';
import { Menu, MenuItem } from '../kit/Menu.tsx';
import { NoteEditor } from './NoteEditor.tsx';
import { afterMenu } from './NoteMenu.tsx';
import styles from './NotesDock.module.css';
import { NoteText } from './NoteText.tsx';
import { useRunId } from './use-notes.ts';

export const VERDICT_LOOKS = {
  confirmed: { icon: BadgeCheck, tone: 'solid', verb: 'confirm' },
  dismissed: { icon: CircleSlash, tone: 'neutral', verb: 'dismiss' },
} as const;

interface VerdictProps {
  verdict: Verdict;
  whose: 'own' | 'senders';
}

export function VerdictBadge({ verdict: { status }, whose }: VerdictProps): ReactElement {
  const { t } = useTranslation();
  const { icon, tone } = VERDICT_LOOKS[status];
  return <Badge icon={icon} tone={tone} label={t(`notes.verdict.${whose}.${status}`)} />;
}

export function VerdictCard({ verdict, whose, onDone }: VerdictProps & { onDone: () => void }): ReactElement {
  const { t } = useTranslation();
  const writing = useWriting((state) => state.writing);
  const isWriting = whose === 'own' && writing?.kind === 'reason';
  return (
    <li className={styles.card}>
      <div className={styles.head}>
        <VerdictBadge verdict={verdict} whose={whose} />
        {whose === 'own' && <VerdictMenu verdict={verdict} />}
      </div>
      {isWriting && (
        <NoteEditor
          writing={writing}
          text={verdict.reason}
          label={t('notes.verdict.field')}
          placeholder={t(`notes.verdict.placeholder.${verdict.status}`)}
          onDone={onDone}
        />
      )}
      {!isWriting && verdict.reason && <NoteText text={verdict.reason} />}
      {!isWriting && !verdict.reason && <p className="faint">{t('notes.verdict.noReason')}</p>}
    </li>
  );
}

function VerdictMenu({ verdict: { finding, status } }: { verdict: Verdict }): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const other = status === 'confirmed' ? 'dismissed' : 'confirmed';
  const { icon, verb } = VERDICT_LOOKS[other];
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('notes.verdict.menu')} />}>
      <MenuItem
        icon={Pencil}
        label={t('notes.verdict.edit')}
        onSelect={() => afterMenu(() => editReason(runId, finding))}
      />
      <MenuItem
        icon={icon}
        label={t(`notes.verdict.${verb}`)}
        onSelect={() => afterMenu(() => judge(runId, finding, other))}
      />
      <MenuItem icon={Undo2} label={t('notes.verdict.withdraw')} onSelect={() => withdrawVerdict(runId, finding)} />
    </Menu>
  );
}
