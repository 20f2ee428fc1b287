import type { ComponentChildren } from "preact";
import { common } from "../app/text";
import { Card, CardRow } from "../cards";
import { Icon } from "../ui";
import { t } from "./text";

function Picture({ children }: { children: ComponentChildren }) {
  return <div class="guide-picture felt">{children}</div>;
}

function Example({ cards, caption, wrong }: { cards: string; caption: string; wrong?: boolean }) {
  return (
    <figure>
      <CardRow cards={cards.split(" ")} />
      <figcaption class={wrong ? "bad" : ""}>
        {wrong && <Icon name="close" size={14} />}
        {caption}
      </figcaption>
    </figure>
  );
}

export function PointsPicture({ meldsAreFree }: { meldsAreFree: boolean }) {
  const points = (count: number) => common("points", { count });
  return (
    <Picture>
      <Example cards="4H 5H 6H" caption={points(meldsAreFree ? 0 : 15)} />
      <Example cards="AS" caption={points(1)} />
      <Example cards="7D" caption={points(7)} />
      <Example cards="KC" caption={points(10)} />
    </Picture>
  );
}

export function MeldsPicture({ aceHigh }: { aceHigh: boolean }) {
  return (
    <Picture>
      <Example cards="8C 8D 8S" caption={t("melds.set")} />
      <Example cards={aceHigh ? "QH KH AH" : "AH 2H 3H"} caption={t("melds.run")} />
      <Example cards={aceHigh ? "KS AS 2S" : "QS KS AS"} caption={t("melds.none")} wrong />
    </Picture>
  );
}

export function TurnPicture() {
  return (
    <Picture>
      <Card card={null} />
      <Icon name="next" />
      <CardRow cards={["JC", "JD", "JS"]} />
      <Icon name="next" />
      <Card card="KH" class="guide-thrown" />
    </Picture>
  );
}

export function SapawPicture() {
  return (
    <Picture>
      <CardRow cards={["5D", "6D", "7D"]} />
      <Icon name="back" />
      <Card card="8D" class="guide-thrown" />
    </Picture>
  );
}
