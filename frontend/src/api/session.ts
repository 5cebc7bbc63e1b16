// Who is using the app. Every request waits for this, and carries their token.
import { create } from "zustand";
import type { Cognito } from "./cognito";
import { api, bodyOf, queries } from "./http";
import type { Models } from "./types";

const VISITOR = "finsense.visitor";
const OWNER = "finsense.owner";
const PREFERENCES = "finsense.preferences";

interface Session {
  status: "starting" | "in" | "out";
  site?: Models["Site"];
  /** Only for someone who signed in. A visitor and the local user have none. */
  email?: string;
  isOperator: boolean;
  problem?: string;
}

export const useSession = create<Session>(() => ({ status: "starting", isOperator: false }));

let cognito: Cognito | undefined;

async function start() {
  const site = await queries.fetchQuery({
    queryKey: ["site"],
    queryFn: () => bodyOf(api.GET("/api/site")),
  });
  if (!site.sign_in) return useSession.setState({ site, status: "in", isOperator: true });
  cognito = new (await import("./cognito")).Cognito(site.sign_in);
  const back = await cognito.finishSignIn().catch(({ message }: Error) => {
    useSession.setState({ problem: message });
  });
  if (back) {
    // What someone else left unsent in this browser must not go out under the new name.
    if (localStorage.getItem(OWNER) !== back.user) clearDrafts();
    localStorage.setItem(OWNER, back.user);
    return location.replace(location.origin + back.path);
  }
  const member = await cognito.member();
  useSession.setState({
    site,
    ...member,
    status: member || site.access === "public" ? "in" : "out",
  });
}

async function token() {
  await started;
  const { site, email } = useSession.getState();
  if (email) return cognito?.accessToken();
  return site?.access === "public" ? visitorsSecret() : undefined;
}

/** The server keeps only its hash, so whoever loses it loses their chats. */
function visitorsSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const secret = localStorage.getItem(VISITOR) ?? `visitor-${fresh}`;
  localStorage.setItem(VISITOR, secret);
  return secret;
}

api.use({
  async onRequest({ request, schemaPath }) {
    const bearer = schemaPath !== "/api/site" && (await token());
    if (bearer) request.headers.set("Authorization", `Bearer ${bearer}`);
  },
  async onResponse({ response, schemaPath }) {
    const isDisabled = response.status === 403 && schemaPath === "/api/tickets";
    if (response.status !== 401 && !isDisabled) return;
    const problem = isDisabled ? (await response.clone().json()).detail : undefined;
    useSession.setState({ status: "out", problem });
  },
});

const started = start().catch(({ message }: Error) => useSession.setState({ problem: message }));

/** Signing in loads the page afresh, so for someone who is signed out this never settles. */
export async function signedIn() {
  await started;
  const { status, site } = useSession.getState();
  return status === "in" && site ? site : new Promise<never>(() => {});
}

export const signIn = () => cognito?.signIn();

export async function signOut() {
  await cognito?.forget();
  clearDrafts();
  if (cognito && useSession.getState().email) cognito.leave();
  else location.assign("/");
}

/** After a deletion, a visitor begins again under a new name. */
export function startAfresh() {
  if (!useSession.getState().email) localStorage.removeItem(VISITOR);
  return signOut();
}

/** With all else that the app keeps for one person. */
function clearDrafts() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith("finsense."));
  for (const key of ours) if (key !== PREFERENCES && key !== VISITOR) localStorage.removeItem(key);
}
