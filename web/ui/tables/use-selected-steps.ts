import { useAnswer } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';

/** The steps that the selection names, whatever its kind. */
export function useSelectedSteps(): number[] {
  const selection = useView((view) => view.selection);
  return useAnswer((api, runId) => api.stepsOf(runId, selection), selection) ?? [];
}
