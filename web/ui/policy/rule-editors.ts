import { checkPolicy } from '../../analysis/policy/parse.ts';
import { keysOfRule, type Pin, type Policy, type RuleId } from '../../analysis/policy/policy.ts';
import type { Suggestion } from '../../analysis/policy/suggest.ts';
import { listOf } from '../kit/lists.ts';

export type RunSuggestion = Suggestion & { tools: string[] };

/** How a rule is switched on, and how its setting reads as a few lines of text. */
export interface RuleEditor {
  on: (suggestion: RunSuggestion) => Partial<Policy>;
  text?: { read: (policy: Policy) => string; write: (text: string) => object };
}

const KIND = 'kind:';
const lines = (items: string[] = []): string => items.join('\n');

const pinLine = ({ tool, argument, values }: Pin): string =>
  `${tool ? `${tool}: ` : ''}${argument} = ${values.join(', ')}`;

function readPin(line: string): Partial<Pin> {
  const [, tool, argument, values] = /^(?:([^:=]*):)?([^=]*)=(.*)$/.exec(line) ?? [];
  const pin = { argument: argument ?? line, values: values?.split(',').map((value) => value.trim()) };
  return tool ? { tool, ...pin } : pin;
}

const limit = (key: 'maxResponseBytes' | 'maxDurationMs', usual: number): RuleEditor => ({
  on: () => ({ [key]: usual }),
  text: { read: (policy) => String(policy[key]), write: (text) => ({ [key]: Number(text.replace(/[\s,_]/g, '')) }) },
});

const EDITORS: Partial<Record<RuleId, RuleEditor>> = {
  tools: {
    on: ({ tools }) => ({ allowTools: tools }),
    text: {
      read: ({ allowTools = [], allowToolKinds = [] }) =>
        lines([...allowToolKinds.map((kind) => KIND + kind), ...allowTools]),
      write(text) {
        const items = text
          .split(/[\n,]/)
          .map((item) => item.trim())
          .filter(Boolean);
        return {
          allowTools: items.filter((item) => !item.startsWith(KIND)),
          allowToolKinds: items.filter((item) => item.startsWith(KIND)).map((item) => item.slice(KIND.length).trim()),
        };
      },
    },
  },
  pins: {
    on: ({ pins }) => ({ pins }),
    text: {
      read: ({ pins }) => lines(pins?.map(pinLine)),
      write: (text) => ({
        pins: text
          .split('\n')
          .filter((line) => line.trim())
          .map(readPin),
      }),
    },
  },
  hosts: {
    on: ({ allowHosts }) => ({ allowHosts }),
    text: { read: ({ allowHosts }) => lines(allowHosts), write: (text) => ({ allowHosts: listOf(text) }) },
  },
  size: limit('maxResponseBytes', 100_000),
  time: limit('maxDurationMs', 10_000),
};

/** A rule without an editor of its own is a plain switch. */
export const editorOf = (rule: RuleId): RuleEditor =>
  EDITORS[rule] ?? { on: () => Object.fromEntries(keysOfRule(rule).map((key) => [key, true])) };

/** Typed text goes through the same checks as a policy file. */
export const checkChange = (change: object): ReturnType<typeof checkPolicy> => checkPolicy({ version: 1, ...change });
