// What every page needs: it is cleared when its sign-in ends, and Escape closes a panel.

const signOut = document.querySelector(".sign-out");
const token = signOut?.elements.token.value ?? null;
const tabs = new BroadcastChannel("session");

function clearPage() {
  if (!signOut.isConnected) return;
  const main = document.getElementById("main");
  const drafts = [...main.querySelectorAll("textarea")].filter((it) => it.value !== it.defaultValue);
  const notice = document.getElementById("signed-out").content.cloneNode(true);
  for (const draft of drafts) notice.querySelector(".card").append("Your text was not sent:", draft);
  main.replaceChildren(notice);
  delete main.dataset.pageUrl; // which stops the live updates
  for (const part of document.querySelectorAll(".top > :not(.brand)")) part.remove();
  document.title = "Signed out · runtally";
}

// Another tab may have signed out, or signed in with another key, even to another workspace.
async function checkSession() {
  try {
    const response = await fetch(signOut.dataset.sessionUrl, { redirect: "manual" });
    const isSignedOut = response.type === "opaqueredirect";
    if (isSignedOut || (response.ok && (await response.text()) !== token)) clearPage();
  } catch {
    // The service is unreachable, which says nothing of the session.
  }
}

tabs.postMessage(token);
if (signOut) {
  tabs.addEventListener("message", (event) => event.data !== token && checkSession());
  document.addEventListener("visibilitychange", () => document.hidden || checkSession());
  document.addEventListener("signed-out", clearPage);
}

document.addEventListener("keydown", (event) => {
  const drop = event.key === "Escape" && event.target.closest("details.drop[open]");
  if (!drop) return;
  drop.open = false;
  drop.querySelector("summary").focus();
});
