import { useQuery } from "@tanstack/react-query";
import { setupQuery } from "@/api/http";
import { fitsInFrame } from "@/api/socket";
import type { Draft } from "./drafts";
import { t } from "./strings";

const LONGEST_ID = "x".repeat(64);
const ENVELOPE = { id: LONGEST_ID, chat: LONGEST_ID, replaces: LONGEST_ID };

/** Why a draft is too long to send, if it is. */
export function useLengthProblem({ text, fields }: Draft): string | undefined {
  const most = useQuery(setupQuery).data?.most_characters ?? Infinity;
  if ([...text.trim()].length > most) return t.tooLong(most.toLocaleString("en"));
  const fits = fitsInFrame({ ...fields, ...ENVELOPE, action: "send", explain: "detailed", text });
  return fits ? undefined : t.tooLarge;
}
