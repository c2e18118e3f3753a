import { ArrowDown, ArrowUp, Ellipsis, ListMinus, ListPlus, Pencil, ScanEye, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Note } from '../../share/work.ts';
import { deleteNote, editNote } from '../../state/notes.ts';
import { sharedViewOf } from '../../state/view.ts';
import { addStop, moveStop, removeStop, setStop } from '../../state/walkthrough.ts';
import { useOwnWork, useSendersWork } from '../../state/work.ts';
import { IconButton } from '../kit/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu.tsx';
import { useIsOwn, useRunId } from './use-notes.ts';

/** The notes of the stops on either side of one of the user's own stops; undefined if the note is no such stop. */
function useNeighbours({ id }: Note): { earlier?: string; later?: string } | undefined {
  const { walkthrough } = useOwnWork(useRunId());
  const index = walkthrough.findIndex(({ note }) => note === id);
  return index === -1 ? undefined : { earlier: walkthrough[index - 1]?.note, later: walkthrough[index + 1]?.note };
}

/** All that can be done with a note. A sender's note can join the user's walkthrough, and is otherwise fixed. */
export function NoteMenu({ note }: { note: Note }): ReactElement | null {
  const { t } = useTranslation();
  const runId = useRunId();
  const isOwn = useIsOwn(note);
  const stop = useNeighbours(note);
  const isSendersStop = useSendersWork(runId).walkthrough.some((one) => one.note === note.id);
  if (isSendersStop && !isOwn) return null;
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('notes.menu')} />}>
      {stop ? (
        <StopItems note={note} {...stop} />
      ) : (
        <MenuItem icon={ListPlus} label={t('notes.walkthrough.add')} onSelect={() => addStop(runId, note)} />
      )}
      {isOwn && (
        <>
          <MenuSeparator />
          <MenuItem icon={Pencil} label={t('notes.edit')} onSelect={() => afterMenu(() => editNote(runId, note))} />
          <MenuItem icon={Trash2} label={t('notes.delete')} onSelect={() => deleteNote(runId, note.id)} />
        </>
      )}
    </Menu>
  );
}

/** A menu that closes gives the focus back to its button, so a field opens only after that. */
export const afterMenu = (open: () => void): void => void requestAnimationFrame(() => setTimeout(open));

function StopItems({ note: { id }, earlier, later }: { note: Note; earlier?: string; later?: string }): ReactElement {
  const { t } = useTranslation();
  const runId = useRunId();
  const moveTo = (other: string | undefined): { disabled: boolean; onSelect: () => void } => ({
    disabled: other === undefined,
    onSelect: () => other && moveStop(runId, id, other),
  });
  return (
    <>
      <MenuItem icon={ArrowUp} label={t('notes.walkthrough.earlier')} shortcut="Alt ↑" {...moveTo(earlier)} />
      <MenuItem icon={ArrowDown} label={t('notes.walkthrough.later')} shortcut="Alt ↓" {...moveTo(later)} />
      <MenuItem
        icon={ScanEye}
        label={t('notes.walkthrough.useView')}
        onSelect={() => setStop(runId, { note: id, view: sharedViewOf() })}
      />
      <MenuItem icon={ListMinus} label={t('notes.walkthrough.remove')} onSelect={() => removeStop(runId, id)} />
    </>
  );
}
