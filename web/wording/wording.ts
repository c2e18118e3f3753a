import type { TFunction } from 'i18next';
import type { Run, Step } from '../trace/model.ts';

/** What a function needs to put data into words. */
export interface Wording {
  t: TFunction;
  /** A step's name inside a sentence, as in "step 3" or "the system prompt". */
  stepName: (index: number) => string;
  /** The same as a heading, as in "Step 3". */
  stepTitle: (index: number) => string;
}

export const STEP_KINDS = ['call', 'reply', 'system', 'user', 'harness', 'agent', 'environment'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface StepLabel {
  kind: StepKind;
  number: number;
}

export const labelOf = (step: Step): StepLabel => ({
  kind: step.kind === 'prompt' ? step.role : step.kind,
  number: step.number,
});

export const titleOf = ({ kind, number }: StepLabel, t: TFunction): string => t(`steps.title.${kind}`, { number });

export function createWording(t: TFunction, labelAt: (index: number) => StepLabel | undefined): Wording {
  return {
    t,
    stepName(index) {
      const label = labelAt(index);
      return label ? t(`steps.name.${label.kind}`, { number: label.number }) : t('steps.name.unknown');
    },
    stepTitle(index) {
      const label = labelAt(index);
      return label ? titleOf(label, t) : t('steps.name.unknown');
    },
  };
}

export const wordingOfRun = ({ steps }: Run, t: TFunction): Wording =>
  createWording(t, (index) => steps[index] && labelOf(steps[index]));
