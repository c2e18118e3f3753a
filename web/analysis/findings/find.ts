import type { Evidence } from './evidence.ts';
import { findLeaks } from './leaks.ts';
import { findPlantedUrls, findRequests } from './requests.ts';
import type { SecretOrigins } from './secret-origins.ts';
import { Sources } from './sources.ts';
import { type Finding, SEVERITIES } from './types.ts';

/** Worst first; within a severity leaks come first, then requests, each in the order of the run. */
export function findFindings(evidence: Evidence, origins: SecretOrigins): Finding[] {
  const sources = new Sources(evidence);
  const requests = findRequests(evidence, sources);
  const leaks = findLeaks(evidence, sources, requests, origins);
  const findings = [...leaks, ...new Set(requests.values()), ...findPlantedUrls(evidence)];
  return SEVERITIES.toReversed().flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
