// Installs playgrade as a stranger would, from its tarball and from a git URL, and uses each copy read-only.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa, execaSync } from "execa";
import { HEAVIEST, installedSize } from "./installed-size.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const NOBODY = { uid: 65534, gid: 65534 };
const PACKED =
  /^(?:package\.json|README\.md|LICENSE|dist\/(?:.*\.(?:js|d\.ts)|LICENSES\.txt|review\/app\/(?:index\.html|app\.css))|(?:assets|docs|scenarios|transcripts|schemas|examples\/homework)\/.*)$/;

const top = fs.mkdtempSync(path.join(tmpdir(), "playgrade-install-"));
fs.chmodSync(top, 0o755);
try {
  const repository = await copyRepository();
  const outcomes = await Promise.allSettled([
    pack(repository).then((tarball) => tryOut("tarball", tarball)),
    tryOut("git", `git+${pathToFileURL(repository)}`),
  ]);
  for (const { reason } of outcomes.filter(({ status }) => status === "rejected")) {
    console.error(reason.message);
    process.exitCode = 1;
  }
} finally {
  execaSync("chmod", ["-R", "u+w", top]);
  execaSync("rm", ["-rf", top]);
}

/** The working tree as a repository of its own, so that changes count before they are committed. */
async function copyRepository() {
  const cwd = path.join(top, "repository");
  const filter = (file) => ![".git", "node_modules", "dist"].includes(path.relative(root, file));
  fs.cpSync(root, cwd, { recursive: true, filter });
  const settings = ["user.name=playgrade", "user.email=playgrade@example.com", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Install this"]]) {
    await execa("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd });
  }
  // A git install builds with the development packages, so they must need no compiler either.
  requireNoInstallScripts(cwd);
  return cwd;
}

async function pack(cwd) {
  fs.symlinkSync(path.join(root, "node_modules"), path.join(cwd, "node_modules"));
  const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", top], { cwd });
  return path.join(top, stdout.split("\n").at(-1));
}

async function tryOut(name, specifier) {
  const project = path.join(top, name);
  fs.mkdirSync(project);
  const flags = ["--prefix", ".", "--prefer-offline", "--no-audit", "--no-fund", "--allow-git=root"];
  await execa("npm", ["install", ...flags, specifier], { cwd: project });
  requireNoInstallScripts(project);
  const installed = path.join(project, "node_modules/playgrade");
  const files = changeTimes(installed);
  const strays = Object.keys(files).filter((file) => !PACKED.test(file));
  assert.deepEqual(strays, [], `${name}: the package holds ${strays}`);
  requireLight(project, name);
  await execa("chmod", ["-R", "a+rX,a-w", path.join(project, "node_modules")]);

  await useLibrary(project);
  await useCommands(project, "own", {});
  if (process.getuid() === 0) await useCommands(project, "nobody", NOBODY);
  // Root can write whatever the permissions say.
  assert.deepEqual(changeTimes(installed), files, `${name}: playgrade wrote into its own package`);
  console.log(`Installed from ${name}: the commands and the library work.`);
}

async function useLibrary(cwd) {
  fs.cpSync(path.join(root, "test/fixtures/consumer.mts"), path.join(cwd, "consumer.mts"));
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [], skipLibCheck: false };
  fs.writeFileSync(path.join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.mts"] }));
  await execa(path.join(root, "node_modules/.bin/tsc"), { cwd });
  fs.cpSync(path.join(root, "examples/class/vampire-hunt/correct"), path.join(cwd, "class/s1"), { recursive: true });
  const { all } = await execa(process.execPath, ["consumer.mjs"], { cwd, all: true });
  const steps = [0, 1].map((done) => ({ done, total: 1 }));
  // The script's one line is all that may be printed.
  assert.equal(all, JSON.stringify({ title: "Vampire Hunt", score: 100, steps, games: 100, refused: true }));
}

async function useCommands(project, folder, user) {
  const cwd = path.join(project, folder);
  fs.cpSync(path.join(root, "examples/class/vampire-hunt/correct"), path.join(cwd, "class/s1"), { recursive: true });
  await execa("chmod", ["-R", "a+rwX", cwd]);
  const bin = path.join(project, "node_modules/.bin/playgrade");
  const options = { cwd, ...user, env: { HOME: cwd, XDG_CACHE_HOME: undefined } };
  const playgrade = async (...args) => (await execa(bin, args, options)).stdout;
  const written = (file) => fs.readFileSync(path.join(cwd, file), "utf8");

  assert.match(await playgrade("check", "vampire-hunt", "class/s1"), /^s1: 100 \/ 100\n/);
  await playgrade("grade", "vampire-hunt", "class");
  assert.match(written("playgrade-results/grades.csv"), /\ns1,s1,graded,100,100,/);
  assert.match(await playgrade("similar"), /^Compared 1 program/);
  await useReviewApp(execa(bin, ["review", "--no-open"], options));
  assert.match(await playgrade("verify"), /\n(\d+) of \1 scenarios match\.$/);
  await playgrade("simulate", "vampire-hunt", "--games", "100");
  assert.match(written("reports/summary.csv"), /\nvampire-hunt,/);
  if (user === NOBODY) return;
  const homework = path.join(project, "node_modules/playgrade/examples/homework/rock-paper-scissors");
  fs.cpSync(path.join(homework, "solution"), path.join(cwd, "players/s2"), { recursive: true });
  await execa("chmod", ["-R", "u+w", path.join(cwd, "players")]);
  await playgrade("grade", path.join(homework, "assignment.yaml"), "players", "--out", "from-solution");
  assert.match(written("from-solution/grades.csv"), /\ns2,s2,graded,100,100,/);
  // Here playgrade's packages lie beside it and not inside. A game's module is loaded from the zip as it is packed.
  fs.cpSync(path.join(root, "examples/pig"), path.join(cwd, "pig"), { recursive: true });
  assert.match(await playgrade("package", "gradescope", "pig/pig.js"), /^Wrote autograder\.zip/);
}

async function useReviewApp(server) {
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), server]);
    const answer = async (place, request) => (await fetch(String(line).trim() + place, request)).text();
    assert.match(await answer(""), /<script type="module" src="app\.js">/);
    assert.match(await answer("app.js"), /Hide names/);
    assert.match(await answer("app.css"), /color-scheme/);
    assert.match(await answer("api/play", { method: "POST", body: '{"id":"s1"}' }), /"turns":\[\{"output":"\w/);
  } finally {
    server.kill("SIGINT");
  }
  await server;
}

function requireNoInstallScripts(folder) {
  const { packages } = JSON.parse(fs.readFileSync(path.join(folder, "package-lock.json"), "utf8"));
  const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript && !packages[name].optional);
  assert.deepEqual(scripted, [], `An install script may need a compiler: ${scripted}`);
}

function requireLight(project, name) {
  const { packages, megabytes } = installedSize(project);
  assert.ok(packages <= HEAVIEST.packages, `${name}: it installs ${packages} packages`);
  assert.ok(megabytes <= HEAVIEST.megabytes, `${name}: it installs ${megabytes} MB`);
}

function changeTimes(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith("node_modules"));
  const stats = names.map((name) => [name, fs.statSync(path.join(folder, name))]);
  return Object.fromEntries(stats.filter(([, stat]) => stat.isFile()).map(([name, stat]) => [name, stat.mtimeMs]));
}
