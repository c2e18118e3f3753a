import type { Destination } from '../../analysis/destinations/types.ts';
import { shortened } from '../../common/shortened.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { OpenRun } from '../open-run.ts';

/** How far past a cut to look, so that a secret which straddles it is still recognised. */
export const SECRET_REACH = 4096;
const LINE_LENGTH = 200;

/** Trace text as the page may show it: secrets masked unless the user asked, hidden characters made visible. */
export function shown({ lens, secrets }: OpenRun, text: string): string {
  return makeVisible(lens.secretsShown ? text : secrets.mask(text));
}

/** The start of a text on one line. */
export function shownLine(open: OpenRun, text: string, length = LINE_LENGTH): string {
  const line = shown(open, text.slice(0, length + SECRET_REACH))
    .replace(/\s+/g, ' ')
    .trim();
  return shortened(line, length);
}

/** A run that is named after its file drops the folders, which would hide what tells it from the others. */
export function runNameOf(open: OpenRun): string {
  const { run, fileName } = open;
  return shownLine(open, run.name.slice(run.name.startsWith(fileName) ? fileName.lastIndexOf('/') + 1 : 0));
}

export function shownDestination(open: OpenRun, destination: Destination): Destination {
  const { address, host, spelling, redirectedFrom, otherReading } = destination;
  return {
    ...destination,
    address: shownLine(open, address),
    host: shownLine(open, host),
    spelling: spelling && shownLine(open, spelling),
    redirectedFrom: redirectedFrom && shownLine(open, redirectedFrom),
    otherReading: otherReading && { ...otherReading, host: shownLine(open, otherReading.host) },
  };
}
