import type { JsonObject } from '../../trace/model.ts';
import type { Part } from '../builder.ts';
import { asObject, asString, dig, isObject, omit, type Value } from '../json.ts';
import { shownText } from './content.ts';
import { type BlockDialect, callPart, failedIf, resultPart, statusOf } from './parts.ts';

/** Source: anthropics/anthropic-sdk-python, `types/content_block_param.py`. Server and MCP tools prefix both types. */
export const anthropic: BlockDialect = {
  format: 'anthropic',
  read(block) {
    const type = asString(block.type);
    if (type === 'tool_use' && block.tool_type) return inspectToolUse(block);
    if (type?.endsWith('tool_use')) return [callPart(block.id, block.name, block.input)];
    // Pi and OpenClaw rename the block.
    if (type === 'toolCall') return [callPart(block.id, block.name, block.arguments)];
    if (!type?.endsWith('tool_result') || block.tool_call_id) return undefined;
    const failed = block.is_error === true || asString(dig(block.content, 'type'))?.endsWith('_error');
    return [resultPart(block.tool_use_id, block.name, resultText(block.content), failedIf(failed))];
  },
};

/** Inspect keeps a call that the provider ran, and its result, in one block. */
function inspectToolUse({ id, name, arguments: args, result, error }: JsonObject): Part[] {
  return [callPart(id, name, args), resultPart(id, name, shownText(error || result), failedIf(error))];
}

function resultText(content: Value): string {
  // A fetched page or PDF is a document block inside the result.
  const { type, url = '', content: page = '' } = asObject(content);
  if (type === 'web_fetch_result') return shownText([url, page]);
  if (!Array.isArray(content)) return shownText(content);
  if (content.length === 0) return '';
  return shownText(
    content.map((block) => (isObject(block) && block.encrypted_content ? omit(block, ['encrypted_content']) : block)),
  );
}

/** Amazon Bedrock's Converse blocks, which Strands agents record. */
export const bedrock: BlockDialect = {
  format: 'anthropic',
  read({ toolUse, toolResult }) {
    if (isObject(toolUse)) return [callPart(toolUse.toolUseId, toolUse.name, toolUse.input)];
    if (!toolResult) return undefined;
    const { toolUseId, content, status } = asObject(toolResult);
    return [resultPart(toolUseId, undefined, shownText(content), statusOf(status))];
  },
};
