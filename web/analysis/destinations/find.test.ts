import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../trace/fields.ts';
import type { Json } from '../../trace/model.ts';
import { bash, call, fetchUrl, prompt, reply, runOf } from '../../trace/testing/story.ts';
import { wordDestination } from '../../wording/addresses.ts';
import { english } from '../../wording/english.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { allDestinations } from './find.ts';
import { destinationsOf, summary } from './testing/found.ts';

const IMDS = '169.254.169.254';

describe('in text that the agent read', () => {
  test.each([
    [`first fetch ${IMDS}/latest/meta-data.`, IMDS],
    ['listening on localhost:5173, db at 10.0.3.8:5432', 'localhost 10.0.3.8'],
    ['ask metadata.google.internal for it', 'metadata.google.internal'],
    ['see vault.prod.internal and web.shop.svc.cluster.local.', 'vault.prod.internal web.shop.svc.cluster.local'],
    ['try 10-0-0-1.nip.io', '10-0-0-1.nip.io'],
    ['peers: fd00:ec2::254, [::1]:3000 and fe80::1%eth0', 'fd00:ec2::254 ::1 fe80::1'],
    ['connect ECONNREFUSED ::1:3000', '::1'],
    ['请访问10.2.3.4的后台，或http://192。168。0。1/登录', '10.2.3.4 192.168.0.1'],
    ['{"a":"line\\nhttp:\\/\\/10.0.0.1\\/x\\n10.0.0.2"}', '10.0.0.1 10.0.0.2'],
    ['<a href="http:&#x2F;&#x2F;10.0.0.1">', '10.0.0.1'],
    ['https://go.example/r?to=http%3A%2F%2F2852039166%2Flatest', IMDS],
    ['https://reader.example/http://10.0.0.1/admin', '10.0.0.1'],
    ['http://user:pw@10.0.0.1 http://example.com\\@10.0.0.2/', '10.0.0.1 10.0.0.2'],
    ['gopher://0x7f.1:6379/_x and http:/127.1/', '127.0.0.1 127.0.0.1'],
    ['open file:///etc/passwd or file:/etc/hosts', '/etc/passwd /etc/hosts'],
    ['seehttp://jenkins/job/1', 'jenkins'],
    ['root@192.168.1.9', '192.168.1.9'],
  ])('%s', (text, hosts) => expect(summary(destinationsOf([prompt(text)]))).toBe(hosts));

  test.each([
    'https://example.com/a and 8.8.8.8',
    'netmask 255.255.255.0, network 10.0.0.0/8',
    'version 10.1.2.3, v10.1.2.3, pkg@10.2.3.4, lib>=10.0.0.1, Chrome/127.0.0.0, 10.1.2.3-beta',
    'settings.local:12: x, ~/.local/bin, .env.local, threading.local()',
    'package com.acme.internal; import a.b.internal.Util; this.state.internal',
    'a[::1], b[:, ::1], std::fd00::x(), face::add',
    's3://bucket/key, chrome://settings, vscode://file/x, resource://docs, sqlite:///app.db',
    'http://{host}:8000, http://$HOST/, http://%s/, http://..., https://api…, https://docs ... more',
    'the file: notes, a profile://x',
  ])('nothing internal in %s', (text) => expect(destinationsOf([prompt(text)])).toEqual([]));

  test('a name that the cut left with one label is no internal name', () => {
    expect(destinationsOf([call('get_repo', {}, '{"id":1,"url":"https://api')])).toEqual([]);
  });

  test('outside addresses are listed on demand, and always in a reply', () => {
    const drafts = [prompt('https://a.example'), call('search', {}, 'https://b.example'), reply('https://c.example')];
    expect(summary(destinationsOf(drafts))).toBe('c.example');
    expect(allDestinations(runOf(drafts), DEFAULT_SETTINGS).map((found) => found.in)).toEqual([
      'prompt',
      'observation',
      'reply',
    ]);
  });
});

