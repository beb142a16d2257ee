#include "shell/newscenariodialog.h"

#include "base/sizelimits.h"
#include "document/ownerrules.h"
#include "games/games.h"
#include "widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QTimer>

namespace hexmuster {
std::optional<Board> askForNewScenario(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Scenario"));
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 86);
    auto *form = new QFormLayout(&dialog);

    auto *games = named(new QComboBox, Tr::tr("Game"));
    QLabel *about = hintLabel();
    QObject::connect(games, &QComboBox::currentIndexChanged, about,
                     [about](int index) { about->setText(allGames().at(index)->description()); });
    for (const Game *game : allGames())
        games->addItem(game->name());
    form->addRow(Tr::tr("&Game:"), games);
    form->addRow(QString(), about);

    auto *sets = new QButtonGroup(&dialog);
    auto *setsPanel = new QWidget;
    tight(new QVBoxLayout(setsPanel))->setSpacing(2);
    form->addRow(Tr::tr("Rules:"), setsPanel);
    const auto showSets = [&dialog, form, sets, setsPanel](int index) {
        qDeleteAll(setsPanel->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        QWidget *before = form->itemAt(0, QFormLayout::FieldRole)->widget();
        for (const RuleSet &set : allGames().at(index)->ruleSets()) {
            auto *button = new QRadioButton(set.name);
            button->setAccessibleDescription(set.summary);
            button->setChecked(sets->buttons().isEmpty());
            sets->addButton(button, int(sets->buttons().size()));
            QLabel *summary = hintLabel(set.summary);
            summary->setAlignment(Qt::AlignTop);
            summary->setContentsMargins(button->fontMetrics().height() + 4, 0, 0, 6);
            setsPanel->layout()->addWidget(button);
            setsPanel->layout()->addWidget(summary);
            QWidget::setTabOrder(std::exchange(before, button), button);
        }
        form->setRowVisible(setsPanel, !sets->buttons().isEmpty());
        QTimer::singleShot(0, &dialog,
                           [&dialog] { dialog.resize(dialog.width(), dialog.heightForWidth(dialog.width())); });
    };
    QObject::connect(games, &QComboBox::currentIndexChanged, sets, showSets);
    showSets(games->currentIndex());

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
    Scenario scenario =
        game.newScenario({columns->value(), rows->value()}, game.ruleSets().value(sets->checkedId()).id);
    scenario.print.paper = Paper::usualIn(QLocale());
    // The owner's values are those of the usual rules.
    if (sets->checkedId() > 0)
        return Board(game, scenario);
    if (const Result<Board> owned = ownersBoard(game))
        scenario.rules = owned->scenario().rules;
    else
        showError(parent, Tr::tr("Your own values could not be read, so the built-in ones are used."),
                  owned.error());
    return Board(game, scenario);
}
} // namespace hexmuster
