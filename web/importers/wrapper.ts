import type { Json, JsonObject } from '../trace/model.ts';
import type { RunBuilder } from './builder.ts';
import { shownText } from './dialects/content.ts';
import { type Find, surroundings } from './importer.ts';
import { asLabel, asObject, isObject, isPresent } from './json.ts';

// What the objects around a list of steps or messages say about its run.

export const SYSTEM_KEYS = [
  ...['system', 'system_prompt', 'systemPrompt', 'instructions'],
  ...['systemInstruction', 'system_instruction'],
];
export const TASK_KEYS = ['task', 'question', 'prompt', 'query', 'goal', 'user_input', 'originalInput', 'input'];
export const ANSWER_KEYS = ['final_answer', 'finalAnswer', 'answer', 'final_response', 'output'];
const REQUEST_KEYS = ['input', 'request', 'config'];
const NAME_KEYS = ['title', 'name'];
const ID_KEYS = ['task_id', 'instance_id', 'eval_id', 'sample_id', 'session_id', 'sessionId', 'thread_id', 'id'];
const REPEAT_KEYS = ['trial', 'epoch'];

export interface Setting {
  text: string;
  raw: JsonObject;
}

export function ownersOf(find: Find): JsonObject[] {
  return surroundings(find)
    .map(({ node }) => node)
    .filter(isObject);
}

/** The nearest text under one of `keys`, in the owners or in a request that they hold. */
export function settingOf(owners: JsonObject[], keys: string[]): Setting | undefined {
  for (const owner of owners) {
    for (const holder of [owner, ...REQUEST_KEYS.map((key) => asObject(owner[key]))]) {
      for (const key of keys) {
        const value = holder[key];
        const text = isPresent(value) && textOf(value, keys === SYSTEM_KEYS);
        if (text) return { text, raw: { [key]: value } };
      }
    }
  }
  return undefined;
}

function textOf(value: Json, mayBeBlocks: boolean): string | undefined {
  if (typeof value === 'string') return value;
  const blocks = asObject(value).parts ?? value;
  return mayBeBlocks && Array.isArray(blocks) ? shownText(blocks) : undefined;
}

export function addSetting(run: RunBuilder, role: 'system' | 'user', setting: Setting | undefined): void {
  if (setting) run.prompt(role, setting.text, { raw: setting.raw });
}

/** A run's own title. Ids are used only to tell several runs apart, where the file's name cannot. */
export function nameOf(owners: JsonObject[], isOneOfMany: boolean): string {
  const label = (keys: string[]): [string, string] | undefined => {
    for (const owner of owners) {
      for (const key of keys) {
        const value = asLabel(owner[key]);
        if (value) return [key, value];
      }
    }
    return undefined;
  };
  const title = label(NAME_KEYS)?.[1];
  if (title || !isOneOfMany) return title ?? '';
  return [label(ID_KEYS), label(REPEAT_KEYS)]
    .flatMap((pair) => (pair ? pair.join(' ').replace('_id ', ' ') : []))
    .join(' · ');
}
