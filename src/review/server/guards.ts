import { randomBytes, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export type Env = { Bindings: HttpBindings };

export const LOOPBACK = "127.0.0.1";

/** Only our own script and styles, and nothing that turns text into markup. */
export const APP_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

export function newKey(): string {
  return randomBytes(24).toString("hex");
}

export function isKey(given: string, key: string): boolean {
  const one = Buffer.from(given);
  const other = Buffer.from(key);
  return one.length === other.length && timingSafeEqual(one, other);
}

export const safeHeaders: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  if (!c.res.headers.has("Content-Security-Policy")) c.header("Content-Security-Policy", APP_POLICY);
  c.header("X-Content-Type-Options", "nosniff");
  c.header("Referrer-Policy", "same-origin");
  c.header("Cross-Origin-Resource-Policy", "same-origin");
  c.header("Cross-Origin-Opener-Policy", "same-origin");
  c.header("Cache-Control", "no-store");
};

/** Another site can send the browser here, under its own name or ours. Neither is answered. */
export const ownSiteOnly: MiddlewareHandler<Env> = async (c, next) => {
  const { headers, socket } = c.env.incoming;
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const { host = "", origin = `http://${host}` } = headers;
  if (hosts.includes(host) && origin === `http://${host}`) return next();
  return c.text("This request did not come from the review app's own page.", 403);
};

export function keyHoldersOnly(key: string): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (isKey(c.req.path.split("/")[1] ?? "", key)) return next();
    return c.text('This address lacks the key. Open the whole address that "playgrade review" printed.', 403);
  };
}
