<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n counters of %2; the box holds %3.</source>
        <translation>
            <numerusform>%1 needs %n counter of %2; the box holds %3.</numerusform>
            <numerusform>%1 needs %n counters of %2; the box holds %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %n rows that the file lacks.</source>
        <translation>
            <numerusform>This removes %n row that the file lacks.</numerusform>
            <numerusform>This removes %n rows that the file lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counters</source>
        <translation>
            <numerusform>%n counter</numerusform>
            <numerusform>%n counters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %n units (%1 on the map).</source>
        <translation>
            <numerusform>This removes %n unit (%1 on the map).</numerusform>
            <numerusform>This removes %n units (%1 on the map).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n units off the map.</source>
        <translation>
            <numerusform>This takes %n unit off the map.</numerusform>
            <numerusform>This takes %n units off the map.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n rows.</source>
        <translation>
            <numerusform>Imported %n row.</numerusform>
            <numerusform>Imported %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units are selected.</source>
        <translation>
            <numerusform>%n unit is selected.</numerusform>
            <numerusform>%n units are selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n Rows</source>
        <translation>
            <numerusform>Set %n Row</numerusform>
            <numerusform>Set %n Rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has its back to the enemy: the nearest one is behind %2 of its %n units.</source>
        <translation>
            <numerusform>%1: the nearest enemy is behind %2 of %n unit.</numerusform>
            <numerusform>%1: the nearest enemy is behind %2 of the side&apos;s %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it</source>
        <comment>a side</comment>
        <translation>
            <numerusform>it</numerusform>
            <numerusform>they</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2</source>
        <translation>
            <numerusform>%1 holds %2</numerusform>
            <numerusform>%1 hold %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3</source>
        <translation>
            <numerusform>%1 has %2 in %3</numerusform>
            <numerusform>%1 have %2 in %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has eliminated %2</source>
        <translation>
            <numerusform>%1 has eliminated %2</numerusform>
            <numerusform>%1 have eliminated %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has moved %2 off the map at %3</source>
        <translation>
            <numerusform>%1 has moved %2 off the map at %3</numerusform>
            <numerusform>%1 have moved %2 off the map at %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %2</source>
        <translation>
            <numerusform>%1 has at least %2</numerusform>
            <numerusform>%1 have at least %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not behind on points</source>
        <translation>
            <numerusform>%1 is not behind on points</numerusform>
            <numerusform>%1 are not behind on points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by at least %2</source>
        <translation>
            <numerusform>%1 leads by at least %2</numerusform>
            <numerusform>%1 lead by at least %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost fewer units than the enemy</source>
        <translation>
            <numerusform>%1 has lost fewer units than the enemy</numerusform>
            <numerusform>%1 have lost fewer units than the enemy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost at least %2 units fewer than the enemy</source>
        <translation>
            <numerusform>%1 has lost at least %2 units fewer than the enemy</numerusform>
            <numerusform>%1 have lost at least %2 units fewer than the enemy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %2</source>
        <translation>
            <numerusform>%1 loses %2</numerusform>
            <numerusform>%1 lose %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2</source>
        <translation>
            <numerusform>%1 scores %2</numerusform>
            <numerusform>%1 score %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy units</source>
        <translation>
            <numerusform>%n enemy unit</numerusform>
            <numerusform>%n enemy units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins</source>
        <translation>
            <numerusform>%1 wins</numerusform>
            <numerusform>%1 win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n Backs</source>
        <translation>
            <numerusform>Set %n Back</numerusform>
            <numerusform>Set %n Backs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action points left.</source>
        <translation>
            <numerusform>%n action point left.</numerusform>
            <numerusform>%n action points left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps are asked of the game&apos;s owner. The others are played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</source>
        <translation>
            <numerusform>%n step is asked of the game&apos;s owner. The others are played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</numerusform>
            <numerusform>%n steps are asked of the game&apos;s owner. The others are played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n units with %2</source>
        <translation>
            <numerusform>%1: %n unit, %2</numerusform>
            <numerusform>%1: %n units with %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combats</source>
        <translation>
            <numerusform>%n combat</numerusform>
            <numerusform>%n combats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice were not needed, and are dropped.</source>
        <translation>
            <numerusform>%n die was not needed, and is dropped.</numerusform>
            <numerusform>%n dice were not needed, and are dropped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n movement points</source>
        <translation>
            <numerusform>%n movement point</numerusform>
            <numerusform>%n movement points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n things are missing or wrong. Choose one to mend it.</source>
        <translation>
            <numerusform>%n thing is missing or wrong. Choose it to mend it.</numerusform>
            <numerusform>%n things are missing or wrong. Choose one to mend it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units that arrive on turn %1 come too late to matter</source>
        <translation>
            <numerusform>%n unit that arrives on turn %1 comes too late to matter</numerusform>
            <numerusform>%n units that arrive on turn %1 come too late to matter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units never fight</source>
        <translation>
            <numerusform>%n unit never fights</numerusform>
            <numerusform>%n units never fight</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units hardly ever fight</source>
        <translation>
            <numerusform>%n unit hardly ever fights</numerusform>
            <numerusform>%n units hardly ever fight</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part of the map is never used: %n hexes %1, or %2% of it.</source>
        <translation>
            <numerusform>Part of the map is never used: %n hex %1, or %2% of it.</numerusform>
            <numerusform>Part of the map is never used: %n hexes %1, or %2% of it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.</source>
        <translation>
            <numerusform>%n game from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.</numerusform>
            <numerusform>%n games from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the same seeds, all %n games have the same result here.</source>
        <translation>
            <numerusform>On the same seed, %n game has the same result here.</numerusform>
            <numerusform>On the same seeds, all %n games have the same result here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n games on the same seeds, %1 go better for %2 here, and %3 for %4.</source>
        <translation>
            <numerusform>Of %n game on the same seed, %1 go better for %2 here, and %3 for %4.</numerusform>
            <numerusform>Of %n games on the same seeds, %1 go better for %2 here, and %3 for %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n small changes that were tried comes nearer.</source>
        <translation>
            <numerusform>The %n small change that was tried comes no nearer.</numerusform>
            <numerusform>None of the %n small changes that were tried comes nearer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n small changes, these come nearest, as confirmed on fresh seeds.</source>
        <translation>
            <numerusform>%n small change comes nearer, as confirmed on fresh seeds.</numerusform>
            <numerusform>Of %n small changes, these come nearest, as confirmed on fresh seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: bring the %n units of turn %2 on in turn %3.</source>
        <translation>
            <numerusform>%1: bring the %n unit of turn %2 on in turn %3.</numerusform>
            <numerusform>%1: bring the %n units of turn %2 on in turn %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n turns in place of %1.</source>
        <translation>
            <numerusform>Play %n turn in place of %1.</numerusform>
            <numerusform>Play %n turns in place of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n turns.</source>
        <translation>
            <numerusform>The game lasts %n turn.</numerusform>
            <numerusform>The game lasts %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With room for its counters the map needs %n sheets of this paper. Allow more, or choose smaller counters.</source>
        <translation>
            <numerusform>With room for its counters the map needs %n sheet of this paper. Allow more, or choose smaller counters.</numerusform>
            <numerusform>With room for its counters the map needs %n sheets of this paper. Allow more, or choose smaller counters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n units.</source>
        <translation>
            <numerusform>Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n unit.</numerusform>
            <numerusform>Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more changes.</source>
        <translation>
            <numerusform>There is %n more change.</numerusform>
            <numerusform>There are %n more changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picks left.</source>
        <translation>
            <numerusform>%n pick left.</numerusform>
            <numerusform>%n picks left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %1</source>
        <comment>a side; the plural is for one such as the French</comment>
        <translation>
            <numerusform>of %1</numerusform>
            <numerusform>of the %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such formations</source>
        <translation>
            <numerusform>%1 may pick one such formation</numerusform>
            <numerusform>%1 may pick up to %n such formations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such units</source>
        <translation>
            <numerusform>%1 may pick one such unit</numerusform>
            <numerusform>%1 may pick up to %n such units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n formations</source>
        <translation>
            <numerusform>%1 may pick one formation</numerusform>
            <numerusform>%1 may pick up to %n formations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n units</source>
        <translation>
            <numerusform>%1 may pick one unit</numerusform>
            <numerusform>%1 may pick up to %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n dice</source>
        <translation>
            <numerusform>roll a die</numerusform>
            <numerusform>roll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens at most %n times.</source>
        <translation>
            <numerusform>This happens at most once.</numerusform>
            <numerusform>This happens at most %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens to each at most %n times.</source>
        <translation>
            <numerusform>This happens to each at most once.</numerusform>
            <numerusform>This happens to each at most %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gives its formation %n chits</source>
        <translation>
            <numerusform>gives its formation %n chit</numerusform>
            <numerusform>gives its formation %n chits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 player</source>
        <translation>
            <numerusform>the %1 player</numerusform>
            <numerusform>the %1 player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attackers lose %n steps.</source>
        <translation>
            <numerusform>The attackers lose %n step.</numerusform>
            <numerusform>The attackers lose %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders lose %n steps.</source>
        <translation>
            <numerusform>The defenders lose %n step.</numerusform>
            <numerusform>The defenders lose %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attackers retreat %n hexes.</source>
        <translation>
            <numerusform>The attackers retreat %n hex.</numerusform>
            <numerusform>The attackers retreat %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders retreat %n hexes.</source>
        <translation>
            <numerusform>The defenders retreat %n hex.</numerusform>
            <numerusform>The defenders retreat %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were left out, since a side would win with a wrecked army.</source>
        <translation>
            <numerusform>One was left out, since a side would win with a wrecked army.</numerusform>
            <numerusform>%n were left out, since a side would win with a wrecked army.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the enemy is within %n hexes</source>
        <translation>
            <numerusform>the enemy is within %n hex</numerusform>
            <numerusform>the enemy is within %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has lost %n units</source>
        <translation>
            <numerusform>it has lost %n unit</numerusform>
            <numerusform>it has lost %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn will take about %n files, counting both players&apos;.</source>
        <translation>
            <numerusform>A turn will take about %n file, counting both players&apos;.</numerusform>
            <numerusform>A turn will take about %n files, counting both players&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n Units</source>
        <translation>
            <numerusform>Move %n Unit</numerusform>
            <numerusform>Move %n Units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are beneath.</source>
        <translation>
            <numerusform>%n more is beneath.</numerusform>
            <numerusform>%n more are beneath.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units are in hand. Click where they are to go, or click one to move it alone.</source>
        <translation>
            <numerusform>%n unit is in hand. Click where it is to go.</numerusform>
            <numerusform>%n units are in hand. Click where they are to go, or click one to move it alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battles were left out.</source>
        <translation>
            <numerusform>%n battle was left out.</numerusform>
            <numerusform>%n battles were left out.</numerusform>
        </translation>
    </message>
</context>
</TS>
