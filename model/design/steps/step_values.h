#pragma once

#include "model/design/steps/parameter.h"
#include "model/generate/steps.h"
#include "model/level/level.h"

namespace tw {

/// Reads the values of one step, or of one of its rows, in the generator's terms. A number is brought into its range.
/// Asking for an id that is not among the parameters throws a std::logic_error.
class StepValues {
public:
    StepValues(const Level& level, const Parameters& parameters, Properties values)
        : m_level(level), m_parameters(parameters), m_values(std::move(values)) {}

    const Level& level() const { return m_level; }
    bool declares(const QString& id) const;

    Value value(const QString& id) const;
    int whole(const QString& id) const { return int(value(id).toInt()); }
    /// Times `factor`, and rounded.
    int scaled(const QString& id, int factor) const;
    int fixedPoint(const QString& id) const { return scaled(id, generate::Whole); }
    bool flag(const QString& id) const { return value(id).toBool(); }
    QString text(const QString& id) const { return value(id).toText(); }
    generate::TileCode tile(const QString& id) const;
    std::vector<generate::TileCode> tiles(const QString& id) const;
    std::vector<StepValues> rows(const QString& id) const;
    /// Where the designer put things of the type that is named, or of any type if none is.
    std::vector<generate::Area> places(const QString& id) const;

private:
    const Parameter& parameter(const QString& id) const;

    const Level& m_level;
    const Parameters& m_parameters;
    Properties m_values;
};

generate::Area areaOf(const QRect& cells);

} // namespace tw
