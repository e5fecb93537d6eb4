### English, which every other language follows. docs/contributors/languages.md says how to write in this file.

## This language

# Its own name for itself, in the list of languages.
language-name = English
# The locale whose plural forms, numbers, lists and dates it uses.
language-locale = en-GB
# The page shows this sign for each straight apostrophe in this file.
language-apostrophe = ’
# The signs that a line never starts with, and those that it never ends with.
language-noBreakBefore = %
language-noBreakAfter = {""}
# What its spreadsheets expect between cells, and before decimals.
language-csvSeparator = ,
language-csvDecimal = .
# Names that its spreadsheets would not read as text: a truth value, and the start of a month as in "May 4".
language-csvTruths = true false
language-csvMonths = jan feb mar apr may jun jul aug sep oct nov dec
# Other names that a typed record may use for places, each in one word and with the id of its place.
language-placeAliases = Hormuz=ormuz Peking=beijing

## Before the page starts

boot-outdated = This browser is too old for the game. It needs Chrome or Edge 111, Firefox 121, Safari 16.2 (iOS 16.2), or later.
boot-noScript = This game needs JavaScript. Allow it for this site, then reload.

## The game's things

# As on the map. A typed record may use these names too.
places-venezia = Venice
places-alexandria = Alexandria
places-moscow = Moscow
places-samarcanda = Samarkand
places-karachi = Karachi
places-karakorum = Karakorum
places-lan-zhou = Lanzhou
places-sumatra = Sumatra
places-ormuz = Ormuz
places-adana = Aden
places-anxi = Anxi
places-kochi = Kochi
places-kashgar = Kashgar
places-xian = Xi'an
places-beijing = Beijing
places-oasis1 = Dnieper oasis
places-oasis2 = Anatolian oasis
places-oasis3 = Persian oasis
places-oasis4 = Nile oasis
places-oasis5 = Pamir oasis
places-oasis6 = Ganges oasis
places-oasis7 = Gobi oasis
places-oasis8 = Ordos oasis
places-oasis9 = Manchurian oasis
places-oasis10 = Canton oasis

# An oasis as the object of "reaches", with its article. The other places keep their names.
reachedPlaces-oasis1 = the Dnieper oasis
reachedPlaces-oasis2 = the Anatolian oasis
reachedPlaces-oasis3 = the Persian oasis
reachedPlaces-oasis4 = the Nile oasis
reachedPlaces-oasis5 = the Pamir oasis
reachedPlaces-oasis6 = the Ganges oasis
reachedPlaces-oasis7 = the Gobi oasis
reachedPlaces-oasis8 = the Ordos oasis
reachedPlaces-oasis9 = the Manchurian oasis
reachedPlaces-oasis10 = the Canton oasis

characters-raschid = Raschid ad-Din Sinan
characters-matteo = Matteo Polo
characters-berke = Berke Khan
characters-mercator = Mercator ex Tabriz
characters-kubilai = Kubilai Khan
characters-polos = Niccolò and Marco Polo
characters-wilhelm = Wilhelm von Rubruk
characters-carpini = Johannes Carpini

powers-raschid = Chooses his dice's values
powers-matteo = White die, 1 contract a round
powers-berke = Never pays a fee
powers-mercator = Profits from others' shopping
powers-kubilai = Starts in Beijing
powers-polos = Two travellers
powers-wilhelm = A post at every step
powers-carpini = Hops from oasis to oasis

colours-1 = Blue
colours-2 = Yellow
colours-3 = Green
colours-4 = Red

spaces-coins = Coins
spaces-camel = Camels
spaces-pepper = Pepper
spaces-silk = Silk
spaces-gold = Gold
spaces-bazaar = Grand Bazaar
spaces-khan = Khan's favour
spaces-contracts = Contracts
spaces-travel = Travel
spaces-purse = Purse
spaces-card = City card

# These stand in lists, mostly as the object of "pay" or "receive".
amounts-coin =
    { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    }
amounts-camel =
    { $n ->
        [one] { $n } camel
       *[other] { $n } camels
    }
amounts-pepper = { $n } pepper
amounts-silk = { $n } silk
amounts-gold = { $n } gold
amounts-vp =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
amounts-good =
    { $n ->
        [one] { $n } good of your choice
       *[other] { $n } goods of your choice
    }
amounts-two_goods = { $n } different goods
amounts-income = the income of { $n } of your towns
amounts-any_income =
    { $n ->
        [one] the income of another town of your choice
       *[other] the income of other towns of your choice
    }
amounts-contract =
    { $n ->
        [one] { $n } contract from the special pile
       *[other] { $n } contracts from the special pile
    }
amounts-black_die =
    { $n ->
        [one] { $n } black die
       *[other] { $n } black dice
    }
amounts-move =
    { $n ->
        [one] { $n } free step
       *[other] { $n } free steps
    }

dice-own = die { $value }
dice-w = white die { $value }
dice-b = black die { $value }

bots-random = Drifter
bots-novice = Novice
bots-merchant = Merchant
bots-explorer = Explorer
bots-navigator = Navigator
bots-master = Master
bots-guest = Guest bot

## On every screen

common-home = Home
common-close = Close
common-cancel = Cancel
common-language = Language
common-loading = Setting the table…
common-failure = The caravan has stopped
common-reload = Reload
common-forgetful = This browser blocks the site's data, so a reload would lose your seat. Allow it, or keep the link under “My seat on another device” in the menu.
common-credit = The Voyages of Marco Polo is a game by Simone Luciani and Daniele Tascini, published by Hans im Glück. This is an unofficial adaptation, with its own artwork, and not endorsed by them.
common-licences = Licences

## Home page

home-pitch = Five dice, five rounds, and the long road from Venice to Beijing.
home-playNow = Play now
home-playNowLine = against a gentle opponent
home-learn = Learn to play
home-learnLine = A guided first game: five minutes
home-setUp = Set up a table
home-setUpLine = Friends, stronger bots, options
home-analyse = Analyse
home-events = Events
home-opening = Reading the record…
home-plain = The engine could not be compiled on this computer. The rules are the same, but the master is weaker, and the coach does not look ahead. The README, under Installing, says how to mend that.
home-running = Games in progress
home-results = Results
home-more = Older results
home-moreRunning = More games
home-waiting = Waiting for players
home-othersTurn = Others are playing
home-lent = A bot is playing for you
home-paused = Paused: a bot has your seat
home-won = Victory
home-lost = Defeat
home-resume = Resume
home-delete = Delete
home-deleteTitle = Delete this game?
home-deleteAlone = It will be gone for good.
home-deleteInvited = It will be gone for good, and its invitation will stop working.
home-deleteWaiting = Your seat is freed for somebody else. The other players keep the table.
home-deleteShared = It leaves your list for good. The other players keep it.
home-deleteRunning = You give up your seat for good. A bot takes it, so that the others can finish.

## My games on another device

player-title = My games on another device
player-what = You have no account here, but a secret key, which holds your games, results and analyses. Open its link on another device, and both have everything that either had.
player-show = Show my private link
player-link = My private link
player-secret = Keep it to yourself: whoever opens it plays all your seats and sees your goals.
player-paste = Paste a private link
player-pasteLine = Do links open somewhere else, as they do for an app on an iPhone's Home Screen? Copy your link there, and paste it here.
player-open = Open
player-noLink = That is not a link to this game. Copy all of it, with what follows the #.
player-leaked = Has somebody else seen it?
player-replace = Replace my key
player-replaceLine = This device keeps everything. The old link, and the links to your seats, stop working. Your other devices will need the new link.
player-replaced = Your key has been replaced.
player-adoptTitle = Is this your own link?
player-adoptLine = This link joins two devices for good: each gets all the games of the other, goals included. Go on only if it comes from a device of your own.
player-adopt = Yes, bring my games here
player-adopted = Your games are on this device too.
player-badKey = This link no longer works, or was not copied whole. Show it again on your other device.
wayBack-title = Send friends their way back in
wayBack-why = When the shared address changes, your friends' browsers no longer know them. Send each their own link, and they have all their games again.
wayBack-oldKey = This page opens only on the computer that runs the game, by the link that it printed at its latest start.
wayBack-nobody = Nobody else has sat at a table with other people here yet.
wayBack-nameless = A player with no name
wayBack-played = Last played on { $day }
wayBack-playedWith = Last played on { $day }, with { $rivals }
wayBack-linkFor = The way back for { $who }
wayBack-send = Send this to { $who } alone, and do not open it yourself: whoever does gets all their games, goals included.
wayBack-welcome = Welcome back
wayBack-welcomeLine = The game has a new address. If your host made this link for you, it brings all your games to this device. The tables where you are playing are told.
wayBack-notForHost = This link is for your friend's device, not for the computer that runs the game.
wayBack-badLink = This link no longer works, or was not copied whole. Ask your host for another.

## With no server

site-downloading = Loading the game: { $share }
site-starting = Starting the game…
site-kept = Your games are kept in this browser.
site-keptLoosely = Your games are kept in this browser, but it may clear them, as when space runs short. To be safe, install the game or download them now and then.
site-offline = You can also play with no network.
site-needsServer = Friends on other devices, events and alerts need a server: the project's README shows how to start one.
site-download = Download my games
site-add = Add downloaded games
site-added =
    { $n ->
        [one] { $n } game or analysis was added.
       *[other] { $n } games and analyses were added.
    }
site-nothingNew = Every game in that file is already here.
site-foreignFile = That file is not from “Download my games”, or it is damaged. Nothing was changed.
site-newerFile = That file is from a newer version of the game. Reload this page with a network, then try again.
site-notSaved = This browser could not save that, so nothing was changed. Free some space, then try again.
site-newer = A new version is ready. It starts the next time you open the game.
site-elsewhere = Open in another tab
site-playHere = Play here
siteStorage-full = This browser has no room left, so no move can be saved. Free some space on this device, then reload.
siteStorage-blocked = This browser blocks the site's data, so your games will be lost when this tab is closed or reloaded. Allow it, or download them before you leave.
siteStops-elsewhere = The game runs in one tab at a time. Every move that you made here is saved.
siteStops-newer = Your games were saved by a newer version of the game, and are left as they are. Reload this page with a network.
siteStops-full = This browser has no room left for your games. Free some space on this device, then reload.
siteStops-unreadable = This browser could not read your games, which are left as they are. Reload, or restart the browser.
siteStops-download = The game could not be downloaded. Check your connection, then reload.
siteStops-failed = The game's engine has stopped, perhaps for lack of memory. Close other tabs, then reload. If it never starts, update this browser.

## Setting up a table

setup-title = A new table
setup-playerCount = Number of players
setup-players = { $n } players
setup-characters = Characters
setup-toDeal = A character at random
setup-toDraft = Chooses at the table
setup-drafted = Characters by draft
setup-whoPlays = Who plays
setup-bot = Strength of the bot
setup-name = Name
setup-nameWanted = Name (optional)
setup-fee = Fee rule
setup-watchBots = Watch the bots
setup-nobodyHere = Set one seat to “Here”: that is you.
setup-start = Start the game
setup-moreOptions = More options
setup-invite = Create and invite

seatKinds-human = Here
seatKinds-open = Invited
seatKinds-bot = Bot

seatKindLines-human = Plays at this screen. Several people can share it.
seatKindLines-open = A friend, on their own device. You get a link to send.

botLines-novice = Still learning the roads
botLines-merchant = Sound, but short-sighted
botLines-explorer = Plans ahead, and slips at times
botLines-navigator = Strong, and seldom slips
botLines-master = The strongest. Never cheats

dealings-random = Random characters
dealings-first = First game
dealings-draft = Draft
dealings-chosen = Chosen

dealingLines-random = Each player is dealt a character.
dealingLines-first = The characters advised for a first game.
dealingLines-draft = Characters are picked at the table, last seat first.
dealingLines-chosen = Give each seat its character below.

fees-opponent = Fees go to the rival
fees-bank = Fees go to the bank

feeLines-opponent = To whoever was there before you
feeLines-bank = As in the published rulebook

options-draw_order = Draw who starts
options-goal_choice = Choice of goals
options-random_incomes = Random incomes
options-hints = Hints

optionLines-draw_order = Seats and colours go by lot
optionLines-goal_choice = See four goal cards, keep two
optionLines-random_incomes = The towns' tiles are shuffled
optionLines-hints = The coach suggests a turn if asked

## Waiting for players

lobby-waiting =
    { $n ->
        [one] Waiting for { $n } traveller
       *[other] Waiting for { $n } travellers
    }
lobby-invited = A seat awaits you
lobby-started = Every seat is taken
lobby-starts = The game starts once every seat is taken.
lobby-send = Send this invitation to your friends. Each takes a free seat, and needs no account.
lobby-invitation = Invitation link
lobby-code = The link as a QR code
lobby-copy = Copy
lobby-copied = Link copied.
lobby-notCopied = The browser does not let the page copy. The link is selected: copy it yourself.
lobby-loopback = For now, only this computer can open this link. To let in phones and computers on your network, stop the program, and start it again with this after its command. Your games are kept. { $command }
lobby-elsewhere = For friends in other homes, start it with this instead. { $command }
lobby-trouble = The link does not open?
lobby-firewall = The other device must be on the same network as the computer that runs the game, and that computer's firewall must let Python in. On Windows, the network must also be marked as private.
lobby-otherAddress = That computer has several addresses. Try another:
lobby-lostSeat = Is one of them yours, taken in another app or browser? Ask the host for a new link: it is in the table's menu. Or, where you sat down, open “My games on another device” on the home page.
lobby-rejoin = Back to your seat
lobby-rejoinLine = This link was made for a player who had lost their seat. If you take it, you see that seat's goals, and everybody at the table is told.
lobby-yourName = Your name
lobby-yourSeat = Your seat
lobby-join = Take the seat
lobby-watch = Just watch

## The table

table-title = The Voyages of Marco Polo
table-final = Cannot be undone
table-mat = Your pieces
table-parts = Parts of the table
table-round = Round
table-bonus = Bonus
table-or = or

tabs-actions = Actions
tabs-map = Map
tabs-contracts = Contracts
tabs-players = Players

## The table: printed on the components

printed-per = per
printed-or = or
printed-first = 1st
printed-anyIncome = any town
printed-value = value { $value }
printed-titleAbove = The Voyages of
printed-arabianSea = Arabian Sea
printed-bayOfBengal = Bay of Bengal

## The table: map and action spaces

board-map = Map
board-level = { $row }, level { $n }
board-offered = Place { $n } of the row. { $text }
board-placeBonus =
    { $n ->
        [one] Comes with { $n } coin or { $n } camel.
       *[other] Comes with { $n } coins or { $n } camels.
    }
