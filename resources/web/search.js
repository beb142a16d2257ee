// The search adds up weights that Hexmuster has worked out. It has no stemmer, so it looks each word's stem up.
const index = data.index;
const terms = new Map(Object.entries(index.terms));
const names = new Map(Object.entries(index.names));
const languages = index.languages.map(language => ({
    spellings: language.spellings,
    stems: new Map(Object.entries(language.stems)),
    roots: new Set(Object.values(language.stems)),
    notions: new Map(Object.entries(language.notions)),
    fillers: new Set(language.fillers.split(" ")),
}));

function wordsIn(text, language) {
    let plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    for (const [spelling, common] of language.spellings)
        plain = plain.replaceAll(spelling, common);
    return plain.match(/\p{L}+|\d+/gu) ?? [];
}

function slipsBetween(one, other) {
    const rows = [[...Array(other.length + 1).keys()]];
    for (let i = 1; i <= one.length; ++i) {
        rows[i] = [i];
        for (let j = 1; j <= other.length; ++j) {
            const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
            rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (one[i - 1] !== other[j - 1]),
                                  isSwap ? rows[i - 2][j - 2] + 1 : Infinity);
        }
    }
    return rows[one.length][other.length];
}

// That of the word itself, of the word without an ending, of a longer word, or of one that is a slip away.
function stemOf(word, language, isLast) {
    if (language.stems.has(word) || /\d/.test(word) || language.fillers.has(word))
        return language.stems.get(word) ?? word;
    for (let length = word.length; length >= Math.max(3, word.length - 4); --length) {
        const root = [word.slice(0, length), word.slice(0, length) + "e"].find(each => language.roots.has(each));
        if (root && (length > 3 || /^(s|.?ed|.?ing)?$/.test(word.slice(length))))
            return root;
    }
    const alike = [...language.stems.keys()].filter(known => known[0] === word[0]);
    const mostSlips = word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
    const nearest = alike.find(known => (isLast ? word.length > 1 : word.length > 3) && known.startsWith(word))
        ?? alike.find(known => slipsBetween(word, known) <= Math.min(1, mostSlips))
        ?? alike.find(known => slipsBetween(word, known) <= mostSlips);
    return language.stems.get(nearest);
}

const keysOf = words => words.flatMap(word => word.notions ?? word.stems);

function readQuestion(text, language) {
    const typed = wordsIn(text, language);
    const stems = typed.map((word, i) => stemOf(word, language, i === typed.length - 1));
    const words = [];
    for (let start = 0, length; start < typed.length; start += length) {
        length = Math.min(5, typed.length - start);
        const meaning = () => language.notions.get("=" + typed.slice(start, start + length).join(" "))
            ?? language.notions.get(stems.slice(start, start + length).join(" "));
        while (length > 1 && !meaning())
            --length;
        const kept = stems.slice(start, start + length).filter((stem, i) => stem && !language.fillers.has(typed[start + i]));
        if (kept.length > 0 || length > 1)
            words.push({stems: kept, notions: meaning()?.split(" ").map(notion => "#" + notion)});
    }
    const known = typed.filter(word => language.fillers.has(word) || language.stems.has(word)).length;
    return {words, known: known + words.filter(word => word.notions).length, keys: keysOf(words)};
}

function scoresFor(words) {
    const keys = keysOf(words);
    const asked = new Map();
    const ask = (term, weight) => asked.set(term, Math.max(weight, asked.get(term) ?? 0));
    for (const {stems, notions} of words) {
        stems.forEach(stem => ask(stem, notions ? index.spellingWeight / stems.length : /\d/.test(stem) ? index.numberWeight : 1));
        notions?.forEach(notion => ask(notion, 1));
    }
    keys.slice(1).forEach((key, i) => ask(keys[i] + " " + key, index.pairWeight));
    ask("=" + keys.join(" "), 1);
    const sums = [index.passages.map(() => 0), data.pages.map(() => 0)];
    for (const [term, weight] of asked) {
        terms.get(term)?.forEach((postings, level) => {
            for (let i = 0; i < postings.length; i += 2)
                sums[level][postings[i]] += weight * postings[i + 1] / 100;
        });
    }
    return index.passages.map(([page], i) => sums[0][i] + sums[1][page]);
}

