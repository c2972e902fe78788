import { endOf, isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { END_OF_ROSTER } from "../rules.js";
import type { Battle, BattleReferee, Entrant } from "./battle.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { hasActionMenu } from "./menus.js";
import { type Model, playersOf } from "./model.js";
import { actorIn } from "./read-turns.js";

/** `roster`, for one game. False when the battle cannot be judged. */
export function judgeRoster(referee: BattleReferee, battle: Battle, model: Model): boolean {
  const { session, entrants, start, planned } = battle;
  const fail = (kind: string, message: string, exchange = session.last, line?: string): false => {
    referee.fail("roster", { kind, message, at: { exchange, line } });
    return false;
  };
  const last = entrants.at(-1);
  if (start.length === 0) {
    const end = session.last;
    if (last === undefined)
      return (
        end.state === "exited" && fail("ends before any player joins", "The program ended before it asked for a name.")
      );
    if (isBroken(end)) {
      session.blame = "roster";
      return fail(
        "adding a player breaks it",
        `Adding player ${entrants.length}, ${describe(last)}, ${end.state} the program: ${end.problem}.`,
      );
    }
    if (last.letter === undefined)
      return end.state !== "unsure" && fail("no species is asked for", `${last.name} was not asked for a species.`);
    if (last.refused && entrants.length <= 4 && entrants.length < planned) {
      return fail(
        "a species letter is refused",
        `"${last.letter}" was not taken for ${last.species}. The letters work in either case.`,
      );
    }
    if (hasEnded(end) || hasActionMenu(end)) {
      return fail(
        "the number of players is limited",
        `The program stopped taking players after ${entrants.length}, before "${END_OF_ROSTER}" was typed. Any number may join.`,
      );
    }
    if (end.state === "waiting")
      referee.doubt("roster", `After player ${entrants.length} the program asked something that we could not answer.`);
    return false;
  }
  if (
    battle.turns.length === 0 &&
    session.waiting &&
    model.reader.promptOf(session.last) === model.reader.promptOf(endOf(battle.opening)) &&
    !hasActionMenu(session.last)
  ) {
    const typed = start[0]?.typed ?? "";
    if (battle.opening.some(({ output }) => typed !== "" && output.toLowerCase().includes(typed.toLowerCase())))
      return fail("quit does not end the roster", `After "${typed}" the program asked for another name.`);
    referee.doubt("roster", "We could not tell how this program's list of players is ended.");
    return false;
  }
  const players = playersOf(battle, model);
  if (players.includes(END_OF_ROSTER)) {
    const row = mentionsIn(start, model.reader).find(
      ({ template, names }) => model.stats.rows.has(template) && names.includes(END_OF_ROSTER),
    );
    const said =
      row?.said ??
      battle.turns
        .map(({ exchanges }) => actorIn(exchanges, model.turnLine, model.reader))
        .find((actor) => actor?.name === END_OF_ROSTER)?.said;
    fail(
      "quit joins the game",
      `"${END_OF_ROSTER}" ends the list of players, but it joined the game as one.`,
      said?.exchange,
      said?.line,
    );
  }
  const dropped = entrants.find(({ name }) => !players.includes(name));
  if (dropped !== undefined) {
    fail(
      "a player is left out",
      `${dropped.name} was player ${entrants.indexOf(dropped) + 1} of ${entrants.length}, but is neither listed nor given a turn.`,
      endOf(start),
    );
  }
  return true;
}

/** False when a player is listed as another species than the one chosen. */
export function judgeSpecies(referee: BattleReferee, { start, entrants }: Battle, { reader }: Model): boolean {
  const rows = mentionsIn(start, reader);
  for (const row of rows) {
    const entrant = entrants.find(({ name }) => name === row.subject);
    if (entrant === undefined || !showsWrongSpecies(row, entrant, rows)) continue;
    const message = `${describe(entrant)} is listed as "${row.tags.join(" ")}".`;
    referee.fail("roster", { kind: "the species is not the one chosen", message, at: row.said });
    return false;
  }
  return true;
}

function describe({ name, species, letter }: Entrant): string {
  return letter === undefined ? name : `${name} ("${letter}" for ${species})`;
}

function showsWrongSpecies(row: Mention, { species }: Entrant, all: readonly Mention[]): boolean {
  const table = all.filter(({ template }) => template === row.template);
  if (row.tags.length === 0 || new Set(table.map(({ subject }) => subject)).size < 2) return false;
  const word = species.toLowerCase();
  const fits = (tag: string): boolean =>
    word.startsWith(tag) || (tag === "demon" && (species === "Balrog" || species === "Cyberdemon"));
  // A lone letter that every row has may stand for anything, such as "H" for hit points.
  const telling = row.tags.filter((tag) => tag.length > 1 || !table.every(({ tags }) => tags.includes(tag)));
  return telling.some((tag) => tag !== "none") && !row.tags.some(fits);
}
