import type { Models } from "@/api/types";

export interface Branch {
  span: Models["Span"];
  /** What the sub-agent that it started did. */
  within: Branch[];
}

/** A call that never ended has no span, so its sub-agent's spans stay at the top. */
export function nested(spans: Models["Span"][]): Branch[] {
  const branch = (span: Models["Span"]): Branch => ({
    span,
    within: spans.filter(({ agent }) => agent === span.call).map(branch),
  });
  return spans.filter(({ agent }) => !spans.some(({ call }) => call === agent)).map(branch);
}
