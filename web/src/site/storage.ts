// The history's storage: one IndexedDB store of texts by key.

const database = "patience";
const version = 1;
const store = "entries";

function explain(error: unknown): string {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "the browser's storage is full";
  if (name === "VersionError") return "a later version of this page has taken over the storage, so reload";
  return "the browser refuses storage to this page";
}

/** A NUL ends each part of an answer, so no part may hold one. */
const part = (value: unknown) => `${String(value ?? "").replaceAll("\0", "\ufffd")}\0`;

/** It opens the database when that is first needed, and again after any failure. */
export class Entries {
  private opened: IDBDatabase | undefined;

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(database, version);
      request.onupgradeneeded = () => request.result.createObjectStore(store);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const connection = request.result;
        // Make way for a later version, or for the player clearing the site's data.
        connection.onversionchange = connection.onclose = () => {
          connection.close();
          this.opened = undefined;
        };
        resolve(connection);
      };
    });
  }

  private async transact<T>(mode: IDBTransactionMode, use: (entries: IDBObjectStore) => T): Promise<T> {
    try {
      this.opened ??= await this.open(); // once it is open, a request sets off at once, while the engine works on
      const transaction = this.opened.transaction(store, mode);
      const result = use(transaction.objectStore(store));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return result;
    } catch (error) {
      this.opened = undefined;
      return Promise.reject(explain(error));
    }
  }

  /** The text of each key, which is empty if it has none. */
  async get(keys: string[]): Promise<string> {
    const requests = await this.transact("readonly", (entries) => keys.map((key) => entries.get(key)));
    return requests.map((request) => part(request.result)).join("");
  }

  /** The next page of the entries under a prefix, as each key and then its text. */
  async read(prefix: string, after: string, pageSize: number): Promise<string> {
    const range = IDBKeyRange.bound(after || prefix, `${prefix}\uffff`, after !== "");
    const [keys, texts] = await this.transact(
      "readonly",
      (entries) => [entries.getAllKeys(range, pageSize), entries.getAll(range, pageSize)] as const,
    );
    return keys.result.map((key, i) => part(key) + part(texts.result[i])).join("");
  }

  /** Takes keys and texts in turn. An empty text deletes its key. */
  write(list: string[]): Promise<null> {
    return this.transact("readwrite", (entries) => {
      for (let i = 0; i < list.length; i += 2) {
        const [key = "", text] = list.slice(i, i + 2);
        if (text) entries.put(text, key);
        else entries.delete(key);
      }
      return null;
    });
  }
}
