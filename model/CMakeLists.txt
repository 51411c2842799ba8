# From the bottom up. No part here uses widgets, and the plain ones use no Qt at all.
tilewright_part(level FOLDER model/level TIER gui LINKS resources)
tilewright_part(render FOLDER model/render TIER gui USES level LINKS Qt6::Svg Qt6::Concurrent)
tilewright_part(formats FOLDER model/formats TIER gui USES render
                LINKS pugixml::pugixml PkgConfig::deflate PkgConfig::zstd)
