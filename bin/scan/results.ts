import { basename } from 'node:path';
import type { TFunction } from 'i18next';
import { type Analysis, analyse } from '../../web/analysis/analyse.ts';
import { replayPolicy } from '../../web/analysis/policy/replay.ts';
import type { Replay } from '../../web/analysis/policy/types.ts';
import { isSealed } from '../../web/share/document.ts';
import { readAnyFile } from '../../web/share/read.ts';
import type { Run } from '../../web/trace/model.ts';
import { fileWantsExample, wordFileError } from '../../web/wording/file-errors.ts';
import { wordReadWarning } from '../../web/wording/reading.ts';
import { type Wording, wordingOfRun } from '../../web/wording/wording.ts';
import { codeOf, type Environment } from '../environment.ts';
import { type Input, readBytes, wordProblem } from '../inputs.ts';
import { type Mask, maskLoose, maskOfFile, maskOfRun, warningWithMaskedQuotes, withMaskedQuotes } from '../mask.ts';
import type { ScanPlan } from './options.ts';

/** A file as read. Its own strings are masked; its runs are not. */
export interface FileResult {
  name: string;
  error?: string;
  /** It was readable, but held no trace. */
  wantsExample: boolean;
  warnings: string[];
  runs: Run[];
  /** That of the first run. Masking needs the run's secrets, which the analysis finds on its way. */
  firstAnalysis?: Analysis;
  mask: Mask;
}

export interface RunResult {
  /** Masked. */
  name: string;
  /** The file, and the run's name where the file holds several. Masked. */
  title: string;
  run: Run;
  analysis: Analysis;
  replay?: Replay;
  wording: Wording;
  mask: Mask;
}

function unread(path: string, error: string): FileResult {
  return { name: maskLoose(path), error, wantsExample: false, warnings: [], runs: [], mask: maskLoose };
}

const changesAnalysis = ({ policy, settings: { trust, network } }: ScanPlan): boolean =>
  policy !== undefined || trust.untrustedPrompts || trust.tools.length > 0 || network.hosts !== '';

export async function readInput(
  { path, problem }: Input,
  plan: ScanPlan,
  { stdin }: Environment,
  t: TFunction,
): Promise<FileResult> {
  const bytes = problem ?? (await readBytes(path, stdin).catch(codeOf));
  if (typeof bytes === 'string') return unread(path, wordProblem(bytes, t));
  const { error, warnings, runs, document } = await readAnyFile(basename(path), bytes);
  // A view with text removed cannot be analysed again. Any other is, since a gate should not take a sender's word.
  const sendersAnalysis = isSealed(document?.omitted) ? document?.analysis : undefined;
  if (sendersAnalysis && changesAnalysis(plan)) return unread(path, t('share.command.sealedOptions'));
  const firstAnalysis = sendersAnalysis ?? (runs[0] && analyse(runs[0], plan.settings));
  const mask = maskOfFile(runs);
  return {
    name: mask(path),
    error: error && mask(wordFileError(withMaskedQuotes(error), t)),
    wantsExample: error !== undefined && fileWantsExample(error),
    warnings: warnings
      .map(warningWithMaskedQuotes)
      .map((warning) => mask(wordReadWarning(warning, t)))
      .concat(sendersAnalysis ? t('share.command.sealed') : []),
    runs,
    firstAnalysis,
    mask,
  };
}

export function examine(run: Run, file: FileResult, { settings, policy }: ScanPlan, t: TFunction): RunResult {
  const analysis = (run === file.runs[0] && file.firstAnalysis) || analyse(run, settings);
  const name = file.mask(run.name);
  return {
    name,
    title: file.runs.length > 1 ? t('command.report.run', { file: file.name, run: name }) : file.name,
    run,
    analysis,
    replay: policy && replayPolicy(run, analysis, policy),
    wording: wordingOfRun(run, t),
    mask: maskOfRun(run),
  };
}
