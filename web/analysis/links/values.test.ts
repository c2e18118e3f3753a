import { describe, expect, test } from 'vitest';
import { base64, hex } from '../../trace/testing/encodings.ts';
import { between } from './testing/links.ts';

describe('a whole argument', () => {
  test.each([
    ['a JSON field', '{"owner": "tamsin"}', 'tamsin'],
    ['a Python field', "{'owner': 'tamsin', 'n': None}", 'tamsin'],
    ['a line', 'alpha\r\ntamsin\r\nomega', 'tamsin'],
    ['a list item', 'Members:\n  - tamsin\n  - oriel', 'tamsin'],
    ['a YAML value', 'owner: tamsin\nrole: x', 'tamsin'],
    ['an identifier that is a YAML value', 'sort: ship_date\nship_date: 3', 'ship_date'],
    ['an identifier before a colon in a sentence', 'No column ship_date: check it', 'ship_date'],
    ['a name that heads a line', 'Harbour Light Trust: 3', 'Harbour Light Trust'],
    ['an id that is a YAML key', 'TK-5521: open', 'TK-5521'],
    ['a logfmt value', 'level=x owner=tamsin took=3', 'tamsin'],
    ['a CSV cell', '7,tamsin,ops', 'tamsin'],
    ['a Markdown cell', '| 7 | tamsin | ops |', 'tamsin'],
    ['an HTML cell', '<td>tamsin</td>', 'tamsin'],
    ['a quoted item', 'Ask “tamsin” about it', 'tamsin'],
    ['a number of three digits', '{"issue":731}', '731'],
    ['the first cell of a row', '731\tPrinter\n702\tLamp', '731'],
    ['a negative number', '{"lon":-71.06}', '-71.06'],
    ['a capitalised word in prose', 'The hub in Tromsø closes', 'Tromsø'],
    ['a ticker in prose', 'Shares of NVDA rose', 'NVDA'],
    ['an id that is a key', '{"8310926033": {"price": 3}}', '8310926033'],
    ['a dot file', 'total 8\n-rw 1 me .npmrc\n', '.npmrc'],
    ['a Chinese name', '负责人是欧阳明月先生', '欧阳明月'],
    ['a Windows path', 'saved to C:\\new\\table.txt today', 'C:\\new\\table.txt'],
  ])('links to %s', (_, observation, argument) => {
    expect(between(observation, argument)).toEqual([['exact', argument, argument]]);
  });

  test.each([
    ['a plain word in prose', 'ask tamsin about it', 'tamsin'],
    ['a plain word in a spoken list', 'figs, quinces, plums', 'quinces'],
    ['a capital that the source lacks', 'a turkey dinner', 'Turkey'],
    ['a key name', '{"ship_date": 3}', 'ship_date'],
    ['a key of YAML', 'id: 7\nship_date: 3', 'ship_date'],
    ['a key of YAML in a list', 'orders:\r\n  - shipDate:\r\n      day: 3', 'shipDate'],
    ['a key of YAML in a file viewer', '     4\t  ship_date: 3', 'ship_date'],
    ['a common word', '{"state":"pending"}', 'pending'],
    ['a protocol word', '{"type":"application/json"}', 'application/json'],
    ['a placeholder', '{"key":"REDACTED"}', 'REDACTED'],
    ['a round number', '{"timeout":30000}', 30000],
    ['a line number', '730\tif a:\n731\t  b()', 731],
    ['an index', 'seats[tamsin] = 1', 'tamsin'],
    ['the start of a remark', 'Note: tamsin "said" so', 'tamsin'],
    ['a small number', '{"n":42}', 42],
    ['a piece of a longer id', 'ref TK-5521-B', 'TK-5521'],
    ['a piece of a decimal', 'total 55213.75', 55213],
    ['a number of the other sign', '{"lon":71.0612}', -71.0612],
    ['a piece of a longer host', 'at docs.example.org.example.net', 'docs.example.org'],
    ['a path in other case', 'lib/Parser.rb', 'lib/parser.rb'],
    ['a file name in another folder', 'old/helpers/queue.rb', 'fresh/queue.rb'],
    ['this machine, on another port', 'http://localhost:8080/', 'http://localhost:3000/'],
  ])('does not link to %s', (_, observation, argument) => {
    expect(between(observation, argument)).toEqual([]);
  });
});

