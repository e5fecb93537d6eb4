### French. The comments in en.ftl explain the phrases.

## This language

language-name = Français
language-locale = fr
language-apostrophe = ’
language-noBreakBefore = : ; ? ! » %
language-noBreakAfter = «
language-csvSeparator = ;
language-csvDecimal = ,
language-csvTruths = vrai faux
language-csvMonths = jan fév fev mar avr mai jui ao sep oct nov déc dec
language-placeAliases = Cochin=kochi

## Before the page starts

boot-outdated = Ce navigateur est trop ancien pour le jeu. Il faut au moins Chrome ou Edge 111, Firefox 121 ou Safari 16.2 (iOS 16.2).
boot-noScript = Ce jeu a besoin de JavaScript. Autorisez-le pour ce site, puis rechargez la page.

## The game's things

places-venezia = Venise
places-alexandria = Alexandrie
places-moscow = Moscou
places-samarcanda = Samarcande
places-karachi = Karachi
places-karakorum = Karakorum
places-lan-zhou = Lanzhou
places-sumatra = Sumatra
places-ormuz = Ormuz
places-adana = Aden
places-anxi = Anxi
places-kochi = Kochi
places-kashgar = Kachgar
places-xian = Xi'an
places-beijing = Pékin
places-oasis1 = Oasis du Dniepr
places-oasis2 = Oasis d'Anatolie
places-oasis3 = Oasis de Perse
places-oasis4 = Oasis du Nil
places-oasis5 = Oasis du Pamir
places-oasis6 = Oasis du Gange
places-oasis7 = Oasis de Gobi
places-oasis8 = Oasis d'Ordos
places-oasis9 = Oasis de Mandchourie
places-oasis10 = Oasis de Canton

reachedPlaces-oasis1 = l'oasis du Dniepr
reachedPlaces-oasis2 = l'oasis d'Anatolie
reachedPlaces-oasis3 = l'oasis de Perse
reachedPlaces-oasis4 = l'oasis du Nil
reachedPlaces-oasis5 = l'oasis du Pamir
reachedPlaces-oasis6 = l'oasis du Gange
reachedPlaces-oasis7 = l'oasis de Gobi
reachedPlaces-oasis8 = l'oasis d'Ordos
reachedPlaces-oasis9 = l'oasis de Mandchourie
reachedPlaces-oasis10 = l'oasis de Canton

characters-raschid = Raschid ad-Din Sinan
characters-matteo = Matteo Polo
characters-berke = Berke Khan
characters-mercator = Le Marchand de Tabriz
characters-kubilai = Kubilai Khan
characters-polos = Niccolò et Marco Polo
characters-wilhelm = Wilhelm von Rubruk
characters-carpini = Johannes Carpini

powers-raschid = Choisit la valeur de ses dés
powers-matteo = Dé blanc, 1 contrat par manche
powers-berke = Ne paie jamais de frais
powers-mercator = Profite des achats des autres
powers-kubilai = Commence à Pékin
powers-polos = Deux voyageurs
powers-wilhelm = Un comptoir à chaque étape
powers-carpini = Saute d'oasis en oasis

colours-1 = Bleu
colours-2 = Jaune
colours-3 = Vert
colours-4 = Rouge

spaces-coins = Pièces
spaces-camel = Chameaux
spaces-pepper = Poivre
spaces-silk = Soie
spaces-gold = Or
spaces-bazaar = Grand Bazar
spaces-khan = Faveur du Khan
spaces-contracts = Contrats
spaces-travel = Voyage
spaces-purse = Bourse
spaces-card = Carte cité

amounts-coin =
    { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    }
amounts-camel =
    { $n ->
        [one] { $n } chameau
       *[other] { $n } chameaux
    }
amounts-pepper =
    { $n ->
        [one] { $n } poivre
       *[other] { $n } poivres
    }
amounts-silk =
    { $n ->
        [one] { $n } soie
       *[other] { $n } soies
    }
amounts-gold = { $n } or
amounts-vp = { $n } PV
amounts-good =
    { $n ->
        [one] { $n } marchandise au choix
       *[other] { $n } marchandises au choix
    }
amounts-two_goods = { $n } marchandises différentes
amounts-income = les revenus de { $n } de vos villes
amounts-any_income =
    { $n ->
        [one] les revenus d'une autre ville au choix
       *[other] les revenus d'autres villes au choix
    }
amounts-contract =
    { $n ->
        [one] { $n } contrat de la pile spéciale
       *[other] { $n } contrats de la pile spéciale
    }
amounts-black_die =
    { $n ->
        [one] { $n } dé noir
       *[other] { $n } dés noirs
    }
amounts-move =
    { $n ->
        [one] { $n } étape gratuite
       *[other] { $n } étapes gratuites
    }

dice-own = dé { $value }
dice-w = dé blanc { $value }
dice-b = dé noir { $value }

bots-random = Vagabond
bots-novice = Novice
bots-merchant = Négociant
bots-explorer = Explorateur
bots-navigator = Navigateur
bots-master = Maître
bots-guest = Robot invité

## On every screen

common-home = Accueil
common-close = Fermer
common-cancel = Annuler
common-language = Langue
common-loading = On prépare la table…
common-failure = La caravane est arrêtée
common-reload = Recharger
common-forgetful = Ce navigateur bloque les données du site : recharger vous ferait perdre votre place. Autorisez-les, ou gardez le lien « Ma place sur un autre appareil » du menu.
common-credit = Les Voyages de Marco Polo est un jeu de Simone Luciani et Daniele Tascini, édité par Hans im Glück. Cette adaptation non officielle a ses propres illustrations, et n'a l'aval ni des auteurs ni de l'éditeur.
common-licences = Licences

## Home page

home-pitch = Cinq dés, cinq manches, et la longue route de Venise à Pékin.
home-playNow = Jouer
home-playNowLine = contre un adversaire indulgent
home-learn = Apprendre à jouer
home-learnLine = Une partie guidée : cinq minutes
home-setUp = Créer une table
home-setUpLine = Amis, robots plus forts, options
home-analyse = Analyser
home-events = Tournois
home-opening = Lecture de la partie…
home-plain = Le moteur n'a pas pu être compilé sur cet ordinateur. Les règles sont les mêmes, mais le robot Maître est moins fort, et les conseils ne voient pas au-delà du tour. Le README, sous Installation, explique comment y remédier.
home-running = Parties en cours
home-results = Résultats
home-more = Résultats plus anciens
home-moreRunning = Autres parties
home-waiting = On attend des joueurs
home-othersTurn = Aux autres de jouer
home-lent = Un robot joue pour vous
home-paused = En pause : un robot a votre place
home-won = Victoire
home-lost = Défaite
home-resume = Reprendre
home-delete = Supprimer
home-deleteTitle = Supprimer cette partie ?
home-deleteAlone = Elle disparaîtra pour de bon.
home-deleteInvited = Elle disparaîtra pour de bon, et son invitation ne fonctionnera plus.
home-deleteWaiting = Votre place est libérée pour quelqu'un d'autre. Les autres joueurs gardent la table.
home-deleteShared = Elle quitte votre liste pour de bon. Les autres joueurs la gardent.
home-deleteRunning = Vous quittez votre place pour de bon. Un robot vous remplace, pour que les autres puissent finir.

## My games on another device

player-title = Mes parties sur un autre appareil
player-what = Vous n'avez pas de compte ici, mais une clé secrète, qui garde vos parties, vos résultats et vos analyses. Ouvrez son lien sur un autre appareil : chacun aura tout ce que l'autre avait.
player-show = Afficher mon lien privé
player-link = Mon lien privé
player-secret = Gardez-le pour vous : quiconque l'ouvre joue à toutes vos places et voit vos objectifs.
player-paste = Coller un lien privé
player-pasteLine = Les liens s'ouvrent ailleurs, comme pour une app sur l'écran d'accueil d'un iPhone ? Copiez-y votre lien, puis collez-le ici.
player-open = Ouvrir
player-noLink = Ce n'est pas un lien vers ce jeu. Copiez-le en entier, avec ce qui suit le #.
player-leaked = Quelqu'un d'autre l'a vu ?
player-replace = Remplacer ma clé
player-replaceLine = Cet appareil garde tout. L'ancien lien et les liens vers vos places cessent de fonctionner. Vos autres appareils auront besoin du nouveau lien.
player-replaced = Votre clé a été remplacée.
player-adoptTitle = Ce lien est-il le vôtre ?
player-adoptLine = Ce lien réunit deux appareils pour de bon : chacun reçoit toutes les parties de l'autre, objectifs compris. Ne continuez que s'il vient d'un appareil à vous.
player-adopt = Oui, réunir mes parties
player-adopted = Vos parties sont aussi sur cet appareil.
player-badKey = Ce lien ne fonctionne plus, ou n'a pas été copié en entier. Affichez-le de nouveau sur votre autre appareil.
wayBack-title = Aider vos amis à revenir
wayBack-why = Quand l'adresse partagée change, le navigateur de vos amis ne les reconnaît plus. Envoyez à chacun son propre lien : il retrouvera toutes ses parties.
wayBack-oldKey = Cette page ne s'ouvre que sur l'ordinateur qui fait tourner le jeu, par le lien affiché à son dernier démarrage.
wayBack-nobody = Personne d'autre n'a encore joué ici à une table à plusieurs.
wayBack-nameless = Une personne sans nom
wayBack-played = Dernière partie le { $day }
wayBack-playedWith = Dernière partie le { $day }, avec { $rivals }
wayBack-linkFor = Lien de retour pour { $who }
wayBack-send = Envoyez-le à { $who }, et à personne d'autre. Ne l'ouvrez pas vous-même : quiconque l'ouvre reçoit toutes ses parties, objectifs compris.
wayBack-welcome = Content de vous revoir
wayBack-welcomeLine = Le jeu a changé d'adresse. Si votre hôte a créé ce lien pour vous, il ramène toutes vos parties sur cet appareil. Les tables où vous jouez en sont informées.
wayBack-notForHost = Ce lien est destiné à l'appareil de votre ami, pas à l'ordinateur qui fait tourner le jeu.
wayBack-badLink = Ce lien ne fonctionne plus, ou n'a pas été copié en entier. Demandez-en un autre à votre hôte.

## With no server

site-downloading = Chargement du jeu : { $share }
site-starting = Démarrage du jeu…
site-kept = Vos parties sont gardées dans ce navigateur.
site-keptLoosely = Vos parties sont gardées dans ce navigateur, mais il peut les effacer, par exemple s'il manque de place. Par prudence, installez le jeu ou téléchargez-les de temps en temps.
site-offline = Vous pouvez aussi jouer sans réseau.
site-needsServer = Les amis sur d'autres appareils, les tournois et les alertes demandent un serveur : le README du projet explique comment en lancer un.
site-download = Télécharger mes parties
site-add = Ajouter des parties téléchargées
site-added =
    { $n ->
        [one] { $n } partie ou analyse a été ajoutée.
       *[other] { $n } parties et analyses ont été ajoutées.
    }
site-nothingNew = Toutes les parties de ce fichier sont déjà ici.
site-foreignFile = Ce fichier ne vient pas de « Télécharger mes parties », ou il est abîmé. Rien n'a été modifié.
site-newerFile = Ce fichier vient d'une version plus récente du jeu. Rechargez cette page avec un réseau, puis réessayez.
site-notSaved = Ce navigateur n'a pas pu enregistrer, donc rien n'a été modifié. Libérez de la place, puis réessayez.
site-newer = Une nouvelle version est prête. Elle démarrera à la prochaine ouverture du jeu.
site-elsewhere = Ouvert dans un autre onglet
site-playHere = Jouer ici
siteStorage-full = Ce navigateur n'a plus de place : aucun coup ne peut être enregistré. Libérez de la place sur cet appareil, puis rechargez la page.
siteStorage-blocked = Ce navigateur bloque les données du site : vos parties seront perdues si cet onglet est fermé ou rechargé. Autorisez-les, ou téléchargez vos parties avant de partir.
siteStops-elsewhere = Le jeu tourne dans un seul onglet à la fois. Tous les coups joués ici sont enregistrés.
siteStops-newer = Vos parties ont été enregistrées par une version plus récente du jeu, et restent intactes. Rechargez cette page avec un réseau.
siteStops-full = Ce navigateur n'a plus de place pour vos parties. Libérez de la place sur cet appareil, puis rechargez la page.
siteStops-unreadable = Ce navigateur n'a pas pu lire vos parties, qui restent intactes. Rechargez la page, ou relancez le navigateur.
siteStops-download = Le jeu n'a pas pu être téléchargé. Vérifiez votre connexion, puis rechargez la page.
siteStops-failed = Le moteur du jeu s'est arrêté, peut-être faute de mémoire. Fermez d'autres onglets, puis rechargez la page. S'il ne démarre jamais, mettez ce navigateur à jour.

## Setting up a table

setup-title = Nouvelle table
setup-playerCount = Nombre de joueurs
setup-players = { $n } joueurs
setup-characters = Personnages
setup-toDeal = Un personnage au hasard
setup-toDraft = Choisira en début de partie
setup-drafted = Personnages choisis à tour de rôle
setup-whoPlays = Qui joue
setup-bot = Force du robot
setup-name = Nom
setup-nameWanted = Nom (facultatif)
setup-fee = Règle des frais
setup-watchBots = Regarder les robots
setup-nobodyHere = Mettez une place sur « Ici » : ce sera la vôtre.
setup-start = Commencer la partie
setup-moreOptions = Plus d'options
setup-invite = Créer et inviter

seatKinds-human = Ici
seatKinds-open = Invité
seatKinds-bot = Robot

seatKindLines-human = Joue sur cet écran. On peut le partager à plusieurs.
seatKindLines-open = Un ami, sur son propre appareil. Vous aurez un lien à envoyer.

botLines-novice = Apprend encore le métier
botLines-merchant = Solide, mais ne voit pas loin
botLines-explorer = Voit loin, se trompe parfois
botLines-navigator = Fort, se trompe rarement
botLines-master = Le plus fort. Ne triche jamais

dealings-random = Personnages au hasard
dealings-first = Première partie
dealings-draft = À tour de rôle
dealings-chosen = Au choix

dealingLines-random = Chacun reçoit un personnage.
dealingLines-first = Les personnages conseillés pour débuter.
dealingLines-draft = On choisit son personnage à table, le dernier joueur d'abord.
dealingLines-chosen = Donnez ci-dessous un personnage à chacun.

fees-opponent = Frais versés à l'adversaire
fees-bank = Frais versés à la banque

feeLines-opponent = À celui qui était là avant vous
feeLines-bank = Comme dans le livret de règles

options-draw_order = Ordre tiré au sort
options-goal_choice = Choix des objectifs
options-random_incomes = Revenus au hasard
options-hints = Conseils

optionLines-draw_order = Places et couleurs au hasard
optionLines-goal_choice = Quatre cartes, on en garde deux
optionLines-random_incomes = Les tuiles des villes sont mélangées
optionLines-hints = Le conseiller propose un tour

## Waiting for players

lobby-waiting =
    { $n ->
        [one] On attend { $n } voyageur
       *[other] On attend { $n } voyageurs
    }
lobby-invited = Une place vous attend
lobby-started = Toutes les places sont prises
lobby-starts = La partie commence dès que toutes les places sont prises.
lobby-send = Envoyez cette invitation à vos amis. Chacun prend une place libre, sans créer de compte.
lobby-invitation = Lien d'invitation
lobby-code = Le lien en code QR
lobby-copy = Copier
lobby-copied = Lien copié.
lobby-notCopied = Le navigateur ne laisse pas la page copier. Le lien est sélectionné : copiez-le vous-même.
lobby-loopback = Pour l'instant, seul cet ordinateur peut ouvrir ce lien. Pour accueillir les téléphones et ordinateurs de votre réseau, arrêtez le programme, et relancez-le en ajoutant ceci à sa commande. Vos parties sont conservées. { $command }
lobby-elsewhere = Pour des amis qui jouent de chez eux, relancez-le plutôt avec ceci. { $command }
lobby-trouble = Le lien ne s'ouvre pas ?
lobby-firewall = L'autre appareil doit être sur le même réseau que l'ordinateur qui fait tourner le jeu, et le pare-feu de celui-ci doit laisser passer Python. Sous Windows, le réseau doit aussi être marqué comme privé.
lobby-otherAddress = Cet ordinateur a plusieurs adresses. Essayez-en une autre :
lobby-lostSeat = L'une d'elles est la vôtre, prise dans une autre application ou un autre navigateur ? Demandez un nouveau lien à l'hôte : c'est dans le menu de la table. Ou bien, là où vous l'avez prise, ouvrez « Mes parties sur un autre appareil » sur la page d'accueil.
lobby-rejoin = Retrouvez votre place
lobby-rejoinLine = Ce lien a été créé pour une personne qui avait perdu sa place. Si vous la prenez, vous verrez ses objectifs, et toute la table en sera informée.
lobby-yourName = Votre nom
lobby-yourSeat = Votre place
lobby-join = Prendre place
lobby-watch = Regarder seulement

## The table

table-title = Les Voyages de Marco Polo
table-final = Ne pourra pas être annulé
table-mat = Votre plateau
table-parts = Zones de la table
table-round = Manche
table-bonus = Bonus
table-or = ou

tabs-actions = Actions
tabs-map = Carte
tabs-contracts = Contrats
tabs-players = Joueurs

## The table: printed on the components

printed-per = par
printed-or = ou
printed-first = 1er
printed-anyIncome = au choix
printed-value = valeur { $value }
printed-titleAbove = Les Voyages de
printed-arabianSea = Mer d'Arabie
printed-bayOfBengal = Golfe du Bengale

## The table: map and action spaces

board-map = Carte
board-level = { $row }, niveau { $n }
board-offered = Case { $n } de la rangée. { $text }
board-placeBonus =
    { $n ->
        [one] Donne en plus { $n } pièce ou { $n } chameau.
       *[other] Donne en plus { $n } pièces ou { $n } chameaux.
    }