board-noRoom = To take it, you must discard one of yours.
board-oneOrTwo = 1 or 2
board-special = Special pile
board-specialKnown = { $unseen } unseen on top, then { $known } that everybody has seen.
board-specialNext = On top: { $text }
board-taken = { $space }, dice of { $who }
board-posts = trading posts: { $who }
board-figures = travellers: { $who }
board-goal = one of your goals
board-wholeMap = Whole map
board-closer = Closer

## The table: the players' mats

mat-ifOver = { $points } if the game ended now
mat-inAll = { $points } in all
mat-total = If the game ended now: { $points }
mat-away = away
mat-noDice = No dice left this round
mat-reroll = Reroll
mat-adjust = Die ±1
mat-buy_black = Black die
mat-nth = { $n }th
mat-most = most
mat-postsLeft =
    { $n ->
        [one] { $n } trading post left
       *[other] { $n } trading posts left
    }
mat-completed =
    { $n ->
        [one] { $n } contract completed
       *[other] { $n } contracts completed
    }
# A heading before icons. It is left out where there is no room.
mat-lacks = Lacks
mat-lacksBag = Lacks { $bag }
mat-ready = ready
mat-readyNow = Ready
mat-complete = Complete it
mat-discard = Discard
mat-noContract = Room for a contract
mat-showGoals = Show my goals
mat-hideGoals = Hide my goals
mat-secretGoals = Secret goals
mat-nextStart = { $who } would start the next round.

## The table: why a move is not possible

whyNot-main_action_done = One main action a turn
whyNot-main_action_first = Place dice first
whyNot-too_few_dice =
    { $n ->
        [one] Needs { $n } die
       *[other] Needs { $n } dice
    }
whyNot-own_colour = Your colour is already here
whyNot-fee = Fee: { $lacks } short
whyNot-occupied = Already used this round
whyNot-khan_full = All four slots are taken
whyNot-too_low = Needs a die of at least { $n }
whyNot-row_empty = No contract is left in the row
whyNot-no_step = { $lacks } short for the first step
whyNot-no_post = Needs your trading post in { $city }
whyNot-fresh_post = Your post in { $city } opens next turn
whyNot-no_town = Needs your trading post in a town
whyNot-no_completed = Needs a completed contract
whyNot-lacks = You are { $lacks } short
whyNot-one_trade_only = Only one kind of trade
whyNot-no_dice = You have no dice left
whyNot-never_rolls = Raschid sets his dice as he likes
whyNot-already_bought = One black die a turn
whyNot-no_black_dice = No black die is left this round
whyNot-takes =
    { $n ->
        [one] Takes just { $n } die
       *[other] Takes just { $n } dice
    }
whyNot-allTooLow = Needs { $dice } dice of at least { $n }
whyNot-feeTooHigh = You cannot pay the fee
whyNot-tooFar = Too far, or too dear
whyNot-answerFirst = Finish your current choice first
whyNot-notNow = Not now

## The table: the prompt

waiting-choose = { $who } is choosing a character…
waiting-keep = { $who } is choosing goals…
waiting-income = { $who } is taking income…
waiting-roll = { $who } is rolling…
waiting-compensation = { $who } is making up for low dice…
waiting-turn = { $who } is playing…
waiting-over = The game is over.

asks-yours = Your turn.
asks-action = Pick dice, then a space.
asks-place = Place { $dice } on a lit space.
asks-placeValue = Place { $dice } (value { $n }) on a lit space.
asks-placeMore = No space takes just { $dice }.
asks-dice =
    { $n ->
        [one] Pick { $n } die.
       *[other] Pick { $n } dice.
    }
asks-moreDice =
    { $n ->
        [one] Pick { $n } more die.
       *[other] Pick { $n } more dice.
    }
asks-value = Which value?
asks-end = End your turn, or take a bonus action.
asks-completable = You can complete a contract.
asks-forgotten = Last turn of the round: you can still complete a contract!
asks-choose = Choose your character.
asks-keep = Keep 2 of these 4 goals: their places show on the map.
asks-good = Choose 1 good.
asks-two_goods = Choose 2 different goods.
asks-income = Which town's income?
asks-discard = You hold { $held } contracts: discard one.
asks-pick = Take a lit contract.
asks-pickMore = Take a second contract, or stop.
asks-place_bonus = Take this place's bonus.
asks-compensation = Your dice are { $n } short of { $sum }: take coins or camels.
asks-trades =
    { $n ->
        [one] Up to { $n } trade
       *[other] Up to { $n } trades
    }
asks-journey =
    { $n ->
        [one] Up to { $n } step: choose a place on the map.
       *[other] Up to { $n } steps: choose a place on the map.
    }
asks-freeJourney =
    { $n ->
        [one] { $n } free step: choose a place on the map.
       *[other] { $n } free steps: choose a place on the map.
    }
asks-relocate = Which post moves to { $place }?
asks-remains = Then { $bag }

sources-contract = Contract completed
sources-town = Income of { $town }
sources-tile = Bonus tile
sources-arrival = On arrival
sources-round = Income
sources-compensation = Low roll

moveTitles-complete = Complete the contract
moveTitles-contract = Contract
moveTitles-discard = Discard this contract
moveTitles-pick = Take this contract
moveTitles-goals = Goals

receipt-fee = Fee { $coins } to { $who }
receipt-feeToBank = Fee { $coins } to the bank
receipt-fare =
    { $n ->
        [one] { $n } step { $coins }
       *[other] { $n } steps { $coins }
    }
receipt-tolls = Tolls { $bag }
receipt-free = free
receipt-upToPlace = 1 or 2, up to place { $n }
receipt-upToSteps =
    { $n ->
        [one] up to { $n } step
       *[other] up to { $n } steps
    }
receipt-upToTrades =
    { $n ->
        [one] up to { $n } trade
       *[other] up to { $n } trades
    }
receipt-enables = You can then complete a contract.
receipt-blocks = blocks { $who }
receipt-share = { $who } gets { $bag }
receipt-mostPoints = { $n } places, up to { $points }
receipt-noPost = No new post here.
receipt-starts = You would start round { $n }.
receipt-stepsLeft =
    { $n ->
        [one] { $n } step left.
       *[other] { $n } steps left.
    }
receipt-toMove =
    { $n ->
        [one] { $n } post must move
       *[other] { $n } posts must move
    }
receipt-via = Via { $place }
receipt-from = From { $place }
receipt-detour = Detour via { $places }
receipt-both = Both figures
receipt-placeBonus = { $coins } or { $camels }
receipt-thenDiscard = You will discard one of yours.
receipt-direct = Direct
receipt-loses = loses { $things }
receipt-losesNothing = loses nothing
receipt-cards =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
receipt-needed = { $n } needed
receipt-roll = Rolls a die: no undo
receipt-draw = Draws a contract: no undo
receipt-round = Ends the round: no undo
receipt-start = Starts the game: no undo
receipt-goals = No undo

buttons-confirm = Confirm
buttons-end = End turn
buttons-endAnyway = End anyway
buttons-stop = Stop here
buttons-go = Set off
buttons-stay = Stay here
buttons-goOn = Continue
buttons-trade = Trade
buttons-back = Back
buttons-undo = Undo
buttons-restart = Restart my turn
buttons-takeBack = Take back my turn
buttons-skip = Skip
buttons-hint = Hint
buttons-more = One more: { $what }
buttons-fewer = One fewer: { $what }
buttons-most = Max
buttons-trading = { $pay } for { $get }

hints-best = The coach's choice
hints-secret = The coach plays for your goals, so its advice would give them away.
hints-reveal = Show it, and my goals

## The table: tooltips

tipTitles-contract = Contract
tipTitles-starting = Starting contract
tipTitles-goal = Goal card
tipTitles-tile = Bonus tile
tipTitles-income = Income tile
tipTitles-row = Grand Bazaar: { $row }
tipTitles-reroll = Reroll
tipTitles-adjust = Adjust a die
tipTitles-black = Black die
tipTitles-special = Special pile
tipTitles-toll = Toll
tipTitles-fee = Fee
tipTitles-rounds = Rounds
tipTitles-next_start = Next start player
tipTitles-posts = Trading posts left
tipTitles-completed = Completed contracts
tipTitles-goals = Goal places
tipTitles-score = If the game ended now

tips-contract = Hand in { $cost } to receive { $reward }.
tips-contractWhen = Completing it takes no die: do it before or after your action.
tips-goal = Worth { $n } points at the end if you have a trading post in both { $first } and { $second }.
tips-goals = Reaching 1, 2, 3 or 4 different places of your two secret goal cards adds { $points } points at the end.
tips-tile = The first player to place a trading post in this city receives { $reward }.
tips-income = A trading post in this town brings { $reward }, at once and at the start of every round.
tips-cardUse = Takes 1 die a round. You need a trading post in its city, placed before this turn.
tips-perPip = Receive { $reward } times the die's value.
tips-byValue = With a { $value }: { $reward }.
tips-byValues = With { $from } to { $to }: { $reward }.
tips-post = Receive { $reward } for each of your trading posts on the map, counting at most the die's value.
tips-completed = Receive { $reward } for each contract you have completed, counting at most the die's value.
tips-trade = Pay { $pay } for { $get }.
tips-times = × means: up to as many times as the die's value.
tips-mix = You may mix these trades.
tips-oneTrade = Choose one of the two trades.
tips-eachTown = Each town pays only once.
tips-coins = Place 1 die of any value: { $reward }.
tips-row =
    { $n ->
        [one] Place { $n } die, and take any reward of this row up to its value.
       *[other] Place { $n } dice, and take any reward of this row up to the lowest of them.
    }
tips-bazaar = Each row sells one kind of thing, for 1, 2 or 3 dice. The lowest die says how far along you may take.
tips-blue = A blue space can be used again, for a fee, but only once a round with dice of your colour.
tips-khan = Place 1 die, at least as high as the one before it: { $reward }. No fee.
tips-contracts = Place 1 die, and take 1 or 2 contracts from the places up to its value. You can hold { $held }.
tips-travel = Place 2 dice: the lower is how many steps you may make. The fare for 1 to 6 steps is { $fares } coins, plus the tolls.
tips-next_start = The last player to use the travel space starts the next round.
tips-bonus = A bonus action: it comes on top of your main action.
tips-purse = Give up 1 die for { $reward }.
tips-reroll = Pay { $price } to roll one of your dice again.
tips-adjust = Pay { $price } to turn one of your dice up or down by 1.
tips-black = Once a turn, pay { $price } for one more die this round. It has no colour, so it can go where you already are.
tips-special = Rewards draw from its top, and it refills an empty row. Discarded contracts go under it.
tips-toll = Paid each time you take this route, on free steps too.
tips-fee = Using an occupied blue space costs as many coins as your lowest die.
tips-rounds = The game lasts five rounds. A round ends when nobody has dice left.
tips-posts = Placing your 8th trading post scores { $eighth } points, and your 9th { $ninth }.
tips-most = Whoever has completed the most contracts at the end scores { $vp } points.
tips-score = Points so far, with coins, Beijing, goods and the most contracts. It counts only the goals that you can see.

placeTips-start = Where journeys begin. It takes no trading posts.
placeTips-oasis = A stop on the way. It takes no trading posts.
placeTips-city = End a journey in this city to place a trading post, which lets you use its cards.
placeTips-town = End a journey in this town to place a trading post, which brings its income every round.
placeTips-beijing = Trading posts here score { $points } points at the end, in order of arrival, and 1 point for every { $n } goods left.

itemTips-coin = Coins pay for fees and journeys. Every { $n } left at the end score 1 point.
itemTips-camel = Camels pay for contracts and tolls, and to change your dice.
itemTips-good = Pepper, silk and gold are the three goods. Contracts and city cards ask for them.
itemTips-vp = Victory points: the most wins.

characterTips-raschid = He never rolls: he sets each die to the value he likes as he places it.
characterTips-matteo = Each round he has a sixth die, the white one, and draws a contract from the special pile.
characterTips-berke = He pays no fee on occupied spaces.
characterTips-mercator = When a rival uses a Bazaar row, he gets { $n } of its kind. With up to { $khanPlayers } players, also { $khan } when one visits the Khan; with { $coinsPlayers }, also { $coins } when the other takes coins.
characterTips-kubilai = He starts in Beijing, with a trading post already on its { $vp }-point slot.
characterTips-polos = They have two figures, which share a journey's steps, and get { $income } each round.
characterTips-wilhelm = He leaves a trading post in every town and city he passes through. He has { $n }, and the last scores { $vp } more points.
characterTips-carpini = One step takes him from any oasis to any other, with no toll. He gets { $income } each round.

## The table: the log

# Sentences without their full stop. $who is left out when it is the same player as in the sentence before.
# Dice and amounts are icons. For a screen reader they are words, the dice in brackets.
deeds-choose = { $who } chooses { $character }
deeds-keep = { $who } keeps two goal cards
deeds-roll = { $who } rolls { $dice }
deeds-reroll = { $who } rerolls { $die }
deeds-rerolled = { $who } rerolls { $die } to { $to }
deeds-adjust = { $who } turns { $die } to { $to }
deeds-buyBlack = { $who } buys { $die }
deeds-getBlack = { $who } receives { $die }
deeds-coins = { $who } takes coins { $dice }
deeds-bazaar = { $who } goes to the Bazaar { $dice }
deeds-khan = { $who } visits the Khan { $dice }
deeds-contracts = { $who } goes to the contracts { $dice }
deeds-travel = { $who } travels { $dice }
deeds-purse = { $who } uses the purse { $dice }
deeds-card = { $who } uses a card in { $city } { $dice }
deeds-pick = { $who } takes { $contract }
deeds-discard = { $who } discards { $contract }
deeds-draw = { $who } draws { $contract }
deeds-drawUnseen = { $who } draws a contract
deeds-complete = { $who } completes a contract
deeds-reach = { $who } reaches { $place }
deeds-post = { $who } opens a post in { $place }
deeds-postThere = { $who } opens a post there
deeds-relocate = { $who } moves the post at { $from } to { $place }
deeds-income = { $who } collects income
deeds-compensation = { $who } is compensated for low dice
deeds-reward = { $who } takes a reward
deeds-share = { $who } takes a share

# The same deeds, when they cost something.
paidDeeds-reroll = { $who } rerolls { $die } for { $price }
paidDeeds-rerolled = { $who } rerolls { $die } to { $to } for { $price }
paidDeeds-adjust = { $who } turns { $die } to { $to } for { $price }
paidDeeds-buyBlack = { $who } buys { $die } for { $price }
paidDeeds-card = { $who } uses a card in { $city } { $dice } for { $price }
paidDeeds-complete = { $who } completes a contract for { $price }
paidDeeds-reach = { $who } reaches { $place } for { $price }

