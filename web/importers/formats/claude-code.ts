import { groupBy } from '../../common/groups.ts';
import type { JsonObject, PromptRole, Run } from '../../trace/model.ts';
import { AgentNames } from '../agents.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { shownText } from '../dialects/content.ts';
import { readMessage } from '../dialects/message.ts';
import { skipPart } from '../dialects/parts.ts';
import type { Importer } from '../importer.ts';
import { asArray, asLabel, asObject, asObjects, asString, dig, firstOf, isObject } from '../json.ts';
import type { Reading } from '../reading.ts';
import { timeOf } from '../time.ts';

const DELEGATING_TOOLS = new Set<unknown>(['Task', 'Agent']);

/** Who wrote a user line that the person did not. Source: the Agent SDK's `SDKMessageOrigin`. */
const ORIGINS = new Map<unknown, PromptRole>([
  ['channel', 'environment'],
  ['peer', 'agent'],
  ['coordinator', 'agent'],
  ['task-notification', 'harness'],
  ['auto-continuation', 'harness'],
]);

const isMessageLine = (line: JsonObject): boolean =>
  (line.type === 'user' || line.type === 'assistant') && isObject(line.message);
const isOwnLine = (line: JsonObject): boolean =>
  (line.subtype === 'init' && line.session_id !== undefined) ||
  (isMessageLine(line) && (line.parentUuid !== undefined || (line.sessionId ?? line.session_id) !== undefined));

/** Transcripts and `stream-json` output. There is no schema; the Agent SDK's message types cover the stream. */
export const claudeCode: Importer = {
  recognises: (node) => Array.isArray(node) && node.some((line) => isObject(line) && isOwnLine(line)),
  read: (finds, reading) => finds.map(({ node }) => readSession(withProgressMessages(asObjects(node)), reading)),
};

function readSession(lines: JsonObject[], reading: Reading): Run {
  const run = new RunBuilder(reading);
  const agents = new SubAgents(lines);
  const ordered = inOrder(withoutRepeats(lines), agents);
  const denials = lines.flatMap((line) => asObjects(line.permission_denials));
  const denied = new Set(denials.map((denial) => asLabel(denial.tool_use_id)));
  for (const line of ordered) {
    const parts = lineParts(line, run).map(
      (part): Part => (part.kind === 'result' && denied.has(part.id) ? { ...part, status: 'denied' } : part),
    );
    run.add(parts, { raw: line, time: timeOf(line.timestamp), agent: agents.of(line) });
  }
  if (agents.missing > 0) reading.skip('missing-sub-agents', undefined, agents.missing);
  const titled = lines.findLast((line) => line.customTitle) ?? lines.findLast((line) => line.aiTitle);
  return run.finish('claude-code', asString(titled?.customTitle ?? titled?.aiTitle));
}

function lineParts(line: JsonObject, run: RunBuilder): Part[] {
  if (line.type === 'result') {
    const text = asString(line.result) ?? '';
    return run.steps.at(-1)?.kind === 'reply' ? [] : [{ kind: 'reply', text }];
  }
  if (line.type === 'attachment') return [attachmentPart(asObject(line.attachment))];
  if (!isMessageLine(line)) return [skipPart('unknown-records', line.type)];
  const { parts } = readMessage({ role: line.type ?? null, ...asObject(line.message) });
  const injected = line.isCompactSummary ? 'agent' : line.isMeta || line.isSynthetic ? 'harness' : undefined;
  const role = ORIGINS.get(asObject(line.origin).kind) ?? injected;
  return role ? parts.map((part) => (part.kind === 'prompt' ? { ...part, role } : part)) : parts;
}

/** Attachments are what the harness adds to the next request: hook output, mentioned files, a queued prompt. */
function attachmentPart(attachment: JsonObject): Part {
  if (attachment.type === 'queued_command' && attachment.commandMode !== 'task-notification') {
    return { kind: 'prompt', role: 'user', text: shownText(attachment.prompt) };
  }
  const content = dig(attachment.content, 'file', 'content') ?? firstOf(attachment, ['content', 'prompt', 'snippet']);
  const text = [content ?? '']
    .flat()
    .filter((line) => typeof line === 'string')
    .join('\n');
  return text ? { kind: 'prompt', role: 'harness', text } : skipPart('unknown-records', attachment.type);
}

/** Some versions copy a sub-agent's lines into `progress` lines, which stand in where its own file is missing. */
function withProgressMessages(lines: JsonObject[]): JsonObject[] {
  if (!lines.some(({ type }) => type === 'progress')) return lines;
  const present = new Set(lines.map((line) => line.isSidechain && line.agentId));
  return lines.map((line) => {
    if (line.type !== 'progress') return line;
    const { type, agentId, message } = asObject(line.data);
    const isOnlyCopy = type === 'agent_progress' && !present.has(agentId) && isMessageLine(asObject(message));
    return isOnlyCopy ? { ...asObject(message), parent_tool_use_id: line.parentToolUseID ?? agentId ?? null } : line;
  });
}

/** A resumed session can write earlier lines again. */
function withoutRepeats(lines: JsonObject[]): JsonObject[] {
  const seen = new Set<unknown>();
  return lines.filter(({ uuid }) => !uuid || (!seen.has(uuid) && seen.add(uuid)));
}

/** Brings together the lines of one model response, and merges in the files of sub-agents by time. */
function inOrder(lines: JsonObject[], agents: SubAgents): JsonObject[] {
  const responses = groupBy(lines, (line) => (line.type === 'assistant' && dig(line.message, 'id')) || line);
  if (!lines.some((line) => line.isSidechain && line.agentId)) return [...responses.values()].flat();
  const latest = new Map<string | undefined, number>();
  const timed = [...responses.values()].map((group) => {
    const [first = {}] = group;
    const agent = agents.of(first);
    // A clock that steps back must not reorder one agent's own lines.
    const time = Math.max(latest.get(agent) ?? 0, timeOf(first.timestamp) ?? 0);
    latest.set(agent, time);
    return { group, time };
  });
  return timed.sort((a, b) => a.time - b.time).flatMap(({ group }) => group);
}

/** Works out which sub-agent wrote each line, and names it after the call that started it. */
class SubAgents {
  readonly missing: number;
  private readonly byLine = new Map<JsonObject, string>();

  constructor(lines: JsonObject[]) {
    const names = new AgentNames();
    const blocks = lines.flatMap((line) => asArray(dig(line.message, 'content'))).filter(isObject);
    const calls = blocks.filter((block) => block.type === 'tool_use' && DELEGATING_TOOLS.has(block.name));
    const byId = new Map(calls.map((call) => [call.id, call]));
    const byPrompt = groupBy(calls.toReversed(), (call) => dig(call.input, 'prompt'));
    const known = new Map<unknown, string>();
    for (const line of lines) {
      const key = line.parent_tool_use_id ?? (line.isSidechain ? (line.agentId ?? line.parentUuid ?? line.uuid) : null);
      if (!key) continue;
      let name = known.get(key);
      if (name === undefined) {
        const call = byId.get(key) ?? byPrompt.get(shownText(dig(line.message, 'content')))?.pop();
        byId.delete(call?.id);
        name = names.next(asLabel(dig(call?.input, 'description')) ?? asLabel(key) ?? '');
      }
      known.set(key, name).set(line.uuid, name);
      this.byLine.set(line, name);
    }
    this.missing = byId.size;
  }

  of(line: JsonObject): string | undefined {
    return this.byLine.get(line);
  }
}
