import type { JSX } from "preact";
import { mean, type SkillPoint, skillOverTime } from "../../record/statistics.ts";
import { formatDay } from "../../ui/record/dates.ts";
import { counted } from "../../ui/wording.ts";
import { type GamesProps, Sheet } from "./sheets.tsx";

const MOST_POINTS = 90;
const RECENT = 10;
const GRID = [0, 50, 99];

/** Positions are in percent, so that the chart fits any width while its text and dots keep their size. */
const heightOf = (skill: number): string => `${94 - 0.88 * skill}%`;

export function SkillChart({ games }: GamesProps): JSX.Element | null {
  const skills = games.flatMap(({ report }) => report?.skill ?? []);
  const points = skillOverTime(games, MOST_POINTS);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const lead =
    skills.length < 2 * RECENT
      ? `Your skill averages ${Math.round(mean(skills))} over ${counted(skills.length, "game")}.`
      : `Your last ${RECENT} games average ${Math.round(mean(skills.slice(-RECENT)))}, and the earlier ones ${Math.round(mean(skills.slice(0, -RECENT)))}.`;
  const across = (index: number): string => `${points.length === 1 ? 54 : 10 + (88 * index) / (points.length - 1)}%`;
  return (
    <Sheet title="Skill over time">
      <p class="record-lead">{lead}</p>
      <svg
        class="record-skill"
        role="img"
        aria-label={`Skill from ${formatDay(first.day)} to ${formatDay(last.day)}. ${lead}`}
      >
        {GRID.map((skill) => (
          <g key={skill}>
            <line class="grid" x1="8%" x2="100%" y1={heightOf(skill)} y2={heightOf(skill)} />
            <text x="6%" y={heightOf(skill)}>
              {skill}
            </text>
          </g>
        ))}
        {points.map(({ skill }, index) => (
          <circle key={index} cx={across(index)} cy={heightOf(skill)} r="2.5" />
        ))}
        {points.slice(1).map(({ trend }, index) => (
          <line
            key={index}
            class="trend"
            x1={across(index)}
            x2={across(index + 1)}
            y1={heightOf((points[index] as SkillPoint).trend)}
            y2={heightOf(trend)}
          />
        ))}
      </svg>
      <p class="note">
        {formatDay(first.day)}
        {last.day !== first.day && ` to ${formatDay(last.day)}`}. Each dot is{" "}
        {points.length === skills.length ? "a game" : "the average of a run of games"}, and the line is the average of
        the last ten dots.
      </p>
    </Sheet>
  );
}
