import { Command, CommanderError, InvalidArgumentError } from 'commander';
import type { TFunction } from 'i18next';
import { version } from '../package.json';
import { SEVERITIES, type Severity } from '../web/analysis/findings/types.ts';
import { english } from '../web/wording/english.ts';
import { makeVisible, makeVisibleLine } from '../web/wording/visible.ts';
import { CommandError, type Environment, EXIT, type ExitCode } from './environment.ts';
import type { ExportOptions } from './export/export.ts';
import type { ScanOptions } from './scan/options.ts';
import { DEFAULT_PORT, type ServeOptions } from './serve/options.ts';

const severities = SEVERITIES.join(', ');
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseSeverity(text: string, t: TFunction): Severity {
  const severity = SEVERITIES.find((name) => name === text.toLowerCase());
  if (!severity) throw new InvalidArgumentError(t('command.usage.severity', { severities }));
  return severity;
}

function parsePort(text: string, t: TFunction): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError(t('command.usage.port'));
  return Number(text);
}

/** Each action loads its own code, so that neither waits for the other's. */
function createProgram(environment: Environment, t: TFunction, finish: (code: ExitCode) => void): Command {
  const program = new Command('throughline')
    .description(t('command.help.program'))
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError(t('command.help.more'))
    .configureOutput({
      writeOut: (text) => environment.stdout.write(text),
      writeErr: (text) => environment.stderr.write(makeVisible(text)),
    })
    .argument('[files...]', t('command.help.open'))
    .option('--port <number>', t('command.help.port', { port: DEFAULT_PORT }), (text) => parsePort(text, t))
    .option('--no-open', t('command.help.noOpen'))
    .action(async (paths: string[], options: ServeOptions) => {
      const { serve } = await import('./serve/serve.ts');
      await serve(paths, options, environment, t);
    });
  program
    .command('scan')
    .description(t('command.help.scan'))
    .argument('<files...>', t('command.help.files'))
    .option('--json', t('command.help.json'))
    .option('--fail-on <severity>', t('command.help.failOn', { severities }), (text) => parseSeverity(text, t))
    .option('--untrusted <prompt|tool>', t('command.help.untrusted'), collect)
    .option('--trusted <tool>', t('command.help.trusted'), collect)
    .option('--hosts <file>', t('command.help.hosts'))
    .option('--policy <file>', t('command.help.policy'))
    .addHelpText('after', t('command.help.exitCodes'))
    .action(async (paths: string[], options: ScanOptions) => {
      const { scan } = await import('./scan/scan.ts');
      finish(await scan(paths, options, environment, t));
    });
  program
    .command('export')
    .description(t('share.command.help'))
    .argument('<file>', t('share.command.file'))
    .requiredOption('-o, --output <file>', t('share.command.output'))
    .option('--run <number>', t('share.command.run'))
    .option('--whole', t('share.command.whole'))
    .option('--hide <value>', t('share.command.hide'), collect)
    .option('--hide-internal-hosts', t('share.command.hideHosts'))
    .action(async (path: string, options: ExportOptions) => {
      const { exportView } = await import('./export/export.ts');
      await exportView(path, options, environment, t);
    });
  return program;
}

export async function runCommand(args: string[], environment: Environment): Promise<ExitCode> {
  let code: ExitCode = EXIT.passed;
  // A closed pipe is no crash. The report learns of a failed write from the write itself.
  for (const stream of [environment.stdout, environment.stderr]) stream.on('error', () => {});
  const program = createProgram(environment, english(), (finished) => {
    code = finished;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.unusable;
    // Left uncaught, a fault would exit 1 and pass for a finding.
    const lines = error instanceof CommandError ? error.lines : String((error as Error).stack ?? error).split('\n');
    for (const line of lines) environment.stderr.write(`throughline: ${makeVisibleLine(line)}\n`);
    return EXIT.unusable;
  }
}
