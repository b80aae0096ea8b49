import type { JSX } from "preact";
import type { SignView } from "../protocol/grade-views.ts";
import { Icon, type IconName } from "./icons.tsx";

const ICONS: Readonly<Record<SignView["tone"], IconName>> = {
  good: "safe",
  neutral: "none-safe",
  warning: "risky",
  pending: "checking",
};

/** A verdict as a small round picture. Each has its own shape, so colour is never the only signal. */
export function Sign({ tone, verdict }: Pick<SignView, "tone"> & Partial<SignView>): JSX.Element {
  return (
    <span class={`sign sign-${tone}`}>
      <Icon name={verdict === "illegal" ? "illegal" : ICONS[tone]} />
    </span>
  );
}
