import type { CommandModule } from "yargs";
import { simulateCommand } from "./simulate.js";

export const commands: CommandModule[] = [simulateCommand];
