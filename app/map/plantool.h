#pragma once
#include "map/maptool.h"
#include "paint/map/planmarks.h"

class QListWidget;

namespace hexmuster {
class LiveForm;

/// Draws what the computer is to do with each formation. A unit picks its formation, and a hex is then the place
/// of a new plan; a drag does both.
class PlanTool : public MapTool {
public:
    PlanTool(Document &document, MapView &view) : MapTool(document, view, Layer::Units) {}

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStart.reset(); }
    void paint(QPainter &painter) override;

private:
    LiveForm *makeNewPlanForm();
    LiveForm *makeChosenPlanForm();
    QWidget *makeButtons();
    void refresh();
    int chosenRow() const;
    FormationPlan chosen() const { return board().scenario().plans.value(chosenRow()); }
    void change(const std::function<void(FormationPlan &)> &alter);
    void add(const QList<Hex> &hexes);
    void shiftChosen(int rows);
    void pickFormation(const QString &sideName, const QString &name);
    void pickFormationOfChosen();

    QListWidget *mList = nullptr;
    LiveForm *mNewPlan = nullptr;
    LiveForm *mChosenPlan = nullptr;
    QList<PlanMark> mMarks;
    Typesetter mTypesetter;
    // Of the next plan.
    QString mFormation; ///< Its side and its name, with a line break between them.
    Posture mPosture = Posture::Attack;
    // Of the gesture.
    std::optional<Hex> mStart;
    Hex mEnd;
    bool mStartsOnUnit = false;
};
} // namespace hexmuster
