#include "views/panels/common/shape_picker.h"

#include "model/render/shape_painter.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tw {
namespace {

constexpr QStringView FormLetters = u"CRSW";
constexpr QStringView ColourLetters = u"urgybpcw";
constexpr int ShapeLayers = 4;

bool isShape(const QString& key) {
    return sim::factory::Shape::fromKey(key.toStdString()).has_value();
}

QIcon shapeIcon(const QString& key) {
    const QImage picture = shapeImage(key, 96);
    return picture.isNull() ? themedIcon("close") : QIcon(QPixmap::fromImage(picture));
}

} // namespace

ShapePicker::ShapePicker(const QString& key, QWidget* parent)
    : QDialog(parent), m_quarters(4 * ShapeLayers, "--"), m_picture(new QLabel), m_key(new QLabel) {
    setWindowTitle(tr("Choose a Shape"));
    const QString letters = isShape(key) ? QString(key).remove(':') : "CuCuCuCu";
    for (int at = 0; at < letters.size() / 2; ++at)
        m_quarters[at] = letters.mid(2 * at, 2);

    QStringList forms, colours;
    for (const QChar form : FormLetters)
        forms.append((form + QString("u")).repeated(4));
    for (const QChar colour : ColourLetters)
        colours.append((QString("C") + colour).repeated(4));
    auto* form = new QFormLayout;
    form->addRow(tr("Form"), makeChoices(forms << QString(),
                                         {tr("Circle"), tr("Square"), tr("Star"), tr("Windmill"), tr("Nothing")},
                                         [this](int at) { m_form = at; }));
    form->addRow(tr("Colour"), makeChoices(colours,
                                           {tr("Uncoloured"), tr("Red"), tr("Green"), tr("Yellow"), tr("Blue"),
                                            tr("Purple"), tr("Cyan"), tr("White")},
                                           [this](int at) { m_colour = at; }));
    auto* layers = new QHBoxLayout;
    layers->setSpacing(18);
    for (int layer = 0; layer < ShapeLayers; ++layer)
        layers->addLayout(makeLayer(layer));
    auto* hint = new QLabel(tr("Pick a form and a colour, then click the quarters that should have them."));
    makeMuted(hint);
    m_picture->setFixedSize(160, 160);
    m_picture->setScaledContents(true);
    m_key->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(hint, 0, 0, 1, 2);
    grid->addLayout(form, 1, 0);
    grid->addLayout(layers, 2, 0);
    grid->addWidget(m_picture, 1, 1, 2, 1);
    grid->addWidget(m_key, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
    refresh();
}

QLayout* ShapePicker::makeChoices(const QStringList& keys, const QStringList& names,
                                  const std::function<void(int)>& choose) {
    auto* row = new QHBoxLayout;
    auto* group = new QButtonGroup(this);
    row->setSpacing(2);
    for (int at = 0; at < keys.size(); ++at) {
        auto* button = new QToolButton;
        button->setIcon(shapeIcon(keys[at]));
        button->setIconSize({28, 28});
        button->setCheckable(true);
        button->setChecked(at == 0);
        describe(button, names[at]);
        group->addButton(button, at);
        row->addWidget(button);
    }
    row->addStretch();
    connect(group, &QButtonGroup::idClicked, this, choose);
    return row;
}

QLayout* ShapePicker::makeLayer(int layer) {
    const QStringList names{tr("top right"), tr("bottom right"), tr("bottom left"), tr("top left")};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    auto* title = new QLabel(tr("Layer %1").arg(layer + 1));
    makeMuted(title);
    grid->addWidget(title, 0, 0, 1, 2, Qt::AlignCenter);
    for (int quarter = 0; quarter < 4; ++quarter) {
        auto* button = new QToolButton;
        button->setIconSize({30, 30});
        describe(button, tr("Layer %1, %2").arg(layer + 1).arg(names[quarter]));
        grid->addWidget(button, quarter == 0 || quarter == 3 ? 1 : 2, quarter < 2 ? 1 : 0);
        connect(button, &QToolButton::clicked, this, [this, at = m_buttons.size()] {
            const QString chosen =
                m_form < FormLetters.size() ? QString(FormLetters[m_form]) + ColourLetters[m_colour] : "--";
            m_quarters[at] = m_quarters[at] == chosen ? "--" : chosen;
            refresh();
        });
        m_buttons.append(button);
    }
    return grid;
}

QString ShapePicker::key() const {
    QStringList layers;
    for (int layer = 0; layer < ShapeLayers; ++layer)
        if (const QString text = m_quarters.mid(4 * layer, 4).join(QString()); text != u"--------")
            layers.append(text);
    return layers.join(':');
}

void ShapePicker::refresh() {
    for (int at = 0; at < m_buttons.size(); ++at) {
        const int quarter = at % 4;
        constexpr int half = 64;
        const QImage whole = shapeImage(m_quarters[at].repeated(4), 2 * half);
        const QRect part(quarter < 2 ? half : 0, quarter == 0 || quarter == 3 ? 0 : half, half, half);
        m_buttons[at]->setIcon(whole.isNull() ? themedIcon("plus", palette().color(QPalette::Mid))
                                              : QIcon(QPixmap::fromImage(whole.copy(part))));
    }
    m_picture->setPixmap(QPixmap::fromImage(shapeImage(key(), 320)));
    m_key->setText(key().isEmpty() ? tr("A shape needs at least one quarter.") : key());
    m_accept->setEnabled(isShape(key()));
}

std::optional<QString> ShapePicker::ask(const QString& key, QWidget* parent) {
    ShapePicker picker(key, parent);
    return picker.exec() == Accepted ? std::optional(picker.key()) : std::nullopt;
}

} // namespace tw
