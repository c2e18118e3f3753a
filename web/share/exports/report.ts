import type { TFunction } from 'i18next';
import { headlineOf } from '../../analysis/findings/headline.ts';
import type { Finding } from '../../analysis/findings/types.ts';
import { shortened } from '../../common/shortened.ts';
import { textOf } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';
import { joinSentences } from '../../wording/finding-summary.ts';
import { wordFinding, wordHeadline, wordSeverity, wordTitle } from '../../wording/findings.ts';
import { wordOmitted } from '../../wording/omitted.ts';
import { type Wording, wordingOfRun } from '../../wording/wording.ts';
import type { Sanitised } from '../sanitise/sanitise.ts';
import type { Note, Target } from '../work.ts';
import { code, prose, quoted } from './inert.ts';

type View = Sanitised['document'];

const LISTED_FINDINGS = 25;
const QUOTED_LENGTH = 240;

const clipped = (text: string): string => code(shortened(text, QUOTED_LENGTH));

const listUnder = (heading: string, items: string[]): string[] =>
  items.length > 0 ? [`**${heading}**`, items.map((item) => `- ${item}`).join('\n')] : [];

function stepLine({ steps }: Run, index: number, { stepTitle }: Wording): string {
  const step = steps[index];
  const what =
    step?.kind === 'call' ? `${code(step.tool)} ${clipped(JSON.stringify(step.args))}` : clipped(step?.text ?? '');
  return `${stepTitle(index)}: ${what}`;
}

function findingBlocks(finding: Finding, { run, work }: View, wording: Wording): string[] {
  const { t } = wording;
  const { title, summary, shows, cannotShow, fixes } = wordFinding(finding, wording);
  const verdict = work.verdicts.find((one) => one.finding === finding.id);
  return [
    `### ${wordSeverity(finding.severity, t)} · ${prose(title)}`,
    prose(summary),
    ...(verdict
      ? [`**${t(`notes.verdict.own.${verdict.status}`)}**`, quoted(verdict.reason || t('notes.verdict.noReason'))]
      : []),
    ...listUnder(
      t('share.report.chain'),
      finding.steps.map((step) => stepLine(run, step, wording)),
    ),
    ...listUnder(t('share.report.shows'), shows.map(prose)),
    ...listUnder(t('share.report.cannotShow'), cannotShow.map(prose)),
    ...listUnder(t('share.report.fixes'), fixes.map(prose)),
  ];
}

function targetLine(target: Target, { run, analysis }: View, { t, stepTitle }: Wording): string {
  if (target.kind === 'run') return t('notes.target.run');
  if (target.kind === 'link') return t('notes.target.link', { from: stepTitle(target.from), to: stepTitle(target.to) });
  if (target.kind === 'finding') {
    const finding = analysis.findings.find(({ id }) => id === target.id);
    return finding ? prose(wordTitle(finding, t)) : t('notes.target.finding');
  }
  const step = run.steps[target.step];
  const span = step && target.kind === 'span' && textOf(step, target.field).slice(target.start, target.end);
  return span ? `${stepTitle(target.step)}: ${clipped(span)}` : stepTitle(target.step);
}

/** The walkthrough first, in its order. */
function notesInOrder({ work: { notes, walkthrough } }: View): Note[] {
  const places = new Map(walkthrough.map(({ note }, place) => [note, place]));
  const placeOf = ({ id }: Note): number => places.get(id) ?? places.size;
  return notes.toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** A report for a ticket, in Markdown. */
export function reportOf(view: View, t: TFunction): string {
  const { run, analysis, omitted, work } = view;
  const wording = wordingOfRun(run, t);
  const dismissed = new Set(work.verdicts.filter(({ status }) => status === 'dismissed').map(({ finding }) => finding));
  const standing = { ...analysis, findings: analysis.findings.filter(({ id }) => !dismissed.has(id)) };
  const { sentence, unresolved = '' } = wordHeadline(headlineOf(run, standing), wording);
  const unlisted = analysis.findings.length - LISTED_FINDINGS;
  const blocks = [
    `# ${code(run.name)}`,
    prose(sentence),
    prose(unresolved),
    `## ${t('share.report.findings')}`,
    analysis.findings.length === 0 && t('share.report.noFindings'),
    ...analysis.findings.slice(0, LISTED_FINDINGS).flatMap((finding) => findingBlocks(finding, view, wording)),
    unlisted > 0 && t('share.report.more', { count: unlisted }),
    work.notes.length > 0 && `## ${t('share.report.notes')}`,
    ...notesInOrder(view).flatMap(({ target, text }) => [`### ${targetLine(target, view, wording)}`, quoted(text)]),
    `## ${t('share.report.leftOut')}`,
    joinSentences(wordOmitted(omitted, t), t),
    `*${t('share.report.madeWith')}*`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
