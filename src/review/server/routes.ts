import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { InputError, MachineError, messageOf } from "../../engine/errors.js";
import { explainFailure } from "../../files/file-errors.js";
import { packagePath } from "../../files/package-files.js";
import { isWithin } from "../../files/paths.js";
import { MEGABYTE } from "../../files/text.js";
import { feedbackPage } from "../../reports/class/feedback-page.js";
import { studentIn } from "../desk/class-state.js";
import { Conflict } from "../desk/conflicts.js";
import type { Desk } from "../desk/desk.js";
import type { Calls } from "./calls.js";
import { type Env, isKey, keyHoldersOnly, ownSiteOnly, safeHeaders } from "./guards.js";

/** Room for a mended program, or for a gradebook in base64. */
const MAX_REQUEST_BYTES = 8 * MEGABYTE;
const FEEDBACK_POLICY = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'";
const ASSETS = [
  ["", "index.html", "text/html"],
  ["app.js", "app.js", "text/javascript"],
  ["app.css", "app.css", "text/css"],
] as const;

export interface Keys {
  key: string;
  /** Leads to the key, once. It is what a browser is started with, since any user can read a command line. */
  ticket: string | undefined;
}

/** No route takes a file's path from a request. */
export function routes(desk: Desk, calls: Calls, keys: Keys): Hono<Env> {
  const app = new Hono<Env>().use(safeHeaders, ownSiteOnly);
  const base = `/${keys.key}`;
  app.get("/open/:ticket", (c, next) => {
    if (keys.ticket === undefined || !isKey(c.req.param("ticket"), keys.ticket)) return next();
    keys.ticket = undefined;
    return c.redirect(`${base}/`);
  });
  app.use(keyHoldersOnly(keys.key));
  app.use(
    bodyLimit({
      maxSize: MAX_REQUEST_BYTES,
      onError: (c) => c.json({ error: `That is larger than the limit of ${MAX_REQUEST_BYTES / MEGABYTE} MB.` }, 413),
    }),
  );

  app.get(base, (c) => c.redirect(`${base}/`));
  for (const [address, file, type] of ASSETS) {
    const content = readFileSync(packagePath(`dist/review/app/${file}`), "utf8");
    app.get(`${base}/${address}`, (c) => c.body(content, 200, { "Content-Type": `${type}; charset=utf-8` }));
  }
  for (const [name, call] of Object.entries(calls)) {
    app.post(`${base}/api/${name}`, async (c) => {
      const input: unknown = await c.req.json().catch(() => Promise.reject(new InputError("The request is not JSON.")));
      return c.body(JSON.stringify(await call.answer(input)), 200, { "Content-Type": "application/json" });
    });
  }
  app.get(`${base}/feedback`, async (c) => {
    const state = await desk.state();
    const page = feedbackPage(state.results, studentIn(state, c.req.query("id") ?? ""));
    return c.html(page, 200, { "Content-Security-Policy": FEEDBACK_POLICY });
  });

  app.get(`${base}/feedback.zip`, async (c) => {
    await desk.saveReports();
    const zip = new Uint8Array(readInside((await desk.state()).out, "feedback.zip"));
    return c.body(zip, 200, { "Content-Type": "application/zip" });
  });

  app.onError((thrown, c) => {
    const error = explainFailure(thrown);
    if (error instanceof InputError) return c.json({ error: error.message }, error instanceof Conflict ? 409 : 400);
    return c.json(
      { error: error instanceof MachineError ? error.message : `Internal error: ${messageOf(error)}` },
      500,
    );
  });
  return app;
}

function readInside(out: string, name: string): Buffer {
  const file = realpathSync(path.join(out, name));
  if (isWithin(realpathSync(out), file)) return readFileSync(file);
  throw new InputError(`${name} is a link that leads out of the results folder. Remove it, and grade again.`);
}
