import type { Order } from '../../host/protocol.ts';
import { serveJobs } from '../../host/serve.ts';

const take = serveJobs((reply) => postMessage(reply), undefined, {
  sight: async () => (await import('../../import/screenshot/task.ts')).sightTask,
});

addEventListener('message', (event: MessageEvent<Order>) => take(event.data));
