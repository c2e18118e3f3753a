import stripAnsi from 'strip-ansi';
import { asObject, asObjects, asString, asText, dig, type Value } from '../json.ts';
import { parseLiteral } from './literal.ts';

/** The printed output of each cell that has some; undefined if the value is no notebook. Source: nbformat 4. */
export function cellOutputs(value: Value): Map<number, string> | undefined {
  const { nbformat, cells } = asObject(value);
  if (nbformat === undefined || !Array.isArray(cells)) return undefined;
  const outputs = new Map<number, string>();
  for (const [index, cell] of asObjects(cells).entries()) {
    const text = asObjects(cell.outputs).map(printed).join('');
    if (text.trim()) outputs.set(index + 1, stripAnsi(text));
  }
  return outputs;
}

function printed(output: Value): string {
  const json = dig(output, 'data', 'application/json');
  if (json !== undefined) return `\n${asText(json)}\n`;
  const stream = dig(output, 'text');
  if (stream !== undefined) return dig(output, 'name') === 'stderr' ? '' : joinLines(stream);
  const shown = joinLines(dig(output, 'data', 'text/plain'));
  // A cell whose value is a string shows its repr.
  return `\n${(shown.startsWith("'") && asString(parseLiteral(shown).value)) || shown}\n`;
}

function joinLines(lines: Value): string {
  return [lines ?? ''].flat().map(asText).join('');
}
