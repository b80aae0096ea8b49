/** Cleans up what the test files of one process share, after the last of them. Vitest has no public hook for that. */
export function afterLastFile(cleanUp: () => unknown) {
  globalThis.__vitest_worker__.onCleanup(cleanUp);
}
