#include "rules/aidform.h"

#include "rules/aidfield.h"
#include "widgets/controls.h"
#include "widgets/oddsbar.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QFormLayout>
#include <QPushButton>
#include <QToolButton>

namespace hexmuster {
namespace {
bool settles(const AidInput &input)
{
    return input.kind == InputKind::Roll || input.kind == InputKind::Reading;
}

QString sourceHtml(Source source)
{
    const Tone tone = source == Source::Edited    ? Tone::Edited
                      : source == Source::Assumed ? Tone::Warning
                                                  : Tone::Muted;
    return fill("<span style='color:%1'>%2%3</span>", toneColor(tone).name(), sourceLabel(source),
                sourceMark(source));
}

QString detailsHtml(const AidAnswer &answer, const QPalette &palette)
{
    const auto line = [](const QString &value, const QString &label, const QString &source) {
        return fill(
            "<tr><td align=right width=12%><b>%1</b>&nbsp;&nbsp;</td><td>%2</td><td align=right>%3</td></tr>",
            value, label, source);
    };
    QString sum;
    for (const AidStep &step : answer.steps)
        sum +=
            line(signedText(step.term.value), fill("<a href='%1'>%2</a>", step.topic, step.label.toHtmlEscaped()),
                 sourceHtml(step.term.source));
    if (!sum.isEmpty()) {
        sum += line("=&nbsp;" + signedText(answer.sum()), "<b>" + answer.sumLabel + "</b>", {});
        if (answer.roll)
            sum += line(asText(*answer.roll), Tr::tr("Die"), {}) +
                   line("=&nbsp;" + asText(answer.sum() + *answer.roll), "<b>" + Tr::tr("Total") + "</b>", {});
        sum = "<table width=100% cellspacing=0 style='margin-bottom:8px'>" + sum + "</table>";
    }
    QString rows;
    for (int index = 0; const ResultRow &row : answer.table) {
        const QColor background = palette.color(row.applies        ? QPalette::Highlight
                                                : index++ % 2 == 0 ? QPalette::Base
                                                                   : QPalette::AlternateBase);
        rows +=
            fill("<tr style='background:%1; color:%2'><td width=5%>%3</td><td><b>%4</b></td><td>%5</td></tr>",
                 background.name(), palette.color(row.applies ? QPalette::HighlightedText : QPalette::Text).name(),
                 row.applies ? "&#9658;" : "", row.when.toHtmlEscaped() + sourceMark(row.source),
                 row.what.toHtmlEscaped());
    }
    return sum + "<table width=100% cellspacing=0 cellpadding=2>" + rows + "</table>";
}
} // namespace

AidForm::AidForm(Aid aid)
    : mAid(std::move(aid)), mInputs(new QWidget), mColumns(new QBoxLayout(QBoxLayout::LeftToRight)),
      mMore(new QToolButton), mHeadline(plainLabel()), mInstruction(plainLabel()), mAside(hintLabel()),
      mDetails(new QLabel), mNext(new QPushButton), mOdds(new OddsBar)
{
    mColumns->setSpacing(18);
    mColumns->addWidget(buildInputs(), 1, Qt::AlignTop);
    mColumns->addWidget(buildAnswer(), 1, Qt::AlignTop);
    auto *content = new QWidget;
    content->setLayout(mColumns);
    tight(new QVBoxLayout(this))->addWidget(scrolling(content));
    setFocusPolicy(Qt::ClickFocus);
    // From a number, Enter leads to the die.
    makeAction(this, Tr::tr("Die"), {}, {}, [this] { setFocus(); })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    setValues({});
}

AidField *AidForm::addField(const AidInput &input)
{
    AidField *field = AidField::make(input);
    connect(field, &AidField::edited, this, [this, input] { follow(input); });
    mFields.insert(input.key, field);
    return field;
}

QWidget *AidForm::buildInputs()
{
    auto *usual = new QWidget;
    auto *rare = new QWidget;
    for (QWidget *part : {usual, rare}) {
        auto *form = tight(new QFormLayout(part));
        form->setSpacing(5);
        form->setLabelAlignment(Qt::AlignLeft);
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        for (const AidInput &input : std::as_const(mAid.inputs)) {
            if (settles(input) || input.isRare != (part == rare))
                continue;
            if (input.kind == InputKind::Flag) {
                form->addRow(addField(input));
                continue;
            }
            QLabel *label = plainLabel(input.label);
            label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
            form->addRow(label, addField(input));
        }
    }
    rare->hide();
    mMore->setText(Tr::tr("More"));
    mMore->setIcon(icon("down"));
    mMore->setToolTip(Tr::tr("Show the inputs that are seldom needed"));
    mMore->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    mMore->setCheckable(true);
    mMore->setAutoRaise(true);
    connect(mMore, &QToolButton::toggled, rare, &QWidget::setVisible);
    auto *clear = new QPushButton(Tr::tr("Next Combat (Esc)"));
    const QAction *clearing = makeAction(this, Tr::tr("Clear the form"), {}, Qt::Key_Escape, [this] {
        setValues({});
        takeFocus();
        emit finished();
    });
    clear->setToolTip(clearing->toolTip());
    connect(clear, &QPushButton::clicked, clearing, &QAction::trigger);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(mMore);
    buttons->addStretch();
    buttons->addWidget(clear);
    auto *layout = new QVBoxLayout(mInputs);
    layout->setContentsMargins({});
    layout->addWidget(usual);
    layout->addLayout(buttons);
    layout->addWidget(rare);
    mMore->setVisible(std::ranges::any_of(mAid.inputs, &AidInput::isRare));
    return mInputs;
}

QWidget *AidForm::buildAnswer()
{
    auto *answer = new QWidget;
    auto *layout = new QVBoxLayout(answer);
    layout->setContentsMargins({});
    mHeadline->setWordWrap(true);
    mInstruction->setWordWrap(true);
    mDetails->setWordWrap(true);
    mDetails->setTextFormat(Qt::RichText);
    mDetails->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    layout->addWidget(named(mHeadline, Tr::tr("Answer")));
    for (const AidInput &input : std::as_const(mAid.inputs)) {
        if (settles(input))
            layout->addWidget(addField(input));
    }
    for (QWidget *part : std::initializer_list<QWidget *>{mInstruction, mNext, mDetails, mOdds, mAside})
        layout->addWidget(part);
    addKey(mNext, Qt::Key_C);
    // So that a long name does not widen the form.
    mNext->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(mDetails, &QLabel::linkActivated, this, &AidForm::topicRequested);
    connect(mNext, &QPushButton::clicked, this, [this] { emit aidRequested(mNextLink.value_or(AidLink())); });
    return answer;
}

AidValues AidForm::values() const
{
    AidValues all;
    for (const auto &[key, field] : mFields.asKeyValueRange())
        all.insert(key, field->value());
    return all;
}

void AidForm::setValues(const AidValues &values)
{
    for (const AidInput &input : std::as_const(mAid.inputs)) {
        const QString given = values.value(input.key);
        mFields.value(input.key)->setValue(given.isEmpty() ? input.initial : given);
    }
    mMore->setChecked(std::ranges::any_of(mAid.inputs, [&](const AidInput &input) {
        return input.isRare && mFields.value(input.key)->value() != input.initial;
    }));
    mIsFresh = values.isEmpty();
    mExtras = {};
    showAnswer();
}

void AidForm::mergeValues(const AidValues &values)
{
    for (const AidInput &input : std::as_const(mAid.inputs)) {
        if (settles(input) || values.contains(input.key))
            mFields.value(input.key)->setValue(values.value(input.key));
    }
    mIsFresh = false;
    showAnswer();
}

void AidForm::takeFocus()
{
    AidField *first = mFields.value(mAid.inputs.first().key);
    mIsFresh && first->takesText() ? first->setFocus(Qt::TabFocusReason) : setFocus();
}

void AidForm::offerNext(const std::optional<AidLink> &link)
{
    mNextLink = link;
    mNext->setVisible(link.has_value());
    mNext->setText(link ? plainCaption(fill(Tr::tr("%1 (C)"), link->label)) : QString());
    mNext->setToolTip(plainTip(mNext->text()));
    mNext->setMinimumHeight(2 * fontMetrics().height());
}

void AidForm::follow(const AidInput &edited)
{
    // A card's result belongs to the row that it was read from.
    for (const AidInput &input : std::as_const(mAid.inputs)) {
        if (input.kind == InputKind::Reading && !settles(edited))
            mFields.value(input.key)->setValue({});
    }
    mIsFresh = false;
    showAnswer();
    // A digit is the roll again, once a button has been clicked.
    if (settles(edited) && !mFields.value(edited.key)->takesText())
        setFocus();
    if (settles(edited))
        settle();
    else
        emit amended();
}

void AidForm::settle()
{
    const auto isGiven = [this](const AidInput &input) {
        return settles(input) && !mFields.value(input.key)->value().isEmpty();
    };
    if (mAnswer && std::ranges::any_of(mAid.inputs, isGiven))
        emit settled(mAid.suggested(values()), AidAnswer(*mAnswer));
}

void AidForm::showAnswer()
{
    for (const AidInput &input : std::as_const(mAid.inputs)) {
        AidValues others = values();
        others.remove(input.key);
        if (input.suggest)
            mFields.value(input.key)->suggest(mAid.suggested(others).value(input.key));
    }
    const Result<AidAnswer> result = mAid.resolve(mAid.suggested(values()));
    mAnswer = result ? std::optional(*result) : std::nullopt;
    if (mAnswer)
        mExtras.explain(*mAnswer, mAid.id);
    const AidAnswer answer = mAnswer.value_or(AidAnswer{Tr::tr("Not possible"), result.error().message});
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.7);
    mHeadline->setFont(large);
    mHeadline->setText(answer.headline);
    mInstruction->setText(answer.instruction);
    mAside->setText(answer.aside.trimmed());
    mDetails->setText(detailsHtml(answer, palette()));
    mOdds->setChances(answer.odds, answer.consequences);
    offerNext(answer.next);
}

void AidForm::resizeEvent(QResizeEvent *)
{
    const int line = fontMetrics().height();
    mColumns->setDirection(width() < qMax(20 * line, mInputs->minimumSizeHint().width()) + 21 * line
                               ? QBoxLayout::BottomToTop
                               : QBoxLayout::LeftToRight);
}

void AidForm::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        showAnswer();
        resizeEvent(nullptr);
    }
}
} // namespace hexmuster
