import { type Finding, type Severity, severityRank } from '../../web/analysis/findings/types.ts';
import { wordSummary } from '../../web/wording/finding-summary.ts';
import { wordRule } from '../../web/wording/policy.ts';
import { EXIT, type ExitCode } from '../environment.ts';
import type { FileResult, RunResult } from './results.ts';

/** One reason to fail: how often it was met, and in which files or runs. */
export interface Failure {
  count: number;
  places: { name: string; why: string }[];
}

export const reaches = ({ severity }: Finding, threshold: Severity | undefined): boolean =>
  threshold !== undefined && severityRank(severity) >= severityRank(threshold);

function note(failure: Failure, count: number, name: string, why: () => string): void {
  failure.count += count;
  if (count > 0) failure.places.push({ name, why: why() });
}

/** What a scan has met so far. */
export class Tally {
  files = 0;
  runs = 0;
  readonly findings = new Map<Severity, number>();
  /** Files in a folder that are no traces. */
  readonly skipped: string[] = [];
  readonly reached: Failure = { count: 0, places: [] };
  readonly denied: Failure = { count: 0, places: [] };
  readonly unread: Failure = { count: 0, places: [] };

  addFile({ name, error }: FileResult): void {
    this.files++;
    note(this.unread, error === undefined ? 0 : 1, name, () => error ?? '');
  }

  addRun({ title, analysis: { findings }, replay, wording }: RunResult, failOn: Severity | undefined): void {
    this.runs++;
    for (const { severity } of findings) this.findings.set(severity, (this.findings.get(severity) ?? 0) + 1);
    const [worst] = findings;
    const reaching = findings.filter((finding) => reaches(finding, failOn));
    note(this.reached, reaching.length, title, () => (worst ? wordSummary(worst, wording) : ''));
    const { t } = wording;
    const denying = replay?.rules.filter(({ denied }) => denied > 0) ?? [];
    note(this.denied, replay?.counts.denied ?? 0, title, () =>
      denying.map(({ rule }) => t('command.summary.deniedBy', { rule: wordRule(rule, t).name })).join(' '),
    );
  }

  get exitCode(): ExitCode {
    if (this.unread.count > 0) return EXIT.unusable;
    return this.reached.count + this.denied.count > 0 ? EXIT.failed : EXIT.passed;
  }
}
