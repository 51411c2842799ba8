#include "model/games/tanks/enemy_driver.h"
#include "model/play/description_of.h"
#include "views/preview/games/all_views.h"
#include "views/preview/games/tanks/key_legend.h"
#include "views/preview/games/tanks/tank_keys.h"

#include <QKeyEvent>

namespace tw {
namespace {

namespace tanks = sim::tanks;

class TanksView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(TanksView)

public:
    explicit TanksView(Playback& playback) : GameView(playback) {
        connect(&playback, &Playback::aboutToStep, this, [this] { m_keys.giveInputs(); });
        connect(&playback, &Playback::jumped, this, [this] { m_keys.standBack(); });
    }

    Framing framing() const override {
        const QRectF bounds = mapArea().adjusted(-0.6, -0.6, 0.6, 0.6);
        QPointF focus;
        for (const tanks::Player& player : state().players)
            focus += cellsOf(tanks::middleOf(player.tank.motion.at)) / double(state().players.size());
        return {bounds, bounds.size().boundedTo({72, 54}), focus};
    }

    void paint(Easel& easel) override {
        paintField(easel);
        for (const tanks::Player& player : state().players)
            paintPlayer(easel, player);
        for (const tanks::Enemy& enemy : state().enemies)
            paintEnemy(easel, enemy);
        for (const tanks::Bullet& bullet : state().bullets)
            paintBullet(easel, bullet);
        easel.tiles(state().terrain, tanks::Tile::Grass, "grass");
        for (const tanks::PowerUp& powerUp : state().powerUps)
            paintPowerUp(easel, powerUp);
        paintOverlays(easel);
    }

    QList<Readout> readouts() const override {
        QList<Readout> readouts;
        for (const tanks::Player& player : state().players)
            readouts.append({artPath("player" + std::to_string(player.number)), tr("Lives"),
                             QString("%1 %2").arg(player.lives).arg(QString(player.stars, QChar(u'★'))).trimmed()});
        if (!state().waves.isSandbox())
            readouts.append({artPath("basic"), tr("Enemies"), figure(qint64(state().waves.left()))});
        readouts.append({{iconPath("star"), tr("Score"), figure(qint64(state().score))}, stageReadout(tr("Wave"))});
        return readouts;
    }

    std::optional<Inspection> inspection() const override {
        for (const tanks::Player& player : state().players)
            if (player.tank.id == m_picked.unit)
                return Inspection{
                    artPath("player" + std::to_string(player.number)),
                    tr("Player %1").arg(player.number),
                    {{tr("Lives"), figure(qint64(player.lives))},
                     {tr("Stars"), figure(qint64(player.stars))},
                     {tr("Shield"), secondsText(std::max<sim::Tick>(0, player.shieldedUntil - game().tick()))},
                     placeFact(player.tank)}};
        for (const tanks::Enemy& enemy : state().enemies) {
            if (enemy.tank.id != m_picked.unit)
                continue;
            const tanks::EnemyType& type = game().plan().enemies[enemy.type];
            const QStringList moods{tr("Arriving"), tr("Wandering"), tr("Hunting"), tr("Raiding the base")};
            return Inspection{artPath(type.kind),
                              labelOf(type.name),
                              {{tr("State"), moods[int(tanks::moodOf(game().plan(), enemy, game().tick()))]},
                               {tr("Life"), shareText(enemy.tank.health.life, type.life)},
                               {tr("Speed"), speedText(type.speed)},
                               {tr("Power-up"), enemy.carrier ? tr("Yes") : tr("No")},
                               placeFact(enemy.tank)}};
        }
        return std::nullopt;
    }

    QString hint() const override { return tr("Guard the base. Glowing tanks drop a power-up. Space pauses."); }

    QString verdict() const override {
        if (game().outcome() == sim::Outcome::Won)
            return tr("The base stands. Score: %1").arg(figure(qint64(state().score)));
        return state().baseStands ? tr("No tank is left.") : tr("The base was hit.");
    }

