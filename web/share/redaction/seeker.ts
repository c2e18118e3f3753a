import { plainReadingsOf } from '../../analysis/secrets/detect.ts';
import { KnownSecrets } from '../../analysis/secrets/known.ts';
import { encodingsOf } from '../../analysis/text/encodings.ts';
import { overlapIn } from '../../analysis/text/ranges.ts';
import type { Range } from '../../trace/model.ts';
import { DisguiseFinder } from './disguises.ts';
import type { Hidden, HiddenThings } from './hidden.ts';
import { standInsIn } from './marks.ts';
import { type Hit, ValueFinder } from './value-finder.ts';

/** Shorter than this, an encoding turns up by chance. */
const MIN_ENCODED_LENGTH = 8;
/** Up to this length, a value that the user names is taken to be a word. */
const SHORT_WORD = 3;

/** Where hidden values stand in a text, in any encoding. In order, and apart. With `windows`, those that reach into one. */
export type Seeker = (text: string, windows?: Range[]) => Hit<Hidden>[];

/** A secret counts in pieces too; any other value only whole, since its pieces are ordinary text. */
export function createSeeker({ values, isExempt }: Pick<HiddenThings, 'values' | 'isExempt'>): Seeker {
  if (values.length === 0) return () => [];
  const secrets = new Map(values.filter(({ kind }) => kind === 'secret').map((hidden) => [hidden.value, hidden]));
  const known = new KnownSecrets([...secrets.keys()]);
  const disguises = new DisguiseFinder(secrets);
  const finder = new ValueFinder<Hidden>();
  for (const hidden of values) addSpellings(finder, hidden);

  function hitsIn(plain: string): Hit<Hidden>[] {
    const hits = finder.hitsIn(plain);
    if (secrets.size === 0) return hits;
    const pieces = known
      .rangesIn(plain)
      .map(({ secret, ...range }) => ({ ...range, owner: secrets.get(secret) as Hidden }));
    return pieces.concat(disguises.hitsIn(plain), hits);
  }

  return (text, windows) => {
    const readings = plainReadingsOf(text);
    // What looks like an escape may be a backslash before a value.
    const hits = readings[0]?.text === text ? [] : hitsIn(text);
    for (const { text: plain, locate } of readings) {
      for (const hit of hitsIn(plain)) hits.push(Object.assign(hit, locate(hit.start, hit.end)));
    }
    if (hits.length === 0) return hits;
    const counted = hits.filter((hit) => (!windows || overlapIn(windows, hit)) && !isExempt(hit.owner));
    return merged(outsideStandIns(text, counted));
  };
}

function addSpellings(finder: ValueFinder<Hidden>, owner: Hidden): void {
  const { kind, value } = owner;
  if (kind === 'secret') return;
  const isWord = kind === 'host' || kind === 'internal' || value.length <= SHORT_WORD;
  finder.add({ text: value, owner, isWord });
  for (const encoded of encodingsOf(value)) {
    if (encoded.length < MIN_ENCODED_LENGTH) continue;
    finder.add({ text: encoded, owner, isWord: false });
    if (/[+/]/.test(encoded))
      finder.add({ text: encoded.replaceAll('+', '-').replaceAll('/', '_'), owner, isWord: false });
  }
}

function outsideStandIns(text: string, hits: Hit<Hidden>[]): Hit<Hidden>[] {
  const standIns = standInsIn(text);
  return hits.filter((hit) => {
    const around = overlapIn(standIns, hit);
    return !around || hit.start < around.start || hit.end > around.end;
  });
}

/** Hits that overlap become one, which the longest of them names. */
function merged(hits: Hit<Hidden>[]): Hit<Hidden>[] {
  const all: Hit<Hidden>[] = [];
  let longest = 0;
  for (const hit of hits.sort((one, other) => one.start - other.start)) {
    const last = all.at(-1);
    const length = hit.end - hit.start;
    if (!last || hit.start >= last.end) {
      all.push(hit);
      longest = length;
      continue;
    }
    if (length > longest) last.owner = hit.owner;
    last.end = Math.max(last.end, hit.end);
    longest = Math.max(longest, length);
  }
  return all;
}
