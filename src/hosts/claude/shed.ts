import type { Scene } from '../settle.ts';

export async function handleShed(_scene: Scene, _payload: unknown): Promise<unknown> {
  return undefined;
}
