#include "widgets/backsdialog.h"

#include "commands/backs.h"
#include "document/document.h"
#include "paint/counters/counterpainter.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QLabel>
#include <QPainter>

namespace hexmuster {
namespace {
struct BackChoice {
    Column back;
    QString kind = "less";
    int less = 1;
    int percent = 50;
};

/// The strongest, a middling and the weakest of the units, each front beside its back.
QPixmap previewOfBacks(const Board &board, const QList<RowId> &keys, const QMap<QString, BackRule> &rules,
                       double ratio)
{
    constexpr int side = 64;
    QList<RowId> shown = keys;
    std::ranges::stable_sort(shown, std::greater(), [&](RowId key) {
        return board.rules().value(*board.unit(key), board.rules().strengthColumn().key).number();
    });
    if (shown.size() > 3)
        shown = {shown.first(), shown.at(shown.size() / 2), shown.last()};
    Board after = board;
    after.apply(deriveBacks(board, shown, rules));
    QPixmap picture(QSize(int(shown.size()) * (2 * side + 20) - 12, side + 6) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    CounterPainter counters(after);
    for (int i = 0; i < shown.size(); ++i) {
        for (const Face face : {Face::Front, Face::Back})
            counters.paintPiece(painter, QRectF(2 + i * (2 * side + 20) + int(face) * (side + 3), 2, side, side),
                                counterFor(after, *after.unit(shown.at(i))), face);
    }
    return picture;
}
} // namespace

void askToDeriveBacks(QWidget *parent, Document &document, QList<RowId> units)
{
    const Board board = document.board();
    units.removeIf([&](RowId key) { return !board.unit(key) || board.rules().isLeader(*board.unit(key)); });
    QList<BackChoice> choices;
    for (const Column &column : board.rules().valueColumns()) {
        if (!column.frontKey.isEmpty())
            choices.append({column});
    }
    if (units.isEmpty() || choices.isEmpty())
        return emit document.statusMessage(Tr::tr("None of these units has values on its back."));
    const auto rules = [&] {
        QMap<QString, BackRule> chosen;
        for (const BackChoice &choice : std::as_const(choices)) {
            if (choice.kind != "keep")
                chosen.insert(choice.back.key, choice.kind == "percent"
                                                   ? BackRule{BackRule::Kind::Percent, choice.percent}
                                                   : BackRule{BackRule::Kind::Less, choice.less});
        }
        return chosen;
    };

    FormDialog dialog(parent, Tr::tr("Derive Backs"), Tr::tr("Set %n Backs", nullptr, int(units.size())));
    LiveForm &form = dialog.form();
    for (BackChoice &choice : choices) {
        form.bindChoice(choice.back.title,
                        {{"less", Tr::tr("The front, less a number")},
                         {"percent", Tr::tr("A percentage of the front")},
                         {"keep", Tr::tr("Leave as it is")}},
                        choice.kind);
        form.showWhen(form.bindNumber(Tr::tr("Less"), 0, 99, choice.less),
                      [&choice] { return choice.kind == "less"; });
        form.showWhen(form.bindNumber(Tr::tr("Per cent"), 1, 100, choice.percent),
                      [&choice] { return choice.kind == "percent"; });
    }
    auto *preview = new QLabel;
    preview->setAlignment(Qt::AlignCenter);
    preview->setMargin(6);
    form.addWide(preview);
    form.addWide(hintLabel(Tr::tr("Values are rounded to the nearest, and stay at least 1.")));
    form.onRefresh([&] { preview->setPixmap(previewOfBacks(board, units, rules(), dialog.devicePixelRatio())); });
    document.apply(Tr::tr("Derive Backs"),
                   dialog.ask([&] { return deriveBacks(board, units, rules()); }).value_or(Edit()));
}
} // namespace hexmuster
