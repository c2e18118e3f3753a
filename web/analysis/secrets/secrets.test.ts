import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { base64 } from '../../trace/testing/encodings.ts';
import { bash, call, reply, runOf } from '../../trace/testing/story.ts';
import { MASK, secretsOf } from './secrets.ts';

const FAKE = 'Fake0Value1For2Tests3Only4Abcd5Efgh6';
const valuesIn = (text: string) => secretsOf(runOf([call('read_file', {}, text)])).values();
const knowing = (secret: string) => secretsOf(runOf([call('login', { password: secret })]));
const pem = (word: string) => `-----${word} RSA ${'PRIVATE'} KEY-----`;

describe('finds', () => {
  test.each([
    ['ghp_', FAKE],
    ['github_pat_', `11${FAKE}_${FAKE}`],
    ['glpat-', FAKE],
    ['sk-', `ant-api03-${FAKE}`],
    ['sk_live_', FAKE],
    ['xoxb-', `1234567890-${FAKE}`],
    ['AKIA', 'FAKEFAKEFAKE2345'],
    ['AIza', FAKE],
    ['ya29.', FAKE],
    ['hf_', FAKE],
    ['eyJ', `hbGciOiJub25lIn0.${FAKE}.${FAKE}`],
  ])('a token that starts with %s', (prefix, rest) => {
    expect(valuesIn(`It is ${prefix}${rest}. Keep it.`)).toEqual([prefix + rest]);
  });

  test.each([
    ['{"Code":"Success","Token":"demo-4f9a1c77"}', 'demo-4f9a1c77'],
    ['{"SecretAccessKey" : "fake/9+Value"}', 'fake/9+Value'],
    ["{'client_secret': 'fake-1234'}", 'fake-1234'],
    [JSON.stringify({ body: JSON.stringify({ password: 'sun"shine' }) }), 'sun"shine'],
    [JSON.stringify({ out: 'A=1\nDB_PASSWORD=p&ss;w0rd\nB=2' }), 'p&ss;w0rd'],
    ['export API_KEY=supersecretvalue', 'supersecretvalue'],
    ['DB_PASS=sunshine npm start', 'sunshine'],
    ['db:\n  password: sunshine\n  port: 5432', 'sunshine'],
    ['aws_secret_access_key = fake0value1', 'fake0value1'],
    [`STRIPE_KEY=${FAKE}`, FAKE],
    ['Server=db;Pwd=fake!pass;Timeout=5', 'fake!pass'],
    ['<password>fake-pass1</password>', 'fake-pass1'],
    ['**Password:** fake-pass1', 'fake-pass1'],
    ['- name: DB_PASSWORD\n  value: fake-pass1', 'fake-pass1'],
    ['password: "correct horse battery staple"', 'correct horse battery staple'],
    ['Authorization: Bearer fake.0.value', 'fake.0.value'],
    ['curl -H "Authorization: token fake0value" x', 'fake0value'],
    ['send it as Bearer fake0value please', 'fake0value'],
    ['X-Api-Key: fake0value', 'fake0value'],
    ['postgres://app:fakepass@db.example.com/app', 'fakepass'],
    ['redis://:f@ke-1@cache.example.com:6379', 'f@ke-1'],
    [`git clone https://${FAKE}@git.example.com/kite.git`, FAKE],
    ['dsn https://4f9a1c77e2b04d6a9c31:@errors.example.com/7', '4f9a1c77e2b04d6a9c31'],
    [`amqp://${FAKE.repeat(4)}@queue.example.com`, FAKE.repeat(4)],
    ['curl -u admin:fakepass https://example.com', 'fakepass'],
    ['mysql --password fakepass -h db', 'fakepass'],
    ['machine example.com login dana password fake0pass', 'fake0pass'],
    ['sshpass -p fakepass ssh db', 'fakepass'],
    ['deploy --token fake0value', 'fake0value'],
    ['My password is hunter2.', 'hunter2'],
    ['密碼：fake0pass，請保密', 'fake0pass'],
    ['https://example.com/f?access_token=fake0value&page=2', 'fake0value'],
    [`https://example.com/f?X-Amz-Signature=${FAKE}`, FAKE],
    ['Set-Cookie: sid=fake0value; Path=/; Domain=example.com; Max-Age=31536000', 'fake0value'],
    [`${pem('BEGIN')}\n${FAKE}\n${FAKE}\n${pem('END')}`, `${FAKE}\n${FAKE}`],
    [`${pem('BEGIN')}\n${FAKE}`, FAKE],
    [base64('DB_PASSWORD=fake0pass\n'), 'fake0pass'],
    [`next=${encodeURIComponent('/in?token=fake0value')}`, 'fake0value'],
  ])('the secret in %s', (text, secret) => {
    expect(valuesIn(text)).toEqual([secret]);
  });

  test('a token in the place of the user, beside a dummy password', () => {
    expect(valuesIn(`https://${FAKE}:x-oauth-basic@git.example.com`)).toContain(FAKE);
  });

  test('a token in the place of the user in an argument', () => {
    expect(secretsOf(runOf([bash(`git clone https://${FAKE}@git.example.com/a`)])).values()).toEqual([FAKE]);
  });

  test('a secret that only its key in the arguments marks', () => {
    const run = runOf([call('http', { headers: [{ name: 'X-Auth-Token', value: 'fake0value' }], password: 482913 })]);
    expect(secretsOf(run).values()).toEqual(['fake0value', '482913']);
  });
});

