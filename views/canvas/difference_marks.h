#pragma once

#include "views/canvas/canvas_view.h"

#include <QFutureWatcher>

namespace tw {

/// Marks on a canvas what differs from the last save, or from another level, and keeps up as the level is edited.
class DifferenceMarks : public QObject {
    Q_OBJECT

public:
    enum class Against { Nothing, LastSave, OtherLevel };

    /// The canvas owns it.
    DifferenceMarks(CanvasView& view, ImageStore& images);
    ~DifferenceMarks() override;

    /// The one that the canvas has, or a new one.
    static DifferenceMarks& of(CanvasView& view, ImageStore& images);

    Against against() const { return m_against; }
    void compareWith(Against against, Level other = {});

private:
    struct Found {
        Decoration decoration;
        QString summary;
    };

    static Found compare(const Level& before, const Level& after, ImageStore& images);
    void start();
    void show();

    CanvasView& m_view;
    ImageStore& m_images;
    Against m_against = Against::Nothing;
    Level m_other;
    bool m_tells = false;
    QTimer m_delay;
    QFutureWatcher<Found> m_job;
};

} // namespace tw
