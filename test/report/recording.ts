import { numbered } from '../../src/transcript/result-frame.ts';

export const START_MS = Date.parse('2026-03-10T12:00:00Z');

/** Writes a transcript as Claude Code does, a second for each row. */
export function recording({ model = 'claude-opus-4-6', name = 'a', extra = {} } = {}) {
  const rows = [];
  let atMs = START_MS;
  let count = 0;
  const row = (fields) => {
    atMs += 1000;
    rows.push({ timestamp: new Date(atMs).toISOString(), cwd: '/project', ...extra, ...fields });
    return self;
  };
  const self = {
    rows,
    row,
    now: () => atMs,
    text: (newline = '\n') => rows.map((each) => JSON.stringify(each) + newline).join(''),
    wait(minutes) {
      atMs += minutes * 60_000;
      return self;
    },
    prompt: (content = 'Go on.') => row({ type: 'user', message: { role: 'user', content } }),
    compact: () => row({ type: 'system', subtype: 'compact_boundary' }),
    /** One request, in two rows of which the first has a placeholder for its output. */
    reply({ read = 0, write = 0, output = 100, isHour = false }, blocks = []) {
      const id = `msg_${name}${String(++count).padStart(24, '0')}`;
      const usage = {
        input_tokens: 0,
        cache_read_input_tokens: read,
        cache_creation_input_tokens: write,
        cache_creation: { ephemeral_1h_input_tokens: isHour ? write : 0 },
      };
      const part = (content, output_tokens) =>
        row({ type: 'assistant', message: { id, model, content, usage: { ...usage, output_tokens } } });
      part([{ type: 'text', text: 'Well.' }], 1);
      return part(blocks, output);
    },
    call(usage, tool, input, content, id = `toolu_${name}${count}`) {
      self.reply(usage, [{ type: 'tool_use', id, name: tool, input }]);
      return row({ type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id, content }] } });
    },
    read: (usage, file_path, text, more = {}) => self.call(usage, 'Read', { file_path, ...more }, numbered(text, 1)),
    replies(times, usage) {
      for (let done = 0; done < times; done++) self.reply(usage);
      return self;
    },
  };
  return self;
}
