#include "scenario/markdownbar.h"

#include "commands/bookletedits.h"
#include "output/documents/outline.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/pictures.h"

#include <QMenu>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextEdit>
#include <QToolBar>

namespace hexmuster {

namespace {
void selectText(QTextEdit &editor, int start, qsizetype length)
{
    QTextCursor cursor = editor.textCursor();
    cursor.setPosition(start);
    cursor.setPosition(start + int(length), QTextCursor::KeepAnchor);
    editor.setTextCursor(cursor);
}

/// Puts the marks round the selection, or takes them off. Without one, the word at the cursor is meant.
void toggleAround(QTextEdit &editor, const QString &marks)
{
    QTextCursor cursor = editor.textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    const QString all = editor.toPlainText();
    int from = cursor.selectionStart();
    int to = cursor.selectionEnd();
    while (from < to && all.at(from).isSpace())
        ++from;
    while (from < to && all.at(to - 1).isSpace())
        --to;
    const int size = int(marks.size());
    int stars = 0;
    while (from - stars > 0 && to + stars < all.size() && all.at(from - stars - 1) == '*' &&
           all.at(to + stars) == '*')
        ++stars;
    const bool isOn = size == 1 ? stars % 2 == 1 : stars >= 2;
    const QString inner = all.mid(from, to - from);
    cursor.setPosition(isOn ? from - size : from);
    cursor.setPosition(isOn ? to + size : to, QTextCursor::KeepAnchor);
    cursor.insertText(isOn ? inner : marks + inner + marks);
    selectText(editor, isOn ? from - size : from + size, inner.size());
}

/// `change` gets the indentation and the mark that a selected line starts with, and returns what replaces them.
void changeLineStarts(QTextEdit &editor,
                      const std::function<QString(const QString &indent, const QString &mark)> &change)
{
    static const QRegularExpression start(R"(^( *)(#+ |[-*+] |[0-9]+[.)] |))");
    QTextCursor cursor = editor.textCursor();
    const int last = editor.document()->findBlock(cursor.selectionEnd()).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = editor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        const QRegularExpressionMatch match = start.match(block.text());
        QTextCursor line(block);
        line.setPosition(block.position() + int(match.capturedEnd()), QTextCursor::KeepAnchor);
        line.insertText(change(match.captured(1), match.captured(2)));
    }
    cursor.endEditBlock();
}

void insertLines(QTextEdit &editor, const QString &lines)
{
    QTextCursor cursor = editor.textCursor();
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.insertText((cursor.atBlockStart() ? QString() : "\n") + lines + '\n');
    editor.setTextCursor(cursor);
}

/// Leaves the caption selected, to be typed over.
void insertFigure(QTextEdit &editor, const QString &caption, const QString &source)
{
    const QString line = fill("![%1](%2)", caption, source);
    insertLines(editor, line);
    selectText(editor, editor.textCursor().position() - int(line.size()) + 1, caption.size());
}

void insertPicture(QTextEdit &editor, Document &document)
{
    const std::optional<Art> art = askForPicture(&editor, Tr::tr("Add Image"));
    if (!art)
        return;
    const Result<Edit> edit = storeBooklet(document.base(), document.scenario().booklet, art);
    if (!edit)
        return showError(&editor, Tr::tr("Nothing was changed."), edit.error());
    document.applyToBase(Tr::tr("Add Image"), *edit);
    insertFigure(editor, escapedForMarkdown(art->name.section('.', 0, 0)), "picture:" + art->id());
}

/// The hexes that the user types, or nothing if they cancel.
std::optional<QStringList> askForHexes(QWidget *parent, const Board &board, const QString &title,
                                       const QStringList &labels, QStringList typed)
{
    FormDialog dialog(parent, title, Tr::tr("Insert"));
    for (qsizetype i = 0; i < labels.size(); ++i)
        dialog.form().bindText(labels.at(i), typed[i]);
    QStringList hexes;
    const auto check = [&]() -> Result<Edit> {
        hexes.clear();
        for (const QString &label : std::as_const(typed)) {
            const std::optional<Hex> hex = board.map().numbering.parse(label);
            if (!hex || !board.map().size().contains(*hex))
                return Error{fill(Tr::tr("The map has no hex %1."), inQuotes(label))};
            hexes.append(board.label(*hex));
        }
        return Edit();
    };
    return dialog.ask(check) ? std::optional(hexes) : std::nullopt;
}

void insertReference(QTextEdit &editor, const QString &title, const QString &label,
                     const LiveForm::Choices &choices)
{
    QString reference = choices.value(0).first;
    FormDialog dialog(&editor, title, Tr::tr("Insert"));
    dialog.form().bindChoice(label, choices, reference);
    if (dialog.ask([]() -> Result<Edit> { return Edit(); }) && !reference.isEmpty())
        editor.insertPlainText("[[" + reference + "]]");
}

void insertUnit(QTextEdit &editor, const Board &board)
{
    LiveForm::Choices units;
    for (const Unit &unit : board.scenario().units.mid(0, 2000))
        units.append({unit.id, unit.name.isEmpty() ? unit.id : fill("%1 (%2)", unit.name.simplified(), unit.id)});
    insertReference(editor, Tr::tr("Name a Unit"), Tr::tr("Unit"), units);
}

void insertCase(QTextEdit &editor, const Board &board)
{
    const Outline outline(board);
    LiveForm::Choices cases;
    for (const QString &name : caseNames(board)) {
        if (const QString number = outline.numberOf(name); !number.isEmpty())
            cases.append({name, fill("%1 (%2)", name, number)});
    }
    insertReference(editor, Tr::tr("Refer to a Rule"), Tr::tr("Rule"), cases);
}
} // namespace

