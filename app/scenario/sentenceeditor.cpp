#include "scenario/sentenceeditor.h"

#include "commands/specialedits.h"
#include "ruleset/rulebook.h"
#include "scenario/phraseeditor.h"
#include "scenario/rulechoices.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace hexmuster {
namespace {
bool isStanding(const SpecialRow &row)
{
    return row.when.isEmpty() || sameName(row.when, nameOf(RuleTime::Always));
}

QLabel *openingLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFixedWidth(label->fontMetrics().averageCharWidth() * 7);
    return label;
}

QWidget *narrowed(QWidget *box, int letters)
{
    if (auto *choice = qobject_cast<QComboBox *>(box)) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(letters);
    }
    return box;
}

/// A value that was typed into the table is offered as it is.
RuleChoices including(RuleChoices choices, const QString &value)
{
    if (std::ranges::count(choices, value, &std::pair<QString, QString>::first) == 0)
        choices.append({value, value});
    return choices;
}
} // namespace

SentenceEditor::SentenceEditor(Document &document)
    : mDocument(document), mSections{{{&SpecialRow::effects, PhraseKind::Effect, {}},
                                      {&SpecialRow::conditions, PhraseKind::Condition, Tr::tr("if")},
                                      {&SpecialRow::until, PhraseKind::Condition, Tr::tr("until")}}}
{
    auto *column = new QVBoxLayout(this);
    mForms = {buildHead(), buildSubject()};
    for (LiveForm *form : std::as_const(mForms))
        column->addWidget(form);
    for (Section &section : mSections)
        column->addLayout(section.lines = new QVBoxLayout);
    column->addWidget(buildAdders());
    column->addWidget(mChance = buildChance());
    auto *notes = new LiveForm(document, Qt::Horizontal);
    notes->addWide(openingLabel(Tr::tr("Notes")));
    static_cast<QLineEdit *>(addText(*notes, Tr::tr("Notes"), &SpecialRow::notes))
        ->setPlaceholderText(Tr::tr("The history behind it, which is printed after it"));
    column->addWidget(notes);
    column->addStretch();
    mForms << mChance << notes;
    connect(qApp, &QApplication::focusChanged, mChance, [this](const QWidget *, const QWidget *now) {
        for (PhraseEditor *editor : now &&isAncestorOf(now) ? shownEditors() : QList<PhraseEditor *>()) {
            if (editor->isAncestorOf(now) && editor->placeGap() >= 0 && std::exchange(mFocused, editor) != editor)
                emit pickingChanged();
        }
    });
}

SentenceEditor::~SentenceEditor()
{
    // The focus moves while the parts are taken down.
    qApp->disconnect(mChance);
}

void SentenceEditor::change(const std::function<void(SpecialRow &)> &alter)
{
    SpecialRow changed = current();
    alter(changed);
    if (mRow >= 0 && mRow < mDocument.scenario().specialRules.size() && changed != current() &&
        !changed.rule.trimmed().isEmpty())
        mDocument.apply(Tr::tr("Change Special Rule"), changeSentence(mDocument.board(), mRow, changed));
}

QWidget *SentenceEditor::addText(LiveForm &form, const QString &label, QString SpecialRow::*cell)
{
    return form.addText(
        label, [this, cell] { return current().*cell; },
        [this, cell](const QString &text) { change([&](SpecialRow &row) { row.*cell = text.trimmed(); }); });
}

LiveForm *SentenceEditor::buildHead()
{
    auto *form = new LiveForm(mDocument, Qt::Horizontal);
    form->addWide(openingLabel(Tr::tr("Name")));
    mName = addText(*form, Tr::tr("Name"), &SpecialRow::rule);
    const auto when = [this] { return isStanding(current()) ? QString() : current().when; };
    narrowed(form->addChoice(
                 Tr::tr("When"), [this, when] { return including(timeChoices(mDocument.board()), when()); }, when,
                 [this](const QString &time) {
                     change([&](SpecialRow &row) {
                         row.when = time;
                         // These have no pickers then, and could not be played.
                         if (isStanding(row))
                             std::tie(row.roll, row.rise, row.plus, row.choice, row.times) =
                                 std::tuple(QString(), std::nullopt, QString(), QString(), std::nullopt);
                     });
                 }),
             24);
    return form;
}

