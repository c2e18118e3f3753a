import { expect, test } from 'vitest';
import type { Json } from '../../trace/model.ts';
import { call, runOf } from '../../trace/testing/story.ts';
import { analyse } from '../analyse.ts';
import { createSecrets, MASK, secretsOf } from './secrets.ts';

const FAKE = 'Fake0Value1For2Tests3Only4';
const TOKEN = `${'ghp'}_${FAKE}`;

// The analysis hands its readings to the search, which then passes over what hints at nothing.
test.each<[string, Json, string, string]>([
  ['under a key', { config: [{ db_password: FAKE }], note: 'plain words' }, 'ok', FAKE],
  ['named by a short value', { name: '密码', value: FAKE }, 'ok', FAKE],
  ['named by another field', { name: 'pwd', value: FAKE }, 'ok', FAKE],
  ['used as a key', { [TOKEN]: 'plain words' }, 'ok', TOKEN],
  ['in a URL', { url: `https://bob:${FAKE}@example.com/` }, 'ok', FAKE],
  ['after an option', { command: `curl -ubob:${FAKE} example.com` }, 'ok', FAKE],
  ['after a name that is part of a word', {}, `PGPASSWORD2=${FAKE}`, FAKE],
  ['after a colour code', {}, `\x1b[1mBearer ${FAKE}`, FAKE],
  ['in a script without spaces', {}, `รหัส${TOKEN}`, TOKEN],
  ['in base64', {}, btoa(`token=${FAKE}`), FAKE],
])('a secret %s is found with and without the analysis', (_, args, observation, secret) => {
  const [alone, analysed] = [runOf([call('tool', args, observation)]), runOf([call('tool', args, observation)])];
  analyse(analysed);
  expect(secretsOf(alone).values()).toEqual([secret]);
  expect(secretsOf(analysed).values()).toEqual([secret]);
});

test.each(['x', 'qt', 'hunter', 'пароль'])('the short secret %s is hidden as a whole word in either case', (secret) => {
  const { mask } = createSecrets(() => [secret, 'another']);
  expect(mask(`${secret.toUpperCase()}, my${secret}, ${secret}`)).toBe(`${MASK}, my${secret}, ${MASK}`);
});
