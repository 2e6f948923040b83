// Reads a finished call out of a PostToolUse event.
import { type Fields, fieldsOf } from '../../../base/fields.ts';
import { type Call, recordFacts } from '../../../conversation/call.ts';

/** The host saves a longer result and shows only its start, but not until command hooks have run. */
const HOST_CAP_LENGTH = { Grep: 20_000, other: 50_000 };
const PREVIEW_LENGTH = 2_000;

function bashText({ stdout, persistedOutputPath, persistedOutputSize }: Fields): unknown {
  if (typeof stdout !== 'string' || !persistedOutputPath) return stdout;
  const size = `${(Number(persistedOutputSize) / 1024).toFixed(1)}KB`;
  const preview = stdout.slice(0, PREVIEW_LENGTH).replace(/[\ud800-\udbff]$/, '');
  return `<persisted-output>\nOutput too large (${size}). Full output saved to: ${persistedOutputPath}\n\n${preview}\n</persisted-output>`;
}

function otherText(response: unknown): unknown {
  const { content, filenames } = fieldsOf(response);
  if (Array.isArray(response)) {
    const texts = response.map((block) => fieldsOf(block).text);
    return texts.every((text) => typeof text === 'string') ? texts.join('\n') : undefined;
  }
  return content ?? (Array.isArray(filenames) ? filenames.join('\n') : response);
}

/** A PostToolUse event as a call. A Read's text is still without line numbers. */
export function callOf({ tool_use_id, tool_name, tool_input, tool_response }: Fields): Call | undefined {
  const tool = String(tool_name);
  const facts = recordFacts(tool, tool_response);
  const record = fieldsOf(tool_response);
  let text: unknown;
  if (tool === 'Read') text = fieldsOf(record.file).content ?? '';
  else if (tool === 'Bash') text = bashText(record);
  else text = otherText(tool_response);
  if (!facts || typeof text !== 'string') return undefined;
  if (tool !== 'Read' && tool !== 'Bash' && text.length > HOST_CAP_LENGTH[tool === 'Grep' ? tool : 'other'])
    return undefined;
  return { id: String(tool_use_id), tool, input: fieldsOf(tool_input), text, isError: false, ...facts };
}
