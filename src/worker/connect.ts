import { ALIASES } from '../cost/price-list.ts';
import type { Route } from './choose.ts';
import type { Transport, TransportName } from './transport.ts';

const CHEAP_CODEX_MODEL = 'gpt-6-luna';

/** The `model` setting as a transport takes it. The API knows no aliases, and Codex none of Anthropic's models. */
export function modelFor(transport: TransportName, model: string): string {
  const alias = model.toLowerCase().replace('[1m]', '');
  const [family, id] = (Object.hasOwn(ALIASES, alias) && ALIASES[alias]) || [];
  if (transport === 'codex') return id || alias.startsWith('claude-') ? CHEAP_CODEX_MODEL : model;
  if (transport !== 'anthropic') return model;
  return id ? process.env[`ANTHROPIC_DEFAULT_${family}_MODEL`] || id : model.replace('[1m]', '');
}

/** A route's transport. Its client is loaded only when a request is really made. */
export function connect(route: Route): Transport {
  return async (request) => {
    if (route.transport === 'anthropic') return (await import('./anthropic.ts')).askAnthropic(request);
    if (route.transport === 'codex') return (await import('./codex.ts')).askCodex(route.program, request);
    return (await import('./claude.ts')).askClaude(route.program, request);
  };
}
