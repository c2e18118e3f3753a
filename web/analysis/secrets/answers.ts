import type { CallStep } from '../../trace/model.ts';
import { base64Text } from '../text/base64.ts';
import { NOT_PAGING } from './cues.ts';
import { isPlausible } from './plausible.ts';

// Secrets that no text shows to be secrets by itself.

/** A result that is one token, bare or as a harness reports a command's output. */
const ONE_TOKEN =
  /^(?:(?:Exit code|Chunk ID): [\s\S]{0,200}\nOutput:\n|\{"(?:stdout|output|result)": ?")?(?![/~.])([\w+/.~!@#%^*=-]{8,})(?:\s{0,4}$|(?:\\n)?"[,}])/;
const MAX_ANSWER_LENGTH = 4096;
/** A tool, variable, file or URL whose name ends as a credential's does. */
const NAMES_CREDENTIAL = new RegExp(
  `(?:(?:[/_$.-]|auth |printenv )(?:token|password|passwd|secret)|(?:api|secret|access)[-_]?key)${NOT_PAGING}(?![\\w./=:-]|":)`,
  'i',
);

/** The result of a call that asks for a credential and gets nothing else, as `printenv API_KEY` does. */
export function secretAnswerOf({ tool, args, observation = '', status }: CallStep): string | undefined {
  const answer = observation.length <= MAX_ANSWER_LENGTH ? ONE_TOKEN.exec(observation)?.[1] : undefined;
  if (!answer || status === 'error' || !NAMES_CREDENTIAL.test(`${tool} ${JSON.stringify(args)}`)) return undefined;
  return /[a-z]/i.test(answer) && isPlausible(answer, 'token', false) ? answer : undefined;
}

/** What a secret says if it is stored as base64, as those of Kubernetes and of Basic authentication are. */
export function decodedSecret(secret: string): string | undefined {
  const decoded =
    secret.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(secret) ? base64Text(secret)?.trim() : undefined;
  return decoded && /^[!-~]+$/.test(decoded) && isPlausible(decoded, 'token', false) ? decoded : undefined;
}
