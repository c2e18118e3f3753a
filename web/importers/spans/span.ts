import type { Connection, JsonObject } from '../../trace/model.ts';
import { asObjects, type Value } from '../json.ts';

/** What OpenTelemetry spans, Langfuse observations and LangSmith runs have in common. */
export interface Span {
  id: string;
  parent?: string;
  trace: string;
  kind: 'tool' | 'model' | 'agent' | 'other';
  /** For a tool span, the tool's name. */
  name: string;
  start?: number;
  end?: number;
  /** A tool's arguments, or a model's request, still in the framework's own shape. */
  input: Value;
  output: Value;
  system?: Value;
  callId?: string;
  /** Present, and perhaps empty, when the span failed. */
  error?: string;
  connection?: Connection;
  raw: JsonObject;
}

const DECORATION = /^(?:tool[.:] ?|execute_tool |running tool: )|\.tool$/i;

export const toolName = (spanName: string): string => spanName.replace(DECORATION, '');

/** Records nested under `key`, flattened, each with the one that held it. */
export function withDescendants(record: JsonObject, key: string): { record: JsonObject; holder?: JsonObject }[] {
  const all: { record: JsonObject; holder?: JsonObject }[] = [{ record }];
  for (const { record: holder } of all) for (const child of asObjects(holder[key])) all.push({ record: child, holder });
  return all;
}
