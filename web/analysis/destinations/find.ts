import { readText, writtenFields } from '../../trace/fields.ts';
import { READ_TEXT, type Run } from '../../trace/model.ts';
import { toolKind } from '../tools.ts';
import { canonicalHost, classifyHost } from './classify.ts';
import { type Destination, isInternal, type Knowledge } from './types.ts';

const WEB_URL = /https?:\/\/(\[[\da-f:.]+\]|[\w.-]+)[^\s"'<>\\)]*/gi;

/** Every address in the run, by step and then in text order. */
export function allDestinations(run: Run, _knowledge: Knowledge): Destination[] {
  return run.steps.flatMap((step, index) => {
    const contacts = step.kind === 'call' && /shell|code|fetch|browser|unknown/.test(toolKind(step.tool, step.args));
    const texts = [
      ...writtenFields(step).map(({ text }, field) => ({ text, field })),
      { text: readText(step), field: READ_TEXT },
    ];
    return texts.flatMap(({ text, field }) =>
      [...text.matchAll(WEB_URL)].flatMap((match): Destination[] => {
        const host = canonicalHost(match[1] ?? '');
        if (!host) return [];
        const verdict = classifyHost(host);
        const place = step.kind !== 'call' ? step.kind : field === READ_TEXT ? 'observation' : 'args';
        const range = { field, start: match.index, end: match.index + match[0].length };
        return [
          {
            ...verdict,
            ...range,
            step: index,
            in: place,
            address: match[0],
            writtenClass: verdict.class,
            requested: contacts && place === 'args',
          },
        ];
      }),
    );
  });
}

/** Every address that the agent wrote, and the internal ones that it read. */
export const findDestinations = (run: Run, knowledge: Knowledge): Destination[] =>
  allDestinations(run, knowledge).filter((found) => found.field !== READ_TEXT || isInternal(found.class));
