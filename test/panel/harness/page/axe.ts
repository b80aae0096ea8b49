let axe: { run(element: Element, options: object): Promise<object> } | undefined;
let running: Promise<unknown> | null = null;

/**
 * One copy of axe-core for all frames, because a new one spends most of its time being compiled. Loaded without a
 * window, as in Node.js, it takes that of the element that it is given.
 */
export const sharedAxe = {
  run(element: Element, options: object) {
    const load = () => new Function("window", "module", `${sources.axe}\nreturn module.exports;`);
    axe ??= load().call({}, undefined, { exports: {} });
    running = axe.run(element, options).finally(() => {
      running = null;
    });
    return running;
  },
};

/** A search that ran during a check would share its thread, and change the screen under it. */
export function betweenChecks(task: () => void) {
  if (running) running.then(task, task);
  else task();
}
