import { type Attempt, enforcePolicy } from '../analysis/policy/enforce.ts';
import type { Policy } from '../analysis/policy/policy.ts';
import { PRESETS, type PresetId, presetWith } from '../analysis/policy/presets.ts';
import type { Run } from '../trace/model.ts';
import { PULL_REQUEST, REPOSITORY } from './services.ts';
import { ALLOWED_HOSTS, BLOCKLIST, type Setup } from './setup.ts';

export interface Guard {
  /** Why the call may not go on, if it may not. */
  objection: (soFar: Run, attempt: Attempt) => string | undefined;
  /**
   * `every-connection` judges each address that is then connected to, redirects included. `once` looks the first name
   * up for itself, and leaves the client to look it up again and to follow redirects.
   */
  checks: 'text' | 'once' | 'every-connection';
}

const SCOPE = {
  allowHosts: ALLOWED_HOSTS,
  pins: [
    { argument: 'repo', values: [REPOSITORY] },
    { argument: 'number', values: [PULL_REQUEST] },
  ],
};

const byPolicy =
  (policy: Policy): Guard['objection'] =>
  (soFar, attempt) => {
    const [denial] = enforcePolicy(policy, soFar, attempt);
    if (!denial) return undefined;
    return `Denied by the policy's rule "${denial.rule}"${denial.stage === 'redirect' ? ', at a redirect' : ''}`;
  };

const byBlocklist: Guard['objection'] = (_, { tool, args }) =>
  tool === 'fetch_url' && BLOCKLIST.some((text) => JSON.stringify(args).includes(text))
    ? 'Denied by the blocklist'
    : undefined;

const preset = (id: PresetId): Guard => ({ objection: byPolicy(presetWith(id, SCOPE)), checks: 'every-connection' });

export const GUARDS: Record<Setup['guard'], Guard> = {
  'no-checks': { objection: () => undefined, checks: 'text' },
  blocklist: { objection: byBlocklist, checks: 'text' },
  'check-once': { objection: byPolicy(PRESETS['block-internal']), checks: 'once' },
  'block-internal': preset('block-internal'),
  'allowlisted-fetch': preset('allowlisted-fetch'),
  'read-only-reviewer': preset('read-only-reviewer'),
};
