// The one socket. It reconnects by itself, and whoever needs to catch up does so in `onOpen`.
import ReconnectingSocket from "partysocket/ws";
import { create } from "zustand";
import { api, bodyOf, queries, setupQuery } from "./http";
import { signedIn } from "./session";
import type { Frame, Models } from "./types";

/** API Gateway closes a socket that carries a larger frame, or nothing for ten minutes. */
const FRAME_BYTES = 32 * 1024;
const PING_MS = 4 * 60_000;
const PONG_MS = 10_000;

type SocketRequest = Models["SocketRequest"];

export const useConnection = create(() => ({ lost: false }));

async function address() {
  const { access } = await signedIn();
  const [{ socket_url }, pass] = await Promise.all([
    queries.ensureQueryData(setupQuery),
    access !== "local" && bodyOf(api.POST("/api/tickets")),
  ]);
  const url = new URL(socket_url, location.href);
  if (pass) url.searchParams.set("ticket", pass.ticket);
  return url.href.replace(/^http/, "ws");
}

const socket = new ReconnectingSocket(address, [], {
  minReconnectionDelay: 300,
  maxReconnectionDelay: 5000,
  connectionTimeout: 10_000,
});

const isOpen = () => socket.readyState === socket.OPEN;

export const fitsInFrame = (request: SocketRequest) =>
  new Blob([JSON.stringify(request)]).size <= FRAME_BYTES;

/** Dropped while the socket is down. */
export function send(request: SocketRequest) {
  if (isOpen()) socket.send(JSON.stringify(request));
}

/** Calls now if the socket is open, and after each reconnection. Returns the way to stop. */
export function onOpen(listener: () => void) {
  if (isOpen()) listener();
  socket.addEventListener("open", listener);
  return () => socket.removeEventListener("open", listener);
}

const listeners = new Set<(frame: Frame) => void>();

export function onFrame(listener: (frame: Frame) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

// A sleeping laptop or a change of network leaves a socket that looks open and is dead.
let pongDue: number | undefined;

function ping() {
  if (!isOpen()) return;
  send({ action: "ping" });
  pongDue ??= window.setTimeout(() => socket.reconnect(), PONG_MS);
}

function stopWaitingForPong() {
  clearTimeout(pongDue);
  pongDue = undefined;
}

setInterval(ping, PING_MS);
addEventListener("online", ping);
document.addEventListener("visibilitychange", () => document.hidden || ping());

socket.onmessage = ({ data }) => {
  stopWaitingForPong();
  const frame = JSON.parse(data);
  for (const listener of listeners) listener(frame);
};
socket.onopen = () => {
  // A server that restarted may have new keys.
  if (useConnection.getState().lost) void queries.invalidateQueries({ queryKey: ["setup"] });
  useConnection.setState({ lost: false });
};
socket.onclose = socket.onerror = () => {
  stopWaitingForPong();
  useConnection.setState({ lost: true });
};
