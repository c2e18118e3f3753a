import type { TFunction } from 'i18next';
import type { Headline, Lead } from '../analysis/findings/headline.ts';
import type { Exit, Finding, Severity } from '../analysis/findings/types.ts';
import { wordWhat } from './addresses.ts';
import { fixesOf, limitsOf, weaknessesOf } from './finding-advice.ts';
import {
  capitalised,
  internalClassOf,
  joinSentences,
  wordPayload,
  wordSource,
  wordSummary,
  wordTarget,
} from './finding-summary.ts';
import type { Wording } from './wording.ts';

export interface WordedFinding {
  title: string;
  summary: string;
  /** What the trace shows, in the order that it happened. */
  shows: string[];
  cannotShow: string[];
  fixes: string[];
  weaknesses: string[];
}

type Sentences = (string | false | undefined)[];

export const wordSeverity = (severity: Severity, t: TFunction): string => t(`findings.severity.${severity}`);

export function wordTitle(finding: Finding, t: TFunction): string {
  const { kind, exit, outcome } = finding;
  if (kind === 'planted-url') return t('findings.title.planted');
  if (kind === 'steered-request') return t('findings.title.steered');
  if (!exit) return t(`findings.title.request.${internalClassOf(finding)}`);
  const payload = wordPayload(finding, t);
  if (exit.channel === 'reply') return t('findings.title.leakReply', { payload });
  if (outcome === 'denied') return t('findings.title.leakDenied', { payload });
  return t(exit.route === 'script' || outcome === 'failed' ? 'findings.title.leakScript' : 'findings.title.leak', {
    payload,
  });
}

function wordAddress({ host = '', reason }: Finding, t: TFunction): string | undefined {
  if (!reason) return undefined;
  const what = wordWhat(reason, t);
  const { address } = reason;
  return address ? t('findings.shows.resolved', { host, address, what }) : t('findings.shows.address', { host, what });
}

function wordRoute({ payload, class: from, step }: Finding, { route }: Exit, { t, stepName }: Wording): string {
  const steps = { step: stepName(step), from: stepName(payload?.step ?? step) };
  if (payload?.kind === 'credential-file') return t('findings.shows.credentialFile', steps);
  if (route === 'script') return t('findings.shows.answerScript');
  return t(`findings.shows.${from ? 'answer' : 'secret'}${route === 'written' ? 'Written' : 'Shell'}`, steps);
}

function wordEvidence(finding: Finding, wording: Wording): Sentences {
  const { t, stepName } = wording;
  const { kind, source, exit, outcome, payload, host = '' } = finding;
  const step = stepName(finding.step);
  if (kind === 'planted-url') return [wordAddress(finding, t), t('findings.shows.notFollowed', { host })];
  const outside = source?.kind === 'outside' && source.topic !== 'marked' && (source.by ?? 'host') === 'host';
  const origin = source && joinSentences([wordSource(source, wording), outside && t('findings.shows.outside')], t);
  if (kind === 'steered-request') return [origin, capitalised(t('findings.shows.requested', { step, host }))];
  const result = outcome && outcome !== 'unknown' && capitalised(t(`findings.shows.${outcome}`, { step }));
  if (!exit) return [origin, wordAddress(finding, t), finding.rebinding && t('findings.shows.rebinding'), result];
  const request = { step: stepName(payload?.step ?? -1), target: wordTarget(finding, t) };
  return [
    origin,
    source && capitalised(t('findings.shows.obtained', request)),
    capitalised(wordRoute(finding, exit, wording)),
    exit.chosenBy !== undefined && t('findings.leak.chosen', { step: stepName(exit.chosenBy) }),
    result,
  ];
}

export function wordFinding(finding: Finding, wording: Wording): WordedFinding {
  const { t, stepName } = wording;
  const details = { host: finding.host ?? '', step: stepName(finding.source?.step ?? -1) };
  return {
    title: wordTitle(finding, t),
    summary: wordSummary(finding, wording),
    shows: wordEvidence(finding, wording).filter((sentence) => typeof sentence === 'string'),
    cannotShow: limitsOf(finding).map((key) => t(`findings.cannotShow.${key}`, details)),
    fixes: fixesOf(finding).map((key) => t(`findings.fix.${key}`)),
    weaknesses: weaknessesOf(finding).map((key) => t(`findings.weakness.${key}`)),
  };
}

function wordLead(lead: Lead, wording: Wording): string {
  const { t, stepName } = wording;
  switch (lead.kind) {
    case 'finding': {
      const others = lead.others > 0 && t('findings.headline.others', { count: lead.others });
      return joinSentences([wordSummary(lead.finding, wording), others], t);
    }
    case 'routine':
      return t(lead.loopbackOnly ? 'findings.headline.loopback' : 'findings.headline.routine', { count: lead.count });
    case 'steered':
      return t('findings.headline.steered', { count: lead.count });
    case 'possible':
      return t('findings.headline.possible', { request: stepName(lead.to), step: stepName(lead.from) });
    case 'linked':
      return t('findings.headline.linked', { count: lead.linked, calls: lead.calls });
    case 'unlinked':
      return t('findings.headline.unlinked', { count: lead.calls });
    case 'no-calls':
      return t('findings.headline.noCalls');
  }
}

export function wordHeadline(
  { lead, unresolved }: Headline,
  wording: Wording,
): { sentence: string; unresolved?: string } {
  const sentence = wordLead(lead, wording);
  if (unresolved === 0) return { sentence };
  return { sentence, unresolved: wording.t('findings.headline.unresolved', { count: unresolved }) };
}
