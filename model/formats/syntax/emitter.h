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
    /// A member that may be very large, which `write` emits. An emitter that sorts members calls it in its turn, at the
    /// latest when the record closes.
    virtual void large(Key, const std::function<void()>& write) { write(); }
};

/// The syntaxes that can hold any Value.
class ValueEmitter : public Emitter {
public:
    void text(Key key, QStringView text) final { quote(raw(key), text); }
    void flag(Key key, bool flag) final;
    void number(Key key, double number) final { raw(key).number(number); }
    void whole(Key key, qint64 number) final { raw(key).whole(number); }
    void word(Key key, std::string_view word) final { raw(key) << '"' << word << '"'; }
    virtual void null(Key key) { raw(key) << "null"; }

    /// Starts a value that the caller then spells itself.
    virtual Output& raw(Key key) = 0;
    /// Starts a line of items of the open list, which the caller then spells itself.
    virtual Output& row() { return raw({}); }
    /// Makes `name`, which may be any text, the key of the next value, whose own key is then ignored.
    void nameNext(const QString& name) { m_nextName = &name; }
    /// On one line. A Number with no fraction is spelled as 2.0, so that it reads back as one.
    void value(Key key, const Value& value);
    /// Into the open record.
    void members(const Properties& members);

protected:
    virtual void quote(Output& out, QStringView text) const = 0;
    const QString* takeName() { return std::exchange(m_nextName, nullptr); }

private:
    const QString* m_nextName = nullptr;
};

/// JSON, or Lua's table constructors, which differ from it only in punctuation.
class BraceEmitter final : public ValueEmitter {
public:
    enum class Syntax { Json, Lua };

    explicit BraceEmitter(Output& out, Syntax syntax = Syntax::Json) : m_out(out), m_isLua(syntax == Syntax::Lua) {}

    void openRecord(Key key, Layout layout = Layout::Lines) override;
    void openList(Key key, Layout layout = Layout::Lines) override;
    void close() override;
    void null(Key key) override { raw(key) << (m_isLua ? "nil" : "null"); }
    Output& raw(Key key) override;

private:
    struct Open {
        bool isRecord;
        Layout layout;
        bool isEmpty = true;
    };

    Output& separate();
    void open(Key key, Open what);
    void quote(Output& out, QStringView text) const override;

    Output& m_out;
    bool m_isLua;
    int m_indent = 0;
    std::vector<Open> m_open;
};

/// A line end, and so many spaces.
void startLine(Output& out, int indent);

/// What `write` emits, for JSON that goes inside another format.
QString jsonText(const std::function<void(BraceEmitter&)>& write);
/// On one line.
QString jsonText(const Value& value);

/// Records are elements and values their attributes, so values come first. Lists leave no trace.
class XmlEmitter final : public Emitter {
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
    /// Whether some text held a character that XML has no way to spell.
    bool droppedCharacters() const { return m_droppedCharacters; }

private:
    enum class State { InTag, AfterContent, AfterChild };

    void escaped(QStringView text, bool inAttribute);

    Output& m_out;
    int m_indent = 0;
    std::vector<Key> m_open; ///< Empty for a list.
    State m_state = State::AfterChild;
    bool m_droppedCharacters = false;
};

} // namespace tw::formats
