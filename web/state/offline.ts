import { create } from 'zustand';

/** This page is the app as one file, which needs no network and has nothing beside it to fetch. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';

/** Whether every part of the app is on this device. */
export const useOfflineReady = create<boolean>(() => IS_SINGLE_FILE);

/**
 * A newer version installs in the background and takes over once every tab of this one is closed, so no page is
 * ever reloaded under its user.
 */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.MODE !== 'production') return;
  try {
    await navigator.serviceWorker.register('./service-worker.js');
    await navigator.serviceWorker.ready;
    useOfflineReady.setState(true);
  } catch {
    // Plain HTTP and some private windows have no service workers. The app then works, but is never shown as ready.
  }
}
