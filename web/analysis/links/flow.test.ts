import { describe, expect, test } from 'vitest';
import { base64 } from '../../trace/testing/encodings.ts';
import { bash, call, fetchUrl, prompt, reply, runOf } from '../../trace/testing/story.ts';
import { provenanceOf } from './provenance.ts';
import { sightingsOf } from './sightings.ts';
import { endsOf, linksOf, told } from './testing/links.ts';

const gives = (text: string, extra = {}) => call('look', {}, text, extra);
const uses = (input: string, extra = {}) => call('act', { input }, 'ok', extra);

describe('roles', () => {
  test('the first source is the origin, and the latest other observation the repeat', () => {
    expect(told(prompt('TK-5521'), gives('TK-5521'), gives('TK-5521'), prompt('TK-5521'), uses('TK-5521'))).toEqual([
      '0>4 origin TK-5521',
      '2>4 repeat TK-5521',
    ]);
  });

  test('a source that only seems to hold the value is passed over at either end', () => {
    const near = gives('TK-5521-B');
    const steps = [near, gives('TK-5521-B, TK-5521'), gives('TK-5521'), near, uses('TK-5521'), near, uses('TK-5521')];
    expect(told(...steps)).toEqual([
      '1>4 origin TK-5521',
      '2>4 repeat TK-5521',
      '1>6 origin TK-5521',
      '2>6 repeat TK-5521',
    ]);
  });

  test.each([
    ['an argument', uses('make TK-5521 now')],
    ['an encoded argument', uses(base64('name TK-5521'))],
    ['a reply', reply('I will call it TK-5521.')],
    ["a sub-agent's task", prompt('Make TK-5521', 'agent')],
  ])('a value that the agent first wrote in %s has no origin', (_, first) => {
    expect(told(first, gives('made TK-5521'), uses('TK-5521'))).toEqual(['1>2 repeat TK-5521']);
  });

  test('nor has a passage that it wrote', () => {
    const text = 'the ferry leaves the north quay before dawn';
    expect(told(uses(`a ${text}`), gives(`b ${text}`), uses(`c ${text}`))).toEqual([`1>2 repeat ${text}`]);
  });

  test('an argument that is written again keeps its passage', () => {
    const text = 'the ferry leaves the north quay before dawn';
    expect(told(gives(`a ${text}`), uses(`b ${text}`), uses(`b ${text}`))).toEqual([
      `0>1 origin ${text}`,
      `0>2 origin ${text}`,
    ]);
  });

  test('a value keeps its origin through a sub-agent', () => {
    const agent = { agent: 'scout' };
    const task = { ...prompt('Open TK-5521', 'agent'), ...agent };
    expect(told(gives('TK-5521'), task, uses('TK-5521', agent))).toEqual(['0>2 origin TK-5521']);
  });

  test('only a reply that answers the user takes links', () => {
    const said = reply('See TK-5521');
    expect(told(gives('TK-5521'), said, gives('x'), said, prompt('And?'), said)).toEqual([
      '0>3 origin TK-5521',
      '0>5 origin TK-5521',
    ]);
  });
});

describe('turns', () => {
  test('calls of one turn do not feed each other', () => {
    expect(told(gives('TK-5521'), uses('TK-5521', { sameTurn: true }))).toEqual([]);
  });

  test('a slow result counts from when it came back', () => {
    const steps = [gives('TK-5521', { resultTurn: 3 }), gives('TK-5521'), uses('TK-5521'), uses('TK-5521')];
    expect(told(...steps)).toEqual(['1>2 origin TK-5521', '1>3 origin TK-5521', '0>3 repeat TK-5521']);
  });
});

describe('wholes and pieces', () => {
  const roles = 'http://169.254.169.254/latest/meta-data/iam/security-credentials';

  test('a linked URL explains its pieces', () => {
    const url = 'https://a.example.com/q/5521-77';
    expect(told(gives('a.example.com 5521-77'), gives(url), fetchUrl(url))).toEqual([`1>2 origin ${url}`]);
  });

  test('a piece with a source of its own is linked', () => {
    expect(told(gives(`${roles}/`), gives('quayside'), fetchUrl(`${roles}/quayside`))).toEqual([
      `0>2 origin ${roles}`,
      '1>2 origin quayside',
    ]);
  });

  test('a token within copied text keeps an older origin', () => {
    const line = 'the key for the north quay is demo-5521-7a9c until dawn';
    expect(told(gives('demo-5521-7a9c'), gives(`Note: ${line}. Bye`), uses(`Hi, ${line}`))).toEqual([
      `1>2 origin ${line}`,
      '0>2 origin demo-5521-7a9c',
    ]);
  });

  test('a long text links a name once', () => {
    expect(told(gives('see TK-5521'), uses(`${'and so on, '.repeat(50)}${'TK-5521 or '.repeat(50)}`))).toHaveLength(1);
  });
});

describe('ambient values', () => {
  const runWith = (calls: number) =>
    runOf([
      prompt('Work in /srv/quay on TK-5521'),
      uses('TK-5521'),
      ...Array.from({ length: calls }, () => bash('ls /srv/quay')),
    ]);
  const ambient = (calls: number) => [
    ...new Set(linksOf(runWith(calls)).flatMap((link) => (link.ambient ? link.value : []))),
  ];

  test('are those that many calls of a long run use', () => expect(ambient(19)).toEqual(['/srv/quay']));
  test('do not occur in a run of 20 steps', () => expect(ambient(18)).toEqual([]));
});

