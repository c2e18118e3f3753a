import { CircleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BODIES } from '../../share/document.ts';
import { DEFAULT_OPTIONS, type ShareOptions } from '../../share/options.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import { closeDialog, sharedViewOf } from '../../state/view.ts';
import { useWork } from '../../state/work.ts';
import { wordObstacle } from '../../wording/sharing.ts';
import { titleOf } from '../../wording/wording.ts';
import type { Preview } from '../../worker/sharing/preview.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Notice } from '../kit/Notice.tsx';
import { Segmented } from '../kit/Segmented.tsx';
import { Handover } from './Handover.tsx';
import { HiddenList } from './HiddenList.tsx';
import styles from './ShareDialog.module.css';
import { usePreview } from './use-preview.ts';

/** What the user asked to hide in each run. Whatever sends more is chosen anew each time. */
const extraHides = new Map<string, Pick<ShareOptions, 'hide' | 'hideInternalHosts'>>();

export function ShareDialog(): ReactElement {
  const { t } = useTranslation();
  const { id: runId } = useOverview();
  const work = useWork(runId);
  const [view] = useState(() => sharedViewOf());
  const [options, setOptions] = useState<ShareOptions>({ ...DEFAULT_OPTIONS, ...extraHides.get(runId) });
  const request = useMemo(() => ({ runId, work, view, options }), [runId, work, view, options]);
  const answer = usePreview(request);
  const { preview, error } = answer;
  const hasChain = Boolean(useAnswer((api) => api.stepsOf(runId, view.selection))?.length);
  const change = (changes: Partial<ShareOptions>): void => {
    const next = { ...options, ...changes };
    extraHides.set(runId, { hide: next.hide, hideInternalHosts: next.hideInternalHosts });
    setOptions(next);
  };
  const scopes = hasChain ? (['run', 'chain'] as const) : (['run'] as const);
  const counts = preview && [
    t('share.scope.count', { count: preview.steps }),
    ...(preview.notes > 0 ? [t('share.scope.notes', { count: preview.notes })] : []),
  ];
  const problem = error
    ? t('share.refused.failed', { detail: String(error) })
    : preview?.obstacle && wordObstacle(preview.obstacle, t);

  return (
    <Dialog title={t('share.title')} onClose={closeDialog} footer={<Handover request={request} answer={answer} />}>
      <div className={styles.choices}>
        <span>{t('share.scope.label')}</span>
        <Segmented
          label={t('share.scope.label')}
          value={options.scope}
          options={scopes.map((value) => ({ value, label: t(`share.scope.${value}`) }))}
          onChange={(scope) => change({ scope })}
        />
        <p title={hasChain ? undefined : t('share.scope.noChain')}>{counts?.join(' · ')}</p>
        <span>{t('share.bodies.label')}</span>
        <Segmented
          label={t('share.bodies.label')}
          value={options.bodies}
          options={BODIES.map((value) => ({ value, label: t(`share.bodies.${value}`) }))}
          onChange={(bodies) => change({ bodies })}
        />
        <p>{t(`share.bodies.hint.${options.bodies}`)}</p>
      </div>
      <HiddenList preview={preview} options={options} onChange={change} />
      {preview && <Sample preview={preview} />}
      {problem && (
        <Notice tone="danger" icon={CircleAlert}>
          <p role="alert">{problem}</p>
        </Notice>
      )}
    </Dialog>
  );
}

function Sample({ preview: { sample, steps } }: { preview: Preview }): ReactElement {
  const { t } = useTranslation();
  return (
    <details className={styles.sample}>
      <summary>{t('share.preview.title')}</summary>
      <dl>
        {sample.map(({ index, label, text }) => (
          <div key={index}>
            <dt>{titleOf(label, t)}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {steps > sample.length && <p className="faint">{t('share.preview.more', { count: steps - sample.length })}</p>}
    </details>
  );
}
