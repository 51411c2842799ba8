#pragma once

#include "model/analysis/background_job.h"
#include "model/edit/document.h"
#include "model/games/factory/recipe.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace tw {

/// A level's goals, and a diagram of how the chosen one is made, or what it lacks.
class RecipeView : public QWidget {
    Q_OBJECT

public:
    explicit RecipeView(const Document& document);

private:
    void derive();
    void list(const std::vector<sim::factory::GoalRecipe>& recipes);
    void showRecipe();
    QString nameOf(const sim::factory::Recipe& step) const;
    QString inWords(const sim::factory::Recipe& step) const;
    /// Paints a step with all that feeds it to its left, from `row` down, and gives the place of its item.
    QPointF paintStep(QPainter& painter, const sim::factory::Recipe& step, int column, int& row) const;

    const Document& m_document;
    std::vector<sim::factory::GoalRecipe> m_recipes;
    QListWidget* m_goals;
    QLabel* m_diagram;
    QTimer m_wait;
    BackgroundJob m_job;
};

} // namespace tw
