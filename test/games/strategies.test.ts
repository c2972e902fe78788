import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice, STREAM } from "../../src/engine/dice.js";
import { playStrategy } from "../../src/engine/play.js";
import { builtInGames } from "../../src/games/index.js";
import { smallRules } from "../simulation/support.js";

describe.each(builtInGames)("$name", (game) => {
  test.each(Object.keys(game.strategies))("%s finishes at the terminal, and forgets the game before", (name) => {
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
        const used = prepare();
        play(used, 0);
        expect(play(used, 1)).toEqual(play(prepare(), 1));
      }),
      { numRuns: 30 },
    );
  });
});