// The unit types and terrains that a question names, and its other notions.
function namesIn(keys) {
    const things = [];
    const notions = [];
    for (let start = 0, length; start < keys.length; start += Math.max(1, length)) {
        length = Math.min(4, keys.length - start);
        const name = () => keys.slice(start, start + length).join(" ");
        while (length > 0 && !names.has(name()))
            --length;
        if (length > 0)
            things.push(names.get(name()));
        else if (keys[start][0] === "#")
            notions.push(keys[start].slice(1));
    }
    return {things, notions, isWithin: covered => notions.every(notion => covered.split(" ").includes(notion))};
}

function pairAnswer({things, notions, isWithin}) {
    const reply = index.replies[things.join(" ")] ?? index.replies[[...things].reverse().join(" ")];
    if (!reply || notions.includes("attacked") || !isWithin(index.covers[reply[0]]))
        return;
    const page = data.pages.findIndex(each => each.id === reply[0]);
    return {title: data.pages[page].title, text: reply[1], hash: "#p" + page};
}

// There is none unless the aid can take all the terrain that is named.
function oddsAnswer({things, isWithin}, numbers) {
    const aid = data.aids.find(each => each.tables.some(table => table.ladder));
    if (!aid || numbers.length !== 2 || !isWithin(index.attackNotions))
        return;
    const named = [...new Set(things)].filter(thing => index.things[thing] !== "").map(thing => index.things[thing]);
    const choices = (aid.inputs.find(input => input.kind === "terrain")?.choices ?? []).filter(([name]) => named.includes(name));
    const terrain = [false, true].flatMap(isHexside => choices.find(choice => choice[2] === isHexside)?.[0] ?? []);
    if (terrain.length < named.length)
        return;
    const values = {attack: String(numbers[0]), defense: String(numbers[1]), terrain: terrain.join("\n")};
    const answer = checkedAnswerOf(aid, values);
    return {title: [aid.title, ...choices.map(choice => choice[1])].join(" · "), text: answer.refusal ?? headlineOf(aid, answer), hash: "#aid-" + aid.id, values};
}

function hitFor([page, block, row, , rowText]) {
    const id = `p${page}-${block}`;
    return {title: data.pages[page].title, text: rowText || document.getElementById(id).textContent, hash: "#" + id + (row < 0 ? "" : "-" + row)};
}

// 9.8 takes in 9.85.
function citing(rule) {
    const citation = new RegExp("(^|[^\\d.])" + rule.replace(".", "\\."));
    return index.passages.map(hitFor).filter(hit => citation.test(hit.text)).slice(0, 12);
}

function find(text) {
    const cited = text.match(new RegExp(index.ruleNumber))?.[0];
    if (cited)
        return citing(cited);
    const question = languages.map(language => readQuestion(text, language)).sort((a, b) => b.known - a.known)[0];
    const amounts = text.replace(new RegExp(index.noAmount, "gi"), " ");
    const numbers = (amounts.match(/^\D*?-\d+|\d+/g) ?? []).map(number => Number(number.match(/-?\d+/)));
    const isTotal = numbers.length === 1 && (question.words.length <= 2 || question.keys.some(key => /^#(total|roll|result)$/.test(key)));
    const byScore = (a, b) => b.score - a.score;
    const words = question.words.filter(word => !isTotal || question.words.length <= 2 || String(word.notions) !== "#roll");
    let found = scoresFor(words).map((score, i) => {
        const [page, , , prior, , from, to] = index.passages[i];
        const weight = isTotal && numbers[0] >= from && numbers[0] <= to ? index.totalWeight : 1;
        return {page, passage: index.passages[i], score: score * weight * prior};
    }).sort(byScore);
    found = found.filter(hit => hit.score > 0 && hit.score >= index.leastShare * found[0].score).slice(0, 100);
    const seen = data.pages.map(() => 0);
    found.forEach(hit => hit.score *= index.repeatWeight ** seen[hit.page]++);
    const named = namesIn(question.keys);
    return [oddsAnswer(named, numbers) ?? pairAnswer(named) ?? [], found.sort(byScore).slice(0, 12).map(hit => hitFor(hit.passage))].flat();
}
