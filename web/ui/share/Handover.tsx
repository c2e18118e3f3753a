import { ChevronDown, Download, Link } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShareRequest } from '../../worker/sharing/sharing.ts';
import { Button } from '../kit/Button.tsx';
import { download } from '../kit/download.ts';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu.tsx';
import { stemOf } from './file-names.ts';
import { FORMATS, type FormatName, Refused } from './formats.ts';
import { saveFullCopy } from './full-copy.ts';
import { MAX_LINK_LENGTH, stateOf } from './link.ts';
import styles from './ShareDialog.module.css';
import type { Previewed } from './use-preview.ts';

const OTHER_FORMATS = ['json', 'png', 'markdown', 'steps', 'addresses', 'findings'] as const;

interface Outcome {
  request: ShareRequest;
  state: 'working' | 'done' | 'failed' | 'uncopied';
  message: string;
}

/** The ways to hand a view over, with the one that will reach its reader first. */
export function Handover({ request, answer }: { request: ShareRequest; answer: Previewed }): ReactElement {
  const { t } = useTranslation();
  const [latest, setOutcome] = useState<Outcome>();
  const outcome = latest?.request === request ? latest : undefined;
  const { preview, link } = answer;
  const isReady =
    answer.request === request && preview !== undefined && !preview.obstacle && outcome?.state !== 'working';
  const linkState = link ? stateOf(link) : 'huge';
  const leadsWithLink = linkState === 'length';

  async function attempt(work: () => Promise<string>): Promise<void> {
    setOutcome({ request, state: 'working', message: t('share.preparing') });
    try {
      setOutcome({ request, state: 'done', message: await work() });
    } catch (error) {
      const message = error instanceof Refused ? error.message : t('share.refused.failed', { detail: String(error) });
      setOutcome({ request, state: 'failed', message });
    }
  }

  const save = (format: FormatName): Promise<void> =>
    attempt(async () => {
      const name = stemOf(preview?.name ?? '') + FORMATS[format].ending;
      download(name, await FORMATS[format].write(request));
      return t('share.formats.saved', { name });
    });

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link ?? '');
      setOutcome({ request, state: 'done', message: t('share.link.copied') });
    } catch {
      setOutcome({ request, state: 'uncopied', message: t('share.link.copyFailed') });
    }
  }

  return (
    <div className={styles.handover}>
      {preview && !preview.obstacle && (
        <p>{t(`share.link.${linkState}`, { count: link?.length ?? 0, limit: MAX_LINK_LENGTH })}</p>
      )}
      <p role="status" className={styles.outcome} data-state={outcome?.state}>
        {outcome?.message}
      </p>
      {outcome?.state === 'uncopied' && (
        <input
          type="text"
          readOnly
          aria-label={t('share.link.field')}
          value={link}
          onFocus={({ target }) => target.select()}
        />
      )}
      <div className={styles.buttons}>
        <Button
          look="quiet"
          title={t('share.fullCopy.hint')}
          onClick={() => attempt(() => saveFullCopy().then(() => t('share.fullCopy.saved')))}
        >
          {t('share.fullCopy.save')}
        </Button>
        <Menu
          trigger={
            <Button>
              {t('share.formats.more')}
              <ChevronDown />
            </Button>
          }
        >
          {leadsWithLink ? (
            <MenuItem label={t('share.formats.html')} disabled={!isReady} onSelect={() => save('html')} />
          ) : (
            <MenuItem label={t('share.link.anyway')} disabled={!isReady || !link} onSelect={copyLink} />
          )}
          <MenuSeparator />
          {OTHER_FORMATS.map((format) => (
            <MenuItem
              key={format}
              label={t(`share.formats.${format}`)}
              disabled={!isReady}
              onSelect={() => save(format)}
            />
          ))}
        </Menu>
        <Button
          look="primary"
          icon={leadsWithLink ? Link : Download}
          aria-disabled={!isReady}
          data-autofocus
          onClick={() => isReady && (leadsWithLink ? copyLink() : save('html'))}
        >
          {t(leadsWithLink ? 'share.link.copy' : 'share.formats.html')}
        </Button>
      </div>
    </div>
  );
}
