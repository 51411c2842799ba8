#include "model/level/object_list.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr size_t ObjectsPerPage = 128;

/// How far an object can reach from its position. Its anchor depends on its tileset, so all sides are allowed for.
QRectF reachOf(const Object& object) {
    QSizeF reach(std::abs(object.size.width()), std::abs(object.size.height()));
    for (const QPointF& point : object.points)
        reach = reach.expandedTo({std::abs(point.x()), std::abs(point.y())});
    if (object.rotation != 0)
        reach = QSizeF(1, 1) * std::hypot(reach.width(), reach.height());
    return {object.position - QPointF(reach.width(), reach.height()), reach * 2};
}

} // namespace

void ObjectList::Page::indexFrom(size_t first) {
    boxes.resize(first);
    for (size_t at = first; at < objects.size(); ++at) {
        const QRectF reach = reachOf(objects[at]);
        const Box box{float(reach.left()), float(reach.top()), float(reach.right()), float(reach.bottom())};
        const ObjectId id = objects[at].id;
        boxes.push_back(box);
        bounds = at == 0 ? box
                         : Box{std::min(bounds.left, box.left), std::min(bounds.top, box.top),
                               std::max(bounds.right, box.right), std::max(bounds.bottom, box.bottom)};
        lowest = at == 0 ? id : std::min(lowest, id);
        highest = at == 0 ? id : std::max(highest, id);
    }
}

qsizetype ObjectList::size() const {
    qsizetype count = 0;
    for (const auto& page : m_pages)
        count += qsizetype(page->objects.size());
    return count;
}

const Object* ObjectList::find(ObjectId id) const {
    for (const auto& page : m_pages) {
        if (id < page->lowest || id > page->highest)
            continue;
        if (const auto found = std::ranges::find(page->objects, id, &Object::id); found != page->objects.end())
            return &*found;
    }
    return nullptr;
}

std::vector<const Object*> ObjectList::near(const QRectF& area) const {
    const Box wanted{float(area.left()), float(area.top()), float(area.right()), float(area.bottom())};
    const auto touches = [&wanted](const Box& box) {
        // One branch in place of four: which side a box misses on cannot be predicted.
        return std::max({box.left - wanted.right, wanted.left - box.right, box.top - wanted.bottom,
                         wanted.top - box.bottom}) <= 0;
    };
    std::vector<const Object*> found;
    for (const auto& page : m_pages)
        if (touches(page->bounds))
            for (size_t at = 0; at < page->boxes.size(); ++at)
                if (touches(page->boxes[at]))
                    found.push_back(&page->objects[at]);
    return found;
}

void ObjectList::append(Object object) {
    if (m_pages.isEmpty() || m_pages.constLast()->objects.size() >= ObjectsPerPage) {
        m_pages.append(QSharedDataPointer<Page>(new Page));
        if (m_pages.size() > 1)
            m_pages.last()->objects.reserve(ObjectsPerPage);
    }
    Page& page = *m_pages.last();
    page.objects.push_back(std::move(object));
    page.indexFrom(page.objects.size() - 1);
}

void ObjectList::replace(const Object& object) {
    for (qsizetype at = 0; at < m_pages.size(); ++at) {
        const Page& page = *m_pages.at(at);
        if (object.id < page.lowest || object.id > page.highest)
            continue;
        const auto found = std::ranges::find(page.objects, object.id, &Object::id);
        if (found == page.objects.end())
            continue;
        const auto index = found - page.objects.begin();
        Page& own = *m_pages[at];
        own.objects[index] = object;
        own.indexFrom(0);
        return;
    }
}

void ObjectList::remove(const QSet<ObjectId>& ids) {
    const auto goes = [&ids](const Object& object) { return ids.contains(object.id); };
    for (qsizetype at = m_pages.size() - 1; at >= 0; --at) {
        if (std::ranges::none_of(m_pages.at(at)->objects, goes))
            continue;
        Page& page = *m_pages[at];
        std::erase_if(page.objects, goes);
        page.indexFrom(0);
        if (page.objects.empty())
            m_pages.removeAt(at);
    }
}

void ObjectList::changeEach(const std::function<void(Object&)>& change) {
    for (qsizetype at = 0; at < m_pages.size(); ++at) {
        std::vector<Object> objects = m_pages.at(at)->objects;
        std::ranges::for_each(objects, change);
        if (objects == m_pages.at(at)->objects)
            continue;
        m_pages[at].reset(new Page);
        m_pages[at]->objects = std::move(objects);
        m_pages[at]->indexFrom(0);
    }
}

std::vector<const Object*> ObjectList::notIn(const ObjectList& other) const {
    std::vector<const Object*> found;
    if (m_pages.isSharedWith(other.m_pages))
        return found;
    const auto unsharedObjects = [](const Pages& pages, const Pages& others, const auto& visit) {
        QSet<const Page*> shared;
        for (const auto& page : others)
            shared.insert(page.constData());
        for (const auto& page : pages)
            if (!shared.contains(page.constData()))
                std::ranges::for_each(page->objects, visit);
    };
    QHash<ObjectId, const Object*> theirs;
    unsharedObjects(other.m_pages, m_pages, [&theirs](const Object& object) { theirs.insert(object.id, &object); });
    unsharedObjects(m_pages, other.m_pages, [&](const Object& object) {
        const Object* twin = theirs.value(object.id);
        if (!twin || *twin != object)
            found.push_back(&object);
    });
    return found;
}

bool ObjectList::operator==(const ObjectList& other) const {
    return m_pages.isSharedWith(other.m_pages) || std::equal(begin(), end(), other.begin(), other.end());
}

} // namespace tw
