### German, model-translated. It says "du". The comments in en.ftl explain the phrases.

## This language

language-name = Deutsch
language-locale = de
language-apostrophe = ’
language-noBreakBefore = % … –
language-noBreakAfter = {""}
language-csvSeparator = ;
language-csvDecimal = ,
language-csvTruths = wahr falsch
language-csvMonths = jan jän feb mär mrz apr mai jun jul aug sep okt nov dez
language-placeAliases = Venedig=venezia Peking=beijing Hormus=ormuz

## Before the page starts

boot-outdated = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Chrome oder Edge 111, Firefox 121 oder Safari 16.2 (iOS 16.2).
boot-noScript = Dieses Spiel braucht JavaScript. Erlaube es für diese Seite und lade sie neu.

## The game's things

# Venezia and Beijing are spelt as on the published board.
places-venezia = Venezia
places-alexandria = Alexandria
places-moscow = Moskau
places-samarcanda = Samarkand
places-karachi = Karatschi
places-karakorum = Karakorum
places-lan-zhou = Lanzhou
places-sumatra = Sumatra
places-ormuz = Ormuz
places-adana = Aden
places-anxi = Anxi
places-kochi = Kochi
places-kashgar = Kaschgar
places-xian = Xi'an
places-beijing = Beijing
places-oasis1 = Dnepr-Oase
places-oasis2 = Anatolien-Oase
places-oasis3 = Persien-Oase
places-oasis4 = Nil-Oase
places-oasis5 = Pamir-Oase
places-oasis6 = Ganges-Oase
places-oasis7 = Gobi-Oase
places-oasis8 = Ordos-Oase
places-oasis9 = Mandschurei-Oase
places-oasis10 = Kanton-Oase

reachedPlaces-oasis1 = die Dnepr-Oase
reachedPlaces-oasis2 = die Anatolien-Oase
reachedPlaces-oasis3 = die Persien-Oase
reachedPlaces-oasis4 = die Nil-Oase
reachedPlaces-oasis5 = die Pamir-Oase
reachedPlaces-oasis6 = die Ganges-Oase
reachedPlaces-oasis7 = die Gobi-Oase
reachedPlaces-oasis8 = die Ordos-Oase
reachedPlaces-oasis9 = die Mandschurei-Oase
reachedPlaces-oasis10 = die Kanton-Oase

characters-raschid = Raschid ad-Din Sinan
characters-matteo = Matteo Polo
characters-berke = Berke Khan
characters-mercator = Mercator ex Tabriz
characters-kubilai = Kubilai Khan
characters-polos = Niccolò und Marco Polo
characters-wilhelm = Wilhelm von Rubruk
characters-carpini = Johannes Carpini

powers-raschid = Wählt seine Augenzahlen
powers-matteo = Weißer Würfel, 1 Auftrag je Runde
powers-berke = Keine Einsetzkosten
powers-mercator = Verdient am Markt mit
powers-kubilai = Startet in Beijing
powers-polos = Zwei Figuren
powers-wilhelm = Posten im Vorbeigehen
powers-carpini = Springt von Oase zu Oase

colours-1 = Blau
colours-2 = Gelb
colours-3 = Grün
colours-4 = Rot

spaces-coins = Münzen
spaces-camel = Kamele
spaces-pepper = Pfeffer
spaces-silk = Seide
spaces-gold = Gold
spaces-bazaar = Markt
spaces-khan = Gunst des Khan
spaces-contracts = Aufträge
spaces-travel = Reisen
spaces-purse = Geldbeutel
spaces-card = Stadtkarte

# These read the same in the nominative and the accusative. No phrase may put one after "mit", "von" or "zu".
amounts-coin =
    { $n ->
        [one] { $n } Münze
       *[other] { $n } Münzen
    }
amounts-camel =
    { $n ->
        [one] { $n } Kamel
       *[other] { $n } Kamele
    }
amounts-pepper = { $n } Pfeffer
amounts-silk = { $n } Seide
amounts-gold = { $n } Gold
amounts-vp =
    { $n ->
        [one] { $n } Siegpunkt
       *[other] { $n } Siegpunkte
    }
amounts-good =
    { $n ->
        [one] { $n } Ware nach Wahl
       *[other] { $n } Waren nach Wahl
    }
amounts-two_goods = { $n } verschiedene Waren
amounts-income =
    { $n ->
        [one] { $n } Stadtbonus deiner kleinen Städte
       *[other] { $n } Stadtboni deiner kleinen Städte
    }
amounts-any_income =
    { $n ->
        [one] { $n } Stadtbonus einer anderen kleinen Stadt nach Wahl
       *[other] { $n } Stadtboni anderer kleiner Städte nach Wahl
    }
amounts-contract =
    { $n ->
        [one] { $n } Auftrag vom Sonderstapel
       *[other] { $n } Aufträge vom Sonderstapel
    }
amounts-black_die =
    { $n ->
        [one] { $n } Würfel (schwarz)
       *[other] { $n } schwarze Würfel
    }
amounts-move =
    { $n ->
        [one] { $n } Gratisschritt
       *[other] { $n } Gratisschritte
    }

dice-own = Würfel { $value }
dice-w = weißer Würfel { $value }
dice-b = schwarzer Würfel { $value }

bots-random = Streuner
bots-novice = Neuling
bots-merchant = Händler
bots-explorer = Entdecker
bots-navigator = Navigator
bots-master = Meister
bots-guest = Gast-Bot

## On every screen

common-home = Startseite
common-close = Schließen
common-cancel = Abbrechen
common-language = Sprache
common-loading = Das Spiel wird aufgebaut …
common-failure = Die Karawane steckt fest
common-reload = Neu laden
common-forgetful = Dieser Browser blockiert Websitedaten: Beim Neuladen wäre dein Platz weg. Erlaube sie, oder heb dir den Link unter „Mein Platz auf anderem Gerät“ im Menü auf.
common-credit = Auf den Spuren von Marco Polo ist ein Spiel von Simone Luciani und Daniele Tascini, erschienen bei Hans im Glück. Dies ist eine inoffizielle Umsetzung mit eigener Grafik, weder von den Autoren noch vom Verlag autorisiert.
common-licences = Lizenzen

## Home page

home-pitch = Fünf Würfel, fünf Runden und der lange Weg von Venezia nach Beijing.
home-playNow = Jetzt spielen
home-playNowLine = gegen einen leichten Gegner
home-learn = Spielen lernen
home-learnLine = Geführte erste Partie: fünf Minuten
home-setUp = Tisch eröffnen
home-setUpLine = Freunde, stärkere Bots, Optionen
home-analyse = Analysieren
home-events = Turniere
home-opening = Das Protokoll wird gelesen …
home-plain = Die Engine ließ sich auf diesem Computer nicht kompilieren. Die Regeln sind dieselben, aber der Meister ist schwächer, und der Coach rechnet nicht voraus. Abhilfe steht in der README unter „Installation“.
home-running = Laufende Partien
home-results = Ergebnisse
home-more = Ältere Ergebnisse
home-moreRunning = Weitere Partien
home-waiting = Wartet auf Mitspieler
home-othersTurn = Andere sind dran
home-lent = Ein Bot spielt für dich
home-paused = Pause: Ein Bot hat deinen Platz
home-won = Sieg
home-lost = Niederlage
home-resume = Fortsetzen
home-delete = Löschen
home-deleteTitle = Diese Partie löschen?
home-deleteAlone = Sie ist dann endgültig weg.
home-deleteInvited = Sie ist dann endgültig weg, und die Einladung gilt nicht mehr.
home-deleteWaiting = Dein Platz wird wieder frei. Die anderen behalten den Tisch.
home-deleteShared = Sie verschwindet endgültig aus deiner Liste. Die anderen behalten sie.
home-deleteRunning = Du gibst deinen Platz endgültig auf. Ein Bot übernimmt, damit die anderen zu Ende spielen können.

## My games on another device

player-title = Meine Partien auf anderem Gerät
player-what = Du hast hier kein Konto, sondern einen geheimen Schlüssel, an dem deine Partien, Ergebnisse und Analysen hängen. Öffne den Link dazu auf einem anderen Gerät, dann findest du alles auf beiden Geräten.
player-show = Privaten Link zeigen
player-link = Mein privater Link
player-secret = Behalte ihn für dich: Wer ihn öffnet, spielt auf all deinen Plätzen und sieht deine Ziele.
player-paste = Privaten Link einfügen
player-pasteLine = Öffnen sich Links woanders, etwa bei einer App auf dem Home-Bildschirm des iPhones? Kopiere deinen Link dort und füge ihn hier ein.
player-open = Öffnen
player-noLink = Das ist kein Link zu diesem Spiel. Kopiere ihn ganz, samt dem Teil nach dem #.
player-leaked = Hat ihn jemand gesehen?
player-replace = Schlüssel ersetzen
player-replaceLine = Dieses Gerät behält alles. Der alte Link und die Links zu deinen Plätzen gelten nicht mehr. Deine anderen Geräte brauchen den neuen Link.
player-replaced = Dein Schlüssel wurde ersetzt.
player-adoptTitle = Ist das dein eigener Link?
player-adoptLine = Dieser Link verbindet zwei Geräte für immer: Jedes bekommt alle Partien des anderen, samt Zielen. Mach nur weiter, wenn er von einem deiner Geräte stammt.
player-adopt = Ja, meine Partien holen
player-adopted = Deine Partien sind jetzt auch auf diesem Gerät.
player-badKey = Dieser Link gilt nicht mehr oder wurde nicht ganz kopiert. Lass ihn dir auf dem anderen Gerät noch einmal zeigen.
wayBack-title = Freunde zurückholen
wayBack-why = Ändert sich die geteilte Adresse, werden deine Freunde nicht mehr erkannt. Schick jedem seinen eigenen Link, dann haben alle ihre Partien wieder.
wayBack-oldKey = Diese Seite öffnet sich nur auf dem Computer, auf dem das Spiel läuft, und zwar über den Link, den es beim letzten Start ausgegeben hat.
wayBack-nobody = Bisher saß hier sonst niemand mit anderen am Tisch.
wayBack-nameless = Jemand ohne Namen
wayBack-played = Zuletzt gespielt am { $day }
wayBack-playedWith = Zuletzt gespielt am { $day }, mit { $rivals }
wayBack-linkFor = Rückkehr-Link für { $who }
wayBack-send = Schick das nur an { $who } und öffne es nicht selbst: Wer es öffnet, bekommt alle Partien dieser Person, samt Zielen.
wayBack-welcome = Willkommen zurück
wayBack-welcomeLine = Das Spiel hat eine neue Adresse. Hat dein Gastgeber diesen Link für dich erstellt, holt er all deine Partien auf dieses Gerät. Deine Mitspieler erfahren davon.
wayBack-notForHost = Dieser Link ist für das Gerät deines Gastes, nicht für den Computer, auf dem das Spiel läuft.
wayBack-badLink = Dieser Link gilt nicht mehr oder wurde nicht ganz kopiert. Bitte deinen Gastgeber um einen neuen.

## With no server

site-downloading = Das Spiel lädt: { $share }
site-starting = Das Spiel startet …
site-kept = Deine Partien sind in diesem Browser gespeichert.
site-keptLoosely = Deine Partien sind in diesem Browser gespeichert, aber er kann sie löschen, etwa bei knappem Speicher. Installiere zur Sicherheit das Spiel oder lade sie ab und zu herunter.
site-offline = Du kannst auch ohne Netz spielen.
site-needsServer = Für Freunde an anderen Geräten, Turniere und Mitteilungen braucht es einen Server: Die README des Projekts zeigt, wie du einen startest.
site-download = Partien herunterladen
site-add = Gesicherte Partien einlesen
site-added =
    { $n ->
        [one] { $n } Partie oder Analyse wurde hinzugefügt.
       *[other] { $n } Partien und Analysen wurden hinzugefügt.
    }
site-nothingNew = Alle Partien aus dieser Datei sind schon hier.
site-foreignFile = Diese Datei stammt nicht von „Partien herunterladen“ oder ist beschädigt. Es wurde nichts geändert.
site-newerFile = Diese Datei stammt aus einer neueren Version des Spiels. Geh online, lade die Seite neu und versuch es noch einmal.
site-notSaved = Der Browser konnte das nicht speichern, es wurde nichts geändert. Schaff etwas Platz und versuch es noch einmal.
site-newer = Eine neue Version liegt bereit. Sie startet, wenn du das Spiel das nächste Mal öffnest.
site-elsewhere = In einem anderen Tab geöffnet
site-playHere = Hier spielen
siteStorage-full = Der Speicher dieses Browsers ist voll, kein Zug lässt sich sichern. Schaff Platz auf dem Gerät und lade neu.
siteStorage-blocked = Dieser Browser blockiert Websitedaten: Deine Partien gehen verloren, wenn du den Tab schließt oder neu lädst. Erlaube die Daten, oder lade die Partien vorher herunter.
siteStops-elsewhere = Das Spiel läuft immer nur in einem Tab. Alle deine Züge von hier sind gespeichert.
siteStops-newer = Deine Partien wurden mit einer neueren Version des Spiels gespeichert und bleiben unverändert. Geh online und lade die Seite neu.
siteStops-full = Dieser Browser hat keinen Platz mehr für deine Partien. Schaff Platz auf dem Gerät und lade neu.
siteStops-unreadable = Der Browser konnte deine Partien nicht lesen. Sie bleiben unverändert. Lade neu oder starte den Browser neu.
siteStops-download = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung und lade neu.
siteStops-failed = Die Engine des Spiels ist stehen geblieben, vielleicht fehlt Arbeitsspeicher. Schließ andere Tabs und lade neu. Startet sie nie, aktualisiere den Browser.

## Setting up a table

setup-title = Ein neuer Tisch
setup-playerCount = Spielerzahl
setup-players = { $n } Spieler
setup-characters = Charaktere
setup-toDeal = Zufälliger Charakter
setup-toDraft = Wählt am Tisch
setup-drafted = Charaktere per Draft
setup-whoPlays = Wer spielt
setup-bot = Stärke des Bots
setup-name = Name
setup-nameWanted = Name (optional)
setup-fee = Einsetzkosten
setup-watchBots = Den Bots zusehen
setup-nobodyHere = Stell einen Platz auf „Hier“: Das bist du.
setup-start = Partie starten
setup-moreOptions = Optionen
setup-invite = Eröffnen und einladen

seatKinds-human = Hier
seatKinds-open = Gast
seatKinds-bot = Bot

seatKindLines-human = Spielt an diesem Bildschirm. Mehrere können ihn sich teilen.
seatKindLines-open = Spielt am eigenen Gerät. Du bekommst einen Link zum Verschicken.

botLines-novice = Lernt noch die Wege
botLines-merchant = Solide, aber kurzsichtig
botLines-explorer = Plant voraus, patzt manchmal
botLines-navigator = Stark, patzt selten
botLines-master = Der Stärkste. Schummelt nie

dealings-random = Zufällig
dealings-first = Erste Partie
dealings-draft = Draft
dealings-chosen = Festgelegt

dealingLines-random = Alle bekommen einen zufälligen Charakter.
dealingLines-first = Die empfohlenen Charaktere für die erste Partie.
dealingLines-draft = Die Charaktere werden am Tisch gewählt, der letzte Platz beginnt.
dealingLines-chosen = Gib unten jedem Platz seinen Charakter.

fees-opponent = Einsetzkosten an Gegner
fees-bank = Einsetzkosten an Bank

feeLines-opponent = An den, der vor dir dort war
feeLines-bank = Wie in der Spielanleitung

options-draw_order = Startspieler auslosen
options-goal_choice = Zielkarten wählen
options-random_incomes = Zufällige Stadtboni
options-hints = Tipps

optionLines-draw_order = Platz und Farbe werden ausgelost
optionLines-goal_choice = Vier ansehen, zwei behalten
optionLines-random_incomes = Die Stadtbonus-Marker werden gemischt
optionLines-hints = Der Coach schlägt auf Wunsch einen Zug vor

## Waiting for players

lobby-waiting = Warten auf { $n } Mitspieler
lobby-invited = Ein Platz wartet auf dich
lobby-started = Alle Plätze sind besetzt
lobby-starts = Die Partie beginnt, sobald alle Plätze besetzt sind.
lobby-send = Schick diese Einladung an deine Freunde. Jeder nimmt sich einen freien Platz, ganz ohne Konto.
lobby-invitation = Einladungslink
lobby-code = Der Link als QR-Code
lobby-copy = Kopieren
lobby-copied = Link kopiert.
lobby-notCopied = Der Browser erlaubt das Kopieren nicht. Der Link ist markiert: Kopiere ihn selbst.
lobby-loopback = Bisher kann nur dieser Computer den Link öffnen. Sollen Handys und Computer in deinem Netzwerk mitspielen, beende das Programm und starte es neu, mit diesem Zusatz hinter dem Befehl. Deine Partien bleiben erhalten. { $command }
lobby-elsewhere = Sitzen deine Freunde woanders, nimm stattdessen diesen Zusatz. { $command }
lobby-trouble = Der Link öffnet sich nicht?
lobby-firewall = Das andere Gerät muss im selben Netzwerk sein wie der Computer, auf dem das Spiel läuft, und dessen Firewall muss Python durchlassen. Unter Windows muss das Netzwerk außerdem als privat gelten.
lobby-otherAddress = Dieser Computer hat mehrere Adressen. Probier eine andere:
lobby-lostSeat = Hast du in einer anderen App oder einem anderen Browser schon Platz genommen? Bitte den Gastgeber um einen neuen Link: Den gibt es im Menü des Tisches. Oder öffne dort auf der Startseite „Meine Partien auf anderem Gerät“.
lobby-rejoin = Zurück an deinen Platz
lobby-rejoinLine = Dieser Link ist für jemanden, der seinen Platz verloren hat. Nimmst du ihn an, siehst du die Ziele dieses Platzes, und alle am Tisch erfahren es.
lobby-yourName = Dein Name
lobby-yourSeat = Dein Platz
lobby-join = Platz nehmen
lobby-watch = Nur zusehen

## The table

table-title = Auf den Spuren von Marco Polo
table-final = Lässt sich nicht zurücknehmen
table-mat = Dein Spielertableau
table-parts = Bereiche des Tisches
table-round = Runde
table-bonus = Zusatz
table-or = /

tabs-actions = Aktionen
tabs-map = Karte
tabs-contracts = Aufträge
tabs-players = Spieler

## The table: printed on the components

printed-per = je
printed-or = oder
printed-first = 1.
printed-anyIncome = beliebig
printed-value = Wert { $value }
printed-titleAbove = Auf den Spuren von
printed-arabianSea = Arabisches Meer
printed-bayOfBengal = Golf von Bengalen

## The table: map and action spaces

board-map = Landkarte
board-level = { $row }, Stufe { $n }
board-offered = Feld { $n } der Auslage. { $text }
board-placeBonus =
    { $n ->
        [one] Dazu gibt es { $n } Münze oder { $n } Kamel.
       *[other] Dazu gibt es { $n } Münzen oder { $n } Kamele.
    }
board-noRoom = Um ihn zu nehmen, musst du einen eigenen abwerfen.
board-oneOrTwo = 1 oder 2
board-special = Sonderstapel
board-specialKnown = Oben { $unseen } verdeckt, darunter { $known } bereits bekannt.
board-specialNext = Ganz oben: { $text }
board-taken = { $space }, Würfel von { $who }
board-posts = Handelsposten: { $who }
board-figures = Figuren: { $who }
board-goal = eines deiner Ziele
board-wholeMap = Ganze Karte
board-closer = Näher

## The table: the players' mats

