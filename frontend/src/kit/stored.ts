import { create } from "zustand";
import { persist } from "zustand/middleware";

/** A store that survives a reload and is the same in every tab. */
export function stored<State extends object>(name: string, initial: State) {
  const key = `finsense.${name}`;
  const useStore = create<State>()(persist(() => initial, { name: key }));
  globalThis.addEventListener?.("storage", (change) => {
    if (change.key === key) void useStore.persist.rehydrate();
  });
  return useStore;
}
