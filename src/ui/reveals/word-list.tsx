import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Word } from "../../game/types.ts";
import type { WordChance, WordsView } from "../../protocol/answers.ts";
import { Fold } from "../fold.tsx";
import { MeaningNote, WordName } from "../meanings.tsx";
import { counted, formatCount, percent } from "../wording.ts";

const LONG_LIST = 30;
const PAGE = 300;

export function FilteredWords({ words, rarerWords }: WordsView): JSX.Element {
  const [filter, setFilter] = useState("");
  const pattern = new RegExp(
    filter
      .trim()
      .toLowerCase()
      .replace(/[^a-z]/g, "."),
  );
  const matching = (list: WordChance[]): WordChance[] => list.filter(([word]) => pattern.test(word));
  const rarer = matching(rarerWords);
  return (
    <>
      {(words.length > LONG_LIST || rarerWords.length > LONG_LIST || filter !== "") && (
        <input
          type="text"
          class="field"
          aria-label="Filter the words"
          placeholder="Filter: ght, or s_a_e"
          maxLength={(words[0] ?? rarerWords[0])?.[0].length}
          spellcheck={false}
          autocomplete="off"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      <WordColumns label="Words that fit" words={matching(words)} />
      {words.length + rarerWords.length > 1 && <p class="note">Likeliest first. The chances are estimates.</p>}
      {rarer.length > 0 && (
        <Fold label={counted(rarer.length, "rarer word")}>
          <WordColumns label="Rarer words that fit" words={rarer} />
        </Fold>
      )}
    </>
  );
}

/** Words in columns, each with its chance where that is given. */
export function WordColumns({ label, words }: { label: string; words: readonly [Word, number?][] }): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const [first] = words;
  if (!first) return <p class="note">None of them matches the filter.</p>;
  const shown = words.slice(0, limit);
  return (
    <div class="stack" style={{ "--letters": first[0].length }} data-grows>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, which a keyboard can do only with focus */}
      <ul class={first[1] === undefined ? "words" : "words chances"} aria-label={label} tabIndex={0}>
        {shown.map(([word, chance], index) => (
          <li key={index}>
            <WordName word={word} /> {chance !== undefined && <span class="note">{percent(chance)}</span>}
          </li>
        ))}
        {words.length > limit && (
          <li class="rest">
            <button type="button" class="link" onClick={() => setLimit(4 * limit)}>
              Show more ({formatCount(words.length - limit)} to go)
            </button>
          </li>
        )}
      </ul>
      <MeaningNote among={shown.map(([word]) => word)} />
    </div>
  );
}
