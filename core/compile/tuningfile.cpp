#include "compile/tuningfile.h"

#include "table/csv.h"

#include <QFile>

namespace hexmuster {
Tuning readTuning(const QString &path)
{
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const Result<CsvRows> rows = splitCsv(QString::fromUtf8(file.readAll()), ',', OpenQuote::Refused);
    if (!isOpen || !rows)
        qFatal("The weights in %s cannot be read.", qPrintable(path));
    Tuning tuning;
    for (const QStringList &cells : rows->mid(1)) {
        if (cells.size() == 2)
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
