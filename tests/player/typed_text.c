/* What people really type, paste and drop, and what each form means. */
#include "lib/unit.h"

#include <stdlib.h>
#include <unistd.h>

#include "formats/code.h"
#include "player/typed_text.h"

#define A "10bkVK1jCWzzJ807cqdrmu"
#define B "lXjBkSjTa7QCxjCRCpSM"
#define C "diI"
#define CODE "code:" A B C
#define SCORE "\n27 strokes (+3), 900 points, 2 assists\n[+1][ *]\n"

typedef struct {
    const char *text;
    TypedKind kind;
    const char *meaning; /* for a fault, part of its message; NULL for a damaged code */
    const char *command;
} Form;

static const Form forms[] = {
    {.text = "  comet ", TYPED_WORDS, "comet"},
    {.text = "co\amet\032 ", TYPED_WORDS, "comet"},
    {.text = "\u200ecomet\u200f\r\n", TYPED_WORDS, "comet"},
    {.text = "\u2068big\u00a0co\u00admet\u2069\u202c", TYPED_WORDS, "big comet"},
    {.text = "👩\u200d🚀", TYPED_WORDS, "👩\u200d🚀"},
    {.text = "ann's mr. comet", TYPED_WORDS, "ann's mr. comet"},
    {.text = "1stPlaceChampionOfTheWorld", TYPED_WORDS, "1stPlaceChampionOfTheWorld"},
    {.text = "the code: it is lost", TYPED_WORDS, "the code: it is lost"},
    {.text = "Slingstar rocks", TYPED_WORDS, "Slingstar rocks"},
    {.text = "room #101", TYPED_WORDS, "room #101"},
    {.text = "\u202aseed:comet\u202c ", TYPED_COURSE, "seed:comet"},
    {.text = "seed2:" CODE, TYPED_COURSE, "seed2:" CODE},
    {.text = "seed2:comet #cfx", TYPED_COURSE, "seed2:comet #cfx"},
    {.text = "tour:2", TYPED_COURSE, "tour:2"},

    {.text = "comet #CFJ", TYPED_COURSE, "seed2:comet"},
    {.text = "Seed Comet #cfj", TYPED_COURSE, "seed2:comet"},
    {.text = "seed2:comet #CFJ", TYPED_COURSE, "seed2:comet"},
    {.text = "12:00 <ann> #fun try \"comet #CFJ\"!", TYPED_COURSE, "seed2:comet"},
    {.text = "comet #CFX", TYPED_FAULT, "#CFX does not match"},
    {.text = "comit #CFJ", TYPED_FAULT, "#CFJ does not match"},
    {.text = "seed2:comit #CFJ", TYPED_FAULT, "#CFJ does not match"},
    {.text = "Slingstar Seed comet #CFJ" SCORE, TYPED_COURSE, "seed2:comet"},
    {.text = "Slingstar Seed comet #234" SCORE, TYPED_FAULT, "#234 does not match"},
    {.text = "Slingstar endless, Seed comet #CFJ (hints)" SCORE, TYPED_COURSE, "seed2:comet"},
    {.text = "Slingstar Seed Old (one) (practice)" SCORE, TYPED_COURSE, "seed:Old (one)"},
    {.text = "Race me!\nSlingstar DAILY 2027-01-20 (unranked) #27" SCORE,
     TYPED_COURSE,
     "daily:2027-01-20"},
    {.text = "DAILY 2027-01-20 #27", TYPED_COURSE, "daily:2027-01-20"},
    {.text = "Slingstar The Tour" SCORE, TYPED_COURSE, "tour"},
    {.text = "Slingstar my.course" SCORE, TYPED_FAULT, "ask for the file"},

    {.text = "comet #AAH", TYPED_COURSE, "seed3:comet"},
    {.text = CODE, TYPED_CODE, CODE},
    {.text = A B C, TYPED_CODE, CODE},
    {.text = "try `" A B C "`.", TYPED_CODE, CODE},
    {.text = A "\n" B "\n" C, TYPED_CODE, CODE},
    {.text = A B, TYPED_CODE},
    {.text = A B "diJ", TYPED_CODE},
    {.text = "VK1jCWzzJ807cqdrmu" B C, TYPED_CODE},
    {.text = "Slingstar Seed comet #CFJ" SCORE "slingstar play " CODE "\n", TYPED_CODE, CODE},
    /* irssi, the same wrapped, WeeChat, HexChat, WhatsApp twice, Telegram, Discord and Slack. */
    {.text = "12:00 <ann> code:" A "\n12:00 <bob> congratulations\n12:01 <@ann> " B
             "\n12:01 <ann> " C " go",
     TYPED_CODE,
     CODE},
    {.text = "12:00 <ann> code:10bkVK1jCWzzJ807\n            cqdrmu\n12:00 <ann> " B C,
     TYPED_CODE,
     CODE},
    {.text = "2027-01-20 12:00:01\tann\tcode:" A "\n2027-01-20 12:00:02\tann\t" B C,
     TYPED_CODE,
     CODE},
    {.text = "<ann> code:" A "\r\n<ann> " B "\r\n<ann> " C, TYPED_CODE, CODE},
    {.text = "[20/01/2027, 12:00:01] Ann: code:" A "\n\u200e[20/01/2027, 12:00:02] Ann: " B C,
     TYPED_CODE,
     CODE},
    {.text = "1/20/27, 12:00\u202fPM - Ann Lee: code:" A "\n1/20/27, 12:01\u202fPM - Ann Lee: " B C,
     TYPED_CODE,
     CODE},
    {.text = "Ann, [20.01.2027 12:00]\ncode:" A "\n\nAnn, [20.01.2027 12:00]\n" B C,
     TYPED_CODE,
     CODE},
    {.text = "ann — Today at 12:00\ncode:" A "\nann — Today at 12:09\n" B "\n" C, TYPED_CODE, CODE},
    {.text = "ann\n  12:00 PM\ncode:" A "\n12:01\n" B C, TYPED_CODE, CODE},
    {.text = "12:00 <ann> code:" A "\n12:00 <ann> " C, TYPED_CODE},

    {.text = "race " CODE, TYPED_CODE, CODE, "race"},
    {.text = "watch " A B C, TYPED_CODE, CODE, "watch"},
    {.text = "players 2 code:" A "\n> " B C, TYPED_CODE, CODE, "players 2"},
    {.text = "race ada", TYPED_WORDS, "ada", "race"},
    {.text = "practice comet #CFJ", TYPED_COURSE, "seed2:comet", "practice"},
    {.text = "endless 'my hole.course' ", TYPED_FILE, "my hole.course", "endless"},
    {.text = "Race me! slingstar play " CODE, TYPED_CODE, CODE},
    {.text = "Race this " A B C, TYPED_CODE, CODE},
    {.text = "race " CODE " if you dare", TYPED_CODE, CODE},
    {.text = "Practice makes perfect: Slingstar Seed comet #CFJ" SCORE,
     TYPED_COURSE,
     "seed2:comet"},

    {.text = "my hole.course ", TYPED_FILE, "my hole.course"},
    {.text = "my\\ hole.course ", TYPED_FILE, "my hole.course"},
    {.text = "\"my hole.course\"\n", TYPED_FILE, "my hole.course"},
    {.text = "ann's.course ", TYPED_FILE, "ann's.course"},
    {.text = "'ann'\\''s.course' ", TYPED_FILE, "ann's.course"},
    {.text = "'/no/such file' ", TYPED_FILE, "/no/such file"},
    {.text = "file:///no/such%20caf%C3%A9\r\n", TYPED_FILE, "/no/such café"},
    {.text = "'file://localhost/no/such' ", TYPED_FILE, "/no/such"},
    {.text = "~/new.course", TYPED_FILE, "/no/home/new.course"},
    {.text = "odd.course ", TYPED_FILE, "odd.course "},
    {.text = "odd.course\\  ", TYPED_FILE, "odd.course "},
    {.text = "'odd.course'", TYPED_FILE, "'odd.course'"},
    {.text = "odd\\ .course", TYPED_FILE, "odd\\ .course"},
    {.text = "'odd\u202f.course' ", TYPED_FILE, "odd\u202f.course"},
    {.text = "code:1", TYPED_FILE, "code:1"},
    {.text = "comet", TYPED_WORDS, "comet"},
};

