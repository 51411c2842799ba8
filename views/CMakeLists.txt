# From the bottom up.
tilewright_part(style FOLDER views/style TIER widgets LINKS resources Qt6::Svg)
tilewright_part(preview FOLDER views/preview TIER widgets USES style play)
