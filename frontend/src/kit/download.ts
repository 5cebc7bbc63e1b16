const TYPES = { csv: "text/csv", json: "application/json", md: "text/markdown" };

/** Saves a text as a file that is named after a title. */
export function download(title: string, extension: keyof typeof TYPES, text: string) {
  const name = title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "finsense";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${name.slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
