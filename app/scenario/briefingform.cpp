#include "scenario/briefingform.h"

#include "commands/celledits.h"
#include "commands/rowedits.h"
#include "commands/ruleedits.h"
#include "query/variants.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTextEdit>

namespace hexmuster {
BriefingForm::BriefingForm(Document &document)
    : mDocument(document), mFactsArea(static_cast<QScrollArea *>(scrolling(new QWidget)))
{
    mFactsArea->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(mFactsArea, 0, 0, 2, 1);
    layout->addWidget(makeProse(Tr::tr("History"), Tr::tr("What led to the battle, and how it went."), "history",
                                &Briefing::history),
                      0, 1, 2, 1);
    layout->addWidget(makeProse(Tr::tr("Special rules"), Tr::tr("One rule to a line."), "special_rules",
                                &Briefing::specialRules),
                      0, 2);
    layout->addWidget(makeProse(Tr::tr("Notes on victory"),
                                Tr::tr("Printed after the conditions of the Victory page."), "victory",
                                &Briefing::victory),
                      1, 2);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Briefing | Part::Sides | Part::Rules | Part::Variants))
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

LiveForm *BriefingForm::makeProse(const QString &title, const QString &prompt, const QString &key,
                                  QString Briefing::*text)
{
    auto *form = new LiveForm(mDocument);
    QWidget *prose = form->addProse(title, getter(text), setter(text));
    static_cast<QTextEdit *>(prose)->setPlaceholderText(prompt);
    mark(form, prose, key);
    return form;
}

void BriefingForm::mark(LiveForm *form, QWidget *row, const QString &key) const
{
    form->markWhen(row, [this, key] { return briefingDiffers(mDocument.scenario(), key); });
}

void BriefingForm::buildFacts()
{
    auto *form = new LiveForm(mDocument);
    mFactsArea->takeWidget()->deleteLater();
    mFactsArea->setWidget(form);
    form->addHeading(Tr::tr("Scenario"));
    for (const auto &[label, key, text] : {std::tuple(Tr::tr("Title"), "title", &Briefing::title),
                                           {Tr::tr("Date"), "date", &Briefing::date},
                                           {Tr::tr("Author"), "author", &Briefing::author},
                                           {Tr::tr("Revision"), "revision", &Briefing::revision}})
        mark(form, form->addText(label, getter(text), setter(text)), key);
    QWidget *length = form->addNumber(
        Tr::tr("Turns"), 0, turnRange.highest, 0, [this] { return mDocument.scenario().briefing.turns; },
        [this](double turns) { change([&](Briefing &briefing) { briefing.turns = int(turns); }); });
    length->setToolTip(Tr::tr("The length of the game; 0 for no limit"));
    length->setObjectName("turns");
    mark(form, length, "turns");
    const auto players = [this] {
        return LiveForm::Choices{{{}, Tr::tr("By the rules")}} +
               choicesFor({.refersTo = Reference::Side}, mDocument.board());
    };
    mark(form,
         form->addChoice(Tr::tr("First player"), players, getter(&Briefing::firstPlayer),
                         setter(&Briefing::firstPlayer)),
         "first_player");
    addScale(form);
    for (int row = 0; row < mSideNames.size(); ++row)
        addSide(row);
}

void BriefingForm::addScale(LiveForm *form)
{
    for (const RecordField<Briefing> &field : scaleTable().fields) {
        if (field.column.key == "turns" || field.column.key == "first_player")
            continue;
        const auto get = [this, field] { return field.get(mDocument.scenario().briefing).text(); };
        QWidget *row = form->addText(field.column.title, get, [this, field](const QString &typed) {
            if (const Result<Cell> cell = readTyped(mDocument.board(), field.column, typed)) {
                change([&](Briefing &briefing) { field.set(briefing, *cell); });
            } else {
                emit mDocument.statusMessage(
                    fill(Tr::tr("%1: %2. Nothing was changed."), field.column.title, cell.error().message));
                refresh();
            }
        });
        mark(form, row, field.column.key);
    }
    for (qsizetype index = 0; index < mDocument.rules().presets().size(); ++index) {
        const auto preset = [this, index] { return mDocument.rules().presets().at(index); };
        auto *button = new QPushButton(plainCaption(fill(Tr::tr("Use the %1"), preset().name)));
        button->setToolTip(plainTip(preset().summary));
        connect(button, &QPushButton::clicked, this, [this, preset] {
            if (mDocument.apply(preset().name, applyPreset(mDocument.board(), preset())))
                emit mDocument.statusMessage(preset().summary);
        });
        form->addWide(button);
        form->showWhen(button, [this, preset] { return !hasPreset(mDocument.board(), preset()); });
    }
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
