<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AnimationPage</name>
    <message>
        <source>Animation preview</source>
        <translation>動畫預覽</translation>
    </message>
    <message>
        <source>While this is on, each tile that you click becomes the next frame</source>
        <translation>開啟後，點選的每個圖塊都會成為下一影格</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>刪除影格</translation>
    </message>
    <message>
        <source>Select the tile to animate, switch on Add Frames, and click its frames in their order.</source>
        <translation>選取要製作動畫的圖塊，開啟「新增影格」，再依序點選各影格。</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>新增影格</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>新增影格</translation>
    </message>
</context>
<context>
    <name>Arrays</name>
    <message>
        <source>a comma is missing or doubled</source>
        <translation>缺少逗號或逗號重複</translation>
    </message>
    <message>
        <source>the code of a tile</source>
        <translation>圖塊代號</translation>
    </message>
    <message>
        <source>a grid in one text cannot have backslashes; give a list of rows</source>
        <translation>寫成一段文字的網格不能含有反斜線；請改用各列組成的清單</translation>
    </message>
    <message>
        <source>these arrays are not named like levels, and were passed over: %1</source>
        <translation>這些陣列的名稱不像關卡，已略過：%1</translation>
    </message>
    <message>
        <source>this JSON is no level file, Tiled map, LDtk project, Ogmo level or grid</source>
        <translation>此 JSON 不是關卡檔案、Tiled 地圖、LDtk 專案、Ogmo 關卡或網格</translation>
    </message>
    <message>
        <source>this script assigns no array of rows, such as let level = [[1, 0], [0, 1]]</source>
        <translation>此指令碼中沒有二維陣列的指派，如 let level = [[1, 0], [0, 1]]</translation>
    </message>
    <message>
        <source>which game each level is of</source>
        <translation>各關卡所屬的遊戲</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>another row of %1 is named “%2”</source>
        <translation>%1 中已有另一列名為「%2」</translation>
    </message>
    <message>
        <source>only the levels of a game have settings and tables</source>
        <translation>只有遊戲關卡才有設定和表格</translation>
    </message>
    <message>
        <source>the settings are %1, and the tables are %2</source>
        <translation>可用的設定有 %1，表格有 %2</translation>
    </message>
    <message>
        <source>the columns are %1</source>
        <translation>可用的欄有 %1</translation>
    </message>
    <message>
        <source>the rows count from 1 to %1</source>
        <translation>列號從 1 到 %1</translation>
    </message>
    <message>
        <source>the rows are %1</source>
        <translation>可用的列有 %1</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line. Right-drag picks up a stamp; with Shift, from all layers.</source>
        <translation>拖曳以繪製。Shift+點選可畫直線。右鍵拖曳可擷取圖章，按住 Shift 則從所有圖層擷取。</translation>
    </message>
</context>
<context>
    <name>BucketTool</name>
    <message>
        <source>The map has no edge here. Select the area to fill.</source>
        <translation>地圖在這裡沒有邊界。請先選取要填滿的區域。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Click to fill an area with the stamp or terrain. Shift+click fills the whole selection.</source>
        <translation>點選以用圖章或地形填滿區域。Shift+點選可填滿整個選取範圍。</translation>
    </message>
</context>
<context>
    <name>CellScanner</name>
    <message>
        <source>a cell must be a whole number from 0 to %1, not “%2”</source>
        <translation>格子必須是 0 到 %1 的整數，而不是「%2」</translation>
    </message>
    <message>
        <source>there are %1 cells here, but %2 x %3 makes %4</source>
        <translation>此處有 %1 格，但 %2 x %3 應為 %4 格</translation>
    </message>
</context>
<context>
    <name>CellUnpacker</name>
    <message>
        <source>the encoded cells are damaged, or are not %1 x %2</source>
        <translation>編碼後的格子資料已損毀，或大小不是 %1 x %2</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Name a level or a folder.</source>
        <translation>請指定關卡或資料夾。</translation>
    </message>
    <message>
        <source>holds no level</source>
        <translation>其中沒有關卡</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Files: %1. Errors: %2. Warnings: %3.</source>
        <translation>檔案 %1 個，錯誤 %2 個，警告 %3 個。</translation>
    </message>
    <message>
        <source>Find what is wrong with levels, or with a game.json.</source>
        <translation>檢查關卡或 game.json 中的問題。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
</context>
<context>
    <name>ClosedUsers</name>
    <message>
        <source>these files use it and cannot be read, so they would be left with the wrong tiles; repair or move them first</source>
        <translation>下列檔案使用了它但無法讀取，因此會顯示錯誤的圖塊；請先修復或移走這些檔案</translation>
    </message>
</context>
<context>
    <name>CodeBook</name>
    <message>
        <source>the legend says “%1”, which the game %2 does not have; it has %3</source>
        <translation>對照表中的「%1」在遊戲 %2 中不存在；可用的有 %3</translation>
    </message>
</context>
<context>
    <name>CodeGrid</name>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>此列有 %1 格，但第一列有 %2 格</translation>
    </message>
    <message>
        <source>a legend needs a game; name it with --game</source>
        <translation>使用對照表時必須指定遊戲；請用 --game 指定</translation>
    </message>
    <message>
        <source>there are no cells in this file</source>
        <translation>此檔案中沒有格子</translation>
    </message>
</context>
<context>
    <name>CodeWriter</name>
    <message>
        <source>the level has no tile layer to write as a grid</source>
        <translation>關卡中沒有可寫成網格的圖塊圖層</translation>
    </message>
    <message>
        <source>the legend leaves no code for the tile “%1”</source>
        <translation>對照表沒有給圖塊「%1」留下代號</translation>
    </message>
    <message>
        <source>the flips of tiles</source>
        <translation>圖塊的翻轉</translation>
    </message>
    <message>
        <source>tiles that are not the game&apos;s</source>
        <translation>不屬於此遊戲的圖塊</translation>
    </message>
    <message>
        <source>the grid&apos;s own codes, since some tiles have none</source>
        <translation>網格原有的代號（因為部分圖塊沒有代號）</translation>
    </message>
    <message>
        <source>detail finer than %1 x %1 cells (--cells-per-code 1 keeps it)</source>
        <translation>小於 %1 x %1 格的細節（使用 --cells-per-code 1 可保留）</translation>
    </message>
    <message>
        <source>the fields of “%1”</source>
        <translation>「%1」的欄位</translation>
    </message>
    <message>
        <source>the exact position of “%1”</source>
        <translation>「%1」的精確位置</translation>
    </message>
    <message>
        <source>the tile layer “%1”</source>
        <translation>圖塊圖層「%1」</translation>
    </message>
    <message>
        <source>the image layer “%1”</source>
        <translation>影像圖層「%1」</translation>
    </message>
    <message>
        <source>the properties and looks of layers</source>
        <translation>圖層的屬性和外觀</translation>
    </message>
    <message>
        <source>which cells were painted by hand</source>
        <translation>格子的手繪標記</translation>
    </message>
    <message>
        <source>objects (%1)</source>
        <translation>物件（%1 個）</translation>
    </message>
    <message>
        <source>the things “%1” (%2)</source>
        <translation>物體「%1」（%2 個）</translation>
    </message>
    <message>
        <source>the level&apos;s properties</source>
        <translation>關卡的屬性</translation>
    </message>
    <message>
        <source>the level&apos;s name</source>
        <translation>關卡的名稱</translation>
    </message>
    <message>
        <source>keys that this version does not know</source>
        <translation>此版本無法辨識的鍵</translation>
    </message>
    <message>
        <source>tilesets</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>the map&apos;s orientation</source>
        <translation>地圖的投影方式</translation>
    </message>
    <message>
        <source>that the first cell is at %1, %2</source>
        <translation>第一格的位置（%1, %2）</translation>
    </message>
    <message>
        <source>cells outside the map</source>
        <translation>地圖之外的格子</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>表格「%1」</translation>
    </message>
    <message>
        <source>generator steps</source>
        <translation>產生步驟</translation>
    </message>
    <message>
        <source>the tiles under “%1”</source>
        <translation>「%1」下方的圖塊</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Usage: tilewright %1 %2</source>
        <translation>用法：tilewright %1 %2</translation>
    </message>
    <message>
        <source>Try “tilewright %1 --help”.</source>
        <translation>請執行「tilewright %1 --help」查看說明。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 應為 %2 到 %3 的整數，而不是「%4」。</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE...]     open the editor
       tilewright COMMAND ...

Commands:
</source>
        <translation>用法：tilewright [檔案...]     開啟編輯器
      tilewright 命令 ...

命令：
</translation>
    </message>
    <message>
        <source>
Each command has --help.</source>
        <translation>
每個命令都支援 --help。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>沒有「%1」這個命令。</translation>
    </message>
    <message>
        <source>The editor needs a display. The commands do not.</source>
        <translation>編輯器需要圖形介面，各命令則不需要。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>%1: goes with: %2</source>
        <translation>%1：附屬檔案：%2</translation>
    </message>
    <message>
        <source>tilewright: standard output cannot be written; the disk may be full</source>
        <translation>tilewright：無法寫入標準輸出；磁碟可能已滿</translation>
    </message>
    <message>
        <source>The editor, %1, cannot be started.</source>
        <translation>無法啟動編輯器 %1。</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Type a command</source>
        <translation>輸入命令</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜尋命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run a Command</source>
        <translation>執行命令</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>tileset %1</source>
        <translation>圖塊集 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>圖層 %1</translation>
    </message>
    <message>
        <source>order of layers</source>
        <translation>圖層順序</translation>
    </message>
    <message>
        <source>%1: %2 at (%3, %4)</source>
        <translation>%1：%2，位於 (%3, %4)</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>%1 row %2</source>
        <translation>%1 第 %2 列</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>Name at least one input, and the output with -o.</source>
        <translation>請至少指定一個輸入，並用 -o 指定輸出。</translation>
    </message>
    <message>
        <source>There is no format “%1”. “tilewright formats” lists them.</source>
        <translation>沒有「%1」這種格式。執行「tilewright formats」可列出所有格式。</translation>
    </message>
    <message>
        <source>--encoding takes one of %1.</source>
        <translation>--encoding 應為以下之一：%1。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告：%2</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: 已捨棄：%2</translation>
    </message>
    <message>
        <source>there are no levels in this folder</source>
        <translation>此資料夾中沒有關卡</translation>
    </message>
    <message>
        <source>Watching for changes. Ctrl+C ends it.</source>
        <translation>正在監看變更。按 Ctrl+C 結束。</translation>
    </message>
    <message>
        <source>The file to write, or a folder if it ends in / or is one.</source>
        <translation>輸出檔案；若以 / 結尾或本身是資料夾，則為輸出資料夾。</translation>
    </message>
    <message>
        <source>The format, where the output&apos;s ending does not say.</source>
        <translation>輸出格式，在無法由副檔名判斷時使用。</translation>
    </message>
    <message>
        <source>How Tiled&apos;s formats store cells: csv, xml, base64, gzip, zlib or zstd. By default, as the input does.</source>
        <translation>Tiled 格式儲存格子的方式：csv、xml、base64、gzip、zlib 或 zstd。預設與輸入相同。</translation>
    </message>
    <message>
        <source>Copy external tilesets into the map.</source>
        <translation>將外部圖塊集嵌入地圖。</translation>
    </message>
    <message>
        <source>Fail, and write nothing, where the format would leave something out.</source>
        <translation>若該格式會捨棄內容，則回報錯誤且不寫入任何檔案。</translation>
    </message>
    <message>
        <source>How many files to convert at once. By default, one a core.</source>
        <translation>同時轉換的檔案數。預設每個核心一個。</translation>
    </message>
    <message>
        <source>Keep running, and convert whatever changes.</source>
        <translation>持續執行，並轉換發生變更的檔案。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
    <message>
        <source>Convert levels and maps from one format to another.</source>
        <translation>轉換關卡和地圖的格式。</translation>
    </message>
    <message>
        <source>Write a file afresh even in the input&apos;s own format, without its comments and layout.</source>
        <translation>即使格式與輸入相同也重新寫出檔案，不保留其註解和排版。</translation>
    </message>
</context>
<context>
    <name>Converter</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 個</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>is an input, and is never overwritten</source>
        <translation>是輸入檔案，不會被覆寫</translation>
    </message>
    <message>
        <source>would be written twice</source>
        <translation>會被寫入兩次</translation>
    </message>
    <message>
        <source>there is no game “%1”; those built in are %2</source>
        <translation>沒有遊戲「%1」；內建遊戲有 %2</translation>
    </message>
    <message>
        <source>%1 converted</source>
        <translation>已轉換 %1 個</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失敗 %1 個</translation>
    </message>
    <message>
        <source>%1 skipped (no level)</source>
        <translation>略過 %1 個（不含關卡）</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>已取消 %1 個</translation>
    </message>
</context>
<context>
    <name>CsvScanner</name>
    <message>
        <source>%1, field %2</source>
        <translation>%1，第 %2 個欄位</translation>
    </message>
    <message>
        <source>there is more text after a closing quote</source>
        <translation>右引號之後還有多餘的文字</translation>
    </message>
    <message>
        <source>the field that starts here has no closing quote</source>
        <translation>從此處開始的欄位缺少右引號</translation>
    </message>
    <message>
        <source>field %1 has no name in the header</source>
        <translation>第 %1 個欄位在標題列中沒有名稱</translation>
    </message>
    <message>
        <source>no row is a header with the columns %1</source>
        <translation>找不到含有這些欄的標題列：%1</translation>
    </message>
    <message>
        <source>in a file with semicolons, “%1” may be thousands or a fraction; write thousands with no separator, and a fraction with more or fewer decimals</source>
        <translation>在以分號分隔的檔案中，「%1」可能是千位數，也可能是小數；千位數請不加分隔符號，小數請增減小數位數</translation>
    </message>
    <message>
        <source>“%1” is blank, which may be a merged cell (%2) or the default (%3); unmerge the cells, and fill in each</source>
        <translation>「%1」為空白，可能是合併儲存格（%2），也可能是預設值（%3）；請取消合併並逐格填寫</translation>
    </message>
</context>
<context>
    <name>CsvSideFiles</name>
    <message>
        <source>would be written twice</source>
        <translation>會被寫入兩次</translation>
    </message>
    <message>
        <source>is in the way of a file that goes with %1, and is not known to be one; move it, or choose another name for the export</source>
        <translation>與 %1 的附屬檔案同名，但無法確認它是附屬檔案；請移走它，或為匯出另選名稱</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>Name two files.</source>
        <translation>請指定兩個檔案。</translation>
    </message>
    <message>
        <source>The picture&apos;s name must end in .png.</source>
        <translation>圖片的檔名必須以 .png 結尾。</translation>
    </message>
    <message>
        <source>number of levels</source>
        <translation>關卡數量</translation>
    </message>
    <message>
        <source>level %1, %2</source>
        <translation>關卡 %1，%2</translation>
    </message>
    <message>
        <source>%1 cells differ, of which %2 are not listed; --all lists them</source>
        <translation>共 %1 格不同，其中 %2 格未列出；使用 --all 可全部列出</translation>
    </message>
    <message>
        <source>Also draw both levels, with what differs marked.</source>
        <translation>同時繪製兩個關卡，並標出差異。</translation>
    </message>
    <message>
        <source>List every cell that differs, not only the first 20 of a layer.</source>
        <translation>列出所有不同的格子，而不只是每個圖層的前 20 個。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
    <message>
        <source>Show how two levels differ, whatever their formats.</source>
        <translation>比較兩個關卡的差異，格式不限。</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的形式應為 %2，而不是「%3」。</translation>
    </message>
    <message>
        <source>Name at least one file or folder, and an edit to make.</source>
        <translation>請至少指定一個檔案或資料夾，以及要做的修改。</translation>
    </message>
    <message>
        <source>properties renamed: %1</source>
        <translation>已重新命名的屬性：%1</translation>
    </message>
    <message>
        <source>classes renamed: %1</source>
        <translation>已重新命名的類別：%1</translation>
    </message>
    <message>
        <source>tiles replaced: %1</source>
        <translation>已取代的圖塊：%1</translation>
    </message>
    <message>
        <source>values set: %1</source>
        <translation>已設定的值：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Files that would change: %1 of %2. Nothing was written.</source>
        <translation>將被修改的檔案：%1 個，共 %2 個。未寫入任何內容。</translation>
    </message>
    <message>
        <source>Files changed: %1 of %2.</source>
        <translation>已修改的檔案：%1 個，共 %2 個。</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>沒有修改任何檔案。</translation>
    </message>
    <message>
        <source>Change maps, tilesets and templates in place: all of them, or none.</source>
        <translation>就地修改地圖、圖塊集和範本：全部修改，否則都不修改。</translation>
    </message>
    <message>
        <source>Rename a custom property. May be repeated, like the next three.</source>
        <translation>重新命名自訂屬性。本選項和後面三個選項均可重複使用。</translation>
    </message>
    <message>
        <source>Rename a class.</source>
        <translation>重新命名類別。</translation>
    </message>
    <message>
        <source>Replace a tile, given by its tileset&apos;s name and its id.</source>
        <translation>取代圖塊，以圖塊集名稱和圖塊編號指定。</translation>
    </message>
    <message>
        <source>Set a game level&apos;s setting, its name, or TABLE.ROW.COLUMN.</source>
        <translation>修改遊戲關卡的設定、名稱，或 TABLE.ROW.COLUMN。</translation>
    </message>
    <message>
        <source>Say what would change, and write nothing.</source>
        <translation>只回報將要做的修改，不寫入任何內容。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
</context>
<context>
    <name>EditPointsTool</name>
    <message>
        <source>Delete Point</source>
        <translation>刪除頂點</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>新增頂點</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移動頂點</translation>
    </message>
    <message>
        <source>Edit Points</source>
        <translation>編輯頂點</translation>
    </message>
    <message>
        <source>Drag a point of a polygon or line, or the middle of a side to add one. Right-click a point to delete it.</source>
        <translation>拖曳多邊形或折線的頂點；拖曳邊的中點可新增頂點。在頂點上按右鍵可將其刪除。</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to erase; with Shift, on all layers.</source>
        <translation>拖曳以擦除；按住 Shift 可擦除所有圖層。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>From %1 to %2</source>
        <translation>範圍：%1 到 %2</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少為 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 項</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自訂屬性</translation>
    </message>
    <message>
        <source>needs a value</source>
        <translation>不可空白</translation>
    </message>
    <message>
        <source>must be a number, not “%1”</source>
        <translation>必須是數字，而不是「%1」</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>必須是整數，而不是 %1</translation>
    </message>
    <message>
        <source>must be at least %1, not %2</source>
        <translation>不能小於 %1，目前為 %2</translation>
    </message>
    <message>
        <source>must be at most %1, not %2</source>
        <translation>不能大於 %1，目前為 %2</translation>
    </message>
    <message>
        <source>must be true or false, not “%1”</source>
        <translation>必須是 true 或 false，而不是「%1」</translation>
    </message>
    <message>
        <source>must be one of %1, not “%2”</source>
        <translation>必須是 %1 之一，而不是「%2」</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必須是文字</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A field&apos;s label and what is wrong with it, such as &quot;Count&quot; and &quot;needs a value&quot;.</extracomment>
        <translation>「%1」%2</translation>
    </message>
    <message>
        <source>names “%1”, which is not in the table “%2”</source>
        <translation>指定的「%1」不在「%2」表中</translation>
    </message>
</context>
<context>
    <name>FigureTool</name>
    <message>
        <source>That area is too large to fill at once.</source>
        <translation>區域過大，無法一次填滿。</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>繪製直線</translation>
    </message>
    <message>
        <source>Fill Shape</source>
        <translation>填滿形狀</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag to draw a line.</source>
        <translation>拖曳以繪製直線。</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift keeps its sides equal; Ctrl draws only its edge.</source>
        <translation>拖曳以填滿形狀。按住 Shift 保持等寬高；按住 Ctrl 只畫邊框。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
</context>
<context>
    <name>FileChecks</name>
    <message>
        <source>the level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>%1 is missing, or cannot be read</source>
        <translation>%1 不存在或無法讀取</translation>
    </message>
    <message>
        <source>The property “%1” of %2 names %3, which is missing</source>
        <translation>%2的屬性「%1」指向 %3，但該檔案不存在</translation>
    </message>
    <message>
        <source>The image %1 has %2 pixels, but the tileset “%3” was cut for %4</source>
        <translation>影像 %1 為 %2 像素，但圖塊集「%3」是依 %4 切分的</translation>
    </message>
    <message>
        <source>The tileset “%1” states another number of columns than the image %2 has</source>
        <translation>圖塊集「%1」宣告的欄數與影像 %2 不符</translation>
    </message>
    <message>
        <source>The tileset “%1” has gained tiles for which this map has no ids</source>
        <translation>圖塊集「%1」新增了圖塊，但此地圖沒有可供它們使用的 ID</translation>
    </message>
    <message>
        <source>the tileset “%1”</source>
        <translation>圖塊集「%1」</translation>
    </message>
    <message>
        <source>tile %1 of “%2”</source>
        <translation>「%2」的圖塊 %1</translation>
    </message>
    <message>
        <source>The layer “%1” has the id %2, as another does</source>
        <translation>圖層「%1」的 ID %2 與另一圖層重複</translation>
    </message>
    <message>
        <source>the layer “%1”</source>
        <translation>圖層「%1」</translation>
    </message>
    <message>
        <source>An object of the layer “%1” has the id %2, as another does</source>
        <translation>圖層「%1」中一個物件的 ID %2 與另一物件重複</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>物件 %1</translation>
    </message>
</context>
<context>
    <name>FileEditor</name>
    <message>
        <source>holds no map, tileset or template</source>
        <translation>其中沒有地圖、圖塊集或範本</translation>
    </message>
    <message>
        <source>no level here has “%1”</source>
        <translation>這裡沒有關卡含有「%1」</translation>
    </message>
    <message>
        <source>only level files and Tiled&apos;s maps, tilesets and templates can be edited in place</source>
        <translation>只有關卡檔案以及 Tiled 的地圖、圖塊集和範本可以就地修改</translation>
    </message>
    <message>
        <source>it has no “%1”; %2</source>
        <translation>其中沒有「%1」；%2</translation>
    </message>
    <message>
        <source>%1 has the old name too, and is not among the inputs</source>
        <translation>%1 也含有舊名稱，但不在輸入之列</translation>
    </message>
    <message>
        <source>nothing here has a property “%1”</source>
        <translation>這裡沒有任何內容具有屬性「%1」</translation>
    </message>
    <message>
        <source>nothing here has the class “%1”</source>
        <translation>這裡沒有任何內容屬於類別「%1」</translation>
    </message>
    <message>
        <source>no tileset here is named “%1”, but one is named “%2”</source>
        <translation>這裡沒有名為「%1」的圖塊集，但有一個名為「%2」</translation>
    </message>
    <message>
        <source>no tileset here is named “%1”</source>
        <translation>這裡沒有名為「%1」的圖塊集</translation>
    </message>
