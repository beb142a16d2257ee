#pragma once
#include "base/length.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>

namespace hexmuster {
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

    LiveForm();

    QWidget *addText(const QString &label, const Get<QString> &get, const Set<QString> &set);
    /// Several lines, submitted when the focus leaves.
    QWidget *addProse(const QString &label, const Get<QString> &get, const Set<QString> &set);
    QWidget *addNumber(const QString &label, double lowest, double highest, int decimals, const Get<double> &get,
                       const Set<double> &set, const QString &suffix = {});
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

    void addHeading(const QString &text);
    void addWide(QWidget *widget) { mForm->addRow(widget); }
    /// Shows the row only while `applies`.
    void showWhen(QWidget *row, const Get<bool> &applies);
    void refresh();

private:
    QWidget *addRow(const QString &label, QWidget *control, const std::function<void()> &read);

    QFormLayout *mForm;
    QList<std::function<void()>> mReaders;
};
} // namespace hexmuster
