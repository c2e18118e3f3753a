import type { Lesson } from './schema.ts';

export interface BuiltInLesson {
  /** Its file's name, which orders the list and makes its link. */
  name: string;
  lesson: Lesson;
  /** The whole view document. */
  text: string;
}

const FILES = import.meta.glob<string>('../../samples/lessons/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const LESSONS: BuiltInLesson[] = Object.entries(FILES)
  .map(([path, text]) => ({ name: path.replace(/^.*\/|\.json$/g, ''), lesson: JSON.parse(text).lesson, text }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
