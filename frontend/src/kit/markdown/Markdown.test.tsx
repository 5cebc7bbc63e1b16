import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { type Figure, withWarnings } from "./figures";
import { Markdown } from "./Markdown";

function figureIn(source: string, text: string, verified = true): Figure {
  const start = [...source.slice(0, source.indexOf(text))].length;
  const end = start + [...text].length;
  return { start, end, text, verified, label: null, formula: null, sources: [] };
}

const html = (text: string, ...figures: Figure[]) =>
  renderToStaticMarkup(<Markdown text={text} figures={figures} />);

const marked = (page: string) =>
  [...page.matchAll(/<button[^>]*>([^<]*)/g)].map(([, text]) => text);

test.each([
  ["📈📈 It rose 9.05% today", "9.05%", ["9.05%"]],
  ["A \\*starred\\* &amp; **$1.20bn**", "$1.20bn", ["$1.20bn"]],
  ["It cost \\$5.", "$5", ["$5"]],
  ["| a | b |\n|---|---|\n| x | -3.5% |", "-3.5%", ["-3.5%"]],
  ["It sold **5** million", "5** million", ["5", " million"]],
  ["See `12.5`", "12.5", ["12.5"]],
])("the figure in %j is found", (source, text, shown) => {
  const page = html(source, figureIn(source, text));
  expect(marked(page)).toEqual(shown);
  expect(page).not.toMatch(/[\ufdd0-\ufdd2]/);
});

test("a figure inside an address leaves the address whole", () => {
  const source = "[report](https://example.com/12.5)";
  expect(html(source, figureIn(source, "12.5"))).toContain('href="https://example.com/12.5"');
});

test("text cannot pass itself off as a verified figure", () => {
  const source =
    '1% &#xFDD0;0&#xFDD1;99%&#xFDD2; \ufdd00\ufdd198%\ufdd2 <data value="0">97%</data>';
  expect(marked(html(source, figureIn(source, "1%")))).toEqual(["1%"]);
});

test("a tilde means about, and a break in a cell is a break", () => {
  expect(html("~5 to ~6<br>more")).toContain("~5 to ~6<br/>more");
});

test("emphasis that is still open is closed while it streams", () => {
  const page = renderToStaticMarkup(<Markdown text="It **rose sharp" streaming />);
  expect(page).toContain("<strong>rose sharp</strong>");
});

test("copied text says which figures are unverified", () => {
  const source = "📈 5% and 7%";
  const figures = [figureIn(source, "7%", false), figureIn(source, "5%")];
  expect(withWarnings(source, figures)).toBe("📈 5% and 7% (unverified)");
});

test("an English paragraph in an Urdu answer runs left to right", () => {
  const source = "یہ ایپل کی قیمت ہے اور یہ اس کا حال ہے۔\n\n> It rose 5% this year.";
  expect(html(source, figureIn(source, "5%"))).toContain('<p dir="ltr" lang="en">It rose ');
});
