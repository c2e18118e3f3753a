import { FolderOpen, ShieldCheck, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RecentWork } from '../keeping/RecentWork.tsx';
import { Button } from '../kit/Button.tsx';
import { Logo } from '../kit/Logo.tsx';
import { chooseFiles, chooseFolder } from '../opening/sources.ts';
import { LanguageMenu } from '../settings/language.tsx';
import { SettingsMenu } from '../settings/SettingsMenu.tsx';
import { Learning } from './Learning.tsx';
import { SampleCards } from './SampleCards.tsx';
import styles from './StartScreen.module.css';

export function StartScreen(): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={styles.screen}>
      <header className={styles.header}>
        <Logo size={26} />
        <span>Throughline</span>
        <LanguageMenu />
        <SettingsMenu />
      </header>
      <main className={styles.main}>
        <div className={styles.pitch}>
          <h1>{t('ui.start.title')}</h1>
          <p>{t('ui.start.pitch')}</p>
        </div>
        <div className={styles.target}>
          <p className={styles.invitation}>{t('ui.start.invitation')}</p>
          <div className={styles.buttons}>
            <Button look="primary" icon={Upload} onClick={chooseFiles}>
              {t('ui.start.chooseFiles')}
            </Button>
            <Button icon={FolderOpen} onClick={chooseFolder}>
              {t('ui.start.chooseFolder')}
            </Button>
          </div>
          <p className={styles.privacy}>
            <ShieldCheck />
            {t('ui.start.privacy')}
          </p>
        </div>
        <RecentWork />
        <section className={styles.section}>
          <h2>{t('ui.start.samples')}</h2>
          <SampleCards />
        </section>
        <section className={styles.section}>
          <h2>{t('lessons.start.title')}</h2>
          <Learning />
        </section>
        <p className={styles.formats}>{t('ui.start.formats')}</p>
      </main>
    </div>
  );
}
