// The page is whole without this. It shows one section at a time, and adds the aids and the search.
const root = document.documentElement;
const main = document.querySelector("main");
const aidsView = make("section", {id: "aids"});
const hitsView = make("section", {id: "search", className: "list"});
const query = labelled(make("input", {id: "query", type: "search", autocomplete: "off", autocapitalize: "none", maxLength: 300, placeholder: words.search}), words.search);
let visit;

// With the slash the address names no element, to which the browser would jump after Back or a reload.
const addressOf = id => "#/" + id;
const idIn = hash => hash.replace(/^#\/?/, "");

function go(hash, details) {
    history.pushState(null, "", addressOf(idIn(hash)));
    Object.assign(currentVisit(), details);
    show();
}

function openAid(id) {
    history.replaceState(history.state, "", addressOf("aid-" + id));
    delete visit.asked;
    visit.scroll = 0;
    show();
}

// A question's answer has a form of its own, so that asking never touches a combat that is under way.
function showAid(aid, asked) {
    const clear = () => {
        if (!asked)
            delete memory.combats[aid.id];
        openAid(aid.id);
    };
    const tabs = buttonsControl(data.aids.filter(each => !each.isSequel || each === aid).map(each => [each.id, each.title]), openAid);
    tabs.show("", aid.id);
    if (!asked)
        memory.aid = aid.isSequel ? memory.aid : aid.id;
    aidsView.replaceChildren(
        asked ? make("p", {className: "aside"}, words.aside) : make("div", {className: "choices tabs"}, tabs.views.length > 1 && tabs.views),
        formOf(aid, asked ?? (memory.combats[aid.id] ??= {values: {}})),
        asked ? "" : make("button", {className: "clear", onclick: clear}, words.clear));
}

function showHits(text) {
    const view = ({title, text, hash, values}) => {
        const link = make("a", {href: hash}, make("b", {}, title), make("span", {}, text));
        if (values) {
            link.onclick = event => {
                event.preventDefault();
                go(hash, {asked: {values, isAsked: true}});
            };
        }
        return link;
    };
    const hits = find(text);
    hitsView.replaceChildren(...hits.length > 0 ? hits.map(view) : [make("p", {}, fill(words.lack, `“${text}”`))]);
}

function sectionFor(id) {
    if (id === "search") {
        const question = visit.question?.trim();
        if (question)
            showHits(question);
        return question ? hitsView : document.getElementById("index");
    }
    const section = id !== "aids" && document.getElementById(id)?.closest("section");
    if (section)
        return section;
    const aid = aidNamed(id.replace(/^aid-/, "")) ?? aidNamed(memory.aid);
    // Back must return to this aid, whichever is the last by then.
    if (id !== "aid-" + aid.id)
        history.replaceState(history.state, "", addressOf("aid-" + aid.id));
    showAid(aid, visit.asked);
    return aidsView;
}

function show() {
    visit = currentVisit();
    const id = idIn(location.hash);
    const section = sectionFor(id);
    const target = document.getElementById(id);
    const tab = /^p\d/.test(section.id) ? "rules" : section.id;
    if (query.value !== (visit.question ?? ""))
        query.value = visit.question ?? "";
    main.querySelectorAll(".shown, .found").forEach(each => each.classList.remove("shown", "found"));
    section.classList.add("shown");
    document.querySelectorAll("nav a").forEach(link => link.setAttribute("aria-current", link.hash === "#" + tab));
    const isWithin = target && target !== section && section.contains(target);
    if (isWithin && tab === "rules")
        target.classList.add("found");
    if (isWithin)
        target.scrollIntoView({block: target.tagName === "H2" ? "start" : "center"});
    if (!isWithin || "scroll" in visit)
        scrollTo(0, visit.scroll ?? 0);
    remember();
}

function addHeader() {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const isDark = () => memory.isDark ?? dark.matches;
    const showTheme = () => root.dataset.theme = isDark() ? "dark" : "light";
    const onclick = () => {
        memory.isDark = !isDark();
        showTheme();
        remember();
    };
    (dark.onchange = showTheme)();
    query.oninput = () => {
        if (idIn(location.hash) !== "search")
            return go("#search", {question: query.value});
        Object.assign(visit, {question: query.value, scroll: 0});
        show();
    };
    // A listener, since a handler that returns false would swallow the key.
    query.addEventListener("keydown", event => {
        if (event.key === "Enter" && hitsView.classList.contains("shown")) {
            query.blur();
            hitsView.querySelector("a")?.click();
        }
    });
    document.querySelector("header").append(labelled(make("button", {id: "theme", onclick}, "◐"), words.theme), query);
}

// The browser's own jump would come before the section is shown, and spoil the place that Back returns to.
function followLink(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey)
        return;
    event.preventDefault();
    visit.scroll = scrollY;
    go(link.hash);
}

addHeader();
main.append(aidsView, hitsView);
document.querySelectorAll("a[data-aid]").forEach(link => link.href = "#aid-" + link.dataset.aid);
document.querySelector(".map")?.addEventListener("click", event => event.currentTarget.classList.toggle("large"));
history.scrollRestoration = "manual";
addEventListener("click", followLink);
addEventListener("popstate", show);
addEventListener("scroll", () => {
    if (memory.visits[history.state?.visit] === visit)
        visit.scroll = scrollY;
}, {passive: true});
addEventListener("pagehide", remember);
show();
if (location.protocol !== "file:")
    navigator.serviceWorker?.register(data.offlineScript, {scope: location.pathname}).catch(() => {});
