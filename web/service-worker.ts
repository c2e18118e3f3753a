import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Every file of the build. Nothing else is ever cached, and so no trace that the command serves. */
declare const APP_FILES: PrecacheEntry[];

precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
clientsClaim();
