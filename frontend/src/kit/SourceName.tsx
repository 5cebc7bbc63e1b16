import { common } from "./common";
import { day } from "./dates";
import { OutsideLink } from "./links";
import type { Cited } from "./sources";
import { Text } from "./Text";

export function SourceName({ source: { name, url, as_of, since } }: { source: Cited }) {
  return (
    <span>
      <OutsideLink url={url}>
        <Text>{name}</Text>
      </OutsideLink>{" "}
      {as_of && (
        <span className="muted unbroken">
          · {since ? common.between(day(since), day(as_of)) : common.asOf(day(as_of))}
        </span>
      )}
    </span>
  );
}
