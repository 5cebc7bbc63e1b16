// Keeps a chat's turns equal to the server's, however the socket delivers their events.
import { createStore } from "zustand";
import { isNotFound } from "@/api/http";
import type { Models, RunEvent } from "@/api/types";
import { language } from "@/kit/preferences";
import { isRunning, opened, reduce, type Turn, turnOf } from "./turn";

export interface Server {
  page(before?: number): Promise<Models["ChatPage"]>;
  replay(run: string, after: number): Promise<RunEvent[]>;
}

interface ChatState {
  status: "loading" | "ready" | "missing";
  title?: string;
  turns: Turn[];
  /** Where the earlier turns that are not loaded end. */
  before: number | null;
  /** The last fetch failed, so the turns may be behind. */
  problem?: Error;
}

/** The socket carries the server's own words in English. Only the API puts them into Urdu. */
function needsWording(event: RunEvent) {
  if (event.type === "card" && event.language !== "en") return true;
  return language() === "ur" && ["step", "card", "done", "error"].includes(event.type);
}

export class Transcript {
  readonly store = createStore<ChatState>(() => ({ status: "loading", turns: [], before: null }));
  // One thing at a time: an event that arrives during a fetch is judged against what that brings.
  private queue = Promise.resolve();

  constructor(private readonly server: Server) {}

  get state() {
    return this.store.getState();
  }

  receive(frame: RunEvent | Models["Oversized"]) {
    return this.inOrder(async () => {
      const turn = this.find(frame.run);
      if (!turn) return frame.type === "asked" ? this.begin(frame) : this.fetchLatest();
      if (frame.seq <= turn.seq) return;
      if (frame.type === "oversized" || frame.seq > turn.seq + 1) return this.replay(turn);
      if (needsWording(frame)) return this.replay(turn);
      this.apply(turn, [frame]);
    });
  }

  refresh() {
    return this.inOrder(() => this.fetchLatest());
  }

  /** Makes sure that a run is here, with all that it has logged. */
  catchUp(run: string) {
    return this.inOrder(() => {
      const turn = this.find(run);
      return turn ? this.replay(turn) : this.fetchLatest();
    });
  }

  loadEarlier() {
    const { before } = this.state;
    return this.inOrder(async () => {
      if (before === null || before !== this.state.before) return;
      const page = await this.server.page(before);
      const turns = [...page.turns.map(turnOf), ...this.state.turns];
      this.store.setState({ turns, before: page.before, problem: undefined });
    });
  }

  async loadAll() {
    while (this.state.before !== null) {
      await this.loadEarlier();
      if (this.state.problem) throw this.state.problem;
    }
  }

  find(run: string) {
    return this.state.turns.findLast((turn) => turn.asked.run === run);
  }

  private inOrder(task: () => Promise<void>) {
    this.queue = this.queue.then(task).catch((problem) => this.store.setState({ problem }));
    return this.queue;
  }

  private async begin(asked: Models["AskedEvent"]) {
    const { turns } = this.state;
    const last = turns.at(-1);
    const kept = turns.filter((turn) => turn.asked.turn < (asked.replaces_from ?? Infinity));
    const follows = asked.turn === (last?.asked.turn ?? 0) + 1;
    const endWasMissed = last && isRunning(last);
    // With every loaded turn replaced, only the server knows what now comes before.
    const lostPlace = !kept.length && this.state.before !== null;
    if (!follows || endWasMissed || lostPlace) return this.fetchLatest();
    this.store.setState({ status: "ready", turns: [...kept, opened(asked)] });
  }

  private apply(turn: Turn, events: RunEvent[]) {
    const next = events.reduce(reduce, turn);
    this.store.setState({ turns: this.state.turns.map((each) => (each === turn ? next : each)) });
  }

  private async replay(turn: Turn) {
    try {
      this.apply(turn, await this.server.replay(turn.asked.run, turn.seq));
    } catch (error) {
      if (!isNotFound(error)) throw error;
      await this.fetchLatest(); // the run was replaced or deleted
    }
  }

  private async fetchLatest() {
    const page = await this.server.page().catch((error) => {
      if (!isNotFound(error)) throw error;
    });
    if (!page) {
      return this.store.setState({ status: "missing", turns: [], before: null }, true);
    }
    const latest = page.turns.map(turnOf).map((turn) => {
      const known = this.find(turn.asked.run);
      return known && known.seq >= turn.seq ? known : turn;
    });
    // Earlier pages stay only if the new one joins on to them.
    const join = this.state.turns.findIndex((turn) => turn.asked.run === latest[0]?.asked.run);
    const turns = [...this.state.turns.slice(0, Math.max(0, join)), ...latest];
    const before = join > 0 ? this.state.before : page.before;
    this.store.setState({ status: "ready", title: page.chat.title, turns, before }, true);
  }
}
