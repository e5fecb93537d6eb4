/** What a move would cost and bring, before it is made. */
import type { ComponentChildren } from "preact";
import type { Bag as Amounts, Option, Reveal, Seat } from "../../api/story";
import { Arrow, Bag, Chip, Die, Icon, Item, itemsOf, Points, Post, Who } from "../../art";
import { COMPONENTS, CONTRACTS_HELD } from "../../components";
import { characterName, placeName, spaceName } from "../../i18n/names";
import { explain } from "../../parts/explain/explain";
import { useSeatName } from "../../parts/sitters";
import { words as board } from "../areas/words";
import type { Intent } from "../play/intent";
import { diceOf, type OptionOf, parse, type Target } from "../play/targets";
import { words as tokens } from "../players/words";
import { useScene } from "../scene";
import { titles, receipt as words } from "./words";

export function titleOf(target: Target): string {
  const { kind, id, level } = parse(target);
  if (kind === "level") return board.level({ row: spaceName(id), n: level });
  if (kind === "place") return placeName(id);
  if (kind === "bonus") return tokens[id as "reroll" | "adjust" | "buy_black"]();
  if (kind === "choose") return characterName(id);
  return kind === "space" ? spaceName(id) : titles.contract();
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

export const Pay = ({ children }: { children: ComponentChildren }) => <span class="pay">{children}</span>;

export function Fee({ fee, payee }: { fee?: number; payee?: Seat | "bank" }) {
  const name = useSeatName();
  if (!fee) return null;
  const who = typeof payee === "number" ? <Who seat={payee} name={name(payee)} /> : words.bank();
  return <Pay>{words.fee({ coins: <Item kind="coin" n={fee} />, who })}</Pay>;
}

export function Fare({ steps, fare, tolls }: { steps: number; fare: number; tolls: Amounts }) {
  return (
    <>
      {fare > 0 && <Pay>{words.fare({ n: steps, coins: <Item kind="coin" n={fare} /> })}</Pay>}
      {itemsOf(tolls).length > 0 && <Pay>{words.tolls({ bag: <Bag bag={tolls} ones /> })}</Pay>}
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
      {words[reveals === "round" && round === 0 ? "start" : reveals]()}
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
          {words.placeBonus({
            coins: <Item kind="coin" n={n} ones />,
            camels: <Item kind="camel" n={n} ones />,
          })}
        </Gets>
      ) : null}
      {me.contracts.length >= CONTRACTS_HELD && <Pay>{words.thenDiscard()}</Pay>}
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
  return seats.length > 0 && <span class="blocks">{words.blocks({ who })}</span>;
}

function Placing({ option, target, route }: Intent & { option: OptionOf<"place"> }) {
  const { me } = useScene();
  const name = useSeatName();
  const { space, gain, up_to: n = 0, shares } = option;
  const upTo =
    space === "travel" ? words.upToSteps : space === "contracts" ? words.upToPlace : words.upToTrades;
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
          {words.share({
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
    return titles[option.kind]();
  if (option.kind === "keep") return titles.goals();
  if (option.kind !== "place") return titleOf(target);
  if (parse(target).kind === "offer") return titles.pick();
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
          {words.mostPoints({ n: option.places.length, points: <Points n={option.most_vp} /> })}
        </span>
      )}
      {option.enables?.length ? <i>{words.enables()}</i> : null}
      <Final reveals={option.reveals} />
    </div>
  );
}
