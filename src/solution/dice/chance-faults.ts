import type { Fault } from "../../referee/ledger.js";
import type { Played } from "../follow.js";
import type { Break } from "../judge/breaks.js";
import { faultOf, placesOf } from "../judge/describe.js";
import type { Meeting } from "../judge/hearing.js";
import type { Finding, Judged } from "../judge/judge.js";
import type { Table } from "../table.js";
import { drawsOnlyOnce, neverDraws } from "./habits.js";

/** A break that no luck mends, where the fault lies in what the program draws. */
export function chanceFault(
  table: Table,
  { played }: Finding,
  found: Break,
  games: readonly Played[],
  isUnreachable: boolean,
): Fault | undefined {
  const places = placesOf(played, found.at, found.said?.line, found.due?.line);
  if (found.kind === "broken") return undefined;
  const drawsNothing = neverDraws(games);
  if (drawsNothing && !table.isSteerable) return undefined;
  if (drawsNothing && isUnreachable)
    return {
      kind: "it makes no random choice",
      message: "The solution makes a random choice here, and your program makes none.",
      ...places,
    };
  if (!drawsNothing && drawsOnlyOnce(games, played, found.at)) {
    const message =
      "Your program makes its random choice only once. By the marked line, the solution has made a new one.";
    return { kind: "it draws only once", message, ...places };
  }
  if (!isUnreachable) return undefined;
  const message = `The solution can say "${found.due?.text.slice(0, 120)}" here. Your program did not, with any of the values that we gave its random choices. Can each result come up?`;
  return { ...faultOf(played, found, true), kind: "a result never comes up", message };
}

/** The shortest game whose luck the program's dice cannot give. */
export function evidenceOfRange({ pairing, findings }: Judged): Partial<Fault> {
  const [shortest] = findings
    .map(({ played }) => played)
    .filter(({ outOfReach, turns }) => outOfReach < turns.length)
    .sort((a, b) => a.turns.length - b.turns.length);
  if (shortest === undefined) return {};
  const details = ["In the game below, the solution drew a value that your program never draws."];
  const isShown = ({ at, due }: Meeting): boolean =>
    at >= shortest.outOfReach && [...due.values.keys(), ...due.wordings.keys()].some((id) => pairing.luck.has(id));
  const at = pairing.hearing.meetingsIn(shortest).find(isShown)?.at ?? shortest.turns.length - 1;
  return { details, ...placesOf(shortest, at) };
}
