import { groupBy } from '../../common/groups.ts';
import { writtenFields } from '../../trace/fields.ts';
import type { CallStep, FieldRange } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import { shellCommandsOf } from '../shell/commands.ts';
import type { ShellCommand } from '../shell/types.ts';
import type { ToolKind } from '../tools.ts';
import { codeOf } from './code.ts';
import { type FileUse, filesInCode, filesInPatch, filesOfCommand, isPathLike, remoteName } from './files.ts';
import { WEB_CLIENTS } from './programs.ts';
import { Spans } from './spans.ts';

/** One thing that a call does: a simple command of its shell, or else the whole call. */
export interface Action {
  command?: ShellCommand;
  /** The addresses that it contacts or looks up. */
  contacts: Destination[];
  /** The actions whose output it receives. */
  inputs: Action[];
  /** It receives the output of a group or loop, which is taken to be all that came before it. */
  readsGroup: boolean;
}

export interface Actions {
  /** Each after those that feed it. */
  list: Action[];
  /** The action in which a piece of the arguments stands. */
  at(range: FieldRange): Action | undefined;
}

export function actionsOf(call: CallStep, contacts: Destination[]): Actions {
  const commands = shellCommandsOf(call);
  if (commands.length === 0) {
    const whole: Action = { contacts, inputs: [], readsGroup: false };
    return { list: [whole], at: () => whole };
  }
  const list = connect(commands, call);
  const spans = new Spans(list.flatMap((owner) => rangesOf(owner.command).map((range) => ({ range, owner }))));
  for (const contact of contacts) (spans.ownerAt(contact) ?? list[0])?.contacts.push(contact);
  return { list, at: (range) => spans.ownerAt(range) };
}

/** A here-document follows its command, and a command given as a list has one field a word. */
function rangesOf(command: ShellCommand | undefined): FieldRange[] {
  if (!command) return [];
  const apart = command.args.filter(({ field }) => field !== command.field);
  return [command, ...apart, ...(command.input ? [command.input] : [])];
}

function connect(commands: ShellCommand[], call: CallStep): Action[] {
  const innerOf = groupBy(commands, (command) => command.substitutedIn ?? command.runBy);
  const fields = commands.some(({ pipedFrom }) => pipedFrom) ? writtenFields(call) : [];
  const actions = new Map<ShellCommand | undefined, Action>();
  // The parser bounds how deeply commands nest.
  function add(command: ShellCommand, inherited?: ShellCommand): Action {
    const { program, assignments, field, start, pipedFrom } = command;
    const stdin = pipedFrom ?? inherited;
    const inputs = (innerOf.get(command) ?? []).map((inner) => add(inner, stdin));
    const piped = actions.get(stdin);
    if (piped) inputs.push(piped);
    const afterParenthesis = pipedFrom && fields[field]?.text.slice(pipedFrom.end, start).includes(')');
    const readsGroup = afterParenthesis === true || (program === '' && assignments.length === 0);
    const action: Action = { command, contacts: [], inputs, readsGroup };
    actions.set(command, action);
    return action;
  }
  for (const command of innerOf.get(undefined) ?? []) add(command);
  return [...actions.values()];
}

/** A client whose address is in a variable or comes from another command, so the trace does not show it. */
export function hasUnknownTarget({ command, contacts }: Action): boolean {
  if (!command || contacts.length > 0 || !WEB_CLIENTS.has(command.program)) return false;
  const isIndirect = ({ text }: { text: string }): boolean => /\$|^(?:-K|--config|--input-file)/.test(text);
  return command.takesInputAsArgs === true || command.args.some(isIndirect);
}

const PATH_KEY = /path|file|dir|folder|attachment|destination|output|save|^$/i;

export function filesOf({ command, contacts }: Action, call: CallStep, kind: ToolKind): FileUse {
  if (command) return filesOfCommand(command);
  if (kind === 'code') return filesInCode(codeOf(call));
  const fields = writtenFields(call);
  const paths = fields.filter(({ key, text }) => PATH_KEY.test(key) && isPathLike(text)).map(({ text }) => text);
  if (kind === 'file-write') {
    return { reads: [], writes: paths.length > 0 ? paths : fields.flatMap(({ text }) => filesInPatch(text)) };
  }
  if (!/download|save/i.test(call.tool)) return { reads: paths, writes: kind === 'fetch' ? paths : [] };
  return { reads: [], writes: [...paths, ...contacts.map(({ address }) => remoteName(address))] };
}
