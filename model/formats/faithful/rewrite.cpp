#include "model/formats/faithful/rewrite.h"

#include "model/formats/faithful/splice.h"
#include "model/level/file_error.h"

namespace tw::formats {
namespace {

/// Far deeper than any edit lies.
constexpr int WholeFile = 256;

class Rewriter {
public:
    explicit Rewriter(const Rewrite& rewrite) : m_rewrite(rewrite) {}

    std::optional<QByteArray> run(int coarsest) {
        if (m_rewrite.before == m_rewrite.after)
            return m_rewrite.file.bytes();
        const Draft file{m_rewrite.file.bytes(), m_rewrite.before};
        for (int coarseness = 0; coarseness <= coarsest; coarseness = coarser(coarseness))
            if (const std::optional<Draft> draft = attempt(file, m_rewrite.after, coarseness))
                return repaired(*draft, coarsest);
        return std::nullopt;
    }

private:
    struct Draft {
        QByteArray bytes;
        QByteArray readsAs;
    };

    static int coarser(int coarseness) {
        constexpr int stepByStep = 8;
        return coarseness < stepByStep ? coarseness + 1 : 2 * coarseness;
    }

    QByteArray splicedBytes(const Draft& draft, const QByteArray& wanted, int coarseness) const {
        const QString& path = m_rewrite.file.path();
        const Tree file(Source(draft.bytes, path), Tree::Spans::Keep);
        const Tree before(Source(draft.readsAs, path), Tree::Spans::Keep);
        const Tree after(Source(wanted, path), Tree::Spans::Keep);
        const std::string text = spliced(file, before, after, m_rewrite.vocabulary, coarseness);
        return file.source().encoding().encode(QByteArray::fromStdString(text));
    }

    /// Nothing if the result cannot be read.
    std::optional<Draft> attempt(const Draft& draft, const QByteArray& wanted, int coarseness) const {
        try {
            const QByteArray bytes = splicedBytes(draft, wanted, coarseness);
            return Draft{bytes, m_rewrite.respell(bytes)};
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

    /// A file can say a thing in words of its own, which then outweigh or bend an edit.
    std::optional<QByteArray> repaired(Draft draft, int coarsest) const {
        if (draft.readsAs == m_rewrite.after)
            return draft.bytes;
        // Some content cannot be read back as it is.
        const QByteArray wanted = m_rewrite.isPartial ? m_rewrite.after : m_rewrite.respell(m_rewrite.after);
        const auto isRight = [&](int coarseness) {
            if (draft.readsAs != wanted)
                draft = attempt(draft, wanted, coarseness).value_or(draft);
            return draft.readsAs == wanted;
        };
        // One fine repair can uncover the next.
        for (int round = 0; round < 2; ++round)
            if (isRight(0))
                return draft.bytes;
        for (int coarseness = 1; coarseness <= coarsest; coarseness = coarser(coarseness))
            if (isRight(coarseness))
                return draft.bytes;
        return std::nullopt;
    }

    const Rewrite& m_rewrite;
};

} // namespace

std::optional<QByteArray> exactRewrite(const Rewrite& rewrite) {
    return Rewriter(rewrite).run(0);
}

QByteArray closestRewrite(const Rewrite& rewrite) {
    return Rewriter(rewrite).run(WholeFile).value_or(rewrite.after);
}

} // namespace tw::formats
