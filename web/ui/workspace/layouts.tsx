import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { subjectOf } from '../../state/targets.ts';
import { useView } from '../../state/view.ts';
import { Segmented } from '../kit/Segmented.tsx';
import { useNotesAbout } from '../notes/use-notes.ts';
import styles from './Workspace.module.css';

interface LayoutProps {
  side: ReactElement | undefined;
  sideName: string;
  centre: ReactElement;
  inspector: ReactElement | undefined;
  /** The side holds a lesson or the lab, which needs more room than the findings and stays in view. */
  isGuided: boolean;
  isLarge: boolean;
}

function Divider(): ReactElement {
  return <Separator className={styles.separator} aria-label={useTranslation().t('ui.resize')} />;
}

export function Columns({ side, centre, inspector, isGuided, isLarge }: LayoutProps): ReactElement {
  const sideSizes = isGuided
    ? { defaultSize: isLarge ? '39%' : '33%', minSize: 300, maxSize: '55%' }
    : { defaultSize: '20%', minSize: 200, maxSize: 420, collapsible: true };
  // A group reads its panels' sizes once, so each arrangement gets its own.
  return (
    <Group key={[isGuided, isLarge].join()} className={styles.panels}>
      {side && (
        <Panel id="side" {...sideSizes}>
          {side}
        </Panel>
      )}
      {side && <Divider />}
      <Panel id="centre" minSize={320}>
        {centre}
      </Panel>
      {inspector && <Divider />}
      {inspector && (
        <Panel id="inspector" defaultSize={isGuided ? '25%' : '28%'} minSize={280} collapsible>
          {inspector}
        </Panel>
      )}
    </Group>
  );
}

/** For a phone: the graph, and under it one of the two side panels. The page scrolls, so that each has room. */
export function OneColumn({ side, sideName, centre, inspector, isGuided }: LayoutProps): ReactElement {
  const { t } = useTranslation();
  // A view that was sent with a note on its selection is about that note.
  const isNoted = useNotesAbout(useView(({ selection }) => subjectOf(selection))).length > 0;
  const [pane, setPane] = useState<'side' | 'inspector'>(isNoted && !isGuided ? 'inspector' : 'side');
  useEffect(() => {
    if (isGuided) return undefined;
    return useView.subscribe(({ selection, tab }, before) => {
      if (tab !== before.tab && tab === 'policy') setPane('side');
      else if (selection !== before.selection) setPane(selection ? 'inspector' : 'side');
    });
  }, [isGuided]);
  const shown = pane === 'side' ? (side ?? inspector) : (inspector ?? side);
  return (
    <Group className={styles.stacked} orientation="vertical">
      <Panel id="centre" minSize={120}>
        {centre}
      </Panel>
      {shown && <Divider />}
      {shown && (
        <Panel id="sheet" className={styles.sheet} defaultSize="60%" minSize={40}>
          {side && inspector && (
            <Segmented
              label={t('present.panes')}
              value={pane}
              options={[
                { value: 'side', label: sideName },
                { value: 'inspector', label: t('ui.inspector.title') },
              ]}
              onChange={setPane}
            />
          )}
          {shown}
        </Panel>
      )}
    </Group>
  );
}
