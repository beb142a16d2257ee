#include "counters/elementpanel.h"

#include "counters/symbolgallery.h"
#include "paint/counters/counterchecks.h"
#include "query/templates.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QColorDialog>
#include <QFontDatabase>
#include <QListWidget>
#include <QPushButton>

namespace hexmuster {
namespace {
LiveForm::Choices plainChoices(LiveForm::Choices first, const QStringList &values)
{
    for (const QString &value : values)
        first.append({value, value});
    return first;
}
} // namespace

ElementPanel::ElementPanel(DesignSession &session)
    : mSession(session), mList(new QListWidget), mForm(new LiveForm(session.document()))
{
    mList->setAccessibleName(Tr::tr("Elements"));
    mList->setSelectionMode(QAbstractItemView::ExtendedSelection);
    mList->setFrameShape(QFrame::NoFrame);
    mList->setMinimumHeight(5 * fontMetrics().height());
    buildForm();
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mList, 1);
    layout->addWidget(scrolling(mForm), 3);
    connect(mList, &QListWidget::itemSelectionChanged, this, [this] {
        QList<int> chosen;
        for (const QListWidgetItem *item : mList->selectedItems())
            chosen.append(mList->count() - 1 - mList->row(item));
        mSession.choose(mSession.face(), chosen);
    });
    connect(&session, &DesignSession::changed, this, &ElementPanel::refresh);
    refresh();
}

QWidget *ElementPanel::addInk(const QString &label, Ink Element::*member)
{
    const auto choices = [this] {
        const QStringList labels{Tr::tr("None"),
                                 Tr::tr("Side"),
                                 Tr::tr("Side, light"),
                                 Tr::tr("Side, dark"),
                                 Tr::tr("Legible on the side's"),
                                 Tr::tr("Formation"),
                                 Tr::tr("Legible on the formation's")};
        LiveForm::Choices all;
        for (const QString &role : namesOf<InkRole>())
            all.append({role, labels.at(all.size())});
        const Ruleset &rules = mSession.board().rules();
        QStringList columns = mSession.board().scenario().ownUnitColumns() + QStringList{"type", "arm"};
        for (const Element &element : mSession.elements())
            columns << element.color.column << element.outline.column;
        for (const Swatch &swatch : mSession.board().scenario().palette)
            columns << swatch.column;
        if (indexOfColumn(rules.extraColumns(), "brigade") >= 0)
            columns << "brigade";
        columns.removeAll({});
        columns.removeDuplicates();
        const QStringList shades{Tr::tr("By %1"), Tr::tr("By %1, light"), Tr::tr("By %1, dark"),
                                 Tr::tr("Legible on that by %1")};
        for (const QString &column : std::as_const(columns)) {
            for (int shade = 0; shade < shades.size(); ++shade)
                all.append({asText(shade) + column, fill(shades.at(shade), column)});
        }
        return all << std::pair<QString, QString>("other", Tr::tr("Other colour…"));
    };
    const auto get = [this, member] {
        const Ink ink = mSession.element().*member;
        return ink.role == InkRole::Column  ? asText(int(ink.shade)) + ink.column
               : ink.role == InkRole::Fixed ? ink.fixed.name()
                                            : nameOf(ink.role);
    };
    return mForm->addChoice(label, choices, get, [this, member, label](const QString &value) {
        Ink ink{fromName<InkRole>(value).value_or(InkRole::Fixed)};
        if (!value.isEmpty() && value.front().isDigit())
            ink = {InkRole::Column, {}, value.mid(1), Shade(value.front().digitValue())};
        if (ink.role == InkRole::Fixed)
            ink.fixed = QColorDialog::getColor(
                            colorOf(mSession.element().*member, mSession.board(), mSession.counter().unit), this)
                            .toRgb();
        if (ink.role != InkRole::Fixed || ink.fixed.isValid())
            mSession.changeChosen(fill(Tr::tr("Change %1"), label),
                                  [&](Element &element) { element.*member = ink; });
        refresh();
    });
}

