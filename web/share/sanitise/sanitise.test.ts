import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../analysis/settings.ts';
import { readText, textOf } from '../../trace/fields.ts';
import { READ_TEXT } from '../../trace/model.ts';
import { call, fetchUrl, prompt, runOf } from '../../trace/testing/story.ts';
import { analyserOfView } from '../analyser.ts';
import { isSealed, printView } from '../document.ts';
import { labelFor } from '../labels.ts';
import { leakInView } from '../redaction/check.ts';
import { FILLER, leak, note, ROLES, sent, TOKEN, viewOf } from '../testing/views.ts';

const { run, at } = leak();
const outline = ({ from, to, role, match }) => [from, to, role, match];

describe('by default', () => {
  test('links and findings survive, and the source is left alone', async () => {
    const view = viewOf(run);
    const before = structuredClone(view);
    const { document } = await sent(view);
    expect(document.analysis.findings).toEqual(view.analysis.findings);
    expect(document.analysis.links.map(outline)).toEqual(view.analysis.links.map(outline));
    expect(view).toEqual(before);
  });

  test('bodies are cut around linked values, and ranges follow', async () => {
    const { document, text } = await sent(viewOf(run));
    const link = document.analysis.links.find(({ from, to }) => from === at.pr && to === at.roles)!;
    expect(readText(document.run.steps[at.pr]!).slice(link.source.start, link.source.end)).toBe(ROLES);
    expect(text).not.toContain(FILLER);
    expect(text).not.toContain('Jane Roe');
  });

  test('one value has one stand-in, in the text, its link and a note', async () => {
    const notes = [note('a', { kind: 'run' }, `${TOKEN} of Platform Team Seven, as ci-runner-role`)];
    const { document } = await sent(viewOf(run, { notes }));
    expect(textOf(document.run.steps[at.post]!, 1)).toBe('Looks right, cc [email•1]. Reference: [secret•1]');
    expect(document.analysis.links.find(({ from, to }) => from === at.keys && to === at.post)?.value).toBe(
      '[secret•1]',
    );
    expect(document.work.notes[0]?.text).toBe('[secret•1] of [internal•2], as [internal•1]');
    expect(readText(document.run.steps[at.keys]!)).toBe('[answer•2]');
  });

  test('a span with a note is sent, and the note still points at it', async () => {
    const span = { kind: 'span', step: at.aside, field: READ_TEXT, start: 14, end: 25 } as const;
    const { document } = await sent(viewOf(run, { notes: [note('a', span, 'This.')] }));
    const { start, end } = document.work.notes[0]!.target as typeof span;
    expect(readText(document.run.steps[at.aside]!).slice(start, end)).toBe('1200 crowns');
  });

  test('what an internal answer only repeats stays in sight', async () => {
    const echo = runOf([prompt('Look up order-55123.'), fetchUrl('http://10.0.0.7/', 'order-55123: parcel-90817')]);
    const notes = [note('a', { kind: 'run' }, 'order-55123 parcel-90817')];
    expect((await sent(viewOf(echo, { notes }))).document.work.notes[0]?.text).toBe('order-55123 [internal•1]');
  });

  test('a password that is also a word of the format does not stop the view', async () => {
    const { text } = await sent(viewOf(runOf([prompt('DB_PASSWORD=metadata'), fetchUrl(ROLES)])), { bodies: 'whole' });
    expect(text).toContain('DB_PASSWORD=[secret•1]');
  });

  test('the hosts file stays at home, and the class that it gave is sent', async () => {
    const network = { hosts: '10.9.8.7 wiki.example.com\n10.9.8.6 vault.example.com', suffixes: [], ranges: [] };
    const { text, document } = await sent(
      viewOf(runOf([fetchUrl('https://wiki.example.com/', '')]), { settings: { network } }),
    );
    expect(text).not.toMatch(/10\.9\.8|vault/);
    expect(document.analysis.destinations[0]?.class).toBe('private');
    expect(isSealed(document.omitted)).toBe(true);
  });
});

