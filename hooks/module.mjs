// src/condense/large.ts
var isLargeFile = (size, settings) => size.lineCount > settings.min_lines || size.bytes > settings.min_bytes;

// src/condense/mentions.ts
var mentions = (command, path) => command.includes(path.match(/[\w.-]*$/)?.[0] ?? path);
var MARKER_SHAPE = /(?<![\w-])\d+-\d+ \S.*|\[shunt\] .*/g;
var mayHoldMarker = (text) => text.search(MARKER_SHAPE) >= 0;

// src/hosts/claude/filter.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};
var isExactRead = ({ offset, limit, allow_large }) => offset !== void 0 || limit !== void 0 || String(allow_large) === "true";
function recordFacts(tool, record) {
  const { type, file, isImage, interrupted, backgroundTaskId } = fieldsOf(record);
  if (tool !== "Read") return isImage || interrupted || backgroundTaskId ? void 0 : {};
  if (type === "file_unchanged") return { isUnchanged: true };
  const { totalLines, notText } = fieldsOf(file);
  return type === "text" && (!notText || notText === "not_utf8") ? { totalLines: Number(totalLines) } : void 0;
}
var namesWatched = ({ watched }, { file_path, command, path }) => {
  const target = file_path ?? command ?? path;
  return typeof target === "string" && watched.some((each) => mentions(target, each));
};
function interestIn(call, filter) {
  const { tool, input, text, totalLines = 0 } = call;
  if (filter.mode === "condense") {
    const limit = tool === "Read" ? filter.min_bytes : filter.output_min_bytes;
    const bytes = text.length * 3 > limit ? new TextEncoder().encode(text).length : text.length;
    const isLarge = tool === "Read" ? !isExactRead(input) && isLargeFile({ lineCount: totalLines, bytes }, filter) : bytes > limit || text.startsWith("<persisted-output>");
    if (isLarge) return "decide";
  }
  if (!namesWatched(filter, input)) return void 0;
  return call.isUnchanged ? "decide" : "note";
}
function writtenText({ content, new_string, new_source, command, edits }) {
  const texts = Array.isArray(edits) ? edits.map((edit) => fieldsOf(edit).new_string) : [];
  return [content, new_string, new_source, command, ...texts].filter((text) => typeof text === "string").join("\n");
}
function mayRefuse(tool, input, filter) {
  if (filter.mode === "off") return false;
  if (filter.mode === "redirect" && (tool === "Read" || tool === "Bash")) return true;
  return filter.hasViews && (tool === "Write" || mayHoldMarker(writtenText(input)));
}

// src/hosts/claude/recent.ts
var RECENT_CALLS = 6;
var MAX_TEXT_LENGTH = 3e4;
function recentOf(messages) {
  const lastText = (role) => [messages.findLast((message) => message.role === role && message.text.trim())?.text ?? []].flat();
  const short = (texts) => texts.slice(-RECENT_CALLS).map((text) => text.slice(0, MAX_TEXT_LENGTH));
  const queries = messages.flatMap(({ toolUses }) => toolUses.map(({ input }) => input.pattern ?? input.command));
  return {
    words: short([...lastText("user"), ...lastText("assistant")]),
    queries: short(queries.filter((query) => typeof query === "string")),
    results: short(messages.flatMap(({ toolResults = [] }) => toolResults.map(({ text = "" }) => text)))
  };
}

// src/hosts/module/script.ts
var SCRIPT_TIMEOUT_MS = 6e4;
var FAULT_TIMEOUT_MS = 5e3;
var RECENT_MESSAGES = 60;
var NOTHING = { mode: "off", min_lines: 0, min_bytes: 0, output_min_bytes: 0, watched: [], hasViews: false };
var NO_NODE = "shunt could not run Node, so it is changing nothing. Put Node 20 or later on PATH, then run /shunt doctor.";
var filters = /* @__PURE__ */ new Map();
var config;
var hasAnswered = false;
var hasWarned = false;
var unfinished = Promise.resolve();
async function readConfig($, path) {
  return $.fs.read(path).catch(() => "");
}
async function placeOf($, agent, event) {
  const [session, cwd, project, model, info, usage, agents, messages] = await Promise.all([
    $.session.id(),
    $.session.cwd(),
    $.session.root(),
    $.session.model(),
    $.session.info(),
    $.session.usage(),
    agent ? $.agent.list() : [],
    event.type === "after" ? $.session.messages({ agentId: agent, last: RECENT_MESSAGES }) : []
  ]);
  const own = agents.find(({ id }) => id === agent);
  return {
    session,
    agent,
    agentType: own?.type,
    cwd: own?.cwd ?? cwd,
    project,
    transcriptPath: info.transcriptPath,
    model: own?.model ?? model,
    contextTokens: agent ? own?.tokenCount : usage.context.tokens,
    recent: recentOf(Array.isArray(messages) ? messages : [])
  };
}
async function runScript($, place, event, timeoutMs) {
  const argv = ["node", `${$.plugin.root}/hooks/hook.mjs`, "module"];
  const run = await $.process.run(argv, { stdin: JSON.stringify({ place, event }), timeoutMs, cwd: $.plugin.root });
  if (run.exitCode !== 0 || !run.stdout) throw new Error(`The hook script ended with status ${run.exitCode}.`);
  return JSON.parse(run.stdout);
}
async function exchange($, place, event, timeoutMs) {
  try {
    const reply = await runScript($, place, event, timeoutMs);
    hasAnswered = true;
    config ??= { path: reply.configPath, text: await readConfig($, reply.configPath) };
    filters.set(place.agent, reply.filter);
    return reply;
  } catch (error) {
    if (!filters.has(place.agent)) filters.set(place.agent, NOTHING);
    if (hasAnswered && event.type !== "fault") {
      const message = error instanceof SyntaxError ? "The hook script gave a broken reply." : error.message;
      await exchange($, place, { type: "fault", during: event.type, message }, FAULT_TIMEOUT_MS);
    } else if (!hasWarned) {
      hasWarned = true;
      $.ui.log(NO_NODE);
    }
    return void 0;
  }
}
async function ask($, agent, event, timeoutMs = SCRIPT_TIMEOUT_MS) {
  const [place] = await Promise.all([placeOf($, agent, event), unfinished]);
  return exchange($, place, event, timeoutMs);
}
function tell($, agent, event) {
  unfinished = ask($, agent, event).catch(() => void 0);
}
async function endSession() {
  await unfinished;
  filters.clear();
}
var lastFilter = (agent) => filters.get(agent);
async function filterFor($, agent) {
  const text = config && await readConfig($, config.path);
  if (config && text !== void 0 && text !== config.text) {
    config.text = text;
    filters.clear();
  }
  if (!filters.has(agent)) await ask($, agent, { type: "filter" });
  return filters.get(agent) ?? NOTHING;
}

