#pragma once

#include "playtest/findings.h"

namespace hexmuster {

// A forecast in words, the same for the window, the command line and the PDF.

struct TextTable {
    struct Row {
        QStringList cells;
        SideId side; ///< Whose colour it has.
        QList<UnitId> units;
        QList<HexId> hexes;
        int depth = 0; ///< Of its indent.
    };

    QString title;
    QStringList headings;
    QList<Row> rows;
    QString note;
};

/// "Forecast", or "Forecast by stand-in rules".
QString headingOf(const Forecast &forecast);
/// The games, their seeds and their players.
QString methodOf(const Forecast &forecast);
/// What it can be trusted for.
QString cautionOf(const Forecast &forecast);
/// The rules of ours that it rests on.
QStringList assumptionsOf(const Procedure &procedure);
/// What it leaves out: each rule in prose, and each question that the computer could not judge.
QStringList unplayedOf(const Procedure &procedure);
/// Stands over that list.
QString unplayedHeading();
/// A side's name, or "Draws".
QString resultName(const Battlefield &field, SideId side);

QString noFindingsText(const Forecast &forecast);
TextTable endingsTable(const Forecast &forecast);
TextTable landmarksTable(const Forecast &forecast);
TextTable formationsTable(const Forecast &forecast);
TextTable unitsTable(const Forecast &forecast, SideId side);
/// The wins, the endings and the method, for the booklet.
BookletSection forecastSection(const Forecast &forecast);
QString exampleText(const Forecast &forecast, Forecast::Example kind);
inline constexpr std::array allExamples{Forecast::Example::Typical, Forecast::Example::Closest,
                                        Forecast::Example::Lopsided};

} // namespace hexmuster
