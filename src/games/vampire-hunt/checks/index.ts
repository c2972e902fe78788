import type { Grader } from "../../../referee/grader.js";
import { checkMethodHeaders } from "../../../referee/java/method-headers.js";
import type { VampireRules } from "../settings.js";
import { play } from "./play.js";
import { saved } from "./saved.js";

const inPlay = { dependsOn: ["ending"] };
const odds = { statistical: true, dependsOn: ["distance", "ending"] };
const java = { javaOnly: true };

export const grader: Grader<VampireRules> = {
  checks: [
    { id: "cheat", title: "The true position is shown when asked, and only then", points: 5, ...inPlay },
    { id: "distance", title: "Every distance fits one unmoving victim", points: 10, ...inPlay },
    { id: "blood", title: "Each turn's loss is an arrow's, and the message agrees", points: 10, ...inPlay },
    { id: "ending", title: "The right guess wins, 0 or less loses, and nothing else ends it", points: 10 },
    { id: "victim-odds", title: "The victim is as likely in every cell", points: 5, ...odds },
    { id: "blood-odds", title: "Every starting blood value is as likely", points: 5, ...odds, ...inPlay },
    { id: "arrow-odds", title: "Arrows are even, and independent from turn to turn", points: 5, ...odds, ...inPlay },
    { id: "my-rand", title: "myRand is inclusive, uniform and used", points: 10, statistical: true, ...java },
    { id: "find-distance", title: "findDistance is right and used", points: 10, ...java },
    { id: "method-headers", title: "Each method has a header with its name and a description", points: 5, ...java },
  ],
  vocabulary: ["vampir", "victim", "blood", "arrow", "cheat", "cave", "prey"],
  requiredNames: ["myRand", "findDistance"],
  fixedPlaceholders: ["max"],
  play,
  readSource: (referee, source) => checkMethodHeaders(referee, "method-headers", source),
  saved,
};
