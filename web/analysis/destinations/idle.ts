import { INERT_PROGRAMS } from './clients.ts';
import { mayHoldAddress } from './scan.ts';

/** These neither contact an address nor run or write a script, as long as the line has no redirection. */
const LOOKS_ONLY = [...INERT_PROGRAMS].filter((program) => /^\w+$/.test(program) && !/tee|find$|patch/.test(program));
/** A word that means what it says: it has no escape, variable or substitution, and at most one pair of quotes. */
const WORD = String.raw`(?:[\w./,=*~+-]+|'[^'\\&\n]*'|"[^"\\&$\x60\n]*")`;
const COMMAND = `(?:${LOOKS_ONLY.join('|')})(?: ${WORD})*`;
const IDLE_LINE = new RegExp(`^${COMMAND}(?:(?: ?[|;] | && )${COMMAND})*$`);
const MAX_LENGTH = 1000;

/** Whether a command line can tell nothing of any address. Most that an agent runs only look at files. */
export const isIdleLine = (line: string): boolean =>
  line.length <= MAX_LENGTH && IDLE_LINE.test(line) && !mayHoldAddress(line) && !line.includes('/etc/hosts');
