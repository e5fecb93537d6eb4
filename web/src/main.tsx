/** The page that a server sends. */
import { start } from "./App";
import { http } from "./api/http";

start(http);