# The object of deeds-pick, deeds-discard and deeds-draw.
log-contract = a contract { $points }
# These four remarks follow a deed.
log-forced = (no other choice)
log-fee = (fee { $fee })
log-feeTo = (fee { $fee } to { $who })
log-paid = (pays { $price })
# A deed and what it brought, for a screen reader.
log-getting = { $deed }: { $bag }
# Between two deeds of one player.
log-between = ;
log-handed = { $who } lets a bot play ({ $bot }).
log-replaced = { $host } has a bot ({ $bot }) play for { $who }.
log-overdue = { $who } is out of time: { $host } has a bot ({ $bot }) play this turn.
log-tookBack = { $who } is back at the table.
# Stands for $host in the sentences about seats, where it is always the subject.
log-organiser = The organiser
log-linkIssued = { $host } makes a new link for { $who }. The old one stops working.
log-linkOpened = The new link for { $who } is opened on a device, which now sees that seat's goals.
log-linkOpenedBy = { $host } opens the new link for { $who }, and now sees that seat's goals.
log-linkKept = This seat is held by whoever opened the new link for { $who } before this game.
log-substituted = The organiser gives this seat to { $who }, in place of a member who is away.
log-journal = Log
log-since = Since your last turn
log-latest = Latest turns
log-nothing = Nothing new.
log-round = Round { $n }
log-setUp = Set-up
log-income = Round { $n }: income
log-noIncome = none
log-goTo = Go to move { $n }

## The table: notices and the tutor

session-yourTurn = Your turn
session-over = Game over
session-offline = Offline. Trying to reconnect…
session-sending = Sending your move…
session-lent = A bot ({ $bot }) is playing for { $who }.
session-paused = The game waits: no person is playing.
session-playOut = Let the bots finish
session-answerNow = { $who } is choosing. You can answer now too.
session-answerKept = Your answer is kept for your turn.
session-changeAnswer = Change
session-seatGone = This device no longer has a seat here: it was given up, freed, or has a new link.
session-seatReplaced = While you were away, somebody took your seat with a new link, so you are only watching. Ask the host for a new link to get it back.
session-botsAlone = Only bots are playing at your table.
session-stop = Stop and delete the game
session-takeBack = Take my seat back

tutor-practice = Practice
tutor-name = Tutor
tutor-line = Speaks up before you end a poor turn
tutor-strictness = When the tutor speaks
tutor-above = Over { $n } points lost
tutor-better = There is something better
tutor-wasBetter = There was something better
tutor-loses = This turn loses about { $n } points.
tutor-lost = Your last turn lost about { $n } points.
tutor-retry = Try again
tutor-show = Show me
tutor-goOn = Go on
tutor-failed = The tutor could not check this turn.


takeBack-title = Take back your turn?
takeBack-line = The game goes back to the start of your latest turn. The same dice and cards will come again, and this game will not count towards your level.
takeBack-verb = Take it back

## The table: the menu

menu-menu = Menu
menu-speed = Speed of others' turns
menu-preferences = Preferences
menu-skipEnd = End my turn by itself
menu-skipEndLine = When only purse, reroll and adjust remain.
menu-sound = Chime on my turn
menu-notify = Notify me on my turn
menu-notifyRefused = The browser blocks notifications for this site. Allow them in its settings.
menu-atTable = At this table
menu-deedFor = { $deed }: { $who }
menu-handOverFor = A bot for { $who }
menu-handOverLine = The player can take the seat back at any time.
menu-handOverLast = No person will be playing, so the game waits until somebody takes their seat back, or has the bots finish it.
menu-freeOf = Free the seat of { $who }?
menu-freeLine = Anybody who has the invitation can then take it.
menu-reissueFor = New link for { $who }
menu-reissueLine = For a player who has lost their seat. Its old link stops working, but they keep the seat until the new one is opened. Everybody is told, now and whenever the new link is opened.
menu-reissueConfirm = Make the link
menu-reissued = Send this to { $who } alone: whoever opens it plays that seat and sees its goals.
talk-title = Table talk
talk-unread =
    { $n ->
        [one] Table talk: { $n } new message
       *[other] Table talk: { $n } new messages
    }
talk-empty = Nobody has written yet. Only the players at this table can read and write here.
talk-message = Your message
talk-send = Send
talk-longest = A message can have { $n } characters at most.
talk-notes = My notes
talk-notesLine = No other player sees these notes. They are saved with the game, up to { $n } characters.
talk-saving = Saving…
talk-again = Try again
menu-handOverConfirm = Hand over the seat
menu-seatLink = My seat on another device
menu-seatLinkOf = Private link: { $who }
menu-seatLinkLine = Keep this link to yourself: whoever opens it plays in your place and sees your goals.
menu-watchLink = Link for spectators
menu-watchLinkLine = Spectators see the game live, and nobody's goals.
menu-study = Replay and review
menu-studyHelps = If you open it before the end, this game will not count towards your level.
menu-fromRecord = This game was started from a record: its maker may know the deal.

seatActions-handOver = Let a bot play
seatActions-free = Free the seat
seatActions-reissue = New link

speeds-slow = Slow
speeds-normal = Normal
speeds-fast = Fast
speeds-instant = At once

seatStates-open = Free seat
seatStates-here = At this screen
seatStates-connected = Connected
seatStates-away = Not connected
seatStates-bot = Bot: { $bot }

## The table: clocks

clock-used = Time used
clock-minutes = { $n } min
clock-hours = { $n } h
clock-days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
clock-shortDays = { $n } d
clock-limit = Time for a turn
clock-noLimit = No limit
clock-noLimitLine = A turn may take any time.
clock-limitLine = After { $time }, any other player can have a bot play that turn.
clock-youHave = You have { $time } for this turn.
clock-has = { $who } has { $time } for this turn.
clock-youAreLate = Time is up: the others can have a bot play this turn.
clock-isLate = { $who } is out of time.
clock-hurry = Have a bot play this turn

## Alerts

alerts-push = Alert me with the page closed
alerts-pushLine = Once a turn, for all your games, on this device.
alerts-noService = The browser cannot reach its notification service. A private window has none.
alerts-unknownService = This server does not know this browser's notification service. Try another browser.
alerts-due =
    { $n ->
        [one] { $n } other game waits for you
       *[other] { $n } other games wait for you
    }
alerts-next = Next game
alerts-away = The next player is away
alerts-remind = Send a reminder
alerts-remindLine = Send this to { $who }, by any app. It holds no secret.
alerts-message = Message
alerts-yourTurn = { $who }, it's your turn in Marco Polo:

alertObstacles-plainHttp = Nobody can be alerted with the page closed: browsers allow that only at an https:// address.
alertObstacles-homeScreen = To be alerted with the page closed, add it to your Home Screen (in the Share menu) and open it from there. This needs iOS 16.4.
alertObstacles-unsupported = This browser cannot alert you with the page closed.

## The final score

final-wins =
    { $n ->
        [one] { $who } wins!
       *[other] { $who } win!
    }
final-places =
    { $n ->
        [one] { $n } place
       *[other] { $n } places
    }
final-total = Total
final-provisional = Provisional result
final-provisionalLine = Nobody wins until everybody's goals are named.
final-tie = A tie goes to the most camels, and is shared after that.
final-scores = Scores
final-replay = Replay
final-review = Review
final-rematch = Rematch
final-joinRematch = Join the rematch
final-boardAgain = This board again
final-boardAgainLine = The same map, cards and first contracts. Goals, later contracts and dice are new.
final-sameBots = The same bots, unless you pick one.
final-against = Opponents

rivals-bots = Against bots
rivals-friends = Invite people

scoreParts-track = In play
scoreParts-goals = Goals
scoreParts-beijing = Beijing
scoreParts-goods = Goods
scoreParts-contracts = Contracts
scoreParts-coins = Coins

scorePartLines-track = contracts, cards and posts
scorePartLines-goals = cards met, and places reached
scorePartLines-beijing = { $points } by order of arrival
scorePartLines-goods = 1 for { $goods }, with a post in Beijing
scorePartLines-contracts = { $vp } for the most completed
scorePartLines-coins = 1 for every { $coins }

## Learn to play

guide-next = Next
guide-playOn = Play on
guide-closed = Not at this step
guide-leave = Leave the guide

guideTitles-welcome = Welcome to Venice
guideTitles-mat = Your dice
guideTitles-goals = Your secret goals
guideTitles-travel = 1. Set out
guideTitles-road = 1. Set out
guideTitles-arrived = Your first trading post
guideTitles-rival = Your rival plays
guideTitles-card = 2. Use the city
guideTitles-end = Well done
guideTitles-bazaar = 3. Buy goods
guideTitles-complete = 4. Complete the contract
guideTitles-contracts = 5. Take new contracts
guideTitles-pick = 5. Take new contracts
guideTitles-fees = Busy spaces
guideTitles-coins = Short of coins?
guideTitles-bonus = Camels mend bad luck
guideTitles-farewell = On to Beijing

guideSteps-welcome = You are Blue, a merchant. In five rounds, score more points than your rival, by completing contracts and by travelling east. We will play the first round together.
guideSteps-mat = Each turn, you place 1, 2 or 3 of your dice on one action. The lowest die placed sets its strength. The round ends when nobody has dice left.
guideSteps-goals = Your two goal cards name four places, flagged on the map. Reaching them scores at the end. Alexandria is one, and it is a single step from Venice.
guideSteps-travel = Select two dice (the 2 and the 3 will do), then the Travel space. Choose Alexandria on the map and confirm with the gold button. One step has a fare of { $fare }; longer journeys cost more.
guideSteps-road = Choose Alexandria on the map, then confirm with the gold button.
guideSteps-arrived = You leave a post where your journey ends. And being first here earned the city's bonus: a black die, extra for this round. Now end your turn.
guideSteps-rival = Turns alternate, one action each. Watch where the dice go: the log keeps what you miss.
guideSteps-card = Your post lets you use Alexandria's card. It pays 2 coins for each pip: select a high die, then the card. Small towns have no card, but pay an income every round.
guideSteps-end = End your turn with the gold button. Until then you can undo, though never past a roll or a draw.
guideSteps-bazaar = Your contract lacks 2 silk. Silk takes two dice at the Grand Bazaar: select two, then a lit square in the silk row. The lower of the two limits how much you get.
guideSteps-complete = You now have all that it asks for. Select the contract to hand in the goods and score. This takes no die.
guideSteps-contracts = Contracts are your steadiest points. Place your last die on Contracts, and take one or two: its value says how far along the row you may reach.
guideSteps-pick = Take one or two of the lit contracts. Each shows its cost above and its reward below. You can hold { $held }.
guideSteps-fees = Your colour goes on each space once a round. A blue space that a rival has used costs a fee, the value of your lowest die. But each character bends a rule, and yours, Berke, never pays it.
guideSteps-coins = Fares and fees take coins. The Coins space gives { $coins } for any die. The purse, among the bonus actions, gives { $purse } for a die, and does not use up your action.
guideSteps-bonus = Besides your action, camels can reroll a die, turn it by 1, or buy a black one. They also pay the tolls on the roads. The Bazaar and the Khan supply them.
guideSteps-farewell = The game is yours. Complete contracts, reach your flags, and Beijing if you can. Hover over anything, or press and hold it, to have it explained. Hint suggests a turn, and the Rules button (the book, also in the menu) has all the rules.

## The rules

rules-title = How to play
rules-short = Rules
rules-allCards = All the cards
rules-allCardsLine = Under each is the name that a game's record gives it. Point at one, or hold it, to read what it does.
rules-part = { $name }: { $line }.

decks-card = City cards
decks-tile = Bonus tiles
decks-income = Income tiles
decks-starting = Starting contracts
decks-contract = Contracts
decks-goal = Goal cards

chapters-aim = The aim
chapters-round = A round
chapters-dice = Placing dice
chapters-actions = Main actions
chapters-bonus = Bonus actions
chapters-journeys = Journeys and posts
chapters-end = The final score
chapters-characters = Characters
chapters-screen = At the screen

prose-aim = Have the most points after five rounds. They come from completing contracts with camels and goods (pepper, silk and gold), and from opening trading posts on the way from Venice to Beijing.
prose-round = Six new contracts are laid out. Everybody collects income, then rolls five dice. If yours add up to less than { $sum }, you take the difference in coins and camels.
prose-turns = Players then take turns, with one main action each, until nobody has dice left. The last to use the Travel space starts the next round.
prose-value = An action takes 1, 2 or 3 dice, and the lowest of them is its value. These two are worth 3.
prose-colour = Your colour goes on each space only once a round. Black and white dice have no colour. Brown spaces take no dice on top of others: a city card takes one a round, and the Khan four, one on each slot. His slots count as one space for your colour.
prose-fee = A blue space can be used again, for a fee: your value, in coins, to the last rival who played there (to the bank, if only a grey die lies there). A table may instead pay every fee to the bank; it is then due on top of your own dice too.
prose-neutral = Grey dice are nobody's. With 3 players one fills the Khan's first slot; with 2 they fill two of his slots, and one lies on Coins.
prose-row = A contract from place 5 also brings { $fifth }, and one from place 6 brings { $sixth }. Holding three, you discard one that you had before.
prose-card = Place 1 die, in a city where you had a post before this turn. × means: up to as many times as the die's value.
prose-bonus = Take as many as you like, before or after your main action.
prose-contract = Complete a contract: hand in what is printed above, and receive what is below.
prose-journey = A step follows one road, and pays any toll printed on it. Where the journey ends you open a trading post, unless it is an oasis or Venice, or you have one there. Free steps, from rewards, pay tolls but no fare.
prose-town = A post in a town brings its income at once, and again every round.
prose-city = A post in a city lets you use its cards. The first to arrive also takes its bonus.
prose-posts = You have { $n } posts. The 8th scores { $eighth } points and the 9th { $ninth }. After that, you must move one from elsewhere.
prose-goals = A goal card scores at the end if you have posts in both its places.
prose-end = After round 5, these are added up. The highest total wins, and a tie goes to the most camels, or is shared.
prose-screen = Select dice and then a space, or a space and then dice: what can be played lights up. Hover over anything, or press and hold it, to have it explained. You can undo until the next roll or draw, or the end of your turn.
prose-keys = By keyboard: digits select dice, the letters shown, Tab and the arrows move, Enter plays, Esc goes back, U undoes, H gives a hint and E ends the turn.

## The coach's reasons

# What is said beside a reason.
why-close = It is about equal to the next best idea.
why-close-to-best = It is about as good as the coach's choice.

