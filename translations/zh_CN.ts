<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnimationPage</name>
    <message>
        <source>Animation preview</source>
        <translation>动画预览</translation>
    </message>
    <message>
        <source>While this is on, each tile that you click becomes the next frame</source>
        <translation>开启后，单击的每个图块都会成为下一帧</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>删除帧</translation>
    </message>
    <message>
        <source>Select the tile to animate, switch on Add Frames, and click its frames in their order.</source>
        <translation>选择要制作动画的图块，开启“添加帧”，再按顺序单击各帧。</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>添加帧</translation>
    </message>
</context>
<context>
    <name>Arrays</name>
    <message>
        <source>a comma is missing or doubled</source>
        <translation>缺少逗号或逗号重复</translation>
    </message>
    <message>
        <source>the code of a tile</source>
        <translation>图块代号</translation>
    </message>
    <message>
        <source>a grid in one text cannot have backslashes; give a list of rows</source>
        <translation>写成一段文本的网格不能含有反斜杠；请改用各行组成的列表</translation>
    </message>
    <message>
        <source>these arrays are not named like levels, and were passed over: %1</source>
        <translation>这些数组的名称不像关卡，已跳过：%1</translation>
    </message>
    <message>
        <source>this JSON is no level file, Tiled map, LDtk project, Ogmo level or grid</source>
        <translation>此 JSON 不是关卡文件、Tiled 地图、LDtk 工程、Ogmo 关卡或网格</translation>
    </message>
    <message>
        <source>this script assigns no array of rows, such as let level = [[1, 0], [0, 1]]</source>
        <translation>此脚本中没有二维数组的赋值，如 let level = [[1, 0], [0, 1]]</translation>
    </message>
    <message>
        <source>which game each level is of</source>
        <translation>各关卡所属的游戏</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>another row of %1 is named “%2”</source>
        <translation>%1 中已有另一行名为“%2”</translation>
    </message>
    <message>
        <source>only the levels of a game have settings and tables</source>
        <translation>只有游戏关卡才有设置和表格</translation>
    </message>
    <message>
        <source>the settings are %1, and the tables are %2</source>
        <translation>可用的设置有 %1，表格有 %2</translation>
    </message>
    <message>
        <source>the columns are %1</source>
        <translation>可用的列有 %1</translation>
    </message>
    <message>
        <source>the rows count from 1 to %1</source>
        <translation>行号从 1 到 %1</translation>
    </message>
    <message>
        <source>the rows are %1</source>
        <translation>可用的行有 %1</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line. Right-drag picks up a stamp; with Shift, from all layers.</source>
        <translation>拖动以绘制。Shift+单击可画直线。右键拖动可拾取图章，按住 Shift 则从所有图层拾取。</translation>
    </message>
</context>
<context>
    <name>BucketTool</name>
    <message>
        <source>The map has no edge here. Select the area to fill.</source>
        <translation>地图在这里没有边界。请先选择要填充的区域。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Click to fill an area with the stamp or terrain. Shift+click fills the whole selection.</source>
        <translation>单击以用图章或地形填充区域。Shift+单击可填充整个选区。</translation>
    </message>
</context>
<context>
    <name>CellScanner</name>
    <message>
        <source>a cell must be a whole number from 0 to %1, not “%2”</source>
        <translation>格子必须是 0 到 %1 的整数，而不是“%2”</translation>
    </message>
    <message>
        <source>there are %1 cells here, but %2 x %3 makes %4</source>
        <translation>此处有 %1 格，但 %2 x %3 应为 %4 格</translation>
    </message>
</context>
<context>
    <name>CellUnpacker</name>
    <message>
        <source>the encoded cells are damaged, or are not %1 x %2</source>
        <translation>编码后的格子数据已损坏，或大小不是 %1 x %2</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Name a level or a folder.</source>
        <translation>请指定关卡或文件夹。</translation>
    </message>
    <message>
        <source>holds no level</source>
        <translation>其中没有关卡</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Files: %1. Errors: %2. Warnings: %3.</source>
        <translation>文件 %1 个，错误 %2 个，警告 %3 个。</translation>
    </message>
    <message>
        <source>Find what is wrong with levels, or with a game.json.</source>
        <translation>检查关卡或 game.json 中的问题。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
</context>
<context>
    <name>ClosedUsers</name>
    <message>
        <source>these files use it and cannot be read, so they would be left with the wrong tiles; repair or move them first</source>
        <translation>以下文件使用了它但无法读取，因此会显示错误的图块；请先修复或移走这些文件</translation>
    </message>
</context>
<context>
    <name>CodeBook</name>
    <message>
        <source>the legend says “%1”, which the game %2 does not have; it has %3</source>
        <translation>对照表中的“%1”在游戏 %2 中不存在；可用的有 %3</translation>
    </message>
</context>
<context>
    <name>CodeGrid</name>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>此行有 %1 格，但第一行有 %2 格</translation>
    </message>
    <message>
        <source>a legend needs a game; name it with --game</source>
        <translation>使用对照表时必须指定游戏；请用 --game 指定</translation>
    </message>
    <message>
        <source>there are no cells in this file</source>
        <translation>此文件中没有格子</translation>
    </message>
</context>
<context>
    <name>CodeWriter</name>
    <message>
        <source>the level has no tile layer to write as a grid</source>
        <translation>关卡中没有可写成网格的图块层</translation>
    </message>
    <message>
        <source>the legend leaves no code for the tile “%1”</source>
        <translation>对照表没有给图块“%1”留下代号</translation>
    </message>
    <message>
        <source>the flips of tiles</source>
        <translation>图块的翻转</translation>
    </message>
    <message>
        <source>tiles that are not the game&apos;s</source>
        <translation>不属于此游戏的图块</translation>
    </message>
    <message>
        <source>the grid&apos;s own codes, since some tiles have none</source>
        <translation>网格原有的代号（因为部分图块没有代号）</translation>
    </message>
    <message>
        <source>detail finer than %1 x %1 cells (--cells-per-code 1 keeps it)</source>
        <translation>小于 %1 x %1 格的细节（使用 --cells-per-code 1 可保留）</translation>
    </message>
    <message>
        <source>the fields of “%1”</source>
        <translation>“%1”的字段</translation>
    </message>
    <message>
        <source>the exact position of “%1”</source>
        <translation>“%1”的精确位置</translation>
    </message>
    <message>
        <source>the tile layer “%1”</source>
        <translation>图块层“%1”</translation>
    </message>
    <message>
        <source>the image layer “%1”</source>
        <translation>图像层“%1”</translation>
    </message>
    <message>
        <source>the properties and looks of layers</source>
        <translation>图层的属性和外观</translation>
    </message>
    <message>
        <source>which cells were painted by hand</source>
        <translation>格子的手绘标记</translation>
    </message>
    <message>
        <source>objects (%1)</source>
        <translation>对象（%1 个）</translation>
    </message>
    <message>
        <source>the things “%1” (%2)</source>
        <translation>物体“%1”（%2 个）</translation>
    </message>
    <message>
        <source>the level&apos;s properties</source>
        <translation>关卡的属性</translation>
    </message>
    <message>
        <source>the level&apos;s name</source>
        <translation>关卡的名称</translation>
    </message>
    <message>
        <source>keys that this version does not know</source>
        <translation>此版本不认识的键</translation>
    </message>
    <message>
        <source>tilesets</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>the map&apos;s orientation</source>
        <translation>地图的投影方式</translation>
    </message>
    <message>
        <source>that the first cell is at %1, %2</source>
        <translation>第一格的位置（%1, %2）</translation>
    </message>
    <message>
        <source>cells outside the map</source>
        <translation>地图之外的格子</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>表格“%1”</translation>
    </message>
    <message>
        <source>generator steps</source>
        <translation>生成步骤</translation>
    </message>
    <message>
        <source>the tiles under “%1”</source>
        <translation>“%1”下方的图块</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: tilewright %1 %2</source>
        <translation>用法：tilewright %1 %2</translation>
    </message>
    <message>
        <source>Try “tilewright %1 --help”.</source>
        <translation>请运行“tilewright %1 --help”查看帮助。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE...]     open the editor
       tilewright COMMAND ...

Commands:
</source>
        <translation>用法：tilewright [文件...]     打开编辑器
      tilewright 命令 ...

命令：
</translation>
    </message>
    <message>
        <source>
Each command has --help.</source>
        <translation>
每个命令都支持 --help。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>The editor needs a display. The commands do not.</source>
        <translation>编辑器需要图形界面，各命令则不需要。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>%1: goes with: %2</source>
        <translation>%1：附属文件：%2</translation>
    </message>
    <message>
        <source>tilewright: standard output cannot be written; the disk may be full</source>
        <translation>tilewright：无法写入标准输出；磁盘可能已满</translation>
    </message>
    <message>
        <source>The editor, %1, cannot be started.</source>
        <translation>无法启动编辑器 %1。</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run a Command</source>
        <translation>运行命令</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>tileset %1</source>
        <translation>图块集 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>order of layers</source>
        <translation>图层顺序</translation>
    </message>
    <message>
        <source>%1: %2 at (%3, %4)</source>
        <translation>%1：%2，位于 (%3, %4)</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 row %2</source>
        <translation>%1 第 %2 行</translation>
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
        <translation>请至少指定一个输入，并用 -o 指定输出。</translation>
    </message>
    <message>
        <source>There is no format “%1”. “tilewright formats” lists them.</source>
        <translation>没有“%1”这种格式。运行“tilewright formats”可列出所有格式。</translation>
    </message>
    <message>
        <source>--encoding takes one of %1.</source>
        <translation>--encoding 应为以下之一：%1。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告：%2</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: 已舍弃：%2</translation>
    </message>
    <message>
        <source>there are no levels in this folder</source>
        <translation>此文件夹中没有关卡</translation>
    </message>
    <message>
        <source>Watching for changes. Ctrl+C ends it.</source>
        <translation>正在监视更改。按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>The file to write, or a folder if it ends in / or is one.</source>
        <translation>输出文件；若以 / 结尾或本身是文件夹，则为输出文件夹。</translation>
    </message>
    <message>
        <source>The format, where the output&apos;s ending does not say.</source>
        <translation>输出格式，在无法由扩展名判断时使用。</translation>
    </message>
    <message>
        <source>How Tiled&apos;s formats store cells: csv, xml, base64, gzip, zlib or zstd. By default, as the input does.</source>
        <translation>Tiled 格式存储格子的方式：csv、xml、base64、gzip、zlib 或 zstd。默认与输入相同。</translation>
    </message>
    <message>
        <source>Copy external tilesets into the map.</source>
        <translation>将外部图块集嵌入地图。</translation>
    </message>
    <message>
        <source>Fail, and write nothing, where the format would leave something out.</source>
        <translation>若该格式会舍弃内容，则报错且不写入任何文件。</translation>
    </message>
    <message>
        <source>How many files to convert at once. By default, one a core.</source>
        <translation>同时转换的文件数。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Keep running, and convert whatever changes.</source>
        <translation>持续运行，并转换发生更改的文件。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>Convert levels and maps from one format to another.</source>
        <translation>转换关卡和地图的格式。</translation>
    </message>
    <message>
        <source>Write a file afresh even in the input&apos;s own format, without its comments and layout.</source>
        <translation>即使格式与输入相同也重新写出文件，不保留其注释和排版。</translation>
    </message>
</context>
<context>
    <name>Converter</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>is an input, and is never overwritten</source>
        <translation>是输入文件，不会被覆盖</translation>
    </message>
    <message>
        <source>would be written twice</source>
        <translation>会被写入两次</translation>
    </message>
    <message>
        <source>there is no game “%1”; those built in are %2</source>
        <translation>没有游戏“%1”；内置游戏有 %2</translation>
    </message>
    <message>
        <source>%1 converted</source>
        <translation>已转换 %1 个</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失败 %1 个</translation>
    </message>
    <message>
        <source>%1 skipped (no level)</source>
        <translation>跳过 %1 个（不含关卡）</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>已取消 %1 个</translation>
    </message>
</context>
<context>
    <name>CsvScanner</name>
    <message>
        <source>%1, field %2</source>
        <translation>%1，第 %2 个字段</translation>
    </message>
    <message>
        <source>there is more text after a closing quote</source>
        <translation>右引号之后还有多余的文本</translation>
    </message>
    <message>
        <source>the field that starts here has no closing quote</source>
        <translation>从此处开始的字段缺少右引号</translation>
    </message>
    <message>
        <source>field %1 has no name in the header</source>
        <translation>第 %1 个字段在表头中没有名称</translation>
    </message>
    <message>
        <source>no row is a header with the columns %1</source>
        <translation>找不到含有这些列的表头：%1</translation>
    </message>
    <message>
        <source>in a file with semicolons, “%1” may be thousands or a fraction; write thousands with no separator, and a fraction with more or fewer decimals</source>
        <translation>在以分号分隔的文件中，“%1”可能是千位数，也可能是小数；千位数请不加分隔符，小数请增减小数位数</translation>
    </message>
    <message>
        <source>“%1” is blank, which may be a merged cell (%2) or the default (%3); unmerge the cells, and fill in each</source>
        <translation>“%1”为空，可能是合并单元格（%2），也可能是默认值（%3）；请取消合并并逐格填写</translation>
    </message>
</context>
<context>
    <name>CsvSideFiles</name>
    <message>
        <source>would be written twice</source>
        <translation>会被写入两次</translation>
    </message>
    <message>
        <source>is in the way of a file that goes with %1, and is not known to be one; move it, or choose another name for the export</source>
        <translation>与 %1 的附属文件同名，但无法确认它是附属文件；请移走它，或为导出另选名称</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>Name two files.</source>
        <translation>请指定两个文件。</translation>
    </message>
    <message>
        <source>The picture&apos;s name must end in .png.</source>
        <translation>图片的文件名必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>number of levels</source>
        <translation>关卡数量</translation>
    </message>
    <message>
        <source>level %1, %2</source>
        <translation>关卡 %1，%2</translation>
    </message>
    <message>
        <source>%1 cells differ, of which %2 are not listed; --all lists them</source>
        <translation>共 %1 格不同，其中 %2 格未列出；使用 --all 可全部列出</translation>
    </message>
    <message>
        <source>Also draw both levels, with what differs marked.</source>
        <translation>同时绘制两个关卡，并标出差异。</translation>
    </message>
    <message>
        <source>List every cell that differs, not only the first 20 of a layer.</source>
        <translation>列出所有不同的格子，而不只是每个图层的前 20 个。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>Show how two levels differ, whatever their formats.</source>
        <translation>比较两个关卡的差异，格式不限。</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的形式应为 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Name at least one file or folder, and an edit to make.</source>
        <translation>请至少指定一个文件或文件夹，以及要做的修改。</translation>
    </message>
    <message>
        <source>properties renamed: %1</source>
        <translation>已重命名的属性：%1</translation>
    </message>
    <message>
        <source>classes renamed: %1</source>
        <translation>已重命名的类：%1</translation>
    </message>
    <message>
        <source>tiles replaced: %1</source>
        <translation>已替换的图块：%1</translation>
    </message>
    <message>
        <source>values set: %1</source>
        <translation>已设置的值：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Files that would change: %1 of %2. Nothing was written.</source>
        <translation>将被修改的文件：%1 个，共 %2 个。未写入任何内容。</translation>
    </message>
    <message>
        <source>Files changed: %1 of %2.</source>
        <translation>已修改的文件：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>没有修改任何文件。</translation>
    </message>
    <message>
        <source>Change maps, tilesets and templates in place: all of them, or none.</source>
        <translation>就地修改地图、图块集和模板：要么全部修改，要么都不修改。</translation>
    </message>
    <message>
        <source>Rename a custom property. May be repeated, like the next three.</source>
        <translation>重命名自定义属性。本选项和后面三个选项均可重复使用。</translation>
    </message>
    <message>
        <source>Rename a class.</source>
        <translation>重命名类。</translation>
    </message>
    <message>
        <source>Replace a tile, given by its tileset&apos;s name and its id.</source>
        <translation>替换图块，以图块集名称和图块编号指定。</translation>
    </message>
    <message>
        <source>Set a game level&apos;s setting, its name, or TABLE.ROW.COLUMN.</source>
        <translation>修改游戏关卡的设置、名称，或 TABLE.ROW.COLUMN。</translation>
    </message>
    <message>
        <source>Say what would change, and write nothing.</source>
        <translation>只报告将要做的修改，不写入任何内容。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
</context>
<context>
    <name>EditPointsTool</name>
    <message>
        <source>Delete Point</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Edit Points</source>
        <translation>编辑顶点</translation>
    </message>
    <message>
        <source>Drag a point of a polygon or line, or the middle of a side to add one. Right-click a point to delete it.</source>
        <translation>拖动多边形或折线的顶点；拖动边的中点可添加顶点。右键单击顶点可将其删除。</translation>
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
        <translation>拖动以擦除；按住 Shift 可擦除所有图层。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>From %1 to %2</source>
        <translation>范围：%1 到 %2</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少为 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>needs a value</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>must be a number, not “%1”</source>
        <translation>必须是数字，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>必须是整数，而不是 %1</translation>
    </message>
    <message>
        <source>must be at least %1, not %2</source>
        <translation>不能小于 %1，当前为 %2</translation>
    </message>
    <message>
        <source>must be at most %1, not %2</source>
        <translation>不能大于 %1，当前为 %2</translation>
    </message>
    <message>
        <source>must be true or false, not “%1”</source>
        <translation>必须是 true 或 false，而不是“%1”</translation>
    </message>
    <message>
        <source>must be one of %1, not “%2”</source>
        <translation>必须是 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必须是文本</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A field&apos;s label and what is wrong with it, such as &quot;Count&quot; and &quot;needs a value&quot;.</extracomment>
        <translation>“%1”%2</translation>
    </message>
    <message>
        <source>names “%1”, which is not in the table “%2”</source>
        <translation>指定的“%1”不在“%2”表中</translation>
    </message>
</context>
<context>
    <name>FigureTool</name>
    <message>
        <source>That area is too large to fill at once.</source>
        <translation>区域过大，无法一次填充。</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>绘制直线</translation>
    </message>
    <message>
        <source>Fill Shape</source>
        <translation>填充形状</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag to draw a line.</source>
        <translation>拖动以绘制直线。</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift keeps its sides equal; Ctrl draws only its edge.</source>
        <translation>拖动以填充形状。按住 Shift 保持等宽高；按住 Ctrl 只画边框。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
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
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1 is missing, or cannot be read</source>
        <translation>%1 不存在或无法读取</translation>
    </message>
    <message>
        <source>The property “%1” of %2 names %3, which is missing</source>
        <translation>%2的属性“%1”指向 %3，但该文件不存在</translation>
    </message>
    <message>
        <source>The image %1 has %2 pixels, but the tileset “%3” was cut for %4</source>
        <translation>图像 %1 为 %2 像素，但图块集“%3”是按 %4 切分的</translation>
    </message>
    <message>
        <source>The tileset “%1” states another number of columns than the image %2 has</source>
        <translation>图块集“%1”声明的列数与图像 %2 不符</translation>
    </message>
    <message>
        <source>The tileset “%1” has gained tiles for which this map has no ids</source>
        <translation>图块集“%1”新增了图块，但此地图没有可供它们使用的 ID</translation>
    </message>
    <message>
        <source>the tileset “%1”</source>
        <translation>图块集“%1”</translation>
    </message>
    <message>
        <source>tile %1 of “%2”</source>
        <translation>“%2”的图块 %1</translation>
    </message>
    <message>
        <source>The layer “%1” has the id %2, as another does</source>
        <translation>图层“%1”的 ID %2 与另一图层重复</translation>
    </message>
    <message>
        <source>the layer “%1”</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>An object of the layer “%1” has the id %2, as another does</source>
        <translation>图层“%1”中一个对象的 ID %2 与另一对象重复</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
