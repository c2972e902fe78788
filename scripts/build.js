// Compiles src/ to a clean dist/, so that no file of a removed source is packed.
import { chmodSync, rmSync } from "node:fs";
import { execaSync } from "execa";

rmSync("dist", { recursive: true, force: true });
const { exitCode } = execaSync("tsc", { stdio: "inherit", preferLocal: true, reject: false });
if (exitCode === 0) chmodSync("dist/cli/main.js", 0o755);
else process.exitCode = 1;