board-noRoom = Pour le prendre, il faut défausser un des vôtres.
board-oneOrTwo = 1 ou 2
board-special = Pile spéciale
board-specialKnown = Face cachée, sur le dessus : { $unseen }. Déjà vus de tous, en dessous : { $known }.
board-specialNext = Sur le dessus : { $text }
board-taken = { $space }, dés posés par { $who }
board-posts = comptoirs : { $who }
board-figures = voyageurs : { $who }
board-goal = l'un de vos objectifs
board-wholeMap = Tout voir
board-closer = Agrandir

## The table: the players' mats

mat-ifOver = { $points } si la partie finissait ici
mat-inAll = { $points } au total
mat-total = Si la partie finissait ici : { $points }
mat-away = absent
mat-noDice = Plus aucun dé cette manche
mat-reroll = Relancer
mat-adjust = Dé ±1
mat-buy_black = Dé noir
mat-nth = { $n }e
mat-most = en tête
mat-postsLeft =
    { $n ->
        [one] { $n } comptoir restant
       *[other] { $n } comptoirs restants
    }
mat-completed =
    { $n ->
        [one] { $n } contrat rempli
       *[other] { $n } contrats remplis
    }
mat-lacks = Manque
mat-lacksBag = Il manque { $bag }
mat-ready = prêt
mat-readyNow = Prêt
mat-complete = Remplir
mat-discard = Défausser
mat-noContract = Place pour un contrat
mat-showGoals = Voir mes objectifs
mat-hideGoals = Cacher mes objectifs
mat-secretGoals = Objectifs secrets
mat-nextStart = { $who } commencerait la manche suivante.

## The table: why a move is not possible

whyNot-main_action_done = Une seule action principale par tour
whyNot-main_action_first = Placez d'abord des dés
whyNot-too_few_dice =
    { $n ->
        [one] Il faut { $n } dé
       *[other] Il faut { $n } dés
    }
whyNot-own_colour = Votre couleur y est déjà
whyNot-fee = Frais : il manque { $lacks }
whyNot-occupied = Déjà utilisée cette manche
whyNot-khan_full = Les quatre cases sont prises
whyNot-too_low = Il faut un dé d'au moins { $n }
whyNot-row_empty = Il n'y a plus de contrat
whyNot-no_step = Il manque { $lacks } pour la première étape
whyNot-no_post = Il vous faut un comptoir à { $city }
whyNot-fresh_post = Votre comptoir à { $city } servira au prochain tour
whyNot-no_town = Il vous faut un comptoir dans une ville
whyNot-no_completed = Il faut avoir rempli un contrat
whyNot-lacks = Il vous manque { $lacks }
whyNot-one_trade_only = Un seul type d'échange
whyNot-no_dice = Vous n'avez plus de dés
whyNot-never_rolls = Raschid choisit la valeur de ses dés
whyNot-already_bought = Un seul dé noir par tour
whyNot-no_black_dice = Plus aucun dé noir cette manche
whyNot-takes =
    { $n ->
        [one] { $n } seul dé
       *[other] { $n } dés seulement
    }
whyNot-allTooLow = Il faut { $dice } dés d'au moins { $n }
whyNot-feeTooHigh = Vous ne pouvez pas payer les frais
whyNot-tooFar = Trop loin, ou trop cher
whyNot-answerFirst = Terminez d'abord le choix en cours
whyNot-notNow = Pas maintenant

## The table: the prompt

waiting-choose = { $who } choisit un personnage…
waiting-keep = { $who } choisit ses objectifs…
waiting-income = { $who } perçoit ses revenus…
waiting-roll = { $who } lance ses dés…
waiting-compensation = { $who } reçoit une compensation…
waiting-turn = { $who } joue…
waiting-over = La partie est finie.

asks-yours = À vous.
asks-action = Choisissez des dés, puis une case.
asks-place = Placez { $dice } sur une case éclairée.
asks-placeValue = Placez { $dice } (valeur { $n }) sur une case éclairée.
asks-placeMore = Aucune case n'accepte seulement { $dice }.
asks-dice =
    { $n ->
        [one] Choisissez { $n } dé.
       *[other] Choisissez { $n } dés.
    }
asks-moreDice =
    { $n ->
        [one] Choisissez encore { $n } dé.
       *[other] Choisissez encore { $n } dés.
    }
asks-value = Quelle valeur ?
asks-end = Finissez le tour, ou faites une action complémentaire.
asks-completable = Vous pouvez remplir un contrat.
asks-forgotten = Dernier tour de la manche : vous pouvez encore remplir un contrat !
asks-choose = Choisissez votre personnage.
asks-keep = Gardez 2 de ces 4 objectifs : leurs lieux s'affichent sur la carte.
asks-good = Choisissez 1 marchandise.
asks-two_goods = Choisissez 2 marchandises différentes.
asks-income = Les revenus de quelle ville ?
asks-discard = Vous avez { $held } contrats : défaussez-en un.
asks-pick = Prenez un contrat éclairé.
asks-pickMore = Prenez un second contrat, ou arrêtez.
asks-place_bonus = Prenez le bonus de cette case.
asks-compensation = Il manque { $n } à vos dés pour faire { $sum } : prenez pièces ou chameaux.
asks-trades =
    { $n ->
        [one] Jusqu'à { $n } échange
       *[other] Jusqu'à { $n } échanges
    }
asks-journey =
    { $n ->
        [one] Jusqu'à { $n } étape : choisissez un lieu sur la carte.
       *[other] Jusqu'à { $n } étapes : choisissez un lieu sur la carte.
    }
asks-freeJourney =
    { $n ->
        [one] { $n } étape gratuite : choisissez un lieu sur la carte.
       *[other] { $n } étapes gratuites : choisissez un lieu sur la carte.
    }
asks-relocate = Quel comptoir déplacer à { $place } ?
asks-remains = Ensuite { $bag }

sources-contract = Contrat rempli
sources-town = Revenus : { $town }
sources-tile = Tuile bonus
sources-arrival = À l'arrivée
sources-round = Revenus
sources-compensation = Petits dés

moveTitles-complete = Remplir le contrat
moveTitles-contract = Contrat
moveTitles-discard = Défausser ce contrat
moveTitles-pick = Prendre ce contrat
moveTitles-goals = Objectifs

receipt-fee = Frais { $coins } à { $who }
receipt-feeToBank = Frais { $coins } à la banque
receipt-fare =
    { $n ->
        [one] { $n } étape { $coins }
       *[other] { $n } étapes { $coins }
    }
receipt-tolls = Péage { $bag }
receipt-free = gratuit
receipt-upToPlace = 1 ou 2, jusqu'à la case { $n }
receipt-upToSteps =
    { $n ->
        [one] jusqu'à { $n } étape
       *[other] jusqu'à { $n } étapes
    }
receipt-upToTrades =
    { $n ->
        [one] jusqu'à { $n } échange
       *[other] jusqu'à { $n } échanges
    }
receipt-enables = Vous pourrez remplir un contrat.
receipt-blocks = bloque { $who }
receipt-share = { $who } reçoit { $bag }
receipt-mostPoints = { $n } lieux, jusqu'à { $points }
receipt-noPost = Pas de nouveau comptoir ici.
receipt-starts = Vous ouvririez la manche { $n }.
receipt-stepsLeft =
    { $n ->
        [one] Encore { $n } étape.
       *[other] Encore { $n } étapes.
    }
receipt-toMove =
    { $n ->
        [one] { $n } comptoir à déplacer
       *[other] { $n } comptoirs à déplacer
    }
receipt-via = Par { $place }
receipt-from = Depuis { $place }
receipt-detour = Détour par { $places }
receipt-both = Les deux figurines
receipt-placeBonus = { $coins } ou { $camels }
receipt-thenDiscard = Vous défausserez un des vôtres.
receipt-direct = Direct
receipt-loses = perd { $things }
receipt-losesNothing = ne perd rien
receipt-cards =
    { $n ->
        [one] { $n } carte
       *[other] { $n } cartes
    }
receipt-needed = il en manque { $n }
receipt-roll = Lance un dé : sans retour
receipt-draw = Pioche un contrat : sans retour
receipt-round = Clôt la manche : sans retour
receipt-start = Lance la partie : sans retour
receipt-goals = Sans retour

buttons-confirm = Valider
buttons-end = Finir le tour
buttons-endAnyway = Finir malgré tout
buttons-stop = C'est tout
buttons-go = Partir
buttons-stay = Rester ici
buttons-goOn = Continuer
buttons-trade = Échanger
buttons-back = Retour
buttons-undo = Annuler
buttons-restart = Refaire mon tour
buttons-takeBack = Revenir sur mon tour
buttons-skip = Abréger
buttons-hint = Conseil
buttons-more = Un de plus : { $what }
buttons-fewer = Un de moins : { $what }
buttons-most = Max
buttons-trading = { $pay } contre { $get }

hints-best = Le choix du conseiller
hints-secret = Le conseiller tient compte de vos objectifs : son avis les trahirait.
hints-reveal = Le voir, avec mes objectifs

## The table: tooltips

tipTitles-contract = Contrat
tipTitles-starting = Contrat de départ
tipTitles-goal = Carte objectif
tipTitles-tile = Tuile bonus
tipTitles-income = Tuile revenus
tipTitles-row = Grand Bazar : { $row }
tipTitles-reroll = Relancer
tipTitles-adjust = Modifier un dé
tipTitles-black = Dé noir
tipTitles-special = Pile spéciale
tipTitles-toll = Péage
tipTitles-fee = Frais
tipTitles-rounds = Manches
tipTitles-next_start = Prochain premier joueur
tipTitles-posts = Comptoirs restants
tipTitles-completed = Contrats remplis
tipTitles-goals = Lieux des objectifs
tipTitles-score = Si la partie finissait ici

tips-contract = Livrez { $cost } pour recevoir { $reward }.
tips-contractWhen = Le remplir ne demande aucun dé : faites-le avant ou après votre action.
tips-goal = Rapporte { $n } PV à la fin si vous avez un comptoir à { $first } et à { $second }.
tips-goals = Atteindre 1, 2, 3 ou 4 lieux différents de vos deux objectifs secrets ajoute { $points } PV à la fin.
tips-tile = Le premier joueur à poser un comptoir dans cette cité reçoit { $reward }.
tips-income = Un comptoir dans cette ville rapporte { $reward }, aussitôt puis au début de chaque manche.
tips-cardUse = Reçoit 1 dé par manche. Il vous faut un comptoir dans sa cité, posé avant ce tour.
tips-perPip = Recevez { $reward } fois la valeur du dé.
tips-byValue = Avec un { $value } : { $reward }.
tips-byValues = De { $from } à { $to } : { $reward }.
tips-post = Recevez { $reward } par comptoir posé, dans la limite de la valeur du dé.
tips-completed = Recevez { $reward } par contrat rempli, dans la limite de la valeur du dé.
tips-trade = Payez { $pay } pour { $get }.
tips-times = × signifie : jusqu'à autant de fois que la valeur du dé.
tips-mix = Vous pouvez panacher ces échanges.
tips-oneTrade = Choisissez l'un des deux échanges.
tips-eachTown = Chaque ville ne paie qu'une fois.
tips-coins = Placez 1 dé, de n'importe quelle valeur : { $reward }.
tips-row =
    { $n ->
        [one] Placez { $n } dé et prenez un lot de cette rangée, jusqu'à sa valeur.
       *[other] Placez { $n } dés et prenez un lot de cette rangée, jusqu'à la valeur du plus faible.
    }
tips-bazaar = Chaque rangée vend une denrée, pour 1, 2 ou 3 dés. Le dé le plus faible indique jusqu'où vous pouvez vous servir.
tips-blue = Une case bleue peut resservir, moyennant des frais, mais une seule fois par manche avec votre couleur.
tips-khan = Placez 1 dé, au moins égal au précédent : { $reward }. Sans frais.
tips-contracts = Placez 1 dé et prenez 1 ou 2 contrats, sur les cases jusqu'à sa valeur. Vous pouvez en garder { $held }.
tips-travel = Placez 2 dés : le plus faible fixe votre nombre maximal d'étapes. La taxe pour 1 à 6 étapes est de { $fares } pièces, plus les péages.
tips-next_start = Le dernier joueur à utiliser la case Voyage commence la manche suivante.
tips-bonus = Action complémentaire : elle s'ajoute à votre action principale.
tips-purse = Laissez 1 dé contre { $reward }.
tips-reroll = Payez { $price } pour relancer un de vos dés.
tips-adjust = Payez { $price } pour monter ou baisser un de vos dés de 1.
tips-black = Une fois par tour, payez { $price } pour un dé de plus cette manche. Sans couleur, il peut aller là où vous êtes déjà.
tips-special = On y pioche les contrats gagnés en récompense, et elle sert à regarnir une rangée vide. Les contrats défaussés vont dessous.
tips-toll = Dû à chaque passage sur cette route, même lors d'une étape gratuite.
tips-fee = Utiliser une case bleue occupée coûte autant de pièces que votre dé le plus faible.
tips-rounds = La partie dure cinq manches. Une manche finit quand plus personne n'a de dés.
tips-posts = Poser votre 8e comptoir rapporte { $eighth } PV, et le 9e { $ninth } PV.
tips-most = Qui a rempli le plus de contrats à la fin marque { $vp } PV.
tips-score = Les PV acquis, plus les pièces, Pékin, les marchandises et la majorité de contrats. Seuls comptent les objectifs que vous voyez.

placeTips-start = Le point de départ. On n'y pose pas de comptoir.
placeTips-oasis = Une halte sur la route. On n'y pose pas de comptoir.
placeTips-city = Terminez un voyage dans cette cité pour y poser un comptoir, qui vous ouvre ses cartes.
placeTips-town = Terminez un voyage dans cette ville pour y poser un comptoir, qui rapporte ses revenus à chaque manche.
placeTips-beijing = Les comptoirs y valent { $points } PV à la fin, par ordre d'arrivée, et 1 PV pour { $n } marchandises restantes.

itemTips-coin = Les pièces paient les frais et les voyages. À la fin, { $n } pièces valent 1 PV.
itemTips-camel = Les chameaux servent aux contrats, aux péages et à modifier vos dés.
itemTips-good = Poivre, soie et or sont les trois marchandises. Les contrats et les cartes cité en demandent.
itemTips-vp = Points de victoire : qui en a le plus l'emporte.

characterTips-raschid = Il ne lance jamais ses dés : il choisit leur valeur en les plaçant.
characterTips-matteo = À chaque manche, il a un sixième dé, le blanc, et pioche un contrat de la pile spéciale.
characterTips-berke = Il ne paie pas de frais sur les cases occupées.
characterTips-mercator = Quand un rival utilise une rangée du Bazar, il reçoit { $n } de sa denrée. Jusqu'à { $khanPlayers } joueurs, aussi { $khan } quand on va chez le Khan ; à { $coinsPlayers }, aussi { $coins } quand l'autre prend des pièces.
characterTips-kubilai = Il commence à Pékin, avec un comptoir déjà posé sur la case à { $vp } PV.
characterTips-polos = Ils ont deux figurines, qui se partagent les étapes d'un voyage, et reçoivent { $income } par manche.
characterTips-wilhelm = Il pose un comptoir dans chaque ville ou cité traversée. Il en a { $n }, et le dernier rapporte { $vp } PV de plus.
characterTips-carpini = Une étape le mène d'une oasis à n'importe quelle autre, sans péage. Il reçoit { $income } par manche.

## The table: the log

deeds-choose = { $who } choisit { $character }
deeds-keep = { $who } garde deux cartes objectif
deeds-roll = { $who } lance { $dice }
deeds-reroll = { $who } relance { $die }
deeds-rerolled = { $who } relance { $die } en { $to }
deeds-adjust = { $who } change { $die } en { $to }
deeds-buyBlack = { $who } achète { $die }
deeds-getBlack = { $who } reçoit { $die }
deeds-coins = { $who } prend des pièces { $dice }
deeds-bazaar = { $who } va au Bazar { $dice }
deeds-khan = { $who } va chez le Khan { $dice }
deeds-contracts = { $who } va chercher des contrats { $dice }
deeds-travel = { $who } voyage { $dice }
deeds-purse = { $who } puise dans la bourse { $dice }
deeds-card = { $who } utilise une carte à { $city } { $dice }
deeds-pick = { $who } prend { $contract }
deeds-discard = { $who } défausse { $contract }
deeds-draw = { $who } pioche { $contract }
deeds-drawUnseen = { $who } pioche un contrat
deeds-complete = { $who } remplit un contrat
deeds-reach = { $who } atteint { $place }
deeds-post = { $who } pose un comptoir à { $place }
deeds-postThere = { $who } y pose un comptoir
deeds-relocate = { $who } quitte son comptoir à { $from } pour { $place }
deeds-income = { $who } touche ses revenus
deeds-compensation = { $who } reçoit une compensation
deeds-reward = { $who } prend sa récompense
deeds-share = { $who } touche sa part

paidDeeds-reroll = { $who } relance { $die } pour { $price }
paidDeeds-rerolled = { $who } relance { $die } en { $to } pour { $price }
paidDeeds-adjust = { $who } change { $die } en { $to } pour { $price }
paidDeeds-buyBlack = { $who } achète { $die } pour { $price }
paidDeeds-card = { $who } utilise une carte à { $city } { $dice } pour { $price }
paidDeeds-complete = { $who } remplit un contrat pour { $price }
paidDeeds-reach = { $who } atteint { $place } pour { $price }

