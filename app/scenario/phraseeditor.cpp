#include "scenario/phraseeditor.h"

#include "scenario/rulechoices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace hexmuster {
namespace {
constexpr QLatin1String unchosen("?");

bool isSameKind(const RulePhrase &one, const RulePhrase &other)
{
    return one.word == other.word &&
           (one.word != Word::MayNot || headerKey(one.values.first()) == headerKey(other.values.first()));
}

bool takesPlace(Gap gap)
{
    return gap == Gap::Where || gap == Gap::WhereOrUnits;
}

QString titleOfGap(Gap gap)
{
    static const QMap<Gap, const char *> titles{
        {Gap::Turns, QT_TRANSLATE_NOOP("Tr", "Turns")},      {Gap::Step, QT_TRANSLATE_NOOP("Tr", "Step")},
        {Gap::Where, QT_TRANSLATE_NOOP("Tr", "Hexes")},      {Gap::WhereOrUnits, QT_TRANSLATE_NOOP("Tr", "Hexes")},
        {Gap::Units, QT_TRANSLATE_NOOP("Tr", "Units")},      {Gap::State, QT_TRANSLATE_NOOP("Tr", "Status")},
        {Gap::Status, QT_TRANSLATE_NOOP("Tr", "Status")},    {Gap::Side, QT_TRANSLATE_NOOP("Tr", "Side")},
        {Gap::Tally, QT_TRANSLATE_NOOP("Tr", "Tally")},      {Gap::Rule, QT_TRANSLATE_NOOP("Tr", "Rule")},
        {Gap::Value, QT_TRANSLATE_NOOP("Tr", "Value")},      {Gap::Result, QT_TRANSLATE_NOOP("Tr", "Result")},
        {Gap::Mark, QT_TRANSLATE_NOOP("Tr", "Marker")},      {Gap::Terrain, QT_TRANSLATE_NOOP("Tr", "Terrain")},
        {Gap::PathThrough, QT_TRANSLATE_NOOP("Tr", "Path")}, {Gap::Table, QT_TRANSLATE_NOOP("Tr", "Table")}};
    return Tr::tr(titles.value(gap, QT_TRANSLATE_NOOP("Tr", "Amount")));
}

/// What stands after a gap, to make the line read as a sentence.
QString wordsAfter(Word word, int gap)
{
    if (gap != 0)
        return {};
    switch (word) {
    case Word::EnemyWithin:
    case Word::Sight:
    case Word::Retreat:
        return Tr::tr("hexes");
    case Word::Within:
        return Tr::tr("hexes of");
    case Word::AtLeast:
        return "≥";
    case Word::AtMost:
        return "≤";
    case Word::ValueIs:
        return "=";
    case Word::GroundBecomes:
    case Word::CountsAs:
        return "→";
    default:
        return {};
    }
}
} // namespace

PhraseEditor::PhraseEditor(Document &document, PhraseKind kind)
    : mDocument(document), mKind(kind), mOpening(plainLabel()),
      mNegation(named(new QCheckBox(Tr::tr("not")), Tr::tr("The opposite"))),
      mWord(named(new QComboBox, kind == PhraseKind::Condition ? Tr::tr("Condition") : Tr::tr("Effect"))),
      mLine(new QHBoxLayout(this))
{
    auto *remove = named(new QToolButton, Tr::tr("Remove this part"));
    remove->setIcon(icon("close"));
    remove->setAutoRaise(true);
    mOpening->setFixedWidth(fontMetrics().averageCharWidth() * 7);
    mWord->setMaxVisibleItems(25);
    mWord->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mWord->setMinimumContentsLength(17);
    mLine->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{mOpening, mNegation, mWord, remove})
        mLine->addWidget(part);
    mNegation->setVisible(kind == PhraseKind::Condition);
    setFocusProxy(mWord);
    connect(remove, &QToolButton::clicked, this, [this] { emit changed({}); });
    connect(mWord, &QComboBox::activated, this, &PhraseEditor::chooseWord);
    connect(mNegation, &QCheckBox::clicked, this, [this](bool isOn) {
        if (mPhrase)
            emit changed(RulePhrase{mPhrase->word, isOn, mPhrase->values}.text());
    });
}

void PhraseEditor::chooseWord(int index)
{
    RulePhrase chosen = mChoices.at(index).first;
    chosen.isNegated = mPhrase && mPhrase->isNegated;
    if (!mPhrase || !isSameKind(*mPhrase, chosen))
        emit changed(chosen.text());
}

