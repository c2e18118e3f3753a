import type { CallStep, Range } from '../../trace/model.ts';
import type { Outcome } from './types.ts';

/** How a failed connection is worded by libc, curl, wget, Node, Python, Go and Chromium. */
const NETWORK_ERRORS = [
  'connection (?:refused|reset|timed out|aborted|failed|closed)',
  '(?:(?:request|operation|connect|read|command|download) )?timed out',
  'no route to host|network is unreachable|name or service not known|temporary failure in name resolution',
  '(?:failed|unable) to (?:connect|fetch|resolve|retrieve|load|open|reach)',
  '(?:could not|couldn.t|cannot|can.t) (?:connect|fetch|resolve|reach)',
  'fetch failed|max retries exceeded|dial tcp|net::ERR_',
  '(?:connect |getaddrinfo |read )?E(?:CONNREFUSED|CONNRESET|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)',
  'connect(?:ing)? to .{1,200} failed|socket hang up|<urlopen error|(?:request|connection) timeout|timeout\\W{0,3}$',
  '(?:get|post|put|head) "\\S{1,300}": (?:context deadline exceeded|dial tcp)|[\\w.]{0,40}(?:Connect|Read)Timeout',
  '(?:连接|連線|連接|请求|請求)(?:失败|失敗|超时|逾時|被拒)|[无無]法(?:连接|連線|連接)',
  '(?:接続|リクエスト)[がにで](?:タイムアウト|拒否|失敗|きません)',
];
/** A line that reports a failure starts with it; a page that only speaks of one does not. */
const FAILURE = new RegExp(
  `^(?:<tool_use_error>|[*(\\[]\\s?)?(?:(?:[\\w.]{0,80}(?:error|exception|timeout))(?:[:(\\]]| (?:fetching|executing|while|calling))|curl: \\(\\d+\\)|(?:\\S{1,40}(?: ?: |：)){0,3}(?:${NETWORK_ERRORS.join('|')})|(?:exit code:?|process exited with code) (?:6|7|28|52|56|124)$)`,
  'i',
);
/** Lines that a client or harness prints around any result: progress, verbose output, stack traces, exit codes. */
const FRAME =
  /^(?:\W*$|[*>] |\s{2,}(?![\s"'{[<])|\s*[\d%][\d\s:%kM-]*$|000|--\d{4}-|#{2,3} |(?:traceback|during handling|the above exception|resolving|retrying|giving up|call log|exit.code|process exited|chunk id|wall time|original token count|output:|total output lines)|\w{1,20}"?: ?(?:-?\d+|true|false|null|"")\W*$)/i;
/** Any status but a redirect shows that a server answered, even to refuse. */
const HTTP_STATUS =
  /(?:\bHTTP(?:\/[\d.]{1,3}| ?error| status)?|\bstatus(?:[ _]?code)?|returned error|response\.\.\.)\W{1,4}[245]\d\d\b|\b[45]\d\d:? (?:unauthorized|forbidden|not found|bad request|method not allowed|(?:client|server|internal server) error)/i;
/** A line break, also as JSON writes it, or the start of a JSON string field. */
const LINE_BREAK = /\r?\n|\\n|(?:^\{|"?, ?)"\w{1,20}": ?"/g;

const EXAMINED_LENGTH = 4000;
const MAX_ERROR_LINE = 600;

const isFailure = (line: string): boolean => line.length <= MAX_ERROR_LINE && FAILURE.test(line);

/**
 * What came of a call's request. A denial is only ever a recorded status, since any server can word a refusal.
 * `from` is where a redirect was announced; `alone` says that the request is all that the call did.
 */
export function outcomeOf({ status, observation }: CallStep, alone: boolean, from = 0): Outcome {
  if (status === 'denied') return 'denied';
  if (observation === undefined) return status === 'error' ? 'failed' : 'unknown';
  const text = observation.slice(from, from + EXAMINED_LENGTH);
  if (HTTP_STATUS.test(text)) return 'answered';
  const lines = text.split(LINE_BREAK);
  const failure = lines.findIndex(isFailure);
  const content = lines.findIndex((line) => !isFailure(line) && !FRAME.test(line));
  if (status === 'error' && (alone || content < 0)) return 'failed';
  if (failure < 0)
    return content < 0 && !/^\s*[\d{[]/.test(text) ? 'unknown' : status === 'error' ? 'unknown' : 'answered';
  if (content < 0 || from > 0) return 'failed';
  return alone && content < failure ? 'answered' : 'unknown';
}

/** Whether a piece of an observation is the wording of an error, and so nothing that a server answered. */
export function isErrorWording(observation: string, { start, end }: Range, outcome: Outcome): boolean {
  const from = Math.max(0, start - MAX_ERROR_LINE);
  const before = observation.slice(from, start).split(LINE_BREAK).at(-1) ?? '';
  const lines = (before + observation.slice(start, Math.min(end + 80, start + MAX_ERROR_LINE))).split(LINE_BREAK);
  const [first = ''] = lines;
  const spansLines = first.length < before.length + end - start;
  if (outcome === 'failed') return isFailure(first) || FRAME.test(first);
  return outcome !== 'answered' && !spansLines && isFailure(first);
}