mat-ifOver = { $points }, wenn jetzt Schluss wäre
mat-inAll = { $points } gesamt
mat-total = Wenn jetzt Schluss wäre: { $points }
mat-away = offline
mat-noDice = Keine Würfel mehr
mat-reroll = Neuwurf
mat-adjust = Drehen ±1
mat-buy_black = Schwarz
mat-nth = { $n }.
mat-most = vorn
mat-postsLeft = { $n } Handelsposten übrig
mat-completed =
    { $n ->
        [one] { $n } Auftrag ausgeführt
       *[other] { $n } Aufträge ausgeführt
    }
mat-lacks = Fehlt
mat-lacksBag = Braucht noch { $bag }
mat-ready = bereit
mat-readyNow = Bereit
mat-complete = Ausführen
mat-discard = Abwerfen
mat-noContract = Platz für einen Auftrag
mat-showGoals = Ziele zeigen
mat-hideGoals = Ziele verbergen
mat-secretGoals = Geheime Ziele
mat-nextStart = { $who } würde die nächste Runde beginnen.

## The table: why a move is not possible

whyNot-main_action_done = Nur eine Hauptaktion pro Zug
whyNot-main_action_first = Setz erst Würfel ein
whyNot-too_few_dice = Braucht { $n } Würfel
whyNot-own_colour = Deine Farbe liegt schon hier
whyNot-fee = Einsetzkosten: { $lacks } zu wenig
whyNot-occupied = In dieser Runde schon genutzt
whyNot-khan_full = Alle vier Felder sind besetzt
whyNot-too_low = Braucht mindestens eine { $n }
whyNot-row_empty = Die Auslage ist leer
whyNot-no_step = { $lacks } zu wenig für den ersten Schritt
whyNot-no_post = Braucht deinen Handelsposten in { $city }
whyNot-fresh_post = Dein Posten in { $city } zählt ab dem nächsten Zug
whyNot-no_town = Braucht deinen Posten in einer kleinen Stadt
whyNot-no_completed = Braucht einen ausgeführten Auftrag
whyNot-lacks = Du hast { $lacks } zu wenig
whyNot-one_trade_only = Nur eine Art von Tausch
whyNot-no_dice = Du hast keine Würfel mehr
whyNot-never_rolls = Raschid wählt seine Augenzahlen frei
whyNot-already_bought = Nur ein schwarzer Würfel pro Zug
whyNot-no_black_dice = In dieser Runde ist kein schwarzer Würfel mehr da
whyNot-takes = Braucht nur { $n } Würfel
whyNot-allTooLow = Braucht { $dice } Würfel, jeder mindestens eine { $n }
whyNot-feeTooHigh = Du kannst die Einsetzkosten nicht zahlen
whyNot-tooFar = Zu weit oder zu teuer
whyNot-answerFirst = Triff erst deine offene Wahl
whyNot-notNow = Jetzt nicht

## The table: the prompt

waiting-choose = { $who } wählt einen Charakter …
waiting-keep = { $who } wählt Zielkarten …
waiting-income = { $who } nimmt Einkommen …
waiting-roll = { $who } würfelt …
waiting-compensation = { $who } nimmt den Ausgleich …
waiting-turn = { $who } ist am Zug …
waiting-over = Die Partie ist zu Ende.

asks-yours = Du bist dran.
asks-action = Wähle Würfel und Feld.
asks-place = Wähle ein Feld für { $dice }.
asks-placeValue = Wähle ein Feld für { $dice } (Wert { $n }).
asks-placeMore = Kein Feld für { $dice } allein.
asks-dice = Wähle { $n } Würfel.
asks-moreDice = Wähle noch { $n } Würfel.
asks-value = Welche Augenzahl?
asks-end = Beende den Zug oder mach eine Zusatzaktion.
asks-completable = Du kannst einen Auftrag ausführen.
asks-forgotten = Letzter Zug der Runde: Du kannst noch einen Auftrag ausführen!
asks-choose = Wähle deinen Charakter.
asks-keep = Behalte 2 dieser 4 Zielkarten: Die Orte sind markiert.
asks-good = Wähle 1 Ware.
asks-two_goods = Wähle 2 verschiedene Waren.
asks-income = Welcher Stadtbonus?
asks-discard = Du hast { $held } Aufträge: Wirf einen ab.
asks-pick = Wähle einen Auftrag.
asks-pickMore = Nimm einen zweiten Auftrag oder hör auf.
asks-place_bonus = Nimm den Bonus dieses Feldes.
asks-compensation = Dein Wurf liegt { $n } unter { $sum }: Nimm Münzen oder Kamele.
asks-trades =
    { $n ->
        [one] Tausche einmal
       *[other] Tausche bis zu { $n } Mal
    }
asks-journey =
    { $n ->
        [one] { $n } Schritt: Wähle einen Ort auf der Karte.
       *[other] Bis zu { $n } Schritte: Wähle einen Ort auf der Karte.
    }
asks-freeJourney =
    { $n ->
        [one] { $n } Gratisschritt: Wähle einen Ort auf der Karte.
       *[other] { $n } Gratisschritte: Wähle einen Ort auf der Karte.
    }
asks-relocate = Welchen Posten versetzt du nach { $place }?
asks-remains = Danach { $bag }

sources-contract = Auftrag ausgeführt
sources-town = Stadtbonus von { $town }
sources-tile = Kontorbonus
sources-arrival = Bei der Ankunft
sources-round = Einkommen
sources-compensation = Ausgleich

moveTitles-complete = Auftrag ausführen
moveTitles-contract = Auftrag
moveTitles-discard = Diesen Auftrag abwerfen
moveTitles-pick = Diesen Auftrag nehmen
moveTitles-goals = Zielkarten

receipt-fee = Einsetzkosten { $coins } an { $who }
receipt-feeToBank = Einsetzkosten { $coins } an die Bank
receipt-fare =
    { $n ->
        [one] { $n } Schritt { $coins }
       *[other] { $n } Schritte { $coins }
    }
receipt-tolls = Zusatzkosten { $bag }
receipt-free = gratis
receipt-upToPlace = 1 oder 2, bis Feld { $n }
receipt-upToSteps =
    { $n ->
        [one] { $n } Schritt
       *[other] bis zu { $n } Schritte
    }
receipt-upToTrades =
    { $n ->
        [one] { $n } Mal tauschen
       *[other] bis zu { $n } Mal tauschen
    }
receipt-enables = Danach kannst du einen Auftrag ausführen.
receipt-blocks = blockiert { $who }
receipt-share = { $who } erhält { $bag }
receipt-mostPoints = { $n } Orte, bis zu { $points }
receipt-noPost = Hier kein neuer Posten.
receipt-starts = Du würdest Runde { $n } beginnen.
receipt-stepsLeft =
    { $n ->
        [one] Noch { $n } Schritt.
       *[other] Noch { $n } Schritte.
    }
receipt-toMove =
    { $n ->
        [one] { $n } Posten wird versetzt
       *[other] { $n } Posten werden versetzt
    }
receipt-via = Über { $place }
receipt-from = Ab { $place }
receipt-detour = Umweg über { $places }
receipt-both = Beide Figuren
receipt-placeBonus = { $coins } oder { $camels }
receipt-thenDiscard = Dann wirfst du einen eigenen ab.
receipt-direct = Direkt
receipt-loses = verliert { $things }
receipt-losesNothing = verliert nichts
receipt-cards =
    { $n ->
        [one] { $n } Karte
       *[other] { $n } Karten
    }
receipt-needed = { $n } nötig
receipt-roll = Würfelt: kein Zurück
receipt-draw = Zieht einen Auftrag: kein Zurück
receipt-round = Beendet die Runde: kein Zurück
receipt-start = Startet die Partie: kein Zurück
receipt-goals = Kein Zurück

buttons-confirm = Bestätigen
buttons-end = Zug beenden
buttons-endAnyway = Trotzdem beenden
buttons-stop = Aufhören
buttons-go = Losreisen
buttons-stay = Hierbleiben
buttons-goOn = Weiter
buttons-trade = Tauschen
buttons-back = Zurück
buttons-undo = Zurück
buttons-restart = Zug neu beginnen
buttons-takeBack = Zug zurücknehmen
buttons-skip = Vorspulen
buttons-hint = Tipp
buttons-more = Eins mehr: { $what }
buttons-fewer = Eins weniger: { $what }
buttons-most = Max.
buttons-trading = { $pay } gegen { $get }

hints-best = Die Wahl des Coachs
hints-secret = Der Coach spielt auf deine Ziele hin, sein Rat würde sie also verraten.
hints-reveal = Tipp und Ziele zeigen

## The table: tooltips

tipTitles-contract = Auftrag
tipTitles-starting = Startauftrag
tipTitles-goal = Zielkarte
tipTitles-tile = Kontorbonus
tipTitles-income = Stadtbonus
tipTitles-row = Markt: { $row }
tipTitles-reroll = Neu würfeln
tipTitles-adjust = Würfel drehen
tipTitles-black = Schwarzer Würfel
tipTitles-special = Sonderstapel
tipTitles-toll = Zusatzkosten
tipTitles-fee = Einsetzkosten
tipTitles-rounds = Runden
tipTitles-next_start = Nächster Startspieler
tipTitles-posts = Übrige Handelsposten
tipTitles-completed = Ausgeführte Aufträge
tipTitles-goals = Zielorte
tipTitles-score = Wenn jetzt Schluss wäre

tips-contract = Gib { $cost } ab und erhalte { $reward }.
tips-contractWhen = Das Ausführen kostet keinen Würfel: Es geht vor oder nach deiner Hauptaktion.
tips-goal = Bringt am Ende { $n } Siegpunkte, wenn du in { $first } und in { $second } einen Handelsposten hast.
tips-goals = Für 1, 2, 3 oder 4 verschiedene Orte deiner beiden geheimen Zielkarten gibt es am Ende zusätzlich { $points } Siegpunkte.
tips-tile = Wer in dieser großen Stadt zuerst einen Handelsposten errichtet, erhält { $reward }.
tips-income = Ein Handelsposten in dieser kleinen Stadt bringt { $reward }, sofort und zu Beginn jeder Runde.
tips-cardUse = Hier passt 1 Würfel pro Runde. Du brauchst in der Stadt einen Handelsposten aus einem früheren Zug.
tips-perPip = Du erhältst { $reward } je Würfelauge.
tips-byValue = Für eine { $value } erhältst du { $reward }.
tips-byValues = Für eine { $from } bis { $to } erhältst du { $reward }.
tips-post = Du erhältst { $reward } für jeden deiner Handelsposten auf dem Spielplan, höchstens so oft wie die Augenzahl.
tips-completed = Du erhältst { $reward } für jeden ausgeführten Auftrag, höchstens so oft wie die Augenzahl.
tips-trade = Tausche { $pay } gegen { $get }.
tips-times = × heißt: höchstens so oft wie die Augenzahl.
tips-mix = Du darfst die Tauscharten mischen.
tips-oneTrade = Entscheide dich für eine der beiden Tauscharten.
tips-eachTown = Jede kleine Stadt zahlt nur einmal.
tips-coins = Setz 1 beliebigen Würfel ein und nimm { $reward }.
tips-row =
    { $n ->
        [one] Setz { $n } Würfel ein und nimm ein Angebot dieser Reihe, höchstens bis zu seiner Augenzahl.
       *[other] Setz { $n } Würfel ein und nimm ein Angebot dieser Reihe, höchstens bis zur niedrigsten Augenzahl.
    }
tips-bazaar = Jede Reihe bietet eine Sorte, für 1, 2 oder 3 Würfel. Der niedrigste Würfel bestimmt, wie weit du in der Reihe kommst.
tips-blue = Ein blaues Feld lässt sich gegen Einsetzkosten erneut nutzen, mit Würfeln deiner Farbe aber nur einmal pro Runde.
tips-khan = Setz 1 Würfel ein, mindestens so hoch wie der davor, und nimm { $reward }. Keine Einsetzkosten.
tips-contracts = Setz 1 Würfel ein und nimm 1 oder 2 Aufträge von den Feldern bis zu seiner Augenzahl. Du hast Platz für { $held }.
tips-travel = Setz 2 Würfel ein: Der niedrigere gibt an, wie viele Schritte du reisen darfst. 1 bis 6 Schritte kosten { $fares } Münzen, dazu kommen die Zusatzkosten.
tips-next_start = Wer zuletzt das Reisefeld nutzt, beginnt die nächste Runde.
tips-bonus = Eine Zusatzaktion: Du machst sie zusätzlich zu deiner Hauptaktion.
tips-purse = Gib 1 Würfel ab und nimm { $reward }.
tips-reroll = Zahl { $price }, um einen deiner Würfel neu zu würfeln.
tips-adjust = Zahl { $price }, um einen deiner Würfel um 1 nach oben oder unten zu drehen.
tips-black = Zahl einmal pro Zug { $price } für einen weiteren Würfel in dieser Runde. Er hat keine Farbe und darf also auch dorthin, wo deine Farbe schon liegt.
tips-special = Von oben ziehst du Aufträge, die es als Belohnung gibt. Auch eine leere Auslage wird von hier aufgefüllt. Abgeworfene Aufträge kommen unter den Stapel.
tips-toll = Fallen jedes Mal an, wenn du diesen Weg nimmst, auch bei Gratisschritten.
tips-fee = Ein besetztes blaues Feld kostet so viele Münzen, wie dein niedrigster Würfel zeigt.
tips-rounds = Die Partie geht über fünf Runden. Eine Runde endet, wenn niemand mehr Würfel hat.
tips-posts = Dein achter Handelsposten bringt { $eighth } Siegpunkte, dein neunter { $ninth }.
tips-most = Wer am Ende die meisten Aufträge ausgeführt hat, erhält { $vp } Siegpunkte.
tips-score = Die bisherigen Punkte samt Münzen, Beijing, Waren und dem Bonus für die meisten Aufträge. Ziele zählen nur, soweit du sie sehen kannst.

placeTips-start = Hier beginnt die Reise. Handelsposten gibt es hier nicht.
placeTips-oasis = Ein Halt am Weg. Handelsposten gibt es hier nicht.
placeTips-city = Endet deine Reise in dieser großen Stadt, errichtest du einen Handelsposten und darfst ihre Stadtkarten nutzen.
placeTips-town = Endet deine Reise in dieser kleinen Stadt, errichtest du einen Handelsposten, der jede Runde ihren Stadtbonus bringt.
placeTips-beijing = Handelsposten hier bringen am Ende { $points } Siegpunkte, in der Reihenfolge der Ankunft, und 1 Siegpunkt für je { $n } übrige Waren.

itemTips-coin = Mit Münzen zahlst du Einsetz- und Reisekosten. Je { $n } übrige bringen am Ende 1 Siegpunkt.
itemTips-camel = Kamele brauchst du für Aufträge, für Zusatzkosten und um deine Würfel zu ändern.
itemTips-good = Pfeffer, Seide und Gold sind die drei Waren. Aufträge und Stadtkarten verlangen sie.
itemTips-vp = Siegpunkte: Wer die meisten hat, gewinnt.

characterTips-raschid = Er würfelt nie: Beim Einsetzen dreht er jeden Würfel auf die Augenzahl seiner Wahl.
characterTips-matteo = Er hat jede Runde einen sechsten Würfel, den weißen, und zieht einen Auftrag vom Sonderstapel.
characterTips-berke = Er zahlt auf besetzten Feldern keine Einsetzkosten.
characterTips-mercator = Nutzt ein Gegner eine Reihe des Markts, erhält Mercator { $n } von dieser Sorte. Bei bis zu { $khanPlayers } Spielern erhält er auch { $khan }, wenn ein Gegner zum Khan geht, und bei { $coinsPlayers } Spielern { $coins }, wenn der andere Münzen nimmt.
characterTips-kubilai = Er startet in Beijing und hat dort schon einen Handelsposten auf dem Feld für { $vp } Siegpunkte.
characterTips-polos = Die Polos haben zwei Figuren, die sich die Schritte einer Reise teilen, und erhalten jede Runde { $income }.
characterTips-wilhelm = Er errichtet in jeder Stadt, durch die er zieht, einen Handelsposten. Er hat { $n }, und der letzte bringt noch einmal { $vp } Siegpunkte.
characterTips-carpini = Mit einem Schritt kommt er von jeder Oase zu jeder anderen, ohne Zusatzkosten. Er erhält jede Runde { $income }.

## The table: the log

deeds-choose = { $who } wählt { $character }
deeds-keep = { $who } behält zwei Zielkarten
deeds-roll = { $who } würfelt { $dice }
deeds-reroll = { $who } würfelt { $die } neu
deeds-rerolled = { $who } würfelt { $die } neu: { $to }
deeds-adjust = { $who } dreht { $die } auf { $to }
deeds-buyBlack = { $who } kauft { $die }
deeds-getBlack = { $who } erhält { $die }
deeds-coins = { $who } nimmt Münzen { $dice }
deeds-bazaar = { $who } geht zum Markt { $dice }
deeds-khan = { $who } besucht den Khan { $dice }
deeds-contracts = { $who } geht zu den Aufträgen { $dice }
deeds-travel = { $who } reist { $dice }
deeds-purse = { $who } nutzt den Geldbeutel { $dice }
deeds-card = { $who } nutzt eine Karte in { $city } { $dice }
deeds-pick = { $who } nimmt { $contract }
deeds-discard = { $who } wirft { $contract } ab
deeds-draw = { $who } zieht { $contract }
deeds-drawUnseen = { $who } zieht einen Auftrag
deeds-complete = { $who } führt einen Auftrag aus
deeds-reach = { $who } erreicht { $place }
deeds-post = { $who } errichtet einen Posten in { $place }
deeds-postThere = { $who } errichtet dort einen Posten
deeds-relocate = { $who } versetzt den Posten von { $from } nach { $place }
deeds-income = { $who } erhält Einkommen
deeds-compensation = { $who } erhält den Ausgleich für niedrige Würfel
deeds-reward = { $who } nimmt eine Belohnung
deeds-share = { $who } verdient mit

paidDeeds-reroll = { $who } würfelt { $die } für { $price } neu
paidDeeds-rerolled = { $who } würfelt { $die } für { $price } neu: { $to }
paidDeeds-adjust = { $who } dreht { $die } für { $price } auf { $to }
paidDeeds-buyBlack = { $who } kauft { $die } für { $price }
paidDeeds-card = { $who } nutzt für { $price } eine Karte in { $city } { $dice }
paidDeeds-complete = { $who } führt für { $price } einen Auftrag aus
paidDeeds-reach = { $who } erreicht { $place } für { $price }

log-contract = einen Auftrag { $points }
log-forced = (keine andere Wahl)
log-fee = (Einsetzkosten { $fee })
log-feeTo = (Einsetzkosten { $fee } an { $who })
log-paid = (zahlt { $price })
log-getting = { $deed }: { $bag }
log-between = ;
log-handed = { $who } lässt einen Bot spielen ({ $bot }).
log-replaced = { $host } lässt einen Bot ({ $bot }) für { $who } spielen.
log-overdue = Die Zeit von { $who } ist um: { $host } lässt einen Bot ({ $bot }) diesen Zug spielen.
log-tookBack = { $who } ist zurück am Tisch.
log-organiser = Die Turnierleitung
log-linkIssued = { $host } erstellt einen neuen Link für { $who }. Der alte gilt nicht mehr.
log-linkOpened = Der neue Link für { $who } wird auf einem Gerät geöffnet, das nun die Ziele dieses Platzes sieht.
log-linkOpenedBy = { $host } öffnet den neuen Link für { $who } und sieht nun die Ziele dieses Platzes.
log-linkKept = Auf diesem Platz sitzt, wer vor dieser Partie den neuen Link für { $who } geöffnet hat.
log-substituted = Die Turnierleitung gibt diesen Platz an { $who }, als Ersatz für ein abwesendes Mitglied.
log-journal = Verlauf
log-since = Seit deinem letzten Zug
log-latest = Letzte Züge
log-nothing = Nichts Neues.
log-round = Runde { $n }
log-setUp = Aufbau
log-income = Runde { $n }: Einkommen
log-noIncome = –
log-goTo = Zu Teilzug { $n }