</context>
<context>
    <name>FileSet</name>
    <message>
        <source>cannot be written: it is a folder</source>
        <translation>無法寫入：這是資料夾</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translation>不是檔案</translation>
    </message>
    <message>
        <source>cannot be written: it is read-only</source>
        <translation>無法寫入：檔案為唯讀</translation>
    </message>
    <message>
        <source>cannot be written: its folder cannot be made</source>
        <translation>無法寫入：無法建立所在的資料夾</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>is out of date, and cannot be removed</source>
        <translation>已過時，但無法刪除</translation>
    </message>
</context>
<context>
    <name>Fixing</name>
    <message>
        <source>The tileset “%1” is cut for its image as that is now, and maps show the tiles that they showed before the image changed. Saving then writes these files together.</source>
        <translation>圖塊集「%1」將依目前的影像重新切分，各地圖將顯示影像改變之前的圖塊。之後儲存時會一併寫入這些檔案。</translation>
    </message>
    <message>
        <source>The image has shrunk, and the maps lose the tiles that it no longer has.</source>
        <translation>影像變小了，地圖將失去影像中已不存在的圖塊。</translation>
    </message>
    <message>
        <source>Cannot Adjust</source>
        <translation>無法調整</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Files that change</source>
        <translation>將變更的檔案</translation>
    </message>
    <message>
        <source>Fix a Problem</source>
        <translation>修正問題</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>names a file, which a received level may not</source>
        <translation>參照了檔案，而接收到的關卡不允許這樣做</translation>
    </message>
    <message>
        <source>the link “%1” has another letter case than the file %2, which some systems will not find</source>
        <translation>連結「%1」與檔案 %2 的大小寫不同，有些系統會找不到該檔案</translation>
    </message>
</context>
<context>
    <name>FormatInfo</name>
    <message>
        <source>Tilewright level</source>
        <translation>Tilewright 關卡</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地圖</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地圖</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 專案</translation>
    </message>
    <message>
        <source>Ogmo 3 level</source>
        <translation>Ogmo 3 關卡</translation>
    </message>
    <message>
        <source>Lua map for LÖVE</source>
        <translation>LÖVE 的 Lua 地圖</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV 網格</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>文字網格</translation>
    </message>
    <message>
        <source>JavaScript array</source>
        <translation>JavaScript 陣列</translation>
    </message>
    <message>
        <source>JSON grid</source>
        <translation>JSON 網格</translation>
    </message>
    <message>
        <source>Battle City stage</source>
        <translation>坦克大戰（Battle City）關卡</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 圖片</translation>
    </message>
    <message>
        <source>All levels and maps</source>
        <translation>所有關卡和地圖</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This command takes no file.</source>
        <translation>此命令不接受檔案。</translation>
    </message>
    <message>
        <source>read</source>
        <translation>唯讀</translation>
    </message>
    <message>
        <source>write</source>
        <translation>唯寫</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>讀寫</translation>
    </message>
    <message>
        <source>List the formats that can be read and written.</source>
        <translation>列出可以讀寫的格式。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
</context>
<context>
    <name>GameGridReader</name>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 個</translation>
    </message>
    <message>
        <source>the game %1 has no meaning for %2; give one with a legend, such as --legend %3=%4</source>
        <translation>遊戲 %1 中沒有定義 %2 的意義；請用對照表指定，如 --legend %3=%4</translation>
    </message>
    <message>
        <source>codes that are not in the legend were read as the game&apos;s own: %1</source>
        <translation>對照表中沒有的代號已依遊戲本身的意義讀取：%1</translation>
    </message>
</context>
<context>
    <name>GameReader</name>
    <message>
        <source>is not a known key; those here are %1</source>
        <translation>不是已知的鍵；此處可用的有 %1</translation>
    </message>
    <message>
        <source>needs a value</source>
        <translation>不可空白</translation>
    </message>
    <message>
        <source>must be [width, height], each from 1 to %1</source>
        <translation>必須是 [寬, 高]，各在 1 到 %1 之間</translation>
    </message>
    <message>
        <source>names a file that does not exist: %1</source>
        <translation>指定的檔案不存在：%1</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必須是物件</translation>
    </message>
    <message>
        <source>repeats “%1”</source>
        <translation>的值「%1」重複了</translation>
    </message>
    <message>
        <source>needs at least one entry</source>
        <translation>至少需要一項</translation>
    </message>
    <message>
        <source>must be one character other than “.”</source>
        <translation>必須是「.」以外的單一字元</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>The built-in kind whose behaviour and art this one takes</source>
        <translation>沿用哪個內建種類的行為和影像</translation>
    </message>
    <message>
        <source>must be a colour such as #203040</source>
        <translation>必須是顏色，如 #203040</translation>
    </message>
    <message>
        <source>must be the id of one of the game&apos;s things</source>
        <translation>必須是此遊戲某個物體的 ID</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>The level has no %1: place one from the palette</source>
        <translation>關卡中沒有%1：請從素材面板放置一個</translation>
    </message>
    <message>
        <source>%1 stands on terrain that is in its way</source>
        <translation>%1所在的地形不能放置它</translation>
    </message>
    <message>
        <source>%1 overlaps another thing</source>
        <translation>%1與其他物體重疊</translation>
    </message>
    <message>
        <source>To be played, the map must be from %1 to %2 cells a side</source>
        <translation>地圖每邊必須在 %1 到 %2 格之間才能試玩</translation>
    </message>
    <message>
        <source>%1 lies outside the map</source>
        <translation>%1位於地圖之外</translation>
    </message>
    <message>
        <source>There is no lane %1</source>
        <translation>路線 %1 不存在</translation>
    </message>
    <message>
        <source>%1 has the number %2, as an earlier one does</source>
        <translation>%1的編號 %2 與前面的重複</translation>
    </message>
    <message>
        <source>This game has no such action</source>
        <translation>此遊戲沒有這種操作</translation>
    </message>
    <message>
        <source>This level has no such tool</source>
        <translation>此關卡沒有這種工具</translation>
    </message>
    <message>
        <source>Not unlocked yet</source>
        <translation>尚未解鎖</translation>
    </message>
    <message>
        <source>You cannot afford that</source>
        <translation>買不起</translation>
    </message>
    <message>
        <source>Outside the map</source>
        <translation>超出地圖範圍</translation>
    </message>
    <message>
        <source>Something is there already</source>
        <translation>這裡已被佔用</translation>
    </message>
    <message>
        <source>Not on this ground</source>
        <translation>不能放在這種地面上</translation>
    </message>
    <message>
        <source>Nothing is there</source>
        <translation>這裡什麼也沒有</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金錢</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>+%1 %2</source>
        <translation>+%1 %2</translation>
    </message>
    <message>
        <source>Unlocked: %1</source>
        <translation>已解鎖：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在載入…</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 cells/s</source>
        <translation>%1 格/秒</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Fully upgraded</source>
        <translation>已升到最高等級</translation>
    </message>
    <message>
        <source>Wave %1: all the money to be had (%2) cannot buy enough damage to stop “%3”, and the base falls</source>
        <translation>第 %1 波：即使用上所有金錢（%2），火力也不足以擋住「%3」，基地會失守</translation>
    </message>
    <message>
        <source>No road leads from this spawn to the base</source>
        <translation>此出生點沒有通往基地的道路</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Pick a tower, and click open ground to build it. Click a tower to upgrade or sell it. Right-click puts the card down.</source>
        <translation>選擇防禦塔，再點選空地建造。點選防禦塔可升級或出售。按右鍵取消選取。</translation>
    </message>
    <message>
        <source>The base held, with %1 life left.</source>
        <translation>基地守住了，還剩 %1 點生命。</translation>
    </message>
    <message>
        <source>The base fell in wave %1.</source>
        <translation>基地在第 %1 波失守。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Cells to go</source>
        <translation>剩餘格數</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>賞金</translation>
    </message>
    <message>
        <source>Upgrade for %1 (U)</source>
        <translation>花 %1 升級（U）</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>升級次數</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>裝填時間</translation>
    </message>
    <message>
        <source>Sell for %1 (S)</source>
        <translation>以 %1 出售（S）</translation>
    </message>
    <message>
        <source>That is not a program</source>
        <translation>這不是有效的程式</translation>
    </message>
    <message>
        <source>A loop repeats too often or too seldom</source>
        <translation>迴圈次數過多或過少</translation>
    </message>
    <message>
        <source>Not enough blocks</source>
        <translation>指令積木不足</translation>
    </message>
    <message>
        <source>The best program brings up %1 ore, which is less than the target</source>
        <translation>最好的程式只能採到 %1 礦石，低於目標</translation>
    </message>
    <message>
        <source>At most %1 ore is within the diver&apos;s reach, which is less than the target</source>
        <translation>潛水員最多只能拿到 %1 礦石，低於目標</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>指令積木</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>礦石</translation>
    </message>
    <message>
        <source>The search found no win, but it has not tried every program</source>
        <translation>搜尋後找不到過關方法，但尚未試過所有程式</translation>
    </message>
    <message>
        <source>%1 ore</source>
        <translation>%1 礦石</translation>
    </message>
    <message>
        <source>This pearl holds “%1”, which is not among the tools</source>
        <translation>此珍珠內含「%1」，但工具表中沒有它</translation>
    </message>
    <message>
        <source>The map holds at most %1 ore, which is short of the target</source>
        <translation>地圖上最多只有 %1 礦石，達不到目標</translation>
    </message>
    <message>
        <source>The diver starts with no step or jump that it can use</source>
        <translation>潛水員開局時沒有可用的移動或跳躍指令</translation>
    </message>
    <message>
        <source>The fewest repeats are more than the most, so no loop can run</source>
        <translation>最少迴圈次數大於最多迴圈次數，迴圈無法執行</translation>
    </message>
    <message>
        <source>a program can have at most %1 characters</source>
        <translation>程式最多只能有 %1 個字元</translation>
    </message>
    <message>
        <source>the program ends too soon; write it like “D 3(L JR); U”</source>
        <translation>程式不完整；寫法如「D 3(L JR); U」</translation>
    </message>
    <message>
        <source>the program has a mistake at character %1; write it like “D 3(L JR); U”</source>
        <translation>程式的第 %1 個字元有誤；寫法如「D 3(L JR); U」</translation>
    </message>
    <message>
        <source>A Dig program, such as &quot;D 3(L JR); U&quot;.</source>
        <translation>《深海尋寶》的程式，如 &quot;D 3(L JR); U&quot;。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Drag blocks in, around and out.
U, D, L, R, J and O add a step, a jump or a loop.
Up and Down select; with Shift they move the block.
Left and Right turn a jump or change a loop&apos;s count.
Delete removes, and Enter runs.</source>
        <translation>拖入、移動或拖出指令積木。
U、D、L、R、J、O 可新增移動、跳躍或迴圈。
上下鍵選取；按住 Shift 則移動指令積木。
左右鍵改變跳躍方向或迴圈次數。
Delete 刪除，Enter 執行。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Put the program&apos;s blocks back in the stock</source>
        <translation>將程式中的指令積木放回庫存</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Pay for the program and run it (Enter)</source>
        <translation>消耗指令積木並執行程式（Enter）</translation>
    </message>
    <message>
        <source>Drag blocks here, or type U, D, L, R, J (jump) and O (loop)</source>
        <translation>將指令積木拖到這裡，或按 U、D、L、R、J（跳躍）和 O（迴圈）</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>One step up (U)</source>
        <translation>向上一步（U）</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>One step right (R)</source>
        <translation>向右一步（R）</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>One step down (D)</source>
        <translation>向下一步（D）</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>One step left (L)</source>
        <translation>向左一步（L）</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>Jumps over whatever lies between (J)</source>
        <translation>跳過中間的任何東西（J）</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>迴圈 %1 次</translation>
    </message>
    <message>
        <source>Repeats the blocks inside it (O)</source>
        <translation>重複其中的指令積木（O）</translation>
    </message>
    <message>
        <source>Ore is worth</source>
        <translation>礦石倍率</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Runs waiting</source>
        <translation>等待執行的程式</translation>
    </message>
    <message>
        <source>Blocks are spent when a run starts. Pearls hold more.</source>
        <translation>程式開始執行時會消耗指令積木。珍珠裡藏有更多。</translation>
    </message>
    <message>
        <source>The diver brought up %1 ore.</source>
        <translation>潛水員採到了 %1 礦石。</translation>
    </message>
    <message>
        <source>Out of blocks, %1 ore short.</source>
        <translation>指令積木已用完，還差 %1 礦石。</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>That cannot be removed</source>
        <translation>無法移除</translation>
    </message>
    <message>
        <source>Goal %1 needs the resource “%2”, and the map has none</source>
        <translation>目標 %1 需要資源「%2」，但地圖上沒有</translation>
    </message>
    <message>
        <source>Goal %1 needs the tool “%2”, which is not unlocked by then</source>
        <translation>目標 %1 需要工具「%2」，但那時它尚未解鎖</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>機器</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>This goal needs the resource “%1”, which is nowhere near the hub</source>
        <translation>此目標需要資源「%1」，但樞紐附近沒有</translation>
    </message>
    <message>
        <source>This goal needs the resource “%1”, which is not on the map</source>
        <translation>此目標需要資源「%1」，但地圖上沒有</translation>
    </message>
    <message>
        <source>%1 has nothing under it to mine</source>
        <translation>%1下方沒有可開採的資源</translation>
    </message>
    <message>
        <source>This tunnel entrance has no exit within reach</source>
        <translation>此隧道入口的範圍內沒有出口</translation>
    </message>
    <message>
        <source>Uncoloured</source>
        <translation>無色</translation>
    </message>
    <message>
        <source>Grey dye</source>
        <translation>灰色染料</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Red dye</source>
        <translation>紅色染料</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Green dye</source>
        <translation>綠色染料</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Yellow dye</source>
        <translation>黃色染料</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Blue dye</source>
        <translation>藍色染料</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Purple dye</source>
        <translation>紫色染料</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Cyan dye</source>
        <translation>青色染料</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>White dye</source>
        <translation>白色染料</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已交付</translation>
    </message>
    <message>
        <source>Click or drag over buildings to remove them</source>
        <translation>點選或拖過建築即可拆除</translation>
    </message>
    <message>
        <source>T swaps between its entrance and its exit</source>
        <translation>按 T 切換入口和出口</translation>
    </message>
    <message>
        <source>Wants</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Items on the map</source>
        <translation>地圖上的物品</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Mine a patch, and drag belts to the hub. R turns. The wheel zooms.</source>
        <translation>開採資源，再拖出輸送帶連到樞紐。按 R 旋轉，滾輪縮放。</translation>
    </message>
    <message>
        <source>The hub has all that it asked for.</source>
        <translation>樞紐所需的圖形已全部交付。</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Cells in this run</source>
        <translation>本段格數</translation>
    </message>
    <message>
        <source>Items on it</source>
        <translation>帶上的物品</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最前端</translation>
    </message>
    <message>
        <source>Output blocked</source>
        <translation>出口堵塞</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Job time</source>
        <translation>加工時間</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>原料</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>產物</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No recipe was found, though there may be one.</source>
        <translation>找不到配方，但配方仍可能存在。</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Choose a goal to see how it is made</source>
        <translation>選擇目標以查看其製作方法</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Each machine with what it gives, from the miners to the goal</source>
        <translation>從開採器到目標，每台機器及其產物</translation>
    </message>
    <message>
        <source>This level has no goals.</source>
        <translation>此關卡沒有目標。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>即將解鎖：%1</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>樞紐</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車形</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Choose a Shape</source>
        <translation>選擇圖形</translation>
    </message>
    <message>
        <source>Pick a form and a colour, then click the quarters that should have them.</source>
        <translation>先選擇形狀和顏色，再點選要套用的象限。</translation>
    </message>
    <message>
        <source>A shape needs at least one quarter.</source>
        <translation>圖形至少需要一個象限。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Layer %1, %2</source>
        <translation>第 %1 層，%2</translation>
    </message>
    <message>
        <source>must be one to four layers such as CuCu--Rr, joined by “:”, not “%1”</source>
        <translation>必須是一到四層如 CuCu--Rr 的圖形，以「:」連接，而不是「%1」</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>尚未就緒</translation>
    </message>
    <message>
        <source>Wave %1: no plant that kills can be had in lane %2, and it has no mower left</source>
        <translation>第 %1 波：第 %2 列得不到有殺傷力的植物，割草機也已用完</translation>
    </message>
    <message>
        <source>Wave %1: no plant that kills can be had, and no mower is left</source>
        <translation>第 %1 波：得不到有殺傷力的植物，割草機也已用完</translation>
    </message>
    <message>
        <source>Wave %1: a zombie is through before the sun to be had (%2) can buy any plant</source>
        <translation>第 %1 波：陽光（%2）還不夠買任何植物，殭屍就已突破防線</translation>
    </message>
    <message>
        <source>Mowers</source>
        <translation>割草機</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>陽光</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>行走中</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>攻擊中</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>瀕死</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>閒置</translation>
    </message>
    <message>
        <source>Zombies left</source>
        <translation>剩餘殭屍</translation>
    </message>
    <message>
        <source>Shovel</source>
        <translation>鏟子</translation>
    </message>
    <message>
        <source>Digs up a plant</source>
        <translation>鏟除植物</translation>
    </message>
    <message>
        <source>Ready in</source>
        <translation>準備時間</translation>
    </message>
    <message>
        <source>Dig Up</source>
        <translation>鏟除</translation>
    </message>
    <message>
        <source>Pick a card, and click the lawn to plant it. Sunflowers pay for the rest. Each mower saves its lane once.</source>
        <translation>選擇卡片，再點選草坪種植。向日葵提供所需的陽光。每台割草機只能救它那一列一次。</translation>
    </message>
    <message>
        <source>The house is safe.</source>
        <translation>房子安全了。</translation>
    </message>
    <message>
        <source>A zombie reached the house in wave %1.</source>
        <translation>殭屍在第 %1 波闖進了房子。</translation>
    </message>
    <message>
        <source>That player is not on the field</source>
        <translation>該玩家不在場上</translation>
    </message>
    <message>
        <source>Still reloading</source>
        <translation>正在裝填</translation>
    </message>
    <message>
        <source>Wave %1: no shot or power-up can ever reach “%2”, from any spawn</source>
        <translation>第 %1 波：無論「%2」來自哪個出生點，子彈和道具都打不到它</translation>
    </message>
    <message>
        <source>Wave %1: no shot or power-up can ever reach “%2” from spawn %3</source>
        <translation>第 %1 波：子彈和道具都打不到來自出生點 %3 的「%2」</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>命數</translation>
    </message>
    <message>
        <source>This spawn is walled in: no tank can drive from it to the base</source>
        <translation>此出生點被圍住了：坦克無法從這裡開到基地</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Player 1 drives with W A S D and fires with J; player 2 with the arrows and Enter</source>
        <translation>玩家 1 用 W A S D 移動、J 開火；玩家 2 用方向鍵和 Enter</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>開火</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>遊蕩</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>追擊</translation>
    </message>
    <message>
        <source>Raiding the base</source>
        <translation>進攻基地</translation>
    </message>
    <message>
        <source>Arriving</source>
        <translation>正在登場</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>Guard the base. Glowing tanks drop a power-up. Space pauses.</source>
        <translation>守住基地。閃光的坦克會掉落道具。按空白鍵暫停。</translation>
    </message>
    <message>
        <source>The base stands. Score: %1</source>
        <translation>基地守住了。分數：%1</translation>
    </message>
    <message>
        <source>No tank is left.</source>
        <translation>坦克已全部損失。</translation>
    </message>
    <message>
        <source>The base was hit.</source>
        <translation>基地被擊中了。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星級</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>護盾</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>攜帶道具</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>GridOptions</name>
    <message>
        <source>The game of plain grids (csv, text, js, grid): an id, or a game.json.</source>
        <translation>純網格（csv、text、js、grid）所屬的遊戲：ID 或 game.json。</translation>
    </message>
    <message>
        <source>What their codes mean, such as 1=brick,2=steel,9=base.</source>
        <translation>各代號的意義，如 1=brick,2=steel,9=base。</translation>
    </message>
    <message>
        <source>The side of the square of cells that one code fills.</source>
        <translation>一個代號所佔正方形的邊長（格）。</translation>
    </message>
    <message>
        <source>--legend takes pairs such as 1=brick,2=steel, each code once, not “%1”.</source>
        <translation>--legend 的格式應為 1=brick,2=steel，且代號不能重複，而不是「%1」。</translation>
    </message>
    <message>
        <source>Of grids and tables that are not in UTF-8, such as GBK, Big5 or windows-1252.</source>
        <translation>非 UTF-8 網格和表格的編碼，如 GBK、Big5 或 windows-1252。</translation>
    </message>
    <message>
        <source>--text-encoding takes a name such as GBK, Big5 or windows-1252, not “%1”.</source>
        <translation>--text-encoding 需要 GBK、Big5 或 windows-1252 之類的名稱，而不是「%1」。</translation>
    </message>
</context>
<context>
    <name>InsertPolygonTool</name>
    <message>
        <source>Insert Object</source>
        <translation>插入物件</translation>
    </message>
    <message>
        <source>Insert Polygon</source>
        <translation>插入多邊形</translation>
    </message>
    <message>
        <source>Click each point. Click the first one to close the polygon; Enter or a right-click leaves it an open line.</source>
        <translation>依序點選各頂點。點選第一個頂點可閉合多邊形；按 Enter 或按右鍵則保留為折線。</translation>
    </message>
