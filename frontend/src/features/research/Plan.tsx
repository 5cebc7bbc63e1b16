import type { Models } from "@/api/types";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import "./plan.css";

const PARTS = ["given", "look_up", "derive"] as const;

export function Plan({ plan }: { plan: Models["ResearchPlan"] }) {
  return (
    <dl className="research-plan">
      {PARTS.filter((part) => plan[part].length).map((part) => (
        <div key={part}>
          <dt className="muted">{t[part]}</dt>
          {plan[part].map((line, at) => (
            <dd key={at}>
              <Text>{line}</Text>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
