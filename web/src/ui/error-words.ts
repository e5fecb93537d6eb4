import { catalogue } from "../i18n/catalogue";

export const refusals = catalogue({
  offline: {
    en: "The server does not answer. Check that it is running, and your connection.",
    fr: "Le serveur ne répond pas. Vérifiez qu'il est lancé, et votre connexion.",
  },
  bad_request: {
    en: "The server did not understand this request.",
    fr: "Le serveur n'a pas compris cette demande.",
  },
  no_token: { en: "You have no seat at this table.", fr: "Vous n'avez pas de place à cette table." },
  bad_token: {
    en: "This link does not open a seat at this table. Was it copied whole, and is it the latest?",
    fr: "Ce lien n'ouvre aucune place à cette table. A-t-il été copié en entier, et est-ce le plus récent ?",
  },
  not_your_turn: { en: "It is not your turn.", fr: "Ce n'est pas votre tour." },
  not_allowed: {
    en: "That cannot be done for this seat now. Its player may be back, or not have been gone long enough.",
    fr: "Ce n'est pas possible pour cette place en ce moment. La personne est peut-être revenue, ou absente depuis trop peu de temps.",
  },
  game_running: {
    en: "This game is still being played. It can be studied once it is over.",
    fr: "Cette partie est en cours. Vous pourrez l'étudier une fois terminée.",
  },
  round_running: {
    en: "This round of the event is still being played. Its games open once every table has finished.",
    fr: "Cette ronde du tournoi est en cours. Ses parties s'ouvriront quand toutes les tables auront fini.",
  },
  event_closed: { en: "The event is closed.", fr: "Le tournoi est clos." },
  event_full: { en: "The event is full.", fr: "Le tournoi est complet." },
  name_taken: {
    en: "Another member has that name. Add an initial, or ask the organiser for your seat.",
    fr: "Un autre membre porte ce nom. Ajoutez une initiale, ou demandez votre place à l'organisation.",
  },
  too_few_members: {
    en: "These members cannot sit at tables of 3 or 4. Let bots fill in.",
    fr: "Ces membres ne peuvent pas former des tables de 3 ou 4. Complétez par des robots.",
  },
  hints_off: { en: "This table plays without hints.", fr: "Cette table joue sans conseils." },
  wrong_origin: {
    en: "The server does not answer to this address. Use the one that it printed.",
    fr: "Le serveur ne répond pas à cette adresse. Utilisez celle qu'il a affichée.",
  },
  not_found: {
    en: "There is no such game here. It may have been deleted.",
    fr: "Cette partie est introuvable. Elle a peut-être été supprimée.",
  },
  stale: {
    en: "The game has moved on meanwhile. Here is where it stands.",
    fr: "La partie a avancé entre-temps. Voici où elle en est.",
  },
  not_started: {
    en: "The game starts once every seat is taken.",
    fr: "La partie commence quand toutes les places sont prises.",
  },
  table_full: { en: "That seat has already been taken.", fr: "Cette place est déjà prise." },
  cannot_undo: {
    en: "A roll or a draw cannot be undone.",
    fr: "On ne revient pas sur un lancer ou une pioche.",
  },
  too_large: {
    en: "That is too large: a record is under 1 MB.",
    fr: "C'est trop gros : une partie fait moins de 1 Mo.",
  },
  illegal_move: { en: "That move is not possible now.", fr: "Ce coup n'est pas possible maintenant." },
  bad_record: { en: "This record cannot be read.", fr: "Cette partie est illisible." },
  too_many_requests: { en: "Too many requests at once.", fr: "Trop de demandes à la fois." },
  too_many_tables: {
    en: "Too many new tables in a short time.",
    fr: "Trop de nouvelles tables en peu de temps.",
  },
  too_many_connections: {
    en: "Too many open connections. Close some tabs.",
    fr: "Trop de connexions ouvertes. Fermez quelques onglets.",
  },
  too_much_thinking: {
    en: "The bots and the coach have too much to do.",
    fr: "Les robots et le conseiller ont trop à faire.",
  },
  damaged_table: {
    en: "This game's stored copy is damaged. Other games are not affected.",
    fr: "La sauvegarde de cette partie est abîmée. Les autres parties sont intactes.",
  },
  server_error: {
    en: "The server ran into a fault. Please try again.",
    fr: "Le serveur a rencontré une erreur. Réessayez.",
  },
  coach_failed: {
    en: "The coach could not answer. Please try again.",
    fr: "Le conseiller n'a pas pu répondre. Réessayez.",
  },
  storage_failed: {
    en: "The server could not save: its disk is full or its database is gone. Nothing was changed.",
    fr: "Le serveur n'a pas pu enregistrer : disque plein ou base de données perdue. Rien n'a changé.",
  },
});

