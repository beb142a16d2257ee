#pragma once
#include <QLocale>

namespace hexmuster {
/// The codes of the languages that Hexmuster speaks, English first.
QStringList languages();
/// The first of the locale's languages that Hexmuster speaks, or else English.
QString languageFor(const QLocale &locale);
/// The code of the one that is installed.
QString currentLanguage();
/// Translates Hexmuster and Qt's dialogs. Call it first: a game's tables take their titles only once.
void installLanguage(const QString &code);
} // namespace hexmuster
