#include "views/panels/common/value_delegate.h"

#include "model/edit/items/roles.h"
#include "model/level/images/image_store.h"
#include "model/pack/registry.h"
#include "views/drawing/pictures.h"
#include "views/panels/common/value_editor.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tw {

ValueDelegate::ValueDelegate(ImageStore& images, QObject* parent) : QStyledItemDelegate(parent), m_images(images) {
    m_finishEditing = [this](QWidget* editor) {
        emit commitData(editor);
        emit closeEditor(editor);
    };
}

void ValueDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    const bool muted = index.data(MutedRole).toBool();
    if (muted)
        option->palette.setColor(QPalette::Text, option->palette.color(QPalette::PlaceholderText));
    const int side = qRound(option->decorationSize.height() * option->widget->devicePixelRatioF());
    const auto showPicture = [option](const QImage& picture) {
        option->icon = QPixmap::fromImage(picture);
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, !picture.isNull());
    };
    if (const QString name = index.data(IconNameRole).toString(); !name.isEmpty()) {
        QColor color = QApplication::palette().color(muted ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        if (name == u"error" || name == u"warning")
            color = colorOf(name == u"error" ? Tone::Bad : Tone::Warning, option->palette);
        option->icon = themedIcon(name, color);
        option->features |= QStyleOptionViewItem::HasDecoration;
    } else if (const QString art = index.data(ArtRole).toString(); !art.isEmpty()) {
        showPicture(m_images.art(art, m_images.image({.path = art}).size().scaled(side, side, Qt::KeepAspectRatio)));
    } else if (const auto* special = findSpecialField(index.data(SpecialTypeRole).toString().toStdString())) {
        if (const sim::Picture picture = special->pictureOf(option->text.toStdString()); !picture.isNull())
            showPicture(imageOf(picture, {side, side}));
    }
}

void ValueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.data(FaultRole).toString().isEmpty())
        return;
    QColor color = colorOf(Tone::Bad, option.palette);
    const QRect sign(option.rect.right() - 18, option.rect.center().y() - 7, 15, 15);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), color);
    themedIcon("error", color).paint(painter, sign);
    color.setAlpha(40);
    painter->fillRect(option.rect, color);
}

QSize ValueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 7});
}

QWidget* ValueDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const {
    if (!index.data(ValueRole).isValid())
        return QStyledItemDelegate::createEditor(parent, option, index);
    return makeValueEditor(index.data(FieldRole).value<Field>(), index.data(ValueRole).value<Value>(), parent,
                           m_finishEditing);
}

void ValueDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (!dynamic_cast<ValueEditor*>(editor))
        QStyledItemDelegate::setEditorData(editor, index);
}

void ValueDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    const auto* typed = dynamic_cast<ValueEditor*>(editor);
    if (!typed)
        QStyledItemDelegate::setModelData(editor, model, index);
    else if (typed->wasEdited()) // Opening an editor on mixed values must not make them all alike.
        model->setData(index, QVariant::fromValue(typed->value()), ValueRole);
}

/// A closed list would take the first choice with the letter that is typed, and the next letter would start anew.
bool ValueDelegate::eventFilter(QObject* editor, QEvent* event) {
    auto* choices = qobject_cast<QComboBox*>(editor);
    const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
    if (!choices || typed.isEmpty() || !typed[0].isLetterOrNumber())
        return QStyledItemDelegate::eventFilter(editor, event);
    if (!choices->view()->isVisible())
        choices->showPopup();
    choices->view()->keyboardSearch(typed);
    choices->setCurrentIndex(choices->view()->currentIndex().row());
    return true;
}

bool ValueDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                              const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip)
        return false;
    QToolTip::showText(event->globalPos(), plainTip(index.data(Qt::ToolTipRole).toString().left(600)), view->viewport(),
                       option.rect);
    return true;
}

} // namespace tw
