#pragma once

#include "model/play/playable.h"

#include <QCoreApplication>
#include <QJsonObject>

// Inputs files, replays, and the report of a run.
namespace tw {

struct Replay {
    Q_DECLARE_TR_FUNCTIONS(Replay)

public:
    /// What a saved replay knows of its run, and a plain list of inputs does not.
    struct Origin {
        QString game;
        int rulesVersion = 0;
        QString levelHash;
        sim::Tick lastTick = 0;
        QString hash; ///< Of the game at the last tick.
    };

    std::optional<Origin> origin;
    sim::Start start;
    std::vector<sim::Input> inputs; ///< In the order of their ticks.

    /// The run that brought `game` to where it is. It keeps those of `inputs` that are not later.
    static Replay of(const Playable& level, const sim::Start& start, std::vector<sim::Input> inputs,
                     const sim::Simulation& game);
    /// Reads a replay or a list of inputs, for this level's game. Throws a FileError.
    static Replay read(const QString& path, const Playable& level);
    /// For a replay that has an origin. Throws a FileError, and then leaves any old file as it was.
    void write(const QString& path) const;

    /// Why it may not end as it did when it was saved, or nothing.
    QString stalenessFor(const Playable& level) const;
};

QString hashText(uint64_t hash);
QJsonObject statsOf(const sim::Simulation& game);
/// The outcome, ticks, hash and stats.
QJsonObject reportOf(const sim::Simulation& game);

} // namespace tw
