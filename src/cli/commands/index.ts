import type { CommandModule } from "yargs";
import { checkCommand } from "./check.js";
import { doctorCommand } from "./doctor.js";
import { exportCommand } from "./export.js";
import { gradeCommand } from "./grade.js";
import { mergeCommand } from "./merge.js";
import { replayCommand } from "./replay.js";
import { simulateCommand } from "./simulate.js";

export const commands: CommandModule[] = [
  checkCommand,
  gradeCommand,
  replayCommand,
  exportCommand,
  mergeCommand,
  simulateCommand,
  doctorCommand,
];
