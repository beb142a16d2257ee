#include "compile/tuningfile.h"

#include <QFile>

namespace hexmuster {
Tuning readTuning(const QString &path)
{
    Tuning tuning;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return tuning;
    for (const QByteArray &line : file.readAll().split('\n').mid(1)) {
        if (const QByteArrayList cells = line.split(','); cells.size() == 2)
            tuning[cells.first().toStdString()] = cells.last().toFloat();
    }
    return tuning;
}

QByteArray textOf(const Tuning &tuning)
{
    QByteArray text = "weight,value\n";
    for (const auto &[name, value] : tuning)
        text += QByteArray::fromStdString(name) + ',' + QByteArray::number(value, 'g', 3) + '\n';
    return text;
}
} // namespace hexmuster
