import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { until, useLifeline } from "./harness/index.ts";
import { GUESS, openPopup } from "./panel.ts";

const lifeline = useLifeline();

/** Runs in a thread, which sends itself a message after each slice. Opening the board takes far fewer than these. */
const SEARCHES_A_WHILE = `new Promise((resolve) => {
  const { postMessage } = MessagePort.prototype;
  let slices = 0;
  MessagePort.prototype.postMessage = function (message) {
    if (++slices === 300) resolve(slices);
    postMessage.call(this, message);
  };
})`;

test.skipIf(availableParallelism() < 2)("a slow search has a thread only while a panel waits for it", async () => {
  const session = await lifeline.browser.target().createCDPSession();
  const running = async () => {
    const { targetInfos } = await session.send("Target.getTargets");
    return targetInfos.filter(({ url }) => /\/offscreen\.html$|\/assets\/worker-/.test(url));
  };
  const popup = await openPopup(lifeline, await lifeline.openGame({ answer: "stole", played: ["immix"] }));
  expect(await running()).toEqual([]);

  await popup.reveal("guess", GUESS);
  const target = await until("a thread has started", async () =>
    (await running()).find(({ type }) => type === "worker"),
  );
  const thread = await session.connection().createSession(target);
  const { result } = await thread.send("Runtime.evaluate", { expression: SEARCHES_A_WHILE, awaitPromise: true });
  expect(result.value).toBe(300);
  await thread.detach();

  await lifeline.closePopup();
  await until("the thread and its page have gone", async () => (await running()).length === 0);
});
