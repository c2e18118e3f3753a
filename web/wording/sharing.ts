import type { TFunction } from 'i18next';
import type { HiddenLabel } from '../share/labels.ts';
import type { Obstacle } from '../share/prepare.ts';
import { MAX_VIEW_BYTES } from '../share/problems.ts';

export function wordHidden({ kind, text, number }: HiddenLabel, t: TFunction): string {
  if (kind === 'answer') return `${t('share.hidden.answer', { host: text })} · ${t('steps.name.call', { number })}`;
  return kind === 'internal' ? t('share.hidden.internal', { value: text }) : text;
}

export function wordObstacle(obstacle: Obstacle, t: TFunction): string {
  if (obstacle.code === 'leak') return t('share.refused.leak', { item: wordHidden(obstacle.item, t) });
  return t('share.refused.too-large', { megabytes: MAX_VIEW_BYTES / 1e6 });
}
