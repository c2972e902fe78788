import { InputError } from "./errors.js";
import { lookUp } from "./names.js";

type RuleValue = number | string | boolean;
export type RuleValues = Readonly<Record<string, RuleValue>>;

/** One named, validated rule. It has either a numeric range or a list of choices. */
export type Setting<Value extends RuleValue = RuleValue> = { description: string; default: Value } & (
  | { min: number; max: number; decimals?: boolean }
  | { choices: readonly Value[] }
);

export type Settings<Rules extends RuleValues> = { readonly [Name in keyof Rules]: Setting<Rules[Name]> };

export interface RuleBook<Rules extends RuleValues> {
  name: string;
  settings: Settings<Rules>;
  /** Pairs of settings of which the first may not exceed the second. */
  ordered?: readonly (readonly [string, string])[];
}

/** A game's default rules with `changes` applied. Values may be text, as they are on a command line. */
export function resolveRules<Rules extends RuleValues>(game: RuleBook<Rules>, changes: RuleValues = {}): Rules {
  const settings: Readonly<Record<string, Setting>> = game.settings;
  const rules = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.default]));
  for (const [name, value] of Object.entries(changes)) {
    rules[name] = parseValue(name, value, lookUp(`${game.name} rule`, name, settings));
  }
  for (const [low, high] of game.ordered ?? []) {
    if (Number(rules[low]) <= Number(rules[high])) continue;
    throw new InputError(`${low} (${rules[low]}) is above ${high} (${rules[high]}). Lower ${low} or raise ${high}.`);
  }
  return rules as Rules;
}

export function describeAllowed(setting: Setting): string {
  if ("choices" in setting) return setting.choices.join(" or ");
  return `a ${setting.decimals ? "" : "whole "}number from ${setting.min} to ${setting.max}`;
}

function parseValue(name: string, value: RuleValue, setting: Setting): RuleValue {
  const text = String(value).trim();
  if ("choices" in setting) {
    const choice = setting.choices.find((option) => String(option) === text);
    if (choice !== undefined) return choice;
  } else if (text !== "") {
    const number = Number(text);
    if (number >= setting.min && number <= setting.max && (setting.decimals || Number.isInteger(number))) return number;
  }
  throw new InputError(`The rule ${name} cannot be "${text.slice(0, 80)}". Use ${describeAllowed(setting)}.`);
}

export function splitRule(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InputError(`--rule "${text}" needs the form name=value, such as --rule bloodMax=12`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}
