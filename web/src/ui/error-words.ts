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
    en: "This link does not open a seat at this table. Was it copied whole?",
    fr: "Ce lien n'ouvre aucune place à cette table. A-t-il été copié en entier ?",
  },
  not_your_turn: { en: "It is not your turn.", fr: "Ce n'est pas votre tour." },
  not_allowed: {
    en: "Only the host can do that, and only for somebody who has been gone a long time.",
    fr: "Seul l'hôte peut le faire, et seulement pour une personne absente depuis longtemps.",
  },
  game_running: {
    en: "This game is still being played. It can be studied once it is over.",
    fr: "Cette partie est en cours. Vous pourrez l'étudier une fois terminée.",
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

export const recordFaults = catalogue({
  empty: { en: "the file is empty", fr: "le fichier est vide" },
  too_large: { en: "the file is over 1 MB", fr: "le fichier dépasse 1 Mo" },
  not_a_record: {
    en: "the file must be text that starts with “marco-polo 1”",
    fr: "le fichier doit être un texte qui commence par « marco-polo 1 »",
  },
  newer_format: {
    en: "it needs a newer version of this program",
    fr: "il faut une version plus récente du programme",
  },
  missing_line: { en: "a header line is missing", fr: "il manque une ligne d'en-tête" },
  repeated_line: { en: "a header line appears twice", fr: "une ligne d'en-tête figure deux fois" },
  late_header: { en: "a header line comes after a move", fr: "une ligne d'en-tête suit un coup" },
  unknown_line: { en: "neither a header line nor a move", fr: "ni une ligne d'en-tête, ni un coup" },
  unknown_name: { en: "unknown name", fr: "nom inconnu" },
  repeated_name: { en: "a name appears twice", fr: "un nom figure deux fois" },
  illegal_move: { en: "this move is not possible here", fr: "ce coup est impossible ici" },
  bad_line: { en: "the line is faulty", fr: "la ligne est incorrecte" },
});

export const troubles = catalogue({
  page: {
    en: "Something went wrong on this page. Your game is safe: reload to go on.",
    fr: "Cette page a rencontré un problème. Votre partie est sauve : rechargez pour continuer.",
  },
  retry: { en: "Try again in {n} {n|second|seconds}.", fr: "Réessayez dans {n} {n|seconde|secondes}." },
  quoting: { en: "{fault} (“{detail}”)", fr: "{fault} (« {detail} »)" },
  atLine: {
    en: "This record cannot be read. Line {line}: {cause}.",
    fr: "Cette partie est illisible. Ligne {line} : {cause}.",
  },
  inRecord: { en: "This record cannot be read: {cause}.", fr: "Cette partie est illisible : {cause}." },
});
