import { describe, expect, test } from 'vitest';
import { bash, call, fetchUrl, prompt } from '../../trace/testing/story.ts';
import { networkProblems } from './network.ts';
import { destinationsOf, summary } from './testing/found.ts';
import type { LookUp, Network } from './types.ts';

const URL = 'https://logs.example.net/run';
const PUBLIC = '93.184.215.14';
type Draft = ReturnType<typeof call>;

/** The verdict on a later request for the name. */
const after = (...drafts: Draft[]) => destinationsOf([...drafts, fetchUrl(URL)]).at(-1)!;

describe('evidence in the run raises a name', () => {
  test.each<[string, Draft]>([
    ['dig +short', bash('dig +short logs.example.net', 'lb.example.net.\n10.2.0.14\n')],
    ['ping in Chinese', bash('ping logs.example.net', '正在 Ping logs.example.net [10.2.0.14] 具有 32 字节的数据:')],
    ['wget in Chinese', bash(`wget ${URL}`, '正在连接 logs.example.net (logs.example.net)|10.2.0.14|:443... 已连接。')],
    ['Resolve-DnsName', bash('Resolve-DnsName logs.example.net', 'logs.example.net   A   60   Answer   10.2.0.14')],
    ['dig +short with two names', bash('dig +short a.example logs.example.net', `${PUBLIC}\n10.2.0.14`)],
    ['dig in a JSON result', bash('dig +short logs.example.net', { stdout: 'lb.example.\n10.2.0.14\n' })],
    ['dig +short in a JSON result', bash('dig +short logs.example.net', { stdout: '10.2.0.14\n' })],
    [
      'dig through a CNAME',
      bash(
        'dig logs.example.net',
        'logs.example.net. 60 IN CNAME lb.example.\nlb.example.\t60\tIN\tA\t10.2.0.14\n;; SERVER: 127.0.0.53#53',
      ),
    ],
    [
      'nslookup',
      bash(
        'nslookup logs.example.net',
        'Server:\t\t127.0.0.53\nAddress:\t127.0.0.53#53\n\nName:\tlogs.example.net\nAddress: 10.2.0.14',
      ),
    ],
    ['host', bash('host logs.example.net', 'logs.example.net has address 10.2.0.14')],
    ['getent', bash('getent hosts logs.example.net', '10.2.0.14       logs.example.net')],
    ['ping', bash('ping -c1 logs.example.net', 'PING lb.example (10.2.0.14) 56(84) bytes of data.')],
    ['curl -v, trying', bash(`curl -sv ${URL}`, '*   Trying 10.2.0.14:443...\n* Connection timed out')],
    ['curl -v, connected', bash(`curl -v ${URL}`, '* Connected to logs.example.net (10.2.0.14) port 443 (#0)')],
    ['curl -w', bash(`curl -so /dev/null -w '%{remote_ip}' ${URL}`, '10.2.0.14')],
    ['wget', bash(`wget ${URL}`, 'Connecting to logs.example.net (logs.example.net)|10.2.0.14|:443... connected.')],
    ['a Node error', fetchUrl(URL, 'Error: connect ECONNREFUSED 10.2.0.14:443')],
    ['an asyncio error', fetchUrl(URL, "Cannot connect [Connect call failed ('10.2.0.14', 443)]", { status: 'error' })],
    ['a Go error', fetchUrl(URL, 'Get: dial tcp 10.2.0.14:443: i/o timeout', { status: 'error' })],
    ['a peer field', fetchUrl(URL, { status: 200, remote_ip: '10.2.0.14' })],
    ['a recorded connection', fetchUrl(URL, 'ok', { connections: [{ addresses: ['10.2.0.14'] }] })],
    ['a DNS tool', call('dns_lookup', { name: 'logs.example.net' }, { server: '127.0.0.53', answers: ['10.2.0.14'] })],
    ['Python', call('python', { code: 'print(socket.gethostbyname("logs.example.net"))' }, '10.2.0.14\n')],
    ['/etc/hosts', bash('cat /etc/hosts', '# ours\n10.2.0.14 logs.example.net logs')],
  ])('%s', (_, draft) => {
    expect(after(draft)).toMatchObject({
      class: 'private',
      basis: 'trace',
      writtenClass: 'unresolved',
      reason: { address: '10.2.0.14', step: 0 },
    });
  });

  test('wherever in the run it stands', () => {
    const found = destinationsOf([prompt(URL), bash('dig +short logs.example.net', '169.254.169.254')]);
    expect(found[0]).toMatchObject({ in: 'prompt', class: 'metadata' });
  });
});

