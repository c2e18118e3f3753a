import { setFlagsFromString } from 'node:v8';
import type { TFunction } from 'i18next';
import { innerTool } from '../../web/analysis/tools.ts';
import type { Run } from '../../web/trace/model.ts';
import { makeVisibleLine } from '../../web/wording/visible.ts';
import type { Environment, ExitCode } from '../environment.ts';
import { listInputs } from '../inputs.ts';
import { jsonReport } from './json-report.ts';
import { planOf, type ScanOptions } from './options.ts';
import { createOutput } from './output.ts';
import { examine, type FileResult, type RunResult, readInput } from './results.ts';
import { Tally } from './tally.ts';
import { textReport } from './text-report.ts';

// A scan is over in seconds. Inlining only small functions spares a third of the compiling, which competes with it for cores.
setFlagsFromString('--max-inlined-bytecode-size=100');
// Nearly all that a scan keeps is needed to its end, so a full collection finds little to free.
setFlagsFromString('--heap-growing-percent=300');

function strikeOffTools({ steps }: Run, tools: Set<string>): void {
  for (const step of tools.size > 0 ? steps : []) {
    if (step.kind !== 'call') continue;
    tools.delete(step.tool);
    tools.delete(innerTool(step.tool, step.args));
  }
}

export async function scan(
  paths: string[],
  options: ScanOptions,
  environment: Environment,
  t: TFunction,
): Promise<ExitCode> {
  const { stdout, stderr } = environment;
  const plan = await planOf(options, environment, t);
  const report = options.json ? jsonReport() : textReport(plan, t, stdout.isTTY === true);
  const print = createOutput(stdout, t);
  const tally = new Tally();
  const unseenTools = new Set(plan.settings.trust.tools.map(([tool]) => tool));

  function* examineRuns(file: FileResult): Generator<RunResult> {
    for (const run of file.runs) {
      const result = examine(run, file, plan, t);
      tally.addRun(result, plan.failOn);
      strikeOffTools(run, unseenTools);
      yield result;
    }
  }

  await print(report.start());
  for (const input of listInputs(paths)) {
    const file = await readInput(input, plan, environment, t);
    if (input.incidental && file.error !== undefined) tally.skipped.push(file.name);
    else {
      tally.addFile(file);
      await print(report.file(file, examineRuns(file)));
    }
  }
  await print(report.end(tally));
  for (const tool of unseenTools)
    stderr.write(`throughline: ${makeVisibleLine(t('command.usage.unknownTool', { tool }))}\n`);
  return tally.exitCode;
}
