import type { JsonObject, Run } from '../../trace/model.ts';
import { type Part, RunBuilder } from '../builder.ts';
import { readMessage } from '../dialects/message.ts';
import type { Find, Importer } from '../importer.ts';
import { asObject, asObjects, asString, dig, isObject } from '../json.ts';
import type { Reading } from '../reading.ts';
import { nameOf } from '../wrapper.ts';

/** In the telecom domain the simulated user has tools too, whose results the agent never sees. */
const SIMULATED_USER = 'user';

/** Source: sierra-research/tau-bench, `types.py`; sierra-research/tau2-bench, `data_model/message.py`. */
export const tauBench: Importer = {
  recognises: (node) =>
    isObject(node) &&
    node.task_id !== undefined &&
    (Array.isArray(node.traj) || (Array.isArray(node.messages) && node.termination_reason !== undefined)),
  read: (finds, reading) => finds.map((find) => readTrial(find, reading)),
};

function readTrial({ node, parent }: Find, reading: Reading): Run {
  const trial = asObject(node);
  const run = new RunBuilder(reading);
  const policy = asString(trial.policy ?? dig(parent?.parent?.node, 'info', 'environment_info', 'policy'));
  if (policy) run.prompt('system', policy, { raw: { policy } });
  for (const record of asObjects(trial.traj ?? trial.messages)) {
    const { parts, time } = readMessage(record);
    for (const part of parts) {
      const agent = part.kind === 'call' && record.role === 'user' ? SIMULATED_USER : undefined;
      run.add([withStatus(part, trial)], { raw: record, time, agent });
    }
  }
  return run.finish('tau-bench', nameOf([trial], true));
}

/** Version 1 has no error flag; its environment starts every failure with this word. */
function withStatus(part: Part, trial: JsonObject): Part {
  return trial.traj && part.kind === 'result' && part.text?.startsWith('Error:') ? { ...part, status: 'error' } : part;
}
