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
</context>
</TS>
