import { expect, test } from 'vitest';
import { english } from '../../wording/english.ts';
import { wordPolicyProblem } from '../../wording/policy.ts';
import { parsePolicy, printPolicy } from './parse.ts';
import { PRESETS } from './presets.ts';

const t = english();
const TEXT = '{"version": 1, "blockInternal": true}';

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}\r\n`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['pasted with a mark', `\uFEFF${TEXT}`],
  ['comments and a last comma', '// ours\n{"version": 1, "blockInternal": true,}\n// end'],
])('reads %s', (_, source) => expect(parsePolicy(source)).toEqual({ policy: { version: 1, blockInternal: true } }));

test.each(Object.values(PRESETS))('$name survives printing', (policy) => {
  expect(parsePolicy(printPolicy(policy))).toEqual({ policy });
});

test.each([
  ['', 'The file is empty.'],
  ['[]', 'A policy is one JSON object'],
  ['{"version": 1', 'The text ends before'],
  ['{"version": 1\n "name": "x"}', 'Line 2, column 2: expected a comma'],
  [`${TEXT}\n${TEXT}`, 'Line 2, column 1: more text follows'],
  ['{}', '“version” is missing.'],
  ['{"version": "1"}', '“version” must be the number 1.'],
  ['{"version": 2, "future": true}', 'needs a newer Throughline'],
  ['{"version": 1, "blockInteral": true}', '“blockInteral” is not a known key. The known ones are version, name,'],
  ['{"version": 1, "__proto__": {}}', '“__proto__” is not a known key'],
  ['{"version": 1, "blockInternal": true, "blockInternal": false}', '“blockInternal” is given twice'],
  ['{"version": 1, "blockInternal": "yes"}', 'must be true or false'],
  ['{"version": 1, "allowHosts": "a.example"}', 'must be a list'],
  ['{"version": 1, "allowHosts": ["a.example", "https://b.example"]}', '“allowHosts[1]” must be a host'],
  ['{"version": 1, "allowHosts": ["a.example:443"]}', 'without a scheme, port or path'],
  ['{"version": 1, "allowHosts": ["api.*.example"]}', 'must be a host'],
  ['{"version": 1, "allowToolKinds": ["read"]}', 'one of these kinds: shell, code'],
  [
    '{"version": 1, "pins": [{"argument": "repo", "values": [], "tol": "x"}]}',
    'known ones are tool, argument, values.',
  ],
  ['{"version": 1, "pins": [{"argument": "repo"}]}', '“pins[0].values” is missing.'],
  ['{"version": 1, "maxDurationMs": 0}', 'a whole number above 0'],
  [' '.repeat(1_000_001), 'at most 1 MB'],
])('refuses text %#', (text, words) => {
  const { policy, problems = [] } = parsePolicy(text);
  expect(policy).toBeUndefined();
  expect(problems.map((problem) => wordPolicyProblem(problem, t)).join(' ')).toContain(words);
});
