import sample from '../../samples/review-bot.json';
import { DEFAULT_SETTINGS } from '../analysis/settings.ts';
import { readTraceText } from '../importers/read.ts';
import { entryFor } from './library.ts';
import { findingDetailOf } from './queries/finding-detail.ts';
import { overviewOf } from './queries/overview.ts';
import { sceneOf } from './queries/scene.ts';

const ROUNDS = 12;
const COPIES = 20;

const COMMON_WORK = [
  { action: 'bash', args: { command: 'grep -rn retry upload/retry.go | head -40' }, observation: 'ops@example.org' },
  { action: 'send_email', args: { to: 'ops@example.org', subject: 'Retries' }, observation: '{"id":"MSG-48213"}' },
  {
    action: 'fetch_url',
    args: { url: 'https://example.com/?u=https%3A%2F%2Fexample.net%2FMSG-48213' },
    observation: 'ok',
  },
];

function rehearseOnce(): void {
  const story = JSON.stringify([...sample.steps, ...COMMON_WORK].map((call) => ({ ...call, step: undefined })));
  const steps = Array.from({ length: COPIES }, (_, copy) => JSON.parse(story.replace(/retry|role|482/g, `$&${copy}`)));
  for (const run of readTraceText('', JSON.stringify(steps.flat())).runs) {
    const { open } = entryFor('', run, { settings: DEFAULT_SETTINGS, secretsShown: false });
    const { opening: selection } = overviewOf(open);
    const options = { selection, chainOnly: false, allLinks: false, ambient: false };
    sceneOf(open, { options, sight: { top: 0, height: 0 } });
    if (selection?.kind === 'finding') findingDetailOf(open, selection.id);
  }
}

/**
 * Analyses a made-up run while the user is still choosing a file, since for a small trace most of the wait would be
 * the engine compiling this code. The first real question ends it.
 */
export async function rehearse(): Promise<void> {
  const wanted = new AbortController();
  addEventListener('message', () => wanted.abort(), { once: true });
  for (let round = 0; round < ROUNDS; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    if (wanted.signal.aborted) return;
    rehearseOnce();
  }
}
