import { useSession } from "@/api/session";
import { strings } from "@/kit/strings";
import "./notice.css";

const t = strings({
  notice: {
    en: (days: number) => `This site's operators can read each turn's trace for ${days} days.`,
    ur: (days: number) => `اس سائٹ کے منتظمین ہر سوال کا ٹریس ${days} دن تک پڑھ سکتے ہیں۔`,
  },
});

export function TraceNotice() {
  const site = useSession((state) => state.site);
  return site?.sign_in && <p className="trace-notice muted">{t.notice(site.trace_days)}</p>;
}
