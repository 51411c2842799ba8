#pragma once

#include <QFuture>
#include <QScrollArea>

class QVBoxLayout;

namespace tw {

class MainWindow;
struct GameDefinition;

/// The first thing that a user sees: New, Open, the recent files, and each game's samples.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(MainWindow& window);
    ~StartPage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillOnce();
    QLayout* makeSideBar();
    QLayout* makeGameColumn(const std::shared_ptr<const GameDefinition>& game);
    void listRecent();

    MainWindow& m_window;
    QVBoxLayout* m_recent = nullptr;
    QList<QFuture<void>> m_loading;
};

} // namespace tw
