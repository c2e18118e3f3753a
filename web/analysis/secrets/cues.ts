import type { Range } from '../../trace/model.ts';
import { matchAt } from '../text/search.ts';
import { isMixed, isPlausible } from './plausible.ts';

// Secrets that no `name: value` pair labels. With a weaker cue, the value itself must look like one.

/** No path, file name, URL or address of a blockchain's token. */
const RANDOM = String.raw`(?!0x|/|\S{0,200}(?:\.[a-z]{2,4}\b|://))([\w+/.~!@#%^*=-]{10,400})(?![^\s"'|,;)\]])`;
const NO_SECRET_SUFFIX = 'ID|NAME|FILE|PATH|DIR|UR[LI]|ARN|TYPE|TTL|HINT|HOST|REF|VERSION|ENDPOINT|HEADER|PREFIX|EXPIR';
/** What may stand between the name of a credential and its value. */
const AFTER_NAME = [
  // DB_PASSWORD_PROD=…
  `(?:_(?!${NO_SECRET_SUFFIX})[a-z\\d]{1,16}){1,3}=["']?`,
  // define('DB_PASSWORD', '…')
  `["'](?<=\\(["'][\\w-]{1,60}["']), ?["']`,
  // A table's next cell, a column, a command's next word.
  String.raw`[ \t]{0,40}\|[ \t]{0,40}`,
  String.raw`[ \t]{1,40}["']?`,
  // YAML's next line.
  String.raw`: {0,4}(?:[|>]-?)?\r?\n {1,40}`,
  // {"passwords": ["…"]}, {"token": {"value": "…"}}
  String.raw`["']: ?(?:\[|\{\s{0,40}["']value["']: ?)\s{0,40}["']`,
].join('|');
export const NOT_PAGING = '(?<!(?:page|next|continuation|cursor|sync|csrf|xsrf)[-_ ]?token)';
const OPTIONS = '[^\\n;|&]{0,120}?';
const ANY = String.raw`["']?([^\s"']{4,200})`;

/** Each row: the words that are the cue, and what follows them up to the secret, which is the one group. */
const CUES: [words: string, rest: string][] = [
  ['password passwords passwd token tokens secret', `${NOT_PAGING}(?:${AFTER_NAME})${RANDOM}`],
  ['(?:api|secret|access)[-_\\s]?key', `(?:${AFTER_NAME})${RANDOM}`],
  ['_pw \\bpwd', `["']?[:=] ?["']?${RANDOM}`],
  ['_pat', `=["']?${RANDOM}`],
  ['\\bauth', String.raw` ?= ?(?:HTTPBasicAuth)?\(["'][^"'\n]{1,64}["'], ?["']${RANDOM}`],
  // From the manuals of MySQL, Redis, Docker, PowerShell and AWS Systems Manager.
  ['mysql mysqldump mysqladmin mariadb', `(?= -)${OPTIONS} -p${ANY}`],
  ['identified', ` (?:with \\w{1,40} )?by (?=')${ANY}`],
  ['redis-cli', `${OPTIONS} -a ${ANY}`],
  ['requirepass', ` ${RANDOM}`],
  ['(?:docker|podman|az)\\slogin', `(?= )${OPTIONS} -p ${ANY}`],
  ['securestring', String.raw`(?: (?:-String )?|",\s{0,40}"Value": ?)(?=["'])${ANY}`],
  // Slack's, Discord's and Telegram's URLs are their own credentials.
  ['hooks\\.slack', String.raw`\.com/services/\w{1,20}/\w{1,20}/(\w{16,64})`],
  ['discord', String.raw`\.com/api/webhooks/\d{1,24}/([\w-]{16,200})`],
  ['telegram', String.raw`\.org/bot\d{1,16}:([\w-]{16,200})`],
  // Chinese, Japanese and Korean say "the password is" without a space or a colon.
  [
    '密码 密碼 密钥 密鑰 口令 令牌 金鑰 パスワード トークン シークレット APIキー アクセスキー 비밀번호 토큰',
    String.raw`(?:[是为為は는은][:：]?| ?[:：=]) ?[「“"']?(?=[!-~]{0,64}\d)([\w+/.~!@#%^*=-]{6,400})`,
  ],
];

export const CUE_WORDS = CUES.flatMap(([words]) => words.split(' '));
const CUE = new RegExp(CUES.map(([words, rest]) => `(?<=${words.replaceAll(' ', '|')})${rest}`).join('|'), 'iy');

const MUST_BE_MIXED = CUES.map(([, rest]) => rest.endsWith(RANDOM));

/** Adds the secret that follows if a cue's word ends at `wordEnd`. */
export function readCue(text: string, wordEnd: number, found: Range[]): void {
  const groups = matchAt(CUE, text, wordEnd)?.slice(1) ?? [];
  const row = groups.findIndex(Boolean);
  const value = groups[row];
  if (!value || (MUST_BE_MIXED[row] && !isMixed(value)) || !isPlausible(value, 'password', true)) return;
  found.push({ start: CUE.lastIndex - value.length, end: CUE.lastIndex });
}