</context>
<context>
    <name>FileEditor</name>
    <message>
        <source>holds no map, tileset or template</source>
        <translation>其中没有地图、图块集或模板</translation>
    </message>
    <message>
        <source>no level here has “%1”</source>
        <translation>这里没有关卡含有“%1”</translation>
    </message>
    <message>
        <source>only level files and Tiled&apos;s maps, tilesets and templates can be edited in place</source>
        <translation>只有关卡文件以及 Tiled 的地图、图块集和模板可以就地修改</translation>
    </message>
    <message>
        <source>it has no “%1”; %2</source>
        <translation>其中没有“%1”；%2</translation>
    </message>
    <message>
        <source>%1 has the old name too, and is not among the inputs</source>
        <translation>%1 也含有旧名称，但不在输入之列</translation>
    </message>
    <message>
        <source>nothing here has a property “%1”</source>
        <translation>这里没有任何内容具有属性“%1”</translation>
    </message>
    <message>
        <source>nothing here has the class “%1”</source>
        <translation>这里没有任何内容属于类“%1”</translation>
    </message>
    <message>
        <source>no tileset here is named “%1”, but one is named “%2”</source>
        <translation>这里没有名为“%1”的图块集，但有一个名为“%2”</translation>
    </message>
    <message>
        <source>no tileset here is named “%1”</source>
        <translation>这里没有名为“%1”的图块集</translation>
    </message>
</context>
<context>
    <name>FileSet</name>
    <message>
        <source>cannot be written: it is a folder</source>
        <translation>无法写入：这是文件夹</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>cannot be written: it is read-only</source>
        <translation>无法写入：文件为只读</translation>
    </message>
    <message>
        <source>cannot be written: its folder cannot be made</source>
        <translation>无法写入：无法创建所在的文件夹</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>is out of date, and cannot be removed</source>
        <translation>已过时，但无法删除</translation>
    </message>
</context>
<context>
    <name>Fixing</name>
    <message>
        <source>The tileset “%1” is cut for its image as that is now, and maps show the tiles that they showed before the image changed. Saving then writes these files together.</source>
        <translation>图块集“%1”将按当前图像重新切分，各地图将显示图像改变之前的图块。之后保存时会一并写入这些文件。</translation>
    </message>
    <message>
        <source>The image has shrunk, and the maps lose the tiles that it no longer has.</source>
        <translation>图像变小了，地图将失去图像中已不存在的图块。</translation>
    </message>
    <message>
        <source>Cannot Adjust</source>
        <translation>无法调整</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Files that change</source>
        <translation>将改变的文件</translation>
    </message>
    <message>
        <source>Fix a Problem</source>
        <translation>修复问题</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>names a file, which a received level may not</source>
        <translation>引用了文件，而接收到的关卡不允许这样做</translation>
    </message>
    <message>
        <source>the link “%1” has another letter case than the file %2, which some systems will not find</source>
        <translation>链接“%1”与文件 %2 的大小写不同，有些系统会找不到该文件</translation>
    </message>
</context>
<context>
    <name>FormatInfo</name>
    <message>
        <source>Tilewright level</source>
        <translation>Tilewright 关卡</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 工程</translation>
    </message>
    <message>
        <source>Ogmo 3 level</source>
        <translation>Ogmo 3 关卡</translation>
    </message>
    <message>
        <source>Lua map for LÖVE</source>
        <translation>LÖVE 的 Lua 地图</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV 网格</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>文本网格</translation>
    </message>
    <message>
        <source>JavaScript array</source>
        <translation>JavaScript 数组</translation>
    </message>
    <message>
        <source>JSON grid</source>
        <translation>JSON 网格</translation>
    </message>
    <message>
        <source>Battle City stage</source>
        <translation>坦克大战（Battle City）关卡</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>All levels and maps</source>
        <translation>所有关卡和地图</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This command takes no file.</source>
        <translation>此命令不接受文件。</translation>
    </message>
    <message>
        <source>read</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>write</source>
        <translation>只写</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>List the formats that can be read and written.</source>
        <translation>列出可以读写的格式。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
</context>
<context>
    <name>GameGridReader</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>the game %1 has no meaning for %2; give one with a legend, such as --legend %3=%4</source>
        <translation>游戏 %1 中没有定义 %2 的含义；请用对照表指定，如 --legend %3=%4</translation>
    </message>
    <message>
        <source>codes that are not in the legend were read as the game&apos;s own: %1</source>
        <translation>对照表中没有的代号已按游戏自身的含义读取：%1</translation>
    </message>
</context>
<context>
    <name>GameReader</name>
    <message>
        <source>is not a known key; those here are %1</source>
        <translation>不是已知的键；此处可用的有 %1</translation>
    </message>
    <message>
        <source>needs a value</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>must be [width, height], each from 1 to %1</source>
        <translation>必须是 [宽, 高]，各在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>names a file that does not exist: %1</source>
        <translation>指定的文件不存在：%1</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>repeats “%1”</source>
        <translation>的值“%1”重复了</translation>
    </message>
    <message>
        <source>needs at least one entry</source>
        <translation>至少需要一项</translation>
    </message>
    <message>
        <source>must be one character other than “.”</source>
        <translation>必须是“.”以外的单个字符</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>The built-in kind whose behaviour and art this one takes</source>
        <translation>沿用哪个内置种类的行为和图像</translation>
    </message>
    <message>
        <source>must be a colour such as #203040</source>
        <translation>必须是颜色，如 #203040</translation>
    </message>
    <message>
        <source>must be the id of one of the game&apos;s things</source>
        <translation>必须是此游戏某个物体的 ID</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>The level has no %1: place one from the palette</source>
        <translation>关卡中没有%1：请从素材面板放置一个</translation>
    </message>
    <message>
        <source>%1 stands on terrain that is in its way</source>
        <translation>%1所在的地形不能放置它</translation>
    </message>
    <message>
        <source>%1 overlaps another thing</source>
        <translation>%1与其他物体重叠</translation>
    </message>
    <message>
        <source>To be played, the map must be from %1 to %2 cells a side</source>
        <translation>地图每边必须在 %1 到 %2 格之间才能试玩</translation>
    </message>
    <message>
        <source>%1 lies outside the map</source>
        <translation>%1位于地图之外</translation>
    </message>
    <message>
        <source>There is no lane %1</source>
        <translation>路线 %1 不存在</translation>
    </message>
    <message>
        <source>%1 has the number %2, as an earlier one does</source>
        <translation>%1的编号 %2 与前面的重复</translation>
    </message>
    <message>
        <source>This game has no such action</source>
        <translation>此游戏没有这种操作</translation>
    </message>
    <message>
        <source>This level has no such tool</source>
        <translation>此关卡没有这种工具</translation>
    </message>
    <message>
        <source>Not unlocked yet</source>
        <translation>尚未解锁</translation>
    </message>
    <message>
        <source>You cannot afford that</source>
        <translation>买不起</translation>
    </message>
    <message>
        <source>Outside the map</source>
        <translation>超出地图范围</translation>
    </message>
    <message>
        <source>Something is there already</source>
        <translation>这里已被占用</translation>
    </message>
    <message>
        <source>Not on this ground</source>
        <translation>不能放在这种地面上</translation>
    </message>
    <message>
        <source>Nothing is there</source>
        <translation>这里什么也没有</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金钱</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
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
        <translation>已解锁：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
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
        <translation>已升到最高级</translation>
    </message>
    <message>
        <source>Wave %1: all the money to be had (%2) cannot buy enough damage to stop “%3”, and the base falls</source>
        <translation>第 %1 波：即使用上所有金钱（%2），火力也不足以挡住“%3”，基地会失守</translation>
    </message>
    <message>
        <source>No road leads from this spawn to the base</source>
        <translation>此出生点没有通往基地的道路</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Pick a tower, and click open ground to build it. Click a tower to upgrade or sell it. Right-click puts the card down.</source>
        <translation>选择防御塔，再单击空地建造。单击防御塔可升级或出售。单击右键取消选择。</translation>
    </message>
    <message>
        <source>The base held, with %1 life left.</source>
        <translation>基地守住了，还剩 %1 点生命。</translation>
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
        <translation>剩余格数</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>赏金</translation>
    </message>
    <message>
        <source>Upgrade for %1 (U)</source>
        <translation>花 %1 升级（U）</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>升级次数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>Sell for %1 (S)</source>
        <translation>以 %1 出售（S）</translation>
    </message>
    <message>
        <source>That is not a program</source>
        <translation>这不是有效的程序</translation>
    </message>
    <message>
        <source>A loop repeats too often or too seldom</source>
        <translation>循环次数过多或过少</translation>
    </message>
    <message>
        <source>Not enough blocks</source>
        <translation>指令块不足</translation>
    </message>
    <message>
        <source>The best program brings up %1 ore, which is less than the target</source>
        <translation>最好的程序只能采到 %1 矿石，低于目标</translation>
    </message>
    <message>
        <source>At most %1 ore is within the diver&apos;s reach, which is less than the target</source>
        <translation>潜水员最多只能拿到 %1 矿石，低于目标</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>指令块</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>The search found no win, but it has not tried every program</source>
        <translation>搜索未找到通关方法，但尚未穷尽所有程序</translation>
    </message>
    <message>
        <source>%1 ore</source>
        <translation>%1 矿石</translation>
    </message>
    <message>
        <source>This pearl holds “%1”, which is not among the tools</source>
        <translation>此珍珠内含“%1”，但工具表中没有它</translation>
    </message>
    <message>
        <source>The map holds at most %1 ore, which is short of the target</source>
        <translation>地图上最多只有 %1 矿石，达不到目标</translation>
    </message>
    <message>
        <source>The diver starts with no step or jump that it can use</source>
        <translation>潜水员开局时没有可用的移动或跳跃指令</translation>
    </message>
    <message>
        <source>The fewest repeats are more than the most, so no loop can run</source>
        <translation>最少循环次数大于最多循环次数，循环无法运行</translation>
    </message>
    <message>
        <source>a program can have at most %1 characters</source>
        <translation>程序最多只能有 %1 个字符</translation>
    </message>
    <message>
        <source>the program ends too soon; write it like “D 3(L JR); U”</source>
        <translation>程序不完整；写法如“D 3(L JR); U”</translation>
    </message>
    <message>
        <source>the program has a mistake at character %1; write it like “D 3(L JR); U”</source>
        <translation>程序的第 %1 个字符有误；写法如“D 3(L JR); U”</translation>
    </message>
    <message>
        <source>A Dig program, such as &quot;D 3(L JR); U&quot;.</source>
        <translation>《深海寻宝》的程序，如 &quot;D 3(L JR); U&quot;。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Drag blocks in, around and out.
U, D, L, R, J and O add a step, a jump or a loop.
Up and Down select; with Shift they move the block.
Left and Right turn a jump or change a loop&apos;s count.
Delete removes, and Enter runs.</source>
        <translation>拖入、移动或拖出指令块。
U、D、L、R、J、O 可添加移动、跳跃或循环。
上下键选择；按住 Shift 则移动指令块。
左右键改变跳跃方向或循环次数。
Delete 删除，Enter 运行。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Put the program&apos;s blocks back in the stock</source>
        <translation>将程序中的指令块放回库存</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pay for the program and run it (Enter)</source>
        <translation>消耗指令块并运行程序（Enter）</translation>
    </message>
    <message>
        <source>Drag blocks here, or type U, D, L, R, J (jump) and O (loop)</source>
        <translation>将指令块拖到这里，或按 U、D、L、R、J（跳跃）和 O（循环）</translation>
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
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Jumps over whatever lies between (J)</source>
        <translation>跳过中间的任何东西（J）</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>循环 %1 次</translation>
    </message>
    <message>
        <source>Repeats the blocks inside it (O)</source>
        <translation>重复其中的指令块（O）</translation>
    </message>
    <message>
        <source>Ore is worth</source>
        <translation>矿石倍率</translation>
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
        <translation>等待运行的程序</translation>
    </message>
    <message>
        <source>Blocks are spent when a run starts. Pearls hold more.</source>
        <translation>程序开始运行时会消耗指令块。珍珠里藏有更多。</translation>
    </message>
    <message>
        <source>The diver brought up %1 ore.</source>
        <translation>潜水员采到了 %1 矿石。</translation>
    </message>
    <message>
        <source>Out of blocks, %1 ore short.</source>
        <translation>指令块已用完，还差 %1 矿石。</translation>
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
        <translation>无法移除</translation>
    </message>
    <message>
        <source>Goal %1 needs the resource “%2”, and the map has none</source>
        <translation>目标 %1 需要资源“%2”，但地图上没有</translation>
    </message>
    <message>
        <source>Goal %1 needs the tool “%2”, which is not unlocked by then</source>
        <translation>目标 %1 需要工具“%2”，但那时它尚未解锁</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>This goal needs the resource “%1”, which is nowhere near the hub</source>
        <translation>此目标需要资源“%1”，但枢纽附近没有</translation>
    </message>
    <message>
        <source>This goal needs the resource “%1”, which is not on the map</source>
        <translation>此目标需要资源“%1”，但地图上没有</translation>
    </message>
    <message>
        <source>%1 has nothing under it to mine</source>
        <translation>%1下方没有可开采的资源</translation>
    </message>
    <message>
        <source>This tunnel entrance has no exit within reach</source>
        <translation>此隧道入口的范围内没有出口</translation>
    </message>
    <message>
        <source>Uncoloured</source>
        <translation>无色</translation>
    </message>
    <message>
        <source>Grey dye</source>
        <translation>灰色染料</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Red dye</source>
        <translation>红色染料</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Green dye</source>
        <translation>绿色染料</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Yellow dye</source>
        <translation>黄色染料</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Blue dye</source>
        <translation>蓝色染料</translation>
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
        <translation>目标</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已交付</translation>
    </message>
    <message>
        <source>Click or drag over buildings to remove them</source>
        <translation>单击或拖过建筑即可拆除</translation>
    </message>
    <message>
        <source>T swaps between its entrance and its exit</source>
        <translation>按 T 切换入口和出口</translation>
    </message>
    <message>
        <source>Wants</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Items on the map</source>
        <translation>地图上的物品</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Mine a patch, and drag belts to the hub. R turns. The wheel zooms.</source>
        <translation>开采资源，再拖出传送带连到枢纽。按 R 旋转，滚轮缩放。</translation>
    </message>
    <message>
        <source>The hub has all that it asked for.</source>
        <translation>枢纽所需的图形已全部交付。</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cells in this run</source>
        <translation>本段格数</translation>
    </message>
    <message>
        <source>Items on it</source>
        <translation>带上的物品</translation>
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
        <translation>状态</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Job time</source>
        <translation>加工时间</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>原料</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>产物</translation>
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
        <translation>未找到配方，但配方仍可能存在。</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Choose a goal to see how it is made</source>
        <translation>选择目标以查看其制作方法</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Each machine with what it gives, from the miners to the goal</source>
        <translation>从开采器到目标，每台机器及其产物</translation>
    </message>
    <message>
        <source>This level has no goals.</source>
        <translation>此关卡没有目标。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>即将解锁：%1</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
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
        <translation>风车形</translation>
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
        <translation>选择图形</translation>
    </message>
    <message>
        <source>Pick a form and a colour, then click the quarters that should have them.</source>
        <translation>先选择形状和颜色，再单击要应用的象限。</translation>
    </message>
    <message>
        <source>A shape needs at least one quarter.</source>
        <translation>图形至少需要一个象限。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Layer %1, %2</source>
        <translation>第 %1 层，%2</translation>
    </message>
    <message>
        <source>must be one to four layers such as CuCu--Rr, joined by “:”, not “%1”</source>
        <translation>必须是一到四层形如 CuCu--Rr 的图形，以“:”连接，而不是“%1”</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>尚未就绪</translation>
    </message>
    <message>
        <source>Wave %1: no plant that kills can be had in lane %2, and it has no mower left</source>
        <translation>第 %1 波：第 %2 行得不到有杀伤力的植物，割草机也已用完</translation>
    </message>
    <message>
        <source>Wave %1: no plant that kills can be had, and no mower is left</source>
        <translation>第 %1 波：得不到有杀伤力的植物，割草机也已用完</translation>
    </message>
    <message>
        <source>Wave %1: a zombie is through before the sun to be had (%2) can buy any plant</source>
        <translation>第 %1 波：阳光（%2）还不够买任何植物，僵尸就已突破防线</translation>
    </message>
    <message>
        <source>Mowers</source>
        <translation>割草机</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>行走中</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>攻击中</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>濒死</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Zombies left</source>
        <translation>剩余僵尸</translation>
    </message>
    <message>
        <source>Shovel</source>
        <translation>铲子</translation>
    </message>
    <message>
        <source>Digs up a plant</source>
        <translation>铲除植物</translation>
    </message>
    <message>
        <source>Ready in</source>
        <translation>准备时间</translation>
    </message>
    <message>
        <source>Dig Up</source>
        <translation>铲除</translation>
    </message>
    <message>
        <source>Pick a card, and click the lawn to plant it. Sunflowers pay for the rest. Each mower saves its lane once.</source>
        <translation>选择卡片，再单击草坪种植。向日葵提供所需的阳光。每台割草机只能救它那一行一次。</translation>
    </message>
    <message>
        <source>The house is safe.</source>
        <translation>房子安全了。</translation>
    </message>
    <message>
        <source>A zombie reached the house in wave %1.</source>
        <translation>僵尸在第 %1 波闯进了房子。</translation>
    </message>
    <message>
        <source>That player is not on the field</source>
        <translation>该玩家不在场上</translation>
    </message>
    <message>
        <source>Still reloading</source>
        <translation>正在装填</translation>
    </message>
    <message>
        <source>Wave %1: no shot or power-up can ever reach “%2”, from any spawn</source>
        <translation>第 %1 波：无论“%2”来自哪个出生点，子弹和道具都打不到它</translation>
    </message>
    <message>
        <source>Wave %1: no shot or power-up can ever reach “%2” from spawn %3</source>
        <translation>第 %1 波：子弹和道具都打不到来自出生点 %3 的“%2”</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>命数</translation>
    </message>
    <message>
        <source>This spawn is walled in: no tank can drive from it to the base</source>
        <translation>此出生点被围住了：坦克无法从这里开到基地</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Player 1 drives with W A S D and fires with J; player 2 with the arrows and Enter</source>
        <translation>玩家 1 用 W A S D 移动、J 开火；玩家 2 用方向键和 Enter</translation>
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
        <translation>移动</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>游荡</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>追击</translation>
    </message>
    <message>
        <source>Raiding the base</source>
        <translation>进攻基地</translation>
    </message>
    <message>
        <source>Arriving</source>
        <translation>正在登场</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Guard the base. Glowing tanks drop a power-up. Space pauses.</source>
        <translation>守住基地。闪光的坦克会掉落道具。按空格键暂停。</translation>
    </message>
    <message>
        <source>The base stands. Score: %1</source>
        <translation>基地守住了。得分：%1</translation>
    </message>
    <message>
        <source>No tank is left.</source>
        <translation>坦克已全部损失。</translation>
    </message>
    <message>
        <source>The base was hit.</source>
        <translation>基地被击中了。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>携带道具</translation>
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
        <translation>纯网格（csv、text、js、grid）所属的游戏：ID 或 game.json。</translation>
    </message>
    <message>
        <source>What their codes mean, such as 1=brick,2=steel,9=base.</source>
        <translation>各代号的含义，如 1=brick,2=steel,9=base。</translation>
    </message>
    <message>
        <source>The side of the square of cells that one code fills.</source>
        <translation>一个代号所占正方形的边长（格）。</translation>
    </message>
    <message>
        <source>--legend takes pairs such as 1=brick,2=steel, each code once, not “%1”.</source>
        <translation>--legend 应形如 1=brick,2=steel，且代号不能重复，而不是“%1”。</translation>
    </message>
    <message>
        <source>Of grids and tables that are not in UTF-8, such as GBK, Big5 or windows-1252.</source>
        <translation>非 UTF-8 网格和表格的编码，如 GBK、Big5 或 windows-1252。</translation>
    </message>
    <message>
        <source>--text-encoding takes a name such as GBK, Big5 or windows-1252, not “%1”.</source>
        <translation>--text-encoding 需要 GBK、Big5 或 windows-1252 之类的名称，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>InsertPolygonTool</name>
    <message>
        <source>Insert Object</source>
        <translation>插入对象</translation>
    </message>
    <message>
        <source>Insert Polygon</source>
        <translation>插入多边形</translation>
    </message>
    <message>
        <source>Click each point. Click the first one to close the polygon; Enter or a right-click leaves it an open line.</source>
        <translation>依次单击各顶点。单击第一个顶点可闭合多边形；按 Enter 或单击右键则保留为折线。</translation>
    </message>
