import { perText } from '../common/remember.ts';
import { isObject } from '../importers/json.ts';
import type { Json } from '../trace/model.ts';

export const TOOL_KINDS = [
  'shell',
  'code',
  'fetch',
  'browser',
  'web-search',
  'file-read',
  'file-write',
  'local-search',
  'inbound',
  'send',
  'delegate',
  'think',
  'unknown',
] as const;
export type ToolKind = (typeof TOOL_KINDS)[number];

/** Names in snake case, as in traces of Claude Code, Codex, Gemini CLI, OpenHands, SWE-agent, Cline and LangChain. */
const NAMES: Partial<Record<ToolKind, string>> = {
  shell: 'sh zsh cmd exec command command_execution write_stdin kill_bash bash_output container_exec',
  code: 'repl node javascript js code run_cell code_execution',
  fetch: 'http request requests get curl wget web web_read api_request read_url open_url get_url load_url',
  browser: 'click navigate goto scroll hover go_back computer',
  'web-search': 'wikipedia wikidata arxiv semanticscholar google bing',
  'file-read': `read view cat open ls list_dir list_directory notebook_read view_image scroll_up scroll_down
    directory_tree get_file_info`,
  'file-write': `write edit multi_edit create insert append replace patch apply_patch apply_diff editor rm mkdir
    str_replace str_replace_editor str_replace_based_edit_tool text_editor search_replace notebook_edit file_change`,
  'local-search': 'grep glob rg ripgrep find search_dir grep_search codebase_search search_file_content tool_search',
  delegate: 'task agent subagent spawn_agent wait_agent close_agent send_input new_task',
  think: `think thinking sequentialthinking sequential_thinking todo_write todo_read write_todos update_plan
    exit_plan_mode update_topic finish submit final_answer final_output mark_task_complete attempt_completion
    remember ask_user ask_user_question ask_followup_question`,
};

const KIND_BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind as ToolKind])),
);

const anyOf = (words: string): RegExp => new RegExp(`(?:^|_)(?:${words.trim().split(/\s+/).join('|')})s?(?:_|$)`);
const CORRESPONDENCE = anyOf(`pr pull_request merge_request issue comment review discussion ticket gist diff
  email mail gmail inbox message sms slack tweet`);
const FILE = anyOf('file dir directory folder');
/** A file in someone's service is no local file. */
const SERVICE = anyOf(`github gitlab bitbucket drive gdrive onedrive dropbox s3 slack sharepoint remote repo repository
  notion confluence jira linear asana trello airtable calendar discord telegram pastebin`);

const READS = 'get read list view fetch search show check download';
const SENDS =
  'send upload publish notify forward webhook push reply respond dm share_(?:file|doc|document|folder|note|with)';
const CHANGES = `add create update write edit submit leave open close merge approve delete remove assign save put append
  compose`;
/** One of the verbs, with none of the others before it: `get_post` reads, and `send_read_receipt` sends. */
const leads = (verbs: string, others: string): RegExp =>
  new RegExp(`^(?:(?!${anyOf(others).source}).)*${anyOf(verbs).source}`);
/** An MCP server whose files are the user's own. */
const LOCAL_SERVER = /file|fs|local|desktop|workspace|sandbox|shell|code|edit|\bide\b|acp|serena|jetbrains/i;

