#pragma once
#include "import/import.h"
#include "ruleset/board.h"
#include "support/runner.h"

#include <QTest>

namespace hexmuster::test {
inline const QString dawn = "dawn-of-battle";
inline const QString triumph = "triumph-and-glory";

/// A path in the checkout.
QString sourcePath(const QString &relative);
QByteArray contentOf(const QString &path);
void writeTo(const QString &path, const QByteArray &bytes);

/// With plain counters, and neither markers nor an order of battle that follow from the scenario.
Board emptyBoard(const QString &gameId, MapSize size = {});
/// Stops the test run if the CSV is refused. A | stands for a line break.
void load(Board &board, const QString &table, QString csv, ImportMode mode = ImportMode::Replace);
Board boardWith(const QString &gameId, const QString &unitsCsv);
/// "cannae" or "maida", imported from tests/cases/.
Board caseBoard(const QString &name);

const Unit &unitWithId(const Board &board, const QString &id);
/// One column of a table as CSV has it, joined by commas.
QString columnOf(const Board &board, const QString &table, const QString &column, bool resolved = false);
/// The rule of each problem, joined by spaces.
QString brokenRules(const Board &board);

template <class T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}
/// Empty if the text has the part.
inline QString complaintUnlessContains(const QString &text, const QString &part)
{
    return text.contains(part) ? QString() : text + "\n  lacks: " + part;
}

} // namespace hexmuster::test

/// Says both texts when it fails.
#define VERIFY_CONTAINS(text, part)                                                                               \
    do {                                                                                                          \
        const QString complaint = complaintUnlessContains(text, part);                                            \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                     \
    } while (false)
