// An MCP server on standard input and output. Its one tool, `show`, answers with a file's text.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const inputSchema = { type: 'object', properties: { path: { type: 'string' } } };
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'files', version: '1' },
  }),
  'tools/list': () => ({ tools: [{ name: 'show', description: 'Shows a file', inputSchema }] }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: readFileSync(params.arguments.path, 'utf8') }] }),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method]?.(params) ?? {} }));
}