void PhraseEditor::showPhrase(const QString &opening, const QString &text)
{
    mOpening->setText(opening);
    mText = text;
    mChoices = phraseChoices(mDocument.board(), mKind);
    const std::optional<RulePhrase> before = std::exchange(mPhrase, readPhrase(text, mKind));
    const auto known = std::ranges::find_if(
        mChoices, [&](const auto &choice) { return mPhrase && isSameKind(choice.first, *mPhrase); });
    if (known == mChoices.end())
        mPhrase.reset();
    if (mWord->count() != mChoices.size()) {
        mWord->clear();
        for (const auto &[phrase, label] : std::as_const(mChoices))
            mWord->addItem(label);
        mWord->view()->setMinimumWidth(mWord->view()->sizeHintForColumn(0) + 30);
    }
    mWord->setCurrentIndex(mPhrase ? int(known - mChoices.begin()) : -1);
    mNegation->setChecked(mPhrase && mPhrase->isNegated);
    if (!mGaps || before.has_value() != mPhrase.has_value() || (mPhrase && before->word != mPhrase->word))
        buildGaps();
    mGaps->refresh();
}

void PhraseEditor::buildGaps()
{
    if (mGaps) {
        mGaps->hide();
        mGaps->deleteLater();
    }
    mInputs.clear();
    mGaps = new LiveForm(mDocument, Qt::Horizontal);
    mLine->insertWidget(3, mGaps, 1);
    // What cannot be read stays as it was typed, to be mended.
    if (!mPhrase)
        mInputs.append(mGaps->addText(
            Tr::tr("Text"), [this] { return mText; }, [this](const QString &text) { emit changed(text); }));
    const QList<Gap> gaps = !mPhrase || mPhrase->word == Word::MayNot ? QList<Gap>() : formOf(mPhrase->word).gaps;
    for (int index = 0; index < gaps.size(); ++index) {
        mInputs.append(addGap(index, gaps.at(index)));
        if (const QString words = wordsAfter(mPhrase->word, index); !words.isEmpty())
            mGaps->addWide(plainLabel(words));
    }
}

QWidget *PhraseEditor::addGap(int index, Gap gap)
{
    const auto text = [this, index] {
        return mPhrase && mPhrase->values.value(index) != unchosen ? mPhrase->values.value(index) : QString();
    };
    const auto set = [this, index, form = mGaps](const QString &value) {
        if (form == mGaps && textWith(index, value) != mText)
            emit changed(textWith(index, value));
    };
    if (gap == Gap::Number || gap == Gap::Signed || gap == Gap::PathLimit) {
        auto *number = static_cast<QDoubleSpinBox *>(mGaps->addNumber(
            titleOfGap(gap), gap == Gap::Signed ? -999 : 0, 999, 0,
            [text] { return parseWholeNumber(text().remove(' ')).value_or(0); },
            [set, gap](double value) {
                set(gap == Gap::Signed ? (value < 0 ? "" : "+") + asText(int(value))
                                       : (gap == Gap::PathLimit && value == 0 ? QString() : asText(int(value))));
            }));
        if (gap == Gap::PathLimit)
            number->setSpecialValueText("∞");
        return number;
    }
    if (gap == Gap::Turns) {
        auto *line = static_cast<QLineEdit *>(mGaps->addText(titleOfGap(gap), text, set));
        line->setToolTip(Tr::tr("One turn such as 3, some such as 3-5, or all from one on such as 3+"));
        return line;
    }
    const bool isOpen = takesPlace(gap) || gap == Gap::Units || gap == Gap::Mark || gap == Gap::Tally ||
                        gap == Gap::Fraction || gap == Gap::NumberOrRoll;
    const auto choices = [this, gap, text] {
        RuleChoices all = choicesForGap(mDocument.board(), gap);
        const auto same = std::ranges::find_if(all, [&](const auto &choice) { return choice.first == text(); });
        const auto alike = std::ranges::find_if(
            all, [&](const auto &choice) { return sameName(unquoted(choice.first), unquoted(text())); });
        if (same == all.end() && alike != all.end())
            alike->first = text();
        else if (same == all.end())
            all.prepend({text(), text()});
        return all;
    };
    auto *box = static_cast<QComboBox *>(mGaps->addChoice(
        titleOfGap(gap), choices, text,
        [set, gap](const QString &value) { set(gap == Gap::Mark ? quotedIfNeeded(value) : value); }, isOpen));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (takesPlace(gap))
        box->lineEdit()->setPlaceholderText(Tr::tr("Click on the map"));
    return box;
}

int PhraseEditor::placeGap() const
{
    const QList<Gap> gaps = mPhrase ? formOf(mPhrase->word).gaps : QList<Gap>();
    const auto found = std::ranges::find_if(gaps, takesPlace);
    return found == gaps.end() ? -1 : int(found - gaps.begin());
}

QString PhraseEditor::textWith(int gap, const QString &value) const
{
    if (!mPhrase || gap >= mPhrase->values.size())
        return mText;
    RulePhrase phrase = *mPhrase;
    const bool isOptional = phrase.word == Word::Traces && gap > 0;
    phrase.values[gap] = value.trimmed().isEmpty() && !isOptional ? unchosen : value.simplified();
    return phrase == mPhrase ? mText : phrase.text();
}

bool PhraseEditor::focusOpenGap()
{
    QWidget *input = mPhrase ? mInputs.value(mPhrase->values.indexOf(unchosen)) : nullptr;
    if (input)
        input->setFocus();
    return input != nullptr;
}
} // namespace hexmuster
