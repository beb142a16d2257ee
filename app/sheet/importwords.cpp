#include "sheet/importwords.h"

#include "sheet/sheetpreview.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace hexmuster {

ImportWords::ImportWords(const TableRows &view, ImportChoices &choices)
    : mView(view), mChoices(choices), mColumn(named(new QComboBox, Tr::tr("Column for all rows"))),
      mConstant(named(new QLineEdit, Tr::tr("Value for all rows"))), mConstants(hintLabel()),
      mTypesHeading(headingLabel(Tr::tr("Types"), 1)), mTypes(new QFormLayout)
{
    for (const Column &column : view.schema().columns) {
        if (column.kind != ColumnKind::Source && !view.schema().keyColumns.contains(column.key))
            mColumn->addItem(column.title, column.key);
    }
    mColumn->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mConstant->setPlaceholderText(Tr::tr("As in the file"));
    connect(mColumn, &QComboBox::activated, this, &ImportWords::showConstant);
    connect(mConstant, &QLineEdit::textEdited, this, [this](const QString &text) {
        mChoices.constants.insert(mColumn->currentData().toString(), text.trimmed());
        mChoices.constants.removeIf([](const auto &constant) { return constant.value().isEmpty(); });
        emit choicesChanged();
    });
    auto *row = new QHBoxLayout;
    row->addWidget(mColumn, 1);
    row->addWidget(mConstant, 1);
    mTypes->setVerticalSpacing(3);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->addWidget(headingLabel(Tr::tr("For all rows"), 1));
    layout->addLayout(row);
    layout->addWidget(mConstants);
    layout->addWidget(mTypesHeading);
    layout->addLayout(mTypes);
    layout->addStretch();
}

void ImportWords::showConstant()
{
    const QString key = mColumn->currentData().toString();
    if (!mConstant->hasFocus())
        mConstant->setText(mShown.constants.value(key));
    markAsGuess(mConstant, mShown.constants.contains(key) && !mChoices.constants.contains(key));
    QStringList others;
    for (const auto &[column, text] : mShown.constants.asKeyValueRange()) {
        if (column != key)
            others.append(fill(Tr::tr("%1: %2"), mColumn->itemText(mColumn->findData(column)), text));
    }
    mConstants->setText(others.join("; "));
    mConstants->setVisible(!others.isEmpty());
}

void ImportWords::listWords(const QStringList &words)
{
    mWords = words;
    mLists.clear();
    while (mTypes->rowCount() > 0)
        mTypes->removeRow(0);
    for (const QString &word : words) {
        auto *list = named(new QComboBox, fill(Tr::tr("Read %1 as"), word));
        list->setPlaceholderText(Tr::tr("Pick a type"));
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setFocusPolicy(Qt::StrongFocus);
        for (const UnitType &type : mView.board().rules().types())
            list->addItem(type.name, type.code);
        connect(list, &QComboBox::activated, this, [this, list, word] {
            mChoices.values["type"].insert(folded(word), list->currentData().toString());
            emit choicesChanged();
        });
        mTypes->addRow(plainLabel(fontMetrics().elidedText(word, Qt::ElideRight, 8 * fontMetrics().height())),
                       list);
        mLists.append(list);
    }
}

void ImportWords::follow(const RawSheet &sheet, const SheetChoices &guesses)
{
    constexpr int mostListed = 100;
    mShown = withGuesses(mChoices, guesses);
    showConstant();
    const int field =
        mView.schema().is(TableTrait::OfCounters) ? fieldFor("type", sheet, mView.schema(), mShown) : -1;
    QStringList words = field < 0 ? QStringList() : textsIn(sheet, field, mShown);
    words.removeIf([this](const QString &word) { return word.isEmpty() || mView.board().rules().type(word); });
    const QMap<QString, QString> types = mShown.values.value("type");
    // What could not be guessed comes first, and stays where it is once it has been picked.
    std::ranges::stable_partition(
        words, [&](const QString &word) { return !guesses.values.value("type").contains(folded(word)); });
    words = words.mid(0, mostListed);
    if (!std::ranges::is_permutation(words, mWords))
        listWords(words);
    for (qsizetype i = 0; i < mWords.size(); ++i) {
        const UnitType *type = mView.board().rules().type(types.value(folded(mWords.at(i))));
        mLists.at(i)->setCurrentIndex(type ? mLists.at(i)->findData(type->code) : -1);
        markAsGuess(mLists.at(i), guesses.values.value("type").contains(folded(mWords.at(i))));
    }
    mTypesHeading->setVisible(!mWords.isEmpty());
}

} // namespace hexmuster
