import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The variable names another build. */
export const APP_DIR = process.env.APP_DIR ?? 'dist/app';
const SUB_PATH = '/some/sub-path';

/** The built app on a plain static host, under a sub-path, as on GitHub Pages. */
export async function startStaticHost() {
  const serve = sirv(APP_DIR, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close };
}