QToolBar *makeMarkdownBar(QWidget *owner, Document &document, QTextEdit *editor,
                          const std::function<void()> &commit)
{
    QToolBar *bar = makeToolBar(Qt::ToolButtonTextOnly);
    const auto action = [=](const QString &text, const QKeySequence &keys, const std::function<void()> &run) {
        return makeAction(owner, text, {}, keys, [=] {
            if (!editor->isVisible())
                return;
            commit();
            run();
            commit();
            editor->setFocus();
        });
    };
    const auto marking = [editor](const QString &wanted) {
        return [=] {
            changeLineStarts(*editor, [&](const QString &indent, const QString &mark) {
                return (wanted.startsWith('#') ? QString() : indent) + (mark == wanted ? QString() : wanted);
            });
        };
    };
    addButton(bar, action(Tr::tr("Bold"), Qt::CTRL | Qt::Key_B, [editor] { toggleAround(*editor, "**"); }));
    addButton(bar, action(Tr::tr("Italic"), Qt::CTRL | Qt::Key_T, [editor] { toggleAround(*editor, "*"); }));

    auto *paragraph = new QMenu(owner);
    paragraph->addActions({action(Tr::tr("Heading"), Qt::ALT | Qt::Key_1, marking("# ")),
                           action(Tr::tr("Subheading"), Qt::ALT | Qt::Key_2, marking("## ")),
                           action(Tr::tr("Bullets"), Qt::ALT | Qt::Key_3, marking("- ")),
                           action(Tr::tr("Numbers"), Qt::ALT | Qt::Key_4, marking("1. ")),
                           action(Tr::tr("Indent"), Qt::ALT | Qt::Key_5,
                                  [editor] {
                                      changeLineStarts(*editor, [](const QString &indent, const QString &mark) {
                                          return "    " + indent + mark;
                                      });
                                  }),
                           action(Tr::tr("Outdent"), Qt::ALT | Qt::Key_6, [editor] {
                               changeLineStarts(*editor, [](const QString &indent, const QString &mark) {
                                   return indent.mid(4) + mark;
                               });
                           })});
    addPopup(bar, Tr::tr("Paragraph"), {}, Qt::CTRL | Qt::Key_L, paragraph);

    auto *insert = new QMenu(owner);
    insert->addActions(
        {action(Tr::tr("Table"), {},
                [editor] { insertLines(*editor, fill("| %1 | %1 |\n|---|---|\n|  |  |", Tr::tr("Heading"))); }),
         action(Tr::tr("Picture…"), {}, [editor, &document] { insertPicture(*editor, document); }),
         action(Tr::tr("Figure from the Map…"), {},
                [editor, &document] {
                    const Board &board = document.board();
                    const Hex farCorner{qMin(8, board.map().size().columns), qMin(6, board.map().size().rows)};
                    if (const auto hexes = askForHexes(editor, board, Tr::tr("Figure from the Map"),
                                                       {Tr::tr("Top left"), Tr::tr("Bottom right")},
                                                       {board.label({1, 1}), board.label(farCorner)}))
                        insertFigure(*editor, Tr::tr("Caption"), "map:" + hexes->join(".."));
                }),
         action(Tr::tr("A Unit's Name…"), {}, [editor, &document] { insertUnit(*editor, document.board()); }),
         action(Tr::tr("A Rule or Section…"), {}, [editor, &document] { insertCase(*editor, document.board()); }),
         action(Tr::tr("A Hex…"), {}, [editor, &document] {
             if (const auto hexes =
                     askForHexes(editor, document.board(), Tr::tr("Hex"), {Tr::tr("Hex")}, {QString()}))
                 editor->insertPlainText("[[" + hexes->first() + "]]");
         })});
    addPopup(bar, Tr::tr("Insert"), {}, Qt::CTRL | Qt::Key_U, insert);
    return bar;
}

} // namespace hexmuster
