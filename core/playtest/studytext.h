#pragma once
#include "playtest/forecasttext.h"
#include "playtest/study.h"

// What further games have shown about a forecast, in words.
namespace hexmuster {
/// That of its forecast, and whether skill changes the winner.
QString headingOf(const Study &study);

/// A variant's name, or "Base scenario".
QString variantLabel(const QString &name);
/// How `forecast` differs from `other`, which had the same seeds, and whether by more than chance.
QString comparisonText(const Forecast &forecast, const Forecast &other, const QString &otherName);

// Each of these has no rows if the study lacks what it is about.
TextTable variantsTable(const Study &study);
TextTable skillsTable(const Study &study);
TextTable crudeTable(const Study &study);
/// Of the special rules, with what each is worth if there is a review.
TextTable rulesTable(const Study &study);

/// "Victory conditions".
QString labelOf(Lever lever);
/// What was tried.
QString summaryOf(const Forecast &forecast, const Suggestions &suggestions);
QString outcomeOf(const Forecast &forecast, const Suggestion &suggestion);
} // namespace hexmuster
