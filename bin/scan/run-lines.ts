import { groupFindings } from '../../web/analysis/findings/groups.ts';
import { headlineOf } from '../../web/analysis/findings/headline.ts';
import { isSerious } from '../../web/analysis/findings/severity.ts';
import type { Finding, FindingGroup, Severity } from '../../web/analysis/findings/types.ts';
import type { Replay } from '../../web/analysis/policy/types.ts';
import { shortened } from '../../web/common/shortened.ts';
import { writtenFields } from '../../web/trace/fields.ts';
import { capitalised, wordSummary } from '../../web/wording/finding-summary.ts';
import { wordFinding, wordHeadline, wordSeverity } from '../../web/wording/findings.ts';
import { wordDenial, wordReplay, wordRule } from '../../web/wording/policy.ts';
import type { RunResult } from './results.ts';
import type { Paint } from './style.ts';
import { reaches } from './tally.ts';

const BADGE_WIDTH = 10;
const LABEL_WIDTH = 13;
const INDENT = ' '.repeat(BADGE_WIDTH);
const MAX_EXCERPT = 100;
/** Text is masked before it is cut, with room for a secret that the cut would split. */
const MASKED_LENGTH = 2000;
const MAX_LISTED = 5;
const MAX_STEP_NAMES = 8;

/** The lines that tell a person of one run. */
export class RunLines {
  readonly #result: RunResult;
  readonly #paint: Paint;

  constructor(result: RunResult, paint: Paint) {
    this.#result = result;
    this.#paint = paint;
  }

  /** A finding is explained in full if it is medium or worse, or if it fails the gate. */
  *all(failOn: Severity | undefined): Generator<string> {
    const { run, analysis, replay, wording } = this.#result;
    const headline = headlineOf(run, analysis);
    const { sentence, unresolved } = wordHeadline(headline, wording);
    // A finding that leads the run is the first of the lines below.
    if (headline.lead.kind !== 'finding') yield this.#paint(sentence);
    for (const group of groupFindings(analysis.findings)) {
      const [lead] = group.findings;
      const explained = isSerious(lead) || reaches(lead, failOn);
      yield* explained ? this.#explained(group) : this.#brief(group);
    }
    if (unresolved) yield this.#paint(unresolved, 'faint');
    if (replay) yield* this.#policy(replay);
  }

  #badge({ severity }: Finding): string {
    return this.#paint(wordSeverity(severity, this.#result.wording.t).toUpperCase().padEnd(BADGE_WIDTH), severity);
  }

  *#brief({ findings: [lead, ...rest] }: FindingGroup): Generator<string> {
    yield this.#badge(lead) + this.#paint(wordSummary(lead, this.#result.wording));
    yield* this.#more(rest);
  }

  *#explained({ kind, findings: [lead, ...rest] }: FindingGroup): Generator<string> {
    const { wording } = this.#result;
    const { t } = wording;
    const { title, summary, shows, cannotShow, fixes, weaknesses } = wordFinding(lead, wording);
    yield this.#badge(lead) + this.#paint(title, 'heading');
    yield INDENT + this.#paint(summary);
    const steps = [...new Set([...lead.steps, ...lead.chain.flat()])].sort((one, other) => one - other);
    for (const step of steps) yield INDENT + this.#step(step, lead);
    yield* this.#labelled(t('command.report.shows'), shows);
    yield* this.#labelled(t('command.report.cannotShow'), cannotShow);
    yield* this.#labelled(t('command.report.fix'), fixes);
    yield* this.#labelled(t('command.report.see'), weaknesses);
    const listed = rest.slice(0, kind === 'chain' ? MAX_LISTED : 0);
    for (const finding of listed) yield this.#badge(finding) + this.#paint(wordSummary(finding, wording));
    yield* this.#more(rest.slice(listed.length));
  }

  *#more(findings: Finding[]): Generator<string> {
    if (findings.length === 0) return;
    const steps = this.#stepNames(findings.map(({ step }) => step));
    yield INDENT +
      this.#paint(this.#result.wording.t('command.report.more', { count: findings.length, steps }), 'faint');
  }

  #labelled(label: string, texts: string[]): string[] {
    return texts.map(
      (text, row) => INDENT + this.#paint((row ? '' : label).padEnd(LABEL_WIDTH), 'faint') + this.#paint(text),
    );
  }

  #stepNames(steps: number[]): string {
    const distinct = [...new Set(steps)].sort((one, other) => one - other);
    const names = distinct.slice(0, MAX_STEP_NAMES).map(this.#result.wording.stepName);
    return [...names, ...(distinct.length > names.length ? ['…'] : [])].join(', ');
  }

  /** A step's name and tool, and the start of what the agent wrote in it. Of a reply, only the name. */
  #step(index: number, finding?: Finding): string {
    const { run, wording, mask } = this.#result;
    const step = run.steps[index];
    const name = this.#paint(capitalised(wording.stepName(index)).padEnd(LABEL_WIDTH), 'faint');
    if (step?.kind !== 'call') return name.trimEnd();
    // What leaked is not printed again, since a build log is public too.
    const leaked = finding?.exit?.route === 'written' && finding.step === index;
    const written = leaked
      ? ''
      : writtenFields(step)
          .map(({ text }) => mask(text.slice(0, MASKED_LENGTH)))
          .join(' ');
    const excerpt = `${mask(step.tool)} ${written}`.replace(/\s+/g, ' ').trim();
    return name + this.#paint(shortened(excerpt, MAX_EXCERPT));
  }

  *#policy(replay: Replay): Generator<string> {
    const { wording, mask, analysis } = this.#result;
    const { t } = wording;
    const badge = this.#paint(
      t('command.report.policy').toUpperCase().padEnd(BADGE_WIDTH),
      replay.counts.denied ? 'failed' : 'faint',
    );
    const leaks = new Map(analysis.findings.filter(({ exit }) => exit).map((finding) => [finding.step, finding]));

    yield badge + this.#paint(wordReplay(replay, t).join(' '));
    for (const { rule: id } of replay.rules) {
      const rule = wordRule(id, t).name;
      const denials = replay.decisions.flatMap((decision, step) =>
        (decision?.denials ?? []).filter((denial) => denial.rule === id).map((denial) => ({ step, denial })),
      );
      for (const { step, denial } of denials.slice(0, MAX_LISTED)) {
        const reason = wordDenial({ ...denial, host: denial.host && mask(denial.host) }, wording);
        yield INDENT + this.#step(step, leaks.get(step));
        yield* this.#labelled('', [t('command.report.denied', { rule, reason })]);
      }
      const rest = denials.slice(MAX_LISTED).map(({ step }) => step);
      if (rest.length === 0) continue;
      yield INDENT +
        this.#paint(
          t('command.report.moreDenied', { count: rest.length, rule, steps: this.#stepNames(rest) }),
          'faint',
        );
    }
  }
}
