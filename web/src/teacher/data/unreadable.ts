type Why =
  | "kind"
  | "large"
  | "encoding"
  | "oldWord"
  | "lockedWord"
  | "password"
  | "scanned"
  | "garbled"
  | "damaged"
  | "empty"
  | "long"
  | "picture";

/** A teacher's file that cannot be used. The page words the cause. */
export class Unreadable extends Error {
  constructor(readonly why: Why) {
    super(why);
  }
}
