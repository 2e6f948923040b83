// src/base/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/conversation/call.ts
var isExactRead = ({ offset, limit, allow_large }) => offset !== void 0 || limit !== void 0 || String(allow_large) === "true";
function recordFacts(tool, record) {
  const { type, file, isImage, interrupted, backgroundTaskId } = fieldsOf(record);
  if (tool !== "Read") return isImage || interrupted || backgroundTaskId ? void 0 : {};
  if (type === "file_unchanged") return { isUnchanged: true };
  const { totalLines, notText } = fieldsOf(file);
  return type === "text" && (!notText || notText === "not_utf8") ? { totalLines: Number(totalLines) } : void 0;
}
function writtenText({ content, new_string, new_source, command, edits }) {
  const texts = Array.isArray(edits) ? edits.map((edit) => fieldsOf(edit).new_string) : [];
  return [content, new_string, new_source, command, ...texts].filter((text) => typeof text === "string").join("\n");
}

// src/config/thresholds.ts
var isLargeFile = (size, settings) => size.lineCount > settings.min_lines || size.bytes > settings.min_bytes;

// src/conversation/mentions.ts
var mentions = (command, path) => command.includes(path.match(/[\w.-]*$/)?.[0] ?? path);
var namesOriginal = (text) => /tool-results[/\\]shunt[/\\]/.test(text);
var MARKER_SHAPE = /(?<![\w-])\d+-\d+ \S.*|\[shunt\] .*/g;
var mayHoldMarker = (text) => text.search(MARKER_SHAPE) >= 0;

