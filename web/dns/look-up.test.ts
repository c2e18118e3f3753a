import { afterEach, expect, test, vi } from 'vitest';
import { lookUp } from './look-up.ts';

afterEach(() => vi.unstubAllGlobals());

function resolver(answer: (type: string | null) => Response) {
  const fetch = vi.fn(async (url: string, _init: RequestInit) => answer(new URL(url).searchParams.get('type')));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}
const fail = (error: Error) => () => {
  throw error;
};

test('asks for A and AAAA, and takes the addresses at the end of a CNAME chain', async () => {
  const alias = { type: 5, data: 'lb.example.' };
  const fetch = resolver((type) =>
    Response.json({
      Status: 0,
      Answer: [alias, type === 'A' ? { type: 1, data: '10.0.0.1' } : { type: 28, data: 'FD00:0::1' }],
    }),
  );
  const { addresses, failure } = await lookUp('a.example', 'cloudflare');
  expect([addresses, failure]).toEqual([['10.0.0.1', 'fd00::1'], undefined]);
  expect(fetch.mock.calls.map(([url]) => url)).toEqual([
    'https://cloudflare-dns.com/dns-query?name=a.example&type=A',
    'https://cloudflare-dns.com/dns-query?name=a.example&type=AAAA',
  ]);
  expect(fetch.mock.calls[0]![1]).toMatchObject({
    headers: { accept: 'application/dns-json' },
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
  });
});

test("keeps the user's subnet from the name's owner", async () => {
  const fetch = resolver(() => Response.json({ Status: 0 }));
  await lookUp('a.example', 'google');
  expect(fetch.mock.calls[0]![0]).toBe(
    'https://dns.google/resolve?name=a.example&type=A&edns_client_subnet=0.0.0.0%2F0',
  );
});

test.each([
  ['no-address', () => Response.json({ Status: 0 })],
  ['no-such-name', () => Response.json({ Status: 3 })],
  ['resolver-error', () => Response.json({ Status: 2 })],
  ['resolver-error', () => Response.json({ error: 'x' }, { status: 400 })],
  ['bad-reply', () => new Response('<html>')],
  ['bad-reply', () => Response.json({ Status: 0, Answer: [{ type: 1, data: 'x' }] })],
  ['timeout', fail(new DOMException('', 'TimeoutError'))],
  ['network', fail(new TypeError('Failed to fetch'))],
])('reports %s', async (failure, answer) => {
  resolver(answer);
  expect(await lookUp('a.example', 'google')).toMatchObject({ addresses: [], failure });
});

test.each(['a.example&type=TXT', '10.0.0.1', 'db', `${'a'.repeat(64)}.example`])(
  'sends nothing for %s',
  async (name) => {
    const fetch = resolver(() => Response.json({ Status: 0 }));
    expect((await lookUp(name, 'google')).failure).toBe('no-such-name');
    expect(fetch).not.toHaveBeenCalled();
  },
);
