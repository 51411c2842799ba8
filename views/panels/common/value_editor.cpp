#include "views/panels/common/value_editor.h"

#include "model/edit/items/roles.h"
#include "model/formats/io/folder.h"
#include "model/pack/registry.h"
#include "views/panels/common/picker_dialog.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QTimer>

#include "model/formats/syntax/decimal_comma.h"
#include <cmath>

namespace tw {
namespace {

using Chosen = std::function<void(QWidget*)>;

/// Unlike Qt's spin boxes it neither rounds nor clips what is typed; only its arrows keep to the range.
class NumberEditor : public QAbstractSpinBox, public ValueEditor {
public:
    NumberEditor(Field field, QWidget* parent) : QAbstractSpinBox(parent), m_field(std::move(field)) {
        connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_edited = true; });
    }

    Value value() const override {
        const QString typed = text().trimmed();
        const std::optional<double> number = formats::numberWithDecimalComma(typed);
        const bool isClear = locale().decimalPoint() == u"," || !formats::mayBeThousands(typed);
        return m_field.coerced(number && isClear ? Value(*number) : Value(text()));
    }

    void showValue(const Value& value) override { lineEdit()->setText(value.toText()); }

    void stepBy(int steps) override {
        const double now = value().toNumber();
        const bool isFine =
            m_field.type == Field::Type::Number && (m_field.maximum.value_or(2) <= 1 || now != std::trunc(now));
        const double next = std::round((now + steps * (isFine ? 0.1 : 1)) * 1e6) / 1e6;
        showValue(qBound(m_field.minimum.value_or(next), next,
                         m_field.maximum.value_or(std::max(next, m_field.minimum.value_or(next)))));
        m_edited = true;
        selectAll();
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        QAbstractSpinBox::focusInEvent(event);
        selectAll();
    }

    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    Field m_field;
};

class ChoiceEditor : public QComboBox, public ValueEditor {
public:
    ChoiceEditor(const Field& field, QWidget* parent, const Chosen& chosen) : QComboBox(parent) {
        for (const QString& choice : field.optional ? QStringList(QString()) + field.choices : field.choices)
            addItem(field.labelOf(choice), choice);
        connect(this, &QComboBox::activated, this, [this, chosen] {
            m_edited = true;
            chosen(this);
        });
        // In a table or tree the list opens at once, which spares a click.
        if (parent && qobject_cast<QAbstractItemView*>(parent->parent()))
            QTimer::singleShot(0, this, &QComboBox::showPopup);
    }

    Value value() const override { return currentData().toString(); }
    void showValue(const Value& value) override { setCurrentIndex(findData(value.toText())); }
};

/// Text, and the kinds that are typed as text or picked in a dialog.
class TextEditor : public QLineEdit, public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(TextEditor)

public:
    TextEditor(const Field& field, Value::Type type, QWidget* parent, const Chosen& chosen)
        : QLineEdit(parent), m_field(field), m_type(type) {
        setMaxLength(std::numeric_limits<int>::max());
        connect(this, &QLineEdit::textEdited, this, [this] { m_edited = true; });
        if (type == Value::Type::Object) {
            setPlaceholderText(tr("Object id"));
            return;
        }
        QAction* more = addAction(themedIcon("more"), TrailingPosition);
        more->setToolTip(tr("Choose in a dialog"));
        connect(more, &QAction::triggered, this, [this, chosen] {
            if (const std::optional<QString> answer = ask()) {
                setText(*answer);
                m_edited = true;
                chosen(this);
            }
        });
    }

    Value value() const override {
        const QString typed = text().trimmed();
        switch (m_type) {
        case Value::Type::Color: {
            const QColor color(QColor::isValidColorName(typed) ? typed : '#' + typed);
            return color.isValid() || typed.isEmpty() ? Value(color) : m_shown;
        }
        case Value::Type::File: return FilePath{m_folder.resolved(QDir::fromNativeSeparators(typed))};
        case Value::Type::Object: return ObjectId{std::max(0, typed.mid(typed.startsWith('#') ? 1 : 0).toInt())};
        default: return text();
        }
    }

    void showValue(const Value& value) override {
        m_shown = value;
        setText(m_type == Value::Type::File ? m_folder.relative(value.toText()) : value.toText());
    }

    void setFolder(const QString& folder) override {
        m_folder = formats::Folder(folder);
        showValue(m_shown);
    }

private:
    /// Each dialog is this widget's child, which tells the item view that editing has not ended.
    std::optional<QString> ask() {
        if (const sim::SpecialField* special = findSpecialField(m_field.specialType.toStdString()))
            return PickerDialog::ask(*special, text(), this);
        bool accepted = false;
        QString answer;
        if (m_type == Value::Type::Color) {
            const QColor color = QColorDialog::getColor(
                QColor::isValidColorName(text()) ? QColor(text()) : Qt::white, this, m_field.label,
                QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
            accepted = color.isValid();
            answer = color.name(QColor::HexArgb);
        } else if (m_type == Value::Type::File) {
            answer =
                QFileDialog::getOpenFileName(this, m_field.label, m_folder.resolved(text().isEmpty() ? "." : text()),
                                             {}, nullptr, QFileDialog::DontUseNativeDialog);
            accepted = !answer.isEmpty();
        } else {
            answer = QInputDialog::getMultiLineText(this, m_field.label, tr("Text:"), text(), &accepted);
        }
        return accepted ? std::optional(answer) : std::nullopt;
    }

    Field m_field;
    Value::Type m_type;
    Value m_shown;
    formats::Folder m_folder{QString()};
};

} // namespace

QWidget* makeValueEditor(const Field& field, const Value& value, QWidget* parent, const Chosen& chosen) {
    QWidget* editor = nullptr;
    if (field.isNumeric())
        editor = new NumberEditor(field, parent);
    else if (field.isListed())
        editor = new ChoiceEditor(field, parent, chosen);
    else
        editor = new TextEditor(field, value.type(), parent, chosen);
    dynamic_cast<ValueEditor*>(editor)->showValue(value);
    describe(editor, field.label, tipFor(field));
    return editor;
}

} // namespace tw
