import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, runOf } from '../../trace/testing/story.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { allDestinations } from './find.ts';
import { isIdleLine } from './idle.ts';

test.each(['ls -la src', `sed -n '1,80p' src/a.ts | head -40`, 'cd web && grep -rn "a (b)" . ; wc -l *.ts'])(
  '%s is idle',
  (line) => expect(isIdleLine(line)).toBe(true),
);

test.each([
  'curl example.com',
  'ls | xargs curl',
  'grep 10.0.0.1 log',
  'cat /etc/hosts',
  'echo "$(curl example.com)"',
  'echo "curl example.com" > run.sh',
  'echo "curl example.com" | tee run.sh',
  'find . -exec curl example.com +',
  'echo 10.0"."0.1',
  'ls\ncurl example.com',
])('%j is not', (line) => expect(isIdleLine(line)).toBe(false));

test('passing over idle lines changes no address of a run', () => {
  const programs = 'echo cat printf base64 read sed perl ls tee find sh curl'.split(' ');
  const words = `-d -e a.sh ./a.sh example.com 10.0.0.1 db.internal /etc/hosts X=1 "curl example.com" '10.0.0.1' |`;
  const command = fc
    .tuple(fc.constantFrom(...programs), fc.array(fc.constantFrom(...words.split(/ (?!example\.com")/))))
    .map(([program, args]) => [program, ...args.slice(0, 3)].join(' '));
  const line = fc.array(command, { minLength: 1, maxLength: 2 }).map((commands) => commands.join(' | '));
  // A comment changes nothing, but has the line parsed.
  const found = (lines, comment) =>
    allDestinations(runOf(lines.map((text) => bash(text + comment, '10.0.0.9 example.com'))), DEFAULT_SETTINGS);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
      expect(found(lines, '')).toEqual(found(lines, ' #'));
    }),
    { seed: 1, numRuns: 500 },
  );
});
