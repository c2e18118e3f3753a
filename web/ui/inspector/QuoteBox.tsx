import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { select } from '../../state/view.ts';
import type { Gist } from '../../worker/queries/gist.ts';
import type { Quote } from '../../worker/queries/link-detail.ts';
import { AddressBadge } from '../steps/badges.tsx';
import { StepName } from '../steps/StepName.tsx';
import styles from './Inspector.module.css';
import { TextBox } from './TextBox.tsx';

/** A step's name, which opens it, over the text where a value stands. */
export function QuoteBox({ gist, quotes }: { gist: Gist; quotes: Quote[] }): ReactElement {
  const { t } = useTranslation();
  const [first] = quotes;
  return (
    <div className={styles.quote}>
      <button
        type="button"
        title={t('ui.inspector.openStep')}
        onClick={() => select({ kind: 'step', step: gist.step, mark: first?.mark })}
      >
        <StepName gist={gist} />
        <code className="one-line faint">{quotes.flatMap(({ path }) => path || []).join(' → ')}</code>
        {gist.address?.requested && <AddressBadge address={gist.address} />}
      </button>
      {quotes.map((quote) => (
        <TextBox key={quote.mark.field} step={gist.step} field={quote.mark.field} body={quote} isProse={!gist.call} />
      ))}
      {!first && <div className={styles.text}>{gist.text}</div>}
    </div>
  );
}
