import type { Source } from '../worker/library.ts';
import { useLibrary } from './library.ts';
import { openSources } from './opening.ts';

let opening: Promise<void> | undefined;

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function servedFiles(token: string): Promise<Source[]> {
  const names: string[] = await (await fetched(`files/${token}`)).json();
  const sources: Source[] = [];
  for (const [index, name] of names.entries()) {
    sources.push({ name, blob: await (await fetched(`files/${token}/${index}`)).blob() });
  }
  return sources;
}

/** Opens the files given to `throughline FILE...`, which the command serves under the token in the address. */
export function openServedFiles(): Promise<void> {
  opening ??= openNow();
  return opening;
}

async function openNow(): Promise<void> {
  const token = /^#open=([\w-]+)$/.exec(location.hash)?.[1];
  if (!token) return;
  try {
    await openSources(await servedFiles(token));
  } catch (error) {
    const refusal = { code: 'unexpected', detail: String(error) } as const;
    useLibrary.setState({ refused: [{ name: location.host, runIds: [], warnings: [], error: refusal }] });
  }
}
