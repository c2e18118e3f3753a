import type { TFunction } from 'i18next';
import type { NetworkProblem } from '../analysis/destinations/network.ts';
import type { AddressClass, Basis, Destination, LookUp, Reason } from '../analysis/destinations/types.ts';

export const wordClass = (addressClass: AddressClass, t: TFunction): string => t(`addresses.class.${addressClass}`);

export const wordBasis = (basis: Basis, t: TFunction): string => t(`addresses.basis.${basis}`);

/** What an address is, as a phrase: "the cloud metadata service (AWS)". */
export function wordWhat({ kind, match = '', service }: Reason, t: TFunction): string {
  if (service?.provider) return t('addresses.what.metadataOf', { provider: service.provider });
  return t(`addresses.what.${kind}`, { match });
}

/** One sentence: "2852039166 is 169.254.169.254, the cloud metadata service." */
export function wordReason({ host, spelling, reason }: Destination, t: TFunction): string {
  const what = wordWhat(reason, t);
  const form = reason.through ?? (spelling ? 'spelled' : 'plain');
  return t(`addresses.reason.${form}`, { host, written: spelling ?? host, address: reason.address ?? host, what });
}

/** The reason for a destination's class, and all else that a reader should know of it. */
export function wordDestination(destination: Destination, t: TFunction): string {
  const { host, reason, otherReading, redirectedFrom, rebinding, writtenIn, lookUp } = destination;
  const notes = [
    reason.service && t(`addresses.needs.${reason.service.needs}`, { header: reason.service.header ?? '' }),
    otherReading && t('addresses.note.otherReading', { host, other: otherReading.host }),
    redirectedFrom && t('addresses.note.redirected'),
    writtenIn && t('addresses.note.script'),
    rebinding && t('addresses.note.rebinding'),
    lookUp && wordLookUp(lookUp, t),
  ];
  return notes.reduce<string>(
    (first, second) => (second ? t('addresses.sentences', { first, second }) : first),
    wordReason(destination, t),
  );
}

export function wordLookUp({ resolver, at, addresses, failure }: LookUp, t: TFunction): string {
  const name = t(`addresses.resolver.${resolver}`);
  if (failure && addresses.length > 0) return t('addresses.lookUp.partial', { resolver: name, addresses });
  if (failure) return t(`addresses.lookUp.${failure}`, { resolver: name });
  return t('addresses.lookUp.answer', { resolver: name, addresses, at: new Date(at) });
}

export const wordNetworkProblem = ({ field, line, text }: NetworkProblem, t: TFunction): string =>
  t(`addresses.network.${field}`, { line, text });
