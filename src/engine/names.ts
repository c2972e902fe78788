import { distance } from "fastest-levenshtein";
import { InputError } from "./errors.js";

/** The entry called `name`, or an error that suggests the nearest one. `kind` is a noun such as "game". */
export function lookUp<Value>(kind: string, name: string, entries: Readonly<Record<string, Value>>): Value {
  if (Object.hasOwn(entries, name)) return entries[name] as Value;
  throw new InputError(unknownName(kind, name, Object.keys(entries)));
}

export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  const suggestion = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
  const choices = known.length === 0 ? "" : ` Choose from: ${known.join(", ")}.`;
  return `There is no ${kind} called "${name.slice(0, 80)}".${suggestion}${choices}`;
}

function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 80).toLowerCase();
  const gap = (other: string): number =>
    typed.length > 2 && other.toLowerCase().startsWith(typed) ? 1 : distance(typed, other.toLowerCase());
  const nearest = known.toSorted((a, b) => gap(a) - gap(b))[0];
  return nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3) ? nearest : undefined;
}
