# From the bottom up.
tilewright_part(style FOLDER views/style TIER widgets LINKS resources Qt6::Svg)
