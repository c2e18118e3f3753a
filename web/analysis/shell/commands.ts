import { perText } from '../../common/remember.ts';
import type { Field } from '../../trace/fields.ts';
import type { CallStep } from '../../trace/model.ts';
import { type Argument, argumentsOf, mayHoldJson } from '../arguments.ts';
import type { Excerpt } from '../excerpt.ts';
import { type ToolKind, toolKind } from '../tools.ts';
import { emptyCommand, parseShell } from './parse.ts';
import { carriedWords, nameProgram, scriptOf, scriptPrintedBy } from './programs.ts';
import type { ShellCommand, ShellScript } from './types.ts';

const MAX_NESTED_SHELLS = 6;
const COMMAND_KEY = /^(?:commands?|cmds?|command_?line|shell_?command|bash_?command)$/i;
/** What else a shell tool may call its command. */
const SHELL_TOOL_KEY = /^(?:|script|code|input|keystrokes|chars|args|argv|arguments|action|bash)$/i;

const isShellKey = perText((key) => COMMAND_KEY.test(key) || SHELL_TOOL_KEY.test(key));

/** Whether a field of a shell tool may hold a command, as against a description, say. */
export const mayHoldCommand = ({ key, text }: Field): boolean => isShellKey(key) || mayHoldJson(text);

/** Whether an argument is a command line, or one word of one. */
export const isCommand = ({ key }: Argument, kind: ToolKind): boolean =>
  kind === 'shell' ? isShellKey(key) : kind === 'unknown' && COMMAND_KEY.test(key);

/** Every simple command that a call runs. One in a substitution comes before the command that holds it. */
export function shellCommandsOf(call: CallStep): ShellCommand[] {
  const kind = toolKind(call.tool, call.args);
  if (kind !== 'shell' && kind !== 'unknown') return [];
  return readCommandLines(argumentsOf(call).filter((argument) => isCommand(argument, kind))).commands;
}

/** Reads command lines, or the words of one command where they come as a list such as `["bash", "-lc", "…"]`. */
export function readCommandLines(lines: Argument[]): ShellScript {
  const script: ShellScript = { commands: [], comments: [] };
  const [first] = lines;
  const isWordList = lines.length > 1 && lines.slice(1).every(({ listed, key }) => listed && key !== 'commands');
  if (first && isWordList && !/\s/.test(first.text)) addCommand(commandFromWords(lines), script, 0);
  else for (const line of lines) addScript(line, script, 0);
  return script;
}

export function readScript(source: Excerpt): ShellScript {
  const script: ShellScript = { commands: [], comments: [] };
  addScript(source, script, 0);
  return script;
}

function commandFromWords(words: Excerpt[]): ShellCommand {
  const command = emptyCommand(words[0]?.field ?? 0);
  command.start = words[0]?.start ?? 0;
  command.end = words.findLast(({ field }) => field === command.field)?.end ?? 0;
  nameProgram(command, words);
  return command;
}

function addScript(source: Excerpt, script: ShellScript, depth: number, runBy?: ShellCommand): void {
  const { commands, comments } = parseShell(source);
  for (const comment of comments) script.comments.push(comment);
  for (const command of commands) {
    if (runBy) command.runBy = runBy;
    addCommand(command, script, depth);
  }
}

function addCommand(command: ShellCommand, script: ShellScript, depth: number): void {
  script.commands.push(command);
  if (depth >= MAX_NESTED_SHELLS) return;
  const inner = scriptOf(command) ?? scriptPrintedBy(command);
  const carried = inner ? [] : carriedWords(command);
  if (inner) addScript(inner, script, depth + 1, command);
  if (carried.length > 0) addCommand({ ...commandFromWords(carried), runBy: command }, script, depth + 1);
}
