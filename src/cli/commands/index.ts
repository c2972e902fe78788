import type { CommandModule } from "yargs";
import { checkCommand } from "./check.js";
import { doctorCommand } from "./doctor.js";
import { exportCommand } from "./export.js";
import { gradeCommand } from "./grade.js";
import { initCommand } from "./init.js";
import { listCommand } from "./list.js";
import { mergeCommand } from "./merge.js";
import { packageCommand } from "./package.js";
import { playCommand } from "./play.js";
import { regradeCommand } from "./regrade.js";
import { replayCommand } from "./replay.js";
import { reviewCommand } from "./review.js";
import { runCommand } from "./run.js";
import { similarCommand } from "./similar.js";
import { simulateCommand } from "./simulate.js";
import { verifyCommand } from "./verify.js";

/** In the order of a teacher's work, which is how --help lists them. */
export const commands: CommandModule[] = [
  doctorCommand,
  initCommand,
  checkCommand,
  gradeCommand,
  reviewCommand,
  exportCommand,
  regradeCommand,
  similarCommand,
  packageCommand,
  listCommand,
  replayCommand,
  playCommand,
  runCommand,
  verifyCommand,
  simulateCommand,
  mergeCommand,
];
