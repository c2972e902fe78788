import type { CommandModule } from "yargs";
import { checkCommand } from "./check.js";
import { doctorCommand } from "./doctor.js";
import { replayCommand } from "./replay.js";
import { simulateCommand } from "./simulate.js";

export const commands: CommandModule[] = [checkCommand, replayCommand, simulateCommand, doctorCommand];
