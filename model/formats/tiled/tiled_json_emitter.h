#pragma once

#include "model/formats/syntax/emitter.h"

namespace tw::formats {

/// JSON as Tiled lays it out, so that saving in either program changes no line that was not edited. Tiled sorts each
/// record by key, so members are held back until their record closes. Named members must come sorted already.
class TiledJsonEmitter final : public ValueEmitter {
public:
    /// Every list breaks its line after `itemsInLine` items, or never if that is 0.
    TiledJsonEmitter(Output& out, int itemsInLine) : m_out(out), m_itemsInLine(itemsInLine) {}

    /// Spells into `out` the items of the open list of `list` that follow after so many more.
    TiledJsonEmitter(Output& out, const TiledJsonEmitter& list, int itemsBetween);
    /// Adds what such an emitter has spelled to the open list.
    void addItems(std::string_view text, int count);

    void openRecord(Key key, Layout layout = Layout::Lines) override;
    /// For a record inside another whose members will come sorted, so that none need be held back.
    void openSortedRecord();
    void openList(Key key, Layout layout = Layout::Lines) override;
    void close() override;
    void large(Key key, const std::function<void()>& write) override;
    Output& raw(Key key) override;
    Output& row() override;

private:
    struct Member {
        Key key;
        size_t begin = 0; ///< Of its text in `m_held`.
        size_t end = 0;
        int writer = -1; ///< In `m_writers`, for a large one.
    };
    struct Open {
        bool isRecord = false;
        /// Whether a record has begun to write its members out.
        bool isClosing = false;
        bool isSorted = false;
        int count = 0;
        size_t firstMember = 0;
        size_t firstWriter = 0;
        size_t heldBefore = 0;
    };

    void quote(Output& out, QStringView text) const override;
    Output& target() { return m_holding > 0 ? m_held : m_out; }
    int indent() const { return 4 * (int(m_open.size()) - 1); }
    void sortMembers(size_t first);
    void closeRecord();

    Output& m_out;
    int m_itemsInLine;
    Output m_held;
    int m_holding = 0; ///< The records that are open and not closing.
    std::vector<Open> m_open;
    std::vector<Member> m_members;
    std::vector<std::function<void()>> m_writers;
};

} // namespace tw::formats
