import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import edgeStyles from '../graph/EdgeView.module.css';
import styles from './Inspector.module.css';

const ROLES = ['origin', 'possible', 'repeat'] as const;

export function Legend(): ReactElement {
  const { t } = useTranslation();
  return (
    <dl className={styles.legend}>
      {ROLES.map((role) => (
        <div key={role}>
          <dt>
            <svg className={edgeStyles[role]} width="30" height="10" aria-hidden="true">
              <path className={edgeStyles.line} d="M2 5h20" />
              <path className={edgeStyles.end} d="M22 .5v9l7-4.5z" />
            </svg>
            {t(`ui.link.role.${role}`)}
          </dt>
          <dd>{t(`ui.link.legend.${role}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
