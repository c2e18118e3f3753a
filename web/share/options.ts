import type { Bodies } from './document.ts';

/** What the sender chooses to send. */
export interface ShareOptions {
  scope: 'run' | 'chain';
  bodies: Bodies;
  hideInternalHosts: boolean;
  /** Further values to hide. */
  hide: string[];
  /** The ids of hidden items to send after all. */
  keep: string[];
}

export const DEFAULT_OPTIONS: ShareOptions = {
  scope: 'run',
  bodies: 'excerpts',
  hideInternalHosts: false,
  hide: [],
  keep: [],
};

/** A single character would be found everywhere. */
export const MIN_HIDDEN_LENGTH = 2;
