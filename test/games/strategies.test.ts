import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice, STREAM } from "../../src/engine/dice.js";
import { playStrategy } from "../../src/engine/play.js";
import { builtInGames } from "../../src/games/index.js";
import { Table } from "../../src/simulation/table.js";
import { smallRules } from "../simulation/support.js";

describe.each(builtInGames)("$name", (game) => {
  test.each(Object.keys(game.strategies))("%s ends the same at the terminal as in a simulation", (name) => {
    fc.assert(
      fc.property(smallRules(game), fc.nat(), (rules, seed) => {
        const prepare = () => game.strategies[name].prepare(rules, {});
        const play = (player, index) =>
          playStrategy(
            { game, rules, messages: game.messages },
            new SeededDice(seed, index),
            player,
            new SeededDice(seed, index, STREAM.strategy),
          );
        const table = new Table({ game, rules, player: prepare(), seed, checked: false });
        // The table's player has a game behind it, which it must forget.
        table.play(0);
        expect(table.play(1)).toEqual(play(prepare(), 1).outcome);
      }),
      { numRuns: 30 },
    );
  });
});
