// Live updates: waits for an event (or a few seconds), fetches the page again, and patches only
// the DOM nodes that differ, so that focus, scroll, selection and typed text are kept.

const MIN_DELAY_MS = 1000;
const MAX_DELAY_MS = 30000;
const REQUEST_TIMEOUT_MS = 45000;
// Wait this many times as long as a refresh took, so that open tabs cannot overload the database.
const BACKOFF_FACTOR = 5;
const STATE_LABELS = {
  live: "Live",
  paused: "Paused",
  offline: "Reconnecting",
  signedOut: "Signed out",
};

const main = document.getElementById("main");
const badge = document.getElementById("live");
const toggle = document.getElementById("live-toggle");
let paused = false;

class SignedOut extends Error {}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const keyOf = (node) => node.getAttribute?.("id") ?? null;
const isKept = (node) => node.hasAttribute?.("data-keep");
const tokenOf = (page) => page.querySelector(".sign-out [name=token]")?.value;
const isIdle = () => paused || document.hidden;

function showState(state) {
  if (badge.dataset.state === state) return;
  badge.dataset.state = state;
  document.getElementById("live-state").textContent = STATE_LABELS[state];
  document.getElementById("live-sign-in").hidden = state !== "signedOut";
}

function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  // Keep what the user has typed, and which <details> they have opened.
  if (node.matches("textarea, select, input:not([type=hidden])")) return;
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

// Removes a node, but keeps a half-typed answer in it on the page.
function removeNode(node) {
  if (isKept(node)) return;
  const draft = node.querySelector?.("textarea");
  if (draft?.value.trim()) keepDraft(draft);
  node.remove();
}

function keepDraft(draft) {
  const hadFocus = draft === document.activeElement;
  const notice = document.createElement("label");
  notice.className = "notice";
  notice.id = `draft-${Date.now()}`;
  notice.dataset.keep = "";
  notice.append("The question is no longer open. Your answer was not sent:", draft);
  draft.readOnly = true;
  document.getElementById("heading").after(notice);
  if (hadFocus) draft.focus({ preventScroll: true });
}

async function get(url) {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const response = await fetch(url, { redirect: "manual", signal });
  if (response.type === "opaqueredirect") throw new SignedOut();
  return response;
}

async function refresh() {
  const response = await get(main.dataset.pageUrl);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // Another tab may have signed in with another key, even to another workspace.
  if (tokenOf(page) && tokenOf(page) !== tokenOf(document)) throw new SignedOut();
  if (!response.ok) throw new Error(`The refresh failed with status ${response.status}`);
  if (!paused) morph(main, page.getElementById("main"));
}

async function poll() {
  let delayMs = 0;
  while (main.dataset.pageUrl) {
    await sleep(Math.min(delayMs, MAX_DELAY_MS));
    try {
      if (isIdle()) while (isIdle()) await sleep(MIN_DELAY_MS / 4);
      else if (badge.dataset.state === "live") await get(main.dataset.changes);
      const startedAt = performance.now();
      await refresh();
      delayMs = Math.max(MIN_DELAY_MS, BACKOFF_FACTOR * (performance.now() - startedAt));
      if (!paused) showState("live");
    } catch (error) {
      delayMs = Math.min(Math.max(MIN_DELAY_MS, 2 * delayMs), MAX_DELAY_MS);
      if (!paused) showState(error instanceof SignedOut ? "signedOut" : "offline");
    }
  }
  badge.hidden = true;
}

toggle.addEventListener("click", () => {
  paused = !paused;
  toggle.textContent = paused ? "Resume" : "Pause";
  showState(paused ? "paused" : "live");
});

document.addEventListener("keydown", (event) => {
  const drop = event.key === "Escape" && event.target.closest("details.drop[open]");
  if (!drop) return;
  drop.open = false;
  drop.querySelector("summary").focus();
});

badge.hidden = false;
showState("live");
poll();
