// What the browser keeps for the person who is signed in, through a reload or a closed tab.

const { user } = document.body.dataset;

// Not randomUUID(), which a browser withholds over plain HTTP.
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Each record is an item of its own, so that two tabs never overwrite each other's.
export const records = (kind) => ({
  get: (id) => JSON.parse(localStorage.getItem(`${kind} ${id}`)),
  remove: (id) => localStorage.removeItem(`${kind} ${id}`),
  // False if there is no room.
  put(record) {
    try {
      localStorage.setItem(`${kind} ${record.id}`, JSON.stringify({ user, ...record }));
      return true;
    } catch {
      localStorage.removeItem(`${kind} ${record.id}`);
      return false;
    }
  },
  // A visitor's go with them when they sign in.
  all: () =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(`${kind} `))
      .map((name) => JSON.parse(localStorage.getItem(name)))
      .filter((record) => record && [user, ""].includes(record.user))
      .sort((one, other) => one.at - other.at),
});

let database;

// Gives undefined if it fails.
function withFiles(mode, act) {
  database ??= new Promise((done, fail) => {
    const opening = indexedDB.open("tabletop");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => done(opening.result);
    opening.onerror = fail;
  });
  const transact = (opened) =>
    new Promise((done, fail) => {
      const transaction = opened.transaction("files", mode);
      const request = act(transaction.objectStore("files"));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = fail;
    });
  return database.then(transact).catch(() => undefined);
}

export const files = {
  get: (id) => withFiles("readonly", (store) => store.get(id)),
  put: (id, file) => withFiles("readwrite", (store) => store.put(file, id)),
  remove: (id) => withFiles("readwrite", (store) => store.delete(id)),
};
