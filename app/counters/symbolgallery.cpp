#include "counters/symbolgallery.h"

#include "base/colors.h"
#include "commands/tableedits.h"
#include "commands/unitedits.h"
#include "counters/picturelist.h"
#include "paint/counters/natosymbol.h"
#include "paint/counters/symbols.h"
#include "query/templates.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QPainter>
#include <QTabWidget>

namespace hexmuster {

namespace {
constexpr QSize symbolPicture(75, 54);

class SymbolDialog : public FormDialog {
public:
    SymbolDialog(QWidget *parent, const QString &present)
        : FormDialog(parent, Tr::tr("Symbol"), Tr::tr("Apply")), mTabs(named(new QTabWidget, Tr::tr("Symbol"))),
          mFigures(new PictureList(Tr::tr("Figures"), symbolPicture, 104)),
          mArms(new PictureList(Tr::tr("Arm"), symbolPicture, 104)),
          mNato(NatoSymbol::parse(present).value_or(NatoSymbol{{}, {"infantry"}})), mModifier(mNato.marks.value(1))
    {
        for (const QString &name : symbolNames()) {
            if (!NatoSymbol::parse(name))
                mFigures->add(name, readable(name), pictureOf(name));
        }
        mFigures->setCurrentRow(0);
        mFigures->choose(present);
        mFigures->setMinimumSize(6 * mFigures->gridSize().width() + 30, 3 * mFigures->gridSize().height() + 40);
        mTabs->setToolTip({});
        mTabs->addTab(mFigures, Tr::tr("&Figures"));
        mTabs->addTab(makeComposer(), Tr::tr("&NATO"));
        mTabs->setCurrentIndex(NatoSymbol::parse(present) ? 1 : 0);
        form().addWide(mTabs);
        for (PictureList *list : {mFigures, mArms})
            connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        (mTabs->currentIndex() == 0 ? mFigures : mArms)->setFocus();
    }

    QString chosen() const { return mTabs->currentIndex() == 0 ? mFigures->chosen() : composed(mArms->chosen()); }

private:
    QString composed(const QString &arm) const
    {
        return NatoSymbol{mNato.frame, {arm, mModifier}, mNato.size}.name();
    }

    QImage pictureOf(const QString &name)
    {
        QImage picture(2 * symbolPicture, QImage::Format_RGB32);
        picture.fill(paperWhite);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        mSymbols.paint(painter, picture.rect().adjusted(6, 6, -6, -6), name, printInk,
                       name.startsWith("nato") ? Qt::white : QColor(0xc8, 0x55, 0x48));
        return picture;
    }

    QWidget *makeComposer()
    {
        const auto choices = [](const QString &none, const QStringList &names) {
            LiveForm::Choices all{{{}, none}};
            for (const QString &name : names)
                all.append({name, readable(name)});
            return all;
        };
        auto *parts = new LiveForm(Qt::Horizontal);
        parts->bindChoice(Tr::tr("Frame"), choices(Tr::tr("Friendly"), NatoSymbol::frames()), mNato.frame);
        parts->bindChoice(Tr::tr("Modifier"), choices(Tr::tr("No modifier"), NatoSymbol::allMarks()), mModifier);
        parts->bindChoice(Tr::tr("Size"), choices(Tr::tr("No size"), NatoSymbol::sizes()), mNato.size);
        parts->refresh();
        const auto showArms = [this] {
            const QString arm = mArms->count() > 0 ? mArms->chosen() : mNato.marks.value(0);
            mArms->clear();
            for (const QString &name : NatoSymbol::allMarks())
                mArms->add(name, readable(name), pictureOf(composed(name)));
            mArms->setCurrentRow(0);
            mArms->choose(arm);
        };
        connect(parts, &LiveForm::submitted, this, showArms);
        showArms();
        auto *page = new QWidget;
        auto *column = new QVBoxLayout(page);
        column->addWidget(parts);
        column->addWidget(mArms, 1);
        return page;
    }

    QTabWidget *mTabs;
    PictureList *mFigures;
    PictureList *mArms;
    NatoSymbol mNato;
    QString mModifier;
    SymbolPainter mSymbols;
};

Edit setInTable(const Board &board, const QString &name, int row, const QString &column, const QString &symbol)
{
    const TableRows table = *tableRows(board, name);
    const int index = columnNamed(table.schema(), column);
    return index < 0 ? Edit() : setCell(table, row, index, symbol);
}

void askForMarkerSymbol(QWidget *parent, DesignSession &session)
{
    const QList<Marker> &own = session.board().scenario().markers;
    CounterTemplate design = *session.counter().design;
    const auto shown = std::ranges::find(design.front, ElementKind::Symbol, &Element::kind);
    const std::optional<QString> symbol =
        askForSymbol(parent, shown == design.front.end() ? QString() : shown->content);
    if (!symbol)
        return;
    const auto row = std::ranges::find(own, design.target, &Marker::name);
    if (row != own.end() && !findTemplate(session.board(), design.scope, design.target)) {
        session.document().apply(
            Tr::tr("Symbol"), setInTable(session.board(), "markers", int(row - own.begin()), "symbol", *symbol));
    } else if (shown != design.front.end()) {
        shown->content = *symbol;
        session.store(Tr::tr("Symbol"), design);
    }
}
} // namespace

std::optional<QString> askForSymbol(QWidget *parent, const QString &present)
{
    SymbolDialog dialog(parent, present);
    std::optional<QString> chosen;
    dialog.ask([&]() -> Result<Edit> {
        chosen = dialog.chosen();
        return Edit();
    });
    return chosen;
}

void askForOwnSymbol(QWidget *parent, DesignSession &session)
{
    const Counter counter = session.counter();
    if (!counter.unit)
        return askForMarkerSymbol(parent, session);
    const Board &board = session.board();
    const QString column =
        std::ranges::count(counter.design->front, "{figure}", &Element::content) > 0 ? "figure" : "symbol";
    const UnitType *type = board.rules().type(counter.unit->type);
    const QList<RowId> selection = session.document().selection();
    LiveForm::Choices whose;
    if (!selection.isEmpty())
        whose.append({"units", Tr::tr("The selection")});
    if (type)
        whose.append({"type", fill(Tr::tr("All %1"), type->name)});
    QString scope = whose.value(0).first;

    SymbolDialog dialog(parent, expand('{' + column + '}', board, counter.unit));
    dialog.form().bindChoice(Tr::tr("Applies to"), whose, scope);
    const std::optional<Edit> edit = dialog.ask([&]() -> Result<Edit> {
        if (type && scope == "type")
            return setInTable(board, "unit-types", type->row.index(), column, dialog.chosen());
        const RecordTable<Unit> table = board.rules().unitsTable().with(board.scenario().userColumns);
        const RecordField<Unit> field = table.fields.value(columnNamed(table.schema, column));
        return field.set ? changeUnits(board, selection, [&](Unit &unit) { field.set(unit, dialog.chosen()); })
                         : Edit();
    });
    session.document().apply(Tr::tr("Symbol"), edit.value_or(Edit()));
}

} // namespace hexmuster