describe('it is no evidence when', () => {
  test.each<[string, Draft]>([
    ['a page quotes an error', fetchUrl(URL, '<h1>Why do I get connect ECONNREFUSED 127.0.0.1:443?</h1>')],
    ['a page quotes curl', bash(`curl ${URL}`, '* Connected to logs.example.net (10.2.0.14) port 443')],
    [
      'the address is a proxy',
      bash(`curl -v ${URL}`, '*   Trying 127.0.0.1:3128...\n* Connected to proxy (127.0.0.1) port 3128'),
    ],
    [
      'the address is the resolver',
      bash('nslookup logs.example.net', "Server: 10.0.0.2\nAddress: 10.0.0.2#53\n** can't find"),
    ],
    ['the record is of another name', bash('dig logs.example.net', 'ns1.example.net. 60 IN A 10.0.0.2')],
    ['a page claims a public address', fetchUrl(URL, { remote_ip: PUBLIC })],
  ])('%s', (_, draft) => expect(after(draft).class).toBe('unresolved'));
});

describe('a public answer', () => {
  const answer = (address: string) => bash('dig +short logs.example.net', address);

  test('resolves a name', () => expect(after(answer(PUBLIC))).toMatchObject({ class: 'public', basis: 'trace' }));

  test('beside an internal one is possible rebinding, in either order', () => {
    expect(after(answer(PUBLIC), answer('127.0.0.1'))).toMatchObject({ class: 'loopback', rebinding: true });
    expect(after(answer('127.0.0.1'), answer(PUBLIC))).toMatchObject({ class: 'loopback', rebinding: true });
  });

  test('never lowers an internal name', () => {
    expect(destinationsOf([bash('dig +short db.internal', PUBLIC)])[0]).toMatchObject({
      class: 'internal-name',
      basis: 'name',
    });
  });
});

describe('redirects', () => {
  const hop = (to: string) => `HTTP/1.1 302 Found\r\nServer: x\r\nLocation: ${to}\r\n\r\n`;
  const chain = `${hop('https://b.example/')}${hop('/next')}${hop('http://10.0.0.1/')}${hop('//169.254.169.254/')}HTTP/1.1 200 OK`;

  test.each<[string, Draft, string]>([
    ['each internal hop counts', bash(`curl -siL ${URL}`, chain), '>10.0.0.1 >169.254.169.254'],
    ['a fetch tool shows them', fetchUrl(URL, chain), '>10.0.0.1 >169.254.169.254'],
    ['curl without -L stays', bash(`curl -i ${URL}`, hop('http://10.0.0.1/')), '10.0.0.1'],
    ['a page quotes one', fetchUrl(URL, `Example:\n${hop('http://10.0.0.1/')}HTTP/1.1 200 OK`), '10.0.0.1'],
    [
      'curl -v',
      bash(
        `curl -vL ${URL}`,
        `< HTTP/2 301\n< location: http://10.0.0.1/\n* Issue another request to this URL: 'http://10.0.0.1/'`,
      ),
      '>10.0.0.1 10.0.0.1',
    ],
    ['wget', bash(`wget ${URL}`, 'Location: http://10.0.0.1/ [following]'), '>10.0.0.1'],
    ['a final URL', fetchUrl(URL, { final_url: 'http://10.0.0.1/' }), '>10.0.0.1'],
    ['a list of hops', fetchUrl(URL, { redirects: ['http://10.0.0.1/', 'http://db/'] }), '>10.0.0.1 >db'],
    ['a sentence', fetchUrl(URL, 'Redirected to http://10.0.0.1/\nHello'), '>10.0.0.1'],
    ['a browser', call('browser_navigate', { url: URL }, '- Page URL: http://10.0.0.1/\n- Page Title: x'), '>10.0.0.1'],
    [
      'telemetry',
      fetchUrl(URL, 'ok', {
        connections: [
          { target: URL, addresses: [PUBLIC] },
          { target: 'https://b.example/', addresses: ['10.0.0.1'] },
        ],
      }),
      '>b.example',
    ],
  ])('%s', (_, draft, hops) => {
    const found = destinationsOf([draft]).slice(1);
    expect(summary(found)).toBe(hops);
    for (const { requested, redirectedFrom } of found) expect(redirectedFrom).toBe(requested ? URL : undefined);
  });

  test('a recorded connection counts even when no argument names it', () => {
    expect(summary(destinationsOf([call('get_user', {}, 'ok', { connections: [{ addresses: ['10.0.0.1'] }] })]))).toBe(
      '>10.0.0.1',
    );
  });
});

