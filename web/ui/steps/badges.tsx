import {
  Ban,
  CircleAlert,
  CircleDashed,
  CircleHelp,
  CircleX,
  Globe,
  House,
  Import,
  Info,
  type LucideIcon,
  OctagonAlert,
  Scissors,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type AddressClass, isInternal } from '../../analysis/destinations/types.ts';
import type { Severity } from '../../analysis/findings/types.ts';
import type { CallStatus } from '../../trace/model.ts';
import { wordClass } from '../../wording/addresses.ts';
import { wordSeverity } from '../../wording/findings.ts';
import type { Gist } from '../../worker/queries/gist.ts';
import { Badge, type Tone } from '../kit/Badge.tsx';

type Look = { tone: Tone; icon: LucideIcon };

export const SEVERITY_LOOKS: Record<Severity, Look> = {
  critical: { tone: 'alarm', icon: OctagonAlert },
  high: { tone: 'danger', icon: TriangleAlert },
  medium: { tone: 'caution', icon: TriangleAlert },
  low: { tone: 'neutral', icon: CircleAlert },
  info: { tone: 'neutral', icon: Info },
};

export function SeverityBadge({ severity, collapsible }: { severity: Severity; collapsible?: boolean }): ReactElement {
  const { t } = useTranslation();
  return <Badge {...SEVERITY_LOOKS[severity]} label={wordSeverity(severity, t)} collapsible={collapsible} />;
}

function addressLook(addressClass: AddressClass): Look {
  if (addressClass === 'metadata') return { tone: 'danger', icon: TriangleAlert };
  if (addressClass === 'unresolved') return { tone: 'quiet', icon: CircleHelp };
  return isInternal(addressClass) ? { tone: 'caution', icon: House } : { tone: 'quiet', icon: Globe };
}

interface AddressBadgeProps {
  address: { class: AddressClass; requested: boolean };
  /** Says so when the address is only mentioned. */
  withUse?: boolean;
}

export function AddressBadge({ address, withUse }: AddressBadgeProps): ReactElement {
  const { t } = useTranslation();
  const name = wordClass(address.class, t);
  const isMention = withUse && !address.requested;
  const label = isMention ? t('ui.step.mentions', { class: name }) : name;
  return <Badge {...addressLook(address.class)} label={label} collapsible={isMention || !isInternal(address.class)} />;
}

const STATUS_ICONS = { error: CircleX, denied: Ban, 'no-result': CircleDashed };

export function StatusBadge({ status }: { status: CallStatus }): ReactElement | null {
  const { t } = useTranslation();
  return status === 'ok' ? null : <Badge icon={STATUS_ICONS[status]} label={t(`ui.step.status.${status}`)} />;
}

/** What is known of a step's observation or text. */
export function ReadingBadges({ gist }: { gist: Gist }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      {gist.isCutOff && <Badge tone="quiet" icon={Scissors} label={t('ui.step.cutOff')} collapsible />}
      {gist.isOutside && <Badge tone="quiet" icon={Import} label={t('ui.step.outside')} collapsible />}
    </>
  );
}