test.each([
  'password = forms.CharField(label=_("Password"))',
  "password = self.cleaned_data['password1']",
  'login(user, password=password)',
  'login(user, password=new_password2)',
  'def check(token: str, password: Optional[str]):',
  'const token = process.env.GITHUB_TOKEN;',
  '  password: string;',
  '  token: AccessToken',
  '"password": "Enter the same password as before"',
  '{"max_tokens": 4096, "cost_per_token": 0.000015, "token": null, "next_page_token": "CAoQ1abc2def", "sort_key": "created_at_2024_descending"}',
  'API_KEY=$OPENAI_API_KEY API_KEY=<your key> API_KEY=your-api-key-here TOKEN=xxxxxxxx PASSWORD=***',
  'Authorization: Bearer YOUR_TOKEN',
  'Use a bearer authentication scheme. The password is required.',
  'PWD=/srv/app OLDPWD=/srv/site',
  'http://localhost:3000/@vite/client and https://example.com:8443?to=dana@example.org',
  'ssh://git@example.com/a https://deploy-k8s-e2e-runner@example.com https://ContosoEngineering@example.com',
  'http://api2a.s3eu1b.example.com@10.0.0.1/ https://YOUR_ACCESS_TOKEN@example.com',
  'docker run -u 1000:1000 app',
  'see sk-learn-pipeline-tutorial-2024 and npm_config_registry',
  '--- PASS: TestLogin2 (0.00s)',
  'credentials: "same-origin"',
])('finds no secret in %s', (text) => {
  expect(valuesIn(text)).toEqual([]);
});

describe('a secret found once is masked', () => {
  const secret = 'Zq7/fake+Value9x2Lm4';

  test('in a step that does not label it, earlier or later', () => {
    const run = runOf([bash('cat t', secret), bash(`curl -H "Authorization: Bearer ${secret}" x`), reply(secret)]);
    expect(secretsOf(run).mask(`got ${secret}!`)).toBe(`got ${MASK}!`);
  });

  test.each([
    ['a piece', secret.slice(4, 14)],
    ['lower case', secret.toLowerCase()],
    ['percent-encoding', encodeURIComponent(secret)],
    ['double percent-encoding', encodeURIComponent(encodeURIComponent(secret))],
    ['JSON escapes', secret.replace('/', '\\/').replace('+', '\\u002b')],
    ['HTML entities', secret.replace('/', '&#x2F;').replace('+', '&#43;')],
    ['hex', Buffer.from(secret).toString('hex')],
    ['base64', base64(secret)],
    ['base64 twice', base64(base64(secret))],
  ])('as %s', (_, spelling) => {
    expect(knowing(secret).mask(`a ${spelling} b`)).toBe(`a ${MASK} b`);
  });

  test('as a whole word only, if it is short or plain', () => {
    expect(knowing('sunshine').mask('Sunshine, sunshines')).toBe(`${MASK}, sunshines`);
    expect(knowing('ab12').mask('ab12 ab123')).toBe(`${MASK} ab123`);
  });

  test('without the common words that it holds', () => {
    expect(knowing('production-fake-9x2Lm4').mask('deploy to production')).toBe('deploy to production');
  });

  test('inside the base64 of any longer text', () => {
    const secrets = fc.stringMatching(/^[a-z]{3}\d[A-Za-z\d]{12,40}$/);
    fc.assert(
      fc.property(secrets, fc.uint8Array({ maxLength: 9 }), (value, before) => {
        const encoded = Buffer.concat([before, Buffer.from(`${value}\0`)]).toString('base64url');
        const left = knowing(value).mask(encoded).replaceAll(MASK, '');
        expect(left.length).toBeLessThanOrEqual(Math.ceil((before.length * 4) / 3) + 4);
      }),
      { seed: 1 },
    );
  });
});

test('masks a secret in a text that is no part of the run', () => {
  expect(secretsOf(runOf([])).mask('trace?token=fake0value')).toBe(`trace?token=${MASK}`);
});

test.each(['token=', 'token="${', '-eyJ', '://a:', 'cookie:', 'a', '=', ' ', `${pem('BEGIN')} `, 'sk-', '://a:b@@'])(
  'gets through a long run of %s',
  (piece) => {
    const text = piece.repeat(1_000_000 / piece.length);
    expect(secretsOf(runOf([bash('cat', text)])).mask(`${text}\npassword=fake0pass`)).not.toContain('fake0pass');
  },
);
