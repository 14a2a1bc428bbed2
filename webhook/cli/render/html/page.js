"use strict";
// Names are tenants' text, so they only ever pass through textContent.
const all = (selector) => [...document.querySelectorAll(selector)];
const nodes = all(".node");
const why = document.getElementById("why");
const MEANINGS = {
  ok: "It drains, and its pods come back.",
  degrades: "It drains, and some workload suffers.",
  blocks: "It will not drain.",
  unknown: "Nothing is known of its drain.",
};
let current = nodes[0];
if (current) current.tabIndex = 0;

function element(tag, text, parent = why) {
  const made = parent.appendChild(document.createElement(tag));
  made.textContent = text;
  return made;
}

function choose(node) {
  current.tabIndex = -1;
  current.removeAttribute("aria-current");
  current = node;
  node.tabIndex = 0;
  node.setAttribute("aria-current", "true");
  node.focus();
  why.replaceChildren();
  element("h3", node.title);
  const doubt = node.closest(".pool").dataset.doubt;
  element("p", MEANINGS[node.classList[1]] + (doubt ? ` This is not certain, as ${doubt}.` : ""));
  for (const rank of node.dataset.ranks.split(" ").filter(Boolean)) {
    const action = document.getElementById(`action-${rank}`);
    const line = element("p", "");
    element("a", `${rank}. ${action.querySelector(".object").textContent}`, line).href = `#${action.id}`;
    element("span", `: ${action.querySelector(".why").textContent}`, line);
  }
  if (node.dataset.more !== "0") element("p", `And ${node.dataset.more} more.`);
  node.scrollIntoView({ block: "nearest" });
}

function show(group) {
  for (const part of all("[data-group]")) part.hidden = group !== "" && part.dataset.group !== group;
  for (const node of nodes) node.classList.toggle("aside", group !== "" && !node.dataset.groups.split(" ").includes(group));
  // A group may have none of the cluster's first actions, so its own take their place.
  const own = all(`details[data-group="${group}"]`);
  for (const details of own) details.open = true;
  const copies = own.flatMap((details) => [...details.querySelectorAll(".action")].slice(0, first.length));
  list.replaceChildren(...(group === "" ? first : copies.map((action) => action.cloneNode(true))));
  for (const action of list.children) {
    action.removeAttribute("id");
    action.hidden = false;
  }
}

const list = document.querySelector("#first .actions");
const first = all("#first .action");
const filter = document.getElementById("group");
filter?.addEventListener("change", () => show(filter.value));

document.addEventListener("click", async ({ target }) => {
  if (target.matches(".node")) choose(target);
  if (target.matches("#why a")) {
    const action = document.getElementById(target.hash.slice(1));
    if (action.hidden) show((filter.value = ""));
    action.closest("details").open = true;
  }
  if (target.matches(".copy")) {
    // Where the clipboard is refused, the command is at least selected.
    getSelection().selectAllChildren(target.previousElementSibling);
    await navigator.clipboard.writeText(target.previousElementSibling.textContent);
    target.textContent = "Copied";
  }
});

document.getElementById("map").addEventListener("keydown", (event) => {
  const at = nodes.indexOf(event.target);
  const zones = all(".zones > div");
  const zone = zones.indexOf(event.target.parentElement);
  const next = {
    ArrowRight: nodes[at + 1],
    ArrowLeft: nodes[at - 1],
    ArrowDown: zones[zone + 1]?.querySelector(".node"),
    ArrowUp: zones[zone - 1]?.querySelector(".node"),
    Home: nodes[0],
    End: nodes.at(-1),
  }[event.key];
  if (next) {
    event.preventDefault();
    choose(next);
  }
});

addEventListener("beforeprint", () => all("details").forEach((details) => (details.open = true)));