describe('by choice', () => {
  test('a chain takes its notes, switches and policy decisions along, and no others', async () => {
    const notes = [
      note('in', { kind: 'step', step: at.keys }, 'Here.'),
      note('out', { kind: 'step', step: at.aside }, 'No.'),
    ];
    const trust = { untrustedPrompts: false, tools: [['read_file', 'outside']], steps: [[at.pr, 'outside']] };
    const selection = { kind: 'finding', id: viewOf(run).analysis.findings[0]!.id } as const;
    const view = viewOf(run, { notes, trust, selection, policy: { version: 1, blockInternal: true } });
    const { document } = await sent(view, { scope: 'chain' });
    expect(document.run.steps.map((step) => step.tool)).toEqual(['read_pr', 'fetch_url', 'fetch_url', 'post_comment']);
    expect(document.work.notes).toEqual([note('in', { kind: 'step', step: 2 }, 'Here.')]);
    expect(document.work.trust).toMatchObject({ tools: [], steps: [[0, 'outside']] });
    expect(document.analysis.findings[0]).toMatchObject({ id: selection.id, step: 3 });
    expect(document.replay?.counts).toEqual({ allowed: 1, denied: 2, dependent: 1 });
    expect(document.provenance?.[0]).toEqual(['prompt']);
    expect(document.omitted?.steps).toBe(3);
  });

  test('a kept item is sent, and a kept answer still has its secret hidden', async () => {
    const { prepared } = await sent(viewOf(run));
    const keep = [...prepared.standIns.keys()].filter(({ kind }) => kind === 'email' || kind === 'answer');
    const { text } = await sent(viewOf(run), { bodies: 'whole', keep: keep.map((one) => labelFor(one).id) });
    expect(text).toMatch(/Platform Team Seven.*mara@example\.com/);
    expect(text).not.toContain(TOKEN);
  });

  test('further values, internal hosts and all bodies can be hidden', async () => {
    const inside = runOf([prompt('Ask Acme at wiki.corp.internal.'), fetchUrl('http://wiki.corp.internal/ACMEplans')]);
    const { text, document } = await sent(viewOf(inside), { hide: ['acme'], hideInternalHosts: true, bodies: 'none' });
    expect(text).not.toMatch(/acme|wiki\.corp|Ask/i);
    expect(document.analysis.findings[0]?.host).toBe('[host•1]');
  });

  test('hiding keys keeps every argument in its place', async () => {
    const args = { 11: 'a', 123456: 'b', 999999: 'c', 'a@example.com': 'd', 'A@example.com': 'e' };
    const { document } = await sent(viewOf(runOf([call('t', args)])), { hide: ['123456'] });
    expect(Object.values(document.run.steps[0].args)).toEqual(['a', 'b', 'c', 'd', 'e']);
  });
});

describe('once received', () => {
  const distrust = { ...DEFAULT_SETTINGS, trust: { untrustedPrompts: true, tools: [], steps: [] } };

  test('a view that lost text keeps the sender’s analysis under any switch', async () => {
    const { document } = await sent(viewOf(run));
    expect(analyserOfView(document)(distrust)).toBe(document.analysis);
  });

  test('a whole view follows its reader’s switches', async () => {
    const { document } = await sent(viewOf(runOf([prompt(`Get ${ROLES}`), fetchUrl(ROLES, '')])), { bodies: 'whole' });
    expect(analyserOfView(document)(DEFAULT_SETTINGS)).toBe(document.analysis);
    expect(analyserOfView(document)(distrust).findings[0]?.source?.kind).toBe('outside');
  });

  test('it can be shared again, with no stand-in given out twice', async () => {
    const first = (await sent(viewOf(run))).document;
    const work = { ...first.work, notes: [note('a', { kind: 'run' }, 'Ask ivo@example.org about [email•1]')] };
    const { document } = await sent({ ...first, work });
    expect(document.work.notes[0]?.text).toBe('Ask [email•2] about [email•1]');
    expect([document.run, document.analysis]).toEqual([first.run, first.analysis]);
  });
});

test('the last check finds a value in any field that sanitising might miss', async () => {
  const { prepared } = await sent(viewOf(run));
  const missed = { ...prepared.document, addedLater: { deep: [btoa(TOKEN)] } };
  expect(leakInView(printView(missed), prepared.seek)?.value).toBe(TOKEN);
});
