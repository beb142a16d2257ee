#pragma once
#include "boardview/oddscard.h"
#include "document/document.h"
#include "query/attack.h"

class QLabel;
class QPushButton;

namespace hexmuster {
class MapView;

/// Appears beside an enemy that the selected units can attack, with how that attack would go.
class AttackCard : public OddsCard {
    Q_OBJECT
public:
    AttackCard(Document &document, MapView &view);

    /// Only a tool that selects has a use for it.
    void setWanted(bool isWanted);
    /// Why the enemy under the pointer cannot be attacked; empty if there is no such reason.
    QString refusal() const { return mRefusal; }

private:
    void follow();
    void showAttack(const Attack &attack, Hex from, Hex to);

    Document &mDocument;
    MapView &mView;

    QLabel *mNote;
    QPushButton *mOpen;
    bool mIsWanted = true;
    std::optional<Hex> mTarget;
    AidLink mAid;
    QString mRefusal;
};
} // namespace hexmuster
