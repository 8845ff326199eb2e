import type { Heading } from "./names.ts";
import { heading as countingRooms } from "./problems/counting-rooms/heading.ts";
import { heading as forestQueries } from "./problems/forest-queries/heading.ts";
import { heading as gridPaths } from "./problems/grid-paths/heading.ts";
import { heading as labyrinth } from "./problems/labyrinth/heading.ts";
import { heading as maximumBuilding } from "./problems/maximum-building/heading.ts";
import { heading as minClicks } from "./problems/min-clicks/heading.ts";
import { heading as mineAudit } from "./problems/mine-audit/heading.ts";
import { heading as mineCensus } from "./problems/mine-census/heading.ts";
import { heading as mineFields } from "./problems/mine-fields/heading.ts";
import { heading as mineHints } from "./problems/mine-hints/heading.ts";
import { heading as mineStrip } from "./problems/mine-strip/heading.ts";
import { heading as monsters } from "./problems/monsters/heading.ts";
import { heading as oneClick } from "./problems/one-click/heading.ts";
import { heading as rabbitHouse } from "./problems/rabbit-house/heading.ts";
import { heading as targetPractice } from "./problems/target-practice/heading.ts";
import { heading as watersheds } from "./problems/watersheds/heading.ts";

/** In the order in which lists show them. */
export const HEADINGS: readonly Heading[] = [
  mineCensus,
  targetPractice,
  mineStrip,
  mineFields,
  mineHints,
  mineAudit,
  oneClick,
  minClicks,
  countingRooms,
  labyrinth,
  monsters,
  gridPaths,
  forestQueries,
  maximumBuilding,
  watersheds,
  rabbitHouse,
];
