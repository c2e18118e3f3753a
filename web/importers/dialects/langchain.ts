import type { JsonObject } from '../../trace/model.ts';
import { asArray, asString, isObject } from '../json.ts';
import { CLASS_KEY } from '../text/literal.ts';

const CLASS_NAME = /^(Human|AI|Tool|System|Function)Message(?:Chunk)?$/;
const TYPES = new Set<unknown>(['human', 'ai', 'tool', 'system', 'function']);

/**
 * A LangChain message in any of its serialised forms, as a chat message with a role.
 * Source: langchain-ai/langchain, `langchain_core/messages`.
 */
export function fromLangChain(record: JsonObject): JsonObject | undefined {
  const className = asString(record.lc ? asArray(record.id).at(-1) : (record[CLASS_KEY] ?? record.type));
  const role = TYPES.has(className) ? className : CLASS_NAME.exec(className ?? '')?.[1]?.toLowerCase();
  const fields = record.kwargs ?? record.data ?? record;
  return role && isObject(fields) && fields.content !== undefined ? { ...fields, role } : undefined;
}
