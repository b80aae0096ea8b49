import { obeysHardMode } from "../../game/rules.ts";
import type { Row, Word } from "../../game/types.ts";
import { WORD_LENGTHS } from "../../game/variant.ts";

const LETTERS = 26;
/** A tile is a letter in a place. A letter's second copy in a word has a tile of its own, as it can tell less. */
const SECOND_COPY = LETTERS * Math.max(...WORD_LENGTHS);

const codeAt = (word: Word, place: number): number => word.charCodeAt(place) - 97;

/** The information, in nats, in an outcome with this chance. */
const information = (chance: number): number => (chance > 1e-12 ? -chance * Math.log(chance) : 0);

/** A word that may be the answer, with its weight. */
export interface WeightedWord {
  readonly word: Word;
  readonly weight: number;
}

interface Spellings {
  readonly words: readonly Word[];
  /** One for each letter of each word. */
  readonly tiles: Uint16Array;
  /** One bit for each letter of each word. */
  readonly letters: Int32Array;
}

const spelled = new WeakMap<readonly Word[], Spellings>();

function spell(words: readonly Word[]): Spellings {
  const length = words[0]?.length ?? 0;
  const tiles = new Uint16Array(words.length * length);
  const letters = new Int32Array(words.length);
  words.forEach((word, id) => {
    let seen = 0;
    for (let place = 0; place < word.length; place++) {
      const letter = codeAt(word, place);
      tiles[id * length + place] = place * LETTERS + letter + (seen & (1 << letter) ? SECOND_COPY : 0);
      seen |= 1 << letter;
    }
    letters[id] = seen;
  });
  return { words, tiles, letters };
}

// A review values the tiles some thousands of times, so the arrays for it are made once.
const inPlace = new Float64Array(SECOND_COPY);
const anywhere = new Float64Array(LETTERS);
const tileValue = new Float64Array(2 * SECOND_COPY);

/** Sets `tileValue` to how much the colour of each tile would tell about these words, taken alone. */
function valueTiles(entries: readonly WeightedWord[]): void {
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  for (const shares of [inPlace, anywhere, tileValue]) shares.fill(0);
  for (const { word, weight } of entries) {
    let seen = 0;
    for (let place = 0; place < word.length; place++) {
      const letter = codeAt(word, place);
      (inPlace[place * LETTERS + letter] as number) += weight / total;
      if (!(seen & (1 << letter))) (anywhere[letter] as number) += weight / total;
      seen |= 1 << letter;
    }
  }
  const tiles = LETTERS * (entries[0]?.word.length ?? 0);
  for (let letter = 0; letter < LETTERS; letter++) {
    const present = anywhere[letter] as number;
    if (present === 0) continue;
    const ofGrey = information(1 - present);
    for (let tile = letter; tile < tiles; tile += LETTERS) {
      const green = inPlace[tile] as number;
      const ofGreen = information(green);
      tileValue[tile] = ofGreen + information(present - green) + ofGrey;
      tileValue[SECOND_COPY + tile] = (ofGreen + information(1 - green)) / 2;
    }
  }
}

/** The sum of `tileValue` over the tiles from `at` up to `end`, of which there are at least four. */
function valueOfWord(tiles: Uint16Array, at: number, end: number): number {
  let value = tileValue[tiles[at] as number] as number;
  value += tileValue[tiles[at + 1] as number] as number;
  value += tileValue[tiles[at + 2] as number] as number;
  value += tileValue[tiles[at + 3] as number] as number;
  for (let next = at + 4; next < end; next++) value += tileValue[tiles[next] as number] as number;
  return value;
}

/** The words that may be played at some point of a game, commonest first. */
export class Pool {
  private constructor(
    private readonly spellings: Spellings,
    /** Words are put to these tests only when they are about to be chosen, which few are. */
    private readonly keep: (word: Word) => boolean,
    private readonly hardRows: readonly Row[],
    /** One bit for each letter that those rows demand. */
    private readonly needed: number,
  ) {}

  static of(dictionary: readonly Word[]): Pool {
    const spellings = spelled.get(dictionary) ?? spell(dictionary);
    spelled.set(dictionary, spellings);
    return new Pool(spellings, () => true, [], 0);
  }

  where(keep: (word: Word) => boolean): Pool {
    return new Pool(this.spellings, (word) => this.keep(word) && keep(word), this.hardRows, this.needed);
  }

  /** The words that hard mode still allows after this row. */
  obeying(row: Row): Pool {
    let { needed } = this;
    for (let place = 0; place < row.guess.length; place++) {
      if (row.colours[place] !== "b") needed |= 1 << codeAt(row.guess, place);
    }
    return new Pool(this.spellings, this.keep, [row, ...this.hardRows], needed);
  }

  /** The `count` words whose tiles tell most about the entries, among the first `reach` of the dictionary. */
  mostTelling(entries: readonly WeightedWord[], count: number, reach: number = Number.POSITIVE_INFINITY): Word[] {
    const { words, tiles, letters } = this.spellings;
    const { needed } = this;
    const length = words[0]?.length ?? 0;
    valueTiles(entries);
    const best: { word: Word; value: number }[] = [];
    const end = Math.min(reach, words.length);
    let bar = 0;
    for (let id = 0; id < end; id++) {
      if (((letters[id] as number) & needed) !== needed) continue;
      const value = valueOfWord(tiles, id * length, (id + 1) * length);
      if (value <= bar) continue;
      const word = words[id] as Word;
      if (!obeysHardMode(word, this.hardRows) || !this.keep(word)) continue;
      let place = best.length;
      while (place > 0 && (best[place - 1] as { value: number }).value < value) place--;
      best.splice(place, 0, { word, value });
      if (best.length > count) best.pop();
      if (best.length === count) bar = (best.at(-1) as { value: number }).value;
    }
    return best.map(({ word }) => word);
  }
}
