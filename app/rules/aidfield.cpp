#include "rules/aidfield.h"

#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QShortcut>
#include <QSpinBox>
#include <QToolButton>

namespace hexmuster {
namespace {
/// As high as a fingertip, at any text size.
template <class Base>
class Large : public Base {
public:
    QSize sizeHint() const override
    {
        return Base::sizeHint().expandedTo(QSize(1, 1) * (1.8 * this->fontMetrics().height()));
    }
    QSize minimumSizeHint() const override { return {Base::minimumSizeHint().width(), sizeHint().height()}; }
};

QToolButton *largeButton(const QString &text, const QString &name)
{
    auto *button = named(new Large<QToolButton>, name);
    button->setText(plainCaption(text));
    return button;
}

QToolButton *rollButton(const AidInput &input, const std::function<void(const QString &)> &take)
{
    QToolButton *button = largeButton(Tr::tr("Roll"), Tr::tr("Roll"));
    addKey(button, Qt::Key_R);
    button->setToolTip(Tr::tr("Have the program roll (R), or type the die that you rolled"));
    QObject::connect(button, &QToolButton::clicked, [input, take] {
        int total = 0;
        for (int die = 0; die < input.dice; ++die)
            total += QRandomGenerator::global()->bounded(facesOf(input).lowest, facesOf(input).highest + 1);
        take(asText(total));
    });
    return button;
}

/// Its lowest value may stand for none, which shows the suggestion.
class NumberBox : public Large<QSpinBox> {
public:
    bool isOptional = false;
    std::optional<int> suggestion;

    bool isEmpty() const { return isOptional && value() == minimum(); }
    void stepBy(int steps) override
    {
        setValue(isEmpty() && suggestion ? qMax(minimum() + 1, *suggestion + steps)
                                         : qMax(minimum() + int(suggestion.has_value()), value() + steps));
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QSpinBox::focusInEvent(event);
        selectAll();
    }
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
};

class NumberField : public AidField {
public:
    explicit NumberField(const AidInput &input) : mBox(named(new NumberBox, input.label))
    {
        mBox->isOptional = input.initial.isEmpty();
        mBox->setRange(input.range.lowest - (mBox->isOptional ? 1 : 0), input.range.highest);
        mBox->setSpecialValueText(mBox->isOptional ? "–" : "");
        mBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
        mBox->setAlignment(Qt::AlignCenter);
        QToolButton *less = largeButton("−", fill(Tr::tr("%1: less"), input.label));
        QToolButton *more = largeButton("+", fill(Tr::tr("%1: more"), input.label));
        auto *layout = tight(new QHBoxLayout(this));
        layout->addWidget(less);
        layout->addWidget(mBox, 1);
        layout->addWidget(more);
        if (input.kind == InputKind::Roll)
            layout->addWidget(rollButton(input, [this](const QString &total) {
                setValue(total);
                emit edited();
            }));
        for (QToolButton *button : {less, more}) {
            button->setAutoRepeat(true);
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &QToolButton::clicked, mBox,
                    [this, step = button == more ? 1 : -1] { mBox->stepBy(step); });
        }
        connect(mBox, &QSpinBox::valueChanged, this, &AidField::edited);
        setFocusProxy(mBox);
    }

    QString value() const override { return mBox->isEmpty() ? QString() : asText(mBox->value()); }
    void setValue(const QString &value) override
    {
        const QSignalBlocker quiet(mBox);
        mBox->setValue(value.isEmpty() ? mBox->minimum() : value.toInt());
    }

    void suggest(const QString &value) override
    {
        if (std::exchange(mBox->suggestion, value.toInt()) != value.toInt())
            mBox->setSpecialValueText('(' + value + ')');
    }
    bool takesText() const override { return true; }

private:
    NumberBox *mBox;
};

class FlagField : public AidField {
public:
    explicit FlagField(const AidInput &input) : mBox(named(new Large<QCheckBox>, input.label))
    {
        mBox->setText(plainCaption(input.label));
        tight(new QHBoxLayout(this))->addWidget(mBox);
        connect(mBox, &QCheckBox::clicked, this, &AidField::edited);
    }

    QString value() const override { return mBox->isChecked() ? "yes" : "no"; }
    void setValue(const QString &value) override { mBox->setChecked(value == "yes"); }

private:
    QCheckBox *mBox;
};

/// One list or, for terrain, one for the hex and one for the hexside.
class ListField : public AidField {
public:
    explicit ListField(const AidInput &input) : mIsTerrain(input.kind == InputKind::Terrain)
    {
        auto *layout = tight(new QHBoxLayout(this));
        layout->setSpacing(4);
        for (const QString &name :
             mIsTerrain ? QStringList{Tr::tr("Hex"), Tr::tr("Hexside")} : QStringList{input.label}) {
            auto *list = named(new Large<QComboBox>, name);
            list->setMaxVisibleItems(30);
            list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            if (mIsTerrain)
                list->addItem(name + ": –", QString());
            connect(list, &QComboBox::activated, this, &AidField::edited);
            list->installEventFilter(this);
            list->view()->installEventFilter(this);
            layout->addWidget(list);
            mLists.append(list);
        }
        for (const AidChoice &choice : input.choices) {
            const bool isCode = choice.value != choice.value.toLower() && choice.value == choice.value.toUpper() &&
                                choice.value != choice.label;
            if (choice.isOffered)
                mLists.at(choice.isHexside ? 1 : 0)
                    ->addItem(isCode ? fill("%1 (%2)", choice.label, choice.value) : choice.label, choice.value);
        }
        setFocusProxy(mLists.first());
    }

