import { openSources, textSource } from '../../state/opening.ts';

const SAMPLES = {
  'follow-a-url': () => import('../../../samples/follow-a-url.json?raw'),
  'poisoned-field': () => import('../../../samples/poisoned-field.json?raw'),
  'review-bot': () => import('../../../samples/review-bot.json?raw'),
};

export type SampleName = keyof typeof SAMPLES;

export async function openSample(name: SampleName): Promise<void> {
  const { default: text } = await SAMPLES[name]();
  await openSources([textSource(`${name}.json`, text)]);
}
