<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexmuster">
    <comment>Hexmuster scenario</comment>
    <comment xml:lang="de">Hexmuster-Szenario</comment>
    <comment xml:lang="fr">scénario Hexmuster</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.muster"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="hexmuster-scenario"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-hexmuster-battle">
    <comment>Hexmuster battle</comment>
    <comment xml:lang="de">Hexmuster-Schlacht</comment>
    <comment xml:lang="fr">bataille Hexmuster</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.battle"/>
    <magic priority="70">
      <match type="string" offset="0:64" value="hexmuster-battle"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-hexmuster-turn">
    <comment>Hexmuster turn file</comment>
    <comment xml:lang="de">Hexmuster-Zugdatei</comment>
    <comment xml:lang="fr">fichier de tour Hexmuster</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.turn"/>
    <magic priority="70">
      <match type="string" offset="0:64" value="hexmuster-turn"/>
    </magic>
  </mime-type>
</mime-info>
