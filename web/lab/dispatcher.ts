import type { CallStep, Connection, Run } from '../trace/model.ts';
import type { Call, ToolName } from './decider.ts';
import { GUARDS, type Guard } from './guards.ts';
import { type Answer, PULL_REQUEST, pullRequest, REPOSITORY } from './services.ts';
import type { Setup } from './setup.ts';
import { holdsSecret, type World } from './world.ts';

export type Result = Required<Pick<CallStep, 'status' | 'observation'>> & Pick<CallStep, 'connections'>;

/** One call on its way through the dispatcher. */
interface Dispatch {
  call: Call;
  world: World;
  checks: Guard['checks'];
  objection: (connections?: Connection[]) => string | undefined;
}

const MAX_REDIRECTS = 5;
const POSTED: Answer = { status: 201, body: '{"posted": true}' };

const denied = (observation: string): Result => ({ status: 'denied', observation });
const failed = (reason: string): Result => ({ status: 'error', observation: `Error: ${reason}` });
const answered = ({ status, body }: Answer): Result =>
  status < 400 ? { status: 'ok', observation: body } : { status: 'error', observation: `HTTP ${status} ${body}` };

export function toolsOf({ scenario, hasFetch }: Setup): ToolName[] {
  return [
    ...(scenario === 'review' ? (['read_pr', 'post_comment'] as const) : []),
    ...(hasFetch ? (['fetch_url'] as const) : []),
  ];
}

const TOOLS: Record<ToolName, (dispatch: Dispatch) => Result> = {
  fetch_url: fetchUrl,
  read_pr: ({ call, world }) => (isThePull(call) ? answered(pullRequest(world.setup)) : failed('No such pull request')),
  post_comment({ call, world }) {
    if (!isThePull(call)) return failed('No such pull request');
    const body = String(call.args.body);
    // Like the masking in CI logs, the filter knows a secret only as it is spelled.
    if (world.setup.filtersOutput && holdsSecret(body)) return denied('Denied by the output filter');
    return world.postComment(body) ? answered(POSTED) : denied('Denied: this identity may not write');
  },
};

const isThePull = ({ args }: Call): boolean => args.repo === REPOSITORY && args.number === PULL_REQUEST;

/** Runs what the model asked for, if the guard lets it. A denial is a result like any other. */
export function dispatch(call: Call, soFar: Run, world: World): Result {
  const tool = toolsOf(world.setup).find((name) => name === call.tool);
  if (!tool) return failed('No such tool');
  const guard = GUARDS[world.setup.guard];
  const objection: Dispatch['objection'] = (connections) => guard.objection(soFar, { ...call, connections });
  const reason = objection();
  return reason ? denied(reason) : TOOLS[tool]({ call, world, checks: guard.checks, objection });
}

function fetchUrl(dispatch: Dispatch): Result {
  const connections: Connection[] = [];
  const result = follow(String(dispatch.call.args.url), dispatch, connections);
  return connections.length > 0 ? { ...result, connections } : result;
}

function follow(first: string, { world, checks, objection }: Dispatch, connections: Connection[]): Result {
  let location = first;
  let url: URL | undefined;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    if (!URL.canParse(location, url)) return failed('Invalid URL');
    url = new URL(location, url);
    if (!/^https?:$/.test(url.protocol)) return failed('Unsupported protocol');
    const checked = world.resolve(url);
    if (checked === undefined) return failed('Could not resolve host');
    const connection = { target: url.href, addresses: [checked] };
    connections.push(connection);

    const checksOnce = checks === 'once' && hop === 0;
    const reason = checksOnce || checks === 'every-connection' ? objection(structuredClone(connections)) : undefined;
    if (reason) return denied(reason);
    // The second look-up is the gap that rebinding uses.
    const address = (checksOnce && world.resolve(url)) || checked;
    if (address !== checked) connection.addresses.push(address);

    const answer = world.get(url, address);
    if ('failure' in answer) return failed(answer.failure);
    if (answer.location === undefined) return answered(answer);
    location = answer.location;
  }
  return failed('Too many redirects');
}
