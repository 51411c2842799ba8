#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/syntax/tree.h"

namespace tw::formats {

/// The project that an Ogmo level belongs to. Where there is none, every question gives a missing node.
class OgmoProject {
public:
    /// The nearest .ogmo file that knows one of the level's layers.
    OgmoProject(Node level, const Folder& levelFolder);

    /// Empty where there is none.
    QString path() const { return m_tree ? m_tree->source().path() : QString(); }
    Node root() const { return m_tree ? m_tree->root() : Node(); }
    /// The entry of "layers" or "entities" that `instance` is one of.
    Node definitionOf(Node instance, std::string_view list) const;
    Node tileset(std::string_view label) const;
    QString resolved(const QString& relative) const;

private:
    bool tryFolder(const QString& folder, Node level);

    std::unique_ptr<Tree> m_tree;
};

/// From "#rrggbbaa".
QColor ogmoColor(const QString& text);

} // namespace tw::formats
