import type { Range } from '../../trace/model.ts';
import { DASH, DOT, INNER_UPPER, NOT_ASCII, traitsAt, UNDERSCORE } from '../text/characters.ts';
import { isAt, matchAt } from '../text/search.ts';
import { filterOfPhrases, type Words } from '../text/words.ts';

/** Written as a fixed count and a plain loop, which needs no backtracking stack however long the token is. */
const atLeast = (count: number, characters: string): string => `[${characters}]{${count}}[${characters}]*`;
const ALPHANUMERIC = 'A-Za-z\\d';
const URL_SAFE = '\\w-';
const DOTTED = `${atLeast(20, '\\w.-')}(?<!\\.)`;

/** Prefixes, and what follows them, most after the rules of gitleaks. Lengths are minimums, so a cut-off token counts. */
const SHAPES: [issuer: string, prefixes: string, rest: string][] = [
  ['AWS', 'AKIA ASIA ABIA ACCA', '[A-Z\\d]{16}(?![A-Za-z\\d])'],
  ['Amazon Bedrock', 'ABSK', atLeast(40, `${ALPHANUMERIC}+/=`)],
  ['Alibaba Cloud', 'LTAI', atLeast(12, ALPHANUMERIC)],
  ['Google API key', 'AI', `za${atLeast(30, URL_SAFE)}`],
  ['Google OAuth', 'ya29. GOCSPX-', DOTTED],
  ['GitHub', 'ghp_ gho_ ghu_ ghs_ ghr_ github_pat_', atLeast(16, '\\w')],
  ['GitLab', 'glpat- gldt- glrt- glptt-', atLeast(16, URL_SAFE)],
  ['OpenAI, Anthropic', 'sk-', `(?=[\\w-]{0,40}(?:[a-z\\d]{16}|[A-Z]))${atLeast(16, URL_SAFE)}`],
  ['Stripe', 'sk_live_ sk_test_ rk_live_ rk_test_ whsec_', atLeast(12, ALPHANUMERIC)],
  ['Slack', 'xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-', atLeast(12, URL_SAFE)],
  ['npm, Hugging Face, Groq, xAI, Perplexity', 'npm_ hf_ gsk_ xai- pplx-', atLeast(30, ALPHANUMERIC)],
  ['DigitalOcean, Shopify, Linear, Notion', 'dop_v1_ doo_v1_ shpat_ shpss_ lin_api_ ntn_', atLeast(30, ALPHANUMERIC)],
  ['PyPI', 'pypi-', `AgE${atLeast(30, URL_SAFE)}`],
  ['Atlassian', 'ATA', `TT3${atLeast(30, '\\w=-')}`],
  ['SendGrid', 'SG.', `[\\w-]{16,32}\\.${atLeast(16, URL_SAFE)}`],
  ['Vault', 'hvs. hvb.', atLeast(20, URL_SAFE)],
  ['age', 'AGE-SECRET-KEY-', atLeast(30, 'A-Z\\d')],
  ['JSON Web Token', 'eyJ', `[\\w-]{8,200}\\.${DOTTED}`],
];

const REST_BY_PREFIX = new Map(
  SHAPES.flatMap(([, prefixes, rest]) => prefixes.split(' ').map((prefix) => [prefix, new RegExp(rest, 'y')])),
);
const PREFIXES = [...REST_BY_PREFIX.keys()];
const PREFIX = new RegExp(PREFIXES.join('|').replaceAll('.', '\\.'), 'y');
/** A prefix that ends with a mark starts with a word of its own. The others give their word an inner capital. */
const FIRST_WORDS = filterOfPhrases(PREFIXES.flatMap((prefix) => /^[a-z\d]+(?=[-_.])/i.exec(prefix) ?? []));
const TELLS = DASH | UNDERSCORE | DOT | INNER_UPPER | NOT_ASCII;
const MIN_REST = /[\w.+/-]{12}/y;

/** Each token whose issuer gives it a known prefix. */
export function findTokenShapes(words: Words): Range[] {
  const found: Range[] = [];
  const { text, count } = words;
  for (let word = words.nextWith(TELLS, 0); word < count; word = words.nextWith(TELLS, word + 1)) {
    const traits = words.traits(word);
    if (word > 0 && FIRST_WORDS.mayHave(words.hashOf(word - 1))) addToken(text, words.start(word - 1), found);
    if (traits & INNER_UPPER) addToken(text, words.start(word), found);
    if (!(traits & NOT_ASCII)) continue;
    // In a script without spaces, such as Thai, a token runs on from the prose.
    for (let at = words.start(word) + 1; at < words.end(word); at++) {
      if (traitsAt(text, at - 1) & ~traitsAt(text, at) & NOT_ASCII) addToken(text, at, found);
    }
  }
  return found;
}

function addToken(text: string, start: number, found: Range[]): void {
  if (!isAt(PREFIX, text, start) || start < (found.at(-1)?.end ?? 0)) return;
  const restStart = PREFIX.lastIndex;
  const rest = REST_BY_PREFIX.get(text.slice(start, restStart));
  if (rest && isAt(MIN_REST, text, restStart) && isAt(rest, text, restStart))
    found.push({ start, end: rest.lastIndex });
}

/** RFC 7468, with the headers of an encrypted or PGP key. */
const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----\s*(?:[A-Za-z-]{1,20}: .{1,200}\s+){0,4}/g;
/** The body may be cut off, or carry the line numbers and marks of a file viewer or a diff. */
const AFTER_KEY_BODY = /-----|[^\w\s+/=→|:-]|$/g;
const KEY_MATERIAL = /[A-Za-z\d+/]{16}/;

export const mayHoldPrivateKey = (text: string): boolean => text.includes('-----BEGIN ');

/** Adds the body of each private key. */
export function findPrivateKeys(text: string, found: Range[]): void {
  if (!mayHoldPrivateKey(text)) return;
  for (const header of text.matchAll(KEY_HEADER)) {
    const start = header.index + header[0].length;
    const body = text.slice(start, matchAt(AFTER_KEY_BODY, text, start)?.index).trimEnd();
    if (KEY_MATERIAL.test(body)) found.push({ start, end: start + body.length });
  }
}
