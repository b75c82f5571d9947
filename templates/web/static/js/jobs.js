// One request at a time, in the order of the taps.
import { CancelledError, NoAnswerError } from "./asking.js";
import { refuseWith, setBusy } from "./notices.js";
import { StorageError } from "./storage.js";

let last = Promise.resolve();
let waiting = 0;

/**
 * @param {() => Promise<void>} job
 * @param {HTMLFormElement} [form] where to say so if the job fails
 */
export function inTurn(job, form) {
  const done = expectJob();
  last = last
    .then(job)
    .catch((error) => {
      if (error instanceof CancelledError) return;
      refuseWith(reason(error), form);
      if (!(error instanceof NoAnswerError || error instanceof StorageError)) reportError(error);
    })
    .finally(done);
}

/** The app counts as busy until the function that this gives is called. */
export function expectJob() {
  if (waiting++ === 0) setBusy(true);
  return () => {
    if (--waiting === 0) setBusy(false);
  };
}

/** @param {unknown} error */
function reason(error) {
  if (error instanceof NoAnswerError) return error.message;
  if (!(error instanceof StorageError)) return "fault";
  return error.message === "VersionError" ? "storage-newer" : "storage";
}