LiveForm *SentenceEditor::buildSubject()
{
    auto *form = new LiveForm(mDocument, Qt::Horizontal);
    form->addWide(openingLabel(Tr::tr("Who")));
    narrowed(form->addChoice(
                 Tr::tr("Side"),
                 [this] {
                     return including(RuleChoices{{{}, Tr::tr("either side")}} +
                                          choicesFor({.refersTo = Reference::Side}, mDocument.board()),
                                      current().side);
                 },
                 [this] { return current().side; },
                 [this](const QString &side) { change([&](SpecialRow &row) { row.side = side; }); }),
             10);
    mUnits = named(new QPushButton, Tr::tr("Units"));
    mUnits->setMenu(new QMenu(mUnits));
    mUnits->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(mUnits->menu(), &QMenu::aboutToShow, this, [this] { listUnits(mUnits->menu()); });
    form->addWide(mUnits);
    narrowed(form->addEnum<RuleScope>(
                 Tr::tr("Scope"), {Tr::tr("each by itself"), Tr::tr("all as one"), Tr::tr("by formation")},
                 [this] { return current().scope.value_or(RuleScope::Each); },
                 [this](RuleScope scope) {
                     change([&](SpecialRow &row) {
                         row.scope = scope == RuleScope::Each ? std::nullopt : std::optional(scope);
                     });
                 }),
             13);
    form->onRefresh([this] {
        QStringList names;
        for (const QString &name : splitOutsideQuotes(current().units).mid(0, 8)) {
            const Result<NamedTroops> troops = troopsNamed(mDocument.board(), name, current().side);
            names.append(troops ? troops->word : name);
        }
        const QString text = names == QStringList{"?"} ? Tr::tr("Choose the units…") : names.join(", ");
        mUnits->setText(plainCaption(
            fontMetrics().elidedText(text.isEmpty() ? Tr::tr("all units") : text, Qt::ElideRight, 170)));
    });
    return form;
}

LiveForm *SentenceEditor::buildChance()
{
    auto *form = new LiveForm(mDocument);
    auto *roll = static_cast<QLineEdit *>(addText(*form, Tr::tr("On a roll of"), &SpecialRow::roll));
    roll->setPlaceholderText(Tr::tr("no roll, or a range such as 1-3"));
    const auto addCount = [&](const QString &label, const QString &forNone, std::optional<int> SpecialRow::*cell) {
        auto *box = static_cast<QDoubleSpinBox *>(form->addNumber(
            label, 0, 99, 0, [this, cell] { return (current().*cell).value_or(0); },
            [this, cell](double count) {
                change([&](SpecialRow &row) { row.*cell = count > 0 ? std::optional(int(count)) : std::nullopt; });
            }));
        box->setSpecialValueText(forNone);
        return box;
    };
    const auto isRolled = [this] {
        return !current().roll.isEmpty() || current().rise || !current().plus.isEmpty();
    };
    form->showWhen(addCount(Tr::tr("Wider after each failure by"), Tr::tr("nothing"), &SpecialRow::rise),
                   isRolled);
    form->showWhen(
        narrowed(form->addChoice(
                     Tr::tr("Added to the roll"),
                     [this] {
                         return including(RuleChoices{{{}, Tr::tr("nothing")}} +
                                              choicesForGap(mDocument.board(), Gap::Tally),
                                          current().plus);
                     },
                     [this] { return current().plus; },
                     [this](const QString &tally) { change([&](SpecialRow &row) { row.plus = tally; }); }),
                 20),
        isRolled);
    form->addChoice(
        Tr::tr("Choice"),
        [this] {
            RuleChoices choices{{{}, Tr::tr("it simply happens")}, {"yes", Tr::tr("the side is asked")}};
            for (int picks = 1; picks <= 12; ++picks)
                choices.append({asText(picks), fill(Tr::tr("the side picks up to %1"), picks)});
            return including(choices, current().choice);
        },
        [this] { return current().choice; },
        [this](const QString &choice) { change([&](SpecialRow &row) { row.choice = choice; }); });
    QDoubleSpinBox *times = addCount(Tr::tr("Most times in a battle"), Tr::tr("any number"), &SpecialRow::times);
    form->onRefresh([this, times] {
        times->setSpecialValueText(sameName(current().when, nameOf(RuleTime::AtOnce)) ? Tr::tr("once")
                                                                                      : Tr::tr("any number"));
    });
    return form;
}

