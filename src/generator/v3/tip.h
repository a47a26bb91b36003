/* A hole's tip: an instruction that is read off the first shot of its proven line. */
#ifndef GENERATOR_V3_TIP_H
#define GENERATOR_V3_TIP_H

#include "search/solution.h"

/* Empty if there is nothing plain to say. It never says left or right, since the view may turn. */
Text tip_for(const Hole *hole, Solution solution);

#endif
