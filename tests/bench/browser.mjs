// Times the built app in Chromium beside the floor, which is to read and JSON.parse the same files in a worker.
//   node tests/bench/browser.mjs [--rounds 3] [--seed N] [words of a row's name, or "actions"...]
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { APP_DIR, startStaticHost } from '../support/static-host.mjs';
import { onLongObservation, onLongRun, onSharing } from './browser/actions.mjs';
import { withApp } from './browser/bench-page.mjs';
import { grouped, inScratch, median, megabytes, memoryTarget, nameOf, printHead, printRow } from './figures.mjs';
import { makeTrace } from './make-trace.mjs';

const WORKLOADS = [
  { calls: 100 },
  { calls: 1000 },
  { calls: 10_000 },
  { calls: 100_000 },
  { calls: 10_000, format: 'otlp' },
  { calls: 50_000, shape: 'hot' },
  { calls: 100_000, shape: 'chain' },
  { calls: 50_000, shape: 'findings' },
  { calls: 50_000, shape: 'parallel', format: 'openai-chat' },
  { calls: 20, files: 1000 },
];

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(Date.now() % 100_000) },
  },
});
const isWanted = (name) => wanted.length === 0 || wanted.some((word) => name.includes(word));
const host = await startStaticHost();

let made = 0;
function traceIn(folder, workload) {
  const out = join(folder, `${made}.json`);
  makeTrace({ ...workload, seed: Number(options.seed) + made++, out });
  return out;
}

async function inRounds(work) {
  const rounds = [];
  while (rounds.length < Number(options.rounds)) rounds.push(await withApp(host.url, work));
  return rounds;
}

async function openingRow(workload, folder) {
  const paths = Array.from({ length: workload.files ?? 1 }, () => traceIn(folder, workload));
  const size = paths.reduce((sum, path) => sum + statSync(path).size, 0);
  const rounds = await inRounds(async ({ open, peakMemory, settle }) => {
    const idle = await peakMemory();
    const opened = await open(paths, workload.files ? '[role=gridcell]' : undefined);
    await settle();
    return { ...opened, idle, memory: await peakMemory() };
  });
  // In a browser of its own: after the app has opened the file, saving it would slow the floor.
  const floor = median(await inRounds((tools) => tools.floor(paths)));
  const [ms, longestTask, memory, idle] = ['ms', 'longestTask', 'memory', 'idle'].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  const times = [floor, ms, 6 * floor + 100].map((time) => `${grouped(time)} ms`);
  const task = longestTask ? `${grouped(longestTask)} ms` : 'under 50 ms';
  return [
    nameOf(workload),
    megabytes(size),
    ...times,
    task,
    megabytes(Math.max(0, memory - idle)),
    megabytes(memoryTarget(size)),
  ];
}

/** Prints, for each action, the round with the median figure. */
async function printActions(actions, path, ...more) {
  const rounds = await inRounds(async (tools) => {
    const floor = await tools.floor([path]);
    await tools.open(path);
    await tools.settle();
    const rows = [];
    for await (const row of actions(tools, floor, ...more)) rows.push(row);
    return rows;
  });
  for (const index of rounds[0].keys()) {
    const sorted = rounds.map((rows) => rows[index]).sort((a, b) => Number.parseFloat(a[1]) - Number.parseFloat(b[1]));
    printRow(sorted[sorted.length >> 1]);
  }
}

function longObservationIn(folder) {
  const path = join(folder, 'observation.json');
  const items = JSON.parse(readFileSync(traceIn(folder, { calls: 11_000 }), 'utf8')).map(({ observation }) =>
    JSON.parse(observation),
  );
  const steps = [
    { action: 'list', observation: JSON.stringify({ items }) },
    { action: 'use', args: { ref: items.at(-1).items[0].ref } },
  ];
  writeFileSync(path, JSON.stringify(steps));
  return path;
}

function startScriptBytes() {
  const scripts = readFileSync(join(APP_DIR, 'index.html'), 'utf8').match(/assets\/[^"]+\.js/g);
  return scripts.reduce((sum, script) => sum + gzipSync(readFileSync(join(APP_DIR, script))).length, 0);
}

console.log(
  `\nSeed ${options.seed}, median of ${options.rounds}, Chromium ${await withApp(host.url, ({ version }) => version)}.`,
);
printHead(['Trace', 'Size', 'Floor', 'Painted', 'Target', 'Longest task', 'Added memory', 'Memory target']);
for (const workload of WORKLOADS.filter((one) => isWanted(nameOf(one)))) {
  printRow(await inScratch((folder) => openingRow(workload, folder)));
}
if (isWanted('actions')) {
  printHead(['At 100,000 calls, unless it says otherwise', 'Measured', 'Target']);
  await inScratch(async (folder) => {
    await printActions(onLongRun, traceIn(folder, { calls: 100_000 }), traceIn(folder, { calls: 100_000 }));
    await printActions(onLongObservation, longObservationIn(folder));
    await printActions(onSharing, traceIn(folder, { calls: 10_000 }));
  });
  printRow(['Script for the start screen, gzipped', `${grouped(startScriptBytes() / 1000)} kB`, '200 kB']);
}
host.close();
