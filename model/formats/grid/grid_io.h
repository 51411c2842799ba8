#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// The readers and writers of plain grids.
namespace tw::formats {

/// Characters, or codes between separators. A CSV file's side files are read with it.
LoadedLevel readTextGrid(const Source& source, bool isCsv, const ReadJob& job);
void writeTextGrid(const Level& level, WriteJob& job);
void writeCsv(const Level& level, WriteJob& job);

std::vector<LoadedLevel> readJsonGrids(Node root, const ReadJob& job);
void writeJsonGrid(const Level& level, WriteJob& job);

bool looksLikeScript(const Source& source);
std::vector<LoadedLevel> readScript(Source source, const ReadJob& job);
void writeScript(std::span<const Level> levels, WriteJob& job);

/// A Battle City stage of 13 x 13 tokens.
bool isTokenStage(Node root);
LoadedLevel readTokenStage(Node root, const ReadJob& job);

} // namespace tw::formats