</context>
<context>
    <name>InsertShapeTool</name>
    <message>
        <source>Insert Object</source>
        <translation>插入物件</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Click to insert a point. Ctrl switches snapping.</source>
        <translation>點選以插入點。按住 Ctrl 切換貼齊。</translation>
    </message>
    <message>
        <source>Drag to insert. Shift keeps the sides equal; Ctrl switches snapping.</source>
        <translation>拖曳以插入。按住 Shift 保持等寬高；按住 Ctrl 切換貼齊。</translation>
    </message>
    <message>
        <source>Insert Ellipse</source>
        <translation>插入橢圓</translation>
    </message>
    <message>
        <source>Insert Capsule</source>
        <translation>插入膠囊形</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>插入點</translation>
    </message>
    <message>
        <source>Insert Text</source>
        <translation>插入文字</translation>
    </message>
    <message>
        <source>Insert Rectangle</source>
        <translation>插入矩形</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>the end of the file</source>
        <translation>檔案結尾</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>巢狀過深：最多 %1 層</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一個值</translation>
    </message>
    <message>
        <source>a plain value (code is never run)</source>
        <translation>字面值（不會執行程式碼）</translation>
    </message>
    <message>
        <source>a key or “}”</source>
        <translation>鍵或「}」</translation>
    </message>
    <message>
        <source>“:”</source>
        <translation>「:」</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>「,」或「%1」</translation>
    </message>
    <message>
        <source>the text that starts here has no closing quote</source>
        <translation>從此處開始的文字缺少右引號</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled</source>
        <translation>文字中的反斜線必須寫兩次</translation>
    </message>
    <message>
        <source>%1 hexadecimal digits</source>
        <translation>%1 位十六進位數字</translation>
    </message>
    <message>
        <source>the comment that starts here never ends</source>
        <translation>從此處開始的註解沒有結束</translation>
    </message>
    <message>
        <source>the file ends where %1 should follow</source>
        <translation>檔案意外結束，此處應為%1</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>此處應為%1，而不是「%2」</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新快速鍵</translation>
    </message>
    <message>
        <source>Click here and press the keys</source>
        <translation>點選此處，然後按下快速鍵</translation>
    </message>
    <message>
        <source>Pressed keys</source>
        <translation>按下的鍵</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Give the command these keys</source>
        <translation>為命令指定此快速鍵</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Leave the command without keys</source>
        <translation>清除此命令的快速鍵</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Give the command its usual keys</source>
        <translation>還原此命令的預設快速鍵</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>還原所有命令的預設快速鍵</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Choose a command, and press its new keys in the field below.</source>
        <translation>選擇命令，然後在下方的輸入欄中按下新的快速鍵。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”, which loses it if you assign it here.</source>
        <translation>%1 已用於「%2」；若在此指定，原命令將失去該快速鍵。</translation>
    </message>
</context>
<context>
    <name>LayerRows</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>色彩增值</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>濾色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>疊加</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>變暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>變亮</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>加亮顏色</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>加深顏色</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>實光</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異化</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色調</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>X 偏移</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Y 偏移</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>X 視差</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Y 視差</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>繪製順序</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>從上到下</translation>
    </message>
    <message>
        <source>As stacked</source>
        <translation>依堆疊順序</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>水平重複</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>垂直重複</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
</context>
<context>
    <name>LdtkDefinitions</name>
    <message>
        <source>the project has no tileset with the uid %1</source>
        <translation>專案中沒有 uid 為 %1 的圖塊集</translation>
    </message>
    <message>
        <source>the tileset “%1” has no image file, so its tiles show as plain colours</source>
        <translation>圖塊集「%1」沒有影像檔案，其圖塊將顯示為純色</translation>
    </message>
    <message>
        <source>the image %1 is missing or cannot be read</source>
        <translation>影像 %1 不存在或無法讀取</translation>
    </message>
</context>
<context>
    <name>LdtkFields</name>
    <message>
        <source>the names of custom property types</source>
        <translation>自訂屬性類型的名稱</translation>
    </message>
    <message>
        <source>the types in nested properties, which become JSON text</source>
        <translation>巢狀屬性的類型（將變為 JSON 文字）</translation>
    </message>
    <message>
        <source>the transparency of colour properties</source>
        <translation>顏色屬性的透明度</translation>
    </message>
    <message>
        <source>the name “%1”, which becomes %2, since LDtk&apos;s names have only Latin letters</source>
        <translation>名稱「%1」（LDtk 的名稱只能使用拉丁字母，因此改為 %2）</translation>
    </message>
</context>
<context>
    <name>LdtkLevelReader</name>
    <message>
        <source>tiles that the edge of the image of “%1” cuts off were left out</source>
        <translation>已捨棄被「%1」的影像邊緣截斷的圖塊</translation>
    </message>
    <message>
        <source>too large: the limit for an IntGrid value is %1</source>
        <translation>過大：IntGrid 值最大為 %1</translation>
    </message>
    <message>
        <source>this LDtk project has no levels</source>
        <translation>此 LDtk 專案中沒有關卡</translation>
    </message>
    <message>
        <source>this LDtk level needs its project, which should be %1 and list it</source>
        <translation>此 LDtk 關卡需要其所屬的專案；該專案應為 %1，且其中列有此關卡</translation>
    </message>
    <message>
        <source>auto-layer rules are not run here, so the tiles that they placed stay as they are</source>
        <translation>這裡不執行自動圖層規則，規則已放置的圖塊保持原樣</translation>
    </message>
</context>
<context>
    <name>LdtkProject</name>
    <message>
        <source>the level is too large for LDtk, which has no endless maps</source>
        <translation>關卡過大，而 LDtk 不支援無限地圖</translation>
    </message>
    <message>
        <source>the link to the game (settings and tables become fields of the level)</source>
        <translation>與遊戲的關聯（設定和表格將變為關卡的欄位）</translation>
    </message>
    <message>
        <source>which world each level is in</source>
        <translation>各關卡所屬的世界</translation>
    </message>
    <message>
        <source>the map&apos;s orientation</source>
        <translation>地圖的投影方式</translation>
    </message>
    <message>
        <source>the shape of the cells, which become squares</source>
        <translation>格子的形狀（將變為正方形）</translation>
    </message>
    <message>
        <source>that the first cell is at %1, %2</source>
        <translation>第一格的位置（%1, %2）</translation>
    </message>
    <message>
        <source>the properties of layers</source>
        <translation>圖層的屬性</translation>
    </message>
    <message>
        <source>the tints and blend modes of layers</source>
        <translation>圖層的色調和混合模式</translation>
    </message>
    <message>
        <source>groups (their layers are kept)</source>
        <translation>圖層群組（其中的圖層會保留）</translation>
    </message>
    <message>
        <source>the image layer “%1”</source>
        <translation>影像圖層「%1」</translation>
    </message>
    <message>
        <source>the turns of tiles (flips are kept)</source>
        <translation>圖塊的旋轉（翻轉會保留）</translation>
    </message>
    <message>
        <source>cells outside the map or in no tileset</source>
        <translation>地圖之外或不屬於任何圖塊集的格子</translation>
    </message>
    <message>
        <source>the shapes of objects other than rectangles and ellipses</source>
        <translation>矩形和橢圓以外的物件形狀</translation>
    </message>
    <message>
        <source>the rotation, flips and visibility of objects</source>
        <translation>物件的旋轉、翻轉和可見性</translation>
    </message>
    <message>
        <source>fractions of a pixel in the places and sizes of objects</source>
        <translation>物件位置和大小中不足一像素的部分</translation>
    </message>
    <message>
        <source>the animations, collision shapes and Wang sets of tilesets</source>
        <translation>圖塊集的動畫、碰撞形狀和地形集</translation>
    </message>
    <message>
        <source>the tiles of the missing tileset %1</source>
        <translation>遺失的圖塊集 %1 中的圖塊</translation>
    </message>
    <message>
        <source>the drawing offsets of tilesets</source>
        <translation>圖塊集的繪製偏移</translation>
    </message>
    <message>
        <source>the sizes of the tiles of “%1”, which are drawn into squares</source>
        <translation>「%1」中圖塊的大小（將繪製到正方形中）</translation>
    </message>
    <message>
        <source>which objects are ellipses, where others of their class are not</source>
        <translation>同一類別的物件中哪些是橢圓</translation>
    </message>
</context>
<context>
    <name>LevelFileReader</name>
    <message>
        <source>“firstgid” must be above %1, the last of the game&apos;s tiles</source>
        <translation>「firstgid」必須大於 %1，即遊戲最後一個圖塊的編號</translation>
    </message>
    <message>
        <source>a layer holds only one of rows, objects, layers and an image</source>
        <translation>一個圖層只能含有 rows、objects、layers 和 image 中的一種</translation>
    </message>
    <message>
        <source>a key of the legend must be one character, not “%1”</source>
        <translation>對照表的鍵必須是單一字元，而不是「%1」</translation>
    </message>
    <message>
        <source>this level is in format %1, and this Tilewright reads format %2; update it</source>
        <translation>此關卡的格式版本為 %1，而此 Tilewright 只能讀取版本 %2；請升級 Tilewright</translation>
    </message>
</context>
<context>
    <name>LevelRows</name>
    <message>
        <source>%1 level</source>
        <translation>%1關卡</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Change it with Level &gt; Resize</source>
        <translation>可透過「關卡 &gt; 調整大小」變更</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>視差原點 X</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>視差原點 Y</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>投影方式</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子寬度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>繪製順序</translation>
    </message>
    <message>
        <source>Right, down</source>
        <translation>向右、向下</translation>
    </message>
    <message>
        <source>Right, up</source>
        <translation>向右、向上</translation>
    </message>
    <message>
        <source>Left, down</source>
        <translation>向左、向下</translation>
    </message>
    <message>
        <source>Left, up</source>
        <translation>向左、向上</translation>
    </message>
    <message>
        <source>Stagger axis</source>
        <translation>交錯軸</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Stagger index</source>
        <translation>交錯索引</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>奇數</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>偶數</translation>
    </message>
    <message>
        <source>Side length</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>X 傾斜</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>Y 傾斜</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Base64, gzip</source>
        <translation>Base64（gzip）</translation>
    </message>
    <message>
        <source>Base64, zlib</source>
        <translation>Base64（zlib）</translation>
    </message>
    <message>
        <source>Base64, Zstandard</source>
        <translation>Base64（Zstandard）</translation>
    </message>
    <message>
        <source>Cell encoding</source>
        <translation>格子編碼</translation>
    </message>
    <message>
        <source>How TMX and Tiled JSON store the cells</source>
        <translation>TMX 和 Tiled JSON 儲存格子的方式</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>壓縮等級</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等角</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>交錯</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜投影</translation>
    </message>
</context>
<context>
    <name>LevelUpdate</name>
    <message>
        <source>the level&apos;s new size or grid</source>
        <translation>關卡的新尺寸或新格線</translation>
    </message>
    <message>
        <source>the level&apos;s new place in its world</source>
        <translation>關卡在世界中的新位置</translation>
    </message>
    <message>
        <source>the level&apos;s class and generator</source>
        <translation>關卡的類別和產生器</translation>
    </message>
    <message>
        <source>new, removed or changed layers, which LDtk defines for all levels at once</source>
        <translation>新增、刪除或修改的圖層（LDtk 的圖層是為所有關卡統一定義的）</translation>
    </message>
    <message>
        <source>the changes to the tileset “%1”</source>
        <translation>對圖塊集「%1」的修改</translation>
    </message>
    <message>
        <source>the changes to the background image</source>
        <translation>對背景影像的修改</translation>
    </message>
    <message>
        <source>the name “%1”, since a level needs one of its own, of Latin letters, digits and “_”</source>
        <translation>名稱「%1」（關卡名稱不能重複，且只能使用拉丁字母、數字和「_」）</translation>
    </message>
    <message>
        <source>what was painted on “%1”, whose tiles LDtk&apos;s rules place</source>
        <translation>在「%1」上繪製的內容（其圖塊由 LDtk 的規則放置）</translation>
    </message>
    <message>
        <source>tiles on “%1” that are turned, off its grid, or not its own</source>
        <translation>「%1」上旋轉過、未對齊格線或不屬於該圖層的圖塊</translation>
    </message>
    <message>
        <source>objects of the class “%1”, which the project does not define</source>
        <translation>類別為「%1」的物件（專案沒有定義該類別）</translation>
    </message>
    <message>
        <source>the names, shapes, templates, rotation, flips and visibility of objects</source>
        <translation>物件的名稱、形狀、範本、旋轉、翻轉和可見性</translation>
    </message>
    <message>
        <source>a value of “%1” that is no %2</source>
        <translation>「%1」中不屬於 %2 的值</translation>
    </message>
    <message>
        <source>the property “%1”, for which the project defines no field</source>
        <translation>屬性「%1」（專案沒有為它定義欄位）</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>too large: the limits are %1 cells a side, and %2 cells in all layers together</source>
        <translation>過大：每邊最多 %1 格，所有圖層合計最多 %2 格</translation>
    </message>
