import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./Button";
import { common } from "./common";
import { Problem } from "./status";
import { isolated } from "./Text";
import "./dialog.css";

/** Open for as long as it is rendered. The browser keeps focus inside, and gives it back. */
export function Modal(props: ComponentProps<"dialog">) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      {...props}
      ref={ref}
      onClose={(event) => event.target === ref.current && props.onClose?.(event)}
      onPointerDown={({ target }) => target === ref.current && ref.current.close()}
    />
  );
}

interface Props {
  title: string;
  /** The words on the button that confirms. */
  action: string;
  danger?: boolean;
  busy?: boolean;
  error?: Error | null;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog(props: Props) {
  const heading = useId();
  return (
    <Modal className="dialog" aria-labelledby={heading} onClose={props.onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          props.onConfirm();
        }}
      >
        <h2 id={heading}>{isolated(props.title)}</h2>
        {props.children}
        {props.error && <Problem>{props.error.message}</Problem>}
        <footer>
          <Button onClick={props.onClose}>{common.cancel}</Button>
          <Button type="submit" look={props.danger ? "danger" : "primary"} disabled={props.busy}>
            {props.action}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
