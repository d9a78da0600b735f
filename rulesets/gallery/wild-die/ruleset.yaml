name: wild-die
title: The wild die
version: 1.0.0
language: 1
description: Heroes roll a second die and keep the better. Hits shake, and then wound.
licence: CC-BY-4.0
credit: >-
  The mechanic follows Trait rolls, the Wild Die and Shaken in Savage Worlds, by Pinnacle
  Entertainment Group. The wording is this project's own.
rules:
  - wild-die.house
