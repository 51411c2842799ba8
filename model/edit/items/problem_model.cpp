#include "model/edit/items/problem_model.h"

#include "model/edit/items/roles.h"
#include "model/play/file_problems.h"
#include "model/play/playable.h"
#include "model/play/wording.h"

#include <QtConcurrentRun>

namespace tw {

ProblemModel::ProblemModel(const Document& document) : m_document(document) {
    m_wait.setSingleShot(true);
    m_wait.setInterval(120);
    connect(&document, &Document::changed, &m_wait, qOverload<>(&QTimer::start));
    connect(&document, &Document::imagesChanged, this, &ProblemModel::lookAgain);
    connect(&document, &Document::wrote, this, &ProblemModel::lookAgain);
    connect(&m_wait, &QTimer::timeout, this, &ProblemModel::search);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        m_isSearching = false;
        const bool differs = m_search.result().lines != m_found.lines;
        if (differs)
            beginResetModel();
        m_found = m_search.result();
        if (differs)
            endResetModel();
        emit updated();
    });
    search();
}

void ProblemModel::search() {
    if (m_isSearching)
        return m_wait.start();
    m_isSearching = true;
    m_search.setFuture(QtConcurrent::run([level = m_document.level()] {
        Found found{.problems = problemsOf(level), .routes = routesOf(level)};
        std::ranges::move(missingPartsOf(level), std::back_inserter(found.problems));
        std::ranges::move(fileProblemsOf(level), std::back_inserter(found.problems));
        for (const Problem& problem : found.problems)
            found.lines.append(Wording::of(problem, level));
        return found;
    }));
}

int ProblemModel::count(Severity severity) const {
    return int(std::ranges::count(m_found.problems, severity, &Problem::severity));
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_found.lines.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == IconNameRole)
        return m_found.problems[index.row()].severity == Severity::Error ? "error" : "warning";
    return role == Qt::DisplayRole || role == Qt::ToolTipRole ? m_found.lines[index.row()] : QVariant();
}

} // namespace tw
