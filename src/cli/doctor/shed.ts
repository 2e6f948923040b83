import type { Settings } from '../../config/settings.ts';
import { whyHostCannotShed } from '../../levers/shed/support.ts';
import type { Check } from './finding.ts';

const MEANINGS: Record<Settings['shed'], string> = {
  auto: 'prunes or summarises when that pays',
  ask: 'offered once the cache has expired (shed=ask)',
  cold: 'unasked once the cache has expired (shed=cold)',
  pays: 'unasked once the cache has expired, or sooner if it clearly pays (shed=pays)',
  off: 'off (shed=off)',
};

export const checkShed: Check = ({ settings, host }) => {
  const topic = 'Shedding';
  if (settings.disabled) return [{ status: 'note', topic, text: 'off, as all of shunt is' }];
  const obstacle = settings.shed === 'off' ? undefined : whyHostCannotShed(host.version, host.front);
  return obstacle
    ? [{ status: 'note', topic, text: `off: ${obstacle}`, fix: 'Run `claude update`, then start a new session.' }]
    : [{ status: 'ok', topic, text: MEANINGS[settings.shed] }];
};
