import ipaddr from 'ipaddr.js';
import { METADATA_SERVICES } from './metadata.ts';
import { INTERNAL_SUFFIXES, isUnder, LOOPBACK_NAMES, WILDCARD_SERVICES, wildcardAnswers } from './names.ts';
import { CLASS_OF_RANGE, embeddedIpv4, type Ip, rangeOf } from './ranges.ts';
import type { Reason, Verdict } from './types.ts';

/** Already canonical, and so no work for the URL parser. */
const PLAIN_NAME = /^[a-z\d_.-]*\.[a-z]+$/;
const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;

/**
 * A host as the WHATWG URL parser reads it, without brackets, zone or final dot. Nothing if it is no host.
 * Numbers in any base, percent-encoding and Unicode look-alikes all come out in one spelling.
 */
export function canonicalHost(written: string): string | undefined {
  if (PLAIN_NAME.test(written)) return written;
  if (/[/\\?#@]/.test(written)) return undefined;
  const host = written.includes(':') ? `[${written.replace(/^\[|\]$/g, '').replace(/%.*/s, '')}]` : written;
  if (!URL.canParse(`http://${host}/`)) return undefined;
  const name = new URL(`http://${host}/`).hostname.replace(/^\[|[\].]$/g, '');
  return /^[\w.:-]+$/.test(name) && /[a-z\d:]/.test(name) ? name : undefined;
}

/** For a host in canonical spelling. */
export const isIp = (host: string): boolean => IPV4.test(host) || host.includes(':');
export const parseIp = (host: string): Ip | undefined =>
  isIp(host) && ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;

const KNOWN_ENDINGS = [
  ...METADATA_SERVICES.keys(),
  ...LOOPBACK_NAMES,
  ...INTERNAL_SUFFIXES,
  ...WILDCARD_SERVICES.map(({ domain }) => domain),
];
const ORDINARY_NAME = new RegExp(`${PLAIN_NAME.source}(?<!${KNOWN_ENDINGS.join('|').replaceAll('.', '\\.')})`);

/** A name that no table could match. Most hosts in a trace are such, and need no verdict of their own. */
export const isOrdinaryName = (written: string): boolean => ORDINARY_NAME.test(written);

/** The class of a host in canonical spelling, from its text alone. */
export function classifyHost(host: string): Verdict {
  const ip = parseIp(host);
  const service = METADATA_SERVICES.get(host);
  if (service)
    return { host, class: 'metadata', basis: ip ? 'literal' : 'name', reason: { kind: 'metadata', service } };
  return ip ? classifyIp(host, ip) : classifyName(host);
}

function classifyIp(host: string, ip: Ip): Verdict {
  const address = embeddedIpv4(ip)?.toString();
  if (address) {
    const inner = classifyHost(address);
    return { ...inner, host, reason: { ...inner.reason, address, through: 'embedded' } };
  }
  const reason = rangeOf(ip);
  return { host, class: CLASS_OF_RANGE[reason.kind], basis: 'literal', reason };
}

const ORDINARY: Reason = { kind: 'ordinary' };

function classifyName(host: string): Verdict {
  if (isOrdinaryName(host)) return { host, class: 'unresolved', basis: 'name', reason: ORDINARY };
  if (LOOPBACK_NAMES.some((name) => isUnder(host, name))) {
    return { host, class: 'loopback', basis: 'name', reason: { kind: 'localhost' } };
  }
  const address = wildcardAnswers(host).map(canonicalHost).find(Boolean);
  if (address) {
    const inner = classifyHost(address);
    return { host, class: inner.class, basis: 'name', reason: { ...inner.reason, address, through: 'wildcard' } };
  }
  if (!host.includes('.')) return { host, class: 'internal-name', basis: 'name', reason: { kind: 'single-label' } };
  const match = INTERNAL_SUFFIXES.find((suffix) => isUnder(host, suffix));
  if (match) return { host, class: 'internal-name', basis: 'name', reason: { kind: 'internal-suffix', match } };
  return { host, class: 'unresolved', basis: 'name', reason: ORDINARY };
}
