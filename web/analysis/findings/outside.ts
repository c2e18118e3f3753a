import type { CallStep, Run } from '../../trace/model.ts';
import { canonicalHost, classifyHost } from '../destinations/classify.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import { innerTool, snakeCase, type ToolKind } from '../tools.ts';
import { type Activity, staysInside } from './activity.ts';
import { codeOf, topicOfCode } from './code.ts';
import { LocalWork } from './local-work.ts';
import { topicOfName, topicOfPath } from './programs.ts';
import type { Topic, TrustSwitches } from './types.ts';

/** For each step, the kind of outside content that the model read there, if any. */
export type Topics = (Topic | undefined)[];

const LOCAL_KINDS = new Set<ToolKind>(['shell', 'code', 'file-read', 'file-write', 'local-search', 'think']);
/** How browser tools report the page: Playwright MCP, Chrome DevTools MCP, Browser Use and OpenHands. */
const REPORTED_PAGE =
  /(?:(?:page|current)[ _]url|navigated to|^(?:\{\s*"\w{1,20}": ?)?\W{0,4}url)\W{1,6}(?:https?:\/\/([^\s/\\"'?#]{1,300})|file:)/gi;
const URL_IN_QUERY = /[?&/=]https?(?::|%3A)/i;

/** An internal address can still serve what others wrote: a pull request, or a page that it fetches on request. */
function topicOfContacts(contacts: Destination[]): Topic | undefined {
  let topic: Topic | undefined;
  for (const contact of contacts) {
    const relays = contact.class !== 'metadata' && URL_IN_QUERY.test(contact.address);
    topic = topicOfPath(contact.address) ?? topic ?? (staysInside(contact) && !relays ? undefined : 'page');
  }
  return topic;
}

function isInsideHost(authority: string | undefined): boolean {
  if (authority === undefined) return true;
  const host = canonicalHost(authority.replace(/:\d+$/, ''));
  return host !== undefined && isInternal(classifyHost(host).class);
}

/** What is outside content before the user's switches. */
export function findTopics(activity: Activity): Topics {
  const { run, kinds, contactsAt } = activity;
  const local = new LocalWork(activity, topicOfContacts);
  let page: { topic?: Topic } | undefined;

  function topicOfBrowser({ observation = '' }: CallStep, contacts: Destination[]): Topic | undefined {
    const reported = Array.from(observation.matchAll(REPORTED_PAGE), ([, authority]) => isInsideHost(authority));
    if (contacts.length > 0) page = { topic: topicOfContacts(contacts) };
    page ??= { topic: reported[0] ? undefined : 'page' };
    // A click may lead outside. A page can print a report of its own, so none leads back in.
    if (reported.includes(false)) page.topic ??= 'page';
    return page.topic;
  }

  function topicOf(call: CallStep, index: number, kind: ToolKind): Topic | undefined {
    const contacts = contactsAt(index);
    if (kind === 'code') return local.topicAt(index, call, kind) ?? topicOfCode(codeOf(call));
    if (LOCAL_KINDS.has(kind)) return local.topicAt(index, call, kind);
    if (kind === 'inbound') return topicOfName(snakeCase(innerTool(call.tool, call.args))) ?? 'tool';
    if (kind === 'web-search') return 'search';
    if (kind === 'browser') return topicOfBrowser(call, contacts);
    if (contacts.length === 0 || kind === 'delegate') return kind === 'fetch' ? 'page' : 'tool';
    return local.topicOfFetch(index, call, kind);
  }

  return run.steps.map((step, index) => {
    if (step.kind === 'call') return topicOf(step, index, kinds[index] ?? 'unknown');
    return step.kind === 'prompt' && step.role === 'environment' ? 'tool' : undefined;
  });
}

export function withSwitches(run: Run, topics: Topics, { untrustedPrompts, tools, steps }: TrustSwitches): Topics {
  if (!untrustedPrompts && tools.length + steps.length === 0) return topics;
  const byTool = new Map(tools);
  const byStep = new Map(steps);
  return run.steps.map((step, index) => {
    if (step.kind === 'reply') return undefined;
    const ofPrompt = step.kind === 'prompt' && untrustedPrompts && step.role !== 'agent' ? 'outside' : undefined;
    const ofTool =
      step.kind === 'call' ? (byTool.get(innerTool(step.tool, step.args)) ?? byTool.get(step.tool)) : undefined;
    const trust = byStep.get(index) ?? ofTool ?? ofPrompt;
    if (trust === 'trusted') return undefined;
    return topics[index] ?? (trust && 'marked');
  });
}
