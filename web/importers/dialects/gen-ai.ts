import { payloadText } from './content.ts';
import { type BlockDialect, callPart, resultPart } from './parts.ts';

/** Source: OpenTelemetry semantic conventions, `gen-ai-input-messages.json`. LangChain's own blocks say `args`. */
export const genAi: BlockDialect = {
  format: 'otlp',
  read(part) {
    if (part.type === 'tool_call') return [callPart(part.id, part.name, part.arguments ?? part.args)];
    if (part.type !== 'tool_call_response') return undefined;
    return [resultPart(part.id, part.name, payloadText(part.response ?? part.result))];
  },
};
