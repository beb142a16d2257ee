#include "commands/labeledits.h"

#include "commands/groundedits.h"

namespace hexmuster {

Result<Edit> changeLabel(const Board &board, int row, Hex at, const Label &label)
{
    const bool isRemoved = label.text.trimmed().isEmpty();
    if (row >= 0)
        return Edit{Splice<Label>{&Scenario::labels, row, 1, isRemoved ? QList<Label>() : QList{label}}};
    const bool staysInHex = isRemoved || label == Label{label.text, at};
    Edit edit =
        changeGround(board, {at}, [&](Ground &ground) { ground.label = staysInHex ? label.text : QString(); });
    if (staysInHex)
        return edit;
    if (board.scenario().labels.size() >= limits::labels)
        return Error{fill(Tr::tr("The map would have more than the limit of %1 labels."), limits::labels),
                     ErrorKind::PastLimit};
    return edit << appendRecords(board.scenario(), &Scenario::labels, {label});
}

} // namespace hexmuster
