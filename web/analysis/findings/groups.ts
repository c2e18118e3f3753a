import { addTo } from '../../common/groups.ts';
import { isSerious } from './severity.ts';
import { type Finding, type FindingGroup, severityRank } from './types.ts';

type Findings = FindingGroup['findings'];

/** From this many, rows that would read the same are folded into one. */
const MIN_ALIKE = 3;

const startsChain = (finding: Finding): boolean => finding.kind === 'leak' || isSerious(finding);

/** What a row says, apart from steps and hosts. */
const likenessOf = ({ kind, severity, outcome, source, payload, exit, class: addressClass }: Finding): string =>
  kind === 'steered-request'
    ? kind
    : [kind, severity, addressClass, outcome, source?.kind, payload?.kind, exit?.channel].join();

/** Serious findings that share a step are one chain. A lesser one joins the chain that its own step is in. */
function chainsOf(findings: Finding[]): Findings[] {
  const parents = new Map<number, number>();
  function rootOf(step: number): number {
    let root = step;
    for (let parent = parents.get(root); parent !== undefined && parent !== root; parent = parents.get(root)) {
      const above = parents.get(parent) ?? parent;
      parents.set(root, above);
      root = above;
    }
    return root;
  }
  for (const finding of findings.filter(startsChain)) {
    // One prompt may start many unrelated things.
    const shared =
      finding.source?.kind === 'prompt' ? finding.steps.filter((step) => step !== finding.source?.step) : finding.steps;
    for (const step of shared) parents.set(rootOf(step), rootOf(finding.step));
  }
  const chains = new Map<number | Finding, Findings>();
  for (const finding of findings) addTo(chains, parents.has(finding.step) ? rootOf(finding.step) : finding, finding);
  return [...chains.values()];
}

/** The rows of the findings list, worst first. `findings` are worst first, and each is in exactly one row. */
export function groupFindings(findings: Finding[]): FindingGroup[] {
  const alike = new Map<string, [Findings, ...Findings[]]>();
  for (const chain of chainsOf(findings)) addTo(alike, likenessOf(chain[0]), chain);
  return [...alike.values()].flatMap((chains): FindingGroup[] => {
    if (chains.length < MIN_ALIKE) return chains.map((chain) => ({ kind: 'chain', findings: chain }));
    const folded = chains.flat().sort((one, other) => severityRank(other.severity) - severityRank(one.severity));
    return [{ kind: 'alike', findings: folded as Findings }];
  });
}