# Names. In the terminal a contract goes by its number, which the page does not show.
why-contract = the { $vp }-point contract
why-starting-contract = your starting contract
why-numbered-contract = contract { $id }
why-own-die = your { $value }
why-white-die = your white { $value }
why-bought-die = your black { $value }

# Dice. These follow "spend" or "keep".
why-your-dice = { $dice }
why-pair = your two { $n }s
why-some-dice =
    { $n ->
        [one] one die
       *[other] { $n } dice
    }
why-fee = a fee of { $bag }

# What the worse turn does. Each is a whole clause, with which a fault begins.
why-act-ends = You end your turn
why-act-goes-on = You play on in another way
why-act-takes = You take { $bag }
why-act-gets = You spend { $spent } on { $bag }
why-act-picks = You take { $contracts }
why-act-swaps = You throw away { $given } for { $contracts }
why-act-completes = You complete { $contracts }
why-act-pays-contract = You spend { $bag } on { $contracts }
why-act-trades = You trade away { $bag } in { $place }
why-act-travels = You travel to { $places }
why-act-pays-way = You pay { $bag } in tolls to reach { $places }
why-act-buys = You pay { $bag } for a black die
why-act-adjusts = You pay { $bag } to turn a die
why-act-rerolls = You pay a camel to reroll { $dice }
why-act-pays-fee = You pay a fee of { $bag } for { $where }
why-act-no-post = You pay { $bag } for a journey that opens no post
why-act-spends-journey = You use up the round's journey on { $places }
why-act-for = { $act }, for { $prizes }
why-act-with-fee = { $act }, at a fee of { $bag }
why-act-could-wait = { $act }, which could wait
why-act-completes-and-steps = You complete { $contracts } and step to { $places }
why-act-steps = You move on to { $places }
why-act-picks-and-completes = You take and complete { $contracts }
why-act-takes-and-completes = You take { $bag } and complete { $contracts }
why-act-pays-for-contracts = You pay a fee of { $bag } for { $contracts }
why-act-uses-card-for = You get { $bag } from { $place }'s card
why-act-uses-card = You use { $place }'s card
why-act-pays-for = You pay a fee of { $bag } for { $other }
why-act-places = You place { $spent }
why-act-trades-for = You trade { $bag } for { $other } in { $place }
why-act-purse = You put { $spent } in the purse
why-act-khan-and-completes = You visit the Khan and complete { $contracts }

# What stock or dice are needed for. These follow "for".
why-for-contract = { $contracts }
why-for-both-contracts = both your contracts
why-for-card = { $place }'s card
why-for-journey = the journey to { $place }
why-for-step =
    { $n ->
        [one] { $contracts } and its free step to { $place }
       *[other] { $contracts } and its free step towards { $place }
    }
why-for-black-die = a black die
why-for-the-space =
    { $space ->
        [camel] the camel row
        [pepper] the pepper row
        [silk] the silk row
        [gold] the gold row
        [coins] the coins space
        [contracts] the contracts space
        [khan] the Khan's favour
       *[travel] the travel space
    }
why-for-tolls = the tolls to { $place }
why-for-fare = the fare to { $place }
why-for-fare-before-fee = the fare to { $place }, fee aside
why-for-prize = { $target }, for { $won }
why-for-trade = a trade in { $place }
why-for-either = { $one } or { $where }

# What a turn does wrong.
why-fault-alone = { $act }.
why-fault-leaves-short = { $act }, which leaves you { $bag } short for { $target }.
why-fault-lacks = { $act }, but are { $bag } short for { $target }.
why-fault-no-dice = { $act }, which leaves no die for { $target }.
why-fault-few-dice = { $act }, which leaves too few dice for { $target }.
why-fault-low-dice = { $act }, which leaves no two dice of { $n } or more for { $target }.
why-fault-idle-camels = { $act }, and buy no black die with your { $n } camels.
why-fault-spares-camels = { $act }, and keep a low die though a reroll costs only one of your { $n } camels.
why-fault-fee-later = { $act }, and risk a fee of { $bag } on { $where } if { $rival } goes first.
why-fault-khan-race = { $act }, and risk being shut out of the Khan by { $rival }.
why-fault-low-at-khan = You put only a { $n } at the Khan, so { $rival } can follow you there.
why-fault-passes = You pass through { $place } without stopping, so you open no post there.
why-fault-leaves-out = { $act }, but leave out { $place }.
why-fault-further =
    { $n ->
        [one] { $act }, but that leaves { $place } a step away.
       *[other] { $act }, but that leaves { $place } { $n } steps away.
    }
why-fault-off-course = { $act }, which leads away from your goal, { $place }.
why-fault-puts-off = { $act }, and put off { $place }, which is in reach now.
why-fault-puts-off-town = { $act }, and put off { $place }, whose income comes every round.
why-fault-puts-off-contract = { $act }, and put off { $contracts }, which is in reach now.
why-fault-step-too-soon = You complete { $contracts } too soon, before its free step can take you to { $place }.
why-fault-paid-journey = You spend two dice and { $bag } on a journey to { $place }, which a free step reaches with no fare.
why-fault-beijing-race = { $act }, and risk losing Beijing's { $n }-point slot to { $rival }.
why-fault-tile-race = { $act }, and risk losing { $place }'s bonus tile to { $rival }.
why-fault-undelivered = You end your turn with { $contracts } undelivered, though completing it takes no die.
why-fault-buys-what-is-free = You pay { $bag } for a black die, when completing { $contracts } gives you one free.
why-fault-one-contract = You take only one contract, when the same die can take { $contracts } as well.
why-fault-leaves-ready = { $act }, but pass over { $contracts }, which you can complete at once.
why-fault-leaves-ready-to = { $act }, and may lose { $contracts } to { $rival }, though you can complete it at once.
why-fault-passes-contract = { $act }, but pass over { $contracts }, which lacks only { $bag }.
why-fault-leaves-contract = { $act }, but leave { $contracts } in the row.
why-fault-contract-race = { $act }, and risk losing { $contracts } to { $rival }.
why-fault-no-contract = { $act }, and have no contract in hand to turn goods into points.
why-fault-card-for-less =
    { $n ->
        [one] You use up { $place }'s card on a single trade.
       *[other] You use up { $place }'s card on only { $n } trades.
    }
why-fault-card-for-little = You use up { $place }'s card for only { $bag }.
why-fault-few-trades =
    { $n ->
        [one] { $act }, and can then pay for only one trade in { $place }.
       *[other] { $act }, and can then pay for only { $n } trades in { $place }.
    }
why-fault-card-race = { $act }, and risk losing { $where } to { $rival }.
why-fault-goals-apart = Your goals are harder to join up: a route of { $n } steps scores at most { $m } of their points.
why-fault-goals-share = Both your goal cards name { $place }, so you can never score for four different places.
why-fault-goals-tolls = Your goals lie on a dear road: visiting { $places } costs { $bag } in tolls.
why-weak-no-fees = With one rival, spaces are taken less often, so Berke has few fees to save.
why-weak-shares = Mercator lives on his rivals' actions, and has only one rival here.
why-weak-sets-dice = Raschid has no income, and against { $n } rivals his high dice often meet high fees.
why-weak-fees = Your character pays fees, and with { $n } rivals most spaces are soon taken.
why-fault-card-idle = { $act }, and leave { $place }'s card unused.
why-fault-settles = { $act }, though a die so low has little to lose from a reroll.
why-weak-on-the-way = Wilhelm gains only by travelling, and the first town, { $place }, costs { $bag }.
why-weak-two-figures = The Polos gain only by travelling, and the first town, { $place }, costs { $bag }.
why-fault-runs-low = { $act }, but are left with only { $bag }.
why-fault-runs-out =
    { $space ->
        [coins] { $act }, but are left with no coins.
        [camel] { $act }, but are left with no camels.
        [pepper] { $act }, but are left with no pepper.
        [silk] { $act }, but are left with no silk.
       *[gold] { $act }, but are left with no gold.
    }
why-fault-one-die = { $act }, which leaves one die, and { $target } takes two.
why-fault-last-black-die = { $act }, and leave the last black die open to a rival.
why-fault-last-khan = { $act }, and risk losing the Khan's last slot to { $rival }.
why-fault-free-travel = { $act }, while the travel space is still free of fees.
why-fault-travels-too-soon = You spend { $bag } on { $places }, instead of saving for the journey to { $place }.
why-fault-discards = You throw away { $contracts }.
why-fault-far =
    { $n ->
        [one] { $act }, but lack { $m } goods for it.
       *[other] { $act }, but lack { $m } goods for the two.
    }
why-fault-fee-for-coins = You pay a fee of { $bag } to take { $other }, when the purse gives { $n } for free.
why-fault-high-fee = Your dice make the fee { $bag }, where lower ones pay { $n }.
why-fault-last-coins =
    { $n ->
        [0] You pay a fee of { $bag } for { $where }, which leaves none for fares and other fees.
       *[other] You pay a fee of { $bag } for { $where }, which leaves only { $n } for fares and other fees.
    }
why-fault-fee-not-free = You pay a fee of { $bag } for { $paid }, while { $where } has none.
why-fault-needless-roll = { $act }, though the dice in hand already do the job.
why-fault-rerolls-useful = You pay a camel to reroll { $dice }, though it does the job as it is.
why-fault-discards-near = You throw away { $contracts } when it lacks only { $bag }.
why-fault-discards-ready = You throw away { $contracts }, though you hold all that it needs.
why-fault-loses-die = You complete { $contracts } when the supply has no black die left for its reward.
why-fault-wastes-step = You complete { $contracts } without opening a post with its free step.
why-fault-goods-unneeded =
    { $n ->
        [0] You take { $bag } with no contract in hand to use it for.
       *[other] You take { $bag } that none of your contracts lacks.
    }
why-fault-late-coins = You take { $bag } in the last round, when { $n } make only one point.
why-fault-late-camels = You take { $bag } in the last round, when spare camels score nothing.
why-fault-hoards = You add { $bag } to the { $n } that you already hold.
why-fault-poorer = { $act }, when { $where } gives { $bag }.
why-fault-purse = You put { $spent } in the purse for only { $bag }.
why-fault-purse-not-coins = You use the purse for { $bag }, when the coins space gives { $other } without a fee.
why-fault-rerolls-high = You pay a camel to reroll { $dice }, though it is likelier to fall than to rise.
why-fault-rerolls-not-buys = You pay a camel to reroll { $dice }, when { $bag } buy a whole extra die.
why-fault-high-die = You spend { $spent } where { $instead } would do the same.
why-fault-spends-colourless = You spend { $spent }, and your own dice cannot go back to { $where }.
why-fault-flat-space = You spend { $dice } on { $bag } at a space that pays no more for a high die.
why-fault-caps = You waste { $dice } beside a { $n } to get { $bag }.
why-fault-beijing-open = { $act }, and leave Beijing's { $n }-point slot open to a rival.
why-fault-dear-dice = { $act }, and your other dice pay a higher fee on { $where }.
why-fault-rerolls-for-purse = You pay a camel to reroll { $dice }, though the purse gives { $bag } for any die.
why-fault-many-dice =
    { $n ->
        [one] { $act }, which leaves only one die for the round.
       *[other] { $act }, which leaves only { $n } dice for the round.
    }
why-fault-three-dice = You spend three dice on { $bag }, when each could be an action of its own.
why-fault-needs-other =
    { $space ->
        [coins] { $act }, when you need coins more.
        [camel] { $act }, when you need camels more.
        [pepper] { $act }, when you need pepper more.
        [silk] { $act }, when you need silk more.
       *[gold] { $act }, when you need gold more.
    }
why-fault-journey-not-step = { $act }, when a free step opens a post without it.

# The steps of a plan. These are infinitives, which follow "The idea:" or "helps you".
why-do-take = take { $bag }
why-do-take-free = take { $bag } without a fee
why-do-khan = get { $bag } from the Khan
why-do-visit-khan = visit the Khan
why-do-card = get { $bag } from { $place }'s card
why-do-collect = collect { $bag } of income at { $place }'s card
why-do-use-card = use { $place }'s card
why-do-use-next = then use { $where }
why-do-trade = trade { $bag } for { $other } in { $place }
why-do-purse =
    { $n ->
        [one] put a die in the purse for { $bag }
       *[other] put { $n } dice in the purse for { $bag }
    }
why-do-pick = take { $contracts }
why-do-swap = swap { $given } for { $contracts }
why-do-complete = complete { $contracts }
why-do-keep-contract = keep { $contracts }
why-do-keep = keep { $bag }
why-do-keep-dice = keep { $spent }
why-do-same-with = do the same with { $spent }
why-do-travel = travel to { $places }
why-do-advance = travel part of the way
why-do-step-to = reach { $places } with the free step
why-do-reroll = reroll { $dice }
why-do-adjust = adjust { $dice }
why-do-buy-die = buy a black die
why-do-reroll-at = reroll { $dice } for { $where }
why-do-pick-and-complete = take and complete { $contracts }
why-do-trade-more = trade more in { $place }, at { $bag } for { $other }
why-do-keep-dice-for = keep { $spent } for { $where }
why-do-reach = reach { $places }
why-do-reach-in-two = reach { $places } in two journeys
why-do-reach-and-step = reach { $places } and, with the free step of { $contracts }, { $place }
why-do-step-and-reach = reach { $place } with the free step of { $contracts }, and then { $places }
why-do-reach-by-contract = reach { $place } with the free step of { $contracts }
why-do-reach-by = reach { $place } with a free step from { $where }
why-do-save-dice = save the other dice
why-do-hold-back = hold { $contracts } back
why-do-complete-it = complete it
why-do-complete-both = complete both
why-do-buy-extra = buy a black die for an extra action
why-do-trade-at = trade in { $place }, at { $bag } for { $other }
why-do-use-purse = use the purse
why-do-go-on-to = go on to { $places }
why-do-buy-die-first = buy the black die and see its roll before you place any
why-do-travel-later = travel later
why-do-travel-by = travel by way of { $places }

# When it can be done.
why-when-this-round = { $goal } this round
why-when-next-round = { $goal } next round

# Prizes. These follow "for".
why-prize = { $bag }
why-prize-income = { $bag } a round
why-prize-up-to = up to { $bag }
why-prize-tile = a bonus tile of { $bag }
why-prize-trading-card = a card that trades { $bag } for { $other }
why-prize-giving-card = a card that gives up to { $bag } a round
why-prize-card-by-posts = a card that pays { $bag } a post
why-prize-card-by-contracts = a card that pays { $bag } a completed contract
why-prize-beijing = Beijing's { $n }-point slot
why-prize-any-slot =
    { $n ->
        [one] a scoring slot there
       *[other] a scoring slot in Beijing
    }
why-prize-goals =
    { $n ->
        [one] { $n } goal point
       *[other] { $n } goal points
    }
