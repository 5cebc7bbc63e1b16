import { CircleCheck, TriangleAlert } from "lucide-react";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { common } from "../common";
import { SourceName } from "../SourceName";
import { hasUrdu } from "../script";
import { cited } from "../sources";
import { isolated, Text } from "../Text";
import type { Figure } from "./figures";
import "./figure.css";

const MARGIN = 8;

/** A number in an answer. Hover, tap or focus shows where it came from. */
export function FigureMark({ figure, text }: { figure: Figure; text: string }) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const id = useId();
  const show = (event: { currentTarget: HTMLElement }) => setAnchor(event.currentTarget);
  const hide = () => setAnchor(null);
  return (
    // The tip is inside for React's events, so the pointer can move on to it.
    <span
      className="figure-place"
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && hide()}
    >
      <button
        type="button"
        className="figure"
        dir={hasUrdu(text) ? "rtl" : "ltr"}
        data-verified={figure.verified}
        aria-describedby={anchor ? id : undefined}
        onPointerEnter={(event) => event.pointerType === "mouse" && show(event)}
        onClick={show}
        onFocus={show}
        onBlur={hide}
      >
        {isolated(text)}
        {!figure.verified && (
          <>
            <TriangleAlert />
            <span className="figure-warning"> ({common.unverified})</span>
          </>
        )}
      </button>
      {anchor && createPortal(<Tip {...{ id, figure, anchor }} onClose={hide} />, document.body)}
    </span>
  );
}

function Tip(props: { id: string; figure: Figure; anchor: HTMLElement; onClose: () => void }) {
  const { id, figure, anchor, onClose } = props;
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const follow = () => ref.current && place(ref.current, anchor.getBoundingClientRect());
    follow();
    addEventListener("scroll", follow, true);
    return () => removeEventListener("scroll", follow, true);
  }, [anchor]);

  useEffect(() => {
    const listening = new AbortController();
    const isOwn = (target: Node) => anchor.contains(target) || ref.current?.contains(target);
    addEventListener("keydown", ({ key }) => key === "Escape" && onClose(), listening);
    addEventListener("pointerdown", ({ target }) => isOwn(target as Node) || onClose(), listening);
    return () => listening.abort();
  }, [anchor, onClose]);

  return (
    <div
      ref={ref}
      id={id}
      role="tooltip"
      className="figure-tip"
      data-verified={figure.verified}
      // Keeps the focus on the figure, so that a link in here lasts until it is clicked.
      onMouseDown={(event) => event.preventDefault()}
    >
      <strong>
        {figure.verified ? <CircleCheck /> : <TriangleAlert />}
        {figure.verified ? common.verified : common.notVerified}
      </strong>
      {figure.label && <Text>{figure.label}</Text>}
      {figure.formula && (
        <span>
          <span className="muted">{common.formula}: </span>
          <code>{figure.formula}</code>
        </span>
      )}
      {cited(figure.sources).map((source, at) => (
        <SourceName key={at} source={source} />
      ))}
    </div>
  );
}

/** Above the figure where there is room, and never off the screen. */
function place(tip: HTMLElement, anchor: DOMRect) {
  const centred = anchor.left + (anchor.width - tip.offsetWidth) / 2;
  const above = anchor.top - tip.offsetHeight - MARGIN / 2;
  const left = Math.max(MARGIN, Math.min(centred, innerWidth - tip.offsetWidth - MARGIN));
  tip.style.left = `${left}px`;
  tip.style.top = `${above > MARGIN ? above : anchor.bottom + MARGIN / 2}px`;
}
