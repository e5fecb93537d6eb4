/** Links that travel through chats and mail, which guess where a link ends. */

/** Apps take a final - or _ for punctuation, and leave it out of the link. */
export const sendable = (link: string) => link.replace(/-$/, "%2D").replace(/_$/, "%5F");

/** A secret or an id has a known length, so whatever follows it is no part of the link. */
const AFTER_SECRET = /^(.*\/(?:key|owner|seat|join|rejoin|back|friends)\/[\w-]{32}).*$/;
/** A puzzle of one's own is named by its game's id and a number of moves. */
const AFTER_ID = /^(#\/[a-z/]+\/[0-9a-f]{24,64}(?:-\d+)?)(?!-\d)[^\w/].*$/;
const PUNCTUATION = /(?:%[89A-F][0-9A-F]|%(?:0A|2[0-9A-C]|3[B-F]|5D|60|7D)|[^a-zA-Z0-9/])+$/;

/** The part from the # on, without the punctuation that an app has taken for part of it. */
export function received(hash: string): string {
  const link = hash.replace(/%2D/gi, "-").replace(/%5F/gi, "_");
  const found = AFTER_SECRET.exec(link) ?? AFTER_ID.exec(link);
  return found?.[1] ?? link.replace(PUNCTUATION, "");
}

/** The link in a pasted message, under whatever name the server had then. */
export const linkIn = (text: string) => received(/#\/\S+/.exec(text)?.[0] ?? "");