QWidget *SentenceEditor::buildAdders()
{
    auto *bar = new QWidget;
    auto *line = new QHBoxLayout(bar);
    line->setContentsMargins({});
    line->addWidget(openingLabel({}));
    const QStringList titles{Tr::tr("Effect"), Tr::tr("Condition"), Tr::tr("Ending")};
    const QStringList tips{Tr::tr("Add something that the rule does"), Tr::tr("Add something that must hold"),
                           Tr::tr("Add something that ends the rule")};
    const QStringList starts{"may not attack", "turn 2+", "enemy within 2"};
    for (int index = 0; index < titles.size(); ++index) {
        QPushButton *button = makeButton(titles.at(index), "add", tips.at(index));
        button->setAccessibleName(tips.at(index));
        button->setFlat(true);
        connect(button, &QPushButton::clicked, this,
                [this, index, text = starts.at(index)] { addPhrase(mSections.at(index), text); });
        line->addWidget(button);
    }
    line->addStretch();
    return bar;
}

void SentenceEditor::listUnits(QMenu *menu)
{
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu->clear();
    QStringList chosen = splitOutsideQuotes(current().units);
    chosen.removeAll("?");
    const auto list = [&](QMenu *into, const RuleChoices &choices) {
        for (const auto &[value, label] : choices) {
            const auto isIt = [name = value](const QString &other) { return sameName(other, name); };
            QAction *action = into->addAction(plainCaption(label), this, [this, chosen, isIt, name = value] {
                QStringList names = chosen;
                if (names.removeIf(isIt) == 0)
                    names.append(name);
                change([&](SpecialRow &row) { row.units = names.join("; "); });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::any_of(chosen, isIt));
        }
    };
    const TroopChoices troops = troopChoices(mDocument.board(), current().side);
    list(menu, troops.formations);
    menu->addSeparator();
    for (const auto &[title, choices] :
         {std::pair(Tr::tr("Single units"), troops.units), {Tr::tr("Kinds of unit"), troops.sorts}}) {
        if (!choices.isEmpty())
            list(menu->addMenu(title), choices);
    }
    menu->addSeparator();
    for (const QString &name : std::as_const(chosen)) {
        if (std::ranges::none_of(troops.formations + troops.sorts + troops.units,
                                 [&](const auto &choice) { return sameName(choice.first, name); }))
            list(menu, {{name, name.left(60)}});
    }
    menu->addAction(Tr::tr("All units"), this, [this] { change([](SpecialRow &row) { row.units.clear(); }); });
}

void SentenceEditor::changePhrase(const Section &section, qsizetype index, const QString &text)
{
    change([&](SpecialRow &row) {
        QStringList phrases = splitOutsideQuotes(row.*section.cell);
        phrases.resize(qMax(phrases.size(), index + 1));
        phrases[index] = text;
        phrases.removeAll({});
        row.*section.cell = phrases.join("; ");
        // What happens needs a time.
        if (const std::optional<RulePhrase> effect = readPhrase(text, section.kind);
            effect && section.kind == PhraseKind::Effect && !isStandingEffect(effect->word) && isStanding(row))
            row.when = nameOf(row.conditions.isEmpty() ? RuleTime::TurnStart : RuleTime::AtOnce);
    });
}

void SentenceEditor::addPhrase(Section &section, const QString &text)
{
    const qsizetype count = splitOutsideQuotes(current().*section.cell).size();
    changePhrase(section, count, text);
    if (PhraseEditor *added = section.editors.value(count))
        added->setFocus();
}

void SentenceEditor::showSection(Section &section)
{
    constexpr qsizetype mostShown = 20;
    const QStringList phrases = splitOutsideQuotes(current().*section.cell).mid(0, mostShown);
    while (section.editors.size() < phrases.size()) {
        auto *editor = new PhraseEditor(mDocument, section.kind);
        connect(editor, &PhraseEditor::changed, this,
                [this, &section, index = section.editors.size()](const QString &text) {
                    changePhrase(section, index, text);
                });
        section.lines->addWidget(editor);
        section.editors.append(editor);
    }
    for (qsizetype index = 0; index < section.editors.size(); ++index) {
        section.editors.at(index)->setVisible(index < phrases.size());
        if (index < phrases.size())
            section.editors.at(index)->showPhrase(index == 0 ? section.opening : Tr::tr("and"), phrases.at(index));
    }
}

/// Tab goes through the pickers as they are read, whenever they were made.
void SentenceEditor::orderTabs()
{
    QWidget *previous = nullptr;
    const std::function<void(const QLayout *)> follow = [&](const QLayout *layout) {
        for (int index = 0; layout && index < layout->count(); ++index) {
            QWidget *widget = layout->itemAt(index)->widget();
            if (!widget || widget->layout()) {
                follow(widget ? widget->layout() : layout->itemAt(index)->layout());
            } else if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
                if (previous)
                    setTabOrder(previous, widget);
                previous = widget;
            }
        }
    };
    follow(layout());
}

