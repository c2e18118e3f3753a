import { remember } from '../common/remember.ts';
import type { Run } from '../trace/model.ts';
import { findDestinations } from './destinations/find.ts';
import type { Destination } from './destinations/types.ts';
import { type Activity, activityOf } from './findings/activity.ts';
import { linksByTarget } from './findings/evidence.ts';
import { findFindings } from './findings/find.ts';
import { findTopics, type Topics, withSwitches } from './findings/outside.ts';
import { SecretOrigins } from './findings/secret-origins.ts';
import type { Finding, Relay } from './findings/types.ts';
import { CutOffSearch } from './links/cut-off.ts';
import { type Flow, traceFlow } from './links/flow.ts';
import { withPossibleLinks } from './links/possible.ts';
import type { CutOff, Link } from './links/types.ts';
import { searchOf } from './secrets/search.ts';
import { secretsOf } from './secrets/secrets.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export interface Analysis {
  /** Ordered by `to`. */
  links: Link[];
  /** By step, then in text order. */
  destinations: Destination[];
  /** One for each step. */
  cutOffs: (CutOff | undefined)[];
  /** For each step, whether what the model read there is outside content. */
  outside: boolean[];
  /** Worst first. */
  findings: Finding[];
  /** For redaction, so a shared view has none. */
  relays?: Relay[];
}

/** What depends on the user's knowledge of the network, but not on their trust switches. */
interface Survey {
  knowledge: string;
  activity: Activity;
  topics: Topics;
}

interface Traced {
  flow: Flow;
  cutOffs: (CutOff | undefined)[];
}

/** The link pass splits every text into words, so the searches for secrets and cut-offs look on. */
function trace(run: Run, destinations: Destination[]): Traced {
  const secrets = searchOf(run);
  const cutOffs = new CutOffSearch(run);
  const allCutOffs = remember(() => cutOffs.finish());
  const flow = traceFlow(run, destinations, {
    fields: (step, fields) => secrets.takeFields(step, fields),
    written: (step, words) => secrets.takeWritten(step, words),
    read(step, reading, words) {
      secrets.takeRead(step, reading, words);
      cutOffs.take(step, words);
    },
    isAnyCutOff: () => allCutOffs().some(Boolean),
  });
  return { flow, cutOffs: allCutOffs() };
}

/** Keeps what the settings do not affect, so that a second analysis of the run is quick. */
export function createAnalyser(run: Run): (settings: Settings) => Analysis {
  const origins = new SecretOrigins(run);
  let survey: Survey | undefined;
  let traced: Traced | undefined;

  return ({ trust, network, lookUps }) => {
    const knowledge = JSON.stringify([network, lookUps]);
    if (survey?.knowledge !== knowledge) {
      const activity = activityOf(run, findDestinations(run, { network, lookUps }));
      survey = { knowledge, activity, topics: findTopics(activity) };
    }
    const { destinations } = survey.activity;
    traced ??= trace(run, destinations);
    const { flow, cutOffs } = traced;
    const topics = withSwitches(run, survey.topics, trust);
    const outside = topics.map((topic) => topic !== undefined);
    const links = withPossibleLinks(flow, { cutOffs, destinations, outside });
    const linksTo = linksByTarget(links, run.steps.length);
    const found = findFindings({ ...survey.activity, topics, cutOffs, secrets: secretsOf(run), linksTo }, origins);
    return { links, destinations, cutOffs, outside, ...found };
  };
}

export const analyse = (run: Run, settings: Settings = DEFAULT_SETTINGS): Analysis => createAnalyser(run)(settings);
