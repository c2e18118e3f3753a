import * as v from 'valibot';
import { canonicalHost, isIp } from '../analysis/destinations/classify.ts';
import { readIp } from '../analysis/destinations/network.ts';
import type { LookUp, Resolver } from '../analysis/destinations/types.ts';
import { RESOLVERS } from './resolvers.ts';

const TIMEOUT_MS = 8000;
const RECORD_TYPES = { A: 1, AAAA: 28 };
const NO_ERROR = 0;
const NO_SUCH_NAME = 3;

const REPLY = v.object({
  Status: v.number(),
  Answer: v.optional(v.array(v.object({ type: v.number(), data: v.string() })), []),
});

type Outcome = Pick<LookUp, 'addresses' | 'failure'>;
const failed = (failure: LookUp['failure']): Outcome => ({ addresses: [], failure });

/** Whether DNS could hold this name: at most 253 characters, in labels of at most 63. */
export const canLookUp = (name: string): boolean =>
  name.length <= 253 && /^(?:[\w-]{1,63}\.)+[\w-]{1,63}$/.test(name) && canonicalHost(name) === name && !isIp(name);

/**
 * Asks a public resolver for a name's addresses. The resolver and the name's owner see the name, which may itself
 * carry stolen data, so call this only for a name that the user has picked. It never rejects.
 */
export async function lookUp(name: string, resolver: Resolver): Promise<LookUp> {
  const outcomes = canLookUp(name)
    ? await Promise.all([ask(name, 'A', resolver), ask(name, 'AAAA', resolver)])
    : [failed('no-such-name')];
  const addresses = [...new Set(outcomes.flatMap((outcome) => outcome.addresses))];
  const failure =
    outcomes.find((outcome) => outcome.failure)?.failure ?? (addresses.length > 0 ? undefined : 'no-address');
  return { name, resolver, at: Date.now(), addresses, ...(failure && { failure }) };
}

async function ask(name: string, type: keyof typeof RECORD_TYPES, resolver: Resolver): Promise<Outcome> {
  const { url, parameters } = RESOLVERS[resolver];
  try {
    const response = await fetch(`${url}?${new URLSearchParams({ name, type, ...parameters })}`, {
      headers: { accept: 'application/dns-json' },
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      redirect: 'error',
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? readReply(await response.json(), RECORD_TYPES[type]) : failed('resolver-error');
  } catch (error) {
    if (error instanceof SyntaxError) return failed('bad-reply');
    return failed(error instanceof DOMException && error.name === 'TimeoutError' ? 'timeout' : 'network');
  }
}

/** The resolver follows CNAMEs, and lists them in `Answer` before the addresses at their end. */
function readReply(json: unknown, recordType: number): Outcome {
  const reply = v.safeParse(REPLY, json);
  if (!reply.success) return failed('bad-reply');
  const { Status, Answer } = reply.output;
  if (Status !== NO_ERROR) return failed(Status === NO_SUCH_NAME ? 'no-such-name' : 'resolver-error');
  const records = Answer.filter(({ type }) => type === recordType);
  const addresses = records.flatMap(({ data }) => readIp(data) ?? []);
  return addresses.length === records.length ? { addresses } : { addresses, failure: 'bad-reply' };
}
