#include "views/panels/generator/step_form.h"

#include "model/design/step_plan.h"
#include "model/design/steps/parameter.h"
#include "model/edit/items/roles.h"
#include "model/level/game_level.h"
#include "model/play/wording.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/generator/number_slider.h"
#include "views/panels/generator/tile_button.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tw {
namespace {

QToolButton* smallButton(const QString& icon, const QString& name, const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    describe(button, name);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

/// Whether a scatter's row names a thing that has a number for its range to set.
bool hasRange(const Level& level, const Value& row) {
    const ThingType* type = thingTypeOf(level, row.members()[step_key::Thing].toText());
    return type && rangedFieldOf(*type);
}

QLabel* labelFor(const Field& field) {
    QLabel* label = noteLabel(field.label);
    label->setWordWrap(false);
    label->setToolTip(tipFor(field));
    return label;
}

} // namespace

StepForm::StepForm(const Document& document, ImageStore& images, QStringList hidden)
    : m_document(document), m_images(images), m_hidden(std::move(hidden)) {
    stack(this, {}, -1);
}

/// All that decides which controls there are.
QString StepForm::shapeOf(const Properties& step) const {
    QString shape = step[step_key::Type].toText();
    for (const Property& parameter : step)
        for (const Value& item : parameter.value.items())
            shape += parameter.name + (hasRange(m_document.level(), item) ? "+" : "-");
    forEachLayer(m_document.level().layers, [&shape](const Layer& layer) { shape += layer.name; });
    return shape;
}

void StepForm::showStep(const Properties& step) {
    m_step = step;
    if (shapeOf(step) != m_shape || !m_page) {
        m_shape = shapeOf(step);
        build();
    }
    for (const auto& refresh : m_refreshers)
        refresh();
}

void StepForm::build() {
    if (m_page) {
        m_page->hide();
        m_page->deleteLater(); // One of its controls may have asked for this.
    }
    m_refreshers.clear();
    m_page = new QWidget;
    auto* form = new QFormLayout(m_page);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setHorizontalSpacing(8);
    const std::optional<StepType> type = stepTypeOf(m_step);
    for (const Parameter& parameter : type ? type->parameters : std::vector<Parameter>()) {
        const QString id = parameter.field.id;
        const Access access{[this, id] { return m_step[id]; },
                            [this, id, page = m_page](const Value& value, bool isFinal) {
                                if (page != m_page)
                                    return;
                                m_step.set(id, value);
                                showStep(completedStep(m_step, m_document.level()));
                                emit edited(Properties(m_step), isFinal);
                            }};
        if (parameter.kind == Parameter::Kind::Rows)
            addRows(*form, parameter, access);
        else if (QWidget* control = m_hidden.contains(id) ? nullptr : makeControl(parameter, access))
            addRow(*form, parameter, control);
    }
    layout()->addWidget(m_page);
}

void StepForm::addRow(QFormLayout& form, const Parameter& parameter, QWidget* control) {
    form.addRow(labelFor(parameter.field), control);
    if (parameter.unless.isEmpty())
        return;
    m_refreshers.emplace_back([this, &form, control, unless = parameter.unless] {
        const Layer* things = thingsLayerOf(m_document.level());
        const QString type = m_step[unless].toText();
        form.setRowVisible(control, type.isEmpty() || !things ||
                                        std::none_of(things->objects.begin(), things->objects.end(),
                                                     [&type](const Object& thing) { return thing.type == type; }));
    });
}

QWidget* StepForm::makeChoice(const Field& field, const QList<std::pair<QString, QString>>& choices,
                              const Access& access) {
    auto* box = new QComboBox;
    for (const auto& [label, name] : choices)
        box->addItem(label, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    describe(box, field.label, tipFor(field));
    guardFromWheel(box);
    connect(box, &QComboBox::activated, this, [box, access] { access.set(box->currentData().toString(), true); });
    m_refreshers.emplace_back([box, access] { box->setCurrentIndex(box->findData(access.get().toText())); });
    return box;
}

QWidget* StepForm::makeControl(const Parameter& parameter, const Access& access) {
    const Level& level = m_document.level();
    const Field& field = parameter.field;
    QList<std::pair<QString, QString>> choices;
    switch (parameter.kind) {
    case Parameter::Kind::Rows: return nullptr;
    case Parameter::Kind::Tiles: return makeTileList(parameter, access);
    case Parameter::Kind::Tile: {
        auto* button = new TileButton(m_document, m_images, {{tr("No tile"), QString()}});
        connect(button, &TileButton::chosen, this, [access](const QString& name) { access.set(name, true); });
        m_refreshers.emplace_back([button, access] { button->showTile(access.get().toText()); });
        return button;
    }
    case Parameter::Kind::Thing:
        if (!level.game || level.game->things.empty())
            return nullptr;
        choices.append({tr("Nothing"), QString()});
        for (const ThingType& type : level.game->things)
            choices.append({type.label, type.id});
        return makeChoice(field, choices, access);
    case Parameter::Kind::Layer:
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (layer.kind == LayerKind::Tiles)
                choices.prepend({Wording::labelOf(layer, level), layer.name});
        });
        return choices.size() == 1 && choices.first().second == access.get().toText()
                   ? nullptr
                   : makeChoice(field, choices, access);
    case Parameter::Kind::Plain: break;
    }
    if (field.type == Field::Type::Choice) {
        for (const QString& choice : field.choices)
            choices.append({field.labelOf(choice), choice});
        return makeChoice(field, choices, access);
    }
    if (field.type == Field::Type::Bool) {
        auto* box = new QCheckBox;
        describe(box, field.label, tipFor(field));
        connect(box, &QCheckBox::clicked, this, [access](bool on) { access.set(on, true); });
        m_refreshers.emplace_back([box, access] { box->setChecked(access.get().toBool()); });
        return box;
    }
    auto* slider = new NumberSlider(field);
    connect(slider, &NumberSlider::changed, this, access.set);
    m_refreshers.emplace_back([slider, access] { slider->showValue(access.get()); });
    return slider;
}

