import type { JsonObject, Run } from '../../trace/model.ts';
import { type Part, type ResultPart, RunBuilder } from '../builder.ts';
import { shownText } from '../dialects/content.ts';
import { isMessage, readMessage } from '../dialects/message.ts';
import { failedIf } from '../dialects/parts.ts';
import { type Importer, sampleOf } from '../importer.ts';
import { asObject, asObjects, asString, dig, isObject } from '../json.ts';
import type { Reading } from '../reading.ts';
import { parseEmbedded } from '../text/parse.ts';
import { timeOf } from '../time.ts';

/** The whole output of a call that Codex would not run. A command's own output always comes under a header. */
const REFUSAL = /^(?:exec command rejected by user$|patch rejected(?: by user$|: )|\w+ failed[^\n]{0,2000}?Rejected\()/;
const OWN_TOOLS = new Set([
  'shell',
  'shell_command',
  'local_shell',
  'exec_command',
  'write_stdin',
  'apply_patch',
  'container.exec',
]);
const HEADER_END = '\nOutput:\n';
const HEADER_START = /^(?:Command|Chunk ID|Exit code|Wall time): /;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
/** These only repeat response items, or count tokens. */
const BOOKKEEPING = new Set<unknown>(['event_msg', 'turn_context']);

/** What another agent wrote to this one. */
const AGENT_MESSAGES = new Set<unknown>(['agent_message', 'inter_agent_communication']);

const isEnvelope = ({ type, payload }: JsonObject): boolean =>
  (type === 'session_meta' || type === 'response_item') && isObject(payload);
const isOldHeader = (line: JsonObject): boolean =>
  'instructions' in line && 'timestamp' in line && 'id' in line && !line.type;

/** Rollout files. Source: openai/codex, `codex-rs/protocol/src/protocol.rs` and `codex-rs/rollout/src/policy.rs`. */
export const codex: Importer = {
  recognises(node) {
    const sample = sampleOf(node);
    return sample.some(isEnvelope) || (sample.some(isOldHeader) && sample.some(isMessage));
  },
  read: (finds, reading) => finds.map(({ node }) => readRollout(asObjects(node), reading)),
};

function readRollout(lines: JsonObject[], reading: Reading): Run {
  const run = new RunBuilder(reading);
  const declined = new Set(
    lines
      .map(({ payload }) => asObject(payload))
      .flatMap((event) => (event.status === 'declined' ? event.call_id : [])),
  );
  const isSubAgent = lines.some((line) => line.type === 'session_meta' && dig(line.payload, 'source', 'subagent'));
  const ownCalls = new Set<string | undefined>();
  for (const line of lines) {
    const parts = lineParts(line).map((part): Part => {
      if (part.kind === 'call' && OWN_TOOLS.has(part.tool)) ownCalls.add(part.id);
      if (part.kind === 'result' && declined.has(part.id)) return { ...part, status: 'denied' };
      if (part.kind === 'result' && ownCalls.has(part.id)) return commandResult(part);
      return isSubAgent && part.kind === 'prompt' && part.role === 'user' ? { ...part, role: 'agent' } : part;
    });
    run.add(parts, { raw: line, time: timeOf(line.timestamp) });
  }
  const spawned = run.steps.filter(
    (step) => step.kind === 'call' && step.tool === 'spawn_agent' && step.observation?.startsWith('{'),
  );
  if (spawned.length > 0) reading.skip('missing-sub-agents', undefined, spawned.length);
  return run.finish('codex');
}

function lineParts(line: JsonObject): Part[] {
  const item = asObject(line.payload ?? line);
  if (BOOKKEEPING.has(line.type) || line.record_type) return [];
  if (line.type === 'session_meta' || isOldHeader(line)) {
    const text = asString(dig(item, 'base_instructions', 'text') ?? item.base_instructions ?? item.instructions);
    return [{ kind: 'prompt', role: 'system', text: text ?? '' }];
  }
  if (line.type === 'compacted') return [{ kind: 'prompt', role: 'agent', text: asString(item.message) ?? '' }];
  if (AGENT_MESSAGES.has(item.type ?? line.type))
    return [{ kind: 'prompt', role: 'agent', text: shownText(item.content) }];
  return readMessage({ type: line.type ?? null, ...item }).parts;
}

/** There is no error flag, so the status is the exit code that Codex puts around a command's output. */
function commandResult(part: ResultPart): ResultPart {
  const text = part.text ?? '';
  if (REFUSAL.test(text)) return { ...part, status: 'denied' };
  if (text.startsWith('{"output":')) {
    const { output, metadata } = asObject(parseEmbedded(text));
    if (typeof output === 'string' && metadata)
      return { ...part, text: output, status: failedIf(dig(metadata, 'exit_code')) };
  }
  const end = HEADER_START.test(text) ? text.indexOf(HEADER_END) : -1;
  if (end === -1) return part;
  return {
    ...part,
    status: failedIf(Number(EXIT_CODE.exec(text.slice(0, end))?.[1] ?? 0)),
    text: withoutEcho(text, end),
  };
}

/** The header may repeat the command, which would make its arguments look like its result. */
function withoutEcho(text: string, headerEnd: number): string {
  return text.startsWith('Command: ') ? text.slice(text.lastIndexOf('\nChunk ID: ', headerEnd) + 1) : text;
}
