export async function tidy(_stateDir: string): Promise<void> {
  return undefined;
}
