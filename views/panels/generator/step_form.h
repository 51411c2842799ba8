#pragma once

#include "model/design/step_types.h"
#include "model/edit/document.h"

#include <QWidget>

class QFormLayout;

namespace tw {

class ImageStore;

/// The parameters of one generator step, as sliders and choices.
class StepForm : public QWidget {
    Q_OBJECT

public:
    /// `hidden` are the ids of parameters to leave out.
    StepForm(const Document& document, ImageStore& images, QStringList hidden = {});

    /// Keeps its controls, and so a drag, for as long as the step keeps its shape.
    void showStep(const Properties& step);

signals:
    void edited(const tw::Properties& step, bool isFinal);

private:
    /// The way to one value inside the step.
    struct Access {
        std::function<Value()> get;
        std::function<void(const Value&, bool isFinal)> set;
    };

    QString shapeOf(const Properties& step) const;
    void build();
    QWidget* makeControl(const Parameter& parameter, const Access& access);
    QWidget* makeChoice(const Field& field, const QList<std::pair<QString, QString>>& choices, const Access& access);
    QWidget* makeTileList(const Parameter& parameter, const Access& access);
    void addRow(QFormLayout& form, const Parameter& parameter, QWidget* control);
    void addRows(QFormLayout& form, const Parameter& parameter, const Access& access);

    const Document& m_document;
    ImageStore& m_images;
    QStringList m_hidden;
    Properties m_step;
    QString m_shape;
    QWidget* m_page = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace tw
