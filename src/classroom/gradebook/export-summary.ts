/** What importing the filled gradebook will do. It is plain data, so that a terminal and a page can both show it. */
export interface ExportSummary {
  /** Of the grade column. */
  heading: string;
  /** What the grades are out of. */
  points: number;
  /** How many empty cells get a grade. */
  filled: number;
  /** How many cells already hold their grade. */
  same: number;
  /** Cells that held another grade. */
  changed: GradeChange[];
  /** Those of `changed` that go down. */
  lowered: GradeChange[];
  /** Cells that get no grade, and keep what they held. */
  left: LeftCell[];
  /** Results that fit no row of the gradebook. */
  unplaced: Unsettled[];
}

export interface GradeChange {
  id: string;
  name: string;
  from: number;
  to: number;
}

export interface Unsettled {
  id: string;
  name: string;
  /** Whole sentences that name the student, the cause and the mend. */
  message: string;
}

export interface LeftCell extends Unsettled {
  holds: string;
}
