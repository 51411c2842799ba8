#include "views/preview/controls/inspector.h"

#include "views/preview/controls/art_icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tw {

Inspector::Inspector(Playback& playback, QWidget* stage)
    : Plate(stage), m_playback(playback), m_picture(addLabel()), m_title(addLabel()), m_names(addLabel()),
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

void Inspector::present(const std::optional<Inspection>& inspection) {
    if (!inspection)
        return hide();
    if (std::exchange(m_art, inspection->art) != inspection->art)
        m_picture->setPixmap(artPixmap(m_art, {32, 32}, *this));
    m_title->setText(m_title->fontMetrics().elidedText(inspection->title, Qt::ElideRight, 180));
    QStringList names;
    QStringList values;
    for (const auto& [name, value] : inspection->facts) {
        names.append(name);
        values.append(value);
    }
    m_names->setText(names.join('\n'));
    m_values->setText(values.join('\n'));

    m_deeds = inspection->deeds;
    while (m_buttons.size() < m_deeds.size())
        m_buttons.append(addButton());
    for (int place = 0; place < m_buttons.size(); ++place) {
        QPushButton* button = m_buttons[place];
        button->setVisible(place < m_deeds.size());
        if (place >= m_deeds.size())
            continue;
        button->setText(m_deeds[place].label);
        describe(button, m_deeds[place].label);
        button->setEnabled(m_playback.game().refusalOf(m_deeds[place].input) == sim::Refusal::None);
    }
    layout()->activate();
    show();
}

QPushButton* Inspector::addButton() {
    auto* button = new QPushButton(this);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this,
            [this, place = m_buttons.size()] { m_playback.give(sim::Input(m_deeds[place].input)); });
    return button;
}

} // namespace tw
