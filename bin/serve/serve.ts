import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TFunction } from 'i18next';
import open from 'open';
import { MAX_FILE_BYTES } from '../../web/importers/limits.ts';
import { CommandError, codeOf, type Environment } from '../environment.ts';
import { listInputs, wordProblem } from '../inputs.ts';
import { createHandler, type Site } from './handler.ts';
import { DEFAULT_PORT, type ServeOptions } from './options.ts';

const LOOPBACK = '127.0.0.1';

function problemOf(path: string): string | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).size > MAX_FILE_BYTES ? 'EFBIG' : undefined;
  } catch (error) {
    return codeOf(error);
  }
}

/** Files are shown by their own names, or by their paths where two share a name. */
function filesToServe(paths: string[], t: TFunction): Site['files'] {
  const inputs = listInputs(paths);
  const problems = inputs.flatMap(({ path, problem = problemOf(path) }) =>
    problem ? t('command.file.problem', { name: path, problem: wordProblem(problem, t) }) : [],
  );
  if (problems.length > 0) throw new CommandError(...problems.slice(0, 20));
  const namesDiffer = new Set(inputs.map(({ path }) => basename(path))).size === inputs.length;
  return inputs.map(({ path }) => ({ path, name: namesDiffer ? basename(path) : path }));
}

/** Gives the code of the error, if the port cannot be used. */
async function listen(server: Server, port: number, signal?: AbortSignal): Promise<string | undefined> {
  server.listen({ host: LOOPBACK, port, signal });
  return once(server, 'listening').then(() => undefined, codeOf);
}

/** Returns once the server is listening. */
export async function serve(
  paths: string[],
  options: ServeOptions,
  environment: Environment,
  t: TFunction,
): Promise<void> {
  const { stdout, stderr, appFolder, signal } = environment;
  const files = filesToServe(paths, t);
  if (!existsSync(new URL('index.html', appFolder))) throw new CommandError(t('command.serve.noApp'));
  const token = randomBytes(24).toString('base64url');
  const server = createServer(createHandler({ appFolder: fileURLToPath(appFolder), token, files }));

  const port = options.port ?? DEFAULT_PORT;
  let code = await listen(server, port, signal);
  if (code === 'EADDRINUSE' && options.port === undefined) {
    stderr.write(`${t('command.serve.otherPort', { port })}\n`);
    code = await listen(server, 0, signal);
  }
  if (code === 'EADDRINUSE') throw new CommandError(t('command.serve.portTaken', { port }));
  if (code) throw new CommandError(t('command.serve.cannotListen', { port, code }));

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${files.length > 0 ? `#open=${token}` : ''}`;
  stdout.write(`${t('command.serve.running', { url })}\n${t('command.serve.stop')}\n`);
  if (!options.open) return;
  const giveUp = (): void => void stderr.write(`${t('command.serve.noBrowser')}\n`);
  await open(url).then((browser) => browser.on('error', giveUp), giveUp);
}
