import path from "node:path";
import { InputError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { lookUp } from "../engine/names.js";
import { builtInGames } from "../games/index.js";
import { importUserModule, isModulePath } from "./user-modules.js";

export { builtInGames };

const REQUIRED_PARTS = {
  name: "string",
  title: "string",
  settings: "object",
  draws: "object",
  messages: "object",
  strategies: "object",
  start: "function",
  step: "function",
  view: "function",
  outcome: "function",
  refuse: "function",
  render: "function",
  askMove: "function",
  typeMove: "function",
} as const;

/** A built-in game by name, or the default export of a module by its path from `folder`. */
export async function loadGame(reference: string, folder = "."): Promise<Game> {
  if (!isModulePath(reference)) {
    return lookUp("game", reference, Object.fromEntries(builtInGames.map((game) => [game.name, game])));
  }
  const file = path.isAbsolute(reference) ? reference : path.join(folder, reference);
  const game = await importUserModule(file);
  for (const [part, type] of Object.entries(REQUIRED_PARTS)) {
    if (typeof game[part] === type) continue;
    throw new InputError(`${file}: the game's "${part}" is missing or is no ${type}. See docs/add-a-game.md.`);
  }
  return game as unknown as Game;
}
