// The list of lessons, and each lesson.

import { setTexts } from "../lib/dom.js";
import { onTrouble } from "../lib/storage.js";
import { bindAccount } from "../widgets/account.js";
import { bindLesson } from "./lesson.js";
import { bindPath } from "./path.js";

onTrouble((trouble) => setTexts({ trouble }));
bindAccount();
const lesson = document.getElementById("lesson");
if (lesson) bindLesson(lesson);
else bindPath();
