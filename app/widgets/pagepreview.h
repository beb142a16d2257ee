#pragma once
#include "output/pages/pages.h"

#include <QWidget>

namespace hexmuster {
/// The real pages, a few at a time, or the reason why there are none.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    explicit PagePreview(int pagesAtOnce = 2);

    void setPages(const Result<Pages> &pages);
    void showPage(int page);
    /// By so many times the pages that are shown at once.
    void turn(int spreads);
    bool canTurn(int spreads) const;
    /// "Pages 1 and 2 of 4".
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Result<Pages> mPages = Error{};
    int mAtOnce;
    int mFirst = 0;
};
} // namespace hexmuster
