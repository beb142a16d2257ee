#include "scenario/scenarioworkspace.h"

#include "scenario/bookletpage.h"
#include "scenario/briefingform.h"
#include "scenario/specialrulespage.h"
#include "scenario/turntrack.h"
#include "scenario/victorypage.h"
#include "widgets/controls.h"

#include <QTabWidget>

namespace hexmuster {
ScenarioWorkspace::ScenarioWorkspace(Document &document, QWidget *playtest)
    : mTabs(named(new QTabWidget, Tr::tr("Scenario"))), mVictory(new VictoryPage(document)),
      mRules(new SpecialRulesPage(document))
{
    auto *briefing = new QWidget;
    auto *column = tight(new QVBoxLayout(briefing));
    column->addWidget(new BriefingForm(document), 1);
    column->addWidget(new TurnTrack(document));

    mTabs->setToolTip({});
    mTabs->setDocumentMode(true);
    mTabs->addTab(briefing, Tr::tr("B&riefing"));
    mTabs->addTab(mVictory, Tr::tr("Vi&ctory"));
    mTabs->addTab(mRules, Tr::tr("Spec&ial Rules"));
    mTabs->addTab(playtest, Tr::tr("&Playtest"));
    mTabs->addTab(new BookletPage(document), Tr::tr("Boo&klet"));
    // A page's keys work only while it has the focus.
    connect(
        mTabs, &QTabWidget::tabBarClicked, this, [this] { mTabs->currentWidget()->setFocus(); },
        Qt::QueuedConnection);
    tight(new QVBoxLayout(this))->addWidget(mTabs);
    setFocusProxy(mTabs);
}

void ScenarioWorkspace::reveal(const Place &place)
{
    if (place.cell->table == specialRulesTableName) {
        mTabs->setCurrentWidget(mRules);
        return mRules->showRow(place.cell->row);
    }
    const bool isOfVictory = place.cell->table == "victory";
    mTabs->setCurrentIndex(isOfVictory ? mTabs->indexOf(mVictory) : 0);
    if (isOfVictory)
        mVictory->showRow(place.cell->row);
    else if (auto *input = findChild<QWidget *>(place.cell->column); input && !place.cell->column.isEmpty())
        input->setFocus();
}
} // namespace hexmuster
