/** A club. The player's key says who organises it and who is a member. */

import type { ClubListed, ClubView, Identified } from "./answers.generated";
import { call, insist, make } from "./client";
import { pathOf, rosterActions } from "./events";

const clubPath = (id: string) => pathOf({ kind: "club", id });

export const createClub = async (name: string) => (await make<Identified>("clubs", { name })).id;

export const myClubs = () => call<ClubListed[]>("GET", "clubs");

/** With the standings of that season, or of the latest. */
export const getClub = (id: string, season?: number) =>
  call<ClubView>("GET", season ? `${clubPath(id)}?season=${season}` : clubPath(id));

export const seasonResults = ({ id, season }: ClubView, language: string) =>
  insist<Blob>("GET", `${clubPath(id)}/results?season=${season}&language=${language}`, undefined, {
    isFile: true,
  });

export function clubActions(id: string, show: (club: ClubView) => void) {
  const { post, ...shared } = rosterActions({ kind: "club", id }, show);
  return { ...shared, startSeason: (number: number) => post("seasons", { number }) };
}

export type ClubActions = ReturnType<typeof clubActions>;