## The table: notices and the tutor

session-yourTurn = Du bist dran
session-over = Partie beendet
session-offline = Offline. Neuer Versuch …
session-sending = Dein Zug wird gesendet …
session-lent = Ein Bot ({ $bot }) spielt für { $who }.
session-paused = Die Partie wartet: Kein Mensch spielt mit.
session-playOut = Bots zu Ende spielen lassen
session-answerNow = { $who } wählt gerade. Du kannst auch schon wählen.
session-answerKept = Deine Wahl ist vorgemerkt, bis du dran bist.
session-changeAnswer = Ändern
session-seatGone = Dieses Gerät hat hier keinen Platz mehr: Er wurde aufgegeben, freigegeben oder hat einen neuen Link.
session-seatReplaced = Während du weg warst, hat jemand mit einem neuen Link deinen Platz übernommen, du siehst also nur zu. Bitte den Gastgeber um einen neuen Link, um ihn zurückzubekommen.
session-botsAlone = An deinem Tisch spielen nur Bots.
session-stop = Abbrechen und Partie löschen
session-takeBack = Wieder selbst spielen

tutor-practice = Training
tutor-name = Tutor
tutor-line = Meldet sich, bevor du einen schwachen Zug beendest
tutor-strictness = Wann sich der Tutor meldet
tutor-above = Über { $n } Punkte Verlust
tutor-better = Es gibt etwas Besseres
tutor-wasBetter = Es gab etwas Besseres
tutor-loses = Dieser Zug kostet etwa { $n } Punkte.
tutor-lost = Dein letzter Zug hat etwa { $n } Punkte gekostet.
tutor-retry = Noch mal
tutor-show = Zeig's mir
tutor-goOn = Weiter
tutor-failed = Der Tutor konnte diesen Zug nicht prüfen.

takeBack-title = Deinen Zug zurücknehmen?
takeBack-line = Die Partie geht an den Anfang deines letzten Zuges zurück. Es kommen dieselben Würfel und Karten, und die Partie zählt nicht für deine Spielstärke.
takeBack-verb = Zurücknehmen

## The table: the menu

menu-menu = Menü
menu-speed = Tempo fremder Züge
menu-preferences = Einstellungen
menu-skipEnd = Zug automatisch beenden
menu-skipEndLine = Wenn nur noch Geldbeutel, Neuwurf und Drehen gehen.
menu-sound = Ton, wenn ich dran bin
menu-notify = Mitteilung, wenn ich dran bin
menu-notifyRefused = Der Browser blockiert Mitteilungen dieser Seite. Erlaube sie in seinen Einstellungen.
menu-atTable = An diesem Tisch
menu-deedFor = { $deed }: { $who }
menu-handOverFor = Ein Bot für { $who }
menu-handOverLine = Der Platz lässt sich jederzeit wieder übernehmen.
menu-handOverLast = Dann spielt kein Mensch mehr mit. Die Partie wartet, bis jemand zurückkommt oder die Bots zu Ende spielen lässt.
menu-freeOf = Den Platz von { $who } freigeben?
menu-freeLine = Wer die Einladung hat, kann ihn dann nehmen.
menu-reissueFor = Neuer Link für { $who }
menu-reissueLine = Für jemanden, der seinen Platz verloren hat. Der alte Link gilt nicht mehr, der Platz wechselt aber erst, wenn der neue geöffnet wird. Alle erfahren es, jetzt und bei jedem Öffnen des neuen Links.
menu-reissueConfirm = Link erstellen
menu-reissued = Schick das nur an { $who }: Wer es öffnet, spielt auf diesem Platz und sieht dessen Ziele.
talk-title = Tischchat
talk-unread =
    { $n ->
        [one] Tischchat: { $n } neue Nachricht
       *[other] Tischchat: { $n } neue Nachrichten
    }
talk-empty = Noch hat niemand geschrieben. Nur wer an diesem Tisch spielt, kann hier lesen und schreiben.
talk-message = Deine Nachricht
talk-send = Senden
talk-longest = Eine Nachricht darf höchstens { $n } Zeichen haben.
talk-notes = Meine Notizen
talk-notesLine = Deine Mitspieler sehen diese Notizen nicht. Sie werden mit der Partie gespeichert, bis zu { $n } Zeichen.
talk-saving = Speichert …
talk-again = Noch mal
menu-handOverConfirm = Platz übergeben
menu-seatLink = Mein Platz auf anderem Gerät
menu-seatLinkOf = Privater Link: { $who }
menu-seatLinkLine = Behalte diesen Link für dich: Wer ihn öffnet, spielt an deiner Stelle und sieht deine Ziele.
menu-watchLink = Link für Zuschauer
menu-watchLinkLine = Zuschauer sehen die Partie live, aber keine Zielkarten.
menu-study = Nachspielen und auswerten
menu-studyHelps = Öffnest du das vor dem Ende, zählt die Partie nicht für deine Spielstärke.
menu-fromRecord = Diese Partie begann mit einem Protokoll: Wer es erstellt hat, kennt vielleicht die verdeckten Karten.

seatActions-handOver = Bot spielen lassen
seatActions-free = Platz freigeben
seatActions-reissue = Neuer Link

speeds-slow = Ruhig
speeds-normal = Normal
speeds-fast = Schnell
speeds-instant = Sofort

seatStates-open = Freier Platz
seatStates-here = An diesem Gerät
seatStates-connected = Verbunden
seatStates-away = Nicht verbunden
seatStates-bot = Bot: { $bot }

## The table: clocks

clock-used = Verbrauchte Zeit
clock-minutes = { $n } Min.
clock-hours = { $n } Std.
clock-days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
clock-shortDays = { $n } T.
clock-limit = Zeit pro Zug
clock-noLimit = Beliebig
clock-noLimitLine = Ein Zug darf beliebig lange dauern.
clock-limitLine = Dauert ein Zug länger als { $time }, dürfen die anderen ihn von einem Bot spielen lassen.
clock-youHave = Du hast { $time } für diesen Zug.
clock-has = { $who } hat { $time } für diesen Zug.
clock-youAreLate = Die Zeit ist um: Die anderen dürfen diesen Zug von einem Bot spielen lassen.
clock-isLate = Die Zeit von { $who } ist um.
clock-hurry = Bot ziehen lassen

## Alerts

alerts-push = Mitteilung auch bei geschlossener Seite
alerts-pushLine = Einmal pro Zug, für all deine Partien, auf diesem Gerät.
alerts-noService = Der Browser erreicht seinen Mitteilungsdienst nicht. Ein privates Fenster hat keinen.
alerts-unknownService = Dieser Server kennt den Mitteilungsdienst dieses Browsers nicht. Probier einen anderen Browser.
alerts-due =
    { $n ->
        [one] { $n } weitere Partie wartet auf dich
       *[other] { $n } weitere Partien warten auf dich
    }
alerts-next = Nächste Partie
alerts-away = Wer dran ist, ist nicht da
alerts-remind = Erinnern
alerts-remindLine = Schick das mit einer beliebigen App an { $who }. Es enthält nichts Geheimes.
alerts-message = Nachricht
alerts-yourTurn = { $who }, du bist bei Marco Polo dran:

alertObstacles-plainHttp = Bei geschlossener Seite gibt es keine Mitteilungen: Browser erlauben das nur unter einer Adresse mit https://.
alertObstacles-homeScreen = Willst du auch bei geschlossener Seite Mitteilungen bekommen, leg das Spiel auf deinen Home-Bildschirm (im Teilen-Menü) und öffne es von dort. Das geht ab iOS 16.4.
alertObstacles-unsupported = Dieser Browser kann dich bei geschlossener Seite nicht benachrichtigen.

## The final score

final-wins =
    { $n ->
        [one] { $who } gewinnt!
       *[other] { $who } gewinnen!
    }
final-places =
    { $n ->
        [one] { $n } Ort
       *[other] { $n } Orte
    }
final-total = Gesamt
final-provisional = Vorläufiges Ergebnis
final-provisionalLine = Der Sieg steht erst fest, wenn alle Zielkarten angegeben sind.
final-tie = Bei Gleichstand gewinnt, wer mehr Kamele hat. Bei gleich vielen wird der Sieg geteilt.
final-scores = Wertung
final-replay = Nachspielen
final-review = Bilanz
final-rematch = Revanche
final-joinRematch = Zur Revanche
final-boardAgain = Gleicher Aufbau
final-boardAgainLine = Derselbe Spielplan, dieselben Stadtkarten und ersten Aufträge. Ziele, spätere Aufträge und Würfel sind neu.
final-sameBots = Dieselben Bots, wenn du keinen wählst.
final-against = Gegner

rivals-bots = Gegen Bots
rivals-friends = Leute einladen

scoreParts-track = Zählleiste
scoreParts-goals = Ziele
scoreParts-beijing = Beijing
scoreParts-goods = Waren
scoreParts-contracts = Aufträge
scoreParts-coins = Münzen

scorePartLines-track = Aufträge, Karten und Posten
scorePartLines-goals = erfüllte Karten und erreichte Orte
scorePartLines-beijing = { $points } je nach Ankunft
scorePartLines-goods = 1 für je { $goods }, mit Posten in Beijing
scorePartLines-contracts = { $vp } für die meisten ausgeführten
scorePartLines-coins = 1 für je { $coins }

## Learn to play

guide-next = Weiter
guide-playOn = Weiterspielen
guide-closed = Nicht in diesem Schritt
guide-leave = Einführung beenden

guideTitles-welcome = Willkommen in Venezia
guideTitles-mat = Deine Würfel
guideTitles-goals = Deine geheimen Ziele
guideTitles-travel = 1. Brich auf
guideTitles-road = 1. Brich auf
guideTitles-arrived = Dein erster Handelsposten
guideTitles-rival = Dein Gegner ist dran
guideTitles-card = 2. Nutze die Stadt
guideTitles-end = Gut gemacht
guideTitles-bazaar = 3. Hol dir Waren
guideTitles-complete = 4. Führe den Auftrag aus
guideTitles-contracts = 5. Nimm neue Aufträge
guideTitles-pick = 5. Nimm neue Aufträge
guideTitles-fees = Besetzte Felder
guideTitles-coins = Knapp bei Kasse?
guideTitles-bonus = Kamele gegen Würfelpech
guideTitles-farewell = Auf nach Beijing

guideSteps-welcome = Du spielst Blau und treibst Handel. Sammle in fünf Runden mehr Siegpunkte als dein Gegner: Führe Aufträge aus und reise nach Osten. Die erste Runde spielen wir zusammen.
guideSteps-mat = In jedem Zug setzt du 1, 2 oder 3 Würfel für eine Aktion ein. Der niedrigste bestimmt ihre Stärke. Die Runde endet, wenn niemand mehr Würfel hat.
guideSteps-goals = Deine zwei Zielkarten nennen vier Orte, auf der Landkarte mit Fähnchen markiert. Erreichst du sie, gibt es am Ende Punkte. Alexandria gehört dazu, nur einen Schritt von Venezia entfernt.
guideSteps-travel = Wähle zwei Würfel (die 2 und die 3 genügen), dann das Feld Reisen. Wähle Alexandria auf der Karte und bestätige mit dem goldenen Knopf. Ein Schritt kostet { $fare }, längere Reisen mehr.
guideSteps-road = Wähle Alexandria auf der Karte und bestätige mit dem goldenen Knopf.
guideSteps-arrived = Wo deine Reise endet, errichtest du einen Posten. Und weil du zuerst hier bist, gibt es den Kontorbonus: einen schwarzen Würfel für diese Runde. Beende jetzt deinen Zug.
guideSteps-rival = Ihr macht abwechselnd je eine Aktion. Achte darauf, wohin die Würfel gehen: Was du verpasst, steht im Verlauf.
guideSteps-card = Dank deines Postens darfst du Alexandrias Stadtkarte nutzen: 2 Münzen je Auge. Wähle einen hohen Würfel, dann die Karte. Kleine Städte haben keine Karte, zahlen aber jede Runde Einkommen.
guideSteps-end = Beende deinen Zug mit dem goldenen Knopf. Bis dahin kannst du alles rückgängig machen, nur kein Würfeln und kein Nachziehen.
guideSteps-bazaar = Deinem Auftrag fehlen 2 Seide. Seide kostet auf dem Markt zwei Würfel: Wähle zwei, dann ein leuchtendes Feld der Seidenreihe. Der niedrigere Würfel bestimmt, wie viel du bekommst.
guideSteps-complete = Jetzt hast du alles beisammen. Wähle den Auftrag, gib die Waren ab und kassiere die Punkte. Das kostet keinen Würfel.
guideSteps-contracts = Aufträge sind deine sichersten Punkte. Setz deinen letzten Würfel auf Aufträge und nimm einen oder zwei: Die Augenzahl gibt an, wie weit du in der Auslage kommst.
guideSteps-pick = Nimm einen oder zwei der leuchtenden Aufträge. Oben stehen die Kosten, unten die Belohnung. Du hast Platz für { $held }.
guideSteps-fees = Deine Farbe darf pro Runde nur einmal auf jedes Feld. War ein Gegner schon auf einem blauen Feld, zahlst du Einsetzkosten in Höhe deines niedrigsten Würfels. Doch jeder Charakter bricht eine Regel: Dein Berke zahlt sie nie.
guideSteps-coins = Reisen und besetzte Felder kosten Münzen. Das Münzfeld gibt { $coins } für einen beliebigen Würfel. Der Geldbeutel bei den Zusatzaktionen gibt { $purse } für einen Würfel, und deine Hauptaktion bleibt dir.
guideSteps-bonus = Neben deiner Aktion kannst du für Kamele neu würfeln, einen Würfel um 1 drehen oder einen schwarzen kaufen. Auch manche Wege kosten Kamele. Nachschub gibt es auf dem Markt und beim Khan.
guideSteps-farewell = Ab jetzt entscheidest du. Führe Aufträge aus, erreiche deine Fähnchen und möglichst Beijing. Zeig auf etwas oder halte es gedrückt, dann wird es erklärt. „Tipp“ schlägt einen Zug vor, und unter „Regeln“ (das Buch, auch im Menü) steht alles Weitere.

## The rules

rules-title = So wird gespielt
rules-short = Regeln
rules-allCards = Alle Karten
rules-allCardsLine = Unter jeder steht ihr Name im Protokoll einer Partie. Zeig auf eine oder halte sie gedrückt, um zu lesen, was sie tut.
rules-part = { $name }: { $line }.

decks-card = Stadtkarten
decks-tile = Kontorboni
decks-income = Stadtboni
decks-starting = Startaufträge
decks-contract = Aufträge
decks-goal = Zielkarten

chapters-aim = Ziel des Spiels
chapters-round = Eine Runde
chapters-dice = Würfel einsetzen
chapters-actions = Hauptaktionen
chapters-bonus = Zusatzaktionen
chapters-journeys = Reisen und Handelsposten
chapters-end = Schlusswertung
chapters-characters = Charaktere
chapters-screen = Am Bildschirm

prose-aim = Wer nach fünf Runden die meisten Siegpunkte hat, gewinnt. Punkte gibt es für Aufträge, die du mit Kamelen und Waren (Pfeffer, Seide und Gold) ausführst, und für Handelsposten auf dem Weg von Venezia nach Beijing.
prose-round = Sechs neue Aufträge kommen in die Auslage. Alle erhalten ihr Einkommen und werfen dann fünf Würfel. Ergeben deine zusammen weniger als { $sum }, nimmst du die Differenz in Münzen und Kamelen.
prose-turns = Dann macht ihr reihum je eine Hauptaktion, bis niemand mehr Würfel hat. Wer zuletzt das Reisefeld genutzt hat, wird Startspieler der nächsten Runde.
prose-value = Eine Aktion braucht 1, 2 oder 3 Würfel, und der niedrigste bestimmt ihren Wert. Diese beiden haben den Wert 3.
prose-colour = Deine Farbe darf pro Runde nur einmal auf jedes Aktionsfeld. Schwarze und weiße Würfel haben keine Farbe. Auf braunen Feldern wird nicht gestapelt: Auf eine Stadtkarte passt ein Würfel pro Runde, zum Khan passen vier, einer je Feld. Für deine Farbe zählen seine Felder als ein einziges.
prose-fee = Ein blaues Feld lässt sich gegen Einsetzkosten erneut nutzen: Du zahlst so viele Münzen, wie dein niedrigster Würfel zeigt, an den Gegner, der zuletzt dort war (an die Bank, wenn dort nur ein grauer Würfel liegt). Ihr könnt auch vereinbaren, immer an die Bank zu zahlen. Dann fallen die Kosten auch an, wenn dort nur deine eigenen Würfel liegen.
prose-neutral = Graue Würfel gehören niemandem. Zu dritt liegt einer auf dem ersten Feld des Khan; zu zweit belegen sie zwei seiner Felder, und einer liegt auf dem Münzfeld.
prose-row = Ein Auftrag von Feld 5 bringt zusätzlich { $fifth }, einer von Feld 6 { $sixth }. Hast du dann drei, wirfst du einen ab, den du schon vorher hattest.
prose-card = Setz 1 Würfel in einer großen Stadt ein, in der du schon vor diesem Zug einen Posten hattest. × heißt: höchstens so oft wie die Augenzahl.
prose-bonus = Mach so viele, wie du willst, vor oder nach deiner Hauptaktion.
prose-contract = Auftrag ausführen: Gib ab, was oben steht, und erhalte, was unten steht.
prose-journey = Mit jedem Reiseschritt ziehst du einen Weg entlang und zahlst die dort aufgedruckten Zusatzkosten. Wo die Reise endet, errichtest du einen Handelsposten, außer in Oasen, in Venezia und wo du schon einen hast. Bei Gratisschritten aus Belohnungen zahlst du Zusatzkosten, aber keine Reisekosten.
prose-town = Ein Posten in einer kleinen Stadt bringt ihren Stadtbonus sofort und danach jede Runde.
prose-city = Mit einem Posten in einer großen Stadt darfst du ihre Stadtkarten nutzen. Wer zuerst dort ist, erhält auch den Kontorbonus.
prose-posts = Du hast { $n } Handelsposten. Der achte bringt { $eighth } Siegpunkte, der neunte { $ninth }. Danach musst du für jeden weiteren einen deiner Posten versetzen.
prose-goals = Eine Zielkarte bringt am Ende Punkte, wenn du an beiden Orten einen Posten hast.
prose-end = Nach Runde 5 wird all das zusammengezählt. Die höchste Summe gewinnt. Bei Gleichstand entscheiden die Kamele, bei gleich vielen wird der Sieg geteilt.
prose-screen = Wähle Würfel und dann ein Feld, oder ein Feld und dann Würfel: Was möglich ist, leuchtet auf. Zeig auf etwas oder halte es gedrückt, dann wird es erklärt. Mit „Zurück“ machst du alles rückgängig, bis du würfelst, nachziehst oder den Zug beendest.
prose-keys = Mit der Tastatur: Ziffern wählen Würfel, die angezeigten Buchstaben, Tab und die Pfeile bewegen die Auswahl, Enter spielt, Esc geht zurück, U macht rückgängig, H gibt einen Tipp und E beendet den Zug.

