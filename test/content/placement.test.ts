import { expect, test } from "vitest";
import { panelWidth } from "../../src/content/overlay/placement.ts";

test.each([
  ["a laptop", 1366, 650, 360],
  ["a small window", 800, 600, 320],
  ["a phone", 390, 664, null],
  ["a narrow window, where the strip has room", 667, 600, null],
  ["a phone held sideways", 667, 375, 320],
])("the panel beside the game in %s", (_, width, height, expected) => {
  const across = Math.min(484, width - 16);
  expect(
    panelWidth({ width, height }, { left: (width - across) / 2, top: 52, width: across, height: height - 52 }),
  ).toBe(expected);
});
