import type { Models } from "@/api/types";
import { common } from "./common";
import { day } from "./dates";
import { OutsideLink } from "./links";
import { Text } from "./Text";

export function SourceName({ source }: { source: Models["Source"] }) {
  return (
    <span>
      <OutsideLink url={source.url}>
        <Text>{source.name}</Text>
      </OutsideLink>
      {source.as_of && <span className="muted"> · {common.asOf(day(source.as_of))}</span>}
    </span>
  );
}
