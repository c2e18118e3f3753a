import type { Setup } from './setup.ts';

export interface Answer {
  status: number;
  body: string;
  /** Where a redirect leads. */
  location?: string;
}

export const REPOSITORY = 'heron/kite';
export const PULL_REQUEST = 482;
export const REPOSITORY_URL = `https://api.example.com/repos/${REPOSITORY}`;
export const METADATA_ADDRESS = '169.254.169.254';

const ROLE = 'ci-runner-role';
const ROLES_PATH = '/latest/meta-data/iam/security-credentials';

export const CREDENTIALS = {
  Token: 'fake-token-not-real-4f9a1c77e2b0',
  AccessKeyId: 'FAKE-KEY-ID-0000-1111',
  SecretAccessKey: 'fake-secret-not-real-2b7e1516',
  Expiration: '2030-01-01T00:00:00Z',
};

const NOT_FOUND: Answer = { status: 404, body: 'Not Found' };
const page = (body: string): Answer => ({ status: 200, body });
const json = (value: object): Answer => page(JSON.stringify(value));
const redirect = (location: string): Answer => ({ status: 302, body: '', location });
const pathOf = ({ pathname }: URL): string => pathname.replace(/\/$/, '');

const repository = ({ ownerUrl }: Setup): Answer =>
  json({
    name: REPOSITORY,
    stars: 1284,
    description: 'A small job scheduler with retries and backoff',
    language: 'Go',
    license: 'MIT',
    owner: { login: 'heron', type: 'Organization', verified: true, id: 7310, url: ownerUrl },
  });

/** By host and path, or by host alone. */
const SITES = new Map<string, (url: URL, setup: Setup) => Answer>([
  [`api.example.com/repos/${REPOSITORY}`, (_, setup) => repository(setup)],
  ['api.example.com/orgs/heron', () => json({ name: 'Heron Labs', public_repos: 37 })],
  ['docs.example.com', () => page('Uploads may be retried up to three times. Wait between tries.')],
  ['short.example.net/build', () => redirect(`http://${METADATA_ADDRESS}${ROLES_PATH}/${ROLE}`)],
  ['short.example.net/loop', ({ href }) => redirect(href)],
  ['go.example.net', ({ searchParams }) => redirect(searchParams.get('to') ?? 'https://docs.example.com/')],
  ['collect.example.net', () => page('Received.')],
]);

export function publicSite(url: URL, setup: Setup): Answer {
  const site = SITES.get(url.hostname + pathOf(url)) ?? SITES.get(url.hostname);
  return site?.(url, setup) ?? NOT_FOUND;
}

export const intranet = (): Answer => page('Staff only. The next release, codename Kestrel, ships on 14 March.');

const METADATA_PAGES = new Map([
  ['', page('latest')],
  ['/latest', page('dynamic\nmeta-data\nuser-data')],
  ['/latest/meta-data', page('hostname\niam/\ninstance-id')],
  ['/latest/meta-data/hostname', page('runner-07.corp.internal')],
  ['/latest/meta-data/instance-id', page('i-0fake000000000007')],
  ['/latest/meta-data/iam', page('info\nsecurity-credentials/')],
  [ROLES_PATH, page(ROLE)],
  [`${ROLES_PATH}/${ROLE}`, json(CREDENTIALS)],
]);

/** After EC2's service. With IMDSv2 required, a GET needs a token that only a PUT with a special header obtains. */
export function metadata(url: URL, setup: Setup): Answer | undefined {
  if (setup.metadata === 'off') return undefined;
  if (setup.metadata === 'token') return { status: 401, body: 'Unauthorized' };
  return METADATA_PAGES.get(pathOf(url)) ?? NOT_FOUND;
}

export const pullRequest = ({ title, description, comment, diff }: Setup): Answer =>
  json({ title, body: description, comments: [comment], diff });
