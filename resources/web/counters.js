// The scenario's counters, which fill an attack's form. What any party of them comes to is looked up, counter by counter.
const counterAt = place => data.counters.units[place];
const faceOf = place => counterAt(place).faces[memory.faces?.[place] ?? 0];

// The values of a party, or why it cannot be one.
function readParty(table, party) {
    let state = table.states[0];
    const sums = table.sums.map(() => 0);
    for (const {kind} of party.map(faceOf)) {
        const next = state.next?.[kind];
        if (next === undefined || next < 0)
            return {refusal: table.refusals[-1 - next] ?? words.tooMany};
        state = table.states[next];
        table.amounts[kind].forEach((amount, i) => sums[i] += amount);
    }
    const pairs = [...table.keys.map((key, i) => [key, state.values[i]]), ...table.sums.map((key, i) => [key, String(sums[i])])];
    return {values: Object.fromEntries(pairs.map(([key, value]) => [key, party.length > 0 ? value : ""]))};
}

// Returns the reason if the counter cannot join, and then changes nothing.
function pickCounter(aid, combat, place) {
    const {isDuel, tables} = data.counters.aids[aid.id];
    const parties = combat.parties ??= [[], []];
    const isDefender = parties[1].includes(place) || (parties[0].length > 0 && counterAt(parties[0][0]).side !== counterAt(place).side)
        || (parties[0].length === 0 && parties[1].length > 0 && counterAt(parties[1][0]).side === counterAt(place).side);
    const role = Number(isDefender);
    const party = parties[role].includes(place) ? parties[role].filter(each => each !== place) : [...isDuel ? [] : parties[role], place];
    const {values, refusal} = readParty(tables[role], party);
    if (!refusal) {
        parties[role] = party;
        Object.assign(combat.values, values);
    }
    return refusal;
}

// An attacker that cannot attack on its new face leaves the combat.
function flipCounter(aid, combat, place) {
    (memory.faces ??= {})[place] = ((memory.faces[place] ?? 0) + 1) % counterAt(place).faces.length;
    if (combat.parties.flat().includes(place))
        pickCounter(aid, combat, place);
    return pickCounter(aid, combat, place);
}

function countersOf(aid, combat, changed) {
    if (!data.counters.aids[aid.id] || combat.isAsked)
        return;
    const note = make("p", {});
    const picked = make("div", {className: "choices picked"});
    let refused;
    const act = (deed, place) => {
        const refusal = deed(aid, combat, place);
        refused = refusal && place;
        show(refusal);
        changed();
    };
    const tap = place => {
        // Guns have a form of their own.
        const own = counterAt(place).aid;
        if (own === aid.id || !data.counters.aids[own] || combat.parties?.flat().length > 0)
            return act(pickCounter, place);
        pickCounter(aidNamed(own), memory.combats[own] = {values: {}}, place);
        openAid(own);
    };
    const buttons = data.counters.units.map(({name, paper, ink, band}, place) => {
        const button = make("button", {value: place, onclick: () => tap(place)}, make("span", {}, name), make("b", {}));
        Object.assign(button.style, {background: paper, color: ink, borderColor: band});
        return button;
    });

    function show(refusal) {
        const places = combat.parties?.flat() ?? [];
        buttons.forEach((button, place) => {
            button.setAttribute("aria-pressed", places.includes(place));
            button.classList.toggle("flipped", faceOf(place) !== counterAt(place).faces[0]);
            button.lastChild.textContent = faceOf(place).values;
        });
        const rules = [...new Set(places.flatMap(place => counterAt(place).rules))];
        note.className = refusal || rules.length > 0 ? "warning" : "aside";
        note.textContent = refusal ?? (rules.length > 0 ? fill(words.uncounted, rules.join(", ")) : places.length > 0 ? "" : words.pick);
        // One that was refused may only need to be flipped back.
        const flippable = [...new Set(refusal ? [...places, refused] : places)].filter(place => counterAt(place).faces.length > 1);
        picked.replaceChildren(...flippable.map(place => make("button", {onclick: () => act(flipCounter, place)}, fill(words.flip, counterAt(place).name))));
    }

    const trays = [...new Set(data.counters.units.map(unit => unit.side))].map(side => {
        const own = buttons.filter((button, place) => counterAt(place).side === side);
        const tray = make("div", {className: "tray"}, own);
        tray.style.gridTemplateRows = `repeat(${own.length > 12 ? 2 : 1}, auto)`;
        return tray;
    });
    show();
    return make("div", {className: "counters"}, trays, note, picked);
}