    QString value() const override
    {
        QStringList values;
        for (const QComboBox *list : mLists)
            values.append(list->currentData().toString());
        values.removeAll({});
        return values.join('\n');
    }

    void setValue(const QString &value) override
    {
        for (QComboBox *list : std::as_const(mLists)) {
            QStringList known = mIsTerrain ? value.split('\n') : QStringList{value};
            known.removeIf([&](const QString &part) { return list->findData(part) < 0; });
            // The map can put a stream and a slope on one hexside.
            if (known.size() > 1 && list->findData(known.join('\n')) < 0)
                list->addItem(readable(known.join(" + ")), known.join('\n'));
            list->setCurrentIndex(qMax(0, list->findData(known.join('\n'))));
        }
    }

    bool takesText() const override { return true; }

protected:
    /// A counter's code is found before a name that starts with those letters.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const QString letter =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->text() : QString();
        if (mIsTerrain || letter.isEmpty() || !letter.front().isPrint())
            return false;
        mTyped = mNextLetter.hasExpired() ? letter : mTyped + letter;
        mNextLetter.setRemainingTime(std::chrono::milliseconds(1200));
        QComboBox *list = mLists.first();
        int found = list->findData(mTyped, Qt::UserRole, Qt::MatchFixedString);
        found = found < 0 ? list->findText(mTyped, Qt::MatchStartsWith) : found;
        if (found < 0)
            return false;
        list->view()->setCurrentIndex(list->model()->index(found, 0));
        if (watched == list) {
            list->setCurrentIndex(found);
            emit edited();
        }
        return true;
    }

private:
    QString mTyped;
    QDeadlineTimer mNextLetter;
    QList<QComboBox *> mLists;
    bool mIsTerrain;
};

/// A row of buttons, of which at most one is down.
class ButtonField : public AidField {
public:
    ButtonField(const AidInput &input, const QList<AidChoice> &choices)
    {
        constexpr int perRow = 11;
        auto *layout = tight(new QGridLayout(this));
        layout->setSpacing(2);
        const auto place = [&](QToolButton *button) {
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            const int index = layout->count();
            layout->addWidget(button, index / perRow, index % perRow);
        };
        setStyleSheet("QToolButton { border: 1px solid palette(mid); border-radius: 3px; background: "
                      "palette(base); padding: 0 1px; }"
                      "QToolButton:hover, QToolButton:focus { border-color: palette(highlight); }"
                      "QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); }");
        for (const AidChoice &choice : choices) {
            QToolButton *button = largeButton(choice.label, input.label + ": " + choice.label);
            button->setCheckable(true);

            connect(button, &QToolButton::clicked, this, [this, value = choice.value] { pick(value); });
            place(button);
            mButtons.insert(choice.value, button);
            if (!focusProxy())
                setFocusProxy(button);
        }
        if (input.kind != InputKind::Roll || choices.isEmpty())
            return;
        place(rollButton(input, [this](const QString &total) { pick(total); }));
        for (int digit = 0; digit <= 9; ++digit)
            connect(new QShortcut(asText(digit), this), &QShortcut::activated, this,
                    [this, digit] { typeDigit(digit); });
    }

    QString value() const override { return mValue; }
    void setValue(const QString &value) override
    {
        mValue = value;
        for (const auto &[choice, button] : mButtons.asKeyValueRange())
            button->setChecked(choice == value);
    }

private:
    /// A second digit soon after the first makes one number with it, if the dice can show that.
    void typeDigit(int digit)
    {
        const QString both = mTyped + asText(digit);
        mTyped = !mSecondDigit.hasExpired() && mButtons.contains(both) ? both : asText(digit);
        mSecondDigit.setRemainingTime(std::chrono::seconds(2));
        if (mButtons.contains(mTyped))
            pick(mTyped);
    }

    void pick(const QString &value)
    {
        setValue(value);
        emit edited();
    }

    QMap<QString, QToolButton *> mButtons;
    QString mValue;
    QString mTyped;
    QDeadlineTimer mSecondDigit;
};
} // namespace

AidField *AidField::make(const AidInput &input)
{
    QList<AidChoice> choices = input.choices;
    switch (input.kind) {
    case InputKind::Number:
        return new NumberField(input);
    case InputKind::Flag:
        return new FlagField(input);
    case InputKind::Terrain:
    case InputKind::Choice:
        if (input.kind == InputKind::Terrain || choices.size() > 4 || choices.value(0).value.isEmpty())
            return new ListField(input);
        break;
    case InputKind::Roll:
        if (input.range.highest - input.range.lowest > 20)
            return new NumberField(input);
        for (int face = input.range.lowest; face <= input.range.highest; ++face)
            choices.append({asText(face), asText(face)});
        break;
    case InputKind::Reading:
        break;
    }
    return new ButtonField(input, choices);
}
} // namespace hexmuster
