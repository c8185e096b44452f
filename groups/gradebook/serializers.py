from functools import cache
from typing import Any

from rest_framework import serializers

from groups.cleaning import CleanedSerializer
from groups.gradebook.book import Blank, Book, Cell
from groups.gradebook.files import PERCENTAGES
from groups.models import Grading


class GradebookQuizSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    title = serializers.CharField()
    day = serializers.DateField()
    open = serializers.BooleanField(help_text="Homework that has not closed.")
    counts = serializers.BooleanField(help_text="Whether it is in the averages.")


class GradebookMemberSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    marks = serializers.ListField(
        child=serializers.FloatField(allow_null=True),
        help_text="The percentage right in each of `quizzes`, or null.",
    )
    absent = serializers.ListField(child=serializers.CharField(), help_text="Games' codes.")
    average = serializers.FloatField(allow_null=True)
    trend = serializers.CharField(allow_null=True, help_text="`rising`, `falling` or `steady`.")


class GradebookSerializer(serializers.Serializer[Any]):
    quizzes = GradebookQuizSerializer(many=True, help_text="Oldest first.")
    members = GradebookMemberSerializer(many=True)


class GradingSerializer(CleanedSerializer[Grading]):
    class Meta:
        model = Grading
        fields = ("scale", "steps")


class CountsSerializer(serializers.Serializer[Any]):
    counts = serializers.BooleanField()


class MadeSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="The new quiz's.")
    questions = serializers.IntegerField()


def plain(book: Book) -> dict[str, Any]:
    """As `GradebookSerializer` describes it, which would take ten times as long over the marks."""

    @cache
    def percentage(cell: Cell | None) -> object:
        return PERCENTAGES.grade(cell) if isinstance(cell, float) else None

    members = [
        {
            "id": row.member.pk,
            "name": row.member.name,
            "marks": list(map(percentage, row.cells)),
            "absent": [
                column.code
                for column, cell in zip(book.columns, row.cells, strict=True)
                if cell is Blank.ABSENT
            ],
            "average": percentage(row.average),
            "trend": row.trend,
        }
        for row in book.rows
    ]
    return {"quizzes": GradebookQuizSerializer(book.columns, many=True).data, "members": members}
