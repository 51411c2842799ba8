#pragma once

#include "model/exports/batch/conversion.h"

#include <QDialog>

#include <thread>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QTreeWidget;

namespace tw {

/// The command `convert` in a window: inputs and options above, and a result for each file below.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    explicit BatchDialog(const GameCatalog& games, QWidget* parent = nullptr);
    ~BatchDialog() override;
    Q_DISABLE_COPY_MOVE(BatchDialog)

    /// Files and folders.
    void addInputs(const QStringList& paths);
    bool isRunning() const { return m_worker.joinable(); }

    /// While it runs, this only cancels.
    void reject() override;

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    QLayout* makeInputs();
    QLayout* makeOptions();
    void updateControls();
    void start();
    /// On the worker's thread.
    void work(const ConversionRequest& request);
    void showPlan(const QStringList& inputs);
    void showResult(size_t task, const ConversionResult& result);
    void finish(const QString& summary, bool isGood);
    void showStatus(const QString& text, bool isGood);

    const GameCatalog& m_games;
    std::atomic<bool> m_cancelled = false;
    std::thread m_worker;

    QWidget* m_setup;
    QListWidget* m_inputs;
    QPushButton* m_remove = nullptr;
    QFormLayout* m_form = nullptr;
    QLineEdit* m_output;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QComboBox* m_game;
    QLineEdit* m_legend;
    QComboBox* m_textEncoding = nullptr;
    QCheckBox* m_embed;
    QCheckBox* m_strict;
    QTreeWidget* m_results;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_convert = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace tw
