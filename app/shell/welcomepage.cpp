#include "shell/welcomepage.h"

#include "base/colors.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "paint/map/mappainter.h"
#include "shell/recentfiles.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

namespace hexmuster {
namespace {
/// A sample's map with its name under it. The sample is read only when the card is first drawn.
class SampleCard : public QAbstractButton {
public:
    explicit SampleCard(QString name) : mName(std::move(name))
    {
        setToolTip(Tr::tr("Open a copy of this sample"));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(170, 150);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        if (!mBoard) {
            mBoard = *openSample(mName, allGames());
            setAccessibleName(mBoard->scenario().briefing.title);
        }
        const int line = fontMetrics().height();
        const QRect picture = rect().adjusted(1, 1, -1, -2 * line - 16);
        if (mPicture.size() != picture.size() * devicePixelRatio())
            drawPicture(picture.size() * devicePixelRatio());

        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.drawImage(picture, mPicture);
        static const QRegularExpression dayAndMonth("^[0-9]+ \\p{L}+ ");
        const QRect caption(10, picture.bottom() + 8, width() - 20, line + 2);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(caption.translated(0, line + 2), Qt::AlignVCenter, mBoard->gameName());
        painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight,
                         QString(mBoard->scenario().briefing.date).remove(dayAndMonth));
        QFont title = font();
        title.setBold(true);
        title.setPointSizeF(title.pointSizeF() * 1.15);
        painter.setFont(title);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(caption, Qt::AlignVCenter, mBoard->scenario().briefing.title);
        const bool isLit = underMouse() || hasFocus();
        painter.setPen(QPen(palette().color(isLit ? QPalette::Highlight : QPalette::Mid), isLit ? 5 : 1));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    /// Close enough for the counters to be made out, round the middle of the armies.
    void drawPicture(QSize size)
    {
        const Map &map = mBoard->map();
        const QRectF bounds = map.grid.bounds(map.size());
        QPolygonF places;
        for (const Unit &unit : mBoard->scenario().units) {
            if (mBoard->isDeployed(unit))
                places.append(map.grid.centre(*unit.hex));
        }
        const double scale =
            std::max({size.width() / bounds.width(), size.height() / bounds.height(), 23 * devicePixelRatio()});
        QRectF area(QPointF(), QSizeF(size) / scale);
        area.moveCenter(places.boundingRect().center());
        area.moveTo(qMax(0.0, qMin(area.left(), bounds.width() - area.width())),
                    qMax(0.0, qMin(area.top(), bounds.height() - area.height())));

        mPicture = QImage(size, QImage::Format_RGB32);
        mPicture.fill(paperWhite);
        QPainter painter(&mPicture);
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        MapPainter ground(*mBoard);
        ground.lettersEntries = true;
        ground.paint(painter, area);
    }

    QString mName;
    std::optional<Board> mBoard;
    QImage mPicture;
};

QPushButton *wideButton(const QString &text, const QString &iconName)
{
    auto *button = new QPushButton(icon(iconName), ' ' + plainCaption(text));
    button->setAccessibleName(text);
    button->setIconSize({20, 20});
    button->setMinimumHeight(38);
    button->setAutoDefault(true);
    return button;
}
} // namespace

WelcomePage::WelcomePage()
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(28, 24, 28, 24);
    layout->setSpacing(28);
    auto *actions = new QWidget;
    actions->setLayout(buildActions());
    actions->setFixedWidth(250);
    layout->addWidget(actions);
    layout->addLayout(buildSamples(), 1);
}

QLayout *WelcomePage::buildActions()
{
    auto *logo = new QLabel;
    logo->setPixmap(icon("hexmuster").pixmap(48));
    auto *name = new QHBoxLayout;
    name->addWidget(logo);
    name->addWidget(headingLabel("Hexmuster", 2.3), 1);
    auto *column = new QVBoxLayout;
    column->setContentsMargins({});
    column->addLayout(name);
    column->addWidget(hintLabel(Tr::tr("Scenarios, counters and rules for hex-and-counter wargames.")));
    column->addSpacing(14);

    QPushButton *create = wideButton(Tr::tr("New Scenario…"), "add");
    QPushButton *open = wideButton(Tr::tr("Open…"), "open");
    for (const auto &[button, key] : {std::pair(create, QKeySequence::New), {open, QKeySequence::Open}})
        button->setToolTip(
            fill("%1 (%2)", button->accessibleName(), QKeySequence(key).toString(QKeySequence::NativeText)));
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    column->addWidget(create);
    column->addWidget(open);
    column->addSpacing(14);
    column->addWidget(headingLabel(Tr::tr("Rules at the table")));
    for (const Game *game : allGames()) {
        QPushButton *rules = wideButton(game->name(), "rules");
        rules->setToolTip(Tr::tr("Open the play window: the rules, the play aids and a turn tracker"));
        connect(rules, &QPushButton::clicked, this, [this, game] { emit rulesRequested(game); });
        column->addWidget(rules);
    }

    if (!recentFiles().isEmpty()) {
        column->addSpacing(14);
        column->addWidget(headingLabel(Tr::tr("Recent")));
    }
    for (const QString &path : recentFiles().mid(0, 5)) {
        auto *button = new QPushButton(
            plainCaption(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 230)));
        button->setFlat(true);
        button->setStyleSheet("text-align: left; padding: 3px 2px; color: palette(link);");
        button->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        column->addWidget(button);
    }
    column->addStretch();
    column->addWidget(hintLabel(Tr::tr("An unofficial project. The games belong to their publishers.")));
    return column;
}

QLayout *WelcomePage::buildSamples()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(14);
    const QStringList names = sampleNames();
    const int columns = qMin(4, int(names.size()));
    grid->addWidget(headingLabel(Tr::tr("Start from a sample battle"), 1.3), 0, 0, 1, columns);
    for (int i = 0; i < names.size(); ++i) {
        auto *card = new SampleCard(names.at(i));
        connect(card, &QAbstractButton::clicked, this, [this, name = names.at(i)] { emit sampleChosen(name); });
        grid->addWidget(card, 1 + i / columns, i % columns);
    }
    return grid;
}
} // namespace hexmuster
