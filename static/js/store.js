// IndexedDB as a store of texts by name, for game/web/storage.py. Requests and answers are JSON.
"use strict";

window.yukonStore = (() => {
  const NAME = "yukon";
  const VERSION = 3;
  const RECORDS = `records-${VERSION}`;
  const OPEN_MS = 5000;
  const MOST_NAMES_TOLD = 100;
  const channel = new BroadcastChannel(NAME);
  let connection, firstRead, python, hear, hasMissed, hasAskedToPersist;

  const quietly = (work, otherwise) => (...values) => {
    try {
      return work(...values);
    } catch {
      return otherwise;
    }
  };

  // The records are renamed, not copied. An open tab of an earlier release can then no longer find them,
  // and so damages none. It saves to localStorage instead, from where this release takes its moves up.
  function upgrade({ result: database, transaction }) {
    const [earlier] = database.objectStoreNames;
    if (earlier) transaction.objectStore(earlier).name = RECORDS;
    else database.createObjectStore(RECORDS);
  }

  // Opening can throw, fail or hang, and a browser may close the connection: the next request tries anew.
  function connect() {
    connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => upgrade(request);
      request.onerror = (event) => (event.preventDefault(), reject(request.error));
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => (database.close(), (connection = undefined));
        resolve(database);
        connection = Promise.resolve(database);
      };
      // Should it open after all, the connection is taken up above.
      setTimeout(reject, OPEN_MS, new Error("the database does not open"));
    }).catch((error) => {
      if (error instanceof DOMException) connection = undefined;
      throw error;
    });
    return connection;
  }

  // Resolves with what ``work`` returns, once its transaction is complete.
  async function transact(mode, work, durability = "relaxed") {
    const begin = async () => (await connect()).transaction(RECORDS, mode, { durability });
    const transaction = await begin().catch((error) => {
      if (!["InvalidStateError", "UnknownError"].includes(error.name)) throw error;
      connection = undefined;
      return begin();
    });
    return new Promise((resolve, reject) => {
      let result, cause;
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(cause ?? transaction.error);
      // Firefox would also report a failed request as an error of the page. To abort wipes its cause.
      transaction.onerror = (event) => {
        event.preventDefault();
        if (event.target.error?.name !== "AbortError") cause ??= event.target.error;
        quietly(() => transaction.abort())();
      };
      try {
        result = work(transaction.objectStore(RECORDS));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  const between = (after, before) => IDBKeyRange.bound(after, before, true, true);
  const asText = (value) => (value === undefined ? null : String(value));

  function get(store, names, texts = {}, then = () => {}) {
    for (const name of names) store.get(name).onsuccess = ({ target }) => then((texts[name] = asText(target.result)));
    return texts;
  }

  function scan(store, after, before, limit, texts = {}) {
    const names = store.getAllKeys(between(after, before), limit);
    store.getAll(between(after, before), limit).onsuccess = ({ target }) =>
      names.result.forEach((name, index) => (texts[name] = asText(target.result[index])));
    return texts;
  }

  // Python hands over the writes a slice at a time, as [name, text] or [name, text, expected text].
  // Each slice is asked for when the last is done, so the transaction stays open while the page runs.
  async function commit(id, { cleared, durability }) {
    const written = [];
    const conflicts = [];
    function writeSlice(store) {
      const slice = JSON.parse(python.slice(id));
      if (!slice) throw new Error("cancelled");
      let last;
      for (const [name, text, expected] of slice.rows) {
        written.push(name);
        if (expected === null && text !== null) {
          last = store.add(text, name); // Checks that there is no such record, at no extra cost.
          last.onerror = ({ target }) => target.error.name === "ConstraintError" && conflicts.push(name);
        } else {
          if (expected !== undefined) get(store, [name], {}, (found) => found === expected || conflicts.push(name));
          last = text === null ? store.delete(name) : store.put(text, name);
        }
      }
      last?.addEventListener("success", () => {
        try {
          if (conflicts.length) throw new Error("conflict");
          if (slice.more) writeSlice(store);
        } catch {
          store.transaction.abort();
        }
      });
    }
    function write(store) {
      for (const range of cleared) store.delete(between(...range));
      writeSlice(store);
    }
    try {
      await transact("readwrite", write, durability);
    } catch (error) {
      if (conflicts.length) return conflicts;
      throw error;
    }
    channel.postMessage(cleared.length || written.length > MOST_NAMES_TOLD ? null : written);
    return [];
  }

  // Games come before a quick start. Python tries again at once, so all must be ready by then.
  async function makeRoom() {
    await yukonMemory.giveUp();
    // Firefox spends the next transaction on tidying up, and refuses any write in it.
    await transact("readwrite", () => {}).catch(() => {});
  }

  // Asks that the games never be evicted. Only Chromium decides that without a prompt.
  function persist() {
    if (!hasAskedToPersist && /Chrom(e|ium)\//.test(navigator.userAgent)) navigator.storage?.persist().catch(() => {});
    hasAskedToPersist = true;
  }

  const operations = {
    get: (id, names) => transact("readonly", (store) => get(store, names)),
    scan: (id, range) => transact("readonly", (store) => scan(store, ...range)),
    count: async (id, range) => (await transact("readonly", (store) => store.count(between(...range)))).result,
    pause: yukonFrames.pause,
    commit,
  };

  // While Python loads: the small records, and the games that they name. What this misses, Python fetches.
  function readFirst() {
    const parse = quietly(JSON.parse);
    const read = transact("readonly", (store) => {
      const texts = scan(store, "met:", "~", 1000);
      function follow(ids, depth) {
        const names = ids.filter((id) => typeof id === "string").map((id) => `game:${id}`);
        get(store, names, texts, (text) => depth && follow([parse(text)?.previous], depth - 1));
      }
      get(store, ["tables"], texts, (text) => follow([history.state?.game, ...Object.values(parse(text)?.games ?? {})], 2));
      return get(store, ["settings"], texts);
    });
    read.then((texts) => (firstRead = JSON.stringify(texts)), () => {});
  }
  readFirst();
  channel.addEventListener("message", ({ data }) => (hear ? hear(JSON.stringify(data)) : (hasMissed = true)));

  return {
    // Gives the first read if it is done, so that Python need not wait even a turn.
    attach(answer, slice) {
      python = { answer, slice };
      return (!hasMissed && firstRead) || "null";
    },
    persist,
    listen(listener) {
      hear = listener;
      if (hasMissed) hear("null");
    },
    ask(id, operation, request) {
      operations[operation](id, JSON.parse(request)).then(
        (value) => python.answer(id, true, JSON.stringify(value ?? null)),
        async (error) => {
          if (error?.name === "QuotaExceededError") await makeRoom();
          python.answer(id, false, JSON.stringify(String(error)));
        },
      );
    },
    // localStorage, which may be full or blocked.
    localGet: quietly((key) => JSON.stringify(localStorage.getItem(key)), "null"),
    localPut: quietly((key, text) => (localStorage.setItem(key, text), true), false),
    localRemove: quietly((key) => localStorage.removeItem(key)),
    localKeys: quietly(() => JSON.stringify(Object.keys(localStorage)), "[]"),
  };
})();
