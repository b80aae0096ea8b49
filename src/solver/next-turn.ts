/** Settles once timers, input and messages have had their turn. Browsers delay `setTimeout`, so it is not used. */
export function nextTurn(): Promise<unknown> {
  if (typeof setImmediate === "function") return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
