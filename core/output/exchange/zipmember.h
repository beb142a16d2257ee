#pragma once

#include <QDateTime>
#include <QFile>
#include <functional>
#include <quazip/quazipfile.h>

namespace hexmuster {

/// Its date is fixed, so that an export gives the same bytes each time.
inline void addZipMember(QuaZip &zip, const QString &name, bool compresses,
                         const std::function<void(QIODevice &)> &write)
{
    QuaZipNewInfo about(name);
    about.dateTime = QDate(2000, 1, 1).startOfDay();
    about.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    QuaZipFile member(&zip);
    if (member.open(QIODevice::WriteOnly, about, nullptr, 0, compresses ? Z_DEFLATED : 0, compresses ? 6 : 0))
        write(member);
}

} // namespace hexmuster