why-prize-post = { $n } bonus points for having { $m } posts
why-prize-more-posts = { $n } posts instead of { $m }
why-prize-most-contracts = a claim to the { $n } points for most contracts
why-prize-any-income = another town's income every round
why-prize-step =
    { $n ->
        [one] a free step to { $place }
       *[other] a free step towards { $place }
    }
why-prize-goal = one of your goal places

# The idea of the better turn.
why-idea-now = The idea: { $steps }.
why-idea-wins = The idea: { $steps }, for { $won }.
why-idea-then = The idea: { $steps }, and aim to { $goal }.
why-idea-goods-score = The idea: { $steps }, since your post in Beijing makes every { $n } goods a point.
why-idea-coins-score = The idea: { $steps }, since every { $n } coins end as a point.
why-idea-starts-next-round = The idea: { $steps }, since the last player to travel starts the next round.
why-idea-fee-on-travel = The idea: { $steps }, which also puts a fee on { $rival }'s journey to { $place }.
why-idea-denies-contract = The idea: take { $contracts } yourself, and deny { $rival } its { $bag }.
why-idea-high-at-khan = A { $n } gets the same reward, and shuts every lower die out of the Khan for the round.
why-idea-goals = With the better pair, { $places } can be visited in { $n } steps, for { $m } points.
why-idea-reroll = The idea: reroll { $dice } for { $where }, since it comes up higher { $m } times in 6.
why-idea-wins-near =
    { $n ->
        [one] The idea: { $steps }, for { $won }, a step from { $place }.
       *[other] The idea: { $steps }, for { $won }, { $n } steps from { $place }.
    }
why-idea-wins-near-goal =
    { $n ->
        [one] The idea: { $steps }, for { $won }, a step from your goal { $place }.
       *[other] The idea: { $steps }, for { $won }, { $n } steps from your goal { $place }.
    }
why-idea-helps = The idea: { $steps }, to { $goal }.
why-idea-die-helps = The idea: { $steps }, so that a black die helps you { $goal }.
why-idea-extra-action = The idea: { $steps }, since an extra die is an extra action, here { $where }.
why-idea-extra-actions = The idea: { $steps }, since your camels then buy { $n } black dice this round, for { $where }.
why-idea-second-use =
    { $n ->
        [one] The idea: { $steps }, since a black die can use { $where } again, and your own dice cannot.
       *[other] The idea: { $steps }, since { $n } black dice can use { $where } again, and your own dice cannot.
    }
why-idea-die-for-action = The idea: { $steps }, so that you can buy a black die for { $where }.
why-idea-camels-buy-dice = The idea: { $steps }, since { $bag } buy a black die, which is a whole extra action.
why-idea-camels-for-tolls = The idea: { $steps }, since the road to { $place } takes { $bag } in tolls.
why-idea-camels-for-contracts = The idea: { $steps }, since no contract can be completed without camels.
why-idea-row-asks =
    { $space ->
        [pepper] The idea: { $steps }, since { $n } contracts in the row ask for pepper.
        [silk] The idea: { $steps }, since { $n } contracts in the row ask for silk.
       *[gold] The idea: { $steps }, since { $n } contracts in the row ask for gold.
    }
why-idea-holds-step = The idea: { $steps } until its free step opens a post.
why-idea-holds-die = The idea: { $steps } until the black dice return next round.
why-idea-towards = The idea: { $steps }, towards { $target }.
why-idea-first = The idea: do the urgent thing first, and { $steps }.
why-idea-before-fee = The idea: take { $bag } first, since a high die is worth most on a space that nobody has used.

# What a character's power gains on this board.
why-power-sets-dice = Raschid chooses his dice, so he can take the bazaar's top rewards and make long journeys whenever he can pay.
why-power-sets-dice-card = Raschid chooses his dice, so the card in { $place } always gives him its best: { $bag }.
why-power-sets-dice-trade = Raschid chooses his dice, so at the card in { $place } he can always trade { $bag } for { $other } up to six times.
why-power-white-die = Matteo gets a sixth die and a free contract in each of the { $n } rounds, which puts him ahead in the race for most contracts.
why-power-white-die-card = Matteo gets a sixth die and a free contract in each of the { $n } rounds, and the card in { $place } pays { $bag } for each contract completed.
why-power-no-fees = Berke pays no fees, which saves coins for the road to { $place } and its { $bag } a round.
why-power-shares = Mercator gets a free good or camel whenever a rival uses the bazaar, which fills contracts without a die.
why-power-shares-card = Mercator gets a free good or camel whenever a rival uses the bazaar, and the card in { $place } turns { $bag } into { $other }.
why-power-beijing = Kubilai starts on Beijing's { $n }-point slot, and { $place } is next door, for { $bag } every round.
why-power-hops = Carpini hops between oases, so the card in { $place } is { $n } steps away for him and { $m } for others, and his income helps with the fare.
why-power-on-the-way = Wilhelm opens posts as he passes, so one journey of { $n } steps gives him { $places }, and with them { $bag }.
why-power-two-figures = The Polos have two figures, so they can take two roads at once, to { $places }, for { $bag } every round.

# What a rival's turn cost the player.
why-setback-beijing = { $rival } takes the slot for { $n } points in Beijing, where you were heading, and the next scores { $m }.
why-setback-tile = { $rival } takes the bonus tile of { $bag } in { $place }, where you were heading.
why-setback-card = { $rival } closes the card in { $place } to you for this round.
why-setback-contract = { $rival } takes { $contracts }, for which you held everything.
why-setback-fee = { $rival } puts a fee on the travel space before your journey.

## The coach's plans

plans-plan = The coach's plan
plans-routes = Routes
plans-leg = In round { $n }: { $places }.
plans-legOnward = Steps in round { $n }, with no new post: { $steps }.
plans-onward =
    { $n ->
        [one] { $n } step on the way
       *[other] { $n } steps on the way
    }
plans-taken = Much like { $n } of { $games } trial games
plans-prospects = With best play, by the end:
plans-inBeijing = Beijing, for { $slot }
plans-toBeijing = Beijing, most likely for { $slot }
plans-inGames = in { $n } of { $games } trial games
plans-cost = Fares and tolls come to { $bag }.
plans-under = under { $chance }
plans-over = over { $chance }
plans-chance = Chance of winning: { $chance }
plans-asGood = About as good
plans-completed =
    { $n ->
        [one] About { $n } contract completed
       *[other] About { $n } contracts completed
    }
plans-leads =
    { $n ->
        [one] Turn { $rank } is better by about { $n } point, give or take { $margin }.
       *[other] Turn { $rank } is better by about { $n } points, give or take { $margin }.
    }
plans-noPost = No new post in sight.
plans-best = Best
plans-own = Your line
plans-recorded = Played
plans-expected = Expected final score: { $n }
plans-explaining = Playing it out, to tell you why…
plans-follow = Play it
plans-justEnd = End your turn.
plans-justStop = Stop here.
plans-compare = Compare
plans-comparison = Two turns compared
plans-turn = Turn { $rank }
plans-left = First turn
plans-right = Second turn
plans-level = The two are about equal.
plans-advantages = In its favour
plans-nothing = Nothing stands out.

## Replay and review

review-turnBack = Previous turn
review-back = Previous move
review-forward = Next move
review-turnForward = Next turn
review-play = Play
review-pause = Pause
review-scrub = Move
review-move = Move { $n } of { $last }
review-link = Link to move { $n }
review-stillRunning = Until this game is over, only you can open this link. To show it to somebody now, send them the record.
# Part of a file's name.
review-fileMove = move-{ $number }
review-playOn = Play from here
review-playOnTitle = Play on from here
review-playOnLine = A new game starts at this position, with fresh dice from now on. This one stays as it is.
review-seenFrom = Seen from
review-retry = Try again
review-youPlay = You play
review-against = Against
review-start = Start
review-roundShort = R{ $n }
review-thinking = The coach is going through every turn…
review-judged = { $n } of { $total } turns are judged…
review-method = Points lost against the coach's best turn, judged on what the player knew then. What a rival gains counts too. The losses do not add up, since one chance can be missed twice.
review-flawless = The coach found no clear mistake.
review-played = Played:
review-better = Better:
review-partly =
    { $n ->
        [one] About { $n } point of the loss comes from this choice, and the rest from others in the same turn.
       *[other] About { $n } points of the loss come from this choice, and the rest from others in the same turn.
    }
review-guided = The guided round is not judged.
review-whose = Whose review
review-bot = { $bot } bot
review-chanceChart = Chance of winning for { $who }
review-swung = Round { $round }: the chance goes from { $before } to { $after }.
review-luck = Luck, in points: { $dice } from the dice, and { $draws } from the draws.
review-others =
    { $n ->
        [one] One turn that somebody else played at this seat is left out.
       *[other] { $n } turns that somebody else played at this seat are left out.
    }
review-first = First mistake
review-next = Next mistake
review-finish = Finish
review-overview = Back to the overview
review-puzzles = My puzzles
review-count = { $number } of { $total }
review-findBetter = Can you do better? Play your choice on the board.
review-judging = The coach is looking at your choice…
review-same = That is what was played in the game.
review-found = Well found! The coach has nothing clearly better than your choice.
review-stillLoses =
    { $n ->
        [one] Your new choice loses about { $n } point.
       *[other] Your new choice loses about { $n } points.
    }
review-answer = See the answer
review-playBetter = Play the better turn
review-stepOn = What comes next?
review-playOut = Play on against bots
reviewKinds-draft = Character
reviewKinds-goals = Goals
reviewKinds-income = Income
reviewKinds-travel = Travel
reviewKinds-contracts = Contracts
reviewKinds-cards = City cards
reviewKinds-bazaar = Goods and coins
reviewKinds-dice = Dice
# The review's three opening sentences. $part is one of summaryParts, and $topic one of summaryTopics.
summary-won =
    { $n ->
        [one] { $who } beat { $rival } by { $n } point, and gained most on { $part }: { $own } against { $theirs }.
       *[other] { $who } beat { $rival } by { $n } points, and gained most on { $part }: { $own } against { $theirs }.
    }
summary-lost =
    { $n ->
        [one] { $who } finished { $n } point behind { $rival }, and lost most ground on { $part }: { $own } against { $theirs }.
       *[other] { $who } finished { $n } points behind { $rival }, and lost most ground on { $part }: { $own } against { $theirs }.
    }
summary-shared = { $who } shared the win with { $rival }.
summary-wonTie = { $who } tied with { $rival } on points, and won on camels.
summary-lostTie = { $who } tied with { $rival } on points, and lost on camels.
summary-running = The game is not over, and at their last decision the chance of winning for { $who } was { $chance }.
summary-noResult = The game has no result yet.
summary-evenLuck =
    { $n ->
        [one] Mistakes cost { $who } about { $points } point a turn, against { $theirs } for { $rival }, and their luck was much the same.
       *[other] Mistakes cost { $who } about { $points } points a turn, against { $theirs } for { $rival }, and their luck was much the same.
    }
summary-luck =
    { $n ->
        [one] Mistakes cost { $who } about { $points } point a turn, against { $theirs } for { $rival }, and luck gave { $lucky } about { $luck } points more in all.
       *[other] Mistakes cost { $who } about { $points } points a turn, against { $theirs } for { $rival }, and luck gave { $lucky } about { $luck } points more in all.
    }
summary-work =
    { $n ->
        [one] The first thing to work on is { $topic }, where one mistake cost about { $worst }.
       *[other] The first thing to work on is { $topic }, where { $n } mistakes cost up to { $worst } each.
    }
summaryParts-track = points scored during play
summaryParts-goals = goals
summaryParts-beijing = Beijing
summaryParts-goods = leftover goods
summaryParts-contracts = the bonus for most contracts
summaryParts-coins = leftover coins
summaryTopics-draft = the choice of character
summaryTopics-goals = the choice of goals
summaryTopics-income = the choice of income
summaryTopics-travel = travel
summaryTopics-contracts = the handling of contracts
summaryTopics-cards = the use of city cards
summaryTopics-bazaar = getting the right goods and coins
summaryTopics-dice = the use of dice

verdicts-best = Best
verdicts-inaccuracy = Inaccuracy
verdicts-mistake = Mistake
verdicts-blunder = Blunder

## The analysis board

analysis-title = Analysis board
analysis-short = Analysis
# One short word under each glyph of a phone's bar.
barWords-chart = Review
barWords-bot = Bots
barWords-pause = Stop
barWords-cup = Scores
barWords-die = Play
barWords-people = Players
analysis-homeLine = Record a real game, open a file, or try any move
analysis-freshDeal = A fresh deal
analysis-players = { $n } players
analysis-draft = Choose characters and goals
analysis-draftLine = The coach ranks them, each with its route.
analysis-start = Open the board
analysis-chances = Chance of winning, and expected score
analysis-points = { $n } pts
analysis-thinking = The coach is thinking…
analysis-longer = Think longer
analysis-stop = Stop
analysis-method = Judged on what { $who } can see: neither the others' goals, nor face-down cards, nor dice to come.
analysis-coachOff = Turn the coach off
analysis-coachOn = Turn the coach on
analysis-isOff = The coach is off.
analysis-isOver = The game is over.
analysis-waits = The coach waits until the board is still.
knowing-title = Know this board
knowingTopics-worths = Worth now
knowingTopics-characters = Characters
knowingTopics-cards = City cards
knowing-worthsLine = What would one more of each bring { $who } by the end, as this turn begins?
knowing-about =
    { $n ->
        [one] about { $points } point
       *[other] about { $points } points
    }
knowing-little = next to nothing
knowing-noBlackDie = The supply has no black die left in this round.
knowing-noTurn = Go to a player's turn to see what things are worth to them.
knowing-worthsMethod = The coach plays the same position on with a little more of each thing. One that just pays for a contract or a journey counts for much more than usual.
knowing-noCharacters = This game starts from a later position, so its characters are not ranked.
knowing-charactersMethod = Each figure is the expected final score on this board, as the mean over the seats. A point or two decides nothing. In a draft, the Coach page ranks those on offer for the seat that chooses.
knowing-distance =
    { $n ->
        [one] The city is { $n } step from Venice, and the journey costs { $bag }.
       *[other] The city is { $n } steps from Venice, and the journey costs { $bag }.
    }
knowing-unvisited = The coach opened no post here in { $games } trial games.
knowing-unused = The coach had a post here in { $visitors } of { $games } trial games, and never found the card worth a die.
knowing-used =
    { $n ->
        [one] The coach had a post here in { $visitors } of { $games } trial games, and used the card once.
       *[other] The coach had a post here in { $visitors } of { $games } trial games, and used the card { $n } times.
    }
