#include "model/edit/documents/history.h"

namespace tw {

History::History(std::shared_ptr<HistoryGroup> group) : m_group(std::move(group)) {
    m_group->members.append(this);
}

History::~History() {
    dropFrom(0);
    m_group->members.removeOne(this);
}

void History::record(const QString& text, std::vector<Part> parts) {
    HistoryGroup& group = *parts.front().history->m_group;
    ++group.lastStep;
    QList<History*> histories;
    for (Part& part : parts) {
        History& history = *part.history;
        history.dropFrom(history.m_index);
        group.bytes += part.bytes;
        history.m_steps.push_back({group.lastStep, text, std::move(part)});
        history.m_index = history.count();
        histories.append(&history);
    }
    keepToBudget(group);
    for (History* history : histories)
        emit history->changed();
}

void History::keepToBudget(HistoryGroup& group) {
    const auto age = [&group](const History* history) {
        return history->m_steps.empty() ? 0 : group.lastStep - history->m_steps.front().number;
    };
    while (group.bytes > group.budget) {
        History* oldest = std::ranges::max(group.members, {}, age);
        if (age(oldest) == 0)
            return;
        oldest->dropOldest();
        emit oldest->changed();
    }
}

void History::dropFrom(int index) {
    while (count() > index) {
        m_group->bytes -= m_steps.back().part.bytes;
        m_steps.pop_back();
    }
}

void History::dropOldest() {
    if (m_index == 0) // The later steps could not be redone without it.
        return dropFrom(0);
    m_dropped = m_steps.front().number;
    m_group->bytes -= m_steps.front().part.bytes;
    m_steps.pop_front();
    --m_index;
}

QString History::text(int step) const {
    return step >= 0 && step < count() ? m_steps[step].text : QString();
}

void History::stepBack() {
    --m_index;
    const std::function<void()> undoPart = m_steps[m_index].part.undo; // A listener may drop the step.
    undoPart();
    emit changed();
}

void History::stepOn() {
    const std::function<void()> redoPart = m_steps[m_index].part.redo;
    ++m_index;
    redoPart();
    emit changed();
}

void History::undo() {
    if (!canUndo())
        return;
    const qint64 number = mark();
    for (History* member : QList(m_group->members)) {
        if (member->canUndo() && member->mark() == number)
            member->stepBack();
        else if (member->mark() > number && std::ranges::binary_search(member->m_steps, number, {}, &Step::number))
            emit partStayed(member);
    }
}

void History::redo() {
    if (!canRedo())
        return;
    const qint64 number = m_steps[m_index].number;
    for (History* member : QList(m_group->members))
        if (member->canRedo() && member->m_steps[member->m_index].number == number)
            member->stepOn();
}

} // namespace tw
