import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveReview } from "../../src/review/serve.js";
import { classroom } from "../classroom/classes.js";
import { pointsFor, tabAt } from "./support.js";

async function served() {
  const room = classroom({ "class/a/Game.java": "blood:review", "private.txt": "not for the page" });
  await room.grade();
  const server = await serveReview({ out: room.at("out") }, 0);
  onTestFinished(server.close);
  const { port, pathname } = new URL(server.address);
  /** Unlike `fetch`, it sends the path and the headers as they are. */
  const send = async (path: string, options = {}, body?: string) => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request({ host: "127.0.0.1", port, path, agent: false, ...options }, resolve)
        .on("error", reject)
        .end(body);
    });
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { ...room, ...tabAt(server.address), server, port, base: pathname, send };
}

test("it listens on loopback, under a new long key each time", async () => {
  const [one, other] = [await served(), await served()];
  expect(one.server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  expect(one.base).not.toBe(other.base);
  await expect(serveReview({ out: one.at("out") }, Number(one.port))).rejects.toThrow(/Port \d+ is in use/);
});

test("every request needs the key", async () => {
  const { send, base } = await served();
  const wrong = base.replace(/.\/$/, (end) => (end === "0/" ? "1/" : "0/"));
  for (const place of ["", "app.js", "app.css", "feedback?id=a", "feedback.zip", "api/class"]) {
    const [options, body] = place.startsWith("api") ? [{ method: "POST" }, "{}"] : [{}, undefined];
    expect((await send(base + place, options, body)).status, place).toBe(200);
    for (const start of ["/", wrong, `${base.slice(0, 9)}/`, "/open/"]) {
      expect((await send(start + place, options, body)).status, start + place).toBe(403);
    }
  }
});

test("the address that a browser is started with works once", async () => {
  const { send, server, base } = await served();
  const { pathname } = new URL(server.ticket);
  expect(await send(pathname)).toMatchObject({ status: 302, headers: { location: base } });
  expect((await send(pathname)).status).toBe(403);
});

test("a foreign Host or Origin is refused, even with the key", async () => {
  const { send, base, port } = await served();
  const statusWith = async (headers) => (await send(`${base}api/class`, { method: "POST", headers }, "{}")).status;
  for (const host of [`course.example:${port}`, `127.0.0.1.example:${port}`, "127.0.0.1"]) {
    expect(await statusWith({ host }), host).toBe(403);
  }
  for (const origin of ["http://course.example", "null", "http://127.0.0.1", `https://127.0.0.1:${port}`]) {
    expect(await statusWith({ origin }), origin).toBe(403);
  }
  expect(await statusWith({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
});

test("nothing outside the results folder is served, by a path or through a link", async () => {
  const { send, call, base, at } = await served();
  for (const place of ["../private.txt", "..%2Fprivate.txt", "results.json", "feedback?id=../../private.txt"]) {
    const { status, body } = await send(base + place);
    expect([status, body.includes("not for the page")], place).toEqual([
      expect.toSatisfy((code) => code >= 400),
      false,
    ]);
  }
  for (const file of ["out/submissions/a/Game.java", "out/feedback.zip"]) {
    rmSync(at(file));
    symlinkSync(at("private.txt"), at(file));
  }
  expect((await call("student", { id: "a" })).sources).toEqual([]);
  expect(await send(`${base}feedback.zip`)).toMatchObject({ status: 400, body: expect.stringContaining("leads out") });
});

test("a mend can change only a file that the student handed in", async () => {
  const { call, decide, at } = await served();
  const view = await call("class");
  const files = [{ path: "../../../private.txt", text: "" }];
  const mend = { kind: "mend", student: view.students[0], files, deduction: 0, reason: "Because" };
  expect(await decide(view, mend)).toMatchObject({ status: 400, error: expect.stringMatching(/no source file/) });
  expect(readFileSync(at("private.txt"), "utf8")).toBe("not for the page");
});

test("a request that is too large, malformed or out of range is refused, and saves nothing", async () => {
  const { send, call, decide, base } = await served();
  const post = (headers, body?: string) => send(`${base}api/decide`, { method: "POST", headers }, body);
  expect((await post({ "content-length": 9 << 20 })).status).toBe(413);
  expect((await post({ "transfer-encoding": "chunked" }, " ".repeat((8 << 20) + 1))).status).toBe(413);
  expect((await post({}, "{")).status).toBe(400);
  expect((await post({}, '{"seen":"x"}')).body).toMatch(/seen.* is wrong/);
  const view = await call("class");
  const [student] = view.students;
  expect((await decide(view, pointsFor(student, "blood", 11))).error).toBe("Give from 0 to 10 points.");
  expect((await decide(view, { ...pointsFor(student, "blood", 1), reason: " " })).error).toMatch(/^Give a reason/);
  expect((await call("type", { terminal: "", line: "1\n2" })).status).toBe(400);
  expect((await call("class")).seen).toBe(0);
});

test("every answer carries a policy that allows no inline script, and no other site", async () => {
  const { send, base } = await served();
  for (const path of [base, `${base}missing`, "/"]) {
    const { headers } = await send(path);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';.*trusted-types/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|http|\*/);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "cache-control": "no-store" });
  }
  expect((await send(`${base}feedback?id=a`)).headers["content-security-policy"]).toMatch(
    /^sandbox; default-src 'none'/,
  );
});
