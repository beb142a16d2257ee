#include "shell/newscenariodialog.h"

#include "base/sizelimits.h"
#include "document/ownerrules.h"
#include "games/games.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace hexmuster {
std::optional<Board> askForNewScenario(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Scenario"));
    dialog.setMinimumWidth(440);
    auto *form = new QFormLayout(&dialog);

    auto *games = named(new QComboBox, Tr::tr("Game"));
    QLabel *about = hintLabel();
    QObject::connect(games, &QComboBox::currentIndexChanged, about,
                     [about](int index) { about->setText(allGames().at(index)->description()); });
    for (const Game *game : allGames())
        games->addItem(game->name());
    form->addRow(Tr::tr("&Game:"), games);
    form->addRow(QString(), about);

    const auto addSide = [&](const QString &label, int value) {
        auto *box = new QSpinBox;
        box->setRange(1, limits::mapSide);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox *columns = addSide(Tr::tr("&Columns:"), MapSize().columns);
    const QSpinBox *rows = addSide(Tr::tr("&Rows:"), MapSize().rows);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *create = buttons->addButton(Tr::tr("Create"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    create->setDefault(true);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Game &game = *allGames().at(games->currentIndex());
    Scenario scenario = game.newScenario({columns->value(), rows->value()});
    scenario.print.paper = Paper::usualIn(QLocale());
    if (const Result<Board> owned = ownersBoard(game))
        scenario.rules = owned->scenario().rules;
    else
        showError(parent, Tr::tr("Your own values could not be read, so the built-in ones are used."),
                  owned.error());
    return Board(game, scenario);
}
} // namespace hexmuster
