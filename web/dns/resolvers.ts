import type { Resolver } from '../analysis/destinations/types.ts';

/** The JSON form of DNS over HTTPS, from each provider's documentation. */
export const RESOLVERS: Record<Resolver, { url: string; parameters: Record<string, string> }> = {
  cloudflare: { url: 'https://cloudflare-dns.com/dns-query', parameters: {} },
  // Without this, Google passes part of the user's own address on to the name's owner.
  google: { url: 'https://dns.google/resolve', parameters: { edns_client_subnet: '0.0.0.0/0' } },
};
