import { Text } from "@/kit/Text";
import { t } from "./strings";

export function Assumptions({ lines }: { lines: string[] }) {
  return (
    <ul className="assumptions muted" aria-label={t.assumptions}>
      {lines.map((line) => (
        <li key={line}>
          <Text>{line}</Text>
        </li>
      ))}
    </ul>
  );
}
