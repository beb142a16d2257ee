#include "playtest/marginchart.h"

#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QKeyEvent>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr double grip = 9; ///< In pixels.
}

MarginChart::MarginChart(Document &document, QWidget *parent) : QWidget(parent), mDocument(document)
{
    setAccessibleName(Tr::tr("Victory levels"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
}

void MarginChart::showForecast(const Forecast &forecast, bool isEditable)
{
    // The page is also drawn anew when it is resized, which may be while a line is being moved.
    if (!mForecast || mForecast->sharedProcedure() != forecast.sharedProcedure() || !isEditable)
        mMoved.reset();
    mForecast = forecast;
    mIsEditable = isEditable;
    mChosen = qBound(0, mChosen, qMax(0, int(MarginScale(mDocument.board()).levels().size()) - 1));
    describe();
}

MarginPlot MarginChart::plot() const
{
    return {*mForecast, MarginScale(mDocument.board()), QRectF(rect()).adjusted(1, 1, -1, -1),
            double(QFontInfo(font()).pixelSize())};
}

QPoint MarginChart::pointOf(int margin) const
{
    return {qRound(plot().xOf(margin - 0.5)), height() / 2};
}

void MarginChart::describe()
{
    const MarginScale scale(mDocument.board());
    MarginScale::Level level = scale.levels().value(mChosen);
    level.margin = mMoved.value_or(level.margin);
    setAccessibleDescription(scale.title() +
                             (scale.levels().isEmpty() ? QString() : ". " + plot().captionOf(level)));
    update();
}

void MarginChart::paintEvent(QPaintEvent *)
{
    if (!mForecast)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    ChartPainter charts(QFontInfo(font()).pixelSize(), palette().color(QPalette::Text),
                        palette().color(QPalette::Base));
    plot().paint(charts, painter, {hasFocus() && mIsEditable ? mChosen : -1, mMoved, mIsEditable});
}

int MarginChart::levelAt(double x) const
{
    const MarginPlot shown = plot();
    int nearest = -1;
    double least = grip;
    for (int index = 0; mIsEditable && index < shown.levels().size(); ++index) {
        if (const double distance = qAbs(shown.xOf(shown.levels().at(index)) - x); distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

void MarginChart::moveTo(int margin)
{
    const Range allowed = MarginScale(mDocument.board()).range();
    const Range shown = plot().range();
    mMoved = qBound(qMax(allowed.lowest, shown.lowest), margin, qMax(allowed.lowest, shown.highest));
    describe();
}

void MarginChart::commit()
{
    const MarginScale scale(mDocument.board());
    if (const std::optional<int> margin = std::exchange(mMoved, std::nullopt);
        margin && mChosen < scale.levels().size())
        mDocument.apply(Tr::tr("Move Victory Level"), scale.moving(scale.levels().at(mChosen), *margin));
    describe();
}

void MarginChart::addLevel(int margin)
{
    const MarginScale scale(mDocument.board());
    QString name = Tr::tr("Decisive victory");
    FormDialog dialog(this, Tr::tr("New Victory Level"), Tr::tr("Add"));
    dialog.form().bindText(Tr::tr("Name"), name);
    dialog.form().bindNumber(Tr::tr("Margin", "of a victory"), scale.range().lowest, scale.range().highest,
                             margin);
    if (const std::optional<Edit> edit = dialog.ask([&] { return scale.adding(margin, name.simplified()); }))
        mDocument.apply(Tr::tr("Add Victory Level"), *edit);
}

void MarginChart::mousePressEvent(QMouseEvent *event)
{
    if (const int level = levelAt(event->position().x()); level >= 0 && event->button() == Qt::LeftButton) {
        mChosen = level;
        moveTo(plot().levels().at(level).margin);
    }
}

void MarginChart::mouseMoveEvent(QMouseEvent *event)
{
    if (mMoved && event->buttons().testFlag(Qt::LeftButton))
        moveTo(plot().marginOfLineAt(event->position().x(), plot().levels().at(mChosen)));
    else
        setCursor(levelAt(event->position().x()) >= 0 ? Qt::SplitHCursor : Qt::ArrowCursor);
}

void MarginChart::mouseReleaseEvent(QMouseEvent *)
{
    commit();
}

void MarginChart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (mIsEditable && levelAt(event->position().x()) < 0)
        addLevel(plot().marginAt(event->position().x()));
}

/// Escape drops a move before it cancels anything else.
bool MarginChart::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || !mMoved ||
        static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    return true;
}

void MarginChart::keyPressEvent(QKeyEvent *event)
{
    const QList<MarginScale::Level> levels = plot().levels();
    const int key = event->key();
    if (mIsEditable && (key == Qt::Key_Insert || key == Qt::Key_Plus))
        return addLevel(plot().range().highest - 1);
    if (!mIsEditable || levels.isEmpty())
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveTo(mMoved.value_or(levels.at(mChosen).margin) + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        commit();
    } else if (key == Qt::Key_Space || (key == Qt::Key_Escape && mMoved)) {
        mChosen = (mChosen + int(key == Qt::Key_Space)) % int(levels.size());
        mMoved.reset();
        describe();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MarginChart::focusOutEvent(QFocusEvent *event)
{
    mMoved.reset();
    QWidget::focusOutEvent(event);
}
} // namespace hexmuster
