import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useOverview } from '../../state/use-answer.ts';
import { createWording, STEP_KINDS, type StepLabel, type Wording } from '../../wording/wording.ts';
import type { Overview } from '../../worker/queries/overview.ts';

export interface RunWording extends Wording {
  /** A step's name where there is room for a few characters: "3", or "prompt 1". */
  shortName: (index: number) => string;
}

export function wordingFor(t: TFunction, { kinds, numbers }: Overview['labels']): RunWording {
  const labelAt = (index: number): StepLabel | undefined => {
    const kind = STEP_KINDS[kinds[index] ?? -1];
    return kind && { kind, number: numbers[index] ?? 0 };
  };
  return {
    ...createWording(t, labelAt),
    shortName(index) {
      const label = labelAt(index);
      return label ? shortNameOf(label, t) : '?';
    },
  };
}

const shortNameOf = ({ kind, number }: StepLabel, t: TFunction): string => t(`steps.short.${kind}`, { number });

/** Words for the run on show. */
export function useWording(): RunWording {
  const { t } = useTranslation();
  const { labels } = useOverview();
  return useMemo(() => wordingFor(t, labels), [t, labels]);
}
