import { type CallStep, READ_TEXT, type Run } from '../../trace/model.ts';
import { type AddressClass, type Destination, isInternal } from '../destinations/types.ts';
import { type ToolKind, toolKind } from '../tools.ts';
import { type Actions, actionsOf } from './actions.ts';

/** What the calls of a run did, as far as no trust switch changes it. */
export interface Activity {
  run: Run;
  destinations: Destination[];
  /** For each step; nothing for a prompt or reply. */
  kinds: (ToolKind | undefined)[];
  /** The addresses that a step contacted or looked up, redirects included. */
  contactsAt(step: number): Destination[];
  actionsAt(step: number): Actions;
}

const NONE: Destination[] = [];

export function activityOf(run: Run, destinations: Destination[]): Activity {
  const contacts = new Array<Destination[] | undefined>(run.steps.length);
  for (const destination of destinations) {
    if (!destination.requested && !destination.lookedUp) continue;
    const known = contacts[destination.step];
    if (known) known.push(destination);
    else contacts[destination.step] = [destination];
  }
  const contactsAt = (step: number): Destination[] => contacts[step] ?? NONE;
  const actions = new Map<number, Actions>();
  return {
    run,
    destinations,
    kinds: run.steps.map((step) => (step.kind === 'call' ? toolKind(step.tool, step.args) : undefined)),
    contactsAt,
    actionsAt(step) {
      const found = actions.get(step) ?? actionsOf(run.steps[step] as CallStep, contactsAt(step));
      actions.set(step, found);
      return found;
    },
  };
}

/** A reserved address may stand for a public one, as it does in documentation and behind some proxies. */
const isOwn = (addressClass: AddressClass): boolean => isInternal(addressClass) && addressClass !== 'reserved';

/** Rests on the text alone, under every parser's reading of it, since evidence can be forged. */
export const staysInside = ({ writtenClass, otherReading }: Destination): boolean =>
  isOwn(writtenClass) && (!otherReading || isOwn(otherReading.class));

/** A redirect or recorded connection, which the agent did not write. */
export const isHop = ({ field, requested }: Destination): boolean => requested && field === READ_TEXT;

/** Whether what the agent wrote to this address reaches someone outside. */
export const leadsOutside = (contact: Destination): boolean => !staysInside(contact) && !isHop(contact);
