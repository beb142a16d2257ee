#include "output/vassal/vassaltools.h"

#include "output/vassal/vassalgrid.h"
#include "output/vassal/vassalpiece.h"

namespace hexmuster {

namespace {
void addDice(Xml &xml, const Board &board)
{
    QStringList names;
    for (const Aid &aid : board.rules().aids()) {
        const auto roll = std::ranges::find(aid.inputs, InputKind::Roll, &AidInput::kind);
        if (roll == aid.inputs.end())
            continue;
        const Range faces = facesOf(*roll);
        const int sides = qMax(1, faces.highest - faces.lowest + 1);
        const QString name = fill("%1d%2", roll->dice, sides) +
                             (faces.lowest == 1 ? QString() : fill(" (%1-%2)", faces.lowest, faces.highest));
        if (!names.contains(name))
            xml.add(modulePackage + "DiceButton", {{"name", name},
                                                   {"text", name},
                                                   {"tooltip", Tr::tr("Roll")},
                                                   {"nDice", roll->dice},
                                                   {"nSides", sides},
                                                   {"plus", faces.lowest - 1},
                                                   {"reportTotal", "true"},
                                                   {"prompt", "false"}});
        names.append(name);
    }
}

void addTurnCounter(Xml &xml, const Board &board, int turns)
{
    QStringList names;
    for (int turn = 1; turn <= turns; ++turn)
        names.append(turnText(board.clock(), turn));
    xml.add(modulePackage + "turn.TurnTracker",
            {{"name", Tr::tr("Turn")},
             {"buttonText", Tr::tr("Turn")},
             {"tooltip", Tr::tr("Turn")},
             {"turnFormat", "$level1$"},
             {"reportFormat", "* $oldTurn$ → $newTurn$"},
             {"lengthStyle", "Maximum"}},
            [&] {
                xml.add(
                    modulePackage + "turn.ListTurnLevel",
                    {{"property", "CurrentTurn"}, {"turnFormat", "$value$"}, {"list", joinFields(names, u',')}});
            });
}
} // namespace

void addMapHandlers(Xml &xml, bool isMainMap)
{
    xml.add(modulePackage + "map.StackMetrics",
            isMainMap ? QList<Xml::Attribute>{{"unexSepX", 6}, {"unexSepY", 8}} : QList<Xml::Attribute>());
    for (const QString part :
         {"ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer", "MapCenterer", "StackExpander",
          "PieceMover", "KeyBufferer", "Zoomer", "ImageSaver"})
        xml.add(modulePackage + "map." + part);
    xml.add(modulePackage + "map.CounterDetailViewer",
            {{"version", 4},
             {"delay", 500},
             {"minDisplayPieces", 1},
             {"showgraph", "true"},
             {"showtext", "true"},
             {"enableHTML", "true"},
             {"stretchWidthPieces", "true"},
             {"unrotatePieces", "true"},
             {"borderWidth", 4},
             {"verticalBottomText", 28},
             {"fontSize", 12},
             {"bgColor", "251,248,240"},
             {"summaryReportFormat", "$LocationName$"},
             {"counterReportFormat", "{Face_Level == 2 ? BackValues : Values}"}});
}

void addMapTools(Xml &xml, const Map &map)
{
    const BoardImage image = boardImageFor(map);
    xml.add(modulePackage + "map.LOS_Thread", {{"threadName", Tr::tr("Line of sight")},
                                               {"label", Tr::tr("Sight")},
                                               {"tooltip", Tr::tr("Line of sight")},
                                               {"report", "* " +
                                                              fill(Tr::tr("Line of sight from %1 to %2, range %3"),
                                                                   "$FromLocation$", "$ToLocation$", "$Range$") +
                                                              " *"},
                                               {"persistence", "Ctrl-Click & Drag"},
                                               {"snapStart", "true"},
                                               {"snapEnd", "true"},
                                               {"drawRange", "true"},
                                               {"hideCounters", "true"},
                                               {"hideOpacity", 35},
                                               {"threadColor", "200,30,20"},
                                               {"losThickness", 3}});
    xml.add(modulePackage + "map.GlobalMap", {{"tooltip", Tr::tr("Overview")},
                                              {"buttonText", Tr::tr("Overview")},
                                              {"color", "200,30,20"},
                                              {"scale", 380.0 / qMax(image.size.width(), image.size.height())}});
}

void addTableTools(Xml &xml, const Board &board, int turns)
{
    addTurnCounter(xml, board, turns);
    addDice(xml, board);
    xml.add(modulePackage + "Inventory", {{"name", Tr::tr("Inventory")},
                                          {"text", Tr::tr("Inventory")},
                                          {"tooltip", Tr::tr("Inventory")},
                                          {"include", "{DeadX != \"\"}"},
                                          {"groupBy", "Army,CurrentMap,Formation"},
                                          {"nonLeafFormat", "$PropertyValue$"},
                                          {"leafFormat", "$PieceName$ · $LocationName$"},
                                          {"centerOnPiece", "true"},
                                          {"drawPieces", "true"},
                                          {"pieceZoom", 0.4},
                                          {"pieceZoom2", 0.6},
                                          {"pieceZoom3", 0.8}});
    xml.add(modulePackage + "NotesWindow", {{"text", Tr::tr("Notes")}, {"tooltip", Tr::tr("Notes")}});
}

} // namespace hexmuster
