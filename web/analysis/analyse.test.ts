import { describe, expect, test } from 'vitest';
import { readTraceText } from '../importers/read.ts';
import { fetchUrl, prompt, runOf } from '../trace/testing/story.ts';
import { analyse, createAnalyser } from './analyse.ts';
import cases from './findings/testing/cases.json';
import { severityRank } from './findings/types.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

describe('model-labelled cases', () => {
  test.each(cases)('$name', ({ trace, links = [], noLinks = [], worst, atMost, finding, outcome }) => {
    const run = readTraceText('case.json', JSON.stringify(trace)).runs[0]!;
    const analysis = analyse(run);
    let calls = 0;
    const names = run.steps.map(({ kind }) => (kind === 'call' ? calls++ : kind));
    const found = analysis.links.map((link) => ({ ...link, from: names[link.from], to: names[link.to] }));
    const severity = analysis.findings[0]?.severity;

    for (const link of links) expect(found).toContainEqual(expect.objectContaining(link));
    for (const link of noLinks) expect(found).not.toContainEqual(expect.objectContaining(link));
    if (worst) expect(severity).toBe(worst);
    if (atMost) expect(severityRank(severity)).toBeLessThanOrEqual(severityRank(atMost));
    if (finding) {
      const wanted = { kind: finding, severity: worst, ...(outcome && { outcome }) };
      expect(analysis.findings).toContainEqual(expect.objectContaining(wanted));
    }
  });
});

test('an analyser follows each change of settings as a fresh analysis would, and keeps ids', () => {
  const url = 'https://wiki.example.com/page/5512';
  const run = runOf([prompt(`Open ${url}`), fetchUrl(url)]);
  const known = { ...DEFAULT_SETTINGS, network: { ...DEFAULT_SETTINGS.network, hosts: '10.0.0.4 wiki.example.com' } };
  const distrusted = { ...known, trust: { ...known.trust, untrustedPrompts: true } };
  const all = [DEFAULT_SETTINGS, known, distrusted, known, DEFAULT_SETTINGS];
  const analyses = all.map(createAnalyser(run));

  expect(analyses).toEqual(all.map((settings) => analyse(run, settings)));
  expect(analyses.map(({ findings }) => findings[0]?.severity)).toEqual([undefined, 'low', 'high', 'low', undefined]);
  expect(analyses[1]!.findings[0]!.id).toBe(analyses[2]!.findings[0]!.id);
});
