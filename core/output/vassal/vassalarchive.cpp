#include "output/vassal/vassalarchive.h"

#include "output/exchange/zipmember.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QtEndian>

namespace hexmuster {

namespace {
QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

VassalArchive::VassalArchive(QIODevice &file) : mZip(&file)
{
    mZip.setAutoClose(false);
    mZip.open(QuaZip::mdCreate);
}

void VassalArchive::addMember(const QString &name, const std::function<void(QIODevice &)> &write, bool compresses)
{
    if (status)
        addZipMember(mZip, name, compresses, write);
}

QString VassalArchive::addPicture(const QString &kind, const QByteArray &png)
{
    QString name = fill("%1-%2.png", kind, QString::fromLatin1(digestOf(png).toHex().left(16)));
    if (!mPictures.contains(name))
        addMember(
            "images/" + *mPictures.insert(name), [&](QIODevice &file) { file.write(png); }, false);
    return name;
}

QString VassalArchive::addPicture(const QString &kind, const QImage &picture)
{
    QBuffer png;
    picture.save(&png, "png");
    return addPicture(kind, png.data());
}

int VassalArchive::takeSlotId(const QString &identity)
{
    // Units may share an id.
    const QString unique = identity + '\n' + asText(++mUses[identity]);
    int id = 1 + int(qFromBigEndian<quint64>(digestOf(unique.toUtf8()).constData()) % (slotsEnd - 1));
    while (mTaken.contains(id))
        id = id % (slotsEnd - 1) + 1;
    return *mTaken.insert(id);
}

void VassalArchive::addSlot(Xml &xml, const VassalPiece &piece, const QString &place)
{
    const int id = takeSlotId(place + '\n' + piece.properties.value("Id"));
    xml.addText(widgetPackage + "PieceSlot",
                {{"entryName", vassalText(piece.name)},
                 {"gpid", id},
                 {"width", piece.size.width()},
                 {"height", piece.size.height()}},
                piece.encode(id));
}

} // namespace hexmuster
