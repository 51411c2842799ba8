#include "model/games/defense/game.h"
#include "model/play/description_of.h"
#include "views/preview/games/all_views.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QtMath>

namespace tw {
namespace {

namespace defense = sim::defense;

class DefenseView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(DefenseView)

public:
    using GameView::GameView;

    Framing framing() const override {
        const QRectF bounds = mapArea().adjusted(-0.3, -0.5, 0.3, 0.3);
        return {bounds, bounds.size().boundedTo({64, 44}), mapArea().center()};
    }

    void paint(Easel& easel) override {
        easel.ground(easel.cellsInView());
        QPainterPath outside;
        outside.addRect(QRectF({}, easel.camera().view()));
        outside.addRect(easel.pixels(mapArea()));
        easel.painter().fillPath(outside, QColor(0x12, 0x3d, 0x33, 150));
        paintRoads(easel);
        easel.tiles(plan().ground, defense::Tile::Rock, "rock");
        easel.decor(Decor::Depth::UnderThings);
        for (const sim::Point spawn : plan().spawns) {
            if (easel.overlays().routes || game().tick() < 3 * sim::TicksPerSecond)
                easel.route(plan().toBase.routeFrom(spawn), faded(ink::Red, 0.85));
            easel.sprite("spawn", midpointOf(spawn) - QPointF(0, 0.15), {1.3, 1.3});
            easel.glow(midpointOf(spawn), 0.6, faded(ink::Pink, 0.3 + 0.2 * easel.wave(90)));
        }
        for (const auto& [cell, tower] : state().towers)
            paintTower(easel, cell, tower);
        for (auto enemy = state().enemies.rbegin(); enemy != state().enemies.rend(); ++enemy)
            paintEnemy(easel, *enemy);
        if (const auto base = plan().base) {
            const double shaken = easel.fading(state().base.hurtAt, 20);
            easel.sprite("base", midpointOf(*base) + QPointF(0.06 * shaken * easel.wave(5), -0.2), {1.45, 1.45},
                         {.wash = faded(ink::Red, 0.7 * shaken)});
            easel.lifeBar(midpointOf(*base) + QPointF(0, 0.6), 1.1, double(state().base.life) / double(plan().life));
        }
        for (const defense::Bullet& bullet : state().bullets)
            paintBullet(easel, bullet);
        paintRanges(easel);
    }

    QList<Readout> readouts() const override {
        return {{iconPath("heart"), tr("Life"), figure(qint64(state().base.life))},
                {iconPath("coin"), tr("Money"), figure(qint64(state().money))},
                {iconPath("star"), tr("Score"), figure(qint64(state().score))},
                stageReadout(tr("Wave")),
                timeReadout()};
    }

    QList<Card> cards() const override {
        return toolCards([this](int tool, Card& card) {
            card.price = figure(qint64(plan().towers[tool].cost));
            card.affordable = plan().towers[tool].cost <= state().money;
        });
    }

    std::optional<Inspection> inspection() const override {
        if (const defense::Enemy* enemy = state().findEnemy(m_picked.unit)) {
            const defense::EnemyType& type = plan().enemies[enemy->type];
            return Inspection{artPath(type.kind),
                              labelOf(type.name),
                              {{tr("Life"), shareText(enemy->health.life, type.life)},
                               {tr("Speed"), speedText(type.speed * (100 - enemy->slow) / 100)},
                               {tr("Cells to go"), figure(std::ceil(cellsOf(enemy->toGo)))},
                               {tr("Damage"), figure(qint64(type.damage))},
                               {tr("Bounty"), figure(qint64(type.bounty))}}};
        }
        const auto found = m_picked.cell ? state().towers.find(*m_picked.cell) : state().towers.end();
        if (found == state().towers.end())
            return std::nullopt;
        const auto& [cell, tower] = *found;
        const sim::Unlocks::Tool& tool = game().unlocks().tools()[tower.tool];
        const QString upgrade = tower.upgrades < plan().upgrades
                                    ? tr("Upgrade for %1 (U)").arg(figure(qint64(game().upgradePriceOf(tower))))
                                    : tr("Fully upgraded");
        return Inspection{artPath(tool.kind),
                          labelOf(tool.name),
                          {{tr("Upgrades"), shareText(tower.upgrades, plan().upgrades)},
                           {tr("Damage"), figure(qint64(game().damageOf(tower)))},
                           {tr("Range"), figure(cellsOf(plan().towers[tower.tool].range))},
                           {tr("Reload"), secondsText(plan().towers[tower.tool].reload)}},
                          {{upgrade, {.action = sim::Action::Upgrade, .cell = cell}},
                           {tr("Sell for %1 (S)").arg(figure(qint64(game().refundOf(tower)))),
                            {.action = sim::Action::Sell, .cell = cell}}}};
    }

    QString hint() const override {
        return tr("Pick a tower, and click open ground to build it. Click a tower to upgrade or sell it. Right-click "
                  "puts the card down.");
    }

    QString verdict() const override {
        return game().outcome() == sim::Outcome::Won
                   ? tr("The base held, with %1 life left.").arg(figure(qint64(state().base.life)))
                   : tr("The base fell in wave %1.").arg(game().stage());
    }

    bool press(QPointF place) override {
        if (state().towers.contains(cellUnder(place)))
            m_tool.clear();
        return GameView::press(place);
    }

    bool keyDown(const QKeyEvent& key) override {
        if (!m_picked.cell || (key.key() != Qt::Key_U && key.key() != Qt::Key_S))
            return GameView::keyDown(key);
        m_playback.give(
            {.action = key.key() == Qt::Key_U ? sim::Action::Upgrade : sim::Action::Sell, .cell = *m_picked.cell});
        return true;
    }

private:
    const defense::Game& game() const { return gameAs<defense::Game>(); }
    const defense::State& state() const { return game().state(); }
    const defense::Plan& plan() const { return game().plan(); }
    QString kindOf(int tool) const { return toQString(game().unlocks().tools()[tool].kind); }

