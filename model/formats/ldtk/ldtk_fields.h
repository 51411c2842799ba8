#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/emitter.h"

namespace tw::formats {

/// Hands out LDtk's uids and identifiers, which are letters, digits and underscores.
class LdtkNames {
public:
    int takeUid() { return m_nextUid++; }
    int nextUid() const { return m_nextUid; }
    /// One that `taken` does not have yet, and then does.
    static QString identifier(const QString& name, const QString& fallback, QSet<QString>& taken);
    /// The same id for the same words, so that output is repeatable.
    static QString iid(const QString& words);

private:
    int m_nextUid = 1;
};

/// Where an object will be in the project, for fields that refer to it.
struct LdtkPlace {
    QString entity, layer, level, world;
};

/// The fields of one kind of entity, or of all levels: every name and type that occurs among their properties.
class LdtkFields {
    Q_DECLARE_TR_FUNCTIONS(LdtkFields)

public:
    void learn(const Properties& properties, LdtkNames& names, WriteJob& job);
    void writeDefinitions(BraceEmitter& out, Emitter::Key key) const;
    /// LDtk wants every field on every instance; those that `properties` lacks are null.
    void writeInstances(BraceEmitter& out, const Properties& properties, const QHash<ObjectId, LdtkPlace>& places,
                        const Folder& folder) const;

private:
    enum class Kind { Int, Float, Bool, String, Multilines, Color, FilePath, EntityRef, Point };
    struct Definition {
        QString name;
        QString identifier;
        Kind kind;
        bool isArray;
        int uid;
    };

    static std::pair<Kind, bool> kindOf(const Value& value);
    static QString typeName(const Definition& field);
    /// What games read, and what the editor loads.
    static std::pair<Value, Value> spell(const Value& value, Kind kind, const QHash<ObjectId, LdtkPlace>& places,
                                         const Folder& folder);

    std::vector<Definition> m_fields;
    std::map<std::tuple<QString, Kind, bool>, size_t> m_indices;
    QSet<QString> m_identifiers;
};

} // namespace tw::formats
