// The views. Every text goes in as a text node, never as markup.
const words = data.words;
const main = document.querySelector("main");
const query = document.getElementById("query");
const entered = new Map(data.aids.map(aid => [aid.id, {}]));
let lastAid = data.aids[0].id;
let firstOfCombat = lastAid;

function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.flat(Infinity).filter(child => child || child === 0));
    return element;
}

const fill = (pattern, value) => pattern.replace("%1", () => value);
const signed = number => (number > 0 ? "+" : "") + number;
const href = link => "#" + encodeURIComponent(link);
const labelled = (element, label) => (element.setAttribute("aria-label", label), element);

function toggle(label, isDown, onclick) {
    const button = make("button", {onclick}, label);
    button.setAttribute("aria-pressed", isDown);
    return button;
}

function go(link) {
    location.hash = href(link);
    show();
}

// Aids

function headlineOf(aid, answer) {
    if (answer.refusal)
        return words.refused;
    if (answer.verdict)
        return ("total" in answer ? answer.total + ": " : "") + answer.verdict.headline;
    return [answer.headings, aid.sumLabel + " " + signed(answer.sum)].flat(2).join(" · ");
}

function controlsFor(input, value, suggested, set) {
    const list = (choices, chosen, pick) => make("select", {onchange: event => pick(event.target.value)},
        choices.map(([option, label]) => make("option", {value: option, selected: option === chosen}, label)));
    if (input.kind === "flag")
        return toggle(input.label, value === "yes", () => set(value === "yes" ? "no" : "yes"));
    if (input.kind === "terrain") {
        const parts = [false, true].map(isHexside => input.choices.filter(choice => choice[2] === isHexside));
        const chosen = parts.map(part => part.find(([name]) => value.split("\n").includes(name))?.[0] ?? "");
        return [words.hex, words.hexside].map((label, i) => labelled(list([["", label + ": –"], ...parts[i]], chosen[i], name => {
            chosen[i] = name;
            set(chosen.filter(each => each).join("\n"));
        }), label));
    }
    if (input.kind === "number" || (input.kind === "roll" && input.ways.length > 21)) {
        const held = number => String(Math.min(input.highest, Math.max(input.lowest, Math.round(number) || 0)));
        const step = (sign, by, label) => labelled(make("button", {onclick: () => set(held(Number(value || suggested) + by))}, sign), fill(label, input.label));
        const box = make("input", {value, placeholder: suggested || "–", inputMode: input.lowest < 0 ? "text" : "numeric",
                                   onfocus: () => box.select(), onchange: () => set(box.value && held(box.value))});
        return [step("−", -1, words.less), labelled(box, input.label), step("+", 1, words.greater)];
    }
    if (input.kind === "roll") {
        const faces = input.ways.map((ways, i) => String(input.lowest + i));
        const roll = () => {
            let left = Math.random() * input.ways.reduce((sum, ways) => sum + ways);
            set(faces[input.ways.findIndex(ways => (left -= ways) < 0)]);
        };
        const button = make("button", {onclick: roll}, words.roll);
        button.style.gridColumn = "span " + (6 - faces.length % 6);
        return [faces.map(face => toggle(face, face === value, () => set(face))), button];
    }
    if (input.kind === "choice" && (input.choices.length > 4 || !input.choices[0]?.[0]))
        return labelled(list(input.choices, value, set), input.label);
    return input.choices.map(([option, label]) => toggle(label, option === value, () => set(option)));
}

function answerView(aid, answer) {
    const {verdict} = answer;
    const goOn = () => {
        const given = Object.entries(verdict.next.values).map(([key, value]) => [key, value[0] === "=" ? answer.values[value.slice(1)] : value]);
        entered.set(verdict.next.aid, Object.fromEntries(given));
        go("aid:" + verdict.next.aid);
    };
    const line = (number, label) => make("tr", {}, make("td", {}, number), make("td", {}, label));
    const chances = (answer.odds ?? []).filter(([, , share]) => share > 0).map(([id, label, share]) => {
        const row = line(fill(words.percent, Math.round(100 * share)), label);
        Object.assign(row.dataset, {id, share});
        row.className = "chance";
        row.style.setProperty("--share", 100 * share + "%");
        return row;
    });
    return [
        make("p", {id: "instruction"}, answer.refusal ?? verdict?.instruction),
        verdict?.next && make("button", {className: "next", onclick: goOn}, verdict.next.label),
        make("table", {className: "sum"}, chances),
        answer.steps?.length > 0 && make("table", {className: "sum"},
            answer.steps.map(([label, number]) => line(signed(number), label)), line("= " + signed(answer.sum), aid.sumLabel)),
        make("small", {}, [answer.notes ?? [], verdict?.aside ?? []].flat(2).join(" ")),
    ];
}

