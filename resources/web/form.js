// An aid's form. Its controls are made once and only updated, since one that is replaced under a finger loses the tap.
const words = data.words;

// Every text goes in as a text node, never as markup.
function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.flat(Infinity).filter(child => child || child === 0));
    return element;
}

const fill = (pattern, ...values) => pattern.replace(/%(\d)/g, (mark, place) => values[place - 1]);
const signed = number => (number > 0 ? "+" : "") + number;
const labelled = (element, label) => (element.setAttribute("aria-label", label), element);
const aidNamed = id => data.aids.find(aid => aid.id === id);
const numbersFrom = (lowest, count) => Array.from({length: count}, (unused, i) => String(lowest + i));
const isTyped = input => input.kind === "number" || (input.kind === "roll" && input.ways.length > 21);

// What was typed may be no number, or one that the tables do not reach.
function checkedAnswerOf(aid, entered) {
    const isAmiss = input => {
        const text = entered[input.key];
        return isTyped(input) && text && !(/^-?\d+$/.test(text) && Number(text) >= input.lowest && Number(text) <= input.highest);
    };
    const amiss = aid.inputs.find(isAmiss);
    return amiss ? {values: entered, refusal: fill(words.range, amiss.label, amiss.lowest, amiss.highest)} : answerOf(aid, entered);
}

function headlineOf(aid, answer) {
    if (answer.refusal)
        return words.refused;
    if (answer.verdict)
        return ("total" in answer ? answer.total + ": " : "") + answer.verdict.headline;
    return [answer.headings, aid.sumLabel + " " + signed(answer.sum)].flat(2).join(" · ");
}

// A control is its views, and `show`, which takes the value that was entered and the one that counts.

function buttonsControl(choices, set) {
    const views = choices.map(([value, label]) => make("button", {value, onclick: () => set(value)}, label));
    return {views, show: (entered, counted) => views.forEach(button => button.setAttribute("aria-pressed", button.value === (counted ?? "")))};
}

function listOf(choices, label, onchange) {
    return labelled(make("select", {onchange}, choices.map(([value, text]) => make("option", {value}, text))), label);
}

function listControl(input, set) {
    const list = listOf(input.choices, input.label, () => set(list.value));
    return {views: [list], show: (entered, counted) => list.value = counted ?? ""};
}

function flagControl(input, set) {
    const button = make("button", {onclick: () => set(button.getAttribute("aria-pressed") === "true" ? "no" : "yes")}, input.label);
    return {views: [button], show: (entered, counted) => button.setAttribute("aria-pressed", counted === "yes")};
}

function terrainControl(input, set) {
    const pick = () => set(views.map(list => list.value).filter(name => name).join("\n"));
    const views = [words.hex, words.hexside].map((label, i) =>
        listOf([["", label + ": –"], ...input.choices.filter(choice => choice[2] === (i === 1))], label, pick));
    const show = (entered, counted) => views.forEach(list =>
        list.value = (counted ?? "").split("\n").find(name => [...list.options].some(option => option.value === name)) ?? "");
    return {views, show};
}

// With `isQuick`, the usual numbers take one tap.
function numberControl(input, set, isQuick) {
    const plain = text => text.trim().replace(/^[−–]/, "-").replace(/^\+(?=\d)/, "").replace(/^(-?)0+(?=\d)/, "$1").replace(/^-0$/, "0");
    const box = labelled(make("input", {inputMode: input.lowest < 0 ? "text" : "numeric", autocomplete: "off", maxLength: 6,
                                        onfocus: () => box.select(), oninput: () => set(plain(box.value))}), input.label);
    const showBox = (entered, counted) => {
        if (plain(box.value) !== entered)
            box.value = entered;
        box.placeholder = counted || "–";
    };
    if (isQuick) {
        const isWide = input.highest - input.lowest > 12;
        const lowest = isWide ? Math.max(1, input.lowest) : Math.max(input.lowest, Math.min(Number(input.initial) - 2, input.highest - 5));
        const quick = buttonsControl(numbersFrom(lowest, Math.min(isWide ? 13 : 6, input.highest - lowest + 1)).map(text => [text, text]), set);
        const show = (entered, counted) => {
            showBox(entered, quick.views.some(button => button.value === counted) ? "…" : counted);
            quick.show(entered, counted);
        };
        return {views: [box, quick.views], layout: "quick", show};
    }
    const step = (sign, by, label) => {
        const onclick = () => set(String(Math.min(input.highest, Math.max(input.lowest, (parseInt(box.value || box.placeholder) || 0) + by))));
        return labelled(make("button", {onclick}, sign), fill(label, input.label));
    };
    return {views: [step("−", -1, words.less), box, step("+", 1, words.greater)], layout: "stepped", show: showBox};
}

