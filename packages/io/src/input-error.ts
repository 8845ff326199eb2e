/** A place in a text. Lines, columns and cases count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  /** Absent outside every case. */
  readonly case?: number;
}

/** Text that cannot be read. `message` is the place followed by `reason`. */
export class InputError extends Error implements Place {
  override readonly name: string = "InputError";
  readonly line: number;
  readonly column: number;
  readonly case?: number;
  readonly reason: string;

  constructor(place: Place, reason: string) {
    const inCase = place.case === undefined ? "" : ` (case ${place.case})`;
    super(`line ${place.line}, column ${place.column}${inCase}: ${reason}`);
    this.line = place.line;
    this.column = place.column;
    this.case = place.case;
    this.reason = reason;
  }
}

/** A case with more cells than the caller allows, or too large for a rule to be checked. */
export class CaseTooLargeError extends InputError {}

/** A row is missing or doubled, and the fault may be in any case read so far. */
export class LostRowError extends InputError {
  constructor(place: Place, reason: string, fault: string) {
    const doubt = `nothing separates the cases, so any of them may be the one that ${fault}`;
    super(place, `${reason}; ${doubt}, and none is answered`);
  }
}
