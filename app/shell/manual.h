#pragma once

class QWidget;

namespace hexmuster {
/// The pages of docs/ in a window beside `parent`, of which there is only ever one.
void showManual(QWidget *parent);
} // namespace hexmuster
