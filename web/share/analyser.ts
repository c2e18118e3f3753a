import { type Analysis, createAnalyser } from '../analysis/analyse.ts';
import { DEFAULT_SETTINGS, type Settings } from '../analysis/settings.ts';
import { isSealed, type ViewDocument } from './document.ts';
import type { Work } from './work.ts';

export const sendersWorkOf = ({ copy, work, sendersWork }: ViewDocument): Work | undefined =>
  copy ? sendersWork : work;

const decisionsOf = ({ trust, lookUps }: Pick<Settings, 'trust' | 'lookUps'>): string =>
  JSON.stringify([trust.untrustedPrompts, trust.tools, trust.steps, lookUps]);

/**
 * A view shows the sender's analysis until its reader decides something differently, and a sealed one always does.
 * The reader's own network is not the sender's, so it plays no part.
 */
export function analyserOfView(document: ViewDocument): (settings: Settings) => Analysis {
  const { run, analysis, omitted } = document;
  const senders = sendersWorkOf(document);
  let analyse: ((settings: Settings) => Analysis) | undefined;
  return (settings) => {
    const isAsSent = senders !== undefined && decisionsOf(settings) === decisionsOf(senders);
    if (analysis && (isAsSent || isSealed(omitted))) return analysis;
    analyse ??= createAnalyser(run);
    return analyse(senders ? { ...settings, network: DEFAULT_SETTINGS.network } : settings);
  };
}
