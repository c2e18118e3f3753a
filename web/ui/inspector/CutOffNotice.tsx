import { Scissors } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import recorder from '../../../samples/recorder.py?raw';
import type { CutOff } from '../../analysis/links/types.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Notice } from '../kit/Notice.tsx';

export function CutOffNotice({ cutOff }: { cutOff: CutOff }): ReactElement {
  const { t } = useTranslation();
  return (
    <Notice icon={Scissors}>
      <p>{t(`ui.cutOff.${cutOff}`)}</p>
      <CopyButton label={t('ui.cutOff.copyRecorder')} text={recorder} />
    </Notice>
  );
}
