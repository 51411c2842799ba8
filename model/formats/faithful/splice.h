#pragma once

#include "model/formats/faithful/vocabulary.h"
#include "model/formats/syntax/tree.h"

namespace tw::formats {

/// The text of `file`, with the changes that lead from `before` to `after`. Those two are what our writer makes of the
/// file's content and of the edited content, and all three trees keep their spans. A part is written afresh if a change
/// lies at most `coarseness` levels inside it.
std::string spliced(const Tree& file, const Tree& before, const Tree& after, const Vocabulary& vocabulary,
                    int coarseness);

} // namespace tw::formats
