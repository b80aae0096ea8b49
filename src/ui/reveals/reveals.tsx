import type { JSX } from "preact";
import type { Reveal } from "../../protocol/messages.ts";
import { typedGuess } from "../../protocol/page-reading.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Playing } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { MeaningsContext } from "../meanings.tsx";
import { CheckCard } from "./check.tsx";
import { GuessCard } from "./guess.tsx";
import { HintsCard } from "./hints.tsx";
import { WordsCard } from "./words.tsx";

/** The questions about a game in play. Opening one closes the others, so the panel stays short. */
export function RevealCards({ screen, settings, act }: { screen: Playing; settings: Settings; act: Act }): JSX.Element {
  const { alwaysCount } = settings;
  const shown = (["hints", "count", "words", "guess"] as const).filter(
    (what) => screen[what] !== null && !(what === "count" && alwaysCount),
  );
  const toggle = (what: Reveal, open: boolean): void => {
    for (const other of shown) act({ type: "reveal", what: other, shown: false });
    if (!open) act({ type: "reveal", what, shown: true });
  };
  const wordsOpen = shown.includes("count") || shown.includes("words");
  const checkable = typedGuess(screen) !== "";
  return (
    <MeaningsContext.Provider value={{ meanings: screen.meanings, act }}>
      {checkable && <CheckCard screen={screen} act={act} />}
      <HintsCard screen={screen} onPress={() => toggle("hints", screen.hints !== null)} act={act} />
      <WordsCard
        screen={screen}
        counted={alwaysCount}
        open={wordsOpen}
        onPress={() => toggle(alwaysCount ? "words" : "count", wordsOpen)}
        act={act}
      />
      <GuessCard
        screen={screen}
        strategy={settings.strategy}
        onPress={() => toggle("guess", screen.guess !== null)}
        act={act}
      />
      {!checkable && shown.length === 0 && <p class="note tip">Type a word to check it before you play it.</p>}
    </MeaningsContext.Provider>
  );
}