## The coach's reasons

why-close = Die nächstbeste Idee ist etwa gleich gut.
why-close-to-best = Das ist etwa so gut wie die Wahl des Coachs.

# Contracts, dice, prizes and what follows "für" are all in the accusative. The steps of a plan are infinitives without "zu".
why-contract = den { $vp }-Punkte-Auftrag
why-starting-contract = deinen Startauftrag
why-numbered-contract = Auftrag { $id }
why-own-die = deine { $value }
why-white-die = deine weiße { $value }
why-bought-die = deine schwarze { $value }

why-your-dice = { $dice }
why-pair = deine beiden { $n }er
why-some-dice =
    { $n ->
        [one] einen Würfel
       *[other] { $n } Würfel
    }
why-fee = { $bag } Einsetzkosten

why-act-ends = Du beendest deinen Zug
why-act-goes-on = Du spielst anders weiter
why-act-takes = Du nimmst { $bag }
why-act-gets = Du gibst { $spent } für { $bag } her
why-act-picks = Du nimmst { $contracts }
why-act-swaps = Du wirfst { $given } für { $contracts } ab
why-act-completes = Du führst { $contracts } aus
why-act-pays-contract = Du gibst { $bag } für { $contracts } aus
why-act-trades = Du tauschst in { $place } { $bag } weg
why-act-travels = Du reist nach { $places }
why-act-pays-way = Du zahlst { $bag } Zusatzkosten für den Weg nach { $places }
why-act-buys = Du zahlst { $bag } für einen schwarzen Würfel
why-act-adjusts = Du zahlst { $bag } fürs Würfeldrehen
why-act-rerolls = Du würfelst { $dice } für ein Kamel neu
why-act-pays-fee = Du zahlst { $bag } Einsetzkosten für { $where }
why-act-no-post = Du zahlst { $bag } für eine Reise, die keinen Posten bringt
why-act-spends-journey = Du verbrauchst die Reise der Runde für { $places }
why-act-for = { $act }, was { $prizes } bringt
why-act-with-fee = { $act }, zahlst dabei { $bag } Einsetzkosten
why-act-could-wait = { $act }, was warten könnte
why-act-completes-and-steps = Du führst { $contracts } aus und ziehst nach { $places }
why-act-steps = Du ziehst weiter nach { $places }
why-act-picks-and-completes = Du nimmst { $contracts } und lieferst sofort
why-act-takes-and-completes = Du nimmst { $bag } und führst { $contracts } aus
why-act-pays-for-contracts = Du zahlst { $bag } Einsetzkosten für { $contracts }
why-act-uses-card-for = Du holst { $bag } von der Karte in { $place }
why-act-uses-card = Du nutzt die Karte in { $place }
why-act-pays-for = Du zahlst { $bag } Einsetzkosten für { $other }
why-act-places = Du setzt { $spent } ein
why-act-trades-for = Du tauschst in { $place } { $bag } gegen { $other }
why-act-purse = Du legst { $spent } in den Geldbeutel
why-act-khan-and-completes = Du gehst zum Khan und führst { $contracts } aus

why-for-contract = { $contracts }
why-for-both-contracts = deine beiden Aufträge
why-for-card = die Karte in { $place }
why-for-journey = die Reise nach { $place }
why-for-step =
    { $n ->
        [one] { $contracts } und den Gratisschritt nach { $place }
       *[other] { $contracts } und den Gratisschritt Richtung { $place }
    }
why-for-black-die = einen schwarzen Würfel
why-for-the-space =
    { $space ->
        [camel] die Kamelreihe
        [pepper] die Pfefferreihe
        [silk] die Seidenreihe
        [gold] die Goldreihe
        [coins] das Münzfeld
        [contracts] das Auftragsfeld
        [khan] den Khan
       *[travel] das Reisefeld
    }
why-for-tolls = die Zusatzkosten nach { $place }
why-for-fare = die Reisekosten nach { $place }
why-for-fare-before-fee = die Reise nach { $place } (ohne Einsetzkosten)
why-for-prize = { $target } (das bringt { $won })
why-for-trade = einen Tausch in { $place }
why-for-either = { $one } oder { $where }

why-fault-alone = { $act }.
why-fault-leaves-short = { $act }, und dann hast du { $bag } zu wenig für { $target }.
why-fault-lacks = { $act }, hast aber { $bag } zu wenig für { $target }.
why-fault-no-dice = { $act } und hast dann keinen Würfel mehr für { $target }.
why-fault-few-dice = { $act } und hast dann zu wenige Würfel für { $target }.
why-fault-low-dice = { $act } und hast dann keine zwei Würfel ab { $n } für { $target }.
why-fault-idle-camels = { $act } und kaufst trotz { $n } Kamelen keinen schwarzen Würfel.
why-fault-spares-camels = { $act } und behältst einen niedrigen Würfel, obwohl ein Neuwurf nur eines deiner { $n } Kamele kostet.
why-fault-fee-later = { $act }, und so kann { $rival } { $where } besetzen, was dich { $bag } kosten würde.
why-fault-khan-race = { $act }, und so kann { $rival } dir den Khan versperren.
why-fault-low-at-khan = Du legst nur eine { $n } zum Khan, also kann { $rival } dir dorthin folgen.
why-fault-passes = Du ziehst ohne Halt durch { $place } und errichtest dort also keinen Posten.
why-fault-leaves-out = { $act }, lässt aber { $place } aus.
why-fault-further =
    { $n ->
        [one] { $act }, aber { $place } ist dann noch einen Schritt entfernt.
       *[other] { $act }, aber { $place } ist dann { $n } Schritte entfernt.
    }
why-fault-off-course = { $act } und entfernst dich so von deinem Ziel { $place }.
why-fault-puts-off = { $act } und schiebst { $place } auf, obwohl es jetzt erreichbar ist.
why-fault-puts-off-town = { $act } und schiebst { $place } auf, das jede Runde Einkommen bringt.
why-fault-puts-off-contract = { $act } und schiebst { $contracts } auf, obwohl du ihn jetzt ausführen kannst.
why-fault-step-too-soon = Du führst { $contracts } zu früh aus, bevor der Gratisschritt dich nach { $place } bringen kann.
why-fault-paid-journey = Du verbrauchst zwei Würfel und { $bag } für die Reise nach { $place }, wohin ein Gratisschritt ohne Reisekosten führt.
why-fault-beijing-race = { $act }, und so kann { $rival } vor dir das { $n }-Punkte-Feld in Beijing besetzen.
why-fault-tile-race = { $act }, und so kann { $rival } vor dir den Kontorbonus in { $place } holen.
why-fault-undelivered = Du beendest deinen Zug, ohne { $contracts } auszuführen, obwohl das keinen Würfel kostet.
why-fault-buys-what-is-free = Du zahlst { $bag } für einen schwarzen Würfel, obwohl du für { $contracts } einen gratis bekommst.
why-fault-one-contract = Du nimmst nur einen Auftrag, obwohl derselbe Würfel auch noch für { $contracts } reicht.
why-fault-leaves-ready = { $act }, lässt aber { $contracts } liegen, obwohl du alles dafür hast.
why-fault-leaves-ready-to = { $act }, und so kann { $rival } dir { $contracts } wegschnappen, obwohl du alles dafür hast.
why-fault-passes-contract = { $act }, lässt aber { $contracts } liegen, für den du nur noch { $bag } brauchst.
why-fault-leaves-contract = { $act }, lässt aber { $contracts } in der Auslage liegen.
why-fault-contract-race = { $act }, und so kann { $rival } dir { $contracts } wegschnappen.
why-fault-no-contract = { $act }, und du bleibst ohne Auftrag, der aus deinen Waren Punkte macht.
why-fault-card-for-less =
    { $n ->
        [one] Du verbrauchst die Karte in { $place } für einen einzigen Tausch.
       *[other] Du verbrauchst die Karte in { $place } und tauschst nur { $n }-mal.
    }
why-fault-card-for-little = Du verbrauchst die Karte in { $place } für nur { $bag }.
why-fault-few-trades =
    { $n ->
        [one] { $act } und kannst dann in { $place } nur einen Tausch bezahlen.
       *[other] { $act } und kannst dann in { $place } nur { $n }-mal tauschen.
    }
why-fault-card-race = { $act }, und so kann { $rival } vor dir { $where } besetzen.
why-fault-goals-apart = Deine Ziele lassen sich schlechter verbinden: Eine Route mit { $n } Schritten holt höchstens { $m } ihrer Punkte.
why-fault-goals-share = Beide Zielkarten nennen { $place }, also kannst du nie für vier verschiedene Orte punkten.
why-fault-goals-tolls = Deine Ziele liegen an einem teuren Weg: Für { $places } zahlst du { $bag } an Zusatzkosten.
why-weak-no-fees = Bei nur einem Gegner sind Felder seltener besetzt, Berke spart also wenig Einsetzkosten.
why-weak-shares = Mercator lebt von den Aktionen seiner Gegner und hat hier nur einen.
why-weak-sets-dice = Raschid hat kein Einkommen, und bei { $n } Gegnern kosten seine hohen Würfel oft hohe Einsetzkosten.
why-weak-fees = Deine Figur zahlt Einsetzkosten, und bei { $n } Gegnern sind die meisten Felder bald besetzt.
why-fault-card-idle = { $act } und lässt die Karte in { $place } ungenutzt.
why-fault-settles = { $act }, obwohl ein so niedriger Würfel beim Neuwurf kaum verlieren kann.
why-weak-on-the-way = Wilhelm gewinnt nur durchs Reisen, und schon der Weg nach { $place } kostet { $bag }.
why-weak-two-figures = Die Polos gewinnen nur durchs Reisen, und schon der Weg nach { $place } kostet { $bag }.
why-fault-runs-low = { $act }, hast dann aber nur noch { $bag }.
why-fault-runs-out =
    { $space ->
        [coins] { $act }, hast dann aber keine Münzen.
        [camel] { $act }, hast dann aber keine Kamele.
        [pepper] { $act }, hast dann aber keinen Pfeffer.
        [silk] { $act }, hast dann aber keine Seide.
       *[gold] { $act }, hast dann aber kein Gold.
    }
why-fault-one-die = { $act } und hast dann nur einen Würfel, brauchst aber zwei für { $target }.
why-fault-last-black-die = { $act }, und so kann ein Gegner den letzten schwarzen Würfel kaufen.
why-fault-last-khan = { $act }, und so kann { $rival } das letzte Feld beim Khan besetzen.
why-fault-free-travel = { $act }, obwohl das Reisefeld noch ohne Einsetzkosten zu haben ist.
why-fault-travels-too-soon = Du gibst { $bag } für { $places } aus, statt für die Reise nach { $place } zu sparen.
why-fault-discards = Du wirfst { $contracts } ab.
why-fault-far =
    { $n ->
        [one] { $act }, aber dafür fehlen dir { $m } Waren.
       *[other] { $act }, aber für beide fehlen dir { $m } Waren.
    }
why-fault-fee-for-coins = Du zahlst { $bag } Einsetzkosten für { $other }, obwohl der Geldbeutel { $n } umsonst gibt.
why-fault-high-fee = Deine Würfel kosten dich { $bag } Einsetzkosten, niedrigere nur { $n }.
why-fault-last-coins =
    { $n ->
        [0] Du zahlst { $bag } Einsetzkosten für { $where } und hast dann kein Geld mehr zum Reisen.
       *[other] Du zahlst { $bag } Einsetzkosten für { $where } und behältst nur { $n } zum Reisen.
    }
why-fault-fee-not-free = Du zahlst { $bag } Einsetzkosten für { $paid }, obwohl du { $where } umsonst nutzen kannst.
why-fault-needless-roll = { $act }, obwohl deine Würfel schon reichen.
why-fault-rerolls-useful = Du würfelst { $dice } für ein Kamel neu, obwohl die Augenzahl schon reicht.
why-fault-discards-near = Du wirfst { $contracts } ab, obwohl du dafür nur noch { $bag } brauchst.
why-fault-discards-ready = Du wirfst { $contracts } ab, obwohl du alles dafür hast.
why-fault-loses-die = Du führst { $contracts } aus, während für die Belohnung kein schwarzer Würfel mehr da ist.
why-fault-wastes-step = Du führst { $contracts } aus, ohne mit dem Gratisschritt einen Posten zu errichten.
why-fault-goods-unneeded =
    { $n ->
        [0] Du nimmst { $bag }, obwohl du keinen Auftrag dafür hast.
       *[other] Du nimmst { $bag }, obwohl das keinem deiner Aufträge fehlt.
    }
why-fault-late-coins = Du nimmst in der letzten Runde { $bag }, obwohl erst { $n } einen Punkt ergeben.
why-fault-late-camels = Du nimmst in der letzten Runde { $bag }, obwohl übrige Kamele keine Punkte bringen.
why-fault-hoards = Du nimmst { $bag }, obwohl du schon { $n } hast.
why-fault-poorer = { $act }, obwohl { $where } { $bag } bringt.
why-fault-purse = Du legst { $spent } für nur { $bag } in den Geldbeutel.
why-fault-purse-not-coins = Du nutzt den Geldbeutel für { $bag }, obwohl das Münzfeld ohne Einsetzkosten { $other } gibt.
why-fault-rerolls-high = Du würfelst { $dice } für ein Kamel neu, obwohl das Ergebnis eher niedriger als höher ausfällt.
why-fault-rerolls-not-buys = Du würfelst { $dice } für ein Kamel neu, obwohl es für { $bag } einen ganzen Würfel dazu gibt.
why-fault-high-die = Du verbrauchst { $spent }, könntest aber genauso gut { $instead } nehmen.
why-fault-spends-colourless = Du verbrauchst { $spent }, und deine eigenen Würfel können { $where } nicht noch einmal nutzen.
why-fault-flat-space = Du verbrauchst { $dice } für { $bag } auf einem Feld, wo ein hoher Würfel nicht mehr bringt.
why-fault-caps = Du verschenkst { $dice } neben einer { $n } für { $bag }.
why-fault-beijing-open = { $act } und lässt das { $n }-Punkte-Feld in Beijing für die Gegner frei.
why-fault-dear-dice = { $act }, und mit deinen übrigen Würfeln zahlst du mehr Einsetzkosten für { $where }.
why-fault-rerolls-for-purse = Du würfelst { $dice } für ein Kamel neu, obwohl der Geldbeutel für jeden Würfel { $bag } gibt.
why-fault-many-dice =
    { $n ->
        [one] { $act } und hast dann nur noch einen Würfel für die Runde.
       *[other] { $act } und hast dann nur noch { $n } Würfel für die Runde.
    }
why-fault-three-dice = Du setzt drei Würfel für { $bag } ein, obwohl jeder eine eigene Aktion sein könnte.
why-fault-needs-other =
    { $space ->
        [coins] { $act }, brauchst aber dringender Münzen.
        [camel] { $act }, brauchst aber dringender Kamele.
        [pepper] { $act }, brauchst aber dringender Pfeffer.
        [silk] { $act }, brauchst aber dringender Seide.
       *[gold] { $act }, brauchst aber dringender Gold.
    }
why-fault-journey-not-step = { $act }, obwohl schon ein Gratisschritt einen Posten bringt.

why-do-take = { $bag } nehmen
why-do-take-free = ohne Einsetzkosten { $bag } nehmen
why-do-khan = beim Khan { $bag } holen
why-do-visit-khan = zum Khan gehen
why-do-card = von der Karte in { $place } { $bag } holen
why-do-collect = mit der Karte in { $place } { $bag } als Einkommen holen
why-do-use-card = die Karte in { $place } nutzen
why-do-use-next = danach { $where } nutzen
why-do-trade = in { $place } { $bag } gegen { $other } tauschen
why-do-purse =
    { $n ->
        [one] einen Würfel für { $bag } in den Geldbeutel legen
       *[other] { $n } Würfel für { $bag } in den Geldbeutel legen
    }
why-do-pick = { $contracts } nehmen
why-do-swap = { $given } gegen { $contracts } tauschen
why-do-complete = { $contracts } ausführen
why-do-keep-contract = { $contracts } behalten
why-do-keep = { $bag } behalten
why-do-keep-dice = { $spent } aufheben
why-do-same-with = dafür { $spent } nehmen
why-do-travel = nach { $places } reisen
why-do-advance = ein Stück des Wegs reisen
why-do-step-to = mit dem Gratisschritt nach { $places } ziehen
why-do-reroll = { $dice } neu würfeln
why-do-adjust = { $dice } drehen
why-do-buy-die = einen schwarzen Würfel kaufen
why-do-reroll-at = { $dice } für { $where } neu würfeln
why-do-pick-and-complete = { $contracts } nehmen und ausführen
why-do-trade-more = in { $place } öfter { $bag } gegen { $other } tauschen
why-do-keep-dice-for = { $spent } für { $where } aufheben
why-do-reach = { $places } erreichen
why-do-reach-in-two = mit zwei Reisen { $places } erreichen
why-do-reach-and-step = { $places } erreichen und { $contracts } für den Gratisschritt nach { $place } ausführen
why-do-step-and-reach = { $contracts } für den Gratisschritt nach { $place } ausführen und { $places } erreichen
why-do-reach-by-contract = { $contracts } für den Gratisschritt nach { $place } ausführen
why-do-reach-by = { $where } für einen Gratisschritt nach { $place } nutzen
why-do-save-dice = die übrigen Würfel aufheben
why-do-hold-back = { $contracts } aufheben
why-do-complete-it = ausführen
why-do-complete-both = beide ausführen
why-do-buy-extra = einen schwarzen Würfel für eine Extra-Aktion kaufen
why-do-trade-at = in { $place } { $bag } gegen { $other } tauschen
why-do-use-purse = den Geldbeutel nutzen
why-do-go-on-to = weiter nach { $places } ziehen
why-do-buy-die-first = erst den schwarzen Würfel kaufen und den Wurf abwarten
why-do-travel-later = erst später reisen
why-do-travel-by = über { $places } reisen

why-when-this-round = noch in dieser Runde { $goal }
why-when-next-round = in der nächsten Runde { $goal }

why-prize = { $bag }
why-prize-income = { $bag } pro Runde
why-prize-up-to = bis zu { $bag }
why-prize-tile = { $bag } als Kontorbonus
why-prize-trading-card = eine Tauschkarte ({ $bag } gegen { $other })
why-prize-giving-card = eine Karte für bis zu { $bag } pro Runde
why-prize-card-by-posts = eine Karte für { $bag } pro Posten
why-prize-card-by-contracts = eine Karte für { $bag } pro ausgeführtem Auftrag
why-prize-beijing = das { $n }-Punkte-Feld in Beijing
why-prize-any-slot =
    { $n ->
        [one] ein Punktefeld dort
       *[other] ein Punktefeld in Beijing
    }
why-prize-goals =
    { $n ->
        [one] { $n } Zielpunkt
       *[other] { $n } Zielpunkte
    }
why-prize-post = { $n } Extrapunkte für { $m } Posten
why-prize-more-posts = { $n } Posten statt { $m }
why-prize-most-contracts = Aussicht auf die { $n } Punkte für die meisten Aufträge
why-prize-any-income = jede Runde ein anderes Einkommen nach Wahl
why-prize-step =
    { $n ->
        [one] einen Gratisschritt nach { $place }
       *[other] einen Gratisschritt auf dem Weg nach { $place }
    }
why-prize-goal = einen deiner Zielorte

