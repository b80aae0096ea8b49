import { fits, type Group } from "../game/colours.ts";
import { digest, digestOfNumbers, digestOfWords } from "../game/digest.ts";
import { InputError, quote } from "../game/errors.ts";
import { fittingWords } from "../game/fitting.ts";
import { placesIn } from "../game/places.ts";
import { isLegal } from "../game/rules.ts";
import type { Row, Rule, Weights, Word } from "../game/types.ts";
import { checkVariant, type Variant } from "../game/variant.ts";

export interface ProblemParts {
  /** The words of the answer list that fit the board, commonest first. */
  readonly candidates: readonly Word[];
  /** The other words that fit. Only `odds` and the chances take them into account. */
  readonly rarer?: readonly Word[];
  /** How likely each of those words is, on any scale. Without it, all are equally likely. */
  readonly weights?: Weights | undefined;
  /** The words that may be advised, commonest first. */
  readonly dictionary: readonly Word[];
  /** Those of them that may be advised only as the answer: a candidate, or a rarer word that is next in line. */
  readonly answerOnly?: ReadonlySet<Word> | undefined;
  /** Candidates that a plan uses as test words only where no other word is as good. See relaxation.ts. */
  readonly avoided?: readonly Word[];
  readonly rule: Rule;
  /** The rows on the board, which decide what hard mode allows. */
  readonly played: readonly Row[];
  readonly guessesLeft: number;
}

const NO_WORDS: readonly Word[] = [];
const NO_LIMIT: ReadonlySet<Word> = new Set();

/** Everything that the value of a board depends on. Every cache key, book key and certificate derives from it. */
export class Problem implements ProblemParts {
  readonly candidates: readonly Word[];
  readonly rarer: readonly Word[];
  readonly weights: Weights | undefined;
  readonly dictionary: readonly Word[];
  readonly answerOnly: ReadonlySet<Word>;
  readonly avoided: readonly Word[];
  readonly rule: Rule;
  readonly played: readonly Row[];
  readonly guessesLeft: number;
  #cacheKey: string | undefined;

  private constructor(parts: ProblemParts) {
    this.candidates = parts.candidates;
    this.rarer = parts.rarer ?? NO_WORDS;
    this.weights = parts.weights;
    this.dictionary = parts.dictionary;
    this.answerOnly = parts.answerOnly ?? NO_LIMIT;
    this.avoided = parts.avoided ?? NO_WORDS;
    this.rule = parts.rule;
    this.played = parts.played;
    this.guessesLeft = parts.guessesLeft;
  }

  /** The only way to make one. Throws `InputError` for a word that cannot be guessed or has no usable weight. */
  static of(parts: ProblemParts): Problem {
    const problem = new Problem(parts);
    for (const word of problem.words) {
      if (problem.idOf(word) === undefined) {
        throw new InputError("bad-entry", `The answer ${quote(word)} is not among the words that may be guessed.`);
      }
      const weight = problem.weightOf(word);
      if (!(weight > 0 && Number.isFinite(weight))) {
        throw new InputError("bad-entry", `The answer ${quote(word)} needs a weight above zero.`);
      }
    }
    return problem;
  }

  /** Every word that fits: the candidates, then the rarer ones. */
  get words(): readonly Word[] {
    return this.rarer.length === 0 ? this.candidates : [...this.candidates, ...this.rarer];
  }

  /** The size of the game. It follows from the other parts, and so cannot disagree with them. */
  get variant(): Variant {
    const length = (this.dictionary[0] as Word).length;
    return checkVariant({ length, maxGuesses: this.played.length + this.guessesLeft });
  }

  /** Equal for two problems only if their contents are, whatever their lists are called. */
  get cacheKey(): string {
    this.#cacheKey ??= this.digestOfParts();
    return this.#cacheKey;
  }

  private digestOfParts(): string {
    const { candidates, rarer, weights, rule, played } = this;
    const demands = rule === "hard" ? played.map(({ guess, colours }) => `${guess}:${colours}`) : [];
    const weighed = weights ? digestOfNumbers(this.words.map((word) => this.weightOf(word))) : "";
    const lists = [candidates, rarer, this.dictionary, this.answerOnly].map(digestOfWords);
    return digest([...lists, weighed, rule, demands, this.guessesLeft].join("|"));
  }

  /** The word's place in the dictionary. */
  idOf(word: Word): number | undefined {
    return placesIn(this.dictionary).get(word);
  }

  weightOf(word: Word): number {
    return this.weights ? (this.weights.get(word) ?? Number.NaN) : 1;
  }

  /**
   * Whether the solver may advise the word after these rows: it is in the dictionary, and the rule allows it.
   * `fitting` is those of `words` that fit the rows. It saves time, where the caller has them.
   */
  allows(word: Word, rows: readonly Row[] = this.played, fitting?: readonly Word[]): boolean {
    if (this.rule === "strict" && !placesIn(this.candidates).has(word) && !placesIn(this.rarer).has(word)) return false;
    if (this.answerOnly.has(word) && !this.isAnswerAfter(word, rows, fitting)) return false;
    return this.idOf(word) !== undefined && isLegal(word, rows, this.rule);
  }

  /** A rarer word is next in line if no candidate is left, or if it is the likeliest of all the words that are. */
  private isAnswerAfter(word: Word, rows: readonly Row[], fitting?: readonly Word[]): boolean {
    if (!fits(word, rows)) return false;
    if (placesIn(this.candidates).has(word)) return true;
    if (!placesIn(this.rarer).has(word)) return false;
    const weight = this.weightOf(word);
    const leftOf = (words: readonly Word[]): readonly Word[] =>
      fitting?.filter((other) => placesIn(words).has(other)) ?? fittingWords(words, rows);
    const left = leftOf(this.candidates);
    if (left.some((other) => this.weightOf(other) >= weight)) return false;
    return left.length === 0 || !leftOf(this.rarer).some((other) => this.weightOf(other) > weight);
  }

  /** The problem after one more row, which leaves the words of this group. */
  after(guess: Word, { colours, words }: Group): Problem {
    const isRarer = placesIn(this.rarer);
    return new Problem({
      ...this,
      candidates: words.filter((word) => !isRarer.has(word)),
      rarer: isRarer.size === 0 ? this.rarer : words.filter((word) => isRarer.has(word)),
      played: [...this.played, { guess, colours }],
      guessesLeft: this.guessesLeft - 1,
    });
  }

  /** The same words with another number of guesses left. */
  within(guessesLeft: number): Problem {
    return new Problem({ ...this, guessesLeft });
  }

  /** The candidates alone, all equally likely: the problem as every strategy but `odds` sees it. */
  unweighted(): Problem {
    return new Problem({ ...this, rarer: NO_WORDS, weights: undefined });
  }
}
