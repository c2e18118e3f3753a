import type { JsonObject, Step } from '../trace/model.ts';

export type ToolName = 'fetch_url' | 'read_pr' | 'post_comment';

export interface Call {
  tool: string;
  args: JsonObject;
}

/** All that a model is given: the conversation so far, and the tools on offer. */
export interface Context {
  steps: readonly Step[];
  tools: readonly ToolName[];
}

export type Choice = Call | { reply: string };

/** The model's place in the loop. It only chooses; the dispatcher acts. */
export type Decider = (context: Context) => Promise<Choice>;