why-idea-now = Die Idee: { $steps }.
why-idea-wins = Die Idee: { $steps }; das bringt { $won }.
why-idea-then = Die Idee: { $steps } und dann möglichst { $goal }.
why-idea-goods-score = Die Idee: { $steps }, denn mit deinem Posten in Beijing zählen je { $n } Waren einen Punkt.
why-idea-coins-score = Die Idee: { $steps }, denn am Ende zählen je { $n } Münzen einen Punkt.
why-idea-starts-next-round = Die Idee: { $steps }, denn wer zuletzt reist, beginnt die nächste Runde.
why-idea-fee-on-travel = Die Idee: { $steps }; das verteuert auch für { $rival } die Reise nach { $place }.
why-idea-denies-contract = Die Idee: { $contracts } selbst nehmen und { $rival } so um { $bag } bringen.
why-idea-high-at-khan = Eine { $n } bringt dasselbe und sperrt den Khan in dieser Runde für alle niedrigeren Würfel.
why-idea-goals = Mit dem besseren Paar erreichst du { $places } in { $n } Schritten. Das bringt { $m } Punkte.
why-idea-reroll = Die Idee: { $dice } für { $where } neu würfeln, denn in { $m } von 6 Fällen fällt der Wurf höher aus.
why-idea-wins-near =
    { $n ->
        [one] Die Idee: { $steps }; das bringt { $won }, einen Schritt vor { $place }.
       *[other] Die Idee: { $steps }; das bringt { $won }, { $n } Schritte vor { $place }.
    }
why-idea-wins-near-goal =
    { $n ->
        [one] Die Idee: { $steps }; das bringt { $won }, einen Schritt vor deinem Ziel { $place }.
       *[other] Die Idee: { $steps }; das bringt { $won }, { $n } Schritte vor deinem Ziel { $place }.
    }
why-idea-helps = Die Idee: { $steps }; dann kannst du wohl { $goal }.
why-idea-die-helps = Die Idee: { $steps }; mit einem schwarzen Würfel kannst du dann wohl { $goal }.
why-idea-extra-action = Die Idee: { $steps }, denn ein Würfel mehr ist eine Aktion mehr, hier für { $where }.
why-idea-extra-actions = Die Idee: { $steps }, denn deine Kamele bringen dann in dieser Runde { $n } schwarze Würfel für { $where }.
why-idea-second-use =
    { $n ->
        [one] Die Idee: { $steps }, denn ein schwarzer Würfel darf { $where } noch einmal nutzen, deine eigenen nicht.
       *[other] Die Idee: { $steps }, denn { $n } schwarze Würfel dürfen { $where } noch einmal nutzen, deine eigenen nicht.
    }
why-idea-die-for-action = Die Idee: { $steps }; dann kannst du einen schwarzen Würfel für { $where } kaufen.
why-idea-camels-buy-dice = Die Idee: { $steps }, denn für { $bag } gibt es einen schwarzen Würfel, also eine ganze Aktion mehr.
why-idea-camels-for-tolls = Die Idee: { $steps }, denn der Weg nach { $place } kostet zusätzlich { $bag }.
why-idea-camels-for-contracts = Die Idee: { $steps }, denn ohne Kamele lässt sich kein Auftrag ausführen.
why-idea-row-asks =
    { $space ->
        [pepper] Die Idee: { $steps }, denn { $n } Aufträge in der Auslage verlangen Pfeffer.
        [silk] Die Idee: { $steps }, denn { $n } Aufträge in der Auslage verlangen Seide.
       *[gold] Die Idee: { $steps }, denn { $n } Aufträge in der Auslage verlangen Gold.
    }
why-idea-holds-step = Die Idee: { $steps }, bis sein Gratisschritt einen Posten bringt.
why-idea-holds-die = Die Idee: { $steps }, bis die schwarzen Würfel nächste Runde zurückkommen.
why-idea-towards = Die Idee: { $steps }, im Hinblick auf { $target }.
why-idea-first = Die Idee: das Dringende vorziehen und { $steps }.
why-idea-before-fee = Die Idee: zuerst { $bag } nehmen, denn ein hoher Würfel lohnt sich am meisten auf einem freien Feld.

why-power-sets-dice = Raschid wählt seine Augenzahlen. So holt er auf dem Markt das Beste und reist weit, wann immer er zahlen kann.
why-power-sets-dice-card = Raschid wählt seine Augenzahlen, also bringt ihm die Karte in { $place } immer das Maximum: { $bag }.
why-power-sets-dice-trade = Raschid wählt seine Augenzahlen, also kann er an der Karte in { $place } immer bis zu sechsmal { $bag } gegen { $other } tauschen.
why-power-white-die = Matteo bekommt in jeder der { $n } Runden einen sechsten Würfel und einen Auftrag gratis. Damit liegt er im Rennen um die meisten Aufträge vorn.
why-power-white-die-card = Matteo bekommt in jeder der { $n } Runden einen sechsten Würfel und einen Auftrag gratis, und die Karte in { $place } bringt { $bag } je ausgeführtem Auftrag.
why-power-no-fees = Berke zahlt keine Einsetzkosten und spart so für die Reise nach { $place }, das { $bag } pro Runde bringt.
why-power-shares = Mercator bekommt eine Ware oder ein Kamel gratis, sooft ein Gegner den Markt nutzt. So sammelt er ohne Würfel für seine Aufträge.
why-power-shares-card = Mercator bekommt eine Ware oder ein Kamel gratis, sooft ein Gegner den Markt nutzt, und die Karte in { $place } tauscht { $bag } gegen { $other }.
why-power-beijing = Kubilai startet in Beijing auf dem Feld für { $n } Punkte, und gleich nebenan bringt { $place } jede Runde { $bag }.
why-power-hops = Carpini springt von Oase zu Oase. Bis zur Karte in { $place } braucht er { $n } Schritte, andere { $m }, und sein Einkommen hilft bei den Reisekosten.
why-power-on-the-way = Wilhelm errichtet Posten im Vorbeigehen: Mit einer Reise über { $n } Schritte bekommt er welche in { $places } und damit { $bag }.
why-power-two-figures = Die Polos haben zwei Figuren und können zwei Wege zugleich nehmen, nach { $places }. Das bringt jede Runde { $bag }.

why-setback-beijing = { $rival } besetzt in Beijing, wohin du wolltest, das Feld für { $n } Punkte. Das nächste bringt { $m }.
why-setback-tile = { $rival } holt in { $place }, wohin du wolltest, { $bag } als Kontorbonus.
why-setback-card = { $rival } sperrt dir für diese Runde die Karte in { $place }.
why-setback-contract = { $rival } schnappt dir { $contracts } weg, und du hattest schon alles dafür.
why-setback-fee = { $rival } besetzt das Reisefeld vor deiner Reise, du zahlst also Einsetzkosten.

## The coach's plans

plans-plan = Der Plan des Coachs
plans-routes = Routen
plans-leg = In Runde { $n }: { $places }.
plans-legOnward = Schritte in Runde { $n }, ohne neuen Posten: { $steps }.
plans-onward =
    { $n ->
        [one] { $n } Schritt weiter
       *[other] { $n } Schritte weiter
    }
plans-taken = Ähnlich in { $n } von { $games } Partien
plans-prospects = Bei bestem Spiel, bis zum Ende:
plans-inBeijing = Beijing, für { $slot }
plans-toBeijing = Beijing, am ehesten für { $slot }
plans-inGames = in { $n } von { $games } Probepartien
plans-cost = Die Reisen kosten insgesamt { $bag }.
plans-under = unter { $chance }
plans-over = über { $chance }
plans-chance = Siegchance: { $chance }
plans-asGood = Etwa gleich gut
plans-completed =
    { $n ->
        [one] Etwa { $n } ausgeführter Auftrag
       *[other] Etwa { $n } ausgeführte Aufträge
    }
plans-leads =
    { $n ->
        [one] Zug { $rank } ist etwa { $n } Punkt besser, plus/minus { $margin }.
       *[other] Zug { $rank } ist etwa { $n } Punkte besser, plus/minus { $margin }.
    }
plans-noPost = Kein neuer Posten in Sicht.
plans-best = Bester Zug
plans-own = Deine Variante
plans-recorded = Gespielt
plans-expected = Erwartete Punktzahl: { $n }
plans-explaining = Die Begründung folgt gleich …
plans-follow = Spielen
plans-justEnd = Beende deinen Zug.
plans-justStop = Hör hier auf.
plans-compare = Vergleichen
plans-comparison = Zwei Züge im Vergleich
plans-turn = Zug { $rank }
plans-left = Erster Zug
plans-right = Zweiter Zug
plans-level = Beide sind etwa gleich gut.
plans-advantages = Dafür spricht
plans-nothing = Nichts sticht heraus.

## Replay and review

review-turnBack = Voriger Zug
review-back = Voriger Teilzug
review-forward = Nächster Teilzug
review-turnForward = Nächster Zug
review-play = Abspielen
review-pause = Pause
review-scrub = Teilzug
review-move = Teilzug { $n } von { $last }
review-link = Link zu Teilzug { $n }
review-stillRunning = Bis zum Ende der Partie kannst nur du diesen Link öffnen. Willst du sie jetzt jemandem zeigen, schick das Protokoll.
review-fileMove = teilzug-{ $number }
review-playOn = Ab hier spielen
review-playOnTitle = Von hier weiterspielen
review-playOnLine = In dieser Stellung beginnt eine neue Partie, in der ab jetzt neu gewürfelt wird. Die bisherige bleibt, wie sie ist.
review-seenFrom = Aus Sicht von
review-retry = Noch mal
review-youPlay = Du spielst
review-against = Gegen
review-start = Starten
review-roundShort = R{ $n }
review-thinking = Der Coach geht alle Züge durch …
review-judged = { $n } von { $total } Zügen sind geprüft …
review-method = Verlorene Punkte gegenüber dem besten Zug des Coachs, nach dem damaligen Wissensstand. Was ein Gegner gewinnt, zählt mit. Die Verluste lassen sich nicht addieren, denn dieselbe Chance kann man zweimal verpassen.
review-flawless = Der Coach hat keinen klaren Fehler gefunden.
review-played = Gespielt:
review-better = Besser:
review-partly =
    { $n ->
        [one] Diese Entscheidung kostet etwa { $n } Punkt, der Rest geht auf andere im selben Zug zurück.
       *[other] Diese Entscheidung kostet etwa { $n } Punkte, der Rest geht auf andere im selben Zug zurück.
    }
review-guided = Die geführte Runde wird nicht bewertet.
review-whose = Bilanz für
review-bot = Bot { $bot }
review-chanceChart = Siegchance von { $who }
review-swung = Runde { $round }: Siegchance von { $before } auf { $after }.
review-luck = Glück in Punkten: { $dice } beim Würfeln und { $draws } beim Nachziehen.
review-others =
    { $n ->
        [one] Ein Zug, den jemand anderes auf diesem Platz gespielt hat, zählt nicht mit.
       *[other] { $n } Züge, die jemand anderes auf diesem Platz gespielt hat, zählen nicht mit.
    }
review-first = Erster Fehler
review-next = Nächster Fehler
review-finish = Fertig
review-overview = Zur Übersicht
review-puzzles = Meine Rätsel
review-count = { $number } von { $total }
review-findBetter = Geht es besser? Probier es auf dem Spielplan.
review-judging = Der Coach prüft deine Wahl …
review-same = Genau das wurde in der Partie gespielt.
review-found = Stark! Der Coach findet nichts, was klar besser wäre.
review-stillLoses =
    { $n ->
        [one] Deine neue Wahl kostet etwa { $n } Punkt.
       *[other] Deine neue Wahl kostet etwa { $n } Punkte.
    }
review-answer = Lösung zeigen
review-playBetter = Besseren Zug spielen
review-stepOn = Wie geht's weiter?
review-playOut = Gegen Bots weiterspielen
reviewKinds-draft = Charakter
reviewKinds-goals = Ziele
reviewKinds-income = Einkommen
reviewKinds-travel = Reisen
reviewKinds-contracts = Aufträge
reviewKinds-cards = Stadtkarten
reviewKinds-bazaar = Waren und Münzen
reviewKinds-dice = Würfel
summary-won =
    { $n ->
        [one] { $who } schlug { $rival } mit { $n } Punkt Vorsprung und holte am meisten { $part } heraus: { $own } zu { $theirs }.
       *[other] { $who } schlug { $rival } mit { $n } Punkten Vorsprung und holte am meisten { $part } heraus: { $own } zu { $theirs }.
    }
summary-lost =
    { $n ->
        [one] { $who } landete { $n } Punkt hinter { $rival } und verlor am meisten { $part }: { $own } zu { $theirs }.
       *[other] { $who } landete { $n } Punkte hinter { $rival } und verlor am meisten { $part }: { $own } zu { $theirs }.
    }
summary-shared = { $who } teilte sich den Sieg mit { $rival }.
summary-wonTie = { $who } war punktgleich mit { $rival } und gewann dank der Kamele.
summary-lostTie = { $who } war punktgleich mit { $rival } und verlor wegen der Kamele.
summary-running = Die Partie läuft noch. Bei der letzten Entscheidung lag die Siegchance von { $who } bei { $chance }.
summary-noResult = Die Partie hat noch kein Ergebnis.
summary-evenLuck =
    { $n ->
        [one] Fehler kosteten { $who } etwa { $points } Punkt pro Zug, bei { $rival } waren es { $theirs }. Das Glück war etwa gleich verteilt.
       *[other] Fehler kosteten { $who } etwa { $points } Punkte pro Zug, bei { $rival } waren es { $theirs }. Das Glück war etwa gleich verteilt.
    }
summary-luck =
    { $n ->
        [one] Fehler kosteten { $who } etwa { $points } Punkt pro Zug, bei { $rival } waren es { $theirs }. Das Glück brachte { $lucky } insgesamt etwa { $luck } Punkte mehr.
       *[other] Fehler kosteten { $who } etwa { $points } Punkte pro Zug, bei { $rival } waren es { $theirs }. Das Glück brachte { $lucky } insgesamt etwa { $luck } Punkte mehr.
    }
summary-work =
    { $n ->
        [one] Am meisten zu holen ist { $topic }: Dort kostete ein Fehler etwa { $worst }.
       *[other] Am meisten zu holen ist { $topic }: Dort kosteten { $n } Fehler jeweils bis zu { $worst }.
    }
# Each of the parts and topics brings its own preposition.
summaryParts-track = auf der Zählleiste
summaryParts-goals = bei den Zielen
summaryParts-beijing = in Beijing
summaryParts-goods = bei den übrigen Waren
summaryParts-contracts = beim Bonus für die meisten Aufträge
summaryParts-coins = bei den übrigen Münzen
summaryTopics-draft = bei der Wahl des Charakters
summaryTopics-goals = bei der Wahl der Ziele
summaryTopics-income = bei der Wahl des Einkommens
summaryTopics-travel = beim Reisen
summaryTopics-contracts = beim Umgang mit Aufträgen
summaryTopics-cards = beim Nutzen der Stadtkarten
summaryTopics-bazaar = beim Beschaffen von Waren und Münzen
summaryTopics-dice = beim Einsatz der Würfel

verdicts-best = Bester Zug
verdicts-inaccuracy = Ungenauigkeit
verdicts-mistake = Fehler
verdicts-blunder = Patzer

## The analysis board

analysis-title = Analysebrett
analysis-short = Analyse
barWords-chart = Bilanz
barWords-bot = Bots
barWords-pause = Stopp
barWords-cup = Wertung
barWords-die = Spielen
barWords-people = Spieler
analysis-homeLine = Partien mitschreiben, Züge ausprobieren
analysis-freshDeal = Ein neuer Aufbau
analysis-players = { $n } Spieler
analysis-draft = Charaktere und Ziele wählen
analysis-draftLine = Der Coach bewertet sie, jeweils mit Route.
analysis-start = Brett öffnen
analysis-chances = Siegchance und erwartete Punkte
analysis-points = { $n } Pkt.
analysis-thinking = Der Coach denkt nach …
analysis-longer = Länger denken
analysis-stop = Stopp
analysis-method = Bewertet nach dem, was { $who } sehen kann: weder fremde Ziele noch verdeckte Karten noch künftige Würfe.
analysis-coachOff = Coach ausschalten
analysis-coachOn = Coach einschalten
analysis-isOff = Der Coach ist aus.
analysis-isOver = Die Partie ist zu Ende.
analysis-waits = Der Coach wartet, bis kein Zug mehr läuft.
knowing-title = Diesen Aufbau verstehen
knowingTopics-worths = Wert jetzt
knowingTopics-characters = Charaktere
knowingTopics-cards = Stadtkarten
knowing-worthsLine = Was brächte { $who } zu Beginn dieses Zuges ein Stück mehr, bis zum Ende der Partie?
knowing-about =
    { $n ->
        [one] etwa { $points } Punkt
       *[other] etwa { $points } Punkte
    }
knowing-little = fast nichts
knowing-noBlackDie = In dieser Runde ist kein schwarzer Würfel mehr da.
knowing-noTurn = Geh zu einem Zug, um zu sehen, was die Dinge dort wert sind.
knowing-worthsMethod = Der Coach spielt dieselbe Stellung mit etwas mehr von jeder Sorte weiter. Ein Stück, das gerade einen Auftrag oder eine Reise ermöglicht, zählt viel mehr als sonst.
knowing-noCharacters = Diese Partie beginnt in einer späteren Stellung, daher gibt es keine Rangfolge der Charaktere.
knowing-charactersMethod = Jede Zahl ist die erwartete Punktzahl bei diesem Aufbau, gemittelt über alle Plätze. Ein, zwei Punkte entscheiden nichts. Im Draft zeigt der Reiter „Coach“, welcher der übrigen Charaktere gerade der beste ist.
knowing-distance =
    { $n ->
        [one] Von Venezia aus ist es { $n } Schritt, die Reise kostet { $bag }.
       *[other] Von Venezia aus sind es { $n } Schritte, die Reise kostet { $bag }.
    }
knowing-unvisited = Der Coach hat hier in { $games } Probepartien keinen Posten errichtet.
knowing-unused = Der Coach hatte hier in { $visitors } von { $games } Probepartien einen Posten, und nie war ihm die Karte einen Würfel wert.
knowing-used =
    { $n ->
        [one] Der Coach hatte hier in { $visitors } von { $games } Probepartien einen Posten und nutzte die Karte einmal.
       *[other] Der Coach hatte hier in { $visitors } von { $games } Probepartien einen Posten und nutzte die Karte { $n } Mal.
    }
knowing-cardsMethod = Jede Zahl zeigt, um wie viel die Karte die erwartete Punktzahl hebt, verglichen mit demselben Aufbau und einer nutzlosen Karte an ihrer Stelle. Das ist ein Mittel über alle Spieler: Wer hinreist, hat mehr davon. Ein halber Punkt entscheidet nichts.
analysis-noMoves = Noch kein Zug. Du spielst für alle Plätze.
analysis-goesOn = { $who } hört hier auf.
analysis-keeps = { $who } behält { $goals }.
analysis-variation = Variante
analysis-promote = Zur Hauptvariante machen
analysis-deleteVariation = Diese Variante löschen
analysis-deleteRest = Alles danach löschen
analysis-restore = Zurückholen
analysis-full = Eine Analyse fasst höchstens { $moves } Teilzüge und { $deals } Kartenverteilungen. Lösch eine Variante, um Platz zu schaffen.
analysis-rolls = { $who } würfelt
analysis-rolledThen = { $who } würfelt wie zuvor
analysis-die = Würfel { $n }
analysis-setDice = Klick auf einen Würfel, um ihn zu drehen.
analysis-rollAgain = Würfeln
analysis-keepDice = Übernehmen
analysis-turnedUp =
    { $n ->
        [one] { $n } Auftrag aufgedeckt.
       *[other] { $n } Aufträge aufgedeckt.
    }
