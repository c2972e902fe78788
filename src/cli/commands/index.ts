import type { CommandModule } from "yargs";
import { doctorCommand } from "./doctor.js";
import { simulateCommand } from "./simulate.js";

export const commands: CommandModule[] = [simulateCommand, doctorCommand];
