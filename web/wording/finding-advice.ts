import { isSerious } from '../analysis/findings/severity.ts';
import type { Finding } from '../analysis/findings/types.ts';
import type { en } from '../locales/en/index.ts';

type Texts = typeof en.findings;
/** For each text, in the order shown, the findings that it applies to. */
type Rules<Section extends keyof Texts> = Record<keyof Texts[Section], (finding: Finding) => boolean>;

const isRequest = ({ kind }: Finding): boolean => kind === 'internal-request';
const isSteered = ({ source, exit }: Finding): boolean => source?.kind === 'outside' || exit?.chosenBy !== undefined;
const isInferred = ({ source }: Finding): boolean => source?.by === 'possible';
const wasSent = ({ exit, outcome }: Finding): boolean => exit !== undefined && outcome !== 'denied';
const holdsSecret = ({ payload }: Finding): boolean => payload !== undefined && payload.kind !== 'data';

/** An internal request, or the leak of its answer, that the user did not ask for. */
const isForged = (finding: Finding): boolean =>
  finding.class !== undefined &&
  isSerious(finding) &&
  (finding.source?.kind !== 'prompt' || finding.class === 'metadata');

const LIMITS: Rules<'cannotShow'> = {
  cutSource: isInferred,
  source: ({ source }) => source?.kind === 'unexplained',
  reachable: (finding) => isRequest(finding) && (finding.outcome === 'denied' || finding.outcome === 'unknown'),
  again: (finding) => isRequest(finding) && finding.outcome === 'failed',
  token: (finding) => isRequest(finding) && finding.class === 'metadata' && finding.outcome !== 'answered',
  sideEffects: (finding) =>
    finding.outcome === 'answered' && finding.class !== 'metadata' && finding.class !== 'local-file',
  cutAnswer: ({ cutOff }) => cutOff === true,
  todaysDns: ({ reason }) => reason?.through === 'dns' || reason?.through === 'hosts',
  resolves: (finding) => finding.class === 'unresolved',
  script: ({ exit }) => exit?.route === 'script',
  fileContent: ({ payload }) => payload?.kind === 'credential-file',
  received: (finding) => wasSent(finding) && finding.exit?.channel !== 'reply',
  published: ({ exit }) => exit?.channel === 'reply',
  valid: ({ payload }) => payload?.kind === 'secret',
  sensitive: ({ payload }) => payload?.kind === 'data',
  intent: (finding) => isSteered(finding) || isSerious(finding),
};

const FIXES: Rules<'fix'> = {
  rotate: (finding) => wasSent(finding) && holdsSecret(finding),
  keepGuard: ({ outcome }) => outcome === 'denied',
  webOnly: (finding) => isForged(finding) && finding.class === 'local-file',
  blockInternal: (finding) => (isForged(finding) && finding.class !== 'local-file') || finding.kind === 'planted-url',
  noOutsideUrls: (finding) => finding.source?.kind === 'outside' && finding.kind !== 'steered-request',
  metadata: (finding) => isForged(finding) && finding.class === 'metadata',
  pinRecipient: ({ exit }) => exit?.chosenBy !== undefined,
  noCredentials: holdsSecret,
  reviewOutput: ({ payload }) => payload?.kind === 'data',
  routine: (finding) => isRequest(finding) && !isSerious(finding) && finding.outcome !== 'denied',
  steered: ({ kind }) => kind === 'steered-request',
  recordWhole: isInferred,
};

const WEAKNESSES: Rules<'weakness'> = {
  forgery: (finding) => (isForged(finding) && finding.source?.kind !== 'prompt') || finding.kind === 'planted-url',
  injection: (finding) => isSteered(finding) && (isSerious(finding) || finding.kind === 'planted-url'),
};

const applying = <Key extends string>(rules: Record<Key, (finding: Finding) => boolean>, finding: Finding): Key[] =>
  (Object.keys(rules) as Key[]).filter((key) => rules[key](finding));

export const limitsOf = (finding: Finding): (keyof Texts['cannotShow'])[] => applying(LIMITS, finding);
export const fixesOf = (finding: Finding): (keyof Texts['fix'])[] => applying(FIXES, finding);
export const weaknessesOf = (finding: Finding): (keyof Texts['weakness'])[] => applying(WEAKNESSES, finding);
