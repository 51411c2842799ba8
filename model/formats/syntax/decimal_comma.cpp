#include "model/formats/syntax/decimal_comma.h"

#include <QRegularExpression>

namespace tw::formats {

bool mayBeThousands(const QString& text) {
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return text.contains(thousands);
}

std::optional<double> numberWithDecimalComma(const QString& text) {
    static const QRegularExpression number(R"(^[-+]?\d*,\d+([eE][-+]?\d+)?$)");
    if (!text.contains(',') || !text.contains(number))
        return std::nullopt;
    return QString(text).replace(',', '.').toDouble();
}

} // namespace tw::formats
