#pragma once

#include "model/analysis/background_job.h"
#include "model/edit/document.h"
#include "model/present/presentation.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace tw {

/// Shows a game's guide to the level, and keeps it current.
class GuideView : public QWidget {
    Q_OBJECT

public:
    GuideView(const Document& document, const sim::Guide& guide);

private:
    void derive();
    void list(const std::vector<sim::Guide::Entry>& entries);
    void showChosen();

    const Document& m_document;
    const sim::Guide& m_guide;
    std::vector<sim::Guide::Entry> m_entries;
    QListWidget* m_list;
    QLabel* m_diagram;
    QTimer m_wait;
    BackgroundJob m_job;
};

} // namespace tw
