# From the bottom up.
tilewright_part(style FOLDER views/style TIER widgets LINKS resources Qt6::Svg)
tilewright_part(drawing FOLDER views/drawing TIER widgets USES present render)
tilewright_part(preview FOLDER views/preview TIER widgets USES drawing style analysis net)
tilewright_part(convert_views FOLDER views/convert TIER widgets USES style exports)
tilewright_part(canvas FOLDER views/canvas TIER widgets USES edit analysis style)
tilewright_part(panels FOLDER views/panels TIER widgets USES canvas drawing)
tilewright_part(window FOLDER views/window TIER widgets USES panels preview convert_views language)
