"""`ethnos-bot`, with discord.py aimed at the stand-in on the loopback port given as the first argument."""

import sys

import discord
import yarl

import bot

if __name__ == "__main__":
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.exit(bot.main())