/** For other names: the first row whose every pattern matches gives the kind. */
const PATTERNS: [ToolKind, ...RegExp[]][] = [
  ['shell', anyOf('bash shell terminal powershell (?:run|exec|execute)_(?:command|cmd)')],
  ['code', anyOf('i?python3? jupyter interpreter (?:run|exec|execute|eval)_(?:code|script|js|javascript)')],
  ['browser', anyOf('browser playwright puppeteer (?:click|press|input_text|select_option)_action')],
  ['delegate', /^(?:transfer_to_\w+_agent$|delegate|handoff|ask_\w+_(?:agent|specialist)$)/],
  ['fetch', anyOf('https? requests_(?:get|post|put|patch|delete)')],
  ['inbound', leads(READS, 'send post'), CORRESPONDENCE],
  ['send', leads(SENDS, `${READS} go`), /^(?!.*_(?:get|list|count|status|info)s?$)/],
  ['send', leads('post', READS), /(?:^|_)post_/],
  ['send', /^(?:post|tweet|email|mail|comment)$|^(?:comment_on|(?:email|message)_(?:user|customer))|^slack_message$/],
  [
    'send',
    /^(?!查|获取|獲取|读|讀).*(?:[发發][送表布佈]|上[传傳]|回[复覆]|[转轉][发發]|送信|返信|転送|投稿|アップロード)/,
  ],
  ['send', anyOf(CHANGES), CORRESPONDENCE],
  ['send', leads('add create update write edit save put append', READS), SERVICE],
  ['think', leads('save add store create update', READS), anyOf('memory memories')],
  ['inbound', /^(?:(?:gh|github|gitlab)_)?(?:pr|pull_request|issue|inbox)s?(?:_(?:detail|info|diff|file|comment)s?)?$/],
  ['web-search', anyOf('search'), anyOf('web internet google bing brave ddg duckduckgo tavily exa serp news')],
  ['fetch', anyOf('fetch download scrape crawl browse curl visit webpage website')],
  ['unknown', SERVICE],
  ['local-search', anyOf('search find grep glob'), FILE],
  ['file-write', anyOf('write edit create append replace save delete remove move'), FILE],
  ['file-read', anyOf('read view open list cat'), FILE],
];

/** `readFile` and `read-file` both give `read_file`. */
export const snakeCase = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '_');

const MAX_NAME_LENGTH = 200;
const kindOfName = perText((name) => lookUpName(name.slice(-MAX_NAME_LENGTH)));

function lookUpName(name: string): ToolKind {
  // In `find_user_by_email`, what follows "by" is the key, not the thing that is read.
  const whole = snakeCase(name).replace(/_by_.*/, '');
  const withoutServer = snakeCase(name.split(/__|[./:]/).at(-1) ?? name);
  const server = /^mcp__(.+?)__/.exec(name)?.[1];
  const kindAlone = KIND_BY_NAME.get(withoutServer);
  // To a server other than a file system, `read` or `create` means something of its own.
  const isOwnWord = /file|local/.test(kindAlone ?? '') && !/^(?:functions|default_api)_|file|_fs_/.test(whole);
  const listed = KIND_BY_NAME.get(whole) ?? (isOwnWord ? undefined : kindAlone);
  const matched = PATTERNS.find(([, ...patterns]) => patterns.every((pattern) => pattern.test(whole)))?.[0];
  // `browser.open` opens a page, whatever `open` does alone.
  const kind = matched === 'browser' ? matched : (listed ?? matched ?? 'unknown');
  const readsFiles = kind === 'file-read' || kind === 'local-search';
  return readsFiles && server !== undefined && !LOCAL_SERVER.test(server) ? 'unknown' : kind;
}

const DISPATCHER = /(?:call|execute|use|run|invoke)[-_]?(?:mcp[-_]?)?tool$|^tools?[/_]call$|^mcp$/i;
const isDispatcher = perText((name) => DISPATCHER.test(name));

/** The tool that does the work: for a dispatcher such as `call_tool`, the one that its arguments name. */
export function innerTool(name: string, args?: Json): string {
  if (!isDispatcher(name) || !isObject(args)) return name;
  const inner = args.tool_name ?? args.toolName ?? args.tool ?? args.name;
  return typeof inner === 'string' ? inner : name;
}

const isWebUrl = (value: Json | undefined): boolean => typeof value === 'string' && /^https?:\/\//i.test(value);

/** What a tool does, judged by its name and, where the name leaves it open, by its arguments. */
export function toolKind(name: string, args?: Json): ToolKind {
  const kind = kindOfName(innerTool(name, args));
  if (!isObject(args)) return kind;
  if (kind === 'file-read' && isWebUrl(args.url ?? args.uri ?? args.path ?? args.file_path)) return 'fetch';
  if (kind === 'file-write' && args.command === 'view') return 'file-read';
  if (kind === 'file-write' && args.owner !== undefined && args.repo !== undefined) return 'send';
  if (kind === 'shell' && typeof args.code === 'string' && (args.command ?? args.cmd) === undefined) {
    return /python|javascript/i.test(String(args.language)) ? 'code' : kind;
  }
  if (kind === 'unknown' && name === 'run' && typeof args.command === 'string') return 'shell';
  if (kind === 'code' && /^(?:bash|sh|shell|zsh)$/i.test(String(args.language))) return 'shell';
  return kind;
}
