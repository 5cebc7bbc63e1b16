import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";

const NEAR_END = 40;
const NEAR_START = 1200;

/** Follows the end of a chat until the reader scrolls up, and keeps their place as earlier turns load. */
export function useScrolling(firstRun: string | undefined, onNearStart: () => void) {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const place = useRef({ pinned: true, top: 0, first: null as Element | null, offset: 0 });
  const [atEnd, setAtEnd] = useState(true);

  const toEnd = useCallback(() => {
    if (!scroller.current) return;
    scroller.current.scrollTop = scroller.current.scrollHeight;
    Object.assign(place.current, { pinned: true, top: scroller.current.scrollTop });
  }, []);

  useEffect(() => {
    const observer = new ResizeObserver(() => place.current.pinned && toEnd());
    for (const box of [scroller.current, content.current]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, [toEnd]);

  function onScroll() {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    const isNearEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
    // Content that grows also leaves the end, but only the reader moves up.
    const pinned = isNearEnd || (place.current.pinned && scrollTop >= place.current.top);
    const first = scroller.current.querySelector(".turn");
    const offset = first?.getBoundingClientRect().top ?? 0;
    place.current = { pinned, top: scrollTop, first, offset };
    setAtEnd(pinned);
    if (!pinned && scrollTop < NEAR_START) onNearStart();
  }

  // Browsers hold the place by themselves, but not all of them, and none at the very top.
  useLayoutEffect(() => {
    const { first, offset, pinned } = place.current;
    if (firstRun && first?.isConnected && !pinned) {
      scroller.current?.scrollBy({ top: first.getBoundingClientRect().top - offset });
    }
  }, [firstRun]);

  /** For when the reader opens something, which must not scroll away as it grows. */
  const release = () => {
    place.current.pinned = false;
  };

  return { scroller, content, atEnd, toEnd, onScroll, release };
}
