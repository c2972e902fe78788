export const LMS_NAMES = ["d2l", "canvas", "moodle", "blackboard"] as const;
export type Lms = (typeof LMS_NAMES)[number];

/** What the name of a file or folder at the top of a download says. */
export interface LmsName {
  lms: Lms;
  /** For Blackboard it is `<title>_<username>`, which only the receipts can split. */
  id: string;
  name: string;
  /** The student's own name for the file, where the download is flat. */
  file?: string | undefined;
  /** On the LMS's clock, which has no zone: 2026-10-07T21:05:00. */
  time?: string;
  /** As it is written, where it was not understood. */
  unreadDate?: string | undefined;
  late?: boolean;
  /** Other ways to read the same name, and the id of one that could not be ruled out. */
  rivals?: LmsName[];
  rivalId?: string;
  /** Canvas numbers uploads in order. */
  upload?: number;
  receipt?: boolean;
  /** The name under which the LMS takes a feedback page back. */
  uploadAs?: string;
}
