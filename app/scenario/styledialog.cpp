#include "scenario/styledialog.h"

#include "commands/bookletedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/pictures.h"

#include <QFontDatabase>
#include <QPushButton>
#include <QTextEdit>

namespace hexmuster {

namespace {
class StyleDialog : public FormDialog {
public:
    StyleDialog(QWidget *parent, const Board &base)
        : FormDialog(parent, Tr::tr("Cover and Style"), Tr::tr("Apply")), mBase(base),
          mPlan(base.scenario().booklet)
    {
        addFlag(Tr::tr("With a cover"), mPlan.hasCover);
        addFlag(Tr::tr("With the notes on units and objectives"), mPlan.printsNotes);
        mCredits = static_cast<QTextEdit *>(form().addProse(
            Tr::tr("Credits"), [this] { return mPlan.credits; },
            [this](const QString &text) { mPlan.credits = text; }));
        mCredits->setPlaceholderText(Tr::tr("A line for each, such as “Playtesting: the Tuesday club”."));
        mCredits->setFixedHeight(5 * fontMetrics().height());

        form().addHeading(Tr::tr("House style"));
        HouseStyle &style = mPlan.style;
        form().bindText(Tr::tr("Publisher"), style.publisher);
        LiveForm::Choices fonts{{{}, Tr::tr("Built in")}};
        for (const QString &family : QFontDatabase::families())
            fonts.append({family, family});
        form().bindChoice(Tr::tr("Font of headings"), fonts, style.headingFont);
        form().bindChoice(Tr::tr("Font of text"), fonts, style.textFont);
        addColor(Tr::tr("Headings"), style.accent);
        addColor(Tr::tr("Banners"), style.banner);
        addColor(Tr::tr("Trim"), style.trim);
        addButtons();
    }

    std::optional<Edit> run()
    {
        return ask([this] {
            mPlan.credits = mCredits->toPlainText();
            const Art logo = mPlan.pictures.value(mPlan.style.logo);
            return storeBooklet(mBase, mPlan, logo.bytes.isEmpty() ? std::nullopt : std::optional(logo));
        });
    }

private:
    void addFlag(const QString &label, bool &flag)
    {
        form().addFlag(
            label, [&flag] { return flag; }, [&flag](bool isOn) { flag = isOn; });
    }

    void addColor(const QString &label, QColor &color)
    {
        form().addColor(
            label, [&color] { return color; },
            [this, &color](const QColor &chosen) {
                color = chosen;
                form().refresh();
            });
    }

    void addButtons()
    {
        auto *row = new QWidget;
        auto *line = new QHBoxLayout(row);
        line->setContentsMargins({});
        const auto add = [&](const QString &text, const QString &tip, const std::function<void()> &run) {
            QPushButton *button = makeButton(text, {}, tip);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, run] {
                run();
                form().refresh();
            });
            line->addWidget(button);
            return button;
        };
        add(Tr::tr("Choose &Logo…"), Tr::tr("A picture for the cover"), [this] {
            if (const std::optional<Art> art = askForPicture(this, Tr::tr("Logo")))
                mPlan.style.logo = mPlan.pictures.insert(art->id(), *art).key();
        });
        QPushButton *remove = add(Tr::tr("&Remove Logo"), {}, [this] { mPlan.style.logo.clear(); });
        form().onRefresh([this, remove] { remove->setEnabled(!mPlan.style.logo.isEmpty()); });
        add(Tr::tr("Copy from a &Scenario…"), Tr::tr("Take the fonts, colours and logo of another scenario"),
            [this] { copyFromScenario(); });
        form().addWide(row);
    }

    void copyFromScenario()
    {
        const QString path = askToOpen(this, Tr::tr("House style"), scenarioFilter());
        if (path.isEmpty())
            return;
        const Result<Board> other = openScenario(path, allGames());
        if (!other)
            return showError(this, Tr::tr("Nothing was changed."), other.error());
        mPlan = withStyleOf(mPlan, other->scenario().booklet);
    }

    const Board &mBase;
    BookletPlan mPlan;
    QTextEdit *mCredits = nullptr;
};
} // namespace

void editBookletStyle(QWidget *parent, Document &document)
{
    if (const std::optional<Edit> edit = StyleDialog(parent, document.base()).run())
        document.applyToBase(Tr::tr("Change Cover and Style"), *edit);
}

} // namespace hexmuster
