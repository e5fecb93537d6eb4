/** All of the player's games and settings as one file, where the app runs in the browser. */
import { adoptSettings, allSettings } from "../browser/storage";
import { call } from "./client";

export const packLuggage = () => call<Blob>("POST", "luggage", allSettings(), { isFile: true });

/** Adds to what is here. Gives how many games and analyses were new, or had gone further. */
export async function unpackLuggage(file: Blob): Promise<number> {
  const { news, settings } = await call<{ news: number; settings: object }>("PUT", "luggage", file);
  adoptSettings(settings);
  return news;
}