    Pick pickAt(QPointF place) const override {
        for (const defense::Enemy& enemy : state().enemies)
            if (QLineF(cellsOf(enemy.motion.at), place).length() < 0.5)
                return {.unit = enemy.id};
        return {.cell = cellUnder(place)};
    }

    EffectStyle effectStyle() const override { return {.noticeTicks = double(plan().noticeTime)}; }

    /// Road tiles, and a verge wherever one meets other ground.
    void paintRoads(Easel& easel) const {
        easel.tiles(plan().ground, defense::Tile::Road, "road");
        easel.forEachInView(plan().ground, defense::Tile::Road, [&](sim::Point cell) {
            for (const sim::Direction side : sim::AllDirections) {
                if (plan().ground.valueOr(cell.moved(side), defense::Tile::Road) == defense::Tile::Road)
                    continue;
                const QPointF edge = midpointOf(cell) + stepOf(side) / 2;
                const QPointF along = stepOf(side).transposed() / 2;
                easel.line(QList{edge - along, edge + along}, QColor(0xc4, 0x9f, 0x62), 0.11);
            }
        });
    }

    void paintTower(Easel& easel, sim::Point cell, const defense::Tower& tower) const {
        const QPointF centre = midpointOf(cell);
        const defense::Enemy* target = state().findEnemy(tower.target);
        const bool tracks =
            target && sim::isWithin(target->motion.at, sim::centreOf(cell), plan().towers[tower.tool].range);
        const QLineF aim({}, tracks ? easel.placeOf(target->motion) - centre : cellsOf(tower.aim) * 1e6);
        const double angle = qDegreesToRadians(aim.angle());
        const QPointF ahead(std::cos(angle), -std::sin(angle));
        const double recoil = easel.fading(tower.firedAt, 9);
        easel.sprite("mount", centre);
        easel.sprite(kindOf(tower.tool) + "-head", centre - ahead * 0.1 * recoil, {1.08, 1.08},
                     {.degrees = 90 - aim.angle()});
        if (recoil > 0)
            easel.glow(centre + ahead * 0.55, 0.35 * recoil, ink::White);
        for (int star = 0; star < tower.upgrades; ++star) {
            const double apart = std::min(0.3, 0.9 / tower.upgrades);
            easel.sprite(iconPath("star"), centre + QPointF((star - (tower.upgrades - 1) / 2.0) * apart, 0.38),
                         {0.36, 0.36});
        }
    }

    void paintEnemy(Easel& easel, const defense::Enemy& enemy) const {
        const defense::EnemyType& type = plan().enemies[enemy.type];
        const QPointF at = easel.placeOf(enemy.motion);
        if (!easel.shows(at))
            return;
        const double size = type.kind == "brute" ? 1.2 : 0.9;
        const double gait = std::sin((at.x() + at.y()) * 11 / size + enemy.id);
        const QColor chill = enemy.slow > 0 ? faded(ink::Ice, 0.55) : QColor(Qt::transparent);
        easel.shadow(at + QPointF(0, 0.3), 0.36 * size);
        easel.sprite(toQString(type.kind) + (gait > 0 ? "-stride" : ""),
                     at + QPointF(0, 0.33 - size / 2 - 0.06 * std::abs(gait)), {size, size},
                     {.degrees = 5 * gait,
                      .scale = {enemy.heading == sim::Direction::Left ? -1.0 : 1.0, 1},
                      .pivot = {0.5, 0.9},
                      .wash = easel.flashOf(enemy.health, chill)});
        easel.lifeBar(at + QPointF(0, 0.22 - size), 0.8, double(enemy.health.life) / double(type.life));
        if (enemy.id == m_picked.unit)
            easel.range(at, 0.7, ink::White);
    }

    void paintBullet(Easel& easel, const defense::Bullet& bullet) const {
        const defense::TowerType& type = plan().towers[bullet.tool];
        const QPointF at = easel.placeOf(bullet.shot.motion);
        const QColor color = type.slow > 0 ? ink::Ice : type.splash > 0 ? ink::Orange : ink::Gold;
        const double radius = type.splash > 0 ? 0.15 : 0.09;
        easel.line(QList{at, at + cellsOf(bullet.shot.motion.was - bullet.shot.motion.at) * 1.6}, faded(color, 0.55),
                   radius * 1.4);
        easel.disc(at, radius, type.splash > 0 ? ink::Dark : ink::White, color, 0.05);
    }

    void paintRanges(Easel& easel) const {
        for (const auto& [cell, tower] : state().towers)
            if (easel.overlays().ranges || cell == m_picked.cell)
                easel.range(midpointOf(cell), cellsOf(plan().towers[tower.tool].range), ink::White);
        if (!m_pointer || !mapArea().contains(*m_pointer))
            return;
        const sim::Point cell = cellUnder(*m_pointer);
        const std::optional<int> tool = state().towers.contains(cell) ? std::nullopt : toolInHand();
        const QColor color = tool ? verdictColor(inputAt(cell)) : ink::White;
        easel.mark(QRectF(cell.x, cell.y, 1, 1), color);
        if (tool) {
            easel.range(midpointOf(cell), cellsOf(plan().towers[*tool].range), color);
            easel.sprite(kindOf(*tool), midpointOf(cell), {1, 1}, {.opacity = 0.7});
        }
    }
};

} // namespace

std::unique_ptr<GameView> makeDefenseView(Playback& playback) {
    return std::make_unique<DefenseView>(playback);
}

} // namespace tw
