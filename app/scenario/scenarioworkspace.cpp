#include "scenario/scenarioworkspace.h"

#include "scenario/balanceview.h"
#include "scenario/briefingform.h"
#include "scenario/turntrack.h"
#include "widgets/controls.h"

#include <QTabWidget>

namespace hexmuster {
ScenarioWorkspace::ScenarioWorkspace(Document &document)
{
    auto *briefing = new QWidget;
    auto *column = tight(new QVBoxLayout(briefing));
    column->addWidget(new BriefingForm(document), 1);
    column->addWidget(new TurnTrack(document));

    auto *tabs = named(new QTabWidget, Tr::tr("Scenario"));
    tabs->setToolTip({});
    tabs->setDocumentMode(true);
    tabs->addTab(briefing, Tr::tr("B&riefing"));
    tabs->addTab(new BalanceView(document), Tr::tr("&Balance"));
    tight(new QVBoxLayout(this))->addWidget(tabs);
    setFocusProxy(tabs);
}
} // namespace hexmuster
