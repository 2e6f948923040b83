import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ALL_TOOLS, asksForSummary, EMPTY_SUMMARY } from './claude.mjs';
import { messagesApi, textOf } from './messages-api.mjs';
import { pluginRoot } from './sandbox.mjs';

const PATIENCE_MS = 60_000;
const POLL_MS = 100;

/** Polls until `look` gives something, and gives that. `explain` says what was there instead. */
export async function until(look, explain = () => `${look}`) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${await explain()}`);
}

/** Answers the questions of a first start: the theme, the API key and trust in the folder. */
function onboard(box, apiKey) {
  const path = join(box.home, '.claude.json');
  const answers = {
    hasCompletedOnboarding: true,
    theme: 'dark',
    customApiKeyResponses: { approved: [apiKey], rejected: [] },
    projects: { [box.project]: { hasTrustDialogAccepted: true } },
  };
  box.write(path, JSON.stringify({ ...(existsSync(path) && JSON.parse(box.read(path))), ...answers }));
}

/**
 * Starts the real host's terminal in tmux, on a socket of the sandbox's own, and lets the caller play both the user
 * and the model. `sideRequests` are those that offer no tools or ask for a summary.
 */
export async function startTerminal(host, box, options = {}) {
  const { plugins = [pluginRoot], allow = ALL_TOOLS, args = [], env = {}, model = 'opus', columns = 200 } = options;
  const terminal = { requests: [], sideRequests: [] };
  const waiting = [];
  const api = await messagesApi((exchange) => {
    const { tools } = exchange.request;
    if (!tools?.length || asksForSummary(exchange.request))
      return terminal.sideRequests.push(exchange.request) && exchange.answer(EMPTY_SUMMARY);
    terminal.requests.push(exchange.request);
    return waiting.push(exchange);
  });
  onboard(box, api.env.ANTHROPIC_API_KEY);
  const socket = join(box.root, `tmux-${randomUUID().slice(0, 4)}`);
  const inside = { ...box.env, ...api.env, CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false', ...env };
  const tmux = async (...words) =>
    (await promisify(execFile)('tmux', ['-S', socket, '-f', '/dev/null', '-u', ...words], { env: inside })).stdout;
  const argv = ['--model', model, '--permission-mode', 'manual', ...args];
  argv.push(
    ...plugins.flatMap((folder) => ['--plugin-dir', folder]),
    ...(allow.length > 0 ? ['--allowedTools', ...allow] : []),
  );
  await tmux('new-session', '-d', '-x', `${columns}`, '-y', '60', '-c', box.project, host.bin, ...argv);
  const pid = Number(await tmux('display-message', '-p', '#{pane_pid}'));

  const screen = () => tmux('capture-pane', '-p', '-J');
  const onScreen = (wanted) => async () => `${wanted} on this screen:\n${await screen()}`;
  /** The text in the box where the user types, which is the last row that starts with the prompt's mark. */
  const typed = async () => [...(await screen()).matchAll(/^❯\s?(.*)$/gm)].at(-1)?.[1];
  const nextExchange = () => until(() => waiting[0], onScreen('a request'));

  Object.assign(terminal, {
    screen,
    press: (...keys) => tmux('send-keys', ...keys),
    /** Waits until the screen matches, and gives it. */
    sees: (pattern) => until(async () => (await screen()).match(pattern)?.input, onScreen(pattern)),
    seesNo: (pattern) => until(async () => !pattern.test(await screen()), onScreen(`the end of ${pattern}`)),
    /** Types a line and sends it. */
    async enter(line) {
      await tmux('send-keys', '-l', line);
      await until(async () => (await typed())?.startsWith(line), onScreen(`"${line}"`));
      await tmux('send-keys', 'Enter');
    },
    /** Sends a prompt, and gives the request that follows. */
    async prompt(line) {
      await terminal.enter(line);
      return (await nextExchange()).request;
    },
    /** Makes `[name, input]` tool calls in one reply, after any `before` blocks. Gives what the model is shown of each. */
    async calls(list, { before = [], ...details } = {}) {
      const uses = list.map(([name, input]) => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input }));
      await nextExchange();
      waiting.shift().answer([...before, ...uses], details);
      const blocks = (await nextExchange()).request.messages.flatMap(({ content }) => content);
      return uses.map(({ id }) => {
        const block = blocks.find(({ tool_use_id }) => tool_use_id === id);
        return { id, text: textOf(block.content), isError: Boolean(block.is_error) };
      });
    },
    call: async (name, input, details) => (await terminal.calls([[name, input]], details))[0],
    read: (name, more, details) => terminal.call('Read', { file_path: box.path(name), ...more }, details),
    bash: (command, more) => terminal.call('Bash', { command, ...more }),
    /** Ends the turn with these words, and waits until the host is idle. */
    async say(words, details) {
      await nextExchange();
      waiting.shift().answer(words, details);
      await until(async () => (await screen()).includes(words), onScreen(`"${words}"`));
      await terminal.seesNo(/esc to interrupt/);
    },
    /** Hangs up, and waits until the host has written its transcript and gone. */
    async close() {
      await tmux('kill-server');
      await until(async () => !/^[^Z]/.test((await box.exec('ps', ['-o', 'stat=', '-p', `${pid}`])).stdout));
      api.close();
    },
  });
  await terminal.sees(/^❯/m).catch(async (error) => {
    await terminal.close();
    throw error;
  });
  return terminal;
}

/** Runs `play` against a started terminal, and ends it whatever happens. Gives the ended terminal. */
export async function withTerminal(host, box, options, play) {
  const terminal = await startTerminal(host, box, options);
  try {
    await play(terminal);
  } finally {
    await terminal.close();
  }
  return terminal;
}
