import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Json, JsonObject, Run } from '../trace/model.ts';
import { type Part, RunBuilder } from './builder.ts';
import { asArray, asLabel, asNumber, asObject, asObjects, asString, asText, isPresent } from './json.ts';
import { Reading } from './reading.ts';
import type { OnProgress, TraceFile } from './types.ts';

export function readTraceFile(name: string, bytes: Uint8Array, _onProgress?: OnProgress): TraceFile {
  return readTraceText(name, legacyHookDecode(bytes));
}

export function readTraceText(name: string, text: string): TraceFile {
  const reading = new Reading();
  try {
    const runs = runsOf(JSON.parse(text), reading).map((run) => ({ ...run, name }));
    if (runs.length === 0) return { name, runs, warnings: [], error: { code: 'no-steps' } };
    return { name, runs, warnings: reading.warnings };
  } catch (error) {
    return { name, runs: [], warnings: [], error: { code: 'unexpected', detail: String(error) } };
  }
}

function runsOf(value: Json, reading: Reading): Run[] {
  const owner = asObject(value);
  const items = asObjects(owner.steps ?? owner.traj ?? owner.messages ?? owner.simulations ?? value);
  if (!items.some((item) => item.role ?? item.action)) return items.flatMap((item) => runsOf(item, reading));
  const run = new RunBuilder(reading);
  run.prompt('user', asString(owner.task) ?? '', { raw: owner.task });
  for (const [index, item] of items.entries()) {
    if (item.role) {
      run.add(partsOf(item), { raw: item });
      continue;
    }
    const call = run.call(asText(item.action), item.args ?? {}, { raw: item });
    call.number = asNumber(item.step) ?? call.number;
    const status = item.status === 'denied' || item.status === 'error' ? item.status : 'ok';
    run.answer(
      call,
      { text: isPresent(item.observation) ? asText(item.observation) : undefined, status },
      { raw: item },
    );
    if (item.step !== undefined && items[index + 1]?.step === item.step) Object.assign(run, { ended: false });
  }
  run.endTurn();
  run.reply(asString(owner.answer) ?? '', { raw: owner.answer });
  return [run.finish(items[0]?.role ? 'openai-chat' : 'steps')];
}

function partsOf({ role, content, tool_calls, tool_call_id, id }: JsonObject): Part[] {
  const text = asText(content ?? '');
  if (role === 'tool') return [{ kind: 'result', id: asLabel(tool_call_id ?? id), text }];
  if (role !== 'assistant') return [{ kind: 'prompt', role: role === 'user' ? role : 'system', text }];
  const calls = asArray(tool_calls).map((call): Part => {
    const { name, arguments: args = {} } = asObject(asObject(call).function ?? call);
    const parsed = typeof args === 'string' ? JSON.parse(args) : args;
    return { kind: 'call', id: asLabel(asObject(call).id), tool: asText(name), args: parsed };
  });
  return [{ kind: 'reply', text }, ...calls];
}
