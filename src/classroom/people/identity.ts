import type { Lms } from "../downloads/lms.js";

export interface Identity {
  id: string;
  name: string;
  lms?: Lms | undefined;
  /** The ids of the roster row that the student was matched with. */
  rosterIds?: string[] | undefined;
  /** The other id that the download's file names could mean, where they do not say which. */
  rivalId?: string | undefined;
}
