// What outlasts a reload. Some viewers deny a file its storage, so the history's entry has a copy.
const storageKey = "hexmuster " + data.edition;

function storedMemory() {
    try {
        return JSON.parse(localStorage.getItem(storageKey));
    } catch {
        return null;
    }
}

// `combats` are by aid. `visits` are by entry of the history, each with its scroll and its question.
const memory = storedMemory() ?? history.state?.memory ?? {combats: {}, visits: {}, aid: data.aids[0].id};
let copying;

function remember() {
    try {
        localStorage.setItem(storageKey, JSON.stringify(memory));
    } catch {
        // Safari allows the history only a few changes a second.
        clearTimeout(copying);
        copying = setTimeout(() => history.replaceState({...history.state, memory}, ""), 350);
    }
}

function currentVisit() {
    const mostVisits = 60;
    if (!history.state?.visit)
        history.replaceState({visit: "v" + Math.random().toString(36), memory}, "");
    const visit = memory.visits[history.state.visit] ?? {};
    // The one that was seen longest ago comes first, and goes first.
    delete memory.visits[history.state.visit];
    memory.visits[history.state.visit] = visit;
    Object.keys(memory.visits).slice(0, -mostVisits).forEach(old => delete memory.visits[old]);
    return visit;
}
