import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** A plain file server on this computer, with the app in a subfolder, as on GitHub Pages. */
export interface StaticHost {
  /** The address of the app's folder. */
  readonly url: string;
  /** Every path asked for, relative to that folder if it lies inside. */
  readonly requests: string[];
  /** Serves another build from now on. */
  deploy(folder: string): void;
  close(): Promise<void>;
}

const FOLDER = '/some/folder/';

/** A file is sent gzipped if it has a `.gz` beside it. */
const filesOf = (folder: string): ReturnType<typeof sirv> => sirv(folder, { dev: true, gzip: true });

export async function startStaticHost(folder: string): Promise<StaticHost> {
  let serve = filesOf(folder);
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? '';
    const isInside = path.startsWith(FOLDER);
    requests.push(isInside ? path.slice(FOLDER.length) : path);
    request.url = path.slice(FOLDER.length - 1);
    if (isInside) serve(request, response);
    else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    requests,
    deploy(next) {
      serve = filesOf(next);
    },
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
