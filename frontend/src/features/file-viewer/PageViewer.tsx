import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Download } from "lucide-react";
import { useLocation, useParams } from "wouter";
import { api, bodyOf } from "@/api/http";
import { words } from "@/features/files/words";
import { IconButton } from "@/kit/Button";
import { Field } from "@/kit/fields";
import { Page } from "@/kit/Page";
import { Loaded, Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import "@/kit/table.css";
import "./viewer.css";

/** A page as FinSense read it, which is what an answer's figures were checked against. */
export default function PageViewer() {
  const { file = "", page: written } = useParams();
  const page = Number(written) || 1;
  const query = useQuery({
    queryKey: ["file", file, page],
    queryFn: () =>
      bodyOf(api.GET("/api/files/{file}/pages/{page}", { params: { path: { file, page } } })),
    staleTime: Infinity,
  });
  // Its address is signed for a minute, so it is asked for at the click.
  const original = useMutation({
    mutationFn: () => bodyOf(api.GET("/api/files/{file}/original", { params: { path: { file } } })),
    onSuccess: ({ url }) => location.assign(url),
  });
  const download = query.data && (
    <IconButton icon={Download} label={t.original} onClick={() => original.mutate()} />
  );
  return (
    <Page title={query.data?.file.name ?? words.title} actions={download}>
      {original.error && <Problem>{original.error.message}</Problem>}
      <Loaded query={query}>
        {({ file: { pages }, text }) => (
          <>
            <Pager file={file} page={page} pages={pages} />
            {text ? <PageText text={text} /> : <p className="muted">{t.blank}</p>}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Pager({ file, page, pages }: { file: string; page: number; pages: number }) {
  const [, navigate] = useLocation();
  const turnTo = (next: number) => navigate(`/files/${file}/${next}`, { replace: true });
  return (
    <form className="pager" action={(form) => turnTo(Number(form.get("page")))}>
      <IconButton
        className="mirrored"
        icon={ChevronLeft}
        label={t.previous}
        disabled={page <= 1}
        onClick={() => turnTo(page - 1)}
      />
      <Field label={t.page} name="page" type="number" min={1} max={pages} defaultValue={page} />
      <span className="muted">{t.outOf(pages)}</span>
      <IconButton
        className="mirrored"
        icon={ChevronRight}
        label={t.next}
        disabled={page >= pages}
        onClick={() => turnTo(page + 1)}
      />
    </form>
  );
}

/** Lines that have bars are the rows of a table. */
function PageText({ text }: { text: string }) {
  const blocks = text.match(/(?:^.*\|.*\n?)+|(?:^[^|\n]+$\n?)+/gm) ?? [];
  return (
    <div className="page-text" dir="auto">
      {blocks.map((block, at) =>
        block.includes("|") ? <Rows key={at} block={block} /> : <p key={at}>{block.trimEnd()}</p>,
      )}
    </div>
  );
}

function Rows({ block }: { block: string }) {
  const rows = block.trimEnd().split("\n");
  return (
    <div className="table-scroll" tabIndex={0}>
      <table>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.split("|").map((cell, at) => (
                <td key={at} data-numeric={at > 0 && !/\p{L}{4}/u.test(cell)}>
                  <Text>{cell.trim()}</Text>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