function dieControl(input, set) {
    const faces = numbersFrom(input.lowest, input.ways.length);
    const roll = () => {
        let left = Math.random() * input.ways.reduce((sum, ways) => sum + ways);
        set(faces[input.ways.findIndex(ways => (left -= ways) < 0)]);
    };
    const {views, show} = buttonsControl(faces.map(face => [face, face]), set);
    const button = make("button", {onclick: roll}, words.roll);
    button.style.gridColumn = "span " + (6 - faces.length % 6);
    return {views: [views, button], layout: "faces", show};
}

function controlFor(input, set, isSequel) {
    if (isTyped(input))
        return numberControl(input, set, !isSequel && !input.isRare && Number(input.initial) > 0);
    if (input.kind === "choice" && (input.choices.length > 4 || !input.choices[0]?.[0]))
        return listControl(input, set);
    return ({flag: flagControl, terrain: terrainControl, roll: dieControl})[input.kind]?.(input, set) ?? buttonsControl(input.choices, set);
}

function reckoningOf(aid, answer) {
    const line = (number, label) => make("tr", {}, make("td", {}, number), make("td", {}, label));
    const chances = (answer.odds ?? []).filter(([, , share]) => share > 0).map(([id, label, share]) => {
        const row = line(fill(words.percent, Math.round(100 * share)), label);
        Object.assign(row.dataset, {id, share});
        row.className = "chance";
        row.style.setProperty("--share", 100 * share + "%");
        return row;
    });
    const steps = (answer.steps ?? []).map(([label, number]) => line(signed(number), label));
    return [make("table", {className: "sum"}, chances),
            make("table", {className: "sum"}, steps, steps.length > 0 && line("= " + signed(answer.sum), aid.sumLabel)),
            make("small", {}, [answer.notes ?? [], answer.verdict?.aside ?? []].flat(2).join(" "))];
}

// `combat` holds the `values` that were entered, and the `sequel` that its result calls for, such as a check. The
// sequel's form is part of this one, so it cannot be parted from the combat that it belongs to.
function formOf(aid, combat, isSequel) {
    const settles = input => input.kind === "roll" || input.kind === "reading";
    const controls = new Map();
    const field = input => {
        const set = value => {
            // A card's result belongs to the row that it was read from.
            aid.inputs.filter(each => each.kind === "reading").forEach(each => delete combat.values[each.key]);
            combat.values[input.key] = value;
            if (settles(input))
                delete combat.sequel;
            update();
            remember();
        };
        const control = controlFor(input, set, isSequel);
        controls.set(input, control);
        const view = make("div", {className: `field ${input.kind} ${control.layout ?? ""}`},
            input.kind !== "flag" && make("small", {}, input.label), make("div", {className: "choices"}, control.views));
        view.dataset.key = input.key;
        return view;
    };
    const fields = test => make("div", {className: "fields"}, aid.inputs.filter(test).map(field));
    const headline = make("h2", {className: "headline"});
    headline.setAttribute("aria-live", "polite");
    const instruction = make("p", {className: "instruction"});
    const sequel = make("div", {});
    const reckoning = make("div", {className: "reckoning"});
    let shownSequel;

    function updateSequel(answer) {
        const next = answer.verdict?.next;
        const given = next && Object.entries(next.values).map(([key, value]) => [key, value[0] === "=" ? answer.values[value.slice(1)] : value]);
        const cause = JSON.stringify([next?.aid, next?.label, given]);
        if (combat.sequel?.cause !== cause)
            combat.sequel = next && {cause, values: Object.fromEntries(given)};
        if (combat.sequel !== shownSequel)
            sequel.replaceChildren(next ? make("div", {className: "sequel"}, make("h3", {}, next.label), formOf(aidNamed(next.aid), combat.sequel, true)) : "");
        shownSequel = combat.sequel;
    }

    function update() {
        const answer = checkedAnswerOf(aid, combat.values);
        controls.forEach((control, {key, initial}) => control.show(combat.values[key] ?? "", answer.values[key] || initial));
        headline.textContent = headlineOf(aid, answer);
        Object.assign(headline.dataset, {result: answer.verdict?.id ?? "", sum: answer.sum ?? ""});
        instruction.textContent = answer.refusal ?? answer.verdict?.instruction ?? "";
        updateSequel(answer);
        reckoning.replaceChildren(...reckoningOf(aid, answer));
    }

    const rare = aid.inputs.filter(input => input.isRare);
    // Nothing that changes the total is out of sight.
    const isRareSet = rare.some(({key, initial}) => combat.values[key] && combat.values[key] !== initial);
    const entries = [fields(input => !input.isRare && !settles(input)),
        rare.length > 0 && make("details", {open: isRareSet}, make("summary", {}, words.more), fields(input => input.isRare))];
    const counters = !isSequel && countersOf(aid, combat, () => (update(), remember()));
    const form = isSequel ? make("div", {className: "form"}, fields(settles), headline, instruction, sequel, entries, reckoning)
                          : make("div", {className: "form"}, headline, counters, entries, fields(settles), instruction, sequel, reckoning);
    form.dataset.aid = aid.id;
    update();
    return form;
}
