import type { Policy } from './policy.ts';
import type { Suggestion } from './suggest.ts';

export const PRESET_IDS = ['no-checks', 'block-internal', 'allowlisted-fetch', 'read-only-reviewer'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** The one kind of writing that a review needs, as tools commonly name it. */
const REVIEW_TOOLS = ['post', 'add', 'create', 'submit'].flatMap((verb) => [`*${verb}_*comment`, `*${verb}_*review`]);

export const PRESETS: Record<PresetId, Policy> = {
  'no-checks': { version: 1, name: 'no-checks' },
  'block-internal': { version: 1, name: 'block-internal', blockInternal: true },
  'allowlisted-fetch': { version: 1, name: 'allowlisted-fetch', allowHosts: [], blockInternal: true },
  'read-only-reviewer': {
    version: 1,
    name: 'read-only-reviewer',
    allowTools: REVIEW_TOOLS,
    allowToolKinds: ['inbound', 'file-read', 'local-search', 'think'],
    pins: [],
    blockInternal: true,
    blockCredentials: true,
  },
};

/** A preset with its allowlist or its pins filled in. */
export function presetWith(id: PresetId, { allowHosts, pins }: Suggestion): Policy {
  const preset = PRESETS[id];
  return { ...preset, ...(preset.allowHosts && { allowHosts }), ...(preset.pins && { pins }) };
}

export const checksAnything = ({ version: _version, name: _name, ...rules }: Policy): boolean =>
  Object.values(rules).some(Boolean);