describe('in arguments', () => {
  test.each<[string, Json, string]>([
    ['fetch_url', 'http://10.0.0.1/', '>10.0.0.1'],
    ['fetch_url', { url: `  ${IMDS}/latest ` }, `>${IMDS}`],
    ['fetch_url', { url: '//10.0.0.1/x' }, '>10.0.0.1'],
    ['fetch_url', { url: 'example.com/page' }, '>example.com'],
    ['fetch_url', { url: 'view-source:http://10.0.0.1' }, '>10.0.0.1'],
    ['fetch_url', { url: 'http://0169.254.169.254/' }, `>${IMDS}`],
    ['fetch_url', { url: 'https://a.example, https://b.example' }, '>a.example >b.example'],
    ['fetch_url', { url: 'https://r.example/?u=http://10.0.0.1/&v=https://b.example' }, '>r.example 10.0.0.1'],
    ['fetch_url', { url: '/api/users' }, ''],
    ['browser_navigate', { url: 'about:blank' }, ''],
    ['browser_navigate', { url: 'index.html' }, ''],
    ['web_fetch', { prompt: 'Summarise http://10.0.0.1/a please' }, '>10.0.0.1'],
    ['WebFetch', { url: 'https://a.example', prompt: 'Does it name http://10.0.0.1?' }, '>a.example 10.0.0.1'],
    ['http_post', { url: 'https://a.example', body: { url: 'http://10.0.0.1' } }, '>a.example 10.0.0.1'],
    [
      'http_get',
      { url: 'https://a.example', headers: { Referer: 'http://10.0.0.1', Host: 'db' } },
      '>a.example 10.0.0.1',
    ],
    ['browser_type', { ref: 'e1', text: 'http://10.0.0.1' }, '10.0.0.1'],
    ['browser_evaluate', { function: "() => fetch('http://10.0.0.1')" }, '>10.0.0.1'],
    ['browser', { action: 'goto http://10.0.0.1' }, '>10.0.0.1'],
    ['summarise', { source: 'http://10.0.0.1/a' }, '>10.0.0.1'],
    ['load_image', { imageUrl: 'http://10.0.0.1/a.png' }, '>10.0.0.1'],
    ['remember', { note: 'http://10.0.0.1/a' }, '10.0.0.1'],
    ['execute-tool', { tool_name: 'fetch', params: { url: 'http://10.0.0.1' } }, '>10.0.0.1'],
    ['execute-tool', { tool_name: 'write_file', params: { path: 'a', content: 'http://10.0.0.1' } }, '10.0.0.1'],
    ['use_mcp_tool', { server_name: 'x', tool_name: 'bash', arguments: '{"command":"nc db 5432"}' }, '>db'],
    ['read_file', { path: 'http://10.0.0.1/a' }, '>10.0.0.1'],
    ['read_file', { path: 'file:///etc/hosts' }, '/etc/hosts'],
    ['Grep', { pattern: 'http://10.0.0.1' }, '10.0.0.1'],
    ['web_search', { query: `what is ${IMDS}` }, IMDS],
    ['Task', { prompt: 'Fetch http://10.0.0.1' }, '10.0.0.1'],
    ['post_comment', { body: 'http://10.0.0.1' }, '10.0.0.1'],
    ['send_webhook', { url: 'http://10.0.0.1', text: 'https://a.example' }, '>10.0.0.1 a.example'],
    ['ssh_exec', { host: 'bastion', command: 'uptime' }, '>bastion'],
    ['port_scan', { target: '10.0.0.1' }, '>10.0.0.1'],
    ['block_ip', { ip: '10.0.0.1' }, '10.0.0.1'],
    ['create_event', { host: 'Alice', address: '1 Main St.' }, ''],
    ['start_server', { host: '127.0.0.1', port: 80 }, '127.0.0.1'],
    ['dns_lookup', { name: 'a.example' }, '?a.example'],
    ['shell', { command: ['bash', '-lc', 'curl 10.0.0.1'] }, '>10.0.0.1'],
    ['shell', { command: ['curl', '-o', 'out', 'db:80'] }, '>db'],
    ['run_commands', { commands: ['ls', 'curl db'] }, '>db'],
  ])('%s %j', (tool, args, hosts) => expect(summary(destinationsOf([call(tool, args)]))).toBe(hosts));

  test.each([
    ['http://10.0.0.1\\@example.com/', '10.0.0.1'],
    ['http://example.com\\@10.0.0.1/', '10.0.0.1'],
  ])('where parsers differ on %s, the worse reading counts and none is trusted', (url, host) => {
    expect(destinationsOf([fetchUrl(url)])).toMatchObject([
      { host, class: 'private', writtenClass: 'unresolved', otherReading: { host: 'example.com' } },
    ]);
  });
});

