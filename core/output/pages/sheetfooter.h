#pragma once
#include "output/sheets/sheetgeometry.h"
#include "paint/art/typesetter.h"

namespace hexmuster {
/// A ruler of 100 mm and 4 in to confirm the scale, with two lines of text.
void paintSheetFooter(QPainter &painter, Typesetter &typesetter, const QRectF &footer, const QString &heading,
                      const QString &instruction);

/// How to print and turn a sheet.
QString printingInstruction(const SheetGeometry &sheet);
} // namespace hexmuster
