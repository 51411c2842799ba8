#include "model/exports/batch/natural_order.h"

namespace tw {
namespace {

/// Takes the digits off the front of `text`, and gives them with no leading zeros.
QStringView takeNumber(QStringView& text) {
    while (text.startsWith('0'))
        text = text.sliced(1);
    const qsizetype length = std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }) - text.begin();
    const QStringView digits = text.first(length);
    text = text.sliced(length);
    return digits;
}

} // namespace

bool isNaturallyBefore(const QString& first, const QString& second) {
    QStringView left = first;
    QStringView right = second;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left[0].isDigit() && right[0].isDigit()) {
            const QStringView a = takeNumber(left);
            const QStringView b = takeNumber(right);
            if (a != b)
                return a.size() != b.size() ? a.size() < b.size() : a < b;
        } else if (left[0].toCaseFolded() != right[0].toCaseFolded()) {
            return left[0].toCaseFolded() < right[0].toCaseFolded();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.isEmpty() && right.isEmpty() ? first < second : left.isEmpty();
}

} // namespace tw
