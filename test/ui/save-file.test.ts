import { afterEach, expect, test, vi } from "vitest";
import { saveFile } from "../../src/ui/save-file.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const refusal = (name: string) => () => Promise.reject(new DOMException("", name));

test.each([
  ["a phone that shares it", true, async () => {}, "shared", 0],
  ["a phone whose sheet is closed", true, refusal("AbortError"), "cancelled", 0],
  ["a phone that refuses its type", true, refusal("NotAllowedError"), "downloaded", 1],
  ["a computer", false, async () => {}, "downloaded", 1],
])("a file is saved on %s", async (_, isTouch, share, outcome, downloads) => {
  const click = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: isTouch }));
  vi.stubGlobal("navigator", { canShare: () => true, share });
  vi.stubGlobal("document", { createElement: () => ({ click }) });
  expect([await saveFile(new File(["{}"], "record.json")), click.mock.calls.length]).toEqual([outcome, downloads]);
});
