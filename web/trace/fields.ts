import { type Json, READ_TEXT, type Step } from './model.ts';

/** One scalar that the agent wrote. */
export interface Field {
  /** As in `lines[0].item.sku`; empty for a reply, or for arguments that are one bare value. */
  path: string;
  /** The nearest object key above the value. */
  key: string;
  value: string | number | boolean | null;
  text: string;
}

/** What the agent wrote in a step: every scalar of a call's arguments in order, or a reply's text. */
export function writtenFields(step: Step): Field[] {
  const fields: Field[] = [];
  if (step.kind !== 'prompt') collect(step.kind === 'call' ? step.args : step.text, '', '', fields);
  return fields;
}

function collect(value: Json, path: string, key: string, fields: Field[]): void {
  if (value === null || typeof value !== 'object') {
    fields.push({ path, key, value, text: typeof value === 'string' ? value : String(value) });
  } else if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) collect(value[index] ?? null, `${path}[${index}]`, key, fields);
  } else {
    for (const name in value) collect(value[name] ?? null, path ? `${path}.${name}` : name, name, fields);
  }
}

/** What the model read from a step: a prompt's text or a call's observation. */
export function readText(step: Step): string {
  if (step.kind === 'call') return step.observation ?? '';
  return step.kind === 'prompt' ? step.text : '';
}

/** The text that a `FieldRange` with this `field` points into. */
export function textOf(step: Step, field: number): string {
  return field === READ_TEXT ? readText(step) : (writtenFields(step)[field]?.text ?? '');
}
