# From the bottom up. No part here uses widgets, and the plain ones use no Qt at all.
tilewright_part(language FOLDER model/language TIER gui LINKS translations)
tilewright_part(level FOLDER model/level TIER gui LINKS resources Threads::Threads Qt6::Svg)
tilewright_part(generate FOLDER model/generate TIER plain)
tilewright_part(sim FOLDER model/sim TIER plain)
target_include_directories(sim SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
tilewright_part(present FOLDER model/present TIER plain USES sim)
tilewright_games(games
    model/games/defense
    model/games/dig
    model/games/factory
    model/games/lawn
    model/games/tanks
)
tilewright_part(pack FOLDER model/pack TIER plain USES present generate LINKS games cereal::cereal)
tilewright_part(render FOLDER model/render TIER gui USES level LINKS Qt6::Svg PkgConfig::deflate)
tilewright_part(formats FOLDER model/formats TIER gui USES level
                LINKS PkgConfig::deflate PkgConfig::zstd pugixml::pugixml)
tilewright_part(exports FOLDER model/exports TIER gui USES formats render)
tilewright_part(design FOLDER model/design TIER gui USES formats generate sim)
tilewright_part(play FOLDER model/play TIER gui USES design pack)
tilewright_part(net FOLDER model/net TIER gui USES play LINKS Qt6::Network)
tilewright_part(analysis FOLDER model/analysis TIER gui USES play render)
tilewright_part(edit FOLDER model/edit TIER gui USES analysis exports language LINKS Qt6::Concurrent)
