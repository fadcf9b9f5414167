// The service worker. It keeps a copy of each saved game, and shows that when the site cannot be
// reached. It stores only what the site lists for a game, fetched with no cookie.
//
// A copy is one cache, which is whole once it holds its list. A newer copy replaces an older one
// only then, so a page never meets the scripts of another release.

const PREFIX = "saved ";
/** After this long without an answer, a page that is saved is shown from its copy. */
const PATIENCE = 6000;
/** Once that has happened, the next pages wait for less. One that is not saved waits for longer. */
const [SHORT, LONG] = [1500, 15000];
let isWeak = false;
const AT_ONCE = 4;
const HASHED = /[.-][0-9a-f]{12}(\.small)?\.\w+$/;

const fetchPlain = (address) =>
  fetch(address, { credentials: "omit", signal: AbortSignal.timeout(60000) });

/** The whole copies, the newest first. */
async function copies() {
  const found = [];
  for (const name of await caches.keys()) {
    const source = name.split(" ")[1];
    const list =
      name.startsWith(PREFIX) &&
      (await caches.match(source, { cacheName: name, ignoreVary: true }));
    if (list) found.unshift({ ...(await list.json()), cacheName: name, source });
  }
  return found;
}

async function find(address) {
  for (const copy of await copies()) {
    const response = await caches.match(address, { cacheName: copy.cacheName, ignoreVary: true });
    if (response) return { copy, response };
  }
}

// Saving

async function remove(source, kept) {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX}${source} `) && name !== kept) await caches.delete(name);
  }
}

async function save(source, report) {
  const response = await fetchPlain(source);
  // The game has been taken off the site.
  if (response.status === 404) await remove(source);
  if (!response.ok) throw new Error(source);
  const { edition, files } = await response.clone().json();
  const name = `${PREFIX}${source} ${edition}`;
  const cache = await caches.open(name);
  if (await cache.match(source, { ignoreVary: true })) return;
  const waiting = [...files];
  const fetchAll = async () => {
    while (waiting.length) {
      const address = waiting.shift();
      const file = await fetchPlain(address);
      if (!file.ok || file.redirected) throw new Error(address);
      await cache.put(address, file);
      report?.(1 - waiting.length / files.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, fetchAll));
    await cache.put(source, response);
  } catch (error) {
    waiting.length = 0;
    await caches.delete(name);
    throw error;
  }
  await remove(source, name);
}

/** Two tabs take turns at one game. */
const inTurn = (source, work) => navigator.locks.request(source, work);

async function refresh(address) {
  for (const { source } of (await copies()).filter(({ files }) => files.includes(address))) {
    const isSaved = async () => (await copies()).some((copy) => copy.source === source);
    await inTurn(source, async () => (await isSaved()) && save(source)).catch(() => {});
  }
}

addEventListener("message", (event) => {
  const { order, source } = event.data;
  const [port] = event.ports;
  const report = (progress) => port.postMessage({ progress });
  const orders = {
    save: () => inTurn(source, () => save(source, report)),
    remove: () => inTurn(source, () => remove(source)),
    list: async () => {},
  };
  const answer = async () => {
    const error = await orders[order]().catch(({ name }) => name);
    port.postMessage({ error, copies: await copies() });
  };
  event.waitUntil(answer());
});

// Showing

/** The address under which a page is saved. */
function pageAt(url) {
  const { pathname, searchParams } = new URL(url);
  const query = searchParams.get("view") === "all" ? "?view=all" : "";
  return pathname + query;
}

async function withNotice({ copy, response }) {
  const page = (await response.text()).replace("</header>", (end) => copy.notice + end);
  const names = ["Content-Type", "Content-Security-Policy", "X-Frame-Options"];
  return new Response(page, { headers: names.map((name) => [name, response.headers.get(name)]) });
}

/** Undefined, if it takes longer. */
const within = (milliseconds, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);

async function page(event) {
  const address = pageAt(event.request.url);
  const online = fetch(event.request).catch(() => null);
  const isUp = (response) => response && response.status < 500;
  event.waitUntil(online.then((response) => isUp(response) && refresh(address)));
  const early = await within(isWeak ? SHORT : PATIENCE, online);
  isWeak = early === undefined;
  if (isUp(early)) return early;
  const saved = await find(address);
  if (saved) return withNotice(saved);
  // The site's own word of trouble says more than ours could.
  const late = await within(LONG, online);
  if (late && ![502, 504].includes(late.status)) return late;
  // In the language of the address, if anything is saved in that: `/es/` goes before `/`.
  const near = (copy) => (`${address}/`.startsWith(copy.home) ? copy.home.length : 0);
  const [newest] = (await copies()).sort((a, b) => near(b) - near(a));
  return (newest && (await find(newest.fallback))?.response) ?? (await online) ?? Response.error();
}

/** A file with a hash in its name never changes. Of any other, the site's own comes first. */
async function file(request) {
  const saved = () => caches.match(request.url, { ignoreVary: true });
  if (HASHED.test(request.url)) return (await saved()) ?? fetch(request);
  const online = fetch(request).catch(() => null);
  const early = await within(SHORT, online);
  return early?.ok ? early : ((await saved()) ?? (await online) ?? Response.error());
}

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (/^\/(static|uploads)\/|\/diagram\.(svg|json)$/.test(pathname))
    event.respondWith(file(event.request));
});

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
