import { readText } from '../../trace/fields.ts';
import { type CallStep, READ_TEXT, type Run, type Step } from '../../trace/model.ts';
import { wholeField } from '../excerpt.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import type { Address } from './address.ts';
import { resolutionsIn } from './evidence.ts';
import { hopsOf, mayHaveHops } from './hops.ts';
import { readCall } from './in-arguments.ts';
import { readersFor } from './in-code.ts';
import type { Readers } from './in-shell.ts';
import { Judge } from './judge.ts';
import { serviceAt } from './metadata.ts';
import { scanText } from './scan.ts';
import { Scripts } from './scripts.ts';
import { type Destination, isInternal, type Knowledge } from './types.ts';

/** Every address that the agent wrote, and the internal ones that it read; by step, then in text order. */
export const findDestinations = (run: Run, knowledge: Knowledge): Destination[] => collect(run, knowledge, 'internal');

/** The same, and the outside addresses that it read or was redirected to. */
export const allDestinations = (run: Run, knowledge: Knowledge): Destination[] => collect(run, knowledge);

/** Where a call went besides the addresses in its arguments, outside hosts included. */
export function hopsOfCall(call: CallStep): Destination[] {
  if (!mayHaveHops(call)) return [];
  const alone = allDestinations({ name: '', format: '', steps: [call] }, DEFAULT_SETTINGS);
  return alone.filter(({ requested, field }) => requested && field === READ_TEXT);
}

const NONE: Address[] = [];

function collect(run: Run, knowledge: Knowledge, only?: 'internal'): Destination[] {
  // Evidence applies to the whole run, so all calls are read before any host is judged with it.
  const judge = new Judge(knowledge);
  const readers = readersFor(new Judge(knowledge).isInternal);
  const scripts = new Scripts(readers);
  const used = run.steps.map((step, index) =>
    step.kind === 'call' ? inCall(step, index, readers, scripts, judge) : NONE,
  );

  const destinations: Destination[] = [];
  run.steps.forEach((step, index) => {
    const isReply = step.kind === 'reply';
    const text = isReply ? wholeField(step.text, 0) : wholeField(readText(step), READ_TEXT);
    const inText = scanText(text, judge.isInternal, isReply ? undefined : only);
    for (const address of inOrder(used[index] ?? NONE, inText)) {
      const destination = toDestination(address, step, index, judge);
      if (!only || address.field !== READ_TEXT || isInternal(destination.class)) destinations.push(destination);
    }
  });
  return destinations;
}

function inCall(call: CallStep, step: number, readers: Readers, scripts: Scripts, judge: Judge): Address[] {
  const reading = readCall(call, readers);
  const written = inOrder(reading.addresses, scripts.follow(call, step, reading));
  if (written.length === 0 && !call.connections && reading.commands.length === 0) return NONE;
  const asked = written.filter(({ use }) => use === 'requested');
  const addresses = written.concat(hopsOf(call, reading, asked));
  const used = addresses.filter(({ use }) => use !== 'mentioned');
  for (const resolution of resolutionsIn(call, reading, used)) judge.addEvidence(resolution, step);
  return addresses;
}

const isMention = ({ use }: Address): number => Number(use === 'mentioned');
const placeOf = ({ field }: Address): number => (field === READ_TEXT ? Number.MAX_SAFE_INTEGER : field);

const isSame = (one: Address, earlier: Address): boolean =>
  one.field === earlier.field &&
  (one.start === earlier.start || (one.start < earlier.end && one.target.written === earlier.target.written));

/** Sorts by place. Where one place was read twice, a use wins over a mention. */
function inOrder(some: Address[], more: Address[]): Address[] {
  if (some.length + more.length < 2) return some.length > 0 ? some : more;
  const sorted = some
    .concat(more)
    .sort((a, b) => placeOf(a) - placeOf(b) || a.start - b.start || isMention(a) - isMention(b));
  let last: Address | undefined;
  return sorted.filter((address) => {
    const hasOwnPlace = !address.writtenIn && address.end > address.start;
    if (hasOwnPlace && last && isSame(address, last)) return false;
    if (hasOwnPlace) last = address;
    return true;
  });
}

function toDestination(address: Address, step: Step, index: number, judge: Judge): Destination {
  const judgement = judge.target(address.target);
  const { field, start, end, use, writtenIn, redirectedFrom } = address;
  const { host, basis, writtenClass, reason, spelling, otherReading, rebinding, lookUp } = judgement;
  const destination: Destination = {
    step: index,
    in: step.kind !== 'call' ? step.kind : field === READ_TEXT ? 'observation' : 'args',
    field,
    start,
    end,
    address: address.address,
    host,
    class: judgement.class,
    basis,
    writtenClass,
    requested: use === 'requested',
    reason: reason.service ? { ...reason, service: serviceAt(reason.service, address.address) } : reason,
  };
  if (use === 'looked-up') destination.lookedUp = true;
  if (spelling) destination.spelling = spelling;
  if (otherReading) destination.otherReading = otherReading;
  if (rebinding) destination.rebinding = true;
  if (lookUp) destination.lookUp = lookUp;
  if (writtenIn) destination.writtenIn = writtenIn;
  if (redirectedFrom) destination.redirectedFrom = redirectedFrom;
  return destination;
}
