import type { JsonObject, Run } from '../../trace/model.ts';
import { type ResultPart, RunBuilder } from '../builder.ts';
import { payloadText } from '../dialects/content.ts';
import { functionResponse } from '../dialects/gemini.ts';
import { readMessage } from '../dialects/message.ts';
import { listedCall } from '../dialects/openai-chat.ts';
import { resultPart, statusOf } from '../dialects/parts.ts';
import { type Importer, type Node, sampleOf } from '../importer.ts';
import { asObject, asObjects, asString, dig, isObject } from '../json.ts';
import type { Reading } from '../reading.ts';
import { timeOf } from '../time.ts';

const isHeader = (record: JsonObject): boolean => record.sessionId !== undefined && record.projectHash !== undefined;

/** Source: google-gemini/gemini-cli, `packages/core/src/services/chatRecordingTypes.ts`. */
export const geminiCli: Importer = {
  recognises: (node) =>
    isObject(node) ? isHeader(node) : sampleOf(node).some((line) => isHeader(line) && !line.messages),
  read: (finds, reading) => finds.map(({ node }) => readChat(node, reading)),
};

function readChat(node: Node, reading: Reading): Run {
  const lines = isObject(node) ? [node] : asObjects(node);
  const run = new RunBuilder(reading);
  const isSubAgent = lines.some((line) => isHeader(line) && line.kind === 'subagent');
  for (const message of latestMessages(lines)) {
    const source = { raw: message, time: timeOf(message.timestamp) };
    if (message.type !== 'user' && message.type !== 'gemini') {
      reading.skip('unknown-records', asString(message.type));
      continue;
    }
    if (asObjects(message.thoughts).length > 0) reading.skip('reasoning');
    const { parts } = readMessage({ role: message.type === 'user' ? 'user' : 'model', content: message.content ?? '' });
    // Calls and results are read from `toolCalls`; newer logs repeat them in the content.
    for (const part of parts) {
      if (part.kind === 'prompt')
        run.prompt(isSubAgent && part.role === 'user' ? 'agent' : part.role, part.text, source);
      else if (part.kind === 'reply') run.reply(part.text, source);
    }
    const calls = asObjects(message.toolCalls).map((record) => {
      const { tool, args } = listedCall(record);
      return { record, call: run.call(tool, args, source) };
    });
    for (const { record, call } of calls) {
      if (record.agentId) reading.skip('missing-sub-agents');
      run.answer(call, resultOf(record), { raw: message, time: timeOf(record.timestamp) });
    }
  }
  return run.finish('gemini-cli');
}

/** The last version of each message, in its first place. Those that were rewound or compressed away did happen, and stay. */
function latestMessages(lines: JsonObject[]): JsonObject[] {
  const byId = new Map<unknown, JsonObject>();
  for (const line of lines) {
    const messages = line.type ? [line] : asObjects(line.messages ?? dig(line.$set, 'messages'));
    for (const message of messages) byId.set(message.id ?? message, { ...byId.get(message.id), ...message });
  }
  return [...byId.values()];
}

function resultOf({ result, status }: JsonObject): ResultPart {
  const parts = asObjects([result ?? []].flat());
  const response = parts.find((part) => part.functionResponse)?.functionResponse;
  const others = parts.filter((part) => !part.functionResponse);
  const texts = [
    response && functionResponse(asObject(response)).text,
    others.length > 0 ? payloadText(others) : asString(result),
  ];
  const shown = texts.filter((text) => typeof text === 'string');
  return resultPart(undefined, undefined, shown.length > 0 ? shown.join('\n') : undefined, statusOf(status));
}
