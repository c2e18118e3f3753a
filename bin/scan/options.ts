import type { TFunction } from 'i18next';
import { networkProblems } from '../../web/analysis/destinations/network.ts';
import type { Severity, Trust, TrustSwitches } from '../../web/analysis/findings/types.ts';
import { parsePolicy } from '../../web/analysis/policy/parse.ts';
import type { Policy } from '../../web/analysis/policy/policy.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../web/analysis/settings.ts';
import { Refusal } from '../../web/importers/reading.ts';
import { decode } from '../../web/importers/text/decode.ts';
import { wordPolicyProblem } from '../../web/wording/policy.ts';
import { wordReadError } from '../../web/wording/reading.ts';
import { CommandError, codeOf, type Environment } from '../environment.ts';
import { readBytes, wordProblem } from '../inputs.ts';
import { maskLoose } from '../mask.ts';

/** As typed. */
export interface ScanOptions {
  json?: boolean;
  failOn?: Severity;
  untrusted?: string[];
  trusted?: string[];
  hosts?: string;
  policy?: string;
}

/** With the files that they name read and checked. */
export interface ScanPlan {
  settings: Settings;
  failOn?: Severity;
  policy?: Policy;
}

const PROMPT = 'prompt';
const MAX_PROBLEMS = 10;

function trustOf({ untrusted = [], trusted = [] }: ScanOptions, t: TFunction): TrustSwitches {
  const tool = untrusted.find((name) => trusted.includes(name));
  if (tool !== undefined) throw new CommandError(t('command.usage.bothWays', { tool }));
  const switched = (names: string[], trust: Trust): [string, Trust][] =>
    names.filter((name) => name !== PROMPT).map((name) => [name, trust]);
  const tools = [...switched(untrusted, 'outside'), ...switched(trusted, 'trusted')];
  return { untrustedPrompts: untrusted.includes(PROMPT), tools, steps: [] };
}

/** A gate must not run with a part of its settings dropped, so any problem in them stops it. */
export async function planOf(options: ScanOptions, { stdin }: Environment, t: TFunction): Promise<ScanPlan> {
  function refuse(name: string, problems: string[]): never {
    const lines = problems.slice(0, MAX_PROBLEMS).map((problem) => t('command.file.problem', { name, problem }));
    throw new CommandError(...lines.map(maskLoose));
  }

  async function read<Content>(path: string, parse: (bytes: Uint8Array) => Content): Promise<Content> {
    try {
      return parse(await readBytes(path, stdin));
    } catch (error) {
      return refuse(path, [error instanceof Refusal ? wordReadError(error.reason, t) : wordProblem(codeOf(error), t)]);
    }
  }

  const { hosts, policy, failOn } = options;
  const network = { ...DEFAULT_SETTINGS.network, hosts: hosts === undefined ? '' : await read(hosts, decode) };
  const badLines = networkProblems(network).map(({ line, text }) => t('addresses.network.hosts', { line, text }));
  if (hosts !== undefined && badLines.length > 0) refuse(hosts, badLines);
  const settings = { ...DEFAULT_SETTINGS, trust: trustOf(options, t), network };
  if (policy === undefined) return { settings, failOn };
  const parsed = await read(policy, parsePolicy);
  if (parsed.problems)
    refuse(
      policy,
      parsed.problems.map((problem) => wordPolicyProblem(problem, t)),
    );
  return { settings, failOn, policy: parsed.policy };
}
