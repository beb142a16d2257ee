#pragma once

#include "model/housestyle.h"
#include "model/printsettings.h"
#include "output/exchange/xml.h"

namespace hexmuster {

/// The namespaces and the version, for the root of an OpenDocument part.
QList<Xml::Attribute> odtRootAttributes();
/// The named styles and the page, as styles.xml.
void writeOdtStyles(QIODevice &file, Paper paper, const HouseStyle &house, const QString &footer);
constexpr double odtMargin = 18;
QString odtLength(double mm);

} // namespace hexmuster
