import type { Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import { argumentsOf } from '../arguments.ts';
import { isInternal } from '../destinations/types.ts';
import { secretsOf } from '../secrets/secrets.ts';
import { snakeCase } from '../tools.ts';
import type { Pin } from './policy.ts';

export interface Suggestion {
  allowHosts: string[];
  pins: Pin[];
}

/** Arguments that say which thing a call acts on. */
const SCOPE_KEY =
  /^(?:repo|repository|repo_name|owner|org|project|project_id|number|pr|(?:pr|pull|pull_request|issue)_(?:number|id)|channel|to|recipients?)$/;

/** The hosts and the scoping arguments that the run used and its trusted prompts had named. */
export function suggestScope(run: Run, { outside, destinations }: Analysis): Suggestion {
  const named = namedInPrompts(run, outside);
  const isFit = (text: string): boolean => named.has(text.toLowerCase()) && secretsOf(run).rangesIn(text).length === 0;
  const hosts = destinations.filter((to) => to.requested && to.in === 'args' && !isInternal(to.class));
  const pinned = new Map<string, Set<string>>();
  for (const step of named.size > 0 ? run.steps : []) {
    for (const { key, text } of step.kind === 'call' ? argumentsOf(step) : []) {
      if (!named.has(text.toLowerCase()) || !SCOPE_KEY.test(snakeCase(key))) continue;
      pinned.set(key, (pinned.get(key) ?? new Set<string>()).add(text));
    }
  }
  return {
    allowHosts: [...new Set(hosts.map(({ host }) => host))].filter(isFit).sort(),
    pins: [...pinned].map(([argument, values]) => ({ argument, values: [...values].filter(isFit) })),
  };
}

/** Each word of the trusted prompts, with the segments and pairs of segments of a path such as `heron/kite/pull/7`. */
function namedInPrompts(run: Run, outside: boolean[]): Set<string> {
  const named = new Set<string>();
  for (const [index, step] of run.steps.entries()) {
    if (step.kind !== 'prompt' || outside[index] || (step.role !== 'user' && step.role !== 'system')) continue;
    for (const [word] of step.text.toLowerCase().matchAll(/[\w@+/-]+(?:\.[\w@+/-]+)*/g)) {
      const segments = word.split('/');
      for (const [at, segment] of segments.entries()) named.add(segment).add(segments.slice(at, at + 2).join('/'));
    }
  }
  named.delete('');
  return named;
}
