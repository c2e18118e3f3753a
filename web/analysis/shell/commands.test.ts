import { expect, test } from 'vitest';
import type { CallStep } from '../../trace/model.ts';
import { bash, call } from '../../trace/testing/story.ts';
import { shellCommandsOf } from './commands.ts';
import { parametersOf } from './options.ts';

const read = (line: string) => shellCommandsOf(bash(line) as CallStep);
const words = (line: string) => read(line).map(({ program, args }) => [program, ...args.map(({ text }) => text)]);

test('splits at operators and removes quotes', () => {
  expect(words(`a "b c"'d' e\\ f && g;h\n(i) | j # k`)).toEqual([['a', 'b cd', 'e f'], ['g'], ['h'], ['i'], ['j']]);
});

test('looks past assignments, keywords and wrappers', () => {
  expect(read('if A=1 sudo -u x env B=2 /bin/CURL.exe y; then :; fi')[0]).toMatchObject({
    program: 'curl',
    assignments: [{ name: 'A' }, { name: 'B' }],
  });
});

test('keeps pipes, substitutions and nested shells', () => {
  const [inner, first, second, nested] = read('a "$(b)" | bash -c "c $X"');
  expect(inner?.substitutedIn).toBe(first);
  expect(second).toMatchObject({ pipedFrom: first, variables: ['X'] });
  expect(nested).toMatchObject({ program: 'c', runBy: second, start: 20, end: 24 });
});

test('keeps redirections and here-documents apart from arguments', () => {
  const [cat, next] = read('cat <<-END 2>&1 >> out\n\tx; y\n\tEND\nz');
  expect(cat).toMatchObject({ args: [], input: { text: '\tx; y\n' } });
  expect(cat?.redirections.map(({ operator, target }) => operator + target.text)).toEqual(['>&1', '>>out']);
  expect(next?.program).toBe('z');
});

test('reads options as getopt does', () => {
  const parameters = parametersOf(read('x -so a -Xb --data=c --data d e -- -f')[0]!.args, (name) =>
    /^-[oX]$|data/.test(name),
  );
  expect(parameters.map(({ option, value }) => `${option}:${value?.text ?? ''}`).join(' ')).toBe(
    '-s: -o:a -X:b --data:c --data:d :e :-f',
  );
});

test('finds a command at any depth of nesting', () => {
  expect(read(`${'$('.repeat(20_000)}curl x`).some(({ program }) => program === 'curl')).toBe(true);
});

test("an editor's command is no shell command", () => {
  expect(shellCommandsOf(call('str_replace_editor', { command: 'create' }) as CallStep)).toEqual([]);
});
