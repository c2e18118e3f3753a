import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countRuns, showRun, useLibrary } from '../../state/library.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import { closeDialog, select, useView } from '../../state/view.ts';
import { titleOf } from '../../wording/wording.ts';
import type { Hit } from '../../worker/queries/search.ts';
import { PassageText } from '../inspector/MarkedText.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Segmented } from '../kit/Segmented.tsx';
import styles from './SearchDialog.module.css';

const SCOPES = ['run', 'all'] as const;

function goTo({ runId, step, mark }: Hit, shownRunId: string): void {
  const selection = { kind: 'step', step, mark } as const;
  closeDialog();
  if (runId === shownRunId && useView.getState().tab !== 'runs') select(selection);
  else void showRun(runId, { selection });
}

export function SearchDialog(): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const hasSeveralRuns = useLibrary((library) => countRuns(library) > 1);
  const [scope, setScope] = useState<(typeof SCOPES)[number]>(useView.getState().tab === 'runs' ? 'all' : 'run');
  const [text, setText] = useState('');
  const query = text.trim();
  const result = useAnswer(
    async (api, runId) => (query ? api.search(query, scope === 'run' ? runId : undefined) : undefined),
    [query, scope],
  );
  return (
    <Dialog title={t('ui.actions.search')} onClose={closeDialog} bare wide>
      <Command className={styles.search} label={t('ui.actions.search')} shouldFilter={false} vimBindings={false}>
        <div className={styles.query}>
          <Search />
          <Command.Input value={text} onValueChange={setText} placeholder={t('ui.search.placeholder')} data-autofocus />
          {hasSeveralRuns && (
            <Segmented
              label={t('ui.search.scope')}
              value={scope}
              options={SCOPES.map((value) => ({ value, label: t(`ui.search.${value}`) }))}
              onChange={setScope}
            />
          )}
        </div>
        <Command.List className={styles.hits} label={t('ui.search.results')} hidden={!result?.hits.length}>
          {result?.hits.map((hit) => (
            <Command.Item
              key={`${hit.runId} ${hit.step}`}
              value={`${hit.runId} ${hit.step}`}
              className={styles.hit}
              onSelect={() => goTo(hit, id)}
            >
              <span className={styles.place}>
                <strong>{titleOf(hit.label, t)}</strong>
                <span className="one-line">{hit.tool}</span>
                {scope === 'all' && <span className="one-line">{hit.runName}</span>}
              </span>
              {hit.passage && (
                <code className="one-line">
                  <PassageText passage={hit.passage} />
                </code>
              )}
            </Command.Item>
          ))}
        </Command.List>
        <output className={styles.count}>
          {!result && t('ui.search.hint')}
          {result && t('ui.search.steps', { count: result.steps })}
          {result && result.runs > 1 && ` · ${t('ui.search.runs', { count: result.runs })}`}
          {result && result.steps > result.hits.length && ` · ${t('ui.search.listed', { count: result.hits.length })}`}
        </output>
      </Command>
    </Dialog>
  );
}
