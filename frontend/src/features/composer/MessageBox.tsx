import type { ComponentProps, KeyboardEvent } from "react";
import { scriptOf } from "@/kit/script";
import "./composer.css";

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** A phone's keyboard has no Shift+Enter, so there Enter makes a new line. */
export const isSendKey = ({ key, shiftKey, nativeEvent }: KeyboardEvent) =>
  key === "Enter" && !shiftKey && !nativeEvent.isComposing && !isTouchScreen();

/** Grows with its text, and runs the way that the text does. */
export function MessageBox(props: ComponentProps<"textarea"> & { value: string }) {
  const script = props.value.trim() ? scriptOf(props.value) : {};
  return (
    <div className="message-box" data-text={props.value} {...script}>
      <textarea rows={1} {...props} />
    </div>
  );
}
