#include "widgets/pictures.h"

#include "base/text.h"
#include "model/artfaults.h"
#include "widgets/controls.h"

namespace hexmuster {
std::optional<Art> askForPicture(QWidget *parent, const QString &title)
{
    const QString path = askToOpen(parent, title, Tr::tr("Pictures (*.svg *.png *.jpg *.jpeg)"));
    if (path.isEmpty())
        return std::nullopt;
    const Result<Art> art = readArt(path);
    if (!art) {
        showError(parent, Tr::tr("The picture was not added."), art.error());
        return std::nullopt;
    }
    QStringList faults;
    for (const QString &fault : faultsOf(*art))
        faults.append(fill(Tr::tr("The picture %1."), fault));
    return faults.isEmpty() || confirm(parent, faults.join('\n'), Tr::tr("Add It Anyway")) ? std::optional(*art)
                                                                                           : std::nullopt;
}
} // namespace hexmuster
