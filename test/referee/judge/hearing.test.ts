import { expect, test } from "vitest";
import { resolveRules } from "../../../src/engine/settings.js";
import { vampireHunt as game } from "../../../src/games/vampire-hunt/index.js";
import { turnOf } from "../../../src/referee/converse/conversation.js";
import { allOf, diceShowing, Hearing } from "../../../src/referee/judge/hearing.js";
import { Referee } from "../../../src/referee/referee.js";
import { Session } from "../../../src/referee/session.js";

function heard(state = "waiting") {
  const referee = new Referee({ game, rules: resolveRules(game), messages: game.messages, seed: 1 }, { checks: [] });
  const turn = turnOf(new Session(0, { output: "Hello", state }).exchanges);
  return { referee, turn, hearing: new Hearing(referee, diceShowing({ victimX: 3, victimY: 4 })) };
}

test("what is due comes from the game's own step, with the dice that were shown", () => {
  const { hearing, turn } = heard();
  const moves = [{ cheat: false }, { x: 0, y: 0 }];
  const due = [];
  const judge = (_, at) => hearing.step(moves[at], diceShowing({ blood: 7, arrow: 2 })).length > 0;
  hearing.follow(
    [turn, turn],
    judge,
    (all) =>
      void due.push(
        allOf(all)
          .map(({ message }) => message)
          .filter(Boolean),
      ),
  );
  expect(due[1]).toEqual(["distance", "hit", "blood", "guessPrompt"]);
  expect(hearing.state).toMatchObject({ blood: 5, distance: 5 });
});

test("a turn with a fault is not held to the wording, and the fault has its place", () => {
  const { hearing, referee, turn } = heard();
  hearing.follow([turn], () => !hearing.fail("blood", "a kind", "Wrong."));
  referee.wording.report(referee);
  expect(referee.isUntested("wording")).toBe(true);
  expect(referee.verdictOn("blood").faults[0].at.exchange).toBe(turn.end);
});

test("output that was cut short is not judged", () => {
  const { hearing, referee, turn } = heard("unsure");
  expect(hearing.follow([turn], () => hearing.fail("blood", "a kind", "Wrong."))).toBe(false);
  expect(referee.hasFailed("blood")).toBe(false);
});

test("a clouded game counts for a check until something goes wrong in one, which is not charged", () => {
  const { hearing, referee } = heard();
  hearing.clouded.add("blood");
  hearing.reach("blood", "loss");
  expect(referee.coverage.covers("blood", "loss")).toBe(true);
  hearing.fail("blood", "a kind", "Wrong.");
  expect([referee.coverage.covers("blood", "loss"), referee.hasFailed("blood")]).toEqual([false, false]);
});
