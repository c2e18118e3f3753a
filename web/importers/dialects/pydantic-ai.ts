import { payloadText } from './content.ts';
import { type BlockDialect, callPart, failedIf, resultPart, skipPart } from './parts.ts';

/** Source: pydantic/pydantic-ai, `messages.py`. A message is a `request` or a `response`, and its parts say the rest. */
export const pydanticAi: BlockDialect = {
  format: 'pydantic-ai',
  read(part) {
    const { part_kind: kind } = part;
    if (typeof kind !== 'string') return undefined;
    const { tool_call_id: id, tool_name: tool, content } = part;
    if (kind === 'thinking') return [skipPart('reasoning')];
    if (kind === 'system-prompt') return [{ kind: 'prompt', role: 'system', text: payloadText(content) }];
    if (kind.endsWith('tool-call')) return [callPart(id, tool, part.args)];
    return tool ? [resultPart(id, tool, payloadText(content), failedIf(kind === 'retry-prompt'))] : undefined;
  },
};