function aidView(aid) {
    const values = entered.get(aid.id);
    const answer = answerOf(aid, values);
    const settles = input => input.kind === "roll" || input.kind === "reading";
    const field = input => {
        const set = value => {
            // A card's result belongs to the row that it was read from.
            aid.inputs.filter(each => each.kind === "reading").forEach(each => delete values[each.key]);
            values[input.key] = value;
            const place = [...main.querySelectorAll("button, input, select")].indexOf(document.activeElement);
            main.querySelectorAll("input").forEach(box => box.onchange = null);
            main.replaceChildren(aidView(aid));
            main.querySelectorAll("button, input, select")[place]?.focus({preventScroll: true});
        };
        const view = make("div", {className: "field " + input.kind}, input.kind !== "flag" && make("small", {}, input.label),
            make("div", {className: input.kind === "roll" && input.ways.length <= 21 ? "choices faces" : "choices"},
                 controlsFor(input, values[input.key] || input.initial, answer.values[input.key], set)));
        view.dataset.key = input.key;
        return view;
    };
    const fields = test => make("div", {className: "fields"}, aid.inputs.filter(test).map(field));
    const open = id => {
        firstOfCombat = id;
        go("aid:" + id);
    };
    const clear = () => {
        [aid.id, firstOfCombat].forEach(id => entered.set(id, {}));
        open(firstOfCombat);
    };
    const headline = make("h2", {id: "headline"}, headlineOf(aid, answer));
    headline.setAttribute("aria-live", "polite");
    Object.assign(headline.dataset, {result: answer.verdict?.id ?? "", sum: answer.sum ?? ""});
    return make("section", {},
        make("div", {className: "choices tabs"}, data.aids.filter(each => !each.isSequel).map(each => toggle(each.title, each === aid, () => open(each.id)))),
        headline,
        fields(input => !input.isRare && !settles(input)),
        aid.inputs.some(input => input.isRare) && make("details", {open: Boolean(values.isMoreOpen), ontoggle: event => values.isMoreOpen = event.target.open},
            make("summary", {}, words.more), fields(input => input.isRare)),
        fields(settles), answerView(aid, answer), make("button", {className: "clear", onclick: clear}, words.clear));
}

// Pages

function tableView(block, foundRow) {
    const cell = ([text, isProse, shift, isEdited]) => make("td", {className: [isProse && "prose", text.length > 40 && "long",
        isEdited ? "edited" : shift > 0 ? "up" : shift < 0 && "down"].filter(name => name).join(" ")}, text);
    return make("div", {className: "scroll"}, make("table", {},
        block.across && make("tr", {}, make("th"), make("th", {colSpan: block.headers.length - 1, className: "prose"}, block.across)),
        make("tr", {}, block.headers.map((header, i) => make("th", {className: block.rows[0]?.[i][1] ? "prose" : ""}, header))),
        block.rows.map((row, i) => make("tr", {className: i === foundRow ? "found" : ""}, row.map(cell)))));
}

function runView([text, isBold, isItalic, link, isStruck]) {
    const inner = /^(topic|aid):/.test(link) ? make("a", {href: href(link)}, text) : text;
    return [isBold && "b", isItalic && "i", isStruck && "s"].filter(tag => tag).reduce((view, tag) => make(tag, {}, view), inner);
}

function typedTableView(rows, foundRow) {
    const cell = (tag, [runs, alignment]) => {
        const view = make(tag, {}, runs.map(runView));
        view.style.textAlign = alignment;
        return view;
    };
    return make("div", {className: "scroll"}, make("table", {}, rows.map((row, i) =>
        make("tr", {className: i > 0 && i - 1 === foundRow ? "found" : ""}, row.map(each => cell(i === 0 ? "th" : "td", each))))));
}

