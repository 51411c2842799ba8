#include "views/preview/controls/inspector.h"

#include "model/play/description_of.h"
#include "views/drawing/pictures.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {

Inspector::Inspector(sim::Shell& shell, QWidget* stage)
    : Plate(stage), m_shell(shell), m_picture(addLabel()), m_title(addLabel()), m_names(addLabel()),
      m_values(addLabel()) {
    setAccessibleName(tr("Inspector"));
    m_title->setFont(scaledFont(*this, 1.1, QFont::Bold));
    m_values->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_values->setMinimumWidth(80);
    makeMuted(m_names);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_picture);
    heading->addWidget(m_title, 1);
    auto* facts = new QHBoxLayout;
    facts->addWidget(m_names);
    facts->addWidget(m_values, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(heading);
    column->addLayout(facts);
}

void Inspector::present(const std::optional<sim::Inspection>& inspection) {
    if (!inspection)
        return hide();
    if (inspection->art != m_art)
        m_picture->setPixmap(pixmapOf(inspection->art, 32, *this));
    m_art = inspection->art;
    m_title->setText(m_title->fontMetrics().elidedText(toQString(inspection->title), Qt::ElideRight, 180));
    QStringList names;
    QStringList values;
    for (const auto& [name, value] : inspection->facts) {
        names.append(toQString(name));
        values.append(toQString(value));
    }
    m_names->setText(names.join('\n'));
    m_values->setText(values.join('\n'));

    m_deeds = inspection->deeds;
    while (m_buttons.size() < std::ssize(m_deeds))
        m_buttons.append(addButton());
    for (int place = 0; place < m_buttons.size(); ++place) {
        QPushButton* button = m_buttons[place];
        button->setVisible(place < std::ssize(m_deeds));
        if (place >= std::ssize(m_deeds))
            continue;
        button->setText(toQString(m_deeds[place].label));
        describe(button, button->text());
        button->setEnabled(m_shell.game().refusalOf(m_deeds[place].input) == sim::Refusal::None);
    }
    layout()->activate();
    show();
}

QPushButton* Inspector::addButton() {
    auto* button = new QPushButton(this);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this,
            [this, place = m_buttons.size()] { m_shell.give(sim::Input(m_deeds[place].input)); });
    return button;
}

} // namespace tw
