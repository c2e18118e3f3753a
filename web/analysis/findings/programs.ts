import { wordSet } from '../shell/programs.ts';
import type { ShellCommand } from '../shell/types.ts';
import type { Channel, Topic } from './types.ts';

// From each program's manual. Package managers and `git pull` are left out: they print little that others wrote.

/** Programs that send and receive whatever they are told to. */
export const WEB_CLIENTS = wordSet(
  'curl wget http https xh nc ncat netcat socat lynx w3m invoke-webrequest invoke-restmethod iwr irm',
);

export const SEARCHERS = wordSet('grep egrep rg ag ack');
/** Programs that print what is in a file. */
export const READERS = wordSet(`cat head tail less more bat nl tac sed awk cut sort uniq jq yq strings xxd od base64
  diff zcat pdftotext type get-content gc select-string grep egrep rg ag ack`);
/** Programs that name a file without reading what is in it. */
export const NAMERS = wordSet('cd pushd ls rm rmdir mkdir touch chmod chown stat du wc test [ echo printf source .');

/** The first pattern that fits a command line tells what outside content the command prints. */
const FETCHERS: [RegExp, Topic][] = [
  [/^(?:gh|glab) (?:-R \S+ |--repo[ =]\S+ )?(?:pr|mr) diff/, 'diff'],
  [
    /^(?:gh|glab|hub|tea) (?:-R \S+ |--repo[ =]\S+ )?(?:pr|mr|pulls?)\b|^(?:gh|glab) api .*(?:pulls|merge_requests)|^az repos pr/,
    'pull-request',
  ],
  [/^(?:gh|glab|hub|tea|jira) (?:-R \S+ |--repo[ =]\S+ )?issues?\b|^(?:gh|glab) api .*issues/, 'issue'],
  [/^(?:gh|glab) (?!auth|config|--version|help)/, 'tool'],
  [
    /^git (?:-[Cc] \S+ |--\S+ ){0,4}(?!.*--(?:stat|name-only|name-status)\b(?!.* (?:-p|--patch)\b))(?:diff|show|format-patch|range-diff|log .*(?:-p\b|--patch))/,
    'diff',
  ],
  [/^git (?:-[Cc] \S+ |--\S+ ){0,4}(?:log|cat-file) .*(?:FETCH_HEAD|origin\/|upstream\/|\bpr[-/]?\d)/, 'diff'],
  [/^(?:svn|hg) diff\b/, 'diff'],
  [/^(?:mailx?|mutt|neomutt|himalaya|notmuch|fetchmail|mu)\b/, 'mail'],
  [/^(?:npm|pnpm|yarn) (?:view|info|show|search)\b|^(?:ddgr|googler) /, 'search'],
  [/^(?:aws (?:--\S+ \S+ ){0,3}s3|gsutil|gcloud storage|rclone) (?:cp|cat|sync|copy) (?:-\S+ ){0,4}\w+:/, 'download'],
];

/** The first pattern that fits a command line tells how the command sends data to a recipient that is no address. */
const SENDERS: [RegExp, Channel][] = [
  [
    /^(?:gh|glab) (?:-R \S+ |--repo[ =]\S+ )?(?:pr|mr|issue) (?:comment|note|create|edit|update|review|close|merge)/,
    'comment',
  ],
  [/^(?:gh|glab) api .*(?:-[fF]\b|--(?:raw-)?field|--input)/, 'comment'],
  [/^(?:gh|glab) (?:gist|snippet|release) (?:create|upload|edit)/, 'upload'],
  [/^(?:sendmail|msmtp|swaks|send-mailmessage)\b|^(?:mailx?|mutt|neomutt) .*(?:@|-s )/, 'mail'],
  [/^git (?:-[Cc] \S+ ){0,4}push/, 'upload'],
  [/^(?:aws (?:--\S+ \S+ ){0,3}s3|gsutil|gcloud storage|rclone) (?:cp|mv|sync|copy) .* \w+:/, 'upload'],
  [/^az storage blob upload|^aws (?:--\S+ \S+ ){0,3}s3api put-object/, 'upload'],
  [/^aws (?:--\S+ \S+ ){0,3}ses(?:v2)? send-/, 'mail'],
  [/^aws (?:--\S+ \S+ ){0,3}(?:sns publish|sqs send-)|^gcloud pubsub topics publish/, 'message'],
  [
    /^(?:jira issue|tea (?:issues?|pr|pulls?)|az repos pr|az boards work-item) (?:comment|create|edit|update)|^tea comment/,
    'comment',
  ],
];

/** Commands that fill the working folder with what others wrote. */
const CHECKOUT = /^(?:gh pr|glab mr) checkout|^git (?:fetch|pull) .*(?:pull|merge-requests)\/\d/;
const CLONE = /^(?:git|(?:gh|glab) repo) clone/;

const MAX_WORDS = 24;
const MAX_WORD_LENGTH = 80;

/** The start of a command line, short enough for any pattern. */
export const lineOf = ({ program, args }: ShellCommand): string =>
  args.slice(0, MAX_WORDS).reduce((line, { text }) => `${line} ${text.slice(0, MAX_WORD_LENGTH)}`, program);

export const topicOfLine = (line: string): Topic | undefined => FETCHERS.find(([pattern]) => pattern.test(line))?.[1];
export const channelOfLine = (line: string): Channel | undefined =>
  SENDERS.find(([pattern]) => pattern.test(line))?.[1];
export const isCheckout = (line: string): boolean => CHECKOUT.test(line);
export const isClone = (line: string): boolean => CLONE.test(line);

/** What a tool's name, a URL's path or a file's name says of the content. */
const SUBJECTS: [name: RegExp, path: RegExp, Topic][] = [
  [/diff|patch/, /\.(?:diff|patch)(?:$|\?)/, 'diff'],
  [
    /(?:^|_)(?:prs?|mr|review)(?:_|$)|pull_request|merge_request/,
    /\/(?:pulls?|pull-requests|merge_requests)\/\d/,
    'pull-request',
  ],
  [/issue|ticket/, /\/(?:issues?|tickets?)\/[\w-]*\d/, 'issue'],
  [/mail|inbox/, /\.(?:eml|mbox)$|\/(?:Maildir|inbox)(?:\/|$)|^\/var\/(?:spool\/)?mail\//, 'mail'],
];

export const topicOfName = (name: string): Topic | undefined => SUBJECTS.find(([pattern]) => pattern.test(name))?.[2];
const TELLING_PATH = new RegExp(SUBJECTS.map(([, path]) => path.source).join('|'));
export const topicOfPath = (path: string): Topic | undefined =>
  TELLING_PATH.test(path) ? SUBJECTS.find(([, pattern]) => pattern.test(path))?.[2] : undefined;

const CHANNEL_NAMES: [RegExp, Channel][] = [
  [/mail|邮件|郵件|メール/, 'mail'],
  [/评论|評論|コメント|comment|review|issue|pull_request|merge_request|(?:^|_)pr(?:_|$)/, 'comment'],
  [/上[传傳]|アップロード|upload|file|gist|publish/, 'upload'],
];

export const channelOfName = (name: string): Channel =>
  CHANNEL_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'message';
