/** What one student's program may use. An assignment file can change each. */
export interface Limits {
  /** For one answer to one typed line. */
  replySeconds: number;
  /** For all the games of one grading. */
  totalSeconds: number;
  buildSeconds: number;
  memoryMb: number;
  /** Between two questions. */
  outputKb: number;
  processes: number;
  diskMb: number;
}

export const DEFAULT_LIMITS: Limits = {
  replySeconds: 3,
  totalSeconds: 600,
  buildSeconds: 30,
  memoryMb: 512,
  outputKb: 256,
  processes: 64,
  diskMb: 16,
};
