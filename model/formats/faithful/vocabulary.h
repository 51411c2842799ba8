#pragma once

#include <string_view>
#include <vector>

namespace tw::formats {

/// All that a faithful save must know of a format: how to tell that two parts, in two versions of a file, are one.
struct Vocabulary {
    using Words = std::vector<std::string_view>;

    enum class Naming {
        /// Lasts for as long as the part does, and finds it under another parent too.
        Id,
        /// Can be edited.
        Name,
        /// The same, in a list whose order means nothing.
        SortedName,
        /// Says where the part applies, so one with another is another.
        Place,
    };
    struct Identity {
        /// The tags of XML elements, or the keys of the JSON lists that hold such parts.
        Words parts;
        /// The members whose values together name one. "a.b" is a member of a member.
        Words keys;
        Naming naming = Naming::Id;
        /// Whether such a part has others with an Id inside.
        bool holdsOthers = false;
    };
    /// What older files say in place of `key`.
    struct OlderKey {
        std::string_view key;
        std::string_view older;
        /// Whether it takes the same values, and so stays. Otherwise it goes when `key` is written.
        bool isSynonym = false;
    };

    std::vector<Identity> identities;
    std::vector<OlderKey> olderKeys;
    /// The XML elements whose text is cells.
    Words cellTags;
};

} // namespace tw::formats
