import { create } from 'zustand';
import type { Lesson } from '../lessons/schema.ts';

/** A lesson that came in a view document, and the run that came with it. */
export interface OpenLesson {
  lesson: Lesson;
  runId: string;
  /** Only a built-in lesson has one. */
  name?: string;
}

export interface Teaching {
  /** What stands beside the graph in place of the findings. */
  guide: OpenLesson | 'lab' | undefined;
  /** Beside a guide or in a presentation. Otherwise it is always there. */
  showsInspector: boolean;
  isPresenting: boolean;
  listsLessons: boolean;
}

export const useTeaching = create<Teaching>(() => ({
  guide: undefined,
  showsInspector: true,
  isPresenting: false,
  listsLessons: false,
}));

export const beginLesson = (lesson: Lesson, runId: string): void => useTeaching.setState({ guide: { lesson, runId } });
export const listLessons = (): void => useTeaching.setState({ listsLessons: true });
export const leaveGuide = (): void => useTeaching.setState({ guide: undefined });
export const toggleInspector = (): void => useTeaching.setState((now) => ({ showsInspector: !now.showsInspector }));
