// Sends each tap until the host has it. The host takes an id only once, so sending it again is harmless.

import { Refusal, ask } from "./link.js";

const TRIES = 4;
const PATIENCE = 2000; // Milliseconds for which a reply is awaited.
const REST = 300; // Between two tries.
const PHONE = crypto.getRandomValues(new Uint32Array(2)).join("-");

let count = 0;
let lastTaken;
const inDoubt = new Map(); // By id: what each tap asked for, once every try has gone unanswered.
let taken = [];

// Notes the taps that a snapshot says were taken. Returns whether it follows from a tap on this phone.
export function acknowledge(ids) {
  const isOwn = ids.at(-1) !== lastTaken && Boolean(ids.at(-1)?.startsWith(PHONE));
  [taken, lastTaken] = [ids, ids.at(-1)];
  ids.forEach((id) => inDoubt.delete(id));
  return isOwn;
}

// Throws a Refusal, or another error if nobody knows whether the tap counted. Making it again then keeps its id.
export async function deliver(tap) {
  const meaning = JSON.stringify([tap.tap, tap.text, tap.names]);
  const id = [...inDoubt.keys()].find((each) => inDoubt.get(each) === meaning) || `${PHONE}-${++count}`;
  inDoubt.delete(id);
  for (let tries = 1; !taken.includes(id); tries++) {
    try {
      return await ask("/page/tap", { ...tap, id, phone: PHONE }, AbortSignal.timeout(PATIENCE));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (tries >= TRIES && !taken.includes(id)) {
        inDoubt.set(id, meaning);
        throw error;
      }
    }
    await new Promise((wake) => setTimeout(wake, REST));
  }
}