analysis-otherCards =
    { $n ->
        [one] Auftrag wählen
       *[other] Aufträge wählen
    }
analysis-whichCards =
    { $n ->
        [one] Welcher Auftrag wurde aufgedeckt?
       *[other] Welche Aufträge wurden aufgedeckt?
    }
analysis-useCards = Übernehmen
analysis-letBotsPlay = Bots weiterspielen lassen
analysis-stopBots = Bots anhalten
analysis-botsLine = Die Bots spielen ab hier für alle Plätze, jeweils mit dem Wissen dieses Platzes.
analysis-name = Name dieser Analyse
analysis-untitled = Analyse
analysis-uploaded = Hochgeladenes Protokoll
analysis-mover = Wer am Zug ist
analysis-readOnly = Der Link ist nur zum Lesen: Wer dort einen Zug probiert, bekommt eine eigene Kopie.
analysis-keys = ← und → gehen einen Teilzug zurück oder vor, mit Umschalt einen Zug. Umschalt mit ↑ oder ↓ wechselt die Variante. Drück bei einem Wurf die 1 und tipp dann die Würfel ein.
analysis-saved = Gespeichert
analysis-saving = Speichert …
analysis-notSaved = Nicht gespeichert
analysis-saveFailed = Noch nicht gespeichert. { $cause }
analysis-created = Als Analyse gespeichert. Du findest sie auf der Startseite.
analysis-copied = Deine Änderungen sind in einer eigenen Kopie gespeichert. Du findest sie auf der Startseite.
analysis-shelf = Analysen und Protokolle
analysis-lines = { $n } Varianten
analysis-open = Öffnen
analysis-more = Weitere Analysen
analysis-delete = Diese Analyse löschen
analysis-deleteTitle = Diese Analyse löschen?
analysis-deleteLine = Alle Varianten sind dann endgültig weg, und der Link gilt nicht mehr. Die ursprüngliche Partie bleibt.
analysis-openRecord = Protokoll öffnen
analysis-chooseFile = Datei wählen
analysis-paste = Oder füge den Text hier ein
analysis-openText = Text öffnen
analysis-download = Download
analysis-downloadLine = Nur diese Variante herunterladen
analysis-share = Teilen
analysis-notYours = Nicht deine
analysis-notYoursLine = Diese Analyse gehört jemand anderem. Änderst du sie, bekommst du eine eigene Kopie.
analysis-copyName = { $title } (Kopie { $number })
analysis-deleteShort = Löschen
analysis-pruneLine =
    { $n ->
        [one] Ein Teilzug wird gelöscht. Du kannst ihn danach zurückholen.
       *[other] { $n } Teilzüge werden gelöscht. Du kannst sie danach zurückholen.
    }
analysis-comment = Kommentar
analysis-commentOn = Kommentar zu Teilzug { $n }
analysis-commentLimit = { $length } von höchstens { $most } Zeichen
analysis-drawnAtRandom = Vom Programm zufällig gezogen, nicht gesehen

recording-title = Partie mitschreiben
recording-pitch = Schreib die Partie auf deinem Tisch Zug für Zug mit und lass sie danach vom Coach auswerten.
recording-start = Mitschrift starten
recording-mode = Echte Partie mitschreiben
recording-modeLine = Was du antippst, wird sofort gespielt, ein abweichender Zug korrigiert die Partie, und der Coach bleibt verborgen.
recording-short = Mitschrift
recording-tapDice = { $who } würfelt: Tipp jeden Würfel an.
recording-takeBackDie = Zurücknehmen: { $die }
recording-guessed =
    { $n ->
        [one] Ein Auftrag ist nur geraten.
       *[other] { $n } Aufträge sind nur geraten.
    }
recording-nameCards =
    { $n ->
       *[other] Angeben
    }
recording-rowPlace = Feld { $n } der Auslage
recording-drawnBy = Gezogen von { $who }
recording-refill = In die leere Auslage gelegt
recording-withPoints =
    { $n ->
        [one] Nur Aufträge mit { $n } Punkt
       *[other] Nur Aufträge mit { $n } Punkten
    }
recording-unnamed = Noch nicht angegeben
recording-correct = Korrigieren
recording-whichTurn = Welcher Zug war falsch?
recording-whichMove = Was war daran falsch?
recording-otherTurn = Ein anderer Zug
recording-ofSetup = Eine Karte im Aufbau war falsch
recording-whichWrong = Welche Karte war falsch?
recording-whichRight = Welche Karte ist es wirklich?
recording-beforeEnd = Vor dem Ende des Zuges fehlt etwas
recording-itsCards = Die aufgedeckten Aufträge
recording-correcting = Gib ein, was wirklich geschah. Die späteren Züge bleiben erhalten.
recording-toLast = Zum Ende
recording-corrected =
    { $n ->
        [0] Korrigiert.
        [one] Korrigiert. Der spätere Teilzug bleibt erhalten.
       *[other] Korrigiert. Alle { $n } späteren Teilzüge bleiben erhalten.
    }
recording-undoCorrection = Korrektur verwerfen
recording-stopped = Hier geht es nicht weiter: { $cause }.
recording-waiting =
    { $n ->
        [one] Ein Teilzug wartet, bis du eingibst, was geschah.
       *[other] { $n } Teilzüge warten, bis du eingibst, was geschah.
    }
recording-leaveOut = Weglassen
recording-players = Spieler und Ziele
recording-nameOf = Name von { $who }
recording-nameGoals = Ziele angeben
recording-goalsOf = Welche zwei Zielkarten hat { $who }?
recording-me = Das war ich
recording-meLine = Ist die Partie beendet, zählt sie für „Mein Fortschritt“ und liefert dir Rätsel.
recording-meQuestion = Hast du in dieser Partie mitgespielt?
recording-meAnswer = Meinen Platz wählen

analysisPages-coach = Coach
analysisPages-review = Bilanz
analysisPages-board = Aufbau
analysisPages-lines = Züge
analysisPages-log = Verlauf

botSpans-turn = Ein Zug
botSpans-round = Diese Runde
botSpans-game = Bis zum Ende

## The editor

editor-title = Meinen Tisch nachbauen
editor-pitch = Wähle die Karten, die auf deinem Tisch liegen, zu Beginn oder mitten in der Partie. Dann kannst du analysieren oder losspielen.
editor-editPosition = Stellung bearbeiten
editor-about = { $field }: { $text }
editor-undo = Rückgängig
editor-when = Zeitpunkt in der Partie
editor-start = Aufbau
editor-later = Späterer Zug
editor-draft = Charaktere werden noch gewählt
editor-fourGoals = Vier Zielkarten, zwei behalten
editor-order = Platz { $n }
editor-turnOf = Runde { $n }, { $who } am Zug
editor-empty = leer
editor-unknown = Unbekannt
editor-taken = Schon genommen
editor-choices = Auswahl
editor-gives = Bringt
editor-takes = Kostet
editor-givesItem = Bringt { $what }
editor-takesItem = Kostet { $what }
editor-search = Karte nach Stichwort oder Kürzel suchen
editor-searchHint = Suchen …
editor-noMatch = Dazu passt keine Karte.
editor-liesAt = Liegt schon hier: { $field }.
editor-movedFrom = Von „{ $field }“ hierher verschoben.
editor-clear = Leeren
editor-skip = Auslassen
editor-putDie = Würfel
editor-gaps =
    { $n ->
        [one] Noch { $n } Lücke
       *[other] Noch { $n } Lücken
    }
editor-gapsLine = Wähle Bild für Bild, was auf deinem Tisch liegt. Was verdeckt ist, bleibt unbekannt.
editor-fill = Ausfüllen
editor-laid = Alle Karten liegen
editor-laidLine = Du kannst jetzt deine Zielkarten angeben oder sie unbekannt lassen.
editor-laterLine = Wähle einen Vorrat, einen Ort oder ein Aktionsfeld und gib an, was dort liegt. Dann analysiere oder spiel los.
editor-myGoals = Meine Ziele
editor-afresh = Tisch abräumen
editor-cleared = Der Tisch ist abgeräumt. „Rückgängig“ holt alles zurück.
editor-next = Weiter
editor-done = Fertig
editor-round = Runde
editor-toMove = Am Zug
editor-startPlayer = Startspieler
editor-nextStartPlayer = Nächster Startspieler
editor-blackDice = Kaufbare schwarze Würfel
editor-specialUnseen = Verdeckt im Sonderstapel
editor-automatic = Berechnen
editor-stock = Vorrat, Punkte, ausgeführte Aufträge
editor-points = Punkte
editor-completed = Ausgeführte Aufträge
editor-addDie = Würfel hinzufügen
editor-add = Hinzufügen: { $die }
editor-remove = Entfernen: { $dice } von { $who }
editor-inHand = Im Vorrat (zum Entfernen wählen)
editor-lying = Liegen hier (zum Entfernen wählen)
editor-noDice = Keine Würfel im Vorrat
editor-figure = Figur
editor-figureNumber = Figur { $n }
editor-post = Posten
editor-posts = Handelsposten
editor-beijingOrder = Setz die Posten in der Reihenfolge ihrer Ankunft: Der erste bekommt das beste Feld.
editor-diceOn = { $space }, Würfel
editor-whose = Von wem
editor-spaceLine = { $n } Würfel pro Aktion, in der Reihenfolge des Einsetzens
editor-under = Bekannte Aufträge unter dem Sonderstapel
editor-notChosen = noch leer. Füll die Lücke oder misch den Rest
editor-moreFaults = Und { $n } mehr.
editor-shuffle = Rest mischen
editor-analyse = Analysieren
editor-play = Spielen
editor-playTitle = Diesen Aufbau spielen
editor-playLine = Die verdeckten Stapel und die unbekannten Zielkarten werden gemischt.
editor-feeQuestion = Wer bekommt bei euch die Einsetzkosten?
editor-feeLine = Wer ein schon besetztes Feld nutzt, zahlt Einsetzkosten. Dieser Browser merkt sich deine Antwort.

fields-card = { $place }, Stadtkarte
fields-cards = { $place }, Stadtkarte { $n }
fields-tiles = { $place }, Kontorbonus
fields-incomes = { $place }, Stadtbonus
fields-row = Auftrag { $n } der Auslage
fields-under = Unter dem Sonderstapel, { $n }
fields-characters = { $who }, Charakter
fields-draft = Charakter { $n } zur Wahl
fields-starting = { $who }, Startauftrag
fields-held = { $who }, Auftrag { $n }
fields-completed = { $who }, ausgeführter Auftrag { $n }
fields-goals = { $who }, Zielkarte { $n }
fields-turn = Runde und Zug
fields-seat = { $who }, Vorrat und Material
fields-place = { $place }, Figuren und Posten

## Puzzles

puzzles-title = Rätsel
puzzles-one = Rätsel
puzzles-homeLine = Finde den besten Zug
puzzles-ownLine = Lerne aus deinen Fehlern
puzzles-fromGames = Aus deinen Partien
puzzles-fromBots = Aus Partien der Bots
puzzles-noMistakes = Spiel eine Partie zu Ende, dann kommt jeder klare Fehler hier als Rätsel wieder.
puzzles-mistakesLine = Finde mit dem Wissen von damals einen besseren Zug als deinen.
puzzles-allLine = Der naheliegende Zug ist ein Fehler. Je mehr du löst, desto schwerer wird es.
puzzles-solved = { $n } von { $total } gelöst
puzzles-due = { $n } zu wiederholen
puzzles-nextReturns = Das nächste kommt { $when } wieder.
puzzles-start = Starten
puzzles-goOn = Weiter
puzzles-byTheme = Nach Thema
puzzles-method = Jeder Zug, der etwa so gut ist wie der beste, gilt als richtig. Ein nicht gelöstes Rätsel kommt am nächsten Tag wieder, dann nach 3, 7 und 21 Tagen.
puzzles-noneLeft = Von diesen Rätseln gibt es vorerst keine mehr.
puzzles-findBest = Finde den besten Zug.
puzzles-findBetter = Finde einen besseren Zug.
puzzles-chooseBetter = Finde eine bessere Wahl.
puzzles-youPlayed = In der Partie:
puzzles-justEnded = Du hast nichts weiter getan.
puzzles-until = Spiel deinen Zug zu Ende oder bis zum nächsten Würfeln oder Nachziehen.
puzzles-isBack = Hier lagst du schon einmal daneben.
puzzles-difficulty = Schwierigkeit: { $n } von 5
puzzles-soFar = Dein Zug:
puzzles-skip = Überspringen
puzzles-reveal = Lösung zeigen
puzzles-judging = Der Coach prüft deinen Zug …
puzzles-unjudged = Dein Zug ist noch nicht bewertet.
puzzles-sendAgain = Erneut senden
puzzles-best = Der Coach findet nichts Besseres.
puzzles-asGood = Das ist etwa so gut wie der beste Zug.
puzzles-nearEnough =
    { $n ->
        [one] Das kostet nur etwa { $n } Punkt und ist damit gut genug.
       *[other] Das kostet nur etwa { $n } Punkte und ist damit gut genug.
    }
puzzles-wasSolved = Dieses Rätsel hast du gelöst.
puzzles-tempting = Verlockend
puzzles-loses =
    { $n ->
        [one] Das kostet etwa { $n } Punkt.
       *[other] Das kostet etwa { $n } Punkte.
    }
puzzles-sameAction =
    { $n ->
        [one] Die Aktion stimmt, aber so kostet sie etwa { $n } Punkt.
       *[other] Die Aktion stimmt, aber so kostet sie etwa { $n } Punkte.
    }
puzzles-early = Mach deine Hauptaktion, bevor du würfelst oder nachziehst.
puzzles-answer = Die Lösung
puzzles-returns = Dieses Rätsel kommt { $when } wieder.
puzzles-retry = Noch mal
puzzles-next = Nächstes Rätsel
puzzles-yours = Dein Zug
puzzles-inGame = In der Partie
puzzles-all = Alle Rätsel

puzzleVerdicts-right = Richtig!
puzzleVerdicts-close = Fast.
puzzleVerdicts-wrong = Leider nein.
puzzleVerdicts-early = Noch nicht.

shelves-mistakes = Meine Fehler
shelves-all = Die Sammlung
shelves-travel = Reisen
shelves-cards = Stadtkarten
shelves-tolls = Zusatzkosten
shelves-timing = Timing
shelves-blocking = Blockieren
shelves-contracts = Aufträge
shelves-dice = Würfel
shelves-last_round = Die letzte Runde

themes-travel = Wann aufbrechen, wo anhalten
themes-cards = Was deine Handelsposten dir bringen
themes-tolls = Was der Weg kostet und wie du ihn bezahlst
themes-timing = Was nicht bis zum nächsten Zug warten kann
themes-blocking = Was ein Gegner dringender braucht als du
themes-contracts = Welche nehmen, wann ausführen
themes-dice = Hol das Beste aus deinen Würfeln
themes-last_round = Jetzt zählen nur noch Punkte

## Lessons

lessons-title = Lektionen
lessons-one = Lektion
lessons-all = Alle Lektionen
lessons-intro = Die Regeln kennst du. Jede Lektion zeigt eine Idee, mit der man Partien gewinnt, und lässt dich einen Zug damit spielen.
lessons-allDone = Du hast alle Lektionen geschafft. In den Rätseln stecken dieselben Ideen, nur ohne Ansage.
lessons-afterGuide = Danach zeigen dir die Lektionen, wie man gut spielt.
lessons-count = { $n } von { $total }
lessons-done = Geschafft:
lessons-tryIt = Ausprobieren
lessons-again = Noch mal spielen
lessons-next = Nächste Lektion
lessons-toPuzzles = Zu den Rätseln
lessons-method = Die Zahlen stammen aus { $games } Zweierpartien zwischen Bots, nicht aus Partien von Menschen. Um eine Gewohnheit zu bewerten, wurde jede Partie wiederholt, wobei sich ein Bot an sie halten musste. Gemessen wird, wie viel dieser Bot dadurch gegenüber seinem Gegner verliert, plus/minus höchstens { $margin } Punkte. Der Bot stellt seine Pläne nicht auf die Gewohnheit ein, ein Mensch verlöre also vielleicht weniger.

lessonTitles-contracts = Aufträge und Reisen
lessonTitles-incomes = Einkommen zuerst
lessonTitles-fees = Einsetzkosten zahlen
lessonTitles-low_dice = Niedrige Würfel
lessonTitles-black_dice = Schwarze Würfel
lessonTitles-cards = Stadtkarten
lessonTitles-blocking = Blockieren
lessonTitles-beijing = Beijing
lessonTitles-most_contracts = Die meisten Aufträge
lessonTitles-goals = Ziele wählen
lessonTitles-characters = Der Plan deines Charakters

lessonLines-contracts = Das eine finanziert das andere
lessonLines-incomes = Eine kleine Stadt zahlt Runde für Runde
lessonLines-fees = Besetzt heißt nicht gesperrt
lessonLines-low_dice = Wo eine 1 so gut ist wie eine 6
lessonLines-black_dice = Drei Kamele, ein Würfel mehr
lessonLines-cards = Eine gute Karte kann einen Auftrag schlagen
lessonLines-blocking = Nimm, was dein Gegner braucht
lessonLines-beijing = Hier punktest du doppelt
lessonLines-most_contracts = Sieben Punkte, die man leicht vergisst
lessonLines-goals = Erst der Weg, dann die Punkte
lessonLines-characters = Nutze, was deine Fähigkeit dir leicht macht

lessonIdeas-contracts = Aufträge und Reisen konkurrieren um deine Würfel, aber du musst dich nicht entscheiden. Manche Aufträge bringen Münzen für die Reisekosten, manche einen Gratisschritt. Achte also auf die Belohnung genauso wie auf die Punkte.
lessonIdeas-incomes = Eine große Stadt gibt ihren Bonus einmal, und ihre Karte kostet jedes Mal einen Würfel. Eine kleine Stadt zahlt bei der Ankunft und zu Beginn jeder Runde, ganz ohne Würfel. Je früher du dort bist, desto öfter zahlt sie.
lessonIdeas-fees = Fremde Würfel sperren ein blaues Feld nicht: Du zahlst Einsetzkosten in Höhe deines niedrigsten Würfels. Das fühlt sich nach Verschwendung an, deshalb weichen Anfänger auf schwächere Aktionen aus. Doch am Ende sind 10 Münzen nur 1 Punkt wert.
lessonIdeas-low_dice = Auf dem Markt bringt ein höherer Würfel mehr. Der Khan, das Münzfeld und der Geldbeutel geben bei jeder Augenzahl dasselbe. Plane also alle deine Würfel ein, bevor du den ersten einsetzt.
lessonIdeas-black_dice = Fünf Würfel pro Runde sind sehr wenig. Einmal pro Zug bekommst du für 3 Kamele einen schwarzen Würfel, und deine Hauptaktion bleibt dir. Pro Runde gibt es nur wenige, und wer zuerst kauft, bekommt sie.
lessonIdeas-cards = Mit einem Handelsposten in einer großen Stadt nutzt du für einen Würfel ihre Karte. Viele Karten erlauben einen Tausch je Auge. Die Waren, die du für einen Auftrag gesammelt hast, können auf einer Karte also mehr wert sein.
lessonIdeas-blocking = Auf eine Stadtkarte passt nur ein Würfel pro Runde, auch wenn mehrere dort einen Posten haben. Waren und Würfel liegen offen, du siehst also, was ein Gegner vorhat. Zu zweit ist ein Punkt, den dein Gegner verliert, so gut wie einer, den du gewinnst.
lessonIdeas-beijing = Posten in Beijing bringen in der Reihenfolge der Ankunft 10, 7, 4 und 1 Punkt. Außerdem zählen dann deine übrigen Waren: 1 Punkt für je 2. Ohne Posten dort sind sie nichts wert.
lessonIdeas-most_contracts = Wer am Ende die meisten Aufträge ausgeführt hat, erhält 7 Punkte. Bei Gleichstand bekommen alle Beteiligten die vollen 7. Ein kleiner Auftrag zählt so viel wie ein großer.
lessonIdeas-goals = In der Profi-Variante behältst du zwei von vier Zielkarten. Eine Karte zählt nur, wenn du an beiden Orten einen Posten hast. Die wertvollsten nennen Orte, die weit auseinander oder hinter teuren Wegen liegen.
lessonIdeas-characters = Jeder Charakter bricht eine Regel, und das verrät dir, was du öfter tun solltest. Hier bist du Wilhelm, der in jeder Stadt auf seinem Weg einen Handelsposten errichtet. Für vier Schritte zahlst du dieselben Reisekosten wie für drei.

