import type { Remote } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Api } from '../worker/api.ts';
import { ask } from '../worker/client.ts';
import type { Overview } from '../worker/queries/overview.ts';
import { useLibrary } from './library.ts';

/** The run on show, for components inside the workspace. */
export function useOverview(): Overview {
  const overview = useLibrary((library) => library.overview);
  if (!overview) throw new Error('No run is open');
  return overview;
}

/**
 * Asks the worker about the run on show, and again when its analysis or `key` changes.
 * The last answer stays until the next arrives, so nothing flickers. A failure reaches the panel's error boundary.
 */
export function useAnswer<Answer>(
  question: (api: Remote<Api>, runId: string) => Promise<Answer>,
  key: unknown = null,
): Answer | undefined {
  const overview = useOverview();
  const [state, setState] = useState<{ answer?: Answer; error?: unknown }>({});
  const askNow = useEffectEvent((runId: string, _key: string) => ask((api) => question(api, runId)));
  const keyText = JSON.stringify(key);
  useEffect(() => {
    let isCurrent = true;
    askNow(overview.id, keyText).then(
      (answer) => isCurrent && setState({ answer }),
      (error: unknown) => isCurrent && setState({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [overview, keyText]);
  if (state.error) throw state.error;
  return state.answer;
}
