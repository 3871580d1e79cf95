document.getElementById("address").textContent = new URL(".", location).href.slice(0, -1);

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
    target.scrollIntoView();
  }
}
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
/* A second click on a link changes no hash. */
addEventListener("click", (event) => reveal(event.target.closest("a")?.hash ?? ""));

for (const command of document.querySelectorAll(".command")) {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy" });
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(command.textContent);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    } catch {
      /* The clipboard needs HTTPS or loopback. */
      getSelection().selectAllChildren(command);
    }
  };
  command.before(button);
}
