import type { Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import { isSerious } from './severity.ts';
import type { Finding } from './types.ts';

/** The one thing to say of a run. */
export type Lead =
  /** `others` counts further findings of medium severity or worse, outside this one's chain. */
  | { kind: 'finding'; finding: Finding; others: number }
  /** Several requests, none serious, went to the agent's own machine or network. */
  | { kind: 'routine'; count: number; loopbackOnly: boolean }
  | { kind: 'steered'; count: number }
  | { kind: 'possible'; from: number; to: number }
  | { kind: 'linked'; linked: number; calls: number }
  | { kind: 'unlinked'; calls: number }
  | { kind: 'no-calls' };

export interface Headline {
  lead: Lead;
  /** How many requested names have no known address. */
  unresolved: number;
}

export function headlineOf(run: Run, analysis: Analysis): Headline {
  const names = new Set<string>();
  for (const { requested, host, reason, class: addressClass } of analysis.destinations) {
    if (requested && addressClass === 'unresolved' && reason.kind !== 'unreadable') names.add(host);
  }
  return { lead: leadOfFindings(analysis.findings) ?? leadOfLinks(run, analysis), unresolved: names.size };
}

const countSteps = (findings: Finding[]): number => new Set(findings.map(({ step }) => step)).size;

function leadOfFindings(findings: Finding[]): Lead | undefined {
  const [worst] = findings;
  if (!worst) return undefined;
  const serious = findings.filter(isSerious);
  if (serious.length > 0) {
    const chain = new Set([...worst.steps, ...worst.chain.flat()]);
    const others = serious.filter((finding) => !chain.has(finding.step)).length;
    return { kind: 'finding', finding: worst, others };
  }
  const finding = findings.find(({ kind }) => kind === 'planted-url') ?? worst;
  const alike = findings.filter(({ kind }) => kind === finding.kind);
  const count = countSteps(alike);
  if (count > 1 && finding.kind === 'steered-request') return { kind: 'steered', count };
  if (count > 1 && finding.kind === 'internal-request') {
    return { kind: 'routine', count, loopbackOnly: alike.every((one) => one.class === 'loopback') };
  }
  return { kind: 'finding', finding, others: 0 };
}

function leadOfLinks({ steps }: Run, { links }: Analysis): Lead {
  const calls = steps.filter(({ kind }) => kind === 'call').length;
  if (calls === 0) return { kind: 'no-calls' };
  const isCall = (index: number): boolean => steps[index]?.kind === 'call';
  const linked = new Set(
    links.filter(({ role, from, to }) => role === 'origin' && isCall(from) && isCall(to)).map(({ to }) => to),
  );
  if (linked.size > 0) return { kind: 'linked', linked: linked.size, calls };
  const possible = links.find(({ role, to }) => role === 'possible' && isCall(to));
  return possible ? { kind: 'possible', from: possible.from, to: possible.to } : { kind: 'unlinked', calls };
}