knowing-cardsMethod = Each figure is what the card adds to a player's expected final score, against the same board with a useless card in its place. It is a mean over all players, so whoever goes there gains more. Half a point decides nothing.
analysis-noMoves = No move yet. Play for any seat.
analysis-goesOn = { $who } stops there.
analysis-keeps = { $who } keeps { $goals }.
analysis-variation = Variation
analysis-promote = Make main line
analysis-deleteVariation = Delete this variation
analysis-deleteRest = Delete what follows
analysis-restore = Put it back
analysis-full = An analysis holds at most { $moves } moves and { $deals } choices of cards. Delete a variation to make room.
analysis-rolls = { $who } rolls
analysis-rolledThen = { $who } rolls, as before
analysis-die = Die { $n }
analysis-setDice = Click a die to set it.
analysis-rollAgain = Roll
analysis-keepDice = Use these
analysis-turnedUp =
    { $n ->
        [one] { $n } contract turned up.
       *[other] { $n } contracts turned up.
    }
analysis-otherCards =
    { $n ->
        [one] Choose it
       *[other] Choose them
    }
analysis-whichCards =
    { $n ->
        [one] Which contract was turned up?
       *[other] Which contracts were turned up?
    }
analysis-useCards = Use these
analysis-letBotsPlay = Let the bots play on
analysis-stopBots = Stop the bots
analysis-botsLine = They play for every seat from here, each on what that seat can see.
analysis-name = Name of this analysis
analysis-untitled = Analysis
analysis-uploaded = Uploaded record
analysis-mover = Whoever plays
analysis-readOnly = The link is read-only: whoever tries a move there gets a copy of their own.
analysis-keys = ← and → step a move, or with Shift a turn. Shift with ↑ or ↓ goes to another variation. At a roll, press 1, then type the dice.
analysis-saved = Saved
analysis-saving = Saving…
analysis-notSaved = Not saved yet
analysis-saveFailed = Not saved yet. { $cause }
analysis-created = Saved as an analysis. You will find it on the home page.
analysis-copied = Your changes are saved in a copy of your own, on the home page.
analysis-shelf = Analyses and records
analysis-lines = { $n } lines
analysis-open = Open
analysis-more = More analyses
analysis-delete = Delete this analysis
analysis-deleteTitle = Delete this analysis?
analysis-deleteLine = Its variations go for good, and its link stops working. A game that it came from stays.
analysis-openRecord = Open a record
analysis-chooseFile = Choose a file
analysis-paste = Or paste its text here
analysis-openText = Open this text
analysis-download = Download
analysis-downloadLine = Download only this line
analysis-share = Share
analysis-notYours = Not yours
analysis-notYoursLine = This analysis is somebody else's. If you change it, you get a copy of your own.
analysis-copyName = { $title } (copy { $number })
analysis-deleteShort = Delete
analysis-pruneLine =
    { $n ->
        [one] One move will be deleted. You can put it back afterwards.
       *[other] { $n } moves will be deleted. You can put them back afterwards.
    }
analysis-comment = Comment
analysis-commentOn = Comment on move { $n }
analysis-commentLimit = { $length } of at most { $most } characters
analysis-drawnAtRandom = Drawn at random by the program, not seen

recording-title = Record a game
recording-pitch = Follow the game on your table, move by move, and have the coach review it afterwards.
recording-start = Start recording
recording-mode = Recording a real game
recording-modeLine = A tap plays at once, another move corrects the game, and the coach stays hidden.
recording-short = Recording
recording-tapDice = { $who } rolls: tap each die.
recording-takeBackDie = Take back { $die }
recording-guessed =
    { $n ->
        [one] One contract is only a random guess.
       *[other] { $n } contracts are only random guesses.
    }
recording-nameCards =
    { $n ->
        [one] Name it
       *[other] Name them
    }
recording-rowPlace = Place { $n } of the row
recording-drawnBy = Drawn by { $who }
recording-refill = Laid in the empty row
recording-withPoints = Only contracts of { $n } points
recording-unnamed = Not named yet
recording-correct = Correct
recording-whichTurn = Which turn was wrong?
recording-whichMove = What was wrong in it?
recording-otherTurn = Another turn
recording-ofSetup = A card of the set-up was wrong
recording-whichWrong = Which card was wrong?
recording-whichRight = Which card is it really?
recording-beforeEnd = Something is missing before the end of the turn
recording-itsCards = The contracts that were turned up
recording-correcting = Enter what really happened. The later moves are kept.
recording-toLast = Last move
recording-corrected =
    { $n ->
        [0] Corrected.
        [one] Corrected. The later move is kept.
       *[other] Corrected. All { $n } later moves are kept.
    }
recording-undoCorrection = Undo correction
recording-stopped = The moves stop here: { $cause }.
recording-waiting =
    { $n ->
        [one] One move waits for what really happened.
       *[other] { $n } moves wait for what really happened.
    }
recording-leaveOut = Leave it out
recording-players = Players and goals
recording-nameOf = Name of { $who }
recording-nameGoals = Name the goals
recording-goalsOf = Which two goals does { $who } have?
recording-me = This was me
recording-meLine = Once it is finished, the game counts in My progress and gives you puzzles.
recording-meQuestion = Did you play in this game?
recording-meAnswer = Choose my seat

analysisPages-coach = Coach
analysisPages-review = Review
analysisPages-board = Board
analysisPages-lines = Lines
analysisPages-log = Log

botSpans-turn = One turn
botSpans-round = This round
botSpans-game = To the end

## The editor

editor-title = Copy my table
editor-pitch = Pick the cards that lie on your table, at the start or at any turn. Then analyse that board, or play it.
editor-editPosition = Edit this position
editor-about = { $field }: { $text }
editor-undo = Undo
editor-when = Moment of the game
editor-start = The set-up
editor-later = A later turn
editor-draft = Characters still to be drafted
editor-fourGoals = Four goal cards, to keep two
editor-order = Seat { $n }
editor-turnOf = Round { $n }, { $who } to move
editor-empty = empty
editor-unknown = Unknown
editor-taken = Already taken
editor-choices = Choices
editor-gives = Gives
editor-takes = Takes
editor-givesItem = Gives { $what }
editor-takesItem = Takes { $what }
editor-search = Find a card by its words or its id
editor-searchHint = Type to find…
editor-noMatch = No card matches that.
editor-liesAt = In use: { $field }.
editor-movedFrom = Moved from “{ $field }”.
editor-clear = Clear
editor-skip = Skip
editor-putDie = Its die
editor-gaps =
    { $n ->
        [one] { $n } slot to fill
       *[other] { $n } slots to fill
    }
editor-gapsLine = Pick what lies on your table, one picture after another. What is face down stays unknown.
editor-fill = Fill them
editor-laid = The cards are all laid
editor-laidLine = You can add your own goal cards now, or leave them unknown.
editor-laterLine = Choose a player's stock, a place or an action space to say what is there. Then analyse or play.
editor-myGoals = My goals
editor-afresh = Clear the table
editor-cleared = The table is cleared. Undo brings it back.
editor-next = Next
editor-done = Done
editor-round = Round
editor-toMove = To move
editor-startPlayer = Began this round
editor-nextStartPlayer = Begins the next
editor-blackDice = Black dice in the supply
editor-specialUnseen = Unseen in the special pile
editor-automatic = Work it out
editor-stock = Stock, points, contracts completed
editor-points = Points
editor-completed = Completed contracts
editor-addDie = Add a die
editor-add = Add { $die }
editor-remove = Remove { $dice } of { $who }
editor-inHand = In hand (choose one to remove it)
editor-lying = Lying here (choose one to remove it)
editor-noDice = No dice in hand
editor-figure = Traveller
editor-figureNumber = Traveller { $n }
editor-post = Post
editor-posts = Trading posts
editor-beijingOrder = Add the posts in the order in which they came: the first takes the best slot.
editor-diceOn = { $space }, dice
editor-whose = Whose
editor-spaceLine =
    { $n ->
        [one] { $n } die an action, in the order placed
       *[other] { $n } dice an action, in the order placed
    }
editor-under = Known to lie under the special pile
editor-notChosen = still empty. Fill it, or shuffle the rest
editor-moreFaults = And { $n } more.
editor-shuffle = Shuffle the rest
editor-analyse = Analyse
editor-play = Play
editor-playTitle = Play this board
editor-playLine = The face-down piles and the unknown goals will be shuffled.
editor-feeQuestion = Who gets the fee at your table?
editor-feeLine = A player pays a fee to use a space that is already taken. This browser remembers your answer.

fields-card = { $place }, city card
fields-cards = { $place }, city card { $n }
fields-tiles = { $place }, bonus tile
fields-incomes = { $place }, income
fields-row = Contract { $n } of the row
fields-under = Under the special pile, { $n }
fields-characters = { $who }, character
fields-draft = Character { $n } on offer
fields-starting = { $who }, starting contract
fields-held = { $who }, contract { $n }
fields-completed = { $who }, completed contract { $n }
fields-goals = { $who }, goal card { $n }
fields-turn = The round and the turn
fields-seat = { $who }, stock and pieces
fields-place = { $place }, travellers and posts

## Puzzles

puzzles-title = Puzzles
puzzles-one = Puzzle
puzzles-homeLine = Find the best turn
puzzles-ownLine = Learn from your own mistakes
puzzles-fromGames = From your own games
puzzles-fromBots = From the bots' games
puzzles-noMistakes = Finish a game, and each clear mistake comes back here as a puzzle.
puzzles-mistakesLine = Find a better turn than the one you played, on what you could see then.
puzzles-allLine = The turn that comes to mind is a mistake. They get harder as you solve them.
puzzles-solved = { $n } of { $total } solved
puzzles-due = { $n } to try again
puzzles-nextReturns = The next comes back { $when }.
puzzles-start = Start
puzzles-goOn = Go on
puzzles-byTheme = By theme
puzzles-method = Any turn about as good as the best is right. A missed puzzle comes back the next day, and then after 3, 7 and 21 days.
puzzles-noneLeft = No more of these puzzles for now.
puzzles-findBest = Find the best turn.
puzzles-findBetter = Find a better turn.
puzzles-chooseBetter = Find a better choice.
puzzles-youPlayed = In the game:
puzzles-justEnded = you did nothing more.
puzzles-until = Play it to its end, or to a roll or a draw.
puzzles-isBack = You missed this one before.
puzzles-difficulty = Difficulty: { $n } out of 5
puzzles-soFar = Your turn:
puzzles-skip = Skip
puzzles-reveal = Show the answer
puzzles-judging = The coach is weighing your turn…
puzzles-unjudged = Your turn has not been judged yet.
puzzles-sendAgain = Send it again
puzzles-best = The coach finds nothing better.
puzzles-asGood = It is about as good as the best turn.
puzzles-nearEnough =
    { $n ->
        [one] It loses only about { $n } point, which is close enough.
       *[other] It loses only about { $n } points, which is close enough.
    }
puzzles-wasSolved = You have solved this one.
puzzles-tempting = Tempting
puzzles-loses =
    { $n ->
        [one] It loses about { $n } point.
       *[other] It loses about { $n } points.
    }
puzzles-sameAction =
    { $n ->
        [one] The action is right, but this way loses about { $n } point.
       *[other] The action is right, but this way loses about { $n } points.
    }
puzzles-early = Take your main action before any roll or draw.
puzzles-answer = The answer
puzzles-returns = This puzzle comes back { $when }.
puzzles-retry = Try again
puzzles-next = Next puzzle
puzzles-yours = Yours
puzzles-inGame = In the game
puzzles-all = All puzzles

puzzleVerdicts-right = Right!
puzzleVerdicts-close = Nearly.
puzzleVerdicts-wrong = Not that.
puzzleVerdicts-early = Not yet.

shelves-mistakes = My mistakes
shelves-all = The collection
shelves-travel = Journeys
shelves-cards = City cards
shelves-tolls = Tolls
shelves-timing = Timing
shelves-blocking = Blocking
shelves-contracts = Contracts
shelves-dice = Dice
shelves-last_round = The last round

themes-travel = When to set out, and where to stop
themes-cards = What your trading posts can do for you
themes-tolls = What the road costs, and how to pay it
themes-timing = What cannot wait until your next turn
themes-blocking = What a rival needs more than you
themes-contracts = Which to take, and when to deliver
themes-dice = Make the most of the dice in hand
themes-last_round = Only points count now

## Lessons

lessons-title = Lessons
lessons-one = Lesson
lessons-all = All lessons
lessons-intro = You know the rules. Each lesson shows one idea that wins games, and gives you one turn to play with it.
lessons-allDone = You have done every lesson. The puzzles ask for the same ideas, without saying which.
lessons-afterGuide = Afterwards, the lessons teach you to play well.
lessons-count = { $n } of { $total }
lessons-done = Done:
lessons-tryIt = Try it on the board
lessons-again = Play it again
lessons-next = Next lesson
lessons-toPuzzles = On to the puzzles
lessons-method = The figures come from { $games } two-player games between bots, not from people's games. To weigh a habit, each game was played again with one bot held to it. What a habit costs is how much further behind its rival that bot ends, give or take up to { $margin } points. The bot does not plan around its habit, so a person might lose less.

lessonTitles-contracts = Contracts and travel
lessonTitles-incomes = Incomes first
lessonTitles-fees = Paying a fee
lessonTitles-low_dice = Low dice
lessonTitles-black_dice = Black dice
lessonTitles-cards = City cards
lessonTitles-blocking = Blocking
lessonTitles-beijing = Beijing
lessonTitles-most_contracts = The most contracts
lessonTitles-goals = Choosing goals
lessonTitles-characters = Your character's plan

lessonLines-contracts = Make each one pay for the other
lessonLines-incomes = A town pays in every round that is left
lessonLines-fees = An occupied space is still open
lessonLines-low_dice = Where a 1 is as good as a 6
lessonLines-black_dice = Three camels buy another die
lessonLines-cards = A good card can beat a contract
lessonLines-blocking = Take what your rival needs
lessonLines-beijing = It scores twice
lessonLines-most_contracts = Seven points that are easy to forget
lessonLines-goals = Look at the road before the points
lessonLines-characters = Do what your power makes cheap

