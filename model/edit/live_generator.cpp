#include "model/edit/live_generator.h"

#include "model/design/regenerate.h"

#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace tw {

LiveGenerator::LiveGenerator(Document& document) : m_document(document) {
    connect(&m_run, &QFutureWatcherBase::finished, this, &LiveGenerator::finish);
    // A run works on a copy, so any other edit makes it start again. An undo of the generator calls it off.
    connect(&document, &Document::changed, this, [this](const Change& change) {
        *m_outdated = true;
        m_isAllMarked = m_isApplying;
        if (!m_isApplying && change.touches(Change::Aspect::Generator))
            m_request.reset();
    });
}

LiveGenerator::~LiveGenerator() {
    *m_outdated = true;
}

void LiveGenerator::request(const QString& text, const Generator& generator, bool isFinal) {
    // Letting go of a slider asks for nothing new.
    if (m_document.hasDraft() && generator == wanted()) {
        if (m_request)
            m_request->isFinal = isFinal;
        else if (isFinal)
            m_document.commit();
        return;
    }
    m_request = {text, generator, isFinal};
    *m_outdated = true;
    if (!m_isRunning)
        start();
}

void LiveGenerator::start() {
    m_isRunning = true;
    m_outdated = std::make_shared<std::atomic<bool>>(false);
    const auto selection = m_selectionOnly ? m_document.cellSelection() : std::nullopt;
    m_run.setFuture(QtConcurrent::run([level = m_document.level(), generator = m_request->generator, selection,
                                       outdated = m_outdated, isAllMarked = m_isAllMarked]() mutable {
        regenerate(level, generator, {selection, outdated.get(), isAllMarked});
        return level;
    }));
}

void LiveGenerator::finish() {
    m_isRunning = false;
    if (m_request && *m_outdated)
        return start();
    if (!m_request)
        return;
    const Request done = *m_request;
    m_request.reset();
    const QScopedValueRollback applying(m_isApplying, true);
    m_document.draft(done.text, [this](Level& level) { level = m_run.result(); });
    if (done.isFinal)
        m_document.commit();
}

} // namespace tw
