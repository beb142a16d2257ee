// Put this file beside a Hexmuster page on a web site. A phone that has opened the page once then has it offline.
const page = registration.scope;
const kept = caches.open("hexmuster");
const longestWait = 3000;

async function fetchAndKeep() {
    const response = await fetch(page, {cache: "no-cache"});
    if (response.ok)
        await (await kept).put(page, response.clone());
    return response;
}

// The newest page if it comes soon, since house rules change; otherwise the one that is kept.
async function newestAtHand() {
    const old = await (await kept).match(page);
    if (!old)
        return fetchAndKeep();
    const fresh = fetchAndKeep().then(response => response.ok ? response : old, () => old);
    return Promise.race([fresh, new Promise(resolve => setTimeout(resolve, longestWait, old))]);
}

addEventListener("install", event => event.waitUntil(fetchAndKeep().then(() => skipWaiting())));
addEventListener("fetch", event => {
    if (event.request.url.split(/[?#]/)[0] === page)
        event.respondWith(newestAtHand());
});
