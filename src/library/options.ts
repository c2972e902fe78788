import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import { type RuleValues, splitRule } from "../engine/settings.js";
import type { SandboxMode } from "../runners/contract.js";
import type { CheckOptions, OneOrMore } from "./types.js";

export function listOf(value: OneOrMore | undefined): string[] {
  return [value ?? []].flat();
}

export function rulesOf({ rule, rules }: Pick<CheckOptions, "rule" | "rules">): RuleValues | undefined {
  if (rule === undefined && rules === undefined) return undefined;
  const entries = [rule ?? [], rules ?? []].flat();
  return Object.fromEntries(
    entries.flatMap((one) => (typeof one === "string" ? [splitRule(one)] : Object.entries(one))),
  );
}

export function sandboxMode(option: string | undefined, fallback: SandboxMode): SandboxMode {
  const modes = ["require", "auto", "off"] as const;
  const chosen = option ?? (process.env.PLAYGRADE_SANDBOX || fallback);
  const mode = modes.find((known) => known === chosen);
  if (mode === undefined) throw new InputError(unknownName("sandbox mode", chosen, modes));
  return mode;
}
