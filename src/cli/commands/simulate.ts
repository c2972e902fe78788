import { RANGES } from "../../engine/defaults.js";
import { InputError } from "../../engine/errors.js";
import {
  defineCommand,
  jobsOption,
  jsonOption,
  listOption,
  optionsOf,
  ruleOption,
  seedOption,
  textOption,
  wholeOption,
} from "../options.js";

export const simulateCommand = defineCommand({
  command: "simulate [game]",
  describe: "Play many games, and report win rates, exact odds and charts",
  builder: (yargs) =>
    yargs
      .positional("game", {
        type: "string",
        describe: "A game, a game module or an assignment file [default: all games]",
      })
      .options({
        strategy: listOption("A strategy's name, or a module of your own (repeatable)"),
        games: wholeOption(
          "games",
          "Games a batch, or the most with --precision [default: 100000, or 2000 of a solution]",
          ...RANGES.games,
        ),
        precision: {
          ...textOption("Play until each 95% interval is this narrow, such as 0.001"),
          coerce: parsePrecision,
        },
        rule: ruleOption,
        sweep: listOption("Try several values of a rule: name=5..15, name=0..100:10 or name=a,b (repeatable)"),
        players: textOption("The seats in order, such as balrog,elf"),
        "aim-error": textOption("The ballistic gunner's largest error, in degrees [default: 0]"),
        "per-game": { type: "boolean", describe: "Also write games.csv, with a row a game" },
        seed: seedOption,
        jobs: jobsOption,
        out: textOption("The folder for the report [default: reports]"),
        json: jsonOption,
      })
      .example("$0 simulate", "Every game's usual batches")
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
