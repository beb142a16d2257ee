#include "tables/tablesworkspace.h"

#include "widgets/controls.h"
#include "widgets/sectionlist.h"

#include "commands/ruleedits.h"
#include "file/houserulesjson.h"
#include "sheet/tableeditor.h"
#include "tables/settingsform.h"
#include "widgets/differencesview.h"
#include <QMenu>
#include <QToolBar>

namespace hexmuster {
TablesWorkspace::TablesWorkspace(Document &document)
    : mDocument(document), mList(makeSectionList(Tr::tr("Tables"))), mTitle(headingLabel({}, 1.4)),
      mDescription(hintLabel()),
      mLegend(hintLabel(
          Tr::tr("* assumed: our stand-in, not the publisher's     † edited: a house rule of this scenario"))),
      mPage(tight(new QVBoxLayout))
{
    for (const bool ofRules : {true, false}) {
        addSection(mList, ofRules ? document.board().game().name() : Tr::tr("This scenario"));
        for (const TableSchema &schema : tableSchemas(document.board())) {
            if (!schema.is(TableTrait::OfCounters) && bool(document.rules().findTable(schema.name)) == ofRules)
                addEntry(mList, schema.title, schema.name);
        }
    }
    mTitle->setContentsMargins(10, 8, 10, 0);
    mDescription->setContentsMargins(10, 2, 10, 4);
    mLegend->setMargin(6);
    auto *top = tight(new QHBoxLayout);
    top->addWidget(mTitle, 1);
    top->addWidget(buildHouseRulesBar());
    mPage->addLayout(top);
    mPage->addWidget(mDescription);
    mPage->addWidget(mLegend);
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(mList);
    layout->addLayout(mPage, 1);
    setFocusProxy(mList);

    connect(mList, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { showTable(entryId(item)); });
    mList->setCurrentRow(1);
}

QWidget *TablesWorkspace::buildHouseRulesBar()
{
    auto *menu = new QMenu(this);
    menu->addAction(makeAction(this, Tr::tr("List All Differences…"), {}, Qt::CTRL | Qt::Key_L, [this] {
        showDifferences(this, Tr::tr("House Rules"), houseRules(mDocument.board()));
    }));
    mRestore = makeAction(this, Tr::tr("Restore This Table"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_R, [this] {
        mDocument.apply(Tr::tr("Restore Table"), restoreTable(mDocument.board(), entryId(mList->currentItem())));
    });
    menu->addAction(mRestore);
    for (qsizetype index = 0; index < mDocument.rules().presets().size(); ++index) {
        const auto preset = [this, index] { return mDocument.rules().presets().at(index); };
        menu->addAction(
            makeAction(this, plainCaption(fill(Tr::tr("Use the %1"), preset().name)), {}, {}, [this, preset] {
                mDocument.apply(preset().name, applyPreset(mDocument.board(), preset()));
                emit mDocument.statusMessage(preset().summary);
            }));
    }
    menu->addSeparator();
    menu->addAction(makeAction(this, Tr::tr("Save to File…"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_S, [this] {
        const QString path =
            askToSave(this, Tr::tr("Save House Rules"), mDocument.name(), {Tr::tr("House rules (*.rules)")});
        if (const Status saved = path.isEmpty() ? Status(Done{}) : saveHouseRules(mDocument.board(), path); !saved)
            showError(this, Tr::tr("Nothing was written."), saved.error());
    }));
    menu->addAction(makeAction(this, Tr::tr("Apply from File…"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_O,
                               [this] { applyRulesFile(); }));
    QToolBar *bar = makeToolBar();
    mAsTable = makeAction(this, Tr::tr("As a Table"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_T, [] {});
    mAsTable->setCheckable(true);
    connect(mAsTable, &QAction::toggled, this, [this] { showTable(entryId(mList->currentItem())); });
    addButton(bar, mAsTable);
    addPopup(bar, Tr::tr("House Rules"), "rules", Qt::CTRL | Qt::Key_M, menu);
    return bar;
}

void TablesWorkspace::applyRulesFile()
{
    const QString path =
        askToOpen(this, Tr::tr("Apply House Rules"), Tr::tr("House rules or scenarios (*.rules *.muster)"));
    if (path.isEmpty())
        return;
    const Result<RuleTables> tables = openHouseRules(path, mDocument.board().game());
    if (!tables)
        return showError(this, Tr::tr("Nothing was changed."), tables.error());
    mDocument.apply(Tr::tr("Apply House Rules"), replaceRules(mDocument.board(), *tables));
    emit mDocument.statusMessage(Tr::tr("The tables are now those of the file."));
}

void TablesWorkspace::showTable(const QString &name)
{
    const auto view = tableRows(mDocument.board(), name);
    if (!view)
        return;
    mTitle->setText(view->schema().title);
    mDescription->setText(view->schema().description);
    mLegend->setVisible(view->ruleTable() && !view->schema().isOwn);
    mRestore->setEnabled(view->ruleTable());
    const bool hasForm = name == settingsTableName && !mDocument.rules().settings().isEmpty();
    mAsTable->setVisible(hasForm);
    delete mContent;
    mEditor = hasForm && !mAsTable->isChecked() ? nullptr : new TableEditor(mDocument, name);
    mContent = mEditor ? mEditor : scrolling(new SettingsForm(mDocument));
    mPage->insertWidget(2, mContent, 1);
}

void TablesWorkspace::reveal(const Place &place)
{
    selectEntry(mList, place.cell->table);
    if (!mEditor)
        mAsTable->setChecked(true);

    const bool isListedByHex = place.cell->row < 0 && place.hex;
    mEditor->showCell(isListedByHex ? int(mDocument.board().map().describedHexes().indexOf(*place.hex))
                                    : place.cell->row,
                      place.cell->column);
}
} // namespace hexmuster
