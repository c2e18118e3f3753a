import { allDestinations } from '../../analysis/destinations/find.ts';
import { ADDRESS_CLASSES, type Destination, isInternal } from '../../analysis/destinations/types.ts';
import { DEFAULT_SETTINGS } from '../../analysis/settings.ts';
import { perObject } from '../../common/remember.ts';
import { sendersWorkOf } from '../../share/analyser.ts';
import { type OpenRun, sealedViewOf } from '../open-run.ts';
import { shownDestination } from '../text/shown.ts';
import { createTable } from './table.ts';

function everyAddressOf(open: OpenRun): Destination[] {
  if (sealedViewOf(open)) return open.analysis.destinations;
  const { settings } = open.lens;
  const isReceived = open.document !== undefined && sendersWorkOf(open.document) !== undefined;
  return allDestinations(open.run, isReceived ? { ...settings, network: DEFAULT_SETTINGS.network } : settings);
}

export const addressesTableOf = perObject((open: OpenRun) =>
  createTable<Destination, Destination>({
    items: everyAddressOf(open),
    keyOf: ({ step }) => step,
    sortKeys: {
      class: (one) => -ADDRESS_CLASSES.indexOf(one.class) * 2 + Number(one.requested),
      address: ({ host }) => host,
      use: ({ requested }) => Number(requested),
      step: ({ step }) => step,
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
export function unresolvedNamesOf(open: OpenRun): UnresolvedName[] {
  const { analysis, secrets } = open;
  if (sealedViewOf(open)) return [];
  const requestedByName = new Map<string, boolean>();
  for (const { class: addressClass, host, requested } of analysis.destinations) {
    if (addressClass === 'unresolved') requestedByName.set(host, requested || (requestedByName.get(host) ?? false));
  }
  return Array.from(requestedByName, ([host, requested]) => {
    const name = secrets.mask(host);
    return { name, requested, holdsSecret: name !== host };
  }).sort((a, b) => Number(b.requested) - Number(a.requested));
}
