import type { Remote } from 'comlink';
import { useRef } from 'react';
import type { Beat } from '../../state/beats.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import type { Wording } from '../../wording/wording.ts';
import type { Api } from '../../worker/api.ts';
import type { Gist } from '../../worker/queries/gist.ts';
import type { ValueSummary } from '../../worker/queries/link-detail.ts';
import { useWording } from '../steps/use-wording.ts';

interface Reached {
  gist: Gist;
  /** The most telling value that travels into the step. */
  link?: ValueSummary;
}

async function reached(api: Remote<Api>, runId: string, step: number): Promise<Reached | undefined> {
  const gist = await api.stepDetail(runId, step);
  const into = gist && (await api.move(runId, { kind: 'step', step }, { to: 'origin' }));
  const detail = into?.kind === 'link' ? await api.linkDetail(runId, into) : undefined;
  return gist && { gist, link: detail?.link };
}

function wordBeat({ stage }: Beat, { gist, link }: Reached, { t, stepName }: Wording): string {
  const { call, label, isOutside } = gist;
  if (label.kind !== 'call' && label.kind !== 'reply')
    return t('present.caption.prompt', { name: stepName(gist.step) });
  if (!call) return t('present.caption.reply');
  if (stage === 'running') return t('present.caption.running');
  if (stage === 'answered') return t(`present.caption.${call.status === 'ok' && isOutside ? 'outside' : call.status}`);
  if (!link || link.role === 'repeat') return t('present.caption.asked', { tool: call.tool });
  return t(`present.caption.${link.role}`, { tool: call.tool, source: stepName(link.selection.from) });
}

/** What happens in a beat, in a sentence. */
export function useCaption(beat: Beat): string {
  const wording = useWording();
  // The worker knows only the steps reached, and can be a beat behind.
  const last = useOverview().labels.kinds.length - 1;
  const answer = useAnswer((api, runId) => reached(api, runId, last));
  const caption = useRef('');
  const isCurrent = answer?.gist.step === beat.step;
  if (isCurrent) caption.current = wordBeat(beat, answer, wording);
  return caption.current;
}
