#include "tables/tablesworkspace.h"

#include "widgets/controls.h"
#include "widgets/sectionlist.h"
#include "widgets/tableeditor.h"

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
            if (schema.name != "units" && bool(document.rules().findTable(schema.name)) == ofRules)
                addEntry(mList, schema.title, schema.name);
        }
    }
    mTitle->setContentsMargins(10, 8, 10, 0);
    mDescription->setContentsMargins(10, 2, 10, 4);
    mLegend->setMargin(6);
    mPage->addWidget(mTitle);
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

void TablesWorkspace::showTable(const QString &name)
{
    const auto view = viewTable(mDocument.board(), name);
    if (!view)
        return;
    mTitle->setText((*view)->schema().title);
    mDescription->setText((*view)->schema().description);
    mLegend->setVisible((*view)->ruleTable());
    delete mEditor;
    mEditor = new TableEditor(mDocument, name);
    mPage->insertWidget(2, mEditor, 1);
}

void TablesWorkspace::reveal(const Place &place)
{
    selectEntry(mList, place.cell->table);
    const bool isListedByHex = place.cell->row < 0 && place.hex;
    mEditor->showCell(isListedByHex ? int(mDocument.board().map().describedHexes().indexOf(*place.hex))
                                    : place.cell->row,
                      place.cell->column);
}
} // namespace hexmuster
