// The public API. Everything exported here is promised for good, so add to it sparingly.

export type { Examination } from "./authoring/examine/examination.js";
export type { ClassResults, ClassSubmission } from "./classroom/class-results.js";
export { checkConformance } from "./engine/conformance.js";
export { type Dice, myRand, SeededDice } from "./engine/dice.js";
export { FolderInUseError, InputError, MachineError } from "./engine/errors.js";
export type {
  Emit,
  ExactOdds,
  Game,
  Outcome,
  Player,
  Simulation,
  Strategy,
  StrategyOptions,
  Tally,
} from "./engine/game.js";
export { BLANK_LINE, type Line } from "./engine/messages.js";
export { type Asking, askNumber, askNumbers, askText, type Question } from "./engine/questions.js";
export type { Settings } from "./engine/settings.js";
export { Creature } from "./games/fantasy-battle/creature.js";
export { fantasyBattle } from "./games/fantasy-battle/index.js";
export type { BattleMove, BattleState as BattleView } from "./games/fantasy-battle/rules.js";
export type { BattleRules } from "./games/fantasy-battle/settings.js";
export { targetPractice } from "./games/target-practice/index.js";
export type { TargetMove, TargetState as TargetView } from "./games/target-practice/rules.js";
export type { TargetRules } from "./games/target-practice/settings.js";
export { vampireHunt } from "./games/vampire-hunt/index.js";
export { findDistance, type VampireMove, type VampireView } from "./games/vampire-hunt/rules.js";
export type { VampireRules } from "./games/vampire-hunt/settings.js";
export type { CheckResult, Results, SubmissionResult } from "./grading/results.js";
export { check, exportGradebook, grade, merge, regrade, similar, simulate, verify } from "./library/index.js";
export type {
  CallOptions,
  CheckOptions,
  Exported,
  ExportOptions,
  GradeOptions,
  MergeOptions,
  Progress,
  RegradeOptions,
  Similarities,
  SimilarOptions,
  SimulateOptions,
  SimulationSummary,
  VerifyOptions,
} from "./library/types.js";
export { gradeByReplay } from "./referee/by-replay/index.js";
export type { ReplayCheck, ReplayPlan } from "./referee/by-replay/plan.js";
export type { Gradable } from "./referee/grader.js";
export type { VerifyResults } from "./reports/verification-results.js";
