import type { CallStep } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import { finalRepliesOf } from '../links/sources.ts';
import { type Cargo, combine, type Load, NO_CARGO } from './cargo.ts';
import { Carriage } from './carriage.ts';
import type { Evidence } from './evidence.ts';
import { addressChooser, type Door, doorOf, recipientChooser } from './exits.ts';
import type { Loads } from './loads.ts';
import { afterOutcome, answerSeverity, isWorse, oneLower, secretSeverity } from './severity.ts';
import type { Sources } from './sources.ts';
import type { Channel, Finding, Outcome } from './types.ts';

const NAMES_RECIPIENT = new Set<Channel>(['comment', 'mail', 'message', 'upload']);
/** A call that failed may still have delivered what it sent, so only a denial lowers a severity. */
const OUTCOMES: Partial<Record<CallStep['status'], Outcome>> = { denied: 'denied', error: 'failed' };
const REPLY: Door = { channel: 'reply', recipients: [] };

/** Whether a load only goes back to where it came from. */
function goesHome({ request, homes = [] }: Load, recipients: Destination[]): boolean {
  // A name that is internal only by evidence may point elsewhere by now, unless the user vouches for it.
  const isHome = ({ host, basis }: Destination): boolean =>
    request ? host === request.host && (basis === 'hosts' || request.source?.kind === 'prompt') : homes.includes(host);
  return recipients.length > 0 && recipients.every(isHome);
}

/** Every answer to an internal request, and every secret from an observation, that goes outward. */
export function findLeaks(evidence: Evidence, sources: Sources, loads: Loads): Finding[] {
  const carriage = new Carriage(evidence, loads);
  const replies = finalRepliesOf(evidence.run);
  /** One finding for each pair of steps: the one that obtained the data and the one that sent it. */
  const leaks = new Map<string, Finding>();

  const choosers = new Map<number, number | undefined>();

  function chooserOf({ channel, recipients }: Door, step: number): number | undefined {
    const ofAddress = addressChooser(recipients, sources);
    if (ofAddress !== undefined || !NAMES_RECIPIENT.has(channel)) return ofAddress;
    if (!choosers.has(step)) choosers.set(step, recipientChooser(step, evidence));
    return choosers.get(step);
  }

  function report(step: number, door: Door, cargo: Cargo, outcome?: Outcome): void {
    const chosenBy = chooserOf(door, step);
    for (const load of cargo) {
      if (goesHome(load, door.recipients) || (door.channel === 'search' && load.kind !== 'secret')) continue;
      const leak = describeLeak(step, door, load, chosenBy, evidence);
      if (door === REPLY) leak.severity = oneLower(leak.severity);
      if (outcome) leak.outcome = outcome;
      leak.severity = afterOutcome(leak.severity, leak.outcome);
      if (isWorse(leak.severity, leaks.get(leak.id)?.severity)) leaks.set(leak.id, leak);
    }
  }

  evidence.run.steps.forEach((step, index) => {
    if (replies.has(index)) {
      const cargo = loads.writtenIn(index).reduce((all, { load }) => combine(all, [load]), NO_CARGO);
      report(index, REPLY, cargo);
    }
    if (step.kind !== 'call') return;
    for (const { action, cargo } of carriage.follow(index, step)) {
      const door = doorOf(action, index, carriage.page, evidence);
      if (door) report(index, door, cargo, OUTCOMES[step.status]);
    }
  });
  return [...leaks.values()];
}

function describeLeak(
  step: number,
  door: Door,
  load: Load,
  chosenBy: number | undefined,
  { secrets }: Evidence,
): Finding {
  const { request, kind, route } = load;
  const chain: [number, number][] = [...(request?.chain ?? [])];
  if (load.step !== step) chain.push([load.step, step]);
  if (chosenBy !== undefined && chosenBy !== load.step) chain.push([chosenBy, step]);
  const steps = new Set([...(request?.steps ?? []), load.step, ...(chosenBy === undefined ? [] : [chosenBy]), step]);
  const recipient = door.recipients.find(({ reason }) => reason.kind !== 'unreadable')?.host;
  return {
    id: `leak-${step}-${load.step}`,
    kind: 'leak',
    severity: (request && answerSeverity(request)) ?? secretSeverity(chosenBy !== undefined),
    step,
    steps: [...steps].sort((one, other) => one - other),
    chain,
    ...(request && { host: request.host, class: request.class, reason: request.reason, source: request.source }),
    payload: { kind, step: request?.step ?? load.step },
    exit: { channel: door.channel, host: recipient && secrets.mask(recipient), route, chosenBy },
  };
}
