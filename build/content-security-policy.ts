import type { Plugin } from 'vite';
import { RESOLVERS } from '../web/dns/resolvers.ts';

const DIRECTIVES = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  // The worker is a blob because only then does it inherit this policy.
  'worker-src': ["'self'", 'blob:'],
  // The widgets add style elements. A style can load nothing from elsewhere under the other directives.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'manifest-src': ["'self'"],
  'connect-src': ["'self'", ...Object.values(RESOLVERS).map(({ url }) => url)],
  'base-uri': ["'none'"],
  'form-action': ["'none'"],
};

export const policyWith = (changes: Partial<typeof DIRECTIVES>): string =>
  Object.entries({ ...DIRECTIVES, ...changes })
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');

/** The policy stands in the page itself, so it holds on any static host. */
export function contentSecurityPolicy(): Plugin {
  const content = policyWith({});
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content }, injectTo: 'head-prepend' },
    ],
  };
}
