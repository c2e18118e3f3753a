import { useEffect, useState } from 'react';
import { ask } from '../../worker/client.ts';
import type { Preview } from '../../worker/sharing/preview.ts';
import type { ShareRequest } from '../../worker/sharing/sharing.ts';
import { linkTo } from './link.ts';

export interface Previewed {
  /** What it answers. While that is not the latest request, nothing may be handed over. */
  request?: ShareRequest;
  preview?: Preview;
  link?: string;
  error?: unknown;
}

async function previewed(request: ShareRequest): Promise<Previewed> {
  const preview = await ask((api) => api.sharePreview(request));
  return { request, preview, link: preview.packed && linkTo(preview.packed) };
}

/** The last answer stays until the next arrives, so nothing flickers. */
export function usePreview(request: ShareRequest): Previewed {
  const [answer, setAnswer] = useState<Previewed>({});
  useEffect(() => {
    let isCurrent = true;
    void previewed(request)
      .catch((error: unknown) => ({ request, error }))
      .then((next) => isCurrent && setAnswer(next));
    return () => {
      isCurrent = false;
    };
  }, [request]);
  useEffect(() => () => void ask((api) => api.endSharing()), []);
  return answer;
}
