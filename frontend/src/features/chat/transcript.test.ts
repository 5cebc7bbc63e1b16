import { expect, test } from "vitest";
import { ApiError } from "@/api/http";
import type { Models, RunEvent } from "@/api/types";
import { type Server, Transcript } from "./transcript";
import { turnOf } from "./turn";

const text = (words: string, attempt = 1) => ({
  type: "text",
  step: 0,
  attempt,
  text: words,
  figures: [],
});

function logOf(turn: number, rest: object[], replaces_from: number | null = null) {
  const events = [{ type: "asked", turn, replaces_from }, ...rest];
  return events.map((event, at) => ({ ...event, run: `run${turn}`, seq: at + 1 })) as RunEvent[];
}

const answered = (turn: number, replaces: number | null = null) =>
  logOf(turn, [text("a"), text("b"), { type: "done", answer: "ab" }, { type: "closed" }], replaces);

/** Serves whatever is in `logs` at the time, two turns to a page. */
function serverOf(logs: RunEvent[][]): Server {
  const number = (log?: RunEvent[]) => turnOf(log ?? []).asked.turn;
  const gone = () => Promise.reject(new ApiError("gone", 404));
  return {
    async page(before = Infinity) {
      if (!logs.length) return gone();
      const earlier = logs.filter((log) => number(log) < before);
      const turns = earlier.slice(-2);
      const chat = { title: "Title" } as Models["ChatSummary"];
      return { chat, turns, before: earlier.length > 2 ? number(turns[0]) : null };
    },
    replay: async (run, after) => logs.find((log) => log[0]?.run === run)?.slice(after) ?? gone(),
  };
}

const numbers = ({ state }: Transcript) => state.turns.map((turn) => turn.asked.turn);

test("a later attempt at a step replaces the earlier one", () => {
  const log = logOf(1, [text("wrong"), text("ri", 2), text("late", 1), text("ght", 2)]);
  expect(turnOf(log).passages).toMatchObject([{ text: "right" }]);
});

test("a step's end replaces its start, and an unknown type changes nothing else", () => {
  const step = (status: string) => ({ type: "step", id: "a", status });
  const turn = turnOf(logOf(1, [step("running"), { type: "novel" }, step("ok"), text("hi")]));
  expect(turn).toMatchObject({ seq: 5, steps: [{ status: "ok" }], passages: [{ text: "hi" }] });
});

test("events that are lost, repeated or out of order give the same text", async () => {
  const whole = logOf(
    1,
    [..."abcdefghijkl"].map((letter) => text(letter)),
  );
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 300; round++) {
    const logged: RunEvent[] = [];
    const transcript = new Transcript(serverOf([logged]));
    for (const event of whole) {
      logged.push(event);
      for (let copies = below(3); copies; copies--) {
        const delivery = transcript.receive(logged[below(logged.length)] as RunEvent);
        if (below(2)) await delivery;
      }
    }
    await transcript.receive(whole.at(-1) as RunEvent);
    expect(transcript.state.turns).toEqual([turnOf(whole)]);
  }
});

test("an oversized event is fetched", async () => {
  const log = answered(1);
  const transcript = new Transcript(serverOf([log]));
  await transcript.receive(log[0] as RunEvent);
  await transcript.receive({ type: "oversized", chat: "", run: "run1", seq: 2 });
  expect(transcript.state.turns[0]?.done?.answer).toBe("ab");
});

test("a retry removes the turns that it replaces, and their late events do not bring them back", async () => {
  const logs = [answered(1), answered(2)];
  const transcript = new Transcript(serverOf(logs));
  await transcript.refresh();
  const [replaced = []] = logs.splice(1, 1, answered(3, 2));
  for (const event of [...answered(3, 2), ...replaced]) await transcript.receive(event);
  expect(numbers(transcript)).toEqual([1, 3]);
});

test("a run whose replay is gone was replaced or deleted", async () => {
  const logs = [answered(1).slice(0, 2)];
  const transcript = new Transcript(serverOf(logs));
  await transcript.refresh();
  logs[0] = answered(2, 1);
  await transcript.catchUp("run1");
  expect(numbers(transcript)).toEqual([2]);
  logs.pop();
  await transcript.catchUp("run2");
  expect(transcript.state).toMatchObject({ status: "missing", turns: [] });
});

test("earlier pages stay after a refresh only while they join on", async () => {
  const logs = [1, 2, 3, 4, 5].map((turn) => answered(turn));
  const transcript = new Transcript(serverOf(logs));
  await transcript.refresh();
  await transcript.loadAll();
  logs.push(answered(6));
  await transcript.refresh();
  expect(numbers(transcript)).toEqual([1, 2, 3, 4, 5, 6]);
  logs.push(answered(7), answered(8), answered(9));
  await transcript.refresh();
  expect([numbers(transcript), transcript.state.before]).toEqual([[8, 9], 8]);
});

test("a failed fetch keeps the turns, and fails an export instead of cutting it short", async () => {
  const server = serverOf([1, 2, 3].map((turn) => answered(turn)));
  const transcript = new Transcript(server);
  await transcript.refresh();
  server.page = () => Promise.reject(new ApiError("down", 0));
  await expect(transcript.loadAll()).rejects.toThrow("down");
  expect(numbers(transcript)).toEqual([2, 3]);
});

test("a card of an Urdu turn is fetched, since the socket carries it in English", async () => {
  const card = (title: string) => ({ type: "card", id: "a", language: "ur", card: { title } });
  const transcript = new Transcript(serverOf([logOf(1, [card("قیمتیں")])]));
  for (const frame of logOf(1, [card("Quotes")])) await transcript.receive(frame);
  expect(transcript.state.turns[0]?.cards).toMatchObject([{ card: { title: "قیمتیں" } }]);
});
