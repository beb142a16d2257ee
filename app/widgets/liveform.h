#pragma once
#include "base/length.h"

#include <QFormLayout>
#include <QPointer>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace hexmuster {
class Document;

/// A form whose rows each read a value and submit changes to it. It holds no data of its own: refresh() reads
/// every row again.
class LiveForm : public QWidget {
    Q_OBJECT
public:
    template <class Value>
    using Get = std::function<Value()>;
    template <class Value>
    using Set = std::function<void(const Value &)>;
    using Choices = QList<std::pair<QString, QString>>; ///< Each value with its label.

    /// Side by side, the rows have no labels, and read as a sentence.
    explicit LiveForm(Qt::Orientation orientation = Qt::Vertical);
    /// For rows that edit the document, which then keeps what is being typed against a crash.
    explicit LiveForm(Document &document, Qt::Orientation orientation = Qt::Vertical) : LiveForm(orientation)
    {
        mDocument = &document;
    }

    QWidget *addText(const QString &label, const Get<QString> &get, const Set<QString> &set);
    /// Several lines, submitted when the focus leaves.
    QWidget *addProse(const QString &label, const Get<QString> &get, const Set<QString> &set);
    QWidget *addNumber(const QString &label, double lowest, double highest, int decimals, const Get<double> &get,
                       const Set<double> &set, const QString &suffix = {});
    /// In the locale's unit.
    QWidget *addLength(const QString &label, double lowestMm, double highestMm, const Get<Length> &get,
                       const Set<Length> &set);
    QWidget *addFlag(const QString &label, const Get<bool> &get, const Set<bool> &set);
    /// With `isOpen`, any text can be typed as well.
    QWidget *addChoice(const QString &label, const Get<Choices> &choices, const Get<QString> &get,
                       const Set<QString> &set, bool isOpen = false);

    /// The labels are in the order of the enum's values.
    template <class Enum>
    QWidget *addEnum(const QString &label, const QStringList &labels, const Get<Enum> &get, const Set<Enum> &set)
    {
        Choices choices;
        for (const QString &text : labels)
            choices.append({QString::number(choices.size()), text});
        return addChoice(
            label, [choices] { return choices; }, [get] { return QString::number(int(get())); },
            [set](const QString &value) { set(Enum(value.toInt())); });
    }

    QWidget *addColor(const QString &label, const Get<QColor> &get, const Set<QColor> &set);

    // Rows for variables that outlive the form.
    QWidget *bindText(const QString &label, QString &text);
    QWidget *bindNumber(const QString &label, int lowest, int highest, int &number);
    QWidget *bindChoice(const QString &label, const Choices &choices, QString &value);
    template <class Enum>
    QWidget *bindEnum(const QString &label, const QStringList &labels, Enum &value)
    {
        return addEnum<Enum>(
            label, labels, [&value] { return value; }, [&value](Enum chosen) { value = chosen; });
    }

    QWidget *addHeading(const QString &text);
    void onRefresh(const std::function<void()> &read) { mReaders.append(read); }
    void addWide(QWidget *widget);
    /// Shows the row only while `applies`.
    void showWhen(QWidget *row, const Get<bool> &applies);
    /// Marks the row while it differs from the base scenario.
    void markWhen(QWidget *row, const Get<bool> &differs);
    void refresh();

signals:
    /// A row has handed over a new value.
    void submitted();

private:
    template <class Value>
    void submit(const Set<Value> &set, const std::type_identity_t<Value> &value)
    {
        // The new value may be the end of this form.
        const QPointer<LiveForm> alive(this);
        set(value);
        if (alive)
            emit submitted();
    }
    QWidget *addRow(const QString &label, QWidget *control, const std::function<void()> &read);
    /// The control has text that it has yet to submit or, with `differs` false, none.
    void noteTyping(const QWidget *control, bool differs, const std::function<void()> &handOver = {});

    Document *mDocument = nullptr;
    QFormLayout *mForm = nullptr;
    QHBoxLayout *mLine = nullptr; ///< In place of the form.
    QHash<const QWidget *, QLabel *> mLabels;
    QList<std::function<void()>> mReaders;
};
} // namespace hexmuster
