#pragma once

#include "model/level/object.h"

#include <QSet>
#include <QSharedData>

#include <iterator>

namespace tw {

/// A layer's objects in drawing order, in copy-on-write pages. Each page knows the area and the ids that it covers,
/// which lets searches skip most of them. Pointers to objects hold until the list changes.
class ObjectList {
    struct Box {
        float left, top, right, bottom;
    };
    struct Page : QSharedData {
        std::vector<Object> objects;
        std::vector<Box> boxes;
        Box bounds{};
        ObjectId lowest, highest;

        void indexFrom(size_t first);
    };
    using Pages = QList<QSharedDataPointer<Page>>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Object;
        using difference_type = std::ptrdiff_t;
        using pointer = const Object*;
        using reference = const Object&;

        Iterator() = default;
        explicit Iterator(const QSharedDataPointer<Page>* page) : m_page(page) {}
        const Object& operator*() const { return m_page->constData()->objects[m_index]; }
        const Object* operator->() const { return &**this; }
        Iterator& operator++() {
            ++m_index;
            if (m_index == m_page->constData()->objects.size())
                *this = Iterator(m_page + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const QSharedDataPointer<Page>* m_page = nullptr;
        size_t m_index = 0;
    };

    Iterator begin() const { return Iterator(m_pages.constData()); }
    Iterator end() const { return Iterator(m_pages.constData() + m_pages.size()); }
    qsizetype size() const;
    bool isEmpty() const { return m_pages.isEmpty(); }

    const Object* find(ObjectId id) const;
    /// In drawing order, every object that might touch `area`, however it is anchored or turned.
    std::vector<const Object*> near(const QRectF& area) const;

    void append(Object object);
    /// Shares the pages of `others`.
    void appendAll(const ObjectList& others) { m_pages += others.m_pages; }
    /// Puts `object` in the place of the one with its id.
    void replace(const Object& object);
    void remove(const QSet<ObjectId>& ids);
    /// Calls `change` on a copy of each object, and keeps the copies that differ.
    void changeEach(const std::function<void(Object&)>& change);

    /// The objects that `other` lacks or holds in another state, found in the time of the pages that differ.
    std::vector<const Object*> notIn(const ObjectList& other) const;
    bool operator==(const ObjectList& other) const;

private:
    Pages m_pages; ///< None is empty.
};

} // namespace tw