// src/engine/filter.ts
var namesWatched = ({ watched }, { file_path, command, path }) => {
  const target = file_path ?? command ?? path;
  return typeof target === "string" && (namesOriginal(target) || watched.some((each) => mentions(target, each)));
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
function mayRefuse(tool, input, filter) {
  if (filter.mode === "off") return false;
  if (filter.mode === "redirect" && (tool === "Read" || tool === "Bash")) return true;
  const text = writtenText(input);
  const mayOverwrite = tool === "Write" || tool === "Bash" && /[^2&]>|\btee |--target/.test(text) && namesWatched(filter, input);
  return filter.hasViews && (mayOverwrite || mayHoldMarker(text));
}

// src/conversation/recent.ts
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

// src/hosts/claude/reply-mark.ts
var REPLY_MARK = "shunt:";
function replyIn(printed) {
  const start = printed.indexOf(REPLY_MARK);
  const end = printed.indexOf("\n", start);
  return start >= 0 && end >= 0 ? printed.slice(start + REPLY_MARK.length, end) : void 0;
}

// src/hosts/claude/module/resident.ts
var resident;
function scriptOf($) {
  return `${$.plugin.root}/hooks/hook.mjs`;
}
var pid;
function hostPid($) {
  pid ??= $.process.run(["sh", "-c", "echo $PPID"]).then(
    ({ stdout }) => stdout.trim(),
    () => ""
  );
  return pid;
}
async function surroundings($) {
  return { cwd: $.plugin.root, env: { CLAUDE_PID: await hostPid($) } };
}
async function open($) {
  try {
    const { token } = await $.process.open({ argv: ["node", scriptOf($), "serve"], ...await surroundings($) });
    return { token, isBusy: false };
  } catch {
    return void 0;
  }
}
async function retire($) {
  const leaving = resident;
  resident = void 0;
  const token = (await leaving)?.token;
  if (token) await $.process.end({ token }).catch(() => void 0);
}
async function converse($, token, request) {
  await $.process.send({ token, text: `${request}
` });
  let printed = "";
  while (replyIn(printed) === void 0) {
    const piece = await $.process.read({ token });
    if (piece.exit) return void 0;
    if (piece.stream === "stdout") printed += piece.text;
  }
  return replyIn(printed);
}
async function askResident($, own, request, timeoutMs) {
  let isLate = false;
  own.isBusy = true;
  const timer2 = $.clock.after(timeoutMs, async () => {
    isLate = true;
    await $.process.close({ token: own.token });
  });
  const reply = await converse($, own.token, request).catch(() => void 0);
  timer2.cancel();
  own.isBusy = false;
  if (reply === void 0 && await resident === own) await retire($);
  if (isLate) throw new Error(`The hook script took more than ${timeoutMs} ms.`);
  return reply;
}
async function runScript($, request, timeoutMs) {
  resident ??= open($);
  const own = await resident;
  const reply = own && !own.isBusy ? await askResident($, own, request, timeoutMs) : void 0;
  if (reply !== void 0) return reply;
  const run = await $.process.run(["node", scriptOf($), "module"], {
    stdin: request,
    timeoutMs,
    ...await surroundings($)
  });
  const printed = replyIn(run.stdout);
  if (!printed) throw new Error(`The hook script ended with status ${run.exitCode} and no reply.`);
  return printed;
}

// src/hosts/claude/module/script.ts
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
async function loopInfoOf($, agent, event) {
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
async function exchange($, loop, event, timeoutMs) {
  try {
    const reply = JSON.parse(await runScript($, JSON.stringify({ loop, event }), timeoutMs));
    if (reply.shouldRetire) await retire($);
    if (!hasAnswered) await $.env.set("SHUNT_PID", await hostPid($));
    hasAnswered = true;
    config ??= { path: reply.configPath, text: await readConfig($, reply.configPath) };
    filters.set(loop.agent, reply.filter);
    return reply;
  } catch (error) {
    if (!filters.has(loop.agent)) filters.set(loop.agent, NOTHING);
    if (!hasAnswered) return void 0;
    if (event.type !== "fault") {
      const message = error instanceof SyntaxError ? "The hook script gave a broken reply." : error.message;
      await exchange($, loop, { type: "fault", during: event.type, message }, FAULT_TIMEOUT_MS);
    } else if (!hasWarned) {
      hasWarned = true;
      $.ui.log(NO_NODE);
    }
    return void 0;
  }
}
async function ask($, agent, event, timeoutMs = SCRIPT_TIMEOUT_MS) {
  const [loop] = await Promise.all([loopInfoOf($, agent, event), unfinished]);
  return exchange($, loop, event, timeoutMs);
}
function tell($, agent, event) {
  unfinished = ask($, agent, event).catch(() => void 0);
}
async function endSession() {
  await unfinished;
  filters.clear();
}
async function restart($) {
  filters.clear();
  await retire($);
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

// src/hosts/claude/module/calls.ts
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

// src/base/text.ts
var grouped = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
var counted = (value, noun, plural = `${noun}s`) => `${grouped(value)} ${value === 1 ? noun : plural}`;

// src/levers/delegate/citations.ts
var FENCE = /^\s*(```|~~~)[^`]*$/;
var SPAN = /(``(?:[^`]|`(?!`)){1,500}``|`[^`]{1,500}`)/;
var NUMBERS = String.raw`~?\d(?:,?\d){0,9}(?:(?: ?[-–] ?|, | to |,? and )L?\d(?:,?\d){0,9}){0,20}`;
var LINE_CLAIM = new RegExp(
  String.raw`(?:\b(?:[Ll]ines?|LINES?|[Ll]n\.?):? ?#?|\bL|(?<=[^\s\d:]|\.\w{1,9}):)${NUMBERS}\b`,
  "g"
);
var WORD = /[\p{L}\p{N}_]/u;
var joins = (left, right) => WORD.test(left ?? "") && WORD.test(right ?? "");
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function placesOf(quote, sources) {
  const places = [];
  for (const { name, text } of sources) {
    for (let at = text.indexOf(quote); at !== -1; at = text.indexOf(quote, at + 1)) {
      if (joins(text[at - 1], quote[0]) || joins(quote.at(-1), text[at + quote.length])) continue;
      if (places.push({ quote, path: name, line: lineAt(text, at) }) > 1) return places;
    }
  }
  return places;
}
function cite(answer, sources) {
  const citations = [];
  let unverifiedCount = 0;
  const known = /* @__PURE__ */ new Map();
  const names = new Set(sources.flatMap(({ name }) => [name, name.split("/").at(-1) ?? name]));
  const unverified = (why = "") => {
    unverifiedCount++;
    return ` (unverified${why})`;
  };
  function noteOn(raw) {
    const quote = raw.trim();
    if (!quote || names.has(quote)) return "";
    const places = known.get(quote) ?? placesOf(quote, sources);
    known.set(quote, places);
    const [place, other] = places;
    if (!place || other) return unverified(other ? ": in several places" : ": not found");
    citations.push(place);
    return ` (${place.path}:${place.line})`;
  }
  const markClaims = (prose) => prose.replace(LINE_CLAIM, (claim, at) => {
    const before = prose.slice(Math.max(0, at - 260), at);
    const isPlace = !claim.startsWith(":") || /\.[a-z]\w{0,9}$/i.test(before) || [...names].some((name) => before.endsWith(name));
    return isPlace ? claim + unverified() : claim;
  });
  const markLine = (line) => line.split(SPAN).map((piece, index) => index % 2 ? piece + noteOn(piece.replace(/^``?|``?$/g, "")) : markClaims(piece)).join("");
  const rows = [];
  let block;
  for (const line of answer.trim().split(/\r?\n/)) {
    const isFence = FENCE.test(line);
    if (!isFence) rows.push(block ? line : markLine(line));
    else rows.push(block ? `${line}
${noteOn(block.join("\n")).trim()}` : line);
    if (isFence) block = block ? void 0 : [];
    else block?.push(line);
  }
  if (block) rows.push(noteOn(block.join("\n")).trim());
  return { text: rows.join("\n"), citations, unverifiedCount };
}

// src/levers/delegate/reading.ts
var MAX_NAMED = 4;
function namesOf(sources) {
  const names = sources.map(({ name, piece }) => piece ? `${name} (piece ${piece})` : name);
  return names.length > MAX_NAMED ? `${counted(names.length, "file")}, ${names[0]} to ${names.at(-1)}` : names.join(", ");
}
function readingOf(files, exchanges, isChecked) {
  const parts = exchanges.map(({ reply, about }) => {
    const cited = isChecked ? cite(reply.text, files) : { text: reply.text.trim(), citations: [], unverifiedCount: 0 };
    return exchanges.length > 1 ? { ...cited, text: `From ${about}:
${cited.text}` } : cited;
  });
  const answer = parts.map(({ text }) => text).join("\n");
  const checks = isChecked ? "shunt looked up each quote; the rest is unchecked." : "None of it is checked.";
  return {
    answer,
    shown: `[shunt] The worker's words on ${namesOf(files)}. ${checks}
${answer}`,
    citations: parts.flatMap(({ citations }) => citations),
    unverifiedCount: parts.reduce((sum, { unverifiedCount }) => sum + unverifiedCount, 0)
  };
}

// src/worker/transport.ts
var NO_USAGE = { inputTokens: 0, outputTokens: 0 };
var failed = (failure, usage = NO_USAGE) => ({ ...usage, text: "", failure });
var answered = (text, usage) => text.trim() ? { ...usage, text } : failed({ cause: "empty" }, usage);
function causeOfStatus(status) {
  if (status === 401 || status === 403) return "login";
  if (status === 429) return "rate-limit";
  if (status >= 500) return "overload";
  return status >= 400 ? "rejected" : "nonsense";
}
var usageOf = (usage, model) => ({
  model,
  inputTokens: (usage?.input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0),
  outputTokens: usage?.output_tokens ?? 0
});

// src/worker/host.ts
function failureOf({ reason, status, error }) {
  if (reason === "aborted") return { cause: "timeout" };
  if (reason === "empty-reply") return { cause: "empty" };
  if (status) return { cause: causeOfStatus(status), detail: `status ${status}` };
  return { cause: error === "authentication_failed" ? "login" : "unreachable", detail: error };
}
async function askHost($, request) {
  try {
    const completion = await $.model.complete({ ...request, effort: "low" });
    const usage = usageOf(completion.usage, completion.model);
    if (!completion.isAnswered) return failed(failureOf(completion), usage);
    if (usage.outputTokens >= request.maxTokens) return failed({ cause: "cut-off" }, usage);
    return answered(completion.text ?? "", usage);
  } catch (error) {
    return failed({ cause: "rejected", detail: error.message });
  }
}

// src/hosts/claude/module/delegate.ts
var SCRIPT_TIMEOUT_MS2 = 6e5;
async function objectionTo($, name, cwd) {
  const folders = [];
  for (const part of (name.startsWith("/") ? name : `${cwd}/${name}`).split("/")) {
    if (part === "..") folders.pop();
    else if (part && part !== ".") folders.push(part);
  }
  const path = `/${folders.join("/")}`;
  const realPath = (await $.fs.stat(path, { resolve: true }).catch(() => void 0))?.realPath;
  for (const file_path of /* @__PURE__ */ new Set([path, realPath ?? path])) {
    const { decision, reason, rule } = await $.tool.check({ tool: "Read", input: { file_path } });
    if (decision === "deny") return `reading ${name} is denied${rule ? ` by the rule ${rule}` : `: ${reason}`}`;
    if (decision !== "allow") return `reading ${name} needs the user's permission, which a Read of it asks for`;
  }
  return realPath ? void 0 : `${name} does not exist`;
}
async function askScript($, agent, payload) {
  const answer = await ask($, agent, { type: "delegate", payload }, SCRIPT_TIMEOUT_MS2);
  if (!answer) return { error: NO_NODE };
  return answer.payload ?? { error: "shunt met a fault. /shunt doctor shows it." };
}
async function follow($, agent, { calls, files, isChecked, spared }) {
  const exchanges = await Promise.all(
    calls.map(async ({ key, about, request, cached }) => ({
      key,
      about,
      reply: cached ?? await askHost($, request),
      isCached: cached !== void 0
    }))
  );
  const { shown } = readingOf(files, exchanges, isChecked);
  const payload = { stage: "book", exchanges, spared, shown };
  if (exchanges.some(({ reply }) => reply.failure)) return askScript($, agent, payload);
  tell($, agent, { type: "delegate", payload });
  return { text: shown };
}
async function answerTool($, { question, paths, agentId }) {
  const isList = Array.isArray(paths) && paths.length > 0 && paths.every((path) => typeof path === "string");
  if (typeof question !== "string" || !question.trim() || !isList)
    return { error: "It takes a question and a list of paths." };
  const agents = agentId ? await $.agent.list() : [];
  const named = agents.find(({ id }) => id === agentId)?.cwd ?? await $.session.cwd();
  const cwd = (await $.fs.stat(named, { resolve: true })).realPath ?? named;
  const objections = (await Promise.all(paths.map((name) => objectionTo($, name, cwd)))).filter(Boolean);
  if (objections.length > 0) return { error: `Nothing was sent: ${objections.join("; ")}.` };
  const plan = await askScript($, agentId, { stage: "plan", question, paths });
  return "calls" in plan ? follow($, agentId, plan) : plan;
}
async function serve($, call) {
  const ending = await answerTool($, call).catch((error) => ({ error: error.message }));
  return "text" in ending ? { result: ending.text } : { deny: `[shunt] ${ending.error}` };
}
function registerDelegate(on) {
  on("session.start", { cwd: /./ }, async ($, e, next) => {
    await $.tool.register({
      name: "read",
      description: "A cheap model answers from large files, with checked citations. Not for edits or debugging.",
      inputSchema: {
        type: "object",
        properties: { question: { type: "string" }, paths: { type: "array", items: { type: "string" } } },
        required: ["question", "paths"]
      },
      isDeferred: false,
      isReadOnly: true,
      isConcurrencySafe: true
    });
    return next(e);
  });
  on("tool.call", { tool: "mcp__shunt__read" }, async ($, e, next) => {
    const { decision, rule, plugin, ceiling } = await $.tool.check({
      tool: e.tool,
      input: { question: e.question, paths: e.paths }
    });
    const isRuled = decision === "deny" || decision === "ask" && Boolean(rule ?? plugin ?? ceiling);
    return isRuled ? next(e) : serve($, e);
  });
  on("tool.run", { tool: "mcp__shunt__read" }, ($, e) => serve($, e));
}

// src/levers/shed/limits.ts
var RECENT_REQUESTS = 6;
var MIN_TOKENS = 100;
var MIN_FREED_TOKENS = 4e3;
var oldCalls = ({ calls, requestCount }) => calls.filter(({ request }) => request < requestCount - RECENT_REQUESTS);
function mostFreedTokens(conversation) {
  const texts = oldCalls(conversation).flatMap(({ text, input, canRebuildResult, canRebuildInput }) => [
    canRebuildResult ? text : "",
    ...canRebuildInput ? Object.values(input).filter((value) => typeof value === "string") : []
  ]);
  const tokens = texts.map((text) => new TextEncoder().encode(text).length / 2);
  return tokens.reduce((sum, count) => sum + (count > MIN_TOKENS ? count : 0), 0);
}

// src/hosts/claude/module/shed/rows.ts
var TOKEN_COUNT = /^<system-reminder>\s*<total_tokens>[^<]*<\/total_tokens>\s*<\/system-reminder>$/;
var idsOf = (rows) => rows.flatMap(({ toolUses }) => toolUses.map((use) => use.tool_use_id));
var wordsOf = (rows) => rows.map(({ text }) => text).join("");
var resultsIn = (rows) => new Map(rows.flatMap(({ toolResults = [] }) => toolResults).map((result) => [result.tool_use_id, result]));
function runsOf(rows) {
  const runs = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (row.role === "assistant" && run?.[0]?.role === "assistant") run.push(row);
    else runs.push([row]);
  }
  return runs;
}
function additionTo(content, text) {
  if (text === void 0) return void 0;
  const blocks = Array.isArray(content) ? content.map(fieldsOf) : [{ type: "text", text: content ?? "" }];
  if (blocks.some((block) => block.type !== "text")) return void 0;
  const sent = blocks.map((block) => block.text).join("\n").trim();
  const own = text.trim();
  const added = sent.startsWith(own) ? sent.slice(own.length).trim() : void 0;
  if (!added) return added;
  return TOKEN_COUNT.test(added) ? `

${added}` : void 0;
}
function rebuildable({ rows, sent }) {
  const results = resultsIn(rows);
  const blocks = sent.flatMap(({ content }) => content.every(({ type }) => type === "tool_result") ? content : []);
  return new Map(
    blocks.flatMap(({ tool_use_id, content }) => {
      const id = String(tool_use_id);
      const addition = additionTo(content, results.get(id)?.text);
      return addition === void 0 ? [] : [[id, addition]];
    })
  );
}
function isPlainResponse(content, ids, run) {
  const words = content[0]?.type === "text" && !content[0].citations ? [content[0].text] : [];
  return content.length === words.length + ids.length && run.every(({ text, toolUses }) => text || toolUses.length > 0) && idsOf(run).join() === ids.join() && wordsOf(run) === words.join();
}
function conversationOf(transcript) {
  const { rows, sent } = transcript;
  const results = resultsIn(rows);
  const bare = rebuildable(transcript);
  const uses = new Map(rows.flatMap(({ toolUses }) => toolUses).map((use) => [use.tool_use_id, use]));
  const runs = new Map(runsOf(rows).map((run) => [idsOf(run)[0], run]));
  const responses = sent.filter(({ role }) => role === "assistant");
  const calls = responses.flatMap(({ content }, request) => {
    const ids = content.flatMap(({ type, id }) => type === "tool_use" ? String(id) : []);
    const canRebuildInput = ids.every((id) => bare.has(id)) && isPlainResponse(content, ids, runs.get(ids[0]) ?? []);
    return ids.flatMap((id) => {
      const [use, result] = [uses.get(id), results.get(id)];
      if (!use || !result) return [];
      const [{ tool, input }, { text, isError }] = [use, result];
      return { id, tool, input, text, isError, request, canRebuildResult: bare.has(id), canRebuildInput };
    });
  });
  return { calls, requestCount: responses.length };
}
function rebuilt(transcript, { results, inputs }) {
  const additions = rebuildable(transcript);
  return runsOf(transcript.rows).flatMap((run) => {
    if (idsOf(run).some((id) => inputs[id])) {
      const toolUses = run.flatMap((row) => row.toolUses).map(({ tool_use_id, tool, input }) => ({ tool_use_id, tool, input: inputs[tool_use_id] ?? input }));
      return [{ role: "assistant", text: wordsOf(run), toolUses }];
    }
    return run.map((row) => {
      if (!row.toolResults?.some(({ tool_use_id }) => results[tool_use_id])) return row;
      const toolResults = row.toolResults.map(({ tool_use_id, text, isError }) => ({
        tool_use_id,
        text: (results[tool_use_id] ?? text) + (additions.get(tool_use_id) ?? ""),
        isError
      }));
      return { role: "user", text: row.text, toolUses: [], toolResults };
    });
  });
}

// src/hosts/claude/module/shed/compaction.ts
var OWN_INSTRUCTIONS = /\[shunt shed: (asked|idle)\]/;
var FAILED = "Nothing was shed, because of a fault that `/shunt doctor` shows.";
var news;
async function readTranscript($, rows) {
  return { rows: rows ?? await $.session.messages(), sent: await $.session.messages({ as: "api" }) };
}
async function readConversation($, rows) {
  return conversationOf(await readTranscript($, rows));
}
async function askShed($, payload) {
  return (await ask($, void 0, { type: "shed", payload }))?.payload;
}
async function weigh($, step, occasion, { calls, requestCount }) {
  const [{ version }, { promptCache }] = await Promise.all([$.session.version(), $.session.usage()]);
  const conversation = { calls: [...calls], requestCount };
  return askShed($, { step, occasion, hostVersion: version, cache: promptCache, conversation });
}
function tellNews($) {
  if (news) $.ui.log(news);
  news = void 0;
}
function startShed($, occasion) {
  $.clock.after(
    0,
    () => $.command.run({ command: "compact", args: `[shunt shed: ${occasion}]` }).then(
      () => tellNews($),
      (error) => $.ui.log(`Nothing was shed: the host would not compact (${String(error)}).`)
    )
  );
}
async function shedRows($, occasion, rows) {
  const transcript = await readTranscript($, rows);
  const reply = await weigh($, "keep", occasion, conversationOf(transcript));
  if (!reply?.changes) return { skip: reply?.action === "offer" ? "Nothing was shed." : reply?.text ?? FAILED };
  const messages = rebuilt(transcript, reply.changes);
  news = reply.text;
  return { messages };
}

// src/hosts/claude/module/shed/offer.ts
var offer;
function setOffer($, text) {
  if (text === offer) return;
  offer = text;
  $.ui.invalidate("ui.render");
}
async function accept($, choice) {
  setOffer($, void 0);
  if (choice !== "now") {
    const reply = await askShed($, { step: "choose", setting: choice });
    $.ui.log(reply?.text ?? FAILED);
    if (!reply) return;
  }
  if (choice !== "off") startShed($, "asked");
}
function drawOffer($, event) {
  if (!offer) return void 0;
  const { Box, Text, Button } = $.ui.resolve(event);
  return h(
    Box,
    { flexDirection: "column" },
    h(Text, { dimColor: true }, offer),
    h(
      Box,
      { gap: 2 },
      h(Text, { dimColor: true }, "ctrl+x tab, then"),
      h(Button, { label: "shed now", hotkey: "s", plain: true, onPress: () => accept($, "now") }),
      h(Button, { label: "always", hotkey: "a", plain: true, onPress: () => accept($, "cold") }),
      h(Button, { label: "never", hotkey: "n", plain: true, onPress: () => accept($, "off") }),
      h(Text, { dimColor: true }, "(or /shunt shed)")
    )
  );
}

// src/hosts/claude/module/shed/watch.ts
var SETTLE_MS = 1500;
var timer;
var epoch = 0;
var setting;
var weighedTokens = 0;
var weighedCold;
function forgetSetting() {
  setting = void 0;
  weighedTokens = 0;
}
function stopWatching($) {
  epoch++;
  timer?.cancel();
  setOffer($, void 0);
}
function lookIn($, ms) {
  timer?.cancel();
  timer = $.clock.after(ms, () => look($));
}
function startWatching($) {
  lookIn($, SETTLE_MS);
}
async function look($) {
  const startedIn = epoch;
  const [{ promptCache }, { state }, session] = await Promise.all([
    $.session.usage(),
    $.session.info(),
    $.session.id()
  ]);
  if (state && state.status !== "idle") return;
  const isWarm = promptCache !== void 0 && (promptCache.isWarm || promptCache.expiresAt === void 0);
  if (isWarm && promptCache.expiresAt) lookIn($, Math.max(SETTLE_MS, promptCache.expiresAt - await $.clock.now()));
  if (isWarm && setting !== void 0 && setting !== "pays") return;
  const conversation = await readConversation($);
  const tokens = mostFreedTokens(conversation);
  const key = `${session} ${conversation.requestCount} ${promptCache?.expiresAt}`;
  weighedTokens = Math.min(weighedTokens, tokens);
  if (isWarm ? tokens - weighedTokens < MIN_FREED_TOKENS : tokens < MIN_FREED_TOKENS || key === weighedCold) return;
  const reply = await weigh($, "look", "idle", conversation);
  setting = reply?.setting;
  if (epoch !== startedIn) return;
  if (isWarm) weighedTokens = tokens;
  else if (reply?.warmForMs) lookIn($, reply.warmForMs + SETTLE_MS);
  else weighedCold = key;
  if (reply?.action === "offer") setOffer($, reply.text);
  if (reply?.action === "shed") startShed($, "idle");
}

// src/hosts/claude/module/shed.ts
var REDRAW_MS = 500;
var FOLLOWS = "The shed follows as a compaction, unless the session ends first, as a one-shot `claude -p` does.";
var SHED_COMMAND = /^shed(\s+--dry-run)?$/;
function registerCompactions(on) {
  on(
    "session.compact",
    { instructions: /\[shunt shed: / },
    async ($, e) => shedRows($, e.instructions?.match(OWN_INSTRUCTIONS)?.[1] === "idle" ? "idle" : "asked", e.messages)
  ).catch(async ($) => {
    tell($, void 0, { type: "fault", during: "shed", message: "The compaction hook failed or ran out of time." });
    return { skip: FAILED };
  });
  on("session.compact", { trigger: /^(auto|precompute)$/ }, async ($, e, next) => {
    const conversation = e.agentId ? void 0 : await readConversation($, e.messages);
    if (!conversation || mostFreedTokens(conversation) < MIN_FREED_TOKENS) return next(e);
    if (e.trigger === "precompute") {
      const reply = await weigh($, "look", "full", conversation);
      return reply?.action === "shed" ? { skip: "shunt will shed stale output instead." } : next(e);
    }
    const outcome = await shedRows($, "full", e.messages);
    if (outcome.skip !== void 0) return next(e);
    $.clock.after(REDRAW_MS, () => tellNews($));
    return outcome;
  });
}
function registerShed(on) {
  registerCompactions(on);
  on("command.run", { command: "shunt:shunt" }, async ($, e, next) => {
    forgetSetting();
    const [isShed, isDryRun] = e.args.trim().match(SHED_COMMAND) ?? [];
    if (!isShed) return next(e);
    const reply = await weigh($, isDryRun ? "preview" : "look", "asked", await readConversation($));
    if (reply?.action !== "shed") return { text: reply?.text ?? FAILED, isTextDisplayOnly: true };
    startShed($, "asked");
    return e.origin.kind === "composer" ? {} : { text: FOLLOWS, isTextDisplayOnly: true };
  });
  on("session.state", { status: /^(idle|busy)$/ }, async ($, e, next) => {
    if (e.status === "idle") startWatching($);
    else stopWatching($);
    return next(e);
  });
  on("session.start", { isInteractive: true }, async ($, e, next) => {
    const outcome = await next(e);
    startWatching($);
    return outcome;
  });
  on("session.load", async ($, e, next) => {
    stopWatching($);
    const outcome = await next(e);
    startWatching($);
    return outcome;
  });
  on(
    "ui.render",
    { component: "AbovePrompt" },
    async ($, e, next) => (e.props.hasSurvey ? void 0 : drawOffer($, e)) ?? next(e)
  );
}

// src/hosts/claude/module/register.ts
function register(on) {
  registerShed(on);
  registerDelegate(on);
  registerCalls(on);
  on("session.start", async ($, e, next) => {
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
  on("session.load", { id: /./ }, async ($, e, next) => {
    const outcome = await next(e);
    if (e.messages) await ask($, void 0, { type: "rewound" });
    return outcome;
  });
  on("classic.ConfigChange", async ($, e, next) => {
    const outcome = await next(e);
    await restart($);
    return outcome;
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
  on("command.run", { command: /^shunt(:shunt)?$/ }, async ($, e) => {
    const answer = await ask($, void 0, { type: "command", args: e.args });
    const text = answer?.text ?? NO_NODE;
    return { text: text.includes("\n") ? `${e.args}
${text}` : text, isTextDisplayOnly: true };
  });
}
export {
  register
};
