import { t } from 'i18next';
import { useEffect } from 'react';
import { EMBEDDED_ID, LINK_MARK } from '../../share/carriers.ts';
import { openSources, textSource } from '../../state/opening.ts';

const openPacked = (link: string): void => void openSources([textSource(t('share.received.title'), link)]);

function openLinkedView(): void {
  if (!location.hash.startsWith(LINK_MARK)) return;
  openPacked(location.hash);
  // From here on the view is kept like any file, and the address would be wrong for the next run that is opened.
  history.replaceState(history.state, '', location.pathname + location.search);
}

/** Opens the view in the page's address, or else the one that the page itself holds. */
export function useSentView(): void {
  useEffect(() => {
    const embedded = document.getElementById(EMBEDDED_ID)?.textContent;
    if (embedded && !location.hash) openPacked(LINK_MARK + embedded);
    openLinkedView();
    addEventListener('hashchange', openLinkedView);
    return () => removeEventListener('hashchange', openLinkedView);
  }, []);
}
