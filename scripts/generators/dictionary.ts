import { isWord } from "../../src/game/types.ts";
import { WORDLE } from "../../src/game/variant.ts";
import model from "../../src/words/model.json" with { type: "json" };
import { packEntries } from "../../src/words/packing.ts";
import { readWordSources } from "../word-sources.ts";
import { makeWords } from "../words/make.ts";
import { hurtfulWords } from "../words/offensive.ts";
import { describeWords, entryOf, isFamiliar } from "../words/traits.ts";
import { writeModule } from "../write-module.ts";

const sources = readWordSources();
const made = makeWords(sources);
const described = describeWords(made, sources);

const lists = Object.fromEntries(Object.entries(made).map(([name, words]) => [name, words.join(" ")]));
const familiar = described.map((word) => Number(isFamiliar(word, sources))).join("");
writeModule("src/words/generated/words.ts", "WORDS", { ...lists, familiar });
writeModule("src/words/generated/appeal.ts", "APPEAL", packEntries(described.map((word) => entryOf(word, model))));

const { slurs, crude } = hurtfulWords(sources.profanity);
const packed = (words: readonly string[]): string => words.filter((word) => isWord(word, WORDLE.length)).join(" ");
writeModule("src/words/generated/hurtful.ts", "HURTFUL", { slurs: packed(slurs), crude: packed(crude) });
