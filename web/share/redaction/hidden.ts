import { str as checksum } from 'crc-32';
import type { Analysis } from '../../analysis/analyse.ts';
import type { AddressClass } from '../../analysis/destinations/types.ts';
import { secretsAmong } from '../../analysis/secrets/detect.ts';
import { searchOf } from '../../analysis/secrets/search.ts';
import { secretsOf } from '../../analysis/secrets/secrets.ts';
import type { MappedText } from '../../analysis/text/mapped-text.ts';
import { visitReadings } from '../../analysis/text/readings.ts';
import { unescapeText } from '../../analysis/text/unescape.ts';
import { Words } from '../../analysis/text/words.ts';
import { readText } from '../../trace/fields.ts';
import type { AnalysedView, HiddenKind } from '../document.ts';
import type { ShareOptions } from '../options.ts';
import { type Answer, answersIn, valuesOfAnswers } from './answers.ts';
import { emailsIn } from './emails.ts';
import { addArgumentTexts, addTexts } from './strings.ts';

/** One thing that gets a stand-in. */
export interface Hidden {
  kind: HiddenKind;
  value: string;
  /** For an answer, the address that gave it and the trace's own number of the call. */
  from?: { host: string; number: number };
}

export interface HiddenThings {
  /** Sought wherever they stand. */
  values: Hidden[];
  /** Asked of a value once it is found, since the answer takes work. */
  isExempt(hidden: Hidden): boolean;
  /** By step. Each takes the place of a whole observation. */
  answers: Map<number, Hidden>;
  /** What would be hidden, had the user not chosen to keep it. */
  kept: Hidden[];
}

/** The same under any options, and no way to the value itself. */
export const idOf = ({ kind, value }: Hidden): string => `${kind}-${(checksum(value) >>> 0).toString(36)}`;

const hiddenFor = ({ text, host, number }: Answer): Hidden => ({ kind: 'answer', value: text, from: { host, number } });

/** The other internal classes are the same on every network. */
const OWN_NETWORK = new Set<AddressClass>(['private', 'internal-name', 'link-local']);

function internalHostsOf({ destinations }: Analysis): string[] {
  return destinations
    .filter((one) => OWN_NETWORK.has(one.class))
    .flatMap(({ host, spelling, reason }) => [host, spelling, reason.through === 'hosts' ? undefined : reason.address])
    .filter((name) => name !== undefined);
}

/** The secrets and email addresses in a run, and in whatever else is sent with it. */
function detect({ run, runsOfFile = [], fileName, work, lesson }: AnalysedView): {
  secrets: Set<string>;
  emails: Set<string>;
} {
  const secrets = new Set([run, ...runsOfFile].flatMap((one) => secretsOf(one).values()));
  const emails = new Set<string>();
  const others = new Set<string>();
  const words = new Words();
  const addEmails = ({ text }: MappedText): void => {
    for (const email of emailsIn(text)) emails.add(email);
  };
  addTexts([run.name, run.format, fileName, work, lesson], others);
  for (const [index, step] of run.steps.entries()) {
    addTexts(step.kind === 'call' ? [step.agent, step.tool, step.connections] : step.agent, others);
    if (step.kind !== 'prompt') addArgumentTexts(step.kind === 'call' ? step.args : step.text, others);
    if (searchOf(run).isPlain(index)) addEmails(unescapeText(readText(step)));
    else visitReadings(readText(step), words, addEmails);
  }
  for (const other of others) {
    visitReadings(other, words, (reading) => {
      for (const { start, end } of secretsAmong(words)) secrets.add(reading.text.slice(start, end));
      addEmails(reading);
    });
  }
  return { secrets, emails };
}

export function findHidden(view: AnalysedView, options: ShareOptions): HiddenThings {
  const { run, analysis } = view;
  const keep = new Set(options.keep);
  const kept = new Map<string, Hidden>();
  const isHidden = (hidden: Hidden): boolean => {
    if (keep.size > 0 && keep.has(idOf(hidden))) kept.set(hidden.value, hidden);
    return !kept.has(hidden.value);
  };
  const all = (kind: HiddenKind, values: Iterable<string>): Hidden[] =>
    Array.from(new Set(values), (value) => ({ kind, value })).filter(isHidden);

  const { secrets, emails } = detect(view);
  const found = [all('secret', secrets), all('email', emails)];
  const hosts = all('host', options.hideInternalHosts ? internalHostsOf(analysis) : []);
  const answers = answersIn(run, analysis).filter((answer) => isHidden(hiddenFor(answer)));
  const byText = new Map(answers.toReversed().map((answer) => [answer.text, hiddenFor(answer)]));
  const { values, wasKnown } = valuesOfAnswers(answers, run, analysis);
  const internal = all('internal', values);
  const own = options.hide.map((value): Hidden => ({ kind: 'hidden', value }));
  return {
    values: [...found, own, hosts, internal].flat(),
    isExempt: ({ kind, value }) => kind === 'internal' && wasKnown(value),
    answers: new Map(answers.map(({ step, text }) => [step, byText.get(text) as Hidden])),
    kept: [...kept.values()],
  };
}
