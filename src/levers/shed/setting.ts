// Saves the user's answer to the offer of a prune.
import { saveSetting } from '../../config/config-file.ts';
import { loadSettings } from '../../config/settings.ts';

/** Says what holds from now on. */
export function chooseSetting(setting: 'cold' | 'off'): string {
  saveSetting('shed', setting);
  const { settings, sources } = loadSettings();
  const meaning = setting === 'cold' ? 'shunt sheds whenever the cache has expired' : 'shunt never sheds';
  return settings.shed === setting
    ? `From now on ${meaning}. \`/shunt config shed ask\` undoes that.`
    : `Saved shed=${setting}, but ${sources.shed} overrides it. Unset it.`;
}