log-contract = un contrat { $points }
log-forced = (seul choix possible)
log-fee = (frais { $fee })
log-feeTo = (frais { $fee } à { $who })
log-paid = (paie { $price })
log-getting = { $deed } : { $bag }
log-between = {" "};
log-handed = { $who } laisse jouer un robot ({ $bot }).
log-replaced = { $host } fait jouer un robot ({ $bot }) pour { $who }.
log-overdue = { $who } a dépassé son temps : { $host } fait jouer ce tour par un robot ({ $bot }).
log-tookBack = { $who } reprend sa place.
log-organiser = L'organisateur
log-linkIssued = { $host } crée un nouveau lien pour { $who }. L'ancien ne fonctionne plus.
log-linkOpened = Le nouveau lien pour { $who } est ouvert sur un appareil, qui voit désormais ses objectifs.
log-linkOpenedBy = { $host } ouvre le nouveau lien pour { $who }, et voit désormais ses objectifs.
log-linkKept = Cette place revient à la personne qui a ouvert le nouveau lien de { $who } avant cette partie.
log-substituted = L'organisation donne cette place à { $who }, en remplacement d'un membre absent.
log-journal = Journal
log-since = Depuis votre dernier tour
log-latest = Derniers tours
log-nothing = Rien de nouveau.
log-round = Manche { $n }
log-setUp = Mise en place
log-income = Manche { $n } : revenus
log-noIncome = aucun
log-goTo = Aller au coup { $n }

## The table: notices and the tutor

session-yourTurn = À vous de jouer
session-over = Partie terminée
session-offline = Hors ligne. Reconnexion en cours…
session-sending = Envoi de votre coup…
session-lent = Un robot ({ $bot }) joue pour { $who }.
session-paused = La partie attend : personne ne joue.
session-playOut = Laisser finir les robots
session-answerNow = { $who } choisit. Vous pouvez déjà répondre.
session-answerKept = Votre réponse est gardée pour votre tour.
session-changeAnswer = Changer
session-seatGone = Cet appareil n'a plus de place ici : elle a été quittée, libérée, ou a un nouveau lien.
session-seatReplaced = En votre absence, quelqu'un a pris votre place avec un nouveau lien : vous ne faites que regarder. Demandez un nouveau lien à l'hôte pour la retrouver.
session-botsAlone = Seuls des robots jouent à votre table.
session-stop = Arrêter et supprimer la partie
session-takeBack = Reprendre ma place

tutor-practice = Entraînement
tutor-name = Tuteur
tutor-line = Vous prévient avant de finir un mauvais tour
tutor-strictness = Quand le tuteur intervient
tutor-above = Plus de { $n } points perdus
tutor-better = Il y a mieux à faire
tutor-wasBetter = Il y avait mieux à faire
tutor-loses = Ce tour vous coûte environ { $n } points.
tutor-lost = Votre dernier tour vous a coûté environ { $n } points.
tutor-retry = Réessayer
tutor-show = Montrez-moi
tutor-goOn = Continuer
tutor-failed = Le tuteur n'a pas pu examiner ce tour.


takeBack-title = Revenir sur votre tour ?
takeBack-line = La partie revient au début de votre dernier tour. Les mêmes dés et les mêmes cartes reviendront. Cette partie ne comptera pas pour votre niveau.
takeBack-verb = Revenir

## The table: the menu

menu-menu = Menu
menu-speed = Vitesse des tours adverses
menu-preferences = Préférences
menu-skipEnd = Finir mon tour automatiquement
menu-skipEndLine = S'il ne reste que bourse, relance et dé ±1.
menu-sound = Signal sonore à mon tour
menu-notify = Notification à mon tour
menu-notifyRefused = Le navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages.
menu-atTable = À cette table
menu-deedFor = { $deed } : { $who }
menu-handOverFor = Un robot pour { $who }
menu-handOverLine = Le joueur peut reprendre sa place à tout moment.
menu-handOverLast = Plus personne ne jouera : la partie attendra que quelqu'un reprenne sa place, ou la fasse finir par les robots.
menu-freeOf = Libérer la place : { $who } ?
menu-freeLine = Toute personne qui a l'invitation pourra la prendre.
menu-reissueFor = Nouveau lien pour { $who }
menu-reissueLine = Pour une personne qui a perdu sa place. Son ancien lien cesse de fonctionner, mais elle garde sa place tant que le nouveau n'est pas ouvert. Toute la table en est informée, maintenant et à chaque ouverture du nouveau lien.
menu-reissueConfirm = Créer le lien
menu-reissued = Envoyez-le à { $who }, et à personne d'autre : quiconque l'ouvre joue à cette place et voit ses objectifs.
talk-title = Discussion
talk-unread =
    { $n ->
        [one] Discussion : { $n } nouveau message
       *[other] Discussion : { $n } nouveaux messages
    }
talk-empty = Personne n'a encore écrit. Seuls les joueurs de cette table peuvent lire et écrire ici.
talk-message = Votre message
talk-send = Envoyer
talk-longest = Un message compte { $n } caractères au plus.
talk-notes = Mes notes
talk-notesLine = Aucun autre joueur ne voit ces notes. Elles sont enregistrées avec la partie, jusqu'à { $n } caractères.
talk-saving = Enregistrement…
talk-again = Réessayer
menu-handOverConfirm = Confier la place
menu-seatLink = Ma place sur un autre appareil
menu-seatLinkOf = Lien privé : { $who }
menu-seatLinkLine = Gardez ce lien pour vous : quiconque l'ouvre joue à votre place et voit vos objectifs.
menu-watchLink = Lien pour les spectateurs
menu-watchLinkLine = Les spectateurs suivent la partie en direct, sans voir aucun objectif.
menu-study = Revoir et analyser
menu-studyHelps = Si vous l'ouvrez avant la fin, cette partie ne comptera pas pour votre niveau.
menu-fromRecord = Cette partie provient d'un fichier de partie : la personne qui l'a créée peut connaître la donne.

seatActions-handOver = Confier à un robot
seatActions-free = Libérer la place
seatActions-reissue = Nouveau lien

speeds-slow = Lente
speeds-normal = Normale
speeds-fast = Rapide
speeds-instant = Immédiate

seatStates-open = Place libre
seatStates-here = Sur cet écran
seatStates-connected = En ligne
seatStates-away = Hors ligne
seatStates-bot = Robot : { $bot }

## The table: clocks

clock-used = Temps utilisé
clock-minutes = { $n } min
clock-hours = { $n } h
clock-days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
clock-shortDays = { $n } j
clock-limit = Temps par tour
clock-noLimit = Sans limite
clock-noLimitLine = Un tour dure le temps qu'il faut.
clock-limitLine = Après { $time }, tout autre joueur peut faire jouer ce tour par un robot.
clock-youHave = Il vous reste { $time } pour ce tour.
clock-has = Il reste { $time } à { $who } pour ce tour.
clock-youAreLate = Temps écoulé : les autres peuvent faire jouer ce tour par un robot.
clock-isLate = { $who } a dépassé son temps.
clock-hurry = Faire jouer ce tour par un robot

## Alerts

alerts-push = M'avertir même si la page est fermée
alerts-pushLine = Une fois par tour, pour toutes vos parties, sur cet appareil.
alerts-noService = Le navigateur n'arrive pas à joindre son service de notifications. Une fenêtre privée n'en a pas.
alerts-unknownService = Ce serveur ne connaît pas le service de notifications de ce navigateur. Essayez-en un autre.
alerts-due =
    { $n ->
        [one] { $n } autre partie vous attend
       *[other] { $n } autres parties vous attendent
    }
alerts-next = Partie suivante
alerts-away = La personne attendue n'est pas là
alerts-remind = Envoyer un rappel
alerts-remindLine = Envoyez ceci à { $who }, par la messagerie de votre choix. Ce message ne contient rien de secret.
alerts-message = Message
alerts-yourTurn = { $who }, c'est à toi de jouer à Marco Polo :

alertObstacles-plainHttp = Les alertes sont impossibles quand la page est fermée : les navigateurs les réservent aux adresses en https://.
alertObstacles-homeScreen = Pour recevoir des alertes quand la page est fermée, ajoutez-la à l'écran d'accueil (menu Partager), puis ouvrez-la depuis cet écran. Il faut iOS 16.4.
alertObstacles-unsupported = Ce navigateur ne peut pas vous avertir quand la page est fermée.

## The final score

final-wins =
    { $n ->
        [one] { $who } l'emporte !
       *[other] { $who } l'emportent !
    }
final-places =
    { $n ->
        [one] { $n } lieu
       *[other] { $n } lieux
    }
final-total = Total
final-provisional = Résultat provisoire
final-provisionalLine = Personne ne gagne tant que tous les objectifs ne sont pas indiqués.
final-tie = En cas d'égalité, les chameaux départagent ; sinon la victoire est partagée.
final-scores = Scores
final-replay = Revoir
final-review = Bilan
final-rematch = Revanche
final-joinRematch = Aller à la revanche
final-boardAgain = Rejouer ce plateau
final-boardAgainLine = Même plateau, mêmes premiers contrats. Les objectifs, les contrats suivants et les dés changent.
final-sameBots = Les mêmes robots, sauf si vous en choisissez un.
final-against = Adversaires

rivals-bots = Contre des robots
rivals-friends = Inviter des amis

scoreParts-track = En jeu
scoreParts-goals = Objectifs
scoreParts-beijing = Pékin
scoreParts-goods = Marchandises
scoreParts-contracts = Contrats
scoreParts-coins = Pièces

scorePartLines-track = contrats, cartes et comptoirs
scorePartLines-goals = cartes réussies et lieux atteints
scorePartLines-beijing = { $points } par ordre d'arrivée
scorePartLines-goods = 1 pour { $goods }, avec un comptoir à Pékin
scorePartLines-contracts = { $vp } à qui en a rempli le plus
scorePartLines-coins = 1 pour { $coins }

## Learn to play

guide-next = Suite
guide-playOn = À moi de jouer
guide-closed = Pas à cette étape
guide-leave = Quitter le guide

guideTitles-welcome = Bienvenue à Venise
guideTitles-mat = Vos dés
guideTitles-goals = Vos objectifs secrets
guideTitles-travel = 1. En route
guideTitles-road = 1. En route
guideTitles-arrived = Votre premier comptoir
guideTitles-rival = Votre rival joue
guideTitles-card = 2. Profitez de la cité
guideTitles-end = Bien joué
guideTitles-bazaar = 3. Faites vos achats
guideTitles-complete = 4. Remplissez le contrat
guideTitles-contracts = 5. De nouveaux contrats
guideTitles-pick = 5. De nouveaux contrats
guideTitles-fees = Les cases occupées
guideTitles-coins = À court de pièces ?
guideTitles-bonus = Des chameaux contre la malchance
guideTitles-farewell = Cap sur Pékin

guideSteps-welcome = Vous êtes le marchand bleu. En cinq manches, marquez plus de points que votre rival, en remplissant des contrats et en voyageant vers l'est. Jouons la première manche ensemble.
guideSteps-mat = À chaque tour, vous placez 1, 2 ou 3 de vos dés sur une action. Le plus faible des dés placés en fixe la force. La manche finit quand plus personne n'a de dés.
guideSteps-goals = Vos deux cartes objectif désignent quatre lieux, marqués d'un drapeau. Les atteindre vaut des points à la fin. Alexandrie en fait partie, à une seule étape de Venise.
guideSteps-travel = Choisissez deux dés (le 2 et le 3 suffisent), puis la case Voyage. Désignez Alexandrie sur la carte et validez avec le bouton doré. Une étape coûte { $fare } ; aller plus loin coûte plus cher.
guideSteps-road = Désignez Alexandrie sur la carte, puis validez avec le bouton doré.
guideSteps-arrived = Vous posez un comptoir là où finit le voyage. Et le premier arrivé gagne le bonus de la cité : ici un dé noir, en plus pour cette manche. Finissez votre tour.
guideSteps-rival = On joue à tour de rôle, une action chacun. Regardez où vont ses dés : le journal garde ce que vous manquez.
guideSteps-card = Votre comptoir vous ouvre la carte cité d'Alexandrie. Elle paie 2 pièces par point du dé : choisissez un gros dé, puis cette carte. Les petites villes, sans carte, versent des revenus à chaque manche.
guideSteps-end = Finissez votre tour avec le bouton doré. D'ici là vous pouvez annuler, sauf après un lancer ou une pioche.
guideSteps-bazaar = Il manque 2 soies à votre contrat. Au Grand Bazar, la soie demande deux dés : choisissez-les, puis une case éclairée de sa rangée. Le plus faible des deux fixe la quantité maximale.
guideSteps-complete = Vous avez tout ce qu'il demande. Choisissez le contrat pour livrer et marquer ses points. Cela ne coûte aucun dé.
guideSteps-contracts = Les contrats sont vos points les plus sûrs. Placez votre dernier dé sur Contrats et prenez-en un ou deux : sa valeur indique jusqu'où vous pouvez vous servir dans la rangée.
guideSteps-pick = Prenez un ou deux des contrats éclairés. Chacun montre son coût en haut, sa récompense en bas. Vous pouvez en garder { $held }.
guideSteps-fees = Votre couleur ne va qu'une fois par manche sur chaque case. Une case bleue déjà prise coûte des frais : la valeur de votre dé le plus faible. Mais chaque personnage a un privilège : le vôtre, Berke, ne paie jamais ces frais.
guideSteps-coins = Voyages et frais coûtent des pièces. La case Pièces donne { $coins } pour n'importe quel dé. La bourse, une action complémentaire, donne { $purse } pour un dé, sans vous coûter votre action.
guideSteps-bonus = En plus de votre action, les chameaux permettent de relancer un dé, de le modifier de 1 ou d'acheter un dé noir. Ils paient aussi les péages. Le Bazar et le Khan en fournissent.
guideSteps-farewell = La partie est à vous. Remplissez des contrats, rejoignez vos drapeaux, et Pékin si possible. Survolez un élément, ou appuyez longuement dessus, pour savoir à quoi il sert. Le bouton Conseil propose un tour, et le bouton Règles (le livre, aussi dans le menu) donne toutes les règles.

## The rules

rules-title = Comment jouer
rules-short = Règles
rules-allCards = Toutes les cartes
rules-allCardsLine = Sous chacune, le nom qu'elle porte dans le fichier d'une partie. Survolez-la, ou appuyez longuement, pour lire son effet.
rules-part = { $name } : { $line }.

decks-card = Cartes cité
decks-tile = Tuiles bonus
decks-income = Tuiles revenus
decks-starting = Contrats de départ
decks-contract = Contrats
decks-goal = Cartes objectif

chapters-aim = Le but
chapters-round = Une manche
chapters-dice = Placer ses dés
chapters-actions = Actions principales
chapters-bonus = Actions complémentaires
chapters-journeys = Voyages et comptoirs
chapters-end = Le décompte final
chapters-characters = Personnages
chapters-screen = À l'écran

