#pragma once

#include "model/edit/items/problem_model.h"
#include "model/edit/open_level.h"
#include "views/canvas/canvas_view.h"

#include <QPointer>
#include <QTimer>

class QLabel;
class QSplitter;

namespace tw {

class PreviewPane;
namespace net {
class Session;
}

/// One open document. A level has its canvas, and the preview that takes the canvas's place or stands beside it. A
/// tileset has the tileset editor, and a template its canvas and its properties.
class EditorTab : public QWidget {
    Q_OBJECT

public:
    enum class Mode { Editing, Playing, EditingPaused };

    EditorTab(std::shared_ptr<OpenLevel> open, ImageStore& images);
    ~EditorTab() override;

    OpenLevel& open() { return *m_open; }
    /// For the tab that takes this one's place.
    std::shared_ptr<OpenLevel> sharedOpen() { return m_open; }
    Document& document() { return *m_open->document; }
    DocumentKind kind() const { return m_open->document->kind(); }
    const QString& path() const { return m_open->document->path(); }
    Brush& brush() { return m_open->brush; }
    const Level& level() const { return m_open->document->level(); }
    CanvasView& canvas() { return *m_canvas; }
    ProblemModel& problems() { return m_problems; }
    /// Null until the level is first played.
    PreviewPane* preview() { return m_preview; }
    QString title() const;

    Mode mode() const { return m_mode; }
    void play();
    void stop();
    /// Takes up the run that was left last, paused where it was.
    void resume();
    bool canResume() const;
    /// Plays on two machines from now on. A host stays one while editing; a guest leaves when it stops. Null ends it.
    void share(std::unique_ptr<net::Session> session);
    net::Session* session() { return m_session.get(); }

    /// A line over the canvas that goes by itself.
    void showNotice(const QString& text);
    /// A band over the canvas that stays until it is closed.
    void showWarnings(const QStringList& warnings);
    /// For those that saving `unsaved` puts an end to.
    void showWarningsUntilSaved(const QStringList& warnings, const FileDocument& unsaved);
    /// Has a panel of this level destroyed before the level is.
    void own(QWidget* panel) { m_panels.append(panel); }

signals:
    void modeChanged();
    void fixesWanted(const std::vector<tw::Fix>& fixes);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addLinkedFileParts(ImageStore& images);
    void makePreview();
    void keepMismatch();
    void setMode(Mode mode);

    std::shared_ptr<OpenLevel> m_open;
    ProblemModel m_problems{*m_open->document};
    Mode m_mode = Mode::Editing;
    QSplitter* m_splitter;
    CanvasView* m_canvas;
    PreviewPane* m_preview = nullptr;
    std::unique_ptr<net::Session> m_session;
    QWidget* m_linkBar = nullptr;
    QWidget* m_banner;
    QLabel* m_warnings;
    QMetaObject::Connection m_endOfWarnings;
    QLabel* m_notice;
    QTimer m_noticeTimer;
    QTimer m_replayTimer;
    QList<QPointer<QWidget>> m_panels;
};

} // namespace tw