# The figures in ideas, tasks and morals are those of the positions in lessons/course.py.
lessonIdeas-contracts = Contracts and journeys compete for your dice, but you need not choose between them. Some contracts give coins for the fare, and some give a free step. So read a contract's reward as closely as its points.
lessonIdeas-incomes = A city gives its bonus once, and its card costs a die each time. A town pays when you arrive and again at the start of every round, for no die at all. The sooner you get there, the more often it pays.
lessonIdeas-fees = A rival's dice do not close a blue space: you pay a fee, equal to the lowest die that you place. That feels like a waste, so beginners settle for a poorer action. But at the end of the game, 10 coins are worth just 1 point.
lessonIdeas-low_dice = At the Bazaar, a higher die gets more. The Khan, the Coins space and the purse give the same for any die. So before you place a die, give each of the others a job.
lessonIdeas-black_dice = Five dice a round is very few. Once a turn, 3 camels buy you a black die, and that does not use up your action. There are only a few each round, and whoever buys first gets them.
lessonIdeas-cards = A trading post in a city lets you use its card, for one die. Many cards repeat their trade once for each pip. So the goods that you gathered for a contract may be worth more on a card.
lessonIdeas-blocking = A city card takes only one die a round, even if several players have a post there. Goods and dice are in plain sight, so you can see what a rival is preparing. With two players, a point that your rival loses is as good as one that you gain.
lessonIdeas-beijing = Posts in Beijing score 10, 7, 4 and 1 points, in their order of arrival. They also make your leftover goods count, at 1 point for every 2. Without a post there, those goods are worth nothing.
lessonIdeas-most_contracts = At the end, whoever has completed the most contracts scores 7 points. In a tie, each of those players scores all 7. A small contract counts as much as a large one.
lessonIdeas-goals = In the expert game you keep two goal cards out of four. A card scores only if you have a post in both of its places. The richest cards name places that are far apart, or behind heavy tolls.
lessonIdeas-characters = Each character breaks one rule, and that tells you what to do more of. Here you are Wilhelm, who leaves a trading post in every town and city that he passes through. A journey of four steps has the same fare as one of three.

lessonTasks-contracts = You are in Moscow, with one die and one coin. Open another trading post all the same.
lessonTasks-incomes = It is round 1, and you have 12 coins. Choose a journey that will pay you back.
lessonTasks-fees = These are your last dice, and your rival has been to the silk row. Score all that you can.
lessonTasks-low_dice = Your contract lacks 2 camels, 3 pepper and 1 gold. Place one die so that the other can finish it.
lessonTasks-black_dice = Xi'an is one step away, and would complete both your goals. But a journey takes two dice.
lessonTasks-cards = This is your last die, and your contract is ready. Find the best use for your gold.
lessonTasks-blocking = You each have one die left. Look at your rival's goods before you play.
lessonTasks-beijing = This is your last journey. Lanzhou is one of your goal places. Where do you go?
lessonTasks-most_contracts = This is your last die. You have completed 4 contracts, and your rival 5.
lessonTasks-goals = Find each card's places on the map. Keep the two cards that one route can serve.
lessonTasks-characters = It is round 1. Make the journey that only Wilhelm can profit from in full.

lessonMorals-contracts = Two pepper complete your contract. It scores only 1 point, but its free step takes you to Anxi with no dice and no fare: you pay only the toll. Choose contracts whose rewards carry you along your route.
lessonMorals-incomes = The fare to Anxi takes all your coins, where Alexandria costs only 3. But Anxi gives 5 coins now and in each of the four rounds to come, which makes 25. Try to reach a town in the first two rounds.
lessonMorals-fees = The fee is only 2 coins, because your lower die sets it. The two silk complete a contract worth 9 points, where the free card in Karakorum gives 3. Weigh a fee against what the action brings.
lessonMorals-low_dice = The 1 fetches 2 camels and a gold from the Khan, and the 6 buys the pepper, in either order. The other way round, the Khan gives no more, and the 1 buys a single pepper. Keep your high dice for the spaces that count pips.
lessonMorals-black_dice = Whatever the black die shows, it pairs with your 4 for the step to Xi'an. Had you placed the 4 first, you would have had no pair. When you have camels that no toll or contract needs, think of a black die.
lessonMorals-cards = The contract gives 7 points for your 4 gold. Moscow's card gives 4 points for a camel and a gold, and your 4 lets you do that four times: 16 points. Read the city cards before you choose your route.
lessonMorals-blocking = Your contract would score more than your one trade in Moscow. But your rival has 5 camels, 5 gold and a 5, which would make 20 points on that card. Your 1 closes it. Before each turn, ask what your rival would do in your place.
lessonMorals-beijing = Second place in Beijing scores 7 points, and your 10 goods then add 5. Lanzhou would add only 2, since its goal card also needs Aden. Plan a route through Beijing, and count what a flag is really worth.
lessonMorals-most_contracts = The card in Karakorum gives 5 points, and the contract only 3. But it brings you level with your rival, which is worth 7 more. In the last two rounds, keep count of everybody's contracts.
lessonMorals-goals = Moscow, Karakorum and Xi'an all lie on the northern road, with Anxi and Beijing between them. The other two cards promise 13 points instead of 8, but their places are scattered behind heavy tolls. Choose a route first, and then the cards that fit it.
lessonMorals-characters = One journey opens three posts, in Moscow, Anxi and Karakorum. Anybody else would get only the last. So Wilhelm saves up for long journeys, and each of the others has a plan too.

# Every amount here is well above 1.
lessonEvidence-contracts = A bot that never takes contracts from the row loses about { $contracts } points a game. One that never pays for a journey loses about { $travel }.
lessonEvidence-incomes = A bot that opens no post in a town before round 3 loses about { $points } points a game.
lessonEvidence-fees = Each bot pays about { $coins } coins in fees in a game. One that refuses to pay any loses about { $points } points.
lessonEvidence-low_dice = Of the dice that the bots place at the Khan and on Coins, { $khan } show a 1 or a 2. At the Bazaar, only { $bazaar } do.
lessonEvidence-black_dice = Each bot buys about { $dice } black dice in a game. One that never buys any loses about { $points } points.
lessonEvidence-cards = A bot that never uses a city card loses about { $points } points a game.
lessonEvidence-blocking = With bots playing this position out, the block leaves you about { $points } points better off against your rival than the contract does.
lessonEvidence-beijing = In the bots' games, { $share } of the players reach Beijing, and it brings them about { $points } points. Kubilai, who starts there, is not counted.
lessonEvidence-most_contracts = When one bot completes more contracts than the other, it wins { $share } of the games.
lessonEvidence-goals = In { $share } of their games, the bots pass over the pair with the most points. Here, keeping it would cost them about { $points } points.
lessonEvidence-characters = Under each plan is how the bots play that character, against the mean of the others.

characterPlans-raschid = He picks his dice, so buy at the top of each row, even where a high die means a high fee.
characterPlans-matteo = He has a sixth die and a free contract each round. Keep a place for that contract, and play for the most completed.
characterPlans-berke = He pays no fees, so a blue space that is taken is as good as a free one. Go wherever your dice bring most.
characterPlans-mercator = His rivals' shopping fills his warehouse. Count on those goods and camels when you choose contracts.
characterPlans-kubilai = He has Beijing from the start, and Xi'an is one step away. So he needs few journeys, and has his dice for other things.
characterPlans-polos = Their two figures can take two roads, which brings more towns within reach.
characterPlans-wilhelm = Gather coins and camels for long journeys. His 8th, 9th and 11th posts score 25 points in all.
characterPlans-carpini = From one oasis he steps to any other. Pick the best places on the whole map, and skip the tolls between them.
characterEvidence-raschid = Of his visits to the Bazaar, { $own } are with 5s and 6s, against { $others }.
characterEvidence-matteo = He completes about { $own } contracts, against { $others }.
characterEvidence-berke = He uses a taken space about { $own } times a game, against { $others }.
characterEvidence-mercator = One rival's shopping brings him about { $own } of them a game.
characterEvidence-kubilai = He ends with about { $own } posts, against { $others }.
characterEvidence-polos = They reach about { $own } towns, against { $others }.
characterEvidence-wilhelm = His journeys have about { $own } steps, against { $others }.
characterEvidence-carpini = He pays about { $own } camels a game in tolls, against { $others }.

## My progress

progress-title = My progress
progress-loading = Opening the ledger…
progress-reviewing =
    { $n ->
        [one] The coach is going through { $n } game…
       *[other] The coach is going through { $n } games…
    }
progress-paused =
    { $n ->
        [one] { $n } game waits for the coach, who has reached this server's limit for the hour.
       *[other] { $n } games wait for the coach, who has reached this server's limit for the hour.
    }
progress-empty = Finish a game, and the coach will go through it. This page then shows your level, where your points go, and whom to play next.
progress-level = Your level
progress-between = Between { $lower } and { $upper }
progress-below = On the way to { $bot }
progress-rung = { $rung } out of 5
progress-likely = { $rung } out of 5, very likely between { $low } and { $high }. From your last { $n } games without help; the latest count most.
progress-tooEarly = Too early to say
progress-needsUnaided =
    { $n ->
        [one] Play { $n } more whole game without hints, the tutor or taking back a turn.
       *[other] Play { $n } more whole games without hints, the tutor or taking back a turn.
    }
progress-noLadder = A level needs the compiled engine, which this server does not have.
progress-leak = Where your points go
progress-needsGames =
    { $n ->
        [one] Play { $n } more whole game.
       *[other] Play { $n } more whole games.
    }
progress-costliest =
    { $n ->
        [one] You lose most on { $what }: { $points } point a game, or { $share } of your losses.
       *[other] You lose most on { $what }: { $points } points a game, or { $share } of your losses.
    }
progress-costliestTwo =
    { $n ->
        [one] You lose most on { $what }: together { $points } point a game, or { $share } of your losses.
       *[other] You lose most on { $what }: together { $points } points a game, or { $share } of your losses.
    }
progress-nowhere = Nowhere
progress-practise = Practise my mistakes
progress-opponent = Your next opponent
progress-challenge = Play this bot
progress-lossChart = Points lost a turn
progress-levelChart = Level, on the bots' ladder
progress-unaided = A game
progress-marked = With help, or partial
progress-mean = Recent mean
progress-estimate = Estimate
progress-band = Uncertainty, at 95%
progress-game = Game { $n }
progress-byKind = Points lost a game, by decision
progress-byRound = Points lost a turn, by round
progress-recent = Over your last { $n } whole games.
progress-byCharacter = By character
progress-byPlayers = By number of players
progress-players = { $n } players
progress-wins = Wins
progress-outOf = { $wins } of { $n }
progress-score = Score
progress-loss = Lost a turn
progress-few = In italics: fewer than { $n } games, too few to go by.
progress-games = Game by game
# $result is home-won or home-lost, in bold.
progress-against = { $result } against { $rivals }
# One of the $rivals of progress-against.
progress-person = a person
progress-lossATurn = Points lost a turn: { $loss }
progress-mistakes =
    { $n ->
        [one] { $n } puzzle
       *[other] { $n } puzzles
    }
progress-method = Points are lost against the coach's best turn, on what you could see. Your level is that of the bot that loses as many. Games at a shared screen are left out.

lossKinds-draft = Draft
lossKinds-goals = Goals
lossKinds-income = Income
lossKinds-travel = Travel
lossKinds-contracts = Contracts
lossKinds-cards = City cards
lossKinds-bazaar = Goods and coins
lossKinds-dice = Dice

# These are only ever the $what of progress-costliest and progress-costliestTwo, so write them in the case that those need.
lossTopics-draft = the choice of a character
lossTopics-goals = the choice of goals
lossTopics-income = income
lossTopics-travel = when and where to travel
lossTopics-contracts = taking and completing contracts
lossTopics-cards = the use of city cards
lossTopics-bazaar = getting the right goods and coins
lossTopics-dice = buying black dice, and which dice to use

helpMarks-hint = Hints
helpMarks-tutor = Tutor
helpMarks-study = Analysed during play
helpMarks-take_back = Take-backs
helpMarks-partial = Partial
helpMarks-provisional = Goals or cards unknown

## Events

events-events = Your events
events-organise = Organise an event
events-organiseLine = A club evening or a tournament, for up to { $members } members and { $rounds } rounds. You share one link, and you need not play.
events-eventName = Name of the event
events-create = Create the event
events-missing = No such event
events-missingLine = Was the link copied whole?
events-gathering = Not started
events-closed = The event is closed.
events-invitation = Link to join
events-projector = For a projector
events-export = Results (CSV)
events-back = Back to the event
events-joinLine = Give your name to take part.
events-joinToo = To play too, give your name.
events-yourName = Your name
events-join = Join
events-youSit = { $who }, you are at table { $n }.
events-toTable = Go to my table
events-youWait = { $who }, your table will show here when the next round starts.
events-youRest = { $who }, you sit out the next round.
events-sitOut = Sit out
events-comeBack = Count me in
events-round = Round { $n }
events-roundShort = R{ $n }
events-duplicateRound = Round { $n }, duplicate
events-earlier = Earlier rounds
events-sealed = All tables play the same deal. Scores, watching and reviews open once all have finished.
events-table = Table { $n }
events-settingUp = Setting up
events-progress = Game round { $n }/5
events-over = Finished
events-watch = Watch
events-replay = Replay
events-bot = { $bot } (bot)
events-away = away
events-toPlay = to play
events-members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
events-resting = sits out
events-standings = Standings
events-rank = Rank
events-name = Name
events-points = Points
events-vp = VP
events-byBot = bot
events-scoring = A game gives 6, 4, 2 and 0 points by place; 6, 3 and 0 at a table of three; and 6 and 0 at a table of two. Tied places share their points. Total victory points (VP) break ties in the standings. A game that a bot played for you for more than half gives nothing.
events-organiser = For the organiser
events-tablesOf = Tables of { $n }
events-duplicate = Duplicate
events-duplicateLine = The same deal and opening dice at every table, and no hints
events-fill = Bots fill in
events-fillLine = Otherwise some tables have one player more or fewer
events-present =
    { $n ->
        [one] { $n } member to seat.
       *[other] { $n } members to seat.
    }
events-noFit = Tables of 3 or 4 cannot seat { $n }. Choose tables of 2, or let bots fill in.
events-start = Start round { $n }
events-lastRound = An event has at most { $n } rounds.
events-waitForTables = The round ends when every table has finished.
events-pickMember = Somebody is missing, or has lost their seat? Choose their name.
events-isThere = This player has the table open.
events-reissueLine = If they have lost their device or cleared its data, a new link gives them back their name, their results and their seats.
events-reissue = Issue a new link
events-substituteLine = A member who has no table can take the seat for good, with its result.
events-noSubstitute = To give the seat to somebody else, have them join the event first.
events-substitute = Give the seat to { $who }
events-toBotLine = A bot can play for them. They sit out the next rounds, unless they ask to play.
events-toBot = Let the bot play
events-leaveOut = Leave out of the next rounds
events-seatAgain = Seat in the next rounds
events-remove = Remove from the event
events-close = Close the event
events-closeVerb = Close for good
events-closeLine = Nobody else can join, and there are no more rounds. The standings stay at this link.
events-closeRunning = Bots will finish the games that are under way.
events-reissued = Send this link to { $who } alone. It opens once, and the open events are then told.
events-relink = Take your place again
events-relinkLine = The organiser made this link for a member who has lost their place. If you go on, this device becomes that member's, their old device loses its seats, and the open events are told.
events-relinkVerb = That member is me
events-relinkSpent = This link has been used or replaced, or it was not copied whole. Ask the organiser for another.
events-onlyLook = Only look
events-whichRound = Which round's seat?
events-paused = Paused
events-pausedLine = Everybody here has let a bot play, and the bots wait for one of them to come back.
events-finish = Have the bots finish this game
events-sealedEnd = The game is over. The goals and the result will show once every table has finished.
events-fixture = { $name }, round { $n }
events-notices = Changes by the organiser
events-earlierNotices = Earlier changes
events-rounds =
    { $n ->
        [one] { $n } round
       *[other] { $n } rounds
    }
