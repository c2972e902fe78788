import type { Check } from "../check.js";

/** A check of a game whose program shows every die that it rolls. */
export interface ReplayCheck extends Omit<Check, "javaOnly" | "statistical" | "dependsOn"> {
  /** It fails when one of these messages comes with a wrong number, or at a wrong moment. */
  messages?: readonly string[];
  /** It fails when the game ends too early or too late. */
  ending?: boolean;
  /** It fails when the draws with this label are not uniform. */
  draw?: string;
}

export interface ReplayPlan {
  checks: readonly ReplayCheck[];
  /** Where each draw is shown: by label, the messages and their placeholder, or several of them. */
  shownDraws: Readonly<Record<string, { messages: readonly string[]; placeholder: string | readonly string[] }>>;
  vocabulary: readonly string[];
}
