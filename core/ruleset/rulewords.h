#pragma once
#include "engine/field/specialrules.h"
#include "table/column.h"

#include <QList>
#include <QString>

namespace hexmuster {
/// What special rules can speak of in one game.
struct RuleWords {
    struct Value {
        QString key;
        QString title;
        RuleTopics topics = 0; ///< What the engine uses it for.
    };
    struct Named {
        QString id;
        QString name;
        QString table; ///< Of a result, where the game has several.
    };

    QList<Value> values;
    QList<Deed> deeds;
    QList<Named> steps;   ///< Of a turn, as a battle counts them.
    QList<Named> results; ///< As the engine counts them.
    QStringList tables;   ///< Of results, where a rule can name one.
    QList<Word> ownWords; ///< Of those that not every game has.

    /// Nothing is added for a key that is none of the columns'.
    void addValue(const QList<Column> &columns, const QString &key, RuleTopics topics)
    {
        if (const int column = indexOfColumn(columns, key); column >= 0)
            values.append({key, columns.at(column).title, topics});
    }
    bool has(Word word) const
    {
        return ownWords.contains(word) || (word != Word::Chits && word != Word::HasOrders &&
                                           word != Word::HasInitiative && word != Word::Table);
    }
};
} // namespace hexmuster
