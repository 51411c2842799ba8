#pragma once

#include "model/edit/document.h"

// The files that maps share. Each is edited as a level that holds nothing else, so it has the same panels and edits.
namespace tw {

/// By its ending, or by what it holds where several kinds have that ending. All else counts as a level.
DocumentKind documentKindOf(const QString& path);

class TilesetDocument : public Document {
    Q_OBJECT

public:
    TilesetDocument(const std::shared_ptr<const Tileset>& tileset, Documents& documents, const KnownFile& file);
    static std::shared_ptr<const Tileset> read(const Original& file, QStringList& warnings);
    static Level levelOf(const std::shared_ptr<const Tileset>& tileset);
    /// For another file than that of any document.
    static FileCopy copyOf(const std::shared_ptr<const Tileset>& tileset, const QString& path,
                           const Original& original);

    DocumentKind kind() const override { return DocumentKind::Tileset; }
    const std::shared_ptr<const Tileset>& tileset() const { return level().tilesets.front().tileset; }
    bool isMissing() const { return tileset()->origin == Tileset::Origin::Missing; }
    /// Whether its unsaved edits change the numbers or names by which other files know its tiles.
    bool movesTiles() const;

    FileCopy copyAs(const QString& path, Format format) override;
    Rescue rescue() const override;

protected:
    Loaded load() const override;
    bool allows(const Level& level) const override;
};

class TemplateDocument : public Document {
    Q_OBJECT

public:
    static constexpr ObjectId TheObject{1};

    TemplateDocument(const std::shared_ptr<const ObjectTemplate>& source, Documents& documents, const KnownFile& file);
    static std::shared_ptr<const ObjectTemplate> read(const Original& file, QStringList& warnings);
    static FileCopy copyOf(const std::shared_ptr<const ObjectTemplate>& source, const QString& path,
                           const Original& original);

    DocumentKind kind() const override { return DocumentKind::Template; }
    std::shared_ptr<const ObjectTemplate> objectTemplate() const;
    bool isMissing() const { return m_asRead->missing; }

    FileCopy copyAs(const QString& path, Format format) override;
    QStringList reload() override;

protected:
    Loaded load() const override;
    bool allows(const Level& level) const override;
    bool differs(const Level& level, const Level& saved) const override;

private:
    ObjectTemplate templateIn(const Level& level) const;

    std::shared_ptr<const ObjectTemplate> m_asRead; ///< For what the level does not hold, such as the object's place.
};

} // namespace tw
