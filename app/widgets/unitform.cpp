#include "widgets/unitform.h"

#include "commands/celledits.h"
#include "widgets/banner.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace hexmuster {
UnitForm::UnitForm(Document &document)
    : mDocument(document), mBanner(new Banner), mHint(hintLabel(Tr::tr("Select a unit to edit its values."))),
      mTotals(headingLabel({}, 1)), mShowsAll(new QCheckBox(Tr::tr("Also what they do not share")))
{
    mShowsAll->setToolTip(Tr::tr("To give them all one value"));
    mShowsAll->setStyleSheet("QCheckBox { margin: 4px 9px 0 9px; }");
    connect(mShowsAll, &QCheckBox::toggled, this, &UnitForm::refresh);
    mTotals->setContentsMargins(9, 6, 9, 0);
    mTotals->setWordWrap(true);
    mHint->setContentsMargins(9, 9, 9, 9);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mBanner);
    layout->addWidget(mHint);
    layout->addWidget(mTotals);
    layout->addWidget(mShowsAll);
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
    mForm = new LiveForm(mDocument);
    static_cast<QVBoxLayout *>(layout())->insertWidget(4, mForm);
    RecordTable<Unit> table = mDocument.rules().unitsTable().with(mDocument.scenario().userColumns);
    // What is printed on the counter comes first.
    std::ranges::stable_partition(table.fields, [this](const RecordField<Unit> &field) {
        return field.column.key == "name" || field.column.key == "type" ||
               indexOfColumn(mDocument.rules().valueColumns(), field.column.key) >= 0;
    });
    for (const RecordField<Unit> &field : std::as_const(table.fields)) {
        const auto get = [this, field] {
            return plainText(shared(field.get).value_or(Cell()), mDocument.board().map().numbering);
        };
        const auto set = [this, field](const QString &typed) { submit(field, typed); };
        const auto choices = [this, field] { return choicesFor(field.column, mDocument.board()); };
        QWidget *row =
            field.column.refersTo != Reference::None || !choices().isEmpty()
                ? mForm->addChoice(field.column.title, choices, get, set, field.column.refersTo != Reference::None)
                : mForm->addText(field.column.title, get, set);
        const QString key = field.column.key;
        const auto standard = [=, this] {
            return shared(field.get) ? shared([&](const Unit &unit) { return mDocument.rules().value(unit, key); })
                                     : std::nullopt;
        };
        mForm->showWhen(row, [=, this] {
            if (mDocument.selection().size() == 1)
                return true;
            // An id is never given to several at once.
            return key != "id" &&
                   (mShowsAll->isChecked() || (standard() && !(get().isEmpty() && standard()->isEmpty())));
        });
        mForm->markWhen(row, [this, key] {
            return !mDocument.shownVariant().isEmpty() &&
                   std::ranges::any_of(mDocument.selection(), [&](RowId unit) {
                       return mMarks.differs(mDocument.board().rowOf(unit), key);
                   });
        });
        // A closed list has no place for the default.
        auto *list = qobject_cast<QComboBox *>(row);
        if (QLineEdit *line = list ? list->lineEdit() : static_cast<QLineEdit *>(row)) {
            mForm->onRefresh([=] {
                const std::optional<Cell> cell = standard();
                line->setPlaceholderText(cell ? cell->text() : Tr::tr("various"));
            });
        }
    }
}

void UnitForm::refresh()
{
    if (!isVisible())
        return;
    const bool hasUnit = !mDocument.selection().isEmpty();
    // Not before it is needed, which would slow the start.
    if (const TableSchema schema = mDocument.rules().unitsTable().with(mDocument.scenario().userColumns).schema;
        (hasUnit || mForm) && std::exchange(mSchema, schema) != schema)
        build();
    mBanner->hide();
    mHint->setVisible(!hasUnit);
    if (mForm)
        mForm->setVisible(hasUnit);
    mTotals->setVisible(mDocument.selection().size() > 1);
    mShowsAll->setVisible(mDocument.selection().size() > 1);
    if (!hasUnit)
        return;
    mTotals->setText(totals());
    mMarks = mDocument.shownVariant().isEmpty() ? VariantMarks()
                                                : VariantMarks(*tableRows(mDocument.board(), unitsTableName));
    mForm->refresh();
}

std::optional<Cell> UnitForm::shared(const std::function<Cell(const Unit &)> &get) const
{
    std::optional<Cell> first;
    for (const RowId key : mDocument.selection()) {
        const Cell cell = get(*mDocument.board().unit(key));
        if (first && cell != *first)
            return std::nullopt;
        first = cell;
    }
    return first;
}

QString UnitForm::totals() const
{
    const Ruleset &rules = mDocument.rules();
    const Units units = mDocument.selectedUnits();
    QStringList parts{Tr::tr("%n units", nullptr, int(units.size()))};
    QList<Column> added = rules.extraColumns();
    added.removeIf([](const Column &column) { return column.key != "men" && column.key != "guns"; });
    for (const Column &column : QList{rules.strengthColumn()} + added) {
        qint64 total = 0;
        for (const Unit *unit : units)
            total += rules.value(*unit, column.key).number().value_or(0);
        if (total != 0 || column.key == rules.strengthColumn().key)
            parts.append(column.title + QChar::Nbsp + QLocale().toString(total));
    }
    return parts.join(" · ");
}

void UnitForm::submit(const RecordField<Unit> &field, const QString &typed)
{
    const Result<Cell> cell = readTyped(mDocument.board(), field.column, typed);
    if (cell)
        return mDocument.changeSelected(fill(Tr::tr("Change %1"), field.column.title),
                                        [&](Unit &unit) { field.set(unit, *cell); });
    if (mDocument.isRehearsing())
        return;
    refresh();
    mBanner->showMessage(fill(Tr::tr("%1: %2. Nothing was changed."), field.column.title, cell.error().message),
                         Tone::Error);
}
} // namespace hexmuster