</context>
<context>
    <name>InsertShapeTool</name>
    <message>
        <source>Insert Object</source>
        <translation>插入对象</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Click to insert a point. Ctrl switches snapping.</source>
        <translation>单击以插入点。按住 Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Drag to insert. Shift keeps the sides equal; Ctrl switches snapping.</source>
        <translation>拖动以插入。按住 Shift 保持等宽高；按住 Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Insert Ellipse</source>
        <translation>插入椭圆</translation>
    </message>
    <message>
        <source>Insert Capsule</source>
        <translation>插入胶囊形</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>插入点</translation>
    </message>
    <message>
        <source>Insert Text</source>
        <translation>插入文本</translation>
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
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>嵌套过深：最多 %1 层</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>a plain value (code is never run)</source>
        <translation>字面值（不会执行代码）</translation>
    </message>
    <message>
        <source>a key or “}”</source>
        <translation>键或“}”</translation>
    </message>
    <message>
        <source>“:”</source>
        <translation>“:”</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>“,”或“%1”</translation>
    </message>
    <message>
        <source>the text that starts here has no closing quote</source>
        <translation>从此处开始的文本缺少右引号</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled</source>
        <translation>文本中的反斜杠必须写两次</translation>
    </message>
    <message>
        <source>%1 hexadecimal digits</source>
        <translation>%1 位十六进制数字</translation>
    </message>
    <message>
        <source>the comment that starts here never ends</source>
        <translation>从此处开始的注释没有结束</translation>
    </message>
    <message>
        <source>the file ends where %1 should follow</source>
        <translation>文件意外结束，此处应为%1</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>此处应为%1，而不是“%2”</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>Click here and press the keys</source>
        <translation>单击此处，然后按下快捷键</translation>
    </message>
    <message>
        <source>Pressed keys</source>
        <translation>按下的键</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Give the command these keys</source>
        <translation>为命令指定此快捷键</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Leave the command without keys</source>
        <translation>清除此命令的快捷键</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Give the command its usual keys</source>
        <translation>恢复此命令的默认快捷键</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>恢复所有命令的默认快捷键</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Choose a command, and press its new keys in the field below.</source>
        <translation>选择命令，然后在下方的输入框中按下新的快捷键。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”, which loses it if you assign it here.</source>
        <translation>%1 已用于“%2”；若在此指定，原命令将失去该快捷键。</translation>
    </message>
</context>
<context>
    <name>LayerRows</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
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
        <translation>X 视差</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Y 视差</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>As stacked</source>
        <translation>按堆叠顺序</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>水平重复</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>垂直重复</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
</context>
<context>
    <name>LdtkDefinitions</name>
    <message>
        <source>the project has no tileset with the uid %1</source>
        <translation>工程中没有 uid 为 %1 的图块集</translation>
    </message>
    <message>
        <source>the tileset “%1” has no image file, so its tiles show as plain colours</source>
        <translation>图块集“%1”没有图像文件，其图块将显示为纯色</translation>
    </message>
    <message>
        <source>the image %1 is missing or cannot be read</source>
        <translation>图像 %1 不存在或无法读取</translation>
    </message>
</context>
<context>
    <name>LdtkFields</name>
    <message>
        <source>the names of custom property types</source>
        <translation>自定义属性类型的名称</translation>
    </message>
    <message>
        <source>the types in nested properties, which become JSON text</source>
        <translation>嵌套属性的类型（将变为 JSON 文本）</translation>
    </message>
    <message>
        <source>the transparency of colour properties</source>
        <translation>颜色属性的透明度</translation>
    </message>
    <message>
        <source>the name “%1”, which becomes %2, since LDtk&apos;s names have only Latin letters</source>
        <translation>名称“%1”（LDtk 的名称只能使用拉丁字母，因此改为 %2）</translation>
    </message>
</context>
<context>
    <name>LdtkLevelReader</name>
    <message>
        <source>tiles that the edge of the image of “%1” cuts off were left out</source>
        <translation>已舍弃被“%1”的图像边缘截断的图块</translation>
    </message>
    <message>
        <source>too large: the limit for an IntGrid value is %1</source>
        <translation>过大：IntGrid 值最大为 %1</translation>
    </message>
    <message>
        <source>this LDtk project has no levels</source>
        <translation>此 LDtk 工程中没有关卡</translation>
    </message>
    <message>
        <source>this LDtk level needs its project, which should be %1 and list it</source>
        <translation>此 LDtk 关卡需要其所属的工程；该工程应为 %1，且其中列有此关卡</translation>
    </message>
    <message>
        <source>auto-layer rules are not run here, so the tiles that they placed stay as they are</source>
        <translation>这里不运行自动图层规则，规则已放置的图块保持原样</translation>
    </message>
</context>
<context>
    <name>LdtkProject</name>
    <message>
        <source>the level is too large for LDtk, which has no endless maps</source>
        <translation>关卡过大，而 LDtk 不支持无限地图</translation>
    </message>
    <message>
        <source>the link to the game (settings and tables become fields of the level)</source>
        <translation>与游戏的关联（设置和表格将变为关卡的字段）</translation>
    </message>
    <message>
        <source>which world each level is in</source>
        <translation>各关卡所属的世界</translation>
    </message>
    <message>
        <source>the map&apos;s orientation</source>
        <translation>地图的投影方式</translation>
    </message>
    <message>
        <source>the shape of the cells, which become squares</source>
        <translation>格子的形状（将变为正方形）</translation>
    </message>
    <message>
        <source>that the first cell is at %1, %2</source>
        <translation>第一格的位置（%1, %2）</translation>
    </message>
    <message>
        <source>the properties of layers</source>
        <translation>图层的属性</translation>
    </message>
    <message>
        <source>the tints and blend modes of layers</source>
        <translation>图层的色调和混合模式</translation>
    </message>
    <message>
        <source>groups (their layers are kept)</source>
        <translation>图层组（其中的图层会保留）</translation>
    </message>
    <message>
        <source>the image layer “%1”</source>
        <translation>图像层“%1”</translation>
    </message>
    <message>
        <source>the turns of tiles (flips are kept)</source>
        <translation>图块的旋转（翻转会保留）</translation>
    </message>
    <message>
        <source>cells outside the map or in no tileset</source>
        <translation>地图之外或不属于任何图块集的格子</translation>
    </message>
    <message>
        <source>the shapes of objects other than rectangles and ellipses</source>
        <translation>矩形和椭圆以外的对象形状</translation>
    </message>
    <message>
        <source>the rotation, flips and visibility of objects</source>
        <translation>对象的旋转、翻转和可见性</translation>
    </message>
    <message>
        <source>fractions of a pixel in the places and sizes of objects</source>
        <translation>对象位置和大小中不足一像素的部分</translation>
    </message>
    <message>
        <source>the animations, collision shapes and Wang sets of tilesets</source>
        <translation>图块集的动画、碰撞形状和地形集</translation>
    </message>
    <message>
        <source>the tiles of the missing tileset %1</source>
        <translation>缺失的图块集 %1 中的图块</translation>
    </message>
    <message>
        <source>the drawing offsets of tilesets</source>
        <translation>图块集的绘制偏移</translation>
    </message>
    <message>
        <source>the sizes of the tiles of “%1”, which are drawn into squares</source>
        <translation>“%1”中图块的大小（将绘制到正方形中）</translation>
    </message>
    <message>
        <source>which objects are ellipses, where others of their class are not</source>
        <translation>同一类对象中哪些是椭圆</translation>
    </message>
</context>
<context>
    <name>LevelFileReader</name>
    <message>
        <source>“firstgid” must be above %1, the last of the game&apos;s tiles</source>
        <translation>“firstgid”必须大于 %1，即游戏最后一个图块的编号</translation>
    </message>
    <message>
        <source>a layer holds only one of rows, objects, layers and an image</source>
        <translation>一个图层只能含有 rows、objects、layers 和 image 中的一种</translation>
    </message>
    <message>
        <source>a key of the legend must be one character, not “%1”</source>
        <translation>对照表的键必须是单个字符，而不是“%1”</translation>
    </message>
    <message>
        <source>this level is in format %1, and this Tilewright reads format %2; update it</source>
        <translation>此关卡的格式版本为 %1，而此 Tilewright 只能读取版本 %2；请升级 Tilewright</translation>
    </message>
</context>
<context>
    <name>LevelRows</name>
    <message>
        <source>%1 level</source>
        <translation>%1关卡</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Change it with Level &gt; Resize</source>
        <translation>可通过“关卡 &gt; 调整大小”更改</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>视差原点 X</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>视差原点 Y</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>投影方式</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子宽度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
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
        <translation>交错轴</translation>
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
        <translation>交错索引</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>Side length</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>X 倾斜</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>Y 倾斜</translation>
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
        <translation>格子编码</translation>
    </message>
    <message>
        <source>How TMX and Tiled JSON store the cells</source>
        <translation>TMX 和 Tiled JSON 存储格子的方式</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩级别</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等距</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六边形</translation>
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
        <translation>关卡的新尺寸或新网格</translation>
    </message>
    <message>
        <source>the level&apos;s new place in its world</source>
        <translation>关卡在世界中的新位置</translation>
    </message>
    <message>
        <source>the level&apos;s class and generator</source>
        <translation>关卡的类和生成器</translation>
    </message>
    <message>
        <source>new, removed or changed layers, which LDtk defines for all levels at once</source>
        <translation>新增、删除或修改的图层（LDtk 的图层是为所有关卡统一定义的）</translation>
    </message>
    <message>
        <source>the changes to the tileset “%1”</source>
        <translation>对图块集“%1”的修改</translation>
    </message>
    <message>
        <source>the changes to the background image</source>
        <translation>对背景图像的修改</translation>
    </message>
    <message>
        <source>the name “%1”, since a level needs one of its own, of Latin letters, digits and “_”</source>
        <translation>名称“%1”（关卡名称不能重复，且只能使用拉丁字母、数字和“_”）</translation>
    </message>
    <message>
        <source>what was painted on “%1”, whose tiles LDtk&apos;s rules place</source>
        <translation>在“%1”上绘制的内容（其图块由 LDtk 的规则放置）</translation>
    </message>
    <message>
        <source>tiles on “%1” that are turned, off its grid, or not its own</source>
        <translation>“%1”上旋转过、未对齐网格或不属于该图层的图块</translation>
    </message>
    <message>
        <source>objects of the class “%1”, which the project does not define</source>
        <translation>类为“%1”的对象（项目没有定义该类）</translation>
    </message>
    <message>
        <source>the names, shapes, templates, rotation, flips and visibility of objects</source>
        <translation>对象的名称、形状、模板、旋转、翻转和可见性</translation>
    </message>
    <message>
        <source>a value of “%1” that is no %2</source>
        <translation>“%1”中不属于 %2 的值</translation>
    </message>
    <message>
        <source>the property “%1”, for which the project defines no field</source>
        <translation>属性“%1”（项目没有为它定义字段）</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>too large: the limits are %1 cells a side, and %2 cells in all layers together</source>
        <translation>过大：每边最多 %1 格，所有图层合计最多 %2 格</translation>
    </message>
