import { writeFileSync } from "node:fs";
import { digestOfWords } from "../../src/game/digest.ts";
import { isWord } from "../../src/game/types.ts";
import { WORD_LENGTHS, WORDLE } from "../../src/game/variant.ts";
import model from "../../src/words/model.json" with { type: "json" };
import { countProfiles, packEntries, packLength } from "../../src/words/packing.ts";
import { readWordSources } from "../word-sources.ts";
import { makeWords } from "../words/make.ts";
import { makeLastResort, makeLength } from "../words/make-more.ts";
import { hurtfulWords } from "../words/offensive.ts";
import { countsAsFamiliar, type Described, describeWords, entryOf } from "../words/traits.ts";
import { writeModule } from "../write-module.ts";

const sources = readWordSources();
const made = makeWords(sources);
const described = describeWords(made, sources);

const { slurs, crude } = hurtfulWords(sources.profanity);
const isClassicOnly = ({ word }: Described): boolean => slurs.includes(word) && made.others.includes(word);
const all = described.filter((word) => !isClassicOnly(word));
const digestOf = (words: readonly Described[]): string => digestOfWords(words.map(({ word }) => word));
const isFamiliar = (word: Described): boolean => countsAsFamiliar(word, sources);

const lists = Object.fromEntries(Object.entries(made).map(([name, words]) => [name, words.join(" ")]));
writeModule("src/words/generated/words.ts", "WORDS", lists);
writeModule("src/words/generated/list-facts.ts", "LIST_FACTS", {
  slurPlaces: described.flatMap((word, place) => (isClassicOnly(word) ? place : [])),
  familiar: all.map((word) => Number(isFamiliar(word))).join(""),
  digests: { all: digestOf(all), familiar: digestOf(all.filter(isFamiliar)) },
});
const entries = packEntries([...all, ...described.filter(isClassicOnly)].map((word) => entryOf(word, model)));
writeModule("src/words/generated/appeal.ts", "APPEAL", { ...entries, counts: countProfiles(entries) });

const unlisted = makeLastResort(described, sources);
writeModule("src/words/generated/last-resort.ts", "UNLISTED", {
  words: unlisted.map(({ word }) => word).join(""),
  ...packEntries(unlisted),
});

const packed = (words: readonly string[]): string =>
  words.filter((word) => WORD_LENGTHS.some((length) => isWord(word, length))).join(" ");
writeModule("src/words/generated/hurtful.ts", "HURTFUL", { slurs: packed(slurs), crude: packed(crude) });

const others = WORD_LENGTHS.filter((length) => length !== WORDLE.length);
const texts = Object.fromEntries(others.map((length) => [length, packLength(makeLength(length, sources))]));
writeModule("src/words/generated/lengths.ts", "LENGTHS", texts);
for (const [length, text] of Object.entries(texts)) writeFileSync(`src/words/generated/words-${length}.txt`, text);
