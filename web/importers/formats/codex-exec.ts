import type { JsonObject, Run } from '../../trace/model.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { payloadText } from '../dialects/content.ts';
import { errorText } from '../dialects/openai-chat.ts';
import { callPart, resultPart, skipPart, statusOf } from '../dialects/parts.ts';
import { type Importer, sampleOf } from '../importer.ts';
import { asObjects, asString, firstOf, isObject, omit } from '../json.ts';
import type { Reading } from '../reading.ts';

const CALL_TYPES = new Set<unknown>([
  'command_execution',
  'mcp_tool_call',
  'file_change',
  'web_search',
  'collab_tool_call',
]);
const RESULT_KEYS = ['aggregated_output', 'result', 'agents_states'];
const OUTCOME_KEYS = ['id', 'type', 'status', 'exit_code', 'error', ...RESULT_KEYS];

/** The output of `codex exec --json`. Source: openai/codex, `codex-rs/exec/src/exec_events.rs`. */
export const codexExec: Importer = {
  recognises: (node) =>
    sampleOf(node).some(({ type, item }) => type === 'thread.started' || (type === 'item.completed' && item)),
  read: (finds, reading) => finds.map(({ node }) => readThread(asObjects(node), reading)),
};

function readThread(events: JsonObject[], reading: Reading): Run {
  const run = new RunBuilder(reading);
  const running = new Set<unknown>();
  for (const event of events) {
    const { type, item } = event;
    if (type === 'error' || type === 'turn.failed') reading.skip('unknown-records', type);
    if (!isObject(item)) continue;
    // A search's query is only known once it has completed.
    const starts =
      CALL_TYPES.has(item.type) && !running.has(item.id) && (item.type !== 'web_search' || type === 'item.completed');
    if (starts) {
      run.add([callPart(item.id, item.tool ?? item.type, item.arguments ?? omit(item, OUTCOME_KEYS))], { raw: event });
      running.add(item.id);
    }
    if (type !== 'item.completed') continue;
    run.add([completion(item)], { raw: event });
    running.delete(item.id);
  }
  return run.finish('codex');
}

function completion(item: JsonObject): Part {
  if (item.type === 'agent_message') return { kind: 'reply', text: asString(item.text) ?? '' };
  if (item.type === 'reasoning') return skipPart('reasoning');
  if (!CALL_TYPES.has(item.type)) return skipPart('unknown-records', item.type);
  const result = firstOf(item, RESULT_KEYS);
  const text = errorText(item.error) || (item.type === 'web_search' ? undefined : payloadText(result));
  return resultPart(item.id, undefined, text, statusOf(item.status));
}
