import { COUNT, useLifeline } from "./harness/index.ts";
import { ONE_ROW, testScreens } from "./screens.ts";

const lifeline = useLifeline();

testScreens(lifeline, {
  words: { game: ONE_ROW, ask: (panel) => panel.words(), says: /rarer words also fit.*\d%/, popup: true },
  widened: {
    game: { answer: "ragas", played: ["clear", "organ"] },
    ask: (panel) => panel.words(),
    says: /come from the whole dictionary.*RAGAS/,
  },
  "no-words": {
    game: { answer: "kiasu", played: ["kiosk", "miaou"] },
    ask: (panel) => panel.press(COUNT),
    says: "No word that Lifeline knows fits these rows. The answer must be outside its dictionary.",
  },
});
