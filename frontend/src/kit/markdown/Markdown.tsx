import { createContext, memo, type ReactNode, use } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import remend from "remend";
import { OutsideLink } from "../links";
import { scriptOf } from "../script";
import { decorate } from "./decorate";
import { FigureMark } from "./FigureMark";
import { type Figure, urlWithoutMarks, withMarks } from "./figures";
import "../table.css";
import "./markdown.css";

const NONE: Figure[] = [];
const Figures = createContext(NONE);

const heading = ({ children }: { children?: ReactNode }) => <h3>{children}</h3>;

const COMPONENTS: Components = {
  h1: heading,
  h2: heading,
  a: ({ href, children }) => <OutsideLink url={href}>{children}</OutsideLink>,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => (
    <div className="table-scroll" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  data: ({ value, children }) => {
    const figure = use(Figures)[Number(value)];
    return figure ? <FigureMark figure={figure} text={String(children)} /> : children;
  },
};

interface Props {
  text: string;
  figures?: Figure[];
  /** More is to come, so emphasis and links that are still open are closed for now. */
  streaming?: boolean;
}

/** Safe for anyone's text: no HTML, no images, and links to web pages only. */
export const Markdown = memo(function Markdown({ text, figures = NONE, streaming }: Props) {
  const script = scriptOf(text);
  const marked = withMarks(text, figures);
  return (
    <div className="markdown" {...script}>
      <Figures value={figures}>
        <ReactMarkdown
          // One tilde means "about".
          remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
          rehypePlugins={[[decorate, { rtl: script.dir === "rtl" }]]}
          urlTransform={urlWithoutMarks}
          components={COMPONENTS}
        >
          {streaming ? remend(marked, { katex: false, linkMode: "text-only" }) : marked}
        </ReactMarkdown>
      </Figures>
    </div>
  );
});
