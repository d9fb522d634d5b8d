// Keeps a campaign's pages current.
//
// A browser allows only six connections to a server, so one tab holds the stream and passes on what
// it hears. Any other, and any tab whose stream is down, asks for the version every few seconds.

import { refreshPage, showThatPageIsGone } from "./refresh.js";

const POLL_SECONDS = 3;
const SILENCE_SECONDS = 40;

function follow(campaign) {
  const tabs = new BroadcastChannel("tabletop-live");
  const offline = document.getElementById("offline");
  const me = Math.random();
  let stream = null;
  let holder = { since: 0, me: 0 };
  let heardAt = 0;
  let holderSeenAt = 0;
  let latest = null;
  let refreshing = false;

  async function catchUp() {
    // A sheet has no version once its character has left the campaign.
    const drawn = document.getElementById("page").dataset.version;
    if (refreshing || document.hidden || !drawn || latest === drawn) return;
    const wanted = latest;
    refreshing = true;
    await refreshPage();
    refreshing = false;
    if (latest !== wanted) catchUp();
  }

  function hear(version) {
    offline.hidden = true;
    latest = version;
    catchUp();
  }

  function closeStream() {
    stream?.close();
    stream = null;
    heardAt = 0;
  }

  function openStream() {
    closeStream();
    holder = { since: Date.now(), me };
    tabs.postMessage({ holder });
    stream = new EventSource(`${campaign}events`);
    stream.onmessage = ({ data: version }) => {
      heardAt = Date.now();
      tabs.postMessage({ holder, campaign, version });
      hear(version);
    };
    stream.onerror = () => {
      leave();
      holderSeenAt = Date.now() - (SILENCE_SECONDS - 2 * POLL_SECONDS) * 1000;
      poll();
    };
  }

  tabs.onmessage = ({ data }) => {
    if (data.left) {
      heardAt = holderSeenAt = 0;
      return;
    }
    const newer = data.holder.since - holder.since || data.holder.me - me;
    if (stream && newer < 0) return;
    if (stream) closeStream();
    holderSeenAt = Date.now();
    heardAt = data.campaign === campaign ? Date.now() : 0;
    if (heardAt) hear(data.version);
  };

  async function poll() {
    const response = await fetch(`${campaign}version`, { signal: AbortSignal.timeout(8000) }).catch(() => null);
    if (response?.ok) return hear(await response.text());
    if (response?.status !== 404) offline.hidden = false;
    // A request under way may be this member's own leaving, whose answer says where to go.
    else if (!document.querySelector(".htmx-request")) showThatPageIsGone();
  }

  const silent = (since) => Date.now() - since > SILENCE_SECONDS * 1000;
  setInterval(() => {
    if (document.hidden) return;
    if (silent(heardAt)) poll();
    else catchUp();
    if (silent(stream ? Math.max(heardAt, holder.since) : holderSeenAt)) openStream();
  }, POLL_SECONDS * 1000);

  function leave() {
    if (stream) tabs.postMessage({ left: true });
    closeStream();
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : openStream()));
  addEventListener("pagehide", leave);
  addEventListener("online", openStream);
  addEventListener("offline", () => {
    leave();
    offline.hidden = false;
  });
  // A change made here arrives with its own version, which may be newer than the last one heard.
  document.addEventListener("htmx:after:swap", () => {
    const drawn = document.getElementById("page").dataset.version;
    if (!latest || Number(drawn?.slice(1)) > Number(latest.slice(1))) latest = drawn;
  });
  if (!document.hidden) openStream();
}

const { campaign } = document.getElementById("page").dataset;
if (campaign) follow(campaign);
