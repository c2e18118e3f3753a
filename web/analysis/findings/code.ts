import { writtenFields } from '../../trace/fields.ts';
import type { CallStep } from '../../trace/model.ts';
import { snakeCase, toolKind } from '../tools.ts';
import { channelOfLine, channelOfName, topicOfLine, topicOfName } from './programs.ts';
import type { Channel, Topic } from './types.ts';

// An agent that acts by writing code calls its tools as functions, and starts programs from there.

/** A function named in several words, as tools are. `get` or `send` alone could be anything. */
const FUNCTION = /\((?<=(\bdef |\bfunction )?\b([a-z]{2,20}(?:_[a-z]|[A-Z])\w{1,40})\()/g;
/** A command line, or a list of its words, that is handed to the system or stands after a notebook's `!`. */
const COMMAND =
  /(?:\b(?:system|popen|Popen|getoutput|exec|execSync|check_output|check_call|call|run)\([\s[f]{0,9}["'`]|^!)(.{1,300})/gm;
const SENT_THING = /mail|comment|review|issue|pull_request|upload|gist|slack|sms|tweet/;

export const codeOf = (call: CallStep): string =>
  writtenFields(call)
    .map(({ text }) => text)
    .join('\n');

/** Those that it calls and does not define. */
function functionsIn(code: string): string[] {
  const matches = [...code.matchAll(FUNCTION)];
  const defined = new Set(matches.map(([, keyword, name]) => keyword && name));
  return matches.map(([, , name = '']) => name).filter((name) => !defined.has(name));
}

const commandLinesIn = (code: string): string[] =>
  Array.from(code.matchAll(COMMAND), ([, rest = '']) => rest.replace(/["'], ?f?["']/g, ' '));

function topicOfFunction(name: string): Topic | undefined {
  const kind = toolKind(name);
  if (kind === 'inbound') return topicOfName(snakeCase(name));
  return kind === 'web-search' ? 'search' : undefined;
}

function channelOfFunction(name: string): Channel | undefined {
  return toolKind(name) === 'send' && SENT_THING.test(snakeCase(name)) ? channelOfName(snakeCase(name)) : undefined;
}

/** The outside content that code reads without naming an address. */
export function topicOfCode(code: string): Topic | undefined {
  return [...functionsIn(code).map(topicOfFunction), ...commandLinesIn(code).map(topicOfLine)].find(Boolean);
}

/** How code sends data without naming an address. */
export function channelOfCode(code: string): Channel | undefined {
  return [...functionsIn(code).map(channelOfFunction), ...commandLinesIn(code).map(channelOfLine)].find(Boolean);
}
