import {
  AppWindow,
  Bot,
  Braces,
  Cog,
  FilePen,
  FileSearch,
  FileText,
  Globe,
  Inbox,
  Lightbulb,
  type LucideIcon,
  MessageSquare,
  ScrollText,
  Search,
  Send,
  SquareTerminal,
  User,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ToolKind } from '../../analysis/tools.ts';
import type { StepKind } from '../../wording/wording.ts';
import { titleOf } from '../../wording/wording.ts';
import type { Gist } from '../../worker/queries/gist.ts';
import styles from './StepName.module.css';

const ICONS: Record<ToolKind | StepKind, LucideIcon> = {
  shell: SquareTerminal,
  code: Braces,
  fetch: Globe,
  browser: AppWindow,
  'web-search': Search,
  'file-read': FileText,
  'file-write': FilePen,
  'local-search': FileSearch,
  inbound: Inbox,
  send: Send,
  delegate: Bot,
  think: Lightbulb,
  unknown: Wrench,
  call: Wrench,
  reply: MessageSquare,
  system: ScrollText,
  user: User,
  harness: Cog,
  agent: Bot,
  environment: AppWindow,
};

/** A call's number, icon and tool, or what kind of prompt or reply a step is. */
export function StepName({ gist: { label, call } }: { gist: Pick<Gist, 'label' | 'call'> }): ReactElement {
  const { t } = useTranslation();
  const Icon = ICONS[call?.kind ?? label.kind];
  return (
    <span className={styles.name}>
      {call && <span className={styles.number}>{label.number}</span>}
      <Icon />
      <span className="one-line" title={call?.tool}>
        {call ? call.tool : titleOf(label, t)}
      </span>
    </span>
  );
}