/** One for each of `CAUSES` in record/faults.py, filled with its facts. */
export const recordFaults = catalogue({
  empty: { en: "the file is empty", fr: "le fichier est vide" },
  too_large: { en: "the file is over 1 MB", fr: "le fichier dépasse 1 Mo" },
  not_text: {
    en: "the file is not text, or is damaged",
    fr: "le fichier n'est pas un texte, ou il est abîmé",
  },
  not_a_record: {
    en: "the file must be text that starts with “marco-polo 1”",
    fr: "le fichier doit être un texte qui commence par « marco-polo 1 »",
  },
  newer_format: {
    en: "its format, {text}, is newer than this program reads ({most}): update the program",
    fr: "son format, {text}, est plus récent que ceux que lit ce programme ({most}) : mettez-le à jour",
  },
  unknown_line: {
    en: "expected a header line, or a seat and a move, found “{text}”",
    fr: "« {text} » n'est ni une ligne d'en-tête, ni un numéro de joueur suivi d'un coup",
  },
  needs_format_2: {
    en: "a “{key}” line needs a record that starts with “marco-polo 2”",
    fr: "pour une ligne « {key} », la partie doit commencer par « marco-polo 2 »",
  },
  missing_line: { en: "the header has no “{key}” line", fr: "il manque la ligne « {key} » dans l'en-tête" },
  repeated_line: { en: "the header already has a “{key}” line", fr: "l'en-tête a déjà une ligne « {key} »" },
  characters_and_draft: {
    en: "the header already has a “characters” or “draft” line",
    fr: "l'en-tête a déjà une ligne « characters » ou « draft »",
  },
  late_header: {
    en: "a “{key}” line cannot come after a move",
    fr: "une ligne « {key} » ne peut pas suivre un coup",
  },
  no_number: {
    en: "“{key}” must be followed by a number from {least} to {most}",
    fr: "« {key} » doit être suivi d'un nombre de {least} à {most}",
  },
  not_a_pair: { en: "expected {kind}=ID, found “{text}”", fr: "il faut écrire {kind}=ID, et non « {text} »" },
  not_amounts: {
    en: "expected amounts and items, such as “20 coin 5 camel”",
    fr: "il faut des quantités et des ressources, comme « 20 coin 5 camel »",
  },
  player_count: {
    en: "players must be 2, 3 or 4, not “{text}”",
    fr: "il faut 2, 3 ou 4 joueurs, et non « {text} »",
  },
  unknown_fee: {
    en: "fee must be “opponent” or “bank”, not “{text}”",
    fr: "les frais vont à « opponent » ou à « bank », et non à « {text} »",
  },
  unknown_name: {
    en: "unknown {kind} “{text}”: there are {choices}",
    fr: "« {text} » ne désigne pas de {kind} : il y a {choices}",
  },
  unknown_id: {
    en: "unknown {kind} “{text}”: there are {first} to {last}",
    fr: "« {text} » ne désigne pas de {kind} : il y en a de {first} à {last}",
  },
  repeated_name: { en: "{name} appears twice", fr: "{name} figure deux fois" },
  not_chosen: {
    en: "this {kind} is face up, so it must be named",
    fr: "ce qui est face visible doit être nommé ({kind})",
  },
  left_out: { en: "nothing is given for {places}", fr: "rien n'est indiqué pour {places}" },
  wrong_count: {
    en: "expected {expected} {kind}, found {found}",
    fr: "il faut {expected} {kind}, et il y en a {found}",
  },
  too_many: {
    en: "expected at most {expected} {kind}, found {found}",
    fr: "il faut au plus {expected} {kind}, et il y en a {found}",
  },
  cards_in_city: {
    en: "expected {expected} {kind} in {place}, found {found}",
    fr: "il faut {expected} {kind} à {place}, et il y en a {found}",
  },
  goal_count: {
    en: "expected 2 or 4 goals, found {found}",
    fr: "il faut 2 ou 4 objectifs, et il y en a {found}",
  },
  goals_unlike: {
    en: "expected {expected} goals like the other seats, found {found}",
    fr: "il faut {expected} objectifs comme pour les autres joueurs, et il y en a {found}",
  },
  goals_half_known: {
    en: "name all of a seat's goals, or none",
    fr: "nommez tous les objectifs d'un joueur, ou aucun",
  },
  bad_amount: {
    en: "an amount must be from {least} to {most}, not “{text}”",
    fr: "une quantité va de {least} à {most}, et ne peut pas être « {text} »",
  },
  long_name: {
    en: "a name has at most {most} characters, and this one has {found}",
    fr: "un nom a au plus {most} caractères, et celui-ci en a {found}",
  },
  only_at_the_start: {
    en: "a game that starts at a later turn has no “{key}”",
    fr: "une partie prise en cours n'a pas de « {key} »",
  },
  pile_is_gone: {
    en: "pile {pile} has been turned up by round {round}: what is left of it is the row",
    fr: "à la manche {round}, la pile {pile} est déjà retournée : ce qui en reste forme la rangée",
  },
  too_few_contracts: {
    en: "the face-down piles need {needed} contracts, but only {left} are left for them",
    fr: "il faut {needed} contrats pour les piles face cachée, mais il n'en reste que {left}",
  },
  no_dice: {
    en: "it cannot be seat {seat}'s turn, as it has no dice",
    fr: "ce ne peut pas être au joueur {seat}, qui n'a plus de dés",
  },
  white_die: { en: "only Matteo has a white die", fr: "seul Matteo a un dé blanc" },
  own_colour: {
    en: "seat {seat} already has a die of its colour on this space",
    fr: "le joueur {seat} a déjà un dé de sa couleur sur cette case",
  },
  khan_order: {
    en: "each die at the Khan must be at least the one before it",
    fr: "chez le Khan, chaque dé doit valoir au moins le précédent",
  },
  card_not_laid: { en: "card {name} is in no city", fr: "la carte {name} n'est dans aucune cité" },
  card_used: { en: "card {name} takes one die a round", fr: "la carte {name} ne reçoit qu'un dé par manche" },
  beijing_order: {
    en: "the order in Beijing must name each seat that has a post there, and no other",
    fr: "l'ordre à Pékin doit nommer chaque joueur qui y a un comptoir, et nul autre",
  },
  tile_not_taken: {
    en: "{place} has a post, so its bonus tile has been taken",
    fr: "il y a un comptoir à {place} : sa tuile bonus a donc été prise",
  },
  no_seat: {
    en: "there is no seat “{text}”: seats are 1 to {most}",
    fr: "il n'y a pas de joueur « {text} » : ils vont de 1 à {most}",
  },
  no_move: { en: "the seat must be followed by a move", fr: "le numéro du joueur doit être suivi d'un coup" },
  illegal_move: {
    en: "“{text}” is not legal: it is seat {turn}'s turn, and the legal moves are: {legal}",
    fr: "« {text} » est impossible : c'est au joueur {turn}, et les coups possibles sont : {legal}",
  },
  illegal_roll: {
    en: "“{text}” is not legal: it is seat {turn}'s turn, and only a roll is legal, such as “{example}”",
    fr: "« {text} » est impossible : c'est au joueur {turn}, et seul un lancer est possible, comme « {example} »",
  },
  out_of_turn: {
    en: "seat {seat} cannot play “{text}”: it is seat {turn}'s turn, and the legal moves are: {legal}",
    fr: "le joueur {seat} ne peut pas jouer « {text} » : c'est au joueur {turn}, et les coups possibles sont : {legal}",
  },
  out_of_turn_roll: {
    en: "seat {seat} cannot play “{text}”: it is seat {turn}'s turn, and only a roll is legal, such as “{example}”",
    fr: "le joueur {seat} ne peut pas jouer « {text} » : c'est au joueur {turn}, et seul un lancer est possible, comme « {example} »",
  },
  game_over: {
    en: "“{text}” is not legal: the game is over",
    fr: "« {text} » est impossible : la partie est finie",
  },
  unnamed_card: {
    en: "a contract of “{key}” has been turned up by now, so the header must name it",
    fr: "un contrat de « {key} » a déjà été retourné : l'en-tête doit le nommer",
  },
});

