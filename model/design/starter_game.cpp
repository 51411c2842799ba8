#include "model/design/starter_game.h"

#include "model/formats/io/file_set.h"
#include "model/level/file_error.h"
#include "model/level/game_catalog.h"

#include "model/formats/syntax/emitter.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace tw {
namespace {

QString gameIdFor(const QString& name) {
    const QString id = name.toLower().split(QRegularExpression(R"([^\p{L}\p{N}]+)"), Qt::SkipEmptyParts).join('-');
    return id.isEmpty() ? QString("my-game") : GameCatalog::builtInIds().contains(id) ? "my-" + id : id;
}

} // namespace

QString writeStarterGame(const QString& folder, const QString& name) {
    const QDir starter(":/starter");
    formats::FileSet files({});
    for (QDirIterator walk(starter.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        QFile source(walk.next());
        const QString target = QDir(folder).absoluteFilePath(starter.relativeFilePath(source.fileName()));
        if (QFileInfo::exists(target))
            throw FileError(target,
                            QCoreApplication::translate("StarterGame", "is there already; choose another folder"));
        QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
        bytes.replace(R"("id": "dungeon")", "\"id\": " + formats::jsonText(gameIdFor(name)).toUtf8())
            .replace(R"("label": "Dungeon")", "\"label\": " + formats::jsonText(name).toUtf8());
        files.add(target, [&bytes](formats::Output& out) { out.bytes(bytes); });
    }
    files.commit();
    return QDir(folder).absoluteFilePath("game.json");
}

} // namespace tw
