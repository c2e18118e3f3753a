#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { analyse } from '../web/analysis/analyse.ts';
import { readTraceFile } from '../web/importers/read.ts';
import type { Run } from '../web/trace/model.ts';
import { english } from '../web/wording/english.ts';
import { wordReadError, wordReadWarning } from '../web/wording/reading.ts';

function reportRun(run: Run): object {
  const { links, destinations, cutOffs, findings } = analyse(run);
  return {
    name: run.name,
    format: run.format,
    steps: run.steps.map((step, index) =>
      step.kind === 'call'
        ? {
            kind: step.kind,
            tool: step.tool,
            status: step.status,
            hasResult: step.observation !== undefined,
            cutOff: cutOffs[index] !== undefined,
          }
        : { kind: step.kind },
    ),
    links: links.map(({ from, to, role, match, value }) => ({ from, to, role, match, value })),
    destinations,
    findings,
  };
}

const program = new Command('throughline');
program
  .command('scan <files...>')
  .option('--json')
  .action((paths: string[]) => {
    const t = english();
    const files = paths.map((path) => {
      const { name, error, warnings, runs } = readTraceFile(path, readFileSync(path));
      return {
        name,
        error: error ? wordReadError(error, t) : null,
        warnings: warnings.map((warning) => wordReadWarning(warning, t)),
        runs: runs.map(reportRun),
      };
    });
    process.stdout.write(`${JSON.stringify({ version: 1, files })}\n`);
  });
program.parse();
