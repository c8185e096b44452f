"""The words that label the parts of a quiz, in the languages that most quizzes are written in."""


def _any(words: str) -> str:
    return "(?:" + "|".join(sorted(map(str.strip, words.split(",")), key=len, reverse=True)) + ")"


QUESTION = _any(
    "question, ques, qn, q, frage, pregunta, pergunta, questão, domanda, vraag, pytanie, otázka,"
    "fråga, soru, soal, câu hỏi, câu, вопрос, питання, ερώτηση, سؤال, السؤال, प्रश्न, 问题, 問題, 問,"
    "题目, 문제"
)
ANSWER = _any(
    "answers?, answer\\(s\\), ans, key, answer key, solution, correct,"
    "(?:correct|right) (?:answers?|answer\\(s\\)|ans|options?|choice),"
    "(?:richtige )?antwort(?:en)?, lösung, richtig, (?:bonnes? )?réponses?(?: correctes?)?,"
    "respuestas?(?: correctas?)?, rp?ta, solución, respostas?(?: corretas?| certa)?, gabarito,"
    "alternativa correta, risposta(?: corretta| esatta)?, (?:juiste )?antwoord,"
    "(?:poprawna |prawidłowa )?odpowiedź, (?:správná )?odpověď, (?:rätt )?svar, (?:doğru )?cevap,"
    "(?:kunci )?jawaban(?: benar)?, jawapan, kunci, đáp án(?: đúng)?, (?:правильный )?ответ,"
    "(?:правильна )?відповідь, (?:σωστή )?απάντηση, (?:الإجابة|الجواب)(?: الصحيحة?)?,"
    "(?:सही )?उत्तर,"
    "(?:正确|正確|参考)?答案, 正解, 答え, 解答, 정답"
)
ANSWERS = _any(
    f"{ANSWER}, answer (?:keys?|sheet|section), keys, solutions, mark scheme, lösungen, soluciones,"
    "clave de respuestas, corrigé, risposte, soluzioni, antwoorden, odpowiedzi, cevap anahtarı,"
    "ответы, відповіді"
)
EXPLANATION = _any(
    "explanations?, explain, rationale, reasoning, reason, feedback, justification, why,"
    "erklärung, begründung, explication, explicación, justificación, explicação, justificativa,"
    "spiegazione, uitleg, wyjaśnienie, açıklama, pembahasan, penjelasan, giải thích, lời giải,"
    "объяснение, пояснение, пояснення, الشرح, व्याख्या, 解析, 解释, 解説, 해설"
)
ROUND = _any(
    "round, section, part, chapter, unit, runde, teil, ronda, sección, parte, manche, partie,"
    "ronde, deel, phần, chương, bagian, раунд, часть, раздел"
)
MATCH = _any(
    "match(?:ing)?, pair, ordnen?, verbinden?, associez?, reliez?, relaciona, empareja, relacione,"
    "abbina, collega, koppel, dopasuj, nối, jodohkan, соотнесите, сопоставьте"
)
QUIZ = _any("quiz, test, exam, examen, trivia, questions, review, cuestionario, prova, тест")
AND = _any("and, und, et, y, e, en, và, dan, и, ve, 和")
CORRECT = _any(
    "correct(?: answer)?, right answer, answer, richtig, correct[aoe], corret+[ao], bonne réponse,"
    "juist, đúng, benar, верно, правильно, 正确"
)
CHATTER = _any(
    "sure[!\\x2c], certainly, of course, absolutely[!\\x2c], okay, here['’]s, here (?:is|are),"
    "below (?:is|are), let me know, would you like, do you want, want me to, if you(?:['’]d| want),"
    "i hope, hope (?:this|that|you), feel free, good luck, i can also"
)
