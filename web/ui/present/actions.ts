import { FlaskConical, GraduationCap, Presentation, StepForward } from 'lucide-react';
import { openLab } from '../../state/lab.ts';
import { startPresenting } from '../../state/presenting.ts';
import { startReplay } from '../../state/replay.ts';
import { listLessons } from '../../state/teaching.ts';
import type { Action } from '../actions/action.ts';

export const TEACHING_ACTIONS = {
  replay: { label: 'present.replay', keys: ['r'], icon: StepForward, run: startReplay },
  present: { label: 'present.present', keys: ['p'], icon: Presentation, run: startPresenting },
  lessons: { label: 'lessons.title', icon: GraduationCap, run: listLessons },
  lab: { label: 'lab.title', icon: FlaskConical, run: openLab },
} satisfies Record<string, Action>;
