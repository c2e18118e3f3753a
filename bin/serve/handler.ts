import { createReadStream } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';

export interface Site {
  appFolder: string;
  /** Known only to whoever was given the URL. */
  token: string;
  files: { name: string; path: string }[];
}

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * Another site can point its own name at this machine, but cannot change the Host header that the browser then sends.
 * The port is not compared, so that a forwarded port works.
 */
const isForThisMachine = ({ headers }: IncomingMessage): boolean =>
  /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i.test(headers.host ?? '');

function isFromApp({ headers }: IncomingMessage): boolean {
  const { origin = `http://${headers.host}`, 'sec-fetch-site': site = 'none' } = headers;
  return origin === `http://${headers.host}` && (site === 'same-origin' || site === 'none');
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status).end();
}

function sendFile(path: string, response: ServerResponse): void {
  const file = createReadStream(path);
  response.setHeader('Content-Type', 'application/octet-stream').on('close', () => file.destroy());
  file.on('error', () => (response.headersSent ? response.destroy() : refuse(response, 404))).pipe(response);
}

/** Serves the app, the list of files at `/files/TOKEN`, each file at `/files/TOKEN/INDEX`, and nothing else. */
export function createHandler({ appFolder, token, files }: Site): RequestListener {
  const serveApp = sirv(appFolder);
  const list = `/files/${token}`;
  const paths = new Map(files.map(({ path }, index) => [`${list}/${index}`, path]));

  return (request, response) => {
    const { method, url = '' } = request;
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (!isForThisMachine(request)) return refuse(response, 403);
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405);
    // A link on another site may lead to the app, which holds no trace.
    if (!url.startsWith('/files/')) return serveApp(request, response, () => refuse(response, 404));
    if (!isFromApp(request)) return refuse(response, 403);
    const path = paths.get(url);
    if (path !== undefined) return sendFile(path, response);
    if (url !== list) return refuse(response, 404);
    response.setHeader('Content-Type', 'application/json').end(JSON.stringify(files.map(({ name }) => name)));
  };
}
