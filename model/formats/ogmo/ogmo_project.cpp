#include "model/formats/ogmo/ogmo_project.h"

#include <QDir>

namespace tw::formats {

OgmoProject::OgmoProject(Node level, const Folder& levelFolder) {
    QStringList above;
    for (QString folder = levelFolder.path(); !above.contains(folder); folder = QFileInfo(folder).path())
        above.append(folder);
    for (const QString& folder : above)
        if (tryFolder(folder, level))
            return;
    // A project may also name a folder beside its own as the place of its levels.
    constexpr qsizetype mostNeighbours = 100;
    for (const QString& folder : above.mid(0, 2))
        for (const QFileInfo& neighbour :
             QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name).mid(0, mostNeighbours))
            if (tryFolder(neighbour.filePath(), level))
                return;
}

bool OgmoProject::tryFolder(const QString& folder, Node level) {
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ogmo"}, QDir::Files, QDir::Name)) {
        m_tree = std::make_unique<Tree>(Source(file.filePath()), Tree::Syntax::Json);
        for (const Node layer : level["layers"].items())
            if (definitionOf(layer, "layers"))
                return true;
    }
    m_tree.reset();
    return false;
}

Node OgmoProject::definitionOf(Node instance, std::string_view list) const {
    const Node id = instance["_eid"];
    for (const Node definition : root()[list].items())
        if (id ? definition["exportID"].raw() == id.raw() : definition["name"].raw() == instance["name"].raw())
            return definition;
    return {};
}

Node OgmoProject::tileset(std::string_view label) const {
    for (const Node tileset : root()["tilesets"].items())
        if (tileset["label"].raw() == label)
            return tileset;
    return {};
}

QString OgmoProject::resolved(const QString& relative) const {
    return Folder::of(path()).resolved(QString(relative).replace('\\', '/'));
}

QColor ogmoColor(const QString& text) {
    return QColor::fromString(text.size() == 9 ? '#' + text.last(2) + text.sliced(1, 6) : text);
}

} // namespace tw::formats
