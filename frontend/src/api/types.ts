import type { components } from "./schema";

/** Every Python model that the API or the socket carries, by its name: `Models["Figure"]`. */
export type Models = components["schemas"];

export type RunEvent = Models["RunEvent"];
export type Frame = RunEvent | Models["SocketNotice"];
export type Card = Models["CardEvent"]["card"];
export type CardOf<Kind extends Card["kind"]> = Extract<Card, { kind: Kind }>;
