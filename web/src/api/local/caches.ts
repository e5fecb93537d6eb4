/** Each release has a cache of its own, which public/offline.js names in the same way. */
export const cacheOf = (home: string, version: string) => `marcopolo ${home} ${version}`;

/** There are no caches without HTTPS, nor where storage is blocked or full. The game then needs the network. */
export const ifPossible = <T>(work: () => Promise<T>) =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined);
