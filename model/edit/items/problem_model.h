#pragma once

#include "model/edit/document.h"
#include "model/play/problem.h"

#include <QAbstractListModel>
#include <QFutureWatcher>
#include <QTimer>

namespace tw {

/// What is wrong with a document, found again in the background shortly after each edit.
class ProblemModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemModel(const Document& document);

    const std::vector<Problem>& problems() const { return m_found.problems; }
    /// For when files may have come or gone.
    void lookAgain() { m_wait.start(); }
    int count(Severity severity) const;
    /// The ways that enemies will take, in games whose map fixes them.
    const QList<QList<QPoint>>& routes() const { return m_found.routes; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void updated();

private:
    struct Found {
        std::vector<Problem> problems;
        QStringList lines;
        QList<QList<QPoint>> routes;
    };

    void search();

    const Document& m_document;
    Found m_found;
    QTimer m_wait;
    QFutureWatcher<Found> m_search;
    bool m_isSearching = false;
};

} // namespace tw
