import { useEffect, useEffectEvent, useState } from "react";

const carriesFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes("Files");

/** Takes files that are dropped or pasted anywhere on the page. True while one hovers over it. */
export function useDropped(onFiles: (files: File[]) => void) {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent((event: Event, files: File[]) => {
    if (!files.length) return;
    event.preventDefault();
    onFiles(files);
  });

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, listener, { signal: listening.signal });

    on("dragover", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    });
    on("dragleave", (event) => event.relatedTarget || setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      take(event, [...(event.dataTransfer?.files ?? [])]);
    });
    on("paste", (event) => {
      // Cells copied from a spreadsheet come with a picture of themselves. The text is what is meant.
      const { files = [], types = [] } = event.clipboardData ?? {};
      const hasText = types.includes("text/plain");
      const meant = [...files].filter((file) => !(hasText && file.type.startsWith("image/")));
      take(event, meant);
    });
    return () => listening.abort();
  }, []);
  return hovering;
}
