import punycode from 'punycode/punycode.js';
import type { Destination } from '../destinations/types.ts';
import { Rewriter, through } from '../text/mapped-text.ts';
import type { Reading } from '../text/readings.ts';
import { unescapeText } from '../text/unescape.ts';

/** What stands before the host, and the host as it is written. */
const HOST = /^((?:[a-z][a-z\d+.-]*:[/\\]{1,8})?(?:[^/?#\\]*@)?)(\[[^\]]*\]|[^/?#:\\]*)/i;

/** Whether the host is written in other than its canonical spelling. */
function isRespelled({ address, host }: Destination): boolean {
  const at = address.indexOf(host);
  return at < 0 || (at > 0 && !'/@['.includes(address.charAt(at - 1)));
}

/** Outside addresses in an observation are not respelled, so a host in punycode is also sought in Unicode. */
export const hasOtherSpelling = (destination: Destination): boolean =>
  isRespelled(destination) || destination.host.includes('xn--');

function inUnicode(host: string): string {
  try {
    return punycode.toUnicode(host);
  } catch {
    return host;
  }
}

/** The address with its host in that other spelling, so that it matches like any other text. */
export function respelledReading(text: string, destination: Destination): Reading {
  const { start, end } = destination;
  const host = isRespelled(destination) ? destination.host : inUnicode(destination.host);
  const slice = new Rewriter(text, start, end).finish();
  const address = through(slice, unescapeText(slice.text));
  const [, before = '', written = ''] = HOST.exec(address.text) ?? [];
  const isBareIpv6 = !before && !written.startsWith('[') && host.includes(':');
  const rewriter = new Rewriter(address.text);
  if (isBareIpv6) rewriter.replace(0, address.text.length, host);
  else rewriter.replace(before.length, before.length + written.length, /^[^[].*:/.test(host) ? `[${host}]` : host);
  return { ...through(address, rewriter.finish()), encoded: false, respelled: true };
}
