#pragma once

#include "model/edit/document.h"

#include <QFutureWatcher>

#include <atomic>

namespace tw {

/// Regenerates a document off the interface thread while its generator is being edited.
class LiveGenerator : public QObject {
    Q_OBJECT

public:
    explicit LiveGenerator(Document& document);
    ~LiveGenerator() override;

    /// The generator that was last asked for, which the document may not have yet.
    const Generator& wanted() const { return m_request ? m_request->generator : m_document.level().generator; }
    /// Cancels what is running. Results are drafts, and that of a final request commits them as one undo step.
    void request(const QString& text, const Generator& generator, bool isFinal);
    /// Whether requests change only the selected cells, while there are any.
    void setSelectionOnly(bool only) { m_selectionOnly = only; }

private:
    struct Request {
        QString text;
        Generator generator;
        bool isFinal = false;
    };

    void start();
    void finish();

    Document& m_document;
    std::optional<Request> m_request;
    bool m_selectionOnly = false;
    bool m_isRunning = false;
    bool m_isApplying = false;
    bool m_isAllMarked = false; ///< The document still holds the result of the last run.
    std::shared_ptr<std::atomic<bool>> m_outdated = std::make_shared<std::atomic<bool>>(false);
    QFutureWatcher<Level> m_run;
};

} // namespace tw
