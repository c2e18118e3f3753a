import type { ResultPart } from '../builder.ts';
import { asObject, isObject, isPresent, type Value } from '../json.ts';
import { payloadText } from './content.ts';
import { type BlockDialect, callPart, failedIf, resultPart } from './parts.ts';

const PAYLOAD_KEYS = new Set(['output', 'result', 'error']);

/** Source: googleapis/python-genai, `types.py`. The REST API writes camelCase and the Python SDK snake_case. */
export const gemini: BlockDialect = {
  format: 'gemini',
  read(part) {
    const call = part.functionCall ?? part.function_call;
    if (isObject(call)) return [callPart(call.id, call.name, call.args)];
    const result = part.functionResponse ?? part.function_response ?? part.toolResponse ?? part.tool_response;
    if (isObject(result)) return [functionResponse(result)];
    // Google's own tools, such as search, are named by their type.
    const hosted = part.toolCall ?? part.tool_call;
    if (isObject(hosted)) return [callPart(hosted.id, hosted.toolType ?? hosted.tool_type, hosted.args)];
    const code = part.executableCode ?? part.executable_code;
    if (isObject(code)) return [callPart(undefined, 'code_execution', { code: code.code ?? '' })];
    const ran = part.codeExecutionResult ?? part.code_execution_result;
    if (!isObject(ran)) return undefined;
    return [resultPart(undefined, 'code_execution', payloadText(ran.output), failedIf(ran.outcome !== 'OUTCOME_OK'))];
  },
};

/** A response must be an object, so a plain result comes wrapped in one key. */
export function functionResponse(result: Value): ResultPart {
  const { id, name, response } = asObject(result);
  const fields = asObject(response);
  const keys = Object.keys(fields).filter((key) => isPresent(fields[key]));
  const payload = keys.length === 1 && keys[0] && PAYLOAD_KEYS.has(keys[0]) ? fields[keys[0]] : response;
  return resultPart(id, name, payloadText(payload), failedIf(fields.error || fields.isError));
}
