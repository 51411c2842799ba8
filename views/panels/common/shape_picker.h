#pragma once

#include <QDialog>

class QLabel;
class QToolButton;

namespace tw {

/// Builds a Factory shape by clicking its quarters.
class ShapePicker : public QDialog {
    Q_OBJECT

public:
    ShapePicker(const QString& key, QWidget* parent);

    static std::optional<QString> ask(const QString& key, QWidget* parent);
    QString key() const;

private:
    QLayout* makeChoices(const QStringList& keys, const QStringList& names, const std::function<void(int)>& choose);
    QLayout* makeLayer(int layer);
    void refresh();

    QStringList m_quarters; ///< Sixteen, such as "Cr" or "--", bottom layer first.
    int m_form = 0;
    int m_colour = 0;
    QList<QToolButton*> m_buttons;
    QLabel* m_picture;
    QLabel* m_key;
    QPushButton* m_accept = nullptr;
};

} // namespace tw
