/** The transport's end for a server. Its API lies beside the page, under whatever path that is served. */
import type { Transport } from "./transport";

const addressOf = (path: string) => new URL(`api/${path}`, document.baseURI).href;

export const http: Transport = {
  request: ({ path, ...request }) => fetch(addressOf(path), request),
  connect(path, { opened, heard, lost }) {
    const socket = new WebSocket(addressOf(path).replace("http", "ws"));
    socket.onopen = opened;
    socket.onmessage = ({ data }) => heard(data);
    socket.onclose = lost;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
  offers: ["company", "alerts"],
  showsAhead: true,
};
