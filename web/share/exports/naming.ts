import type { TFunction } from 'i18next';
import type { Run } from '../../trace/model.ts';
import { createWording, labelOf, type Wording } from '../../wording/wording.ts';

export interface Naming extends Wording {
  /** A step's name as a heading, as in "Step 3". */
  stepTitle: (index: number) => string;
}

export function namingOf({ steps }: Run, t: TFunction): Naming {
  return {
    ...createWording(t, (index) => steps[index] && labelOf(steps[index])),
    stepTitle(index) {
      const label = steps[index] && labelOf(steps[index]);
      return label ? t(`steps.title.${label.kind}`, { number: label.number }) : t('steps.name.unknown');
    },
  };
}