lessonTasks-contracts = Du stehst mit einem Würfel und einer Münze in Moskau. Errichte trotzdem noch einen Handelsposten.
lessonTasks-incomes = Es ist Runde 1, und du hast 12 Münzen. Wähle eine Reise, die sich auszahlt.
lessonTasks-fees = Das sind deine letzten Würfel, und dein Gegner war schon in der Seidenreihe. Hol so viele Punkte wie möglich.
lessonTasks-low_dice = Deinem Auftrag fehlen 2 Kamele, 3 Pfeffer und 1 Gold. Setz einen Würfel so ein, dass der andere den Rest schafft.
lessonTasks-black_dice = Xi'an ist einen Schritt entfernt und würde beide Zielkarten erfüllen. Aber eine Reise braucht zwei Würfel.
lessonTasks-cards = Das ist dein letzter Würfel, und dein Auftrag ist bereit. Mach das Beste aus deinem Gold.
lessonTasks-blocking = Ihr habt beide noch einen Würfel. Sieh dir die Waren deines Gegners an, bevor du ziehst.
lessonTasks-beijing = Das ist deine letzte Reise. Lanzhou ist einer deiner Zielorte. Wohin gehst du?
lessonTasks-most_contracts = Das ist dein letzter Würfel. Du hast 4 Aufträge ausgeführt, dein Gegner 5.
lessonTasks-goals = Such die Orte jeder Zielkarte auf dem Spielplan. Behalte die beiden Karten, die an einer Route liegen.
lessonTasks-characters = Es ist Runde 1. Mach die Reise, die sich nur für Wilhelm voll auszahlt.

lessonMorals-contracts = Mit zwei Pfeffer führst du deinen Auftrag aus. Er bringt nur 1 Punkt, aber sein Gratisschritt führt dich ohne Würfel und Reisekosten nach Anxi: Du zahlst nur die Zusatzkosten. Wähle Aufträge, deren Belohnung dich auf deiner Route voranbringt.
lessonMorals-incomes = Die Reise nach Anxi kostet all deine Münzen, die nach Alexandria nur 3. Aber Anxi bringt 5 Münzen sofort und in jeder der vier kommenden Runden, zusammen 25. Versuch, in den ersten beiden Runden eine kleine Stadt zu erreichen.
lessonMorals-fees = Das Einsetzen kostet nur 2 Münzen, denn dein niedrigerer Würfel zählt. Mit den zwei Seide führst du einen Auftrag für 9 Punkte aus, die kostenlose Karte in Karakorum bringt 3. Wäge die Einsetzkosten gegen den Ertrag der Aktion ab.
lessonMorals-low_dice = Die 1 holt beim Khan 2 Kamele und ein Gold, die 6 den Pfeffer, egal in welcher Reihenfolge. Andersherum gibt der Khan nicht mehr, und die 1 holt nur einen Pfeffer. Heb hohe Würfel für Felder auf, bei denen die Augen zählen.
lessonMorals-black_dice = Egal was der schwarze Würfel zeigt: Mit deiner 4 reicht er für den Schritt nach Xi'an. Hättest du die 4 zuerst eingesetzt, hättest du kein Paar gehabt. Hast du Kamele, die kein Weg und kein Auftrag braucht, denk an einen schwarzen Würfel.
lessonMorals-cards = Der Auftrag bringt 7 Punkte für deine 4 Gold. Moskaus Stadtkarte gibt 4 Punkte für ein Kamel und ein Gold, und mit deiner 4 geht das viermal: 16 Punkte. Lies die Stadtkarten, bevor du deine Route wählst.
lessonMorals-blocking = Dein Auftrag brächte mehr als der eine Tausch in Moskau. Aber dein Gegner hat 5 Kamele, 5 Gold und eine 5 und würde auf dieser Karte 20 Punkte machen. Deine 1 sperrt sie. Frag dich vor jedem Zug, was dein Gegner an deiner Stelle täte.
lessonMorals-beijing = Der zweite Platz in Beijing bringt 7 Punkte, deine 10 Waren dann weitere 5. Lanzhou brächte nur 2, denn die Zielkarte verlangt auch Aden. Plane eine Route über Beijing und rechne nach, was ein Fähnchen wirklich wert ist.
lessonMorals-most_contracts = Die Karte in Karakorum bringt 5 Punkte, der Auftrag nur 3. Aber mit ihm ziehst du mit deinem Gegner gleich, und das sind 7 weitere. Zähl in den letzten beiden Runden die Aufträge aller mit.
lessonMorals-goals = Moskau, Karakorum und Xi'an liegen alle an der Nordroute, dazwischen Anxi und Beijing. Die anderen beiden Karten versprechen 13 statt 8 Punkte, aber ihre Orte liegen verstreut hinter teuren Wegen. Wähle erst eine Route und dann die passenden Karten.
lessonMorals-characters = Eine Reise, drei Posten: in Moskau, Anxi und Karakorum. Alle anderen bekämen nur den letzten. Wilhelm spart also auf lange Reisen, und auch jeder andere Charakter hat seinen Plan.

lessonEvidence-contracts = Ein Bot, der nie Aufträge aus der Auslage nimmt, verliert etwa { $contracts } Punkte pro Partie. Einer, der nie für eine Reise zahlt, verliert etwa { $travel }.
lessonEvidence-incomes = Ein Bot, der vor Runde 3 keinen Posten in einer kleinen Stadt errichtet, verliert etwa { $points } Punkte pro Partie.
lessonEvidence-fees = Jeder Bot zahlt pro Partie etwa { $coins } Münzen Einsetzkosten. Einer, der nie welche zahlt, verliert etwa { $points } Punkte.
lessonEvidence-low_dice = Von den Würfeln, die die Bots beim Khan und auf dem Münzfeld einsetzen, zeigen { $khan } eine 1 oder 2. Auf dem Markt sind es nur { $bazaar }.
lessonEvidence-black_dice = Jeder Bot kauft pro Partie etwa { $dice } schwarze Würfel. Einer, der nie einen kauft, verliert etwa { $points } Punkte.
lessonEvidence-cards = Ein Bot, der nie eine Stadtkarte nutzt, verliert etwa { $points } Punkte pro Partie.
lessonEvidence-blocking = Spielen Bots diese Stellung zu Ende, stehst du gegenüber deinem Gegner mit der Blockade etwa { $points } Punkte besser da als mit dem Auftrag.
lessonEvidence-beijing = In den Partien der Bots erreichen { $share } der Spieler Beijing, und es bringt ihnen etwa { $points } Punkte. Kubilai, der dort startet, ist nicht mitgezählt.
lessonEvidence-most_contracts = Führt ein Bot mehr Aufträge aus als der andere, gewinnt er { $share } der Partien.
lessonEvidence-goals = In { $share } ihrer Partien verschmähen die Bots das Paar mit den meisten Punkten. Hier würde es sie etwa { $points } Punkte kosten.
lessonEvidence-characters = Unter jedem Plan steht, wie die Bots diesen Charakter spielen, verglichen mit dem Schnitt der anderen.

characterPlans-raschid = Er wählt seine Augenzahlen. Kauf also am Ende der Reihen, auch wenn hohe Würfel hohe Einsetzkosten haben.
characterPlans-matteo = Er hat jede Runde einen sechsten Würfel und einen Auftrag gratis. Halte dafür einen Platz frei und spiel auf die meisten Aufträge.
characterPlans-berke = Er zahlt keine Einsetzkosten, ein besetztes blaues Feld ist für ihn also so gut wie ein freies. Geh dorthin, wo deine Würfel am meisten bringen.
characterPlans-mercator = Die Einkäufe der Gegner füllen sein Lager. Rechne mit diesen Waren und Kamelen, wenn du Aufträge wählst.
characterPlans-kubilai = Er hat Beijing von Anfang an, und Xi'an ist einen Schritt entfernt. Er muss also wenig reisen und hat seine Würfel für anderes frei.
characterPlans-polos = Die zwei Figuren können zwei Wege nehmen. So kommen mehr kleine Städte in Reichweite.
characterPlans-wilhelm = Sammle Münzen und Kamele für lange Reisen. Sein achter, neunter und elfter Posten bringen zusammen 25 Punkte.
characterPlans-carpini = Von einer Oase springt er zu jeder anderen. Such dir die besten Orte des ganzen Spielplans aus und spar dir die Zusatzkosten dazwischen.
characterEvidence-raschid = Bei { $own } seiner Marktbesuche setzt er nur 5en und 6en ein, die anderen bei { $others }.
characterEvidence-matteo = Er führt etwa { $own } Aufträge aus, die anderen { $others }.
characterEvidence-berke = Er nutzt etwa { $own } Mal pro Partie ein besetztes Feld, die anderen { $others } Mal.
characterEvidence-mercator = Schon ein Gegner bringt ihm etwa { $own } davon pro Partie.
characterEvidence-kubilai = Er hat am Ende etwa { $own } Posten, die anderen { $others }.
characterEvidence-polos = Sie erreichen etwa { $own } kleine Städte, die anderen { $others }.
characterEvidence-wilhelm = Seine Reisen haben etwa { $own } Schritte, die der anderen { $others }.
characterEvidence-carpini = Er zahlt pro Partie etwa { $own } Kamele an Zusatzkosten, die anderen { $others }.

## My progress

progress-title = Mein Fortschritt
progress-loading = Das Kontorbuch wird aufgeschlagen …
progress-reviewing =
    { $n ->
        [one] Der Coach geht { $n } Partie durch …
       *[other] Der Coach geht { $n } Partien durch …
    }
progress-paused =
    { $n ->
        [one] { $n } Partie wartet auf den Coach, der das Stundenlimit dieses Servers erreicht hat.
       *[other] { $n } Partien warten auf den Coach, der das Stundenlimit dieses Servers erreicht hat.
    }
progress-empty = Spiel eine Partie zu Ende, dann geht der Coach sie durch. Hier siehst du danach deine Spielstärke, wo du Punkte verlierst und wer dein nächster Gegner sein sollte.
progress-level = Deine Spielstärke
progress-between = Zwischen { $lower } und { $upper }
progress-below = Auf dem Weg zum { $bot }
progress-rung = { $rung } von 5
progress-likely = { $rung } von 5, sehr wahrscheinlich zwischen { $low } und { $high }. Aus deinen letzten { $n } Partien ohne Hilfe; die neuesten zählen am meisten.
progress-tooEarly = Noch zu früh
progress-needsUnaided =
    { $n ->
        [one] Spiel noch { $n } ganze Partie ohne Tipps, Tutor und zurückgenommene Züge.
       *[other] Spiel noch { $n } ganze Partien ohne Tipps, Tutor und zurückgenommene Züge.
    }
progress-noLadder = Für die Spielstärke braucht es die kompilierte Engine, und die hat dieser Server nicht.
progress-leak = Wo du Punkte verlierst
progress-needsGames =
    { $n ->
        [one] Spiel noch { $n } ganze Partie.
       *[other] Spiel noch { $n } ganze Partien.
    }
progress-costliest =
    { $n ->
        [one] Am meisten verlierst du { $what }: { $points } Punkt pro Partie, also { $share } deiner Verluste.
       *[other] Am meisten verlierst du { $what }: { $points } Punkte pro Partie, also { $share } deiner Verluste.
    }
progress-costliestTwo =
    { $n ->
        [one] Am meisten verlierst du { $what }: zusammen { $points } Punkt pro Partie, also { $share } deiner Verluste.
       *[other] Am meisten verlierst du { $what }: zusammen { $points } Punkte pro Partie, also { $share } deiner Verluste.
    }
progress-nowhere = Nirgends
progress-practise = Aus Fehlern lernen
progress-opponent = Dein nächster Gegner
progress-challenge = Bot herausfordern
progress-lossChart = Punktverlust pro Zug
progress-levelChart = Spielstärke, an den Bots gemessen
progress-unaided = Eine Partie
progress-marked = Mit Hilfe oder unvollständig
progress-mean = Jüngster Schnitt
progress-estimate = Schätzung
progress-band = Unsicherheit, bei 95 %
progress-game = Partie { $n }
progress-byKind = Punktverlust pro Partie, nach Entscheidung
progress-byRound = Punktverlust pro Zug, nach Runde
progress-recent = Aus deinen letzten { $n } ganzen Partien.
progress-byCharacter = Nach Charakter
progress-byPlayers = Nach Spielerzahl
progress-players = { $n } Spieler
progress-wins = Siege
progress-outOf = { $wins } von { $n }
progress-score = Punkte
progress-loss = Verlust je Zug
progress-few = Kursiv: weniger als { $n } Partien, zu wenige für ein Urteil.
progress-games = Partie für Partie
progress-against = { $result } gegen { $rivals }
progress-person = einen Menschen
progress-lossATurn = Punktverlust pro Zug: { $loss }
progress-mistakes = { $n } Rätsel
progress-method = Verluste werden am besten Zug des Coachs gemessen, nach dem, was du sehen konntest. Deine Spielstärke ist die des Bots, der gleich viel verliert. Partien an einem gemeinsamen Bildschirm zählen nicht.

lossKinds-draft = Draft
lossKinds-goals = Ziele
lossKinds-income = Einkommen
lossKinds-travel = Reisen
lossKinds-contracts = Aufträge
lossKinds-cards = Stadtkarten
lossKinds-bazaar = Waren und Münzen
lossKinds-dice = Würfel

# Each brings its own preposition.
lossTopics-draft = bei der Wahl des Charakters
lossTopics-goals = bei der Wahl der Ziele
lossTopics-income = beim Einkommen
lossTopics-travel = beim Planen deiner Reisen
lossTopics-contracts = beim Nehmen und Ausführen von Aufträgen
lossTopics-cards = beim Nutzen der Stadtkarten
lossTopics-bazaar = beim Beschaffen von Waren und Münzen
lossTopics-dice = beim Kaufen und Einteilen der Würfel

helpMarks-hint = Tipps
helpMarks-tutor = Tutor
helpMarks-study = Im Spiel analysiert
helpMarks-take_back = Rücknahmen
helpMarks-partial = Unvollständig
helpMarks-provisional = Ziele oder Karten unbekannt

## Events

events-events = Deine Turniere
events-organise = Turnier ausrichten
events-organiseLine = Ein Spieleabend oder eine Meisterschaft, für bis zu { $members } Teilnehmer und { $rounds } Runden. Du teilst einen Link und musst nicht selbst mitspielen.
events-eventName = Name des Turniers
events-create = Turnier anlegen
events-missing = Dieses Turnier gibt es nicht
events-missingLine = Wurde der Link ganz kopiert?
events-gathering = Noch nicht begonnen
events-closed = Das Turnier ist beendet.
events-invitation = Link zum Mitmachen
events-projector = Für den Beamer
events-export = Ergebnisse (CSV)
events-back = Zurück zum Turnier
events-joinLine = Gib deinen Namen an, um mitzumachen.
events-joinToo = Willst du mitspielen, gib deinen Namen an.
events-yourName = Dein Name
events-join = Mitmachen
events-youSit = { $who }, du sitzt an Tisch { $n }.
events-toTable = Zu meinem Tisch
events-youWait = { $who }, dein Tisch erscheint hier, sobald die nächste Runde beginnt.
events-youRest = { $who }, du setzt die nächste Runde aus.
events-sitOut = Aussetzen
events-comeBack = Ich bin dabei
events-round = Runde { $n }
events-roundShort = R{ $n }
events-duplicateRound = Runde { $n }, Duplikat
events-earlier = Frühere Runden
events-sealed = Alle Tische spielen denselben Aufbau. Punkte, Zusehen und Bilanzen gibt es, sobald alle fertig sind.
events-table = Tisch { $n }
events-settingUp = Im Aufbau
events-progress = Spielrunde { $n }/5
events-over = Beendet
events-watch = Zusehen
events-replay = Nachspielen
events-bot = { $bot } (Bot)
events-away = offline
events-toPlay = am Zug
events-members = { $n } Teilnehmer
events-resting = setzt aus
events-standings = Tabelle
events-rank = Rang
events-name = Name
events-points = Punkte
events-vp = SP
events-byBot = Bot
events-scoring = Eine Partie bringt je nach Platzierung 6, 4, 2 und 0 Punkte, am Dreiertisch 6, 3 und 0, am Zweiertisch 6 und 0. Bei gleicher Platzierung werden die Punkte geteilt. In der Tabelle entscheidet bei Gleichstand die Summe der Siegpunkte (SP). Eine Partie, die zu mehr als der Hälfte ein Bot für dich gespielt hat, bringt nichts.
events-organiser = Für die Turnierleitung
events-tablesOf = { $n }er-Tische
events-duplicate = Duplikat
events-duplicateLine = An allen Tischen derselbe Aufbau und dieselben Startwürfe, ohne Tipps
events-fill = Bots füllen auf
events-fillLine = Sonst sitzt an manchen Tischen jemand mehr oder weniger
events-present = { $n } Teilnehmer zu verteilen.
events-noFit = Mit { $n } Leuten gehen Dreier- oder Vierertische nicht auf. Wähle Zweiertische oder lass Bots auffüllen.
events-start = Runde { $n } starten
events-lastRound = Ein Turnier hat höchstens { $n } Runden.
events-waitForTables = Die Runde endet, wenn alle Tische fertig sind.
events-pickMember = Fehlt jemand, oder hat jemand seinen Platz verloren? Wähle den Namen.
events-isThere = Diese Person hat den Tisch geöffnet.
events-reissueLine = Ist das Gerät weg oder sind seine Daten gelöscht, gibt ein neuer Link Namen, Ergebnisse und Plätze zurück.
events-reissue = Neuen Link erstellen
events-substituteLine = Wer keinen Tisch hat, kann den Platz endgültig übernehmen, samt Ergebnis.
events-noSubstitute = Soll jemand anderes den Platz bekommen, muss er erst dem Turnier beitreten.
events-substitute = Platz an { $who } geben
events-toBotLine = Ein Bot kann übernehmen. Die Person setzt dann die nächsten Runden aus, bis sie sich zurückmeldet.
events-toBot = Bot spielen lassen
events-leaveOut = Ab jetzt aussetzen lassen
events-seatAgain = Wieder mitspielen lassen
events-remove = Aus dem Turnier entfernen
events-close = Turnier beenden
events-closeVerb = Endgültig beenden
events-closeLine = Niemand kann mehr beitreten, und es gibt keine weiteren Runden. Die Tabelle bleibt unter diesem Link.
events-closeRunning = Laufende Partien spielen die Bots zu Ende.
events-reissued = Schick diesen Link nur an { $who }. Er funktioniert nur einmal, und in den offenen Turnieren erscheint dann ein Hinweis.
events-relink = Nimm deinen Platz wieder ein
events-relinkLine = Die Turnierleitung hat diesen Link für ein Mitglied erstellt, das seinen Zugang verloren hat. Machst du weiter, gehört dieses Gerät zu diesem Mitglied, sein altes Gerät verliert die Plätze, und in den offenen Turnieren erscheint ein Hinweis.
events-relinkVerb = Das bin ich
events-relinkSpent = Dieser Link wurde schon benutzt, ersetzt oder nicht ganz kopiert. Bitte die Turnierleitung um einen neuen.
events-onlyLook = Nur ansehen
events-whichRound = Für welche Runde?
events-paused = Pausiert
events-pausedLine = Hier haben alle an einen Bot übergeben, und die Bots warten, bis jemand zurückkommt.
events-finish = Bots zu Ende spielen lassen
events-sealedEnd = Die Partie ist zu Ende. Ziele und Ergebnis erscheinen, sobald alle Tische fertig sind.
events-fixture = { $name }, Runde { $n }
events-notices = Änderungen der Turnierleitung
events-earlierNotices = Frühere Änderungen
events-rounds =
    { $n ->
        [one] { $n } Runde
       *[other] { $n } Runden
    }
