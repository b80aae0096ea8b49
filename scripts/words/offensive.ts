// Which words are hurtful. It is worked out at build time, and gate.ts applies it. The lists here are model-labelled.
import type { Word } from "../../src/game/types.ts";
import { MORE_CRUDE, MORE_HARMLESS, MORE_SLURS } from "./offensive-lengths.ts";

/** How surely a word is profane, from 0 to 2, as the package `cuss` rates it. */
export type Profanity = Readonly<Record<string, number>>;

const setOf = (...lists: string[]): ReadonlySet<Word> => new Set(lists.join(" ").split(" "));

/** Slurs and obscenities that are not rated 2, mostly variant spellings and plurals. */
const UNRATED_SLURS = setOf(
  "bints bitch cagot cholo cooch cooze cunny cunts dikey dogan dyked dykes dykey faggy gippy goyim guido " +
    "homos jaaps jewie kraut lesos lezes lezza lezzy micks mofos mongo mongs munts nance niger nigre ofays paedo " +
    "pakki pedos poofs poofy poove poovy pussy putas quims reffo sakai skimo spack spazz spiks taigs tards thots " +
    "twats whity zambo",
  MORE_SLURS,
);

/** Words that are no slur, but that a player would not like to be told: sex, the toilet, insults and cruelty. */
const CRUDE = setOf(
  "arsed arses arsey aspie asses balls bantu barfs barfy bawds bimbo bogan boink boner bonks boobs booby boogy " +
    "busty butch butts buxom cacks cacky chavs ching choco chola cissy clits cocks craps crapy cucks dbags dicks " +
    "dicky dikes dildo dimbo dipso dongs doody dykon enema fagin fanny farts farty fatso fecal feces fetus frigs " +
    "fubar fugly gayer gayly gimps gimpy gipsy gisms glans gonad gooly goras grope gypsy hadji hajis hajji harem himbo " +
    "horny humps hussy hymen idiot incel jafas jihad jisms kinky labia leper limey lynch mammy massa milfs minge " +
    "moobs mooks moron mutha nancy nards nazis nazzy negri negus nonce noncy nooky noose norks nuder nudes nudie " +
    "okies orgia orgic panty papes penis perve pervo pervs pervy pigmy pimps pinko pissy pommy ponce poncy poons " +
    "poops poopy porno porns porny prick pubes pubic pubis puked puker pukes pukey pygmy quean queer randy raped " +
    "raper rapes rumpo rumpy semen sexed sexer sexes sexts shags shart shtup sicko sissy skags slags slave smuts " +
    "sodom spank sperm spunk tarty terfs teste trull turds tushy twink urine vadge vomit vulva wangs wanks wanky " +
    "wazoo wench willy winos wussy yonic yonis",
  MORE_CRUDE,
);

/** Rated 2, but harmless in their usual sense. */
const HARMLESS = setOf("boody booty chugs cocky dinks hoser jiggy loser pansy piker sadis sooty yanks", MORE_HARMLESS);

/** The word's kind of offence, or null for a harmless word. */
export function offenceOf(word: Word, profanity: Profanity): "slur" | "crude" | null {
  if (CRUDE.has(word)) return "crude";
  return UNRATED_SLURS.has(word) || (profanity[word] === 2 && !HARMLESS.has(word)) ? "slur" : null;
}

/** Every hurtful word that is labelled or rated, whether or not a built-in list has it. */
export function hurtfulWords(profanity: Profanity): Record<"slurs" | "crude", Word[]> {
  const words = [...new Set([...UNRATED_SLURS, ...CRUDE, ...Object.keys(profanity)])].sort();
  const ofKind = (kind: "slur" | "crude"): Word[] => words.filter((word) => offenceOf(word, profanity) === kind);
  return { slurs: ofKind("slur"), crude: ofKind("crude") };
}
