// Keeps the page in step with the GM's screen. The server draws; this swaps parts and sends taps.
"use strict";

const SILENCE_MS = 25000; // two missed heartbeats
const RETRY_MS = 1500;
const body = document.body;
const wide = matchMedia("(min-width: 1000px) and (min-height: 520px)");
const drawnAs = new WeakMap();
const byId = (id) => document.getElementById(id);
let stream, watchdog, toastTimer;

// Elements that have not changed stay, with their focus and typing. New ones glow for a moment.
function patch(holder, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const old = [...holder.children];
  const glow = old.length > 0;
  const wanted = [...template.content.children].map((child) => {
    const source = child.outerHTML;
    const at = old.findIndex((other) => drawnAs.get(other) === source);
    if (at >= 0) return old.splice(at, 1)[0];
    drawnAs.set(child, source);
    child.classList.toggle("fresh", glow);
    return child;
  });
  old.forEach((child) => child.remove());
  wanted.forEach((child, at) => {
    if (holder.children[at] !== child) holder.insertBefore(child, holder.children[at] || null);
  });
}

function showTab(name) {
  body.dataset.tab = name;
  for (const button of document.querySelectorAll("nav button")) {
    button.hidden = !byId(button.dataset.tab).children.length;
    button.setAttribute("aria-pressed", button.dataset.tab === name);
  }
}

// Nobody can scroll a TV, so shed the asides and shrink the type until the console fits.
function fit() {
  const root = document.documentElement;
  const area = byId("console");
  root.style.fontSize = "";
  body.classList.remove("tight");
  if (!wide.matches) return;
  const spills = () => area.scrollHeight > area.clientHeight + 1;
  body.classList.toggle("tight", spills());
  let size = parseFloat(getComputedStyle(root).fontSize);
  for (let steps = 0; steps < 8 && size > 12 && spills(); steps++) {
    size *= 0.93;
    root.style.fontSize = `${size}px`;
  }
}

function receive(parts) {
  const wasFighting = body.classList.contains("fighting");
  const wasAsked = byId("desk").querySelector("form");
  const first = !byId("masthead").children.length;
  for (const [id, html] of Object.entries(parts)) patch(byId(id), html);
  const fighting = byId("fight").children.length > 0;
  body.classList.toggle("fighting", fighting);
  document.title = byId("masthead").querySelector("h1").textContent;

  let tab = body.dataset.tab;
  if (fighting && !wasFighting) tab = "fight";
  if (!byId(tab).children.length) tab = byId("ship").children.length ? "ship" : "log";
  const seated = byId("seats").querySelector("[aria-pressed=true]");
  if (first && !wide.matches && !seated && byId("seats").querySelector("button")) tab = "seats";
  showTab(tab);

  const asked = byId("desk").querySelector("form");
  if (asked && asked !== wasAsked && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  fit();
}

function connectIn(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    body.classList.add("offline");
    connect();
  }, ms);
}

// Every connection begins with the whole page, so a phone that slept has nothing to replay.
function connect() {
  stream?.close();
  stream = new EventSource("events");
  connectIn(SILENCE_MS);
  stream.onmessage = (event) => {
    body.classList.remove("offline");
    connectIn(SILENCE_MS);
    if (event.data !== "{}") receive(JSON.parse(event.data));
  };
  stream.onerror = () => {
    stream.close();
    body.classList.add("offline");
    connectIn(RETRY_MS);
  };
}

function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 4000);
}

async function send(path, message) {
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(message) });
    toast(await response.text());
  } catch {
    toast("That did not reach the GM's screen. Try again.");
  }
}

const answer = (form, text) => send("answer", { ticket: Number(form.dataset.ticket), text });

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { tab, seat, add, pick } = button.dataset;
  if (tab) {
    showTab(wide.matches && body.dataset.tab === tab ? "ship" : tab);
    document.querySelector("main").scrollTo(0, 0);
  } else if (seat) {
    send("seat", { seat, down: button.getAttribute("aria-pressed") !== "true" });
  } else if (add) {
    const input = button.form.elements.text;
    input.value += (input.value && " ") + add;
  } else if (pick) {
    button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
  } else if ("answer" in button.dataset && event.detail < 2) {
    // The second tap of a double tap would land on the next question's button.
    answer(button.form, button.dataset.answer);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const picked = [...form.querySelectorAll("[aria-pressed=true]")].map((one) => one.dataset.pick);
  answer(form, form.elements.text?.value ?? (picked.join(",") || "none"));
});

document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("resize", fit);
connect();
