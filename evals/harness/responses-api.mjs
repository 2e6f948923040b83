import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** The tools that a request offers. Models that work in code mode get them in an input item, grouped in namespaces. */
export const toolsOf = (request) =>
  [request, ...request.input].flatMap(({ tools = [] }) => tools).flatMap((entry) => entry.tools ?? [entry]);

/** Answers a request with text or output items. Unless `usage` says otherwise, three bytes count as a token. */
function answer(request, response, reply, { usage: given } = {}) {
  const items =
    typeof reply === 'string'
      ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] }]
      : reply;
  const counts = {
    input_tokens: Math.ceil(Buffer.byteLength(JSON.stringify(request)) / 3),
    output_tokens: 20,
    ...given,
  };
  const usage = { ...counts, total_tokens: counts.input_tokens + counts.output_tokens };
  const id = `resp_${randomUUID()}`;
  const events = [
    { type: 'response.created', response: { id } },
    ...items.map((item, index) => ({ type: 'response.output_item.done', output_index: index, item })),
    { type: 'response.completed', response: { id, usage } },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  return response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/**
 * A Responses API on loopback. `script` gets each exchange: the parsed `request`, its `headers`,
 * `answer(reply, { usage })`, and the raw `response` for errors and stalls.
 */
export async function responsesApi(script) {
  const server = createServer(async (incoming, response) => {
    const isExchange = incoming.method === 'POST' && incoming.url.split('?')[0] === '/v1/responses';
    if (!isExchange) return response.writeHead(404).end('{}');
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
