import { type BuiltInLesson, LESSONS } from '../../lessons/catalogue.ts';
import { openSources, textSource } from '../../state/opening.ts';
import { useTeaching } from '../../state/teaching.ts';

export async function openBuiltIn({ name, text }: BuiltInLesson): Promise<void> {
  useTeaching.setState({ listsLessons: false });
  await openSources([{ ...textSource(`${name}.json`, text), isTransient: true }], { selection: undefined });
  const { guide } = useTeaching.getState();
  if (typeof guide === 'object') useTeaching.setState({ guide: { ...guide, name } });
}

/** A name that no lesson has leads to the list. */
export async function openNamed(name: string): Promise<void> {
  const lesson = LESSONS.find((candidate) => candidate.name === name);
  if (lesson) await openBuiltIn(lesson);
  else useTeaching.setState({ listsLessons: true });
}
