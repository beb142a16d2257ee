// Sweeps an exported page's sums and layout in a frame 360 pixels wide. `job` comes from tst_webpage.cpp.
// Real keys and taps are too slow for a thousand combats; tst_phone.cpp has those.
const frame = document.querySelector("iframe");
frame.onload = () => {
    const inner = frame.contentWindow;
    const page = frame.contentDocument;
    const report = {errors: [], tooWide: [], tooSmall: [], answers: [], lineups: [], hits: [], text: ""};
    const data = JSON.parse(page.body.querySelector("script").text.match(/^const data = (.*);$/m)[1]);
    const aidOf = form => data.aids.find(aid => aid.id === form.dataset.aid);
    const fieldIn = (form, key) => form.querySelector(`:scope > .fields [data-key="${key}"], :scope > details [data-key="${key}"]`);
    const shownValues = form => Object.fromEntries(aidOf(form).inputs.map(({key, kind}) => {
        const field = fieldIn(form, key);
        const box = field.querySelector("input, select");
        const pressed = field.querySelector("[aria-pressed=true]");
        return [key, box ? box.value || box.placeholder : kind === "flag" ? (pressed ? "yes" : "no") : pressed?.value];
    }));
    // A browser allows only so many new entries of its history in a short time.
    const open = id => {
        inner.history.replaceState(inner.history.state, "", "#" + id);
        inner.show();
    };
    const visit = id => {
        open(id);
        page.querySelectorAll("details").forEach(details => details.open = true);
        report.text += page.body.innerText;
        for (const size of ["150%", "100%"]) {
            page.documentElement.style.fontSize = size;
            const isCut = each => each.scrollWidth > each.clientWidth + 1;
            if (page.documentElement.scrollWidth > 360 || [...page.querySelectorAll("main button, nav")].some(isCut))
                report.tooWide.push(id + " at " + size);
        }
        if ([...page.querySelectorAll("main button, main select, nav a")].some(each => each.offsetHeight > 0 && Math.min(each.offsetHeight, each.offsetWidth) < 44))
            report.tooSmall.push(id);
    };
    const enter = (form, key, value) => {
        const field = fieldIn(form, key);
        const input = aidOf(form).inputs.find(each => each.key === key);
        const change = (control, text) => {
            control.value = text;
            control.dispatchEvent(new inner.Event(control.tagName === "SELECT" ? "change" : "input"));
        };
        if (input.kind === "terrain") {
            for (const name of value.split("\n"))
                change(field.querySelectorAll("select")[Number(input.choices.find(choice => choice[0] === name)[2])], name);
        } else if (field.querySelector("input, select")) {
            change(field.querySelector("input, select"), value);
        } else if (input.kind !== "flag") {
            [...field.querySelectorAll("button")].find(button => button.value === value).click();
        } else if (value !== input.initial) {
            field.querySelector("button").click();
        }
    };
    try {
        ["scenario", "rules", "index", ...data.aids.map(aid => "aid-" + aid.id), ...data.pages.map((each, i) => "p" + i)].forEach(visit);
        for (const {aid, values} of job.cases) {
            open("aid-" + aid);
            page.querySelector(".clear").click();
            const form = page.querySelector(".form");
            values.forEach(([key, value]) => enter(form, key, value));
            const odds = Object.fromEntries([...form.querySelectorAll(":scope > .reckoning .chance")].map(row => [row.dataset.id, Number(row.dataset.share)]));
            const headline = form.querySelector(".headline");
            const sequel = form.querySelector(".form");
            report.answers.push({...headline.dataset, odds, headline: headline.textContent,
                                 instruction: form.querySelector(".instruction").textContent, next: sequel && shownValues(sequel)});
        }
        for (const {aid, taps} of job.lineups) {
            open("aid-" + aid);
            page.querySelector(".clear").click();
            const isRefused = taps.some(place => (page.querySelector(`.tray button[value="${place}"]`).click(), page.querySelector(".warning")));
            report.lineups.push(isRefused ? null : shownValues(page.querySelector(".form")));
        }
        const query = page.getElementById("query");
        for (const question of job.questions) {
            query.value = question;
            query.dispatchEvent(new inner.Event("input"));
            const first = page.querySelector("#search a");
            report.hits.push({page: first ? data.pages[parseInt(first.hash.slice(2))]?.id ?? "" : "none", text: page.querySelector("main").innerText.slice(0, 300)});
        }
        const paper = () => inner.getComputedStyle(page.body).backgroundColor;
        const before = paper();
        page.getElementById("theme").click();
        report.hasTwoThemes = paper() !== before;
        report.isInvaded = Boolean(inner.invaded || page.querySelector("marquee"));
    } catch (error) {
        report.errors.push(error.stack);
    }
    document.querySelector("pre").textContent = btoa(unescape(encodeURIComponent(JSON.stringify(report))));
};
frame.src = "page.html";
