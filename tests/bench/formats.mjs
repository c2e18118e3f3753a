// A format writes a file as `open`, the records of each turn with commas between them, and `close`.
// A turn is a list of calls: { number, tool, args, observation }.

const attribute = (key, stringValue) => ({ key, value: { stringValue } });
const nanos = (milliseconds) => `${1_760_000_000_000 + milliseconds}000000`;

const spanOf = ({ number, tool, args, observation }) => ({
  traceId: '5b8efff798038103d269b633813fc60c',
  spanId: (number + 1).toString(16).padStart(16, '0'),
  name: tool,
  startTimeUnixNano: nanos(number * 1000),
  endTimeUnixNano: nanos(number * 1000 + 800),
  status: { code: 'STATUS_CODE_OK' },
  attributes: [
    attribute('openinference.span.kind', 'TOOL'),
    attribute('tool.name', tool),
    attribute('input.value', JSON.stringify(args)),
    attribute('output.value', observation),
  ],
});

const toolCallOf = ({ number, tool, args }) => ({
  id: `call_${number}`,
  type: 'function',
  function: { name: tool, arguments: JSON.stringify(args) },
});

export const FORMATS = {
  steps: {
    open: '[',
    close: ']',
    records: (turn) =>
      turn.map(({ number, tool, args, observation }) => ({ step: number, action: tool, args, observation })),
  },
  otlp: {
    open: '{"resourceSpans":[{"resource":{"attributes":[]},"scopeSpans":[{"scope":{"name":"make-trace"},"spans":[',
    close: ']}]}]}',
    records: (turn) => turn.map(spanOf),
  },
  'openai-chat': {
    open: '{"messages":[',
    close: ']}',
    records: (turn) => [
      { role: 'assistant', content: null, tool_calls: turn.map(toolCallOf) },
      ...turn.map(({ number, observation }) => ({
        role: 'tool',
        tool_call_id: `call_${number}`,
        content: observation,
      })),
    ],
  },
};
