// Signing in with Cognito's hosted pages: the code flow, with PKCE.
import { ErrorResponse, UserManager, WebStorageStateStore } from "oidc-client-ts";
import type { Models } from "./types";

const RENEW_SECONDS = 60;
const ROOT = `${location.origin}/`;

export class Cognito {
  private readonly manager: UserManager;
  private renewal?: Promise<string | undefined>;

  constructor(private readonly pool: Models["SignIn"]) {
    this.manager = new UserManager({
      authority: pool.issuer,
      client_id: pool.client_id,
      redirect_uri: ROOT,
      scope: "openid email",
      // The page may connect only to the sign-in domain, which has no discovery document.
      metadata: {
        issuer: pool.issuer,
        authorization_endpoint: `${pool.url}/oauth2/authorize`,
        token_endpoint: `${pool.url}/oauth2/token`,
        revocation_endpoint: `${pool.url}/oauth2/revoke`,
      },
      userStore: new WebStorageStateStore({ store: localStorage }),
      automaticSilentRenew: false,
      requestTimeoutInSeconds: 10,
    });
  }

  signIn() {
    return this.manager.signinRedirect({ state: location.pathname });
  }

  /** When the page was opened by Cognito's redirect: who signed in, and where they had been. */
  async finishSignIn() {
    const callback = new URL(location.href);
    if (!callback.searchParams.has("state")) return;
    history.replaceState(null, "", "/");
    const { profile, state } = await this.manager.signinRedirectCallback(callback.href);
    return { user: profile.sub, path: String(state) };
  }

  async member() {
    const user = (await this.accessToken()) && (await this.manager.getUser());
    if (!user) return;
    const groups = (user.profile["cognito:groups"] ?? []) as string[];
    return { email: user.profile.email, isOperator: groups.includes("operators") };
  }

  async accessToken() {
    const user = await this.manager.getUser();
    if (!user || (user.expires_in ?? 0) > RENEW_SECONDS) return user?.access_token;
    this.renewal ??= this.renew().finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  private async renew() {
    try {
      return (await this.manager.signinSilent())?.access_token;
    } catch (failure) {
      if (!(failure instanceof ErrorResponse)) throw failure; // Being offline signs nobody out.
      await this.manager.removeUser();
    }
  }

  async forget() {
    await this.manager.revokeTokens(["refresh_token"]).catch(() => {});
    await this.manager.removeUser();
  }

  /** Ends the hosted pages' own session. Cognito's parameters for it are not the standard's. */
  leave() {
    const query = new URLSearchParams({ client_id: this.pool.client_id, logout_uri: ROOT });
    location.assign(`${this.pool.url}/logout?${query}`);
  }
}