</context>
<context>
    <name>LinkDialogs</name>
    <message>
        <source>Host</source>
        <translation>建立房間</translation>
    </message>
    <message>
        <source>A friend on your local network can join as player 2, with the address and a code that appear next. The link is not encrypted.</source>
        <translation>區域網路內的朋友可以憑稍後顯示的位址和加入碼，作為玩家 2 加入。連線未加密。</translation>
    </message>
    <message>
        <source>This level has no player 2 yet, so the guest can only watch.</source>
        <translation>此關卡還沒有玩家 2，訪客只能觀戰。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任意可用的連接埠</translation>
    </message>
    <message>
        <source>Cannot Host</source>
        <translation>無法建立房間</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Type what the host&apos;s window shows. The level comes from the host.</source>
        <translation>請輸入主機視窗中顯示的內容。關卡由主機提供。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>加入碼</translation>
    </message>
    <message>
        <source>Cannot Join</source>
        <translation>無法加入</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47800.</source>
        <translation>位址的格式如 192.168.1.20:47800。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>LinkedFiles</name>
    <message>
        <source>too many files lead to this one</source>
        <translation>參照到此檔案的層級過多</translation>
    </message>
    <message>
        <source>%1 (the link to it is kept)</source>
        <translation>%1（對它的參照會保留）</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Move content by</source>
        <translation>內容移動量</translation>
    </message>
    <message>
        <source>Remove objects that end up outside</source>
        <translation>刪除移出地圖的物件</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移動量</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有圖層</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>所選圖層</translation>
    </message>
    <message>
        <source>Wrap around the edges</source>
        <translation>從另一側繞回</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>前往格子</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>No problems</source>
        <translation>沒有問題</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 個問題</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 個問題</translation>
    </message>
    <message>
        <source>Show the list of problems</source>
        <translation>顯示問題清單</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>產生器</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The selection holds no tile of this layer.</source>
        <translation>選取範圍內沒有此圖層的圖塊。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Copy some cells or objects first.</source>
        <translation>請先複製格子或物件。</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>無法貼上</translation>
    </message>
    <message>
        <source>Those tiles belong to another game.</source>
        <translation>這些圖塊屬於另一個遊戲。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原「%1」(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做「%1」(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>原地貼上(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>In&amp;vert Selection</source>
        <translation>反向選取(&amp;V)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消選取(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles…</source>
        <translation>尋找及取代圖塊(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Run a Command…</source>
        <translation>執行命令(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快速鍵(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>新增關卡(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>新增遊戲(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新載入(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>匯出為(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Batch Convert…</source>
        <translation>批次轉換(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>Close All</source>
        <translation>全部關閉</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>關於 Tilewright(&amp;A)</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>關於 Tilewright</translation>
    </message>
    <message>
        <source>Tilewright %1

A level editor that can play what it edits.
Free software under the MIT licence, made with Qt %2.</source>
        <translation>Tilewright %1

可以邊編輯邊試玩的關卡編輯器。
採用 MIT 授權條款的自由軟體，使用 Qt %2 建置。</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <extracomment>Keep the English word beside yours, for those who cannot read the present language.</extracomment>
        <translation>語言 / Language(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>依系統設定(&amp;S)</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>新增圖層</translation>
    </message>
    <message>
        <source>Add &amp;Tile Layer</source>
        <translation>新增圖塊圖層(&amp;T)</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Add &amp;Object Layer</source>
        <translation>新增物件圖層(&amp;O)</translation>
    </message>
    <message>
        <source>Add &amp;Image Layer</source>
        <translation>新增影像圖層(&amp;I)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Add &amp;Group</source>
        <translation>新增圖層群組(&amp;G)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>圖層群組</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>圖層(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>複製圖層(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>複製圖層</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>向下合併(&amp;M)</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>向下合併</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>刪除圖層(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>刪除圖層</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移動圖層</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移圖層</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移圖層</translation>
    </message>
    <message>
        <source>Go to Layer Above</source>
        <translation>前往上一圖層</translation>
    </message>
    <message>
        <source>Go to Layer Below</source>
        <translation>前往下一圖層</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>顯示或隱藏圖層</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>鎖定或解鎖圖層</translation>
    </message>
    <message>
        <source>Show or Hide Other Layers</source>
        <translation>顯示或隱藏其他圖層</translation>
    </message>
    <message>
        <source>Lock or Unlock Other Layers</source>
        <translation>鎖定或解鎖其他圖層</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>新增圖塊集(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Tileset…</source>
        <translation>編輯圖塊集(&amp;E)…</translation>
    </message>
    <message>
        <source>Save Tileset As…</source>
        <translation>另存圖塊集…</translation>
    </message>
    <message>
        <source>Embed Tileset in Map</source>
        <translation>將圖塊集嵌入地圖</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>嵌入圖塊集</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>移除圖塊集</translation>
    </message>
    <message>
        <source>Tiles of “%1” are on the map, and will be erased with it.</source>
        <translation>地圖上用到了「%1」的圖塊，它們將被一併擦除。</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>調整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁切到選取範圍(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁切</translation>
    </message>
    <message>
        <source>&amp;Offset…</source>
        <translation>偏移(&amp;O)…</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>建立物件副本</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到圖層</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>物件(&amp;O)</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>刪除物件</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>上移一層</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>下移一層</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>移到最上層</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>移到最下層</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>另存為範本…</translation>
    </message>
    <message>
        <source>Insert Template…</source>
        <translation>插入範本…</translation>
    </message>
    <message>
        <source>Detach from Template</source>
        <translation>與範本分離</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地圖</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重設版面配置</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>試玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop Playing</source>
        <translation>停止試玩(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Back to editing (Esc)</source>
        <translation>返回編輯（Esc）</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>建立房間(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>加入房間(&amp;J)…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>%1 Click to watch.</source>
        <translation>%1點選即可觀看。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自動測試</translation>
    </message>
    <message>
        <source>Flip or Rotate Objects</source>
        <translation>翻轉或旋轉物件</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>隨機模式</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右鏡像</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下鏡像</translation>
    </message>
    <message>
        <source>Paint Quarters of Tiles</source>
        <translation>以四分之一圖塊繪製</translation>
    </message>
    <message>
        <source>Random Seed…</source>
        <translation>隨機種子…</translation>
    </message>
    <message>
        <source>Random Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>With one seed, random mode and terrains always pick the same tile for the same cell.</source>
        <translation>種子相同時，隨機模式和地形在同一格總會選出相同的圖塊。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Use Stamp %1</source>
        <translation>使用圖章 %1</translation>
    </message>
    <message>
        <source>Cannot Use the Stamp</source>
        <translation>無法使用圖章</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>新增圖塊集</translation>
    </message>
    <message>
        <source>Stamp %1 holds nothing for this level. Ctrl+%1 stores the present stamp.</source>
        <translation>圖章 %1 中沒有可用於此關卡的內容。按 Ctrl+%1 可存入目前圖章。</translation>
    </message>
    <message>
        <source>Store as Stamp %1</source>
        <translation>存為圖章 %1</translation>
    </message>
    <message>
        <source>Stored. Press %1 to use this stamp again.</source>
        <translation>已存入。按 %1 可再次使用此圖章。</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stamp</source>
        <translation>圖章(&amp;S)</translation>
    </message>
    <message>
        <source>Stored Stamps</source>
        <translation>已存的圖章</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>顯示格線(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Snap Objects to Grid</source>
        <translation>物件貼齊格線(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>醒目提示目前圖層(&amp;H)</translation>
    </message>
    <message>
        <source>Play Tile &amp;Animations</source>
        <translation>播放圖塊動畫(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wheel Zooms without Ctrl</source>
        <translation>滾輪直接縮放（無需 Ctrl）(&amp;W)</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>與檔案比較</translation>
    </message>
    <message>
        <source>Show Changes since &amp;Last Save</source>
        <translation>顯示上次儲存後的變更(&amp;L)</translation>
    </message>
    <message>
        <source>Compare with a File…</source>
        <translation>與檔案比較…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>實際大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Level in View</source>
        <translation>顯示整個關卡(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Cell…</source>
        <translation>前往格子(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>淺色佈景主題(&amp;L)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一個分頁</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一個分頁</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>前往下一個面板</translation>
    </message>
    <message>
        <source>Go to Previous Panel</source>
        <translation>前往上一個面板</translation>
    </message>
    <message>
        <source>&amp;Watch the Win</source>
        <translation>觀看過關過程(&amp;W)</translation>
    </message>
    <message>
        <source>Start or Stop a Play&amp;test</source>
        <translation>開始或停止自動測試(&amp;T)</translation>
    </message>
    <message>
        <source>Point with the &amp;Keyboard</source>
        <translation>用鍵盤控制指標(&amp;K)</translation>
    </message>
    <message>
        <source>The arrows move the pointer, and Space is its button. Esc ends this.</source>
        <translation>方向鍵移動指標，空白鍵相當於滑鼠按鍵。按 Esc 結束。</translation>
    </message>
    <message>
        <source>The generator&apos;s Waves step is now off, so these waves stay as they are.</source>
        <translation>產生器的「波次」步驟已關閉，這些波次將保持不變。</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>全部儲存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Resume the Last Run</source>
        <translation>繼續上次試玩(&amp;R)</translation>
    </message>
</context>
<context>
    <name>New</name>
    <message>
        <source>There is no game “%1”. Name one of %2, or the path of a game.json.</source>
        <translation>沒有遊戲「%1」。請指定 %2 之一，或 game.json 的路徑。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 1 to %1, not “%2”.</source>
        <translation>--size 應為「寬x高」，各在 1 到 %1 之間，而不是「%2」。</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE with one of the keys %2, not “%3”.</source>
        <translation>--%1 應為「鍵=值」，鍵為 %2 之一，而不是「%3」。</translation>
    </message>
    <message>
        <source>Name one game: %1, or the path of a game.json.</source>
        <translation>請指定一個遊戲：%1，或 game.json 的路徑。</translation>
    </message>
    <message>
        <source>Name the level&apos;s file with -o, such as cave.level.json.</source>
        <translation>請用 -o 指定關卡檔案，如 cave.level.json。</translation>
    </message>
    <message>
        <source>not written: %1</source>
        <translation>未寫入：%1</translation>
    </message>
    <message>
        <source>is one of the inputs, and will not be overwritten</source>
        <translation>是輸入檔案之一，不會被覆寫</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: 已捨棄：%2</translation>
    </message>
    <message>
        <source>Generate a level from its game&apos;s default steps.</source>
        <translation>依遊戲的預設步驟產生關卡。</translation>
    </message>
    <message>
        <source>The level to write.</source>
        <translation>要寫入的關卡檔案。</translation>
    </message>
    <message>
        <source>The generator&apos;s seed (1).</source>
        <translation>產生器的種子（預設 1）。</translation>
    </message>
    <message>
        <source>In cells; by default the game&apos;s own.</source>
        <translation>以格為單位；預設使用遊戲本身的大小。</translation>
    </message>
    <message>
        <source>A setting, or the level&apos;s name. May be repeated.</source>
        <translation>一項設定或關卡名稱。可多次指定。</translation>
    </message>
    <message>
        <source>Take a table&apos;s rows from a CSV file. May be repeated.</source>
        <translation>從 CSV 檔案讀取表格的各列。可多次指定。</translation>
    </message>
    <message>
        <source>The map is too small. The least size above it with no problem is %1x%2.</source>
        <translation>地圖太小。沒有問題的最小尺寸是 %1x%2。</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>新增遊戲</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>This writes a game.json with a few tiles, things and tables, their art, and a first level. Edit those files to make the game yours.</source>
        <translation>將建立一個 game.json（含少量圖塊、物體和表格）、搭配的影像和第一個關卡。編輯這些檔案，即可做成你自己的遊戲。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>我的遊戲</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>選擇資料夾</translation>
    </message>
    <message>
        <source>is there already; choose another folder</source>
        <translation>已存在；請選擇其他資料夾</translation>
    </message>
    <message>
        <source>Cannot Create the Game</source>
        <translation>無法建立遊戲</translation>
    </message>
    <message>
        <source>This game is defined in %1. After editing that file, use File &gt; Reload.</source>
        <translation>此遊戲定義在 %1 中。編輯該檔案後，請使用「檔案 &gt; 重新載入」。</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>A map with your own tilesets, saved in Tiled&apos;s formats.</source>
        <translation>使用你自己的圖塊集的地圖，以 Tiled 格式儲存。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Plain map</source>
        <translation>一般地圖</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>投影方式</translation>
    </message>
    <message>
        <source>Generate it from a seed</source>
        <translation>根據種子產生</translation>
    </message>
    <message>
        <source>Infinite: grows as you paint</source>
        <translation>無限：隨繪製自動擴展</translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation>新的%1關卡</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>too large: the limit is %1 tiles in all tilesets together</source>
        <translation>過大：所有圖塊集合計最多 %1 個圖塊</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>「%1」出現了兩次</translation>
    </message>
    <message>
        <source>the object is too far out or too large</source>
        <translation>物件太遠或太大</translation>
    </message>
    <message>
        <source>there are %1 cells here, which do not make rows of %2</source>
        <translation>此處有 %1 格，無法排成每列 %2 格</translation>
    </message>
    <message>
        <source>too large: the limit is %1 values a file</source>
        <translation>過大：每個檔案最多 %1 個值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少「%1」</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的物件</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的清單</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>介於 %1 和 %2 之間的值</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布林值（true 或 false）</translation>
    </message>
    <message>
        <source>a colour such as #203040</source>
        <translation>顏色（如 #203040）</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>此處應為%1，而不是%2</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3</source>
        <translation>「%1」必須是%2，而不是%3</translation>
    </message>
    <message>
        <source>%1, property “%2”</source>
        <translation>%1，屬性「%2」</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必須是清單</translation>
    </message>
</context>
<context>
    <name>ObjectPicker</name>
    <message>
        <source>Refer to an Object</source>
        <translation>參照物件</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Where the object stands</source>
        <translation>物件所在的位置</translation>
    </message>
    <message>
        <source>Refer to no object</source>
        <translation>不參照任何物件</translation>
    </message>
</context>
<context>
    <name>ObjectRows</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>物件 #%1</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 個物件</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>水平對齊</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>置中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Justified</source>
        <translation>左右對齊</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>垂直對齊</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>自動換行</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗體</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜體</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>底線</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>刪除線</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字距調整</translation>
    </message>
</context>
<context>
    <name>OgmoReader</name>
    <message>
        <source>no .ogmo project of this level is in its folder or above it, so tiles show as plain colours</source>
        <translation>在此關卡所在的資料夾及其上層中找不到 .ogmo 專案，圖塊將顯示為純色</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>影像 %1 不存在</translation>
    </message>
    <message>
        <source>the project has no tileset “%1”, so its tiles show as plain colours</source>
        <translation>專案中沒有圖塊集「%1」，其圖塊將顯示為純色</translation>
    </message>
    <message>
        <source>the tileset “%1” has no tile %2</source>
        <translation>圖塊集「%1」中沒有圖塊 %2</translation>
    </message>
</context>
<context>
    <name>Original</name>
    <message>
        <source>is not a file</source>
        <translation>不是檔案</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>檔案不存在</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MB a file</source>
        <translation>過大：每個檔案最大 %1 MB</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>Name the output with -o.</source>
        <translation>請用 -o 指定輸出。</translation>
    </message>
    <message>
        <source>-o would overwrite an input.</source>
        <translation>-o 會覆寫輸入檔案。</translation>
    </message>
    <message>
        <source>Prepare a level for a game that links the simulation.</source>
        <translation>為連結了模擬程式庫的遊戲打包關卡。</translation>
    </message>
    <message>
        <source>The pack to write.</source>
        <translation>要寫入的關卡包。</translation>
    </message>
    <message>
        <source>A list of inputs, or a saved replay, to go with it.</source>
        <translation>一併打包的操作清單或已儲存的重播。</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Picker</source>
        <translation>滴管</translation>
    </message>
    <message>
        <source>Click to pick a tile, or drag for a stamp. Shift takes all layers; Ctrl goes to the tile&apos;s layer.</source>
        <translation>點選擷取圖塊，拖曳擷取圖章。按住 Shift 從所有圖層擷取；按住 Ctrl 前往圖塊所在的圖層。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture would be %1 x %2 pixels, which is over the limit; the largest scale that fits is %3</source>
        <translation>圖片將達到 %1 x %2 像素，超出上限；最大可用比例為 %3</translation>
    </message>
    <message>
        <source>cannot be drawn without %1</source>
        <translation>缺少 %1，無法繪製</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>記憶體不足，無法產生圖片</translation>
    </message>
    <message>
        <source>it is damaged, too large, or of an unknown format</source>
        <translation>檔案已損毀、過大或格式不明</translation>
    </message>
    <message>
        <source>cannot be drawn, since %1 cannot be read: %2</source>
        <translation>無法繪製，因為無法讀取 %1：%2</translation>
    </message>
    <message>
        <source>is one of the level&apos;s own images, and will not be overwritten</source>
        <translation>是關卡本身使用的影像，不會被覆寫</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Place Object</source>
        <translation>放置物件</translation>
    </message>
    <message>
        <source>Pick a tile in the palette first.</source>
        <translation>請先在素材面板中選擇圖塊。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>刪除物件</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Click to place what is picked in the palette; Z turns it. Right-click removes an object.</source>
        <translation>點選以放置素材面板中選取的內容；按 Z 旋轉。按右鍵可刪除物件。</translation>
    </message>
</context>
<context>
    <name>Planning</name>
    <message>
        <source>The format “%1” holds one level a file. To convert many, end -o in a slash and add --to %1.</source>
        <translation>「%1」格式的每個檔案只能容納一個關卡。要轉換多個，請讓 -o 以斜線結尾，並加上 --to %1。</translation>
    </message>
    <message>
        <source>%1 is an input, and would be overwritten. Choose another output.</source>
        <translation>%1 是輸入檔案，會被覆寫。請另選輸出位置。</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to %3. Nothing was written.</source>
        <translation>%1 和 %2 都會寫入 %3。未寫入任何檔案。</translation>
    </message>
    <message>
        <source>%1 is a folder, so --to must name the format: %2.</source>
        <translation>%1 是資料夾，因此必須用 --to 指定格式：%2。</translation>
    </message>
    <message>
        <source>The ending of %1 names no format. Add --to with one of %2.</source>
        <translation>無法由 %1 的副檔名判斷格式。請用 --to 指定以下之一：%2。</translation>
    </message>
    <message>
        <source>The format “%1” can only be read. These can be written: %2.</source>
        <translation>「%1」格式只能讀取。可寫入的格式有：%2。</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Name one level.</source>
        <translation>請指定一個關卡。</translation>
    </message>
    <message>
        <source>only levels of the built-in games can be played</source>
        <translation>只有內建遊戲的關卡才能試玩</translation>
    </message>
    <message>
        <source>--join takes no level and no --host: the level comes from the host.</source>
        <translation>--join 不能與關卡或 --host 同時使用：關卡由主機提供。</translation>
    </message>
    <message>
        <source>--skill is for --bot.</source>
        <translation>--skill 須與 --bot 一起使用。</translation>
    </message>
    <message>
        <source>--record would overwrite the level.</source>
        <translation>--record 會覆寫關卡檔案。</translation>
    </message>
    <message>
        <source>--skill takes novice, average or expert.</source>
        <translation>--skill 應為 novice、average 或 expert。</translation>
    </message>
    <message>
        <source>--funds is for games with money or sun.</source>
        <translation>--funds 僅用於有金錢或陽光的遊戲。</translation>
    </message>
    <message>
        <source>Refused at tick %1: %2</source>
        <translation>第 %1 刻的操作被拒絕：%2</translation>
    </message>
    <message>
        <source>Still running at %1 (tick %2)</source>
        <translation>到 %1 仍未結束（第 %2 刻）</translation>
    </message>
    <message>
        <source>Won at %1 (tick %2)</source>
        <translation>在 %1 獲勝（第 %2 刻）</translation>
    </message>
    <message>
        <source>Lost at %1 (tick %2)</source>
        <translation>在 %1 失敗（第 %2 刻）</translation>
    </message>
    <message>
        <source>Play a level with no window, and report how it ends.</source>
        <translation>不開啟視窗試玩關卡，並回報結果。</translation>
    </message>
    <message>
        <source>A list of inputs, or a saved replay.</source>
        <translation>操作清單或已儲存的重播。</translation>
    </message>
    <message>
        <source>Let a bot play.</source>
        <translation>讓機器人來玩。</translation>
    </message>
    <message>
        <source>The bot&apos;s skill: novice, average or expert (the default).</source>
        <translation>機器人的程度：novice、average 或 expert（預設）。</translation>
    </message>
    <message>
        <source>Stands in for the level&apos;s play seed.</source>
        <translation>代替關卡的對局種子。</translation>
    </message>
    <message>
        <source>The wave, goal or depth to start at.</source>
        <translation>起始的波次、目標或深度。</translation>
    </message>
    <message>
        <source>The money or sun to start with.</source>
        <translation>初始的金錢或陽光。</translation>
    </message>
    <message>
        <source>Stop after this many ticks. By default a replay&apos;s last tick, else an hour.</source>
        <translation>執行這麼多刻後停止。預設為重播的最後一刻，否則為一小時。</translation>
    </message>
    <message>
        <source>Save the run as a replay.</source>
        <translation>將本局儲存為重播。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
    <message>
        <source>Give only one of %1 and --bot.</source>
        <translation>%1 和 --bot 只能指定一個。</translation>
    </message>
    <message>
        <source>--%1 is for %2 levels.</source>
        <translation>--%1 僅用於《%2》的關卡。</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>Bot estimates. Runs: %1. In brackets, the 95% interval; times are means.</source>
        <translation>機器人估計，共 %1 局。括號內為 95% 信賴區間；耗時為平均值。</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>難度：%1</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>整體：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lost at stage %1: %2</source>
        <translation>敗於第 %1 階段：%2</translation>
    </message>
    <message>
        <source>Estimate how hard a level is, from many games by bots.</source>
        <translation>讓機器人玩多局，估計關卡的難度。</translation>
    </message>
    <message>
        <source>How many games to play (300).</source>
        <translation>要玩的局數（預設 300）。</translation>
    </message>
    <message>
        <source>The first game&apos;s play seed (1).</source>
        <translation>第一局的對局種子（預設 1）。</translation>
    </message>
    <message>
        <source>How many games to play at once. By default, one a core.</source>
        <translation>同時進行的局數。預設每個核心一局。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
    <message>
        <source>Difficulty: unknown, since every game was cut off</source>
        <translation>難度：未知，因為每一局都被中斷</translation>
    </message>
    <message>
        <source>Cut off at stage %1, neither won nor lost: %2</source>
        <translation>在第 %1 階段中斷，未分勝負：%2</translation>
    </message>
</context>
<context>
    <name>PlaytestWording</name>
    <message>
        <source>A sandbox cannot be won: add a wave or a goal</source>
        <translation>沙盒無法過關：請新增波次或目標</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>won %1% (%2–%3%)</source>
        <translation>勝率 %1%（%2–%3%）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，耗時 %2</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 局中斷</translation>
    </message>
    <message>
        <source>%1; %2 cut off</source>
        <translation>%1；%2 局中斷</translation>
    </message>
</context>
<context>
    <name>ProjectRewriter</name>
    <message>
        <source>the edits cannot be put into this project; save the level in another format</source>
        <translation>這些修改無法寫入此專案；請用其他格式儲存關卡</translation>
    </message>
    <message>
        <source>a separate level file can only be saved as part of its project</source>
        <translation>獨立的關卡檔案只能作為其專案的一部分儲存</translation>
    </message>
    <message>
        <source>this project was made elsewhere, and writing other levels over it would remove its own; choose another name</source>
        <translation>此專案是在別處建立的，用其他關卡覆寫會刪除它原有的關卡；請換一個名稱</translation>
    </message>
    <message>
        <source>this project has %1 levels, and only %2 would be left; choose another name, or delete it first</source>
        <translation>此專案有 %1 個關卡，寫入後將只剩 %2 個；請換一個名稱，或先刪除它</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>磁碟機</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查詢位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>檔案類型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QProgressBar</name>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>this is a tileset, not a map</source>
        <translation>這是圖塊集，不是地圖</translation>
    </message>
    <message>
        <source>this is an object template, not a map</source>
        <translation>這是物件範本，不是地圖</translation>
    </message>
    <message>
        <source>this XML is not a Tiled map: it starts with &lt;%1&gt;</source>
        <translation>此 XML 不是 Tiled 地圖：它以 &lt;%1&gt; 開頭</translation>
    </message>
    <message>
        <source>this is an Ogmo project; open one of its levels, which are .json files</source>
        <translation>這是 Ogmo 專案；請開啟其中的關卡（.json 檔案）</translation>
    </message>
    <message>
        <source>the format “%1” can be written, but not read</source>
        <translation>「%1」格式只能寫入，不能讀取</translation>
    </message>
    <message>
        <source>the file holds %1 levels, and this is the first</source>
        <translation>檔案中有 %1 個關卡，這是第一個</translation>
    </message>
    <message>
        <source>level</source>
        <translation>關卡</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Recover</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this work was done. Saving would replace those changes, and Undo shows the file as it is now.</source>
        <translation>完成這些工作之後，磁碟上的 %1 已被變更。儲存會覆寫那些變更；復原可檢視檔案現在的內容。</translation>
    </message>
    <message>
        <source>These tiles differ: %1</source>
        <translation>下列圖塊不同：%1</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits too, so this map holds its own copy of the tileset.</source>
        <translation>%1 還有其他未儲存的編輯，因此此地圖持有該圖塊集的獨立副本。</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits too, so this work opens as a new level.</source>
        <translation>%1 還有其他未儲存的編輯，因此這些工作以新關卡開啟。</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits now. Its recovered work is kept for the next start.</source>
        <translation>%1 現在有其他未儲存的編輯。待還原的工作將保留到下次啟動。</translation>
    </message>
</context>
<context>
    <name>Regenerating</name>
    <message>
        <source>Steps work on maps of up to %L1 cells.</source>
        <translation>步驟適用於最多 %L1 格的地圖。</translation>
    </message>
    <message>
        <source>The steps would make about %L1 things, and the limit is %L2.</source>
        <translation>這些步驟將產生約 %L1 個物件，而上限為 %L2。</translation>
    </message>
</context>
<context>
    <name>Renames</name>
    <message>
        <source>“%1” cannot become “%2”, since something here has both properties</source>
        <translation>無法把「%1」改為「%2」，因為這裡有內容同時具有這兩個屬性</translation>
    </message>
    <message>
        <source>“%1” is a field of the game&apos;s “%2”, and cannot be renamed</source>
        <translation>「%1」是遊戲中「%2」的欄位，不能重新命名</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>--scale takes a number above 0, not “%1”.</source>
        <translation>--scale 應為大於 0 的數，而不是「%1」。</translation>
    </message>
    <message>
        <source>has no layer “%1”; its layers are %2</source>
        <translation>沒有圖層「%1」；現有圖層為 %2</translation>
    </message>
    <message>
        <source>Name one level.</source>
        <translation>請指定一個關卡。</translation>
    </message>
    <message>
        <source>Name the picture with -o; it must end in .png or .svg.</source>
        <translation>請用 -o 指定圖片，檔名必須以 .png 或 .svg 結尾。</translation>
    </message>
    <message>
        <source>Draw a level as a picture.</source>
        <translation>將關卡繪製成圖片。</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>要寫入的圖片。</translation>
    </message>
    <message>
        <source>Pixels of the picture to one of the level (1).</source>
        <translation>圖片像素與關卡像素之比（預設 1）。</translation>
    </message>
    <message>
        <source>Leave out the layers of this name. May be repeated.</source>
        <translation>不繪製此名稱的圖層。可多次指定。</translation>
    </message>
</context>
<context>
    <name>Renumbering</name>
    <message>
        <source>the game has no tile “%1”</source>
        <translation>遊戲中沒有圖塊「%1」</translation>
    </message>
    <message>
        <source>there is no game “%1”: it is not built in (%2), and no game.json here or in a folder above has that id</source>
        <translation>沒有遊戲「%1」：它不是內建遊戲（%2），此資料夾及其上層中也沒有使用該 ID 的 game.json</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Find and Replace Tiles</source>
        <translation>尋找及取代圖塊</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部取代</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Select These Cells</source>
        <translation>選取這些格子</translation>
    </message>
    <message>
        <source>In</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有圖層</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>所選圖層</translation>
    </message>
    <message>
        <source>Replace Tiles</source>
        <translation>取代圖塊</translation>
    </message>
    <message>
        <source>Cells found in the selection: %L1</source>
        <translation>在選取範圍內找到 %L1 格</translation>
    </message>
    <message>
        <source>Cells found: %L1</source>
        <translation>找到 %L1 格</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>this is neither a list of inputs nor a replay</source>
        <translation>這既不是操作清單，也不是重播</translation>
    </message>
    <message>
        <source>this replay has format %1, and only %2 can be read</source>
        <translation>此重播的格式版本為 %1，而程式只能讀取版本 %2</translation>
    </message>
    <message>
        <source>this replay is of the game “%1”, and the level of “%2”</source>
        <translation>此重播屬於遊戲「%1」，而關卡屬於「%2」</translation>
    </message>
    <message>
        <source>The rules have changed since this replay was saved, so it may end differently</source>
        <translation>儲存此重播後規則已變更，結果可能不同</translation>
    </message>
    <message>
        <source>The level has changed since this replay was saved, so it may end differently</source>
        <translation>儲存此重播後關卡已變更，結果可能不同</translation>
    </message>
</context>
<context>
    <name>RowReader</name>
    <message>
        <source>there are %1 rows here, but the level&apos;s height is %2</source>
        <translation>此處有 %1 列，但關卡高度為 %2</translation>
    </message>
    <message>
        <source>a row of text or a list of numbers</source>
        <translation>一列文字或數字清單</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the level&apos;s width is %2</source>
        <translation>此列有 %1 格，但關卡寬度為 %2</translation>
    </message>
    <message>
        <source>the legend says “%1” for “%2”, and the game has no such tile</source>
        <translation>對照表將「%2」對應到「%1」，但遊戲中沒有這種圖塊</translation>
    </message>
    <message>
        <source>“%1” at x = %2 is not in the legend</source>
        <translation>x = %2 處的「%1」不在對照表中</translation>
    </message>
</context>
<context>
    <name>Seeds</name>
    <message>
        <source>--difficulty takes LOW..HIGH between 0 and 1, such as 0.2..0.5.</source>
        <translation>--difficulty 應為 0 到 1 之間的「下限..上限」，如 0.2..0.5。</translation>
    </message>
    <message>
        <source>has no generator, so every seed gives the same level</source>
        <translation>沒有產生器，任何種子得到的關卡都相同</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>無法建立此資料夾</translation>
    </message>
    <message>
        <source>is the input, and will not be overwritten</source>
        <translation>是輸入檔案，不會被覆寫</translation>
    </message>
    <message>
        <source>seed %1: winnable, difficulty %2</source>
        <translation>種子 %1：可過關，難度 %2</translation>
    </message>
    <message>
        <source>Found %1 of %2. Go on with --from %3.</source>
        <translation>需要 %2 個，已找到 %1 個。可用 --from %3 繼續。</translation>
    </message>
    <message>
        <source>Find generator seeds whose levels are proved winnable.</source>
        <translation>尋找已證明可過關的產生器種子。</translation>
    </message>
    <message>
        <source>How many to find (10).</source>
        <translation>要找的數量（預設 10）。</translation>
    </message>
    <message>
        <source>Keep only those whose bot estimate is in this range (0..1).</source>
        <translation>只保留機器人估計的難度在此範圍內的種子（預設 0..1）。</translation>
    </message>
    <message>
        <source>The first seed to try (1).</source>
        <translation>嘗試的第一個種子（預設 1）。</translation>
    </message>
    <message>
        <source>How many seeds to try at most. By default 20 for each one wanted, and at least 100.</source>
        <translation>最多嘗試的種子數。預設為所需數量的 20 倍，且不少於 100。</translation>
    </message>
    <message>
        <source>Write the levels into this folder.</source>
        <translation>將關卡寫入此資料夾。</translation>
    </message>
    <message>
        <source>How many seeds to try at once. By default, one a core.</source>
        <translation>同時嘗試的種子數。預設每個核心一個。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
</context>
<context>
    <name>SelectCellsTool</name>
    <message>
        <source>Move Cells</source>
        <translation>移動格子</translation>
    </message>
    <message>
        <source>Shift adds to the selection and Ctrl takes away. Drag the selection to move its cells; hold Ctrl on the way to copy them.</source>
        <translation>按住 Shift 加選，按住 Ctrl 減選。拖曳選取範圍可移動其中的格子；拖曳途中按住 Ctrl 則為複製。</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>魔術棒</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>選取相同圖塊</translation>
    </message>
    <message>
        <source>Select Area</source>
        <translation>選取區域</translation>
    </message>
</context>
<context>
    <name>SelectObjectsTool</name>
    <message>
        <source>Move Objects</source>
        <translation>移動物件</translation>
    </message>
    <message>
        <source>Resize Objects</source>
        <translation>調整物件大小</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>旋轉物件</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>選取物件</translation>
    </message>
    <message>
        <source>Click or drag to select, and drag to move; Ctrl switches snapping. Square handles resize, and the round one rotates.</source>
        <translation>點選或框選物件，拖曳以移動；按住 Ctrl 切換貼齊。方形控制點調整大小，圓形控制點旋轉。</translation>
    </message>
</context>
<context>
    <name>SharedRunner</name>
    <message>
        <source>Nothing was played for %1 seconds, so this side gives up.</source>
        <translation>已有 %1 秒沒有進展，本機放棄等待。</translation>
    </message>
    <message>
        <source>This side steers player %1, so the inputs for the other are left out.</source>
        <translation>本機控制玩家 %1，因此忽略另一位玩家的操作。</translation>
    </message>
    <message>
        <source>This side&apos;s replay is in %1.</source>
        <translation>本機的重播已儲存到 %1。</translation>
    </message>
    <message>
        <source>--%1 takes ADDRESS:PORT, not “%2”.</source>
        <translation>--%1 應為「位址:連接埠」，而不是「%2」。</translation>
    </message>
    <message>
        <source>Be player 1, and wait there for a guest.</source>
        <translation>作為玩家 1，在該位址等待訪客。</translation>
    </message>
    <message>
        <source>Be player 2 in that host&apos;s level.</source>
        <translation>作為玩家 2，加入該主機的關卡。</translation>
    </message>
    <message>
        <source>The join code. A host that gives none is told one.</source>
        <translation>加入碼。主機未指定時會自動產生。</translation>
    </message>
    <message>
        <source>The fewest ticks from a bot&apos;s input to its effect (2).</source>
        <translation>機器人的操作至少經過多少刻才生效（預設 2）。</translation>
    </message>
    <message>
        <source>Give up after so many seconds without play (120).</source>
        <translation>多少秒沒有進展就放棄（預設 120）。</translation>
    </message>
    <message>
        <source>--code takes the join code, of 1 to 200 characters.</source>
        <translation>--code 應為加入碼，長度為 1 到 200 個字元。</translation>
    </message>
    <message>
        <source>--host is for games with two players.</source>
        <translation>--host 僅用於雙人遊戲。</translation>
    </message>
    <message>
        <source>This level has no player 2, so the guest can only watch.</source>
        <translation>此關卡沒有玩家 2，訪客只能觀戰。</translation>
    </message>
    <message>
        <source>Hosting at %1</source>
        <translation>已在 %1 建立房間</translation>
    </message>
    <message>
        <source>Hosting at %1 with the code %2</source>
        <translation>已在 %1 建立房間，加入碼為 %2</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>New Tileset</source>
        <translation>新增圖塊集</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>新增圖塊集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>圖塊大小</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>The colour of the top left pixel is transparent</source>
        <translation>將左上角像素的顏色設為透明</translation>
    </message>
    <message>
        <source>%1 × %2 tiles from %3 × %4 pixels</source>
        <translation>%3 × %4 像素，切成 %1 × %2 個圖塊</translation>
    </message>
    <message>
        <source>Cannot Add the Tileset</source>
        <translation>無法新增圖塊集</translation>
    </message>
    <message>
        <source>cannot be read as an image</source>
        <translation>無法作為影像讀取</translation>
    </message>
    <message>
        <source>Cannot Use the Template</source>
        <translation>無法使用範本</translation>
    </message>
    <message>
        <source>Templates (*.tx *.tj)</source>
        <translation>範本 (*.tx *.tj)</translation>
    </message>
    <message>
        <source>Choose a Sheet, Several Images, or a Tileset File</source>
        <translation>選擇一張圖集、多張影像或圖塊集檔案</translation>
    </message>
    <message>
        <source>Images and tilesets (%1)</source>
        <translation>影像和圖塊集 (%1)</translation>
    </message>
    <message>
        <source>Save Tileset As</source>
        <translation>另存圖塊集</translation>
    </message>
    <message>
        <source>Tilesets (*.tsx *.tsj)</source>
        <translation>圖塊集 (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>holds another tileset of this map</source>
        <translation>已存有此地圖的另一個圖塊集</translation>
    </message>
    <message>
        <source>Insert Template</source>
        <translation>插入範本</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存為範本</translation>
    </message>
    <message>
        <source>A template needs its tileset in a file of its own. Use Level &gt; Save Tileset As first.</source>
        <translation>範本所用的圖塊集必須有獨立的檔案。請先使用「關卡 &gt; 另存圖塊集」。</translation>
    </message>
</context>
<context>
    <name>SizeLimits</name>
    <message>
        <source>A level of this game has at most %1 cells a side.</source>
        <translation>此遊戲的關卡每邊最多 %1 格。</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>--seconds takes a number above 0, up to a million.</source>
        <translation>--seconds 應為大於 0 且不超過一百萬的數。</translation>
    </message>
    <message>
        <source>--record would overwrite the level.</source>
        <translation>--record 會覆寫關卡檔案。</translation>
    </message>
    <message>
        <source>%1: not written, since no win was found</source>
        <translation>%1: 找不到過關方法，因此未寫入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Say whether a level can be won.</source>
        <translation>判斷關卡能否過關。</translation>
    </message>
    <message>
        <source>Give up after this long, even with work left.</source>
        <translation>超過此時間即放棄，即使尚未搜尋完。</translation>
    </message>
    <message>
        <source>Allow this many times the usual work (1).</source>
        <translation>允許的計算量是平時的多少倍（預設 1）。</translation>
    </message>
    <message>
        <source>Save the win as a replay.</source>
        <translation>將過關過程儲存為重播。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式輸出。</translation>
    </message>
    <message>
        <source>par: %1, the best found</source>
        <translation>最佳成績：%1（目前找到的最好結果）</translation>
    </message>
</context>
<context>
    <name>SolveWording</name>
    <message>
        <source>It cannot start. %1</source>
        <translation>無法開始。%1</translation>
    </message>
    <message>
        <source>It is a sandbox, which runs on for ever: add a wave or a goal</source>
        <translation>這是永不結束的沙盒：請新增波次或目標</translation>
    </message>
    <message>
        <source>A bot won it in %1</source>
        <translation>機器人耗時 %1 過關</translation>
    </message>
    <message>
        <source>Time ran out before a win was found</source>
        <translation>時間已到，仍找不到過關方法</translation>
    </message>
    <message>
        <source>No bot got past stage %1, but a win is not ruled out</source>
        <translation>沒有機器人通過第 %1 階段，但不排除可以過關</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>可過關</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>無法過關</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The first game was cut off at stage %1, when the work ran out</source>
        <translation>運算量已用完，第一局在第 %1 階段中斷</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>the text is not in UTF-8; save the file as UTF-8</source>
        <translation>文字不是 UTF-8 編碼；請將檔案儲存為 UTF-8</translation>
    </message>
    <message>
        <source>there is no text encoding “%1”</source>
        <translation>沒有「%1」這種文字編碼</translation>
    </message>
    <message>
        <source>the text is not in %1; choose another text encoding</source>
        <translation>文字不是 %1 編碼；請選擇其他文字編碼</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>“%1” is no token of a stage; those are X, R, S, F, E, and B or T with a hex digit</source>
        <translation>「%1」不是有效的關卡符號；有效的有 X、R、S、F、E，以及後接一位十六進位數字的 B 或 T</translation>
    </message>
    <message>
        <source>a count and an enemy, such as 18*basic</source>
        <translation>數量和敵人，如 18*basic</translation>
    </message>
    <message>
        <source>a stage has from 1 to %1 tokens a side</source>
        <translation>關卡每邊應有 1 到 %1 個符號</translation>
    </message>
    <message>
        <source>this row has %1 tokens, but the first has %2</source>
        <translation>此列有 %1 個符號，但第一列有 %2 個</translation>
    </message>
</context>
<context>
    <name>StarterGame</name>
    <message>
        <source>is there already; choose another folder</source>
        <translation>已存在；請選擇其他資料夾</translation>
    </message>
</context>
<context>
    <name>StepTypes</name>
    <message>
        <source>Noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>Rolling noise, cut into bands that each give a tile</source>
        <translation>把起伏的雜訊分成若干區間，每個區間對應一種圖塊</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>成片分布</translation>
    </message>
    <message>
        <source>Patches in some of the chunks of 16 × 16 cells</source>
        <translation>在部分 16 × 16 格的區塊中產生成片的圖塊</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>One chunk in</source>
        <translation>區塊稀疏度</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Each cell drawn by weight</source>
        <translation>每一格依權重隨機抽取</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Random walls, smoothed into caves</source>
        <translation>隨機產生牆壁，再平滑成洞穴</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿率</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑次數</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>A winding way between two points or things</source>
        <translation>連接兩個點或物體的蜿蜒道路</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Makes what the steps above made symmetric</source>
        <translation>使上方步驟的結果對稱</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>從左到右</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>從上到下</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>清場</translation>
    </message>
    <message>
        <source>Empties the ground around things that were placed by hand</source>
        <translation>清空手動放置的物體周圍的地面</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>圍繞</translation>
    </message>
    <message>
        <source>With none chosen, every thing</source>
        <translation>未選擇時為所有物體</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Built right around the thing</source>
        <translation>緊貼物體四周建造</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>礦床</translation>
    </message>
    <message>
        <source>One patch of each tile, in a ring around a thing or the middle</source>
        <translation>每種圖塊各一片，環繞某個物體或地圖中心</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Fills the Waves table. Editing that table by hand switches this step off</source>
        <translation>填寫波次表。手動編輯該表會關閉此步驟</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必須是清單</translation>
    </message>
    <message>
        <source>names “%1”, which is not a tile layer</source>
        <translation>指定的「%1」不是圖塊圖層</translation>
    </message>
    <message>
        <source>names “%1”, which is not a thing of this game</source>
        <translation>指定的「%1」不是此遊戲的物體</translation>
    </message>
    <message>
        <source>names “%1”, which is not a tile</source>
        <translation>指定的「%1」不是圖塊</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>How far a patch grows</source>
        <translation>每一片擴展的範圍</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>變體</translation>
    </message>
    <message>
        <source>Gives this step other chances under the same seed</source>
        <translation>讓此步驟在同一種子下得到不同的隨機結果</translation>
    </message>
    <message>
        <source>Only over</source>
        <translation>僅取代</translation>
    </message>
    <message>
        <source>The tiles that this step may replace; with none listed, any</source>
        <translation>此步驟可以取代的圖塊；留空則不限</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>區間</translation>
    </message>
    <message>
        <source>A cell takes the first band that its noise is under. A band with no tile leaves it alone</source>
        <translation>每一格採用上限高於其雜訊值的第一個區間。區間沒有圖塊時，該格保持不變</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>The cells from one hill to the next</source>
        <translation>相鄰兩個波峰之間的格數</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>倍頻數</translation>
    </message>
    <message>
        <source>How many ever finer layers are added</source>
        <translation>疊加多少層逐漸變細的雜訊</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持續度</translation>
    </message>
    <message>
        <source>Each octave&apos;s height, against the one before</source>
        <translation>每層倍頻相對於上一層的振幅</translation>
    </message>
    <message>
        <source>Lacunarity</source>
        <translation>間隙度</translation>
    </message>
    <message>
        <source>Each octave&apos;s frequency, against the one before</source>
        <translation>每層倍頻相對於上一層的頻率</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>X 偏移</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Y 偏移</translation>
    </message>
    <message>
        <source>The thing&apos;s first number is drawn between the least and the most</source>
        <translation>物體的第一個數值在最小值與最大值之間隨機抽取</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>An entry with no tile and no thing leaves the cell alone</source>
        <translation>項目既無圖塊也無物體時，該格保持不變</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>As a share of the map. It counts when no thing is chosen, or the level has none</source>
        <translation>以地圖的比例表示。未選擇物體或關卡中沒有該物體時生效</translation>
    </message>
    <message>
        <source>With none, the road clears its way</source>
        <translation>未選擇時，道路會清空沿途的格子</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>曲折度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>Between its parallel stretches</source>
        <translation>平行路段之間的距離</translation>
    </message>
    <message>
        <source>From each</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>起點 X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>起點 Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>終點 X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>終點 Y</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>When the growth comes</source>
        <translation>成長出現在何時</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平穩</translation>
    </message>
    <message>
        <source>late</source>
        <translation>後期</translation>
    </message>
    <message>
        <source>early</source>
        <translation>前期</translation>
    </message>
    <message>
        <source>surges</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>In all the waves together</source>
        <translation>所有波次的總數</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長倍數</translation>
    </message>
    <message>
        <source>How many times larger the last wave is than the first</source>
        <translation>最後一波是第一波的多少倍</translation>
    </message>
    <message>
        <source>First delay</source>
        <translation>初始延遲</translation>
    </message>
    <message>
        <source>Seconds before the very first enemy</source>
        <translation>第一個敵人出現前的秒數</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Seconds between the first wave&apos;s enemies; larger waves come closer together</source>
        <translation>第一波中敵人之間的秒數；波次越大，間隔越短</translation>
    </message>
    <message>
        <source>“%1” is not a kind of step</source>
        <translation>沒有「%1」這種步驟</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>is empty</source>
        <translation>內容是空的</translation>
    </message>
    <message>
        <source>has the column “%1” twice</source>
        <translation>欄「%1」出現了兩次</translation>
    </message>
    <message>
        <source>has a column “%1” that the table does not, and no values for its column “%2”</source>
        <translation>含有表格中沒有的欄「%1」，且缺少欄「%2」的值</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪貼簿</translation>
    </message>
    <message>
        <source>has %1 columns, and there is room for %2 here</source>
        <translation>有 %1 欄，但此處只能容納 %2 欄</translation>
    </message>
</context>
<context>
    <name>TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Paint each terrain over the parts of the tiles that show it. Ctrl paints a whole tile, and the right button erases.</source>
        <translation>在圖塊中屬於各地形的部分塗上該地形。按住 Ctrl 塗滿整個圖塊，右鍵擦除。</translation>
    </message>
    <message>
        <source>A terrain set tells the terrain brush which tiles fit together. Add one with the plus button.</source>
        <translation>地形集告訴地形筆刷哪些圖塊可以相互銜接。點選加號按鈕即可新增。</translation>
    </message>
    <message>
        <source>Mark Terrain</source>
        <translation>標記地形</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>地形集 %1</translation>
    </message>
    <message>
        <source>Add Terrain Set</source>
        <translation>新增地形集</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>No terrain set</source>
        <translation>無地形集</translation>
    </message>
    <message>
        <source>Corner Set, for Ground</source>
        <translation>依角比對（適合地面）</translation>
    </message>
    <message>
        <source>Edge Set, for Roads and Fences</source>
        <translation>依邊比對（適合道路和柵欄）</translation>
    </message>
    <message>
        <source>Mixed Set, with Corners and Edges</source>
        <translation>混合比對（角和邊）</translation>
    </message>
    <message>
        <source>Remove Terrain Set</source>
        <translation>刪除地形集</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>新增地形</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>刪除地形</translation>
    </message>
</context>
<context>
    <name>TerrainTool</name>
    <message>
        <source>Pick a terrain in the palette first. Terrains are marked up in Level &gt; Edit Tileset.</source>
        <translation>請先在素材面板中選擇地形。地形可在「關卡 &gt; 編輯圖塊集」中標記。</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>繪製地形</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形筆刷</translation>
    </message>
    <message>
        <source>Drag to paint corners or edges, with the tiles around them fitted. Ctrl paints whole tiles.</source>
        <translation>拖曳以繪製角或邊，周圍的圖塊會自動銜接。按住 Ctrl 繪製整個圖塊。</translation>
    </message>
</context>
<context>
    <name>Terrains</name>
    <message>
        <source>Terrain %1</source>
        <translation>地形 %1</translation>
    </message>
</context>
<context>
    <name>TextEditor</name>
    <message>
        <source>Object id</source>
        <translation>物件 ID</translation>
    </message>
    <message>
        <source>Choose in a dialog</source>
        <translation>在對話方塊中選擇</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>文字：</translation>
    </message>
</context>
<context>
    <name>TextEncoding</name>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡體中文 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁體中文 (Big5)</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>西歐 (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>中歐 (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>西里爾文 (windows-1251)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>日文 (Shift_JIS)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>韓文 (windows-949)</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; choose its text encoding, such as --text-encoding GBK, Big5 or windows-1252, or save it as “CSV UTF-8”</source>
        <translation>文字不是 UTF-8 編碼；請選擇其文字編碼，如 --text-encoding GBK、Big5 或 windows-1252，或另存為「CSV UTF-8」</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字編碼</translation>
    </message>
    <message>
        <source>How the text of CSV, text and JavaScript grids was saved</source>
        <translation>CSV、文字和 JavaScript 網格儲存時所用的編碼</translation>
    </message>
</context>
<context>
    <name>TextGrids</name>
    <message>
        <source>a further layer lies in %1, which is read only by itself</source>
        <translation>另有一個圖層位於 %1，只能單獨讀取</translation>
    </message>
</context>
<context>
    <name>TextRows</name>
    <message>
        <source>there are no cells in this file</source>
        <translation>此檔案中沒有格子</translation>
    </message>
    <message>
        <source>“%1” was passed over as a title</source>
        <translation>「%1」被視為標題，已略過</translation>
    </message>
    <message>
        <source>this reads as words, not as a grid with rows of one length</source>
        <translation>這看起來是一般文字，而不是各列等長的網格</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>這不是文字檔</translation>
    </message>
    <message>
        <source>the blank row above line %1, and any other inside the grid, was read as empty cells</source>
        <translation>第 %1 行上方的空白列以及網格內的其他空白列已讀作空格子</translation>
    </message>
</context>
<context>
    <name>TileSwaps</name>
    <message>
        <source>it has several tilesets named “%1”</source>
        <translation>其中有多個名為「%1」的圖塊集</translation>
    </message>
    <message>
        <source>it has no tileset “%1”; name that tileset&apos;s file as an input too, and it is added</source>
        <translation>其中沒有圖塊集「%1」；把該圖塊集的檔案也列為輸入，即可自動加入</translation>
    </message>
    <message>
        <source>the tileset “%1” has no tile %2</source>
        <translation>圖塊集「%1」中沒有圖塊 %2</translation>
    </message>
</context>
<context>
    <name>TileTool</name>
    <message>
        <source>Add a tileset in the palette first.</source>
        <translation>請先在素材面板中新增圖塊集。</translation>
    </message>
    <message>
        <source>Pick a tile in the palette first.</source>
        <translation>請先在素材面板中選擇圖塊。</translation>
    </message>
</context>
<context>
    <name>TiledReader</name>
    <message>
        <source>there are more cells here than %1 x %2</source>
        <translation>此處的格子多於 %1 x %2</translation>
    </message>
    <message>
        <source>“encoding” is missing</source>
        <translation>缺少「encoding」</translation>
    </message>
    <message>
        <source>a point must be two numbers such as 3,4, not “%1”</source>
        <translation>點必須是兩個數字（如 3,4），而不是「%1」</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>這不是 Tiled 地圖</translation>
    </message>
    <message>
        <source>a width or height is negative</source>
        <translation>寬度或高度為負數</translation>
    </message>
    <message>
        <source>too far out: the limit is %1 cells from the origin</source>
        <translation>太遠：距原點最多 %1 格</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>這不是 Tiled 範本</translation>
    </message>
    <message>
        <source>the object shows a tile, but “tileset” is missing</source>
        <translation>物件使用了圖塊，但缺少「tileset」</translation>
    </message>
    <message>
        <source>the property type “%1” is not known, and is read as text</source>
        <translation>屬性類型「%1」未知，已當作文字讀取</translation>
    </message>
    <message>
        <source>the property value “%1” is no %2, and is read as text</source>
        <translation>屬性值「%1」不是 %2，已當作文字讀取</translation>
    </message>
    <message>
        <source>whole numbers between commas</source>
        <translation>以逗號分隔的整數</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset</source>
        <translation>這不是 Tiled 圖塊集</translation>
    </message>
    <message>
        <source>too large: the limit is %1 tiles a tileset</source>
        <translation>過大：每個圖塊集最多 %1 個圖塊</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>影像 %1 不存在</translation>
    </message>
    <message>
        <source>too large: the limit is %1 colours a Wang set</source>
        <translation>過大：每個地形集最多 %1 種地形</translation>
    </message>
    <message>
        <source>eight numbers from 0 to %1</source>
        <translation>八個 0 到 %1 的數字</translation>
    </message>
</context>
<context>
    <name>TiledWriter</name>
    <message>
        <source>the names of custom property types</source>
        <translation>自訂屬性類型的名稱</translation>
    </message>
    <message>
        <source>cells outside the map</source>
        <translation>地圖之外的格子</translation>
    </message>
    <message>
        <source>the types of the members of class properties (their values are kept)</source>
        <translation>類別屬性中各成員的類型（值會保留）</translation>
    </message>
    <message>
        <source>characters in text that XML cannot hold, such as control characters</source>
        <translation>文字中 XML 無法儲存的字元，例如控制字元</translation>
    </message>
</context>
<context>
    <name>TilesetRows</name>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>圖塊寬度</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>圖塊高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>預設</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>置中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>儲存位置</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地圖內</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>X 偏移</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Y 偏移</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>物件錨點</translation>
    </message>
    <message>
        <source>Drawn at</source>
        <translation>繪製大小</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>圖塊大小</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>延展</translation>
    </message>
    <message>
        <source>Keep shape</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Terrains may</source>
        <translation>地形允許</translation>
    </message>
    <message>
        <source>Flip across</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip down</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Prefer unturned</source>
        <translation>優先不變換</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>How often random mode and terrains pick it, beside the others</source>
        <translation>隨機模式和地形選取它的相對機率</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>圖塊 %1</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 個圖塊</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有影格</translation>
    </message>
    <message>
        <source>%1: tile %2</source>
        <translation>%1：圖塊 %2</translation>
    </message>
    <message>
        <source>Frames of tile %1</source>
        <translation>圖塊 %1 的影格</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>Matches by</source>
        <translation>比對方式</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>too large: the limit is %1 values a file</source>
        <translation>過大：每個檔案最多 %1 個值</translation>
    </message>
    <message>
        <source>a key is longer than 65535 bytes</source>
        <translation>鍵的長度超過 65535 位元組</translation>
    </message>
</context>
<context>
    <name>ValueChecks</name>
    <message>
        <source>An earlier row is also called “%1”</source>
        <translation>前面已有一列名為「%1」</translation>
    </message>
    <message>
        <source>“%1” is not built in and Like is empty, so it plays as “%2”</source>
        <translation>「%1」不是內建種類，且「原型」是空的，因此當作「%2」處理</translation>
    </message>
    <message>
        <source>This game has no thing “%1”</source>
        <translation>此遊戲中沒有物體「%1」</translation>
    </message>
    <message>
        <source>%1: a level can have at most %2</source>
        <translation>%1：每個關卡最多 %2 個</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Cell %1, %2</source>
        <translation>格子 (%1, %2)</translation>
    </message>
    <message>
        <source>Generator step %1</source>
        <translation>產生步驟 %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1表第 %2 列</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>things</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>WriteJob</name>
    <message>
        <source>not written: it would be larger than %1 MB, the most that can be read again</source>
        <translation>未寫入：檔案將超過 %1 MB，無法再次讀取</translation>
    </message>
    <message>
        <source>not written, since the format would leave out: %1</source>
        <translation>未寫入，因為該格式會捨棄：%1</translation>
    </message>
    <message>
        <source>the format “%1” can be exported to, but not saved</source>
        <translation>格式「%1」可以匯出，但不能儲存</translation>
    </message>
    <message>
        <source>this level&apos;s LDtk project is gone; export it, or save it in another format</source>
        <translation>此關卡的 LDtk 專案已不存在；請匯出關卡，或用其他格式儲存</translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message>
        <source>the format “%1” can be read, but not written</source>
        <translation>「%1」格式只能讀取，不能寫入</translation>
    </message>
    <message>
        <source>this format holds one level a file, not %1</source>
        <translation>此格式的每個檔案只能容納一個關卡，而不是 %1 個</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>there is no element</source>
        <translation>沒有任何元素</translation>
    </message>
    <message>
        <source>the file ends before all that it opens is closed</source>
        <translation>檔案在所有標籤閉合之前就結束了</translation>
    </message>
    <message>
        <source>an attribute must be a name, “=” and a value in quotes</source>
        <translation>屬性必須由名稱、「=」和帶引號的值組成</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes another element than the one that is open</source>
        <translation>&lt;/%1&gt; 與目前未閉合的元素不相符</translation>
    </message>
    <message>
        <source>a comment or declaration is not closed</source>
        <translation>有註解或宣告未閉合</translation>
    </message>
    <message>
        <source>a tag is damaged</source>
        <translation>有標籤已損毀</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>there is more after the last closing tag</source>
        <translation>最後一個結束標籤之後還有多餘的內容</translation>
    </message>
    <message>
        <source>the file defines an entity of its own; write its text in its place</source>
        <translation>檔案定義了自己的實體；請直接寫出實體的文字</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>巢狀過深：最多 %1 層</translation>
    </message>
</context>
<context>
    <name>game/defense</name>
    <message>
        <source>Defense</source>
        <translation>塔防</translation>
    </message>
    <message>
        <source>Build towers along the road, and let nothing reach the base.</source>
        <translation>沿路建造防禦塔，別讓敵人抵達基地。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Enemies take the shortest road to the base</source>
        <translation>敵人會沿最短的道路前往基地</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Takes no tower</source>
        <translation>不能建造防禦塔</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生點</translation>
    </message>
    <message>
        <source>Where enemies set out</source>
        <translation>敵人出發的地方</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>The number by which waves name this spawn</source>
        <translation>波次表用來指定此出生點的編號</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>What the enemies make for</source>
        <translation>敵人進攻的目標</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>機槍塔</translation>
    </message>
    <message>
        <source>Fires quickly at one enemy</source>
        <translation>快速射擊單一敵人</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>火砲塔</translation>
    </message>
    <message>
        <source>Hits every enemy near its target</source>
        <translation>傷害目標附近的所有敵人</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜塔</translation>
    </message>
    <message>
        <source>Slows what it hits</source>
        <translation>使命中的敵人減速</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>對局種子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>決定對局中的隨機事件。產生器另有自己的種子</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>The level is lost when the base has none left</source>
        <translation>基地的生命耗盡即失敗</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金錢</translation>
    </message>
    <message>
        <source>What the player starts with</source>
        <translation>玩家開局時擁有的數量</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>子彈速度</translation>
    </message>
    <message>
        <source>How fast bullets home on their target</source>
        <translation>子彈追蹤目標的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>升級次數</translation>
    </message>
    <message>
        <source>How often a tower can be upgraded</source>
        <translation>每座防禦塔可以升級幾次</translation>
    </message>
    <message>
        <source>Upgrade cost</source>
        <translation>升級費用</translation>
    </message>
    <message>
        <source>As a share of the tower&apos;s price</source>
        <translation>佔防禦塔價格的比例</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Upgrade damage</source>
        <translation>升級傷害</translation>
    </message>
    <message>
        <source>What each upgrade adds, as a share of the tower&apos;s first damage</source>
        <translation>每次升級增加的傷害，佔防禦塔初始傷害的比例</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>出售退款</translation>
    </message>
    <message>
        <source>What selling returns, as a share of all that was paid</source>
        <translation>出售時退還的金錢，佔全部花費的比例</translation>
    </message>
    <message>
        <source>Notices stay</source>
        <translation>提示時間</translation>
    </message>
    <message>
        <source>How long a notice such as a bounty floats upward</source>
        <translation>賞金等提示向上飄動的時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Who comes, when and where. With no rows the level is a sandbox</source>
        <translation>哪些敵人在何時何地出現。表格沒有內容時，關卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>編號相同的各列屬於同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敵人表中的一列</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出現的數量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>從本波開始到其中第一個出現的時間</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前後兩個敵人之間的時間</translation>
    </message>
    <message>
        <source>The spawn that they come from; 0 picks one at random</source>
        <translation>來自哪個出生點；0 表示隨機</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到這一秒時開始本波，即使上一波尚未結束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每種敵人的能力</translation>
    </message>
    <message>
        <source>grunt</source>
        <translation>小兵</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>疾行兵</translation>
    </message>
    <message>
        <source>brute</source>
        <translation>重甲兵</translation>
    </message>
    <message>
        <source>The name by which waves call for it</source>
        <translation>波次表用來指定它的名稱</translation>
    </message>
    <message>
        <source>How much damage it takes</source>
        <translation>能承受多少傷害</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it walks</source>
        <translation>行走的速度</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>The life that the base loses when it arrives</source>
        <translation>它抵達時基地損失的生命</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>賞金</translation>
    </message>
    <message>
        <source>The money and score for killing it</source>
        <translation>消滅它獲得的金錢和分數</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The towers that the player can build</source>
        <translation>玩家可以建造的防禦塔</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>機槍塔</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>火砲塔</translation>
    </message>
    <message>
        <source>frost</source>
        <translation>冰霜塔</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名稱。未列出的工具無法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>從第幾波起可用</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>它的價格</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>From its centre to the centre of an enemy</source>
        <translation>從塔的中心到敵人中心的距離</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>The life that each bullet takes</source>
        <translation>每顆子彈造成的傷害</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>裝填時間</translation>
    </message>
    <message>
        <source>From one shot to the next</source>
        <translation>兩次射擊之間的時間</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>濺射範圍</translation>
    </message>
    <message>
        <source>A bullet hits every enemy within this distance</source>
        <translation>子彈會傷害此距離內的所有敵人</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>減速</translation>
    </message>
    <message>
        <source>The share of its speed that a hit enemy loses</source>
        <translation>被命中的敵人速度降低的比例</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>減速時間</translation>
    </message>
    <message>
        <source>How long a hit enemy stays slow</source>
        <translation>被命中的敵人減速多久</translation>
    </message>
    <message>
        <source>Meadow Walk</source>
        <translation>草地漫步</translation>
    </message>
    <message>
        <source>Forked Pass</source>
        <translation>岔路關口</translation>
    </message>
    <message>
        <source>Last Keep</source>
        <translation>最後的堡壘</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
</context>
<context>
    <name>game/dig</name>
    <message>
        <source>Dig</source>
        <translation>深海尋寶</translation>
    </message>
    <message>
        <source>Program a diver from a few blocks, and bring up the gold.</source>
        <translation>用幾個指令積木替潛水員寫程式，撈起海底的黃金。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>A step onto it ends the run; a jump clears it</source>
        <translation>撞上它會中止程式；跳躍可以越過</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>潛水員</translation>
    </message>
    <message>
        <source>Runs the programs</source>
        <translation>執行程式</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>礦石</translation>
    </message>
    <message>
        <source>Adds its amount when the diver lands on it</source>
        <translation>潛水員到達此處時獲得對應數量的礦石</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How much ore it holds</source>
        <translation>含有多少礦石</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>Adds blocks to the stock</source>
        <translation>向庫存補充指令積木</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The kind of block that it holds</source>
        <translation>內含哪種指令積木</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>迴圈</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many blocks it holds</source>
        <translation>內含多少個指令積木</translation>
    </message>
    <message>
        <source>Starfish</source>
        <translation>海星</translation>
    </message>
    <message>
        <source>Multiplies all ore still on the map</source>
        <translation>使地圖上剩餘的礦石成倍增加</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>對局種子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>決定對局中的隨機事件。產生器另有自己的種子</translation>
    </message>
    <message>
        <source>Target ore</source>
        <translation>目標礦石</translation>
    </message>
    <message>
        <source>The level is won at this much ore</source>
        <translation>採到這麼多礦石即過關</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>每步時間</translation>
    </message>
    <message>
        <source>How long a step or a jump takes</source>
        <translation>移動或跳躍一次所需的時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>跳躍距離</translation>
    </message>
    <message>
        <source>How far a jump goes</source>
        <translation>一次能跳多遠</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Fewest repeats</source>
        <translation>最少迴圈次數</translation>
    </message>
    <message>
        <source>The lowest count that a loop can have</source>
        <translation>迴圈次數的下限</translation>
    </message>
    <message>
        <source>Most repeats</source>
        <translation>最多迴圈次數</translation>
    </message>
    <message>
        <source>The highest count that a loop can have</source>
        <translation>迴圈次數的上限</translation>
    </message>
    <message>
        <source>Starfish factor</source>
        <translation>海星倍率</translation>
    </message>
    <message>
        <source>What a starfish multiplies the ore by</source>
        <translation>海星使礦石變為多少倍</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The blocks that programs are made of</source>
        <translation>組成程式的指令積木</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名稱。未列出的工具無法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The first depth (row, from 1) at which it can be used</source>
        <translation>從哪個深度（列，從 1 算起）起可用</translation>
    </message>
    <message>
        <source>How many the player starts with</source>
        <translation>玩家開局時擁有的數量</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>淺灘</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>階梯</translation>
    </message>
    <message>
        <source>The Trench</source>
        <translation>海溝</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
</context>
<context>
    <name>game/factory</name>
    <message>
        <source>Factory</source>
        <translation>圖形工廠</translation>
    </message>
    <message>
        <source>Mine shapes, cut, paint and stack them, and feed the hub.</source>
        <translation>開採圖形，經過切割、上色和堆疊，送往樞紐。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Gives CuCuCuCu</source>
        <translation>產出 CuCuCuCu</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Gives RuRuRuRu</source>
        <translation>產出 RuRuRuRu</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Gives SuSuSuSu</source>
        <translation>產出 SuSuSuSu</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車形</translation>
    </message>
    <message>
        <source>Gives WuWuWuWu</source>
        <translation>產出 WuWuWuWu</translation>
    </message>
    <message>
        <source>Red dye</source>
        <translation>紅色染料</translation>
    </message>
    <message>
        <source>Gives red dye</source>
        <translation>產出紅色染料</translation>
    </message>
    <message>
        <source>Green dye</source>
        <translation>綠色染料</translation>
    </message>
    <message>
        <source>Gives green dye</source>
        <translation>產出綠色染料</translation>
    </message>
    <message>
        <source>Blue dye</source>
        <translation>藍色染料</translation>
    </message>
    <message>
        <source>Gives blue dye</source>
        <translation>產出藍色染料</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>樞紐</translation>
    </message>
    <message>
        <source>Takes shapes on every side, and counts the goal&apos;s</source>
        <translation>從四面接收圖形，並統計目標所需的圖形</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>輸送帶</translation>
    </message>
    <message>
        <source>Carries items ahead</source>
        <translation>向前運送物品</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way that items leave</source>
        <translation>物品送出的方向</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Miner</source>
        <translation>開採器</translation>
    </message>
    <message>
        <source>Mines the terrain under it</source>
        <translation>開採下方的資源</translation>
    </message>
    <message>
        <source>Cutter</source>
        <translation>切割機</translation>
    </message>
    <message>
        <source>Cuts a shape into its west and east halves</source>
        <translation>將圖形切成左右兩半</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>垃圾桶</translation>
    </message>
    <message>
        <source>Takes anything, from any side</source>
        <translation>從任意方向接收任何物品</translation>
    </message>
    <message>
        <source>Balancer</source>
        <translation>平衡器</translation>
    </message>
    <message>
        <source>Shares two belts evenly</source>
        <translation>平均分配兩條輸送帶上的物品</translation>
    </message>
    <message>
        <source>Rotator</source>
        <translation>旋轉機</translation>
    </message>
    <message>
        <source>Turns a shape a quarter clockwise</source>
        <translation>將圖形順時針旋轉 90 度</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Carries items under other buildings</source>
        <translation>從其他建築下方運送物品</translation>
    </message>
    <message>
        <source>End</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>An entrance leads to the nearest exit ahead</source>
        <translation>入口通往前方最近的出口</translation>
    </message>
    <message>
        <source>entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Painter</source>
        <translation>上色機</translation>
    </message>
    <message>
        <source>Colours the shape on its left with the dye on its right</source>
        <translation>用右側的染料為左側的圖形上色</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>混色機</translation>
    </message>
    <message>
        <source>Mixes two dyes</source>
        <translation>混合兩種染料</translation>
    </message>
    <message>
        <source>Stacker</source>
        <translation>堆疊機</translation>
    </message>
    <message>
        <source>Lowers the shape on its right onto the one on its left</source>
        <translation>將右側的圖形疊到左側的圖形上</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>對局種子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>決定對局中的隨機事件。產生器另有自己的種子</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>輸送帶速度</translation>
    </message>
    <message>
        <source>How fast belts and tunnels carry items</source>
        <translation>輸送帶和隧道運送物品的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Item spacing</source>
        <translation>物品間距</translation>
    </message>
    <message>
        <source>The least distance between items on a belt</source>
        <translation>輸送帶上的物品之間的最小距離</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Tunnel reach</source>
        <translation>隧道長度</translation>
    </message>
    <message>
        <source>How far ahead of its entrance an exit can be</source>
        <translation>出口最遠可以在入口前方多遠</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>What the hub asks for, in order. With no rows the level is a sandbox</source>
        <translation>樞紐依序需要的圖形。表格沒有內容時，關卡是沙盒</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>Up to four layers, each of four quarters clockwise from the top right</source>
        <translation>最多四層，每層四個象限，從右上角起依順時針排列</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many the hub needs</source>
        <translation>樞紐需要的數量</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The buildings that the player can place</source>
        <translation>玩家可以放置的建築</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>輸送帶</translation>
    </message>
    <message>
        <source>miner</source>
        <translation>開採器</translation>
    </message>
    <message>
        <source>cutter</source>
        <translation>切割機</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>垃圾桶</translation>
    </message>
    <message>
        <source>balancer</source>
        <translation>平衡器</translation>
    </message>
    <message>
        <source>rotator</source>
        <translation>旋轉機</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>painter</source>
        <translation>上色機</translation>
    </message>
    <message>
        <source>mixer</source>
        <translation>混色機</translation>
    </message>
    <message>
        <source>stacker</source>
        <translation>堆疊機</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名稱。未列出的工具無法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The first goal at which it can be used</source>
        <translation>從第幾個目標起可用</translation>
    </message>
    <message>
        <source>Job time</source>
        <translation>加工時間</translation>
    </message>
    <message>
        <source>How long a machine takes over one job</source>
        <translation>機器加工一次所需的時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A belt&apos;s or tunnel&apos;s own speed. Left empty, it is the setting Belt speed</source>
        <translation>輸送帶或隧道本身的速度。留空則使用「輸送帶速度」設定</translation>
    </message>
    <message>
        <source>First Shapes</source>
        <translation>初識圖形</translation>
    </message>
    <message>
        <source>Paint Shop</source>
        <translation>上色工坊</translation>
    </message>
    <message>
        <source>Star Works</source>
        <translation>星形工坊</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
</context>
<context>
    <name>game/lawn</name>
    <message>
        <source>Lawn</source>
        <translation>草坪保衛戰</translation>
    </message>
    <message>
        <source>Grow a garden that keeps the zombies from the house.</source>
        <translation>種出一片花園，別讓殭屍闖進房子。</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>Takes no plant</source>
        <translation>不能種植</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>豌豆射手</translation>
    </message>
    <message>
        <source>Shoots peas along its lane</source>
        <translation>沿所在的列發射豌豆</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>雙發射手</translation>
    </message>
    <message>
        <source>Shoots two peas at a time</source>
        <translation>一次發射兩顆豌豆</translation>
    </message>
    <message>
        <source>Gatling pea</source>
        <translation>機槍射手</translation>
    </message>
    <message>
        <source>Shoots peas quickly</source>
        <translation>快速發射豌豆</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Makes sun</source>
        <translation>生產陽光</translation>
    </message>
    <message>
        <source>Wallnut</source>
        <translation>堅果牆</translation>
    </message>
    <message>
        <source>Stands in the way</source>
        <translation>擋住去路</translation>
    </message>
    <message>
        <source>Chomper</source>
        <translation>大嘴花</translation>
    </message>
    <message>
        <source>Eats a zombie, then digests</source>
        <translation>吞下一個殭屍，然後慢慢消化</translation>
    </message>
    <message>
        <source>Cherry bomb</source>
        <translation>櫻桃炸彈</translation>
    </message>
    <message>
        <source>Blows up all around it</source>
        <translation>炸毀周圍的一切</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>對局種子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>決定對局中的隨機事件。產生器另有自己的種子</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>陽光</translation>
    </message>
    <message>
        <source>What the player starts with</source>
        <translation>玩家開局時擁有的數量</translation>
    </message>
    <message>
        <source>Sun from the sky</source>
        <translation>天降陽光</translation>
    </message>
    <message>
        <source>What the sky adds each time</source>
        <translation>天空每次降下的陽光</translation>
    </message>
    <message>
        <source>Sky period</source>
        <translation>陽光間隔</translation>
    </message>
    <message>
        <source>How often the sky adds sun</source>
        <translation>天空每隔多久降下陽光</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Mowers</source>
        <translation>割草機</translation>
    </message>
    <message>
        <source>Each lane has a mower that clears it once</source>
        <translation>每列有一台割草機，可清除該列一次</translation>
    </message>
    <message>
        <source>Mower speed</source>
        <translation>割草機速度</translation>
    </message>
    <message>
        <source>How fast a mower crosses the lawn</source>
        <translation>割草機穿過草坪的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Pea speed</source>
        <translation>豌豆速度</translation>
    </message>
    <message>
        <source>How fast a pea flies</source>
        <translation>豌豆飛行的速度</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Who comes, when and where. With no rows the level is a sandbox</source>
        <translation>哪些敵人在何時何地出現。表格沒有內容時，關卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>編號相同的各列屬於同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敵人表中的一列</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出現的數量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>從本波開始到其中第一個出現的時間</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前後兩個敵人之間的時間</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The row that they walk along, from the top; 0 picks one at random</source>
        <translation>沿從上往下數的第幾列前進；0 表示隨機</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到這一秒時開始本波，即使上一波尚未結束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每種敵人的能力</translation>
    </message>
    <message>
        <source>zombie</source>
        <translation>普通殭屍</translation>
    </message>
    <message>
        <source>conehead</source>
        <translation>路障殭屍</translation>
    </message>
    <message>
        <source>buckethead</source>
        <translation>鐵桶殭屍</translation>
    </message>
    <message>
        <source>The name by which waves call for it</source>
        <translation>波次表用來指定它的名稱</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>How much damage it takes</source>
        <translation>能承受多少傷害</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it walks</source>
        <translation>行走的速度</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>啃咬傷害</translation>
    </message>
    <message>
        <source>The life that each bite takes from a plant</source>
        <translation>每咬一口對植物造成的傷害</translation>
    </message>
    <message>
        <source>Bite time</source>
        <translation>啃咬間隔</translation>
    </message>
    <message>
        <source>From one bite to the next, and before the first</source>
        <translation>兩次啃咬之間以及第一次啃咬之前的時間</translation>
    </message>
    <message>
        <source>Dying at</source>
        <translation>瀕死生命</translation>
    </message>
    <message>
        <source>With this much life or less it cannot bite</source>
        <translation>生命不高於此值時無法啃咬</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The player&apos;s cards</source>
        <translation>玩家的卡片</translation>
    </message>
    <message>
        <source>peashooter</source>
        <translation>豌豆射手</translation>
    </message>
    <message>
        <source>repeater</source>
        <translation>雙發射手</translation>
    </message>
    <message>
        <source>gatlingpea</source>
        <translation>機槍射手</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>wallnut</source>
        <translation>堅果牆</translation>
    </message>
    <message>
        <source>chomper</source>
        <translation>大嘴花</translation>
    </message>
    <message>
        <source>cherrybomb</source>
        <translation>櫻桃炸彈</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名稱。未列出的工具無法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>從第幾波起可用</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>Its price in sun</source>
        <translation>所需的陽光</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷卻時間</translation>
    </message>
    <message>
        <source>How long its card takes to come back</source>
        <translation>卡片多久後可以再次使用</translation>
    </message>
    <message>
        <source>How much biting it takes</source>
        <translation>能承受多少啃咬</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Between shots or suns; a chomper&apos;s digestion; a bomb&apos;s fuse</source>
        <translation>射擊或生產陽光的間隔、大嘴花的消化時間，或炸彈的引爆時間</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>豌豆數</translation>
    </message>
    <message>
        <source>How many it shoots at a time</source>
        <translation>一次發射幾顆</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>The life that each pea takes</source>
        <translation>每顆豌豆造成的傷害</translation>
    </message>
    <message>
        <source>What it makes each period</source>
        <translation>每個週期生產的數量</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>How far ahead a chomper bites, or how far around a bomb kills</source>
        <translation>大嘴花向前咬的距離，或炸彈的殺傷半徑</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Front Yard</source>
        <translation>前院</translation>
    </message>
    <message>
        <source>Vegetable Patch</source>
        <translation>菜園</translation>
    </message>
    <message>
        <source>Long Night</source>
        <translation>漫漫長夜</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
</context>
<context>
    <name>game/starter</name>
    <message>
        <source>Find the way through the caves.</source>
        <translation>找到穿過洞穴的路。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>英雄</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>寶箱</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>巢穴</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>史萊姆</translation>
    </message>
    <message>
        <source>bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>How long the light lasts</source>
        <translation>火光持續的時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
</context>
<context>
    <name>game/tanks</name>
    <message>
        <source>Tanks</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>Hold the base against waves of tanks, alone or with a friend.</source>
        <translation>獨自或與朋友一起，抵擋一波波坦克，守住基地。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Breaks when shot</source>
        <translation>被擊中就會碎裂</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼牆</translation>
    </message>
    <message>
        <source>Stops tanks and bullets</source>
        <translation>阻擋坦克和子彈</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草叢</translation>
    </message>
    <message>
        <source>Hides what is under it</source>
        <translation>遮住下方的東西</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Stops tanks, but not bullets</source>
        <translation>阻擋坦克，但不阻擋子彈</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Players slide on it</source>
        <translation>玩家會在上面打滑</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Where a player starts, and comes back</source>
        <translation>玩家出發和復活的地方</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>編號</translation>
    </message>
    <message>
        <source>Player 1 has W A S D and J; player 2 the arrows and Enter</source>
        <translation>玩家 1 用 W A S D 和 J；玩家 2 用方向鍵和 Enter</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>The level is lost when any bullet hits it</source>
        <translation>被任何子彈擊中即失敗</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生點</translation>
    </message>
    <message>
        <source>Where enemies arrive</source>
        <translation>敵人登場的地方</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>The number by which waves name this spawn</source>
        <translation>波次表用來指定此出生點的編號</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>對局種子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>決定對局中的隨機事件。產生器另有自己的種子</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>命數</translation>
    </message>
    <message>
        <source>How many tanks each player has</source>
        <translation>每位玩家有幾輛坦克</translation>
    </message>
    <message>
        <source>Enemies at once</source>
        <translation>同時在場敵人</translation>
    </message>
    <message>
        <source>Further enemies wait their turn</source>
        <translation>其餘敵人排隊等候</translation>
    </message>
    <message>
        <source>Player speed</source>
        <translation>玩家速度</translation>
    </message>
    <message>
        <source>How fast a player drives</source>
        <translation>玩家行駛的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>裝填時間</translation>
    </message>
    <message>
        <source>From a player&apos;s shot to the next</source>
        <translation>玩家兩次射擊之間的時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>子彈速度</translation>
    </message>
    <message>
        <source>How fast a player&apos;s bullet flies</source>
        <translation>玩家子彈飛行的速度</translation>
    </message>
    <message>
        <source>Starred bullet speed</source>
        <translation>升星後子彈速度</translation>
    </message>
    <message>
        <source>How fast a player&apos;s bullet flies after the first star</source>
        <translation>獲得第一顆星後，玩家子彈飛行的速度</translation>
    </message>
    <message>
        <source>Bullet width</source>
        <translation>子彈寬度</translation>
    </message>
    <message>
        <source>A bullet breaks every brick that it touches</source>
        <translation>子彈會擊碎它碰到的所有磚牆</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Slide on ice</source>
        <translation>冰面滑行</translation>
    </message>
    <message>
        <source>How far a player slides on after letting go</source>
        <translation>鬆開按鍵後玩家繼續滑行的距離</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>復活時間</translation>
    </message>
    <message>
        <source>From losing a tank to getting the next</source>
        <translation>從損失坦克到獲得下一輛的時間</translation>
    </message>
    <message>
        <source>Comeback shield</source>
        <translation>復活護盾</translation>
    </message>
    <message>
        <source>How long a player who comes back cannot be hurt</source>
        <translation>玩家復活後的無敵時間</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>登場時間</translation>
    </message>
    <message>
        <source>How long an enemy shimmers on its spawn before it moves</source>
        <translation>敵人開始移動前在出生點閃爍的時間</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>遊蕩時間</translation>
    </message>
    <message>
        <source>How long a new enemy wanders</source>
        <translation>新登場的敵人遊蕩多久</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>追擊時間</translation>
    </message>
    <message>
        <source>How long it then hunts the players, before it makes for the base</source>
        <translation>之後追擊玩家多久，再轉而進攻基地</translation>
    </message>
    <message>
        <source>Power-up stays</source>
        <translation>道具停留時間</translation>
    </message>
    <message>
        <source>How long a dropped power-up can be picked up</source>
        <translation>掉落的道具在多久之內可以撿拾</translation>
    </message>
    <message>
        <source>Power-up score</source>
        <translation>道具分數</translation>
    </message>
    <message>
        <source>The score for picking one up</source>
        <translation>撿拾一個道具的分數</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Who comes, when and where. With no rows the level is a sandbox</source>
        <translation>哪些敵人在何時何地出現。表格沒有內容時，關卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>編號相同的各列屬於同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敵人表中的一列</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出現的數量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>從本波開始到其中第一個出現的時間</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前後兩個敵人之間的時間</translation>
    </message>
    <message>
        <source>The spawn that they come from; 0 picks one at random</source>
        <translation>來自哪個出生點；0 表示隨機</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到這一秒時開始本波，即使上一波尚未結束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每種敵人的能力</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>普通坦克</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>快速坦克</translation>
    </message>
    <message>
        <source>power</source>
        <translation>火力坦克</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>重甲坦克</translation>
    </message>
    <message>
        <source>The name by which waves call for it</source>
        <translation>波次表用來指定它的名稱</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>How many hits it takes</source>
        <translation>能承受幾次命中</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it drives</source>
        <translation>行駛的速度</translation>
    </message>
    <message>
        <source>How fast its bullets fly</source>
        <translation>子彈飛行的速度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>The score for destroying it</source>
        <translation>摧毀它獲得的分數</translation>
    </message>
    <message>
        <source>The shortest time between its shots</source>
        <translation>兩次射擊之間的最短時間</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The power-ups that enemies drop</source>
        <translation>敵人掉落的道具</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>頭盔</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>時鐘</translation>
    </message>
    <message>
        <source>shovel</source>
        <translation>鏟子</translation>
    </message>
    <message>
        <source>grenade</source>
        <translation>手榴彈</translation>
    </message>
    <message>
        <source>life</source>
        <translation>額外生命</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名稱。未列出的工具無法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>從第幾波起可用</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Its share of the drops</source>
        <translation>在掉落中所佔的比重</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持續時間</translation>
    </message>
    <message>
        <source>How long a helmet, clock or shovel lasts</source>
        <translation>頭盔、時鐘或鏟子的持續時間</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Which enemies drop a power-up</source>
        <translation>哪些敵人會掉落道具</translation>
    </message>
    <message>
        <source>Enemy number</source>
        <translation>敵人序號</translation>
    </message>
    <message>
        <source>Counted in the order of arrival, from 1</source>
        <translation>依登場順序從 1 算起</translation>
    </message>
    <message>
        <source>First Line</source>
        <translation>第一道防線</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>雙橋</translation>
    </message>
    <message>
        <source>Winter Siege</source>
        <translation>寒冬圍城</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>tw::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>tw::BatchDialog</name>
    <message>
        <source>&amp;Embed tilesets</source>
        <translation>嵌入圖塊集(&amp;E)</translation>
    </message>
    <message>
        <source>Fail if anything would be left o&amp;ut</source>
        <translation>會捨棄內容時視為失敗(&amp;U)</translation>
    </message>
    <message>
        <source>Batch Convert</source>
        <translation>批次轉換</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>轉換(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Add or drop files and folders, and choose where they go.</source>
        <translation>新增或拖入檔案和資料夾，並選擇輸出位置。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>新增檔案(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Fol&amp;der…</source>
        <translation>新增資料夾(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>新增檔案</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>新增資料夾</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>Output Folder</source>
        <translation>輸出資料夾</translation>
    </message>
    <message>
        <source>As in each file</source>
        <translation>與各檔案相同</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>XML elements</source>
        <translation>XML 元素</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Base64 with gzip</source>
        <translation>Base64（gzip）</translation>
    </message>
    <message>
        <source>Base64 with zlib</source>
        <translation>Base64（zlib）</translation>
    </message>
    <message>
        <source>Base64 with Zstandard</source>
        <translation>Base64（Zstandard）</translation>
    </message>
    <message>
        <source>None: keep the codes</source>
        <translation>無：保留代號</translation>
    </message>
    <message>
        <source>Game of grids</source>
        <translation>網格所屬遊戲</translation>
    </message>
    <message>
        <source>For CSV, text and JavaScript grids that do not name their game</source>
        <translation>用於未註明所屬遊戲的 CSV、文字和 JavaScript 網格</translation>
    </message>
    <message>
        <source>The game&apos;s own, or such as 1=brick,2=steel</source>
        <translation>遊戲預設，或輸入如 1=brick,2=steel</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>輸出(&amp;O)</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>格式(&amp;M)</translation>
    </message>
    <message>
        <source>Cell e&amp;ncoding</source>
        <translation>格子編碼(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Game of grids</source>
        <translation>網格所屬遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>對照表(&amp;L)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give the output folder&apos;s whole path, or choose it with the button in its field.</source>
        <translation>請輸入輸出資料夾的完整路徑，或用輸入欄中的按鈕選擇。</translation>
    </message>
    <message>
        <source>A legend is pairs such as 1=brick,2=steel, with each code once.</source>
        <translation>對照表的格式應為 1=brick,2=steel，且代號不能重複。</translation>
    </message>
    <message>
        <source>Looking for levels…</source>
        <translation>正在尋找關卡…</translation>
    </message>
    <message>
        <source>There are no levels in these folders.</source>
        <translation>這些資料夾中沒有關卡。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已捨棄：%1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 levels, a file each</source>
        <translation>%1 個關卡，各存為一個檔案</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已略過：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Add levels to convert</source>
        <translation>新增要轉換的關卡</translation>
    </message>
    <message>
        <source>Add all levels in a folder and the folders below it</source>
        <translation>新增資料夾及其子資料夾中的所有關卡</translation>
    </message>
    <message>
        <source>Take the selected inputs off the list</source>
        <translation>從清單中移除選取的輸入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>The folder that the converted files go to</source>
        <translation>存放轉換結果的資料夾</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The format to convert to</source>
        <translation>要轉換成的格式</translation>
    </message>
    <message>
        <source>Cell encoding</source>
        <translation>格子編碼</translation>
    </message>
    <message>
        <source>How a Tiled map stores its cells</source>
        <translation>Tiled 地圖儲存格子的方式</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>對照表</translation>
    </message>
    <message>
        <source>Which tile each code of a grid stands for</source>
        <translation>網格中的各代號分別代表哪種圖塊</translation>
    </message>
    <message>
        <source>Store each tileset in the map, not in a file of its own</source>
        <translation>將圖塊集存入地圖，而不是獨立的檔案</translation>
    </message>
    <message>
        <source>Write no file that would lack a part of its level</source>
        <translation>不寫入會缺少部分關卡內容的檔案</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文字編碼(&amp;T)</translation>
    </message>
    <message>
        <source>Goes with: %1</source>
        <translation>附屬檔案：%1</translation>
    </message>
</context>
<context>
    <name>tw::BlockedPage</name>
    <message>
        <source>This level cannot start yet</source>
        <translation>此關卡還無法開始</translation>
    </message>
    <message>
        <source>Choose Edit to mend it beside this page, or press Esc to go back.</source>
        <translation>點選「編輯」可在此頁旁邊修改關卡，或按 Esc 返回。</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>缺少的內容</translation>
    </message>
    <message>
        <source>Click a problem that names a cell to go there</source>
        <translation>點選標有格子的問題即可前往該處</translation>
    </message>
</context>
<context>
    <name>tw::CanvasView</name>
    <message>
        <source>Level canvas</source>
        <translation>關卡畫布</translation>
    </message>
    <message>
        <source>Add a tile layer first.</source>
        <translation>請先新增圖塊圖層。</translation>
    </message>
    <message>
        <source>Add an object layer first.</source>
        <translation>請先新增物件圖層。</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>圖層「%1」已鎖定。</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>圖層「%1」已隱藏。</translation>
    </message>
</context>
<context>
    <name>tw::CardButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Unlocks at: %1</source>
        <translation>解鎖於：%1</translation>
    </message>
</context>
<context>
    <name>tw::DifferenceMarks</name>
    <message>
        <source>Nothing differs.</source>
        <translation>沒有差異。</translation>
    </message>
    <message>
        <source>Cells (amber): %L1. Objects before (red): %L2; now (green): %L3. Other changes: %L4.</source>
        <translation>格子（黃）：%L1。原有物件（紅）：%L2；現有物件（綠）：%L3。其他變更：%L4。</translation>
    </message>
</context>
<context>
    <name>tw::Document</name>
    <message>
        <source>this level is no longer in it</source>
        <translation>其中已沒有此關卡</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
</context>
<context>
    <name>tw::EditorTab</name>
    <message>
        <source>Hide these warnings</source>
        <translation>隱藏這些警告</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Only levels of the built-in games can be played.</source>
        <translation>只有內建遊戲的關卡才能試玩。</translation>
    </message>
    <message>
        <source>Receive Level</source>
        <translation>接收關卡</translation>
    </message>
    <message>
        <source>This side&apos;s replay is in %1.</source>
        <translation>本機的重播已儲存到 %1。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…還有 %1 則</translation>
    </message>
    <message>
        <source>%1 has been edited since, so it keeps this change. Open it to undo its edits.</source>
        <translation>%1 之後又被編輯過，因此保留這項變更。請開啟它來復原其編輯。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Play &gt; Resume the Last Run goes on from there.</source>
        <translation>「試玩 &gt; 繼續上次試玩」可從該處繼續。</translation>
    </message>
</context>
<context>
    <name>tw::FileWatch</name>
    <message>
        <source>%1 is no longer there. It stays open here, unsaved.</source>
        <translation>%1 已不存在。它在這裡仍保持開啟，處於未儲存狀態。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, which also has unsaved edits here. Reloading can be undone.</source>
        <translation>「%1」已被其他程式變更，而這裡也有未儲存的編輯。重新載入後仍可復原。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>That file has changed and cannot be read, so this is its earlier version.</source>
        <translation>該檔案已變更且無法讀取，此處是它先前的版本。</translation>
    </message>
</context>
<context>
    <name>tw::FolderPanel</name>
    <message>
        <source>Levels in the folder</source>
        <translation>資料夾中的關卡</translation>
    </message>
    <message>
        <source>There is no level in this folder.</source>
        <translation>此資料夾中沒有關卡。</translation>
    </message>
    <message>
        <source>Parent Folder</source>
        <translation>上層資料夾</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>選擇資料夾</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
</context>
<context>
    <name>tw::FormDialog</name>
    <message>
        <source>%1, across</source>
        <translation>%1（水平）</translation>
    </message>
    <message>
        <source>%1, down</source>
        <translation>%1（垂直）</translation>
    </message>
</context>
<context>
    <name>tw::GeneratorPanel</name>
    <message>
        <source>Generator steps</source>
        <translation>產生步驟</translation>
    </message>
    <message>
        <source>Steps run from the top down. Clear a box to switch one off</source>
        <translation>步驟從上到下依序執行。取消勾選即可關閉某一步</translation>
    </message>
    <message>
        <source>Switch Step</source>
        <translation>開關步驟</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>變更步驟</translation>
    </message>
    <message>
        <source>Generator seed</source>
        <translation>產生器種子</translation>
    </message>
    <message>
        <source>The same seed and steps always make the same level</source>
        <translation>相同的種子和步驟總會產生相同的關卡</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>變更種子</translation>
    </message>
    <message>
        <source>Roll a New Seed</source>
        <translation>隨機換一個種子</translation>
    </message>
    <message>
        <source>Seed Gallery…</source>
        <translation>種子一覽…</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Move Step Up</source>
        <translation>上移步驟</translation>
    </message>
    <message>
        <source>Move Step Down</source>
        <translation>下移步驟</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>刪除步驟</translation>
    </message>
    <message>
        <source>Show the Raw Noise</source>
        <translation>顯示原始雜訊</translation>
    </message>
    <message>
        <source>Show What Was Made by Hand</source>
        <translation>顯示手繪內容</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Generate Again</source>
        <translation>重新產生</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>產生</translation>
    </message>
    <message>
        <source>Generate into the Selection Only</source>
        <translation>僅在選取範圍內產生</translation>
    </message>
    <message>
        <source>Bake the Selection</source>
        <translation>固定選取範圍內容</translation>
    </message>
    <message>
        <source>Release Hand-made Cells in the Selection</source>
        <translation>將選取範圍內的手繪格子交還產生器</translation>
    </message>
    <message>
        <source>Release All Hand-made Cells</source>
        <translation>將所有手繪格子交還產生器</translation>
    </message>
    <message>
        <source>Keep the Result and Drop the Steps</source>
        <translation>保留結果並刪除步驟</translation>
    </message>
    <message>
        <source>Steps such as noise, caves and roads make tiles from a seed. Whatever you have painted by hand stays as it is.</source>
        <translation>雜訊、洞穴、道路等步驟會根據種子產生圖塊。手繪的內容將保持不變。</translation>
    </message>
    <message>
        <source>Use the Steps of %1</source>
        <translation>使用%1的步驟</translation>
    </message>
    <message>
        <source>Adds the game&apos;s default steps</source>
        <translation>新增遊戲的預設步驟</translation>
    </message>
    <message>
        <source>Add Steps</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>新增一個步驟</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>移動步驟</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This step replaces the level&apos;s own waves.</source>
        <translation>此步驟會取代關卡自己的波次。</translation>
    </message>
    <message>
        <source>Replace Waves</source>
        <translation>取代波次</translation>
    </message>
</context>
<context>
    <name>tw::HistoryModel</name>
    <message>
        <source>Earlier steps were dropped</source>
        <translation>更早的步驟已捨棄</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開啟時的狀態</translation>
    </message>
</context>
<context>
    <name>tw::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>復原歷史</translation>
    </message>
</context>
<context>
    <name>tw::HudBar</name>
    <message>
        <source>Game figures</source>
        <translation>遊戲數據</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tw::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>匯入 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>匯入(&amp;I)</translation>
    </message>
    <message>
        <source>Import &amp;All %1</source>
        <translation>匯入全部 %1 個(&amp;A)</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>關卡 %1</translation>
    </message>
    <message>
        <source>As usual for the game</source>
        <translation>遊戲預設</translation>
    </message>
    <message>
        <source>Cells a code</source>
        <translation>每個代號的邊長</translation>
    </message>
    <message>
        <source>The side of the square of cells that one code fills</source>
        <translation>一個代號所佔正方形的邊長（格）</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>代號</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代號</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>意義</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Cells a code</source>
        <translation>每個代號的邊長(&amp;C)</translation>
    </message>
    <message>
        <source>None: keep the codes</source>
        <translation>無：保留代號</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的意義</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>請選擇…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Choose a meaning for: %1</source>
        <translation>請為這些代號選擇意義：%1</translation>
    </message>
    <message>
        <source>%1 x %2 cells</source>
        <translation>%1 x %2 格</translation>
    </message>
    <message>
        <source>%1. “%2” still has codes with no meaning.</source>
        <translation>%1。「%2」中仍有代號未指定意義。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>The game whose tiles the codes stand for</source>
        <translation>這些代號代表哪個遊戲的圖塊</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文字編碼(&amp;T)</translation>
    </message>
    <message>
        <source>The file was not saved in this text encoding. Choose another.</source>
        <translation>此檔案不是以這種文字編碼儲存的。請選擇其他編碼。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>開啟 %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Which of the file&apos;s levels to open</source>
        <translation>要開啟檔案中的哪個關卡</translation>
    </message>
    <message>
        <source>Open &amp;All %1</source>
        <translation>開啟全部 %1 個(&amp;A)</translation>
    </message>
</context>
<context>
    <name>tw::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>詳細資訊</translation>
    </message>
</context>
<context>
    <name>tw::LayerModel</name>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重新命名圖層</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>顯示圖層</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>隱藏圖層</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>鎖定圖層</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>解鎖圖層</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移動圖層</translation>
    </message>
</context>
<context>
    <name>tw::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>圖層不透明度</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>變更不透明度</translation>
    </message>
</context>
<context>
    <name>tw::LevelFiles</name>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>無法開啟</translation>
    </message>
    <message>
        <source>Cannot Reload</source>
        <translation>無法重新載入</translation>
    </message>
    <message>
        <source>That format cannot hold the whole level. Use Export for it, or save as one of: %1</source>
        <translation>該格式無法容納整個關卡。請改用「匯出」，或儲存為以下格式之一：%1</translation>
    </message>
    <message>
        <source>The name must end as one of: %1</source>
        <translation>副檔名必須是以下之一：%1</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>this is the level&apos;s own file; export under another name</source>
        <translation>這是關卡本身的檔案；請以其他名稱匯出</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>無法匯出</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出到 %1</translation>
    </message>
    <message>
        <source>Left out of the export: %1</source>
        <translation>匯出時已捨棄：%1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>The export would replace %1, which is open here.</source>
        <translation>匯出將覆寫 %1，而該檔案已在此開啟。</translation>
    </message>
    <message>
        <source>Also written: %1</source>
        <translation>同時寫入：%1</translation>
    </message>
</context>
<context>
    <name>tw::LinkBar</name>
    <message>
        <source>%1 for the guest</source>
        <translation>供訪客使用的%1</translation>
    </message>
    <message>
        <source>The guest types this into Play &gt; Join</source>
        <translation>訪客需在「試玩 &gt; 加入房間」中輸入此內容</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>加入碼</translation>
    </message>
    <message>
        <source>State of the link</source>
        <translation>連線狀態</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
</context>
<context>
    <name>tw::LiveVerdict</name>
    <message>
        <source>Looking for a win…</source>
        <translation>正在尋找過關方法…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. Par: %2.</source>
        <translation>%1。最佳成績：%2。</translation>
    </message>
</context>
<context>
    <name>tw::MainWindow</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Ctrl and the wheel zoom; Space or the middle button pans</source>
        <translation>Ctrl+滾輪縮放；按住空白鍵或中鍵平移</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已開啟的關卡</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>%1[*] – Tilewright</source>
        <translation>%1[*] – Tilewright</translation>
    </message>
    <message>
        <source>Tilewright[*]</source>
        <translation>Tilewright[*]</translation>
    </message>
    <message>
        <source>Playing a copy of the level. Esc goes back to editing.</source>
        <translation>正在試玩關卡的副本。按 Esc 返回編輯。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>圖塊 %1</translation>
    </message>
</context>
<context>
    <name>tw::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地圖</translation>
    </message>
    <message>
        <source>Click or drag to move the view</source>
        <translation>點選或拖曳以移動檢視範圍</translation>
    </message>
</context>
<context>
    <name>tw::ObjectListView</name>
    <message>
        <source>Search objects</source>
        <translation>搜尋物件</translation>
    </message>
    <message>
        <source>Finds names, classes, layers, properties and ids</source>
        <translation>可搜尋名稱、類別、圖層、屬性和 ID</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>No objects yet. They are drawn on object layers.</source>
        <translation>還沒有物件。物件需繪製在物件圖層上。</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>沒有符合的物件。</translation>
    </message>
</context>
<context>
    <name>tw::ObjectModel</name>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>膠囊形</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 #%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
</context>
<context>
    <name>tw::OutcomePlate</name>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Start the level afresh (Home)</source>
        <translation>重新開始此關卡（Home）</translation>
    </message>
    <message>
        <source>Rewind %1 s</source>
        <translation>倒回 %1 秒</translation>
    </message>
    <message>
        <source>Go back a little, and play on from there</source>
        <translation>倒回一小段，從那裡繼續</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>耗時：%1</translation>
    </message>
</context>
<context>
    <name>tw::PaletteModel</name>
    <message>
        <source>Terrain %1</source>
        <translation>地形 %1</translation>
    </message>
</context>
<context>
    <name>tw::PalettePanel</name>
    <message>
        <source>Tileset or terrain set</source>
        <translation>圖塊集或地形集</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>This map has no tiles yet. Add an image of tiles, or drop one here.</source>
        <translation>此地圖還沒有圖塊。請新增圖塊影像，或將其拖到這裡。</translation>
    </message>
</context>
<context>
    <name>tw::PlaytestPanel</name>
    <message>
        <source>Losses</source>
        <translation>失敗局數</translation>
    </message>
    <message>
        <source>How many games were lost at each stage</source>
        <translation>每個階段失敗的局數</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The level has changed. Run the playtest again.</source>
        <translation>關卡已變更。請重新測試。</translation>
    </message>
    <message>
        <source>Played %1 of %2…</source>
        <translation>已完成 %1 / %2 局…</translation>
    </message>
    <message>
        <source>Only levels of the built-in games can be playtested.</source>
        <translation>只有內建遊戲的關卡才能自動測試。</translation>
    </message>
    <message>
        <source> games</source>
        <translation> 局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>How many games the bots play</source>
        <translation>機器人要玩的局數</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>無熱區圖</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>陣亡</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通行</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>熱區圖</translation>
    </message>
    <message>
        <source>Colour the map by where units died, moved or were shot at</source>
        <translation>依單位陣亡、經過或被攻擊的位置為地圖著色</translation>
    </message>
    <message>
        <source>In brackets, the 95% interval. Times are means over the wins.</source>
        <translation>括號內為 95% 信賴區間。耗時為獲勝各局的平均值。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the playtest</source>
        <translation>停止自動測試</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Let bots of three skills play the level many times</source>
        <translation>讓三種程度的機器人反覆玩此關卡</translation>
    </message>
    <message>
        <source>Press Run to let bots of three skills play this level.</source>
        <translation>點選「執行」，讓三種程度的機器人來玩此關卡。</translation>
    </message>
    <message>
        <source>Difficulty %1 (a bot estimate)</source>
        <translation>難度 %1（機器人估計）</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>整體：%1</translation>
    </message>
    <message>
        <source>Watch the Win</source>
        <translation>觀看過關過程</translation>
    </message>
    <message>
        <source>Play the inputs that prove this level winnable</source>
        <translation>播放證明此關卡可過關的操作</translation>
    </message>
    <message>
        <source>The mean at the end of each stage</source>
        <translation>每個階段結束時的平均值</translation>
    </message>
    <message>
        <source>No game was won or lost</source>
        <translation>沒有一局分出勝負</translation>
    </message>
    <message>
        <source>What the bots found, or the game&apos;s own guide to this level</source>
        <translation>機器人的測試結果，或遊戲內建的本關指南</translation>
    </message>
</context>
<context>
    <name>tw::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>儲存重播</translation>
    </message>
    <message>
        <source>Load Replay</source>
        <translation>載入重播</translation>
    </message>
    <message>
        <source>Replays and inputs (*.json)</source>
        <translation>重播和操作清單 (*.json)</translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems. This list follows your edits.</source>
        <translation>沒有問題。此清單會隨編輯自動更新。</translation>
    </message>
    <message>
        <source>Adjust to the Image…</source>
        <translation>依影像調整…</translation>
    </message>
    <message>
        <source>Make Room for the Tiles</source>
        <translation>為圖塊騰出 ID</translation>
    </message>
    <message>
        <source>Give New Ids</source>
        <translation>指派新 ID</translation>
    </message>
</context>
<context>
    <name>tw::PropertiesPanel</name>
    <message>
        <source>Whose properties</source>
        <translation>屬性所屬</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Select an object to see its properties</source>
        <translation>選取物件以查看其屬性</translation>
    </message>
</context>
<context>
    <name>tw::PropertyModel</name>
    <message>
        <source>Add Property</source>
        <translation>新增屬性</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>刪除屬性</translation>
    </message>
    <message>
        <source>(various)</source>
        <translation>（多個值）</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>重新命名屬性</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>變更%1</translation>
    </message>
</context>
<context>
    <name>tw::PropertyTree</name>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>新增屬性</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>刪除屬性</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>List</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
</context>
<context>
    <name>tw::Saver</name>
    <message>
        <source>its format cannot hold the whole level; use Save As</source>
        <translation>其格式無法容納整個關卡；請使用「另存新檔」</translation>
    </message>
</context>
<context>
    <name>tw::Saving</name>
    <message>
        <source>Cannot Save</source>
        <translation>無法儲存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>is open here; close it first, or choose another name</source>
        <translation>已在此開啟；請先關閉它，或換一個名稱</translation>
    </message>
    <message>
        <source>Two levels cannot be saved under one name.</source>
        <translation>兩個關卡不能以同一名稱儲存。</translation>
    </message>
    <message>
        <source>A tileset has changed in a way that these files must follow. They are saved with it.</source>
        <translation>圖塊集的變更需要這些檔案隨之調整。它們將與圖塊集一併儲存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>The folder %1 is no longer there. Use Save As.</source>
        <translation>資料夾 %1 已不存在。請使用「另存新檔」。</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was read.</source>
        <translation>「%1」在讀取後已被其他程式變更。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>has unsaved edits here; choose another name</source>
        <translation>在此有未儲存的編輯；請換一個名稱</translation>
    </message>
    <message>
        <source>Cannot Reload</source>
        <translation>無法重新載入</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未儲存的變更</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
</context>
<context>
    <name>tw::SeedGallery</name>
    <message>
        <source>Seed Gallery</source>
        <translation>種子一覽</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Previous 24</source>
        <translation>前 24 個</translation>
    </message>
    <message>
        <source>Next 24</source>
        <translation>後 24 個</translation>
    </message>
    <message>
        <source>Click a picture to take its seed. What you made by hand stays.</source>
        <translation>點選圖片即可使用其種子。手繪的內容會保留。</translation>
    </message>
    <message>
        <source>Winnable, with a difficulty of %1 as bots estimate it</source>
        <translation>可過關，機器人估計的難度為 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only winnable, of difficulty</source>
        <translation>僅限可過關，難度</translation>
    </message>
    <message>
        <source>Only winnable</source>
        <translation>僅限可過關</translation>
    </message>
    <message>
        <source>Show only levels that are proved winnable, within this range</source>
        <translation>只顯示已證明可過關且難度在此範圍內的關卡</translation>
    </message>
    <message>
        <source>Lowest difficulty</source>
        <translation>最低難度</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Highest difficulty</source>
        <translation>最高難度</translation>
    </message>
    <message>
        <source>Solved %1 of %2…</source>
        <translation>已求解 %1 / %2…</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>顯示 %1 個，共 %2 個</translation>
    </message>
</context>
<context>
    <name>tw::StageChart</name>
    <message>
        <source>stage %1: %2</source>
        <translation>第 %1 階段：%2</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>tw::StageView</name>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
</context>
<context>
    <name>tw::StartDialog</name>
    <message>
        <source>Start at a Stage</source>
        <translation>從指定階段開始</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>The wave, goal or depth to start at</source>
        <translation>起始的波次、目標或深度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Begin a new run there</source>
        <translation>從那裡開始新的一局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep the present run</source>
        <translation>繼續目前這一局</translation>
    </message>
</context>
<context>
    <name>tw::StartPage</name>
    <message>
        <source>Open the sample “%1”</source>
        <translation>開啟範例「%1」</translation>
    </message>
    <message>
        <source>Tilewright</source>
        <translation>Tilewright</translation>
    </message>
    <message>
        <source>Draw a level, press F5 to play it, and export it for your game.</source>
        <translation>繪製關卡，按 F5 試玩，再匯出到你的遊戲中。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的檔案</translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation>新增%1關卡</translation>
    </message>
    <message>
        <source>None yet. Try a sample, or drop a Tiled, LDtk or Ogmo file on this window.</source>
        <translation>尚無。試試範例，或將 Tiled、LDtk、Ogmo 檔案拖到此視窗。</translation>
    </message>
</context>
<context>
    <name>tw::StepForm</name>
    <message>
        <source>No tile</source>
        <translation>無圖塊</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>Add a tile to “%1”</source>
        <translation>在「%1」中新增圖塊</translation>
    </message>
    <message>
        <source>Add a row to “%1”</source>
        <translation>在「%1」中新增一列</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>刪除此列</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>tw::TableModel</name>
    <message>
        <source>is also the name of another row</source>
        <translation>與另一列名稱重複</translation>
    </message>
    <message>
        <source>Another row is called “%1”.</source>
        <translation>已有一列名為「%1」。</translation>
    </message>
    <message>
        <source>Each row needs a name of its own.</source>
        <translation>每一列都需要唯一的名稱。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>編輯%1</translation>
    </message>
</context>
<context>
    <name>tw::TableView</name>
    <message>
        <source>Add Row</source>
        <translation>新增列</translation>
    </message>
    <message>
        <source>Select a row first.</source>
        <translation>請先選取一列。</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>複製列</translation>
    </message>
    <message>
        <source>Other rows or things use this. They will be deleted with it: %1 in all.</source>
        <translation>有其他列或物體在使用它，共 %1 個，將一併刪除。</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>刪除列</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>移動列</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填滿</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>匯入%1</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>無法匯入</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>匯出%1</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>無法匯出</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Choose the text encoding that %1 was saved in.</source>
        <translation>請選擇儲存 %1 時所用的文字編碼。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字編碼</translation>
    </message>
</context>
<context>
    <name>tw::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>The waves over time and by lane</source>
        <translation>依時間和路線顯示波次</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>The stage at which each tool can be used</source>
        <translation>各工具從哪個階段起可用</translation>
    </message>
    <message>
        <source>This game has no tables.</source>
        <translation>此遊戲沒有表格。</translation>
    </message>
    <message>
        <source>Build Waves…</source>
        <translation>產生波次…</translation>
    </message>
    <message>
        <source>Add Row (Insert)</source>
        <translation>新增列（Insert）</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>複製列</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>刪除列</translation>
    </message>
    <message>
        <source>Move Rows Up (Alt+Up)</source>
        <translation>上移列（Alt+↑）</translation>
    </message>
    <message>
        <source>Move Rows Down (Alt+Down)</source>
        <translation>下移列（Alt+↓）</translation>
    </message>
    <message>
        <source>Fill Down (Ctrl+D)</source>
        <translation>向下填滿（Ctrl+D）</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>匯入 CSV…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>匯出 CSV…</translation>
    </message>
    <message>
        <source>Build Waves</source>
        <translation>產生波次</translation>
    </message>
    <message>
        <source>Replace Waves</source>
        <translation>取代波次</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
</context>
<context>
    <name>tw::TileModel</name>
    <message>
        <source>Tile %1: %2</source>
        <translation>圖塊 %1：%2</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>圖塊 %1</translation>
    </message>
</context>
<context>
    <name>tw::TilesetDialog</name>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back to the map, where each change can still be undone</source>
        <translation>返回地圖，各項變更仍可復原</translation>
    </message>
    <message>
        <source>Edit Tileset “%1”</source>
        <translation>編輯圖塊集「%1」</translation>
    </message>
</context>
<context>
    <name>tw::TilesetEditor</name>
    <message>
        <source>What to edit</source>
        <translation>編輯內容</translation>
    </message>
    <message>
        <source>Select tiles to edit their properties together. Ctrl and the wheel zoom.</source>
        <translation>選取多個圖塊可一併編輯其屬性。Ctrl+滾輪可縮放。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A tileset with a file of its own is saved whenever the map is.</source>
        <translation>有獨立檔案的圖塊集會隨地圖一起儲存。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Add Images…</source>
        <translation>新增影像…</translation>
    </message>
    <message>
        <source>Remove Images</source>
        <translation>移除影像</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>新增影像</translation>
    </message>
    <message>
        <source>Cannot Add the Images</source>
        <translation>無法新增影像</translation>
    </message>
    <message>
        <source>These tiles are on the map, and will be erased from it.</source>
        <translation>地圖上用到了這些圖塊，它們將被一併擦除。</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>影像 (%1)</translation>
    </message>
</context>
<context>
    <name>tw::TilesetView</name>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
</context>
<context>
    <name>tw::TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag back to any tick, and play on from there</source>
        <translation>拖回任意一刻，從那裡繼續</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>已玩時間</translation>
    </message>
    <message>
        <source>The time played, and the tick</source>
        <translation>已玩的時間和刻數</translation>
    </message>
    <message>
        <source>%1 · tick %2</source>
        <translation>%1 · 第 %2 刻</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Restart (Home)</source>
        <translation>重新開始（Home）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Play one tick (full stop); a comma goes one back</source>
        <translation>前進一刻（句號鍵）；逗號鍵後退一刻</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (+ and -). Max is as fast as possible</source>
        <translation>速度（+ 和 -）。「最快」為不限速</translation>
    </message>
    <message>
        <source>Start at a Stage</source>
        <translation>從指定階段開始</translation>
    </message>
    <message>
        <source>Start at a chosen wave, goal or depth</source>
        <translation>從指定的波次、目標或深度開始</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Show routes</source>
        <translation>顯示路徑</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>顯示射程</translation>
    </message>
    <message>
        <source>Watch Bot</source>
        <translation>觀看機器人</translation>
    </message>
    <message>
        <source>Watch a bot play from the start</source>
        <translation>觀看機器人從頭玩起</translation>
    </message>
    <message>
        <source>Load Replay</source>
        <translation>載入重播</translation>
    </message>
    <message>
        <source>Load a replay or a list of inputs</source>
        <translation>載入重播或操作清單</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>儲存重播</translation>
    </message>
    <message>
        <source>Save the run up to this tick as a replay</source>
        <translation>將本局到此刻為止的過程儲存為重播</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Pause and edit the level. Each change replays your inputs to here</source>
        <translation>暫停並編輯關卡。每次變更後，都會將你的操作重演到此刻</translation>
    </message>
    <message>
        <source>Close Preview</source>
        <translation>關閉預覽</translation>
    </message>
    <message>
        <source>Back to editing (Esc)</source>
        <translation>返回編輯（Esc）</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Resume (Space)</source>
        <translation>繼續（空白鍵）</translation>
    </message>
    <message>
        <source>Replaying: act to take over</source>
        <translation>重播中：操作即可接管</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Earlier inputs that are now refused: %1. They are marked in red below.</source>
        <translation>先前的操作中現在被拒絕的有 %1 個，已在下方以紅色標出。</translation>
    </message>
</context>
<context>
    <name>tw::UnlockGrid</name>
    <message>
        <source>Unlocks by stage</source>
        <translation>各階段的解鎖</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Change Unlock</source>
        <translation>變更解鎖階段</translation>
    </message>
    <message>
        <source>Drag a marker, type a number or use the arrow keys to choose the stage that unlocks a tool</source>
        <translation>拖曳標記、輸入數字或使用方向鍵，選擇解鎖工具的階段</translation>
    </message>
</context>
<context>
    <name>tw::WaveTimeline</name>
    <message>
        <source>Waves over time</source>
        <translation>波次時間軸</translation>
    </message>
    <message>
        <source>Drag a group to another time or lane. Its right end stretches the interval, or with Shift the count.
Ctrl and the wheel zoom. In play a wave waits until the one before is gone.</source>
        <translation>將一組敵人拖到其他時間或路線。拖曳其右端可調整間隔，按住 Shift 則調整數量。
Ctrl+滾輪可縮放。試玩時，每一波會等上一波結束後才開始。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>路線 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 · %2:%3</source>
        <translation>%1 · %2:%3</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>%1
life/s</source>
        <translation>%1
生命/秒</translation>
    </message>
    <message>
        <source>No waves: the level is a sandbox.</source>
        <translation>沒有波次：此關卡是沙盒。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>編輯%1</translation>
    </message>
</context>
<context>
    <name>tw::WorkKeeper</name>
    <message>
        <source>Unsaved work cannot be copied for recovery. %1</source>
        <translation>無法備份未儲存的內容以供還原。%1</translation>
    </message>
    <message>
        <source>Cannot Recover</source>
        <translation>無法還原</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>還原未儲存的內容</translation>
    </message>
    <message>
        <source>Tilewright ended before this work was saved:</source>
        <translation>Tilewright 上次結束時，以下內容尚未儲存：</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再問</translation>
    </message>
</context>
<context>
    <name>tw::net::Doorway</name>
    <message>
        <source>A guest with another version of Tilewright was turned away.</source>
        <translation>已拒絕一位 Tilewright 版本不同的訪客。</translation>
    </message>
    <message>
        <source>A guest with a wrong code was turned away.</source>
        <translation>已拒絕一位加入碼錯誤的訪客。</translation>
    </message>
    <message>
        <source>A caller that was not this version of Tilewright was turned away.</source>
        <translation>已拒絕一個不是此版本 Tilewright 的連線。</translation>
    </message>
</context>
<context>
    <name>tw::net::Guest</name>
    <message>
        <source>Calling %1…</source>
        <translation>正在連線到 %1…</translation>
    </message>
    <message>
        <source>%1 answers, but sends no level.</source>
        <translation>%1 有回應，但沒有傳來關卡。</translation>
    </message>
    <message>
        <source>%1 does not answer as Tilewright does.</source>
        <translation>%1 的回應不像是 Tilewright。</translation>
    </message>
    <message>
        <source>The link to the host was lost. Calling again…</source>
        <translation>與主機的連線已中斷。正在重新連線…</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>無法連線到 %1：%2</translation>
    </message>
    <message>
        <source>there is no answer</source>
        <translation>沒有回應</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>主機已離開。</translation>
    </message>
    <message>
        <source>The host refused the code.</source>
        <translation>主機拒絕了此加入碼。</translation>
    </message>
    <message>
        <source>The host has another version of Tilewright.</source>
        <translation>主機的 Tilewright 版本不同。</translation>
    </message>
    <message>
        <source>Another guest has taken your place.</source>
        <translation>另一位訪客已取代你。</translation>
    </message>
    <message>
        <source>The host did not understand this side.</source>
        <translation>主機無法理解本機傳送的內容。</translation>
    </message>
    <message>
        <source>The host sent something that the rules do not allow.</source>
        <translation>主機傳來了規則不允許的內容。</translation>
    </message>
    <message>
        <source>The host&apos;s level</source>
        <translation>主機的關卡</translation>
    </message>
    <message>
        <source>The host&apos;s level is not of a game for two.</source>
        <translation>主機的關卡不屬於雙人遊戲。</translation>
    </message>
    <message>
        <source>Playing with %1.</source>
        <translation>正在與 %1 連線。</translation>
    </message>
</context>
<context>
    <name>tw::net::Host</name>
    <message>
        <source>%1 Waiting for a guest.</source>
        <translation>%1正在等待訪客。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2</source>
        <translation>無法監聽 %1：%2</translation>
    </message>
    <message>
        <source>that is not an IP address</source>
        <translation>這不是 IP 位址</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>正在等待訪客。</translation>
    </message>
    <message>
        <source>Playing with %1.</source>
        <translation>正在與 %1 連線。</translation>
    </message>
    <message>
        <source>The guest sent something malformed.</source>
        <translation>訪客傳來了格式錯誤的內容。</translation>
    </message>
    <message>
        <source>The guest has gone silent.</source>
        <translation>訪客沒有回應。</translation>
    </message>
    <message>
        <source>The link to the guest was lost.</source>
        <translation>與訪客的連線已中斷。</translation>
    </message>
    <message>
        <source>The guest has left.</source>
        <translation>訪客已離開。</translation>
    </message>
    <message>
        <source>The guest sent something that the rules do not allow.</source>
        <translation>訪客傳來了規則不允許的內容。</translation>
    </message>
</context>
<context>
    <name>tw::net::Session</name>
    <message>
        <source>The two games differ at tick %1, so play has stopped.</source>
        <translation>雙方的遊戲在第 %1 刻不同步，已停止。</translation>
    </message>
</context>
</TS>
