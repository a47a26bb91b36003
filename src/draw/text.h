/* Text on a surface. Any bytes may be passed: what could steer a terminal is shown as '?', and a
 * symbol that the glyph set lacks gets its stand-in. */
#ifndef DRAW_TEXT_H
#define DRAW_TEXT_H

#include "draw/surface.h"

/* Writes along a row up to a limit, where text that does not fit ends in an ellipsis. */
typedef struct {
    Surface *surface;
    int column, row;
    int end; /* the first column that it may not use */
} Writer;

/* In cells. */
int text_width(const char *text);
int text_code_width(uint32_t code);

/* A writer at the start of one line of a rectangle. Below the last line it writes nothing. */
Writer text_line(Surface *surface, Rect rect, int line);

void text_write(Writer *writer, Ink ink, const char *text);
void text_printf(Writer *writer, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* In the middle, or at the right end, of what is left of the line. */
void text_centre(Writer writer, Ink ink, const char *text);
void text_right(Writer writer, Ink ink, const char *text);

/* Breaks text at spaces and newlines to fill the rectangle. Returns the lines that it needs, so a
 * rectangle of no rows measures it. */
int text_wrap(Surface *surface, Rect rect, Ink ink, const char *text);

/* The same from a given line of the rectangle, which may lie above it. */
int text_wrap_from(Surface *surface, Rect rect, int first, Ink ink, const char *text);

/* Wraps the text over the last rows of the surface, on a background of `paper`. */
void text_footnote(Surface *surface, Ink ink, Ink paper, const char *text);

/* A gauge of `columns` cells, filled to a fraction. */
void text_gauge(Writer *writer, Ink ink, int columns, double fraction);

#define BANNER_ROWS 5
#define LOGO "SLINGSTAR"
#define SMALL_LOGO "S L I N G S T A R"
#define MOTTO "g r a v i t y   g o l f"

/* Large letters, in a ramp from bright at the top. What is not a letter, a digit, '+', '-' or '!'
 * is a gap. They are `small` only if the glyphs can halve a cell. */
int banner_width(const char *text);
int banner_rows(const Surface *surface, bool small);
void banner_paint(Surface *surface, int column, int row, const char *text, bool small, Ink ink);
/* The same, except that small letters have their spare half row above them. */
void banner_paint_low(Surface *surface, int column, int row, const char *text, bool small, Ink ink);

#endif
