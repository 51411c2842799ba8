#pragma once

#include "model/design/step_types.h"
#include "model/edit/live_generator.h"
#include "views/canvas/canvas_view.h"

#include <QListWidget>

class QLineEdit;
class QPushButton;
class QToolBar;

namespace tw {

class StepForm;

/// The level's seed and its stack of generator steps.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    GeneratorPanel(CanvasView& canvas, ImageStore& images);

    void showStep(int index) { m_steps->setCurrentRow(index); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QToolBar* makeSeedBar();
    QToolBar* makeStepBar();
    QMenu* makeMoreMenu();
    QWidget* makeInvitation();
    void change(const QString& text, const std::function<void(Generator&)>& edit, bool isFinal = true);
    void rollDice();
    void addStep(const StepType& type);
    void moveStep(int by);
    void refresh();
    void showOverlays();

    CanvasView& m_canvas;
    Document& m_document;
    ImageStore& m_images;
    LiveGenerator m_live;
    QLineEdit* m_seed;
    QListWidget* m_steps = new QListWidget;
    StepForm* m_form;
    QWidget* m_body = new QWidget;
    QWidget* m_invitation = nullptr;
    QMenu* m_kinds;
    QAction* m_showsNoise = nullptr;
    QAction* m_showsHandMade = nullptr;
    QList<QAction*> m_needSelection;
};

} // namespace tw
