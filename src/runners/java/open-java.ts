import { posix } from "node:path";
import type { Program } from "../../referee/program.js";
import { Unbuildable } from "../../submission/list-files.js";
import { type EntryPoint, openEntryPoint } from "../entry-points.js";
import { requireJdk } from "../jdk.js";
import type { Submission } from "../submission.js";
import { JavaCompiler } from "./compiler.js";
import { prepareHost } from "./host.js";
import { JavaProgram } from "./java-program.js";
import { Jvm } from "./jvm.js";
import { clash, companions, type Outline, outline, reachedFrom } from "./outline.js";

export async function openJava({ sources, starters, workspace, settings, notes }: Submission): Promise<Program> {
  const { limits } = settings;
  const jvm = new Jvm(await prepareHost(await requireJdk(), workspace), workspace, limits);
  const compiler = new JavaCompiler(jvm, limits);
  const outlines = sources.filter((file) => !/(^|\/)(module|package)-info\.java$/.test(file.path)).map(outline);
  const own = outlines.filter((file) => !starters.has(file.path));
  const files = outlines.map((file) => (starters.has(file.path) ? inPackageOf(file, own) : file));

  const entryPoint = (main: Outline): EntryPoint => {
    const together = companions(main, files);
    const used = reachedFrom(main, together);
    return {
      path: main.path,
      readsInput: used.some((file) => file.readsInput),
      strings: used.map((file) => file.strings).join("\n"),
      size: used.reduce((total, file) => total + file.text.length, 0),
      async build() {
        const { classes: original, kept } = await compiler.build(main, together, used);
        const classes = (settings.steerable ? await compiler.buildWithBounds(kept) : undefined) ?? original;
        const mains = (await jvm.load(classes)).filter((name) => classes[name]?.path === main.path);
        return mains.map((name) => ({
          name: `${name} in ${main.path}`,
          notes: files.filter((file) => !kept.includes(file)).map((file) => whyLeftOut(file, together)),
          async open() {
            await jvm.load(classes);
            return new JavaProgram(jvm, name, limits, workspace.folder);
          },
        }));
      },
    };
  };

  const mains = files.filter((file) => file.hasMain);
  if (mains.length === 0) {
    await compiler.requireSound(files[0] ? companions(files[0], files) : []);
    throw new Unbuildable("No main method was found, so there is nothing to run.");
  }
  const isSuperseded = (file: Outline) =>
    mains.some((other) => other.doubt < file.doubt && clash(file, other) && other.readsInput >= file.readsInput);
  return openEntryPoint(mains.filter((file) => !isSuperseded(file)).map(entryPoint), settings, notes);
}

/** A starter file joins the package of the student's files beside it, as the student's own copy of it did. */
function inPackageOf(starter: Outline, own: readonly Outline[]): Outline {
  const packageName = own.find((file) => posix.dirname(file.path) === posix.dirname(starter.path))?.packageName;
  if (starter.packageName || !packageName) return starter;
  return { ...starter, packageName, text: `package ${packageName}; ${starter.text}` };
}

function whyLeftOut(file: Outline, together: readonly Outline[]): string {
  const twin = together.includes(file) ? undefined : together.find((other) => clash(file, other));
  if (twin) return `${file.path} was left out: ${twin.path} defines the same class.`;
  if (file.words.has("junit")) return `${file.path} was left out: it is a JUnit test.`;
  return `${file.path} was left out: it does not compile, and the game does not use it.`;
}