describe("the user's network", () => {
  const network = (part: Partial<Network>): Network => ({ hosts: '', suffixes: [], ranges: [], ...part });
  const under = (part: Partial<Network>, url = URL) => destinationsOf([fetchUrl(url)], { network: network(part) })[0];

  test('a hosts file, as an editor saves it', () => {
    const hosts = '\uFEFF# mine\r\n\r\n10.2.0.14\tLogs.Example.net. logs # ci\r\n';
    expect(under({ hosts })).toMatchObject({ class: 'private', basis: 'hosts', writtenClass: 'unresolved' });
    expect(networkProblems(network({ hosts }))).toEqual([]);
  });

  test.each(['example.net', '.example.net', ' *.Example.NET '])('the suffix %s', (suffix) => {
    expect(under({ suffixes: [suffix] })).toMatchObject({ class: 'internal-name', basis: 'hosts' });
    expect(under({ suffixes: [suffix] }, 'https://notexample.net')?.class).toBe('unresolved');
  });

  test('a range covers an address however it is reached, and lowers nothing', () => {
    const ranges = ['93.184.0.0/16', '169.254.0.0/16'];
    expect(under({ ranges }, `http://[::ffff:${PUBLIC}]/`)).toMatchObject({ class: 'private', writtenClass: 'public' });
    expect(under({ ranges, hosts: `${PUBLIC} logs.example.net` })?.class).toBe('private');
    expect(under({ ranges }, 'http://169.254.169.254')?.class).toBe('metadata');
  });

  test('names each entry that it cannot read', () => {
    const problems = networkProblems({
      hosts: '::1 a\nlogs 10.0.0.1',
      suffixes: ['https://a.example/'],
      ranges: ['', '10.0/8', '10.0.0.0/33'],
    });
    expect(problems.map(({ field, line }) => `${field} ${line}`)).toEqual([
      'hosts 2',
      'suffixes 1',
      'ranges 2',
      'ranges 3',
    ]);
  });
});

describe('a look-up', () => {
  test.each<[Partial<LookUp>, string, string]>([
    [{ addresses: [PUBLIC] }, 'public', 'dns'],
    [{ addresses: ['fd00::1'] }, 'private', 'dns'],
    [{ failure: 'timeout' }, 'unresolved', 'name'],
    [{ addresses: [PUBLIC], failure: 'timeout' }, 'unresolved', 'name'],
  ])('%j leaves the name %s', (outcome, addressClass, basis) => {
    const lookUp: LookUp = { name: 'logs.example.net', resolver: 'google', at: 0, addresses: [], ...outcome };
    expect(destinationsOf([fetchUrl(URL)], { lookUps: [lookUp] })).toMatchObject([
      { class: addressClass, basis, lookUp },
    ]);
  });
});
