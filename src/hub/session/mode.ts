// The one place that decides a game's mode.

import * as v from "valibot";
import { breaksHardMode } from "../../game/rules.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Mode } from "../../protocol/view.ts";
import { isFinished, kindOf } from "./game-kind.ts";

/** The mode that the player gave for one game, with the setting and the evidence as they were at that time. */
export const CorrectionSchema = v.object({
  hard: v.boolean(),
  setting: v.string(),
  evidence: v.nullable(v.boolean()),
});

export type Correction = v.InferOutput<typeof CorrectionSchema>;

/**
 * Whether the game itself shows hard mode. On a page, a row that hard mode would have refused outweighs a stored flag.
 * By hand such a row may be a slip, and the player is asked.
 */
function evidenceOf(reading: BoardReading): boolean | null {
  return kindOf(reading) !== "manual" && breaksHardMode(reading.rows) ? false : reading.hardMode;
}

/** Lifeline's own pages know the mode of their boards, so nothing else has a say in it. */
export function isModeFixed(reading: BoardReading): boolean {
  return ["practice", "demo"].includes(kindOf(reading));
}

export function correct(hard: boolean, reading: BoardReading, settings: Settings): Correction {
  return { hard, setting: settings.hardMode, evidence: evidenceOf(reading) };
}

/** A correction gives way to whatever comes after it: a change of the setting, or new evidence from the game. */
function stillHolds(correction: Correction, reading: BoardReading, settings: Settings): boolean {
  const evidence = evidenceOf(reading);
  return correction.setting === settings.hardMode && (evidence === null || evidence === correction.evidence);
}

/**
 * The correction for the game as it now stands. A finished game keeps its mode by one, whatever the settings or the
 * page say later. Only a share's header, pasted over a board entered by hand, tells of that same game.
 */
export function correctionFor(
  reading: BoardReading,
  before: Correction | null,
  settings: Settings,
  wasFinished: boolean,
): Correction | null {
  const isFinal = wasFinished && (kindOf(reading) !== "manual" || evidenceOf(reading) === before?.evidence);
  if (before && (isFinal || stillHolds(before, reading, settings))) return before;
  const mode = isFinished(reading) ? modeOf(reading, null, settings) : "unknown";
  return mode === "unknown" ? null : correct(mode === "hard", reading, settings);
}

/** The first of these that tells: the player's correction, the setting, the game itself, the last board by hand, its rows. */
export function modeOf(reading: BoardReading, correction: Correction | null, settings: Settings): Mode {
  const { hardMode, handMode } = settings;
  const setting = hardMode === "auto" ? null : hardMode === "on";
  const habit = kindOf(reading) === "manual" && handMode !== "ask" ? handMode === "hard" : null;
  const hard = isModeFixed(reading) ? reading.hardMode : (correction?.hard ?? setting ?? evidenceOf(reading) ?? habit);
  if (hard === null) return breaksHardMode(reading.rows) ? "normal" : "unknown";
  return hard ? "hard" : "normal";
}
