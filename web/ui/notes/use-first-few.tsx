import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button.tsx';

const AT_A_TIME = 50;

/** The start of a list that may be long, and a last list item that shows more of it. */
export function useFirstFew<Item>(items: Item[]): [first: Item[], more: ReactNode] {
  const { t } = useTranslation();
  const [count, setCount] = useState(AT_A_TIME);
  const more = items.length > count && (
    <li>
      <Button look="quiet" onClick={() => setCount(count + AT_A_TIME)}>
        {t('notes.more', { count: Math.min(AT_A_TIME, items.length - count) })}
      </Button>
    </li>
  );
  return [items.slice(0, count), more];
}
