import { runOf } from '../../../trace/testing/story.ts';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { findDestinations } from '../find.ts';
import type { Destination, Knowledge } from '../types.ts';

export const destinationsOf = (drafts: Parameters<typeof runOf>[0], knowledge: Partial<Knowledge> = {}) =>
  findDestinations(runOf(drafts), { ...DEFAULT_SETTINGS, ...knowledge });

/** Hosts in order: `>host` is requested, `?host` looked up, and a bare one mentioned. */
export const summary = (destinations: Destination[]) =>
  destinations.map(({ host, requested, lookedUp }) => `${requested ? '>' : lookedUp ? '?' : ''}${host}`).join(' ');
