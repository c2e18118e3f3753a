import { groupBy } from '../../common/groups.ts';
import type { CallStep, JsonObject, Run } from '../../trace/model.ts';
import { AgentNames } from '../agents.ts';
import { RunBuilder, type Source } from '../builder.ts';
import { shownText } from '../dialects/content.ts';
import { userParts } from '../dialects/harness.ts';
import { listedCall } from '../dialects/openai-chat.ts';
import type { Importer } from '../importer.ts';
import { asLabel, asObject, asObjects, asString, dig, isObject, isPresent } from '../json.ts';
import type { Reading } from '../reading.ts';
import { timeOf } from '../time.ts';
import { nameOf } from '../wrapper.ts';

/** What exporters write where the model said nothing. */
const FILLER = /^\((?:no assistant text|tool use|no content)\)$/;

/** Source: Harbor RFC 0001, the Agent Trajectory Interchange Format. */
export const atif: Importer = {
  recognises: (node) => isObject(node) && asString(node.schema_version)?.startsWith('ATIF-') === true,
  read: (finds, reading) => finds.map(({ node }) => readTrajectory(asObject(node), finds.length > 1, reading)),
};

function readTrajectory(trajectory: JsonObject, isOneOfMany: boolean, reading: Reading): Run {
  const run = new RunBuilder(reading);
  addTrajectory(trajectory, { run, names: new AgentNames() });
  return run.finish('atif', nameOf([trajectory], isOneOfMany));
}

interface Scope {
  run: RunBuilder;
  names: AgentNames;
  agent?: string;
}

function addTrajectory(trajectory: JsonObject, scope: Scope): void {
  const { run, names, agent } = scope;
  const embedded = groupBy(asObjects(trajectory.subagent_trajectories), (child) => asLabel(child.trajectory_id));
  const addChildren = (id: string | undefined): void => {
    for (const child of embedded.get(id) ?? []) {
      addTrajectory(child, { run, names, agent: names.next(asLabel(dig(child, 'agent', 'name')) ?? id ?? '') });
    }
    if (!embedded.delete(id)) run.reading.skip('missing-sub-agents');
  };
  for (const step of asObjects(trajectory.steps)) {
    if (step.is_copied_context) {
      run.reading.skip('demonstrations');
      continue;
    }
    const source = { raw: step, agent, time: timeOf(step.timestamp) };
    addMessage(step, run, source);
    const calls = asObjects(step.tool_calls)
      .map(listedCall)
      .map(({ id, tool, args }) => ({ id, call: run.call(tool, args, source) }));
    const results = asObjects(dig(step, 'observation', 'results'));
    for (const reference of results.flatMap((result) => asObjects(result.subagent_trajectory_ref))) {
      addChildren(asLabel(reference.trajectory_id));
    }
    if (step.source === 'agent') addResults(results, calls, run, { raw: step, agent });
    else for (const { content } of results) run.prompt('environment', shownText(content), source);
    run.endTurn();
  }
  for (const id of [...embedded.keys()]) addChildren(id);
}

function addMessage(step: JsonObject, run: RunBuilder, source: Source): void {
  const text = Array.isArray(step.message) && step.message.length === 0 ? '' : shownText(step.message);
  if (step.reasoning_content) run.reading.skip('reasoning');
  if (step.source === 'user') run.add(userParts(text), source);
  else if (step.source === 'system')
    run.prompt(run.steps.length === 0 || source.agent ? 'system' : 'harness', text, source);
  else if (!FILLER.test(text)) run.reply(text, source);
}

function addResults(
  results: JsonObject[],
  calls: { id?: string; call: CallStep }[],
  run: RunBuilder,
  source: Source,
): void {
  const ids = new Set(calls.map(({ id }) => id));
  const shown = results.filter(({ content }) => isPresent(content));
  const byCall = groupBy(shown, ({ source_call_id: id }) => (ids.has(asLabel(id)) ? asLabel(id) : undefined));
  // Results that name no call belong to the step as a whole: one each if the counts agree, and else to its last call.
  const unnamed = byCall.get(undefined) ?? [];
  const waiting = calls.filter(({ id }) => id === undefined || !byCall.has(id));
  const answer = (call: CallStep, own: JsonObject[]): void =>
    run.answer(call, { text: own.map(({ content }) => shownText(content)).join('\n') }, source);
  for (const { id, call } of calls) if (id !== undefined && byCall.has(id)) answer(call, byCall.get(id) ?? []);
  if (unnamed.length === waiting.length)
    for (const [index, { call }] of waiting.entries()) answer(call, unnamed.slice(index, index + 1));
  else if (unnamed.length > 0) answer(waiting.at(-1)?.call ?? run.unrecordedCall({ kind: 'result' }, source), unnamed);
}
