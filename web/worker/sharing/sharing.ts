import { createInstance, type ResourceKey } from 'i18next';
import { secretsOf } from '../../analysis/secrets/secrets.ts';
import { perObject } from '../../common/remember.ts';
import { type TextFormat, writeText } from '../../share/exports/texts.ts';
import type { ShareOptions } from '../../share/options.ts';
import { pack } from '../../share/packing.ts';
import { type Obstacle, type Prepared, printAndCheck } from '../../share/prepare.ts';
import { type Sanitised, sanitise } from '../../share/sanitise/sanitise.ts';
import type { SharedView, Work } from '../../share/work.ts';
import { TRANSLATION_OPTIONS } from '../../wording/english.ts';
import { wholeOpenRun } from '../library.ts';
import { type Scene, sceneOf } from '../queries/scene.ts';
import { type Preview, previewOf } from './preview.ts';
import { viewOf } from './source.ts';

export interface ShareRequest {
  runId: string;
  work: Work;
  view: SharedView;
  options: ShareOptions;
}

/** The page's language, for what the worker puts into words. */
export interface Speech {
  language: string;
  messages: ResourceKey;
}

/** Browsers draw no canvas taller than 32,767 pixels, and a picture is taken at twice this. */
const MAX_PICTURE_HEIGHT = 16_000;

/** A larger view is not even packed for a link: Chromium opens none over 2 MB. */
const MAX_LINKED = { steps: 2000, bytes: 4_000_000 };

let latest: { key: string; sanitised: Sanitised } | undefined;

/** The preview and each format come from one sanitised view, which is kept until the dialog closes. */
function sanitisedFor(request: ShareRequest): Sanitised {
  const open = wholeOpenRun(request.runId);
  const key = JSON.stringify([request, open.lens.settings]);
  if (latest?.key !== key)
    latest = { key, sanitised: sanitise(viewOf(open, request.work, request.view), request.options) };
  return latest.sanitised;
}

const checkedOnce = perObject(printAndCheck);
const preparedFor = (request: ShareRequest): Prepared => checkedOnce(sanitisedFor(request));

export const sharing = {
  /** A view that may fit in a link is packed at once, to show its length. A larger one is checked when it is saved. */
  async sharePreview(request: ShareRequest): Promise<Preview> {
    const preview = previewOf(sanitisedFor(request));
    if (preview.steps > MAX_LINKED.steps) return preview;
    const { json, obstacle } = preparedFor(request);
    return { ...preview, obstacle, packed: json && json.size <= MAX_LINKED.bytes ? await pack(json) : undefined };
  },

  sharedJson(request: ShareRequest): Blob | Obstacle {
    const { json, obstacle } = preparedFor(request);
    return json ?? obstacle;
  },

  async sharedPacked(request: ShareRequest): Promise<string | Obstacle> {
    const { json, obstacle } = preparedFor(request);
    return json ? pack(json) : obstacle;
  },

  sharedText(request: ShareRequest, format: TextFormat, { language, messages }: Speech): string | Obstacle {
    const instance = createInstance();
    const resources = { ...TRANSLATION_OPTIONS.resources, [language]: { translation: messages } };
    void instance.init({ ...TRANSLATION_OPTIONS, lng: language, resources });
    return writeText(preparedFor(request), format, instance.t);
  },

  /** The sanitised run's whole graph, with nothing selected or dimmed. */
  sharedScene(request: ShareRequest): { scene: Scene; maxHeight: number } | Obstacle {
    const { document, obstacle } = preparedFor(request);
    if (obstacle) return obstacle;
    const { run, analysis, view } = document;
    const lens = { settings: wholeOpenRun(request.runId).lens.settings, secretsShown: true };
    const open = { id: '', fileName: '', run, wholeRun: run, analysis, secrets: secretsOf(run), lens };
    const options = { ...request.view, selection: view?.chainOnly ? view.selection : undefined };
    const sight = { top: 0, height: MAX_PICTURE_HEIGHT };
    return { scene: sceneOf(open, { options, sight, anchor: undefined, reveal: 0 }), maxHeight: MAX_PICTURE_HEIGHT };
  },

  endSharing(): void {
    latest = undefined;
  },
};
