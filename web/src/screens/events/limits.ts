/** As in the server's events/roster.py and events/event.py. */
export const MOST_MEMBERS = 64;
export const MOST_ROUNDS = 12;
