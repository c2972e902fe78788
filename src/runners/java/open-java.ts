import { posix } from "node:path";
import { MachineError } from "../../engine/errors.js";
import type { Program } from "../../referee/program.js";
import { Unbuildable } from "../../submission/list-files.js";
import { type EntryPoint, openEntryPoint } from "../entry-points.js";
import { type Jdk, newerJdk, requireJdk } from "../jdk.js";
import type { Submission } from "../submission.js";
import { JavaCompiler, Uncompilable } from "./compiler.js";
import { prepareHost } from "./host.js";
import { JavaProgram } from "./java-program.js";
import { Jvm } from "./jvm.js";
import { librariesOf } from "./libraries.js";
import { clash, companions, isUnitTest, type Outline, outline, reachedFrom } from "./outline.js";
import { warmCompiler } from "./warm-compiler.js";

const DIALOG = /^show(Message|Input|Confirm|Option)Dialog$/;

/** Builds with the usual JDK, and if that refuses the source, with the newest that the machine has. */
export async function openJava(submission: Submission): Promise<Program> {
  const usual = await requireJdk();
  try {
    return await openWith(usual, submission);
  } catch (error) {
    if (!(error instanceof Uncompilable)) throw error;
    const newer = await newerJdk(usual);
    if (newer === undefined) throw error;
    const program = await openWith(newer, submission).catch((second: unknown) => {
      // A JDK that nobody chose may not work at all, or may refuse old code.
      const isWorse = second instanceof Uncompilable && second.errorCount > error.errorCount && !second.doubt;
      throw second instanceof MachineError || isWorse ? error : second;
    });
    submission.notes.push(`It was built with Java ${newer.major}, as it does not compile with version ${usual.major}.`);
    return program;
  }
}

async function openWith(jdk: Jdk, submission: Submission): Promise<Program> {
  const { workspace, settings } = submission;
  const jvm = new Jvm(await prepareHost(jdk, workspace), workspace, settings.limits);
  try {
    return await openIn(jvm, jdk, submission);
  } catch (error) {
    await jvm.stop();
    throw error;
  }
}

async function openIn(jvm: Jvm, jdk: Jdk, submission: Submission): Promise<Program> {
  const { sources, starters, workspace, settings } = submission;
  const { limits } = settings;
  const outlines = sources.filter((file) => !/(^|\/)(module|package)-info\.java$/.test(file.path)).map(outline);
  const own = outlines.filter((file) => !starters.has(file.path));
  const files = outlines.map((file) => (starters.has(file.path) ? inPackageOf(file, own) : file));
  const libraries = librariesOf(submission.files, files, workspace);
  const compiler = new JavaCompiler(jvm, limits, jdk.major, libraries, warmCompiler(jdk, workspace, settings));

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
        const { classPath } = compiler;
        const hasDialogs = used.some(
          ({ words }) => words.has("JOptionPane") && [...words].some((word) => DIALOG.test(word)),
        );
        const mains = (await jvm.load(classes, classPath)).filter((name) => classes[name]?.path === main.path);
        return mains.map((name) => ({
          name: `${name} in ${main.path}`,
          notes: [
            ...files.filter((file) => !kept.includes(file)).map((file) => whyLeftOut(file, together)),
            ...compiler.notesOn(kept),
            ...(hasDialogs ? ["Its JOptionPane dialogs were played as prompts and messages at the console."] : []),
          ],
          doubts: hasDialogs ? ["The program talks through dialogs, which may not read the same at a console."] : [],
          async open() {
            await jvm.load(classes, classPath);
            return new JavaProgram(jvm, name, limits, workspace.folder);
          },
        }));
      },
    };
  };

  const mains = files.filter((file) => file.hasMain);
  if (mains.length === 0) {
    await compiler.requireSound(files[0] ? companions(files[0], files) : []);
    const isGame = files.some((file) => file.readsInput || file.words.has("javafx") || file.words.has("swing"));
    const doubt =
      "The program compiles, but has no main method. Its author may have started it from an editor such as BlueJ.";
    throw new Unbuildable("No main method was found, so there is nothing to run.", [], isGame ? doubt : undefined);
  }
  const isSuperseded = (file: Outline) =>
    mains.some((other) => other.doubt < file.doubt && clash(file, other) && other.readsInput >= file.readsInput);
  return openEntryPoint(mains.filter((file) => !isSuperseded(file)).map(entryPoint), submission);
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
  if (isUnitTest(file)) return `${file.path} was left out: it is a JUnit test.`;
  return `${file.path} was left out: it does not compile, and the game does not use it.`;
}