export const faultKinds = catalogue({
  character: { en: "{n|character|characters}", fr: "{n|personnage|personnages}" },
  income: { en: "{n|income tile|income tiles}", fr: "{n|tuile revenus|tuiles revenus}" },
  tile: { en: "{n|bonus tile|bonus tiles}", fr: "{n|tuile bonus|tuiles bonus}" },
  card: { en: "{n|card|cards}", fr: "{n|carte|cartes}" },
  contract: { en: "{n|contract|contracts}", fr: "{n|contrat|contrats}" },
  starting: {
    en: "{n|starting contract|starting contracts}",
    fr: "{n|contrat de départ|contrats de départ}",
  },
  goal: { en: "{n|goal|goals}", fr: "{n|carte objectif|cartes objectif}" },
  pile: { en: "{n|pile|piles}", fr: "{n|pile|piles}" },
  seat: { en: "{n|seat|seats}", fr: "{n|joueur|joueurs}" },
  town: { en: "{n|town|towns}", fr: "{n|ville|villes}" },
  city: { en: "{n|city|cities}", fr: "{n|cité|cités}" },
  place: { en: "{n|place|places}", fr: "{n|lieu|lieux}" },
  post_place: { en: "{n|place for a post|places for posts}", fr: "{n|lieu à comptoir|lieux à comptoir}" },
  item: { en: "{n|item|items}", fr: "{n|ressource|ressources}" },
  space: { en: "{n|space|spaces}", fr: "{n|case|cases}" },
  figure: { en: "{n|figure|figures}", fr: "{n|voyageur|voyageurs}" },
  post: { en: "{n|post|posts}", fr: "{n|comptoir|comptoirs}" },
  die: { en: "{n|die|dice}", fr: "{n|dé|dés}" },
  own_die: {
    en: "{n|die of a seat's colour|dice of a seat's colour}",
    fr: "{n|dé de sa couleur|dés de sa couleur}",
  },
  white_die: { en: "{n|white die|white dice}", fr: "{n|dé blanc|dés blancs}" },
  black_die: { en: "{n|black die|black dice}", fr: "{n|dé noir|dés noirs}" },
});

export const troubles = catalogue({
  page: {
    en: "Something went wrong on this page. Your game is safe: reload to go on.",
    fr: "Cette page a rencontré un problème. Votre partie est sauve : rechargez pour continuer.",
  },
  retry: { en: "Try again in {n} {n|second|seconds}.", fr: "Réessayez dans {n} {n|seconde|secondes}." },
  more: { en: "{cause}, and {n} more like these", fr: "{cause}, et {n} {n|autre|autres} du même genre" },
  atLine: {
    en: "This record cannot be read. Line {line}: {cause}.",
    fr: "Cette partie est illisible. Ligne {line} : {cause}.",
  },
  inRecord: { en: "This record cannot be read: {cause}.", fr: "Cette partie est illisible : {cause}." },
});