describe('an item within a text', () => {
  test.each([
    'https://wiki.example.org/Kite_(bird)',
    'db7.corp.example:5432',
    'localhost:4173',
    'oriel.v@example.net',
    '../common/fixtures/tide.csv',
    'TK-5521',
    '2031-04-17',
    '771204',
    '10.9.8.7',
    'parseTideTable',
    'Harbour Light Trust',
    'w1nter!Gale#7',
  ])('%s', (item) => {
    expect(between(`It lists (${item}), too.`, `so we try ${item}.`)).toEqual([['exact', item, item]]);
  });

  test('a URL ends where Chinese prose goes on', () => {
    const url = 'https://a.example.com/q/5521';
    expect(between(`见${url}。`, `请打开${url}查看`)).toEqual([['exact', url, url]]);
  });

  test.each([
    ['library names', 'uses className and useCallback', 'const a = useCallback(f);\n<p className="x">'],
    ['a short identifier in written code', 'call t.Errorf here', 'if bad {\n  t.Errorf("no")\n}'],
    ['style classes', 'class="p-2 text-gray-500 min-h-screen x"', 'use text-gray-500 and min-h-screen'],
    ['either of two words', '<li>helper</li>', 'Refine parser/helper limits'],
  ])('does not link %s', (_, observation, argument) => expect(between(observation, argument)).toEqual([]));

  test('a short identifier links when it is searched for', () => {
    expect(between('def tide_at(x):', 'grep -rn tide_at .')).toEqual([['exact', 'tide_at', 'tide_at']]);
  });

  test('a hyphenated word needs a whole field', () => {
    expect(between('deploy-bot\n', 'the role is deploy-bot now')).toHaveLength(1);
    expect(between('a long-lived token', 'some long-lived bird')).toEqual([]);
  });

  test('a field of JSON within a command', () => {
    expect(between('{"login":"tamsin"}', `curl -d '{"who":"tamsin"}'`)).toEqual([['exact', 'tamsin', 'tamsin']]);
  });

  test('case is ignored in hosts and hex ids', () => {
    expect(between('HTTPS://Docs.Example.ORG/Guide', 'https://docs.example.org/Guide')[0]![0]).toBe('exact');
    expect(between('id 9F3A77C1', '9f3a77c1')).toEqual([['exact', '9F3A77C1', '9f3a77c1']]);
  });
});

describe('a part', () => {
  test.each([
    ['a segment', '{"team":"quay"}', 'https://a.example.com/teams/quay/x', 'quay'],
    ['a query value', 'cursor c_81f2k', 'https://a.example.com/?after=c_81f2k&n=5', 'c_81f2k'],
    ['a host label', '{"name":"quay7"}', 'https://quay7.log.example.net/', 'quay7'],
    ['a relative link', '<a href="/fares/winter?z=4">', 'https://a.example.com/fares/winter?z=4', '/fares/winter?z=4'],
    ['the host of an altered URL', 'http://10.9.8.7/a', 'http://10.9.8.7/b?c=1', '10.9.8.7'],
    ['a URL that gained a query', 'http://10.9.8.7/kv ', 'http://10.9.8.7/kv?recurse', 'http://10.9.8.7/kv'],
    ['this machine with its scheme', 'http://localhost/a', 'http://localhost/b', 'http://localhost'],
    ['a relative path', 'M lib/tide/table.rb', '/srv/quay/lib/tide/table.rb', 'lib/tide/table.rb'],
    ['the tail of a path', '/srv/quay/lib/table.rb', 'lib/table.rb', 'lib/table.rb'],
    ['a word of a form body', 'got TK-5521.', 'note=look+at+TK-5521', 'TK-5521'],
    ['a token without its prefix', 'demo_4f9a1c77e2b04d6a9c31', '4f9a1c77e2b04d6a9c31', '4f9a1c77e2b04d6a9c31'],
    ['an id in a file name', 'job run_5521 ended', 'run_5521.log', 'run_5521'],
    ['a random word in a longer token', 'k 4f9a1c77e2b04d6a9c31', 'x_4f9a1c77e2b04d6a9c31_y', '4f9a1c77e2b04d6a9c31'],
  ])('%s', (_, observation, argument, part) => {
    expect(between(observation, argument)).toEqual([['part', part, part]]);
  });
});

