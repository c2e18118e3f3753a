import type { TFunction } from 'i18next';
import { HIDDEN_KINDS, type Omitted } from '../share/document.ts';

/** What a view leaves out, a sentence for each kind of thing. */
export function wordOmitted({ steps, bodies, hidden, network }: Omitted, t: TFunction): string[] {
  const standIns = HIDDEN_KINDS.flatMap((kind) => {
    const count = hidden[kind];
    return count ? t(`share.omitted.${kind}`, { count }) : [];
  });
  return [
    steps > 0 && t('share.omitted.steps', { count: steps }),
    bodies !== 'whole' && t(`share.omitted.${bodies}`),
    standIns.length > 0 && t('share.omitted.standIns', { standIns }),
    network && t('share.omitted.network'),
    t('share.omitted.raw'),
  ].filter((sentence) => sentence !== false);
}
