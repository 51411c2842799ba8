#include "model/formats/grid/code_grid.h"

#include "model/formats/grid/text_encoding.h"
#include "model/formats/io/limits.h"

namespace tw::formats {

void CodeGrid::addRow(std::span<const std::string_view> codes, size_t offset) {
    if (codes.empty() && m_size.width() > 0)
        return addEmptyRow(offset);
    if (m_size.height() > 0 && int(codes.size()) != m_size.width()) {
        for (const std::string_view code : codes) // Another encoding is the likelier cause.
            decodedField(*m_source, code, offset);
        m_source->fail(offset, tr("this row has %1 cells, but the first has %2").arg(codes.size()).arg(m_size.width()));
    }
    growByRow(int(codes.size()), offset);
    std::string_view previous;
    uint32_t index = 0;
    for (const std::string_view& code : codes) {
        if (&code == codes.data() || code != previous)
            index = indexOf(code, offset);
        previous = code;
        ++m_codes[index].count;
        m_codes[index].isSpelled = true;
        m_cells.push_back(index);
    }
}

void CodeGrid::addEmptyRow(size_t offset) {
    growByRow(m_size.width(), offset);
    const uint32_t blank = indexOf("", offset);
    if (m_codes[blank].count == 0)
        m_codes[blank].isSpelled = false;
    m_codes[blank].count += m_size.width();
    m_cells.insert(m_cells.end(), size_t(m_size.width()), blank);
}

void CodeGrid::growByRow(int width, size_t offset) {
    m_size = {width, m_size.height() + 1};
    if (const QString fault = limits::CellBudget().faultAfter(m_size); !fault.isEmpty())
        m_source->fail(offset, fault);
}

uint32_t CodeGrid::indexOf(std::string_view code, size_t offset) {
    const auto [entry, isNew] = m_bySpelling.try_emplace(std::string(code));
    if (!isNew)
        return entry->second;
    QString text = decodedField(*m_source, code, offset);
    bool isHex = false;
    if (const Value number = numberIn(code); !number.isNull())
        text = number.toText();
    else if (const Value typed = Field{.type = Field::Type::Int}.coerced(text); typed.as<qint64>()) // Full-width digits
        text = typed.toText();
    else if (const uint value = text.toUInt(&isHex, 16); isHex && text.startsWith(u"0x", Qt::CaseInsensitive))
        text = QString::number(value);
    if (!m_byText.contains(text)) {
        m_byText.insert(text, uint32_t(m_codes.size()));
        m_codes.push_back({text, 0, offset});
    }
    entry->second = m_byText[text];
    return entry->second;
}

void splitCharacters(std::string_view text, std::vector<std::string_view>& codes) {
    codes.clear();
    while (!text.empty()) {
        size_t length = 1;
        while (length < text.size() && (uchar(text[length]) & 0xc0) == 0x80)
            ++length;
        codes.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
}

} // namespace tw::formats
