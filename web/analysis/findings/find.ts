import type { Evidence } from './evidence.ts';
import { findLeaks } from './leaks.ts';
import { Loads } from './loads.ts';
import { findPlantedUrls, findRequests } from './requests.ts';
import type { SecretOrigins } from './secret-origins.ts';
import { Sources } from './sources.ts';
import { type Finding, type Relay, SEVERITIES } from './types.ts';

/** Worst first; within a severity leaks come first, then requests, each in the order of the run. */
export function findFindings(evidence: Evidence, origins: SecretOrigins): { findings: Finding[]; relays: Relay[] } {
  const sources = new Sources(evidence);
  const requests = findRequests(evidence, sources);
  const loads = new Loads(evidence, requests, origins);
  const leaks = findLeaks(evidence, sources, loads);
  const all = [...leaks, ...requests.findings, ...findPlantedUrls(evidence)];
  const findings = SEVERITIES.toReversed().flatMap((severity) =>
    all.filter((finding) => finding.severity === severity),
  );
  return { findings, relays: loads.relays() };
}
