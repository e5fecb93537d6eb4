/** The page. A site with no server says in its index.html which engine to run. */
import { start } from "./App";
import { http } from "./api/http";
import { inThisBrowser } from "./api/local/end";

const release = document.getElementById("release")?.textContent;

start(release ? inThisBrowser(JSON.parse(release)) : http);
