import { ancestorsOf } from "./tree.ts";

export type Root = Document | ShadowRoot;

/** Whether some tile or row is part of the way through an animation or a transition. Endless ones are decoration. */
export function motionIn(roots: readonly Root[], tiles: readonly Element[]): "still" | "moving" | "paused" {
  const own = new Set(tiles);
  const around = tiles.map(ancestorsOf);
  const isRow = (element: Element): boolean =>
    around.some((each) => each.includes(element)) && !around.every((each) => each.includes(element));
  const states = roots
    .flatMap((root) => root.getAnimations())
    .filter(({ effect }) => {
      const target = (effect as KeyframeEffect | null)?.target;
      if (!target || !Number.isFinite(effect?.getComputedTiming().endTime)) return false;
      return [target, ...ancestorsOf(target)].some((element) => own.has(element)) || isRow(target);
    })
    .map(({ playState }) => playState);
  if (states.includes("running")) return "moving";
  return states.includes("paused") ? "paused" : "still";
}