void SentenceEditor::showRow(int row)
{
    if (std::exchange(mRow, row) != row)
        mFocused = nullptr;
    for (LiveForm *form : std::as_const(mForms))
        form->refresh();
    mChance->setVisible(!isStanding(current()));
    for (Section &section : mSections)
        showSection(section);
    orderTabs();
}

QList<PhraseEditor *> SentenceEditor::shownEditors() const
{
    QList<PhraseEditor *> editors;
    for (const Section &section : mSections)
        editors += section.editors;
    editors.removeIf([](const PhraseEditor *editor) { return editor->isHidden(); });
    return editors;
}

void SentenceEditor::focusFirstGap()
{
    if (current().units == "?")
        return mUnits->setFocus();
    if (std::ranges::none_of(shownEditors(), &PhraseEditor::focusOpenGap))
        mName->setFocus();
}

PhraseEditor *SentenceEditor::picking() const
{
    QList<PhraseEditor *> editors = mRow < 0 ? QList<PhraseEditor *>() : shownEditors();
    editors.removeIf([](const PhraseEditor *editor) { return editor->placeGap() < 0; });
    if (editors.contains(mFocused))
        return mFocused;
    const auto open =
        std::ranges::find_if(editors, [](const PhraseEditor *editor) { return editor->place() == "?"; });
    return open == editors.end() ? editors.value(0) : *open;
}

bool SentenceEditor::picksHexsides() const
{
    const QString place = picking() ? picking()->place() : QString();
    return place.contains('/') || std::ranges::any_of(shownEditors(), [&](const PhraseEditor *editor) {
               const bool changesIt =
                   editor->phrase() && editor->phrase()->word == Word::GroundBecomes && editor->place() == place;
               const Terrain *terrain =
                   changesIt ? terrainNamed(mDocument.rules(), unquoted(editor->phrase()->values.last()))
                             : nullptr;
               return terrain && terrain->kind == TerrainKind::Hexside;
           });
}

void SentenceEditor::setPlace(const QString &place)
{
    mFocused = picking();
    if (!mFocused)
        return;
    const QString before = mFocused->place();
    change([&](SpecialRow &row) {
        for (const Section &section : mSections) {
            QStringList phrases = splitOutsideQuotes(row.*section.cell);
            for (qsizetype index = 0; index < qMin(phrases.size(), section.editors.size()); ++index) {
                if (const PhraseEditor *editor = section.editors.at(index); editor->place() == before)
                    phrases[index] = editor->textWith(editor->placeGap(), place);
            }
            row.*section.cell = phrases.join("; ");
        }
    });
}
} // namespace hexmuster
