#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

namespace tw {

class History;

/// The histories that can have steps in common, and the memory that all their steps may take.
struct HistoryGroup {
    static constexpr qsizetype UsualBudget = qsizetype(640) << 20;

    qsizetype budget = UsualBudget;
    qsizetype bytes = 0;
    qint64 lastStep = 0;
    QList<History*> members;
};

/// One document's undo steps. When its group is over budget, the oldest steps go, but never the newest.
class History : public QObject {
    Q_OBJECT

public:
    /// What a step did to one document.
    struct Part {
        History* history = nullptr;
        std::function<void()> undo;
        std::function<void()> redo;
        qsizetype bytes = 0;
    };

    explicit History(std::shared_ptr<HistoryGroup> group);
    ~History() override;

    /// Notes a step that has been done, in the history of each of its parts.
    static void record(const QString& text, std::vector<Part> parts);

    int count() const { return int(m_steps.size()); }
    /// How many of the steps are done.
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index < count(); }
    /// Empty where there is no such step.
    QString text(int step) const;
    bool hasDroppedSteps() const { return m_dropped > 0; }
    /// Where the history stands, in a form that stays true when steps are dropped.
    qint64 mark() const { return markAt(m_index); }
    qint64 markAt(int index) const { return index == 0 ? m_dropped : m_steps[index - 1].number; }

    /// Each takes along the step's parts in other documents, but for those that have moved on since.
    void undo();
    void redo();

signals:
    void changed();
    /// A step was undone here, and stays in another document, which has later ones.
    void partStayed(const tw::History* other);

private:
    struct Step {
        qint64 number = 0;
        QString text;
        Part part;
    };

    static void keepToBudget(HistoryGroup& group);
    void dropFrom(int index);
    void dropOldest();
    void stepBack();
    void stepOn();

    std::shared_ptr<HistoryGroup> m_group;
    std::deque<Step> m_steps;
    int m_index = 0;
    qint64 m_dropped = 0; ///< The number of the last done step that was dropped.
};

} // namespace tw
