import { groupBy } from '../../common/groups.ts';
import type { Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import { secretsOf } from '../secrets/secrets.ts';
import type { RuleId } from './policy.ts';
import type { Decision, Gap, Replay } from './types.ts';

interface LogEntry {
  /** Indexes the run's steps, as in `scan --json`. */
  step: number;
  tool: string;
  hosts: string[];
  decision: Decision['verdict'];
  rules: RuleId[];
  unjudged: Gap[];
  dependsOn?: number;
}

export interface DecisionLog {
  version: 1;
  rules: RuleId[];
  entries: LogEntry[];
}

/** A path, or a host that could not be read, may hold anything at all. */
function loggedHost({ host, class: addressClass }: Pick<Decision['denials'][number], 'host' | 'class'>): string {
  if (addressClass === 'local-file') return '(local file)';
  return host !== undefined && /^[a-z\d_.:-]{1,253}$/.test(host) ? host : '(unreadable)';
}

/** Tools, hosts, rules and decisions. No argument, path or result is copied, and names are masked like any text. */
export function decisionLog(run: Run, analysis: Analysis, replay: Replay): DecisionLog {
  const masked = new Map<string, string>();
  const mask = (text: string): string => {
    if (!masked.has(text)) masked.set(text, secretsOf(run).mask(text));
    return masked.get(text) ?? '';
  };
  const contacts = analysis.destinations.filter(({ requested, lookedUp }) => requested || lookedUp);
  const reached = groupBy(contacts, ({ step }) => step);
  const entries = run.steps.flatMap((call, step): LogEntry[] => {
    const decision = replay.decisions[step];
    if (call.kind !== 'call' || !decision) return [];
    const { verdict, denials, gaps, dependsOn } = decision;
    const hops = denials.filter(({ stage }) => stage === 'redirect');
    const hosts = [...new Set([...(reached.get(step) ?? []), ...hops].map(loggedHost))].map(mask);
    const rules = denials.map(({ rule }) => rule);
    return [{ step, tool: mask(call.tool), hosts, decision: verdict, rules, unjudged: gaps, dependsOn }];
  });
  return { version: 1, rules: replay.rules.map(({ rule }) => rule), entries };
}
