from django.db import migrations, models


class Migration(migrations.Migration):
    """A verdict becomes a share of credit: 1 for a right answer, and 0 for a wrong one."""

    dependencies = [("quiz", "0009_question_words")]

    operations = [
        migrations.AddField(
            "answer", "credit", models.FloatField(null=True, verbose_name="share of credit")
        ),
        migrations.RunSQL(
            'UPDATE quiz_answer SET credit = CASE WHEN "right" THEN 1 WHEN NOT "right" THEN 0 END',
            'UPDATE quiz_answer SET "right" = (credit = 1)',
        ),
        migrations.RemoveField("answer", "right"),
        migrations.AddField(
            "answer", "parts", models.PositiveIntegerField(default=0, verbose_name="right parts")
        ),
    ]
