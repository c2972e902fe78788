import { expect, test } from "vitest";
import { checkConformance } from "../../src/engine/conformance.js";
import { fantasyBattle } from "../../src/games/fantasy-battle/index.js";
import { builtInGames } from "../../src/games/index.js";
import { vampireHunt as hunt } from "../../src/games/vampire-hunt/index.js";

test.each(builtInGames)("$name conforms", (game) => {
  expect(() => checkConformance(game, { games: 8 })).not.toThrow();
});

test("a game conforms under other rules", () => {
  const rules = { damageCap: "strength", announceDamage: true };
  expect(() => checkConformance(fantasyBattle, { games: 3, seed: 50, rules })).not.toThrow();
});

let calls = 0;
const startWith = (extra) => (rules, dice, emit) => ({ ...hunt.start(rules, dice, emit), ...extra() });
function* askUnchecked(view) {
  if (view.phase === "cheat") return yield* hunt.askMove(view);
  const [x, y] = yield { prompt: { message: "cheatPrompt" }, read: 2 };
  return { x: Number(x), y: Number(y) };
}

test.each([
  ["an undeclared draw", { draws: ["victimX"] }, /strategy consistent, seed 1: It draws "victimY"/],
  ["a bad default", { settings: { ...hunt.settings, caveSize: { default: 0, min: 1, max: 9 } } }, /caveSize cannot/],
  ["an unknown own message", { ownMessages: ["oops"] }, /names oops/],
  ["no strategy", { strategies: {} }, /no strategy/],
  ["state kept between games", { start: startWith(() => ({ game: calls++ })) }, /same seed gave another game/],
  ["a function in the state", { start: startWith(() => ({ act() {} })) }, /not plain data/],
  [
    "a view that changes the state",
    { view: (state) => hunt.view(Object.assign(state, { n: calls++ })) },
    /outside step/,
  ],
  ["a missing message", { render: () => [{ message: "gone" }] }, /no message called "gone"/],
  ["an unfilled placeholder", { render: () => [{ message: "blood" }] }, /no value for \{blood\}/],
  ["text that varies", { render: () => [{ message: "blood", values: { blood: calls++ } }] }, /another transcript/],
  ["a refuse that takes anything", { refuse: () => undefined }, /accepts \{\}/],
  ["a bad outcome", { outcome: (state) => hunt.outcome(state) && { winner: "me", turns: 1 } }, /needs a winner/],
  ["moves typed wrongly", { typeMove: (move) => ["x" in move ? `${move.x} ${move.y}` : "1"] }, /Typing the moves/],
  ["unchecked input", { askMove: askUnchecked }, /seed \d+: after typing \[.*illegal/],
])("finds %s", (_fault, change, message) => {
  expect(() => checkConformance({ ...hunt, ...change })).toThrow(message);
});
