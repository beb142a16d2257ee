#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace hexmuster {

class Banner;

/// Offers the changes when a spreadsheet that the scenario was imported from is saved again.
class SpreadsheetWatch : public QObject {
    Q_OBJECT
public:
    /// The banner owns it.
    SpreadsheetWatch(Document &document, Banner *banner);

private:
    void check();
    void offerToRead();
    void announce(const QList<StoredImport> &records);
    void reload(const QList<StoredImport> &records);

    Document &mDocument;
    Banner *mBanner;
    QFileSystemWatcher mWatcher;
    QTimer mPause;
    QStringList mAnnounced; ///< The stamps that the banner is about.
};

} // namespace hexmuster
