import type { Grader } from "../../../referee/grader.js";
import { checkAuthorComments } from "../../../referee/java/author-comments.js";
import type { JavaSource } from "../../../referee/java/source.js";
import { checkArrays, checkRequiredFiles, checkSystemExit } from "../../../referee/java/source-checks.js";
import type { TargetRules } from "../settings.js";
import { play } from "./play.js";
import type { RangeReferee } from "./round.js";
import { saved } from "./saved.js";

const FILES = ["Project6.java", "Point.java", "Target.java", "Cannon.java"];
const adding = { dependsOn: ["add", "ending"] };
const firing = { dependsOn: ["add", "impact", "ending"] };
const java = { javaOnly: true };

export const grader: Grader<TargetRules> = {
  checks: [
    { id: "add", title: "Targets and cannons can be added, numbered from 0, and are listed", points: 10, ...adding },
    { id: "impact", title: "Impacts follow the physics, from the cannon that fired", points: 10, ...adding },
    { id: "hits", title: "Exactly the targets around the impact are hit, and stay hit", points: 15, ...firing },
    { id: "shots", title: "A shot costs one, and an empty cannon does not fire", points: 5, ...firing },
    { id: "errors", title: "Each of the five errors appears for its cause, and play goes on", points: 15, ...firing },
    { id: "ending", title: "Exit, all hit and all empty end it, and nothing else does", points: 10, ...firing },
    { id: "required-files", title: "The four required files are there", points: 3, ...java },
    { id: "author-comment", title: "Each file starts with a comment that names its authors", points: 3, ...java },
    { id: "uses-arrays", title: "Targets and cannons are kept in arrays", points: 2, ...java },
    { id: "system-exit", title: "It calls System.exit(0)", points: 2, ...java },
  ],
  vocabulary: ["cannon", "canon", "target", "fire", "bearing", "shot"],
  requiredNames: FILES,
  fixedPlaceholders: ["max"],
  play,
  readSource,
  saved,
};

function readSource(referee: RangeReferee, source: JavaSource): void {
  const files = FILES.map((name) => referee.nameOf(name));
  const { starterFiles, partners = [] } = referee.brief;
  checkRequiredFiles(referee, "required-files", files, [...starterFiles, ...source.files.map(({ name }) => name)]);
  // The earlier handout supplied Point.java.
  const own = source.files.filter(({ name }) => name !== referee.nameOf("Point.java"));
  checkAuthorComments(referee, "author-comment", own, partners);
  checkArrays(
    referee,
    "uses-arrays",
    source,
    files.slice(2).map((name) => name.replace(/\.java$/, "")),
  );
  checkSystemExit(referee, "system-exit", source);
}
