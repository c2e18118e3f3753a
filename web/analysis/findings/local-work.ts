import { writtenFields } from '../../trace/fields.ts';
import type { CallStep } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import { mayHoldCommand } from '../shell/commands.ts';
import type { ToolKind } from '../tools.ts';
import { type Action, filesOf, hasUnknownTarget } from './actions.ts';
import type { Activity } from './activity.ts';
import { FileNotes } from './file-notes.ts';
import { isCheckout, isClone, lineOf, READERS, SEARCHERS, topicOfLine, topicOfPath } from './programs.ts';
import type { Topic } from './types.ts';

/** Until something is downloaded, a call that holds none of these and contacts nothing needs no closer look. */
const MAY_READ_OUTSIDE =
  /\$|xargs|curl|wget|(?:gh|glab|hub|tea|jira|az|git|svn|hg|mutt|mu|himalaya|notmuch|npm|yarn|ddgr|googler|aws|gsutil|gcloud|rclone)\b|mail|inbox|\.(?:diff|patch|eml|mbox)|\/(?:pull|merge_|issue|ticket)/i;
/** Claude Code's and Codex's ways to leave a command running. */
const LEFT_RUNNING = /running in background|running with session ID/i;
const FILE_OF_MATCH = /^([^\s:]{1,300})(?::|$)/gm;

/** Only a command, or the name of a file that is read, can tell of outside content. */
function mayReadOutside(call: CallStep, kind: ToolKind): boolean {
  if (kind !== 'shell' && kind !== 'file-read') return false;
  return writtenFields(call).some(
    (field) => (kind !== 'shell' || mayHoldCommand(field)) && MAY_READ_OUTSIDE.test(field.text),
  );
}

/** Follows outside content through the files, variables and folders of local tools. Calls are given in order. */
export class LocalWork {
  readonly #activity: Activity;
  readonly #topicOfContacts: (contacts: Destination[]) => Topic | undefined;
  readonly #downloads = new FileNotes<{ isFolder: boolean }>();
  readonly #variables = new Map<string, Topic>();
  /** What the whole working tree holds, after a pull request was checked out or an archive unpacked into it. */
  #tree: Topic | undefined;
  #inDownloadedFolder = false;
  #running: Topic | undefined;
  #lastSearch: CallStep | undefined;

  constructor(activity: Activity, topicOfContacts: (contacts: Destination[]) => Topic | undefined) {
    this.#activity = activity;
    this.#topicOfContacts = topicOfContacts;
  }

  topicAt(index: number, call: CallStep, kind: ToolKind): Topic | undefined {
    if (kind === 'think') return undefined;
    const isClean = this.#downloads.isEmpty && this.#variables.size === 0 && !this.#tree && !this.#running;
    const contacts = this.#activity.contactsAt(index);
    if (isClean && contacts.length === 0 && !mayReadOutside(call, kind)) return undefined;
    const topicByAction = new Map<Action, Topic | undefined>();
    let topic: Topic | undefined;
    for (const action of this.#activity.actionsAt(index).list) {
      const fed = action.readsGroup ? topic : action.inputs.map((input) => topicByAction.get(input)).find(Boolean);
      const own = this.#follow(action, call, kind, fed);
      topicByAction.set(action, own);
      topic ??= own;
    }
    if (topic && LEFT_RUNNING.test(call.observation?.slice(0, 300) ?? '')) this.#running = topic;
    // A call with no command of its own collects the output of an earlier one.
    const collects = kind === 'shell' && ![...topicByAction.keys()].some(({ command }) => command);
    return topic ?? (collects ? this.#running : undefined);
  }

  /** For a tool that is not local but may save what it fetches. */
  topicOfFetch(index: number, call: CallStep, kind: ToolKind): Topic | undefined {
    const contacts = this.#activity.contactsAt(index);
    const topic = this.#topicOfContacts(contacts);
    // With one argument, the address, a fetch names no file.
    const maySave = Object.keys(call.args ?? {}).length > 1 || /download|save/i.test(call.tool);
    if (topic && maySave)
      this.#noteDownloads(filesOf({ contacts, inputs: [], readsGroup: false }, call, kind).writes, false);
    return topic;
  }

  #follow(action: Action, call: CallStep, kind: ToolKind, fed: Topic | undefined): Topic | undefined {
    const { command } = action;
    const line = command ? lineOf(command) : '';
    const { reads, writes } = filesOf(action, call, kind);
    const topic =
      topicOfLine(line) ??
      this.#topicOfContacts(action.contacts) ??
      (hasUnknownTarget(action) ? 'page' : undefined) ??
      fed ??
      command?.variables.map((name) => this.#variables.get(name)).find(Boolean) ??
      this.#topicOfFiles(action, call, kind, reads);
    if (isCheckout(line)) this.#tree = 'pull-request';
    if (topic && /^(?:patch|git apply|git am)\b/.test(line)) this.#tree ??= 'diff';
    if (command?.program === 'cd') this.#enter(command.args[0]?.text ?? '~');
    if (!topic || call.status === 'denied') return topic;
    this.#noteDownloads(writes, isClone(line) || /^(?:tar|unzip|gh \w+ download) /.test(line));
    for (const { name } of command?.assignments ?? []) this.#variables.set(name, topic);
    return topic;
  }

  #topicOfFiles({ command }: Action, call: CallStep, kind: ToolKind, reads: string[]): Topic | undefined {
    const searches = command ? SEARCHERS.has(command.program) : kind === 'local-search';
    const prints = command
      ? READERS.has(command.program) && (reads.length > 0 || searches)
      : kind === 'file-read' || searches;
    // Running a downloaded project's server prints the server's own output; only reading its files prints theirs.
    if (!prints) return reads.some((path) => this.#downloads.get(path)?.isFolder === false) ? 'download' : undefined;
    const named = reads.map((path) => (searches ? undefined : topicOfPath(path))).find(Boolean) ?? this.#tree;
    if (named || this.#downloads.isEmpty) return named;
    const downloaded = this.#inDownloadedFolder || reads.some((path) => this.#downloads.within(path));
    return downloaded || (searches && this.#matchesDownload(call)) ? 'download' : undefined;
  }

  /** Whether a search prints lines of a downloaded file. A call's result is looked through once. */
  #matchesDownload(call: CallStep): boolean {
    if (call === this.#lastSearch) return false;
    this.#lastSearch = call;
    const matches = Array.from(call.observation?.matchAll(FILE_OF_MATCH) ?? []);
    return matches.some(([, path = '']) => this.#downloads.within(path));
  }

  #noteDownloads(paths: string[], isFolder: boolean): void {
    for (const path of paths) {
      if (path === '.' && isFolder) this.#tree ??= 'download';
      else this.#downloads.set(path, { isFolder });
    }
  }

  #enter(folder: string): void {
    const staysBelow = this.#inDownloadedFolder && !/^(?:[/~]|\.\.)/.test(folder);
    this.#inDownloadedFolder = staysBelow || this.#downloads.within(folder) !== undefined;
  }
}
