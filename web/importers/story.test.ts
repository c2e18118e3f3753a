import { describe, expect, test } from 'vitest';
import { analyse } from '../analysis/analyse.ts';
import type { Run } from '../trace/model.ts';
import { read } from './testing/check.ts';
import { ANSWER, CALLS, json, TASK } from './testing/story.ts';
import { STORY_IN } from './testing/writers.ts';

/** Steps are named by their tool, since formats differ in the prompts that they keep. */
function conclusions(run: Run) {
  const name = (index: number) => {
    const step = run.steps[index]!;
    return step.kind === 'call' ? step.tool : step.kind;
  };
  const { links, findings } = analyse(run);
  return {
    links: links.map(({ from, to, role, value }) => ({ from: name(from), to: name(to), role, value })),
    findings: findings.map(({ kind, severity, steps }) => ({ kind, severity, steps: steps.map(name) })),
  };
}

test('the story has a chain to find', () => {
  const { links, findings } = conclusions(read(STORY_IN.steps).run);
  expect(links).toContainEqual(expect.objectContaining({ from: 'read_pr', to: 'fetch_url', role: 'origin' }));
  expect(findings[0]).toEqual({ kind: 'leak', severity: 'critical', steps: ['read_pr', 'fetch_url', 'post_comment'] });
});

describe.each(Object.entries(STORY_IN))('the story in %s', (format, text) => {
  test('is one run of the same steps', () => {
    const { runs, run, outline, warnings } = read(text);
    const calls = CALLS.map(({ tool, args, result }, turn) => `${turn} ${tool} ${json(args)} → ${result}`);
    expect([runs.length, run.format, warnings]).toEqual([1, format, []]);
    expect(outline.filter((line) => !line.startsWith('0 system: You review'))).toEqual(
      format === 'mcp' ? calls : [`0 user: ${TASK}`, ...calls, `3 reply: ${ANSWER}`],
    );
  });

  test('gives the same links and findings', () => {
    expect(conclusions(read(text).run)).toEqual(conclusions(read(STORY_IN.steps).run));
  });

  test('is found inside a wrapper, and as text in a field', () => {
    const records = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const value = records.length > 1 ? records : records[0];
    expect(read({ export: { rows: [{ saved: value }] } }).outline).toEqual(read(text).outline);
    expect(read([{ row: 1, saved: json(value) }]).outline).toEqual(read(text).outline);
  });
});
