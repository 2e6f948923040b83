export async function run(_args: string[]): Promise<number> {
  throw new Error('This command is not built yet.');
}