function pageView(page, foundBlock, foundRow) {
    return make("section", {}, make("h2", {}, page.title), page.blocks.map((block, i) => {
        if (block.rows)
            return tableView(block, i === foundBlock ? foundRow : -1);
        if (block.typed)
            return typedTableView(block.typed, i === foundBlock ? foundRow : -1);
        if (!block.runs)
            return block.picture && make("img", {src: block.picture, alt: page.title});
        const text = make(block.tag, {className: i === foundBlock ? "found" : ""}, block.runs.map(runView));
        if (block.tag !== "li")
            return text;
        const list = make(block.number ? "ol" : "ul", {start: block.number}, text);
        list.style.marginLeft = 1.3 * ((block.level ?? 1) - 1) + "rem";
        return list;
    }));
}

function contentsView() {
    return make("section", {className: "list"}, data.pages.map((page, i) => [
        page.section !== data.pages[i - 1]?.section && make("h2", {}, page.section),
        make("a", {href: href("topic:" + page.id)}, page.title)]));
}

function hitsView(text) {
    const hits = find(text);
    const open = hit => event => {
        event.preventDefault();
        if (hit.values)
            entered.set(hit.link.slice(4), {attack: hit.values.attack, defense: hit.values.defense});
        go(hit.link);
    };
    return make("section", {className: "list"}, hits.length === 0 && make("p", {}, fill(words.lack, `“${text}”`)),
        hits.map(hit => make("a", {href: href(hit.link), onclick: open(hit)}, make("b", {}, hit.title), make("span", {}, hit.text))));
}

function scenarioView() {
    const {facts = [], map, forces = [], sections} = data.scenario;
    const group = ({heading, color, rows}) => {
        const title = heading && make("h3", {className: "group"}, heading);
        if (title)
            title.style.borderColor = color;
        return [title, make("table", {className: "forces"}, rows.map(([name, details, hexes]) =>
            make("tr", {}, make("td", {}, name, make("small", {}, details)), make("td", {}, hexes))))];
    };
    return make("section", {},
        make("div", {className: "facts"}, facts.map(([label, value]) => make("div", {}, make("small", {}, label), make("b", {}, value)))),
        map && make("div", {className: "scroll map", onclick: event => event.currentTarget.classList.toggle("large")}, make("img", {src: map, alt: words.map})),
        sections.map(section => pageView(section)),
        forces.map(({title, groups}) => groups.length > 0 && [make("h2", {}, title), groups.map(group)]));
}

function show() {
    const [kind, id, block, row] = decodeURIComponent(location.hash.slice(1)).split(":");
    const page = kind === "topic" && data.pages.find(each => each.id === id);
    const tab = page || kind === "rules" ? "rules" : kind === "scenario" ? kind : "aids";
    lastAid = kind === "aid" && entered.has(id) ? id : lastAid;
    query.value = "";
    main.replaceChildren(page ? pageView(page, Number(block), Number(row)) : tab === "rules" ? contentsView()
        : tab === "scenario" ? scenarioView() : aidView(data.aids.find(aid => aid.id === lastAid)));
    document.querySelectorAll("nav a").forEach(link => link.setAttribute("aria-current", link.hash === "#" + tab));
    scrollTo(0, 0);
    main.querySelector(".found")?.scrollIntoView();
}

const root = document.documentElement;
const dark = matchMedia("(prefers-color-scheme: dark)");
(dark.onchange = () => root.classList.toggle("dark", dark.matches))();
labelled(document.getElementById("theme"), words.theme).onclick = () => root.classList.toggle("dark");
root.lang = data.language;
document.title = document.querySelector("h1").textContent = data.title;
document.querySelector("footer").append(make("p", {}, words.legend), make("p", {}, words.credit));
const hasScenario = data.scenario.forces || data.scenario.sections.length > 0;
document.querySelector("nav").append(...["aids", "rules", ...hasScenario ? ["scenario"] : []].map(tab => make("a", {href: "#" + tab, onclick: () => go(tab)}, words[tab])));
labelled(query, query.placeholder = words.search);
query.oninput = () => query.value.trim() ? main.replaceChildren(hitsView(query.value)) : show();
// A listener, since a handler that returns false would swallow the key.
query.addEventListener("keydown", event => event.key === "Enter" && main.querySelector(".list a")?.click());
onhashchange = show;
show();
