import { expect, test } from 'vitest';
import { formatList } from './lists.ts';

test('a list follows the language', () => {
  expect(formatList(['a', 'b', 'c'], 'en')).toBe('a, b, and c');
  expect(formatList(['a', 'b', 'c'], 'en', { type: 'unit' })).toBe('a, b, c');
  expect(formatList(['192.0.2.1', '192.0.2.2'], 'zh-TW')).toBe('192.0.2.1、192.0.2.2');
  expect(formatList(['1 个机密', '2 个内部主机'], 'zh-CN')).toBe('1 个机密、2 个内部主机');
});
