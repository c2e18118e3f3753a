import { describe, expect, test } from 'vitest';
import { en } from './en/index.ts';
import { messages as zhCN } from './zh-CN/index.ts';
import { messages as zhTW } from './zh-TW/index.ts';

const PLACEHOLDER = /\{\{.*?\}\}/g;
const HAN = /\p{Script=Han}/u;

/** Messages whose only words are a name that is the same in every language. */
const PROPER_NAMES = ['addresses.resolver.cloudflare', 'addresses.resolver.google'];

/** Words and quotation marks of the other region, which a converted or copied message would bring along. */
const FOREIGN = {
  'zh-TW': /[“”这个为调请发设显务节]|數據|網絡|服務器|調用|令牌|默認|搜索|信息|字符|用戶(?!端)/,
  'zh-CN': /[「」這個為調請發設顯務節]|档案|资料|网路|位址|伺服器|呼叫|权杖|搜寻|讯息|字元/,
};

const entriesOf = (messages: object, prefix = ''): [string, string][] =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );

const placeholdersOf = (text = '') => [...new Set(text.match(PLACEHOLDER))].sort();

// The command speaks English, and Chinese has only the `other` plural form.
const english = new Map(entriesOf(en).filter(([key]) => !key.startsWith('command.') && !key.endsWith('_one')));

describe.each([
  ['zh-TW', zhTW],
  ['zh-CN', zhCN],
] as const)('%s', (language, messages) => {
  const entries = entriesOf(messages);
  const keysWhere = (isWrong: (text: string, key: string) => boolean) =>
    entries.filter(([key, text]) => isWrong(text, key)).map(([key]) => key);

  test('has every message', () => {
    const translated = new Map(entries);
    expect([...english.keys()].filter((key) => !translated.get(key))).toEqual([]);
  });

  test('has no message that English lacks', () => {
    expect(keysWhere((_, key) => !english.has(key))).toEqual([]);
  });

  test('keeps each placeholder and its format', () => {
    expect(entries.map(([key, text]) => [key, ...placeholdersOf(text)])).toEqual(
      entries.map(([key]) => [key, ...placeholdersOf(english.get(key))]),
    );
  });

  test('leaves only proper names in English', () => {
    expect(keysWhere((text) => /[a-z]/i.test(text.replace(PLACEHOLDER, '')) && !HAN.test(text))).toEqual(PROPER_NAMES);
  });

  test('keeps to the usage of its region', () => {
    expect(keysWhere((text) => FOREIGN[language].test(text))).toEqual([]);
  });

  test('puts a space between Chinese and Latin text or numbers', () => {
    const runTogether = /\p{Script=Han}[a-z\d]|[a-z\d]\p{Script=Han}/iu;
    const withNumbers = (text: string) => text.replace(/\{\{(?:count|number|\w+, number)\}\}/g, '1');
    expect(keysWhere((text) => runTogether.test(withNumbers(text)))).toEqual([]);
  });

  test('uses full-width punctuation after Chinese', () => {
    expect(keysWhere((text) => /\p{Script=Han}[.:;?!()]|\p{Script=Han},(?! )/u.test(text))).toEqual([]);
  });
});
