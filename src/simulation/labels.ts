import { shellWord } from "../files/printable.js";
import type { BatchSpec } from "./plan.js";
import { AIM_ERROR } from "./sweeps.js";

/** The `rules` column, such as `damageCap=strength players=balrog+elf`. */
export function rulesLabel({ settings, options: { players } }: BatchSpec): string {
  const all = players ? { ...settings, players: players.join("+") } : settings;
  return Object.entries(all)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}

/** The command that plays one of a batch's games again. */
export function replayCommand(batch: BatchSpec, seed: number, index: number): string {
  const { source, strategy, settings, options } = batch;
  const words = ["playgrade", "run", source, "--strategy", strategy];
  for (const [name, value] of Object.entries(settings)) {
    if (name === AIM_ERROR && options.aimError !== undefined) words.push("--aim-error", String(value));
    else words.push("--rule", `${name}=${value}`);
  }
  if (options.players) words.push("--players", options.players.join(","));
  return [...words, "--seed", String(seed), "--index", String(index)].map(shellWord).join(" ");
}

/** An error's message, with the game that shows it. */
export function failureIn(batch: BatchSpec, seed: number, index: number, message: string): string {
  return `Seed ${seed}, game ${index}: ${message}\nTo see it again: ${replayCommand(batch, seed, index)}`;
}
