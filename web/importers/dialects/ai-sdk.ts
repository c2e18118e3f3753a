import type { CallStatus, JsonObject } from '../../trace/model.ts';
import type { Part } from '../builder.ts';
import { asObject, asString, dig, isObject } from '../json.ts';
import { payloadText } from './content.ts';
import { type BlockDialect, callPart, failedIf, resultPart } from './parts.ts';

const OUTPUT_TYPES = new Map<unknown, CallStatus>([
  ['text', 'ok'],
  ['json', 'ok'],
  ['content', 'ok'],
  ['error-text', 'error'],
  ['error-json', 'error'],
  ['execution-denied', 'denied'],
]);

/** A refused approval comes back as the call's result too. */
const SILENT_TYPES = new Set<unknown>(['step-start', 'tool-approval-request', 'tool-approval-response']);

/** Source: vercel/ai, `content-part.ts` and `ui-messages.ts`. Version 4 says `args` and `result`. */
export const aiSdk: BlockDialect = {
  format: 'ai-sdk',
  read(part) {
    const { type, toolCallId: id, toolName: tool } = part;
    if (SILENT_TYPES.has(type)) return [];
    if (isObject(part.toolInvocation)) return uiParts(part.toolInvocation);
    if (id === undefined) return undefined;
    if (part.state !== undefined) return uiParts(part);
    if (type === 'tool-call') return [callPart(id, tool, part.input ?? part.args)];
    if (type === 'tool-error') return [resultPart(id, tool, payloadText(part.error), 'error')];
    return type === 'tool-result' ? [modelResult(part)] : undefined;
  },
};

function modelResult({ toolCallId: id, toolName: tool, output, result, isError }: JsonObject): Part {
  const { type, value, reason } = asObject(output);
  const status = OUTPUT_TYPES.get(type);
  if (status === 'denied' || (status && value !== undefined))
    return resultPart(id, tool, payloadText(value ?? reason), status);
  return resultPart(id, tool, payloadText(output ?? result), failedIf(isError));
}

/** In a UI message one part is both the call and its result. */
function uiParts(part: JsonObject): Part[] {
  const { toolCallId: id, state } = part;
  const tool = part.toolName ?? asString(part.type)?.replace(/^tool-/, '');
  const call = callPart(id, tool, part.input ?? part.args ?? part.rawInput);
  if (state === 'output-error') return [call, resultPart(id, tool, payloadText(part.errorText), 'error')];
  if (state === 'output-denied' || dig(part.approval, 'approved') === false) {
    return [call, resultPart(id, tool, undefined, 'denied')];
  }
  const answered = state === 'output-available' || state === 'result';
  return answered ? [call, resultPart(id, tool, payloadText(part.output ?? part.result))] : [call];
}
