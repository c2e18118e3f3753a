import type { Remote } from 'comlink';
import { Eye, EyeOff, MousePointerClick, Spline, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Selection } from '../../graph/selection.ts';
import { targetFor } from '../../state/targets.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';
import { wordTitle } from '../../wording/findings.ts';
import type { Api } from '../../worker/api.ts';
import type { FindingDetail } from '../../worker/queries/finding-detail.ts';
import type { LinkDetail } from '../../worker/queries/link-detail.ts';
import type { StepDetail } from '../../worker/queries/step-detail.ts';
import { ACTIONS } from '../actions/actions.ts';
import { IconButton } from '../kit/Button.tsx';
import { Empty } from '../kit/Notice.tsx';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';
import { Scroller } from '../kit/Scroller.tsx';
import { NotesDock } from '../notes/NotesDock.tsx';
import { SpanOffer } from '../notes/SpanOffer.tsx';
import { SeverityBadge } from '../steps/badges.tsx';
import { StepName } from '../steps/StepName.tsx';
import { useWording } from '../steps/use-wording.ts';
import { FindingPanel } from './FindingPanel.tsx';
import styles from './Inspector.module.css';
import { Legend } from './Legend.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { StepPanel } from './StepPanel.tsx';

interface Inspected {
  key: string;
  step?: StepDetail;
  link?: LinkDetail;
  finding?: FindingDetail;
}

async function inspect(api: Remote<Api>, runId: string, selection: Selection | undefined): Promise<Inspected> {
  const key = JSON.stringify([runId, selection]);
  if (selection?.kind === 'step') {
    const [exists] = await api.describeTargets(runId, [targetFor(selection)]);
    return { key, step: exists && (await api.stepDetail(runId, selection.step, selection.mark)) };
  }
  if (selection?.kind === 'link') return { key, link: await api.linkDetail(runId, selection) };
  return { key, finding: selection && (await api.findingDetail(runId, selection.id)) };
}

export function Inspector(): ReactElement {
  const { t } = useWording();
  const selection = useView((view) => view.selection);
  const inspected = useAnswer((api, runId) => inspect(api, runId, selection), selection);
  const { key, step, link, finding } = inspected ?? {};
  return (
    <aside className={styles.inspector} aria-label={t('ui.inspector.title')} data-keeps-arrows>
      {inspected && (step || link || finding) && <Head inspected={inspected} />}
      <Scroller key={key} className={styles.scroller}>
        {step && <StepPanel detail={step} />}
        {link && <LinkPanel detail={link} />}
        {finding && <FindingPanel detail={finding} />}
        {inspected && !step && !link && !finding && (
          <>
            <Empty icon={MousePointerClick}>{t(selection ? 'ui.inspector.gone' : 'ui.inspector.nothing')}</Empty>
            <Legend />
          </>
        )}
      </Scroller>
      <PanelBoundary resetKey={selection}>
        <NotesDock />
      </PanelBoundary>
      <SpanOffer />
    </aside>
  );
}

function Head({ inspected: { step, link, finding } }: { inspected: Inspected }): ReactElement {
  const { t, stepName } = useWording();
  const secretsShown = useView((view) => view.secretsShown);
  return (
    <div className={styles.head}>
      <h2 aria-live="polite">
        {step && <StepName gist={step} />}
        {link && <Spline className="faint" />}
        {link && t('ui.link.title', { from: stepName(link.link.selection.from), to: stepName(link.link.selection.to) })}
        {finding && <SeverityBadge severity={finding.finding.severity} />}
        {finding && wordTitle(finding.finding, t)}
      </h2>
      <IconButton
        icon={secretsShown ? Eye : EyeOff}
        label={t('ui.actions.showSecrets')}
        aria-pressed={secretsShown}
        onClick={ACTIONS.showSecrets.run}
      />
      <IconButton icon={X} label={t('ui.actions.clearSelection')} onClick={ACTIONS.clearSelection.run} />
    </div>
  );
}
