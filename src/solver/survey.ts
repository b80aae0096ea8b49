import { guessesLeftOn, isWon } from "../game/board.ts";
import { digestOfWords } from "../game/digest.ts";
import { fittingWords } from "../game/fitting.ts";
import { type Board, lastResortOf, type Word, type WordList } from "../game/types.ts";
import { chancesOf } from "./chances.ts";
import { Problem } from "./problem.ts";
import type { Question, Status, Survey } from "./types.ts";

type Fitting = Omit<Survey, "status">;

/** A panel asks about one board many times a second, so the latest answer for each list is kept. */
const latest = new WeakMap<WordList, { readonly board: Board; readonly found: Fitting }>();

/** What the board alone says. The list widens when none of its answers fits and a wider one's, or one of last resort, does. */
export function survey(question: Question): Survey {
  const { board, list } = question;
  const last = latest.get(list);
  const found = last?.board === board ? last.found : wordsThatFit(board, list);
  latest.set(list, { board, found });
  return { ...found, status: statusOf(question, found.candidates) };
}

function wordsThatFit(board: Board, list: WordList): Fitting {
  const fitting = (words: readonly Word[] = []): Word[] => fittingWords(words, board);
  const likely = fitting(list.answers);
  const isLikely = new Set(likely);
  const rarer = fitting(list.wider?.answers).filter((word) => !isLikely.has(word));
  const unlisted = likely.length + rarer.length === 0 ? fitting(lastResortOf(list)) : [];
  if (unlisted.length > 0) {
    const guesses = [...new Set([...list.guesses, ...unlisted])];
    const last: WordList = { name: "unlisted", answers: unlisted, guesses, answerOnly: list.answerOnly ?? new Set() };
    return { list: last, widened: true, candidates: unlisted, rarer: [] };
  }
  return list.wider && likely.length === 0
    ? { list: list.wider, widened: true, candidates: rarer, rarer: [] }
    : { list, widened: false, candidates: likely, rarer };
}

function statusOf(question: Question, candidates: readonly Word[]): Status {
  if (isWon(question.board)) return "won";
  if (guessesLeftOn(question.board) === 0) return "lost";
  return candidates.length === 0 ? "no-words" : "playing";
}

/** The latest problem for each array of candidates, since making one goes through all its words. */
const problems = new WeakMap<readonly Word[], Pick<Question, "board" | "weights"> & { readonly problem: Problem }>();

/** The problem that a question poses. */
export function problemOf(question: Question, { list, candidates, rarer }: Survey = survey(question)): Problem {
  const { board, rule } = question;
  const last = problems.get(candidates);
  if (last?.board === board && last.weights === question.weights && last.problem.rule === rule) return last.problem;
  // Of the answers of last resort only the order is known.
  const byRank = (): Map<Word, number> => new Map(candidates.map((word, index) => [word, 1 / (index + 1)]));
  const weights = list.name === "unlisted" && question.weights ? byRank() : question.weights;
  const guessesLeft = guessesLeftOn(board);
  const { guesses: dictionary, answerOnly } = list;
  const problem = Problem.of({ candidates, rarer, weights, dictionary, answerOnly, rule, played: board, guessesLeft });
  problems.set(candidates, { board, weights: question.weights, problem });
  return problem;
}

/** Each word that fits, rarer ones too, with its chance, likeliest first. */
export function chances(question: Question): ReadonlyMap<Word, number> {
  return chancesOf(problemOf(question));
}

/** Equal for two questions only if the advice for one holds for the other. */
export function adviceKey(question: Question): string {
  const { strategy, depth, everyday, preferLikely } = question;
  return [
    problemOf(question).cacheKey,
    strategy,
    depth,
    preferLikely ?? false,
    question.familiarMargin ?? 0,
    everyday ? digestOfWords(everyday) : "",
  ].join(" ");
}
