#include "views/panels/common/picker_dialog.h"

#include "model/play/description_of.h"
#include "views/drawing/pictures.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tw {

PickerDialog::PickerDialog(const sim::SpecialField& field, const QString& text, QWidget* parent)
    : QDialog(parent), m_field(field), m_picker(field.pickerFor(text.toStdString())), m_picture(new QLabel),
      m_caption(new QLabel) {
    const sim::Picker::Page page = m_picker->page(m_words);
    setWindowTitle(toQString(page.title));
    auto* choices = new QFormLayout;
    auto* grids = new QHBoxLayout;
    grids->setSpacing(18);
    for (int at = 0; at < int(page.groups.size()); ++at) {
        const sim::Picker::Group& group = page.groups[at];
        auto* title = new QLabel(toQString(group.title));
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        for (int place = 0; place < int(group.buttons.size()); ++place) {
            const sim::Point cell = group.isChoice ? sim::Point{place, 0} : group.buttons[place].place;
            grid->addWidget(addButton(page, at, place), cell.y + 1, cell.x);
        }
        if (group.isChoice) {
            grid->setColumnStretch(grid->columnCount(), 1);
            choices->addRow(title, grid);
        } else {
            makeMuted(title);
            grid->addWidget(title, 0, 0, 1, -1, Qt::AlignCenter);
            grids->addLayout(grid);
        }
    }

    auto* hint = new QLabel(toQString(page.hint));
    makeMuted(hint);
    m_picture->setFixedSize(160, 160);
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setTextFormat(Qt::PlainText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* whole = new QGridLayout(this);
    whole->setSpacing(12);
    whole->addWidget(hint, 0, 0, 1, 2);
    whole->addLayout(choices, 1, 0);
    whole->addLayout(grids, 2, 0);
    whole->addWidget(m_picture, 1, 1, 2, 1);
    whole->addWidget(m_caption, 3, 0, 1, 2);
    whole->addWidget(buttons, 4, 0, 1, 2);
    refresh();
}

QToolButton* PickerDialog::addButton(const sim::Picker::Page& page, int group, int place) {
    const bool isChoice = page.groups[group].isChoice;
    auto* button = new QToolButton;
    button->setIconSize(isChoice ? QSize(28, 28) : QSize(30, 30));
    button->setCheckable(isChoice);
    describe(button, toQString(page.groups[group].buttons[place].name));
    connect(button, &QToolButton::clicked, this, [this, group, place] {
        m_picker->click(group, place);
        refresh();
    });
    m_buttons.append(button);
    return button;
}

void PickerDialog::refresh() {
    const sim::Picker::Page page = m_picker->page(m_words);
    auto shown = m_buttons.begin();
    for (const sim::Picker::Group& group : page.groups) {
        const QIcon empty = group.isChoice ? themedIcon("close") : themedIcon("plus", palette().color(QPalette::Mid));
        for (const sim::Picker::Button& button : group.buttons) {
            (*shown)->setIcon(button.picture.isNull() ? empty : QIcon(pixmapOf(button.picture, 64, *this)));
            (*shown)->setChecked(button.isChosen);
            ++shown;
        }
    }
    m_picture->setPixmap(pixmapOf(m_field.pictureOf(page.text), m_picture->width(), *this));
    m_caption->setText(toQString(page.caption));
    m_accept->setEnabled(!m_field.faultIn(page.text));
}

std::optional<QString> PickerDialog::ask(const sim::SpecialField& field, const QString& text, QWidget* parent) {
    PickerDialog dialog(field, text, parent);
    if (dialog.exec() != Accepted)
        return std::nullopt;
    return toQString(dialog.m_picker->page(dialog.m_words).text);
}

} // namespace tw
