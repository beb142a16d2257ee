<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Resources</name>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Battle chariots</source>
        <translation>Chars de guerre</translation>
    </message>
    <message>
        <source>Camelry</source>
        <translation>Chameliers</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campement</translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <translation>Cataphractaires</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation>Dispersé</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>Heavy archers</source>
        <translation>Archers lourds</translation>
    </message>
    <message>
        <source>Heavy cataphracts</source>
        <translation>Cataphractaires lourds</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Heavy gunners</source>
        <translation>Arquebusiers lourds</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Chevaliers</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Light archers</source>
        <translation>Archers légers</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Light gunners</source>
        <translation>Arquebusiers légers</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Marker activation</source>
        <translation>Marqueur d&apos;activation</translation>
    </message>
    <message>
        <source>Marker routed</source>
        <translation>Marqueur de déroute</translation>
    </message>
    <message>
        <source>Marker square</source>
        <translation>Marqueur de carré</translation>
    </message>
    <message>
        <source>Marker turn</source>
        <translation>Marqueur de tour</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Infanterie moyenne</translation>
    </message>
    <message>
        <source>Mixed missile</source>
        <translation>Tireurs mixtes</translation>
    </message>
    <message>
        <source>Mounted archers</source>
        <translation>Archers montés</translation>
    </message>
    <message>
        <source>Nato armor</source>
        <translation>Blindés OTAN</translation>
    </message>
    <message>
        <source>Nato artillery</source>
        <translation>Artillerie OTAN</translation>
    </message>
    <message>
        <source>Nato cavalry</source>
        <translation>Cavalerie OTAN</translation>
    </message>
    <message>
        <source>Nato headquarters</source>
        <translation>QG OTAN</translation>
    </message>
    <message>
        <source>Nato infantry</source>
        <translation>Infanterie OTAN</translation>
    </message>
    <message>
        <source>Nato mechanized</source>
        <translation>Mécanisée OTAN</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalange</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piquiers</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>War wagon</source>
        <translation>Chariot de guerre</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Choc des boucliers</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>CoS matrix shift matchup attacker defender</source>
        <translation>CoS Clash of Shields matrice décalage confrontation attaquant défenseur</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>combat attack ladder row result DRM modifier disruption disrupted elimination eliminated fight</source>
        <translation>combat attaque échelle ligne résultat DRM modificateur désorganisation désorganisé élimination éliminé corps à corps</translation>
    </message>
    <message>
        <source>The action card</source>
        <translation>La carte action</translation>
    </message>
    <message>
        <source>deck anatomy ladder event reshuffle cards</source>
        <translation>paquet pioche description échelle événement remélanger cartes</translation>
    </message>
    <message>
        <source>Vector diagram</source>
        <translation>Schéma des vecteurs</translation>
    </message>
    <message>
        <source>facing front flank rear direction</source>
        <translation>orientation front flanc arrière direction</translation>
    </message>
    <message>
        <source>Arc of fire</source>
        <translation>Arc de tir</translation>
    </message>
    <message>
        <source>range shooting missile sight LOS archers</source>
        <translation>portée tir projectile vue LdV LOS archers</translation>
    </message>
    <message>
        <source>balk frightened panic rampage activation marker compass</source>
        <translation>renâcle effrayé panique furie activation marqueur rose des vents</translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation>Traversée d&apos;unités amies</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>interpenetration pass through friendly MP</source>
        <translation>interpénétration traverser passage ami amies PM</translation>
    </message>
    <message>
        <source>Withdrawal before combat</source>
        <translation>Repli avant combat</translation>
    </message>
    <message>
        <source>withdraw evade retreat skirmish</source>
        <translation>repli se replier esquive retraite escarmouche</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>TEC movement cost MP prohibited hill elevation chart</source>
        <translation>TET TEC mouvement coût PM interdit colline altitude table effets</translation>
    </message>
    <message>
        <source>The map and stacking</source>
        <translation>La carte et l&apos;empilement</translation>
    </message>
    <message>
        <source>stack compass hex size limit</source>
        <translation>pile empilement rose des vents hexagone taille limite</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Séquence de jeu</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>turn order phase steps SoP initiative action points</source>
        <translation>tour ordre phase étapes séquence initiative points d&apos;action</translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation>Couleurs des dés</translation>
    </message>
    <message>
        <source>die color red black grey blue</source>
        <translation>dé couleur rouge noir gris bleu</translation>
    </message>
    <message>
        <source>Counter anatomy</source>
        <translation>Description d&apos;un pion</translation>
    </message>
    <message>
        <source>reading counter strength movement missile defense ownership bar status dispersed serial</source>
        <translation>lire pion force mouvement tir défense bande de camp état dispersé numéro</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Types d&apos;unités</translation>
    </message>
    <message>
        <source>troops codes values light medium heavy</source>
        <translation>troupes codes valeurs léger moyen lourd</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>terms abbreviations meaning</source>
        <translation>termes abréviations signification lexique</translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation>Test de moral</translation>
    </message>
    <message>
        <source>Not on the aid</source>
        <translation>Absent de l&apos;aide de jeu</translation>
    </message>
    <message>
        <source>morale test rally</source>
        <translation>moral test ralliement</translation>
    </message>
    <message>
        <source>An **m** in [melee](topic:melee) calls for one, with the number after it as the modifier. A failure is a simple disruption. See your rulebook for how to make it.</source>
        <translation>Un **m** en [mêlée](topic:melee) en impose un, avec le nombre qui le suit pour modificateur. Un échec est une désorganisation simple. Consultez votre livret de règles pour la procédure.</translation>
    </message>
    <message>
        <source>Missile fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>shooting ranged archery bow</source>
        <translation>tirer distance projectiles archers arc</translation>
    </message>
    <message>
        <source>[Counters](topic:counters) have a missile attack, a range and a missile defense, and the aid shows an [arc of fire](topic:arc-of-fire). See your rulebook for how to shoot.</source>
        <translation>Les [pions](topic:counters) ont une attaque de tir, une portée et une défense contre le tir, et l&apos;aide de jeu montre un [arc de tir](topic:arc-of-fire). Consultez votre livret de règles pour savoir comment tirer.</translation>
    </message>
    <message>
        <source>Army panic and fatigue</source>
        <translation>Panique et fatigue de l&apos;armée</translation>
    </message>
    <message>
        <source>panic level fatigue army morale</source>
        <translation>panique niveau fatigue armée moral</translation>
    </message>
    <message>
        <source>A black [die](topic:dice-colors) calls for an army panic check, and a blue one for army fatigue. Events can change a side&apos;s panic level. See your rulebook for both.</source>
        <translation>Un [dé](topic:dice-colors) noir déclenche un test de panique de l&apos;armée, et un dé bleu la fatigue de l&apos;armée. Les événements peuvent modifier le niveau de panique d&apos;un camp. Consultez votre livret de règles pour les deux.</translation>
    </message>
    <message>
        <source>End of game check</source>
        <translation>Test de fin de partie</translation>
    </message>
    <message>
        <source>victory game end</source>
        <translation>victoire partie fin</translation>
    </message>
    <message>
        <source>A red [die](topic:dice-colors) calls for it. See your rulebook for how to make it.</source>
        <translation>Un [dé](topic:dice-colors) rouge le déclenche. Consultez votre livret de règles pour la procédure.</translation>
    </message>
    <message>
        <source>Command and leaders</source>
        <translation>Commandement et chefs</translation>
    </message>
    <message>
        <source>leader general action points initiative command value</source>
        <translation>chef leader général points d&apos;action initiative commandement valeur</translation>
    </message>
    <message>
        <source>Each [turn](topic:sequence-of-play), leaders are removed and placed again, and each card has two command values. See your rulebook for what they do.</source>
        <translation>À chaque [tour](topic:sequence-of-play), les chefs sont retirés puis replacés, et chaque carte porte deux valeurs de commandement. Consultez votre livret de règles pour leur rôle.</translation>
    </message>
    <message>
        <source>When elephants roll</source>
        <translation>Quand lancer pour les éléphants</translation>
    </message>
    <message>
        <source>elephant trigger</source>
        <translation>éléphant déclenchement</translation>
    </message>
    <message>
        <source>The aid gives the [effects](topic:elephants) of the roll, but not its occasion. See your rulebook.</source>
        <translation>L&apos;aide de jeu donne les [effets](topic:elephants) du jet, mais ne dit pas quand il a lieu. Consultez votre livret de règles.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>En ordre</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>Désorganisé</translation>
    </message>
    <message>
        <source>Light Infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Medium Infantry</source>
        <translation>Infanterie moyenne</translation>
    </message>
    <message>
        <source>Heavy Infantry</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Mixed Missile</source>
        <translation>Tireurs mixtes</translation>
    </message>
    <message>
        <source>Light Archers</source>
        <translation>Archers légers</translation>
    </message>
    <message>
        <source>Heavy Archers</source>
        <translation>Archers lourds</translation>
    </message>
    <message>
        <source>Light Gunners</source>
        <translation>Arquebusiers légers</translation>
    </message>
    <message>
        <source>Heavy Gunners</source>
        <translation>Arquebusiers lourds</translation>
    </message>
    <message>
        <source>Light Cavalry</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Heavy Cavalry</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Mounted Archers</source>
        <translation>Archers montés</translation>
    </message>
    <message>
        <source>Heavy Cataphracts</source>
        <translation>Cataphractaires lourds</translation>
    </message>
    <message>
        <source>Battle Chariots</source>
        <translation>Chars de guerre</translation>
    </message>
    <message>
        <source>War Wagon</source>
        <translation>Chariot de guerre</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engin</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Strong Mettle</source>
        <translation>Cœur vaillant</translation>
    </message>
    <message>
        <source>Give up the card whenever you like: your panic level goes up one.</source>
        <translation>Défaussez la carte quand vous voulez&#xa0;: votre niveau de panique augmente de un.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation>Flanc avant</translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation>Flanc arrière</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Accidenté</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Up one level</source>
        <translation>Montée d&apos;un niveau</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation>Côté d&apos;hex</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descente</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rochers</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation>Sillons</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Maisons</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Earthwork</source>
        <translation>Retranchement</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Falaise</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Payer</translation>
    </message>
    <message>
        <source>Disrupt</source>
        <translation>Désorganise</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Balks</source>
        <translation>Renâcle</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Effrayé</translation>
    </message>
    <message>
        <source>Panics</source>
        <translation>Panique</translation>
    </message>
    <message>
        <source>Army panic check</source>
        <translation>Test de panique de l&apos;armée</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Remélanger</translation>
    </message>
    <message>
        <source>Army fatigue</source>
        <translation>Fatigue de l&apos;armée</translation>
    </message>
    <message>
        <source>Remove leaders</source>
        <translation>Retrait des chefs</translation>
    </message>
    <message>
        <source>Receive action points</source>
        <translation>Gain des points d&apos;action</translation>
    </message>
    <message>
        <source>Determine initiative</source>
        <translation>Détermination de l&apos;initiative</translation>
    </message>
    <message>
        <source>Place leaders</source>
        <translation>Placement des chefs</translation>
    </message>
    <message>
        <source>Action cycle</source>
        <translation>Cycle d&apos;actions</translation>
    </message>
    <message>
        <source>Melee combat</source>
        <translation>Mêlées</translation>
    </message>
    <message>
        <source>Turn end</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Pass through cost</source>
        <translation>Coût de traversée</translation>
    </message>
    <message>
        <source>Stack units</source>
        <translation>Unités par pile</translation>
    </message>
    <message>
        <source>Movement points that a medium unit pays to pass another</source>
        <translation>Points de mouvement payés par une unité moyenne pour en traverser une autre</translation>
    </message>
    <message>
        <source>Units in a hex; leaders are free</source>
        <translation>Unités par hexagone&#xa0;; les chefs ne comptent pas</translation>
    </message>
    <message>
        <source>Degrees; centred on the facing</source>
        <translation>En degrés&#xa0;; centré sur l&apos;orientation</translation>
    </message>
    <message>
        <source>Ladder top</source>
        <translation>Haut de l&apos;échelle</translation>
    </message>
    <message>
        <source>Ladder bottom</source>
        <translation>Bas de l&apos;échelle</translation>
    </message>
    <message>
        <source>Sight from range</source>
        <translation>Vue dès la portée</translation>
    </message>
    <message>
        <source>The highest row of the ladder that a melee can reach</source>
        <translation>La plus haute ligne de l&apos;échelle qu&apos;une mêlée peut atteindre</translation>
    </message>
    <message>
        <source>The lowest row</source>
        <translation>La plus basse ligne</translation>
    </message>
    <message>
        <source>A line of sight is needed from this range</source>
        <translation>Une ligne de vue est requise à partir de cette portée</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Ownership bar</source>
        <translation>Bande de camp</translation>
    </message>
    <message>
        <source>Type code</source>
        <translation>Code du type</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Numéro de série</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Missile box</source>
        <translation>Case de tir</translation>
    </message>
    <message>
        <source>Missile attack and range</source>
        <translation>Attaque de tir et portée</translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation>Défense contre le tir</translation>
    </message>
    <message>
        <source>Strength and movement</source>
        <translation>Force et mouvement</translation>
    </message>
    <message>
        <source>Status band</source>
        <translation>Bandeau d&apos;état</translation>
    </message>
    <message>
        <source>Status word</source>
        <translation>Mention d&apos;état</translation>
    </message>
    <message>
        <source>DISRUPTED</source>
        <translation>DÉSORG.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Yellow activation</source>
        <translation>Activation jaune</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>ACTIVATED</source>
        <translation>ACTIVÉ</translation>
    </message>
    <message>
        <source>Red activation</source>
        <translation>Activation rouge</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>TOUR</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>melee attack assault charge counter-charge DRM CRT combat modifiers enveloped</source>
        <translation>mêlée attaque assaut charge contre-charge DRM TRC CRT combat modificateurs enveloppé</translation>
    </message>
    <message>
        <source>Who can attack, and open flanks</source>
        <translation>Qui peut attaquer, et flancs découverts</translation>
    </message>
    <message>
        <source>open flank square artillery alone version 2.2</source>
        <translation>flanc découvert ouvert carré artillerie seule version 2.2</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Rapport de forces</translation>
    </message>
    <message>
        <source>ratio strength column rounding DRM</source>
        <translation>ratio rapport force colonne arrondi DRM</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Tir d&apos;artillerie</translation>
    </message>
    <message>
        <source>bombardment guns cannon battery barrage DRM range modifiers</source>
        <translation>bombardement pièces canon batterie barrage DRM portée modificateurs</translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation>Test de cohésion</translation>
    </message>
    <message>
        <source>CDR morale die roll test d10</source>
        <translation>CDR moral dé jet test d10</translation>
    </message>
    <message>
        <source>A [cohesion check](aid:cohesion) (CDR) fails on a roll above the unit&apos;s cohesion. The die runs from {{value settings die-low}} to {{value settings die-high}} (rulebook). Some [terrain](topic:terrain) charts modify the roll.</source>
        <translation>Un [test de cohésion](aid:cohesion) (CDR) échoue sur un jet supérieur à la cohésion de l&apos;unité. Le dé va de {{value settings die-low}} à {{value settings die-high}} (livret de règles). Certaines tables de [terrain](topic:terrain) modifient le jet.</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>front flank rear vertex corner square</source>
        <translation>front flanc arrière sommet angle coin carré</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilement</translation>
    </message>
    <message>
        <source>stack limit hex formation</source>
        <translation>pile empiler limite hexagone formation</translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation>Zones de contrôle</translation>
    </message>
    <message>
        <source>ZOC EZOC control adjacent</source>
        <translation>ZdC ZdCE ZOC contrôle adjacent ennemie</translation>
    </message>
    <message>
        <source>Sight and arc of fire</source>
        <translation>Vue et arc de tir</translation>
    </message>
    <message>
        <source>LOS line of sight visibility blocking range</source>
        <translation>LdV LOS ligne de vue visibilité obstacle bloquer portée</translation>
    </message>
    <message>
        <source>TEC movement cost MP DRM prohibited chart marsh hill</source>
        <translation>TET TEC mouvement coût PM DRM interdit table effets marais colline</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>movement road path slope elevation MP march</source>
        <translation>mouvement route chemin pente altitude PM marche</translation>
    </message>
    <message>
        <source>reading counter strength cohesion movement range commander unit types</source>
        <translation>lire pion force cohésion mouvement portée commandant types d&apos;unités</translation>
    </message>
    <message>
        <source>turn order phase SoP</source>
        <translation>tour ordre phase séquence</translation>
    </message>
    <message>
        <source>Orders and activation</source>
        <translation>Ordres et activation</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>recover reorder reform</source>
        <translation>rallier récupérer réorganiser reformer</translation>
    </message>
    <message>
        <source>The rout move</source>
        <translation>Le mouvement de déroute</translation>
    </message>
    <message>
        <source>Counter-Shock, Breakthrough and Pursuit</source>
        <translation>Contre-choc, percée et poursuite</translation>
    </message>
    <message>
        <source>counter shock breakthrough shock pursuit advance</source>
        <translation>contre-choc choc de percée poursuite avance</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>En désordre</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation>Désordre</translation>
    </message>
    <message>
        <source>Rout</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Empilées</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation>Cible massée</translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation>Bout portant</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation>Attaquant repoussé</translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation>Attaquant en désordre</translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation>Défenseur en désordre</translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation>Retraite du défenseur</translation>
    </message>
    <message>
        <source>Enveloped</source>
        <translation>Enveloppé</translation>
    </message>
    <message>
        <source>Heavy charge</source>
        <translation>Charge lourde</translation>
    </message>
    <message>
        <source>Light charge</source>
        <translation>Charge légère</translation>
    </message>
    <message>
        <source>Counter charge</source>
        <translation>Contre-charge</translation>
    </message>
    <message>
        <source>Cultivated</source>
        <translation>Cultures</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Marécage</translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation>Redoute</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Étang</translation>
    </message>
    <message>
        <source>Up sharp slope</source>
        <translation>Montée raide</translation>
    </message>
    <message>
        <source>Up steep slope</source>
        <translation>Montée escarpée</translation>
    </message>
    <message>
        <source>Down one level</source>
        <translation>Descente d&apos;un niveau</translation>
    </message>
    <message>
        <source>Down sharp slope</source>
        <translation>Descente raide</translation>
    </message>
    <message>
        <source>Down steep slope</source>
        <translation>Descente escarpée</translation>
    </message>
    <message>
        <source>Costs are published; having no combat or sight effect is assumed</source>
        <translation>Les coûts sont publiés&#xa0;; l&apos;absence d&apos;effet sur le combat et la vue est supposée</translation>
    </message>
    <message>
        <source>One published cost is missing so the costs are a best reading; fire as for woods</source>
        <translation>Un coût publié manque, les coûts sont donc la lecture la plus probable&#xa0;; tir comme pour les bois</translation>
    </message>
    <message>
        <source>Disorders cavalry that enters; the chart&apos;s footnote gives artillery +1</source>
        <translation>Met en désordre la cavalerie qui y entre&#xa0;; la note de la table donne +1 à l&apos;artillerie</translation>
    </message>
    <message>
        <source>Also called marsh</source>
        <translation>Aussi appelé marais</translation>
    </message>
    <message>
        <source>Lone houses do not count</source>
        <translation>Les maisons isolées ne comptent pas</translation>
    </message>
    <message>
        <source>Guns can shoot over it</source>
        <translation>Les canons peuvent tirer par-dessus</translation>
    </message>
    <message>
        <source>Gentle rise; ground higher than both ends of a sight line still blocks it</source>
        <translation>Pente douce&#xa0;; un terrain plus haut que les deux extrémités d&apos;une ligne de vue la bloque quand même</translation>
    </message>
    <message>
        <source>Disorders cavalry; no fire across it at an adjacent target</source>
        <translation>Met la cavalerie en désordre&#xa0;; pas de tir à travers sur une cible adjacente</translation>
    </message>
    <message>
        <source>Disorders infantry; no fire across it at an adjacent target</source>
        <translation>Met l&apos;infanterie en désordre&#xa0;; pas de tir à travers sur une cible adjacente</translation>
    </message>
    <message>
        <source>Gentle descent that helps the attacker</source>
        <translation>Descente douce qui favorise l&apos;attaquant</translation>
    </message>
    <message>
        <source>No fire across it at an adjacent target</source>
        <translation>Pas de tir à travers sur une cible adjacente</translation>
    </message>
    <message>
        <source>Added to the cost of the hex; a charge needs the sum to be 2 or less</source>
        <translation>S&apos;ajoute au coût de l&apos;hexagone&#xa0;; une charge exige un total de 2 ou moins</translation>
    </message>
    <message>
        <source>Free crossing is published; the shock penalty is borrowed from the stream</source>
        <translation>Le franchissement gratuit est publié&#xa0;; le malus de choc est repris du ruisseau</translation>
    </message>
    <message>
        <source>Needs a bridge</source>
        <translation>Nécessite un pont</translation>
    </message>
    <message>
        <source>Replaces the hex cost from road to road except when closing on an enemy; combat uses the hex&apos;s terrain</source>
        <translation>Remplace le coût de l&apos;hexagone de route à route, sauf pour venir au contact d&apos;un ennemi&#xa0;; le combat utilise le terrain de l&apos;hexagone</translation>
    </message>
    <message>
        <source>No fixed cost: pay half the hex&apos;s cost rounded up; combat uses the hex&apos;s terrain</source>
        <translation>Pas de coût fixe&#xa0;: payez la moitié du coût de l&apos;hexagone, arrondie au supérieur&#xa0;; le combat utilise le terrain de l&apos;hexagone</translation>
    </message>
    <message>
        <source>Sharp slope</source>
        <translation>Pente raide</translation>
    </message>
    <message>
        <source>Steep slope</source>
        <translation>Pente escarpée</translation>
    </message>
    <message>
        <source>Die low</source>
        <translation>Minimum du dé</translation>
    </message>
    <message>
        <source>Die high</source>
        <translation>Maximum du dé</translation>
    </message>
    <message>
        <source>Stack mixed formations</source>
        <translation>Pile de formations mixtes</translation>
    </message>
    <message>
        <source>Stack batteries</source>
        <translation>Batteries par pile</translation>
    </message>
    <message>
        <source>Stack battery strength</source>
        <translation>Force des batteries empilées</translation>
    </message>
    <message>
        <source>Stack batteries with troops</source>
        <translation>Batteries avec des troupes</translation>
    </message>
    <message>
        <source>Cancel charge bonus</source>
        <translation>Annuler le bonus de charge</translation>
    </message>
    <message>
        <source>Massed target counts artillery</source>
        <translation>Artillerie dans la cible massée</translation>
    </message>
    <message>
        <source>Lowest face of the die</source>
        <translation>Plus petite face du dé</translation>
    </message>
    <message>
        <source>Highest face of the die</source>
        <translation>Plus grande face du dé</translation>
    </message>
    <message>
        <source>Combat units in a hex</source>
        <translation>Unités de combat par hexagone</translation>
    </message>
    <message>
        <source>Infantry or cavalry units in a hex unless all share a formation</source>
        <translation>Unités d&apos;infanterie ou de cavalerie par hexagone, sauf si toutes sont de la même formation</translation>
    </message>
    <message>
        <source>Batteries in a hex with no troops</source>
        <translation>Batteries par hexagone sans troupes</translation>
    </message>
    <message>
        <source>Their strength added together</source>
        <translation>La somme de leurs forces</translation>
    </message>
    <message>
        <source>Batteries in a hex with troops</source>
        <translation>Batteries par hexagone avec des troupes</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: a square or a counter-charge cancels the charge bonus</source>
        <translation>Mettez 1 pour la version 2.2&#xa0;: un carré ou une contre-charge annule le bonus de charge</translation>
    </message>
    <message>
        <source>Set to 0 for version 2.2: guns in the target hex are not counted</source>
        <translation>Mettez 0 pour la version 2.2&#xa0;: les canons de l&apos;hexagone cible ne sont pas comptés</translation>
    </message>
    <message>
        <source>Point blank range</source>
        <translation>Portée du bout portant</translation>
    </message>
    <message>
        <source>Leave zone cost</source>
        <translation>Coût de sortie de zone</translation>
    </message>
    <message>
        <source>Path divisor</source>
        <translation>Diviseur du chemin</translation>
    </message>
    <message>
        <source>Stack mixed with battery</source>
        <translation>Pile mixte avec batterie</translation>
    </message>
    <message>
        <source>Charge cost limit</source>
        <translation>Coût maximal de charge</translation>
    </message>
    <message>
        <source>Guns get the point-blank modifier up to this range</source>
        <translation>Les canons ont le modificateur de bout portant jusqu&apos;à cette portée</translation>
    </message>
    <message>
        <source>Extra movement points to leave an enemy zone of control</source>
        <translation>Points de mouvement en plus pour quitter une zone de contrôle ennemie</translation>
    </message>
    <message>
        <source>A path without a cost divides the hex&apos;s cost by this and rounds up</source>
        <translation>Un chemin sans coût divise le coût de l&apos;hexagone par ce nombre, arrondi au supérieur</translation>
    </message>
    <message>
        <source>Troop units with a battery unless they share a formation</source>
        <translation>Unités de troupe avec une batterie, sauf si elles sont de la même formation</translation>
    </message>
    <message>
        <source>A charge across a hexside feature needs its cost and the hex&apos;s to add up to this or less</source>
        <translation>Pour charger à travers un élément de côté d&apos;hexagone, son coût et celui de l&apos;hexagone ne doivent pas dépasser ce total</translation>
    </message>
    <message>
        <source>Formation bar</source>
        <translation>Bande de formation</translation>
    </message>
    <message>
        <source>Side bar</source>
        <translation>Bande de camp</translation>
    </message>
    <message>
        <source>Cavalry mark</source>
        <translation>Marque de cavalerie</translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation>Portée efficace</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Portée maximale</translation>
    </message>
    <message>
        <source>Strength, cohesion and movement</source>
        <translation>Force, cohésion et mouvement</translation>
    </message>
    <message>
        <source>DISORDERED</source>
        <translation>DÉSORDRE</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>CARRÉ</translation>
    </message>
    <message>
        <source>ROUTED</source>
        <translation>DÉROUTE</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>turn phase order</source>
        <translation>tour phase ordre</translation>
    </message>
    <message>
        <source>MP zone of control ZOC stacking</source>
        <translation>PM zone de contrôle ZdC ZOC empilement</translation>
    </message>
    <message>
        <source>Attacks and retreats</source>
        <translation>Attaques et retraites</translation>
    </message>
    <message>
        <source>advance artillery range bombard</source>
        <translation>avance artillerie portée bombardement</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>CRT odds results attack shift DRM modifiers</source>
        <translation>TRC CRT rapport de forces résultats attaque décalage DRM modificateurs</translation>
    </message>
    <message>
        <source>TEC movement cost MP</source>
        <translation>TET TEC mouvement coût PM</translation>
    </message>
    <message>
        <source>counters values</source>
        <translation>pions valeurs</translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation>Effets du combat</translation>
    </message>
    <message>
        <source>glossary abbreviations results</source>
        <translation>glossaire abréviations résultats</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Réduit</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Back attack</source>
        <translation>back_attack</translation>
    </message>
    <message>
        <source>Back defense</source>
        <translation>back_defense</translation>
    </message>
    <message>
        <source>Back movement</source>
        <translation>back_movement</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>À pied</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Monté</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Chenillé</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>État-major</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindés</translation>
    </message>
    <message>
        <source>Mechanized</source>
        <translation>Mécanisée</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Quartier général</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>Attacker eliminated</source>
        <translation>Attaquant éliminé</translation>
    </message>
    <message>
        <source>Attacker loses a step</source>
        <translation>L&apos;attaquant perd un pas</translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation>Retraite de l&apos;attaquant</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Defender loses a step</source>
        <translation>Le défenseur perd un pas</translation>
    </message>
    <message>
        <source>Defender eliminated</source>
        <translation>Défenseur éliminé</translation>
    </message>
    <message>
        <source>Remove the attacking units.</source>
        <translation>Retirez les unités attaquantes.</translation>
    </message>
    <message>
        <source>Flip one attacking unit, or remove it if it is reduced. The attackers retreat one hex.</source>
        <translation>Retournez une unité attaquante, ou retirez-la si elle est réduite. Les attaquants retraitent d&apos;un hexagone.</translation>
    </message>
    <message>
        <source>The attacking units retreat one hex.</source>
        <translation>Les unités attaquantes retraitent d&apos;un hexagone.</translation>
    </message>
    <message>
        <source>Each side flips one unit, or removes one that is reduced.</source>
        <translation>Chaque camp retourne une unité, ou en retire une qui est réduite.</translation>
    </message>
    <message>
        <source>The defending units retreat one hex. The attackers may advance.</source>
        <translation>Les unités en défense retraitent d&apos;un hexagone. Les attaquants peuvent avancer.</translation>
    </message>
    <message>
        <source>Flip one defending unit, or remove it if it is reduced. The defenders retreat one hex.</source>
        <translation>Retournez une unité en défense, ou retirez-la si elle est réduite. Les défenseurs retraitent d&apos;un hexagone.</translation>
    </message>
    <message>
        <source>Remove the defending units. The attackers may advance.</source>
        <translation>Retirez les unités en défense. Les attaquants peuvent avancer.</translation>
    </message>
    <message>
        <source>Encircled</source>
        <translation>Encerclé</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>First player moves</source>
        <translation>Mouvement du premier joueur</translation>
    </message>
    <message>
        <source>First player attacks</source>
        <translation>Attaques du premier joueur</translation>
    </message>
    <message>
        <source>Second player moves</source>
        <translation>Mouvement du second joueur</translation>
    </message>
    <message>
        <source>Second player attacks</source>
        <translation>Attaques du second joueur</translation>
    </message>
    <message>
        <source>Attack, defense and movement</source>
        <translation>Attaque, défense et mouvement</translation>
    </message>
    <message>
        <source>REDUCED</source>
        <translation>RÉDUIT</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Stack by brigade</source>
        <translation>Empiler par brigade</translation>
    </message>
    <message>
        <source>Fire retreats</source>
        <translation>Le tir fait reculer</translation>
    </message>
    <message>
        <source>Chit rating</source>
        <translation>Valeur du jeton</translation>
    </message>
    <message>
        <source>Keep clear of entries</source>
        <translation>Distance aux hex d&apos;entrée</translation>
    </message>
    <message>
        <source>Simple sequence</source>
        <translation>Séquence simple</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: troops stack by brigade in place of formation</source>
        <translation>Mettre à 1 pour la version 2.2 : les troupes s&apos;empilent par brigade et non par formation</translation>
    </message>
    <message>
        <source>Set to 1 for version 2.2: the best fire result is disorder and a retreat in place of a rout</source>
        <translation>Mettre à 1 pour la version 2.2 : le meilleur résultat de tir est désordre et retraite au lieu de déroute</translation>
    </message>
    <message>
        <source>The orders roll of a formation that has no rating of its own</source>
        <translation>Le jet d&apos;ordres d&apos;une formation sans valeur propre</translation>
    </message>
    <message>
        <source>Set to 1 to keep the enemy 3 hexes from a hex by which a unit is still due</source>
        <translation>Mettre à 1 pour tenir l&apos;ennemi à 3 hex d&apos;un hex par lequel une unité doit encore entrer</translation>
    </message>
    <message>
        <source>Set to 1 to play without chits and orders: each side acts with all its units in turn</source>
        <translation>Mettre à 1 pour jouer sans jetons ni ordres : chaque camp agit à son tour avec toutes ses unités</translation>
    </message>
    <message>
        <source>Defensive fire</source>
        <translation>Feu défensif</translation>
    </message>
    <message>
        <source>Orders rating</source>
        <translation>Valeur d&apos;ordres</translation>
    </message>
    <message>
        <source>Delay rating</source>
        <translation>Valeur de délai</translation>
    </message>
    <message>
        <source>Orders range</source>
        <translation>Portée des ordres</translation>
    </message>
    <message>
        <source>Command modifier</source>
        <translation>Modificateur de commandement</translation>
    </message>
    <message>
        <source>Stand-in rules</source>
        <translation>Règles de substitution</translation>
    </message>
    <message>
        <source>assumed battle play</source>
        <translation>supposé bataille jouer</translation>
    </message>
    <message>
        <source>Leader shift</source>
        <translation>Décalage du chef</translation>
    </message>
    <message>
        <source>Rally with leader</source>
        <translation>Ralliement avec un chef</translation>
    </message>
    <message>
        <source>row-die-1</source>
        <translation>Dé de ligne 1</translation>
    </message>
    <message>
        <source>row-die-2</source>
        <translation>Dé de ligne 2</translation>
    </message>
    <message>
        <source>row-die-3</source>
        <translation>Dé de ligne 3</translation>
    </message>
    <message>
        <source>row-die-4</source>
        <translation>Dé de ligne 4</translation>
    </message>
    <message>
        <source>row-die-5</source>
        <translation>Dé de ligne 5</translation>
    </message>
    <message>
        <source>row-die-6</source>
        <translation>Dé de ligne 6</translation>
    </message>
    <message>
        <source>Ask leaders</source>
        <translation>Demander les chefs</translation>
    </message>
    <message>
        <source>Ask action points</source>
        <translation>Demander les points d&apos;action</translation>
    </message>
    <message>
        <source>Ask initiative</source>
        <translation>Demander l&apos;initiative</translation>
    </message>
    <message>
        <source>Ask shooting</source>
        <translation>Demander les tirs</translation>
    </message>
    <message>
        <source>Ask rally</source>
        <translation>Demander le ralliement</translation>
    </message>
    <message>
        <source>Ask melee</source>
        <translation>Demander la mêlée</translation>
    </message>
    <message>
        <source>Ask morale</source>
        <translation>Demander le moral</translation>
    </message>
    <message>
        <source>Ask elephants</source>
        <translation>Demander les éléphants</translation>
    </message>
    <message>
        <source>Ask turn end</source>
        <translation>Demander la fin du tour</translation>
    </message>
    <message>
        <source>The melee shift for a unit with a leader; attacking or defending</source>
        <translation>Le décalage en mêlée d&apos;une unité avec un chef, en attaque comme en défense</translation>
    </message>
    <message>
        <source>A rally succeeds on this or less</source>
        <translation>Un ralliement réussit jusqu&apos;à ce résultat</translation>
    </message>
    <message>
        <source>The same for a unit with a leader</source>
        <translation>De même pour une unité avec un chef</translation>
    </message>
    <message>
        <source>With a deck of one card: how far this face moves the row of a melee</source>
        <translation>Avec un paquet d&apos;une carte&#xa0;: de combien cette face déplace la ligne d&apos;une mêlée</translation>
    </message>
    <message>
        <source>Set to 1 to place each leader on any friendly unit</source>
        <translation>Mettre à 1 pour placer chaque chef sur n&apos;importe quelle unité amie</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the action points</source>
        <translation>Mettre à 1 pour saisir les points d&apos;action</translation>
    </message>
    <message>
        <source>Set to 1 to be asked who acts first</source>
        <translation>Mettre à 1 pour dire qui agit en premier</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the result of each shot</source>
        <translation>Mettre à 1 pour saisir le résultat de chaque tir</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether a unit rallies</source>
        <translation>Mettre à 1 pour dire si une unité se rallie</translation>
    </message>
    <message>
        <source>Set to 1 to be asked for the result on the card that you draw</source>
        <translation>Mettre à 1 pour saisir le résultat de la carte que vous piochez</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether a morale check passes</source>
        <translation>Mettre à 1 pour dire si un test de moral réussit</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether an elephant rolls</source>
        <translation>Mettre à 1 pour dire si un éléphant lance le dé</translation>
    </message>
    <message>
        <source>Set to 1 to be asked whether an army has lost</source>
        <translation>Mettre à 1 pour dire si une armée a perdu</translation>
    </message>
    <message>
        <source>Playing a battle</source>
        <translation>Jouer une bataille</translation>
    </message>
    <message>
        <source>command commander delay</source>
        <translation>commandement commandant délai</translation>
    </message>
    <message>
        <source>A disordered unit that has not moved, turned or fired, and is not next to an enemy, checks cohesion at the end of its activation. If it passes, it is in good order and may turn (10.1).</source>
        <translation>Une unité en désordre qui n&apos;a ni bougé, ni pivoté, ni tiré, et n&apos;est pas au contact d&apos;un ennemi, teste sa cohésion à la fin de son activation. Si elle réussit, elle est en bon ordre et peut pivoter (10.1).</translation>
    </message>
    <message>
        <source>routed flee withdrawn</source>
        <translation>déroute fuir retiré</translation>
    </message>
    <message>
        <source>When shock empties a hex, the stack with the best cohesion must advance (9.71). After the best result, infantry may attack again without turning, and chargers must pursue a defender that retreated (9.87). After the worst, the defender may enter a hex that the attackers left, and attack what is then in its front. These attacks need no commitment, and only pursuit can be repeated (9.73).</source>
        <translation>Quand un choc vide un hex, la pile de meilleure cohésion doit avancer (9.71). Après le meilleur résultat, l&apos;infanterie peut attaquer à nouveau sans pivoter, et la cavalerie qui charge doit poursuivre un défenseur qui a reculé (9.87). Après le pire, le défenseur peut entrer dans un hex quitté par les attaquants et attaquer ce qui est alors devant lui. Ces attaques se font sans engagement, et seule la poursuite peut se répéter (9.73).</translation>
    </message>
    <message>
        <source>Initiative and chits</source>
        <translation>Initiative et jetons</translation>
    </message>
    <message>
        <source>cup draw marker barrage commander</source>
        <translation>bol tirage marqueur barrage commandant</translation>
    </message>
    <message>
        <source>Counter-battery, reaction and friendly fire</source>
        <translation>Contre-batterie, tir de réaction et tir ami</translation>
    </message>
    <message>
        <source>guns return fire defensive</source>
        <translation>canons riposte tir défensif</translation>
    </message>
    <message>
        <source>Declaring and committing to shock</source>
        <translation>Déclaration et engagement du choc</translation>
    </message>
    <message>
        <source>pre-shock defensive fire attack</source>
        <translation>pré-choc feu défensif attaque</translation>
    </message>
    <message>
        <source>Charge and recall</source>
        <translation>Charge et rappel</translation>
    </message>
    <message>
        <source>cavalry horse</source>
        <translation>cavalerie cheval</translation>
    </message>
    <message>
        <source>Square and counter-charge</source>
        <translation>Carré et contre-charge</translation>
    </message>
    <message>
        <source>form square countercharge</source>
        <translation>former le carré contrecharge</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>fall back evade retreat before shock</source>
        <translation>se replier esquiver retraite avant choc</translation>
    </message>
    <message>
        <source>Reserve phase</source>
        <translation>Phase de réserve</translation>
    </message>
    <message>
        <source>reserves extra activation</source>
        <translation>réserves activation supplémentaire</translation>
    </message>
    <message>
        <source>Each side may activate one command that has a unit in its commander&apos;s range. Those of its units that are not next to an enemy act as if without orders, and do not rally. Troops that move and guns that fire then check cohesion, and are disordered if they fail (5.51 to 5.57).</source>
        <translation>Chaque camp peut activer un commandement qui a une unité à portée de son commandant. Celles de ses unités qui ne sont pas au contact d&apos;un ennemi agissent comme sans ordres, et ne se rallient pas. Les troupes qui bougent et les canons qui tirent testent ensuite leur cohésion, et sont en désordre s&apos;ils échouent (5.51 à 5.57).</translation>
    </message>
    <message>
        <source>Collapse and recovery</source>
        <translation>Effondrement et récupération</translation>
    </message>
    <message>
        <source>group morale withdrawn box return</source>
        <translation>moral de groupe retiré case retour</translation>
    </message>
    <message>
        <source>Barrage chit</source>
        <translation>Jeton de barrage</translation>
    </message>
    <message>
        <source>First initiative</source>
        <translation>Première initiative</translation>
    </message>
    <message>
        <source>Set to 1 to let each side buy a barrage chit for an orders point</source>
        <translation>Mettre à 1 pour que chaque camp puisse acheter un jeton de barrage pour un point d&apos;ordres</translation>
    </message>
    <message>
        <source>Set to 1 to give the first player the initiative on turn 1</source>
        <translation>Mettre à 1 pour donner l&apos;initiative au premier joueur au tour 1</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>En s&apos;éloignant</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>N&apos;importe où</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>S&apos;échappe</translation>
    </message>
    <message>
        <source>Defending leader</source>
        <translation>Chef en défense</translation>
    </message>
    <message>
        <source>Opposite sides</source>
        <translation>Côtés opposés</translation>
    </message>
    <message>
        <source>Several hexes</source>
        <translation>Plusieurs hex</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>Mouvement et attaque</translation>
    </message>
    <message>
        <source>The column is the attacker and the row is the defender. The cell is the shift for [melee](topic:melee), and E eliminates the defender outright. A type without a column only defends. Swapping the two does not simply change the sign.</source>
        <translation>La colonne est l&apos;attaquant et la ligne le défenseur. La case donne le décalage de [mêlée](topic:melee), et E élimine d&apos;office le défenseur. Un type sans colonne ne fait que défendre. Échanger les deux ne revient pas simplement à changer le signe.</translation>
    </message>
    <message>
        <source>Artillery, Camp and War Wagon only defend, and cannot attack in melee. Any attack eliminates Artillery outright.</source>
        <translation>L&apos;artillerie, le camp et le chariot de guerre ne font que défendre, et ne peuvent pas attaquer en mêlée. Toute attaque élimine l&apos;artillerie d&apos;emblée.</translation>
    </message>
    <message>
        <source>Draw an [action card](topic:action-card) and read one row of its ladder.</source>
        <translation>Tirez une [carte d&apos;action](topic:action-card) et lisez une ligne de son échelle.</translation>
    </message>
    <message>
        <source>**Assumed:** the row is the attacker&apos;s strength, less the defender&apos;s, plus the shifts for [Clash of Shields](topic:clash-of-shields), [vector](topic:vectors), [terrain](topic:terrain) and anything else. It is held between {{value limits ladder-bottom}} and {{value limits ladder-top}}.</source>
        <translation>**Supposé&#xa0;:** la ligne est la force de l&apos;attaquant, moins celle du défenseur, plus les décalages dus au [Choc des boucliers](topic:clash-of-shields), au [vecteur](topic:vectors), au [terrain](topic:terrain) et à tout autre facteur. Elle reste comprise entre {{value limits ladder-bottom}} et {{value limits ladder-top}}.</translation>
    </message>
    <message>
        <source>- **Blank:** nothing happens.</source>
        <translation>- **Case vide&#xa0;:** il ne se passe rien.</translation>
    </message>
    <message>
        <source>- **m** and a number: the defender [checks morale](topic:morale) with that modifier. A failure is a simple disruption.</source>
        <translation>- **m** et un nombre&#xa0;: le défenseur [teste son moral](topic:morale) avec ce modificateur. Un échec est une désorganisation simple.</translation>
    </message>
    <message>
        <source>- **d**, simple disruption: flip the defender. If it is disrupted already, nothing more happens.</source>
        <translation>- **d**, désorganisation simple&#xa0;: retournez le défenseur. S&apos;il est déjà désorganisé, il ne se passe rien de plus.</translation>
    </message>
    <message>
        <source>- **D**, special disruption: flip the defender. If it is disrupted already, it is eliminated.</source>
        <translation>- **D**, désorganisation spéciale&#xa0;: retournez le défenseur. S&apos;il est déjà désorganisé, il est éliminé.</translation>
    </message>
    <message>
        <source>- **E**: the defender is eliminated.</source>
        <translation>- **E**&#xa0;: le défenseur est éliminé.</translation>
    </message>
    <message>
        <source>The aid calls the number after a d a result modification, and does not explain it.</source>
        <translation>L&apos;aide de jeu appelle «&#xa0;modification du résultat&#xa0;» le nombre qui suit un d, sans l&apos;expliquer.</translation>
    </message>
    <message>
        <source>The [melee aid](aid:melee) finds the row.</source>
        <translation>L&apos;[assistant de mêlée](aid:melee) trouve la ligne.</translation>
    </message>
    <message>
        <source>- A d and a D both flip a unit in good order. The difference is that a D eliminates one that is disrupted already, and a d does not.</source>
        <translation>- Un d et un D retournent tous deux une unité en bon ordre. La différence est qu&apos;un D élimine une unité déjà désorganisée, et pas un d.</translation>
    </message>
    <message>
        <source>- A disrupted unit shows its back, with the values that are printed there and no missile attack. A D then eliminates it. The aid gives no other effect.</source>
        <translation>- Une unité désorganisée montre son verso, avec les valeurs qui y figurent et sans tir. Un D l&apos;élimine alors. L&apos;aide de jeu ne donne pas d&apos;autre effet.</translation>
    </message>
    <message>
        <source>- Every result on the aid falls on the defender, and none harms the attacker.</source>
        <translation>- Tous les résultats de l&apos;aide de jeu frappent le défenseur, et aucun ne touche l&apos;attaquant.</translation>
    </message>
    <message>
        <source>### Example</source>
        <translation>### Exemple</translation>
    </message>
    <message>
        <source>Heavy Infantry attacks Light Infantry from the front. {{example melee attacker=HI defender=LI}}</source>
        <translation>Une infanterie lourde attaque de front une infanterie légère. {{example melee attacker=HI defender=LI}}</translation>
    </message>
    <message>
        <source>Every card has a ladder of [melee](topic:melee) results, two [command values](topic:command), an event and a [die roll](topic:dice-colors). Some have a reshuffle icon.</source>
        <translation>Chaque carte porte une échelle de résultats de [mêlée](topic:melee), deux [valeurs de commandement](topic:command), un événement et un [jet de dé](topic:dice-colors). Certaines ont une icône de remélange.</translation>
    </message>
    <message>
        <source>The aid shows only one card, and our drawing of it is a sketch.</source>
        <translation>L&apos;aide de jeu ne montre qu&apos;une carte, et notre dessin n&apos;en est qu&apos;une esquisse.</translation>
    </message>
    <message>
        <source>- The deck is reshuffled on a card&apos;s reshuffle icon, or on a grey [die](topic:dice-colors).</source>
        <translation>- Le paquet est remélangé sur l&apos;icône de mélange d&apos;une carte, ou sur un [dé](topic:dice-colors) gris.</translation>
    </message>
    <message>
        <source>- The one event on the aid is Strong Mettle: give up the card whenever you like, and your panic level goes up one. That card&apos;s command values are 7 and +3, which the aid does not explain.</source>
        <translation>- Le seul événement de l&apos;aide de jeu est Cœur vaillant : rendez la carte quand vous voulez, et votre niveau de panique monte de un. Les valeurs de commandement de cette carte sont 7 et +3, ce que l&apos;aide n&apos;explique pas.</translation>
    </message>
    <message>
        <source>Enter the rest of your deck under *My Values*, and the melee aid gives the odds over all of the cards.</source>
        <translation>Saisissez le reste de votre paquet sous *Mes valeurs*, et l&apos;assistant de mêlée donne les chances sur toutes les cartes.</translation>
    </message>
    <message>
        <source>**Assumed:** an attack on a front flank has a shift of {{value vectors front-flank shift}}, on a rear flank {{value vectors rear-flank shift}}, and on the rear {{value vectors rear shift}}.</source>
        <translation>**Supposé :** une attaque sur un flanc avant a un décalage de {{value vectors front-flank shift}}, sur un flanc arrière de {{value vectors rear-flank shift}}, et sur l&apos;arrière de {{value vectors rear shift}}.</translation>
    </message>
    <message>
        <source>**Assumed:** it needs a line of sight, from centre to centre, from range {{value limits sight-from-range}}. A hex higher than both ends blocks it. So does [terrain](topic:terrain) that blocks sight, if neither end is above it or, with one end above, if it is midway or nearer the lower end. A line along a hex edge is blocked only if both hexes block.</source>
        <translation>**Supposé&#xa0;:** il lui faut une ligne de vue, de centre à centre, à partir de la portée {{value limits sight-from-range}}. Un hexagone plus haut que les deux extrémités la bloque. Il en va de même d&apos;un [terrain](topic:terrain) qui bloque la vue, si aucune extrémité ne le domine ou, quand une seule le domine, s&apos;il est à mi-chemin ou plus près de l&apos;extrémité basse. Une ligne qui longe un côté d&apos;hexagone n&apos;est bloquée que si les deux hexagones bloquent.</translation>
    </message>
    <message>
        <source>**Assumed:** units do not block the line of sight, so missile troops may shoot over friends.</source>
        <translation>**Supposé :** les unités ne bloquent pas la ligne de vue ; les tireurs peuvent donc tirer par-dessus leurs amis.</translation>
    </message>
    <message>
        <source>Roll one die. Your rulebook says [when to roll](topic:elephant-rolls).</source>
        <translation>Lancez un dé. Votre livret dit [quand le lancer](topic:elephant-rolls).</translation>
    </message>
    <message>
        <source>**Assumed:** a red marker stays when the elephant balks, and a fright replaces a yellow marker.</source>
        <translation>**Supposé&#xa0;:** un marqueur rouge reste quand l&apos;éléphant renâcle, et une frayeur remplace un marqueur jaune.</translation>
    </message>
    <message>
        <source>The [elephant aid](aid:elephant) works it out.</source>
        <translation>L&apos;[assistant des éléphants](aid:elephant) fait le calcul.</translation>
    </message>
    <message>
        <source>What happens depends on the [sizes](topic:unit-types) of the two units. It never harms a unit that is disrupted already.</source>
        <translation>L&apos;effet dépend de la [taille](topic:unit-types) des deux unités. Il ne nuit jamais à une unité déjà désorganisée.</translation>
    </message>
    <message>
        <source>Each row is the unit that moves, and each column the friend that it passes through. Light units pass through any friend freely, and any friend through them. There is an [aid](aid:pass-through) for it.</source>
        <translation>Chaque ligne est l&apos;unité qui bouge, et chaque colonne l&apos;ami qu&apos;elle traverse. Les unités légères traversent librement tout ami, et tout ami les traverse. Il existe un [assistant](aid:pass-through) pour cela.</translation>
    </message>
    <message>
        <source>A light unit may [withdraw](aid:withdraw) from larger infantry. If it is cavalry, it may withdraw from larger cavalry too.</source>
        <translation>Une unité légère peut [se replier](aid:withdraw) devant une infanterie de taille supérieure. Si c&apos;est une cavalerie, elle peut aussi se replier devant une cavalerie de taille supérieure.</translation>
    </message>
    <message>
        <source>**Assumed:** no other size may. The aid&apos;s &quot;active unit&quot; is the one that withdraws. Elephants count as cavalry, and engines as infantry.</source>
        <translation>**Supposé&#xa0;:** aucune autre taille ne le peut. L&apos;«&#xa0;unité active&#xa0;» de l&apos;aide de jeu est celle qui se replie. Les éléphants comptent comme de la cavalerie, et les engins comme de l&apos;infanterie.</translation>
    </message>
    <message>
        <source>- A light unit cannot withdraw from another light unit, and light infantry cannot withdraw from cavalry.</source>
        <translation>- Une unité légère ne peut pas se dérober à une autre unité légère, ni l&apos;infanterie légère à la cavalerie.</translation>
    </message>
    <message>
        <source>- Not on the aid: a counter-charge, or any other reaction of a defender. Withdrawal is the only one that it has.</source>
        <translation>- Pas sur l&apos;aide de jeu : une contre-charge, ou toute autre réaction du défenseur. Le repli est la seule qu&apos;elle donne.</translation>
    </message>
    <message>
        <source>**All assumed.** A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited. Going up a level follows from elevation. Elephants and engines pay cavalry&apos;s costs.</source>
        <translation>**Tout est supposé.** Le coût et le décalage d&apos;un côté d&apos;hexagone s&apos;ajoutent à ceux de l&apos;hexagone, et le coût d&apos;une route remplace le sien. P signifie interdit. La montée d&apos;un niveau découle de l&apos;altitude. Les éléphants et les engins paient les coûts de la cavalerie.</translation>
    </message>
    <message>
        <source>A direction compass lies at the centre of the map.</source>
        <translation>Une rose des vents figure au centre de la carte.</translation>
    </message>
    <message>
        <source>**Assumed:** a hex holds at most {{value settings stack-units}} of a side&apos;s units, and any number of its leaders.</source>
        <translation>**Supposé :** un hex contient au plus {{value settings stack-units}} des unités d&apos;un camp, et un nombre quelconque de ses chefs.</translation>
    </message>
    <message>
        <source>Each turn has these steps.</source>
        <translation>Chaque tour comprend ces étapes.</translation>
    </message>
    <message>
        <source>A turn runs: remove leaders, receive action points, determine initiative, place leaders, the action cycle, melee combat, and the turn&apos;s end. So melee comes after movement.</source>
        <translation>Un tour comprend : retirer les chefs, recevoir les points d&apos;action, déterminer l&apos;initiative, placer les chefs, le cycle d&apos;actions, la mêlée et la fin du tour. La mêlée vient donc après le mouvement.</translation>
    </message>
    <message>
        <source>Initiative is determined in step 3, but the aid does not say how. **Our stand-in, assumed:** the higher die goes first, and a tie goes to the scenario&apos;s first player.</source>
        <translation>L&apos;initiative se détermine à l&apos;étape 3, mais l&apos;aide de jeu ne dit pas comment. **Notre substitut, supposé :** le meilleur dé commence, et l&apos;égalité va au premier joueur du scénario.</translation>
    </message>
    <message>
        <source>The colour of the die on a [card](topic:action-card) calls for one of these.</source>
        <translation>La couleur du dé sur une [carte](topic:action-card) déclenche l&apos;un de ces effets.</translation>
    </message>
    <message>
        <source>A counter has a front and a disrupted side, which has no missile attack. A solid dot means good order.</source>
        <translation>Un pion a un recto et une face désorganisée, sans attaque de tir. Un point plein signifie «&#xa0;en bon ordre&#xa0;».</translation>
    </message>
    <message>
        <source>**Assumed:** the two-digit number is a serial number, and three dots mark a dispersed type.</source>
        <translation>**Supposé&#xa0;:** le nombre à deux chiffres est un numéro de série, et trois points signalent un type dispersé.</translation>
    </message>
    <message>
        <source>The large numbers on a counter are its strength and its movement. The signed one is its missile defense, and the small pair its missile attack and range. The letters are its type&apos;s code.</source>
        <translation>Les grands nombres d&apos;un pion sont sa force et son mouvement. Le nombre signé est sa défense contre les tirs, et la petite paire son attaque de tir et sa portée. Les lettres sont le code de son type.</translation>
    </message>
    <message>
        <source>The codes and names are on the aid, with the values of only a few types. The leader is an assumed 24th kind of counter.</source>
        <translation>Les codes et les noms figurent sur l&apos;aide de jeu, avec les valeurs de quelques types seulement. Le chef est un 24e type de pion supposé.</translation>
    </message>
    <message>
        <source>- **Activation marker:** yellow or red. [Elephants](topic:elephants) can gain them.</source>
        <translation>- **Marqueur d&apos;activation&#xa0;:** jaune ou rouge. Les [éléphants](topic:elephants) peuvent en recevoir.</translation>
    </message>
    <message>
        <source>- **Dispersed:** a status on some counters. The aid does not explain it.</source>
        <translation>- **Dispersé&#xa0;:** un état indiqué sur certains pions. L&apos;aide de jeu ne l&apos;explique pas.</translation>
    </message>
    <message>
        <source>- **Disrupted:** showing its back.</source>
        <translation>- **Désorganisé&#xa0;:** retourné sur son verso.</translation>
    </message>
    <message>
        <source>- **MP:** movement points.</source>
        <translation>- **PM&#xa0;:** points de mouvement.</translation>
    </message>
    <message>
        <source>- **Ownership bar:** the band in the side&apos;s colour.</source>
        <translation>- **Bande de camp&#xa0;:** la bande à la couleur du camp.</translation>
    </message>
    <message>
        <source>- **Result modification:** the number after a d.</source>
        <translation>- **Modification du résultat&#xa0;:** le nombre qui suit un d.</translation>
    </message>
    <message>
        <source>- **Shift:** rows up or down the [ladder](topic:melee).</source>
        <translation>- **Décalage&#xa0;:** lignes vers le haut ou le bas de l&apos;[échelle](topic:melee).</translation>
    </message>
    <message>
        <source>- **Simple and special disruption:** the results d and D.</source>
        <translation>- **Désorganisation simple et spéciale&#xa0;:** les résultats d et D.</translation>
    </message>
    <message>
        <source>- **Vector:** the [direction](topic:vectors) of an attack.</source>
        <translation>- **Vecteur&#xa0;:** la [direction](topic:vectors) d&apos;une attaque.</translation>
    </message>
    <message>
        <source>Not on the aid: how to make a morale check. **Our stand-in, assumed:** it fails if a die and the modifier are above the unit&apos;s strength.</source>
        <translation>Pas sur l&apos;aide de jeu : comment faire un test de moral. **Notre substitut, supposé :** il échoue si un dé et le modificateur dépassent la force de l&apos;unité.</translation>
    </message>
    <message>
        <source>Not on the aid: how shooting is resolved. **Our stand-in, assumed:** a shot disrupts on a die of at most the missile attack less the target&apos;s missile defense, at any range. A unit next to an enemy may not shoot, and one that shot may not melee.</source>
        <translation>Pas sur l&apos;aide de jeu : comment se résout un tir. **Notre substitut, supposé :** un tir désorganise sur un dé au plus égal à l&apos;attaque de tir moins la défense de la cible, à toute distance. Une unité à côté d&apos;un ennemi ne peut pas tirer, et celle qui a tiré ne peut pas attaquer en mêlée.</translation>
    </message>
    <message>
        <source>Not on the aid: how a game is won, and how many turns it lasts. See your scenario and your rulebook.</source>
        <translation>Pas sur l&apos;aide de jeu : comment se gagne une partie, et combien de tours elle dure. Voyez votre scénario et votre livret.</translation>
    </message>
    <message>
        <source>- Not on the aid: what leaders do. **Our stand-in, assumed:** each turn a leader is placed on a friendly unit within its movement. It gives that unit a melee shift of {{value stand-in-rules leader-shift}}, and is lost with it.</source>
        <translation>- Pas sur l&apos;aide de jeu : ce que font les chefs. **Notre substitut, supposé :** à chaque tour, un chef est placé sur une unité amie à portée de son mouvement. Il lui donne un décalage de {{value stand-in-rules leader-shift}} en mêlée, et se perd avec elle.</translation>
    </message>
    <message>
        <source>- Not on the aid: how many action points a side gets. **Our stand-in, assumed:** a card&apos;s command value, plus its modifier for each leader. A point lets one unit move, shoot or rally.</source>
        <translation>- Pas sur l&apos;aide de jeu : combien de points d&apos;action reçoit un camp. **Notre substitut, supposé :** la valeur de commandement d&apos;une carte, plus son modificateur pour chaque chef. Un point permet à une unité de bouger, de tirer ou de se rallier.</translation>
    </message>
    <message>
        <source>Not on the aid: when elephants test. **Our stand-in, assumed:** they roll every time that they take a result other than a blank.</source>
        <translation>Pas sur l&apos;aide de jeu : quand les éléphants testent. **Notre substitut, supposé :** ils lancent le dé chaque fois qu&apos;ils subissent un résultat autre qu&apos;un blanc.</translation>
    </message>
    <message>
        <source>A battle in Hexmuster fills the aid&apos;s gaps with these rules. **All are assumed: they are ours, and not the publisher&apos;s.** If you own the game, the table below can have a step asked instead.</source>
        <translation>Une bataille dans Hexmuster comble les lacunes de l&apos;aide de jeu par ces règles. **Toutes sont supposées&#xa0;: elles sont de nous, et non de l&apos;éditeur.** Si vous possédez le jeu, la table ci-dessous permet de faire demander une étape à la place.</translation>
    </message>
    <message>
        <source>- **Leaders** are placed each turn on a friendly unit within their movement. They move with it, give it a shift in melee, and are lost with it.</source>
        <translation>- **Les chefs** sont placés à chaque tour sur une unité amie à portée de leur mouvement. Ils la suivent, lui donnent un décalage en mêlée et sont perdus avec elle.</translation>
    </message>
    <message>
        <source>- **Action points** are a card&apos;s command value, plus its modifier for each leader. The higher die acts first; a tie goes to the first player.</source>
        <translation>- **Les points d&apos;action** sont la valeur de commandement d&apos;une carte, plus son modificateur par chef. Le dé le plus haut agit en premier&#xa0;; à égalité, le premier joueur.</translation>
    </message>
    <message>
        <source>- **Actions** alternate until both sides pass. A point lets a unit that has not acted move, shoot or rally. A move ends next to an enemy, and may not lead straight from one such hex to another.</source>
        <translation>- **Les actions** alternent jusqu&apos;à ce que les deux camps passent. Un point permet à une unité qui n&apos;a pas agi de bouger, de tirer ou de se rallier. Un mouvement s&apos;arrête au contact d&apos;un ennemi, et ne peut mener directement d&apos;un tel hex à un autre.</translation>
    </message>
    <message>
        <source>- **A shot** disrupts on a die of at most the missile attack less the missile defense. A unit next to an enemy neither shoots nor rallies.</source>
        <translation>- **Un tir** désorganise sur un dé au plus égal à l&apos;attaque de tir moins la défense. Une unité au contact d&apos;un ennemi ne tire pas et ne se rallie pas.</translation>
    </message>
    <message>
        <source>- **Melees** alternate too. A unit attacks once, into its front or a front flank, unless it shot or has a red marker. It may advance into an emptied hex. With a deck of one card, a die first moves the row.</source>
        <translation>- **Les mêlées** alternent aussi. Une unité attaque une fois, de front ou par un flanc avant, sauf si elle a tiré ou porte un marqueur rouge. Elle peut avancer dans un hex vidé. Avec un paquet d&apos;une seule carte, un dé déplace d&apos;abord la ligne.</translation>
    </message>
    <message>
        <source>- **Rally** is not on the aid. Our stand-in, assumed: for an action point, a disrupted unit that is not next to an enemy rallies on a die of {{value stand-in-rules rally}} or less, or {{value stand-in-rules rally-with-leader}} with a leader.</source>
        <translation>- **Le ralliement** n&apos;est pas sur l&apos;aide de jeu. Notre substitut, supposé : pour un point d&apos;action, une unité désorganisée qui n&apos;est à côté d&apos;aucun ennemi se rallie sur un dé d&apos;au plus {{value stand-in-rules rally}}, ou {{value stand-in-rules rally-with-leader}} avec un chef.</translation>
    </message>
    <message>
        <source>- **Turning** is not on the aid. Our stand-in, assumed: a unit changes its facing freely, as part of a move.</source>
        <translation>- **Pivoter** n&apos;est pas sur l&apos;aide de jeu. Notre substitut, supposé : une unité change librement d&apos;orientation, au cours d&apos;un mouvement.</translation>
    </message>
    <message>
        <source>- **A morale check** fails if the die and its modifier are above the unit&apos;s strength.</source>
        <translation>- **Un test de moral** échoue si le dé et son modificateur dépassent la force de l&apos;unité.</translation>
    </message>
    <message>
        <source>- **Elephants** roll whenever they take a result. One that panics off the map is eliminated.</source>
        <translation>- **Les éléphants** lancent le dé dès qu&apos;ils subissent un résultat. Celui qui sort de la carte en panique est éliminé.</translation>
    </message>
    <message>
        <source>- **An army loses** when its eliminated units reach its panic level, in a scenario without victory conditions.</source>
        <translation>- **Une armée perd** quand ses unités éliminées atteignent son niveau de panique, dans un scénario sans conditions de victoire.</translation>
    </message>
    <message>
        <source>Events, fatigue and the end of game check are not played.</source>
        <translation>Les événements, la fatigue et le test de fin de partie ne sont pas joués.</translation>
    </message>
    <message>
        <source>What no source has</source>
        <translation>Ce qu&apos;aucune source ne donne</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>- Not on the aid: zones of control. **Our stand-in, assumed:** a move ends next to an enemy, and may not lead straight from one such hex to another.</source>
        <translation>- Pas sur l&apos;aide de jeu : les zones de contrôle. **Notre substitut, supposé :** un mouvement s&apos;arrête à côté d&apos;un ennemi, et ne peut pas mener directement d&apos;un tel hex à un autre.</translation>
    </message>
    <message>
        <source>- Not on the aid: a charge bonus, or a bonus for support or for several attackers together. The shift for a pair of types is all in [Clash of Shields](topic:clash-of-shields).</source>
        <translation>- Pas sur l&apos;aide de jeu : un bonus de charge, de soutien, ou pour plusieurs attaquants ensemble. Le décalage d&apos;une paire de types est tout entier dans le [Choc des boucliers](topic:clash-of-shields).</translation>
    </message>
    <message>
        <source>- Not on the aid: a retreat or a rout after melee, or a pursuit. No result moves the loser. **Our stand-in, assumed:** the attacker may advance into an emptied hex.</source>
        <translation>- Pas sur l&apos;aide de jeu : une retraite ou une déroute après la mêlée, ou une poursuite. Aucun résultat ne déplace le perdant. **Notre substitut, supposé :** l&apos;attaquant peut avancer dans un hex vidé.</translation>
    </message>
    <message>
        <source>- Not on the aid: weather, night, supply, ammunition, reinforcements, the set-up, or formations such as a square. See your rulebook.</source>
        <translation>- Pas sur l&apos;aide de jeu : la météo, la nuit, le ravitaillement, les munitions, les renforts, le placement, ou des formations comme le carré. Voyez votre livret.</translation>
    </message>
    <message>
        <source>Roll the die and add the modifiers. The result hits every unit in the hex.</source>
        <translation>Lancez le dé et ajoutez les modificateurs. Le résultat frappe chaque unité de l&apos;hex.</translation>
    </message>
    <message>
        <source>A unit that is disordered a second time routs, and makes a [rout move](topic:rout) in place of any retreat. The [cohesion check](topic:cohesion) uses the disordered side (rulebook).</source>
        <translation>Une unité mise en désordre une seconde fois part en déroute, et effectue un [mouvement de déroute](topic:rout) à la place de toute retraite. Le [test de cohésion](topic:cohesion) utilise la face en désordre (livret de règles).</translation>
    </message>
    <message>
        <source>Add the modifier for the [odds](topic:odds), the best attacking cohesion less the best defending cohesion, the defender&apos;s [terrain](topic:terrain), and these:</source>
        <translation>Ajoutez le modificateur du [rapport de forces](topic:odds), la meilleure cohésion en attaque moins la meilleure cohésion en défense, le [terrain](topic:terrain) du défenseur, et ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>The [shock aid](aid:shock) adds all this up.</source>
        <translation>L&apos;[assistant de choc](aid:shock) additionne tout cela.</translation>
    </message>
    <message>
        <source>- A flank hex is a rear hex, so a flank attack gets the rear modifier, {{value shock-modifiers rear}}. Cavalry in good order counts its flanks as front (6.11, 9.54).</source>
        <translation>- Un hex de flanc est un hex arrière : une attaque de flanc reçoit donc le modificateur de l&apos;arrière, {{value shock-modifiers rear}}. Pour la cavalerie en bon ordre, les flancs comptent comme front (6.11, 9.54).</translation>
    </message>
    <message>
        <source>- The rear modifier, and that for front and rear, need every target hex to qualify. A stack that failed its commitment does not count towards them (9.54; assumed).</source>
        <translation>- Les modificateurs de l&apos;arrière, et du front et de l&apos;arrière, doivent valoir pour chaque hex visé. Une pile qui a raté son engagement n&apos;y compte pas (9.54 ; supposé).</translation>
    </message>
    <message>
        <source>- Two target hexes share one die. Their strengths are added, each has its own terrain, and the attacker suffers his worst result once (9.22; assumed).</source>
        <translation>- Deux hex visés partagent un seul dé. Leurs forces s&apos;additionnent, chacun garde son terrain, et l&apos;attaquant subit une fois son pire résultat (9.22 ; supposé).</translation>
    </message>
    <message>
        <source>Strength 14 attacks strength 5 on clear ground, with an open flank. Both have cohesion 6. {{example shock attack=14 defense=5 attack-cohesion=6 defense-cohesion=6 terrain=clear open-flank=yes roll=5}}</source>
        <translation>Une force de 14 attaque une force de 5 en terrain clair, avec un flanc ouvert. Les deux ont une cohésion de 6. {{example shock attack=14 defense=5 attack-cohesion=6 defense-cohesion=6 terrain=clear open-flank=yes roll=5}}</translation>
    </message>
    <message>
        <source>- Disordered units, squares and artillery cannot make a [shock](topic:shock) attack.</source>
        <translation>- Les unités en désordre, les carrés et l&apos;artillerie ne peuvent pas attaquer par le [choc](topic:shock).</translation>
    </message>
    <message>
        <source>- Artillery adds neither strength nor cohesion. Attacked alone, it is eliminated.</source>
        <translation>- L&apos;artillerie n&apos;apporte ni force ni cohésion. Attaquée seule, elle est éliminée.</translation>
    </message>
    <message>
        <source>- One terrain modifier counts: the lowest if any is negative, and otherwise the highest.</source>
        <translation>- Un seul modificateur de terrain compte&#xa0;: le plus bas si l&apos;un d&apos;eux est négatif, sinon le plus haut.</translation>
    </message>
    <message>
        <source>- Clear terrain counts only with an **open flank**: the attack is frontal, and one of the defender&apos;s flank hexes is empty and outside the [zone of control](topic:zones) of its other units. Infantry never gets this against cavalry.</source>
        <translation>- Le terrain clair ne compte qu&apos;avec un **flanc découvert**&#xa0;: l&apos;attaque est frontale, et l&apos;un des hexagones de flanc du défenseur est vide et hors de la [zone de contrôle](topic:zones) de ses autres unités. L&apos;infanterie n&apos;en bénéficie jamais contre la cavalerie.</translation>
    </message>
    <message>
        <source>- In version 2.2, but not on the aid, a square or a counter-charge cancels the charge bonus. Played so here: {{switch settings cancel-charge-bonus}}.</source>
        <translation>- Dans la version 2.2, mais pas sur l&apos;aide de jeu, un carré ou une contre-charge annule le bonus de charge. Joué ainsi ici : {{switch settings cancel-charge-bonus}}.</translation>
    </message>
    <message>
        <source>- Guns that are stacked with troops share their result and their retreat (9.25).</source>
        <translation>- Les canons empilés avec des troupes partagent leur résultat et leur retraite (9.25).</translation>
    </message>
    <message>
        <source>- Troops that lie beneath a disordered unit cannot attack, and none attacks across impassable terrain (9.21, 9.24).</source>
        <translation>- Les troupes placées sous une unité en désordre ne peuvent pas attaquer, et nul n&apos;attaque à travers un terrain infranchissable (9.21, 9.24).</translation>
    </message>
    <message>
        <source>Red&apos;s green flank hex is empty and in no friend&apos;s zone, so it is open. The yellow one is covered.</source>
        <translation>L&apos;hex de flanc vert des rouges est vide et hors de toute zone amie : il est donc ouvert. Le jaune est couvert.</translation>
    </message>
    <message>
        <source>9 against 5 is less than 2-1, so it counts as 3-2. 4 against 5 counts as 2-3.</source>
        <translation>9 contre 5 fait moins de 2-1, et compte donc comme 3-2. 4 contre 5 compte comme 2-3.</translation>
    </message>
    <message>
        <source>Roll the die, and add the fire strength (rulebook) and the modifiers. The result hits every unit in the hex. A target that was disordered already routs instead of being disordered again.</source>
        <translation>Lancez le dé, et ajoutez la force de feu (livret de règles) et les modificateurs. Le résultat frappe chaque unité de l&apos;hex. Une cible déjà en désordre déroute au lieu d&apos;être de nouveau mise en désordre.</translation>
    </message>
    <message>
        <source>Add the target&apos;s [terrain](topic:terrain), and these:</source>
        <translation>Ajoutez le [terrain](topic:terrain) de la cible, et ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>Point blank is range {{value limits point-blank-range}}. Guns in the target hex count towards a massed target: {{switch settings massed-target-counts-artillery}}.</source>
        <translation>Le bout portant est la distance {{value limits point-blank-range}}. Les canons de l&apos;hex visé comptent dans une cible massée : {{switch settings massed-target-counts-artillery}}.</translation>
    </message>
    <message>
        <source>**Assumed:** one terrain modifier counts, as in shock. A barrage uses its highest strength, and counts a stacked pair as one unit.</source>
        <translation>**Supposé&#xa0;:** un seul modificateur de terrain compte, comme pour le choc. Un barrage utilise sa puissance la plus élevée, et compte une paire empilée comme une seule unité.</translation>
    </message>
    <message>
        <source>The [artillery aid](aid:artillery) adds all this up.</source>
        <translation>L&apos;[assistant d&apos;artillerie](aid:artillery) additionne tout cela.</translation>
    </message>
    <message>
        <source>- Any battery of the active formation that is in good order may fire, with or without orders, from anywhere in its stack. All fire comes before all movement (8.1).</source>
        <translation>- Toute batterie en bon ordre de la formation active peut tirer, avec ou sans ordres, de n&apos;importe quelle place de sa pile. Tous les tirs précèdent tous les mouvements (8.1).</translation>
    </message>
    <message>
        <source>- A battery fires out to its maximum range, at a hex that it can [see](topic:sight). Each hex past its effective range is {{value artillery-modifiers long-range}}. Both ranges are on the counter (8.3).</source>
        <translation>- Une batterie tire jusqu&apos;à sa portée maximale, sur un hex qu&apos;elle [voit](topic:sight). Chaque hex au-delà de la portée efficace vaut {{value artillery-modifiers long-range}}. Les deux portées sont sur le pion (8.3).</translation>
    </message>
    <message>
        <source>- With an enemy in an adjacent front hex, guns must pick such a target (8.4).</source>
        <translation>- Si un ennemi occupe un hex frontal adjacent, les canons doivent choisir une telle cible (8.4).</translation>
    </message>
    <message>
        <source>- Guns may turn before they fire, but then may not move (8.5).</source>
        <translation>- Les canons peuvent pivoter avant de tirer, mais ne peuvent alors plus bouger (8.5).</translation>
    </message>
    <message>
        <source>- Each shot is applied before the next, and the same hex may be fired at again (8.2).</source>
        <translation>- Chaque tir est appliqué avant le suivant, et le même hex peut être visé de nouveau (8.2).</translation>
    </message>
    <message>
        <source>- There is no fire at moving units, and cavalry cannot withdraw from fire (9.31).</source>
        <translation>- On ne tire pas sur des unités en mouvement, et la cavalerie ne peut pas se dérober au feu (9.31).</translation>
    </message>
    <message>
        <source>- In version 2.2 the best fire result is disorder and a retreat of one hex, though not out of a village. Played so here: {{switch settings fire-retreats}}.</source>
        <translation>- Dans la version 2.2, le meilleur résultat du feu est le désordre et une retraite d&apos;un hex, mais pas hors d&apos;un village. Joué ainsi ici : {{switch settings fire-retreats}}.</translation>
    </message>
    <message>
        <source>A battery of strength 4, with ranges of 3 and 5, fires at a square 4 hexes away. {{example artillery strength=4 range=4 effective-range=3 max-range=5 square=yes roll=7}}</source>
        <translation>Une batterie de force 4, de portées 3 et 5, tire sur un carré à 4 hex. {{example artillery strength=4 range=4 effective-range=3 max-range=5 square=yes roll=7}}</translation>
    </message>
    <message>
        <source>- A check passes if the die and its modifiers are equal to the cohesion or less. A 0 is zero, not ten (2.3).</source>
        <translation>- Un test réussit si le dé et ses modificateurs ne dépassent pas la cohésion. Un 0 vaut zéro, et non dix (2.3).</translation>
    </message>
    <message>
        <source>- After a shock, flip the unit first, and then check the cohesion on its back. A failure is a retreat of one hex (9.61).</source>
        <translation>- Après un choc, retournez d&apos;abord l&apos;unité, puis testez la cohésion de son verso. Un échec est une retraite d&apos;un hex (9.61).</translation>
    </message>
    <message>
        <source>- Each unit in the hex makes its own check. After fire, one that fails is disordered.</source>
        <translation>- Chaque unité de l&apos;hex fait son propre test. Après un tir, celle qui échoue est mise en désordre.</translation>
    </message>
    <message>
        <source>- A stack shares one facing, but for its artillery. Commanders have none.</source>
        <translation>- Une pile n&apos;a qu&apos;une orientation, sauf pour son artillerie. Les commandants n&apos;en ont pas.</translation>
    </message>
    <message>
        <source>- Squares, and infantry in [terrain](topic:terrain) that is all front, have no rear. Only infantry in good order forms square.</source>
        <translation>- Les carrés, et l&apos;infanterie dans un [terrain](topic:terrain) «&#xa0;tout en front&#xa0;», n&apos;ont pas d&apos;arrière. Seule l&apos;infanterie en bon ordre forme le carré.</translation>
    </message>
    <message>
        <source>- Cavalry in good order counts its flanks as front when it is attacked.</source>
        <translation>- La cavalerie en bon ordre compte ses flancs comme du front quand elle est attaquée.</translation>
    </message>
    <message>
        <source>- Fire and shock go only through the two front hexes. With guns and troops in one hex, the troops&apos; facing counts in shock (6.13).</source>
        <translation>- Le feu et le choc ne passent que par les deux hex frontaux. Avec des canons et des troupes dans un hex, c&apos;est l&apos;orientation des troupes qui compte au choc (6.13).</translation>
    </message>
    <message>
        <source>- A hex holds at most {{value settings stack-units}} combat units. Infantry and cavalry never share one.</source>
        <translation>- Un hexagone contient au plus {{value settings stack-units}} unités de combat. L&apos;infanterie et la cavalerie n&apos;en partagent jamais un.</translation>
    </message>
    <message>
        <source>- At most {{value settings stack-mixed-formations}} of them may be troops, unless all are of one formation.</source>
        <translation>- Au plus {{value settings stack-mixed-formations}} d&apos;entre elles peuvent être des troupes, sauf si toutes sont de la même formation.</translation>
    </message>
    <message>
        <source>- Troops may have {{value settings stack-batteries-with-troops}} battery with them. If there is more than {{value limits stack-mixed-with-battery}} troop unit, they must then be of one formation.</source>
        <translation>- Les troupes peuvent avoir {{value settings stack-batteries-with-troops}} batterie avec elles. S&apos;il y a plus de {{value limits stack-mixed-with-battery}} unité de troupe, elles doivent alors être de la même formation.</translation>
    </message>
    <message>
        <source>- Alone, {{value settings stack-batteries}} batteries of one formation may stack, with up to {{value settings stack-battery-strength}} strength in all.</source>
        <translation>- Seules, {{value settings stack-batteries}} batteries d&apos;une même formation peuvent s&apos;empiler, jusqu&apos;à une force totale de {{value settings stack-battery-strength}}.</translation>
    </message>
    <message>
        <source>**Assumed:** a unit in no formation matches no other.</source>
        <translation>**Supposé&#xa0;:** une unité sans formation n&apos;est de la même formation qu&apos;aucune autre.</translation>
    </message>
    <message>
        <source>- Stacking counts at the end of movement and in combat, and not while a unit moves through (6.21).</source>
        <translation>- L&apos;empilement compte à la fin du mouvement et en combat, mais pas quand une unité traverse (6.21).</translation>
    </message>
    <message>
        <source>- A newcomer goes to the bottom of a stack. The order may be changed only at the start or the end of the unit&apos;s activation, and never in an enemy zone (6.24).</source>
        <translation>- Un nouveau venu va sous la pile. L&apos;ordre ne peut changer qu&apos;au début ou à la fin de l&apos;activation de l&apos;unité, et jamais en zone ennemie (6.24).</translation>
    </message>
    <message>
        <source>- The top unit rolls for commitment and for square, lends its defensive fire, and takes reaction fire against infantry (6.23).</source>
        <translation>- L&apos;unité du dessus teste pour l&apos;engagement et le carré, fournit le feu défensif, et subit le tir de réaction contre l&apos;infanterie (6.23).</translation>
    </message>
    <message>
        <source>- A brigade is the units that share a name and differ by a letter. It matters only for stacking (2.4).</source>
        <translation>- Une brigade réunit les unités qui portent le même nom et diffèrent par une lettre. Elle ne compte que pour l&apos;empilement (2.4).</translation>
    </message>
    <message>
        <source>- A unit must stop when it enters an enemy zone of control. That costs nothing, or 1 more if it is disordered. Guns may enter one (6.32).</source>
        <translation>- Une unité doit s&apos;arrêter en entrant dans une zone de contrôle ennemie. Cela ne coûte rien, ou 1 de plus si elle est en désordre. Les canons peuvent y entrer (6.32).</translation>
    </message>
    <message>
        <source>- Zones reach across streams and fords, but not across bridges or impassable hexsides (6.31).</source>
        <translation>- Les zones s&apos;étendent par-delà les ruisseaux et les gués, mais pas les ponts ni les côtés infranchissables (6.31).</translation>
    </message>
    <message>
        <source>- No rule lets friendly units cancel an enemy zone.</source>
        <translation>- Aucune règle ne permet à des unités amies d&apos;annuler une zone ennemie.</translation>
    </message>
    <message>
        <source>From range {{value limits sight-from-range}} they need a line of sight, from centre to centre. A hex higher than both ends blocks it. Woods block it if neither end is above them or, with one end above, if they are midway or nearer the lower end. Units and villages do not.</source>
        <translation>À partir de la portée {{value limits sight-from-range}}, il leur faut une ligne de vue, de centre à centre. Un hexagone plus haut que les deux extrémités la bloque. Les bois la bloquent si aucune extrémité ne les domine ou, quand une seule les domine, s&apos;ils sont à mi-chemin ou plus près de l&apos;extrémité basse. Les unités et les villages ne la bloquent pas.</translation>
    </message>
    <message>
        <source>**Assumed:** the arc includes its edges. A line along a hex edge is blocked only if both hexes block.</source>
        <translation>**Supposé&#xa0;:** l&apos;arc comprend ses bords. Une ligne qui longe un côté d&apos;hexagone n&apos;est bloquée que si les deux hexagones bloquent.</translation>
    </message>
    <message>
        <source>- Guns may fire over other units, friend or enemy, though they may hit [friends](topic:answering-fire) beside the target (8.4, 8.8).</source>
        <translation>- Les canons peuvent tirer par-dessus d&apos;autres unités, amies ou ennemies, mais risquent de toucher des [amis](topic:answering-fire) voisins de la cible (8.4, 8.8).</translation>
    </message>
    <message>
        <source>- If both ends are higher than the woods between them, the line of sight is clear. A steep slope along the line blocks it (8.4).</source>
        <translation>- Si les deux extrémités sont plus hautes que le bois qui les sépare, la ligne de vue est dégagée. Une pente raide le long de la ligne la bloque (8.4).</translation>
    </message>
    <message>
        <source>- Passing through a friendly hex costs 1 more (7.38).</source>
        <translation>- Traverser un hex ami coûte 1 de plus (7.38).</translation>
    </message>
    <message>
        <source>- Roads do not count for a step that ends next to an enemy (7.37). Otherwise they open any hexside, and cancel a stream (7.23, 7.24).</source>
        <translation>- Les routes ne comptent pas pour un pas qui finit au contact d&apos;un ennemi (7.37). Sinon elles ouvrent tout côté d&apos;hex et annulent un ruisseau (7.23, 7.24).</translation>
    </message>
    <message>
        <source>- Guns that have fired move at half speed, and not next to an enemy. If they turned to fire, they stay (7.36, 8.5).</source>
        <translation>- Les canons qui ont tiré bougent à mi-vitesse, et pas au contact d&apos;un ennemi. S&apos;ils ont pivoté pour tirer, ils restent (7.36, 8.5).</translation>
    </message>
    <message>
        <source>- Move one unit at a time, up to the movement on its counter. It pays for each hex by its arm, and may not enter one that it cannot pay for (7.31, 7.34).</source>
        <translation>- Déplacez une unité à la fois, jusqu&apos;au mouvement inscrit sur son pion. Elle paie chaque hex selon son arme, et ne peut entrer dans un hex qu&apos;elle ne peut payer (7.31, 7.34).</translation>
    </message>
    <message>
        <source>- No unit may enter a hex that holds an enemy combat unit. Stopping in a friend&apos;s hex costs nothing more (7.32, 7.38).</source>
        <translation>- Aucune unité ne peut entrer dans un hex occupé par une unité de combat ennemie. S&apos;arrêter dans l&apos;hex d&apos;un ami ne coûte rien de plus (7.32, 7.38).</translation>
    </message>
    <message>
        <source>- A road&apos;s cost counts only when the unit comes along the road. Climbing is still added (7.22).</source>
        <translation>- Le coût d&apos;une route ne vaut que si l&apos;unité arrive par cette route. La montée s&apos;y ajoute toujours (7.22).</translation>
    </message>
    <message>
        <source>- Horse artillery is any battery with a movement of 8. It pays artillery&apos;s costs (2.4, 7.21).</source>
        <translation>- L&apos;artillerie à cheval est toute batterie de mouvement 8. Elle paie les coûts de l&apos;artillerie (2.4, 7.21).</translation>
    </message>
    <message>
        <source>- Terrain that disorders does so even in an advance. It does not harm a unit that is disordered already, or that follows a path (9.71; assumed).</source>
        <translation>- Un terrain qui désorganise le fait même lors d&apos;une avance. Il ne nuit pas à une unité déjà en désordre, ou qui suit un chemin (9.71 ; supposé).</translation>
    </message>
    <message>
        <source>**Assumed:** the disordered side has its own values and no ranges. These are our defaults for new units:</source>
        <translation>**Supposé&#xa0;:** la face en désordre a ses propres valeurs et aucune portée. Voici nos valeurs par défaut pour les nouvelles unités&#xa0;:</translation>
    </message>
    <message>
        <source>The three numbers on a combat unit are its strength, its cohesion and its movement. Guns also show their effective and maximum range. The coloured bar is the unit&apos;s formation.</source>
        <translation>Les trois nombres d&apos;une unité de combat sont sa force, sa cohésion et son mouvement. Les canons montrent aussi leurs portées efficace et maximale. La barre de couleur est la formation de l&apos;unité.</translation>
    </message>
    <message>
        <source>- **Barrage:** several units [firing](topic:artillery) at one hex.</source>
        <translation>- **Barrage&#xa0;:** plusieurs unités qui [tirent](topic:artillery) sur un même hexagone.</translation>
    </message>
    <message>
        <source>- **CDR:** the die roll of a [cohesion check](topic:cohesion).</source>
        <translation>- **CDR&#xa0;:** le jet de dé d&apos;un [test de cohésion](topic:cohesion).</translation>
    </message>
    <message>
        <source>- **Disordered:** showing its back.</source>
        <translation>- **En désordre&#xa0;:** retourné sur son verso.</translation>
    </message>
    <message>
        <source>- **DRM:** die roll modifier.</source>
        <translation>- **DRM&#xa0;:** modificateur au jet de dé.</translation>
    </message>
    <message>
        <source>- **Enveloped:** our word for an attack from front and rear.</source>
        <translation>- **Enveloppé&#xa0;:** notre terme pour une attaque de front et par l&apos;arrière.</translation>
    </message>
    <message>
        <source>- **LOS:** [line of sight](topic:sight).</source>
        <translation>- **LdV&#xa0;:** [ligne de vue](topic:sight).</translation>
    </message>
    <message>
        <source>- **Massed target:** a hex with more than one unit.</source>
        <translation>- **Cible massée&#xa0;:** un hexagone contenant plus d&apos;une unité.</translation>
    </message>
    <message>
        <source>- **Shock:** [close combat](topic:shock).</source>
        <translation>- **Choc&#xa0;:** [combat rapproché](topic:shock).</translation>
    </message>
    <message>
        <source>- **ZOC:** [zone of control](topic:zones).</source>
        <translation>- **ZdC&#xa0;:** [zone de contrôle](topic:zones).</translation>
    </message>
    <message>
        <source>- **Troops:** infantry and cavalry. With artillery, they are the combat units.</source>
        <translation>- **Troupes :** l&apos;infanterie et la cavalerie. Avec l&apos;artillerie, ce sont les unités de combat.</translation>
    </message>
    <message>
        <source>Rule 3.0, in version 2.2 of the series rules:</source>
        <translation>Règle 3.0, dans la version 2.2 des règles de la série&#xa0;:</translation>
    </message>
    <message>
        <source>1. [Orders](topic:orders).</source>
        <translation>1. [Ordres](topic:orders).</translation>
    </message>
    <message>
        <source>2. [Initiative](topic:initiative).</source>
        <translation>2. [Initiative](topic:initiative).</translation>
    </message>
    <message>
        <source>3. For each chit: [fire](topic:artillery), [move](topic:movement), [shock](topic:commitment) and [rally](topic:rally).</source>
        <translation>3. Pour chaque jeton&#xa0;: [tir](topic:artillery), [mouvement](topic:movement), [choc](topic:commitment) et [ralliement](topic:rally).</translation>
    </message>
    <message>
        <source>4. [Reserves](topic:reserve).</source>
        <translation>4. [Réserves](topic:reserve).</translation>
    </message>
    <message>
        <source>5. [Collapse and recovery](topic:recovery).</source>
        <translation>5. [Effondrement et récupération](topic:recovery).</translation>
    </message>
    <message>
        <source>6. Commanders move.</source>
        <translation>6. Les commandants bougent.</translation>
    </message>
    <message>
        <source>A turn runs: orders, initiative, the activations, reserves, group morale, and the commanders&apos; moves. In each activation a formation fires, then moves, then shocks, and last rallies. The activations end when the cup is empty.</source>
        <translation>Un tour comprend les ordres, l&apos;initiative, les activations, les réserves, le moral des groupes et le mouvement des commandants. À chaque activation, une formation tire, se déplace, attaque au choc, puis se rallie. Les activations cessent quand le bol est vide.</translation>
    </message>
    <message>
        <source>A command is units of one formation, each within 2 hexes of another (5.12). In secret, order as many as your commander&apos;s orders rating (5.22). After turn 1 you must first roll his delay rating or less, with -1 for each failure in a row, or the old orders stand (5.29).</source>
        <translation>Un commandement réunit des unités d&apos;une formation, chacune à 2 hex au plus d&apos;une autre (5.12). En secret, donnez des ordres à autant d&apos;entre eux que la valeur d&apos;ordres de votre commandant (5.22). Après le tour 1, il faut d&apos;abord obtenir au plus sa valeur de délai, avec -1 par échec consécutif, sinon les anciens ordres restent (5.29).</translation>
    </message>
    <message>
        <source>A command without orders moves at half speed, and adds 1 to commitment (5.27). It may roll its chit&apos;s rating or less to act as ordered, with the command modifier if a unit is in the commander&apos;s range. If it fails, it may only rally (5.28).</source>
        <translation>Un commandement sans ordres bouge à mi-vitesse et ajoute 1 à l&apos;engagement (5.27). Il peut tenter d&apos;obtenir au plus la valeur de son jeton pour agir comme sous ordres, avec le modificateur de commandement si une unité est à portée du commandant. S&apos;il échoue, il ne peut que se rallier (5.28).</translation>
    </message>
    <message>
        <source>- A command under orders moves in full or at [extended](topic:extended-movement) speed, and may fire, shock and rally (5.26).</source>
        <translation>- Un commandement sous ordres se déplace pleinement ou en [marche forcée](topic:extended-movement), et peut tirer, attaquer et se rallier (5.26).</translation>
    </message>
    <message>
        <source>- A command with no orders may still fire, shock and rally. Its half movement is rounded up, so 5 gives 3 (5.27, 7.12).</source>
        <translation>- Un commandement sans ordres peut encore tirer, attaquer et se rallier. Son demi-mouvement est arrondi au supérieur : 5 donne 3 (5.27, 7.12).</translation>
    </message>
    <message>
        <source>- The orders roll is optional, and is made when the chit is drawn. A pass gives orders for this activation only. After a failure the command may only rally: it may not fire, move or shock (5.28).</source>
        <translation>- Le jet d&apos;ordres est facultatif, et se fait au tirage du jeton. Une réussite donne des ordres pour cette seule activation. Après un échec, le commandement ne peut que se rallier : ni tir, ni mouvement, ni choc (5.28).</translation>
    </message>
    <message>
        <source>- There is no delay roll on turn 1. If it fails later, all of last turn&apos;s orders stand. The bonus for failures ends with a pass (5.29; assumed).</source>
        <translation>- Il n&apos;y a pas de jet de délai au tour 1. S&apos;il échoue ensuite, tous les ordres du tour précédent restent. Le bonus des échecs prend fin à la première réussite (5.29 ; supposé).</translation>
    </message>
    <message>
        <source>- Orders can be given at any distance from the commander. They stay secret from the opponent until the formation&apos;s first chit is drawn (5.22, 5.23).</source>
        <translation>- Les ordres se donnent à toute distance du commandant. Ils restent cachés à l&apos;adversaire jusqu&apos;au tirage du premier jeton de la formation (5.22, 5.23).</translation>
    </message>
    <message>
        <source>- A unit keeps its orders all turn, even if it strays. When an ordered command has split, its owner picks the one part that stays ordered. Commands that merge may take the status of either (5.24).</source>
        <translation>- Une unité garde ses ordres tout le tour, même si elle s&apos;écarte. Quand un commandement sous ordres s&apos;est scindé, son joueur choisit la seule partie qui les garde. Des commandements réunis prennent le statut de l&apos;un ou de l&apos;autre (5.24).</translation>
    </message>
    <message>
        <source>- An enemy unit between two units breaks their link, but its zone of control does not. A stray unit is a command by itself, as is the red one here (5.12).</source>
        <translation>- Une unité ennemie entre deux unités rompt leur lien, mais pas sa zone de contrôle. Une unité isolée forme à elle seule un commandement, comme ici la rouge (5.12).</translation>
    </message>
    <message>
        <source>A chit has a rating of 6, so the orders roll passes on 0 to 6. With a unit in range of a commander whose modifier is -2, it passes on 0 to 8.</source>
        <translation>Un jeton a une valeur de 6 : le jet d&apos;ordres réussit donc de 0 à 6. Avec une unité à portée d&apos;un commandant de modificateur -2, il réussit de 0 à 8.</translation>
    </message>
    <message>
        <source>- The rally check is made on the disordered cohesion, with no modifier: commanders do not help. A failure does no harm (10.1).</source>
        <translation>- Le test de ralliement se fait sur la cohésion en désordre, sans modificateur : les commandants n&apos;aident pas. Un échec est sans dommage (10.1).</translation>
    </message>
    <message>
        <source>- Units rally with or without orders, but not in the reserve phase, and never after their formation has collapsed (5.53, 10.1, 10.52).</source>
        <translation>- Les unités se rallient avec ou sans ordres, mais pas en phase de réserve, et jamais après l&apos;effondrement de leur formation (5.53, 10.1, 10.52).</translation>
    </message>
    <message>
        <source>- Advance after combat is compulsory, and only for a stack of the combat that emptied the hex. With equal cohesion, chargers go before infantry, and otherwise the attacker chooses. The stack may turn, unless it attacks again (9.71, 9.72).</source>
        <translation>- L&apos;avance après combat est obligatoire, et réservée à une pile du combat qui a vidé l&apos;hex. À cohésion égale, ceux qui chargent passent avant l&apos;infanterie ; sinon l&apos;attaquant choisit. La pile peut pivoter, sauf si elle attaque de nouveau (9.71, 9.72).</translation>
    </message>
    <message>
        <source>- **Breakthrough:** after the best result, infantry that has advanced may attack all enemies in its front, once. Cavalry that did not charge gets neither breakthrough nor pursuit (9.73).</source>
        <translation>- **Percée :** après le meilleur résultat, l&apos;infanterie qui a avancé peut attaquer une fois tous les ennemis de son front. La cavalerie qui n&apos;a pas chargé n&apos;a ni percée ni poursuite (9.73).</translation>
    </message>
    <message>
        <source>- **Counter-shock:** after a repulse, a defender in good order may advance into a hex that the attackers left, and attack. It is settled before any other combat (9.73; assumed).</source>
        <translation>- **Contre-choc :** après avoir repoussé l&apos;attaque, un défenseur en bon ordre peut avancer dans un hex quitté par les attaquants, et attaquer. Cela se règle avant tout autre combat (9.73 ; supposé).</translation>
    </message>
    <message>
        <source>- **Pursuit:** charging cavalry must follow a defender that retreated, and charge it again, at {{value shock-modifiers pursuit}} for each pursuit so far. If the defender was withdrawn, it advances and stops. If another enemy is in its front too, it attacks both or stops (9.87).</source>
        <translation>- **Poursuite :** la cavalerie qui charge doit suivre un défenseur qui a retraité, et le charger de nouveau, à {{value shock-modifiers pursuit}} par poursuite déjà faite. S&apos;il a été retiré, elle avance et s&apos;arrête. Si un autre ennemi est aussi sur son front, elle attaque les deux ou s&apos;arrête (9.87).</translation>
    </message>
    <message>
        <source>- As many pursue as can stack: heavy cavalry first, and then by cohesion. They cannot be recalled, and their disorder waits until the end (9.82, 9.87).</source>
        <translation>- Poursuivent autant d&apos;unités qu&apos;il peut s&apos;en empiler : la cavalerie lourde d&apos;abord, puis selon la cohésion. Elles ne peuvent être rappelées, et leur désordre attend la fin (9.82, 9.87).</translation>
    </message>
    <message>
        <source>Each side rolls and adds its commander&apos;s orders rating. The higher plays a chit of its choice first; after a tie, all are drawn blind (4.0). Each formation has two chits in the cup, and each activates all its units (5.31).</source>
        <translation>Chaque camp lance le dé et ajoute la valeur d&apos;ordres de son commandant. Le plus haut joue d&apos;abord un jeton de son choix&#xa0;; à égalité, tous sont tirés au hasard (4.0). Chaque formation a deux jetons dans le bol, et chacun active toutes ses unités (5.31).</translation>
    </message>
    <message>
        <source>If the scenario has a barrage chit, it costs an orders point. All that side&apos;s guns may then fire, and those that are stacked or adjacent may join in one shot (5.33, 8.2).</source>
        <translation>Si le scénario a un jeton de barrage, il coûte un point d&apos;ordres. Tous les canons de ce camp peuvent alors tirer, ensemble s&apos;ils sont empilés ou adjacents (5.33, 8.2).</translation>
    </message>
    <message>
        <source>- The winner of the initiative also says who goes first in the reserve phase and in the commanders&apos; moves (4.0).</source>
        <translation>- Le gagnant de l&apos;initiative dit aussi qui commence dans la phase de réserve et le mouvement des commandants (4.0).</translation>
    </message>
    <message>
        <source>- Both sides&apos; chits go into one cup, and are drawn singly and not put back. A formation acts twice a turn, and may act twice in a row (5.42, 5.44).</source>
        <translation>- Les jetons des deux camps vont dans un seul bol, et sont tirés un à un sans remise. Une formation agit deux fois par tour, et peut agir deux fois de suite (5.42, 5.44).</translation>
    </message>
    <message>
        <source>- A side has one barrage chit a turn at most, decided after the initiative roll. Each battery needs its own range and sight, and none moves (5.33, 5.35; assumed).</source>
        <translation>- Un camp a au plus un jeton de barrage par tour, décidé après le jet d&apos;initiative. Chaque batterie doit avoir sa propre portée et sa vue, et aucune ne bouge (5.33, 5.35 ; supposé).</translation>
    </message>
    <message>
        <source>- The simple sequence has no chits and no orders: every unit counts as ordered, and each side acts with all its units in turn. Played so here: {{switch settings simple-sequence}}.</source>
        <translation>- La séquence simple n&apos;a ni jetons ni ordres : chaque unité est sous ordres, et chaque camp agit à son tour avec toutes ses unités. Joué ainsi ici : {{switch settings simple-sequence}}.</translation>
    </message>
    <message>
        <source>Extended movement</source>
        <translation>Marche forcée</translation>
    </message>
    <message>
        <source>extended double march strategic</source>
        <translation>marche forcée double étendu</translation>
    </message>
    <message>
        <source>- An ordered command may move at double speed, with all its units or none. They must be in good order, keep 4 hexes from the enemy (assumed), and neither fire nor pass through friends (7.13).</source>
        <translation>- Un commandement sous ordres peut doubler son mouvement, avec toutes ses unités ou aucune. Elles doivent être en bon ordre, rester à 4 hex de l&apos;ennemi (supposé), et ne peuvent ni tirer ni traverser des amis (7.13).</translation>
    </message>
    <message>
        <source>- In extended movement troops may begin stacked, but may not end so. Guns may stack with guns. The kind of move cannot change part of the way (7.13).</source>
        <translation>- En marche forcée, les troupes peuvent commencer empilées, mais pas finir ainsi. Les canons peuvent s&apos;empiler entre eux. Le type de mouvement ne peut pas changer en route (7.13).</translation>
    </message>
    <message>
        <source>A battery in good order may answer one that shot at it, once in an activation (8.7). When it is attacked, it gets a free shot at one attacking hex in its front, which hits only the top unit of infantry. A stack that this disorders calls off its attack, unless it is charging (8.6).</source>
        <translation>Une batterie en bon ordre peut répondre à celle qui lui a tiré dessus, une fois par activation (8.7). Attaquée, elle a un tir gratuit sur un hex attaquant devant elle, qui ne touche que l&apos;unité du dessus d&apos;une pile d&apos;infanterie. Une pile ainsi mise en désordre renonce à son attaque, sauf si elle charge (8.6).</translation>
    </message>
    <message>
        <source>- Counter-battery fire comes after the shot that it answers. It needs the enemy guns in the battery&apos;s front, range and sight, and is not answered in turn (8.7; assumed).</source>
        <translation>- La contre-batterie vient après le tir auquel elle répond. Les canons ennemis doivent être sur le front, à portée et en vue de la batterie, et elle n&apos;appelle pas de réponse (8.7 ; supposé).</translation>
    </message>
    <message>
        <source>1. Declare every attack first. Troops in good order attack through their front, and must take on both front hexes unless a friend attacks the other. Cavalry that did not begin next to its target must [charge](topic:charge) (9.21, 9.22).</source>
        <translation>1. Déclarez d&apos;abord chaque attaque. Les troupes en bon ordre attaquent de front, et doivent s&apos;en prendre aux deux hex de front sauf si un ami attaque l&apos;autre. La cavalerie qui n&apos;a pas commencé au contact de sa cible doit [charger](topic:charge) (9.21, 9.22).</translation>
    </message>
    <message>
        <source>2. Mounted defenders may [fall back](topic:retreat).</source>
        <translation>2. Les défenseurs montés peuvent [se replier](topic:retreat).</translation>
    </message>
    <message>
        <source>3. The top unit of each stack checks cohesion, or the stack does not attack. Add the command modifier if its ordered command is in the commander&apos;s range, 1 without orders, and the defensive fire of infantry that it attacks from the front (9.41 to 9.46).</source>
        <translation>3. L&apos;unité du dessus de chaque pile teste sa cohésion, sinon la pile n&apos;attaque pas. Ajoutez le modificateur de commandement si son commandement sous ordres est à portée du commandant, 1 sans ordres, et le feu défensif de l&apos;infanterie attaquée de front (9.41 à 9.46).</translation>
    </message>
    <message>
        <source>4. Guns [fire in reaction](topic:answering-fire).</source>
        <translation>4. Les canons [tirent en réaction](topic:answering-fire).</translation>
    </message>
    <message>
        <source>5. Resolve each [shock](topic:shock). Chargers, other cavalry and infantry attack one hex separately, in that order (9.23). A rear attack counts only from outside any other enemy&apos;s front (9.54).</source>
        <translation>5. Résolvez chaque [choc](topic:shock). La cavalerie qui charge, le reste de la cavalerie et l&apos;infanterie attaquent un hex séparément, dans cet ordre (9.23). Une attaque de dos ne compte que hors du front de tout autre ennemi (9.54).</translation>
    </message>
    <message>
        <source>- Attacking is voluntary, even next to an enemy (9.21).</source>
        <translation>- Attaquer est facultatif, même à côté d&apos;un ennemi (9.21).</translation>
    </message>
    <message>
        <source>- A failed commitment roll costs nothing more. A pass obliges the whole stack to attack. All these rolls come before any combat (9.41 to 9.46).</source>
        <translation>- Un jet d&apos;engagement raté ne coûte rien de plus. Une réussite oblige toute la pile à attaquer. Tous ces jets précèdent tout combat (9.41 à 9.46).</translation>
    </message>
    <message>
        <source>- Infantry does not shoot. Its defensive fire rating is added to the commitment roll of a stack that attacks its front, for each target hex, but never in a charge (9.42).</source>
        <translation>- L&apos;infanterie ne tire pas. Sa valeur de feu défensif s&apos;ajoute au jet d&apos;engagement d&apos;une pile qui attaque son front, pour chaque hex visé, mais jamais dans une charge (9.42).</translation>
    </message>
    <message>
        <source>- The commander&apos;s range waives the 1 for having no orders (5.27; assumed).</source>
        <translation>- La portée du commandant dispense du 1 pour absence d&apos;ordres (5.27 ; supposé).</translation>
    </message>
    <message>
        <source>Blue must attack both red hexes, unless a friend attacks one. If that friend drops out, the hex falls back to Blue (9.22).</source>
        <translation>Les bleus doivent attaquer les deux hex rouges, sauf si un ami en attaque un. Si cet ami fait défaut, l&apos;hex revient aux bleus (9.22).</translation>
    </message>
    <message>
        <source>A stack of cohesion 5 has orders, and a commander with -2 in range. It attacks the front of infantry with a defensive fire of 1, so it commits on 0 to 6.</source>
        <translation>Une pile de cohésion 5 a des ordres, et un commandant à -2 à portée. Elle attaque le front d&apos;une infanterie de feu défensif 1 : elle s&apos;engage donc de 0 à 6.</translation>
    </message>
    <message>
        <source>Cavalry in good order that has not moved, and is in no enemy zone, may charge an enemy that it sees 2 or 3 hexes away. It rides through its front, and may turn one corner in each hex. No hex may cost it more than {{value limits charge-cost-limit}}, and it may not ride on through the front of enemy cavalry (9.81).</source>
        <translation>La cavalerie en bon ordre qui n&apos;a pas bougé et n&apos;est dans aucune zone ennemie peut charger un ennemi qu&apos;elle voit à 2 ou 3 hex. Elle avance de front et peut pivoter d&apos;un sommet dans chaque hex. Aucun hex ne doit lui coûter plus de {{value limits charge-cost-limit}}, et elle ne peut traverser le front d&apos;une cavalerie ennemie (9.81).</translation>
    </message>
    <message>
        <source>Facing a [square](topic:square), or disordered by guns, it may check cohesion to be recalled (9.82). Every unit that fights in a charge is disordered afterwards, but is never withdrawn for that (9.84).</source>
        <translation>Face à un [carré](topic:square), ou mise en désordre par des canons, elle peut tester sa cohésion pour être rappelée (9.82). Toute unité qui combat dans une charge est ensuite en désordre, mais n&apos;est jamais retirée pour cela (9.84).</translation>
    </message>
    <message>
        <source>- Cavalry cannot charge an enemy in marsh, woods, a village, a castle or a redoubt, nor through any unit (9.81; the last is assumed).</source>
        <translation>- La cavalerie ne peut pas charger un ennemi dans un marais, un bois, un village, un château ou une redoute, ni à travers une unité (9.81 ; ce dernier point est supposé).</translation>
    </message>
    <message>
        <source>- Cavalry that begins adjacent to an enemy cannot charge it, but may shock it without the bonus (9.21, 9.81).</source>
        <translation>- La cavalerie qui commence adjacente à un ennemi ne peut pas le charger, mais peut l&apos;attaquer au choc sans le bonus (9.21, 9.81).</translation>
    </message>
    <message>
        <source>- The steps of a charge are: name the target and the path; retreat before shock; commitment, and the ride; square or counter-charge; recall; reaction fire; the shock; pursuit; and last the chargers&apos; disorder (9.81).</source>
        <translation>- Les étapes d&apos;une charge sont : nommer la cible et le trajet ; retraite avant le choc ; engagement et galop ; carré ou contre-charge ; rappel ; tir de réaction ; le choc ; la poursuite ; enfin le désordre de ceux qui ont chargé (9.81).</translation>
    </message>
    <message>
        <source>- A recall that passes calls the charge off, with no combat and no disorder. The unit stays beside its target (assumed), and may turn (9.82).</source>
        <translation>- Un rappel réussi annule la charge, sans combat ni désordre. L&apos;unité reste à côté de sa cible (supposé), et peut pivoter (9.82).</translation>
    </message>
    <message>
        <source>Heavy cavalry of strength 4 and cohesion 4 charges a square of strength 5 and cohesion 5. {{example shock attack=4 defense=5 attack-cohesion=4 defense-cohesion=5 charge=heavy square=yes roll=5}}</source>
        <translation>Une cavalerie lourde de force 4 et de cohésion 4 charge un carré de force 5 et de cohésion 5. {{example shock attack=4 defense=5 attack-cohesion=4 defense-cohesion=5 charge=heavy square=yes roll=5}}</translation>
    </message>
    <message>
        <source>Infantry that is charged may check cohesion to form square, unless it is in another enemy&apos;s zone or some of it is disordered. A failure disorders all in the hex. A square has no zone and no rear, and cannot attack. It may move one hex that costs at most 2, or pay 1 to leave square, but only outside enemy zones (9.85).</source>
        <translation>L&apos;infanterie chargée peut tester sa cohésion pour former le carré, sauf si elle est dans la zone d&apos;un autre ennemi ou en partie en désordre. Un échec met tout l&apos;hex en désordre. Un carré n&apos;a ni zone ni arrière, et ne peut attaquer. Il peut bouger d&apos;un hex coûtant au plus 2, ou payer 1 pour se rompre, mais seulement hors des zones ennemies (9.85).</translation>
    </message>
    <message>
        <source>Cavalry that is charged through its front may check cohesion to counter-charge, with +2 for light against heavy. Against infantry alone it needs no roll, and its bonus comes off the attacker&apos;s die (assumed). Either way it is disordered afterwards (9.86).</source>
        <translation>La cavalerie chargée de front peut tester sa cohésion pour contre-charger, avec +2 pour la légère contre la lourde. Contre de l&apos;infanterie seule, elle n&apos;a pas besoin de dé, et son bonus est retranché du dé de l&apos;attaquant (supposé). Dans les deux cas, elle est ensuite en désordre (9.86).</translation>
    </message>
    <message>
        <source>- A square can be formed only when the infantry is charged. The rules give no way to form one voluntarily, in your own turn (9.85).</source>
        <translation>- Un carré ne peut se former que si l&apos;infanterie est chargée. Les règles ne donnent aucun moyen d&apos;en former un volontairement, à son propre tour (9.85).</translation>
    </message>
    <message>
        <source>- The top infantry unit rolls for the square, whichever side the charge comes from. Guns in the hex follow it. Disorder ends a square (9.85).</source>
        <translation>- L&apos;unité d&apos;infanterie du dessus teste pour le carré, d&apos;où que vienne la charge. Les canons de l&apos;hex la suivent. Le désordre met fin au carré (9.85).</translation>
    </message>
    <message>
        <source>- A charge at a square has {{value shock-modifiers square}}, and guns that fire at one have {{value artillery-modifiers square}}. Against infantry it defends as usual (9.85).</source>
        <translation>- Une charge contre un carré a {{value shock-modifiers square}}, et les canons qui tirent dessus ont {{value artillery-modifiers square}}. Contre l&apos;infanterie, il se défend comme d&apos;habitude (9.85).</translation>
    </message>
    <message>
        <source>- A counter-charge needs good order, and no enemy&apos;s front zone when the charge was declared. If its check fails, nothing happens. If heavy cavalry meets light, the charge has {{value shock-modifiers counter-charge}} (9.86).</source>
        <translation>- Une contre-charge exige le bon ordre, et aucune zone frontale ennemie quand la charge a été déclarée. Si son test échoue, rien ne se passe. Si la cavalerie lourde rencontre la légère, la charge a {{value shock-modifiers counter-charge}} (9.86).</translation>
    </message>
    <message>
        <source>After combat, a unit retreats one hex away from the enemy, by the first of these ways that it has (9.62 to 9.65; the order is assumed):</source>
        <translation>Après le combat, une unité recule d&apos;un hex en s&apos;éloignant de l&apos;ennemi, par la première de ces voies dont elle dispose (9.62 à 9.65&#xa0;; l&apos;ordre est supposé)&#xa0;:</translation>
    </message>
    <message>
        <source>1. To an empty hex in no enemy&apos;s front.</source>
        <translation>1. Vers un hex vide hors de tout front ennemi.</translation>
    </message>
    <message>
        <source>2. To friends that it can stack with.</source>
        <translation>2. Vers des amis avec qui elle peut s&apos;empiler.</translation>
    </message>
    <message>
        <source>4. To an enemy&apos;s front: it is withdrawn.</source>
        <translation>4. Vers le front d&apos;un ennemi&#xa0;: elle est retirée.</translation>
    </message>
    <message>
        <source>5. With no way at all, it is eliminated.</source>
        <translation>5. Sans aucune voie, elle est éliminée.</translation>
    </message>
    <message>
        <source>- Cavalry may step back a hex when infantry enters its zone (7.39).</source>
        <translation>- La cavalerie peut reculer d&apos;un hex quand de l&apos;infanterie entre dans sa zone (7.39).</translation>
    </message>
    <message>
        <source>- A unit that cannot retreat is eliminated: the enemy, prohibited terrain and the map&apos;s edge all bar the way. One whose only way is an enemy&apos;s front hex is withdrawn (9.63; the edge is assumed).</source>
        <translation>- Une unité qui ne peut pas retraiter est éliminée : l&apos;ennemi, le terrain interdit et le bord de la carte lui barrent la route. Si sa seule issue est un hex frontal ennemi, elle est retirée (9.63 ; le bord est supposé).</translation>
    </message>
    <message>
        <source>- A retreating unit keeps its facing, or takes that of the stack that it joins. Its owner picks the hex (9.62; assumed).</source>
        <translation>- Une unité qui retraite garde son orientation, ou prend celle de la pile qu&apos;elle rejoint. Son joueur choisit l&apos;hex (9.62 ; supposé).</translation>
    </message>
    <message>
        <source>- Retreat before shock is chosen before commitment, and disordered units may do it too. The attacker may then advance, but does not attack (9.31, 9.72; assumed).</source>
        <translation>- La retraite avant le choc se choisit avant l&apos;engagement, et les unités en désordre y ont droit aussi. L&apos;attaquant peut alors avancer, mais n&apos;attaque pas (9.31, 9.72 ; supposé).</translation>
    </message>
    <message>
        <source>Blue must take a green hex. The red one lies in the front of the enemy&apos;s horse.</source>
        <translation>Les bleus doivent prendre un hex vert. Le rouge est sur le front des cavaliers ennemis.</translation>
    </message>
    <message>
        <source>- The reserve phase follows the last chit. The command&apos;s formation must have had a chit in the cup. Without an initiative, the higher die goes first (5.51, 5.52).</source>
        <translation>- La phase de réserve suit le dernier jeton. La formation du commandement doit avoir eu un jeton dans le bol. Sans initiative, le meilleur dé commence (5.51, 5.52).</translation>
    </message>
    <message>
        <source>- Reserves make no orders roll. Guns that only move, and troops that stand still, make no check (5.53 to 5.56).</source>
        <translation>- Les réserves ne font pas de jet d&apos;ordres. Les canons qui ne font que bouger, et les troupes immobiles, ne testent pas (5.53 à 5.56).</translation>
    </message>
    <message>
        <source>A formation collapses when two thirds of its troop units are withdrawn or eliminated. Each unit on the map is disordered once more, those withdrawn this turn are eliminated, and none rallies again (10.5).</source>
        <translation>Une formation s&apos;effondre quand deux tiers de ses unités de troupes sont retirées ou éliminées. Chaque unité sur la carte subit un désordre de plus, celles retirées ce tour sont éliminées, et aucune ne se rallie plus (10.5).</translation>
    </message>
    <message>
        <source>At the end of the turn after it was withdrawn, a unit checks its disordered cohesion, and is eliminated if it fails (10.2). If it passes, it returns disordered, within 3 hexes of its formation and at least 3 from any enemy (10.3).</source>
        <translation>À la fin du tour qui suit son retrait, une unité teste sa cohésion en désordre, et est éliminée si elle échoue (10.2). Sinon elle revient en désordre, à 3 hex au plus de sa formation et à 3 au moins de tout ennemi (10.3).</translation>
    </message>
    <message>
        <source>- A collapse counts pieces, without the guns, and happens once in a game. The recovery box counts as lost, but its units are not harmed (10.52; assumed).</source>
        <translation>- Un effondrement compte les pions, sans les canons, et n&apos;arrive qu&apos;une fois par partie. La case de récupération compte comme perdue, mais ses unités n&apos;en souffrent pas (10.52 ; supposé).</translation>
    </message>
    <message>
        <source>- After the recovery rolls, the withdrawn box empties into the recovery box. So a unit that is lost on turn 3 rolls at the end of turn 4, and acts again on turn 5 (10.4).</source>
        <translation>- Après les jets de récupération, la case des retirés se vide dans la case de récupération. Une unité perdue au tour 3 teste donc à la fin du tour 4, et agit de nouveau au tour 5 (10.4).</translation>
    </message>
    <message>
        <source>- If all of a formation&apos;s units are withdrawn or eliminated, none recovers. A unit with no hex to return to waits (10.2, 10.3).</source>
        <translation>- Si toutes les unités d&apos;une formation sont retirées ou éliminées, aucune ne récupère. Une unité sans hex où revenir attend (10.2, 10.3).</translation>
    </message>
    <message>
        <source>A formation of 5 troop units collapses at its 4th loss, and one of 7 at its 5th.</source>
        <translation>Une formation de 5 unités de troupes s&apos;effondre à sa 4e perte, et une de 7 à sa 5e.</translation>
    </message>
    <message>
        <source>disordered flipped disrupted shaken</source>
        <translation>désordre désorganisé retourné</translation>
    </message>
    <message>
        <source>A disordered unit shows its back. It has no zone of control, and cannot attack, fire, form square, counter-charge or use extended movement. It may still move and defend, and pays 1 to enter an enemy zone (9.61).</source>
        <translation>Une unité en désordre montre son verso. Elle n&apos;a pas de zone de contrôle, et ne peut ni attaquer, ni tirer, ni former le carré, ni contre-charger, ni faire de marche forcée. Elle peut encore bouger et se défendre, et paie 1 pour entrer en zone ennemie (9.61).</translation>
    </message>
    <message>
        <source>- Troops that are disordered again [rout](topic:rout), and do not retreat. Guns that are disordered again are eliminated for good (9.66).</source>
        <translation>- Les troupes de nouveau mises en désordre [déroutent](topic:rout), et ne retraitent pas. Les canons de nouveau mis en désordre sont éliminés pour de bon (9.66).</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>commander general leader</source>
        <translation>commandant général chef</translation>
    </message>
    <message>
        <source>Commanders move only at the end of the turn. One whom an enemy reaches joins the nearest friend (5.63).</source>
        <translation>Les commandants ne bougent qu&apos;en fin de tour. Celui qu&apos;un ennemi atteint rejoint l&apos;ami le plus proche (5.63).</translation>
    </message>
    <message>
        <source>- Each side has one overall commander, who moves 8 unless his counter says otherwise, at cavalry&apos;s costs (assumed). A corps commander is only a name and a rating on a chit (5.61, 5.62).</source>
        <translation>- Chaque camp a un commandant en chef, qui se déplace de 8 sauf mention sur son pion, aux coûts de la cavalerie (supposé). Un chef de corps n&apos;est qu&apos;un nom et une valeur sur un jeton (5.61, 5.62).</translation>
    </message>
    <message>
        <source>- A commander&apos;s range is counted without his own hex, and nothing blocks it. It helps the [orders roll](topic:orders) and [commitment](topic:commitment), and says who may be a [reserve](topic:reserve) (5.61).</source>
        <translation>- La portée d&apos;un commandant se compte sans son propre hex, et rien ne la bloque. Elle aide le [jet d&apos;ordres](topic:orders) et l&apos;[engagement](topic:commitment), et dit qui peut être en [réserve](topic:reserve) (5.61).</translation>
    </message>
    <message>
        <source>- Combat never harms a commander: he cannot be killed or captured, and adds nothing to a shock (5.63).</source>
        <translation>- Le combat ne touche jamais un commandant : il ne peut être ni tué ni pris, et n&apos;ajoute rien au choc (5.63).</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>reinforcements arrive entry</source>
        <translation>renforts arrivée entrée</translation>
    </message>
    <message>
        <source>- The chits of reinforcements go into the cup on the turn that they are due, and they enter at their entry hex when one is drawn (7.41).</source>
        <translation>- Les jetons des renforts vont dans le bol au tour prévu, et ils entrent par leur hex d&apos;entrée quand l&apos;un est tiré (7.41).</translation>
    </message>
    <message>
        <source>- A reinforcement whose entry hex is blocked waits (assumed). By the rulebook the enemy must keep 3 hexes from it (7.4). Played so here: {{switch settings keep-clear-of-entries}}.</source>
        <translation>- Un renfort dont l&apos;hex d&apos;entrée est bloqué attend (supposé). Selon le livret, l&apos;ennemi doit s&apos;en tenir à 3 hex (7.4). Joué ainsi ici : {{switch settings keep-clear-of-entries}}.</translation>
    </message>
    <message>
        <source>- The series rules have no night, no weather, and no supply or ammunition.</source>
        <translation>- Les règles de la série n&apos;ont ni nuit, ni météo, ni ravitaillement ou munitions.</translation>
    </message>
    <message>
        <source>- The series rules leave victory, the set-up and the game&apos;s length to the scenario.</source>
        <translation>- Les règles de la série laissent au scénario la victoire, le placement et la durée de la partie.</translation>
    </message>
    <message>
        <source>- No source of ours has line and column formations, skirmishers, limbering, entrenching, or the capture of guns.</source>
        <translation>- Aucune de nos sources n&apos;a de formations en ligne et en colonne, de tirailleurs, d&apos;attelage, de retranchement, ni de capture de canons.</translation>
    </message>
    <message>
        <source>- A hex is about 300 metres and a turn 75 minutes. A strength point is about 200 foot, 150 horse or 4 guns.</source>
        <translation>- Un hex fait environ 300 mètres, et un tour 75 minutes. Un point de force vaut environ 200 fantassins, 150 cavaliers ou 4 canons.</translation>
    </message>
    <message>
        <source>Find the best column that the attack reaches against the defense, and shift it. Then roll and add the modifiers.</source>
        <translation>Trouvez la meilleure colonne que l&apos;attaque atteint contre la défense, et décalez-la. Lancez ensuite le dé et ajoutez les modificateurs.</translation>
    </message>
    <message>
        <source>The [combat aid](aid:combat) works it out.</source>
        <translation>L&apos;[assistant de combat](aid:combat) fait le calcul.</translation>
    </message>
    <message>
        <source>Compare the strengths in a [shock](topic:shock), and round down, in the defender&apos;s favour (rulebook). The best and the worst odds also cover anything beyond them.</source>
        <translation>Comparez les forces d&apos;un [choc](topic:shock), et arrondissez en faveur du défenseur (livret de règles). Le meilleur et le pire rapport valent aussi au-delà.</translation>
    </message>
    <message>
        <source>In version 2.2 of the rules, troops go by brigade in place of formation.</source>
        <translation>Dans la version 2.2 des règles, les troupes vont par brigade plutôt que par formation.</translation>
    </message>
    <message>
        <source>- A unit may always move one hex, unless it is prohibited or in an enemy zone (7.35). A square may not.</source>
        <translation>- Une unité peut toujours avancer d&apos;un hex, sauf s&apos;il est interdit ou en zone ennemie (7.35). Un carré ne le peut pas.</translation>
    </message>
    <message>
        <source>- A ford counts even for a step that ends next to an enemy (7.37).</source>
        <translation>- Un gué compte même pour un pas qui finit à côté d&apos;un ennemi (7.37).</translation>
    </message>
    <message>
        <source>- Guns that have fired and have no orders halve their movement twice, rounding up (assumed).</source>
        <translation>- Des canons qui ont tiré et sont sans ordres divisent deux fois leur mouvement par deux, en arrondissant au-dessus (supposé).</translation>
    </message>
    <message>
        <source>- A scenario may give an arriving formation only one chit in its first turn (5.32).</source>
        <translation>- Un scénario peut ne donner qu&apos;un jeton à une formation au tour de son arrivée (5.32).</translation>
    </message>
    <message>
        <source>If a shot has no effect on a roll of 0 to 2, friends on its line and next to the target check cohesion, with -2 on the die (8.8; this reading is assumed). A failure disorders them.</source>
        <translation>Si un tir est sans effet sur un dé de 0 à 2, les amis sur sa ligne et adjacents à la cible testent leur cohésion, avec -2 au dé (8.8&#xa0;; cette lecture est supposée). Un échec les met en désordre.</translation>
    </message>
    <message>
        <source>- Reaction fire comes after commitment, without turning, and does not use up counter-battery fire. Chargers that it disorders may try a recall, or go on without their charge bonus (8.6, 9.24). A massed target still counts.</source>
        <translation>- Le tir de réaction vient après l&apos;engagement, sans pivoter, et n&apos;épuise pas la contre-batterie. Ceux qui chargent et qu&apos;il désorganise peuvent tenter un rappel, ou continuer sans bonus de charge (8.6, 9.24). Une cible massée compte toujours.</translation>
    </message>
    <message>
        <source>- Only cavalry can charge, and not while it is disordered (9.61, 9.81).</source>
        <translation>- Seule la cavalerie peut charger, et pas si elle est en désordre (9.61, 9.81).</translation>
    </message>
    <message>
        <source>- Infantry in good order may form square against pursuers too (9.85).</source>
        <translation>- L&apos;infanterie en bon ordre peut aussi former le carré contre des poursuivants (9.85).</translation>
    </message>
    <message>
        <source>- Cavalry may counter-charge infantry only if that attacks its front. The infantry cannot form square (9.86).</source>
        <translation>- La cavalerie ne peut contre-charger l&apos;infanterie que si celle-ci attaque son front. L&apos;infanterie ne peut pas former le carré (9.86).</translation>
    </message>
    <message>
        <source>- Against chargers in several hexes, a counter-charge picks one, and the whole charge loses its bonus (9.86; the last is assumed).</source>
        <translation>- Face à des chargeurs dans plusieurs hex, la contre-charge en choisit un, et toute la charge perd son bonus (9.86 ; ce dernier point est supposé).</translation>
    </message>
    <message>
        <source>Before shock, cavalry and horse artillery may fall back 1 or 2 hexes from infantry, through no enemy zone. Light cavalry and horse artillery may do so from heavy cavalry that attacks alone; if it was charging, they check cohesion or are disordered (9.31).</source>
        <translation>Avant le choc, la cavalerie et l&apos;artillerie à cheval peuvent reculer de 1 ou 2 hex devant l&apos;infanterie, sans traverser de zone ennemie. La cavalerie légère et l&apos;artillerie à cheval le peuvent aussi devant la cavalerie lourde qui attaque seule ; si elle chargeait, elles testent leur cohésion ou sont mises en désordre (9.31).</translation>
    </message>
    <message>
        <source>3. Through other friends, who check cohesion or are disordered, and a hex further.</source>
        <translation>3. À travers d&apos;autres amis, qui testent leur cohésion ou sont mis en désordre, et un hex plus loin.</translation>
    </message>
    <message>
        <source>- An independent unit returns near any unit of its army (10.3).</source>
        <translation>- Une unité indépendante revient près de n&apos;importe quelle unité de son armée (10.3).</translation>
    </message>
    <message>
        <source>Reinforcements enter as a column: the second pays twice for the first hex, and so on. Without orders they may still move at double speed along a road, on their first chit only (7.41 to 7.44).</source>
        <translation>Les renforts entrent en colonne : le deuxième paie deux fois le premier hex, et ainsi de suite. Sans ordres, ils peuvent encore aller à vitesse double sur une route, à leur premier jeton seulement (7.41 à 7.44).</translation>
    </message>
    <message>
        <source>- Reinforcements need no orders. They come under orders for an orders point, or free with extended movement on a road for their first chit, or with no orders (7.42). Once extended movement is barred, they count as having no orders.</source>
        <translation>- Les renforts n&apos;ont pas besoin d&apos;ordres. Ils viennent sous ordres pour un point d&apos;ordres, gratuitement en marche forcée sur route pour leur premier jeton, ou sans ordres (7.42). Dès que le mouvement étendu est interdit, ils comptent comme sans ordres.</translation>
    </message>
    <message>
        <source>Cuirassier</source>
        <translation>Cuirassier</translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Foot guns</source>
        <translation>Artillerie à pied</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation>Grenadier</translation>
    </message>
    <message>
        <source>Horse guns</source>
        <translation>Artillerie à cheval</translation>
    </message>
    <message>
        <source>Hussar</source>
        <translation>Hussard</translation>
    </message>
    <message>
        <source>Lancer</source>
        <translation>Lancier</translation>
    </message>
    <message>
        <source>Indian leader</source>
        <translation>Chef indien</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>Medieval leader</source>
        <translation>Chef médiéval</translation>
    </message>
    <message>
        <source>Modern leader</source>
        <translation>Chef moderne</translation>
    </message>
    <message>
        <source>Napoleonic leader</source>
        <translation>Chef napoléonien</translation>
    </message>
    <message>
        <source>Persian leader</source>
        <translation>Chef perse</translation>
    </message>
    <message>
        <source>Roman leader</source>
        <translation>Chef romain</translation>
    </message>
    <message>
        <source>Steppe leader</source>
        <translation>Chef des steppes</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <translation>Infanterie de ligne</translation>
    </message>
    <message>
        <source>Marker orders</source>
        <translation>Marqueur d&apos;ordres</translation>
    </message>
    <message>
        <source>Marker score</source>
        <translation>Marqueur de score</translation>
    </message>
    <message>
        <source>Skirmisher</source>
        <translation>Tirailleur</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Motorized</source>
        <translation>Motorisé</translation>
    </message>
    <message>
        <source>Reconnaissance</source>
        <translation>Reconnaissance</translation>
    </message>
    <message>
        <source>Anti tank</source>
        <translation>Antichar</translation>
    </message>
    <message>
        <source>Anti air</source>
        <translation>Antiaérien</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Génie</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>Aéroporté</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Marine</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Compagnie</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Régiment</translation>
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
        <translation>Corps</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Sunken</source>
        <translation>Chemin creux</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Soutenu</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>Parchemin</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Sunken road</source>
        <translation>Chemin creux</translation>
    </message>
    <message>
        <source>A walled farm: between a village and a castle</source>
        <translation>Ferme close : entre village et château</translation>
    </message>
    <message>
        <source>As a stream but no charge crosses it</source>
        <translation>Comme un ruisseau, mais sans charge</translation>
    </message>
    <message>
        <source>Runs along the hexsides; disorders cavalry</source>
        <translation>Suit les côtés d&apos;hex ; désorganise la cavalerie</translation>
    </message>
    <message>
        <source>Horse and guns need a road through it</source>
        <translation>Cavalerie et canons ont besoin d&apos;une route</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Staff map</source>
        <translation>Carte d&apos;état-major</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>Side stripe</source>
        <translation>Bande latérale</translation>
    </message>
    <message>
        <source>Not on the aid: when an army breaks. **Our stand-in, assumed:** it loses at the end of a turn in which its eliminated units reach its panic level, unless a victory condition decides at once.</source>
        <translation>Pas sur l&apos;aide de jeu : quand une armée se débande. **Notre substitut, supposé :** elle perd à la fin d&apos;un tour où ses unités éliminées atteignent son niveau de panique, sauf si une condition de victoire décide aussitôt.</translation>
    </message>
    <message>
        <source>- Where a scenario has several, the one on the map with the lowest number as his rank commands (assumed).</source>
        <translation>- Si un scénario en a plusieurs, commande celui qui, sur la carte, a le plus petit numéro de rang (supposé).</translation>
    </message>
    <message>
        <source>- A combined chit, where a scenario allows one, replaces one chit of each of two formations, which then act as one. It is decided after the initiative roll, and may be the first pick (5.34, 5.35). Uses for each side here: {{value settings combined-chit}}.</source>
        <translation>- Un jeton combiné, si le scénario le permet, remplace un jeton de chacune de deux formations, qui agissent alors comme une seule. On en décide après le jet d&apos;initiative, et il peut être choisi en premier (5.34, 5.35). Emplois par camp ici&#xa0;: {{value settings combined-chit}}.</translation>
    </message>
    <message>
        <source>Jaegers, militia and cossacks</source>
        <translation>Chasseurs, milice et cosaques</translation>
    </message>
    <message>
        <source>jager rifles landwehr opolchenie irregular</source>
        <translation>jaeger tirailleurs landwehr opoltchénié irrégulier</translation>
    </message>
    <message>
        <source>Some games of the series have these troops. A unit type has their rules if its column `special` says so.</source>
        <translation>Certains jeux de la série ont ces troupes. Un type d&apos;unité suit leurs règles si sa colonne `special` le dit.</translation>
    </message>
    <message>
        <source>- **Jaegers** are infantry. In good order they may retreat 1 hex before a shock by infantry (9.32). Alone in a hex, they may step back 1 hex when infantry enters their zone (7.39). They do not count towards a massed target (8.9). They form square only with other infantry (9.85; assumed).</source>
        <translation>- Les **chasseurs** sont de l&apos;infanterie. En bon ordre, ils peuvent reculer de 1 hexagone avant un choc d&apos;infanterie (9.32). Seuls dans un hexagone, ils peuvent reculer de 1 hexagone quand de l&apos;infanterie entre dans leur zone (7.39). Ils ne comptent pas dans une cible massée (8.9). Ils ne forment le carré qu&apos;avec d&apos;autres fantassins (9.85&#xa0;; supposé).</translation>
    </message>
    <message>
        <source>- **Militia** do not stack, attack, exert a zone of control or count towards a collapse. Any disorder removes them, for good (assumed).</source>
        <translation>- La **milice** ne s&apos;empile pas, n&apos;attaque pas, n&apos;exerce pas de zone de contrôle et ne compte pas pour un effondrement. Tout désordre la retire définitivement (supposé).</translation>
    </message>
    <message>
        <source>- **Cossacks** are light cavalry with no disordered side, so any disorder withdraws them, even that after a charge. They recover on the cohesion of their front, and return in good order (assumed).</source>
        <translation>- Les **cosaques** sont de la cavalerie légère sans face en désordre&#xa0;: tout désordre les retire, même celui qui suit une charge. Ils récupèrent sur la cohésion de leur recto, et reviennent en bon ordre (supposé).</translation>
    </message>
    <message>
        <source>Jaeger</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Milice</translation>
    </message>
    <message>
        <source>Cossack</source>
        <translation>Cosaque</translation>
    </message>
    <message>
        <source>Jaegers</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Cossacks</source>
        <translation>Cosaques</translation>
    </message>
    <message>
        <source>Combined chit</source>
        <translation>Jeton combiné</translation>
    </message>
    <message>
        <source>How often in a battle each side may use its combined chit</source>
        <translation>Combien de fois par bataille chaque camp peut employer son jeton combiné</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>P is prohibited, “stop” costs 1 and ends the move, and “road” is entered and left only along one. A hexside&apos;s cost is added to that of the hex, and a road&apos;s takes its place. Of several factors for the defense, the best one counts.</source>
        <translation>P est interdit, «&#xa0;stop&#xa0;» coûte 1 et met fin au mouvement, et «&#xa0;road&#xa0;» ne se prend et ne se quitte que par une route. Le coût d’un côté d’hex s’ajoute à celui de l’hexagone, celui d’une route le remplace. De plusieurs facteurs de défense, le meilleur compte.</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Displace</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Plus loin</translation>
    </message>
    <message>
        <source>Not same enemy</source>
        <translation>Pas autour du même ennemi</translation>
    </message>
    <message>
        <source>Not zone to zone</source>
        <translation>Pas de zone en zone</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>If attacking</source>
        <translation>En cas d’attaque</translation>
    </message>
    <message>
        <source>Repeatedly</source>
        <translation>Plusieurs fois</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermées</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Une</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Débordement</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Back strength</source>
        <translation>Force verso</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadiers</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>Last attack</source>
        <translation>Dernière attaque</translation>
    </message>
    <message>
        <source>Last defense</source>
        <translation>Dernière défense</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Grande ville</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Voie ferrée</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Percée</translation>
    </message>
    <message>
        <source>First player&apos;s supply</source>
        <translation>Ravitaillement du premier joueur</translation>
    </message>
    <message>
        <source>First player exploits</source>
        <translation>Le premier joueur exploite</translation>
    </message>
    <message>
        <source>Second player&apos;s supply</source>
        <translation>Ravitaillement du second joueur</translation>
    </message>
    <message>
        <source>Second player exploits</source>
        <translation>Le second joueur exploite</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Mobile</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Defender disrupted</source>
        <translation>Défenseur désorganisé</translation>
    </message>
    <message>
        <source>**Assumed:** a unit faces a hexside. An attack from each neighbouring hex has this shift.</source>
        <translation>**Supposé :** une unité fait face à un côté d&apos;hexagone. Une attaque depuis chaque hexagone voisin a le décalage suivant.</translation>
    </message>
    <message>
        <source>Our copy of the aid&apos;s diagram cannot be read, so this page is assumed.</source>
        <translation>Le schéma est illisible sur notre exemplaire de l&apos;aide de jeu : cette page est donc supposée.</translation>
    </message>
    <message>
        <source>**Assumed:** a unit shoots into a wedge of {{value settings arc-of-fire}} degrees round its facing, edges included, out to its missile range. No [missile modifiers](topic:missile-fire) are known.</source>
        <translation>**Supposé :** une unité tire dans un secteur de {{value settings arc-of-fire}} degrés autour de son orientation, bords compris, jusqu&apos;à sa portée de tir. Aucun [modificateur de tir](topic:missile-fire) n&apos;est connu.</translation>
    </message>
    <message>
        <source>**Assumed:** it is numbered 1 to 6, clockwise from the top.</source>
        <translation>**Supposé :** elle est numérotée de 1 à 6, dans le sens horaire depuis le haut.</translation>
    </message>
    <message>
        <source>**Assumed:** the map has 18 columns and 12 rows of flat-topped hexes.</source>
        <translation>**Supposé :** la carte a 18 colonnes et 12 rangées d&apos;hexagones à sommet plat.</translation>
    </message>
    <message>
        <source>- **Action point:** what a side spends to have one unit [act](topic:command).</source>
        <translation>- **Point d&apos;action :** ce qu&apos;un camp dépense pour faire [agir](topic:command) une unité.</translation>
    </message>
    <message>
        <source>- **Good order:** showing its front, and so not disrupted.</source>
        <translation>- **Bon ordre :** sur son recto, donc pas désorganisé.</translation>
    </message>
    <message>
        <source>- **Ladder:** the rows of melee results on an [action card](topic:action-card).</source>
        <translation>- **Échelle :** les lignes de résultats de mêlée d&apos;une [carte d&apos;action](topic:action-card).</translation>
    </message>
    <message>
        <source>- **Missile defense:** the number on a counter that protects it against [shooting](topic:missile-fire).</source>
        <translation>- **Défense contre le tir :** le nombre d&apos;un pion qui le protège du [tir](topic:missile-fire).</translation>
    </message>
    <message>
        <source>Not on the aid: moving and shooting. **Our stand-in, assumed:** a unit may move or shoot in a turn, but not both.</source>
        <translation>Absent de l&apos;aide de jeu : se déplacer et tirer. **Notre substitut, supposé :** une unité peut se déplacer ou tirer pendant un tour, mais pas les deux.</translation>
    </message>
    <message>
        <source>- Not on the aid: leaving an enemy. **Our stand-in, assumed:** a unit that starts next to one may move away, at no extra cost.</source>
        <translation>- Absent de l&apos;aide de jeu : quitter le contact. **Notre substitut, supposé :** une unité qui commence à côté d&apos;un ennemi peut s&apos;en éloigner, sans coût supplémentaire.</translation>
    </message>
    <message>
        <source>- Guns may fire and then move in the same activation, at half speed and not next to an enemy. They cannot move first and then fire (7.36, 8.1).</source>
        <translation>- Les canons peuvent tirer puis se déplacer dans la même activation, à demi-vitesse et pas au contact d&apos;un ennemi. Ils ne peuvent pas se déplacer d&apos;abord et tirer ensuite (7.36, 8.1).</translation>
    </message>
    <message>
        <source>- Only artillery fires. Infantry and cavalry do not shoot, but fight by [shock](topic:shock) (8.1, 9.42).</source>
        <translation>- Seule l&apos;artillerie tire. L&apos;infanterie et la cavalerie ne tirent pas, mais combattent par le [choc](topic:shock) (8.1, 9.42).</translation>
    </message>
    <message>
        <source>Facing and turning</source>
        <translation>Orientation et pivot</translation>
    </message>
    <message>
        <source>A unit faces a hex corner. It has two front hexes and four rear ones, of which the two beside the front are its flanks.</source>
        <translation>Une unité fait face à un angle d&apos;hexagone. Elle a deux hexagones de front et quatre hexagones arrière, dont les deux qui bordent le front sont ses flancs.</translation>
    </message>
    <message>
        <source>- Turning is free: a unit pays no movement points to change its facing, and may turn as far and as often as it likes while it moves (6.12).</source>
        <translation>- Pivoter est gratuit : une unité ne paie aucun point de mouvement pour changer d&apos;orientation, et peut pivoter autant qu&apos;elle veut en se déplaçant (6.12).</translation>
    </message>
    <message>
        <source>- A unit may move in any direction, sideways or backwards too. It need not face the hex that it enters (7.33).</source>
        <translation>- Une unité peut se déplacer dans toute direction, même de côté ou en arrière. Elle n&apos;a pas à faire face à l&apos;hexagone où elle entre (7.33).</translation>
    </message>
    <message>
        <source>- A unit that starts next to an enemy, in its zone of control, may still turn to face another way (6.35).</source>
        <translation>- Une unité qui commence au contact d&apos;un ennemi, dans sa zone de contrôle, peut quand même pivoter (6.35).</translation>
    </message>
    <message>
        <source>- A unit may also turn after an advance, a rally or a recall. It keeps its facing when it retreats, and may not turn to meet an attack (9.62, 9.72, 10.1).</source>
        <translation>- Une unité peut aussi pivoter après une avance, un ralliement ou un rappel. Elle garde son orientation en reculant, et ne peut pas pivoter pour faire face à une attaque (9.62, 9.72, 10.1).</translation>
    </message>
    <message>
        <source>Commanders are free.</source>
        <translation>Les commandants ne comptent pas.</translation>
    </message>
    <message>
        <source>A unit controls all six neighbours, but not across a river, bridged or not. Artillery, commanders, squares and units that are not in good order control none. Entering a zone ends a move, and leaving one costs {{value limits leave-zone-cost}} more.</source>
        <translation>Une unité contrôle ses six hexagones voisins, mais pas à travers une rivière, avec ou sans pont. L&apos;artillerie, les commandants, les carrés et les unités qui ne sont pas en bon ordre n&apos;en contrôlent aucun. Entrer dans une zone met fin au mouvement, et en sortir coûte {{value limits leave-zone-cost}} de plus.</translation>
    </message>
    <message>
        <source>- A unit that starts next to an enemy may move away. Leaving the enemy zone costs {{value limits leave-zone-cost}} more, and needs no check (6.34).</source>
        <translation>- Une unité qui commence au contact d&apos;un ennemi peut s&apos;en éloigner. Quitter la zone ennemie coûte {{value limits leave-zone-cost}} de plus, sans test (6.34).</translation>
    </message>
    <message>
        <source>- After leaving a zone, a unit may not enter a hex that is in both an enemy&apos;s zone and its front. It may move straight from one zone hex to another that is no front hex, and stops there (6.34).</source>
        <translation>- Après avoir quitté une zone, une unité ne peut pas entrer dans un hexagone situé à la fois dans la zone et dans le front d&apos;un ennemi. Elle peut passer directement d&apos;un hexagone de zone à un autre qui n&apos;est pas de front, et s&apos;y arrête (6.34).</translation>
    </message>
    <message>
        <source>Guns in good order [fire](topic:artillery) through their front, up to their maximum range. The diagram has a battery&apos;s whole modifier in each hex.</source>
        <translation>Les canons en bon ordre [tirent](topic:artillery) par leur front, jusqu&apos;à leur portée maximale. Le schéma donne le modificateur total d&apos;une batterie dans chaque hexagone.</translation>
    </message>
    <message>
        <source>P is prohibited.</source>
        <translation>P signifie interdit.</translation>
    </message>
    <message>
        <source>This is the chart of *Lonato*, another game in the series. Each game has its own, so compare it with yours.</source>
        <translation>Voici la table de *Lonato*, un autre jeu de la série. Chaque jeu a la sienne&#xa0;: comparez-la avec la vôtre.</translation>
    </message>
    <message>
        <source>A hexside&apos;s cost adds to the [hex&apos;s](topic:terrain). A road&apos;s cost replaces it, and a path divides it by {{value limits path-divisor}}, rounded up. Going up or down follows from elevation, with the row of a sharp or steep slope where one is drawn.</source>
        <translation>Le coût d&apos;un côté d&apos;hexagone s&apos;ajoute à [celui de l&apos;hexagone](topic:terrain). Le coût d&apos;une route le remplace, et un chemin le divise par {{value limits path-divisor}}, arrondi au supérieur. La montée ou la descente découle de l&apos;altitude, avec la ligne d&apos;une pente raide ou escarpée là où il y en a une de dessinée.</translation>
    </message>
    <message>
        <source>- Infantry and cavalry may move and then attack in the same activation, but for extended movement (3.0, 7.13).</source>
        <translation>- L&apos;infanterie et la cavalerie peuvent se déplacer puis attaquer dans la même activation, sauf en mouvement prolongé (3.0, 7.13).</translation>
    </message>
    <message>
        <source>Cavalry is marked L or H. A commander has his orders and delay ratings above his name, and below it his orders range, command modifier and movement.</source>
        <translation>La cavalerie est marquée L ou H. Un commandant a ses valeurs d&apos;ordres et de délai au-dessus de son nom, et en dessous sa portée des ordres, son modificateur de commandement et son mouvement.</translation>
    </message>
    <message>
        <source>- **Activation:** the go of one formation, when its [chit](topic:initiative) is drawn.</source>
        <translation>- **Activation :** le tour de jeu d&apos;une formation, quand son [pion](topic:initiative) est tiré.</translation>
    </message>
    <message>
        <source>- **Chit:** a marker that is drawn from the cup, and [activates](topic:initiative) a formation.</source>
        <translation>- **Pion d&apos;activation :** un marqueur tiré de la tasse, qui [active](topic:initiative) une formation.</translation>
    </message>
    <message>
        <source>- **Cohesion:** a unit&apos;s steadiness and quality, the number that its [checks](topic:cohesion) are rolled against.</source>
        <translation>- **Cohésion :** la fermeté et la qualité d&apos;une unité, le nombre contre lequel se font ses [tests](topic:cohesion).</translation>
    </message>
    <message>
        <source>- **Command:** units of one formation that stand near each other, and take [orders](topic:orders) together.</source>
        <translation>- **Commandement :** des unités d&apos;une formation proches les unes des autres, qui reçoivent leurs [ordres](topic:orders) ensemble.</translation>
    </message>
    <message>
        <source>- **Commitment:** the [check](topic:commitment) that troops must pass to make an attack.</source>
        <translation>- **Engagement :** le [test](topic:commitment) que des troupes doivent réussir pour attaquer.</translation>
    </message>
    <message>
        <source>- **Formation:** a corps or a division, whose units share a coloured bar and their chits.</source>
        <translation>- **Formation :** un corps ou une division, dont les unités partagent une bande de couleur et leurs pions.</translation>
    </message>
    <message>
        <source>- **Good order:** showing its front, and so not [disordered](topic:disorder).</source>
        <translation>- **Bon ordre :** sur son recto, donc pas [en désordre](topic:disorder).</translation>
    </message>
    <message>
        <source>- **Repulsed:** thrown back by the worst result of a [shock](topic:shock).</source>
        <translation>- **Repoussé :** rejeté par le pire résultat d&apos;un [choc](topic:shock).</translation>
    </message>
    <message>
        <source>- **Withdrawn:** taken off the map, with a chance to [recover](topic:recovery). An eliminated unit has none.</source>
        <translation>- **Retiré :** ôté de la carte, avec une chance de [récupérer](topic:recovery). Une unité éliminée n&apos;en a aucune.</translation>
    </message>
    <message>
        <source>- To recover from disorder, a unit rallies: it stays still for its activation, away from the enemy, and passes a cohesion check. It then flips back to its front (10.1).</source>
        <translation>- Pour se remettre du désordre, une unité se rallie : elle reste immobile pendant son activation, loin de l&apos;ennemi, et réussit un test de cohésion. Elle est alors remise sur son recto (10.1).</translation>
    </message>
    <message>
        <source>A second disorder is a rout. Routed troops are withdrawn from the map and may [recover](topic:recovery), and guns are eliminated (9.66; assumed).</source>
        <translation>Un second désordre est une déroute. Les troupes en déroute sont retirées de la carte et peuvent [récupérer](topic:recovery), et les canons sont éliminés (9.66 ; supposé).</translation>
    </message>
    <message>
        <source>No source of ours has the aid&apos;s rout move, so we follow version 2.2 of the series rules.</source>
        <translation>Aucune de nos sources ne donne le mouvement de déroute de l&apos;aide de jeu ; nous suivons donc la version 2.2 des règles de la série.</translation>
    </message>
    <message>
        <source>- A unit may retreat onto friends only if no empty hex is open to it. If it can stack with them, it stops there, and they are not harmed (9.64).</source>
        <translation>- Une unité ne peut reculer sur des amis que si aucun hexagone vide ne lui est ouvert. Si elle peut s&apos;empiler avec eux, elle s&apos;y arrête, sans leur nuire (9.64).</translation>
    </message>
    <message>
        <source>- If it would overstack, a unit retreats through its friends and goes one hex further. They check cohesion, and are disordered if they fail (9.65).</source>
        <translation>- En cas de surempilement, une unité recule à travers ses amis et va un hexagone plus loin. Ils testent leur cohésion, et sont en désordre s&apos;ils échouent (9.65).</translation>
    </message>
    <message>
        <source>- Routed or withdrawn units can come back, by a recovery roll. Eliminated units never do (10.2).</source>
        <translation>- Les unités en déroute ou retirées peuvent revenir, par un jet de récupération. Les unités éliminées ne reviennent jamais (10.2).</translation>
    </message>
    <message>
        <source>- A disordered unit gets back to good order by a [rally](topic:rally) (10.1).</source>
        <translation>- Une unité en désordre revient en bon ordre par un [ralliement](topic:rally) (10.1).</translation>
    </message>
    <message>
        <source>What the rules lack</source>
        <translation>Ce qui manque aux règles</translation>
    </message>
    <message>
        <source>- The numbers in brackets are those of the series rules, version 2.2. What is not marked as assumed is from that rulebook, or from the player aid.</source>
        <translation>- Les numéros entre parenthèses sont ceux des règles de la série, version 2.2. Ce qui n&apos;est pas marqué comme supposé vient de ce livret ou de l&apos;aide de jeu.</translation>
    </message>
    <message>
        <source>Austrian infantry</source>
        <translation>Infanterie autrichienne</translation>
    </message>
    <message>
        <source>British infantry</source>
        <translation>Infanterie britannique</translation>
    </message>
    <message>
        <source>Guardsman</source>
        <translation>Soldat de la garde</translation>
    </message>
    <message>
        <source>Highlander</source>
        <translation>Highlander</translation>
    </message>
    <message>
        <source>Militiaman</source>
        <translation>Milicien</translation>
    </message>
    <message>
        <source>Spanish infantry</source>
        <translation>Infanterie espagnole</translation>
    </message>
    <message>
        <source>Horse artillery</source>
        <translation>Artillerie à cheval</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Lanciers</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Full strength</source>
        <translation>Pleine force</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Réduit</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>Impossible de lire %1&#xa0;: c&apos;est un dossier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a length. Give a number and a unit, such as 15mm or 5/8in.</source>
        <translation>%1 n&apos;est pas une longueur. Indiquez un nombre et une unité, comme 15mm ou 5/8in.</translation>
    </message>
    <message>
        <source>%1: the terrain table has no %2 of the kind &quot;%3&quot;; it has %4.</source>
        <translation>%1&#xa0;: la table des terrains n&apos;a pas de %2 du genre «&#xa0;%3&#xa0;»&#xa0;; elle contient %4.</translation>
    </message>
    <message>
        <source>The %1 at %2 has the direction %3, which is a corner; it must be a hexside: %4.</source>
        <translation>L&apos;élément %1 en %2 a la direction %3, qui est un angle&#xa0;; il faut un côté d&apos;hexagone&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>L&apos;élément %1</translation>
    </message>
    <message>
        <source>A hex of %1</source>
        <translation>Un hexagone de terrain %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Un objectif</translation>
    </message>
    <message>
        <source>A set-up hex</source>
        <translation>Un hexagone de placement</translation>
    </message>
    <message>
        <source>%1 is at %2, off the map, which runs from %3 to %4.</source>
        <translation>%1 est en %2, hors de la carte, qui va de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 names the side %2, but the sides table is empty.</source>
        <translation>%1 cite le camp %2, mais la table des camps est vide.</translation>
    </message>
    <message>
        <source>%1 names the side %2, which the sides table lacks; it has %3.</source>
        <translation>%1 cite le camp %2, absent de la table des camps&#xa0;; elle contient %3.</translation>
    </message>
    <message>
        <source>%1 has the type %2, which the unit-types table lacks; it has %3.</source>
        <translation>%1 a le type %2, absent de la table unit-types&#xa0;; elle contient %3.</translation>
    </message>
    <message>
        <source>%1 has %2 %3; it must be from %4 to %5.</source>
        <translation>%1 a %2 à %3&#xa0;; la valeur doit aller de %4 à %5.</translation>
    </message>
    <message>
        <source>No unit can walk to the objective at %1; it needs a way that no terrain prohibits.</source>
        <translation>Aucune unité ne peut atteindre l&apos;objectif en %1&#xa0;; il faut un accès qu&apos;aucun terrain n&apos;interdit.</translation>
    </message>
    <message>
        <source>No unit of %1 can walk to its objective at %2; it needs a way that no terrain prohibits.</source>
        <translation>Aucune unité du camp %1 ne peut atteindre son objectif en %2&#xa0;; il faut un accès qu&apos;aucun terrain n&apos;interdit.</translation>
    </message>
    <message>
        <source>%1 units have the id %2; each needs its own.</source>
        <translation>%1 unités ont l&apos;identifiant %2&#xa0;; chacune doit avoir le sien.</translation>
    </message>
    <message>
        <source>The formation %1</source>
        <translation>La formation %1</translation>
    </message>
    <message>
        <source>Row %1 of the counter mix</source>
        <translation>La ligne %1 de l&apos;inventaire des pions</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Le scénario</translation>
    </message>
    <message>
        <source>The units in %1 face different ways (%2); a stack shares one facing.</source>
        <translation>Les unités en %1 ont des orientations différentes (%2)&#xa0;; une pile n&apos;a qu&apos;une orientation.</translation>
    </message>
    <message>
        <source>%1 holds units of different sides (%2); only one side may be in a hex.</source>
        <translation>%1 contient des unités de camps différents (%2)&#xa0;; un hexagone n&apos;admet qu&apos;un camp.</translation>
    </message>
    <message>
        <source>Row %1 (%2) of %3</source>
        <translation>La ligne %1 (%2) de %3</translation>
    </message>
    <message>
        <source>every total</source>
        <translation>tous les totaux</translation>
    </message>
    <message>
        <source>totals of %1 or less</source>
        <translation>les totaux de %1 ou moins</translation>
    </message>
    <message>
        <source>totals of %1 or more</source>
        <translation>les totaux de %1 ou plus</translation>
    </message>
    <message>
        <source>a total of %1</source>
        <translation>un total de %1</translation>
    </message>
    <message>
        <source>totals of %1 to %2</source>
        <translation>les totaux de %1 à %2</translation>
    </message>
    <message>
        <source>%1 has no result for %2; every total needs exactly one.</source>
        <translation>%1 n&apos;a pas de résultat pour %2&#xa0;; il en faut exactement un par total.</translation>
    </message>
    <message>
        <source>%1 has more than one result for %2; every total needs exactly one.</source>
        <translation>%1 a plusieurs résultats pour %2&#xa0;; il en faut exactement un par total.</translation>
    </message>
    <message>
        <source>%1 has no hex; a reinforcement needs one to enter at.</source>
        <translation>%1 n&apos;a pas d&apos;hexagone&#xa0;; un renfort doit en avoir un pour entrer.</translation>
    </message>
    <message>
        <source>%1 has no hex; place it on the map.</source>
        <translation>%1 n&apos;a pas d&apos;hexagone&#xa0;; placez cette unité sur la carte.</translation>
    </message>
    <message>
        <source>%1 enters at %2 in %3, which is prohibited to %4.</source>
        <translation>%1 entre en %2, en terrain %3, interdit pour&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 stands at %2 in %3, which is prohibited to %4.</source>
        <translation>%1 se trouve en %2, en terrain %3, interdit pour&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 faces a corner (%2); it must face a hexside: %3.</source>
        <translation>%1 fait face à un angle (%2)&#xa0;; il faut faire face à un côté d&apos;hexagone&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 faces a hexside (%2); it must face a corner: %3.</source>
        <translation>%1 fait face à un côté d&apos;hexagone (%2)&#xa0;; il faut faire face à un angle&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation>%1 %2 contre %3</translation>
    </message>
    <message>
        <source>%1 is stronger on its back than on its front (%2); the back should be at most the front.</source>
        <translation>%1 a un verso plus fort que son recto (%2)&#xa0;; le verso ne devrait pas dépasser le recto.</translation>
    </message>
    <message>
        <source>%1 is a scenario; export to another file.</source>
        <translation>%1 est un scénario&#xa0;; exportez vers un autre fichier.</translation>
    </message>
    <message>
        <source>this table cannot do without its built-in columns</source>
        <translation>cette table ne peut pas se passer de ses colonnes d&apos;origine</translation>
    </message>
    <message>
        <source>the table has no built-in row %1</source>
        <translation>la table n&apos;a pas de ligne d&apos;origine %1</translation>
    </message>
    <message>
        <source>This is neither a file of house rules nor a scenario.</source>
        <translation>Ce n&apos;est ni un fichier de règles maison ni un scénario.</translation>
    </message>
    <message>
        <source>These rules are for %1, not for %2.</source>
        <translation>Ces règles sont pour %1, pas pour %2.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation>Le fichier dépasse la limite de %1 valeurs.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Le fichier est tronqué à la ligne %1.</translation>
    </message>
    <message>
        <source>The file is damaged at line %1: %2.</source>
        <translation>Le fichier est endommagé à la ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file gives one key twice in the same object; remove one of them.</source>
        <translation>Le fichier donne deux fois la même clé dans un objet&#xa0;; supprimez-en une.</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>Emplacement %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>racine</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>texte entre guillemets attendu</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>nombre entier de %1 à %2 attendu</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>nombre de %1 à %2 attendu</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true ou false attendu</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>liste entre [ ] attendue</translation>
    </message>
    <message>
        <source>there are more than the limit of %1</source>
        <translation>la limite de %1 est dépassée</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>objet entre { } attendu</translation>
    </message>
    <message>
        <source>the key %1 is unknown to this version of Hexmuster</source>
        <translation>la clé %1 est inconnue de cette version de Hexmuster</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>cette clé manque</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>valeur attendue parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected %1 rows, one for each row of the map</source>
        <translation>%1 lignes attendues, une par rangée de la carte</translation>
    </message>
    <message>
        <source>expected one letter for each of at most %1 terrains</source>
        <translation>une lettre attendue par terrain, pour %1 terrains au plus</translation>
    </message>
    <message>
        <source>expected %1 letters, one for each column of the map</source>
        <translation>%1 lettres attendues, une par colonne de la carte</translation>
    </message>
    <message>
        <source>the letter %1 is not in the legend</source>
        <translation>la lettre %1 n&apos;est pas dans la légende</translation>
    </message>
    <message>
        <source>expected %1 numbers, one for each column of the map</source>
        <translation>%1 nombres attendus, un par colonne de la carte</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 n&apos;est pas un nombre entier</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 terrains</source>
        <translation>la limite de %1 terrains est dépassée</translation>
    </message>
    <message>
        <source>expected a hex as [column, row]</source>
        <translation>hexagone attendu sous la forme [colonne, rangée]</translation>
    </message>
    <message>
        <source>the key %1 is not a column of %2</source>
        <translation>la clé %1 n&apos;est pas une colonne de %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>la clé %1 manque</translation>
    </message>
    <message>
        <source>%1 cannot be the name of another column of %2</source>
        <translation>%1 ne peut pas être le nom d&apos;une autre colonne de %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Hexmuster scenario.</source>
        <translation>Ce n&apos;est pas un scénario Hexmuster.</translation>
    </message>
    <message>
        <source>The file has format version %1, from a newer Hexmuster; this one reads up to version %2. Update Hexmuster to open it.</source>
        <translation>Le fichier est au format version %1, d&apos;un Hexmuster plus récent&#xa0;; celui-ci lit jusqu&apos;à la version %2. Mettez Hexmuster à jour pour l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>%1 was not saved, since it could not be opened again. %2</source>
        <translation>%1 n&apos;a pas été enregistré, car il n&apos;aurait pas pu être rouvert. %2</translation>
    </message>
    <message>
        <source>The scenario would be too large to save. %1</source>
        <translation>Le scénario serait trop volumineux pour être enregistré. %1</translation>
    </message>
    <message>
        <source>There is no sample %1. The samples are: %2.</source>
        <translation>Il n&apos;y a pas d&apos;exemple %1. Les exemples sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>expected [left, top, width, height]</source>
        <translation>[gauche, haut, largeur, hauteur] attendu</translation>
    </message>
    <message>
        <source>expected 5 to 200 mm</source>
        <translation>valeur de 5 à 200 mm attendue</translation>
    </message>
    <message>
        <source>This is not a counter template.</source>
        <translation>Ce n&apos;est pas un modèle de pion.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ne fait pas partie de&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 n&apos;est pas un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 has no key %2. Its keys are: %3.</source>
        <translation>%1 n&apos;a pas de clé %2. Ses clés sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 needs a value for %2.</source>
        <translation>%1 demande une valeur pour %2.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 does not start on the map.</source>
        <translation>%1 ne commence pas sur la carte.</translation>
    </message>
    <message>
        <source>%1 is not an attack, so it takes no from and to.</source>
        <translation>%1 n&apos;est pas une attaque et n&apos;accepte donc ni from ni to.</translation>
    </message>
    <message>
        <source>%1 is off the map.</source>
        <translation>%1 est hors de la carte.</translation>
    </message>
    <message>
        <source>%1 holds no combat unit.</source>
        <translation>%1 ne contient aucune unité de combat.</translation>
    </message>
    <message>
        <source>Untitled scenario</source>
        <translation>Scénario sans titre</translation>
    </message>
    <message>
        <source>The die has no faces. Mend the settings table.</source>
        <translation>Le dé n&apos;a pas de faces. Corrigez la table des réglages.</translation>
    </message>
    <message>
        <source>%1 has no result for a total of %2. Mend that table.</source>
        <translation>%1 n&apos;a pas de résultat pour un total de %2. Corrigez cette table.</translation>
    </message>
    <message>
        <source>Roll the die.</source>
        <translation>Lancez le dé.</translation>
    </message>
    <message>
        <source>There is no game %1. The games are: %2.</source>
        <translation>Il n&apos;y a pas de jeu %1. Les jeux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Every unit, objective and feature must lie on the map.</source>
        <translation>Chaque unité, objectif et élément de terrain doit se trouver sur la carte.</translation>
    </message>
    <message>
        <source>A hex holds no more units, and no other mix of them, than the game allows.</source>
        <translation>Un hexagone ne contient ni plus d&apos;unités ni d&apos;autres combinaisons que le jeu n&apos;en permet.</translation>
    </message>
    <message>
        <source>Two sides never share a hex.</source>
        <translation>Deux camps ne partagent jamais un hexagone.</translation>
    </message>
    <message>
        <source>A unit faces one of the ways that the game allows.</source>
        <translation>Une unité a l&apos;une des orientations que le jeu permet.</translation>
    </message>
    <message>
        <source>A unit cannot stand or enter where the terrain table has a P for it.</source>
        <translation>Une unité ne peut ni se trouver ni entrer là où la table des terrains indique P pour elle.</translation>
    </message>
    <message>
        <source>A unit&apos;s status must be one that its type can have.</source>
        <translation>L&apos;état d&apos;une unité doit être l&apos;un de ceux que son type admet.</translation>
    </message>
    <message>
        <source>A value must lie within its column&apos;s range.</source>
        <translation>Une valeur doit rester dans les bornes de sa colonne.</translation>
    </message>
    <message>
        <source>Effective range is at most maximum range.</source>
        <translation>La portée efficace ne dépasse pas la portée maximale.</translation>
    </message>
    <message>
        <source>Every unit has an id of its own.</source>
        <translation>Chaque unité a son propre identifiant.</translation>
    </message>
    <message>
        <source>Every type, terrain and side that is named must be in its table.</source>
        <translation>Chaque type, terrain et camp cité doit figurer dans sa table.</translation>
    </message>
    <message>
        <source>A results table gives every total exactly one result.</source>
        <translation>Une table de résultats donne exactement un résultat par total.</translation>
    </message>
    <message>
        <source>The back of a counter should be no stronger than its front.</source>
        <translation>Le verso d&apos;un pion ne devrait pas être plus fort que son recto.</translation>
    </message>
    <message>
        <source>A scenario should need no more counters than the counter mix lists.</source>
        <translation>Un scénario ne devrait pas demander plus de pions que l&apos;inventaire n&apos;en compte.</translation>
    </message>
    <message>
        <source>Every unit should have a hex to start or to enter in.</source>
        <translation>Chaque unité devrait avoir un hexagone de départ ou d&apos;entrée.</translation>
    </message>
    <message>
        <source>Some unit of a side should be able to walk to each of its objectives.</source>
        <translation>Chaque objectif d&apos;un camp devrait être accessible à au moins une de ses unités.</translation>
    </message>
    <message>
        <source>higher ground</source>
        <translation>une hauteur</translation>
    </message>
    <message>
        <source>%1 holds no enemy unit.</source>
        <translation>%1 ne contient aucune unité ennemie.</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1 n&apos;est pas adjacent à %2.</translation>
    </message>
    <message>
        <source>%1: column shift %2.</source>
        <translation>%1&#xa0;: décalage de colonne %2.</translation>
    </message>
    <message>
        <source>The terrain %1 allows no attack.</source>
        <translation>Le terrain %1 ne permet aucune attaque.</translation>
    </message>
    <message>
        <source>Other modifiers</source>
        <translation>Autres modificateurs</translation>
    </message>
    <message>
        <source>The terrain multiplies the defense by %1.</source>
        <translation>Le terrain multiplie la défense par %1.</translation>
    </message>
    <message>
        <source>%1 against %2 is worse than the first column, so the attack is not allowed.</source>
        <translation>%1 contre %2 est en deçà de la première colonne&#xa0;: l&apos;attaque n&apos;est pas permise.</translation>
    </message>
    <message>
        <source>%1 against %2, with a shift of %3, is column %4.</source>
        <translation>%1 contre %2, avec un décalage de %3, donne la colonne %4.</translation>
    </message>
    <message>
        <source>Die modifier</source>
        <translation>Mod. au dé</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Chances de succès</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>%1 has no strength to attack with.</source>
        <translation>%1 n&apos;a aucune force pour attaquer.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Other shifts</source>
        <translation>Autres décalages</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Votre propre jeu</translation>
    </message>
    <message>
        <source>combat-results has more than one row for a roll of %1; every roll needs exactly one.</source>
        <translation>combat-results a plusieurs lignes pour un jet de %1&#xa0;; il en faut exactement une par jet.</translation>
    </message>
    <message>
        <source>combat-results has %1 for a roll of %2 in column %3; it needs a code from combat-effects.</source>
        <translation>combat-results contient %1 pour un jet de %2 dans la colonne %3&#xa0;; il faut un code de combat-effects.</translation>
    </message>
    <message>
        <source>combat-results has no row for a roll of %1; every roll needs exactly one.</source>
        <translation>combat-results n&apos;a pas de ligne pour un jet de %1&#xa0;; il en faut exactement une par jet.</translation>
    </message>
    <message>
        <source>combat-results is empty; it needs a row and a column.</source>
        <translation>combat-results est vide&#xa0;; il lui faut une ligne et une colonne.</translation>
    </message>
    <message>
        <source>combat-results has a column %1; name all columns as odds, such as 3-2, or all as differences, such as +2.</source>
        <translation>combat-results a une colonne %1&#xa0;; nommez toutes les colonnes par des rapports, comme 3-2, ou toutes par des différences, comme +2.</translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may stack, besides leaders.</source>
        <translation>%1 contient %2 unités&#xa0;; l&apos;empilement est limité à %3, sans compter les chefs.</translation>
    </message>
    <message>
        <source>The counter value %1 is not used: it needs a name that no other column has, and at most 100 values count.</source>
        <translation>La valeur de pion %1 n&apos;est pas utilisée&#xa0;: il lui faut un nom qu&apos;aucune autre colonne ne porte, et 100 valeurs au plus sont prises en compte.</translation>
    </message>
    <message>
        <source>The unit type %1 has the arm %2, which the arms table lacks.</source>
        <translation>Le type d&apos;unité %1 a l&apos;arme %2, absente de la table des armes.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Stacking limit</source>
        <translation>Empilement max.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Zones of control</source>
        <translation>Zones de contrôle</translation>
    </message>
    <message>
        <source>Cost to leave</source>
        <translation>Coût de sortie</translation>
    </message>
    <message>
        <source>Lowest face</source>
        <translation>Face min.</translation>
    </message>
    <message>
        <source>Highest face</source>
        <translation>Face max.</translation>
    </message>
    <message>
        <source>Worse odds</source>
        <translation>Rapport inférieur</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Types d&apos;unités</translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own.</source>
        <translation>Les valeurs d&apos;une unité, sauf si elle reçoit les siennes.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Back attack</source>
        <translation>Attaque verso</translation>
    </message>
    <message>
        <source>Back defense</source>
        <translation>Défense verso</translation>
    </message>
    <message>
        <source>Back movement</source>
        <translation>Mouv. verso</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>À pied</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Monté</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Chenillé</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>État-major</translation>
    </message>
    <message>
        <source>Defense times</source>
        <translation>Mult. défense</translation>
    </message>
    <message>
        <source>Column shift</source>
        <translation>Décalage col.</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>Blocks ZOC</source>
        <translation>Bloque ZdC</translation>
    </message>
    <message>
        <source>Combat results</source>
        <translation>Résultats de combat</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the number rolled</comment>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Counter values</source>
        <translation>Valeurs des pions</translation>
    </message>
    <message>
        <source>Each row is a number on a counter, and a column of Unit types and of Forces. Its role tells the rules how to use it.</source>
        <translation>Chaque ligne est un nombre sur un pion, et une colonne de Types d&apos;unités et de Forces. Son rôle indique aux règles comment l&apos;utiliser.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Back of</source>
        <translation>Verso de</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Each way of moving has a column of costs in Terrain. One arm can be that of leaders, who stack freely.</source>
        <translation>Chaque mode de déplacement a une colonne de coûts dans Terrain. Une arme peut être celle des chefs, qui s&apos;empilent librement.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Combat effects</source>
        <translation>Effets du combat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Combat modifiers</source>
        <translation>Modificateurs de combat</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Selon la carte</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Séquence de jeu</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Reference pages</source>
        <translation>Pages de référence</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1&#xa0;: %2 (%3).</translation>
    </message>
    <message>
        <source>The pass-through table has no entry for these two; a leader has no size.</source>
        <translation>La table pass-through n&apos;a pas d&apos;entrée pour ces deux unités&#xa0;; un chef n&apos;a pas de taille.</translation>
    </message>
    <message>
        <source>Extra movement points</source>
        <translation>Points de mouvement en plus</translation>
    </message>
    <message>
        <source>Passing a friend</source>
        <translation>Traversée d&apos;une unité amie</translation>
    </message>
    <message>
        <source>Both are disrupted</source>
        <translation>Les deux sont désorganisées</translation>
    </message>
    <message>
        <source>Costs %1 MP</source>
        <translation>Coûte %1 PM</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Flip both units to their disrupted sides. One that is disrupted already comes to no more harm.</source>
        <translation>Retournez les deux unités sur leur face désorganisée. Une unité déjà désorganisée ne subit rien de plus.</translation>
    </message>
    <message>
        <source>Move through; neither unit is disrupted.</source>
        <translation>Traversez&#xa0;; aucune des deux unités n&apos;est désorganisée.</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>À travers %1</translation>
    </message>
    <message>
        <source>Withdrawal compares sizes, and a leader has none.</source>
        <translation>Le repli compare les tailles, et un chef n&apos;en a pas.</translation>
    </message>
    <message>
        <source>May withdraw</source>
        <translation>Repli possible</translation>
    </message>
    <message>
        <source>May not withdraw</source>
        <translation>Repli impossible</translation>
    </message>
    <message>
        <source>Not light</source>
        <translation>Non légère</translation>
    </message>
    <message>
        <source>Light, from light</source>
        <translation>Légère, devant une légère</translation>
    </message>
    <message>
        <source>Light, from larger infantry</source>
        <translation>Légère, devant une infanterie plus lourde</translation>
    </message>
    <message>
        <source>Light cavalry, from larger cavalry</source>
        <translation>Cavalerie légère, devant une cavalerie plus lourde</translation>
    </message>
    <message>
        <source>Light infantry, from larger cavalry</source>
        <translation>Infanterie légère, devant une cavalerie plus lourde</translation>
    </message>
    <message>
        <source>The unit may pull back before the combat.</source>
        <translation>L&apos;unité peut se replier avant le combat.</translation>
    </message>
    <message>
        <source>The unit stays where it is.</source>
        <translation>L&apos;unité reste sur place.</translation>
    </message>
    <message>
        <source>Elephants count as cavalry, and engines as infantry (assumed).</source>
        <translation>Les éléphants comptent comme de la cavalerie, et les engins comme de l&apos;infanterie (supposé).</translation>
    </message>
    <message>
        <source>Elephant effects</source>
        <translation>Effets des éléphants</translation>
    </message>
    <message>
        <source>Give the elephant a yellow activation marker.</source>
        <translation>Donnez à l&apos;éléphant un marqueur d&apos;activation jaune.</translation>
    </message>
    <message>
        <source>Turn its yellow activation marker to red.</source>
        <translation>Passez son marqueur d&apos;activation du jaune au rouge.</translation>
    </message>
    <message>
        <source>Its red marker stays (assumed).</source>
        <translation>Son marqueur rouge reste (supposé).</translation>
    </message>
    <message>
        <source>Give the elephant a red activation marker.</source>
        <translation>Donnez à l&apos;éléphant un marqueur d&apos;activation rouge.</translation>
    </message>
    <message>
        <source>Give it a red activation marker, in place of the yellow one (assumed).</source>
        <translation>Donnez-lui un marqueur d&apos;activation rouge, à la place du jaune (supposé).</translation>
    </message>
    <message>
        <source>It has a red marker already: flip it to its disrupted side.</source>
        <translation>Il a déjà un marqueur rouge&#xa0;: retournez-le sur sa face désorganisée.</translation>
    </message>
    <message>
        <source>It has a red marker and is disrupted already, so nothing more happens.</source>
        <translation>Il a un marqueur rouge et est déjà désorganisé&#xa0;: il ne se passe rien de plus.</translation>
    </message>
    <message>
        <source>Any light unit</source>
        <translation>Toute unité légère</translation>
    </message>
    <message>
        <source>Any medium unit</source>
        <translation>Toute unité moyenne</translation>
    </message>
    <message>
        <source>Any heavy unit</source>
        <translation>Toute unité lourde</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Traversée</translation>
    </message>
    <message>
        <source>Moving unit</source>
        <translation>Unité déplacée</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>À travers</translation>
    </message>
    <message>
        <source>Pays to pass, if it may</source>
        <translation>Paie pour passer, si possible</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Repli</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Ladder of melee results</source>
        <translation>Échelle des résultats de mêlée</translation>
    </message>
    <message>
        <source>Command values</source>
        <translation>Valeurs de commandement</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Die roll</source>
        <translation>Jet de dé</translation>
    </message>
    <message>
        <source>Reshuffle icon, on some cards</source>
        <translation>Icône de remélange, sur certaines cartes</translation>
    </message>
    <message>
        <source>Ancient and medieval battles (Worthington Publishing)</source>
        <translation>Batailles antiques et médiévales (Worthington Publishing)</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Morale check</source>
        <translation>Test de moral</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>Désorganisé</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Éliminé</translation>
    </message>
    <message>
        <source>The defender is eliminated: take it off the map.</source>
        <translation>Le défenseur est éliminé&#xa0;: retirez-le de la carte.</translation>
    </message>
    <message>
        <source>Flip the defender to its disrupted side.</source>
        <translation>Retournez le défenseur sur sa face désorganisée.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Il ne se passe rien.</translation>
    </message>
    <message>
        <source>The defender is disrupted already, so nothing more happens.</source>
        <translation>Le défenseur est déjà désorganisé&#xa0;: il ne se passe rien de plus.</translation>
    </message>
    <message>
        <source>The defender checks morale with a modifier of %1 (see your rulebook).</source>
        <translation>Le défenseur teste son moral avec un modificateur de %1 (voir votre livret de règles).</translation>
    </message>
    <message>
        <source>The defender checks morale, with the number on the card as its modifier (see your rulebook).</source>
        <translation>Le défenseur teste son moral, avec le nombre de la carte pour modificateur (voir votre livret de règles).</translation>
    </message>
    <message>
        <source>It is disrupted already, so a failure changes nothing.</source>
        <translation>Il est déjà désorganisé&#xa0;: un échec ne change rien.</translation>
    </message>
    <message>
        <source>If it fails, flip it to its disrupted side.</source>
        <translation>S&apos;il échoue, retournez-le sur sa face désorganisée.</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Choc des boucliers</translation>
    </message>
    <message>
        <source>Attacker&apos;s strength</source>
        <translation>Force attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s strength</source>
        <translation>Force défenseur</translation>
    </message>
    <message>
        <source>Other shift</source>
        <translation>Autre décalage</translation>
    </message>
    <message>
        <source>Held at the end of the ladder</source>
        <translation>Limité au bout de l&apos;échelle</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Give either a card or a result, not both.</source>
        <translation>Indiquez une carte ou un résultat, pas les deux.</translation>
    </message>
    <message>
        <source>result: %1 is not none, %2.</source>
        <translation>result&#xa0;: %1 ne fait pas partie de none, %2.</translation>
    </message>
    <message>
        <source>The action-cards table is empty, so give the result on your card.</source>
        <translation>La table action-cards est vide&#xa0;: indiquez le résultat de votre carte.</translation>
    </message>
    <message>
        <source>%1 cannot attack: it has no column in Clash of Shields.</source>
        <translation>%1 ne peut pas attaquer&#xa0;: ce type n&apos;a pas de colonne dans le Choc des boucliers.</translation>
    </message>
    <message>
        <source>%1 cannot be attacked: it has no row in Clash of Shields.</source>
        <translation>Impossible d&apos;attaquer %1&#xa0;: ce type n&apos;a pas de ligne dans le Choc des boucliers.</translation>
    </message>
    <message>
        <source>Melee is prohibited by %1 (%2).</source>
        <translation>La mêlée est interdite par %1 (%2).</translation>
    </message>
    <message>
        <source>Shift %1 · read row %2</source>
        <translation>Décalage %1 · lire la ligne %2</translation>
    </message>
    <message>
        <source>%1: eliminated outright</source>
        <translation>%1&#xa0;: élimination d&apos;office</translation>
    </message>
    <message>
        <source>Draw a card, and pick the result that it has in that row.</source>
        <translation>Piochez une carte, et choisissez le résultat qu&apos;elle porte sur cette ligne.</translation>
    </message>
    <message>
        <source>The card %1 has %2 there.</source>
        <translation>La carte %1 y porte %2.</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>une case vide</translation>
    </message>
    <message>
        <source>How the row is added up is assumed.</source>
        <translation>Le calcul de la ligne est supposé.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>The row to read on the action card (how it is added up is assumed)</source>
        <translation>La ligne à lire sur la carte action (son calcul est supposé)</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>impossible</translation>
    </message>
    <message>
        <source>%1 attacking %2: %3</source>
        <translation>%1 attaquant %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The one I draw</source>
        <translation>Celle que je pioche</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Defender is</source>
        <translation>État défenseur</translation>
    </message>
    <message>
        <source>From its</source>
        <translation>Attaqué sur</translation>
    </message>
    <message>
        <source>Attacker is</source>
        <translation>État attaquant</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Good order</source>
        <translation>En ordre</translation>
    </message>
    <message>
        <source>Panic level</source>
        <translation>Niveau de panique</translation>
    </message>
    <message>
        <source>%1 holds %2 units; at most %3 may be in a hex, besides leaders (%4).</source>
        <translation>%1 contient %2 unités&#xa0;; un hexagone en admet au plus %3, sans compter les chefs (%4).</translation>
    </message>
    <message>
        <source>%1 is disrupted; a leader has no disrupted side (assumed).</source>
        <translation>%1 est désorganisé&#xa0;; un chef n&apos;a pas de face désorganisée (supposé).</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Calme</translation>
    </message>
    <message>
        <source>Balks</source>
        <translation>Renâcle</translation>
    </message>
    <message>
        <source>It gains a yellow activation marker, or its yellow one turns red.</source>
        <translation>Il reçoit un marqueur d&apos;activation jaune, ou son marqueur jaune passe au rouge.</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Effrayé</translation>
    </message>
    <message>
        <source>It is still under control, and gains a red marker. If it had one, it is disrupted; if it was disrupted too, nothing more.</source>
        <translation>Il reste sous contrôle et reçoit un marqueur rouge. S&apos;il en avait un, il est désorganisé&#xa0;; s&apos;il était aussi désorganisé, rien de plus.</translation>
    </message>
    <message>
        <source>Panics</source>
        <translation>Panique</translation>
    </message>
    <message>
        <source>Its owner draws a die result and reads a direction off the map&apos;s compass. Turn the elephant that way and move it one hex. It attacks any unit there, friend or foe, even with a red marker. Against a friend, the opponent runs it until that melee is over.</source>
        <translation>Son propriétaire pioche un résultat de dé et lit une direction sur la rose des vents de la carte. Orientez l&apos;éléphant dans cette direction et avancez-le d&apos;un hexagone. Il attaque toute unité qui s&apos;y trouve, amie ou ennemie, même avec un marqueur rouge. Contre une unité amie, l&apos;adversaire le dirige jusqu&apos;à la fin de cette mêlée.</translation>
    </message>
    <message>
        <source>%1 MP, or both disrupted</source>
        <translation>%1 PM, ou les deux désorganisées</translation>
    </message>
    <message>
        <source>Both disrupted</source>
        <translation>Les deux désorganisées</translation>
    </message>
    <message>
        <source>Front flank</source>
        <translation>Flanc avant</translation>
    </message>
    <message>
        <source>Rear flank</source>
        <translation>Flanc arrière</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Size source</source>
        <translation>Source taille</translation>
    </message>
    <message>
        <source>Dispersed</source>
        <translation>Dispersé</translation>
    </message>
    <message>
        <source>Back source</source>
        <translation>Source verso</translation>
    </message>
    <message>
        <source>Front source</source>
        <translation>Source recto</translation>
    </message>
    <message>
        <source>Name source</source>
        <translation>Source nom</translation>
    </message>
    <message>
        <source>The values that a unit has unless it is given its own. The leader is an assumed 24th type.</source>
        <translation>Les valeurs d&apos;une unité, sauf si elle reçoit les siennes. Le chef est un 24e type supposé.</translation>
    </message>
    <message>
        <source>The melee shift. The column is the attacker, the row the defender; E eliminates the defender.</source>
        <translation>Le décalage de mêlée. La colonne est l&apos;attaquant, la ligne le défenseur&#xa0;; E élimine le défenseur.</translation>
    </message>
    <message>
        <source>Command value</source>
        <translation>Valeur de cdt</translation>
    </message>
    <message>
        <source>Command modifier</source>
        <translation>Mod. de cdt</translation>
    </message>
    <message>
        <source>Event text</source>
        <translation>Texte d&apos;événement</translation>
    </message>
    <message>
        <source>Die colour</source>
        <translation>Couleur du dé</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Remélanger</translation>
    </message>
    <message>
        <source>Action cards</source>
        <translation>Cartes action</translation>
    </message>
    <message>
        <source>Each card&apos;s ladder of melee results. The player aid shows one card; add the rest of your deck.</source>
        <translation>L&apos;échelle des résultats de mêlée de chaque carte. L&apos;aide de jeu montre une carte&#xa0;; ajoutez le reste de votre paquet.</translation>
    </message>
    <message>
        <source>Moving through friends</source>
        <translation>Traversée d&apos;unités amies</translation>
    </message>
    <message>
        <source>The row is the size of the unit that moves, the column that of the friend in its way.</source>
        <translation>La ligne est la taille de l&apos;unité qui se déplace, la colonne celle de l&apos;unité amie sur son chemin.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Déplacée</translation>
    </message>
    <message>
        <source>Through light</source>
        <translation>À travers légère</translation>
    </message>
    <message>
        <source>Through medium</source>
        <translation>À travers moyenne</translation>
    </message>
    <message>
        <source>Through heavy</source>
        <translation>À travers lourde</translation>
    </message>
    <message>
        <source>m, d, D or E, with a number after it if the card has one, such as d+1</source>
        <translation>m, d, D ou E, suivi d&apos;un nombre si la carte en porte un, comme d+1</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Missile defense</source>
        <translation>Défense tir</translation>
    </message>
    <message>
        <source>Missile attack</source>
        <translation>Attaque tir</translation>
    </message>
    <message>
        <source>Missile range</source>
        <translation>Portée tir</translation>
    </message>
    <message>
        <source>Back strength</source>
        <translation>Force verso</translation>
    </message>
    <message>
        <source>Back missile defense</source>
        <translation>Défense tir verso</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vecteurs</translation>
    </message>
    <message>
        <source>The melee shift for the direction from which the defender is attacked.</source>
        <translation>Le décalage de mêlée selon la direction d&apos;où le défenseur est attaqué.</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>A hexside&apos;s cost and shift add to the hex&apos;s, and a road&apos;s cost replaces it. P is prohibited.</source>
        <translation>Le coût et le décalage d&apos;un côté d&apos;hexagone s&apos;ajoutent à ceux de l&apos;hexagone, et le coût d&apos;une route remplace le sien. P signifie interdit.</translation>
    </message>
    <message>
        <source>Infantry MP</source>
        <translation>PM infanterie</translation>
    </message>
    <message>
        <source>Cavalry MP</source>
        <translation>PM cavalerie</translation>
    </message>
    <message>
        <source>Melee shift</source>
        <translation>Décal. mêlée</translation>
    </message>
    <message>
        <source>What an elephant does on each roll of the die.</source>
        <translation>Ce que fait un éléphant pour chaque résultat du dé.</translation>
    </message>
    <message>
        <source>Dice colours</source>
        <translation>Couleurs des dés</translation>
    </message>
    <message>
        <source>What the colour of a card&apos;s die calls for.</source>
        <translation>Ce que déclenche la couleur du dé d&apos;une carte.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The steps of a turn.</source>
        <translation>Les étapes d&apos;un tour.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Stacking, the arc of fire and the cost of passing a friend.</source>
        <translation>L&apos;empilement, l&apos;arc de tir et le coût de traversée d&apos;une unité amie.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>The ends of the ladder, and the range from which sight matters.</source>
        <translation>Les bouts de l&apos;échelle, et la portée à partir de laquelle la vue compte.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Passes on a roll of %1 or less</source>
        <translation>Réussi sur un jet de %1 ou moins</translation>
    </message>
    <message>
        <source>Other modifier</source>
        <translation>Autre mod.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Flip the unit to its disordered side.</source>
        <translation>Retournez l&apos;unité sur sa face en désordre.</translation>
    </message>
    <message>
        <source>The unit retreats one hex.</source>
        <translation>L&apos;unité retraite d&apos;un hexagone.</translation>
    </message>
    <message>
        <source>This is its second disorder, so the unit routs.</source>
        <translation>C&apos;est son second désordre&#xa0;: l&apos;unité part en déroute.</translation>
    </message>
    <message>
        <source>The unit holds; leave it as it is.</source>
        <translation>L&apos;unité tient bon&#xa0;; laissez-la telle quelle.</translation>
    </message>
    <message>
        <source>Only infantry in good order forms square.</source>
        <translation>Seule l&apos;infanterie en bon ordre forme le carré.</translation>
    </message>
    <message>
        <source>Cohesion check</source>
        <translation>Test de cohésion</translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion, and is disordered if it fails.</source>
        <translation>Chaque unité de l&apos;hexagone teste sa cohésion, et est mise en désordre si elle échoue.</translation>
    </message>
    <message>
        <source>Disorder</source>
        <translation>Désordre</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side.</source>
        <translation>Retournez chaque unité de l&apos;hexagone sur sa face en désordre.</translation>
    </message>
    <message>
        <source>Rout</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>Each unit in the hex routs.</source>
        <translation>Chaque unité de l&apos;hexagone part en déroute.</translation>
    </message>
    <message>
        <source>Target in square</source>
        <translation>Cible en carré</translation>
    </message>
    <message>
        <source>Stacked batteries</source>
        <translation>Batteries empilées</translation>
    </message>
    <message>
        <source>Two fire as one, with the higher strength.</source>
        <translation>Deux tirent comme une seule, avec la puissance la plus élevée.</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>For each firing unit after the first.</source>
        <translation>Par unité qui tire au-delà de la première.</translation>
    </message>
    <message>
        <source>Massed target</source>
        <translation>Cible massée</translation>
    </message>
    <message>
        <source>For each unit in the hex after the first.</source>
        <translation>Par unité dans l&apos;hexagone au-delà de la première.</translation>
    </message>
    <message>
        <source>Point blank</source>
        <translation>Bout portant</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>For each hex past effective range.</source>
        <translation>Par hexagone au-delà de la portée efficace.</translation>
    </message>
    <message>
        <source>Attacker repulsed</source>
        <translation>Attaquant repoussé</translation>
    </message>
    <message>
        <source>Attacker disordered</source>
        <translation>Attaquant en désordre</translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation>Retournez les attaquants en désordre&#xa0;; chacun teste sa cohésion, et retraite d&apos;un hexagone s&apos;il échoue.</translation>
    </message>
    <message>
        <source>Defender disordered</source>
        <translation>Défenseur en désordre</translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; each checks cohesion, and retreats a hex if it fails.</source>
        <translation>Retournez les défenseurs en désordre&#xa0;; chacun teste sa cohésion, et retraite d&apos;un hexagone s&apos;il échoue.</translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <translation>Retraite du défenseur</translation>
    </message>
    <message>
        <source>Flip the defenders to disordered; they must retreat. Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation>Retournez les défenseurs en désordre&#xa0;; ils doivent retraiter. L&apos;infanterie peut alors effectuer un choc de percée, et la cavalerie qui charge une poursuite.</translation>
    </message>
    <message>
        <source>Defender is routed</source>
        <translation>Défenseur en déroute</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>Par l&apos;arrière</translation>
    </message>
    <message>
        <source>Through a rear hexside.</source>
        <translation>À travers un côté d&apos;hexagone arrière.</translation>
    </message>
    <message>
        <source>Front and rear</source>
        <translation>Front et arrière</translation>
    </message>
    <message>
        <source>A front and a rear hex are each in an enemy&apos;s front. In place of the rear modifier.</source>
        <translation>Un hexagone de front et un hexagone arrière sont chacun dans le front d&apos;un ennemi. Remplace le modificateur d&apos;arrière.</translation>
    </message>
    <message>
        <source>Heavy cavalry charge</source>
        <translation>Charge de cavalerie lourde</translation>
    </message>
    <message>
        <source>Of a mix, the better counts.</source>
        <translation>En cas de mélange, la meilleure compte.</translation>
    </message>
    <message>
        <source>Light cavalry charge</source>
        <translation>Charge de cavalerie légère</translation>
    </message>
    <message>
        <source>Counter-charge</source>
        <translation>Contre-charge</translation>
    </message>
    <message>
        <source>By heavy cavalry against light.</source>
        <translation>De la cavalerie lourde contre la légère.</translation>
    </message>
    <message>
        <source>Charging a square</source>
        <translation>Charge contre un carré</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohésion</translation>
    </message>
    <message>
        <source>A failure means</source>
        <translation>En cas d&apos;échec</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>Fire strength</source>
        <translation>Puissance de feu</translation>
    </message>
    <message>
        <source>The effective range cannot be above the maximum range.</source>
        <translation>La portée efficace ne peut pas dépasser la portée maximale.</translation>
    </message>
    <message>
        <source>A range of %1 is past the maximum range of %2.</source>
        <translation>Une portée de %1 dépasse la portée maximale de %2.</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>Dé %1</translation>
    </message>
    <message>
        <source>The target was disordered already, so it routs.</source>
        <translation>La cible était déjà en désordre&#xa0;: elle part en déroute.</translation>
    </message>
    <message>
        <source>Each unit in the hex checks cohesion. One that was disordered already routs if it fails.</source>
        <translation>Chaque unité de l&apos;hexagone teste sa cohésion. Une unité déjà en désordre part en déroute si elle échoue.</translation>
    </message>
    <message>
        <source>Check Cohesion</source>
        <translation>Tester la cohésion</translation>
    </message>
    <message>
        <source>Guns: the chance to disorder or rout</source>
        <translation>Canons&#xa0;: chances de désordre ou de déroute</translation>
    </message>
    <message>
        <source>Target ends disordered</source>
        <translation>Cible finit en désordre</translation>
    </message>
    <message>
        <source>Target ends routed</source>
        <translation>Cible finit en déroute</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Tir d&apos;artillerie</translation>
    </message>
    <message>
        <source>Effective range</source>
        <translation>Portée efficace</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Portée max.</translation>
    </message>
    <message>
        <source>Units in the hex</source>
        <translation>Unités dans l&apos;hex</translation>
    </message>
    <message>
        <source>Target&apos;s cohesion</source>
        <translation>Cohésion cible</translation>
    </message>
    <message>
        <source>Target is</source>
        <translation>État cible</translation>
    </message>
    <message>
        <source>Units firing</source>
        <translation>Unités qui tirent</translation>
    </message>
    <message>
        <source>Two batteries fire as one</source>
        <translation>Deux batteries en un seul tir</translation>
    </message>
    <message>
        <source>Target is artillery</source>
        <translation>La cible est une batterie</translation>
    </message>
    <message>
        <source>Batteries in the hex</source>
        <translation>Batteries dans l&apos;hex</translation>
    </message>
    <message>
        <source>%1 is not artillery.</source>
        <translation>%1 n&apos;est pas de l&apos;artillerie.</translation>
    </message>
    <message>
        <source>Disordered guns cannot fire.</source>
        <translation>Les canons en désordre ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>The line of sight is blocked by %1 at %2.</source>
        <translation>La ligne de vue est bloquée par %1 en %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>%1 ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>Disordered units and squares cannot attack.</source>
        <translation>Les unités en désordre et les carrés ne peuvent pas attaquer.</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>En désordre</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>%1 has an effective range of %2, above its maximum range of %3; it may be at most the maximum.</source>
        <translation>%1 a une portée efficace de %2, supérieure à sa portée maximale de %3&#xa0;; elle ne peut pas la dépasser.</translation>
    </message>
    <message>
        <source>%1 is in square; only infantry forms square.</source>
        <translation>%1 est en carré&#xa0;; seule l&apos;infanterie forme le carré.</translation>
    </message>
    <message>
        <source>%1 is %2; a commander has no disordered side.</source>
        <translation>%1 a l&apos;état %2&#xa0;; un commandant n&apos;a pas de face en désordre.</translation>
    </message>
    <message>
        <source>The type %1</source>
        <translation>Le type %1</translation>
    </message>
    <message>
        <source>The die runs from %1 to %2; die-low may be at most die-high.</source>
        <translation>Le dé va de %1 à %2&#xa0;; die-low ne peut pas dépasser die-high.</translation>
    </message>
    <message>
        <source>odds has no rows; every ratio needs a modifier.</source>
        <translation>odds n&apos;a aucune ligne&#xa0;; il faut un modificateur pour chaque rapport.</translation>
    </message>
    <message>
        <source>odds has more than one row for %1-%2; every ratio needs exactly one.</source>
        <translation>odds a plusieurs lignes pour %1-%2&#xa0;; il en faut exactement une par rapport.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marque</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>The shock modifier for the ratio of strengths, rounded in the defender&apos;s favour.</source>
        <translation>Le modificateur de choc selon le rapport de forces, arrondi en faveur du défenseur.</translation>
    </message>
    <message>
        <source>Back cohesion</source>
        <translation>Cohésion verso</translation>
    </message>
    <message>
        <source>Artillery results</source>
        <translation>Résultats d&apos;artillerie</translation>
    </message>
    <message>
        <source>Read with the die, the fire strength and the modifiers added up.</source>
        <translation>Se lit avec la somme du dé, de la puissance de feu et des modificateurs.</translation>
    </message>
    <message>
        <source>Artillery modifiers</source>
        <translation>Modificateurs d&apos;artillerie</translation>
    </message>
    <message>
        <source>Added to the die for artillery fire.</source>
        <translation>Ajoutés au dé pour le tir d&apos;artillerie.</translation>
    </message>
    <message>
        <source>Shock results</source>
        <translation>Résultats de choc</translation>
    </message>
    <message>
        <source>Read with the die and the modifiers added up.</source>
        <translation>Se lit avec la somme du dé et des modificateurs.</translation>
    </message>
    <message>
        <source>Shock modifiers</source>
        <translation>Modificateurs de choc</translation>
    </message>
    <message>
        <source>Added to the die for shock.</source>
        <translation>Ajoutés au dé pour le choc.</translation>
    </message>
    <message>
        <source>From the chart of Lonato, another game in the series. Each game has its own chart, so compare it with yours. P is prohibited.</source>
        <translation>D&apos;après la table de Lonato, un autre jeu de la série. Chaque jeu a sa propre table&#xa0;: comparez-la avec la vôtre. P signifie interdit.</translation>
    </message>
    <message>
        <source>Artillery MP</source>
        <translation>PM artillerie</translation>
    </message>
    <message>
        <source>Artillery DRM</source>
        <translation>DRM artillerie</translation>
    </message>
    <message>
        <source>Shock DRM</source>
        <translation>DRM choc</translation>
    </message>
    <message>
        <source>Cohesion check DRM</source>
        <translation>DRM cohésion</translation>
    </message>
    <message>
        <source>All front</source>
        <translation>Tout en front</translation>
    </message>
    <message>
        <source>Needs open flank</source>
        <translation>Si flanc découvert</translation>
    </message>
    <message>
        <source>Ranges and costs that no other table holds.</source>
        <translation>Les portées et les coûts qui ne figurent dans aucune autre table.</translation>
    </message>
    <message>
        <source>Artillery that is attacked alone is eliminated (rulebook): take it off the map.</source>
        <translation>Une artillerie attaquée seule est éliminée (livret de règles)&#xa0;: retirez-la de la carte.</translation>
    </message>
    <message>
        <source>%1 · die %2</source>
        <translation>%1 · dé %2</translation>
    </message>
    <message>
        <source>Shock: the chance that the defender loses</source>
        <translation>Choc&#xa0;: chances que le défenseur perde</translation>
    </message>
    <message>
        <source>%1 has no strength to defend with.</source>
        <translation>%1 n&apos;a aucune force pour se défendre.</translation>
    </message>
    <message>
        <source>Only cavalry can charge.</source>
        <translation>Seule la cavalerie peut charger.</translation>
    </message>
    <message>
        <source>Only cavalry can counter-charge.</source>
        <translation>Seule la cavalerie peut contre-charger.</translation>
    </message>
    <message>
        <source>Shock is prohibited by %1.</source>
        <translation>Le choc est interdit par %1.</translation>
    </message>
    <message>
        <source>A charge is prohibited by %1.</source>
        <translation>La charge est interdite par %1.</translation>
    </message>
    <message>
        <source>A charge across that hexside needs the costs to add up to %1 or less.</source>
        <translation>Une charge à travers ce côté d&apos;hexagone exige un coût total de %1 ou moins.</translation>
    </message>
    <message>
        <source>The odds table has no rows. Mend that table.</source>
        <translation>La table des rapports n&apos;a aucune ligne. Corrigez cette table.</translation>
    </message>
    <message>
        <source>Odds %1</source>
        <translation>Rapport %1</translation>
    </message>
    <message>
        <source>Cohesion difference</source>
        <translation>Différence de cohésion</translation>
    </message>
    <message>
        <source>This defender is all front, so it has no rear to attack.</source>
        <translation>Ce défenseur est tout en front&#xa0;: il n&apos;a pas d&apos;arrière à attaquer.</translation>
    </message>
    <message>
        <source>Check Attacker&apos;s Cohesion</source>
        <translation>Tester la cohésion de l&apos;attaquant</translation>
    </message>
    <message>
        <source>The defender was disordered already, so it routs, and makes a rout move in place of any retreat.</source>
        <translation>Le défenseur était déjà en désordre&#xa0;: il part en déroute, et effectue un mouvement de déroute à la place de toute retraite.</translation>
    </message>
    <message>
        <source>Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.</source>
        <translation>L&apos;infanterie peut alors effectuer un choc de percée, et la cavalerie qui charge une poursuite.</translation>
    </message>
    <message>
        <source>Check Defender&apos;s Cohesion</source>
        <translation>Tester la cohésion du défenseur</translation>
    </message>
    <message>
        <source>Attacker is disordered</source>
        <translation>Attaquant en désordre</translation>
    </message>
    <message>
        <source>Attacker retreats</source>
        <translation>Retraite de l&apos;attaquant</translation>
    </message>
    <message>
        <source>Defender is disordered</source>
        <translation>Défenseur en désordre</translation>
    </message>
    <message>
        <source>Defender routs</source>
        <translation>Déroute du défenseur</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>Attack strength</source>
        <translation>Force d&apos;attaque</translation>
    </message>
    <message>
        <source>Defense strength</source>
        <translation>Force de défense</translation>
    </message>
    <message>
        <source>Attacker&apos;s cohesion</source>
        <translation>Cohésion attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s cohesion</source>
        <translation>Cohésion défenseur</translation>
    </message>
    <message>
        <source>From the</source>
        <translation>Attaqué sur</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Defender has an open flank</source>
        <translation>Défenseur à flanc découvert</translation>
    </message>
    <message>
        <source>Attacker&apos;s type</source>
        <translation>Type attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s type</source>
        <translation>Type défenseur</translation>
    </message>
    <message>
        <source>Attacker&apos;s, flipped</source>
        <translation>Coh. verso attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s, flipped</source>
        <translation>Coh. verso défenseur</translation>
    </message>
    <message>
        <source>Defender in square</source>
        <translation>Défenseur en carré</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries; at most %3 may stack.</source>
        <translation>%1 contient %2 batteries&#xa0;; l&apos;empilement est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries of different formations; batteries may stack only within one formation.</source>
        <translation>%1 contient %2 batteries de formations différentes&#xa0;; les batteries ne s&apos;empilent qu&apos;au sein d&apos;une même formation.</translation>
    </message>
    <message>
        <source>%1 holds batteries of %2 strength in all; at most %3 may stack.</source>
        <translation>%1 contient des batteries d&apos;une force totale de %2&#xa0;; l&apos;empilement est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 combat units; at most %3 may stack.</source>
        <translation>%1 contient %2 unités de combat&#xa0;; l&apos;empilement est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds infantry and cavalry; they never share a hex.</source>
        <translation>%1 contient de l&apos;infanterie et de la cavalerie&#xa0;; elles ne partagent jamais un hexagone.</translation>
    </message>
    <message>
        <source>%1 holds %2 infantry units of different formations; at most %3 may stack.</source>
        <translation>%1 contient %2 unités d&apos;infanterie de formations différentes&#xa0;; l&apos;empilement est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 cavalry units of different formations; at most %3 may stack.</source>
        <translation>%1 contient %2 unités de cavalerie de formations différentes&#xa0;; l&apos;empilement est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds %2 batteries with troops; at most %3 may stack with them.</source>
        <translation>%1 contient %2 batteries avec des troupes&#xa0;; l&apos;empilement avec elles est limité à %3.</translation>
    </message>
    <message>
        <source>%1 holds a battery with %2 units of different formations; they may stack with it only if they are of one formation.</source>
        <translation>%1 contient une batterie avec %2 unités de formations différentes&#xa0;; elles ne peuvent s&apos;empiler avec elle que si elles sont de la même formation.</translation>
    </message>
    <message>
        <source>Napoleonic battles (GMT Games)</source>
        <translation>Batailles napoléoniennes (GMT Games)</translation>
    </message>
    <message>
        <source>This is not an SVG, PNG or JPEG picture, or it is damaged.</source>
        <translation>Ce n&apos;est pas une image SVG, PNG ou JPEG, ou elle est endommagée.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels.</source>
        <translation>L&apos;image dépasse la limite de %1 mégapixels.</translation>
    </message>
    <message>
        <source>The SVG refers to something outside itself. Embed its pictures and styles, and save it as plain SVG.</source>
        <translation>Le SVG fait référence à un élément externe. Incorporez ses images et ses styles, et enregistrez-le en SVG simple.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MB.</source>
        <translation>L&apos;image dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>One row is one counter. An empty value means the type&apos;s default.</source>
        <translation>Une ligne par pion. Une valeur vide reprend celle du type.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Home edge</source>
        <translation>Bord ami</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>The wings, brigades or divisions of each side.</source>
        <translation>Les ailes, brigades ou divisions de chaque camp.</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>A hex that is not listed is open ground at level 0.</source>
        <translation>Un hexagone absent de la liste est en terrain clair, au niveau 0.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Altitude</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Côtés d&apos;hex</translation>
    </message>
    <message>
        <source>Streams, walls and other features along the edge of a hex.</source>
        <translation>Ruisseaux, murs et autres éléments le long d&apos;un côté d&apos;hexagone.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Chemins</translation>
    </message>
    <message>
        <source>Roads from a hex to its neighbour.</source>
        <translation>Les routes d&apos;un hexagone à son voisin.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>The hexes that a side fights for.</source>
        <translation>Les hexagones pour lesquels un camp se bat.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Set-up zones</source>
        <translation>Zones de placement</translation>
    </message>
    <message>
        <source>The hexes in which a side may set up.</source>
        <translation>Les hexagones où un camp peut se placer.</translation>
    </message>
    <message>
        <source>Counter mix</source>
        <translation>Inventaire des pions</translation>
    </message>
    <message>
        <source>What the player&apos;s box holds. A type that is not listed is not limited.</source>
        <translation>Ce que contient la boîte du joueur. Un type absent de la liste n&apos;est pas limité.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A map of %1 x %2 hexes is not possible; each side takes 1 to the limit of %3.</source>
        <translation>Une carte de %1 x %2 hexagones est impossible&#xa0;; chaque dimension va de 1 à la limite de %3.</translation>
    </message>
    <message>
        <source>%1 is not a paper. Give one of %2, or a size such as 200x280mm with sides from 50 to 5000 mm.</source>
        <translation>%1 n&apos;est pas un format de papier. Choisissez parmi %2, ou indiquez une taille comme 200x280mm, avec des côtés de 50 à 5000 mm.</translation>
    </message>
    <message>
        <source>every row needs a value here</source>
        <translation>chaque ligne doit avoir une valeur ici</translation>
    </message>
    <message>
        <source>There are more rows than fit, and this table takes no new ones.</source>
        <translation>Il y a trop de lignes, et cette table n&apos;en accepte pas de nouvelles.</translation>
    </message>
    <message>
        <source>There are more columns than fit. Paste further left, or copy the headers too.</source>
        <translation>Il y a trop de colonnes. Collez plus à gauche, ou copiez aussi les en-têtes.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 units.</source>
        <translation>Un scénario peut compter au plus %1 unités.</translation>
    </message>
    <message>
        <source>These units are for %1, and cannot be pasted into a scenario of %2.</source>
        <translation>Ces unités sont pour %1, et ne peuvent pas être collées dans un scénario de %2.</translation>
    </message>
    <message>
        <source>The table would have more than the limit of %1 columns.</source>
        <translation>La table dépasserait la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>Added the column %1</source>
        <translation>Colonne %1 ajoutée</translation>
    </message>
    <message>
        <source>Removed the column %1</source>
        <translation>Colonne %1 supprimée</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Ajout de %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Suppression de %1</translation>
    </message>
    <message>
        <source>The rows are in another order</source>
        <translation>L&apos;ordre des lignes a changé</translation>
    </message>
    <message>
        <source>The grid or its numbering changed</source>
        <translation>La grille ou sa numérotation a changé</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The order or the spacing changed</source>
        <translation>L&apos;ordre ou l&apos;espacement a changé</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Premier joueur</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>Victory conditions</source>
        <translation>Conditions de victoire</translation>
    </message>
    <message>
        <source>The design of the counters changed</source>
        <translation>Le dessin des pions a changé</translation>
    </message>
    <message>
        <source>The number of markers changed</source>
        <translation>Le nombre de marqueurs a changé</translation>
    </message>
    <message>
        <source>The print settings changed</source>
        <translation>Les réglages d&apos;impression ont changé</translation>
    </message>
    <message>
        <source>The background picture changed</source>
        <translation>L&apos;image de fond a changé</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Dérogations</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Delete All but Units off the Map</source>
        <translation>Supprimer ce qui est hors carte, sauf les unités</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>Mettre %1 à %2</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>Déplacer %1 en %2</translation>
    </message>
    <message>
        <source>Turn to Face %1</source>
        <translation>Orienter vers %1</translation>
    </message>
    <message>
        <source>Put in Good Order</source>
        <translation>Remettre en bon ordre</translation>
    </message>
    <message>
        <source>Give New Ids</source>
        <translation>Attribuer de nouveaux id</translation>
    </message>
    <message>
        <source>Add the Side %1</source>
        <translation>Ajouter le camp %1</translation>
    </message>
    <message>
        <source>A terrain needs a name.</source>
        <translation>Un terrain doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is a terrain called %1 already.</source>
        <translation>Il existe déjà un terrain nommé %1.</translation>
    </message>
    <message>
        <source>%1 is too few; expected 1 or more</source>
        <translation>%1, c&apos;est trop peu&#xa0;; il faut 1 ou plus</translation>
    </message>
    <message>
        <source>this makes more than the limit of %1 units</source>
        <translation>cela dépasse la limite de %1 unités</translation>
    </message>
    <message>
        <source>the row needs a value here</source>
        <translation>la ligne doit avoir une valeur ici</translation>
    </message>
    <message>
        <source>Not in the file, and kept as they were: %1.</source>
        <translation>Absents du fichier, et conservés tels quels&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The hex %1 is listed twice, with different values.</source>
        <translation>L&apos;hexagone %1 figure deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 terrains.</source>
        <translation>Le fichier dépasse la limite de %1 terrains.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Merging matches rows by the column %1, which the file lacks.</source>
        <translation>La fusion apparie les lignes par la colonne %1, absente du fichier.</translation>
    </message>
    <message>
        <source>The %1 table has no column %2; it is kept as a column of your own.</source>
        <translation>La table %1 n&apos;a pas de colonne %2&#xa0;; elle est conservée comme colonne personnelle.</translation>
    </message>
    <message>
        <source>ZOC</source>
        <translation>ZdC</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Portée %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Counter templates</source>
        <translation>Modèles de pions</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>The %1 table would have more than the limit of %2 rows.</source>
        <translation>La table %1 dépasserait la limite de %2 lignes.</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>Une colonne doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is a column called %1 already.</source>
        <translation>Il existe déjà une colonne nommée %1.</translation>
    </message>
    <message>
        <source>There is no table %1. The tables are: %2.</source>
        <translation>Il n&apos;y a pas de table %1. Les tables sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A side of a counter can have at most %1 elements.</source>
        <translation>Une face de pion peut compter au plus %1 éléments.</translation>
    </message>
    <message>
        <source>The counters&apos; pictures would be larger than the limit of %1 MB in all.</source>
        <translation>Les images des pions dépasseraient la limite de %1 Mo au total.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Révision %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Conception</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>facing %1 o&apos;clock</source>
        <translation>orientation à %1 h</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Non placées</translation>
    </message>
    <message>
        <source>Enters at %1</source>
        <translation>Entre en %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>The booklet needs paper of at least A5.</source>
        <translation>Le livret demande un papier au moins A5.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>Calibration: front</source>
        <translation>Calibrage&#xa0;: recto</translation>
    </message>
    <message>
        <source>Print both sides, as you would your counters.</source>
        <translation>Imprimez les deux faces, comme pour vos pions.</translation>
    </message>
    <message>
        <source>Calibration: back</source>
        <translation>Calibrage&#xa0;: verso</translation>
    </message>
    <message>
        <source>Hold this side towards you and upright, against a light.</source>
        <translation>Tenez cette face vers vous, à l&apos;endroit, devant une lumière.</translation>
    </message>
    <message>
        <source>Read where the arms of the middle cross cut its two scales.</source>
        <translation>Lisez où les branches de la croix centrale coupent ses deux graduations.</translation>
    </message>
    <message>
        <source>Type those numbers in as the back offset: right and down, in mm.</source>
        <translation>Saisissez ces nombres comme décalage du verso&#xa0;: droite et bas, en mm.</translation>
    </message>
    <message>
        <source>If the corners read otherwise, the paper was fed askew.</source>
        <translation>Si les coins donnent d&apos;autres valeurs, le papier est passé de travers.</translation>
    </message>
    <message>
        <source>Only a two-sided layout needs calibrating. Change the layout.</source>
        <translation>Seule une disposition recto verso demande un calibrage. Changez de disposition.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibrage</translation>
    </message>
    <message>
        <source>Single counters are written as png or svg.</source>
        <translation>Les pions individuels s&apos;écrivent en png ou en svg.</translation>
    </message>
    <message>
        <source>fronts and backs</source>
        <translation>rectos et versos</translation>
    </message>
    <message>
        <source>fronts</source>
        <translation>rectos</translation>
    </message>
    <message>
        <source>backs</source>
        <translation>versos</translation>
    </message>
    <message>
        <source>%1 · Sheet %2 of %3, %4</source>
        <translation>%1 · Planche %2 sur %3, %4</translation>
    </message>
    <message>
        <source>%1 is not an offset. Give how far right and how far down, each within 10 mm, such as 0.5mm,-1mm.</source>
        <translation>%1 n&apos;est pas un décalage. Indiquez la distance vers la droite et vers le bas, 10 mm au plus chacune, comme 0.5mm,-1mm.</translation>
    </message>
    <message>
        <source>The scenario has no units, so there are no counters to print.</source>
        <translation>Le scénario n&apos;a aucune unité&#xa0;: il n&apos;y a pas de pions à imprimer.</translation>
    </message>
    <message>
        <source>No counters are chosen, so there is nothing to print.</source>
        <translation>Aucun pion n&apos;est choisi&#xa0;: il n&apos;y a rien à imprimer.</translation>
    </message>
    <message>
        <source>No counter has changed, so there is nothing to print.</source>
        <translation>Aucun pion n&apos;a changé&#xa0;: il n&apos;y a rien à imprimer.</translation>
    </message>
    <message>
        <source>%1 must end in .%2.</source>
        <translation>%1 doit se terminer par .%2.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Piste des tours</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: c&apos;est un dossier.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Indépendants</translation>
    </message>
    <message>
        <source>The hex size must be from 1 to 200 mm.</source>
        <translation>La taille des hexagones doit aller de 1 à 200 mm.</translation>
    </message>
    <message>
        <source>Counters of %1 would overlap in hexes this small; %2 holds them.</source>
        <translation>Des pions de %1 se chevaucheraient dans de si petits hexagones&#xa0;; ils tiennent dans %2.</translation>
    </message>
    <message>
        <source>The text is set in Roboto and Roboto Condensed.</source>
        <translation>Le texte est composé en Roboto et Roboto Condensed.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg or .png.</source>
        <translation>%1 doit se terminer par .pdf, .svg ou .png.</translation>
    </message>
    <message>
        <source>The printer or the file could not be opened.</source>
        <translation>Impossible d&apos;ouvrir l&apos;imprimante ou le fichier.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>Made with Hexmuster.</source>
        <translation>Réalisé avec Hexmuster.</translation>
    </message>
    <message>
        <source>Unofficial, made with Hexmuster. The game belongs to its publisher.</source>
        <translation>Non officiel, réalisé avec Hexmuster. Le jeu appartient à son éditeur.</translation>
    </message>
    <message>
        <source>%1: player aid</source>
        <translation>%1&#xa0;: aide de jeu</translation>
    </message>
    <message>
        <source>The picture would be larger than the limit of %1 pixels a side. Lower the dpi or the size.</source>
        <translation>L&apos;image dépasserait la limite de %1 pixels de côté. Réduisez la résolution ou la taille.</translation>
    </message>
    <message>
        <source>There is not enough memory to write the picture.</source>
        <translation>La mémoire est insuffisante pour écrire l&apos;image.</translation>
    </message>
    <message>
        <source>%1 · Sheet %2</source>
        <translation>%1 · Feuille %2</translation>
    </message>
    <message>
        <source>Print at 100% (actual size).</source>
        <translation>Imprimez à 100&#xa0;% (taille réelle).</translation>
    </message>
    <message>
        <source>%1: assembly key</source>
        <translation>%1&#xa0;: plan d&apos;assemblage</translation>
    </message>
    <message>
        <source>Cut each sheet along its dashed lines, at the left and at the top.</source>
        <translation>Découpez chaque feuille le long des pointillés, à gauche et en haut.</translation>
    </message>
    <message>
        <source>Start at A1. Glue each sheet over its neighbours so that the crosses meet.</source>
        <translation>Commencez par A1. Collez chaque feuille sur ses voisines en superposant les croix.</translation>
    </message>
    <message>
        <source>The margin and the overlap cannot be negative.</source>
        <translation>La marge et le recouvrement ne peuvent pas être négatifs.</translation>
    </message>
    <message>
        <source>The margin and the overlap leave too little of this paper. Make them smaller, or choose larger paper.</source>
        <translation>La marge et le recouvrement laissent trop peu de place sur ce papier. Réduisez-les, ou choisissez un papier plus grand.</translation>
    </message>
    <message>
        <source>The map would take more than the limit of %1 sheets. Choose smaller hexes or larger paper.</source>
        <translation>La carte dépasserait la limite de %1 feuilles. Choisissez des hexagones plus petits ou un papier plus grand.</translation>
    </message>
    <message>
        <source>The sheets&apos; labels and rulers are printed in the margin; below 10 mm a home printer may cut them off.</source>
        <translation>Les repères et les réglets des feuilles sont imprimés dans la marge&#xa0;; sous 10 mm, une imprimante domestique risque de les rogner.</translation>
    </message>
    <message>
        <source>100 mm</source>
        <translation>100 mm</translation>
    </message>
    <message>
        <source>4 in</source>
        <translation>4 po</translation>
    </message>
    <message>
        <source>One-sided; fold on the dashed line.</source>
        <translation>Recto seul&#xa0;; pliez sur les pointillés.</translation>
    </message>
    <message>
        <source>One-sided; do not flip.</source>
        <translation>Recto seul&#xa0;; ne pas retourner.</translation>
    </message>
    <message>
        <source>Two-sided; flip on the long edge.</source>
        <translation>Recto verso&#xa0;; retournez sur le bord long.</translation>
    </message>
    <message>
        <source>Two-sided; flip on the short edge.</source>
        <translation>Recto verso&#xa0;; retournez sur le bord court.</translation>
    </message>
    <message>
        <source>The counter size must be from 5 to 200 mm.</source>
        <translation>La taille des pions doit aller de 5 à 200 mm.</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>marge</translation>
    </message>
    <message>
        <source>gutter</source>
        <translation>gouttière</translation>
    </message>
    <message>
        <source>bleed</source>
        <translation>fond perdu</translation>
    </message>
    <message>
        <source>corner radius</source>
        <translation>rayon des coins</translation>
    </message>
    <message>
        <source>card thickness</source>
        <translation>épaisseur du carton</translation>
    </message>
    <message>
        <source>The %1 cannot be negative.</source>
        <translation>La valeur «&#xa0;%1&#xa0;» ne peut pas être négative.</translation>
    </message>
    <message>
        <source>The corner radius can be at most half the counter size.</source>
        <translation>Le rayon des coins ne peut pas dépasser la moitié de la taille du pion.</translation>
    </message>
    <message>
        <source>The die-cut sheet needs landscape Letter or A4, or larger paper. Change the paper or the orientation.</source>
        <translation>La planche prédécoupée demande du Letter ou du A4 en paysage, ou un papier plus grand. Changez de papier ou d&apos;orientation.</translation>
    </message>
    <message>
        <source>The die-cut sheet leaves little margin on this paper, so a home printer may cut off its ruler.</source>
        <translation>La planche prédécoupée laisse peu de marge sur ce papier&#xa0;: une imprimante domestique risque de rogner son réglet.</translation>
    </message>
    <message>
        <source>The 4 inch ruler does not fit between the margins. Choose a smaller margin or wider paper.</source>
        <translation>Le réglet de 4 pouces ne tient pas entre les marges. Choisissez une marge plus petite ou un papier plus large.</translation>
    </message>
    <message>
        <source>Most home printers cannot print within 5 mm of the edge; the margin is less than that.</source>
        <translation>La plupart des imprimantes domestiques n&apos;impriment pas à moins de 5 mm du bord&#xa0;; la marge est plus petite que cela.</translation>
    </message>
    <message>
        <source>No counter of %1 fits on this paper. Choose a smaller counter size, margin or bleed, or larger paper.</source>
        <translation>Aucun pion de %1 ne tient sur ce papier. Réduisez la taille des pions, la marge ou le fond perdu, ou choisissez un papier plus grand.</translation>
    </message>
    <message>
        <source>names the symbol %1, which does not exist</source>
        <translation>cite le symbole %1, qui n&apos;existe pas</translation>
    </message>
    <message>
        <source>lies outside the safe zone, where a cut may take it off</source>
        <translation>sort de la zone de sécurité, et la découpe risque de l&apos;entamer</translation>
    </message>
    <message>
        <source>is too long to fit even at 4 pt, and is cut short</source>
        <translation>est trop long pour tenir, même en 4 pt, et se trouve tronqué</translation>
    </message>
    <message>
        <source>is under the legible size of %1 pt</source>
        <translation>est sous la taille lisible de %1 pt</translation>
    </message>
    <message>
        <source>has poor contrast with its background</source>
        <translation>contraste mal avec son fond</translation>
    </message>
    <message>
        <source>has a character that no font on this computer has</source>
        <translation>contient un caractère absent de toutes les polices de cet ordinateur</translation>
    </message>
    <message>
        <source>needs the font %1, which this computer lacks</source>
        <translation>demande la police %1, absente de cet ordinateur</translation>
    </message>
    <message>
        <source>has no picture</source>
        <translation>n&apos;a pas d&apos;image</translation>
    </message>
    <message>
        <source>is too coarse for print: %1 dpi, where %2 are needed</source>
        <translation>a une résolution trop faible pour l&apos;impression&#xa0;: %1 ppp, alors qu&apos;il en faut %2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>%1 on the front %2.</source>
        <translation>L&apos;élément %1 du recto %2.</translation>
    </message>
    <message>
        <source>%1 on the back %2.</source>
        <translation>L&apos;élément %1 du verso %2.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule</source>
        <translation>* supposé&#xa0;: notre valeur, pas celle de l&apos;éditeur     † modifié&#xa0;: une règle maison</translation>
    </message>
    <message>
        <source>Play aid</source>
        <translation>Assistant</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>cannot read %1; expected %2</source>
        <translation>impossible de lire %1&#xa0;; valeur attendue&#xa0;: %2</translation>
    </message>
    <message>
        <source>a whole number or %1</source>
        <translation>un nombre entier ou %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a whole number of at most six digits</source>
        <translation>un nombre entier de six chiffres au plus</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes ou no</translation>
    </message>
    <message>
        <source>a colour such as #a83232 or red</source>
        <translation>une couleur comme #a83232 ou red</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>au choix %1</translation>
    </message>
    <message>
        <source>a hex such as %1</source>
        <translation>un hexagone comme %1</translation>
    </message>
    <message>
        <source>There is no encoding called %1. Try UTF-8, windows-1252 or UTF-16.</source>
        <translation>Il n&apos;y a pas d&apos;encodage nommé %1. Essayez UTF-8, windows-1252 ou UTF-16.</translation>
    </message>
    <message>
        <source>This is not %1 text. Save it as &quot;CSV UTF-8&quot;, or name its encoding, such as windows-1252 or UTF-16, in the import dialog or with --encoding.</source>
        <translation>Ce n&apos;est pas du texte %1. Enregistrez-le en «&#xa0;CSV UTF-8&#xa0;», ou indiquez son encodage, comme windows-1252 ou UTF-16, dans la fenêtre d&apos;import ou avec --encoding.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 cells.</source>
        <translation>Le fichier dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>Row %1 opens a quote that is never closed. The file may be cut short.</source>
        <translation>La ligne %1 ouvre un guillemet jamais refermé. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>No header row was found. The %1 table has the columns: %2.</source>
        <translation>Aucune ligne d&apos;en-tête trouvée. La table %1 a les colonnes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The header has the column %1 twice.</source>
        <translation>L&apos;en-tête contient deux fois la colonne %1.</translation>
    </message>
    <message>
        <source>The header has no column %1. The %2 table needs: %3.</source>
        <translation>L&apos;en-tête n&apos;a pas de colonne %1. La table %2 demande&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no header above it</source>
        <translation>%1 n&apos;a pas d&apos;en-tête au-dessus</translation>
    </message>
    <message>
        <source>the cell is empty, but every row needs a value here</source>
        <translation>la cellule est vide, mais chaque ligne doit avoir une valeur ici</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>More cells may be unreadable; mend these first.</source>
        <translation>D&apos;autres cellules sont peut-être illisibles&#xa0;; corrigez d&apos;abord celles-ci.</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>imprimé</translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation>livret de règles</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>your game</source>
        <translation>votre jeu</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name either a game (--game) or a scenario file.</source>
        <translation>Indiquez soit un jeu (--game), soit un fichier de scénario.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 ne fait pas partie de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No unit or marker has the id %1.</source>
        <translation>Aucune unité ni aucun marqueur n&apos;a l&apos;identifiant %1.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Aucune différence.</translation>
    </message>
    <message>
        <source>Lists what changed between two versions of a scenario.</source>
        <translation>Liste ce qui a changé entre deux versions d&apos;un scénario.</translation>
    </message>
    <message>
        <source>--margin and --overlap are for a map that --paper tiles.</source>
        <translation>--margin et --overlap servent pour une carte que --paper découpe en feuilles.</translation>
    </message>
    <message>
        <source>export %1 does not take --%2. It takes: --%3.</source>
        <translation>export %1 n&apos;accepte pas --%2. Options acceptées&#xa0;: --%3.</translation>
    </message>
    <message>
        <source>Cannot export %1. The kinds are: %2.</source>
        <translation>Impossible d&apos;exporter %1. Les exports possibles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Indiquez le fichier à écrire avec -o.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>The resolution of a PNG (300; less for a very large map).</source>
        <translation>La résolution d&apos;un PNG (300&#xa0;; moins pour une très grande carte).</translation>
    </message>
    <message>
        <source>a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm (a4).</source>
        <translation>a4, letter, a5, a3, legal, tabloid, ou une taille comme 200x280mm (a4).</translation>
    </message>
    <message>
        <source>Turn the paper on its side.</source>
        <translation>Met le papier en paysage.</translation>
    </message>
    <message>
        <source>The side of a counter (5/8in).</source>
        <translation>Le côté d&apos;un pion (5/8in).</translation>
    </message>
    <message>
        <source>duplex-long, duplex-short, fold, fronts or die-cut (duplex-long).</source>
        <translation>duplex-long, duplex-short, fold, fronts ou die-cut (duplex-long).</translation>
    </message>
    <message>
        <source>Move the backs right and down, such as 0.5mm,-1mm.</source>
        <translation>Décale les versos vers la droite et le bas, par exemple 0.5mm,-1mm.</translation>
    </message>
    <message>
        <source>The gap between counters (3mm).</source>
        <translation>L&apos;espace entre les pions (3mm).</translation>
    </message>
    <message>
        <source>The blank edge of the paper (10mm).</source>
        <translation>Le bord vierge du papier (10mm).</translation>
    </message>
    <message>
        <source>The radius of rounded corners (0).</source>
        <translation>Le rayon des coins arrondis (0).</translation>
    </message>
    <message>
        <source>front, back, both or none (front).</source>
        <translation>front, back, both ou none (front).</translation>
    </message>
    <message>
        <source>Keep the paper upright, whatever the scenario says.</source>
        <translation>Garde le papier en portrait, quoi qu&apos;en dise le scénario.</translation>
    </message>
    <message>
        <source>both, fronts, backs or backs-reversed, for feeding by hand (both).</source>
        <translation>both, fronts, backs ou backs-reversed, pour l&apos;alimentation manuelle (both).</translation>
    </message>
    <message>
        <source>Only the units and markers with these ids.</source>
        <translation>Seulement les unités et marqueurs ayant ces identifiants.</translation>
    </message>
    <message>
        <source>Only the counters that differ from this scenario&apos;s.</source>
        <translation>Seulement les pions qui diffèrent de ceux de ce scénario.</translation>
    </message>
    <message>
        <source>Leave the markers out.</source>
        <translation>Omet les marqueurs.</translation>
    </message>
    <message>
        <source>For images, whose OUT is a folder: png or svg (png).</source>
        <translation>Pour images, dont OUT est un dossier&#xa0;: png ou svg (png).</translation>
    </message>
    <message>
        <source>A hex across its flats (as much as holds a counter).</source>
        <translation>La largeur d&apos;un hexagone entre côtés opposés (de quoi contenir un pion).</translation>
    </message>
    <message>
        <source>How far the sheets of a map that --paper tiles overlap (10mm).</source>
        <translation>Le recouvrement des feuilles d&apos;une carte que --paper découpe (10mm).</translation>
    </message>
    <message>
        <source>The map without its title, legend, compass and turn track.</source>
        <translation>La carte sans titre, légende, rose des vents ni piste des tours.</translation>
    </message>
    <message>
        <source>The map without its units.</source>
        <translation>La carte sans ses unités.</translation>
    </message>
    <message>
        <source>Give either --merge or --append, not both.</source>
        <translation>Indiquez --merge ou --append, pas les deux.</translation>
    </message>
    <message>
        <source>Match rows by id, and change only the columns that the CSV has.</source>
        <translation>Apparie les lignes par identifiant, et ne change que les colonnes présentes dans le CSV.</translation>
    </message>
    <message>
        <source>Add the rows to those that are there.</source>
        <translation>Ajoute les lignes à celles qui existent.</translation>
    </message>
    <message>
        <source>The CSV&apos;s encoding, such as windows-1252 (UTF-8).</source>
        <translation>L&apos;encodage du CSV, comme windows-1252 (UTF-8).</translation>
    </message>
    <message>
        <source>Lists them one to a line, the id first.</source>
        <translation>Les liste à raison d&apos;un par ligne, l&apos;identifiant en premier.</translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli COMMAND ...</source>
        <translation>Utilisation&#xa0;: hexmuster-cli COMMAND ...</translation>
    </message>
    <message>
        <source>hexmuster-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>hexmuster-cli COMMAND --help liste les options d&apos;une commande.</translation>
    </message>
    <message>
        <source>--language de or fr translates messages and printouts.</source>
        <translation>--language de ou fr traduit les messages et les impressions.</translation>
    </message>
    <message>
        <source>Usage: hexmuster-cli %1 %2</source>
        <translation>Utilisation&#xa0;: hexmuster-cli %1 %2</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Il n&apos;y a pas de commande %1.</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>Nombre d&apos;arguments incorrect.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d&apos;écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>%1 is not a size. Give columns and rows, such as 18x12.</source>
        <translation>%1 n&apos;est pas une taille. Indiquez les colonnes et les rangées, comme 18x12.</translation>
    </message>
    <message>
        <source>Give either --game or --sample. &quot;list games&quot; and &quot;list samples&quot; show the choices.</source>
        <translation>Indiquez --game ou --sample. «&#xa0;list games&#xa0;» et «&#xa0;list samples&#xa0;» affichent les choix.</translation>
    </message>
    <message>
        <source>A sample has its own size; leave out --size.</source>
        <translation>Un exemple a sa propre taille&#xa0;; omettez --size.</translation>
    </message>
    <message>
        <source>%1 already exists. Use --force to replace it.</source>
        <translation>%1 existe déjà. Utilisez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Creates an empty scenario, or a copy of a sample.</source>
        <translation>Crée un scénario vide, ou une copie d&apos;un exemple.</translation>
    </message>
    <message>
        <source>The game&apos;s id.</source>
        <translation>L&apos;identifiant du jeu.</translation>
    </message>
    <message>
        <source>Columns and rows (18x12).</source>
        <translation>Colonnes et rangées (18x12).</translation>
    </message>
    <message>
        <source>The sample to copy.</source>
        <translation>L&apos;exemple à copier.</translation>
    </message>
    <message>
        <source>Replace FILE if it exists.</source>
        <translation>Remplace FILE s&apos;il existe.</translation>
    </message>
    <message>
        <source>There is no aid %1 here. The aids are: %2.</source>
        <translation>Il n&apos;y a pas d&apos;assistant %1 ici. Les assistants sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE.</source>
        <translation>%1 n&apos;est pas de la forme KEY=VALUE.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 est indiqué deux fois.</translation>
    </message>
    <message>
        <source>To read an attack off the map, give --file, from=HEX and to=HEX.</source>
        <translation>Pour lire une attaque sur la carte, indiquez --file, from=HEX et to=HEX.</translation>
    </message>
    <message>
        <source>%1: %2 is not a hex such as %3.</source>
        <translation>%1&#xa0;: %2 n&apos;est pas un hexagone comme %3.</translation>
    </message>
    <message>
        <source>Runs a play aid, and shows its sum line by line.</source>
        <translation>Lance un assistant, et détaille son calcul ligne par ligne.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Affiche un objet JSON.</translation>
    </message>
    <message>
        <source>Nothing matches %1. Leave out the query to list the topics.</source>
        <translation>Rien ne correspond à %1. Omettez la requête pour lister les rubriques.</translation>
    </message>
    <message>
        <source>The game, with its built-in tables.</source>
        <translation>Le jeu, avec ses tables d&apos;origine.</translation>
    </message>
    <message>
        <source>A scenario, with its house rules.</source>
        <translation>Un scénario, avec ses règles maison.</translation>
    </message>
    <message>
        <source>Prints a table as CSV.</source>
        <translation>Affiche une table en CSV.</translation>
    </message>
    <message>
        <source>Fill empty cells with their defaults.</source>
        <translation>Remplit les cellules vides avec leurs valeurs par défaut.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1&#xa0;: aucun problème</translation>
    </message>
    <message>
        <source>Checks scenarios against their rules, and lists the problems.</source>
        <translation>Vérifie les scénarios selon leurs règles, et liste les problèmes.</translation>
    </message>
    <message>
        <source>Print one JSON object for each file.</source>
        <translation>Affiche un objet JSON par fichier.</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Print checks</source>
        <translation>Contrôles d&apos;impression</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Print Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n&apos;a été modifié.</translation>
    </message>
    <message>
        <source>Change Marker Count</source>
        <translation>Modifier le nombre de marqueurs</translation>
    </message>
    <message>
        <source>Every counter is legible, and within its safe zone.</source>
        <translation>Tous les pions sont lisibles, et dans leur zone de sécurité.</translation>
    </message>
    <message>
        <source>Print Checks (%1)</source>
        <translation>Contrôles (%1)</translation>
    </message>
    <message>
        <source>Counter templates (*.counter)</source>
        <translation>Modèles de pions (*.counter)</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Images (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>L&apos;image n&apos;a pas été ajoutée.</translation>
    </message>
    <message>
        <source>Save Template</source>
        <translation>Enregistrer le modèle</translation>
    </message>
    <message>
        <source>The template was not saved.</source>
        <translation>Le modèle n&apos;a pas été enregistré.</translation>
    </message>
    <message>
        <source>Load Template</source>
        <translation>Charger un modèle</translation>
    </message>
    <message>
        <source>The template could not be opened.</source>
        <translation>Impossible d&apos;ouvrir le modèle.</translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation>Marqueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Toutes les unités</translation>
    </message>
    <message>
        <source>All leaders</source>
        <translation>Tous les chefs</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Tout le type %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
    <message>
        <source>The template applies to</source>
        <translation>Le modèle s&apos;applique à</translation>
    </message>
    <message>
        <source>Design for</source>
        <translation>Dessin pour</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Appliquer le modèle</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Save to File…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Load from File…</source>
        <translation>Charger un fichier…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset Template</source>
        <translation>Réinitialiser le modèle</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Aimanter</translation>
    </message>
    <message>
        <source>Add Element</source>
        <translation>Ajouter un élément</translation>
    </message>
    <message>
        <source>Duplicate Element</source>
        <translation>Dupliquer l&apos;élément</translation>
    </message>
    <message>
        <source>Delete Element</source>
        <translation>Supprimer l&apos;élément</translation>
    </message>
    <message>
        <source>Reorder Elements</source>
        <translation>Réordonner les éléments</translation>
    </message>
    <message>
        <source>Move Element</source>
        <translation>Déplacer l&apos;élément</translation>
    </message>
    <message>
        <source>Side, light</source>
        <translation>Camp, clair</translation>
    </message>
    <message>
        <source>Side, dark</source>
        <translation>Camp, foncé</translation>
    </message>
    <message>
        <source>Legible on the side&apos;s</source>
        <translation>Lisible sur le camp</translation>
    </message>
    <message>
        <source>Legible on the formation&apos;s</source>
        <translation>Lisible sur la formation</translation>
    </message>
    <message>
        <source>Other colour…</source>
        <translation>Autre couleur…</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Change Element</source>
        <translation>Modifier l&apos;élément</translation>
    </message>
    <message>
        <source>Any text. {strength} stands for that column&apos;s value, and {+strength} for the same with its sign.</source>
        <translation>Texte libre. {strength} représente la valeur de cette colonne, et {+strength} la même avec son signe.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrée</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Accent</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>Ép. contour</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Only without %1</source>
        <translation>Seulement sans %1</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>Seulement avec %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Affiché</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Element name</source>
        <translation>Nom de l&apos;élément</translation>
    </message>
    <message>
        <source>%1 (not on this counter)</source>
        <translation>%1 (absent de ce pion)</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>a face of a counter</comment>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a face of a counter</comment>
        <translation>Verso</translation>
    </message>
    <message>
        <source>This side is blank. Click here and add an element to use it.</source>
        <translation>Cette face est vierge. Cliquez ici et ajoutez un élément pour l&apos;utiliser.</translation>
    </message>
    <message>
        <source>Resize Element</source>
        <translation>Redimensionner l&apos;élément</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Échec de l&apos;enregistrement automatique. %1</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sans titre</translation>
    </message>
    <message>
        <source>Sides and formations</source>
        <translation>Camps et formations</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>No formation</source>
        <translation>Sans formation</translation>
    </message>
    <message>
        <source>Values in italics are the type&apos;s defaults.</source>
        <translation>Les valeurs en italique sont celles du type, par défaut.</translation>
    </message>
    <message>
        <source>A scenario editor and rules reference for hex-and-counter wargames.</source>
        <translation>Un éditeur de scénarios et une référence de règles pour les wargames à hexagones et pions.</translation>
    </message>
    <message>
        <source>Open only the play window, for this game.</source>
        <translation>Ouvre seulement la fenêtre de jeu, pour ce jeu.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>The size of the brush and the line ([ and ])</source>
        <translation>La taille du pinceau et de la ligne ([ et ])</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pinceau plus petit</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pinceau plus grand</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Open %1 (A)</source>
        <translation>Ouvrir %1 (A)</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Modifier le fond</translation>
    </message>
    <message>
        <source>Choose Picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>A scan or a drawing to trace: PNG, JPEG or SVG</source>
        <translation>Un scan ou un dessin à décalquer&#xa0;: PNG, JPEG ou SVG</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Width in hexes</source>
        <translation>Largeur en hex</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Show in exports</source>
        <translation>Inclure aux exports</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Retirer l&apos;image</translation>
    </message>
    <message>
        <source>Take the picture out of the scenario</source>
        <translation>Retirer l&apos;image du scénario</translation>
    </message>
    <message>
        <source>Choose a Background</source>
        <translation>Choisir un fond</translation>
    </message>
    <message>
        <source>2. Drag a second spot, far from the first, to its hex.</source>
        <translation>2. Faites glisser un second point, loin du premier, vers son hexagone.</translation>
    </message>
    <message>
        <source>1. Drag a spot of the picture to the hex where it belongs.</source>
        <translation>1. Faites glisser un point de l&apos;image vers l&apos;hexagone qui lui correspond.</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>Tracer une route</translation>
    </message>
    <message>
        <source>Draw Hexsides</source>
        <translation>Tracer des côtés d&apos;hex</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Peindre le terrain</translation>
    </message>
    <message>
        <source>Raise by one level</source>
        <translation>Élever d&apos;un niveau</translation>
    </message>
    <message>
        <source>Lower by one level</source>
        <translation>Abaisser d&apos;un niveau</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Change Elevation</source>
        <translation>Modifier l&apos;altitude</translation>
    </message>
    <message>
        <source>Paint Set-up Zone</source>
        <translation>Peindre une zone de placement</translation>
    </message>
    <message>
        <source>Map Settings</source>
        <translation>Réglages de la carte</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Add hexes at an edge, or take them away with a minus</source>
        <translation>Ajoutez des hexagones sur un bord, ou retirez-en avec un signe moins</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Pointy</source>
        <translation>Pointus</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Even columns or rows are shifted</source>
        <translation>Colonnes ou rangées paires décalées</translation>
    </message>
    <message>
        <source>Odd columns or rows are shifted</source>
        <translation>Colonnes ou rangées impaires décalées</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Numérotation</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>1re colonne</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>1re rangée</translation>
    </message>
    <message>
        <source>%1 x %2 hexes, from %3 to %4. Whatever falls off the map is kept, and listed as a problem.</source>
        <translation>%1 x %2 hexagones, de %3 à %4. Ce qui sort de la carte est conservé, et signalé comme problème.</translation>
    </message>
    <message>
        <source>This numbering cannot name every hex; choose another style.</source>
        <translation>Cette numérotation ne peut pas nommer tous les hexagones&#xa0;; choisissez un autre style.</translation>
    </message>
    <message>
        <source>Go to hex</source>
        <translation>Aller à l&apos;hex</translation>
    </message>
    <message>
        <source>Go to a hex, a place or a unit (Ctrl+G)</source>
        <translation>Aller à un hexagone, un lieu ou une unité (Ctrl+G)</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distance %1</translation>
    </message>
    <message>
        <source>The map has no hex, place or unit %1.</source>
        <translation>La carte n&apos;a ni hexagone, ni lieu, ni unité %1.</translation>
    </message>
    <message>
        <source>That layer is locked or hidden. See Layers.</source>
        <translation>Ce calque est verrouillé ou masqué. Voir Calques.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Disposer</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Map Settings…</source>
        <translation>Réglages de la carte…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Drag units, or nudge them with Shift and the arrows. Point at an enemy for the odds.</source>
        <translation>Faites glisser les unités, ou décalez-les avec Maj et les flèches. Pointez un ennemi pour voir les chances.</translation>
    </message>
    <message>
        <source>New Units</source>
        <translation>Nouvelles unités</translation>
    </message>
    <message>
        <source>Click a hex, or drag out a line of units. Type a name for a new side.</source>
        <translation>Cliquez sur un hexagone, ou tracez une ligne d&apos;unités. Saisissez un nom pour créer un camp.</translation>
    </message>
    <message>
        <source>Hold Shift for a line, or Ctrl to pick up.</source>
        <translation>Maintenez Maj pour une ligne, ou Ctrl pour prélever.</translation>
    </message>
    <message>
        <source>Each stroke raises a hill by one level.</source>
        <translation>Chaque trait élève une colline d&apos;un niveau.</translation>
    </message>
    <message>
        <source>Drag along the edges of hexes, or click one edge.</source>
        <translation>Faites glisser le long des côtés d&apos;hexagone, ou cliquez sur un côté.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Drag from hex to hex.</source>
        <translation>Faites glisser d&apos;hexagone en hexagone.</translation>
    </message>
    <message>
        <source>Place Names</source>
        <translation>Noms de lieux</translation>
    </message>
    <message>
        <source>Click a hex to add an objective, or to change the one there.</source>
        <translation>Cliquez sur un hexagone pour ajouter un objectif, ou modifier celui qui s&apos;y trouve.</translation>
    </message>
    <message>
        <source>Set-up Zones</source>
        <translation>Zones de placement</translation>
    </message>
    <message>
        <source>Paint where a side may set up. A side is listed once it has a unit.</source>
        <translation>Peignez là où un camp peut se placer. Un camp est proposé dès qu&apos;il a une unité.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>A picture of a map to trace over.</source>
        <translation>Une image de carte à décalquer.</translation>
    </message>
    <message>
        <source>Show the selected unit&apos;s front, flank and rear</source>
        <translation>Afficher le front, les flancs et l&apos;arrière de l&apos;unité sélectionnée</translation>
    </message>
    <message>
        <source>Show its zone of control</source>
        <translation>Afficher sa zone de contrôle</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Show its arc of fire and range</source>
        <translation>Afficher son arc de tir et sa portée</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Show its line of sight, and what blocks it</source>
        <translation>Afficher sa ligne de vue, et ce qui la bloque</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>overlay of the hexes within a move</comment>
        <translation>Mouv.</translation>
    </message>
    <message>
        <source>Show the hexes within its move</source>
        <translation>Afficher les hexagones qu&apos;elle peut atteindre</translation>
    </message>
    <message>
        <source>Grid and Numbers</source>
        <translation>Grille et numéros</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Afficher %1</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Verrouiller %1</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>New Terrain…</source>
        <translation>Nouveau terrain…</translation>
    </message>
    <message>
        <source>Add a terrain of your own, with its colour and symbol</source>
        <translation>Ajouter votre propre terrain, avec sa couleur et son symbole</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message>
        <source>It starts with the costs and effects of %1. Change them under Tables, Terrain.</source>
        <translation>Il reprend au départ les coûts et les effets de %1. Modifiez-les dans Tables, Terrain.</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Ajouter un terrain</translation>
    </message>
    <message>
        <source>Name a Place</source>
        <translation>Nommer un lieu</translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation>Modifier l&apos;objectif</translation>
    </message>
    <message>
        <source>Remove Objective</source>
        <translation>Retirer l&apos;objectif</translation>
    </message>
    <message>
        <source>Take the objective out of this hex</source>
        <translation>Retirer l&apos;objectif de cet hexagone</translation>
    </message>
    <message>
        <source>Add Objective</source>
        <translation>Ajouter un objectif</translation>
    </message>
    <message>
        <source>Select a unit on the map to see the overlay.</source>
        <translation>Sélectionnez une unité sur la carte pour voir cet affichage.</translation>
    </message>
    <message>
        <source>This overlay shows nothing for %1.</source>
        <translation>Cet affichage ne montre rien pour %1.</translation>
    </message>
    <message>
        <source>%1 is in sight.</source>
        <translation>%1 est en vue.</translation>
    </message>
    <message>
        <source>Sight is blocked by %1.</source>
        <translation>La vue est bloquée par %1.</translation>
    </message>
    <message>
        <source>Unplaced units</source>
        <translation>Unités non placées</translation>
    </message>
    <message>
        <source>Unplaced: drag them to the map, or select them and click a hex.</source>
        <translation>Non placées&#xa0;: faites-les glisser sur la carte, ou sélectionnez-les et cliquez sur un hexagone.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>to rotate</comment>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Add Units</source>
        <translation>Ajouter des unités</translation>
    </message>
    <message>
        <source>There are no units on the clipboard.</source>
        <translation>Il n&apos;y a pas d&apos;unités dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Delete Units</source>
        <translation>Supprimer les unités</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Mirror a Copy for the Other Side</source>
        <translation>Copie symétrique pour l&apos;autre camp</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Back to the Tray</source>
        <translation>Remettre dans le casier</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Pages %1 et %2 sur %3</translation>
    </message>
    <message>
        <source>Printout</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Counter sheets</source>
        <translation>Planches de pions</translation>
    </message>
    <message>
        <source>Playing map</source>
        <translation>Carte de jeu</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Livret</translation>
    </message>
    <message>
        <source>Player aid</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Kit of all four</source>
        <translation>Kit des quatre</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Changed since the last print</source>
        <translation>Modifiés depuis l&apos;impression</translation>
    </message>
    <message>
        <source>With markers</source>
        <translation>Avec marqueurs</translation>
    </message>
    <message>
        <source>Two-sided, long edge</source>
        <translation>Recto verso, bord long</translation>
    </message>
    <message>
        <source>Two-sided, short edge</source>
        <translation>Recto verso, bord court</translation>
    </message>
    <message>
        <source>Gutter-fold</source>
        <translation>À plier</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Rectos seuls</translation>
    </message>
    <message>
        <source>Die-cut sheet of 280</source>
        <translation>Prédécoupée de 280</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Fits A4 and Letter</source>
        <translation>Pour A4 et Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pick a paper, or type a size such as 200x280mm</source>
        <translation>Choisissez un papier, ou saisissez une taille comme 200x280mm</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Counter size</source>
        <translation>Taille des pions</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>Gouttière</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Fond perdu</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Rayon des coins</translation>
    </message>
    <message>
        <source>Card thickness</source>
        <translation>Ép. du carton</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Traits de coupe</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>Au recto</translation>
    </message>
    <message>
        <source>On the back</source>
        <translation>Au verso</translation>
    </message>
    <message>
        <source>On both</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>PNG resolution</source>
        <translation>Résolution PNG</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Taille des hex</translation>
    </message>
    <message>
        <source>With units</source>
        <translation>Avec unités</translation>
    </message>
    <message>
        <source>Without legend</source>
        <translation>Sans légende</translation>
    </message>
    <message>
        <source>Tile over sheets</source>
        <translation>Sur plusieurs feuilles</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimante</translation>
    </message>
    <message>
        <source>Exported files</source>
        <translation>Fichiers exportés</translation>
    </message>
    <message>
        <source>Offset for</source>
        <translation>Décalage pour</translation>
    </message>
    <message>
        <source>Move backs right</source>
        <translation>Versos à droite</translation>
    </message>
    <message>
        <source>Move backs down</source>
        <translation>Versos en bas</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Fronts and backs</source>
        <translation>Rectos et versos</translation>
    </message>
    <message>
        <source>Fronts, to feed by hand</source>
        <translation>Rectos, alim. manuelle</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Versos</translation>
    </message>
    <message>
        <source>Backs, last first</source>
        <translation>Versos, ordre inverse</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export Single Images…</source>
        <translation>Exporter en images…</translation>
    </message>
    <message>
        <source>Calibration Page</source>
        <translation>Page de calibrage</translation>
    </message>
    <message>
        <source>Change Print Settings</source>
        <translation>Modifier les réglages d&apos;impression</translation>
    </message>
    <message>
        <source>Print this sheet, read the offset against a light, and type it in under Printer.</source>
        <translation>Imprimez cette feuille, lisez le décalage devant une lumière, et saisissez-le sous Imprimante.</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>calibrage</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>pions</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>livret</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>kit</source>
        <translation>kit</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Export terminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Folder for the Images</source>
        <translation>Dossier des images</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Il n&apos;y a rien à imprimer.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l&apos;imprimante.</translation>
    </message>
    <message>
        <source>Waived (%1): %2</source>
        <translation>Dérogation (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>The scenario follows the rules.</source>
        <translation>Le scénario respecte les règles.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Déroger…</translation>
    </message>
    <message>
        <source>Take Back the Waiver</source>
        <translation>Retirer la dérogation</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Déroger</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Problèmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Have the program roll (R), or type the die that you rolled</source>
        <translation>Laissez le programme lancer (R), ou saisissez votre jet de dé</translation>
    </message>
    <message>
        <source>%1: less</source>
        <translation>%1&#xa0;: moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1&#xa0;: plus</translation>
    </message>
    <message>
        <source>Hexside</source>
        <translation>Côté d&apos;hex</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Show the inputs that are seldom needed</source>
        <translation>Afficher les champs rarement utiles</translation>
    </message>
    <message>
        <source>Next Combat (Esc)</source>
        <translation>Combat suivant (Échap)</translation>
    </message>
    <message>
        <source>Clear the form</source>
        <translation>Vider le formulaire</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>%1 (C)</source>
        <translation>%1 (C)</translation>
    </message>
    <message>
        <source>best against %1; worst against %2.</source>
        <translation>au mieux contre %1&#xa0;; au pire contre %2.</translation>
    </message>
    <message>
        <source>Pick a type for its best and worst opponents. Double-click a cell, or press Enter, for the play aid.</source>
        <translation>Choisissez un type pour voir ses meilleurs et ses pires adversaires. Double-cliquez sur une case, ou appuyez sur Entrée, pour ouvrir l&apos;assistant.</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1&#xa0;: ce type n&apos;attaque pas.</translation>
    </message>
    <message>
        <source>%1 attacking: %2</source>
        <translation>%1 en attaque&#xa0;: %2</translation>
    </message>
    <message>
        <source>Defending: %1</source>
        <translation>En défense&#xa0;: %1</translation>
    </message>
    <message>
        <source>My Values for %1</source>
        <translation>Mes valeurs pour %1</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Correct the assumed values from your copy of the game, and enter its cards. The play window and new scenarios will use them.</source>
        <translation>Corrigez les valeurs supposées d&apos;après votre exemplaire du jeu, et saisissez ses cartes. La fenêtre de jeu et les nouveaux scénarios les utiliseront.</translation>
    </message>
    <message>
        <source>Your values were not saved.</source>
        <translation>Vos valeurs n&apos;ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Give up the changes to your values?</source>
        <translation>Abandonner les modifications de vos valeurs&#xa0;?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Your own values could not be read.</source>
        <translation>Impossible de lire vos valeurs.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Your own notes on this rule. They are kept on this computer.</source>
        <translation>Vos notes sur cette règle. Elles sont conservées sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Règles de</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Chercher dans les règles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>My Values…</source>
        <translation>Mes valeurs…</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>On Top</source>
        <translation>Au-dessus</translation>
    </message>
    <message>
        <source>%1 – Rules</source>
        <translation>%1 – Règles</translation>
    </message>
    <message>
        <source>Your own values could not be read, so the built-in ones are used.</source>
        <translation>Impossible de lire vos valeurs&#xa0;: celles d&apos;origine sont utilisées.</translation>
    </message>
    <message>
        <source>Follow a Scenario</source>
        <translation>Suivre un scénario</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>Impossible d&apos;ouvrir le scénario.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de recherche</translation>
    </message>
    <message>
        <source>Play aids</source>
        <translation>Assistants</translation>
    </message>
    <message>
        <source>All Rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Copy Log</source>
        <translation>Copier le journal</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Results are logged here.</source>
        <translation>Les résultats sont consignés ici.</translation>
    </message>
    <message>
        <source>Go back to turn 1 and empty the log?</source>
        <translation>Revenir au tour 1 et vider le journal&#xa0;?</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Add units on the Map or in Forces, and this page compares the sides.</source>
        <translation>Ajoutez des unités dans Carte ou Forces, et cette page comparera les camps.</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>By arrival</source>
        <translation>Par arrivée</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>A unit of middling strength attacks another alone, face to face on open ground.</source>
        <translation>Une unité de force moyenne en attaque seule une autre, face à face en terrain clair.</translation>
    </message>
    <message>
        <source>%1 attacking %2</source>
        <translation>%1 attaquant %2</translation>
    </message>
    <message>
        <source>What led to the battle, and how it went.</source>
        <translation>Ce qui a mené à la bataille, et son déroulement.</translation>
    </message>
    <message>
        <source>One rule to a line.</source>
        <translation>Une règle par ligne.</translation>
    </message>
    <message>
        <source>Change Briefing</source>
        <translation>Modifier le briefing</translation>
    </message>
    <message>
        <source>The length of the game; 0 for no limit</source>
        <translation>La durée de la partie&#xa0;; 0 pour aucune limite</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>Change Side</source>
        <translation>Modifier le camp</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>B&amp;riefing</source>
        <translation>B&amp;riefing</translation>
    </message>
    <message>
        <source>Select Its Units</source>
        <translation>Sélectionner ses unités</translation>
    </message>
    <message>
        <source>Selected Units Arrive Here</source>
        <translation>La sélection arrive ici</translation>
    </message>
    <message>
        <source>Change Arrival</source>
        <translation>Modifier l&apos;arrivée</translation>
    </message>
    <message>
        <source>Choose a colour (Alt+Down)</source>
        <translation>Choisir une couleur (Alt+Bas)</translation>
    </message>
    <message>
        <source>The table already has all that is in this file.</source>
        <translation>La table contient déjà tout ce qui est dans ce fichier.</translation>
    </message>
    <message>
        <source>Show Changes</source>
        <translation>Voir les modifications</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation>Cellule entière</translation>
    </message>
    <message>
        <source>Match only cells that hold nothing else</source>
        <translation>Ne trouver que les cellules qui ne contiennent rien d&apos;autre</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>No cell has %1.</source>
        <translation>Aucune cellule ne contient %1.</translation>
    </message>
    <message>
        <source>How to import</source>
        <translation>Mode d&apos;import</translation>
    </message>
    <message>
        <source>&amp;Keep the hexes and facings of placed units</source>
        <translation>&amp;Garder l&apos;hexagone et l&apos;orientation des unités placées</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>Importer %1 dans %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Remplacer toutes les lignes</translation>
    </message>
    <message>
        <source>Merge by %1</source>
        <translation>Fusionner par %1</translation>
    </message>
    <message>
        <source>Add to the rows</source>
        <translation>Ajouter aux lignes</translation>
    </message>
    <message>
        <source>Leave units where you put them, whatever hexes the file has</source>
        <translation>Laisser les unités où vous les avez mises, quels que soient les hexagones du fichier</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Nothing can be imported yet</source>
        <translation>Rien ne peut encore être importé</translation>
    </message>
    <message>
        <source>Please note</source>
        <translation>À noter</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lire comme</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Recopier</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>Read %1 as</source>
        <translation>Lire %1 comme</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Nouvelle colonne</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>To show it on counters, put its name in braces in a text of the Counters workspace.</source>
        <translation>Pour l&apos;afficher sur les pions, mettez son nom entre accolades dans un texte de l&apos;espace Pions.</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Rien n&apos;a été modifié.</translation>
    </message>
    <message>
        <source>The clipboard holds more than the limit of %1 MB.</source>
        <translation>Le presse-papiers dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Vider les cellules</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Recopier vers le bas</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Définir</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Set Rows</source>
        <translation>Définir les lignes</translation>
    </message>
    <message>
        <source>Restore Cells</source>
        <translation>Restaurer les cellules</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Ajouter ligne</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Dupliquer lignes</translation>
    </message>
    <message>
        <source>This is still in use.

%1

Delete it anyway?</source>
        <translation>Cet élément est encore utilisé.

%1

Le supprimer quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Supprimer lignes</translation>
    </message>
    <message>
        <source>Rows can be moved while the table is neither sorted nor filtered.</source>
        <translation>Les lignes ne peuvent être déplacées que si la table n&apos;est ni triée ni filtrée.</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>Déplacer les lignes</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>Renommer la colonne</translation>
    </message>
    <message>
        <source>Delete the column %1 with its values?</source>
        <translation>Supprimer la colonne %1 et ses valeurs&#xa0;?</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Supprimer la colonne</translation>
    </message>
    <message>
        <source>Set the Selected Rows…</source>
        <translation>Définir les lignes sélectionnées…</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Rechercher et remplacer…</translation>
    </message>
    <message>
        <source>Restore Built-in Values</source>
        <translation>Restaurer les valeurs d&apos;origine</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation>Monter les lignes</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation>Descendre les lignes</translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation>Ajouter une colonne…</translation>
    </message>
    <message>
        <source>Rename Column…</source>
        <translation>Renommer la colonne…</translation>
    </message>
    <message>
        <source>Delete Column…</source>
        <translation>Supprimer la colonne…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exporter CSV…</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Show only the rows with this text (Ctrl+F)</source>
        <translation>N&apos;afficher que les lignes contenant ce texte (Ctrl+F)</translation>
    </message>
    <message>
        <source>Edited; there is no built-in value.</source>
        <translation>Modifié&#xa0;; il n&apos;y a pas de valeur d&apos;origine.</translation>
    </message>
    <message>
        <source>Edited; the built-in value is %1.</source>
        <translation>Modifié&#xa0;; la valeur d&apos;origine est %1.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>The default. Type a value to set your own.</source>
        <translation>Valeur par défaut. Saisissez une valeur pour définir la vôtre.</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
    <message>
        <source>%1: %2. Nothing was changed.</source>
        <translation>%1&#xa0;: %2. Rien n&apos;a été modifié.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Récupérer le travail non enregistré</translation>
    </message>
    <message>
        <source>Hexmuster ended before %1 was saved. There is a copy from %2.

If you cancel, you are asked again at the next start.</source>
        <translation>Hexmuster s&apos;est arrêté avant l&apos;enregistrement de %1. Il en existe une copie (%2).

Si vous annulez, la question sera reposée au prochain démarrage.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Delete the Copy</source>
        <translation>Supprimer la copie</translation>
    </message>
    <message>
        <source>Another program has changed this scenario&apos;s file.</source>
        <translation>Un autre programme a modifié le fichier de ce scénario.</translation>
    </message>
    <message>
        <source>Load That Version</source>
        <translation>Charger cette version</translation>
    </message>
    <message>
        <source>Load From Disk</source>
        <translation>Charger depuis le disque</translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation>Modifications dans %1</translation>
    </message>
    <message>
        <source>Changes Since %1</source>
        <translation>Modifications depuis %1</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Saving would overwrite those changes.</source>
        <translation>Un autre programme a modifié %1 depuis que vous l&apos;avez ouvert. Enregistrer écraserait ces modifications.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>Le scénario n&apos;a pas été enregistré.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Show or hide the problems (F8)</source>
        <translation>Afficher ou masquer les problèmes (F8)</translation>
    </message>
    <message>
        <source>This scenario is open in another Hexmuster window too. Work in only one of them.</source>
        <translation>Ce scénario est aussi ouvert dans une autre fenêtre de Hexmuster. Ne travaillez que dans l&apos;une des deux.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Ex&amp;porter</translation>
    </message>
    <message>
        <source>&amp;Counter Sheets…</source>
        <translation>&amp;Planches de pions…</translation>
    </message>
    <message>
        <source>Playing &amp;Map…</source>
        <translation>&amp;Carte de jeu…</translation>
    </message>
    <message>
        <source>&amp;Booklet…</source>
        <translation>&amp;Livret…</translation>
    </message>
    <message>
        <source>&amp;Player Aid…</source>
        <translation>&amp;Aide de jeu…</translation>
    </message>
    <message>
        <source>&amp;Kit…</source>
        <translation>&amp;Kit…</translation>
    </message>
    <message>
        <source>&amp;VASSAL Module…</source>
        <translation>Module &amp;VASSAL…</translation>
    </message>
    <message>
        <source>VASSAL module (*.vmod)</source>
        <translation>Module VASSAL (*.vmod)</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>Carte &amp;Tiled…</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Carte Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open Sam&amp;ple</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Comparer avec…</translation>
    </message>
    <message>
        <source>Compare With an Older Version</source>
        <translation>Comparer avec une version antérieure</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Problèmes</translation>
    </message>
    <message>
        <source>&amp;Search the Rules</source>
        <translation>&amp;Chercher dans les règles</translation>
    </message>
    <message>
        <source>Play &amp;Window</source>
        <translation>&amp;Fenêtre de jeu</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Hexmuster next starts. German and French are model-translated.</source>
        <translation>La langue changera au prochain démarrage de Hexmuster. L&apos;allemand et le français sont traduits par un modèle d&apos;IA.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Hexmuster</source>
        <translation>À &amp;propos de Hexmuster</translation>
    </message>
    <message>
        <source>About Hexmuster</source>
        <translation>À propos de Hexmuster</translation>
    </message>
    <message>
        <source>Hexmuster %1

A scenario editor and rules reference for hex-and-counter wargames, under the MIT licence. It is unofficial, and the games belong to their publishers.

The Roboto fonts are by Google, under the Apache License 2.0.</source>
        <translation>Hexmuster %1

Un éditeur de scénarios et une référence de règles pour les wargames à hexagones et pions, sous licence MIT. Il n&apos;est pas officiel, et les jeux appartiennent à leurs éditeurs.

Les polices Roboto sont de Google, sous licence Apache 2.0.</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Rangées&#xa0;:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Open a copy of this sample</source>
        <translation>Ouvrir une copie de cet exemple</translation>
    </message>
    <message>
        <source>Scenarios, counters and rules for hex-and-counter wargames.</source>
        <translation>Scénarios, pions et règles pour les wargames à hexagones et pions.</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Nouveau scénario…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Rules at the table</source>
        <translation>Les règles en cours de partie</translation>
    </message>
    <message>
        <source>Open the play window: the rules, the play aids and a turn tracker</source>
        <translation>Ouvrir la fenêtre de jeu&#xa0;: les règles, les assistants et un suivi des tours</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>An unofficial project. The games belong to their publishers.</source>
        <translation>Un projet non officiel. Les jeux appartiennent à leurs éditeurs.</translation>
    </message>
    <message>
        <source>Start from a sample battle</source>
        <translation>Partir d&apos;une bataille d&apos;exemple</translation>
    </message>
    <message>
        <source>* assumed: our stand-in, not the publisher&apos;s     † edited: a house rule of this scenario</source>
        <translation>* supposé&#xa0;: notre valeur, pas celle de l&apos;éditeur     † modifié&#xa0;: une règle maison de ce scénario</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>Ce scénario</translation>
    </message>
    <message>
        <source>List All Differences…</source>
        <translation>Lister toutes les différences…</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Restore This Table</source>
        <translation>Restaurer cette table</translation>
    </message>
    <message>
        <source>Restore Table</source>
        <translation>Restaurer la table</translation>
    </message>
    <message>
        <source>Save House Rules</source>
        <translation>Enregistrer les règles maison</translation>
    </message>
    <message>
        <source>House rules (*.rules)</source>
        <translation>Règles maison (*.rules)</translation>
    </message>
    <message>
        <source>Apply from File…</source>
        <translation>Appliquer un fichier…</translation>
    </message>
    <message>
        <source>Apply House Rules</source>
        <translation>Appliquer des règles maison</translation>
    </message>
    <message>
        <source>House rules or scenarios (*.rules *.muster)</source>
        <translation>Règles maison ou scénarios (*.rules *.muster)</translation>
    </message>
    <message>
        <source>The tables are now those of the file.</source>
        <translation>Les tables sont maintenant celles du fichier.</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Masquer ce message</translation>
    </message>
    <message>
        <source>Hexmuster scenarios (*.muster)</source>
        <translation>Scénarios Hexmuster (*.muster)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Il n&apos;y a rien à exporter.</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 ne peut pas être vide.</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>po</translation>
    </message>
    <message>
        <source>Select a unit to edit its values.</source>
        <translation>Sélectionnez une unité pour modifier ses valeurs.</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>the distance to the target</comment>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Enemy of %1</source>
        <translation>Ennemi de %1</translation>
    </message>
    <message>
        <source>Add the Missing Unit Types</source>
        <translation>Ajouter les types d&apos;unités manquants</translation>
    </message>
    <message>
        <source>This result</source>
        <translation>Ce résultat</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Au final</translation>
    </message>
    <message>
        <source>a table has more than the limit of %1 columns</source>
        <translation>une table dépasse la limite de %1 colonnes</translation>
    </message>
    <message>
        <source>The map would have more than the limit of %1 terrains.</source>
        <translation>La carte dépasserait la limite de %1 terrains.</translation>
    </message>
    <message>
        <source>the pictures are larger than the limit of %1 MB in all</source>
        <translation>les images dépassent la limite de %1 Mo en tout</translation>
    </message>
    <message>
        <source>The results table should have a row for every roll of the dice.</source>
        <translation>La table de résultats devrait avoir une ligne pour chaque jet de dés.</translation>
    </message>
    <message>
        <source>The dice give %1 to %2, but combat-results has rows for %3 to %4; the other rolls are read on its first or last row.</source>
        <translation>Les dés donnent de %1 à %2, mais combat-results a des lignes de %3 à %4 ; les autres jets sont lus sur sa première ou sa dernière ligne.</translation>
    </message>
    <message>
        <source>The picture is cut off: the end of its file is missing.</source>
        <translation>L&apos;image est tronquée : il manque la fin de son fichier.</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>découpes</translation>
    </message>
    <message>
        <source>masks</source>
        <translation>masques</translation>
    </message>
    <message>
        <source>patterns</source>
        <translation>motifs</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>filtres</translation>
    </message>
    <message>
        <source>arrowheads</source>
        <translation>pointes de flèche</translation>
    </message>
    <message>
        <source>symbol elements</source>
        <translation>éléments symbol</translation>
    </message>
    <message>
        <source>nested SVG</source>
        <translation>SVG imbriqué</translation>
    </message>
    <message>
        <source>text on a path</source>
        <translation>texte sur un chemin</translation>
    </message>
    <message>
        <source>flowed text</source>
        <translation>texte encadré</translation>
    </message>
    <message>
        <source>pictures without xlink:href</source>
        <translation>images sans xlink:href</translation>
    </message>
    <message>
        <source>colours written as rgba(), hsl() or #rrggbbaa</source>
        <translation>couleurs écrites en rgba(), hsl() ou #rrggbbaa</translation>
    </message>
    <message>
        <source>uses what is not drawn (%1); save it as a PNG to keep that</source>
        <translation>utilise ce qui n&apos;est pas dessiné (%1) ; enregistrez-la en PNG pour le conserver</translation>
    </message>
    <message>
        <source>is cut off, and partly grey</source>
        <translation>est tronquée et en partie grise</translation>
    </message>
    <message>
        <source>has a colour profile that cannot be applied; convert it to sRGB</source>
        <translation>a un profil de couleur inapplicable ; convertissez-la en sRGB</translation>
    </message>
    <message>
        <source>VASSAL takes this map only with counters of %1 pixels, which is too small to read; they need %2. Make the map smaller.</source>
        <translation>VASSAL n&apos;accepte cette carte qu&apos;avec des pions de %1 pixels, trop petits pour être lus ; il en faut %2. Réduisez la carte.</translation>
    </message>
    <message>
        <source>the die-cut sheet has a fixed layout</source>
        <translation>la planche prédécoupée a une disposition fixe</translation>
    </message>
    <message>
        <source>this layout prints one side of the paper</source>
        <translation>cette disposition n&apos;imprime qu&apos;une face du papier</translation>
    </message>
    <message>
        <source>the counters are chosen by their ids</source>
        <translation>les pions sont choisis par leurs identifiants</translation>
    </message>
    <message>
        <source>the paper is to stay upright</source>
        <translation>le papier doit rester en portrait</translation>
    </message>
    <message>
        <source>only a PNG has a resolution</source>
        <translation>seul un PNG a une résolution</translation>
    </message>
    <message>
        <source>One SVG holds a map of at most the limit of %1 hexes. Export it as PDF or PNG, or tile it over sheets.</source>
        <translation>Un SVG contient une carte dans la limite de %1 hex. Exportez-la en PDF ou en PNG, ou répartissez-la sur des feuilles.</translation>
    </message>
    <message>
        <source>is blank, since the unit&apos;s type has no symbol</source>
        <translation>est vide, car le type de l&apos;unité n&apos;a pas de symbole</translation>
    </message>
    <message>
        <source>is blank, since neither the unit nor its type has those values</source>
        <translation>est vide, car ni l&apos;unité ni son type n&apos;a ces valeurs</translation>
    </message>
    <message>
        <source>The background picture %1.</source>
        <translation>L&apos;image de fond %1.</translation>
    </message>
    <message>
        <source>%1 is too long for its place, and is cut short.</source>
        <translation>%1 est trop long pour sa place, et il est tronqué.</translation>
    </message>
    <message>
        <source>%1 has a character that no font on this computer has.</source>
        <translation>%1 contient un caractère absent de toutes les polices de cet ordinateur.</translation>
    </message>
    <message>
        <source>--%1 is ignored, since %2.</source>
        <translation>--%1 est ignoré, car %2.</translation>
    </message>
    <message>
        <source>Also list what would come out badly in any export.</source>
        <translation>Lister aussi ce qui sortirait mal dans un export.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists; the last is page %1.</source>
        <translation>Aucune des pages choisies n&apos;existe ; la dernière est la page %1.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Rien n&apos;a été imprimé.</translation>
    </message>
    <message>
        <source>Import it anyway?</source>
        <translation>Importer quand même ?</translation>
    </message>
    <message>
        <source>What you would lose</source>
        <translation>Ce que vous perdriez</translation>
    </message>
    <message>
        <source>This scenario&apos;s file has been deleted or moved. It is now only in this window.</source>
        <translation>Le fichier de ce scénario a été supprimé ou déplacé. Il n&apos;existe plus que dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>The file of %1 is gone. Save it again?</source>
        <translation>Le fichier de %1 a disparu. L&apos;enregistrer de nouveau ?</translation>
    </message>
    <message>
        <source>Show All %1 Warnings</source>
        <translation>Afficher les %1 avertissements</translation>
    </message>
    <message>
        <source>The picture %1.</source>
        <translation>L&apos;image %1.</translation>
    </message>
    <message>
        <source>Add It Anyway</source>
        <translation>Ajouter quand même</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n de plus</numerusform>
            <numerusform>%1 et %n de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n counters of %2; the box holds %3.</source>
        <translation>
            <numerusform>%1 demande %n pion de type %2&#xa0;; la boîte en contient %3.</numerusform>
            <numerusform>%1 demande %n pions de type %2&#xa0;; la boîte en contient %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers must be of one side.</source>
        <translation>Les attaquants doivent être du même camp.</translation>
    </message>
    <message>
        <source>A melee is one unit against another, so give one hex.</source>
        <translation>Une mêlée oppose une unité à une autre&#xa0;; indiquez donc un seul hex.</translation>
    </message>
    <message numerus="yes">
        <source>This removes %n rows that the file lacks.</source>
        <translation>
            <numerusform>Cela supprime %n ligne absente du fichier.</numerusform>
            <numerusform>Cela supprime %n lignes absentes du fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counters</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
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
            <numerusform>et %n de plus</numerusform>
            <numerusform>et %n de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %n units (%1 on the map).</source>
        <translation>
            <numerusform>Cela supprime %n unité (%1 sur la carte).</numerusform>
            <numerusform>Cela supprime %n unités (%1 sur la carte).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n units off the map.</source>
        <translation>
            <numerusform>Cela retire %n unité de la carte.</numerusform>
            <numerusform>Cela retire %n unités de la carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n rows.</source>
        <translation>
            <numerusform>%n ligne importée.</numerusform>
            <numerusform>%n lignes importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a scenario for %2, not for %3.</source>
        <translation>%1 est un scénario pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>Use this game&apos;s aid, where two games have one of that name.</source>
        <translation>Utilise l&apos;aide de ce jeu, quand deux jeux en ont une de ce nom.</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units are selected.</source>
        <translation>
            <numerusform>%n unité est sélectionnée.</numerusform>
            <numerusform>%n unités sont sélectionnées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n Rows</source>
        <translation>
            <numerusform>Définir %n ligne</numerusform>
            <numerusform>Définir %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>a turn&apos;s number, since the scale table does not yet give the start and the minutes a turn</source>
        <translation>un numéro de tour, car la table scale ne donne pas encore le début et les minutes par tour</translation>
    </message>
    <message>
        <source>a time from the start at %1 on</source>
        <translation>une heure à partir du début, à %1</translation>
    </message>
    <message>
        <source>Turn %1 (%2)</source>
        <translation>Tour %1 (%2)</translation>
    </message>
    <message>
        <source>Add the Formation %1</source>
        <translation>Ajouter la formation %1</translation>
    </message>
    <message>
        <source>Make All %1 %2</source>
        <translation>Changer tous les %1 en %2</translation>
    </message>
    <message>
        <source>Turn %1 to the Enemy</source>
        <translation>Tourner %1 vers l&apos;ennemi</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Tout corriger</translation>
    </message>
    <message>
        <source>A formation can only be part of one of its own side.</source>
        <translation>Une formation ne peut faire partie que d&apos;une formation de son camp.</translation>
    </message>
    <message>
        <source>A formation cannot be part of itself, or of one of its own parts.</source>
        <translation>Une formation ne peut faire partie ni d&apos;elle-même ni de l&apos;une de ses parties.</translation>
    </message>
    <message>
        <source>A formation needs a name.</source>
        <translation>Une formation doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is a formation called %1 already.</source>
        <translation>Il existe déjà une formation nommée %1.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>A variant needs a name.</source>
        <translation>Une variante doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is a variant called %1 already.</source>
        <translation>Il existe déjà une variante nommée %1.</translation>
    </message>
    <message>
        <source>That would change what all variants share, so it has to be done in the base scenario.</source>
        <translation>Cela modifierait ce que toutes les variantes partagent ; il faut le faire dans le scénario de base.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 variants.</source>
        <translation>Un scénario peut avoir au plus %1 variantes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has its back to the enemy: the nearest one is behind %2 of its %n units.</source>
        <translation>
            <numerusform>%1 tourne le dos à l&apos;ennemi : le plus proche est derrière %2 unité sur %n.</numerusform>
            <numerusform>%1 tourne le dos à l&apos;ennemi : le plus proche est derrière %2 de ses %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of %2, but they run in a circle, or more than %3 levels deep.</source>
        <translation>%1 fait partie de %2, mais elles forment une boucle ou dépassent %3 niveaux.</translation>
    </message>
    <message>
        <source>%1 is part of %2, which is no formation of %3.</source>
        <translation>%1 fait partie de %2, qui n&apos;est pas une formation de %3.</translation>
    </message>
    <message>
        <source>%1: %2 names the hex %3, which is not on the map.</source>
        <translation>%1 : %2 cite l&apos;hex %3, qui n&apos;est pas sur la carte.</translation>
    </message>
    <message>
        <source>%1 arrives on turn %2, but the game ends after turn %3.</source>
        <translation>%1 arrive au tour %2, mais la partie finit après le tour %3.</translation>
    </message>
    <message>
        <source>%1 starts at %2, outside the set-up zone of %3.</source>
        <translation>%1 commence en %2, hors de la zone de placement de %3.</translation>
    </message>
    <message>
        <source>%1 leaves on turn %2, and so before it can act: it arrives on turn %3.</source>
        <translation>%1 part au tour %2, donc avant de pouvoir agir : elle arrive au tour %3.</translation>
    </message>
    <message>
        <source>Victory condition %1 (%2): %3</source>
        <translation>Condition de victoire %1 (%2) : %3</translation>
    </message>
    <message>
        <source>Nobody can win: no victory condition gives a win or points, and there is no objective.</source>
        <translation>Personne ne peut gagner : aucune condition ne donne de victoire ni de points, et il n&apos;y a pas d&apos;objectif.</translation>
    </message>
    <message>
        <source>there is no such side.</source>
        <translation>ce camp n&apos;existe pas.</translation>
    </message>
    <message>
        <source>points cannot depend on the score.</source>
        <translation>les points ne peuvent pas dépendre du score.</translation>
    </message>
    <message>
        <source>it gives no points.</source>
        <translation>elle ne donne aucun point.</translation>
    </message>
    <message>
        <source>it is read after the last turn, but the scenario has no number of turns.</source>
        <translation>elle se lit après le dernier tour, mais le scénario n&apos;a pas de nombre de tours.</translation>
    </message>
    <message>
        <source>it needs hexes.</source>
        <translation>il lui faut des hex.</translation>
    </message>
    <message>
        <source>the enemy has no unit, type or formation %1.</source>
        <translation>l&apos;ennemi n&apos;a ni unité, ni type, ni formation %1.</translation>
    </message>
    <message>
        <source>the side has no unit, type or formation %1.</source>
        <translation>le camp n&apos;a ni unité, ni type, ni formation %1.</translation>
    </message>
    <message>
        <source>it asks for %1, but at most %2 can be had.</source>
        <translation>elle en demande %1, mais on peut en obtenir au plus %2.</translation>
    </message>
    <message>
        <source>it asks for %1, but at most %2 can be had by turn %3.</source>
        <translation>elle en demande %1, mais on peut en obtenir au plus %2 d&apos;ici le tour %3.</translation>
    </message>
    <message>
        <source>expected a time of day such as 14:00</source>
        <translation>une heure telle que 14:00 est attendue</translation>
    </message>
    <message>
        <source>each variant needs a name of its own, and %1 is not one</source>
        <translation>chaque variante doit avoir son propre nom, et %1 n&apos;en est pas un</translation>
    </message>
    <message>
        <source>A reinforcement should arrive before the game is over.</source>
        <translation>Un renfort devrait arriver avant la fin de la partie.</translation>
    </message>
    <message>
        <source>A side that has a set-up zone should start inside it.</source>
        <translation>Un camp qui a une zone de placement devrait y commencer.</translation>
    </message>
    <message>
        <source>An army should not start with its back to the enemy.</source>
        <translation>Une armée ne devrait pas commencer dos à l&apos;ennemi.</translation>
    </message>
    <message>
        <source>There should be a way to win, and time to meet each condition.</source>
        <translation>Il devrait y avoir un moyen de gagner, et le temps de remplir chaque condition.</translation>
    </message>
    <message>
        <source>A hex that the text names should be on the map.</source>
        <translation>Un hex cité dans le texte devrait être sur la carte.</translation>
    </message>
    <message>
        <source>A cell should hold something that the rules can use.</source>
        <translation>Une cellule devrait contenir une valeur utilisable par les règles.</translation>
    </message>
    <message>
        <source>Men a point</source>
        <translation>Hommes par point</translation>
    </message>
    <message>
        <source>Guns a point</source>
        <translation>Canons par point</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>For each so far, this one included.</source>
        <translation>Pour chacune jusqu&apos;ici, celle-ci comprise.</translation>
    </message>
    <message>
        <source>Disorder and retreat</source>
        <translation>Désordre et retraite</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side; it retreats a hex, unless the terrain holds it.</source>
        <translation>Retournez chaque unité de l&apos;hex sur sa face en désordre ; elle recule d&apos;un hex, sauf si le terrain la retient.</translation>
    </message>
    <message>
        <source>Flip each unit in the hex to its disordered side. The terrain holds them, so they do not retreat.</source>
        <translation>Retournez chaque unité de l&apos;hex sur sa face en désordre. Le terrain les retient : elles ne reculent pas.</translation>
    </message>
    <message>
        <source>Chit rating</source>
        <translation>Valeur du jeton</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Series scale</source>
        <translation>Échelle de la série</translation>
    </message>
    <message>
        <source>A turn is 75 minutes and a hex 300 metres. A strength point is 200 foot, 150 horse or 4 guns.</source>
        <translation>Un tour dure 75 minutes et un hex mesure 300 mètres. Un point de force vaut 200 fantassins, 150 cavaliers ou 4 canons.</translation>
    </message>
    <message>
        <source>Series rules 2.2</source>
        <translation>Règles de série 2.2</translation>
    </message>
    <message>
        <source>A square or a counter-charge cancels the charge bonus, guns are no massed target, troops stack by brigade, and the best fire result is disorder and a retreat.</source>
        <translation>Un carré ou une contre-charge annule le bonus de charge, les canons ne font pas cible massée, les troupes s&apos;empilent par brigade, et le meilleur résultat de tir est désordre et retraite.</translation>
    </message>
    <message>
        <source>Disorders</source>
        <translation>Désorganise</translation>
    </message>
    <message>
        <source>No fire</source>
        <translation>Pas de tir</translation>
    </message>
    <message>
        <source>Holds retreat</source>
        <translation>Retient la retraite</translation>
    </message>
    <message>
        <source>Defensive fire</source>
        <translation>Feu défensif</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Orders range</source>
        <translation>Portée des ordres</translation>
    </message>
    <message>
        <source>The die, stacking, and switches for version 2.2 of the rules.</source>
        <translation>Le dé, l&apos;empilement et des options pour la version 2.2 des règles.</translation>
    </message>
    <message>
        <source>Pursuits so far</source>
        <translation>Poursuites jusqu&apos;ici</translation>
    </message>
    <message>
        <source>%1 holds %2 units of different brigades; at most %3 may stack.</source>
        <translation>%1 contient %2 unités de brigades différentes ; au plus %3 peuvent s&apos;empiler.</translation>
    </message>
    <message>
        <source>%1 holds a battery with %2 units of different brigades; they may stack with it only if they are of one brigade.</source>
        <translation>%1 contient une batterie avec %2 unités de brigades différentes ; elles ne peuvent s&apos;empiler avec elle que si elles sont d&apos;une même brigade.</translation>
    </message>
    <message>
        <source>The %1 table has one row, but the file has %2.</source>
        <translation>La table %1 a une seule ligne, mais le fichier en a %2.</translation>
    </message>
    <message>
        <source>a time of day such as 14:00</source>
        <translation>une heure telle que 14:00</translation>
    </message>
    <message>
        <source>Arrives on</source>
        <translation>Arrive sur</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Guns</source>
        <comment>a number of cannon</comment>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Each army&apos;s colour and home edge. Imported units face away from that edge.</source>
        <translation>La couleur et le bord de carte de chaque armée. Les unités importées tournent le dos à ce bord.</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Fait partie de</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Libérée</translation>
    </message>
    <message>
        <source>Read from the top: the first win or draw that holds decides. The Scenario workspace shows them as sentences.</source>
        <translation>Lues de haut en bas : la première victoire ou égalité vérifiée décide. L&apos;espace Scénario les montre en phrases.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of victory</comment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Other scenarios on the same map. Pick one at the top of the window to edit it.</source>
        <translation>D&apos;autres scénarios sur la même carte. Choisissez-en un en haut de la fenêtre pour le modifier.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The time of day, the length of a turn and the width of a hex.</source>
        <translation>L&apos;heure, la durée d&apos;un tour et la largeur d&apos;un hex.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Heure de début</translation>
    </message>
    <message>
        <source>Minutes a turn</source>
        <translation>Minutes par tour</translation>
    </message>
    <message>
        <source>Metres a hex</source>
        <translation>Mètres par hex</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante : %1</translation>
    </message>
    <message>
        <source>Play as the main scenario, but for what follows.</source>
        <translation>Jouez comme le scénario principal, sauf pour ce qui suit.</translation>
    </message>
    <message>
        <source>Leave out %1.</source>
        <translation>Retirez %1.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>enters on a roll of %1 or less, tried each turn</source>
        <translation>entre sur un jet de %1 ou moins, tenté à chaque tour</translation>
    </message>
    <message>
        <source>leaves: %1</source>
        <translation>départ : %1</translation>
    </message>
    <message>
        <source>%1 · first moves: %2</source>
        <translation>%1 · premier mouvement : %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Colonnes : %1</translation>
    </message>
    <message>
        <source>There is no variant %1; the scenario has none.</source>
        <translation>Il n&apos;y a pas de variante %1 ; le scénario n&apos;en a aucune.</translation>
    </message>
    <message>
        <source>There is no variant %1. The variants are: %2.</source>
        <translation>Il n&apos;y a pas de variante %1. Les variantes sont : %2.</translation>
    </message>
    <message numerus="yes">
        <source>it</source>
        <comment>a side</comment>
        <translation>
            <numerusform>ce camp</numerusform>
            <numerusform>ceux-ci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2</source>
        <translation>
            <numerusform>%1 tient %2</numerusform>
            <numerusform>%1 tiennent %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 parmi %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3</source>
        <translation>
            <numerusform>%1 a %2 en %3</numerusform>
            <numerusform>%1 ont %2 en %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has eliminated %2</source>
        <translation>
            <numerusform>%1 a éliminé %2</numerusform>
            <numerusform>%1 ont éliminé %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has moved %2 off the map at %3</source>
        <translation>
            <numerusform>%1 a fait sortir %2 de la carte en %3</numerusform>
            <numerusform>%1 ont fait sortir %2 de la carte en %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %2</source>
        <translation>
            <numerusform>%1 a au moins %2</numerusform>
            <numerusform>%1 ont au moins %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not behind on points</source>
        <translation>
            <numerusform>%1 n&apos;est pas mené aux points</numerusform>
            <numerusform>%1 ne sont pas menés aux points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by at least %2</source>
        <translation>
            <numerusform>%1 mène d&apos;au moins %2</numerusform>
            <numerusform>%1 mènent d&apos;au moins %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost fewer units than the enemy</source>
        <translation>
            <numerusform>%1 a perdu moins d&apos;unités que l&apos;ennemi</numerusform>
            <numerusform>%1 ont perdu moins d&apos;unités que l&apos;ennemi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost at least %2 units fewer than the enemy</source>
        <translation>
            <numerusform>%1 a perdu au moins %2 unités de moins que l&apos;ennemi</numerusform>
            <numerusform>%1 ont perdu au moins %2 unités de moins que l&apos;ennemi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %2</source>
        <translation>
            <numerusform>%1 perd %2</numerusform>
            <numerusform>%1 perdent %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2</source>
        <translation>
            <numerusform>%1 marque %2</numerusform>
            <numerusform>%1 marquent %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for holding %2</source>
        <translation>%1 pour le contrôle de %2</translation>
    </message>
    <message>
        <source>%1 each for holding %2</source>
        <translation>%1 par hex pour le contrôle de %2</translation>
    </message>
    <message>
        <source>%1 for each unit%2 in %3</source>
        <translation>%1 pour chaque unité%2 en %3</translation>
    </message>
    <message>
        <source>%1 for each enemy unit%2 eliminated</source>
        <translation>%1 pour chaque unité ennemie%2 éliminée</translation>
    </message>
    <message>
        <source>%1 for each unit%2 that leaves the map at %3</source>
        <translation>%1 pour chaque unité%2 qui sort de la carte en %3</translation>
    </message>
    <message>
        <source>%1 for each unit that the enemy has lost more</source>
        <translation>%1 pour chaque unité que l&apos;ennemi a perdue en plus</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy units</source>
        <translation>
            <numerusform>%n unité ennemie</numerusform>
            <numerusform>%n unités ennemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if %2.</source>
        <translation>%1, si %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins</source>
        <translation>
            <numerusform>%1 gagne</numerusform>
            <numerusform>%1 gagnent</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>La partie est nulle</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>aussitôt</translation>
    </message>
    <message>
        <source>after turn %1</source>
        <translation>après le tour %1</translation>
    </message>
    <message>
        <source>after the last turn</source>
        <translation>après le dernier tour</translation>
    </message>
    <message>
        <source>%1%2 %3 in any other case.</source>
        <translation>%1%2 %3 dans tous les autres cas.</translation>
    </message>
    <message>
        <source>%1%2 %3 if %4.</source>
        <translation>%1%2 %3 si %4.</translation>
    </message>
    <message>
        <source>Any other game is a draw.</source>
        <translation>Toute autre partie est nulle.</translation>
    </message>
    <message>
        <source>The higher score wins, and equal scores are a draw.</source>
        <translation>Le score le plus élevé gagne ; à égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>Otherwise the higher score wins, and equal scores are a draw.</source>
        <translation>Sinon, le score le plus élevé gagne ; à égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>A side scores the points of each objective that it holds.</source>
        <translation>Un camp marque les points de chaque objectif qu&apos;il tient.</translation>
    </message>
    <message>
        <source>hexes such as %1, with spaces between them</source>
        <translation>des hex tels que %1, séparés par des espaces</translation>
    </message>
    <message>
        <source>Work on this variant of the scenario.</source>
        <translation>Travailler sur cette variante du scénario.</translation>
    </message>
    <message>
        <source>All variants share the %1 table. Import it without --variant.</source>
        <translation>Toutes les variantes partagent la table %1. Importez-la sans --variant.</translation>
    </message>
    <message>
        <source>Change only this variant, and create it if need be.</source>
        <translation>Ne modifier que cette variante, en la créant au besoin.</translation>
    </message>
    <message>
        <source>%1: the variant %2 has errors; --variant lists them.</source>
        <translation>%1 : la variante %2 a des erreurs ; --variant les énumère.</translation>
    </message>
    <message>
        <source>Move Formation</source>
        <translation>Déplacer la formation</translation>
    </message>
    <message>
        <source>No other formation</source>
        <translation>Aucune autre formation</translation>
    </message>
    <message>
        <source>New Formation</source>
        <translation>Nouvelle formation</translation>
    </message>
    <message>
        <source>Pick a formation in the tree first.</source>
        <translation>Choisissez d&apos;abord une formation dans l&apos;arbre.</translation>
    </message>
    <message>
        <source>%1 is part of</source>
        <translation>%1 fait partie de</translation>
    </message>
    <message>
        <source>Formation…</source>
        <translation>Formation…</translation>
    </message>
    <message>
        <source>Part Of…</source>
        <translation>Partie de…</translation>
    </message>
    <message>
        <source>Hexes in the Text</source>
        <translation>Hex dans le texte</translation>
    </message>
    <message>
        <source>These labels in your text were renumbered with the map</source>
        <translation>Ces numéros de votre texte ont été changés avec la carte</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Show a commander&apos;s range</source>
        <translation>Montrer la portée d&apos;un commandant</translation>
    </message>
    <message>
        <source>Keep Counters Upright</source>
        <translation>Garder les pions droits</translation>
    </message>
    <message>
        <source>Derive Backs…</source>
        <translation>Déduire les versos…</translation>
    </message>
    <message>
        <source>Choose a Type</source>
        <translation>Choisir un type</translation>
    </message>
    <message>
        <source>%1 like this: %2</source>
        <translation>%1 de ce genre : %2</translation>
    </message>
    <message>
        <source>Notes on victory</source>
        <translation>Notes sur la victoire</translation>
    </message>
    <message>
        <source>Printed after the conditions of the Victory page.</source>
        <translation>Imprimées après les conditions de la page Victoire.</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>Appliquer : %1</translation>
    </message>
    <message>
        <source>Vi&amp;ctory</source>
        <translation>Vi&amp;ctoire</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Retirer cette partie</translation>
    </message>
    <message>
        <source>Change Victory Condition</source>
        <translation>Modifier la condition de victoire</translation>
    </message>
    <message>
        <source>it holds</source>
        <translation>il tient</translation>
    </message>
    <message>
        <source>it has</source>
        <translation>il a</translation>
    </message>
    <message>
        <source>it has eliminated</source>
        <translation>il a éliminé</translation>
    </message>
    <message>
        <source>it has moved off the map</source>
        <translation>il a fait sortir</translation>
    </message>
    <message>
        <source>its score is at least</source>
        <translation>son score est d&apos;au moins</translation>
    </message>
    <message>
        <source>it leads by at least</source>
        <translation>il mène d&apos;au moins</translation>
    </message>
    <message>
        <source>its losses are fewer by</source>
        <translation>ses pertes sont moindres de</translation>
    </message>
    <message>
        <source>nothing above decides</source>
        <translation>rien plus haut ne décide</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>unités ennemies</translation>
    </message>
    <message>
        <source>of its units</source>
        <translation>de ses unités</translation>
    </message>
    <message>
        <source>of these hexes:</source>
        <translation>de ces hex :</translation>
    </message>
    <message>
        <source>by these hexes:</source>
        <translation>par ces hex :</translation>
    </message>
    <message>
        <source>in these hexes:</source>
        <translation>dans ces hex :</translation>
    </message>
    <message>
        <source>Any combat unit</source>
        <translation>Toute unité de combat</translation>
    </message>
    <message>
        <source>Single units</source>
        <translation>Unités précises</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>Ajouter une condition</translation>
    </message>
    <message>
        <source>And Also</source>
        <translation>Et aussi</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Delete Victory Condition</source>
        <translation>Supprimer la condition de victoire</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>fait match nul</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>marque</translation>
    </message>
    <message>
        <source>a level, such as decisive</source>
        <translation>un niveau, tel que décisive</translation>
    </message>
    <message>
        <source>Differs from the base scenario</source>
        <translation>Diffère du scénario de base</translation>
    </message>
    <message>
        <source>Add units on the Map or in Forces first, so that there are sides to win.</source>
        <translation>Ajoutez d&apos;abord des unités dans Carte ou Forces, pour qu&apos;il y ait des camps qui puissent gagner.</translation>
    </message>
    <message>
        <source>They are read from the top, and the first win or draw that holds decides. If none does, the higher score wins: a side&apos;s objectives and points.</source>
        <translation>Elles se lisent de haut en bas, et la première victoire ou égalité vérifiée décide. Sinon, le meilleur score l&apos;emporte : les objectifs et les points d&apos;un camp.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>that</source>
        <translation>pour :</translation>
    </message>
    <message>
        <source>if</source>
        <translation>quand</translation>
    </message>
    <message>
        <source>Add Victory Condition</source>
        <translation>Ajouter une condition de victoire</translation>
    </message>
    <message>
        <source>Move Victory Condition</source>
        <translation>Déplacer la condition de victoire</translation>
    </message>
    <message>
        <source>Click or drag over hexes to add them, or to take them away.</source>
        <translation>Cliquez ou glissez sur des hex pour les ajouter ou les retirer.</translation>
    </message>
    <message>
        <source>Reset to the Base</source>
        <translation>Revenir à la base</translation>
    </message>
    <message>
        <source>Only this variant has this row.</source>
        <translation>Seule cette variante a cette ligne.</translation>
    </message>
    <message>
        <source>Differs from the base scenario; Ctrl+Shift+Backspace resets it.</source>
        <translation>Diffère du scénario de base ; Ctrl+Maj+Retour arrière rétablit la valeur.</translation>
    </message>
    <message>
        <source>The home edge of %1 has changed, but its units face as they did.</source>
        <translation>Le bord de carte de %1 a changé, mais ses unités gardent leur orientation.</translation>
    </message>
    <message>
        <source>Turn Them Away From It</source>
        <translation>Les tourner dos à ce bord</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Differences…</source>
        <translation>Différences…</translation>
    </message>
    <message>
        <source>Rename Variant…</source>
        <translation>Renommer la variante…</translation>
    </message>
    <message>
        <source>Delete Variant</source>
        <translation>Supprimer la variante</translation>
    </message>
    <message>
        <source>New Variant…</source>
        <translation>Nouvelle variante…</translation>
    </message>
    <message>
        <source>Pick a variant</source>
        <translation>Choisir une variante</translation>
    </message>
    <message>
        <source>Base scenario</source>
        <translation>Scénario de base</translation>
    </message>
    <message>
        <source>There are errors in: %1</source>
        <translation>Il y a des erreurs dans : %1</translation>
    </message>
    <message>
        <source>Edits change this variant only; the map is shared.</source>
        <translation>Seule cette variante change ; la carte est commune.</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>Nouvelle variante</translation>
    </message>
    <message>
        <source>Starts like</source>
        <translation>Part de</translation>
    </message>
    <message>
        <source>Then edit as usual. The variant keeps only what differs, and follows the base scenario in all else.</source>
        <translation>Modifiez ensuite comme d&apos;habitude. La variante ne garde que ce qui diffère, et suit le scénario de base pour le reste.</translation>
    </message>
    <message>
        <source>Rename Variant</source>
        <translation>Renommer la variante</translation>
    </message>
    <message>
        <source>Delete the variant %1?</source>
        <translation>Supprimer la variante %1 ?</translation>
    </message>
    <message>
        <source>How %1 Differs</source>
        <translation>En quoi %1 diffère</translation>
    </message>
    <message>
        <source>&amp;Reset to the Base</source>
        <translation>&amp;Revenir à la base</translation>
    </message>
    <message>
        <source>Take the selected differences back</source>
        <translation>Annuler les différences choisies</translation>
    </message>
    <message>
        <source>None of these units has values on its back.</source>
        <translation>Aucune de ces unités n&apos;a de valeurs au verso.</translation>
    </message>
    <message>
        <source>Derive Backs</source>
        <translation>Déduire les versos</translation>
    </message>
    <message numerus="yes">
        <source>Set %n Backs</source>
        <translation>
            <numerusform>Régler %n verso</numerusform>
            <numerusform>Régler %n versos</numerusform>
        </translation>
    </message>
    <message>
        <source>The front, less a number</source>
        <translation>Le recto, moins un nombre</translation>
    </message>
    <message>
        <source>A percentage of the front</source>
        <translation>Un pourcentage du recto</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>Laisser tel quel</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Pour cent</translation>
    </message>
    <message>
        <source>Values are rounded to the nearest, and stay at least 1.</source>
        <translation>Les valeurs sont arrondies au plus proche, et restent d&apos;au moins 1.</translation>
    </message>
    <message>
        <source>Also what they do not share</source>
        <translation>Aussi ce qui diffère</translation>
    </message>
    <message>
        <source>To give them all one value</source>
        <translation>Pour leur donner à toutes la même valeur</translation>
    </message>
    <message>
        <source>various</source>
        <translation>divers</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>A roll or a draw was taken back.</source>
        <translation>Un jet ou un tirage a été repris.</translation>
    </message>
    <message>
        <source>The scenario cannot be played yet.</source>
        <translation>Le scénario n&apos;est pas encore jouable.</translation>
    </message>
    <message>
        <source>Finish this move or combat first.</source>
        <translation>Terminez d&apos;abord ce mouvement ou ce combat.</translation>
    </message>
    <message>
        <source>%1 is not on the map.</source>
        <translation>%1 n&apos;est pas sur la carte.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 units.</source>
        <translation>Une bataille peut compter au plus %1 unités.</translation>
    </message>
    <message>
        <source>The scenario needs a number of turns.</source>
        <translation>Le scénario a besoin d&apos;un nombre de tours.</translation>
    </message>
    <message>
        <source>A battle needs two sides with units on the map, and this scenario has %1.</source>
        <translation>Une bataille demande deux camps avec des unités sur la carte, et ce scénario en a %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Leave the map at %2</source>
        <translation>Quitter la carte en %2</translation>
    </message>
    <message>
        <source>Face %3 o&apos;clock</source>
        <translation>Faire face à %3 heures</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 attaque %2</translation>
    </message>
    <message>
        <source>%1 fires at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>%1 advances to %2</source>
        <translation>%1 avance en %2</translation>
    </message>
    <message>
        <source>Which unit moves?</source>
        <translation>Quelle unité bouge&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 go?</source>
        <translation>Où va %1&#xa0;?</translation>
    </message>
    <message>
        <source>Which way does %1 face?</source>
        <translation>Comment s&apos;oriente %1&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 retreat?</source>
        <translation>Où recule %1&#xa0;?</translation>
    </message>
    <message>
        <source>Who advances?</source>
        <translation>Qui avance&#xa0;?</translation>
    </message>
    <message>
        <source>What did you roll?</source>
        <translation>Qu&apos;avez-vous obtenu&#xa0;?</translation>
    </message>
    <message>
        <source>A die shows %1 to %2, and never %3.</source>
        <translation>Un dé donne de %1 à %2, jamais %3.</translation>
    </message>
    <message>
        <source>%1 leaves the map.</source>
        <translation>%1 quitte la carte.</translation>
    </message>
    <message>
        <source>%1 turns to face %2 o&apos;clock.</source>
        <translation>%1 pivote vers %2 heures.</translation>
    </message>
    <message>
        <source>%1 enters, and goes to %2.</source>
        <translation>%1 entre et va en %2.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 va en %2.</translation>
    </message>
    <message>
        <source>%1 marches to %2.</source>
        <translation>%1 marche jusqu&apos;en %2.</translation>
    </message>
    <message>
        <source>%1 charges to %2.</source>
        <translation>%1 charge jusqu&apos;en %2.</translation>
    </message>
    <message>
        <source>%1 advances to %2.</source>
        <translation>%1 avance en %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 recule en %2.</translation>
    </message>
    <message>
        <source>%1 is placed in %2.</source>
        <translation>%1 est placé en %2.</translation>
    </message>
    <message>
        <source>die %1</source>
        <translation>dé %1</translation>
    </message>
    <message>
        <source>%1: %2 against %3. %4 → %5</source>
        <translation>%1&#xa0;: %2 contre %3. %4 → %5</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3.</source>
        <translation>%1&#xa0;: %2 obtient %3.</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3 against %4, and passes.</source>
        <translation>%1&#xa0;: %2 obtient %3 contre %4, et réussit.</translation>
    </message>
    <message>
        <source>%1: %2 rolls %3 against %4, and fails.</source>
        <translation>%1&#xa0;: %2 obtient %3 contre %4, et échoue.</translation>
    </message>
    <message>
        <source>%1 is withdrawn.</source>
        <translation>%1 est retiré.</translation>
    </message>
    <message>
        <source>%1 has left the battle.</source>
        <translation>%1 a quitté la bataille.</translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 est éliminé.</translation>
    </message>
    <message>
        <source>The battle is a draw.</source>
        <translation>La bataille est indécise.</translation>
    </message>
    <message>
        <source>Victory: %1.</source>
        <translation>Victoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An army has panicked.</source>
        <translation>Une armée a paniqué.</translation>
    </message>
    <message>
        <source>%1 %2 The score is %3 to %4.</source>
        <translation>%1 %2 Le score est de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 is held by the enemy.</source>
        <translation>%1 est tenu par l&apos;ennemi.</translation>
    </message>
    <message>
        <source>The terrain in %1 is prohibited to %2.</source>
        <translation>Le terrain en %1 est interdit à %2.</translation>
    </message>
    <message>
        <source>%1 cannot stack with the units in %2.</source>
        <translation>%1 ne peut s&apos;empiler avec les unités en %2.</translation>
    </message>
    <message>
        <source>%1 cannot retreat to %2: it must go away from the enemy, by the safest way.</source>
        <translation>%1 ne peut reculer en %2&#xa0;: il faut s&apos;éloigner de l&apos;ennemi, par la voie la plus sûre.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: its movement points run out, or the enemy or the ground bars the way.</source>
        <translation>%1 ne peut atteindre %2&#xa0;: ses points de mouvement s&apos;épuisent, ou l&apos;ennemi ou le terrain barre la route.</translation>
    </message>
    <message>
        <source>The chance is %1%.</source>
        <translation>La probabilité est de %1 %.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est finie.</translation>
    </message>
    <message>
        <source>%1 belongs to the other side; it is for %2 to decide.</source>
        <translation>%1 appartient à l&apos;autre camp&#xa0;; la décision revient à&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 may not move before turn %2.</source>
        <translation>%1 ne peut bouger avant le tour %2.</translation>
    </message>
    <message>
        <source>%1 cannot do that in this step: it is not active, has acted, or has no target.</source>
        <translation>%1 ne peut le faire à cette étape&#xa0;: l&apos;unité n&apos;est pas active, a déjà agi ou n&apos;a pas de cible.</translation>
    </message>
    <message>
        <source>That does not answer the question: %1</source>
        <translation>Cela ne répond pas à la question&#xa0;: %1</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>Les choix sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to act, with %2.</source>
        <translation>À jouer&#xa0;: %1, avec %2.</translation>
    </message>
    <message>
        <source>Umpire: %1</source>
        <translation>Arbitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>%1 nombres attendus</translation>
    </message>
    <message>
        <source>this version of Hexmuster has no such step</source>
        <translation>cette version de Hexmuster n&apos;a pas cette étape</translation>
    </message>
    <message>
        <source>the position does not fit the scenario</source>
        <translation>la position ne correspond pas au scénario</translation>
    </message>
    <message>
        <source>the scenario has no %1</source>
        <translation>le scénario n&apos;a pas de %1</translation>
    </message>
    <message>
        <source>This is not a Hexmuster battle.</source>
        <translation>Ce n&apos;est pas une bataille Hexmuster.</translation>
    </message>
    <message>
        <source>The battle is damaged, or was changed by hand: it does not match its checksum.</source>
        <translation>La bataille est endommagée, ou a été modifiée à la main&#xa0;: elle ne correspond pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>%1 is a battle; export to another file.</source>
        <translation>%1 est une bataille&#xa0;; exportez vers un autre fichier.</translation>
    </message>
    <message>
        <source>Which unit attacks, and where?</source>
        <translation>Quelle unité attaque, et où&#xa0;?</translation>
    </message>
    <message>
        <source>Who joins the attack on %2?</source>
        <translation>Qui se joint à l&apos;attaque sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>Attack with all that can</source>
        <translation>Attaquer avec tous ceux qui le peuvent</translation>
    </message>
    <message>
        <source>Call it off: the odds are too low</source>
        <translation>Renoncer&#xa0;: le rapport est trop faible</translation>
    </message>
    <message>
        <source>Apply: %3</source>
        <translation>Appliquer&#xa0;: %3</translation>
    </message>
    <message>
        <source>Do not apply: %3</source>
        <translation>Ne pas appliquer&#xa0;: %3</translation>
    </message>
    <message>
        <source>Some rows of combat-effects or sequence-of-play say what they do only in words. The players are asked, and a computer player answers no.</source>
        <translation>Certaines lignes de combat-effects ou de sequence-of-play ne disent leur effet qu&apos;en mots. Les joueurs sont interrogés, et l&apos;ordinateur répond non.</translation>
    </message>
    <message>
        <source>What else does this result do?</source>
        <translation>Que fait encore ce résultat&#xa0;?</translation>
    </message>
    <message>
        <source>Which unit loses a step?</source>
        <translation>Quelle unité perd un pas&#xa0;?</translation>
    </message>
    <message>
        <source>The defender loses a step</source>
        <translation>Le défenseur perd un pas</translation>
    </message>
    <message>
        <source>The defenders are eliminated</source>
        <translation>Les défenseurs sont éliminés</translation>
    </message>
    <message>
        <source>The defenders retreat a hex</source>
        <translation>Les défenseurs reculent d&apos;un hex</translation>
    </message>
    <message>
        <source>The defenders may advance</source>
        <translation>Les défenseurs peuvent avancer</translation>
    </message>
    <message>
        <source>The attacker loses a step</source>
        <translation>L&apos;attaquant perd un pas</translation>
    </message>
    <message>
        <source>The attackers are eliminated</source>
        <translation>Les attaquants sont éliminés</translation>
    </message>
    <message>
        <source>The attackers retreat a hex</source>
        <translation>Les attaquants reculent d&apos;un hex</translation>
    </message>
    <message>
        <source>The attackers may advance</source>
        <translation>Les attaquants peuvent avancer</translation>
    </message>
    <message>
        <source>What does this step allow?</source>
        <translation>Que permet cette étape&#xa0;?</translation>
    </message>
    <message>
        <source>Who acts in this step?</source>
        <translation>Qui agit à cette étape&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Des mouvements</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Des attaques</translation>
    </message>
    <message>
        <source>Moves, then attacks</source>
        <translation>Des mouvements, puis des attaques</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>Le premier joueur</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Le second joueur</translation>
    </message>
    <message>
        <source>Both, in turn</source>
        <translation>Les deux, l&apos;un après l&apos;autre</translation>
    </message>
    <message>
        <source>Retreats go</source>
        <translation>Sens des retraites</translation>
    </message>
    <message>
        <source>One hex is always allowed</source>
        <translation>Un hex est toujours permis</translation>
    </message>
    <message>
        <source>A leader alone with an enemy</source>
        <translation>Un chef seul avec un ennemi</translation>
    </message>
    <message>
        <source>Attacker&apos;s losses</source>
        <translation>Pertes de l&apos;attaquant</translation>
    </message>
    <message>
        <source>Attacker&apos;s retreat</source>
        <translation>Retraite de l&apos;attaquant</translation>
    </message>
    <message>
        <source>Attacker may advance</source>
        <translation>L&apos;attaquant peut avancer</translation>
    </message>
    <message>
        <source>Defender&apos;s losses</source>
        <translation>Pertes du défenseur</translation>
    </message>
    <message>
        <source>Defender&apos;s retreat</source>
        <translation>Retraite du défenseur</translation>
    </message>
    <message>
        <source>Defender may advance</source>
        <translation>Le défenseur peut avancer</translation>
    </message>
    <message>
        <source>Each is a tick in the combat aid. Say when it applies, and the map and a battle tick it; if not, the players do.</source>
        <translation>Chacun est une case de l&apos;aide au combat. Dites quand il s&apos;applique, et la carte et la bataille la cochent&#xa0;; sinon, ce sont les joueurs.</translation>
    </message>
    <message>
        <source>The steps of a turn, with who acts in each and what it allows. Where that is empty, a battle asks.</source>
        <translation>Les étapes d&apos;un tour, avec qui agit et ce qui est permis. Si c&apos;est vide, la bataille le demande.</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Permet</translation>
    </message>
    <message>
        <source>%1 has no known type.</source>
        <translation>%1 n&apos;a pas de type connu.</translation>
    </message>
    <message>
        <source>Which unit moves, shoots or rallies?</source>
        <translation>Quelle unité bouge, tire ou se rallie&#xa0;?</translation>
    </message>
    <message>
        <source>Does the shot disrupt %1?</source>
        <translation>Le tir désorganise-t-il %1&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 rally?</source>
        <translation>%1 se rallie-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Rally %1</source>
        <translation>Rallier %1</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>%1 shoots at %3.</source>
        <translation>%1 tire sur %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n action points left.</source>
        <translation>
            <numerusform>Il reste %n point d&apos;action.</numerusform>
            <numerusform>Il reste %n points d&apos;action.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does %1 withdraw before the melee?</source>
        <translation>%1 se replie-t-il avant la mêlée&#xa0;?</translation>
    </message>
    <message>
        <source>What does your card say in that row?</source>
        <translation>Que dit votre carte à cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 pass its morale check?</source>
        <translation>%1 réussit-il son test de moral&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 roll for elephant effects?</source>
        <translation>%1 lance-t-il le dé des éléphants&#xa0;?</translation>
    </message>
    <message>
        <source>Row of the melee</source>
        <translation>Ligne de la mêlée</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Direction of the panic</source>
        <translation>Direction de la panique</translation>
    </message>
    <message>
        <source>%1 is steady.</source>
        <translation>%1 reste calme.</translation>
    </message>
    <message>
        <source>%1 balks.</source>
        <translation>%1 renâcle.</translation>
    </message>
    <message>
        <source>%1 is frightened.</source>
        <translation>%1 est effrayé.</translation>
    </message>
    <message>
        <source>%1 panics.</source>
        <translation>%1 panique.</translation>
    </message>
    <message>
        <source>Read row %1.</source>
        <translation>Lisez la ligne %1.</translation>
    </message>
    <message>
        <source>Use the stand-in</source>
        <translation>Utiliser la règle de substitution</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Red marker</source>
        <translation>Marqueur rouge</translation>
    </message>
    <message>
        <source>Yellow marker</source>
        <translation>Marqueur jaune</translation>
    </message>
    <message>
        <source>Played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</source>
        <translation>Jouée avec des règles de substitution, qui sont de Hexmuster et non de l&apos;éditeur.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps are asked of the game&apos;s owner. The others are played with stand-in rules, which are Hexmuster&apos;s and not the publisher&apos;s.</source>
        <translation>
            <numerusform>%n étape est demandée au propriétaire du jeu. Les autres sont jouées avec des règles de substitution, qui sont de Hexmuster et non de l&apos;éditeur.</numerusform>
            <numerusform>%n étapes sont demandées au propriétaire du jeu. Les autres sont jouées avec des règles de substitution, qui sont de Hexmuster et non de l&apos;éditeur.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many action points do you receive?</source>
        <translation>Combien de points d&apos;action recevez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Who acts first?</source>
        <translation>Qui agit en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Where is %1 placed?</source>
        <translation>Où placer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Has an army lost the battle?</source>
        <translation>Une armée a-t-elle perdu la bataille&#xa0;?</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>%2 receives action points: %3.</source>
        <translation>Points d&apos;action pour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Stand-in rules</source>
        <translation>Règles de substitution</translation>
    </message>
    <message>
        <source>What a battle uses where the player aid is silent. None of it is the publisher&apos;s. An owner of the game can have each step asked instead.</source>
        <translation>Ce qu&apos;une bataille utilise là où l&apos;aide de jeu se tait. Rien n&apos;en vient de l&apos;éditeur. Qui possède le jeu peut faire demander chaque étape à la place.</translation>
    </message>
    <message>
        <source>Does %1 attack again, without turning?</source>
        <translation>%1 attaque-t-il à nouveau, sans pivoter&#xa0;?</translation>
    </message>
    <message>
        <source>%1 has a second enemy in its front. Does it charge both?</source>
        <translation>%1 a un second ennemi devant lui. Charger les deux&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 advance into %2, to counter-shock?</source>
        <translation>%1 avance-t-il en %2 pour un contre-choc&#xa0;?</translation>
    </message>
    <message>
        <source>Cohesion after shock</source>
        <translation>Cohésion après le choc</translation>
    </message>
    <message>
        <source>Declare every shock and charge.</source>
        <translation>Déclarez chaque choc et chaque charge.</translation>
    </message>
    <message>
        <source>From which hex does %1 strike?</source>
        <translation>De quel hex frappe %1&#xa0;?</translation>
    </message>
    <message>
        <source>The enemy has left %2. Does anyone follow?</source>
        <translation>L&apos;ennemi a quitté %2. Quelqu&apos;un suit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 try to form square? A failure disorders all in the hex.</source>
        <translation>%1 tente-t-il de former le carré&#xa0;? Un échec met tout l&apos;hex en désordre.</translation>
    </message>
    <message>
        <source>Does %1 try to counter-charge? If it does so, it is disordered afterwards.</source>
        <translation>%1 tente-t-il une contre-charge&#xa0;? L&apos;unité sera ensuite en désordre.</translation>
    </message>
    <message>
        <source>Is %1 recalled from its charge?</source>
        <translation>%1 est-il rappelé de sa charge&#xa0;?</translation>
    </message>
    <message>
        <source>Done: fight it out</source>
        <translation>Terminé&#xa0;: au combat</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Engagement</translation>
    </message>
    <message>
        <source>Forming square</source>
        <translation>Formation du carré</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Who goes first in the reserve and commanders phases?</source>
        <translation>Qui commence dans les phases de réserve et des commandants&#xa0;?</translation>
    </message>
    <message>
        <source>Which command acts as your reserve?</source>
        <translation>Quel commandement agit comme réserve&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 return?</source>
        <translation>Où revient %1&#xa0;?</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>%3 (%2) collapses.</source>
        <translation>%3 (%2) s&apos;effondre.</translation>
    </message>
    <message>
        <source>Independent units</source>
        <translation>Unités indépendantes</translation>
    </message>
    <message>
        <source>Which attack comes next?</source>
        <translation>Quelle attaque vient ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Which battery fires, and at what?</source>
        <translation>Quelle batterie tire, et sur quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Does another battery join the shot at %2?</source>
        <translation>Une autre batterie se joint-elle au tir sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1 answer the guns in %2?</source>
        <translation>%1 répond-il aux canons en %2&#xa0;?</translation>
    </message>
    <message>
        <source>At which attackers does %1 fire?</source>
        <translation>Sur quels attaquants tire %1&#xa0;?</translation>
    </message>
    <message>
        <source>Open fire</source>
        <translation>Ouvrir le feu</translation>
    </message>
    <message>
        <source>Does %1 fall back?</source>
        <translation>%1 se replie-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Extended movement</source>
        <translation>Mouvement étendu</translation>
    </message>
    <message>
        <source>Put %1 on top</source>
        <translation>Mettre %1 au-dessus</translation>
    </message>
    <message>
        <source>Leave square</source>
        <translation>Rompre le carré</translation>
    </message>
    <message>
        <source>Cohesion under fire</source>
        <translation>Cohésion sous le feu</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Tir ami</translation>
    </message>
    <message>
        <source>Cohesion in reserve</source>
        <translation>Cohésion en réserve</translation>
    </message>
    <message>
        <source>Cohesion after falling back</source>
        <translation>Cohésion après le repli</translation>
    </message>
    <message>
        <source>Cohesion when passed through</source>
        <translation>Cohésion de l&apos;unité traversée</translation>
    </message>
    <message>
        <source>Order %3</source>
        <translation>Ordres à %3</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 charge %2</translation>
    </message>
    <message>
        <source>The attack on %2</source>
        <translation>L&apos;attaque sur %2</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a step of the turn</comment>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Group morale</source>
        <translation>Moral de groupe</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n units with %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n unité, %2</numerusform>
            <numerusform>%1&#xa0;: %n unités avec %2</numerusform>
        </translation>
    </message>
    <message>
        <source>May only rally</source>
        <translation>Ralliement seul</translation>
    </message>
    <message>
        <source>Under orders</source>
        <translation>Sous ordres</translation>
    </message>
    <message>
        <source>An ordered command has split. Which part keeps its orders?</source>
        <translation>Un commandement sous ordres s&apos;est scindé. Quelle partie garde ses ordres&#xa0;?</translation>
    </message>
    <message>
        <source>You have the initiative. Which chit do you play first?</source>
        <translation>Vous avez l&apos;initiative. Quel jeton jouez-vous en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Does the command of %1 roll for orders? If it fails, it may only rally; if it does not roll, it moves at half speed.</source>
        <translation>Le commandement de %1 lance-t-il le dé pour des ordres&#xa0;? S&apos;il échoue, il ne peut que se rallier&#xa0;; sans jet, il bouge à mi-vitesse.</translation>
    </message>
    <message>
        <source>Barrage chit</source>
        <translation>Jeton de barrage</translation>
    </message>
    <message>
        <source>The chit of %3 (%2) is played.</source>
        <translation>Le jeton de %3 (%2) est joué.</translation>
    </message>
    <message>
        <source>The barrage chit of %2 is played.</source>
        <translation>Le jeton de barrage est joué&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Chits on arrival</source>
        <translation>Jetons à l&apos;arrivée</translation>
    </message>
    <message>
        <source>Coloured arrows are moves, dotted ones retreats, and black ones attacks. Counters stand where the turn left them.</source>
        <translation>Flèches de couleur&#xa0;: mouvements&#xa0;; en pointillé&#xa0;: retraites&#xa0;; noires&#xa0;: attaques. Les pions sont placés comme en fin de tour.</translation>
    </message>
    <message>
        <source>Battle Report</source>
        <translation>Rapport de bataille</translation>
    </message>
    <message>
        <source>The battle is still under way, in turn %1 of %2.</source>
        <translation>La bataille est encore en cours, au tour %1 sur %2.</translation>
    </message>
    <message>
        <source>An umpire made changes outside the rules.</source>
        <translation>Un arbitre a fait des changements hors des règles.</translation>
    </message>
    <message>
        <source>Score %1 · eliminated %2 · withdrawn %3</source>
        <translation>Score %1 · éliminées %2 · retirées %3</translation>
    </message>
    <message numerus="yes">
        <source>%n combats</source>
        <translation>
            <numerusform>%n combat</numerusform>
            <numerusform>%n combats</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses of %1: %2.</source>
        <translation>Pertes, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The report needs paper of at least A5.</source>
        <translation>Le rapport demande du papier A5 au moins.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice were not needed, and are dropped.</source>
        <translation>
            <numerusform>%n dé n&apos;a pas servi et est abandonné.</numerusform>
            <numerusform>%n dés n&apos;ont pas servi et sont abandonnés.</numerusform>
        </translation>
    </message>
    <message>
        <source>battle %1 does not take --%2.</source>
        <translation>battle %1 n&apos;accepte pas --%2.</translation>
    </message>
    <message>
        <source>Plays a scenario by its rules, a decision at a time.</source>
        <translation>Joue un scénario selon ses règles, une décision à la fois.</translation>
    </message>
    <message>
        <source>The same seed gives the same dice.</source>
        <translation>La même graine donne les mêmes dés.</translation>
    </message>
    <message>
        <source>The next dice to be rolled, such as 5,3.</source>
        <translation>Les prochains dés, par exemple 5,3.</translation>
    </message>
    <message>
        <source>side, turn or end (end).</source>
        <translation>side, turn ou end (end).</translation>
    </message>
    <message>
        <source>Print JSON; for log, an event on each line.</source>
        <translation>Afficher du JSON&#xa0;; pour log, un événement par ligne.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>How many battles to play (400).</source>
        <translation>Le nombre de batailles à jouer (400).</translation>
    </message>
    <message>
        <source>That of the first battle; each further one adds 1 (1).</source>
        <translation>La graine de la première bataille&#xa0;; chaque suivante ajoute 1 (1).</translation>
    </message>
    <message>
        <source>Write every event to this file, one to a line.</source>
        <translation>Écrire chaque événement dans ce fichier, un par ligne.</translation>
    </message>
    <message>
        <source>Hexmuster battles (*.battle)</source>
        <translation>Batailles Hexmuster (*.battle)</translation>
    </message>
    <message>
        <source>Save Battle</source>
        <translation>Enregistrer la bataille</translation>
    </message>
    <message>
        <source>The battle was not saved.</source>
        <translation>La bataille n&apos;a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Unsaved Battle</source>
        <translation>Bataille non enregistrée</translation>
    </message>
    <message>
        <source>Save the battle %1?</source>
        <translation>Enregistrer la bataille %1&#xa0;?</translation>
    </message>
    <message>
        <source>Use as Set-up</source>
        <translation>Utiliser comme placement</translation>
    </message>
    <message>
        <source>The position that is shown becomes a variant, with the turns that are left.</source>
        <translation>La position affichée devient une variante, avec les tours qui restent.</translation>
    </message>
    <message>
        <source>From turn %1</source>
        <translation>À partir du tour %1</translation>
    </message>
    <message>
        <source>The scenario now has the variant %1.</source>
        <translation>Le scénario a maintenant la variante %1.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1&#xa0;: réussite</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1&#xa0;: échec</translation>
    </message>
    <message numerus="yes">
        <source>%n movement points</source>
        <translation>
            <numerusform>%n point de mouvement</numerusform>
            <numerusform>%n points de mouvement</numerusform>
        </translation>
    </message>
    <message>
        <source>This way disorders it.</source>
        <translation>Ce chemin met l&apos;unité en désordre.</translation>
    </message>
    <message>
        <source>Hold Shift to stack here.</source>
        <translation>Maintenez Maj pour empiler ici.</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
    <message>
        <source>%1 to decide</source>
        <translation>À décider&#xa0;: %1</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>Save Battle…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Next Unit</source>
        <translation>Unité suivante</translation>
    </message>
    <message>
        <source>Own Dice</source>
        <translation>Mes dés</translation>
    </message>
    <message>
        <source>Use as Set-up…</source>
        <translation>Comme placement…</translation>
    </message>
    <message>
        <source>Battle Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Course of the battle</source>
        <translation>Cours de la bataille</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>%n things are missing or wrong. Choose one to mend it.</source>
        <translation>
            <numerusform>%n chose manque ou est fausse. Choisissez-la pour la corriger.</numerusform>
            <numerusform>%n choses manquent ou sont fausses. Choisissez-en une pour la corriger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it by its rules. Playing never changes the scenario.</source>
        <translation>Jouez-le selon ses règles. Jouer ne modifie jamais le scénario.</translation>
    </message>
    <message>
        <source>Start Battle</source>
        <translation>Commencer la bataille</translation>
    </message>
    <message>
        <source>Click an arrow or choose an hour. To keep its facing, click it or the next unit.</source>
        <translation>Cliquez sur une flèche ou choisissez une heure. Pour garder son orientation, cliquez sur elle ou sur l&apos;unité suivante.</translation>
    </message>
    <message>
        <source>%1 is in hand. Click a marked hex, or press Escape.</source>
        <translation>%1 est en main. Cliquez sur un hex marqué, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Click a unit in a gold hex. Click again for the next in its stack.</source>
        <translation>Cliquez sur une unité dans un hex doré, et de nouveau pour la suivante de sa pile.</translation>
    </message>
    <message>
        <source>Click a marked hex.</source>
        <translation>Cliquez sur un hex marqué.</translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation>Retour en arrière&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to the Battle</source>
        <translation>Revenir à la bataille</translation>
    </message>
    <message>
        <source>Show the Rule</source>
        <translation>Voir la règle</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Éliminer</translation>
    </message>
    <message>
        <source>Add a Unit…</source>
        <translation>Ajouter une unité…</translation>
    </message>
    <message>
        <source>Umpire: changes outside the rules, which the log marks.</source>
        <translation>Arbitre&#xa0;: des changements hors des règles, notés dans le journal.</translation>
    </message>
    <message>
        <source>Click any unit. Click again for the next in its stack.</source>
        <translation>Cliquez sur n&apos;importe quelle unité, et de nouveau pour la suivante de sa pile.</translation>
    </message>
    <message>
        <source>%1 is in hand. Click the hex to put it in, or press Escape.</source>
        <translation>%1 est en main. Cliquez sur l&apos;hex où le placer, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Every unit is on the map. A unit that has no hex in Forces is a spare for the next battle&apos;s umpire.</source>
        <translation>Toutes les unités sont sur la carte. Une unité sans hex dans les Forces sert de rechange à l&apos;arbitre de la prochaine bataille.</translation>
    </message>
    <message>
        <source>Add a Unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Lost, yet to come, or spare:</source>
        <translation>Perdue, à venir ou de rechange&#xa0;:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Hexmuster scenarios and battles (*.muster *.battle)</source>
        <translation>Scénarios et batailles Hexmuster (*.muster *.battle)</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>La bataille n&apos;a pas pu être ouverte.</translation>
    </message>
    <message>
        <source>%1 no longer has a way to its target.</source>
        <translation>%1 n&apos;a plus de chemin vers sa cible.</translation>
    </message>
    <message>
        <source>The order of actions, leaders, shots, rallies, morale, the row of a melee, facing and sight</source>
        <translation>L&apos;ordre des actions, les chefs, les tirs, les ralliements, le moral, la ligne d&apos;une mêlée, l&apos;orientation et la vue</translation>
    </message>
    <message>
        <source>Our readings of unclear points about commands, orders, moving, fire, shock, charges and losses</source>
        <translation>Notre lecture des points obscurs sur les commandements, les ordres, le mouvement, le feu, le choc, les charges et les pertes</translation>
    </message>
    <message>
        <source>Played by computer players, not by people.</source>
        <translation>Joué par l&apos;ordinateur, et non par des personnes.</translation>
    </message>
    <message>
        <source>The course of the battle</source>
        <translation>Le cours de la bataille</translation>
    </message>
    <message>
        <source>Averages of all games</source>
        <translation>Moyennes de toutes les parties</translation>
    </message>
    <message>
        <source>Games to replay</source>
        <translation>Parties à revoir</translation>
    </message>
    <message>
        <source>Assumed rules</source>
        <translation>Règles supposées</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Where the fighting is</source>
        <translation>Où l&apos;on se bat</translation>
    </message>
    <message>
        <source>Strength on the map, by turn</source>
        <translation>Force sur la carte, par tour</translation>
    </message>
    <message>
        <source>Score, by turn</source>
        <translation>Score, par tour</translation>
    </message>
    <message>
        <source>Games that end, by turn</source>
        <translation>Parties terminées, par tour</translation>
    </message>
    <message>
        <source>The larger a disc, the more often a unit is attacked there. Squares are the set-up, and unused ground is grey.</source>
        <translation>Plus un disque est grand, plus une unité y est souvent attaquée. Les carrés sont le placement, et le terrain inutilisé est gris.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Most games are drawn: %1.</source>
        <translation>La plupart des parties sont nulles : %1.</translation>
    </message>
    <message>
        <source>One side nearly always wins: %1, in %2 of the games.</source>
        <translation>Un camp gagne presque toujours : %1, dans %2 des parties.</translation>
    </message>
    <message>
        <source>One side wins more than two games in three: %1, with %2.</source>
        <translation>Un camp gagne plus de deux parties sur trois : %1, avec %2.</translation>
    </message>
    <message>
        <source>%1 of the games are over by then.</source>
        <translation>%1 des parties sont alors finies.</translation>
    </message>
    <message>
        <source>Whoever leads then wins %1 of the games.</source>
        <translation>Qui mène alors gagne %1 des parties.</translation>
    </message>
    <message>
        <source>In %1 of the games nothing is won or lost after it.</source>
        <translation>Dans %1 des parties, plus rien n&apos;est ensuite gagné ni perdu.</translation>
    </message>
    <message>
        <source>The battle is settled by turn %1 of %2.</source>
        <translation>La bataille est décidée au tour %1 sur %2.</translation>
    </message>
    <message>
        <source>The objective %1 falls in only %2 of the games.</source>
        <translation>L&apos;objectif %1 ne tombe que dans %2 des parties.</translation>
    </message>
    <message>
        <source>No attacker ever reaches the objective %1.</source>
        <translation>Aucun attaquant n&apos;atteint jamais l&apos;objectif %1.</translation>
    </message>
    <message>
        <source>Nobody reaches the objective %1.</source>
        <translation>Personne n&apos;atteint l&apos;objectif %1.</translation>
    </message>
    <message>
        <source>This victory condition never scores: %1</source>
        <translation>Cette condition de victoire ne rapporte jamais de points : %1</translation>
    </message>
    <message>
        <source>This victory condition never decides: %1</source>
        <translation>Cette condition de victoire ne décide jamais : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n units that arrive on turn %1 come too late to matter</source>
        <translation>
            <numerusform>%n unité qui arrive au tour %1 vient trop tard pour compter</numerusform>
            <numerusform>%n unités qui arrivent au tour %1 viennent trop tard pour compter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units never fight</source>
        <translation>
            <numerusform>%n unité ne combat jamais</numerusform>
            <numerusform>%n unités ne combattent jamais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units hardly ever fight</source>
        <translation>
            <numerusform>%n unité ne combat presque jamais</numerusform>
            <numerusform>%n unités ne combattent presque jamais</numerusform>
        </translation>
    </message>
    <message>
        <source>at the top left</source>
        <translation>en haut à gauche</translation>
    </message>
    <message>
        <source>at the top</source>
        <translation>en haut</translation>
    </message>
    <message>
        <source>at the top right</source>
        <translation>en haut à droite</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>away from the fighting</source>
        <translation>à l&apos;écart des combats</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>at the bottom left</source>
        <translation>en bas à gauche</translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation>en bas</translation>
    </message>
    <message>
        <source>at the bottom right</source>
        <translation>en bas à droite</translation>
    </message>
    <message numerus="yes">
        <source>Part of the map is never used: %n hexes %1, or %2% of it.</source>
        <translation>
            <numerusform>Une partie de la carte ne sert jamais : %n hex %1, soit %2 %.</numerusform>
            <numerusform>Une partie de la carte ne sert jamais : %n hex %1, soit %2 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forecast by stand-in rules</source>
        <translation>Prévision selon des règles de substitution</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message numerus="yes">
        <source>%n games from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.</source>
        <translation>
            <numerusform>%n partie depuis la graine %1. Joueurs artificiels : %2 pour %3, et %4 pour %5. Les fourchettes sont des intervalles à 95 %.</numerusform>
            <numerusform>%n parties depuis la graine %1. Joueurs artificiels : %2 pour %3, et %4 pour %5. Les fourchettes sont des intervalles à 95 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer players are not people, who may find better plans or make worse mistakes.</source>
        <translation>Les joueurs artificiels ne sont pas des personnes, qui peuvent trouver de meilleurs plans ou faire de pires erreurs.</translation>
    </message>
    <message>
        <source>Random play tests the rules, and says little about balance.</source>
        <translation>Le jeu aléatoire éprouve les règles, et dit peu de l&apos;équilibre.</translation>
    </message>
    <message>
        <source>That is good for comparing set-ups, but not for the true odds.</source>
        <translation>Cela permet de comparer des placements, mais ne donne pas les vraies chances.</translation>
    </message>
    <message>
        <source>all of the table</source>
        <translation>toute la table</translation>
    </message>
    <message>
        <source>Findings need at least %1 games.</source>
        <translation>Les constats demandent au moins %1 parties.</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Rien ne ressort.</translation>
    </message>
    <message>
        <source>Both armies panic.</source>
        <translation>Les deux armées paniquent.</translation>
    </message>
    <message>
        <source>The enemy of %1 panics.</source>
        <translation>L&apos;ennemi de %1 panique.</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>Les scores sont égaux.</translation>
    </message>
    <message>
        <source>The higher score: %1.</source>
        <translation>Le meilleur score : %1.</translation>
    </message>
    <message>
        <source>How games end</source>
        <translation>Comment finissent les parties</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Décidé par</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>On turn</source>
        <translation>Au tour</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Survives</source>
        <translation>Survit</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Harm is how many enemies it flips or removes in a game, shared with those that fight beside it.</source>
        <translation>Les dégâts sont les ennemis qu&apos;elle retourne ou élimine par partie, partagés avec ceux qui combattent à ses côtés.</translation>
    </message>
    <message>
        <source>A typical game</source>
        <translation>Une partie typique</translation>
    </message>
    <message>
        <source>The closest game</source>
        <translation>La partie la plus serrée</translation>
    </message>
    <message>
        <source>The most lopsided game</source>
        <translation>La partie la plus inégale</translation>
    </message>
    <message>
        <source>%1: seed %2, %3</source>
        <translation>%1 : graine %2, %3</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nulle</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>gagnée par %1</translation>
    </message>
    <message numerus="yes">
        <source>On the same seeds, all %n games have the same result here.</source>
        <translation>
            <numerusform>Avec la même graine, %n partie a ici le même résultat.</numerusform>
            <numerusform>Avec les mêmes graines, les %n parties ont ici le même résultat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n games on the same seeds, %1 go better for %2 here, and %3 for %4.</source>
        <translation>
            <numerusform>Sur %n partie de même graine, %1 tournent ici mieux pour %2, et %3 pour %4.</numerusform>
            <numerusform>Sur %n parties de mêmes graines, %1 tournent ici mieux pour %2, et %3 pour %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The difference is more than chance.</source>
        <translation>La différence dépasse le hasard.</translation>
    </message>
    <message>
        <source>The difference may be chance.</source>
        <translation>La différence peut être due au hasard.</translation>
    </message>
    <message>
        <source>The target is %1% for %2, with a draw as half a win.</source>
        <translation>La cible est de %1 % pour %2, une nulle valant une demi-victoire.</translation>
    </message>
    <message>
        <source>The scenario is within chance of it already.</source>
        <translation>Le scénario y est déjà, au hasard près.</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n small changes that were tried comes nearer.</source>
        <translation>
            <numerusform>Le %n petit changement essayé ne s&apos;en approche pas plus.</numerusform>
            <numerusform>Aucun des %n petits changements essayés ne s&apos;en approche plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n small changes, these come nearest, as confirmed on fresh seeds.</source>
        <translation>
            <numerusform>%n petit changement s&apos;en approche, ce que de nouvelles graines confirment.</numerusform>
            <numerusform>Sur %n petits changements, ceux-ci s&apos;en approchent le plus, ce que de nouvelles graines confirment.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for %1 in place of %2: %3</source>
        <translation>Exiger %1 au lieu de %2 : %3</translation>
    </message>
    <message>
        <source>Victory at %1</source>
        <translation>Victoire à %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: bring the %n units of turn %2 on in turn %3.</source>
        <translation>
            <numerusform>%1 : faire entrer au tour %3 %n unité du tour %2.</numerusform>
            <numerusform>%1 : faire entrer au tour %3 les %n unités du tour %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier arrival (%1)</source>
        <translation>Arrivée plus tôt (%1)</translation>
    </message>
    <message>
        <source>Later arrival (%1)</source>
        <translation>Arrivée plus tard (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Play %n turns in place of %1.</source>
        <translation>
            <numerusform>Jouer %n tour au lieu de %1.</numerusform>
            <numerusform>Jouer %n tours au lieu de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: leave out %2.</source>
        <translation>%1 : retirer %2.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sans %1</translation>
    </message>
    <message>
        <source>%1: add a unit like %2, at %3.</source>
        <translation>%1 : ajouter une unité comme %2, en %3.</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>The computer player: random, quick or strong (quick).</source>
        <translation>Le joueur artificiel : random, quick ou strong (quick).</translation>
    </message>
    <message>
        <source>A battle has two sides, so name two players.</source>
        <translation>Une bataille a deux camps : nommez deux joueurs.</translation>
    </message>
    <message>
        <source>Give each output a file of its own.</source>
        <translation>Donnez à chaque sortie son propre fichier.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>Plays a scenario many times, and tells who wins and why.</source>
        <translation>Joue un scénario de nombreuses fois, et dit qui gagne et pourquoi.</translation>
    </message>
    <message>
        <source>How many battles to play at once (one on each core).</source>
        <translation>Combien de batailles jouer à la fois (une par cœur).</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Afficher du JSON.</translation>
    </message>
    <message>
        <source>Write a row of CSV for each battle to this file.</source>
        <translation>Écrire dans ce fichier une ligne CSV par bataille.</translation>
    </message>
    <message>
        <source>Look for small changes that balance it.</source>
        <translation>Chercher de petits changements qui l&apos;équilibrent.</translation>
    </message>
    <message>
        <source>The first side&apos;s share of the games that they aim at (50).</source>
        <translation>La part des parties visée pour le premier camp (50).</translation>
    </message>
    <message>
        <source>Write a report with charts to this PDF.</source>
        <translation>Écrire dans ce PDF un rapport avec des graphiques.</translation>
    </message>
    <message>
        <source>Computer&apos;s Move</source>
        <translation>Coup de l&apos;ordinateur</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Player of the first side</source>
        <translation>Joueur du premier camp</translation>
    </message>
    <message>
        <source>Player of the second side</source>
        <translation>Joueur du second camp</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>%1: a person</source>
        <translation>%1 : une personne</translation>
    </message>
    <message>
        <source>%1: quick computer</source>
        <translation>%1 : ordinateur rapide</translation>
    </message>
    <message>
        <source>%1: strong computer</source>
        <translation>%1 : ordinateur fort</translation>
    </message>
    <message>
        <source>The computer is waiting.</source>
        <translation>L&apos;ordinateur attend.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The computer is playing.</source>
        <translation>L&apos;ordinateur joue.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil : %1</translation>
    </message>
    <message>
        <source>Do &amp;It</source>
        <translation>Le &amp;jouer</translation>
    </message>
    <message>
        <source>Who wins, and why?</source>
        <translation>Qui gagne, et pourquoi ?</translation>
    </message>
    <message>
        <source>Choose Run, and computer players fight the scenario hundreds of times. You get each side&apos;s chances, the course of the battle, what never comes into play, and changes that would balance it.</source>
        <translation>Choisissez Lancer, et l&apos;ordinateur joue le scénario des centaines de fois. Vous obtenez les chances de chaque camp, le cours de la bataille, ce qui n&apos;entre jamais en jeu, et des changements qui l&apos;équilibreraient.</translation>
    </message>
    <message>
        <source>The report has the other rows.</source>
        <translation>Les autres lignes sont dans le rapport.</translation>
    </message>
    <message>
        <source>Make a Variant</source>
        <translation>En faire une variante</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (périmée)</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Première graine</translation>
    </message>
    <message>
        <source>The first side&apos;s share of the games that suggestions aim at</source>
        <translation>La part des parties que les suggestions visent pour le premier camp</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer avec</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Play the games, or cancel them</source>
        <translation>Jouer les parties, ou les annuler</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>S&amp;uggérer</translation>
    </message>
    <message>
        <source>Rep&amp;ort…</source>
        <translation>Rapp&amp;ort…</translation>
    </message>
    <message>
        <source>Write it all as a PDF</source>
        <translation>Tout écrire en PDF</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>Ci&amp;ble</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>Par&amp;ties</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Co&amp;mpare with</source>
        <translation>Co&amp;mparer avec</translation>
    </message>
    <message>
        <source>The last run</source>
        <translation>La dernière série</translation>
    </message>
    <message>
        <source>The scenario has changed since these games were played. Run them again to see what that does.</source>
        <translation>Le scénario a changé depuis ces parties. Relancez-les pour en voir l&apos;effet.</translation>
    </message>
    <message>
        <source>Apply Suggestion</source>
        <translation>Appliquer la suggestion</translation>
    </message>
    <message>
        <source>Playtest Report</source>
        <translation>Rapport de test</translation>
    </message>
    <message>
        <source>%1 playtest</source>
        <translation>%1 test</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>Test de &amp;jeu</translation>
    </message>
    <message>
        <source>The aid %1 has too many unit types or terrains to be made into tables.</source>
        <translation>L&apos;assistant %1 a trop de types d&apos;unités ou de terrains pour être mis en tables.</translation>
    </message>
    <message>
        <source>That is worse than the first column, so the attack is not allowed.</source>
        <translation>C&apos;est pire que la première colonne ; l&apos;attaque est donc interdite.</translation>
    </message>
    <message>
        <source>Roll Its Direction</source>
        <translation>Lancer sa direction</translation>
    </message>
    <message>
        <source>Which way does it run?</source>
        <translation>Où s&apos;enfuit-il ?</translation>
    </message>
    <message>
        <source>The compass is taken to run clockwise from the top of the map (assumed).</source>
        <translation>La boussole tourne dans le sens horaire depuis le haut de la carte (supposé).</translation>
    </message>
    <message>
        <source>%1 o&apos;clock</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Turn the elephant that way, and move it one hex. It attacks any unit there, friend or foe.</source>
        <translation>Tournez l&apos;éléphant de ce côté, et avancez-le d&apos;un hex. Il attaque toute unité qui s&apos;y trouve, amie ou ennemie.</translation>
    </message>
    <message>
        <source>Melee with the Unit There</source>
        <translation>Mêlée avec l&apos;unité qui s&apos;y trouve</translation>
    </message>
    <message>
        <source>Elephant panic</source>
        <translation>Panique d&apos;éléphant</translation>
    </message>
    <message>
        <source>%1 moving through %2: %3</source>
        <translation>%1 à travers %2 : %3</translation>
    </message>
    <message>
        <source>%1 attacked by %2: %3</source>
        <translation>%1, sous l&apos;attaque de %2 : %3</translation>
    </message>
    <message>
        <source>That is the melee shift by Clash of Shields; E eliminates outright.</source>
        <translation>C&apos;est le décalage de mêlée selon le Choc des boucliers ; E élimine d&apos;emblée.</translation>
    </message>
    <message>
        <source>Read row %1</source>
        <translation>Lire la ligne %1</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Points d&apos;action</translation>
    </message>
    <message>
        <source>Odds: %1 to %2 is %3-%4</source>
        <translation>Rapport : %1 contre %2 fait %3-%4</translation>
    </message>
    <message>
        <source>%1 against %2 counts as %3-%4, so the modifier in a shock is %5.</source>
        <translation>%1 contre %2 compte comme %3-%4 ; le modificateur au choc est donc %5.</translation>
    </message>
    <message>
        <source>Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails. The defender may advance into an emptied hex, and make a Counter-Shock.</source>
        <translation>Retournez les attaquants en désordre ; chacun teste sa cohésion, et retraite d&apos;un hex s&apos;il échoue. Le défenseur peut avancer dans un hex vidé, et faire un contre-choc.</translation>
    </message>
    <message>
        <source>Lowest face of the die</source>
        <translation>Plus petite face du dé</translation>
    </message>
    <message>
        <source>Highest face of the die</source>
        <translation>Plus grande face du dé</translation>
    </message>
    <message>
        <source>Combat units in a hex</source>
        <translation>Unités de combat par hexagone</translation>
    </message>
    <message>
        <source>Troop units of different formations in a hex</source>
        <translation>Unités de troupes de formations différentes dans un hex</translation>
    </message>
    <message>
        <source>Batteries in a hex with no troops</source>
        <translation>Batteries par hexagone sans troupes</translation>
    </message>
    <message>
        <source>Strength of the batteries in a hex</source>
        <translation>Force des batteries dans un hex</translation>
    </message>
    <message>
        <source>Batteries in a hex with troops</source>
        <translation>Batteries par hexagone avec des troupes</translation>
    </message>
    <message>
        <source>A square or a counter-charge cancels the charge bonus</source>
        <translation>Un carré ou une contre-charge annule le bonus de charge</translation>
    </message>
    <message>
        <source>Guns count towards a massed target</source>
        <translation>Les canons comptent dans une cible massée</translation>
    </message>
    <message>
        <source>Troops stack by brigade</source>
        <translation>Les troupes s&apos;empilent par brigade</translation>
    </message>
    <message>
        <source>The best fire result is disorder and a retreat</source>
        <translation>Le meilleur résultat du feu est le désordre et une retraite</translation>
    </message>
    <message>
        <source>The enemy keeps clear of entry hexes</source>
        <translation>L&apos;ennemi se tient loin des hex d&apos;entrée</translation>
    </message>
    <message>
        <source>The first player has the initiative on turn 1</source>
        <translation>Le premier joueur a l&apos;initiative au tour 1</translation>
    </message>
    <message>
        <source>Chits: fire, move, shock, rally</source>
        <translation>Jetons : tir, mouvement, choc, ralliement</translation>
    </message>
    <message>
        <source>The check after a shock is made on the counter&apos;s back. Where that cohesion is not given, the front&apos;s stands in.</source>
        <translation>Le test après un choc se fait sur le verso du pion. Si cette cohésion n&apos;est pas donnée, celle du recto la remplace.</translation>
    </message>
    <message>
        <source>Ask about a rule</source>
        <translation>Poser une question de règle</translation>
    </message>
    <message>
        <source>Next Combat</source>
        <translation>Combat suivant</translation>
    </message>
    <message>
        <source>No source of ours has a rule on %1.</source>
        <translation>Aucune de nos sources n&apos;a de règle sur %1.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Clair ou sombre</translation>
    </message>
    <message>
        <source>A page for a phone holds at most %1 units.</source>
        <translation>Une page pour téléphone contient au plus %1 unités.</translation>
    </message>
    <message>
        <source>The page would be larger than 2 MB. Shorten the scenario&apos;s own pages, or its tables.</source>
        <translation>La page dépasserait 2 Mo. Raccourcissez les pages propres au scénario, ou ses tables.</translation>
    </message>
    <message>
        <source>Combat card</source>
        <translation>Fiche de combat</translation>
    </message>
    <message>
        <source>Combat Car&amp;d…</source>
        <translation>Fiche de com&amp;bat…</translation>
    </message>
    <message>
        <source>card</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>Rules for a P&amp;hone…</source>
        <translation>Règles pour télép&amp;hone…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>%1: combat card</source>
        <translation>%1 : fiche de combat</translation>
    </message>
    <message>
        <source>%1 cannot cross %2</source>
        <translation>%1 : impossible de franchir %2</translation>
    </message>
    <message>
        <source>%1 cannot enter %2</source>
        <translation>%1 : impossible d&apos;entrer en %2</translation>
    </message>
    <message>
        <source>%1, crossing %2: %3 MP on top of the hex</source>
        <translation>%1, pour franchir %2 : %3 PM en plus de l&apos;hex</translation>
    </message>
    <message>
        <source>%1, entering %2: %3 MP</source>
        <translation>%1, pour entrer en %2 : %3 PM</translation>
    </message>
    <message>
        <source>prohibited</source>
        <translation>interdit</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>Commence en %1</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n turns.</source>
        <translation>
            <numerusform>La partie dure %n tour.</numerusform>
            <numerusform>La partie dure %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule found</source>
        <translation>Aucune règle trouvée</translation>
    </message>
    <message>
        <source>The nearest: %1</source>
        <translation>Le plus proche : %1</translation>
    </message>
    <message>
        <source>For rules, card and web: a game, in place of FILE.</source>
        <translation>Pour rules, card et web : un jeu, à la place de FILE.</translation>
    </message>
    <message>
        <source>Answers a question about the rules, or lists the reference topics.</source>
        <translation>Répond à une question de règle, ou liste les sujets de la référence.</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Choisis</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>A scenario or a battle…</source>
        <translation>Un scénario ou une bataille…</translation>
    </message>
    <message>
        <source>Ask about a rule, in your own words (Ctrl+K)</source>
        <translation>Posez une question de règle, avec vos mots (Ctrl+K)</translation>
    </message>
    <message>
        <source>Counters of %1</source>
        <translation>Pions de %1</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Losses: %1, at the panic level</source>
        <translation>Pertes : %1, au niveau de panique</translation>
    </message>
    <message>
        <source>Losses: %1</source>
        <translation>Pertes : %1</translation>
    </message>
    <message>
        <source>Click the attackers, and then the defenders. Right-click a counter to flip or remove it.</source>
        <translation>Cliquez les attaquants, puis les défenseurs. Le clic droit retourne ou retire un pion.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 cannot take part.</source>
        <translation>%1 ne peut pas prendre part.</translation>
    </message>
    <message>
        <source>%1 (on a roll of %2 or less)</source>
        <translation>%1 (sur un jet d&apos;au plus %2)</translation>
    </message>
    <message>
        <source>Leaving: %1.</source>
        <translation>Départ : %1.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>C&apos;est le dernier tour.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Arriving (%1): %2.</source>
        <translation>Arrivent (%1) : %2.</translation>
    </message>
    <message>
        <source>Not against guns that are alone in their hex.</source>
        <translation>Pas contre des canons seuls dans leur hex.</translation>
    </message>
    <message>
        <source>Infantry and cavalry never add up. They attack in separate combats (9.23).</source>
        <translation>L&apos;infanterie et la cavalerie ne s&apos;additionnent jamais. Elles attaquent en combats séparés (9.23).</translation>
    </message>
    <message>
        <source>Attacker loses</source>
        <translation>L&apos;attaquant perd</translation>
    </message>
    <message>
        <source>Cavalry that charged or counter-charged ends disordered, whatever the result (9.84).</source>
        <translation>La cavalerie qui a chargé ou contre-chargé finit en désordre, quel que soit le résultat (9.84).</translation>
    </message>
    <message>
        <source>Headings: %1.</source>
        <translation>En-têtes : %1.</translation>
    </message>
    <message>
        <source>Column %1 has no heading, and is left out.</source>
        <translation>La colonne %1 n&apos;a pas d&apos;en-tête et est ignorée.</translation>
    </message>
    <message>
        <source>Rows that are left out as totals or captions: %1.</source>
        <translation>Lignes ignorées comme totaux ou intertitres : %1.</translation>
    </message>
    <message>
        <source>Filled down: %1.</source>
        <translation>Recopié vers le bas : %1.</translation>
    </message>
    <message>
        <source>Types: %1.</source>
        <translation>Types : %1.</translation>
    </message>
    <message>
        <source>For the times of arrival, the battle starts at %1, with %2 minutes a turn. For another clock, set it first.</source>
        <translation>Pour les heures d&apos;arrivée, la bataille commence à %1, avec %2 minutes par tour. Pour une autre horloge, réglez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>Only a workbook has sheets.</source>
        <translation>Seul un classeur a des feuilles.</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are: %2.</source>
        <translation>Il n&apos;y a pas de feuille %1. Les feuilles sont : %2.</translation>
    </message>
    <message>
        <source>No visible sheet has anything in it. The sheets are: %1.</source>
        <translation>Aucune feuille visible n&apos;a de contenu. Les feuilles sont : %1.</translation>
    </message>
    <message>
        <source>There is no heading %1. The headings are: %2.</source>
        <translation>Il n&apos;y a pas d&apos;en-tête %1. Les en-têtes sont : %2.</translation>
    </message>
    <message>
        <source>No sheet is named like a table. The sheets are: %1.</source>
        <translation>Aucune feuille ne porte le nom d&apos;une table. Les feuilles sont : %1.</translation>
    </message>
    <message>
        <source>These sheets are named like no table, and were not read: %1.</source>
        <translation>Ces feuilles ne portent le nom d&apos;aucune table et n&apos;ont pas été lues : %1.</translation>
    </message>
    <message>
        <source>The header in row %1 names no column of the %2 table, which has: %3.</source>
        <translation>L&apos;en-tête de la ligne %1 ne nomme aucune colonne de la table %2, qui a : %3.</translation>
    </message>
    <message>
        <source>For all rows, column %1: %2.</source>
        <translation>Pour toutes les lignes, colonne %1 : %2.</translation>
    </message>
    <message>
        <source>the spreadsheet has made the date %1 of it. Format the column as text, and type it again</source>
        <translation>le tableur en a fait la date %1. Mettez la colonne au format texte et saisissez-la de nouveau</translation>
    </message>
    <message>
        <source>%1 is not %2 values with dashes between them</source>
        <translation>%1 n&apos;est pas %2 valeurs séparées par des tirets</translation>
    </message>
    <message>
        <source>This workbook is locked with a password. Open it, and save a copy without one.</source>
        <translation>Ce classeur est protégé par un mot de passe. Ouvrez-le et enregistrez une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>This workbook is damaged, or was cut short. Open it in your spreadsheet, and save it again.</source>
        <translation>Ce classeur est endommagé ou incomplet. Ouvrez-le dans votre tableur et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of %1 MB.</source>
        <translation>Décompressé, ce classeur dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 characters.</source>
        <translation>Le fichier dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets.</source>
        <translation>Le classeur dépasse la limite de %1 feuilles.</translation>
    </message>
    <message>
        <source>Sheet %1, cell %2: %3.</source>
        <translation>Feuille %1, cellule %2 : %3.</translation>
    </message>
    <message>
        <source>its formula gives the error %1</source>
        <translation>sa formule donne l&apos;erreur %1</translation>
    </message>
    <message>
        <source>its formula has no stored value. Open the workbook in your spreadsheet, and save it again</source>
        <translation>sa formule n&apos;a pas de valeur enregistrée. Ouvrez le classeur dans votre tableur et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>This is an old Excel workbook (.xls). Open it, and save it as .xlsx or .ods.</source>
        <translation>C&apos;est un ancien classeur Excel (.xls). Ouvrez-le et enregistrez-le en .xlsx ou .ods.</translation>
    </message>
    <message>
        <source>This is no workbook that Hexmuster reads. Open it, and save or export it as .xlsx or .ods.</source>
        <translation>Ce n&apos;est pas un classeur que Hexmuster sait lire. Ouvrez-le, puis enregistrez-le ou exportez-le en .xlsx ou .ods.</translation>
    </message>
    <message>
        <source>the text is too long for a cell of a workbook</source>
        <translation>le texte est trop long pour une cellule de classeur</translation>
    </message>
    <message>
        <source>All Tables as a &amp;Workbook…</source>
        <translation>Toutes les tables en un classe&amp;ur…</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>tables</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>--%1: %2 is not %3.</source>
        <translation>--%1 : %2 n&apos;a pas la forme %3.</translation>
    </message>
    <message>
        <source>--%1: the %2 table has no column %3. It has: %4.</source>
        <translation>--%1 : la table %2 n&apos;a pas de colonne %3. Elle a : %4.</translation>
    </message>
    <message>
        <source>With --guess, headings and type words are matched for you. --map, --value and --set say it exactly.</source>
        <translation>Avec --guess, les en-têtes et les mots de type sont reconnus pour vous. --map, --value et --set le précisent.</translation>
    </message>
    <message>
        <source>--map COLUMN=HEADING names a column&apos;s heading, and --set COLUMN=VALUE fills it for all rows.</source>
        <translation>--map COLUMN=HEADING nomme l&apos;en-tête d&apos;une colonne, et --set COLUMN=VALUE la remplit pour toutes les lignes.</translation>
    </message>
    <message>
        <source>--%1 is for one table, and not for all.</source>
        <translation>--%1 vaut pour une table, pas pour all.</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Rien ne changerait.</translation>
    </message>
    <message>
        <source>Guessed. %1</source>
        <translation>Deviné. %1</translation>
    </message>
    <message>
        <source>The scenario has no stored import. Import with --remember first.</source>
        <translation>Le scénario n&apos;a pas d&apos;import enregistré. Importez d&apos;abord avec --remember.</translation>
    </message>
    <message>
        <source>Say what would change, and save nothing.</source>
        <translation>Dire ce qui changerait, sans rien enregistrer.</translation>
    </message>
    <message>
        <source>Replaces, updates or extends a table from CSV, .xlsx or .ods, and saves.</source>
        <translation>Remplace, met à jour ou complète une table depuis un CSV, .xlsx ou .ods, et enregistre.</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet (the first visible one whose header fits).</source>
        <translation>La feuille du classeur (la première visible dont l&apos;en-tête convient).</translation>
    </message>
    <message>
        <source>Match headings and type words as a wargamer would, and say how.</source>
        <translation>Reconnaître les en-têtes et les mots de type comme un wargameur, et dire comment.</translation>
    </message>
    <message>
        <source>Read a heading as a column; attack-defense-movement=HEADING splits 4-6-5.</source>
        <translation>Lire un en-tête comme une colonne ; attack-defense-movement=HEADING découpe 4-6-5.</translation>
    </message>
    <message>
        <source>Read a word as another, as in type:Line=infantry.</source>
        <translation>Lire un mot comme un autre, comme dans type:Line=infantry.</translation>
    </message>
    <message>
        <source>Give every row this value.</source>
        <translation>Donner cette valeur à chaque ligne.</translation>
    </message>
    <message>
        <source>Merge by these columns, in place of id.</source>
        <translation>Fusionner selon ces colonnes, au lieu de id.</translation>
    </message>
    <message>
        <source>Store the import in the scenario, for reload.</source>
        <translation>Enregistrer l&apos;import dans le scénario, pour reload.</translation>
    </message>
    <message>
        <source>Runs a scenario&apos;s stored imports again, and saves.</source>
        <translation>Relance les imports enregistrés d&apos;un scénario, et enregistre.</translation>
    </message>
    <message>
        <source>%1. The die or card applies the result.</source>
        <translation>%1. Le dé ou la carte applique le résultat.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.xls)</source>
        <translation>Feuilles de calcul (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>The counters that will result</source>
        <translation>Les pions qui en résulteront</translation>
    </message>
    <message>
        <source>&amp;Read the File Again</source>
        <translation>&amp;Relire le fichier</translation>
    </message>
    <message>
        <source>&amp;Leave the Bad Cells Empty</source>
        <translation>&amp;Laisser vides les cellules fautives</translation>
    </message>
    <message>
        <source>Guesses are in italics. Change any that is wrong, and type into a cell to correct it; the file stays as it is.</source>
        <translation>Ce qui est deviné est en italique. Changez ce qui est faux, et tapez dans une cellule pour la corriger ; le fichier reste tel quel.</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (masquée)</translation>
    </message>
    <message>
        <source>No column tells the side, so all are of %1.</source>
        <translation>Aucune colonne ne donne le camp : toutes sont donc de %1.</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>Column for all rows</source>
        <translation>Colonne pour toutes les lignes</translation>
    </message>
    <message>
        <source>Value for all rows</source>
        <translation>Valeur pour toutes les lignes</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>For all rows</source>
        <translation>Pour toutes les lignes</translation>
    </message>
    <message>
        <source>Pick a type</source>
        <translation>Choisir un type</translation>
    </message>
    <message>
        <source>The file has %1.</source>
        <translation>Le fichier contient %1.</translation>
    </message>
    <message>
        <source>Leave the cell empty</source>
        <translation>Laisser la cellule vide</translation>
    </message>
    <message>
        <source>This scenario was imported from %1. Nothing is read from there until you ask.</source>
        <translation>Ce scénario a été importé de %1. Rien n&apos;y est lu tant que vous ne le demandez pas.</translation>
    </message>
    <message>
        <source>Watch for Changes</source>
        <translation>Surveiller les changements</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Introuvable : %1</translation>
    </message>
    <message>
        <source>Apply Changes</source>
        <translation>Appliquer les changements</translation>
    </message>
    <message>
        <source>Nothing was imported. Import the file again to mend this.</source>
        <translation>Rien n&apos;a été importé. Importez de nouveau le fichier pour y remédier.</translation>
    </message>
    <message>
        <source>Nothing here yet. Add a row, paste rows from your spreadsheet, or import its file.</source>
        <translation>Rien ici pour l&apos;instant. Ajoutez une ligne, collez des lignes de votre tableur, ou importez son fichier.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of the ground</comment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>A booklet can have at most %1 sections.</source>
        <translation>Un livret peut avoir au plus %1 sections.</translation>
    </message>
    <message>
        <source>The pictures would be larger than the limit of %1 MB in all.</source>
        <translation>Les images dépasseraient la limite de %1 Mo au total.</translation>
    </message>
    <message>
        <source>The map would have more than the limit of %1 labels.</source>
        <translation>La carte dépasserait la limite de %1 noms.</translation>
    </message>
    <message>
        <source>A marker needs a name that no other has.</source>
        <translation>Un marqueur doit avoir un nom qu&apos;aucun autre ne porte.</translation>
    </message>
    <message>
        <source>There can be at most %1 kinds of marker.</source>
        <translation>Il peut y avoir au plus %1 sortes de marqueurs.</translation>
    </message>
    <message>
        <source>The name %1</source>
        <translation>Le nom %1</translation>
    </message>
    <message>
        <source>Chit: %1</source>
        <translation>Chit : %1</translation>
    </message>
    <message>
        <source>ACTIVATE</source>
        <translation>ACTIVER</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Ordres : %1</translation>
    </message>
    <message>
        <source>ORDERS</source>
        <translation>ORDRES</translation>
    </message>
    <message>
        <source>NO ORDERS</source>
        <translation>SANS ORDRES</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figurine</translation>
    </message>
    <message>
        <source>a number of less than 1000, such as -0.25</source>
        <translation>un nombre inférieur à 1000, tel que -0.25</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Names on the map. One without dx and dy finds a free place near its hex.</source>
        <translation>Les noms sur la carte. Sans dx ni dy, un nom cherche une place libre près de son hex.</translation>
    </message>
    <message>
        <source>Hexes right</source>
        <translation>Hex vers la droite</translation>
    </message>
    <message>
        <source>Hexes down</source>
        <translation>Hex vers le bas</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Markers of your own. One with a back text has two sides.</source>
        <translation>Vos propres marqueurs. Avec un texte au verso, un marqueur a deux faces.</translation>
    </message>
    <message>
        <source>Back text</source>
        <translation>Texte du verso</translation>
    </message>
    <message>
        <source>The colour for each value, such as a nation, where a counter takes a colour from a column.</source>
        <translation>La couleur de chaque valeur, par exemple d&apos;une nation, quand un pion tire sa couleur d&apos;une colonne.</translation>
    </message>
    <message>
        <source>Only in column</source>
        <translation>Seulement dans la colonne</translation>
    </message>
    <message>
        <source>Order of battle: %1</source>
        <translation>Ordre de bataille : %1</translation>
    </message>
    <message>
        <source>Lay the counters here</source>
        <translation>Posez les pions ici</translation>
    </message>
    <message>
        <source>Home edge: %1.</source>
        <translation>Bord ami : %1.</translation>
    </message>
    <message>
        <source>Set-up zone, shaded on the map: %1.</source>
        <translation>Zone de déploiement, teintée sur la carte : %1.</translation>
    </message>
    <message>
        <source>Clear Moves</source>
        <translation>Effacer les mouvements</translation>
    </message>
    <message>
        <source>Take off all moved markers and trails</source>
        <translation>Retirer tous les marqueurs de mouvement et les traces</translation>
    </message>
    <message>
        <source>Dead pile</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>%1: %2 is deleted</source>
        <translation>%1 : %2 est supprimé</translation>
    </message>
    <message>
        <source>%1: flipped to %2</source>
        <translation>%1 : retourné en %2</translation>
    </message>
    <message>
        <source>%1: %2 turns right</source>
        <translation>%1 : %2 pivote à droite</translation>
    </message>
    <message>
        <source>%1: %2 turns left</source>
        <translation>%1 : %2 pivote à gauche</translation>
    </message>
    <message>
        <source>%1: %2 is eliminated</source>
        <translation>%1 : %2 est éliminé</translation>
    </message>
    <message>
        <source>%1: %2 is brought back</source>
        <translation>%1 : %2 revient en jeu</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Mark Moved</source>
        <translation>Marquer comme déplacé</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Remettre en jeu</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>épuisé</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of a counter</comment>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Bol</translation>
    </message>
    <message>
        <source>Shuffle All into the Deck</source>
        <translation>Tout mélanger dans le paquet</translation>
    </message>
    <message>
        <source>Put All Back in the Cup</source>
        <translation>Tout remettre dans le bol</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Ligne de vue</translation>
    </message>
    <message>
        <source>Line of sight from %1 to %2, range %3</source>
        <translation>Ligne de vue de %1 à %2, portée %3</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d&apos;ensemble</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>OpenDocument text (*.odt)</source>
        <translation>Texte OpenDocument (*.odt)</translation>
    </message>
    <message>
        <source>The figure %1 needs two hexes of the map, such as %2.</source>
        <translation>La figure %1 demande deux hex de la carte, par exemple %2.</translation>
    </message>
    <message>
        <source>The picture %1 is not in the scenario. Add it on the Booklet page.</source>
        <translation>L&apos;image %1 n&apos;est pas dans le scénario. Ajoutez-la sur la page Livret.</translation>
    </message>
    <message>
        <source>The picture %1 %2.</source>
        <translation>L&apos;image %1 %2.</translation>
    </message>
    <message>
        <source>With its points, in the colour of the side that scores it</source>
        <translation>Avec ses points, à la couleur du camp qui les marque</translation>
    </message>
    <message numerus="yes">
        <source>With room for its counters the map needs %n sheets of this paper. Allow more, or choose smaller counters.</source>
        <translation>
            <numerusform>Pour loger ses pions, la carte demande %n feuille de ce papier. Accordez-en plus, ou choisissez des pions plus petits.</numerusform>
            <numerusform>Pour loger ses pions, la carte demande %n feuilles de ce papier. Accordez-en plus, ou choisissez des pions plus petits.</numerusform>
        </translation>
    </message>
    <message>
        <source>These formations look alike, at least to someone who is colour-blind: %1. Change a colour, or choose a style with the formation&apos;s name.</source>
        <translation>Ces formations se ressemblent, au moins pour un daltonien : %1. Changez une couleur, ou choisissez un style qui porte le nom de la formation.</translation>
    </message>
    <message>
        <source>These sides look alike, at least to someone who is colour-blind: %1. Change a colour; red and blue are safe.</source>
        <translation>Ces camps se ressemblent, au moins pour un daltonien : %1. Changez une couleur ; le rouge et le bleu sont sûrs.</translation>
    </message>
    <message>
        <source>Costs: %1. P is prohibited.</source>
        <translation>Coûts : %1. P signifie interdit.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Period survey</source>
        <translation>Levé d&apos;époque</translation>
    </message>
    <message>
        <source>Ink-saving</source>
        <translation>Économe en encre</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>of a share, at 95%</comment>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>The booklet&apos;s sections or pictures changed</source>
        <translation>Les sections ou les images du livret ont changé</translation>
    </message>
    <message>
        <source>Writes PDF, SVG or PNG by the suffix of OUT, or a .vmod, .tmx, .html, .odt or .xlsx, and prints the files&apos; names.</source>
        <translation>Écrit un PDF, un SVG ou un PNG selon l&apos;extension de OUT, ou un .vmod, .tmx, .html, .odt ou .xlsx, et affiche le nom des fichiers.</translation>
    </message>
    <message>
        <source>Of the map: classic, survey or ink-saving (classic).</source>
        <translation>De la carte : classic, survey ou ink-saving (classic).</translation>
    </message>
    <message>
        <source>Tile the map, and shrink its hexes until it takes at most so many sheets.</source>
        <translation>Découper la carte et réduire ses hex jusqu&apos;à tenir sur autant de feuilles au plus.</translation>
    </message>
    <message>
        <source>End the booklet with the forecast of so many games.</source>
        <translation>Terminer le livret par la prévision tirée d&apos;autant de parties.</translation>
    </message>
    <message>
        <source>Lay the kit&apos;s counters out as the scenario does.</source>
        <translation>Disposer les pions du kit comme le fait le scénario.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 n&apos;est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>Units with %1</source>
        <translation>Unités avec %1</translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation>Unités de %1</translation>
    </message>
    <message>
        <source>Style…</source>
        <translation>Style…</translation>
    </message>
    <message>
        <source>Symbol…</source>
        <translation>Symbole…</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Selon %1</translation>
    </message>
    <message>
        <source>By %1, light</source>
        <translation>Selon %1, clair</translation>
    </message>
    <message>
        <source>By %1, dark</source>
        <translation>Selon %1, foncé</translation>
    </message>
    <message>
        <source>Legible on that by %1</source>
        <translation>Lisible sur celle selon %1</translation>
    </message>
    <message>
        <source>The unit&apos;s own</source>
        <translation>Celui de l&apos;unité</translation>
    </message>
    <message>
        <source>The unit&apos;s figure</source>
        <translation>La figurine de l&apos;unité</translation>
    </message>
    <message>
        <source>One Symbol for All…</source>
        <translation>Un symbole pour tous…</translation>
    </message>
    <message>
        <source>Pick a symbol from the gallery for this element</source>
        <translation>Choisir dans la galerie un symbole pour cet élément</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Markers for the tracks</source>
        <translation>Marqueurs des pistes</translation>
    </message>
    <message>
        <source>Chits and order markers</source>
        <translation>Chits et marqueurs d&apos;ordres</translation>
    </message>
    <message>
        <source>New Marker…</source>
        <translation>Nouveau marqueur…</translation>
    </message>
    <message>
        <source>Add a row to the markers table</source>
        <translation>Ajouter une ligne à la table des marqueurs</translation>
    </message>
    <message>
        <source>New Marker</source>
        <translation>Nouveau marqueur</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>Styles</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Counter Style</source>
        <translation>Style des pions</translation>
    </message>
    <message>
        <source>A style replaces the designs for all units and all leaders. Narrower ones stay.</source>
        <translation>Un style remplace les modèles de toutes les unités et de tous les chefs. Les modèles plus précis restent.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation>&amp;Figurines</translation>
    </message>
    <message>
        <source>&amp;NATO</source>
        <translation>&amp;OTAN</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Ami</translation>
    </message>
    <message>
        <source>No modifier</source>
        <translation>Sans modificateur</translation>
    </message>
    <message>
        <source>No size</source>
        <translation>Sans échelon</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>S&apos;applique à</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Oblique</translation>
    </message>
    <message>
        <source>Along lines that rise to the right</source>
        <translation>Selon les lignes qui montent vers la droite</translation>
    </message>
    <message>
        <source>Along lines that fall to the right</source>
        <translation>Selon les lignes qui descendent vers la droite</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Click a hex, type its name and press Enter. Drag a name to move it, or its knob to turn it.</source>
        <translation>Cliquez sur un hex, tapez son nom et appuyez sur Entrée. Faites glisser un nom pour le déplacer, ou sa poignée pour le tourner.</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Modifier le nom</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a village, on the map</comment>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Move Name</source>
        <translation>Déplacer le nom</translation>
    </message>
    <message>
        <source>Find a Place</source>
        <translation>Chercher une place</translation>
    </message>
    <message>
        <source>Let the name find a free place near its hex</source>
        <translation>Laisser le nom chercher une place libre près de son hex</translation>
    </message>
    <message>
        <source>To Booklet</source>
        <translation>Vers le livret</translation>
    </message>
    <message>
        <source>Make this forecast a section of the booklet</source>
        <translation>Faire de cette prévision une section du livret</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Ajouter une section</translation>
    </message>
    <message>
        <source>The forecast is in the booklet.</source>
        <translation>La prévision est dans le livret.</translation>
    </message>
    <message>
        <source>Fit on sheets</source>
        <translation>Tenir en feuilles</translation>
    </message>
    <message>
        <source>Layout of the counter sheets</source>
        <translation>Disposition des planches de pions</translation>
    </message>
    <message>
        <source>Rules and victory</source>
        <translation>Règles et victoire</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Ordre de bataille</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Designer&apos;s notes</source>
        <translation>Notes de l&apos;auteur</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Nouvelle section</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Retirer la section</translation>
    </message>
    <message>
        <source>Change Section</source>
        <translation>Modifier la section</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Each line is a paragraph. Type Markdown, or use the buttons above.</source>
        <translation>Chaque ligne est un paragraphe. Tapez du Markdown, ou utilisez les boutons ci-dessus.</translation>
    </message>
    <message>
        <source>This section is made from the scenario. You can move it, or remove it.</source>
        <translation>Cette section est tirée du scénario. Vous pouvez la déplacer ou la retirer.</translation>
    </message>
    <message>
        <source>Change Text</source>
        <translation>Modifier le texte</translation>
    </message>
    <message>
        <source>Move Section</source>
        <translation>Déplacer la section</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>The map has no hex %1.</source>
        <translation>La carte n&apos;a pas d&apos;hex %1.</translation>
    </message>
    <message>
        <source>Name a Unit</source>
        <translation>Nommer une unité</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Italique</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Subheading</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Puces</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Augmenter le retrait</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Diminuer le retrait</translation>
    </message>
    <message>
        <source>Paragraph</source>
        <translation>Paragraphe</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Figure from the Map…</source>
        <translation>Extrait de la carte…</translation>
    </message>
    <message>
        <source>Figure from the Map</source>
        <translation>Extrait de la carte</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>A Unit&apos;s Name…</source>
        <translation>Le nom d&apos;une unité…</translation>
    </message>
    <message>
        <source>A Hex…</source>
        <translation>Un hex…</translation>
    </message>
    <message>
        <source>Boo&amp;klet</source>
        <translation>&amp;Livret</translation>
    </message>
    <message>
        <source>As many as it takes</source>
        <translation>Autant qu’il en faut</translation>
    </message>
    <message>
        <source>The hexes shrink as far as the counters allow</source>
        <translation>Les hexagones rétrécissent autant que les pions le permettent</translation>
    </message>
    <message>
        <source>a clock position from 1 to 12, or a compass point such as NE</source>
        <translation>une position horaire de 1 à 12, ou un point cardinal en anglais, comme NE</translation>
    </message>
    <message>
        <source>Taken</source>
        <comment>of an objective</comment>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Who holds it at the end, how often it is taken, and the middle turn of those games. One that starts empty is taken by the first side to enter that can score it.</source>
        <translation>Qui le tient à la fin, combien de fois il est pris, et le tour médian de ces parties. Un objectif vide au départ est pris par le premier camp qui y entre et peut en marquer les points.</translation>
    </message>
    <message>
        <source>A side holds a hex that one of its combat units is in, or was the last to enter. Until then, nobody does.</source>
        <translation>Un camp tient un hexagone où se trouve une de ses unités de combat, ou dans lequel l&apos;une d&apos;elles est entrée en dernier. Jusque-là, personne ne le tient.</translation>
    </message>
    <message>
        <source>%1 cannot enter: the enemy holds %3.</source>
        <translation>%1 ne peut pas entrer : l&apos;ennemi tient %3.</translation>
    </message>
    <message>
        <source>%1 cannot enter: it is not released before turn %3.</source>
        <translation>%1 ne peut pas entrer : l&apos;unité n&apos;est libérée qu&apos;au tour %3.</translation>
    </message>
    <message>
        <source>%1 cannot enter: it finds no way in and no room at %3.</source>
        <translation>%1 ne peut pas entrer : il n&apos;y a ni accès ni place en %3.</translation>
    </message>
    <message>
        <source>%1 falls back before %3.</source>
        <translation>%1 se replie devant %3.</translation>
    </message>
    <message>
        <source>The map has changed its size or its grid since this battle began, so the position does not fit it.</source>
        <translation>La carte a changé de taille ou de grille depuis le début de cette bataille ; la position n&apos;y correspond donc plus.</translation>
    </message>
    <message>
        <source>%1 (typed)</source>
        <translation>%1 (saisi)</translation>
    </message>
    <message>
        <source>%1: no unit can act.</source>
        <translation>%1 : aucune unité ne peut agir.</translation>
    </message>
    <message>
        <source>%1 arrives on a roll of %2 or less, but a die shows at least %3.</source>
        <translation>%1 arrive sur un jet de %2 ou moins, mais un dé donne au moins %3.</translation>
    </message>
    <message>
        <source>%1 has a roll for its arrival, but no turn from which to try it.</source>
        <translation>%1 a un jet d&apos;arrivée, mais aucun tour à partir duquel le tenter.</translation>
    </message>
    <message>
        <source>%1 is a battle that has been played in.</source>
        <translation>%1 est une bataille déjà entamée.</translation>
    </message>
    <message>
        <source>%1 is the spreadsheet that the table %2 is imported from; export to another file.</source>
        <translation>%1 est le classeur d&apos;où la table %2 est importée ; exportez vers un autre fichier.</translation>
    </message>
    <message>
        <source>The tables must not ask for anything that a battle cannot play.</source>
        <translation>Les tables ne doivent rien demander qu&apos;une bataille ne puisse jouer.</translation>
    </message>
    <message>
        <source>The attack on %3 is called off.</source>
        <translation>L&apos;attaque contre %3 est annulée.</translation>
    </message>
    <message>
        <source>%2, which does nothing to attackers at a distance</source>
        <translation>%2, sans effet sur des attaquants à distance</translation>
    </message>
    <message>
        <source>%1, but attackers at a distance suffer nothing</source>
        <translation>%1, mais les attaquants à distance ne subissent rien</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>The modifier %1 does not say when it applies, so it never did.</source>
        <translation>Le modificateur %1 ne dit pas quand il s&apos;applique ; il n&apos;a donc jamais servi.</translation>
    </message>
    <message>
        <source>The result %1 is only in words, so it had no effect: %2</source>
        <translation>Le résultat %1 n&apos;est décrit qu&apos;en mots ; il est donc resté sans effet : %2</translation>
    </message>
    <message>
        <source>The step %1 does not say what it allows, so nothing happened in it.</source>
        <translation>L&apos;étape %1 ne dit pas ce qu&apos;elle permet ; il ne s&apos;y est donc rien passé.</translation>
    </message>
    <message>
        <source>The step %1 does not say who acts, so the first player did.</source>
        <translation>L&apos;étape %1 ne dit pas qui agit ; c&apos;est donc le premier joueur qui a agi.</translation>
    </message>
    <message>
        <source>The counter value %1 is the back of %2, which is no counter value.</source>
        <translation>La valeur %1 est le verso de %2, qui n&apos;est pas une valeur de pion.</translation>
    </message>
    <message>
        <source>The counter value %1 has the role %2, which a value above it already has.</source>
        <translation>La valeur %1 a le rôle %2, qu&apos;une valeur plus haut a déjà.</translation>
    </message>
    <message>
        <source>The die runs from %1 to %2; its lowest face may be at most its highest.</source>
        <translation>Le dé va de %1 à %2 ; sa plus petite face ne peut dépasser sa plus grande.</translation>
    </message>
    <message>
        <source>The sequence of play has no step in which anybody moves or attacks.</source>
        <translation>La séquence de jeu n&apos;a aucune étape où quelqu&apos;un bouge ou attaque.</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>The setting %1 asks the game&apos;s owner, so the stand-in was played.</source>
        <translation>Le réglage %1 interroge le propriétaire du jeu ; c&apos;est donc la règle de substitution qui a été jouée.</translation>
    </message>
    <message>
        <source>Where a side has several commanders, their ranks should say who commands.</source>
        <translation>Quand un camp a plusieurs commandants, leurs rangs devraient dire qui commande.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Of the %1 commanders of %2, none has a rank, so %3 commands whenever he is on the map, as the first in the table.</source>
        <translation>Aucun des %1 commandants de %2 n&apos;a de rang ; %3, premier de la table, commande donc dès qu&apos;il est sur la carte.</translation>
    </message>
    <message>
        <source>%1 would give %2 sides, and a battle has two, so it is not read as the side.</source>
        <translation>%1 donnerait %2 camps, alors qu&apos;une bataille en a deux ; ce n&apos;est donc pas lu comme le camp.</translation>
    </message>
    <message>
        <source>Each copy gets all the men and guns of its row. If they are the total for the copies, divide them in these rows: %1.</source>
        <translation>Chaque exemplaire reçoit tous les hommes et canons de sa ligne. S&apos;il s&apos;agit du total des exemplaires, divisez-les dans ces lignes : %1.</translation>
    </message>
    <message>
        <source>It is not clear which row is the header. Row %1 (%2) looks most like one, but the table seems to begin in row %3 (%4).</source>
        <translation>On ne sait pas quelle ligne est l&apos;en-tête. La ligne %1 (%2) y ressemble le plus, mais la table semble commencer à la ligne %3 (%4).</translation>
    </message>
    <message>
        <source>The header is in row %1. These rows above it are passed over: %2.</source>
        <translation>L&apos;en-tête est à la ligne %1. Ces lignes au-dessus sont ignorées : %2.</translation>
    </message>
    <message>
        <source>These rows repeat the header, and are passed over: %1.</source>
        <translation>Ces lignes répètent l&apos;en-tête et sont ignorées : %1.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>La ligne %1 est vide et ne peut donc pas être l&apos;en-tête.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet, and are left out: %1.</source>
        <translation>Ces lignes sont masquées dans le classeur et sont omises : %1.</translation>
    </message>
    <message>
        <source>These rows are hidden in the spreadsheet, and are read all the same: %1.</source>
        <translation>Ces lignes sont masquées dans le classeur et sont lues quand même : %1.</translation>
    </message>
    <message>
        <source>%1 (read as %2)</source>
        <translation>%1 (lu comme %2)</translation>
    </message>
    <message>
        <source>%1 is on another day than the times above it. Give the turn&apos;s number</source>
        <translation>%1 tombe un autre jour que les heures au-dessus. Donnez le numéro du tour</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 est lu comme %2.</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Tenu au départ par</translation>
    </message>
    <message>
        <source>The booklet&apos;s forecast is not of this variant as it stands, and is left out. Run a playtest, and choose To Booklet.</source>
        <translation>La prévision du livret ne porte pas sur cette variante telle qu&apos;elle est, et elle est omise. Lancez un test et choisissez Vers le livret.</translation>
    </message>
    <message>
        <source>The booklet&apos;s forecast is out of date, and is left out. Run a playtest, and choose To Booklet.</source>
        <translation>La prévision du livret est périmée, et elle est omise. Lancez un test et choisissez Vers le livret.</translation>
    </message>
    <message>
        <source>In %1 of the games the enemy holds the entry hex %2, and blocks the arrival of %3.</source>
        <translation>Dans %1 des parties, l&apos;ennemi tient l&apos;hexagone d&apos;entrée %2 et bloque l&apos;arrivée de %3.</translation>
    </message>
    <message>
        <source>Whatever the page %1 adds to the tables.</source>
        <translation>Tout ce que la page %1 ajoute aux tables.</translation>
    </message>
    <message>
        <source>The note on the terrain %1: %2</source>
        <translation>La note sur le terrain %1 : %2</translation>
    </message>
    <message>
        <source>Not played in these games</source>
        <translation>Non joué dans ces parties</translation>
    </message>
    <message>
        <source>Not played there: %1</source>
        <translation>Non joué là : %1</translation>
    </message>
    <message>
        <source>A side holds a hex that one of its combat units is in, or was the last to enter. Until then, it is held as the list of objectives says, or by nobody.</source>
        <translation>Un camp tient un hexagone où se trouve une de ses unités de combat, ou dans lequel l&apos;une d&apos;elles est entrée en dernier. Jusque-là, il est tenu comme l&apos;indique la liste des objectifs, ou par personne.</translation>
    </message>
    <message numerus="yes">
        <source>Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n units.</source>
        <translation>
            <numerusform>Panique (supposé) : l&apos;armée de %1 perd à la fin d&apos;un tour dès qu&apos;elle a perdu %n unité.</numerusform>
            <numerusform>Panique (supposé) : l&apos;armée de %1 perd à la fin d&apos;un tour dès qu&apos;elle a perdu %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>held at the start by %1</source>
        <translation>tenu au départ par %1</translation>
    </message>
    <message>
        <source>enters on a roll of %1 or less with one die, tried each turn</source>
        <translation>entre sur %1 ou moins avec un dé, lancé à chaque tour</translation>
    </message>
    <message>
        <source>no. %1 in the order of command</source>
        <translation>n° %1 dans l&apos;ordre du commandement</translation>
    </message>
    <message>
        <source>Use --force to replace it.</source>
        <translation>Utilisez --force pour la remplacer.</translation>
    </message>
    <message>
        <source>For new: replace a battle that has been played in.</source>
        <translation>Pour new : remplacer une bataille déjà entamée.</translation>
    </message>
    <message>
        <source>--header-row N says which it is.</source>
        <translation>--header-row N indique laquelle.</translation>
    </message>
    <message>
        <source>The number of the header&apos;s row (it is looked for).</source>
        <translation>Le numéro de la ligne d&apos;en-tête (elle est cherchée).</translation>
    </message>
    <message>
        <source>Leave out the rows that the workbook hides.</source>
        <translation>Omettre les lignes que le classeur masque.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>This battle is open in another Hexmuster window too. Play in only one of them.</source>
        <translation>Cette bataille est aussi ouverte dans une autre fenêtre de Hexmuster. Ne jouez que dans l&apos;une des deux.</translation>
    </message>
    <message>
        <source>This battle&apos;s file has been deleted or moved. It is now only in this window.</source>
        <translation>Le fichier de cette bataille a été supprimé ou déplacé. Elle n&apos;existe plus que dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Another program has changed this battle&apos;s file.</source>
        <translation>Un autre programme a modifié le fichier de cette bataille.</translation>
    </message>
    <message>
        <source>This forecast is not of the scenario as it stands, so it is not printed. Run a playtest, and choose To Booklet.</source>
        <translation>Cette prévision ne porte pas sur le scénario tel qu&apos;il est ; elle n&apos;est donc pas imprimée. Lancez un test et choisissez Vers le livret.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Ligne d&apos;en-tête</translation>
    </message>
    <message>
        <source>Only &amp;visible rows</source>
        <translation>Lignes &amp;visibles seulement</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>of a header row</comment>
        <translation>Détectée</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>Ligne d&apos;en-&amp;tête</translation>
    </message>
    <message>
        <source>An earlier release allowed it.</source>
        <translation>Une version antérieure le permettait.</translation>
    </message>
    <message>
        <source>The workbook was exported from another scenario, so its sheets replace the tables.</source>
        <translation>Le classeur vient d’un autre scénario ; ses feuilles remplacent donc les tables.</translation>
    </message>
    <message>
        <source>The %1 table no longer has the column %2, so it is not read.</source>
        <translation>La table %1 n’a plus la colonne %2, qui n’est donc pas lue.</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>its order</source>
        <translation>son ordre</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>un autre ordre</translation>
    </message>
    <message>
        <source>Order of the rows</source>
        <translation>Ordre des lignes</translation>
    </message>
    <message>
        <source>%1: %2 in the scenario, and %3 in the spreadsheet.</source>
        <translation>%1 : %2 dans le scénario, et %3 dans le classeur.</translation>
    </message>
    <message>
        <source>This deletes %1, and with it what the variant %2 has changed there.</source>
        <translation>Cela supprime %1, ainsi que ce que la variante %2 y a changé.</translation>
    </message>
    <message>
        <source>This deletes the variant %1 with all its differences.</source>
        <translation>Cela supprime la variante %1 et toutes ses différences.</translation>
    </message>
    <message>
        <source>--prefer is for all, and for reload. One table is simply replaced or updated.</source>
        <translation>--prefer vaut pour all et pour reload. Une table seule est simplement remplacée ou mise à jour.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <translation>Conflit : %1</translation>
    </message>
    <message>
        <source>Nothing was changed. --prefer scenario or --prefer sheet settles every conflict.</source>
        <translation>Rien n’a été modifié. --prefer scenario ou --prefer sheet règle tous les conflits.</translation>
    </message>
    <message>
        <source>Whose version holds where both have changed: scenario or sheet.</source>
        <translation>La version qui l’emporte là où les deux ont changé : scenario ou sheet.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>All from the &amp;Scenario</source>
        <translation>Tout du &amp;scénario</translation>
    </message>
    <message>
        <source>All from the S&amp;preadsheet</source>
        <translation>Tout du &amp;classeur</translation>
    </message>
    <message>
        <source>These have changed in both the scenario and the spreadsheet. Tick the version that holds. All other changes of both are kept.</source>
        <translation>Ceci a changé à la fois dans le scénario et dans le classeur. Cochez la version à garder. Toutes les autres modifications des deux sont conservées.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>In the scenario</source>
        <translation>Dans le scénario</translation>
    </message>
    <message>
        <source>In the spreadsheet</source>
        <translation>Dans le classeur</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Cocher</translation>
    </message>
    <message>
        <source>Settled: %1 of %2</source>
        <translation>Réglés : %1 sur %2</translation>
    </message>
    <message>
        <source>This workbook has sheets for several tables.</source>
        <translation>Ce classeur a des feuilles pour plusieurs tables.</translation>
    </message>
    <message>
        <source>Import All Sheets</source>
        <translation>Importer toutes les feuilles</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more changes.</source>
        <translation>
            <numerusform>Il y a %n autre modification.</numerusform>
            <numerusform>Il y a %n autres modifications.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a Workbook</source>
        <translation>Importer un classeur</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx *.xlsm *.ods)</source>
        <translation>Classeurs (*.xlsx *.xlsm *.ods)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The workbook has nothing new.</source>
        <translation>Le classeur ne contient rien de nouveau.</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>Importé. %1</translation>
    </message>
    <message>
        <source>%1 has changed, and cannot be read. %2</source>
        <translation>%1 a changé et ne peut pas être lu. %2</translation>
    </message>
    <message>
        <source>%1 has changed. %2</source>
        <translation>%1 a changé. %2</translation>
    </message>
    <message>
        <source>&amp;Import a Workbook…</source>
        <translation>&amp;Importer un classeur…</translation>
    </message>
    <message>
        <source>No battle of this scenario can have the position&apos;s %1.</source>
        <translation>Aucune bataille de ce scénario ne peut avoir la valeur %1 de cette position.</translation>
    </message>
    <message>
        <source>The record does not begin with the start of the battle.</source>
        <translation>L&apos;enregistrement ne commence pas au début de la bataille.</translation>
    </message>
    <message>
        <source>Entry %1 of the record is against the rules.</source>
        <translation>L&apos;entrée %1 de l&apos;enregistrement est contraire aux règles.</translation>
    </message>
    <message>
        <source>The dice of entry %1 of the record are not those that fell.</source>
        <translation>Les dés de l&apos;entrée %1 de l&apos;enregistrement ne sont pas ceux qui sont sortis.</translation>
    </message>
    <message>
        <source>%1 cannot attack %2 in this step.</source>
        <translation>%1 ne peut pas attaquer %2 à cette étape.</translation>
    </message>
    <message>
        <source>%1 is outside the arc of fire of %2.</source>
        <translation>%1 est hors du champ de tir de %2.</translation>
    </message>
    <message>
        <source>The battle is damaged, or was changed by hand.</source>
        <translation>La bataille est endommagée, ou a été modifiée à la main.</translation>
    </message>
    <message>
        <source>%1 is not where the log has it.</source>
        <translation>%1 n&apos;est pas là où l&apos;indique le journal.</translation>
    </message>
    <message>
        <source>Its log is not what its choices and dice give.</source>
        <translation>Son journal ne découle pas de ses choix et de ses dés.</translation>
    </message>
    <message>
        <source>Its position is not what its choices and dice give.</source>
        <translation>Sa position ne découle pas de ses choix et de ses dés.</translation>
    </message>
    <message>
        <source>The battle was played by a newer Hexmuster, whose rules differ. Update Hexmuster to open it.</source>
        <translation>La bataille a été jouée avec un Hexmuster plus récent, dont les règles diffèrent. Mettez Hexmuster à jour pour l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>no battle can have these numbers</source>
        <translation>aucune bataille ne peut avoir ces nombres</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>un nombre entier est attendu</translation>
    </message>
    <message>
        <source>Attackers at a distance</source>
        <translation>Attaquants à distance</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Certains</translation>
    </message>
    <message>
        <source>%1 does not face %2; a unit attacks through its front and its front flanks (assumed).</source>
        <translation>%1 ne fait pas face à %2&#xa0;; une unité attaque par son front et ses flancs avant (supposé).</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a move ends here</comment>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>The batteries of a barrage must be stacked or adjacent (8.2). These would fire separate shots.</source>
        <translation>Les batteries d&apos;un barrage doivent être empilées ou adjacentes (8.2). Celles-ci tireraient séparément.</translation>
    </message>
    <message>
        <source>Without the barrage chit, only two batteries of one hex fire as one (8.2). These would fire separate shots.</source>
        <translation>Sans le jeton de barrage, seules deux batteries d&apos;un même hexagone tirent ensemble (8.2). Celles-ci tireraient séparément.</translation>
    </message>
    <message>
        <source>%1 is beneath a disordered unit, and so cannot attack (9.24).</source>
        <translation>%1 est sous une unité désorganisée, et ne peut donc pas attaquer (9.24).</translation>
    </message>
    <message>
        <source>Fire is prohibited by %1.</source>
        <translation>Le tir est interdit par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 would have an enemy in a front hex, and so may fire no further (8.4).</source>
        <translation>%1 aurait un ennemi dans un hexagone de front, et ne peut donc pas tirer plus loin (8.4).</translation>
    </message>
    <message>
        <source>%1 is not in the front of %2; a shock goes only through the front (9.21).</source>
        <translation>%1 n&apos;est pas dans le front de %2&#xa0;; un choc ne passe que par le front (9.21).</translation>
    </message>
    <message>
        <source>Unless a friend takes it on, %1 must be attacked too, and its defenders are counted.</source>
        <translation>À moins qu&apos;une unité amie ne s&apos;en charge, %1 doit être attaqué aussi, et ses défenseurs sont comptés.</translation>
    </message>
    <message>
        <source>--watch plays one game, so it does not take --%1.</source>
        <translation>--watch joue une seule partie, et n&apos;accepte donc pas --%1.</translation>
    </message>
    <message>
        <source>Name the battle to write with -o, such as -o game.battle.</source>
        <translation>Nommez la bataille à écrire avec -o, par exemple -o partie.battle.</translation>
    </message>
    <message>
        <source>Play only this game, and write it as a battle with -o.</source>
        <translation>Ne jouer que cette partie, et l&apos;écrire comme bataille avec -o.</translation>
    </message>
    <message>
        <source>For --watch: replace a battle that has been played in.</source>
        <translation>Pour --watch&#xa0;: remplacer une bataille déjà jouée.</translation>
    </message>
    <message>
        <source>Preparing the battle…</source>
        <translation>Préparation de la bataille…</translation>
    </message>
    <message>
        <source>Opening the battle…</source>
        <translation>Ouverture de la bataille…</translation>
    </message>
    <message>
        <source>Uses of the combined chit</source>
        <translation>Emplois du jeton combiné</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Combiné</translation>
    </message>
    <message>
        <source>Combine %3</source>
        <translation>Combiner %3</translation>
    </message>
    <message>
        <source>Do you put the combined chit into the cup?</source>
        <translation>Mettez-vous le jeton combiné dans le gobelet&#xa0;?</translation>
    </message>
    <message>
        <source>The combined chit of %2 is played.</source>
        <translation>Le jeton combiné de %2 est joué.</translation>
    </message>
    <message>
        <source>Militia cannot attack.</source>
        <translation>La milice ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>%1 combines with %2, which is no other formation of its side.</source>
        <translation>%1 se combine avec %2, qui n&apos;est pas une autre formation de son camp.</translation>
    </message>
    <message>
        <source>Combines with</source>
        <translation>Se combine avec</translation>
    </message>
    <message>
        <source>%1 is disordered; militia and cossacks have no disordered side.</source>
        <translation>%1 est en désordre&#xa0;; la milice et les cosaques n&apos;ont pas de face en désordre.</translation>
    </message>
    <message>
        <source>The type %1 has special rules of another arm: jaegers and militia are infantry, and cossacks cavalry.</source>
        <translation>Le type %1 a les règles spéciales d&apos;une autre arme&#xa0;: chasseurs et milice sont de l&apos;infanterie, les cosaques de la cavalerie.</translation>
    </message>
    <message>
        <source>Special rules of</source>
        <translation>Règles spéciales de</translation>
    </message>
    <message>
        <source>Militia that are disordered are removed.</source>
        <translation>La milice mise en désordre est retirée.</translation>
    </message>
    <message>
        <source>Cossacks that are disordered are withdrawn.</source>
        <translation>Les cosaques mis en désordre se retirent.</translation>
    </message>
    <message>
        <source>%1 holds militia with another unit; militia do not stack.</source>
        <translation>%1 contient de la milice avec une autre unité&#xa0;; la milice ne s&apos;empile pas.</translation>
    </message>
    <message>
        <source>Counted: %3.</source>
        <translation>Compté&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 counts as %2.</source>
        <translation>%1 compte comme %2.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>values by %1</source>
        <translation>valeurs selon %1</translation>
    </message>
    <message>
        <source>%1 shift %2</source>
        <translation>%1 décalage %2</translation>
    </message>
    <message>
        <source>Special rule %1</source>
        <translation>Règle spéciale %1</translation>
    </message>
    <message>
        <source>Special rule %1, for %2</source>
        <translation>Règle spéciale %1, pour %2</translation>
    </message>
    <message>
        <source>%1: the roll is %2, and it happens.</source>
        <translation>%1&#xa0;: le jet donne %2, et elle s’applique.</translation>
    </message>
    <message>
        <source>%1: the roll is %2, and nothing happens.</source>
        <translation>%1&#xa0;: le jet donne %2, et rien ne se passe.</translation>
    </message>
    <message>
        <source>The hexside %1/%2</source>
        <translation>Le côté d’hex %1/%2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 devient %2</translation>
    </message>
    <message>
        <source>It is under the special rule %1.</source>
        <translation>La règle spéciale %1 s’applique.</translation>
    </message>
    <message>
        <source>The special rule %1.</source>
        <translation>La règle spéciale %1.</translation>
    </message>
    <message>
        <source>%1 cannot be placed in %2: that is outside its area, or has no room.</source>
        <translation>%1 ne peut pas se placer en %2&#xa0;: c’est hors de sa zone, ou il n’y a pas de place.</translation>
    </message>
    <message numerus="yes">
        <source>%n picks left.</source>
        <translation>
            <numerusform>Encore %n choix.</numerusform>
            <numerusform>Encore %n choix.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2, by the special rule %3.</source>
        <translation>%1 %2, selon la règle spéciale %3.</translation>
    </message>
    <message>
        <source>Special rules, row %1 (%2), %3: %4</source>
        <translation>Règles spéciales, ligne %1 (%2), %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 names nobody.</source>
        <translation>%1 ne désigne personne.</translation>
    </message>
    <message>
        <source>It names nobody.</source>
        <translation>Elle ne désigne personne.</translation>
    </message>
    <message>
        <source>%1 is nowhere on the map.</source>
        <translation>%1 n’est nulle part sur la carte.</translation>
    </message>
    <message>
        <source>It can never hold.</source>
        <translation>Elle ne peut jamais s’appliquer.</translation>
    </message>
    <message>
        <source>It contradicts row %1 (%2), which can hold for the same unit at the same time.</source>
        <translation>Elle contredit la ligne %1 (%2), qui peut valoir pour la même unité au même moment.</translation>
    </message>
    <message>
        <source>The battle has no such turn.</source>
        <translation>La bataille n’a pas un tel tour.</translation>
    </message>
    <message>
        <source>Its conditions rule each other out.</source>
        <translation>Ses conditions s’excluent.</translation>
    </message>
    <message>
        <source>The dice show %1 to %2.</source>
        <translation>Les dés donnent de %1 à %2.</translation>
    </message>
    <message>
        <source>All its units start on the map. Take their hexes away, so that they wait.</source>
        <translation>Toutes ses unités commencent sur la carte. Retirez-leur leur hexagone pour qu’elles attendent.</translation>
    </message>
    <message>
        <source>Nobody is in combat at that time.</source>
        <translation>Personne ne combat à ce moment.</translation>
    </message>
    <message>
        <source>%1 never happens.</source>
        <translation>%1 ne se produit jamais.</translation>
    </message>
    <message>
        <source>There are not so many units.</source>
        <translation>Il n’y a pas autant d’unités.</translation>
    </message>
    <message>
        <source>The area %1</source>
        <translation>Le secteur %1</translation>
    </message>
    <message>
        <source>Two areas are called %1; each needs a name of its own.</source>
        <translation>Deux secteurs s’appellent %1&#xa0;; chacun doit avoir son nom.</translation>
    </message>
    <message>
        <source>Released when the enemy nears</source>
        <translation>Libérée à l’approche de l’ennemi</translation>
    </message>
    <message>
        <source>A formation may not move until an enemy comes within so many hexes.</source>
        <translation>Une formation ne bouge pas avant qu’un ennemi soit à tant d’hexagones.</translation>
    </message>
    <message>
        <source>Arrives on a roll</source>
        <translation>Arrivée sur un jet de dé</translation>
    </message>
    <message>
        <source>Units that have no hex are rolled for each turn, with a chance that rises.</source>
        <translation>On lance le dé à chaque tour pour les unités sans hexagone, avec une chance croissante.</translation>
    </message>
    <message>
        <source>Leader hit</source>
        <translation>Chef touché</translation>
    </message>
    <message>
        <source>A roll each turn may take a leader out of the battle.</source>
        <translation>Un jet à chaque tour peut mettre un chef hors de combat.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>From some turn on, units see little and move slowly.</source>
        <translation>À partir d’un tour, les unités voient peu et avancent lentement.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Boue</translation>
    </message>
    <message>
        <source>For some turns, units crawl, and attack at half strength.</source>
        <translation>Pendant quelques tours, les unités se traînent et attaquent à demi-force.</translation>
    </message>
    <message>
        <source>Panic</source>
        <translation>Panique</translation>
    </message>
    <message>
        <source>Shaky troops roll when the enemy first comes near.</source>
        <translation>Les troupes peu sûres lancent le dé à la première approche de l’ennemi.</translation>
    </message>
    <message>
        <source>Reverse slope</source>
        <translation>Contre-pente</translation>
    </message>
    <message>
        <source>Units behind a crest cannot be fired at until the enemy is upon them.</source>
        <translation>On ne peut tirer sur les unités derrière une crête avant que l’ennemi soit sur elles.</translation>
    </message>
    <message>
        <source>A ford to find</source>
        <translation>Un gué à trouver</translation>
    </message>
    <message>
        <source>A unit on the bank may search for a crossing.</source>
        <translation>Une unité sur la rive peut chercher un passage.</translation>
    </message>
    <message>
        <source>A bridge to blow</source>
        <translation>Un pont à faire sauter</translation>
    </message>
    <message>
        <source>A side with a unit at a bridge may destroy it.</source>
        <translation>Un camp qui a une unité à un pont peut le détruire.</translation>
    </message>
    <message>
        <source>A camp to loot</source>
        <translation>Un camp à piller</translation>
    </message>
    <message>
        <source>A unit that reaches the camp scores, and stays there.</source>
        <translation>Une unité qui atteint le camp marque des points et y reste.</translation>
    </message>
    <message>
        <source>looting</source>
        <translation>pillage</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Nouvelle règle</translation>
    </message>
    <message>
        <source>Start from a plain sentence.</source>
        <translation>Partir d’une phrase simple.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Il lui faut un nom.</translation>
    </message>
    <message>
        <source>%1 already names an area, a terrain or a hex.</source>
        <translation>%1 désigne déjà un secteur, un terrain ou un hexagone.</translation>
    </message>
    <message>
        <source>The values are as the special rule %1 has them.</source>
        <translation>Les valeurs sont celles de la règle spéciale %1.</translation>
    </message>
    <message>
        <source>The special rule “%1” forbids that for %2.</source>
        <translation>La règle spéciale «&#xa0;%1&#xa0;» l’interdit à %2.</translation>
    </message>
    <message>
        <source>The special rule “%1” shields %2 from that.</source>
        <translation>La règle spéciale «&#xa0;%1&#xa0;» en protège %2.</translation>
    </message>
    <message>
        <source>%1 cannot enter: the special rule “%3” holds it back.</source>
        <translation>%1 ne peut pas entrer&#xa0;: la règle spéciale «&#xa0;%3&#xa0;» la retient.</translation>
    </message>
    <message>
        <source>%1 is marked “%3”.</source>
        <translation>%1 reçoit le marqueur «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is no longer marked “%3”.</source>
        <translation>%1 perd le marqueur «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Points for %2: %3.</source>
        <translation>Points pour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 finds no room, and stays off the map.</source>
        <translation>%1 ne trouve pas de place et reste hors de la carte.</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>Règle spéciale</translation>
    </message>
    <message>
        <source>The special rule “%3” ends.</source>
        <translation>La règle spéciale «&#xa0;%3&#xa0;» prend fin.</translation>
    </message>
    <message>
        <source>The special rule “%3” ends for %1.</source>
        <translation>La règle spéciale «&#xa0;%3&#xa0;» prend fin pour %1.</translation>
    </message>
    <message>
        <source>The special rule “%3” has reached the limit of 20 rounds of rules that set each other off, so they stop here.</source>
        <translation>La règle spéciale «&#xa0;%3&#xa0;» a atteint la limite de 20 passes de règles qui se déclenchent entre elles&#xa0;; elles s’arrêtent là.</translation>
    </message>
    <message>
        <source>No unit meets the conditions of “%1”. Take one of its units in hand to set it off for that unit.</source>
        <translation>Aucune unité ne remplit les conditions de «&#xa0;%1&#xa0;». Prenez en main une de ses unités pour la déclencher pour celle-ci.</translation>
    </message>
    <message>
        <source>Do you use this rule?</source>
        <translation>Utilisez-vous cette règle&#xa0;?</translation>
    </message>
    <message>
        <source>Do you use this rule for %1?</source>
        <translation>Utilisez-vous cette règle pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Whom do you pick?</source>
        <translation>Qui choisissez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 arrive?</source>
        <translation>Où arrive %1&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 set up?</source>
        <translation>Où se place %1&#xa0;?</translation>
    </message>
    <message>
        <source>The special rule “%3” counts in that shot.</source>
        <translation>La règle spéciale «&#xa0;%3&#xa0;» compte dans ce tir.</translation>
    </message>
    <message>
        <source>Enters by</source>
        <translation>Entre par</translation>
    </message>
    <message>
        <source>Sets up in</source>
        <translation>Se place dans</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Secteurs</translation>
    </message>
    <message>
        <source>Hexes with a name, for rules to speak of. They can be painted on the map.</source>
        <translation>Des hexagones portant un nom que les règles peuvent citer. On peut les peindre sur la carte.</translation>
    </message>
    <message>
        <source>A row is a sentence, and rows act from the top. The Scenario workspace writes them with pickers.</source>
        <translation>Une ligne est une phrase, et les lignes agissent de haut en bas. L’espace Scénario les écrit avec des listes.</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the results on which a rule happens</comment>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Hausse</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Alors</translation>
    </message>
    <message>
        <source>The special rule %1 never matters.</source>
        <translation>La règle spéciale %1 ne joue jamais.</translation>
    </message>
    <message>
        <source>The special rule %1 matters in only %2 of the games.</source>
        <translation>La règle spéciale %1 ne joue que dans %2 des parties.</translation>
    </message>
    <message>
        <source>Mattered</source>
        <translation>A joué</translation>
    </message>
    <message>
        <source>The games in which a rule happened, or changed a value, a combat or what a unit could do.</source>
        <translation>Les parties où une règle s’est produite, ou a changé une valeur, un combat ou ce qu’une unité pouvait faire.</translation>
    </message>
    <message>
        <source>Not counted here; check the special rule %1.</source>
        <translation>Non compté ici&#xa0;; vérifiez la règle spéciale %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n hexagone</numerusform>
            <numerusform>%n hexagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %1</source>
        <comment>a side; the plural is for one such as the French</comment>
        <translation>
            <numerusform>de %1</numerusform>
            <numerusform>des %1</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>a formation</comment>
        <translation>de %1</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>une unité</translation>
    </message>
    <message>
        <source>it</source>
        <comment>a unit</comment>
        <translation>elle</translation>
    </message>
    <message>
        <source>one of them</source>
        <translation>l’une d’elles</translation>
    </message>
    <message>
        <source>a unit of its formation</source>
        <translation>une unité de sa formation</translation>
    </message>
    <message>
        <source>each of its units</source>
        <translation>chacune de ses unités</translation>
    </message>
    <message>
        <source>each unit of that formation</source>
        <translation>chaque unité de cette formation</translation>
    </message>
    <message>
        <source>each unit</source>
        <translation>chaque unité</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>à partir du tour %1</translation>
    </message>
    <message>
        <source>in turns %1</source>
        <translation>aux tours %1</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>au tour %1</translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation>au début du tour %1</translation>
    </message>
    <message>
        <source>at the end of turn %1</source>
        <translation>à la fin du tour %1</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1 si %2</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 jusqu’au moment où %2</translation>
    </message>
    <message>
        <source>%1. That ends once %2</source>
        <translation>%1. Cela prend fin quand %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a time, and what holds then</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The first time that %1, %2.</source>
        <translation>La première fois où %1, %2.</translation>
    </message>
    <message>
        <source>Whenever %1, %2.</source>
        <translation>Quand %1, %2.</translation>
    </message>
    <message>
        <source>%1, if %2, %3.</source>
        <translation>%1, si %2, %3.</translation>
    </message>
    <message>
        <source>On %1, %2.</source>
        <translation>Sur %1, %2.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Alors %1.</translation>
    </message>
    <message>
        <source>its owner</source>
        <translation>son propriétaire</translation>
    </message>
    <message>
        <source>%1 may use this rule</source>
        <translation>%1 peut utiliser cette règle</translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such formations</source>
        <translation>
            <numerusform>%1 peut choisir une telle formation</numerusform>
            <numerusform>%1 peut choisir jusqu’à %n telles formations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n such units</source>
        <translation>
            <numerusform>%1 peut choisir une telle unité</numerusform>
            <numerusform>%1 peut choisir jusqu’à %n telles unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n formations</source>
        <translation>
            <numerusform>%1 peut choisir une formation</numerusform>
            <numerusform>%1 peut choisir jusqu’à %n formations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may pick up to %n units</source>
        <translation>
            <numerusform>%1 peut choisir une unité</numerusform>
            <numerusform>%1 peut choisir jusqu’à %n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n dice</source>
        <translation>
            <numerusform>lancez un dé</numerusform>
            <numerusform>lancez %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>each formation</source>
        <translation>chaque formation</translation>
    </message>
    <message>
        <source>%1, and add %2</source>
        <translation>%1, et ajoutez %2</translation>
    </message>
    <message>
        <source>Each failure widens that range by %1.</source>
        <translation>Chaque échec élargit cette plage de %1.</translation>
    </message>
    <message>
        <source>That holds until the same time comes again.</source>
        <translation>Cela vaut jusqu’au retour du même moment.</translation>
    </message>
    <message>
        <source>That holds from then on.</source>
        <translation>Cela vaut dès lors.</translation>
    </message>
    <message numerus="yes">
        <source>This happens at most %n times.</source>
        <translation>
            <numerusform>Cela se produit au plus une fois.</numerusform>
            <numerusform>Cela se produit au plus %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens to each at most %n times.</source>
        <translation>
            <numerusform>Cela arrive au plus une fois à chacune.</numerusform>
            <numerusform>Cela arrive au plus %n fois à chacune.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule ends once %1.</source>
        <translation>La règle prend fin quand %1.</translation>
    </message>
    <message>
        <source>turn %1 begins</source>
        <translation>le tour %1 commence</translation>
    </message>
    <message>
        <source>turn %1 has not begun</source>
        <translation>le tour %1 n’a pas commencé</translation>
    </message>
    <message>
        <source>turn %1 has begun</source>
        <translation>le tour %1 a commencé</translation>
    </message>
    <message>
        <source>it is not turn %1</source>
        <translation>ce n’est pas le tour %1</translation>
    </message>
    <message>
        <source>it is turn %1</source>
        <translation>c’est le tour %1</translation>
    </message>
    <message>
        <source>the step is not “%1”</source>
        <translation>l’étape n’est pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the step is “%1”</source>
        <translation>l’étape est «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the army %1 does not hold all of %2</source>
        <translation>l’armée %1 ne tient pas en entier %2</translation>
    </message>
    <message>
        <source>the army %1 holds all of %2</source>
        <translation>l’armée %1 tient en entier %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 est de moins de %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 est d’au moins %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 dépasse %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 est d’au plus %2</translation>
    </message>
    <message>
        <source>“%1” has not yet happened</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore eu lieu</translation>
    </message>
    <message>
        <source>“%1” has happened</source>
        <translation>«&#xa0;%1&#xa0;» a eu lieu</translation>
    </message>
    <message>
        <source>in the status “%1”</source>
        <translation>dans l’état «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>sous le marqueur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>lost</source>
        <comment>of a unit</comment>
        <translation>perdue</translation>
    </message>
    <message>
        <source>yet to arrive</source>
        <translation>encore attendue</translation>
    </message>
    <message>
        <source>gone from the map</source>
        <translation>sortie de la carte</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 n’est pas %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 est %2</translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation>à côté de %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>à %1 ou moins de %2</translation>
    </message>
    <message>
        <source>a unit</source>
        <comment>after a preposition</comment>
        <translation>quelque unité</translation>
    </message>
    <message>
        <source>%1 is not attacking</source>
        <translation>%1 n’attaque pas</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 attaque</translation>
    </message>
    <message>
        <source>%1 is not being attacked</source>
        <translation>%1 ne subit pas d’attaque</translation>
    </message>
    <message>
        <source>%1 is attacked</source>
        <translation>%1 subit une attaque</translation>
    </message>
    <message>
        <source>in combat with %1</source>
        <translation>en combat contre %1</translation>
    </message>
    <message>
        <source>in combat at a distance</source>
        <translation>en combat à distance</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a hexside</comment>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>in or next to %1</source>
        <translation>dans %1 ou à côté</translation>
    </message>
    <message>
        <source>in an enemy&apos;s sight</source>
        <translation>en vue d’un ennemi</translation>
    </message>
    <message>
        <source>free of enemies and their zones</source>
        <translation>libre d’ennemis et de leurs zones</translation>
    </message>
    <message>
        <source>free of enemies, and of their zones where no friend stands</source>
        <translation>libre d’ennemis, et de leurs zones là où ne se tient aucun ami</translation>
    </message>
    <message>
        <source>free of enemies</source>
        <translation>libre d’ennemis</translation>
    </message>
    <message>
        <source>at most %1 long</source>
        <translation>long de %1 au plus</translation>
    </message>
    <message>
        <source>%1 has no path to %2 (%3)</source>
        <translation>%1 n’a pas de chemin vers %2 (%3)</translation>
    </message>
    <message>
        <source>%1 has a path to %2 (%3)</source>
        <translation>%1 a un chemin vers %2 (%3)</translation>
    </message>
    <message>
        <source>the army %1</source>
        <translation>l’armée %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message>
        <source>adds %1 to the roll of its combat</source>
        <translation>ajoute %1 au jet de son combat</translation>
    </message>
    <message>
        <source>shifts its combat by %1</source>
        <translation>décale son combat de %1</translation>
    </message>
    <message>
        <source>has a stacking limit of %1</source>
        <translation>a une limite d’empilement de %1</translation>
    </message>
    <message>
        <source>sees no further than %1</source>
        <translation>ne voit pas plus loin que %1</translation>
    </message>
    <message numerus="yes">
        <source>gives its formation %n chits</source>
        <translation>
            <numerusform>donne %n jeton à sa formation</numerusform>
            <numerusform>donne %n jetons à sa formation</numerusform>
        </translation>
    </message>
    <message>
        <source>may not enter %1</source>
        <translation>ne peut pas entrer dans %1</translation>
    </message>
    <message>
        <source>may not cross %1</source>
        <translation>ne peut pas franchir %1</translation>
    </message>
    <message>
        <source>may not leave %1</source>
        <translation>ne peut pas quitter %1</translation>
    </message>
    <message>
        <source>must advance after combat</source>
        <translation>doit avancer après le combat</translation>
    </message>
    <message>
        <source>has no zone of control</source>
        <translation>n’a pas de zone de contrôle</translation>
    </message>
    <message>
        <source>retreats toward %1</source>
        <translation>retraite vers %1</translation>
    </message>
    <message>
        <source>treats the result “%1” as “%2”</source>
        <translation>traite le résultat «&#xa0;%1&#xa0;» comme «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>counts as under orders</source>
        <translation>compte comme ayant des ordres</translation>
    </message>
    <message>
        <source>has the initiative without a roll</source>
        <translation>a l’initiative sans jet de dé</translation>
    </message>
    <message>
        <source>rolls for its value of %1</source>
        <translation>tire au dé sa valeur de %1</translation>
    </message>
    <message>
        <source>has %1 %2</source>
        <translation>a %1 %2</translation>
    </message>
    <message>
        <source>gets the marker “%1”</source>
        <translation>reçoit le marqueur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>loses the marker “%1”</source>
        <translation>perd le marqueur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>leaves the battle without counting as lost</source>
        <translation>quitte la bataille sans compter comme une perte</translation>
    </message>
    <message>
        <source>arrives in %1</source>
        <translation>arrive dans %1</translation>
    </message>
    <message>
        <source>takes the status “%1”</source>
        <translation>prend l’état «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>retraite de %1</translation>
    </message>
    <message>
        <source>is turned back to its front</source>
        <translation>revient sur son recto</translation>
    </message>
    <message>
        <source>is eliminated</source>
        <translation>est éliminée</translation>
    </message>
    <message>
        <source>its army</source>
        <translation>son armée</translation>
    </message>
    <message>
        <source>%1 falls by %2</source>
        <translation>%1 baisse de %2</translation>
    </message>
    <message>
        <source>%1 rises by %2</source>
        <translation>%1 augmente de %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>the battle ends in a draw</source>
        <translation>la bataille se termine par un nul</translation>
    </message>
    <message>
        <source>the battle ends, and the victory conditions decide</source>
        <translation>la bataille se termine, et les conditions de victoire décident</translation>
    </message>
    <message>
        <source>Unfinished: %1</source>
        <translation>Inachevée&#xa0;: %1</translation>
    </message>
    <message>
        <source>its hex</source>
        <translation>son hexagone</translation>
    </message>
    <message>
        <source>%1 at its hex</source>
        <translation>%1 de son hexagone</translation>
    </message>
    <message>
        <source>where it is empty</source>
        <translation>là où c’est vide</translation>
    </message>
    <message>
        <source>where the side holds it</source>
        <translation>là où le camp le tient</translation>
    </message>
    <message>
        <source>with a free path to %1</source>
        <translation>avec un chemin libre vers %1</translation>
    </message>
    <message>
        <source>the tally “%1”</source>
        <translation>le compteur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>le score</translation>
    </message>
    <message>
        <source>the number of units lost</source>
        <translation>le nombre d’unités perdues</translation>
    </message>
    <message>
        <source>the strength lost</source>
        <translation>la force perdue</translation>
    </message>
    <message>
        <source>the number of units that have exited</source>
        <translation>le nombre d’unités sorties</translation>
    </message>
    <message>
        <source>may not move</source>
        <translation>ne peut pas se déplacer</translation>
    </message>
    <message>
        <source>may not attack</source>
        <translation>ne peut pas attaquer</translation>
    </message>
    <message>
        <source>may not fire</source>
        <translation>ne peut pas tirer</translation>
    </message>
    <message>
        <source>may not charge</source>
        <translation>ne peut pas charger</translation>
    </message>
    <message>
        <source>may not form square</source>
        <translation>ne peut pas former le carré</translation>
    </message>
    <message>
        <source>may not be fired at</source>
        <translation>ne peut pas subir de tir</translation>
    </message>
    <message>
        <source>may not be attacked</source>
        <translation>ne peut pas subir d’attaque</translation>
    </message>
    <message>
        <source>may not command</source>
        <translation>ne peut pas commander</translation>
    </message>
    <message>
        <source>may not roll for orders</source>
        <translation>ne peut pas tirer ses ordres au dé</translation>
    </message>
    <message>
        <source>may not receive orders</source>
        <translation>ne peut pas recevoir d’ordres</translation>
    </message>
    <message>
        <source>may not use extended movement</source>
        <translation>ne peut pas faire de marche forcée</translation>
    </message>
    <message>
        <source>may not advance after combat</source>
        <translation>ne peut pas avancer après le combat</translation>
    </message>
    <message>
        <source>may not fall back before a combat</source>
        <translation>ne peut pas se replier avant le combat</translation>
    </message>
    <message>
        <source>may not counter-charge</source>
        <translation>ne peut pas contre-charger</translation>
    </message>
    <message>
        <source>may not pursue</source>
        <translation>ne peut pas poursuivre</translation>
    </message>
    <message>
        <source>may not rally</source>
        <translation>ne peut pas se rallier</translation>
    </message>
    <message>
        <source>may not recover</source>
        <translation>ne peut pas récupérer</translation>
    </message>
    <message>
        <source>may not turn</source>
        <translation>ne peut pas pivoter</translation>
    </message>
    <message>
        <source>may not stack</source>
        <translation>ne peut pas s’empiler</translation>
    </message>
    <message>
        <source>may not act as a reserve</source>
        <translation>ne peut pas agir en réserve</translation>
    </message>
    <message>
        <source>may not leave square</source>
        <translation>ne peut pas rompre le carré</translation>
    </message>
    <message>
        <source>may not be recalled</source>
        <translation>ne peut pas être rappelée</translation>
    </message>
    <message>
        <source>may not leave the map</source>
        <translation>ne peut pas quitter la carte</translation>
    </message>
    <message>
        <source>at all times</source>
        <translation>à tout moment</translation>
    </message>
    <message>
        <source>at the start of the battle</source>
        <translation>au début de la bataille</translation>
    </message>
    <message>
        <source>at the start of each turn</source>
        <translation>au début de chaque tour</translation>
    </message>
    <message>
        <source>at the end of each turn</source>
        <translation>à la fin de chaque tour</translation>
    </message>
    <message>
        <source>before the step “%1”</source>
        <translation>avant l’étape «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>after each combat</source>
        <translation>après chaque combat</translation>
    </message>
    <message>
        <source>after any move or combat</source>
        <translation>après tout mouvement ou combat</translation>
    </message>
    <message>
        <source>when the umpire says so</source>
        <translation>sur décision de l’arbitre</translation>
    </message>
    <message>
        <source>These picks count together, and no unit is picked twice.</source>
        <translation>Ces choix comptent ensemble, et aucune unité n’est choisie deux fois.</translation>
    </message>
    <message>
        <source>the hexes of %1</source>
        <translation>les hexagones de %1</translation>
    </message>
    <message>
        <source>any hex of %1</source>
        <translation>un hexagone de %1</translation>
    </message>
    <message>
        <source>enters with %1 on a roll of %2 or less with one die, tried each turn</source>
        <translation>entre avec %1 sur un jet de %2 ou moins avec un dé, tenté à chaque tour</translation>
    </message>
    <message>
        <source>%1 could mean two things.</source>
        <translation>%1 peut avoir deux sens.</translation>
    </message>
    <message>
        <source>%1 is no hexside; one is written like %2.</source>
        <translation>%1 n’est pas un côté d’hex&#xa0;; il s’écrit comme %2.</translation>
    </message>
    <message>
        <source>the hexside %1/%2</source>
        <translation>la limite %1/%2</translation>
    </message>
    <message>
        <source>Give the area a name that no terrain has.</source>
        <translation>Donnez au secteur un nom qu’aucun terrain ne porte.</translation>
    </message>
    <message>
        <source>the north edge</source>
        <translation>la bordure nord</translation>
    </message>
    <message>
        <source>the south edge</source>
        <translation>la bordure sud</translation>
    </message>
    <message>
        <source>the west edge</source>
        <translation>la bordure ouest</translation>
    </message>
    <message>
        <source>the east edge</source>
        <translation>la bordure est</translation>
    </message>
    <message>
        <source>%1 is no hex, area, terrain or edge.</source>
        <translation>%1 n’est ni un hexagone, ni un secteur, ni un terrain, ni une bordure.</translation>
    </message>
    <message>
        <source>The units have no column %1.</source>
        <translation>Les unités n’ont pas de colonne %1.</translation>
    </message>
    <message>
        <source>A part of it has yet to be chosen.</source>
        <translation>Une partie reste à choisir.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Il y a&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>“here” stands by itself, or after a terrain.</source>
        <translation>«&#xa0;here&#xa0;» s’emploie seul, ou après un terrain.</translation>
    </message>
    <message>
        <source>A place is either hexes or hexsides, and not both.</source>
        <translation>Un lieu est fait d’hexagones ou de côtés d’hex, pas des deux.</translation>
    </message>
    <message>
        <source>A path has to lead to a place that stays where it is.</source>
        <translation>Un chemin doit mener à un lieu qui reste où il est.</translation>
    </message>
    <message>
        <source>Name the side, or write %1, %2 or %3.</source>
        <translation>Nommez le camp, ou écrivez %1, %2 ou %3.</translation>
    </message>
    <message>
        <source>%1 is no unit, type, arm, formation or side.</source>
        <translation>%1 n’est ni une unité, ni un type, ni une arme, ni une formation, ni un camp.</translation>
    </message>
    <message>
        <source>%1 is no condition.</source>
        <translation>%1 n’est pas une condition.</translation>
    </message>
    <message>
        <source>%1 is no effect.</source>
        <translation>%1 n’est pas un effet.</translation>
    </message>
    <message>
        <source>It belongs under “then”.</source>
        <translation>Sa place est sous «&#xa0;then&#xa0;».</translation>
    </message>
    <message>
        <source>It belongs under “if”.</source>
        <translation>Sa place est sous «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>Did you mean %1 for %2?</source>
        <translation>Vouliez-vous dire %1 au lieu de %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 ends before it begins.</source>
        <translation>%1 finit avant de commencer.</translation>
    </message>
    <message>
        <source>%1 is no side.</source>
        <translation>%1 n’est pas un camp.</translation>
    </message>
    <message>
        <source>%1 is no special rule.</source>
        <translation>%1 n’est pas une règle spéciale.</translation>
    </message>
    <message>
        <source>%1 is no terrain.</source>
        <translation>%1 n’est pas un terrain.</translation>
    </message>
    <message>
        <source>A path does not lead through %1.</source>
        <translation>Un chemin ne passe pas par %1.</translation>
    </message>
    <message>
        <source>%1 is no factor such as 2 or 1/2.</source>
        <translation>%1 n’est pas un facteur tel que 2 ou 1/2.</translation>
    </message>
    <message>
        <source>%1 is no whole number from %2 to %3.</source>
        <translation>%1 n’est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 is a word of the rules, so a mark needs another name.</source>
        <translation>%1 est un mot des règles&#xa0;; il faut un autre nom au marqueur.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 marks.</source>
        <translation>Un scénario peut avoir au plus %1 de ces marqueurs.</translation>
    </message>
    <message>
        <source>%1 is no status.</source>
        <translation>%1 n’est pas un état.</translation>
    </message>
    <message>
        <source>%1 is no status, and no rule gives such a mark.</source>
        <translation>%1 n’est pas un état, et aucune règle ne donne un tel marqueur.</translation>
    </message>
    <message>
        <source>For the units write %1 or %2; for the hexes, name an area.</source>
        <translation>Pour les unités, écrivez %1 ou %2&#xa0;; pour les hexagones, nommez un secteur.</translation>
    </message>
    <message>
        <source>%1 is no value that a battle uses.</source>
        <translation>%1 n’est pas une valeur qu’une bataille utilise.</translation>
    </message>
    <message>
        <source>%1 needs a place after it.</source>
        <translation>Il faut un lieu après %1.</translation>
    </message>
    <message>
        <source>%1 is nothing that a unit does in this game.</source>
        <translation>%1 n’est rien qu’une unité fasse dans ce jeu.</translation>
    </message>
    <message>
        <source>%1 is no result of a combat.</source>
        <translation>%1 n’est pas un résultat de combat.</translation>
    </message>
    <message>
        <source>%1 is no step of the turn.</source>
        <translation>%1 n’est pas une étape du tour.</translation>
    </message>
    <message>
        <source>No rule adds to a tally %1.</source>
        <translation>Aucune règle n’ajoute à un compteur %1.</translation>
    </message>
    <message>
        <source>This game has no %1.</source>
        <translation>Ce jeu n’a pas %1.</translation>
    </message>
    <message>
        <source>A result can count only as another of its own table.</source>
        <translation>Un résultat ne peut compter que comme un autre de sa table.</translation>
    </message>
    <message>
        <source>Say whose it is, such as a side&apos;s.</source>
        <translation>Dites de qui il s’agit, par exemple d’un camp.</translation>
    </message>
    <message>
        <source>A hexside is barred with “may not enter”.</source>
        <translation>Un côté d’hex s’interdit par «&#xa0;may not enter&#xa0;».</translation>
    </message>
    <message>
        <source>A hexside cannot become %1.</source>
        <translation>Un côté d’hex ne peut pas devenir %1.</translation>
    </message>
    <message>
        <source>A hex cannot become %1. A hexside is written like 0505/4.</source>
        <translation>Un hexagone ne peut pas devenir %1. Un côté d’hex s’écrit comme 0505/4.</translation>
    </message>
    <message>
        <source>Every phrase of a special rule must be one that can be played.</source>
        <translation>Chaque expression d’une règle spéciale doit être jouable.</translation>
    </message>
    <message>
        <source>A special rule should name somebody, be able to hold, and contradict no other.</source>
        <translation>Une règle spéciale devrait désigner quelqu’un, pouvoir s’appliquer et n’en contredire aucune autre.</translation>
    </message>
    <message>
        <source>%1 is no time for a rule.</source>
        <translation>%1 n’est pas un moment pour une règle.</translation>
    </message>
    <message>
        <source>Name the step.</source>
        <translation>Nommez l’étape.</translation>
    </message>
    <message>
        <source>It has more than %1 letters. An area can stand for many hexes.</source>
        <translation>Il y a plus de %1 caractères. Un secteur peut tenir lieu de nombreux hexagones.</translation>
    </message>
    <message>
        <source>%1 is no range of rolls such as 0-3 or 5+. In a spreadsheet, format the cell as text, or write “1 to 3”.</source>
        <translation>%1 n’est pas une plage de jets telle que 0-3 ou 5+. Dans un tableur, mettez la cellule au format texte, ou écrivez «&#xa0;1 to 3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is neither yes nor a number.</source>
        <translation>%1 n’est ni yes ni un nombre.</translation>
    </message>
    <message>
        <source>It needs an effect.</source>
        <translation>Il lui faut un effet.</translation>
    </message>
    <message>
        <source>What happens, is rolled for or is chosen needs a time, such as turn-start or at-once.</source>
        <translation>Ce qui se produit, se tire au dé ou se choisit demande un moment, tel que turn-start ou at-once.</translation>
    </message>
    <message>
        <source>It changes a roll, but has none.</source>
        <translation>Elle modifie un jet, mais n’en a pas.</translation>
    </message>
    <message>
        <source>It needs a side.</source>
        <translation>Il lui faut un camp.</translation>
    </message>
    <message>
        <source>Use this scenario&apos;s house rules, and its map for from=HEX,HEX... to=HEX, with the special rules of turn=N.</source>
        <translation>Utiliser les règles maison de ce scénario, et sa carte pour from=HEX,HEX... to=HEX, avec les règles spéciales de turn=N.</translation>
    </message>
    <message>
        <source>Paint and name the ground that a special rule speaks of.</source>
        <translation>Peignez et nommez le terrain dont parle une règle spéciale.</translation>
    </message>
    <message>
        <source>The turn whose special rules the odds and the overlays follow</source>
        <translation>Le tour dont les règles spéciales valent pour les chances et les calques</translation>
    </message>
    <message>
        <source>Take hexes out</source>
        <translation>Retirer des hexagones</translation>
    </message>
    <message>
        <source>New Area…</source>
        <translation>Nouveau secteur…</translation>
    </message>
    <message>
        <source>Name an area, and then paint it</source>
        <translation>Nommer un secteur, puis le peindre</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>The rules that name it follow</source>
        <translation>Les règles qui le citent suivent</translation>
    </message>
    <message>
        <source>New Area</source>
        <translation>Nouveau secteur</translation>
    </message>
    <message>
        <source>Add Area</source>
        <translation>Ajouter un secteur</translation>
    </message>
    <message>
        <source>Rename Area</source>
        <translation>Renommer le secteur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Paint Area</source>
        <translation>Peindre le secteur</translation>
    </message>
    <message>
        <source>over</source>
        <comment>of a rule</comment>
        <translation>terminée</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>en vigueur</translation>
    </message>
    <message>
        <source>has happened</source>
        <translation>a eu lieu</translation>
    </message>
    <message>
        <source>In words only, for the players or the umpire to apply:</source>
        <translation>En texte seulement, à appliquer par les joueurs ou l’arbitre&#xa0;:</translation>
    </message>
    <message>
        <source>This scenario has no special rules.</source>
        <translation>Ce scénario n’a pas de règles spéciales.</translation>
    </message>
    <message>
        <source>Set Off a Rule…</source>
        <translation>Déclencher une règle…</translation>
    </message>
    <message>
        <source>End a Rule…</source>
        <translation>Terminer une règle…</translation>
    </message>
    <message>
        <source>End a Rule</source>
        <translation>Terminer une règle</translation>
    </message>
    <message>
        <source>Set Off a Rule</source>
        <translation>Déclencher une règle</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>For all whom it is about:</source>
        <translation>Pour tous ceux qu’elle concerne&#xa0;:</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>hexes</source>
        <translation>hexagones</translation>
    </message>
    <message>
        <source>hexes of</source>
        <translation>hexagones de</translation>
    </message>
    <message>
        <source>not</source>
        <translation>non</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Le contraire</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>One turn such as 3, some such as 3-5, or all from one on such as 3+</source>
        <translation>Un tour comme 3, plusieurs comme 3-5, ou tous à partir d’un tour comme 3+</translation>
    </message>
    <message>
        <source>Click on the map</source>
        <translation>Cliquez sur la carte</translation>
    </message>
    <message>
        <source>it is turn</source>
        <translation>c’est le tour</translation>
    </message>
    <message>
        <source>the step is</source>
        <translation>l’étape est</translation>
    </message>
    <message>
        <source>a side holds</source>
        <translation>un camp tient</translation>
    </message>
    <message>
        <source>a tally is at least</source>
        <translation>un compteur vaut au moins</translation>
    </message>
    <message>
        <source>a tally is at most</source>
        <translation>un compteur vaut au plus</translation>
    </message>
    <message>
        <source>a rule has happened</source>
        <translation>une règle a eu lieu</translation>
    </message>
    <message>
        <source>it is</source>
        <translation>elle est</translation>
    </message>
    <message>
        <source>it attacks</source>
        <translation>elle attaque</translation>
    </message>
    <message>
        <source>it is attacked</source>
        <translation>elle est attaquée</translation>
    </message>
    <message>
        <source>it fights against</source>
        <translation>elle combat contre</translation>
    </message>
    <message>
        <source>the combat is at a distance</source>
        <translation>le combat est à distance</translation>
    </message>
    <message>
        <source>it is in</source>
        <translation>elle est dans</translation>
    </message>
    <message>
        <source>an enemy is within</source>
        <translation>un ennemi est à au plus</translation>
    </message>
    <message>
        <source>it is within</source>
        <translation>elle est à au plus</translation>
    </message>
    <message>
        <source>an enemy sees it</source>
        <translation>un ennemi la voit</translation>
    </message>
    <message>
        <source>it has a path to</source>
        <translation>elle a un chemin vers</translation>
    </message>
    <message>
        <source>adds to the combat roll</source>
        <translation>ajoute au jet de combat</translation>
    </message>
    <message>
        <source>shifts its combat by</source>
        <translation>décale son combat de</translation>
    </message>
    <message>
        <source>has a stacking limit of</source>
        <translation>a pour limite d’empilement</translation>
    </message>
    <message>
        <source>sees no further than</source>
        <translation>ne voit pas plus loin que</translation>
    </message>
    <message>
        <source>has so many chits</source>
        <translation>a tant de jetons</translation>
    </message>
    <message>
        <source>may not enter</source>
        <translation>ne peut pas entrer dans</translation>
    </message>
    <message>
        <source>may not leave</source>
        <translation>ne peut pas quitter</translation>
    </message>
    <message>
        <source>retreats toward</source>
        <translation>retraite vers</translation>
    </message>
    <message>
        <source>treats one result as another</source>
        <translation>change un résultat en un autre</translation>
    </message>
    <message>
        <source>has a value of</source>
        <translation>a pour valeur</translation>
    </message>
    <message>
        <source>multiplies a value</source>
        <translation>multiplie une valeur</translation>
    </message>
    <message>
        <source>adds to a value</source>
        <translation>ajoute à une valeur</translation>
    </message>
    <message>
        <source>gets the marker</source>
        <translation>reçoit le marqueur</translation>
    </message>
    <message>
        <source>loses the marker</source>
        <translation>perd le marqueur</translation>
    </message>
    <message>
        <source>leaves the battle</source>
        <translation>quitte la bataille</translation>
    </message>
    <message>
        <source>arrives in</source>
        <translation>arrive dans</translation>
    </message>
    <message>
        <source>takes the status</source>
        <translation>prend l’état</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>retraite</translation>
    </message>
    <message>
        <source>the ground changes</source>
        <translation>le terrain change</translation>
    </message>
    <message>
        <source>a tally changes by</source>
        <translation>un compteur change de</translation>
    </message>
    <message>
        <source>the side scores</source>
        <translation>le camp marque</translation>
    </message>
    <message>
        <source>the side wins</source>
        <translation>le camp gagne</translation>
    </message>
    <message>
        <source>the battle ends</source>
        <translation>la bataille se termine</translation>
    </message>
    <message>
        <source>a roll</source>
        <translation>un jet de dé</translation>
    </message>
    <message>
        <source>not through zones</source>
        <translation>pas par les zones</translation>
    </message>
    <message>
        <source>through zones with a friend</source>
        <translation>par les zones avec un ami</translation>
    </message>
    <message>
        <source>through zones</source>
        <translation>par les zones</translation>
    </message>
    <message>
        <source>Spec&amp;ial Rules</source>
        <translation>Règles spéc&amp;iales</translation>
    </message>
    <message>
        <source>until</source>
        <translation>jusqu’à</translation>
    </message>
    <message>
        <source>The history behind it, which is printed after it</source>
        <translation>Le fond historique, imprimé à sa suite</translation>
    </message>
    <message>
        <source>Change Special Rule</source>
        <translation>Modifier la règle spéciale</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>les deux camps</translation>
    </message>
    <message>
        <source>each by itself</source>
        <translation>chacune à part</translation>
    </message>
    <message>
        <source>all as one</source>
        <translation>toutes ensemble</translation>
    </message>
    <message>
        <source>by formation</source>
        <translation>par formation</translation>
    </message>
    <message>
        <source>Choose the units…</source>
        <translation>Choisir les unités…</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>toutes les unités</translation>
    </message>
    <message>
        <source>On a roll of</source>
        <translation>Sur un jet de</translation>
    </message>
    <message>
        <source>no roll, or a range such as 1-3</source>
        <translation>aucun jet, ou une plage comme 1-3</translation>
    </message>
    <message>
        <source>Wider after each failure by</source>
        <translation>Élargie après chaque échec de</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Added to the roll</source>
        <translation>Ajouté au jet</translation>
    </message>
    <message>
        <source>it simply happens</source>
        <translation>cela se produit d’office</translation>
    </message>
    <message>
        <source>the side is asked</source>
        <translation>le camp décide</translation>
    </message>
    <message>
        <source>the side picks up to %1</source>
        <translation>le camp en choisit jusqu’à %1</translation>
    </message>
    <message>
        <source>Most times in a battle</source>
        <translation>Nombre de fois au plus</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Add something that the rule does</source>
        <translation>Ajouter ce que fait la règle</translation>
    </message>
    <message>
        <source>Add something that must hold</source>
        <translation>Ajouter ce qui doit être vrai</translation>
    </message>
    <message>
        <source>Add something that ends the rule</source>
        <translation>Ajouter ce qui met fin à la règle</translation>
    </message>
    <message>
        <source>Kinds of unit</source>
        <translation>Sortes d’unités</translation>
    </message>
    <message>
        <source>Add a Special Rule</source>
        <translation>Ajouter une règle spéciale</translation>
    </message>
    <message>
        <source>Common rules</source>
        <translation>Règles courantes</translation>
    </message>
    <message>
        <source>Pick the one that is most like yours. Every part of it can be changed.</source>
        <translation>Prenez celle qui ressemble le plus à la vôtre. Tout peut y être changé.</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>Nouvelle règle…</translation>
    </message>
    <message>
        <source>Add Sentence</source>
        <translation>Autre phrase</translation>
    </message>
    <message>
        <source>Delete Special Rule</source>
        <translation>Supprimer la règle spéciale</translation>
    </message>
    <message>
        <source>Add Special Rule</source>
        <translation>Ajouter une règle spéciale</translation>
    </message>
    <message>
        <source>Move Special Rule</source>
        <translation>Déplacer la règle spéciale</translation>
    </message>
    <message>
        <source>Click a hexside, or drag across it, to add it or to take it away.</source>
        <translation>Cliquez sur un côté d’hex, ou glissez en travers, pour l’ajouter ou le retirer.</translation>
    </message>
    <message>
        <source>Click them on the map, or name an area</source>
        <translation>Cliquez-les sur la carte, ou nommez un secteur</translation>
    </message>
    <message numerus="yes">
        <source>the %1 player</source>
        <translation>
            <numerusform>le joueur de %1</numerusform>
            <numerusform>le joueur des %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Special rules to keep in mind: %1.</source>
        <translation>Règles spéciales à garder en tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A rule that is written here is played, checked and printed. Pick the one that is most like yours; every part of it can be changed.</source>
        <translation>Une règle écrite ici est jouée, vérifiée et imprimée. Prenez celle qui ressemble le plus à la vôtre&#xa0;; tout peut y être changé.</translation>
    </message>
    <message>
        <source>Too weak</source>
        <translation>Trop faible</translation>
    </message>
    <message>
        <source>table by %1</source>
        <translation>table selon %1</translation>
    </message>
    <message>
        <source>There are attacks that must still be made: %1</source>
        <translation>Des attaques obligatoires restent à faire&#xa0;: %1</translation>
    </message>
    <message>
        <source>The special rule %1 names the table.</source>
        <translation>La règle spéciale %1 désigne la table.</translation>
    </message>
    <message>
        <source>The attack is below the first column, so no die is rolled.</source>
        <translation>L’attaque est sous la première colonne&#xa0;: on ne lance pas de dé.</translation>
    </message>
    <message>
        <source>%1 against %2, with a shift of %3, is fought on column %4.</source>
        <translation>%1 contre %2, avec un décalage de %3, se résout sur la colonne %4.</translation>
    </message>
    <message>
        <source>The defense is multiplied already</source>
        <translation>La défense est déjà multipliée</translation>
    </message>
    <message>
        <source>Lowered to</source>
        <translation>Abaissé à</translation>
    </message>
    <message>
        <source>The full odds</source>
        <translation>Le plein rapport</translation>
    </message>
    <message>
        <source>combat-results has several tables, so each row needs the name of its table.</source>
        <translation>combat-results a plusieurs tables&#xa0;; chaque ligne doit donc porter le nom de la sienne.</translation>
    </message>
    <message>
        <source>Declare the attack</source>
        <translation>Déclarer l’attaque</translation>
    </message>
    <message>
        <source>Give the attack up: the odds are too low</source>
        <translation>Renoncer à l’attaque&#xa0;: le rapport est trop faible</translation>
    </message>
    <message>
        <source>%1 leads an attack on %3.</source>
        <translation>%1 mène une attaque contre %3.</translation>
    </message>
    <message>
        <source>The attack on %3 is too weak to be made, so those who had to make it are lost.</source>
        <translation>L’attaque contre %3 est trop faible&#xa0;; ceux qui devaient la faire sont perdus.</translation>
    </message>
    <message>
        <source>Which attack is fought next?</source>
        <translation>Quelle attaque résoudre ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>On which table is %2 attacked?</source>
        <translation>Sur quelle table attaquer %2&#xa0;?</translation>
    </message>
    <message>
        <source>At which odds is %2 attacked?</source>
        <translation>À quel rapport attaquer %2&#xa0;?</translation>
    </message>
    <message>
        <source>At the full odds</source>
        <translation>Au plein rapport</translation>
    </message>
    <message>
        <source>Which unit moves, or overruns a neighbour?</source>
        <translation>Quelle unité se déplace, ou déborde un voisin&#xa0;?</translation>
    </message>
    <message>
        <source>Which unit sets up in another hex of its zone?</source>
        <translation>Quelle unité se place dans un autre hexagone de sa zone&#xa0;?</translation>
    </message>
    <message>
        <source>The sequence of play does not let %1 move in this step.</source>
        <translation>La séquence de jeu ne permet pas à %1 de bouger à cette étape.</translation>
    </message>
    <message>
        <source>In this step %1 would have to start on the path “%2”.</source>
        <translation>À cette étape, %1 devrait partir de la voie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control, which it leaves only by combat.</source>
        <translation>%1 est dans une zone de contrôle ennemie, et ne la quitte que par le combat.</translation>
    </message>
    <message>
        <source>The units in %1 have been attacked in this step already.</source>
        <translation>Les unités en %1 ont déjà été attaquées à cette étape.</translation>
    </message>
    <message>
        <source>%1 has too few movement points left to overrun %2.</source>
        <translation>Il reste à %1 trop peu de points de mouvement pour déborder %2.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control, so it attacks only its neighbours.</source>
        <translation>%1 est dans une zone de contrôle ennemie, et n’attaque donc que ses voisins.</translation>
    </message>
    <message>
        <source>The sequence of play does not let %1 attack in this step.</source>
        <translation>La séquence de jeu ne permet pas à %1 d’attaquer à cette étape.</translation>
    </message>
    <message>
        <source>That would leave no way to make all the attacks that must be made.</source>
        <translation>Il ne serait plus possible de faire toutes les attaques obligatoires.</translation>
    </message>
    <message>
        <source>Attack %2 as well</source>
        <translation>Attaquer aussi %2</translation>
    </message>
    <message>
        <source>Lower them to %3</source>
        <translation>L’abaisser à %3</translation>
    </message>
    <message>
        <source>Which unit gives way to %1?</source>
        <translation>Quelle unité cède la place à %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 gives way to %3.</source>
        <translation>%1 cède la place à %3.</translation>
    </message>
    <message>
        <source>Start from one of four rule sets, and make it your own in Tables</source>
        <translation>Partez de l’un des quatre systèmes de règles, et adaptez-le dans Tables</translation>
    </message>
    <message>
        <source>Each turn has these steps. A unit acts once in each. Reinforcements enter in their side&apos;s move, and pay for the hex that they enter at.</source>
        <translation>Chaque tour comporte ces étapes. Une unité agit une fois dans chacune. Les renforts entrent pendant le mouvement de leur camp, et paient l’hexagone d’entrée.</translation>
    </message>
    <message>
        <source>In a set-up step, which comes in the first turn unless it names others, a side places its units as it likes within its set-up zone or their formation&apos;s area.</source>
        <translation>À une étape de placement, qui a lieu au premier tour sauf si elle en nomme d’autres, un camp place librement ses unités dans sa zone de placement ou dans le secteur de leur formation.</translation>
    </message>
    <message>
        <source>In a step along a path, only units that start on it move, and they keep to it. Each hex costs what the path does, or 1, whatever the terrain.</source>
        <translation>À une étape le long d’une voie, seules bougent les unités qui en partent, et elles y restent. Chaque hexagone coûte le prix de la voie, ou 1, quel que soit le terrain.</translation>
    </message>
    <message>
        <source>A unit spends movement points for each hex that it enters, as the [terrain](topic:terrain) table says. It never enters an enemy&apos;s hex.</source>
        <translation>Une unité dépense des points de mouvement pour chaque hexagone où elle entre, selon la table du [terrain](topic:terrain). Elle n’entre jamais dans un hexagone ennemi.</translation>
    </message>
    <message>
        <source>A unit may attack an enemy hex next to it, once in a step, and others may join in. All units in the hex defend together: see [combat](topic:combat).</source>
        <translation>Une unité peut attaquer un hexagone ennemi adjacent, une fois par étape, et d’autres peuvent se joindre à elle. Toutes les unités de l’hexagone défendent ensemble&#xa0;: voir [combat](topic:combat).</translation>
    </message>
    <message>
        <source>A unit with a range may also attack a hex that it can see within that range, and then suffers no result.</source>
        <translation>Une unité qui a une portée peut aussi attaquer un hexagone qu’elle voit à cette portée, et ne subit alors aucun résultat.</translation>
    </message>
    <message>
        <source>In an exchange, a step is worth the printed strength that the counter loses by it.</source>
        <translation>Dans un échange, un pas vaut la force imprimée qu’il fait perdre au pion.</translation>
    </message>
    <message>
        <source>The attackers are eliminated.</source>
        <translation>Les attaquants sont éliminés.</translation>
    </message>
    <message>
        <source>The defenders are eliminated.</source>
        <translation>Les défenseurs sont éliminés.</translation>
    </message>
    <message numerus="yes">
        <source>The attackers lose %n steps.</source>
        <translation>
            <numerusform>Les attaquants perdent %n pas.</numerusform>
            <numerusform>Les attaquants perdent %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders lose %n steps.</source>
        <translation>
            <numerusform>Les défenseurs perdent %n pas.</numerusform>
            <numerusform>Les défenseurs perdent %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers lose at least as much printed strength.</source>
        <translation>Les attaquants perdent au moins autant de force imprimée.</translation>
    </message>
    <message>
        <source>The defenders lose at least as much printed strength.</source>
        <translation>Les défenseurs perdent au moins autant de force imprimée.</translation>
    </message>
    <message>
        <source>The attackers get the marker “%1”.</source>
        <translation>Les attaquants reçoivent le marqueur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The defenders get the marker “%1”.</source>
        <translation>Les défenseurs reçoivent le marqueur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The attackers retreat %n hexes.</source>
        <translation>
            <numerusform>Les attaquants reculent de %n hexagone.</numerusform>
            <numerusform>Les attaquants reculent de %n hexagones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders retreat %n hexes.</source>
        <translation>
            <numerusform>Les défenseurs reculent de %n hexagone.</numerusform>
            <numerusform>Les défenseurs reculent de %n hexagones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The weaker party is eliminated, and the other loses at least as much strength. The defender&apos;s terrain counts.</source>
        <translation>Le plus faible est éliminé, et l’autre perd au moins autant de force. Le terrain du défenseur compte.</translation>
    </message>
    <message>
        <source>The attackers may advance.</source>
        <translation>Les attaquants peuvent avancer.</translation>
    </message>
    <message>
        <source>The defenders may advance.</source>
        <translation>Les défenseurs peuvent avancer.</translation>
    </message>
    <message>
        <source>The counter value %1 is the back of %2, which leads to no front within %3 steps.</source>
        <translation>La valeur %1 est le verso de %2, qui ne mène à aucun recto en %3 pas.</translation>
    </message>
    <message>
        <source>The counter value %1 is a second back of %2. For a third step, make it the back of the back.</source>
        <translation>La valeur %1 est un second verso de %2. Pour un troisième pas, faites-en le verso du verso.</translation>
    </message>
    <message>
        <source>The step %1: %2</source>
        <translation>L’étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 names no unit.</source>
        <translation>%1 ne désigne aucune unité.</translation>
    </message>
    <message>
        <source>%1 is no path in the terrain table.</source>
        <translation>%1 n’est pas une voie de la table du terrain.</translation>
    </message>
    <message>
        <source>Only a move can keep to a path.</source>
        <translation>Seul un mouvement peut suivre une voie.</translation>
    </message>
    <message>
        <source>The step %1 needs set-up zones on the map, or formations that have an area to set up in.</source>
        <translation>L’étape %1 demande des zones de placement sur la carte, ou des formations qui ont un secteur où se placer.</translation>
    </message>
    <message>
        <source>Strength still to be lost: %1.</source>
        <translation>Force encore à perdre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 steps lost</source>
        <translation>%1 pas perdus</translation>
    </message>
    <message>
        <source>Odds and one die. Zones stop you, attacking is up to you, and units have two steps.</source>
        <translation>Rapport de forces et un dé. Les zones arrêtent, l’attaque est libre, et les unités ont deux pas.</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Sabre et mousquet</translation>
    </message>
    <message>
        <source>Lines lock and have to fight. Guns bombard, exchanges are bloody, and formations that lose too much are demoralized.</source>
        <translation>Les lignes se fixent et doivent combattre. Les canons bombardent, les échanges sont sanglants, et les formations trop éprouvées sont démoralisées.</translation>
    </message>
    <message>
        <source>Operational</source>
        <translation>Opérationnel</translation>
    </message>
    <message>
        <source>Divisions have three steps, and tanks exploit after combat. Supply, weather and replacements decide.</source>
        <translation>Les divisions ont trois pas, et les chars exploitent après le combat. Ravitaillement, météo et remplacements décident.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Strengths are subtracted, on a bloody or a mobile table. Artillery and aircraft give support, and zones only slow you.</source>
        <translation>Les forces se soustraient, sur une table sanglante ou mobile. Artillerie et aviation appuient, et les zones ne font que ralentir.</translation>
    </message>
    <message>
        <source>Your game&apos;s name, its dice, and how units move, fight and retreat.</source>
        <translation>Le nom de votre jeu, ses dés, et la façon dont les unités bougent, combattent et reculent.</translation>
    </message>
    <message>
        <source>Retreats into a full hex</source>
        <translation>Retraites dans un hex plein</translation>
    </message>
    <message>
        <source>Losses are picked by</source>
        <translation>Choix des pertes</translation>
    </message>
    <message>
        <source>Entering a zone</source>
        <translation>Entrer dans une zone</translation>
    </message>
    <message>
        <source>Moving out of a zone</source>
        <translation>Sortir d’une zone</translation>
    </message>
    <message>
        <source>Arrivals may enter in a zone</source>
        <translation>Arrivée dans une zone</translation>
    </message>
    <message>
        <source>Cost of an overrun</source>
        <translation>Coût d’un débordement</translation>
    </message>
    <message>
        <source>Compulsory attacks</source>
        <translation>Attaques obligatoires</translation>
    </message>
    <message>
        <source>A unit is attacked</source>
        <translation>Une unité est attaquée</translation>
    </message>
    <message>
        <source>Several hexes in one attack</source>
        <translation>Plusieurs hex par attaque</translation>
    </message>
    <message>
        <source>The odds may be lowered</source>
        <translation>Rapport abaissable</translation>
    </message>
    <message>
        <source>Attacks are declared first</source>
        <translation>Attaques déclarées d’abord</translation>
    </message>
    <message>
        <source>The attacker picks the table</source>
        <translation>L’attaquant choisit la table</translation>
    </message>
    <message>
        <source>Retreats through zones</source>
        <translation>Zones en retraite</translation>
    </message>
    <message>
        <source>Retreats are picked by</source>
        <translation>Choix des retraites</translation>
    </message>
    <message>
        <source>Advance after combat</source>
        <translation>Avance après combat</translation>
    </message>
    <message>
        <source>What each arm pays to enter or cross, and what helps a defender. A cost may be a fraction; P is prohibited, stop ends the move, and road is only along one.</source>
        <translation>Ce que chaque arme paie pour entrer ou traverser, et ce qui aide un défenseur. Un coût peut être une fraction&#xa0;; P est interdit, stop met fin au mouvement, et road ne vaut que par une route.</translation>
    </message>
    <message>
        <source>What each entry of the combat results table means, and what a battle does for it: steps lost (all, or match for as much strength as the other side), hexes of retreat, an advance and a mark. Where a row says none of these, the players are asked.</source>
        <translation>Ce que signifie chaque entrée de la table de combat, et ce qu’une bataille en fait&#xa0;: pas perdus (all, ou match pour autant de force que l’autre camp), hexagones de retraite, avance et marqueur. Si une ligne n’en dit rien, on demande aux joueurs.</translation>
    </message>
    <message>
        <source>Attacker&apos;s mark</source>
        <translation>Marqueur de l’attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s mark</source>
        <translation>Marqueur du défenseur</translation>
    </message>
    <message>
        <source>Name the columns as odds (1-2, 3-2, 4-1) or as differences (-2, 0, +3). A roll past the first or last row is read on that row. For several tables, add a column called table.</source>
        <translation>Nommez les colonnes par des rapports (1-2, 3-2, 4-1) ou des différences (-2, 0, +3). Un jet au-delà de la première ou de la dernière ligne se lit sur celle-ci. Pour plusieurs tables, ajoutez une colonne nommée table.</translation>
    </message>
    <message>
        <source>Only these units</source>
        <translation>Seulement ces unités</translation>
    </message>
    <message>
        <source>Only in turns</source>
        <translation>Seulement aux tours</translation>
    </message>
    <message>
        <source>Only along</source>
        <translation>Seulement le long de</translation>
    </message>
    <message>
        <source>Your own words, in Markdown. The first three pages follow those that are written from the settings. {{table terrain}} puts in a live table, and [text](topic:movement) links to a page.</source>
        <translation>Vos propres mots, en Markdown. Les trois premières pages suivent celles qui sont écrites d’après les réglages. {{table terrain}} insère une table vivante, et [texte](topic:movement) renvoie à une page.</translation>
    </message>
    <message>
        <source>Only one unit may end a move in a hex, besides leaders.</source>
        <translation>Une seule unité peut finir son mouvement dans un hexagone, chefs mis à part.</translation>
    </message>
    <message>
        <source>At the end of a move, at most %1 units may be in a hex, besides leaders.</source>
        <translation>À la fin d’un mouvement, un hexagone compte au plus %1 unités, chefs mis à part.</translation>
    </message>
    <message>
        <source>A unit may always move one hex that is not prohibited, whatever it costs.</source>
        <translation>Une unité peut toujours avancer d’un hexagone non interdit, quel qu’en soit le coût.</translation>
    </message>
    <message>
        <source>A unit enters only a hex that it can pay for.</source>
        <translation>Une unité n’entre que dans un hexagone qu’elle peut payer.</translation>
    </message>
    <message>
        <source>Units have no facing.</source>
        <translation>Les unités n’ont pas d’orientation.</translation>
    </message>
    <message>
        <source>A hexside</source>
        <translation>Un côté d’hex</translation>
    </message>
    <message>
        <source>A unit faces a hexside. The three hexes ahead are its front, and it fires within 120 degrees.</source>
        <translation>Une unité fait face à un côté d’hex. Les trois hexagones devant elle sont son front, et elle tire sur 120 degrés.</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Un sommet</translation>
    </message>
    <message>
        <source>A unit faces a corner. The two hexes beside that are its front, and it fires within 120 degrees.</source>
        <translation>Une unité fait face à un sommet. Les deux hexagones voisins sont son front, et elle tire sur 120 degrés.</translation>
    </message>
    <message>
        <source>Is lost</source>
        <translation>Est perdu</translation>
    </message>
    <message>
        <source>A leader who is alone is lost when an enemy enters his hex.</source>
        <translation>Un chef isolé est perdu quand un ennemi entre dans son hexagone.</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>S’échappe</translation>
    </message>
    <message>
        <source>A leader who is alone escapes to the nearest friend when an enemy enters his hex.</source>
        <translation>Un chef isolé rejoint l’ami le plus proche quand un ennemi entre dans son hexagone.</translation>
    </message>
    <message>
        <source>In a step with overruns, a unit may attack a neighbour for the cost of its hex and %1 more movement points, and friends that can pay may join in. Those who clear the hex may move on.</source>
        <translation>À une étape de débordement, une unité peut attaquer un voisin pour le coût de son hexagone et %1 points de mouvement de plus&#xa0;; les amis qui peuvent payer s’y joignent s’ils le veulent. Qui vide l’hexagone peut continuer.</translation>
    </message>
    <message>
        <source>Ends the move</source>
        <translation>Met fin au mouvement</translation>
    </message>
    <message>
        <source>A unit stops when it enters an enemy zone of control.</source>
        <translation>Une unité s’arrête quand elle entre dans une zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>Costs %1 more</source>
        <translation>Coûte %1 de plus</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control costs %1 more, and does not end the move.</source>
        <translation>Entrer dans une zone de contrôle ennemie coûte %1 de plus, et n’arrête pas le mouvement.</translation>
    </message>
    <message>
        <source>Units have no zones of control.</source>
        <translation>Les unités n’ont pas de zone de contrôle.</translation>
    </message>
    <message>
        <source>The front hexes</source>
        <translation>Les hexagones de front</translation>
    </message>
    <message>
        <source>A unit&apos;s zone of control is its front hexes, but for those that the terrain blocks.</source>
        <translation>La zone de contrôle d’une unité couvre ses hexagones de front, sauf ceux que le terrain bloque.</translation>
    </message>
    <message>
        <source>All six hexes</source>
        <translation>Les six hexagones</translation>
    </message>
    <message>
        <source>A unit&apos;s zone of control is the six hexes around it, but for those that the terrain blocks.</source>
        <translation>La zone de contrôle d’une unité couvre les six hexagones voisins, sauf ceux que le terrain bloque.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>N’importe où</translation>
    </message>
    <message>
        <source>A unit may leave an enemy zone, and go straight into another.</source>
        <translation>Une unité peut quitter une zone ennemie et passer directement dans une autre.</translation>
    </message>
    <message>
        <source>Not round the same enemy</source>
        <translation>Pas autour du même ennemi</translation>
    </message>
    <message>
        <source>A unit may not go straight from one hex of an enemy&apos;s zone to another hex of that same zone.</source>
        <translation>Une unité ne peut passer directement d’un hexagone de la zone d’un ennemi à un autre de cette même zone.</translation>
    </message>
    <message>
        <source>Not straight into a zone</source>
        <translation>Pas directement dans une zone</translation>
    </message>
    <message>
        <source>A unit may not go straight from a hex in an enemy zone to another.</source>
        <translation>Une unité ne peut passer directement d’un hexagone en zone ennemie à un autre.</translation>
    </message>
    <message>
        <source>Only by combat</source>
        <translation>Seulement par le combat</translation>
    </message>
    <message>
        <source>A unit in an enemy zone cannot move. It leaves only by the result of a combat.</source>
        <translation>Une unité en zone ennemie ne peut pas bouger. Elle n’en sort que par un résultat de combat.</translation>
    </message>
    <message>
        <source>Leaving an enemy zone costs %1 more.</source>
        <translation>Quitter une zone ennemie coûte %1 de plus.</translation>
    </message>
    <message>
        <source>Leaving an enemy zone costs nothing more.</source>
        <translation>Quitter une zone ennemie ne coûte rien de plus.</translation>
    </message>
    <message>
        <source>A reinforcement may enter the map in an enemy zone.</source>
        <translation>Un renfort peut entrer sur la carte dans une zone ennemie.</translation>
    </message>
    <message>
        <source>A reinforcement may not enter the map in an enemy zone.</source>
        <translation>Un renfort ne peut pas entrer sur la carte dans une zone ennemie.</translation>
    </message>
    <message>
        <source>Nobody has to attack.</source>
        <translation>Personne n’est obligé d’attaquer.</translation>
    </message>
    <message>
        <source>All in an enemy zone</source>
        <translation>Tous ceux en zone ennemie</translation>
    </message>
    <message>
        <source>Every unit in an enemy zone must attack a neighbour, and every enemy whose zone holds one must be attacked. The attacker groups them, and a weak unit may soak an enemy off so that the others can mass.</source>
        <translation>Toute unité en zone ennemie doit attaquer un voisin, et tout ennemi dont la zone en contient une doit être attaqué. L’attaquant les répartit&#xa0;; une unité faible peut faire diversion pour que les autres se concentrent.</translation>
    </message>
    <message>
        <source>All neighbours of an attacker</source>
        <translation>Tous les voisins d’un attaquant</translation>
    </message>
    <message>
        <source>Nobody has to attack. But if a unit does, every enemy whose zone holds it must be attacked in that step, by it or by others.</source>
        <translation>Personne n’est obligé d’attaquer. Mais si une unité le fait, tout ennemi dont la zone la contient doit être attaqué à cette étape, par elle ou par d’autres.</translation>
    </message>
    <message>
        <source>An attack is against one hex.</source>
        <translation>Une attaque vise un seul hexagone.</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>Autant de fois qu’on veut</translation>
    </message>
    <message>
        <source>A hex may be attacked again in the same step, by other units.</source>
        <translation>Un hexagone peut être attaqué de nouveau à la même étape, par d’autres unités.</translation>
    </message>
    <message>
        <source>Once in a step</source>
        <translation>Une fois par étape</translation>
    </message>
    <message>
        <source>A unit is attacked once in a step. If it retreats into a hex that is attacked later, it adds no strength, but shares the result.</source>
        <translation>Une unité est attaquée une fois par étape. Si elle recule dans un hexagone attaqué ensuite, elle n’ajoute pas sa force, mais subit le résultat.</translation>
    </message>
    <message>
        <source>Each attack is fought before the next is chosen.</source>
        <translation>Chaque attaque est résolue avant de choisir la suivante.</translation>
    </message>
    <message>
        <source>All the attacks of a step are declared before the first is fought. The attacker picks their order.</source>
        <translation>Toutes les attaques d’une étape sont déclarées avant de résoudre la première. L’attaquant en choisit l’ordre.</translation>
    </message>
    <message>
        <source>Use the first column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>An attack below the first column is read on that column.</source>
        <translation>Une attaque sous la première colonne se lit sur celle-ci.</translation>
    </message>
    <message>
        <source>Are not allowed</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>An attack below the first column is not allowed, unless a shift lifts it there. Units that must attack and cannot reach it are eliminated without a roll.</source>
        <translation>Une attaque sous la première colonne est interdite, sauf si un décalage l’y ramène. Les unités qui doivent attaquer sans pouvoir l’atteindre sont éliminées sans jet.</translation>
    </message>
    <message>
        <source>An attack below the first column is not allowed, unless a shift lifts it there.</source>
        <translation>Une attaque sous la première colonne est interdite, sauf si un décalage l’y ramène.</translation>
    </message>
    <message>
        <source>Have no effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>An attack that is below the first column after its shifts has no effect.</source>
        <translation>Une attaque qui se trouve sous la première colonne après ses décalages est sans effet.</translation>
    </message>
    <message>
        <source>An attack is fought on the column that it reaches.</source>
        <translation>Une attaque se résout sur la colonne qu’elle atteint.</translation>
    </message>
    <message>
        <source>Before rolling, the attacker may pick a lower column.</source>
        <translation>Avant le jet, l’attaquant peut choisir une colonne plus basse.</translation>
    </message>
    <message>
        <source>Combats are read on the first table, unless a special rule names another.</source>
        <translation>Les combats se lisent sur la première table, sauf si une règle spéciale en désigne une autre.</translation>
    </message>
    <message>
        <source>The attacker picks the table for each combat, unless a special rule names it.</source>
        <translation>L’attaquant choisit la table de chaque combat, sauf si une règle spéciale la désigne.</translation>
    </message>
    <message>
        <source>The owner picks the way of a retreat.</source>
        <translation>Le propriétaire choisit le chemin d’une retraite.</translation>
    </message>
    <message>
        <source>The opponent picks the way of a retreat, among the safest.</source>
        <translation>L’adversaire choisit le chemin d’une retraite, parmi les plus sûrs.</translation>
    </message>
    <message>
        <source>The owner</source>
        <translation>Le propriétaire</translation>
    </message>
    <message>
        <source>The owner picks which of his units take losses.</source>
        <translation>Le propriétaire choisit lesquelles de ses unités subissent les pertes.</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>L’adversaire</translation>
    </message>
    <message>
        <source>The opponent picks which units take losses.</source>
        <translation>L’adversaire choisit quelles unités subissent les pertes.</translation>
    </message>
    <message>
        <source>The same player</source>
        <translation>Le même joueur</translation>
    </message>
    <message>
        <source>Away from the enemy</source>
        <translation>Loin de l’ennemi</translation>
    </message>
    <message>
        <source>Each hex of a retreat must lead further from the nearest enemy of that combat. A unit that has no way is eliminated.</source>
        <translation>Chaque hexagone d’une retraite doit éloigner de l’ennemi le plus proche de ce combat. Une unité sans issue est éliminée.</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>Dans tous les sens</translation>
    </message>
    <message>
        <source>A retreat may go any way, but must end its full distance away. A unit that has no way is eliminated.</source>
        <translation>Une retraite peut aller dans tous les sens, mais doit finir à sa pleine distance. Une unité sans issue est éliminée.</translation>
    </message>
    <message>
        <source>Are closed</source>
        <translation>Sont fermées</translation>
    </message>
    <message>
        <source>A retreat may not enter an enemy zone.</source>
        <translation>Une retraite ne peut pas entrer dans une zone ennemie.</translation>
    </message>
    <message>
        <source>Are open where a friend stands</source>
        <translation>Ouvertes là où est un ami</translation>
    </message>
    <message>
        <source>A retreat may enter an enemy zone only where a friend stands.</source>
        <translation>Une retraite ne peut entrer dans une zone ennemie que là où se trouve un ami.</translation>
    </message>
    <message>
        <source>Cost a step</source>
        <translation>Coûtent un pas</translation>
    </message>
    <message>
        <source>A unit loses a step for each hex of an enemy zone that it retreats into.</source>
        <translation>Une unité perd un pas pour chaque hexagone de zone ennemie où elle recule.</translation>
    </message>
    <message>
        <source>A retreat may not end in a full hex.</source>
        <translation>Une retraite ne peut pas finir dans un hexagone plein.</translation>
    </message>
    <message>
        <source>Overstack</source>
        <translation>Surempilent</translation>
    </message>
    <message>
        <source>A retreat or an advance may end in a full hex.</source>
        <translation>Une retraite ou une avance peut finir dans un hexagone plein.</translation>
    </message>
    <message>
        <source>Displace a friend</source>
        <translation>Déplacent un ami</translation>
    </message>
    <message>
        <source>If no other hex is open, a retreating unit takes a friend&apos;s hex, and the friend retreats one hex, perhaps displacing another. If that would lose any of them, the first is eliminated instead. Guns that have given way do not fire in that step.</source>
        <translation>Si aucun autre hexagone n’est libre, une unité en retraite prend celui d’un ami, qui recule d’un hexagone et en déplace peut-être un autre. Si l’un d’eux devait être perdu, c’est la première qui est éliminée. Les canons déplacés ne tirent pas à cette étape.</translation>
    </message>
    <message>
        <source>Go on further</source>
        <translation>Vont plus loin</translation>
    </message>
    <message>
        <source>If every hex where a retreat could end is full, the unit goes on to the nearest that has room.</source>
        <translation>Si tous les hexagones où une retraite pourrait finir sont pleins, l’unité continue jusqu’au plus proche qui a de la place.</translation>
    </message>
    <message>
        <source>All that fit</source>
        <translation>Toutes celles qui tiennent</translation>
    </message>
    <message>
        <source>Where a result allows it, the winners may advance into a hex that the enemy has left, whatever the zones.</source>
        <translation>Quand un résultat le permet, les vainqueurs peuvent avancer dans un hexagone quitté par l’ennemi, malgré les zones.</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Une unité</translation>
    </message>
    <message>
        <source>Where a result allows it, one of the winners may advance into a hex that the enemy has left, whatever the zones.</source>
        <translation>Quand un résultat le permet, l’un des vainqueurs peut avancer dans un hexagone quitté par l’ennemi, malgré les zones.</translation>
    </message>
    <message>
        <source>Along the whole retreat</source>
        <translation>Sur toute la retraite</translation>
    </message>
    <message>
        <source>Where a result allows it, the winners may advance into a hex that the enemy has left, and on along the way of his retreat, whatever the zones.</source>
        <translation>Quand un résultat le permet, les vainqueurs peuvent avancer dans un hexagone quitté par l’ennemi, puis sur le chemin de sa retraite, malgré les zones.</translation>
    </message>
    <message>
        <source>One attack may take on several hexes, if each attacker touches them all; distant guns need only one in range. Each hex multiplies its own defenders, and the best of their shifts counts.</source>
        <translation>Une attaque peut viser plusieurs hexagones si chaque attaquant les touche tous&#xa0;; aux canons éloignés, un seul à portée suffit. Chaque hexagone multiplie ses propres défenseurs, et le meilleur de leurs décalages compte.</translation>
    </message>
    <message>
        <source>Name and dice</source>
        <translation>Nom et dés</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Losses, retreats and advances</source>
        <translation>Pertes, retraites et avances</translation>
    </message>
    <message>
        <source>fights on the table “%1”</source>
        <translation>combat sur la table «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>regains a step</source>
        <translation>regagne un pas</translation>
    </message>
    <message>
        <source>may not enter an enemy zone of control</source>
        <translation>ne peut pas entrer dans une zone de contrôle ennemie</translation>
    </message>
    <message>
        <source>%1 is no table of combat results.</source>
        <translation>%1 n’est pas une table de combat.</translation>
    </message>
    <message>
        <source>a number up to %1, a fraction such as 1/2 or 0.5, or %2</source>
        <translation>un nombre jusqu’à %1, une fraction comme 1/2 ou 0,5, ou %2</translation>
    </message>
    <message>
        <source>Give one of: list games, list rule-sets, list samples, list tables FILE, list variants FILE.</source>
        <translation>Donnez l’un de&#xa0;: list games, list rule-sets, list samples, list tables FILE, list variants FILE.</translation>
    </message>
    <message>
        <source>A sample has its own rules; leave out --rule-set.</source>
        <translation>Un exemple a ses propres règles&#xa0;; omettez --rule-set.</translation>
    </message>
    <message>
        <source>%1 has no rule set %2. &quot;list rule-sets&quot; shows those of the game custom.</source>
        <translation>%1 n’a pas de système de règles %2. &quot;list rule-sets&quot; montre ceux du jeu custom.</translation>
    </message>
    <message>
        <source>The rules that an own game starts with (classic).</source>
        <translation>Les règles de départ d’un jeu personnel (classic).</translation>
    </message>
    <message>
        <source>Must attack</source>
        <translation>Doit attaquer</translation>
    </message>
    <message>
        <source>Movement points: %1</source>
        <translation>Points de mouvement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Units that must still attack: %1. Hexes that must be attacked: %2.</source>
        <translation>Unités qui doivent encore attaquer&#xa0;: %1. Hexagones à attaquer&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Propose a Plan</source>
        <translation>Proposer un plan</translation>
    </message>
    <message>
        <source>Put the Plan Away</source>
        <translation>Ranger le plan</translation>
    </message>
    <message>
        <source>fights on the table</source>
        <translation>combat sur la table</translation>
    </message>
    <message>
        <source>With your other rules, this does not come up.</source>
        <translation>Avec vos autres règles, le cas ne se présente pas.</translation>
    </message>
    <message>
        <source>As a Table</source>
        <translation>En table</translation>
    </message>
    <message>
        <source>Attack this</source>
        <translation>À attaquer</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>To keep the fractions, both strengths are multiplied by %1.</source>
        <translation>Pour garder les fractions, les deux forces sont multipliées par %1.</translation>
    </message>
    <message>
        <source>defense ×%1</source>
        <translation>défense ×%1</translation>
    </message>
    <message>
        <source>odds lowered</source>
        <translation>rapport abaissé</translation>
    </message>
    <message>
        <source>The attack on %3 lapses: nobody is left to make it, or to meet it.</source>
        <translation>L’attaque sur %3 est caduque&#xa0;: il n’y a plus d’attaquants, ou plus de défenseurs.</translation>
    </message>
    <message>
        <source>%1 has no other enemy to attack, so it must join, and is counted.</source>
        <translation>%1 n’a pas d’autre ennemi à attaquer&#xa0;: cette unité doit participer, et elle est comptée.</translation>
    </message>
    <message>
        <source>Sit</source>
        <comment>a crude plan</comment>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Rush</source>
        <comment>a crude plan</comment>
        <translation>Ruée</translation>
    </message>
    <message>
        <source>Flee</source>
        <comment>a crude plan</comment>
        <translation>Fuite</translation>
    </message>
    <message>
        <source>Raid</source>
        <comment>a crude plan</comment>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Snatch</source>
        <comment>a crude plan</comment>
        <translation>Coup de main</translation>
    </message>
    <message>
        <source>Plans, row %1 (%2), %3: %4</source>
        <translation>Plans, ligne %1 (%2), %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>It never comes up, since row %1 always applies.</source>
        <translation>Il ne sert jamais, car la ligne %1 s&apos;applique toujours.</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>What a computer player is to do with a formation. The first row that applies counts. They can be drawn on the map.</source>
        <translation>Ce que l&apos;ordinateur doit faire d&apos;une formation. La première ligne qui s&apos;applique compte. On peut tracer les plans sur la carte.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The final margin</source>
        <translation>L&apos;écart final</translation>
    </message>
    <message>
        <source>Games by their winner</source>
        <translation>Parties selon leur vainqueur</translation>
    </message>
    <message>
        <source>%1 at %2 or more: %3 of these games</source>
        <translation>%1 à %2 ou plus&#xa0;: %3 de ces parties</translation>
    </message>
    <message>
        <source>%1 at %2 or less: %3 of these games</source>
        <translation>%1 à %2 ou moins&#xa0;: %3 de ces parties</translation>
    </message>
    <message>
        <source>%1 of the wins of %2 come with a wrecked army: in those it loses %3 units to %4.</source>
        <translation>%1 des victoires de %2 sont obtenues avec une armée brisée&#xa0;: les pertes y sont de %3 unités contre %4.</translation>
    </message>
    <message>
        <source>They follow the scenario&apos;s plans, as in history.</source>
        <translation>Ils suivent les plans du scénario, comme dans l&apos;histoire.</translation>
    </message>
    <message>
        <source>They are free of the scenario&apos;s plans.</source>
        <translation>Ils ne sont pas tenus par les plans du scénario.</translation>
    </message>
    <message>
        <source>Losses by formation</source>
        <translation>Pertes par formation</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>of a formation&apos;s strength</comment>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>The part of its strength that is gone for good at the end of an average game.</source>
        <translation>La part de sa force qui est définitivement perdue à la fin d&apos;une partie moyenne.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Final score of %1 less that of %2</source>
        <translation>Score final de %1 moins celui de %2</translation>
    </message>
    <message>
        <source>Units lost by %1 less those lost by %2</source>
        <translation>Unités perdues par %1 moins celles perdues par %2</translation>
    </message>
    <message>
        <source>Final score of %1</source>
        <translation>Score final de %1</translation>
    </message>
    <message>
        <source>Let the special rule %1 read: %2</source>
        <translation>La règle spéciale %1 deviendrait&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, plus tôt</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, plus tard</translation>
    </message>
    <message>
        <source>%1, rarer</source>
        <translation>%1, plus rare</translation>
    </message>
    <message>
        <source>%1, likelier</source>
        <translation>%1, plus probable</translation>
    </message>
    <message>
        <source>never moves</source>
        <translation>ne bouge jamais</translation>
    </message>
    <message>
        <source>goes straight at the enemy, and attacks at any odds</source>
        <translation>fonce sur l&apos;ennemi et attaque à n&apos;importe quel rapport</translation>
    </message>
    <message>
        <source>runs away from the enemy</source>
        <translation>fuit l&apos;ennemi</translation>
    </message>
    <message>
        <source>runs for the objectives</source>
        <translation>court aux objectifs</translation>
    </message>
    <message>
        <source>waits, and runs for the objectives at the end</source>
        <translation>attend, puis court aux objectifs à la fin</translation>
    </message>
    <message>
        <source>Skill changes the winner: between quick players it is %1, and between strong ones %2. The intervals do not cover that.</source>
        <translation>Le niveau change le vainqueur&#xa0;: entre joueurs rapides c&apos;est %1, et entre joueurs forts %2. Les intervalles n&apos;en tiennent pas compte.</translation>
    </message>
    <message>
        <source>A crude plan breaks the scenario for %1: a player who %2 wins %3 of the games on fresh seeds, and a quick player %4.</source>
        <translation>Un plan grossier casse le scénario pour %1&#xa0;: un joueur qui %2 gagne %3 des parties sur de nouvelles graines, et un joueur rapide %4.</translation>
    </message>
    <message>
        <source>%1: skill changes the winner</source>
        <translation>%1&#xa0;: le niveau change le vainqueur</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>in the share of wins</comment>
        <translation>Écart</translation>
    </message>
    <message>
        <source>All on the same seeds. The change is in the share of %1, with a draw as half; in brackets it may be chance.</source>
        <translation>Toutes sur les mêmes graines. L&apos;écart porte sur la part de %1, un nul comptant pour moitié&#xa0;; entre parenthèses, il peut être dû au hasard.</translation>
    </message>
    <message>
        <source>Not played in %1: %2</source>
        <translation>Non joué dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Selon le niveau</translation>
    </message>
    <message>
        <source>Both players</source>
        <translation>Les deux joueurs</translation>
    </message>
    <message>
        <source>Crude plans</source>
        <translation>Plans grossiers</translation>
    </message>
    <message>
        <source>How often each side wins with a plan that takes no thought, against a quick player.</source>
        <translation>Combien de fois chaque camp gagne, avec un plan sans réflexion, contre un joueur rapide.</translation>
    </message>
    <message>
        <source>None: a quick player</source>
        <translation>Aucun&#xa0;: un joueur rapide</translation>
    </message>
    <message>
        <source>Sit still</source>
        <translation>Rester sur place</translation>
    </message>
    <message>
        <source>Rush the enemy</source>
        <translation>Se ruer sur l&apos;ennemi</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fuir</translation>
    </message>
    <message>
        <source>Raid the objectives</source>
        <translation>Courir aux objectifs</translation>
    </message>
    <message>
        <source>Snatch them at the end</source>
        <translation>Les saisir à la fin</translation>
    </message>
    <message>
        <source>Worth</source>
        <comment>of a special rule</comment>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Its worth is the share of %1 with it, less that without it; in brackets that may be chance.</source>
        <translation>Sa valeur est la part de %1 avec elle, moins la part sans elle&#xa0;; entre parenthèses, elle peut être due au hasard.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Number of turns</source>
        <translation>Nombre de tours</translation>
    </message>
    <message>
        <source>The levers that may be moved offer no change.</source>
        <translation>Les leviers choisis n&apos;offrent aucun changement.</translation>
    </message>
    <message numerus="yes">
        <source>%n were left out, since a side would win with a wrecked army.</source>
        <translation>
            <numerusform>%n a été écarté, car un camp gagnerait avec une armée brisée.</numerusform>
            <numerusform>%n ont été écartés, car un camp gagnerait avec une armée brisée.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a panic level of %2 in place of %3.</source>
        <translation>%1&#xa0;: un niveau de panique de %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>Panic at %1</source>
        <translation>Panique à %1</translation>
    </message>
    <message>
        <source>%1: release %2 on turn %3 in place of %4.</source>
        <translation>%1&#xa0;: libérer %2 au tour %3 au lieu de %4.</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>a plan</comment>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a plan</comment>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>a plan</comment>
        <translation>Couvrir</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>a plan</comment>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <comment>a plan</comment>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a plan</comment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>It goes to the place, or stays where it is, and defends it.</source>
        <translation>Elle gagne le lieu, ou reste où elle est, et le défend.</translation>
    </message>
    <message>
        <source>It fights its way to the place, or goes for the nearest enemy.</source>
        <translation>Elle se fraie un chemin jusqu&apos;au lieu, ou marche sur l&apos;ennemi le plus proche.</translation>
    </message>
    <message>
        <source>It keeps between the enemy and the place, and takes few risks.</source>
        <translation>Elle reste entre l&apos;ennemi et le lieu, et prend peu de risques.</translation>
    </message>
    <message>
        <source>It waits at the place, or where it is, and seeks no fight.</source>
        <translation>Elle attend sur le lieu, ou là où elle est, et ne cherche pas le combat.</translation>
    </message>
    <message>
        <source>It makes for the place, or away from the enemy, and seeks no fight.</source>
        <translation>Elle se dirige vers le lieu, ou s&apos;éloigne de l&apos;ennemi, et ne cherche pas le combat.</translation>
    </message>
    <message>
        <source>The computer decides.</source>
        <translation>L&apos;ordinateur décide.</translation>
    </message>
    <message>
        <source>if %1</source>
        <comment>of a plan</comment>
        <translation>si %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <comment>of a plan</comment>
        <translation>jusqu&apos;au moment où %1</translation>
    </message>
    <message>
        <source>A plan&apos;s formation, place and conditions must be ones that a computer player can read.</source>
        <translation>La formation, le lieu et les conditions d&apos;un plan doivent être lisibles par l&apos;ordinateur.</translation>
    </message>
    <message>
        <source>A plan should name somebody, and be able to come up.</source>
        <translation>Un plan devrait désigner quelqu&apos;un, et pouvoir servir.</translation>
    </message>
    <message>
        <source>A plan cannot depend on a combat or a step.</source>
        <translation>Un plan ne peut pas dépendre d&apos;un combat ou d&apos;une étape.</translation>
    </message>
    <message>
        <source>%1 is no fixed place on the map.</source>
        <translation>%1 n&apos;est pas un lieu fixe de la carte.</translation>
    </message>
    <message>
        <source>To watch such a game: %1</source>
        <translation>Pour voir une telle partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each side&apos;s player: random, quick, strong, or a crude plan: sit, rush, flee, raid or snatch (quick,quick).</source>
        <translation>Le joueur de chaque camp&#xa0;: random, quick, strong, ou un plan grossier&#xa0;: sit, rush, flee, raid ou snatch (quick,quick).</translation>
    </message>
    <message>
        <source>Whether the players follow the scenario&apos;s plans, or are free (follow).</source>
        <translation>Si les joueurs suivent les plans du scénario, ou sont libres (follow).</translation>
    </message>
    <message>
        <source>Play this variant too, on the same seeds; &quot;&quot; is the base scenario, and all is every variant.</source>
        <translation>Jouer aussi cette variante, sur les mêmes graines&#xa0;; &quot;&quot; est le scénario de base, et all désigne toutes les variantes.</translation>
    </message>
    <message>
        <source>Play two skills and the crude plans too, and leave out each special rule in turn.</source>
        <translation>Jouer aussi deux niveaux et les plans grossiers, et omettre tour à tour chaque règle spéciale.</translation>
    </message>
    <message>
        <source>What they may change, of victory, arrivals, length, rules and forces (all but forces).</source>
        <translation>Ce qu&apos;ils peuvent modifier, parmi victory, arrivals, length, rules et forces (tout sauf forces).</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Tout le camp %1</translation>
    </message>
    <message>
        <source>turn %1 has come</source>
        <translation>le tour %1 est arrivé</translation>
    </message>
    <message numerus="yes">
        <source>the enemy is within %n hexes</source>
        <translation>
            <numerusform>l&apos;ennemi est à %n hexagone au plus</numerusform>
            <numerusform>l&apos;ennemi est à %n hexagones au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has lost %n units</source>
        <translation>
            <numerusform>elle a perdu %n unité</numerusform>
            <numerusform>elle a perdu %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>no place</source>
        <translation>aucun lieu</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Nouveau plan</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>Delete Plan</source>
        <translation>Supprimer le plan</translation>
    </message>
    <message>
        <source>Give the formation the new plan, with no place</source>
        <translation>Donner le nouveau plan à la formation, sans lieu</translation>
    </message>
    <message>
        <source>Move the plan up. The first that applies counts.</source>
        <translation>Monter le plan. Le premier qui s&apos;applique compte.</translation>
    </message>
    <message>
        <source>Move the plan down</source>
        <translation>Descendre le plan</translation>
    </message>
    <message>
        <source>Delete the plan</source>
        <translation>Supprimer le plan</translation>
    </message>
    <message>
        <source>Change Plan</source>
        <translation>Modifier le plan</translation>
    </message>
    <message>
        <source>Add Plan</source>
        <translation>Ajouter un plan</translation>
    </message>
    <message>
        <source>Move Plan</source>
        <translation>Déplacer le plan</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Voir une partie</translation>
    </message>
    <message>
        <source>Each column is the games with that margin, in the colour of their winner. Drag a line to move a victory level, or use the arrow keys and Enter; Space picks the next line. A double click, or Insert, adds a level.</source>
        <translation>Chaque colonne montre les parties finies sur cet écart, à la couleur de leur vainqueur. Glissez une ligne pour déplacer un niveau de victoire, ou utilisez les flèches et Entrée&#xa0;; Espace choisit la ligne suivante. Un double clic, ou Inser, ajoute un niveau.</translation>
    </message>
    <message>
        <source>Victory levels</source>
        <translation>Niveaux de victoire</translation>
    </message>
    <message>
        <source>Move Victory Level</source>
        <translation>Déplacer le niveau de victoire</translation>
    </message>
    <message>
        <source>Decisive victory</source>
        <translation>Victoire décisive</translation>
    </message>
    <message>
        <source>New Victory Level</source>
        <translation>Nouveau niveau de victoire</translation>
    </message>
    <message>
        <source>Add Victory Level</source>
        <translation>Ajouter un niveau de victoire</translation>
    </message>
    <message>
        <source>Whether the players follow the plans that are drawn on the map</source>
        <translation>Si les joueurs suivent les plans tracés sur la carte</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>Exami&amp;ner</translation>
    </message>
    <message>
        <source>Run, and then play two skills and the crude plans, and leave out each special rule in turn.</source>
        <translation>Lancer, puis jouer deux niveaux et les plans grossiers, et omettre tour à tour chaque règle spéciale.</translation>
    </message>
    <message>
        <source>&amp;Levers</source>
        <translation>Le&amp;viers</translation>
    </message>
    <message>
        <source>Tick what a suggestion may change</source>
        <translation>Cocher ce qu&apos;une suggestion peut modifier</translation>
    </message>
    <message>
        <source>As in history</source>
        <translation>Comme dans l&apos;histoire</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Toutes les variantes</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>of a victory</comment>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Units lost by %1</source>
        <translation>Unités perdues par %1</translation>
    </message>
    <message>
        <source>Tell the computer what to do: drag from a unit to a hex, or along a line of hexes.</source>
        <translation>Dites à l&apos;ordinateur quoi faire&#xa0;: glissez d&apos;une unité vers un hexagone, ou le long d&apos;une ligne d&apos;hexagones.</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>en partie</translation>
    </message>
    <message>
        <source>A remark can have at most %1 characters.</source>
        <translation>Une remarque peut compter au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Form square</source>
        <translation>Former le carré</translation>
    </message>
    <message>
        <source>Reaction and counter-battery fire</source>
        <translation>Tir de réaction et de contre-batterie</translation>
    </message>
    <message>
        <source>Advance and pursue</source>
        <translation>Avancer et poursuivre</translation>
    </message>
    <message>
        <source>Fall back before an attack</source>
        <translation>Se replier avant une attaque</translation>
    </message>
    <message>
        <source>Retreats and losses</source>
        <translation>Retraites et pertes</translation>
    </message>
    <message>
        <source>Roll for orders</source>
        <translation>Lancer le dé pour des ordres</translation>
    </message>
    <message>
        <source>Order of the attacks</source>
        <translation>Ordre des attaques</translation>
    </message>
    <message>
        <source>Attack at lower odds</source>
        <translation>Attaquer à un rapport inférieur</translation>
    </message>
    <message>
        <source>As they are listed</source>
        <translation>Dans l&apos;ordre de la liste</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Me demander</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>a standing answer</comment>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>a standing answer</comment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>As the computer would</source>
        <translation>Comme le ferait l&apos;ordinateur</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Rien n&apos;a été modifié.</translation>
    </message>
    <message>
        <source>This battle is not played by file.</source>
        <translation>Cette bataille ne se joue pas par fichiers.</translation>
    </message>
    <message>
        <source>This file has been sent already, so its chat can no longer be changed.</source>
        <translation>Ce fichier a déjà été envoyé&#xa0;: son message ne peut plus être modifié.</translation>
    </message>
    <message>
        <source>This file belongs to another battle.</source>
        <translation>Ce fichier appartient à une autre bataille.</translation>
    </message>
    <message>
        <source>This is a file of your own. It is for your opponent to open.</source>
        <translation>C&apos;est l&apos;un de vos propres fichiers. C&apos;est à votre adversaire de l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>You have had your opponent&apos;s file %1 already, and are waiting for file %2.</source>
        <translation>Vous avez déjà reçu le fichier %1 de votre adversaire, et vous attendez le fichier %2.</translation>
    </message>
    <message>
        <source>This file is out of order: it is your opponent&apos;s file %1, and file %2 has to come first.</source>
        <translation>Ce fichier n&apos;arrive pas dans l&apos;ordre&#xa0;: c&apos;est le fichier %1 de votre adversaire, et le fichier %2 doit venir d&apos;abord.</translation>
    </message>
    <message>
        <source>This file is out of order: it answers one that this copy of the battle has not sent. Open the copy from which you last sent.</source>
        <translation>Ce fichier n&apos;arrive pas dans l&apos;ordre&#xa0;: il répond à un fichier que cette copie de la bataille n&apos;a pas envoyé. Ouvrez la copie de votre dernier envoi.</translation>
    </message>
    <message>
        <source>This file goes on from other moves than those of your battle. One of you has played from an older copy.</source>
        <translation>Ce fichier fait suite à d&apos;autres coups que ceux de votre bataille. L&apos;un de vous a joué à partir d&apos;une copie plus ancienne.</translation>
    </message>
    <message>
        <source>The file is damaged, or was changed by hand.</source>
        <translation>Le fichier est endommagé ou a été modifié à la main.</translation>
    </message>
    <message>
        <source>Entry %1 of the file is refused.</source>
        <translation>L&apos;entrée %1 du fichier est refusée.</translation>
    </message>
    <message>
        <source>The moves in this file do not lead to the position that it names.</source>
        <translation>Les coups de ce fichier ne mènent pas à la position qu&apos;il indique.</translation>
    </message>
    <message>
        <source>You are waiting for a file from %1.</source>
        <translation>Vous attendez un fichier du camp %1.</translation>
    </message>
    <message>
        <source>Send the last file, so that %1 sees how it ended.</source>
        <translation>Envoyez le dernier fichier, pour que le camp %1 voie l&apos;issue.</translation>
    </message>
    <message>
        <source>The dice need a file to go to %1 and back. Send it.</source>
        <translation>Pour les dés, un fichier doit aller au camp %1 et revenir. Envoyez-le.</translation>
    </message>
    <message>
        <source>It is for %1 to go on. Send your file.</source>
        <translation>C&apos;est au camp %1 de continuer. Envoyez votre fichier.</translation>
    </message>
    <message>
        <source>You play %1 in %2, by file and with sealed dice.</source>
        <translation>Vous jouez %1 dans %2, par fichiers et avec des dés scellés.</translation>
    </message>
    <message>
        <source>You play %1 in %2, by file and with dice on trust.</source>
        <translation>Vous jouez %1 dans %2, par fichiers et avec des dés de confiance.</translation>
    </message>
    <message>
        <source>%1 - turn %2 - %3 %4</source>
        <translation>%1 - tour %2 - %3 %4</translation>
    </message>
    <message numerus="yes">
        <source>A turn will take about %n files, counting both players&apos;.</source>
        <translation>
            <numerusform>Un tour demandera environ %n fichier, pour les deux joueurs.</numerusform>
            <numerusform>Un tour demandera environ %n fichiers, pour les deux joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standing answers bring that down to about %1.</source>
        <translation>Avec des réponses permanentes, il en faut environ %1.</translation>
    </message>
    <message>
        <source>It was not the sender&apos;s to decide.</source>
        <translation>Ce n&apos;était pas à l&apos;expéditeur de décider.</translation>
    </message>
    <message>
        <source>The rules do not allow that choice.</source>
        <translation>Les règles ne permettent pas ce choix.</translation>
    </message>
    <message>
        <source>It is not what the sender had sealed.</source>
        <translation>Ce n&apos;est pas ce que l&apos;expéditeur avait scellé.</translation>
    </message>
    <message>
        <source>It shows an order that the sender had kept back when it was due.</source>
        <translation>Elle montre un ordre que l&apos;expéditeur avait caché au moment de le révéler.</translation>
    </message>
    <message>
        <source>It keeps back an order that had to be shown.</source>
        <translation>Elle cache un ordre qui devait être révélé.</translation>
    </message>
    <message>
        <source>Its dice are not those to which the sender had bound himself.</source>
        <translation>Ses dés ne sont pas ceux auxquels l&apos;expéditeur s&apos;était engagé.</translation>
    </message>
    <message>
        <source>The dice are yet to fall.</source>
        <translation>Les dés ne sont pas encore lancés.</translation>
    </message>
    <message>
        <source>Hidden orders are yet to be shown.</source>
        <translation>Des ordres cachés restent à révéler.</translation>
    </message>
    <message>
        <source>that question has no such answer</source>
        <translation>cette question n&apos;a pas une telle réponse</translation>
    </message>
    <message>
        <source>the key does not fit the seal</source>
        <translation>la clé ne correspond pas au sceau</translation>
    </message>
    <message>
        <source>expected a hash of 64 lower-case hexadecimal digits</source>
        <translation>une empreinte de 64 chiffres hexadécimaux en minuscules est attendue</translation>
    </message>
    <message>
        <source>This is a whole battle. Your opponent has to send the file that Send writes.</source>
        <translation>C&apos;est une bataille entière. Votre adversaire doit envoyer le fichier qu&apos;écrit «&#xa0;Envoyer&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a Hexmuster turn file.</source>
        <translation>Ce n&apos;est pas un fichier de tour Hexmuster.</translation>
    </message>
    <message>
        <source>The file is damaged, or was changed by hand: it does not match its checksum.</source>
        <translation>Le fichier est endommagé ou a été modifié à la main&#xa0;: il ne correspond pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>This file goes on with a battle that has begun already, and needs your copy of that battle.</source>
        <translation>Ce fichier poursuit une bataille déjà commencée, et il lui faut votre copie de cette bataille.</translation>
    </message>
    <message>
        <source>Which command gets orders?</source>
        <translation>Quel commandement reçoit des ordres&#xa0;?</translation>
    </message>
    <message>
        <source>Your opponent should look away.</source>
        <translation>Votre adversaire doit détourner le regard.</translation>
    </message>
    <message>
        <source>Combined chit</source>
        <translation>Jeton combiné</translation>
    </message>
    <message>
        <source>Their paths</source>
        <translation>Leurs trajets</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>An arrow follows the middle of a formation from turn to turn in one of these games, and a cross marks a combat. The discs are the forecast&apos;s fighting.</source>
        <translation>Une flèche suit le centre d&apos;une formation de tour en tour dans l&apos;une de ces parties, et une croix marque un combat. Les disques sont les combats de la prévision.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 here, and %4 in the forecast.</source>
        <translation>%1&#xa0;: %2 sur %3 ici, et %4 dans la prévision.</translation>
    </message>
    <message>
        <source>That is more than chance explains, so people play it otherwise than the computer does.</source>
        <translation>C&apos;est plus que le hasard n&apos;explique&#xa0;: les joueurs s&apos;y prennent donc autrement que l&apos;ordinateur.</translation>
    </message>
    <message>
        <source>Chance alone could explain that.</source>
        <translation>Le hasard seul peut l&apos;expliquer.</translation>
    </message>
    <message>
        <source>It is a battle of another scenario: its game, its map or its sides differ.</source>
        <translation>C&apos;est une bataille d&apos;un autre scénario&#xa0;: son jeu, sa carte ou ses camps diffèrent.</translation>
    </message>
    <message>
        <source>People&apos;s games</source>
        <translation>Parties de joueurs</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>the computer as %1</source>
        <translation>l&apos;ordinateur pour %1</translation>
    </message>
    <message>
        <source>with an umpire</source>
        <translation>avec un arbitre</translation>
    </message>
    <message>
        <source>another version or variant</source>
        <translation>autre version ou variante</translation>
    </message>
    <message>
        <source>Scores and units lost are %1 first. The last column is the share of the forecast&apos;s games that went at least as well for the winner.</source>
        <translation>Pour les scores et les unités perdues, %1 vient en premier. La dernière colonne est la part des parties de la prévision au moins aussi favorables au vainqueur.</translation>
    </message>
    <message>
        <source>Turn %1, %2 in %3: %4</source>
        <translation>Tour %1, %2 dans %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>In a battle by file the program rolls, so that the opponent can check the dice.</source>
        <translation>Dans une bataille par fichiers, le programme lance les dés, pour que l&apos;adversaire puisse les vérifier.</translation>
    </message>
    <message>
        <source>--as is only for a battle with --by-file.</source>
        <translation>--as ne vaut que pour une bataille avec --by-file.</translation>
    </message>
    <message>
        <source>For new: play on two machines, with trusting or sealed dice.</source>
        <translation>Pour new&#xa0;: jouer sur deux machines, avec des dés de confiance (trusting) ou scellés (sealed).</translation>
    </message>
    <message>
        <source>Your side in a battle by file.</source>
        <translation>Votre camp dans une bataille par fichiers.</translation>
    </message>
    <message>
        <source>For send: a line of chat.</source>
        <translation>Pour send&#xa0;: une ligne de message.</translation>
    </message>
    <message>
        <source>For send: write that file once more, since it was lost.</source>
        <translation>Pour send&#xa0;: écrire de nouveau ce fichier, qui a été perdu.</translation>
    </message>
    <message>
        <source>File %1 has not been sent, or has been answered.</source>
        <translation>Le fichier %1 n&apos;a pas été envoyé, ou a déjà reçu sa réponse.</translation>
    </message>
    <message>
        <source>Name your side with --as: %1 or %2.</source>
        <translation>Indiquez votre camp avec --as&#xa0;: %1 ou %2.</translation>
    </message>
    <message>
        <source>A battle by file does not use --seed, from which its dice could be foreseen.</source>
        <translation>Une bataille par fichiers n&apos;utilise pas --seed, qui permettrait de prévoir ses dés.</translation>
    </message>
    <message>
        <source>This is your file %1 for %2.</source>
        <translation>C&apos;est votre fichier %1 pour le camp %2.</translation>
    </message>
    <message>
        <source>Set this finished battle beside the forecast; it can be given several times.</source>
        <translation>Placer cette bataille terminée à côté de la prévision&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>The scenario, battle or turn file to open.</source>
        <translation>Le scénario, la bataille ou le fichier de tour à ouvrir.</translation>
    </message>
    <message>
        <source>Standing Answers</source>
        <translation>Réponses permanentes</translation>
    </message>
    <message>
        <source>This side has no formations. Below the map you can give all of it to the computer.</source>
        <translation>Ce camp n&apos;a pas de formations. Sous la carte, vous pouvez le confier tout entier à l&apos;ordinateur.</translation>
    </message>
    <message>
        <source>Hand Over a Formation</source>
        <translation>Confier une formation</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>It is kept with this turn, for the battle report and for the designer. It is not sent to an opponent.</source>
        <translation>Elle reste attachée à ce tour, pour le rapport de bataille et pour l&apos;auteur. Elle n&apos;est pas envoyée à l&apos;adversaire.</translation>
    </message>
    <message>
        <source>A click picks this unit alone. Hold Shift to send the group here.</source>
        <translation>Un clic prend cette unité seule. Maintenez Maj pour envoyer le groupe ici.</translation>
    </message>
    <message>
        <source>Save Your Own Copy of the Battle</source>
        <translation>Enregistrer votre propre copie de la bataille</translation>
    </message>
    <message>
        <source>Loading that version cannot be undone.</source>
        <translation>Le chargement de cette version ne peut pas être annulé.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Units</source>
        <translation>
            <numerusform>Déplacer %n unité</numerusform>
            <numerusform>Déplacer %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>They travel sealed with your next file, so that your opponent seldom has to wait for you.</source>
        <translation>Elles partent scellées avec votre prochain fichier, pour que votre adversaire ait rarement à vous attendre.</translation>
    </message>
    <message>
        <source>A question with a standing answer is not asked. What the rules compel is done in any case.</source>
        <translation>Une question qui a une réponse permanente n&apos;est pas posée. Ce que les règles imposent est fait dans tous les cas.</translation>
    </message>
    <message>
        <source>None: I move it myself</source>
        <translation>Aucun&#xa0;: je la déplace moi-même</translation>
    </message>
    <message>
        <source>The computer&apos;s plan</source>
        <translation>Plan de l&apos;ordinateur</translation>
    </message>
    <message>
        <source>Hex, if any</source>
        <translation>Hexagone, au besoin</translation>
    </message>
    <message>
        <source>Choose a plan, and the computer moves this formation and fights with it.</source>
        <translation>Choisissez un plan, et l&apos;ordinateur déplace cette formation et combat avec elle.</translation>
    </message>
    <message>
        <source>Counters under the pointer</source>
        <translation>Pions sous le pointeur</translation>
    </message>
    <message numerus="yes">
        <source>%n more are beneath.</source>
        <translation>
            <numerusform>Il y en a encore %n dessous.</numerusform>
            <numerusform>Il y en a encore %n dessous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touché</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a speed</comment>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>a speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>a speed</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>At once</source>
        <comment>a speed</comment>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>In Line</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>In Column</source>
        <translation>En colonne</translation>
    </message>
    <message>
        <source>None of them can get any nearer to that hex.</source>
        <translation>Aucune d&apos;elles ne peut se rapprocher de cet hexagone.</translation>
    </message>
    <message numerus="yes">
        <source>%n units are in hand. Click where they are to go, or click one to move it alone.</source>
        <translation>
            <numerusform>%n unité est en main. Cliquez sur sa destination.</numerusform>
            <numerusform>%n unités sont en main. Cliquez sur leur destination, ou sur l&apos;une d&apos;elles pour la déplacer seule.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag or click a unit in a gold hex. A box or Ctrl-click picks several.</source>
        <translation>Faites glisser ou cliquez une unité d&apos;un hexagone doré. Un cadre ou Ctrl-clic en prend plusieurs.</translation>
    </message>
    <message>
        <source>Answers…</source>
        <translation>Réponses…</translation>
    </message>
    <message>
        <source>Hand Over…</source>
        <translation>Confier…</translation>
    </message>
    <message>
        <source>Remark…</source>
        <translation>Note…</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Droits</translation>
    </message>
    <message>
        <source>To go on with a saved battle, or with a file from a friend, choose File › Open.</source>
        <translation>Pour reprendre une bataille enregistrée ou le fichier d&apos;un ami, choisissez Fichier › Ouvrir.</translation>
    </message>
    <message>
        <source>Leave the Rest to the Computer</source>
        <translation>Laisser le reste à l&apos;ordinateur</translation>
    </message>
    <message>
        <source>Hexmuster turn files (*.turn)</source>
        <translation>Fichiers de tour Hexmuster (*.turn)</translation>
    </message>
    <message>
        <source>Open Your Opponent&apos;s File…</source>
        <translation>Ouvrir le fichier adverse…</translation>
    </message>
    <message>
        <source>Open Your Opponent&apos;s File</source>
        <translation>Ouvrir le fichier adverse</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Envoyer…</translation>
    </message>
    <message>
        <source>Send Again…</source>
        <translation>Renvoyer…</translation>
    </message>
    <message>
        <source>You can also drop it on this window.</source>
        <translation>Vous pouvez aussi le déposer sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Write the File</source>
        <translation>Écrire le fichier</translation>
    </message>
    <message>
        <source>A line of chat</source>
        <translation>Un message</translation>
    </message>
    <message>
        <source>The file goes into %1. Mail it to your opponent from there.</source>
        <translation>Le fichier va dans %1. Envoyez-le de là à votre adversaire.</translation>
    </message>
    <message>
        <source>Another &amp;Folder…</source>
        <translation>Autre &amp;dossier…</translation>
    </message>
    <message>
        <source>Such as one that you share with your opponent</source>
        <translation>Par exemple un dossier que vous partagez avec votre adversaire</translation>
    </message>
    <message>
        <source>Now mail %1 to your opponent.</source>
        <translation>Envoyez maintenant %1 à votre adversaire.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Vérification des coups…</translation>
    </message>
    <message>
        <source>The file was refused.</source>
        <translation>Le fichier a été refusé.</translation>
    </message>
    <message>
        <source>Counting the files of a turn…</source>
        <translation>Décompte des fichiers d&apos;un tour…</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirées</translation>
    </message>
    <message>
        <source>Mean roll (par %1)</source>
        <translation>Jet moyen (attendu %1)</translation>
    </message>
    <message>
        <source>%1, on a roll up to %2</source>
        <translation>%1, sur un jet jusqu&apos;à %2</translation>
    </message>
    <message>
        <source>Chits in the cup</source>
        <translation>Jetons dans le bol</translation>
    </message>
    <message>
        <source>%1, withdrawn</source>
        <translation>%1, retirée</translation>
    </message>
    <message>
        <source>Chat, and what you note with Remark, stand here by turn.</source>
        <translation>Les messages et vos notes figurent ici, par tour.</translation>
    </message>
    <message>
        <source>Neither of you can foresee a roll, or change it by trying again. Each roll that one of you has to see takes a file there and back.</source>
        <translation>Aucun de vous ne peut prévoir un jet, ni le changer en réessayant. Chaque jet que l&apos;un de vous doit voir demande un aller-retour de fichier.</translation>
    </message>
    <message>
        <source>The dice fall at once, so a player could try a move out before he sends it.</source>
        <translation>Les dés tombent aussitôt&#xa0;: un joueur pourrait donc essayer un coup avant de l&apos;envoyer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>The computer, quick</source>
        <translation>L&apos;ordinateur, rapide</translation>
    </message>
    <message>
        <source>The computer, strong</source>
        <translation>L&apos;ordinateur, fort</translation>
    </message>
    <message>
        <source>A friend at this screen</source>
        <translation>Un ami devant cet écran</translation>
    </message>
    <message>
        <source>A friend, by file</source>
        <translation>Un ami, par fichiers</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>De confiance</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Scellés</translation>
    </message>
    <message>
        <source>Last Move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Speed of the moves</source>
        <translation>Vitesse des coups</translation>
    </message>
    <message>
        <source>Put these games away</source>
        <translation>Ranger ces parties</translation>
    </message>
    <message>
        <source>&amp;Battles…</source>
        <translation>&amp;Batailles…</translation>
    </message>
    <message>
        <source>Set finished battles beside the forecast</source>
        <translation>Placer des batailles terminées à côté de la prévision</translation>
    </message>
    <message numerus="yes">
        <source>%n battles were left out.</source>
        <translation>
            <numerusform>%n bataille a été écartée.</numerusform>
            <numerusform>%n batailles ont été écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hexmuster scenarios, battles and turn files (*.muster *.battle *.turn)</source>
        <translation>Scénarios, batailles et fichiers de tour Hexmuster (*.muster *.battle *.turn)</translation>
    </message>
    <message>
        <source>With the terrain (%1) it is %2.</source>
        <translation>Avec le terrain (%1), il est de %2.</translation>
    </message>
    <message>
        <source>Infantry is all front here, so it has no rear to attack. For cavalry, set the defender&apos;s type.</source>
        <translation>Ici, l&apos;infanterie fait front de tous côtés et ne peut pas être prise à revers. Pour la cavalerie, indiquez le type du défenseur.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 doit être un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>This answers your question. Your own combat is still under Play aids.</source>
        <translation>Ceci répond à votre question. Votre propre combat est toujours sous Assistants.</translation>
    </message>
    <message>
        <source>The play aids and the search need scripts, which do not run here. To have them, open this page in a browser, or on an iPhone from a web address.</source>
        <translation>Les assistants et la recherche ont besoin de scripts, qui ne s&apos;exécutent pas ici. Pour en disposer, ouvrez cette page dans un navigateur, ou sur un iPhone depuis une adresse web.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Règle maison</translation>
    </message>
    <message>
        <source>Nobody arrives</source>
        <translation>Personne n&apos;arrive</translation>
    </message>
    <message>
        <source>%1 is at hex %2.</source>
        <translation>%1 se trouve dans l&apos;hexagone %2.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 sur %3</translation>
    </message>
    <message>
        <source>A table or a paragraph is too large for this paper. Choose larger paper.</source>
        <translation>Un tableau ou un paragraphe est trop grand pour ce papier. Choisissez un papier plus grand.</translation>
    </message>
    <message>
        <source>Tap the attackers, and then the defenders.</source>
        <translation>Touchez les attaquants, puis les défenseurs.</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Retourner %1</translation>
    </message>
    <message>
        <source>This page cannot add up so many counters. Type their values.</source>
        <translation>Cette page ne peut pas additionner autant de pions. Saisissez leurs valeurs.</translation>
    </message>
    <message>
        <source>expected a colour such as #6b2420</source>
        <translation>une couleur telle que #6b2420 est attendue</translation>
    </message>
    <message>
        <source>expected 0 to 10 mm</source>
        <translation>0 à 10 mm sont attendus</translation>
    </message>
    <message>
        <source>Each side acts with all its units in turn, without chits or orders</source>
        <translation>Chaque camp agit à son tour avec toutes ses unités, sans jetons ni ordres</translation>
    </message>
    <message>
        <source>A side may buy a barrage chit for an orders point</source>
        <translation>Un camp peut acheter un jeton de barrage pour un point d&apos;ordres</translation>
    </message>
    <message>
        <source>Horse artillery should have a movement of its own.</source>
        <translation>L&apos;artillerie à cheval devrait avoir son propre mouvement.</translation>
    </message>
    <message>
        <source>%1 seems to be horse artillery, but moves like foot guns.</source>
        <translation>%1 semble être de l&apos;artillerie à cheval, mais se déplace comme l&apos;artillerie à pied.</translation>
    </message>
    <message>
        <source>The house style&apos;s headings have poor contrast with the paper.</source>
        <translation>Les titres du style maison contrastent mal avec le papier.</translation>
    </message>
    <message>
        <source>The house style&apos;s trim has poor contrast with its banners.</source>
        <translation>Les ornements du style maison contrastent mal avec ses bandeaux.</translation>
    </message>
    <message>
        <source>The house style needs the font %1, which this computer lacks.</source>
        <translation>Le style maison demande la police %1, absente de cet ordinateur.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Compte pour</translation>
    </message>
    <message>
        <source>The text refers to %1, which is no unit&apos;s id, hex, rule or section.</source>
        <translation>Le texte renvoie à %1, qui n&apos;est ni une unité, ni un hexagone, ni une règle, ni une section.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Enters at %1, in these hexes</source>
        <translation>Entre en %1, dans ces hexagones</translation>
    </message>
    <message>
        <source>Scenario design</source>
        <translation>Conception du scénario</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>The game has no last turn.</source>
        <translation>La partie n&apos;a pas de dernier tour.</translation>
    </message>
    <message>
        <source>The first player is %1.</source>
        <translation>Premier joueur : %1.</translation>
    </message>
    <message>
        <source>The first turn begins at %1.</source>
        <translation>Le premier tour commence à %1.</translation>
    </message>
    <message>
        <source>A turn is %1 minutes.</source>
        <translation>Un tour dure %1 minutes.</translation>
    </message>
    <message>
        <source>the home edge is %1</source>
        <translation>le bord ami est %1</translation>
    </message>
    <message>
        <source>%1 may not move before %2.</source>
        <translation>%1 ne peut pas bouger avant le %2.</translation>
    </message>
    <message>
        <source>%1 may move from the first turn.</source>
        <translation>%1 peut bouger dès le premier tour.</translation>
    </message>
    <message>
        <source>all units of %1</source>
        <translation>toutes les unités de %1</translation>
    </message>
    <message>
        <source>Bring on %1 in %2.</source>
        <translation>Faites entrer %1 au %2.</translation>
    </message>
    <message>
        <source>From %2, roll one die each turn for %1 together, and bring them on with %3 or less.</source>
        <translation>À partir du %2, lancez un seul dé à chaque tour pour %1, qui entrent sur %3 ou moins.</translation>
    </message>
    <message>
        <source>From %2, roll one die each turn for each of these, and bring it on with %3 or less: %1.</source>
        <translation>À partir du %2, lancez un dé à chaque tour pour chacune de ces unités, qui entre sur %3 ou moins : %1.</translation>
    </message>
    <message>
        <source>Take %1 off the map in %2.</source>
        <translation>Retirez %1 de la carte au %2.</translation>
    </message>
    <message>
        <source>Keep %1 on the map to the end.</source>
        <translation>Gardez %1 sur la carte jusqu&apos;à la fin.</translation>
    </message>
    <message>
        <source>Set up or bring on the units below as they are listed there.</source>
        <translation>Placez ou faites entrer les unités ci-dessous comme indiqué.</translation>
    </message>
    <message>
        <source>Do not use rule %1.</source>
        <translation>N&apos;appliquez pas la règle %1.</translation>
    </message>
    <message>
        <source>In place of rule %1:</source>
        <translation>À la place de la règle %1 :</translation>
    </message>
    <message>
        <source>Do not use the section “%1”.</source>
        <translation>N&apos;utilisez pas la section « %1 ».</translation>
    </message>
    <message>
        <source>Use the section “%1” below.</source>
        <translation>Utilisez la section « %1 » ci-dessous.</translation>
    </message>
    <message>
        <source>the sheets of a tiled map overlap</source>
        <translation>les feuilles d&apos;une carte en mosaïque se recouvrent</translation>
    </message>
    <message>
        <source>The PDF could not be finished: %1</source>
        <translation>Le PDF n&apos;a pas pu être achevé : %1</translation>
    </message>
    <message>
        <source>Type such as %1 is only %2 pt, where %3 are needed.</source>
        <translation>Un texte tel que %1 ne fait que %2 pt, alors qu&apos;il en faut %3.</translation>
    </message>
    <message>
        <source>has a line thinner than 0.25 pt, which may not print</source>
        <translation>a un trait de moins de 0,25 pt, qui risque de ne pas s&apos;imprimer</translation>
    </message>
    <message>
        <source>The hex numbers have poor contrast with the colour of %1.</source>
        <translation>Les numéros d&apos;hexagone contrastent mal avec la couleur de %1.</translation>
    </message>
    <message>
        <source>Play without %1.</source>
        <translation>Jouez sans %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Ajoutez %1.</translation>
    </message>
    <message>
        <source>Add %1, with %2.</source>
        <translation>Ajoutez %1, avec %2.</translation>
    </message>
    <message>
        <source>The rule “%1” is not used.</source>
        <translation>La règle « %1 » ne s&apos;applique pas.</translation>
    </message>
    <message>
        <source>The value for “%1”</source>
        <translation>La valeur de « %1 »</translation>
    </message>
    <message>
        <source>The shift for %1 attacking %2</source>
        <translation>Le décalage de %1 attaquant %2</translation>
    </message>
    <message>
        <source>%1 does not apply</source>
        <translation>%1 ne s&apos;applique pas</translation>
    </message>
    <message>
        <source>%1 is %2 in place of %3</source>
        <translation>%1 est %2 au lieu de %3</translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation>Pour %1, %2.</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Près de %1</translation>
    </message>
    <message>
        <source>If several conditions hold, the first of them counts.</source>
        <translation>Si plusieurs conditions sont remplies, la première l&apos;emporte.</translation>
    </message>
    <message>
        <source>If several conditions hold, they count in this order: %1.</source>
        <translation>Si plusieurs conditions sont remplies, elles comptent dans cet ordre : %1.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Les deux camps</translation>
    </message>
    <message>
        <source>How far the background runs past the cut (1.5mm; none for map and images).</source>
        <translation>De combien le fond dépasse la coupe (1.5mm ; aucun pour map et images).</translation>
    </message>
    <message>
        <source>Give every page and counter this bleed, such as 1/8in or 2mm, and print black with one ink.</source>
        <translation>Donne ce fond perdu, tel que 1/8in ou 2mm, à chaque page et à chaque pion, et imprime le noir d&apos;une seule encre.</translation>
    </message>
    <message>
        <source>Take the house style of this scenario.</source>
        <translation>Reprend le style maison de ce scénario.</translation>
    </message>
    <message>
        <source>Print the notes on units and objectives in the booklet.</source>
        <translation>Imprime dans le livret les notes sur les unités et les objectifs.</translation>
    </message>
    <message>
        <source>Leave the booklet&apos;s cover out.</source>
        <translation>Omet la couverture du livret.</translation>
    </message>
    <message>
        <source>The bleed must be from 0 to 10 mm.</source>
        <translation>Le fond perdu doit être de 0 à 10 mm.</translation>
    </message>
    <message>
        <source>A printer at home</source>
        <translation>Une imprimante chez soi</translation>
    </message>
    <message>
        <source>A shop, 1/8 inch bleed</source>
        <translation>Un imprimeur, 1/8 de pouce</translation>
    </message>
    <message>
        <source>A shop, 2 mm bleed</source>
        <translation>Un imprimeur, 2 mm</translation>
    </message>
    <message>
        <source>Print for</source>
        <translation>Imprimer pour</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Page %1 : %2</translation>
    </message>
    <message>
        <source>No small type, thin line, coarse picture or poor contrast was found.</source>
        <translation>Aucun petit texte, trait fin, image grossière ni faible contraste n&apos;a été trouvé.</translation>
    </message>
    <message>
        <source>Cover and Style…</source>
        <translation>Couverture et style…</translation>
    </message>
    <message>
        <source>Refer to a Rule</source>
        <translation>Renvoyer à une règle</translation>
    </message>
    <message>
        <source>A Rule or Section…</source>
        <translation>Une règle ou une section…</translation>
    </message>
    <message>
        <source>Cover and Style</source>
        <translation>Couverture et style</translation>
    </message>
    <message>
        <source>With a cover</source>
        <translation>Avec une couverture</translation>
    </message>
    <message>
        <source>With the notes on units and objectives</source>
        <translation>Avec les notes sur les unités et les objectifs</translation>
    </message>
    <message>
        <source>A line for each, such as “Playtesting: the Tuesday club”.</source>
        <translation>Une ligne pour chacun, telle que « Tests : le club du mardi ».</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>Style maison</translation>
    </message>
    <message>
        <source>Font of headings</source>
        <translation>Police des titres</translation>
    </message>
    <message>
        <source>Font of text</source>
        <translation>Police du texte</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Bandeaux</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Ornements</translation>
    </message>
    <message>
        <source>Choose &amp;Logo…</source>
        <translation>Choisir un &amp;logo…</translation>
    </message>
    <message>
        <source>A picture for the cover</source>
        <translation>Une image pour la couverture</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>&amp;Remove Logo</source>
        <translation>&amp;Retirer le logo</translation>
    </message>
    <message>
        <source>Copy from a &amp;Scenario…</source>
        <translation>Copier d&apos;un &amp;scénario…</translation>
    </message>
    <message>
        <source>Take the fonts, colours and logo of another scenario</source>
        <translation>Reprendre les polices, les couleurs et le logo d&apos;un autre scénario</translation>
    </message>
    <message>
        <source>Change Cover and Style</source>
        <translation>Modifier la couverture et le style</translation>
    </message>
    <message>
        <source>Save the Workbook</source>
        <translation>Enregistrer le classeur</translation>
    </message>
    <message>
        <source>The workbook could not be saved.</source>
        <translation>Le classeur n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>%1 has a turn, but all its units have their own, which count instead. Empty theirs.</source>
        <translation>%1 a un tour, mais toutes ses unités ont le leur, qui l’emporte. Effacez-les.</translation>
    </message>
    <message>
        <source>There is no room to wheel here. Move the units away from the edge first.</source>
        <translation>Il n’y a pas la place pour une conversion. Éloignez d’abord les unités du bord.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Conversion</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>Conversion à gauche</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>Conversion à droite</translation>
    </message>
    <message>
        <source>for each hex or unit</source>
        <translation>par hexagone ou par unité</translation>
    </message>
    <message>
        <source>Men and guns give no strength yet: the unit types do not say how many make a point.</source>
        <translation>Les hommes et les canons ne donnent pas encore de force : les types d’unités ne disent pas combien il en faut pour un point.</translation>
    </message>
    <message>
        <source>The home edge of %1 is %2, but the edge behind its army is %3.</source>
        <translation>Le bord ami de %1 est %2, mais le bord situé derrière son armée est %3.</translation>
    </message>
    <message>
        <source>%1 needs a lead of %2 to win, and with less the victory goes to %3.</source>
        <translation>Il faut à %1 une avance de %2 pour gagner ; sinon la victoire revient à %3.</translation>
    </message>
</context>
</TS>
