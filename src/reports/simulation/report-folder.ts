import { accessSync, constants } from "node:fs";
import path from "node:path";
import { saveFile } from "../../files/atomic.js";
import { explainFileError } from "../../files/file-errors.js";
import { makeFolder } from "../../files/make-folder.js";
import { keepUnlessOurs, startsLike } from "../../files/others-files.js";

/** How a report's tables, charts and page begin, in every release. */
const OUR_STARTS = [
  /^(?:game,strategy,rules,|kind,text,games,games_with,|turns,games\n|seed,index,ending,turns,replay\n)/,
  /^<svg [^>]* role="img" font-family="system-ui, sans-serif" font-size="12" color="#1f2328"/,
  /^<!doctype html>\n(?:.*\n){4}<title>playgrade simulation<\/title>/,
];
const isOurs = startsLike(new RegExp(OUR_STARTS.map(({ source }) => source).join("|")));

/** Where a simulation's report goes. It may hold other people's files, with names such as index.html. */
export class ReportFolder {
  /** Fails at once, and not after a long run, if the folder cannot be written. */
  constructor(
    readonly path: string,
    private readonly warn: (text: string) => void,
  ) {
    try {
      makeFolder(path);
      accessSync(path, constants.W_OK);
    } catch (error) {
      throw explainFileError(error, path, "write");
    }
  }

  save(name: string, content: string): void {
    this.makeWayFor(name);
    saveFile(path.join(this.path, name), content);
  }

  makeWayFor(name: string): void {
    keepUnlessOurs(path.join(this.path, name), isOurs, this.warn);
  }
}
