import type { CallStep, Run } from '../../trace/model.ts';
import type { Analysis } from '../analyse.ts';
import { type Argument, argumentsOf } from '../arguments.ts';
import { hopsOfCall } from '../destinations/find.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import { staysInside } from '../findings/activity.ts';
import { sendsByProgram } from '../findings/exits.ts';
import { writtenText } from '../secrets/search.ts';
import { secretsOf } from '../secrets/secrets.ts';
import { toolKind } from '../tools.ts';
import { hostMatcher, toolMatcher } from './patterns.ts';
import type { Pin, Policy, RuleId } from './policy.ts';
import type { Denial, Gap, Stage } from './types.ts';

export interface Subject {
  call: CallStep;
  step: number;
  /** What the call requests or looks up, internal redirects included. */
  reached: Destination[];
}

/** Nothing if the call passes. */
export type Check = (subject: Subject) => Omit<Denial, 'rule'> | Omit<Gap, 'rule'> | undefined;

interface Context {
  policy: Policy;
  run: Run;
  analysis: Analysis;
}

/** Each rule gives its check, or nothing if the policy leaves it off. */
export const RULES: Record<RuleId, (context: Context) => Check | undefined> = {
  tools({ policy: { allowTools, allowToolKinds } }) {
    if (!allowTools && !allowToolKinds) return undefined;
    const isListed = toolMatcher(allowTools ?? []);
    return ({ call }) =>
      isListed(call) || allowToolKinds?.includes(toolKind(call.tool, call.args)) ? undefined : { stage: 'call' };
  },

  pins({ policy: { pins } }) {
    if (!pins?.length) return undefined;
    const applies = pins.map(({ tool = '*' }) => toolMatcher([tool]));
    return ({ call }) => {
      const own = pins.filter((_, index) => applies[index]?.(call));
      const args = own.length > 0 ? argumentsOf(call) : [];
      const broken = own.find((pin) => args.some((argument) => isPinned(pin, argument) && !allows(pin, argument)));
      if (broken) return { stage: 'call', argument: broken.argument };
      const isLeftOut = own.some((pin) => pin.tool !== undefined && !args.some((argument) => isPinned(pin, argument)));
      return isLeftOut ? { lacks: 'argument' } : undefined;
    };
  },

  hosts({ policy: { allowHosts } }) {
    if (!allowHosts) return undefined;
    const isAllowed = hostMatcher(allowHosts);
    const isUnlisted = ({ host, otherReading, reason }: Destination): boolean =>
      reason.kind !== 'unreadable' && !(isAllowed(host) && (!otherReading || isAllowed(otherReading.host)));
    // `$KEY.example.net` is hidden only in part, and its visible end can rule it out.
    const endsUnlisted = ({ host, reason }: Destination): boolean =>
      reason.kind === 'unreadable' && /\.[a-z\d-]+\.[a-z]+$/i.test(host) && !isAllowed(host.toLowerCase());
    return ({ call, reached }) => {
      if (reached.length === 0 && !call.connections) return undefined;
      const unlisted = reached.find((to) => isUnlisted(to) || endsUnlisted(to)) ?? hopsOfCall(call).find(isUnlisted);
      if (unlisted) return { stage: stageOf(unlisted), host: unlisted.host, class: unlisted.class };
      return reached.some(({ reason }) => reason.kind === 'unreadable') ? { lacks: 'host' } : undefined;
    };
  },

  internal({ policy }) {
    if (!policy.blockInternal) return undefined;
    return ({ reached }) => {
      const internal = reached.find((to) => to.requested && isInternal(to.class));
      if (internal) return { stage: stageOf(internal), host: internal.host, class: internal.class };
      return reached.some((to) => to.requested && to.class === 'unresolved') ? { lacks: 'address' } : undefined;
    };
  },

  'outside-url'({ policy, analysis }) {
    if (!policy.blockOutsideUrls) return undefined;
    const results = new Map<number, ReturnType<Check>>();
    for (const { kind, step, host, source } of analysis.findings) {
      const isRequest = kind === 'internal-request' || kind === 'steered-request';
      if (!isRequest || source?.kind !== 'outside' || source.by === 'redirect') continue;
      if (source.by !== 'possible') results.set(step, { stage: 'call', host, source: source.step });
      else if (!results.has(step)) results.set(step, { lacks: 'source' });
    }
    return ({ step }) => results.get(step);
  },

  credentials({ policy, run }) {
    if (!policy.blockCredentials) return undefined;
    const secrets = secretsOf(run);
    return ({ call, reached }) => {
      if (secrets.values().length === 0) return undefined;
      const kind = toolKind(call.tool, call.args);
      const isOutgoing =
        kind === 'send' || kind === 'web-search' || !reached.every(staysInside) || sendsByProgram(call, kind);
      return isOutgoing && secrets.occurrencesIn(writtenText(call)).length > 0 ? { stage: 'call' } : undefined;
    };
  },

  size({ policy: { maxResponseBytes }, analysis }) {
    if (maxResponseBytes === undefined) return undefined;
    const utf8 = new TextEncoder();
    let room: Uint8Array | undefined;
    const fits = (text: string): boolean => {
      // No UTF-16 unit takes more than three bytes.
      if (text.length * 3 <= maxResponseBytes) return true;
      room ??= new Uint8Array(maxResponseBytes);
      return utf8.encodeInto(text, room).read === text.length;
    };
    return ({ call: { observation }, step }) => {
      if (observation === undefined) return { lacks: 'result' };
      if (!fits(observation)) return { stage: 'response', amount: utf8.encode(observation).length };
      return analysis.cutOffs[step] ? { lacks: 'whole-result' } : undefined;
    };
  },

  time({ policy: { maxDurationMs } }) {
    if (maxDurationMs === undefined) return undefined;
    return ({ call: { durationMs } }) => {
      if (durationMs === undefined) return { lacks: 'duration' };
      return durationMs > maxDurationMs ? { stage: 'response', amount: durationMs } : undefined;
    };
  },
};

const stageOf = ({ redirectedFrom }: Destination): Stage => (redirectedFrom === undefined ? 'call' : 'redirect');

/** A pin covers what lies below its argument too, so wrapping a value in a list or an object is no way round it. */
const isPinned = ({ argument }: Pin, { key, path }: Argument): boolean =>
  key === argument || path === argument || path.startsWith(`${argument}.`) || path.startsWith(`${argument}[`);

const allows = ({ values }: Pin, { text }: Argument): boolean => values.some((value) => String(value) === text);
