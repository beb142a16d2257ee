#include "counters/stylegallery.h"

#include "commands/templateedits.h"
#include "counters/picturelist.h"
#include "paint/counters/counterpainter.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr int sampleSide = 72;
constexpr QSize stylePicture(3 * sampleSide + 24, 2 * sampleSide + 18);

/// Five units that differ as much as may be, and the back of the first.
QImage pictureOfStyle(Board board, const QString &style, const Unit &example)
{
    board.apply(chooseStyle(board, style));
    Units units;
    QSet<std::pair<QString, QString>> kinds;
    for (const Unit &unit : board.scenario().units) {
        if (!kinds.contains({unit.side, unit.type}))
            units.append(&unit);
        kinds.insert({unit.side, unit.type});
    }
    if (units.isEmpty())
        units.append(&example);

    QImage picture(2 * stylePicture, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(2, 2);
    CounterPainter counters(board);
    const int fronts = int(qMin<qsizetype>(5, units.size()));
    for (int i = 0; i <= fronts; ++i) {
        const Counter counter = counterFor(board, *units.at(i == fronts ? 0 : i * units.size() / fronts));
        const QRect square(6 + i % 3 * (sampleSide + 6), 6 + i / 3 * (sampleSide + 6), sampleSide, sampleSide);
        counters.paintPiece(painter, square, counter, i == fronts && counter.hasBack() ? Face::Back : Face::Front);
    }
    return picture;
}
} // namespace

void askForStyle(QWidget *parent, DesignSession &session)
{
    const Board &board = session.board();
    auto *list = new PictureList(Tr::tr("Styles"), stylePicture, stylePicture.width() + 16);
    const Unit example{.id = "01",
                       .type = board.rules().types().isEmpty() ? QString() : board.rules().types().first().code};
    for (const CounterStyle &style : board.game().counterStyles())
        list->add(style.id, style.id.isEmpty() ? Tr::tr("Plain") : readable(style.id),
                  pictureOfStyle(board, style.id, example));
    list->choose(board.scenario().counters.style);
    list->setMinimumSize(2 * list->gridSize() + QSize(30, 10));

    FormDialog dialog(parent, Tr::tr("Counter Style"), Tr::tr("Apply"));
    dialog.form().addWide(list);
    dialog.form().addWide(
        hintLabel(Tr::tr("A style replaces the designs for all units and all leaders. Narrower ones stay.")));
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    list->setFocus();
    const std::optional<Edit> edit =
        dialog.ask([&]() -> Result<Edit> { return chooseStyle(board, list->chosen()); });
    session.document().apply(Tr::tr("Counter Style"), edit.value_or(Edit()));
}

} // namespace hexmuster
