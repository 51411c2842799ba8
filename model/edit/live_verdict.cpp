#include "model/edit/live_verdict.h"

namespace tw {

LiveVerdict::LiveVerdict(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_wait.setSingleShot(true);
    m_wait.setInterval(400);
    connect(&document, &Document::changed, this, &LiveVerdict::forget);
    connect(&m_wait, &QTimer::timeout, this, &LiveVerdict::start);
    forget();
}

void LiveVerdict::forget() {
    m_job.cancel();
    if (rulesOf(m_document.level()))
        m_wait.start();
    if (!m_solution)
        return;
    m_solution.reset();
    emit changed();
}

void LiveVerdict::start() {
    if (!rulesOf(m_document.level()))
        return;
    if (m_document.hasDraft())
        return m_wait.start();
    m_job.start(
        [level = m_document.level()](const BackgroundJob::Stops& stops) { return solve(level, {.stops = stops}); },
        [this](const Solution& solution) {
            m_solution = solution;
            emit changed();
        });
}

QString LiveVerdict::explanation() const {
    if (!m_solution)
        return tr("Looking for a win…");
    if (m_solution->par)
        return tr("%1. Par: %2.").arg(m_solution->reason, m_solution->parText);
    return tr("%1.").arg(m_solution->reason);
}

} // namespace tw