prose-aim = Avoir le plus de points de victoire (PV) après cinq manches. On en gagne en remplissant des contrats avec des chameaux et des marchandises (poivre, soie, or), et en posant des comptoirs entre Venise et Pékin.
prose-round = Six nouveaux contrats sont étalés. Chacun touche ses revenus, puis lance cinq dés. Si les vôtres font moins de { $sum }, vous prenez la différence en pièces et en chameaux.
prose-turns = On joue ensuite à tour de rôle, une action principale chacun, jusqu'à épuisement des dés. Le dernier à utiliser la case Voyage commence la manche suivante.
prose-value = Une action demande 1, 2 ou 3 dés, et le plus faible donne sa valeur. Ces deux-là valent 3.
prose-colour = Votre couleur ne va qu'une fois par manche sur chaque case. Les dés noirs et blancs n'ont pas de couleur. Sur les cases brunes, on n'empile pas : une carte cité reçoit un dé par manche, et le Khan quatre, un par emplacement. Ses emplacements comptent comme une seule case pour votre couleur.
prose-fee = Une case bleue peut resservir, moyennant des frais : votre valeur, en pièces, au dernier rival qui y a joué (à la banque s'il n'y a qu'un dé gris). Une table peut préférer tout verser à la banque ; on paie alors aussi sur ses propres dés.
prose-neutral = Les dés gris ne sont à personne. À 3 joueurs, l'un occupe le premier emplacement du Khan ; à 2, ils en occupent deux, et un autre la case Pièces.
prose-row = Un contrat de la case 5 rapporte aussi { $fifth }, et celui de la case 6, { $sixth }. Avec trois contrats, vous en défaussez un ancien.
prose-card = Placez 1 dé, dans une cité où vous aviez un comptoir avant ce tour. × signifie : jusqu'à autant de fois que la valeur du dé.
prose-bonus = Faites-en autant que vous voulez, avant ou après votre action principale.
prose-contract = Remplir un contrat : livrez ce qui figure en haut, recevez ce qui figure en bas.
prose-journey = À chaque étape, vous suivez une route et payez son éventuel péage. Là où finit le voyage, vous posez un comptoir, sauf dans une oasis, à Venise ou si vous en avez déjà un. Pour une étape gratuite, vous payez le péage, mais pas la taxe.
prose-town = Un comptoir dans une ville rapporte ses revenus aussitôt, puis à chaque manche.
prose-city = Un comptoir dans une cité vous ouvre ses cartes. Le premier arrivé prend aussi son bonus.
prose-posts = Vous avez { $n } comptoirs. Le 8e rapporte { $eighth } PV, le 9e { $ninth } PV. Ensuite, il faut en déplacer un.
prose-goals = Une carte objectif rapporte à la fin si vous avez un comptoir dans ses deux lieux.
prose-end = Après la manche 5, on additionne ce qui suit. Le plus haut total l'emporte ; les chameaux départagent, sinon la victoire est partagée.
prose-screen = Choisissez des dés puis une case, ou une case puis des dés : ce qui est jouable s'éclaire. Survolez un élément, ou appuyez longuement dessus, pour savoir à quoi il sert. Vous pouvez annuler jusqu'au prochain lancer, à la prochaine pioche ou à la fin de votre tour.
prose-keys = Au clavier : les chiffres choisissent les dés, les lettres affichées, Tab et les flèches servent à se déplacer, Entrée joue, Échap revient, U annule, H donne un conseil et E finit le tour.

## The coach's reasons

why-close = C'est à peu près aussi bon que l'idée suivante.
why-close-to-best = C'est à peu près aussi bon que le choix du conseiller.

why-contract = le contrat à { $vp } PV
why-starting-contract = votre contrat de départ
why-numbered-contract = le contrat { $id }
why-own-die = votre { $value }
why-white-die = votre { $value } blanc
why-bought-die = votre { $value } noir

why-your-dice = { $dice }
why-pair = vos deux { $n }
why-some-dice =
    { $n ->
        [one] un dé
       *[other] { $n } dés
    }
why-fee = { $bag } de frais

why-act-ends = Vous finissez votre tour
why-act-goes-on = Vous jouez autrement
why-act-takes = Vous prenez { $bag }
why-act-gets = Vous dépensez { $spent } pour { $bag }
why-act-picks = Vous prenez { $contracts }
why-act-swaps = Vous défaussez { $given } pour prendre { $contracts }
why-act-completes = Vous remplissez { $contracts }
why-act-pays-contract = Vous dépensez { $bag } pour { $contracts }
why-act-trades = Vous cédez { $bag } à { $place }
why-act-travels = Vous allez à { $places }
why-act-pays-way = Vous payez { $bag } de péages pour atteindre { $places }
why-act-buys = Vous payez { $bag } pour un dé noir
why-act-adjusts = Vous payez { $bag } pour modifier un dé
why-act-rerolls = Vous payez un chameau pour relancer { $dice }
why-act-pays-fee = Vous payez { $bag } de frais pour { $where }
why-act-no-post = Vous payez { $bag } pour un voyage qui n'ouvre aucun comptoir
why-act-spends-journey = Vous consacrez le voyage de la manche à { $places }
why-act-for = { $act }, pour { $prizes }
why-act-with-fee = { $act }, avec { $bag } de frais
why-act-could-wait = { $act }, ce qui pouvait attendre
why-act-completes-and-steps = Vous remplissez { $contracts } et gagnez { $places }
why-act-steps = Vous poussez jusqu'à { $places }
why-act-picks-and-completes = Vous prenez et remplissez { $contracts }
why-act-takes-and-completes = Vous prenez { $bag } et remplissez { $contracts }
why-act-pays-for-contracts = Vous payez { $bag } de frais pour { $contracts }
why-act-uses-card-for = Vous tirez { $bag } de la carte à { $place }
why-act-uses-card = Vous utilisez la carte à { $place }
why-act-pays-for = Vous payez { $bag } de frais pour { $other }
why-act-places = Vous posez { $spent }
why-act-trades-for = Vous échangez { $bag } contre { $other } à { $place }
why-act-purse = Vous mettez { $spent } dans la bourse
why-act-khan-and-completes = Vous allez chez le Khan et remplissez { $contracts }

why-for-contract = { $contracts }
why-for-both-contracts = vos deux contrats
why-for-card = la carte à { $place }
why-for-journey = le voyage à { $place }
why-for-step =
    { $n ->
        [one] { $contracts } et son étape gratuite vers { $place }
       *[other] { $contracts } et son étape gratuite sur la route vers { $place }
    }
why-for-black-die = un dé noir
why-for-the-space =
    { $space ->
        [camel] la rangée des chameaux
        [pepper] la rangée du poivre
        [silk] la rangée de la soie
        [gold] la rangée de l'or
        [coins] la case Pièces
        [contracts] la case Contrats
        [khan] la faveur du Khan
       *[travel] la case Voyage
    }
why-for-tolls = les péages jusqu'à { $place }
why-for-fare = le trajet jusqu'à { $place }
why-for-fare-before-fee = le trajet jusqu'à { $place }, hors frais
why-for-prize = { $target }, avec à la clé { $won }
why-for-trade = un échange à { $place }
why-for-either = { $one } ou { $where }

why-fault-alone = { $act }.
why-fault-leaves-short = { $act }, et il vous manque alors { $bag } pour { $target }.
why-fault-lacks = { $act }, mais il vous manque { $bag } pour { $target }.
why-fault-no-dice = { $act }, et n'avez plus de dé pour { $target }.
why-fault-few-dice = { $act }, et n'avez plus assez de dés pour { $target }.
why-fault-low-dice = { $act }, et n'avez plus deux dés de { $n } ou plus pour { $target }.
why-fault-idle-camels = { $act }, sans acheter de dé noir avec vos { $n } chameaux.
why-fault-spares-camels = { $act }, et gardez un petit dé alors qu'une relance ne coûte qu'un de vos { $n } chameaux.
why-fault-fee-later = { $act }, au risque de payer { $bag } de frais pour { $where } si { $rival } vous devance.
why-fault-khan-race = { $act }, au risque que { $rival } vous ferme la porte du Khan.
why-fault-low-at-khan = Vous ne posez qu'un { $n } chez le Khan, et { $rival } peut vous y suivre.
why-fault-passes = Vous traversez { $place } sans vous y arrêter, donc sans y ouvrir de comptoir.
why-fault-leaves-out = { $act }, mais laissez { $place } de côté.
why-fault-further =
    { $n ->
        [one] { $act }, mais { $place } reste à une étape.
       *[other] { $act }, mais { $place } reste à { $n } étapes.
    }
why-fault-off-course = { $act }, ce qui vous éloigne de votre objectif, { $place }.
why-fault-puts-off = { $act }, et remettez { $place } à plus tard alors que vous pouvez y aller.
why-fault-puts-off-town = { $act }, et remettez à plus tard { $place }, qui rapporte à chaque manche.
why-fault-puts-off-contract = { $act }, et remettez { $contracts } à plus tard alors que vous pouvez le remplir.
why-fault-step-too-soon = Vous remplissez { $contracts } trop tôt, avant que son étape gratuite puisse vous mener à { $place }.
why-fault-paid-journey = Vous dépensez deux dés et { $bag } pour aller à { $place }, où une étape gratuite mène sans taxe de voyage.
why-fault-beijing-race = { $act }, au risque de laisser à { $rival } la place à { $n } PV de Pékin.
why-fault-tile-race = { $act }, au risque que { $rival } prenne avant vous la tuile bonus à { $place }.
why-fault-undelivered = Vous finissez votre tour sans remplir { $contracts }, alors que cela ne coûte aucun dé.
why-fault-buys-what-is-free = Vous payez { $bag } pour un dé noir, alors que { $contracts } vous en donne un.
why-fault-one-contract = Vous ne prenez qu'un contrat, alors que le même dé peut aussi prendre { $contracts }.
why-fault-leaves-ready = { $act }, mais laissez { $contracts }, que vous pouvez remplir tout de suite.
why-fault-leaves-ready-to = { $act }, au risque de laisser à { $rival } { $contracts }, que vous pouvez remplir tout de suite.
why-fault-passes-contract = { $act }, mais laissez { $contracts }, auquel il ne manque que { $bag }.
why-fault-leaves-contract = { $act }, mais laissez { $contracts } dans la rangée.
why-fault-contract-race = { $act }, au risque de laisser { $contracts } à { $rival }.
why-fault-no-contract = { $act }, et vous restez sans contrat pour changer vos marchandises en PV.
why-fault-card-for-less =
    { $n ->
        [one] Vous épuisez la carte à { $place } pour un seul échange.
       *[other] Vous épuisez la carte à { $place } pour seulement { $n } échanges.
    }
why-fault-card-for-little = Vous épuisez la carte à { $place } pour seulement { $bag }.
why-fault-few-trades =
    { $n ->
        [one] { $act }, et ne pouvez alors payer qu'un échange à { $place }.
       *[other] { $act }, et ne pouvez alors payer que { $n } échanges à { $place }.
    }
why-fault-card-race = { $act }, au risque de laisser { $where } à { $rival }.
why-fault-goals-apart = Vos objectifs sont plus durs à relier : un trajet de { $n } étapes en tire au plus { $m } PV.
why-fault-goals-share = Vos deux objectifs ont { $place } en commun : vous ne marquerez jamais les points de quatre lieux différents.
why-fault-goals-tolls = Vos objectifs sont sur une route chère : visiter { $places } coûte { $bag } de péages.
why-weak-no-fees = Avec un seul adversaire, les cases sont moins souvent occupées, et Berke a peu de frais à économiser.
why-weak-shares = Le Marchand vit des actions de ses adversaires, et il n'en a qu'un ici.
why-weak-sets-dice = Raschid n'a pas de revenu, et contre { $n } adversaires ses gros dés lui coûtent souvent de gros frais.
why-weak-fees = Votre personnage paie des frais, et avec { $n } rivaux la plupart des cases sont vite occupées.
why-fault-card-idle = { $act }, et laissez dormir la carte à { $place }.
why-fault-settles = { $act }, alors qu'on ne risque pas grand-chose à relancer un si petit dé.
why-weak-on-the-way = Wilhelm ne gagne qu'en voyageant, et la première ville, { $place }, coûte { $bag }.
why-weak-two-figures = Les Polo ne gagnent qu'en voyageant, et la première ville, { $place }, coûte { $bag }.
why-fault-runs-low = { $act }, mais il ne vous reste que { $bag }.
why-fault-runs-out =
    { $space ->
        [coins] { $act }, mais il ne vous reste pas de pièces.
        [camel] { $act }, mais il ne vous reste pas de chameaux.
        [pepper] { $act }, mais il ne vous reste pas de poivre.
        [silk] { $act }, mais il ne vous reste pas de soie.
       *[gold] { $act }, mais il ne vous reste pas d'or.
    }
why-fault-one-die = { $act }, et n'avez plus qu'un dé quand { $target } en demande deux.
why-fault-last-black-die = { $act }, et laissez le dernier dé noir à la portée d'un rival.
why-fault-last-khan = { $act }, au risque de laisser à { $rival } la dernière place chez le Khan.
why-fault-free-travel = { $act }, alors que la case Voyage est encore sans frais.
why-fault-travels-too-soon = Vous dépensez { $bag } pour { $places }, au lieu d'économiser pour aller à { $place }.
why-fault-discards = Vous défaussez { $contracts }.
why-fault-far =
    { $n ->
        [one] { $act }, mais il vous manque { $m } marchandises pour le remplir.
       *[other] { $act }, mais il vous manque { $m } marchandises pour les remplir.
    }
why-fault-fee-for-coins = Vous payez { $bag } de frais pour { $other }, alors que la bourse en donne { $n } sans frais.
why-fault-high-fee = Vos dés portent les frais à { $bag }, contre { $n } avec de plus petits.
why-fault-last-coins =
    { $n ->
        [0] Vous payez { $bag } de frais pour { $where }, et n'en avez plus pour voyager ni pour d'autres frais.
       *[other] Vous payez { $bag } de frais pour { $where }, et n'en gardez que { $n } pour voyager.
    }
why-fault-fee-not-free = Vous payez { $bag } de frais pour { $paid }, alors que { $where } est sans frais.
why-fault-needless-roll = { $act }, alors que vos dés suffisent déjà.
why-fault-rerolls-useful = Vous payez un chameau pour relancer { $dice }, qui convient tel quel.
why-fault-discards-near = Vous défaussez { $contracts } alors qu'il ne lui manque que { $bag }.
why-fault-discards-ready = Vous défaussez { $contracts } alors que vous avez de quoi le remplir.
why-fault-loses-die = Vous remplissez { $contracts } quand la réserve n'a plus de dé noir pour sa récompense.
why-fault-wastes-step = Vous remplissez { $contracts } sans ouvrir de comptoir avec son étape gratuite.
why-fault-goods-unneeded =
    { $n ->
        [0] Vous prenez { $bag } sans avoir de contrat à remplir.
       *[other] Vous prenez { $bag } sans en manquer pour aucun de vos contrats.
    }
why-fault-late-coins = Vous prenez { $bag } à la dernière manche, où il en faut { $n } pour 1 PV.
why-fault-late-camels = Vous prenez { $bag } à la dernière manche, où les chameaux en trop ne rapportent rien.
why-fault-hoards = Vous prenez { $bag } alors que vous en avez déjà { $n }.
why-fault-poorer = { $act }, alors que { $where } donne { $bag }.
why-fault-purse = Vous mettez { $spent } dans la bourse pour seulement { $bag }.
why-fault-purse-not-coins = Vous passez par la bourse pour { $bag }, alors que la case Pièces donne { $other } sans frais.
why-fault-rerolls-high = Vous payez un chameau pour relancer { $dice }, qui a plus de chances de baisser que de monter.
why-fault-rerolls-not-buys = Vous payez un chameau pour relancer { $dice }, alors que { $bag } achètent un dé de plus.
why-fault-high-die = Vous dépensez { $spent } là où vous obtiendriez autant avec { $instead }.
why-fault-spends-colourless = Vous dépensez { $spent }, et vos propres dés ne peuvent plus rejouer { $where }.
why-fault-flat-space = Vous dépensez { $dice } pour { $bag } sur une case où un gros dé ne rapporte pas plus.
why-fault-caps = Vous gaspillez { $dice } à côté d'un { $n } pour { $bag }.
why-fault-beijing-open = { $act }, et laissez la place à { $n } PV de Pékin à la portée d'un rival.
why-fault-dear-dice = { $act }, et vos autres dés paieront plus de frais pour { $where }.
why-fault-rerolls-for-purse = Vous payez un chameau pour relancer { $dice }, alors que la bourse donne { $bag } pour n'importe quel dé.
why-fault-many-dice =
    { $n ->
        [one] { $act }, et n'avez plus qu'un dé pour la manche.
       *[other] { $act }, et n'avez plus que { $n } dés pour la manche.
    }
why-fault-three-dice = Vous dépensez trois dés pour { $bag }, alors que chacun pourrait faire une action.
why-fault-needs-other =
    { $space ->
        [coins] { $act }, alors que vous avez surtout besoin de pièces.
        [camel] { $act }, alors que vous avez surtout besoin de chameaux.
        [pepper] { $act }, alors que vous avez surtout besoin de poivre.
        [silk] { $act }, alors que vous avez surtout besoin de soie.
       *[gold] { $act }, alors que vous avez surtout besoin d'or.
    }
why-fault-journey-not-step = { $act }, alors qu'une étape gratuite suffit pour ouvrir un comptoir.

why-do-take = prendre { $bag }
why-do-take-free = prendre { $bag } sans frais
why-do-khan = obtenir { $bag } du Khan
why-do-visit-khan = aller chez le Khan
why-do-card = tirer { $bag } de la carte à { $place }
why-do-collect = toucher { $bag } de revenus par la carte à { $place }
why-do-use-card = utiliser la carte à { $place }
why-do-use-next = jouer ensuite { $where }
why-do-trade = échanger { $bag } contre { $other } à { $place }
why-do-purse =
    { $n ->
        [one] mettre un dé dans la bourse pour { $bag }
       *[other] mettre { $n } dés dans la bourse pour { $bag }
    }
why-do-pick = prendre { $contracts }
why-do-swap = remplacer { $given } par { $contracts }
why-do-complete = remplir { $contracts }
why-do-keep-contract = garder { $contracts }
why-do-keep = garder { $bag }
why-do-keep-dice = garder { $spent }
why-do-same-with = faire de même avec { $spent }
why-do-travel = aller à { $places }
why-do-advance = faire une partie du chemin
why-do-step-to = gagner { $places } par l'étape gratuite
why-do-reroll = relancer { $dice }
why-do-adjust = modifier { $dice }
why-do-buy-die = acheter un dé noir
why-do-reroll-at = relancer { $dice } pour { $where }
why-do-pick-and-complete = prendre et remplir { $contracts }
why-do-trade-more = échanger davantage à { $place }, à raison de { $bag } contre { $other }
why-do-keep-dice-for = garder { $spent } pour { $where }
why-do-reach = atteindre { $places }
why-do-reach-in-two = atteindre { $places } en deux voyages
why-do-reach-and-step = atteindre { $places }, puis { $place } par l'étape gratuite qu'offre { $contracts }
why-do-step-and-reach = atteindre { $place } par l'étape gratuite qu'offre { $contracts }, puis { $places }
why-do-reach-by-contract = atteindre { $place } par l'étape gratuite qu'offre { $contracts }
why-do-reach-by = atteindre { $place } par une étape gratuite qu'offre { $where }
why-do-save-dice = garder les autres dés
why-do-hold-back = garder { $contracts } pour plus tard
why-do-complete-it = le remplir
why-do-complete-both = remplir les deux
why-do-buy-extra = acheter un dé noir pour une action de plus
why-do-trade-at = échanger à { $place }, à raison de { $bag } contre { $other }
why-do-use-purse = passer par la bourse
why-do-go-on-to = pousser jusqu'à { $places }
why-do-buy-die-first = acheter le dé noir et voir son résultat avant d'en poser un
why-do-travel-later = voyager plus tard
why-do-travel-by = passer par { $places }

why-when-this-round = { $goal } dès cette manche
why-when-next-round = { $goal } à la manche suivante

why-prize = { $bag }
why-prize-income = { $bag } par manche
why-prize-up-to = jusqu'à { $bag }
why-prize-tile = une tuile bonus ({ $bag })
why-prize-trading-card = une carte qui échange { $bag } contre { $other }
why-prize-giving-card = une carte qui donne jusqu'à { $bag } par manche
why-prize-card-by-posts = une carte qui rapporte { $bag } par comptoir
why-prize-card-by-contracts = une carte qui rapporte { $bag } par contrat rempli
why-prize-beijing = la place à { $n } PV de Pékin
why-prize-any-slot =
    { $n ->
        [one] une place qui y rapporte des PV
       *[other] une place qui rapporte des PV à Pékin
    }
why-prize-goals =
    { $n ->
        [one] { $n } PV d'objectif
       *[other] { $n } PV d'objectif
    }
why-prize-post = { $n } PV de bonus pour { $m } comptoirs posés
why-prize-more-posts = { $n } comptoirs au lieu de { $m }
why-prize-most-contracts = une chance aux { $n } PV de la majorité des contrats
why-prize-any-income = le revenu d'une autre ville à chaque manche
why-prize-step =
    { $n ->
        [one] une étape gratuite vers { $place }
       *[other] une étape gratuite sur la route vers { $place }
    }
why-prize-goal = l'un des lieux de vos objectifs

why-idea-now = L'idée : { $steps }.
why-idea-wins = L'idée : { $steps }, pour { $won }.
why-idea-then = L'idée : { $steps }, puis chercher à { $goal }.
why-idea-goods-score = L'idée : { $steps }, car avec votre comptoir à Pékin, { $n } marchandises valent 1 PV.
why-idea-coins-score = L'idée : { $steps }, car à la fin { $n } pièces valent 1 PV.
why-idea-starts-next-round = L'idée : { $steps }, car le dernier à voyager commence la manche suivante.
why-idea-fee-on-travel = L'idée : { $steps }, ce qui impose aussi des frais à { $rival } pour aller à { $place }.
why-idea-denies-contract = L'idée : prendre { $contracts } vous-même, et priver { $rival } de { $bag }.
why-idea-high-at-khan = Un { $n } rapporte autant, et ferme le Khan à tous les dés plus petits pour la manche.
why-idea-goals = Avec la meilleure paire, { $n } étapes suffisent pour visiter { $places }, ce qui rapporte { $m } PV.
why-idea-reroll = L'idée : relancer { $dice } pour { $where }, car il monte { $m } fois sur 6.
why-idea-wins-near =
    { $n ->
        [one] L'idée : { $steps }, pour { $won }, avec { $place } à une étape.
       *[other] L'idée : { $steps }, pour { $won }, avec { $place } à { $n } étapes.
    }
why-idea-wins-near-goal =
    { $n ->
        [one] L'idée : { $steps }, pour { $won }, à une étape de votre objectif { $place }.
       *[other] L'idée : { $steps }, pour { $won }, à { $n } étapes de votre objectif { $place }.
    }
why-idea-helps = L'idée : { $steps }, afin de pouvoir { $goal }.
why-idea-die-helps = L'idée : { $steps }, afin qu'un dé noir vous aide à { $goal }.
why-idea-extra-action = L'idée : { $steps }, car un dé de plus est une action de plus, ici { $where }.
why-idea-extra-actions = L'idée : { $steps }, car vos chameaux paient alors { $n } dés noirs dans cette manche, pour { $where }.
why-idea-second-use =
    { $n ->
        [one] L'idée : { $steps }, car un dé noir peut rejouer { $where }, contrairement à vos propres dés.
       *[other] L'idée : { $steps }, car { $n } dés noirs peuvent rejouer { $where }, contrairement à vos propres dés.
    }
why-idea-die-for-action = L'idée : { $steps }, afin d'acheter un dé noir pour { $where }.
why-idea-camels-buy-dice = L'idée : { $steps }, car { $bag } achètent un dé noir, soit toute une action de plus.
why-idea-camels-for-tolls = L'idée : { $steps }, car la route jusqu'à { $place } demande { $bag } de péages.
why-idea-camels-for-contracts = L'idée : { $steps }, car aucun contrat ne se remplit sans chameaux.
why-idea-row-asks =
    { $space ->
        [pepper] L'idée : { $steps }, car { $n } contrats de la rangée demandent du poivre.
        [silk] L'idée : { $steps }, car { $n } contrats de la rangée demandent de la soie.
       *[gold] L'idée : { $steps }, car { $n } contrats de la rangée demandent de l'or.
    }
why-idea-holds-step = L'idée : { $steps } jusqu'à ce que son étape gratuite ouvre un comptoir.
why-idea-holds-die = L'idée : { $steps } jusqu'au retour des dés noirs, à la manche suivante.
why-idea-towards = L'idée : { $steps }, pour préparer { $target }.
why-idea-first = L'idée : commencer par ce qui presse, et { $steps }.
why-idea-before-fee = L'idée : prendre d'abord { $bag }, car un gros dé rapporte le plus sur une case encore libre.

why-power-sets-dice = Raschid choisit ses dés : il prend les meilleurs lots du bazar et fait de longs voyages dès qu'il peut payer.
why-power-sets-dice-card = Raschid choisit ses dés : la carte à { $place } lui donne toujours son maximum, soit { $bag }.
why-power-sets-dice-trade = Raschid choisit ses dés : sur la carte à { $place }, il peut toujours échanger { $bag } contre { $other } jusqu'à six fois.
why-power-white-die = Matteo reçoit un sixième dé et un contrat gratuit à chacune des { $n } manches, ce qui l'avantage pour la majorité des contrats.
why-power-white-die-card = Matteo reçoit un sixième dé et un contrat gratuit à chacune des { $n } manches, et la carte à { $place } rapporte { $bag } par contrat rempli.
why-power-no-fees = Berke ne paie pas de frais, et garde ses pièces pour aller à { $place }, qui rapporte { $bag } par manche.
why-power-shares = Le Marchand reçoit une marchandise ou un chameau dès qu'un adversaire va au bazar, de quoi remplir des contrats sans dé.
why-power-shares-card = Le Marchand reçoit une marchandise ou un chameau dès qu'un adversaire va au bazar, et la carte à { $place } change { $bag } en { $other }.
why-power-beijing = Kubilai commence sur la place à { $n } PV de Pékin, et { $place } est à côté, pour { $bag } à chaque manche.
why-power-hops = Carpini saute d'oasis en oasis : la carte à { $place } est à { $n } étapes pour lui, contre { $m } pour les autres, et son revenu l'aide à payer la taxe.
why-power-on-the-way = Wilhelm ouvre ses comptoirs en passant : un seul voyage de { $n } étapes lui donne { $places }, et avec eux { $bag }.
why-power-two-figures = Les Polo ont deux pions : ils peuvent suivre deux routes à la fois, vers { $places }, pour { $bag } à chaque manche.

why-setback-beijing = { $rival } prend la place à { $n } PV de Pékin, où vous alliez, et la suivante en vaut { $m }.
why-setback-tile = { $rival } prend la tuile bonus ({ $bag }) à { $place }, où vous alliez.
why-setback-card = { $rival } vous ferme la carte à { $place } pour cette manche.
why-setback-contract = { $rival } prend { $contracts }, que vous aviez de quoi remplir.
why-setback-fee = { $rival } voyage avant vous, ce qui vous impose des frais.

## The coach's plans

plans-plan = Le plan du conseiller
plans-routes = Itinéraires
plans-leg = En manche { $n } : { $places }.
plans-legOnward = Étapes en manche { $n }, sans nouveau comptoir : { $steps }.
plans-onward =
    { $n ->
        [one] { $n } étape en chemin
       *[other] { $n } étapes en chemin
    }
plans-taken =
    { $n ->
        [one] Proche de { $n } simulation sur { $games }
       *[other] Proche de { $n } simulations sur { $games }
    }
plans-prospects = En jouant au mieux, d'ici la fin :
plans-inBeijing = Pékin, pour { $slot }
plans-toBeijing = Pékin, sans doute pour { $slot }
plans-inGames =
    { $n ->
        [one] dans { $n } simulation sur { $games }
       *[other] dans { $n } simulations sur { $games }
    }
plans-cost = Taxes et péages coûtent en tout { $bag }.
plans-under = moins de { $chance }
plans-over = plus de { $chance }
plans-chance = Chances de gagner : { $chance }
plans-asGood = À peu près aussi bon
plans-completed =
    { $n ->
        [one] Environ { $n } contrat rempli
       *[other] Environ { $n } contrats remplis
    }
plans-leads =
    { $n ->
        [one] Le tour { $rank } est meilleur d'environ { $n } point, à { $margin } près.
       *[other] Le tour { $rank } est meilleur d'environ { $n } points, à { $margin } près.
    }
plans-noPost = Aucun nouveau comptoir en vue.
plans-best = Le meilleur
plans-own = Votre variante
plans-recorded = Joué
plans-expected = Score final attendu : { $n }
plans-explaining = Le conseiller joue la suite pour vous dire pourquoi…
plans-follow = Jouer
plans-justEnd = Finissez votre tour.
plans-justStop = Arrêtez-vous là.
plans-compare = Comparer
plans-comparison = Deux tours comparés
plans-turn = Tour { $rank }
plans-left = Premier tour
plans-right = Second tour
plans-level = Les deux se valent à peu près.
plans-advantages = En sa faveur
plans-nothing = Rien de notable.

## Replay and review

review-turnBack = Tour précédent
review-back = Coup précédent
review-forward = Coup suivant
review-turnForward = Tour suivant
review-play = Lecture
review-pause = Pause
review-scrub = Coup
review-move = Coup { $n } sur { $last }
review-link = Lien vers le coup { $n }
review-stillRunning = Tant que cette partie n'est pas finie, ce lien ne s'ouvre que pour vous. Pour la montrer dès maintenant, téléchargez-la et envoyez le fichier.
review-fileMove = coup-{ $number }
review-playOn = Jouer d'ici
review-playOnTitle = Reprendre la partie ici
review-playOnLine = Une nouvelle partie commence à cette position, avec de nouveaux lancers. Celle-ci reste intacte.
review-seenFrom = Point de vue
review-retry = Réessayer
review-youPlay = Vous jouez
review-against = Contre
review-start = Commencer
review-roundShort = M{ $n }
review-thinking = Le conseiller examine chaque tour…
review-judged = Tours examinés : { $n } sur { $total }…
review-method = Points perdus par rapport au meilleur tour du conseiller, selon ce que le joueur savait alors. Ce que gagne un rival compte aussi. Les pertes ne s'additionnent pas, car on peut manquer deux fois la même occasion.
review-flawless = Le conseiller n'a trouvé aucune erreur nette.
review-played = Joué :
review-better = Mieux :
review-partly =
    { $n ->
        [one] Ce choix coûte environ { $n } point ; le reste vient d'autres choix du même tour.
       *[other] Ce choix coûte environ { $n } points ; le reste vient d'autres choix du même tour.
    }
review-guided = La manche guidée n'est pas jugée.
review-whose = Joueur analysé
review-bot = Robot { $bot }
review-chanceChart = Chances de victoire de { $who }
review-swung = Manche { $round } : les chances passent de { $before } à { $after }.
review-luck = La chance, en points : { $dice } aux dés et { $draws } à la pioche.
review-others =
    { $n ->
        [one] Un tour joué par quelqu'un d'autre à cette place n'est pas compté.
       *[other] { $n } tours joués par quelqu'un d'autre à cette place ne sont pas comptés.
    }
review-first = Première erreur
review-next = Erreur suivante
review-finish = Terminer
review-overview = Revenir au bilan
review-puzzles = Mes exercices
review-count = { $number } sur { $total }
review-findBetter = Pouvez-vous faire mieux ? Jouez votre tour sur le plateau.
review-judging = Le conseiller examine votre choix…
review-same = C'est ce qui a été joué dans la partie.
review-found = Bien vu ! Le conseiller ne trouve rien de nettement meilleur.
review-stillLoses =
    { $n ->
        [one] Votre nouveau choix coûte environ { $n } point.
       *[other] Votre nouveau choix coûte environ { $n } points.
    }
review-answer = Voir la réponse
review-playBetter = Jouer le meilleur tour
review-stepOn = Et ensuite ?
review-playOut = Rejouer la suite
reviewKinds-draft = Personnage
reviewKinds-goals = Objectifs
reviewKinds-income = Revenus
reviewKinds-travel = Voyage
reviewKinds-contracts = Contrats
reviewKinds-cards = Cartes cité
reviewKinds-bazaar = Ressources
reviewKinds-dice = Dés
summary-won =
    { $n ->
        [one] { $who } a battu { $rival } de { $n } point, surtout en creusant l'écart sur { $part } : { $own } contre { $theirs }.
       *[other] { $who } a battu { $rival } de { $n } points, surtout en creusant l'écart sur { $part } : { $own } contre { $theirs }.
    }
summary-lost =
    { $n ->
        [one] { $who } a fini { $n } point derrière { $rival }, et l'écart s'est surtout creusé sur { $part } : { $own } contre { $theirs }.
       *[other] { $who } a fini { $n } points derrière { $rival }, et l'écart s'est surtout creusé sur { $part } : { $own } contre { $theirs }.
    }
summary-shared = { $who } partage la victoire avec { $rival }.
summary-wonTie = À égalité de points avec { $rival }, { $who } l'a emporté grâce aux chameaux.
summary-lostTie = À égalité de points avec { $rival }, { $who } a perdu au nombre de chameaux.
summary-running = La partie n'est pas finie ; lors de sa dernière décision, { $who } avait { $chance } de chances de gagner.
summary-noResult = La partie n'a pas encore de résultat.
summary-evenLuck =
    { $n ->
        [one] Les erreurs ont coûté à { $who } environ { $points } point par tour, contre { $theirs } à { $rival }, et la chance n'a guère fait de différence.
       *[other] Les erreurs ont coûté à { $who } environ { $points } points par tour, contre { $theirs } à { $rival }, et la chance n'a guère fait de différence.
    }
summary-luck =
    { $n ->
        [one] Les erreurs ont coûté à { $who } environ { $points } point par tour, contre { $theirs } à { $rival }, et la chance a avantagé { $lucky } d'environ { $luck } points en tout.
       *[other] Les erreurs ont coûté à { $who } environ { $points } points par tour, contre { $theirs } à { $rival }, et la chance a avantagé { $lucky } d'environ { $luck } points en tout.
    }
summary-work =
    { $n ->
        [one] À travailler en premier : { $topic }, où une erreur a coûté environ { $worst }.
       *[other] À travailler en premier : { $topic }, où { $n } erreurs ont coûté jusqu'à { $worst } chacune.
    }
summaryParts-track = les points marqués en cours de jeu
summaryParts-goals = les objectifs
summaryParts-beijing = Pékin
summaryParts-goods = les marchandises restantes
summaryParts-contracts = la majorité des contrats
summaryParts-coins = les pièces restantes
summaryTopics-draft = le choix du personnage
summaryTopics-goals = le choix des objectifs
summaryTopics-income = le choix des revenus
summaryTopics-travel = le voyage
summaryTopics-contracts = la gestion des contrats
summaryTopics-cards = l'usage des cartes cité
summaryTopics-bazaar = la gestion des ressources
summaryTopics-dice = l'emploi des dés

verdicts-best = Parfait
verdicts-inaccuracy = Imprécision
verdicts-mistake = Erreur
verdicts-blunder = Gaffe

## The analysis board

analysis-title = Plateau d'analyse
analysis-short = Analyse
barWords-chart = Bilan
barWords-bot = Robots
barWords-pause = Stop
barWords-cup = Scores
barWords-die = Jouer
barWords-people = Joueurs
analysis-homeLine = Notez une vraie partie, ouvrez un fichier ou essayez tout
analysis-freshDeal = Une nouvelle mise en place
analysis-players = { $n } joueurs
analysis-draft = Choisir personnages et objectifs
analysis-draftLine = Le conseiller les classe, chacun avec son itinéraire.
analysis-start = Ouvrir le plateau
analysis-chances = Chances de gagner et score attendu
analysis-points = { $n } PV
analysis-thinking = Le conseiller réfléchit…
analysis-longer = Approfondir
analysis-stop = Arrêter
analysis-method = Jugé sur ce que voit { $who } : ni les objectifs des autres, ni les cartes cachées, ni les dés à venir.
analysis-coachOff = Couper le conseiller
analysis-coachOn = Activer le conseiller
analysis-isOff = Le conseiller est désactivé.
analysis-isOver = La partie est finie.
analysis-waits = Le conseiller attend que la position ne bouge plus.
knowing-title = Connaître ce plateau
knowingTopics-worths = Valeurs
knowingTopics-characters = Personnages
knowingTopics-cards = Cartes cité
knowing-worthsLine = Au début de ce tour, que rapporterait à { $who } une unité de plus, d'ici la fin de la partie ?
knowing-about =
    { $n ->
        [one] environ { $points } point
       *[other] environ { $points } points
    }
knowing-little = presque rien
knowing-noBlackDie = Il ne reste plus de dé noir dans la réserve pour cette manche.
knowing-noTurn = Allez au tour d'un joueur pour voir ce que chaque chose vaut pour lui.
knowing-worthsMethod = Le conseiller rejoue la même position avec un peu plus de chaque chose. Ce qui permet tout juste de payer un contrat ou un voyage vaut bien plus que d'ordinaire.
knowing-noCharacters = Cette partie commence en cours de jeu : ses personnages ne sont donc pas classés.
knowing-charactersMethod = Chaque nombre est le score final attendu sur ce plateau, en moyenne sur toutes les places. Un ou deux points d'écart ne veulent rien dire. Pendant le choix des personnages, l'onglet Conseiller classe ceux qui restent pour le joueur qui choisit.
knowing-distance =
    { $n ->
        [one] La cité est à { $n } étape de Venise, et le voyage coûte { $bag }.
       *[other] La cité est à { $n } étapes de Venise, et le voyage coûte { $bag }.
    }
knowing-unvisited = En { $games } simulations, le conseiller n'y a jamais ouvert de comptoir.
knowing-unused = Sur { $games } simulations, le conseiller y a eu un comptoir { $visitors } fois, sans jamais y poser de dé.
knowing-used = Sur { $games } simulations, le conseiller y a eu un comptoir { $visitors } fois, et a utilisé la carte { $n } fois.
knowing-cardsMethod = Chaque nombre est ce que la carte ajoute au score final attendu d'un joueur, par rapport au même plateau avec une carte inutile à sa place. C'est une moyenne sur tous les joueurs : celui qui s'y rend y gagne davantage. Un demi-point d'écart ne veut rien dire.
analysis-noMoves = Aucun coup pour l'instant. Jouez pour qui vous voulez.
analysis-goesOn = { $who } s'arrête là.
analysis-keeps = { $who } garde { $goals }.
analysis-variation = Variante
analysis-promote = En faire la ligne principale
analysis-deleteVariation = Supprimer cette variante
analysis-deleteRest = Supprimer la suite
analysis-restore = Rétablir
analysis-full = Une analyse contient au plus { $moves } coups et { $deals } choix de cartes. Supprimez une variante pour faire de la place.
analysis-rolls = { $who } lance les dés
analysis-rolledThen = { $who } lance les dés, comme avant
analysis-die = Dé { $n }
analysis-setDice = Cliquez sur un dé pour le régler.
analysis-rollAgain = Lancer
analysis-keepDice = Garder
analysis-turnedUp =
    { $n ->
        [one] { $n } contrat révélé.
       *[other] { $n } contrats révélés.
    }
analysis-otherCards =
    { $n ->
        [one] Le choisir
       *[other] Les choisir
    }
analysis-whichCards =
    { $n ->
        [one] Quel contrat a été révélé ?
       *[other] Quels contrats ont été révélés ?
    }
analysis-useCards = Garder
analysis-letBotsPlay = Laisser jouer les robots
analysis-stopBots = Arrêter les robots
analysis-botsLine = Ils jouent pour tout le monde à partir d'ici, chacun selon ce qu'il voit de sa place.
analysis-name = Nom de cette analyse
analysis-untitled = Analyse
analysis-uploaded = Partie importée
analysis-mover = Qui joue
analysis-readOnly = Le lien est en lecture seule : quiconque y essaie un coup reçoit sa propre copie.
analysis-keys = ← et → reculent et avancent d'un coup, ou d'un tour avec Maj. Maj avec ↑ ou ↓ change de variante. Pour un lancer, appuyez sur 1, puis tapez les dés.
analysis-saved = Enregistré
analysis-saving = Enregistrement…
analysis-notSaved = Pas encore enregistré
analysis-saveFailed = Pas encore enregistré. { $cause }
analysis-created = Analyse enregistrée. Vous la retrouverez à l'accueil.
analysis-copied = Vos changements sont enregistrés dans une copie à vous, à l'accueil.
analysis-shelf = Analyses et parties importées
analysis-lines = { $n } lignes
analysis-open = Ouvrir
analysis-more = Voir d'autres analyses
analysis-delete = Supprimer cette analyse
analysis-deleteTitle = Supprimer cette analyse ?
analysis-deleteLine = Ses variantes disparaissent pour de bon, et son lien ne s'ouvrira plus. La partie d'origine reste.
analysis-openRecord = Ouvrir une partie
analysis-chooseFile = Choisir un fichier
analysis-paste = Ou collez son texte ici
analysis-openText = Ouvrir ce texte
analysis-download = Télécharger
analysis-downloadLine = Télécharger cette ligne seulement
analysis-share = Partager
analysis-notYours = Lecture seule
analysis-notYoursLine = Cette analyse est celle de quelqu'un d'autre. Si vous la modifiez, vous en aurez votre propre copie.
analysis-copyName = { $title } (copie { $number })
analysis-deleteShort = Supprimer
analysis-pruneLine =
    { $n ->
        [one] Un coup sera supprimé. Vous pourrez le rétablir ensuite.
       *[other] { $n } coups seront supprimés. Vous pourrez les rétablir ensuite.
    }
analysis-comment = Commenter
analysis-commentOn = Commentaire du coup { $n }
analysis-commentLimit = { $length } sur { $most } caractères au plus
analysis-drawnAtRandom = Tiré au hasard par le programme : personne ne l'a vu

recording-title = Noter une partie
recording-pitch = Suivez coup par coup la partie qui se joue sur votre table, puis faites-la commenter par le conseiller.
recording-start = Commencer à noter
recording-mode = Je note une vraie partie
recording-modeLine = Les coups se jouent sans confirmation, un coup différent corrige la partie et le conseiller reste caché.
recording-short = Partie notée
recording-tapDice = { $who } lance : indiquez chaque dé.
recording-takeBackDie = Retirer { $die }
recording-guessed =
    { $n ->
        [one] Un contrat a été tiré au hasard.
       *[other] { $n } contrats ont été tirés au hasard.
    }
recording-nameCards =
    { $n ->
        [one] L'indiquer
       *[other] Les indiquer
    }
recording-rowPlace = Place { $n } de la rangée
recording-drawnBy = Pioché par { $who }
recording-refill = Posé dans la rangée vide
recording-withPoints = Seulement les contrats à { $n } PV
recording-unnamed = Pas encore indiqué
recording-correct = Corriger
recording-whichTurn = Quel tour corriger ?
recording-whichMove = Qu'est-ce qui était faux ?
recording-otherTurn = Un autre tour
recording-ofSetup = Une carte de la mise en place est fausse
recording-whichWrong = Quelle carte est fausse ?
recording-whichRight = Quelle est la bonne carte ?
recording-beforeEnd = Il manque quelque chose avant la fin du tour
recording-itsCards = Les contrats révélés
recording-correcting = Jouez ce qui s'est vraiment passé. Les coups suivants sont conservés.
recording-toLast = Dernier coup
recording-corrected =
    { $n ->
        [0] C'est corrigé.
        [one] C'est corrigé. Le coup suivant est conservé.
       *[other] C'est corrigé. Les { $n } coups suivants sont conservés.
    }
recording-undoCorrection = Annuler la correction
recording-stopped = La partie s'arrête ici : { $cause }.
recording-waiting =
    { $n ->
        [one] Un coup attend que vous jouiez le bon.
       *[other] { $n } coups attendent que vous jouiez le bon.
    }
recording-leaveOut = Retirer ce coup
recording-players = Joueurs et objectifs
recording-nameOf = Nom de { $who }
recording-nameGoals = Indiquer les objectifs
recording-goalsOf = Quels sont les deux objectifs de { $who } ?
recording-me = C'était moi
recording-meLine = Une fois terminée, la partie compte dans vos progrès et vous fournit des exercices.
recording-meQuestion = Avez-vous joué cette partie ?
recording-meAnswer = Choisir ma place

analysisPages-coach = Conseiller
analysisPages-review = Bilan
analysisPages-board = Plateau
analysisPages-lines = Lignes
analysisPages-log = Journal

botSpans-turn = Un tour
botSpans-round = La manche
botSpans-game = Jusqu'à la fin

## The editor

editor-title = Copier ma table
editor-pitch = Indiquez les cartes posées sur votre table, au début ou en cours de partie. Puis analysez ce plateau, ou jouez-y.
editor-editPosition = Modifier cette position
editor-about = { $field } : { $text }
editor-undo = Annuler
editor-when = Moment de la partie
editor-start = Mise en place
editor-later = Partie en cours
editor-draft = Personnages encore à choisir
editor-fourGoals = Quatre objectifs, on en garde deux
editor-order = Place { $n }
editor-turnOf = Manche { $n }, à { $who } de jouer
editor-empty = vide
editor-unknown = Inconnu
editor-taken = Déjà prise
editor-choices = Choix
editor-gives = Donne
editor-takes = Coûte
editor-givesItem = Donne { $what }
editor-takesItem = Coûte { $what }
editor-search = Chercher une carte par son texte ou son identifiant
editor-searchHint = Chercher…
editor-noMatch = Aucune carte ne correspond.
editor-liesAt = Déjà en place : { $field }.
editor-movedFrom = Déplacé depuis « { $field } ».
editor-clear = Vider
editor-skip = Passer
editor-putDie = Son dé
editor-gaps =
    { $n ->
        [one] { $n } emplacement à remplir
       *[other] { $n } emplacements à remplir
    }
editor-gapsLine = Choisissez, image après image, ce qui est sur votre table. Ce qui est face cachée reste inconnu.
editor-fill = Les remplir
editor-laid = Toutes les cartes sont posées
editor-laidLine = Vous pouvez ajouter vos objectifs dès maintenant, ou les laisser inconnus.
editor-laterLine = Choisissez la réserve d'un joueur, un lieu ou une case pour dire ce qui s'y trouve. Puis analysez ou jouez.
editor-myGoals = Mes objectifs
editor-afresh = Vider la table
editor-cleared = La table est vide. « Annuler » la rétablit.
editor-next = Suivant
editor-done = Terminé
editor-round = Manche
editor-toMove = Au tour de
editor-startPlayer = A commencé cette manche
editor-nextStartPlayer = Commence la suivante
editor-blackDice = Dés noirs en réserve
editor-specialUnseen = Contrats inconnus de la pile spéciale
editor-automatic = À déduire
editor-stock = Réserve, points, contrats remplis
editor-points = Points de victoire
editor-completed = Contrats remplis
editor-addDie = Ajouter un dé
editor-add = Ajouter : { $die }
editor-remove = Retirer : { $dice } ({ $who })
editor-inHand = En main (choisir un dé le retire)
editor-lying = Posés ici (choisir un dé le retire)
editor-noDice = Aucun dé en main
editor-figure = Voyageur
editor-figureNumber = Voyageur { $n }
editor-post = Comptoir
editor-posts = Comptoirs
editor-beijingOrder = Ajoutez les comptoirs dans leur ordre d'arrivée : le premier prend la meilleure case.
editor-diceOn = { $space }, dés
editor-whose = À qui
editor-spaceLine =
    { $n ->
        [one] { $n } dé par action, dans l'ordre de pose
       *[other] { $n } dés par action, dans l'ordre de pose
    }
editor-under = Contrats connus sous la pile spéciale
editor-notChosen = encore vide. À remplir, ou à tirer au hasard
editor-moreFaults =
    { $n ->
        [one] Et { $n } autre.
       *[other] Et { $n } autres.
    }
editor-shuffle = Le reste au hasard
editor-analyse = Analyser
editor-play = Jouer
editor-playTitle = Jouer sur ce plateau
editor-playLine = Les piles face cachée et les objectifs inconnus seront tirés au hasard.
editor-feeQuestion = À votre table, qui reçoit les frais ?
editor-feeLine = On paie des frais pour utiliser une case déjà occupée. Ce navigateur retiendra votre réponse.

fields-card = { $place }, carte cité
fields-cards = { $place }, carte cité { $n }
fields-tiles = { $place }, tuile bonus
fields-incomes = { $place }, revenus
fields-row = Contrat { $n } de la rangée
fields-under = Sous la pile spéciale, { $n }
fields-characters = { $who }, personnage
fields-draft = Personnage proposé { $n }
fields-starting = { $who }, contrat de départ
fields-held = { $who }, contrat { $n }
fields-completed = { $who }, contrat rempli { $n }
fields-goals = { $who }, objectif { $n }
fields-turn = La manche et le tour
fields-seat = { $who }, réserve et pions
fields-place = { $place }, voyageurs et comptoirs

## Puzzles

puzzles-title = Exercices
puzzles-one = Exercice
puzzles-homeLine = Trouvez le meilleur tour
puzzles-ownLine = Apprenez de vos erreurs
puzzles-fromGames = Tirés de vos parties
puzzles-fromBots = Tirés des parties des robots
puzzles-noMistakes = Finissez une partie, et chaque erreur nette reviendra ici sous forme d'exercice.
puzzles-mistakesLine = Trouvez mieux que le tour que vous avez joué, avec ce que vous pouviez voir alors.
puzzles-allLine = Le tour qui vient d'abord à l'esprit est une erreur. La difficulté augmente à mesure que vous réussissez.
puzzles-solved =
    { $n ->
        [one] { $n } résolu sur { $total }
       *[other] { $n } résolus sur { $total }
    }
puzzles-due = { $n } à revoir
puzzles-nextReturns = Le prochain exercice reviendra { $when }.
puzzles-start = Commencer
puzzles-goOn = Continuer
puzzles-byTheme = Par thème
puzzles-method = Tout tour à peu près aussi bon que le meilleur est accepté. Un exercice manqué revient le lendemain, puis après 3, 7 et 21 jours.
puzzles-noneLeft = Il ne reste aucun exercice de ce genre pour le moment.
puzzles-findBest = Trouvez le meilleur tour.
puzzles-findBetter = Trouvez un meilleur tour.
puzzles-chooseBetter = Trouvez un meilleur choix.
puzzles-youPlayed = Dans la partie :
puzzles-justEnded = vous n'avez rien fait de plus.
puzzles-until = Jouez votre tour jusqu'au bout, ou jusqu'à un lancer ou une pioche.
puzzles-isBack = Vous aviez manqué cet exercice.
puzzles-difficulty = Difficulté : { $n } sur 5
puzzles-soFar = Votre tour :
puzzles-skip = Passer
puzzles-reveal = Voir la solution
puzzles-judging = Le conseiller évalue votre tour…
puzzles-unjudged = Votre tour n'a pas encore été jugé.
puzzles-sendAgain = Renvoyer
puzzles-best = Le conseiller ne trouve pas mieux.
puzzles-asGood = Votre tour vaut à peu près le meilleur.
puzzles-nearEnough =
    { $n ->
        [one] Votre tour ne coûte qu'environ { $n } point : il est accepté.
       *[other] Votre tour ne coûte qu'environ { $n } points : il est accepté.
    }
puzzles-wasSolved = Vous avez déjà résolu cet exercice.
puzzles-tempting = Tentant
puzzles-loses =
    { $n ->
        [one] Ce tour vous coûte environ { $n } point.
       *[other] Ce tour vous coûte environ { $n } points.
    }
puzzles-sameAction =
    { $n ->
        [one] C'est la bonne action, mais jouée ainsi, elle vous coûte environ { $n } point.
       *[other] C'est la bonne action, mais jouée ainsi, elle vous coûte environ { $n } points.
    }
puzzles-early = Faites votre action principale avant de lancer un dé ou de piocher.
puzzles-answer = La solution
puzzles-returns = Cet exercice reviendra { $when }.
puzzles-retry = Réessayer
puzzles-next = Exercice suivant
puzzles-yours = Le vôtre
puzzles-inGame = Dans la partie
puzzles-all = Tous les exercices

puzzleVerdicts-right = Bravo !
puzzleVerdicts-close = Presque.
puzzleVerdicts-wrong = Raté.
puzzleVerdicts-early = Pas encore.

shelves-mistakes = Mes erreurs
shelves-all = Le recueil
shelves-travel = Voyages
shelves-cards = Cartes cité
shelves-tolls = Péages
shelves-timing = Le bon moment
shelves-blocking = Blocage
shelves-contracts = Contrats
shelves-dice = Dés
shelves-last_round = La dernière manche

themes-travel = Quand partir et où s'arrêter
themes-cards = Ce que vos comptoirs peuvent vous rapporter
themes-tolls = Ce que coûte la route, et comment la payer
themes-timing = Ce qui ne peut pas attendre le prochain tour
themes-blocking = Ce dont un rival a plus besoin que vous
themes-contracts = Lesquels prendre et quand les remplir
themes-dice = Tirer le meilleur parti de ses dés
themes-last_round = Il n'y a plus que les points qui comptent

## Lessons

lessons-title = Leçons
lessons-one = Leçon
lessons-all = Toutes les leçons
lessons-intro = Vous connaissez les règles. Chaque leçon présente une idée qui fait gagner, puis vous donne un tour à jouer pour l'appliquer.
lessons-allDone = Vous avez suivi toutes les leçons. Les exercices font appel aux mêmes idées, sans vous dire lesquelles.
lessons-afterGuide = Ensuite, les leçons vous apprendront à bien jouer.
lessons-count = { $n } sur { $total }
lessons-done = Terminée :
lessons-tryIt = Essayer sur le plateau
lessons-again = Rejouer
lessons-next = Leçon suivante
lessons-toPuzzles = Passer aux exercices
lessons-method = Les chiffres viennent de { $games } parties à deux entre robots, et non de parties entre humains. Pour évaluer une habitude, chaque partie a été rejouée en l'imposant à l'un des robots. Son coût est le terrain que ce robot perd sur son rival, à { $margin } points près. Le robot n'adapte pas ses plans à cette habitude : un humain y perdrait peut-être moins.

lessonTitles-contracts = Contrats et voyages
lessonTitles-incomes = Les revenus d'abord
lessonTitles-fees = Payer les frais
lessonTitles-low_dice = Les petits dés
lessonTitles-black_dice = Les dés noirs
lessonTitles-cards = Les cartes cité
lessonTitles-blocking = Le blocage
lessonTitles-beijing = Pékin
lessonTitles-most_contracts = La majorité des contrats
lessonTitles-goals = Choisir ses objectifs
lessonTitles-characters = Le plan de votre personnage

lessonLines-contracts = Les uns financent les autres
lessonLines-incomes = Une ville rapporte à chaque manche
lessonLines-fees = Une case occupée reste ouverte
lessonLines-low_dice = Là où un 1 vaut un 6
lessonLines-black_dice = Trois chameaux, un dé de plus
lessonLines-cards = Une bonne carte peut battre un contrat
lessonLines-blocking = Prenez ce dont votre rival a besoin
lessonLines-beijing = On y marque deux fois
lessonLines-most_contracts = Sept points qu'on oublie facilement
lessonLines-goals = La route avant les points
lessonLines-characters = Faites ce que votre pouvoir facilite

# The figures in ideas, tasks and morals are those of the positions in lessons/course.py.
lessonIdeas-contracts = Contrats et voyages se disputent vos dés, mais rien ne vous oblige à choisir. Certains contrats rapportent de quoi payer le voyage, d'autres offrent une étape gratuite. Regardez donc la récompense d'un contrat autant que ses points.
lessonIdeas-incomes = Une cité ne donne son bonus qu'une fois, et sa carte coûte un dé à chaque usage. Une ville rapporte dès votre arrivée, puis au début de chaque manche, sans aucun dé. Plus tôt vous y êtes, plus elle rapporte.
lessonIdeas-fees = Les dés d'un rival ne ferment pas une case bleue : vous payez des frais, égaux au plus petit dé que vous placez. Les débutants y voient du gaspillage, et se rabattent sur une action moins bonne. Pourtant, en fin de partie, 10 pièces ne valent que 1 point.
lessonIdeas-low_dice = Au Bazar, plus le dé est fort, plus il rapporte. Le Khan, la case des pièces et la bourse donnent autant quel que soit le dé. Avant de placer un dé, prévoyez donc un emploi pour chacun des autres.
lessonIdeas-black_dice = Cinq dés par manche, c'est bien peu. Une fois par tour, vous pouvez acheter un dé noir pour 3 chameaux, sans que cela compte comme votre action. Il n'y en a que quelques-uns par manche : premier arrivé, premier servi.
lessonIdeas-cards = Un comptoir dans une cité vous permet d'utiliser sa carte, pour un dé. Beaucoup de cartes répètent leur échange autant de fois que la valeur du dé. Les marchandises réunies pour un contrat rapportent donc parfois davantage sur une carte.
lessonIdeas-blocking = Une carte cité n'accepte qu'un dé par manche, même si plusieurs joueurs ont un comptoir dans la cité. Marchandises et dés sont visibles de tous : vous voyez donc ce qu'un rival prépare. À deux, un point que perd votre rival vaut un point que vous gagnez.
lessonIdeas-beijing = Les comptoirs de Pékin valent 10, 7, 4 et 1 points, dans l'ordre d'arrivée. Ils font aussi compter les marchandises qui vous restent, à raison de 1 point pour 2. Sans comptoir à Pékin, elles ne valent rien.
lessonIdeas-most_contracts = En fin de partie, le joueur qui a rempli le plus de contrats marque 7 points. En cas d'égalité, chacun des ex æquo marque les 7 points. Un petit contrat compte autant qu'un gros.
lessonIdeas-goals = Dans la variante experte, vous gardez deux cartes objectif sur quatre. Une carte ne rapporte que si vous avez un comptoir dans ses deux lieux. Les cartes les plus riches désignent des lieux très éloignés, ou séparés par de lourds péages.
lessonIdeas-characters = Chaque personnage déroge à une règle, et cela vous dit sur quoi miser. Vous jouez ici Wilhelm, qui laisse un comptoir dans chaque ville ou cité qu'il traverse. Un voyage de quatre étapes coûte la même taxe qu'un voyage de trois.

lessonTasks-contracts = Vous êtes à Moscou, avec un seul dé et une seule pièce. Ouvrez tout de même un autre comptoir.
lessonTasks-incomes = C'est la première manche, et vous avez 12 pièces. Choisissez un voyage qui sera rentable.
lessonTasks-fees = Ce sont vos derniers dés, et votre rival occupe la rangée de la soie. Marquez le plus de points possible.
lessonTasks-low_dice = Il manque à votre contrat 2 chameaux, 3 poivres et 1 or. Placez un dé de sorte que l'autre suffise à le remplir.
lessonTasks-black_dice = Xi'an est à une étape, et vous y accompliriez vos deux objectifs. Mais il faut deux dés pour voyager.
lessonTasks-cards = C'est votre dernier dé, et votre contrat est prêt. Trouvez le meilleur emploi pour votre or.
lessonTasks-blocking = Il vous reste un dé chacun. Regardez les marchandises de votre rival avant de jouer.
lessonTasks-beijing = C'est votre dernier voyage. Lanzhou figure sur l'un de vos objectifs. Où allez-vous ?
lessonTasks-most_contracts = C'est votre dernier dé. Vous avez rempli 4 contrats, et votre rival 5.
lessonTasks-goals = Repérez sur le plateau les lieux de chaque carte. Gardez les deux cartes qu'une même route peut desservir.
lessonTasks-characters = C'est la première manche. Faites le voyage dont seul Wilhelm profite pleinement.

lessonMorals-contracts = Deux poivres suffisent à remplir votre contrat. Il ne vaut que 1 point, mais son étape gratuite vous mène à Anxi sans dé ni taxe de voyage : vous ne payez que le péage. Choisissez des contrats dont la récompense vous fait avancer.
lessonMorals-incomes = Le voyage jusqu'à Anxi vous coûte toutes vos pièces, contre 3 seulement pour Alexandrie. Mais Anxi rapporte 5 pièces tout de suite, puis à chacune des quatre manches restantes, soit 25 en tout. Essayez d'atteindre une ville dans les deux premières manches.
lessonMorals-fees = Les frais ne sont que de 2 pièces, car c'est votre plus petit dé qui les fixe. Les deux soies remplissent un contrat de 9 points, alors que la carte de Karakorum, gratuite, en donne 3. Comparez toujours les frais à ce que l'action rapporte.
lessonMorals-low_dice = Le 1 obtient du Khan 2 chameaux et un or, et le 6 achète le poivre, dans l'ordre que vous voulez. Si vous inversez les dés, le Khan ne donne rien de plus, et le 1 n'achète qu'un poivre. Gardez vos gros dés pour les cases où leur valeur compte.
lessonMorals-black_dice = Quelle que soit sa valeur, le dé noir forme avec votre 4 la paire qui vous mène à Xi'an. En plaçant d'abord le 4, vous n'auriez plus eu de paire. Quand ni péage ni contrat ne réclame vos chameaux, pensez au dé noir.
lessonMorals-cards = Le contrat donne 7 points pour vos 4 or. La carte de Moscou donne 4 points contre un chameau et un or, et votre 4 permet quatre échanges : 16 points. Lisez les cartes cité avant de choisir votre route.
lessonMorals-blocking = Votre contrat rapporterait plus que votre unique échange à Moscou. Mais votre rival a 5 chameaux, 5 or et un 5, de quoi marquer 20 points sur cette carte. Votre 1 la lui ferme. Avant chaque tour, demandez-vous ce que votre rival ferait à votre place.
lessonMorals-beijing = La deuxième place à Pékin vaut 7 points, et vos 10 marchandises en ajoutent alors 5. Lanzhou n'en ajouterait que 2, car sa carte objectif exige aussi Aden. Prévoyez une route qui passe par Pékin, et comptez ce que vaut vraiment un drapeau.
lessonMorals-most_contracts = La carte de Karakorum donne 5 points, et le contrat 3 seulement. Mais il vous met à égalité avec votre rival, ce qui en vaut 7 de plus. Dans les deux dernières manches, comptez les contrats de chacun.
lessonMorals-goals = Moscou, Karakorum et Xi'an sont sur la route du nord, qui passe aussi par Anxi et Pékin. Les deux autres cartes promettent 13 points au lieu de 8, mais leurs lieux sont dispersés, derrière de lourds péages. Choisissez d'abord une route, puis les cartes qui lui conviennent.
lessonMorals-characters = Un seul voyage ouvre trois comptoirs, à Moscou, Anxi et Karakorum. Tout autre personnage n'aurait que le dernier. Wilhelm économise donc pour de longs voyages, et chacun des autres a lui aussi son plan.

# Every amount here is well above 1.
lessonEvidence-contracts = Un robot qui ne prend jamais de contrat dans la rangée perd environ { $contracts } points par partie. Celui qui ne paie jamais de voyage en perd environ { $travel }.
lessonEvidence-incomes = Un robot qui n'ouvre aucun comptoir dans une ville avant la troisième manche perd environ { $points } points par partie.
lessonEvidence-fees = Chaque robot paie environ { $coins } pièces de frais par partie. Celui qui refuse d'en payer perd environ { $points } points.
lessonEvidence-low_dice = Parmi les dés que les robots placent chez le Khan et sur la case des pièces, { $khan } sont des 1 ou des 2. Au Bazar, cette part n'est que de { $bazaar }.
lessonEvidence-black_dice = Chaque robot achète environ { $dice } dés noirs par partie. Celui qui n'en achète jamais perd environ { $points } points.
lessonEvidence-cards = Un robot qui n'utilise jamais de carte cité perd environ { $points } points par partie.
lessonEvidence-blocking = Quand des robots finissent cette partie, le blocage vous fait gagner sur votre rival environ { $points } points de plus que le contrat.
lessonEvidence-beijing = Dans les parties des robots, { $share } des joueurs atteignent Pékin, et y gagnent environ { $points } points. Kubilai, qui y commence la partie, n'est pas compté.
lessonEvidence-most_contracts = Quand un robot remplit plus de contrats que l'autre, il gagne { $share } des parties.
lessonEvidence-goals = Dans { $share } de leurs parties, les robots délaissent la paire qui promet le plus de points. Ici, la garder leur coûterait environ { $points } points.
lessonEvidence-characters = Sous chaque plan, voyez comment les robots jouent ce personnage, par rapport à la moyenne des autres.

characterPlans-raschid = Il choisit ses dés : achetez donc au bout des rangées, même quand un gros dé coûte cher en frais.
characterPlans-matteo = Il a un sixième dé et un contrat gratuit à chaque manche. Gardez une place pour ce contrat, et visez la majorité.
characterPlans-berke = Il ne paie pas de frais : une case bleue occupée vaut donc une case libre. Allez là où vos dés rapportent le plus.
characterPlans-mercator = Les achats de ses rivaux remplissent son entrepôt. Comptez sur ces marchandises et ces chameaux en choisissant vos contrats.
characterPlans-kubilai = Il a Pékin d'emblée, et Xi'an est à une étape. Il voyage donc peu, et garde ses dés pour le reste.
characterPlans-polos = Leurs deux figurines peuvent suivre deux routes, ce qui met plus de villes à leur portée.
characterPlans-wilhelm = Amassez pièces et chameaux pour de longs voyages. Ses 8e, 9e et 11e comptoirs rapportent 25 points en tout.
characterPlans-carpini = D'une oasis, il passe à n'importe quelle autre. Visez les meilleurs lieux de tout le plateau, en évitant les péages qui les séparent.
characterEvidence-raschid = Au Bazar, { $own } de ses achats se font avec des 5 et des 6, contre { $others }.
characterEvidence-matteo = Il remplit environ { $own } contrats, contre { $others }.
characterEvidence-berke = Il se place environ { $own } fois par partie sur une case occupée, contre { $others }.
characterEvidence-mercator = Les achats d'un seul rival lui en rapportent environ { $own } par partie.
characterEvidence-kubilai = Il finit avec environ { $own } comptoirs, contre { $others }.
characterEvidence-polos = Ils atteignent environ { $own } villes, contre { $others }.
characterEvidence-wilhelm = Ses voyages comptent environ { $own } étapes, contre { $others }.
characterEvidence-carpini = Il paie environ { $own } chameaux de péage par partie, contre { $others }.

## My progress

progress-title = Mes progrès
progress-loading = On ouvre le registre…
progress-reviewing =
    { $n ->
        [one] Le conseiller examine { $n } partie…
       *[other] Le conseiller examine { $n } parties…
    }
progress-paused =
    { $n ->
        [one] { $n } partie attend le conseiller, qui a atteint la limite horaire de ce serveur.
       *[other] { $n } parties attendent le conseiller, qui a atteint la limite horaire de ce serveur.
    }
progress-empty = Finissez une partie, et le conseiller l'examinera. Cette page vous dira alors votre niveau, où partent vos points, et qui affronter ensuite.
progress-level = Votre niveau
progress-between = Entre { $lower } et { $upper }
progress-below = En route vers le niveau { $bot }
progress-rung = { $rung } sur 5
progress-likely = { $rung } sur 5, très probablement entre { $low } et { $high }. D'après vos { $n } dernières parties sans aide ; les plus récentes comptent plus.
progress-tooEarly = Trop tôt pour le dire
progress-needsUnaided =
    { $n ->
        [one] Jouez encore { $n } partie entière sans conseil, sans tuteur et sans reprendre de tour.
       *[other] Jouez encore { $n } parties entières sans conseil, sans tuteur et sans reprendre de tour.
    }
progress-noLadder = Pour estimer un niveau, il faut le moteur compilé, que ce serveur n'a pas.
progress-leak = Où partent vos points
progress-needsGames =
    { $n ->
        [one] Jouez encore { $n } partie entière.
       *[other] Jouez encore { $n } parties entières.
    }
progress-costliest =
    { $n ->
        [one] Vous perdez surtout sur { $what } : { $points } point par partie, soit { $share } de vos pertes.
       *[other] Vous perdez surtout sur { $what } : { $points } points par partie, soit { $share } de vos pertes.
    }
progress-costliestTwo =
    { $n ->
        [one] Vous perdez surtout sur { $what } : en tout { $points } point par partie, soit { $share } de vos pertes.
       *[other] Vous perdez surtout sur { $what } : en tout { $points } points par partie, soit { $share } de vos pertes.
    }
progress-nowhere = Nulle part
progress-practise = Travailler mes erreurs
progress-opponent = Votre prochain adversaire
progress-challenge = Affronter ce robot
progress-lossChart = Points perdus par tour
progress-levelChart = Niveau, sur l'échelle des robots
progress-unaided = Une partie
progress-marked = Avec aide, ou partielle
progress-mean = Moyenne récente
progress-estimate = Estimation
progress-band = Incertitude, à 95 %
progress-game = Partie { $n }
progress-byKind = Points perdus par partie, selon la décision
progress-byRound = Points perdus par tour, selon la manche
progress-recent = Sur vos { $n } dernières parties entières.
progress-byCharacter = Par personnage
progress-byPlayers = Par nombre de joueurs
progress-players = { $n } joueurs
progress-wins = Victoires
progress-outOf = { $wins } sur { $n }
progress-score = Score
progress-loss = Perte par tour
progress-few = En italique : moins de { $n } parties, trop peu pour en juger.
progress-games = Partie par partie
progress-against = { $result } contre { $rivals }
progress-person = une personne
progress-lossATurn = Points perdus par tour : { $loss }
progress-mistakes =
    { $n ->
        [one] { $n } exercice
       *[other] { $n } exercices
    }
progress-method = Les points perdus se mesurent par rapport au meilleur tour du conseiller, selon ce que vous pouviez voir. Votre niveau est celui du robot qui en perd autant. Les parties sur un écran partagé ne comptent pas.

lossKinds-draft = Personnage
lossKinds-goals = Objectifs
lossKinds-income = Revenus
lossKinds-travel = Voyages
lossKinds-contracts = Contrats
lossKinds-cards = Cartes cité
lossKinds-bazaar = Ressources
lossKinds-dice = Dés

lossTopics-draft = le choix du personnage
lossTopics-goals = le choix des objectifs
lossTopics-income = les revenus
lossTopics-travel = le moment et la destination des voyages
lossTopics-contracts = le choix et l'exécution des contrats
lossTopics-cards = l'usage des cartes cité
lossTopics-bazaar = la gestion des ressources
lossTopics-dice = l'achat de dés noirs et le choix des dés

helpMarks-hint = Conseils
helpMarks-tutor = Tuteur
helpMarks-study = Analysée en cours de jeu
helpMarks-take_back = Tours repris
helpMarks-partial = Partielle
helpMarks-provisional = Objectifs ou cartes inconnus

## Events

events-events = Vos tournois
events-organise = Organiser un tournoi
events-organiseLine = Une soirée de club ou un tournoi, jusqu'à { $members } membres et { $rounds } rondes. Vous partagez un seul lien, et rien ne vous oblige à jouer.
events-eventName = Nom du tournoi
events-create = Créer le tournoi
events-missing = Tournoi introuvable
events-missingLine = Le lien a-t-il été copié en entier ?
events-gathering = Pas encore commencé
events-closed = Le tournoi est clos.
events-invitation = Lien pour s'inscrire
events-projector = Pour un projecteur
events-export = Résultats (CSV)
events-back = Retour au tournoi
events-joinLine = Donnez votre nom pour participer.
events-joinToo = Pour jouer aussi, donnez votre nom.
events-yourName = Votre nom
events-join = M'inscrire
events-youSit = { $who }, vous êtes à la table { $n }.
events-toTable = Aller à ma table
events-youWait = { $who }, votre table s'affichera ici au début de la prochaine ronde.
events-youRest = { $who }, vous ne jouez pas la prochaine ronde.
events-sitOut = Passer la ronde
events-comeBack = Je veux jouer
events-round = Ronde { $n }
events-roundShort = R{ $n }
events-duplicateRound = Ronde { $n }, en duplicate
events-earlier = Rondes précédentes
events-sealed = Toutes les tables jouent la même donne. Scores, parties et analyses s'ouvriront quand toutes auront fini.
events-table = Table { $n }
events-settingUp = Mise en place
events-progress = Manche { $n }/5
events-over = Terminée
events-watch = Regarder
events-replay = Revoir
events-bot = { $bot } (robot)
events-away = hors ligne
events-toPlay = à son tour
events-members =
    { $n ->
        [one] { $n } membre
       *[other] { $n } membres
    }
events-resting = en pause
events-standings = Classement
events-rank = Rang
events-name = Nom
events-points = Points
events-vp = PV
events-byBot = robot
events-scoring = Une partie rapporte 6, 4, 2 et 0 points selon la place ; 6, 3 et 0 à trois ; 6 et 0 à deux. Les ex æquo partagent leurs points. Le total des points de victoire (PV) départage au classement. Une partie jouée plus qu'à moitié par un robot à votre place ne rapporte rien.
events-organiser = Organisation
events-tablesOf = Tables de { $n }
events-duplicate = En duplicate
events-duplicateLine = Même donne et mêmes dés de début de manche à chaque table, sans conseils
events-fill = Compléter par des robots
events-fillLine = Sinon, certaines tables ont une personne de plus ou de moins
events-present =
    { $n ->
        [one] { $n } membre à placer.
       *[other] { $n } membres à placer.
    }
events-noFit = À { $n }, on ne peut pas faire des tables de 3 ou 4. Choisissez des tables de 2, ou complétez par des robots.
events-start = Lancer la ronde { $n }
events-lastRound = Un tournoi a au plus { $n } rondes.
events-waitForTables = La ronde se termine quand toutes les tables ont fini.
events-pickMember = Quelqu'un manque, ou a perdu sa place ? Choisissez son nom.
events-isThere = Cette personne a sa table ouverte.
events-reissueLine = Si cette personne a perdu son appareil ou en a effacé les données, un nouveau lien lui rend son nom, ses résultats et ses places.
events-reissue = Créer un nouveau lien
events-substituteLine = Un membre sans table peut prendre la place pour de bon, avec son résultat.
events-noSubstitute = Pour donner la place à quelqu'un d'autre, demandez-lui d'abord de s'inscrire.
events-substitute = Donner la place à { $who }
events-toBotLine = Un robot peut jouer à sa place. La personne ne jouera pas les rondes suivantes, sauf si elle le demande.
events-toBot = Faire jouer le robot
events-leaveOut = Retirer des prochaines rondes
events-seatAgain = Inscrire aux prochaines rondes
events-remove = Retirer du tournoi
events-close = Clore le tournoi
events-closeVerb = Clore pour de bon
events-closeLine = Il n'y aura plus d'inscriptions ni de rondes. Le classement reste à ce lien.
events-closeRunning = Des robots finiront les parties en cours.
events-reissued = N'envoyez ce lien qu'à { $who }. Il ne s'ouvre qu'une fois, ce qui est alors signalé dans les tournois en cours.
events-relink = Retrouver votre place
events-relinkLine = L'organisation a créé ce lien pour un membre qui a perdu sa place. Si vous continuez, cet appareil devient le sien, son ancien appareil perd ses places, et cela est signalé dans les tournois en cours.
events-relinkVerb = Ce membre, c'est moi
events-relinkSpent = Ce lien a déjà servi, a été remplacé, ou n'a pas été copié en entier. Demandez-en un autre à l'organisation.
events-onlyLook = Seulement regarder
events-whichRound = La place de quelle ronde ?
events-paused = En pause
events-pausedLine = Tout le monde ici a confié sa place à un robot, et les robots attendent que quelqu'un revienne.
events-finish = Faire finir cette partie par les robots
events-sealedEnd = La partie est terminée. Les objectifs et le résultat s'afficheront quand toutes les tables auront fini.
events-fixture = { $name }, ronde { $n }
events-notices = Interventions de l'organisation
events-earlierNotices = Interventions précédentes
events-rounds =
    { $n ->
        [one] { $n } ronde
       *[other] { $n } rondes
    }
events-later = Rondes suivantes
events-youPlay =
    { $n ->
        [one] { $who }, vous avez { $n } partie à jouer.
       *[other] { $who }, vous avez { $n } parties à jouer, dans l'ordre que vous voulez.
    }
events-seating = Qui joue avec qui
events-atOnce = Lancer plusieurs rondes à la fois
events-atOnceLine = Pour une ligue sur plusieurs jours : une table lente ne retarde personne
events-howMany = Combien de rondes ?
events-startSeveral = Lancer les rondes { $first } à { $last }
events-finalTable = Table finale
events-finalDecides = La table finale décide des premières places.
events-finalPlayed = La finale a été jouée. Vous pouvez clore le tournoi.
events-takeBack = Annuler la ronde { $n }
events-takeBackSeveral = Annuler les rondes { $first } à { $last }
events-takeBackLine = Personne n'a encore joué. Les tables seront supprimées, et vous pourrez replacer les membres avec une nouvelle donne.
events-takeBackVerb = Supprimer les tables
events-correct = Corriger le résultat
events-correctTitle = Ronde { $round }, table { $table }
events-correctLine = Indiquez les points de victoire à retenir. Les places en découlent. Tout le monde verra la correction et son motif.
events-counts = Compte
events-reason = Motif
events-correctVerb = Enregistrer la correction
events-corrected = L'organisation a corrigé ce résultat : { $reason }
events-correctedMark = Un astérisque signale un résultat corrigé par l'organisation.

notices-relinked = Un nouveau lien pour { $who } a été ouvert sur un appareil, qui détient désormais ses places.
notices-substituted = À la ronde { $round }, { $other } a remplacé { $who } à la table { $table }.
notices-taken_back = Les tables de la ronde { $round } et des suivantes ont été annulées avant le premier coup.
notices-corrected = À la ronde { $round }, le résultat de la table { $table } a été corrigé : { $reason }

seatings-mixed = Nouveaux adversaires
seatings-standings = Selon le classement
seatings-final = Finale

seatingLines-mixed = On joue avec les membres qu'on a le moins rencontrés
seatingLines-standings = Les voisins au classement jouent ensemble
seatingLines-final = Dans cette dernière ronde, la table de tête décide des premières places

clubs-kind = Que voulez-vous organiser ?
clubs-anEvent = Un seul tournoi
clubs-aClub = Un club
clubs-aClubLine = Les membres s'inscrivent une seule fois. Le club garde ses tournois, le classement de la saison et une cote.
clubs-clubName = Nom du club
clubs-create = Créer le club
clubs-missing = Club introuvable
clubs-yours = Vos clubs et vos tournois
clubs-members =
    { $n ->
        [one] Un club de { $n } membre
       *[other] Un club de { $n } membres
    }
clubs-partOf = Retour au club : { $name }
clubs-invitationLine = Envoyez ce lien à vos membres. Ils s'inscrivent une seule fois, et ce lien reste la page du club.
clubs-joinLine = Donnez votre nom pour rejoindre le club. Vous ne le ferez qu'une fois.
clubs-youAreIn = { $who }, vous êtes membre. Vos parties s'afficheront ici.
clubs-youRest = { $who }, vous faites une pause et ne participez pas aux prochains tournois.
clubs-takeBreak = Faire une pause
clubs-events = Tournois
clubs-firstEvent = Quand des membres se seront inscrits, lancez une soirée ou une ligue.
clubs-noEvent = Cette saison n'a pas encore de tournoi.
clubs-newEvent = Nouveau tournoi
clubs-signUp = Sur inscription
clubs-signUpLine = Seuls les membres qui le demandent ont une place. Sinon, tout le monde joue.
clubs-season = Saison { $n }
clubs-standings = Classement de la saison { $n }
clubs-whichSeason = Quelle saison ?
clubs-games = Parties
clubs-rating = Cote
clubs-scoring = La saison additionne les points de ses tournois. La cote part de 1000, se poursuit d'une saison à l'autre, et monte surtout quand on bat plus fort que soi.
clubs-pickMember = Quelqu'un est parti, ou a perdu son appareil ? Choisissez son nom.
clubs-leaveOut = Ne plus inscrire aux tournois
clubs-enterAgain = Inscrire aux prochains tournois
clubs-remove = Retirer du club
clubs-newSeason = Commencer une nouvelle saison
clubs-newSeasonLine = Le classement repart de zéro, et les cotes sont conservées. Les tournois déjà créés restent dans leur saison, que vous pourrez toujours consulter.
clubs-startSeason = Commencer la saison { $n }

csv-name = nom
csv-rank = rang
csv-points = points
csv-vp = pv
csv-games = parties
csv-wins = victoires
csv-rating = cote
csv-corrected = corrigées

csvRound-table = ronde{ $n }_table
csvRound-seat = ronde{ $n }_siège
csvRound-place = ronde{ $n }_place
csvRound-vp = ronde{ $n }_pv
csvRound-points = ronde{ $n }_points

## Errors

refusals-offline = Le serveur ne répond pas. Vérifiez qu'il est lancé, et votre connexion.
refusals-bad_request = Le serveur n'a pas compris cette demande.
refusals-no_token = Vous n'avez pas de place à cette table.
refusals-bad_token = Ce lien n'ouvre aucune place à cette table. A-t-il été copié en entier, et est-ce le plus récent ?
refusals-not_your_turn = Ce n'est pas votre tour.
refusals-not_allowed = Ce n'est pas possible pour cette place en ce moment. La personne est peut-être revenue, ou absente depuis trop peu de temps.
refusals-game_running = Cette partie est en cours. Vous pourrez l'étudier une fois terminée.
refusals-round_running = Cette ronde du tournoi est en cours. Ses parties s'ouvriront quand toutes les tables auront fini.
refusals-event_closed = Le tournoi est clos.
refusals-event_full = Le tournoi est complet.
refusals-club_full = Le club ne peut plus accueillir de membres ni de tournois.
refusals-round_begun = Quelqu'un a déjà joué : la ronde ne peut plus être annulée.
refusals-name_taken = Un autre membre porte ce nom, ou un nom qui lui ressemble à s'y méprendre. Ajoutez une initiale. Si ce membre, c'est vous, demandez un nouveau lien à l'organisation.
refusals-already_member = Cet appareil a déjà joué ici sous un autre nom. Ouvrez le lien sur l'appareil du membre concerné.
refusals-no_cookie = Ce navigateur refuse les cookies : il oublierait qui vous êtes. Rien n'a été fait. Autorisez les cookies pour ce site, rechargez la page et réessayez.
refusals-too_few_members = Ces membres ne peuvent pas former des tables de cette taille. Choisissez-en une autre, ou complétez par des robots.
refusals-hints_off = Cette table joue sans conseils.
refusals-wrong_origin = Le serveur ne répond pas à cette adresse. Utilisez celle qu'il a affichée.
refusals-not_found = Cette partie est introuvable. Elle a peut-être été supprimée.
refusals-stale = La partie a avancé entre-temps. Voici où elle en est.
refusals-not_started = La partie commence quand toutes les places sont prises.
refusals-table_full = Cette place est déjà prise.
refusals-cannot_undo = On ne revient pas sur un lancer ou une pioche.
refusals-too_large = Ce fichier est trop volumineux : une partie occupe moins de 1 Mo.
refusals-illegal_move = Ce coup n'est pas possible maintenant.
refusals-bad_record = Cette partie est illisible.
refusals-too_many_requests = Trop de demandes à la fois.
refusals-too_many_tables = Trop de nouvelles tables en peu de temps.
refusals-too_many_connections = Trop de connexions ouvertes. Fermez quelques onglets.
refusals-too_much_thinking = Les robots et le conseiller ont trop à faire.
refusals-too_much_stored = Vous avez beaucoup enregistré sur ce serveur aujourd'hui. Les parties en cours continuent.
refusals-too_many_messages = Vous avez écrit tous les messages qu'une partie peut contenir.
refusals-damaged_table = La sauvegarde de cette partie est abîmée. Les autres parties sont intactes.
refusals-server_error = Le serveur a rencontré une erreur. Réessayez.
refusals-coach_failed = Le conseiller n'a pas pu répondre. Réessayez.
refusals-storage_failed = Le serveur n'a pas pu enregistrer : disque plein ou base de données inaccessible. Rien n'a changé.

recordFaults-empty = le fichier est vide
recordFaults-too_large = le fichier dépasse 1 Mo
recordFaults-not_text = le fichier n'est pas un texte, ou il est abîmé
recordFaults-not_a_record = le fichier doit être un texte qui commence par « marco-polo 1 »
recordFaults-newer_format = son format, { $text }, est plus récent que ceux que lit ce programme ({ $most }) : mettez-le à jour
recordFaults-unknown_line = « { $text } » n'est ni une ligne d'en-tête, ni un numéro de joueur suivi d'un coup
recordFaults-needs_format_2 = pour une ligne « { $key } », la partie doit commencer par « marco-polo 2 »
recordFaults-missing_line = il manque la ligne « { $key } » dans l'en-tête
recordFaults-repeated_line = l'en-tête a déjà une ligne « { $key } »
recordFaults-characters_and_draft = l'en-tête a déjà une ligne « characters » ou « draft »
recordFaults-late_header = une ligne « { $key } » ne peut pas suivre un coup
recordFaults-no_number = « { $key } » doit être suivi d'un nombre de { $least } à { $most }
recordFaults-not_a_pair = il faut écrire { $kind }=ID, et non « { $text } »
recordFaults-not_amounts = il faut des quantités et des ressources, comme « 20 coin 5 camel »
recordFaults-player_count = il faut 2, 3 ou 4 joueurs, et non « { $text } »
recordFaults-unknown_fee = les frais vont à « opponent » ou à « bank », et non à « { $text } »
recordFaults-unknown_name = « { $text } » ne désigne pas de { $kind } : il y a { $choices }
recordFaults-unknown_id = « { $text } » ne désigne pas de { $kind } : il y en a de { $first } à { $last }
recordFaults-repeated_name = { $name } figure deux fois
recordFaults-not_chosen = ce qui est face visible doit être nommé ({ $kind })
recordFaults-left_out = rien n'est indiqué pour { $places }
recordFaults-wrong_count = il faut { $expected } { $kind }, et il y en a { $found }
recordFaults-too_many = il faut au plus { $expected } { $kind }, et il y en a { $found }
recordFaults-cards_in_city = il faut { $expected } { $kind } à { $place }, et il y en a { $found }
recordFaults-goal_count = il faut 2 ou 4 objectifs, et il y en a { $found }
recordFaults-goals_unlike = il faut { $expected } objectifs comme pour les autres joueurs, et il y en a { $found }
recordFaults-goals_half_known = nommez tous les objectifs d'un joueur, ou aucun
recordFaults-bad_amount = une quantité va de { $least } à { $most }, et ne peut pas être « { $text } »
recordFaults-long_name = un nom a au plus { $most } caractères, et celui-ci en a { $found }
recordFaults-only_at_the_start = une partie prise en cours n'a pas de « { $key } »
recordFaults-pile_is_gone = à la manche { $round }, la pile { $pile } est déjà retournée : ce qui en reste forme la rangée
recordFaults-too_few_contracts = il faut { $needed } contrats pour les piles face cachée, mais il n'en reste que { $left }
recordFaults-no_dice = ce ne peut pas être au joueur { $seat }, qui n'a plus de dés
recordFaults-white_die = seul Matteo a un dé blanc
recordFaults-own_colour = le joueur { $seat } a déjà un dé de sa couleur sur cette case
recordFaults-khan_order = chez le Khan, chaque dé doit valoir au moins le précédent
recordFaults-card_not_laid = la carte { $name } n'est dans aucune cité
recordFaults-card_used = la carte { $name } ne reçoit qu'un dé par manche
recordFaults-beijing_order = l'ordre à Pékin doit nommer chaque joueur qui y a un comptoir, et nul autre
recordFaults-tile_not_taken = il y a un comptoir à { $place } : sa tuile bonus a donc été prise
recordFaults-no_seat = il n'y a pas de joueur « { $text } » : ils vont de 1 à { $most }
recordFaults-no_move = le numéro du joueur doit être suivi d'un coup
recordFaults-illegal_move = le joueur { $turn } ne peut pas jouer « { $text } » ici
recordFaults-illegal_roll = « { $text } » est impossible : c'est au joueur { $turn }, et seul un lancer est possible, comme « { $example } »
recordFaults-out_of_turn = le joueur { $seat } ne peut pas jouer « { $text } », car c'est au joueur { $turn } de jouer
recordFaults-out_of_turn_roll = le joueur { $seat } ne peut pas jouer « { $text } » : c'est au joueur { $turn }, et seul un lancer est possible, comme « { $example } »
recordFaults-game_over = « { $text } » est impossible : la partie est finie
recordFaults-unnamed_card = un contrat de « { $key } » a déjà été retourné : l'en-tête doit le nommer
recordFaults-misplaced_line = une ligne « { $key } » ne peut pas se trouver ici
recordFaults-open_bracket = cette parenthèse n'est jamais refermée
recordFaults-long_text = le texte de « { $key } » ne peut pas dépasser { $most } caractères
recordFaults-not_drawn = ce coup ne peut pas révéler « { $text } »

misfits-over = « { $move } » vient après la fin de la partie
misfits-no_move = « { $move } » n'est pas un coup de ce jeu
misfits-roll_first = « { $move } » ne peut pas encore être joué, car { $mover } doit d'abord lancer les dés
misfits-other_roll = « { $move } » ne correspond pas aux dés que { $mover } doit lancer ({ $count } en tout)
misfits-not_asked = « { $move } » répond à une question que le jeu ne pose pas ici
misfits-answer_first = « { $move } » ne peut pas encore être joué, car { $mover } doit d'abord faire un choix
misfits-other_turn = { $who } ne peut pas jouer « { $move } », car c'est à { $mover } de jouer
misfits-no_such_dice = il manque un dé à { $who } pour « { $move } » (en main : { $dice })
misfits-not_held = { $who } ne peut pas jouer « { $move } » sans avoir ce contrat
misfits-not_in_row = { $who } ne peut pas jouer « { $move } », car ce contrat n'est pas dans la rangée
misfits-refused = { $who } ne peut pas jouer « { $move } » ({ $reason })
misfits-not_offered = « { $move } » ne fait pas partie des choix que { $who } a ici

faultKinds-character =
    { $n ->
        [one] personnage
       *[other] personnages
    }
faultKinds-income =
    { $n ->
        [one] tuile revenus
       *[other] tuiles revenus
    }
faultKinds-tile =
    { $n ->
        [one] tuile bonus
       *[other] tuiles bonus
    }
faultKinds-card =
    { $n ->
        [one] carte
       *[other] cartes
    }
faultKinds-contract =
    { $n ->
        [one] contrat
       *[other] contrats
    }
faultKinds-starting =
    { $n ->
        [one] contrat de départ
       *[other] contrats de départ
    }
faultKinds-goal =
    { $n ->
        [one] carte objectif
       *[other] cartes objectif
    }
faultKinds-pile =
    { $n ->
        [one] pile
       *[other] piles
    }
faultKinds-seat =
    { $n ->
        [one] joueur
       *[other] joueurs
    }
faultKinds-town =
    { $n ->
        [one] ville
       *[other] villes
    }
faultKinds-city =
    { $n ->
        [one] cité
       *[other] cités
    }
faultKinds-place =
    { $n ->
        [one] lieu
       *[other] lieux
    }
faultKinds-post_place =
    { $n ->
        [one] lieu à comptoir
       *[other] lieux à comptoir
    }
faultKinds-item =
    { $n ->
        [one] ressource
       *[other] ressources
    }
faultKinds-space =
    { $n ->
        [one] case
       *[other] cases
    }
faultKinds-figure =
    { $n ->
        [one] voyageur
       *[other] voyageurs
    }
faultKinds-post =
    { $n ->
        [one] comptoir
       *[other] comptoirs
    }
faultKinds-die =
    { $n ->
        [one] dé
       *[other] dés
    }
faultKinds-own_die =
    { $n ->
        [one] dé de sa couleur
       *[other] dés de sa couleur
    }
faultKinds-white_die =
    { $n ->
        [one] dé blanc
       *[other] dés blancs
    }
faultKinds-black_die =
    { $n ->
        [one] dé noir
       *[other] dés noirs
    }

troubles-page = Cette page a rencontré un problème. Votre partie est enregistrée : rechargez la page pour continuer.
troubles-retry =
    { $n ->
        [one] Réessayez dans { $n } seconde.
       *[other] Réessayez dans { $n } secondes.
    }
troubles-atLine = Cette partie est illisible. Ligne { $line } : { $cause }.
troubles-inRecord = Cette partie est illisible : { $cause }.