QWidget* StepForm::makeTileList(const Parameter& parameter, const Access& access) {
    constexpr int perRow = 5;
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(perRow, 1);
    const int count = int(access.get().items().size());
    for (int at = 0; at <= count; ++at) {
        QList<std::pair<QString, QString>> others;
        if (at < count)
            others.append({tr("Remove"), QString()});
        if (parameter.field.id == step_key::Over)
            others.append({tr("Empty cells"), "."});
        auto* button = new TileButton(m_document, m_images, others);
        connect(button, &TileButton::chosen, this, [access, at](const QString& name) {
            Value::List names = access.get().items();
            names.resize(std::max<size_t>(names.size(), at + 1));
            names[at] = name;
            std::erase(names, Value(QString()));
            access.set(names, true);
        });
        if (at < count) {
            m_refreshers.emplace_back([button, access, at] { button->showTile(access.get().items()[at].toText()); });
        } else {
            button->setIcon(themedIcon("plus"));
            describe(button, tr("Add a tile to “%1”").arg(parameter.field.label));
        }
        grid->addWidget(button, at / perRow, at % perRow);
    }
    return holder;
}

/// Each row is its tile and its first number; a scatter's thing and that thing's range go below.
void StepForm::addRows(QFormLayout& form, const Parameter& parameter, const Access& access) {
    const auto appendRow = [access] {
        Value::List rows = access.get().items();
        Properties added;
        if (!rows.empty() && rows.back().members().contains(step_key::UpTo)) {
            const double percent = std::round(rows.back().members()[step_key::UpTo].toNumber() * 100);
            added.set(step_key::UpTo, std::min(1.0, (percent + 20) / 100));
        }
        rows.emplace_back(added);
        access.set(rows, true);
    };
    QToolButton* plus = smallButton("plus", tr("Add a row to “%1”").arg(parameter.field.label), appendRow);
    form.addRow(sideBySide({labelFor(parameter.field), plus}, 0, 4));
    for (size_t at = 0; at < access.get().items().size(); ++at) {
        const auto control = [&](size_t column) {
            const QString id = parameter.columns[column].field.id;
            const auto get = [=] { return access.get().items()[at].members()[id]; };
            const auto set = [=](const Value& value, bool isFinal) {
                Value::List rows = access.get().items();
                if (at >= rows.size())
                    return;
                Properties row = rows[at].members();
                row.set(id, value);
                rows[at] = row;
                access.set(rows, isFinal);
            };
            return makeControl(parameter.columns[column], {get, set});
        };
        const auto removeRow = [access, at] {
            Value::List rows = access.get().items();
            rows.erase(rows.begin() + qsizetype(at));
            access.set(rows, true);
        };
        form.addRow(sideBySide({control(0), control(1), smallButton("close", tr("Remove this row"), removeRow)}, 1, 4));
        if (QWidget* thing = parameter.columns.size() > 2 ? control(2) : nullptr) {
            const bool isRanged = hasRange(m_document.level(), access.get().items()[at]);
            QWidget* below = sideBySide(isRanged ? QList{thing, control(3), control(4)} : QList{thing}, 0, 4);
            below->layout()->setContentsMargins(36, 0, 0, 6);
            form.addRow(below);
        }
    }
}

} // namespace tw
