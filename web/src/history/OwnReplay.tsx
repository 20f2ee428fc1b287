import type { OwnReplay as Own } from "../api/types";
import type { ScreenProps } from "../app/router";
import { common } from "../app/text";
import { useFetch } from "../app/useFetch";
import { IconButton, Loading, Page, Problem } from "../ui";
import { pastPlayers } from "./players";
import { Replay } from "./Replay";
import { t } from "./text";

export default function OwnReplay({ params }: ScreenProps) {
  const id = encodeURIComponent(params.round ?? "");
  const { data, error, reload } = useFetch<Own>(`/api/rounds/${id}/replay`);
  if (!data) {
    return (
      <Page title={t("replay")} back="/games">
        {error ? <Problem error={error} retry={reload} /> : <Loading />}
      </Page>
    );
  }
  return (
    <Replay
      key={id}
      replay={data}
      title={t("round", { number: data.number })}
      players={pastPlayers(data)}
      seat={data.seat}
      standInMoves={data.stand_in_moves}
      back={<IconButton icon="back" label={common("back")} href="/games" />}
      tools={
        <>
          <IconButton icon="coach" label={t("review")} href={`/review/${id}`} />
          <IconButton
            icon="download"
            label={t("download")}
            href={`/api/rounds/${id}/record`}
            download
          />
        </>
      }
    />
  );
}
