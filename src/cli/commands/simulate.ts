import { RANGES } from "../../engine/defaults.js";
import { InputError } from "../../engine/errors.js";
import {
  aimErrorOption,
  defineCommand,
  jobsOption,
  jsonOption,
  listOption,
  optionsOf,
  playersOption,
  ruleOption,
  seedOption,
  textOption,
  wholeOption,
} from "../options.js";

export const simulateCommand = defineCommand({
  command: "simulate [game]",
  describe: "Play many games, and chart how often they are won",
  builder: (yargs) =>
    yargs
      .positional("game", {
        type: "string",
        describe: "A game, a game module or an assignment file [default: all games]",
      })
      .options({
        strategy: listOption('An automated player that "list" shows, or your own module (repeatable)'),
        games: wholeOption(
          "games",
          "How many games each strategy plays [default: 100000, or 2000 for a solution]",
          ...RANGES.games,
        ),
        precision: {
          ...textOption("Stop once each win rate's 95% interval is this narrow, such as 0.001"),
          coerce: parsePrecision,
        },
        rule: ruleOption,
        sweep: listOption("Try several values of a rule: name=5..15, name=0..100:10 or name=a,b (repeatable)"),
        players: playersOption,
        "aim-error": aimErrorOption,
        "per-game": { type: "boolean", describe: "Also write games.csv, with a row for each game" },
        seed: seedOption,
        jobs: jobsOption,
        out: textOption("The folder for the report [default: reports]"),
        json: jsonOption,
      })
      .example("$0 simulate", "Simulate all three built-in games")
      .example("$0 simulate vampire-hunt --sweep bloodMax=5..15", "How much does blood matter?")
      .example("$0 simulate fantasy-battle --players elf,human", "Is this duel fair?")
      .example("$0 simulate assignment.yaml", "How often does my solution say each thing?"),
  async handler(flags) {
    const { showSimulation } = await import("../simulation.js");
    const options = optionsOf(
      flags,
      "strategy",
      "games",
      "precision",
      "rule",
      "sweep",
      "players",
      "seed",
      "jobs",
      "out",
    );
    await showSimulation(
      flags.game,
      { ...options, aimError: flags["aim-error"], perGame: flags["per-game"] },
      flags.json,
    );
  },
});

function parsePrecision(value: string | string[]): number {
  const [min, max] = RANGES.precision;
  const text = [value].flat().at(-1);
  if (Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(`--precision cannot be "${text}". Use a number from ${min} to ${max}`);
}
