// The link to the host: a stream of snapshots, which finds the host again after a restart, and requests.

const SILENCE = 10000; // Milliseconds. A pulled plug closes nothing, but the host's signs of life stop.
const GRACE = 1500; // A stream also ends when all is well, and is open again long before this.
const RETRY = { linked: 200, offline: 1000 };

let clockOffset = 0;

// Seconds on the host's clock, which need not agree with the phone's.
export const hostTime = (pageTime) => pageTime / 1000 + clockOffset;

export function follow(onSnapshot, onLink) {
  let source, watchdog, alarm, latest, offsets;
  let retry = RETRY.linked;

  function alive() {
    clearTimeout(alarm);
    alarm = undefined;
    retry = RETRY.linked;
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE);
    onLink(true);
  }

  function lost() {
    close();
    alarm = alarm || setTimeout(offline, GRACE);
    watchdog = setTimeout(open, retry);
    if (retry === RETRY.offline) ask("/api/state").catch(() => {}); // A stream does not tell why it was refused.
  }

  function offline() {
    retry = RETRY.offline;
    onLink(false);
  }

  function close() {
    clearTimeout(watchdog);
    if (source) source.close();
  }

  function open() {
    close();
    if (document.hidden) return; // A browser has only six connections for all its tabs.
    watchdog = setTimeout(lost, SILENCE);
    source = new EventSource(`/page/events${location.search}`);
    source.addEventListener("error", lost);
    offsets = [];
    source.addEventListener("alive", ({ data }) => {
      offsets.push(Number(data) - performance.now() / 1000);
      clockOffset = Math.max(...offsets); // From the sign of life that came quickest.
      alive();
    });
    source.addEventListener("message", ({ data }) => {
      alive();
      if (data !== latest) onSnapshot(JSON.parse((latest = data)));
    });
  }

  document.addEventListener("visibilitychange", open);
  open();
}

export class Refusal extends Error {}

export async function ask(path, body, signal) {
  const posted = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path + location.search, { ...(body && posted), signal });
  if (response.status === 403) location.reload(); // The token has changed, and the host has a page that says so.
  const answer = await response.json();
  if (!response.ok) throw new (response.status < 500 ? Refusal : Error)(answer.error);
  return answer;
}
