#pragma once

#include "model/present/panel.h"
#include "model/present/shell.h"

namespace tw::sim::tanks {

/// Shows the keys of each player that the level has.
class KeyLegend final : public Panel {
public:
    explicit KeyLegend(const Shell& shell) : m_shell(shell) {}

    Status status() const override;
    DrawList paint(const Theme& theme, const Area& visible, bool hasFocus) const override;

private:
    const Shell& m_shell;
};

} // namespace tw::sim::tanks
