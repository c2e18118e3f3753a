import { useReactFlow } from '@xyflow/react';
import { Minus, MoveHorizontal, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOverview } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';
import { ActionButton } from '../actions/ActionControls.tsx';
import { IconButton } from '../kit/Button.tsx';
import styles from './Graph.module.css';

export function GraphTools({ onFit }: { onFit: () => void }): ReactElement {
  const { t } = useTranslation();
  const { zoomIn, zoomOut } = useReactFlow();
  const { drawsEveryLink, hasAmbientLinks } = useOverview();
  const hasSelection = useView(({ selection }) => selection !== undefined);
  return (
    <div className={styles.tools}>
      {hasSelection && <ActionButton name="chainOnly" look="quiet" />}
      {!drawsEveryLink && <ActionButton name="allLinks" look="quiet" />}
      {hasAmbientLinks && <ActionButton name="ambient" look="quiet" title={t('ui.graph.ambientHint')} />}
      <hr />
      <IconButton icon={Minus} className={styles.zoom} label={t('ui.graph.zoomOut')} onClick={() => zoomOut()} />
      <IconButton icon={Plus} className={styles.zoom} label={t('ui.graph.zoomIn')} onClick={() => zoomIn()} />
      <IconButton icon={MoveHorizontal} label={t('ui.graph.fit')} onClick={onFit} />
    </div>
  );
}
