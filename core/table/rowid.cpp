#include "table/rowid.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace hexmuster {

RowId builtInRowId(const QString &key)
{
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Md5);
    return RowId(qFromBigEndian<quint32>(hash.constData()) | ~quint32(highestRowId));
}

} // namespace hexmuster
