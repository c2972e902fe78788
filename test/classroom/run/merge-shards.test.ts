import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { mergeShards } from "../../../src/classroom/run/merge-shards.js";
import { saveClass } from "../../../src/reports/class/save-class.js";
import { classroom } from "../classes.js";

const verdicts = ["", "blood:fail", "distance:review", "cheat:fail", "throw", "ending:fail"];
const options = { roster: "r.csv", teams: "t.csv", overrides: "o.csv" };

async function sharded() {
  const room = classroom({
    ...Object.fromEntries(verdicts.map((text, at) => [`class/s${at}/Game.java`, text])),
    "class/stray.txt": "",
    "r.csv": "id\ns0\ns1\ns2\ns3\ns4\ns6\ns7",
    "t.csv": "team,student\nA,s1\nA,s6",
    "o.csv": "student,check,points,reason\ns3,adjust,2,Bonus\ns6,blood,3,Close",
  });
  const shard = (index, more = {}) => room.grade({ ...options, out: `p${index}`, shard: { index, count: 3 }, ...more });
  for (const index of [1, 2, 3]) await shard(index);
  const merge = (...folders) => mergeShards(folders.map(room.at), room.at("out"), undefined, () => {});
  return { ...room, shard, merge };
}

function contents(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(path.join(folder, name), "latin1")]));
}

test("three merged shards equal one whole run, file for file", async () => {
  const { grade, merge, at } = await sharded();
  await grade(options);
  renameSync(at("out"), at("whole"));
  await saveClass(await merge("p3", "p1", "p2"), at("out"));
  expect(contents(at("out"))).toEqual(contents(at("whole")));
});

test("a review is settled in the merged folder by merging again", async () => {
  const { merge, at, read } = await sharded();
  await saveClass(await merge("p1", "p2", "p3"), at("out"));
  writeFileSync(at("out/overrides.csv"), read("out/overrides.csv").replace("distance,,", "distance,6,Read by hand"));
  expect((await merge("p1", "p2", "p3")).submissions.slice(2, 4)).toMatchObject([
    { score: 96, status: "graded" },
    { score: 97 },
  ]);
});

test("missing, repeated and mismatched shards are refused", async () => {
  const { grade, merge, shard, at } = await sharded();
  await expect(merge("p1", "p3")).rejects.toThrow("missing: 2/3");
  cpSync(at("p1"), at("copy"), { recursive: true });
  await expect(merge("p1", "p2", "p3", "copy")).rejects.toThrow("both shard 1/3");
  await expect(shard(2, { out: "p1" })).rejects.toThrow("belongs to another shard");
  await grade({ out: "whole" });
  await expect(merge("whole")).rejects.toThrow("not a shard");
  for (const [change, what] of [
    [{ seed: 2 }, "seeds"],
    [{ teams: undefined }, "downloads, rosters, teams"],
    [{ shard: { index: 2, count: 2 } }, "numbers of shards"],
  ]) {
    await shard(2, change);
    await expect(merge("p1", "p2", "p3")).rejects.toThrow(`different ${what}`);
  }
  writeFileSync(at("a.yaml"), "game: vampire-hunt\nwording: strict\n");
  await shard(2);
  await expect(merge("p1", "p2", "p3")).rejects.toThrow("different assignments");
});
