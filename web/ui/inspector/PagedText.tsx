import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnswer } from '../../state/use-answer.ts';
import type { Range } from '../../trace/model.ts';
import type { Body } from '../../worker/queries/step-detail.ts';
import { Button } from '../kit/Button.tsx';
import styles from './Inspector.module.css';
import { TextBox } from './TextBox.tsx';

const PAGE_LENGTH = 20_000;

interface PagedTextProps {
  step: number;
  field: number;
  first: Body;
  isProse?: boolean;
}

/** A text of any length, a page at a time. */
export function PagedText({ step, field, first, isProse }: PagedTextProps): ReactElement {
  const { t } = useTranslation();
  const [range, setRange] = useState<Range>();
  const asked = useAnswer(async (api, runId) => range && api.bodyPart(runId, step, { field, ...range }), range);
  const body = asked ?? first;
  const { start, end, length } = body.passage;
  // The first page is short, so that a step opens quickly; it grows before it turns.
  const nextStart = end - start < PAGE_LENGTH ? start : end;
  return (
    <>
      <TextBox step={step} field={field} body={body} isProse={isProse} />
      {end - start < length && (
        <div className={styles.pager}>
          <span>{t('ui.inspector.characters', { start: start + 1, end, length })}</span>
          {start > 0 && (
            <Button
              look="link"
              onClick={() => setRange({ start: Math.max(0, start - PAGE_LENGTH), end: Math.max(start, PAGE_LENGTH) })}
            >
              {t('ui.inspector.earlier')}
            </Button>
          )}
          {end < length && (
            <Button look="link" onClick={() => setRange({ start: nextStart, end: nextStart + PAGE_LENGTH })}>
              {t('ui.inspector.later')}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
