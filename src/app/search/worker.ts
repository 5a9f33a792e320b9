import type { Order } from '../../host/protocol.ts';
import { serveJobs } from '../../host/serve.ts';

const take = serveJobs((reply) => postMessage(reply));

addEventListener('message', (event: MessageEvent<Order>) => take(event.data));
