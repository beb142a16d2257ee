#pragma once
#include "output/pages.h"

#include <QWidget>

namespace hexmuster {
/// The real pages, two at a time, or the reason why there are none.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    PagePreview();

    void setPages(const Result<Pages> &pages);
    /// By so many pairs of pages.
    void turn(int spreads);
    bool canTurn(int spreads) const;
    /// "Pages 1 and 2 of 4".
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Result<Pages> mPages = Error{};
    int mFirst = 0;
};
} // namespace hexmuster
