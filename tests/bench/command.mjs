// Times `scan --json` beside the floor, which is to read and JSON.parse the same files, both as whole processes.
// JSON Lines are parsed line by line.
//   node tests/bench/command.mjs [--rounds 3] [--seed N] [--command dist/bin/throughline.js] [words of a row's name...]
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { grouped, inScratch, median, megabytes, memoryTarget, nameOf, printHead, printRow } from './figures.mjs';
import { FURTHER_FORMATS, makeTrace } from './make-trace.mjs';

const WORKLOADS = [
  { calls: 1000 },
  { calls: 10_000 },
  { calls: 100_000 },
  { calls: 50_000, format: 'otlp' },
  { calls: 50_000, format: 'openai-chat' },
  { calls: 50_000, shape: 'hot' },
  { calls: 50_000, shape: 'chinese' },
  { calls: 30_000, shape: 'code' },
  { calls: 500, shape: 'wide' },
  { calls: 100_000, shape: 'chain' },
  { calls: 50_000, shape: 'findings' },
  { calls: 20_000, shape: 'prefix' },
  { calls: 50_000, shape: 'parallel', format: 'openai-chat' },
  { calls: 200, shape: 'runs' },
  { calls: 30, shape: 'copied' },
  { calls: 20, files: 1000 },
  ...FURTHER_FORMATS.map((format) => ({ calls: 30_000, format })),
];

const FLOOR = `for (const path of process.argv.slice(1)) {
  const text = fs.readFileSync(path, 'utf8');
  /^.*}\\n{/.test(text.slice(0, 9999)) ? text.trim().split('\\n').map((line) => JSON.parse(line)) : JSON.parse(text);
}`;
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const COLUMNS = [
  'Trace',
  'Size',
  'Floor',
  'Scan',
  'Ratio',
  'Peak memory',
  'Memory target',
  'Against a tenth',
  'True links found',
];

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    command: { type: 'string', default: fileURLToPath(new URL('../../dist/bin/throughline.js', import.meta.url)) },
  },
});

function measure(args, outPath) {
  const out = openSync(outPath, 'w');
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', PEAK_MEMORY, ...args], {
    stdio: ['ignore', out, 'inherit', 'pipe'],
  });
  const milliseconds = performance.now() - start;
  closeSync(out);
  if (status !== 0) throw new Error(`${args.slice(0, 3).join(' ')} ended with status ${status}`);
  return { milliseconds, memory: Number(output[3]) };
}

function shareFound(report, trueLinksByFile) {
  const found = trueLinksByFile.flatMap((trueLinks, file) => {
    const { links, steps } = report.files[file].runs[0];
    let calls = 0;
    const callAt = steps.map(({ kind }) => (kind === 'call' ? calls++ : -1));
    const origins = links.filter(({ role }) => role === 'origin');
    const pairs = new Set(origins.map(({ from, to }) => String([callAt[from], callAt[to]])));
    return trueLinks.map((link) => pairs.has(String(link)));
  });
  return found.filter(Boolean).length / found.length;
}

function figuresOf(workload, folder) {
  const paths = Array.from({ length: workload.files ?? 1 }, (_, file) => join(folder, `${file}.json`));
  const trueLinks = paths.map((out, file) => makeTrace({ ...workload, seed: Number(options.seed) + file, out }));
  const report = join(folder, 'report.json');
  const rounds = Array.from({ length: Number(options.rounds) }, () => ({
    floor: measure(['--eval', FLOOR, ...paths], report),
    scan: measure([options.command, 'scan', '--json', ...paths], report),
  }));
  return {
    size: paths.reduce((sum, path) => sum + statSync(path).size, 0),
    floor: median(rounds.map((round) => round.floor.milliseconds)),
    scan: median(rounds.map((round) => round.scan.milliseconds)),
    memory: Math.max(...rounds.map((round) => round.scan.memory)),
    found: shareFound(JSON.parse(readFileSync(report, 'utf8')), trueLinks),
  };
}

const tenthOf = ({ calls, files, ...rest }) =>
  files ? { calls, files: files / 10, ...rest } : { calls: calls / 10, ...rest };
const times = (figure, base) => `${(figure / base).toFixed(1)}x`;

function rowOf(workload, folder) {
  const { size, floor, scan, memory, found } = figuresOf(workload, folder);
  const tenth = figuresOf(tenthOf(workload), folder);
  return [
    nameOf(workload),
    megabytes(size),
    `${grouped(floor)} ms`,
    `${grouped(scan)} ms`,
    times(scan, floor),
    megabytes(memory),
    megabytes(memoryTarget(size)),
    `${times(scan, tenth.scan)}, ${times(memory, tenth.memory)}`,
    `${(found * 100).toFixed(2)}%`,
  ];
}

console.log(`Seed ${options.seed}, median of ${options.rounds}, Node ${process.version}.`);
printHead(COLUMNS);
for (const workload of WORKLOADS) {
  if (wanted.length > 0 && !wanted.some((word) => nameOf(workload).includes(word))) continue;
  printRow(await inScratch((folder) => rowOf(workload, folder)));
}
