#pragma once

#include "views/preview/playback.h"
#include "views/preview/stage/effects.h"

class QKeyEvent;

namespace tw {

/// One figure of the heads-up display.
struct Readout {
    QString art;
    QString label;
    QString value;
    QString shape; ///< A Factory shape key, drawn in the place of the art.

    bool operator==(const Readout&) const = default;
};

/// A tool as the player is offered it.
struct Card {
    std::string tool;
    QString art;
    QString label;
    QString help;
    QString price;   ///< Its cost or its stock; empty when it has neither.
    QString lock;    ///< When it unlocks; empty once it has.
    double wait = 0; ///< The share of its cooldown that is left.
    bool affordable = true;

    bool operator==(const Card&) const = default;
};

/// What is shown of a unit that was clicked.
struct Inspection {
    struct Deed {
        QString label;
        sim::Input input;
    };

    QString art;
    QString title;
    QList<std::pair<QString, QString>> facts;
    QList<Deed> deeds;
};

/// How one game looks and is controlled. It holds no state of the game: that is read from the playback each time.
class GameView : public QObject {
    Q_OBJECT

public:
    explicit GameView(Playback& playback) : m_playback(playback) {}

    virtual Framing framing() const = 0;
    /// Draws the world. `paintEvents` then lays effects and notices over it.
    virtual void paint(Easel& easel) = 0;
    void paintEvents(Easel& easel) const;
    virtual QList<Readout> readouts() const = 0;
    virtual QList<Card> cards() const { return {}; }
    virtual std::optional<Inspection> inspection() const = 0;
    /// A few words on the controls.
    virtual QString hint() const = 0;
    /// Why the game was won or lost.
    virtual QString verdict() const = 0;
    /// What this game calls a stage, such as "Wave 3".
    virtual QString stageName(qint64 stage) const { return tr("Wave %1").arg(stage); }
    /// Controls of its own, to go under the cards.
    virtual QWidget* makePanel() { return nullptr; }
    /// Called before the cards are asked for, whenever anything may have changed.
    virtual void refreshPanel() {}
    virtual bool wheelScrolls() const { return false; }

    /// The card in the player's hand; empty for none.
    const std::string& tool() const { return m_tool; }
    virtual void chooseCard(const std::string& tool);
    /// `dropped` is false while the button is still down. By default, a card that is dropped on the map is placed.
    virtual void dragCard(const std::string& tool, QPoint globalPosition, bool dropped);

    /// Places are in cells.
    void hover(std::optional<QPointF> place);
    /// The left button. False when the game has no use for a drag from here, which then pans.
    virtual bool press(QPointF place);
    virtual void drag(QPointF /*place*/) {}
    virtual void release() {}
    /// Puts down the card, and lets go of the inspected unit.
    virtual void cancel();
    /// True when the key was used. By default digits choose cards, and arrows and Enter stand in for the mouse.
    virtual bool keyDown(const QKeyEvent& key);
    virtual void keyUp(const QKeyEvent& /*key*/) {}
    virtual void focusLost() {}

signals:
    /// For changes of its own; those of the playback are drawn anyway.
    void changed();
    /// By a share of the view's height.
    void panRequested(QPointF share);
    void recentreRequested();

protected:
    /// What the player clicked on: a unit that moves, by its id, or else a cell.
    struct Pick {
        int unit = 0;
        std::optional<sim::Point> cell;
    };

    virtual Pick pickAt(QPointF place) const { return {.cell = cellUnder(place)}; }
    /// What a click on `cell` would do with the card in hand.
    virtual sim::Input inputAt(sim::Point cell) const;
    virtual EffectStyle effectStyle() const { return {}; }
    /// Whether a new stage gets a banner even when it unlocks nothing.
    virtual bool announcesStages() const { return true; }
    virtual void paintEvent(Easel& easel, const sim::Event& event, const EffectStyle& style) const;

    template <typename Game>
    const Game& gameAs() const {
        return static_cast<const Game&>(m_playback.game());
    }
    QRectF mapArea() const { return {QPointF(), m_playback.level().geometry.size}; }
    QString artPath(std::string_view name) const;
    static QString iconPath(const char* name) { return QString(":/preview/%1.svg").arg(name); }
    QString labelOf(std::string_view name) const;
    static QString figure(qint64 number);
    static QString figure(double number);
    static QString secondsText(sim::Tick ticks);
    static QString speedText(sim::Length speed);
    static QString shareText(qint64 part, qint64 whole);
    /// The wave, and the time played.
    Readout stageReadout(const QString& label) const;
    Readout timeReadout() const;
    /// A card for each listed tool, which `complete` gives its price and cooldown.
    QList<Card> toolCards(const std::function<void(int tool, Card&)>& complete) const;
    /// The tool in hand, by its row, if the level has it.
    std::optional<int> toolInHand() const { return m_playback.game().unlocks().find(m_tool); }
    /// White where the rules would take `input`, else red.
    QColor verdictColor(const sim::Input& input) const;

    Playback& m_playback;
    std::string m_tool;
    std::optional<QPointF> m_pointer;
    Pick m_picked;

private:
    void paintStageBanner(Easel& easel, const sim::Event& event) const;
};

} // namespace tw
