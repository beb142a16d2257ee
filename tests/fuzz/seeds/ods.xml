<office:spreadsheet><table:table table:name='Army'>
<table:table-row><table:table-cell><text:p>Nation</text:p></table:table-cell><table:table-cell><text:p>Arm</text:p></table:table-cell><table:table-cell><text:p>SP</text:p></table:table-cell><table:table-cell><text:p>SP</text:p></table:table-cell><table:table-cell><text:p>Arrives</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated='2'><table:table-cell table:number-rows-spanned='3'><text:p>Old<text:s text:c='1'/>Guard</text:p></table:table-cell><table:table-cell><text:p>INF</text:p></table:table-cell>
<table:table-cell table:number-columns-repeated='2' table:formula='of:=3' office:value-type='float' office:value='3'/>
<table:table-cell office:value-type='time' office:time-value='PT15H30M00S'/></table:table-row>
</table:table></office:spreadsheet>
