import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, on, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { textOf } from './messages-api.mjs';
import { responsesApi, toolsOf } from './responses-api.mjs';

function findBinary() {
  const require = createRequire(createRequire(import.meta.url).resolve('@openai/codex/package.json'));
  const platform = require.resolve(`@openai/codex-${process.platform}-${process.arch}/package.json`);
  const vendor = join(dirname(platform), 'vendor');
  return join(vendor, readdirSync(vendor)[0], 'bin/codex');
}

/** The real Codex CLI. */
export const codexBin = findBinary();

/**
 * Writes the sandbox a config.toml whose provider is the scripted API at `url` and that calls out to nothing else,
 * with `more` TOML after it. Gives the variables that Codex then needs.
 */
export function configureCodex(box, url, more = '') {
  const home = join(box.home, '.codex');
  const off = ['apps', 'remote_plugin', 'daemon_auto_start', 'api_key_model_discovery', 'unbounded_connection_retries'];
  const lines = [
    'model_provider = "scripted"',
    'approval_policy = "never"',
    'check_for_update_on_startup = false',
    'web_search = "disabled"',
    'analytics = { enabled = false }',
    'feedback = { enabled = false }',
    'otel = { metrics_exporter = "none" }',
    ...[...off, 'plugins'].map((feature) => `features.${feature} = false`),
    more,
    '[model_providers.scripted]',
    'name = "scripted"',
    `base_url = "${url}/v1"`,
    'env_key = "SCRIPTED_API_KEY"',
    'request_max_retries = 0',
    'stream_max_retries = 0',
  ];
  box.write(join(home, 'config.toml'), `${lines.join('\n')}\n`);
  // The scripted API stands as the proxy and tunnels nothing, so what Codex fetches regardless ends on loopback.
  return { CODEX_HOME: home, SCRIPTED_API_KEY: 'scripted-key', HTTPS_PROXY: url };
}

/**
 * Runs one turn of the real `codex exec` in a sandbox, with `play` as the model. The default model works in code mode,
 * and `gpt-5.5` calls the shell directly. `prepare` gets Codex's variables before it starts. `worker` gets each
 * exchange that offers no tools. Gives the ended session.
 */
export async function withCodex(box, options, play) {
  const { model, config, prepare, args = [], env = {}, prompt = 'Go on.', isTrusted = true } = options;
  const { access = 'workspace-write', worker = ({ answer }) => answer('ok') } = options;
  const bus = new EventEmitter();
  const exchanges = on(bus, 'exchange');
  const session = { requests: [], workerRequests: [], events: [], stderr: '' };
  const api = await responsesApi((exchange) => {
    if (toolsOf(exchange.request).length === 0)
      return session.workerRequests.push(exchange.request) && worker(exchange);
    session.requests.push(exchange.request);
    return bus.emit('exchange', exchange);
  });
  const codexEnv = { ...configureCodex(box, api.url, config), ...env };
  await prepare?.(codexEnv);
  const argv = ['exec', '--json', '--skip-git-repo-check', '--sandbox', access, ...args];
  if (model) argv.push('--model', model);
  if (isTrusted) argv.push('--dangerously-bypass-hook-trust');
  const child = spawn(codexBin, [...argv, prompt], {
    cwd: box.project,
    env: { ...box.env, ...codexEnv },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close').then(() => bus.emit('exchange', undefined));
  child.stderr.on('data', (chunk) => {
    session.stderr += chunk;
  });
  createInterface(child.stdout).on('line', (line) => session.events.push(JSON.parse(line)));

  /** The request that the model has yet to answer. */
  let open;
  let parent;
  async function advance() {
    [open] = (await exchanges.next()).value;
    if (!open) throw new Error(`Codex ended early: ${session.stderr}${JSON.stringify(session.events)}`);
  }

  Object.assign(session, {
    /** Calls a tool with an object, or a free-form tool with a string. Gives what the model is shown. */
    async call(name, input, details) {
      const id = `call_${randomUUID().slice(0, 18)}`;
      const item =
        typeof input === 'string'
          ? { type: 'custom_tool_call', input }
          : { type: 'function_call', arguments: JSON.stringify(input) };
      const startedAt = performance.now();
      open.answer([{ ...item, name, call_id: id }], details);
      await advance();
      const output = open.request.input.find((entry) => entry.call_id === id && 'output' in entry)?.output;
      return { id, ms: performance.now() - startedAt, text: textOf(output) };
    },
    /** Starts a subagent with the whole history, and plays that from here on. */
    async spawn(message) {
      const call = { type: 'function_call', namespace: 'collaboration', name: 'spawn_agent', call_id: 'call_spawn' };
      open.answer([{ ...call, arguments: JSON.stringify({ task_name: 'task', message }) }]);
      await advance();
      const first = open;
      await advance();
      const isParent = ({ request }) => request.input.some((item) => item.call_id === call.call_id && 'output' in item);
      [parent, open] = isParent(first) ? [first, open] : [open, first];
    },
    /** Runs a command in whichever way this model reaches a shell. */
    shell(cmd, more, details) {
      const input = { cmd, ...more };
      if (toolsOf(open.request).some(({ name }) => name === 'exec_command'))
        return session.call('exec_command', input, details);
      return session.call('exec', `text((await tools.exec_command(${JSON.stringify(input)})).output)`, details);
    },
  });
  try {
    await advance();
    await play(session);
  } finally {
    open?.answer('Done.');
    parent?.answer('Done.');
    const timer = setTimeout(() => child.kill('SIGKILL'), 15_000);
    await closed;
    clearTimeout(timer);
    api.close();
  }
  return session;
}
