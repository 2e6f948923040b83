import type { Digester } from '../condense/propose.ts';
import type { Scene } from '../hosts/settle.ts';

export function digesterFor(_scene: Scene): Digester | undefined {
  return undefined;
}
