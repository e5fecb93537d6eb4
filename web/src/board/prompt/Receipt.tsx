/** What a move would cost and bring, before it is made. */

import type { ComponentChildren } from "preact";
import type { Option, Reveal, Seat } from "../../api/answers.generated";
import { Arrow, Bag, Chip, Die, Icon, Item, itemsOf, Points, Post, Who } from "../../art";
import type { Bag as Amounts } from "../../components";
import { COMPONENTS, CONTRACTS_HELD } from "../../components";
import { characterName, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { explain } from "../../parts/explain/explain";
import { useSeatName } from "../../parts/sitters";
import type { Intent } from "../play/intent";
import { diceOf, type OptionOf, parse, type Target } from "../play/targets";
import { useScene } from "../scene";

export function titleOf(target: Target): string {
  const { kind, id, level } = parse(target);
  if (kind === "level") return t.board.level({ row: spaceName(id), n: level });
  if (kind === "place") return placeName(id);
  if (kind === "bonus") return t.mat[id as "reroll" | "adjust" | "buy_black"]();
  if (kind === "choose") return characterName(id);
  return kind === "space" ? spaceName(id) : t.moveTitles.contract();
}

export const Dice = ({ dice }: { dice: string[] }) => {
  const { me } = useScene();
  return (
    <span class="some-dice">
      {dice.map((die, at) => (
        <Die key={at} die={die} seat={me.seat} />
      ))}
    </span>
  );
};

const Pay = ({ children }: { children: ComponentChildren }) => <span class="pay">{children}</span>;

export function Fee({ fee, payee }: { fee?: number; payee?: Seat | "bank" }) {
  const name = useSeatName();
  if (!fee) return null;
  const coins = <Item kind="coin" n={fee} />;
  if (typeof payee !== "number") return <Pay>{t.receipt.feeToBank({ coins })}</Pay>;
  return <Pay>{t.receipt.fee({ coins, who: <Who seat={payee} name={name(payee)} /> })}</Pay>;
}

export function Fare({ steps, fare, tolls }: { steps: number; fare: number; tolls: Amounts }) {
  return (
    <>
      {fare > 0 && <Pay>{t.receipt.fare({ n: steps, coins: <Item kind="coin" n={fare} /> })}</Pay>}
      {itemsOf(tolls).length > 0 && <Pay>{t.receipt.tolls({ bag: <Bag bag={tolls} ones /> })}</Pay>}
    </>
  );
}

export const Gets = ({ children }: { children: ComponentChildren }) => (
  <span class="get">
    <Arrow />
    {children}
  </span>
);

export function Final({ reveals }: { reveals?: Reveal | null }) {
  const { round } = useScene().position;
  if (!reveals) return null;
  return (
    <span class="final">
      <Icon name="lock" />
      {t.receipt[reveals === "round" && round === 0 ? "start" : reveals]()}
    </span>
  );
}

/** What comes with a contract of the row: its place's bonus, and a discard if there is no room for it. */
function Picking({ contract }: { contract: string }) {
  const { position, me } = useScene();
  const n = COMPONENTS.row_bonus[position.offer.indexOf(contract)];
  return (
    <>
      {n ? (
        <Gets>
          {t.receipt.placeBonus({
            coins: <Item kind="coin" n={n} ones />,
            camels: <Item kind="camel" n={n} ones />,
          })}
        </Gets>
      ) : null}
      {me.contracts.length >= CONTRACTS_HELD && <Pay>{t.receipt.thenDiscard()}</Pay>}
    </>
  );
}

export function Blocks({ seats = [] }: { seats?: Seat[] }) {
  const name = useSeatName();
  const who = seats.map((seat) => (
    <span key={seat} role="img" aria-label={name(seat)}>
      <Chip seat={seat} />
    </span>
  ));
  return seats.length > 0 && <span class="blocks">{t.receipt.blocks({ who })}</span>;
}

function Placing({ option, target, route }: Intent & { option: OptionOf<"place"> }) {
  const { me } = useScene();
  const name = useSeatName();
  const { space, gain, up_to: n = 0, shares } = option;
  const upTo =
    space === "travel"
      ? t.receipt.upToSteps
      : space === "contracts"
        ? t.receipt.upToPlace
        : t.receipt.upToTrades;
  return (
    <>
      <Fee {...option} />
      {route && <Fare steps={route.path.length} {...route} />}
      {gain && (
        <Gets>
          <Bag bag={gain} ones />
        </Gets>
      )}
      {route?.posts.length ? (
        <Gets>
          {route.posts.map((place) => (
            <Post key={place} seat={me.seat} />
          ))}
        </Gets>
      ) : null}
      {parse(target).kind === "space" && !gain && <Gets>{upTo({ n })}</Gets>}
      <Blocks seats={option.blocks} />
      {shares && (
        <span class="remark">
          {t.receipt.share({
            who: <Who seat={shares.seat} name={name(shares.seat)} />,
            bag: <Bag bag={shares.bag} ones />,
          })}
        </span>
      )}
    </>
  );
}

function heading(target: Target, option: Option): string {
  if (option.kind === "complete" || option.kind === "discard" || option.kind === "pick")
    return t.moveTitles[option.kind]();
  if (option.kind === "keep") return t.moveTitles.goals();
  if (option.kind !== "place") return titleOf(target);
  if (parse(target).kind === "offer") return t.moveTitles.pick();
  return titleOf(option.level ? `level:${option.space}:${option.level}` : target);
}

export function Receipt(intent: Intent) {
  const { target, option } = intent;
  const { peeking } = useScene();
  return (
    <div class="receipt">
      <b class="receipt-title">{heading(target, option)}</b>
      {diceOf(option).length > 0 && <Dice dice={diceOf(option)} />}
      {option.kind === "place" ? (
        <Placing {...intent} option={option} />
      ) : (
        <>
          {"pay" in option && (
            <Pay>
              − <Bag bag={option.pay} ones />
            </Pay>
          )}
          {"gain" in option && (
            <Gets>
              <Bag bag={option.gain} ones />
            </Gets>
          )}
        </>
      )}
      {option.kind === "adjust" && (
        <Gets>
          <Dice dice={[option.to]} />
        </Gets>
      )}
      {option.kind === "choose" && <i>{explain(option.character)?.lines}</i>}
      {parse(target).kind === "offer" && <Picking contract={parse(target).id} />}
      {option.kind === "keep" && !peeking?.faceDown && (
        <span class="remark">
          {t.receipt.mostPoints({ n: option.places.length, points: <Points n={option.most_vp} /> })}
        </span>
      )}
      {option.enables?.length ? <i>{t.receipt.enables()}</i> : null}
      <Final reveals={option.reveals} />
    </div>
  );
}
