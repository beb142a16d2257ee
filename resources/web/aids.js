// The aids know no rule: they look terms up in tables that Hexmuster has filled, and add them.


function lookUp(table, values) {
    let place = table.root;
    while (place >= 0) {
        const [axisIndex, ...branches] = table.forks[place];
        const axis = table.axes[axisIndex];
        const value = values[axis.key] ?? 0;
        const index = axis.values.indexOf(String(value));
        // A sum past the end of a table is read at that end.
        place = branches[index >= 0 ? index : Number(value) > Number(axis.values[0]) ? branches.length - 1 : 0];
    }
    return table.cells[-1 - place];
}

function columnsReached(table, values) {
    const attack = Number(values.attack);
    const defense = values.defense * (1 + (values.factor ?? 0));
    return table.ladder.filter(([a, d]) => table.byOdds ? attack * d >= a * defense : attack - defense >= a).length;
}

function answerOf(aid, entered) {
    const values = Object.fromEntries(aid.inputs.map(input => [input.key, entered[input.key] || input.initial]));
    const answer = {values, steps: [], notes: [], headings: [], sum: 0};
    for (const table of aid.tables) {
        if (table.ladder) {
            values.reached = columnsReached(table, values);
            continue;
        }
        const cell = lookUp(table, values);
        if (cell.refusal)
            return {values, refusal: cell.refusal};
        if (cell.suggests)
            values[cell.suggests[0]] ||= cell.suggests[1];
        for (const [key, number] of Object.entries(cell.adds ?? {}))
            values[key] = (values[key] ?? 0) + number;
        answer.steps.push(...cell.steps ?? []);
        answer.notes.push(cell.note ?? []);
        answer.headings.push(cell.heading ?? []);
        answer.verdict ??= cell.verdict;
    }
    if (answer.verdict)
        return {values, verdict: answer.verdict, odds: answer.verdict.odds, isFinal: true};
    answer.sum = answer.steps.reduce((sum, [, number]) => sum + number, 0);
    const resultAt = roll => lookUp(aid.results, {...values, total: answer.sum + roll});
    const die = aid.inputs.find(input => input.kind === "roll");
    const rolls = die ? die.ways.map((ways, index) => [die.lowest + index, ways]) : [[0, 1]];
    const refused = rolls.map(([roll]) => resultAt(roll)).find(cell => cell.refusal);
    if (refused)
        return {values, refusal: refused.refusal};
    if (!die)
        return {...answer, verdict: resultAt(0).verdict, odds: resultAt(0).verdict.odds};
    const odds = new Map();
    const allWays = die.ways.reduce((sum, ways) => sum + ways);
    for (const [roll, ways] of rolls) {
        const {id, headline} = resultAt(roll).verdict;
        odds.set(id, [id, headline, (odds.get(id)?.[2] ?? 0) + ways / allWays]);
    }
    answer.odds = [...odds.values()];
    if (values.roll) {
        answer.total = answer.sum + Number(values.roll);
        answer.verdict = resultAt(Number(values.roll)).verdict;
    }
    return answer;
}
