import { existsSync, lstatSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { unusedName } from "../../files/others-files.js";
import { keepOnly, outPaths } from "../run/out-folder.js";
import { isKept, type KeptFile, keptFolder, keyOf } from "./kept-files.js";

/** The students' folders under submissions/, in which a person may have added or edited files. */
export class SubmissionFolders {
  private readonly top: string;

  /** A file is playgrade's if it has a kept copy, unless its key is among the `edited`. */
  constructor(
    private readonly out: string,
    private readonly edited: Set<string>,
    private readonly warn: (text: string) => void,
  ) {
    this.top = outPaths(out).submissions;
  }

  /** Makes way for a student's `coming` files, and gives their folder. A person's files would be graded if they stayed. */
  clear(slug: string, coming: readonly KeptFile[]): string {
    const folder = path.join(this.top, slug);
    for (const { key } of coming) this.edited.delete(key);
    if (this.removeOurs(slug, "")) return folder;
    const aside = unusedName(`${folder}.old`);
    renameSync(folder, aside);
    this.warn(`Files that were added or edited in ${folder} are not graded, and are now in ${aside}.`);
    return folder;
  }

  /** Removes what playgrade put there for anybody but `slugs`, and the kept copies that no `work` needs. */
  keepOnly(slugs: Iterable<string>, work: readonly { files: readonly KeptFile[] }[]): void {
    const kept = new Set(slugs);
    for (const name of existsSync(this.top) ? readdirSync(this.top) : []) {
      if (!kept.has(name.normalize("NFC"))) this.removeOurs(name, "");
    }
    keepOnly(
      keptFolder(this.out),
      work.flatMap(({ files }) => files.map(({ key }) => key)),
    );
  }

  /** Whether nothing is left. */
  private removeOurs(slug: string, name: string): boolean {
    const place = path.join(this.top, slug, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats === undefined) return true;
    if (stats.isDirectory()) {
      const left = readdirSync(place).filter((inner) => !this.removeOurs(slug, path.posix.join(name, inner)));
      if (left.length === 0) rmdirSync(place);
      return left.length === 0;
    }
    const key = stats.isFile() ? keyOf(slug, name, readFileSync(place)) : undefined;
    const isOurs = key !== undefined && !this.edited.has(key) && isKept(this.out, key);
    if (isOurs) rmSync(place);
    return isOurs;
  }
}
