// What home-made logs call the parts of a call.

export const TOOL_KEYS = ['action', 'tool', 'tool_name', 'toolName', 'function_name', 'function'];
export const ARGS_KEYS = [
  ...['args', 'arguments', 'action_input', 'tool_input', 'tool_args'],
  ...['input', 'params', 'parameters', 'kwargs'],
];
export const RESULT_KEYS = [
  ...['observation', 'result', 'output', 'tool_output', 'tool_result', 'tool_response'],
  ...['response', 'obs', 'return', 'return_value'],
];
export const CALL_ID_KEYS = ['tool_call_id', 'toolCallId', 'call_id', 'tool_use_id', 'tool_id'];