    QWidget* makePanel() override { return new KeyLegend(m_playback); }
    bool keyDown(const QKeyEvent& key) override { return m_keys.press(key.key()); }
    void keyUp(const QKeyEvent& key) override { m_keys.release(key.key()); }
    void focusLost() override { m_keys.releaseAll(); }

private:
    static constexpr QSizeF TankSize{tanks::TankCells, tanks::TankCells};

    const tanks::Game& game() const { return gameAs<tanks::Game>(); }
    const tanks::State& state() const { return game().state(); }

    static QPointF middleOf(const Easel& easel, const tanks::Tank& tank) {
        return easel.placeOf(tank.motion) + QPointF(1, 1);
    }
    static QPointF middleOf(sim::Point corner) { return QPointF(toQPoint(corner)) + QPointF(1, 1); }

    static std::pair<QString, QString> placeFact(const tanks::Tank& tank) {
        return {tr("Place"), tr("%1, %2").arg(figure(cellsOf(tank.motion.at.x)), figure(cellsOf(tank.motion.at.y)))};
    }

    Pick pickAt(QPointF place) const override {
        Pick pick;
        state().forEachTank([&](const tanks::Tank& tank) {
            if (QRectF(cellsOf(tank.motion.at), TankSize).contains(place))
                pick.unit = tank.id;
        });
        return pick;
    }

    EffectStyle effectStyle() const override { return {.size = 2, .debris = QColor(0xd9, 0x68, 0x3f), .fiery = true}; }

    void paintField(Easel& easel) const {
        const double rim = 0.35 * easel.unit();
        easel.painter().setPen(Qt::NoPen);
        easel.painter().setBrush(QColor(0x56, 0x62, 0x7d));
        easel.painter().drawRoundedRect(easel.pixels(mapArea()).adjusted(-rim, -rim, rim, rim), rim * 1.5, rim * 1.5);
        easel.ground(mapArea());
        const auto& terrain = state().terrain;
        easel.tiles(terrain, tanks::Tile::Ice, "ice");
        easel.tiles(terrain, tanks::Tile::Water, "water");
        easel.forEachInView(terrain, tanks::Tile::Water, [&easel](sim::Point cell) {
            const double shimmer = easel.wave(150, (cell.x + cell.y) / 9.0);
            easel.painter().fillRect(easel.pixels(QRectF(cell.x, cell.y, 1, 1)),
                                     faded(ink::Ice, 0.07 + 0.07 * shimmer));
        });
        for (const tanks::Tile wall : {tanks::Tile::Brick, tanks::Tile::Steel})
            easel.forEachInView(terrain, wall, [&](sim::Point cell) {
                if (!tanks::stopsBullets(terrain.valueOr(cell.moved(sim::Direction::Down), wall)))
                    easel.painter().fillRect(easel.pixels(QRectF(cell.x, cell.y + 1, 1, 0.28)), faded(Qt::black, 0.3));
            });
        easel.tiles(terrain, tanks::Tile::Brick, "brick");
        easel.tiles(terrain, tanks::Tile::Steel, "steel");
        easel.decor(Decor::Depth::UnderThings);
        for (const sim::Point spawn : game().plan().spawns)
            easel.sprite("spawn", middleOf(spawn), TankSize, {.opacity = 0.45});
        if (const auto base = game().plan().base)
            easel.sprite(state().baseStands ? "base" : "base-ruin", middleOf(*base), TankSize);
    }

    void paintTank(Easel& easel, const tanks::Tank& tank, const QString& art, Pose pose) const {
        const QPointF middle = middleOf(easel, tank);
        const QPointF ahead = stepOf(tank.facing);
        const double recoil = easel.fading(tank.firedAt, 8);
        const bool rolled = (tank.motion.at.x + tank.motion.at.y) / (sim::CellLength / 4) % 2 != 0;
        pose.degrees = degreesOf(tank.facing);
        pose.wash = easel.flashOf(tank.health, pose.wash);
        easel.sprite(rolled ? art + "-rolling" : art, middle - ahead * 0.16 * recoil, TankSize, pose);
        if (recoil > 0)
            easel.glow(middle + ahead * 1.15, 0.9 * recoil, ink::Gold);
        if (tank.id == m_picked.unit)
            easel.mark({middle - QPointF(1.2, 1.2), QSizeF(2.4, 2.4)}, ink::White);
    }

