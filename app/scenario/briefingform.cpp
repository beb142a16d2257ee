#include "scenario/briefingform.h"

#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QScrollArea>
#include <QTextEdit>

namespace hexmuster {
BriefingForm::BriefingForm(Document &document)
    : mDocument(document), mFactsArea(static_cast<QScrollArea *>(scrolling(new QWidget)))
{
    mFactsArea->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(mFactsArea, 0, 0, 2, 1);
    layout->addWidget(
        makeProse(Tr::tr("History"), Tr::tr("What led to the battle, and how it went."), &Briefing::history), 0, 1,
        2, 1);
    layout->addWidget(makeProse(Tr::tr("Special rules"), Tr::tr("One rule to a line."), &Briefing::specialRules),
                      0, 2);
    layout->addWidget(makeProse(Tr::tr("Victory conditions"), Tr::tr("How each side wins."), &Briefing::victory),
                      1, 2);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Briefing | Part::Sides))
            refresh();
    });
    buildFacts();
    refresh();
}

void BriefingForm::change(const std::function<void(Briefing &)> &alter)
{
    Briefing briefing = mDocument.scenario().briefing;
    alter(briefing);
    mDocument.apply(Tr::tr("Change Briefing"), {setValue(&Scenario::briefing, briefing)});
}

std::function<QString()> BriefingForm::getter(QString Briefing::*text) const
{
    return [this, text] { return mDocument.scenario().briefing.*text; };
}

std::function<void(const QString &)> BriefingForm::setter(QString Briefing::*text)
{
    return [this, text](const QString &typed) { change([&](Briefing &briefing) { briefing.*text = typed; }); };
}

LiveForm *BriefingForm::makeProse(const QString &title, const QString &prompt, QString Briefing::*text)
{
    auto *form = new LiveForm;
    static_cast<QTextEdit *>(form->addProse(title, getter(text), setter(text)))->setPlaceholderText(prompt);
    return form;
}

void BriefingForm::buildFacts()
{
    auto *form = new LiveForm;
    mFactsArea->takeWidget()->deleteLater();
    mFactsArea->setWidget(form);
    form->addHeading(Tr::tr("Scenario"));
    for (const auto &[label, text] : {std::pair(Tr::tr("Title"), &Briefing::title),
                                      {Tr::tr("Date"), &Briefing::date},
                                      {Tr::tr("Author"), &Briefing::author},
                                      {Tr::tr("Revision"), &Briefing::revision}})
        form->addText(label, getter(text), setter(text));
    form->addNumber(
            Tr::tr("Turns"), 0, turnRange.highest, 0, [this] { return mDocument.scenario().briefing.turns; },
            [this](double turns) { change([&](Briefing &briefing) { briefing.turns = int(turns); }); })
        ->setToolTip(Tr::tr("The length of the game; 0 for no limit"));
    form->addChoice(
        Tr::tr("First player"),
        [this] {
            return LiveForm::Choices{{{}, Tr::tr("By the rules")}} +
                   choicesFor({.refersTo = Reference::Side}, mDocument.board());
        },
        getter(&Briefing::firstPlayer), setter(&Briefing::firstPlayer));
    for (int row = 0; row < mSideNames.size(); ++row)
        addSide(row);
}

void BriefingForm::addSide(int row)
{
    auto *form = static_cast<LiveForm *>(mFactsArea->widget());
    const auto side = [this, row] { return mDocument.scenario().sides.value(row); };
    const auto alter = [this, row, side](const std::function<void(Side &)> &change) {
        Side changed = side();
        change(changed);
        if (row < mDocument.scenario().sides.size())
            mDocument.apply(Tr::tr("Change Side"), {replaceRecord(&Scenario::sides, row, changed)});
    };
    form->addHeading(mSideNames.at(row));
    form->addColor(
        Tr::tr("Colour"), [=] { return side().color; },
        [=](const QColor &color) { alter([&](Side &changed) { changed.color = color; }); });
    form->addEnum<Edge>(
        Tr::tr("Home edge"), {Tr::tr("North"), Tr::tr("South"), Tr::tr("West"), Tr::tr("East")},
        [=] { return side().edge.value_or(Edge::South); },
        [=](Edge edge) { alter([&](Side &changed) { changed.edge = edge; }); });
    for (const Column &column : mDocument.rules().sideColumns()) {
        // Other kinds are edited in the sides table.
        if (!column.range)
            continue;
        form->addNumber(
            column.title, column.range->lowest, column.range->highest, 0,
            [=] { return side().cells.value(column.key).number().value_or(0); },
            [=](double value) { alter([&](Side &changed) { changed.cells.insert(column.key, int(value)); }); });
    }
}

void BriefingForm::refresh()
{
    constexpr int sidesShown = 8;
    QStringList names;
    for (const Side &side : mDocument.scenario().sides.mid(0, sidesShown))
        names.append(side.name);
    if (std::exchange(mSideNames, names) != names)
        buildFacts();
    for (LiveForm *form : findChildren<LiveForm *>())
        form->refresh();
}
} // namespace hexmuster
