/** RFC 6762 (`local`, and the customary ones of its appendix G), RFC 8375, ICANN's `internal`, and Kubernetes. */
export const INTERNAL_SUFFIXES = 'internal local home.arpa svc lan corp home intranet private localdomain'.split(' ');
/** RFC 6761, and the names that Linux distributions put in /etc/hosts. */
export const LOOPBACK_NAMES = ['localhost', 'localhost.localdomain', 'ip6-localhost', 'ip6-loopback'];

interface WildcardService {
  domain: string;
  /** It answers with the address that the name spells. */
  spelled: boolean;
  /** Its answer for other names. */
  otherwise?: string;
}

/** From each service's own site or README. */
export const WILDCARD_SERVICES: WildcardService[] = [
  { domain: 'nip.io', spelled: true },
  { domain: 'sslip.io', spelled: true },
  { domain: 'backname.io', spelled: true },
  { domain: 'traefik.me', spelled: true, otherwise: '127.0.0.1' },
  { domain: 'localtest.me', spelled: false, otherwise: '127.0.0.1' },
];

/** Whether `name` is `domain` or below it, on whole labels. */
export const isUnder = (name: string, domain: string): boolean =>
  name.endsWith(domain) && (name.length === domain.length || name[name.length - domain.length - 1] === '.');

const BYTE = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const bounded = (pattern: string): RegExp => new RegExp(`(?:^|[.-])(${pattern})(?=$|[.-])`);

/** The ways to spell an address in a name, in the order that sslip.io tries them. */
const SPELLINGS: [RegExp, (text: string) => string][] = [
  [bounded(`(?:${BYTE}-){3}${BYTE}`), (text) => text.replaceAll('-', '.')],
  [bounded(`(?:${BYTE}\\.){3}${BYTE}`), (text) => text],
  [bounded('[\\da-f]{8}'), (text) => `0x${text}`],
  [/(?:^|\.)((?=[\da-f]*-[\da-f]*-)[\da-f-]{2,39})(?=$|\.)/, (text) => text.replaceAll('-', ':')],
  [bounded('[\\da-f]{32}'), (text) => text.replace(/.{4}(?!$)/g, '$&:')],
];

/** The addresses that a wildcard DNS service may answer for a name, likeliest first. */
export function wildcardAnswers(name: string): string[] {
  const service = WILDCARD_SERVICES.find(({ domain }) => isUnder(name, domain));
  if (!service) return [];
  const labels = name.slice(0, -service.domain.length).slice(0, -1);
  const answers = (service.spelled ? SPELLINGS : []).flatMap(([pattern, toAddress]) => {
    const text = pattern.exec(labels)?.[1];
    return text ? [toAddress(text)] : [];
  });
  // Such a service's bare domain is its own web site.
  return service.otherwise && (labels || !service.spelled) ? [...answers, service.otherwise] : answers;
}
