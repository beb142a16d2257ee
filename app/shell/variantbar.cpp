#include "shell/variantbar.h"

#include "commands/variantedits.h"
#include "problems/problemsdock.h"
#include "shell/variantdifferences.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QToolBar>

namespace hexmuster {
namespace {
QStringList variantsWithErrors(const Board &base)
{
    QStringList names;
    const auto check = [&](const Board &board) {
        const auto isError = [](const Problem &problem) {
            return problem.severity() == Severity::Error && !problem.waived;
        };
        if (std::ranges::any_of(Checker(board, Checker::Slow::LeftToCaller).problems(), isError))
            names.append(board.scenario().shownVariant);
    };
    check(base);
    for (const Variant &variant : base.scenario().variants)
        check(boardOf(base, variant));
    return names;
}
} // namespace

VariantBar::VariantBar(Document &document)
    : mDocument(document), mTitle(headingLabel({}, 1)), mHint(plainLabel()),
      mVariants(named(new QComboBox, Tr::tr("Variant"))),
      mChecks([this] { return std::bind_front(variantsWithErrors, mDocument.base()); },
              [this](const QStringList &names) {
                  if (std::exchange(mFaulty, names) != names)
                      refresh();
              })
{
    QToolBar *bar = makeToolBar();
    const auto addCommand = [&](const QString &text, const QString &iconName, Qt::Key key,
                                const std::function<void()> &run) {
        QAction *action = makeAction(bar, text, iconName, Qt::ALT | Qt::SHIFT | key, run);
        bar->removeAction(action);
        action->setShortcutContext(Qt::WindowShortcut);
        addButton(bar, action);
        return action;
    };
    bar->setIconSize({16, 16});
    mOfVariant = {addCommand(Tr::tr("Differences…"), "tables", Qt::Key_D,
                             [this] { showVariantDifferences(this, mDocument); }),
                  addCommand(Tr::tr("Rename Variant…"), "name", Qt::Key_E, [this] { rename(); }),
                  addCommand(Tr::tr("Delete Variant"), "delete", Qt::Key_X, [this] { remove(); })};
    addCommand(Tr::tr("New Variant…"), "add", Qt::Key_N, [this] { add(); });
    QAction *pick = makeAction(this, Tr::tr("Pick a variant"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_V, [this] {
        mVariants->setFocus();
        mVariants->showPopup();
    });
    pick->setShortcutContext(Qt::WindowShortcut);
    mVariants->setToolTip(pick->toolTip());
    mVariants->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mVariants->setMinimumContentsLength(22);
    mHint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mHint->setForegroundRole(QPalette::PlaceholderText);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 1, 0, 1);
    layout->addWidget(mTitle);
    layout->addWidget(mVariants);
    layout->addWidget(bar);
    layout->addWidget(mHint, 1);
    setAutoFillBackground(true);

    connect(mVariants, &QComboBox::activated, this,
            [this] { mDocument.showVariant(mVariants->currentData().toString()); });
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Variants | Part::Briefing))
            refresh();
        if (!mDocument.scenario().variants.isEmpty() || !mFaulty.isEmpty())
            mChecks.request();
    });
    refresh();
    if (!document.scenario().variants.isEmpty())
        mChecks.request();
}

void VariantBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        refresh();
}

void VariantBar::refresh()
{
    const QString shown = mDocument.shownVariant();
    const QList<Variant> &variants = mDocument.scenario().variants;
    mVariants->clear();
    const auto list = [&](const QString &text, const QString &name) {
        mVariants->addItem(mFaulty.contains(name) && !variants.isEmpty() ? severityIcon(Severity::Error) : QIcon(),
                           text.simplified(), name);
        if (name == shown)
            mVariants->setCurrentIndex(mVariants->count() - 1);
    };
    list(Tr::tr("Base scenario"), {});
    for (const Variant &variant : variants)
        list(variant.name, variant.name);
    for (QAction *action : std::as_const(mOfVariant))
        action->setVisible(!shown.isEmpty());

    QStringList others = variants.isEmpty() ? QStringList() : mFaulty;
    others.removeAll(shown);
    std::ranges::replace(others, QString(), Tr::tr("Base scenario"));
    mTitle->setText(mTitle->fontMetrics().elidedText(titleOf(mDocument.base()), Qt::ElideRight, 220));
    mHint->setText(!others.isEmpty() ? fill(Tr::tr("There are errors in: %1"), shortList(others, 3))
                   : shown.isEmpty() ? QString()
                                     : Tr::tr("Edits change this variant only; the map is shared."));
    QPalette tinted;
    if (!shown.isEmpty())
        tinted.setColor(QPalette::Window, toneTint(Tone::Edited, 0.25));
    setPalette(tinted);
}

void VariantBar::add()
{
    QString name;
    QString notes;
    QString like = mDocument.shownVariant();
    LiveForm::Choices origins{{{}, Tr::tr("Base scenario")}};
    for (const Variant &variant : mDocument.scenario().variants)
        origins.append({variant.name, variant.name});
    FormDialog dialog(this, Tr::tr("New Variant"), Tr::tr("Add"));
    dialog.form().bindText(Tr::tr("Name"), name);
    dialog.form().bindText(Tr::tr("Notes"), notes);
    if (origins.size() > 1)
        dialog.form().bindChoice(Tr::tr("Starts like"), origins, like);
    dialog.form().addWide(hintLabel(Tr::tr(
        "Then edit as usual. The variant keeps only what differs, and follows the base scenario in all else.")));
    const std::optional<Edit> edit = dialog.ask([&] { return addVariant(mDocument.base(), name, notes, like); });
    if (mDocument.applyToBase(Tr::tr("New Variant"), edit.value_or(Edit())))
        mDocument.showVariant(name);
}

void VariantBar::rename()
{
    Variant variant = *findVariant(mDocument.scenario(), mDocument.shownVariant());
    FormDialog dialog(this, Tr::tr("Rename Variant"), Tr::tr("Apply"));
    dialog.form().bindText(Tr::tr("Name"), variant.name);
    dialog.form().bindText(Tr::tr("Notes"), variant.notes);
    const std::optional<Edit> edit = dialog.ask(
        [&] { return renameVariant(mDocument.base(), mDocument.shownVariant(), variant.name, variant.notes); });
    mDocument.applyToBase(Tr::tr("Rename Variant"), edit.value_or(Edit()));
}

void VariantBar::remove()
{
    const QString name = mDocument.shownVariant();
    if (confirm(this, fill(Tr::tr("Delete the variant %1?"), inQuotes(name)), Tr::tr("Delete")))
        mDocument.applyToBase(Tr::tr("Delete Variant"), removeVariant(mDocument.base(), name));
}
} // namespace hexmuster
