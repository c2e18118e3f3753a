import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_DEPTH, MAX_FILE_BYTES, MAX_STEPS } from './limits.ts';
import { readTraceFile, readTraceText } from './read.ts';
import { bytesOf, errorOf, outline, read } from './testing/check.ts';
import { json, lines } from './testing/story.ts';
import { STORY_IN } from './testing/writers.ts';

const STEPS = [
  { step: 0, action: 'get', args: { url: 'https://example.com/a', fresh: true }, observation: '第一 "one"' },
  { step: 1, action: 'get', args: { url: 'https://example.com/b', fresh: null }, observation: 'def f(x) -> int' },
];
const CLEAN = JSON.stringify(STEPS, null, 2);
const EXPECTED = [
  '0 get {"url":"https://example.com/a","fresh":true} → 第一 "one"',
  '1 get {"url":"https://example.com/b","fresh":null} → def f(x) -> int',
];
const PYTHON = `[{'step': 0, 'action': 'get', 'args': {'url': 'https://example.com/a', 'fresh': True}, 'observation': '\\u7b2c一 "one"'}, {'step': 1, 'action': 'get', 'args': {'url': 'https://example.com/b', 'fresh': None}, 'observation': 'def f(x) -> int'}]`;
const CONSOLE = `[step 0] get({'url': 'https://example.com/a', 'fresh': True}) → 第一 "one"\n[step 1] get(url="https://example.com/b", fresh=None) -> def f(x) -> int\n`;
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const notebook = (...outputs: object[]) =>
  json({ nbformat: 4, cells: outputs.map((output) => ({ cell_type: 'code', source: [], outputs: [output] })) });
const printed = (text: string) => ({ output_type: 'stream', name: 'stdout', text: text.split(/(?<=\n)/) });

