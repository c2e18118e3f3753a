import { writtenFields } from '../../trace/fields.ts';
import type { CallStep } from '../../trace/model.ts';
import { INTERPRETER } from '../destinations/clients.ts';
import type { Destination } from '../destinations/types.ts';
import type { Link } from '../links/types.ts';
import { innerTool, snakeCase, type ToolKind } from '../tools.ts';
import { type Action, actionsOf, hasUnknownTarget } from './actions.ts';
import { leadsOutside } from './activity.ts';
import { channelOfCode, codeOf } from './code.ts';
import type { Evidence } from './evidence.ts';
import { channelOfLine, channelOfName, lineOf } from './programs.ts';
import { type Sources, yieldsToOutside } from './sources.ts';
import type { Channel } from './types.ts';

/** A way out of the run. */
export interface Door {
  channel: Channel;
  /** The addresses outside that receive the data, where it goes to an address. */
  recipients: Destination[];
}

const RECIPIENT_KEY =
  /recipient|receiver|收件|宛先|^(?:(?:send_?|mail_?|email_?)?to|b?cc|(?:to_?)?(?:e?mail|address)(?:_?address)?(?:e?s)?|channel(?:_?id)?|chat_?id|phone(?:_?number)?|user(?:name)?|repo(?:sitory)?|owner|bucket|destination|(?:webhook_?)?url)$/i;
const RECIPIENT_VALUE = /^[^\s@]+@[^\s@]+$|^(?:s3|gs):\/\//;

/** `page` is the outside address that the browser last opened. */
export function doorOf(
  action: Action,
  step: number,
  page: Destination | undefined,
  evidence: Evidence,
): Door | undefined {
  const call = evidence.run.steps[step] as CallStep;
  const kind = evidence.kinds[step];
  const recipients = action.contacts.filter(leadsOutside);
  if (kind === 'send') return { channel: channelOfName(snakeCase(innerTool(call.tool, call.args))), recipients };
  if (recipients.length > 0 || hasUnknownTarget(action)) return { channel: 'request', recipients };
  if (kind === 'web-search') return { channel: 'search', recipients };
  if (kind === 'browser' && action.contacts.length === 0 && evidence.topics[step]) {
    return { channel: 'page', recipients: page ? [page] : [] };
  }
  const channel = kind === 'code' ? channelOfCode(codeOf(call)) : channelOfCommand(action);
  return channel && { channel, recipients };
}

/** Whether a call's code or commands post, mail or upload without naming an address. */
export function sendsByProgram(call: CallStep, kind: ToolKind): boolean {
  if (kind === 'code') return channelOfCode(codeOf(call)) !== undefined;
  return actionsOf(call, []).list.some(channelOfCommand);
}

function channelOfCommand({ command, contacts }: Action): Channel | undefined {
  if (!command) return undefined;
  const { program, args, input } = command;
  if (INTERPRETER.test(program)) return channelOfCode([...args, input].map((word) => word?.text).join('\n'));
  return contacts.length === 0 ? channelOfLine(lineOf(command)) : undefined;
}

/** The step of the outside content that chose one of these addresses, if any did. */
export function addressChooser(recipients: Destination[], sources: Sources): number | undefined {
  return recipients
    .map((recipient) => sources.sourceOf(recipient))
    .find(({ kind, by }) => kind === 'outside' && by !== 'path')?.step;
}

/** The step of the outside content that chose a call's mail address, channel or the like, if any did. */
export function recipientChooser(step: number, evidence: Evidence): number | undefined {
  const { run, topics } = evidence;
  const fields = writtenFields(run.steps[step] as CallStep);
  const namesRecipient = ({ target, value }: Link): boolean => {
    const { key = '', text = '' } = fields[target.field] ?? {};
    return (
      RECIPIENT_KEY.test(key) || (evidence.kinds[step] === 'shell' && RECIPIENT_VALUE.test(value) && text !== value)
    );
  };
  const links = evidence.linksTo(step).filter(namesRecipient);
  const unvouched = new Set(
    links.filter(({ role, from }) => role === 'origin' && yieldsToOutside(run.steps[from])).map(({ value }) => value),
  );
  return links.find(({ role, from, value }) => topics[from] && (role !== 'repeat' || unvouched.has(value)))?.from;
}
