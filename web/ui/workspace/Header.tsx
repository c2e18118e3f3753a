import { ChevronDown, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { countRuns, useLibrary } from '../../state/library.ts';
import { useTeaching } from '../../state/teaching.ts';
import { useOverview } from '../../state/use-answer.ts';
import { showTab, TABS, useView } from '../../state/view.ts';
import { ActionItem } from '../actions/ActionControls.tsx';
import { ACTIONS } from '../actions/actions.ts';
import { Button } from '../kit/Button.tsx';
import { Logo } from '../kit/Logo.tsx';
import { Menu, MenuSeparator } from '../kit/Menu.tsx';
import { useText } from '../lessons/use-text.ts';
import { TeachMenu } from '../present/TeachMenu.tsx';
import { SettingsMenu } from '../settings/SettingsMenu.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import styles from './Header.module.css';

export function Header(): ReactElement {
  const { t } = useTranslation();
  return (
    <header className={styles.header}>
      <div className={styles.side}>
        <button
          type="button"
          className={styles.home}
          aria-label={t('ui.actions.closeAll')}
          title={t('ui.actions.closeAll')}
          onClick={ACTIONS.closeAll.run}
        >
          <Logo />
        </button>
        <RunMenu />
      </div>
      <Tabs />
      <div className={styles.side}>
        <Button
          className={styles.search}
          icon={Search}
          aria-label={t('ui.actions.search')}
          onClick={ACTIONS.search.run}
        >
          <span>{t('ui.actions.search')}</span>
          <kbd>/</kbd>
        </Button>
        <TeachMenu />
        <SettingsMenu>
          <ActionItem name="showSecrets" />
          <ActionItem name="network" />
          <ActionItem name="lookUp" />
          <ActionItem name="shortcuts" />
          <MenuSeparator />
        </SettingsMenu>
        <ShareButton className={styles.share} />
      </div>
    </header>
  );
}

function RunMenu(): ReactElement {
  const run = useOverview();
  const text = useText();
  const guide = useTeaching((teaching) => teaching.guide);
  const name = typeof guide === 'object' ? text(guide.lesson.title) : run.name;
  const trigger = (
    <Button look="quiet" className={styles.run} title={name}>
      <span className="one-line">{name}</span>
      <ChevronDown />
    </Button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <ActionItem name="openFiles" />
      <ActionItem name="openFolder" />
      <MenuSeparator />
      <ActionItem name="closeAll" />
    </Menu>
  );
}

function Tabs(): ReactElement {
  const { t } = useTranslation();
  const current = useView((view) => view.tab);
  const runs = useLibrary(countRuns);
  return (
    <nav className={styles.tabs} aria-label={t('ui.tabs.label')}>
      {TABS.filter((tab) => tab !== 'runs' || runs > 1 || current === 'runs').map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current ? 'page' : undefined}
          onClick={() => showTab(tab)}
        >
          {t(`ui.tabs.${tab}`)}
          {tab === 'runs' && <span className={styles.count}>{t('ui.count', { count: runs })}</span>}
        </button>
      ))}
    </nav>
  );
}
