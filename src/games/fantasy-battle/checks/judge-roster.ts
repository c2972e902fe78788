import type { Mention } from "../../../referee/read/mentions.js";
import { type Exchange, isBroken, type Place } from "../../../referee/session.js";
import { groupBy } from "../../../statistics/tally.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Battle, type BattleReferee, type Entrant, hasActionMenu } from "./battle.js";
import type { Model } from "./model.js";

/** `roster`, for one game. False when the battle cannot be judged. */
export function judgeRoster(referee: BattleReferee, battle: Battle, model: Model): boolean {
  const { opening, entrants, start, turns } = battle;
  const last = entrants.at(-1);
  const end = opening.end.session.last;
  const fail = (kind: string, message: string, at: Place = { exchange: end }): false => {
    const blocks = !battle.isUnusual && turns.length === 0 && !start?.ended;
    referee.fail("roster", { kind, message, at, blocks });
    return false;
  };
  const limited = (exchange: Exchange): false => {
    const message = `The program stopped taking players after ${entrants.length}, before "${END_OF_ROSTER}" was typed. Any number should be able to join.`;
    return fail("the number of players is limited", message, { exchange });
  };
  const doubt = (message: string): false => {
    referee.doubt("roster", message, { exchange: end });
    return false;
  };
  if (last === undefined)
    return (
      end.state === "exited" && fail("ends before any player joins", "The program ended before it asked for a name.")
    );
  if (start === undefined) {
    if (isBroken(end)) end.session.blame = "roster";
    if (isBroken(end))
      return fail(
        "adding a player breaks it",
        `Adding player ${entrants.length}, ${describe(last)}, ${end.state} the program: ${end.problem}.`,
      );
    if (end.state === "unsure") return false;
    if (last.letter === undefined) return fail("no species is asked for", `${last.name} was not asked for a species.`);
    if (last.refused && entrants.length <= 4)
      return fail(
        "a species letter is refused",
        `"${last.letter}" was not taken for ${last.species}. The letters should work in either case.`,
      );
    if (!last.ended && !hasActionMenu(end))
      return doubt(`After player ${entrants.length} the program asked something that we could not answer.`);
    return limited(end);
  }
  if (battle.isFull) limited(start.end);
  const shared = sharedName(battle, model);
  if (shared !== undefined) {
    const message = `Every row of the table has the name ${shared.names[0]}. Each player should keep a name of their own: is the field static?`;
    referee.fail("roster", { kind: "the players share one name", message, at: shared.said });
    for (const check of ["turn-order", "attack", "death", "pass-quit", "ending"])
      referee.doubt(check, "The players all have one name, so we could not tell them apart in play.", shared.said);
    return false;
  }
  if (
    !turns[0] &&
    end.state === "waiting" &&
    model.reader.promptOf(end) === model.reader.promptOf(opening.end) &&
    !hasActionMenu(end)
  ) {
    const typed = start.exchanges[0]?.typed;
    const isOffered =
      typed && opening.exchanges.some(({ output }) => output.toLowerCase().includes(typed.toLowerCase()));
    return isOffered
      ? fail("quit does not end the roster", `After "${typed}" the program asked for another name.`)
      : doubt("We could not tell how this program's list of players is ended.");
  }
  const players = model.playersOf(battle);
  if (players.includes(END_OF_ROSTER)) {
    const row = model.mentionsIn(start).find((one) => model.isRow(one) && one.names.includes(END_OF_ROSTER));
    const shown = row ?? turns.map((turn) => model.actorIn(turn)).find((actor) => actor?.name === END_OF_ROSTER);
    fail(
      "quit joins the game",
      `"${END_OF_ROSTER}" ends the list of players, but it joined the game as one.`,
      shown?.said,
    );
  }
  const dropped = entrants.findIndex(({ name }) => !players.includes(name));
  const message = `${entrants[dropped]?.name} was player ${dropped + 1} of ${entrants.length}, but is neither listed nor given a turn.`;
  if (dropped !== -1) fail("a player is left out", message, { exchange: start.end });
  return true;
}

/** False when a player is listed as another species than the one chosen. */
export function judgeSpecies(referee: BattleReferee, { start, entrants }: Battle, model: Model): boolean {
  const rows = model.mentionsIn(start);
  const wrong = rows.flatMap((row) =>
    entrants.filter((one) => one.name === row.subject && isMislisted(row, one, rows)).map((one) => ({ row, one })),
  );
  for (const { row, one } of wrong) {
    const message = `${describe(one)} is listed as another species: "${row.said.line?.trim().slice(0, 120)}"`;
    referee.fail("roster", { kind: `the choice of ${one.species} gives another species`, message, at: row.said });
  }
  return wrong.length === 0;
}

/** The first row of a table that has a row for each player, and the same name in all. */
function sharedName({ start, entrants }: Battle, model: Model): Mention | undefined {
  const named = model.mentionsIn(start).filter(({ names: [name] }) => name && name !== END_OF_ROSTER);
  if (entrants.length < 2 || new Set(named.flatMap(({ names }) => names)).size > 1) return undefined;
  const tables = groupBy(
    named.filter(({ figures }) => figures.length > 0),
    ({ template }) => template,
  );
  return [...tables.values()].find(({ length }) => length === entrants.length)?.[0];
}

function describe({ name, species, letter }: Entrant): string {
  return letter === undefined ? name : `${name} ("${letter}" for ${species})`;
}

function isMislisted(row: Mention, { species }: Entrant, all: readonly Mention[]): boolean {
  const table = all.filter(({ template }) => template === row.template);
  const fits = (tag: string): boolean =>
    species.toLowerCase().startsWith(tag) || (tag === "demon" && /^[BC]/.test(species));
  // A lone letter that every row has may stand for anything, such as "H" for hit points.
  const telling = row.tags.filter(
    (tag) => tag !== "none" && (tag.length > 1 || !table.every(({ tags }) => tags.includes(tag))),
  );
  return new Set(table.map(({ subject }) => subject)).size > 1 && telling.length > 0 && !row.tags.some(fits);
}
