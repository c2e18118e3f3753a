import { groupBy } from '../../common/groups.ts';
import { perObject } from '../../common/remember.ts';
import type { Note, Verdict, Work } from '../../share/work.ts';
import { useLibrary } from '../../state/library.ts';
import { subjectOf } from '../../state/targets.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { useOwnWork, useSendersWork, useWork } from '../../state/work.ts';
import type { Described } from '../../worker/queries/targets.ts';

const NO_NOTES: Note[] = [];

export const useRunId = (): string => useLibrary(({ overview }) => overview?.id ?? '');

const bySubject = perObject((notes: Note[]) => groupBy(notes, ({ target }) => subjectOf(target)));
const idsOf = perObject(({ notes }: Work) => new Set(notes.map(({ id }) => id)));

/** The sender's and then the user's own. `subject` comes from `subjectOf`. */
export function useNotesAbout(subject: string): Note[] {
  return bySubject(useWork(useRunId()).notes).get(subject) ?? NO_NOTES;
}

export const useIsOwn = (note: Note): boolean => idsOf(useOwnWork(useRunId())).has(note.id);

export function useVerdicts(findingId: string | undefined): { own?: Verdict; senders?: Verdict } {
  const runId = useRunId();
  const verdictIn = ({ verdicts }: Work): Verdict | undefined => verdicts.find(({ finding }) => finding === findingId);
  return { own: verdictIn(useOwnWork(runId)), senders: verdictIn(useSendersWork(runId)) };
}

/** Looks up what a note is about: `undefined` until the worker has answered, and `null` if it has gone. */
export function useDescriptions(notes: Pick<Note, 'id' | 'target'>[]): (id: string) => Described | null | undefined {
  const ids = notes.map(({ id }) => id);
  const described = useAnswer(async (api, runId) => {
    const answers = await api.describeTargets(
      runId,
      notes.map(({ target }) => target),
    );
    return new Map(ids.map((id, index) => [id, answers[index] ?? null]));
  }, ids);
  return (id) => described?.get(id);
}

/** How many of the run's present findings the user has dismissed. */
export function useDismissedCount(): number {
  const dismissals = useOwnWork(useRunId()).verdicts.filter(({ status }) => status === 'dismissed');
  const describe = useDescriptions(dismissals.map(({ finding: id }) => ({ id, target: { kind: 'finding', id } })));
  return dismissals.filter(({ finding }) => describe(finding)).length;
}