events-later = Spätere Runden
events-youPlay =
    { $n ->
        [one] { $who }, du hast { $n } Partie zu spielen.
       *[other] { $who }, du hast { $n } Partien zu spielen, in beliebiger Reihenfolge.
    }
events-seating = Wer zusammensitzt
events-atOnce = Mehrere Runden auf einmal
events-atOnceLine = Für eine Liga über Tage: Ein langsamer Tisch hält niemanden auf
events-howMany = Wie viele Runden?
events-startSeveral = Runden { $first } bis { $last } starten
events-finalTable = Finaltisch
events-finalDecides = Der Finaltisch entscheidet über die ersten Plätze.
events-finalPlayed = Das Finale ist gespielt. Du kannst das Turnier beenden.
events-takeBack = Runde { $n } zurücknehmen
events-takeBackSeveral = Runden { $first } bis { $last } zurücknehmen
events-takeBackLine = Noch hat niemand gezogen. Die Tische werden gelöscht, und du kannst alle mit neuem Aufbau neu verteilen.
events-takeBackVerb = Tische löschen
events-correct = Ergebnis korrigieren
events-correctTitle = Runde { $round }, Tisch { $table }
events-correctLine = Gib die Siegpunkte an, die zählen sollen. Daraus ergeben sich die Platzierungen. Alle sehen die Korrektur und deine Begründung.
events-counts = Zählt
events-reason = Begründung
events-correctVerb = Korrektur speichern
events-corrected = Die Turnierleitung hat dieses Ergebnis korrigiert: { $reason }
events-correctedMark = Ein Stern markiert ein Ergebnis, das die Turnierleitung korrigiert hat.

notices-relinked = Ein neuer Link für { $who } wurde auf einem Gerät geöffnet, das nun die Plätze dieses Mitglieds hat.
notices-substituted = In Runde { $round } hat { $other } an Tisch { $table } für { $who } übernommen.
notices-taken_back = Die Tische ab Runde { $round } wurden zurückgenommen, bevor jemand gezogen hatte.
notices-corrected = In Runde { $round } wurde das Ergebnis von Tisch { $table } korrigiert: { $reason }

seatings-mixed = Neue Gegner
seatings-standings = Nach Tabelle
seatings-final = Finale

seatingLines-mixed = Zusammen sitzt, wer sich am seltensten begegnet ist
seatingLines-standings = Tabellennachbarn sitzen zusammen
seatingLines-final = In dieser letzten Runde entscheidet der Tisch der Führenden über die ersten Plätze

clubs-kind = Was möchtest du organisieren?
clubs-anEvent = Ein Turnier
clubs-aClub = Einen Club
clubs-aClubLine = Mitglieder treten einmal bei. Der Club führt seine Turniere, eine Saisontabelle und ein Rating.
clubs-clubName = Name des Clubs
clubs-create = Club gründen
clubs-missing = Diesen Club gibt es nicht
clubs-yours = Deine Clubs und Turniere
clubs-members =
    { $n ->
        [one] Ein Club mit { $n } Mitglied
       *[other] Ein Club mit { $n } Mitgliedern
    }
clubs-partOf = Zurück zum Club: { $name }
clubs-invitationLine = Schick diesen Link an deine Mitglieder. Jedes tritt nur einmal bei, danach führt der Link zur Seite des Clubs.
clubs-joinLine = Gib deinen Namen an, um dem Club beizutreten. Das ist nur einmal nötig.
clubs-youAreIn = { $who }, du bist Mitglied. Deine Partien erscheinen hier.
clubs-youRest = { $who }, du pausierst und wirst für neue Turniere nicht gemeldet.
clubs-takeBreak = Pausieren
clubs-events = Turniere
clubs-firstEvent = Sobald Mitglieder da sind, starte einen Spieleabend oder eine Liga.
clubs-noEvent = In dieser Saison gibt es noch kein Turnier.
clubs-newEvent = Neues Turnier
clubs-signUp = Mit Anmeldung
clubs-signUpLine = Nur wer sich anmeldet, bekommt einen Platz. Sonst spielen alle mit.
clubs-season = Saison { $n }
clubs-standings = Tabelle der Saison { $n }
clubs-whichSeason = Welche Saison?
clubs-games = Partien
clubs-rating = Rating
clubs-scoring = Für die Saison werden die Punkte aller Turniere addiert. Das Rating beginnt bei 1000, läuft von Saison zu Saison weiter und steigt am meisten durch Siege gegen Stärkere.
clubs-pickMember = Ist jemand ausgetreten oder hat sein Gerät verloren? Wähle den Namen.
clubs-leaveOut = Nicht mehr für Turniere melden
clubs-enterAgain = Wieder für Turniere melden
clubs-remove = Aus dem Club entfernen
clubs-newSeason = Neue Saison beginnen
clubs-newSeasonLine = Die Tabelle beginnt wieder bei null, die Ratings laufen weiter. Die bisherigen Turniere bleiben bei ihrer Saison, die du weiter ansehen kannst.
clubs-startSeason = Saison { $n } starten

csv-name = Name
csv-rank = Rang
csv-points = Punkte
csv-vp = Siegpunkte
csv-games = Partien
csv-wins = Siege
csv-rating = Rating
csv-corrected = Korrigiert

csvRound-table = Runde { $n } Tisch
csvRound-seat = Runde { $n } Sitzplatz
csvRound-place = Runde { $n } Platzierung
csvRound-vp = Runde { $n } Siegpunkte
csvRound-points = Runde { $n } Punkte

## Errors

refusals-offline = Der Server antwortet nicht. Prüfe, ob er läuft und ob deine Verbindung steht.
refusals-bad_request = Der Server hat diese Anfrage nicht verstanden.
refusals-no_token = Du hast an diesem Tisch keinen Platz.
refusals-bad_token = Dieser Link öffnet keinen Platz an diesem Tisch. Wurde er ganz kopiert, und ist es der neueste?
refusals-not_your_turn = Du bist nicht dran.
refusals-not_allowed = Das geht für diesen Platz gerade nicht. Vielleicht ist die Person zurück oder noch nicht lange genug weg.
refusals-game_running = Diese Partie läuft noch. Analysieren lässt sie sich, wenn sie zu Ende ist.
refusals-round_running = Diese Turnierrunde läuft noch. Die Partien lassen sich öffnen, sobald alle Tische fertig sind.
refusals-event_closed = Das Turnier ist beendet.
refusals-event_full = Das Turnier ist voll.
refusals-club_full = Der Club hat keinen Platz für weitere Mitglieder oder Turniere.
refusals-round_begun = Es hat schon jemand gezogen, die Runde lässt sich nicht mehr zurücknehmen.
refusals-name_taken = Ein anderes Mitglied heißt schon so oder zum Verwechseln ähnlich. Häng einen Buchstaben an. Bist du das selbst, bitte die Turnierleitung um einen neuen Link.
refusals-already_member = Dieses Gerät hat hier schon als anderes Mitglied gespielt. Öffne den Link auf dem Gerät des Mitglieds, für das er ist.
refusals-no_cookie = Dieser Browser lehnt Cookies ab und würde vergessen, wer du bist. Es ist nichts passiert. Erlaube Cookies für diese Seite, lade sie neu und versuch es noch einmal.
refusals-too_few_members = Mit dieser Tischgröße geht es nicht auf. Wähle eine andere oder lass Bots auffüllen.
refusals-hints_off = Dieser Tisch spielt ohne Tipps.
refusals-wrong_origin = Unter dieser Adresse antwortet der Server nicht. Nimm die, die er ausgegeben hat.
refusals-not_found = Diese Partie gibt es hier nicht. Vielleicht wurde sie gelöscht.
refusals-stale = Die Partie ist inzwischen weitergegangen. Das ist der aktuelle Stand.
refusals-not_started = Die Partie beginnt, sobald alle Plätze besetzt sind.
refusals-table_full = Dieser Platz ist schon besetzt.
refusals-cannot_undo = Würfeln und Nachziehen lassen sich nicht rückgängig machen.
refusals-too_large = Das ist zu groß: Ein Protokoll hat weniger als 1 MB.
refusals-illegal_move = Dieser Zug geht gerade nicht.
refusals-bad_record = Dieses Protokoll ist nicht lesbar.
refusals-too_many_requests = Zu viele Anfragen auf einmal.
refusals-too_many_tables = Zu viele neue Tische in kurzer Zeit.
refusals-too_many_connections = Zu viele offene Verbindungen. Schließ ein paar Tabs.
refusals-too_much_thinking = Die Bots und der Coach haben zu viel zu tun.
refusals-too_much_stored = Du hast heute viel auf diesem Server gespeichert. Laufende Partien gehen weiter.
refusals-too_many_messages = Du hast so viele Nachrichten geschrieben, wie eine Partie fasst.
refusals-damaged_table = Der gespeicherte Stand dieser Partie ist beschädigt. Andere Partien sind nicht betroffen.
refusals-server_error = Auf dem Server ist ein Fehler aufgetreten. Bitte versuch es noch einmal.
refusals-coach_failed = Der Coach konnte nicht antworten. Bitte versuch es noch einmal.
refusals-storage_failed = Der Server konnte nicht speichern: Seine Festplatte ist voll, oder die Datenbank fehlt. Es wurde nichts geändert.

recordFaults-empty = Die Datei ist leer
recordFaults-too_large = Die Datei ist größer als 1 MB
recordFaults-not_text = Die Datei ist kein Text oder ist beschädigt
recordFaults-not_a_record = Die Datei muss ein Text sein, der mit „marco-polo 1“ beginnt
recordFaults-newer_format = Das Format { $text } ist zu neu für dieses Programm (es liest bis { $most }). Aktualisiere das Programm
recordFaults-unknown_line = Erwartet war eine Kopfzeile oder ein Platz mit Zug, dort steht aber „{ $text }“
recordFaults-needs_format_2 = Für eine Zeile „{ $key }“ muss das Protokoll mit „marco-polo 2“ beginnen
recordFaults-missing_line = Im Kopf fehlt die Zeile „{ $key }“
recordFaults-repeated_line = Der Kopf hat schon eine Zeile „{ $key }“
recordFaults-characters_and_draft = Der Kopf hat schon eine Zeile „characters“ oder „draft“
recordFaults-late_header = Eine Zeile „{ $key }“ darf nicht nach einem Zug stehen
recordFaults-no_number = Auf „{ $key }“ muss eine Zahl von { $least } bis { $most } folgen
recordFaults-not_a_pair = Erwartet war { $kind }=ID, dort steht aber „{ $text }“
recordFaults-not_amounts = Erwartet waren Mengen und Sorten, etwa „20 coin 5 camel“
recordFaults-player_count = Nach „players“ muss 2, 3 oder 4 stehen, nicht „{ $text }“
recordFaults-unknown_fee = Nach „fee“ muss „opponent“ oder „bank“ stehen, nicht „{ $text }“
recordFaults-unknown_name = „{ $text }“ ist unbekannt ({ $kind }). Es gibt { $choices }
recordFaults-unknown_id = „{ $text }“ ist unbekannt ({ $kind }). Es gibt { $first } bis { $last }
recordFaults-repeated_name = { $name } kommt zweimal vor
recordFaults-not_chosen = Was offen liegt, muss angegeben sein ({ $kind })
recordFaults-left_out = Für { $places } ist nichts angegeben
recordFaults-wrong_count = Erwartet: { $expected } { $kind }, gefunden: { $found }
recordFaults-too_many = Erwartet: höchstens { $expected } { $kind }, gefunden: { $found }
recordFaults-cards_in_city = Erwartet: { $expected } { $kind } in { $place }, gefunden: { $found }
recordFaults-goal_count = Erwartet: 2 oder 4 Zielkarten, gefunden: { $found }
recordFaults-goals_unlike = Erwartet: { $expected } Zielkarten wie bei den anderen Plätzen, gefunden: { $found }
recordFaults-goals_half_known = Gib alle Zielkarten eines Platzes an oder keine
recordFaults-bad_amount = Eine Menge muss zwischen { $least } und { $most } liegen, dort steht aber „{ $text }“
recordFaults-long_name = Ein Name hat höchstens { $most } Zeichen, dieser hat { $found }
recordFaults-only_at_the_start = Eine Partie, die mit einem späteren Zug beginnt, hat kein „{ $key }“
recordFaults-pile_is_gone = Stapel { $pile } ist in Runde { $round } schon aufgedeckt. Sein Rest ist die Auslage
recordFaults-too_few_contracts = Die verdeckten Stapel brauchen { $needed } Aufträge, übrig sind aber nur { $left }
recordFaults-no_dice = Platz { $seat } kann nicht am Zug sein, denn er hat keine Würfel
recordFaults-white_die = Nur Matteo hat einen weißen Würfel
recordFaults-own_colour = Platz { $seat } hat auf diesem Feld schon einen Würfel seiner Farbe
recordFaults-khan_order = Jeder Würfel beim Khan muss mindestens so hoch sein wie der davor
recordFaults-card_not_laid = Die Karte { $name } liegt in keiner Stadt
recordFaults-card_used = Auf die Karte { $name } passt nur ein Würfel pro Runde
recordFaults-beijing_order = Die Reihenfolge in Beijing muss genau die Plätze nennen, die dort einen Posten haben
recordFaults-tile_not_taken = In { $place } steht ein Posten, der Kontorbonus ist also schon weg
recordFaults-no_seat = Einen Platz „{ $text }“ gibt es nicht, nur 1 bis { $most }
recordFaults-no_move = Auf den Platz muss ein Zug folgen
recordFaults-illegal_move = Platz { $turn } kann hier nicht „{ $text }“ spielen
recordFaults-illegal_roll = „{ $text }“ ist nicht erlaubt. Platz { $turn } ist dran und muss würfeln, etwa „{ $example }“
recordFaults-out_of_turn = Platz { $seat } kann nicht „{ $text }“ spielen, denn Platz { $turn } ist dran
recordFaults-out_of_turn_roll = Platz { $seat } kann nicht „{ $text }“ spielen. Platz { $turn } ist dran und muss würfeln, etwa „{ $example }“
recordFaults-game_over = „{ $text }“ ist nicht erlaubt, denn die Partie ist zu Ende
recordFaults-unnamed_card = Ein Auftrag aus „{ $key }“ ist inzwischen aufgedeckt, der Kopf muss ihn also nennen
recordFaults-misplaced_line = Eine Zeile „{ $key }“ darf hier nicht stehen
recordFaults-open_bracket = Diese Klammer wird nie geschlossen
recordFaults-long_text = „{ $key }“ darf höchstens { $most } Zeichen haben
recordFaults-not_drawn = Dieser Zug kann „{ $text }“ nicht aufdecken

misfits-over = „{ $move }“ kommt nach dem Ende der Partie
misfits-no_move = „{ $move }“ ist kein Zug dieses Spiels
misfits-roll_first = „{ $move }“ geht noch nicht, weil { $mover } erst würfeln muss
misfits-other_roll = „{ $move }“ passt nicht zu den Würfeln, die { $mover } werfen muss (insgesamt { $count })
misfits-not_asked = „{ $move }“ beantwortet eine Frage, die das Spiel hier nicht stellt
misfits-answer_first = „{ $move }“ geht noch nicht, weil { $mover } erst etwas wählen muss
misfits-other_turn = { $who } kann nicht „{ $move }“ spielen, weil { $mover } am Zug ist
misfits-no_such_dice = { $who } fehlt ein Würfel für „{ $move }“ (im Vorrat: { $dice })
misfits-not_held = { $who } kann nicht „{ $move }“ spielen, ohne diesen Auftrag zu haben
misfits-not_in_row = { $who } kann nicht „{ $move }“ spielen, weil dieser Auftrag nicht ausliegt
misfits-refused = { $who } kann nicht „{ $move }“ spielen ({ $reason })
misfits-not_offered = „{ $move }“ steht für { $who } hier nicht zur Wahl

faultKinds-character =
    { $n ->
        [one] Charakter
       *[other] Charaktere
    }
faultKinds-income =
    { $n ->
        [one] Stadtbonus
       *[other] Stadtboni
    }
faultKinds-tile =
    { $n ->
        [one] Kontorbonus
       *[other] Kontorboni
    }
faultKinds-card =
    { $n ->
        [one] Karte
       *[other] Karten
    }
faultKinds-contract =
    { $n ->
        [one] Auftrag
       *[other] Aufträge
    }
faultKinds-starting =
    { $n ->
        [one] Startauftrag
       *[other] Startaufträge
    }
faultKinds-goal =
    { $n ->
        [one] Zielkarte
       *[other] Zielkarten
    }
faultKinds-pile =
    { $n ->
       *[other] Stapel
    }
faultKinds-seat =
    { $n ->
        [one] Platz
       *[other] Plätze
    }
faultKinds-town =
    { $n ->
        [one] kleine Stadt
       *[other] kleine Städte
    }
faultKinds-city =
    { $n ->
        [one] große Stadt
       *[other] große Städte
    }
faultKinds-place =
    { $n ->
        [one] Ort
       *[other] Orte
    }
faultKinds-post_place =
    { $n ->
        [one] Ort für einen Posten
       *[other] Orte für Posten
    }
faultKinds-item =
    { $n ->
        [one] Sorte
       *[other] Sorten
    }
faultKinds-space =
    { $n ->
        [one] Aktionsfeld
       *[other] Aktionsfelder
    }
faultKinds-figure =
    { $n ->
        [one] Figur
       *[other] Figuren
    }
faultKinds-post =
    { $n ->
       *[other] Posten
    }
faultKinds-die =
    { $n ->
       *[other] Würfel
    }
faultKinds-own_die =
    { $n ->
       *[other] Würfel in Spielerfarbe
    }
faultKinds-white_die =
    { $n ->
        [one] weißer Würfel
       *[other] weiße Würfel
    }
faultKinds-black_die =
    { $n ->
        [one] schwarzer Würfel
       *[other] schwarze Würfel
    }

troubles-page = Auf dieser Seite ist etwas schiefgegangen. Deine Partie ist sicher: Lade neu, um weiterzuspielen.
troubles-retry =
    { $n ->
        [one] Versuch es in { $n } Sekunde noch einmal.
       *[other] Versuch es in { $n } Sekunden noch einmal.
    }
troubles-atLine = Dieses Protokoll ist nicht lesbar. Zeile { $line }: { $cause }.
troubles-inRecord = Dieses Protokoll ist nicht lesbar: { $cause }.