// src/hosts/module/calls.ts
var WRITES = /^(Write|Edit|MultiEdit|NotebookEdit)$/;
var MAX_PENDING = 200;
var pending = /* @__PURE__ */ new Map();
function onlyText(content) {
  if (typeof content === "string") return content;
  const blocks = Array.isArray(content) ? content.map(fieldsOf) : [];
  return blocks.length > 0 && blocks.every(({ type }) => type === "text") ? blocks.map(({ text }) => text).join("\n") : void 0;
}
async function replacementFor($, agent, block) {
  const ended = pending.get(String(block.tool_use_id));
  pending.delete(String(block.tool_use_id));
  const text = onlyText(block.content);
  if (!ended || text === void 0) return void 0;
  const call = { ...ended.call, text, isError: block.is_error === true };
  const interest = interestIn(call, ended.filter);
  if (interest === "note") tell($, agent, { type: "after", call });
  return interest === "decide" ? (await ask($, agent, { type: "after", call }))?.text : void 0;
}
function registerCalls(on) {
  on(
    "tool.call",
    { tool: /^(Read|Bash|Grep|Glob|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$/ },
    async ($, e, next) => {
      const { tool, tool_use_id: id = "", agentId, ...input } = e;
      const checked = filterFor($, agentId);
      const known = (WRITES.test(tool) ? void 0 : lastFilter(agentId)) ?? await checked;
      if (!tool.startsWith("mcp__") && mayRefuse(tool, input, known)) {
        const refusal = (await ask($, agentId, { type: "before", call: { id, tool, input } }))?.refusal;
        if (refusal) return { deny: refusal };
      }
      const [outcome, filter] = await Promise.all([next(e), checked]);
      const facts = WRITES.test(tool) ? void 0 : recordFacts(tool, outcome.result);
      if (facts) pending.set(id, { call: { id, tool, input, ...facts }, filter });
      if (pending.size > MAX_PENDING) pending.delete(pending.keys().next().value ?? "");
      return outcome;
    }
  );
  on("session.append", { door: "tool-result" }, async ($, e, next) => {
    const { content } = e.message;
    const texts = await Promise.all(content.map((block) => replacementFor($, e.agentId, block)));
    if (texts.every((text) => text === void 0)) return next(e);
    const replaced = content.map((block, index) => ({ ...block, ...texts[index] && { content: texts[index] } }));
    const stored = await next({ ...e, message: { ...e.message, content: replaced } });
    for (const [index, { tool_use_id }] of content.entries()) {
      const kept = stored.message?.content.find((block) => block.tool_use_id === tool_use_id);
      const isIgnored = texts[index]?.includes("[shunt]") && !onlyText(kept?.content)?.includes("[shunt]");
      if (isIgnored) tell($, e.agentId, { type: "ignored", callId: String(tool_use_id) });
    }
    return stored;
  });
}

// src/hosts/module/delegate.ts
function registerDelegate(_on) {
}

// src/hosts/module/shed.ts
function registerShed(_on) {
}

// src/hosts/module/register.ts
function register(on) {
  registerShed(on);
  registerDelegate(on);
  registerCalls(on);
  on("session.start", async ($, e, next) => {
    const shell = await $.process.run(["sh", "-c", "echo $PPID"]).catch(() => void 0);
    if (shell) await $.env.set("SHUNT_PID", shell.stdout.trim());
    await ask($, void 0, { type: "start", hostVersion: (await $.session.version()).version });
    return next(e);
  });
  on("turn.start", async ($, e, next) => {
    await filterFor($, e.agentId);
    return next(e);
  });
  on("classic.SessionStart", { source: "fork" }, async ($, e, next) => {
    await ask($, void 0, { type: "forked" });
    return next(e);
  });
  on("session.end", async (_$, e, next) => {
    await endSession();
    return next(e);
  });
  on("session.compact", async ($, e, next) => {
    const outcome = await next(e);
    if (e.trigger !== "precompute" && outcome.skip === void 0) await ask($, e.agentId, { type: "compacted" });
    return outcome;
  });
  on("command.run", { command: "shunt:shunt" }, async ($, e) => {
    const answer = await ask($, void 0, { type: "command", args: e.args });
    return { text: answer?.text ?? NO_NODE, isTextDisplayOnly: true };
  });
}
export {
  register
};
