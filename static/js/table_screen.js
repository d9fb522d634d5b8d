// Keeps the table screen current. It has no seat, and so no stream.

import { refreshPage, showThatPageIsGone } from "./refresh.js";

const SECONDS_BETWEEN_POLLS = 0.7;

async function poll() {
  const { asks, version } = document.getElementById("table-screen").dataset;
  const response = await fetch(asks, { signal: AbortSignal.timeout(8000) }).catch(() => null);
  const latest = response?.ok && (await response.text().catch(() => null));
  document.getElementById("offline").hidden = Boolean(latest);
  if (response?.status === 404) return showThatPageIsGone();
  if (latest && latest !== version) await refreshPage();
  setTimeout(poll, SECONDS_BETWEEN_POLLS * 1000);
}

poll();
