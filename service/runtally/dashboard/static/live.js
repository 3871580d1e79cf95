// Live updates: waits for an event (or a few seconds), fetches the page again, and patches only
// the DOM nodes that differ, so that focus, scroll, selection and typed text are kept.

const MIN_DELAY_MS = 1000;
const MAX_DELAY_MS = 30000;
const REQUEST_TIMEOUT_MS = 45000;
// The service holds a request for changes this long. Any reply that is later still is overdue.
const LONG_POLL_MS = 5000;
const OVERDUE_MS = 2500;
// Wait this many times as long as a refresh took, so that open tabs cannot overload the database.
const BACKOFF_FACTOR = 5;
const STATE_LABELS = {
  live: "Live",
  paused: "Paused",
  offline: "Reconnecting",
  overdue: "Out of touch",
};

const main = document.getElementById("main");
const badge = document.getElementById("live");
const toggle = document.getElementById("live-toggle");
let paused = false;
let connection = "live";
let notices = 0;

class SignedOut extends Error {}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const keyOf = (node) => node.getAttribute?.("id") ?? null;
const isKept = (node) => node.hasAttribute?.("data-keep");
const tokenOf = (page) => page.querySelector(".sign-out [name=token]")?.value;
const isIdle = () => paused || document.hidden;

// The connection's state is kept during a pause, so that resuming does not claim to be live.
function showState(latest = connection) {
  connection = latest;
  const state = paused ? "paused" : connection;
  if (badge.dataset.state === state) return;
  badge.dataset.state = state;
  badge.querySelector("#live-state").textContent = STATE_LABELS[state];
}

function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  // Keep what the user has typed, and which <details> they have opened.
  if (node.matches("textarea, select, input:not([type=hidden])")) return;
  if (node.open && fresh.dataset.changed && !node.dataset.changed) askAgain(node, fresh);
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  morphChildren(node, fresh);
}

// Matches children by id, or else by their order among those with the same tag.
function morphChildren(parent, freshParent) {
  const groups = new Map();
  const groupOf = (node) => `${node.nodeName}#${keyOf(node)}`;
  for (const node of parent.childNodes) {
    if (!groups.has(groupOf(node))) groups.set(groupOf(node), []);
    groups.get(groupOf(node)).push(node);
  }
  const children = [...freshParent.childNodes].map((fresh) => {
    const node = groups.get(groupOf(fresh))?.shift();
    if (node) morph(node, fresh);
    return node ?? fresh;
  });
  for (const node of [...groups.values()].flat()) removeNode(node);

  // Moving a node resets its focus and scroll, so only those that are out of order move.
  let cursor = parent.firstChild;
  for (const node of children) {
    const stays =
      node.parentNode === parent &&
      (node.contains(document.activeElement) || isNext(node, cursor));
    if (stays) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

// Whether `node` comes next from `cursor`, ignoring text nodes and kept notices.
function isNext(node, cursor) {
  while (cursor && cursor !== node && node.tagName && (!cursor.tagName || isKept(cursor))) {
    cursor = cursor.nextSibling;
  }
  return cursor === node;
}

// Removes a node, but keeps half-typed text in it on the page.
function removeNode(node) {
  if (isKept(node)) return;
  for (const draft of node.querySelectorAll?.("textarea") ?? []) {
    // A rejected answer comes back as the field's default, so it counts even if it is unchanged.
    const isUsers = draft.name === "answer" || draft.value !== draft.defaultValue;
    if (isUsers && draft.value.trim()) keepDraft(draft);
  }
  node.remove();
}

function keepDraft(draft) {
  const hadFocus = draft === document.activeElement;
  draft.readOnly = true;
  draft.removeAttribute("aria-label"); // the notice is its label now
  addNotice("label", draft.dataset.unsent, draft);
  if (hadFocus) draft.focus({ preventScroll: true });
}

// Closes a form whose button is about to do something else, so that it is not pressed unread.
function askAgain(drop, fresh) {
  drop.open = false;
  const notice = addNotice("p", fresh.dataset.changed);
  notice.role = "alert";
  notice.tabIndex = -1;
  notice.focus();
}

function addNotice(tag, ...content) {
  const notice = document.createElement(tag);
  notice.className = "notice";
  notice.id = `notice-${++notices}`;
  notice.dataset.keep = "";
  notice.append(...content);
  document.getElementById("heading").after(notice);
  return notice;
}

async function get(url, expectedMs = 0) {
  const overdue = setTimeout(() => showState("overdue"), expectedMs + OVERDUE_MS);
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(url, { redirect: "manual", signal });
    if (response.type === "opaqueredirect") throw new SignedOut();
    return { ok: response.ok, headers: response.headers, text: await response.text() };
  } finally {
    clearTimeout(overdue);
  }
}

// Whether the page needs fetching again. Most change without an event too, as time passes.
async function waitForChange() {
  const response = await get(main.dataset.changes, LONG_POLL_MS);
  return main.dataset.updates === "always" || response.headers.get("x-events") !== "0";
}

async function refresh() {
  const response = await get(main.dataset.pageUrl);
  const page = new DOMParser().parseFromString(response.text, "text/html");
  if (tokenOf(page) && tokenOf(page) !== tokenOf(document)) throw new SignedOut();
  if (!response.ok) throw new Error("The refresh failed");
  if (!paused && main.dataset.pageUrl) morph(main, page.getElementById("main"));
}

async function poll() {
  let delayMs = 0;
  while (main.dataset.pageUrl) {
    try {
      const wasLive = connection === "live" && !isIdle();
      while (isIdle()) await sleep(MIN_DELAY_MS / 4);
      const hasChanged = !wasLive || (await waitForChange());
      const startedAt = performance.now();
      if (hasChanged && main.dataset.pageUrl) await refresh();
      delayMs = Math.max(MIN_DELAY_MS, BACKOFF_FACTOR * (performance.now() - startedAt));
      if (connection === "overdue") delayMs = Math.min(delayMs, LONG_POLL_MS);
      showState("live");
    } catch (error) {
      if (error instanceof SignedOut) document.dispatchEvent(new Event("signed-out"));
      else showState("offline");
      delayMs = Math.max(MIN_DELAY_MS, 2 * delayMs);
    }
    delayMs = Math.min(delayMs, MAX_DELAY_MS);
    await sleep(delayMs);
  }
}

toggle.addEventListener("click", () => {
  paused = !paused;
  toggle.textContent = paused ? "Resume" : "Pause";
  showState();
});

badge.hidden = false;
showState();
poll();
