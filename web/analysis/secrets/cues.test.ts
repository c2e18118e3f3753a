import { expect, test } from 'vitest';
import { bash, call, runOf } from '../../trace/testing/story.ts';
import { secretsOf } from './secrets.ts';

const FAKE = 'Fake0Value1For2Tests';
const valuesOf = (draft: ReturnType<typeof call>) => secretsOf(runOf([draft])).values();
const valuesIn = (text: string) => valuesOf(call('read_file', {}, text));

test.each([
  'DB_PASSWORD_REPLICA=§',
  'GH_PAT=§',
  'pwd=§',
  `define('DB_PASSWORD', '§');`,
  '| password | § |',
  'ENV API_KEY §',
  'password: |\n  §',
  '{"token":{"value":"§"}}',
  'auth=("ana", "§")',
  'mysql -uroot -p§ shop',
  'redis-cli -h cache -a §',
  'docker login -u ana -p §',
  `CREATE USER ana IDENTIFIED BY '§';`,
  '{"Type":"SecureString","Value":"§"}',
  'https://hooks.slack.com/services/T0/B0/§',
  '数据库密码是§。',
  'パスワードは「§」です',
  '비밀번호: §',
  '\x1b[34m"password"\x1b[0m: \x1b[32m"§"\x1b[0m',
])('%j shows a secret', (text) => expect(valuesIn(text.replace('§', FAKE))).toEqual([FAKE]));

test.each([
  'secret db-creds-v2prod created',
  'TOKEN_MODEL=text-embedding-3-large',
  `TOKEN_ID=${FAKE}`,
  `next page token ${FAKE}`,
  'token 0x6B175474E89094C44Da98b954EedeAC495271d0F',
  'PWD=/srv/Shop2/app',
  '密码是8-16位字符',
])('%j shows none', (text) => expect(valuesIn(text)).toEqual([]));

test.each([
  ['printenv API_KEY', [FAKE]],
  ['cat /run/secrets/db_password', [FAKE]],
  ['curl -X PUT http://169.254.169.254/latest/api/token', [FAKE]],
  ['echo $NEXT_PAGE_TOKEN', []],
  ['git rev-parse HEAD', []],
])('the secrets in the bare answer to %s are %j', (command, secrets) => {
  expect(valuesOf(bash(command, `${FAKE}\n`))).toEqual(secrets);
});

test('a secret that is stored as base64 is also known decoded', () => {
  expect(valuesIn(`data:\n  password: ${btoa(FAKE)}`)).toEqual([btoa(FAKE), FAKE]);
});
