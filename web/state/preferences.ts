import * as v from 'valibot';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { LANGUAGES } from '../locales/languages.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

const strings = v.fallback(v.array(v.string()), []);
const PreferencesSchema = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  /** Absent to follow the browser. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  network: v.fallback(v.object({ hosts: v.fallback(v.string(), ''), suffixes: strings, ranges: strings }), {
    hosts: '',
    suffixes: [],
    ranges: [],
  }),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

const STORAGE_KEY = 'throughline.preferences';
const parsed = (stored: unknown): Preferences => v.parse(PreferencesSchema, Object(stored));

/** What belongs to this browser and not to a run. */
export const usePreferences = create<Preferences>()(
  persist(() => parsed({}), { name: STORAGE_KEY, version: 1, merge: parsed }),
);

// Without this, a second tab would write its older preferences over these.
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) void usePreferences.persist.rehydrate();
});
