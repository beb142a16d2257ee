#include "paint/map/maptheme.h"
#include "print/printhistory.h"
#include "print/printworkspace.h"
#include "widgets/banner.h"
#include "widgets/liveform.h"

#include <QDoubleSpinBox>
#include <QPrinterInfo>
#include <QSettings>

namespace hexmuster {
void PrintWorkspace::showFor(QWidget *row, ExportOption option, const std::function<bool()> &applies)
{
    mForm->showWhen(row, [=, this] {
        // The cut marks' own value may be why they are ignored, so theirs is judged by the default.
        ExportSettings settings = exportSettings();
        settings.counters.settings.cutMarks = PrintSettings().cutMarks;
        return mPrintout->takes(option) && whyIgnored(*mPrintout, option, settings).isEmpty() &&
               (!applies || applies());
    });
}

void PrintWorkspace::addChoiceRows()
{
    LiveForm::Choices printouts;
    for (const Export &kind : allExports()) {
        if (!kind.title.isEmpty())
            printouts.append({kind.id, kind.title});
    }
    mForm->addChoice(
        Tr::tr("Printout"), [printouts] { return printouts; }, [this] { return mPrintout->id; },
        [this](const QString &id) { choose(**findExport(id)); });
    const auto choices = [this] {
        LiveForm::Choices all{{"all", Tr::tr("All")},
                              {"selection", Tr::tr("The selection")},
                              {"changed", Tr::tr("Changed since the last print")}};
        for (const Side &side : mDocument.scenario().sides.mid(0, 50))
            all.append({"side:" + side.name, side.name});
        return all;
    };
    QWidget *which = mForm->addChoice(
        Tr::tr("Counters"), choices, [this] { return mChoice; },
        [this](const QString &choice) {
            mChoice = choice;
            refresh();
        });
    showFor(which, ExportOption::Only);
    QWidget *markers = mForm->addFlag(
        Tr::tr("With markers"), [this] { return mWithMarkers; },
        [this](bool isOn) {
            mWithMarkers = isOn;
            refresh();
        });
    showFor(markers, ExportOption::NoMarkers);
}

void PrintWorkspace::addSheetRows()
{
    const auto settings = [this] { return mDocument.scenario().print; };
    const auto get = [=](auto member) { return [=] { return settings().*member; }; };
    const auto set = [=, this](auto member) {
        return [=, this](const auto &value) {
            PrintSettings changed = settings();
            changed.*member = value;
            setSettings(changed);
        };
    };
    const auto refuse = [this](const QString &reason) {
        refresh();
        mBanner->showMessage(reason, Tone::Error);
    };

    const auto shops = [] {
        return LiveForm::Choices{{Length().toText(), Tr::tr("A printer at home")},
                                 {Length::inches(1.0 / 8).toText(), Tr::tr("A shop, 1/8 inch bleed")},
                                 {Length::mm(2).toText(), Tr::tr("A shop, 2 mm bleed")}};
    };
    showFor(mForm->addChoice(
                Tr::tr("Print for"), shops, [=] { return settings().shopBleed.toText(); },
                [=, this](const QString &bleed) { setSettings(forPrintShop(settings(), *Length::parse(bleed))); }),
            ExportOption::PrintShop);
    const QStringList layouts{Tr::tr("Two-sided, long edge"), Tr::tr("Two-sided, short edge"),
                              Tr::tr("Gutter-fold"), Tr::tr("Fronts only"), Tr::tr("Die-cut sheet of 280")};
    QWidget *layoutRow = mForm->addEnum<SheetLayout>(
        Tr::tr("Layout"), layouts, get(&PrintSettings::layout), [=, this](SheetLayout layout) {
            layout == SheetLayout::DieCut ? setSettings(onDieCutSheet(settings()))
                                          : set (&PrintSettings::layout)(layout);
        });
    showFor(layoutRow, ExportOption::Layout);
    const auto papers = [] {
        LiveForm::Choices all;
        for (const QString &name : Paper::names())
            all.append({name, name == "a4-letter" ? Tr::tr("Fits A4 and Letter") : readable(name)});
        return all;
    };
    QWidget *paperRow = mForm->addChoice(
        Tr::tr("Paper"), papers, [=] { return settings().paper.toText(); },
        [=](const QString &text) {
            const Result<Paper> paper = Paper::parse(text);
            paper ? set (&PrintSettings::paper)(*paper) : refuse(paper.error().message);
        },
        true);
    paperRow->setToolTip(Tr::tr("Pick a paper, or type a size such as 200x280mm"));
    mForm->showWhen(paperRow, [this] { return !mPrintout->takes(ExportOption::Overlap) || mIsMapTiled; });
    showFor(mForm->addFlag(Tr::tr("Landscape"), get(&PrintSettings::landscape), set(&PrintSettings::landscape)),
            ExportOption::Portrait);
    const auto sizes = [] {
        LiveForm::Choices all;
        for (const QString size : {"1/2 in", "9/16 in", "15 mm", "5/8 in", "3/4 in", "20 mm", "1 in"})
            all.append({Length::parse(size)->toText(), size});
        return all;
    };
    QWidget *sizeRow = mForm->addChoice(
        Tr::tr("Counter size"), sizes, [=] { return settings().counterSize.toText(); },
        [=](const QString &text) {
            const Result<Length> size = Length::parse(text);
            if (size && *size >= Length::mm(5) && *size <= Length::mm(200))
                set (&PrintSettings::counterSize)(*size);
            else
                refuse(size ? Tr::tr("The counter size must be from 5 to 200 mm.") : size.error().message);
        },
        true);
    showFor(sizeRow, ExportOption::Size);

    const auto addLength = [&](const QString &label, Length PrintSettings::*member) {
        return mForm->addLength(label, 0, 100, get(member), set(member));
    };

    showFor(addLength(Tr::tr("Margin"), &PrintSettings::margin), ExportOption::Margin,
            [this] { return mPrintout->counterUse == CounterUse::Cut; });
    showFor(addLength(Tr::tr("Gutter"), &PrintSettings::gutter), ExportOption::Gutter);
    showFor(addLength(Tr::tr("Bleed"), &PrintSettings::bleed), ExportOption::Bleed,
            [this] { return mPrintout->takes(ExportOption::Gutter); });
    showFor(addLength(Tr::tr("Corner radius"), &PrintSettings::cornerRadius), ExportOption::Corners);
    showFor(addLength(Tr::tr("Card thickness"), &PrintSettings::cardThickness), ExportOption::Layout,
            [=] { return settings().layout == SheetLayout::Fold; });
    showFor(mForm->addEnum<CutMarks>(
                Tr::tr("Cut marks"),
                {Tr::tr("On the front"), Tr::tr("On the back"), Tr::tr("On both"), Tr::tr("None")},
                get(&PrintSettings::cutMarks), set(&PrintSettings::cutMarks)),
            ExportOption::CutMarks);
    mForm->addNumber(
        Tr::tr("PNG resolution"), 10, 2400, 0, [this] { return mDpi; }, [this](double dpi) { mDpi = int(dpi); },
        ' ' + Tr::tr("dpi"));
}

void PrintWorkspace::addMapRows()
{
    const auto keepIn = [this](auto &variable) {
        return [this, &variable](const auto &value) {
            variable = value;
            refresh();
        };
    };
    const auto hexSize = [this] {
        return mMapJob.hexSize.value_or(fittingHexSize(mDocument.scenario().print.counterSize));
    };
    showFor(mForm->addLength(Tr::tr("Hex size"), 1, 200, hexSize, keepIn(mMapJob.hexSize)), ExportOption::HexSize);
    for (const auto &[label, flag] : {std::pair(Tr::tr("With units"), &mMapJob.withUnits),
                                      {Tr::tr("Without legend"), &mMapJob.isBare},
                                      {Tr::tr("Tile over sheets"), &mIsMapTiled}})
        showFor(mForm->addFlag(
                    label, [isOn = flag] { return *isOn; }, keepIn(*flag)),
                ExportOption::Bare);
    showFor(mForm->addLength(
                Tr::tr("Overlap"), 0, 50, [this] { return mOverlap; }, keepIn(mOverlap)),
            ExportOption::Overlap, [this] { return mIsMapTiled; });
    QWidget *sheets = mForm->addNumber(
        Tr::tr("Fit on sheets"), 0, 5000, 0, [this] { return mMostSheets; },
        [this](double most) {
            mMostSheets = int(most);
            refresh();
        });
    static_cast<QDoubleSpinBox *>(sheets)->setSpecialValueText(Tr::tr("As many as it takes"));
    sheets->setToolTip(Tr::tr("The hexes shrink as far as the counters allow"));
    showFor(sheets, ExportOption::Sheets,
            [this] { return mIsMapTiled || !mPrintout->takes(ExportOption::Overlap); });
    showFor(mForm->addEnum<MapTheme>(
                Tr::tr("Theme"), themeTitles(), [this] { return mDocument.scenario().print.theme; },
                [this](MapTheme theme) {
                    PrintSettings changed = mDocument.scenario().print;
                    changed.theme = theme;
                    setSettings(changed);
                }),
            ExportOption::Theme);
    showFor(
        mForm->addFlag(
            Tr::tr("Layout of the counter sheets"), [this] { return mKitKeepsLayout; }, keepIn(mKitKeepsLayout)),
        ExportOption::OwnLayout);
}

void PrintWorkspace::addPrinterRows()
{
    showFor(mForm->addHeading(Tr::tr("Printer")), ExportOption::BackOffset);
    LiveForm::Choices printers{{{}, Tr::tr("Exported files")}};
    for (const QString &name : QPrinterInfo::availablePrinterNames())
        printers.append({name, name});
    QWidget *printerRow = mForm->addChoice(
        Tr::tr("Offset for"), [printers] { return printers; }, [this] { return mPrinter; },
        [this](const QString &name) {
            mPrinter = name;
            QSettings().setValue("print/printer", name);
            refresh();
        });
    showFor(printerRow, ExportOption::BackOffset);
    for (const auto &[label, member] : {std::pair(Tr::tr("Move backs right"), &BackOffset::right),
                                        {Tr::tr("Move backs down"), &BackOffset::down}}) {
        const double most = BackOffset::most.toMm();
        // In millimetres everywhere, as the calibration page's scales are.
        showFor(mForm->addNumber(
                    label, -most, most, 1, [this, part = member] { return (offsetOf(mPrinter).*part).toMm(); },
                    [this, part = member](double mm) {
                        BackOffset offset = offsetOf(mPrinter);
                        offset.*part = Length::mm(mm);
                        rememberOffset(mPrinter, offset);
                        refresh();
                    },
                    ' ' + Tr::tr("mm")),
                ExportOption::BackOffset);
    }
    showFor(mForm->addEnum<SheetSides>(
                Tr::tr("Pages"),
                {Tr::tr("Fronts and backs"), Tr::tr("Fronts, to feed by hand"), Tr::tr("Backs"),
                 Tr::tr("Backs, last first")},
                [this] { return mSides; },
                [this](SheetSides sides) {
                    mSides = sides;
                    refresh();
                }),
            ExportOption::Pages);
}
} // namespace hexmuster