    void paintPlayer(Easel& easel, const tanks::Player& player) const {
        if (!player.tank.health.isAlive())
            return;
        paintTank(easel, player.tank, QString("player%1").arg(player.number), {});
        if (game().tick() < player.shieldedUntil)
            easel.disc(middleOf(easel, player.tank), 1.35 + 0.06 * easel.wave(20), faded(ink::Ice, 0.2), ink::Ice, 0.1);
    }

    void paintEnemy(Easel& easel, const tanks::Enemy& enemy) const {
        const tanks::EnemyType& type = game().plan().enemies[enemy.type];
        const QPointF middle = middleOf(easel, enemy.tank);
        if (game().tick() < enemy.activeAt) {
            const double left = -easel.since(enemy.activeAt) / double(game().plan().arrivalTime);
            easel.glow(middle, 1.6, faded(ink::White, 0.5 + 0.3 * easel.wave(14)));
            easel.sprite("spawn", middle, TankSize, {.degrees = 180 * left, .scale = {1.2 - left, 1.2 - left}});
            return;
        }
        Pose pose;
        if (enemy.carrier) {
            easel.glow(middle, 2, faded(ink::Gold, 0.75 + 0.25 * easel.wave(30)));
            pose.wash = faded(ink::Gold, 0.25 + 0.25 * easel.wave(30));
        }
        if (game().tick() < state().frozenUntil)
            pose.wash = faded(ink::Ice, 0.6);
        paintTank(easel, enemy.tank, toQString(type.kind), pose);
        easel.lifeBar(middle - QPointF(0, 1.25), 1.8, double(enemy.tank.health.life) / double(type.life));
    }

    void paintBullet(Easel& easel, const tanks::Bullet& bullet) const {
        const QPointF at = easel.placeOf(bullet.shot.motion);
        const QColor color = bullet.player == 0 ? ink::Red : bullet.player == 1 ? ink::Gold : ink::Teal;
        const double width = cellsOf(game().plan().bulletWidth);
        easel.line(QList{at, at - stepOf(bullet.facing) * 0.7}, faded(color, 0.4), width * 0.7);
        easel.glow(at, width * 1.6, faded(color, 0.7));
        easel.disc(at, width / 2, ink::White, color, 0.1);
    }

    void paintPowerUp(Easel& easel, const tanks::PowerUp& powerUp) const {
        const QPointF middle = cellsOf(tanks::middleOf(powerUp.at));
        const bool isLeaving = powerUp.goneAt - game().tick() < 3 * sim::TicksPerSecond;
        const double size = 1 + 0.07 * easel.wave(40);
        easel.glow(middle, 2, faded(ink::White, 0.4));
        easel.sprite(toQString(game().unlocks().tools()[powerUp.tool].kind), middle, TankSize,
                     {.scale = {size, size}, .opacity = isLeaving ? 0.65 + 0.35 * easel.wave(16) : 1});
    }

    void paintOverlays(Easel& easel) const {
        if (easel.overlays().routes)
            for (const sim::Point spawn : game().plan().spawns)
                easel.route(game().plan().toBase.routeFrom(spawn), ink::Pink, {1, 1});
        if (!easel.overlays().ranges)
            return;
        state().forEachTank([&](const tanks::Tank& tank) {
            const auto isOpen = [&](QPointF place) {
                return !tanks::stopsBullets(state().terrain.valueOr(cellUnder(place), tanks::Tile::Steel));
            };
            const QPointF ahead = stepOf(tank.facing);
            const QPointF aside = ahead.transposed() * cellsOf(game().plan().bulletWidth) / 2.01;
            const QPointF muzzle = middleOf(easel, tank) + ahead;
            QPointF end = muzzle;
            while (isOpen(end + aside + ahead / 8) && isOpen(end - aside + ahead / 8))
                end += ahead / 4;
            easel.line(QList{muzzle, end}, faded(tank.id < 0 ? ink::Gold : ink::Red, 0.5), 0.2);
        });
    }

    TankKeys m_keys{m_playback};
};

} // namespace

std::unique_ptr<GameView> makeTanksView(Playback& playback) {
    return std::make_unique<TanksView>(playback);
}

} // namespace tw
