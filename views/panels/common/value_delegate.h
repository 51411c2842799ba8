#pragma once

#include <QStyledItemDelegate>

namespace tw {

class ImageStore;

/// Shows and edits the items of any model that speaks in the roles of model/edit/items/roles.h.
class ValueDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    ValueDelegate(ImageStore& images, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

    ImageStore& m_images;

private:
    /// For the editors, which Qt has made by a const function.
    std::function<void(QWidget*)> m_finishEditing;
};

} // namespace tw
