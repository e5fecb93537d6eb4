// Made by "npm run build" from src/marcopolo/languages. Do not edit.
import type { ComponentChildren } from "preact";

export const LANGUAGES = {
  "en": {
    "name": "English",
    "locale": "en-GB"
  },
  "fr": {
    "name": "Français",
    "locale": "fr"
  },
  "de": {
    "name": "Deutsch",
    "locale": "de"
  }
};

interface Phrase<Numbers extends string, Others extends string> {
  (values: Record<Numbers, number> & Record<Others, string | number>): string;
  (values: Record<Numbers, number> & Record<Others, ComponentChildren>): ComponentChildren;
}

export interface Phrases {
  language: {
    "name": () => string;
    "locale": () => string;
    "apostrophe": () => string;
    "noBreakBefore": () => string;
    "noBreakAfter": () => string;
    "csvSeparator": () => string;
    "csvDecimal": () => string;
    "csvTruths": () => string;
    "csvMonths": () => string;
    "placeAliases": () => string;
  };
  boot: {
    "outdated": () => string;
    "noScript": () => string;
  };
  places: {
    "venezia": () => string;
    "alexandria": () => string;
    "moscow": () => string;
    "samarcanda": () => string;
    "karachi": () => string;
    "karakorum": () => string;
    "lan-zhou": () => string;
    "sumatra": () => string;
    "ormuz": () => string;
    "adana": () => string;
    "anxi": () => string;
    "kochi": () => string;
    "kashgar": () => string;
    "xian": () => string;
    "beijing": () => string;
    "oasis1": () => string;
    "oasis2": () => string;
    "oasis3": () => string;
    "oasis4": () => string;
    "oasis5": () => string;
    "oasis6": () => string;
    "oasis7": () => string;
    "oasis8": () => string;
    "oasis9": () => string;
    "oasis10": () => string;
  };
  reachedPlaces: {
    "oasis1": () => string;
    "oasis2": () => string;
    "oasis3": () => string;
    "oasis4": () => string;
    "oasis5": () => string;
    "oasis6": () => string;
    "oasis7": () => string;
    "oasis8": () => string;
    "oasis9": () => string;
    "oasis10": () => string;
  };
  characters: {
    "raschid": () => string;
    "matteo": () => string;
    "berke": () => string;
    "mercator": () => string;
    "kubilai": () => string;
    "polos": () => string;
    "wilhelm": () => string;
    "carpini": () => string;
  };
  powers: {
    "raschid": () => string;
    "matteo": () => string;
    "berke": () => string;
    "mercator": () => string;
    "kubilai": () => string;
    "polos": () => string;
    "wilhelm": () => string;
    "carpini": () => string;
  };
  colours: {
    "1": () => string;
    "2": () => string;
    "3": () => string;
    "4": () => string;
  };
  spaces: {
    "coins": () => string;
    "camel": () => string;
    "pepper": () => string;
    "silk": () => string;
    "gold": () => string;
    "bazaar": () => string;
    "khan": () => string;
    "contracts": () => string;
    "travel": () => string;
    "purse": () => string;
    "card": () => string;
  };
  amounts: {
    "coin": Phrase<"n", never>;
    "camel": Phrase<"n", never>;
    "pepper": Phrase<"n", never>;
    "silk": Phrase<"n", never>;
    "gold": Phrase<"n", never>;
    "vp": Phrase<"n", never>;
    "good": Phrase<"n", never>;
    "two_goods": Phrase<"n", never>;
    "income": Phrase<"n", never>;
    "any_income": Phrase<"n", never>;
    "contract": Phrase<"n", never>;
    "black_die": Phrase<"n", never>;
    "move": Phrase<"n", never>;
  };
  dice: {
    "own": Phrase<never, "value">;
    "w": Phrase<never, "value">;
    "b": Phrase<never, "value">;
  };
  bots: {
    "random": () => string;
    "novice": () => string;
    "merchant": () => string;
    "explorer": () => string;
    "navigator": () => string;
    "master": () => string;
    "guest": () => string;
  };
  common: {
    "home": () => string;
    "close": () => string;
    "cancel": () => string;
    "language": () => string;
    "loading": () => string;
    "failure": () => string;
    "reload": () => string;
    "forgetful": () => string;
    "credit": () => string;
    "licences": () => string;
  };
  home: {
    "pitch": () => string;
    "playNow": () => string;
    "playNowLine": () => string;
    "learn": () => string;
    "learnLine": () => string;
    "setUp": () => string;
    "setUpLine": () => string;
    "analyse": () => string;
    "events": () => string;
    "opening": () => string;
    "plain": () => string;
    "running": () => string;
    "results": () => string;
    "more": () => string;
    "moreRunning": () => string;
    "waiting": () => string;
    "othersTurn": () => string;
    "lent": () => string;
    "paused": () => string;
    "won": () => string;
    "lost": () => string;
    "resume": () => string;
    "delete": () => string;
    "deleteTitle": () => string;
    "deleteAlone": () => string;
    "deleteInvited": () => string;
    "deleteWaiting": () => string;
    "deleteShared": () => string;
    "deleteRunning": () => string;
  };
  player: {
    "title": () => string;
    "what": () => string;
    "show": () => string;
    "link": () => string;
    "secret": () => string;
    "paste": () => string;
    "pasteLine": () => string;
    "open": () => string;
    "noLink": () => string;
    "leaked": () => string;
    "replace": () => string;
    "replaceLine": () => string;
    "replaced": () => string;
    "adoptTitle": () => string;
    "adoptLine": () => string;
    "adopt": () => string;
    "adopted": () => string;
    "badKey": () => string;
  };
  wayBack: {
    "title": () => string;
    "why": () => string;
    "oldKey": () => string;
    "nobody": () => string;
    "nameless": () => string;
    "played": Phrase<never, "day">;
    "playedWith": Phrase<never, "day" | "rivals">;
    "linkFor": Phrase<never, "who">;
    "send": Phrase<never, "who">;
    "welcome": () => string;
    "welcomeLine": () => string;
    "notForHost": () => string;
    "badLink": () => string;
  };
  site: {
    "downloading": Phrase<never, "share">;
    "starting": () => string;
    "kept": () => string;
    "keptLoosely": () => string;
    "offline": () => string;
    "needsServer": () => string;
    "download": () => string;
    "add": () => string;
    "added": Phrase<"n", never>;
    "nothingNew": () => string;
    "foreignFile": () => string;
    "newerFile": () => string;
    "notSaved": () => string;
    "newer": () => string;
    "elsewhere": () => string;
    "playHere": () => string;
  };
  siteStorage: {
    "full": () => string;
    "blocked": () => string;
  };
  siteStops: {
    "elsewhere": () => string;
    "newer": () => string;
    "full": () => string;
    "unreadable": () => string;
    "download": () => string;
    "failed": () => string;
  };
  setup: {
    "title": () => string;
    "playerCount": () => string;
    "players": Phrase<"n", never>;
    "characters": () => string;
    "toDeal": () => string;
    "toDraft": () => string;
    "drafted": () => string;
    "whoPlays": () => string;
    "bot": () => string;
    "name": () => string;
    "nameWanted": () => string;
    "fee": () => string;
    "watchBots": () => string;
    "nobodyHere": () => string;
    "start": () => string;
    "moreOptions": () => string;
    "invite": () => string;
  };
  seatKinds: {
    "human": () => string;
    "open": () => string;
    "bot": () => string;
  };
  seatKindLines: {
    "human": () => string;
    "open": () => string;
  };
  botLines: {
    "novice": () => string;
    "merchant": () => string;
    "explorer": () => string;
    "navigator": () => string;
    "master": () => string;
  };
  dealings: {
    "random": () => string;
    "first": () => string;
    "draft": () => string;
    "chosen": () => string;
  };
  dealingLines: {
    "random": () => string;
    "first": () => string;
    "draft": () => string;
    "chosen": () => string;
  };
  fees: {
    "opponent": () => string;
    "bank": () => string;
  };
  feeLines: {
    "opponent": () => string;
    "bank": () => string;
  };
  options: {
    "draw_order": () => string;
    "goal_choice": () => string;
    "random_incomes": () => string;
    "hints": () => string;
  };
  optionLines: {
    "draw_order": () => string;
    "goal_choice": () => string;
    "random_incomes": () => string;
    "hints": () => string;
  };
  lobby: {
    "waiting": Phrase<"n", never>;
    "invited": () => string;
    "started": () => string;
    "starts": () => string;
    "send": () => string;
    "invitation": () => string;
    "code": () => string;
    "copy": () => string;
    "copied": () => string;
    "notCopied": () => string;
    "loopback": Phrase<never, "command">;
    "elsewhere": Phrase<never, "command">;
    "trouble": () => string;
    "firewall": () => string;
    "otherAddress": () => string;
    "lostSeat": () => string;
    "rejoin": () => string;
    "rejoinLine": () => string;
    "yourName": () => string;
    "yourSeat": () => string;
    "join": () => string;
    "watch": () => string;
  };
  table: {
    "title": () => string;
    "final": () => string;
    "mat": () => string;
    "parts": () => string;
    "round": () => string;
    "bonus": () => string;
    "or": () => string;
  };
  tabs: {
    "actions": () => string;
    "map": () => string;
    "contracts": () => string;
    "players": () => string;
  };
  printed: {
    "per": () => string;
    "or": () => string;
    "first": () => string;
    "anyIncome": () => string;
    "value": Phrase<never, "value">;
    "titleAbove": () => string;
    "arabianSea": () => string;
    "bayOfBengal": () => string;
  };
  board: {
    "map": () => string;
    "level": Phrase<"n", "row">;
    "offered": Phrase<"n", "text">;
    "placeBonus": Phrase<"n", never>;
    "noRoom": () => string;
    "oneOrTwo": () => string;
    "special": () => string;
    "specialKnown": Phrase<never, "known" | "unseen">;
    "specialNext": Phrase<never, "text">;
    "taken": Phrase<never, "space" | "who">;
    "posts": Phrase<never, "who">;
    "figures": Phrase<never, "who">;
    "goal": () => string;
    "wholeMap": () => string;
    "closer": () => string;
  };
  mat: {
    "ifOver": Phrase<never, "points">;
    "inAll": Phrase<never, "points">;
    "total": Phrase<never, "points">;
    "away": () => string;
    "noDice": () => string;
    "reroll": () => string;
    "adjust": () => string;
    "buy_black": () => string;
    "nth": Phrase<"n", never>;
    "most": () => string;
    "postsLeft": Phrase<"n", never>;
    "completed": Phrase<"n", never>;
    "lacks": () => string;
    "lacksBag": Phrase<never, "bag">;
    "ready": () => string;
    "readyNow": () => string;
    "complete": () => string;
    "discard": () => string;
    "noContract": () => string;
    "showGoals": () => string;
    "hideGoals": () => string;
    "secretGoals": () => string;
    "nextStart": Phrase<never, "who">;
  };
  whyNot: {
    "main_action_done": () => string;
    "main_action_first": () => string;
    "too_few_dice": Phrase<"n", never>;
    "own_colour": () => string;
    "fee": Phrase<never, "lacks">;
    "occupied": () => string;
    "khan_full": () => string;
    "too_low": Phrase<"n", never>;
    "row_empty": () => string;
    "no_step": Phrase<never, "lacks">;
    "no_post": Phrase<never, "city">;
    "fresh_post": Phrase<never, "city">;
    "no_town": () => string;
    "no_completed": () => string;
    "lacks": Phrase<never, "lacks">;
    "one_trade_only": () => string;
    "no_dice": () => string;
    "never_rolls": () => string;
    "already_bought": () => string;
    "no_black_dice": () => string;
    "takes": Phrase<"n", never>;
    "allTooLow": Phrase<"n", "dice">;
    "feeTooHigh": () => string;
    "tooFar": () => string;
    "answerFirst": () => string;
    "notNow": () => string;
  };
  waiting: {
    "choose": Phrase<never, "who">;
    "keep": Phrase<never, "who">;
    "income": Phrase<never, "who">;
    "roll": Phrase<never, "who">;
    "compensation": Phrase<never, "who">;
    "turn": Phrase<never, "who">;
    "over": () => string;
  };
  asks: {
    "yours": () => string;
    "action": () => string;
    "place": Phrase<never, "dice">;
    "placeValue": Phrase<"n", "dice">;
    "placeMore": Phrase<never, "dice">;
    "dice": Phrase<"n", never>;
    "moreDice": Phrase<"n", never>;
    "value": () => string;
    "end": () => string;
    "completable": () => string;
    "forgotten": () => string;
    "choose": () => string;
    "keep": () => string;
    "good": () => string;
    "two_goods": () => string;
    "income": () => string;
    "discard": Phrase<never, "held">;
    "pick": () => string;
    "pickMore": () => string;
    "place_bonus": () => string;
    "compensation": Phrase<"n", "sum">;
    "trades": Phrase<"n", never>;
    "journey": Phrase<"n", never>;
    "freeJourney": Phrase<"n", never>;
    "relocate": Phrase<never, "place">;
    "remains": Phrase<never, "bag">;
  };
  sources: {
    "contract": () => string;
    "town": Phrase<never, "town">;
    "tile": () => string;
    "arrival": () => string;
    "round": () => string;
    "compensation": () => string;
  };
  moveTitles: {
    "complete": () => string;
    "contract": () => string;
    "discard": () => string;
    "pick": () => string;
    "goals": () => string;
  };
  receipt: {
    "fee": Phrase<never, "coins" | "who">;
    "feeToBank": Phrase<never, "coins">;
    "fare": Phrase<"n", "coins">;
    "tolls": Phrase<never, "bag">;
    "free": () => string;
    "upToPlace": Phrase<"n", never>;
    "upToSteps": Phrase<"n", never>;
    "upToTrades": Phrase<"n", never>;
    "enables": () => string;
    "blocks": Phrase<never, "who">;
    "share": Phrase<never, "bag" | "who">;
    "mostPoints": Phrase<"n", "points">;
    "noPost": () => string;
    "starts": Phrase<"n", never>;
    "stepsLeft": Phrase<"n", never>;
    "toMove": Phrase<"n", never>;
    "via": Phrase<never, "place">;
    "from": Phrase<never, "place">;
    "detour": Phrase<never, "places">;
    "both": () => string;
    "placeBonus": Phrase<never, "camels" | "coins">;
    "thenDiscard": () => string;
    "direct": () => string;
    "loses": Phrase<never, "things">;
    "losesNothing": () => string;
    "cards": Phrase<"n", never>;
    "needed": Phrase<"n", never>;
    "roll": () => string;
    "draw": () => string;
    "round": () => string;
    "start": () => string;
    "goals": () => string;
  };
  buttons: {
    "confirm": () => string;
    "end": () => string;
    "endAnyway": () => string;
    "stop": () => string;
    "go": () => string;
    "stay": () => string;
    "goOn": () => string;
    "trade": () => string;
    "back": () => string;
    "undo": () => string;
    "restart": () => string;
    "takeBack": () => string;
    "skip": () => string;
    "hint": () => string;
    "more": Phrase<never, "what">;
    "fewer": Phrase<never, "what">;
    "most": () => string;
    "trading": Phrase<never, "get" | "pay">;
  };
  hints: {
    "best": () => string;
    "secret": () => string;
    "reveal": () => string;
  };
  tipTitles: {
    "contract": () => string;
    "starting": () => string;
    "goal": () => string;
    "tile": () => string;
    "income": () => string;
    "row": Phrase<never, "row">;
    "reroll": () => string;
    "adjust": () => string;
    "black": () => string;
    "special": () => string;
    "toll": () => string;
    "fee": () => string;
    "rounds": () => string;
    "next_start": () => string;
    "posts": () => string;
    "completed": () => string;
    "goals": () => string;
    "score": () => string;
  };
  tips: {
    "contract": Phrase<never, "cost" | "reward">;
    "contractWhen": () => string;
    "goal": Phrase<"n", "first" | "second">;
    "goals": Phrase<never, "points">;
    "tile": Phrase<never, "reward">;
    "income": Phrase<never, "reward">;
    "cardUse": () => string;
    "perPip": Phrase<never, "reward">;
    "byValue": Phrase<never, "reward" | "value">;
    "byValues": Phrase<never, "from" | "reward" | "to">;
    "post": Phrase<never, "reward">;
    "completed": Phrase<never, "reward">;
    "trade": Phrase<never, "get" | "pay">;
    "times": () => string;
    "mix": () => string;
    "oneTrade": () => string;
    "eachTown": () => string;
    "coins": Phrase<never, "reward">;
    "row": Phrase<"n", never>;
    "bazaar": () => string;
    "blue": () => string;
    "khan": Phrase<never, "reward">;
    "contracts": Phrase<never, "held">;
    "travel": Phrase<never, "fares">;
    "next_start": () => string;
    "bonus": () => string;
    "purse": Phrase<never, "reward">;
    "reroll": Phrase<never, "price">;
    "adjust": Phrase<never, "price">;
    "black": Phrase<never, "price">;
    "special": () => string;
    "toll": () => string;
    "fee": () => string;
    "rounds": () => string;
    "posts": Phrase<never, "eighth" | "ninth">;
    "most": Phrase<"vp", never>;
    "score": () => string;
  };
  placeTips: {
    "start": () => string;
    "oasis": () => string;
    "city": () => string;
    "town": () => string;
    "beijing": Phrase<"n", "points">;
  };
  itemTips: {
    "coin": Phrase<"n", never>;
    "camel": () => string;
    "good": () => string;
    "vp": () => string;
  };
  characterTips: {
    "raschid": () => string;
    "matteo": () => string;
    "berke": () => string;
    "mercator": Phrase<"n", "coins" | "coinsPlayers" | "khan" | "khanPlayers">;
    "kubilai": Phrase<"vp", never>;
    "polos": Phrase<never, "income">;
    "wilhelm": Phrase<"n" | "vp", never>;
    "carpini": Phrase<never, "income">;
  };
  deeds: {
    "choose": Phrase<never, "character" | "who">;
    "keep": Phrase<never, "who">;
    "roll": Phrase<never, "dice" | "who">;
    "reroll": Phrase<never, "die" | "who">;
    "rerolled": Phrase<never, "die" | "to" | "who">;
    "adjust": Phrase<never, "die" | "to" | "who">;
    "buyBlack": Phrase<never, "die" | "who">;
    "getBlack": Phrase<never, "die" | "who">;
    "coins": Phrase<never, "dice" | "who">;
    "bazaar": Phrase<never, "dice" | "who">;
    "khan": Phrase<never, "dice" | "who">;
    "contracts": Phrase<never, "dice" | "who">;
    "travel": Phrase<never, "dice" | "who">;
    "purse": Phrase<never, "dice" | "who">;
    "card": Phrase<never, "city" | "dice" | "who">;
    "pick": Phrase<never, "contract" | "who">;
    "discard": Phrase<never, "contract" | "who">;
    "draw": Phrase<never, "contract" | "who">;
    "drawUnseen": Phrase<never, "who">;
    "complete": Phrase<never, "who">;
    "reach": Phrase<never, "place" | "who">;
    "post": Phrase<never, "place" | "who">;
    "postThere": Phrase<never, "who">;
    "relocate": Phrase<never, "from" | "place" | "who">;
    "income": Phrase<never, "who">;
    "compensation": Phrase<never, "who">;
    "reward": Phrase<never, "who">;
    "share": Phrase<never, "who">;
  };
  paidDeeds: {
    "reroll": Phrase<never, "die" | "price" | "who">;
    "rerolled": Phrase<never, "die" | "price" | "to" | "who">;
    "adjust": Phrase<never, "die" | "price" | "to" | "who">;
    "buyBlack": Phrase<never, "die" | "price" | "who">;
    "card": Phrase<never, "city" | "dice" | "price" | "who">;
    "complete": Phrase<never, "price" | "who">;
    "reach": Phrase<never, "place" | "price" | "who">;
  };
  log: {
    "contract": Phrase<never, "points">;
    "forced": () => string;
    "fee": Phrase<never, "fee">;
    "feeTo": Phrase<never, "fee" | "who">;
    "paid": Phrase<never, "price">;
    "getting": Phrase<never, "bag" | "deed">;
    "between": () => string;
    "handed": Phrase<never, "bot" | "who">;
    "replaced": Phrase<never, "bot" | "host" | "who">;
    "overdue": Phrase<never, "bot" | "host" | "who">;
    "tookBack": Phrase<never, "who">;
    "organiser": () => string;
    "linkIssued": Phrase<never, "host" | "who">;
    "linkOpened": Phrase<never, "who">;
    "linkOpenedBy": Phrase<never, "host" | "who">;
    "linkKept": Phrase<never, "who">;
    "substituted": Phrase<never, "who">;
    "journal": () => string;
    "since": () => string;
    "latest": () => string;
    "nothing": () => string;
    "round": Phrase<"n", never>;
    "setUp": () => string;
    "income": Phrase<"n", never>;
    "noIncome": () => string;
    "goTo": Phrase<"n", never>;
  };
  session: {
    "yourTurn": () => string;
    "over": () => string;
    "offline": () => string;
    "sending": () => string;
    "lent": Phrase<never, "bot" | "who">;
    "paused": () => string;
    "playOut": () => string;
    "answerNow": Phrase<never, "who">;
    "answerKept": () => string;
    "changeAnswer": () => string;
    "seatGone": () => string;
    "seatReplaced": () => string;
    "botsAlone": () => string;
    "stop": () => string;
    "takeBack": () => string;
  };
  tutor: {
    "practice": () => string;
    "name": () => string;
    "line": () => string;
    "strictness": () => string;
    "above": Phrase<"n", never>;
    "better": () => string;
    "wasBetter": () => string;
    "loses": Phrase<"n", never>;
    "lost": Phrase<"n", never>;
    "retry": () => string;
    "show": () => string;
    "goOn": () => string;
    "failed": () => string;
  };
  takeBack: {
    "title": () => string;
    "line": () => string;
    "verb": () => string;
  };
  menu: {
    "menu": () => string;
    "speed": () => string;
    "preferences": () => string;
    "skipEnd": () => string;
    "skipEndLine": () => string;
    "sound": () => string;
    "notify": () => string;
    "notifyRefused": () => string;
    "atTable": () => string;
    "deedFor": Phrase<never, "deed" | "who">;
    "handOverFor": Phrase<never, "who">;
    "handOverLine": () => string;
    "handOverLast": () => string;
    "freeOf": Phrase<never, "who">;
    "freeLine": () => string;
    "reissueFor": Phrase<never, "who">;
    "reissueLine": () => string;
    "reissueConfirm": () => string;
    "reissued": Phrase<never, "who">;
    "handOverConfirm": () => string;
    "seatLink": () => string;
    "seatLinkOf": Phrase<never, "who">;
    "seatLinkLine": () => string;
    "watchLink": () => string;
    "watchLinkLine": () => string;
    "study": () => string;
    "studyHelps": () => string;
    "fromRecord": () => string;
  };
  talk: {
    "title": () => string;
    "unread": Phrase<"n", never>;
    "empty": () => string;
    "message": () => string;
    "send": () => string;
    "longest": Phrase<"n", never>;
    "notes": () => string;
    "notesLine": Phrase<"n", never>;
    "saving": () => string;
    "again": () => string;
  };
  seatActions: {
    "handOver": () => string;
    "free": () => string;
    "reissue": () => string;
  };
  speeds: {
    "slow": () => string;
    "normal": () => string;
    "fast": () => string;
    "instant": () => string;
  };
  seatStates: {
    "open": () => string;
    "here": () => string;
    "connected": () => string;
    "away": () => string;
    "bot": Phrase<never, "bot">;
  };
  clock: {
    "used": () => string;
    "minutes": Phrase<"n", never>;
    "hours": Phrase<"n", never>;
    "days": Phrase<"n", never>;
    "shortDays": Phrase<"n", never>;
    "limit": () => string;
    "noLimit": () => string;
    "noLimitLine": () => string;
    "limitLine": Phrase<never, "time">;
    "youHave": Phrase<never, "time">;
    "has": Phrase<never, "time" | "who">;
    "youAreLate": () => string;
    "isLate": Phrase<never, "who">;
    "hurry": () => string;
  };
  alerts: {
    "push": () => string;
    "pushLine": () => string;
    "noService": () => string;
    "unknownService": () => string;
    "due": Phrase<"n", never>;
    "next": () => string;
    "away": () => string;
    "remind": () => string;
    "remindLine": Phrase<never, "who">;
    "message": () => string;
    "yourTurn": Phrase<never, "who">;
  };
  alertObstacles: {
    "plainHttp": () => string;
    "homeScreen": () => string;
    "unsupported": () => string;
  };
  final: {
    "wins": Phrase<"n", "who">;
    "places": Phrase<"n", never>;
    "total": () => string;
    "provisional": () => string;
    "provisionalLine": () => string;
    "tie": () => string;
    "scores": () => string;
    "replay": () => string;
    "review": () => string;
    "rematch": () => string;
    "joinRematch": () => string;
    "boardAgain": () => string;
    "boardAgainLine": () => string;
    "sameBots": () => string;
    "against": () => string;
  };
  rivals: {
    "bots": () => string;
    "friends": () => string;
  };
  scoreParts: {
    "track": () => string;
    "goals": () => string;
    "beijing": () => string;
    "goods": () => string;
    "contracts": () => string;
    "coins": () => string;
  };
  scorePartLines: {
    "track": () => string;
    "goals": () => string;
    "beijing": Phrase<never, "points">;
    "goods": Phrase<never, "goods">;
    "contracts": Phrase<"vp", never>;
    "coins": Phrase<never, "coins">;
  };
  guide: {
    "next": () => string;
    "playOn": () => string;
    "closed": () => string;
    "leave": () => string;
  };
  guideTitles: {
    "welcome": () => string;
    "mat": () => string;
    "goals": () => string;
    "travel": () => string;
    "road": () => string;
    "arrived": () => string;
    "rival": () => string;
    "card": () => string;
    "end": () => string;
    "bazaar": () => string;
    "complete": () => string;
    "contracts": () => string;
    "pick": () => string;
    "fees": () => string;
    "coins": () => string;
    "bonus": () => string;
    "farewell": () => string;
  };
  guideSteps: {
    "welcome": () => string;
    "mat": () => string;
    "goals": () => string;
    "travel": Phrase<never, "fare">;
    "road": () => string;
    "arrived": () => string;
    "rival": () => string;
    "card": () => string;
    "end": () => string;
    "bazaar": () => string;
    "complete": () => string;
    "contracts": () => string;
    "pick": Phrase<never, "held">;
    "fees": () => string;
    "coins": Phrase<never, "coins" | "purse">;
    "bonus": () => string;
    "farewell": () => string;
  };
  rules: {
    "title": () => string;
    "short": () => string;
    "allCards": () => string;
    "allCardsLine": () => string;
    "part": Phrase<never, "line" | "name">;
  };
  decks: {
    "card": () => string;
    "tile": () => string;
    "income": () => string;
    "starting": () => string;
    "contract": () => string;
    "goal": () => string;
  };
  chapters: {
    "aim": () => string;
    "round": () => string;
    "dice": () => string;
    "actions": () => string;
    "bonus": () => string;
    "journeys": () => string;
    "end": () => string;
    "characters": () => string;
    "screen": () => string;
  };
  prose: {
    "aim": () => string;
    "round": Phrase<never, "sum">;
    "turns": () => string;
    "value": () => string;
    "colour": () => string;
    "fee": () => string;
    "neutral": () => string;
    "row": Phrase<never, "fifth" | "sixth">;
    "card": () => string;
    "bonus": () => string;
    "contract": () => string;
    "journey": () => string;
    "town": () => string;
    "city": () => string;
    "posts": Phrase<"n", "eighth" | "ninth">;
    "goals": () => string;
    "end": () => string;
    "screen": () => string;
    "keys": () => string;
  };
  why: {
    "close": () => string;
    "close-to-best": () => string;
    "contract": Phrase<"vp", never>;
    "starting-contract": () => string;
    "numbered-contract": Phrase<never, "id">;
    "own-die": Phrase<never, "value">;
    "white-die": Phrase<never, "value">;
    "bought-die": Phrase<never, "value">;
    "your-dice": Phrase<never, "dice">;
    "pair": Phrase<"n", never>;
    "some-dice": Phrase<"n", never>;
    "fee": Phrase<never, "bag">;
    "act-ends": () => string;
    "act-goes-on": () => string;
    "act-takes": Phrase<never, "bag">;
    "act-gets": Phrase<never, "bag" | "spent">;
    "act-picks": Phrase<never, "contracts">;
    "act-swaps": Phrase<never, "contracts" | "given">;
    "act-completes": Phrase<never, "contracts">;
    "act-pays-contract": Phrase<never, "bag" | "contracts">;
    "act-trades": Phrase<never, "bag" | "place">;
    "act-travels": Phrase<never, "places">;
    "act-pays-way": Phrase<never, "bag" | "places">;
    "act-buys": Phrase<never, "bag">;
    "act-adjusts": Phrase<never, "bag">;
    "act-rerolls": Phrase<never, "dice">;
    "act-pays-fee": Phrase<never, "bag" | "where">;
    "act-no-post": Phrase<never, "bag">;
    "act-spends-journey": Phrase<never, "places">;
    "act-for": Phrase<never, "act" | "prizes">;
    "act-with-fee": Phrase<never, "act" | "bag">;
    "act-could-wait": Phrase<never, "act">;
    "act-completes-and-steps": Phrase<never, "contracts" | "places">;
    "act-steps": Phrase<never, "places">;
    "act-picks-and-completes": Phrase<never, "contracts">;
    "act-takes-and-completes": Phrase<never, "bag" | "contracts">;
    "act-pays-for-contracts": Phrase<never, "bag" | "contracts">;
    "act-uses-card-for": Phrase<never, "bag" | "place">;
    "act-uses-card": Phrase<never, "place">;
    "act-pays-for": Phrase<never, "bag" | "other">;
    "act-places": Phrase<never, "spent">;
    "act-trades-for": Phrase<never, "bag" | "other" | "place">;
    "act-purse": Phrase<never, "spent">;
    "act-khan-and-completes": Phrase<never, "contracts">;
    "for-contract": Phrase<never, "contracts">;
    "for-both-contracts": () => string;
    "for-card": Phrase<never, "place">;
    "for-journey": Phrase<never, "place">;
    "for-step": Phrase<"n", "contracts" | "place">;
    "for-black-die": () => string;
    "for-the-space": Phrase<never, "space">;
    "for-tolls": Phrase<never, "place">;
    "for-fare": Phrase<never, "place">;
    "for-fare-before-fee": Phrase<never, "place">;
    "for-prize": Phrase<never, "target" | "won">;
    "for-trade": Phrase<never, "place">;
    "for-either": Phrase<never, "one" | "where">;
    "fault-alone": Phrase<never, "act">;
    "fault-leaves-short": Phrase<never, "act" | "bag" | "target">;
    "fault-lacks": Phrase<never, "act" | "bag" | "target">;
    "fault-no-dice": Phrase<never, "act" | "target">;
    "fault-few-dice": Phrase<never, "act" | "target">;
    "fault-low-dice": Phrase<"n", "act" | "target">;
    "fault-idle-camels": Phrase<"n", "act">;
    "fault-spares-camels": Phrase<"n", "act">;
    "fault-fee-later": Phrase<never, "act" | "bag" | "rival" | "where">;
    "fault-khan-race": Phrase<never, "act" | "rival">;
    "fault-low-at-khan": Phrase<"n", "rival">;
    "fault-passes": Phrase<never, "place">;
    "fault-leaves-out": Phrase<never, "act" | "place">;
    "fault-further": Phrase<"n", "act" | "place">;
    "fault-off-course": Phrase<never, "act" | "place">;
    "fault-puts-off": Phrase<never, "act" | "place">;
    "fault-puts-off-town": Phrase<never, "act" | "place">;
    "fault-puts-off-contract": Phrase<never, "act" | "contracts">;
    "fault-step-too-soon": Phrase<never, "contracts" | "place">;
    "fault-paid-journey": Phrase<never, "bag" | "place">;
    "fault-beijing-race": Phrase<"n", "act" | "rival">;
    "fault-tile-race": Phrase<never, "act" | "place" | "rival">;
    "fault-undelivered": Phrase<never, "contracts">;
    "fault-buys-what-is-free": Phrase<never, "bag" | "contracts">;
    "fault-one-contract": Phrase<never, "contracts">;
    "fault-leaves-ready": Phrase<never, "act" | "contracts">;
    "fault-leaves-ready-to": Phrase<never, "act" | "contracts" | "rival">;
    "fault-passes-contract": Phrase<never, "act" | "bag" | "contracts">;
    "fault-leaves-contract": Phrase<never, "act" | "contracts">;
    "fault-contract-race": Phrase<never, "act" | "contracts" | "rival">;
    "fault-no-contract": Phrase<never, "act">;
    "fault-card-for-less": Phrase<"n", "place">;
    "fault-card-for-little": Phrase<never, "bag" | "place">;
    "fault-few-trades": Phrase<"n", "act" | "place">;
    "fault-card-race": Phrase<never, "act" | "rival" | "where">;
    "fault-goals-apart": Phrase<"n", "m">;
    "fault-goals-share": Phrase<never, "place">;
    "fault-goals-tolls": Phrase<never, "bag" | "places">;
    "weak-no-fees": () => string;
    "weak-shares": () => string;
    "weak-sets-dice": Phrase<"n", never>;
    "weak-fees": Phrase<"n", never>;
    "fault-card-idle": Phrase<never, "act" | "place">;
    "fault-settles": Phrase<never, "act">;
    "weak-on-the-way": Phrase<never, "bag" | "place">;
    "weak-two-figures": Phrase<never, "bag" | "place">;
    "fault-runs-low": Phrase<never, "act" | "bag">;
    "fault-runs-out": Phrase<never, "act" | "space">;
    "fault-one-die": Phrase<never, "act" | "target">;
    "fault-last-black-die": Phrase<never, "act">;
    "fault-last-khan": Phrase<never, "act" | "rival">;
    "fault-free-travel": Phrase<never, "act">;
    "fault-travels-too-soon": Phrase<never, "bag" | "place" | "places">;
    "fault-discards": Phrase<never, "contracts">;
    "fault-far": Phrase<"n", "act" | "m">;
    "fault-fee-for-coins": Phrase<"n", "bag" | "other">;
    "fault-high-fee": Phrase<"n", "bag">;
    "fault-last-coins": Phrase<"n", "bag" | "where">;
    "fault-fee-not-free": Phrase<never, "bag" | "paid" | "where">;
    "fault-needless-roll": Phrase<never, "act">;
    "fault-rerolls-useful": Phrase<never, "dice">;
    "fault-discards-near": Phrase<never, "bag" | "contracts">;
    "fault-discards-ready": Phrase<never, "contracts">;
    "fault-loses-die": Phrase<never, "contracts">;
    "fault-wastes-step": Phrase<never, "contracts">;
    "fault-goods-unneeded": Phrase<"n", "bag">;
    "fault-late-coins": Phrase<"n", "bag">;
    "fault-late-camels": Phrase<never, "bag">;
    "fault-hoards": Phrase<"n", "bag">;
    "fault-poorer": Phrase<never, "act" | "bag" | "where">;
    "fault-purse": Phrase<never, "bag" | "spent">;
    "fault-purse-not-coins": Phrase<never, "bag" | "other">;
    "fault-rerolls-high": Phrase<never, "dice">;
    "fault-rerolls-not-buys": Phrase<never, "bag" | "dice">;
    "fault-high-die": Phrase<never, "instead" | "spent">;
    "fault-spends-colourless": Phrase<never, "spent" | "where">;
    "fault-flat-space": Phrase<never, "bag" | "dice">;
    "fault-caps": Phrase<"n", "bag" | "dice">;
    "fault-beijing-open": Phrase<"n", "act">;
    "fault-dear-dice": Phrase<never, "act" | "where">;
    "fault-rerolls-for-purse": Phrase<never, "bag" | "dice">;
    "fault-many-dice": Phrase<"n", "act">;
    "fault-three-dice": Phrase<never, "bag">;
    "fault-needs-other": Phrase<never, "act" | "space">;
    "fault-journey-not-step": Phrase<never, "act">;
    "do-take": Phrase<never, "bag">;
    "do-take-free": Phrase<never, "bag">;
    "do-khan": Phrase<never, "bag">;
    "do-visit-khan": () => string;
    "do-card": Phrase<never, "bag" | "place">;
    "do-collect": Phrase<never, "bag" | "place">;
    "do-use-card": Phrase<never, "place">;
    "do-use-next": Phrase<never, "where">;
    "do-trade": Phrase<never, "bag" | "other" | "place">;
    "do-purse": Phrase<"n", "bag">;
    "do-pick": Phrase<never, "contracts">;
    "do-swap": Phrase<never, "contracts" | "given">;
    "do-complete": Phrase<never, "contracts">;
    "do-keep-contract": Phrase<never, "contracts">;
    "do-keep": Phrase<never, "bag">;
    "do-keep-dice": Phrase<never, "spent">;
    "do-same-with": Phrase<never, "spent">;
    "do-travel": Phrase<never, "places">;
    "do-advance": () => string;
    "do-step-to": Phrase<never, "places">;
    "do-reroll": Phrase<never, "dice">;
    "do-adjust": Phrase<never, "dice">;
    "do-buy-die": () => string;
    "do-reroll-at": Phrase<never, "dice" | "where">;
    "do-pick-and-complete": Phrase<never, "contracts">;
    "do-trade-more": Phrase<never, "bag" | "other" | "place">;
    "do-keep-dice-for": Phrase<never, "spent" | "where">;
    "do-reach": Phrase<never, "places">;
    "do-reach-in-two": Phrase<never, "places">;
    "do-reach-and-step": Phrase<never, "contracts" | "place" | "places">;
    "do-step-and-reach": Phrase<never, "contracts" | "place" | "places">;
    "do-reach-by-contract": Phrase<never, "contracts" | "place">;
    "do-reach-by": Phrase<never, "place" | "where">;
    "do-save-dice": () => string;
    "do-hold-back": Phrase<never, "contracts">;
    "do-complete-it": () => string;
    "do-complete-both": () => string;
    "do-buy-extra": () => string;
    "do-trade-at": Phrase<never, "bag" | "other" | "place">;
    "do-use-purse": () => string;
    "do-go-on-to": Phrase<never, "places">;
    "do-buy-die-first": () => string;
    "do-travel-later": () => string;
    "do-travel-by": Phrase<never, "places">;
    "when-this-round": Phrase<never, "goal">;
    "when-next-round": Phrase<never, "goal">;
    "prize": Phrase<never, "bag">;
    "prize-income": Phrase<never, "bag">;
    "prize-up-to": Phrase<never, "bag">;
    "prize-tile": Phrase<never, "bag">;
    "prize-trading-card": Phrase<never, "bag" | "other">;
    "prize-giving-card": Phrase<never, "bag">;
    "prize-card-by-posts": Phrase<never, "bag">;
    "prize-card-by-contracts": Phrase<never, "bag">;
    "prize-beijing": Phrase<"n", never>;
    "prize-any-slot": Phrase<"n", never>;
    "prize-goals": Phrase<"n", never>;
    "prize-post": Phrase<"n", "m">;
    "prize-more-posts": Phrase<"n", "m">;
    "prize-most-contracts": Phrase<"n", never>;
    "prize-any-income": () => string;
    "prize-step": Phrase<"n", "place">;
    "prize-goal": () => string;
    "idea-now": Phrase<never, "steps">;
    "idea-wins": Phrase<never, "steps" | "won">;
    "idea-then": Phrase<never, "goal" | "steps">;
    "idea-goods-score": Phrase<"n", "steps">;
    "idea-coins-score": Phrase<"n", "steps">;
    "idea-starts-next-round": Phrase<never, "steps">;
    "idea-fee-on-travel": Phrase<never, "place" | "rival" | "steps">;
    "idea-denies-contract": Phrase<never, "bag" | "contracts" | "rival">;
    "idea-high-at-khan": Phrase<"n", never>;
    "idea-goals": Phrase<"n", "m" | "places">;
    "idea-reroll": Phrase<never, "dice" | "m" | "where">;
    "idea-wins-near": Phrase<"n", "place" | "steps" | "won">;
    "idea-wins-near-goal": Phrase<"n", "place" | "steps" | "won">;
    "idea-helps": Phrase<never, "goal" | "steps">;
    "idea-die-helps": Phrase<never, "goal" | "steps">;
    "idea-extra-action": Phrase<never, "steps" | "where">;
    "idea-extra-actions": Phrase<"n", "steps" | "where">;
    "idea-second-use": Phrase<"n", "steps" | "where">;
    "idea-die-for-action": Phrase<never, "steps" | "where">;
    "idea-camels-buy-dice": Phrase<never, "bag" | "steps">;
    "idea-camels-for-tolls": Phrase<never, "bag" | "place" | "steps">;
    "idea-camels-for-contracts": Phrase<never, "steps">;
    "idea-row-asks": Phrase<"n", "space" | "steps">;
    "idea-holds-step": Phrase<never, "steps">;
    "idea-holds-die": Phrase<never, "steps">;
    "idea-towards": Phrase<never, "steps" | "target">;
    "idea-first": Phrase<never, "steps">;
    "idea-before-fee": Phrase<never, "bag">;
    "power-sets-dice": () => string;
    "power-sets-dice-card": Phrase<never, "bag" | "place">;
    "power-sets-dice-trade": Phrase<never, "bag" | "other" | "place">;
    "power-white-die": Phrase<"n", never>;
    "power-white-die-card": Phrase<"n", "bag" | "place">;
    "power-no-fees": Phrase<never, "bag" | "place">;
    "power-shares": () => string;
    "power-shares-card": Phrase<never, "bag" | "other" | "place">;
    "power-beijing": Phrase<"n", "bag" | "place">;
    "power-hops": Phrase<"n", "m" | "place">;
    "power-on-the-way": Phrase<"n", "bag" | "places">;
    "power-two-figures": Phrase<never, "bag" | "places">;
    "setback-beijing": Phrase<"n", "m" | "rival">;
    "setback-tile": Phrase<never, "bag" | "place" | "rival">;
    "setback-card": Phrase<never, "place" | "rival">;
    "setback-contract": Phrase<never, "contracts" | "rival">;
    "setback-fee": Phrase<never, "rival">;
  };
  plans: {
    "plan": () => string;
    "routes": () => string;
    "leg": Phrase<"n", "places">;
    "legOnward": Phrase<"n", "steps">;
    "onward": Phrase<"n", never>;
    "taken": Phrase<"n", "games">;
    "prospects": () => string;
    "inBeijing": Phrase<never, "slot">;
    "toBeijing": Phrase<never, "slot">;
    "inGames": Phrase<"n", "games">;
    "cost": Phrase<never, "bag">;
    "under": Phrase<never, "chance">;
    "over": Phrase<never, "chance">;
    "chance": Phrase<never, "chance">;
    "asGood": () => string;
    "completed": Phrase<"n", never>;
    "leads": Phrase<"n", "margin" | "rank">;
    "noPost": () => string;
    "best": () => string;
    "own": () => string;
    "recorded": () => string;
    "expected": Phrase<"n", never>;
    "explaining": () => string;
    "follow": () => string;
    "justEnd": () => string;
    "justStop": () => string;
    "compare": () => string;
    "comparison": () => string;
    "turn": Phrase<never, "rank">;
    "left": () => string;
    "right": () => string;
    "level": () => string;
    "advantages": () => string;
    "nothing": () => string;
  };
  review: {
    "turnBack": () => string;
    "back": () => string;
    "forward": () => string;
    "turnForward": () => string;
    "play": () => string;
    "pause": () => string;
    "scrub": () => string;
    "move": Phrase<"n", "last">;
    "link": Phrase<"n", never>;
    "stillRunning": () => string;
    "fileMove": Phrase<never, "number">;
    "playOn": () => string;
    "playOnTitle": () => string;
    "playOnLine": () => string;
    "seenFrom": () => string;
    "retry": () => string;
    "youPlay": () => string;
    "against": () => string;
    "start": () => string;
    "roundShort": Phrase<"n", never>;
    "thinking": () => string;
    "judged": Phrase<"n", "total">;
    "method": () => string;
    "flawless": () => string;
    "played": () => string;
    "better": () => string;
    "partly": Phrase<"n", never>;
    "guided": () => string;
    "whose": () => string;
    "bot": Phrase<never, "bot">;
    "chanceChart": Phrase<never, "who">;
    "swung": Phrase<never, "after" | "before" | "round">;
    "luck": Phrase<never, "dice" | "draws">;
    "others": Phrase<"n", never>;
    "first": () => string;
    "next": () => string;
    "finish": () => string;
    "overview": () => string;
    "puzzles": () => string;
    "count": Phrase<never, "number" | "total">;
    "findBetter": () => string;
    "judging": () => string;
    "same": () => string;
    "found": () => string;
    "stillLoses": Phrase<"n", never>;
    "answer": () => string;
    "playBetter": () => string;
    "stepOn": () => string;
    "playOut": () => string;
  };
  reviewKinds: {
    "draft": () => string;
    "goals": () => string;
    "income": () => string;
    "travel": () => string;
    "contracts": () => string;
    "cards": () => string;
    "bazaar": () => string;
    "dice": () => string;
  };
  summary: {
    "won": Phrase<"n", "own" | "part" | "rival" | "theirs" | "who">;
    "lost": Phrase<"n", "own" | "part" | "rival" | "theirs" | "who">;
    "shared": Phrase<never, "rival" | "who">;
    "wonTie": Phrase<never, "rival" | "who">;
    "lostTie": Phrase<never, "rival" | "who">;
    "running": Phrase<never, "chance" | "who">;
    "noResult": () => string;
    "evenLuck": Phrase<"n", "points" | "rival" | "theirs" | "who">;
    "luck": Phrase<"n", "luck" | "lucky" | "points" | "rival" | "theirs" | "who">;
    "work": Phrase<"n", "topic" | "worst">;
  };
  summaryParts: {
    "track": () => string;
    "goals": () => string;
    "beijing": () => string;
    "goods": () => string;
    "contracts": () => string;
    "coins": () => string;
  };
  summaryTopics: {
    "draft": () => string;
    "goals": () => string;
    "income": () => string;
    "travel": () => string;
    "contracts": () => string;
    "cards": () => string;
    "bazaar": () => string;
    "dice": () => string;
  };
  verdicts: {
    "best": () => string;
    "inaccuracy": () => string;
    "mistake": () => string;
    "blunder": () => string;
  };
  analysis: {
    "title": () => string;
    "short": () => string;
    "homeLine": () => string;
    "freshDeal": () => string;
    "players": Phrase<"n", never>;
    "draft": () => string;
    "draftLine": () => string;
    "start": () => string;
    "chances": () => string;
    "points": Phrase<"n", never>;
    "thinking": () => string;
    "longer": () => string;
    "stop": () => string;
    "method": Phrase<never, "who">;
    "coachOff": () => string;
    "coachOn": () => string;
    "isOff": () => string;
    "isOver": () => string;
    "waits": () => string;
    "noMoves": () => string;
    "goesOn": Phrase<never, "who">;
    "keeps": Phrase<never, "goals" | "who">;
    "variation": () => string;
    "promote": () => string;
    "deleteVariation": () => string;
    "deleteRest": () => string;
    "restore": () => string;
    "full": Phrase<never, "deals" | "moves">;
    "rolls": Phrase<never, "who">;
    "rolledThen": Phrase<never, "who">;
    "die": Phrase<"n", never>;
    "setDice": () => string;
    "rollAgain": () => string;
    "keepDice": () => string;
    "turnedUp": Phrase<"n", never>;
    "otherCards": Phrase<"n", never>;
    "whichCards": Phrase<"n", never>;
    "useCards": () => string;
    "letBotsPlay": () => string;
    "stopBots": () => string;
    "botsLine": () => string;
    "name": () => string;
    "untitled": () => string;
    "uploaded": () => string;
    "mover": () => string;
    "readOnly": () => string;
    "keys": () => string;
    "saved": () => string;
    "saving": () => string;
    "notSaved": () => string;
    "saveFailed": Phrase<never, "cause">;
    "created": () => string;
    "copied": () => string;
    "shelf": () => string;
    "lines": Phrase<"n", never>;
    "open": () => string;
    "more": () => string;
    "delete": () => string;
    "deleteTitle": () => string;
    "deleteLine": () => string;
    "openRecord": () => string;
    "chooseFile": () => string;
    "paste": () => string;
    "openText": () => string;
    "download": () => string;
    "downloadLine": () => string;
    "share": () => string;
    "notYours": () => string;
    "notYoursLine": () => string;
    "copyName": Phrase<never, "number" | "title">;
    "deleteShort": () => string;
    "pruneLine": Phrase<"n", never>;
    "comment": () => string;
    "commentOn": Phrase<"n", never>;
    "commentLimit": Phrase<never, "length" | "most">;
    "drawnAtRandom": () => string;
  };
  barWords: {
    "chart": () => string;
    "bot": () => string;
    "pause": () => string;
    "cup": () => string;
    "die": () => string;
    "people": () => string;
  };
  knowing: {
    "title": () => string;
    "worthsLine": Phrase<never, "who">;
    "about": Phrase<"n", "points">;
    "little": () => string;
    "noBlackDie": () => string;
    "noTurn": () => string;
    "worthsMethod": () => string;
    "noCharacters": () => string;
    "charactersMethod": () => string;
    "distance": Phrase<"n", "bag">;
    "unvisited": Phrase<never, "games">;
    "unused": Phrase<never, "games" | "visitors">;
    "used": Phrase<"n", "games" | "visitors">;
    "cardsMethod": () => string;
  };
  knowingTopics: {
    "worths": () => string;
    "characters": () => string;
    "cards": () => string;
  };
  recording: {
    "title": () => string;
    "pitch": () => string;
    "start": () => string;
    "mode": () => string;
    "modeLine": () => string;
    "short": () => string;
    "tapDice": Phrase<never, "who">;
    "takeBackDie": Phrase<never, "die">;
    "guessed": Phrase<"n", never>;
    "nameCards": Phrase<"n", never>;
    "rowPlace": Phrase<"n", never>;
    "drawnBy": Phrase<never, "who">;
    "refill": () => string;
    "withPoints": Phrase<"n", never>;
    "unnamed": () => string;
    "correct": () => string;
    "whichTurn": () => string;
    "whichMove": () => string;
    "otherTurn": () => string;
    "ofSetup": () => string;
    "whichWrong": () => string;
    "whichRight": () => string;
    "beforeEnd": () => string;
    "itsCards": () => string;
    "correcting": () => string;
    "toLast": () => string;
    "corrected": Phrase<"n", never>;
    "undoCorrection": () => string;
    "stopped": Phrase<never, "cause">;
    "waiting": Phrase<"n", never>;
    "leaveOut": () => string;
    "players": () => string;
    "nameOf": Phrase<never, "who">;
    "nameGoals": () => string;
    "goalsOf": Phrase<never, "who">;
    "me": () => string;
    "meLine": () => string;
    "meQuestion": () => string;
    "meAnswer": () => string;
  };
  analysisPages: {
    "coach": () => string;
    "review": () => string;
    "board": () => string;
    "lines": () => string;
    "log": () => string;
  };
  botSpans: {
    "turn": () => string;
    "round": () => string;
    "game": () => string;
  };
  editor: {
    "title": () => string;
    "pitch": () => string;
    "editPosition": () => string;
    "about": Phrase<never, "field" | "text">;
    "undo": () => string;
    "when": () => string;
    "start": () => string;
    "later": () => string;
    "draft": () => string;
    "fourGoals": () => string;
    "order": Phrase<"n", never>;
    "turnOf": Phrase<"n", "who">;
    "empty": () => string;
    "unknown": () => string;
    "taken": () => string;
    "choices": () => string;
    "gives": () => string;
    "takes": () => string;
    "givesItem": Phrase<never, "what">;
    "takesItem": Phrase<never, "what">;
    "search": () => string;
    "searchHint": () => string;
    "noMatch": () => string;
    "liesAt": Phrase<never, "field">;
    "movedFrom": Phrase<never, "field">;
    "clear": () => string;
    "skip": () => string;
    "putDie": () => string;
    "gaps": Phrase<"n", never>;
    "gapsLine": () => string;
    "fill": () => string;
    "laid": () => string;
    "laidLine": () => string;
    "laterLine": () => string;
    "myGoals": () => string;
    "afresh": () => string;
    "cleared": () => string;
    "next": () => string;
    "done": () => string;
    "round": () => string;
    "toMove": () => string;
    "startPlayer": () => string;
    "nextStartPlayer": () => string;
    "blackDice": () => string;
    "specialUnseen": () => string;
    "automatic": () => string;
    "stock": () => string;
    "points": () => string;
    "completed": () => string;
    "addDie": () => string;
    "add": Phrase<never, "die">;
    "remove": Phrase<never, "dice" | "who">;
    "inHand": () => string;
    "lying": () => string;
    "noDice": () => string;
    "figure": () => string;
    "figureNumber": Phrase<"n", never>;
    "post": () => string;
    "posts": () => string;
    "beijingOrder": () => string;
    "diceOn": Phrase<never, "space">;
    "whose": () => string;
    "spaceLine": Phrase<"n", never>;
    "under": () => string;
    "notChosen": () => string;
    "moreFaults": Phrase<"n", never>;
    "shuffle": () => string;
    "analyse": () => string;
    "play": () => string;
    "playTitle": () => string;
    "playLine": () => string;
    "feeQuestion": () => string;
    "feeLine": () => string;
  };
  fields: {
    "card": Phrase<never, "place">;
    "cards": Phrase<"n", "place">;
    "tiles": Phrase<never, "place">;
    "incomes": Phrase<never, "place">;
    "row": Phrase<"n", never>;
    "under": Phrase<"n", never>;
    "characters": Phrase<never, "who">;
    "draft": Phrase<"n", never>;
    "starting": Phrase<never, "who">;
    "held": Phrase<"n", "who">;
    "completed": Phrase<"n", "who">;
    "goals": Phrase<"n", "who">;
    "turn": () => string;
    "seat": Phrase<never, "who">;
    "place": Phrase<never, "place">;
  };
  puzzles: {
    "title": () => string;
    "one": () => string;
    "homeLine": () => string;
    "ownLine": () => string;
    "fromGames": () => string;
    "fromBots": () => string;
    "noMistakes": () => string;
    "mistakesLine": () => string;
    "allLine": () => string;
    "solved": Phrase<"n", "total">;
    "due": Phrase<"n", never>;
    "nextReturns": Phrase<never, "when">;
    "start": () => string;
    "goOn": () => string;
    "byTheme": () => string;
    "method": () => string;
    "noneLeft": () => string;
    "findBest": () => string;
    "findBetter": () => string;
    "chooseBetter": () => string;
    "youPlayed": () => string;
    "justEnded": () => string;
    "until": () => string;
    "isBack": () => string;
    "difficulty": Phrase<"n", never>;
    "soFar": () => string;
    "skip": () => string;
    "reveal": () => string;
    "judging": () => string;
    "unjudged": () => string;
    "sendAgain": () => string;
    "best": () => string;
    "asGood": () => string;
    "nearEnough": Phrase<"n", never>;
    "wasSolved": () => string;
    "tempting": () => string;
    "loses": Phrase<"n", never>;
    "sameAction": Phrase<"n", never>;
    "early": () => string;
    "answer": () => string;
    "returns": Phrase<never, "when">;
    "retry": () => string;
    "next": () => string;
    "yours": () => string;
    "inGame": () => string;
    "all": () => string;
  };
  puzzleVerdicts: {
    "right": () => string;
    "close": () => string;
    "wrong": () => string;
    "early": () => string;
  };
  shelves: {
    "mistakes": () => string;
    "all": () => string;
    "travel": () => string;
    "cards": () => string;
    "tolls": () => string;
    "timing": () => string;
    "blocking": () => string;
    "contracts": () => string;
    "dice": () => string;
    "last_round": () => string;
  };
  themes: {
    "travel": () => string;
    "cards": () => string;
    "tolls": () => string;
    "timing": () => string;
    "blocking": () => string;
    "contracts": () => string;
    "dice": () => string;
    "last_round": () => string;
  };
  lessons: {
    "title": () => string;
    "one": () => string;
    "all": () => string;
    "intro": () => string;
    "allDone": () => string;
    "afterGuide": () => string;
    "count": Phrase<"n", "total">;
    "done": () => string;
    "tryIt": () => string;
    "again": () => string;
    "next": () => string;
    "toPuzzles": () => string;
    "method": Phrase<never, "games" | "margin">;
  };
  lessonTitles: {
    "contracts": () => string;
    "incomes": () => string;
    "fees": () => string;
    "low_dice": () => string;
    "black_dice": () => string;
    "cards": () => string;
    "blocking": () => string;
    "beijing": () => string;
    "most_contracts": () => string;
    "goals": () => string;
    "characters": () => string;
  };
  lessonLines: {
    "contracts": () => string;
    "incomes": () => string;
    "fees": () => string;
    "low_dice": () => string;
    "black_dice": () => string;
    "cards": () => string;
    "blocking": () => string;
    "beijing": () => string;
    "most_contracts": () => string;
    "goals": () => string;
    "characters": () => string;
  };
  lessonIdeas: {
    "contracts": () => string;
    "incomes": () => string;
    "fees": () => string;
    "low_dice": () => string;
    "black_dice": () => string;
    "cards": () => string;
    "blocking": () => string;
    "beijing": () => string;
    "most_contracts": () => string;
    "goals": () => string;
    "characters": () => string;
  };
  lessonTasks: {
    "contracts": () => string;
    "incomes": () => string;
    "fees": () => string;
    "low_dice": () => string;
    "black_dice": () => string;
    "cards": () => string;
    "blocking": () => string;
    "beijing": () => string;
    "most_contracts": () => string;
    "goals": () => string;
    "characters": () => string;
  };
  lessonMorals: {
    "contracts": () => string;
    "incomes": () => string;
    "fees": () => string;
    "low_dice": () => string;
    "black_dice": () => string;
    "cards": () => string;
    "blocking": () => string;
    "beijing": () => string;
    "most_contracts": () => string;
    "goals": () => string;
    "characters": () => string;
  };
  lessonEvidence: {
    "contracts": Phrase<never, "contracts" | "travel">;
    "incomes": Phrase<never, "points">;
    "fees": Phrase<never, "coins" | "points">;
    "low_dice": Phrase<never, "bazaar" | "khan">;
    "black_dice": Phrase<never, "dice" | "points">;
    "cards": Phrase<never, "points">;
    "blocking": Phrase<never, "points">;
    "beijing": Phrase<never, "points" | "share">;
    "most_contracts": Phrase<never, "share">;
    "goals": Phrase<never, "points" | "share">;
    "characters": () => string;
  };
  characterPlans: {
    "raschid": () => string;
    "matteo": () => string;
    "berke": () => string;
    "mercator": () => string;
    "kubilai": () => string;
    "polos": () => string;
    "wilhelm": () => string;
    "carpini": () => string;
  };
  characterEvidence: {
    "raschid": Phrase<never, "others" | "own">;
    "matteo": Phrase<never, "others" | "own">;
    "berke": Phrase<never, "others" | "own">;
    "mercator": Phrase<never, "own">;
    "kubilai": Phrase<never, "others" | "own">;
    "polos": Phrase<never, "others" | "own">;
    "wilhelm": Phrase<never, "others" | "own">;
    "carpini": Phrase<never, "others" | "own">;
  };
  progress: {
    "title": () => string;
    "loading": () => string;
    "reviewing": Phrase<"n", never>;
    "paused": Phrase<"n", never>;
    "empty": () => string;
    "level": () => string;
    "between": Phrase<never, "lower" | "upper">;
    "below": Phrase<never, "bot">;
    "rung": Phrase<never, "rung">;
    "likely": Phrase<"n", "high" | "low" | "rung">;
    "tooEarly": () => string;
    "needsUnaided": Phrase<"n", never>;
    "noLadder": () => string;
    "leak": () => string;
    "needsGames": Phrase<"n", never>;
    "costliest": Phrase<"n", "points" | "share" | "what">;
    "costliestTwo": Phrase<"n", "points" | "share" | "what">;
    "nowhere": () => string;
    "practise": () => string;
    "opponent": () => string;
    "challenge": () => string;
    "lossChart": () => string;
    "levelChart": () => string;
    "unaided": () => string;
    "marked": () => string;
    "mean": () => string;
    "estimate": () => string;
    "band": () => string;
    "game": Phrase<"n", never>;
    "byKind": () => string;
    "byRound": () => string;
    "recent": Phrase<"n", never>;
    "byCharacter": () => string;
    "byPlayers": () => string;
    "players": Phrase<"n", never>;
    "wins": () => string;
    "outOf": Phrase<"n", "wins">;
    "score": () => string;
    "loss": () => string;
    "few": Phrase<"n", never>;
    "games": () => string;
    "against": Phrase<never, "result" | "rivals">;
    "person": () => string;
    "lossATurn": Phrase<never, "loss">;
    "mistakes": Phrase<"n", never>;
    "method": () => string;
  };
  lossKinds: {
    "draft": () => string;
    "goals": () => string;
    "income": () => string;
    "travel": () => string;
    "contracts": () => string;
    "cards": () => string;
    "bazaar": () => string;
    "dice": () => string;
  };
  lossTopics: {
    "draft": () => string;
    "goals": () => string;
    "income": () => string;
    "travel": () => string;
    "contracts": () => string;
    "cards": () => string;
    "bazaar": () => string;
    "dice": () => string;
  };
  helpMarks: {
    "hint": () => string;
    "tutor": () => string;
    "study": () => string;
    "take_back": () => string;
    "partial": () => string;
    "provisional": () => string;
  };
  events: {
    "events": () => string;
    "organise": () => string;
    "organiseLine": Phrase<never, "members" | "rounds">;
    "eventName": () => string;
    "create": () => string;
    "missing": () => string;
    "missingLine": () => string;
    "gathering": () => string;
    "closed": () => string;
    "invitation": () => string;
    "projector": () => string;
    "export": () => string;
    "back": () => string;
    "joinLine": () => string;
    "joinToo": () => string;
    "yourName": () => string;
    "join": () => string;
    "youSit": Phrase<"n", "who">;
    "toTable": () => string;
    "youWait": Phrase<never, "who">;
    "youRest": Phrase<never, "who">;
    "sitOut": () => string;
    "comeBack": () => string;
    "round": Phrase<"n", never>;
    "roundShort": Phrase<"n", never>;
    "duplicateRound": Phrase<"n", never>;
    "earlier": () => string;
    "sealed": () => string;
    "table": Phrase<"n", never>;
    "settingUp": () => string;
    "progress": Phrase<"n", never>;
    "over": () => string;
    "watch": () => string;
    "replay": () => string;
    "bot": Phrase<never, "bot">;
    "away": () => string;
    "toPlay": () => string;
    "members": Phrase<"n", never>;
    "resting": () => string;
    "standings": () => string;
    "rank": () => string;
    "name": () => string;
    "points": () => string;
    "vp": () => string;
    "byBot": () => string;
    "scoring": () => string;
    "organiser": () => string;
    "tablesOf": Phrase<"n", never>;
    "duplicate": () => string;
    "duplicateLine": () => string;
    "fill": () => string;
    "fillLine": () => string;
    "present": Phrase<"n", never>;
    "noFit": Phrase<"n", never>;
    "start": Phrase<"n", never>;
    "lastRound": Phrase<"n", never>;
    "waitForTables": () => string;
    "pickMember": () => string;
    "isThere": () => string;
    "reissueLine": () => string;
    "reissue": () => string;
    "substituteLine": () => string;
    "noSubstitute": () => string;
    "substitute": Phrase<never, "who">;
    "toBotLine": () => string;
    "toBot": () => string;
    "leaveOut": () => string;
    "seatAgain": () => string;
    "remove": () => string;
    "close": () => string;
    "closeVerb": () => string;
    "closeLine": () => string;
    "closeRunning": () => string;
    "reissued": Phrase<never, "who">;
    "relink": () => string;
    "relinkLine": () => string;
    "relinkVerb": () => string;
    "relinkSpent": () => string;
    "onlyLook": () => string;
    "whichRound": () => string;
    "paused": () => string;
    "pausedLine": () => string;
    "finish": () => string;
    "sealedEnd": () => string;
    "fixture": Phrase<"n", "name">;
    "notices": () => string;
    "earlierNotices": () => string;
    "rounds": Phrase<"n", never>;
    "later": () => string;
    "youPlay": Phrase<"n", "who">;
    "seating": () => string;
    "atOnce": () => string;
    "atOnceLine": () => string;
    "howMany": () => string;
    "startSeveral": Phrase<never, "first" | "last">;
    "finalTable": () => string;
    "finalDecides": () => string;
    "finalPlayed": () => string;
    "takeBack": Phrase<"n", never>;
    "takeBackSeveral": Phrase<never, "first" | "last">;
    "takeBackLine": () => string;
    "takeBackVerb": () => string;
    "correct": () => string;
    "correctTitle": Phrase<never, "round" | "table">;
    "correctLine": () => string;
    "counts": () => string;
    "reason": () => string;
    "correctVerb": () => string;
    "corrected": Phrase<never, "reason">;
    "correctedMark": () => string;
  };
  notices: {
    "relinked": Phrase<never, "who">;
    "substituted": Phrase<never, "other" | "round" | "table" | "who">;
    "taken_back": Phrase<never, "round">;
    "corrected": Phrase<never, "reason" | "round" | "table">;
  };
  seatings: {
    "mixed": () => string;
    "standings": () => string;
    "final": () => string;
  };
  seatingLines: {
    "mixed": () => string;
    "standings": () => string;
    "final": () => string;
  };
  clubs: {
    "kind": () => string;
    "anEvent": () => string;
    "aClub": () => string;
    "aClubLine": () => string;
    "clubName": () => string;
    "create": () => string;
    "missing": () => string;
    "yours": () => string;
    "members": Phrase<"n", never>;
    "partOf": Phrase<never, "name">;
    "invitationLine": () => string;
    "joinLine": () => string;
    "youAreIn": Phrase<never, "who">;
    "youRest": Phrase<never, "who">;
    "takeBreak": () => string;
    "events": () => string;
    "firstEvent": () => string;
    "noEvent": () => string;
    "newEvent": () => string;
    "signUp": () => string;
    "signUpLine": () => string;
    "season": Phrase<"n", never>;
    "standings": Phrase<"n", never>;
    "whichSeason": () => string;
    "games": () => string;
    "rating": () => string;
    "scoring": () => string;
    "pickMember": () => string;
    "leaveOut": () => string;
    "enterAgain": () => string;
    "remove": () => string;
    "newSeason": () => string;
    "newSeasonLine": () => string;
    "startSeason": Phrase<"n", never>;
  };
  csv: {
    "name": () => string;
    "rank": () => string;
    "points": () => string;
    "vp": () => string;
    "games": () => string;
    "wins": () => string;
    "rating": () => string;
    "corrected": () => string;
  };
  csvRound: {
    "table": Phrase<"n", never>;
    "seat": Phrase<"n", never>;
    "place": Phrase<"n", never>;
    "vp": Phrase<"n", never>;
    "points": Phrase<"n", never>;
  };
  refusals: {
    "offline": () => string;
    "bad_request": () => string;
    "no_token": () => string;
    "bad_token": () => string;
    "not_your_turn": () => string;
    "not_allowed": () => string;
    "game_running": () => string;
    "round_running": () => string;
    "event_closed": () => string;
    "event_full": () => string;
    "club_full": () => string;
    "round_begun": () => string;
    "name_taken": () => string;
    "already_member": () => string;
    "no_cookie": () => string;
    "too_few_members": () => string;
    "hints_off": () => string;
    "wrong_origin": () => string;
    "not_found": () => string;
    "stale": () => string;
    "not_started": () => string;
    "table_full": () => string;
    "cannot_undo": () => string;
    "too_large": () => string;
    "illegal_move": () => string;
    "bad_record": () => string;
    "too_many_requests": () => string;
    "too_many_tables": () => string;
    "too_many_connections": () => string;
    "too_much_thinking": () => string;
    "too_much_stored": () => string;
    "too_many_messages": () => string;
    "damaged_table": () => string;
    "server_error": () => string;
    "coach_failed": () => string;
    "storage_failed": () => string;
  };
  recordFaults: {
    "empty": () => string;
    "too_large": () => string;
    "not_text": () => string;
    "not_a_record": () => string;
    "newer_format": Phrase<never, "most" | "text">;
    "unknown_line": Phrase<never, "text">;
    "needs_format_2": Phrase<never, "key">;
    "missing_line": Phrase<never, "key">;
    "repeated_line": Phrase<never, "key">;
    "characters_and_draft": () => string;
    "late_header": Phrase<never, "key">;
    "no_number": Phrase<never, "key" | "least" | "most">;
    "not_a_pair": Phrase<never, "kind" | "text">;
    "not_amounts": () => string;
    "player_count": Phrase<never, "text">;
    "unknown_fee": Phrase<never, "text">;
    "unknown_name": Phrase<never, "choices" | "kind" | "text">;
    "unknown_id": Phrase<never, "first" | "kind" | "last" | "text">;
    "repeated_name": Phrase<never, "name">;
    "not_chosen": Phrase<never, "kind">;
    "left_out": Phrase<never, "places">;
    "wrong_count": Phrase<never, "expected" | "found" | "kind">;
    "too_many": Phrase<never, "expected" | "found" | "kind">;
    "cards_in_city": Phrase<never, "expected" | "found" | "kind" | "place">;
    "goal_count": Phrase<never, "found">;
    "goals_unlike": Phrase<never, "expected" | "found">;
    "goals_half_known": () => string;
    "bad_amount": Phrase<never, "least" | "most" | "text">;
    "long_name": Phrase<never, "found" | "most">;
    "only_at_the_start": Phrase<never, "key">;
    "pile_is_gone": Phrase<never, "pile" | "round">;
    "too_few_contracts": Phrase<never, "left" | "needed">;
    "no_dice": Phrase<never, "seat">;
    "white_die": () => string;
    "own_colour": Phrase<never, "seat">;
    "khan_order": () => string;
    "card_not_laid": Phrase<never, "name">;
    "card_used": Phrase<never, "name">;
    "beijing_order": () => string;
    "tile_not_taken": Phrase<never, "place">;
    "no_seat": Phrase<never, "most" | "text">;
    "no_move": () => string;
    "illegal_move": Phrase<never, "text" | "turn">;
    "illegal_roll": Phrase<never, "example" | "text" | "turn">;
    "out_of_turn": Phrase<never, "seat" | "text" | "turn">;
    "out_of_turn_roll": Phrase<never, "example" | "seat" | "text" | "turn">;
    "game_over": Phrase<never, "text">;
    "unnamed_card": Phrase<never, "key">;
    "misplaced_line": Phrase<never, "key">;
    "open_bracket": () => string;
    "long_text": Phrase<never, "key" | "most">;
    "not_drawn": Phrase<never, "text">;
  };
  misfits: {
    "over": Phrase<never, "move">;
    "no_move": Phrase<never, "move">;
    "roll_first": Phrase<never, "move" | "mover">;
    "other_roll": Phrase<never, "count" | "move" | "mover">;
    "not_asked": Phrase<never, "move">;
    "answer_first": Phrase<never, "move" | "mover">;
    "other_turn": Phrase<never, "move" | "mover" | "who">;
    "no_such_dice": Phrase<never, "dice" | "move" | "who">;
    "not_held": Phrase<never, "move" | "who">;
    "not_in_row": Phrase<never, "move" | "who">;
    "refused": Phrase<never, "move" | "reason" | "who">;
    "not_offered": Phrase<never, "move" | "who">;
  };
  faultKinds: {
    "character": Phrase<"n", never>;
    "income": Phrase<"n", never>;
    "tile": Phrase<"n", never>;
    "card": Phrase<"n", never>;
    "contract": Phrase<"n", never>;
    "starting": Phrase<"n", never>;
    "goal": Phrase<"n", never>;
    "pile": Phrase<"n", never>;
    "seat": Phrase<"n", never>;
    "town": Phrase<"n", never>;
    "city": Phrase<"n", never>;
    "place": Phrase<"n", never>;
    "post_place": Phrase<"n", never>;
    "item": Phrase<"n", never>;
    "space": Phrase<"n", never>;
    "figure": Phrase<"n", never>;
    "post": Phrase<"n", never>;
    "die": Phrase<"n", never>;
    "own_die": Phrase<"n", never>;
    "white_die": Phrase<"n", never>;
    "black_die": Phrase<"n", never>;
  };
  troubles: {
    "page": () => string;
    "retry": Phrase<"n", never>;
    "atLine": Phrase<never, "cause" | "line">;
    "inRecord": Phrase<never, "cause">;
  };
}

