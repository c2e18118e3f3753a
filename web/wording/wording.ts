import type { TFunction } from 'i18next';
import type { Step } from '../trace/model.ts';

/** What a function needs to put data into words. */
export interface Wording {
  t: TFunction;
  /** A step's name inside a sentence, as in "step 3" or "the system prompt". */
  stepName: (index: number) => string;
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

export function createWording(t: TFunction, labelAt: (index: number) => StepLabel | undefined): Wording {
  return {
    t,
    stepName(index) {
      const label = labelAt(index);
      return label ? t(`steps.name.${label.kind}`, { number: label.number }) : t('steps.name.unknown');
    },
  };
}
