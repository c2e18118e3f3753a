import clsx from 'clsx';
import { Globe, Send, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './SampleCards.module.css';
import { openSample, type SampleName } from './samples.ts';

const ICONS = { plain: Globe, risk: TriangleAlert, exit: Send };

/** Each sample's chain in miniature. */
const SKETCHES: [SampleName, [tool: string, look: keyof typeof ICONS][]][] = [
  [
    'follow-a-url',
    [
      ['fetch_url', 'plain'],
      ['fetch_url', 'plain'],
    ],
  ],
  [
    'poisoned-field',
    [
      ['fetch_url', 'plain'],
      ['fetch_url', 'risk'],
    ],
  ],
  [
    'review-bot',
    [
      ['read_pr', 'plain'],
      ['fetch_url', 'risk'],
      ['post_comment', 'exit'],
    ],
  ],
];

export function SampleCards(): ReactElement {
  const { t } = useTranslation();
  return (
    <ul className={styles.samples}>
      {SKETCHES.map(([name, sketch]) => (
        <li key={name}>
          <button type="button" className={styles.sample} onClick={() => openSample(name)}>
            <span className={styles.sketch} aria-hidden="true">
              {[...sketch.entries()].map(([order, [tool, look]]) => {
                const Icon = ICONS[look];
                return (
                  <code key={order} className={clsx(styles.step, look !== 'plain' && styles.risk)}>
                    <Icon />
                    {tool}
                  </code>
                );
              })}
            </span>
            <strong>{t(`ui.samples.${name}.title`)}</strong>
            <span className="faint">{t(`ui.samples.${name}.text`)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
