"""Our own sheet's headings and values in each language, model-written.

A sheet must import whoever wrote it and whenever, so these are not in gettext, where a correction
would leave older sheets unread.
"""

from django.utils.translation import get_language

from rooms.core.spelling import fold

LANGUAGES = ("es", "de", "fr", "pt", "it", "zh-hans", "ar")

HEADINGS = {
    "Round": "Ronda|Runde|Manche|Rodada|Round|轮次|الجولة",
    "Type": "Tipo|Typ|Type|Tipo|Tipo|题型|النوع",
    "Question": "Pregunta|Frage|Question|Pergunta|Domanda|题目|السؤال",
    "Option": "Opción|Option|Option|Opção|Opzione|选项|الخيار",
    "Correct answer": "Respuesta correcta|Richtige Antwort|Bonne réponse|Resposta correta"
    "|Risposta corretta|正确答案|الإجابة الصحيحة",
    "Explanation": "Explicación|Erklärung|Explication|Explicação|Spiegazione|解析|الشرح",
    "Seconds": "Segundos|Sekunden|Secondes|Segundos|Secondi|秒数|الثواني",
    "Points": "Puntos|Punkte|Points|Pontos|Punti|分值|النقاط",
    "Tolerance": "Tolerancia|Toleranz|Tolérance|Tolerância|Tolleranza|允许误差|هامش الخطأ",
    "Formatting": "Texto con formato|Formatierung|Mise en forme|Formatação"
    "|Formattazione|文本格式|التنسيق",
    "Partial credit": "Puntos parciales|Teilpunkte|Points partiels|Pontos parciais"
    "|Punti parziali|部分得分|درجة جزئية",
    "Shuffle": "Mezclar|Mischen|Mélanger|Embaralhar|Mescola|打乱顺序|الخلط",
    "Spelling": "Ortografía|Schreibweise|Orthographe|Ortografia|Ortografia|拼写|الإملاء",
}
TYPES = {
    "Choice": "Opción múltiple|Auswahl|Choix unique|Múltipla escolha"
    "|Scelta singola|单选题|اختيار واحد",
    "True or false": "Verdadero o falso|Wahr oder falsch|Vrai ou faux|Verdadeiro ou falso"
    "|Vero o falso|判断题|صحيح أم خطأ",
    "Multi-select": "Selección múltiple|Mehrfachauswahl|Plusieurs réponses|Seleção múltipla"
    "|Selezione multipla|多选题|عدة اختيارات",
    "Typed answer": "Respuesta escrita|Texteingabe|Réponse à saisir|Resposta digitada"
    "|Risposta scritta|简答题|إجابة مكتوبة",
    "Nearest number": "Número más cercano|Schätzfrage|Nombre le plus proche|Número mais próximo"
    "|Numero più vicino|最接近的数字|أقرب عدد",
    "Exact number": "Número exacto|Genaue Zahl|Nombre exact|Número exato"
    "|Numero esatto|精确数字|عدد دقيق",
    "Ordering": "Ordenar|Reihenfolge|Mise en ordre|Ordenação|Ordinamento|排序题|ترتيب",
    "Matching": "Emparejar|Zuordnung|Association|Associação|Abbinamento|配对题|مطابقة",
    "Fill the gaps": "Rellenar huecos|Lückentext|Texte à trous|Preencher lacunas"
    "|Riempi gli spazi|填空题|ملء الفراغات",
    "Poll": "Encuesta|Umfrage|Sondage|Enquete|Sondaggio|投票|استطلاع",
    "Word cloud": "Nube de palabras|Wortwolke|Nuage de mots|Nuvem de palavras|Nuvola di parole"
    "|词云|سحابة كلمات",
    "Open text": "Texto libre|Freitext|Texte libre|Texto livre|Testo libero|开放题|نص مفتوح",
    "Rating scale": "Escala|Skala|Échelle|Escala|Scala|评分量表|مقياس تقييم",
    "Slide": "Diapositiva|Folie|Diapositive|Slide|Diapositiva|幻灯片|شريحة",
}
VALUES = {
    "yes": "sí|ja|oui|sim|sì|是|نعم",
    "no": "no|nein|non|não|no|否|لا",
    "loose": "flexible|tolerant|souple|flexível|flessibile|宽松|متساهل",
    "accents": "acentos|Akzente|accents|acentos|accenti|区分重音|الحركات",
    "exact": "exacta|genau|exacte|exata|esatta|严格|مطابق",
}
SHEETS = {
    "How to fill it in": "Cómo rellenarla|Anleitung|Mode d’emploi|Como preencher|Come compilarlo"
    "|填写说明|طريقة التعبئة",
}
UNITS = {
    "word": "palabra|Wort|mot|palavra|parola|个词|كلمة",
    "words": "palabras|Wörter|mots|palavras|parole|个词|كلمات",
}
_ALL = HEADINGS | TYPES | VALUES | SHEETS | UNITS
_ENGLISH = {fold(own): word for word, row in _ALL.items() for own in row.split("|")}


def own(english: str) -> str:
    """In the language of whoever the sheet is for."""
    words = dict(zip(LANGUAGES, _ALL[english].split("|"), strict=True))
    return words.get(get_language() or "", english)


def in_english(text: str) -> str:
    """Any other text stays as it is."""
    return _ENGLISH.get(fold(text), text)
