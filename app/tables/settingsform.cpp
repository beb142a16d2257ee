#include "tables/settingsform.h"

#include "commands/tableedits.h"
#include "document/document.h"
#include "paint/charts/sketch.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QGridLayout>
#include <QLabel>

namespace hexmuster {
namespace {
constexpr int sketchLetters = 15;
} // namespace

SettingsForm::SettingsForm(Document &document) : mDocument(document)
{
    refresh();
    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    constexpr int across = 2;
    for (const SettingGroup &group : document.rules().settings()) {
        QLabel *heading = headingLabel(group.title);
        heading->setContentsMargins(0, 8, 0, 0);
        grid->addWidget(heading, grid->rowCount(), 0, 1, across);
        const int top = grid->rowCount();
        for (int index = 0; index < group.settings.size(); ++index)
            grid->addWidget(buildCard(group.settings.at(index)), top + index / across, index % across);
    }
    for (int column = 0; column < across; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QWidget *SettingsForm::buildCard(const GameSetting &first)
{
    const QString column = first.column;
    const auto value = [this, column] { return setting(column).value; };
    const auto set = [this, column](const QString &typed) { change(column, typed); };
    auto *form = new LiveForm(mDocument);
    form->layout()->setContentsMargins({});
    mForms.append(form);
    if (first.isText) {
        form->addText(first.title, value, set);
    } else if (first.range) {
        form->addNumber(
            first.title, first.range->lowest, first.range->highest, 0, [value] { return value().toInt(); },
            [set](double number) { set(asText(int(number))); });
    } else {
        const auto choices = [this, column] {
            LiveForm::Choices all;
            for (const GameSetting::Option &option : setting(column).options)
                all.append({option.value, option.label});
            return all;
        };
        form->addChoice(first.title, choices, value, set);
    }
    if (first.chosen().sketch.isEmpty())
        return form;

    auto *card = new QWidget;
    auto *picture = new QLabel;
    QLabel *sentence = hintLabel();
    sentence->setAlignment(Qt::AlignTop);
    auto *layout = new QGridLayout(card);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(10);
    layout->addWidget(picture, 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(form, 0, 1);
    layout->addWidget(sentence, 1, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    form->onRefresh([this, column, card, picture, sentence] {
        const GameSetting &now = setting(column);
        QImage image = drawSketch(now.chosen().sketch,
                                  qRound(fontMetrics().averageCharWidth() * sketchLetters * devicePixelRatio()));
        image.setDevicePixelRatio(devicePixelRatio());
        picture->setPixmap(QPixmap::fromImage(image));
        sentence->setText(now.applies ? now.chosen().sentence
                                      : Tr::tr("With your other rules, this does not come up."));
        card->setEnabled(now.applies);
    });
    return card;
}

void SettingsForm::change(const QString &column, const QString &typed)
{
    const TableRows table = *tableRows(mDocument.board(), settingsTableName);
    const int index = table.schema().column(column);
    if (const Result<Cell> cell = parseCell(typed, table.schema().columns.at(index), {});
        cell && table.rowCount() > 0)
        mDocument.apply(setting(column).title, setCell(table, 0, index, *cell));
}

void SettingsForm::showEvent(QShowEvent *)
{
    refresh();
}

void SettingsForm::refresh()
{
    for (const SettingGroup &group : mDocument.rules().settings()) {
        for (const GameSetting &each : group.settings)
            mSettings.insert(each.column, each);
    }
    for (LiveForm *form : std::as_const(mForms))
        form->refresh();
}
} // namespace hexmuster
