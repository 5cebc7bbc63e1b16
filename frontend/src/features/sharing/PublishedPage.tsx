import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useLocation, useParams } from "wouter";
import { api, bodyOf } from "@/api/http";
import { useSession } from "@/api/session";
import { Button } from "@/kit/Button";
import { day } from "@/kit/dates";
import { Page } from "@/kit/Page";
import { Loaded, Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { name } from "./page";
import { t } from "./strings";
import { Turns } from "./Turns";

export default function PublishedPage() {
  const { link } = useParams<{ link?: string }>();
  return link ? <Snapshot link={link} /> : <Gallery />;
}

function Snapshot({ link }: { link: string }) {
  const params = { path: { link } };
  const { status, site, isOperator } = useSession();
  const [, navigate] = useLocation();
  const snapshot = useQuery({
    queryKey: ["published", link],
    queryFn: () => bodyOf(api.GET("/api/published/{link}", { params })),
    gcTime: 0,
  });
  const takingDown = useMutation({
    mutationFn: () => bodyOf(api.DELETE("/api/published/{link}", { params })),
    onSuccess: () => navigate(site?.access === "public" ? "/published" : "/"),
  });
  const actions = (
    <>
      {isOperator && site?.sign_in && snapshot.data && (
        <Button onClick={() => takingDown.mutate()}>{t.takeDown}</Button>
      )}
      {status === "out" && (
        <Link className="button" data-look="primary" href="/">
          {t.open}
        </Link>
      )}
    </>
  );
  return (
    <Page
      title={snapshot.data?.title ?? t.snapshot}
      intro={snapshot.data && t.asOf}
      actions={actions}
    >
      {takingDown.error && <Problem>{takingDown.error.message}</Problem>}
      <Loaded query={snapshot}>{(found) => <Turns snapshot={found} />}</Loaded>
    </Page>
  );
}

function Gallery() {
  const gallery = useQuery({
    queryKey: ["published", "gallery"],
    queryFn: () => bodyOf(api.GET("/api/gallery")),
  });
  return (
    <Page title={name.gallery} intro={gallery.data?.length === 0 ? t.emptyGallery : t.galleryIntro}>
      <Loaded query={gallery}>
        {(found) => (
          <ul className="gallery">
            {found.map(({ id, title, at }) => (
              <li key={id}>
                <Link href={`/published/${id}`}>
                  <Text>{title}</Text>
                  <small className="muted">{day(at)}</small>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
