import type { Analysis } from '../../analysis/analyse.ts';
import type { Destination, Reason } from '../../analysis/destinations/types.ts';
import type { Finding } from '../../analysis/findings/types.ts';
import type { Link } from '../../analysis/links/types.ts';
import type { Decision, Replay } from '../../analysis/policy/types.ts';
import { READ_TEXT } from '../../trace/model.ts';
import { stepsNamedBy } from '../bounds.ts';
import { CUT, isAllStandIns } from '../redaction/marks.ts';
import { mapStrings } from '../redaction/strings.ts';
import type { Plan } from './steps.ts';

export function sanitiseAnalysis(analysis: Analysis, plan: Plan): Analysis {
  const { has } = plan.places;
  const isWhole = (finding: Finding): boolean => stepsNamedBy({ ...finding, reason: undefined }).every(has);
  return {
    links: analysis.links.filter(({ from, to }) => has(from) && has(to)).map((link) => sanitiseLink(link, plan)),
    destinations: analysis.destinations.filter((one) => isSent(one, plan)).map((one) => sanitiseDestination(one, plan)),
    cutOffs: Array.from(analysis.cutOffs).filter((_, step) => has(step)),
    outside: analysis.outside.filter((_, step) => has(step)),
    findings: analysis.findings.filter(isWhole).map((finding) => sanitiseFinding(finding, plan)),
  };
}

/** Where the text was replaced, the value is read from the new text, since the old one may be a mere piece of it. */
function sanitiseLink(link: Link, { places, redactor }: Plan): Link {
  const { from, to, role, match, ambient, reason } = link;
  const { start, end } = places.range(from, { field: READ_TEXT, start: link.source.start, end: link.source.end });
  const value = redactor.hide(places.replaced(to, link.target) ?? link.value);
  const target = places.range(to, link.target);
  return {
    from: places.step(from),
    to: places.step(to),
    role,
    match,
    value,
    source: { start, end },
    target,
    ambient,
    reason,
  };
}

/** An address that is only mentioned goes with the text that mentions it. */
function isSent(one: Destination, { places, answers, redactor }: Plan): boolean {
  if (!places.has(one.step)) return false;
  if (one.requested || one.lookedUp) return true;
  if (one.field === READ_TEXT && answers.has(one.step)) return false;
  const left = places.replaced(one.step, one);
  return left === undefined || !isAllStandIns(left) || left === redactor.hide(one.address);
}

function sanitiseDestination(one: Destination, plan: Plan): Destination {
  const { places, redactor } = plan;
  const { step, host, writtenIn } = one;
  const isCut = places.replaced(writtenIn?.step ?? step, writtenIn ?? one)?.includes(CUT);
  const isScriptSent = writtenIn !== undefined && places.has(writtenIn.step);
  const placed: Destination = {
    ...one,
    ...places.range(step, one),
    step: places.step(step),
    address: isCut ? host : one.address,
    reason: sanitiseReason(one.reason, plan),
    writtenIn: isScriptSent
      ? { ...places.range(writtenIn.step, writtenIn), step: places.step(writtenIn.step) }
      : undefined,
  };
  return mapStrings(placed, redactor.hide);
}

/** The class that the sender's hosts file, suffixes and ranges gave an address is sent; what they say is not. */
function sanitiseReason(reason: Reason, { places }: Plan): Reason {
  return {
    ...reason,
    step: places.stepIfKept(reason.step),
    ...(reason.through === 'hosts' && { address: CUT }),
    ...((reason.kind === 'own-range' || reason.kind === 'own-suffix') && { match: CUT }),
  };
}

function sanitiseFinding(finding: Finding, plan: Plan): Finding {
  const { step, stepIfKept } = plan.places;
  const { reason, source, payload, exit } = finding;
  const placed: Finding = {
    ...finding,
    step: step(finding.step),
    steps: finding.steps.map(step),
    chain: finding.chain.map(([from, to]) => [step(from), step(to)]),
    reason: reason && sanitiseReason(reason, plan),
    source: source && { ...source, step: stepIfKept(source.step) },
    payload: payload && { ...payload, step: step(payload.step) },
    exit: exit && { ...exit, chosenBy: stepIfKept(exit.chosenBy) },
  };
  return mapStrings(placed, plan.redactor.hide);
}

/** The decisions of the whole run, counted again over the steps that are sent. */
export function sanitiseReplay(replay: Replay, findingIds: Set<string>, { places, redactor }: Plan): Replay {
  const { has, step, stepIfKept } = places;
  const placed = (decision: Decision): Decision => ({
    ...decision,
    step: step(decision.step),
    dependsOn: stepIfKept(decision.dependsOn),
    denials: decision.denials.map((denial) =>
      mapStrings({ ...denial, source: stepIfKept(denial.source) }, redactor.hide),
    ),
  });
  const decisions = replay.decisions.filter((_, index) => has(index)).map((decision) => decision && placed(decision));
  const count = (holds: (decision: Decision) => boolean): number => decisions.filter((one) => one && holds(one)).length;
  const countOf = (wanted: Decision['verdict']): number => count(({ verdict }) => verdict === wanted);
  return {
    decisions,
    counts: { allowed: countOf('allowed'), denied: countOf('denied'), dependent: countOf('dependent') },
    rules: replay.rules.map(({ rule }) => ({
      rule,
      denied: count(({ denials }) => denials.some((denial) => denial.rule === rule)),
      unjudged: count(({ gaps }) => gaps.some((gap) => gap.rule === rule)),
    })),
    gone: replay.gone.filter((id) => findingIds.has(id)),
    remaining: replay.remaining.filter((id) => findingIds.has(id)),
    harmlessBlocked: replay.harmlessBlocked.filter(has).map(step),
  };
}
