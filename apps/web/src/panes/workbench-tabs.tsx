import { computed, type ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Guarded } from "../controls/guarded.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { keep, listedProblem, work } from "../state/document.ts";
import { Understand } from "./understand.tsx";

interface Tab {
  readonly name: string;
  readonly Panel: FunctionComponent;
  /** It takes the room of the text boxes, which move under the board. */
  readonly wide?: boolean;
  readonly hidesAnswer?: boolean;
}

const UNDERSTAND: Tab = { name: "Understand", Panel: Understand };
const CHECK: Tab = {
  name: "Check my output",
  Panel: onDemand(async () => (await import("./check-output.tsx")).CheckOutput),
};
const TRY: Tab = {
  name: "Try it",
  hidesAnswer: true,
  Panel: onDemand(async () => (await import("./attempt.tsx")).AttemptPane),
};

const OWN_PROBLEM: Tab = {
  name: "Statement and format",
  Panel: onDemand(async () => (await import("../own/own-problem.tsx")).OwnProblem),
};
const FIND: Tab = {
  name: "Find my bug",
  wide: true,
  Panel: onDemand(async () => (await import("../find-bug/find-bug.tsx")).FindBug),
};

const tabs = computed<Tab[]>(() => {
  if (!listedProblem.value) return [OWN_PROBLEM, FIND];
  const { board, path } = listedProblem.value.solver.answer;
  return [UNDERSTAND, CHECK, ...(board || path ? [TRY] : []), FIND];
});

export const activeTab: ReadonlySignal<Tab> = computed(
  () => tabs.value.find(({ name }) => name === work.tab.value) ?? tabs.value[0],
);

function key(event: KeyboardEvent): void {
  const all = tabs.value;
  const at = all.indexOf(activeTab.value);
  const moves: Record<string, number | undefined> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    Home: 0,
    End: -1,
  };
  const to = moves[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const next = (to + all.length) % all.length;
  keep({ tab: all[next].name });
  document.getElementById(`tab-${next}`)?.focus();
}

export function WorkbenchTabs(): VNode {
  const active = tabs.value.indexOf(activeTab.value);
  const { Panel } = activeTab.value;
  return (
    <section class="card insight" aria-label="Workbench">
      <div class="card-head tabs" role="tablist" onKeyDown={key}>
        {tabs.value.map(({ name }, at) => (
          <button
            key={name}
            id={`tab-${at}`}
            type="button"
            role="tab"
            aria-selected={at === active}
            aria-controls="panel"
            tabIndex={at === active ? 0 : -1}
            onClick={() => keep({ tab: name })}
          >
            {name}
          </button>
        ))}
      </div>
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`tab-${active}`}>
        <Guarded key={active}>
          <Panel />
        </Guarded>
      </div>
    </section>
  );
}
