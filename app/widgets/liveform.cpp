#include "widgets/liveform.h"

#include "document/document.h"
#include "widgets/controls.h"
#include "widgets/textbox.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>
#include <QWheelEvent>

namespace hexmuster {
namespace {
class ProseEdit : public TextBox<QTextEdit> {
public:
    std::function<void()> finished;

    void showParagraphs(const QString &text)
    {
        setPlainText(text);
        QTextBlockFormat spaced;
        spaced.setBottomMargin(fontMetrics().height() / 2.0);
        QTextCursor all(document());
        all.select(QTextCursor::Document);
        all.mergeBlockFormat(spaced);
        document()->clearUndoRedoStacks();
        document()->setModified(false);
    }

protected:
    void focusOutEvent(QFocusEvent *event) override
    {
        QTextEdit::focusOutEvent(event);
        // The focus also leaves when the form is being taken down.
        if (document()->isModified())
            finished();
    }
};

/// Without trailing zeros, and deaf to a wheel that only passes over it while the form scrolls.
class TidySpinBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::lineEdit;

protected:
    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'g', 8).remove(locale().groupSeparator());
    }
    void wheelEvent(QWheelEvent *event) override
    {
        hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
    }
};

/// The wheel scrolls the form, and changes no choice that happens to pass under the pointer.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};
} // namespace

LiveForm::LiveForm(Qt::Orientation orientation)
{
    if (orientation == Qt::Horizontal) {
        mLine = new QHBoxLayout(this);
        mLine->setContentsMargins({});
        mLine->addStretch();
        return;
    }
    mForm = new QFormLayout(this);
    mForm->setVerticalSpacing(4);
    mForm->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

QWidget *LiveForm::addRow(const QString &label, QWidget *control, const std::function<void()> &read)
{
    named(control, label);
    const bool isProse = qobject_cast<QTextEdit *>(control);
    if (isProse)
        mLabels.insert(control, static_cast<QLabel *>(addHeading(label)));
    if (mLine || isProse || qobject_cast<QCheckBox *>(control))
        addWide(control);
    else
        mForm->addRow(mLabels[control] = plainLabel(label), control);
    mReaders.append([control, read] {
        const QSignalBlocker quiet(control);
        read();
    });
    return control;
}

void LiveForm::noteTyping(const QWidget *control, bool differs, const std::function<void()> &handOver)
{
    if (mDocument && differs)
        mDocument->setDraft(control, handOver);
    else if (mDocument)
        mDocument->dropDraft(control);
}

QWidget *LiveForm::addText(const QString &label, const Get<QString> &get, const Set<QString> &set)
{
    auto *line = new QLineEdit;
    line->setMaxLength(INT_MAX);
    connect(line, &QLineEdit::textEdited, this, [=, this] {
        noteTyping(line, line->text().trimmed() != get(), [=] { set(line->text().trimmed()); });
    });
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        const bool isNew = line->isModified() && line->text().trimmed() != get();
        line->setModified(false);
        noteTyping(line, false);
        if (isNew)
            submit(set, line->text().trimmed());
    });
    return addRow(label, line, [=, this, shown = std::make_shared<QString>()] {
        // A change elsewhere must not wipe what is being typed.
        if (std::exchange(*shown, get()) == get() && line->isModified())
            return;
        noteTyping(line, false);
        line->setText(get());
        line->setCursorPosition(0);
    });
}

QWidget *LiveForm::addProse(const QString &label, const Get<QString> &get, const Set<QString> &set)
{
    auto *prose = new ProseEdit;
    prose->setTabChangesFocus(true);
    prose->setAcceptRichText(false);
    prose->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    prose->setMinimumHeight(3 * fontMetrics().lineSpacing());
    connect(prose, &QTextEdit::textChanged, this,
            [=, this] { noteTyping(prose, prose->toPlainText() != get(), [=] { set(prose->toPlainText()); }); });
    prose->finished = [=, this] {
        prose->document()->setModified(false);
        noteTyping(prose, false);
        if (prose->toPlainText() != get())
            submit(set, prose->toPlainText());
    };
    return addRow(label, prose, [=, this, shown = std::make_shared<QString>()] {
        prose->setToolTip({});
        if (std::exchange(*shown, get()) == get() && prose->document()->isModified())
            return;
        noteTyping(prose, false);
        if (prose->toPlainText() != get() || get().isEmpty())
            prose->showParagraphs(get());
    });
}

