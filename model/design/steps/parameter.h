#pragma once

#include "model/level/field.h"

namespace tw {

/// One value of a generator step, as files hold it and forms show it.
struct Parameter {
    enum class Kind {
        Plain, ///< As its field says.
        Tile,  ///< A tile's name; empty for none.
        Tiles, ///< A list of them, in which "." is an empty cell.
        Thing, ///< The id of one of the game's things; empty for none.
        Layer, ///< A tile layer's name.
        Rows,  ///< A list of records with `columns`.
    };

    Field field;
    Kind kind = Kind::Plain;
    std::vector<Parameter> columns;
    QString unless; ///< Another parameter. While that names a thing that the level has, this one has no effect.

    static Parameter whole(const QString& id, const QString& label, int usual, int low, int high,
                           const QString& help = {});
    static Parameter number(const QString& id, const QString& label, double usual, double low, double high,
                            const QString& help = {});
    static Parameter flag(const QString& id, const QString& label, bool usual);
    /// Of any kind but Plain.
    static Parameter of(Kind kind, const QString& id, const QString& label, const QString& help = {});

    bool isList() const { return kind == Kind::Tiles || kind == Kind::Rows; }
};

using Parameters = std::vector<Parameter>;

/// The keys that several kinds of step have, or that code outside their own file reads.
namespace step_key {
constexpr QLatin1StringView Type("step");
constexpr QLatin1StringView On("on");
constexpr QLatin1StringView Over("over");
constexpr QLatin1StringView Variant("variant");
constexpr QLatin1StringView Layer("layer");
constexpr QLatin1StringView From("from");
constexpr QLatin1StringView To("to");
constexpr QLatin1StringView Around("around");
constexpr QLatin1StringView UpTo("upTo");
constexpr QLatin1StringView Thing("thing");
} // namespace step_key

/// The context of the steps' texts.
struct StepTypes {
    Q_DECLARE_TR_FUNCTIONS(StepTypes)
};

Parameter overParameter();
Parameter variantParameter();
Parameter layerParameter();
Parameter strengthParameter(int usual);
/// A step's own parameters, and then the three of every step that paints by chance.
Parameters withPainting(Parameters own);

} // namespace tw