void ElementPanel::buildForm()
{
    const auto get = [this](auto member) { return [this, member] { return mSession.element().*member; }; };
    const auto set = [this](auto member) {
        return [this, member](const auto &value) {
            mSession.changeChosen(Tr::tr("Change Element"), [&](Element &element) { element.*member = value; });
        };
    };
    const auto onlyFor = [this](const QList<ElementKind> &kinds, QWidget *row) {
        mForm->showWhen(row, [this, kinds] { return kinds.contains(mSession.element().kind); });
    };
    using enum ElementKind;

    const auto fields = [this] {
        QStringList patterns;
        for (const QString &name : fieldNames(mSession.board()))
            patterns.append('{' + name + '}');
        return plainChoices({}, patterns);
    };
    QWidget *text = mForm->addChoice(Tr::tr("Text"), fields, get(&Element::content), set(&Element::content), true);
    text->setToolTip(Tr::tr(
        "Any text. {strength} stands for that column's value, and {+strength} for the same with its sign."));
    onlyFor({Text}, text);
    onlyFor({Symbol}, mForm->addChoice(
                          Tr::tr("Symbol"),
                          [this] {
                              LiveForm::Choices all{{"{symbol}", Tr::tr("The unit's own")}};
                              if (fieldNames(mSession.board()).contains("figure"))
                                  all.append({"{figure}", Tr::tr("The unit's figure")});
                              return all;
                          },
                          get(&Element::content), set(&Element::content), true));
    QPushButton *gallery = makeButton(Tr::tr("One Symbol for All…"), "stamp",
                                      Tr::tr("Pick a symbol from the gallery for this element"));
    connect(gallery, &QPushButton::clicked, this, [=, this] {
        if (const std::optional<QString> symbol =
                askForSymbol(this, expand(mSession.element().content, mSession.board(), mSession.counter().unit)))
            set (&Element::content)(*symbol);
    });
    mForm->addWide(gallery);
    onlyFor({Symbol}, gallery);
    const auto pictures = [this] {
        LiveForm::Choices all;
        for (const auto &[id, art] : mSession.board().scenario().counters.art.asKeyValueRange())
            all.append({id, art.name});
        return all;
    };
    onlyFor({Image},
            mForm->addChoice(Tr::tr("Picture"), pictures, get(&Element::content), set(&Element::content)));
    onlyFor({Text}, mForm->addChoice(
                        Tr::tr("Font"),
                        [] {
                            return plainChoices({{{}, Tr::tr("Built in")}}, QFontDatabase::families());
                        },
                        get(&Element::font), set(&Element::font)));
    const auto pointsPerUnit = [this] {
        return mSession.board().scenario().print.counterSize.toPoints() / templateSide;
    };
    onlyFor({Text},
            mForm->addNumber(
                Tr::tr("Text size"), 1, 200, 1,
                [=, this] { return mSession.element().textSize * pointsPerUnit(); },
                [=](double points) {
                    set (&Element::textSize)(qBound(1.0, std::round(points / pointsPerUnit() * 100) / 100, 200.0));
                },
                ' ' + Tr::tr("pt")));
    onlyFor({Text}, mForm->addFlag(Tr::tr("Bold"), get(&Element::bold), set(&Element::bold)));
    onlyFor({Text},
            mForm->addEnum<Alignment>(Tr::tr("Alignment"), {Tr::tr("Left"), Tr::tr("Centre"), Tr::tr("Right")},
                                      get(&Element::alignment), set(&Element::alignment)));
    onlyFor({Text, Symbol, Bar, Box, Circle}, addInk(Tr::tr("Colour"), &Element::color));
    onlyFor({Symbol}, addInk(Tr::tr("Accent"), &Element::outline));
    onlyFor({Text, Bar, Box, Circle}, addInk(Tr::tr("Outline"), &Element::outline));
    onlyFor({Text, Bar, Box, Circle},
            mForm->addNumber(Tr::tr("Outline width"), 0, 50, 1, get(&Element::outlineWidth),
                             set(&Element::outlineWidth), " %"));
    onlyFor({Text}, addInk(Tr::tr("Shadow"), &Element::shadow));
    onlyFor({Text}, mForm->addNumber(
                        Tr::tr("Angle"), -180, 180, 0, get(&Element::angle),
                        [this](double angle) {
                            mSession.changeChosen(Tr::tr("Change Element"), [&](Element &element) {
                                // The box turns with its text.
                                element.box = uprightBox(element);
                                element.angle = angle;
                                element.box = uprightBox(element);
                                element.box.translate(keptOnCounter(element.box, {}));
                            });
                        },
                        "°"));
    onlyFor({Box}, mForm->addNumber(Tr::tr("Rounding"), 0, 50, 1, get(&Element::rounding), set(&Element::rounding),
                                    " %"));

    const auto conditions = [this] {
        LiveForm::Choices all{{{}, Tr::tr("Always")}};
        for (const bool negated : {false, true}) {
            for (const QString &name : fieldNames(mSession.board()))
                all.append({negated ? '!' + name : name,
                            fill(negated ? Tr::tr("Only without %1") : Tr::tr("Only with %1"), name)});
        }
        const Unit *unit = mSession.counter().unit;
        for (const auto &[scope, target] : unit ? scopesFor(mSession.board(), *unit) : QList<Scope>()) {
            const QString test = scope == TemplateScope::Value ? target
                                 : scope == TemplateScope::Formation
                                     ? "formation=" + target.section(unit->side + '/', -1)
                                     : nameOf(scope) + '=' + target;
            if (scope >= TemplateScope::Side && scope <= TemplateScope::Type)
                all.append({test, fill(Tr::tr("Only with %1"), test)});
        }
        return all;
    };
    mForm->addChoice(Tr::tr("Shown"), conditions, get(&Element::condition), set(&Element::condition), true);

    const auto addMeasure = [this](const QString &label, double lowest, qreal (QRectF::*read)() const,
                                   void (QRectF::*write)(qreal)) {
        mForm->addNumber(
            label, lowest, templateSide, 1, [this, read] { return (mSession.element().box.*read)(); },
            [this, write](double value) {
                mSession.changeChosen(Tr::tr("Move Element"), [&](Element &element) {
                    (element.box.*write)(value);
                    element.box.translate(keptOnCounter(element.box, {}));
                });
            },
            " %");
    };
    addMeasure(Tr::tr("Left"), 0, &QRectF::left, &QRectF::moveLeft);
    addMeasure(Tr::tr("Top"), 0, &QRectF::top, &QRectF::moveTop);
    addMeasure(Tr::tr("Width"), 1, &QRectF::width, &QRectF::setWidth);
    addMeasure(Tr::tr("Height"), 1, &QRectF::height, &QRectF::setHeight);
    mForm->addText(Tr::tr("Element name"), get(&Element::name), set(&Element::name));
}

void ElementPanel::refresh()
{
    const QSignalBlocker quiet(mList);
    const QList<Element> &elements = mSession.elements();
    // Items are kept, since this also runs in the middle of a click on one.
    while (mList->count() > elements.size())
        delete mList->item(0);
    while (mList->count() < elements.size())
        mList->addItem(QString());
    for (int index = 0; index < elements.size(); ++index) {
        QListWidgetItem *item = mList->item(mList->count() - 1 - index);
        const bool shows = isShown(elements.at(index), mSession.board(), mSession.counter().unit);
        item->setText(shows ? elementTitle(elements.at(index))
                            : fill(Tr::tr("%1 (not on this counter)"), elementTitle(elements.at(index))));
        item->setSelected(mSession.chosen().contains(index));
        if (index == mSession.chosen().value(0, -1))
            mList->scrollToItem(item);
    }
    mForm->parentWidget()->parentWidget()->setVisible(!mSession.chosen().isEmpty());
    if (!mSession.chosen().isEmpty())
        mForm->refresh();
}
} // namespace hexmuster
