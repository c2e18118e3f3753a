import { toBase64 } from '@exodus/bytes/base64.js';
import { toBlob } from 'html-to-image';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Scene } from '../../worker/queries/scene.ts';
import { StillGraph } from '../graph/StillGraph.tsx';
import markers from '../notes/NoteMarker.module.css';

const PIXEL_RATIO = 2;
const MAX_FRAMES = 120;

/** A picture cannot show what a note says, and the markers follow the open run's steps, not the shared ones. */
const isDrawn = (node: HTMLElement): boolean => !node.classList?.contains(markers.marker ?? '');

async function withFontInside(rule: CSSRule): Promise<string> {
  const path = /url\("(?!data:)([^"]+)"\)/.exec(rule.cssText)?.[1];
  if (!path) return rule.cssText;
  const response = await fetch(new URL(path, rule.parentStyleSheet?.href ?? location.href));
  return rule.cssText.replace(path, `data:font/woff2;base64,${toBase64(new Uint8Array(await response.arrayBuffer()))}`);
}

/** The library would find the fonts through a base element, which the page's policy forbids. */
async function embeddedFonts(): Promise<string> {
  const rules = Array.from(document.styleSheets).flatMap(({ cssRules }) => [...cssRules]);
  return (await Promise.all(rules.filter((rule) => rule instanceof CSSFontFaceRule).map(withFontInside))).join('');
}

/** React Flow draws edges a few frames after their cards. */
async function untilDrawn(stage: HTMLElement, { cards, edges }: Scene): Promise<void> {
  const isWhole = (): boolean =>
    stage.querySelectorAll('[data-step]').length >= cards.length &&
    stage.querySelectorAll('[data-edge]').length >= edges.length;
  for (let frame = 0; !isWhole(); frame++) {
    if (frame === MAX_FRAMES) throw new Error('The graph was not drawn');
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
}

/** Draws a scene off screen, and takes its picture. */
export async function pictureOf(scene: Scene): Promise<Blob> {
  const stage = document.body.appendChild(document.createElement('div'));
  Object.assign(stage.style, { position: 'fixed', top: '0', right: '200vw' });
  const root = createRoot(stage);
  try {
    flushSync(() => root.render(<StillGraph scene={scene} />));
    await untilDrawn(stage, scene);
    const options = {
      pixelRatio: PIXEL_RATIO,
      filter: isDrawn,
      skipAutoScale: true,
      fontEmbedCSS: await embeddedFonts(),
    };
    const picture = await toBlob(stage.firstElementChild as HTMLElement, options);
    if (!picture) throw new Error('The browser gave no picture');
    return picture;
  } finally {
    root.unmount();
    stage.remove();
  }
}
