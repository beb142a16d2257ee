<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle chariots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camelry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy cataphracts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy gunners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light gunners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker routed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounted archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato headquarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nato mechanized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>War wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CoS matrix shift matchup attacker defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column is the attacker and the row is the defender. The cell is the shift for [melee](topic:melee), and E eliminates the defender outright. A type without a column only defends. Swapping the two does not simply change the sign.

{{table clash-of-shields}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat attack ladder row result DRM modifier disruption disrupted elimination eliminated fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw an [action card](topic:action-card) and read one row of its ladder. The [melee aid](aid:melee) finds the row.

**Assumed:** the row is the attacker&apos;s strength, less the defender&apos;s, plus the shifts for [Clash of Shields](topic:clash-of-shields), [vector](topic:vectors), [terrain](topic:terrain) and anything else. It is held between {{value limits ladder-bottom}} and {{value limits ladder-top}}.

- **Blank:** nothing happens.
- **m** and a number: the defender [checks morale](topic:morale) with that modifier. A failure is a simple disruption.
- **d**, simple disruption: flip the defender. If it is disrupted already, nothing more happens.
- **D**, special disruption: flip the defender. If it is disrupted already, it is eliminated.
- **E**: the defender is eliminated.

The aid calls the number after a d a result modification, and does not explain it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deck anatomy ladder event reshuffle cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card has a ladder of [melee](topic:melee) results, two [command values](topic:command), an event and a [die roll](topic:dice-colors). Some have a reshuffle icon.

{{diagram card}}

The aid shows only one card, and our drawing of it is a sketch. Enter the rest of your deck in the action-cards table, and the melee aid gives the odds over all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing front flank rear direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Assumed**, since our copy of the aid&apos;s diagram cannot be read: a unit faces a hexside. An attack from each neighbouring hex has this shift.

{{diagram facing HI}}

{{table vectors}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arc of fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range shooting missile sight LOS archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Assumed**, since our copy of the aid&apos;s diagram cannot be read: a unit shoots into a wedge of {{value settings arc-of-fire}} degrees round its facing, edges included, out to its missile range. No [missile modifiers](topic:missile-fire) are known.

{{diagram fire LA}}

**Assumed:** it needs a line of sight, from centre to centre, from range {{value limits sight-from-range}}. A hex higher than both ends blocks it. So does [terrain](topic:terrain) that blocks sight, if neither end is above it or, with one end above, if it is midway or nearer the lower end. A line along a hex edge is blocked only if both hexes block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balk frightened panic rampage activation marker compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll one die, or use the [elephant aid](aid:elephant). Your rulebook says [when to roll](topic:elephant-rolls).

{{table elephant-effects}}

**Assumed:** a red marker stays when the elephant balks, and a fright replaces a yellow marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpenetration pass through friendly MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens depends on the [sizes](topic:unit-types) of the two units. It never harms a unit that is disrupted already. There is an [aid](aid:pass-through) for it.

{{table pass-through}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawal before combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdraw evade retreat skirmish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A light unit may [withdraw](aid:withdraw) from larger infantry. If it is cavalry, it may withdraw from larger cavalry too.

**Assumed:** no other size may. The aid&apos;s &quot;active unit&quot; is the one that withdraws. Elephants count as cavalry, and engines as infantry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEC movement cost MP prohibited hill elevation chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**All assumed.** A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited. Going up a level follows from elevation. Elephants and engines pay cavalry&apos;s costs.

{{table terrain terrain mp_infantry mp_cavalry melee_shift blocks_sight}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map and stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack compass hex size limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A direction compass lies at the centre of the map.

**Assumed:** it is numbered 1 to 6, clockwise from the top. The map has 18 columns and 12 rows of flat-topped hexes. A hex holds at most {{value settings stack-units}} of a side&apos;s units, and any number of its leaders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn order phase steps SoP initiative action points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn has these steps.

{{table sequence-of-play}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>die color red black grey blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the die on a [card](topic:action-card) calls for one of these.

{{table dice-colors}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading counter strength movement missile defense ownership bar status dispersed serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter has a front and a disrupted side, which has no missile attack. A solid dot means good order.

{{diagram counter CH}}

**Assumed:** the two-digit number is a serial number, and three dots mark a dispersed type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>troops codes values light medium heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The codes and names are on the aid, with the values of only a few types. The leader is an assumed 24th kind of counter.

{{table unit-types code name arm size dispersed strength movement missile_defense missile_attack missile_range back_strength back_movement}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terms abbreviations meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- **Activation marker:** yellow or red. [Elephants](topic:elephants) can gain them.
- **Dispersed:** a status on some counters. The aid does not explain it.
- **Disrupted:** showing its back.
- **MP:** movement points.
- **Ownership bar:** the band in the side&apos;s colour.
- **Result modification:** the number after a d.
- **Shift:** rows up or down the [ladder](topic:melee).
- **Simple and special disruption:** the results d and D.
- **Vector:** the [direction](topic:vectors) of an attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not on the aid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>morale test rally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An **m** in [melee](topic:melee) calls for one, with the number after it as the modifier. A failure is a simple disruption. See your rulebook for how to make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shooting ranged archery bow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Counters](topic:counters) have a missile attack, a range and a missile defense, and the aid shows an [arc of fire](topic:arc-of-fire). See your rulebook for how to shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army panic and fatigue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>panic level fatigue army morale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A black [die](topic:dice-colors) calls for an army panic check, and a blue one for army fatigue. Events can change a side&apos;s panic level. See your rulebook for both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of game check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>victory game end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red [die](topic:dice-colors) calls for it. See your rulebook for how to make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command and leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leader general action points initiative command value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each [turn](topic:sequence-of-play), leaders are removed and placed again, and each card has two command values. See your rulebook for what they do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When elephants roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elephant trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aid gives the [effects](topic:elephants) of the roll, but not its occasion. See your rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed Missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy Archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Gunners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy Gunners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy Cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounted Archers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy Cataphracts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle Chariots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>War Wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong Mettle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the card whenever you like: your panic level goes up one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Woods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Houses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earthwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disrupt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army panic check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army fatigue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receive action points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Determine initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement points that a medium unit pays to pass another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in a hex; leaders are free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees; centred on the facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight from range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest row of the ladder that a melee can reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of sight is needed from this range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile attack and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength and movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DISRUPTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACTIVATED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TURN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>melee attack assault charge counter-charge DRM CRT combat modifiers enveloped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die and add the modifiers, or use the [shock aid](aid:shock). The result hits every unit in the hex.

{{table shock-results}}

A unit that is disordered a second time routs, and makes a [rout move](topic:rout) in place of any retreat. The [cohesion check](topic:cohesion) uses the disordered side (rulebook).

Add the modifier for the [odds](topic:odds), the best attacking cohesion less the best defending cohesion, the defender&apos;s [terrain](topic:terrain), and these:

{{table shock-modifiers}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who can attack, and open flanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open flank square artillery alone version 2.2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook:

- Disordered units, squares and artillery cannot make a [shock](topic:shock) attack.
- Artillery adds neither strength nor cohesion. Attacked alone, it is eliminated.
- One terrain modifier counts: the lowest if any is negative, and otherwise the highest.
- Clear terrain counts only with an **open flank**: the attack is frontal, and one of the defender&apos;s flank hexes is empty and outside the [zone of control](topic:zones) of its other units. Infantry never gets this against cavalry.
- In version 2.2, a square or a counter-charge also cancels the charge bonus. The aid does not say so. The setting cancel-charge-bonus is {{value settings cancel-charge-bonus}}, and 1 turns this on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ratio strength column rounding DRM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the strengths in a [shock](topic:shock). Take the best row that is not above the true ratio (rulebook). The first and last rows also cover anything beyond them.

{{table odds}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bombardment guns cannon battery barrage DRM range modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die, and add the fire strength (rulebook) and the modifiers, or use the [artillery aid](aid:artillery). The result hits every unit in the hex. A target that was disordered already routs instead of being disordered again.

{{table artillery-results}}

Add the target&apos;s [terrain](topic:terrain), and these:

{{table artillery-modifiers}}

Point blank is range {{value limits point-blank-range}}. Version 2.2 leaves guns out of a massed target; the setting massed-target-counts-artillery is {{value settings massed-target-counts-artillery}}, and 0 leaves them out.

**Assumed:** one terrain modifier counts, as in shock. A barrage uses its highest strength, and counts a stacked pair as one unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CDR morale die roll test d10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A [cohesion check](aid:cohesion) (CDR) fails on a roll above the unit&apos;s cohesion. The die runs from {{value settings die-low}} to {{value settings die-high}} (rulebook). Some [terrain](topic:terrain) charts modify the roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front flank rear vertex corner square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook: a unit faces a hex corner. It has two front hexes and four rear ones, of which the two beside the front are its flanks.

{{diagram facing infantry}}

- A stack shares one facing, but for its artillery. Commanders have none.
- Squares, and infantry in [terrain](topic:terrain) that is all front, have no rear. Only infantry in good order forms square.
- Cavalry in good order counts its flanks as front when it is attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack limit hex formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook. Commanders are free.

- A hex holds at most {{value settings stack-units}} combat units. Infantry and cavalry never share one.
- At most {{value settings stack-mixed-formations}} of them may be troops, unless all are of one formation.
- Troops may have {{value settings stack-batteries-with-troops}} battery with them. If there is more than {{value limits stack-mixed-with-battery}} troop unit, they must then be of one formation.
- Alone, {{value settings stack-batteries}} batteries of one formation may stack, with up to {{value settings stack-battery-strength}} strength in all.

**Assumed:** a unit in no formation matches no other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZOC EZOC control adjacent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook: a unit controls all six neighbours, but not across a river, bridged or not. Artillery, commanders, squares and units that are not in good order control none. Entering a zone ends a move, and leaving one costs {{value limits leave-zone-cost}} more.

{{diagram zone infantry}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight and arc of fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOS line of sight visibility blocking range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook: guns in good order [fire](topic:artillery) through their front, up to their maximum range. The diagram has a battery&apos;s whole modifier in each hex.

{{diagram fire artillery}}

From range {{value limits sight-from-range}} they need a line of sight, from centre to centre. A hex higher than both ends blocks it. Woods block it if neither end is above them or, with one end above, if they are midway or nearer the lower end. Units and villages do not.

**Assumed:** the arc includes its edges. A line along a hex edge is blocked only if both hexes block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEC movement cost MP DRM prohibited chart marsh hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the chart of *Lonato*, another game in the series. Each game has its own, so compare it with yours. P is prohibited.

{{table terrain terrain mp_infantry mp_cavalry mp_artillery artillery_drm shock_drm cohesion_check_drm charge blocks_sight all_front blocks_zoc needs_open_flank}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>movement road path slope elevation MP march</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook: a hexside&apos;s cost adds to the [hex&apos;s](topic:terrain). A road&apos;s cost replaces it, and a path divides it by {{value limits path-divisor}}, rounded up. Going up or down follows from elevation, with the row of a sharp or steep slope where one is drawn.

{{table terrain terrain note}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading counter strength cohesion movement range commander unit types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rulebook: cavalry is marked L or H, and a commander has only a name and a movement allowance.

{{diagram counter artillery}}

**Assumed:** the disordered side has its own values and no ranges. These are our defaults for new units:

{{table unit-types name strength cohesion movement effective_range max_range}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- **Barrage:** several units [firing](topic:artillery) at one hex.
- **CDR:** the die roll of a [cohesion check](topic:cohesion).
- **Disordered:** showing its back.
- **DRM:** die roll modifier.
- **Enveloped:** our word for an attack from front and rear.
- **LOS:** [line of sight](topic:sight).
- **Massed target:** a hex with more than one unit.
- **MP:** movement points.
- **Shock:** [close combat](topic:shock).
- **ZOC:** [zone of control](topic:zones).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn order phase SoP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aid covers only [fire](topic:artillery) and [shock](topic:shock). See your rulebook for the order of a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders and activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>command commander initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aid says nothing of these. See your rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recover reorder reform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aid says how units are [disordered and routed](topic:shock), but not how they recover. See your rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rout move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>routed flee retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that is disordered a second time routs, and makes this move in place of a retreat. See your rulebook for how far and where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter-Shock, Breakthrough and Pursuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counter shock breakthrough shock pursuit advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A defender may Counter-Shock a repulsed attacker that retreats. When a defender must retreat, infantry may make a Breakthrough Shock, and charging cavalry a Pursuit. See your rulebook for how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enveloped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cultivated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up sharp slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up steep slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down sharp slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down steep slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs are published; having no combat or sight effect is assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One published cost is missing so the costs are a best reading; fire as for woods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disorders cavalry that enters; the chart&apos;s footnote gives artillery +1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also called marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone houses do not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns can shoot over it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle rise; ground higher than both ends of a sight line still blocks it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disorders cavalry; no fire across it at an adjacent target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disorders infantry; no fire across it at an adjacent target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle descent that helps the attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fire across it at an adjacent target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the cost of the hex; a charge needs the sum to be 2 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free crossing is published; the shock penalty is borrowed from the stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the hex cost from road to road except when closing on an enemy; combat uses the hex&apos;s terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fixed cost: pay half the hex&apos;s cost rounded up; combat uses the hex&apos;s terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steep slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack mixed formations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack batteries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack battery strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack batteries with troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel charge bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massed target counts artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest face of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest face of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat units in a hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry or cavalry units in a hex unless all share a formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries in a hex with no troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their strength added together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries in a hex with troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: a square or a counter-charge cancels the charge bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to 0 for version 2.2: guns in the target hex are not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point blank range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave zone cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path divisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack mixed with battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge cost limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns get the point-blank modifier up to this range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra movement points to leave an enemy zone of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path without a cost divides the hex&apos;s cost by this and rounds up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troop units with a battery unless they share a formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A charge across a hexside feature needs its cost and the hex&apos;s to add up to this or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formation bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength, cohesion and movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DISORDERED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROUTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn phase order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn has these steps. Reinforcements enter in their side&apos;s move, and pay for the hex that they enter at.

{{table sequence-of-play}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP zone of control ZOC stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit spends movement points for each hex that it enters, as the [terrain](topic:terrain) table says. It never enters an enemy&apos;s hex.

It stops in an enemy zone of control, and pays {{value game game leave_zone_cost}} more to leave one. At the end of a move, at most {{value game game stacking}} units may be in a hex, besides leaders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks and retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advance artillery range bombard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units may attack an enemy hex next to them, each once a turn. A unit with a range may also attack a hex that it can see within that range, and then suffers no result. All units in the hex defend together: see [combat](topic:combat).

A unit cannot retreat into prohibited terrain or an enemy zone of control. If it has no way out, it is eliminated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRT odds results attack shift DRM modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the best column that the attack reaches against the defense, and shift it. Then roll and add the modifiers, or use the [combat aid](aid:combat).

{{table combat-results}}

{{table combat-modifiers}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEC movement cost MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P is prohibited. A hexside&apos;s cost is added to that of the hex, and a road&apos;s takes its place. Of several factors for the defense, the best one counts.

{{table terrain}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counters values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{table unit-types}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glossary abbreviations results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{table combat-effects}}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back_attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back_defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back_movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mechanized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker eliminated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker loses a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender loses a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender eliminated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the attacking units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip one attacking unit, or remove it if it is reduced. The attackers retreat one hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacking units retreat one hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side flips one unit, or removes one that is reduced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defending units retreat one hex. The attackers may advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip one defending unit, or remove it if it is reduced. The defenders retreat one hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the defending units. The attackers may advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encircled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack, defense and movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REDUCED</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Full strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a length. Give a number and a unit, such as 15mm or 5/8in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the terrain table has no %2 of the kind &quot;%3&quot;; it has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 at %2 has the direction %3, which is a corner; it must be a hexside: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set-up hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at %2, off the map, which runs from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the side %2, but the sides table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the side %2, which the sides table lacks; it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the type %2, which the unit-types table lacks; it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3; it must be from %4 to %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit can walk to the objective at %1; it needs a way that no terrain prohibits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit of %1 can walk to its objective at %2; it needs a way that no terrain prohibits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 units have the id %2; each needs its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the counter mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 counters of %3; the box holds %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units in %1 face different ways (%2); a stack shares one facing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds units of different sides (%2); only one side may be in a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 (%2) of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>totals of %1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>totals of %1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a total of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>totals of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no result for %2; every total needs exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than one result for %2; every total needs exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no hex; a reinforcement needs one to enter at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no hex; place it on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters at %2 in %3, which is prohibited to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands at %2 in %3, which is prohibited to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faces a corner (%2); it must face a hexside: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faces a hexside (%2); it must face a corner: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stronger on its back than on its front (%2); the back should be at most the front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a scenario; export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table cannot do without its built-in columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no built-in row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a file of house rules nor a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules are for %1, not for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged at line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file gives one key twice in the same object; remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is unknown to this version of Hexmuster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 rows, one for each row of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one letter for each of at most %1 terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 letters, one for each column of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the letter %1 is not in the legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 numbers, one for each column of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the limit of %1 terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a hex as [column, row]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is not a column of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be the name of another column of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Hexmuster scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format version %1, from a newer Hexmuster; this one reads up to version %2. Update Hexmuster to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved, since it could not be opened again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario would be too large to save. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sample %1. The samples are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected [left, top, width, height]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected 5 to 200 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a counter template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no key %2. Its keys are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not start on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an attack, so it takes no from and to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no combat unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die has no faces. Mend the settings table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no result for a total of %2. Mend that table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game %1. The games are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit, objective and feature must lie on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex holds no more units, and no other mix of them, than the game allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sides never share a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit faces one of the ways that the game allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit cannot stand or enter where the terrain table has a P for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit&apos;s status must be one that its type can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value must lie within its column&apos;s range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective range is at most maximum range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit has an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every type, terrain and side that is named must be in its table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A results table gives every total exactly one result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The back of a counter should be no stronger than its front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario should need no more counters than the counter mix lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit should have a hex to start or to enter in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some unit of a side should be able to walk to each of its objectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no enemy unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: column shift %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain %1 allows no attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain multiplies the defense by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2 is worse than the first column, so the attack is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2, with a shift of %3, is column %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is hidden by %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no strength to attack with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classic game of odds and one die, to make your own in Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat-results has more than one row for a roll of %1; every roll needs exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat-results has %1 for a roll of %2 in column %3; it needs a code from combat-effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat-results has no row for a roll of %1; every roll needs exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat-results is empty; it needs a row and a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combat-results has a column %1; name all columns as odds, such as 3-2, or all as differences, such as +2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may stack, besides leaders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter value %1 is not used: it needs a name that no other column has, and at most 100 values count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit type %1 has the arm %2, which the arms table lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game&apos;s name, its dice, and how units stack, face and hold ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worse odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each arm pays to enter or cross, and what helps a defender. P is prohibited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defense times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks ZOC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the columns as odds (1-2, 3-2, 4-1) or as differences (-2, 0, +3). A roll past the first or last row is read on that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the number rolled</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is a number on a counter, and a column of Unit types and of Forces. Its role tells the rules how to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way of moving has a column of costs in Terrain. One arm can be that of leaders, who stack freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each entry of the combat results table means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is a tick in the combat aid. The map ticks those for a flank or rear attack, or for a leader with the attackers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps of a turn, for the turn tracker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rules, in Markdown. {{table terrain}} puts in a live table, and [text](topic:movement) links to a page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass-through table has no entry for these two; a leader has no size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra movement points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are disrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs %1 MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip both units to their disrupted sides. One that is disrupted already comes to no more harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move through; neither unit is disrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawal compares sizes, and a leader has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May not withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light, from light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light, from larger infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light cavalry, from larger cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light infantry, from larger cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit may pull back before the combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephants count as cavalry, and engines as infantry (assumed).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the elephant a yellow activation marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn its yellow activation marker to red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its red marker stays (assumed).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the elephant a red activation marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a red activation marker, in place of the yellow one (assumed).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a red marker already: flip it to its disrupted side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a red marker and is disrupted already, so nothing more happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any light unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any medium unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any heavy unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pays to pass, if it may</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder of melee results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffle icon, on some cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancient and medieval battles (Worthington Publishing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender is eliminated: take it off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the defender to its disrupted side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender is disrupted already, so nothing more happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender checks morale with a modifier of %1 (see your rulebook).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender checks morale, with the number on the card as its modifier (see your rulebook).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is disrupted already, so a failure changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it fails, flip it to its disrupted side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker&apos;s strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender&apos;s strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at the end of the ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a card or a result, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result: %1 is not none, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action-cards table is empty, so give the result on your card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot attack: it has no column in Clash of Shields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be attacked: it has no row in Clash of Shields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee is prohibited by %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift %1 · read row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: eliminated outright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card, and pick the result that it has in that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card %1 has %2 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the row is added up is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row to read on the action card (how it is added up is assumed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacking %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one I draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panic level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may be in a hex, besides leaders (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is disrupted; a leader has no disrupted side (assumed).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gains a yellow activation marker, or its yellow one turns red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still under control, and gains a red marker. If it had one, it is disrupted; if it was disrupted too, nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its owner draws a die result and reads a direction off the map&apos;s compass. Turn the elephant that way and move it one hex. It attacks any unit there, friend or foe, even with a red marker. Against a friend, the opponent runs it until that melee is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MP, or both disrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both disrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own. The leader is an assumed 24th type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The melee shift. The column is the attacker, the row the defender; E eliminates the defender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each card&apos;s ladder of melee results. The player aid shows one card; add the rest of your deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is the size of the unit that moves, the column that of the friend in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m, d, D or E, with a number after it if the card has one, such as d+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back missile defense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The melee shift for the direction from which the defender is attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an elephant does on each roll of the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colour of a card&apos;s die calls for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps of a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking, the arc of fire and the cost of passing a friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends of the ladder, and the range from which sight matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes on a roll of %1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the unit to its disordered side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit retreats one hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is its second disorder, so the unit routs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit holds; leave it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only infantry in good order forms square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion, and is disordered if it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit in the hex routs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target in square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked batteries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two fire as one, with the higher strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each firing unit after the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each unit in the hex after the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not against artillery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each hex past effective range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion. One that fails retreats a hex, and the defender may then follow up with a Counter-Shock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; they must retreat. Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender is routed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through a rear hexside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front and rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A front and a rear hex are each in an enemy&apos;s front. In place of the rear modifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy cavalry charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a mix, the better counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light cavalry charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter-charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By heavy cavalry against light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charging a square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effective range cannot be above the maximum range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of %1 is past the maximum range of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target was disordered already, so it routs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion. One that was disordered already routs if it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns: the chance to disorder or rout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target ends disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target ends routed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in the hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target&apos;s cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units firing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two batteries fire as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target is artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries in the hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not artillery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disordered guns cannot fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the arc of fire; guns fire only through their front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line of sight is blocked by %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disordered units and squares cannot attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an effective range of %2, above its maximum range of %3; it may be at most the maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in square; only infantry forms square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2; a commander has no disordered side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die runs from %1 to %2; die-low may be at most die-high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odds has no rows; every ratio needs a modifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odds has more than one row for %1-%2; every ratio needs exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shock modifier for the ratio of strengths, rounded in the defender&apos;s favour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read with the die, the fire strength and the modifiers added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the die for artillery fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read with the die and the modifiers added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the die for shock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the chart of Lonato, another game in the series. Each game has its own chart, so compare it with yours. P is prohibited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery MP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery DRM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock DRM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion check DRM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs open flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die, stacking, and two switches for version 2.2 of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges and costs that no other table holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery that is attacked alone is eliminated (rulebook): take it off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · die %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock: the chance that the defender loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no strength to defend with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only cavalry can charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only cavalry can counter-charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock is prohibited by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A charge is prohibited by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A charge across that hexside needs the costs to add up to %1 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds table has no rows. Mend that table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This defender is all front, so it has no rear to attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Attacker&apos;s Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender was disordered already, so it routs, and makes a rout move in place of any retreat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Defender&apos;s Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker is disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender is disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender routs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defense strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker&apos;s cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender&apos;s cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender has an open flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker&apos;s type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender&apos;s type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker&apos;s, flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender&apos;s, flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender in square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 batteries; at most %3 may stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 batteries of different formations; batteries may stack only within one formation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds batteries of %2 strength in all; at most %3 may stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 combat units; at most %3 may stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds infantry and cavalry; they never share a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 infantry units of different formations; at most %3 may stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 cavalry units of different formations; at most %3 may stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 batteries with troops; at most %3 may stack with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a battery with %2 units of different formations; they may stack with it only if they are of one formation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Napoleonic battles (GMT Games)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an SVG, PNG or JPEG picture, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SVG refers to something outside itself. Embed its pictures and styles, and save it as plain SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row is one counter. An empty value means the type&apos;s default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each army&apos;s colour and home edge. New units face away from that edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wings, brigades or divisions of each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex that is not listed is open ground at level 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams, walls and other features along the edge of a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads from a hex to its neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hexes that a side fights for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hexes in which a side may set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player&apos;s box holds. A type that is not listed is not limited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 x %2 hexes is not possible; each side takes 1 to the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a paper. Give one of %2, or a size such as 200x280mm with sides from 50 to 5000 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every row needs a value here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more rows than fit, and this table takes no new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more columns than fit. Paste further left, or copy the headers too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario can have at most %1 units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirroring for the other side needs two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These units are for %1, and cannot be pasted into a scenario of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table would have more than the limit of %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added the column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed the column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are in another order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid or its numbering changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order or the spacing changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design of the counters changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of markers changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The print settings changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The background picture changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete All but Units off the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn to Face %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in Good Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give New Ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Side %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A terrain needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a terrain called %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too few; expected 1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this makes more than the limit of %1 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row needs a value here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the file, and kept as they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hex %1 is listed twice, with different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 terrains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging matches rows by the column %1, which the file lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 table has no column %2; it is kept as a column of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZOC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 table would have more than the limit of %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a column called %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table %1. The tables are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side of a counter can have at most %1 elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counters&apos; pictures would be larger than the limit of %1 MB in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing %1 o&apos;clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enters at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The booklet needs paper of at least A5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration: front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print both sides, as you would your counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this side towards you and upright, against a light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read where the arms of the middle cross cut its two scales.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type those numbers in as the back offset: right and down, in mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the corners read otherwise, the paper was fed askew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a two-sided layout needs calibrating. Change the layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single counters are written as png or svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fronts and backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fronts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Sheet %2 of %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an offset. Give how far right and how far down, each within 10 mm, such as 0.5mm,-1mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has no units, so there are no counters to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counters are chosen, so there is nothing to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter has changed, so there is nothing to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must end in .%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hex size must be from 1 to 200 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters of %1 would overlap in hexes this small; %2 holds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is set in Roboto and Roboto Condensed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg or .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer or the file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player aid · %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Hexmuster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unofficial, made with Hexmuster. The game belongs to its publisher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: player aid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference is too large for a player aid on this paper. Choose larger paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be larger than the limit of %1 pixels a side. Lower the dpi or the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to write the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Sheet %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print at 100% (actual size).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: assembly key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut each sheet along its dashed lines, at the left and at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at A1. Glue each sheet over its neighbours so that the crosses meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margin and the overlap cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margin and the overlap leave too little of this paper. Make them smaller, or choose larger paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map would take more than the limit of %1 sheets. Choose smaller hexes or larger paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheets&apos; labels and rulers are printed in the margin; below 10 mm a home printer may cut them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-sided; fold on the dashed line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-sided; do not flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided; flip on the long edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided; flip on the short edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter size must be from 5 to 200 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bleed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corner radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corner radius can be at most half the counter size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die-cut sheet needs landscape Letter or A4, or larger paper. Change the paper or the orientation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die-cut sheet leaves little margin on this paper, so a home printer may cut off its ruler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 4 inch ruler does not fit between the margins. Choose a smaller margin or wider paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most home printers cannot print within 5 mm of the edge; the margin is less than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter of %1 fits on this paper. Choose a smaller counter size, margin or bleed, or larger paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names the symbol %1, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies outside the safe zone, where a cut may take it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too long to fit even at 4 pt, and is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is under the legible size of %1 pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has poor contrast with its background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a character that no font on this computer has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the font %1, which this computer lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too coarse for print: %1 dpi, where %2 are needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses clipping, which is not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the front %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the back %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play aid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the play aid with these two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number or %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number of at most six digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as #a83232 or red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hex such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a clock position from 1 to 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file (.xlsx, .xls or .ods), not CSV. Open it and save it as &quot;CSV UTF-8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding called %1. Try UTF-8, windows-1252 or UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not %1 text. Save it as &quot;CSV UTF-8&quot;, or name its encoding, such as windows-1252 or UTF-16, in the import dialog or with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 opens a quote that is never closed. The file may be cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header row was found. The %1 table has the columns: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has the column %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has no column %1. The %2 table needs: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no header above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is empty, but every row needs a value here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More cells may be unreadable; mend these first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name either a game (--game) or a scenario file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit or marker has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists what changed between two versions of a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from 10 to 2400.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--margin and --overlap are for a map that --paper tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export %1 does not take --%2. It takes: --%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export %1. The kinds are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes PDF, SVG or PNG by the suffix of OUT, or a .vmod or .tmx, and prints the files&apos; names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For rules: a game, in place of FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resolution of a PNG (300; less for a very large map).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm (a4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the paper on its side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of a counter (5/8in).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplex-long, duplex-short, fold, fronts or die-cut (duplex-long).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the backs right and down, such as 0.5mm,-1mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the background runs past the cut (1.5mm).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap between counters (3mm).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank edge of the paper (10mm).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of rounded corners (0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front, back, both or none (front).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the paper upright, whatever the scenario says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both, fronts, backs or backs-reversed, for feeding by hand (both).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the units and markers with these ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the counters that differ from this scenario&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the markers out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For images, whose OUT is a folder: png or svg (png).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex across its flats (as much as holds a counter).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the sheets of a map that --paper tiles overlap (10mm).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map without its title, legend, compass and turn track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map without its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --merge or --append, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported %1 row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces, updates or extends a table from a CSV file, and saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match rows by id, and change only the columns that the CSV has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the rows to those that are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CSV&apos;s encoding, such as windows-1252 (UTF-8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of: list games, list samples, list tables FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists them one to a line, the id first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli COMMAND ...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexmuster-cli COMMAND --help lists a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--language de or fr translates messages and printouts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a size. Give columns and rows, such as 18x12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --game or --sample. &quot;list games&quot; and &quot;list samples&quot; show the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample has its own size; leave out --size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Use --force to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates an empty scenario, or a copy of a sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and rows (18x12).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace FILE if it exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no aid %1 here. The aids are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read an attack off the map, give --file, from=HEX and to=HEX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is not a hex such as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a play aid, and shows its sum line by line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this scenario&apos;s house rules, and its map for from=HEX to=HEX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches %1. Leave out the query to list the topics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the reference topics, or prints those that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game, with its built-in tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, with its house rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill empty cells with their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks scenarios against their rules, and lists the problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object for each file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Marker Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every counter is legible, and within its safe zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Checks (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter templates (*.counter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load from File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side, light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side, dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legible on the side&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legible on the formation&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any text. {strength} stands for that column&apos;s value, and {+strength} for the same with its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not on this counter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <comment>a face of a counter</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a face of a counter</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side is blank. Click here and add an element to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides and formations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values in italics are the type&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario editor and rules reference for hex-and-counter wargames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open only the play window, for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the brush and the line ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1 (A)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scan or a drawing to trace: PNG, JPEG or SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in hexes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in exports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the picture out of the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Drag a second spot, far from the first, to its hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Drag a spot of the picture to the hex where it belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Hexsides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise by one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower by one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Set-up Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add hexes at an edge, or take them away with a minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even columns or rows are shifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd columns or rows are shifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 x %2 hexes, from %3 to %4. Whatever falls off the map is kept, and listed as a problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This numbering cannot name every hex; choose another style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a hex, a place or a unit (Ctrl+G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no hex, place or unit %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That layer is locked or hidden. See Layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag units, or nudge them with Shift and the arrows. Point at an enemy for the odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a hex, or drag out a line of units. Type a name for a new side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift for a line, or Ctrl to pick up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stroke raises a hill by one level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the edges of hexes, or click one edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from hex to hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a hex, type its name and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a hex to add an objective, or to change the one there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint where a side may set up. A side is listed once it has a unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of a map to trace over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the selected unit&apos;s front, flank and rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its zone of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its arc of fire and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its line of sight, and what blocks it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <comment>overlay of the hexes within a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the hexes within its move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid and Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Terrain…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a terrain of your own, with its colour and symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts with the costs and effects of %1. Change them under Tables, Terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the objective out of this hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a unit on the map to see the overlay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This overlay shows nothing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight is blocked by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unplaced units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unplaced: drag them to the map, or select them and click a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>to rotate</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no units on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror a Copy for the Other Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player aid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kit of all four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since the last print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided, long edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided, short edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gutter-fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die-cut sheet of 280</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits A4 and Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a paper, or type a size such as 200x280mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile over sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move backs right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move backs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fronts and backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fronts, to feed by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backs, last first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Single Images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Print Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this sheet, read the offset against a light, and type it in under Printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>booklet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario follows the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Back the Waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the program roll (R), or type the die that you rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the inputs that are seldom needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Combat (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best against %1; worst against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a type for its best and worst opponents. Double-click a cell, or press Enter, for the play aid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacking: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defending: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Values for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the assumed values from your copy of the game, and enter its cards. The play window and new scenarios will use them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your values were not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the changes to your values?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own values could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own notes on this rule. They are kept on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario&apos;s house rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player Aid…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own values could not be read, so the built-in ones are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rules (Ctrl+K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play aids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer letters, or look through the glossary of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results are logged here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to turn 1 and empty the log?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add units on the Map or in Forces, and this page compares the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit of middling strength attacks another alone, face to face on open ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacking %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What led to the battle, and how it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rule to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each side wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the game; 0 for no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;riefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Its Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected Units Arrive Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unit is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 units are selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table already has all that is in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match only cells that hold nothing else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the hexes and facings of placed units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the columns that were not recognised, untick subtotals, and fill down columns of merged cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave units where you put them, whatever hexes the file has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be imported yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To show it on counters, put its name in braces in a text of the Counters workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds more than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is still in use.

%1

Delete it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows can be moved while the table is neither sorted nor filtered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the column %1 with its values?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here yet. Add a row, paste rows from your spreadsheet, or import its CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the Selected Rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Built-in Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the rows with this text (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited; there is no built-in value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited; the built-in value is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default. Type a value to set your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexmuster ended before %1 was saved. There is a copy from %2.

If you cancel, you are asked again at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this scenario&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load That Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load From Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes Since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Saving would overwrite those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the problems (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario is open in another Hexmuster window too. Work in only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Counter Sheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing &amp;Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Booklet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Player Aid…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;VASSAL Module…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASSAL module (*.vmod)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sam&amp;ple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With an Older Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search the Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Hexmuster next starts. German and French are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Hexmuster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Hexmuster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexmuster %1

A scenario editor and rules reference for hex-and-counter wargames, under the MIT licence. It is unofficial, and the games belong to their publishers.

The Roboto fonts are by Google, under the Apache License 2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of this sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios, counters and rules for hex-and-counter wargames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules at the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the play window: the rules, the play aids and a turn tracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial project. The games belong to their publishers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a sample battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule of this scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List All Differences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore This Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save House Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules (*.rules)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply from File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply House Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules or scenarios (*.rules *.muster)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables are now those of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexmuster scenarios (*.muster)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a unit to edit its values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
