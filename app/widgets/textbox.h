#pragma once

#include <QMimeData>

namespace hexmuster {
/// A QTextEdit or QPlainTextEdit that takes only plain text from the clipboard. Use it for every one that can be
/// edited: Qt 6.4's own paste crashes on a clipboard that has never held anything.
template <class Base>
class TextBox : public Base {
public:
    using Base::Base;

protected:
    void insertFromMimeData(const QMimeData *source) override
    {
        if (source && source->hasText() && !this->isReadOnly())
            this->insertPlainText(source->text());
    }
};
} // namespace hexmuster
