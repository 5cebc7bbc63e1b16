// The one reducer. Live events, replayed events and stored transcripts all pass through it.
import type { Models, RunEvent } from "@/api/types";
import type { Figure } from "@/kit/markdown/figures";

interface Passage {
  step: number;
  attempt: number;
  text: string;
  figures: Figure[];
}

export interface Turn {
  asked: Models["AskedEvent"];
  /** The number of the last event taken. */
  seq: number;
  plans: Models["PlanEvent"][];
  steps: Models["StepEvent"][];
  cards: Models["CardEvent"][];
  /** The streamed text of each step, until `done` replaces it. */
  passages: Passage[];
  /** Events of other types, for the features that show them. */
  others: RunEvent[];
  done?: Models["DoneEvent"];
  error?: Models["ErrorEvent"];
}

export const isRunning = (turn: Turn) => !turn.done && !turn.error;

/** Running, and not yet writing its answer. Text that more calls followed was only a remark. */
export function isWorking(turn: Turn) {
  const lastStep = turn.steps.findLast(({ agent }) => !agent)?.step ?? -Infinity;
  return isRunning(turn) && !turn.passages.some(({ step, text }) => step > lastStep && text.trim());
}

export function opened(asked: Models["AskedEvent"]): Turn {
  return { asked, seq: asked.seq, plans: [], steps: [], cards: [], passages: [], others: [] };
}

export function reduce(turn: Turn, event: RunEvent): Turn {
  return event.seq > turn.seq ? { ...turn, ...changes(turn, event), seq: event.seq } : turn;
}

export function turnOf([asked, ...rest]: RunEvent[]): Turn {
  return rest.reduce(reduce, opened(asked as Models["AskedEvent"]));
}

function changes(turn: Turn, event: RunEvent): Partial<Turn> {
  switch (event.type) {
    case "plan":
      return { plans: put(turn.plans, event, "agent", "step") };
    case "step":
      return { steps: put(turn.steps, event, "id") };
    case "card":
      return { cards: put(turn.cards, event, "id") };
    case "text":
      return { passages: withText(turn.passages, event) };
    case "done":
      return { done: event, passages: [] };
    case "error":
      // What was streamed has figures that were never checked, and the server does not keep it.
      return { error: event, passages: [] };
    case "closed":
      return {};
    default:
      return { others: [...turn.others, event] };
  }
}

function withText(passages: Passage[], { step, attempt, text, figures }: Models["TextEvent"]) {
  const before = passages.find((passage) => passage.step === step);
  if (before && before.attempt > attempt) return passages;
  const kept = before?.attempt === attempt ? before : { text: "", figures: [] };
  const joined = { text: kept.text + text, figures: [...kept.figures, ...figures] };
  return put(passages, { step, attempt, ...joined }, "step");
}

function put<Item>(items: Item[], item: Item, ...keys: (keyof Item)[]): Item[] {
  const at = items.findIndex((other) => keys.every((key) => other[key] === item[key]));
  return at < 0 ? [...items, item] : items.with(at, item);
}
