import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Waits for a condition that no event announces, and gives its first truthy value. */
export async function until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await pause(15);
  }
  throw new Error(`Gave up waiting until ${what}`);
}
