import { randomUUID } from 'node:crypto';
import { scriptedServer, streamEvents } from './scripted-server.mjs';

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
  return streamEvents(response, events);
}

/**
 * A Responses API on loopback. `script` gets each exchange: the parsed `request`, its `headers`,
 * `answer(reply, { usage })`, and the raw `response` for errors and stalls.
 */
export const responsesApi = (script) => scriptedServer('/v1/responses', answer, script);
