// Plays seeded games through the advice, the hints and the check, and holds each review to what was said in them.
import { expect } from "vitest";
import { findGuessToTry, ladderFor } from "../../src/coach/hints/index.ts";
import { coachCheck, coachReview } from "../../src/coach/index.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { isInFamily } from "../../src/coach/trap.ts";
import { firstRows, isWon, withRow } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { isLegal } from "../../src/game/rules.ts";
import { adviceKey, FAMILIAR_MARGIN, run, solve, solveWithFamiliar, survey } from "../../src/solver/index.ts";
import { mayOffer } from "../../src/words/gate.ts";

export function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % below;
  };
}

const advised = new Map();

/** The words that the card of the best guess can lead with, or set below the leading one. */
function cardWords(question, withOdds: boolean) {
  const key = `${adviceKey(question)} ${withOdds}`;
  if (!advised.has(key)) {
    const { guess, familiar, optimum, worstCase } = run(solveWithFamiliar(question, question.everyday));
    const familiarMargin = worstCase === null && question.everyday ? FAMILIAR_MARGIN : undefined;
    const byOdds = withOdds ? run(solve({ ...question, strategy: "odds", familiarMargin })).guess : null;
    advised.set(key, [guess, familiar?.guess, optimum, byOdds].filter(Boolean));
  }
  return advised.get(key);
}

const PLAYERS = {
  advice: ({ card, pick }) => pick(card),
  hints: ({ hinted }) => hinted,
  fitting: ({ candidates, pick }) => pick(candidates),
  careless: ({ question: { list, board, rule }, candidates, pick }) =>
    [pick(list.guesses), pick(board)?.guess, pick(candidates)]
      .slice(pick([0, 1, 2]))
      .find((word) => word && isLegal(word, board, rule)),
};
export const PLAYER_NAMES = Object.keys(PLAYERS);

/** The words in capitals, which is how a sentence offers one. */
const namedIn = (text: string) =>
  (text.match(/(?<![_A-Z])[A-Z]{4,7}(?![_A-Z])/g) ?? []).map((word) => word.toLowerCase());

/** A slur is never offered, and a crude word only while it is a listed word that fits. */
function expectSayable(words, candidates, context) {
  const hurtful = words.filter((word) => !mayOffer(word, candidates.includes(word)));
  if (hurtful.length > 0) expect.fail(`${hurtful} offered in ${context}`);
}

/** Plays on from the question's board, whose rows are the player's own. `seen` counts what the games came upon. */
export function playAndReview(start, answer: string, player: string, random, seen, mostByOdds = Infinity) {
  const pick = (from) => from[random(from.length)];
  const checks = [];
  let question = start;
  while (survey(question).status === "playing") {
    const { candidates, rarer } = survey(question);
    const { board } = question;
    const card = cardWords(question, candidates.length + rarer.length <= mostByOdds);
    const hinted = run(findGuessToTry(question)).guess;
    const { hints, warning } = ladderFor(question, hinted, meaningOf);
    const led = hints.flatMap(({ leadsTo, text }) => [...(leadsTo ?? []), ...namedIn(text)]);
    expectSayable([...card, ...led, ...namedIn(warning ?? "")], candidates, JSON.stringify(board));
    const guess = PLAYERS[player]({ question, candidates, card, hinted, pick }) ?? candidates[0];
    checks[board.length] = run(coachCheck(question, guess), ({ verdict }) => verdict !== "checking");
    question = { ...question, board: withRow(board, { guess, colours: colour(guess, answer) }) };
  }
  const { board } = question;
  const context = `${player}, ${question.rule}, ${answer}: ${board.map(({ guess }) => guess).join(" ")}`;
  for (const given of isWon(board) ? [null] : [null, answer]) {
    const review = run(coachReview(question, given));
    expectSound(review, question, answer, context, seen);
    for (const [index, check] of checks.entries()) if (check) expectAgreement(check, review.rows[index], context);
    if (player !== "advice" && player !== "hints") continue;
    const followed = review.rows.slice(Math.max(1, start.board.length));
    expect(
      followed.map(({ skill }) => skill),
      context,
    ).toEqual(followed.map(() => 99));
    if (review.line && start.board.length <= 1) expect(review.line, context).toEqual([...board]);
  }
  seen.games++;
  if (!isWon(board)) seen.losses++;
}

function expectAgreement(check, { skill, risk, warning }, context) {
  const quality = skill >= 87 ? "excellent" : skill > 53 && skill < 86 ? "fine" : skill < 53 ? "wasteful" : null;
  if (skill !== null && quality) expect(check.quality, context).toBe(quality);
  expect(check.risk, context).toBe(risk);
  if (check.headline === "Risky") expect(warning, context).toBe(true);
}

function expectSound({ text, rows, line }, question, answer: string, context: string, seen) {
  const candidatesAt = (board, count) => survey({ ...question, board: firstRows(board, count) }).candidates;
  const own = rows.map(({ guess }) => guess);
  for (const [index, row] of rows.entries()) {
    const named = [...namedIn(row.text), ...(row.splits ?? []).map(({ guess }) => guess)];
    const blamed = text.includes(`row ${index + 1}`) || (text.includes("last row") && row === rows.at(-1));
    const offered = [...named, ...(blamed ? namedIn(text) : [])].filter((word) => !own.includes(word));
    if (offered.some((word) => !mayOffer(word, false)))
      expectSayable(offered, candidatesAt(question.board, index), context);
    expect(row.text, context).toMatch(/^[A-Z](?!.*(?:undefined|NaN|null)).*\.$/);
    if (index > 0) expect(row.before, context).toBe(rows[index - 1].after);
    if (row.after > row.before) {
      seen.rises++;
      expect([row.rare, row.text], context).toEqual([true, expect.stringContaining("only rarer words")]);
    }
  }
  for (const [index, { guess }] of (line ?? []).entries()) {
    if (own[index] === guess || mayOffer(guess, false)) continue;
    const board = line.slice(0, index).reduce(withRow, firstRows(question.board, 0));
    expectSayable([guess], candidatesAt(board, index), context);
  }
  for (const [, pattern] of [text, ...rows.map((row) => row.text)].join(" ").matchAll(/the ([A-Z_]+) trap/g)) {
    seen.traps++;
    expect(isInFamily(answer, pattern.toLowerCase()), `${pattern} in ${context}`).toBe(true);
  }
}
