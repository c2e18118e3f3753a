import { analyse } from '../../analysis/analyse.ts';
import { secretsOf } from '../../analysis/secrets/secrets.ts';
import { DEFAULT_SETTINGS } from '../../analysis/settings.ts';
import { runOf } from '../../trace/testing/story.ts';
import { asOf } from '../replay.ts';

/** A story as the worker would hold it. */
export function opened(drafts, lens = {}) {
  const run = runOf(drafts);
  return {
    id: 'story',
    fileName: 'story.json',
    wholeRun: run,
    ...asOf(run, analyse(run), lens.moment),
    secrets: secretsOf(run),
    lens: { settings: DEFAULT_SETTINGS, secretsShown: false, ...lens },
  };
}
