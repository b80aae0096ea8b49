import { expect, test } from "vitest";
import { useLifeline } from "./harness/index.ts";
import { Lab } from "./lab.ts";

const lifeline = useLifeline();

test("a job that a stopped worker dropped is sent again", async () => {
  const lab = await Lab.open(lifeline, "openers");
  await lab.page.evaluate(() => {
    const connect = chrome.runtime.connect.bind(chrome.runtime);
    window.answeredPorts = new Set();
    chrome.runtime.connect = (options) => {
      const port = connect(options);
      port.onMessage.addListener(() => window.answeredPorts.add(port));
      return port;
    };
  });
  const answeredPorts = () => lab.page.evaluate(() => window.answeredPorts.size);
  // Its rank is soon done, and its rating would take hours.
  await lab.lookUp("qqqqq");
  await expect.poll(answeredPorts).toBe(2);
  await lifeline.stopWorker();
  await expect.poll(answeredPorts).toBe(3);
  await lab.says("QQQQQ would rank");
});
