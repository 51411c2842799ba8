#pragma once

#include "model/formats/jobs.h"

namespace tw::formats {

/// Hands out LDtk's uids and identifiers, which are Latin letters, digits and single underscores.
class LdtkNames {
public:
    int takeUid() { return m_nextUid++; }
    int nextUid() const { return m_nextUid; }
    /// One that `taken` does not have yet, and then does.
    static QString identifier(const QString& name, const QString& fallback, QSet<QString>& taken);
    static bool isIdentifier(const QString& name);
    /// The same id for the same words, so that output is repeatable.
    static QString iid(const QString& words);

private:
    int m_nextUid = 1;
};

/// Where an object will be in the project, for fields that refer to it.
struct LdtkPlace {
    QString entity, layer, level, world;
};

/// One field, as a project defines it.
struct LdtkField {
    enum class Kind { Int, Float, Bool, String, Multilines, Color, FilePath, EntityRef, Point, Tile, Enum };
    /// What a value needs to know of the level around it.
    struct Surroundings {
        const QHash<ObjectId, LdtkPlace>& places;
        const Folder& folder;
    };

    QString identifier;
    QString typeName; ///< Such as "Array<Int>".
    Kind kind = Kind::String;
    bool isArray = false;
    qint64 uid = 0;

    static LdtkField ofType(const QString& typeName);
    /// A null value gives a field that is not set.
    Properties instance(const Value& value, const Surroundings& around) const;
};

/// The fields of one kind of entity, or of all levels: every name and type that occurs among their properties.
class LdtkFields {
    Q_DECLARE_TR_FUNCTIONS(LdtkFields)

public:
    void learn(const Properties& properties, LdtkNames& names, WriteJob& job);
    Value::List definitions() const;
    Value::List instances(const Properties& properties, const LdtkField::Surroundings& around) const;

private:
    struct Definition : LdtkField {
        QString name;
        Value tileset; ///< The uid of the one that a Tile field shows.
    };

    static std::pair<LdtkField::Kind, bool> kindOf(const Value& value);

    std::vector<Definition> m_fields;
    std::map<std::tuple<QString, LdtkField::Kind, bool>, size_t> m_indices;
    QSet<QString> m_identifiers;
};

/// Reports the names whose letters an identifier has lost.
void reportLostLetters(const QString& name, const QString& identifier, WriteJob& job);

} // namespace tw::formats