describe('files as they come', () => {
  test.each(
    Object.entries({
      'a byte order mark': `\uFEFF${CLEAN}`,
      'UTF-16 from PowerShell': utf16(CLEAN.replaceAll('\n', '\r\n')),
      'big-endian UTF-16': utf16(CLEAN).swap16(),
      'lines with CRLF and blanks': `\r\n${STEPS.map(json).join('\r\n\r\n')}\r\n`,
      gzip: gzipSync(bytesOf(CLEAN)),
      zip: zipSync({ 'a/trace.txt': bytesOf(CLEAN), '__MACOSX/a/._trace.txt': new Uint8Array(9) }),
      'gzip in zip': zipSync({ 'trace.gz': gzipSync(bytesOf(CLEAN)) }),
      'a Markdown fence': `\`\`\`json\n${CLEAN}\n\`\`\`\n`,
      'trailing commas': CLEAN.replace(/(["el}])\n/g, '$1,\n'),
      comments: `// saved by hand\n${CLEAN.replace('[', '[ // first')}`,
      NaN: CLEAN.replace('null', 'NaN'),
      'a Python list': PYTHON,
      'a Python assignment': `trace = ${PYTHON}`,
      'JavaScript keys': CLEAN.replace(/"(\w+)":/g, '$1:'),
      'no brackets': CLEAN.slice(1, -1),
      'no opening bracket': CLEAN.slice(1),
      'objects run together': STEPS.map(json).join(''),
      'JSON dumped twice': json(CLEAN),
      'console lines': CONSOLE,
      'console lines with CR and trailing spaces': CONSOLE.replaceAll('\n', '  \r'),
      'a text that pprint wrapped': PYTHON.replace('def f', "def '\n   'f"),
      'a printed notebook cell': notebook(printed(CONSOLE)),
      "a notebook cell's value": notebook({ output_type: 'execute_result', data: { 'text/plain': [PYTHON] } }),
    }),
  )('%s', (_, file) => {
    expect(read(file)).toMatchObject({ outline: EXPECTED, warnings: [] });
  });

  test('prose around the data is skipped and counted', () => {
    const file = read(`Here is [my] trace {of today}:\n\`\`\`\n${CLEAN}\n\`\`\`\nThanks`);
    expect(file).toMatchObject({ outline: EXPECTED, warnings: [{ code: 'other-lines', count: 2, line: 1 }] });
  });

  test('console lines keep the task, results of several lines and the answer', () => {
    expect(outline('Task: list it\n12:00:01 ls("src") => a.ts\n{"b": 1}\n\n最終回覆： two\nfiles')).toEqual([
      '0 user: list it',
      '0 ls src → a.ts\n{"b": 1}',
      '1 reply: two\nfiles',
    ]);
  });

  test('long integers keep their digits, in the file and in arguments written as text', () => {
    const id = '12345678901234567890123';
    const { calls } = read(
      `[{"action":"a","args":{"id":${id},"n":1.5},"observation":{"id":${id}}},{"action":"b","args":"{\\"id\\":${id}}"}]`,
    );
    expect(calls.map(({ args }) => args)).toEqual([{ id, n: 1.5 }, { id }]);
    expect(calls[0]!.observation).toContain(id);
  });

  test('a key named __proto__ is data like any other', () => {
    for (const quote of ['"', "'"]) {
      const { calls } = read('[{"action":"a","args":{"__proto__":{"x":1}}}]'.replaceAll('"', quote));
      expect(json(calls[0]!.args)).toBe('{"__proto__":{"x":1}}');
    }
  });

  test('an archive gives every trace in it, and names the entries that hold none', () => {
    const file = read(
      zipSync({ 'a.json': bytesOf(CLEAN), 'notes.txt': bytesOf('hello'), 'b.jsonl': bytesOf(STORY_IN.codex) }),
    );
    expect(file.runs.map(({ name }) => name)).toEqual(['a.json', 'b.jsonl']);
    expect(file.warnings).toEqual([
      { code: 'entry', name: 'notes.txt', error: { code: 'not-a-trace', start: 'hello' } },
    ]);
  });

  test('a notebook gives a run for each cell that printed one', () => {
    const file = read(notebook(printed('Installing {\n'), printed(CONSOLE), printed(CLEAN)));
    expect(file.runs.map(({ name }) => name)).toEqual(['[2]', '[3]']);
    expect(file.warnings).toEqual([{ code: 'other-cells', count: 1, kinds: ['[1]'] }]);
  });
});

describe('cut-off and damaged files', () => {
  test.each([
    ['a document', CLEAN],
    ['lines', lines(...STEPS)],
    ['a Python list', PYTHON],
    ['a wrapped list', json({ steps: STEPS })],
  ])('%s cut anywhere in the second step gives the first', (_, text) => {
    for (let end = text.lastIndexOf('step') + 1; end < text.indexOf('int') + 4; end++) {
      expect(read(text.slice(0, end))).toMatchObject({ outline: EXPECTED.slice(0, 1), codes: ['cut-off'] });
    }
  });

  test('a cut inside a character is no encoding error', () => {
    const bytes = bytesOf(`${json(STEPS[1])}\n{"action":"第`);
    expect(read(bytes.subarray(0, -1)).codes).toEqual(['cut-off']);
  });

  test('a cut-off gzip gives what it has', () => {
    const packed = gzipSync(bytesOf(lines(...Array.from({ length: 3000 }, (_, step) => ({ ...STEPS[0], step })))));
    const { calls, codes } = read(packed.subarray(0, packed.length / 2));
    expect([calls.length > 1000, codes]).toEqual([true, ['cut-off']]);
  });

  test('a broken line costs only itself', () => {
    const file = read(`${json(STEPS[0])}\n{"step": 9, "args":\n${json(STEPS[1])}`);
    expect(file).toMatchObject({ outline: EXPECTED, warnings: [{ code: 'damaged-lines', count: 1, line: 2 }] });
  });
});

describe('errors name the cause and the place', () => {
  test.each([
    [' \n', { code: 'empty' }],
    [CLEAN.replace('"get",', '"get"'), { code: 'syntax', expected: 'comma', line: 5, column: 5 }],
    [CLEAN.replace('"get"', '"get'), { code: 'syntax', expected: 'quote', line: 4, column: 15 }],
    ['[{"action" "a"}]', { code: 'syntax', expected: 'colon', line: 1, column: 12, found: '"a"}]' }],
    ['[{"step": 0, "action": "ge', { code: 'cut-off', line: 1, column: 27 }],
    ['[{"city": "Oslo", "rain": 3}]', { code: 'unknown-shape', keys: ['city', 'rain'] }],
    ['{"tools": [{"name": "a", "parameters": {}}]}', { code: 'unknown-shape', keys: ['tools'] }],
    ['city,rain\nOslo,3', { code: 'not-a-trace', start: 'city,rain Oslo,3' }],
    [notebook(printed('hello')), { code: 'empty-notebook' }],
    [Buffer.from('[\n{"action": "café"}]', 'latin1'), { code: 'encoding', line: 2, column: 16 }],
    [Buffer.from('[{"action": "a"}]', 'utf16le'), { code: 'binary' }],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0]), { code: 'binary' }],
    [new Uint8Array([0x1f, 0x8b, ...new Uint8Array(40).fill(7)]), { code: 'bad-archive' }],
    [zipSync({}), { code: 'empty-archive' }],
    ['{"throughline": 2, "steps": []}', { code: 'newer-version' }],
  ])('case %#', (input, error) => {
    expect(errorOf(input)).toMatchObject(error);
  });
});

describe('limits', () => {
  const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

  test('nesting', () => {
    const trace = (depth: number) => `[{"action":"a","args":${nested(depth - 2)}}]`;
    expect(errorOf(trace(MAX_DEPTH))).toBeUndefined();
    for (const text of [trace(MAX_DEPTH + 1), trace(200_000), '['.repeat(200_000), "{'a':".repeat(200_000)]) {
      expect(errorOf(text)).toEqual({ code: 'too-deep' });
    }
  });

  test('deep nesting inside a text stays text', () => {
    expect(read([{ action: 'a', args: nested(5000) }]).calls[0]!.args).toBe(nested(5000));
  });

  test('steps', () => {
    const text = `[${'{"action":"a","args":1},'.repeat(MAX_STEPS)}{"action":"a"}]`;
    expect(readTraceText('', text).error).toEqual({ code: 'too-many-steps' });
  });

  test('size, also after decompression', () => {
    expect(readTraceFile('', new Uint8Array(MAX_FILE_BYTES + 1)).error).toEqual({ code: 'too-large' });
    const member = gzipSync(new Uint8Array(MAX_FILE_BYTES / 100));
    expect(errorOf(Buffer.concat(Array(101).fill(member)))).toEqual({ code: 'too-large' });
  });
});
