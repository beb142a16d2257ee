#include "widgets/unitform.h"

#include "widgets/banner.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QLineEdit>

namespace hexmuster {
UnitForm::UnitForm(Document &document)
    : mDocument(document), mBanner(new Banner), mHint(hintLabel(Tr::tr("Select a unit to edit its values.")))
{
    mHint->setContentsMargins(9, 9, 9, 9);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mBanner);
    layout->addWidget(mHint);
    layout->addStretch();
    connect(&document, &Document::changed, this, &UnitForm::refresh);
    connect(&document, &Document::selectionChanged, this, &UnitForm::refresh);
}

void UnitForm::showEvent(QShowEvent *)
{
    refresh();
}

void UnitForm::build()
{
    delete mForm;
    mForm = new LiveForm;
    static_cast<QVBoxLayout *>(layout())->insertWidget(2, mForm);
    RecordTable<Unit> table = mDocument.rules().unitsTable().with(mDocument.scenario().userColumns);
    // What is printed on the counter comes first.
    std::ranges::stable_partition(table.fields, [this](const Field<Unit> &field) {
        return field.column.key == "name" || field.column.key == "type" ||
               indexOfColumn(mDocument.rules().valueColumns(), field.column.key) >= 0;
    });
    for (const Field<Unit> &field : std::as_const(table.fields)) {
        const auto get = [this, field] {
            return mDocument.selection().isEmpty()
                       ? QString()
                       : plainText(field.get(*mDocument.board().unit(mDocument.selection().first())),
                                   mDocument.board().map().numbering);
        };
        const auto set = [this, field](const QString &typed) { submit(field, typed); };
        const auto choices = [this, field] { return choicesFor(field.column, mDocument.board()); };
        if (field.column.refersTo != Reference::None || !choices().isEmpty())
            mForm->addChoice(field.column.title, choices, get, set, field.column.refersTo != Reference::None);
        else
            mForm->addText(field.column.title, get, set)->setObjectName(field.column.key);
    }
}

void UnitForm::refresh()
{
    if (!isVisible())
        return;
    if (const TableSchema schema = mDocument.rules().unitsTable().with(mDocument.scenario().userColumns).schema;
        std::exchange(mSchema, schema) != schema)
        build();
    const bool hasUnit = !mDocument.selection().isEmpty();
    mBanner->hide();
    mHint->setVisible(!hasUnit);
    mForm->setVisible(hasUnit);
    if (!hasUnit)
        return;
    mForm->refresh();
    const Unit &unit = *mDocument.board().unit(mDocument.selection().first());
    for (const Column &column : mDocument.rules().valueColumns()) {
        // A choice or a flag is a list, which has no place for the default.
        if (auto *line = mForm->findChild<QLineEdit *>(column.key))
            line->setPlaceholderText(mDocument.rules().value(unit, column.key).text());
    }
}

void UnitForm::submit(const Field<Unit> &field, const QString &typed)
{
    const Result<Cell> cell = parseCell(typed, field.column, mDocument.board().map().numbering);
    if (cell && !(cell->isEmpty() && field.column.required))
        return mDocument.changeSelected(fill(Tr::tr("Change %1"), field.column.title),
                                        [&](Unit &unit) { field.set(unit, *cell); });
    refresh();
    mBanner->showMessage(fill(Tr::tr("%1: %2. Nothing was changed."), field.column.title,
                              cell ? Tr::tr("every row needs a value here") : cell.error().message),
                         Tone::Error);
}
} // namespace hexmuster
