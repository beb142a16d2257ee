#include "rules/rulesworkspace.h"

#include "rules/rulesbrowser.h"
#include "widgets/controls.h"

namespace hexmuster {
RulesWorkspace::RulesWorkspace(Document &document)
    : mDocument(document), mBrowser(new RulesBrowser(document.board(), false))
{
    tight(new QVBoxLayout(this))->addWidget(mBrowser);
    setFocusProxy(mBrowser);
    connect(&document, &Document::changed, this, [this] {
        mIsBehind = true;
        if (isVisible())
            catchUp();
    });
}

void RulesWorkspace::catchUp()
{
    if (std::exchange(mIsBehind, false))
        mBrowser->setBoard(mDocument.board());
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