export const NAMES = {
  "language": "name locale apostrophe noBreakBefore noBreakAfter csvSeparator csvDecimal csvTruths csvMonths placeAliases",
  "boot": "outdated noScript",
  "places": "venezia alexandria moscow samarcanda karachi karakorum lan-zhou sumatra ormuz adana anxi kochi kashgar xian beijing oasis1 oasis2 oasis3 oasis4 oasis5 oasis6 oasis7 oasis8 oasis9 oasis10",
  "reachedPlaces": "oasis1 oasis2 oasis3 oasis4 oasis5 oasis6 oasis7 oasis8 oasis9 oasis10",
  "characters": "raschid matteo berke mercator kubilai polos wilhelm carpini",
  "powers": "raschid matteo berke mercator kubilai polos wilhelm carpini",
  "colours": "1 2 3 4",
  "spaces": "coins camel pepper silk gold bazaar khan contracts travel purse card",
  "amounts": "coin camel pepper silk gold vp good two_goods income any_income contract black_die move",
  "dice": "own w b",
  "bots": "random novice merchant explorer navigator master guest",
  "common": "home close cancel language loading failure reload forgetful credit licences",
  "home": "pitch playNow playNowLine learn learnLine setUp setUpLine analyse events opening plain running results more moreRunning waiting othersTurn lent paused won lost resume delete deleteTitle deleteAlone deleteInvited deleteWaiting deleteShared deleteRunning",
  "player": "title what show link secret paste pasteLine open noLink leaked replace replaceLine replaced adoptTitle adoptLine adopt adopted badKey",
  "wayBack": "title why oldKey nobody nameless played playedWith linkFor send welcome welcomeLine notForHost badLink",
  "site": "downloading starting kept keptLoosely offline needsServer download add added nothingNew foreignFile newerFile notSaved newer elsewhere playHere",
  "siteStorage": "full blocked",
  "siteStops": "elsewhere newer full unreadable download failed",
  "setup": "title playerCount players characters toDeal toDraft drafted whoPlays bot name nameWanted fee watchBots nobodyHere start moreOptions invite",
  "seatKinds": "human open bot",
  "seatKindLines": "human open",
  "botLines": "novice merchant explorer navigator master",
  "dealings": "random first draft chosen",
  "dealingLines": "random first draft chosen",
  "fees": "opponent bank",
  "feeLines": "opponent bank",
  "options": "draw_order goal_choice random_incomes hints",
  "optionLines": "draw_order goal_choice random_incomes hints",
  "lobby": "waiting invited started starts send invitation code copy copied notCopied loopback elsewhere trouble firewall otherAddress lostSeat rejoin rejoinLine yourName yourSeat join watch",
  "table": "title final mat parts round bonus or",
  "tabs": "actions map contracts players",
  "printed": "per or first anyIncome value titleAbove arabianSea bayOfBengal",
  "board": "map level offered placeBonus noRoom oneOrTwo special specialKnown specialNext taken posts figures goal wholeMap closer",
  "mat": "ifOver inAll total away noDice reroll adjust buy_black nth most postsLeft completed lacks lacksBag ready readyNow complete discard noContract showGoals hideGoals secretGoals nextStart",
  "whyNot": "main_action_done main_action_first too_few_dice own_colour fee occupied khan_full too_low row_empty no_step no_post fresh_post no_town no_completed lacks one_trade_only no_dice never_rolls already_bought no_black_dice takes allTooLow feeTooHigh tooFar answerFirst notNow",
  "waiting": "choose keep income roll compensation turn over",
  "asks": "yours action place placeValue placeMore dice moreDice value end completable forgotten choose keep good two_goods income discard pick pickMore place_bonus compensation trades journey freeJourney relocate remains",
  "sources": "contract town tile arrival round compensation",
  "moveTitles": "complete contract discard pick goals",
  "receipt": "fee feeToBank fare tolls free upToPlace upToSteps upToTrades enables blocks share mostPoints noPost starts stepsLeft toMove via from detour both placeBonus thenDiscard direct loses losesNothing cards needed roll draw round start goals",
  "buttons": "confirm end endAnyway stop go stay goOn trade back undo restart takeBack skip hint more fewer most trading",
  "hints": "best secret reveal",
  "tipTitles": "contract starting goal tile income row reroll adjust black special toll fee rounds next_start posts completed goals score",
  "tips": "contract contractWhen goal goals tile income cardUse perPip byValue byValues post completed trade times mix oneTrade eachTown coins row bazaar blue khan contracts travel next_start bonus purse reroll adjust black special toll fee rounds posts most score",
  "placeTips": "start oasis city town beijing",
  "itemTips": "coin camel good vp",
  "characterTips": "raschid matteo berke mercator kubilai polos wilhelm carpini",
  "deeds": "choose keep roll reroll rerolled adjust buyBlack getBlack coins bazaar khan contracts travel purse card pick discard draw drawUnseen complete reach post postThere relocate income compensation reward share",
  "paidDeeds": "reroll rerolled adjust buyBlack card complete reach",
  "log": "contract forced fee feeTo paid getting between handed replaced overdue tookBack organiser linkIssued linkOpened linkOpenedBy linkKept substituted journal since latest nothing round setUp income noIncome goTo",
  "session": "yourTurn over offline sending lent paused playOut answerNow answerKept changeAnswer seatGone seatReplaced botsAlone stop takeBack",
  "tutor": "practice name line strictness above better wasBetter loses lost retry show goOn failed",
  "takeBack": "title line verb",
  "menu": "menu speed preferences skipEnd skipEndLine sound notify notifyRefused atTable deedFor handOverFor handOverLine handOverLast freeOf freeLine reissueFor reissueLine reissueConfirm reissued handOverConfirm seatLink seatLinkOf seatLinkLine watchLink watchLinkLine study studyHelps fromRecord",
  "talk": "title unread empty message send longest notes notesLine saving again",
  "seatActions": "handOver free reissue",
  "speeds": "slow normal fast instant",
  "seatStates": "open here connected away bot",
  "clock": "used minutes hours days shortDays limit noLimit noLimitLine limitLine youHave has youAreLate isLate hurry",
  "alerts": "push pushLine noService unknownService due next away remind remindLine message yourTurn",
  "alertObstacles": "plainHttp homeScreen unsupported",
  "final": "wins places total provisional provisionalLine tie scores replay review rematch joinRematch boardAgain boardAgainLine sameBots against",
  "rivals": "bots friends",
  "scoreParts": "track goals beijing goods contracts coins",
  "scorePartLines": "track goals beijing goods contracts coins",
  "guide": "next playOn closed leave",
  "guideTitles": "welcome mat goals travel road arrived rival card end bazaar complete contracts pick fees coins bonus farewell",
  "guideSteps": "welcome mat goals travel road arrived rival card end bazaar complete contracts pick fees coins bonus farewell",
  "rules": "title short allCards allCardsLine part",
  "decks": "card tile income starting contract goal",
  "chapters": "aim round dice actions bonus journeys end characters screen",
  "prose": "aim round turns value colour fee neutral row card bonus contract journey town city posts goals end screen keys",
  "why": "close close-to-best contract starting-contract numbered-contract own-die white-die bought-die your-dice pair some-dice fee act-ends act-goes-on act-takes act-gets act-picks act-swaps act-completes act-pays-contract act-trades act-travels act-pays-way act-buys act-adjusts act-rerolls act-pays-fee act-no-post act-spends-journey act-for act-with-fee act-could-wait act-completes-and-steps act-steps act-picks-and-completes act-takes-and-completes act-pays-for-contracts act-uses-card-for act-uses-card act-pays-for act-places act-trades-for act-purse act-khan-and-completes for-contract for-both-contracts for-card for-journey for-step for-black-die for-the-space for-tolls for-fare for-fare-before-fee for-prize for-trade for-either fault-alone fault-leaves-short fault-lacks fault-no-dice fault-few-dice fault-low-dice fault-idle-camels fault-spares-camels fault-fee-later fault-khan-race fault-low-at-khan fault-passes fault-leaves-out fault-further fault-off-course fault-puts-off fault-puts-off-town fault-puts-off-contract fault-step-too-soon fault-paid-journey fault-beijing-race fault-tile-race fault-undelivered fault-buys-what-is-free fault-one-contract fault-leaves-ready fault-leaves-ready-to fault-passes-contract fault-leaves-contract fault-contract-race fault-no-contract fault-card-for-less fault-card-for-little fault-few-trades fault-card-race fault-goals-apart fault-goals-share fault-goals-tolls weak-no-fees weak-shares weak-sets-dice weak-fees fault-card-idle fault-settles weak-on-the-way weak-two-figures fault-runs-low fault-runs-out fault-one-die fault-last-black-die fault-last-khan fault-free-travel fault-travels-too-soon fault-discards fault-far fault-fee-for-coins fault-high-fee fault-last-coins fault-fee-not-free fault-needless-roll fault-rerolls-useful fault-discards-near fault-discards-ready fault-loses-die fault-wastes-step fault-goods-unneeded fault-late-coins fault-late-camels fault-hoards fault-poorer fault-purse fault-purse-not-coins fault-rerolls-high fault-rerolls-not-buys fault-high-die fault-spends-colourless fault-flat-space fault-caps fault-beijing-open fault-dear-dice fault-rerolls-for-purse fault-many-dice fault-three-dice fault-needs-other fault-journey-not-step do-take do-take-free do-khan do-visit-khan do-card do-collect do-use-card do-use-next do-trade do-purse do-pick do-swap do-complete do-keep-contract do-keep do-keep-dice do-same-with do-travel do-advance do-step-to do-reroll do-adjust do-buy-die do-reroll-at do-pick-and-complete do-trade-more do-keep-dice-for do-reach do-reach-in-two do-reach-and-step do-step-and-reach do-reach-by-contract do-reach-by do-save-dice do-hold-back do-complete-it do-complete-both do-buy-extra do-trade-at do-use-purse do-go-on-to do-buy-die-first do-travel-later do-travel-by when-this-round when-next-round prize prize-income prize-up-to prize-tile prize-trading-card prize-giving-card prize-card-by-posts prize-card-by-contracts prize-beijing prize-any-slot prize-goals prize-post prize-more-posts prize-most-contracts prize-any-income prize-step prize-goal idea-now idea-wins idea-then idea-goods-score idea-coins-score idea-starts-next-round idea-fee-on-travel idea-denies-contract idea-high-at-khan idea-goals idea-reroll idea-wins-near idea-wins-near-goal idea-helps idea-die-helps idea-extra-action idea-extra-actions idea-second-use idea-die-for-action idea-camels-buy-dice idea-camels-for-tolls idea-camels-for-contracts idea-row-asks idea-holds-step idea-holds-die idea-towards idea-first idea-before-fee power-sets-dice power-sets-dice-card power-sets-dice-trade power-white-die power-white-die-card power-no-fees power-shares power-shares-card power-beijing power-hops power-on-the-way power-two-figures setback-beijing setback-tile setback-card setback-contract setback-fee",
  "plans": "plan routes leg legOnward onward taken prospects inBeijing toBeijing inGames cost under over chance asGood completed leads noPost best own recorded expected explaining follow justEnd justStop compare comparison turn left right level advantages nothing",
  "review": "turnBack back forward turnForward play pause scrub move link stillRunning fileMove playOn playOnTitle playOnLine seenFrom retry youPlay against start roundShort thinking judged method flawless played better partly guided whose bot chanceChart swung luck others first next finish overview puzzles count findBetter judging same found stillLoses answer playBetter stepOn playOut",
  "reviewKinds": "draft goals income travel contracts cards bazaar dice",
  "summary": "won lost shared wonTie lostTie running noResult evenLuck luck work",
  "summaryParts": "track goals beijing goods contracts coins",
  "summaryTopics": "draft goals income travel contracts cards bazaar dice",
  "verdicts": "best inaccuracy mistake blunder",
  "analysis": "title short homeLine freshDeal players draft draftLine start chances points thinking longer stop method coachOff coachOn isOff isOver waits noMoves goesOn keeps variation promote deleteVariation deleteRest restore full rolls rolledThen die setDice rollAgain keepDice turnedUp otherCards whichCards useCards letBotsPlay stopBots botsLine name untitled uploaded mover readOnly keys saved saving notSaved saveFailed created copied shelf lines open more delete deleteTitle deleteLine openRecord chooseFile paste openText download downloadLine share notYours notYoursLine copyName deleteShort pruneLine comment commentOn commentLimit drawnAtRandom",
  "barWords": "chart bot pause cup die people",
  "knowing": "title worthsLine about little noBlackDie noTurn worthsMethod noCharacters charactersMethod distance unvisited unused used cardsMethod",
  "knowingTopics": "worths characters cards",
  "recording": "title pitch start mode modeLine short tapDice takeBackDie guessed nameCards rowPlace drawnBy refill withPoints unnamed correct whichTurn whichMove otherTurn ofSetup whichWrong whichRight beforeEnd itsCards correcting toLast corrected undoCorrection stopped waiting leaveOut players nameOf nameGoals goalsOf me meLine meQuestion meAnswer",
  "analysisPages": "coach review board lines log",
  "botSpans": "turn round game",
  "editor": "title pitch editPosition about undo when start later draft fourGoals order turnOf empty unknown taken choices gives takes givesItem takesItem search searchHint noMatch liesAt movedFrom clear skip putDie gaps gapsLine fill laid laidLine laterLine myGoals afresh cleared next done round toMove startPlayer nextStartPlayer blackDice specialUnseen automatic stock points completed addDie add remove inHand lying noDice figure figureNumber post posts beijingOrder diceOn whose spaceLine under notChosen moreFaults shuffle analyse play playTitle playLine feeQuestion feeLine",
  "fields": "card cards tiles incomes row under characters draft starting held completed goals turn seat place",
  "puzzles": "title one homeLine ownLine fromGames fromBots noMistakes mistakesLine allLine solved due nextReturns start goOn byTheme method noneLeft findBest findBetter chooseBetter youPlayed justEnded until isBack difficulty soFar skip reveal judging unjudged sendAgain best asGood nearEnough wasSolved tempting loses sameAction early answer returns retry next yours inGame all",
  "puzzleVerdicts": "right close wrong early",
  "shelves": "mistakes all travel cards tolls timing blocking contracts dice last_round",
  "themes": "travel cards tolls timing blocking contracts dice last_round",
  "lessons": "title one all intro allDone afterGuide count done tryIt again next toPuzzles method",
  "lessonTitles": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "lessonLines": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "lessonIdeas": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "lessonTasks": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "lessonMorals": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "lessonEvidence": "contracts incomes fees low_dice black_dice cards blocking beijing most_contracts goals characters",
  "characterPlans": "raschid matteo berke mercator kubilai polos wilhelm carpini",
  "characterEvidence": "raschid matteo berke mercator kubilai polos wilhelm carpini",
  "progress": "title loading reviewing paused empty level between below rung likely tooEarly needsUnaided noLadder leak needsGames costliest costliestTwo nowhere practise opponent challenge lossChart levelChart unaided marked mean estimate band game byKind byRound recent byCharacter byPlayers players wins outOf score loss few games against person lossATurn mistakes method",
  "lossKinds": "draft goals income travel contracts cards bazaar dice",
  "lossTopics": "draft goals income travel contracts cards bazaar dice",
  "helpMarks": "hint tutor study take_back partial provisional",
  "events": "events organise organiseLine eventName create missing missingLine gathering closed invitation projector export back joinLine joinToo yourName join youSit toTable youWait youRest sitOut comeBack round roundShort duplicateRound earlier sealed table settingUp progress over watch replay bot away toPlay members resting standings rank name points vp byBot scoring organiser tablesOf duplicate duplicateLine fill fillLine present noFit start lastRound waitForTables pickMember isThere reissueLine reissue substituteLine noSubstitute substitute toBotLine toBot leaveOut seatAgain remove close closeVerb closeLine closeRunning reissued relink relinkLine relinkVerb relinkSpent onlyLook whichRound paused pausedLine finish sealedEnd fixture notices earlierNotices rounds later youPlay seating atOnce atOnceLine howMany startSeveral finalTable finalDecides finalPlayed takeBack takeBackSeveral takeBackLine takeBackVerb correct correctTitle correctLine counts reason correctVerb corrected correctedMark",
  "notices": "relinked substituted taken_back corrected",
  "seatings": "mixed standings final",
  "seatingLines": "mixed standings final",
  "clubs": "kind anEvent aClub aClubLine clubName create missing yours members partOf invitationLine joinLine youAreIn youRest takeBreak events firstEvent noEvent newEvent signUp signUpLine season standings whichSeason games rating scoring pickMember leaveOut enterAgain remove newSeason newSeasonLine startSeason",
  "csv": "name rank points vp games wins rating corrected",
  "csvRound": "table seat place vp points",
  "refusals": "offline bad_request no_token bad_token not_your_turn not_allowed game_running round_running event_closed event_full club_full round_begun name_taken already_member no_cookie too_few_members hints_off wrong_origin not_found stale not_started table_full cannot_undo too_large illegal_move bad_record too_many_requests too_many_tables too_many_connections too_much_thinking too_much_stored too_many_messages damaged_table server_error coach_failed storage_failed",
  "recordFaults": "empty too_large not_text not_a_record newer_format unknown_line needs_format_2 missing_line repeated_line characters_and_draft late_header no_number not_a_pair not_amounts player_count unknown_fee unknown_name unknown_id repeated_name not_chosen left_out wrong_count too_many cards_in_city goal_count goals_unlike goals_half_known bad_amount long_name only_at_the_start pile_is_gone too_few_contracts no_dice white_die own_colour khan_order card_not_laid card_used beijing_order tile_not_taken no_seat no_move illegal_move illegal_roll out_of_turn out_of_turn_roll game_over unnamed_card misplaced_line open_bracket long_text not_drawn",
  "misfits": "over no_move roll_first other_roll not_asked answer_first other_turn no_such_dice not_held not_in_row refused not_offered",
  "faultKinds": "character income tile card contract starting goal pile seat town city place post_place item space figure post die own_die white_die black_die",
  "troubles": "page retry atLine inRecord"
};
