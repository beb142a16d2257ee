<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Battle chariots</source>
        <translation>Schwere Streitwagen</translation>
    </message>
    <message>
        <source>Camelry</source>
        <translation>Kamelreiter</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <translation>Kataphrakten</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation>Aufgelockert</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>Heavy archers</source>
        <translation>Schwere Bogenschützen</translation>
    </message>
    <message>
        <source>Heavy cataphracts</source>
        <translation>Schwere Kataphrakten</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>Heavy gunners</source>
        <translation>Schwere Büchsenschützen</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Light archers</source>
        <translation>Leichte Bogenschützen</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>Light gunners</source>
        <translation>Leichte Büchsenschützen</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Marker activation</source>
        <translation>Marker Aktivierung</translation>
    </message>
    <message>
        <source>Marker routed</source>
        <translation>Marker Flucht</translation>
    </message>
    <message>
        <source>Marker square</source>
        <translation>Marker Karree</translation>
    </message>
    <message>
        <source>Marker turn</source>
        <translation>Marker Runde</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>Mixed missile</source>
        <translation>Gemischte Schützen</translation>
    </message>
    <message>
        <source>Mounted archers</source>
        <translation>Berittene Schützen</translation>
    </message>
    <message>
        <source>Nato armor</source>
        <translation>NATO Panzer</translation>
    </message>
    <message>
        <source>Nato artillery</source>
        <translation>NATO Artillerie</translation>
    </message>
    <message>
        <source>Nato cavalry</source>
        <translation>NATO Kavallerie</translation>
    </message>
    <message>
        <source>Nato headquarters</source>
        <translation>NATO Hauptquartier</translation>
    </message>
    <message>
        <source>Nato infantry</source>
        <translation>NATO Infanterie</translation>
    </message>
    <message>
        <source>Nato mechanized</source>
        <translation>NATO Mechanisiert</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalanx</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>War wagon</source>
        <translation>Kriegswagen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Aufprall der Schilde</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>CoS matrix shift matchup attacker defender</source>
        <translation>Clash of Shields CoS Matrix Verschiebung Paarung Angreifer Verteidiger</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>combat attack ladder row result DRM modifier disruption disrupted elimination eliminated fight</source>
        <translation>Kampf Angriff Leiste Zeile Ergebnis DRM Modifikator Erschütterung erschüttert Eliminierung eliminiert Gefecht</translation>
    </message>
    <message>
        <source>The action card</source>
        <translation>Die Aktionskarte</translation>
    </message>
    <message>
        <source>deck anatomy ladder event reshuffle cards</source>
        <translation>Deck Kartenstapel Aufbau Leiste Ereignis mischen Karten</translation>
    </message>
    <message>
        <source>Vector diagram</source>
        <translation>Vektordiagramm</translation>
    </message>
    <message>
        <source>facing front flank rear direction</source>
        <translation>Ausrichtung Front Flanke Rücken Richtung</translation>
    </message>
    <message>
        <source>Arc of fire</source>
        <translation>Schussbereich</translation>
    </message>
    <message>
        <source>range shooting missile sight LOS archers</source>
        <translation>Reichweite schießen Fernkampf Sicht Sichtlinie LOS Bogenschützen</translation>
    </message>
    <message>
        <source>balk frightened panic rampage activation marker compass</source>
        <translation>scheuen verängstigt Panik Amok durchgehen Aktivierung Marker Kompass</translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation>Eigene Einheiten durchqueren</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>interpenetration pass through friendly MP</source>
        <translation>Durchdringung durchqueren passieren eigene befreundete BP</translation>
    </message>
    <message>
        <source>Withdrawal before combat</source>
        <translation>Ausweichen vor dem Kampf</translation>
    </message>
    <message>
        <source>withdraw evade retreat skirmish</source>
        <translation>ausweichen zurückziehen Rückzug plänkeln Plänkler</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>TEC movement cost MP prohibited hill elevation chart</source>
        <translation>TEC Geländetabelle Bewegung Kosten BP verboten Hügel Höhe Tabelle</translation>
    </message>
    <message>
        <source>The map and stacking</source>
        <translation>Karte und Stapeln</translation>
    </message>
    <message>
        <source>stack compass hex size limit</source>
        <translation>Stapel Kompass Feld Hexfeld Größe Limit</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>turn order phase steps SoP initiative action points</source>
        <translation>Runde Zug Reihenfolge Phase Schritte SoP Initiative Aktionspunkte</translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation>Würfelfarben</translation>
    </message>
    <message>
        <source>die color red black grey blue</source>
        <translation>Würfel Farbe rot schwarz grau blau</translation>
    </message>
    <message>
        <source>Counter anatomy</source>
        <translation>Aufbau der Spielsteine</translation>
    </message>
    <message>
        <source>reading counter strength movement missile defense ownership bar status dispersed serial</source>
        <translation>lesen Spielstein Counter Stärke Bewegung Fernkampf Verteidigung Parteibalken Status aufgelockert Seriennummer</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>troops codes values light medium heavy</source>
        <translation>Truppen Kürzel Werte leicht mittel schwer</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>terms abbreviations meaning</source>
        <translation>Begriffe Abkürzungen Bedeutung</translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation>Moraltest</translation>
    </message>
    <message>
        <source>Not on the aid</source>
        <translation>Nicht auf der Spielhilfe</translation>
    </message>
    <message>
        <source>morale test rally</source>
        <translation>Moral Test Probe sammeln</translation>
    </message>
    <message>
        <source>An **m** in [melee](topic:melee) calls for one, with the number after it as the modifier. A failure is a simple disruption. See your rulebook for how to make it.</source>
        <translation>Ein **m** im [Nahkampf](topic:melee) verlangt ihn, mit der Zahl dahinter als Modifikator. Ein Fehlschlag ist eine einfache Erschütterung. Wie er abläuft, steht in Ihrem Regelheft.</translation>
    </message>
    <message>
        <source>Missile fire</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>shooting ranged archery bow</source>
        <translation>schießen Beschuss Fernangriff Bogenschützen Bogen</translation>
    </message>
    <message>
        <source>[Counters](topic:counters) have a missile attack, a range and a missile defense, and the aid shows an [arc of fire](topic:arc-of-fire). See your rulebook for how to shoot.</source>
        <translation>[Spielsteine](topic:counters) haben einen Fernangriff, eine Reichweite und eine Fernabwehr, und die Spielhilfe zeigt einen [Schussbereich](topic:arc-of-fire). Wie geschossen wird, steht in Ihrem Regelheft.</translation>
    </message>
    <message>
        <source>Army panic and fatigue</source>
        <translation>Panik und Ermüdung der Armee</translation>
    </message>
    <message>
        <source>panic level fatigue army morale</source>
        <translation>Panik Panikstufe Ermüdung Erschöpfung Armee Moral</translation>
    </message>
    <message>
        <source>A black [die](topic:dice-colors) calls for an army panic check, and a blue one for army fatigue. Events can change a side&apos;s panic level. See your rulebook for both.</source>
        <translation>Ein schwarzer [Würfel](topic:dice-colors) löst einen Paniktest der Armee aus, ein blauer ihre Ermüdung. Ereignisse können die Panikstufe einer Partei ändern. Beides steht in Ihrem Regelheft.</translation>
    </message>
    <message>
        <source>End of game check</source>
        <translation>Test auf Spielende</translation>
    </message>
    <message>
        <source>victory game end</source>
        <translation>Sieg Spiel Ende Spielende</translation>
    </message>
    <message>
        <source>A red [die](topic:dice-colors) calls for it. See your rulebook for how to make it.</source>
        <translation>Ein roter [Würfel](topic:dice-colors) löst ihn aus. Wie er abläuft, steht in Ihrem Regelheft.</translation>
    </message>
    <message>
        <source>Command and leaders</source>
        <translation>Befehle und Anführer</translation>
    </message>
    <message>
        <source>leader general action points initiative command value</source>
        <translation>Anführer General Feldherr Aktionspunkte Initiative Befehlswert</translation>
    </message>
    <message>
        <source>Each [turn](topic:sequence-of-play), leaders are removed and placed again, and each card has two command values. See your rulebook for what they do.</source>
        <translation>In jeder [Runde](topic:sequence-of-play) werden die Anführer entfernt und neu platziert, und jede Karte hat zwei Befehlswerte. Was sie bewirken, steht in Ihrem Regelheft.</translation>
    </message>
    <message>
        <source>When elephants roll</source>
        <translation>Wann Elefanten würfeln</translation>
    </message>
    <message>
        <source>elephant trigger</source>
        <translation>Elefant Auslöser</translation>
    </message>
    <message>
        <source>The aid gives the [effects](topic:elephants) of the roll, but not its occasion. See your rulebook.</source>
        <translation>Die Spielhilfe nennt die [Auswirkungen](topic:elephants) des Wurfs, aber nicht seinen Anlass. Siehe Ihr Regelheft.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Light Infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Medium Infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>Heavy Infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>Mixed Missile</source>
        <translation>Gemischte Schützen</translation>
    </message>
    <message>
        <source>Light Archers</source>
        <translation>Leichte Bogenschützen</translation>
    </message>
    <message>
        <source>Heavy Archers</source>
        <translation>Schwere Bogenschützen</translation>
    </message>
    <message>
        <source>Light Gunners</source>
        <translation>Leichte Büchsenschützen</translation>
    </message>
    <message>
        <source>Heavy Gunners</source>
        <translation>Schwere Büchsenschützen</translation>
    </message>
    <message>
        <source>Light Cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>Heavy Cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>Mounted Archers</source>
        <translation>Berittene Schützen</translation>
    </message>
    <message>
        <source>Heavy Cataphracts</source>
        <translation>Schwere Kataphrakten</translation>
    </message>
    <message>
        <source>Battle Chariots</source>
        <translation>Schwere Streitwagen</translation>
    </message>
    <message>
        <source>War Wagon</source>
        <translation>Kriegswagen</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Kriegsgerät</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Strong Mettle</source>
        <translation>Starker Kampfgeist</translation>
    </message>
    <message>
        <source>Give up the card whenever you like: your panic level goes up one.</source>
        <translation>Geben Sie die Karte ab, wann Sie wollen: Ihre Panikstufe steigt um eins.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation>Vordere Flanke</translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation>Hintere Flanke</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Unwegsam</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marschland</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Up one level</source>
        <translation>Eine Stufe hinauf</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation>Hexseite</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hinauf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Hinab</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation>Furchen</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Häuser</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Earthwork</source>
        <translation>Erdwall</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Disrupt</source>
        <translation>Erschüttern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Balks</source>
        <translation>Scheut</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Verängstigt</translation>
    </message>
    <message>
        <source>Panics</source>
        <translation>Gerät in Panik</translation>
    </message>
    <message>
        <source>Army panic check</source>
        <translation>Paniktest der Armee</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Army fatigue</source>
        <translation>Ermüdung der Armee</translation>
    </message>
    <message>
        <source>Remove leaders</source>
        <translation>Anführer entfernen</translation>
    </message>
    <message>
        <source>Receive action points</source>
        <translation>Aktionspunkte erhalten</translation>
    </message>
    <message>
        <source>Determine initiative</source>
        <translation>Initiative bestimmen</translation>
    </message>
    <message>
        <source>Place leaders</source>
        <translation>Anführer platzieren</translation>
    </message>
    <message>
        <source>Action cycle</source>
        <translation>Aktionszyklus</translation>
    </message>
    <message>
        <source>Melee combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Turn end</source>
        <translation>Rundenende</translation>
    </message>
    <message>
        <source>Pass through cost</source>
        <translation>Kosten für Durchqueren</translation>
    </message>
    <message>
        <source>Stack units</source>
        <translation>Einheiten je Stapel</translation>
    </message>
    <message>
        <source>Movement points that a medium unit pays to pass another</source>
        <translation>Bewegungspunkte, die eine mittlere Einheit zahlt, um eine andere zu durchqueren</translation>
    </message>
    <message>
        <source>Units in a hex; leaders are free</source>
        <translation>Einheiten in einem Feld; Anführer zählen nicht</translation>
    </message>
    <message>
        <source>Degrees; centred on the facing</source>
        <translation>Grad; mittig um die Ausrichtung</translation>
    </message>
    <message>
        <source>Ladder top</source>
        <translation>Oberes Leistenende</translation>
    </message>
    <message>
        <source>Ladder bottom</source>
        <translation>Unteres Leistenende</translation>
    </message>
    <message>
        <source>Sight from range</source>
        <translation>Sichtlinie ab Entfernung</translation>
    </message>
    <message>
        <source>The highest row of the ladder that a melee can reach</source>
        <translation>Die höchste Zeile der Leiste, die ein Nahkampf erreichen kann</translation>
    </message>
    <message>
        <source>The lowest row</source>
        <translation>Die niedrigste Zeile</translation>
    </message>
    <message>
        <source>A line of sight is needed from this range</source>
        <translation>Ab dieser Entfernung ist eine Sichtlinie nötig</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Ownership bar</source>
        <translation>Parteibalken</translation>
    </message>
    <message>
        <source>Type code</source>
        <translation>Typkürzel</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Missile box</source>
        <translation>Fernkampfkasten</translation>
    </message>
    <message>
        <source>Missile attack and range</source>
        <translation>Fernangriff und Reichweite</translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation>Fernabwehr</translation>
    </message>
    <message>
        <source>Strength and movement</source>
        <translation>Stärke und Bewegung</translation>
    </message>
    <message>
        <source>Status band</source>
        <translation>Statusstreifen</translation>
    </message>
    <message>
        <source>Status word</source>
        <translation>Statuswort</translation>
    </message>
    <message>
        <source>DISRUPTED</source>
        <translation>ERSCHÜTT.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Yellow activation</source>
        <translation>Gelbe Aktivierung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>ACTIVATED</source>
        <translation>AKTIVIERT</translation>
    </message>
    <message>
        <source>Red activation</source>
        <translation>Rote Aktivierung</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>RUNDE</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>melee attack assault charge counter-charge DRM CRT combat modifiers enveloped</source>
        <translation>Nahkampf Angriff Sturm Attacke Gegenattacke DRM CRT Kampf Modifikatoren umfasst</translation>
    </message>
    <message>
        <source>Who can attack, and open flanks</source>
        <translation>Wer angreifen darf, und offene Flanken</translation>
    </message>
    <message>
        <source>open flank square artillery alone version 2.2</source>
        <translation>offene Flanke Karree Artillerie allein Version 2.2</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Kräfteverhältnis</translation>
    </message>
    <message>
        <source>ratio strength column rounding DRM</source>
        <translation>Verhältnis Stärke Spalte Rundung runden DRM</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Artilleriefeuer</translation>
    </message>
    <message>
        <source>bombardment guns cannon battery barrage DRM range modifiers</source>
        <translation>Beschuss Bombardement Geschütze Kanone Batterie Sperrfeuer DRM Reichweite Modifikatoren</translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation>Kohäsionstest</translation>
    </message>
    <message>
        <source>CDR morale die roll test d10</source>
        <translation>CDR Moral Würfel Wurf Test Probe W10 Zusammenhalt</translation>
    </message>
    <message>
        <source>A [cohesion check](aid:cohesion) (CDR) fails on a roll above the unit&apos;s cohesion. The die runs from {{value settings die-low}} to {{value settings die-high}} (rulebook). Some [terrain](topic:terrain) charts modify the roll.</source>
        <translation>Ein [Kohäsionstest](aid:cohesion) (CDR) misslingt bei einem Wurf über der Kohäsion der Einheit. Der Würfel reicht von {{value settings die-low}} bis {{value settings die-high}} (Regelheft). Manche [Geländetabellen](topic:terrain) modifizieren den Wurf.</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>front flank rear vertex corner square</source>
        <translation>Front Flanke Rücken Spitze Ecke Karree</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>stack limit hex formation</source>
        <translation>Stapel Stapellimit Feld Hexfeld Formation</translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation>Kontrollzonen</translation>
    </message>
    <message>
        <source>ZOC EZOC control adjacent</source>
        <translation>ZOC EZOC Kontrolle Kontrollzone benachbart angrenzend</translation>
    </message>
    <message>
        <source>Sight and arc of fire</source>
        <translation>Sicht und Schussbereich</translation>
    </message>
    <message>
        <source>LOS line of sight visibility blocking range</source>
        <translation>LOS Sichtlinie Sicht Sichtbarkeit blockieren Reichweite</translation>
    </message>
    <message>
        <source>TEC movement cost MP DRM prohibited chart marsh hill</source>
        <translation>TEC Geländetabelle Bewegung Kosten BP DRM verboten Tabelle Sumpf Marschland Hügel</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>movement road path slope elevation MP march</source>
        <translation>Bewegung Straße Weg Hang Höhe BP Marsch</translation>
    </message>
    <message>
        <source>reading counter strength cohesion movement range commander unit types</source>
        <translation>lesen Spielstein Counter Stärke Kohäsion Bewegung Reichweite Kommandeur Einheitentypen</translation>
    </message>
    <message>
        <source>turn order phase SoP</source>
        <translation>Runde Zug Reihenfolge Phase SoP</translation>
    </message>
    <message>
        <source>Orders and activation</source>
        <translation>Befehle und Aktivierung</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>recover reorder reform</source>
        <translation>erholen ordnen neu formieren</translation>
    </message>
    <message>
        <source>The rout move</source>
        <translation>Die Fluchtbewegung</translation>
    </message>
    <message>
        <source>Counter-Shock, Breakthrough and Pursuit</source>
        <translation>Gegenschock, Durchbruch und Verfolgung</translation>
    </message>
    <message>
        <source>counter shock breakthrough shock pursuit advance</source>
        <translation>Gegenschock Gegenangriff Durchbruch Durchbruchsschock Verfolgung vorrücken</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>Ungeordnet</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Fliehend</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Karree</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation>Unordnung</translation>
    </message>
    <message>
        <source>Rout</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Gestapelt</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Sperrfeuer</translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation>Massenziel</translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation>Nahschuss</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Weitschuss</translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation>Angreifer abgewehrt</translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation>Angreifer ungeordnet</translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation>Verteidiger ungeordnet</translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation>Rückzug des Verteidigers</translation>
    </message>
    <message>
        <source>Enveloped</source>
        <translation>Umfasst</translation>
    </message>
    <message>
        <source>Heavy charge</source>
        <translation>Schwere Attacke</translation>
    </message>
    <message>
        <source>Light charge</source>
        <translation>Leichte Attacke</translation>
    </message>
    <message>
        <source>Counter charge</source>
        <translation>Gegenattacke</translation>
    </message>
    <message>
        <source>Cultivated</source>
        <translation>Kulturland</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation>Schanze</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Up sharp slope</source>
        <translation>Böschung hinauf</translation>
    </message>
    <message>
        <source>Up steep slope</source>
        <translation>Steilhang hinauf</translation>
    </message>
    <message>
        <source>Down one level</source>
        <translation>Eine Stufe hinab</translation>
    </message>
    <message>
        <source>Down sharp slope</source>
        <translation>Böschung hinab</translation>
    </message>
    <message>
        <source>Down steep slope</source>
        <translation>Steilhang hinab</translation>
    </message>
    <message>
        <source>Costs are published; having no combat or sight effect is assumed</source>
        <translation>Die Kosten sind veröffentlicht; dass Kampf und Sicht unberührt bleiben, ist angenommen</translation>
    </message>
    <message>
        <source>One published cost is missing so the costs are a best reading; fire as for woods</source>
        <translation>Ein veröffentlichter Kostenwert fehlt, daher sind die Kosten bestmöglich gedeutet; Feuer wie bei Wald</translation>
    </message>
    <message>
        <source>Disorders cavalry that enters; the chart&apos;s footnote gives artillery +1</source>
        <translation>Bringt eintretende Kavallerie in Unordnung; die Fußnote der Tabelle gibt Artillerie +1</translation>
    </message>
    <message>
        <source>Also called marsh</source>
        <translation>Auch Marschland genannt</translation>
    </message>
    <message>
        <source>Lone houses do not count</source>
        <translation>Einzelne Häuser zählen nicht</translation>
    </message>
    <message>
        <source>Guns can shoot over it</source>
        <translation>Geschütze können darüber hinwegschießen</translation>
    </message>
    <message>
        <source>Gentle rise; ground higher than both ends of a sight line still blocks it</source>
        <translation>Sanfter Anstieg; Boden, der höher liegt als beide Enden einer Sichtlinie, blockiert sie dennoch</translation>
    </message>
    <message>
        <source>Disorders cavalry; no fire across it at an adjacent target</source>
        <translation>Bringt Kavallerie in Unordnung; kein Feuer darüber hinweg auf ein benachbartes Ziel</translation>
    </message>
    <message>
        <source>Disorders infantry; no fire across it at an adjacent target</source>
        <translation>Bringt Infanterie in Unordnung; kein Feuer darüber hinweg auf ein benachbartes Ziel</translation>
    </message>
    <message>
        <source>Gentle descent that helps the attacker</source>
        <translation>Sanftes Gefälle, das dem Angreifer hilft</translation>
    </message>
    <message>
        <source>No fire across it at an adjacent target</source>
        <translation>Kein Feuer darüber hinweg auf ein benachbartes Ziel</translation>
    </message>
    <message>
        <source>Added to the cost of the hex; a charge needs the sum to be 2 or less</source>
        <translation>Kommt zu den Kosten des Feldes hinzu; für eine Attacke darf die Summe höchstens 2 betragen</translation>
    </message>
    <message>
        <source>Free crossing is published; the shock penalty is borrowed from the stream</source>
        <translation>Das freie Überqueren ist veröffentlicht; der Schockabzug ist vom Bach übernommen</translation>
    </message>
    <message>
        <source>Needs a bridge</source>
        <translation>Erfordert eine Brücke</translation>
    </message>
    <message>
        <source>Replaces the hex cost from road to road except when closing on an enemy; combat uses the hex&apos;s terrain</source>
        <translation>Ersetzt die Feldkosten von Straße zu Straße, außer beim Heranrücken an einen Feind; im Kampf gilt das Gelände des Feldes</translation>
    </message>
    <message>
        <source>No fixed cost: pay half the hex&apos;s cost rounded up; combat uses the hex&apos;s terrain</source>
        <translation>Keine festen Kosten: halbe Feldkosten, aufgerundet; im Kampf gilt das Gelände des Feldes</translation>
    </message>
    <message>
        <source>Sharp slope</source>
        <translation>Böschung</translation>
    </message>
    <message>
        <source>Steep slope</source>
        <translation>Steilhang</translation>
    </message>
    <message>
        <source>Die low</source>
        <translation>Würfelminimum</translation>
    </message>
    <message>
        <source>Die high</source>
        <translation>Würfelmaximum</translation>
    </message>
    <message>
        <source>Stack mixed formations</source>
        <translation>Stapel gemischter Formationen</translation>
    </message>
    <message>
        <source>Stack batteries</source>
        <translation>Batterien je Stapel</translation>
    </message>
    <message>
        <source>Stack battery strength</source>
        <translation>Batteriestärke je Stapel</translation>
    </message>
    <message>
        <source>Stack batteries with troops</source>
        <translation>Batterien bei Truppen</translation>
    </message>
    <message>
        <source>Cancel charge bonus</source>
        <translation>Attackebonus aufheben</translation>
    </message>
    <message>
        <source>Massed target counts artillery</source>
        <translation>Massenziel zählt Artillerie</translation>
    </message>
    <message>
        <source>Lowest face of the die</source>
        <translation>Niedrigste Augenzahl des Würfels</translation>
    </message>
    <message>
        <source>Highest face of the die</source>
        <translation>Höchste Augenzahl des Würfels</translation>
    </message>
    <message>
        <source>Combat units in a hex</source>
        <translation>Kampfeinheiten in einem Feld</translation>
    </message>
    <message>
        <source>Infantry or cavalry units in a hex unless all share a formation</source>
        <translation>Infanterie- oder Kavallerieeinheiten in einem Feld, sofern nicht alle zur selben Formation gehören</translation>
    </message>
    <message>
        <source>Batteries in a hex with no troops</source>
        <translation>Batterien in einem Feld ohne Truppen</translation>
    </message>
    <message>
        <source>Their strength added together</source>
        <translation>Die Summe ihrer Stärken</translation>
    </message>
    <message>
        <source>Batteries in a hex with troops</source>
        <translation>Batterien in einem Feld mit Truppen</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: a square or a counter-charge cancels the charge bonus</source>
        <translation>Für Version 2.2 auf 1 setzen: Ein Karree oder eine Gegenattacke hebt den Attackebonus auf</translation>
    </message>
    <message>
        <source>Set to 0 for version 2.2: guns in the target hex are not counted</source>
        <translation>Für Version 2.2 auf 0 setzen: Geschütze im Zielfeld zählen nicht mit</translation>
    </message>
    <message>
        <source>Point blank range</source>
        <translation>Nahschussweite</translation>
    </message>
    <message>
        <source>Leave zone cost</source>
        <translation>Kosten für Verlassen der Zone</translation>
    </message>
    <message>
        <source>Path divisor</source>
        <translation>Teiler für Wege</translation>
    </message>
    <message>
        <source>Stack mixed with battery</source>
        <translation>Gemischter Stapel mit Batterie</translation>
    </message>
    <message>
        <source>Charge cost limit</source>
        <translation>Kostengrenze für Attacke</translation>
    </message>
    <message>
        <source>Guns get the point-blank modifier up to this range</source>
        <translation>Geschütze erhalten den Nahschussmodifikator bis zu dieser Entfernung</translation>
    </message>
    <message>
        <source>Extra movement points to leave an enemy zone of control</source>
        <translation>Zusätzliche Bewegungspunkte zum Verlassen einer feindlichen Kontrollzone</translation>
    </message>
    <message>
        <source>A path without a cost divides the hex&apos;s cost by this and rounds up</source>
        <translation>Ein Weg ohne Kosten teilt die Feldkosten durch diesen Wert, aufgerundet</translation>
    </message>
    <message>
        <source>Troop units with a battery unless they share a formation</source>
        <translation>Truppeneinheiten bei einer Batterie, sofern sie nicht zur selben Formation gehören</translation>
    </message>
    <message>
        <source>A charge across a hexside feature needs its cost and the hex&apos;s to add up to this or less</source>
        <translation>Für eine Attacke über ein Hexseitenmerkmal dürfen dessen Kosten und die des Feldes zusammen höchstens so hoch sein</translation>
    </message>
    <message>
        <source>Formation bar</source>
        <translation>Formationsbalken</translation>
    </message>
    <message>
        <source>Side bar</source>
        <translation>Parteibalken</translation>
    </message>
    <message>
        <source>Cavalry mark</source>
        <translation>Kavalleriezeichen</translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation>Effektive Reichweite</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Maximale Reichweite</translation>
    </message>
    <message>
        <source>Strength, cohesion and movement</source>
        <translation>Stärke, Kohäsion und Bewegung</translation>
    </message>
    <message>
        <source>DISORDERED</source>
        <translation>UNGEORDNET</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>KARREE</translation>
    </message>
    <message>
        <source>ROUTED</source>
        <translation>FLUCHT</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>turn phase order</source>
        <translation>Runde Zug Phase Reihenfolge</translation>
    </message>
    <message>
        <source>MP zone of control ZOC stacking</source>
        <translation>BP Kontrollzone ZOC Stapeln Stapellimit</translation>
    </message>
    <message>
        <source>Attacks and retreats</source>
        <translation>Angriffe und Rückzüge</translation>
    </message>
    <message>
        <source>advance artillery range bombard</source>
        <translation>vorrücken Artillerie Reichweite Beschuss beschießen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>CRT odds results attack shift DRM modifiers</source>
        <translation>CRT Kampfergebnistabelle Kräfteverhältnis Ergebnisse Angriff Verschiebung DRM Modifikatoren</translation>
    </message>
    <message>
        <source>TEC movement cost MP</source>
        <translation>TEC Geländetabelle Bewegung Kosten BP</translation>
    </message>
    <message>
        <source>counters values</source>
        <translation>Spielsteine Counter Werte</translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation>Kampfwirkungen</translation>
    </message>
    <message>
        <source>glossary abbreviations results</source>
        <translation>Glossar Abkürzungen Ergebnisse</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Back attack</source>
        <translation>Angriff (Rücks.)</translation>
    </message>
    <message>
        <source>Back defense</source>
        <translation>Verteidigung (Rücks.)</translation>
    </message>
    <message>
        <source>Back movement</source>
        <translation>Bewegung (Rücks.)</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Mechanized</source>
        <translation>Mechanisiert</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Hauptquartier</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Äcker</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>Attacker eliminated</source>
        <translation>Angreifer eliminiert</translation>
    </message>
    <message>
        <source>Attacker loses a step</source>
        <translation>Angreifer verliert eine Stufe</translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation>Rückzug des Angreifers</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Abtausch</translation>
    </message>
    <message>
        <source>Defender loses a step</source>
        <translation>Verteidiger verliert eine Stufe</translation>
    </message>
    <message>
        <source>Defender eliminated</source>
        <translation>Verteidiger eliminiert</translation>
    </message>
    <message>
        <source>Remove the attacking units.</source>
        <translation>Entfernen Sie die angreifenden Einheiten.</translation>
    </message>
    <message>
        <source>Flip one attacking unit, or remove it if it is reduced. The attackers retreat one hex.</source>
        <translation>Drehen Sie eine angreifende Einheit um oder entfernen Sie sie, wenn sie reduziert ist. Die Angreifer ziehen sich ein Feld zurück.</translation>
    </message>
    <message>
        <source>The attacking units retreat one hex.</source>
        <translation>Die angreifenden Einheiten ziehen sich ein Feld zurück.</translation>
    </message>
    <message>
        <source>Each side flips one unit, or removes one that is reduced.</source>
        <translation>Jede Partei dreht eine Einheit um oder entfernt eine reduzierte.</translation>
    </message>
    <message>
        <source>The defending units retreat one hex. The attackers may advance.</source>
        <translation>Die verteidigenden Einheiten ziehen sich ein Feld zurück. Die Angreifer dürfen vorrücken.</translation>
    </message>
    <message>
        <source>Flip one defending unit, or remove it if it is reduced. The defenders retreat one hex.</source>
        <translation>Drehen Sie eine verteidigende Einheit um oder entfernen Sie sie, wenn sie reduziert ist. Die Verteidiger ziehen sich ein Feld zurück.</translation>
    </message>
    <message>
        <source>Remove the defending units. The attackers may advance.</source>
        <translation>Entfernen Sie die verteidigenden Einheiten. Die Angreifer dürfen vorrücken.</translation>
    </message>
    <message>
        <source>Encircled</source>
        <translation>Eingekreist</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>First player moves</source>
        <translation>Erster Spieler bewegt</translation>
    </message>
    <message>
        <source>First player attacks</source>
        <translation>Erster Spieler greift an</translation>
    </message>
    <message>
        <source>Second player moves</source>
        <translation>Zweiter Spieler bewegt</translation>
    </message>
    <message>
        <source>Second player attacks</source>
        <translation>Zweiter Spieler greift an</translation>
    </message>
    <message>
        <source>Attack, defense and movement</source>
        <translation>Angriff, Verteidigung und Bewegung</translation>
    </message>
    <message>
        <source>REDUCED</source>
        <translation>REDUZIERT</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Stack by brigade</source>
        <translation>Nach Brigade stapeln</translation>
    </message>
    <message>
        <source>Fire retreats</source>
        <translation>Feuer erzwingt Rückzug</translation>
    </message>
    <message>
        <source>Chit rating</source>
        <translation>Chit-Wert</translation>
    </message>
    <message>
        <source>Keep clear of entries</source>
        <translation>Abstand zu Eintrittsfeldern</translation>
    </message>
    <message>
        <source>Simple sequence</source>
        <translation>Einfacher Ablauf</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: troops stack by brigade in place of formation</source>
        <translation>Für Version 2.2 auf 1 setzen: Truppen stapeln nach Brigade statt nach Formation</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: the best fire result is disorder and a retreat in place of a rout</source>
        <translation>Für Version 2.2 auf 1 setzen: Das beste Feuerergebnis ist Unordnung und Rückzug statt Flucht</translation>
    </message>
    <message>
        <source>The orders roll of a formation that has no rating of its own</source>
        <translation>Der Befehlswurf einer Formation ohne eigenen Wert</translation>
    </message>
    <message>
        <source>Set to 1 to keep the enemy 3 hexes from a hex by which a unit is still due</source>
        <translation>Auf 1 setzen, damit der Gegner 3 Felder Abstand zu Feldern hält, über die noch Einheiten kommen</translation>
    </message>
    <message>
        <source>Set to 1 to play without chits and orders: each side acts with all its units in turn</source>
        <translation>Auf 1 setzen, um ohne Chits und Befehle zu spielen: Jede Seite handelt reihum mit allen Einheiten</translation>
    </message>
    <message>
        <source>Defensive fire</source>
        <translation>Abwehrfeuer</translation>
    </message>
    <message>
        <source>Orders rating</source>
        <translation>Befehlswert</translation>
    </message>
    <message>
        <source>Delay rating</source>
        <translation>Verzögerungswert</translation>
    </message>
    <message>
        <source>Orders range</source>
        <translation>Befehlsreichweite</translation>
    </message>
    <message>
        <source>Command modifier</source>
        <translation>Führungsmodifikator</translation>
    </message>
    <message>
        <source>Stand-in rules</source>
        <translation>Ersatzregeln</translation>
    </message>
    <message>
        <source>assumed battle play</source>
        <translation>angenommen Schlacht spielen</translation>
    </message>
    <message>
        <source>Leader shift</source>
        <translation>Verschiebung durch Anführer</translation>
    </message>
    <message>
        <source>Rally with leader</source>
        <translation>Sammeln mit Anführer</translation>
    </message>
    <message>
        <source>row-die-1</source>
        <translation>Zeilenwurf 1</translation>
    </message>
    <message>
        <source>row-die-2</source>
        <translation>Zeilenwurf 2</translation>
    </message>
    <message>
        <source>row-die-3</source>
        <translation>Zeilenwurf 3</translation>
    </message>
    <message>
        <source>row-die-4</source>
        <translation>Zeilenwurf 4</translation>
    </message>
    <message>
        <source>row-die-5</source>
        <translation>Zeilenwurf 5</translation>
    </message>
    <message>
        <source>row-die-6</source>
        <translation>Zeilenwurf 6</translation>
    </message>
    <message>
        <source>Ask leaders</source>
        <translation>Anführer abfragen</translation>
    </message>
    <message>
        <source>Ask action points</source>
        <translation>Aktionspunkte abfragen</translation>
    </message>
    <message>
        <source>Ask initiative</source>
        <translation>Initiative abfragen</translation>
    </message>
    <message>
        <source>Ask shooting</source>
        <translation>Schüsse abfragen</translation>
    </message>
    <message>
        <source>Ask rally</source>
        <translation>Sammeln abfragen</translation>
    </message>
    <message>
        <source>Ask melee</source>
        <translation>Nahkampf abfragen</translation>
    </message>
    <message>
        <source>Ask morale</source>
        <translation>Moral abfragen</translation>
    </message>
    <message>
        <source>Ask elephants</source>
        <translation>Elefanten abfragen</translation>
    </message>
    <message>
        <source>Ask turn end</source>
        <translation>Rundenende abfragen</translation>
    </message>
    <message>
        <source>The melee shift for a unit with a leader; attacking or defending</source>
        <translation>Die Verschiebung im Nahkampf für eine Einheit mit Anführer, in Angriff und Verteidigung</translation>
    </message>
    <message>
        <source>A rally succeeds on this or less</source>
        <translation>Sammeln gelingt bis zu diesem Wurf</translation>
    </message>
    <message>
        <source>The same for a unit with a leader</source>
        <translation>Dasselbe für eine Einheit mit Anführer</translation>
    </message>
    <message>
        <source>With a deck of one card: how far this face moves the row of a melee</source>
        <translation>Bei einem Deck aus einer Karte: wie weit dieser Wurf die Zeile eines Nahkampfs verschiebt</translation>
    </message>
    <message>
        <source>Set to 1 to place each leader on any friendly unit</source>
        <translation>Auf 1 setzen, um jeden Anführer auf eine beliebige eigene Einheit zu setzen</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the action points</source>
        <translation>Auf 1 setzen, um nach den Aktionspunkten gefragt zu werden</translation>
    </message>
    <message>
        <source>Set to 1 to be asked who acts first</source>
        <translation>Auf 1 setzen, um gefragt zu werden, wer beginnt</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the result of each shot</source>
        <translation>Auf 1 setzen, um nach dem Ergebnis jedes Schusses gefragt zu werden</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether a unit rallies</source>
        <translation>Auf 1 setzen, um gefragt zu werden, ob sich eine Einheit sammelt</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the result on the card that you draw</source>
        <translation>Auf 1 setzen, um nach dem Ergebnis auf Ihrer Karte gefragt zu werden</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether a morale check passes</source>
        <translation>Auf 1 setzen, um gefragt zu werden, ob eine Moralprobe gelingt</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether an elephant rolls</source>
        <translation>Auf 1 setzen, um gefragt zu werden, ob ein Elefant würfelt</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether an army has lost</source>
        <translation>Auf 1 setzen, um gefragt zu werden, ob eine Armee verloren hat</translation>
    </message>
    <message>
        <source>Playing a battle</source>
        <translation>Eine Schlacht spielen</translation>
    </message>
    <message>
        <source>command commander delay</source>
        <translation>Verband Kommandeur Verzögerung</translation>
    </message>
    <message>
        <source>A disordered unit that has not moved, turned or fired, and is not next to an enemy, checks cohesion at the end of its activation. If it passes, it is in good order and may turn (10.1).</source>
        <translation>Eine ungeordnete Einheit, die nicht gezogen, gedreht oder gefeuert hat und nicht neben einem Feind steht, prüft am Ende ihrer Aktivierung die Kohäsion. Gelingt das, ist sie geordnet und darf sich drehen (10.1).</translation>
    </message>
    <message>
        <source>routed flee withdrawn</source>
        <translation>Flucht fliehen abgezogen</translation>
    </message>
    <message>
        <source>When shock empties a hex, the stack with the best cohesion must advance (9.71). After the best result, infantry may attack again without turning, and chargers must pursue a defender that retreated (9.87). After the worst, the defender may enter a hex that the attackers left, and attack what is then in its front. These attacks need no commitment, and only pursuit can be repeated (9.73).</source>
        <translation>Räumt ein Schock ein Hexfeld, muss der Stapel mit der besten Kohäsion vorrücken (9.71). Nach dem besten Ergebnis darf Infanterie ohne Drehung erneut angreifen, und attackierende Reiter müssen einen gewichenen Verteidiger verfolgen (9.87). Nach dem schlechtesten darf der Verteidiger ein Hexfeld betreten, das die Angreifer verlassen haben, und angreifen, was dann in seiner Front steht. Diese Angriffe brauchen keine Angriffsprobe, und nur die Verfolgung ist wiederholbar (9.73).</translation>
    </message>
    <message>
        <source>Initiative and chits</source>
        <translation>Initiative und Chits</translation>
    </message>
    <message>
        <source>cup draw marker barrage commander</source>
        <translation>Becher ziehen Marker Sperrfeuer Kommandeur</translation>
    </message>
    <message>
        <source>Counter-battery, reaction and friendly fire</source>
        <translation>Gegenfeuer, Reaktionsfeuer und Eigenbeschuss</translation>
    </message>
    <message>
        <source>guns return fire defensive</source>
        <translation>Geschütze Feuer erwidern Abwehr</translation>
    </message>
    <message>
        <source>Declaring and committing to shock</source>
        <translation>Schock ansagen und Angriffsprobe</translation>
    </message>
    <message>
        <source>pre-shock defensive fire attack</source>
        <translation>vor dem Schock Abwehrfeuer Angriff</translation>
    </message>
    <message>
        <source>Charge and recall</source>
        <translation>Attacke und Rückruf</translation>
    </message>
    <message>
        <source>cavalry horse</source>
        <translation>Kavallerie Reiter</translation>
    </message>
    <message>
        <source>Square and counter-charge</source>
        <translation>Karree und Gegenattacke</translation>
    </message>
    <message>
        <source>form square countercharge</source>
        <translation>Karree bilden Gegenattacke</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>fall back evade retreat before shock</source>
        <translation>ausweichen zurückweichen Rückzug vor dem Schock</translation>
    </message>
    <message>
        <source>Reserve phase</source>
        <translation>Reservephase</translation>
    </message>
    <message>
        <source>reserves extra activation</source>
        <translation>Reserven zusätzliche Aktivierung</translation>
    </message>
    <message>
        <source>Each side may activate one command that has a unit in its commander&apos;s range. Those of its units that are not next to an enemy act as if without orders, and do not rally. Troops that move and guns that fire then check cohesion, and are disordered if they fail (5.51 to 5.57).</source>
        <translation>Jede Seite darf eine Formation aktivieren, der eine Einheit in Reichweite ihres Kommandeurs hat. Seine Einheiten, die nicht neben einem Feind stehen, handeln wie ohne Befehle und sammeln sich nicht. Truppen, die ziehen, und Geschütze, die feuern, prüfen danach die Kohäsion und geraten bei einem Fehlschlag in Unordnung (5.51 bis 5.57).</translation>
    </message>
    <message>
        <source>Collapse and recovery</source>
        <translation>Zusammenbruch und Erholung</translation>
    </message>
    <message>
        <source>group morale withdrawn box return</source>
        <translation>Gruppenmoral abgezogen Feld Rückkehr</translation>
    </message>
    <message>
        <source>Barrage chit</source>
        <translation>Sperrfeuer-Chit</translation>
    </message>
    <message>
        <source>First initiative</source>
        <translation>Erste Initiative</translation>
    </message>
    <message>
        <source>Set to 1 to let each side buy a barrage chit for an orders point</source>
        <translation>Auf 1 setzen, damit jede Seite für einen Befehlspunkt einen Sperrfeuer-Chit kaufen kann</translation>
    </message>
    <message>
        <source>Set to 1 to give the first player the initiative on turn 1</source>
        <translation>Auf 1 setzen, um dem Startspieler in Runde 1 die Initiative zu geben</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Vom Feind weg</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Entkommt</translation>
    </message>
    <message>
        <source>Defending leader</source>
        <translation>Verteidigender Anführer</translation>
    </message>
    <message>
        <source>Opposite sides</source>
        <translation>Gegenüberliegende Seiten</translation>
    </message>
    <message>
        <source>Several hexes</source>
        <translation>Mehrere Hexfelder</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Aus der Ferne</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>Bewegung und Angriff</translation>
    </message>
    <message>
        <source>The column is the attacker and the row is the defender. The cell is the shift for [melee](topic:melee), and E eliminates the defender outright. A type without a column only defends. Swapping the two does not simply change the sign.</source>
        <translation>Die Spalte ist der Angreifer, die Zeile der Verteidiger. Die Zelle nennt die Verschiebung für den [Nahkampf](topic:melee); E eliminiert den Verteidiger sofort. Ein Typ ohne Spalte verteidigt nur. Vertauscht man die beiden, ändert sich nicht einfach nur das Vorzeichen.</translation>
    </message>
    <message>
        <source>Artillery, Camp and War Wagon only defend, and cannot attack in melee. Any attack eliminates Artillery outright.</source>
        <translation>Artillerie, Lager und Kriegswagen verteidigen nur und können im Nahkampf nicht angreifen. Jeder Angriff eliminiert Artillerie sofort.</translation>
    </message>
    <message>
        <source>Draw an [action card](topic:action-card) and read one row of its ladder.</source>
        <translation>Ziehen Sie eine [Aktionskarte](topic:action-card) und lesen Sie eine Zeile ihrer Leiste ab.</translation>
    </message>
    <message>
        <source>**Assumed:** the row is the attacker&apos;s strength, less the defender&apos;s, plus the shifts for [Clash of Shields](topic:clash-of-shields), [vector](topic:vectors), [terrain](topic:terrain) and anything else. It is held between {{value limits ladder-bottom}} and {{value limits ladder-top}}.</source>
        <translation>**Angenommen:** Die Zeile ist die Stärke des Angreifers minus die des Verteidigers, plus die Verschiebungen für [Aufprall der Schilde](topic:clash-of-shields), [Vektor](topic:vectors), [Gelände](topic:terrain) und alles Weitere. Sie wird auf den Bereich von {{value limits ladder-bottom}} bis {{value limits ladder-top}} begrenzt.</translation>
    </message>
    <message>
        <source>- **Blank:** nothing happens.</source>
        <translation>- **Leer:** Nichts geschieht.</translation>
    </message>
    <message>
        <source>- **m** and a number: the defender [checks morale](topic:morale) with that modifier. A failure is a simple disruption.</source>
        <translation>- **m** und eine Zahl: Der Verteidiger macht einen [Moraltest](topic:morale) mit diesem Modifikator. Ein Fehlschlag ist eine einfache Erschütterung.</translation>
    </message>
    <message>
        <source>- **d**, simple disruption: flip the defender. If it is disrupted already, nothing more happens.</source>
        <translation>- **d**, einfache Erschütterung: Drehen Sie den Verteidiger um. Ist er bereits erschüttert, geschieht nichts weiter.</translation>
    </message>
    <message>
        <source>- **D**, special disruption: flip the defender. If it is disrupted already, it is eliminated.</source>
        <translation>- **D**, besondere Erschütterung: Drehen Sie den Verteidiger um. Ist er bereits erschüttert, wird er eliminiert.</translation>
    </message>
    <message>
        <source>- **E**: the defender is eliminated.</source>
        <translation>- **E**: Der Verteidiger wird eliminiert.</translation>
    </message>
    <message>
        <source>The aid calls the number after a d a result modification, and does not explain it.</source>
        <translation>Die Spielhilfe nennt die Zahl nach einem d Ergebnismodifikation, erklärt sie aber nicht.</translation>
    </message>
    <message>
        <source>The [melee aid](aid:melee) finds the row.</source>
        <translation>Der [Nahkampf-Assistent](aid:melee) ermittelt die Zeile.</translation>
    </message>
    <message>
        <source>- A d and a D both flip a unit in good order. The difference is that a D eliminates one that is disrupted already, and a d does not.</source>
        <translation>- Ein d und ein D drehen beide eine Einheit in guter Ordnung um. Der Unterschied: Ein D eliminiert eine bereits erschütterte, ein d nicht.</translation>
    </message>
    <message>
        <source>- A disrupted unit shows its back, with the values that are printed there and no missile attack. A D then eliminates it. The aid gives no other effect.</source>
        <translation>- Eine erschütterte Einheit zeigt ihre Rückseite, mit den dort gedruckten Werten und ohne Fernangriff. Ein D eliminiert sie dann. Eine weitere Wirkung nennt die Spielhilfe nicht.</translation>
    </message>
    <message>
        <source>- Every result on the aid falls on the defender, and none harms the attacker.</source>
        <translation>- Jedes Ergebnis der Spielhilfe trifft den Verteidiger, keines schadet dem Angreifer.</translation>
    </message>
    <message>
        <source>### Example</source>
        <translation>### Beispiel</translation>
    </message>
    <message>
        <source>Heavy Infantry attacks Light Infantry from the front. {{example melee attacker=HI defender=LI}}</source>
        <translation>Schwere Infanterie greift leichte Infanterie von vorn an. {{example melee attacker=HI defender=LI}}</translation>
    </message>
    <message>
        <source>Every card has a ladder of [melee](topic:melee) results, two [command values](topic:command), an event and a [die roll](topic:dice-colors). Some have a reshuffle icon.</source>
        <translation>Jede Karte hat eine Leiste mit [Nahkampfergebnissen](topic:melee), zwei [Befehlswerte](topic:command), ein Ereignis und einen [Würfelwurf](topic:dice-colors). Manche tragen ein Mischsymbol.</translation>
    </message>
    <message>
        <source>The aid shows only one card, and our drawing of it is a sketch.</source>
        <translation>Die Spielhilfe zeigt nur eine Karte, und unsere Zeichnung davon ist eine Skizze.</translation>
    </message>
    <message>
        <source>- The deck is reshuffled on a card&apos;s reshuffle icon, or on a grey [die](topic:dice-colors).</source>
        <translation>- Der Stapel wird beim Mischsymbol einer Karte neu gemischt, oder bei einem grauen [Würfel](topic:dice-colors).</translation>
    </message>
    <message>
        <source>- The one event on the aid is Strong Mettle: give up the card whenever you like, and your panic level goes up one. That card&apos;s command values are 7 and +3, which the aid does not explain.</source>
        <translation>- Das einzige Ereignis der Spielhilfe ist Starker Kampfgeist: Geben Sie die Karte jederzeit ab, und Ihre Panikstufe steigt um eins. Die Befehlswerte dieser Karte sind 7 und +3, was die Spielhilfe nicht erklärt.</translation>
    </message>
    <message>
        <source>Enter the rest of your deck under *My Values*, and the melee aid gives the odds over all of the cards.</source>
        <translation>Tragen Sie Ihre übrigen Karten unter *Meine Werte* ein, dann nennt der Nahkampf-Assistent die Chancen über alle Karten.</translation>
    </message>
    <message>
        <source>**Assumed:** an attack on a front flank has a shift of {{value vectors front-flank shift}}, on a rear flank {{value vectors rear-flank shift}}, and on the rear {{value vectors rear shift}}.</source>
        <translation>**Angenommen:** Ein Angriff auf eine vordere Flanke hat die Verschiebung {{value vectors front-flank shift}}, auf eine hintere Flanke {{value vectors rear-flank shift}} und auf den Rücken {{value vectors rear shift}}.</translation>
    </message>
    <message>
        <source>**Assumed:** it needs a line of sight, from centre to centre, from range {{value limits sight-from-range}}. A hex higher than both ends blocks it. So does [terrain](topic:terrain) that blocks sight, if neither end is above it or, with one end above, if it is midway or nearer the lower end. A line along a hex edge is blocked only if both hexes block.</source>
        <translation>**Angenommen:** Ab Entfernung {{value limits sight-from-range}} braucht sie eine Sichtlinie von Mitte zu Mitte. Ein Feld, das höher liegt als beide Enden, blockiert sie. Das tut auch sichtblockierendes [Gelände](topic:terrain), wenn kein Ende höher liegt als dieses oder wenn es, falls ein Ende höher liegt, auf halbem Weg oder näher am tieferen Ende liegt. Eine Linie entlang einer Hexseite ist nur blockiert, wenn beide Felder blockieren.</translation>
    </message>
    <message>
        <source>**Assumed:** units do not block the line of sight, so missile troops may shoot over friends.</source>
        <translation>**Angenommen:** Einheiten blockieren die Sichtlinie nicht; Schützen dürfen also über eigene Truppen schießen.</translation>
    </message>
    <message>
        <source>Roll one die. Your rulebook says [when to roll](topic:elephant-rolls).</source>
        <translation>Werfen Sie einen Würfel. Ihr Regelheft sagt, [wann gewürfelt wird](topic:elephant-rolls).</translation>
    </message>
    <message>
        <source>**Assumed:** a red marker stays when the elephant balks, and a fright replaces a yellow marker.</source>
        <translation>**Angenommen:** Ein roter Marker bleibt liegen, wenn der Elefant scheut, und wird er verängstigt, wird ein gelber Marker ersetzt.</translation>
    </message>
    <message>
        <source>The [elephant aid](aid:elephant) works it out.</source>
        <translation>Der [Elefanten-Assistent](aid:elephant) rechnet es aus.</translation>
    </message>
    <message>
        <source>What happens depends on the [sizes](topic:unit-types) of the two units. It never harms a unit that is disrupted already.</source>
        <translation>Was geschieht, hängt von den [Größen](topic:unit-types) der beiden Einheiten ab. Einer bereits erschütterten Einheit schadet es nie.</translation>
    </message>
    <message>
        <source>Each row is the unit that moves, and each column the friend that it passes through. Light units pass through any friend freely, and any friend through them. There is an [aid](aid:pass-through) for it.</source>
        <translation>Jede Zeile ist die ziehende Einheit, jede Spalte der Freund, durch den sie zieht. Leichte Einheiten ziehen frei durch jeden Freund, und jeder Freund durch sie. Dafür gibt es einen [Assistenten](aid:pass-through).</translation>
    </message>
    <message>
        <source>A light unit may [withdraw](aid:withdraw) from larger infantry. If it is cavalry, it may withdraw from larger cavalry too.</source>
        <translation>Eine leichte Einheit darf vor größerer Infanterie [ausweichen](aid:withdraw). Ist sie Kavallerie, darf sie auch vor größerer Kavallerie ausweichen.</translation>
    </message>
    <message>
        <source>**Assumed:** no other size may. The aid&apos;s &quot;active unit&quot; is the one that withdraws. Elephants count as cavalry, and engines as infantry.</source>
        <translation>**Angenommen:** Keine andere Größe darf das. Die „aktive Einheit“ der Spielhilfe ist die ausweichende. Elefanten zählen als Kavallerie, Kriegsgerät als Infanterie.</translation>
    </message>
    <message>
        <source>- A light unit cannot withdraw from another light unit, and light infantry cannot withdraw from cavalry.</source>
        <translation>- Eine leichte Einheit kann einer anderen leichten nicht ausweichen, und leichte Infanterie nicht der Kavallerie.</translation>
    </message>
    <message>
        <source>- Not on the aid: a counter-charge, or any other reaction of a defender. Withdrawal is the only one that it has.</source>
        <translation>- Nicht auf der Spielhilfe: eine Gegenattacke oder sonst eine Reaktion des Verteidigers. Das Ausweichen ist ihre einzige.</translation>
    </message>
    <message>
        <source>**All assumed.** A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited. Going up a level follows from elevation. Elephants and engines pay cavalry&apos;s costs.</source>
        <translation>**Alles angenommen.** Kosten und Verschiebung einer Hexseite kommen zu denen des Feldes hinzu; die Kosten einer Straße ersetzen die des Feldes. P heißt verboten. Der Aufstieg um eine Stufe ergibt sich aus der Höhe. Elefanten und Kriegsgerät zahlen die Kosten der Kavallerie.</translation>
    </message>
    <message>
        <source>A direction compass lies at the centre of the map.</source>
        <translation>In der Mitte der Karte liegt ein Richtungskompass.</translation>
    </message>
    <message>
        <source>**Assumed:** a hex holds at most {{value settings stack-units}} of a side&apos;s units, and any number of its leaders.</source>
        <translation>**Angenommen:** Ein Hexfeld fasst höchstens {{value settings stack-units}} der Einheiten einer Seite und beliebig viele ihrer Anführer.</translation>
    </message>
    <message>
        <source>Each turn has these steps.</source>
        <translation>Jede Runde hat diese Schritte.</translation>
    </message>
    <message>
        <source>A turn runs: remove leaders, receive action points, determine initiative, place leaders, the action cycle, melee combat, and the turn&apos;s end. So melee comes after movement.</source>
        <translation>Eine Runde besteht aus: Anführer entfernen, Aktionspunkte erhalten, Initiative bestimmen, Anführer setzen, Aktionszyklus, Nahkampf und Rundenende. Der Nahkampf kommt also nach der Bewegung.</translation>
    </message>
    <message>
        <source>Initiative is determined in step 3, but the aid does not say how. **Our stand-in, assumed:** the higher die goes first, and a tie goes to the scenario&apos;s first player.</source>
        <translation>Die Initiative wird in Schritt 3 bestimmt, doch die Spielhilfe sagt nicht, wie. **Unser Ersatz, angenommen:** Der höhere Wurf beginnt, bei Gleichstand der Startspieler des Szenarios.</translation>
    </message>
    <message>
        <source>The colour of the die on a [card](topic:action-card) calls for one of these.</source>
        <translation>Die Farbe des Würfels auf einer [Karte](topic:action-card) löst eines hiervon aus.</translation>
    </message>
    <message>
        <source>A counter has a front and a disrupted side, which has no missile attack. A solid dot means good order.</source>
        <translation>Ein Spielstein hat eine Vorderseite und eine erschütterte Seite, die keinen Fernangriff hat. Ein ausgefüllter Punkt bedeutet geordnet.</translation>
    </message>
    <message>
        <source>**Assumed:** the two-digit number is a serial number, and three dots mark a dispersed type.</source>
        <translation>**Angenommen:** Die zweistellige Zahl ist eine Seriennummer, und drei Punkte kennzeichnen einen aufgelockerten Typ.</translation>
    </message>
    <message>
        <source>The large numbers on a counter are its strength and its movement. The signed one is its missile defense, and the small pair its missile attack and range. The letters are its type&apos;s code.</source>
        <translation>Die großen Zahlen eines Spielsteins sind seine Stärke und seine Bewegung. Die mit Vorzeichen ist seine Fernabwehr, das kleine Paar sein Fernangriff und seine Schussweite. Die Buchstaben sind das Kürzel seines Typs.</translation>
    </message>
    <message>
        <source>The codes and names are on the aid, with the values of only a few types. The leader is an assumed 24th kind of counter.</source>
        <translation>Die Kürzel und Namen stehen auf der Spielhilfe, die Werte aber nur für wenige Typen. Der Anführer ist eine angenommene 24. Art von Spielstein.</translation>
    </message>
    <message>
        <source>- **Activation marker:** yellow or red. [Elephants](topic:elephants) can gain them.</source>
        <translation>- **Aktivierungsmarker:** gelb oder rot. [Elefanten](topic:elephants) können sie erhalten.</translation>
    </message>
    <message>
        <source>- **Dispersed:** a status on some counters. The aid does not explain it.</source>
        <translation>- **Aufgelockert:** ein Status auf manchen Spielsteinen. Die Spielhilfe erklärt ihn nicht.</translation>
    </message>
    <message>
        <source>- **Disrupted:** showing its back.</source>
        <translation>- **Erschüttert:** mit der Rückseite nach oben.</translation>
    </message>
    <message>
        <source>- **MP:** movement points.</source>
        <translation>- **BP:** Bewegungspunkte.</translation>
    </message>
    <message>
        <source>- **Ownership bar:** the band in the side&apos;s colour.</source>
        <translation>- **Parteibalken:** der Streifen in der Farbe der Partei.</translation>
    </message>
    <message>
        <source>- **Result modification:** the number after a d.</source>
        <translation>- **Ergebnismodifikation:** die Zahl nach einem d.</translation>
    </message>
    <message>
        <source>- **Shift:** rows up or down the [ladder](topic:melee).</source>
        <translation>- **Verschiebung:** Zeilen nach oben oder unten auf der [Leiste](topic:melee).</translation>
    </message>
    <message>
        <source>- **Simple and special disruption:** the results d and D.</source>
        <translation>- **Einfache und besondere Erschütterung:** die Ergebnisse d und D.</translation>
    </message>
    <message>
        <source>- **Vector:** the [direction](topic:vectors) of an attack.</source>
        <translation>- **Vektor:** die [Richtung](topic:vectors) eines Angriffs.</translation>
    </message>
    <message>
        <source>Not on the aid: how to make a morale check. **Our stand-in, assumed:** it fails if a die and the modifier are above the unit&apos;s strength.</source>
        <translation>Nicht auf der Spielhilfe: wie ein Moraltest abläuft. **Unser Ersatz, angenommen:** Er misslingt, wenn Wurf und Modifikator über der Stärke der Einheit liegen.</translation>
    </message>
    <message>
        <source>Not on the aid: how shooting is resolved. **Our stand-in, assumed:** a shot disrupts on a die of at most the missile attack less the target&apos;s missile defense, at any range. A unit next to an enemy may not shoot, and one that shot may not melee.</source>
        <translation>Nicht auf der Spielhilfe: wie geschossen wird. **Unser Ersatz, angenommen:** Ein Schuss erschüttert bei einem Wurf von höchstens Fernangriff minus Fernabwehr des Ziels, auf jede Entfernung. Eine Einheit neben einem Feind darf nicht schießen, und wer geschossen hat, darf nicht in den Nahkampf.</translation>
    </message>
    <message>
        <source>Not on the aid: how a game is won, and how many turns it lasts. See your scenario and your rulebook.</source>
        <translation>Nicht auf der Spielhilfe: wie eine Partie gewonnen wird und wie viele Runden sie dauert. Siehe Ihr Szenario und Ihr Regelheft.</translation>
    </message>
    <message>
        <source>- Not on the aid: what leaders do. **Our stand-in, assumed:** each turn a leader is placed on a friendly unit within its movement. It gives that unit a melee shift of {{value stand-in-rules leader-shift}}, and is lost with it.</source>
        <translation>- Nicht auf der Spielhilfe: was Anführer tun. **Unser Ersatz, angenommen:** Jede Runde wird ein Anführer auf eine eigene Einheit in seiner Bewegungsweite gesetzt. Er gibt ihr im Nahkampf die Verschiebung {{value stand-in-rules leader-shift}} und geht mit ihr verloren.</translation>
    </message>
    <message>
        <source>- Not on the aid: how many action points a side gets. **Our stand-in, assumed:** a card&apos;s command value, plus its modifier for each leader. A point lets one unit move, shoot or rally.</source>
        <translation>- Nicht auf der Spielhilfe: wie viele Aktionspunkte eine Seite erhält. **Unser Ersatz, angenommen:** der Befehlswert einer Karte, plus ihr Modifikator für jeden Anführer. Ein Punkt lässt eine Einheit ziehen, schießen oder sich sammeln.</translation>
    </message>
    <message>
        <source>Not on the aid: when elephants test. **Our stand-in, assumed:** they roll every time that they take a result other than a blank.</source>
        <translation>Nicht auf der Spielhilfe: wann Elefanten testen. **Unser Ersatz, angenommen:** Sie würfeln jedes Mal, wenn sie ein anderes Ergebnis als ein leeres erleiden.</translation>
    </message>
    <message>
        <source>A battle in Hexmuster fills the aid&apos;s gaps with these rules. **All are assumed: they are ours, and not the publisher&apos;s.** If you own the game, the table below can have a step asked instead.</source>
        <translation>Eine Schlacht in Hexmuster füllt die Lücken der Spielhilfe mit diesen Regeln. **Alle sind angenommen: Sie stammen von uns, nicht vom Verlag.** Wenn Sie das Spiel besitzen, können Sie einen Schritt in der Tabelle unten stattdessen abfragen lassen.</translation>
    </message>
    <message>
        <source>- **Leaders** are placed each turn on a friendly unit within their movement. They move with it, give it a shift in melee, and are lost with it.</source>
        <translation>- **Anführer** werden jede Runde auf eine eigene Einheit in ihrer Bewegungsweite gesetzt. Sie ziehen mit ihr, geben ihr eine Verschiebung im Nahkampf und gehen mit ihr verloren.</translation>
    </message>
    <message>
        <source>- **Action points** are a card&apos;s command value, plus its modifier for each leader. The higher die acts first; a tie goes to the first player.</source>
        <translation>- **Aktionspunkte** sind der Befehlswert einer Karte plus ihr Modifikator für jeden Anführer. Der höhere Wurf beginnt; bei Gleichstand der Startspieler.</translation>
    </message>
    <message>
        <source>- **Actions** alternate until both sides pass. A point lets a unit that has not acted move, shoot or rally. A move ends next to an enemy, and may not lead straight from one such hex to another.</source>
        <translation>- **Aktionen** wechseln ab, bis beide Seiten passen. Für einen Punkt zieht, schießt oder sammelt sich eine Einheit, die noch nicht gehandelt hat. Eine Bewegung endet neben einem Feind und darf nicht direkt von einem solchen Hexfeld in ein anderes führen.</translation>
    </message>
    <message>
        <source>- **A shot** disrupts on a die of at most the missile attack less the missile defense. A unit next to an enemy neither shoots nor rallies.</source>
        <translation>- **Ein Schuss** erschüttert bei einem Wurf von höchstens Fernangriff minus Fernverteidigung. Eine Einheit neben einem Feind schießt nicht und sammelt sich nicht.</translation>
    </message>
    <message>
        <source>- **Melees** alternate too. A unit attacks once, into its front or a front flank, unless it shot or has a red marker. It may advance into an emptied hex. With a deck of one card, a die first moves the row.</source>
        <translation>- **Nahkämpfe** wechseln ebenfalls ab. Eine Einheit greift einmal an, in ihre Front oder eine vordere Flanke, außer sie hat geschossen oder einen roten Marker. Sie darf in ein geräumtes Hexfeld vorrücken. Bei einem Deck aus einer Karte verschiebt zuerst ein Würfel die Zeile.</translation>
    </message>
    <message>
        <source>- **Rally** is not on the aid. Our stand-in, assumed: for an action point, a disrupted unit that is not next to an enemy rallies on a die of {{value stand-in-rules rally}} or less, or {{value stand-in-rules rally-with-leader}} with a leader.</source>
        <translation>- **Sammeln** steht nicht auf der Spielhilfe. Unser Ersatz, angenommen: Für einen Aktionspunkt sammelt sich eine erschütterte Einheit, die neben keinem Feind steht, bei einem Wurf von höchstens {{value stand-in-rules rally}}, mit Anführer {{value stand-in-rules rally-with-leader}}.</translation>
    </message>
    <message>
        <source>- **Turning** is not on the aid. Our stand-in, assumed: a unit changes its facing freely, as part of a move.</source>
        <translation>- **Schwenken** steht nicht auf der Spielhilfe. Unser Ersatz, angenommen: Eine Einheit ändert ihre Ausrichtung frei, als Teil einer Bewegung.</translation>
    </message>
    <message>
        <source>- **A morale check** fails if the die and its modifier are above the unit&apos;s strength.</source>
        <translation>- **Eine Moralprobe** misslingt, wenn Wurf und Modifikator über der Stärke der Einheit liegen.</translation>
    </message>
    <message>
        <source>- **Elephants** roll whenever they take a result. One that panics off the map is eliminated.</source>
        <translation>- **Elefanten** würfeln, sooft sie ein Ergebnis erleiden. Wer in Panik die Karte verlässt, wird eliminiert.</translation>
    </message>
    <message>
        <source>- **An army loses** when its eliminated units reach its panic level, in a scenario without victory conditions.</source>
        <translation>- **Eine Armee verliert**, wenn ihre eliminierten Einheiten ihre Panikschwelle erreichen, in einem Szenario ohne Siegbedingungen.</translation>
    </message>
    <message>
        <source>Events, fatigue and the end of game check are not played.</source>
        <translation>Ereignisse, Erschöpfung und die Spielende-Probe werden nicht gespielt.</translation>
    </message>
    <message>
        <source>What no source has</source>
        <translation>Was keine Quelle hat</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>- Not on the aid: zones of control. **Our stand-in, assumed:** a move ends next to an enemy, and may not lead straight from one such hex to another.</source>
        <translation>- Nicht auf der Spielhilfe: Kontrollzonen. **Unser Ersatz, angenommen:** Eine Bewegung endet neben einem Feind und darf nicht direkt von einem solchen Feld in ein anderes führen.</translation>
    </message>
    <message>
        <source>- Not on the aid: a charge bonus, or a bonus for support or for several attackers together. The shift for a pair of types is all in [Clash of Shields](topic:clash-of-shields).</source>
        <translation>- Nicht auf der Spielhilfe: ein Attackenbonus oder ein Bonus für Unterstützung oder mehrere Angreifer zusammen. Die Verschiebung für zwei Typen steht ganz im [Aufprall der Schilde](topic:clash-of-shields).</translation>
    </message>
    <message>
        <source>- Not on the aid: a retreat or a rout after melee, or a pursuit. No result moves the loser. **Our stand-in, assumed:** the attacker may advance into an emptied hex.</source>
        <translation>- Nicht auf der Spielhilfe: ein Rückzug oder eine Flucht nach dem Nahkampf oder eine Verfolgung. Kein Ergebnis bewegt den Verlierer. **Unser Ersatz, angenommen:** Der Angreifer darf in ein geleertes Feld vorrücken.</translation>
    </message>
    <message>
        <source>- Not on the aid: weather, night, supply, ammunition, reinforcements, the set-up, or formations such as a square. See your rulebook.</source>
        <translation>- Nicht auf der Spielhilfe: Wetter, Nacht, Versorgung, Munition, Verstärkungen, die Aufstellung oder Formationen wie ein Karree. Siehe Ihr Regelheft.</translation>
    </message>
    <message>
        <source>Roll the die and add the modifiers. The result hits every unit in the hex.</source>
        <translation>Würfeln Sie und addieren Sie die Modifikatoren. Das Ergebnis trifft jede Einheit im Hexfeld.</translation>
    </message>
    <message>
        <source>A unit that is disordered a second time routs, and makes a [rout move](topic:rout) in place of any retreat. The [cohesion check](topic:cohesion) uses the disordered side (rulebook).</source>
        <translation>Eine Einheit, die ein zweites Mal in Unordnung gerät, flieht und macht statt eines etwaigen Rückzugs eine [Fluchtbewegung](topic:rout). Für den [Kohäsionstest](topic:cohesion) gilt die ungeordnete Seite (Regelheft).</translation>
    </message>
    <message>
        <source>Add the modifier for the [odds](topic:odds), the best attacking cohesion less the best defending cohesion, the defender&apos;s [terrain](topic:terrain), and these:</source>
        <translation>Addieren Sie den Modifikator für das [Kräfteverhältnis](topic:odds), die beste Kohäsion der Angreifer minus die beste der Verteidiger, das [Gelände](topic:terrain) des Verteidigers und Folgendes:</translation>
    </message>
    <message>
        <source>The [shock aid](aid:shock) adds all this up.</source>
        <translation>Der [Schock-Assistent](aid:shock) rechnet das alles zusammen.</translation>
    </message>
    <message>
        <source>- A flank hex is a rear hex, so a flank attack gets the rear modifier, {{value shock-modifiers rear}}. Cavalry in good order counts its flanks as front (6.11, 9.54).</source>
        <translation>- Ein Flankenfeld ist ein Rückenfeld; ein Flankenangriff erhält also den Modifikator für den Rücken, {{value shock-modifiers rear}}. Für Kavallerie in guter Ordnung zählen die Flanken als Front (6.11, 9.54).</translation>
    </message>
    <message>
        <source>- The rear modifier, and that for front and rear, need every target hex to qualify. A stack that failed its commitment does not count towards them (9.54; assumed).</source>
        <translation>- Die Modifikatoren für Rücken sowie für Front und Rücken müssen für jedes Zielfeld gelten. Ein Stapel, dessen Angriffsprobe misslang, zählt dafür nicht (9.54; angenommen).</translation>
    </message>
    <message>
        <source>- Two target hexes share one die. Their strengths are added, each has its own terrain, and the attacker suffers his worst result once (9.22; assumed).</source>
        <translation>- Zwei Zielfelder teilen sich einen Wurf. Ihre Stärken werden addiert, jedes hat sein eigenes Gelände, und der Angreifer erleidet sein schlechtestes Ergebnis einmal (9.22; angenommen).</translation>
    </message>
    <message>
        <source>Strength 14 attacks strength 5 on clear ground, with an open flank. Both have cohesion 6. {{example shock attack=14 defense=5 attack-cohesion=6 defense-cohesion=6 terrain=clear open-flank=yes roll=5}}</source>
        <translation>Stärke 14 greift Stärke 5 in offenem Gelände an, bei offener Flanke. Beide haben Kohäsion 6. {{example shock attack=14 defense=5 attack-cohesion=6 defense-cohesion=6 terrain=clear open-flank=yes roll=5}}</translation>
    </message>
    <message>
        <source>- Disordered units, squares and artillery cannot make a [shock](topic:shock) attack.</source>
        <translation>- Ungeordnete Einheiten, Karrees und Artillerie können keinen [Schockangriff](topic:shock) führen.</translation>
    </message>
    <message>
        <source>- Artillery adds neither strength nor cohesion. Attacked alone, it is eliminated.</source>
        <translation>- Artillerie trägt weder Stärke noch Kohäsion bei. Wird sie allein angegriffen, wird sie eliminiert.</translation>
    </message>
    <message>
        <source>- One terrain modifier counts: the lowest if any is negative, and otherwise the highest.</source>
        <translation>- Es zählt ein Geländemodifikator: der niedrigste, wenn einer negativ ist, sonst der höchste.</translation>
    </message>
    <message>
        <source>- Clear terrain counts only with an **open flank**: the attack is frontal, and one of the defender&apos;s flank hexes is empty and outside the [zone of control](topic:zones) of its other units. Infantry never gets this against cavalry.</source>
        <translation>- Offenes Gelände zählt nur bei **offener Flanke**: Der Angriff erfolgt frontal, und eines der Flankenfelder des Verteidigers ist leer und liegt außerhalb der [Kontrollzone](topic:zones) seiner anderen Einheiten. Infanterie erhält dies nie gegen Kavallerie.</translation>
    </message>
    <message>
        <source>- In version 2.2, but not on the aid, a square or a counter-charge cancels the charge bonus. Played so here: {{switch settings cancel-charge-bonus}}.</source>
        <translation>- In Version 2.2, aber nicht auf der Spielhilfe, hebt ein Karree oder eine Gegenattacke den Attackenbonus auf. Hier so gespielt: {{switch settings cancel-charge-bonus}}.</translation>
    </message>
    <message>
        <source>- Guns that are stacked with troops share their result and their retreat (9.25).</source>
        <translation>- Geschütze im Stapel mit Truppen teilen deren Ergebnis und Rückzug (9.25).</translation>
    </message>
    <message>
        <source>- Troops that lie beneath a disordered unit cannot attack, and none attacks across impassable terrain (9.21, 9.24).</source>
        <translation>- Truppen unter einer ungeordneten Einheit können nicht angreifen, und niemand greift über unpassierbares Gelände an (9.21, 9.24).</translation>
    </message>
    <message>
        <source>Red&apos;s green flank hex is empty and in no friend&apos;s zone, so it is open. The yellow one is covered.</source>
        <translation>Das grüne Flankenfeld von Rot ist leer und in keiner eigenen Zone, also offen. Das gelbe ist gedeckt.</translation>
    </message>
    <message>
        <source>9 against 5 is less than 2-1, so it counts as 3-2. 4 against 5 counts as 2-3.</source>
        <translation>9 gegen 5 ist weniger als 2-1 und zählt daher als 3-2. 4 gegen 5 zählt als 2-3.</translation>
    </message>
    <message>
        <source>Roll the die, and add the fire strength (rulebook) and the modifiers. The result hits every unit in the hex. A target that was disordered already routs instead of being disordered again.</source>
        <translation>Würfeln Sie und addieren Sie die Feuerstärke (Regelheft) und die Modifikatoren. Das Ergebnis trifft jede Einheit im Hexfeld. Ein bereits ungeordnetes Ziel flieht, statt erneut in Unordnung zu geraten.</translation>
    </message>
    <message>
        <source>Add the target&apos;s [terrain](topic:terrain), and these:</source>
        <translation>Addieren Sie das [Gelände](topic:terrain) des Ziels und Folgendes:</translation>
    </message>
    <message>
        <source>Point blank is range {{value limits point-blank-range}}. Guns in the target hex count towards a massed target: {{switch settings massed-target-counts-artillery}}.</source>
        <translation>Kürzeste Entfernung ist {{value limits point-blank-range}}. Geschütze im Zielfeld zählen zum massierten Ziel: {{switch settings massed-target-counts-artillery}}.</translation>
    </message>
    <message>
        <source>**Assumed:** one terrain modifier counts, as in shock. A barrage uses its highest strength, and counts a stacked pair as one unit.</source>
        <translation>**Angenommen:** Es zählt ein Geländemodifikator, wie beim Schock. Ein Sperrfeuer nutzt seine höchste Stärke und zählt ein gestapeltes Paar als eine Einheit.</translation>
    </message>
    <message>
        <source>The [artillery aid](aid:artillery) adds all this up.</source>
        <translation>Der [Artillerie-Assistent](aid:artillery) rechnet das alles zusammen.</translation>
    </message>
    <message>
        <source>- Any battery of the active formation that is in good order may fire, with or without orders, from anywhere in its stack. All fire comes before all movement (8.1).</source>
        <translation>- Jede Batterie der aktiven Formation in guter Ordnung darf feuern, mit oder ohne Befehle und an jeder Stelle ihres Stapels. Alles Feuer kommt vor aller Bewegung (8.1).</translation>
    </message>
    <message>
        <source>- A battery fires out to its maximum range, at a hex that it can [see](topic:sight). Each hex past its effective range is {{value artillery-modifiers long-range}}. Both ranges are on the counter (8.3).</source>
        <translation>- Eine Batterie feuert bis zu ihrer Höchstreichweite auf ein Feld, das sie [sieht](topic:sight). Jedes Feld jenseits der wirksamen Reichweite gibt {{value artillery-modifiers long-range}}. Beide Reichweiten stehen auf dem Spielstein (8.3).</translation>
    </message>
    <message>
        <source>- With an enemy in an adjacent front hex, guns must pick such a target (8.4).</source>
        <translation>- Steht ein Feind in einem angrenzenden Frontfeld, müssen Geschütze ein solches Ziel wählen (8.4).</translation>
    </message>
    <message>
        <source>- Guns may turn before they fire, but then may not move (8.5).</source>
        <translation>- Geschütze dürfen vor dem Feuern schwenken, sich dann aber nicht bewegen (8.5).</translation>
    </message>
    <message>
        <source>- Each shot is applied before the next, and the same hex may be fired at again (8.2).</source>
        <translation>- Jeder Schuss wirkt vor dem nächsten, und dasselbe Feld darf erneut beschossen werden (8.2).</translation>
    </message>
    <message>
        <source>- There is no fire at moving units, and cavalry cannot withdraw from fire (9.31).</source>
        <translation>- Auf Einheiten in Bewegung wird nicht gefeuert, und Kavallerie kann dem Feuer nicht ausweichen (9.31).</translation>
    </message>
    <message>
        <source>- In version 2.2 the best fire result is disorder and a retreat of one hex, though not out of a village. Played so here: {{switch settings fire-retreats}}.</source>
        <translation>- In Version 2.2 ist das beste Feuerergebnis Unordnung und ein Rückzug um ein Feld, jedoch nicht aus einem Dorf. Hier so gespielt: {{switch settings fire-retreats}}.</translation>
    </message>
    <message>
        <source>A battery of strength 4, with ranges of 3 and 5, fires at a square 4 hexes away. {{example artillery strength=4 range=4 effective-range=3 max-range=5 square=yes roll=7}}</source>
        <translation>Eine Batterie der Stärke 4 mit den Reichweiten 3 und 5 feuert auf ein Karree in 4 Feldern Entfernung. {{example artillery strength=4 range=4 effective-range=3 max-range=5 square=yes roll=7}}</translation>
    </message>
    <message>
        <source>- A check passes if the die and its modifiers are equal to the cohesion or less. A 0 is zero, not ten (2.3).</source>
        <translation>- Ein Test gelingt, wenn Wurf und Modifikatoren höchstens die Kohäsion ergeben. Eine 0 ist null, nicht zehn (2.3).</translation>
    </message>
    <message>
        <source>- After a shock, flip the unit first, and then check the cohesion on its back. A failure is a retreat of one hex (9.61).</source>
        <translation>- Nach einem Schock drehen Sie die Einheit erst um und testen dann die Kohäsion ihrer Rückseite. Ein Fehlschlag ist ein Rückzug um ein Feld (9.61).</translation>
    </message>
    <message>
        <source>- Each unit in the hex makes its own check. After fire, one that fails is disordered.</source>
        <translation>- Jede Einheit im Feld testet für sich. Nach Beschuss gerät in Unordnung, wer scheitert.</translation>
    </message>
    <message>
        <source>- A stack shares one facing, but for its artillery. Commanders have none.</source>
        <translation>- Ein Stapel hat eine gemeinsame Ausrichtung, seine Artillerie ausgenommen. Kommandeure haben keine.</translation>
    </message>
    <message>
        <source>- Squares, and infantry in [terrain](topic:terrain) that is all front, have no rear. Only infantry in good order forms square.</source>
        <translation>- Karrees sowie Infanterie in [Gelände](topic:terrain) mit Rundumfront haben keinen Rücken. Nur geordnete Infanterie bildet ein Karree.</translation>
    </message>
    <message>
        <source>- Cavalry in good order counts its flanks as front when it is attacked.</source>
        <translation>- Bei geordneter Kavallerie zählen die Flanken als Front, wenn sie angegriffen wird.</translation>
    </message>
    <message>
        <source>- Fire and shock go only through the two front hexes. With guns and troops in one hex, the troops&apos; facing counts in shock (6.13).</source>
        <translation>- Feuer und Schock gehen nur durch die beiden Frontfelder. Stehen Geschütze und Truppen in einem Feld, zählt im Schock die Ausrichtung der Truppen (6.13).</translation>
    </message>
    <message>
        <source>- A hex holds at most {{value settings stack-units}} combat units. Infantry and cavalry never share one.</source>
        <translation>- Ein Feld fasst höchstens {{value settings stack-units}} Kampfeinheiten. Infanterie und Kavallerie teilen sich nie ein Feld.</translation>
    </message>
    <message>
        <source>- At most {{value settings stack-mixed-formations}} of them may be troops, unless all are of one formation.</source>
        <translation>- Höchstens {{value settings stack-mixed-formations}} davon dürfen Truppen sein, außer alle gehören zur selben Formation.</translation>
    </message>
    <message>
        <source>- Troops may have {{value settings stack-batteries-with-troops}} battery with them. If there is more than {{value limits stack-mixed-with-battery}} troop unit, they must then be of one formation.</source>
        <translation>- Truppen dürfen {{value settings stack-batteries-with-troops}} Batterie bei sich haben. Ist es mehr als {{value limits stack-mixed-with-battery}} Truppeneinheit, müssen sie dann zur selben Formation gehören.</translation>
    </message>
    <message>
        <source>- Alone, {{value settings stack-batteries}} batteries of one formation may stack, with up to {{value settings stack-battery-strength}} strength in all.</source>
        <translation>- Allein dürfen {{value settings stack-batteries}} Batterien derselben Formation gestapelt werden, mit einer Gesamtstärke bis {{value settings stack-battery-strength}}.</translation>
    </message>
    <message>
        <source>**Assumed:** a unit in no formation matches no other.</source>
        <translation>**Angenommen:** Eine Einheit ohne Formation passt zu keiner anderen.</translation>
    </message>
    <message>
        <source>- Stacking counts at the end of movement and in combat, and not while a unit moves through (6.21).</source>
        <translation>- Die Stapelgrenze gilt am Ende der Bewegung und im Kampf, nicht beim Durchziehen (6.21).</translation>
    </message>
    <message>
        <source>- A newcomer goes to the bottom of a stack. The order may be changed only at the start or the end of the unit&apos;s activation, and never in an enemy zone (6.24).</source>
        <translation>- Ein Neuankömmling kommt im Stapel nach unten. Die Reihenfolge darf nur zu Beginn oder am Ende der eigenen Aktivierung geändert werden, und nie in einer feindlichen Zone (6.24).</translation>
    </message>
    <message>
        <source>- The top unit rolls for commitment and for square, lends its defensive fire, and takes reaction fire against infantry (6.23).</source>
        <translation>- Die oberste Einheit würfelt für Einsatz und Karree, stellt das Abwehrfeuer und erleidet das Reaktionsfeuer gegen Infanterie (6.23).</translation>
    </message>
    <message>
        <source>- A brigade is the units that share a name and differ by a letter. It matters only for stacking (2.4).</source>
        <translation>- Eine Brigade sind die Einheiten, die einen Namen teilen und sich durch einen Buchstaben unterscheiden. Sie zählt nur beim Stapeln (2.4).</translation>
    </message>
    <message>
        <source>- A unit must stop when it enters an enemy zone of control. That costs nothing, or 1 more if it is disordered. Guns may enter one (6.32).</source>
        <translation>- Eine Einheit muss anhalten, wenn sie eine feindliche Kontrollzone betritt. Das kostet nichts, oder 1 mehr, wenn sie ungeordnet ist. Geschütze dürfen sie betreten (6.32).</translation>
    </message>
    <message>
        <source>- Zones reach across streams and fords, but not across bridges or impassable hexsides (6.31).</source>
        <translation>- Zonen reichen über Bäche und Furten, aber nicht über Brücken oder unpassierbare Hexseiten (6.31).</translation>
    </message>
    <message>
        <source>- No rule lets friendly units cancel an enemy zone.</source>
        <translation>- Keine Regel lässt eigene Einheiten eine feindliche Zone aufheben.</translation>
    </message>
    <message>
        <source>From range {{value limits sight-from-range}} they need a line of sight, from centre to centre. A hex higher than both ends blocks it. Woods block it if neither end is above them or, with one end above, if they are midway or nearer the lower end. Units and villages do not.</source>
        <translation>Ab Entfernung {{value limits sight-from-range}} brauchen sie eine Sichtlinie von Mitte zu Mitte. Ein Feld, das höher liegt als beide Enden, blockiert sie. Wald blockiert sie, wenn kein Ende höher liegt als er oder wenn er, falls ein Ende höher liegt, auf halbem Weg oder näher am tieferen Ende liegt. Einheiten und Dörfer blockieren nicht.</translation>
    </message>
    <message>
        <source>**Assumed:** the arc includes its edges. A line along a hex edge is blocked only if both hexes block.</source>
        <translation>**Angenommen:** Der Schussbereich schließt seine Ränder ein. Eine Linie entlang einer Hexseite ist nur blockiert, wenn beide Felder blockieren.</translation>
    </message>
    <message>
        <source>- Guns may fire over other units, friend or enemy, though they may hit [friends](topic:answering-fire) beside the target (8.4, 8.8).</source>
        <translation>- Geschütze dürfen über andere Einheiten feuern, eigene wie feindliche, können aber [eigene](topic:answering-fire) neben dem Ziel treffen (8.4, 8.8).</translation>
    </message>
    <message>
        <source>- If both ends are higher than the woods between them, the line of sight is clear. A steep slope along the line blocks it (8.4).</source>
        <translation>- Liegen beide Enden höher als der Wald dazwischen, ist die Sichtlinie frei. Ein Steilhang entlang der Linie blockiert sie (8.4).</translation>
    </message>
    <message>
        <source>- Passing through a friendly hex costs 1 more (7.38).</source>
        <translation>- Durch ein eigenes Feld zu ziehen kostet 1 mehr (7.38).</translation>
    </message>
    <message>
        <source>- Roads do not count for a step that ends next to an enemy (7.37). Otherwise they open any hexside, and cancel a stream (7.23, 7.24).</source>
        <translation>- Straßen zählen nicht für einen Schritt, der neben einem Feind endet (7.37). Sonst öffnen sie jede Hexseite und heben einen Bach auf (7.23, 7.24).</translation>
    </message>
    <message>
        <source>- Guns that have fired move at half speed, and not next to an enemy. If they turned to fire, they stay (7.36, 8.5).</source>
        <translation>- Geschütze, die gefeuert haben, ziehen halb so weit und nicht neben einen Feind. Haben sie sich zum Feuern gedreht, bleiben sie stehen (7.36, 8.5).</translation>
    </message>
    <message>
        <source>- Move one unit at a time, up to the movement on its counter. It pays for each hex by its arm, and may not enter one that it cannot pay for (7.31, 7.34).</source>
        <translation>- Ziehen Sie eine Einheit nach der anderen, bis zur Bewegung auf ihrem Spielstein. Sie zahlt für jedes Feld nach ihrer Waffengattung und darf keines betreten, das sie nicht bezahlen kann (7.31, 7.34).</translation>
    </message>
    <message>
        <source>- No unit may enter a hex that holds an enemy combat unit. Stopping in a friend&apos;s hex costs nothing more (7.32, 7.38).</source>
        <translation>- Keine Einheit darf ein Feld mit einer feindlichen Kampfeinheit betreten. Im Feld eines Freundes anzuhalten kostet nichts zusätzlich (7.32, 7.38).</translation>
    </message>
    <message>
        <source>- A road&apos;s cost counts only when the unit comes along the road. Climbing is still added (7.22).</source>
        <translation>- Die Kosten einer Straße gelten nur, wenn die Einheit auf ihr herankommt. Steigungen kommen dennoch hinzu (7.22).</translation>
    </message>
    <message>
        <source>- Horse artillery is any battery with a movement of 8. It pays artillery&apos;s costs (2.4, 7.21).</source>
        <translation>- Reitende Artillerie ist jede Batterie mit Bewegung 8. Sie zahlt die Kosten der Artillerie (2.4, 7.21).</translation>
    </message>
    <message>
        <source>- Terrain that disorders does so even in an advance. It does not harm a unit that is disordered already, or that follows a path (9.71; assumed).</source>
        <translation>- Gelände, das Unordnung bringt, tut das auch beim Vorrücken. Einer Einheit, die schon ungeordnet ist oder einem Weg folgt, schadet es nicht (9.71; angenommen).</translation>
    </message>
    <message>
        <source>**Assumed:** the disordered side has its own values and no ranges. These are our defaults for new units:</source>
        <translation>**Angenommen:** Die ungeordnete Seite hat eigene Werte und keine Reichweiten. Dies sind unsere Standardwerte für neue Einheiten:</translation>
    </message>
    <message>
        <source>The three numbers on a combat unit are its strength, its cohesion and its movement. Guns also show their effective and maximum range. The coloured bar is the unit&apos;s formation.</source>
        <translation>Die drei Zahlen einer Kampfeinheit sind ihre Stärke, ihre Kohäsion und ihre Bewegung. Geschütze zeigen zudem ihre wirksame und ihre höchste Reichweite. Der farbige Balken ist die Formation der Einheit.</translation>
    </message>
    <message>
        <source>- **Barrage:** several units [firing](topic:artillery) at one hex.</source>
        <translation>- **Sperrfeuer:** Mehrere Einheiten [feuern](topic:artillery) auf ein Feld.</translation>
    </message>
    <message>
        <source>- **CDR:** the die roll of a [cohesion check](topic:cohesion).</source>
        <translation>- **CDR:** der Wurf bei einem [Kohäsionstest](topic:cohesion).</translation>
    </message>
    <message>
        <source>- **Disordered:** showing its back.</source>
        <translation>- **Ungeordnet:** mit der Rückseite nach oben.</translation>
    </message>
    <message>
        <source>- **DRM:** die roll modifier.</source>
        <translation>- **DRM:** Würfelmodifikator.</translation>
    </message>
    <message>
        <source>- **Enveloped:** our word for an attack from front and rear.</source>
        <translation>- **Umfasst:** unser Wort für einen Angriff auf Front und Rücken.</translation>
    </message>
    <message>
        <source>- **LOS:** [line of sight](topic:sight).</source>
        <translation>- **LOS:** [Sichtlinie](topic:sight).</translation>
    </message>
    <message>
        <source>- **Massed target:** a hex with more than one unit.</source>
        <translation>- **Massenziel:** ein Feld mit mehr als einer Einheit.</translation>
    </message>
    <message>
        <source>- **Shock:** [close combat](topic:shock).</source>
        <translation>- **Schock:** [Nahkampf](topic:shock).</translation>
    </message>
    <message>
        <source>- **ZOC:** [zone of control](topic:zones).</source>
        <translation>- **ZOC:** [Kontrollzone](topic:zones).</translation>
    </message>
    <message>
        <source>- **Troops:** infantry and cavalry. With artillery, they are the combat units.</source>
        <translation>- **Truppen:** Infanterie und Kavallerie. Mit der Artillerie sind sie die Kampfeinheiten.</translation>
    </message>
    <message>
        <source>Rule 3.0, in version 2.2 of the series rules:</source>
        <translation>Regel 3.0, in Version 2.2 der Serienregeln:</translation>
    </message>
    <message>
        <source>1. [Orders](topic:orders).</source>
        <translation>1. [Befehle](topic:orders).</translation>
    </message>
    <message>
        <source>2. [Initiative](topic:initiative).</source>
        <translation>2. [Initiative](topic:initiative).</translation>
    </message>
    <message>
        <source>3. For each chit: [fire](topic:artillery), [move](topic:movement), [shock](topic:commitment) and [rally](topic:rally).</source>
        <translation>3. Für jeden Chit: [Feuer](topic:artillery), [Bewegung](topic:movement), [Schock](topic:commitment) und [Sammeln](topic:rally).</translation>
    </message>
    <message>
        <source>4. [Reserves](topic:reserve).</source>
        <translation>4. [Reserven](topic:reserve).</translation>
    </message>
    <message>
        <source>5. [Collapse and recovery](topic:recovery).</source>
        <translation>5. [Zusammenbruch und Erholung](topic:recovery).</translation>
    </message>
    <message>
        <source>6. Commanders move.</source>
        <translation>6. Kommandeure ziehen.</translation>
    </message>
    <message>
        <source>A turn runs: orders, initiative, the activations, reserves, group morale, and the commanders&apos; moves. In each activation a formation fires, then moves, then shocks, and last rallies. The activations end when the cup is empty.</source>
        <translation>Eine Runde besteht aus Befehlen, Initiative, den Aktivierungen, Reserven, Gruppenmoral und den Zügen der Kommandeure. In jeder Aktivierung feuert eine Formation, zieht dann, greift dann an und sammelt sich zuletzt. Die Aktivierungen enden, wenn der Becher leer ist.</translation>
    </message>
    <message>
        <source>A command is units of one formation, each within 2 hexes of another (5.12). In secret, order as many as your commander&apos;s orders rating (5.22). After turn 1 you must first roll his delay rating or less, with -1 for each failure in a row, or the old orders stand (5.29).</source>
        <translation>Ein Verband sind Einheiten einer Formation, jede höchstens 2 Hexfelder von einer anderen entfernt (5.12). Geben Sie geheim so vielen Befehle, wie der Befehlswert Ihres Kommandeurs angibt (5.22). Nach Runde 1 müssen Sie zuvor höchstens seinen Verzögerungswert würfeln, mit -1 je Fehlschlag in Folge, sonst gelten die alten Befehle (5.29).</translation>
    </message>
    <message>
        <source>A command without orders moves at half speed, and adds 1 to commitment (5.27). It may roll its chit&apos;s rating or less to act as ordered, with the command modifier if a unit is in the commander&apos;s range. If it fails, it may only rally (5.28).</source>
        <translation>Ein Verband ohne Befehle zieht halb so weit und addiert 1 zur Angriffsprobe (5.27). Er darf höchstens den Wert seines Chits würfeln, um wie unter Befehl zu handeln, mit dem Befehlsmodifikator, wenn eine Einheit in Reichweite des Kommandeurs steht. Misslingt das, darf er sich nur sammeln (5.28).</translation>
    </message>
    <message>
        <source>- A command under orders moves in full or at [extended](topic:extended-movement) speed, and may fire, shock and rally (5.26).</source>
        <translation>- Ein Verband mit Befehlen zieht voll oder im [Eilmarsch](topic:extended-movement) und darf feuern, angreifen und sich sammeln (5.26).</translation>
    </message>
    <message>
        <source>- A command with no orders may still fire, shock and rally. Its half movement is rounded up, so 5 gives 3 (5.27, 7.12).</source>
        <translation>- Ein Verband ohne Befehle darf dennoch feuern, angreifen und sich sammeln. Seine halbe Bewegung wird aufgerundet; aus 5 wird also 3 (5.27, 7.12).</translation>
    </message>
    <message>
        <source>- The orders roll is optional, and is made when the chit is drawn. A pass gives orders for this activation only. After a failure the command may only rally: it may not fire, move or shock (5.28).</source>
        <translation>- Der Befehlswurf ist freiwillig und erfolgt, wenn der Chit gezogen wird. Gelingt er, gelten Befehle nur für diese Aktivierung. Misslingt er, darf sich der Verband nur sammeln: Er darf weder feuern noch ziehen noch angreifen (5.28).</translation>
    </message>
    <message>
        <source>- There is no delay roll on turn 1. If it fails later, all of last turn&apos;s orders stand. The bonus for failures ends with a pass (5.29; assumed).</source>
        <translation>- In Runde 1 gibt es keinen Verzögerungswurf. Misslingt er später, bleiben alle Befehle der letzten Runde bestehen. Der Bonus für Fehlschläge endet mit einem Erfolg (5.29; angenommen).</translation>
    </message>
    <message>
        <source>- Orders can be given at any distance from the commander. They stay secret from the opponent until the formation&apos;s first chit is drawn (5.22, 5.23).</source>
        <translation>- Befehle können auf jede Entfernung vom Kommandeur erteilt werden. Sie bleiben dem Gegner verborgen, bis der erste Chit der Formation gezogen wird (5.22, 5.23).</translation>
    </message>
    <message>
        <source>- A unit keeps its orders all turn, even if it strays. When an ordered command has split, its owner picks the one part that stays ordered. Commands that merge may take the status of either (5.24).</source>
        <translation>- Eine Einheit behält ihre Befehle die ganze Runde, auch wenn sie sich entfernt. Hat sich ein Verband mit Befehlen geteilt, wählt sein Spieler den einen Teil, der sie behält. Vereinte Verbände dürfen den Status eines von beiden annehmen (5.24).</translation>
    </message>
    <message>
        <source>- An enemy unit between two units breaks their link, but its zone of control does not. A stray unit is a command by itself, as is the red one here (5.12).</source>
        <translation>- Eine feindliche Einheit zwischen zwei Einheiten trennt deren Verbindung, ihre Kontrollzone jedoch nicht. Eine versprengte Einheit ist ein Verband für sich, wie hier die rote (5.12).</translation>
    </message>
    <message>
        <source>A chit has a rating of 6, so the orders roll passes on 0 to 6. With a unit in range of a commander whose modifier is -2, it passes on 0 to 8.</source>
        <translation>Ein Chit hat den Wert 6; der Befehlswurf gelingt also bei 0 bis 6. Mit einer Einheit in Reichweite eines Kommandeurs mit Modifikator -2 gelingt er bei 0 bis 8.</translation>
    </message>
    <message>
        <source>- The rally check is made on the disordered cohesion, with no modifier: commanders do not help. A failure does no harm (10.1).</source>
        <translation>- Der Sammeltest erfolgt ohne Modifikator auf die ungeordnete Kohäsion; Kommandeure helfen nicht. Ein Fehlschlag schadet nicht (10.1).</translation>
    </message>
    <message>
        <source>- Units rally with or without orders, but not in the reserve phase, and never after their formation has collapsed (5.53, 10.1, 10.52).</source>
        <translation>- Einheiten sammeln sich mit oder ohne Befehle, aber nicht in der Reservephase und nie, nachdem ihre Formation zusammengebrochen ist (5.53, 10.1, 10.52).</translation>
    </message>
    <message>
        <source>- Advance after combat is compulsory, and only for a stack of the combat that emptied the hex. With equal cohesion, chargers go before infantry, and otherwise the attacker chooses. The stack may turn, unless it attacks again (9.71, 9.72).</source>
        <translation>- Das Vorrücken nach dem Kampf ist Pflicht, und zwar nur für einen Stapel des Kampfes, der das Feld geleert hat. Bei gleicher Kohäsion gehen Attackierende vor Infanterie, sonst wählt der Angreifer. Der Stapel darf schwenken, sofern er nicht erneut angreift (9.71, 9.72).</translation>
    </message>
    <message>
        <source>- **Breakthrough:** after the best result, infantry that has advanced may attack all enemies in its front, once. Cavalry that did not charge gets neither breakthrough nor pursuit (9.73).</source>
        <translation>- **Durchbruch:** Nach dem besten Ergebnis darf vorgerückte Infanterie einmal alle Feinde in ihrer Front angreifen. Kavallerie ohne Attacke erhält weder Durchbruch noch Verfolgung (9.73).</translation>
    </message>
    <message>
        <source>- **Counter-shock:** after a repulse, a defender in good order may advance into a hex that the attackers left, and attack. It is settled before any other combat (9.73; assumed).</source>
        <translation>- **Gegenschock:** Nach einer Abwehr darf ein Verteidiger in guter Ordnung in ein von den Angreifern geräumtes Feld vorrücken und angreifen. Das wird vor jedem anderen Kampf entschieden (9.73; angenommen).</translation>
    </message>
    <message>
        <source>- **Pursuit:** charging cavalry must follow a defender that retreated, and charge it again, at {{value shock-modifiers pursuit}} for each pursuit so far. If the defender was withdrawn, it advances and stops. If another enemy is in its front too, it attacks both or stops (9.87).</source>
        <translation>- **Verfolgung:** Attackierende Kavallerie muss einem zurückgewichenen Verteidiger folgen und ihn erneut attackieren, mit {{value shock-modifiers pursuit}} für jede bisherige Verfolgung. Wurde er abgezogen, rückt sie vor und hält. Steht ein weiterer Feind in ihrer Front, greift sie beide an oder hält (9.87).</translation>
    </message>
    <message>
        <source>- As many pursue as can stack: heavy cavalry first, and then by cohesion. They cannot be recalled, and their disorder waits until the end (9.82, 9.87).</source>
        <translation>- Es verfolgen so viele, wie stapeln dürfen: zuerst schwere Kavallerie, dann nach Kohäsion. Sie können nicht zurückgerufen werden, und ihre Unordnung wartet bis zum Ende (9.82, 9.87).</translation>
    </message>
    <message>
        <source>Each side rolls and adds its commander&apos;s orders rating. The higher plays a chit of its choice first; after a tie, all are drawn blind (4.0). Each formation has two chits in the cup, and each activates all its units (5.31).</source>
        <translation>Jede Seite würfelt und addiert den Befehlswert ihres Kommandeurs. Die höhere spielt zuerst einen Chit ihrer Wahl; bei Gleichstand werden alle blind gezogen (4.0). Jede Formation hat zwei Chits im Becher, und jeder aktiviert alle ihre Einheiten (5.31).</translation>
    </message>
    <message>
        <source>If the scenario has a barrage chit, it costs an orders point. All that side&apos;s guns may then fire, and those that are stacked or adjacent may join in one shot (5.33, 8.2).</source>
        <translation>Hat das Szenario einen Sperrfeuer-Chit, kostet er einen Befehlspunkt. Alle Geschütze der Seite dürfen dann feuern, gestapelte oder benachbarte auch gemeinsam (5.33, 8.2).</translation>
    </message>
    <message>
        <source>- The winner of the initiative also says who goes first in the reserve phase and in the commanders&apos; moves (4.0).</source>
        <translation>- Wer die Initiative gewinnt, bestimmt auch, wer in der Reservephase und bei den Zügen der Kommandeure beginnt (4.0).</translation>
    </message>
    <message>
        <source>- Both sides&apos; chits go into one cup, and are drawn singly and not put back. A formation acts twice a turn, and may act twice in a row (5.42, 5.44).</source>
        <translation>- Die Chits beider Seiten kommen in einen Becher, werden einzeln gezogen und nicht zurückgelegt. Eine Formation handelt zweimal je Runde, auch zweimal hintereinander (5.42, 5.44).</translation>
    </message>
    <message>
        <source>- A side has one barrage chit a turn at most, decided after the initiative roll. Each battery needs its own range and sight, and none moves (5.33, 5.35; assumed).</source>
        <translation>- Eine Seite hat höchstens einen Sperrfeuer-Chit je Runde, über den nach dem Initiativewurf entschieden wird. Jede Batterie braucht eigene Reichweite und Sicht, und keine bewegt sich (5.33, 5.35; angenommen).</translation>
    </message>
    <message>
        <source>- The simple sequence has no chits and no orders: every unit counts as ordered, and each side acts with all its units in turn. Played so here: {{switch settings simple-sequence}}.</source>
        <translation>- Der einfache Ablauf hat weder Chits noch Befehle: Jede Einheit gilt als befehligt, und jede Seite handelt abwechselnd mit allen Einheiten. Hier so gespielt: {{switch settings simple-sequence}}.</translation>
    </message>
    <message>
        <source>Extended movement</source>
        <translation>Eilmarsch</translation>
    </message>
    <message>
        <source>extended double march strategic</source>
        <translation>Eilmarsch doppelt Gewaltmarsch</translation>
    </message>
    <message>
        <source>- An ordered command may move at double speed, with all its units or none. They must be in good order, keep 4 hexes from the enemy (assumed), and neither fire nor pass through friends (7.13).</source>
        <translation>- Ein Verband unter Befehl darf doppelt so weit ziehen, mit allen Einheiten oder keiner. Sie müssen geordnet sein, 4 Hexfelder Abstand zum Feind halten (angenommen) und dürfen weder feuern noch durch eigene Einheiten ziehen (7.13).</translation>
    </message>
    <message>
        <source>- In extended movement troops may begin stacked, but may not end so. Guns may stack with guns. The kind of move cannot change part of the way (7.13).</source>
        <translation>- Im Eilmarsch dürfen Truppen gestapelt beginnen, aber nicht so enden. Geschütze dürfen mit Geschützen stapeln. Die Art der Bewegung kann unterwegs nicht wechseln (7.13).</translation>
    </message>
    <message>
        <source>A battery in good order may answer one that shot at it, once in an activation (8.7). When it is attacked, it gets a free shot at one attacking hex in its front, which hits only the top unit of infantry. A stack that this disorders calls off its attack, unless it is charging (8.6).</source>
        <translation>Eine geordnete Batterie darf einer antworten, die auf sie geschossen hat, einmal je Aktivierung (8.7). Wird sie angegriffen, hat sie einen freien Schuss auf ein angreifendes Hexfeld in ihrer Front, der bei Infanterie nur die oberste Einheit trifft. Ein Stapel, der dadurch in Unordnung gerät, bricht den Angriff ab, außer in einer Attacke (8.6).</translation>
    </message>
    <message>
        <source>- Counter-battery fire comes after the shot that it answers. It needs the enemy guns in the battery&apos;s front, range and sight, and is not answered in turn (8.7; assumed).</source>
        <translation>- Gegenfeuer kommt nach dem Schuss, den es beantwortet. Es braucht die feindlichen Geschütze in Front, Reichweite und Sicht der Batterie und wird seinerseits nicht beantwortet (8.7; angenommen).</translation>
    </message>
    <message>
        <source>1. Declare every attack first. Troops in good order attack through their front, and must take on both front hexes unless a friend attacks the other. Cavalry that did not begin next to its target must [charge](topic:charge) (9.21, 9.22).</source>
        <translation>1. Sagen Sie zuerst jeden Angriff an. Geordnete Truppen greifen durch ihre Front an und müssen beide Fronthexfelder angehen, außer eine eigene Einheit greift das andere an. Kavallerie, die nicht neben ihrem Ziel begann, muss [attackieren](topic:charge) (9.21, 9.22).</translation>
    </message>
    <message>
        <source>2. Mounted defenders may [fall back](topic:retreat).</source>
        <translation>2. Berittene Verteidiger dürfen [ausweichen](topic:retreat).</translation>
    </message>
    <message>
        <source>3. The top unit of each stack checks cohesion, or the stack does not attack. Add the command modifier if its ordered command is in the commander&apos;s range, 1 without orders, and the defensive fire of infantry that it attacks from the front (9.41 to 9.46).</source>
        <translation>3. Die oberste Einheit jedes Stapels prüft die Kohäsion, sonst greift er nicht an. Addieren Sie den Befehlsmodifikator, wenn ihr Verband unter Befehl in Reichweite des Kommandeurs steht, 1 ohne Befehle und das Abwehrfeuer frontal angegriffener Infanterie (9.41 bis 9.46).</translation>
    </message>
    <message>
        <source>4. Guns [fire in reaction](topic:answering-fire).</source>
        <translation>4. Geschütze geben [Reaktionsfeuer](topic:answering-fire).</translation>
    </message>
    <message>
        <source>5. Resolve each [shock](topic:shock). Chargers, other cavalry and infantry attack one hex separately, in that order (9.23). A rear attack counts only from outside any other enemy&apos;s front (9.54).</source>
        <translation>5. Wickeln Sie jeden [Schock](topic:shock) ab. Attackierende Reiter, andere Kavallerie und Infanterie greifen ein Hexfeld getrennt an, in dieser Reihenfolge (9.23). Ein Angriff im Rücken zählt nur außerhalb der Front jedes anderen Feindes (9.54).</translation>
    </message>
    <message>
        <source>- Attacking is voluntary, even next to an enemy (9.21).</source>
        <translation>- Anzugreifen ist freiwillig, auch neben einem Feind (9.21).</translation>
    </message>
    <message>
        <source>- A failed commitment roll costs nothing more. A pass obliges the whole stack to attack. All these rolls come before any combat (9.41 to 9.46).</source>
        <translation>- Eine misslungene Angriffsprobe kostet nichts weiter. Eine gelungene verpflichtet den ganzen Stapel zum Angriff. Alle diese Würfe kommen vor jedem Kampf (9.41 bis 9.46).</translation>
    </message>
    <message>
        <source>- Infantry does not shoot. Its defensive fire rating is added to the commitment roll of a stack that attacks its front, for each target hex, but never in a charge (9.42).</source>
        <translation>- Infanterie schießt nicht. Ihr Abwehrfeuerwert wird zur Angriffsprobe eines Stapels addiert, der ihre Front angreift, je Zielfeld, aber nie bei einer Attacke (9.42).</translation>
    </message>
    <message>
        <source>- The commander&apos;s range waives the 1 for having no orders (5.27; assumed).</source>
        <translation>- Die Reichweite des Kommandeurs erlässt die 1 für fehlende Befehle (5.27; angenommen).</translation>
    </message>
    <message>
        <source>Blue must attack both red hexes, unless a friend attacks one. If that friend drops out, the hex falls back to Blue (9.22).</source>
        <translation>Blau muss beide roten Felder angreifen, sofern kein Freund eines angreift. Fällt dieser Freund aus, fällt das Feld an Blau zurück (9.22).</translation>
    </message>
    <message>
        <source>A stack of cohesion 5 has orders, and a commander with -2 in range. It attacks the front of infantry with a defensive fire of 1, so it commits on 0 to 6.</source>
        <translation>Ein Stapel mit Kohäsion 5 hat Befehle und einen Kommandeur mit -2 in Reichweite. Er greift die Front von Infanterie mit Abwehrfeuer 1 an und tritt daher bei 0 bis 6 an.</translation>
    </message>
    <message>
        <source>Cavalry in good order that has not moved, and is in no enemy zone, may charge an enemy that it sees 2 or 3 hexes away. It rides through its front, and may turn one corner in each hex. No hex may cost it more than {{value limits charge-cost-limit}}, and it may not ride on through the front of enemy cavalry (9.81).</source>
        <translation>Geordnete Kavallerie, die nicht gezogen ist und in keiner feindlichen Zone steht, darf einen Feind attackieren, den sie in 2 oder 3 Hexfeldern sieht. Sie reitet durch ihre Front und darf sich in jedem Hexfeld um eine Ecke drehen. Kein Hexfeld darf sie mehr als {{value limits charge-cost-limit}} kosten, und durch die Front feindlicher Kavallerie darf sie nicht weiterreiten (9.81).</translation>
    </message>
    <message>
        <source>Facing a [square](topic:square), or disordered by guns, it may check cohesion to be recalled (9.82). Every unit that fights in a charge is disordered afterwards, but is never withdrawn for that (9.84).</source>
        <translation>Vor einem [Karree](topic:square) oder von Geschützen in Unordnung gebracht, darf sie die Kohäsion prüfen, um zurückgerufen zu werden (9.82). Jede Einheit, die in einer Attacke kämpft, ist danach ungeordnet, wird dafür aber nie abgezogen (9.84).</translation>
    </message>
    <message>
        <source>- Cavalry cannot charge an enemy in marsh, woods, a village, a castle or a redoubt, nor through any unit (9.81; the last is assumed).</source>
        <translation>- Kavallerie kann keinen Feind in Sumpf, Wald, Dorf, Burg oder Schanze attackieren, und nicht durch eine Einheit hindurch (9.81; Letzteres angenommen).</translation>
    </message>
    <message>
        <source>- Cavalry that begins adjacent to an enemy cannot charge it, but may shock it without the bonus (9.21, 9.81).</source>
        <translation>- Kavallerie, die neben einem Feind beginnt, kann ihn nicht attackieren, aber ohne Bonus im Schock angreifen (9.21, 9.81).</translation>
    </message>
    <message>
        <source>- The steps of a charge are: name the target and the path; retreat before shock; commitment, and the ride; square or counter-charge; recall; reaction fire; the shock; pursuit; and last the chargers&apos; disorder (9.81).</source>
        <translation>- Die Schritte einer Attacke sind: Ziel und Weg nennen; Ausweichen vor dem Schock; Angriffsprobe und Anritt; Karree oder Gegenattacke; Rückruf; Reaktionsfeuer; der Schock; Verfolgung; zuletzt die Unordnung der Attackierenden (9.81).</translation>
    </message>
    <message>
        <source>- A recall that passes calls the charge off, with no combat and no disorder. The unit stays beside its target (assumed), and may turn (9.82).</source>
        <translation>- Ein gelungener Rückruf bricht die Attacke ab, ohne Kampf und ohne Unordnung. Die Einheit bleibt neben ihrem Ziel (angenommen) und darf schwenken (9.82).</translation>
    </message>
    <message>
        <source>Heavy cavalry of strength 4 and cohesion 4 charges a square of strength 5 and cohesion 5. {{example shock attack=4 defense=5 attack-cohesion=4 defense-cohesion=5 charge=heavy square=yes roll=5}}</source>
        <translation>Schwere Kavallerie mit Stärke 4 und Kohäsion 4 attackiert ein Karree mit Stärke 5 und Kohäsion 5. {{example shock attack=4 defense=5 attack-cohesion=4 defense-cohesion=5 charge=heavy square=yes roll=5}}</translation>
    </message>
    <message>
        <source>Infantry that is charged may check cohesion to form square, unless it is in another enemy&apos;s zone or some of it is disordered. A failure disorders all in the hex. A square has no zone and no rear, and cannot attack. It may move one hex that costs at most 2, or pay 1 to leave square, but only outside enemy zones (9.85).</source>
        <translation>Attackierte Infanterie darf die Kohäsion prüfen, um ein Karree zu bilden, außer sie steht in der Zone eines anderen Feindes oder ist teils ungeordnet. Ein Fehlschlag bringt alle im Hexfeld in Unordnung. Ein Karree hat keine Zone und keinen Rücken und kann nicht angreifen. Es darf ein Hexfeld ziehen, das höchstens 2 kostet, oder sich für 1 auflösen, aber nur außerhalb feindlicher Zonen (9.85).</translation>
    </message>
    <message>
        <source>Cavalry that is charged through its front may check cohesion to counter-charge, with +2 for light against heavy. Against infantry alone it needs no roll, and its bonus comes off the attacker&apos;s die (assumed). Either way it is disordered afterwards (9.86).</source>
        <translation>Frontal attackierte Kavallerie darf die Kohäsion für eine Gegenattacke prüfen, mit +2 für leichte gegen schwere. Gegen Infanterie allein braucht sie keinen Wurf, und ihr Bonus wird vom Wurf des Angreifers abgezogen (angenommen). In beiden Fällen ist sie danach ungeordnet (9.86).</translation>
    </message>
    <message>
        <source>- A square can be formed only when the infantry is charged. The rules give no way to form one voluntarily, in your own turn (9.85).</source>
        <translation>- Ein Karree kann nur gebildet werden, wenn die Infanterie attackiert wird. Die Regeln kennen keinen Weg, es freiwillig im eigenen Zug zu bilden (9.85).</translation>
    </message>
    <message>
        <source>- The top infantry unit rolls for the square, whichever side the charge comes from. Guns in the hex follow it. Disorder ends a square (9.85).</source>
        <translation>- Die oberste Infanterieeinheit würfelt für das Karree, gleich von welcher Seite die Attacke kommt. Geschütze im Feld folgen ihr. Unordnung beendet ein Karree (9.85).</translation>
    </message>
    <message>
        <source>- A charge at a square has {{value shock-modifiers square}}, and guns that fire at one have {{value artillery-modifiers square}}. Against infantry it defends as usual (9.85).</source>
        <translation>- Eine Attacke auf ein Karree hat {{value shock-modifiers square}}, Geschützfeuer darauf {{value artillery-modifiers square}}. Gegen Infanterie verteidigt es sich wie üblich (9.85).</translation>
    </message>
    <message>
        <source>- A counter-charge needs good order, and no enemy&apos;s front zone when the charge was declared. If its check fails, nothing happens. If heavy cavalry meets light, the charge has {{value shock-modifiers counter-charge}} (9.86).</source>
        <translation>- Eine Gegenattacke braucht gute Ordnung und keine feindliche Frontzone, als die Attacke erklärt wurde. Misslingt ihr Test, geschieht nichts. Trifft schwere Kavallerie auf leichte, hat die Attacke {{value shock-modifiers counter-charge}} (9.86).</translation>
    </message>
    <message>
        <source>After combat, a unit retreats one hex away from the enemy, by the first of these ways that it has (9.62 to 9.65; the order is assumed):</source>
        <translation>Nach dem Kampf weicht eine Einheit ein Hexfeld vom Feind weg, auf dem ersten dieser Wege, den sie hat (9.62 bis 9.65; die Reihenfolge ist angenommen):</translation>
    </message>
    <message>
        <source>1. To an empty hex in no enemy&apos;s front.</source>
        <translation>1. In ein leeres Hexfeld in keiner feindlichen Front.</translation>
    </message>
    <message>
        <source>2. To friends that it can stack with.</source>
        <translation>2. Zu eigenen Einheiten, mit denen sie stapeln darf.</translation>
    </message>
    <message>
        <source>4. To an enemy&apos;s front: it is withdrawn.</source>
        <translation>4. In die Front eines Feindes: Sie wird abgezogen.</translation>
    </message>
    <message>
        <source>5. With no way at all, it is eliminated.</source>
        <translation>5. Ohne jeden Weg wird sie eliminiert.</translation>
    </message>
    <message>
        <source>- Cavalry may step back a hex when infantry enters its zone (7.39).</source>
        <translation>- Kavallerie darf ein Hexfeld zurückweichen, wenn Infanterie ihre Zone betritt (7.39).</translation>
    </message>
    <message>
        <source>- A unit that cannot retreat is eliminated: the enemy, prohibited terrain and the map&apos;s edge all bar the way. One whose only way is an enemy&apos;s front hex is withdrawn (9.63; the edge is assumed).</source>
        <translation>- Eine Einheit, die nicht zurückweichen kann, wird eliminiert: Feinde, verbotenes Gelände und der Kartenrand versperren den Weg. Führt ihr einziger Weg in ein feindliches Frontfeld, wird sie abgezogen (9.63; der Rand ist angenommen).</translation>
    </message>
    <message>
        <source>- A retreating unit keeps its facing, or takes that of the stack that it joins. Its owner picks the hex (9.62; assumed).</source>
        <translation>- Eine zurückweichende Einheit behält ihre Ausrichtung oder übernimmt die des Stapels, zu dem sie stößt. Ihr Spieler wählt das Feld (9.62; angenommen).</translation>
    </message>
    <message>
        <source>- Retreat before shock is chosen before commitment, and disordered units may do it too. The attacker may then advance, but does not attack (9.31, 9.72; assumed).</source>
        <translation>- Das Ausweichen vor dem Schock wird vor der Angriffsprobe gewählt; auch ungeordnete Einheiten dürfen es. Der Angreifer darf dann vorrücken, greift aber nicht an (9.31, 9.72; angenommen).</translation>
    </message>
    <message>
        <source>Blue must take a green hex. The red one lies in the front of the enemy&apos;s horse.</source>
        <translation>Blau muss ein grünes Feld nehmen. Das rote liegt in der Front der feindlichen Reiter.</translation>
    </message>
    <message>
        <source>- The reserve phase follows the last chit. The command&apos;s formation must have had a chit in the cup. Without an initiative, the higher die goes first (5.51, 5.52).</source>
        <translation>- Die Reservephase folgt auf den letzten Chit. Die Formation des Verbands muss einen Chit im Becher gehabt haben. Ohne Initiative beginnt der höhere Wurf (5.51, 5.52).</translation>
    </message>
    <message>
        <source>- Reserves make no orders roll. Guns that only move, and troops that stand still, make no check (5.53 to 5.56).</source>
        <translation>- Reserven machen keinen Befehlswurf. Geschütze, die nur ziehen, und Truppen, die stehen bleiben, testen nicht (5.53 bis 5.56).</translation>
    </message>
    <message>
        <source>A formation collapses when two thirds of its troop units are withdrawn or eliminated. Each unit on the map is disordered once more, those withdrawn this turn are eliminated, and none rallies again (10.5).</source>
        <translation>Eine Formation bricht zusammen, wenn zwei Drittel ihrer Truppeneinheiten abgezogen oder eliminiert sind. Jede Einheit auf der Karte erleidet eine weitere Unordnung, die in dieser Runde abgezogenen werden eliminiert, und keine sammelt sich mehr (10.5).</translation>
    </message>
    <message>
        <source>At the end of the turn after it was withdrawn, a unit checks its disordered cohesion, and is eliminated if it fails (10.2). If it passes, it returns disordered, within 3 hexes of its formation and at least 3 from any enemy (10.3).</source>
        <translation>Am Ende der Runde nach ihrem Abzug prüft eine Einheit ihre ungeordnete Kohäsion und wird bei einem Fehlschlag eliminiert (10.2). Sonst kehrt sie ungeordnet zurück, höchstens 3 Hexfelder von ihrer Formation und mindestens 3 von jedem Feind entfernt (10.3).</translation>
    </message>
    <message>
        <source>- A collapse counts pieces, without the guns, and happens once in a game. The recovery box counts as lost, but its units are not harmed (10.52; assumed).</source>
        <translation>- Ein Zusammenbruch zählt Spielsteine ohne die Geschütze und geschieht einmal je Partie. Die Erholungsbox zählt als verloren, doch ihren Einheiten schadet er nicht (10.52; angenommen).</translation>
    </message>
    <message>
        <source>- After the recovery rolls, the withdrawn box empties into the recovery box. So a unit that is lost on turn 3 rolls at the end of turn 4, and acts again on turn 5 (10.4).</source>
        <translation>- Nach den Erholungswürfen wird die Abzugsbox in die Erholungsbox geleert. Eine in Runde 3 verlorene Einheit würfelt also am Ende von Runde 4 und handelt wieder in Runde 5 (10.4).</translation>
    </message>
    <message>
        <source>- If all of a formation&apos;s units are withdrawn or eliminated, none recovers. A unit with no hex to return to waits (10.2, 10.3).</source>
        <translation>- Sind alle Einheiten einer Formation abgezogen oder eliminiert, erholt sich keine. Eine Einheit ohne Feld zur Rückkehr wartet (10.2, 10.3).</translation>
    </message>
    <message>
        <source>A formation of 5 troop units collapses at its 4th loss, and one of 7 at its 5th.</source>
        <translation>Eine Formation aus 5 Truppeneinheiten bricht beim 4. Verlust zusammen, eine aus 7 beim 5.</translation>
    </message>
    <message>
        <source>disordered flipped disrupted shaken</source>
        <translation>ungeordnet Unordnung umgedreht erschüttert</translation>
    </message>
    <message>
        <source>A disordered unit shows its back. It has no zone of control, and cannot attack, fire, form square, counter-charge or use extended movement. It may still move and defend, and pays 1 to enter an enemy zone (9.61).</source>
        <translation>Eine ungeordnete Einheit zeigt ihre Rückseite. Sie hat keine Kontrollzone und kann nicht angreifen, feuern, ein Karree bilden, gegenattackieren oder im Eilmarsch ziehen. Sie darf noch ziehen und verteidigen und zahlt 1, um eine feindliche Zone zu betreten (9.61).</translation>
    </message>
    <message>
        <source>- Troops that are disordered again [rout](topic:rout), and do not retreat. Guns that are disordered again are eliminated for good (9.66).</source>
        <translation>- Truppen, die erneut in Unordnung geraten, [fliehen](topic:rout) und weichen nicht zurück. Geschütze, die erneut in Unordnung geraten, sind endgültig eliminiert (9.66).</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Kommandeure</translation>
    </message>
    <message>
        <source>commander general leader</source>
        <translation>Befehlshaber General Feldherr</translation>
    </message>
    <message>
        <source>Commanders move only at the end of the turn. One whom an enemy reaches joins the nearest friend (5.63).</source>
        <translation>Kommandeure ziehen nur am Ende der Runde. Wen ein Feind erreicht, der geht zur nächsten eigenen Einheit (5.63).</translation>
    </message>
    <message>
        <source>- Each side has one overall commander, who moves 8 unless his counter says otherwise, at cavalry&apos;s costs (assumed). A corps commander is only a name and a rating on a chit (5.61, 5.62).</source>
        <translation>- Jede Seite hat einen Oberbefehlshaber, der 8 zieht, sofern sein Spielstein nichts anderes sagt, zu den Kosten der Kavallerie (angenommen). Ein Korpskommandeur ist nur ein Name und ein Wert auf einem Chit (5.61, 5.62).</translation>
    </message>
    <message>
        <source>- A commander&apos;s range is counted without his own hex, and nothing blocks it. It helps the [orders roll](topic:orders) and [commitment](topic:commitment), and says who may be a [reserve](topic:reserve) (5.61).</source>
        <translation>- Die Reichweite eines Kommandeurs zählt ohne sein eigenes Feld, und nichts blockiert sie. Sie hilft beim [Befehlswurf](topic:orders) und bei der [Angriffsprobe](topic:commitment) und bestimmt, wer [Reserve](topic:reserve) sein darf (5.61).</translation>
    </message>
    <message>
        <source>- Combat never harms a commander: he cannot be killed or captured, and adds nothing to a shock (5.63).</source>
        <translation>- Ein Kampf schadet einem Kommandeur nie: Er kann weder fallen noch gefangen werden und trägt nichts zum Schock bei (5.63).</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>reinforcements arrive entry</source>
        <translation>Verstärkungen eintreffen Eintritt</translation>
    </message>
    <message>
        <source>- The chits of reinforcements go into the cup on the turn that they are due, and they enter at their entry hex when one is drawn (7.41).</source>
        <translation>- Die Chits von Verstärkungen kommen in der Runde ihres Eintreffens in den Becher; sie betreten ihr Eintrittsfeld, wenn einer gezogen wird (7.41).</translation>
    </message>
    <message>
        <source>- A reinforcement whose entry hex is blocked waits (assumed). By the rulebook the enemy must keep 3 hexes from it (7.4). Played so here: {{switch settings keep-clear-of-entries}}.</source>
        <translation>- Eine Verstärkung, deren Eintrittsfeld blockiert ist, wartet (angenommen). Nach dem Regelheft muss der Feind 3 Felder Abstand davon halten (7.4). Hier so gespielt: {{switch settings keep-clear-of-entries}}.</translation>
    </message>
    <message>
        <source>- The series rules have no night, no weather, and no supply or ammunition.</source>
        <translation>- Die Serienregeln kennen weder Nacht noch Wetter noch Versorgung oder Munition.</translation>
    </message>
    <message>
        <source>- The series rules leave victory, the set-up and the game&apos;s length to the scenario.</source>
        <translation>- Die Serienregeln überlassen Sieg, Aufstellung und Spieldauer dem Szenario.</translation>
    </message>
    <message>
        <source>- No source of ours has line and column formations, skirmishers, limbering, entrenching, or the capture of guns.</source>
        <translation>- Keine unserer Quellen kennt Linie und Kolonne, Plänkler, Aufprotzen, Verschanzen oder das Erbeuten von Geschützen.</translation>
    </message>
    <message>
        <source>- A hex is about 300 metres and a turn 75 minutes. A strength point is about 200 foot, 150 horse or 4 guns.</source>
        <translation>- Ein Feld misst etwa 300 Meter, eine Runde 75 Minuten. Ein Stärkepunkt sind etwa 200 Mann zu Fuß, 150 Reiter oder 4 Geschütze.</translation>
    </message>
    <message>
        <source>Find the best column that the attack reaches against the defense, and shift it. Then roll and add the modifiers.</source>
        <translation>Suchen Sie die beste Spalte, die der Angriff gegen die Verteidigung erreicht, und verschieben Sie sie. Würfeln Sie dann und addieren Sie die Modifikatoren.</translation>
    </message>
    <message>
        <source>The [combat aid](aid:combat) works it out.</source>
        <translation>Der [Kampf-Assistent](aid:combat) rechnet es aus.</translation>
    </message>
    <message>
        <source>Compare the strengths in a [shock](topic:shock), and round down, in the defender&apos;s favour (rulebook). The best and the worst odds also cover anything beyond them.</source>
        <translation>Vergleichen Sie die Stärken in einem [Schock](topic:shock) und runden Sie zugunsten des Verteidigers ab (Regelheft). Das beste und das schlechteste Verhältnis gelten auch für alles darüber hinaus.</translation>
    </message>
    <message>
        <source>In version 2.2 of the rules, troops go by brigade in place of formation.</source>
        <translation>In Version 2.2 der Regeln zählt für Truppen die Brigade statt der Formation.</translation>
    </message>
    <message>
        <source>- A unit may always move one hex, unless it is prohibited or in an enemy zone (7.35). A square may not.</source>
        <translation>- Eine Einheit darf immer ein Feld ziehen, außer es ist verboten oder liegt in einer feindlichen Zone (7.35). Ein Karree darf das nicht.</translation>
    </message>
    <message>
        <source>- A ford counts even for a step that ends next to an enemy (7.37).</source>
        <translation>- Eine Furt zählt auch bei einem Schritt, der neben einem Feind endet (7.37).</translation>
    </message>
    <message>
        <source>- Guns that have fired and have no orders halve their movement twice, rounding up (assumed).</source>
        <translation>- Geschütze, die gefeuert haben und keine Befehle haben, halbieren ihre Bewegung zweimal, aufgerundet (angenommen).</translation>
    </message>
    <message>
        <source>- A scenario may give an arriving formation only one chit in its first turn (5.32).</source>
        <translation>- Ein Szenario kann einer eintreffenden Formation in ihrer ersten Runde nur einen Chit geben (5.32).</translation>
    </message>
    <message>
        <source>If a shot has no effect on a roll of 0 to 2, friends on its line and next to the target check cohesion, with -2 on the die (8.8; this reading is assumed). A failure disorders them.</source>
        <translation>Bleibt ein Schuss bei einem Wurf von 0 bis 2 ohne Wirkung, prüfen eigene Einheiten auf seiner Linie neben dem Ziel die Kohäsion, mit -2 auf den Wurf (8.8; diese Lesart ist angenommen). Ein Fehlschlag bringt sie in Unordnung.</translation>
    </message>
    <message>
        <source>- Reaction fire comes after commitment, without turning, and does not use up counter-battery fire. Chargers that it disorders may try a recall, or go on without their charge bonus (8.6, 9.24). A massed target still counts.</source>
        <translation>- Reaktionsfeuer kommt nach dem Einsatzwurf, ohne Schwenken, und verbraucht das Gegenfeuer nicht. Attackierende, die es in Unordnung bringt, dürfen einen Rückruf versuchen oder ohne Attackenbonus weiterreiten (8.6, 9.24). Ein massiertes Ziel zählt weiterhin.</translation>
    </message>
    <message>
        <source>- Only cavalry can charge, and not while it is disordered (9.61, 9.81).</source>
        <translation>- Nur Kavallerie kann eine Attacke reiten, und nicht in Unordnung (9.61, 9.81).</translation>
    </message>
    <message>
        <source>- Infantry in good order may form square against pursuers too (9.85).</source>
        <translation>- Infanterie in guter Ordnung darf auch gegen Verfolger ein Karree bilden (9.85).</translation>
    </message>
    <message>
        <source>- Cavalry may counter-charge infantry only if that attacks its front. The infantry cannot form square (9.86).</source>
        <translation>- Kavallerie darf gegen Infanterie nur eine Gegenattacke reiten, wenn diese ihre Front angreift. Die Infanterie kann kein Karree bilden (9.86).</translation>
    </message>
    <message>
        <source>- Against chargers in several hexes, a counter-charge picks one, and the whole charge loses its bonus (9.86; the last is assumed).</source>
        <translation>- Gegen Angreifer aus mehreren Hexfeldern wählt die Gegenattacke eines, und die ganze Attacke verliert ihren Bonus (9.86; Letzteres ist angenommen).</translation>
    </message>
    <message>
        <source>Before shock, cavalry and horse artillery may fall back 1 or 2 hexes from infantry, through no enemy zone. Light cavalry and horse artillery may do so from heavy cavalry that attacks alone; if it was charging, they check cohesion or are disordered (9.31).</source>
        <translation>Vor dem Schock dürfen Kavallerie und reitende Artillerie vor Infanterie 1 oder 2 Hexfelder zurückweichen, durch keine feindliche Zone. Leichte Kavallerie und reitende Artillerie dürfen das auch vor schwerer Kavallerie, die allein angreift; bei einer Attacke prüfen sie die Kohäsion oder geraten in Unordnung (9.31).</translation>
    </message>
    <message>
        <source>3. Through other friends, who check cohesion or are disordered, and a hex further.</source>
        <translation>3. Durch andere Freunde, die die Kohäsion prüfen oder in Unordnung geraten, und ein Hexfeld weiter.</translation>
    </message>
    <message>
        <source>- An independent unit returns near any unit of its army (10.3).</source>
        <translation>- Eine unabhängige Einheit kehrt in der Nähe einer beliebigen Einheit ihrer Armee zurück (10.3).</translation>
    </message>
    <message>
        <source>Reinforcements enter as a column: the second pays twice for the first hex, and so on. Without orders they may still move at double speed along a road, on their first chit only (7.41 to 7.44).</source>
        <translation>Verstärkungen treten als Kolonne ein: Die zweite zahlt für das erste Hexfeld doppelt, und so weiter. Ohne Befehle dürfen sie auf einer Straße dennoch doppelt so weit ziehen, aber nur mit ihrem ersten Chit (7.41 bis 7.44).</translation>
    </message>
    <message>
        <source>- Reinforcements need no orders. They come under orders for an orders point, or free with extended movement on a road for their first chit, or with no orders (7.42). Once extended movement is barred, they count as having no orders.</source>
        <translation>- Verstärkungen brauchen keine Befehle. Sie kommen für einen Befehlspunkt mit Befehlen, kostenlos im Eilmarsch auf einer Straße für ihren ersten Marker, oder ohne Befehle (7.42). Sobald die erweiterte Bewegung nicht mehr erlaubt ist, gelten sie als ohne Befehle.</translation>
    </message>
    <message>
        <source>Cuirassier</source>
        <translation>Kürassier</translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Foot guns</source>
        <translation>Fußartillerie</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation>Grenadier</translation>
    </message>
    <message>
        <source>Horse guns</source>
        <translation>Reitende Artillerie</translation>
    </message>
    <message>
        <source>Hussar</source>
        <translation>Husar</translation>
    </message>
    <message>
        <source>Lancer</source>
        <translation>Ulan</translation>
    </message>
    <message>
        <source>Indian leader</source>
        <translation>Indischer Anführer</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>Medieval leader</source>
        <translation>Anführer des Mittelalters</translation>
    </message>
    <message>
        <source>Modern leader</source>
        <translation>Moderner Anführer</translation>
    </message>
    <message>
        <source>Napoleonic leader</source>
        <translation>Napoleonischer Anführer</translation>
    </message>
    <message>
        <source>Persian leader</source>
        <translation>Persischer Anführer</translation>
    </message>
    <message>
        <source>Roman leader</source>
        <translation>Römischer Anführer</translation>
    </message>
    <message>
        <source>Steppe leader</source>
        <translation>Anführer der Steppe</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>Marker orders</source>
        <translation>Marker Befehle</translation>
    </message>
    <message>
        <source>Marker score</source>
        <translation>Marker Punkte</translation>
    </message>
    <message>
        <source>Skirmisher</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Feindlich</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Motorized</source>
        <translation>Motorisiert</translation>
    </message>
    <message>
        <source>Reconnaissance</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>Anti tank</source>
        <translation>Panzerabwehr</translation>
    </message>
    <message>
        <source>Anti air</source>
        <translation>Flugabwehr</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Pioniere</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>Luftlande</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Marine</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Kompanie</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Regiment</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Gehöft</translation>
    </message>
    <message>
        <source>Sunken</source>
        <translation>Hohlweg</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Kräftig</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>Pergament</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Sunken road</source>
        <translation>Hohlweg</translation>
    </message>
    <message>
        <source>A walled farm: between a village and a castle</source>
        <translation>Ummauert: zwischen Dorf und Burg</translation>
    </message>
    <message>
        <source>As a stream but no charge crosses it</source>
        <translation>Wie ein Bach, aber keine Attacke darüber</translation>
    </message>
    <message>
        <source>Runs along the hexsides; disorders cavalry</source>
        <translation>An Hexseiten entlang; bringt Kavallerie in Unordnung</translation>
    </message>
    <message>
        <source>Horse and guns need a road through it</source>
        <translation>Reiter und Geschütze brauchen eine Straße</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Staff map</source>
        <translation>Stabskarte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>Side stripe</source>
        <translation>Seitenstreifen</translation>
    </message>
    <message>
        <source>Not on the aid: when an army breaks. **Our stand-in, assumed:** it loses at the end of a turn in which its eliminated units reach its panic level, unless a victory condition decides at once.</source>
        <translation>Nicht auf der Spielhilfe: wann ein Heer zerbricht. **Unser Ersatz, angenommen:** Es verliert am Ende einer Runde, in der seine eliminierten Einheiten seine Panikstufe erreichen, sofern keine Siegbedingung sofort entscheidet.</translation>
    </message>
    <message>
        <source>- Where a scenario has several, the one on the map with the lowest number as his rank commands (assumed).</source>
        <translation>- Hat ein Szenario mehrere, führt der auf der Karte mit der niedrigsten Zahl als Rang (angenommen).</translation>
    </message>
    <message>
        <source>- A combined chit, where a scenario allows one, replaces one chit of each of two formations, which then act as one. It is decided after the initiative roll, and may be the first pick (5.34, 5.35). Uses for each side here: {{value settings combined-chit}}.</source>
        <translation>- Ein kombinierter Chit ersetzt, wo ein Szenario ihn erlaubt, je einen Chit zweier Formationen, die dann als eine handeln. Über ihn wird nach dem Initiativewurf entschieden, und er darf als erster gewählt werden (5.34, 5.35). Einsätze je Seite hier: {{value settings combined-chit}}.</translation>
    </message>
    <message>
        <source>Jaegers, militia and cossacks</source>
        <translation>Jäger, Miliz und Kosaken</translation>
    </message>
    <message>
        <source>jager rifles landwehr opolchenie irregular</source>
        <translation>jaeger schützen landwehr opoltschenie irregulär</translation>
    </message>
    <message>
        <source>Some games of the series have these troops. A unit type has their rules if its column `special` says so.</source>
        <translation>Manche Spiele der Serie haben diese Truppen. Ein Einheitentyp hat ihre Regeln, wenn seine Spalte `special` es sagt.</translation>
    </message>
    <message>
        <source>- **Jaegers** are infantry. In good order they may retreat 1 hex before a shock by infantry (9.32). Alone in a hex, they may step back 1 hex when infantry enters their zone (7.39). They do not count towards a massed target (8.9). They form square only with other infantry (9.85; assumed).</source>
        <translation>- **Jäger** sind Infanterie. In guter Ordnung dürfen sie vor einem Schockangriff von Infanterie 1 Feld zurückweichen (9.32). Allein im Feld dürfen sie 1 Feld ausweichen, wenn Infanterie ihre Zone betritt (7.39). Sie zählen nicht zu einem Massenziel (8.9). Ein Karree bilden sie nur mit anderer Infanterie (9.85; angenommen).</translation>
    </message>
    <message>
        <source>- **Militia** do not stack, attack, exert a zone of control or count towards a collapse. Any disorder removes them, for good (assumed).</source>
        <translation>- **Miliz** stapelt nicht, greift nicht an, hat keine Kontrollzone und zählt nicht für einen Zusammenbruch. Jede Unordnung entfernt sie endgültig (angenommen).</translation>
    </message>
    <message>
        <source>- **Cossacks** are light cavalry with no disordered side, so any disorder withdraws them, even that after a charge. They recover on the cohesion of their front, and return in good order (assumed).</source>
        <translation>- **Kosaken** sind leichte Kavallerie ohne ungeordnete Seite; jede Unordnung zieht sie zurück, auch die nach einer Attacke. Sie erholen sich mit der Kohäsion ihrer Vorderseite und kehren in guter Ordnung zurück (angenommen).</translation>
    </message>
    <message>
        <source>Jaeger</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>Cossack</source>
        <translation>Kosak</translation>
    </message>
    <message>
        <source>Jaegers</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Cossacks</source>
        <translation>Kosaken</translation>
    </message>
    <message>
        <source>Combined chit</source>
        <translation>Kombinierter Chit</translation>
    </message>
    <message>
        <source>How often in a battle each side may use its combined chit</source>
        <translation>Wie oft jede Seite in einer Schlacht ihren kombinierten Chit einsetzen darf</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>P is prohibited, “stop” costs 1 and ends the move, and “road” is entered and left only along one. A hexside&apos;s cost is added to that of the hex, and a road&apos;s takes its place. Of several factors for the defense, the best one counts.</source>
        <translation>P ist verboten, „stop“ kostet 1 und beendet den Zug, und „road“ wird nur entlang einer Straße betreten und verlassen. Die Kosten einer Hexseite kommen zu denen des Feldes hinzu, die einer Straße ersetzen sie. Von mehreren Faktoren für die Verteidigung zählt der beste.</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Wirkung</translation>
    </message>
    <message>
        <source>Displace</source>
        <translation>Verdrängen</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Not same enemy</source>
        <translation>Nicht am selben Gegner</translation>
    </message>
    <message>
        <source>Not zone to zone</source>
        <translation>Nicht von Zone zu Zone</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>If attacking</source>
        <translation>Beim Angriff</translation>
    </message>
    <message>
        <source>Repeatedly</source>
        <translation>Mehrmals</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Eigene Einheiten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Überrennen</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Back strength</source>
        <translation>Stärke Rücks.</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadiere</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Last attack</source>
        <translation>Letzter Angriff</translation>
    </message>
    <message>
        <source>Last defense</source>
        <translation>Letzte Verteidigung</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Besatzung</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Großstadt</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Eisenbahn</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>First player&apos;s supply</source>
        <translation>Nachschub des Startspielers</translation>
    </message>
    <message>
        <source>First player exploits</source>
        <translation>Startspieler stößt nach</translation>
    </message>
    <message>
        <source>Second player&apos;s supply</source>
        <translation>Nachschub des zweiten Spielers</translation>
    </message>
    <message>
        <source>Second player exploits</source>
        <translation>Zweiter Spieler stößt nach</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Beweglich</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Defender disrupted</source>
        <translation>Verteidiger zersprengt</translation>
    </message>
    <message>
        <source>**Assumed:** a unit faces a hexside. An attack from each neighbouring hex has this shift.</source>
        <translation>**Angenommen:** Eine Einheit ist auf eine Hexseite ausgerichtet. Für einen Angriff aus dem jeweiligen Nachbarfeld gilt diese Verschiebung.</translation>
    </message>
    <message>
        <source>Our copy of the aid&apos;s diagram cannot be read, so this page is assumed.</source>
        <translation>Das Diagramm in unserem Exemplar der Spielhilfe ist unlesbar, daher ist diese Seite angenommen.</translation>
    </message>
    <message>
        <source>**Assumed:** a unit shoots into a wedge of {{value settings arc-of-fire}} degrees round its facing, edges included, out to its missile range. No [missile modifiers](topic:missile-fire) are known.</source>
        <translation>**Angenommen:** Eine Einheit schießt in einen Sektor von {{value settings arc-of-fire}} Grad um ihre Ausrichtung, einschließlich der Ränder, bis zu ihrer Schussweite. [Fernkampfmodifikatoren](topic:missile-fire) sind nicht bekannt.</translation>
    </message>
    <message>
        <source>**Assumed:** it is numbered 1 to 6, clockwise from the top.</source>
        <translation>**Angenommen:** Sie ist von oben im Uhrzeigersinn mit 1 bis 6 nummeriert.</translation>
    </message>
    <message>
        <source>**Assumed:** the map has 18 columns and 12 rows of flat-topped hexes.</source>
        <translation>**Angenommen:** Die Karte hat 18 Spalten und 12 Reihen von Feldern mit flacher Oberkante.</translation>
    </message>
    <message>
        <source>- **Action point:** what a side spends to have one unit [act](topic:command).</source>
        <translation>- **Aktionspunkt:** was eine Seite ausgibt, damit eine Einheit [handelt](topic:command).</translation>
    </message>
    <message>
        <source>- **Good order:** showing its front, and so not disrupted.</source>
        <translation>- **Geordnet:** mit der Vorderseite nach oben, also nicht erschüttert.</translation>
    </message>
    <message>
        <source>- **Ladder:** the rows of melee results on an [action card](topic:action-card).</source>
        <translation>- **Leiter:** die Zeilen der Nahkampfergebnisse auf einer [Aktionskarte](topic:action-card).</translation>
    </message>
    <message>
        <source>- **Missile defense:** the number on a counter that protects it against [shooting](topic:missile-fire).</source>
        <translation>- **Fernkampfabwehr:** die Zahl auf einem Counter, die ihn gegen [Beschuss](topic:missile-fire) schützt.</translation>
    </message>
    <message>
        <source>Not on the aid: moving and shooting. **Our stand-in, assumed:** a unit may move or shoot in a turn, but not both.</source>
        <translation>Nicht auf der Spielhilfe: Ziehen und Schießen. **Unser Ersatz, angenommen:** Eine Einheit darf in einer Runde ziehen oder schießen, aber nicht beides.</translation>
    </message>
    <message>
        <source>- Not on the aid: leaving an enemy. **Our stand-in, assumed:** a unit that starts next to one may move away, at no extra cost.</source>
        <translation>- Nicht auf der Spielhilfe: das Lösen vom Feind. **Unser Ersatz, angenommen:** Eine Einheit, die neben einem Feind beginnt, darf sich ohne Mehrkosten entfernen.</translation>
    </message>
    <message>
        <source>- Guns may fire and then move in the same activation, at half speed and not next to an enemy. They cannot move first and then fire (7.36, 8.1).</source>
        <translation>- Geschütze dürfen in derselben Aktivierung feuern und dann ziehen, mit halber Geschwindigkeit und nicht neben einen Feind. Sie können nicht erst ziehen und dann feuern (7.36, 8.1).</translation>
    </message>
    <message>
        <source>- Only artillery fires. Infantry and cavalry do not shoot, but fight by [shock](topic:shock) (8.1, 9.42).</source>
        <translation>- Nur Artillerie feuert. Infanterie und Kavallerie schießen nicht, sondern kämpfen im [Schock](topic:shock) (8.1, 9.42).</translation>
    </message>
    <message>
        <source>Facing and turning</source>
        <translation>Ausrichtung und Drehen</translation>
    </message>
    <message>
        <source>A unit faces a hex corner. It has two front hexes and four rear ones, of which the two beside the front are its flanks.</source>
        <translation>Eine Einheit ist auf eine Ecke des Feldes ausgerichtet. Sie hat zwei Frontfelder und vier Rückenfelder, von denen die beiden neben der Front ihre Flanken sind.</translation>
    </message>
    <message>
        <source>- Turning is free: a unit pays no movement points to change its facing, and may turn as far and as often as it likes while it moves (6.12).</source>
        <translation>- Drehen ist kostenlos: Eine Einheit zahlt keine Bewegungspunkte, um ihre Ausrichtung zu ändern, und darf sich beim Ziehen beliebig weit und oft drehen (6.12).</translation>
    </message>
    <message>
        <source>- A unit may move in any direction, sideways or backwards too. It need not face the hex that it enters (7.33).</source>
        <translation>- Eine Einheit darf in jede Richtung ziehen, auch seitwärts oder rückwärts. Sie muss dem Feld, das sie betritt, nicht zugewandt sein (7.33).</translation>
    </message>
    <message>
        <source>- A unit that starts next to an enemy, in its zone of control, may still turn to face another way (6.35).</source>
        <translation>- Eine Einheit, die neben einem Feind in dessen Kontrollzone beginnt, darf sich trotzdem drehen (6.35).</translation>
    </message>
    <message>
        <source>- A unit may also turn after an advance, a rally or a recall. It keeps its facing when it retreats, and may not turn to meet an attack (9.62, 9.72, 10.1).</source>
        <translation>- Eine Einheit darf sich auch nach dem Vorrücken, dem Sammeln oder einem Rückruf drehen. Beim Rückzug behält sie ihre Ausrichtung, und sie darf sich keinem Angriff zuwenden (9.62, 9.72, 10.1).</translation>
    </message>
    <message>
        <source>Commanders are free.</source>
        <translation>Kommandeure zählen nicht mit.</translation>
    </message>
    <message>
        <source>A unit controls all six neighbours, but not across a river, bridged or not. Artillery, commanders, squares and units that are not in good order control none. Entering a zone ends a move, and leaving one costs {{value limits leave-zone-cost}} more.</source>
        <translation>Eine Einheit kontrolliert alle sechs Nachbarfelder, aber nicht über einen Fluss hinweg, ob mit Brücke oder ohne. Artillerie, Kommandeure, Karrees und nicht geordnete Einheiten kontrollieren keines. Das Betreten einer Zone beendet die Bewegung, das Verlassen kostet {{value limits leave-zone-cost}} mehr.</translation>
    </message>
    <message>
        <source>- A unit that starts next to an enemy may move away. Leaving the enemy zone costs {{value limits leave-zone-cost}} more, and needs no check (6.34).</source>
        <translation>- Eine Einheit, die neben einem Feind beginnt, darf sich entfernen. Das Verlassen der feindlichen Zone kostet {{value limits leave-zone-cost}} mehr und erfordert keine Probe (6.34).</translation>
    </message>
    <message>
        <source>- After leaving a zone, a unit may not enter a hex that is in both an enemy&apos;s zone and its front. It may move straight from one zone hex to another that is no front hex, and stops there (6.34).</source>
        <translation>- Nach dem Verlassen einer Zone darf eine Einheit kein Feld betreten, das zugleich in der Zone und in der Front eines Feindes liegt. Sie darf direkt von einem Zonenfeld in ein anderes ziehen, das kein Frontfeld ist, und hält dort an (6.34).</translation>
    </message>
    <message>
        <source>Guns in good order [fire](topic:artillery) through their front, up to their maximum range. The diagram has a battery&apos;s whole modifier in each hex.</source>
        <translation>Geordnete Geschütze [feuern](topic:artillery) durch ihre Front, bis zu ihrer maximalen Reichweite. Das Diagramm zeigt in jedem Feld den Gesamtmodifikator einer Batterie.</translation>
    </message>
    <message>
        <source>P is prohibited.</source>
        <translation>P heißt verboten.</translation>
    </message>
    <message>
        <source>This is the chart of *Lonato*, another game in the series. Each game has its own, so compare it with yours.</source>
        <translation>Dies ist die Tabelle von *Lonato*, einem anderen Spiel der Reihe. Jedes Spiel hat seine eigene; vergleichen Sie sie also mit Ihrer.</translation>
    </message>
    <message>
        <source>A hexside&apos;s cost adds to the [hex&apos;s](topic:terrain). A road&apos;s cost replaces it, and a path divides it by {{value limits path-divisor}}, rounded up. Going up or down follows from elevation, with the row of a sharp or steep slope where one is drawn.</source>
        <translation>Die Kosten einer Hexseite kommen zu denen des [Feldes](topic:terrain) hinzu. Die Kosten einer Straße ersetzen die des Feldes, und ein Weg teilt diese durch {{value limits path-divisor}}, aufgerundet. Auf- und Abstieg ergeben sich aus der Höhe; wo eine Böschung oder ein Steilhang eingezeichnet ist, gilt die entsprechende Zeile.</translation>
    </message>
    <message>
        <source>- Infantry and cavalry may move and then attack in the same activation, but for extended movement (3.0, 7.13).</source>
        <translation>- Infanterie und Kavallerie dürfen in derselben Aktivierung ziehen und dann angreifen, außer bei erweiterter Bewegung (3.0, 7.13).</translation>
    </message>
    <message>
        <source>Cavalry is marked L or H. A commander has his orders and delay ratings above his name, and below it his orders range, command modifier and movement.</source>
        <translation>Kavallerie ist mit L oder H gekennzeichnet. Ein Befehlshaber hat über seinem Namen den Befehls- und den Verzögerungswert, darunter Befehlsreichweite, Führungsmodifikator und Bewegung.</translation>
    </message>
    <message>
        <source>- **Activation:** the go of one formation, when its [chit](topic:initiative) is drawn.</source>
        <translation>- **Aktivierung:** der Zug einer Formation, wenn ihr [Chit](topic:initiative) gezogen wird.</translation>
    </message>
    <message>
        <source>- **Chit:** a marker that is drawn from the cup, and [activates](topic:initiative) a formation.</source>
        <translation>- **Chit:** ein Marker, der aus dem Becher gezogen wird und eine Formation [aktiviert](topic:initiative).</translation>
    </message>
    <message>
        <source>- **Cohesion:** a unit&apos;s steadiness and quality, the number that its [checks](topic:cohesion) are rolled against.</source>
        <translation>- **Kohäsion:** die Standfestigkeit und Güte einer Einheit, die Zahl, gegen die ihre [Proben](topic:cohesion) gewürfelt werden.</translation>
    </message>
    <message>
        <source>- **Command:** units of one formation that stand near each other, and take [orders](topic:orders) together.</source>
        <translation>- **Kommando:** Einheiten einer Formation, die nahe beieinander stehen und gemeinsam [Befehle](topic:orders) erhalten.</translation>
    </message>
    <message>
        <source>- **Commitment:** the [check](topic:commitment) that troops must pass to make an attack.</source>
        <translation>- **Entschlossenheit:** die [Probe](topic:commitment), die Truppen bestehen müssen, um anzugreifen.</translation>
    </message>
    <message>
        <source>- **Formation:** a corps or a division, whose units share a coloured bar and their chits.</source>
        <translation>- **Formation:** ein Korps oder eine Division, deren Einheiten einen Farbbalken und ihre Chits teilen.</translation>
    </message>
    <message>
        <source>- **Good order:** showing its front, and so not [disordered](topic:disorder).</source>
        <translation>- **Geordnet:** mit der Vorderseite nach oben, also nicht [ungeordnet](topic:disorder).</translation>
    </message>
    <message>
        <source>- **Repulsed:** thrown back by the worst result of a [shock](topic:shock).</source>
        <translation>- **Abgewehrt:** durch das schlechteste Ergebnis eines [Schocks](topic:shock) zurückgeworfen.</translation>
    </message>
    <message>
        <source>- **Withdrawn:** taken off the map, with a chance to [recover](topic:recovery). An eliminated unit has none.</source>
        <translation>- **Abgezogen:** von der Karte genommen, mit der Aussicht, sich zu [erholen](topic:recovery). Eine eliminierte Einheit hat sie nicht.</translation>
    </message>
    <message>
        <source>- To recover from disorder, a unit rallies: it stays still for its activation, away from the enemy, and passes a cohesion check. It then flips back to its front (10.1).</source>
        <translation>- Um sich von der Unordnung zu erholen, sammelt sich eine Einheit: Sie bleibt in ihrer Aktivierung abseits vom Feind stehen und besteht eine Kohäsionsprobe. Dann wird sie auf die Vorderseite gedreht (10.1).</translation>
    </message>
    <message>
        <source>A second disorder is a rout. Routed troops are withdrawn from the map and may [recover](topic:recovery), and guns are eliminated (9.66; assumed).</source>
        <translation>Eine zweite Unordnung ist eine Flucht. Fliehende Truppen werden von der Karte abgezogen und können sich [erholen](topic:recovery), Geschütze werden eliminiert (9.66; angenommen).</translation>
    </message>
    <message>
        <source>No source of ours has the aid&apos;s rout move, so we follow version 2.2 of the series rules.</source>
        <translation>Keine unserer Quellen hat die Fluchtbewegung der Spielhilfe, daher folgen wir Version 2.2 der Serienregeln.</translation>
    </message>
    <message>
        <source>- A unit may retreat onto friends only if no empty hex is open to it. If it can stack with them, it stops there, and they are not harmed (9.64).</source>
        <translation>- Eine Einheit darf nur dann auf eigene Einheiten zurückweichen, wenn ihr kein leeres Feld offensteht. Kann sie mit ihnen stapeln, hält sie dort an, und diese nehmen keinen Schaden (9.64).</translation>
    </message>
    <message>
        <source>- If it would overstack, a unit retreats through its friends and goes one hex further. They check cohesion, and are disordered if they fail (9.65).</source>
        <translation>- Würde sie überstapeln, weicht eine Einheit durch die eigenen Einheiten hindurch ein Feld weiter zurück. Diese prüfen die Kohäsion und geraten bei Misserfolg in Unordnung (9.65).</translation>
    </message>
    <message>
        <source>- Routed or withdrawn units can come back, by a recovery roll. Eliminated units never do (10.2).</source>
        <translation>- Geflohene oder abgezogene Einheiten können durch einen Erholungswurf zurückkommen. Eliminierte Einheiten kommen nie zurück (10.2).</translation>
    </message>
    <message>
        <source>- A disordered unit gets back to good order by a [rally](topic:rally) (10.1).</source>
        <translation>- Eine ungeordnete Einheit wird durch [Sammeln](topic:rally) wieder geordnet (10.1).</translation>
    </message>
    <message>
        <source>What the rules lack</source>
        <translation>Was den Regeln fehlt</translation>
    </message>
    <message>
        <source>- The numbers in brackets are those of the series rules, version 2.2. What is not marked as assumed is from that rulebook, or from the player aid.</source>
        <translation>- Die Zahlen in Klammern sind die der Serienregeln, Version 2.2. Was nicht als angenommen markiert ist, stammt aus diesem Regelheft oder von der Spielhilfe.</translation>
    </message>
    <message>
        <source>Austrian infantry</source>
        <translation>Österreichische Infanterie</translation>
    </message>
    <message>
        <source>British infantry</source>
        <translation>Britische Infanterie</translation>
    </message>
    <message>
        <source>Guardsman</source>
        <translation>Gardist</translation>
    </message>
    <message>
        <source>Highlander</source>
        <translation>Hochländer</translation>
    </message>
    <message>
        <source>Militiaman</source>
        <translation>Milizionär</translation>
    </message>
    <message>
        <source>Spanish infantry</source>
        <translation>Spanische Infanterie</translation>
    </message>
    <message>
        <source>Horse artillery</source>
        <translation>Reitende Artillerie</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Ulanen</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Full strength</source>
        <translation>Volle Stärke</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>%1 kann nicht gelesen werden: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 ist größer als die erlaubten %2 MB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a length. Give a number and a unit, such as 15mm or 5/8in.</source>
        <translation>%1 ist keine Länge. Geben Sie Zahl und Einheit an, etwa 15mm oder 5/8in.</translation>
    </message>
    <message>
        <source>%1: the terrain table has no %2 of the kind &quot;%3&quot;; it has %4.</source>
        <translation>%1: Die Geländetabelle enthält %2 nicht in der Art „%3“; sie enthält %4.</translation>
    </message>
    <message>
        <source>The %1 at %2 has the direction %3, which is a corner; it must be a hexside: %4.</source>
        <translation>%1 bei %2 hat die Richtung %3, also eine Ecke; es muss eine Hexseite sein: %4.</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>Das Merkmal %1</translation>
    </message>
    <message>
        <source>A hex of %1</source>
        <translation>Ein Feld mit %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Ein Ziel</translation>
    </message>
    <message>
        <source>A set-up hex</source>
        <translation>Ein Aufstellungsfeld</translation>
    </message>
    <message>
        <source>%1 is at %2, off the map, which runs from %3 to %4.</source>
        <translation>%1 liegt bei %2, außerhalb der Karte, die von %3 bis %4 reicht.</translation>
    </message>
    <message>
        <source>%1 names the side %2, but the sides table is empty.</source>
        <translation>%1 nennt die Partei %2, aber die Tabelle der Parteien ist leer.</translation>
    </message>
    <message>
        <source>%1 names the side %2, which the sides table lacks; it has %3.</source>
        <translation>%1 nennt die Partei %2, die in der Tabelle der Parteien fehlt; diese enthält %3.</translation>
    </message>
    <message>
        <source>%1 has the type %2, which the unit-types table lacks; it has %3.</source>
        <translation>%1 hat den Typ %2, der in der Tabelle unit-types fehlt; diese enthält %3.</translation>
    </message>
    <message>
        <source>%1 has %2 %3; it must be from %4 to %5.</source>
        <translation>%1 hat %2 %3; der Wert muss zwischen %4 und %5 liegen.</translation>
    </message>
    <message>
        <source>No unit can walk to the objective at %1; it needs a way that no terrain prohibits.</source>
        <translation>Keine Einheit kann das Ziel bei %1 erreichen; es braucht einen Weg, den kein Gelände verbietet.</translation>
    </message>
    <message>
        <source>No unit of %1 can walk to its objective at %2; it needs a way that no terrain prohibits.</source>
        <translation>Keine Einheit von %1 kann ihr Ziel bei %2 erreichen; es braucht einen Weg, den kein Gelände verbietet.</translation>
    </message>
    <message>
        <source>%1 units have the id %2; each needs its own.</source>
        <translation>%1 Einheiten haben die ID %2; jede braucht eine eigene.</translation>
    </message>
    <message>
        <source>The formation %1</source>
        <translation>Die Formation %1</translation>
    </message>
    <message>
        <source>Row %1 of the counter mix</source>
        <translation>Zeile %1 des Steinvorrats</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Das Szenario</translation>
    </message>
    <message>
        <source>The units in %1 face different ways (%2); a stack shares one facing.</source>
        <translation>Die Einheiten in %1 sind verschieden ausgerichtet (%2); ein Stapel hat eine gemeinsame Ausrichtung.</translation>
    </message>
    <message>
        <source>%1 holds units of different sides (%2); only one side may be in a hex.</source>
        <translation>%1 enthält Einheiten verschiedener Parteien (%2); in einem Feld darf nur eine Partei stehen.</translation>
    </message>
    <message>
        <source>Row %1 (%2) of %3</source>
        <translation>Zeile %1 (%2) von %3</translation>
    </message>
    <message>
        <source>every total</source>
        <translation>alle Summen</translation>
    </message>
    <message>
        <source>totals of %1 or less</source>
        <translation>Summen bis %1</translation>
    </message>
    <message>
        <source>totals of %1 or more</source>
        <translation>Summen ab %1</translation>
    </message>
    <message>
        <source>a total of %1</source>
        <translation>die Summe %1</translation>
    </message>
    <message>
        <source>totals of %1 to %2</source>
        <translation>Summen von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 has no result for %2; every total needs exactly one.</source>
        <translation>%1 hat kein Ergebnis für %2; jede Summe braucht genau eines.</translation>
    </message>
    <message>
        <source>%1 has more than one result for %2; every total needs exactly one.</source>
        <translation>%1 hat mehr als ein Ergebnis für %2; jede Summe braucht genau eines.</translation>
    </message>
    <message>
        <source>%1 has no hex; a reinforcement needs one to enter at.</source>
        <translation>%1 hat kein Feld; eine Verstärkung braucht eines, auf dem sie eintrifft.</translation>
    </message>
    <message>
        <source>%1 has no hex; place it on the map.</source>
        <translation>%1 hat kein Feld; platzieren Sie die Einheit auf der Karte.</translation>
    </message>
    <message>
        <source>%1 enters at %2 in %3, which is prohibited to %4.</source>
        <translation>%1 trifft bei %2 im Gelände %3 ein, das für %4 verboten ist.</translation>
    </message>
    <message>
        <source>%1 stands at %2 in %3, which is prohibited to %4.</source>
        <translation>%1 steht bei %2 im Gelände %3, das für %4 verboten ist.</translation>
    </message>
    <message>
        <source>%1 faces a corner (%2); it must face a hexside: %3.</source>
        <translation>%1 ist auf eine Ecke ausgerichtet (%2); es muss eine Hexseite sein: %3.</translation>
    </message>
    <message>
        <source>%1 faces a hexside (%2); it must face a corner: %3.</source>
        <translation>%1 ist auf eine Hexseite ausgerichtet (%2); es muss eine Ecke sein: %3.</translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation>%1 %2 gegenüber %3</translation>
    </message>
    <message>
        <source>%1 is stronger on its back than on its front (%2); the back should be at most the front.</source>
        <translation>%1 ist auf der Rückseite stärker als auf der Vorderseite (%2); die Rückseite sollte höchstens gleich stark sein.</translation>
    </message>
    <message>
        <source>%1 is a scenario; export to another file.</source>
        <translation>%1 ist ein Szenario; exportieren Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>this table cannot do without its built-in columns</source>
        <translation>diese Tabelle braucht ihre vorgegebenen Spalten</translation>
    </message>
    <message>
        <source>the table has no built-in row %1</source>
        <translation>die Tabelle hat keine vorgegebene Zeile %1</translation>
    </message>
    <message>
        <source>This is neither a file of house rules nor a scenario.</source>
        <translation>Dies ist weder eine Datei mit Hausregeln noch ein Szenario.</translation>
    </message>
    <message>
        <source>These rules are for %1, not for %2.</source>
        <translation>Diese Regeln gelten für %1, nicht für %2.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Werte.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Die Datei bricht in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>The file is damaged at line %1: %2.</source>
        <translation>Die Datei ist in Zeile %1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>The file gives one key twice in the same object; remove one of them.</source>
        <translation>Die Datei nennt einen Schlüssel zweimal im selben Objekt; entfernen Sie einen davon.</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>Bei %1: %2.</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>der obersten Ebene</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>ganze Zahl von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>Zahl von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>Liste in [ ] erwartet</translation>
    </message>
    <message>
        <source>there are more than the limit of %1</source>
        <translation>es sind mehr als die erlaubten %1</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>Objekt in { } erwartet</translation>
    </message>
    <message>
        <source>the key %1 is unknown to this version of Hexmuster</source>
        <translation>diese Version von Hexmuster kennt den Schlüssel %1 nicht</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>dieser Schlüssel fehlt</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>einer dieser Werte erwartet: %1</translation>
    </message>
    <message>
        <source>expected %1 rows, one for each row of the map</source>
        <translation>%1 Zeilen erwartet, eine für jede Reihe der Karte</translation>
    </message>
    <message>
        <source>expected one letter for each of at most %1 terrains</source>
        <translation>je ein Buchstabe für höchstens %1 Geländearten erwartet</translation>
    </message>
    <message>
        <source>expected %1 letters, one for each column of the map</source>
        <translation>%1 Buchstaben erwartet, einer für jede Spalte der Karte</translation>
    </message>
    <message>
        <source>the letter %1 is not in the legend</source>
        <translation>der Buchstabe %1 steht nicht in der Legende</translation>
    </message>
    <message>
        <source>expected %1 numbers, one for each column of the map</source>
        <translation>%1 Zahlen erwartet, eine für jede Spalte der Karte</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 terrains</source>
        <translation>es sind mehr als die erlaubten %1 Geländearten</translation>
    </message>
    <message>
        <source>expected a hex as [column, row]</source>
        <translation>Feld als [Spalte, Reihe] erwartet</translation>
    </message>
    <message>
        <source>the key %1 is not a column of %2</source>
        <translation>der Schlüssel %1 ist keine Spalte von %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>der Schlüssel %1 fehlt</translation>
    </message>
    <message>
        <source>%1 cannot be the name of another column of %2</source>
        <translation>%1 kann nicht der Name einer weiteren Spalte von %2 sein</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a Hexmuster scenario.</source>
        <translation>Dies ist kein Hexmuster-Szenario.</translation>
    </message>
    <message>
        <source>The file has format version %1, from a newer Hexmuster; this one reads up to version %2. Update Hexmuster to open it.</source>
        <translation>Die Datei hat die Formatversion %1 aus einem neueren Hexmuster; dieses liest bis Version %2. Aktualisieren Sie Hexmuster, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>%1 was not saved, since it could not be opened again. %2</source>
        <translation>%1 wurde nicht gespeichert, da sich die Datei nicht wieder öffnen ließe. %2</translation>
    </message>
    <message>
        <source>The scenario would be too large to save. %1</source>
        <translation>Das Szenario wäre zu groß zum Speichern. %1</translation>
    </message>
    <message>
        <source>There is no sample %1. The samples are: %2.</source>
        <translation>Es gibt kein Beispiel %1. Die Beispiele sind: %2.</translation>
    </message>
    <message>
        <source>expected [left, top, width, height]</source>
        <translation>[links, oben, Breite, Höhe] erwartet</translation>
    </message>
    <message>
        <source>expected 5 to 200 mm</source>
        <translation>5 bis 200 mm erwartet</translation>
    </message>
    <message>
        <source>This is not a counter template.</source>
        <translation>Dies ist keine Spielsteinvorlage.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 has no key %2. Its keys are: %3.</source>
        <translation>%1 hat keinen Schlüssel %2. Die Schlüssel sind: %3.</translation>
    </message>
    <message>
        <source>%1 needs a value for %2.</source>
        <translation>%1 braucht einen Wert für %2.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 does not start on the map.</source>
        <translation>%1 beginnt nicht auf der Karte.</translation>
    </message>
    <message>
        <source>%1 is not an attack, so it takes no from and to.</source>
        <translation>%1 ist kein Angriff und nimmt daher kein from und to an.</translation>
    </message>
    <message>
        <source>%1 is off the map.</source>
        <translation>%1 liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>%1 holds no combat unit.</source>
        <translation>%1 enthält keine Kampfeinheit.</translation>
    </message>
    <message>
        <source>Untitled scenario</source>
        <translation>Unbenanntes Szenario</translation>
    </message>
    <message>
        <source>The die has no faces. Mend the settings table.</source>
        <translation>Der Würfel hat keine Seiten. Korrigieren Sie die Tabelle der Einstellungen.</translation>
    </message>
    <message>
        <source>%1 has no result for a total of %2. Mend that table.</source>
        <translation>%1 hat kein Ergebnis für die Summe %2. Korrigieren Sie diese Tabelle.</translation>
    </message>
    <message>
        <source>Roll the die.</source>
        <translation>Würfeln Sie.</translation>
    </message>
    <message>
        <source>There is no game %1. The games are: %2.</source>
        <translation>Es gibt kein Spiel %1. Die Spiele sind: %2.</translation>
    </message>
    <message>
        <source>Every unit, objective and feature must lie on the map.</source>
        <translation>Jede Einheit, jedes Ziel und jedes Merkmal muss auf der Karte liegen.</translation>
    </message>
    <message>
        <source>A hex holds no more units, and no other mix of them, than the game allows.</source>
        <translation>Ein Feld enthält nicht mehr Einheiten und keine andere Mischung, als das Spiel erlaubt.</translation>
    </message>
    <message>
        <source>Two sides never share a hex.</source>
        <translation>Zwei Parteien teilen sich nie ein Feld.</translation>
    </message>
    <message>
        <source>A unit faces one of the ways that the game allows.</source>
        <translation>Eine Einheit hat eine der Ausrichtungen, die das Spiel erlaubt.</translation>
    </message>
    <message>
        <source>A unit cannot stand or enter where the terrain table has a P for it.</source>
        <translation>Eine Einheit kann nicht stehen oder eintreffen, wo die Geländetabelle für sie ein P hat.</translation>
    </message>
    <message>
        <source>A unit&apos;s status must be one that its type can have.</source>
        <translation>Eine Einheit muss einen Status haben, der für ihren Typ möglich ist.</translation>
    </message>
    <message>
        <source>A value must lie within its column&apos;s range.</source>
        <translation>Ein Wert muss im Wertebereich seiner Spalte liegen.</translation>
    </message>
    <message>
        <source>Effective range is at most maximum range.</source>
        <translation>Die effektive Reichweite ist höchstens so groß wie die maximale.</translation>
    </message>
    <message>
        <source>Every unit has an id of its own.</source>
        <translation>Jede Einheit hat eine eigene ID.</translation>
    </message>
    <message>
        <source>Every type, terrain and side that is named must be in its table.</source>
        <translation>Alle genannten Typen, Geländearten und Parteien müssen in ihrer Tabelle stehen.</translation>
    </message>
    <message>
        <source>A results table gives every total exactly one result.</source>
        <translation>Eine Ergebnistabelle gibt jeder Summe genau ein Ergebnis.</translation>
    </message>
    <message>
        <source>The back of a counter should be no stronger than its front.</source>
        <translation>Die Rückseite eines Spielsteins sollte nicht stärker sein als seine Vorderseite.</translation>
    </message>
    <message>
        <source>A scenario should need no more counters than the counter mix lists.</source>
        <translation>Ein Szenario sollte nicht mehr Spielsteine brauchen, als der Steinvorrat aufführt.</translation>
    </message>
    <message>
        <source>Every unit should have a hex to start or to enter in.</source>
        <translation>Jede Einheit sollte ein Feld haben, auf dem sie beginnt oder eintrifft.</translation>
    </message>
    <message>
        <source>Some unit of a side should be able to walk to each of its objectives.</source>
        <translation>Jedes Ziel einer Partei sollte für mindestens eine ihrer Einheiten erreichbar sein.</translation>
    </message>
    <message>
        <source>higher ground</source>
        <translation>höheres Gelände</translation>
    </message>
    <message>
        <source>%1 holds no enemy unit.</source>
        <translation>%1 enthält keine feindliche Einheit.</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1 grenzt nicht an %2.</translation>
    </message>
    <message>
        <source>%1: column shift %2.</source>
        <translation>%1: Spaltenverschiebung %2.</translation>
    </message>
    <message>
        <source>The terrain %1 allows no attack.</source>
        <translation>Das Gelände %1 erlaubt keinen Angriff.</translation>
    </message>
    <message>
        <source>Other modifiers</source>
        <translation>Weitere Modifikatoren</translation>
    </message>
    <message>
        <source>The terrain multiplies the defense by %1.</source>
        <translation>Das Gelände multipliziert die Verteidigung mit %1.</translation>
    </message>
    <message>
        <source>%1 against %2 is worse than the first column, so the attack is not allowed.</source>
        <translation>%1 gegen %2 ist schlechter als die erste Spalte; der Angriff ist daher nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 against %2, with a shift of %3, is column %4.</source>
        <translation>%1 gegen %2 ergibt mit der Verschiebung %3 die Spalte %4.</translation>
    </message>
    <message>
        <source>Die modifier</source>
        <translation>Würfelmodifikator</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Erfolgschance</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1 has no strength to attack with.</source>
        <translation>%1 hat keine Stärke für einen Angriff.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Other shifts</source>
        <translation>Weitere Verschieb.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ihr eigenes Spiel</translation>
    </message>
    <message>
        <source>combat-results has more than one row for a roll of %1; every roll needs exactly one.</source>
        <translation>combat-results hat mehr als eine Zeile für den Wurf %1; jeder Wurf braucht genau eine.</translation>
    </message>
    <message>
        <source>combat-results has %1 for a roll of %2 in column %3; it needs a code from combat-effects.</source>
        <translation>combat-results hat %1 für den Wurf %2 in Spalte %3; nötig ist ein Kürzel aus combat-effects.</translation>
    </message>
    <message>
        <source>combat-results has no row for a roll of %1; every roll needs exactly one.</source>
        <translation>combat-results hat keine Zeile für den Wurf %1; jeder Wurf braucht genau eine.</translation>
    </message>
    <message>
        <source>combat-results is empty; it needs a row and a column.</source>
        <translation>combat-results ist leer; nötig sind eine Zeile und eine Spalte.</translation>
    </message>
    <message>
        <source>combat-results has a column %1; name all columns as odds, such as 3-2, or all as differences, such as +2.</source>
        <translation>combat-results hat eine Spalte %1; benennen Sie alle Spalten als Verhältnis, etwa 3-2, oder alle als Differenz, etwa +2.</translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may stack, besides leaders.</source>
        <translation>%1 enthält %2 Einheiten; höchstens %3 dürfen gestapelt werden, Anführer nicht mitgezählt.</translation>
    </message>
    <message>
        <source>The counter value %1 is not used: it needs a name that no other column has, and at most 100 values count.</source>
        <translation>Der Spielsteinwert %1 wird nicht verwendet: Er braucht einen Namen, den keine andere Spalte hat, und es zählen höchstens 100 Werte.</translation>
    </message>
    <message>
        <source>The unit type %1 has the arm %2, which the arms table lacks.</source>
        <translation>Der Einheitentyp %1 hat die Gattung %2, die in der Tabelle der Gattungen fehlt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Stacking limit</source>
        <translation>Stapellimit</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation>Kontrollzonen</translation>
    </message>
    <message>
        <source>Cost to leave</source>
        <translation>Verlassen kostet</translation>
    </message>
    <message>
        <source>Lowest face</source>
        <translation>Kleinste Zahl</translation>
    </message>
    <message>
        <source>Highest face</source>
        <translation>Größte Zahl</translation>
    </message>
    <message>
        <source>Worse odds</source>
        <translation>Unter 1. Spalte</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own.</source>
        <translation>Die Werte, die eine Einheit hat, sofern sie keine eigenen erhält.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Back attack</source>
        <translation>Angriff Rücks.</translation>
    </message>
    <message>
        <source>Back defense</source>
        <translation>Verteid. Rücks.</translation>
    </message>
    <message>
        <source>Back movement</source>
        <translation>Beweg. Rücks.</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Defense times</source>
        <translation>Verteid.-Faktor</translation>
    </message>
    <message>
        <source>Column shift</source>
        <translation>Spaltenversch.</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Sperrt Sicht</translation>
    </message>
    <message>
        <source>Blocks ZOC</source>
        <translation>Sperrt ZOC</translation>
    </message>
    <message>
        <source>Combat results</source>
        <translation>Kampfergebnisse</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the number rolled</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Counter values</source>
        <translation>Spielsteinwerte</translation>
    </message>
    <message>
        <source>Each row is a number on a counter, and a column of Unit types and of Forces. Its role tells the rules how to use it.</source>
        <translation>Jede Zeile ist eine Zahl auf einem Spielstein und eine Spalte unter Einheitentypen und Truppen. Ihre Rolle sagt den Regeln, wie sie verwendet wird.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Back of</source>
        <translation>Rückseite von</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Gattungen</translation>
    </message>
    <message>
        <source>Each way of moving has a column of costs in Terrain. One arm can be that of leaders, who stack freely.</source>
        <translation>Jede Bewegungsart hat eine Kostenspalte unter Gelände. Eine Gattung kann die der Anführer sein, die beim Stapeln nicht zählen.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation>Kampfwirkungen</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Combat modifiers</source>
        <translation>Kampfmodifikatoren</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Aus der Karte</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Reference pages</source>
        <translation>Regelseiten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Suchwörter</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1: %2 (%3).</translation>
    </message>
    <message>
        <source>The pass-through table has no entry for these two; a leader has no size.</source>
        <translation>Die Tabelle pass-through hat keinen Eintrag für diese beiden; ein Anführer hat keine Größe.</translation>
    </message>
    <message>
        <source>Extra movement points</source>
        <translation>Zusätzliche Bewegungspunkte</translation>
    </message>
    <message>
        <source>Passing a friend</source>
        <translation>Eigene Einheit durchqueren</translation>
    </message>
    <message>
        <source>Both are disrupted</source>
        <translation>Beide werden erschüttert</translation>
    </message>
    <message>
        <source>Costs %1 MP</source>
        <translation>Kostet %1 BP</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Flip both units to their disrupted sides. One that is disrupted already comes to no more harm.</source>
        <translation>Drehen Sie beide Einheiten auf ihre erschütterte Seite. Eine bereits erschütterte nimmt keinen weiteren Schaden.</translation>
    </message>
    <message>
        <source>Move through; neither unit is disrupted.</source>
        <translation>Ziehen Sie hindurch; keine der Einheiten wird erschüttert.</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>Durch %1</translation>
    </message>
    <message>
        <source>Withdrawal compares sizes, and a leader has none.</source>
        <translation>Beim Ausweichen werden Größen verglichen, und ein Anführer hat keine.</translation>
    </message>
    <message>
        <source>May withdraw</source>
        <translation>Darf ausweichen</translation>
    </message>
    <message>
        <source>May not withdraw</source>
        <translation>Darf nicht ausweichen</translation>
    </message>
    <message>
        <source>Not light</source>
        <translation>Nicht leicht</translation>
    </message>
    <message>
        <source>Light, from light</source>
        <translation>Leichte vor leichter Einheit</translation>
    </message>
    <message>
        <source>Light, from larger infantry</source>
        <translation>Leichte Einheit vor größerer Infanterie</translation>
    </message>
    <message>
        <source>Light cavalry, from larger cavalry</source>
        <translation>Leichte Kavallerie vor größerer Kavallerie</translation>
    </message>
    <message>
        <source>Light infantry, from larger cavalry</source>
        <translation>Leichte Infanterie vor größerer Kavallerie</translation>
    </message>
    <message>
        <source>The unit may pull back before the combat.</source>
        <translation>Die Einheit darf vor dem Kampf zurückweichen.</translation>
    </message>
    <message>
        <source>The unit stays where it is.</source>
        <translation>Die Einheit bleibt stehen.</translation>
    </message>
    <message>
        <source>Elephants count as cavalry, and engines as infantry (assumed).</source>
        <translation>Elefanten zählen als Kavallerie, Kriegsgerät als Infanterie (angenommen).</translation>
    </message>
    <message>
        <source>Elephant effects</source>
        <translation>Elefantenverhalten</translation>
    </message>
    <message>
        <source>Give the elephant a yellow activation marker.</source>
        <translation>Geben Sie dem Elefanten einen gelben Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Turn its yellow activation marker to red.</source>
        <translation>Drehen Sie seinen gelben Aktivierungsmarker auf Rot.</translation>
    </message>
    <message>
        <source>Its red marker stays (assumed).</source>
        <translation>Sein roter Marker bleibt (angenommen).</translation>
    </message>
    <message>
        <source>Give the elephant a red activation marker.</source>
        <translation>Geben Sie dem Elefanten einen roten Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Give it a red activation marker, in place of the yellow one (assumed).</source>
        <translation>Geben Sie ihm einen roten Aktivierungsmarker statt des gelben (angenommen).</translation>
    </message>
    <message>
        <source>It has a red marker already: flip it to its disrupted side.</source>
        <translation>Er hat bereits einen roten Marker: Drehen Sie ihn auf seine erschütterte Seite.</translation>
    </message>
    <message>
        <source>It has a red marker and is disrupted already, so nothing more happens.</source>
        <translation>Er hat einen roten Marker und ist bereits erschüttert, daher geschieht nichts weiter.</translation>
    </message>
    <message>
        <source>Any light unit</source>
        <translation>Beliebige leichte Einheit</translation>
    </message>
    <message>
        <source>Any medium unit</source>
        <translation>Beliebige mittlere Einheit</translation>
    </message>
    <message>
        <source>Any heavy unit</source>
        <translation>Beliebige schwere Einheit</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchqueren</translation>
    </message>
    <message>
        <source>Moving unit</source>
        <translation>Ziehende Einheit</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Pays to pass, if it may</source>
        <translation>Zahlt dafür, wenn erlaubt</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Ladder of melee results</source>
        <translation>Leiste der Nahkampfergebnisse</translation>
    </message>
    <message>
        <source>Command values</source>
        <translation>Befehlswerte</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Die roll</source>
        <translation>Würfelwurf</translation>
    </message>
    <message>
        <source>Reshuffle icon, on some cards</source>
        <translation>Mischsymbol, auf manchen Karten</translation>
    </message>
    <message>
        <source>Ancient and medieval battles (Worthington Publishing)</source>
        <translation>Schlachten der Antike und des Mittelalters (Worthington Publishing)</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Wirkung</translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation>Moraltest</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Eliminiert</translation>
    </message>
    <message>
        <source>The defender is eliminated: take it off the map.</source>
        <translation>Der Verteidiger ist eliminiert: Nehmen Sie ihn von der Karte.</translation>
    </message>
    <message>
        <source>Flip the defender to its disrupted side.</source>
        <translation>Drehen Sie den Verteidiger auf seine erschütterte Seite.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>The defender is disrupted already, so nothing more happens.</source>
        <translation>Der Verteidiger ist bereits erschüttert, daher geschieht nichts weiter.</translation>
    </message>
    <message>
        <source>The defender checks morale with a modifier of %1 (see your rulebook).</source>
        <translation>Der Verteidiger macht einen Moraltest mit dem Modifikator %1 (siehe Ihr Regelheft).</translation>
    </message>
    <message>
        <source>The defender checks morale, with the number on the card as its modifier (see your rulebook).</source>
        <translation>Der Verteidiger macht einen Moraltest mit der Zahl auf der Karte als Modifikator (siehe Ihr Regelheft).</translation>
    </message>
    <message>
        <source>It is disrupted already, so a failure changes nothing.</source>
        <translation>Er ist bereits erschüttert, daher ändert ein Fehlschlag nichts.</translation>
    </message>
    <message>
        <source>If it fails, flip it to its disrupted side.</source>
        <translation>Bei einem Fehlschlag drehen Sie ihn auf seine erschütterte Seite.</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Aufprall der Schilde</translation>
    </message>
    <message>
        <source>Attacker&apos;s strength</source>
        <translation>Stärke Angreifer</translation>
    </message>
    <message>
        <source>Defender&apos;s strength</source>
        <translation>Stärke Verteidiger</translation>
    </message>
    <message>
        <source>Other shift</source>
        <translation>Weitere Verschieb.</translation>
    </message>
    <message>
        <source>Held at the end of the ladder</source>
        <translation>Am Ende der Leiste begrenzt</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Give either a card or a result, not both.</source>
        <translation>Geben Sie entweder eine Karte oder ein Ergebnis an, nicht beides.</translation>
    </message>
    <message>
        <source>result: %1 is not none, %2.</source>
        <translation>result: %1 ist weder none noch %2.</translation>
    </message>
    <message>
        <source>The action-cards table is empty, so give the result on your card.</source>
        <translation>Die Tabelle action-cards ist leer; geben Sie daher das Ergebnis auf Ihrer Karte an.</translation>
    </message>
    <message>
        <source>%1 cannot attack: it has no column in Clash of Shields.</source>
        <translation>%1 kann nicht angreifen: Der Typ hat keine Spalte in „Aufprall der Schilde“.</translation>
    </message>
    <message>
        <source>%1 cannot be attacked: it has no row in Clash of Shields.</source>
        <translation>%1 kann nicht angegriffen werden: Der Typ hat keine Zeile in „Aufprall der Schilde“.</translation>
    </message>
    <message>
        <source>Melee is prohibited by %1 (%2).</source>
        <translation>Nahkampf ist wegen %1 verboten (%2).</translation>
    </message>
    <message>
        <source>Shift %1 · read row %2</source>
        <translation>Verschiebung %1 · Zeile %2 ablesen</translation>
    </message>
    <message>
        <source>%1: eliminated outright</source>
        <translation>%1: sofort eliminiert</translation>
    </message>
    <message>
        <source>Draw a card, and pick the result that it has in that row.</source>
        <translation>Ziehen Sie eine Karte und wählen Sie das Ergebnis, das sie in dieser Zeile hat.</translation>
    </message>
    <message>
        <source>The card %1 has %2 there.</source>
        <translation>Die Karte %1 hat dort %2.</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>keinen Eintrag</translation>
    </message>
    <message>
        <source>How the row is added up is assumed.</source>
        <translation>Die Berechnung der Zeile ist angenommen.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>The row to read on the action card (how it is added up is assumed)</source>
        <translation>Die Zeile, die auf der Aktionskarte abzulesen ist (ihre Berechnung ist angenommen)</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>%1 attacking %2: %3</source>
        <translation>%1 gegen %2: %3</translation>
    </message>
    <message>
        <source>The one I draw</source>
        <translation>Die ich ziehe</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Defender is</source>
        <translation>Verteidiger ist</translation>
    </message>
    <message>
        <source>From its</source>
        <translation>Angriff auf</translation>
    </message>
    <message>
        <source>Attacker is</source>
        <translation>Angreifer ist</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Good order</source>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Panic level</source>
        <translation>Panikstufe</translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may be in a hex, besides leaders (%4).</source>
        <translation>%1 enthält %2 Einheiten; höchstens %3 dürfen in einem Feld stehen, Anführer nicht mitgezählt (%4).</translation>
    </message>
    <message>
        <source>%1 is disrupted; a leader has no disrupted side (assumed).</source>
        <translation>%1 ist erschüttert; ein Anführer hat keine erschütterte Seite (angenommen).</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Balks</source>
        <translation>Scheut</translation>
    </message>
    <message>
        <source>It gains a yellow activation marker, or its yellow one turns red.</source>
        <translation>Er erhält einen gelben Aktivierungsmarker, oder sein gelber wird rot.</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Verängstigt</translation>
    </message>
    <message>
        <source>It is still under control, and gains a red marker. If it had one, it is disrupted; if it was disrupted too, nothing more.</source>
        <translation>Er bleibt unter Kontrolle und erhält einen roten Marker. Hatte er schon einen, wird er erschüttert; war er auch schon erschüttert, geschieht nichts weiter.</translation>
    </message>
    <message>
        <source>Panics</source>
        <translation>Gerät in Panik</translation>
    </message>
    <message>
        <source>Its owner draws a die result and reads a direction off the map&apos;s compass. Turn the elephant that way and move it one hex. It attacks any unit there, friend or foe, even with a red marker. Against a friend, the opponent runs it until that melee is over.</source>
        <translation>Sein Besitzer zieht ein Würfelergebnis und liest am Kompass der Karte eine Richtung ab. Richten Sie den Elefanten dorthin aus und bewegen Sie ihn ein Feld. Er greift dort jede Einheit an, ob Freund oder Feind, selbst mit rotem Marker. Gegen eine eigene Einheit führt ihn der Gegner, bis dieser Nahkampf vorbei ist.</translation>
    </message>
    <message>
        <source>%1 MP, or both disrupted</source>
        <translation>%1 BP oder beide erschüttert</translation>
    </message>
    <message>
        <source>Both disrupted</source>
        <translation>Beide erschüttert</translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation>Vordere Flanke</translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation>Hintere Flanke</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size source</source>
        <translation>Quelle Größe</translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation>Aufgelockert</translation>
    </message>
    <message>
        <source>Back source</source>
        <translation>Quelle Rücks.</translation>
    </message>
    <message>
        <source>Front source</source>
        <translation>Quelle Vorders.</translation>
    </message>
    <message>
        <source>Name source</source>
        <translation>Quelle Name</translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own. The leader is an assumed 24th type.</source>
        <translation>Die Werte, die eine Einheit hat, sofern sie keine eigenen erhält. Der Anführer ist ein angenommener 24. Typ.</translation>
    </message>
    <message>
        <source>The melee shift. The column is the attacker, the row the defender; E eliminates the defender.</source>
        <translation>Die Nahkampfverschiebung. Die Spalte ist der Angreifer, die Zeile der Verteidiger; E eliminiert den Verteidiger.</translation>
    </message>
    <message>
        <source>Command value</source>
        <translation>Befehlswert</translation>
    </message>
    <message>
        <source>Command modifier</source>
        <translation>Befehlsmodifikator</translation>
    </message>
    <message>
        <source>Event text</source>
        <translation>Ereignistext</translation>
    </message>
    <message>
        <source>Die colour</source>
        <translation>Würfelfarbe</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Action cards</source>
        <translation>Aktionskarten</translation>
    </message>
    <message>
        <source>Each card&apos;s ladder of melee results. The player aid shows one card; add the rest of your deck.</source>
        <translation>Die Leiste der Nahkampfergebnisse jeder Karte. Die Spielhilfe zeigt eine Karte; ergänzen Sie Ihre übrigen.</translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation>Eigene durchqueren</translation>
    </message>
    <message>
        <source>The row is the size of the unit that moves, the column that of the friend in its way.</source>
        <translation>Die Zeile ist die Größe der ziehenden Einheit, die Spalte die der eigenen Einheit in ihrem Weg.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Ziehende</translation>
    </message>
    <message>
        <source>Through light</source>
        <translation>Durch leichte</translation>
    </message>
    <message>
        <source>Through medium</source>
        <translation>Durch mittlere</translation>
    </message>
    <message>
        <source>Through heavy</source>
        <translation>Durch schwere</translation>
    </message>
    <message>
        <source>m, d, D or E, with a number after it if the card has one, such as d+1</source>
        <translation>m, d, D oder E, mit einer Zahl dahinter, falls die Karte eine hat, etwa d+1</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation>Fernabwehr</translation>
    </message>
    <message>
        <source>Missile attack</source>
        <translation>Fernangriff</translation>
    </message>
    <message>
        <source>Missile range</source>
        <translation>Schussweite</translation>
    </message>
    <message>
        <source>Back strength</source>
        <translation>Stärke Rücks.</translation>
    </message>
    <message>
        <source>Back missile defense</source>
        <translation>Fernabwehr Rücks.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>The melee shift for the direction from which the defender is attacked.</source>
        <translation>Die Nahkampfverschiebung für die Richtung, aus der der Verteidiger angegriffen wird.</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited.</source>
        <translation>Kosten und Verschiebung einer Hexseite kommen zu denen des Feldes hinzu; die Kosten einer Straße ersetzen die des Feldes. P heißt verboten.</translation>
    </message>
    <message>
        <source>Infantry MP</source>
        <translation>BP Infanterie</translation>
    </message>
    <message>
        <source>Cavalry MP</source>
        <translation>BP Kavallerie</translation>
    </message>
    <message>
        <source>Melee shift</source>
        <translation>Nahkampfversch.</translation>
    </message>
    <message>
        <source>What an elephant does on each roll of the die.</source>
        <translation>Was ein Elefant beim jeweiligen Wurf tut.</translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation>Würfelfarben</translation>
    </message>
    <message>
        <source>What the colour of a card&apos;s die calls for.</source>
        <translation>Was die Farbe des Würfels auf einer Karte auslöst.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The steps of a turn.</source>
        <translation>Die Schritte einer Runde.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Stacking, the arc of fire and the cost of passing a friend.</source>
        <translation>Stapeln, Schussbereich und die Kosten für das Durchqueren eigener Einheiten.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>The ends of the ladder, and the range from which sight matters.</source>
        <translation>Die Enden der Leiste und die Entfernung, ab der die Sicht zählt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Passes on a roll of %1 or less</source>
        <translation>Besteht bei einem Wurf bis %1</translation>
    </message>
    <message>
        <source>Other modifier</source>
        <translation>Weiterer Modif.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Flip the unit to its disordered side.</source>
        <translation>Drehen Sie die Einheit auf ihre ungeordnete Seite.</translation>
    </message>
    <message>
        <source>The unit retreats one hex.</source>
        <translation>Die Einheit zieht sich ein Feld zurück.</translation>
    </message>
    <message>
        <source>This is its second disorder, so the unit routs.</source>
        <translation>Die Einheit gerät zum zweiten Mal in Unordnung und flieht daher.</translation>
    </message>
    <message>
        <source>The unit holds; leave it as it is.</source>
        <translation>Die Einheit hält stand; sie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Only infantry in good order forms square.</source>
        <translation>Nur geordnete Infanterie bildet ein Karree.</translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation>Kohäsionstest</translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion, and is disordered if it fails.</source>
        <translation>Jede Einheit im Feld macht einen Kohäsionstest und gerät bei einem Fehlschlag in Unordnung.</translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation>Unordnung</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side.</source>
        <translation>Drehen Sie jede Einheit im Feld auf ihre ungeordnete Seite.</translation>
    </message>
    <message>
        <source>Rout</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Each unit in the hex routs.</source>
        <translation>Jede Einheit im Feld flieht.</translation>
    </message>
    <message>
        <source>Target in square</source>
        <translation>Ziel im Karree</translation>
    </message>
    <message>
        <source>Stacked batteries</source>
        <translation>Gestapelte Batterien</translation>
    </message>
    <message>
        <source>Two fire as one, with the higher strength.</source>
        <translation>Zwei feuern als eine, mit der höheren Stärke.</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Sperrfeuer</translation>
    </message>
    <message>
        <source>For each firing unit after the first.</source>
        <translation>Für jede feuernde Einheit nach der ersten.</translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation>Massenziel</translation>
    </message>
    <message>
        <source>For each unit in the hex after the first.</source>
        <translation>Für jede Einheit im Feld nach der ersten.</translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation>Nahschuss</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Weitschuss</translation>
    </message>
    <message>
        <source>For each hex past effective range.</source>
        <translation>Für jedes Feld jenseits der effektiven Reichweite.</translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation>Angreifer abgewehrt</translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation>Angreifer ungeordnet</translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation>Drehen Sie die Angreifer auf ungeordnet; jeder macht einen Kohäsionstest und zieht sich bei einem Fehlschlag ein Feld zurück.</translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation>Verteidiger ungeordnet</translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation>Drehen Sie die Verteidiger auf ungeordnet; jeder macht einen Kohäsionstest und zieht sich bei einem Fehlschlag ein Feld zurück.</translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation>Rückzug des Verteidigers</translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; they must retreat. Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation>Drehen Sie die Verteidiger auf ungeordnet; sie müssen sich zurückziehen. Infanterie darf dann einen Durchbruchsschock und attackierende Kavallerie eine Verfolgung ausführen.</translation>
    </message>
    <message>
        <source>Defender is routed</source>
        <translation>Verteidiger ist auf der Flucht</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>In den Rücken</translation>
    </message>
    <message>
        <source>Through a rear hexside.</source>
        <translation>Über eine rückwärtige Hexseite.</translation>
    </message>
    <message>
        <source>Front and rear</source>
        <translation>Front und Rücken</translation>
    </message>
    <message>
        <source>A front and a rear hex are each in an enemy&apos;s front. In place of the rear modifier.</source>
        <translation>Ein Front- und ein Rückenfeld liegen jeweils in der Front eines Feindes. Anstelle des Rückenmodifikators.</translation>
    </message>
    <message>
        <source>Heavy cavalry charge</source>
        <translation>Attacke schwerer Kavallerie</translation>
    </message>
    <message>
        <source>Of a mix, the better counts.</source>
        <translation>Bei einer Mischung zählt die bessere.</translation>
    </message>
    <message>
        <source>Light cavalry charge</source>
        <translation>Attacke leichter Kavallerie</translation>
    </message>
    <message>
        <source>Counter-charge</source>
        <translation>Gegenattacke</translation>
    </message>
    <message>
        <source>By heavy cavalry against light.</source>
        <translation>Durch schwere Kavallerie gegen leichte.</translation>
    </message>
    <message>
        <source>Charging a square</source>
        <translation>Attacke auf ein Karree</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>A failure means</source>
        <translation>Fehlschlag heißt</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Fire strength</source>
        <translation>Feuerstärke</translation>
    </message>
    <message>
        <source>The effective range cannot be above the maximum range.</source>
        <translation>Die effektive Reichweite kann nicht über der maximalen liegen.</translation>
    </message>
    <message>
        <source>A range of %1 is past the maximum range of %2.</source>
        <translation>Die Entfernung %1 liegt über der maximalen Reichweite von %2.</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>Würfel %1</translation>
    </message>
    <message>
        <source>The target was disordered already, so it routs.</source>
        <translation>Das Ziel war bereits ungeordnet und flieht daher.</translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion. One that was disordered already routs if it fails.</source>
        <translation>Jede Einheit im Feld macht einen Kohäsionstest. Eine bereits ungeordnete flieht bei einem Fehlschlag.</translation>
    </message>
    <message>
        <source>Check Cohesion</source>
        <translation>Kohäsion testen</translation>
    </message>
    <message>
        <source>Guns: the chance to disorder or rout</source>
        <translation>Geschütze: die Chance auf Unordnung oder Flucht</translation>
    </message>
    <message>
        <source>Target ends disordered</source>
        <translation>Ziel ist danach ungeordnet</translation>
    </message>
    <message>
        <source>Target ends routed</source>
        <translation>Ziel ist danach auf der Flucht</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Artilleriefeuer</translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation>Eff. Reichweite</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Max. Reichweite</translation>
    </message>
    <message>
        <source>Units in the hex</source>
        <translation>Einheiten im Feld</translation>
    </message>
    <message>
        <source>Target&apos;s cohesion</source>
        <translation>Kohäsion des Ziels</translation>
    </message>
    <message>
        <source>Target is</source>
        <translation>Ziel ist</translation>
    </message>
    <message>
        <source>Units firing</source>
        <translation>Feuernde Einh.</translation>
    </message>
    <message>
        <source>Two batteries fire as one</source>
        <translation>Zwei Batterien als eine</translation>
    </message>
    <message>
        <source>Target is artillery</source>
        <translation>Ziel ist Artillerie</translation>
    </message>
    <message>
        <source>Batteries in the hex</source>
        <translation>Batterien im Feld</translation>
    </message>
    <message>
        <source>%1 is not artillery.</source>
        <translation>%1 ist keine Artillerie.</translation>
    </message>
    <message>
        <source>Disordered guns cannot fire.</source>
        <translation>Ungeordnete Geschütze können nicht feuern.</translation>
    </message>
    <message>
        <source>The line of sight is blocked by %1 at %2.</source>
        <translation>Die Sichtlinie wird durch %1 bei %2 blockiert.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>%1 kann nicht angreifen.</translation>
    </message>
    <message>
        <source>Disordered units and squares cannot attack.</source>
        <translation>Ungeordnete Einheiten und Karrees können nicht angreifen.</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>Ungeordnet</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Fliehend</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Karree</translation>
    </message>
    <message>
        <source>%1 has an effective range of %2, above its maximum range of %3; it may be at most the maximum.</source>
        <translation>%1 hat eine effektive Reichweite von %2, mehr als die maximale von %3; sie darf höchstens gleich groß sein.</translation>
    </message>
    <message>
        <source>%1 is in square; only infantry forms square.</source>
        <translation>%1 steht im Karree; nur Infanterie bildet ein Karree.</translation>
    </message>
    <message>
        <source>%1 is %2; a commander has no disordered side.</source>
        <translation>%1 hat den Status %2; ein Kommandeur hat keine ungeordnete Seite.</translation>
    </message>
    <message>
        <source>The type %1</source>
        <translation>Der Typ %1</translation>
    </message>
    <message>
        <source>The die runs from %1 to %2; die-low may be at most die-high.</source>
        <translation>Der Würfel reicht von %1 bis %2; die-low darf höchstens gleich die-high sein.</translation>
    </message>
    <message>
        <source>odds has no rows; every ratio needs a modifier.</source>
        <translation>odds hat keine Zeilen; jedes Verhältnis braucht einen Modifikator.</translation>
    </message>
    <message>
        <source>odds has more than one row for %1-%2; every ratio needs exactly one.</source>
        <translation>odds hat mehr als eine Zeile für %1-%2; jedes Verhältnis braucht genau eine.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Attacke</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Kräfteverhältnis</translation>
    </message>
    <message>
        <source>The shock modifier for the ratio of strengths, rounded in the defender&apos;s favour.</source>
        <translation>Der Schockmodifikator für das Verhältnis der Stärken, zugunsten des Verteidigers gerundet.</translation>
    </message>
    <message>
        <source>Back cohesion</source>
        <translation>Kohäsion Rücks.</translation>
    </message>
    <message>
        <source>Artillery results</source>
        <translation>Artillerieergebnisse</translation>
    </message>
    <message>
        <source>Read with the die, the fire strength and the modifiers added up.</source>
        <translation>Abzulesen mit der Summe aus Wurf, Feuerstärke und Modifikatoren.</translation>
    </message>
    <message>
        <source>Artillery modifiers</source>
        <translation>Artilleriemodifikatoren</translation>
    </message>
    <message>
        <source>Added to the die for artillery fire.</source>
        <translation>Werden bei Artilleriefeuer zum Wurf addiert.</translation>
    </message>
    <message>
        <source>Shock results</source>
        <translation>Schockergebnisse</translation>
    </message>
    <message>
        <source>Read with the die and the modifiers added up.</source>
        <translation>Abzulesen mit der Summe aus Wurf und Modifikatoren.</translation>
    </message>
    <message>
        <source>Shock modifiers</source>
        <translation>Schockmodifikatoren</translation>
    </message>
    <message>
        <source>Added to the die for shock.</source>
        <translation>Werden beim Schock zum Wurf addiert.</translation>
    </message>
    <message>
        <source>From the chart of Lonato, another game in the series. Each game has its own chart, so compare it with yours. P is prohibited.</source>
        <translation>Aus der Tabelle von Lonato, einem anderen Spiel der Reihe. Jedes Spiel hat seine eigene Tabelle; vergleichen Sie sie also mit Ihrer. P heißt verboten.</translation>
    </message>
    <message>
        <source>Artillery MP</source>
        <translation>BP Artillerie</translation>
    </message>
    <message>
        <source>Artillery DRM</source>
        <translation>DRM Artillerie</translation>
    </message>
    <message>
        <source>Shock DRM</source>
        <translation>DRM Schock</translation>
    </message>
    <message>
        <source>Cohesion check DRM</source>
        <translation>DRM Kohäsionstest</translation>
    </message>
    <message>
        <source>All front</source>
        <translation>Rundumfront</translation>
    </message>
    <message>
        <source>Needs open flank</source>
        <translation>Nur offene Flanke</translation>
    </message>
    <message>
        <source>Ranges and costs that no other table holds.</source>
        <translation>Entfernungen und Kosten, die in keiner anderen Tabelle stehen.</translation>
    </message>
    <message>
        <source>Artillery that is attacked alone is eliminated (rulebook): take it off the map.</source>
        <translation>Allein angegriffene Artillerie wird eliminiert (Regelheft): Nehmen Sie sie von der Karte.</translation>
    </message>
    <message>
        <source>%1 · die %2</source>
        <translation>%1 · Würfel %2</translation>
    </message>
    <message>
        <source>Shock: the chance that the defender loses</source>
        <translation>Schock: die Chance, dass der Verteidiger verliert</translation>
    </message>
    <message>
        <source>%1 has no strength to defend with.</source>
        <translation>%1 hat keine Stärke zur Verteidigung.</translation>
    </message>
    <message>
        <source>Only cavalry can charge.</source>
        <translation>Nur Kavallerie kann eine Attacke reiten.</translation>
    </message>
    <message>
        <source>Only cavalry can counter-charge.</source>
        <translation>Nur Kavallerie kann eine Gegenattacke reiten.</translation>
    </message>
    <message>
        <source>Shock is prohibited by %1.</source>
        <translation>Schock ist wegen %1 verboten.</translation>
    </message>
    <message>
        <source>A charge is prohibited by %1.</source>
        <translation>Eine Attacke ist wegen %1 verboten.</translation>
    </message>
    <message>
        <source>A charge across that hexside needs the costs to add up to %1 or less.</source>
        <translation>Für eine Attacke über diese Hexseite dürfen die Kosten zusammen höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>The odds table has no rows. Mend that table.</source>
        <translation>Die Tabelle der Kräfteverhältnisse hat keine Zeilen. Korrigieren Sie diese Tabelle.</translation>
    </message>
    <message>
        <source>Odds %1</source>
        <translation>Verhältnis %1</translation>
    </message>
    <message>
        <source>Cohesion difference</source>
        <translation>Kohäsionsdifferenz</translation>
    </message>
    <message>
        <source>This defender is all front, so it has no rear to attack.</source>
        <translation>Dieser Verteidiger hat eine Rundumfront, also keinen angreifbaren Rücken.</translation>
    </message>
    <message>
        <source>Check Attacker&apos;s Cohesion</source>
        <translation>Kohäsionstest Angreifer</translation>
    </message>
    <message>
        <source>The defender was disordered already, so it routs, and makes a rout move in place of any retreat.</source>
        <translation>Der Verteidiger war bereits ungeordnet; er flieht daher und macht statt eines etwaigen Rückzugs eine Fluchtbewegung.</translation>
    </message>
    <message>
        <source>Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation>Infanterie darf dann einen Durchbruchsschock und attackierende Kavallerie eine Verfolgung ausführen.</translation>
    </message>
    <message>
        <source>Check Defender&apos;s Cohesion</source>
        <translation>Kohäsionstest Verteidiger</translation>
    </message>
    <message>
        <source>Attacker is disordered</source>
        <translation>Angreifer gerät in Unordnung</translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation>Rückzug des Angreifers</translation>
    </message>
    <message>
        <source>Defender is disordered</source>
        <translation>Verteidiger gerät in Unordnung</translation>
    </message>
    <message>
        <source>Defender routs</source>
        <translation>Verteidiger flieht</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>Attack strength</source>
        <translation>Stärke Angreifer</translation>
    </message>
    <message>
        <source>Defense strength</source>
        <translation>Stärke Verteidiger</translation>
    </message>
    <message>
        <source>Attacker&apos;s cohesion</source>
        <translation>Kohäsion Angreifer</translation>
    </message>
    <message>
        <source>Defender&apos;s cohesion</source>
        <translation>Kohäsion Verteidiger</translation>
    </message>
    <message>
        <source>From the</source>
        <translation>Angriff auf</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Defender has an open flank</source>
        <translation>Verteidiger mit offener Flanke</translation>
    </message>
    <message>
        <source>Attacker&apos;s type</source>
        <translation>Typ Angreifer</translation>
    </message>
    <message>
        <source>Defender&apos;s type</source>
        <translation>Typ Verteidiger</translation>
    </message>
    <message>
        <source>Attacker&apos;s, flipped</source>
        <translation>Angreifer, Rücks.</translation>
    </message>
    <message>
        <source>Defender&apos;s, flipped</source>
        <translation>Verteidiger, Rücks.</translation>
    </message>
    <message>
        <source>Defender in square</source>
        <translation>Verteidiger im Karree</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries; at most %3 may stack.</source>
        <translation>%1 enthält %2 Batterien; höchstens %3 dürfen gestapelt werden.</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries of different formations; batteries may stack only within one formation.</source>
        <translation>%1 enthält %2 Batterien verschiedener Formationen; Batterien dürfen nur innerhalb einer Formation gestapelt werden.</translation>
    </message>
    <message>
        <source>%1 holds batteries of %2 strength in all; at most %3 may stack.</source>
        <translation>%1 enthält Batterien mit der Gesamtstärke %2; höchstens %3 darf gestapelt werden.</translation>
    </message>
    <message>
        <source>%1 holds %2 combat units; at most %3 may stack.</source>
        <translation>%1 enthält %2 Kampfeinheiten; höchstens %3 dürfen gestapelt werden.</translation>
    </message>
    <message>
        <source>%1 holds infantry and cavalry; they never share a hex.</source>
        <translation>%1 enthält Infanterie und Kavallerie; sie teilen sich nie ein Feld.</translation>
    </message>
    <message>
        <source>%1 holds %2 infantry units of different formations; at most %3 may stack.</source>
        <translation>%1 enthält %2 Infanterieeinheiten verschiedener Formationen; das Stapellimit ist %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 cavalry units of different formations; at most %3 may stack.</source>
        <translation>%1 enthält %2 Kavallerieeinheiten verschiedener Formationen; das Stapellimit ist %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries with troops; at most %3 may stack with them.</source>
        <translation>%1 enthält %2 Batterien bei Truppen; das Stapellimit dafür ist %3.</translation>
    </message>
    <message>
        <source>%1 holds a battery with %2 units of different formations; they may stack with it only if they are of one formation.</source>
        <translation>%1 enthält eine Batterie mit %2 Einheiten verschiedener Formationen; sie dürfen nur mit ihr gestapelt werden, wenn sie zur selben Formation gehören.</translation>
    </message>
    <message>
        <source>Napoleonic battles (GMT Games)</source>
        <translation>Napoleonische Schlachten (GMT Games)</translation>
    </message>
    <message>
        <source>This is not an SVG, PNG or JPEG picture, or it is damaged.</source>
        <translation>Dies ist kein SVG-, PNG- oder JPEG-Bild, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels.</source>
        <translation>Das Bild hat mehr als die erlaubten %1 Megapixel.</translation>
    </message>
    <message>
        <source>The SVG refers to something outside itself. Embed its pictures and styles, and save it as plain SVG.</source>
        <translation>Die SVG-Datei verweist auf externe Inhalte. Betten Sie ihre Bilder und Stile ein und speichern Sie sie als normales SVG.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation>Das Bild ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>One row is one counter. An empty value means the type&apos;s default.</source>
        <translation>Eine Zeile ist ein Spielstein. Ein leerer Wert steht für den Standard des Typs.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Parteien</translation>
    </message>
    <message>
        <source>Home edge</source>
        <translation>Heimatrand</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>The wings, brigades or divisions of each side.</source>
        <translation>Die Flügel, Brigaden oder Divisionen jeder Partei.</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>A hex that is not listed is open ground at level 0.</source>
        <translation>Ein nicht aufgeführtes Feld ist offenes Gelände auf Stufe 0.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Hexseiten</translation>
    </message>
    <message>
        <source>Streams, walls and other features along the edge of a hex.</source>
        <translation>Bäche, Mauern und andere Merkmale am Rand eines Feldes.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Roads from a hex to its neighbour.</source>
        <translation>Straßen von einem Feld zum Nachbarfeld.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The hexes that a side fights for.</source>
        <translation>Die Felder, um die eine Partei kämpft.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Set-up zones</source>
        <translation>Aufstellzonen</translation>
    </message>
    <message>
        <source>The hexes in which a side may set up.</source>
        <translation>Die Felder, in denen sich eine Partei aufstellen darf.</translation>
    </message>
    <message>
        <source>Counter mix</source>
        <translation>Steinvorrat</translation>
    </message>
    <message>
        <source>What the player&apos;s box holds. A type that is not listed is not limited.</source>
        <translation>Was die Schachtel des Spielers enthält. Ein nicht aufgeführter Typ ist nicht begrenzt.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>A map of %1 x %2 hexes is not possible; each side takes 1 to the limit of %3.</source>
        <translation>Eine Karte mit %1 x %2 Feldern ist nicht möglich; jede Seite kann 1 bis höchstens %3 haben.</translation>
    </message>
    <message>
        <source>%1 is not a paper. Give one of %2, or a size such as 200x280mm with sides from 50 to 5000 mm.</source>
        <translation>%1 ist kein Papierformat. Geben Sie eines von %2 an oder eine Größe wie 200x280mm mit Seiten von 50 bis 5000 mm.</translation>
    </message>
    <message>
        <source>every row needs a value here</source>
        <translation>jede Zeile braucht hier einen Wert</translation>
    </message>
    <message>
        <source>There are more rows than fit, and this table takes no new ones.</source>
        <translation>Es sind mehr Zeilen, als hineinpassen, und diese Tabelle nimmt keine neuen auf.</translation>
    </message>
    <message>
        <source>There are more columns than fit. Paste further left, or copy the headers too.</source>
        <translation>Es sind mehr Spalten, als hineinpassen. Fügen Sie weiter links ein oder kopieren Sie die Überschriften mit.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 units.</source>
        <translation>Ein Szenario kann höchstens %1 Einheiten haben.</translation>
    </message>
    <message>
        <source>These units are for %1, and cannot be pasted into a scenario of %2.</source>
        <translation>Diese Einheiten gehören zu %1 und lassen sich nicht in ein Szenario für %2 einfügen.</translation>
    </message>
    <message>
        <source>The table would have more than the limit of %1 columns.</source>
        <translation>Die Tabelle hätte mehr als die erlaubten %1 Spalten.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Added the column %1</source>
        <translation>Spalte %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Removed the column %1</source>
        <translation>Spalte %1 entfernt</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>The rows are in another order</source>
        <translation>Die Zeilen haben eine andere Reihenfolge</translation>
    </message>
    <message>
        <source>The grid or its numbering changed</source>
        <translation>Das Raster oder seine Nummerierung wurde geändert</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>The order or the spacing changed</source>
        <translation>Die Reihenfolge oder die Abstände wurden geändert</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Fassung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Startspieler</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Victory conditions</source>
        <translation>Siegbedingungen</translation>
    </message>
    <message>
        <source>The design of the counters changed</source>
        <translation>Die Gestaltung der Spielsteine wurde geändert</translation>
    </message>
    <message>
        <source>The number of markers changed</source>
        <translation>Die Anzahl der Marker wurde geändert</translation>
    </message>
    <message>
        <source>The print settings changed</source>
        <translation>Die Druckeinstellungen wurden geändert</translation>
    </message>
    <message>
        <source>The background picture changed</source>
        <translation>Das Hintergrundbild wurde geändert</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Delete All but Units off the Map</source>
        <translation>Alles außerhalb der Karte löschen, außer Einheiten</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Turn to Face %1</source>
        <translation>Auf %1 Uhr ausrichten</translation>
    </message>
    <message>
        <source>Put in Good Order</source>
        <translation>Auf geordnet setzen</translation>
    </message>
    <message>
        <source>Give New Ids</source>
        <translation>Neue IDs vergeben</translation>
    </message>
    <message>
        <source>Add the Side %1</source>
        <translation>Partei %1 hinzufügen</translation>
    </message>
    <message>
        <source>A terrain needs a name.</source>
        <translation>Ein Gelände braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a terrain called %1 already.</source>
        <translation>Es gibt bereits ein Gelände namens %1.</translation>
    </message>
    <message>
        <source>%1 is too few; expected 1 or more</source>
        <translation>%1 ist zu wenig; mindestens 1 erwartet</translation>
    </message>
    <message>
        <source>this makes more than the limit of %1 units</source>
        <translation>das ergibt mehr als die erlaubten %1 Einheiten</translation>
    </message>
    <message>
        <source>the row needs a value here</source>
        <translation>die Zeile braucht hier einen Wert</translation>
    </message>
    <message>
        <source>Not in the file, and kept as they were: %1.</source>
        <translation>Nicht in der Datei und unverändert beibehalten: %1.</translation>
    </message>
    <message>
        <source>The hex %1 is listed twice, with different values.</source>
        <translation>Das Feld %1 ist zweimal aufgeführt, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 terrains.</source>
        <translation>Die Datei nennt mehr als die erlaubten %1 Geländearten.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Merging matches rows by the column %1, which the file lacks.</source>
        <translation>Beim Zusammenführen werden Zeilen über die Spalte %1 zugeordnet, die in der Datei fehlt.</translation>
    </message>
    <message>
        <source>The %1 table has no column %2; it is kept as a column of your own.</source>
        <translation>Die Tabelle %1 hat keine Spalte %2; sie wird als eigene Spalte übernommen.</translation>
    </message>
    <message>
        <source>ZOC</source>
        <translation>ZOC</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Counter templates</source>
        <translation>Spielsteinvorlagen</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>The %1 table would have more than the limit of %2 rows.</source>
        <translation>Die Tabelle %1 hätte mehr als die erlaubten %2 Zeilen.</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>Eine Spalte braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a column called %1 already.</source>
        <translation>Es gibt bereits eine Spalte namens %1.</translation>
    </message>
    <message>
        <source>There is no table %1. The tables are: %2.</source>
        <translation>Es gibt keine Tabelle %1. Die Tabellen sind: %2.</translation>
    </message>
    <message>
        <source>A side of a counter can have at most %1 elements.</source>
        <translation>Eine Seite eines Spielsteins kann höchstens %1 Elemente haben.</translation>
    </message>
    <message>
        <source>The counters&apos; pictures would be larger than the limit of %1 MB in all.</source>
        <translation>Die Bilder der Spielsteine wären zusammen größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>facing %1 o&apos;clock</source>
        <translation>Ausrichtung %1 Uhr</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Nicht platziert</translation>
    </message>
    <message>
        <source>Enters at %1</source>
        <translation>Trifft bei %1 ein</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>The booklet needs paper of at least A5.</source>
        <translation>Das Heft braucht mindestens das Format A5.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Calibration: front</source>
        <translation>Kalibrierung: Vorderseite</translation>
    </message>
    <message>
        <source>Print both sides, as you would your counters.</source>
        <translation>Drucken Sie beidseitig, so wie Ihre Spielsteine.</translation>
    </message>
    <message>
        <source>Calibration: back</source>
        <translation>Kalibrierung: Rückseite</translation>
    </message>
    <message>
        <source>Hold this side towards you and upright, against a light.</source>
        <translation>Halten Sie das Blatt aufrecht gegen das Licht, diese Seite zu Ihnen.</translation>
    </message>
    <message>
        <source>Read where the arms of the middle cross cut its two scales.</source>
        <translation>Lesen Sie ab, wo die Arme des mittleren Kreuzes die beiden Skalen schneiden.</translation>
    </message>
    <message>
        <source>Type those numbers in as the back offset: right and down, in mm.</source>
        <translation>Geben Sie diese Zahlen als Rückseitenversatz ein: rechts und unten, in mm.</translation>
    </message>
    <message>
        <source>If the corners read otherwise, the paper was fed askew.</source>
        <translation>Zeigen die Ecken andere Werte, wurde das Papier schief eingezogen.</translation>
    </message>
    <message>
        <source>Only a two-sided layout needs calibrating. Change the layout.</source>
        <translation>Nur ein beidseitiges Layout muss kalibriert werden. Ändern Sie das Layout.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Single counters are written as png or svg.</source>
        <translation>Einzelne Spielsteine werden als png oder svg geschrieben.</translation>
    </message>
    <message>
        <source>fronts and backs</source>
        <translation>Vorder- und Rückseiten</translation>
    </message>
    <message>
        <source>fronts</source>
        <translation>Vorderseiten</translation>
    </message>
    <message>
        <source>backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>%1 · Sheet %2 of %3, %4</source>
        <translation>%1 · Bogen %2 von %3, %4</translation>
    </message>
    <message>
        <source>%1 is not an offset. Give how far right and how far down, each within 10 mm, such as 0.5mm,-1mm.</source>
        <translation>%1 ist kein Versatz. Geben Sie an, wie weit nach rechts und nach unten, jeweils bis 10 mm, etwa 0.5mm,-1mm.</translation>
    </message>
    <message>
        <source>The scenario has no units, so there are no counters to print.</source>
        <translation>Das Szenario hat keine Einheiten, also gibt es keine Spielsteine zu drucken.</translation>
    </message>
    <message>
        <source>No counters are chosen, so there is nothing to print.</source>
        <translation>Es sind keine Spielsteine ausgewählt, also gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>No counter has changed, so there is nothing to print.</source>
        <translation>Kein Spielstein wurde geändert, also gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>%1 must end in .%2.</source>
        <translation>%1 muss auf .%2 enden.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Rundenleiste</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Partei wechseln</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>The hex size must be from 1 to 200 mm.</source>
        <translation>Die Feldgröße muss zwischen 1 und 200 mm liegen.</translation>
    </message>
    <message>
        <source>Counters of %1 would overlap in hexes this small; %2 holds them.</source>
        <translation>Spielsteine von %1 würden sich in so kleinen Feldern überlappen; bei %2 passen sie hinein.</translation>
    </message>
    <message>
        <source>The text is set in Roboto and Roboto Condensed.</source>
        <translation>Der Text ist in Roboto und Roboto Condensed gesetzt.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg or .png.</source>
        <translation>%1 muss auf .pdf, .svg oder .png enden.</translation>
    </message>
    <message>
        <source>The printer or the file could not be opened.</source>
        <translation>Der Drucker oder die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>Made with Hexmuster.</source>
        <translation>Erstellt mit Hexmuster.</translation>
    </message>
    <message>
        <source>Unofficial, made with Hexmuster. The game belongs to its publisher.</source>
        <translation>Inoffiziell, erstellt mit Hexmuster. Das Spiel gehört seinem Verlag.</translation>
    </message>
    <message>
        <source>%1: player aid</source>
        <translation>%1: Spielhilfe</translation>
    </message>
    <message>
        <source>The picture would be larger than the limit of %1 pixels a side. Lower the dpi or the size.</source>
        <translation>Das Bild wäre größer als die erlaubten %1 Pixel je Seite. Verringern Sie die Auflösung oder die Größe.</translation>
    </message>
    <message>
        <source>There is not enough memory to write the picture.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um das Bild zu schreiben.</translation>
    </message>
    <message>
        <source>%1 · Sheet %2</source>
        <translation>%1 · Bogen %2</translation>
    </message>
    <message>
        <source>Print at 100% (actual size).</source>
        <translation>Mit 100 % drucken (tatsächliche Größe).</translation>
    </message>
    <message>
        <source>%1: assembly key</source>
        <translation>%1: Klebeplan</translation>
    </message>
    <message>
        <source>Cut each sheet along its dashed lines, at the left and at the top.</source>
        <translation>Schneiden Sie jeden Bogen links und oben entlang der gestrichelten Linien zu.</translation>
    </message>
    <message>
        <source>Start at A1. Glue each sheet over its neighbours so that the crosses meet.</source>
        <translation>Beginnen Sie bei A1. Kleben Sie jeden Bogen so auf seine Nachbarn, dass sich die Kreuze decken.</translation>
    </message>
    <message>
        <source>The margin and the overlap cannot be negative.</source>
        <translation>Rand und Überlappung dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>The margin and the overlap leave too little of this paper. Make them smaller, or choose larger paper.</source>
        <translation>Rand und Überlappung lassen zu wenig von diesem Papier übrig. Verkleinern Sie sie oder wählen Sie größeres Papier.</translation>
    </message>
    <message>
        <source>The map would take more than the limit of %1 sheets. Choose smaller hexes or larger paper.</source>
        <translation>Die Karte bräuchte mehr als die erlaubten %1 Bögen. Wählen Sie kleinere Felder oder größeres Papier.</translation>
    </message>
    <message>
        <source>The sheets&apos; labels and rulers are printed in the margin; below 10 mm a home printer may cut them off.</source>
        <translation>Beschriftungen und Lineale der Bögen stehen im Rand; unter 10 mm schneidet ein Heimdrucker sie womöglich ab.</translation>
    </message>
    <message>
        <source>100 mm</source>
        <translation>100 mm</translation>
    </message>
    <message>
        <source>4 in</source>
        <translation>4 Zoll</translation>
    </message>
    <message>
        <source>One-sided; fold on the dashed line.</source>
        <translation>Einseitig; an der gestrichelten Linie falten.</translation>
    </message>
    <message>
        <source>One-sided; do not flip.</source>
        <translation>Einseitig; nicht wenden.</translation>
    </message>
    <message>
        <source>Two-sided; flip on the long edge.</source>
        <translation>Beidseitig; über die lange Kante wenden.</translation>
    </message>
    <message>
        <source>Two-sided; flip on the short edge.</source>
        <translation>Beidseitig; über die kurze Kante wenden.</translation>
    </message>
    <message>
        <source>The counter size must be from 5 to 200 mm.</source>
        <translation>Die Spielsteingröße muss zwischen 5 und 200 mm liegen.</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>gutter</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <source>card thickness</source>
        <translation>Kartonstärke</translation>
    </message>
    <message>
        <source>The %1 cannot be negative.</source>
        <translation>Der Wert für %1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The corner radius can be at most half the counter size.</source>
        <translation>Der Eckenradius darf höchstens die halbe Spielsteingröße betragen.</translation>
    </message>
    <message>
        <source>The die-cut sheet needs landscape Letter or A4, or larger paper. Change the paper or the orientation.</source>
        <translation>Der Stanzbogen braucht Letter oder A4 im Querformat oder größeres Papier. Ändern Sie das Papier oder die Ausrichtung.</translation>
    </message>
    <message>
        <source>The die-cut sheet leaves little margin on this paper, so a home printer may cut off its ruler.</source>
        <translation>Der Stanzbogen lässt auf diesem Papier wenig Rand; ein Heimdrucker schneidet sein Lineal womöglich ab.</translation>
    </message>
    <message>
        <source>The 4 inch ruler does not fit between the margins. Choose a smaller margin or wider paper.</source>
        <translation>Das 4-Zoll-Lineal passt nicht zwischen die Ränder. Wählen Sie einen kleineren Rand oder breiteres Papier.</translation>
    </message>
    <message>
        <source>Most home printers cannot print within 5 mm of the edge; the margin is less than that.</source>
        <translation>Die meisten Heimdrucker drucken nicht näher als 5 mm an die Kante; der Rand ist kleiner.</translation>
    </message>
    <message>
        <source>No counter of %1 fits on this paper. Choose a smaller counter size, margin or bleed, or larger paper.</source>
        <translation>Kein Spielstein von %1 passt auf dieses Papier. Verringern Sie Spielsteingröße, Rand oder Beschnitt, oder wählen Sie größeres Papier.</translation>
    </message>
    <message>
        <source>names the symbol %1, which does not exist</source>
        <translation>nennt das Symbol %1, das es nicht gibt</translation>
    </message>
    <message>
        <source>lies outside the safe zone, where a cut may take it off</source>
        <translation>liegt außerhalb der Sicherheitszone und wird womöglich abgeschnitten</translation>
    </message>
    <message>
        <source>is too long to fit even at 4 pt, and is cut short</source>
        <translation>ist selbst bei 4 pt zu lang und wird gekürzt</translation>
    </message>
    <message>
        <source>is under the legible size of %1 pt</source>
        <translation>ist kleiner als die lesbare Größe von %1 pt</translation>
    </message>
    <message>
        <source>has poor contrast with its background</source>
        <translation>hebt sich schlecht vom Hintergrund ab</translation>
    </message>
    <message>
        <source>has a character that no font on this computer has</source>
        <translation>enthält ein Zeichen, das keine Schrift auf diesem Computer hat</translation>
    </message>
    <message>
        <source>needs the font %1, which this computer lacks</source>
        <translation>braucht die Schrift %1, die auf diesem Computer fehlt</translation>
    </message>
    <message>
        <source>has no picture</source>
        <translation>hat kein Bild</translation>
    </message>
    <message>
        <source>is too coarse for print: %1 dpi, where %2 are needed</source>
        <translation>ist zu grob für den Druck: %1 dpi, nötig sind %2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>%1 on the front %2.</source>
        <translation>%1 auf der Vorderseite %2.</translation>
    </message>
    <message>
        <source>%1 on the back %2.</source>
        <translation>%1 auf der Rückseite %2.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule</source>
        <translation>* angenommen: von uns, nicht vom Verlag     † geändert: eine Hausregel</translation>
    </message>
    <message>
        <source>Play aid</source>
        <translation>Assistent</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>cannot read %1; expected %2</source>
        <translation>%1 ist nicht lesbar; erwartet wird %2</translation>
    </message>
    <message>
        <source>a whole number or %1</source>
        <translation>eine ganze Zahl oder %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number of at most six digits</source>
        <translation>eine ganze Zahl mit höchstens sechs Ziffern</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes oder no</translation>
    </message>
    <message>
        <source>a colour such as #a83232 or red</source>
        <translation>eine Farbe wie #a83232 oder red</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>a hex such as %1</source>
        <translation>ein Feld wie %1</translation>
    </message>
    <message>
        <source>There is no encoding called %1. Try UTF-8, windows-1252 or UTF-16.</source>
        <translation>Es gibt keine Kodierung namens %1. Versuchen Sie UTF-8, windows-1252 oder UTF-16.</translation>
    </message>
    <message>
        <source>This is not %1 text. Save it as &quot;CSV UTF-8&quot;, or name its encoding, such as windows-1252 or UTF-16, in the import dialog or with --encoding.</source>
        <translation>Dies ist kein Text in %1. Speichern Sie ihn als „CSV UTF-8“ oder nennen Sie seine Kodierung, etwa windows-1252 oder UTF-16, im Importdialog oder mit --encoding.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Zellen.</translation>
    </message>
    <message>
        <source>Row %1 opens a quote that is never closed. The file may be cut short.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird. Die Datei ist womöglich unvollständig.</translation>
    </message>
    <message>
        <source>No header row was found. The %1 table has the columns: %2.</source>
        <translation>Keine Kopfzeile gefunden. Die Tabelle %1 hat die Spalten: %2.</translation>
    </message>
    <message>
        <source>The header has the column %1 twice.</source>
        <translation>Die Kopfzeile enthält die Spalte %1 zweimal.</translation>
    </message>
    <message>
        <source>The header has no column %1. The %2 table needs: %3.</source>
        <translation>Die Kopfzeile hat keine Spalte %1. Die Tabelle %2 braucht: %3.</translation>
    </message>
    <message>
        <source>%1 has no header above it</source>
        <translation>über %1 steht keine Überschrift</translation>
    </message>
    <message>
        <source>the cell is empty, but every row needs a value here</source>
        <translation>die Zelle ist leer, aber jede Zeile braucht hier einen Wert</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>Zeile %1, Spalte %2: %3.</translation>
    </message>
    <message>
        <source>More cells may be unreadable; mend these first.</source>
        <translation>Weitere Zellen sind womöglich unlesbar; korrigieren Sie zuerst diese.</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>gedruckt</translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation>Regelheft</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>your game</source>
        <translation>Ihr Spiel</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Name either a game (--game) or a scenario file.</source>
        <translation>Nennen Sie entweder ein Spiel (--game) oder eine Szenariodatei.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>No unit or marker has the id %1.</source>
        <translation>Keine Einheit und kein Marker hat die ID %1.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>Lists what changed between two versions of a scenario.</source>
        <translation>Listet die Änderungen zwischen zwei Versionen eines Szenarios auf.</translation>
    </message>
    <message>
        <source>--margin and --overlap are for a map that --paper tiles.</source>
        <translation>--margin und --overlap gelten für eine Karte, die --paper auf Bögen verteilt.</translation>
    </message>
    <message>
        <source>export %1 does not take --%2. It takes: --%3.</source>
        <translation>export %1 nimmt --%2 nicht an. Möglich sind: --%3.</translation>
    </message>
    <message>
        <source>Cannot export %1. The kinds are: %2.</source>
        <translation>%1 kann nicht exportiert werden. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Nennen Sie die zu schreibende Datei mit -o.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The resolution of a PNG (300; less for a very large map).</source>
        <translation>Die Auflösung einer PNG-Datei (300; weniger bei sehr großen Karten).</translation>
    </message>
    <message>
        <source>a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm (a4).</source>
        <translation>a4, letter, a5, a3, legal, tabloid oder eine Größe wie 200x280mm (a4).</translation>
    </message>
    <message>
        <source>Turn the paper on its side.</source>
        <translation>Das Papier im Querformat verwenden.</translation>
    </message>
    <message>
        <source>The side of a counter (5/8in).</source>
        <translation>Die Kantenlänge eines Spielsteins (5/8in).</translation>
    </message>
    <message>
        <source>duplex-long, duplex-short, fold, fronts or die-cut (duplex-long).</source>
        <translation>duplex-long, duplex-short, fold, fronts oder die-cut (duplex-long).</translation>
    </message>
    <message>
        <source>Move the backs right and down, such as 0.5mm,-1mm.</source>
        <translation>Die Rückseiten nach rechts und unten verschieben, etwa 0.5mm,-1mm.</translation>
    </message>
    <message>
        <source>The gap between counters (3mm).</source>
        <translation>Der Abstand zwischen den Spielsteinen (3mm).</translation>
    </message>
    <message>
        <source>The blank edge of the paper (10mm).</source>
        <translation>Der leere Rand des Papiers (10mm).</translation>
    </message>
    <message>
        <source>The radius of rounded corners (0).</source>
        <translation>Der Radius abgerundeter Ecken (0).</translation>
    </message>
    <message>
        <source>front, back, both or none (front).</source>
        <translation>front, back, both oder none (front).</translation>
    </message>
    <message>
        <source>Keep the paper upright, whatever the scenario says.</source>
        <translation>Das Papier im Hochformat lassen, unabhängig vom Szenario.</translation>
    </message>
    <message>
        <source>both, fronts, backs or backs-reversed, for feeding by hand (both).</source>
        <translation>both, fronts, backs oder backs-reversed, für den manuellen Einzug (both).</translation>
    </message>
    <message>
        <source>Only the units and markers with these ids.</source>
        <translation>Nur die Einheiten und Marker mit diesen IDs.</translation>
    </message>
    <message>
        <source>Only the counters that differ from this scenario&apos;s.</source>
        <translation>Nur die Spielsteine, die von denen dieses Szenarios abweichen.</translation>
    </message>
    <message>
        <source>Leave the markers out.</source>
        <translation>Die Marker weglassen.</translation>
    </message>
    <message>
        <source>For images, whose OUT is a folder: png or svg (png).</source>
        <translation>Für images, wobei OUT ein Ordner ist: png oder svg (png).</translation>
    </message>
    <message>
        <source>A hex across its flats (as much as holds a counter).</source>
        <translation>Die Feldgröße von Seite zu Seite (so groß, dass ein Spielstein passt).</translation>
    </message>
    <message>
        <source>How far the sheets of a map that --paper tiles overlap (10mm).</source>
        <translation>Wie weit sich die Bögen einer mit --paper verteilten Karte überlappen (10mm).</translation>
    </message>
    <message>
        <source>The map without its title, legend, compass and turn track.</source>
        <translation>Die Karte ohne Titel, Legende, Kompass und Rundenleiste.</translation>
    </message>
    <message>
        <source>The map without its units.</source>
        <translation>Die Karte ohne ihre Einheiten.</translation>
    </message>
    <message>
        <source>Give either --merge or --append, not both.</source>
        <translation>Geben Sie entweder --merge oder --append an, nicht beides.</translation>
    </message>
    <message>
        <source>Match rows by id, and change only the columns that the CSV has.</source>
        <translation>Zeilen über die ID zuordnen und nur die Spalten ändern, die die CSV-Datei hat.</translation>
    </message>
    <message>
        <source>Add the rows to those that are there.</source>
        <translation>Die Zeilen an die vorhandenen anhängen.</translation>
    </message>
    <message>
        <source>The CSV&apos;s encoding, such as windows-1252 (UTF-8).</source>
        <translation>Die Kodierung der CSV-Datei, etwa windows-1252 (UTF-8).</translation>
    </message>
    <message>
        <source>Lists them one to a line, the id first.</source>
        <translation>Listet sie zeilenweise auf, die ID zuerst.</translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli COMMAND ...</source>
        <translation>Aufruf: hexmuster-cli COMMAND ...</translation>
    </message>
    <message>
        <source>hexmuster-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>hexmuster-cli COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>--language de or fr translates messages and printouts.</source>
        <translation>--language de oder fr übersetzt Meldungen und Ausdrucke.</translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli %1 %2</source>
        <translation>Aufruf: hexmuster-cli %1 %2</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Es gibt keinen Befehl %1.</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>Falsche Anzahl von Argumenten.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is not a size. Give columns and rows, such as 18x12.</source>
        <translation>%1 ist keine Größe. Geben Sie Spalten und Reihen an, etwa 18x12.</translation>
    </message>
    <message>
        <source>Give either --game or --sample. &quot;list games&quot; and &quot;list samples&quot; show the choices.</source>
        <translation>Geben Sie entweder --game oder --sample an. „list games“ und „list samples“ zeigen die Auswahl.</translation>
    </message>
    <message>
        <source>A sample has its own size; leave out --size.</source>
        <translation>Ein Beispiel hat seine eigene Größe; lassen Sie --size weg.</translation>
    </message>
    <message>
        <source>%1 already exists. Use --force to replace it.</source>
        <translation>%1 existiert bereits. Verwenden Sie --force zum Ersetzen.</translation>
    </message>
    <message>
        <source>Creates an empty scenario, or a copy of a sample.</source>
        <translation>Erstellt ein leeres Szenario oder die Kopie eines Beispiels.</translation>
    </message>
    <message>
        <source>The game&apos;s id.</source>
        <translation>Die ID des Spiels.</translation>
    </message>
    <message>
        <source>Columns and rows (18x12).</source>
        <translation>Spalten und Reihen (18x12).</translation>
    </message>
    <message>
        <source>The sample to copy.</source>
        <translation>Das zu kopierende Beispiel.</translation>
    </message>
    <message>
        <source>Replace FILE if it exists.</source>
        <translation>FILE ersetzen, falls vorhanden.</translation>
    </message>
    <message>
        <source>There is no aid %1 here. The aids are: %2.</source>
        <translation>Es gibt hier keinen Assistenten %1. Die Assistenten sind: %2.</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE.</source>
        <translation>%1 hat nicht die Form KEY=VALUE.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>To read an attack off the map, give --file, from=HEX and to=HEX.</source>
        <translation>Um einen Angriff von der Karte abzulesen, geben Sie --file, from=HEX und to=HEX an.</translation>
    </message>
    <message>
        <source>%1: %2 is not a hex such as %3.</source>
        <translation>%1: %2 ist kein Feld wie %3.</translation>
    </message>
    <message>
        <source>Runs a play aid, and shows its sum line by line.</source>
        <translation>Führt einen Assistenten aus und zeigt seine Rechnung Zeile für Zeile.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Nothing matches %1. Leave out the query to list the topics.</source>
        <translation>Keine Treffer für %1. Lassen Sie den Suchbegriff weg, um die Themen aufzulisten.</translation>
    </message>
    <message>
        <source>The game, with its built-in tables.</source>
        <translation>Das Spiel, mit seinen vorgegebenen Tabellen.</translation>
    </message>
    <message>
        <source>A scenario, with its house rules.</source>
        <translation>Ein Szenario, mit seinen Hausregeln.</translation>
    </message>
    <message>
        <source>Prints a table as CSV.</source>
        <translation>Gibt eine Tabelle als CSV aus.</translation>
    </message>
    <message>
        <source>Fill empty cells with their defaults.</source>
        <translation>Leere Zellen mit ihren Standardwerten füllen.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: keine Probleme</translation>
    </message>
    <message>
        <source>Checks scenarios against their rules, and lists the problems.</source>
        <translation>Prüft Szenarien anhand ihrer Regeln und listet die Probleme auf.</translation>
    </message>
    <message>
        <source>Print one JSON object for each file.</source>
        <translation>Für jede Datei ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Echte Größe</translation>
    </message>
    <message>
        <source>Print checks</source>
        <translation>Druckprüfung</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Print Checks</source>
        <translation>Druckprüfung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Change Marker Count</source>
        <translation>Markeranzahl ändern</translation>
    </message>
    <message>
        <source>Every counter is legible, and within its safe zone.</source>
        <translation>Jeder Spielstein ist lesbar und bleibt in seiner Sicherheitszone.</translation>
    </message>
    <message>
        <source>Print Checks (%1)</source>
        <translation>Druckprüfung (%1)</translation>
    </message>
    <message>
        <source>Counter templates (*.counter)</source>
        <translation>Spielsteinvorlagen (*.counter)</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>Das Bild wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Save Template</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>The template was not saved.</source>
        <translation>Die Vorlage wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Load Template</source>
        <translation>Vorlage laden</translation>
    </message>
    <message>
        <source>The template could not be opened.</source>
        <translation>Die Vorlage konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation>Marker: %1</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Alle Einheiten</translation>
    </message>
    <message>
        <source>All leaders</source>
        <translation>Alle Anführer</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle: %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>The template applies to</source>
        <translation>Die Vorlage gilt für</translation>
    </message>
    <message>
        <source>Design for</source>
        <translation>Entwurf für</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Save to File…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Load from File…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Template</source>
        <translation>Vorlage zurücksetzen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Add Element</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Element</source>
        <translation>Element duplizieren</translation>
    </message>
    <message>
        <source>Delete Element</source>
        <translation>Element löschen</translation>
    </message>
    <message>
        <source>Reorder Elements</source>
        <translation>Elemente umordnen</translation>
    </message>
    <message>
        <source>Move Element</source>
        <translation>Element verschieben</translation>
    </message>
    <message>
        <source>Side, light</source>
        <translation>Partei, hell</translation>
    </message>
    <message>
        <source>Side, dark</source>
        <translation>Partei, dunkel</translation>
    </message>
    <message>
        <source>Legible on the side&apos;s</source>
        <translation>Lesbar auf Parteifarbe</translation>
    </message>
    <message>
        <source>Legible on the formation&apos;s</source>
        <translation>Lesbar auf Formationsfarbe</translation>
    </message>
    <message>
        <source>Other colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Element</source>
        <translation>Element ändern</translation>
    </message>
    <message>
        <source>Any text. {strength} stands for that column&apos;s value, and {+strength} for the same with its sign.</source>
        <translation>Beliebiger Text. {strength} steht für den Wert dieser Spalte, {+strength} für denselben mit Vorzeichen.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>Konturbreite</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Only without %1</source>
        <translation>Nur ohne %1</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>Nur mit %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Element name</source>
        <translation>Elementname</translation>
    </message>
    <message>
        <source>%1 (not on this counter)</source>
        <translation>%1 (nicht auf diesem Spielstein)</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>a face of a counter</comment>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a face of a counter</comment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>This side is blank. Click here and add an element to use it.</source>
        <translation>Diese Seite ist leer. Klicken Sie hier und fügen Sie ein Element hinzu, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Resize Element</source>
        <translation>Elementgröße ändern</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Sides and formations</source>
        <translation>Parteien und Formationen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No formation</source>
        <translation>Keine Formation</translation>
    </message>
    <message>
        <source>Values in italics are the type&apos;s defaults.</source>
        <translation>Kursive Werte sind die Standardwerte des Typs.</translation>
    </message>
    <message>
        <source>A scenario editor and rules reference for hex-and-counter wargames.</source>
        <translation>Ein Szenario-Editor und Regelnachschlagewerk für Hex-and-Counter-Konfliktsimulationen.</translation>
    </message>
    <message>
        <source>Open only the play window, for this game.</source>
        <translation>Nur das Spielfenster öffnen, für dieses Spiel.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>The size of the brush and the line ([ and ])</source>
        <translation>Die Größe von Pinsel und Linie ([ und ])</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Open %1 (A)</source>
        <translation>%1 öffnen (A)</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Hintergrund ändern</translation>
    </message>
    <message>
        <source>Choose Picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>A scan or a drawing to trace: PNG, JPEG or SVG</source>
        <translation>Ein Scan oder eine Zeichnung zum Abpausen: PNG, JPEG oder SVG</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Width in hexes</source>
        <translation>Breite in Feldern</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Show in exports</source>
        <translation>In Exporten zeigen</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Take the picture out of the scenario</source>
        <translation>Das Bild aus dem Szenario entfernen</translation>
    </message>
    <message>
        <source>Choose a Background</source>
        <translation>Hintergrund wählen</translation>
    </message>
    <message>
        <source>2. Drag a second spot, far from the first, to its hex.</source>
        <translation>2. Ziehen Sie einen zweiten Punkt, weit vom ersten entfernt, auf sein Feld.</translation>
    </message>
    <message>
        <source>1. Drag a spot of the picture to the hex where it belongs.</source>
        <translation>1. Ziehen Sie einen Punkt des Bildes auf das Feld, zu dem er gehört.</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>Straße zeichnen</translation>
    </message>
    <message>
        <source>Draw Hexsides</source>
        <translation>Hexseiten zeichnen</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Raise by one level</source>
        <translation>Eine Stufe höher</translation>
    </message>
    <message>
        <source>Lower by one level</source>
        <translation>Eine Stufe tiefer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Change Elevation</source>
        <translation>Höhe ändern</translation>
    </message>
    <message>
        <source>Paint Set-up Zone</source>
        <translation>Aufstellzone malen</translation>
    </message>
    <message>
        <source>Map Settings</source>
        <translation>Karteneinstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Add hexes at an edge, or take them away with a minus</source>
        <translation>Felder an einem Rand anfügen oder mit einem Minus wegnehmen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Pointy</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Even columns or rows are shifted</source>
        <translation>Gerade Spalten oder Reihen versetzt</translation>
    </message>
    <message>
        <source>Odd columns or rows are shifted</source>
        <translation>Ungerade Spalten oder Reihen versetzt</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Nummerierung</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>%1 x %2 hexes, from %3 to %4. Whatever falls off the map is kept, and listed as a problem.</source>
        <translation>%1 x %2 Felder, von %3 bis %4. Was aus der Karte fällt, bleibt erhalten und wird als Problem gemeldet.</translation>
    </message>
    <message>
        <source>This numbering cannot name every hex; choose another style.</source>
        <translation>Diese Nummerierung kann nicht jedes Feld benennen; wählen Sie einen anderen Stil.</translation>
    </message>
    <message>
        <source>Go to hex</source>
        <translation>Gehe zu Feld</translation>
    </message>
    <message>
        <source>Go to a hex, a place or a unit (Ctrl+G)</source>
        <translation>Zu einem Feld, einem Ort oder einer Einheit gehen (Strg+G)</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>The map has no hex, place or unit %1.</source>
        <translation>Auf der Karte gibt es kein Feld, keinen Ort und keine Einheit %1.</translation>
    </message>
    <message>
        <source>That layer is locked or hidden. See Layers.</source>
        <translation>Diese Ebene ist gesperrt oder ausgeblendet. Siehe Ebenen.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Map Settings…</source>
        <translation>Karte einrichten…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag units, or nudge them with Shift and the arrows. Point at an enemy for the odds.</source>
        <translation>Ziehen Sie Einheiten oder verschieben Sie sie mit Umschalt und den Pfeiltasten. Zeigen Sie auf einen Feind, um die Chancen zu sehen.</translation>
    </message>
    <message>
        <source>New Units</source>
        <translation>Neue Einheiten</translation>
    </message>
    <message>
        <source>Click a hex, or drag out a line of units. Type a name for a new side.</source>
        <translation>Klicken Sie auf ein Feld oder ziehen Sie eine Linie von Einheiten auf. Für eine neue Partei geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>Hold Shift for a line, or Ctrl to pick up.</source>
        <translation>Halten Sie Umschalt für eine Linie oder Strg zum Aufnehmen.</translation>
    </message>
    <message>
        <source>Each stroke raises a hill by one level.</source>
        <translation>Jeder Strich erhöht einen Hügel um eine Stufe.</translation>
    </message>
    <message>
        <source>Drag along the edges of hexes, or click one edge.</source>
        <translation>Ziehen Sie an Hexseiten entlang oder klicken Sie auf eine.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Drag from hex to hex.</source>
        <translation>Ziehen Sie von Feld zu Feld.</translation>
    </message>
    <message>
        <source>Place Names</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>Click a hex to add an objective, or to change the one there.</source>
        <translation>Klicken Sie auf ein Feld, um ein Ziel hinzuzufügen oder das dortige zu ändern.</translation>
    </message>
    <message>
        <source>Set-up Zones</source>
        <translation>Aufstellzonen</translation>
    </message>
    <message>
        <source>Paint where a side may set up. A side is listed once it has a unit.</source>
        <translation>Malen Sie, wo sich eine Partei aufstellen darf. Eine Partei erscheint, sobald sie eine Einheit hat.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>A picture of a map to trace over.</source>
        <translation>Das Bild einer Karte zum Abpausen.</translation>
    </message>
    <message>
        <source>Show the selected unit&apos;s front, flank and rear</source>
        <translation>Front, Flanke und Rücken der gewählten Einheit zeigen</translation>
    </message>
    <message>
        <source>Show its zone of control</source>
        <translation>Ihre Kontrollzone zeigen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Show its arc of fire and range</source>
        <translation>Ihren Schussbereich und ihre Reichweite zeigen</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Show its line of sight, and what blocks it</source>
        <translation>Ihre Sichtlinie zeigen und was sie blockiert</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>overlay of the hexes within a move</comment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Show the hexes within its move</source>
        <translation>Die Felder in ihrer Zugweite zeigen</translation>
    </message>
    <message>
        <source>Grid and Numbers</source>
        <translation>Raster und Nummern</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>New Terrain…</source>
        <translation>Neues Gelände…</translation>
    </message>
    <message>
        <source>Add a terrain of your own, with its colour and symbol</source>
        <translation>Ein eigenes Gelände mit Farbe und Symbol hinzufügen</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>It starts with the costs and effects of %1. Change them under Tables, Terrain.</source>
        <translation>Es beginnt mit den Kosten und Wirkungen von %1. Ändern Sie diese unter Tabellen, Gelände.</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Name a Place</source>
        <translation>Ort benennen</translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>Remove Objective</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Take the objective out of this hex</source>
        <translation>Das Ziel aus diesem Feld entfernen</translation>
    </message>
    <message>
        <source>Add Objective</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Select a unit on the map to see the overlay.</source>
        <translation>Wählen Sie eine Einheit auf der Karte, um die Einblendung zu sehen.</translation>
    </message>
    <message>
        <source>This overlay shows nothing for %1.</source>
        <translation>Diese Einblendung zeigt für %1 nichts.</translation>
    </message>
    <message>
        <source>%1 is in sight.</source>
        <translation>%1 ist in Sicht.</translation>
    </message>
    <message>
        <source>Sight is blocked by %1.</source>
        <translation>Die Sicht wird durch %1 blockiert.</translation>
    </message>
    <message>
        <source>Unplaced units</source>
        <translation>Nicht platzierte Einheiten</translation>
    </message>
    <message>
        <source>Unplaced: drag them to the map, or select them and click a hex.</source>
        <translation>Nicht platziert: auf die Karte ziehen oder auswählen und auf ein Feld klicken.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>to rotate</comment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Add Units</source>
        <translation>Einheiten hinzufügen</translation>
    </message>
    <message>
        <source>There are no units on the clipboard.</source>
        <translation>Die Zwischenablage enthält keine Einheiten.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete Units</source>
        <translation>Einheiten löschen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror a Copy for the Other Side</source>
        <translation>Kopie für die andere Partei spiegeln</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Back to the Tray</source>
        <translation>Zurück in die Ablage</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Seiten %1 und %2 von %3</translation>
    </message>
    <message>
        <source>Printout</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Counter sheets</source>
        <translation>Spielsteinbögen</translation>
    </message>
    <message>
        <source>Playing map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Heft</translation>
    </message>
    <message>
        <source>Player aid</source>
        <translation>Spielhilfe</translation>
    </message>
    <message>
        <source>Kit of all four</source>
        <translation>Alle vier als Satz</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Changed since the last print</source>
        <translation>Seit letztem Druck geändert</translation>
    </message>
    <message>
        <source>With markers</source>
        <translation>Mit Markern</translation>
    </message>
    <message>
        <source>Two-sided, long edge</source>
        <translation>Beidseitig, lange Kante</translation>
    </message>
    <message>
        <source>Two-sided, short edge</source>
        <translation>Beidseitig, kurze Kante</translation>
    </message>
    <message>
        <source>Gutter-fold</source>
        <translation>Zum Falten</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Nur Vorderseiten</translation>
    </message>
    <message>
        <source>Die-cut sheet of 280</source>
        <translation>Stanzbogen für 280</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Fits A4 and Letter</source>
        <translation>Für A4 und Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pick a paper, or type a size such as 200x280mm</source>
        <translation>Wählen Sie ein Papier oder geben Sie eine Größe wie 200x280mm ein</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Counter size</source>
        <translation>Steingröße</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <source>Card thickness</source>
        <translation>Kartonstärke</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Schnittmarken</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>On the back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>On both</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>PNG resolution</source>
        <translation>PNG-Auflösung</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source>With units</source>
        <translation>Mit Einheiten</translation>
    </message>
    <message>
        <source>Without legend</source>
        <translation>Ohne Legende</translation>
    </message>
    <message>
        <source>Tile over sheets</source>
        <translation>Auf Bögen verteilen</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>Exportierte Dateien</translation>
    </message>
    <message>
        <source>Offset for</source>
        <translation>Versatz für</translation>
    </message>
    <message>
        <source>Move backs right</source>
        <translation>Rücks. nach rechts</translation>
    </message>
    <message>
        <source>Move backs down</source>
        <translation>Rücks. nach unten</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Fronts and backs</source>
        <translation>Vorder- und Rückseiten</translation>
    </message>
    <message>
        <source>Fronts, to feed by hand</source>
        <translation>Vorderseiten, manuell</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>Backs, last first</source>
        <translation>Rückseiten, letzte zuerst</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export Single Images…</source>
        <translation>Einzelbilder exportieren…</translation>
    </message>
    <message>
        <source>Calibration Page</source>
        <translation>Kalibrierseite</translation>
    </message>
    <message>
        <source>Change Print Settings</source>
        <translation>Druckeinstellungen ändern</translation>
    </message>
    <message>
        <source>Print this sheet, read the offset against a light, and type it in under Printer.</source>
        <translation>Drucken Sie diesen Bogen, lesen Sie den Versatz gegen das Licht ab und geben Sie ihn unter Drucker ein.</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>Heft</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>kit</source>
        <translation>Komplettsatz</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Folder for the Images</source>
        <translation>Ordner für die Bilder</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Es gibt nichts zu drucken.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Druck läuft…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Waived (%1): %2</source>
        <translation>Ausnahme (%1): %2</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>The scenario follows the rules.</source>
        <translation>Das Szenario entspricht den Regeln.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Zulassen…</translation>
    </message>
    <message>
        <source>Take Back the Waiver</source>
        <translation>Ausnahme zurücknehmen</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Have the program roll (R), or type the die that you rolled</source>
        <translation>Lassen Sie das Programm würfeln (R) oder geben Sie Ihren Wurf ein</translation>
    </message>
    <message>
        <source>%1: less</source>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: mehr</translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation>Hexseite</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show the inputs that are seldom needed</source>
        <translation>Selten benötigte Eingaben zeigen</translation>
    </message>
    <message>
        <source>Next Combat (Esc)</source>
        <translation>Nächster Kampf (Esc)</translation>
    </message>
    <message>
        <source>Clear the form</source>
        <translation>Das Formular leeren</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>%1 (C)</source>
        <translation>%1 (C)</translation>
    </message>
    <message>
        <source>best against %1; worst against %2.</source>
        <translation>am besten gegen %1; am schlechtesten gegen %2.</translation>
    </message>
    <message>
        <source>Pick a type for its best and worst opponents. Double-click a cell, or press Enter, for the play aid.</source>
        <translation>Wählen Sie einen Typ, um seine günstigsten und ungünstigsten Gegner zu sehen. Ein Doppelklick auf eine Zelle oder die Eingabetaste öffnet den Assistenten.</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 greift nicht an.</translation>
    </message>
    <message>
        <source>%1 attacking: %2</source>
        <translation>%1 im Angriff: %2</translation>
    </message>
    <message>
        <source>Defending: %1</source>
        <translation>In der Verteidigung: %1</translation>
    </message>
    <message>
        <source>My Values for %1</source>
        <translation>Meine Werte für %1</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Correct the assumed values from your copy of the game, and enter its cards. The play window and new scenarios will use them.</source>
        <translation>Korrigieren Sie die angenommenen Werte anhand Ihres Spiels und tragen Sie dessen Karten ein. Das Spielfenster und neue Szenarien verwenden sie dann.</translation>
    </message>
    <message>
        <source>Your values were not saved.</source>
        <translation>Ihre Werte wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Give up the changes to your values?</source>
        <translation>Die Änderungen an Ihren Werten verwerfen?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your own values could not be read.</source>
        <translation>Ihre eigenen Werte konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Ihre Notizen</translation>
    </message>
    <message>
        <source>Your own notes on this rule. They are kept on this computer.</source>
        <translation>Ihre eigenen Notizen zu dieser Regel. Sie bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Regeln von</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>My Values…</source>
        <translation>Meine Werte…</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>On Top</source>
        <translation>Immer vorn</translation>
    </message>
    <message>
        <source>%1 – Rules</source>
        <translation>%1 – Regeln</translation>
    </message>
    <message>
        <source>Your own values could not be read, so the built-in ones are used.</source>
        <translation>Ihre eigenen Werte konnten nicht gelesen werden, daher gelten die vorgegebenen.</translation>
    </message>
    <message>
        <source>Follow a Scenario</source>
        <translation>Einem Szenario folgen</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>Das Szenario konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Play aids</source>
        <translation>Assistenten</translation>
    </message>
    <message>
        <source>All Rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Copy Log</source>
        <translation>Protokoll kopieren</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Results are logged here.</source>
        <translation>Hier werden Ergebnisse protokolliert.</translation>
    </message>
    <message>
        <source>Go back to turn 1 and empty the log?</source>
        <translation>Zu Runde 1 zurückkehren und das Protokoll leeren?</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Add units on the Map or in Forces, and this page compares the sides.</source>
        <translation>Fügen Sie unter Karte oder Truppen Einheiten hinzu, dann vergleicht diese Seite die Parteien.</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By arrival</source>
        <translation>Nach Ankunft</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>A unit of middling strength attacks another alone, face to face on open ground.</source>
        <translation>Eine Einheit mittlerer Stärke greift allein eine andere an, frontal in offenem Gelände.</translation>
    </message>
    <message>
        <source>%1 attacking %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>What led to the battle, and how it went.</source>
        <translation>Wie es zur Schlacht kam und wie sie verlief.</translation>
    </message>
    <message>
        <source>One rule to a line.</source>
        <translation>Eine Regel pro Zeile.</translation>
    </message>
    <message>
        <source>Change Briefing</source>
        <translation>Briefing ändern</translation>
    </message>
    <message>
        <source>The length of the game; 0 for no limit</source>
        <translation>Die Länge des Spiels; 0 für unbegrenzt</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>Nach den Regeln</translation>
    </message>
    <message>
        <source>Change Side</source>
        <translation>Partei ändern</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>B&amp;riefing</source>
        <translation>B&amp;riefing</translation>
    </message>
    <message>
        <source>Select Its Units</source>
        <translation>Einheiten der Runde wählen</translation>
    </message>
    <message>
        <source>Selected Units Arrive Here</source>
        <translation>Gewählte Einheiten treffen hier ein</translation>
    </message>
    <message>
        <source>Change Arrival</source>
        <translation>Ankunft ändern</translation>
    </message>
    <message>
        <source>Choose a colour (Alt+Down)</source>
        <translation>Farbe wählen (Alt+Pfeil nach unten)</translation>
    </message>
    <message>
        <source>The table already has all that is in this file.</source>
        <translation>Die Tabelle enthält bereits alles, was in dieser Datei steht.</translation>
    </message>
    <message>
        <source>Show Changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation>Ganze Zellen</translation>
    </message>
    <message>
        <source>Match only cells that hold nothing else</source>
        <translation>Nur Zellen finden, die sonst nichts enthalten</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No cell has %1.</source>
        <translation>Keine Zelle enthält %1.</translation>
    </message>
    <message>
        <source>How to import</source>
        <translation>Art des Imports</translation>
    </message>
    <message>
        <source>&amp;Keep the hexes and facings of placed units</source>
        <translation>&amp;Felder und Ausrichtung platzierter Einheiten behalten</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>%1 in %2 importieren</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Alle Zeilen ersetzen</translation>
    </message>
    <message>
        <source>Merge by %1</source>
        <translation>Über %1 zusammenführen</translation>
    </message>
    <message>
        <source>Add to the rows</source>
        <translation>Zeilen anhängen</translation>
    </message>
    <message>
        <source>Leave units where you put them, whatever hexes the file has</source>
        <translation>Einheiten bleiben, wo Sie sie platziert haben, gleich welche Felder die Datei nennt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Nothing can be imported yet</source>
        <translation>Noch kann nichts importiert werden</translation>
    </message>
    <message>
        <source>Please note</source>
        <translation>Bitte beachten</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Ausfüllen</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>%1 lesen als</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>To show it on counters, put its name in braces in a text of the Counters workspace.</source>
        <translation>Um sie auf Spielsteinen zu zeigen, setzen Sie ihren Namen in geschweiften Klammern in einen Text im Bereich Spielsteine.</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The clipboard holds more than the limit of %1 MB.</source>
        <translation>Die Zwischenablage enthält mehr als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Set Rows</source>
        <translation>Zeilen setzen</translation>
    </message>
    <message>
        <source>Restore Cells</source>
        <translation>Zellen zurücksetzen</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Zeilen duplizieren</translation>
    </message>
    <message>
        <source>This is still in use.

%1

Delete it anyway?</source>
        <translation>Dies wird noch verwendet.

%1

Trotzdem löschen?</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Rows can be moved while the table is neither sorted nor filtered.</source>
        <translation>Zeilen lassen sich verschieben, solange die Tabelle weder sortiert noch gefiltert ist.</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>Zeilen verschieben</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>Spalte umbenennen</translation>
    </message>
    <message>
        <source>Delete the column %1 with its values?</source>
        <translation>Die Spalte %1 samt ihren Werten löschen?</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Spalte löschen</translation>
    </message>
    <message>
        <source>Set the Selected Rows…</source>
        <translation>Gewählte Zeilen setzen…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Restore Built-in Values</source>
        <translation>Vorgaben wiederherstellen</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation>Zeilen nach oben</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation>Zeilen nach unten</translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation>Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>Rename Column…</source>
        <translation>Spalte umbenennen…</translation>
    </message>
    <message>
        <source>Delete Column…</source>
        <translation>Spalte löschen…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Show only the rows with this text (Ctrl+F)</source>
        <translation>Nur die Zeilen mit diesem Text zeigen (Strg+F)</translation>
    </message>
    <message>
        <source>Edited; there is no built-in value.</source>
        <translation>Geändert; es gibt keinen vorgegebenen Wert.</translation>
    </message>
    <message>
        <source>Edited; the built-in value is %1.</source>
        <translation>Geändert; der vorgegebene Wert ist %1.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>The default. Type a value to set your own.</source>
        <translation>Der Standardwert. Sie können einen eigenen Wert eingeben.</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2. Nothing was changed.</source>
        <translation>%1: %2. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Hexmuster ended before %1 was saved. There is a copy from %2.

If you cancel, you are asked again at the next start.</source>
        <translation>Hexmuster wurde beendet, bevor %1 gespeichert war. Es gibt eine Kopie (Stand: %2).

Wenn Sie abbrechen, werden Sie beim nächsten Start erneut gefragt.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete the Copy</source>
        <translation>Kopie löschen</translation>
    </message>
    <message>
        <source>Another program has changed this scenario&apos;s file.</source>
        <translation>Ein anderes Programm hat die Datei dieses Szenarios geändert.</translation>
    </message>
    <message>
        <source>Load That Version</source>
        <translation>Diese Version laden</translation>
    </message>
    <message>
        <source>Load From Disk</source>
        <translation>Vom Datenträger laden</translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation>Änderungen in %1</translation>
    </message>
    <message>
        <source>Changes Since %1</source>
        <translation>Änderungen seit %1</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Saving would overwrite those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert, seit Sie die Datei geöffnet haben. Speichern würde diese Änderungen überschreiben.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>Das Szenario wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Show or hide the problems (F8)</source>
        <translation>Probleme ein- oder ausblenden (F8)</translation>
    </message>
    <message>
        <source>This scenario is open in another Hexmuster window too. Work in only one of them.</source>
        <translation>Dieses Szenario ist auch in einem anderen Hexmuster-Fenster geöffnet. Arbeiten Sie nur in einem davon.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Counter Sheets…</source>
        <translation>&amp;Spielsteinbögen…</translation>
    </message>
    <message>
        <source>Playing &amp;Map…</source>
        <translation>Spiel&amp;plan…</translation>
    </message>
    <message>
        <source>&amp;Booklet…</source>
        <translation>&amp;Heft…</translation>
    </message>
    <message>
        <source>&amp;Player Aid…</source>
        <translation>Sp&amp;ielhilfe…</translation>
    </message>
    <message>
        <source>&amp;Kit…</source>
        <translation>&amp;Komplettsatz…</translation>
    </message>
    <message>
        <source>&amp;VASSAL Module…</source>
        <translation>&amp;VASSAL-Modul…</translation>
    </message>
    <message>
        <source>VASSAL module (*.vmod)</source>
        <translation>VASSAL-Modul (*.vmod)</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>&amp;Tiled-Karte…</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Tiled-Karte (*.tmx)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sam&amp;ple</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Compare With an Older Version</source>
        <translation>Mit einer älteren Version vergleichen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Search the Rules</source>
        <translation>&amp;Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Play &amp;Window</source>
        <translation>Spiel&amp;fenster</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Hexmuster next starts. German and French are model-translated.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Hexmuster. Deutsch und Französisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Hexmuster</source>
        <translation>Ü&amp;ber Hexmuster</translation>
    </message>
    <message>
        <source>About Hexmuster</source>
        <translation>Über Hexmuster</translation>
    </message>
    <message>
        <source>Hexmuster %1

A scenario editor and rules reference for hex-and-counter wargames, under the MIT licence. It is unofficial, and the games belong to their publishers.

The Roboto fonts are by Google, under the Apache License 2.0.</source>
        <translation>Hexmuster %1

Ein Szenario-Editor und Regelnachschlagewerk für Hex-and-Counter-Konfliktsimulationen, unter der MIT-Lizenz. Es ist inoffiziell, und die Spiele gehören ihren Verlagen.

Die Roboto-Schriften stammen von Google und stehen unter der Apache License 2.0.</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>S&amp;palten:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Reihen:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Open a copy of this sample</source>
        <translation>Eine Kopie dieses Beispiels öffnen</translation>
    </message>
    <message>
        <source>Scenarios, counters and rules for hex-and-counter wargames.</source>
        <translation>Szenarien, Spielsteine und Regeln für Hex-and-Counter-Spiele.</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Neues Szenario…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Rules at the table</source>
        <translation>Regeln am Spieltisch</translation>
    </message>
    <message>
        <source>Open the play window: the rules, the play aids and a turn tracker</source>
        <translation>Das Spielfenster öffnen: Regeln, Assistenten und Rundenzähler</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>An unofficial project. The games belong to their publishers.</source>
        <translation>Ein inoffizielles Projekt. Die Spiele gehören ihren Verlagen.</translation>
    </message>
    <message>
        <source>Start from a sample battle</source>
        <translation>Mit einer Beispielschlacht beginnen</translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule of this scenario</source>
        <translation>* angenommen: von uns, nicht vom Verlag     † geändert: eine Hausregel dieses Szenarios</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>Dieses Szenario</translation>
    </message>
    <message>
        <source>List All Differences…</source>
        <translation>Alle Unterschiede…</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Restore This Table</source>
        <translation>Diese Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>Restore Table</source>
        <translation>Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>Save House Rules</source>
        <translation>Hausregeln speichern</translation>
    </message>
    <message>
        <source>House rules (*.rules)</source>
        <translation>Hausregeln (*.rules)</translation>
    </message>
    <message>
        <source>Apply from File…</source>
        <translation>Aus Datei anwenden…</translation>
    </message>
    <message>
        <source>Apply House Rules</source>
        <translation>Hausregeln anwenden</translation>
    </message>
    <message>
        <source>House rules or scenarios (*.rules *.muster)</source>
        <translation>Hausregeln oder Szenarien (*.rules *.muster)</translation>
    </message>
    <message>
        <source>The tables are now those of the file.</source>
        <translation>Die Tabellen entsprechen jetzt denen der Datei.</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Hexmuster scenarios (*.muster)</source>
        <translation>Hexmuster-Szenarien (*.muster)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Es gibt nichts zu exportieren.</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 darf nicht leer sein.</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Select a unit to edit its values.</source>
        <translation>Wählen Sie eine Einheit, um ihre Werte zu bearbeiten.</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>the distance to the target</comment>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Enemy of %1</source>
        <translation>Gegner von %1</translation>
    </message>
    <message>
        <source>Add the Missing Unit Types</source>
        <translation>Fehlende Einheitentypen hinzufügen</translation>
    </message>
    <message>
        <source>This result</source>
        <translation>Dieses Ergebnis</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>a table has more than the limit of %1 columns</source>
        <translation>eine Tabelle hat mehr als die Obergrenze von %1 Spalten</translation>
    </message>
    <message>
        <source>The map would have more than the limit of %1 terrains.</source>
        <translation>Die Karte hätte mehr als die Obergrenze von %1 Geländearten.</translation>
    </message>
    <message>
        <source>the pictures are larger than the limit of %1 MB in all</source>
        <translation>die Bilder sind zusammen größer als die Obergrenze von %1 MB</translation>
    </message>
    <message>
        <source>The results table should have a row for every roll of the dice.</source>
        <translation>Die Ergebnistabelle sollte für jeden Wurf eine Zeile haben.</translation>
    </message>
    <message>
        <source>The dice give %1 to %2, but combat-results has rows for %3 to %4; the other rolls are read on its first or last row.</source>
        <translation>Die Würfel ergeben %1 bis %2, aber combat-results hat Zeilen für %3 bis %4; die anderen Würfe werden in der ersten oder letzten Zeile abgelesen.</translation>
    </message>
    <message>
        <source>The picture is cut off: the end of its file is missing.</source>
        <translation>Das Bild ist abgeschnitten: Das Ende seiner Datei fehlt.</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>Beschneidungspfade</translation>
    </message>
    <message>
        <source>masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>arrowheads</source>
        <translation>Pfeilspitzen</translation>
    </message>
    <message>
        <source>symbol elements</source>
        <translation>symbol-Elemente</translation>
    </message>
    <message>
        <source>nested SVG</source>
        <translation>verschachteltes SVG</translation>
    </message>
    <message>
        <source>text on a path</source>
        <translation>Text auf einem Pfad</translation>
    </message>
    <message>
        <source>flowed text</source>
        <translation>Fließtext</translation>
    </message>
    <message>
        <source>pictures without xlink:href</source>
        <translation>Bilder ohne xlink:href</translation>
    </message>
    <message>
        <source>colours written as rgba(), hsl() or #rrggbbaa</source>
        <translation>Farben in der Form rgba(), hsl() oder #rrggbbaa</translation>
    </message>
    <message>
        <source>uses what is not drawn (%1); save it as a PNG to keep that</source>
        <translation>verwendet, was nicht gezeichnet wird (%1); speichern Sie es als PNG, um das zu erhalten</translation>
    </message>
    <message>
        <source>is cut off, and partly grey</source>
        <translation>ist abgeschnitten und teilweise grau</translation>
    </message>
    <message>
        <source>has a colour profile that cannot be applied; convert it to sRGB</source>
        <translation>hat ein Farbprofil, das nicht angewendet werden kann; wandeln Sie es in sRGB um</translation>
    </message>
    <message>
        <source>VASSAL takes this map only with counters of %1 pixels, which is too small to read; they need %2. Make the map smaller.</source>
        <translation>VASSAL nimmt diese Karte nur mit Spielsteinen von %1 Pixeln, was zum Lesen zu klein ist; sie brauchen %2. Verkleinern Sie die Karte.</translation>
    </message>
    <message>
        <source>the die-cut sheet has a fixed layout</source>
        <translation>der Stanzbogen eine feste Anordnung hat</translation>
    </message>
    <message>
        <source>this layout prints one side of the paper</source>
        <translation>diese Anordnung nur eine Seite des Papiers bedruckt</translation>
    </message>
    <message>
        <source>the counters are chosen by their ids</source>
        <translation>die Spielsteine nach ihren IDs gewählt sind</translation>
    </message>
    <message>
        <source>the paper is to stay upright</source>
        <translation>das Papier im Hochformat bleiben soll</translation>
    </message>
    <message>
        <source>only a PNG has a resolution</source>
        <translation>nur ein PNG eine Auflösung hat</translation>
    </message>
    <message>
        <source>One SVG holds a map of at most the limit of %1 hexes. Export it as PDF or PNG, or tile it over sheets.</source>
        <translation>Ein SVG fasst eine Karte bis zur Obergrenze von %1 Hexfeldern. Exportieren Sie sie als PDF oder PNG, oder verteilen Sie sie auf Bögen.</translation>
    </message>
    <message>
        <source>is blank, since the unit&apos;s type has no symbol</source>
        <translation>ist leer, da der Typ der Einheit kein Symbol hat</translation>
    </message>
    <message>
        <source>is blank, since neither the unit nor its type has those values</source>
        <translation>ist leer, da weder die Einheit noch ihr Typ diese Werte hat</translation>
    </message>
    <message>
        <source>The background picture %1.</source>
        <translation>Das Hintergrundbild %1.</translation>
    </message>
    <message>
        <source>%1 is too long for its place, and is cut short.</source>
        <translation>%1 ist zu lang für seinen Platz und wird gekürzt.</translation>
    </message>
    <message>
        <source>%1 has a character that no font on this computer has.</source>
        <translation>%1 enthält ein Zeichen, das keine Schrift auf diesem Computer hat.</translation>
    </message>
    <message>
        <source>--%1 is ignored, since %2.</source>
        <translation>--%1 wird ignoriert, da %2.</translation>
    </message>
    <message>
        <source>Also list what would come out badly in any export.</source>
        <translation>Auch auflisten, was in einem Export schlecht herauskäme.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists; the last is page %1.</source>
        <translation>Keine der gewählten Seiten existiert; die letzte ist Seite %1.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>Import it anyway?</source>
        <translation>Trotzdem importieren?</translation>
    </message>
    <message>
        <source>What you would lose</source>
        <translation>Was Sie verlieren würden</translation>
    </message>
    <message>
        <source>This scenario&apos;s file has been deleted or moved. It is now only in this window.</source>
        <translation>Die Datei dieses Szenarios wurde gelöscht oder verschoben. Es ist jetzt nur noch in diesem Fenster.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The file of %1 is gone. Save it again?</source>
        <translation>Die Datei von %1 ist nicht mehr da. Erneut speichern?</translation>
    </message>
    <message>
        <source>Show All %1 Warnings</source>
        <translation>Alle %1 Warnungen zeigen</translation>
    </message>
    <message>
        <source>The picture %1.</source>
        <translation>Das Bild %1.</translation>
    </message>
    <message>
        <source>Add It Anyway</source>
        <translation>Trotzdem hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n counters of %2; the box holds %3.</source>
        <translation>
            <numerusform>%1 braucht %n Spielstein vom Typ %2; die Schachtel enthält %3.</numerusform>
            <numerusform>%1 braucht %n Spielsteine vom Typ %2; die Schachtel enthält %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers must be of one side.</source>
        <translation>Die Angreifer müssen einer Seite angehören.</translation>
    </message>
    <message>
        <source>A melee is one unit against another, so give one hex.</source>
        <translation>Im Nahkampf steht eine Einheit gegen eine andere; geben Sie also ein Hexfeld an.</translation>
    </message>
    <message numerus="yes">
        <source>This removes %n rows that the file lacks.</source>
        <translation>
            <numerusform>Das entfernt %n Zeile, die in der Datei fehlt.</numerusform>
            <numerusform>Das entfernt %n Zeilen, die in der Datei fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counters</source>
        <translation>
            <numerusform>%n Spielstein</numerusform>
            <numerusform>%n Spielsteine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %n units (%1 on the map).</source>
        <translation>
            <numerusform>Das entfernt %n Einheit (%1 auf der Karte).</numerusform>
            <numerusform>Das entfernt %n Einheiten (%1 auf der Karte).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n units off the map.</source>
        <translation>
            <numerusform>Das nimmt %n Einheit von der Karte.</numerusform>
            <numerusform>Das nimmt %n Einheiten von der Karte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n rows.</source>
        <translation>
            <numerusform>%n Zeile importiert.</numerusform>
            <numerusform>%n Zeilen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a scenario for %2, not for %3.</source>
        <translation>%1 ist ein Szenario für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>Use this game&apos;s aid, where two games have one of that name.</source>
        <translation>Die Spielhilfe dieses Spiels verwenden, wenn zwei Spiele eine dieses Namens haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units are selected.</source>
        <translation>
            <numerusform>%n Einheit ist ausgewählt.</numerusform>
            <numerusform>%n Einheiten sind ausgewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n Rows</source>
        <translation>
            <numerusform>%n Zeile setzen</numerusform>
            <numerusform>%n Zeilen setzen</numerusform>
        </translation>
    </message>
    <message>
        <source>a turn&apos;s number, since the scale table does not yet give the start and the minutes a turn</source>
        <translation>die Nummer einer Runde, da die Tabelle scale noch keinen Beginn und keine Minuten pro Runde nennt</translation>
    </message>
    <message>
        <source>a time from the start at %1 on</source>
        <translation>eine Uhrzeit ab dem Beginn um %1</translation>
    </message>
    <message>
        <source>Turn %1 (%2)</source>
        <translation>Runde %1 (%2)</translation>
    </message>
    <message>
        <source>Add the Formation %1</source>
        <translation>Formation %1 hinzufügen</translation>
    </message>
    <message>
        <source>Make All %1 %2</source>
        <translation>Alle %1 zu %2 machen</translation>
    </message>
    <message>
        <source>Turn %1 to the Enemy</source>
        <translation>%1 zum Gegner drehen</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>A formation can only be part of one of its own side.</source>
        <translation>Eine Formation kann nur zu einer der eigenen Seite gehören.</translation>
    </message>
    <message>
        <source>A formation cannot be part of itself, or of one of its own parts.</source>
        <translation>Eine Formation kann nicht zu sich selbst oder zu einem ihrer Teile gehören.</translation>
    </message>
    <message>
        <source>A formation needs a name.</source>
        <translation>Eine Formation braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a formation called %1 already.</source>
        <translation>Es gibt bereits eine Formation namens %1.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>A variant needs a name.</source>
        <translation>Eine Variante braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a variant called %1 already.</source>
        <translation>Es gibt bereits eine Variante namens %1.</translation>
    </message>
    <message>
        <source>That would change what all variants share, so it has to be done in the base scenario.</source>
        <translation>Das würde ändern, was alle Varianten teilen, und muss daher im Grundszenario geschehen.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 variants.</source>
        <translation>Ein Szenario kann höchstens %1 Varianten haben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has its back to the enemy: the nearest one is behind %2 of its %n units.</source>
        <translation>
            <numerusform>%1 kehrt dem Gegner den Rücken: Der nächste steht hinter %2 von %n Einheit.</numerusform>
            <numerusform>%1 kehrt dem Gegner den Rücken: Der nächste steht hinter %2 von %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of %2, but they run in a circle, or more than %3 levels deep.</source>
        <translation>%1 gehört zu %2, doch sie bilden einen Kreis oder sind mehr als %3 Ebenen tief.</translation>
    </message>
    <message>
        <source>%1 is part of %2, which is no formation of %3.</source>
        <translation>%1 gehört zu %2, doch das ist keine Formation von %3.</translation>
    </message>
    <message>
        <source>%1: %2 names the hex %3, which is not on the map.</source>
        <translation>%1: %2 nennt das Hexfeld %3, das nicht auf der Karte liegt.</translation>
    </message>
    <message>
        <source>%1 arrives on turn %2, but the game ends after turn %3.</source>
        <translation>%1 trifft in Runde %2 ein, doch das Spiel endet nach Runde %3.</translation>
    </message>
    <message>
        <source>%1 starts at %2, outside the set-up zone of %3.</source>
        <translation>%1 beginnt auf %2, außerhalb der Aufstellungszone von %3.</translation>
    </message>
    <message>
        <source>%1 leaves on turn %2, and so before it can act: it arrives on turn %3.</source>
        <translation>%1 zieht in Runde %2 ab, also bevor sie handeln kann: Sie trifft in Runde %3 ein.</translation>
    </message>
    <message>
        <source>Victory condition %1 (%2): %3</source>
        <translation>Siegbedingung %1 (%2): %3</translation>
    </message>
    <message>
        <source>Nobody can win: no victory condition gives a win or points, and there is no objective.</source>
        <translation>Niemand kann gewinnen: Keine Siegbedingung bringt Sieg oder Punkte, und es gibt kein Ziel.</translation>
    </message>
    <message>
        <source>there is no such side.</source>
        <translation>Diese Seite gibt es nicht.</translation>
    </message>
    <message>
        <source>points cannot depend on the score.</source>
        <translation>Punkte können nicht vom Punktestand abhängen.</translation>
    </message>
    <message>
        <source>it gives no points.</source>
        <translation>Sie bringt keine Punkte.</translation>
    </message>
    <message>
        <source>it is read after the last turn, but the scenario has no number of turns.</source>
        <translation>Sie gilt nach der letzten Runde, doch das Szenario hat keine Rundenzahl.</translation>
    </message>
    <message>
        <source>it needs hexes.</source>
        <translation>Sie braucht Hexfelder.</translation>
    </message>
    <message>
        <source>the enemy has no unit, type or formation %1.</source>
        <translation>Der Gegner hat keine Einheit, keinen Typ und keine Formation %1.</translation>
    </message>
    <message>
        <source>the side has no unit, type or formation %1.</source>
        <translation>Die Seite hat keine Einheit, keinen Typ und keine Formation %1.</translation>
    </message>
    <message>
        <source>it asks for %1, but at most %2 can be had.</source>
        <translation>Sie verlangt %1, doch höchstens %2 sind erreichbar.</translation>
    </message>
    <message>
        <source>it asks for %1, but at most %2 can be had by turn %3.</source>
        <translation>Sie verlangt %1, doch bis Runde %3 sind höchstens %2 erreichbar.</translation>
    </message>
    <message>
        <source>expected a time of day such as 14:00</source>
        <translation>erwartet wird eine Uhrzeit wie 14:00</translation>
    </message>
    <message>
        <source>each variant needs a name of its own, and %1 is not one</source>
        <translation>jede Variante braucht einen eigenen Namen, und %1 ist keiner</translation>
    </message>
    <message>
        <source>A reinforcement should arrive before the game is over.</source>
        <translation>Eine Verstärkung sollte vor dem Ende des Spiels eintreffen.</translation>
    </message>
    <message>
        <source>A side that has a set-up zone should start inside it.</source>
        <translation>Eine Seite mit Aufstellungszone sollte darin beginnen.</translation>
    </message>
    <message>
        <source>An army should not start with its back to the enemy.</source>
        <translation>Eine Armee sollte nicht mit dem Rücken zum Gegner beginnen.</translation>
    </message>
    <message>
        <source>There should be a way to win, and time to meet each condition.</source>
        <translation>Es sollte einen Weg zum Sieg geben und genug Zeit für jede Bedingung.</translation>
    </message>
    <message>
        <source>A hex that the text names should be on the map.</source>
        <translation>Ein Hexfeld, das der Text nennt, sollte auf der Karte liegen.</translation>
    </message>
    <message>
        <source>A cell should hold something that the rules can use.</source>
        <translation>Eine Zelle sollte etwas enthalten, das die Regeln verwenden können.</translation>
    </message>
    <message>
        <source>Men a point</source>
        <translation>Mann pro Punkt</translation>
    </message>
    <message>
        <source>Guns a point</source>
        <translation>Geschütze pro Punkt</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>For each so far, this one included.</source>
        <translation>Für jede bisherige, diese eingeschlossen.</translation>
    </message>
    <message>
        <source>Disorder and retreat</source>
        <translation>Unordnung und Rückzug</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side; it retreats a hex, unless the terrain holds it.</source>
        <translation>Drehen Sie jede Einheit im Feld auf die ungeordnete Seite; sie weicht ein Feld zurück, sofern das Gelände sie nicht hält.</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side. The terrain holds them, so they do not retreat.</source>
        <translation>Drehen Sie jede Einheit im Feld auf die ungeordnete Seite. Das Gelände hält sie, daher weichen sie nicht zurück.</translation>
    </message>
    <message>
        <source>Chit rating</source>
        <translation>Chit-Wert</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Series scale</source>
        <translation>Serienmaßstab</translation>
    </message>
    <message>
        <source>A turn is 75 minutes and a hex 300 metres. A strength point is 200 foot, 150 horse or 4 guns.</source>
        <translation>Eine Runde dauert 75 Minuten, ein Feld misst 300 Meter. Ein Stärkepunkt sind 200 Mann zu Fuß, 150 Reiter oder 4 Geschütze.</translation>
    </message>
    <message>
        <source>Series rules 2.2</source>
        <translation>Serienregeln 2.2</translation>
    </message>
    <message>
        <source>A square or a counter-charge cancels the charge bonus, guns are no massed target, troops stack by brigade, and the best fire result is disorder and a retreat.</source>
        <translation>Karree oder Gegenattacke heben den Attackebonus auf, Geschütze sind kein massiertes Ziel, Truppen stapeln nach Brigade, und das beste Feuerergebnis ist Unordnung und Rückzug.</translation>
    </message>
    <message>
        <source>Disorders</source>
        <translation>Bringt in Unordnung</translation>
    </message>
    <message>
        <source>No fire</source>
        <translation>Kein Feuer</translation>
    </message>
    <message>
        <source>Holds retreat</source>
        <translation>Hält Rückzug</translation>
    </message>
    <message>
        <source>Defensive fire</source>
        <translation>Abwehrfeuer</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Orders range</source>
        <translation>Befehlsreichweite</translation>
    </message>
    <message>
        <source>The die, stacking, and switches for version 2.2 of the rules.</source>
        <translation>Der Würfel, das Stapeln und Schalter für Version 2.2 der Regeln.</translation>
    </message>
    <message>
        <source>Pursuits so far</source>
        <translation>Bisherige Verfolgungen</translation>
    </message>
    <message>
        <source>%1 holds %2 units of different brigades; at most %3 may stack.</source>
        <translation>%1 enthält %2 Einheiten verschiedener Brigaden; höchstens %3 dürfen stapeln.</translation>
    </message>
    <message>
        <source>%1 holds a battery with %2 units of different brigades; they may stack with it only if they are of one brigade.</source>
        <translation>%1 enthält eine Batterie mit %2 Einheiten verschiedener Brigaden; sie dürfen nur mit ihr stapeln, wenn sie zu einer Brigade gehören.</translation>
    </message>
    <message>
        <source>The %1 table has one row, but the file has %2.</source>
        <translation>Die Tabelle %1 hat eine Zeile, die Datei aber %2.</translation>
    </message>
    <message>
        <source>a time of day such as 14:00</source>
        <translation>eine Uhrzeit wie 14:00</translation>
    </message>
    <message>
        <source>Arrives on</source>
        <translation>Kommt bei</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Guns</source>
        <comment>a number of cannon</comment>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Each army&apos;s colour and home edge. Imported units face away from that edge.</source>
        <translation>Farbe und Heimatrand jeder Armee. Importierte Einheiten blicken von diesem Rand weg.</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Teil von</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Read from the top: the first win or draw that holds decides. The Scenario workspace shows them as sentences.</source>
        <translation>Von oben gelesen: Der erste Sieg oder Gleichstand, der zutrifft, entscheidet. Der Bereich Szenario zeigt sie als Sätze.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of victory</comment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Other scenarios on the same map. Pick one at the top of the window to edit it.</source>
        <translation>Weitere Szenarien auf derselben Karte. Wählen Sie oben im Fenster eines aus, um es zu bearbeiten.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>The time of day, the length of a turn and the width of a hex.</source>
        <translation>Die Uhrzeit, die Dauer einer Runde und die Breite eines Hexfelds.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Minutes a turn</source>
        <translation>Minuten pro Runde</translation>
    </message>
    <message>
        <source>Metres a hex</source>
        <translation>Meter pro Feld</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>Play as the main scenario, but for what follows.</source>
        <translation>Spielen Sie wie im Hauptszenario, mit folgenden Änderungen.</translation>
    </message>
    <message>
        <source>Leave out %1.</source>
        <translation>Lassen Sie %1 weg.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>enters on a roll of %1 or less, tried each turn</source>
        <translation>kommt bei einem Wurf von höchstens %1, jede Runde neu</translation>
    </message>
    <message>
        <source>leaves: %1</source>
        <translation>zieht ab: %1</translation>
    </message>
    <message>
        <source>%1 · first moves: %2</source>
        <translation>%1 · erste Bewegung: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>There is no variant %1; the scenario has none.</source>
        <translation>Es gibt keine Variante %1; das Szenario hat keine.</translation>
    </message>
    <message>
        <source>There is no variant %1. The variants are: %2.</source>
        <translation>Es gibt keine Variante %1. Die Varianten sind: %2.</translation>
    </message>
    <message numerus="yes">
        <source>it</source>
        <comment>a side</comment>
        <translation>
            <numerusform>die Seite</numerusform>
            <numerusform>sie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2</source>
        <translation>
            <numerusform>%1 %2 hält</numerusform>
            <numerusform>%1 %2 halten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3</source>
        <translation>
            <numerusform>%1 %2 in %3 hat</numerusform>
            <numerusform>%1 %2 in %3 haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has eliminated %2</source>
        <translation>
            <numerusform>%1 %2 eliminiert hat</numerusform>
            <numerusform>%1 %2 eliminiert haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has moved %2 off the map at %3</source>
        <translation>
            <numerusform>%1 %2 bei %3 von der Karte gezogen hat</numerusform>
            <numerusform>%1 %2 bei %3 von der Karte gezogen haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %2</source>
        <translation>
            <numerusform>%1 mindestens %2 hat</numerusform>
            <numerusform>%1 mindestens %2 haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not behind on points</source>
        <translation>
            <numerusform>%1 nach Punkten nicht zurückliegt</numerusform>
            <numerusform>%1 nach Punkten nicht zurückliegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by at least %2</source>
        <translation>
            <numerusform>%1 mindestens %2 Vorsprung hat</numerusform>
            <numerusform>%1 mindestens %2 Vorsprung haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost fewer units than the enemy</source>
        <translation>
            <numerusform>%1 weniger Einheiten verloren hat als der Gegner</numerusform>
            <numerusform>%1 weniger Einheiten verloren haben als der Gegner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost at least %2 units fewer than the enemy</source>
        <translation>
            <numerusform>%1 mindestens %2 Einheiten weniger verloren hat als der Gegner</numerusform>
            <numerusform>%1 mindestens %2 Einheiten weniger verloren haben als der Gegner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %2</source>
        <translation>
            <numerusform>%1 verliert %2</numerusform>
            <numerusform>%1 verlieren %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2</source>
        <translation>
            <numerusform>%1 erhält %2</numerusform>
            <numerusform>%1 erhalten %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for holding %2</source>
        <translation>%1 für das Halten von %2</translation>
    </message>
    <message>
        <source>%1 each for holding %2</source>
        <translation>%1 pro Feld für das Halten von %2</translation>
    </message>
    <message>
        <source>%1 for each unit%2 in %3</source>
        <translation>%1 für jede Einheit%2 in %3</translation>
    </message>
    <message>
        <source>%1 for each enemy unit%2 eliminated</source>
        <translation>%1 für jede eliminierte gegnerische Einheit%2</translation>
    </message>
    <message>
        <source>%1 for each unit%2 that leaves the map at %3</source>
        <translation>%1 für jede Einheit%2, die die Karte bei %3 verlässt</translation>
    </message>
    <message>
        <source>%1 for each unit that the enemy has lost more</source>
        <translation>%1 für jede Einheit, die der Gegner mehr verloren hat</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy units</source>
        <translation>
            <numerusform>%n gegnerische Einheit</numerusform>
            <numerusform>%n gegnerische Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if %2.</source>
        <translation>%1, wenn %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins</source>
        <translation>
            <numerusform>%1 gewinnt</numerusform>
            <numerusform>%1 gewinnen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Das Spiel endet unentschieden</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>after turn %1</source>
        <translation>nach Runde %1</translation>
    </message>
    <message>
        <source>after the last turn</source>
        <translation>nach der letzten Runde</translation>
    </message>
    <message>
        <source>%1%2 %3 in any other case.</source>
        <translation>%1%2 %3 in jedem anderen Fall.</translation>
    </message>
    <message>
        <source>%1%2 %3 if %4.</source>
        <translation>%1%2 %3, wenn %4.</translation>
    </message>
    <message>
        <source>Any other game is a draw.</source>
        <translation>Jedes andere Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>The higher score wins, and equal scores are a draw.</source>
        <translation>Die höhere Punktzahl gewinnt; bei Gleichstand ist es ein Unentschieden.</translation>
    </message>
    <message>
        <source>Otherwise the higher score wins, and equal scores are a draw.</source>
        <translation>Sonst gewinnt die höhere Punktzahl; bei Gleichstand ist es ein Unentschieden.</translation>
    </message>
    <message>
        <source>A side scores the points of each objective that it holds.</source>
        <translation>Eine Seite erhält die Punkte jedes Ziels, das sie hält.</translation>
    </message>
    <message>
        <source>hexes such as %1, with spaces between them</source>
        <translation>Hexfelder wie %1, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Work on this variant of the scenario.</source>
        <translation>Mit dieser Variante des Szenarios arbeiten.</translation>
    </message>
    <message>
        <source>All variants share the %1 table. Import it without --variant.</source>
        <translation>Alle Varianten teilen die Tabelle %1. Importieren Sie sie ohne --variant.</translation>
    </message>
    <message>
        <source>Change only this variant, and create it if need be.</source>
        <translation>Nur diese Variante ändern und sie bei Bedarf anlegen.</translation>
    </message>
    <message>
        <source>%1: the variant %2 has errors; --variant lists them.</source>
        <translation>%1: Die Variante %2 hat Fehler; --variant listet sie auf.</translation>
    </message>
    <message>
        <source>Move Formation</source>
        <translation>Formation verschieben</translation>
    </message>
    <message>
        <source>No other formation</source>
        <translation>Keiner anderen Formation</translation>
    </message>
    <message>
        <source>New Formation</source>
        <translation>Neue Formation</translation>
    </message>
    <message>
        <source>Pick a formation in the tree first.</source>
        <translation>Wählen Sie zuerst eine Formation im Baum.</translation>
    </message>
    <message>
        <source>%1 is part of</source>
        <translation>%1 ist Teil von</translation>
    </message>
    <message>
        <source>Formation…</source>
        <translation>Formation…</translation>
    </message>
    <message>
        <source>Part Of…</source>
        <translation>Teil von…</translation>
    </message>
    <message>
        <source>Hexes in the Text</source>
        <translation>Hexfelder im Text</translation>
    </message>
    <message>
        <source>These labels in your text were renumbered with the map</source>
        <translation>Diese Nummern in Ihrem Text wurden mit der Karte geändert</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Show a commander&apos;s range</source>
        <translation>Die Reichweite eines Befehlshabers zeigen</translation>
    </message>
    <message>
        <source>Keep Counters Upright</source>
        <translation>Spielsteine aufrecht halten</translation>
    </message>
    <message>
        <source>Derive Backs…</source>
        <translation>Rückseiten ableiten…</translation>
    </message>
    <message>
        <source>Choose a Type</source>
        <translation>Typ wählen</translation>
    </message>
    <message>
        <source>%1 like this: %2</source>
        <translation>%1 dieser Art: %2</translation>
    </message>
    <message>
        <source>Notes on victory</source>
        <translation>Anmerkungen zum Sieg</translation>
    </message>
    <message>
        <source>Printed after the conditions of the Victory page.</source>
        <translation>Wird nach den Bedingungen der Seite Sieg gedruckt.</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Vi&amp;ctory</source>
        <translation>S&amp;ieg</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Diesen Teil entfernen</translation>
    </message>
    <message>
        <source>Change Victory Condition</source>
        <translation>Siegbedingung ändern</translation>
    </message>
    <message>
        <source>it holds</source>
        <translation>sie hält</translation>
    </message>
    <message>
        <source>it has</source>
        <translation>sie hat</translation>
    </message>
    <message>
        <source>it has eliminated</source>
        <translation>sie hat eliminiert</translation>
    </message>
    <message>
        <source>it has moved off the map</source>
        <translation>sie zog von der Karte</translation>
    </message>
    <message>
        <source>its score is at least</source>
        <translation>ihre Punkte sind mindestens</translation>
    </message>
    <message>
        <source>it leads by at least</source>
        <translation>ihr Vorsprung ist mindestens</translation>
    </message>
    <message>
        <source>its losses are fewer by</source>
        <translation>ihre Verluste sind geringer um</translation>
    </message>
    <message>
        <source>nothing above decides</source>
        <translation>nichts darüber entscheidet</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>gegnerische Einheiten</translation>
    </message>
    <message>
        <source>of its units</source>
        <translation>eigene Einheiten</translation>
    </message>
    <message>
        <source>of these hexes:</source>
        <translation>dieser Hexfelder:</translation>
    </message>
    <message>
        <source>by these hexes:</source>
        <translation>über diese Hexfelder:</translation>
    </message>
    <message>
        <source>in these hexes:</source>
        <translation>in diesen Hexfeldern:</translation>
    </message>
    <message>
        <source>Any combat unit</source>
        <translation>Jede Kampfeinheit</translation>
    </message>
    <message>
        <source>Single units</source>
        <translation>Einzelne Einheiten</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>And Also</source>
        <translation>Und außerdem</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete Victory Condition</source>
        <translation>Siegbedingung löschen</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>remisiert</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>erhält</translation>
    </message>
    <message>
        <source>a level, such as decisive</source>
        <translation>eine Stufe, etwa entscheidend</translation>
    </message>
    <message>
        <source>Differs from the base scenario</source>
        <translation>Weicht vom Grundszenario ab</translation>
    </message>
    <message>
        <source>Add units on the Map or in Forces first, so that there are sides to win.</source>
        <translation>Fügen Sie zuerst unter Karte oder Truppen Einheiten hinzu, damit es Seiten gibt, die gewinnen können.</translation>
    </message>
    <message>
        <source>They are read from the top, and the first win or draw that holds decides. If none does, the higher score wins: a side&apos;s objectives and points.</source>
        <translation>Sie werden von oben gelesen; der erste Sieg oder Gleichstand, der zutrifft, entscheidet. Sonst gewinnt die höhere Punktzahl aus Zielen und Punkten.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>that</source>
        <translation>für:</translation>
    </message>
    <message>
        <source>if</source>
        <translation>falls:</translation>
    </message>
    <message>
        <source>Add Victory Condition</source>
        <translation>Siegbedingung hinzufügen</translation>
    </message>
    <message>
        <source>Move Victory Condition</source>
        <translation>Siegbedingung verschieben</translation>
    </message>
    <message>
        <source>Click or drag over hexes to add them, or to take them away.</source>
        <translation>Klicken oder ziehen Sie über Hexfelder, um sie hinzuzufügen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Reset to the Base</source>
        <translation>Auf Grundszenario zurücksetzen</translation>
    </message>
    <message>
        <source>Only this variant has this row.</source>
        <translation>Nur diese Variante hat diese Zeile.</translation>
    </message>
    <message>
        <source>Differs from the base scenario; Ctrl+Shift+Backspace resets it.</source>
        <translation>Weicht vom Grundszenario ab; Strg+Umschalt+Rücktaste setzt zurück.</translation>
    </message>
    <message>
        <source>The home edge of %1 has changed, but its units face as they did.</source>
        <translation>Der Heimatrand von %1 hat sich geändert, doch die Einheiten blicken wie zuvor.</translation>
    </message>
    <message>
        <source>Turn Them Away From It</source>
        <translation>Vom Rand wegdrehen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Differences…</source>
        <translation>Unterschiede…</translation>
    </message>
    <message>
        <source>Rename Variant…</source>
        <translation>Variante umbenennen…</translation>
    </message>
    <message>
        <source>Delete Variant</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>New Variant…</source>
        <translation>Neue Variante…</translation>
    </message>
    <message>
        <source>Pick a variant</source>
        <translation>Variante wählen</translation>
    </message>
    <message>
        <source>Base scenario</source>
        <translation>Grundszenario</translation>
    </message>
    <message>
        <source>There are errors in: %1</source>
        <translation>Es gibt Fehler in: %1</translation>
    </message>
    <message>
        <source>Edits change this variant only; the map is shared.</source>
        <translation>Änderungen gelten nur hier; die Karte ist gemeinsam.</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>Starts like</source>
        <translation>Beginnt wie</translation>
    </message>
    <message>
        <source>Then edit as usual. The variant keeps only what differs, and follows the base scenario in all else.</source>
        <translation>Bearbeiten Sie dann wie gewohnt. Die Variante behält nur, was abweicht, und folgt sonst dem Grundszenario.</translation>
    </message>
    <message>
        <source>Rename Variant</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Delete the variant %1?</source>
        <translation>Die Variante %1 löschen?</translation>
    </message>
    <message>
        <source>How %1 Differs</source>
        <translation>Worin %1 abweicht</translation>
    </message>
    <message>
        <source>&amp;Reset to the Base</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Take the selected differences back</source>
        <translation>Die gewählten Unterschiede zurücknehmen</translation>
    </message>
    <message>
        <source>None of these units has values on its back.</source>
        <translation>Keine dieser Einheiten hat Werte auf der Rückseite.</translation>
    </message>
    <message>
        <source>Derive Backs</source>
        <translation>Rückseiten ableiten</translation>
    </message>
    <message numerus="yes">
        <source>Set %n Backs</source>
        <translation>
            <numerusform>%n Rückseite setzen</numerusform>
            <numerusform>%n Rückseiten setzen</numerusform>
        </translation>
    </message>
    <message>
        <source>The front, less a number</source>
        <translation>Die Vorderseite abzüglich einer Zahl</translation>
    </message>
    <message>
        <source>A percentage of the front</source>
        <translation>Ein Prozentsatz der Vorderseite</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Abzüglich</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Values are rounded to the nearest, and stay at least 1.</source>
        <translation>Werte werden gerundet und bleiben mindestens 1.</translation>
    </message>
    <message>
        <source>Also what they do not share</source>
        <translation>Auch Abweichendes zeigen</translation>
    </message>
    <message>
        <source>To give them all one value</source>
        <translation>Um allen denselben Wert zu geben</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>A roll or a draw was taken back.</source>
        <translation>Ein Wurf oder eine Ziehung wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The scenario cannot be played yet.</source>
        <translation>Das Szenario ist noch nicht spielbar.</translation>
    </message>
    <message>
        <source>Finish this move or combat first.</source>
        <translation>Beenden Sie zuerst diese Bewegung oder diesen Kampf.</translation>
    </message>
    <message>
        <source>%1 is not on the map.</source>
        <translation>%1 ist nicht auf der Karte.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 units.</source>
        <translation>Eine Schlacht kann höchstens %1 Einheiten haben.</translation>
    </message>
    <message>
        <source>The scenario needs a number of turns.</source>
        <translation>Das Szenario braucht eine Rundenzahl.</translation>
    </message>
    <message>
        <source>A battle needs two sides with units on the map, and this scenario has %1.</source>
        <translation>Eine Schlacht braucht zwei Seiten mit Einheiten auf der Karte; dieses Szenario hat %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>Leave the map at %2</source>
        <translation>Die Karte bei %2 verlassen</translation>
    </message>
    <message>
        <source>Face %3 o&apos;clock</source>
        <translation>Auf %3 Uhr ausrichten</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 feuert auf %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzunehmen</translation>
    </message>
    <message>
        <source>%1 advances to %2</source>
        <translation>%1 rückt nach %2 vor</translation>
    </message>
    <message>
        <source>Which unit moves?</source>
        <translation>Welche Einheit zieht?</translation>
    </message>
    <message>
        <source>Where does %1 go?</source>
        <translation>Wohin zieht %1?</translation>
    </message>
    <message>
        <source>Which way does %1 face?</source>
        <translation>Wohin blickt %1?</translation>
    </message>
    <message>
        <source>Where does %1 retreat?</source>
        <translation>Wohin weicht %1 zurück?</translation>
    </message>
    <message>
        <source>Who advances?</source>
        <translation>Wer rückt vor?</translation>
    </message>
    <message>
        <source>What did you roll?</source>
        <translation>Was haben Sie gewürfelt?</translation>
    </message>
    <message>
        <source>A die shows %1 to %2, and never %3.</source>
        <translation>Ein Würfel zeigt %1 bis %2, nie %3.</translation>
    </message>
    <message>
        <source>%1 leaves the map.</source>
        <translation>%1 verlässt die Karte.</translation>
    </message>
    <message>
        <source>%1 turns to face %2 o&apos;clock.</source>
        <translation>%1 dreht sich auf %2 Uhr.</translation>
    </message>
    <message>
        <source>%1 enters, and goes to %2.</source>
        <translation>%1 trifft ein und zieht nach %2.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 zieht nach %2.</translation>
    </message>
    <message>
        <source>%1 marches to %2.</source>
        <translation>%1 marschiert nach %2.</translation>
    </message>
    <message>
        <source>%1 charges to %2.</source>
        <translation>%1 attackiert bis %2.</translation>
    </message>
    <message>
        <source>%1 advances to %2.</source>
        <translation>%1 rückt nach %2 vor.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 weicht nach %2 zurück.</translation>
    </message>
    <message>
        <source>%1 is placed in %2.</source>
        <translation>%1 wird nach %2 gesetzt.</translation>
    </message>
    <message>
        <source>die %1</source>
        <translation>Wurf %1</translation>
    </message>
    <message>
        <source>%1: %2 against %3. %4 → %5</source>
        <translation>%1: %2 gegen %3. %4 → %5</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3.</source>
        <translation>%1: %2 würfelt %3.</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3 against %4, and passes.</source>
        <translation>%1: %2 würfelt %3 gegen %4 und besteht.</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3 against %4, and fails.</source>
        <translation>%1: %2 würfelt %3 gegen %4 und scheitert.</translation>
    </message>
    <message>
        <source>%1 is withdrawn.</source>
        <translation>%1 wird abgezogen.</translation>
    </message>
    <message>
        <source>%1 has left the battle.</source>
        <translation>%1 hat die Schlacht verlassen.</translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 wird eliminiert.</translation>
    </message>
    <message>
        <source>The battle is a draw.</source>
        <translation>Die Schlacht endet unentschieden.</translation>
    </message>
    <message>
        <source>Victory: %1.</source>
        <translation>Sieg: %1.</translation>
    </message>
    <message>
        <source>An army has panicked.</source>
        <translation>Eine Armee ist in Panik geraten.</translation>
    </message>
    <message>
        <source>%1 %2 The score is %3 to %4.</source>
        <translation>%1 %2 Es steht %3 zu %4.</translation>
    </message>
    <message>
        <source>%1 is held by the enemy.</source>
        <translation>%1 ist vom Feind besetzt.</translation>
    </message>
    <message>
        <source>The terrain in %1 is prohibited to %2.</source>
        <translation>Das Gelände in %1 ist für %2 verboten.</translation>
    </message>
    <message>
        <source>%1 cannot stack with the units in %2.</source>
        <translation>%1 darf nicht mit den Einheiten in %2 stapeln.</translation>
    </message>
    <message>
        <source>%1 cannot retreat to %2: it must go away from the enemy, by the safest way.</source>
        <translation>%1 kann nicht nach %2 zurückweichen: Der Rückzug führt auf dem sichersten Weg vom Feind weg.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: its movement points run out, or the enemy or the ground bars the way.</source>
        <translation>%1 erreicht %2 nicht: Die Bewegungspunkte reichen nicht, oder Feind oder Gelände versperren den Weg.</translation>
    </message>
    <message>
        <source>The chance is %1%.</source>
        <translation>Die Chance beträgt %1 %.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
    <message>
        <source>%1 belongs to the other side; it is for %2 to decide.</source>
        <translation>%1 gehört der anderen Seite; am Zug: %2.</translation>
    </message>
    <message>
        <source>%1 may not move before turn %2.</source>
        <translation>%1 darf nicht vor Runde %2 ziehen.</translation>
    </message>
    <message>
        <source>%1 cannot do that in this step: it is not active, has acted, or has no target.</source>
        <translation>%1 kann das in diesem Schritt nicht: Die Einheit ist nicht aktiv, hat gehandelt oder hat kein Ziel.</translation>
    </message>
    <message>
        <source>That does not answer the question: %1</source>
        <translation>Das beantwortet die Frage nicht: %1</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>Zur Wahl stehen: %1</translation>
    </message>
    <message>
        <source>%1 to act, with %2.</source>
        <translation>Am Zug: %1, mit %2.</translation>
    </message>
    <message>
        <source>Umpire: %1</source>
        <translation>Schiedsrichter: %1</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>%1 Zahlen erwartet</translation>
    </message>
    <message>
        <source>this version of Hexmuster has no such step</source>
        <translation>diese Version von Hexmuster kennt keinen solchen Schritt</translation>
    </message>
    <message>
        <source>the position does not fit the scenario</source>
        <translation>die Stellung passt nicht zum Szenario</translation>
    </message>
    <message>
        <source>the scenario has no %1</source>
        <translation>im Szenario gibt es %1 nicht</translation>
    </message>
    <message>
        <source>This is not a Hexmuster battle.</source>
        <translation>Das ist keine Hexmuster-Schlacht.</translation>
    </message>
    <message>
        <source>The battle is damaged, or was changed by hand: it does not match its checksum.</source>
        <translation>Die Schlacht ist beschädigt oder wurde von Hand geändert: Sie passt nicht zu ihrer Prüfsumme.</translation>
    </message>
    <message>
        <source>%1 is a battle; export to another file.</source>
        <translation>%1 ist eine Schlacht; exportieren Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>Which unit attacks, and where?</source>
        <translation>Welche Einheit greift an, und wo?</translation>
    </message>
    <message>
        <source>Who joins the attack on %2?</source>
        <translation>Wer schließt sich dem Angriff auf %2 an?</translation>
    </message>
    <message>
        <source>Attack with all that can</source>
        <translation>Mit allen angreifen, die können</translation>
    </message>
    <message>
        <source>Call it off: the odds are too low</source>
        <translation>Abbrechen: Das Verhältnis ist zu schlecht</translation>
    </message>
    <message>
        <source>Apply: %3</source>
        <translation>Anwenden: %3</translation>
    </message>
    <message>
        <source>Do not apply: %3</source>
        <translation>Nicht anwenden: %3</translation>
    </message>
    <message>
        <source>Some rows of combat-effects or sequence-of-play say what they do only in words. The players are asked, and a computer player answers no.</source>
        <translation>Einige Zeilen von combat-effects oder sequence-of-play sagen nur in Worten, was sie bewirken. Die Spieler werden gefragt, und ein Computerspieler antwortet mit Nein.</translation>
    </message>
    <message>
        <source>What else does this result do?</source>
        <translation>Was bewirkt dieses Ergebnis noch?</translation>
    </message>
    <message>
        <source>Which unit loses a step?</source>
        <translation>Welche Einheit verliert eine Stufe?</translation>
    </message>
    <message>
        <source>The defender loses a step</source>
        <translation>Der Verteidiger verliert eine Stufe</translation>
    </message>
    <message>
        <source>The defenders are eliminated</source>
        <translation>Die Verteidiger werden eliminiert</translation>
    </message>
    <message>
        <source>The defenders retreat a hex</source>
        <translation>Die Verteidiger weichen ein Hexfeld zurück</translation>
    </message>
    <message>
        <source>The defenders may advance</source>
        <translation>Die Verteidiger dürfen vorrücken</translation>
    </message>
    <message>
        <source>The attacker loses a step</source>
        <translation>Der Angreifer verliert eine Stufe</translation>
    </message>
    <message>
        <source>The attackers are eliminated</source>
        <translation>Die Angreifer werden eliminiert</translation>
    </message>
    <message>
        <source>The attackers retreat a hex</source>
        <translation>Die Angreifer weichen ein Hexfeld zurück</translation>
    </message>
    <message>
        <source>The attackers may advance</source>
        <translation>Die Angreifer dürfen vorrücken</translation>
    </message>
    <message>
        <source>What does this step allow?</source>
        <translation>Was erlaubt dieser Schritt?</translation>
    </message>
    <message>
        <source>Who acts in this step?</source>
        <translation>Wer handelt in diesem Schritt?</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegungen</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Moves, then attacks</source>
        <translation>Bewegungen, dann Angriffe</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>Der erste Spieler</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Der zweite Spieler</translation>
    </message>
    <message>
        <source>Both, in turn</source>
        <translation>Beide nacheinander</translation>
    </message>
    <message>
        <source>Retreats go</source>
        <translation>Rückzüge führen</translation>
    </message>
    <message>
        <source>One hex is always allowed</source>
        <translation>Ein Hexfeld ist immer erlaubt</translation>
    </message>
    <message>
        <source>A leader alone with an enemy</source>
        <translation>Ein Anführer allein beim Feind</translation>
    </message>
    <message>
        <source>Attacker&apos;s losses</source>
        <translation>Verluste des Angreifers</translation>
    </message>
    <message>
        <source>Attacker&apos;s retreat</source>
        <translation>Rückzug des Angreifers</translation>
    </message>
    <message>
        <source>Attacker may advance</source>
        <translation>Angreifer darf vorrücken</translation>
    </message>
    <message>
        <source>Defender&apos;s losses</source>
        <translation>Verluste des Verteidigers</translation>
    </message>
    <message>
        <source>Defender&apos;s retreat</source>
        <translation>Rückzug des Verteidigers</translation>
    </message>
    <message>
        <source>Defender may advance</source>
        <translation>Verteidiger darf vorrücken</translation>
    </message>
    <message>
        <source>Each is a tick in the combat aid. Say when it applies, and the map and a battle tick it; if not, the players do.</source>
        <translation>Jeder ist ein Häkchen in der Kampfhilfe. Geben Sie an, wann er gilt, dann setzen es Karte und Schlacht; sonst die Spieler.</translation>
    </message>
    <message>
        <source>The steps of a turn, with who acts in each and what it allows. Where that is empty, a battle asks.</source>
        <translation>Die Schritte einer Runde, mit der handelnden Seite und dem, was erlaubt ist. Wo das leer ist, fragt eine Schlacht nach.</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>%1 has no known type.</source>
        <translation>%1 hat keinen bekannten Typ.</translation>
    </message>
    <message>
        <source>Which unit moves, shoots or rallies?</source>
        <translation>Welche Einheit zieht, schießt oder sammelt sich?</translation>
    </message>
    <message>
        <source>Does the shot disrupt %1?</source>
        <translation>Erschüttert der Schuss %1?</translation>
    </message>
    <message>
        <source>Does %1 rally?</source>
        <translation>Sammelt sich %1?</translation>
    </message>
    <message>
        <source>Rally %1</source>
        <translation>%1 sammeln</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>%1 shoots at %3.</source>
        <translation>%1 schießt auf %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n action points left.</source>
        <translation>
            <numerusform>Noch %n Aktionspunkt.</numerusform>
            <numerusform>Noch %n Aktionspunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does %1 withdraw before the melee?</source>
        <translation>Weicht %1 vor dem Nahkampf aus?</translation>
    </message>
    <message>
        <source>What does your card say in that row?</source>
        <translation>Was steht auf Ihrer Karte in dieser Zeile?</translation>
    </message>
    <message>
        <source>Does %1 pass its morale check?</source>
        <translation>Besteht %1 die Moralprobe?</translation>
    </message>
    <message>
        <source>Does %1 roll for elephant effects?</source>
        <translation>Würfelt %1 auf der Elefantentabelle?</translation>
    </message>
    <message>
        <source>Row of the melee</source>
        <translation>Zeile des Nahkampfs</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Direction of the panic</source>
        <translation>Richtung der Panik</translation>
    </message>
    <message>
        <source>%1 is steady.</source>
        <translation>%1 bleibt ruhig.</translation>
    </message>
    <message>
        <source>%1 balks.</source>
        <translation>%1 scheut.</translation>
    </message>
    <message>
        <source>%1 is frightened.</source>
        <translation>%1 ist verängstigt.</translation>
    </message>
    <message>
        <source>%1 panics.</source>
        <translation>%1 gerät in Panik.</translation>
    </message>
    <message>
        <source>Read row %1.</source>
        <translation>Lesen Sie Zeile %1.</translation>
    </message>
    <message>
        <source>Use the stand-in</source>
        <translation>Ersatzregel verwenden</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Red marker</source>
        <translation>Roter Marker</translation>
    </message>
    <message>
        <source>Yellow marker</source>
        <translation>Gelber Marker</translation>
    </message>
    <message>
        <source>Played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</source>
        <translation>Gespielt mit Ersatzregeln, die von Hexmuster stammen und nicht vom Verlag.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps are asked of the game&apos;s owner. The others are played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</source>
        <translation>
            <numerusform>%n Schritt wird beim Besitzer des Spiels abgefragt. Die übrigen werden mit Ersatzregeln gespielt, die von Hexmuster stammen und nicht vom Verlag.</numerusform>
            <numerusform>%n Schritte werden beim Besitzer des Spiels abgefragt. Die übrigen werden mit Ersatzregeln gespielt, die von Hexmuster stammen und nicht vom Verlag.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many action points do you receive?</source>
        <translation>Wie viele Aktionspunkte erhalten Sie?</translation>
    </message>
    <message>
        <source>Who acts first?</source>
        <translation>Wer beginnt?</translation>
    </message>
    <message>
        <source>Where is %1 placed?</source>
        <translation>Wohin wird %1 gesetzt?</translation>
    </message>
    <message>
        <source>Has an army lost the battle?</source>
        <translation>Hat eine Armee die Schlacht verloren?</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>%2 receives action points: %3.</source>
        <translation>Aktionspunkte für %2: %3.</translation>
    </message>
    <message>
        <source>Stand-in rules</source>
        <translation>Ersatzregeln</translation>
    </message>
    <message>
        <source>What a battle uses where the player aid is silent. None of it is the publisher&apos;s. An owner of the game can have each step asked instead.</source>
        <translation>Was eine Schlacht verwendet, wo die Spielhilfe schweigt. Nichts davon stammt vom Verlag. Wer das Spiel besitzt, kann jeden Schritt stattdessen abfragen lassen.</translation>
    </message>
    <message>
        <source>Does %1 attack again, without turning?</source>
        <translation>Greift %1 erneut an, ohne sich zu drehen?</translation>
    </message>
    <message>
        <source>%1 has a second enemy in its front. Does it charge both?</source>
        <translation>%1 hat einen zweiten Feind in der Front. Beide attackieren?</translation>
    </message>
    <message>
        <source>Does %1 advance into %2, to counter-shock?</source>
        <translation>Rückt %1 zum Gegenschock nach %2 vor?</translation>
    </message>
    <message>
        <source>Cohesion after shock</source>
        <translation>Kohäsion nach dem Schock</translation>
    </message>
    <message>
        <source>Declare every shock and charge.</source>
        <translation>Sagen Sie jeden Schock und jede Attacke an.</translation>
    </message>
    <message>
        <source>From which hex does %1 strike?</source>
        <translation>Aus welchem Hexfeld schlägt %1 zu?</translation>
    </message>
    <message>
        <source>The enemy has left %2. Does anyone follow?</source>
        <translation>Der Feind hat %2 verlassen. Rückt jemand nach?</translation>
    </message>
    <message>
        <source>Does %1 try to form square? A failure disorders all in the hex.</source>
        <translation>Versucht %1, ein Karree zu bilden? Ein Fehlschlag bringt alle im Hexfeld in Unordnung.</translation>
    </message>
    <message>
        <source>Does %1 try to counter-charge? If it does so, it is disordered afterwards.</source>
        <translation>Versucht %1 eine Gegenattacke? Danach ist die Einheit ungeordnet.</translation>
    </message>
    <message>
        <source>Is %1 recalled from its charge?</source>
        <translation>Wird %1 aus der Attacke zurückgerufen?</translation>
    </message>
    <message>
        <source>Done: fight it out</source>
        <translation>Fertig: auskämpfen</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Angriffsprobe</translation>
    </message>
    <message>
        <source>Forming square</source>
        <translation>Karree bilden</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rückruf</translation>
    </message>
    <message>
        <source>Who goes first in the reserve and commanders phases?</source>
        <translation>Wer beginnt in der Reserve- und der Kommandeursphase?</translation>
    </message>
    <message>
        <source>Which command acts as your reserve?</source>
        <translation>Welcher Verband handelt als Ihre Reserve?</translation>
    </message>
    <message>
        <source>Where does %1 return?</source>
        <translation>Wo kehrt %1 zurück?</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>%3 (%2) collapses.</source>
        <translation>%3 (%2) bricht zusammen.</translation>
    </message>
    <message>
        <source>Independent units</source>
        <translation>Unabhängige Einheiten</translation>
    </message>
    <message>
        <source>Which attack comes next?</source>
        <translation>Welcher Angriff folgt?</translation>
    </message>
    <message>
        <source>Which battery fires, and at what?</source>
        <translation>Welche Batterie feuert, und worauf?</translation>
    </message>
    <message>
        <source>Does another battery join the shot at %2?</source>
        <translation>Feuert eine weitere Batterie mit auf %2?</translation>
    </message>
    <message>
        <source>Does %1 answer the guns in %2?</source>
        <translation>Antwortet %1 den Geschützen in %2?</translation>
    </message>
    <message>
        <source>At which attackers does %1 fire?</source>
        <translation>Auf welche Angreifer feuert %1?</translation>
    </message>
    <message>
        <source>Open fire</source>
        <translation>Feuer eröffnen</translation>
    </message>
    <message>
        <source>Does %1 fall back?</source>
        <translation>Weicht %1 aus?</translation>
    </message>
    <message>
        <source>Extended movement</source>
        <translation>Eilmarsch</translation>
    </message>
    <message>
        <source>Put %1 on top</source>
        <translation>%1 nach oben legen</translation>
    </message>
    <message>
        <source>Leave square</source>
        <translation>Karree auflösen</translation>
    </message>
    <message>
        <source>Cohesion under fire</source>
        <translation>Kohäsion unter Feuer</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Eigenbeschuss</translation>
    </message>
    <message>
        <source>Cohesion in reserve</source>
        <translation>Kohäsion als Reserve</translation>
    </message>
    <message>
        <source>Cohesion after falling back</source>
        <translation>Kohäsion nach dem Ausweichen</translation>
    </message>
    <message>
        <source>Cohesion when passed through</source>
        <translation>Kohäsion beim Durchlassen</translation>
    </message>
    <message>
        <source>Order %3</source>
        <translation>Befehl an %3</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 attackiert %2</translation>
    </message>
    <message>
        <source>The attack on %2</source>
        <translation>Der Angriff auf %2</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a step of the turn</comment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Group morale</source>
        <translation>Gruppenmoral</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Kommandeure</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n units with %2</source>
        <translation>
            <numerusform>%1: %n Einheit, %2</numerusform>
            <numerusform>%1: %n Einheiten mit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>May only rally</source>
        <translation>Nur Sammeln</translation>
    </message>
    <message>
        <source>Under orders</source>
        <translation>Unter Befehl</translation>
    </message>
    <message>
        <source>An ordered command has split. Which part keeps its orders?</source>
        <translation>Ein Verband unter Befehl hat sich geteilt. Welcher Teil behält die Befehle?</translation>
    </message>
    <message>
        <source>You have the initiative. Which chit do you play first?</source>
        <translation>Sie haben die Initiative. Welchen Chit spielen Sie zuerst?</translation>
    </message>
    <message>
        <source>Does the command of %1 roll for orders? If it fails, it may only rally; if it does not roll, it moves at half speed.</source>
        <translation>Würfelt der Verband von %1 um Befehle? Misslingt es, darf er sich nur sammeln; ohne Wurf zieht er halb so weit.</translation>
    </message>
    <message>
        <source>Barrage chit</source>
        <translation>Sperrfeuer-Chit</translation>
    </message>
    <message>
        <source>The chit of %3 (%2) is played.</source>
        <translation>Der Chit von %3 (%2) wird gespielt.</translation>
    </message>
    <message>
        <source>The barrage chit of %2 is played.</source>
        <translation>Der Sperrfeuer-Chit wird gespielt: %2.</translation>
    </message>
    <message>
        <source>Chits on arrival</source>
        <translation>Chits bei Ankunft</translation>
    </message>
    <message>
        <source>Coloured arrows are moves, dotted ones retreats, and black ones attacks. Counters stand where the turn left them.</source>
        <translation>Farbige Pfeile sind Bewegungen, gepunktete Rückzüge, schwarze Angriffe. Die Spielsteine stehen wie am Ende der Runde.</translation>
    </message>
    <message>
        <source>Battle Report</source>
        <translation>Schlachtbericht</translation>
    </message>
    <message>
        <source>The battle is still under way, in turn %1 of %2.</source>
        <translation>Die Schlacht läuft noch, in Runde %1 von %2.</translation>
    </message>
    <message>
        <source>An umpire made changes outside the rules.</source>
        <translation>Ein Schiedsrichter hat außerhalb der Regeln eingegriffen.</translation>
    </message>
    <message>
        <source>Score %1 · eliminated %2 · withdrawn %3</source>
        <translation>Punkte %1 · eliminiert %2 · abgezogen %3</translation>
    </message>
    <message numerus="yes">
        <source>%n combats</source>
        <translation>
            <numerusform>%n Kampf</numerusform>
            <numerusform>%n Kämpfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses of %1: %2.</source>
        <translation>Verluste, %1: %2.</translation>
    </message>
    <message>
        <source>The report needs paper of at least A5.</source>
        <translation>Der Bericht braucht mindestens A5-Papier.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice were not needed, and are dropped.</source>
        <translation>
            <numerusform>%n Würfel wurde nicht gebraucht und verfällt.</numerusform>
            <numerusform>%n Würfel wurden nicht gebraucht und verfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>battle %1 does not take --%2.</source>
        <translation>battle %1 kennt --%2 nicht.</translation>
    </message>
    <message>
        <source>Plays a scenario by its rules, a decision at a time.</source>
        <translation>Spielt ein Szenario nach seinen Regeln, Entscheidung für Entscheidung.</translation>
    </message>
    <message>
        <source>The same seed gives the same dice.</source>
        <translation>Derselbe Startwert ergibt dieselben Würfe.</translation>
    </message>
    <message>
        <source>The next dice to be rolled, such as 5,3.</source>
        <translation>Die nächsten Würfe, etwa 5,3.</translation>
    </message>
    <message>
        <source>side, turn or end (end).</source>
        <translation>side, turn oder end (end).</translation>
    </message>
    <message>
        <source>Print JSON; for log, an event on each line.</source>
        <translation>JSON ausgeben; bei log ein Ereignis je Zeile.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>How many battles to play (400).</source>
        <translation>Wie viele Schlachten gespielt werden (400).</translation>
    </message>
    <message>
        <source>That of the first battle; each further one adds 1 (1).</source>
        <translation>Der Startwert der ersten Schlacht; jede weitere addiert 1 (1).</translation>
    </message>
    <message>
        <source>Write every event to this file, one to a line.</source>
        <translation>Jedes Ereignis in diese Datei schreiben, eines je Zeile.</translation>
    </message>
    <message>
        <source>Hexmuster battles (*.battle)</source>
        <translation>Hexmuster-Schlachten (*.battle)</translation>
    </message>
    <message>
        <source>Save Battle</source>
        <translation>Schlacht speichern</translation>
    </message>
    <message>
        <source>The battle was not saved.</source>
        <translation>Die Schlacht wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved Battle</source>
        <translation>Ungespeicherte Schlacht</translation>
    </message>
    <message>
        <source>Save the battle %1?</source>
        <translation>Die Schlacht %1 speichern?</translation>
    </message>
    <message>
        <source>Use as Set-up</source>
        <translation>Als Aufstellung</translation>
    </message>
    <message>
        <source>The position that is shown becomes a variant, with the turns that are left.</source>
        <translation>Die gezeigte Stellung wird eine Variante, mit den verbleibenden Runden.</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>Ab Runde %1</translation>
    </message>
    <message>
        <source>The scenario now has the variant %1.</source>
        <translation>Das Szenario hat jetzt die Variante %1.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1: misslungen</translation>
    </message>
    <message numerus="yes">
        <source>%n movement points</source>
        <translation>
            <numerusform>%n Bewegungspunkt</numerusform>
            <numerusform>%n Bewegungspunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>This way disorders it.</source>
        <translation>Dieser Weg bringt die Einheit in Unordnung.</translation>
    </message>
    <message>
        <source>Hold Shift to stack here.</source>
        <translation>Halten Sie Umschalt, um hier zu stapeln.</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>%1 to decide</source>
        <translation>Am Zug: %1</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>Save Battle…</source>
        <translation>Schlacht speichern…</translation>
    </message>
    <message>
        <source>Next Unit</source>
        <translation>Nächste Einheit</translation>
    </message>
    <message>
        <source>Own Dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Use as Set-up…</source>
        <translation>Als Aufstellung…</translation>
    </message>
    <message>
        <source>Battle Report…</source>
        <translation>Schlachtbericht…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Course of the battle</source>
        <translation>Verlauf der Schlacht</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>%n things are missing or wrong. Choose one to mend it.</source>
        <translation>
            <numerusform>%n Sache fehlt oder ist falsch. Wählen Sie sie, um sie zu beheben.</numerusform>
            <numerusform>%n Dinge fehlen oder sind falsch. Wählen Sie eines, um es zu beheben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it by its rules. Playing never changes the scenario.</source>
        <translation>Spielen Sie es nach seinen Regeln. Das Spielen ändert das Szenario nie.</translation>
    </message>
    <message>
        <source>Start Battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>Click an arrow or choose an hour. To keep its facing, click it or the next unit.</source>
        <translation>Klicken Sie auf einen Pfeil oder wählen Sie eine Stunde. Um die Ausrichtung zu behalten, klicken Sie auf diese oder die nächste Einheit.</translation>
    </message>
    <message>
        <source>%1 is in hand. Click a marked hex, or press Escape.</source>
        <translation>%1 ist gewählt. Klicken Sie auf ein markiertes Hexfeld oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Click a unit in a gold hex. Click again for the next in its stack.</source>
        <translation>Klicken Sie auf eine Einheit in einem goldenen Hexfeld, und erneut für die nächste im Stapel.</translation>
    </message>
    <message>
        <source>Click a marked hex.</source>
        <translation>Klicken Sie auf ein markiertes Hexfeld.</translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation>Rückblick: %1</translation>
    </message>
    <message>
        <source>Back to the Battle</source>
        <translation>Zurück zur Schlacht</translation>
    </message>
    <message>
        <source>Show the Rule</source>
        <translation>Regel zeigen</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Eliminieren</translation>
    </message>
    <message>
        <source>Add a Unit…</source>
        <translation>Einheit hinzufügen…</translation>
    </message>
    <message>
        <source>Umpire: changes outside the rules, which the log marks.</source>
        <translation>Schiedsrichter: Änderungen außerhalb der Regeln, die das Protokoll vermerkt.</translation>
    </message>
    <message>
        <source>Click any unit. Click again for the next in its stack.</source>
        <translation>Klicken Sie auf eine beliebige Einheit, und erneut für die nächste im Stapel.</translation>
    </message>
    <message>
        <source>%1 is in hand. Click the hex to put it in, or press Escape.</source>
        <translation>%1 ist gewählt. Klicken Sie auf das Zielhexfeld oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Every unit is on the map. A unit that has no hex in Forces is a spare for the next battle&apos;s umpire.</source>
        <translation>Alle Einheiten sind auf der Karte. Eine Einheit ohne Hexfeld unter Truppen steht dem Schiedsrichter der nächsten Schlacht als Ersatz bereit.</translation>
    </message>
    <message>
        <source>Add a Unit</source>
        <translation>Einheit hinzufügen</translation>
    </message>
    <message>
        <source>Lost, yet to come, or spare:</source>
        <translation>Verloren, noch erwartet oder Ersatz:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Hexmuster scenarios and battles (*.muster *.battle)</source>
        <translation>Hexmuster-Szenarien und -Schlachten (*.muster *.battle)</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>Die Schlacht konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 no longer has a way to its target.</source>
        <translation>%1 hat keinen Weg mehr zum Ziel.</translation>
    </message>
    <message>
        <source>The order of actions, leaders, shots, rallies, morale, the row of a melee, facing and sight</source>
        <translation>Die Reihenfolge der Aktionen, Anführer, Schüsse, Sammeln, Moral, die Zeile im Nahkampf, Ausrichtung und Sicht</translation>
    </message>
    <message>
        <source>Our readings of unclear points about commands, orders, moving, fire, shock, charges and losses</source>
        <translation>Unsere Lesart unklarer Stellen zu Kommandos, Befehlen, Bewegung, Feuer, Schock, Attacken und Verlusten</translation>
    </message>
    <message>
        <source>Played by computer players, not by people.</source>
        <translation>Von Computerspielern gespielt, nicht von Menschen.</translation>
    </message>
    <message>
        <source>The course of the battle</source>
        <translation>Der Verlauf der Schlacht</translation>
    </message>
    <message>
        <source>Averages of all games</source>
        <translation>Mittel aller Partien</translation>
    </message>
    <message>
        <source>Games to replay</source>
        <translation>Partien zum Nachspielen</translation>
    </message>
    <message>
        <source>Assumed rules</source>
        <translation>Angenommene Regeln</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Where the fighting is</source>
        <translation>Wo gekämpft wird</translation>
    </message>
    <message>
        <source>Strength on the map, by turn</source>
        <translation>Stärke auf der Karte, je Runde</translation>
    </message>
    <message>
        <source>Score, by turn</source>
        <translation>Punkte, je Runde</translation>
    </message>
    <message>
        <source>Games that end, by turn</source>
        <translation>Endende Partien, je Runde</translation>
    </message>
    <message>
        <source>The larger a disc, the more often a unit is attacked there. Squares are the set-up, and unused ground is grey.</source>
        <translation>Je größer eine Scheibe, desto öfter wird dort eine Einheit angegriffen. Quadrate sind die Aufstellung, ungenutztes Gelände ist grau.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Most games are drawn: %1.</source>
        <translation>Die meisten Partien enden unentschieden: %1.</translation>
    </message>
    <message>
        <source>One side nearly always wins: %1, in %2 of the games.</source>
        <translation>Eine Seite gewinnt fast immer: %1, in %2 der Partien.</translation>
    </message>
    <message>
        <source>One side wins more than two games in three: %1, with %2.</source>
        <translation>Eine Seite gewinnt mehr als zwei von drei Partien: %1, mit %2.</translation>
    </message>
    <message>
        <source>%1 of the games are over by then.</source>
        <translation>%1 der Partien sind dann vorbei.</translation>
    </message>
    <message>
        <source>Whoever leads then wins %1 of the games.</source>
        <translation>Wer dann führt, gewinnt %1 der Partien.</translation>
    </message>
    <message>
        <source>In %1 of the games nothing is won or lost after it.</source>
        <translation>In %1 der Partien wird danach nichts mehr gewonnen oder verloren.</translation>
    </message>
    <message>
        <source>The battle is settled by turn %1 of %2.</source>
        <translation>Die Schlacht ist in Runde %1 von %2 entschieden.</translation>
    </message>
    <message>
        <source>The objective %1 falls in only %2 of the games.</source>
        <translation>Das Ziel %1 fällt nur in %2 der Partien.</translation>
    </message>
    <message>
        <source>No attacker ever reaches the objective %1.</source>
        <translation>Kein Angreifer erreicht je das Ziel %1.</translation>
    </message>
    <message>
        <source>Nobody reaches the objective %1.</source>
        <translation>Niemand erreicht das Ziel %1.</translation>
    </message>
    <message>
        <source>This victory condition never scores: %1</source>
        <translation>Diese Siegbedingung bringt nie Punkte: %1</translation>
    </message>
    <message>
        <source>This victory condition never decides: %1</source>
        <translation>Diese Siegbedingung entscheidet nie: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n units that arrive on turn %1 come too late to matter</source>
        <translation>
            <numerusform>%n Einheit, die in Runde %1 eintrifft, kommt zu spät, um zu zählen</numerusform>
            <numerusform>%n Einheiten, die in Runde %1 eintreffen, kommen zu spät, um zu zählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units never fight</source>
        <translation>
            <numerusform>%n Einheit kämpft nie</numerusform>
            <numerusform>%n Einheiten kämpfen nie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units hardly ever fight</source>
        <translation>
            <numerusform>%n Einheit kämpft kaum je</numerusform>
            <numerusform>%n Einheiten kämpfen kaum je</numerusform>
        </translation>
    </message>
    <message>
        <source>at the top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>at the top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>at the top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>away from the fighting</source>
        <translation>abseits der Kämpfe</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>at the bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>at the bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message numerus="yes">
        <source>Part of the map is never used: %n hexes %1, or %2% of it.</source>
        <translation>
            <numerusform>Ein Teil der Karte wird nie genutzt: %n Hexfeld %1, also %2 % davon.</numerusform>
            <numerusform>Ein Teil der Karte wird nie genutzt: %n Hexfelder %1, also %2 % davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forecast by stand-in rules</source>
        <translation>Prognose nach Ersatzregeln</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message numerus="yes">
        <source>%n games from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.</source>
        <translation>
            <numerusform>%n Partie ab Startwert %1. Computerspieler: %2 für %3 und %4 für %5. Die Spannen sind 95-%-Intervalle.</numerusform>
            <numerusform>%n Partien ab Startwert %1. Computerspieler: %2 für %3 und %4 für %5. Die Spannen sind 95-%-Intervalle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer players are not people, who may find better plans or make worse mistakes.</source>
        <translation>Computerspieler sind keine Menschen, die bessere Pläne finden oder schlimmere Fehler machen können.</translation>
    </message>
    <message>
        <source>Random play tests the rules, and says little about balance.</source>
        <translation>Zufälliges Spiel prüft die Regeln und sagt wenig über die Ausgewogenheit.</translation>
    </message>
    <message>
        <source>That is good for comparing set-ups, but not for the true odds.</source>
        <translation>Das taugt zum Vergleich von Aufstellungen, aber nicht für die wahren Chancen.</translation>
    </message>
    <message>
        <source>all of the table</source>
        <translation>die ganze Tabelle</translation>
    </message>
    <message>
        <source>Findings need at least %1 games.</source>
        <translation>Befunde brauchen mindestens %1 Partien.</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>Both armies panic.</source>
        <translation>Beide Heere geraten in Panik.</translation>
    </message>
    <message>
        <source>The enemy of %1 panics.</source>
        <translation>Der Gegner von %1 gerät in Panik.</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>Die Punkte sind gleich.</translation>
    </message>
    <message>
        <source>The higher score: %1.</source>
        <translation>Mehr Punkte: %1.</translation>
    </message>
    <message>
        <source>How games end</source>
        <translation>Wie die Partien enden</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden durch</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>On turn</source>
        <translation>In Runde</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpft</translation>
    </message>
    <message>
        <source>Survives</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Harm is how many enemies it flips or removes in a game, shared with those that fight beside it.</source>
        <translation>Schaden ist die Zahl der Gegner, die sie je Partie umdreht oder entfernt, geteilt mit ihren Mitkämpfern.</translation>
    </message>
    <message>
        <source>A typical game</source>
        <translation>Eine typische Partie</translation>
    </message>
    <message>
        <source>The closest game</source>
        <translation>Die knappste Partie</translation>
    </message>
    <message>
        <source>The most lopsided game</source>
        <translation>Die einseitigste Partie</translation>
    </message>
    <message>
        <source>%1: seed %2, %3</source>
        <translation>%1: Startwert %2, %3</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message numerus="yes">
        <source>On the same seeds, all %n games have the same result here.</source>
        <translation>
            <numerusform>Mit demselben Startwert hat %n Partie hier dasselbe Ergebnis.</numerusform>
            <numerusform>Mit denselben Startwerten haben alle %n Partien hier dasselbe Ergebnis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n games on the same seeds, %1 go better for %2 here, and %3 for %4.</source>
        <translation>
            <numerusform>Von %n Partie mit demselben Startwert laufen hier %1 besser für %2 und %3 für %4.</numerusform>
            <numerusform>Von %n Partien mit denselben Startwerten laufen hier %1 besser für %2 und %3 für %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The difference is more than chance.</source>
        <translation>Der Unterschied ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>The difference may be chance.</source>
        <translation>Der Unterschied kann Zufall sein.</translation>
    </message>
    <message>
        <source>The target is %1% for %2, with a draw as half a win.</source>
        <translation>Das Ziel sind %1 % für %2; ein Unentschieden zählt als halber Sieg.</translation>
    </message>
    <message>
        <source>The scenario is within chance of it already.</source>
        <translation>Das Szenario weicht davon nur im Rahmen des Zufalls ab.</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n small changes that were tried comes nearer.</source>
        <translation>
            <numerusform>Die %n geprüfte kleine Änderung kommt nicht näher.</numerusform>
            <numerusform>Keine der %n geprüften kleinen Änderungen kommt näher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n small changes, these come nearest, as confirmed on fresh seeds.</source>
        <translation>
            <numerusform>%n kleine Änderung kommt näher, bestätigt mit neuen Startwerten.</numerusform>
            <numerusform>Von %n kleinen Änderungen kommen diese am nächsten, bestätigt mit neuen Startwerten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for %1 in place of %2: %3</source>
        <translation>%1 statt %2 verlangen: %3</translation>
    </message>
    <message>
        <source>Victory at %1</source>
        <translation>Sieg bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: bring the %n units of turn %2 on in turn %3.</source>
        <translation>
            <numerusform>%1: die %n Einheit aus Runde %2 in Runde %3 eintreffen lassen.</numerusform>
            <numerusform>%1: die %n Einheiten aus Runde %2 in Runde %3 eintreffen lassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier arrival (%1)</source>
        <translation>Frühere Ankunft (%1)</translation>
    </message>
    <message>
        <source>Later arrival (%1)</source>
        <translation>Spätere Ankunft (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turns in place of %1.</source>
        <translation>
            <numerusform>%n Runde statt %1 spielen.</numerusform>
            <numerusform>%n Runden statt %1 spielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: leave out %2.</source>
        <translation>%1: %2 weglassen.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>%1: add a unit like %2, at %3.</source>
        <translation>%1: eine Einheit wie %2 hinzufügen, in %3.</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>The computer player: random, quick or strong (quick).</source>
        <translation>Der Computerspieler: random, quick oder strong (quick).</translation>
    </message>
    <message>
        <source>A battle has two sides, so name two players.</source>
        <translation>Eine Schlacht hat zwei Seiten; nennen Sie zwei Spieler.</translation>
    </message>
    <message>
        <source>Give each output a file of its own.</source>
        <translation>Geben Sie jeder Ausgabe eine eigene Datei.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Plays a scenario many times, and tells who wins and why.</source>
        <translation>Spielt ein Szenario viele Male und sagt, wer gewinnt und warum.</translation>
    </message>
    <message>
        <source>How many battles to play at once (one on each core).</source>
        <translation>Wie viele Schlachten zugleich laufen (eine je Kern).</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Write a row of CSV for each battle to this file.</source>
        <translation>Für jede Schlacht eine CSV-Zeile in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Look for small changes that balance it.</source>
        <translation>Kleine Änderungen suchen, die es ausgleichen.</translation>
    </message>
    <message>
        <source>The first side&apos;s share of the games that they aim at (50).</source>
        <translation>Der angestrebte Anteil der ersten Seite an den Partien (50).</translation>
    </message>
    <message>
        <source>Write a report with charts to this PDF.</source>
        <translation>Einen Bericht mit Diagrammen in dieses PDF schreiben.</translation>
    </message>
    <message>
        <source>Computer&apos;s Move</source>
        <translation>Zug des Computers</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Player of the first side</source>
        <translation>Spieler der ersten Seite</translation>
    </message>
    <message>
        <source>Player of the second side</source>
        <translation>Spieler der zweiten Seite</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1: a person</source>
        <translation>%1: ein Mensch</translation>
    </message>
    <message>
        <source>%1: quick computer</source>
        <translation>%1: schneller Computer</translation>
    </message>
    <message>
        <source>%1: strong computer</source>
        <translation>%1: starker Computer</translation>
    </message>
    <message>
        <source>The computer is waiting.</source>
        <translation>Der Computer wartet.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The computer is playing.</source>
        <translation>Der Computer spielt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Do &amp;It</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Who wins, and why?</source>
        <translation>Wer gewinnt, und warum?</translation>
    </message>
    <message>
        <source>Choose Run, and computer players fight the scenario hundreds of times. You get each side&apos;s chances, the course of the battle, what never comes into play, and changes that would balance it.</source>
        <translation>Wählen Sie Starten, und Computerspieler fechten das Szenario Hunderte Male aus. Sie erhalten die Chancen jeder Seite, den Verlauf der Schlacht, was nie ins Spiel kommt, und Änderungen, die es ausgleichen würden.</translation>
    </message>
    <message>
        <source>The report has the other rows.</source>
        <translation>Die übrigen Zeilen stehen im Bericht.</translation>
    </message>
    <message>
        <source>Make a Variant</source>
        <translation>Als Variante</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Startwert</translation>
    </message>
    <message>
        <source>The first side&apos;s share of the games that suggestions aim at</source>
        <translation>Der Anteil der ersten Seite an den Partien, den Vorschläge anstreben</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Play the games, or cancel them</source>
        <translation>Die Partien spielen oder abbrechen</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>V&amp;orschlagen</translation>
    </message>
    <message>
        <source>Rep&amp;ort…</source>
        <translation>Beri&amp;cht…</translation>
    </message>
    <message>
        <source>Write it all as a PDF</source>
        <translation>Alles als PDF schreiben</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>Partie&amp;n</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Co&amp;mpare with</source>
        <translation>Vergleichen &amp;mit</translation>
    </message>
    <message>
        <source>The last run</source>
        <translation>Der letzte Lauf</translation>
    </message>
    <message>
        <source>The scenario has changed since these games were played. Run them again to see what that does.</source>
        <translation>Das Szenario wurde seit diesen Partien geändert. Starten Sie sie erneut, um die Wirkung zu sehen.</translation>
    </message>
    <message>
        <source>Apply Suggestion</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Playtest Report</source>
        <translation>Testbericht</translation>
    </message>
    <message>
        <source>%1 playtest</source>
        <translation>%1 Testspiele</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>Tests&amp;piele</translation>
    </message>
    <message>
        <source>The aid %1 has too many unit types or terrains to be made into tables.</source>
        <translation>Der Assistent %1 hat zu viele Einheitentypen oder Geländearten, um in Tabellen gefasst zu werden.</translation>
    </message>
    <message>
        <source>That is worse than the first column, so the attack is not allowed.</source>
        <translation>Das ist schlechter als die erste Spalte; der Angriff ist daher nicht erlaubt.</translation>
    </message>
    <message>
        <source>Roll Its Direction</source>
        <translation>Richtung würfeln</translation>
    </message>
    <message>
        <source>Which way does it run?</source>
        <translation>Wohin läuft er?</translation>
    </message>
    <message>
        <source>The compass is taken to run clockwise from the top of the map (assumed).</source>
        <translation>Der Kompass läuft vom oberen Kartenrand im Uhrzeigersinn (angenommen).</translation>
    </message>
    <message>
        <source>%1 o&apos;clock</source>
        <translation>%1 Uhr</translation>
    </message>
    <message>
        <source>Turn the elephant that way, and move it one hex. It attacks any unit there, friend or foe.</source>
        <translation>Drehen Sie den Elefanten dorthin und ziehen Sie ihn ein Feld. Er greift jede Einheit dort an, Freund oder Feind.</translation>
    </message>
    <message>
        <source>Melee with the Unit There</source>
        <translation>Nahkampf mit der Einheit dort</translation>
    </message>
    <message>
        <source>Elephant panic</source>
        <translation>Elefantenpanik</translation>
    </message>
    <message>
        <source>%1 moving through %2: %3</source>
        <translation>%1 durch %2: %3</translation>
    </message>
    <message>
        <source>%1 attacked by %2: %3</source>
        <translation>%1, angegriffen von %2: %3</translation>
    </message>
    <message>
        <source>That is the melee shift by Clash of Shields; E eliminates outright.</source>
        <translation>Das ist die Verschiebung im Nahkampf nach dem Aufprall der Schilde; E eliminiert sofort.</translation>
    </message>
    <message>
        <source>Read row %1</source>
        <translation>Zeile %1 ablesen</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Aktionspunkte</translation>
    </message>
    <message>
        <source>Odds: %1 to %2 is %3-%4</source>
        <translation>Verhältnis: %1 zu %2 ist %3-%4</translation>
    </message>
    <message>
        <source>%1 against %2 counts as %3-%4, so the modifier in a shock is %5.</source>
        <translation>%1 gegen %2 zählt als %3-%4; der Modifikator im Schock ist also %5.</translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails. The defender may advance into an emptied hex, and make a Counter-Shock.</source>
        <translation>Drehen Sie die Angreifer auf ungeordnet; jeder testet Kohäsion und weicht bei Fehlschlag ein Feld zurück. Der Verteidiger darf in ein geleertes Feld vorrücken und einen Gegenschock führen.</translation>
    </message>
    <message>
        <source>Lowest face of the die</source>
        <translation>Niedrigste Augenzahl des Würfels</translation>
    </message>
    <message>
        <source>Highest face of the die</source>
        <translation>Höchste Augenzahl des Würfels</translation>
    </message>
    <message>
        <source>Combat units in a hex</source>
        <translation>Kampfeinheiten in einem Feld</translation>
    </message>
    <message>
        <source>Troop units of different formations in a hex</source>
        <translation>Truppeneinheiten verschiedener Formationen in einem Feld</translation>
    </message>
    <message>
        <source>Batteries in a hex with no troops</source>
        <translation>Batterien in einem Feld ohne Truppen</translation>
    </message>
    <message>
        <source>Strength of the batteries in a hex</source>
        <translation>Stärke der Batterien in einem Feld</translation>
    </message>
    <message>
        <source>Batteries in a hex with troops</source>
        <translation>Batterien in einem Feld mit Truppen</translation>
    </message>
    <message>
        <source>A square or a counter-charge cancels the charge bonus</source>
        <translation>Ein Karree oder eine Gegenattacke hebt den Attackenbonus auf</translation>
    </message>
    <message>
        <source>Guns count towards a massed target</source>
        <translation>Geschütze zählen zum massierten Ziel</translation>
    </message>
    <message>
        <source>Troops stack by brigade</source>
        <translation>Truppen stapeln nach Brigaden</translation>
    </message>
    <message>
        <source>The best fire result is disorder and a retreat</source>
        <translation>Das beste Feuerergebnis ist Unordnung und ein Rückzug</translation>
    </message>
    <message>
        <source>The enemy keeps clear of entry hexes</source>
        <translation>Der Feind hält Abstand zu Eintrittsfeldern</translation>
    </message>
    <message>
        <source>The first player has the initiative on turn 1</source>
        <translation>Der Startspieler hat in Runde 1 die Initiative</translation>
    </message>
    <message>
        <source>Chits: fire, move, shock, rally</source>
        <translation>Chits: Feuer, Zug, Schock, Sammeln</translation>
    </message>
    <message>
        <source>The check after a shock is made on the counter&apos;s back. Where that cohesion is not given, the front&apos;s stands in.</source>
        <translation>Der Test nach einem Schock erfolgt mit der Rückseite des Spielsteins. Ist deren Kohäsion nicht angegeben, gilt ersatzweise die der Vorderseite.</translation>
    </message>
    <message>
        <source>Ask about a rule</source>
        <translation>Nach einer Regel fragen</translation>
    </message>
    <message>
        <source>Next Combat</source>
        <translation>Nächster Kampf</translation>
    </message>
    <message>
        <source>No source of ours has a rule on %1.</source>
        <translation>Keine unserer Quellen hat eine Regel zu %1.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>A page for a phone holds at most %1 units.</source>
        <translation>Eine Seite fürs Handy fasst höchstens %1 Einheiten.</translation>
    </message>
    <message>
        <source>The page would be larger than 2 MB. Shorten the scenario&apos;s own pages, or its tables.</source>
        <translation>Die Seite wäre größer als 2 MB. Kürzen Sie die eigenen Seiten des Szenarios oder seine Tabellen.</translation>
    </message>
    <message>
        <source>Combat card</source>
        <translation>Kampfkarte</translation>
    </message>
    <message>
        <source>Combat Car&amp;d…</source>
        <translation>Kampfkar&amp;te…</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Kampfkarte</translation>
    </message>
    <message>
        <source>Rules for a P&amp;hone…</source>
        <translation>Regeln fürs &amp;Handy…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>%1: combat card</source>
        <translation>%1: Kampfkarte</translation>
    </message>
    <message>
        <source>%1 cannot cross %2</source>
        <translation>%1 kann %2 nicht überqueren</translation>
    </message>
    <message>
        <source>%1 cannot enter %2</source>
        <translation>%1 kann %2 nicht betreten</translation>
    </message>
    <message>
        <source>%1, crossing %2: %3 MP on top of the hex</source>
        <translation>%1, über %2: %3 BP zusätzlich zum Feld</translation>
    </message>
    <message>
        <source>%1, entering %2: %3 MP</source>
        <translation>%1, in %2: %3 BP</translation>
    </message>
    <message>
        <source>prohibited</source>
        <translation>verboten</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>Beginnt in %1</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n turns.</source>
        <translation>
            <numerusform>Die Partie dauert %n Runde.</numerusform>
            <numerusform>Die Partie dauert %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule found</source>
        <translation>Keine Regel gefunden</translation>
    </message>
    <message>
        <source>The nearest: %1</source>
        <translation>Am nächsten kommt: %1</translation>
    </message>
    <message>
        <source>For rules, card and web: a game, in place of FILE.</source>
        <translation>Für rules, card und web: ein Spiel anstelle von FILE.</translation>
    </message>
    <message>
        <source>Answers a question about the rules, or lists the reference topics.</source>
        <translation>Beantwortet eine Regelfrage oder listet die Themen der Referenz auf.</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>A scenario or a battle…</source>
        <translation>Ein Szenario oder eine Schlacht…</translation>
    </message>
    <message>
        <source>Ask about a rule, in your own words (Ctrl+K)</source>
        <translation>Fragen Sie in eigenen Worten nach einer Regel (Strg+K)</translation>
    </message>
    <message>
        <source>Counters of %1</source>
        <translation>Spielsteine von %1</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Losses: %1, at the panic level</source>
        <translation>Verluste: %1, an der Panikstufe</translation>
    </message>
    <message>
        <source>Losses: %1</source>
        <translation>Verluste: %1</translation>
    </message>
    <message>
        <source>Click the attackers, and then the defenders. Right-click a counter to flip or remove it.</source>
        <translation>Klicken Sie die Angreifer an, dann die Verteidiger. Rechtsklick dreht oder entfernt einen Stein.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 cannot take part.</source>
        <translation>%1 kann nicht teilnehmen.</translation>
    </message>
    <message>
        <source>%1 (on a roll of %2 or less)</source>
        <translation>%1 (bei einem Wurf bis %2)</translation>
    </message>
    <message>
        <source>Leaving: %1.</source>
        <translation>Es gehen ab: %1.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>Dies ist die letzte Runde.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Arriving (%1): %2.</source>
        <translation>Es treffen ein (%1): %2.</translation>
    </message>
    <message>
        <source>Not against guns that are alone in their hex.</source>
        <translation>Nicht gegen Geschütze, die allein in ihrem Hexfeld stehen.</translation>
    </message>
    <message>
        <source>Infantry and cavalry never add up. They attack in separate combats (9.23).</source>
        <translation>Infanterie und Kavallerie werden nie addiert. Sie greifen in getrennten Kämpfen an (9.23).</translation>
    </message>
    <message>
        <source>Attacker loses</source>
        <translation>Angreifer unterliegt</translation>
    </message>
    <message>
        <source>Cavalry that charged or counter-charged ends disordered, whatever the result (9.84).</source>
        <translation>Kavallerie, die eine Attacke oder Gegenattacke geritten hat, ist danach in Unordnung, bei jedem Ergebnis (9.84).</translation>
    </message>
    <message>
        <source>Headings: %1.</source>
        <translation>Überschriften: %1.</translation>
    </message>
    <message>
        <source>Column %1 has no heading, and is left out.</source>
        <translation>Spalte %1 hat keine Überschrift und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Rows that are left out as totals or captions: %1.</source>
        <translation>Als Summen oder Zwischentitel ausgelassene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Filled down: %1.</source>
        <translation>Nach unten ausgefüllt: %1.</translation>
    </message>
    <message>
        <source>Types: %1.</source>
        <translation>Typen: %1.</translation>
    </message>
    <message>
        <source>For the times of arrival, the battle starts at %1, with %2 minutes a turn. For another clock, set it first.</source>
        <translation>Für die Ankunftszeiten beginnt die Schlacht um %1, mit %2 Minuten je Runde. Stellen Sie eine andere Uhr vorher ein.</translation>
    </message>
    <message>
        <source>Only a workbook has sheets.</source>
        <translation>Nur eine Arbeitsmappe hat Blätter.</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are: %2.</source>
        <translation>Es gibt kein Blatt %1. Die Blätter sind: %2.</translation>
    </message>
    <message>
        <source>No visible sheet has anything in it. The sheets are: %1.</source>
        <translation>Kein sichtbares Blatt hat Inhalt. Die Blätter sind: %1.</translation>
    </message>
    <message>
        <source>There is no heading %1. The headings are: %2.</source>
        <translation>Es gibt keine Überschrift %1. Die Überschriften sind: %2.</translation>
    </message>
    <message>
        <source>No sheet is named like a table. The sheets are: %1.</source>
        <translation>Kein Blatt heißt wie eine Tabelle. Die Blätter sind: %1.</translation>
    </message>
    <message>
        <source>These sheets are named like no table, and were not read: %1.</source>
        <translation>Diese Blätter heißen wie keine Tabelle und wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>The header in row %1 names no column of the %2 table, which has: %3.</source>
        <translation>Die Kopfzeile in Zeile %1 nennt keine Spalte der Tabelle %2. Diese hat: %3.</translation>
    </message>
    <message>
        <source>For all rows, column %1: %2.</source>
        <translation>Für alle Zeilen, Spalte %1: %2.</translation>
    </message>
    <message>
        <source>the spreadsheet has made the date %1 of it. Format the column as text, and type it again</source>
        <translation>die Tabellenkalkulation hat daraus das Datum %1 gemacht. Formatieren Sie die Spalte als Text, und geben Sie es neu ein</translation>
    </message>
    <message>
        <source>%1 is not %2 values with dashes between them</source>
        <translation>%1 sind nicht %2 Werte mit Strichen dazwischen</translation>
    </message>
    <message>
        <source>This workbook is locked with a password. Open it, and save a copy without one.</source>
        <translation>Diese Arbeitsmappe ist mit einem Kennwort gesperrt. Öffnen Sie sie, und speichern Sie eine Kopie ohne Kennwort.</translation>
    </message>
    <message>
        <source>This workbook is damaged, or was cut short. Open it in your spreadsheet, and save it again.</source>
        <translation>Diese Arbeitsmappe ist beschädigt oder unvollständig. Öffnen Sie sie in Ihrer Tabellenkalkulation, und speichern Sie sie neu.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of %1 MB.</source>
        <translation>Entpackt ist diese Arbeitsmappe größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 characters.</source>
        <translation>Die Datei hat mehr als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets.</source>
        <translation>Die Arbeitsmappe hat mehr als die Grenze von %1 Blättern.</translation>
    </message>
    <message>
        <source>Sheet %1, cell %2: %3.</source>
        <translation>Blatt %1, Zelle %2: %3.</translation>
    </message>
    <message>
        <source>its formula gives the error %1</source>
        <translation>ihre Formel ergibt den Fehler %1</translation>
    </message>
    <message>
        <source>its formula has no stored value. Open the workbook in your spreadsheet, and save it again</source>
        <translation>ihre Formel hat keinen gespeicherten Wert. Öffnen Sie die Arbeitsmappe in Ihrer Tabellenkalkulation, und speichern Sie sie neu</translation>
    </message>
    <message>
        <source>This is an old Excel workbook (.xls). Open it, and save it as .xlsx or .ods.</source>
        <translation>Dies ist eine alte Excel-Arbeitsmappe (.xls). Öffnen Sie sie, und speichern Sie sie als .xlsx oder .ods.</translation>
    </message>
    <message>
        <source>This is no workbook that Hexmuster reads. Open it, and save or export it as .xlsx or .ods.</source>
        <translation>Dies ist keine Arbeitsmappe, die Hexmuster liest. Öffnen Sie sie, und speichern oder exportieren Sie sie als .xlsx oder .ods.</translation>
    </message>
    <message>
        <source>the text is too long for a cell of a workbook</source>
        <translation>der Text ist zu lang für eine Zelle einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>All Tables as a &amp;Workbook…</source>
        <translation>Alle Tabellen als Arbeitsmapp&amp;e…</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>--%1: %2 is not %3.</source>
        <translation>--%1: %2 hat nicht die Form %3.</translation>
    </message>
    <message>
        <source>--%1: the %2 table has no column %3. It has: %4.</source>
        <translation>--%1: Die Tabelle %2 hat keine Spalte %3. Sie hat: %4.</translation>
    </message>
    <message>
        <source>With --guess, headings and type words are matched for you. --map, --value and --set say it exactly.</source>
        <translation>Mit --guess werden Überschriften und Typwörter für Sie zugeordnet. --map, --value und --set legen es genau fest.</translation>
    </message>
    <message>
        <source>--map COLUMN=HEADING names a column&apos;s heading, and --set COLUMN=VALUE fills it for all rows.</source>
        <translation>--map COLUMN=HEADING nennt die Überschrift einer Spalte, und --set COLUMN=VALUE füllt sie für alle Zeilen.</translation>
    </message>
    <message>
        <source>--%1 is for one table, and not for all.</source>
        <translation>--%1 gilt für eine Tabelle, nicht für all.</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Nichts würde sich ändern.</translation>
    </message>
    <message>
        <source>Guessed. %1</source>
        <translation>Vermutet. %1</translation>
    </message>
    <message>
        <source>The scenario has no stored import. Import with --remember first.</source>
        <translation>Das Szenario hat keinen gespeicherten Import. Importieren Sie zuerst mit --remember.</translation>
    </message>
    <message>
        <source>Say what would change, and save nothing.</source>
        <translation>Sagen, was sich ändern würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>Replaces, updates or extends a table from CSV, .xlsx or .ods, and saves.</source>
        <translation>Ersetzt, aktualisiert oder erweitert eine Tabelle aus CSV, .xlsx oder .ods, und speichert.</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet (the first visible one whose header fits).</source>
        <translation>Das Blatt der Arbeitsmappe (das erste sichtbare, dessen Kopfzeile passt).</translation>
    </message>
    <message>
        <source>Match headings and type words as a wargamer would, and say how.</source>
        <translation>Überschriften und Typwörter wie ein Wargamer zuordnen, und sagen wie.</translation>
    </message>
    <message>
        <source>Read a heading as a column; attack-defense-movement=HEADING splits 4-6-5.</source>
        <translation>Eine Überschrift als Spalte lesen; attack-defense-movement=HEADING teilt 4-6-5.</translation>
    </message>
    <message>
        <source>Read a word as another, as in type:Line=infantry.</source>
        <translation>Ein Wort als ein anderes lesen, wie in type:Line=infantry.</translation>
    </message>
    <message>
        <source>Give every row this value.</source>
        <translation>Jeder Zeile diesen Wert geben.</translation>
    </message>
    <message>
        <source>Merge by these columns, in place of id.</source>
        <translation>Nach diesen Spalten zusammenführen statt nach id.</translation>
    </message>
    <message>
        <source>Store the import in the scenario, for reload.</source>
        <translation>Den Import im Szenario speichern, für reload.</translation>
    </message>
    <message>
        <source>Runs a scenario&apos;s stored imports again, and saves.</source>
        <translation>Führt die gespeicherten Importe eines Szenarios erneut aus, und speichert.</translation>
    </message>
    <message>
        <source>%1. The die or card applies the result.</source>
        <translation>%1. Würfel oder Karte wenden das Ergebnis an.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.xls)</source>
        <translation>Tabellen (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The counters that will result</source>
        <translation>Die Spielsteine, die entstehen</translation>
    </message>
    <message>
        <source>&amp;Read the File Again</source>
        <translation>Datei &amp;neu lesen</translation>
    </message>
    <message>
        <source>&amp;Leave the Bad Cells Empty</source>
        <translation>Fehlerhafte Zellen &amp;leer lassen</translation>
    </message>
    <message>
        <source>Guesses are in italics. Change any that is wrong, and type into a cell to correct it; the file stays as it is.</source>
        <translation>Vermutungen sind kursiv. Ändern Sie, was falsch ist, und tippen Sie in eine Zelle, um sie zu berichtigen; die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>No column tells the side, so all are of %1.</source>
        <translation>Keine Spalte nennt die Partei, daher gehören alle zu %1.</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>Column for all rows</source>
        <translation>Spalte für alle Zeilen</translation>
    </message>
    <message>
        <source>Value for all rows</source>
        <translation>Wert für alle Zeilen</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>For all rows</source>
        <translation>Für alle Zeilen</translation>
    </message>
    <message>
        <source>Pick a type</source>
        <translation>Typ wählen</translation>
    </message>
    <message>
        <source>The file has %1.</source>
        <translation>In der Datei steht %1.</translation>
    </message>
    <message>
        <source>Leave the cell empty</source>
        <translation>Die Zelle leer lassen</translation>
    </message>
    <message>
        <source>This scenario was imported from %1. Nothing is read from there until you ask.</source>
        <translation>Dieses Szenario wurde aus %1 importiert. Von dort wird nichts gelesen, bis Sie es verlangen.</translation>
    </message>
    <message>
        <source>Watch for Changes</source>
        <translation>Auf Änderungen achten</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Nicht gefunden: %1</translation>
    </message>
    <message>
        <source>Apply Changes</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Nothing was imported. Import the file again to mend this.</source>
        <translation>Nichts wurde importiert. Importieren Sie die Datei erneut, um das zu beheben.</translation>
    </message>
    <message>
        <source>Nothing here yet. Add a row, paste rows from your spreadsheet, or import its file.</source>
        <translation>Hier ist noch nichts. Fügen Sie eine Zeile hinzu, fügen Sie Zeilen aus Ihrer Tabellenkalkulation ein, oder importieren Sie deren Datei.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of the ground</comment>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>A booklet can have at most %1 sections.</source>
        <translation>Ein Heft kann höchstens %1 Abschnitte haben.</translation>
    </message>
    <message>
        <source>The pictures would be larger than the limit of %1 MB in all.</source>
        <translation>Die Bilder wären zusammen größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The map would have more than the limit of %1 labels.</source>
        <translation>Die Karte hätte mehr als die Grenze von %1 Beschriftungen.</translation>
    </message>
    <message>
        <source>A marker needs a name that no other has.</source>
        <translation>Ein Marker braucht einen Namen, den kein anderer hat.</translation>
    </message>
    <message>
        <source>There can be at most %1 kinds of marker.</source>
        <translation>Es kann höchstens %1 Arten von Markern geben.</translation>
    </message>
    <message>
        <source>The name %1</source>
        <translation>Der Name %1</translation>
    </message>
    <message>
        <source>Chit: %1</source>
        <translation>Chit: %1</translation>
    </message>
    <message>
        <source>ACTIVATE</source>
        <translation>AKTIVIEREN</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message>
        <source>ORDERS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>NO ORDERS</source>
        <translation>OHNE BEFEHL</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>a number of less than 1000, such as -0.25</source>
        <translation>eine Zahl unter 1000, etwa -0.25</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Names on the map. One without dx and dy finds a free place near its hex.</source>
        <translation>Namen auf der Karte. Einer ohne dx und dy sucht sich einen freien Platz bei seinem Feld.</translation>
    </message>
    <message>
        <source>Hexes right</source>
        <translation>Felder nach rechts</translation>
    </message>
    <message>
        <source>Hexes down</source>
        <translation>Felder nach unten</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Markers of your own. One with a back text has two sides.</source>
        <translation>Ihre eigenen Marker. Einer mit Text für die Rückseite ist zweiseitig.</translation>
    </message>
    <message>
        <source>Back text</source>
        <translation>Text der Rückseite</translation>
    </message>
    <message>
        <source>The colour for each value, such as a nation, where a counter takes a colour from a column.</source>
        <translation>Die Farbe zu jedem Wert, etwa einer Nation, wo ein Spielstein seine Farbe aus einer Spalte nimmt.</translation>
    </message>
    <message>
        <source>Only in column</source>
        <translation>Nur in Spalte</translation>
    </message>
    <message>
        <source>Order of battle: %1</source>
        <translation>Schlachtordnung: %1</translation>
    </message>
    <message>
        <source>Lay the counters here</source>
        <translation>Spielsteine hier ablegen</translation>
    </message>
    <message>
        <source>Home edge: %1.</source>
        <translation>Heimatrand: %1.</translation>
    </message>
    <message>
        <source>Set-up zone, shaded on the map: %1.</source>
        <translation>Aufstellungszone, auf der Karte getönt: %1.</translation>
    </message>
    <message>
        <source>Clear Moves</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>Take off all moved markers and trails</source>
        <translation>Alle Bewegt-Marker und Spuren entfernen</translation>
    </message>
    <message>
        <source>Dead pile</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>%1: %2 is deleted</source>
        <translation>%1: %2 wird gelöscht</translation>
    </message>
    <message>
        <source>%1: flipped to %2</source>
        <translation>%1: umgedreht zu %2</translation>
    </message>
    <message>
        <source>%1: %2 turns right</source>
        <translation>%1: %2 dreht nach rechts</translation>
    </message>
    <message>
        <source>%1: %2 turns left</source>
        <translation>%1: %2 dreht nach links</translation>
    </message>
    <message>
        <source>%1: %2 is eliminated</source>
        <translation>%1: %2 ist eliminiert</translation>
    </message>
    <message>
        <source>%1: %2 is brought back</source>
        <translation>%1: %2 wird zurückgeholt</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Mark Moved</source>
        <translation>Als bewegt markieren</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Ziehstapel</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of a counter</comment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Becher</translation>
    </message>
    <message>
        <source>Shuffle All into the Deck</source>
        <translation>Alle ins Deck mischen</translation>
    </message>
    <message>
        <source>Put All Back in the Cup</source>
        <translation>Alle zurück in den Becher</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Line of sight from %1 to %2, range %3</source>
        <translation>Sichtlinie von %1 nach %2, Entfernung %3</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>OpenDocument text (*.odt)</source>
        <translation>OpenDocument-Text (*.odt)</translation>
    </message>
    <message>
        <source>The figure %1 needs two hexes of the map, such as %2.</source>
        <translation>Die Abbildung %1 braucht zwei Felder der Karte, etwa %2.</translation>
    </message>
    <message>
        <source>The picture %1 is not in the scenario. Add it on the Booklet page.</source>
        <translation>Das Bild %1 ist nicht im Szenario. Fügen Sie es auf der Seite „Heft“ hinzu.</translation>
    </message>
    <message>
        <source>The picture %1 %2.</source>
        <translation>Das Bild %1 %2.</translation>
    </message>
    <message>
        <source>With its points, in the colour of the side that scores it</source>
        <translation>Mit seinen Punkten, in der Farbe der Partei, für die es zählt</translation>
    </message>
    <message numerus="yes">
        <source>With room for its counters the map needs %n sheets of this paper. Allow more, or choose smaller counters.</source>
        <translation>
            <numerusform>Mit Platz für die Spielsteine braucht die Karte %n Blatt dieses Papiers. Erlauben Sie mehr, oder wählen Sie kleinere Spielsteine.</numerusform>
            <numerusform>Mit Platz für die Spielsteine braucht die Karte %n Blatt dieses Papiers. Erlauben Sie mehr, oder wählen Sie kleinere Spielsteine.</numerusform>
        </translation>
    </message>
    <message>
        <source>These formations look alike, at least to someone who is colour-blind: %1. Change a colour, or choose a style with the formation&apos;s name.</source>
        <translation>Diese Formationen sehen gleich aus, zumindest für Farbenblinde: %1. Ändern Sie eine Farbe, oder wählen Sie einen Stil mit dem Namen der Formation.</translation>
    </message>
    <message>
        <source>These sides look alike, at least to someone who is colour-blind: %1. Change a colour; red and blue are safe.</source>
        <translation>Diese Parteien sehen gleich aus, zumindest für Farbenblinde: %1. Ändern Sie eine Farbe; Rot und Blau sind sicher.</translation>
    </message>
    <message>
        <source>Costs: %1. P is prohibited.</source>
        <translation>Kosten: %1. P heißt verboten.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Period survey</source>
        <translation>Alte Landesaufnahme</translation>
    </message>
    <message>
        <source>Ink-saving</source>
        <translation>Tintensparend</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>of a share, at 95%</comment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The booklet&apos;s sections or pictures changed</source>
        <translation>Die Abschnitte oder Bilder des Hefts wurden geändert</translation>
    </message>
    <message>
        <source>Writes PDF, SVG or PNG by the suffix of OUT, or a .vmod, .tmx, .html, .odt or .xlsx, and prints the files&apos; names.</source>
        <translation>Schreibt PDF, SVG oder PNG je nach Endung von OUT, oder eine .vmod, .tmx, .html, .odt oder .xlsx, und gibt die Dateinamen aus.</translation>
    </message>
    <message>
        <source>Of the map: classic, survey or ink-saving (classic).</source>
        <translation>Der Karte: classic, survey oder ink-saving (classic).</translation>
    </message>
    <message>
        <source>Tile the map, and shrink its hexes until it takes at most so many sheets.</source>
        <translation>Die Karte kacheln und ihre Felder verkleinern, bis sie höchstens so viele Blätter braucht.</translation>
    </message>
    <message>
        <source>End the booklet with the forecast of so many games.</source>
        <translation>Das Heft mit der Prognose aus so vielen Partien beschließen.</translation>
    </message>
    <message>
        <source>Lay the kit&apos;s counters out as the scenario does.</source>
        <translation>Die Spielsteine des Satzes so anordnen wie im Szenario.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Units with %1</source>
        <translation>Einheiten mit %1</translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation>Einheiten von %1</translation>
    </message>
    <message>
        <source>Style…</source>
        <translation>Stil…</translation>
    </message>
    <message>
        <source>Symbol…</source>
        <translation>Symbol…</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>By %1, light</source>
        <translation>Nach %1, hell</translation>
    </message>
    <message>
        <source>By %1, dark</source>
        <translation>Nach %1, dunkel</translation>
    </message>
    <message>
        <source>Legible on that by %1</source>
        <translation>Lesbar auf der nach %1</translation>
    </message>
    <message>
        <source>The unit&apos;s own</source>
        <translation>Das der Einheit</translation>
    </message>
    <message>
        <source>The unit&apos;s figure</source>
        <translation>Die Figur der Einheit</translation>
    </message>
    <message>
        <source>One Symbol for All…</source>
        <translation>Ein Symbol für alle…</translation>
    </message>
    <message>
        <source>Pick a symbol from the gallery for this element</source>
        <translation>Für dieses Element ein Symbol aus der Galerie wählen</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Markers for the tracks</source>
        <translation>Marker für die Leisten</translation>
    </message>
    <message>
        <source>Chits and order markers</source>
        <translation>Chits und Befehlsmarker</translation>
    </message>
    <message>
        <source>New Marker…</source>
        <translation>Neuer Marker…</translation>
    </message>
    <message>
        <source>Add a row to the markers table</source>
        <translation>Der Tabelle der Marker eine Zeile hinzufügen</translation>
    </message>
    <message>
        <source>New Marker</source>
        <translation>Neuer Marker</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>Stile</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Counter Style</source>
        <translation>Stil der Spielsteine</translation>
    </message>
    <message>
        <source>A style replaces the designs for all units and all leaders. Narrower ones stay.</source>
        <translation>Ein Stil ersetzt die Vorlagen für alle Einheiten und alle Anführer. Engere bleiben.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation>&amp;Figuren</translation>
    </message>
    <message>
        <source>&amp;NATO</source>
        <translation>&amp;NATO</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>No modifier</source>
        <translation>Kein Zusatz</translation>
    </message>
    <message>
        <source>No size</source>
        <translation>Keine Größe</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Along lines that rise to the right</source>
        <translation>Entlang nach rechts steigender Linien</translation>
    </message>
    <message>
        <source>Along lines that fall to the right</source>
        <translation>Entlang nach rechts fallender Linien</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Kartenstil</translation>
    </message>
    <message>
        <source>Click a hex, type its name and press Enter. Drag a name to move it, or its knob to turn it.</source>
        <translation>Klicken Sie auf ein Feld, tippen Sie seinen Namen und drücken Sie Enter. Ziehen Sie einen Namen, um ihn zu verschieben, oder seinen Griff, um ihn zu drehen.</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a village, on the map</comment>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Gewässer</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Move Name</source>
        <translation>Namen verschieben</translation>
    </message>
    <message>
        <source>Find a Place</source>
        <translation>Platz suchen</translation>
    </message>
    <message>
        <source>Let the name find a free place near its hex</source>
        <translation>Den Namen einen freien Platz bei seinem Feld suchen lassen</translation>
    </message>
    <message>
        <source>To Booklet</source>
        <translation>Ins Heft</translation>
    </message>
    <message>
        <source>Make this forecast a section of the booklet</source>
        <translation>Diese Prognose zu einem Abschnitt des Hefts machen</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>The forecast is in the booklet.</source>
        <translation>Die Prognose steht im Heft.</translation>
    </message>
    <message>
        <source>Fit on sheets</source>
        <translation>Auf Blätter einpassen</translation>
    </message>
    <message>
        <source>Layout of the counter sheets</source>
        <translation>Anordnung der Spielsteinbögen</translation>
    </message>
    <message>
        <source>Rules and victory</source>
        <translation>Regeln und Sieg</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Schlachtordnung</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Designer&apos;s notes</source>
        <translation>Anmerkungen des Autors</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Neuer Abschnitt</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Abschnitt entfernen</translation>
    </message>
    <message>
        <source>Change Section</source>
        <translation>Abschnitt ändern</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Each line is a paragraph. Type Markdown, or use the buttons above.</source>
        <translation>Jede Zeile ist ein Absatz. Tippen Sie Markdown, oder nehmen Sie die Schaltflächen oben.</translation>
    </message>
    <message>
        <source>This section is made from the scenario. You can move it, or remove it.</source>
        <translation>Dieser Abschnitt entsteht aus dem Szenario. Sie können ihn verschieben oder entfernen.</translation>
    </message>
    <message>
        <source>Change Text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The map has no hex %1.</source>
        <translation>Die Karte hat kein Feld %1.</translation>
    </message>
    <message>
        <source>Name a Unit</source>
        <translation>Eine Einheit nennen</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Subheading</source>
        <translation>Zwischenüberschrift</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Aufzählung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummerierung</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Paragraph</source>
        <translation>Absatz</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Figure from the Map…</source>
        <translation>Ausschnitt der Karte…</translation>
    </message>
    <message>
        <source>Figure from the Map</source>
        <translation>Ausschnitt der Karte</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>A Unit&apos;s Name…</source>
        <translation>Name einer Einheit…</translation>
    </message>
    <message>
        <source>A Hex…</source>
        <translation>Ein Feld…</translation>
    </message>
    <message>
        <source>Boo&amp;klet</source>
        <translation>He&amp;ft</translation>
    </message>
    <message>
        <source>As many as it takes</source>
        <translation>So viele wie nötig</translation>
    </message>
    <message>
        <source>The hexes shrink as far as the counters allow</source>
        <translation>Die Felder schrumpfen, so weit es die Spielsteine erlauben</translation>
    </message>
    <message>
        <source>a clock position from 1 to 12, or a compass point such as NE</source>
        <translation>eine Uhrzeigerstellung von 1 bis 12 oder eine englische Himmelsrichtung wie NE</translation>
    </message>
    <message>
        <source>Taken</source>
        <comment>of an objective</comment>
        <translation>Genommen</translation>
    </message>
    <message>
        <source>Who holds it at the end, how often it is taken, and the middle turn of those games. One that starts empty is taken by the first side to enter that can score it.</source>
        <translation>Wer es am Ende hält, wie oft es genommen wird, und die mittlere Runde dieser Partien. Ein anfangs leeres Ziel nimmt die erste Seite, die es betritt und dafür Punkte erhalten kann.</translation>
    </message>
    <message>
        <source>A side holds a hex that one of its combat units is in, or was the last to enter. Until then, nobody does.</source>
        <translation>Eine Seite hält ein Feld, in dem eine ihrer Kampfeinheiten steht oder das eine von ihnen zuletzt betreten hat. Bis dahin hält es niemand.</translation>
    </message>
    <message>
        <source>%1 cannot enter: the enemy holds %3.</source>
        <translation>%1 kann nicht eintreten: Der Feind hält %3.</translation>
    </message>
    <message>
        <source>%1 cannot enter: it is not released before turn %3.</source>
        <translation>%1 kann nicht eintreten: Die Freigabe erfolgt erst in Runde %3.</translation>
    </message>
    <message>
        <source>%1 cannot enter: it finds no way in and no room at %3.</source>
        <translation>%1 kann nicht eintreten: Bei %3 gibt es weder Zugang noch Platz.</translation>
    </message>
    <message>
        <source>%1 falls back before %3.</source>
        <translation>%1 weicht vor %3 zurück.</translation>
    </message>
    <message>
        <source>The map has changed its size or its grid since this battle began, so the position does not fit it.</source>
        <translation>Die Karte hat seit Beginn dieser Schlacht ihre Größe oder ihr Raster geändert, daher passt die Stellung nicht darauf.</translation>
    </message>
    <message>
        <source>%1 (typed)</source>
        <translation>%1 (eingegeben)</translation>
    </message>
    <message>
        <source>%1: no unit can act.</source>
        <translation>%1: Keine Einheit kann handeln.</translation>
    </message>
    <message>
        <source>%1 arrives on a roll of %2 or less, but a die shows at least %3.</source>
        <translation>%1 trifft bei einem Wurf von %2 oder weniger ein, aber ein Würfel zeigt mindestens %3.</translation>
    </message>
    <message>
        <source>%1 has a roll for its arrival, but no turn from which to try it.</source>
        <translation>%1 hat einen Wurf für die Ankunft, aber keine Runde, ab der gewürfelt wird.</translation>
    </message>
    <message>
        <source>%1 is a battle that has been played in.</source>
        <translation>%1 ist eine Schlacht, in der schon gespielt wurde.</translation>
    </message>
    <message>
        <source>%1 is the spreadsheet that the table %2 is imported from; export to another file.</source>
        <translation>%1 ist die Datei, aus der die Tabelle %2 importiert wird; exportieren Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>The tables must not ask for anything that a battle cannot play.</source>
        <translation>Die Tabellen dürfen nichts verlangen, was eine Schlacht nicht spielen kann.</translation>
    </message>
    <message>
        <source>The attack on %3 is called off.</source>
        <translation>Der Angriff auf %3 wird abgebrochen.</translation>
    </message>
    <message>
        <source>%2, which does nothing to attackers at a distance</source>
        <translation>%2, was Angreifern aus der Entfernung nichts anhat</translation>
    </message>
    <message>
        <source>%1, but attackers at a distance suffer nothing</source>
        <translation>%1, doch Angreifer aus der Entfernung erleiden nichts</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The modifier %1 does not say when it applies, so it never did.</source>
        <translation>Der Modifikator %1 sagt nicht, wann er gilt, und galt daher nie.</translation>
    </message>
    <message>
        <source>The result %1 is only in words, so it had no effect: %2</source>
        <translation>Das Ergebnis %1 steht nur in Worten da und hatte daher keine Wirkung: %2</translation>
    </message>
    <message>
        <source>The step %1 does not say what it allows, so nothing happened in it.</source>
        <translation>Der Schritt %1 sagt nicht, was er erlaubt, daher geschah in ihm nichts.</translation>
    </message>
    <message>
        <source>The step %1 does not say who acts, so the first player did.</source>
        <translation>Der Schritt %1 sagt nicht, wer handelt, daher handelte der erste Spieler.</translation>
    </message>
    <message>
        <source>The counter value %1 is the back of %2, which is no counter value.</source>
        <translation>Der Spielsteinwert %1 ist die Rückseite von %2, das kein Spielsteinwert ist.</translation>
    </message>
    <message>
        <source>The counter value %1 has the role %2, which a value above it already has.</source>
        <translation>Der Spielsteinwert %1 hat die Rolle %2, die ein Wert darüber schon hat.</translation>
    </message>
    <message>
        <source>The die runs from %1 to %2; its lowest face may be at most its highest.</source>
        <translation>Der Würfel reicht von %1 bis %2; seine niedrigste Zahl darf höchstens so groß sein wie seine höchste.</translation>
    </message>
    <message>
        <source>The sequence of play has no step in which anybody moves or attacks.</source>
        <translation>Der Spielablauf hat keinen Schritt, in dem jemand zieht oder angreift.</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>The setting %1 asks the game&apos;s owner, so the stand-in was played.</source>
        <translation>Die Einstellung %1 fragt den Besitzer des Spiels, daher wurde die Ersatzregel gespielt.</translation>
    </message>
    <message>
        <source>Where a side has several commanders, their ranks should say who commands.</source>
        <translation>Hat eine Seite mehrere Kommandeure, sollten ihre Ränge sagen, wer führt.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Of the %1 commanders of %2, none has a rank, so %3 commands whenever he is on the map, as the first in the table.</source>
        <translation>Von den %1 Kommandeuren von %2 hat keiner einen Rang, daher führt %3 als Erster in der Tabelle, sooft er auf der Karte ist.</translation>
    </message>
    <message>
        <source>%1 would give %2 sides, and a battle has two, so it is not read as the side.</source>
        <translation>%1 ergäbe %2 Seiten, eine Schlacht hat aber zwei; daher wird es nicht als Seite gelesen.</translation>
    </message>
    <message>
        <source>Each copy gets all the men and guns of its row. If they are the total for the copies, divide them in these rows: %1.</source>
        <translation>Jedes Exemplar erhält alle Männer und Geschütze seiner Zeile. Sind sie die Summe aller Exemplare, teilen Sie sie in diesen Zeilen: %1.</translation>
    </message>
    <message>
        <source>It is not clear which row is the header. Row %1 (%2) looks most like one, but the table seems to begin in row %3 (%4).</source>
        <translation>Es ist unklar, welche Zeile die Kopfzeile ist. Zeile %1 (%2) sieht am ehesten so aus, aber die Tabelle scheint in Zeile %3 (%4) zu beginnen.</translation>
    </message>
    <message>
        <source>The header is in row %1. These rows above it are passed over: %2.</source>
        <translation>Die Kopfzeile ist Zeile %1. Diese Zeilen darüber werden übergangen: %2.</translation>
    </message>
    <message>
        <source>These rows repeat the header, and are passed over: %1.</source>
        <translation>Diese Zeilen wiederholen die Kopfzeile und werden übergangen: %1.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>Zeile %1 ist leer und kann daher nicht die Kopfzeile sein.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet, and are left out: %1.</source>
        <translation>Diese Zeilen sind in der Datei ausgeblendet und werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet, and are read all the same: %1.</source>
        <translation>Diese Zeilen sind in der Datei ausgeblendet und werden trotzdem gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 (read as %2)</source>
        <translation>%1 (gelesen als %2)</translation>
    </message>
    <message>
        <source>%1 is on another day than the times above it. Give the turn&apos;s number</source>
        <translation>%1 liegt an einem anderen Tag als die Zeiten darüber. Geben Sie die Nummer der Runde an</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Zu Beginn gehalten von</translation>
    </message>
    <message>
        <source>The booklet&apos;s forecast is not of this variant as it stands, and is left out. Run a playtest, and choose To Booklet.</source>
        <translation>Die Prognose im Heft gilt nicht für diese Variante in ihrer jetzigen Form und wird weggelassen. Führen Sie einen Spieltest aus und wählen Sie Ins Heft.</translation>
    </message>
    <message>
        <source>The booklet&apos;s forecast is out of date, and is left out. Run a playtest, and choose To Booklet.</source>
        <translation>Die Prognose im Heft ist veraltet und wird weggelassen. Führen Sie einen Spieltest aus und wählen Sie Ins Heft.</translation>
    </message>
    <message>
        <source>In %1 of the games the enemy holds the entry hex %2, and blocks the arrival of %3.</source>
        <translation>In %1 der Partien hält der Feind das Eintrittsfeld %2 und blockiert die Ankunft von %3.</translation>
    </message>
    <message>
        <source>Whatever the page %1 adds to the tables.</source>
        <translation>Alles, was die Seite %1 den Tabellen hinzufügt.</translation>
    </message>
    <message>
        <source>The note on the terrain %1: %2</source>
        <translation>Die Anmerkung zum Gelände %1: %2</translation>
    </message>
    <message>
        <source>Not played in these games</source>
        <translation>In diesen Partien nicht gespielt</translation>
    </message>
    <message>
        <source>Not played there: %1</source>
        <translation>Dort nicht gespielt: %1</translation>
    </message>
    <message>
        <source>A side holds a hex that one of its combat units is in, or was the last to enter. Until then, it is held as the list of objectives says, or by nobody.</source>
        <translation>Eine Seite hält ein Feld, in dem eine ihrer Kampfeinheiten steht oder das eine von ihnen zuletzt betreten hat. Bis dahin wird es gehalten, wie die Liste der Ziele es angibt, oder von niemandem.</translation>
    </message>
    <message numerus="yes">
        <source>Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n units.</source>
        <translation>
            <numerusform>Panik (angenommen): Das Heer von %1 verliert am Ende einer Runde, sobald es %n Einheit verloren hat.</numerusform>
            <numerusform>Panik (angenommen): Das Heer von %1 verliert am Ende einer Runde, sobald es %n Einheiten verloren hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>held at the start by %1</source>
        <translation>zu Beginn gehalten von %1</translation>
    </message>
    <message>
        <source>enters on a roll of %1 or less with one die, tried each turn</source>
        <translation>tritt bei %1 oder weniger mit einem Würfel ein, jede Runde gewürfelt</translation>
    </message>
    <message>
        <source>no. %1 in the order of command</source>
        <translation>Nr. %1 in der Rangfolge</translation>
    </message>
    <message>
        <source>Use --force to replace it.</source>
        <translation>Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>For new: replace a battle that has been played in.</source>
        <translation>Bei new: eine Schlacht ersetzen, in der schon gespielt wurde.</translation>
    </message>
    <message>
        <source>--header-row N says which it is.</source>
        <translation>--header-row N sagt, welche es ist.</translation>
    </message>
    <message>
        <source>The number of the header&apos;s row (it is looked for).</source>
        <translation>Die Nummer der Kopfzeile (sie wird gesucht).</translation>
    </message>
    <message>
        <source>Leave out the rows that the workbook hides.</source>
        <translation>Die in der Arbeitsmappe ausgeblendeten Zeilen weglassen.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>This battle is open in another Hexmuster window too. Play in only one of them.</source>
        <translation>Diese Schlacht ist auch in einem anderen Hexmuster-Fenster geöffnet. Spielen Sie nur in einem davon.</translation>
    </message>
    <message>
        <source>This battle&apos;s file has been deleted or moved. It is now only in this window.</source>
        <translation>Die Datei dieser Schlacht wurde gelöscht oder verschoben. Sie ist jetzt nur noch in diesem Fenster.</translation>
    </message>
    <message>
        <source>Another program has changed this battle&apos;s file.</source>
        <translation>Ein anderes Programm hat die Datei dieser Schlacht geändert.</translation>
    </message>
    <message>
        <source>This forecast is not of the scenario as it stands, so it is not printed. Run a playtest, and choose To Booklet.</source>
        <translation>Diese Prognose gilt nicht für das Szenario in seiner jetzigen Form und wird daher nicht gedruckt. Führen Sie einen Spieltest aus und wählen Sie Ins Heft.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Only &amp;visible rows</source>
        <translation>Nur &amp;sichtbare Zeilen</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>of a header row</comment>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>&amp;Kopfzeile</translation>
    </message>
    <message>
        <source>An earlier release allowed it.</source>
        <translation>Eine frühere Version hat es erlaubt.</translation>
    </message>
    <message>
        <source>The workbook was exported from another scenario, so its sheets replace the tables.</source>
        <translation>Die Arbeitsmappe stammt aus einem anderen Szenario, daher ersetzen ihre Blätter die Tabellen.</translation>
    </message>
    <message>
        <source>The %1 table no longer has the column %2, so it is not read.</source>
        <translation>Die Tabelle %1 hat die Spalte %2 nicht mehr, daher wird sie nicht gelesen.</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>its order</source>
        <translation>seine Reihenfolge</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>eine andere Reihenfolge</translation>
    </message>
    <message>
        <source>Order of the rows</source>
        <translation>Reihenfolge der Zeilen</translation>
    </message>
    <message>
        <source>%1: %2 in the scenario, and %3 in the spreadsheet.</source>
        <translation>%1: %2 im Szenario und %3 in der Arbeitsmappe.</translation>
    </message>
    <message>
        <source>This deletes %1, and with it what the variant %2 has changed there.</source>
        <translation>Das löscht %1 und damit auch, was die Variante %2 dort geändert hat.</translation>
    </message>
    <message>
        <source>This deletes the variant %1 with all its differences.</source>
        <translation>Das löscht die Variante %1 mit allen ihren Unterschieden.</translation>
    </message>
    <message>
        <source>--prefer is for all, and for reload. One table is simply replaced or updated.</source>
        <translation>--prefer gilt für all und für reload. Eine einzelne Tabelle wird einfach ersetzt oder aktualisiert.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <translation>Konflikt: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. --prefer scenario or --prefer sheet settles every conflict.</source>
        <translation>Nichts wurde geändert. --prefer scenario oder --prefer sheet entscheidet alle Konflikte.</translation>
    </message>
    <message>
        <source>Whose version holds where both have changed: scenario or sheet.</source>
        <translation>Wessen Fassung gilt, wo beide geändert wurden: scenario oder sheet.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>All from the &amp;Scenario</source>
        <translation>Alle aus dem &amp;Szenario</translation>
    </message>
    <message>
        <source>All from the S&amp;preadsheet</source>
        <translation>Alle aus der Arbeits&amp;mappe</translation>
    </message>
    <message>
        <source>These have changed in both the scenario and the spreadsheet. Tick the version that holds. All other changes of both are kept.</source>
        <translation>Dies wurde im Szenario und in der Arbeitsmappe geändert. Kreuzen Sie die Fassung an, die gilt. Alle anderen Änderungen beider bleiben erhalten.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>In the scenario</source>
        <translation>Im Szenario</translation>
    </message>
    <message>
        <source>In the spreadsheet</source>
        <translation>In der Arbeitsmappe</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Ankreuzen</translation>
    </message>
    <message>
        <source>Settled: %1 of %2</source>
        <translation>Entschieden: %1 von %2</translation>
    </message>
    <message>
        <source>This workbook has sheets for several tables.</source>
        <translation>Diese Arbeitsmappe hat Blätter für mehrere Tabellen.</translation>
    </message>
    <message>
        <source>Import All Sheets</source>
        <translation>Alle Blätter importieren</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more changes.</source>
        <translation>
            <numerusform>Es gibt %n weitere Änderung.</numerusform>
            <numerusform>Es gibt %n weitere Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a Workbook</source>
        <translation>Arbeitsmappe importieren</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx *.xlsm *.ods)</source>
        <translation>Arbeitsmappen (*.xlsx *.xlsm *.ods)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>The workbook has nothing new.</source>
        <translation>Die Arbeitsmappe enthält nichts Neues.</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>Importiert. %1</translation>
    </message>
    <message>
        <source>%1 has changed, and cannot be read. %2</source>
        <translation>%1 hat sich geändert und kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>%1 has changed. %2</source>
        <translation>%1 hat sich geändert. %2</translation>
    </message>
    <message>
        <source>&amp;Import a Workbook…</source>
        <translation>Arbeitsmappe &amp;importieren…</translation>
    </message>
    <message>
        <source>No battle of this scenario can have the position&apos;s %1.</source>
        <translation>Keine Schlacht dieses Szenarios kann den Wert %1 dieser Stellung haben.</translation>
    </message>
    <message>
        <source>The record does not begin with the start of the battle.</source>
        <translation>Die Aufzeichnung beginnt nicht mit dem Anfang der Schlacht.</translation>
    </message>
    <message>
        <source>Entry %1 of the record is against the rules.</source>
        <translation>Eintrag %1 der Aufzeichnung verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>The dice of entry %1 of the record are not those that fell.</source>
        <translation>Die Würfel in Eintrag %1 der Aufzeichnung sind nicht die, die gefallen sind.</translation>
    </message>
    <message>
        <source>%1 cannot attack %2 in this step.</source>
        <translation>%1 kann %2 in diesem Schritt nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 is outside the arc of fire of %2.</source>
        <translation>%1 liegt außerhalb des Schussfelds von %2.</translation>
    </message>
    <message>
        <source>The battle is damaged, or was changed by hand.</source>
        <translation>Die Schlacht ist beschädigt oder wurde von Hand geändert.</translation>
    </message>
    <message>
        <source>%1 is not where the log has it.</source>
        <translation>%1 steht nicht dort, wo es laut Protokoll sein müsste.</translation>
    </message>
    <message>
        <source>Its log is not what its choices and dice give.</source>
        <translation>Ihr Protokoll ergibt sich nicht aus ihren Entscheidungen und Würfeln.</translation>
    </message>
    <message>
        <source>Its position is not what its choices and dice give.</source>
        <translation>Ihre Stellung ergibt sich nicht aus ihren Entscheidungen und Würfeln.</translation>
    </message>
    <message>
        <source>The battle was played by a newer Hexmuster, whose rules differ. Update Hexmuster to open it.</source>
        <translation>Die Schlacht wurde mit einem neueren Hexmuster gespielt, dessen Regeln abweichen. Aktualisieren Sie Hexmuster, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>no battle can have these numbers</source>
        <translation>keine Schlacht kann diese Zahlen haben</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>eine ganze Zahl wird erwartet</translation>
    </message>
    <message>
        <source>Attackers at a distance</source>
        <translation>Angreifer auf Distanz</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>%1 does not face %2; a unit attacks through its front and its front flanks (assumed).</source>
        <translation>%1 blickt nicht auf %2; eine Einheit greift durch ihre Front und ihre vorderen Flanken an (angenommen).</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a move ends here</comment>
        <translation>Halt</translation>
    </message>
    <message>
        <source>The batteries of a barrage must be stacked or adjacent (8.2). These would fire separate shots.</source>
        <translation>Die Batterien eines Sperrfeuers müssen gestapelt oder benachbart sein (8.2). Diese würden getrennt feuern.</translation>
    </message>
    <message>
        <source>Without the barrage chit, only two batteries of one hex fire as one (8.2). These would fire separate shots.</source>
        <translation>Ohne den Sperrfeuer-Chit feuern nur zwei Batterien eines Felds gemeinsam (8.2). Diese würden getrennt feuern.</translation>
    </message>
    <message>
        <source>%1 is beneath a disordered unit, and so cannot attack (9.24).</source>
        <translation>%1 liegt unter einer ungeordneten Einheit und kann daher nicht angreifen (9.24).</translation>
    </message>
    <message>
        <source>Fire is prohibited by %1.</source>
        <translation>Feuer ist verboten durch: %1.</translation>
    </message>
    <message>
        <source>%1 would have an enemy in a front hex, and so may fire no further (8.4).</source>
        <translation>%1 hätte einen Feind in einem Frontfeld und darf daher nicht weiter feuern (8.4).</translation>
    </message>
    <message>
        <source>%1 is not in the front of %2; a shock goes only through the front (9.21).</source>
        <translation>%1 liegt nicht in der Front von %2; ein Schock geht nur durch die Front (9.21).</translation>
    </message>
    <message>
        <source>Unless a friend takes it on, %1 must be attacked too, and its defenders are counted.</source>
        <translation>Sofern keine befreundete Einheit es übernimmt, muss auch %1 angegriffen werden; seine Verteidiger sind mitgezählt.</translation>
    </message>
    <message>
        <source>--watch plays one game, so it does not take --%1.</source>
        <translation>--watch spielt eine einzige Partie und nimmt daher kein --%1.</translation>
    </message>
    <message>
        <source>Name the battle to write with -o, such as -o game.battle.</source>
        <translation>Nennen Sie die zu schreibende Schlacht mit -o, etwa -o partie.battle.</translation>
    </message>
    <message>
        <source>Play only this game, and write it as a battle with -o.</source>
        <translation>Nur diese Partie spielen und mit -o als Schlacht schreiben.</translation>
    </message>
    <message>
        <source>For --watch: replace a battle that has been played in.</source>
        <translation>Für --watch: eine bereits gespielte Schlacht ersetzen.</translation>
    </message>
    <message>
        <source>Preparing the battle…</source>
        <translation>Die Schlacht wird vorbereitet…</translation>
    </message>
    <message>
        <source>Opening the battle…</source>
        <translation>Die Schlacht wird geöffnet…</translation>
    </message>
    <message>
        <source>Uses of the combined chit</source>
        <translation>Einsätze des kombinierten Chits</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>Combine %3</source>
        <translation>%3 kombinieren</translation>
    </message>
    <message>
        <source>Do you put the combined chit into the cup?</source>
        <translation>Kommt der kombinierte Chit in den Becher?</translation>
    </message>
    <message>
        <source>The combined chit of %2 is played.</source>
        <translation>Der kombinierte Chit von %2 wird gespielt.</translation>
    </message>
    <message>
        <source>Militia cannot attack.</source>
        <translation>Miliz kann nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 combines with %2, which is no other formation of its side.</source>
        <translation>%1 wird mit %2 kombiniert, aber das ist keine andere Formation derselben Seite.</translation>
    </message>
    <message>
        <source>Combines with</source>
        <translation>Kombiniert mit</translation>
    </message>
    <message>
        <source>%1 is disordered; militia and cossacks have no disordered side.</source>
        <translation>%1 ist ungeordnet; Miliz und Kosaken haben keine ungeordnete Seite.</translation>
    </message>
    <message>
        <source>The type %1 has special rules of another arm: jaegers and militia are infantry, and cossacks cavalry.</source>
        <translation>Der Typ %1 hat Sonderregeln einer anderen Waffengattung: Jäger und Miliz sind Infanterie, Kosaken Kavallerie.</translation>
    </message>
    <message>
        <source>Special rules of</source>
        <translation>Sonderregeln von</translation>
    </message>
    <message>
        <source>Militia that are disordered are removed.</source>
        <translation>Miliz, die in Unordnung gerät, wird entfernt.</translation>
    </message>
    <message>
        <source>Cossacks that are disordered are withdrawn.</source>
        <translation>Kosaken, die in Unordnung geraten, werden zurückgezogen.</translation>
    </message>
    <message>
        <source>%1 holds militia with another unit; militia do not stack.</source>
        <translation>In %1 steht Miliz mit einer anderen Einheit; Miliz stapelt nicht.</translation>
    </message>
    <message>
        <source>Counted: %3.</source>
        <translation>Gezählt: %3.</translation>
    </message>
    <message>
        <source>%1 counts as %2.</source>
        <translation>%1 gilt als %2.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>values by %1</source>
        <translation>Werte nach %1</translation>
    </message>
    <message>
        <source>%1 shift %2</source>
        <translation>%1 Verschiebung %2</translation>
    </message>
    <message>
        <source>Special rule %1</source>
        <translation>Sonderregel %1</translation>
    </message>
    <message>
        <source>Special rule %1, for %2</source>
        <translation>Sonderregel %1, für %2</translation>
    </message>
    <message>
        <source>%1: the roll is %2, and it happens.</source>
        <translation>%1: Der Wurf ist %2, und sie tritt ein.</translation>
    </message>
    <message>
        <source>%1: the roll is %2, and nothing happens.</source>
        <translation>%1: Der Wurf ist %2, und nichts geschieht.</translation>
    </message>
    <message>
        <source>The hexside %1/%2</source>
        <translation>Die Hexseite %1/%2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>It is under the special rule %1.</source>
        <translation>Es gilt die Sonderregel %1.</translation>
    </message>
    <message>
        <source>The special rule %1.</source>
        <translation>Die Sonderregel %1.</translation>
    </message>
    <message>
        <source>%1 cannot be placed in %2: that is outside its area, or has no room.</source>
        <translation>%1 kann nicht in %2 stehen: Das liegt außerhalb des Gebiets oder ist voll.</translation>
    </message>
    <message numerus="yes">
        <source>%n picks left.</source>
        <translation>
            <numerusform>Noch %n Wahl.</numerusform>
            <numerusform>Noch %n Wahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2, by the special rule %3.</source>
        <translation>%1 %2, nach der Sonderregel %3.</translation>
    </message>
    <message>
        <source>Special rules, row %1 (%2), %3: %4</source>
        <translation>Sonderregeln, Zeile %1 (%2), %3: %4</translation>
    </message>
    <message>
        <source>%1 names nobody.</source>
        <translation>%1 bezeichnet niemanden.</translation>
    </message>
    <message>
        <source>It names nobody.</source>
        <translation>Sie bezeichnet niemanden.</translation>
    </message>
    <message>
        <source>%1 is nowhere on the map.</source>
        <translation>%1 gibt es auf der Karte nicht.</translation>
    </message>
    <message>
        <source>It can never hold.</source>
        <translation>Sie kann nie gelten.</translation>
    </message>
    <message>
        <source>It contradicts row %1 (%2), which can hold for the same unit at the same time.</source>
        <translation>Sie widerspricht Zeile %1 (%2), die zur selben Zeit für dieselbe Einheit gelten kann.</translation>
    </message>
    <message>
        <source>The battle has no such turn.</source>
        <translation>Die Schlacht hat keine solche Runde.</translation>
    </message>
    <message>
        <source>Its conditions rule each other out.</source>
        <translation>Ihre Bedingungen schließen einander aus.</translation>
    </message>
    <message>
        <source>The dice show %1 to %2.</source>
        <translation>Die Würfel zeigen %1 bis %2.</translation>
    </message>
    <message>
        <source>All its units start on the map. Take their hexes away, so that they wait.</source>
        <translation>Alle ihre Einheiten beginnen auf der Karte. Nehmen Sie ihnen die Felder, damit sie warten.</translation>
    </message>
    <message>
        <source>Nobody is in combat at that time.</source>
        <translation>Zu dieser Zeit kämpft niemand.</translation>
    </message>
    <message>
        <source>%1 never happens.</source>
        <translation>%1 tritt nie ein.</translation>
    </message>
    <message>
        <source>There are not so many units.</source>
        <translation>So viele Einheiten gibt es nicht.</translation>
    </message>
    <message>
        <source>The area %1</source>
        <translation>Das Gebiet %1</translation>
    </message>
    <message>
        <source>Two areas are called %1; each needs a name of its own.</source>
        <translation>Zwei Gebiete heißen %1; jedes braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Released when the enemy nears</source>
        <translation>Freigabe, wenn der Feind naht</translation>
    </message>
    <message>
        <source>A formation may not move until an enemy comes within so many hexes.</source>
        <translation>Eine Formation darf sich erst bewegen, wenn ein Feind auf so viele Felder herankommt.</translation>
    </message>
    <message>
        <source>Arrives on a roll</source>
        <translation>Ankunft nach Würfelwurf</translation>
    </message>
    <message>
        <source>Units that have no hex are rolled for each turn, with a chance that rises.</source>
        <translation>Für Einheiten ohne Feld wird jede Runde gewürfelt, mit steigender Chance.</translation>
    </message>
    <message>
        <source>Leader hit</source>
        <translation>Anführer getroffen</translation>
    </message>
    <message>
        <source>A roll each turn may take a leader out of the battle.</source>
        <translation>Ein Wurf in jeder Runde kann einen Anführer aus der Schlacht nehmen.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>From some turn on, units see little and move slowly.</source>
        <translation>Ab einer Runde sehen Einheiten wenig und kommen nur langsam voran.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>For some turns, units crawl, and attack at half strength.</source>
        <translation>Einige Runden lang kriechen die Einheiten und greifen mit halber Stärke an.</translation>
    </message>
    <message>
        <source>Panic</source>
        <translation>Panik</translation>
    </message>
    <message>
        <source>Shaky troops roll when the enemy first comes near.</source>
        <translation>Unsichere Truppen würfeln, wenn der Feind zum ersten Mal naht.</translation>
    </message>
    <message>
        <source>Reverse slope</source>
        <translation>Hinterhang</translation>
    </message>
    <message>
        <source>Units behind a crest cannot be fired at until the enemy is upon them.</source>
        <translation>Einheiten hinter einem Kamm können erst beschossen werden, wenn der Feind heran ist.</translation>
    </message>
    <message>
        <source>A ford to find</source>
        <translation>Eine Furt zu finden</translation>
    </message>
    <message>
        <source>A unit on the bank may search for a crossing.</source>
        <translation>Eine Einheit am Ufer darf nach einem Übergang suchen.</translation>
    </message>
    <message>
        <source>A bridge to blow</source>
        <translation>Eine Brücke zu sprengen</translation>
    </message>
    <message>
        <source>A side with a unit at a bridge may destroy it.</source>
        <translation>Eine Partei mit einer Einheit an einer Brücke darf sie zerstören.</translation>
    </message>
    <message>
        <source>A camp to loot</source>
        <translation>Ein Lager zu plündern</translation>
    </message>
    <message>
        <source>A unit that reaches the camp scores, and stays there.</source>
        <translation>Eine Einheit, die das Lager erreicht, punktet und bleibt dort.</translation>
    </message>
    <message>
        <source>looting</source>
        <translation>plündert</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Start from a plain sentence.</source>
        <translation>Mit einem einfachen Satz beginnen.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Es braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 already names an area, a terrain or a hex.</source>
        <translation>%1 bezeichnet schon ein Gebiet, ein Gelände oder ein Feld.</translation>
    </message>
    <message>
        <source>The values are as the special rule %1 has them.</source>
        <translation>Die Werte folgen der Sonderregel %1.</translation>
    </message>
    <message>
        <source>The special rule “%1” forbids that for %2.</source>
        <translation>Die Sonderregel „%1“ verbietet das für %2.</translation>
    </message>
    <message>
        <source>The special rule “%1” shields %2 from that.</source>
        <translation>Die Sonderregel „%1“ schützt %2 davor.</translation>
    </message>
    <message>
        <source>%1 cannot enter: the special rule “%3” holds it back.</source>
        <translation>%1 kann nicht eintreffen: Die Sonderregel „%3“ hält die Einheit zurück.</translation>
    </message>
    <message>
        <source>%1 is marked “%3”.</source>
        <translation>%1 erhält den Marker „%3“.</translation>
    </message>
    <message>
        <source>%1 is no longer marked “%3”.</source>
        <translation>%1 verliert den Marker „%3“.</translation>
    </message>
    <message>
        <source>Points for %2: %3.</source>
        <translation>Punkte für %2: %3.</translation>
    </message>
    <message>
        <source>%1 finds no room, and stays off the map.</source>
        <translation>%1 findet keinen Platz und bleibt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>Sonderregel</translation>
    </message>
    <message>
        <source>The special rule “%3” ends.</source>
        <translation>Die Sonderregel „%3“ endet.</translation>
    </message>
    <message>
        <source>The special rule “%3” ends for %1.</source>
        <translation>Die Sonderregel „%3“ endet für %1.</translation>
    </message>
    <message>
        <source>The special rule “%3” has reached the limit of 20 rounds of rules that set each other off, so they stop here.</source>
        <translation>Die Sonderregel „%3“ hat die Grenze von 20 Durchgängen erreicht, in denen Regeln einander auslösen; hier ist Schluss.</translation>
    </message>
    <message>
        <source>No unit meets the conditions of “%1”. Take one of its units in hand to set it off for that unit.</source>
        <translation>Keine Einheit erfüllt die Bedingungen von „%1“. Nehmen Sie eine ihrer Einheiten in die Hand, um sie für diese auszulösen.</translation>
    </message>
    <message>
        <source>Do you use this rule?</source>
        <translation>Nutzen Sie diese Regel?</translation>
    </message>
    <message>
        <source>Do you use this rule for %1?</source>
        <translation>Nutzen Sie diese Regel für %1?</translation>
    </message>
    <message>
        <source>Whom do you pick?</source>
        <translation>Wen wählen Sie?</translation>
    </message>
    <message>
        <source>Where does %1 arrive?</source>
        <translation>Wo trifft %1 ein?</translation>
    </message>
    <message>
        <source>Where does %1 set up?</source>
        <translation>Wo wird %1 aufgestellt?</translation>
    </message>
    <message>
        <source>The special rule “%3” counts in that shot.</source>
        <translation>Die Sonderregel „%3“ zählt bei diesem Schuss.</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Kommt über</translation>
    </message>
    <message>
        <source>Sets up in</source>
        <translation>Aufstellung in</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Hexes with a name, for rules to speak of. They can be painted on the map.</source>
        <translation>Felder mit einem Namen, den Regeln nennen können. Sie lassen sich auf der Karte malen.</translation>
    </message>
    <message>
        <source>A row is a sentence, and rows act from the top. The Scenario workspace writes them with pickers.</source>
        <translation>Eine Zeile ist ein Satz, und die Zeilen wirken von oben. Unter Szenario schreiben Sie sie mit Auswahlfeldern.</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the results on which a rule happens</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Male</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>The special rule %1 never matters.</source>
        <translation>Die Sonderregel %1 spielt nie eine Rolle.</translation>
    </message>
    <message>
        <source>The special rule %1 matters in only %2 of the games.</source>
        <translation>Die Sonderregel %1 spielt nur in %2 der Partien eine Rolle.</translation>
    </message>
    <message>
        <source>Mattered</source>
        <translation>Wirksam</translation>
    </message>
    <message>
        <source>The games in which a rule happened, or changed a value, a combat or what a unit could do.</source>
        <translation>Die Partien, in denen eine Regel eintrat oder einen Wert, einen Kampf oder die Möglichkeiten einer Einheit änderte.</translation>
    </message>
    <message>
        <source>Not counted here; check the special rule %1.</source>
        <translation>Hier nicht mitgezählt; prüfen Sie die Sonderregel %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %1</source>
        <comment>a side; the plural is for one such as the French</comment>
        <translation>
            <numerusform>von %1</numerusform>
            <numerusform>der %1</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>a formation</comment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>it</source>
        <comment>a unit</comment>
        <translation>sie</translation>
    </message>
    <message>
        <source>one of them</source>
        <translation>eine von ihnen</translation>
    </message>
    <message>
        <source>a unit of its formation</source>
        <translation>eine Einheit ihrer Formation</translation>
    </message>
    <message>
        <source>each of its units</source>
        <translation>jede ihrer Einheiten</translation>
    </message>
    <message>
        <source>each unit of that formation</source>
        <translation>jede Einheit dieser Formation</translation>
    </message>
    <message>
        <source>each unit</source>
        <translation>jede Einheit</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>ab Runde %1</translation>
    </message>
    <message>
        <source>in turns %1</source>
        <translation>in den Runden %1</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>in Runde %1</translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation>zu Beginn von Runde %1</translation>
    </message>
    <message>
        <source>at the end of turn %1</source>
        <translation>am Ende von Runde %1</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1, wenn %2</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>%1. That ends once %2</source>
        <translation>%1. Das endet, sobald %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a time, and what holds then</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The first time that %1, %2.</source>
        <translation>Wenn zum ersten Mal %1, gilt: %2.</translation>
    </message>
    <message>
        <source>Whenever %1, %2.</source>
        <translation>Immer wenn %1, gilt: %2.</translation>
    </message>
    <message>
        <source>%1, if %2, %3.</source>
        <translation>%1, wenn %2: %3.</translation>
    </message>
    <message>
        <source>On %1, %2.</source>
        <translation>Ergebnis %1: %2.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Dann gilt: %1.</translation>
    </message>
    <message>
        <source>its owner</source>
        <translation>ihr Besitzer</translation>
    </message>
    <message>
        <source>%1 may use this rule</source>
        <translation>%1 darf diese Regel nutzen</translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such formations</source>
        <translation>
            <numerusform>%1 darf eine solche Formation wählen</numerusform>
            <numerusform>%1 darf bis zu %n solche Formationen wählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such units</source>
        <translation>
            <numerusform>%1 darf eine solche Einheit wählen</numerusform>
            <numerusform>%1 darf bis zu %n solche Einheiten wählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n formations</source>
        <translation>
            <numerusform>%1 darf eine Formation wählen</numerusform>
            <numerusform>%1 darf bis zu %n Formationen wählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n units</source>
        <translation>
            <numerusform>%1 darf eine Einheit wählen</numerusform>
            <numerusform>%1 darf bis zu %n Einheiten wählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n dice</source>
        <translation>
            <numerusform>werfen Sie einen Würfel</numerusform>
            <numerusform>werfen Sie %n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>each formation</source>
        <translation>jede Formation</translation>
    </message>
    <message>
        <source>%1, and add %2</source>
        <translation>%1; dazu kommt %2</translation>
    </message>
    <message>
        <source>Each failure widens that range by %1.</source>
        <translation>Jeder Fehlschlag erweitert diesen Bereich um %1.</translation>
    </message>
    <message>
        <source>That holds until the same time comes again.</source>
        <translation>Das gilt, bis derselbe Zeitpunkt wiederkehrt.</translation>
    </message>
    <message>
        <source>That holds from then on.</source>
        <translation>Das gilt von da an.</translation>
    </message>
    <message numerus="yes">
        <source>This happens at most %n times.</source>
        <translation>
            <numerusform>Das geschieht höchstens einmal.</numerusform>
            <numerusform>Das geschieht höchstens %n-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens to each at most %n times.</source>
        <translation>
            <numerusform>Das geschieht jeweils höchstens einmal.</numerusform>
            <numerusform>Das geschieht jeweils höchstens %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule ends once %1.</source>
        <translation>Die Regel endet, sobald %1.</translation>
    </message>
    <message>
        <source>turn %1 begins</source>
        <translation>Runde %1 beginnt</translation>
    </message>
    <message>
        <source>turn %1 has not begun</source>
        <translation>Runde %1 noch nicht begonnen hat</translation>
    </message>
    <message>
        <source>turn %1 has begun</source>
        <translation>Runde %1 begonnen hat</translation>
    </message>
    <message>
        <source>it is not turn %1</source>
        <translation>nicht Runde %1 ist</translation>
    </message>
    <message>
        <source>it is turn %1</source>
        <translation>Runde %1 ist</translation>
    </message>
    <message>
        <source>the step is not “%1”</source>
        <translation>der Schritt nicht „%1“ ist</translation>
    </message>
    <message>
        <source>the step is “%1”</source>
        <translation>der Schritt „%1“ ist</translation>
    </message>
    <message>
        <source>the army %1 does not hold all of %2</source>
        <translation>die Armee %1 %2 nicht ganz hält</translation>
    </message>
    <message>
        <source>the army %1 holds all of %2</source>
        <translation>die Armee %1 %2 ganz hält</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 unter %2 liegt</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 mindestens %2 beträgt</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 über %2 liegt</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 höchstens %2 beträgt</translation>
    </message>
    <message>
        <source>“%1” has not yet happened</source>
        <translation>„%1“ noch nicht eingetreten ist</translation>
    </message>
    <message>
        <source>“%1” has happened</source>
        <translation>„%1“ eingetreten ist</translation>
    </message>
    <message>
        <source>in the status “%1”</source>
        <translation>im Zustand „%1“</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>mit „%1“ markiert</translation>
    </message>
    <message>
        <source>lost</source>
        <comment>of a unit</comment>
        <translation>verloren</translation>
    </message>
    <message>
        <source>yet to arrive</source>
        <translation>noch nicht eingetroffen</translation>
    </message>
    <message>
        <source>gone from the map</source>
        <translation>von der Karte gegangen</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 nicht %2 ist</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2 ist</translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation>neben %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>höchstens %1 von %2 entfernt</translation>
    </message>
    <message>
        <source>a unit</source>
        <comment>after a preposition</comment>
        <translation>einer Einheit</translation>
    </message>
    <message>
        <source>%1 is not attacking</source>
        <translation>%1 nicht angreift</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 angreift</translation>
    </message>
    <message>
        <source>%1 is not being attacked</source>
        <translation>%1 nicht angegriffen wird</translation>
    </message>
    <message>
        <source>%1 is attacked</source>
        <translation>%1 angegriffen wird</translation>
    </message>
    <message>
        <source>in combat with %1</source>
        <translation>im Kampf mit %1</translation>
    </message>
    <message>
        <source>in combat at a distance</source>
        <translation>im Fernkampf</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation>im Bereich %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a hexside</comment>
        <translation>an %1</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>einem Feind</translation>
    </message>
    <message>
        <source>in or next to %1</source>
        <translation>im oder am Bereich %1</translation>
    </message>
    <message>
        <source>in an enemy&apos;s sight</source>
        <translation>in Sicht eines Feindes</translation>
    </message>
    <message>
        <source>free of enemies and their zones</source>
        <translation>frei von Feinden und ihren Kontrollzonen</translation>
    </message>
    <message>
        <source>free of enemies, and of their zones where no friend stands</source>
        <translation>frei von Feinden, und von ihren Kontrollzonen, wo kein Freund steht</translation>
    </message>
    <message>
        <source>free of enemies</source>
        <translation>frei von Feinden</translation>
    </message>
    <message>
        <source>at most %1 long</source>
        <translation>höchstens %1 lang</translation>
    </message>
    <message>
        <source>%1 has no path to %2 (%3)</source>
        <translation>%1 keinen Weg zum Bereich %2 hat (%3)</translation>
    </message>
    <message>
        <source>%1 has a path to %2 (%3)</source>
        <translation>%1 einen Weg zum Bereich %2 hat (%3)</translation>
    </message>
    <message>
        <source>the army %1</source>
        <translation>die Armee %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>adds %1 to the roll of its combat</source>
        <translation>erhält %1 auf den Kampfwurf</translation>
    </message>
    <message>
        <source>shifts its combat by %1</source>
        <translation>verschiebt den Kampf um %1</translation>
    </message>
    <message>
        <source>has a stacking limit of %1</source>
        <translation>hat eine Stapelgrenze von %1</translation>
    </message>
    <message>
        <source>sees no further than %1</source>
        <translation>sieht nicht weiter als %1</translation>
    </message>
    <message numerus="yes">
        <source>gives its formation %n chits</source>
        <translation>
            <numerusform>gibt ihrer Formation %n Chit</numerusform>
            <numerusform>gibt ihrer Formation %n Chits</numerusform>
        </translation>
    </message>
    <message>
        <source>may not enter %1</source>
        <translation>darf den Bereich %1 nicht betreten</translation>
    </message>
    <message>
        <source>may not cross %1</source>
        <translation>darf %1 nicht überqueren</translation>
    </message>
    <message>
        <source>may not leave %1</source>
        <translation>darf den Bereich %1 nicht verlassen</translation>
    </message>
    <message>
        <source>must advance after combat</source>
        <translation>muss nach dem Kampf vorrücken</translation>
    </message>
    <message>
        <source>has no zone of control</source>
        <translation>hat keine Kontrollzone</translation>
    </message>
    <message>
        <source>retreats toward %1</source>
        <translation>zieht sich in Richtung %1 zurück</translation>
    </message>
    <message>
        <source>treats the result “%1” as “%2”</source>
        <translation>behandelt das Ergebnis „%1“ als „%2“</translation>
    </message>
    <message>
        <source>counts as under orders</source>
        <translation>gilt als unter Befehl</translation>
    </message>
    <message>
        <source>has the initiative without a roll</source>
        <translation>hat die Initiative ohne Wurf</translation>
    </message>
    <message>
        <source>rolls for its value of %1</source>
        <translation>würfelt den Wert %1 aus</translation>
    </message>
    <message>
        <source>has %1 %2</source>
        <translation>hat %1 %2</translation>
    </message>
    <message>
        <source>gets the marker “%1”</source>
        <translation>erhält den Marker „%1“</translation>
    </message>
    <message>
        <source>loses the marker “%1”</source>
        <translation>verliert den Marker „%1“</translation>
    </message>
    <message>
        <source>leaves the battle without counting as lost</source>
        <translation>verlässt die Schlacht, ohne als Verlust zu zählen</translation>
    </message>
    <message>
        <source>arrives in %1</source>
        <translation>trifft im Bereich %1 ein</translation>
    </message>
    <message>
        <source>takes the status “%1”</source>
        <translation>erhält den Zustand „%1“</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>weicht %1 zurück</translation>
    </message>
    <message>
        <source>is turned back to its front</source>
        <translation>wird auf die Vorderseite gedreht</translation>
    </message>
    <message>
        <source>is eliminated</source>
        <translation>wird vernichtet</translation>
    </message>
    <message>
        <source>its army</source>
        <translation>ihre Armee</translation>
    </message>
    <message>
        <source>%1 falls by %2</source>
        <translation>%1 sinkt um %2</translation>
    </message>
    <message>
        <source>%1 rises by %2</source>
        <translation>%1 steigt um %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>the battle ends in a draw</source>
        <translation>die Schlacht endet unentschieden</translation>
    </message>
    <message>
        <source>the battle ends, and the victory conditions decide</source>
        <translation>die Schlacht endet, und die Siegbedingungen entscheiden</translation>
    </message>
    <message>
        <source>Unfinished: %1</source>
        <translation>Unfertig: %1</translation>
    </message>
    <message>
        <source>its hex</source>
        <translation>ihr Feld</translation>
    </message>
    <message>
        <source>%1 at its hex</source>
        <translation>%1 an ihrem Feld</translation>
    </message>
    <message>
        <source>where it is empty</source>
        <translation>soweit leer</translation>
    </message>
    <message>
        <source>where the side holds it</source>
        <translation>soweit von der Partei gehalten</translation>
    </message>
    <message>
        <source>with a free path to %1</source>
        <translation>mit freiem Weg zum Bereich %1</translation>
    </message>
    <message>
        <source>the tally “%1”</source>
        <translation>der Zähler „%1“</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>der Punktestand</translation>
    </message>
    <message>
        <source>the number of units lost</source>
        <translation>die Zahl der verlorenen Einheiten</translation>
    </message>
    <message>
        <source>the strength lost</source>
        <translation>die verlorene Stärke</translation>
    </message>
    <message>
        <source>the number of units that have exited</source>
        <translation>die Zahl der abgezogenen Einheiten</translation>
    </message>
    <message>
        <source>may not move</source>
        <translation>darf sich nicht bewegen</translation>
    </message>
    <message>
        <source>may not attack</source>
        <translation>darf nicht angreifen</translation>
    </message>
    <message>
        <source>may not fire</source>
        <translation>darf nicht schießen</translation>
    </message>
    <message>
        <source>may not charge</source>
        <translation>darf keine Attacke reiten</translation>
    </message>
    <message>
        <source>may not form square</source>
        <translation>darf kein Karree bilden</translation>
    </message>
    <message>
        <source>may not be fired at</source>
        <translation>darf nicht beschossen werden</translation>
    </message>
    <message>
        <source>may not be attacked</source>
        <translation>darf nicht angegriffen werden</translation>
    </message>
    <message>
        <source>may not command</source>
        <translation>darf nicht befehlen</translation>
    </message>
    <message>
        <source>may not roll for orders</source>
        <translation>darf nicht um Befehle würfeln</translation>
    </message>
    <message>
        <source>may not receive orders</source>
        <translation>darf keine Befehle erhalten</translation>
    </message>
    <message>
        <source>may not use extended movement</source>
        <translation>darf keinen Eilmarsch machen</translation>
    </message>
    <message>
        <source>may not advance after combat</source>
        <translation>darf nach dem Kampf nicht vorrücken</translation>
    </message>
    <message>
        <source>may not fall back before a combat</source>
        <translation>darf vor dem Kampf nicht ausweichen</translation>
    </message>
    <message>
        <source>may not counter-charge</source>
        <translation>darf keine Gegenattacke reiten</translation>
    </message>
    <message>
        <source>may not pursue</source>
        <translation>darf nicht verfolgen</translation>
    </message>
    <message>
        <source>may not rally</source>
        <translation>darf sich nicht sammeln</translation>
    </message>
    <message>
        <source>may not recover</source>
        <translation>darf sich nicht erholen</translation>
    </message>
    <message>
        <source>may not turn</source>
        <translation>darf sich nicht drehen</translation>
    </message>
    <message>
        <source>may not stack</source>
        <translation>darf nicht stapeln</translation>
    </message>
    <message>
        <source>may not act as a reserve</source>
        <translation>darf nicht als Reserve handeln</translation>
    </message>
    <message>
        <source>may not leave square</source>
        <translation>darf das Karree nicht auflösen</translation>
    </message>
    <message>
        <source>may not be recalled</source>
        <translation>darf nicht zurückgerufen werden</translation>
    </message>
    <message>
        <source>may not leave the map</source>
        <translation>darf die Karte nicht verlassen</translation>
    </message>
    <message>
        <source>at all times</source>
        <translation>jederzeit</translation>
    </message>
    <message>
        <source>at the start of the battle</source>
        <translation>zu Beginn der Schlacht</translation>
    </message>
    <message>
        <source>at the start of each turn</source>
        <translation>zu Beginn jeder Runde</translation>
    </message>
    <message>
        <source>at the end of each turn</source>
        <translation>am Ende jeder Runde</translation>
    </message>
    <message>
        <source>before the step “%1”</source>
        <translation>vor dem Schritt „%1“</translation>
    </message>
    <message>
        <source>after each combat</source>
        <translation>nach jedem Kampf</translation>
    </message>
    <message>
        <source>after any move or combat</source>
        <translation>nach jeder Bewegung und jedem Kampf</translation>
    </message>
    <message>
        <source>when the umpire says so</source>
        <translation>auf Ansage des Schiedsrichters</translation>
    </message>
    <message>
        <source>These picks count together, and no unit is picked twice.</source>
        <translation>Diese Wahlen zählen zusammen, und keine Einheit wird zweimal gewählt.</translation>
    </message>
    <message>
        <source>the hexes of %1</source>
        <translation>die Felder von %1</translation>
    </message>
    <message>
        <source>any hex of %1</source>
        <translation>ein Feld von %1</translation>
    </message>
    <message>
        <source>enters with %1 on a roll of %2 or less with one die, tried each turn</source>
        <translation>trifft mit %1 bei einem Wurf von höchstens %2 mit einem Würfel ein, jede Runde neu versucht</translation>
    </message>
    <message>
        <source>%1 could mean two things.</source>
        <translation>%1 kann zweierlei bedeuten.</translation>
    </message>
    <message>
        <source>%1 is no hexside; one is written like %2.</source>
        <translation>%1 ist keine Hexseite; man schreibt sie wie %2.</translation>
    </message>
    <message>
        <source>the hexside %1/%2</source>
        <translation>Hexseite %1/%2</translation>
    </message>
    <message>
        <source>Give the area a name that no terrain has.</source>
        <translation>Geben Sie dem Gebiet einen Namen, den kein Gelände hat.</translation>
    </message>
    <message>
        <source>the north edge</source>
        <translation>Nordrand</translation>
    </message>
    <message>
        <source>the south edge</source>
        <translation>Südrand</translation>
    </message>
    <message>
        <source>the west edge</source>
        <translation>Westrand</translation>
    </message>
    <message>
        <source>the east edge</source>
        <translation>Ostrand</translation>
    </message>
    <message>
        <source>%1 is no hex, area, terrain or edge.</source>
        <translation>%1 ist kein Feld, Gebiet, Gelände oder Rand.</translation>
    </message>
    <message>
        <source>The units have no column %1.</source>
        <translation>Die Einheiten haben keine Spalte %1.</translation>
    </message>
    <message>
        <source>A part of it has yet to be chosen.</source>
        <translation>Ein Teil muss noch gewählt werden.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>“here” stands by itself, or after a terrain.</source>
        <translation>„here“ steht allein oder nach einem Gelände.</translation>
    </message>
    <message>
        <source>A place is either hexes or hexsides, and not both.</source>
        <translation>Ein Ort besteht aus Feldern oder aus Hexseiten, nicht aus beidem.</translation>
    </message>
    <message>
        <source>A path has to lead to a place that stays where it is.</source>
        <translation>Ein Weg muss zu einem Ort führen, der bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>Name the side, or write %1, %2 or %3.</source>
        <translation>Nennen Sie die Partei, oder schreiben Sie %1, %2 oder %3.</translation>
    </message>
    <message>
        <source>%1 is no unit, type, arm, formation or side.</source>
        <translation>%1 ist keine Einheit, kein Typ, keine Waffengattung, keine Formation und keine Partei.</translation>
    </message>
    <message>
        <source>%1 is no condition.</source>
        <translation>%1 ist keine Bedingung.</translation>
    </message>
    <message>
        <source>%1 is no effect.</source>
        <translation>%1 ist keine Wirkung.</translation>
    </message>
    <message>
        <source>It belongs under “then”.</source>
        <translation>Es gehört unter „then“.</translation>
    </message>
    <message>
        <source>It belongs under “if”.</source>
        <translation>Es gehört unter „if“.</translation>
    </message>
    <message>
        <source>Did you mean %1 for %2?</source>
        <translation>Meinten Sie %1 statt %2?</translation>
    </message>
    <message>
        <source>%1 ends before it begins.</source>
        <translation>%1 endet, bevor es beginnt.</translation>
    </message>
    <message>
        <source>%1 is no side.</source>
        <translation>%1 ist keine Partei.</translation>
    </message>
    <message>
        <source>%1 is no special rule.</source>
        <translation>%1 ist keine Sonderregel.</translation>
    </message>
    <message>
        <source>%1 is no terrain.</source>
        <translation>%1 ist kein Gelände.</translation>
    </message>
    <message>
        <source>A path does not lead through %1.</source>
        <translation>Ein Weg führt nicht durch %1.</translation>
    </message>
    <message>
        <source>%1 is no factor such as 2 or 1/2.</source>
        <translation>%1 ist kein Faktor wie 2 oder 1/2.</translation>
    </message>
    <message>
        <source>%1 is no whole number from %2 to %3.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is a word of the rules, so a mark needs another name.</source>
        <translation>%1 ist ein Wort der Regeln; ein Marker braucht einen anderen Namen.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 marks.</source>
        <translation>Ein Szenario kann höchstens %1 solche Marker haben.</translation>
    </message>
    <message>
        <source>%1 is no status.</source>
        <translation>%1 ist kein Zustand.</translation>
    </message>
    <message>
        <source>%1 is no status, and no rule gives such a mark.</source>
        <translation>%1 ist kein Zustand, und keine Regel vergibt einen solchen Marker.</translation>
    </message>
    <message>
        <source>For the units write %1 or %2; for the hexes, name an area.</source>
        <translation>Schreiben Sie für die Einheiten %1 oder %2; für die Felder benennen Sie ein Gebiet.</translation>
    </message>
    <message>
        <source>%1 is no value that a battle uses.</source>
        <translation>%1 ist kein Wert, den eine Schlacht verwendet.</translation>
    </message>
    <message>
        <source>%1 needs a place after it.</source>
        <translation>Nach %1 muss ein Ort stehen.</translation>
    </message>
    <message>
        <source>%1 is nothing that a unit does in this game.</source>
        <translation>%1 ist nichts, was eine Einheit in diesem Spiel tut.</translation>
    </message>
    <message>
        <source>%1 is no result of a combat.</source>
        <translation>%1 ist kein Kampfergebnis.</translation>
    </message>
    <message>
        <source>%1 is no step of the turn.</source>
        <translation>%1 ist kein Schritt der Runde.</translation>
    </message>
    <message>
        <source>No rule adds to a tally %1.</source>
        <translation>Keine Regel erhöht einen Zähler %1.</translation>
    </message>
    <message>
        <source>This game has no %1.</source>
        <translation>In diesem Spiel gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>A result can count only as another of its own table.</source>
        <translation>Ein Ergebnis kann nur als ein anderes derselben Tabelle gelten.</translation>
    </message>
    <message>
        <source>Say whose it is, such as a side&apos;s.</source>
        <translation>Sagen Sie, wessen, etwa das einer Partei.</translation>
    </message>
    <message>
        <source>A hexside is barred with “may not enter”.</source>
        <translation>Eine Hexseite wird mit „may not enter“ gesperrt.</translation>
    </message>
    <message>
        <source>A hexside cannot become %1.</source>
        <translation>Eine Hexseite kann nicht zu %1 werden.</translation>
    </message>
    <message>
        <source>A hex cannot become %1. A hexside is written like 0505/4.</source>
        <translation>Ein Feld kann nicht zu %1 werden. Eine Hexseite schreibt man wie 0505/4.</translation>
    </message>
    <message>
        <source>Every phrase of a special rule must be one that can be played.</source>
        <translation>Jede Wendung einer Sonderregel muss spielbar sein.</translation>
    </message>
    <message>
        <source>A special rule should name somebody, be able to hold, and contradict no other.</source>
        <translation>Eine Sonderregel sollte jemanden betreffen, gelten können und keiner anderen widersprechen.</translation>
    </message>
    <message>
        <source>%1 is no time for a rule.</source>
        <translation>%1 ist kein Zeitpunkt für eine Regel.</translation>
    </message>
    <message>
        <source>Name the step.</source>
        <translation>Nennen Sie den Schritt.</translation>
    </message>
    <message>
        <source>It has more than %1 letters. An area can stand for many hexes.</source>
        <translation>Es hat mehr als %1 Zeichen. Ein Gebiet kann für viele Felder stehen.</translation>
    </message>
    <message>
        <source>%1 is no range of rolls such as 0-3 or 5+. In a spreadsheet, format the cell as text, or write “1 to 3”.</source>
        <translation>%1 ist kein Wurfbereich wie 0-3 oder 5+. Formatieren Sie die Zelle in der Tabellenkalkulation als Text, oder schreiben Sie „1 to 3“.</translation>
    </message>
    <message>
        <source>%1 is neither yes nor a number.</source>
        <translation>%1 ist weder yes noch eine Zahl.</translation>
    </message>
    <message>
        <source>It needs an effect.</source>
        <translation>Sie braucht eine Wirkung.</translation>
    </message>
    <message>
        <source>What happens, is rolled for or is chosen needs a time, such as turn-start or at-once.</source>
        <translation>Was geschieht, ausgewürfelt oder gewählt wird, braucht einen Zeitpunkt wie turn-start oder at-once.</translation>
    </message>
    <message>
        <source>It changes a roll, but has none.</source>
        <translation>Sie ändert einen Wurf, hat aber keinen.</translation>
    </message>
    <message>
        <source>It needs a side.</source>
        <translation>Sie braucht eine Partei.</translation>
    </message>
    <message>
        <source>Use this scenario&apos;s house rules, and its map for from=HEX,HEX... to=HEX, with the special rules of turn=N.</source>
        <translation>Die Hausregeln dieses Szenarios verwenden, und seine Karte für from=HEX,HEX... to=HEX, mit den Sonderregeln von turn=N.</translation>
    </message>
    <message>
        <source>Paint and name the ground that a special rule speaks of.</source>
        <translation>Malen und benennen Sie das Gelände, von dem eine Sonderregel spricht.</translation>
    </message>
    <message>
        <source>The turn whose special rules the odds and the overlays follow</source>
        <translation>Die Runde, deren Sonderregeln für Chancen und Einblendungen gelten</translation>
    </message>
    <message>
        <source>Take hexes out</source>
        <translation>Felder herausnehmen</translation>
    </message>
    <message>
        <source>New Area…</source>
        <translation>Neues Gebiet…</translation>
    </message>
    <message>
        <source>Name an area, and then paint it</source>
        <translation>Ein Gebiet benennen und dann malen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>The rules that name it follow</source>
        <translation>Die Regeln, die es nennen, ziehen mit</translation>
    </message>
    <message>
        <source>New Area</source>
        <translation>Neues Gebiet</translation>
    </message>
    <message>
        <source>Add Area</source>
        <translation>Gebiet hinzufügen</translation>
    </message>
    <message>
        <source>Rename Area</source>
        <translation>Gebiet umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Paint Area</source>
        <translation>Gebiet malen</translation>
    </message>
    <message>
        <source>over</source>
        <comment>of a rule</comment>
        <translation>vorbei</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>in Kraft</translation>
    </message>
    <message>
        <source>has happened</source>
        <translation>eingetreten</translation>
    </message>
    <message>
        <source>In words only, for the players or the umpire to apply:</source>
        <translation>Nur in Worten, von den Spielern oder dem Schiedsrichter anzuwenden:</translation>
    </message>
    <message>
        <source>This scenario has no special rules.</source>
        <translation>Dieses Szenario hat keine Sonderregeln.</translation>
    </message>
    <message>
        <source>Set Off a Rule…</source>
        <translation>Regel auslösen…</translation>
    </message>
    <message>
        <source>End a Rule…</source>
        <translation>Regel beenden…</translation>
    </message>
    <message>
        <source>End a Rule</source>
        <translation>Regel beenden</translation>
    </message>
    <message>
        <source>Set Off a Rule</source>
        <translation>Regel auslösen</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Für %1:</translation>
    </message>
    <message>
        <source>For all whom it is about:</source>
        <translation>Für alle, die sie betrifft:</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>hexes of</source>
        <translation>Felder von</translation>
    </message>
    <message>
        <source>not</source>
        <translation>nicht</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>One turn such as 3, some such as 3-5, or all from one on such as 3+</source>
        <translation>Eine Runde wie 3, mehrere wie 3-5, oder alle ab einer wie 3+</translation>
    </message>
    <message>
        <source>Click on the map</source>
        <translation>Auf die Karte klicken</translation>
    </message>
    <message>
        <source>it is turn</source>
        <translation>es ist Runde</translation>
    </message>
    <message>
        <source>the step is</source>
        <translation>der Schritt ist</translation>
    </message>
    <message>
        <source>a side holds</source>
        <translation>eine Partei hält</translation>
    </message>
    <message>
        <source>a tally is at least</source>
        <translation>ein Zähler ist mindestens</translation>
    </message>
    <message>
        <source>a tally is at most</source>
        <translation>ein Zähler ist höchstens</translation>
    </message>
    <message>
        <source>a rule has happened</source>
        <translation>eine Regel ist eingetreten</translation>
    </message>
    <message>
        <source>it is</source>
        <translation>sie ist</translation>
    </message>
    <message>
        <source>it attacks</source>
        <translation>sie greift an</translation>
    </message>
    <message>
        <source>it is attacked</source>
        <translation>sie wird angegriffen</translation>
    </message>
    <message>
        <source>it fights against</source>
        <translation>sie kämpft gegen</translation>
    </message>
    <message>
        <source>the combat is at a distance</source>
        <translation>es ist ein Fernkampf</translation>
    </message>
    <message>
        <source>it is in</source>
        <translation>sie steht in</translation>
    </message>
    <message>
        <source>an enemy is within</source>
        <translation>ein Feind ist höchstens</translation>
    </message>
    <message>
        <source>it is within</source>
        <translation>sie ist höchstens</translation>
    </message>
    <message>
        <source>an enemy sees it</source>
        <translation>ein Feind sieht sie</translation>
    </message>
    <message>
        <source>it has a path to</source>
        <translation>sie hat einen Weg zu</translation>
    </message>
    <message>
        <source>adds to the combat roll</source>
        <translation>erhält auf den Kampfwurf</translation>
    </message>
    <message>
        <source>shifts its combat by</source>
        <translation>verschiebt den Kampf um</translation>
    </message>
    <message>
        <source>has a stacking limit of</source>
        <translation>hat die Stapelgrenze</translation>
    </message>
    <message>
        <source>sees no further than</source>
        <translation>sieht nicht weiter als</translation>
    </message>
    <message>
        <source>has so many chits</source>
        <translation>hat so viele Chits</translation>
    </message>
    <message>
        <source>may not enter</source>
        <translation>darf nicht betreten</translation>
    </message>
    <message>
        <source>may not leave</source>
        <translation>darf nicht verlassen</translation>
    </message>
    <message>
        <source>retreats toward</source>
        <translation>weicht zurück in Richtung</translation>
    </message>
    <message>
        <source>treats one result as another</source>
        <translation>wertet ein Ergebnis um</translation>
    </message>
    <message>
        <source>has a value of</source>
        <translation>hat den Wert</translation>
    </message>
    <message>
        <source>multiplies a value</source>
        <translation>multipliziert einen Wert</translation>
    </message>
    <message>
        <source>adds to a value</source>
        <translation>ändert einen Wert um</translation>
    </message>
    <message>
        <source>gets the marker</source>
        <translation>erhält den Marker</translation>
    </message>
    <message>
        <source>loses the marker</source>
        <translation>verliert den Marker</translation>
    </message>
    <message>
        <source>leaves the battle</source>
        <translation>verlässt die Schlacht</translation>
    </message>
    <message>
        <source>arrives in</source>
        <translation>trifft ein in</translation>
    </message>
    <message>
        <source>takes the status</source>
        <translation>erhält den Zustand</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>weicht zurück</translation>
    </message>
    <message>
        <source>the ground changes</source>
        <translation>das Gelände ändert sich</translation>
    </message>
    <message>
        <source>a tally changes by</source>
        <translation>ein Zähler ändert sich um</translation>
    </message>
    <message>
        <source>the side scores</source>
        <translation>die Partei punktet</translation>
    </message>
    <message>
        <source>the side wins</source>
        <translation>die Partei gewinnt</translation>
    </message>
    <message>
        <source>the battle ends</source>
        <translation>die Schlacht endet</translation>
    </message>
    <message>
        <source>a roll</source>
        <translation>ein Wurf</translation>
    </message>
    <message>
        <source>not through zones</source>
        <translation>nicht durch Zonen</translation>
    </message>
    <message>
        <source>through zones with a friend</source>
        <translation>durch Zonen mit Freund</translation>
    </message>
    <message>
        <source>through zones</source>
        <translation>durch Zonen</translation>
    </message>
    <message>
        <source>Spec&amp;ial Rules</source>
        <translation>Sonderre&amp;geln</translation>
    </message>
    <message>
        <source>until</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>The history behind it, which is printed after it</source>
        <translation>Der geschichtliche Hintergrund, der dahinter gedruckt wird</translation>
    </message>
    <message>
        <source>Change Special Rule</source>
        <translation>Sonderregel ändern</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>beide Parteien</translation>
    </message>
    <message>
        <source>each by itself</source>
        <translation>jede für sich</translation>
    </message>
    <message>
        <source>all as one</source>
        <translation>alle gemeinsam</translation>
    </message>
    <message>
        <source>by formation</source>
        <translation>nach Formation</translation>
    </message>
    <message>
        <source>Choose the units…</source>
        <translation>Einheiten wählen…</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>alle Einheiten</translation>
    </message>
    <message>
        <source>On a roll of</source>
        <translation>Bei einem Wurf von</translation>
    </message>
    <message>
        <source>no roll, or a range such as 1-3</source>
        <translation>kein Wurf, oder ein Bereich wie 1-3</translation>
    </message>
    <message>
        <source>Wider after each failure by</source>
        <translation>Nach jedem Fehlschlag weiter um</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Added to the roll</source>
        <translation>Zum Wurf addiert</translation>
    </message>
    <message>
        <source>it simply happens</source>
        <translation>es geschieht einfach</translation>
    </message>
    <message>
        <source>the side is asked</source>
        <translation>die Partei wird gefragt</translation>
    </message>
    <message>
        <source>the side picks up to %1</source>
        <translation>die Partei wählt bis zu %1</translation>
    </message>
    <message>
        <source>Most times in a battle</source>
        <translation>Höchstens so oft je Schlacht</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig oft</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Add something that the rule does</source>
        <translation>Etwas hinzufügen, das die Regel bewirkt</translation>
    </message>
    <message>
        <source>Add something that must hold</source>
        <translation>Etwas hinzufügen, das gelten muss</translation>
    </message>
    <message>
        <source>Add something that ends the rule</source>
        <translation>Etwas hinzufügen, das die Regel beendet</translation>
    </message>
    <message>
        <source>Kinds of unit</source>
        <translation>Arten von Einheiten</translation>
    </message>
    <message>
        <source>Add a Special Rule</source>
        <translation>Sonderregel hinzufügen</translation>
    </message>
    <message>
        <source>Common rules</source>
        <translation>Übliche Regeln</translation>
    </message>
    <message>
        <source>Pick the one that is most like yours. Every part of it can be changed.</source>
        <translation>Wählen Sie die, die Ihrer am nächsten kommt. Jeder Teil lässt sich ändern.</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>Neue Regel…</translation>
    </message>
    <message>
        <source>Add Sentence</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Delete Special Rule</source>
        <translation>Sonderregel löschen</translation>
    </message>
    <message>
        <source>Add Special Rule</source>
        <translation>Sonderregel hinzufügen</translation>
    </message>
    <message>
        <source>Move Special Rule</source>
        <translation>Sonderregel verschieben</translation>
    </message>
    <message>
        <source>Click a hexside, or drag across it, to add it or to take it away.</source>
        <translation>Klicken Sie auf eine Hexseite oder ziehen Sie darüber, um sie hinzuzufügen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Click them on the map, or name an area</source>
        <translation>Auf der Karte anklicken oder ein Gebiet nennen</translation>
    </message>
    <message numerus="yes">
        <source>the %1 player</source>
        <translation>
            <numerusform>der Spieler von %1</numerusform>
            <numerusform>der Spieler der %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Special rules to keep in mind: %1.</source>
        <translation>Sonderregeln zum Merken: %1.</translation>
    </message>
    <message>
        <source>A rule that is written here is played, checked and printed. Pick the one that is most like yours; every part of it can be changed.</source>
        <translation>Eine Regel, die hier steht, wird gespielt, geprüft und gedruckt. Wählen Sie die, die Ihrer am nächsten kommt; jeder Teil lässt sich ändern.</translation>
    </message>
    <message>
        <source>Too weak</source>
        <translation>Zu schwach</translation>
    </message>
    <message>
        <source>table by %1</source>
        <translation>Tabelle nach %1</translation>
    </message>
    <message>
        <source>There are attacks that must still be made: %1</source>
        <translation>Es müssen noch Angriffe geführt werden: %1</translation>
    </message>
    <message>
        <source>The special rule %1 names the table.</source>
        <translation>Die Sonderregel %1 bestimmt die Tabelle.</translation>
    </message>
    <message>
        <source>The attack is below the first column, so no die is rolled.</source>
        <translation>Der Angriff liegt unter der ersten Spalte, daher wird nicht gewürfelt.</translation>
    </message>
    <message>
        <source>%1 against %2, with a shift of %3, is fought on column %4.</source>
        <translation>%1 gegen %2 wird mit einer Verschiebung von %3 auf Spalte %4 ausgetragen.</translation>
    </message>
    <message>
        <source>The defense is multiplied already</source>
        <translation>Die Verteidigung ist schon multipliziert</translation>
    </message>
    <message>
        <source>Lowered to</source>
        <translation>Gesenkt auf</translation>
    </message>
    <message>
        <source>The full odds</source>
        <translation>Das volle Verhältnis</translation>
    </message>
    <message>
        <source>combat-results has several tables, so each row needs the name of its table.</source>
        <translation>combat-results hat mehrere Tabellen, daher braucht jede Zeile den Namen ihrer Tabelle.</translation>
    </message>
    <message>
        <source>Declare the attack</source>
        <translation>Angriff ansagen</translation>
    </message>
    <message>
        <source>Give the attack up: the odds are too low</source>
        <translation>Angriff aufgeben: Das Verhältnis ist zu schlecht</translation>
    </message>
    <message>
        <source>%1 leads an attack on %3.</source>
        <translation>%1 führt einen Angriff auf %3 an.</translation>
    </message>
    <message>
        <source>The attack on %3 is too weak to be made, so those who had to make it are lost.</source>
        <translation>Der Angriff auf %3 ist zu schwach, daher geht verloren, wer ihn führen musste.</translation>
    </message>
    <message>
        <source>Which attack is fought next?</source>
        <translation>Welcher Angriff wird als Nächstes ausgetragen?</translation>
    </message>
    <message>
        <source>On which table is %2 attacked?</source>
        <translation>Auf welcher Tabelle wird %2 angegriffen?</translation>
    </message>
    <message>
        <source>At which odds is %2 attacked?</source>
        <translation>Mit welchem Verhältnis wird %2 angegriffen?</translation>
    </message>
    <message>
        <source>At the full odds</source>
        <translation>Mit dem vollen Verhältnis</translation>
    </message>
    <message>
        <source>Which unit moves, or overruns a neighbour?</source>
        <translation>Welche Einheit zieht oder überrennt einen Nachbarn?</translation>
    </message>
    <message>
        <source>Which unit sets up in another hex of its zone?</source>
        <translation>Welche Einheit stellt sich in einem anderen Feld ihrer Zone auf?</translation>
    </message>
    <message>
        <source>The sequence of play does not let %1 move in this step.</source>
        <translation>Der Spielablauf lässt %1 in diesem Schritt nicht ziehen.</translation>
    </message>
    <message>
        <source>In this step %1 would have to start on the path “%2”.</source>
        <translation>In diesem Schritt müsste %1 auf dem Weg „%2“ beginnen.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control, which it leaves only by combat.</source>
        <translation>%1 steht in einer feindlichen Kontrollzone und verlässt sie nur durch Kampf.</translation>
    </message>
    <message>
        <source>The units in %1 have been attacked in this step already.</source>
        <translation>Die Einheiten in %1 wurden in diesem Schritt schon angegriffen.</translation>
    </message>
    <message>
        <source>%1 has too few movement points left to overrun %2.</source>
        <translation>%1 hat zu wenige Bewegungspunkte übrig, um %2 zu überrennen.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control, so it attacks only its neighbours.</source>
        <translation>%1 steht in einer feindlichen Kontrollzone und greift daher nur Nachbarn an.</translation>
    </message>
    <message>
        <source>The sequence of play does not let %1 attack in this step.</source>
        <translation>Der Spielablauf lässt %1 in diesem Schritt nicht angreifen.</translation>
    </message>
    <message>
        <source>That would leave no way to make all the attacks that must be made.</source>
        <translation>Danach ließen sich nicht mehr alle Pflichtangriffe führen.</translation>
    </message>
    <message>
        <source>Attack %2 as well</source>
        <translation>Auch %2 angreifen</translation>
    </message>
    <message>
        <source>Lower them to %3</source>
        <translation>Auf %3 senken</translation>
    </message>
    <message>
        <source>Which unit gives way to %1?</source>
        <translation>Welche Einheit macht %1 Platz?</translation>
    </message>
    <message>
        <source>%1 gives way to %3.</source>
        <translation>%1 macht %3 Platz.</translation>
    </message>
    <message>
        <source>Start from one of four rule sets, and make it your own in Tables</source>
        <translation>Beginnen Sie mit einem von vier Regelwerken, und passen Sie es unter Tabellen an</translation>
    </message>
    <message>
        <source>Each turn has these steps. A unit acts once in each. Reinforcements enter in their side&apos;s move, and pay for the hex that they enter at.</source>
        <translation>Jede Runde hat diese Schritte. Eine Einheit handelt in jedem einmal. Verstärkungen kommen im Zug ihrer Partei und zahlen für das Feld, in dem sie eintreten.</translation>
    </message>
    <message>
        <source>In a set-up step, which comes in the first turn unless it names others, a side places its units as it likes within its set-up zone or their formation&apos;s area.</source>
        <translation>In einem Aufstellschritt, der in der ersten Runde kommt, wenn er keine anderen nennt, stellt eine Partei ihre Einheiten frei in ihrer Aufstellzone oder im Gebiet ihrer Formation auf.</translation>
    </message>
    <message>
        <source>In a step along a path, only units that start on it move, and they keep to it. Each hex costs what the path does, or 1, whatever the terrain.</source>
        <translation>In einem Schritt entlang eines Weges ziehen nur Einheiten, die auf ihm beginnen, und sie bleiben auf ihm. Jedes Feld kostet so viel wie der Weg, oder 1, gleich welches Gelände.</translation>
    </message>
    <message>
        <source>A unit spends movement points for each hex that it enters, as the [terrain](topic:terrain) table says. It never enters an enemy&apos;s hex.</source>
        <translation>Eine Einheit zahlt für jedes Feld, das sie betritt, die Bewegungspunkte der Tabelle [Gelände](topic:terrain). Ein Feld des Gegners betritt sie nie.</translation>
    </message>
    <message>
        <source>A unit may attack an enemy hex next to it, once in a step, and others may join in. All units in the hex defend together: see [combat](topic:combat).</source>
        <translation>Eine Einheit darf einmal je Schritt ein benachbartes Feld des Gegners angreifen, und andere dürfen sich anschließen. Alle Einheiten im Feld verteidigen gemeinsam: siehe [Kampf](topic:combat).</translation>
    </message>
    <message>
        <source>A unit with a range may also attack a hex that it can see within that range, and then suffers no result.</source>
        <translation>Eine Einheit mit Reichweite darf auch ein Feld angreifen, das sie innerhalb dieser Reichweite sieht, und erleidet dann kein Ergebnis.</translation>
    </message>
    <message>
        <source>In an exchange, a step is worth the printed strength that the counter loses by it.</source>
        <translation>Bei einem Abtausch ist eine Stufe so viel wert, wie der Spielstein durch sie an gedruckter Stärke verliert.</translation>
    </message>
    <message>
        <source>The attackers are eliminated.</source>
        <translation>Die Angreifer werden eliminiert.</translation>
    </message>
    <message>
        <source>The defenders are eliminated.</source>
        <translation>Die Verteidiger werden eliminiert.</translation>
    </message>
    <message numerus="yes">
        <source>The attackers lose %n steps.</source>
        <translation>
            <numerusform>Die Angreifer verlieren %n Stufe.</numerusform>
            <numerusform>Die Angreifer verlieren %n Stufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders lose %n steps.</source>
        <translation>
            <numerusform>Die Verteidiger verlieren %n Stufe.</numerusform>
            <numerusform>Die Verteidiger verlieren %n Stufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers lose at least as much printed strength.</source>
        <translation>Die Angreifer verlieren mindestens ebenso viel gedruckte Stärke.</translation>
    </message>
    <message>
        <source>The defenders lose at least as much printed strength.</source>
        <translation>Die Verteidiger verlieren mindestens ebenso viel gedruckte Stärke.</translation>
    </message>
    <message>
        <source>The attackers get the marker “%1”.</source>
        <translation>Die Angreifer erhalten den Marker „%1“.</translation>
    </message>
    <message>
        <source>The defenders get the marker “%1”.</source>
        <translation>Die Verteidiger erhalten den Marker „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The attackers retreat %n hexes.</source>
        <translation>
            <numerusform>Die Angreifer weichen %n Feld zurück.</numerusform>
            <numerusform>Die Angreifer weichen %n Felder zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders retreat %n hexes.</source>
        <translation>
            <numerusform>Die Verteidiger weichen %n Feld zurück.</numerusform>
            <numerusform>Die Verteidiger weichen %n Felder zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The weaker party is eliminated, and the other loses at least as much strength. The defender&apos;s terrain counts.</source>
        <translation>Die schwächere Seite wird eliminiert, und die andere verliert mindestens ebenso viel Stärke. Das Gelände des Verteidigers zählt mit.</translation>
    </message>
    <message>
        <source>The attackers may advance.</source>
        <translation>Die Angreifer dürfen vorrücken.</translation>
    </message>
    <message>
        <source>The defenders may advance.</source>
        <translation>Die Verteidiger dürfen vorrücken.</translation>
    </message>
    <message>
        <source>The counter value %1 is the back of %2, which leads to no front within %3 steps.</source>
        <translation>Der Wert %1 ist die Rückseite von %2, was in %3 Stufen zu keiner Vorderseite führt.</translation>
    </message>
    <message>
        <source>The counter value %1 is a second back of %2. For a third step, make it the back of the back.</source>
        <translation>Der Wert %1 ist eine zweite Rückseite von %2. Für eine dritte Stufe machen Sie ihn zur Rückseite der Rückseite.</translation>
    </message>
    <message>
        <source>The step %1: %2</source>
        <translation>Der Schritt %1: %2</translation>
    </message>
    <message>
        <source>%1 names no unit.</source>
        <translation>%1 nennt keine Einheit.</translation>
    </message>
    <message>
        <source>%1 is no path in the terrain table.</source>
        <translation>%1 ist kein Weg der Geländetabelle.</translation>
    </message>
    <message>
        <source>Only a move can keep to a path.</source>
        <translation>Nur eine Bewegung kann an einen Weg gebunden sein.</translation>
    </message>
    <message>
        <source>The step %1 needs set-up zones on the map, or formations that have an area to set up in.</source>
        <translation>Der Schritt %1 braucht Aufstellzonen auf der Karte oder Formationen mit einem Gebiet zum Aufstellen.</translation>
    </message>
    <message>
        <source>Strength still to be lost: %1.</source>
        <translation>Noch zu verlierende Stärke: %1.</translation>
    </message>
    <message>
        <source>%1 steps lost</source>
        <translation>%1 Stufen verloren</translation>
    </message>
    <message>
        <source>Odds and one die. Zones stop you, attacking is up to you, and units have two steps.</source>
        <translation>Kräfteverhältnis und ein Würfel. Zonen halten auf, Angriffe sind freiwillig, und Einheiten haben zwei Stufen.</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Pferd und Muskete</translation>
    </message>
    <message>
        <source>Lines lock and have to fight. Guns bombard, exchanges are bloody, and formations that lose too much are demoralized.</source>
        <translation>Linien binden einander und müssen kämpfen. Geschütze schießen aus der Ferne, ein Abtausch ist blutig, und Formationen mit hohen Verlusten sind demoralisiert.</translation>
    </message>
    <message>
        <source>Operational</source>
        <translation>Operativ</translation>
    </message>
    <message>
        <source>Divisions have three steps, and tanks exploit after combat. Supply, weather and replacements decide.</source>
        <translation>Divisionen haben drei Stufen, und Panzer stoßen nach dem Kampf nach. Nachschub, Wetter und Ersatz entscheiden.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Strengths are subtracted, on a bloody or a mobile table. Artillery and aircraft give support, and zones only slow you.</source>
        <translation>Stärken werden abgezogen, auf einer blutigen oder einer beweglichen Tabelle. Artillerie und Flieger unterstützen, und Zonen bremsen nur.</translation>
    </message>
    <message>
        <source>Your game&apos;s name, its dice, and how units move, fight and retreat.</source>
        <translation>Der Name Ihres Spiels, seine Würfel, und wie Einheiten ziehen, kämpfen und zurückweichen.</translation>
    </message>
    <message>
        <source>Retreats into a full hex</source>
        <translation>Rückzüge in ein volles Feld</translation>
    </message>
    <message>
        <source>Losses are picked by</source>
        <translation>Verluste wählt</translation>
    </message>
    <message>
        <source>Entering a zone</source>
        <translation>Betreten einer Zone</translation>
    </message>
    <message>
        <source>Moving out of a zone</source>
        <translation>Ziehen aus einer Zone</translation>
    </message>
    <message>
        <source>Arrivals may enter in a zone</source>
        <translation>Eintritt in einer Zone</translation>
    </message>
    <message>
        <source>Cost of an overrun</source>
        <translation>Kosten des Überrennens</translation>
    </message>
    <message>
        <source>Compulsory attacks</source>
        <translation>Angriffspflicht</translation>
    </message>
    <message>
        <source>A unit is attacked</source>
        <translation>Angegriffen wird</translation>
    </message>
    <message>
        <source>Several hexes in one attack</source>
        <translation>Mehrere Felder je Angriff</translation>
    </message>
    <message>
        <source>The odds may be lowered</source>
        <translation>Verhältnis senkbar</translation>
    </message>
    <message>
        <source>Attacks are declared first</source>
        <translation>Angriffe erst ansagen</translation>
    </message>
    <message>
        <source>The attacker picks the table</source>
        <translation>Angreifer wählt die Tabelle</translation>
    </message>
    <message>
        <source>Retreats through zones</source>
        <translation>Zonen beim Rückzug</translation>
    </message>
    <message>
        <source>Retreats are picked by</source>
        <translation>Rückzüge wählt</translation>
    </message>
    <message>
        <source>Advance after combat</source>
        <translation>Vorrücken nach Kampf</translation>
    </message>
    <message>
        <source>What each arm pays to enter or cross, and what helps a defender. A cost may be a fraction; P is prohibited, stop ends the move, and road is only along one.</source>
        <translation>Was jede Gattung zum Betreten oder Überqueren zahlt, und was dem Verteidiger hilft. Kosten dürfen Brüche sein; P ist verboten, stop beendet den Zug, und road geht nur entlang einer Straße.</translation>
    </message>
    <message>
        <source>What each entry of the combat results table means, and what a battle does for it: steps lost (all, or match for as much strength as the other side), hexes of retreat, an advance and a mark. Where a row says none of these, the players are asked.</source>
        <translation>Was jeder Eintrag der Kampftabelle bedeutet und was eine Schlacht dafür tut: verlorene Stufen (all, oder match für so viel Stärke wie die Gegenseite), Felder Rückzug, Vorrücken und ein Marker. Sagt eine Zeile nichts davon, werden die Spieler gefragt.</translation>
    </message>
    <message>
        <source>Attacker&apos;s mark</source>
        <translation>Marker des Angreifers</translation>
    </message>
    <message>
        <source>Defender&apos;s mark</source>
        <translation>Marker des Verteidigers</translation>
    </message>
    <message>
        <source>Name the columns as odds (1-2, 3-2, 4-1) or as differences (-2, 0, +3). A roll past the first or last row is read on that row. For several tables, add a column called table.</source>
        <translation>Benennen Sie die Spalten als Verhältnisse (1-2, 3-2, 4-1) oder als Differenzen (-2, 0, +3). Ein Wurf jenseits der ersten oder letzten Zeile wird in dieser gelesen. Für mehrere Tabellen fügen Sie eine Spalte namens table hinzu.</translation>
    </message>
    <message>
        <source>Only these units</source>
        <translation>Nur diese Einheiten</translation>
    </message>
    <message>
        <source>Only in turns</source>
        <translation>Nur in Runden</translation>
    </message>
    <message>
        <source>Only along</source>
        <translation>Nur entlang</translation>
    </message>
    <message>
        <source>Your own words, in Markdown. The first three pages follow those that are written from the settings. {{table terrain}} puts in a live table, and [text](topic:movement) links to a page.</source>
        <translation>Ihre eigenen Worte, in Markdown. Die ersten drei Seiten folgen denen, die aus den Einstellungen geschrieben werden. {{table terrain}} fügt eine lebende Tabelle ein, und [Text](topic:movement) verweist auf eine Seite.</translation>
    </message>
    <message>
        <source>Only one unit may end a move in a hex, besides leaders.</source>
        <translation>Außer Anführern darf nur eine Einheit ihren Zug in einem Feld beenden.</translation>
    </message>
    <message>
        <source>At the end of a move, at most %1 units may be in a hex, besides leaders.</source>
        <translation>Am Ende eines Zuges dürfen außer Anführern höchstens %1 Einheiten in einem Feld stehen.</translation>
    </message>
    <message>
        <source>A unit may always move one hex that is not prohibited, whatever it costs.</source>
        <translation>Eine Einheit darf immer ein Feld weit ziehen, das nicht verboten ist, was es auch kostet.</translation>
    </message>
    <message>
        <source>A unit enters only a hex that it can pay for.</source>
        <translation>Eine Einheit betritt nur ein Feld, das sie bezahlen kann.</translation>
    </message>
    <message>
        <source>Units have no facing.</source>
        <translation>Einheiten haben keine Ausrichtung.</translation>
    </message>
    <message>
        <source>A hexside</source>
        <translation>Eine Hexseite</translation>
    </message>
    <message>
        <source>A unit faces a hexside. The three hexes ahead are its front, and it fires within 120 degrees.</source>
        <translation>Eine Einheit blickt auf eine Hexseite. Die drei Felder voraus sind ihre Front, und sie feuert innerhalb von 120 Grad.</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Eine Ecke</translation>
    </message>
    <message>
        <source>A unit faces a corner. The two hexes beside that are its front, and it fires within 120 degrees.</source>
        <translation>Eine Einheit blickt auf eine Ecke. Die beiden Felder daneben sind ihre Front, und sie feuert innerhalb von 120 Grad.</translation>
    </message>
    <message>
        <source>Is lost</source>
        <translation>Geht verloren</translation>
    </message>
    <message>
        <source>A leader who is alone is lost when an enemy enters his hex.</source>
        <translation>Ein Anführer, der allein ist, geht verloren, wenn ein Gegner sein Feld betritt.</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Entkommt</translation>
    </message>
    <message>
        <source>A leader who is alone escapes to the nearest friend when an enemy enters his hex.</source>
        <translation>Ein Anführer, der allein ist, entkommt zur nächsten eigenen Einheit, wenn ein Gegner sein Feld betritt.</translation>
    </message>
    <message>
        <source>In a step with overruns, a unit may attack a neighbour for the cost of its hex and %1 more movement points, and friends that can pay may join in. Those who clear the hex may move on.</source>
        <translation>In einem Schritt mit Überrennen darf eine Einheit einen Nachbarn für die Kosten seines Feldes und %1 weitere Bewegungspunkte angreifen; wer ebenfalls zahlen kann, darf mitmachen. Wer das Feld räumt, darf weiterziehen.</translation>
    </message>
    <message>
        <source>Ends the move</source>
        <translation>Beendet den Zug</translation>
    </message>
    <message>
        <source>A unit stops when it enters an enemy zone of control.</source>
        <translation>Eine Einheit hält an, wenn sie eine feindliche Kontrollzone betritt.</translation>
    </message>
    <message>
        <source>Costs %1 more</source>
        <translation>Kostet %1 mehr</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control costs %1 more, and does not end the move.</source>
        <translation>Eine feindliche Kontrollzone zu betreten kostet %1 mehr und beendet den Zug nicht.</translation>
    </message>
    <message>
        <source>Units have no zones of control.</source>
        <translation>Einheiten haben keine Kontrollzonen.</translation>
    </message>
    <message>
        <source>The front hexes</source>
        <translation>Die Frontfelder</translation>
    </message>
    <message>
        <source>A unit&apos;s zone of control is its front hexes, but for those that the terrain blocks.</source>
        <translation>Die Kontrollzone einer Einheit sind ihre Frontfelder, soweit das Gelände sie nicht sperrt.</translation>
    </message>
    <message>
        <source>All six hexes</source>
        <translation>Alle sechs Felder</translation>
    </message>
    <message>
        <source>A unit&apos;s zone of control is the six hexes around it, but for those that the terrain blocks.</source>
        <translation>Die Kontrollzone einer Einheit sind die sechs Felder um sie, soweit das Gelände sie nicht sperrt.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überallhin</translation>
    </message>
    <message>
        <source>A unit may leave an enemy zone, and go straight into another.</source>
        <translation>Eine Einheit darf eine feindliche Zone verlassen und direkt in eine andere ziehen.</translation>
    </message>
    <message>
        <source>Not round the same enemy</source>
        <translation>Nicht um denselben Gegner</translation>
    </message>
    <message>
        <source>A unit may not go straight from one hex of an enemy&apos;s zone to another hex of that same zone.</source>
        <translation>Eine Einheit darf nicht direkt von einem Feld der Zone eines Gegners in ein anderes Feld derselben Zone ziehen.</translation>
    </message>
    <message>
        <source>Not straight into a zone</source>
        <translation>Nicht direkt in eine Zone</translation>
    </message>
    <message>
        <source>A unit may not go straight from a hex in an enemy zone to another.</source>
        <translation>Eine Einheit darf nicht direkt von einem Feld in feindlicher Zone in ein anderes solches ziehen.</translation>
    </message>
    <message>
        <source>Only by combat</source>
        <translation>Nur durch Kampf</translation>
    </message>
    <message>
        <source>A unit in an enemy zone cannot move. It leaves only by the result of a combat.</source>
        <translation>Eine Einheit in einer feindlichen Zone kann nicht ziehen. Sie verlässt sie nur durch ein Kampfergebnis.</translation>
    </message>
    <message>
        <source>Leaving an enemy zone costs %1 more.</source>
        <translation>Eine feindliche Zone zu verlassen kostet %1 mehr.</translation>
    </message>
    <message>
        <source>Leaving an enemy zone costs nothing more.</source>
        <translation>Eine feindliche Zone zu verlassen kostet nichts extra.</translation>
    </message>
    <message>
        <source>A reinforcement may enter the map in an enemy zone.</source>
        <translation>Eine Verstärkung darf die Karte in einer feindlichen Zone betreten.</translation>
    </message>
    <message>
        <source>A reinforcement may not enter the map in an enemy zone.</source>
        <translation>Eine Verstärkung darf die Karte nicht in einer feindlichen Zone betreten.</translation>
    </message>
    <message>
        <source>Nobody has to attack.</source>
        <translation>Niemand muss angreifen.</translation>
    </message>
    <message>
        <source>All in an enemy zone</source>
        <translation>Alle in feindlicher Zone</translation>
    </message>
    <message>
        <source>Every unit in an enemy zone must attack a neighbour, and every enemy whose zone holds one must be attacked. The attacker groups them, and a weak unit may soak an enemy off so that the others can mass.</source>
        <translation>Jede Einheit in einer feindlichen Zone muss einen Nachbarn angreifen, und jeder Gegner, in dessen Zone eine steht, muss angegriffen werden. Der Angreifer teilt sie ein; eine schwache Einheit darf einen Gegner binden, damit die anderen sich massieren können.</translation>
    </message>
    <message>
        <source>All neighbours of an attacker</source>
        <translation>Alle Nachbarn eines Angreifers</translation>
    </message>
    <message>
        <source>Nobody has to attack. But if a unit does, every enemy whose zone holds it must be attacked in that step, by it or by others.</source>
        <translation>Niemand muss angreifen. Tut es eine Einheit aber, muss jeder Gegner, in dessen Zone sie steht, in diesem Schritt angegriffen werden, von ihr oder von anderen.</translation>
    </message>
    <message>
        <source>An attack is against one hex.</source>
        <translation>Ein Angriff gilt einem Feld.</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>Beliebig oft</translation>
    </message>
    <message>
        <source>A hex may be attacked again in the same step, by other units.</source>
        <translation>Ein Feld darf im selben Schritt von anderen Einheiten erneut angegriffen werden.</translation>
    </message>
    <message>
        <source>Once in a step</source>
        <translation>Einmal je Schritt</translation>
    </message>
    <message>
        <source>A unit is attacked once in a step. If it retreats into a hex that is attacked later, it adds no strength, but shares the result.</source>
        <translation>Eine Einheit wird einmal je Schritt angegriffen. Weicht sie in ein Feld zurück, das später angegriffen wird, bringt sie keine Stärke ein, teilt aber das Ergebnis.</translation>
    </message>
    <message>
        <source>Each attack is fought before the next is chosen.</source>
        <translation>Jeder Angriff wird ausgetragen, bevor der nächste gewählt wird.</translation>
    </message>
    <message>
        <source>All the attacks of a step are declared before the first is fought. The attacker picks their order.</source>
        <translation>Alle Angriffe eines Schritts werden angesagt, bevor der erste ausgetragen wird. Der Angreifer wählt die Reihenfolge.</translation>
    </message>
    <message>
        <source>Use the first column</source>
        <translation>Erste Spalte benutzen</translation>
    </message>
    <message>
        <source>An attack below the first column is read on that column.</source>
        <translation>Ein Angriff unter der ersten Spalte wird in dieser Spalte gelesen.</translation>
    </message>
    <message>
        <source>Are not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>An attack below the first column is not allowed, unless a shift lifts it there. Units that must attack and cannot reach it are eliminated without a roll.</source>
        <translation>Ein Angriff unter der ersten Spalte ist nicht erlaubt, außer eine Verschiebung hebt ihn dorthin. Einheiten, die angreifen müssen und sie nicht erreichen, werden ohne Wurf eliminiert.</translation>
    </message>
    <message>
        <source>An attack below the first column is not allowed, unless a shift lifts it there.</source>
        <translation>Ein Angriff unter der ersten Spalte ist nicht erlaubt, außer eine Verschiebung hebt ihn dorthin.</translation>
    </message>
    <message>
        <source>Have no effect</source>
        <translation>Ohne Wirkung</translation>
    </message>
    <message>
        <source>An attack that is below the first column after its shifts has no effect.</source>
        <translation>Ein Angriff, der nach den Verschiebungen unter der ersten Spalte liegt, hat keine Wirkung.</translation>
    </message>
    <message>
        <source>An attack is fought on the column that it reaches.</source>
        <translation>Ein Angriff wird auf der Spalte ausgetragen, die er erreicht.</translation>
    </message>
    <message>
        <source>Before rolling, the attacker may pick a lower column.</source>
        <translation>Vor dem Wurf darf der Angreifer eine niedrigere Spalte wählen.</translation>
    </message>
    <message>
        <source>Combats are read on the first table, unless a special rule names another.</source>
        <translation>Kämpfe werden auf der ersten Tabelle gelesen, außer eine Sonderregel nennt eine andere.</translation>
    </message>
    <message>
        <source>The attacker picks the table for each combat, unless a special rule names it.</source>
        <translation>Der Angreifer wählt die Tabelle für jeden Kampf, außer eine Sonderregel nennt sie.</translation>
    </message>
    <message>
        <source>The owner picks the way of a retreat.</source>
        <translation>Der Besitzer wählt den Weg eines Rückzugs.</translation>
    </message>
    <message>
        <source>The opponent picks the way of a retreat, among the safest.</source>
        <translation>Der Gegner wählt den Weg eines Rückzugs, unter den sichersten.</translation>
    </message>
    <message>
        <source>The owner</source>
        <translation>Der Besitzer</translation>
    </message>
    <message>
        <source>The owner picks which of his units take losses.</source>
        <translation>Der Besitzer wählt, welche seiner Einheiten Verluste nehmen.</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>Der Gegner</translation>
    </message>
    <message>
        <source>The opponent picks which units take losses.</source>
        <translation>Der Gegner wählt, welche Einheiten Verluste nehmen.</translation>
    </message>
    <message>
        <source>The same player</source>
        <translation>Derselbe Spieler</translation>
    </message>
    <message>
        <source>Away from the enemy</source>
        <translation>Vom Gegner weg</translation>
    </message>
    <message>
        <source>Each hex of a retreat must lead further from the nearest enemy of that combat. A unit that has no way is eliminated.</source>
        <translation>Jedes Feld eines Rückzugs muss weiter vom nächsten Gegner dieses Kampfes wegführen. Eine Einheit ohne Ausweg wird eliminiert.</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>In jede Richtung</translation>
    </message>
    <message>
        <source>A retreat may go any way, but must end its full distance away. A unit that has no way is eliminated.</source>
        <translation>Ein Rückzug darf in jede Richtung gehen, muss aber in voller Entfernung enden. Eine Einheit ohne Ausweg wird eliminiert.</translation>
    </message>
    <message>
        <source>Are closed</source>
        <translation>Sind gesperrt</translation>
    </message>
    <message>
        <source>A retreat may not enter an enemy zone.</source>
        <translation>Ein Rückzug darf keine feindliche Zone betreten.</translation>
    </message>
    <message>
        <source>Are open where a friend stands</source>
        <translation>Offen bei eigener Einheit</translation>
    </message>
    <message>
        <source>A retreat may enter an enemy zone only where a friend stands.</source>
        <translation>Ein Rückzug darf eine feindliche Zone nur dort betreten, wo eine eigene Einheit steht.</translation>
    </message>
    <message>
        <source>Cost a step</source>
        <translation>Kosten eine Stufe</translation>
    </message>
    <message>
        <source>A unit loses a step for each hex of an enemy zone that it retreats into.</source>
        <translation>Eine Einheit verliert für jedes Feld einer feindlichen Zone, in das sie zurückweicht, eine Stufe.</translation>
    </message>
    <message>
        <source>A retreat may not end in a full hex.</source>
        <translation>Ein Rückzug darf nicht in einem vollen Feld enden.</translation>
    </message>
    <message>
        <source>Overstack</source>
        <translation>Überstapeln</translation>
    </message>
    <message>
        <source>A retreat or an advance may end in a full hex.</source>
        <translation>Ein Rückzug oder ein Vorrücken darf in einem vollen Feld enden.</translation>
    </message>
    <message>
        <source>Displace a friend</source>
        <translation>Verdrängen eine Einheit</translation>
    </message>
    <message>
        <source>If no other hex is open, a retreating unit takes a friend&apos;s hex, and the friend retreats one hex, perhaps displacing another. If that would lose any of them, the first is eliminated instead. Guns that have given way do not fire in that step.</source>
        <translation>Ist kein anderes Feld offen, nimmt eine zurückweichende Einheit das Feld einer eigenen, die ein Feld zurückweicht und vielleicht eine weitere verdrängt. Ginge dabei eine verloren, wird stattdessen die erste eliminiert. Verdrängte Geschütze feuern in diesem Schritt nicht.</translation>
    </message>
    <message>
        <source>Go on further</source>
        <translation>Gehen weiter</translation>
    </message>
    <message>
        <source>If every hex where a retreat could end is full, the unit goes on to the nearest that has room.</source>
        <translation>Sind alle Felder voll, in denen ein Rückzug enden könnte, zieht die Einheit weiter zum nächsten mit Platz.</translation>
    </message>
    <message>
        <source>All that fit</source>
        <translation>Alle, die Platz haben</translation>
    </message>
    <message>
        <source>Where a result allows it, the winners may advance into a hex that the enemy has left, whatever the zones.</source>
        <translation>Wo ein Ergebnis es erlaubt, dürfen die Sieger ungeachtet der Zonen in ein vom Gegner geräumtes Feld vorrücken.</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>Where a result allows it, one of the winners may advance into a hex that the enemy has left, whatever the zones.</source>
        <translation>Wo ein Ergebnis es erlaubt, darf einer der Sieger ungeachtet der Zonen in ein vom Gegner geräumtes Feld vorrücken.</translation>
    </message>
    <message>
        <source>Along the whole retreat</source>
        <translation>Den ganzen Rückzugsweg</translation>
    </message>
    <message>
        <source>Where a result allows it, the winners may advance into a hex that the enemy has left, and on along the way of his retreat, whatever the zones.</source>
        <translation>Wo ein Ergebnis es erlaubt, dürfen die Sieger ungeachtet der Zonen in ein vom Gegner geräumtes Feld und weiter auf seinem Rückzugsweg vorrücken.</translation>
    </message>
    <message>
        <source>One attack may take on several hexes, if each attacker touches them all; distant guns need only one in range. Each hex multiplies its own defenders, and the best of their shifts counts.</source>
        <translation>Ein Angriff darf mehreren Feldern gelten, wenn jeder Angreifer an alle grenzt; ferne Geschütze brauchen nur eines in Reichweite. Jedes Feld multipliziert seine eigenen Verteidiger, und die beste ihrer Verschiebungen zählt.</translation>
    </message>
    <message>
        <source>Name and dice</source>
        <translation>Name und Würfel</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Losses, retreats and advances</source>
        <translation>Verluste, Rückzüge und Vorrücken</translation>
    </message>
    <message>
        <source>fights on the table “%1”</source>
        <translation>kämpft auf der Tabelle „%1“</translation>
    </message>
    <message>
        <source>regains a step</source>
        <translation>erhält eine Stufe zurück</translation>
    </message>
    <message>
        <source>may not enter an enemy zone of control</source>
        <translation>darf keine feindliche Kontrollzone betreten</translation>
    </message>
    <message>
        <source>%1 is no table of combat results.</source>
        <translation>%1 ist keine Kampftabelle.</translation>
    </message>
    <message>
        <source>a number up to %1, a fraction such as 1/2 or 0.5, or %2</source>
        <translation>eine Zahl bis %1, ein Bruch wie 1/2 oder 0,5, oder %2</translation>
    </message>
    <message>
        <source>Give one of: list games, list rule-sets, list samples, list tables FILE, list variants FILE.</source>
        <translation>Geben Sie eines an: list games, list rule-sets, list samples, list tables FILE, list variants FILE.</translation>
    </message>
    <message>
        <source>A sample has its own rules; leave out --rule-set.</source>
        <translation>Ein Beispiel hat eigene Regeln; lassen Sie --rule-set weg.</translation>
    </message>
    <message>
        <source>%1 has no rule set %2. &quot;list rule-sets&quot; shows those of the game custom.</source>
        <translation>%1 hat kein Regelwerk %2. &quot;list rule-sets&quot; zeigt die des Spiels custom.</translation>
    </message>
    <message>
        <source>The rules that an own game starts with (classic).</source>
        <translation>Die Regeln, mit denen ein eigenes Spiel beginnt (classic).</translation>
    </message>
    <message>
        <source>Must attack</source>
        <translation>Muss angreifen</translation>
    </message>
    <message>
        <source>Movement points: %1</source>
        <translation>Bewegungspunkte: %1</translation>
    </message>
    <message>
        <source>Units that must still attack: %1. Hexes that must be attacked: %2.</source>
        <translation>Einheiten, die noch angreifen müssen: %1. Felder, die angegriffen werden müssen: %2.</translation>
    </message>
    <message>
        <source>Propose a Plan</source>
        <translation>Plan vorschlagen</translation>
    </message>
    <message>
        <source>Put the Plan Away</source>
        <translation>Plan weglegen</translation>
    </message>
    <message>
        <source>fights on the table</source>
        <translation>kämpft auf der Tabelle</translation>
    </message>
    <message>
        <source>With your other rules, this does not come up.</source>
        <translation>Bei Ihren übrigen Regeln kommt das nicht vor.</translation>
    </message>
    <message>
        <source>As a Table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Attack this</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>To keep the fractions, both strengths are multiplied by %1.</source>
        <translation>Damit die Bruchteile zählen, sind beide Stärken mit %1 multipliziert.</translation>
    </message>
    <message>
        <source>defense ×%1</source>
        <translation>Verteidigung ×%1</translation>
    </message>
    <message>
        <source>odds lowered</source>
        <translation>Verhältnis gesenkt</translation>
    </message>
    <message>
        <source>The attack on %3 lapses: nobody is left to make it, or to meet it.</source>
        <translation>Der Angriff auf %3 entfällt: Es fehlen die Angreifer oder die Verteidiger.</translation>
    </message>
    <message>
        <source>%1 has no other enemy to attack, so it must join, and is counted.</source>
        <translation>%1 kann keinen anderen Gegner angreifen, muss sich also beteiligen und ist mitgezählt.</translation>
    </message>
    <message>
        <source>Sit</source>
        <comment>a crude plan</comment>
        <translation>Abwarten</translation>
    </message>
    <message>
        <source>Rush</source>
        <comment>a crude plan</comment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Flee</source>
        <comment>a crude plan</comment>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Raid</source>
        <comment>a crude plan</comment>
        <translation>Vorstoß</translation>
    </message>
    <message>
        <source>Snatch</source>
        <comment>a crude plan</comment>
        <translation>Handstreich</translation>
    </message>
    <message>
        <source>Plans, row %1 (%2), %3: %4</source>
        <translation>Pläne, Zeile %1 (%2), %3: %4</translation>
    </message>
    <message>
        <source>It never comes up, since row %1 always applies.</source>
        <translation>Er kommt nie an die Reihe, da Zeile %1 immer gilt.</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>What a computer player is to do with a formation. The first row that applies counts. They can be drawn on the map.</source>
        <translation>Was ein Computerspieler mit einer Formation tun soll. Es gilt die erste zutreffende Zeile. Pläne lassen sich auf der Karte zeichnen.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The final margin</source>
        <translation>Der Vorsprung am Ende</translation>
    </message>
    <message>
        <source>Games by their winner</source>
        <translation>Partien nach ihrem Sieger</translation>
    </message>
    <message>
        <source>%1 at %2 or more: %3 of these games</source>
        <translation>%1 ab %2: %3 dieser Partien</translation>
    </message>
    <message>
        <source>%1 at %2 or less: %3 of these games</source>
        <translation>%1 bis %2: %3 dieser Partien</translation>
    </message>
    <message>
        <source>%1 of the wins of %2 come with a wrecked army: in those it loses %3 units to %4.</source>
        <translation>%1 der Siege von %2 werden mit einer zerschlagenen Armee errungen: Die Verluste betragen dann %3 zu %4 Einheiten.</translation>
    </message>
    <message>
        <source>They follow the scenario&apos;s plans, as in history.</source>
        <translation>Sie folgen den Plänen des Szenarios, wie in der Geschichte.</translation>
    </message>
    <message>
        <source>They are free of the scenario&apos;s plans.</source>
        <translation>Sie sind nicht an die Pläne des Szenarios gebunden.</translation>
    </message>
    <message>
        <source>Losses by formation</source>
        <translation>Verluste nach Formation</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>of a formation&apos;s strength</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>The part of its strength that is gone for good at the end of an average game.</source>
        <translation>Der Teil ihrer Stärke, der am Ende einer durchschnittlichen Partie endgültig verloren ist.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Final score of %1 less that of %2</source>
        <translation>Endstand von %1 abzüglich des Endstands von %2</translation>
    </message>
    <message>
        <source>Units lost by %1 less those lost by %2</source>
        <translation>Verlorene Einheiten von %1 abzüglich derer von %2</translation>
    </message>
    <message>
        <source>Final score of %1</source>
        <translation>Endstand von %1</translation>
    </message>
    <message>
        <source>Let the special rule %1 read: %2</source>
        <translation>Die Sonderregel %1 soll lauten: %2</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, früher</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, später</translation>
    </message>
    <message>
        <source>%1, rarer</source>
        <translation>%1, seltener</translation>
    </message>
    <message>
        <source>%1, likelier</source>
        <translation>%1, häufiger</translation>
    </message>
    <message>
        <source>never moves</source>
        <translation>sich nie bewegt</translation>
    </message>
    <message>
        <source>goes straight at the enemy, and attacks at any odds</source>
        <translation>geradewegs auf den Feind losgeht und bei jedem Verhältnis angreift</translation>
    </message>
    <message>
        <source>runs away from the enemy</source>
        <translation>vor dem Feind davonläuft</translation>
    </message>
    <message>
        <source>runs for the objectives</source>
        <translation>zu den Zielen eilt</translation>
    </message>
    <message>
        <source>waits, and runs for the objectives at the end</source>
        <translation>wartet und am Ende zu den Zielen eilt</translation>
    </message>
    <message>
        <source>Skill changes the winner: between quick players it is %1, and between strong ones %2. The intervals do not cover that.</source>
        <translation>Die Spielstärke ändert den Sieger: Unter schnellen Spielern ist es %1, unter starken %2. Die Intervalle erfassen das nicht.</translation>
    </message>
    <message>
        <source>A crude plan breaks the scenario for %1: a player who %2 wins %3 of the games on fresh seeds, and a quick player %4.</source>
        <translation>Ein plumper Plan hebelt das Szenario für %1 aus: Ein Spieler, der %2, gewinnt mit neuen Startwerten %3 der Partien, ein schneller Spieler %4.</translation>
    </message>
    <message>
        <source>%1: skill changes the winner</source>
        <translation>%1: Die Spielstärke ändert den Sieger</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>in the share of wins</comment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>All on the same seeds. The change is in the share of %1, with a draw as half; in brackets it may be chance.</source>
        <translation>Alle mit denselben Startwerten. Die Änderung betrifft den Anteil von %1, wobei ein Unentschieden halb zählt; in Klammern kann sie Zufall sein.</translation>
    </message>
    <message>
        <source>Not played in %1: %2</source>
        <translation>In %1 nicht gespielt: %2</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Nach Spielstärke</translation>
    </message>
    <message>
        <source>Both players</source>
        <translation>Beide Spieler</translation>
    </message>
    <message>
        <source>Crude plans</source>
        <translation>Plumpe Pläne</translation>
    </message>
    <message>
        <source>How often each side wins with a plan that takes no thought, against a quick player.</source>
        <translation>Wie oft jede Seite mit einem gedankenlosen Plan gegen einen schnellen Spieler gewinnt.</translation>
    </message>
    <message>
        <source>None: a quick player</source>
        <translation>Keiner: ein schneller Spieler</translation>
    </message>
    <message>
        <source>Sit still</source>
        <translation>Stillhalten</translation>
    </message>
    <message>
        <source>Rush the enemy</source>
        <translation>Auf den Feind losstürmen</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Raid the objectives</source>
        <translation>Zu den Zielen vorstoßen</translation>
    </message>
    <message>
        <source>Snatch them at the end</source>
        <translation>Sie am Ende wegschnappen</translation>
    </message>
    <message>
        <source>Worth</source>
        <comment>of a special rule</comment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Its worth is the share of %1 with it, less that without it; in brackets that may be chance.</source>
        <translation>Ihr Wert ist der Anteil von %1 mit ihr abzüglich des Anteils ohne sie; in Klammern kann er Zufall sein.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Number of turns</source>
        <translation>Zahl der Runden</translation>
    </message>
    <message>
        <source>The levers that may be moved offer no change.</source>
        <translation>Die gewählten Hebel bieten keine Änderung.</translation>
    </message>
    <message numerus="yes">
        <source>%n were left out, since a side would win with a wrecked army.</source>
        <translation>
            <numerusform>%n wurde weggelassen, da eine Seite mit zerschlagener Armee siegen würde.</numerusform>
            <numerusform>%n wurden weggelassen, da eine Seite mit zerschlagener Armee siegen würde.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a panic level of %2 in place of %3.</source>
        <translation>%1: eine Panikstufe von %2 statt %3.</translation>
    </message>
    <message>
        <source>Panic at %1</source>
        <translation>Panik bei %1</translation>
    </message>
    <message>
        <source>%1: release %2 on turn %3 in place of %4.</source>
        <translation>%1: %2 in Runde %3 statt %4 freigeben.</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>a plan</comment>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a plan</comment>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>a plan</comment>
        <translation>Abschirmen</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>a plan</comment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <comment>a plan</comment>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a plan</comment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>It goes to the place, or stays where it is, and defends it.</source>
        <translation>Sie geht zum Ort oder bleibt, wo sie ist, und verteidigt ihn.</translation>
    </message>
    <message>
        <source>It fights its way to the place, or goes for the nearest enemy.</source>
        <translation>Sie kämpft sich zum Ort durch oder greift den nächsten Feind an.</translation>
    </message>
    <message>
        <source>It keeps between the enemy and the place, and takes few risks.</source>
        <translation>Sie bleibt zwischen dem Feind und dem Ort und wagt wenig.</translation>
    </message>
    <message>
        <source>It waits at the place, or where it is, and seeks no fight.</source>
        <translation>Sie wartet am Ort oder dort, wo sie ist, und sucht keinen Kampf.</translation>
    </message>
    <message>
        <source>It makes for the place, or away from the enemy, and seeks no fight.</source>
        <translation>Sie strebt zum Ort oder weg vom Feind und sucht keinen Kampf.</translation>
    </message>
    <message>
        <source>The computer decides.</source>
        <translation>Der Computer entscheidet.</translation>
    </message>
    <message>
        <source>if %1</source>
        <comment>of a plan</comment>
        <translation>wenn gilt: %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <comment>of a plan</comment>
        <translation>bis gilt: %1</translation>
    </message>
    <message>
        <source>A plan&apos;s formation, place and conditions must be ones that a computer player can read.</source>
        <translation>Formation, Ort und Bedingungen eines Plans muss ein Computerspieler lesen können.</translation>
    </message>
    <message>
        <source>A plan should name somebody, and be able to come up.</source>
        <translation>Ein Plan sollte jemanden nennen und an die Reihe kommen können.</translation>
    </message>
    <message>
        <source>A plan cannot depend on a combat or a step.</source>
        <translation>Ein Plan kann nicht von einem Kampf oder einem Schritt abhängen.</translation>
    </message>
    <message>
        <source>%1 is no fixed place on the map.</source>
        <translation>%1 ist kein fester Ort auf der Karte.</translation>
    </message>
    <message>
        <source>To watch such a game: %1</source>
        <translation>So sehen Sie eine solche Partie: %1</translation>
    </message>
    <message>
        <source>Each side&apos;s player: random, quick, strong, or a crude plan: sit, rush, flee, raid or snatch (quick,quick).</source>
        <translation>Der Spieler jeder Seite: random, quick, strong oder ein plumper Plan: sit, rush, flee, raid oder snatch (quick,quick).</translation>
    </message>
    <message>
        <source>Whether the players follow the scenario&apos;s plans, or are free (follow).</source>
        <translation>Ob die Spieler den Plänen des Szenarios folgen oder frei sind (follow).</translation>
    </message>
    <message>
        <source>Play this variant too, on the same seeds; &quot;&quot; is the base scenario, and all is every variant.</source>
        <translation>Auch diese Variante spielen, mit denselben Startwerten; &quot;&quot; ist das Grundszenario, und all steht für jede Variante.</translation>
    </message>
    <message>
        <source>Play two skills and the crude plans too, and leave out each special rule in turn.</source>
        <translation>Auch zwei Spielstärken und die plumpen Pläne spielen und jede Sonderregel einmal weglassen.</translation>
    </message>
    <message>
        <source>What they may change, of victory, arrivals, length, rules and forces (all but forces).</source>
        <translation>Was sie ändern dürfen, von victory, arrivals, length, rules und forces (alles außer forces).</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Alle von %1</translation>
    </message>
    <message>
        <source>turn %1 has come</source>
        <translation>Runde %1 ist erreicht</translation>
    </message>
    <message numerus="yes">
        <source>the enemy is within %n hexes</source>
        <translation>
            <numerusform>der Feind ist höchstens %n Feld entfernt</numerusform>
            <numerusform>der Feind ist höchstens %n Felder entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has lost %n units</source>
        <translation>
            <numerusform>sie hat %n Einheit verloren</numerusform>
            <numerusform>sie hat %n Einheiten verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>no place</source>
        <translation>kein Ort</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>Delete Plan</source>
        <translation>Plan löschen</translation>
    </message>
    <message>
        <source>Give the formation the new plan, with no place</source>
        <translation>Der Formation den neuen Plan geben, ohne Ort</translation>
    </message>
    <message>
        <source>Move the plan up. The first that applies counts.</source>
        <translation>Den Plan nach oben schieben. Es gilt der erste, der zutrifft.</translation>
    </message>
    <message>
        <source>Move the plan down</source>
        <translation>Den Plan nach unten schieben</translation>
    </message>
    <message>
        <source>Delete the plan</source>
        <translation>Den Plan löschen</translation>
    </message>
    <message>
        <source>Change Plan</source>
        <translation>Plan ändern</translation>
    </message>
    <message>
        <source>Add Plan</source>
        <translation>Plan hinzufügen</translation>
    </message>
    <message>
        <source>Move Plan</source>
        <translation>Plan verschieben</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Eine Partie ansehen</translation>
    </message>
    <message>
        <source>Each column is the games with that margin, in the colour of their winner. Drag a line to move a victory level, or use the arrow keys and Enter; Space picks the next line. A double click, or Insert, adds a level.</source>
        <translation>Jede Säule zeigt die Partien mit diesem Vorsprung, in der Farbe ihres Siegers. Ziehen Sie eine Linie, um eine Siegstufe zu verschieben, oder nehmen Sie die Pfeiltasten und Eingabe; die Leertaste wählt die nächste Linie. Ein Doppelklick oder Einfg fügt eine Stufe hinzu.</translation>
    </message>
    <message>
        <source>Victory levels</source>
        <translation>Siegstufen</translation>
    </message>
    <message>
        <source>Move Victory Level</source>
        <translation>Siegstufe verschieben</translation>
    </message>
    <message>
        <source>Decisive victory</source>
        <translation>Entscheidender Sieg</translation>
    </message>
    <message>
        <source>New Victory Level</source>
        <translation>Neue Siegstufe</translation>
    </message>
    <message>
        <source>Add Victory Level</source>
        <translation>Siegstufe hinzufügen</translation>
    </message>
    <message>
        <source>Whether the players follow the plans that are drawn on the map</source>
        <translation>Ob die Spieler den Plänen folgen, die auf der Karte gezeichnet sind</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>Prüf&amp;en</translation>
    </message>
    <message>
        <source>Run, and then play two skills and the crude plans, and leave out each special rule in turn.</source>
        <translation>Starten, dann zwei Spielstärken und die plumpen Pläne spielen und jede Sonderregel einmal weglassen.</translation>
    </message>
    <message>
        <source>&amp;Levers</source>
        <translation>Hebe&amp;l</translation>
    </message>
    <message>
        <source>Tick what a suggestion may change</source>
        <translation>Ankreuzen, was ein Vorschlag ändern darf</translation>
    </message>
    <message>
        <source>As in history</source>
        <translation>Wie in der Geschichte</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>of a victory</comment>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Units lost by %1</source>
        <translation>Verlorene Einheiten von %1</translation>
    </message>
    <message>
        <source>Tell the computer what to do: drag from a unit to a hex, or along a line of hexes.</source>
        <translation>Sagen Sie dem Computer, was er tun soll: Ziehen Sie von einer Einheit zu einem Feld oder an Feldern entlang.</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>zum Teil</translation>
    </message>
    <message>
        <source>A remark can have at most %1 characters.</source>
        <translation>Eine Anmerkung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Form square</source>
        <translation>Karree bilden</translation>
    </message>
    <message>
        <source>Reaction and counter-battery fire</source>
        <translation>Abwehr- und Gegenfeuer</translation>
    </message>
    <message>
        <source>Advance and pursue</source>
        <translation>Nachrücken und verfolgen</translation>
    </message>
    <message>
        <source>Fall back before an attack</source>
        <translation>Vor einem Angriff ausweichen</translation>
    </message>
    <message>
        <source>Retreats and losses</source>
        <translation>Rückzüge und Verluste</translation>
    </message>
    <message>
        <source>Roll for orders</source>
        <translation>Um Befehle würfeln</translation>
    </message>
    <message>
        <source>Order of the attacks</source>
        <translation>Reihenfolge der Angriffe</translation>
    </message>
    <message>
        <source>Attack at lower odds</source>
        <translation>Mit kleinerem Verhältnis angreifen</translation>
    </message>
    <message>
        <source>As they are listed</source>
        <translation>Wie sie aufgeführt sind</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Mich fragen</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>a standing answer</comment>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>a standing answer</comment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>As the computer would</source>
        <translation>Wie der Computer es täte</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This battle is not played by file.</source>
        <translation>Diese Schlacht wird nicht per Datei gespielt.</translation>
    </message>
    <message>
        <source>This file has been sent already, so its chat can no longer be changed.</source>
        <translation>Diese Datei ist schon gesendet, ihre Nachricht lässt sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>This file belongs to another battle.</source>
        <translation>Diese Datei gehört zu einer anderen Schlacht.</translation>
    </message>
    <message>
        <source>This is a file of your own. It is for your opponent to open.</source>
        <translation>Das ist Ihre eigene Datei. Ihr Gegner muss sie öffnen.</translation>
    </message>
    <message>
        <source>You have had your opponent&apos;s file %1 already, and are waiting for file %2.</source>
        <translation>Datei %1 Ihres Gegners haben Sie schon erhalten; Sie warten auf Datei %2.</translation>
    </message>
    <message>
        <source>This file is out of order: it is your opponent&apos;s file %1, and file %2 has to come first.</source>
        <translation>Diese Datei kommt außer der Reihe: Sie ist Datei %1 Ihres Gegners, und zuerst muss Datei %2 kommen.</translation>
    </message>
    <message>
        <source>This file is out of order: it answers one that this copy of the battle has not sent. Open the copy from which you last sent.</source>
        <translation>Diese Datei kommt außer der Reihe: Sie antwortet auf eine, die diese Kopie der Schlacht nicht gesendet hat. Öffnen Sie die Kopie, aus der Sie zuletzt gesendet haben.</translation>
    </message>
    <message>
        <source>This file goes on from other moves than those of your battle. One of you has played from an older copy.</source>
        <translation>Diese Datei setzt andere Züge fort als die Ihrer Schlacht. Einer von Ihnen hat mit einer älteren Kopie gespielt.</translation>
    </message>
    <message>
        <source>The file is damaged, or was changed by hand.</source>
        <translation>Die Datei ist beschädigt oder wurde von Hand geändert.</translation>
    </message>
    <message>
        <source>Entry %1 of the file is refused.</source>
        <translation>Eintrag %1 der Datei wird abgelehnt.</translation>
    </message>
    <message>
        <source>The moves in this file do not lead to the position that it names.</source>
        <translation>Die Züge in dieser Datei führen nicht zu der Stellung, die sie nennt.</translation>
    </message>
    <message>
        <source>You are waiting for a file from %1.</source>
        <translation>Sie warten auf eine Datei der Seite %1.</translation>
    </message>
    <message>
        <source>Send the last file, so that %1 sees how it ended.</source>
        <translation>Senden Sie die letzte Datei, damit die Seite %1 den Ausgang sieht.</translation>
    </message>
    <message>
        <source>The dice need a file to go to %1 and back. Send it.</source>
        <translation>Für die Würfel muss eine Datei zur Seite %1 und zurück. Senden Sie sie.</translation>
    </message>
    <message>
        <source>It is for %1 to go on. Send your file.</source>
        <translation>Die Seite %1 ist an der Reihe. Senden Sie Ihre Datei.</translation>
    </message>
    <message>
        <source>You play %1 in %2, by file and with sealed dice.</source>
        <translation>Sie spielen %1 in %2, per Datei und mit versiegelten Würfeln.</translation>
    </message>
    <message>
        <source>You play %1 in %2, by file and with dice on trust.</source>
        <translation>Sie spielen %1 in %2, per Datei und mit Würfeln auf Vertrauen.</translation>
    </message>
    <message>
        <source>%1 - turn %2 - %3 %4</source>
        <translation>%1 - Runde %2 - %3 %4</translation>
    </message>
    <message numerus="yes">
        <source>A turn will take about %n files, counting both players&apos;.</source>
        <translation>
            <numerusform>Eine Runde braucht etwa %n Datei, beide Spieler zusammen.</numerusform>
            <numerusform>Eine Runde braucht etwa %n Dateien, beide Spieler zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standing answers bring that down to about %1.</source>
        <translation>Mit festen Antworten sind es etwa %1.</translation>
    </message>
    <message>
        <source>It was not the sender&apos;s to decide.</source>
        <translation>Der Absender war nicht an der Reihe.</translation>
    </message>
    <message>
        <source>The rules do not allow that choice.</source>
        <translation>Die Regeln erlauben diese Wahl nicht.</translation>
    </message>
    <message>
        <source>It is not what the sender had sealed.</source>
        <translation>Es ist nicht das, was der Absender versiegelt hatte.</translation>
    </message>
    <message>
        <source>It shows an order that the sender had kept back when it was due.</source>
        <translation>Er zeigt einen Befehl, den der Absender zurückhielt, als er fällig war.</translation>
    </message>
    <message>
        <source>It keeps back an order that had to be shown.</source>
        <translation>Er hält einen Befehl zurück, der gezeigt werden musste.</translation>
    </message>
    <message>
        <source>Its dice are not those to which the sender had bound himself.</source>
        <translation>Seine Würfel sind nicht die, auf die sich der Absender festgelegt hatte.</translation>
    </message>
    <message>
        <source>The dice are yet to fall.</source>
        <translation>Die Würfel sind noch nicht gefallen.</translation>
    </message>
    <message>
        <source>Hidden orders are yet to be shown.</source>
        <translation>Verdeckte Befehle müssen noch gezeigt werden.</translation>
    </message>
    <message>
        <source>that question has no such answer</source>
        <translation>diese Frage hat keine solche Antwort</translation>
    </message>
    <message>
        <source>the key does not fit the seal</source>
        <translation>der Schlüssel passt nicht zum Siegel</translation>
    </message>
    <message>
        <source>expected a hash of 64 lower-case hexadecimal digits</source>
        <translation>erwartet wird ein Hash aus 64 kleinen Hexadezimalziffern</translation>
    </message>
    <message>
        <source>This is a whole battle. Your opponent has to send the file that Send writes.</source>
        <translation>Das ist eine ganze Schlacht. Ihr Gegner muss die Datei schicken, die „Senden“ schreibt.</translation>
    </message>
    <message>
        <source>This is not a Hexmuster turn file.</source>
        <translation>Das ist keine Hexmuster-Zugdatei.</translation>
    </message>
    <message>
        <source>The file is damaged, or was changed by hand: it does not match its checksum.</source>
        <translation>Die Datei ist beschädigt oder wurde von Hand geändert: Sie passt nicht zu ihrer Prüfsumme.</translation>
    </message>
    <message>
        <source>This file goes on with a battle that has begun already, and needs your copy of that battle.</source>
        <translation>Diese Datei setzt eine begonnene Schlacht fort und braucht Ihre Kopie davon.</translation>
    </message>
    <message>
        <source>Which command gets orders?</source>
        <translation>Welches Kommando erhält Befehle?</translation>
    </message>
    <message>
        <source>Your opponent should look away.</source>
        <translation>Ihr Gegner sollte wegsehen.</translation>
    </message>
    <message>
        <source>Combined chit</source>
        <translation>Kombinierter Chit</translation>
    </message>
    <message>
        <source>Their paths</source>
        <translation>Ihre Wege</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>An arrow follows the middle of a formation from turn to turn in one of these games, and a cross marks a combat. The discs are the forecast&apos;s fighting.</source>
        <translation>Ein Pfeil folgt der Mitte einer Formation von Runde zu Runde in einer dieser Partien, und ein Kreuz markiert einen Kampf. Die Kreise sind die Kämpfe der Prognose.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 here, and %4 in the forecast.</source>
        <translation>%1: hier %2 von %3, in der Prognose %4.</translation>
    </message>
    <message>
        <source>That is more than chance explains, so people play it otherwise than the computer does.</source>
        <translation>Das ist mehr, als der Zufall erklärt; Menschen spielen es also anders als der Computer.</translation>
    </message>
    <message>
        <source>Chance alone could explain that.</source>
        <translation>Das kann Zufall sein.</translation>
    </message>
    <message>
        <source>It is a battle of another scenario: its game, its map or its sides differ.</source>
        <translation>Es ist eine Schlacht eines anderen Szenarios: Spiel, Karte oder Seiten weichen ab.</translation>
    </message>
    <message>
        <source>People&apos;s games</source>
        <translation>Partien von Spielern</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>the computer as %1</source>
        <translation>der Computer als %1</translation>
    </message>
    <message>
        <source>with an umpire</source>
        <translation>mit Schiedsrichter</translation>
    </message>
    <message>
        <source>another version or variant</source>
        <translation>andere Fassung oder Variante</translation>
    </message>
    <message>
        <source>Scores and units lost are %1 first. The last column is the share of the forecast&apos;s games that went at least as well for the winner.</source>
        <translation>Bei Punkten und verlorenen Einheiten steht %1 zuerst. Die letzte Spalte ist der Anteil der Partien der Prognose, die für den Sieger mindestens so gut ausgingen.</translation>
    </message>
    <message>
        <source>Turn %1, %2 in %3: %4</source>
        <translation>Runde %1, %2 in %3: %4</translation>
    </message>
    <message>
        <source>In a battle by file the program rolls, so that the opponent can check the dice.</source>
        <translation>In einer Schlacht per Datei würfelt das Programm, damit der Gegner die Würfel prüfen kann.</translation>
    </message>
    <message>
        <source>--as is only for a battle with --by-file.</source>
        <translation>--as gilt nur für eine Schlacht mit --by-file.</translation>
    </message>
    <message>
        <source>For new: play on two machines, with trusting or sealed dice.</source>
        <translation>Für new: auf zwei Rechnern spielen, mit Würfeln auf Vertrauen (trusting) oder versiegelt (sealed).</translation>
    </message>
    <message>
        <source>Your side in a battle by file.</source>
        <translation>Ihre Seite in einer Schlacht per Datei.</translation>
    </message>
    <message>
        <source>For send: a line of chat.</source>
        <translation>Für send: eine Zeile Nachricht.</translation>
    </message>
    <message>
        <source>For send: write that file once more, since it was lost.</source>
        <translation>Für send: diese Datei noch einmal schreiben, weil sie verloren ging.</translation>
    </message>
    <message>
        <source>File %1 has not been sent, or has been answered.</source>
        <translation>Datei %1 wurde nicht gesendet oder ist schon beantwortet.</translation>
    </message>
    <message>
        <source>Name your side with --as: %1 or %2.</source>
        <translation>Nennen Sie Ihre Seite mit --as: %1 oder %2.</translation>
    </message>
    <message>
        <source>A battle by file does not use --seed, from which its dice could be foreseen.</source>
        <translation>Eine Schlacht per Datei verwendet --seed nicht, da sich die Würfel daraus vorhersehen ließen.</translation>
    </message>
    <message>
        <source>This is your file %1 for %2.</source>
        <translation>Das ist Ihre Datei %1 für die Seite %2.</translation>
    </message>
    <message>
        <source>Set this finished battle beside the forecast; it can be given several times.</source>
        <translation>Diese beendete Schlacht neben die Prognose stellen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The scenario, battle or turn file to open.</source>
        <translation>Das Szenario, die Schlacht oder die Zugdatei zum Öffnen.</translation>
    </message>
    <message>
        <source>Standing Answers</source>
        <translation>Feste Antworten</translation>
    </message>
    <message>
        <source>This side has no formations. Below the map you can give all of it to the computer.</source>
        <translation>Diese Seite hat keine Formationen. Unter der Karte können Sie sie ganz dem Computer geben.</translation>
    </message>
    <message>
        <source>Hand Over a Formation</source>
        <translation>Eine Formation übergeben</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>It is kept with this turn, for the battle report and for the designer. It is not sent to an opponent.</source>
        <translation>Sie bleibt bei dieser Runde, für den Schlachtbericht und den Autor. An einen Gegner wird sie nicht gesendet.</translation>
    </message>
    <message>
        <source>A click picks this unit alone. Hold Shift to send the group here.</source>
        <translation>Ein Klick wählt nur diese Einheit. Halten Sie Umschalt, um die Gruppe hierher zu schicken.</translation>
    </message>
    <message>
        <source>Save Your Own Copy of the Battle</source>
        <translation>Ihre eigene Kopie der Schlacht speichern</translation>
    </message>
    <message>
        <source>Loading that version cannot be undone.</source>
        <translation>Das Laden dieser Fassung lässt sich nicht rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Units</source>
        <translation>
            <numerusform>%n Einheit ziehen</numerusform>
            <numerusform>%n Einheiten ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>They travel sealed with your next file, so that your opponent seldom has to wait for you.</source>
        <translation>Sie reisen versiegelt mit Ihrer nächsten Datei, damit Ihr Gegner selten auf Sie warten muss.</translation>
    </message>
    <message>
        <source>A question with a standing answer is not asked. What the rules compel is done in any case.</source>
        <translation>Eine Frage mit fester Antwort wird nicht gestellt. Was die Regeln erzwingen, geschieht in jedem Fall.</translation>
    </message>
    <message>
        <source>None: I move it myself</source>
        <translation>Keiner: Ich ziehe sie selbst</translation>
    </message>
    <message>
        <source>The computer&apos;s plan</source>
        <translation>Plan des Computers</translation>
    </message>
    <message>
        <source>Hex, if any</source>
        <translation>Feld, falls gewünscht</translation>
    </message>
    <message>
        <source>Choose a plan, and the computer moves this formation and fights with it.</source>
        <translation>Wählen Sie einen Plan, dann zieht und kämpft der Computer mit dieser Formation.</translation>
    </message>
    <message>
        <source>Counters under the pointer</source>
        <translation>Spielsteine unter dem Zeiger</translation>
    </message>
    <message numerus="yes">
        <source>%n more are beneath.</source>
        <translation>
            <numerusform>Darunter liegt noch %n.</numerusform>
            <numerusform>Darunter liegen noch %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a speed</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>a speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>a speed</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>At once</source>
        <comment>a speed</comment>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>In Line</source>
        <translation>In Linie</translation>
    </message>
    <message>
        <source>In Column</source>
        <translation>In Kolonne</translation>
    </message>
    <message>
        <source>None of them can get any nearer to that hex.</source>
        <translation>Keine von ihnen kann diesem Feld näher kommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n units are in hand. Click where they are to go, or click one to move it alone.</source>
        <translation>
            <numerusform>%n Einheit ist gewählt. Klicken Sie auf ihr Ziel.</numerusform>
            <numerusform>%n Einheiten sind gewählt. Klicken Sie auf ihr Ziel, oder auf eine, um sie allein zu ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag or click a unit in a gold hex. A box or Ctrl-click picks several.</source>
        <translation>Ziehen oder klicken Sie eine Einheit in einem goldenen Feld. Ein Rahmen oder Strg-Klick wählt mehrere.</translation>
    </message>
    <message>
        <source>Answers…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Hand Over…</source>
        <translation>Übergeben…</translation>
    </message>
    <message>
        <source>Remark…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>To go on with a saved battle, or with a file from a friend, choose File › Open.</source>
        <translation>Um eine gespeicherte Schlacht oder die Datei eines Freundes fortzusetzen, wählen Sie Datei › Öffnen.</translation>
    </message>
    <message>
        <source>Leave the Rest to the Computer</source>
        <translation>Den Rest dem Computer überlassen</translation>
    </message>
    <message>
        <source>Hexmuster turn files (*.turn)</source>
        <translation>Hexmuster-Zugdateien (*.turn)</translation>
    </message>
    <message>
        <source>Open Your Opponent&apos;s File…</source>
        <translation>Datei des Gegners öffnen…</translation>
    </message>
    <message>
        <source>Open Your Opponent&apos;s File</source>
        <translation>Datei des Gegners öffnen</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Senden…</translation>
    </message>
    <message>
        <source>Send Again…</source>
        <translation>Erneut senden…</translation>
    </message>
    <message>
        <source>You can also drop it on this window.</source>
        <translation>Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Write the File</source>
        <translation>Datei schreiben</translation>
    </message>
    <message>
        <source>A line of chat</source>
        <translation>Eine Nachricht</translation>
    </message>
    <message>
        <source>The file goes into %1. Mail it to your opponent from there.</source>
        <translation>Die Datei kommt nach %1. Schicken Sie sie von dort an Ihren Gegner.</translation>
    </message>
    <message>
        <source>Another &amp;Folder…</source>
        <translation>Anderer &amp;Ordner…</translation>
    </message>
    <message>
        <source>Such as one that you share with your opponent</source>
        <translation>Etwa einer, den Sie mit Ihrem Gegner teilen</translation>
    </message>
    <message>
        <source>Now mail %1 to your opponent.</source>
        <translation>Schicken Sie nun %1 an Ihren Gegner.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Die Züge werden geprüft…</translation>
    </message>
    <message>
        <source>The file was refused.</source>
        <translation>Die Datei wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Counting the files of a turn…</source>
        <translation>Die Dateien einer Runde werden gezählt…</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Mean roll (par %1)</source>
        <translation>Mittlerer Wurf (erwartet %1)</translation>
    </message>
    <message>
        <source>%1, on a roll up to %2</source>
        <translation>%1, bei einem Wurf bis %2</translation>
    </message>
    <message>
        <source>Chits in the cup</source>
        <translation>Chits im Becher</translation>
    </message>
    <message>
        <source>%1, withdrawn</source>
        <translation>%1, zurückgezogen</translation>
    </message>
    <message>
        <source>Chat, and what you note with Remark, stand here by turn.</source>
        <translation>Nachrichten und Ihre Notizen stehen hier nach Runden.</translation>
    </message>
    <message>
        <source>Neither of you can foresee a roll, or change it by trying again. Each roll that one of you has to see takes a file there and back.</source>
        <translation>Keiner von Ihnen kann einen Wurf vorhersehen oder durch neue Versuche ändern. Für jeden Wurf, den einer sehen muss, geht eine Datei hin und zurück.</translation>
    </message>
    <message>
        <source>The dice fall at once, so a player could try a move out before he sends it.</source>
        <translation>Die Würfel fallen sofort; ein Spieler könnte also einen Zug ausprobieren, bevor er ihn sendet.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The computer, quick</source>
        <translation>Der Computer, schnell</translation>
    </message>
    <message>
        <source>The computer, strong</source>
        <translation>Der Computer, stark</translation>
    </message>
    <message>
        <source>A friend at this screen</source>
        <translation>Ein Freund an diesem Bildschirm</translation>
    </message>
    <message>
        <source>A friend, by file</source>
        <translation>Ein Freund, per Datei</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ihre Seite</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>Auf Vertrauen</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Versiegelt</translation>
    </message>
    <message>
        <source>Last Move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Speed of the moves</source>
        <translation>Tempo der Züge</translation>
    </message>
    <message>
        <source>Put these games away</source>
        <translation>Diese Partien weglegen</translation>
    </message>
    <message>
        <source>&amp;Battles…</source>
        <translation>Sc&amp;hlachten…</translation>
    </message>
    <message>
        <source>Set finished battles beside the forecast</source>
        <translation>Beendete Schlachten neben die Prognose stellen</translation>
    </message>
    <message numerus="yes">
        <source>%n battles were left out.</source>
        <translation>
            <numerusform>%n Schlacht wurde ausgelassen.</numerusform>
            <numerusform>%n Schlachten wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hexmuster scenarios, battles and turn files (*.muster *.battle *.turn)</source>
        <translation>Hexmuster-Szenarien, -Schlachten und -Zugdateien (*.muster *.battle *.turn)</translation>
    </message>
    <message>
        <source>With the terrain (%1) it is %2.</source>
        <translation>Mit dem Gelände (%1) beträgt er %2.</translation>
    </message>
    <message>
        <source>Infantry is all front here, so it has no rear to attack. For cavalry, set the defender&apos;s type.</source>
        <translation>Infanterie hat hier ringsum Front und kann nicht im Rücken angegriffen werden. Für Kavallerie den Typ des Verteidigers wählen.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>This answers your question. Your own combat is still under Play aids.</source>
        <translation>Dies beantwortet Ihre Frage. Ihr eigener Kampf steht weiterhin unter Assistenten.</translation>
    </message>
    <message>
        <source>The play aids and the search need scripts, which do not run here. To have them, open this page in a browser, or on an iPhone from a web address.</source>
        <translation>Die Assistenten und die Suche brauchen Skripte, die hier nicht laufen. Öffnen Sie die Seite dafür in einem Browser, auf einem iPhone über eine Webadresse.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Schaubild</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Nobody arrives</source>
        <translation>Niemand trifft ein</translation>
    </message>
    <message>
        <source>%1 is at hex %2.</source>
        <translation>%1 liegt in Feld %2.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>A table or a paragraph is too large for this paper. Choose larger paper.</source>
        <translation>Eine Tabelle oder ein Absatz ist zu groß für dieses Papier. Wählen Sie größeres Papier.</translation>
    </message>
    <message>
        <source>Tap the attackers, and then the defenders.</source>
        <translation>Tippen Sie auf die Angreifer und dann auf die Verteidiger.</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 umdrehen</translation>
    </message>
    <message>
        <source>This page cannot add up so many counters. Type their values.</source>
        <translation>So viele Counter kann diese Seite nicht addieren. Geben Sie ihre Werte ein.</translation>
    </message>
    <message>
        <source>expected a colour such as #6b2420</source>
        <translation>erwartet wird eine Farbe wie #6b2420</translation>
    </message>
    <message>
        <source>expected 0 to 10 mm</source>
        <translation>erwartet werden 0 bis 10 mm</translation>
    </message>
    <message>
        <source>Each side acts with all its units in turn, without chits or orders</source>
        <translation>Die Seiten handeln abwechselnd mit allen Einheiten, ohne Chits und Befehle</translation>
    </message>
    <message>
        <source>A side may buy a barrage chit for an orders point</source>
        <translation>Eine Seite darf für einen Befehlspunkt einen Sperrfeuer-Chit kaufen</translation>
    </message>
    <message>
        <source>Horse artillery should have a movement of its own.</source>
        <translation>Reitende Artillerie sollte eine eigene Bewegung haben.</translation>
    </message>
    <message>
        <source>%1 seems to be horse artillery, but moves like foot guns.</source>
        <translation>%1 scheint reitende Artillerie zu sein, zieht aber wie Fußartillerie.</translation>
    </message>
    <message>
        <source>The house style&apos;s headings have poor contrast with the paper.</source>
        <translation>Die Überschriften des Hausstils heben sich kaum vom Papier ab.</translation>
    </message>
    <message>
        <source>The house style&apos;s trim has poor contrast with its banners.</source>
        <translation>Die Zierfarbe des Hausstils hebt sich kaum von den Bannern ab.</translation>
    </message>
    <message>
        <source>The house style needs the font %1, which this computer lacks.</source>
        <translation>Der Hausstil braucht die Schrift %1, die auf diesem Computer fehlt.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Zählt für</translation>
    </message>
    <message>
        <source>The text refers to %1, which is no unit&apos;s id, hex, rule or section.</source>
        <translation>Der Text verweist auf %1, was weder Einheit noch Feld, Regel oder Abschnitt ist.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Enters at %1, in these hexes</source>
        <translation>Erscheint bei %1, in diesen Feldern</translation>
    </message>
    <message>
        <source>Scenario design</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Verlag</translation>
    </message>
    <message>
        <source>The game has no last turn.</source>
        <translation>Das Spiel hat keine letzte Runde.</translation>
    </message>
    <message>
        <source>The first player is %1.</source>
        <translation>Es beginnt: %1.</translation>
    </message>
    <message>
        <source>The first turn begins at %1.</source>
        <translation>Die erste Runde beginnt um %1.</translation>
    </message>
    <message>
        <source>A turn is %1 minutes.</source>
        <translation>Eine Runde dauert %1 Minuten.</translation>
    </message>
    <message>
        <source>the home edge is %1</source>
        <translation>der Heimatrand ist %1</translation>
    </message>
    <message>
        <source>%1 may not move before %2.</source>
        <translation>%1 darf nicht vor %2 ziehen.</translation>
    </message>
    <message>
        <source>%1 may move from the first turn.</source>
        <translation>%1 darf von der ersten Runde an ziehen.</translation>
    </message>
    <message>
        <source>all units of %1</source>
        <translation>alle Einheiten von %1</translation>
    </message>
    <message>
        <source>Bring on %1 in %2.</source>
        <translation>Bringen Sie %1 in %2 ins Spiel.</translation>
    </message>
    <message>
        <source>From %2, roll one die each turn for %1 together, and bring them on with %3 or less.</source>
        <translation>Würfeln Sie ab %2 jede Runde einmal für %1 zusammen; bei %3 oder weniger erscheinen sie.</translation>
    </message>
    <message>
        <source>From %2, roll one die each turn for each of these, and bring it on with %3 or less: %1.</source>
        <translation>Würfeln Sie ab %2 jede Runde für jede dieser Einheiten; bei %3 oder weniger erscheint sie: %1.</translation>
    </message>
    <message>
        <source>Take %1 off the map in %2.</source>
        <translation>Nehmen Sie %1 in %2 von der Karte.</translation>
    </message>
    <message>
        <source>Keep %1 on the map to the end.</source>
        <translation>Lassen Sie %1 bis zum Ende auf der Karte.</translation>
    </message>
    <message>
        <source>Set up or bring on the units below as they are listed there.</source>
        <translation>Die folgenden Einheiten werden aufgestellt oder erscheinen wie dort angegeben.</translation>
    </message>
    <message>
        <source>Do not use rule %1.</source>
        <translation>Regel %1 entfällt.</translation>
    </message>
    <message>
        <source>In place of rule %1:</source>
        <translation>Anstelle von Regel %1:</translation>
    </message>
    <message>
        <source>Do not use the section “%1”.</source>
        <translation>Der Abschnitt „%1“ entfällt.</translation>
    </message>
    <message>
        <source>Use the section “%1” below.</source>
        <translation>Es gilt der folgende Abschnitt „%1“.</translation>
    </message>
    <message>
        <source>the sheets of a tiled map overlap</source>
        <translation>die Bögen einer geteilten Karte überlappen sich</translation>
    </message>
    <message>
        <source>The PDF could not be finished: %1</source>
        <translation>Das PDF konnte nicht fertiggestellt werden: %1</translation>
    </message>
    <message>
        <source>Type such as %1 is only %2 pt, where %3 are needed.</source>
        <translation>Schrift wie %1 hat nur %2 pt; nötig sind %3.</translation>
    </message>
    <message>
        <source>has a line thinner than 0.25 pt, which may not print</source>
        <translation>hat eine Linie unter 0,25 pt, die im Druck ausfallen kann</translation>
    </message>
    <message>
        <source>The hex numbers have poor contrast with the colour of %1.</source>
        <translation>Die Feldnummern heben sich kaum von der Farbe von %1 ab.</translation>
    </message>
    <message>
        <source>Play without %1.</source>
        <translation>Spielen Sie ohne %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Hinzu kommt %1.</translation>
    </message>
    <message>
        <source>Add %1, with %2.</source>
        <translation>Hinzu kommt %1, mit %2.</translation>
    </message>
    <message>
        <source>The rule “%1” is not used.</source>
        <translation>Die Regel „%1“ entfällt.</translation>
    </message>
    <message>
        <source>The value for “%1”</source>
        <translation>Der Wert für „%1“</translation>
    </message>
    <message>
        <source>The shift for %1 attacking %2</source>
        <translation>Die Verschiebung für %1 gegen %2</translation>
    </message>
    <message>
        <source>%1 does not apply</source>
        <translation>%1 entfällt</translation>
    </message>
    <message>
        <source>%1 is %2 in place of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation>Für %1 gilt: %2.</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>If several conditions hold, the first of them counts.</source>
        <translation>Treffen mehrere Bedingungen zu, gilt die erste.</translation>
    </message>
    <message>
        <source>If several conditions hold, they count in this order: %1.</source>
        <translation>Treffen mehrere Bedingungen zu, gelten sie in dieser Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>How far the background runs past the cut (1.5mm; none for map and images).</source>
        <translation>Wie weit der Hintergrund über den Schnitt reicht (1.5mm; bei map und images gar nicht).</translation>
    </message>
    <message>
        <source>Give every page and counter this bleed, such as 1/8in or 2mm, and print black with one ink.</source>
        <translation>Gibt jeder Seite und jedem Spielstein diesen Beschnitt, etwa 1/8in oder 2mm, und druckt Schwarz mit einer Farbe.</translation>
    </message>
    <message>
        <source>Take the house style of this scenario.</source>
        <translation>Übernimmt den Hausstil dieses Szenarios.</translation>
    </message>
    <message>
        <source>Print the notes on units and objectives in the booklet.</source>
        <translation>Druckt die Notizen zu Einheiten und Zielen im Heft.</translation>
    </message>
    <message>
        <source>Leave the booklet&apos;s cover out.</source>
        <translation>Lässt das Titelblatt des Hefts weg.</translation>
    </message>
    <message>
        <source>The bleed must be from 0 to 10 mm.</source>
        <translation>Der Beschnitt muss zwischen 0 und 10 mm liegen.</translation>
    </message>
    <message>
        <source>A printer at home</source>
        <translation>Drucker zu Hause</translation>
    </message>
    <message>
        <source>A shop, 1/8 inch bleed</source>
        <translation>Druckerei, 1/8 Zoll Beschnitt</translation>
    </message>
    <message>
        <source>A shop, 2 mm bleed</source>
        <translation>Druckerei, 2 mm Beschnitt</translation>
    </message>
    <message>
        <source>Print for</source>
        <translation>Drucken für</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>Druckprüfung</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
    <message>
        <source>No small type, thin line, coarse picture or poor contrast was found.</source>
        <translation>Weder kleine Schrift noch dünne Linien, grobe Bilder oder schwacher Kontrast gefunden.</translation>
    </message>
    <message>
        <source>Cover and Style…</source>
        <translation>Titelblatt und Stil…</translation>
    </message>
    <message>
        <source>Refer to a Rule</source>
        <translation>Auf eine Regel verweisen</translation>
    </message>
    <message>
        <source>A Rule or Section…</source>
        <translation>Regel oder Abschnitt…</translation>
    </message>
    <message>
        <source>Cover and Style</source>
        <translation>Titelblatt und Stil</translation>
    </message>
    <message>
        <source>With a cover</source>
        <translation>Mit Titelblatt</translation>
    </message>
    <message>
        <source>With the notes on units and objectives</source>
        <translation>Mit den Notizen zu Einheiten und Zielen</translation>
    </message>
    <message>
        <source>A line for each, such as “Playtesting: the Tuesday club”.</source>
        <translation>Eine Zeile je Eintrag, etwa „Testspiele: der Dienstagsclub“.</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>Hausstil</translation>
    </message>
    <message>
        <source>Font of headings</source>
        <translation>Schrift der Überschriften</translation>
    </message>
    <message>
        <source>Font of text</source>
        <translation>Schrift des Textes</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Zierfarbe</translation>
    </message>
    <message>
        <source>Choose &amp;Logo…</source>
        <translation>&amp;Logo wählen…</translation>
    </message>
    <message>
        <source>A picture for the cover</source>
        <translation>Ein Bild für das Titelblatt</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>&amp;Remove Logo</source>
        <translation>Logo &amp;entfernen</translation>
    </message>
    <message>
        <source>Copy from a &amp;Scenario…</source>
        <translation>Aus einem &amp;Szenario kopieren…</translation>
    </message>
    <message>
        <source>Take the fonts, colours and logo of another scenario</source>
        <translation>Schriften, Farben und Logo eines anderen Szenarios übernehmen</translation>
    </message>
    <message>
        <source>Change Cover and Style</source>
        <translation>Titelblatt und Stil ändern</translation>
    </message>
    <message>
        <source>Save the Workbook</source>
        <translation>Arbeitsmappe speichern</translation>
    </message>
    <message>
        <source>The workbook could not be saved.</source>
        <translation>Die Arbeitsmappe konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>%1 has a turn, but all its units have their own, which count instead. Empty theirs.</source>
        <translation>%1 hat eine Runde, aber alle ihre Einheiten haben eine eigene, die stattdessen gilt. Leeren Sie diese.</translation>
    </message>
    <message>
        <source>There is no room to wheel here. Move the units away from the edge first.</source>
        <translation>Hier ist kein Platz zum Schwenken. Rücken Sie die Einheiten zuerst vom Rand ab.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>Links schwenken</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>Rechts schwenken</translation>
    </message>
    <message>
        <source>for each hex or unit</source>
        <translation>für jedes Feld oder jede Einheit</translation>
    </message>
    <message>
        <source>Men and guns give no strength yet: the unit types do not say how many make a point.</source>
        <translation>Mann und Geschütze ergeben noch keine Stärke: Die Einheitentypen sagen nicht, wie viele einen Punkt ausmachen.</translation>
    </message>
    <message>
        <source>The home edge of %1 is %2, but the edge behind its army is %3.</source>
        <translation>Der Heimatrand von %1 ist %2, aber der Rand hinter dieser Armee ist %3.</translation>
    </message>
    <message>
        <source>%1 needs a lead of %2 to win, and with less the victory goes to %3.</source>
        <translation>%1 braucht zum Sieg einen Vorsprung von %2; bei weniger geht der Sieg an %3.</translation>
    </message>
</context>
</TS>
