#pragma once

#include "model/formats/io/output.h"
#include "model/level/value.h"

namespace tw::formats {

/// Streams records, lists and values in some syntax. In a list, only XML has a use for the key: it is the tag.
class Emitter {
public:
    using Key = std::string_view;
    enum class Layout { Lines, Inline };

    Emitter() = default;
    virtual ~Emitter() = default;
    Q_DISABLE_COPY_MOVE(Emitter)

    virtual void openRecord(Key key, Layout layout = Layout::Lines) = 0;
    virtual void openList(Key key, Layout layout = Layout::Lines) = 0;
    virtual void close() = 0;

    virtual void text(Key key, QStringView text) = 0;
    virtual void flag(Key key, bool flag) = 0;
    virtual void number(Key key, double number) = 0;
    virtual void whole(Key key, qint64 number) = 0;
    /// ASCII text that needs no escapes.
    virtual void word(Key key, std::string_view word) = 0;
};

/// The syntaxes that are text.
class TextEmitter : public Emitter {
protected:
    explicit TextEmitter(Output& out) : m_out(out) {}
    void newLine();

    Output& m_out;
    int m_indent = 0;
};

/// JSON, or Lua's table constructors, which differ from it only in punctuation.
class BraceEmitter final : public TextEmitter {
public:
    enum class Syntax { Json, Lua };

    explicit BraceEmitter(Output& out, Syntax syntax = Syntax::Json)
        : TextEmitter(out), m_isLua(syntax == Syntax::Lua) {}

    void openRecord(Key key, Layout layout = Layout::Lines) override;
    void openList(Key key, Layout layout = Layout::Lines) override;
    void close() override;
    void text(Key key, QStringView text) override;
    void flag(Key key, bool flag) override;
    void number(Key key, double number) override;
    void whole(Key key, qint64 number) override;
    void word(Key key, std::string_view word) override;

    /// Starts a value that the caller then spells itself.
    Output& raw(Key key);
    /// Members of the open record, or items of the open list, that are already spelled out.
    void verbatim(std::string_view text) { separate() << text; }
    void null(Key key) { raw(key) << (m_isLua ? "nil" : "null"); }
    /// Makes `name`, which may be any text, the key of the next value, whose own key is then ignored.
    void nameNext(const QString& name) { m_nextName = &name; }
    /// On one line. A Number with no fraction is spelled as 2.0, so that it reads back as one.
    void value(Key key, const Value& value);
    /// Into the open record.
    void members(const Properties& members);

private:
    struct Open {
        bool isRecord;
        Layout layout;
        bool isEmpty = true;
    };

    Output& separate();
    void open(Key key, Open what);
    void quoted(QStringView text);

    bool m_isLua;
    std::vector<Open> m_open;
    const QString* m_nextName = nullptr;
};

/// What `write` emits, for JSON that goes inside another format.
QString jsonText(const std::function<void(BraceEmitter&)>& write);

/// Records are elements and values their attributes, so values come first. Lists leave no trace.
class XmlEmitter final : public TextEmitter {
public:
    explicit XmlEmitter(Output& out);

    void openRecord(Key key, Layout layout = Layout::Lines) override;
    void openList(Key key, Layout layout = Layout::Lines) override;
    void close() override;
    void text(Key key, QStringView text) override;
    void flag(Key key, bool flag) override;
    void number(Key key, double number) override;
    void whole(Key key, qint64 number) override;
    void word(Key key, std::string_view word) override;

    /// Starts a value that the caller then spells and closes with a quote.
    Output& attribute(Key key);
    /// Starts the open element's character data, which the caller then spells itself.
    Output& content();
    void content(QStringView text);
    /// Whether some text held a control character, which XML has no way to spell.
    bool droppedCharacters() const { return m_droppedCharacters; }

private:
    enum class State { InTag, AfterContent, AfterChild };

    void escaped(QStringView text, bool inAttribute);

    std::vector<Key> m_open; ///< Empty for a list.
    State m_state = State::AfterChild;
    bool m_droppedCharacters = false;
};

} // namespace tw::formats
