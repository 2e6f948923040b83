export async function answerCodexHook(_event: unknown): Promise<object | undefined> {
  return undefined;
}
