#pragma once

#include "import/reload.h"
#include "query/differences.h"

class QWidget;

namespace hexmuster {

class Banner;
class Document;

using Merge = std::function<Result<Imported>(const Settlements &)>;

/// Has the user settle its conflicts and agree to its losses. If they do not, the error is of the kind Cancelled.
Result<Imported> settleWithUser(QWidget *parent, const Merge &merge);
/// The first few changes in a sentence, for a banner.
QString summaryOf(const QList<Differences> &changes);
/// Imports all its sheets, and says in the banner what has changed. With no path, it asks for one.
void importWorkbook(Document &document, Banner &banner, QString path = {});

} // namespace hexmuster
