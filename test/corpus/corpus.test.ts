import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { allCases, gradeCase, mistakesIn } from "./corpus.js";
import { readSnapshots, snapshotOf } from "./snapshots.js";

// One program for each kind of output that is hard to read, and for each kind of fault. `npm run corpus` grades all.
const CHOSEN = [
  "vampire-hunt/one-fault/play-again-missing-break",
  "vampire-hunt/several-faults/asked-apart-one-axis-wins",
  "vampire-hunt/several-faults/half-no-win",
  "vampire-hunt/one-fault/one-line-status--hit-costs-one",
  "vampire-hunt/other-homework/walking-sequel",
  "vampire-hunt/correct/spooky",
  "vampire-hunt/correct/was-now",
  "vampire-hunt/correct/statistician",
  "vampire-hunt/correct/diary",
  "vampire-hunt/correct/modulo-decimal-format",
  "vampire-hunt/correct/object-model",
  "vampire-hunt/correct/inherited-helpers",
  "fantasy-battle/correct/handout-enter-ends-roster",
  "vampire-hunt/correct/exact-text-no-newlines",
  "vampire-hunt/correct/run-together-lines",
  "fantasy-battle/one-fault/before-and-after",
  "fantasy-battle/one-fault/leftover-newline",
  "fantasy-battle/one-fault/versus-cards",
  "fantasy-battle/one-fault/handout-own-spelling",
  "target-practice/correct/handout-swallows-first-command",
  "fantasy-battle/one-fault/handout-waits-each-turn-and-skips",
  "target-practice/several-faults/leftover-newline",
  "fantasy-battle/several-faults/static-strength",
  "fantasy-battle/several-faults/unfinished-dead-keep-playing",
  "vampire-hunt/one-fault/debug-prints-left-in-victim-leaked",
  "vampire-hunt/several-faults/prompt-hud-args-mixed",
  "vampire-hunt/several-faults/squashed-cheat-swapped",
  "target-practice/several-faults/one-file-sixth-cannon-crashes",
  "target-practice/several-faults/pause-typos-cannon-swapped",
  "target-practice/one-fault/no-status-either-axis",
  "target-practice/one-fault/table-first-forgets-hits",
  "target-practice/several-faults/half-one-cannon",
  "target-practice/other-homework/part-one",
  "fantasy-battle/one-fault/handout-pass-heals",
  "fantasy-battle/one-fault/handout-dead-stay-listed",
  "fantasy-battle/several-faults/by-number-index-not-fixed",
  "fantasy-battle/several-faults/half-quit-joins",
  "fantasy-battle/several-faults/skip-the-dead--first-always-wins",
  "fantasy-battle/one-fault/numbered-array--capital-p",
  "fantasy-battle/one-fault/bracket-list--dies-at-one",
  "fantasy-battle/one-fault/graveyard-elf-twenty",
  "fantasy-battle/one-fault/sideways-elf-human-swapped",
  "fantasy-battle/correct/leaderboard",
  "fantasy-battle/correct/health-bars",
  "fantasy-battle/one-fault/mashed",
  "fantasy-battle/several-faults/family-ghost-turn",
  "vampire-hunt/several-faults/flags-cheat-swapped",
  "vampire-hunt/one-fault/separate-prompts-validated-wins-on-either-coordinate",
];

// Graded from a solution. Each must first be explored, so these are few.
const FROM_SOLUTION = ["battleship/in-python", "state-capitals/other-dice", "nim/computer-takes-more-than-pile", "rps-three-rounds/menu", "simple-blackjack/percent", "dice-poker/left-to-right", "doubles-and-sevens/one-roll-short", "guess-number-rounds/plain-loop", "one-deck-blackjack/near-sample", "five-letter-clues/emoji-board", "savings-growth-table/summary-first"];

async function holdToLabelsAndSnapshot(id) {
  const one = allCases().find((other) => other.id === id);
  const grade = await gradeCase(one);
  expect(mistakesIn(grade, one).filter(({ kind }) => kind !== "review")).toEqual([]);
  // The snapshot says which checks, if any, are left to a person.
  expect(snapshotOf(grade)).toBe(readSnapshots().get(id));
}

for (const id of FROM_SOLUTION.map((name) => `from-solution/${name}`)) {
  testWith("javac", "g++", "python3")(id, () => holdToLabelsAndSnapshot(id));
}

for (const id of CHOSEN) testWith("javac")(id, () => holdToLabelsAndSnapshot(id));
