import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Server-sent events, each named by its type. */
export function streamEvents(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  return response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/** A server on loopback that hands `script` each JSON request posted to `path`, and knows no other. */
export async function scriptedServer(path, answer, script) {
  const server = createServer(async (incoming, response) => {
    if (incoming.method !== 'POST' || incoming.url.split('?')[0] !== path) return response.writeHead(404).end('{}');
    const request = await json(incoming).catch(() => undefined);
    if (!request) return response.destroy();
    return script({
      request,
      response,
      headers: incoming.headers,
      answer: (...args) => answer(request, response, ...args),
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
