import { catalogue } from "@gridsmith/problems";
import { expect, it } from "vitest";
import { gridsmith } from "../../../scripts/test-support.js";

it("lists every problem", () => {
  const ids = catalogue.map(({ id }) => id);
  const groups = gridsmith(["list"])
    .stdout.split("\n\n")
    .map((group) => group.match(/^\S+/gm));
  expect(groups.flat().toSorted()).toEqual(["problem", ...ids].toSorted());
  expect(groups).toContainEqual(["mine-strip", "one-click"]);
  expect(JSON.parse(gridsmith(["list", "--json"]).stdout).map(({ id }) => id)).toEqual(ids);
});
