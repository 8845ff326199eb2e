import type { WholeProblem } from "@gridsmith/testing";
import type { Body } from "./body.ts";
import { HEADINGS } from "./headings.ts";
import { findNamed } from "./names.ts";
import { body as countingRooms } from "./problems/counting-rooms/index.ts";
import { body as forestQueries } from "./problems/forest-queries/index.ts";
import { body as gridPaths } from "./problems/grid-paths/index.ts";
import { body as labyrinth } from "./problems/labyrinth/index.ts";
import { body as maximumBuilding } from "./problems/maximum-building/index.ts";
import { body as minClicks } from "./problems/min-clicks/index.ts";
import { body as mineAudit } from "./problems/mine-audit/index.ts";
import { body as mineCensus } from "./problems/mine-census/index.ts";
import { body as mineFields } from "./problems/mine-fields/index.ts";
import { body as mineHints } from "./problems/mine-hints/index.ts";
import { body as mineStrip } from "./problems/mine-strip/index.ts";
import { body as monsters } from "./problems/monsters/index.ts";
import { body as oneClick } from "./problems/one-click/index.ts";
import { body as rabbitHouse } from "./problems/rabbit-house/index.ts";
import { body as targetPractice } from "./problems/target-practice/index.ts";
import { body as watersheds } from "./problems/watersheds/index.ts";

const BODIES: Record<string, Body> = {
  "counting-rooms": countingRooms,
  "forest-queries": forestQueries,
  "grid-paths": gridPaths,
  labyrinth,
  "maximum-building": maximumBuilding,
  "min-clicks": minClicks,
  "mine-audit": mineAudit,
  "mine-census": mineCensus,
  "mine-fields": mineFields,
  "mine-hints": mineHints,
  "mine-strip": mineStrip,
  monsters,
  "one-click": oneClick,
  "rabbit-house": rabbitHouse,
  "target-practice": targetPractice,
  watersheds,
};

/** Every problem, loaded at once, for callers that cannot wait. See also `directory`. */
export const catalogue: readonly WholeProblem[] = HEADINGS.map((heading) => ({
  ...heading,
  ...BODIES[heading.id],
}));

export function findProblem(name: string): WholeProblem {
  return findNamed(catalogue, name);
}
