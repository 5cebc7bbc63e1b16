import { signIn, signOut, useSession } from "@/api/session";
import { Button } from "@/kit/Button";
import { Problem } from "@/kit/status";
import { t } from "./strings";
import { TraceNotice } from "./TraceNotice";
import "./account.css";

export default function SignInPage() {
  const { site, email, problem } = useSession();
  return (
    <div className="sign-in">
      <img src="/logo.svg" alt="" width="48" height="48" />
      <h1 lang="en">FinSense</h1>
      <p>{t.tagline}</p>
      {problem && <Problem>{problem}</Problem>}
      {problem && email ? (
        <Button onClick={signOut}>{t.signOut}</Button>
      ) : (
        <Button look="primary" onClick={signIn}>
          {site?.access === "open" ? t.signInOrUp : t.signIn}
        </Button>
      )}
      {site?.access === "invite" && <p className="muted">{t.byInvitation}</p>}
      <TraceNotice />
    </div>
  );
}
