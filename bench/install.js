// What installing the packed playgrade, as it is built now, puts on a disk.
import { execa } from "execa";
import { HEAVIEST, installedSize } from "../scripts/installed-size.js";
import { fromRoot, withScratch } from "./support/places.js";
import { atMost } from "./support/targets.js";

export default function benchmark() {
  return withScratch(async (cwd) => {
    const { stdout } = await execa("npm", ["pack", "--silent", "--ignore-scripts", fromRoot(".")], { cwd });
    const flags = ["--prefix", ".", "--prefer-offline", "--no-audit", "--no-fund"];
    await execa("npm", ["install", ...flags, `./${stdout.split("\n").at(-1)}`], { cwd });
    const size = installedSize(cwd);
    return Object.entries(HEAVIEST)
      .map(([name, most]) => atMost(name, size[name], most))
      .every(Boolean);
  });
}