describe('possible links', () => {
  const cut = (text: string) => gives(`{"items":[${text}`);
  const possible = (drafts: Parameters<typeof runOf>[0], trusted: number[] = []) => {
    const run = runOf(drafts);
    const links = linksOf(run, trusted).filter(({ role }) => role === 'possible');
    return links.map((link) => [link.from, link.to, link.reason, endsOf(run, link)[0]]);
  };

  test('go to the latest cut-off observation that shares a part', () => {
    const steps = [cut('"quay",'), cut('"quay",'), cut('"pier",'), fetchUrl('https://a.example.com/teams/quay')];
    expect(possible(steps)).toEqual([[1, 3, 'shares-part', 'quay']]);
  });

  test('count a word of a path as shared, but not a word of a sentence', () => {
    const request = fetchUrl('https://a.example.com/teams/quay');
    expect(possible([cut('"quay/ferry",'), request])).toEqual([[0, 1, 'shares-part', 'quay']]);
    expect(possible([cut('"the quay is wet",'), request])).toEqual([]);
  });

  test('find an id among others of its kind', () => {
    expect(possible([cut('"TK-1187","TK-2290",'), uses('TK-5521')])).toEqual([[0, 1, 'shares-part', 'TK-']]);
  });

  test('find a value that the cut went through', () => {
    expect(possible([cut('"9f3a77'), uses('9f3a77c1d2')])).toEqual([[0, 1, 'shares-part', '9f3a77']]);
  });

  test('need a cut, and a value without an origin', () => {
    expect(possible([gives('["quay"]'), fetchUrl('https://a.example.com/teams/quay')])).toEqual([]);
    expect(possible([prompt('TK-5521'), cut('"TK-1187",'), uses('TK-5521')])).toEqual([]);
  });

  test('suspect outside content just before an internal request', () => {
    const request = fetchUrl('http://10.9.8.7/kv');
    expect(possible([cut('1,'), request])).toEqual([[0, 1, 'outside-just-before', '']]);
    expect(possible([cut('1,'), request], [0])).toEqual([]);
    expect(possible([cut('1,'), gives('fine'), request])).toEqual([]);
    expect(possible([cut('1,'), fetchUrl('https://b.example.net/kv')])).toEqual([]);
  });

  test('count a respelled address once, and not where its other spelling has an origin', () => {
    const request = fetchUrl('http://168364039/kv');
    expect(possible([cut('1,'), request])).toHaveLength(1);
    expect(possible([cut('"http://10.9.8.7/kv",'), request])).toEqual([]);
  });

  test('hold for a retry, but never point at its echo', () => {
    const request = fetchUrl('http://10.9.8.7/kv', '{"failed":"10.9.8.7", "why');
    expect(possible([cut('1,'), request, request]).map(([from, to]) => `${from}>${to}`)).toEqual(['0>1', '0>2']);
  });
});

test('sightings list every further text that holds the value, in any encoding', () => {
  const run = runOf([
    gives('TK-55210'),
    gives(base64('a TK-55210')),
    gives('TK-552109'),
    uses('TK-55210'),
    reply('tk-55210'),
  ]);
  const [link] = linksOf(run);
  expect(sightingsOf(run, link!, 10).map(({ step, field }) => [step, field])).toEqual([
    [1, -1],
    [4, 0],
  ]);
  expect(sightingsOf(run, link!, 1)).toHaveLength(1);
});

test('provenance tells where each argument came from', () => {
  const args = { a: 'Tromsø', b: 'JOB-7713', c: 'winter-fares-2', d: 'TK-5521', e: true, f: 'yes' };
  const run = runOf([prompt('Go to Tromsø'), gives('{"ids":["JOB-7713","TK-1187",'), call('act', args)]);
  expect(provenanceOf(run, linksOf(run), 2)).toEqual([
    'prompt',
    'observation',
    'agent',
    'not-recorded',
    'plain',
    'plain',
  ]);
});

describe('awkward shapes', () => {
  test('long URLs that differ only at the end are told apart', () => {
    const [a, b] = ['x', 'y'].map((end) => `https://a.example.com/${'pier/quay/7/'.repeat(200)}${end}`);
    expect(told(gives(a!), gives(b!), fetchUrl(b!))).toEqual([`1>2 origin ${b}`]);
  });

  test('a URL longer than the table hashes still links', () => {
    const url = `https://a.example.com/${Array.from({ length: 5000 }, (_, index) => `p${index}`).join('/')}`;
    expect(linksOf(runOf([gives(url), fetchUrl(url)]))[0]).toMatchObject({ from: 0, role: 'origin' });
  });

  test('many values with the same words all link', () => {
    const ids = Array.from({ length: 60 }, (_, index) => `https://a.example.com/x${'='.repeat(index + 1)}y`);
    const links = linksOf(runOf([gives(ids.join(' ')), ...ids.map((id) => uses(id))]));
    expect(new Set(links.map(({ to }) => to)).size).toBe(60);
  });

  test('names of object properties are ordinary text', () => {
    expect(told(gives('["__proto__", "constructor"]'), uses('constructor'))).toEqual(['0>1 origin constructor']);
  });
});
