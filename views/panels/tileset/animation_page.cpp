#include "model/edit/properties/tileset_rows.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/properties/property_tree.h"
#include "views/panels/tileset/tileset_page.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace tw {
namespace {

/// Plays one tile. Each paint asks for the next, so it rests while hidden.
class AnimationPreview : public QWidget {
public:
    AnimationPreview(const Document& document, ImageStore& images) : m_document(document), m_painter(images) {
        setFixedHeight(120);
        m_clock.start();
        m_next.setSingleShot(true);
        connect(&m_next, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        connect(&document, &Document::imagesChanged, this, [this] { m_painter.forget(); });
    }

    void play(Cell cell) {
        m_cell = cell;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().dark());
        TileRef tile = m_document.level().tileOf(m_cell);
        if (!tile)
            return;
        if (const Tile* entry = tile.tileset->findTile(tile.id); entry && !entry->animation.empty()) {
            const ShownFrame frame = frameAt(entry->animation, m_clock.elapsed());
            tile.id = frame.tile;
            if (frame.millisecondsLeft > 0)
                m_next.start(int(std::max<qint64>(frame.millisecondsLeft, 16)));
        }
        TileArt& art = m_painter.artFor(m_document.level());
        QRect box({}, art.sizeOf(tile).expandedTo({1, 1}).scaled(size() - QSize(24, 24), Qt::KeepAspectRatio));
        box.moveCenter(rect().center());
        art.paintTile(painter, tile, 0, box);
    }

private:
    const Document& m_document;
    LevelPainter m_painter;
    Cell m_cell;
    QElapsedTimer m_clock;
    QTimer m_next;
};

class AnimationPage : public TilesetPage {
    Q_DECLARE_TR_FUNCTIONS(AnimationPage)

public:
    explicit AnimationPage(const Context& context)
        : TilesetPage(context), m_preview(new AnimationPreview(context.document, context.images)),
          m_frames(new PropertyTree(context.document, context.images, [this] {
              return frameRows(m_context.document.level(), m_context.firstGid, tile());
          })) {
        describe(m_preview, tr("Animation preview"));
        describe(m_adding, m_adding->text(), tr("While this is on, each tile that you click becomes the next frame"));
        m_adding->setCheckable(true);
        m_adding->setAutoDefault(false);
        m_frames->offerOnlyRemoval(tr("Remove Frame"));
        addSpring(m_frames->bar());
        m_frames->bar()->addWidget(m_adding);
        stack(this, {m_preview, m_frames}, 1);
    }

    QString hint() const override {
        return tr("Select the tile to animate, switch on Add Frames, and click its frames in their order.");
    }

    void refresh() override {
        m_adding->setEnabled(tile() >= 0);
        m_preview->play(tile() >= 0 ? used().cellOf(tile()) : Cell());
        m_frames->refresh();
    }

    void paintOver(QPainter& painter, const QRect& box, int id) const override {
        const Tile* own = tileset().findTile(id);
        const Tile* subject = tileset().findTile(tile());
        QStringList numbers;
        for (size_t at = 0; subject && at < subject->animation.size(); ++at)
            if (subject->animation[at].tile == id)
                numbers.append(QString::number(at + 1));
        const QColor plate(18, 22, 30, 210);
        if (own && !own->animation.empty()) {
            const QRect sign(box.topLeft(), QSize(14, 14).boundedTo(box.size() / 2));
            painter.fillRect(sign, plate);
            themedIcon("play", Qt::white).paint(&painter, sign);
        }
        if (numbers.isEmpty())
            return;
        const QString text = ' ' + numbers.join(' ') + ' ';
        constexpr auto corner = Qt::AlignRight | Qt::AlignBottom;
        painter.fillRect(painter.boundingRect(box, corner, text) & box, plate);
        painter.setPen(Qt::white);
        painter.drawText(box, corner, text);
    }

    bool takeMouse(const QMouseEvent& event, const QRect& /*box*/, int id) override {
        if (!m_adding->isChecked() || tile() < 0)
            return false;
        if (id >= 0 && event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease) {
            edit(tr("Add Frame"), [&](Tileset& set) {
                changeTile(set, tile(), [id](Tile& own) {
                    constexpr int usual = 150;
                    own.animation.push_back({id, own.animation.empty() ? usual : own.animation.back().milliseconds});
                });
            });
        }
        return true;
    }

private:
    int tile() const { return m_context.sheet.selectedTiles().value(0, -1); }

    AnimationPreview* m_preview;
    PropertyTree* m_frames;
    QPushButton* m_adding = new QPushButton(themedIcon("plus"), tr("Add Frames"));
};

} // namespace

TilesetPage* makeAnimationPage(const TilesetPage::Context& context) {
    return new AnimationPage(context);
}

} // namespace tw
