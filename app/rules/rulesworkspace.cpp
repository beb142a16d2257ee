#include "rules/rulesworkspace.h"

#include "rules/rulesbrowser.h"
#include "widgets/controls.h"

namespace hexmuster {
RulesWorkspace::RulesWorkspace(Document &document)
    : mDocument(document), mBrowser(new RulesBrowser(document.board().rulesOnly(), false))
{
    tight(new QVBoxLayout(this))->addWidget(mBrowser);
    setFocusProxy(mBrowser);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            catchUp();
    });
}

void RulesWorkspace::catchUp()
{
    if (mBrowser->board().scenario().rules != mDocument.scenario().rules)
        mBrowser->setBoard(mDocument.board().rulesOnly());
}

void RulesWorkspace::showEvent(QShowEvent *)
{
    catchUp();
}

void RulesWorkspace::reveal(const Place &place)
{
    if (place.aid)
        mBrowser->showAid(*place.aid);
    else if (!place.topic.isEmpty())
        mBrowser->showTopic(place.topic);
    else
        mBrowser->focusSearch();
}
} // namespace hexmuster
