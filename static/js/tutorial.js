// A tutorial's page. Without these scripts it still reads, and its exercises still answer.

import "./lesson/answers.js";
import "./lesson/keys.js";
import "./lesson/steps.js";
import "./lesson/voice.js";
import "./print.js";
