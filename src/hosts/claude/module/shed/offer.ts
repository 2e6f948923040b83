import type { EngineInterface, RenderElement, RenderInput } from 'claude-code';
import { loopOf } from '../loops.ts';
import { ask } from '../script.ts';
import { FAILED, startShed } from './compaction.ts';

let offer: string | undefined;

/** Shows the offer above the prompt or, given nothing, takes it away. */
export function setOffer($: EngineInterface, text: string | undefined): void {
  if (text === offer) return;
  offer = text;
  $.ui.invalidate('ui.render');
}

async function accept($: EngineInterface, choice: 'now' | 'cold' | 'off'): Promise<void> {
  setOffer($, undefined);
  if (choice !== 'now') {
    const reply = await ask($, loopOf(), { type: 'shed-setting', setting: choice });
    $.ui.log(reply?.text ?? FAILED);
    if (!reply) return;
  }
  if (choice !== 'off') startShed($, 'asked');
}

/** The offer's row, if there is one. Its keys are letters: a digit would be taken from a prompt that starts with it. */
export function drawOffer($: EngineInterface, event: RenderInput): RenderElement | undefined {
  if (!offer) return undefined;
  const { Box, Text, Button } = $.ui.resolve(event);
  return h(
    Box,
    { flexDirection: 'column' },
    h(Text, { dimColor: true }, offer),
    h(
      Box,
      { gap: 2 },
      h(Text, { dimColor: true }, 'ctrl+x tab, then'),
      h(Button, { label: 'shed now', hotkey: 's', plain: true, onPress: () => accept($, 'now') }),
      h(Button, { label: 'always', hotkey: 'a', plain: true, onPress: () => accept($, 'cold') }),
      h(Button, { label: 'never', hotkey: 'n', plain: true, onPress: () => accept($, 'off') }),
      h(Text, { dimColor: true }, '(or /shunt shed)'),
    ),
  ) as RenderElement;
}
