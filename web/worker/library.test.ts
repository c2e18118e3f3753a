import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../analysis/settings.ts';
import { fetchUrl, runOf } from '../trace/testing/story.ts';
import { entryFor } from './library.ts';

test('the same settings give the same analysis, whatever the order of their keys', () => {
  const { trust, network, lookUps } = DEFAULT_SETTINGS;
  const run = runOf([fetchUrl('http://10.0.0.1/')]);
  const { open, analyse } = entryFor('a.json', run, { settings: { trust, network, lookUps }, secretsShown: false });
  expect(analyse({ lookUps, network, trust })).toBe(open.analysis);
});
