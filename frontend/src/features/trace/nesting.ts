import type { Models, RunEvent } from "@/api/types";

export interface Branch {
  span: Models["Span"];
  /** What the sub-agent that it started did. */
  within: Branch[];
}

/**
 * Puts each sub-agent's spans under the call that started it. A span names that call by its id in
 * the log. A call that never ended has no span, so its sub-agent's stay at the top.
 */
export function nested(spans: Models["Span"][], events: RunEvent[]): Branch[] {
  const branches = spans.map((span): Branch => ({ span, within: [] }));
  for (const call of events.filter((event) => event.type === "step")) {
    const parent = branches.find(({ span, within }) => isOf(span, call) && !within.length);
    parent?.within.push(...branches.filter(({ span }) => span.agent === call.id));
  }
  const inner = new Set(branches.flatMap(({ within }) => within));
  return branches.filter((branch) => !inner.has(branch));
}

const isOf = (span: Models["Span"], call: Models["StepEvent"]) =>
  span.name === call.tool && span.step === call.step && span.ms === call.ms;
