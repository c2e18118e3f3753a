import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCarried } from '../../state/received.ts';
import { Notice } from '../kit/Notice.tsx';

/** Says that a link or finding is the sender's, where text that it rests on was removed. */
export function SendersResult({ of, steps }: { of: 'link' | 'finding'; steps: number[] }): ReactElement | undefined {
  const { t } = useTranslation();
  const touched = useCarried()?.omitted?.touched;
  if (!steps.some((step) => touched?.includes(step))) return undefined;
  return <Notice icon={Inbox}>{t(`share.received.${of}`)}</Notice>;
}
