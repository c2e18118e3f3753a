import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useView } from '../../state/view.ts';
import type { Body } from '../../worker/queries/step-detail.ts';
import { Segmented } from '../kit/Segmented.tsx';
import { InText } from '../notes/NotedText.tsx';
import type { TextPlace } from '../notes/selected-span.ts';
import styles from './Inspector.module.css';
import { JsonTree } from './JsonTree.tsx';
import { PassageText } from './MarkedText.tsx';

const FORMS = ['tree', 'raw'] as const;

/** A piece of a step's text, as a tree if it is JSON and the user has not asked for raw text. */
export function TextBox({ body, isProse, ...place }: TextPlace & { body: Body; isProse?: boolean }): ReactElement {
  const { t } = useTranslation();
  const textForm = useView((view) => view.textForm);
  return (
    <div className={clsx(styles.text, isProse && styles.prose)}>
      {body.passage.length === 0 && <span className="faint">{t('ui.inspector.emptyText')}</span>}
      <InText value={place}>
        {body.tree && textForm === 'tree' ? <JsonTree lines={body.tree} /> : <PassageText passage={body.passage} />}
      </InText>
    </div>
  );
}

export function TextFormSwitch(): ReactElement {
  const { t } = useTranslation();
  const textForm = useView((view) => view.textForm);
  return (
    <Segmented
      label={t('ui.inspector.textForm')}
      value={textForm}
      options={FORMS.map((value) => ({ value, label: t(`ui.inspector.${value}`) }))}
      onChange={(value) => useView.setState({ textForm: value })}
    />
  );
}
