import { allDestinations } from '../../analysis/destinations/find.ts';
import { ADDRESS_CLASSES, type Destination, isInternal } from '../../analysis/destinations/types.ts';
import type { OpenRun } from '../open-run.ts';
import { perObject } from '../remember.ts';
import { shownDestination } from '../text/shown.ts';
import { createTable } from './table.ts';

export const addressesTableOf = perObject((open: OpenRun) =>
  createTable<Destination, Destination>({
    items: allDestinations(open.run, open.lens.settings),
    keyOf: ({ step }) => step,
    sortKeys: {
      class: (one) => -ADDRESS_CLASSES.indexOf(one.class) * 2 + Number(one.requested),
      address: ({ host }) => host,
      use: ({ requested }) => Number(requested),
      step: ({ step }) => step,
      basis: ({ basis }) => basis,
    },
    filters: {
      requested: ({ requested }) => requested,
      internal: (one) => isInternal(one.class),
      unresolved: (one) => one.class === 'unresolved',
    },
    matches: ({ address, host }, pattern) => pattern.test(address) || pattern.test(host),
    rowOf: (destination) => shownDestination(open, destination),
  }),
);

export interface UnresolvedName {
  name: string;
  requested: boolean;
  /** Looking it up would send the secret to the name's owner. */
  holdsSecret: boolean;
}

/** The names in the agent's own calls that a look-up could resolve, requested ones first. */
export function unresolvedNamesOf({ analysis, secrets }: OpenRun): UnresolvedName[] {
  const requestedByName = new Map<string, boolean>();
  for (const { class: addressClass, host, requested } of analysis.destinations) {
    if (addressClass === 'unresolved') requestedByName.set(host, requested || (requestedByName.get(host) ?? false));
  }
  return Array.from(requestedByName, ([host, requested]) => {
    const name = secrets.mask(host);
    return { name, requested, holdsSecret: name !== host };
  }).sort((a, b) => Number(b.requested) - Number(a.requested));
}
