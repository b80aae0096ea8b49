// The best plans that a search by odds has found so far: that of any word, and that of a familiar word.
import type { Word } from "../../game/types.ts";
import { EVERYDAY_COST } from "../everyday.ts";
import type { Plan } from "../types.ts";
import { compareValues, type Scale, type Value } from "./scale.ts";

export interface ValuedPlan extends Value {
  readonly plan: Plan;
}

const ANY_VALUE: Value = { lost: Infinity, cost: Infinity };
/**
 * With rarer words, a familiar word has the same chance if it adds no more than this to the risk, and no more than this
 * share of it. Their weights are too rough to tell such plans apart. A certain win is never given up.
 */
const UNNOTICED_CHANCE = 1e-4;
const UNNOTICED_SHARE = 0.25;

export class Leaders {
  best: ValuedPlan | null = null;
  /** No word that costs this much or more can change anything. */
  costToMatter = Infinity;
  private familiar: ValuedPlan | null = null;
  private readonly ranks: ReadonlyMap<Word, number>;

  constructor(
    private readonly scale: Scale,
    private readonly everyday: ReadonlySet<Word> | undefined,
    private readonly familiarMargin = 0,
  ) {
    this.ranks = new Map(scale.words.map((word, rank) => [word, rank]));
  }

  /** The plan to advise: the familiar one if it has the same chance and costs little more. */
  get advised(): ValuedPlan | null {
    const { best, familiar } = this;
    if (!best || !familiar) return best;
    const limit = this.standInLimit(best);
    return familiar.lost <= limit.lost && familiar.cost < limit.cost ? familiar : best;
  }

  /** The value that the word must be under to change anything. */
  valueToBeat(word: Word): Value {
    const own = this.toBeat(this.best, word);
    if (!this.best || !this.everyday?.has(word)) return own;
    const [limit, rival] = [this.standInLimit(this.best), this.toBeat(this.familiar, word)];
    return compareValues(limit, rival) < 0 ? limit : rival;
  }

  /** Takes the plan for what playing it through shows. */
  offer(plan: Plan): void {
    const own = { plan, ...this.scale.valueOf(plan) };
    const beats = (leader: ValuedPlan | null): boolean => compareValues(own, this.toBeat(leader, plan.guess)) < 0;
    if (this.everyday?.has(plan.guess) && beats(this.familiar)) this.familiar = own;
    if (!beats(this.best)) return;
    this.best = own;
    if (own.lost === 0) this.costToMatter = this.standInLimit(own).cost;
  }

  /** A familiar word may lose as much as this, and must cost less. */
  private standInLimit({ lost, cost }: Value): Value {
    const { totalWeight, problem } = this.scale;
    if (this.familiarMargin > 0 && lost > 0)
      return { lost: lost + Math.floor(totalWeight * this.familiarMargin), cost: Infinity };
    const margin = Math.min(totalWeight * UNNOTICED_CHANCE, lost * UNNOTICED_SHARE);
    const unnoticed = problem.rarer.length > 0 ? Math.floor(margin) : 0;
    return { lost: lost + unnoticed, cost: cost + Math.floor((totalWeight - lost) / (1 / EVERYDAY_COST)) + 1 };
  }

  /** Among equals, a word that could be the answer wins, the likelier first, and then the commoner word. */
  private toBeat(leader: ValuedPlan | null, word: Word): Value {
    if (!leader) return ANY_VALUE;
    const rankOf = (own: Word): number => this.ranks.get(own) ?? this.ranks.size + (this.scale.problem.idOf(own) ?? 0);
    return { lost: leader.lost, cost: leader.cost + Number(rankOf(word) < rankOf(leader.plan.guess)) };
  }
}
