#pragma once

#include "model/formats/syntax/emitter.h"
#include "model/formats/tiled/fields.h"

namespace tw::formats {

/// Writes single values as a dialect spells them.
struct ValueWriter {
    Emitter& out;
    Dialect dialect;

    void put(std::string_view key, const QString& text) const { out.text(key, text); }
    void put(std::string_view key, bool flag) const { out.flag(key, flag); }
    void put(std::string_view key, int number) const { out.whole(key, number); }
    void put(std::string_view key, double number) const { out.number(key, number); }
    template <typename Tag>
    void put(std::string_view key, Id<Tag> id) const {
        out.whole(key, id.value);
    }
    template <typename Enum>
    requires std::is_enum_v<Enum>
    void put(std::string_view key, Enum value) const { out.word(key, wordFor(value)); }
    void put(std::string_view key, const QColor& color) const {
        if (dialect != Dialect::Lua || !color.isValid())
            return out.text(key,
                            color.isValid() ? color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb) : "");
        out.openList(key, Emitter::Layout::Inline);
        for (const int channel : {color.red(), color.green(), color.blue()})
            out.whole({}, channel);
        if (color.alpha() != 255)
            out.whole({}, color.alpha());
        out.close();
    }
};

template <typename Subject>
struct FieldWriter : ValueWriter {
    const Subject& subject;
    const Subject& defaults;

    void operator()(std::string_view key, auto Subject::*member, Dialect spelled = {}) const {
        putUnlessDefault(key, subject.*member, defaults.*member, spelled);
    }
    template <typename Pair>
    void operator()(std::string_view first, std::string_view second, Pair Subject::*member,
                    Dialect spelled = {}) const {
        const Pair value = subject.*member, fallback = defaults.*member;
        if constexpr (requires { value.x(); }) {
            putUnlessDefault(first, value.x(), fallback.x(), spelled);
            putUnlessDefault(second, value.y(), fallback.y(), spelled);
        } else {
            putUnlessDefault(first, value.width(), fallback.width(), spelled);
            putUnlessDefault(second, value.height(), fallback.height(), spelled);
        }
    }
    /// A point of which Tiled reads one half only beside the other.
    void together(std::string_view first, std::string_view second, QPointF Subject::*member,
                  Dialect spelled = {}) const {
        const bool needsBoth = dialect != Dialect::LevelFile && subject.*member != defaults.*member;
        (*this)(first, second, member, needsBoth ? dialect : spelled);
    }
    void alignment(std::string_view key, Qt::AlignmentFlag Subject::*member,
                   std::span<const Word<Qt::AlignmentFlag>> words) const {
        for (const auto& word : words)
            if (word.value == subject.*member && word.value != defaults.*member)
                out.word(key, word.text);
    }

    template <typename T>
    void putUnlessDefault(std::string_view key, const T& value, const T& fallback, Dialect spelled) const {
        if (spelled >= dialect || value != fallback)
            put(key, value);
    }
};

} // namespace tw::formats
