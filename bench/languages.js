// A whole `check` of a correct Vampire Hunt in each language, start-up and compiling included, beside Java's.
import { execa } from "execa";
import { fromRoot, PLAYGRADE } from "./support/places.js";

const GAME = "vampire-hunt";
const RUNS = 3;

export default async function benchmark() {
  const submissions = {
    Java: fromRoot(`examples/class/${GAME}/correct`),
    Python: fromRoot("examples/languages/python"),
    "C++": fromRoot("examples/languages/cpp"),
  };
  // This fills the cache, so that no timed run compiles the Java host.
  await check(submissions.Java);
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

async function check(folder) {
  const command = [PLAYGRADE, "check", GAME, folder, "--json"];
  const { stdout, stderr, exitCode, durationMs } = await execa(process.execPath, command, { reject: false });
  if (exitCode > 1) throw new Error(stderr);
  return { ...JSON.parse(stdout).submissions[0], seconds: durationMs / 1000 };
}
