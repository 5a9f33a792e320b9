import { Worker } from 'node:worker_threads';
import { SearchHost } from '../host.ts';
import type { Reply, WorkerLine } from '../protocol.ts';
import { serveJobs } from '../serve.ts';

function connectThread(receive: (reply: Reply) => void): WorkerLine {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  worker.on('message', (reply: Reply) => {
    // Only a busy thread keeps the process alive.
    if (reply.type !== 'progress') worker.unref();
    receive(reply);
  });
  worker.on('error', (error) => receive({ type: 'failed', message: error.message }));
  return {
    send(order) {
      if (order.type !== 'stop') worker.ref();
      worker.postMessage(order);
    },
    close: () => void worker.terminate(),
  };
}

/** A host whose first worker is this thread itself, so that a job on one thread starts no other. */
export function createNodeHost(): SearchHost {
  let mainIsTaken = false;
  return new SearchHost((receive) => {
    if (mainIsTaken) return connectThread(receive);
    mainIsTaken = true;
    const serve = serveJobs(receive);
    return {
      // It starts a turn later, so that other threads are given their work first.
      send: (order) => void setImmediate(serve, order),
      close() {
        mainIsTaken = false;
      },
    };
  });
}
