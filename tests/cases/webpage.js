// Works an exported page in a frame 360 pixels wide, through its own controls. `job` comes from tst_webpage.cpp.
const frame = document.querySelector("iframe");
frame.onload = () => {
    const inner = frame.contentWindow;
    const page = frame.contentDocument;
    const report = {errors: [], tooWide: [], tooSmall: [], answers: [], hits: [], text: ""};
    const data = JSON.parse(page.getElementById("data").textContent);
    const shownAid = () => data.aids.find(aid => "#aid:" + aid.id === decodeURIComponent(inner.location.hash));
    const shownValues = () => Object.fromEntries(shownAid().inputs.map(({key, choices}) => {
        const field = page.querySelector(`[data-key="${key}"]`);
        const pressed = [...field.querySelectorAll("button")].findIndex(button => button.ariaPressed === "true");
        return [key, field.querySelector("input, select")?.value ?? choices[pressed]?.[0]];
    }));
    const visit = link => {
        inner.go(link);
        page.querySelectorAll("details").forEach(details => details.open = true);
        report.text += page.body.innerText;
        if (page.documentElement.scrollWidth > 360)
            report.tooWide.push(link);
        if ([...page.querySelectorAll("main button, main select, nav a")].some(each => each.offsetHeight > 0 && Math.min(each.offsetHeight, each.offsetWidth) < 44))
            report.tooSmall.push(link);
    };
    const enter = (key, value) => {
        const field = () => page.querySelector(`[data-key="${key}"]`);
        const input = shownAid().inputs.find(each => each.key === key);
        const change = (control, text) => {
            control.value = text;
            control.dispatchEvent(new inner.Event("change"));
        };
        if (input.kind === "terrain") {
            for (const name of value.split("\n"))
                change(field().querySelectorAll("select")[Number(input.choices.find(choice => choice[0] === name)[2])], name);
        } else if (field().querySelector("input, select")) {
            change(field().querySelector("input, select"), value);
        } else if (input.kind !== "flag" || value !== input.initial) {
            const place = input.kind === "roll" ? value - input.lowest : Math.max(0, input.choices.findIndex(choice => choice[0] === value));
            field().querySelectorAll("button")[place].click();
        }
    };
    try {
        ["scenario", "rules", ...data.aids.map(aid => "aid:" + aid.id), ...data.pages.map(each => "topic:" + each.id)].forEach(visit);
        for (const {aid, values} of job.cases) {
            inner.go("aid:" + aid);
            page.querySelector(".clear").click();
            inner.go("aid:" + aid);
            values.forEach(([key, value]) => enter(key, value));
            const odds = Object.fromEntries([...page.querySelectorAll(".chance")].map(row => [row.dataset.id, Number(row.dataset.share)]));
            const headline = page.getElementById("headline");
            const answer = {...headline.dataset, odds, headline: headline.textContent, instruction: page.getElementById("instruction").textContent};
            page.querySelector(".next")?.click();
            report.answers.push({...answer, next: shownValues()});
        }
        const query = page.getElementById("query");
        query.focus();
        // A key whose event is cancelled types nothing.
        for (const key of ["a", "7", " ", "Backspace", "ArrowLeft"]) {
            for (const type of ["keydown", "keypress", "beforeinput"]) {
                if (!query.dispatchEvent(new inner.KeyboardEvent(type, {key, bubbles: true, cancelable: true})))
                    report.errors.push(`The search box refuses ${key}`);
            }
        }
        for (const question of job.questions) {
            query.value = question;
            query.dispatchEvent(new inner.Event("input"));
            const first = page.querySelector(".list a");
            report.hits.push({link: decodeURIComponent(first?.hash ?? ""), text: page.querySelector("main").innerText.slice(0, 300)});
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
