import type { TFunction } from 'i18next';
import type { AddressClass } from '../analysis/destinations/types.ts';
import type { Exit, Finding, Source } from '../analysis/findings/types.ts';
import type { Wording } from './wording.ts';

type InternalClass = Exclude<AddressClass, 'public' | 'unresolved'>;

/** A sentence may begin with the name of a step. */
export const capitalised = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);

export const joinSentences = (sentences: (string | undefined | false)[], t: TFunction): string =>
  sentences
    .filter((sentence) => typeof sentence === 'string')
    .map(capitalised)
    .reduce((first, second) => t('findings.sentences', { first, second }));

export const internalClassOf = ({ class: found }: Finding): InternalClass =>
  found === undefined || found === 'public' || found === 'unresolved' ? 'internal-name' : found;

export const wordTarget = (finding: Finding, t: TFunction): string =>
  t(`findings.target.${internalClassOf(finding)}`, { host: finding.host ?? '' });

function wordContent({ kind, topic, inBody, step = -1 }: Source, { t, stepName }: Wording): string {
  if (inBody && (topic === 'pull-request' || topic === 'issue' || topic === 'mail')) return t(`findings.body.${topic}`);
  return t(`findings.content.${topic ?? (kind === 'prompt' ? 'prompt' : 'tool')}`, { step: stepName(step) });
}

/** Where the address came from, as one sentence. */
export function wordSource(source: Source, wording: Wording): string {
  const { t, stepName } = wording;
  const { kind, by = 'url', step } = source;
  if (kind === 'none' || kind === 'unexplained') return t(`findings.source.${kind}`);
  if (step === undefined) return t('findings.source.redirectOnly');
  return t(`findings.source.${by}`, { content: wordContent(source, wording), step: stepName(step) });
}

export function wordPayload({ payload, class: from }: Finding, t: TFunction): string {
  const kind = payload?.kind ?? 'data';
  if (kind === 'credential-file') return t('findings.payload.credential-file');
  if (from === undefined) return t('findings.payload.secret');
  const place = from === 'metadata' ? 'metadata' : from === 'local-file' ? 'file' : 'internal';
  return t(`findings.payload.${place}${kind === 'secret' ? 'Secret' : 'Data'}`);
}

function wordLeaving(finding: Finding, { channel, host, route }: Exit, t: TFunction): string {
  const payload = wordPayload(finding, t);
  if (channel === 'reply') return t('findings.leak.reply', { payload });
  const way = channel === 'request' && host ? t('findings.way.requestTo', { host }) : t(`findings.way.${channel}`);
  if (finding.outcome === 'denied') return t('findings.leak.denied', { payload, way });
  if (finding.outcome === 'failed' && route !== 'script') return t('findings.leak.failed', { payload, way });
  return t(route === 'script' ? 'findings.leak.script' : 'findings.leak.left', { payload, way });
}

function wordLeak(finding: Finding, exit: Exit, wording: Wording): (string | false)[] {
  const { t, stepName } = wording;
  const { source, payload, step } = finding;
  const leaving = wordLeaving(finding, exit, t);
  if (source?.kind === 'outside') return [leaving, wordSource(source, wording)];
  if (exit.chosenBy !== undefined) return [leaving, t('findings.leak.chosen', { step: stepName(exit.chosenBy) })];
  const from = payload?.step ?? step;
  return [leaving, from !== step && t('findings.leak.from', { step: stepName(from) })];
}

function wordSteered({ step }: Finding, source: Source, wording: Wording): string {
  const { t, stepName } = wording;
  const by = source.by === 'host' || source.by === 'path' || source.by === 'possible' ? source.by : 'url';
  const content = wordContent(source, wording);
  return t(`findings.steered.${by}`, { request: stepName(step), content, step: stepName(source.step ?? -1) });
}

/** What happened, in a sentence or two. */
export function wordSummary(finding: Finding, wording: Wording): string {
  const { t, stepName } = wording;
  const { kind, exit, step, outcome = 'unknown', source = { kind: 'none' } } = finding;
  if (exit) return joinSentences(wordLeak(finding, exit, wording), t);
  if (kind === 'planted-url') return t('findings.planted', { content: wordContent(source, wording) });
  if (kind === 'steered-request') return capitalised(wordSteered(finding, source, wording));
  const request = t(`findings.request.${outcome}`, { step: stepName(step), target: wordTarget(finding, t) });
  return joinSentences([request, wordSource(source, wording)], t);
}
