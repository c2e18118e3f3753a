import { Settings2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { THEMES, usePreferences } from '../../state/preferences.ts';
import { IconButton } from '../kit/Button.tsx';
import { Menu, MenuChoice, MenuSeparator } from '../kit/Menu.tsx';
import { LanguageChoice } from './language.tsx';

export function SettingsMenu({ children }: { children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const theme = usePreferences((preferences) => preferences.theme);
  return (
    <Menu trigger={<IconButton icon={Settings2} label={t('ui.settings.title')} />}>
      {children}
      <MenuChoice
        label={t('ui.settings.theme')}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`ui.settings.themes.${value}`) }))}
        onChange={(value) => usePreferences.setState({ theme: value })}
      />
      <MenuSeparator />
      <LanguageChoice />
    </Menu>
  );
}
