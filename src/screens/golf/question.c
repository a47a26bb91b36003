#include "screens/golf/question.h"

#include "ui/menu.h"

enum { NO, YES };

typedef struct {
    Screen screen;
    Question question;
    Menu menu;
    QuestionAnswered *answered; /* NULL once it has been called */
    void *context;
    void (*play_mine)(App *app, Day day);
} QuestionDialog;

static void answer(QuestionDialog *dialog, bool yes)
{
    QuestionAnswered *answered = dialog->answered;
    dialog->answered = NULL;
    if (answered)
        answered(dialog->screen.app, dialog->context, yes);
}

static void draw(Screen *screen, Surface *surface)
{
    (void)surface;
    QuestionDialog *dialog = (QuestionDialog *)screen;
    menu_paint_dialog(screen->app, "Are you sure?", dialog->question.cost.text, &dialog->menu);
}

static bool take_input(Screen *screen, const Input *input, int action)
{
    QuestionDialog *dialog = (QuestionDialog *)screen;
    int id = menu_input(&dialog->menu, input, action);
    if (action == MENU_BACK)
        app_close(screen);
    if (id == MENU_NOTHING)
        return true;
    menu_close_with_parents(screen);
    answer(dialog, id == YES);
    if (id == NO && dialog->play_mine)
        dialog->play_mine(screen->app, dialog->question.day);
    return true;
}

static void close_dialog(Screen *screen)
{
    answer((QuestionDialog *)screen, false);
    menu_clear(&((QuestionDialog *)screen)->menu);
}

static const ScreenKind kind = {"menu",       .keys = &menu_keys,  .overlay = true,
                                .draw = draw, .input = take_input, .close = close_dialog};

void question_open(App *app, const Question *question, QuestionAnswered *answered, void *context,
                   void (*play_mine)(App *app, Day day))
{
    QuestionDialog *dialog = app_push(app, &kind, sizeof *dialog);
    bool can_finish = question->day != NO_DAY && question->day <= app_today(app);
    dialog->question = *question;
    dialog->answered = answered;
    dialog->context = context;
    dialog->play_mine = can_finish ? play_mine : NULL;
    menu_add(&dialog->menu, NO, 'n', can_finish ? "No, finish mine first" : "No", NULL);
    menu_add(&dialog->menu, YES, 'y', question->yes, NULL);
    app_announce(app, question->cost.text);
}
