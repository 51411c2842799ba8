#include "model/formats/ldtk/moved_links.h"

#include "model/formats/io/folder.h"
#include "model/formats/syntax/emitter.h"
#include "model/formats/syntax/tree.h"

#include <QFileInfo>

namespace tw::formats {
namespace {

class LinkMover {
public:
    LinkMover(const QString& oldProject, const QString& newProject)
        : m_oldProject(oldProject), m_newProject(newProject), m_from(Folder::of(oldProject)),
          m_to(Folder::of(newProject)) {}

    QByteArray moved(const Original& file) {
        const Tree tree(Source(file.bytes(), file.path()), Tree::Spans::Keep);
        m_text = tree.source().text();
        walk(tree.root(), false);
        if (m_copied == 0)
            return file.bytes();
        m_result += m_text.substr(m_copied);
        return tree.source().encoding().encode(QByteArray::fromStdString(m_result));
    }

private:
    void walk(Node node, bool holdsPaths) {
        if (node.kind() == Node::Kind::Text && holdsPaths)
            return replace(node, m_from.resolved(node.text()));
        if (node.kind() == Node::Kind::List)
            for (const Node item : node.items())
                walk(item, holdsPaths);
        if (!node.isRecord())
            return;
        const bool isFileField = node["__type"].raw() == "FilePath" || node["__type"].raw() == "Array<FilePath>";
        for (const Node member : node.members()) {
            const std::string_view key = member.key();
            const bool isValue = key == "__value" || key == "realEditorValues" || key == "defaultOverride";
            const bool isLink =
                key == "relPath" || key == "__tilesetRelPath" || key == "bgRelPath" || key == "externalRelPath";
            if (key == "externalRelPath" && member && node["pxWid"])
                replace(member, movedLevelFile(m_from.resolved(member.text()), m_oldProject, m_newProject));
            else
                walk(member, isLink || (isFileField && isValue) || (holdsPaths && key == "params"));
        }
    }

    void replace(Node link, const QString& target) {
        if (link.raw().empty() || m_to.resolved(link.text()) == target)
            return;
        m_result += m_text.substr(m_copied, link.offset() - m_copied);
        m_result += jsonText(m_to.relative(target)).toStdString();
        m_copied = link.span().end;
    }

    QString m_oldProject;
    QString m_newProject;
    Folder m_from;
    Folder m_to;
    std::string_view m_text;
    std::string m_result;
    size_t m_copied = 0;
};

} // namespace

QByteArray withMovedLinks(const Original& file, const QString& oldProject, const QString& newProject) {
    return realPathOf(oldProject) == realPathOf(newProject) ? file.bytes()
                                                            : LinkMover(oldProject, newProject).moved(file);
}

QString movedLevelFile(const QString& file, const QString& oldProject, const QString& newProject) {
    if (realPathOf(oldProject) == realPathOf(newProject))
        return file;
    return Folder::of(newProject).resolved(QFileInfo(newProject).completeBaseName() + '/' + QFileInfo(file).fileName());
}

} // namespace tw::formats
