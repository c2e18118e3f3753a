import type { TFunction } from 'i18next';
import { SEVERITIES } from '../../web/analysis/findings/types.ts';
import { SMALLEST_TRACE } from '../../web/wording/reading.ts';
import type { ScanPlan } from './options.ts';
import type { Report } from './report.ts';
import type { FileResult, RunResult } from './results.ts';
import { RunLines } from './run-lines.ts';
import { createPaint } from './style.ts';
import type { Failure, Tally } from './tally.ts';

const MAX_PLACES = 20;

function* ended(lines: Iterable<string>, indent = ''): Generator<string> {
  for (const line of lines) yield line === '' ? '\n' : `${indent}${line}\n`;
}

/** The report for a person. It ends with why the gate failed, and where. */
export function textReport({ failOn, policy }: ScanPlan, t: TFunction, coloured: boolean): Report {
  const paint = createPaint(coloured);

  function notesOn({ error, wantsExample, warnings }: FileResult): string[] {
    return [
      ...(error === undefined ? [] : [paint(t('command.report.error', { problem: error }), 'failed')]),
      ...(wantsExample ? [paint(t('command.report.example', { trace: SMALLEST_TRACE }), 'faint')] : []),
      ...warnings.map((warning) => paint(t('command.report.warning', { warning }), 'faint')),
    ];
  }

  function* runSection(result: RunResult, notes: string[]): Generator<string> {
    const { format, steps } = result.run;
    const calls = t('command.report.calls', { count: steps.filter(({ kind }) => kind === 'call').length });
    yield `${paint(result.title, 'heading')}  ${paint(`(${format}, ${calls})`, 'faint')}\n`;
    yield* ended(notes, '  ');
    yield* ended(new RunLines(result, paint).all(failOn), '  ');
    yield '\n';
  }

  function firstOf(places: string[]): string[] {
    const count = places.length - MAX_PLACES;
    return [...places.slice(0, MAX_PLACES), ...(count > 0 ? [t('command.summary.andMore', { count })] : [])];
  }

  function failureLines(reason: 'reached' | 'denied' | 'unread', { count, places }: Failure): string[] {
    if (count === 0) return [];
    const heading = paint(t(`command.summary.${reason}`, { count, severity: failOn ?? '' }), 'failed');
    return [heading, ...firstOf(places.map(({ name, why }) => `${name}: ${why}`)).map((place) => `  ${paint(place)}`)];
  }

  function* summary(tally: Tally): Generator<string> {
    const { findings, skipped, reached, denied, unread } = tally;
    const runs = t('command.summary.runs', { count: tally.runs });
    const files = t('command.summary.files', { count: tally.files });
    const counts = SEVERITIES.toReversed().flatMap((severity) =>
      findings.has(severity) ? `${findings.get(severity)} ${severity}` : [],
    );
    const found =
      counts.length > 0
        ? t('command.summary.findings', { counts: counts.join(', ') })
        : t('command.summary.noFindings');
    yield paint(`${t('command.summary.scanned', { runs, files })} ${found}`);
    if (skipped.length > 0)
      yield paint(t('command.summary.skipped', { count: skipped.length, names: firstOf(skipped).join(', ') }), 'faint');
    yield* [...failureLines('reached', reached), ...failureLines('denied', denied), ...failureLines('unread', unread)];
    if (reached.count + denied.count + unread.count > 0) return;
    if (failOn) yield paint(t('command.summary.belowThreshold', { severity: failOn }), 'passed');
    if (policy) yield paint(t('command.summary.nothingDenied'), 'passed');
  }

  return {
    start: () => [],
    *file(file, runs) {
      const notes = notesOn(file);
      const hasOneRun = file.runs.length === 1;
      if (!hasOneRun && notes.length > 0)
        yield* ended([paint(file.name, 'heading'), ...notes.map((note) => `  ${note}`), '']);
      for (const run of runs) yield* runSection(run, hasOneRun ? notes : []);
    },
    end: (tally) => ended(summary(tally)),
  };
}
