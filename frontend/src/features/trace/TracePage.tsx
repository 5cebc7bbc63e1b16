import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { Fragment } from "react";
import { Link, useParams } from "wouter";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";
import { formatted } from "@/kit/amounts";
import { duration } from "@/kit/dates";
import { Page } from "@/kit/Page";
import { Loaded, Problem } from "@/kit/status";
import { type Branch, nested } from "./nesting";
import { t } from "./strings";
import "./trace.css";

type Span = Models["Span"];

const count = (value: number) => formatted(value, "");

async function traceOf(run: string) {
  const trace = await bodyOf(api.GET("/api/runs/{run}/trace", { params: { path: { run } } }));
  return { ...trace, branches: nested(trace.spans) };
}

export default function TracePage() {
  const { run } = useParams<{ run: string }>();
  const trace = useQuery({ queryKey: ["trace", run], queryFn: () => traceOf(run) });
  const back = trace.data && (
    <Link className="button mirrored" data-look="quiet" href={`/chat/${trace.data.chat}`}>
      <ArrowLeft />
      {t.back}
    </Link>
  );
  return (
    <Page title={t.title} actions={back}>
      <Loaded query={trace}>
        {(found) => (found.spans.length ? <Waterfall {...found} /> : <p>{t.empty}</p>)}
      </Loaded>
    </Page>
  );
}

function Waterfall({ spans, branches }: { spans: Span[]; branches: Branch[] }) {
  const start = Math.min(...spans.map((span) => Date.parse(span.started)));
  const whole = Math.max(1, ...spans.map((span) => Date.parse(span.started) - start + span.ms));
  const sum = (of: (span: Span) => number) => count(spans.reduce((all, span) => all + of(span), 0));
  const totals = [
    [t.time, duration(whole)],
    [t.modelCalls, sum((span) => Number(span.kind === "model"))],
    [t.toolCalls, sum((span) => Number(span.kind === "tool"))],
    [t.tokensIn, sum((span) => span.input_tokens)],
    [t.tokensOut, sum((span) => span.output_tokens)],
  ];
  return (
    <>
      <dl className="trace-totals">
        {totals.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>
              <bdi dir="ltr">{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <div className="waterfall">
        <Rows branches={branches} start={start} whole={whole} />
      </div>
    </>
  );
}

function Rows({ branches, ...axis }: { branches: Branch[]; start: number; whole: number }) {
  const share = (ms: number) => `${(100 * ms) / axis.whole}%`;
  return branches.map(({ span, within }, at) => (
    <Fragment key={at}>
      <details data-kind={span.problem ? "failed" : span.kind}>
        <summary>
          <span>
            <strong>{span.kind === "first_look" ? t.first_look : span.name}</strong>
            {span.kind !== "first_look" && <span className="muted"> · {t[span.kind]}</span>}
            {span.problem && ` · ${t.failed}`}
          </span>
          <span className="waterfall-track">
            <i
              style={{
                marginInlineStart: share(Date.parse(span.started) - axis.start),
                inlineSize: share(span.ms),
              }}
            />
          </span>
          <bdi dir="ltr" className="amount muted">
            {duration(span.ms)}
          </bdi>
        </summary>
        <SpanDetails span={span} />
      </details>
      {within.length > 0 && (
        <section className="waterfall-within" aria-label={span.name}>
          <Rows branches={within} {...axis} />
        </section>
      )}
    </Fragment>
  ));
}

function SpanDetails({ span }: { span: Span }) {
  const isModel = span.kind === "model";
  const texts = [
    [isModel ? t.prompt : t.input, span.input],
    [t.thought, span.thought],
    [t.result, span.output],
  ];
  return (
    <div className="waterfall-details">
      {span.problem && <Problem>{span.problem}</Problem>}
      {isModel && <p>{t.tokens(count(span.input_tokens), count(span.output_tokens))}</p>}
      {texts.map(
        ([name, text]) =>
          text && (
            <div key={name}>
              <h2 className="muted">{name}</h2>
              <pre tabIndex={0}>{text}</pre>
            </div>
          ),
      )}
    </div>
  );
}
