#pragma once

#include "model/formats/grid/code_writer.h"

namespace tw::formats {

/// The files that go with the grid NAME.csv. NAME.settings.csv lists the others, and only what it lists is the level's
/// own: to read, to replace, and to remove once it is out of date.
class CsvSideFiles {
    Q_DECLARE_TR_FUNCTIONS(CsvSideFiles)

public:
    /// Looks at what lies beside the grid now.
    explicit CsvSideFiles(QString grid);

    const QStringList& paths() const { return m_paths; }
    const QStringList& layerPaths() const { return m_layerPaths; }
    bool holdGameData() const { return m_holdGameData; }
    QString settingsPath() const;
    /// As JSON, with the further keys of the format `grid`.
    QByteArray readGameData(const ReadJob& job) const;

    /// Each of these throws a FileError where a file that is not the level's own is in the way.
    void writeGameData(const CodeWriter& codes, const Level& level, WriteJob& job);
    void writeLayer(const QString& name, const std::function<void(Output&)>& write, WriteJob& job);
    /// Lists the layers that were written, and removes the files that were not written again.
    void finish(WriteJob& job);

private:
    QString pathOfPart(const QString& part) const;
    QString pathOfLayer(const QString& name) const;
    bool isOfOtherGrid(const QString& ending) const;
    bool isUnlistedLayer(const QString& path) const;
    void add(const QString& path, const std::function<void(Output&)>& write, WriteJob& job);
    void addRecords(const QString& part, const Value::List& records, const QStringList& columns, WriteJob& job);
    void addSettings(Properties settings, WriteJob& job);

    QString m_grid;
    QStringList m_paths;
    QStringList m_layerPaths;
    bool m_holdGameData = false;
    QStringList m_written;
    Value::List m_writtenLayers;
};

/// Whether the file holds the settings, objects, a table or a further layer of a CSV level.
bool isCsvSideFile(const QString& path);

} // namespace tw::formats
