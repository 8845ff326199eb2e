import { directory } from "@gridsmith/problems/directory";
import { promisifyRequest } from "idb-keyval";
import { documentsOfVersion1 } from "./migration.ts";
import { anotherId, newStamp, problemOf, rivals, store, unusedFiles } from "./records.ts";
import { nameInList } from "./work.ts";

const KEYS_OF_VERSION_1 = IDBKeyRange.bound("v1/", "v1/\uffff");

/**
 * Leaves one version of each document, in today's form, and no file that nothing uses. It is one
 * transaction: all of it happens or none, and only once, however many tabs ask.
 */
export function tidyStore(): Promise<unknown> {
  return store("readwrite", async (records) => {
    const done = promisifyRequest(records.transaction);
    const work = migrate(records).then(() => separateRivals(records));
    return Promise.all([done, work]);
  });
}

async function migrate(records: IDBObjectStore): Promise<void> {
  const keys = await promisifyRequest(records.getAllKeys(KEYS_OF_VERSION_1));
  const values = await promisifyRequest(records.getAll(KEYS_OF_VERSION_1));
  for (const [id, { file, ...work }] of documentsOfVersion1(keys as string[], values)) {
    const title = directory.find((entry) => entry.id === problemOf(id))?.title;
    const fileKey = work.fileName ? newStamp() : "";
    // This stamp sorts before all others, so work from this release keeps its place.
    records.put(work, ["v2", id, `0${newStamp()}`, nameInList(work, title), fileKey]);
    if (file) records.put(file, ["file", fileKey]);
  }
  records.delete(KEYS_OF_VERSION_1);
}

/** Where two tabs changed a document at once, the earlier version becomes a document of its own. */
async function separateRivals(records: IDBObjectStore): Promise<void> {
  const keys = await promisifyRequest(records.getAllKeys());
  for (const key of unusedFiles(keys)) records.delete(key);
  for (const key of rivals(keys)) {
    const [form, id, stamp, oldName, file] = key;
    const name = `${oldName}, other version`;
    const work = await promisifyRequest(records.get(key));
    records.put({ ...work, name }, [form, anotherId(problemOf(id)), stamp, name, file]);
    records.delete(key);
  }
}