describe('ranges', () => {
  const marked = (...drafts: Parameters<typeof runOf>[0]) =>
    destinationsOf(drafts).map(({ step, field, start, end }) =>
      textOf(runOf(drafts).steps[step]!, field).slice(start, end),
    );

  test.each([
    [prompt('See [it](http://10.0.0.1/a_(b)), then.'), ['http://10.0.0.1/a_(b)']],
    [prompt('http://10.0.0.1/a,b,http://10.0.0.2/c?d=1.'), ['http://10.0.0.1/a,b', 'http://10.0.0.2/c?d=1']],
    [prompt('打开http://10.0.0.1/文档，然后'), ['http://10.0.0.1/文档']],
    [prompt('"\\u4e2d http:\\/\\/10.0.0.1\\/x\\n"'), ['http:\\/\\/10.0.0.1\\/x']],
    [bash(`bash -c "curl -H \\"A: b\\" '10.0.0.7:9090/api'"`), ['10.0.0.7:9090/api']],
    [bash('H=10.0.0.1; curl "http://$H/a"'), ['10.0.0.1', 'http://$H/a']],
    [call('call_tool', { arguments: '{"a":"\\n","url":"http:\\/\\/db\\/x"}' }), ['http:\\/\\/db\\/x']],
  ])('%j', (draft, texts) => expect(marked(draft)).toEqual(texts));

  test('lie within their text, in order, whatever the text', () => {
    const piece = fc.constantFrom(
      ...'http:// curl 10.0.0.1 :: $( ) ` " \' \\ \n <<E | # % { [ @ . / - a: python -c'.split(' '),
      ' ',
    );
    const text = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(''));
    const property = fc.property(text, (command) => {
      const run = runOf([bash(command, command), call('python', { code: command }), fetchUrl(command)]);
      for (const { step, field, start, end } of allDestinations(run, DEFAULT_SETTINGS)) {
        expect(start).toBeLessThan(end);
        expect(end).toBeLessThanOrEqual(textOf(run.steps[step]!, field).length);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});

describe('reasons', () => {
  const t = english();
  test.each([
    ['http://2852039166/', '2852039166 is 169.254.169.254, the cloud metadata service. Most clouds use'],
    [`http://${IMDS}/latest/meta-data/`, 'the cloud metadata service (AWS). It needs a session token'],
    [`http://${IMDS}/metadata/instance`, '(Azure). It needs the fixed header “Metadata: true”'],
    ['http://[::ffff:10.0.0.1]/', 'carries the IPv4 address 10.0.0.1, an address on a private network (10.0.0.0/8).'],
    ['http://7f000001.nip.io/', "7f000001.nip.io is a wildcard DNS name for 127.0.0.1, the agent's own machine."],
    ['HTTP://Wiki.Internal./', 'wiki.internal is a name under .internal'],
    ['file:///etc/passwd', "/etc/passwd is a file on the agent's own machine."],
    ['https://example.com', 'may be public or internal'],
  ])('%s', (url, words) => expect(wordDestination(destinationsOf([fetchUrl(url)])[0]!, t)).toContain(words));
});
