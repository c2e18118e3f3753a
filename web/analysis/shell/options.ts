import { slice } from '../excerpt.ts';
import type { ShellWord } from './types.ts';

/** An option with its value, or an operand, whose `option` is empty. */
export interface Parameter {
  option: string;
  value?: ShellWord;
}

/** Reads arguments as getopt does: `-sSo out`, `-XPOST`, `--data=x`, `--data x`, `--`. */
export function parametersOf(args: ShellWord[], takesValue: (option: string) => boolean): Parameter[] {
  const parameters: Parameter[] = [];
  let awaiting: Parameter | undefined;
  let optionsEnded = false;
  for (const word of args) {
    if (awaiting) awaiting.value = word;
    else if (optionsEnded || !/^-./.test(word.text)) parameters.push({ option: '', value: word });
    else if (word.text === '--') optionsEnded = true;
    else {
      addOptions(word, takesValue, parameters);
      const last = parameters.at(-1);
      awaiting = last && !last.value && takesValue(last.option) ? last : undefined;
      continue;
    }
    awaiting = undefined;
  }
  return parameters;
}

function addOptions(word: ShellWord, takesValue: (option: string) => boolean, parameters: Parameter[]): void {
  const { text } = word;
  if (text.startsWith('--') || takesValue(text)) {
    const equals = text.indexOf('=');
    parameters.push(equals < 0 ? { option: text } : { option: text.slice(0, equals), value: slice(word, equals + 1) });
    return;
  }
  for (let at = 1; at < text.length; at++) {
    const option = `-${text[at]}`;
    const hasValue = takesValue(option) && at + 1 < text.length;
    parameters.push(hasValue ? { option, value: slice(word, at + 1) } : { option });
    if (hasValue) return;
  }
}
