#include "model/play/qt_words.h"

#include "model/play/description_of.h"

#include <QLocale>

namespace tw {
namespace {

QString labelIn(const GameDefinition& game, const QString& id) {
    if (const ThingType* thing = findById(game.things, id))
        return thing->label;
    if (const TileType* tile = findById(game.tiles, id))
        return tile->label;
    for (const TableType& table : game.tables)
        if (const QString label = table.labelOf(id); label != id)
            return label;
    return id.left(1).toUpper() + id.mid(1);
}

} // namespace

std::string QtWords::translated(std::string_view text) const {
    constexpr const char* context = "Games"; // As translations/update files them.
    return QCoreApplication::translate(context, std::string(text).c_str()).toStdString();
}

std::string QtWords::labelOf(const sim::Name& name) const {
    const QString label = m_game ? labelIn(*m_game, toQString(name.id)) : toQString(name.id);
    return (name.inLowerCase ? label.toLower() : label).toStdString();
}

std::string QtWords::helpOf(std::string_view thing) const {
    const ThingType* type = m_game ? findById(m_game->things, toQString(thing)) : nullptr;
    return type ? type->help.toStdString() : std::string();
}

std::string QtWords::digitsOf(double number) const {
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest).toStdString();
}

} // namespace tw