static const char *const files[] = {"my hole.course",   "ann's.course", "odd.course",
                                    "odd.course ",      "'odd.course'", "odd\\ .course",
                                    "odd\u202f.course", "code:1",       "comet"};

static void check_form(const Form *form)
{
    TypedText typed;
    typed_text_read(&typed, form->text, TYPED_WITH_FILES | TYPED_WITH_COMMANDS);
    const char *meaning = typed.meaning.bytes;
    bool right = form->kind == TYPED_FAULT ? strstr(typed.fault.text, form->meaning) != NULL
                 : form->meaning           ? strcmp(meaning, form->meaning) == 0
                                           : code_look(meaning) != CODE_WHOLE;
    ck_assert_msg(typed.kind == form->kind && right &&
                      !strcmp(typed.command, form->command ? form->command : ""),
                  "\"%s\" gave kind %d, command \"%s\" and \"%s\"", form->text, typed.kind,
                  typed.command, meaning);
    typed_text_free(&typed);
}

START_TEST(each_real_form_has_its_meaning)
{
    char folder[] = "typed-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && setenv("HOME", "/no/home", 1) == 0);
    for (int i = 0; i < COUNT(files); i++)
        ck_assert(file_replace(files[i], &(Buffer){0}, &(Error){""}));
    for (int i = 0; i < COUNT(forms); i++)
        check_form(&forms[i]);

    TypedText on_a_box;
    typed_text_read(&on_a_box, files[0], 0);
    ck_assert_int_eq(on_a_box.kind, TYPED_WORDS);
    typed_text_free(&on_a_box);
    for (int i = 0; i < COUNT(files); i++)
        unlink(files[i]);
    ck_assert(chdir("..") == 0 && rmdir(folder) == 0);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, each_real_form_has_its_meaning);
}
