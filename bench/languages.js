// A whole `check` of a correct Vampire Hunt in each language, start-up and compiling included, beside Java's.
import { readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const GAME = "vampire-hunt";
const RUNS = 3;
const fromRoot = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

export default async function benchmark() {
  const submissions = {
    Java: await correctJava(),
    Python: fromRoot("examples/languages/python"),
    "C++": fromRoot("examples/languages/cpp"),
  };
  let [javaSeconds, allPassed] = [undefined, true];
  for (const [language, folder] of Object.entries(submissions)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await check(folder));
    const { seconds, score, maxScore, gamesPlayed } = runs.sort((a, b) => a.seconds - b.seconds)[(RUNS - 1) / 2];
    javaSeconds ??= seconds;
    allPassed &&= score === maxScore;
    console.log(
      `${language}: ${seconds.toFixed(1)} s a submission (median of ${RUNS}), ${(seconds / javaSeconds).toFixed(1)} ` +
        `times Java's; ${gamesPlayed} games; ${score} / ${maxScore} (target: full marks)`,
    );
  }
  return allPassed;
}

/** Looking for it also fills the cache, so that no timed run compiles the Java host. */
async function correctJava() {
  const examples = fromRoot(`examples/class/${GAME}`);
  for (const name of readdirSync(examples).sort()) {
    const { language, score, maxScore } = await check(path.join(examples, name));
    if (language === "java" && score === maxScore) return path.join(examples, name);
  }
  throw new Error(`No Java program in ${examples} gets full marks.`);
}

async function check(folder) {
  const command = [fromRoot("dist/cli/main.js"), "check", GAME, folder, "--json"];
  const { stdout, stderr, exitCode, durationMs } = await execa(process.execPath, command, { reject: false });
  if (exitCode > 1) throw new Error(stderr);
  return { ...JSON.parse(stdout).submissions[0], seconds: durationMs / 1000 };
}
