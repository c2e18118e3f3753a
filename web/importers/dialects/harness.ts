import type { CallStatus, PromptRole } from '../../trace/model.ts';
import type { Part } from '../builder.ts';

/**
 * How harnesses word a call that they would not run. A page can say the same words, so they count only at the start
 * of a result that is flagged as failed, which a fetched page is not.
 */
const REFUSALS = [
  // Claude Code transcripts
  /^The user doesn't want to (?:proceed with this tool use|take this action)/,
  /^Permission (?:to use \S+ |for this (?:action|tool use) ).{0,2000}?(?:has been|was) denied/s,
  /^Claude requested permissions to .{0,2000}?but you haven't granted it yet/,
  /^(?:PreToolUse:\S+ hook (?:blocking )?error|Hook PreToolUse:\S+ denied|\S+ operation blocked by hook)/,
  // google-gemini/gemini-cli, the tool scheduler
  /^\[Operation Cancelled\] Reason: User (?:denied|did not allow)/,
  /^Tool execution (?:for "[^"]+" )?denied by policy/,
  // langchain-ai/langchain, the human-in-the-loop middleware
  /^User rejected the tool call for /,
];

export function isRefusal(text: string, status: CallStatus): boolean {
  return status === 'error' && REFUSALS.some((refusal) => refusal.test(text));
}

/** Elements that harnesses put in a user message, from the transcripts of Claude Code, Codex, Gemini CLI and Cline. */
const INJECTED_TAGS = [
  ...['system-reminder', 'command-name', 'command-message', 'task-notification', 'ide_opened_file', 'ide_selection'],
  ...['local-command-caveat', 'local-command-stdout', 'local-command-stderr', 'bash-stdout', 'bash-stderr'],
  ...['environment_context', 'user_instructions', 'turn_aborted', 'subagent_notification', 'user_shell_command'],
  ...['session_context', 'environment_details', 'user-prompt-submit-hook'],
];
const INJECTED_ELEMENT = new RegExp(`<(${INJECTED_TAGS.join('|')})>`, 'g');
const INJECTED_MESSAGE = /^(?:# AGENTS\.md instructions|\[Request interrupted by user|Caveat: The messages below were)/;

/** Divides a user message into what the person typed and what the harness added. */
export function userParts(text: string): Part[] {
  if (INJECTED_MESSAGE.test(text)) return [{ kind: 'prompt', role: 'harness', text }];
  const parts: Part[] = [];
  const add = (role: PromptRole, piece: string): void => {
    if (piece.trim()) parts.push({ kind: 'prompt', role, text: piece });
  };
  let at = 0;
  INJECTED_ELEMENT.lastIndex = 0;
  for (let tag = INJECTED_ELEMENT.exec(text); tag; tag = INJECTED_ELEMENT.exec(text)) {
    const closing = `</${tag[1]}>`;
    const end = text.indexOf(closing, tag.index);
    if (end === -1) break;
    add('user', text.slice(at, tag.index));
    at = end + closing.length;
    add('harness', text.slice(tag.index, at));
    INJECTED_ELEMENT.lastIndex = at;
  }
  add('user', text.slice(at));
  return parts;
}
