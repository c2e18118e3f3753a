import type { CallStep, JsonObject } from '../../trace/model.ts';
import { RunBuilder, type Source } from '../builder.ts';
import { mcpResultText } from '../dialects/content.ts';
import { errorText } from '../dialects/openai-chat.ts';
import { callPart, failedIf } from '../dialects/parts.ts';
import type { Find, Importer } from '../importer.ts';
import { asObject, asString, dig, isObject } from '../json.ts';
import { timeOf } from '../time.ts';

/** JSON-RPC messages in any log. Source: the Model Context Protocol specification, `server/tools`. */
export const mcp: Importer = {
  recognises: (node) => isObject(node) && node.jsonrpc === '2.0',
  read(finds, reading) {
    const log = new Log(new RunBuilder(reading));
    for (const find of finds) log.add(asObject(find.node), sourceOf(find));
    return [log.run.finish('mcp')];
  },
};

function sourceOf({ node, parent }: Find): Source {
  const { timestamp, time, ts } = asObject(parent?.node);
  return { raw: node, time: timeOf(timestamp ?? time ?? ts) };
}

class Log {
  readonly run: RunBuilder;
  private readonly open = new Map<string, CallStep>();
  /** Calls that the server answered with a question, by tool; the client sends each again under a new id. */
  private readonly interrupted = new Map<string, CallStep>();

  /** Calls that the server runs as tasks, whose results the client asks for later. */
  private readonly tasks = new Map<unknown, CallStep>();
  private readonly requested = new Set<string>();

  constructor(run: RunBuilder) {
    this.run = run;
  }

  add(message: JsonObject, source: Source): void {
    const id = JSON.stringify(message.id ?? null);
    const method = asString(message.method);
    const task = method === 'tasks/result' && this.tasks.get(dig(message.params, 'taskId'));
    if (method !== undefined) this.requested.add(id);
    if (method === undefined) this.addResponse(id, message, source);
    else if (task) this.open.set(id, task);
    else if (method === 'tools/call') this.addCall(id, asObject(message.params), source);
    else this.run.reading.skip('unknown-records', method);
  }

  private addCall(id: string, params: JsonObject, source: Source): void {
    const { tool, args } = callPart(id, params.name, params.arguments);
    const retried =
      (params.inputResponses ?? params.requestState) === undefined ? undefined : this.interrupted.get(tool);
    this.interrupted.delete(tool);
    this.open.set(id, retried ?? this.run.call(tool, args, source));
  }

  private addResponse(id: string, { result, error }: JsonObject, source: Source): void {
    const { resultType, content, structuredContent, isError, role, task } = asObject(result);
    // A log can start after a request, or hold only the server's side.
    const isOrphan = !this.requested.has(id) && Array.isArray(content) && !role;
    const call = isOrphan ? this.run.unrecordedCall({ kind: 'result' }, source) : this.open.get(id);
    if (!call) return;
    if (task) this.tasks.set(dig(task, 'taskId'), call);
    // Each side numbers its own requests, so an answer with this id may be the client's, to a question of the server's.
    const answersTool =
      error || resultType === 'input_required' || structuredContent || (Array.isArray(content) && !role);
    if (!answersTool) return;
    this.open.delete(id);
    if (resultType === 'input_required') this.interrupted.set(call.tool, call);
    else if (error) this.run.answer(call, { text: errorText(error), status: 'error' }, source);
    else this.run.answer(call, { text: mcpResultText(asObject(result)), status: failedIf(isError) }, source);
  }
}