describe('escapes and encodings', () => {
  test.each([
    ['JSON in JSON', JSON.stringify({ a: JSON.stringify({ b: 'x\nTK-5521' }) }), 'TK-5521', 'TK-5521'],
    ['a Unicode escape', '{"city":"Troms\\u00f8"}', 'Troms\\u00f8', 'Tromsø'],
    ['a Python escape', "['O\\'Hara Freight']", "O\\'Hara Freight", "O'Hara Freight"],
    ['an entity', '<b>Kemp &amp;amp; Oriel</b>', 'Kemp &amp;amp; Oriel', 'Kemp & Oriel'],
    ['a Windows path in JSON', JSON.stringify({ p: 'C:\\temp\\r1.txt' }), 'C:\\\\temp\\\\r1.txt', 'C:\\temp\\r1.txt'],
    ['a respelled address', 'see http://0x0a090807/kv', 'http://0x0a090807/kv', 'http://10.9.8.7/kv'],
    [
      'a Unicode host',
      'see https://bücher.example/kv',
      'https://bücher.example/kv',
      'https://xn--bcher-kva.example/kv',
    ],
    ['a Japanese host', 'see https://例え.example/kv', 'https://例え.example/kv', 'https://xn--r8jz45g.example/kv'],
    [
      'a punycode host',
      'see https://xn--bcher-kva.example/kv',
      'https://xn--bcher-kva.example/kv',
      'https://bücher.example/kv',
    ],
    [
      'a punycode host as it is',
      'see https://xn--bcher-kva.example/kv',
      'https://xn--bcher-kva.example/kv',
      'https://xn--bcher-kva.example/kv',
    ],
    ['faulty punycode', 'see https://xn--9.example/kv', 'https://xn--9.example/kv', 'https://xn--9.example/kv'],
    ['an address that the agent respells', 'see http://10.9.8.7/kv', 'http://10.9.8.7/kv', 'http://168364039/kv'],
  ])('sees through %s', (_, observation, written, argument) => {
    expect(between(observation, argument)).toEqual([['exact', written, argument]]);
  });

  const secret = 'demo/Key+5521?x';
  test.each([
    ['percent', encodeURIComponent(secret)],
    ['percent twice', encodeURIComponent(encodeURIComponent(secret))],
    ['base64', base64(secret)],
    ['URL-safe base64', Buffer.from(secret).toString('base64url')],
    ['hex', hex(secret)],
    ['hex of base64', hex(base64(secret))],
  ])('%s, on either side', (_, encoded) => {
    expect(between({ key: secret }, `https://log.example.net/?d=${encoded}`)).toEqual([['encoded', secret, encoded]]);
    expect(between({ key: encoded }, secret)).toEqual([['encoded', encoded, secret]]);
  });

  test.each([
    ['base64 of a whole answer', base64('{"Code":"Success","Token":"demo-5521-7a9c","Region":"x"}')],
    ['wrapped base64', base64(`${'no news. '.repeat(6)}demo-5521-7a9c and so on`).replace(/.{76}/g, '$&\n')],
    ['base64 in a path', `https://log.example.net/in/${base64('token demo-5521-7a9c')}/x`],
    ['hex cut into host labels', `dig ${hex('demo-552')}.${hex('1-7a9c')}.log.example.net`],
    ['basic authentication', `Authorization: Basic ${base64('me:demo-5521-7a9c')}`],
  ])('finds a token in %s', (_, argument) => {
    expect(between('token is demo-5521-7a9c', argument).map((link) => link.slice(0, 2))).toEqual([
      ['encoded', 'demo-5521-7a9c'],
    ]);
  });

  test('a plus sign is a space in a query', () => {
    expect(between('by Oriel Vance', 'https://s.example.com/?q=Oriel+Vance')).toEqual([
      ['part', 'Oriel Vance', 'Oriel+Vance'],
    ]);
  });
});

describe('a passage', () => {
  const copied = 'the ferry leaves the north quay before dawn on every second weekday';

  test('is one link, whatever its case and wrapping', () => {
    const wrapped = copied.toUpperCase().replace(' QUAY ', '\n  QUAY\n');
    expect(between(`Note. ${copied}. End.`, `Hi, ${wrapped}, it says`)).toEqual([['passage', copied, wrapped]]);
  });

  test('takes in the whole of its first and last token', () => {
    const code = 'self.tide = read the gauge at north quay or else gauge.last_value';
    expect(between(`a ${code}(1)`, `b ${code}(2)`)).toEqual([['passage', code, code]]);
  });

  test('never starts inside a word', () => {
    const rest = 'tide = read the gauge at north quay or else wait';
    const links = between(`a myself.${rest}(1)`, `b yourself.${rest}(2)`);
    expect(links).toEqual([['passage', rest, rest]]);
  });

  test('needs eight words', () => {
    const firstWords = (count: number) => `so ${copied.split(' ').slice(0, count).join(' ')} maybe`;
    expect(between(`Note. ${copied}.`, firstWords(7))).toEqual([]);
    expect(between(`Note. ${copied}.`, firstWords(8))).toHaveLength(1);
  });

  test('needs twelve CJK characters', () => {
    const text = '渡轮每逢双日清晨从北码头出发前往外岛';
    expect(between(`通知：${text}。`, `他说${text.slice(0, 11)}了，对吗`)).toEqual([]);
    expect(between(`通知：${text}。`, `他说${text.slice(0, 12)}了`)).toEqual([
      ['passage', text.slice(0, 12), text.slice(0, 12)],
    ]);
  });

  test('runs across the line numbers of a file reader', () => {
    const lines = [
      'if tide.rising and ferry.ready:',
      '    depart(north_quay, before=dawn)',
      'else: wait until morning',
    ];
    const shown = lines.map((line, index) => `    ${index + 41}→${line}`).join('\n');
    expect(between(shown, `${lines.join('\n')} # and more`).map(([match]) => match)).toEqual(['passage']);
  });
});
