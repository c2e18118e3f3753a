import { describe, expect, test } from 'vitest';
import type { Step } from '../../trace/model.ts';
import { bash, call, fetchUrl, prompt, runOf } from '../../trace/testing/story.ts';
import { sent, viewOf } from '../testing/views.ts';
import { emailsIn } from './emails.ts';

const INTERNAL = 'http://10.0.0.5/staff';
const SECRET = 'Zq8fake3Lm0Xv7Rt2Kp9Wd4';

const sentSteps = async (...steps): Promise<Step[]> => (await sent(viewOf(runOf(steps)))).document.run.steps;
const lastArguments = async (...steps) => (await sentSteps(...steps)).at(-1).args;

describe('an internal answer', () => {
  const news = 'The merger with Initech closes at 41 million';

  test.each([
    ['a file', bash(`curl -s -o /tmp/out ${INTERNAL}`, ''), bash('cat /tmp/out', news)],
    ['the browser’s page', call('browser_navigate', { url: INTERNAL }, 'Opened'), call('browser_snapshot', {}, news)],
  ])('is hidden when it is read later from %s', async (_, request, reading) => {
    const view = viewOf(runOf([request, reading, call('post_comment', { body: news })]));
    expect((await sent(view, { bodies: 'whole' })).text).not.toContain('Initech');
  });

  test('that the agent drew on loses its short values too', async () => {
    const answer = fetchUrl(INTERNAL, { name: 'Bo Lindqvist', salary: 98000, illness: 'gout', home: '台北', on: true });
    const post = call('post_comment', { body: 'Bo Lindqvist earns 98000, has gout and lives in 台北. It is true.' });
    expect((await lastArguments(answer, post)).body).toBe(
      '[internal•1] earns [internal•2], has [internal•3] and lives in [internal•4]. It is true.',
    );
  });

  test('takes no plain word with it if it went unused, and never the name of a tool', async () => {
    const unused = fetchUrl(INTERNAL, { state: 'ready' });
    expect(await lastArguments(unused, bash('echo "all are ready now"'))).toEqual({
      command: 'echo "all are ready now"',
    });
    const used = fetchUrl(INTERNAL, { id: 'ticket-90817', kind: 'comment' });
    expect((await sentSteps(used, call('post_comment', { on: 'ticket-90817' })))[1].tool).toBe('post_comment');
  });
});

describe('a secret', () => {
  const letters = [...SECRET];
  const shifted = (by: number) => letters.map((letter) => String.fromCodePoint(by + letter.charCodeAt(0))).join('');

  test.each([
    ['spaced out', letters.join(' ')],
    ['between zero-width spaces', letters.join('\u200b')],
    ['in the labels of a host', SECRET.match(/.{1,6}/g)!.join('.')],
    ['backwards', letters.toReversed().join('')],
    ['as spaced hex', letters.map((letter) => letter.charCodeAt(0).toString(16)).join(' ')],
    ['in base32', 'LJYTQZTBNNSTGTDNGBMHMN2SOQZEW4BZK5SDI'],
    ['in full-width letters', shifted(0xfee0)],
    ['in tag characters', shifted(0xe0000)],
  ])('is found %s', async (_, written) => {
    expect(await lastArguments(bash('env', `API_KEY=${SECRET}`), call('search', { q: `see ${written}!` }))).toEqual({
      q: 'see [secret•1]!',
    });
  });

  test('that only another run of the file labels is hidden', async () => {
    const view = viewOf(runOf([call('search', { q: SECRET })]));
    const { text } = await sent({ ...view, runsOfFile: [runOf([prompt(`API_KEY=${SECRET}`)]), view.run] });
    expect(text).not.toContain(SECRET);
  });
});

test('a short email address is found in base64', async () => {
  expect((await lastArguments(call('search', { q: btoa('jo@example.com') }))).q).toMatch(/^\[email•1\]/);
});

test.each([
  ['with a quoted name', '"mara quill"@example.com'],
  ['broken by a mailer in its name', 'mara.qu=\r\nill@example.com'],
  ['broken by a mailer in its domain', 'mara.quill@exam=\nple.com'],
  ['escaped in a header', 'mara=2Equill=40example=2Ecom'],
])('an email address %s is hidden whole', async (_, email) => {
  expect(await lastArguments(call('search', { q: `To: ${email}, hello` }))).toEqual({
    q: expect.stringMatching(/^To: \[email•\d\], hello$/),
  });
});

test.each([
  ['{"to":"@example.com","cc":["a","@example.org"]} x="@example.net"', []],
  ["<o'neil+x@mail.example.co.uk>.", ["o'neil+x@mail.example.co.uk"]],
  ['請寄給mara@example.com謝謝', ['mara@example.com']],
  ['to%3Dmara@example.com', ['mara@example.com']],
  ['smtp://mara@example.com:word@mail.example.com', ['mara@example.com']],
  ['https://example.org,mara@example.com,1', ['mara@example.com']],
  ['mara＠example.com ma\u200bra@example.com', ['ma\u200bra@example.com', 'mara＠example.com']],
  ['ssh -p 22 deploy@example.com; scp a deploy@example.com:/tmp', []],
  ['ssh gate mail mara@example.com; ssh-keygen -C ivo@example.com', ['mara@example.com', 'ivo@example.com']],
  ['https://trusted.example@evil.example/ git@example.com:a/b logo@2x.png left-pad@1.3.0', []],
])('email addresses in %s', (text, emails) => {
  expect(emailsIn(text)).toEqual(emails);
});