QWidget *LiveForm::addNumber(const QString &label, double lowest, double highest, int decimals,
                             const Get<double> &get, const Set<double> &set, const QString &suffix)
{
    auto *box = new TidySpinBox;
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    const auto differs = [=](double value) { return qAbs(value - get()) >= std::pow(0.1, decimals) / 2; };
    connect(box->lineEdit(), &QLineEdit::textEdited, this, [=, this] {
        const double typed = box->valueFromText(box->text());
        noteTyping(box, box->hasAcceptableInput() && differs(typed), [=] { set(typed); });
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [=, this] { noteTyping(box, false); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        if (differs(value))
            submit(set, value);
    });
    return addRow(label, box, [=, this] {
        noteTyping(box, false);
        box->setValue(get());
    });
}

QWidget *LiveForm::addLength(const QString &label, double lowestMm, double highestMm, const Get<Length> &get,
                             const Set<Length> &set)
{
    const bool inInches = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    const double unit = inInches ? 25.4 : 1;
    auto *box = static_cast<QDoubleSpinBox *>(addNumber(
        label, lowestMm / unit, highestMm / unit, inInches ? 3 : 2, [=] { return get().toMm() / unit; },
        [=](double length) { set(Length::mm(length * unit)); },
        ' ' + (inInches ? Tr::tr("in", "inches") : Tr::tr("mm"))));
    box->setSingleStep(inInches ? 0.01 : 0.1);
    return box;
}

QWidget *LiveForm::addFlag(const QString &label, const Get<bool> &get, const Set<bool> &set)
{
    auto *box = new QCheckBox(plainCaption(label));
    connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) { submit(set, isOn); });
    return addRow(label, box, [=] { box->setChecked(get()); });
}

QWidget *LiveForm::addChoice(const QString &label, const Get<Choices> &choices, const Get<QString> &get,
                             const Set<QString> &set, bool isOpen)
{
    auto *list = new ChoiceBox;
    list->setEditable(isOpen);
    list->setInsertPolicy(QComboBox::NoInsert);
    list->setMaxVisibleItems(24);
    list->setSizeAdjustPolicy(mLine ? QComboBox::AdjustToContents
                                    : QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(6);
    const auto chosen = [=] {
        const int index = isOpen ? list->findText(list->currentText()) : list->currentIndex();
        return index < 0 ? list->currentText().trimmed() : list->itemData(index).toString();
    };
    const auto handOver = [=, this] {
        noteTyping(list, false);
        if (chosen() != get())
            submit(set, chosen());
    };
    connect(list, &QComboBox::activated, this, handOver);
    if (isOpen) {
        list->setCompleter(nullptr);
        connect(list->lineEdit(), &QLineEdit::textEdited, this,
                [=, this] { noteTyping(list, chosen() != get(), [=] { set(chosen()); }); });
        connect(list->lineEdit(), &QLineEdit::editingFinished, this, handOver);
    }
    return addRow(label, list, [=, this] {
        noteTyping(list, false);
        list->clear();
        for (const auto &[value, text] : choices())
            list->addItem(text, value);
        if (list->findData(get()) < 0)
            list->addItem(get(), get());
        list->setCurrentIndex(list->findData(get()));
        if (isOpen)
            list->lineEdit()->setCursorPosition(0);
        list->view()->setMinimumWidth(qMin(500, list->view()->sizeHintForColumn(0) + 24));
    });
}

QWidget *LiveForm::addColor(const QString &label, const Get<QColor> &get, const Set<QColor> &set)
{
    auto *button = new QPushButton;
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [=, this] {
        if (const QColor color = QColorDialog::getColor(get(), this, label); color.isValid())
            submit(set, color);
    });
    return addRow(label, button, [=] {
        button->setIcon(swatch(get()));
        button->setText(get().name());
    });
}

QWidget *LiveForm::bindText(const QString &label, QString &text)
{
    return addText(
        label, [&text] { return text; }, [&text](const QString &typed) { text = typed; });
}

QWidget *LiveForm::bindNumber(const QString &label, int lowest, int highest, int &number)
{
    return addNumber(
        label, lowest, highest, 0, [&number] { return number; }, [&number](double typed) { number = int(typed); });
}

QWidget *LiveForm::bindChoice(const QString &label, const Choices &choices, QString &value)
{
    return addChoice(
        label, [choices] { return choices; }, [&value] { return value; },
        [&value](const QString &chosen) { value = chosen; });
}

QWidget *LiveForm::addHeading(const QString &text)
{
    QLabel *heading = headingLabel(text, 1);
    heading->setContentsMargins(0, mForm->rowCount() == 0 ? 0 : 8, 0, 0);
    mForm->addRow(heading);
    return heading;
}

void LiveForm::showWhen(QWidget *row, const Get<bool> &applies)
{
    mReaders.append([=, this] { mLine ? row->setVisible(applies()) : mForm->setRowVisible(row, applies()); });
}

void LiveForm::markWhen(QWidget *row, const Get<bool> &differs)
{
    QLabel *label = mLabels.value(row);
    mReaders.append([label, differs, text = label->text()] {
        const bool isMarked = differs();
        QPalette inked;
        if (isMarked)
            inked.setColor(QPalette::WindowText, toneColor(Tone::Edited));
        label->setPalette(inked);
        label->setText(isMarked ? text + " •" : text);
        label->setToolTip(isMarked ? Tr::tr("Differs from the base scenario") : QString());
    });
}

void LiveForm::addWide(QWidget *widget)
{
    if (mLine)
        mLine->insertWidget(mLine->count() - 1, widget, qobject_cast<QLineEdit *>(widget) ? 100 : 0);
    else
        mForm->addRow(widget);
}

void LiveForm::refresh()
{
    if (mDocument && mDocument->isRehearsing())
        return;
    for (const auto &read : std::as_const(mReaders))
        read();
}
} // namespace hexmuster
