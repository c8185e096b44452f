"""The read-only API of games played over UDP. Like the game itself, it is open to all."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import generics
from rest_framework.permissions import AllowAny

from numbergame import serializers
from numbergame.models import Game, Player


class PastGames(generics.ListAPIView[Game]):
    """Games that are over, newest first."""

    permission_classes = [AllowAny]
    serializer_class = serializers.GameSerializer

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.past()


class RunningGames(PastGames):
    """Games under way or waiting for players: one for each server that has a player."""

    def get_queryset(self) -> QuerySet[Game]:
        return Game.objects.running()


class GameDetail(generics.RetrieveAPIView[Game]):
    """One game with its rounds and, once it has ended, every submission."""

    permission_classes = [AllowAny]
    serializer_class = serializers.GameDetailSerializer
    queryset = Game.objects.in_full()


class Leaderboard(generics.ListAPIView[Any]):
    """Wins by name, over the games that were played to their end."""

    permission_classes = [AllowAny]
    serializer_class = serializers.LeaderSerializer
    queryset = Player.objects.leaderboard()
