import { expect, test } from 'vitest';
import { languageFor } from './languages.ts';

test.each([
  ['zh-TW', 'zh-TW'],
  ['zh-HK', 'zh-TW'],
  ['zh-mo', 'zh-TW'],
  ['zh-Hant-CN', 'zh-TW'],
  ['zh', 'zh-CN'],
  ['zh-SG', 'zh-CN'],
  ['zh-Hans-HK', 'zh-CN'],
  ['en-GB zh-TW', 'en'],
  ['ja zh-TW en', 'zh-TW'],
  ['zha de', 'en'],
])('a browser that asks for %s gets %s', (tags, language) => {
  expect(languageFor(tags.split(' '))).toBe(language);
});
