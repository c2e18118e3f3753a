import { Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionItem } from '../actions/ActionControls.tsx';
import { IconButton } from '../kit/Button.tsx';
import { Menu, MenuSeparator } from '../kit/Menu.tsx';

export function TeachMenu(): ReactElement {
  const { t } = useTranslation();
  return (
    <Menu trigger={<IconButton icon={Presentation} label={t('present.menu')} />}>
      <ActionItem name="replay" />
      <ActionItem name="present" />
      <MenuSeparator />
      <ActionItem name="lessons" />
      <ActionItem name="lab" />
    </Menu>
  );
}
