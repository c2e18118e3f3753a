import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MIN_HIDDEN_LENGTH, type ShareOptions } from '../../share/options.ts';
import { wordHidden } from '../../wording/sharing.ts';
import { makeVisibleLine } from '../../wording/visible.ts';
import type { Preview } from '../../worker/sharing/preview.ts';
import { Button } from '../kit/Button.tsx';
import { Checkbox } from '../kit/Field.tsx';
import styles from './ShareDialog.module.css';

interface HiddenListProps {
  preview: Preview | undefined;
  options: ShareOptions;
  onChange: (changes: Partial<ShareOptions>) => void;
}

/** What gets a stand-in. Unticking an item sends it as it is. */
export function HiddenList({
  preview,
  options: { hide, keep, hideInternalHosts },
  onChange,
}: HiddenListProps): ReactElement {
  const { t } = useTranslation();
  const items = preview?.items ?? [];
  const found = items.filter(({ kind }) => kind !== 'hidden');
  const unlisted = (preview?.itemCount ?? 0) - items.length;
  const standInOf = (value: string): string | undefined =>
    items.find(({ text }) => text && makeVisibleLine(value).toLowerCase().startsWith(text.toLowerCase()))?.standIn;
  return (
    <section className={styles.hidden}>
      <h3>{t('share.hidden.title')}</h3>
      <ul aria-busy={!preview}>
        {hide.map((value) => (
          <Row
            key={value}
            label={makeVisibleLine(value)}
            outcome={standInOf(value) ?? ''}
            isHidden
            onChange={() => onChange({ hide: hide.filter((other) => other !== value) })}
          />
        ))}
        {found.map((item) => (
          <Row
            key={item.id}
            label={wordHidden(item, t)}
            outcome={item.standIn ?? t('share.hidden.kept')}
            isHidden={!keep.includes(item.id)}
            onChange={(isHidden) =>
              onChange({ keep: isHidden ? keep.filter((id) => id !== item.id) : [...keep, item.id] })
            }
          />
        ))}
        {unlisted > 0 && <li className={styles.remark}>{t('share.hidden.more', { count: unlisted })}</li>}
        {found.length + hide.length === 0 && (
          <li className={styles.remark}>{t(preview ? 'share.hidden.none' : 'share.preparing')}</li>
        )}
      </ul>
      <div className={styles.more}>
        <NewValue onAdd={(value) => onChange({ hide: [...new Set([value, ...hide])] })} />
        <Checkbox
          label={t('share.hidden.hosts')}
          checked={hideInternalHosts}
          onChange={(checked) => onChange({ hideInternalHosts: checked })}
        />
      </div>
    </section>
  );
}

interface RowProps {
  label: string;
  outcome: string;
  isHidden: boolean;
  onChange: (isHidden: boolean) => void;
}

function Row({ label, outcome, isHidden, onChange }: RowProps): ReactElement {
  const { t } = useTranslation();
  return (
    <li>
      <label className={styles.row}>
        <input
          type="checkbox"
          aria-label={t('share.hidden.hide', { item: label })}
          checked={isHidden}
          onChange={({ target }) => onChange(target.checked)}
        />
        <span className="one-line" title={label}>
          {label}
        </span>
        <code className={isHidden ? undefined : styles.kept}>{outcome}</code>
      </label>
    </li>
  );
}

/** Leaving the field adds its value too, so that one typed just before sending is not sent. */
function NewValue({ onAdd }: { onAdd: (value: string) => void }): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const isLongEnough = text.trim().length >= MIN_HIDDEN_LENGTH;
  const add = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!isLongEnough) return;
    onAdd(text.trim());
    setText('');
  };
  return (
    <form onSubmit={add}>
      <input
        type="text"
        aria-label={t('share.hidden.field')}
        placeholder={t('share.hidden.placeholder')}
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={add}
      />
      {isLongEnough && <Button type="submit">{t('share.hidden.add')}</Button>}
    </form>
  );
}
