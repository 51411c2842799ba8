#pragma once

#include "model/formats/faithful/vocabulary.h"
#include "model/formats/io/original.h"

#include <functional>
#include <optional>

// A file belongs to its owner. We never write one from a model of its text. Instead our writer spells the content
// twice, as it was read and as it is now, and what differs between the two is spliced into the file's own bytes.
// The result is read back before it is trusted.
namespace tw::formats {

struct Rewrite {
    Original file;
    /// What our writer makes of the file's content, and of the edited content.
    QByteArray before;
    QByteArray after;
    /// Reads the bytes of a file that stands where `after` will, and writes them as `after` was written. It throws a
    /// FileError if they cannot be read.
    std::function<QByteArray(const QByteArray&)> respell;
    Vocabulary vocabulary;
    /// `before` and `after` hold only the keys that can change, and are no files of their own. Such a rewrite must be
    /// exact.
    bool isPartial = false;
};

/// The file with the edits and no other change, or nothing if the two cannot be told apart that finely.
std::optional<QByteArray> exactRewrite(const Rewrite& rewrite);
/// The same where it can be. Otherwise it writes afresh as little around the edits as it takes, at worst everything.
QByteArray closestRewrite(const Rewrite& rewrite);

} // namespace tw::formats
