// A report as the record stores it. Fields that version 1 lacked are optional, so an old report is shown until it is regraded.
import * as v from "valibot";
import { type GameReport, HABITS } from "../types.ts";

/** Raise it whenever grades or sentences change. The record regrades the games of an earlier version. */
export const REVIEW_VERSION = 2;

const word = v.pipe(v.string(), v.regex(/^[a-z]{4,7}$/, "is not four to seven lower-case letters"));
const row = { guess: word, colours: v.pipe(v.string(), v.regex(/^[gyb]{4,7}$/, "is not four to seven of g, y and b")) };
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const score = v.nullable(v.pipe(count, v.maxValue(99)));

/** Parsing a `CoachedReview` with this leaves just its report. */
export const GameReportSchema: v.GenericSchema<GameReport> = v.object({
  skill: score,
  luckScore: score,
  text: v.string(),
  rows: v.array(
    v.object({
      ...row,
      before: count,
      after: count,
      skill: score,
      luckScore: score,
      risk: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      text: v.string(),
      warning: v.boolean(),
      ignored: v.array(v.string()),
      wordsLeft: v.array(word),
      slip: v.nullable(v.object({ habit: v.picklist(HABITS), cost: v.pipe(v.number(), v.finite(), v.minValue(0)) })),
      rare: v.exactOptional(v.boolean()),
      forced: v.exactOptional(v.boolean()),
      splits: v.exactOptional(
        v.array(v.object({ guess: word, sizes: v.array(count), marked: v.nullable(count), wins: v.boolean() })),
      ),
    }),
  ),
  line: v.nullable(v.array(v.object(row))),
});
