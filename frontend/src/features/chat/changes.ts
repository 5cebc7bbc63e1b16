// Renaming and deleting write no event, so tabs tell each other.
const NAME = "finsense.chats";
const outgoing = new BroadcastChannel(NAME);

export const announceChange = (chat: string) => outgoing.postMessage(chat);

/** Hears this tab too. Returns the way to stop. */
export function onChange(listener: (chat: string) => void) {
  const incoming = new BroadcastChannel(NAME);
  incoming.onmessage = ({ data }) => listener(data);
  return () => incoming.close();
}
