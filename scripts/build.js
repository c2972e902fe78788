// Compiles src/ to a clean dist/, so that no file of a removed source is packed.
import { chmodSync, rmSync } from "node:fs";
import { writeLicences } from "./build/licences.js";

// npm builds a global install from git without installing its packages first, and breaks it if we install them.
const { execaSync } = await import("execa").catch(() => {
  console.error(`playgrade cannot be built without its packages. In a clone, run "npm ci".
To install it globally from a git URL, pack it first: npm install -g "./$(npm pack --silent --allow-git=all URL)"`);
  process.exit(1);
});

rmSync("dist", { recursive: true, force: true });
const { exitCode } = execaSync("tsc", { stdio: "inherit", preferLocal: true, reject: false });
if (exitCode !== 0) process.exit(1);

const { bundle } = await import("./build/bundle.js");
const { bundleReviewApp } = await import("./build/review-app.js");
writeLicences([...(await bundle()), ...(await bundleReviewApp())], "dist/LICENSES.txt");
chmodSync("dist/cli/main.js", 0o755);
