import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { allCases, mistakesOn } from "./corpus.js";

// One program for each kind of output that is hard to read, and for each kind of fault. `npm run corpus` grades all.
const CHOSEN = [
  "varied/vampire-hunt/play-again-missing-break",
  "varied/vampire-hunt/asked-apart-one-axis-wins",
  "varied/vampire-hunt/half-no-win",
  "scruffy/vampire-hunt/one-line-status--hit-costs-one",
  "scruffy/vampire-hunt/walking-sequel",
  "misleading/vampire-hunt/spooky",
  "misleading/vampire-hunt/was-now",
  "misleading/vampire-hunt/statistician",
  "misleading/vampire-hunt/diary",
  "sound/vampire-hunt/modulo-decimal-format",
  "sound/vampire-hunt/object-model",
  "sound/vampire-hunt/inherited-helpers",
  "varied/fantasy-battle/handout-enter-ends-roster",
  "correct/vampire-hunt/exact-text-no-newlines",
  "correct/vampire-hunt/run-together-lines",
  "correct/fantasy-battle/before-and-after",
  "correct/fantasy-battle/leftover-newline",
  "correct/fantasy-battle/versus-cards",
  "varied/fantasy-battle/handout-own-spelling",
  "varied/target-practice/handout-swallows-first-command",
  "varied/fantasy-battle/handout-waits-each-turn-and-skips",
  "homework/target-practice/leftover-newline",
  "homework/fantasy-battle/static-strength",
  "homework/fantasy-battle/unfinished-dead-keep-playing",
  "homework/vampire-hunt/debug-prints-left-in-victim-leaked",
  "misleading/vampire-hunt/prompt-hud-args-mixed",
  "misleading/vampire-hunt/squashed-cheat-swapped",
  "varied/target-practice/one-file-sixth-cannon-crashes",
  "varied/target-practice/pause-typos-cannon-swapped",
  "varied/target-practice/no-status-either-axis",
  "varied/target-practice/table-first-forgets-hits",
  "varied/target-practice/half-one-cannon",
  "scruffy/target-practice/part-one",
  "varied/fantasy-battle/handout-pass-heals",
  "varied/fantasy-battle/handout-dead-stay-listed",
  "varied/fantasy-battle/by-number-index-not-fixed",
  "varied/fantasy-battle/half-quit-joins",
  "scruffy/fantasy-battle/skip-the-dead--first-always-wins",
  "scruffy/fantasy-battle/numbered-array--capital-p",
  "scruffy/fantasy-battle/bracket-list--dies-at-one",
  "misleading/fantasy-battle/graveyard-elf-twenty",
  "misleading/fantasy-battle/sideways-elf-human-swapped",
  "misleading/fantasy-battle/leaderboard",
  "misleading/fantasy-battle/health-bars",
  "misleading/fantasy-battle/mashed",
  "classlike/fantasy-battle/family-ghost-turn",
  "classlike/vampire-hunt/flags-cheat-swapped",
  "ordinary/vampire-hunt/separate-prompts-validated-wins-on-either-coordinate",
];

// Graded from a solution. Each must first be explored, so these are few.
const FROM_SOLUTION = ["battleship/in-python", "state-capitals/other-dice", "nim/computer-takes-more-than-pile"];

for (const name of FROM_SOLUTION) {
  testWith("javac", "g++", "python3")(`from-solution/${name}`, async () => {
    expect(await mistakesOn(allCases().find((one) => one.id === `from-solution/${name}`))).toEqual([]);
  });
}

for (const id of CHOSEN) {
  testWith("javac")(id, async () => {
    expect(await mistakesOn(allCases().find((one) => one.id === id))).toEqual([]);
  });
}