events-later = Later rounds
events-youPlay =
    { $n ->
        [one] { $who }, you have { $n } game to play.
       *[other] { $who }, you have { $n } games to play, in any order.
    }
events-seating = Who sits together
events-atOnce = Deal several rounds at once
events-atOnceLine = For a league over days: a slow table holds up nobody
events-howMany = How many rounds?
events-startSeveral = Start rounds { $first } to { $last }
events-finalTable = Final table
events-finalDecides = The final table decides the first places.
events-finalPlayed = The final has been played. You can close the event.
events-takeBack = Take back round { $n }
events-takeBackSeveral = Take back rounds { $first } to { $last }
events-takeBackLine = Nobody has moved yet. The tables are deleted, and you can seat the members again with a new deal.
events-takeBackVerb = Delete the tables
events-correct = Correct the result
events-correctTitle = Round { $round }, table { $table }
events-correctLine = Give the victory points that should count. The places follow from them. Everybody sees the correction and your reason.
events-counts = Counts
events-reason = Reason
events-correctVerb = Save the correction
events-corrected = The organiser corrected this result: { $reason }
events-correctedMark = A star marks a result that the organiser has corrected.

notices-relinked = A new link for { $who } was opened on a device, which now has that member's seats.
notices-substituted = In round { $round }, { $other } took over from { $who } at table { $table }.
notices-taken_back = The tables from round { $round } on were taken back before anybody had moved.
notices-corrected = In round { $round }, the result of table { $table } was corrected: { $reason }

seatings-mixed = New opponents
seatings-standings = By the standings
seatings-final = Final

seatingLines-mixed = Members sit with those they have met least
seatingLines-standings = Neighbours in the standings sit together
seatingLines-final = In this last round, the leaders' table decides the first places

clubs-kind = What do you want to organise?
clubs-anEvent = A single event
clubs-aClub = A club
clubs-aClubLine = Members join once. The club keeps its events, a season's standings and a rating.
clubs-clubName = Name of the club
clubs-create = Create the club
clubs-missing = No such club
clubs-yours = Your clubs and events
clubs-members =
    { $n ->
        [one] A club of { $n } member
       *[other] A club of { $n } members
    }
clubs-partOf = Back to the club: { $name }
clubs-invitationLine = Send this link to your members. They join once, and it stays the club's page.
clubs-joinLine = Give your name to join the club. You only do this once.
clubs-youAreIn = { $who }, you are a member. Your games will show here.
clubs-youRest = { $who }, you are taking a break, and are not entered in new events.
clubs-takeBreak = Take a break
clubs-events = Events
clubs-firstEvent = Once members have joined, start an evening or a league.
clubs-noEvent = This season has no event yet.
clubs-newEvent = New event
clubs-signUp = Members sign up
clubs-signUpLine = Only those who ask to play get a seat. Otherwise everybody does.
clubs-season = Season { $n }
clubs-standings = Standings of season { $n }
clubs-whichSeason = Which season?
clubs-games = Games
clubs-rating = Rating
clubs-scoring = The season adds up the points of its events. The rating starts at 1000, goes on from season to season, and gains most from beating stronger members.
clubs-pickMember = Has somebody left, or lost their device? Choose their name.
clubs-leaveOut = Leave out of new events
clubs-enterAgain = Enter in new events
clubs-remove = Remove from the club
clubs-newSeason = Start a new season
clubs-newSeasonLine = The standings start again from zero, and the ratings go on. The events so far stay with their season, which you can still look at.
clubs-startSeason = Start season { $n }

# The headings of an event's spreadsheet. Programs read the English ones, so those must not change.
csv-name = name
csv-rank = rank
csv-points = points
csv-vp = vp
csv-games = games
csv-wins = wins
csv-rating = rating
csv-corrected = corrected

csvRound-table = round{ $n }_table
csvRound-seat = round{ $n }_seat
csvRound-place = round{ $n }_place
csvRound-vp = round{ $n }_vp
csvRound-points = round{ $n }_points

## Errors

refusals-offline = The server does not answer. Check that it is running, and your connection.
refusals-bad_request = The server did not understand this request.
refusals-no_token = You have no seat at this table.
refusals-bad_token = This link does not open a seat at this table. Was it copied whole, and is it the latest?
refusals-not_your_turn = It is not your turn.
refusals-not_allowed = That cannot be done for this seat now. Its player may be back, or not have been gone long enough.
refusals-game_running = This game is still being played. It can be studied once it is over.
refusals-round_running = This round of the event is still being played. Its games open once every table has finished.
refusals-event_closed = The event is closed.
refusals-event_full = The event is full.
refusals-club_full = The club has no room for more members or events.
refusals-round_begun = Somebody has already moved, so the round can no longer be taken back.
refusals-name_taken = Another member has that name, or one that looks the same. Add an initial. If that member is you, ask the organiser for a new link.
refusals-already_member = This device has already played here as another member. Open the link on that member's own device.
refusals-no_cookie = This browser refuses cookies, so it would forget who you are. Nothing was done. Allow cookies for this site, reload the page and try again.
refusals-too_few_members = These members cannot sit at tables of that size. Choose another, or let bots fill in.
refusals-hints_off = This table plays without hints.
refusals-wrong_origin = The server does not answer to this address. Use the one that it printed.
refusals-not_found = There is no such game here. It may have been deleted.
refusals-stale = The game has moved on meanwhile. Here is where it stands.
refusals-not_started = The game starts once every seat is taken.
refusals-table_full = That seat has already been taken.
refusals-cannot_undo = A roll or a draw cannot be undone.
refusals-too_large = That is too large: a record is under 1 MB.
refusals-illegal_move = That move is not possible now.
refusals-bad_record = This record cannot be read.
refusals-too_many_requests = Too many requests at once.
refusals-too_many_tables = Too many new tables in a short time.
refusals-too_many_connections = Too many open connections. Close some tabs.
refusals-too_much_thinking = The bots and the coach have too much to do.
refusals-too_much_stored = You have stored a lot on this server today. Games under way go on.
refusals-too_many_messages = You have written all the messages that one game can hold.
refusals-damaged_table = This game's stored copy is damaged. Other games are not affected.
refusals-server_error = The server ran into a fault. Please try again.
refusals-coach_failed = The coach could not answer. Please try again.
refusals-storage_failed = The server could not save: its disk is full or its database is gone. Nothing was changed.

# Each is the $cause of troubles-atLine or troubles-inRecord, and has no full stop. $text is what the record says.
recordFaults-empty = the file is empty
recordFaults-too_large = the file is over 1 MB
recordFaults-not_text = the file is not text, or is damaged
recordFaults-not_a_record = the file must be text that starts with “marco-polo 1”
recordFaults-newer_format = its format, { $text }, is newer than this program reads ({ $most }): update the program
recordFaults-unknown_line = expected a header line, or a seat and a move, found “{ $text }”
recordFaults-needs_format_2 = a “{ $key }” line needs a record that starts with “marco-polo 2”
recordFaults-missing_line = the header has no “{ $key }” line
recordFaults-repeated_line = the header already has a “{ $key }” line
recordFaults-characters_and_draft = the header already has a “characters” or “draft” line
recordFaults-late_header = a “{ $key }” line cannot come after a move
recordFaults-no_number = “{ $key }” must be followed by a number from { $least } to { $most }
recordFaults-not_a_pair = expected { $kind }=ID, found “{ $text }”
recordFaults-not_amounts = expected amounts and items, such as “20 coin 5 camel”
recordFaults-player_count = players must be 2, 3 or 4, not “{ $text }”
recordFaults-unknown_fee = fee must be “opponent” or “bank”, not “{ $text }”
recordFaults-unknown_name = unknown { $kind } “{ $text }”: there are { $choices }
recordFaults-unknown_id = unknown { $kind } “{ $text }”: there are { $first } to { $last }
recordFaults-repeated_name = { $name } appears twice
recordFaults-not_chosen = this { $kind } is face up, so it must be named
recordFaults-left_out = nothing is given for { $places }
recordFaults-wrong_count = expected { $expected } { $kind }, found { $found }
recordFaults-too_many = expected at most { $expected } { $kind }, found { $found }
recordFaults-cards_in_city = expected { $expected } { $kind } in { $place }, found { $found }
recordFaults-goal_count = expected 2 or 4 goals, found { $found }
recordFaults-goals_unlike = expected { $expected } goals like the other seats, found { $found }
recordFaults-goals_half_known = name all of a seat's goals, or none
recordFaults-bad_amount = an amount must be from { $least } to { $most }, not “{ $text }”
recordFaults-long_name = a name has at most { $most } characters, and this one has { $found }
recordFaults-only_at_the_start = a game that starts at a later turn has no “{ $key }”
recordFaults-pile_is_gone = pile { $pile } has been turned up by round { $round }: what is left of it is the row
recordFaults-too_few_contracts = the face-down piles need { $needed } contracts, but only { $left } are left for them
recordFaults-no_dice = it cannot be seat { $seat }'s turn, as it has no dice
recordFaults-white_die = only Matteo has a white die
recordFaults-own_colour = seat { $seat } already has a die of its colour on this space
recordFaults-khan_order = each die at the Khan must be at least the one before it
recordFaults-card_not_laid = card { $name } is in no city
recordFaults-card_used = card { $name } takes one die a round
recordFaults-beijing_order = the order in Beijing must name each seat that has a post there, and no other
recordFaults-tile_not_taken = { $place } has a post, so its bonus tile has been taken
recordFaults-no_seat = there is no seat “{ $text }”: seats are 1 to { $most }
recordFaults-no_move = the seat must be followed by a move
recordFaults-illegal_move = seat { $turn } cannot play “{ $text }” here
recordFaults-illegal_roll = “{ $text }” is not legal: it is seat { $turn }'s turn, and only a roll is legal, such as “{ $example }”
recordFaults-out_of_turn = seat { $seat } cannot play “{ $text }”, because it is seat { $turn }'s turn
recordFaults-out_of_turn_roll = seat { $seat } cannot play “{ $text }”: it is seat { $turn }'s turn, and only a roll is legal, such as “{ $example }”
recordFaults-game_over = “{ $text }” is not legal: the game is over
recordFaults-unnamed_card = a contract of “{ $key }” has been turned up by now, so the header must name it
recordFaults-misplaced_line = a “{ $key }” line cannot stand here
recordFaults-open_bracket = this bracket is never closed
recordFaults-long_text = a “{ $key }” has at most { $most } characters
recordFaults-not_drawn = this move cannot turn up “{ $text }”

misfits-over = “{ $move }” comes after the end of the game
misfits-no_move = “{ $move }” is not a move of this game
misfits-roll_first = “{ $move }” cannot be played yet, because { $mover } must roll first
misfits-other_roll = “{ $move }” is not a roll of the dice that { $mover } has to roll ({ $count } in all)
misfits-not_asked = “{ $move }” answers a question that the game does not ask here
misfits-answer_first = “{ $move }” cannot be played yet, because { $mover } has a choice to make first
misfits-other_turn = { $who } cannot play “{ $move }”, because { $mover } is to move
misfits-no_such_dice = { $who } lacks a die for “{ $move }” (in hand: { $dice })
misfits-not_held = { $who } cannot play “{ $move }” without holding that contract
misfits-not_in_row = { $who } cannot play “{ $move }”, because that contract is not in the row
misfits-refused = { $who } cannot play “{ $move }” ({ $reason })
misfits-not_offered = “{ $move }” is not among the choices that { $who } has here

# The $kind of the faults above, in the number that $expected needs, or else in the singular. Their genders differ,
# so a fault may have to name its $kind in brackets or after a colon.
faultKinds-character =
    { $n ->
        [one] character
       *[other] characters
    }
faultKinds-income =
    { $n ->
        [one] income tile
       *[other] income tiles
    }
faultKinds-tile =
    { $n ->
        [one] bonus tile
       *[other] bonus tiles
    }
faultKinds-card =
    { $n ->
        [one] card
       *[other] cards
    }
faultKinds-contract =
    { $n ->
        [one] contract
       *[other] contracts
    }
faultKinds-starting =
    { $n ->
        [one] starting contract
       *[other] starting contracts
    }
faultKinds-goal =
    { $n ->
        [one] goal
       *[other] goals
    }
faultKinds-pile =
    { $n ->
        [one] pile
       *[other] piles
    }
faultKinds-seat =
    { $n ->
        [one] seat
       *[other] seats
    }
faultKinds-town =
    { $n ->
        [one] town
       *[other] towns
    }
faultKinds-city =
    { $n ->
        [one] city
       *[other] cities
    }
faultKinds-place =
    { $n ->
        [one] place
       *[other] places
    }
faultKinds-post_place =
    { $n ->
        [one] place for a post
       *[other] places for posts
    }
faultKinds-item =
    { $n ->
        [one] item
       *[other] items
    }
faultKinds-space =
    { $n ->
        [one] space
       *[other] spaces
    }
faultKinds-figure =
    { $n ->
        [one] figure
       *[other] figures
    }
faultKinds-post =
    { $n ->
        [one] post
       *[other] posts
    }
faultKinds-die =
    { $n ->
        [one] die
       *[other] dice
    }
faultKinds-own_die =
    { $n ->
        [one] die of a seat's colour
       *[other] dice of a seat's colour
    }
faultKinds-white_die =
    { $n ->
        [one] white die
       *[other] white dice
    }
faultKinds-black_die =
    { $n ->
        [one] black die
       *[other] black dice
    }

troubles-page = Something went wrong on this page. Your game is safe: reload to go on.
troubles-retry =
    { $n ->
        [one] Try again in { $n } second.
       *[other] Try again in { $n } seconds.
    }
troubles-atLine = This record cannot be read. Line { $line }: { $cause }.
troubles-inRecord = This record cannot be read: { $cause }.
