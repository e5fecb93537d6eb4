import "./rules.css";
import type { ComponentChildren } from "preact";
import {
  Arrow,
  Bag,
  BonusTile,
  CityCard,
  ContractCard,
  Die,
  GoalCard,
  Icon,
  IncomeTile,
  Item,
  Post,
  Socket,
} from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { CHARACTERS, COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { itemText, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Credit, Screen } from "../../ui/Screen";
import { explain } from "../explain/explain";
import { PARTS, partLine } from "../score/FinalScore";
import { AllCards } from "./AllCards";

const Chapter = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section>
    <h2 class="ruled">{title}</h2>
    {children}
  </section>
);

const Entry = ({
  picture,
  title,
  children,
}: {
  picture: ComponentChildren;
  title?: string;
  children: string;
}) => (
  <div class="rules-entry">
    <span aria-hidden="true">{picture}</span>
    <p>
      {title && <b>{title}. </b>}
      {children}
    </p>
  </div>
);

/** In the words of its tooltip. */
function Explained({ id, children }: { id: string; children: ComponentChildren }) {
  const { title, lines } = explain(id) ?? { lines: [] };
  return (
    <Entry picture={children} title={title}>
      {lines.join(" ")}
    </Entry>
  );
}

/** An action space in small: its sockets and what it gives. */
const Space = ({
  dice = 1,
  brown,
  children,
}: {
  dice?: number;
  brown?: boolean;
  children: ComponentChildren;
}) => (
  <span class={brown ? "rules-space rules-brown" : "rules-space"}>
    <Socket />
    {dice > 1 && <Socket />}
    <span>{children}</span>
  </span>
);

const Priced = ({
  action,
  children,
}: {
  action: keyof typeof COMPONENTS.prices;
  children: ComponentChildren;
}) => (
  <>
    <Bag bag={COMPONENTS.prices[action]} ones /> <Arrow /> {children}
  </>
);

function rowBonus(place: number): string {
  const n = COMPONENTS.row_bonus[place - 1] ?? 0;
  return listText([itemText("coin", n), itemText("camel", n)], true);
}

const KEY = [
  "coin",
  "camel",
  "pepper",
  "silk",
  "gold",
  "vp",
  "good",
  "two_goods",
  "move",
  "contract",
  "black_die",
  "income",
] as const;

export const Rules = () => (
  <div class="rules-text">
    <Chapter title={t.chapters.aim()}>
      <p>{t.prose.aim()}</p>
      <ul class="rules-key">
        {KEY.map((kind) => (
          <li key={kind}>
            <span aria-hidden="true">
              <Item kind={kind} n={1} ones={false} />
            </span>
            {itemText(kind, 1)}
          </li>
        ))}
      </ul>
    </Chapter>
    <Chapter title={t.chapters.round()}>
      <p>{t.prose.round({ sum: COMPONENTS.compensation_below })}</p>
      <p>{t.prose.turns()}</p>
    </Chapter>
    <Chapter title={t.chapters.dice()}>
      <Entry
        picture={
          <>
            <Die die="3" seat={4} />
            <Die die="5" seat={4} />
          </>
        }
      >
        {t.prose.value()}
      </Entry>
      <p>{t.prose.colour()}</p>
      <p>{t.prose.fee()}</p>
      <p>{t.prose.neutral()}</p>
    </Chapter>
    <Chapter title={t.chapters.actions()}>
      <Explained id="coins">
        <Space>
          <Bag bag={COMPONENTS.space_rewards.coins} />
        </Space>
      </Explained>
      <Explained id="bazaar">
        <Space dice={2}>
          <Icon name="silk" />
        </Space>
      </Explained>
      <Explained id="khan">
        <Space brown>
          <Bag bag={COMPONENTS.space_rewards.khan} />
        </Space>
      </Explained>
      <Explained id="contracts">
        <Space>
          <Icon name="contract" />
        </Space>
      </Explained>
      <p>{t.prose.row({ fifth: rowBonus(5), sixth: rowBonus(6) })}</p>
      <Explained id="travel">
        <Space dice={2}>
          <Icon name="move" />
        </Space>
      </Explained>
      <Entry picture={<CityCard id="K18" />} title={spaceName("card")}>
        {t.prose.card()}
      </Entry>
    </Chapter>
    <Chapter title={t.chapters.bonus()}>
      <p>{t.prose.bonus()}</p>
      <Entry picture={<ContractCard id="S3" />}>{t.prose.contract()}</Entry>
      <Explained id="purse">
        <Die die="1" seat={4} /> <Arrow /> <Bag bag={COMPONENTS.space_rewards.purse} />
      </Explained>
      <Explained id="reroll">
        <Priced action="reroll">
          <Die die="?" seat={4} />
        </Priced>
      </Explained>
      <Explained id="adjust">
        <Priced action="adjust">
          <b>±1</b>
        </Priced>
      </Explained>
      <Explained id="black">
        <Priced action="black_die">
          <Die die="b?" />
        </Priced>
      </Explained>
    </Chapter>
    <Chapter title={t.chapters.journeys()}>
      <p>{t.prose.journey()}</p>
      <Entry picture={<IncomeTile id="I1" />}>{t.prose.town()}</Entry>
      <Entry picture={<BonusTile id="T2" />}>{t.prose.city()}</Entry>
      <Entry picture={<Post seat={4} />}>
        {t.prose.posts({
          n: COMPONENTS.posts,
          eighth: COMPONENTS.post_vp[8] ?? 0,
          ninth: COMPONENTS.post_vp[9] ?? 0,
        })}
      </Entry>
      <Entry
        picture={<GoalCard id="G11" />}
      >{`${t.prose.goals()} ${explain("goals")?.lines.join(" ")}`}</Entry>
    </Chapter>
    <Chapter title={t.chapters.end()}>
      <p>{t.prose.end()}</p>
      <ul class="rules-parts">
        {PARTS.map(([part, icon]) => (
          <li key={part}>
            {icon()}
            <span>{t.rules.part({ name: <b>{t.scoreParts[part]()}</b>, line: partLine(part) })}</span>
          </li>
        ))}
      </ul>
    </Chapter>
    <Chapter title={t.chapters.characters()}>
      {CHARACTERS.map((character) => (
        <Explained key={character} id={character}>
          <Portrait character={character} />
        </Explained>
      ))}
    </Chapter>
    <Chapter title={t.chapters.screen()}>
      <p>{t.prose.screen()}</p>
      <p>{t.prose.keys()}</p>
    </Chapter>
  </div>
);

export const RulesScreen = () => (
  <Screen title={t.rules.title()}>
    <Rules />
    <AllCards />
    <Credit />
  </Screen>
);
