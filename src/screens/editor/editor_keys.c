#include "screens/editor/editor_keys.h"

static const Binding bindings[EDIT_ACTIONS] = {
    [EDIT_LEFT] = {"left", "Left h", "move the cursor, or what it carries"},
    [EDIT_RIGHT] = {"right", "Right l", NULL},
    [EDIT_UP] = {"up", "Up k", NULL},
    [EDIT_DOWN] = {"down", "Down j", NULL},
    [EDIT_BIG_LEFT] = {"big-left", "C-Left", "move it by 10 steps"},
    [EDIT_BIG_RIGHT] = {"big-right", "C-Right", NULL},
    [EDIT_BIG_UP] = {"big-up", "C-Up", NULL},
    [EDIT_BIG_DOWN] = {"big-down", "C-Down", NULL},
    [EDIT_SMALLER] = {"smaller", "-", "resize a body or a nebula, or bend a belt"},
    [EDIT_LARGER] = {"larger", "+ =", NULL},
    [EDIT_TIGHTER] = {"tighter", "[", "resize its orbit"},
    [EDIT_WIDER] = {"wider", "]", NULL},
    [EDIT_SLOWER] = {"slower", "{", "make it orbit slower or faster"},
    [EDIT_FASTER] = {"faster", "}", NULL},
    [EDIT_START_BACK] = {"start-back", "9", "move it along its orbit"},
    [EDIT_START_ON] = {"start-on", "0", NULL},
    [EDIT_HANDLE_BEFORE] = {"part-before", "S-Tab", "jump to the part before, or the next"},
    [EDIT_HANDLE_AFTER] = {"part-after", "Tab", NULL},
    [EDIT_HOLE_BEFORE] = {"hole-before", ", PageUp", "go to the hole before, or the next"},
    [EDIT_HOLE_AFTER] = {"hole-after", ". PageDown", NULL},
    [EDIT_GRAB] = {"grab", "Space Enter", "pick up, put down, or add"},
    [EDIT_GRAB_WHOLE] = {"grab-whole", "*", "carry both ends, or one; or an orbit by its centre"},
    [EDIT_FINE] = {"fine", "f", "steps of 2, 0.5 or 0.1"},
    [EDIT_PLANET] = {"planet", "p", "add a planet"},
    [EDIT_REPULSOR] = {"repulsor", "r", "add a repulsor"},
    [EDIT_WORMHOLE] = {"wormhole", "w", "add a wormhole"},
    [EDIT_BELT] = {"belt", "b", "add a belt"},
    [EDIT_NEBULA] = {"nebula", "z", "add a nebula"},
    [EDIT_BEACON] = {"beacon", "d", "add a beacon"},
    [EDIT_ORBIT] = {"orbit", "o", "give a planet an orbit, or take it away"},
    [EDIT_REVERSE] = {"reverse", "c", "clockwise or anticlockwise"},
    [EDIT_INVERT] = {"invert", "i", "turn a planet into a repulsor, or back"},
    [EDIT_DELETE] = {"delete", "x Delete Backspace", "delete"},
    [EDIT_CHANGE] = {"change", "e", "all that can be done at the cursor"},
    [EDIT_TYPE] = {"type", ":", "type a part's numbers"},
    [EDIT_UNDO] = {"undo", "u", "undo, and redo"},
    [EDIT_REDO] = {"redo", "y C-r", NULL},
    [EDIT_NEW_HOLE] = {"new-hole", "a", "add a hole: new, copied or generated"},
    [EDIT_DETAILS] = {"details", "n", "names, tip, par and mulligans"},
    [EDIT_TEST] = {"test", "t", "test play this hole"},
    [EDIT_MAP] = {"map", "m", "the shot map from the tee"},
    [EDIT_SAVE] = {"save", "s C-s", "save"},
    [EDIT_OVERVIEW] = {"overview", "/", "all the holes: open, move, add, delete"},
    [EDIT_RUN] = {"run", ">", "run the orbits, or stop them"},
    [EDIT_MENU] = {"menu", "Escape", "the menu; or put back what is carried"},
    [EDIT_QUIT] = {"quit", "q C-d", "quit, asking first about unsaved work"},
};

const Keymap editor_keys = KEYMAP("editor", bindings);

Text editor_key_label(const App *app, int action)
{
    return keymap_label(&editor_keys, app->settings, action, 0);
}
