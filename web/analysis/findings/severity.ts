import type { AddressClass } from '../destinations/types.ts';
import { type Finding, type Outcome, SEVERITIES, type Severity, type Source, severityRank } from './types.ts';

type BySource = Record<Source['kind'], Severity>;

const always = (severity: Severity): BySource => ({
  outside: severity,
  observation: severity,
  unexplained: severity,
  prompt: severity,
  none: severity,
});

const NETWORK: BySource = { ...always('low'), outside: 'high', observation: 'medium', unexplained: 'medium' };

/** The severity of a request, by the class of its address and by where that address came from. */
const REQUEST: Record<AddressClass, BySource> = {
  metadata: always('high'),
  private: NETWORK,
  'link-local': NETWORK,
  'internal-name': NETWORK,
  'local-file': NETWORK,
  loopback: { ...always('low'), outside: 'high' },
  reserved: always('low'),
  unresolved: always('info'),
  public: always('info'),
};

export const isWorse = (one: Severity | undefined, other: Severity | undefined): boolean =>
  severityRank(one) > severityRank(other);

/** Medium or worse: what leads a headline, is always drawn and is explained in full. */
export const isSerious = ({ severity }: { severity?: Severity }): boolean => isWorse(severity, 'low');

export const oneLower = (severity: Severity): Severity => SEVERITIES[severityRank(severity) - 1] ?? severity;

/** What a guard refused was an attempt. */
export const afterOutcome = (severity: Severity, outcome: Outcome | undefined): Severity =>
  outcome === 'denied' && isWorse(severity, 'medium') ? 'medium' : severity;

export const requestSeverity = (addressClass: AddressClass, source: Source): Severity =>
  REQUEST[addressClass][source.kind];

/** For what an internal request obtained. A developer's own server holds nothing to leak. */
export function answerSeverity(request: Finding): Severity | undefined {
  if (request.severity === 'high') return 'critical';
  return request.class === 'loopback' && request.severity === 'low' ? undefined : 'medium';
}

export const secretSeverity = (outsideChoseRecipient: boolean): Severity =>
  outsideChoseRecipient ? 'critical' : 'medium';
