import { LINK_MARK } from '../../share/carriers.ts';

/** Many mail, chat and ticket programs cut a longer link. */
export const MAX_LINK_LENGTH = 8000;

const OWN_MACHINE = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export type LinkState = 'length' | 'tooLong' | 'local';

export function linkTo(packed: string, { href }: Pick<URL, 'href'> = location): string {
  const { protocol, host, pathname } = new URL(href);
  return `${protocol}//${host}${pathname}${LINK_MARK}${packed}`;
}

/** `length` is a link that its recipient can open. */
export function stateOf(link: string): LinkState {
  const { protocol, hostname } = new URL(link.slice(0, link.indexOf(LINK_MARK)));
  if (protocol === 'file:' || OWN_MACHINE.test(hostname)) return 'local';
  return link.length > MAX_LINK_LENGTH ? 'tooLong' : 'length';
}
