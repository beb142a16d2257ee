#pragma once

#include <QStringList>
#include <optional>

namespace hexmuster {

/// A military map symbol, composed of parts. Its name is "nato-" and their names, such as
/// "nato-infantry-airborne-division" or "nato-hostile-armor-brigade".
struct NatoSymbol {
    QString frame;     ///< Empty for a friend's rectangle.
    QStringList marks; ///< The arm, and then any modifiers.
    QString size;

    static QStringList frames();
    static QStringList allMarks();
    static QStringList sizes();
    static std::optional<NatoSymbol> parse(const QString &name);

    QString name() const;
    /// In the two inks that the files of resources/symbols/ have.
    QByteArray toSvg() const;
};

} // namespace hexmuster
