import i18next, { t } from 'i18next';
import { embed, PAGE_START, PART_MARK, pageOf, SINGLE_FILE } from '../../share/carriers.ts';
import type { TextFormat } from '../../share/exports/texts.ts';
import type { Obstacle } from '../../share/prepare.ts';
import { IS_SINGLE_FILE } from '../../state/offline.ts';
import { wordObstacle } from '../../wording/sharing.ts';
import { ask } from '../../worker/client.ts';
import type { ShareRequest } from '../../worker/sharing/sharing.ts';
import { pictureOf } from './picture.tsx';

/** Nothing is handed over, for a reason that is already in words. */
export class Refused extends Error {}

function passed<Result extends string | object>(result: Result | Obstacle): Result {
  if (typeof result === 'object' && 'code' in result) throw new Refused(wordObstacle(result as Obstacle, t));
  return result;
}

/** The single file writes itself out from its own elements, as a page on disk may not read a file. */
async function appAsOneFile(): Promise<string> {
  if (IS_SINGLE_FILE) return pageOf(Array.from(document.querySelectorAll(`[${PART_MARK}]`), (part) => part.outerHTML));
  const page = await (await fetch(SINGLE_FILE)).text();
  // Some hosts answer for a missing file with the start page.
  if (!page.startsWith(PAGE_START)) throw new Error(`${SINGLE_FILE} is not on this server`);
  return page;
}

async function html(request: ShareRequest): Promise<Blob> {
  const [page, packed] = await Promise.all([appAsOneFile(), ask(async (api) => api.sharedPacked(request))]);
  return new Blob([embed(page, passed<string>(packed))], { type: 'text/html' });
}

async function png(request: ShareRequest): Promise<Blob> {
  const answer = await ask(async (api) => api.sharedScene(request));
  const { scene, maxHeight } = passed<Exclude<typeof answer, Obstacle>>(answer);
  if (scene.extent.height > maxHeight) throw new Refused(t('share.refused.picture', { count: maxHeight }));
  return pictureOf(scene);
}

const text =
  (format: TextFormat, type: string) =>
  async (request: ShareRequest): Promise<Blob> => {
    const { language } = i18next;
    const speech = { language, messages: i18next.getResourceBundle(language, 'translation') };
    return new Blob([passed<string>(await ask(async (api) => api.sharedText(request, format, speech)))], { type });
  };

/** Each file that a view can be saved as. Its label is `share.formats.<name>`. */
export const FORMATS = {
  html: { ending: '.view.html', write: html },
  json: {
    ending: '.throughline.json',
    write: async (request: ShareRequest) => passed<Blob>(await ask(async (api) => api.sharedJson(request))),
  },
  png: { ending: '.png', write: png },
  markdown: { ending: '.md', write: text('markdown', 'text/markdown') },
  steps: { ending: '.steps.csv', write: text('steps', 'text/csv') },
  addresses: { ending: '.addresses.csv', write: text('addresses', 'text/csv') },
  findings: { ending: '.findings.csv', write: text('findings', 'text/csv') },
};

export type FormatName = keyof typeof FORMATS;
