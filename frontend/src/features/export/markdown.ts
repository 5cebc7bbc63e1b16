// The file is built as a tree, so that nobody's text can become HTML or an image in its reader.
import type { PhrasingContent, RootContent } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { visit } from "unist-util-visit";
import type { Card, Models } from "@/api/types";
import type { Turn } from "@/features/chat/turn";
import { common } from "@/kit/common";
import { isWebAddress } from "@/kit/links";
import { withWarnings } from "@/kit/markdown/figures";
import { cellText, isAmount, type Table } from "@/kit/tables";
import { t } from "./strings";

const markdown = remark()
  .use(remarkGfm, { singleTilde: false })
  .data("settings", { bullet: "-", resourceLink: true });

const text = (value: string) => ({ type: "text", value }) as const;
const oneLine = (value: string) => text(value.replace(/\s+/g, " "));
const paragraph = (...children: PhrasingContent[]) => ({ type: "paragraph" as const, children });
const heading = (depth: 1 | 2 | 3, value: string): RootContent => ({
  type: "heading",
  depth,
  children: [oneLine(value)],
});
const linked = (name: string, url: string | null): PhrasingContent =>
  isWebAddress(url) ? { type: "link", url, children: [oneLine(name)] } : oneLine(name);

export function chatAsMarkdown(
  title: string,
  turns: Turn[],
  tableOf: (card: Card) => Table | undefined,
): string {
  const children = turns.flatMap(({ asked, cards, done, error }) => [
    heading(2, asked.question),
    paragraph({ type: "emphasis", children: [text(asked.at.slice(0, 10))] }),
    ...(done ? answerOf(done) : []),
    ...(done && !done.stopped ? [] : [paragraph(text(error?.message ?? t.incomplete))]),
    ...cards.flatMap(({ card }) => cardOf(card, tableOf(card))),
    ...sourcesOf(done?.sources ?? []),
  ]);
  return markdown.stringify({ type: "root", children: [heading(1, title), ...children] });
}

function answerOf({ answer, figures }: Models["DoneEvent"]): RootContent[] {
  const tree = markdown.parse(withWarnings(answer, figures));
  visit(tree, (node, at = 0, parent) => {
    const replace = (...nodes: RootContent[]) => {
      parent?.children.splice(at, 1, ...(nodes as never[]));
      return at;
    };
    if (node.type === "heading" && node.depth < 3) node.depth = 3;
    if (node.type === "image" || node.type === "imageReference")
      return replace(text(node.alt ?? ""));
    if (node.type === "link" && !isWebAddress(node.url)) return replace(...node.children);
    if (node.type === "definition" && !isWebAddress(node.url)) return replace();
    if (node.type === "html") {
      return replace(parent?.type === "root" ? paragraph(text(node.value)) : text(node.value));
    }
  });
  return tree.children;
}

const credit = ({ name, url, as_of }: Models["Source"]): PhrasingContent[] => [
  linked(name, url),
  text(as_of ? `, ${common.asOf(as_of)}` : ""),
];

function cardOf(card: Card, table: Table | undefined): RootContent[] {
  if (!table) return [];
  const grid: RootContent = {
    type: "table",
    align: table.columns.map((_, at) =>
      table.rows.some((row) => isAmount(row[at])) ? "right" : null,
    ),
    children: [table.columns, ...table.rows].map((row) => ({
      type: "tableRow",
      children: row
        .map(cellText)
        .map((cell) => ({ type: "tableCell", children: [linked(cell, cell)] })),
    })),
  };
  const source = credit({ name: card.source, url: null, as_of: card.as_of });
  return [
    heading(3, card.title),
    grid,
    paragraph(...source, oneLine(`. ${card.note ?? ""}`.trim())),
  ];
}

function sourcesOf(sources: Models["Source"][]): RootContent[] {
  if (!sources.length) return [];
  const items = sources.map((source) => ({
    type: "listItem" as const,
    children: [paragraph(...credit(source))],
  }));
  return [heading(3, common.sources), { type: "list", spread: false, children: items }];
}