</context>
<context>
    <name>LinkDialogs</name>
    <message>
        <source>Host</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>A friend on your local network can join as player 2, with the address and a code that appear next. The link is not encrypted.</source>
        <translation>局域网内的朋友可以凭稍后显示的地址和加入码，作为玩家 2 加入。连接未加密。</translation>
    </message>
    <message>
        <source>This level has no player 2 yet, so the guest can only watch.</source>
        <translation>此关卡还没有玩家 2，访客只能观战。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Cannot Host</source>
        <translation>无法创建房间</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Type what the host&apos;s window shows. The level comes from the host.</source>
        <translation>请输入主机窗口中显示的内容。关卡由主机提供。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>Cannot Join</source>
        <translation>无法加入</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47800.</source>
        <translation>地址的格式如 192.168.1.20:47800。</translation>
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
        <translation>引用到此文件的层级过多</translation>
    </message>
    <message>
        <source>%1 (the link to it is kept)</source>
        <translation>%1（对它的引用会保留）</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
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
        <translation>内容移动量</translation>
    </message>
    <message>
        <source>Remove objects that end up outside</source>
        <translation>删除移出地图的对象</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移动量</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>所选图层</translation>
    </message>
    <message>
        <source>Wrap around the edges</source>
        <translation>从另一侧绕回</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>转到格子</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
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
        <translation>没有问题</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>Show the list of problems</source>
        <translation>显示问题列表</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The selection holds no tile of this layer.</source>
        <translation>选区内没有此图层的图块。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Copy some cells or objects first.</source>
        <translation>请先复制格子或对象。</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>Those tiles belong to another game.</source>
        <translation>这些图块属于另一个游戏。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>原位粘贴(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>In&amp;vert Selection</source>
        <translation>反选(&amp;V)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles…</source>
        <translation>查找和替换图块(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Run a Command…</source>
        <translation>运行命令(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>新建游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>导出为(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Batch Convert…</source>
        <translation>批量转换(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close All</source>
        <translation>全部关闭</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>关于 Tilewright(&amp;A)</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>关于 Tilewright</translation>
    </message>
    <message>
        <source>Tilewright %1

A level editor that can play what it edits.
Free software under the MIT licence, made with Qt %2.</source>
        <translation>Tilewright %1

可以边编辑边试玩的关卡编辑器。
采用 MIT 许可证的自由软件，使用 Qt %2 构建。</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <extracomment>Keep the English word beside yours, for those who cannot read the present language.</extracomment>
        <translation>语言 / Language(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Add &amp;Tile Layer</source>
        <translation>添加图块层(&amp;T)</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Add &amp;Object Layer</source>
        <translation>添加对象层(&amp;O)</translation>
    </message>
    <message>
        <source>Add &amp;Image Layer</source>
        <translation>添加图像层(&amp;I)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Add &amp;Group</source>
        <translation>添加图层组(&amp;G)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>图层组</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>图层(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>复制图层(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>向下合并(&amp;M)</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>向下合并</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>删除图层(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Go to Layer Above</source>
        <translation>转到上一图层</translation>
    </message>
    <message>
        <source>Go to Layer Below</source>
        <translation>转到下一图层</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Show or Hide Other Layers</source>
        <translation>显示或隐藏其他图层</translation>
    </message>
    <message>
        <source>Lock or Unlock Other Layers</source>
        <translation>锁定或解锁其他图层</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>添加图块集(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Tileset…</source>
        <translation>编辑图块集(&amp;E)…</translation>
    </message>
    <message>
        <source>Save Tileset As…</source>
        <translation>图块集另存为…</translation>
    </message>
    <message>
        <source>Embed Tileset in Map</source>
        <translation>将图块集嵌入地图</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>嵌入图块集</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>移除图块集</translation>
    </message>
    <message>
        <source>Tiles of “%1” are on the map, and will be erased with it.</source>
        <translation>地图上用到了“%1”的图块，它们将被一并擦除。</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>&amp;Offset…</source>
        <translation>偏移(&amp;O)…</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>创建对象副本</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>另存为模板…</translation>
    </message>
    <message>
        <source>Insert Template…</source>
        <translation>插入模板…</translation>
    </message>
    <message>
        <source>Detach from Template</source>
        <translation>与模板分离</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop Playing</source>
        <translation>停止试玩(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Back to editing (Esc)</source>
        <translation>返回编辑（Esc）</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>创建房间(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>加入房间(&amp;J)…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>%1 Click to watch.</source>
        <translation>%1单击即可观看。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自动测试</translation>
    </message>
    <message>
        <source>Flip or Rotate Objects</source>
        <translation>翻转或旋转对象</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>随机模式</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Paint Quarters of Tiles</source>
        <translation>按四分之一图块绘制</translation>
    </message>
    <message>
        <source>Random Seed…</source>
        <translation>随机种子…</translation>
    </message>
    <message>
        <source>Random Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>With one seed, random mode and terrains always pick the same tile for the same cell.</source>
        <translation>种子相同时，随机模式和地形在同一格总会选出相同的图块。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Use Stamp %1</source>
        <translation>使用图章 %1</translation>
    </message>
    <message>
        <source>Cannot Use the Stamp</source>
        <translation>无法使用图章</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>添加图块集</translation>
    </message>
    <message>
        <source>Stamp %1 holds nothing for this level. Ctrl+%1 stores the present stamp.</source>
        <translation>图章 %1 中没有可用于此关卡的内容。按 Ctrl+%1 可存入当前图章。</translation>
    </message>
    <message>
        <source>Store as Stamp %1</source>
        <translation>存为图章 %1</translation>
    </message>
    <message>
        <source>Stored. Press %1 to use this stamp again.</source>
        <translation>已存入。按 %1 可再次使用此图章。</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stamp</source>
        <translation>图章(&amp;S)</translation>
    </message>
    <message>
        <source>Stored Stamps</source>
        <translation>已存的图章</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Snap Objects to Grid</source>
        <translation>对象吸附到网格(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>突出显示当前图层(&amp;H)</translation>
    </message>
    <message>
        <source>Play Tile &amp;Animations</source>
        <translation>播放图块动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wheel Zooms without Ctrl</source>
        <translation>滚轮直接缩放（无需 Ctrl）(&amp;W)</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Show Changes since &amp;Last Save</source>
        <translation>显示上次保存后的更改(&amp;L)</translation>
    </message>
    <message>
        <source>Compare with a File…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Level in View</source>
        <translation>显示整个关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Cell…</source>
        <translation>转到格子(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Go to Previous Panel</source>
        <translation>转到上一个面板</translation>
    </message>
    <message>
        <source>&amp;Watch the Win</source>
        <translation>观看通关过程(&amp;W)</translation>
    </message>
    <message>
        <source>Start or Stop a Play&amp;test</source>
        <translation>开始或停止自动测试(&amp;T)</translation>
    </message>
    <message>
        <source>Point with the &amp;Keyboard</source>
        <translation>用键盘控制指针(&amp;K)</translation>
    </message>
    <message>
        <source>The arrows move the pointer, and Space is its button. Esc ends this.</source>
        <translation>方向键移动指针，空格键相当于鼠标按键。按 Esc 结束。</translation>
    </message>
    <message>
        <source>The generator&apos;s Waves step is now off, so these waves stay as they are.</source>
        <translation>生成器的“波次”步骤已关闭，这些波次将保持不变。</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>全部保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Resume the Last Run</source>
        <translation>继续上次试玩(&amp;R)</translation>
    </message>
</context>
<context>
    <name>New</name>
    <message>
        <source>There is no game “%1”. Name one of %2, or the path of a game.json.</source>
        <translation>没有游戏“%1”。请指定 %2 之一，或 game.json 的路径。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 1 to %1, not “%2”.</source>
        <translation>--size 应为“宽x高”，各在 1 到 %1 之间，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE with one of the keys %2, not “%3”.</source>
        <translation>--%1 应为“键=值”，键为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Name one game: %1, or the path of a game.json.</source>
        <translation>请指定一个游戏：%1，或 game.json 的路径。</translation>
    </message>
    <message>
        <source>Name the level&apos;s file with -o, such as cave.level.json.</source>
        <translation>请用 -o 指定关卡文件，如 cave.level.json。</translation>
    </message>
    <message>
        <source>not written: %1</source>
        <translation>未写入：%1</translation>
    </message>
    <message>
        <source>is one of the inputs, and will not be overwritten</source>
        <translation>是输入文件之一，不会被覆盖</translation>
    </message>
    <message>
        <source>%1: left out: %2</source>
        <translation>%1: 已舍弃：%2</translation>
    </message>
    <message>
        <source>Generate a level from its game&apos;s default steps.</source>
        <translation>按游戏的默认步骤生成关卡。</translation>
    </message>
    <message>
        <source>The level to write.</source>
        <translation>要写入的关卡文件。</translation>
    </message>
    <message>
        <source>The generator&apos;s seed (1).</source>
        <translation>生成器的种子（默认 1）。</translation>
    </message>
    <message>
        <source>In cells; by default the game&apos;s own.</source>
        <translation>以格为单位；默认使用游戏自身的大小。</translation>
    </message>
    <message>
        <source>A setting, or the level&apos;s name. May be repeated.</source>
        <translation>一项设置或关卡名称。可多次指定。</translation>
    </message>
    <message>
        <source>Take a table&apos;s rows from a CSV file. May be repeated.</source>
        <translation>从 CSV 文件读取表格的各行。可多次指定。</translation>
    </message>
    <message>
        <source>The map is too small. The least size above it with no problem is %1x%2.</source>
        <translation>地图太小。没有问题的最小尺寸是 %1x%2。</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>新建游戏</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>This writes a game.json with a few tiles, things and tables, their art, and a first level. Edit those files to make the game yours.</source>
        <translation>将创建一个 game.json（含少量图块、物体和表格）、配套的图像和第一个关卡。编辑这些文件，即可做成你自己的游戏。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>is there already; choose another folder</source>
        <translation>已存在；请选择其他文件夹</translation>
    </message>
    <message>
        <source>Cannot Create the Game</source>
        <translation>无法创建游戏</translation>
    </message>
    <message>
        <source>This game is defined in %1. After editing that file, use File &gt; Reload.</source>
        <translation>此游戏定义在 %1 中。编辑该文件后，请使用“文件 &gt; 重新加载”。</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>A map with your own tilesets, saved in Tiled&apos;s formats.</source>
        <translation>使用你自己的图块集的地图，以 Tiled 格式保存。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Plain map</source>
        <translation>普通地图</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <translation>根据种子生成</translation>
    </message>
    <message>
        <source>Infinite: grows as you paint</source>
        <translation>无限：随绘制自动扩展</translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation>新的%1关卡</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>too large: the limit is %1 tiles in all tilesets together</source>
        <translation>过大：所有图块集合计最多 %1 个图块</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>the object is too far out or too large</source>
        <translation>对象太远或太大</translation>
    </message>
    <message>
        <source>there are %1 cells here, which do not make rows of %2</source>
        <translation>此处有 %1 格，无法排成每行 %2 格</translation>
    </message>
    <message>
        <source>too large: the limit is %1 values a file</source>
        <translation>过大：每个文件最多 %1 个值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的值</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a colour such as #203040</source>
        <translation>颜色（如 #203040）</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>此处应为%1，而不是%2</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3</source>
        <translation>“%1”必须是%2，而不是%3</translation>
    </message>
    <message>
        <source>%1, property “%2”</source>
        <translation>%1，属性“%2”</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
</context>
<context>
    <name>ObjectPicker</name>
    <message>
        <source>Refer to an Object</source>
        <translation>引用对象</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Where the object stands</source>
        <translation>对象所在的位置</translation>
    </message>
    <message>
        <source>Refer to no object</source>
        <translation>不引用任何对象</translation>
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
        <translation>名称</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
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
        <translation>可见</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>对象 #%1</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>水平对齐</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Justified</source>
        <translation>两端对齐</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>垂直对齐</translation>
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
        <translation>自动换行</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字距调整</translation>
    </message>
</context>
<context>
    <name>OgmoReader</name>
    <message>
        <source>no .ogmo project of this level is in its folder or above it, so tiles show as plain colours</source>
        <translation>在此关卡所在的文件夹及其上级中找不到 .ogmo 工程，图块将显示为纯色</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>图像 %1 不存在</translation>
    </message>
    <message>
        <source>the project has no tileset “%1”, so its tiles show as plain colours</source>
        <translation>工程中没有图块集“%1”，其图块将显示为纯色</translation>
    </message>
    <message>
        <source>the tileset “%1” has no tile %2</source>
        <translation>图块集“%1”中没有图块 %2</translation>
    </message>
</context>
<context>
    <name>Original</name>
    <message>
        <source>is not a file</source>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MB a file</source>
        <translation>过大：每个文件最大 %1 MB</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>Name the output with -o.</source>
        <translation>请用 -o 指定输出。</translation>
    </message>
    <message>
        <source>-o would overwrite an input.</source>
        <translation>-o 会覆盖输入文件。</translation>
    </message>
    <message>
        <source>Prepare a level for a game that links the simulation.</source>
        <translation>为链接了模拟库的游戏打包关卡。</translation>
    </message>
    <message>
        <source>The pack to write.</source>
        <translation>要写入的关卡包。</translation>
    </message>
    <message>
        <source>A list of inputs, or a saved replay, to go with it.</source>
        <translation>一并打包的操作列表或已保存的回放。</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click to pick a tile, or drag for a stamp. Shift takes all layers; Ctrl goes to the tile&apos;s layer.</source>
        <translation>单击拾取图块，拖动拾取图章。按住 Shift 从所有图层拾取；按住 Ctrl 转到图块所在的图层。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture would be %1 x %2 pixels, which is over the limit; the largest scale that fits is %3</source>
        <translation>图片将达到 %1 x %2 像素，超出上限；最大可用比例为 %3</translation>
    </message>
    <message>
        <source>cannot be drawn without %1</source>
        <translation>缺少 %1，无法绘制</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>it is damaged, too large, or of an unknown format</source>
        <translation>文件已损坏、过大或格式未知</translation>
    </message>
    <message>
        <source>cannot be drawn, since %1 cannot be read: %2</source>
        <translation>无法绘制，因为无法读取 %1：%2</translation>
    </message>
    <message>
        <source>is one of the level&apos;s own images, and will not be overwritten</source>
        <translation>是关卡自身使用的图像，不会被覆盖</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Place Object</source>
        <translation>放置对象</translation>
    </message>
    <message>
        <source>Pick a tile in the palette first.</source>
        <translation>请先在素材面板中选择图块。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Click to place what is picked in the palette; Z turns it. Right-click removes an object.</source>
        <translation>单击以放置素材面板中选中的内容；按 Z 旋转。右键单击可删除对象。</translation>
    </message>
</context>
<context>
    <name>Planning</name>
    <message>
        <source>The format “%1” holds one level a file. To convert many, end -o in a slash and add --to %1.</source>
        <translation>“%1”格式的每个文件只能容纳一个关卡。要转换多个，请让 -o 以斜杠结尾，并加上 --to %1。</translation>
    </message>
    <message>
        <source>%1 is an input, and would be overwritten. Choose another output.</source>
        <translation>%1 是输入文件，会被覆盖。请另选输出位置。</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to %3. Nothing was written.</source>
        <translation>%1 和 %2 都会写入 %3。未写入任何文件。</translation>
    </message>
    <message>
        <source>%1 is a folder, so --to must name the format: %2.</source>
        <translation>%1 是文件夹，因此必须用 --to 指定格式：%2。</translation>
    </message>
    <message>
        <source>The ending of %1 names no format. Add --to with one of %2.</source>
        <translation>无法由 %1 的扩展名判断格式。请用 --to 指定以下之一：%2。</translation>
    </message>
    <message>
        <source>The format “%1” can only be read. These can be written: %2.</source>
        <translation>“%1”格式只能读取。可写入的格式有：%2。</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Name one level.</source>
        <translation>请指定一个关卡。</translation>
    </message>
    <message>
        <source>only levels of the built-in games can be played</source>
        <translation>只有内置游戏的关卡才能试玩</translation>
    </message>
    <message>
        <source>--join takes no level and no --host: the level comes from the host.</source>
        <translation>--join 不能与关卡或 --host 同时使用：关卡由主机提供。</translation>
    </message>
    <message>
        <source>--skill is for --bot.</source>
        <translation>--skill 须与 --bot 一起使用。</translation>
    </message>
    <message>
        <source>--record would overwrite the level.</source>
        <translation>--record 会覆盖关卡文件。</translation>
    </message>
    <message>
        <source>--skill takes novice, average or expert.</source>
        <translation>--skill 应为 novice、average 或 expert。</translation>
    </message>
    <message>
        <source>--funds is for games with money or sun.</source>
        <translation>--funds 仅用于有金钱或阳光的游戏。</translation>
    </message>
    <message>
        <source>Refused at tick %1: %2</source>
        <translation>第 %1 刻的操作被拒绝：%2</translation>
    </message>
    <message>
        <source>Still running at %1 (tick %2)</source>
        <translation>到 %1 仍未结束（第 %2 刻）</translation>
    </message>
    <message>
        <source>Won at %1 (tick %2)</source>
        <translation>在 %1 获胜（第 %2 刻）</translation>
    </message>
    <message>
        <source>Lost at %1 (tick %2)</source>
        <translation>在 %1 失败（第 %2 刻）</translation>
    </message>
    <message>
        <source>Play a level with no window, and report how it ends.</source>
        <translation>不打开窗口试玩关卡，并报告结果。</translation>
    </message>
    <message>
        <source>A list of inputs, or a saved replay.</source>
        <translation>操作列表或已保存的回放。</translation>
    </message>
    <message>
        <source>Let a bot play.</source>
        <translation>让机器人来玩。</translation>
    </message>
    <message>
        <source>The bot&apos;s skill: novice, average or expert (the default).</source>
        <translation>机器人的水平：novice、average 或 expert（默认）。</translation>
    </message>
    <message>
        <source>Stands in for the level&apos;s play seed.</source>
        <translation>代替关卡的对局种子。</translation>
    </message>
    <message>
        <source>The wave, goal or depth to start at.</source>
        <translation>起始的波次、目标或深度。</translation>
    </message>
    <message>
        <source>The money or sun to start with.</source>
        <translation>初始的金钱或阳光。</translation>
    </message>
    <message>
        <source>Stop after this many ticks. By default a replay&apos;s last tick, else an hour.</source>
        <translation>运行这么多刻后停止。默认为回放的最后一刻，否则为一小时。</translation>
    </message>
    <message>
        <source>Save the run as a replay.</source>
        <translation>将本局保存为回放。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>Give only one of %1 and --bot.</source>
        <translation>%1 和 --bot 只能指定一个。</translation>
    </message>
    <message>
        <source>--%1 is for %2 levels.</source>
        <translation>--%1 仅用于《%2》的关卡。</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>Bot estimates. Runs: %1. In brackets, the 95% interval; times are means.</source>
        <translation>机器人估计，共 %1 局。括号内为 95% 置信区间；用时为平均值。</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>总体：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lost at stage %1: %2</source>
        <translation>败于第 %1 阶段：%2</translation>
    </message>
    <message>
        <source>Estimate how hard a level is, from many games by bots.</source>
        <translation>让机器人玩多局，估计关卡的难度。</translation>
    </message>
    <message>
        <source>How many games to play (300).</source>
        <translation>要玩的局数（默认 300）。</translation>
    </message>
    <message>
        <source>The first game&apos;s play seed (1).</source>
        <translation>第一局的对局种子（默认 1）。</translation>
    </message>
    <message>
        <source>How many games to play at once. By default, one a core.</source>
        <translation>同时进行的局数。默认每个核心一局。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>Difficulty: unknown, since every game was cut off</source>
        <translation>难度：未知，因为每一局都被中断</translation>
    </message>
    <message>
        <source>Cut off at stage %1, neither won nor lost: %2</source>
        <translation>在第 %1 阶段中断，未分胜负：%2</translation>
    </message>
</context>
<context>
    <name>PlaytestWording</name>
    <message>
        <source>A sandbox cannot be won: add a wave or a goal</source>
        <translation>沙盒无法通关：请添加波次或目标</translation>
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
        <translation>胜率 %1%（%2–%3%）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，用时 %2</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 局中断</translation>
    </message>
    <message>
        <source>%1; %2 cut off</source>
        <translation>%1；%2 局中断</translation>
    </message>
</context>
<context>
    <name>ProjectRewriter</name>
    <message>
        <source>the edits cannot be put into this project; save the level in another format</source>
        <translation>这些修改无法写入此项目；请用其他格式保存关卡</translation>
    </message>
    <message>
        <source>a separate level file can only be saved as part of its project</source>
        <translation>独立的关卡文件只能作为其项目的一部分保存</translation>
    </message>
    <message>
        <source>this project was made elsewhere, and writing other levels over it would remove its own; choose another name</source>
        <translation>此项目是在别处创建的，用其他关卡覆盖会删除它原有的关卡；请换一个名称</translation>
    </message>
    <message>
        <source>this project has %1 levels, and only %2 would be left; choose another name, or delete it first</source>
        <translation>此项目有 %1 个关卡，写入后将只剩 %2 个；请换一个名称，或先删除它</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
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
        <translation>这是图块集，不是地图</translation>
    </message>
    <message>
        <source>this is an object template, not a map</source>
        <translation>这是对象模板，不是地图</translation>
    </message>
    <message>
        <source>this XML is not a Tiled map: it starts with &lt;%1&gt;</source>
        <translation>此 XML 不是 Tiled 地图：它以 &lt;%1&gt; 开头</translation>
    </message>
    <message>
        <source>this is an Ogmo project; open one of its levels, which are .json files</source>
        <translation>这是 Ogmo 工程；请打开其中的关卡（.json 文件）</translation>
    </message>
    <message>
        <source>the format “%1” can be written, but not read</source>
        <translation>“%1”格式只能写入，不能读取</translation>
    </message>
    <message>
        <source>the file holds %1 levels, and this is the first</source>
        <translation>文件中有 %1 个关卡，这是第一个</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this work was done. Saving would replace those changes, and Undo shows the file as it is now.</source>
        <translation>完成这些工作之后，磁盘上的 %1 已被更改。保存会覆盖那些更改；撤销可查看文件现在的内容。</translation>
    </message>
    <message>
        <source>These tiles differ: %1</source>
        <translation>以下图块不同：%1</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits too, so this map holds its own copy of the tileset.</source>
        <translation>%1 还有其他未保存的编辑，因此此地图持有该图块集的独立副本。</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits too, so this work opens as a new level.</source>
        <translation>%1 还有其他未保存的编辑，因此这些工作作为新关卡打开。</translation>
    </message>
    <message>
        <source>%1 has other unsaved edits now. Its recovered work is kept for the next start.</source>
        <translation>%1 现在有其他未保存的编辑。待恢复的工作将保留到下次启动。</translation>
    </message>
</context>
<context>
    <name>Regenerating</name>
    <message>
        <source>Steps work on maps of up to %L1 cells.</source>
        <translation>步骤适用于最多 %L1 格的地图。</translation>
    </message>
    <message>
        <source>The steps would make about %L1 things, and the limit is %L2.</source>
        <translation>这些步骤将生成约 %L1 个物件，而上限为 %L2。</translation>
    </message>
</context>
<context>
    <name>Renames</name>
    <message>
        <source>“%1” cannot become “%2”, since something here has both properties</source>
        <translation>无法把“%1”改为“%2”，因为这里有内容同时具有这两个属性</translation>
    </message>
    <message>
        <source>“%1” is a field of the game&apos;s “%2”, and cannot be renamed</source>
        <translation>“%1”是游戏中“%2”的字段，不能重命名</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>--scale takes a number above 0, not “%1”.</source>
        <translation>--scale 应为大于 0 的数，而不是“%1”。</translation>
    </message>
    <message>
        <source>has no layer “%1”; its layers are %2</source>
        <translation>没有图层“%1”；现有图层为 %2</translation>
    </message>
    <message>
        <source>Name one level.</source>
        <translation>请指定一个关卡。</translation>
    </message>
    <message>
        <source>Name the picture with -o; it must end in .png or .svg.</source>
        <translation>请用 -o 指定图片，文件名必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Draw a level as a picture.</source>
        <translation>将关卡绘制成图片。</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>要写入的图片。</translation>
    </message>
    <message>
        <source>Pixels of the picture to one of the level (1).</source>
        <translation>图片像素与关卡像素之比（默认 1）。</translation>
    </message>
    <message>
        <source>Leave out the layers of this name. May be repeated.</source>
        <translation>不绘制此名称的图层。可多次指定。</translation>
    </message>
</context>
<context>
    <name>Renumbering</name>
    <message>
        <source>the game has no tile “%1”</source>
        <translation>游戏中没有图块“%1”</translation>
    </message>
    <message>
        <source>there is no game “%1”: it is not built in (%2), and no game.json here or in a folder above has that id</source>
        <translation>没有游戏“%1”：它不是内置游戏（%2），此文件夹及其上级中也没有使用该 ID 的 game.json</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Find and Replace Tiles</source>
        <translation>查找和替换图块</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Select These Cells</source>
        <translation>选中这些格子</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>所选图层</translation>
    </message>
    <message>
        <source>Replace Tiles</source>
        <translation>替换图块</translation>
    </message>
    <message>
        <source>Cells found in the selection: %L1</source>
        <translation>在选区内找到 %L1 格</translation>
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
        <translation>这既不是操作列表，也不是回放</translation>
    </message>
    <message>
        <source>this replay has format %1, and only %2 can be read</source>
        <translation>此回放的格式版本为 %1，而程序只能读取版本 %2</translation>
    </message>
    <message>
        <source>this replay is of the game “%1”, and the level of “%2”</source>
        <translation>此回放属于游戏“%1”，而关卡属于“%2”</translation>
    </message>
    <message>
        <source>The rules have changed since this replay was saved, so it may end differently</source>
        <translation>保存此回放后规则已更改，结果可能不同</translation>
    </message>
    <message>
        <source>The level has changed since this replay was saved, so it may end differently</source>
        <translation>保存此回放后关卡已更改，结果可能不同</translation>
    </message>
</context>
<context>
    <name>RowReader</name>
    <message>
        <source>there are %1 rows here, but the level&apos;s height is %2</source>
        <translation>此处有 %1 行，但关卡高度为 %2</translation>
    </message>
    <message>
        <source>a row of text or a list of numbers</source>
        <translation>一行文本或数字列表</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the level&apos;s width is %2</source>
        <translation>此行有 %1 格，但关卡宽度为 %2</translation>
    </message>
    <message>
        <source>the legend says “%1” for “%2”, and the game has no such tile</source>
        <translation>对照表将“%2”对应到“%1”，但游戏中没有这种图块</translation>
    </message>
    <message>
        <source>“%1” at x = %2 is not in the legend</source>
        <translation>x = %2 处的“%1”不在对照表中</translation>
    </message>
</context>
<context>
    <name>Seeds</name>
    <message>
        <source>--difficulty takes LOW..HIGH between 0 and 1, such as 0.2..0.5.</source>
        <translation>--difficulty 应为 0 到 1 之间的“下限..上限”，如 0.2..0.5。</translation>
    </message>
    <message>
        <source>has no generator, so every seed gives the same level</source>
        <translation>没有生成器，任何种子得到的关卡都相同</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>无法创建此文件夹</translation>
    </message>
    <message>
        <source>is the input, and will not be overwritten</source>
        <translation>是输入文件，不会被覆盖</translation>
    </message>
    <message>
        <source>seed %1: winnable, difficulty %2</source>
        <translation>种子 %1：可通关，难度 %2</translation>
    </message>
    <message>
        <source>Found %1 of %2. Go on with --from %3.</source>
        <translation>需要 %2 个，已找到 %1 个。可用 --from %3 继续。</translation>
    </message>
    <message>
        <source>Find generator seeds whose levels are proved winnable.</source>
        <translation>寻找已证明可通关的生成器种子。</translation>
    </message>
    <message>
        <source>How many to find (10).</source>
        <translation>要找的数量（默认 10）。</translation>
    </message>
    <message>
        <source>Keep only those whose bot estimate is in this range (0..1).</source>
        <translation>只保留机器人估计的难度在此范围内的种子（默认 0..1）。</translation>
    </message>
    <message>
        <source>The first seed to try (1).</source>
        <translation>尝试的第一个种子（默认 1）。</translation>
    </message>
    <message>
        <source>How many seeds to try at most. By default 20 for each one wanted, and at least 100.</source>
        <translation>最多尝试的种子数。默认为所需数量的 20 倍，且不少于 100。</translation>
    </message>
    <message>
        <source>Write the levels into this folder.</source>
        <translation>将关卡写入此文件夹。</translation>
    </message>
    <message>
        <source>How many seeds to try at once. By default, one a core.</source>
        <translation>同时尝试的种子数。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
</context>
<context>
    <name>SelectCellsTool</name>
    <message>
        <source>Move Cells</source>
        <translation>移动格子</translation>
    </message>
    <message>
        <source>Shift adds to the selection and Ctrl takes away. Drag the selection to move its cells; hold Ctrl on the way to copy them.</source>
        <translation>按住 Shift 加选，按住 Ctrl 减选。拖动选区可移动其中的格子；拖动途中按住 Ctrl 则为复制。</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>选择相同图块</translation>
    </message>
    <message>
        <source>Select Area</source>
        <translation>选择区域</translation>
    </message>
</context>
<context>
    <name>SelectObjectsTool</name>
    <message>
        <source>Move Objects</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Resize Objects</source>
        <translation>调整对象大小</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>旋转对象</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Click or drag to select, and drag to move; Ctrl switches snapping. Square handles resize, and the round one rotates.</source>
        <translation>单击或框选以选择，拖动以移动；按住 Ctrl 切换吸附。方形控制点调整大小，圆形控制点旋转。</translation>
    </message>
</context>
<context>
    <name>SharedRunner</name>
    <message>
        <source>Nothing was played for %1 seconds, so this side gives up.</source>
        <translation>已有 %1 秒没有进展，本机放弃等待。</translation>
    </message>
    <message>
        <source>This side steers player %1, so the inputs for the other are left out.</source>
        <translation>本机控制玩家 %1，因此忽略另一位玩家的操作。</translation>
    </message>
    <message>
        <source>This side&apos;s replay is in %1.</source>
        <translation>本机的回放已保存到 %1。</translation>
    </message>
    <message>
        <source>--%1 takes ADDRESS:PORT, not “%2”.</source>
        <translation>--%1 应为“地址:端口”，而不是“%2”。</translation>
    </message>
    <message>
        <source>Be player 1, and wait there for a guest.</source>
        <translation>作为玩家 1，在该地址等待访客。</translation>
    </message>
    <message>
        <source>Be player 2 in that host&apos;s level.</source>
        <translation>作为玩家 2，加入该主机的关卡。</translation>
    </message>
    <message>
        <source>The join code. A host that gives none is told one.</source>
        <translation>加入码。主机未指定时会自动生成。</translation>
    </message>
    <message>
        <source>The fewest ticks from a bot&apos;s input to its effect (2).</source>
        <translation>机器人的操作至少经过多少刻才生效（默认 2）。</translation>
    </message>
    <message>
        <source>Give up after so many seconds without play (120).</source>
        <translation>多少秒没有进展就放弃（默认 120）。</translation>
    </message>
    <message>
        <source>--code takes the join code, of 1 to 200 characters.</source>
        <translation>--code 应为加入码，长度为 1 到 200 个字符。</translation>
    </message>
    <message>
        <source>--host is for games with two players.</source>
        <translation>--host 仅用于双人游戏。</translation>
    </message>
    <message>
        <source>This level has no player 2, so the guest can only watch.</source>
        <translation>此关卡没有玩家 2，访客只能观战。</translation>
    </message>
    <message>
        <source>Hosting at %1</source>
        <translation>已在 %1 创建房间</translation>
    </message>
    <message>
        <source>Hosting at %1 with the code %2</source>
        <translation>已在 %1 创建房间，加入码为 %2</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>New Tileset</source>
        <translation>新建图块集</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>添加图块集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The colour of the top left pixel is transparent</source>
        <translation>将左上角像素的颜色设为透明</translation>
    </message>
    <message>
        <source>%1 × %2 tiles from %3 × %4 pixels</source>
        <translation>%3 × %4 像素，切成 %1 × %2 个图块</translation>
    </message>
    <message>
        <source>Cannot Add the Tileset</source>
        <translation>无法添加图块集</translation>
    </message>
    <message>
        <source>cannot be read as an image</source>
        <translation>无法作为图像读取</translation>
    </message>
    <message>
        <source>Cannot Use the Template</source>
        <translation>无法使用模板</translation>
    </message>
    <message>
        <source>Templates (*.tx *.tj)</source>
        <translation>模板 (*.tx *.tj)</translation>
    </message>
    <message>
        <source>Choose a Sheet, Several Images, or a Tileset File</source>
        <translation>选择一张图集、多张图像或图块集文件</translation>
    </message>
    <message>
        <source>Images and tilesets (%1)</source>
        <translation>图像和图块集 (%1)</translation>
    </message>
    <message>
        <source>Save Tileset As</source>
        <translation>图块集另存为</translation>
    </message>
    <message>
        <source>Tilesets (*.tsx *.tsj)</source>
        <translation>图块集 (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>holds another tileset of this map</source>
        <translation>已存有此地图的另一个图块集</translation>
    </message>
    <message>
        <source>Insert Template</source>
        <translation>插入模板</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>A template needs its tileset in a file of its own. Use Level &gt; Save Tileset As first.</source>
        <translation>模板所用的图块集必须有独立的文件。请先使用“关卡 &gt; 图块集另存为”。</translation>
    </message>
</context>
<context>
    <name>SizeLimits</name>
    <message>
        <source>A level of this game has at most %1 cells a side.</source>
        <translation>此游戏的关卡每边最多 %1 格。</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>--seconds takes a number above 0, up to a million.</source>
        <translation>--seconds 应为大于 0 且不超过一百万的数。</translation>
    </message>
    <message>
        <source>--record would overwrite the level.</source>
        <translation>--record 会覆盖关卡文件。</translation>
    </message>
    <message>
        <source>%1: not written, since no win was found</source>
        <translation>%1: 未找到通关方法，因此未写入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Say whether a level can be won.</source>
        <translation>判断关卡能否通关。</translation>
    </message>
    <message>
        <source>Give up after this long, even with work left.</source>
        <translation>超过此时间即放弃，即使尚未搜索完。</translation>
    </message>
    <message>
        <source>Allow this many times the usual work (1).</source>
        <translation>允许的计算量是平时的多少倍（默认 1）。</translation>
    </message>
    <message>
        <source>Save the win as a replay.</source>
        <translation>将通关过程保存为回放。</translation>
    </message>
    <message>
        <source>Report as JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>par: %1, the best found</source>
        <translation>最佳成绩：%1（目前找到的最好结果）</translation>
    </message>
</context>
<context>
    <name>SolveWording</name>
    <message>
        <source>It cannot start. %1</source>
        <translation>无法开始。%1</translation>
    </message>
    <message>
        <source>It is a sandbox, which runs on for ever: add a wave or a goal</source>
        <translation>这是永不结束的沙盒：请添加波次或目标</translation>
    </message>
    <message>
        <source>A bot won it in %1</source>
        <translation>机器人用时 %1 通关</translation>
    </message>
    <message>
        <source>Time ran out before a win was found</source>
        <translation>时间已到，仍未找到通关方法</translation>
    </message>
    <message>
        <source>No bot got past stage %1, but a win is not ruled out</source>
        <translation>没有机器人通过第 %1 阶段，但不排除可以通关</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The first game was cut off at stage %1, when the work ran out</source>
        <translation>计算量已用完，第一局在第 %1 阶段中断</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>the text is not in UTF-8; save the file as UTF-8</source>
        <translation>文本不是 UTF-8 编码；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>there is no text encoding “%1”</source>
        <translation>没有“%1”这种文本编码</translation>
    </message>
    <message>
        <source>the text is not in %1; choose another text encoding</source>
        <translation>文本不是 %1 编码；请选择其他文本编码</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>“%1” is no token of a stage; those are X, R, S, F, E, and B or T with a hex digit</source>
        <translation>“%1”不是有效的关卡符号；有效的有 X、R、S、F、E，以及后接一位十六进制数字的 B 或 T</translation>
    </message>
    <message>
        <source>a count and an enemy, such as 18*basic</source>
        <translation>数量和敌人，如 18*basic</translation>
    </message>
    <message>
        <source>a stage has from 1 to %1 tokens a side</source>
        <translation>关卡每边应有 1 到 %1 个符号</translation>
    </message>
    <message>
        <source>this row has %1 tokens, but the first has %2</source>
        <translation>此行有 %1 个符号，但第一行有 %2 个</translation>
    </message>
</context>
<context>
    <name>StarterGame</name>
    <message>
        <source>is there already; choose another folder</source>
        <translation>已存在；请选择其他文件夹</translation>
    </message>
</context>
<context>
    <name>StepTypes</name>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Rolling noise, cut into bands that each give a tile</source>
        <translation>把起伏的噪声分成若干区间，每个区间对应一种图块</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>成片分布</translation>
    </message>
    <message>
        <source>Patches in some of the chunks of 16 × 16 cells</source>
        <translation>在部分 16 × 16 格的区块中生成成片的图块</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>One chunk in</source>
        <translation>区块稀疏度</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Each cell drawn by weight</source>
        <translation>每一格按权重随机抽取</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Random walls, smoothed into caves</source>
        <translation>随机生成墙壁，再平滑成洞穴</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充率</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑次数</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>A winding way between two points or things</source>
        <translation>连接两个点或物体的蜿蜒道路</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Makes what the steps above made symmetric</source>
        <translation>使上方步骤的结果对称</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>清场</translation>
    </message>
    <message>
        <source>Empties the ground around things that were placed by hand</source>
        <translation>清空手动放置的物体周围的地面</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>围绕</translation>
    </message>
    <message>
        <source>With none chosen, every thing</source>
        <translation>未选择时为所有物体</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Built right around the thing</source>
        <translation>紧贴物体四周建造</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>矿床</translation>
    </message>
    <message>
        <source>One patch of each tile, in a ring around a thing or the middle</source>
        <translation>每种图块各一片，环绕某个物体或地图中心</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Fills the Waves table. Editing that table by hand switches this step off</source>
        <translation>填写波次表。手动编辑该表会关闭此步骤</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>names “%1”, which is not a tile layer</source>
        <translation>指定的“%1”不是图块层</translation>
    </message>
    <message>
        <source>names “%1”, which is not a thing of this game</source>
        <translation>指定的“%1”不是此游戏的物体</translation>
    </message>
    <message>
        <source>names “%1”, which is not a tile</source>
        <translation>指定的“%1”不是图块</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How far a patch grows</source>
        <translation>每一片扩展的范围</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Gives this step other chances under the same seed</source>
        <translation>让此步骤在同一种子下得到不同的随机结果</translation>
    </message>
    <message>
        <source>Only over</source>
        <translation>仅替换</translation>
    </message>
    <message>
        <source>The tiles that this step may replace; with none listed, any</source>
        <translation>此步骤可以替换的图块；留空则不限</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>A cell takes the first band that its noise is under. A band with no tile leaves it alone</source>
        <translation>每一格采用上限高于其噪声值的第一个区间。区间没有图块时，该格保持不变</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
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
        <translation>相邻两个波峰之间的格数</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>倍频数</translation>
    </message>
    <message>
        <source>How many ever finer layers are added</source>
        <translation>叠加多少层逐渐变细的噪声</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持续度</translation>
    </message>
    <message>
        <source>Each octave&apos;s height, against the one before</source>
        <translation>每层倍频相对于上一层的振幅</translation>
    </message>
    <message>
        <source>Lacunarity</source>
        <translation>间隙度</translation>
    </message>
    <message>
        <source>Each octave&apos;s frequency, against the one before</source>
        <translation>每层倍频相对于上一层的频率</translation>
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
        <translation>物体的第一个数值在最小值与最大值之间随机抽取</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>An entry with no tile and no thing leaves the cell alone</source>
        <translation>条目既无图块也无物体时，该格保持不变</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>物体</translation>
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
        <translation>以地图的比例表示。未选择物体或关卡中没有该物体时生效</translation>
    </message>
    <message>
        <source>With none, the road clears its way</source>
        <translation>未选择时，道路会清空沿途的格子</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>曲折度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Between its parallel stretches</source>
        <translation>平行路段之间的距离</translation>
    </message>
    <message>
        <source>From each</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>起点 Y</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>终点 Y</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>When the growth comes</source>
        <translation>增长出现在何时</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>late</source>
        <translation>后期</translation>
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
        <translation>敌人</translation>
    </message>
    <message>
        <source>In all the waves together</source>
        <translation>所有波次的总数</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长倍数</translation>
    </message>
    <message>
        <source>How many times larger the last wave is than the first</source>
        <translation>最后一波是第一波的多少倍</translation>
    </message>
    <message>
        <source>First delay</source>
        <translation>首次延迟</translation>
    </message>
    <message>
        <source>Seconds before the very first enemy</source>
        <translation>第一个敌人出现前的秒数</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Seconds between the first wave&apos;s enemies; larger waves come closer together</source>
        <translation>第一波中敌人之间的秒数；波次越大，间隔越短</translation>
    </message>
    <message>
        <source>“%1” is not a kind of step</source>
        <translation>没有“%1”这种步骤</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>has the column “%1” twice</source>
        <translation>列“%1”出现了两次</translation>
    </message>
    <message>
        <source>has a column “%1” that the table does not, and no values for its column “%2”</source>
        <translation>含有表格中没有的列“%1”，且缺少列“%2”的值</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>has %1 columns, and there is room for %2 here</source>
        <translation>有 %1 列，但此处只能容纳 %2 列</translation>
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
        <translation>在图块中属于各地形的部分涂上该地形。按住 Ctrl 涂满整个图块，右键擦除。</translation>
    </message>
    <message>
        <source>A terrain set tells the terrain brush which tiles fit together. Add one with the plus button.</source>
        <translation>地形集告诉地形画笔哪些图块可以相互衔接。单击加号按钮即可添加。</translation>
    </message>
    <message>
        <source>Mark Terrain</source>
        <translation>标记地形</translation>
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
        <translation>添加地形集</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>No terrain set</source>
        <translation>无地形集</translation>
    </message>
    <message>
        <source>Corner Set, for Ground</source>
        <translation>按角匹配（适合地面）</translation>
    </message>
    <message>
        <source>Edge Set, for Roads and Fences</source>
        <translation>按边匹配（适合道路和栅栏）</translation>
    </message>
    <message>
        <source>Mixed Set, with Corners and Edges</source>
        <translation>混合匹配（角和边）</translation>
    </message>
    <message>
        <source>Remove Terrain Set</source>
        <translation>删除地形集</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>删除地形</translation>
    </message>
</context>
<context>
    <name>TerrainTool</name>
    <message>
        <source>Pick a terrain in the palette first. Terrains are marked up in Level &gt; Edit Tileset.</source>
        <translation>请先在素材面板中选择地形。地形可在“关卡 &gt; 编辑图块集”中标记。</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形画笔</translation>
    </message>
    <message>
        <source>Drag to paint corners or edges, with the tiles around them fitted. Ctrl paints whole tiles.</source>
        <translation>拖动以绘制角或边，周围的图块会自动衔接。按住 Ctrl 绘制整个图块。</translation>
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
        <translation>对象 ID</translation>
    </message>
    <message>
        <source>Choose in a dialog</source>
        <translation>在对话框中选择</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>文本：</translation>
    </message>
</context>
<context>
    <name>TextEncoding</name>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>西欧 (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>中欧 (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>西里尔文 (windows-1251)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>日文 (Shift_JIS)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>韩文 (windows-949)</translation>
    </message>
    <message>
        <source>the text is not in UTF-8; choose its text encoding, such as --text-encoding GBK, Big5 or windows-1252, or save it as “CSV UTF-8”</source>
        <translation>文本不是 UTF-8 编码；请选择其文本编码，如 --text-encoding GBK、Big5 或 windows-1252，或另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>How the text of CSV, text and JavaScript grids was saved</source>
        <translation>CSV、文本和 JavaScript 网格保存时所用的编码</translation>
    </message>
</context>
<context>
    <name>TextGrids</name>
    <message>
        <source>a further layer lies in %1, which is read only by itself</source>
        <translation>另有一个图层位于 %1，只能单独读取</translation>
    </message>
</context>
<context>
    <name>TextRows</name>
    <message>
        <source>there are no cells in this file</source>
        <translation>此文件中没有格子</translation>
    </message>
    <message>
        <source>“%1” was passed over as a title</source>
        <translation>“%1”被视为标题，已跳过</translation>
    </message>
    <message>
        <source>this reads as words, not as a grid with rows of one length</source>
        <translation>这看起来是普通文字，而不是各行等长的网格</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>the blank row above line %1, and any other inside the grid, was read as empty cells</source>
        <translation>第 %1 行上方的空行以及网格内的其他空行已读作空格子</translation>
    </message>
</context>
<context>
    <name>TileSwaps</name>
    <message>
        <source>it has several tilesets named “%1”</source>
        <translation>其中有多个名为“%1”的图块集</translation>
    </message>
    <message>
        <source>it has no tileset “%1”; name that tileset&apos;s file as an input too, and it is added</source>
        <translation>其中没有图块集“%1”；把该图块集的文件也列为输入，即可自动添加</translation>
    </message>
    <message>
        <source>the tileset “%1” has no tile %2</source>
        <translation>图块集“%1”中没有图块 %2</translation>
    </message>
</context>
<context>
    <name>TileTool</name>
    <message>
        <source>Add a tileset in the palette first.</source>
        <translation>请先在素材面板中添加图块集。</translation>
    </message>
    <message>
        <source>Pick a tile in the palette first.</source>
        <translation>请先在素材面板中选择图块。</translation>
    </message>
</context>
<context>
    <name>TiledReader</name>
    <message>
        <source>there are more cells here than %1 x %2</source>
        <translation>此处的格子多于 %1 x %2</translation>
    </message>
    <message>
        <source>“encoding” is missing</source>
        <translation>缺少“encoding”</translation>
    </message>
    <message>
        <source>a point must be two numbers such as 3,4, not “%1”</source>
        <translation>点必须是两个数字（如 3,4），而不是“%1”</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>这不是 Tiled 地图</translation>
    </message>
    <message>
        <source>a width or height is negative</source>
        <translation>宽度或高度为负数</translation>
    </message>
    <message>
        <source>too far out: the limit is %1 cells from the origin</source>
        <translation>太远：距原点最多 %1 格</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>这不是 Tiled 模板</translation>
    </message>
    <message>
        <source>the object shows a tile, but “tileset” is missing</source>
        <translation>对象使用了图块，但缺少“tileset”</translation>
    </message>
    <message>
        <source>the property type “%1” is not known, and is read as text</source>
        <translation>属性类型“%1”未知，已按文本读取</translation>
    </message>
    <message>
        <source>the property value “%1” is no %2, and is read as text</source>
        <translation>属性值“%1”不是 %2，已按文本读取</translation>
    </message>
    <message>
        <source>whole numbers between commas</source>
        <translation>以逗号分隔的整数</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset</source>
        <translation>这不是 Tiled 图块集</translation>
    </message>
    <message>
        <source>too large: the limit is %1 tiles a tileset</source>
        <translation>过大：每个图块集最多 %1 个图块</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>图像 %1 不存在</translation>
    </message>
    <message>
        <source>too large: the limit is %1 colours a Wang set</source>
        <translation>过大：每个地形集最多 %1 种地形</translation>
    </message>
    <message>
        <source>eight numbers from 0 to %1</source>
        <translation>八个 0 到 %1 的数字</translation>
    </message>
</context>
<context>
    <name>TiledWriter</name>
    <message>
        <source>the names of custom property types</source>
        <translation>自定义属性类型的名称</translation>
    </message>
    <message>
        <source>cells outside the map</source>
        <translation>地图之外的格子</translation>
    </message>
    <message>
        <source>the types of the members of class properties (their values are kept)</source>
        <translation>类属性中各成员的类型（值会保留）</translation>
    </message>
    <message>
        <source>characters in text that XML cannot hold, such as control characters</source>
        <translation>文本中 XML 无法保存的字符，例如控制字符</translation>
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
        <translation>图像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>默认</translation>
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
        <translation>居中</translation>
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
        <translation>图块集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地图内</translation>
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
        <translation>对象锚点</translation>
    </message>
    <message>
        <source>Drawn at</source>
        <translation>绘制大小</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Keep shape</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Terrains may</source>
        <translation>地形允许</translation>
    </message>
    <message>
        <source>Flip across</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip down</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Prefer unturned</source>
        <translation>优先不变换</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How often random mode and terrains pick it, beside the others</source>
        <translation>随机模式和地形选中它的相对概率</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 个图块</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>%1: tile %2</source>
        <translation>%1：图块 %2</translation>
    </message>
    <message>
        <source>Frames of tile %1</source>
        <translation>图块 %1 的帧</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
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
        <translation>匹配方式</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>too large: the limit is %1 values a file</source>
        <translation>过大：每个文件最多 %1 个值</translation>
    </message>
    <message>
        <source>a key is longer than 65535 bytes</source>
        <translation>键的长度超过 65535 字节</translation>
    </message>
</context>
<context>
    <name>ValueChecks</name>
    <message>
        <source>An earlier row is also called “%1”</source>
        <translation>前面已有一行名为“%1”</translation>
    </message>
    <message>
        <source>“%1” is not built in and Like is empty, so it plays as “%2”</source>
        <translation>“%1”不是内置种类，且“原型”为空，因此按“%2”处理</translation>
    </message>
    <message>
        <source>This game has no thing “%1”</source>
        <translation>此游戏中没有物体“%1”</translation>
    </message>
    <message>
        <source>%1: a level can have at most %2</source>
        <translation>%1：每个关卡最多 %2 个</translation>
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
        <translation>生成步骤 %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1表第 %2 行</translation>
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
        <translation>物体</translation>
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
        <translation>未写入：文件将超过 %1 MB，无法再次读取</translation>
    </message>
    <message>
        <source>not written, since the format would leave out: %1</source>
        <translation>未写入，因为该格式会舍弃：%1</translation>
    </message>
    <message>
        <source>the format “%1” can be exported to, but not saved</source>
        <translation>格式“%1”可以导出，但不能保存</translation>
    </message>
    <message>
        <source>this level&apos;s LDtk project is gone; export it, or save it in another format</source>
        <translation>此关卡的 LDtk 项目已不存在；请导出关卡，或用其他格式保存</translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message>
        <source>the format “%1” can be read, but not written</source>
        <translation>“%1”格式只能读取，不能写入</translation>
    </message>
    <message>
        <source>this format holds one level a file, not %1</source>
        <translation>此格式的每个文件只能容纳一个关卡，而不是 %1 个</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>there is no element</source>
        <translation>没有任何元素</translation>
    </message>
    <message>
        <source>the file ends before all that it opens is closed</source>
        <translation>文件在所有标签闭合之前就结束了</translation>
    </message>
    <message>
        <source>an attribute must be a name, “=” and a value in quotes</source>
        <translation>属性必须由名称、“=”和带引号的值组成</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes another element than the one that is open</source>
        <translation>&lt;/%1&gt; 与当前未闭合的元素不匹配</translation>
    </message>
    <message>
        <source>a comment or declaration is not closed</source>
        <translation>有注释或声明未闭合</translation>
    </message>
    <message>
        <source>a tag is damaged</source>
        <translation>有标签已损坏</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>there is more after the last closing tag</source>
        <translation>最后一个结束标签之后还有多余的内容</translation>
    </message>
    <message>
        <source>the file defines an entity of its own; write its text in its place</source>
        <translation>文件定义了自己的实体；请直接写出实体的文本</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>嵌套过深：最多 %1 层</translation>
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
        <translation>沿路建造防御塔，别让敌人抵达基地。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Enemies take the shortest road to the base</source>
        <translation>敌人会沿最短的道路前往基地</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Takes no tower</source>
        <translation>不能建造防御塔</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Where enemies set out</source>
        <translation>敌人出发的地方</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>The number by which waves name this spawn</source>
        <translation>波次表用来指定此出生点的编号</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>What the enemies make for</source>
        <translation>敌人进攻的目标</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>机枪塔</translation>
    </message>
    <message>
        <source>Fires quickly at one enemy</source>
        <translation>快速射击单个敌人</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>火炮塔</translation>
    </message>
    <message>
        <source>Hits every enemy near its target</source>
        <translation>伤害目标附近的所有敌人</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜塔</translation>
    </message>
    <message>
        <source>Slows what it hits</source>
        <translation>使命中的敌人减速</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>对局种子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>决定对局中的随机事件。生成器另有自己的种子</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>The level is lost when the base has none left</source>
        <translation>基地的生命耗尽即失败</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金钱</translation>
    </message>
    <message>
        <source>What the player starts with</source>
        <translation>玩家开局时拥有的数量</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>子弹速度</translation>
    </message>
    <message>
        <source>How fast bullets home on their target</source>
        <translation>子弹追踪目标的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>升级次数</translation>
    </message>
    <message>
        <source>How often a tower can be upgraded</source>
        <translation>每座防御塔可以升级几次</translation>
    </message>
    <message>
        <source>Upgrade cost</source>
        <translation>升级费用</translation>
    </message>
    <message>
        <source>As a share of the tower&apos;s price</source>
        <translation>占防御塔价格的比例</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Upgrade damage</source>
        <translation>升级伤害</translation>
    </message>
    <message>
        <source>What each upgrade adds, as a share of the tower&apos;s first damage</source>
        <translation>每次升级增加的伤害，占防御塔初始伤害的比例</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>出售返还</translation>
    </message>
    <message>
        <source>What selling returns, as a share of all that was paid</source>
        <translation>出售时返还的金钱，占全部花费的比例</translation>
    </message>
    <message>
        <source>Notices stay</source>
        <translation>提示时长</translation>
    </message>
    <message>
        <source>How long a notice such as a bounty floats upward</source>
        <translation>赏金等提示向上飘动的时间</translation>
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
        <translation>哪些敌人在何时何地出现。表格为空时，关卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>编号相同的各行属于同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敌人表中的一行</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出现的数量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>从本波开始到其中第一个出现的时间</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前后两个敌人之间的时间</translation>
    </message>
    <message>
        <source>The spawn that they come from; 0 picks one at random</source>
        <translation>来自哪个出生点；0 表示随机</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到这一秒时开始本波，即使上一波尚未结束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每种敌人的能力</translation>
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
        <translation>波次表用来指定它的名称</translation>
    </message>
    <message>
        <source>How much damage it takes</source>
        <translation>能承受多少伤害</translation>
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
        <translation>伤害</translation>
    </message>
    <message>
        <source>The life that the base loses when it arrives</source>
        <translation>它抵达时基地损失的生命</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>赏金</translation>
    </message>
    <message>
        <source>The money and score for killing it</source>
        <translation>消灭它获得的金钱和得分</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The towers that the player can build</source>
        <translation>玩家可以建造的防御塔</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>机枪塔</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>火炮塔</translation>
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
        <translation>工具的名称。未列出的工具无法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>从第几波起可用</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>它的价格</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>From its centre to the centre of an enemy</source>
        <translation>从塔的中心到敌人中心的距离</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>The life that each bullet takes</source>
        <translation>每颗子弹造成的伤害</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>From one shot to the next</source>
        <translation>两次射击之间的时间</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>溅射范围</translation>
    </message>
    <message>
        <source>A bullet hits every enemy within this distance</source>
        <translation>子弹会伤害此距离内的所有敌人</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>The share of its speed that a hit enemy loses</source>
        <translation>被命中的敌人速度降低的比例</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>减速时间</translation>
    </message>
    <message>
        <source>How long a hit enemy stays slow</source>
        <translation>被命中的敌人减速多久</translation>
    </message>
    <message>
        <source>Meadow Walk</source>
        <translation>草地漫步</translation>
    </message>
    <message>
        <source>Forked Pass</source>
        <translation>岔路关口</translation>
    </message>
    <message>
        <source>Last Keep</source>
        <translation>最后的堡垒</translation>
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
        <translation>深海寻宝</translation>
    </message>
    <message>
        <source>Program a diver from a few blocks, and bring up the gold.</source>
        <translation>用几个指令块为潜水员编程，捞起海底的黄金。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>A step onto it ends the run; a jump clears it</source>
        <translation>撞上它会中止程序；跳跃可以越过</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>潜水员</translation>
    </message>
    <message>
        <source>Runs the programs</source>
        <translation>执行程序</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>Adds its amount when the diver lands on it</source>
        <translation>潜水员到达此处时获得相应数量的矿石</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How much ore it holds</source>
        <translation>含有多少矿石</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>Adds blocks to the stock</source>
        <translation>向库存补充指令块</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The kind of block that it holds</source>
        <translation>内含哪种指令块</translation>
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
        <translation>跳跃</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many blocks it holds</source>
        <translation>内含多少个指令块</translation>
    </message>
    <message>
        <source>Starfish</source>
        <translation>海星</translation>
    </message>
    <message>
        <source>Multiplies all ore still on the map</source>
        <translation>使地图上剩余的矿石成倍增加</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>对局种子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>决定对局中的随机事件。生成器另有自己的种子</translation>
    </message>
    <message>
        <source>Target ore</source>
        <translation>目标矿石</translation>
    </message>
    <message>
        <source>The level is won at this much ore</source>
        <translation>采到这么多矿石即通关</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>每步时间</translation>
    </message>
    <message>
        <source>How long a step or a jump takes</source>
        <translation>移动或跳跃一次所需的时间</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>跳跃距离</translation>
    </message>
    <message>
        <source>How far a jump goes</source>
        <translation>一次能跳多远</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Fewest repeats</source>
        <translation>最少循环次数</translation>
    </message>
    <message>
        <source>The lowest count that a loop can have</source>
        <translation>循环次数的下限</translation>
    </message>
    <message>
        <source>Most repeats</source>
        <translation>最多循环次数</translation>
    </message>
    <message>
        <source>The highest count that a loop can have</source>
        <translation>循环次数的上限</translation>
    </message>
    <message>
        <source>Starfish factor</source>
        <translation>海星倍率</translation>
    </message>
    <message>
        <source>What a starfish multiplies the ore by</source>
        <translation>海星使矿石变为多少倍</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The blocks that programs are made of</source>
        <translation>组成程序的指令块</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名称。未列出的工具无法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The first depth (row, from 1) at which it can be used</source>
        <translation>从哪个深度（行，从 1 算起）起可用</translation>
    </message>
    <message>
        <source>How many the player starts with</source>
        <translation>玩家开局时拥有的数量</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>浅滩</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>The Trench</source>
        <translation>海沟</translation>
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
        <translation>图形工厂</translation>
    </message>
    <message>
        <source>Mine shapes, cut, paint and stack them, and feed the hub.</source>
        <translation>开采图形，经过切割、上色和堆叠，送往枢纽。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Gives CuCuCuCu</source>
        <translation>产出 CuCuCuCu</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Gives RuRuRuRu</source>
        <translation>产出 RuRuRuRu</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Gives SuSuSuSu</source>
        <translation>产出 SuSuSuSu</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车形</translation>
    </message>
    <message>
        <source>Gives WuWuWuWu</source>
        <translation>产出 WuWuWuWu</translation>
    </message>
    <message>
        <source>Red dye</source>
        <translation>红色染料</translation>
    </message>
    <message>
        <source>Gives red dye</source>
        <translation>产出红色染料</translation>
    </message>
    <message>
        <source>Green dye</source>
        <translation>绿色染料</translation>
    </message>
    <message>
        <source>Gives green dye</source>
        <translation>产出绿色染料</translation>
    </message>
    <message>
        <source>Blue dye</source>
        <translation>蓝色染料</translation>
    </message>
    <message>
        <source>Gives blue dye</source>
        <translation>产出蓝色染料</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Takes shapes on every side, and counts the goal&apos;s</source>
        <translation>从四面接收图形，并统计目标所需的图形</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Carries items ahead</source>
        <translation>向前运送物品</translation>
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
        <translation>开采器</translation>
    </message>
    <message>
        <source>Mines the terrain under it</source>
        <translation>开采下方的资源</translation>
    </message>
    <message>
        <source>Cutter</source>
        <translation>切割机</translation>
    </message>
    <message>
        <source>Cuts a shape into its west and east halves</source>
        <translation>将图形切成左右两半</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>垃圾桶</translation>
    </message>
    <message>
        <source>Takes anything, from any side</source>
        <translation>从任意方向接收任何物品</translation>
    </message>
    <message>
        <source>Balancer</source>
        <translation>平衡器</translation>
    </message>
    <message>
        <source>Shares two belts evenly</source>
        <translation>平均分配两条传送带上的物品</translation>
    </message>
    <message>
        <source>Rotator</source>
        <translation>旋转机</translation>
    </message>
    <message>
        <source>Turns a shape a quarter clockwise</source>
        <translation>将图形顺时针旋转 90 度</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Carries items under other buildings</source>
        <translation>从其他建筑下方运送物品</translation>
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
        <translation>上色机</translation>
    </message>
    <message>
        <source>Colours the shape on its left with the dye on its right</source>
        <translation>用右侧的染料为左侧的图形上色</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>混色机</translation>
    </message>
    <message>
        <source>Mixes two dyes</source>
        <translation>混合两种染料</translation>
    </message>
    <message>
        <source>Stacker</source>
        <translation>堆叠机</translation>
    </message>
    <message>
        <source>Lowers the shape on its right onto the one on its left</source>
        <translation>将右侧的图形叠到左侧的图形上</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>对局种子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>决定对局中的随机事件。生成器另有自己的种子</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>传送带速度</translation>
    </message>
    <message>
        <source>How fast belts and tunnels carry items</source>
        <translation>传送带和隧道运送物品的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Item spacing</source>
        <translation>物品间距</translation>
    </message>
    <message>
        <source>The least distance between items on a belt</source>
        <translation>传送带上物品之间的最小距离</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Tunnel reach</source>
        <translation>隧道长度</translation>
    </message>
    <message>
        <source>How far ahead of its entrance an exit can be</source>
        <translation>出口最远可以在入口前方多远</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What the hub asks for, in order. With no rows the level is a sandbox</source>
        <translation>枢纽依次需要的图形。表格为空时，关卡是沙盒</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Up to four layers, each of four quarters clockwise from the top right</source>
        <translation>最多四层，每层四个象限，从右上角起按顺时针排列</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many the hub needs</source>
        <translation>枢纽需要的数量</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The buildings that the player can place</source>
        <translation>玩家可以放置的建筑</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>miner</source>
        <translation>开采器</translation>
    </message>
    <message>
        <source>cutter</source>
        <translation>切割机</translation>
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
        <translation>旋转机</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>painter</source>
        <translation>上色机</translation>
    </message>
    <message>
        <source>mixer</source>
        <translation>混色机</translation>
    </message>
    <message>
        <source>stacker</source>
        <translation>堆叠机</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名称。未列出的工具无法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The first goal at which it can be used</source>
        <translation>从第几个目标起可用</translation>
    </message>
    <message>
        <source>Job time</source>
        <translation>加工时间</translation>
    </message>
    <message>
        <source>How long a machine takes over one job</source>
        <translation>机器加工一次所需的时间</translation>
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
        <translation>传送带或隧道自身的速度。留空则使用“传送带速度”设置</translation>
    </message>
    <message>
        <source>First Shapes</source>
        <translation>初识图形</translation>
    </message>
    <message>
        <source>Paint Shop</source>
        <translation>上色车间</translation>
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
        <translation>草坪保卫战</translation>
    </message>
    <message>
        <source>Grow a garden that keeps the zombies from the house.</source>
        <translation>种出一片花园，别让僵尸闯进房子。</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>Takes no plant</source>
        <translation>不能种植</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>豌豆射手</translation>
    </message>
    <message>
        <source>Shoots peas along its lane</source>
        <translation>沿所在的行发射豌豆</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>双发射手</translation>
    </message>
    <message>
        <source>Shoots two peas at a time</source>
        <translation>一次发射两颗豌豆</translation>
    </message>
    <message>
        <source>Gatling pea</source>
        <translation>机枪射手</translation>
    </message>
    <message>
        <source>Shoots peas quickly</source>
        <translation>快速发射豌豆</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Makes sun</source>
        <translation>生产阳光</translation>
    </message>
    <message>
        <source>Wallnut</source>
        <translation>坚果墙</translation>
    </message>
    <message>
        <source>Stands in the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>Chomper</source>
        <translation>大嘴花</translation>
    </message>
    <message>
        <source>Eats a zombie, then digests</source>
        <translation>吞下一个僵尸，然后慢慢消化</translation>
    </message>
    <message>
        <source>Cherry bomb</source>
        <translation>樱桃炸弹</translation>
    </message>
    <message>
        <source>Blows up all around it</source>
        <translation>炸毁周围的一切</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>对局种子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>决定对局中的随机事件。生成器另有自己的种子</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>What the player starts with</source>
        <translation>玩家开局时拥有的数量</translation>
    </message>
    <message>
        <source>Sun from the sky</source>
        <translation>天降阳光</translation>
    </message>
    <message>
        <source>What the sky adds each time</source>
        <translation>天空每次降下的阳光</translation>
    </message>
    <message>
        <source>Sky period</source>
        <translation>阳光间隔</translation>
    </message>
    <message>
        <source>How often the sky adds sun</source>
        <translation>天空每隔多久降下阳光</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Mowers</source>
        <translation>割草机</translation>
    </message>
    <message>
        <source>Each lane has a mower that clears it once</source>
        <translation>每行有一台割草机，可清除该行一次</translation>
    </message>
    <message>
        <source>Mower speed</source>
        <translation>割草机速度</translation>
    </message>
    <message>
        <source>How fast a mower crosses the lawn</source>
        <translation>割草机穿过草坪的速度</translation>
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
        <translation>豌豆飞行的速度</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Who comes, when and where. With no rows the level is a sandbox</source>
        <translation>哪些敌人在何时何地出现。表格为空时，关卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>编号相同的各行属于同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敌人表中的一行</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出现的数量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>从本波开始到其中第一个出现的时间</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前后两个敌人之间的时间</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The row that they walk along, from the top; 0 picks one at random</source>
        <translation>沿从上往下数的第几行前进；0 表示随机</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到这一秒时开始本波，即使上一波尚未结束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每种敌人的能力</translation>
    </message>
    <message>
        <source>zombie</source>
        <translation>普通僵尸</translation>
    </message>
    <message>
        <source>conehead</source>
        <translation>路障僵尸</translation>
    </message>
    <message>
        <source>buckethead</source>
        <translation>铁桶僵尸</translation>
    </message>
    <message>
        <source>The name by which waves call for it</source>
        <translation>波次表用来指定它的名称</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>How much damage it takes</source>
        <translation>能承受多少伤害</translation>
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
        <translation>啃咬伤害</translation>
    </message>
    <message>
        <source>The life that each bite takes from a plant</source>
        <translation>每咬一口对植物造成的伤害</translation>
    </message>
    <message>
        <source>Bite time</source>
        <translation>啃咬间隔</translation>
    </message>
    <message>
        <source>From one bite to the next, and before the first</source>
        <translation>两次啃咬之间以及第一次啃咬之前的时间</translation>
    </message>
    <message>
        <source>Dying at</source>
        <translation>濒死生命</translation>
    </message>
    <message>
        <source>With this much life or less it cannot bite</source>
        <translation>生命不高于此值时无法啃咬</translation>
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
        <translation>双发射手</translation>
    </message>
    <message>
        <source>gatlingpea</source>
        <translation>机枪射手</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>wallnut</source>
        <translation>坚果墙</translation>
    </message>
    <message>
        <source>chomper</source>
        <translation>大嘴花</translation>
    </message>
    <message>
        <source>cherrybomb</source>
        <translation>樱桃炸弹</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名称。未列出的工具无法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>从第几波起可用</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Its price in sun</source>
        <translation>所需的阳光</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>How long its card takes to come back</source>
        <translation>卡片多久后可以再次使用</translation>
    </message>
    <message>
        <source>How much biting it takes</source>
        <translation>能承受多少啃咬</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Between shots or suns; a chomper&apos;s digestion; a bomb&apos;s fuse</source>
        <translation>射击或生产阳光的间隔、大嘴花的消化时间，或炸弹的引爆时间</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>豌豆数</translation>
    </message>
    <message>
        <source>How many it shoots at a time</source>
        <translation>一次发射几颗</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>The life that each pea takes</source>
        <translation>每颗豌豆造成的伤害</translation>
    </message>
    <message>
        <source>What it makes each period</source>
        <translation>每个周期生产的数量</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>How far ahead a chomper bites, or how far around a bomb kills</source>
        <translation>大嘴花向前咬的距离，或炸弹的杀伤半径</translation>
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
        <translation>菜园</translation>
    </message>
    <message>
        <source>Long Night</source>
        <translation>漫漫长夜</translation>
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
        <translation>找到穿过洞穴的路。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>英雄</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金币</translation>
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
        <translation>史莱姆</translation>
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
        <translation>火光持续的时间</translation>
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
        <translation>敌人</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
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
        <translation>数量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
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
        <translation>独自或与朋友一起，抵挡一波波坦克，守住基地。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Breaks when shot</source>
        <translation>被击中就会碎裂</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢墙</translation>
    </message>
    <message>
        <source>Stops tanks and bullets</source>
        <translation>阻挡坦克和子弹</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草丛</translation>
    </message>
    <message>
        <source>Hides what is under it</source>
        <translation>遮住下方的东西</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Stops tanks, but not bullets</source>
        <translation>阻挡坦克，但不阻挡子弹</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Players slide on it</source>
        <translation>玩家会在上面打滑</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Where a player starts, and comes back</source>
        <translation>玩家出发和复活的地方</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Player 1 has W A S D and J; player 2 the arrows and Enter</source>
        <translation>玩家 1 用 W A S D 和 J；玩家 2 用方向键和 Enter</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>The level is lost when any bullet hits it</source>
        <translation>被任何子弹击中即失败</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Where enemies arrive</source>
        <translation>敌人登场的地方</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>The number by which waves name this spawn</source>
        <translation>波次表用来指定此出生点的编号</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>对局种子</translation>
    </message>
    <message>
        <source>Feeds chance in play. The generator has a seed of its own</source>
        <translation>决定对局中的随机事件。生成器另有自己的种子</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>命数</translation>
    </message>
    <message>
        <source>How many tanks each player has</source>
        <translation>每位玩家有几辆坦克</translation>
    </message>
    <message>
        <source>Enemies at once</source>
        <translation>同屏敌人数</translation>
    </message>
    <message>
        <source>Further enemies wait their turn</source>
        <translation>其余敌人排队等候</translation>
    </message>
    <message>
        <source>Player speed</source>
        <translation>玩家速度</translation>
    </message>
    <message>
        <source>How fast a player drives</source>
        <translation>玩家行驶的速度</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>From a player&apos;s shot to the next</source>
        <translation>玩家两次射击之间的时间</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>子弹速度</translation>
    </message>
    <message>
        <source>How fast a player&apos;s bullet flies</source>
        <translation>玩家子弹飞行的速度</translation>
    </message>
    <message>
        <source>Starred bullet speed</source>
        <translation>升星后子弹速度</translation>
    </message>
    <message>
        <source>How fast a player&apos;s bullet flies after the first star</source>
        <translation>获得第一颗星后，玩家子弹飞行的速度</translation>
    </message>
    <message>
        <source>Bullet width</source>
        <translation>子弹宽度</translation>
    </message>
    <message>
        <source>A bullet breaks every brick that it touches</source>
        <translation>子弹会击碎它碰到的所有砖墙</translation>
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
        <translation>松开按键后玩家继续滑行的距离</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>复活时间</translation>
    </message>
    <message>
        <source>From losing a tank to getting the next</source>
        <translation>从损失坦克到获得下一辆的时间</translation>
    </message>
    <message>
        <source>Comeback shield</source>
        <translation>复活护盾</translation>
    </message>
    <message>
        <source>How long a player who comes back cannot be hurt</source>
        <translation>玩家复活后的无敌时间</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>登场时间</translation>
    </message>
    <message>
        <source>How long an enemy shimmers on its spawn before it moves</source>
        <translation>敌人开始移动前在出生点闪烁的时间</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>游荡时间</translation>
    </message>
    <message>
        <source>How long a new enemy wanders</source>
        <translation>新登场的敌人游荡多久</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>追击时间</translation>
    </message>
    <message>
        <source>How long it then hunts the players, before it makes for the base</source>
        <translation>之后追击玩家多久，再转而进攻基地</translation>
    </message>
    <message>
        <source>Power-up stays</source>
        <translation>道具停留时间</translation>
    </message>
    <message>
        <source>How long a dropped power-up can be picked up</source>
        <translation>掉落的道具在多久之内可以拾取</translation>
    </message>
    <message>
        <source>Power-up score</source>
        <translation>道具得分</translation>
    </message>
    <message>
        <source>The score for picking one up</source>
        <translation>拾取一个道具的得分</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Who comes, when and where. With no rows the level is a sandbox</source>
        <translation>哪些敌人在何时何地出现。表格为空时，关卡是沙盒</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Rows with the same number come together</source>
        <translation>编号相同的各行属于同一波</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>A row of the Enemies table</source>
        <translation>敌人表中的一行</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>出现的数量</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>From the start of the wave to the first of them</source>
        <translation>从本波开始到其中第一个出现的时间</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one of them to the next</source>
        <translation>前后两个敌人之间的时间</translation>
    </message>
    <message>
        <source>The spawn that they come from; 0 picks one at random</source>
        <translation>来自哪个出生点；0 表示随机</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Brings the wave on at this second, even if the one before is still there</source>
        <translation>到这一秒时开始本波，即使上一波尚未结束</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>What each kind of enemy can do</source>
        <translation>每种敌人的能力</translation>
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
        <translation>波次表用来指定它的名称</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>How many hits it takes</source>
        <translation>能承受几次命中</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it drives</source>
        <translation>行驶的速度</translation>
    </message>
    <message>
        <source>How fast its bullets fly</source>
        <translation>子弹飞行的速度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The score for destroying it</source>
        <translation>摧毁它获得的得分</translation>
    </message>
    <message>
        <source>The shortest time between its shots</source>
        <translation>两次射击之间的最短时间</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The power-ups that enemies drop</source>
        <translation>敌人掉落的道具</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>头盔</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>shovel</source>
        <translation>铲子</translation>
    </message>
    <message>
        <source>grenade</source>
        <translation>手雷</translation>
    </message>
    <message>
        <source>life</source>
        <translation>加命</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its name. A tool that is not listed cannot be used</source>
        <translation>工具的名称。未列出的工具无法使用</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The first wave at which it can be used</source>
        <translation>从第几波起可用</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Its share of the drops</source>
        <translation>在掉落中所占的比重</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>How long a helmet, clock or shovel lasts</source>
        <translation>头盔、时钟或铲子的持续时间</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Which enemies drop a power-up</source>
        <translation>哪些敌人会掉落道具</translation>
    </message>
    <message>
        <source>Enemy number</source>
        <translation>敌人序号</translation>
    </message>
    <message>
        <source>Counted in the order of arrival, from 1</source>
        <translation>按登场顺序从 1 算起</translation>
    </message>
    <message>
        <source>First Line</source>
        <translation>第一道防线</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>双桥</translation>
    </message>
    <message>
        <source>Winter Siege</source>
        <translation>寒冬围城</translation>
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
        <translation>嵌入图块集(&amp;E)</translation>
    </message>
    <message>
        <source>Fail if anything would be left o&amp;ut</source>
        <translation>会舍弃内容时视为失败(&amp;U)</translation>
    </message>
    <message>
        <source>Batch Convert</source>
        <translation>批量转换</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>转换(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add or drop files and folders, and choose where they go.</source>
        <translation>添加或拖入文件和文件夹，并选择输出位置。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Fol&amp;der…</source>
        <translation>添加文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Output Folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>As in each file</source>
        <translation>与各文件相同</translation>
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
        <translation>无：保留代号</translation>
    </message>
    <message>
        <source>Game of grids</source>
        <translation>网格所属游戏</translation>
    </message>
    <message>
        <source>For CSV, text and JavaScript grids that do not name their game</source>
        <translation>用于未注明所属游戏的 CSV、文本和 JavaScript 网格</translation>
    </message>
    <message>
        <source>The game&apos;s own, or such as 1=brick,2=steel</source>
        <translation>游戏默认，或形如 1=brick,2=steel</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>输出(&amp;O)</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>格式(&amp;M)</translation>
    </message>
    <message>
        <source>Cell e&amp;ncoding</source>
        <translation>格子编码(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Game of grids</source>
        <translation>网格所属游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>对照表(&amp;L)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give the output folder&apos;s whole path, or choose it with the button in its field.</source>
        <translation>请输入输出文件夹的完整路径，或用输入框中的按钮选择。</translation>
    </message>
    <message>
        <source>A legend is pairs such as 1=brick,2=steel, with each code once.</source>
        <translation>对照表应形如 1=brick,2=steel，且代号不能重复。</translation>
    </message>
    <message>
        <source>Looking for levels…</source>
        <translation>正在查找关卡…</translation>
    </message>
    <message>
        <source>There are no levels in these folders.</source>
        <translation>这些文件夹中没有关卡。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已舍弃：%1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 levels, a file each</source>
        <translation>%1 个关卡，各存为一个文件</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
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
        <translation>添加要转换的关卡</translation>
    </message>
    <message>
        <source>Add all levels in a folder and the folders below it</source>
        <translation>添加文件夹及其子文件夹中的所有关卡</translation>
    </message>
    <message>
        <source>Take the selected inputs off the list</source>
        <translation>从列表中移除所选的输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The folder that the converted files go to</source>
        <translation>存放转换结果的文件夹</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The format to convert to</source>
        <translation>要转换成的格式</translation>
    </message>
    <message>
        <source>Cell encoding</source>
        <translation>格子编码</translation>
    </message>
    <message>
        <source>How a Tiled map stores its cells</source>
        <translation>Tiled 地图存储格子的方式</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>对照表</translation>
    </message>
    <message>
        <source>Which tile each code of a grid stands for</source>
        <translation>网格中的各代号分别代表哪种图块</translation>
    </message>
    <message>
        <source>Store each tileset in the map, not in a file of its own</source>
        <translation>将图块集存入地图，而不是独立的文件</translation>
    </message>
    <message>
        <source>Write no file that would lack a part of its level</source>
        <translation>不写入会缺少部分关卡内容的文件</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文本编码(&amp;T)</translation>
    </message>
    <message>
        <source>Goes with: %1</source>
        <translation>附属文件：%1</translation>
    </message>
</context>
<context>
    <name>tw::BlockedPage</name>
    <message>
        <source>This level cannot start yet</source>
        <translation>此关卡还无法开始</translation>
    </message>
    <message>
        <source>Choose Edit to mend it beside this page, or press Esc to go back.</source>
        <translation>单击“编辑”可在此页旁边修改关卡，或按 Esc 返回。</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>缺少的内容</translation>
    </message>
    <message>
        <source>Click a problem that names a cell to go there</source>
        <translation>单击标有格子的问题即可转到该处</translation>
    </message>
</context>
<context>
    <name>tw::CanvasView</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>Add a tile layer first.</source>
        <translation>请先添加图块层。</translation>
    </message>
    <message>
        <source>Add an object layer first.</source>
        <translation>请先添加对象层。</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>图层“%1”已锁定。</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>图层“%1”已隐藏。</translation>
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
        <translation>解锁于：%1</translation>
    </message>
</context>
<context>
    <name>tw::DifferenceMarks</name>
    <message>
        <source>Nothing differs.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Cells (amber): %L1. Objects before (red): %L2; now (green): %L3. Other changes: %L4.</source>
        <translation>格子（黄）：%L1。原有对象（红）：%L2；现有对象（绿）：%L3。其他更改：%L4。</translation>
    </message>
</context>
<context>
    <name>tw::Document</name>
    <message>
        <source>this level is no longer in it</source>
        <translation>其中已没有此关卡</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>tw::EditorTab</name>
    <message>
        <source>Hide these warnings</source>
        <translation>隐藏这些警告</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Only levels of the built-in games can be played.</source>
        <translation>只有内置游戏的关卡才能试玩。</translation>
    </message>
    <message>
        <source>Receive Level</source>
        <translation>接收关卡</translation>
    </message>
    <message>
        <source>This side&apos;s replay is in %1.</source>
        <translation>本机的回放已保存到 %1。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…还有 %1 条</translation>
    </message>
    <message>
        <source>%1 has been edited since, so it keeps this change. Open it to undo its edits.</source>
        <translation>%1 此后又被编辑过，因此保留这项更改。请打开它来撤销其编辑。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Play &gt; Resume the Last Run goes on from there.</source>
        <translation>“试玩 &gt; 继续上次试玩”可从该处继续。</translation>
    </message>
</context>
<context>
    <name>tw::FileWatch</name>
    <message>
        <source>%1 is no longer there. It stays open here, unsaved.</source>
        <translation>%1 已不存在。它在这里仍保持打开，处于未保存状态。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, which also has unsaved edits here. Reloading can be undone.</source>
        <translation>“%1”已被其他程序更改，而这里也有未保存的编辑。重新加载后仍可撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>That file has changed and cannot be read, so this is its earlier version.</source>
        <translation>该文件已更改且无法读取，此处是它先前的版本。</translation>
    </message>
</context>
<context>
    <name>tw::FolderPanel</name>
    <message>
        <source>Levels in the folder</source>
        <translation>文件夹中的关卡</translation>
    </message>
    <message>
        <source>There is no level in this folder.</source>
        <translation>此文件夹中没有关卡。</translation>
    </message>
    <message>
        <source>Parent Folder</source>
        <translation>上级文件夹</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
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
        <translation>生成步骤</translation>
    </message>
    <message>
        <source>Steps run from the top down. Clear a box to switch one off</source>
        <translation>步骤从上到下依次执行。取消勾选即可关闭某一步</translation>
    </message>
    <message>
        <source>Switch Step</source>
        <translation>开关步骤</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>更改步骤</translation>
    </message>
    <message>
        <source>Generator seed</source>
        <translation>生成器种子</translation>
    </message>
    <message>
        <source>The same seed and steps always make the same level</source>
        <translation>相同的种子和步骤总会生成相同的关卡</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>更改种子</translation>
    </message>
    <message>
        <source>Roll a New Seed</source>
        <translation>随机换一个种子</translation>
    </message>
    <message>
        <source>Seed Gallery…</source>
        <translation>种子一览…</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Move Step Up</source>
        <translation>上移步骤</translation>
    </message>
    <message>
        <source>Move Step Down</source>
        <translation>下移步骤</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Show the Raw Noise</source>
        <translation>显示原始噪声</translation>
    </message>
    <message>
        <source>Show What Was Made by Hand</source>
        <translation>显示手绘内容</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Generate Again</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate into the Selection Only</source>
        <translation>仅在选区内生成</translation>
    </message>
    <message>
        <source>Bake the Selection</source>
        <translation>固定选区内容</translation>
    </message>
    <message>
        <source>Release Hand-made Cells in the Selection</source>
        <translation>将选区内的手绘格子交还生成器</translation>
    </message>
    <message>
        <source>Release All Hand-made Cells</source>
        <translation>将所有手绘格子交还生成器</translation>
    </message>
    <message>
        <source>Keep the Result and Drop the Steps</source>
        <translation>保留结果并删除步骤</translation>
    </message>
    <message>
        <source>Steps such as noise, caves and roads make tiles from a seed. Whatever you have painted by hand stays as it is.</source>
        <translation>噪声、洞穴、道路等步骤会根据种子生成图块。手绘的内容将保持不变。</translation>
    </message>
    <message>
        <source>Use the Steps of %1</source>
        <translation>使用%1的步骤</translation>
    </message>
    <message>
        <source>Adds the game&apos;s default steps</source>
        <translation>添加游戏的默认步骤</translation>
    </message>
    <message>
        <source>Add Steps</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>添加一个步骤</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>移动步骤</translation>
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
        <translation>此步骤会替换关卡自己的波次。</translation>
    </message>
    <message>
        <source>Replace Waves</source>
        <translation>替换波次</translation>
    </message>
</context>
<context>
    <name>tw::HistoryModel</name>
    <message>
        <source>Earlier steps were dropped</source>
        <translation>更早的步骤已丢弃</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
</context>
<context>
    <name>tw::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
</context>
<context>
    <name>tw::HudBar</name>
    <message>
        <source>Game figures</source>
        <translation>游戏数据</translation>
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
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Import &amp;All %1</source>
        <translation>导入全部 %1 个(&amp;A)</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>As usual for the game</source>
        <translation>游戏默认</translation>
    </message>
    <message>
        <source>Cells a code</source>
        <translation>每个代号的边长</translation>
    </message>
    <message>
        <source>The side of the square of cells that one code fills</source>
        <translation>一个代号所占正方形的边长（格）</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>代号</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代号</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Cells a code</source>
        <translation>每个代号的边长(&amp;C)</translation>
    </message>
    <message>
        <source>None: keep the codes</source>
        <translation>无：保留代号</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Choose a meaning for: %1</source>
        <translation>请为这些代号选择含义：%1</translation>
    </message>
    <message>
        <source>%1 x %2 cells</source>
        <translation>%1 x %2 格</translation>
    </message>
    <message>
        <source>%1. “%2” still has codes with no meaning.</source>
        <translation>%1。“%2”中仍有代号未指定含义。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The game whose tiles the codes stand for</source>
        <translation>这些代号代表哪个游戏的图块</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文本编码(&amp;T)</translation>
    </message>
    <message>
        <source>The file was not saved in this text encoding. Choose another.</source>
        <translation>该文件不是以此文本编码保存的。请选择其他编码。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Which of the file&apos;s levels to open</source>
        <translation>要打开文件中的哪个关卡</translation>
    </message>
    <message>
        <source>Open &amp;All %1</source>
        <translation>打开全部 %1 个(&amp;A)</translation>
    </message>
</context>
<context>
    <name>tw::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>tw::LayerModel</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
</context>
<context>
    <name>tw::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>图层不透明度</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>更改不透明度</translation>
    </message>
</context>
<context>
    <name>tw::LevelFiles</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Cannot Reload</source>
        <translation>无法重新加载</translation>
    </message>
    <message>
        <source>That format cannot hold the whole level. Use Export for it, or save as one of: %1</source>
        <translation>该格式无法容纳整个关卡。请改用“导出”，或保存为以下格式之一：%1</translation>
    </message>
    <message>
        <source>The name must end as one of: %1</source>
        <translation>扩展名必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>this is the level&apos;s own file; export under another name</source>
        <translation>这是关卡本身的文件；请以其他名称导出</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Left out of the export: %1</source>
        <translation>导出时已舍弃：%1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The export would replace %1, which is open here.</source>
        <translation>导出将覆盖 %1，而该文件已在此打开。</translation>
    </message>
    <message>
        <source>Also written: %1</source>
        <translation>同时写入：%1</translation>
    </message>
</context>
<context>
    <name>tw::LinkBar</name>
    <message>
        <source>%1 for the guest</source>
        <translation>供访客使用的%1</translation>
    </message>
    <message>
        <source>The guest types this into Play &gt; Join</source>
        <translation>访客需在“试玩 &gt; 加入房间”中输入此内容</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>State of the link</source>
        <translation>连接状态</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>tw::LiveVerdict</name>
    <message>
        <source>Looking for a win…</source>
        <translation>正在寻找通关方法…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. Par: %2.</source>
        <translation>%1。最佳成绩：%2。</translation>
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
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl and the wheel zoom; Space or the middle button pans</source>
        <translation>Ctrl+滚轮缩放；按住空格键或中键平移</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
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
        <translation>正在试玩关卡的副本。按 Esc 返回编辑。</translation>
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
        <translation>图块 %1</translation>
    </message>
</context>
<context>
    <name>tw::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Click or drag to move the view</source>
        <translation>单击或拖动以移动视图</translation>
    </message>
</context>
<context>
    <name>tw::ObjectListView</name>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>Finds names, classes, layers, properties and ids</source>
        <translation>可搜索名称、类、图层、属性和 ID</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>No objects yet. They are drawn on object layers.</source>
        <translation>还没有对象。对象需绘制在对象层上。</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>没有匹配的对象。</translation>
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
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊形</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 #%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
</context>
<context>
    <name>tw::OutcomePlate</name>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Start the level afresh (Home)</source>
        <translation>重新开始此关卡（Home）</translation>
    </message>
    <message>
        <source>Rewind %1 s</source>
        <translation>倒回 %1 秒</translation>
    </message>
    <message>
        <source>Go back a little, and play on from there</source>
        <translation>倒回一小段，从那里继续</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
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
        <translation>图块集或地形集</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>This map has no tiles yet. Add an image of tiles, or drop one here.</source>
        <translation>此地图还没有图块。请添加图块图像，或将其拖到这里。</translation>
    </message>
</context>
<context>
    <name>tw::PlaytestPanel</name>
    <message>
        <source>Losses</source>
        <translation>失败局数</translation>
    </message>
    <message>
        <source>How many games were lost at each stage</source>
        <translation>每个阶段失败的局数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The level has changed. Run the playtest again.</source>
        <translation>关卡已更改。请重新测试。</translation>
    </message>
    <message>
        <source>Played %1 of %2…</source>
        <translation>已完成 %1 / %2 局…</translation>
    </message>
    <message>
        <source>Only levels of the built-in games can be playtested.</source>
        <translation>只有内置游戏的关卡才能自动测试。</translation>
    </message>
    <message>
        <source> games</source>
        <translation> 局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>How many games the bots play</source>
        <translation>机器人要玩的局数</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>无热力图</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>阵亡</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通行</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Colour the map by where units died, moved or were shot at</source>
        <translation>按单位阵亡、经过或被攻击的位置为地图着色</translation>
    </message>
    <message>
        <source>In brackets, the 95% interval. Times are means over the wins.</source>
        <translation>括号内为 95% 置信区间。用时为获胜各局的平均值。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the playtest</source>
        <translation>停止自动测试</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Let bots of three skills play the level many times</source>
        <translation>让三种水平的机器人反复玩此关卡</translation>
    </message>
    <message>
        <source>Press Run to let bots of three skills play this level.</source>
        <translation>单击“运行”，让三种水平的机器人来玩此关卡。</translation>
    </message>
    <message>
        <source>Difficulty %1 (a bot estimate)</source>
        <translation>难度 %1（机器人估计）</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>总体：%1</translation>
    </message>
    <message>
        <source>Watch the Win</source>
        <translation>观看通关过程</translation>
    </message>
    <message>
        <source>Play the inputs that prove this level winnable</source>
        <translation>播放证明此关卡可通关的操作</translation>
    </message>
    <message>
        <source>The mean at the end of each stage</source>
        <translation>每个阶段结束时的平均值</translation>
    </message>
    <message>
        <source>No game was won or lost</source>
        <translation>没有一局分出胜负</translation>
    </message>
    <message>
        <source>What the bots found, or the game&apos;s own guide to this level</source>
        <translation>机器人的测试结果，或游戏自带的本关指南</translation>
    </message>
</context>
<context>
    <name>tw::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Load Replay</source>
        <translation>加载回放</translation>
    </message>
    <message>
        <source>Replays and inputs (*.json)</source>
        <translation>回放和操作列表 (*.json)</translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems. This list follows your edits.</source>
        <translation>没有问题。此列表会随编辑自动更新。</translation>
    </message>
    <message>
        <source>Adjust to the Image…</source>
        <translation>按图像调整…</translation>
    </message>
    <message>
        <source>Make Room for the Tiles</source>
        <translation>为图块腾出 ID</translation>
    </message>
    <message>
        <source>Give New Ids</source>
        <translation>分配新 ID</translation>
    </message>
</context>
<context>
    <name>tw::PropertiesPanel</name>
    <message>
        <source>Whose properties</source>
        <translation>属性所属</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Select an object to see its properties</source>
        <translation>选择对象以查看其属性</translation>
    </message>
</context>
<context>
    <name>tw::PropertyModel</name>
    <message>
        <source>Add Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>删除属性</translation>
    </message>
    <message>
        <source>(various)</source>
        <translation>（多个值）</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>重命名属性</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>tw::PropertyTree</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>删除属性</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>tw::Saver</name>
    <message>
        <source>its format cannot hold the whole level; use Save As</source>
        <translation>其格式无法容纳整个关卡；请使用“另存为”</translation>
    </message>
</context>
<context>
    <name>tw::Saving</name>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>is open here; close it first, or choose another name</source>
        <translation>已在此打开；请先关闭它，或换一个名称</translation>
    </message>
    <message>
        <source>Two levels cannot be saved under one name.</source>
        <translation>两个关卡不能以同一名称保存。</translation>
    </message>
    <message>
        <source>A tileset has changed in a way that these files must follow. They are saved with it.</source>
        <translation>图块集的更改需要这些文件随之调整。它们将与图块集一并保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The folder %1 is no longer there. Use Save As.</source>
        <translation>文件夹 %1 已不存在。请使用“另存为”。</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was read.</source>
        <translation>“%1”在读取后已被其他程序更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>has unsaved edits here; choose another name</source>
        <translation>在此有未保存的编辑；请换一个名称</translation>
    </message>
    <message>
        <source>Cannot Reload</source>
        <translation>无法重新加载</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
</context>
<context>
    <name>tw::SeedGallery</name>
    <message>
        <source>Seed Gallery</source>
        <translation>种子一览</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Previous 24</source>
        <translation>前 24 个</translation>
    </message>
    <message>
        <source>Next 24</source>
        <translation>后 24 个</translation>
    </message>
    <message>
        <source>Click a picture to take its seed. What you made by hand stays.</source>
        <translation>单击图片即可使用其种子。手绘的内容会保留。</translation>
    </message>
    <message>
        <source>Winnable, with a difficulty of %1 as bots estimate it</source>
        <translation>可通关，机器人估计的难度为 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only winnable, of difficulty</source>
        <translation>仅限可通关，难度</translation>
    </message>
    <message>
        <source>Only winnable</source>
        <translation>仅限可通关</translation>
    </message>
    <message>
        <source>Show only levels that are proved winnable, within this range</source>
        <translation>只显示已证明可通关且难度在此范围内的关卡</translation>
    </message>
    <message>
        <source>Lowest difficulty</source>
        <translation>最低难度</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Highest difficulty</source>
        <translation>最高难度</translation>
    </message>
    <message>
        <source>Solved %1 of %2…</source>
        <translation>已求解 %1 / %2…</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>显示 %1 个，共 %2 个</translation>
    </message>
</context>
<context>
    <name>tw::StageChart</name>
    <message>
        <source>stage %1: %2</source>
        <translation>第 %1 阶段：%2</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>tw::StageView</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>tw::StartDialog</name>
    <message>
        <source>Start at a Stage</source>
        <translation>从指定阶段开始</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The wave, goal or depth to start at</source>
        <translation>起始的波次、目标或深度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Begin a new run there</source>
        <translation>从那里开始新的一局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep the present run</source>
        <translation>继续当前这一局</translation>
    </message>
</context>
<context>
    <name>tw::StartPage</name>
    <message>
        <source>Open the sample “%1”</source>
        <translation>打开示例“%1”</translation>
    </message>
    <message>
        <source>Tilewright</source>
        <translation>Tilewright</translation>
    </message>
    <message>
        <source>Draw a level, press F5 to play it, and export it for your game.</source>
        <translation>绘制关卡，按 F5 试玩，再导出到你的游戏中。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>New %1 level</source>
        <translation>新建%1关卡</translation>
    </message>
    <message>
        <source>None yet. Try a sample, or drop a Tiled, LDtk or Ogmo file on this window.</source>
        <translation>暂无。试试示例，或将 Tiled、LDtk、Ogmo 文件拖到此窗口。</translation>
    </message>
</context>
<context>
    <name>tw::StepForm</name>
    <message>
        <source>No tile</source>
        <translation>无图块</translation>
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
        <translation>向“%1”添加图块</translation>
    </message>
    <message>
        <source>Add a row to “%1”</source>
        <translation>向“%1”添加一行</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>tw::TableModel</name>
    <message>
        <source>is also the name of another row</source>
        <translation>与另一行重名</translation>
    </message>
    <message>
        <source>Another row is called “%1”.</source>
        <translation>已有一行名为“%1”。</translation>
    </message>
    <message>
        <source>Each row needs a name of its own.</source>
        <translation>每一行都需要唯一的名称。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑%1</translation>
    </message>
</context>
<context>
    <name>tw::TableView</name>
    <message>
        <source>Add Row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Select a row first.</source>
        <translation>请先选择一行。</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Other rows or things use this. They will be deleted with it: %1 in all.</source>
        <translation>有其他行或物体在使用它，共 %1 个，将一并删除。</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>移动行</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入%1</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出%1</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose the text encoding that %1 was saved in.</source>
        <translation>请选择保存 %1 时所用的文本编码。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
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
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The waves over time and by lane</source>
        <translation>按时间和路线显示波次</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The stage at which each tool can be used</source>
        <translation>各工具从哪个阶段起可用</translation>
    </message>
    <message>
        <source>This game has no tables.</source>
        <translation>此游戏没有表格。</translation>
    </message>
    <message>
        <source>Build Waves…</source>
        <translation>生成波次…</translation>
    </message>
    <message>
        <source>Add Row (Insert)</source>
        <translation>添加行（Insert）</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Move Rows Up (Alt+Up)</source>
        <translation>上移行（Alt+↑）</translation>
    </message>
    <message>
        <source>Move Rows Down (Alt+Down)</source>
        <translation>下移行（Alt+↓）</translation>
    </message>
    <message>
        <source>Fill Down (Ctrl+D)</source>
        <translation>向下填充（Ctrl+D）</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>导入 CSV…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Build Waves</source>
        <translation>生成波次</translation>
    </message>
    <message>
        <source>Replace Waves</source>
        <translation>替换波次</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>tw::TileModel</name>
    <message>
        <source>Tile %1: %2</source>
        <translation>图块 %1：%2</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
</context>
<context>
    <name>tw::TilesetDialog</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>返回地图，各项更改仍可撤销</translation>
    </message>
    <message>
        <source>Edit Tileset “%1”</source>
        <translation>编辑图块集“%1”</translation>
    </message>
</context>
<context>
    <name>tw::TilesetEditor</name>
    <message>
        <source>What to edit</source>
        <translation>编辑内容</translation>
    </message>
    <message>
        <source>Select tiles to edit their properties together. Ctrl and the wheel zoom.</source>
        <translation>选择多个图块可一并编辑其属性。Ctrl+滚轮可缩放。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A tileset with a file of its own is saved whenever the map is.</source>
        <translation>有独立文件的图块集会随地图一起保存。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Add Images…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Remove Images</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Cannot Add the Images</source>
        <translation>无法添加图像</translation>
    </message>
    <message>
        <source>These tiles are on the map, and will be erased from it.</source>
        <translation>地图上用到了这些图块，它们将被一并擦除。</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
</context>
<context>
    <name>tw::TilesetView</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
</context>
<context>
    <name>tw::TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag back to any tick, and play on from there</source>
        <translation>拖回任意一刻，从那里继续</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>已玩时间</translation>
    </message>
    <message>
        <source>The time played, and the tick</source>
        <translation>已玩的时间和刻数</translation>
    </message>
    <message>
        <source>%1 · tick %2</source>
        <translation>%1 · 第 %2 刻</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Restart (Home)</source>
        <translation>重新开始（Home）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Play one tick (full stop); a comma goes one back</source>
        <translation>前进一刻（句号键）；逗号键后退一刻</translation>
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
        <translation>速度（+ 和 -）。“最快”为不限速</translation>
    </message>
    <message>
        <source>Start at a Stage</source>
        <translation>从指定阶段开始</translation>
    </message>
    <message>
        <source>Start at a chosen wave, goal or depth</source>
        <translation>从指定的波次、目标或深度开始</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Show routes</source>
        <translation>显示路径</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>显示射程</translation>
    </message>
    <message>
        <source>Watch Bot</source>
        <translation>观看机器人</translation>
    </message>
    <message>
        <source>Watch a bot play from the start</source>
        <translation>观看机器人从头玩起</translation>
    </message>
    <message>
        <source>Load Replay</source>
        <translation>加载回放</translation>
    </message>
    <message>
        <source>Load a replay or a list of inputs</source>
        <translation>加载回放或操作列表</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Save the run up to this tick as a replay</source>
        <translation>将本局到此刻为止的过程保存为回放</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Pause and edit the level. Each change replays your inputs to here</source>
        <translation>暂停并编辑关卡。每次更改后，都会将你的操作重演到此刻</translation>
    </message>
    <message>
        <source>Close Preview</source>
        <translation>关闭预览</translation>
    </message>
    <message>
        <source>Back to editing (Esc)</source>
        <translation>返回编辑（Esc）</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Resume (Space)</source>
        <translation>继续（空格键）</translation>
    </message>
    <message>
        <source>Replaying: act to take over</source>
        <translation>回放中：操作即可接管</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Earlier inputs that are now refused: %1. They are marked in red below.</source>
        <translation>先前的操作中现在被拒绝的有 %1 个，已在下方用红色标出。</translation>
    </message>
</context>
<context>
    <name>tw::UnlockGrid</name>
    <message>
        <source>Unlocks by stage</source>
        <translation>各阶段的解锁</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Change Unlock</source>
        <translation>更改解锁阶段</translation>
    </message>
    <message>
        <source>Drag a marker, type a number or use the arrow keys to choose the stage that unlocks a tool</source>
        <translation>拖动标记、输入数字或使用方向键，选择解锁工具的阶段</translation>
    </message>
</context>
<context>
    <name>tw::WaveTimeline</name>
    <message>
        <source>Waves over time</source>
        <translation>波次时间轴</translation>
    </message>
    <message>
        <source>Drag a group to another time or lane. Its right end stretches the interval, or with Shift the count.
Ctrl and the wheel zoom. In play a wave waits until the one before is gone.</source>
        <translation>将一组敌人拖到其他时间或路线。拖动其右端可调整间隔，按住 Shift 则调整数量。
Ctrl+滚轮可缩放。试玩时，每一波会等上一波结束后才开始。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>路线 %1</translation>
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
        <translation>没有波次：此关卡是沙盒。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑%1</translation>
    </message>
</context>
<context>
    <name>tw::WorkKeeper</name>
    <message>
        <source>Unsaved work cannot be copied for recovery. %1</source>
        <translation>无法备份未保存的内容以供恢复。%1</translation>
    </message>
    <message>
        <source>Cannot Recover</source>
        <translation>无法恢复</translation>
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
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>Tilewright ended before this work was saved:</source>
        <translation>Tilewright 上次退出时，以下内容尚未保存：</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
</context>
<context>
    <name>tw::net::Doorway</name>
    <message>
        <source>A guest with another version of Tilewright was turned away.</source>
        <translation>已拒绝一位 Tilewright 版本不同的访客。</translation>
    </message>
    <message>
        <source>A guest with a wrong code was turned away.</source>
        <translation>已拒绝一位加入码错误的访客。</translation>
    </message>
    <message>
        <source>A caller that was not this version of Tilewright was turned away.</source>
        <translation>已拒绝一个不是此版本 Tilewright 的连接。</translation>
    </message>
</context>
<context>
    <name>tw::net::Guest</name>
    <message>
        <source>Calling %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>%1 answers, but sends no level.</source>
        <translation>%1 有响应，但没有发来关卡。</translation>
    </message>
    <message>
        <source>%1 does not answer as Tilewright does.</source>
        <translation>%1 的响应不像是 Tilewright。</translation>
    </message>
    <message>
        <source>The link to the host was lost. Calling again…</source>
        <translation>与主机的连接已断开。正在重新连接…</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>there is no answer</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>主机已离开。</translation>
    </message>
    <message>
        <source>The host refused the code.</source>
        <translation>主机拒绝了此加入码。</translation>
    </message>
    <message>
        <source>The host has another version of Tilewright.</source>
        <translation>主机的 Tilewright 版本不同。</translation>
    </message>
    <message>
        <source>Another guest has taken your place.</source>
        <translation>另一位访客已取代你。</translation>
    </message>
    <message>
        <source>The host did not understand this side.</source>
        <translation>主机无法理解本机发送的内容。</translation>
    </message>
    <message>
        <source>The host sent something that the rules do not allow.</source>
        <translation>主机发来了规则不允许的内容。</translation>
    </message>
    <message>
        <source>The host&apos;s level</source>
        <translation>主机的关卡</translation>
    </message>
    <message>
        <source>The host&apos;s level is not of a game for two.</source>
        <translation>主机的关卡不属于双人游戏。</translation>
    </message>
    <message>
        <source>Playing with %1.</source>
        <translation>正在与 %1 联机。</translation>
    </message>
</context>
<context>
    <name>tw::net::Host</name>
    <message>
        <source>%1 Waiting for a guest.</source>
        <translation>%1正在等待访客。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2</source>
        <translation>无法监听 %1：%2</translation>
    </message>
    <message>
        <source>that is not an IP address</source>
        <translation>这不是 IP 地址</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>正在等待访客。</translation>
    </message>
    <message>
        <source>Playing with %1.</source>
        <translation>正在与 %1 联机。</translation>
    </message>
    <message>
        <source>The guest sent something malformed.</source>
        <translation>访客发来了格式错误的内容。</translation>
    </message>
    <message>
        <source>The guest has gone silent.</source>
        <translation>访客没有响应。</translation>
    </message>
    <message>
        <source>The link to the guest was lost.</source>
        <translation>与访客的连接已断开。</translation>
    </message>
    <message>
        <source>The guest has left.</source>
        <translation>访客已离开。</translation>
    </message>
    <message>
        <source>The guest sent something that the rules do not allow.</source>
        <translation>访客发来了规则不允许的内容。</translation>
    </message>
</context>
<context>
    <name>tw::net::Session</name>
    <message>
        <source>The two games differ at tick %1, so play has stopped.</source>
        <translation>双方的游戏在第 %1 刻不同步，已停止。</translation>
    </message>
</context>
</TS>
