import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { TFunction } from 'i18next';
import { analyse } from '../../web/analysis/analyse.ts';
import { DEFAULT_SETTINGS } from '../../web/analysis/settings.ts';
import { analyserOfView } from '../../web/share/analyser.ts';
import { embed, SINGLE_FILE } from '../../web/share/carriers.ts';
import type { AnalysedView } from '../../web/share/document.ts';
import { DEFAULT_OPTIONS, MIN_HIDDEN_LENGTH } from '../../web/share/options.ts';
import { pack } from '../../web/share/packing.ts';
import { prepare } from '../../web/share/prepare.ts';
import { type AnyFile, readAnyFile } from '../../web/share/read.ts';
import { combineWork, NO_WORK } from '../../web/share/work.ts';
import { wordFileError } from '../../web/wording/file-errors.ts';
import { wordOmitted } from '../../web/wording/omitted.ts';
import { wordReadWarning } from '../../web/wording/reading.ts';
import { wordObstacle } from '../../web/wording/sharing.ts';
import { makeVisibleLine } from '../../web/wording/visible.ts';
import { CommandError, codeOf, type Environment } from '../environment.ts';
import { readBytes, wordProblem } from '../inputs.ts';
import { maskLoose, maskOfFile, warningWithMaskedQuotes, withMaskedQuotes } from '../mask.ts';

/** As typed. */
export interface ExportOptions {
  output: string;
  run?: string;
  whole?: boolean;
  hide?: string[];
  hideInternalHosts?: boolean;
}

function isSameFile(path: string, otherPath: string): boolean {
  const [one, other] = [path, otherPath].map((name) => statSync(name, { throwIfNoEntry: false }));
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

async function read(path: string, { stdin, stderr }: Environment, t: TFunction): Promise<AnyFile> {
  const about = (problem: string): string => maskLoose(t('command.file.problem', { name: path, problem }));
  const bytes = await readBytes(path, stdin).catch(codeOf);
  if (typeof bytes === 'string') throw new CommandError(about(wordProblem(bytes, t)));
  const file = await readAnyFile(basename(path), bytes);
  if (file.error) throw new CommandError(about(wordFileError(withMaskedQuotes(file.error), t)));
  for (const warning of file.warnings) {
    const masked = warningWithMaskedQuotes(warning);
    stderr.write(`throughline: ${makeVisibleLine(maskOfFile(file.runs)(about(wordReadWarning(masked, t))))}\n`);
  }
  return file;
}

function viewIn({ name, runs, document }: AnyFile, chosen: string | undefined, t: TFunction): AnalysedView {
  const run = runs[Number(chosen ?? (runs.length === 1 ? 1 : 0)) - 1];
  if (!run) throw new CommandError(t('share.command.whichRun', { count: runs.length }));
  if (!document) return { fileName: name, run, runsOfFile: runs, analysis: analyse(run), work: NO_WORK };
  const work = combineWork(document.sendersWork ?? NO_WORK, document.work);
  const analysis = analyserOfView(document)({ ...DEFAULT_SETTINGS, trust: work.trust, lookUps: work.lookUps });
  return { ...document, work, analysis };
}

function appAsOneFile({ appFolder }: Environment, t: TFunction): string {
  try {
    return readFileSync(new URL(SINGLE_FILE, appFolder), 'utf8');
  } catch {
    throw new CommandError(t('share.command.noApp'));
  }
}

/** Writes one run as a redacted view, as the Share dialog does. */
export async function exportView(
  path: string,
  options: ExportOptions,
  environment: Environment,
  t: TFunction,
): Promise<void> {
  const { output, whole, hideInternalHosts = false } = options;
  const hide = options.hide?.map((value) => value.trim()) ?? [];
  const ending = extname(output).toLowerCase();
  if (!['.html', '.htm', '.json'].includes(ending)) throw new CommandError(t('share.command.ending'));
  if (hide.some(({ length }) => length < MIN_HIDDEN_LENGTH)) {
    throw new CommandError(t('share.command.short', { count: MIN_HIDDEN_LENGTH }));
  }
  if (isSameFile(path, output)) throw new CommandError(t('share.command.same'));

  const view = viewIn(await read(path, environment, t), options.run, t);
  const bodies = whole ? 'whole' : 'excerpts';
  const { json, obstacle, document } = prepare(view, { ...DEFAULT_OPTIONS, bodies, hide, hideInternalHosts });
  if (!json) throw new CommandError(wordObstacle(obstacle, t));
  const content = ending === '.json' ? await json.text() : embed(appAsOneFile(environment, t), await pack(json));
  try {
    writeFileSync(output, content);
  } catch (error) {
    throw new CommandError(t('share.command.unwritable', { name: output, code: codeOf(error) }));
  }
  const said = [t('share.command.wrote', { name: output }), ...wordOmitted(document.omitted, t)];
  environment.stdout.write(`${makeVisibleLine(said.join(' '))}\n`);
}
