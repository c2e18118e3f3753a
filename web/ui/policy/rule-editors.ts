import { checkPolicy } from '../../analysis/policy/parse.ts';
import type { Pin, Policy } from '../../analysis/policy/policy.ts';
import type { Suggestion } from '../../analysis/policy/suggest.ts';
import type { RuleId } from '../../analysis/policy/types.ts';
import { listOf } from '../kit/lists.ts';

export type RunSuggestion = Suggestion & { tools: string[] };

/** How a rule is switched on, and how its setting reads as a few lines of text. */
export interface RuleEditor {
  keys: (keyof Policy)[];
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
  keys: [key],
  on: () => ({ [key]: usual }),
  text: { read: (policy) => String(policy[key]), write: (text) => ({ [key]: Number(text.replace(/[\s,_]/g, '')) }) },
});

const flag = (key: keyof Policy): RuleEditor => ({ keys: [key], on: () => ({ [key]: true }) });

export const RULE_EDITORS: Record<RuleId, RuleEditor> = {
  tools: {
    keys: ['allowTools', 'allowToolKinds'],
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
    keys: ['pins'],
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
    keys: ['allowHosts'],
    on: ({ allowHosts }) => ({ allowHosts }),
    text: { read: ({ allowHosts }) => lines(allowHosts), write: (text) => ({ allowHosts: listOf(text) }) },
  },
  internal: flag('blockInternal'),
  'outside-url': flag('blockOutsideUrls'),
  credentials: flag('blockCredentials'),
  size: limit('maxResponseBytes', 100_000),
  time: limit('maxDurationMs', 10_000),
};

/** Typed text goes through the same checks as a policy file. */
export const checkChange = (change: object): ReturnType<typeof checkPolicy> => checkPolicy({ version: 1, ...change });
