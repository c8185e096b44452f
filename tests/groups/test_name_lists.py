import pytest

from groups.name_lists import from_file, from_paste
from rooms.files.spreadsheet import to_xlsx

BOTH = ["Ada Byron", "José Pérez"]


@pytest.mark.parametrize(
    ("text", "names", "guessed"),
    [
        ("Ada Byron\r\n\r\n  José Pérez ", BOTH, False),
        ("Team 1\nQuiz, Actually\n42", ["Team 1", "Quiz, Actually", "42"], False),
        ("1. Ada Byron\n2) José Pérez", BOTH, True),
        ("Ada Byron, José Pérez", BOTH, True),
        ("张三，李四、王五", ["张三", "李四", "王五"], True),
        ("علي، منى", ["علي", "منى"], True),
        ("1、张三\n2、李四", ["张三", "李四"], True),
        ("姓,名\n王,小明\nByron,Ada", ["王小明", "Ada Byron"], True),
        ("اسم العائلة;الاسم الأول\nحسن;علي", ["علي حسن"], True),
        ("Ada\tByron\nJosé\tPérez", BOTH, True),
        ("17,Ada Byron,ada@example.org,7B\n18,José Pérez,j@example.org,7B", BOTH, True),
        ("Students\n\nID,Last name,First name\n1,Byron,Ada\n2,Pérez,José", BOTH, True),
        ("Name;Vorname;Klasse\nByron;Ada;7b\nPérez;José;7b", BOTH, True),
        (
            "Apellido 1;Apellido 2;Nombre\nByron;;Ada\nPérez;Gil;José",
            [BOTH[0], "José Pérez Gil"],
            True,
        ),
        ("Name\nByron, Ada\nPérez, José", ["Byron, Ada", "Pérez, José"], True),
    ],
)
def test_names_are_found_and_any_guess_is_owned_up_to(text, names, guessed):
    found = from_paste(text)
    assert (found.names, bool(found.notes)) == (names, guessed)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_excel_saved_it(encoding):
    assert from_file("Prénom;Nom\r\nAda;Byron\r\nJosé;Pérez\r\n".encode(encoding)).names == BOTH


def test_a_workbook_gives_the_sheet_that_has_names_and_says_so():
    register = [["No.", "Surname", "Forename"], [1, "Byron", "Ada"], [2, "Pérez", "José"]]
    found = from_file(to_xlsx({"Read me": [["Term 1"]], "7B": register}))
    assert found.names == BOTH
    assert "“7B”" in found.notes[-1]
