#pragma once

#include "model/formats/level_io.h"
#include "model/level/images/image_store.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QTableWidget;

namespace tw {

class LevelPicture;

/// Asks which levels of a file to open and, for a plain grid, what its codes mean, with a picture of the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// As readLevels, but text that is not in UTF-8 gives no levels, and `choose` then asks for its encoding.
    static std::vector<LoadedLevel> read(const QString& path, const GameCatalog& games, const ReadOptions& options);
    /// Shows the dialog only where there is something to choose. None if the user cancels.
    static std::vector<LoadedLevel> choose(const QString& path, std::vector<LoadedLevel> levels,
                                           const GameCatalog& games, QWidget* parent);

    /// `levels` is the file as read with no options but skipsUnknownCodes.
    ImportDialog(QString path, std::vector<LoadedLevel> levels, const GameCatalog& games, QWidget* parent = nullptr);

    /// The one in the picture.
    const LoadedLevel& chosen() const;
    /// That one, or all.
    std::vector<LoadedLevel> taken() const;

private:
    QWidget* makeChoices();
    void offerGames();
    void showLevels();
    void changeEncoding();
    void changeGame();
    void changeMeaning(const QString& code, const QString& meaning);
    void reread();
    void showCodes();
    void showResult();

    QString m_path;
    const GameCatalog& m_games;
    std::vector<std::shared_ptr<const GameDefinition>> m_offered; ///< Null first, for no game.
    ReadOptions m_options{.skipsUnknownCodes = true};
    std::vector<LoadedLevel> m_levels;
    QString m_failure;
    ImageStore m_images;

    QFormLayout* m_form = nullptr;
    QComboBox* m_level;
    QComboBox* m_game;
    QComboBox* m_encoding;
    QSpinBox* m_cellsPerCode;
    QTableWidget* m_codes;
    LevelPicture* m_picture;
    QLabel* m_status;
    QPushButton* m_import = nullptr;
    QPushButton* m_importAll = nullptr;
    bool m_takesAll = false;
};

} // namespace tw
