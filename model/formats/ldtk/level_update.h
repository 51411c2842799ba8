#pragma once

#include "model/formats/ldtk/ldtk_fields.h"
#include "model/formats/ldtk/ldtk_file.h"
#include "model/formats/ldtk/ldtk_json.h"

namespace tw::formats {

/// Spells a level in the terms of the project that it came from, with only the keys that an edit can change. Two such
/// spellings, before and after, are what a faithful save takes.
class LevelUpdate {
    Q_DECLARE_TR_FUNCTIONS(LevelUpdate)

public:
    /// `content` is the level's record in the project or in its separate file, and `base` what was read from it.
    LevelUpdate(LdtkFile& project, const LdtkFile::Entry& entry, Node content, const Level& base);

    struct Records {
        Properties header; ///< What the project repeats of a level that has a separate file.
        Value::List layers;
        Value::List contents; ///< Its part of the project's table of contents.
        /// What the project's definitions have no place for.
        QStringList leftOut;
    };
    Records recordsOf(const Level& level, LdtkJson& json);

private:
    struct Walk;

    void compareWithBase(Walk& walk) const;
    void nameEntities(Walk& walk) const;
    Properties headerOf(Walk& walk) const;
    Properties layerOf(Walk& walk, Node instance) const;
    Value::List entitiesOf(Walk& walk, Node instance, const Layer& layer) const;
    Value::List fieldsOf(Walk& walk, const Properties& properties, Node definitions) const;
    bool fits(const Value& value, const LdtkField& field) const;
    Node entityNamed(const QString& identifier) const;
    std::optional<QPoint> placeInWorld() const;

    LdtkFile& m_project;
    const LdtkFile::Entry& m_entry;
    Node m_content;
    const Level& m_base;
};

} // namespace tw::formats
