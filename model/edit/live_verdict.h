#pragma once

#include "model/analysis/background_job.h"
#include "model/analysis/solve.h"
#include "model/edit/document.h"

#include <QTimer>

namespace tw {

/// Whether a document's level can be won, solved again in the background once the edits pause.
class LiveVerdict : public QObject {
    Q_OBJECT

public:
    LiveVerdict(const Document& document, QObject* parent);

    /// None from an edit until it is solved, and for a level that cannot be played.
    const std::optional<Solution>& solution() const { return m_solution; }
    /// The reason, with the par where there is one.
    QString explanation() const;

signals:
    void changed();

private:
    void forget();
    void start();

    const Document& m_document;
    std::optional<Solution> m_solution;
    QTimer m_wait;
    BackgroundJob m_job;
};

} // namespace tw
