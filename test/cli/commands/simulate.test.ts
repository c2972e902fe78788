import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { filesIn, simulateIn } from "../../simulation/support.js";
import { playgrade, root, scratch } from "../../support/workspace.js";

/** A coin toss against the computer, with no `simulation` part unless `more` adds one. */
const tossGame = (more = "") => `export default {
  name: "toss", title: "<b>Toss</b>", draws: ["coin"], messages: {},
  settings: { bias: { description: "", default: 50, min: 0, max: 100 } },
  start: (rules) => ({ rules }),
  step(state, move, dice) { state.winner = dice.chance("coin", state.rules.bias) ? 0 : 1; },
  view: (state) => state,
  outcome: ({ winner }) => (winner === undefined ? undefined : { winner, turns: 300 }),
  refuse() {}, render: () => [], *askMove() {}, typeMove: () => [],
  strategies: { "=call<i>": { description: "", prepare: () => ({ move: () => ({}) }) } },
  ${more}
};`;

test("the committed report is what `npm run simulate` writes", async () => {
  const { cwd, stdout, stderr, read } = await simulateIn({}, []);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/consistent +100,000 +99\.84% +99\.81–99\.87 +99\.86% +2\.65\n/);
  expect(read("summary.csv")).toMatch(
    /^game,strategy,rules,player,games,wins,win_rate,ci_low,ci_high,exact,mean_turns,seed\n/,
  );
  expect(filesIn(path.join(cwd, "out"))).toEqual(filesIn(path.join(root, "reports")));
});

test("every file is the same for any number of jobs, and another seed changes it", async () => {
  const run = async (...more) => {
    const { cwd } = await simulateIn({}, ["--strategy", "random", "--precision", "0.02", "--per-game", ...more]);
    return filesIn(path.join(cwd, "out"));
  };
  const one = await run("--jobs", "1");
  expect(Object.keys(one)).toEqual(expect.arrayContaining(["games.csv", "damage.csv", "shots.csv", "index.html"]));
  expect(await run("--jobs", "3")).toEqual(one);
  expect((await run("--seed", "2"))["lengths.csv"]).not.toBe(one["lengths.csv"]);
});

test("--precision stops once the interval is that narrow, or warns when --games stops it first", async () => {
  const args = ["vampire-hunt", "--strategy", "hot-cold", "--precision", "0.005", "--json"];
  const [row] = JSON.parse((await simulateIn({}, args)).stdout).summary;
  expect(row.ci_high - row.ci_low).toBeLessThanOrEqual(0.005);
  expect(row.ci_high - row.ci_low).toBeGreaterThan(0.0049);
  const capped = await simulateIn({}, [...args, "--games", "1500"]);
  expect(capped.stderr).toContain("still wider than 0.005 after 1500 games");
});

test("the rows of games.csv add up to the other tables", async () => {
  const { table } = await simulateIn({}, ["--players", "elf,human,elf", "--games", "5000", "--per-game"]);
  const games = table("games.csv");
  const countOf = (column, value) => String(games.filter((game) => game[column] === value).length);
  expect(games.map(({ index }) => Number(index))).toEqual([...Array(5000).keys()]);
  expect(table("summary.csv").map(({ player, wins }) => [player, wins])).toEqual(
    ["1:elf", "2:human", "3:elf"].map((player) => [player, countOf("winner", player[0])]),
  );
  for (const row of table("lengths.csv")) expect(row.games).toBe(countOf("turns", row.turns));
  const attacks = table("damage.csv").reduce((sum, row) => sum + Number(row.attacks), 0);
  expect(attacks).toBe(games.reduce((sum, { turns }) => sum + Number(turns), 0));
});

test("an assignment file's rules are played, a sweep gets a column and a chart, and a limit is explained", async () => {
  const { table, read, stderr } = await simulateIn({ "hunt.yaml": "game: vampire-hunt\nrules: { arrowMax: 4 }\n" }, [
    ...["hunt.yaml", "--strategy", "consistent", "--sweep", "caveSize=1,26", "--games", "100"],
  ]);
  expect(table("summary.csv")).toMatchObject([
    { rules: "caveSize=1 arrowMax=4", caveSize: "1", exact: "1" },
    { rules: "caveSize=26 arrowMax=4", caveSize: "26", exact: "" },
  ]);
  expect(read("sweep-vampire-hunt-caveSize.svg")).toContain("win rate by caveSize");
  expect(stderr).toContain("left empty, because its games are enumerated up to caveSize=25");
});

test.each(["toss.js", "course/toss.yaml"])(
  "a game module needs only a strategy, and its text stays text: %s",
  async (source) => {
    const files = { "toss.js": tossGame(), "course/toss.yaml": "game: ../toss.js\n" };
    const { table, read } = await simulateIn(files, [source, "--sweep", "bias=0,100", "--games", "50"]);
    expect(table("summary.csv")).toMatchObject([
      { game: "toss", strategy: "'=call<i>", wins: "0", mean_turns: "300" },
      { game: "toss", strategy: "'=call<i>", wins: "50", exact: "" },
    ]);
    expect(read("index.html")).toContain("&lt;b&gt;Toss");
    expect(read("index.html")).not.toMatch(/<[bi]>/);
  },
);

test("a sampled rate far from the exact one is a warning", async () => {
  const files = { "toss.js": tossGame("simulation: { exactOdds: () => ({ bySeat: [0.6] }) }") };
  const { stderr, exitCode } = await simulateIn(files, ["toss.js", "--games", "5000"]);
  expect(stderr).toContain("implausibly far from the exact rate of 0.600000");
  expect(exitCode).toBe(0);
});

test("a failing strategy exits 2 and leaves the earlier report as it was", async () => {
  const earlier = { "games.csv": "old", "summary.csv": "old" };
  const files = {
    "mine.js": "export default { prepare: () => ({ move: () => 7 }) };",
    "out/games.csv": "old",
    "out/summary.csv": "old",
  };
  const { cwd, stderr, exitCode } = await simulateIn(files, ["vampire-hunt", "--strategy", "./mine.js", "--per-game"]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("Seed 1, game 0: Move 1 of the strategy, 7, is illegal"),
  ]);
  expect(filesIn(path.join(cwd, "out"))).toEqual(earlier);
});

test("Ctrl-C leaves no half-written games.csv", async () => {
  const out = scratch();
  const running = playgrade([
    "simulate",
    "target-practice",
    "--games",
    "1000000000",
    "--per-game",
    "--jobs",
    "1",
    "--out",
    out,
  ]);
  await vi.waitUntil(() => readdirSync(out).length > 0, { timeout: 300_000 }).finally(() => running.kill("SIGINT"));
  expect((await running).signal).toBe("SIGINT");
  expect(readdirSync(out)).toEqual([]);
});

test.each([
  [{}, ["vampire-hunt", "--players", "elf"], "vampire-hunt has no use for --players"],
  [{}, ["--precision", "0"], '--precision cannot be "0"'],
  [{ out: "a file" }, ["--games", "1000000000"], "Cannot write out: a file is in the way"],
  [{ "toss.js": tossGame("outcome: () => ({ won: true })") }, ["toss.js"], "needs a winner"],
])("bad input %# exits 2 before any long work", async (files, args, message) => {
  const { exitCode, stderr } = await simulateIn(files, args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
