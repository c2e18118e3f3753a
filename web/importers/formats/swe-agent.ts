import type { JsonObject, Run } from '../../trace/model.ts';
import { type CallPart, RunBuilder } from '../builder.ts';
import { shownText } from '../dialects/content.ts';
import { readMessage } from '../dialects/message.ts';
import { listedCall, listedCalls } from '../dialects/openai-chat.ts';
import type { Importer } from '../importer.ts';
import { asNumber, asObject, asObjects, asString, dig, isObject, isPresent } from '../json.ts';
import { Queues } from '../queues.ts';
import type { Reading } from '../reading.ts';

/** Source: SWE-agent/SWE-agent, `docs/usage/trajectories.md`. */
export const sweAgent: Importer = {
  recognises: (node) =>
    isObject(node) &&
    Array.isArray(node.history) &&
    asObjects(node.trajectory).some((step) => 'action' in step && 'state' in step),
  read: (finds, reading) => finds.map(({ node }) => readTrajectory(asObject(node), reading)),
};

function readTrajectory(file: JsonObject, reading: Reading): Run {
  const run = new RunBuilder(reading);
  const history = asObjects(file.history).filter((message) => !message.is_demo);
  const demonstrations = asObjects(file.history).length - history.length;
  if (demonstrations > 0) reading.skip('demonstrations', undefined, demonstrations);
  for (const raw of history) {
    if (raw.role === 'assistant') break;
    run.add(readMessage(raw).parts, { raw });
  }
  const structuredCall = structuredCalls(history);
  for (const step of asObjects(file.trajectory)) {
    const command = asString(step.action)?.trim() ?? '';
    run.reply(asString(step.thought) ?? '', { raw: step });
    if (!command) continue;
    const { tool, args } = structuredCall(command) ?? { tool: command.split(/\s/, 1)[0] ?? '', args: { command } };
    const call = run.call(tool, args, { raw: step });
    run.answer(call, { text: isPresent(step.observation) ? shownText(step.observation) : undefined }, { raw: step });
    const seconds = asNumber(step.execution_time);
    if (seconds !== undefined) call.durationMs = Math.round(seconds * 1000);
  }
  run.reply(asString(dig(file, 'info', 'submission')) ?? '', { raw: file.info });
  return run.finish('swe-agent');
}

/** Function-calling runs keep each action's name and arguments in the history. Call ids repeat, so the text pairs them. */
function structuredCalls(history: JsonObject[]): (command: string) => CallPart | undefined {
  const used = new Set<CallPart>();
  const byCommand = new Queues<CallPart>((call) => used.has(call));
  for (const message of history) {
    const [call] = listedCalls(message);
    if (call) byCommand.add(asString(message.action)?.trim(), listedCall(call));
  }
  return (command) => {
    const call = byCommand.first(command);
    if (call) used.add(call);
    return call;
  };
}
