import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fileWantsExample, wordFileError } from '../../wording/file-errors.ts';
import { SMALLEST_TRACE, wordReadWarning } from '../../wording/reading.ts';
import { makeVisible } from '../../wording/visible.ts';
import type { OpenedFile } from '../../worker/library.ts';
import { Notice } from '../kit/Notice.tsx';
import styles from './Opening.module.css';

/** Why files could not be read, and what was skipped in those that could. */
export function FileProblems({ files }: { files: OpenedFile[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      {files.map(({ name, runIds, error, warnings }) => (
        <Notice key={runIds[0] ?? name} tone={error ? 'caution' : 'neutral'} icon={error && CircleAlert}>
          <strong>{makeVisible(name)}</strong>
          {error && <p role="alert">{makeVisible(wordFileError(error, t))}</p>}
          {[...new Set(warnings.map((warning) => wordReadWarning(warning, t)))].map((sentence) => (
            <p key={sentence}>{makeVisible(sentence)}</p>
          ))}
        </Notice>
      ))}
      {files.some(({ error }) => error && fileWantsExample(error)) && (
        <figure className={styles.example}>
          <figcaption>{t('ui.opening.smallestTrace')}</figcaption>
          <pre>{SMALLEST_TRACE}</pre>
        </figure>
      )}
    </>
  );
}
