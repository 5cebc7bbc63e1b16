// Joins a chat's transcript to the socket, for as long as the chat is on the screen.
import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { api, bodyOf } from "@/api/http";
import { onFrame, onOpen, send } from "@/api/socket";
import { onChange } from "./changes";
import { settle, useOutbox } from "./outbox";
import { type Server, Transcript } from "./transcript";
import { isRunning } from "./turn";

/** A lost last event leaves no gap to notice, so a silence this long is checked over HTTP. */
const SILENCE_MS = 3000;

const serverOf = (chat: string): Server => ({
  page: (before) =>
    bodyOf(api.GET("/api/chats/{chat}", { params: { path: { chat }, query: { before } } })),
  replay: (run, after) =>
    bodyOf(api.GET("/api/runs/{run}/events", { params: { path: { run }, query: { after } } })),
});

export function useChat(id: string) {
  const [transcript] = useState(() => new Transcript(serverOf(id)));
  const state = useStore(transcript.store);
  const outgoing = useOutbox(({ byChat }) => byChat[id]);
  const last = state.turns.at(-1);
  const accepted = outgoing?.run;
  const hasArrived = accepted !== undefined && transcript.find(accepted) !== undefined;
  const isBehind = state.problem !== undefined;

  useEffect(() => follow(id, transcript), [id, transcript]);

  useEffect(() => {
    if (!accepted || isBehind) return;
    if (hasArrived) return settle(id);
    void transcript.catchUp(accepted).then(() => transcript.state.problem || settle(id));
  }, [id, transcript, accepted, hasArrived, isBehind]);

  // A turn's first events can come before the word that its message was accepted.
  const isShown =
    outgoing &&
    last &&
    last.asked.turn > outgoing.after &&
    last.asked.question === outgoing.message.text;
  return { ...state, transcript, waiting: isShown ? undefined : outgoing?.message };
}

function follow(chat: string, transcript: Transcript) {
  let heardAt = Date.now();
  let checking = false;

  /** Its first message is still on its way, so there is nothing to fetch. */
  function isUnborn() {
    const outgoing = useOutbox.getState().byChat[chat];
    return outgoing?.after === 0 && !outgoing.run && !transcript.state.turns.length;
  }

  async function checkSilence() {
    if (checking || Date.now() - heardAt < SILENCE_MS) return;
    checking = true;
    const { status, problem, turns } = transcript.state;
    const last = turns.at(-1);
    if (problem || (status === "loading" && !isUnborn())) await transcript.refresh();
    else if (last && isRunning(last)) await transcript.catchUp(last.asked.run);
    [checking, heardAt] = [false, Date.now()];
  }

  const timer = setInterval(checkSilence, SILENCE_MS / 3);
  const stops = [
    () => clearInterval(timer),
    onChange((changed) => changed === chat && transcript.refresh()),
    onFrame((frame) => {
      if (!("chat" in frame) || frame.chat !== chat) return;
      heardAt = Date.now();
      if (frame.type !== "subscribed") void transcript.receive(frame);
      else if (!isUnborn()) void transcript.refresh();
    }),
    onOpen(() => send({ action: "subscribe", chat })),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Asks again after a reconnection, until the run has ended. */
export function useStop(run: string | undefined) {
  const [stopping, setStopping] = useState<string>();
  useEffect(() => {
    if (run && stopping === run) return onOpen(() => send({ action: "stop", run }));
  }, [run, stopping]);
  return run ? () => setStopping(run) : undefined;
}
