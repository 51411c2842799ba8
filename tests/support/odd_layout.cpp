#include "tests/support/odd_layout.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tw::test {
namespace {

class OddLayout {
public:
    OddLayout(uint32_t seed, bool mayHaveUnknownKeys) : m_random(seed), m_mayHaveUnknownKeys(mayHaveUnknownKeys) {}

    QString xml(const QString& text) {
        static const QRegularExpression tags(R"re((\s*)<(/?)(\w+)((?: \w+="[^"]*")*)(/?)>)re");
        QString result;
        qsizetype copied = 0;
        int depth = 0;
        bool followsOpening = false;
        for (const QRegularExpressionMatch& tag : tags.globalMatch(text)) {
            const bool closes = tag.capturedLength(2) > 0;
            const bool endsText = closes && followsOpening;
            depth -= closes ? 1 : 0;
            result += text.mid(copied, tag.capturedStart() - copied);
            if (!endsText && oneIn(6))
                result += line(depth) + "<!-- keep <this> -->";
            result += endsText ? tag.captured(1) : line(depth);
            if (!closes && depth > 0 && oneIn(12) && tag.captured(3) != "tile")
                result += "<keep me='too'/>" + line(depth);
            result += '<' + tag.captured(2) + tag.captured(3) + attributes(tag.captured(4)) + tag.captured(5) + '>';
            followsOpening = !closes && tag.capturedLength(5) == 0;
            depth += followsOpening ? 1 : 0;
            copied = tag.capturedEnd();
        }
        return result.append(text.mid(copied)).replace('\n', m_lineEnd);
    }

    QString json(const QString& text) {
        static const QRegularExpression tokens(R"("(?:[^"\\]|\\.)*+"|\[[\d,\s]*\]|[^\s"{}\[\],:]+|\S)");
        QString result;
        QStringList keys;
        QString previous;
        QString beforePrevious;
        for (const QRegularExpressionMatch& match : tokens.globalMatch(text)) {
            const QString token = match.captured();
            if (token == "{" || token == "[") {
                keys.append(previous == ":" ? beforePrevious : keys.value(keys.size() - 1));
                result += token + comment() + line(int(keys.size()));
                const bool isOwned = QStringList{R"("layers")", R"("objects")", R"("tilesets")"}.contains(keys.last());
                if (token == "{" && isOwned && m_mayHaveUnknownKeys && oneIn(2))
                    result += R"("keep": {"a": [1.0]},)" + line(int(keys.size()));
            } else if (token == "}" || token == "]") {
                keys.removeLast();
                result += comment() + line(int(keys.size())) + token;
            } else if (token == ",") {
                result += token + comment() + line(int(keys.size()));
            } else {
                result += token == ":" ? m_colon : token;
            }
            beforePrevious = previous;
            previous = token;
        }
        return result.replace('\n', m_lineEnd);
    }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QString pick(const QStringList& choices) { return choices[m_random.bounded(int(choices.size()))]; }
    QString line(int depth) const { return m_unit.isNull() ? QString() : '\n' + m_unit.repeated(depth); }
    QString comment() { return oneIn(12) ? (m_unit.isNull() || oneIn(2) ? " /* keep, [ */" : " // keep, {") : ""; }

    QString attributes(const QString& text) {
        static const QRegularExpression pairs(R"re( (\w+)="([^"]*)")re");
        QStringList list;
        for (const QRegularExpressionMatch& pair : pairs.globalMatch(text)) {
            const QChar quote = pair.captured(2).contains('\'') || oneIn(2) ? '"' : '\'';
            list.append(pick({" ", " ", "  "}) + pair.captured(1) + pick({"=", "=", " = "}) + quote + pair.captured(2) +
                        quote);
        }
        if (!list.isEmpty() && oneIn(4))
            list.append(" keep='1'");
        if (oneIn(3))
            std::shuffle(list.begin(), list.end(), m_random);
        return list.join("");
    }

    QRandomGenerator m_random;
    bool m_mayHaveUnknownKeys;
    QString m_unit = pick({"\t", "  ", "    ", "", QString()}); ///< Null for all on one line.
    QString m_lineEnd = pick({"\n", "\r\n"});
    QString m_colon = pick({": ", ":", " : "});
};

QStringList tokensOf(const QByteArray& bytes) {
    static const QRegularExpression token(R"(\s*(?:[\w.+/\\=-]+|\S))");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromUtf8(bytes)))
        tokens.append(match.captured());
    return tokens;
}

} // namespace

QByteArray inOddLayout(const QByteArray& bytes, uint32_t seed, bool mayHaveUnknownKeys) {
    OddLayout layout(seed, mayHaveUnknownKeys);
    const QString text = QString::fromUtf8(bytes);
    return QByteArray(seed % 5 == 0 ? "\xef\xbb\xbf" : "") +
           (text[0] == '<' ? layout.xml(text) : layout.json(text)).toUtf8();
}

/// The shortest edit script, by Myers' greedy method.
TokenChange tokenChange(const QByteArray& before, const QByteArray& after) {
    const QStringList a = tokensOf(before);
    const QStringList b = tokensOf(after);
    const auto n = int(a.size());
    const auto m = int(b.size());
    std::vector<int> farthest(size_t(2 * (n + m) + 3));
    const auto at = [&](int diagonal) -> int& { return farthest[size_t(diagonal) + n + m + 1]; };
    for (int edits = 0;; ++edits) {
        for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
            const bool inserts = diagonal == -edits || (diagonal != edits && at(diagonal - 1) < at(diagonal + 1));
            int x = inserts ? at(diagonal + 1) : at(diagonal - 1) + 1;
            while (x < n && x - diagonal < m && a[x] == b[x - diagonal])
                ++x;
            at(diagonal) = x;
            if (x >= n && x - diagonal >= m)
                return {(edits + n - m) / 2, (edits - n + m) / 2};
        }
    }
}

} // namespace tw::test
